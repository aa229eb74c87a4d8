"""Laying imported values over an entry's YAML, so that all else in it stays, comments too."""

from __future__ import annotations

import copy
from typing import Any

from ..core.base.names import field_name
from ..core.base.ranges import parse_range
from .incoming import Cleared, Default, Plain
from .yaml_files import comments_in, key_in, note_above, styled


def update(old: Any, new: Plain) -> None:
    for name, value in new.items():
        put(old, key_in(old, name), value)


def update_table(old: Any, new: Plain) -> None:
    """The rows become the file's. One that both have keeps what the file leaves empty."""
    new = dict(new)
    rows, given = new.pop("rows"), new.pop("columns", [Default("Result")])
    had = old.get(key_in(old, "columns")) or ["Result"]
    names = [field_name(str(name)) for name in ([had] if isinstance(had, str) else had)]
    same_columns = len(given) == len(names) and all(
        isinstance(label, Default) or field_name(label) == name
        for label, name in zip(given, names, strict=True)
    )
    update(old, new)
    if "roll" not in new:
        _remove(old, key_in(old, "roll"), old)
    if not same_columns:
        _replace(old, key_in(old, "columns"), given)
    key = key_in(old, "rows")
    before = old.get(key)
    if same_columns and isinstance(before, dict) and isinstance(rows, dict):
        _update_ranged(before, rows, names, old)
    elif same_columns and isinstance(before, list) and isinstance(rows, list):
        earlier = {str(_first_cell(row, names)): row for row in before}
        kept = [earlier.get(str(_first_cell(row, names))) for row in rows]
        if [id(row) for row in kept[: len(before)]] != [id(row) for row in before]:
            _replace(old, key, [])
            old[key].fa.set_block_style()
        for at, (row, earlier_row) in enumerate(zip(rows, kept, strict=True)):
            if at == len(old[key]):
                old[key].append(styled(row) if earlier_row is None else copy.deepcopy(earlier_row))
            _put_row(old[key], at, row, names)
    else:
        _replace(old, key, rows)


def put(holder: Any, key: Any, value: Any) -> None:
    is_new = isinstance(holder, dict) and key not in holder
    old = None if is_new else holder[key]
    if isinstance(value, Cleared if is_new else Default) or old == value:
        return
    if isinstance(old, dict) and isinstance(value, dict):
        update(old, value)
    else:
        _replace(holder, key, value)


def _update_ranged(old: Any, rows: Plain, names: list[str], table: Any) -> None:
    spelt = {parse_range(str(key)): key for key in old}
    keys = [spelt.get(parse_range(key), key) for key in rows]
    for key in old.keys() - set(keys):
        _remove(old, key, table)
    reordered = keys[: len(old)] != list(old)
    for key, row in zip(keys, rows.values(), strict=True):
        if key in old:
            _put_row(old, key, row, names)
        else:
            old[key] = styled(row)
        if reordered:
            old.move_to_end(key)


def _put_row(rows: Any, key: Any, row: Any, names: list[str]) -> None:
    """A row is a cell, a list of cells, or a map that may hold `then` and `weight` too."""
    old, cells = rows[key], row if isinstance(row, list) else [row]
    if isinstance(old, dict) and not isinstance(row, dict):
        update(old, dict(zip(names, cells, strict=True)))
    elif isinstance(old, list) and isinstance(row, list) and len(old) == len(row):
        for at, cell in enumerate(row):
            put(old, at, cell)
    else:
        put(rows, key, row)


def _first_cell(row: Any, names: list[str]) -> Any:
    if isinstance(row, dict):
        return row.get(key_in(row, names[0]))
    return row[0] if isinstance(row, list) and row else row


def _replace(holder: Any, key: Any, value: Any) -> None:
    """The comments inside the old value move to above its key."""
    if isinstance(holder, dict):
        note_above(holder, key, comments_in(holder.get(key)))
    holder[key] = styled(value)


def _remove(holder: Any, key: Any, table: Any) -> None:
    if key in holder:
        comments = [*comments_in(holder.ca.items.pop(key, None)), *comments_in(holder.pop(key))]
        note_above(table, key_in(table, "rows"), comments)
