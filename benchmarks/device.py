"""What a game takes of a device's storage and memory, in Chromium on Linux."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from .hosting import SAVE_DATA, Host
from .measure import Row, medians, profiles
from .pages import build_sites

_PERSONA = "ours/site/mythus/tools/heroic-persona/"
_RESULT = "[data-rb=result]"
_IN_THE_CACHES = """async () => {
  let bytes = 0;
  for (const name of await caches.keys()) {
    for (const one of await (await caches.open(name)).matchAll()) bytes += (await one.blob()).size;
  }
  return bytes;
}"""


def rows(work: Path) -> Iterator[Row]:
    build_sites(work)
    url = Host(work).url
    with profiles(work) as fresh:
        page = fresh().new_page()
        page.goto(f"{url}ours/site/mythus/")
        page.locator("[data-rb=save-offline]").click()
        page.locator("[data-rb=offline-ready]").wait_for()
        _make_a_persona(page, url)
        saved = page.evaluate(_IN_THE_CACHES) / 1e6
        yield Row("Mythus saved on the device, with Python's snapshot", saved, 20, "MB", 1)

        def peak(visit: partial[None]) -> float:
            context = fresh()
            visit(context.new_page())
            return _peak_megabytes(context)

        visits = (partial(visit, url=url) for visit in (_make_a_persona, _start_stock, _read))
        ours, stock, reading = medians(3, *(partial(peak, visit) for visit in visits))
        what = "The worker's peak memory with Mythus, beside stock Pyodide with no game"
        yield Row(what, ours - reading, stock - reading, "MB", 1.5)


def _make_a_persona(page: Page, url: str) -> None:
    page.goto(url + _PERSONA)
    page.locator(".rb-tool .rb-main").first.click()
    page.locator(_RESULT).first.wait_for()
    page.wait_for_timeout(2000)


def _start_stock(page: Page, url: str) -> None:
    page.goto(f"{url}stock/")
    page.locator(_RESULT).wait_for(state="attached")
    page.wait_for_timeout(2000)


def _read(page: Page, url: str) -> None:
    page.add_init_script(SAVE_DATA)
    page.goto(f"{url}ours/site/mythus/", wait_until="networkidle")


def _peak_megabytes(context: BrowserContext) -> float:
    """Of the largest renderer. A worker shares its page's process, and has no figure of its own."""
    assert context.browser
    told = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    statuses = (
        Path(f"/proc/{process['id']}/status").read_text()
        for process in told["processInfo"]
        if process["type"] == "renderer"
    )
    return max(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses) / 1000
