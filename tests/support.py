"""What tests in several folders share."""

import functools
import gzip
import io
import json
import logging
import re
import shutil
import sys
import textwrap
import zipfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from rulebinder.cli import main
from rulebinder.core.tools.request import Request
from rulebinder.loader import load_project

REPOSITORY = Path(__file__).parents[1]
MARSH = REPOSITORY / "tests" / "projects" / "marsh"
RELEASED = REPOSITORY / "tests" / "fixtures" / "v1"
RARE_ANSWER = "BLACK CHESS KNIGHT 0.1428571428571428571428571429 c0fc"
GAME = "format: 1\nname: Test\nkinds:\n  things:\n    fields:\n"


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        data = text if isinstance(text, bytes) else textwrap.dedent(text).encode()
        (root / name).write_bytes(data)
    return root


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def copy_marsh(folder):
    skipped = shutil.ignore_patterns(".*", "__pycache__")
    return sharing_bytecode(Path(shutil.copytree(MARSH, folder / "marsh", ignore=skipped)))


def sharing_bytecode(project):
    """Compiling a game's Python starts Pyodide, which would be most of each small build."""
    shared = REPOSITORY / ".rulebinder" / "bytecode"
    shared.mkdir(parents=True, exist_ok=True)
    (project / ".rulebinder").mkdir()
    (project / ".rulebinder" / "bytecode").symlink_to(shared)
    return project


def command(folder, *words, expect=0):
    """Runs `rulebinder` in this process. With --json, gives what it printed, parsed."""
    streams = [io.TextIOWrapper(io.BytesIO(), write_through=True) for _ in range(2)]
    status = 0
    with (
        chdir(folder),
        patch.object(sys, "argv", ["rulebinder", *map(str, words)]),
        patch.object(logging.root, "handlers", []),  # pytest's would keep warnings from stderr
        redirect_stdout(streams[0]),
        redirect_stderr(streams[1]),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    out, errors = (stream.buffer.getvalue().decode() for stream in streams)
    assert "Traceback" not in errors, errors
    assert status == expect, out + errors
    return json.loads(out) if "--json" in words else out + errors


def run(project, target, /, *, seed=None, dice=None, rerolls=None, **inputs):
    game, _, name = target.partition("/")
    rules = project.rules(game)
    request = Request(
        {key: str(value) for key, value in inputs.items()},
        None if seed is None else str(seed),
        None if dice is None else tuple(dice),
        rerolls or {},
    )
    return rules.run(rules.find(name), request)


@functools.cache
def our_games():
    return load_project(REPOSITORY, run=False)


def play(target, /, **given):
    """Runs one of the repository's own tools: `play("scourge/character", seed=7, race="elf")`."""
    return run(our_games(), target, **given)


def entries(game, kind):
    return our_games().games[game].entries[kind]


def code_blocks(page, language):
    text = (REPOSITORY / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


def write_cookbook(folder):
    """The cookbook's recipes, as a project."""
    blocks = code_blocks("docs/cookbook.md", "yaml")
    return write(folder, {block.split()[1]: block for block in blocks})


def unpacked(name, data):
    yield name, name.encode() + data
    if data.startswith(b"\x1f\x8b"):
        yield from unpacked(name, gzip.decompress(data))
    elif data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        for inner in archive.namelist():
            yield from unpacked(f"{name}/{inner}", archive.read(inner))
