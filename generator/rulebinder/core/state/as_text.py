"""A sheet as plain text."""

from __future__ import annotations

from collections.abc import Iterator

from ..data.display import NONE
from ..data.text import words_of
from ..wire.sheets import SheetField, SheetItem, SheetPool, SheetValue
from .derive import SheetValues
from .view import view_of


def sheet_text(sheet: SheetValues) -> str:
    view = view_of(sheet)
    lines = [", ".join([f"{view['name']} ({view['kind_label']})", *view["states"]])]
    lines += map(_pool, view["pools"])
    if view["conditions"] and view["conditions"].get("items"):
        lines += ["Conditions:", *(f"  {_line(item)}" for item in view["conditions"]["items"])]
    if view["attacks"]:
        lines += ["Attacks:", *(f"  {_line(attack)}" for attack in view["attacks"])]
    for group in view["groups"]:
        lines += ["", group["label"].upper()] if group["label"] else [""]
        lines += (line for field in group["fields"] for line in _field(field))
    if view["notes_text"]:
        lines += ["", "NOTES", *map(words_of, view["notes"])]
    asides = [
        *(
            f"Kept but not used: {f['label']} ({f['value']}). {f['problem']}"
            for f in view["flagged"]
        ),
        *(
            f"The source has no value for {n['label']}. Set it as {n['name']}=..."
            for n in view["needs"]
        ),
    ]
    return "\n".join([*lines, *([""] if asides else []), *asides])


def _pool(pool: SheetPool) -> str:
    temporary = f", and {pool['temporary']} temporary" if pool["temporary"] else ""
    return f"{pool['label']}: {pool['text']}{temporary}"


def _field(field: SheetField) -> Iterator[str]:
    if "items" not in field:
        yield _line(field)
        return
    yield f"{words_of(field['label'])}:{'' if field['items'] else f' {NONE}'}"
    yield from (f"  {_line(item)}{_facts(item)}" for item in field["items"])


def _facts(item: SheetItem) -> str:
    shown = [fact for fact in item.get("facts", ()) if words_of(fact["value"]) != NONE]
    return "".join(f"; {_line(fact)}" for fact in shown if fact["value"] != item["label"])


def _line(value: SheetValue) -> str:
    text = ": ".join(filter(None, (words_of(value["label"]), words_of(value["value"]))))
    marks = (
        words_of(value.get("note", [])),
        value.get("overridden") and "overridden",
        value.get("problem"),
    )
    return text + "".join(f" ({mark})" for mark in marks if mark)
