"""The preview's web server. Each page asks it for news: a new build, or problems to show."""

from __future__ import annotations

import gc
import json
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from os import PathLike
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..loader import Problem
from ..loader.stamps import stamps
from ..site.templates import SITE_TEMPLATES
from .builder import Builder
from .watching import Watcher

NEWS = "/__rulebinder/news"
_SCRIPT = SITE_TEMPLATES / "preview.js"
# The server answers slowly while a build is at work, so that waits for an open page to reload.
_RELOAD_SECONDS = 0.6
# Python's own table. The shared one also reads Windows' registry, where a script may be text/plain.
_TYPES = MimeTypes()


class _News:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self.latest: dict[str, Any] = {"edition": 0, "build": 0, "problems": []}

    def publish(self, problems: list[Problem] | None, rebuilt: bool) -> None:
        with self._changed:
            now = time.time_ns() // 1000
            build = now if rebuilt else self.latest["build"]
            lines = self.latest["problems"] if problems is None else list(map(str, problems))
            self.latest = {"edition": now, "build": build, "problems": lines}
            self._changed.notify_all()

    def after(self, edition: str) -> dict[str, Any]:
        with self._changed:
            self._changed.wait_for(lambda: str(self.latest["edition"]) != edition, timeout=25)
            return self.latest


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, builder: Builder, news: _News, busy: threading.Lock, *given: Any) -> None:
        self._builder, self._news, self._busy = builder, news, busy
        super().__init__(*given, directory=str(builder.site))

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if path == NEWS:
            return self._send(200, "application/json", json.dumps(self._news.after(query)).encode())
        if path.startswith("/offline/"):
            with self._busy:
                self._builder.pack()
        build = self._news.latest["build"]
        file = Path(self.translate_path(path))
        file = file / "index.html" if path.endswith("/") else file
        if file.exists() and file.suffix != ".html":
            return super().do_GET()
        shown = file if file.exists() else self._builder.site / "404.html"
        page = shown.read_bytes() if shown.exists() else b"<!doctype html><title>Rulebinder</title>"
        script = f'<script data-build="{build}">{_SCRIPT.read_text(encoding="utf-8")}</script>'
        status = 200 if file.exists() or not shown.exists() else 404
        return self._send(status, "text/html; charset=utf-8", page + script.encode())

    def _send(self, status: int, sort: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", sort)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def guess_type(self, path: str | PathLike[str]) -> str:
        return _TYPES.guess_type(path, strict=False)[0] or "application/octet-stream"

    def send_head(self) -> Any:
        if not self.path.startswith("/assets/runtime/"):
            del self.headers["If-Modified-Since"]  # it counts whole seconds, and saves come faster
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # the page reloaded while it waited for news

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for problems."""


def serve(root: Path, port: int, report: Callable[[list[Problem], list[str], str], None]) -> None:
    """Runs until interrupted. It listens on this machine only."""
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as folder:
        news, busy = _News(), threading.Lock()
        try:
            server = ThreadingHTTPServer(("127.0.0.1", port), SimpleHTTPRequestHandler)
        except OSError as error:
            raise UserError(f"Port {port} can't be used ({error.strerror}). Try --port.") from error
        origin = f"http://127.0.0.1:{server.server_port}/"
        builder = Builder(root, Path(folder), origin)
        server.RequestHandlerClass = partial(_Handler, builder, news, busy)

        def show(problems: list[Problem] | None, rebuilt: bool) -> None:
            news.publish(problems, rebuilt)
            if problems is not None:
                report(problems, builder.project.left_out, origin)
            elif rebuilt:
                time.sleep(_RELOAD_SECONDS)

        seen = stamps(builder.watched)
        builder.rebuild(show)
        gc.freeze()  # or the collector walks the whole project on each save
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with closing(Watcher()) as watcher:
            while True:
                seen = watcher.changed(builder.watched, seen)
                with busy:
                    builder.rebuild(show, partial(watcher.has_changed, builder.watched, seen))
