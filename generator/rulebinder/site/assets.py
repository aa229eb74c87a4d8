"""Everything in the site that isn't a page: scripts, styles, icons, and each game's data files."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from rcssmin import cssmin

from ..core.base.model import TABLES, TOOLS, Game
from ..exchange.export import dumps, foundry_macro, foundry_tables, game_json
from ..loader import Project
from ..loader.memo import Memo
from ..runtime.archives import zipped
from ..runtime.scripts import prepared_scripts
from .colours import accent_rule
from .glossary import Glossary, acronym_addresses
from .page import media_address
from .search import TYPED_DICE
from .spoilers import SPOILER_STYLES, spoiler_styles
from .templates import SITE_TEMPLATES

SiteFiles = dict[str, bytes | Path]


def shell_files(
    project: Project, python: dict[str, Any], memo: Memo, spoilers: bytes | Path | None = None
) -> SiteFiles:
    """`spoilers` are an earlier build's styles, which do for a preview in haste."""
    scripts = SITE_TEMPLATES / "js"
    files: SiteFiles = {f"assets/rb/{name}": data for name, data in prepared_scripts().items()}
    files |= {f"assets/rb/{path.name}": path for path in (SITE_TEMPLATES / "icons").iterdir()}
    files |= {f"assets/rb/{p.relative_to(scripts).as_posix()}": p for p in scripts.rglob("*.css")}
    files["sw.js"] = files.pop("assets/rb/sw.js")
    files["assets/rb/style.css"] = _styles(project)
    del files[SPOILER_STYLES]
    if any(game.gm_only for game in project.games.values()):
        files[SPOILER_STYLES] = spoilers or spoiler_styles(project, memo)
    games = {}
    for game in project.games.values():
        acronyms = acronym_addresses(Glossary(game))
        games[game.id] = {"name": game.name, "check": game.main_check, "acronyms": bool(acronyms)}
        tools = game.entries.get(TOOLS, {}).values()
        if remembers := {e.target: e.tool.remembers for e in tools if e.tool and e.tool.remembers}:
            games[game.id]["remembers"] = remembers
        if game.dice:
            games[game.id]["dialect"] = game.dice._asdict()
        if acronyms:
            files[f"{game.id}/acronyms.json"] = dumps(acronyms)
    config = {"games": games, "dice": TYPED_DICE, "python": python, "words": project.words}
    files["assets/rb/config.js"] = b"export default " + dumps(config) + b";\n"
    files["manifest.webmanifest"] = dumps(_manifest(project))
    if logo := project.settings.logo:
        files[media_address("assets", logo)] = project.root / logo
    return files


def download_files(game: Game) -> dict[str, bytes]:
    files = {f"api/{game.id}.json": dumps(game_json(game))}
    if tables := foundry_tables(game):
        files[f"api/{game.id}.foundry.json"] = dumps(tables)
        rollable = [e for e in game.entries[TABLES].values() if e.table and e.table.rollable]
        # Foundry's Import Data takes one table to a file.
        each = {f"{e.id}.json": dumps(table) for e, table in zip(rollable, tables, strict=True)}
        if any(one["type"] == "document" for table in tables for one in table["results"]):
            each["import-all-macro.js"] = foundry_macro(tables)
        files[f"api/{game.id}.foundry.zip"] = zipped(each)
    return files


def _styles(project: Project) -> bytes:
    files = sorted((SITE_TEMPLATES / "css").glob("*.css"))
    css: str = cssmin("".join(file.read_text(encoding="utf-8") for file in files))
    if project.settings.templates:
        for file in (project.root / project.settings.templates).glob("style.css"):
            css += f"\n{file.read_text(encoding='utf-8-sig')}\n"
    if project.settings.accent:
        css += accent_rule(":root", project.settings.accent)
    for game in project.games.values():
        if game.accent:
            own = f'[data-game="{game.id}"]'
            css += accent_rule(f":root:has(.rb-page{own}),{own}", game.accent)
    return css.encode()


def _manifest(project: Project) -> dict[str, Any]:
    icons = [
        {"src": f"assets/rb/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    return {
        "name": project.settings.site_name,
        "description": project.settings.site_description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1b1a1d",
        "theme_color": "#1b1a1d",
        "icons": [icon | {"purpose": "any maskable"} for icon in icons],
    }
