"""The tracker in Chromium, with 20 fighters."""

import re
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from .builds import build_our_games
from .hosting import Host
from .measure import FRAME, Row, profiles

_TARGET = 50  # ms
# From the tap until the tracker is laid out with the next fighter's turn.
_APPLY = """async () => {
  const turn = () => document.querySelector(".rb-acting").textContent;
  const before = turn();
  const start = performance.now();
  await new Promise((done) => {
    const watcher = new MutationObserver(() => turn() !== before && done(watcher.disconnect()));
    watcher.observe(document, {subtree: true, childList: true, characterData: true});
    document.querySelector("[data-rb=apply]").click();
  });
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def rows(work: Path) -> Iterator[Row]:
    build_our_games(work)
    with profiles(work) as fresh:
        times = applied_changes(fresh().new_page(), f"{Host(work).url}ours/site/")
    yield Row(
        "An attack applied among 20 fighters, beside a frame",
        statistics.median(times),
        FRAME,
        "ms",
        _TARGET / FRAME,
    )


def applied_changes(page: Page, site: str) -> list[float]:
    """The times of nine attacks that changed a sheet."""

    def tap(name: str | re.Pattern[str]) -> None:
        page.get_by_role("button", name=name, exact=True).last.click()

    page.goto(f"{site}raiders/tools/adventurer/?seed=1")
    tap("Keep as a sheet")
    page.get_by_role("link", name="Fight", exact=True).click()
    tap("Start a fight")
    tap("Add fighters")
    for _ in range(18):
        tap("Raise How many")
    page.get_by_label("Creature or name").fill("Ghoul")
    tap("Ghoul")
    page.locator(".rb-fighter").nth(19).wait_for()
    tap("Begin")
    times: list[float] = []
    while len(times) < 9:
        page.locator(".rb-fight-attacks button").first.click()
        page.locator(".rb-targets .rb-side-foes:not(.rb-dropped) button").last.click()
        page.locator(".rb-defenses button").first.click()
        page.locator("[data-rb=apply]").wait_for()
        page.wait_for_timeout(500)  # the GM reads the result
        is_change = page.locator(".rb-proposal").count()
        took = page.evaluate(_APPLY)
        times += [took] if is_change else []
    return times
