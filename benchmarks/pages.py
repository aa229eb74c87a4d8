"""The site in Chromium, beside stock Pyodide and plain Material."""

import shutil
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from rulebinder.loader import load_project
from rulebinder.site.facts import field_words, plain_text

from . import projects
from .builds import build, build_our_games
from .hosting import SAVE_DATA, Host, SlowLink
from .measure import FRAME, REPOSITORY, Row, medians, move_to, profiles

_ENTRY = "ours/site/raiders/creatures/ghoul/"
_TAPS = [
    ("dice", _ENTRY, 3),
    ("a table", "ours/site/raiders/tables/family-secrets/", 3),
    ("a check", "ours/site/raiders/tools/skill-check/", 3),
    ("an adventurer", "ours/site/raiders/tools/adventurer/", 15),
    ("a Heroic Persona", "ours/site/mythus/tools/heroic-persona/", 15),
]
# Under Save-Data, a generator waits for the tap.
_NOT_MADE_AHEAD = [(f"{what}, not made ahead", *rest) for what, *rest in _TAPS[-2:]]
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
  const RESULT = '[data-rb=result]';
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


def rows(work: Path) -> Iterator[Row]:
    build_sites(work)
    host = Host(work)

    def first_result(context: BrowserContext, address: str, url: str = host.url) -> float:
        with context.new_page() as page:
            page.add_init_script(_WATCH)
            page.goto(url + address)
            took = page.evaluate("firstResult")
            page.wait_for_timeout(1000)  # a reader stays long enough for caches to be written
            return took

    with profiles(work) as fresh:

        def cold(address: str, url: str = host.url) -> float:
            return first_result(fresh(), address, url)

        starts = (f"{_ENTRY}#tap", "stock/")
        context = fresh()
        later = [partial(first_result, context, address) for address in starts]
        medians(2, *later)
        yield Row(
            "To the first roll on a later visit, beside stock Pyodide",
            *medians(7, *later),
            "ms",
            0.22,
        )
        first = [partial(cold, address) for address in starts]
        yield Row("The same on a first visit", *medians(5, *first), "ms", 0.45)
        yield Row(
            "Bytes before the first roll, gzipped", *map(host.gzipped_kilobytes, first), "kB", 0.6
        )
        slow = Host(work, SlowLink()).url
        throttled = medians(3, *(partial(cold, address, slow) for address in starts))
        yield Row("To the first roll on a first visit, at 1.6 Mbit/s", *throttled, "ms", 0.6)
        yield from _taps(fresh().new_page(), host.url, _TAPS)
        saving_data = fresh().new_page()
        saving_data.add_init_script(SAVE_DATA)
        yield from _taps(saving_data, host.url, _NOT_MADE_AHEAD)

        def read(address: str) -> None:
            page = fresh().new_page()
            page.add_init_script(SAVE_DATA)
            page.goto(host.url + address, wait_until="networkidle")

        sizes = (host.gzipped_kilobytes(partial(read, page)) for page in (_ENTRY, "bare/site/0/"))
        yield Row("Bytes to read an entry, beside plain Material", *sizes, "kB", 0.8)


def _taps(page: Page, url: str, taps: list[tuple[str, str, int]]) -> Iterator[Row]:
    page.goto(url + _ENTRY)
    page.evaluate(_TAP, "[data-dice]")
    for what, address, frames in taps:
        selector = "[data-dice]" if what == "dice" else ".rb-tool .rb-main"
        times = []
        for _ in range(9):
            # Each tap is the first on a page that has only just been moved to.
            move_to(page, url + address)
            page.wait_for_timeout(300)
            times.append(page.evaluate(_TAP, selector))
        yield Row(
            f"A tap to its result, beside a frame: {what}",
            statistics.median(times),
            FRAME,
            "ms",
            frames,
        )


def build_sites(work: Path) -> None:
    if (work / "stock").exists():
        return
    build_our_games(work)
    raiders = load_project(work / "ours", only=["raiders"], run=False).games["raiders"]
    entry = raiders.entries["creatures"]["ghoul"]
    ghoul = [(entry.name, "\n\n".join([plain_text(entry.text), *field_words(entry, raiders)]))]
    build(projects.plain_material(work / "bare", ghoul, search=False), "mkdocs")
    shutil.copytree(REPOSITORY / "node_modules" / "pyodide", work / "stock")
    (work / "stock" / "worker.js").write_text(_STOCK_WORKER)
    (work / "stock" / "index.html").write_text(_STOCK_PAGE)
