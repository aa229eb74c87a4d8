"""Medians of runs taken in turn, so that a busy moment hurts both sides alike."""

import shutil
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Page, sync_playwright

REPOSITORY = Path(__file__).resolve().parents[1]
FRAME = 16  # ms
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-headless-shell")
_FOLLOW_A_LINK = """(href) => new Promise((arrived) => {
  addEventListener("rb-arrive", () => setTimeout(arrived), {once: true});
  const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
  link.click();
  link.remove();
})"""


class Row(NamedTuple):
    what: str
    ours: float
    peer: float
    unit: str
    most: float  # the highest ratio that meets the target

    def __str__(self) -> str:
        ratio = self.ours / self.peer
        ours, peer = (f"{n:,.0f}" if n >= 100 else f"{n:.3g}" for n in (self.ours, self.peer))
        cells = [self.what, f"{ours} {self.unit}", f"{peer} {self.unit}", f"{ratio:.2f}"]
        holds = "yes" if ratio <= self.most else "**no**"
        return f"| {' | '.join(cells)} | {self.most:.3g} | {holds} |"


def medians(runs: int, *sides: Callable[[], float]) -> list[float]:
    taken = [[side() for side in sides] for _ in range(runs)]
    return [statistics.median(side) for side in zip(*taken, strict=True)]


def seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def move_to(page: Page, url: str) -> None:
    """By a link, so that the page keeps its worker."""
    page.evaluate(_FOLLOW_A_LINK, url)


@contextmanager
def profiles(work: Path) -> Iterator[Callable[[], BrowserContext]]:
    """Each call closes the last browser and opens one with an empty profile on disk."""
    with sync_playwright() as playwright:
        running: list[BrowserContext] = []

        def fresh() -> BrowserContext:
            if running:
                running.pop().close()
            shutil.rmtree(work / "profile", ignore_errors=True)
            context = playwright.chromium.launch_persistent_context(
                work / "profile",
                executable_path=CHROMIUM,
                viewport={"width": 360, "height": 740},
            )
            context.set_default_timeout(120_000)
            running.append(context)
            time.sleep(1)  # the browser's own start-up is nobody's cost
            return context

        yield fresh
