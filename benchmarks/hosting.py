"""A static host on this machine."""

import gzip
import threading
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Under it, a page doesn't start Python until it is asked to.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


class Host:
    """Serves a folder with a ten-minute cache, as GitHub Pages does, and notes what was fetched."""

    def __init__(self, folder: Path) -> None:
        self.fetched: set[Path] = set()
        fetched = self.fetched

        class Handler(SimpleHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def end_headers(self) -> None:
                file = Path(self.translate_path(self.path))
                fetched.add(file / "index.html" if file.is_dir() else file)
                self.send_header("Cache-Control", "max-age=600")
                super().end_headers()

            def log_message(self, *_: Any) -> None:
                pass

        ThreadingHTTPServer.request_queue_size = 64
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        server.handle_error = lambda *_: None  # a closing browser hangs up
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.url = f"http://127.0.0.1:{server.server_port}/"

    def gzipped_kilobytes(self, visit: Callable[[], object]) -> float:
        self.fetched.clear()
        visit()
        return sum(len(gzip.compress(f.read_bytes())) for f in self.fetched if f.is_file()) / 1000
