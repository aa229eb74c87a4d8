"""What is cut from Pyodide. These are the tests that an upgrade of it should trip."""

import gzip
import json
import shutil
import struct
import subprocess

import pytest

from rulebinder.runtime import splitting, trimming, wasm
from rulebinder.runtime.archives import unzipped
from rulebinder.runtime.bytecode import PYODIDE
from rulebinder.runtime.prepare import PREPARED, WHOLE_LIBRARY, prepared

STOCK = (PYODIDE / "pyodide.asm.wasm").read_bytes()
EVERY_C_MODULE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
python.runPython(`
import ctypes, importlib, sys, unicodedata, zlib
for name in sys.builtin_module_names:
    if not name.startswith(("_codecs_", "_test")):
        importlib.import_module(name)
print(ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(lambda n: n + 1)(2), unicodedata.name("雪"))
print(zlib.crc32("".join(unicodedata.name(chr(n), "") for n in range(0x2000)).encode()) > 0)
`);
process.on("uncaughtException", () => process.exit(console.log("stopped")));
python.runPython("print('雪'.encode('shift_jis'))");
"""
EVERY_MODULE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ stdout() {}, stderr() {} });
console.log(python.runPython(`
import importlib, json, sys
missing = []
for name in sorted(sys.stdlib_module_names - {"antigravity"}):  # which opens a web page
    try:
        importlib.import_module(name)
    except ModuleNotFoundError:
        missing.append(name)
json.dumps([missing, sys.builtin_module_names])
`));
"""


@pytest.fixture(scope="module")
def parts():
    prepared()
    rest = gzip.decompress((PREPARED / "rest.bin").read_bytes())
    return (PREPARED / "first.wasm").read_bytes(), rest


def joined(first, rest):
    (count,) = struct.unpack_from("<I", rest)
    whole, in_first, in_rest = [], 0, 4 + 12 * count
    for keep, drop, insert in struct.iter_unpack("<3I", rest[4:in_rest]):
        whole += [first[in_first : in_first + keep], rest[in_rest : in_rest + insert]]
        in_first, in_rest = in_first + keep + drop, in_rest + insert
    return b"".join([*whole, first[in_first:]])


def section(module, kind):
    _, start, end = wasm.sections(module)[kind]
    return module[start:end]


def under_node(script, folder):
    """The folder has the WebAssembly and the library to try."""
    (folder / "test.mjs").write_text(script, encoding="utf-8")
    for file in (PREPARED / "pyodide.mjs", PREPARED / "pyodide.asm.mjs"):
        shutil.copy(file, folder)
    shutil.copy(PYODIDE / "pyodide-lock.json", folder)
    (folder / "node_modules").symlink_to(PYODIDE.parent)
    done = subprocess.run(["node", "test.mjs"], cwd=folder, capture_output=True, encoding="utf-8")
    return done.stdout


def test_the_two_parts_hold_all_of_pyodides_code_and_data(parts):
    whole = joined(*parts)
    assert section(whole, wasm.CODE) == section(STOCK, wasm.CODE)
    (data,) = wasm.segments(whole)
    for address, start, end in wasm.segments(STOCK):
        assert whole.startswith(STOCK[start:end], data.start + address)
    assert len(gzip.compress(parts[0], 1)) < 0.6 * len(gzip.compress(STOCK, 1))


def test_every_c_module_imports_and_a_cut_table_stops_python(parts, tmp_path):
    """Every function is kept here, so only the guard on the encodings can stop it."""
    always_cut = splitting.encoding_starts(STOCK)
    first, _ = splitting.split(joined(*parts), range(10**6), always_cut)
    (tmp_path / "pyodide.asm.wasm").write_bytes(first)
    shutil.copy(PYODIDE / "python_stdlib.zip", tmp_path)
    said = under_node(EVERY_C_MODULE, tmp_path).splitlines()
    assert (*said[:2], said[-1]) == ("3 CJK UNIFIED IDEOGRAPH-96EA", "True", "stopped")


def test_a_script_that_has_changed_is_refused():
    script = (PYODIDE / "pyodide.asm.mjs").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="has changed"):
        trimming.trimmed(script.replace("updateGOT(", "link("), STOCK, "")


def test_every_module_that_stock_pyodide_has_imports_in_ours(parts, tmp_path):
    (tmp_path / "pyodide.asm.wasm").write_bytes(joined(*parts))
    library = gzip.decompress((PREPARED / WHOLE_LIBRARY).read_bytes())
    (tmp_path / "python_stdlib.zip").write_bytes(library)
    missing, built_in = json.loads(under_node(EVERY_MODULE, tmp_path))
    stock = unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    assert "tkinter" in missing
    assert {*built_in, *(name.split("/")[0].removesuffix(".py") for name in stock)} & {
        *missing
    } == set()
