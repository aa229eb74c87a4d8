"""Python's WebAssembly in two parts: what rules commonly run, and the rest.

The first part is the whole module with the body of each other function replaced by a call to
`abort`. The worker then fetches the rest, which is a list of splices that give the original back,
and starts again. So a wrong list of functions costs time, and can't change a result.

The tables of the East Asian encodings go too. Only their own modules read them, and the functions
that start those modules are always cut.
"""

from __future__ import annotations

import json
import struct
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from . import wasm
from .archives import zipped
from .bytecode import run_under_node

USED_FUNCTIONS = Path(__file__).with_name("used_functions.json")
_ABORT = "_abort_js"
_CALL, _UNREACHABLE, _NO_LOCALS = b"\x10", b"\x00", b"\x00"
_NOT_WORTH_CUTTING = 24  # bytes
# A snapshot holds whole blocks of this size. One that was partly cut would blank the rest's tables.
_SNAPSHOT_BLOCK = 8192
_ENCODINGS = [f"_codecs_{region}" for region in ("cn", "hk", "jp", "kr", "tw")]
# A map is a name and two indexes. An index has 256 rows: an address, and a first and last column.
_FIND_TABLES = f"""
import ctypes, importlib, json, struct
pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi))
spans = []
for module in map(importlib.import_module, {_ENCODINGS}):
    for name, capsule in vars(module).items():
        if name.startswith("__map_") and not name.endswith("_pair"):  # which has another layout
            head = ctypes.string_at(pointer(capsule, b"multibytecodec.map"), 12)
            for index in filter(None, struct.unpack("<4x2I", head)):
                rows = struct.iter_unpack("<I2B2x", ctypes.string_at(index, 256 * 8))
                spans += [(at, at + 2 * (last - first + 1)) for at, first, last in rows if at]
                spans.append((index, index + 256 * 8))
with open("/job/out", "w") as out:
    json.dump(sorted(spans), out)
"""


class Cut(NamedTuple):
    """Where it starts and ends in the original, and what stands there instead."""

    start: int
    end: int
    instead: bytes


def used_functions() -> set[int]:
    return {
        n for first, last in json.loads(USED_FUNCTIONS.read_bytes()) for n in range(first, last + 1)
    }


def encoding_starts(stock: bytes) -> set[int]:
    """The functions that start the encodings' modules, which only stock Pyodide exports."""
    numbers = {export.name: export.number for export in wasm.exports(stock)}
    return {numbers[f"PyInit_{module}"] for module in _ENCODINGS}


def split(module: bytes, used: Container[int], always_cut: Container[int]) -> tuple[bytes, bytes]:
    """The first part, and the rest: a count, that many (keep, drop, insert), and what to insert."""
    cuts = [*_function_cuts(module, used, always_cut), *_table_cuts(module)]
    first, splices, inserts, at = [], [], [], 0
    for start, end, instead in cuts:
        first += [module[at:start], instead]
        splices.append(struct.pack("<3I", start - at, len(instead), end - start))
        inserts.append(module[start:end])
        at = end
    rest = [struct.pack("<I", len(cuts)), *splices, *inserts]
    return b"".join([*first, module[at:]]), b"".join(rest)


def _function_cuts(module: bytes, used: Container[int], always_cut: Container[int]) -> list[Cut]:
    imported = list(wasm.imported_functions(module))
    call = _CALL + wasm.encoded(imported.index(_ABORT))
    stub = wasm.sized(_NO_LOCALS + call + _UNREACHABLE + wasm.END)
    head, start, end = wasm.sections(module)[wasm.CODE]
    count, at = wasm.number(module, start)
    cuts = []
    for function in range(len(imported), len(imported) + count):
        size, after = wasm.number(module, at)
        if function in always_cut or (function not in used and size > _NOT_WORTH_CUTTING):
            cuts.append(Cut(at, after + size, stub))
        at = after + size
    saved = sum(cut.end - cut.start - len(stub) for cut in cuts)
    return [Cut(head, start, wasm.encoded(end - start - saved)), *cuts]


def _table_cuts(module: bytes) -> Iterator[Cut]:
    (data,) = wasm.segments(module)
    memory = module[data.start : data.end]
    for start, end in _joined(json.loads(run_under_node(_FIND_TABLES, zipped({}))), memory):
        if end > len(memory):
            raise ValueError("Python's tables of encodings have another layout than before.")
        first, last = start + -start % _SNAPSHOT_BLOCK, end - end % _SNAPSHOT_BLOCK
        if first < last:
            yield Cut(data.start + first, data.start + last, bytes(last - first))


def _joined(spans: Iterable[list[int]], memory: bytes) -> list[list[int]]:
    """Spans with only zeros between them become one, since a cut leaves zeros."""
    joined: list[list[int]] = []
    for start, end in spans:
        if joined and not any(memory[joined[-1][1] : start]):
            joined[-1][1] = max(end, joined[-1][1])
        else:
            joined.append([start, end])
    return joined
