"""A set of house rules from a phone, as an overlay in the project."""

from __future__ import annotations

from pathlib import Path

from ..compiler.house_rules import (
    MARK,
    MOST_BYTES,
    HouseRulesError,
    SharedSet,
    is_shared_set,
    named_overlay,
    read_shared_set,
)
from ..core.base.names import slugify
from ..errors import UserError
from ..loader import load_project
from ..loader.sources import OVERLAYS
from . import yaml_files
from .incoming import id_for
from .json_files import parse_json


def shared_set_in(path: Path) -> SharedSet | None:
    """None for any other file."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        start = file.read(2 * MOST_BYTES + 1)
    text = start.decode("utf-8-sig", errors="replace")
    if not text.lstrip().startswith("{") or f'"{MARK}"' not in text[:1000]:
        return None
    if len(start) > 2 * MOST_BYTES:
        raise UserError(f"The limit for a set of house rules is {MOST_BYTES // 10**6} MB.")
    content = parse_json(text, path.name)
    try:
        return read_shared_set(content) if is_shared_set(content) else None
    except HouseRulesError as error:
        raise UserError(f"{path.name}: {error}") from None


def save_overlay(root: Path, shared: SharedSet, game: str | None, *, overwrite: bool) -> str:
    """The file's name. If the game wouldn't load with it, the project stays as it was."""
    game = load_project(root, only=[game or shared.game], run=False).game(game or shared.game).id
    folders = (one for one in (root / OVERLAYS).glob("*/") if slugify(one.name) == game)
    path = next(folders, root / OVERLAYS / game) / f"{id_for(shared.name)}.yaml"
    name = path.relative_to(root).as_posix()
    text = yaml_files.dump(yaml_files.styled(named_overlay(shared.name, shared.overlay)))
    earlier = path.read_bytes() if path.exists() else None
    if earlier not in (None, text.encode()) and not overwrite:
        raise UserError(f"{name} exists. Add --overwrite to replace it.")
    made = [folder for folder in (path.parent, path.parent.parent) if not folder.exists()]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    errors = load_project(root, only=[game], run=False).errors
    if not errors:
        return name
    if earlier is None:
        path.unlink()
    else:
        path.write_bytes(earlier)
    for folder in made:
        folder.rmdir()
    lines = text.split("\n")
    said = [
        f'{error.message} (at "{lines[error.line - 1].strip()[:60]}")'
        if error.file == name
        else str(error)
        for error in errors
    ]
    raise UserError("\n".join(["These house rules don't fit, so nothing was written:", *said]))
