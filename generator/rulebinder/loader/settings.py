"""What mkdocs.yml says to Rulebinder."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from ..compiler.games import COLOUR, COLOUR_HELP
from ..compiler.node_reader import NodeReader
from ..compiler.problems import Problems
from ..core.base.model import Location
from ..core.base.names import suggestion
from .files import read_text
from .yaml_text import parse_yaml

CONFIG = "mkdocs.yml"
_HIDING = ("docs_dir", "exclude_docs", "draft_docs")
_MOST_INHERITED = 10


class Settings(NamedTuple):
    site_name: str = ""
    site_description: str = ""
    site_url: str = ""
    theme: str = ""
    language: str = "en"
    docs_dir: str = "content"
    exclude_docs: str = ""
    draft_docs: str = ""
    # The plugin's own options, each a path from the project's root but for the colour.
    games: str = ""
    templates: str = ""
    words: str = ""
    logo: str = ""
    accent: str = ""


OPTIONS = Settings._fields[Settings._fields.index("games") :]


def read_settings(root: Path, problems: Problems) -> Settings:
    text = read_text(root / CONFIG, CONFIG, problems) if (root / CONFIG).exists() else ""
    try:
        # The base loader leaves MkDocs's own tags alone, and makes every scalar text.
        config = _mapping(YAML(typ="base", pure=True).load(text or ""))
    except YAMLError as error:
        mark = error.problem_mark if isinstance(error, MarkedYAMLError) else None
        at = Location(CONFIG, mark.line + 1, mark.column + 1) if mark else Location(CONFIG)
        problems.error(at, "This isn't YAML. Check the indent and the quotes.")
        return Settings()
    plugins = config.get("plugins")
    listed = plugins if isinstance(plugins, list) else [plugins]
    options = {
        k: v for item in listed for k, v in _mapping(_mapping(item).get("rulebinder")).items()
    }
    for name, value in options.items():
        lines = (text or "").split("\n")
        line = next((n for n, words in enumerate(lines, 1) if f"{name}:" in words), 1)
        if name not in OPTIONS:
            problems.error(
                Location(CONFIG, line), f'"{name}" is no option.{suggestion(name, OPTIONS)}'
            )
        elif name == "accent":
            if not re.fullmatch(COLOUR, str(value)):
                problems.error(Location(CONFIG, line), COLOUR_HELP)
        elif not (root / str(value)).exists():
            problems.error(Location(CONFIG, line), f'There is no "{value}" in the project.')
    theme = _mapping(config.get("theme")) or {"name": config.get("theme", "")}
    given = config | options | {"theme": theme.get("name"), "language": theme.get("language", "en")}
    given = {k: v for k, v in _inherited(root / CONFIG, config).items() if k in _HIDING} | given
    return Settings(**{name: _text(given[name]) for name in Settings._fields if name in given})


def _inherited(file: Path, config: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    """What MkDocs's `INHERIT` brings in. MkDocs itself reports a file that it can't read."""
    if "INHERIT" not in config or depth > _MOST_INHERITED:
        return {}
    file = file.parent / str(config["INHERIT"])
    try:
        parent = _mapping(YAML(typ="base", pure=True).load(file))
    except (OSError, YAMLError):
        return {}
    return _inherited(file, parent, depth + 1) | parent


def _text(value: Any) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value)


def read_words(root: Path, file: str, problems: Problems) -> dict[str, str]:
    """The interface's English words, each with the author's own."""
    text = read_text(root / file, file, problems) if (root / file).is_file() else None
    reader = NodeReader(problems)
    pairs = reader.pairs(parse_yaml(file, text or "", problems), "English words and your own")
    return {key.text: words for key, node in pairs if (words := reader.words(node))}


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
