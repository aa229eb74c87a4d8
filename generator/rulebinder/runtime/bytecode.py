"""Python source into the runtime's bytecode, which only the runtime's own Python can make."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from ..errors import UserError
from .archives import Files, unzipped, zipped

CHECKOUT = Path(__file__).resolve().parents[3]
PYODIDE = CHECKOUT / "node_modules" / "pyodide"
_COMPILE = """
import importlib.util, marshal, zipfile
with zipfile.ZipFile("/job/in.zip") as sources, zipfile.ZipFile("/job/out", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=OPTIMIZE)
        compiled.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
"""


def compiler() -> str | None:
    """`pyodide-build` where this Python is the runtime's, otherwise `node`, or else None."""
    lock = PYODIDE / "pyodide-lock.json"
    if not lock.exists():
        return None
    version = json.loads(lock.read_bytes())["info"]["python"].split(".")
    if [int(part) for part in version[:2]] == list(sys.version_info[:2]) and _pyodide_build():
        return "pyodide-build"
    return "node" if shutil.which("node") else None


def to_bytecode(files: Files, optimize: int = 0, library: Files | None = None) -> Files:
    """Each `.py` becomes a `.pyc`. With no compiler at hand, the files come back as they are.

    `optimize` is as for `compile`: 2 drops assertions and docstrings. Columns are always left
    out of the line tables, since a page shows no traceback. Under Node, a `library` of bytecode
    saves compiling Pyodide's own, which is most of a small job.
    """
    tool = compiler()
    if tool is None:
        return files
    sources = zipped({name: data for name, data in files.items() if name.endswith(".py")})
    others = {name: data for name, data in files.items() if not name.endswith(".py")}
    if tool == "node":
        script = f"OPTIMIZE = {optimize}{_COMPILE}"
        return unzipped(run_under_node(script, sources, library)) | others
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "in.zip")
        archive.write_bytes(sources)
        command = [str(_pyodide_build()), "py-compile", "--silent", str(archive)]
        run(command, Path(folder), PYTHONOPTIMIZE=str(optimize), PYTHONNODEBUGRANGES="1")
        return unzipped(archive.read_bytes()) | others


def run_under_node(script: str, archive: bytes, library: Files | None = None) -> bytes:
    """The script reads /job/in.zip and writes /job/out. A `library` replaces Pyodide's."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.zip").write_bytes(archive)
        if library:
            Path(folder, "library.zip").write_bytes(zipped(library, zipfile.ZIP_STORED))
        runner = Path(__file__).with_name("under_node.mjs")
        run(["node", str(runner), str(PYODIDE), folder, script], CHECKOUT)
        return Path(folder, "out").read_bytes()


def run_rolldown(arguments: list[str], folder: Path, **variables: str) -> None:
    program = CHECKOUT / "node_modules" / "rolldown" / "bin" / "cli.mjs"
    run(["node", str(program), *arguments], folder, NO_COLOR="1", **variables)


def run(command: list[str], folder: Path, **variables: str) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise UserError(
            f"Preparing the browser's Python needs Node.js and npm, and {command[0]} isn't "
            "on PATH. Install Node.js 22.12 or newer, or install Rulebinder from a wheel."
        )
    done = subprocess.run(
        [program, *command[1:]],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said = [line[:300] for line in (done.stderr or done.stdout).strip().splitlines()]
        raise UserError("\n".join([f"{command[0]} failed:", *said[-25:]]))


def _pyodide_build() -> str | None:
    return shutil.which("pyodide", path=str(Path(sys.executable).parent))
