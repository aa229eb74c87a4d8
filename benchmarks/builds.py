"""Clean builds beside plain MkDocs and Material, and a save under `serve`."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from rulebinder.loader import load_project

from . import projects
from .measure import Row, medians, profiles, seconds

_ONLY_LOAD = """
import os, pathlib, rulebinder.building, rulebinder.cli
rulebinder.building.load_project(pathlib.Path(), run=False)
os._exit(0)
"""
# It is asked at each frame. A locator would look only twice a second, which is most of a save.
_SHOWS = "(words) => document.body?.innerText.includes(words)"
peak_megabytes: dict[Path, float] = {}


def build(folder: Path, program: str = "rulebinder") -> float:
    """Seconds for a build in a new process, with no earlier site or cache."""
    for earlier in ("site", ".rulebinder"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    (folder / "published.txt").unlink(missing_ok=True)
    return _timed_build(folder, program)


def _timed_build(folder: Path, program: str) -> float:
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([sys.executable, "-m", program, "build"], cwd=folder, **quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"{program} build failed in {folder}")
    peak_megabytes[folder] = usage.ru_maxrss / 1024
    return time.perf_counter() - start


def build_our_games(work: Path) -> None:
    """Into `ours/site`, once for all the groups."""
    if not (work / "ours" / "site").exists():
        build(projects.our_games(work / "ours"))


def clean_build(work: Path) -> Iterator[Row]:
    pages = projects.made_up(work / "3000", 3000)
    plain = projects.plain_material(work / "plain-3000", pages, search=False)
    ours, peer = medians(3, partial(build, work / "3000"), partial(build, plain, "mkdocs"))
    yield Row("A clean build of 3,000 entries, beside plain Material", ours, peer, "s", 0.8)
    file = work / "3000/data/made-up/0.yaml"

    def after_an_edit() -> float:
        file.write_text(file.read_text().replace("It deals", "It deals much", 1))
        return _timed_build(work / "3000", "rulebinder")

    (second,) = medians(3, after_an_edit)
    yield Row("A second build after one edit, beside our clean one", second, ours, "s", 0.25)
    command = [sys.executable, "-c", _ONLY_LOAD]
    load = partial(subprocess.run, command, cwd=work / "3000", check=True)
    (floor,) = medians(3, partial(seconds, load))
    yield Row("Of that, starting Python and reading the project", floor, ours, "s", 0.25)


def scale(work: Path) -> Iterator[Row]:
    small, large = work / "3000", work / "30000"
    projects.made_up(small, 3000)
    projects.made_up(large, 30_000)
    (peer,) = medians(3, partial(build, small))
    yield Row("30,000 entries, beside 3,000", build(large), peer, "s", 12)
    yield Row("Memory for 30,000 entries, beside 2 GB", peak_megabytes[large], 2000, "MB", 1)


def serve(work: Path) -> Iterator[Row]:
    folder = projects.our_games(work / "served")
    (clean,) = medians(3, partial(build, folder))
    command = [sys.executable, "-m", "rulebinder", "serve", "--port", "0"]
    with (
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server,
        profiles(work) as fresh,
    ):
        try:
            origin = re.search(r"http://\S+", server.stdout.readline())[0]
            page = fresh().new_page()
            file, address = _an_entry(folder)
            page.goto(origin + address)
            saves = count()

            def save() -> float:
                time.sleep(4)  # an author's pause, in which search is brought up to date
                words = f"Edition {next(saves)}"
                text = re.sub(r"(?m)^(    page: ).*", rf"\g<1>{words}", file.read_text(), count=1)
                start = time.perf_counter()
                with page.expect_navigation(wait_until="commit"):
                    file.write_text(text)
                page.wait_for_function(_SHOWS, arg=words)
                return time.perf_counter() - start

            (ours,) = medians(7, save)
        finally:
            server.terminate()
    yield Row("A save under `serve`, beside our clean build", ours, clean, "s", 0.1)


def _an_entry(folder: Path) -> tuple[Path, str]:
    """The first entry that states its page, in the largest file of entries."""
    games = load_project(folder, run=False).games.values()
    entries = [e for game in games for e in game.all_entries() if e.fields and e.page]
    files = sorted(
        {folder / e.location.file for e in entries}, key=lambda file: -file.stat().st_size
    )
    for file in files:
        text = file.read_text()
        if stated := re.search(r"(?m)^    page: ", text):
            line = text.count("\n", 0, stated.start()) + 1
            above = [
                e for e in entries if folder / e.location.file == file and e.location.line < line
            ]
            if above:
                return file, above[-1].url
    raise SystemExit("No entry states its page.")
