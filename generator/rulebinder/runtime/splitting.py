"""Python's WebAssembly in two parts: what rules commonly run, and the rest.

The first part is the whole module with the body of each other function replaced by a call to
`abort`. The worker then fetches the rest, which is a list of splices that give the original back,
and starts again. So a wrong list of functions costs time, and can't change a result.
"""

from __future__ import annotations

import json
import struct
from collections.abc import Container, Iterator
from pathlib import Path

USED_FUNCTIONS = Path(__file__).with_name("used_functions.json")
ABORT = b"_abort_js"
_IMPORTS, _CODE = 2, 10
_FUNCTION, _TABLE, _MEMORY = 0, 1, 2
_CALL, _UNREACHABLE, _END = b"\x10", b"\x00", b"\x0b"
_NO_LOCALS = b"\x00"
_NOT_WORTH_CUTTING = 24  # bytes


def used_functions() -> set[int]:
    return {
        n for first, last in json.loads(USED_FUNCTIONS.read_bytes()) for n in range(first, last + 1)
    }


def split(wasm: bytes, used: Container[int]) -> tuple[bytes, bytes]:
    """The first part, and the rest: a count, that many (keep, drop, insert), and what to insert."""
    sections = {kind: (head, start, end) for kind, head, start, end in _sections(wasm)}
    imported = list(_imported_functions(wasm, sections[_IMPORTS][1]))
    body = _NO_LOCALS + _CALL + _encoded(imported.index(ABORT)) + _UNREACHABLE + _END
    stub = _encoded(len(body)) + body
    head, start, end = sections[_CODE]
    count, at = _number(wasm, start)
    cuts = []  # each is where it starts and ends in the original, and what stands there instead
    for function in range(len(imported), len(imported) + count):
        size, after = _number(wasm, at)
        if function not in used and size > _NOT_WORTH_CUTTING:
            cuts.append((at, after + size, stub))
        at = after + size
    saved = sum(stop - begin - len(stub) for begin, stop, _ in cuts)
    cuts.insert(0, (head + 1, start, _encoded(end - start - saved)))

    first, splices, inserts, at = [], [], [], 0
    for begin, stop, instead in cuts:
        first += [wasm[at:begin], instead]
        splices.append(struct.pack("<3I", begin - at, len(instead), stop - begin))
        inserts.append(wasm[begin:stop])
        at = stop
    rest = [struct.pack("<I", len(cuts)), *splices, *inserts]
    return b"".join([*first, wasm[at:]]), b"".join(rest)


def _sections(wasm: bytes) -> Iterator[tuple[int, int, int, int]]:
    """Each one's kind, where its head is, and where its contents start and end."""
    at = 8
    while at < len(wasm):
        size, start = _number(wasm, at + 1)
        yield wasm[at], at, start, start + size
        at = start + size


def _imported_functions(wasm: bytes, at: int) -> Iterator[bytes]:
    count, at = _number(wasm, at)
    for _ in range(count):
        for _module_then_name in range(2):
            length, at = _number(wasm, at)
            name, at = wasm[at : at + length], at + length
        kind, at = wasm[at], at + 1
        if kind == _FUNCTION:
            yield name
            numbers = 1
        elif kind in (_TABLE, _MEMORY):
            at += kind == _TABLE
            numbers = 2 + (wasm[at] & 1)  # flags, a least size, and perhaps a greatest
        else:
            numbers = 2  # a global's type and whether it changes, or a tag's sort and type
        for _ in range(numbers):
            at = _number(wasm, at)[1]


def _number(data: bytes, at: int) -> tuple[int, int]:
    """An LEB128 number, and where it ends."""
    value = shift = 0
    while True:
        byte, at = data[at], at + 1
        value |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            return value, at


def _encoded(number: int) -> bytes:
    low, high = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + _encoded(high) if high else bytes([low])
