import gc
import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hosting import Host
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright
from secrets_of_marsh import with_secrets
from support import GAME, MARSH, copy_marsh, our_games, sharing_bytecode, write

from rulebinder.building import build_site
from rulebinder.loader import load_project
from rulebinder.players import for_players

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # or the collector walks the loaded games again and again
expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    """Each worker's share begins with browser tests, so that only quick ones are left to steal."""
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    slow = [item for item in items if item.path.parent.name in ("browser", "engines")]
    quick = [item for item in items if item not in slow]
    items[:] = [
        item
        for n in range(workers)
        for part in (slow, quick)
        for item in part[len(part) * n // workers : len(part) * (n + 1) // workers]
    ]


def pytest_terminal_summary(terminalreporter):
    reports = terminalreporter.getreports("passed") + terminalreporter.getreports("failed")
    engines = {dict(report.user_properties).get("engine") for report in reports} - {None}
    terminalreporter.write_line(f"Browser engines run: {', '.join(sorted(engines)) or 'none'}.")


@pytest.fixture(scope="session")
def launch_options():
    # The headless shell opens a page in a third of the time.
    usual = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else usual
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.fail("Install Chromium (apt-get install chromium), or set CHROMIUM.", pytrace=False)
    flags = [
        # Optimising code in the background would be half of a short test's work.
        "--js-flags=--liftoff-only --wasm-lazy-validation --no-opt --no-maglev",
        "--enable-features=NetworkServiceInProcess2",
        "--in-process-gpu",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    return {"executable_path": program, "args": flags}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright, launch_options):
    return playwright.chromium.launch(**launch_options)


@pytest.fixture
def host():
    started = Host()
    yield started
    started.stop()


@pytest.fixture
def marsh():
    return load_project(MARSH).checked()


@pytest.fixture
def marsh_folder(tmp_path):
    return copy_marsh(tmp_path)


@pytest.fixture
def load(tmp_path):
    """Loads a game `test` from one data file, with a kind `things` that has these fields."""

    def loaded(data="", fields="n: integer", files=None):
        declared = "".join(f"      {field}\n" for field in fields.split(";"))
        own = {"data/test/game.yaml": GAME + declared, "data/test/data.yaml": data}
        return load_project(write(tmp_path, own | (files or {})))

    return loaded


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """Each worker has its own temporary folder, inside one that they share."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, shared_folder):
    """A site that all workers read, in a project that `written` puts in an empty folder."""

    def built(name, written, edition=lambda project: project):
        link = shared_folder / f"{name}-site"
        with FileLock(link.with_suffix(".lock")):
            if not link.exists():
                folder = written(tmp_path_factory.mktemp(name))
                build_site(edition(load_project(folder)), folder / "site")
                link.symlink_to(folder / "site")
        return link.resolve()

    return built


@pytest.fixture(scope="session")
def marsh_site(built_once):
    return built_once("marsh", copy_marsh)


@pytest.fixture(scope="session")
def secret_site(built_once):
    return built_once("secrets", lambda folder: with_secrets(copy_marsh(folder)))


@pytest.fixture(scope="session")
def players_site(built_once):
    return built_once("players", lambda folder: with_secrets(copy_marsh(folder)), for_players)


@pytest.fixture(scope="session")
def rare_site(built_once):
    """Its tool runs parts of Python that a first visit doesn't download."""
    procedure = """
import asyncio, decimal, unicodedata

def rare(run):
    assert asyncio.Future
    run.say(f"{unicodedata.name('♞')} {decimal.Decimal(1) / 7} {'傈'.encode('gbk').hex()}")
"""
    files = {
        "mkdocs.yml": "site_name: Rare\nplugins: [rulebinder: {games: games}]\n",
        "data/test/game.yaml": "format: 1\nname: Test\n",
        "data/test/tools.yaml": "tools: {rare: {name: Rare, procedure: odd.rare}}\n",
        "games/test/odd.py": procedure,
    }
    return built_once("rare", lambda folder: sharing_bytecode(write(folder, files)))


@pytest.fixture(scope="session")
def full_site(shared_folder):
    """The three games. FULL_SITE names a folder where they have just been built."""
    if built := os.environ.get("FULL_SITE"):
        return Path(built).resolve()
    site = shared_folder / "full-site"
    with FileLock(site.with_suffix(".lock")):
        if not site.exists():
            build_site(our_games(), site)
    return site
