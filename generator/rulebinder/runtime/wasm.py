"""Reading and writing as much of WebAssembly's binary format as trimming and splitting need."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

IMPORTS, EXPORTS, CODE, DATA, DATA_COUNT = 2, 7, 10, 11, 12
FUNCTION, _TABLE, _MEMORY = 0, 1, 2
_PREAMBLE = 8  # bytes
_AT_ADDRESS, END = b"\x00\x41", b"\x0b"


class Section(NamedTuple):
    """Where its size is written, and where its contents start and end."""

    head: int
    start: int
    end: int


class Export(NamedTuple):
    name: str
    kind: int
    number: int


class Segment(NamedTuple):
    """Data that lies from `start` to `end` in the file, and from `address` in memory."""

    address: int
    start: int
    end: int


def sections(wasm: bytes) -> dict[int, Section]:
    found, at = {}, _PREAMBLE
    while at < len(wasm):
        size, start = number(wasm, at + 1)
        found[wasm[at]] = Section(at + 1, start, start + size)
        at = start + size
    return found


def with_section(wasm: bytes, kind: int, contents: bytes) -> bytes:
    head, _, end = sections(wasm)[kind]
    return wasm[:head] + sized(contents) + wasm[end:]


def imported_functions(wasm: bytes) -> Iterator[str]:
    count, at = number(wasm, sections(wasm)[IMPORTS].start)
    for _ in range(count):
        _module, at = _name(wasm, at)
        name, at = _name(wasm, at)
        kind, at = wasm[at], at + 1
        if kind == FUNCTION:
            yield name
            numbers = 1
        elif kind in (_TABLE, _MEMORY):
            at += kind == _TABLE
            numbers = 2 + (wasm[at] & 1)  # flags, a least size, and perhaps a greatest
        else:
            numbers = 2  # a global's type and whether it changes, or a tag's sort and type
        for _ in range(numbers):
            at = number(wasm, at)[1]


def exports(wasm: bytes) -> Iterator[Export]:
    count, at = number(wasm, sections(wasm)[EXPORTS].start)
    for _ in range(count):
        name, kind = _name(wasm, at)
        index, at = number(wasm, kind + 1)
        yield Export(name, wasm[kind], index)


def with_exports(wasm: bytes, kept: list[Export]) -> bytes:
    each = (sized(name.encode()) + bytes([kind]) + encoded(index) for name, kind, index in kept)
    return with_section(wasm, EXPORTS, encoded(len(kept)) + b"".join(each))


def segments(wasm: bytes) -> Iterator[Segment]:
    count, at = number(wasm, sections(wasm)[DATA].start)
    for _ in range(count):
        address, after = number(wasm, at + len(_AT_ADDRESS))
        if not wasm.startswith(_AT_ADDRESS, at) or not wasm.startswith(END, after):
            raise ValueError("A segment of Pyodide's data has no fixed address.")
        size, start = number(wasm, after + 1)
        at = start + size
        yield Segment(address, start, at)


def with_one_segment(wasm: bytes) -> bytes:
    """The same data in one piece, which is smaller when gzipped, and quicker to load."""
    pieces = list(segments(wasm))
    memory = bytearray(max(address + end - start for address, start, end in pieces))
    for address, start, end in pieces:
        memory[address : address + end - start] = wasm[start:end]
    data = encoded(1) + _AT_ADDRESS + encoded(0) + END + sized(bytes(memory))
    return with_section(with_section(wasm, DATA, data), DATA_COUNT, encoded(1))


def number(data: bytes, at: int) -> tuple[int, int]:
    """An LEB128 number, and where it ends."""
    value = shift = 0
    while True:
        byte, at = data[at], at + 1
        value |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            return value, at


def encoded(value: int) -> bytes:
    low, high = value & 0x7F, value >> 7
    return bytes([low | 0x80]) + encoded(high) if high else bytes([low])


def sized(contents: bytes) -> bytes:
    return encoded(len(contents)) + contents


def _name(wasm: bytes, at: int) -> tuple[str, int]:
    length, at = number(wasm, at)
    return wasm[at : at + length].decode(), at + length
