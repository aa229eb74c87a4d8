"""A kept adventurer in Chromium, on a later visit."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext

from . import projects
from .builds import build
from .hosting import Host
from .measure import Row, medians, profiles

# Each time counts from the start of navigation. The answer to a tap that is made as soon as the
# sheet is there shows that Python is up.
_WATCH = """
const seen = (selector) => new Promise((found) =>
  new MutationObserver(() => document.querySelector(selector) && found())
    .observe(document, {subtree: true, childList: true, attributes: true}));
const nextPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.painted = seen("[data-rb=sheet]").then(nextPaint).then(() => performance.now());
window.answered = painted
  .then(() => document.querySelector(".rb-sheet-body [data-rb=roll]").click())
  .then(() => seen("[data-rb=result]"))
  .then(() => performance.now());
"""


def rows(work: Path) -> Iterator[Row]:
    build(projects.our_games(work / "sheets"))
    with profiles(work) as fresh:
        yield first_paint(fresh(), f"{Host(work).url}sheets/site/")


def first_paint(context: BrowserContext, site: str, runs: int = 7) -> Row:
    with context.new_page() as page:
        page.goto(f"{site}raiders/tools/adventurer/?seed=1")
        page.get_by_role("button", name="Keep as a sheet").click()
        page.locator("[data-rb=sheet]").wait_for()
        page.wait_for_timeout(2000)  # for the snapshot and the caches to be written
        address = page.url

    def time_of(moment: str) -> float:
        with context.new_page() as page:
            page.add_init_script(_WATCH)
            page.goto(address)
            took: float = page.evaluate(f"answered.then(() => {moment})")
            return took

    times = medians(runs, partial(time_of, "painted"), partial(time_of, "answered"))
    return Row("To a sheet's first paint, beside Python's first answer", *times, "ms", 0.5)
