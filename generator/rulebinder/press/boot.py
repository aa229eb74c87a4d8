"""The worker's way into the press. It runs only in the browser."""

import gc
import json
import sys
from typing import Any
from zipimport import zipimporter

from ..compiler.shipping import SOURCE
from .service import Press


def _source_of(game: str) -> Any:
    return json.loads(zipimporter(f"/games/{game}.source.zip").get_data(SOURCE))


def add_game(path: str) -> None:
    """Only for the game's Python, which its worked examples run."""
    sys.path.append(path)


# A game is a million small objects and few cycles, and the collector would double each edit's time.
gc.set_threshold(200_000)
handle = Press(_source_of).handle
