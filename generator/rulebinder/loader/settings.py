"""What mkdocs.yml says to Rulebinder."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from ..core.model import Location
from ..core.names import suggestion
from .files import read_text
from .problems import Problems

CONFIG = "mkdocs.yml"


class Settings(NamedTuple):
    site_name: str = ""
    site_description: str = ""
    site_url: str = ""
    language: str = "en"
    # The plugin's own options, each a path from the project's root but for the colour.
    games: str = ""
    templates: str = ""
    words: str = ""
    logo: str = ""
    accent: str = ""


OPTIONS = Settings._fields[4:]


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
        elif name != "accent" and not (root / str(value)).exists():
            problems.error(Location(CONFIG, line), f'There is no "{value}" in the project.')
    given = options | config | {"language": _mapping(config.get("theme")).get("language", "en")}
    return Settings(**{name: str(given[name]) for name in Settings._fields if name in given})


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
