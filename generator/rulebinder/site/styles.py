"""Material's style sheet without the rules for its nav, search and all else that we leave out."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path

from .templates import SITE_TEMPLATES

_RULE = re.compile(r"([^{}@;]+)(\{[^{}]*\})")
_EMPTY_BLOCK = re.compile(r"@(?:media|supports)[^{}]*\{\}")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_CLASS = re.compile(r"\.([a-z][\w-]*)")
_ONLY_NAMES = re.sub(rb"[^\w-]", b" ", bytes(range(256)))
_ICON = re.compile(r'(--[\w-]+):url\("[^"]*"\);?')


def prune_theme_styles(site: Path) -> None:
    """Only for a site whose markup is all ours, so that we know each class that it can have."""
    sources = [site / "index.html", *Path(__file__).parent.glob("*.py")]
    sources += [*SITE_TEMPLATES.rglob("*.html"), *SITE_TEMPLATES.rglob("*.js")]
    text = b" ".join(file.read_bytes() for file in sources)
    words = frozenset(map(bytes.decode, {*text.translate(_ONLY_NAMES).split()}))
    for file in site.glob("assets/stylesheets/main.*.css"):
        file.write_text(_pruned(file.read_text("utf-8"), words), "utf-8")


@lru_cache(maxsize=1)
def _pruned(css: str, classes: frozenset[str]) -> str:
    def can_match(rule: re.Match[str]) -> str:
        selectors = rule[1]
        while _BRACKETED.search(selectors):
            selectors = _BRACKETED.sub("", selectors)
        needs = map(_CLASS.findall, selectors.split(","))
        return rule[0] if any(all(name in classes for name in names) for names in needs) else ""

    css = _EMPTY_BLOCK.sub("", _RULE.sub(can_match, css))
    return _ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in css else "", css)
