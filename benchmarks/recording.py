"""Writes the list of the WebAssembly functions that a first visit downloads.

Run `python -m benchmarks.recording` after `make site`, whenever Pyodide is upgraded. Chromium
compiles a function when it is first called, and can say so.
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from rulebinder.runtime.prepare import LIBRARY, PREPARED, WHOLE_LIBRARY
from rulebinder.runtime.splitting import USED_FUNCTIONS

from .hosting import Host
from .measure import CHROMIUM, REPOSITORY

# Functions stand in the order of their C files. One is likely to run some day if this many of
# those within this distance did. That takes in nearly all of the interpreter and its types.
_NEIGHBOURS = ((2, 2), (70, 100))
_FLAGS = ["--js-flags=--liftoff-only --trace-wasm-compilation-times"]
_ASK = """(message) =>
  import("./assets/rb/client.js").then((client) => client.ask(message).catch(() => {}))"""
_DOOR = """
import { loadPyodide as load } from "./loader.js";
export async function loadPyodide(options) {
  const python = await load(options);
  globalThis.exercise = ([code, given]) => void python.runPython(`${code}\\nmain`)(given);
  return python;
}"""


def main(site: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        served, trace, program = (Path(folder, name) for name in ("site", "trace", "chromium"))
        _copy_with_a_door(site, served)
        program.write_text(f'#!/bin/sh\nexec {CHROMIUM} "$@" >>{trace}\n')
        program.chmod(0o700)
        _visit(Host(served).url, served, program)
        ran = sorted(
            {int(n) for n in re.findall(rb"Compiled function \w+#(\d+)", trace.read_bytes())}
        )
    spans = _spans(_with_neighbours(set(ran)))
    USED_FUNCTIONS.write_text(json.dumps(spans, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{len(ran):,} functions ran.")


def _with_neighbours(ran: set[int]) -> set[int]:
    return ran | {
        function
        for function in range(max(ran))
        for many, distance in _NEIGHBOURS
        if len(ran.intersection(range(function - distance, function + distance + 1))) >= many
    }


def _spans(functions: set[int]) -> list[tuple[int, int]]:
    firsts = sorted(n for n in functions if n - 1 not in functions)
    lasts = sorted(n for n in functions if n + 1 not in functions)
    return list(zip(firsts, lasts, strict=True))


def _copy_with_a_door(site: Path, copy: Path) -> None:
    """With the whole of the WebAssembly, and a way to run any Python in the worker."""
    shutil.copytree(site, copy)
    (first,) = copy.glob("assets/runtime/*/first.wasm")
    shutil.copy(REPOSITORY / "node_modules/pyodide/pyodide.asm.wasm", first)
    first.with_name("pyodide.js").rename(first.with_name("loader.js"))
    first.with_name("pyodide.js").write_text(_DOOR, encoding="utf-8")


def _visit(url: str, site: Path, program: Path) -> None:
    """Afresh and then from a snapshot, as an iPhone, which starts differently, and as any other."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        for device in ({"user_agent": playwright.devices["iPhone 13"]["user_agent"]}, {}):
            page = browser.new_page(**device)
            for _ in range(2):
                page.goto(url)
                for notation in ("2d6", "é", "雪", "🎲"):
                    _ask(page, op="roll", notation=notation, seed="a")
                page.wait_for_timeout(3000)
            # A site with the whole library starts differently too.
            shutil.copy(PREPARED / WHOLE_LIBRARY, next(site.glob(f"assets/runtime/*/{LIBRARY}")))
        games = [bundle.parent.name for bundle in site.glob("*/game.bin")]
        for game in games:
            _ask(page, op="examples", target=game)
        sources = (REPOSITORY / "generator").rglob("*.py")
        given = {
            "targets": [
                f.parent.relative_to(site).as_posix() for f in site.glob("*/*/*/forms.json")
            ],
            "sources": [file.read_text(encoding="utf-8") for file in sources],
        }
        code = Path(__file__).with_name("exercise.py").read_text(encoding="utf-8")
        page.workers[-1].evaluate("exercise", [code, json.dumps(given)])
        browser.close()


def _ask(page: Page, **message: str) -> None:
    page.evaluate(_ASK, message)


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "site"))
