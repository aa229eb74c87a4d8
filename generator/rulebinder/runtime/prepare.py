"""Making the runtime from npm's packages, once for a checkout or a wheel.

It imports nothing but the standard library, because the wheel's build hook runs it.
"""

from __future__ import annotations

import gzip
import inspect
import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from . import splitting, trimming, wasm
from .archives import Files, fingerprint, solid, squeezed, unzipped, zipped
from .bytecode import CHECKOUT, PYODIDE, compiler, run, run_under_node, to_bytecode

PACKAGE = Path(__file__).resolve().parents[1]
PREPARED = PACKAGE / "runtime" / "prepared"
_DESCRIPTION = PREPARED / "runtime.json"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "first.wasm", "rest.bin")
CORE, LIBRARY = "core.bin", "library.bin"
# A package's modules must all be in one archive, so this one repeats those that start-up needs.
WHOLE_LIBRARY = "whole_library.bin"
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


def described() -> dict[str, Any]:
    """The description of whatever was last prepared."""
    found: dict[str, Any] = json.loads(_DESCRIPTION.read_bytes()) if _DESCRIPTION.exists() else {}
    return found


def prepared() -> dict[str, Any]:
    """The runtime's description. In a checkout, whatever is missing or stale is made first."""
    found = described()
    if found and not is_checkout():
        return found
    core = _core_sources()
    imports = re.findall(rb"^ *(?:from|import) (\w[\w.]*)", b"\n".join(core.values()), re.M)
    pins = pinned_packages()
    modules = (splitting.__file__, trimming.__file__, wasm.__file__, __file__)
    scripts = (*map(Path, modules), splitting.USED_FUNCTIONS)
    recipe = (json.dumps(pins).encode(), *map(Path.read_bytes, scripts), *sorted(set(imports)))
    making_the_library = (
        inspect.getsource(function).encode() for function in (_library, to_bytecode, solid)
    )
    wanted = {
        "library": fingerprint(pins["pyodide"].encode(), *making_the_library),
        "recipe": fingerprint(*recipe),
        "core": fingerprint(CORE.encode(), *core.values()),
    }
    if all(found.get(key) == value for key, value in wanted.items()):
        return found
    install_packages()
    if found.get("library") != wanted["library"]:
        publish({WHOLE_LIBRARY: solid(_library())})
    files: Files = {CORE: solid(to_bytecode(core, 2, light_library()))}
    if found.get("recipe") != wanted["recipe"]:
        runtime, found = _runtime(core, (PREPARED / WHOLE_LIBRARY).read_bytes())
        files |= runtime
    found |= wanted
    publish(files | {_DESCRIPTION.name: json.dumps(found).encode()})
    return found


def _core_sources() -> Files:
    paths = [*sorted((PACKAGE / "core").rglob("*.py")), PACKAGE / "runtime" / "boot.py"]
    sources = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    return sources | {"rulebinder/__init__.py": b"", "rulebinder/runtime/__init__.py": b""}


def is_checkout() -> bool:
    return (CHECKOUT / "generator" / "rulebinder").is_dir()


def pinned_packages() -> dict[str, str]:
    pins: dict[str, str] = json.loads((CHECKOUT / "package.json").read_bytes())["dependencies"]
    return pins


def install_packages() -> None:
    for name, version in pinned_packages().items():
        package = PYODIDE.parent / name / "package.json"
        if not package.exists() or json.loads(package.read_bytes())["version"] != version:
            run(["npm", "ci", "--omit=dev", "--no-audit", "--no-fund"], CHECKOUT)


def _library() -> Files:
    """The whole standard library as bytecode, which is most of the time that preparing takes."""
    sources = unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    # Pyodide reads its own docstrings as it starts. The rest are only weight.
    own = {name: data for name, data in sources.items() if name.lstrip("_").startswith("pyodide/")}
    rest = to_bytecode({name: data for name, data in sources.items() if name not in own}, 2)
    return to_bytecode(own, 0, with_stand_ins(own | rest)) | rest


def light_library() -> Files:
    return with_stand_ins(unzipped((PREPARED / WHOLE_LIBRARY).read_bytes()))


def with_stand_ins(library: Files) -> Files:
    replaced = tuple(name.removesuffix(".py") for name in _STAND_INS)
    return {n: data for n, data in library.items() if not n.startswith(replaced)} | _STAND_INS


def _runtime(core: Files, whole_library: bytes) -> tuple[Files, dict[str, Any]]:
    library = unzipped(whole_library)
    lighter = with_stand_ins(library)
    starting = json.loads(run_under_node(_STARTING_MODULES, zipped(core), lighter))
    first = {name: lighter[name] for name in starting}
    files = _pyodide() | {LIBRARY: solid(first)}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    description = {
        "version": fingerprint(*files.values(), whole_library),
        "gzipped_wasm": len(gzip.compress(files["first.wasm"], 6)),
        "data": max(end - start for _, start, end in wasm.segments(files["first.wasm"])),
        "compiler": compiler(),
        "lock": {"info": lock["info"], "packages": {}},
        "left_out": sorted(
            name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            for name in library.keys() - first.keys()
        ),
    }
    return files, description


def _pyodide() -> Files:
    loader, script, stock = (
        (PYODIDE / f"pyodide.{name}").read_bytes() for name in ("mjs", "asm.mjs", "asm.wasm")
    )
    text, module = trimming.trimmed(script.decode(), stock, loader.decode())
    used, always_cut = splitting.used_functions(), splitting.encoding_starts(stock)
    first, rest = splitting.split(module, used, always_cut)
    return dict(zip(PYODIDE_FILES, (loader, text.encode(), first, squeezed(rest)), strict=True))


def publish(files: Files) -> None:
    """Whole files only, and the description last, since two builds may run at once."""
    PREPARED.mkdir(exist_ok=True)
    for name, data in files.items():
        with tempfile.TemporaryDirectory(dir=PREPARED) as folder:
            Path(folder, name).write_bytes(data)
            shutil.move(Path(folder, name), PREPARED / name)
