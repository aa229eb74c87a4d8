"""Pyodide without what it needs only to link packages that are written in C.

For their sake it exports every C function, and its script holds all of Emscripten's library, from
OpenGL to SDL. A page loads no package, so this takes out the lists that name those things, and
Rolldown drops whatever is then unused. Each edit must match, so an upgrade can't slip by.
"""

from __future__ import annotations

import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import wasm
from .bytecode import run_rolldown

_OPENING = "async function _createPyodideModule(moduleArg={}){"
_EXPORT = "export default _createPyodideModule;"
_CLOSING = "return moduleRtn}" + _EXPORT
_LINKING = (
    r"updateGOT\(origExports\);",
    r"loadDylibs\(\);",
    r"updateTableMap\(0,wasmTable\.length\)",
    r'(?<=[;}])[\w$]+\.sig="\w+";',
    r"registerPostMainLoop\(\(\)=>SDL\.[^;]*;",
)
_FROM_WASM = r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;?'
_FROM_SCRIPT = r'(?<=[;}])Module\["([\w$]+)"\]=[\w$]+;'
_OFFERED = r"(?<=var wasmImports=\{)[^}]*"
_DECLARED = r"var [\w$,]+;(?=function assignWasmExports)"
_PROPERTY = r'[."`]([\w$]+)'
_CONFIG = """export default {
  input: "in.mjs",
  external: (_, importer) => Boolean(importer),
  output: { file: "out.mjs", polyfillRequire: false, minify: { compress: false, mangle: true } },
}"""


def trimmed(script: str, module: bytes, loader: str) -> tuple[str, bytes]:
    """Pyodide's script and its WebAssembly. The `loader` may name things in either."""
    body = _edited(script, rf"(?s)^{re.escape(_OPENING)}(.*){re.escape(_CLOSING)}\s*$", r"\1")
    for pattern in _LINKING:
        body = _edited(body, pattern, "")
    # Only packages reach these, and a direct `eval` would count as a use of every name.
    body = _edited(body, r"\beval\(", "(0,eval)(")
    imported = set(wasm.imported_functions(module))
    body = _edited(
        body,
        _OFFERED,
        lambda offered: ",".join(o for o in offered[0].split(",") if o.split(":")[0] in imported),
    )
    besides_lists = re.sub(f"{_FROM_WASM}|{_FROM_SCRIPT}|{_DECLARED}", "", body) + loader
    named = set(re.findall(r"[\w$]+", besides_lists))
    properties = set(re.findall(_PROPERTY, besides_lists))
    body = _edited(body, _FROM_WASM, lambda one: one[0] * (one[1] in named))
    body = _edited(body, _FROM_SCRIPT, lambda one: one[0] * (one[1] in properties))
    # Rolldown drops only what is unused at the top of a module, so the function is opened out.
    body = _without_the_unused(f"{body};RETURN(moduleRtn)")
    read = set(re.findall(_PROPERTY, body))
    kept = [export for export in wasm.exports(module) if export.name in read]
    script = _OPENING + _edited(body, r"RETURN\(", "return(") + "}" + _EXPORT
    return script, wasm.with_one_segment(wasm.with_exports(module, kept))


def _edited(text: str, pattern: str, change: str | Callable[[re.Match[str]], str]) -> str:
    text, count = re.subn(pattern, change, text)
    if not count:
        raise ValueError(f"Pyodide's script has changed, and no longer matches {pattern}")
    return text


def _without_the_unused(module: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.mjs").write_text(module, encoding="utf-8")
        Path(folder, "config.mjs").write_text(_CONFIG, encoding="utf-8")
        run_rolldown(["--config", "config.mjs"], Path(folder))
        return Path(folder, "out.mjs").read_text(encoding="utf-8")
