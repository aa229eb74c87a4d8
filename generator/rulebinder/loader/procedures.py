"""A game's own Python, which only a folder named in mkdocs.yml can supply."""

from __future__ import annotations

import importlib
import sys
import traceback
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

from ..core.base.model import Location

_mounted: dict[str, tuple[Path, str]] = {}


def package_name(game: str) -> str:
    return "rulebinder_game_" + game.replace("-", "_")


def mount(game: str, folder: Path, files: list[Path], fingerprint: str) -> str:
    """Make these files importable, forgetting older code. Nothing runs until a tool needs it."""
    name = package_name(game)
    if _mounted.get(name) != (folder, fingerprint):
        for loaded in [key for key in sys.modules if key.partition(".")[0] == name]:
            del sys.modules[loaded]
        if name in _mounted:
            # Python trusts bytecode whose source has the same size and second.
            for stale in folder.rglob("__pycache__/*.pyc"):
                stale.unlink(missing_ok=True)
        importlib.invalidate_caches()
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)
        # What the site won't have must fail here too, and None makes Python refuse a module.
        for path in folder.rglob("*"):
            if (path.suffix == ".py" and path not in files) or (
                path.is_symlink() and path.is_dir()
            ):
                module = ".".join([name, *path.relative_to(folder).with_suffix("").parts])
                sys.modules[module] = None  # type: ignore[assignment]
        _mounted[name] = (folder, fingerprint)
    return name


def crash(error: Exception, root: Path, fallback: Location) -> tuple[Location, str]:
    """Where in the project's own Python an exception came from, and what it was."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    folders = [folder for folder, _ in _mounted.values() if folder.is_relative_to(root)]
    for file, line in reversed(places):
        if any(Path(file).is_relative_to(folder) for folder in folders):
            fallback = Location(Path(file).relative_to(root).as_posix(), line or 1)
            break
    return fallback, f"{type(error).__name__}: {error}"
