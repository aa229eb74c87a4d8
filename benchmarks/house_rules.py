"""Editing the largest game in Chromium, from the tap on Save until its page shows the change."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from .builds import build_our_games
from .hosting import Host
from .measure import Row, move_to, profiles

_SECONDS_ALLOWED = 2
_TYPING_SECONDS = 5
# The last keystroke and the tap come together, so no check of the form has got ahead of Save.
_SAVE = """async ([label, typed]) => {
  const main = () => document.querySelector("#rb-main");
  const before = main();
  const box = document.querySelector(`[data-rb=editor] [aria-label="${label}"]`);
  const start = performance.now();
  await new Promise((done) => {
    const watcher = new MutationObserver(() => main() !== before && done(watcher.disconnect()));
    watcher.observe(document, {subtree: true, childList: true});
    box.value = typed;
    box.dispatchEvent(new Event("input"));
    document.querySelector("[data-rb=editor] .rb-main").click();
  });
  document.body.offsetHeight;
  if (!main().textContent.includes(typed)) throw new Error("The change doesn't show.");
  return (performance.now() - start) / 1000;
}"""
_EDITS = [
    ("tools/trait-levels", "Edit as a house rule", "Constants, Wound", "37"),
    ("creatures", "Add", "Name", "Marsh Horror"),
    ("weapons/guisarme", "Edit as a house rule", "Name", "Long guisarme"),
]


def rows(work: Path) -> Iterator[Row]:
    build_our_games(work)
    site = f"{Host(work).url}ours/site/"
    with profiles(work) as fresh:
        runs = [edits(fresh().new_page(), site) for _ in range(3)]
    opening, *saves = (statistics.median(side) for side in zip(*runs, strict=True))
    names = ("A first house rule, a constant,", "A new creature", "A renamed weapon")
    for what, took in zip(names, saves, strict=True):
        yield Row(f"{what} shows on Mythus, beside 2 s", took, _SECONDS_ALLOWED, "s", 1)
    yield Row("The editor's first opening, beside 5 s", opening, 5, "s", 1)


def edits(page: Page, site: str) -> list[float]:
    """How long the first form took to open, and then how long each edit took to show."""
    times = []
    page.goto(f"{site}mythus/")
    for address, button, label, typed in _EDITS:
        move_to(page, f"{site}mythus/{address}/")
        start = time.perf_counter()
        page.get_by_role("button", name=button, exact=True).click()
        page.get_by_role("button", name="Save", exact=True).wait_for()
        times += [] if times else [time.perf_counter() - start]
        page.wait_for_timeout(_TYPING_SECONDS * 1000)
        times.append(page.evaluate(_SAVE, [label, typed]))
    return times
