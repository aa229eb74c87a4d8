"""Making the press's two archives: its own modules, and the libraries that they import.

The libraries seldom change, so they stand apart, and a site's update doesn't fetch them again.
"""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import resolve_name
from pathlib import Path, PurePosixPath
from typing import Any

from .archives import Files, fingerprint, unzipped, zipped
from .bytecode import run_under_node, to_bytecode
from .prepare import CORE, LIBRARY, PACKAGE, PREPARED, is_checkout, light_library, publish
from .press_start import ADDS_TO

OWN, LIBRARIES = "press.zip", "press-libraries.zip"
_DISTRIBUTIONS = (
    *("jinja2", "markupsafe", "markdown-it-py", "mdurl", "ruamel.yaml", "pathspec"),
    "snowballstemmer",
)
_ENTRIES = ("rulebinder.press.boot", "rulebinder.press.opening")
_FOLDERS = ("compiler", "exchange", "loader", "press", "runtime", "site")
_START = "press_start.py"
# It uses each library once, since they import some of their modules only then.
_MODULES_USED = """
import json, sys
sys.path.append("/job/in.zip")
import rulebinder.press.boot, rulebinder.press.edition, rulebinder.press.opening
import jinja2.debug, encodings.idna, encodings.punycode
rulebinder.press.opening.opened_set("a: [b]", "", "")
jinja2.Template("{{ 'a b' | urlencode | title | wordwrap }}").render()
rulebinder.loader.markdown.MARKDOWN.parse("[a](http://b.c/d) &amp;")
origins = [getattr(getattr(module, "__spec__", None), "origin", None) or ""
           for module in list(sys.modules.values())]
with open("/job/out", "w") as out:
    json.dump([origin.split(".zip/")[1] for origin in origins if ".zip/" in origin], out)
"""


def prepared_press(runtime: dict[str, Any]) -> dict[str, str]:
    """The archives' fingerprints. In a checkout, whatever is missing or stale is made first."""
    described = PREPARED / "press.json"
    found: dict[str, str] = json.loads(described.read_bytes()) if described.exists() else {}
    if found and not is_checkout():
        return found
    paths = sorted(path for folder in _FOLDERS for path in (PACKAGE / folder).rglob("*.py"))
    lists = {_name(path): path.read_bytes() for path in sorted(PACKAGE.glob("site/**/*.txt"))}
    every = fingerprint(*(path.read_bytes() for path in paths), *lists.values())
    if (found.get("every"), found.get("runtime")) == (every, runtime["version"]):
        return found
    core = unzipped((PREPARED / CORE).read_bytes())
    sources = {name: code for name, code in _own_sources() if f"{name}c" not in core}
    sources[_START] = Path(__file__).with_name(_START).read_bytes()
    imports = re.findall(rb"^ *(?:from|import) (\w[\w.]*)", b"\n".join(sources.values()), re.M)
    versions = [metadata.version(name) for name in _DISTRIBUTIONS]
    recipe = (
        json.dumps([runtime["version"], versions, _MODULES_USED]).encode(),
        *sorted(set(imports)),
    )
    wanted = {
        "own": fingerprint(runtime["version"].encode(), zipped(sources | lists)),
        "recipe": fingerprint(*recipe),
    }
    if found.get("own") != wanted["own"]:
        publish({OWN: _archive(to_bytecode(sources, 2, light_library()) | lists)})
    if found.get("recipe") != wanted["recipe"]:
        libraries = _libraries(core | unzipped((PREPARED / OWN).read_bytes()))
        publish({LIBRARIES: libraries})
        found["libraries"] = fingerprint(libraries)
    found |= wanted | {"every": every, "runtime": runtime["version"]}
    publish({described.name: json.dumps(found).encode()})
    return found


def _name(path: Path) -> str:
    return path.relative_to(PACKAGE.parent).as_posix()


def _own_sources() -> Iterator[tuple[str, bytes]]:
    """Each module of ours that the press imports, however late or indirectly."""
    modules = list(_ENTRIES)
    for module in modules:
        stem = PACKAGE.parent / module.replace(".", "/")
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if not path.is_file() or module.startswith("rulebinder.core"):
            continue
        yield _name(path), path.read_bytes()
        package = module if stem.is_dir() else module.rpartition(".")[0]
        named = [package, package.rpartition(".")[0]]
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = resolve_name("." * node.level + (node.module or ""), package)
                named += [base, *(f"{base}.{alias.name}" for alias in node.names)]
        modules += [name for name in dict.fromkeys(named) if "." in name and name not in modules]


def _libraries(own: Files) -> bytes:
    sources: Files = {"ruamel/__init__.py": b""}  # a namespace package, which a zip can't hold
    licences: Files = {}
    for name in _DISTRIBUTIONS:
        for file in metadata.files(name) or ():
            if file.suffix == ".py" and file.parts[0] != "..":
                sources[file.as_posix()] = file.read_binary()
            elif re.match("LICEN[CS]E|COPYING", file.name):
                licences[f"licences/{name}/{file.name}"] = file.read_binary()
    library = light_library()
    compiled = to_bytecode(sources, 2, library)
    used = json.loads(run_under_node(_MODULES_USED, zipped(compiled | own), library))
    at_start = unzipped((PREPARED / LIBRARY).read_bytes())
    known = library | compiled
    names = {name.removesuffix("c") + "c" for name in used} & known.keys() - at_start.keys()
    return _archive({name: known[name] for name in names} | licences)


def _archive(files: Files) -> bytes:
    return zipped(files | {ADDS_TO: "\n".join(_packages_elsewhere(files)).encode()})


def _packages_elsewhere(names: Iterable[str]) -> list[str]:
    modules = [PurePosixPath(name) for name in names if name.endswith((".py", ".pyc"))]
    held = {module.parent for module in modules if module.stem == "__init__"}
    above = {folder for module in modules for folder in module.parents[:-1]}
    return sorted(map(str, above - held))
