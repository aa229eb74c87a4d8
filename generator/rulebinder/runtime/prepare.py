"""Making the runtime from npm's packages, once for a checkout or a wheel.

It imports nothing but the standard library, because the wheel's build hook runs it.
"""

from __future__ import annotations

import inspect
import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from . import splitting
from .archives import Files, fingerprint, solid, squeezed, unzipped, zipped
from .bytecode import CHECKOUT, PYODIDE, compiler, run, run_under_node, to_bytecode

PACKAGE = Path(__file__).resolve().parents[1]
PREPARED = PACKAGE / "runtime" / "prepared"
_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
PYODIDE_FILES = (*_SCRIPTS, "first.wasm", "rest.bin")
CORE, LIBRARY = "core.bin", "library.bin"
# A package's modules must all be in one archive, so this one repeats those that start-up needs.
WHOLE_LIBRARY = "whole_library.bin"
_LIT = ("lit-html", "directive", "directive-helpers", "directives/repeat", "directives/live")
# Each file of the site's vendor folder, with its npm package and its path in that package.
LIBRARIES = {
    "uqr.js": ("uqr", "dist/index.mjs"),
    "signals.js": ("@preact/signals-core", "dist/signals-core.mjs"),
    "idb.js": ("idb", "build/index.js"),
    **{
        f"lit-{Path(name).name.removeprefix('lit-')}.js": ("lit-html", f"{name}.js")
        for name in _LIT
    },
}
# Pyodide imports these as it starts, for an event loop and packages that a page never uses. They
# would bring half of all that start-up imports. The whole library has the real ones.
# A snapshot insists on their imports from JavaScript.
_STAND_INS = {
    "asyncio.py": b"class InvalidStateError(Exception): pass",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = object()
def init_loaded_packages(): pass
""",
}
# Besides the core's own imports: what errors load late, and what games commonly use.
_STARTING_MODULES = """
import json, sys
sys.path.append("/job/in.zip")
import rulebinder.runtime.boot
import difflib, traceback, linecache, warnings, encodings.cp437, dataclasses, bisect, heapq
import copy, string
names = [getattr(module.__spec__, "origin", None) or "" for module in list(sys.modules.values())
         if hasattr(module, "__spec__")]
with open("/job/out", "w") as out:
    json.dump([name.split(".zip/")[1] for name in names if name.startswith("/lib/")], out)
"""


def prepared() -> dict[str, Any]:
    """The runtime's description. In a checkout, whatever is missing or stale is made first."""
    described = PREPARED / "runtime.json"
    found: dict[str, Any] = json.loads(described.read_bytes()) if described.exists() else {}
    if found and not (CHECKOUT / "generator" / "rulebinder").is_dir():
        return found
    core = _core_sources()
    imports = re.findall(rb"^ *(?:from|import) (\w[\w.]*)", b"\n".join(core.values()), re.M)
    pins = json.loads((CHECKOUT / "package.json").read_bytes())["dependencies"]
    steps = (Path(__file__), Path(splitting.__file__), splitting.USED_FUNCTIONS)
    recipe = (json.dumps(pins).encode(), *map(Path.read_bytes, steps), *sorted(set(imports)))
    making_the_library = (
        inspect.getsource(step).encode() for step in (_library, to_bytecode, solid)
    )
    wanted = {
        "library": fingerprint(pins["pyodide"].encode(), *making_the_library),
        "recipe": fingerprint(*recipe),
        "core": fingerprint(CORE.encode(), *core.values()),
    }
    if all(found.get(key) == value for key, value in wanted.items()):
        return found
    _install_packages(pins)
    files: Files = {CORE: solid(to_bytecode(core, optimize=2))}
    if found.get("library") != wanted["library"]:
        publish({WHOLE_LIBRARY: solid(_library())})
    if found.get("recipe") != wanted["recipe"]:
        runtime, found = _runtime(core, (PREPARED / WHOLE_LIBRARY).read_bytes())
        files |= runtime
    found |= wanted
    publish(files | {described.name: json.dumps(found).encode()})
    return found


def _core_sources() -> Files:
    paths = [*sorted((PACKAGE / "core").rglob("*.py")), PACKAGE / "runtime" / "boot.py"]
    sources = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    return sources | {"rulebinder/__init__.py": b"", "rulebinder/runtime/__init__.py": b""}


def _install_packages(pins: dict[str, str]) -> None:
    for name, version in pins.items():
        described = PYODIDE.parent / name / "package.json"
        if not described.exists() or json.loads(described.read_bytes())["version"] != version:
            run(["npm", "ci", "--omit=dev", "--no-audit", "--no-fund"], CHECKOUT)


def _library() -> Files:
    """The whole standard library as bytecode, which is most of the time that preparing takes."""
    sources = unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    # Pyodide reads its own docstrings as it starts. The rest are only weight.
    own = {name: data for name, data in sources.items() if name.lstrip("_").startswith("pyodide/")}
    return to_bytecode(own) | to_bytecode({n: d for n, d in sources.items() if n not in own}, 2)


def with_stand_ins(library: Files) -> Files:
    replaced = tuple(name.removesuffix(".py") for name in _STAND_INS)
    return {n: data for n, data in library.items() if not n.startswith(replaced)} | _STAND_INS


def _runtime(core: Files, whole_library: bytes) -> tuple[Files, dict[str, Any]]:
    library = unzipped(whole_library)
    lighter = with_stand_ins(library)
    starting = json.loads(run_under_node(_STARTING_MODULES, zipped(core), lighter))
    first = {name: lighter[name] for name in starting}
    files = {name: (PYODIDE / name).read_bytes() for name in _SCRIPTS}
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    files["first.wasm"], rest = splitting.split(wasm, splitting.used_functions())
    files |= {"rest.bin": squeezed(rest), LIBRARY: solid(first)}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    description = {
        "version": fingerprint(*files.values(), whole_library),
        "compiler": compiler(),
        "lock": {"info": lock["info"], "packages": {}},
        "left_out": sorted(
            name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            for name in library.keys() - first.keys()
        ),
    }
    return files | {name: _vendored(*source) for name, source in LIBRARIES.items()}, description


def _vendored(package: str, path: str) -> bytes:
    """A library's module without its comments, with its imports pointed at the vendor folder."""
    folder = PYODIDE.parent / package
    code = re.sub(rb"(?ms)^ */\*\*.*?\*/\n", b"", (folder / path).read_bytes())
    code = re.sub(rb'from"\.\.?/(?:lit-)?', b'from "./lit-', code.split(b"//# sourceMappingURL")[0])
    if b'from "./' in code:
        return code  # the module that it imports carries the package's licence
    return b"/*!\n" + (folder / "LICENSE").read_bytes() + b"*/\n" + code


def publish(files: Files) -> None:
    """Whole files only, and the description last, since two builds may run at once."""
    PREPARED.mkdir(exist_ok=True)
    for name, data in files.items():
        with tempfile.TemporaryDirectory(dir=PREPARED) as folder:
            Path(folder, name).write_bytes(data)
            shutil.move(Path(folder, name), PREPARED / name)
