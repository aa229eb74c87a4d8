"""The site in Chromium, beside stock Pyodide and plain Material."""

import gzip
import shutil
import statistics
import threading
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page

from rulebinder.loader import load_project
from rulebinder.site.facts import field_words, plain_text, row_words

from . import projects
from .builds import build
from .measure import REPOSITORY, Row, medians, profiles

_FRAME = 16
_ENTRY = "ours/site/raiders/creatures/ghoul/"
_TAPS = [
    ("dice", _ENTRY, 3),
    ("a table", "ours/site/raiders/tables/family-secrets/", 3),
    ("a check", "ours/site/raiders/tools/skill-check/", 3),
    ("an adventurer", "ours/site/raiders/tools/adventurer/", 15),
    ("a Heroic Persona", "ours/site/mythus/tools/heroic-persona/", 15),
]
_STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
pyodide.runPython(`import ast, collections, fractions, functools, importlib, itertools, json, math
import operator, pickle, re, typing, unicodedata`);
postMessage("");
"""
_STOCK_PAGE = """<!doctype html><body><script>
new Worker("worker.js", {type: "module"}).onmessage = () => (document.body.dataset.rb = "result");
</script>"""
# Notes when the first result appears, counting from the start of navigation.
_WATCH = """
window.firstResult = new Promise((found) => {
  const RESULT = '[data-rb=result], [data-rb=search-result], .md-search-result__link';
  new MutationObserver(() => document.querySelector(RESULT) && found(performance.now()))
    .observe(document, {subtree: true, childList: true, attributes: true});
});
if (location.hash === "#tap") {
  addEventListener("DOMContentLoaded", () => document.querySelector("[data-dice]").click());
}
"""
_TAP = """async (selector) => {
  const results = () => [...document.querySelectorAll("[data-rb=result]")];
  const earlier = results();
  const isNew = () => results().some((one) => !earlier.includes(one));
  await new Promise((go) => setTimeout(go, 150));
  const start = performance.now();
  await new Promise((done) => {
    const watcher = new MutationObserver(() => isNew() && done(watcher.disconnect()));
    watcher.observe(document, {subtree: true, childList: true, attributes: true});
    document.querySelector(selector).click();
  });
  document.body.offsetHeight;
  return performance.now() - start;
}"""
_SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


class _Host:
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


def rows(work: Path) -> Iterator[Row]:
    _build_sites(work)
    host = _Host(work)

    def first_result(context: BrowserContext, address: str) -> float:
        with context.new_page() as page:
            page.add_init_script(_WATCH)
            page.goto(host.url + address)
            took = page.evaluate("firstResult")
            page.wait_for_timeout(1000)  # a reader stays long enough for caches to be written
            return took

    with profiles(work) as fresh:

        def cold(address: str) -> float:
            return first_result(fresh(), address)

        starts = (f"{_ENTRY}#tap", "stock/")
        context = fresh()
        later = [partial(first_result, context, address) for address in starts]
        medians(2, *later)
        yield Row(
            "To the first roll on a later visit, beside stock Pyodide",
            *medians(7, *later),
            "ms",
            0.3,
        )
        first = [partial(cold, address) for address in starts]
        yield Row("The same on a first visit", *medians(5, *first), "ms", 0.55)
        yield Row(
            "Bytes before the first roll, gzipped", *map(host.gzipped_kilobytes, first), "kB", 0.9
        )
        yield from _taps(fresh().new_page(), host.url)

        def read(address: str) -> None:
            page = fresh().new_page()
            page.add_init_script(_SAVE_DATA)
            page.goto(host.url + address, wait_until="networkidle")

        sizes = (host.gzipped_kilobytes(partial(read, page)) for page in (_ENTRY, "bare/site/0/"))
        yield Row("Bytes to read an entry, beside plain Material", *sizes, "kB", 1.3)
        searches = (partial(cold, f"{site}/site/?q=windling") for site in ("ours", "plain"))
        yield Row(
            "To the first search result, beside Material's search",
            *medians(5, *searches),
            "ms",
            0.15,
        )


def _taps(page: Page, url: str) -> Iterator[Row]:
    page.goto(url + _ENTRY)
    page.evaluate(_TAP, "[data-dice]")
    for what, address, frames in _TAPS:
        selector = "[data-dice]" if what == "dice" else ".rb-tool .rb-main"
        times = []
        for _ in range(9):
            # Each tap is the first on a page that has only just been moved to.
            move = "([root, to]) => import(root + 'assets/rb/navigation.js').then((m) => m.go(to))"
            page.evaluate(move, [f"{url}ours/site/", url + address])
            page.wait_for_timeout(300)
            times.append(page.evaluate(_TAP, selector))
        yield Row(
            f"A tap to its result, beside a frame: {what}",
            statistics.median(times),
            _FRAME,
            "ms",
            frames,
        )


def _build_sites(work: Path) -> None:
    build(projects.our_games(work / "ours"))
    pages = [
        (
            entry.name,
            "\n\n".join([plain_text(entry.text), *field_words(entry, game), *row_words(entry)]),
        )
        for game in load_project(work / "ours", run=False).games.values()
        for entry in game.all_entries()
    ]
    build(projects.plain_material(work / "plain", pages, search=True), "mkdocs")
    ghoul = [page for page in pages if page[0] == "Ghoul"]
    build(projects.plain_material(work / "bare", ghoul, search=False), "mkdocs")
    shutil.copytree(REPOSITORY / "node_modules" / "pyodide", work / "stock")
    (work / "stock" / "worker.js").write_text(_STOCK_WORKER)
    (work / "stock" / "index.html").write_text(_STOCK_PAGE)
