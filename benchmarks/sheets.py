"""A kept adventurer in Chromium, on a later visit."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext

from .builds import build_our_games
from .hosting import Host
from .measure import Row, medians, profiles

# Notes when something has been painted, counting from the start of navigation.
_WATCH = """
window.painted = new Promise((found) => {
  const isThere = () => document.querySelector("[data-rb=sheet], [data-rb=result]");
  new MutationObserver(() => isThere() && requestAnimationFrame(() => setTimeout(found)))
    .observe(document, {subtree: true, childList: true, attributes: true});
}).then(() => performance.now());
addEventListener("DOMContentLoaded", () => document.querySelector("[data-dice]")?.click());
"""


def rows(work: Path) -> Iterator[Row]:
    build_our_games(work)
    with profiles(work) as fresh:
        yield first_paint(fresh(), f"{Host(work).url}ours/site/")


def first_paint(context: BrowserContext, site: str, runs: int = 7) -> Row:
    with context.new_page() as page:
        page.goto(f"{site}raiders/tools/adventurer/?seed=1")
        page.get_by_role("button", name="Keep as a sheet").click()
        page.locator("[data-rb=sheet]").wait_for()
        page.wait_for_timeout(2000)  # for the snapshot and the caches to be written
        address = page.url

    def time_to_paint(url: str) -> float:
        with context.new_page() as page:
            page.add_init_script(_WATCH)
            page.goto(url)
            took: float = page.evaluate("painted")
            return took

    sides = (partial(time_to_paint, url) for url in (address, f"{site}raiders/creatures/ghoul/"))
    sheet, roll = medians(runs, *sides)
    return Row("To a sheet's first paint, beside Python's first roll", sheet, roll, "ms", 1)
