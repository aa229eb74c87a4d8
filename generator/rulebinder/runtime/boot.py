"""The worker's way into the core. It runs only in the browser, beside `rulebinder.core`."""

import gc
import sys
import zipimport

from ..core.service import Service

PACK = "game.pack"
_service = Service()
handle = _service.handle
hide_spoilers = _service.hide_spoilers
use_edition = _service.use_edition


def add_game(path: str) -> None:
    gc.set_threshold(50_000)  # or the collector runs several times while one character is made
    sys.path.append(path)
    _service.add_game(zipimport.zipimporter(path).get_data(PACK))
