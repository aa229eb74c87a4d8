"""The Jinja templates, and the words in them that an author can translate."""

from __future__ import annotations

import json
import re
from pathlib import Path

from jinja2 import BaseLoader, Environment, FileSystemLoader, StrictUndefined

from ..core.base.names import label_of
from ..core.base.values import Gap
from ..core.data.display import show
from ..core.data.text import plain
from ..core.examples import request_of
from ..core.tools.request import encode_query
from ..loader import Project
from . import facts, front_page, lists, veils
from .grids import Grid
from .jinja import InstalledTemplates, QuickEnvironment
from .words import translator

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the folder inside the package, and a checkout has it at the top.
_HOLDER = _PACKAGE if (_PACKAGE / "site_templates").is_dir() else _PACKAGE.parents[1]
SITE_TEMPLATES = _HOLDER / "site_templates"
_NOT_SINGLE = (tuple, dict, type(None))
_WORDS = re.compile(r"""\bt\(\s*(?:"((?:[^"\\]|\\.)+)"|'([^']+)')""")


def environment(project: Project, loader: BaseLoader | None = None) -> Environment:
    folders = [SITE_TEMPLATES / "pages"]
    if project.settings.templates:
        folders.insert(0, project.root / project.settings.templates)
    # With the parent on the path, an override can extend "pages/entry.html".
    templates = QuickEnvironment(
        loader=loader or FileSystemLoader([*folders, SITE_TEMPLATES]),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
        auto_reload=False,
        bytecode_cache=None if loader else InstalledTemplates(SITE_TEMPLATES, __file__),
    )
    templates.globals.update(
        t=translator(project.words),
        facts=facts,
        lists=lists,
        show=show,
        plain=plain,
        label_of=label_of,
    )
    templates.globals.update(front_page=front_page, Grid=Grid, veils=veils)
    templates.globals["example_query"] = lambda example: encode_query(request_of(example).query())
    templates.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    templates.tests["gap"] = lambda value: isinstance(value, Gap)
    templates.tests["several"] = lambda value: isinstance(value, tuple)
    templates.tests["single"] = lambda value: not isinstance(value, _NOT_SINGLE)
    templates.tests["holding"] = lambda record, name: name in record
    templates.tests["short"] = facts.is_short
    return templates


def interface_words() -> list[str]:
    """Every English text that a translation can replace."""
    files = [*SITE_TEMPLATES.rglob("*.html"), *SITE_TEMPLATES.rglob("*.js")]
    files += [*_PACKAGE.glob("site/*.py"), *_PACKAGE.glob("press/*.py")]
    texts = (file.read_text(encoding="utf-8") for file in files)
    found = {double or single for text in texts for double, single in _WORDS.findall(text)}
    return sorted(found | {"Chapters", "Tables", "Tools"})
