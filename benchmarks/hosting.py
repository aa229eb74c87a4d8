"""A static host on this machine."""

import gzip
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Under it, a page doesn't start Python until it is asked to.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())


class SlowLink:
    """A weak signal, which all requests share. A browser's own throttling misses its workers."""

    BYTES_A_SECOND = 1_600_000 / 8
    DELAY = 0.15
    _PACKET = 4096

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._free_at = 0.0

    def send(self, data: bytes, write: Callable[[bytes], object]) -> None:
        for at in range(0, len(data), self._PACKET):
            packet = data[at : at + self._PACKET]
            with self._turn:
                # A late wake-up is not the link's doing, so it has a moment's grace.
                start = max(self._free_at, time.monotonic() - 0.02)
                sent = self._free_at = start + len(packet) / self.BYTES_A_SECOND
            time.sleep(max(0, sent - time.monotonic()))
            write(packet)


class Host:
    """Serves a folder with a ten-minute cache, as GitHub Pages does, and notes what was fetched.

    With a `link`, it sends every file gzipped through that.
    """

    def __init__(self, folder: Path, link: SlowLink | None = None) -> None:
        self.fetched: set[Path] = set()
        fetched = self.fetched

        class Handler(SimpleHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            @property
            def file(self) -> Path:
                file = Path(self.translate_path(self.path))
                return file / "index.html" if file.is_dir() else file

            def do_GET(self) -> None:
                if not link or not self.file.is_file():
                    return super().do_GET()
                time.sleep(link.DELAY)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(self.file))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(_gzipped(self.file))))
                self.end_headers()
                return link.send(_gzipped(self.file), self.wfile.write)

            def end_headers(self) -> None:
                fetched.add(self.file)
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
        return sum(len(_gzipped(f)) for f in self.fetched if f.is_file()) / 1000
