"""Material's style sheet without the rules for its nav, search and all else that we leave out."""

from __future__ import annotations

import re
from collections.abc import Container
from pathlib import Path

from .templates import SITE_TEMPLATES

_RULE = re.compile(r"([^{}@;]+)(\{[^{}]*\})")
_EMPTY_BLOCK = re.compile(r"@(?:media|supports)[^{}]*\{\}")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_CLASS = re.compile(r"\.([a-z][\w-]*)")
_ICON = re.compile(r'(--[\w-]+):url\("[^"]*"\);?')


def prune_theme_styles(site: Path) -> None:
    """Only for a site whose markup is all ours, so that we know each class that it can have."""
    sources = [site / "index.html", *Path(__file__).parent.glob("*.py")]
    sources += [*SITE_TEMPLATES.rglob("*.html"), *SITE_TEMPLATES.rglob("*.js")]
    words = {word for file in sources for word in re.findall(r"[\w-]+", file.read_text("utf-8"))}
    for sheet in site.glob("assets/stylesheets/main.*.css"):
        sheet.write_text(_pruned(sheet.read_text("utf-8"), words), "utf-8")


def _pruned(css: str, classes: Container[str]) -> str:
    def can_match(rule: re.Match[str]) -> str:
        selectors = rule[1]
        while _BRACKETED.search(selectors):
            selectors = _BRACKETED.sub("", selectors)
        needs = map(_CLASS.findall, selectors.split(","))
        return rule[0] if any(all(name in classes for name in names) for names in needs) else ""

    css = _EMPTY_BLOCK.sub("", _RULE.sub(can_match, css))
    return _ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in css else "", css)
