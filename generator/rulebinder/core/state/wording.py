"""The words in which a sheet explains itself."""

from __future__ import annotations

import re
from fractions import Fraction

from ..base.model import SheetField
from ..base.names import field_name
from ..data.display import NONE, show
from ..data.items import Item
from ..data.records import Record
from ..data.text import link
from ..tools.yaml_values import SPOKEN
from .derive import SheetValues, Working
from .pools import Pool

_WORD_OR_SIGN = re.compile(r"(?<![\w.])[^\W0-9]\w*|\*\*?|[=<>!]=|//|\.(?=[^\W0-9])")
_SPOKEN = SPOKEN | {"//": "÷", ".": " "}
_LONGEST_FORMULA = 90
_LONGEST_STORED = 200


def explanation(sheet: SheetValues, field: SheetField, working: Working) -> list[str]:
    """Where the value came from, a line for each step."""
    lines = [_formula(sheet, field), _figures(sheet, working), *working.steps]
    if field.is_derived and field.name in sheet.file["overrides"]:
        if not _is_many(working.by_rule):
            lines.append(
                f"Overridden. The rules give {show(working.by_rule, field.declared.unit)}."
            )
    lines += effect_lines(working, "")
    if working.stand_ins and field.is_derived:
        names = ", ".join(map(link, dict.fromkeys(working.stand_ins)))
        lines.append(f"Rests on a stand-in ruling: {names}.")
    return [line for line in lines if line]


def effect_lines(working: Working, key: str) -> list[str]:
    return [
        f"{effect.source}: {show(effect.before)} → {show(effect.after)}"
        for effect in working.effects
        if effect.key == key
    ]


def _formula(sheet: SheetValues, field: SheetField) -> str:
    """The formula with the sheet's own labels, if a player could read it, or else its tool."""
    source = field.pool.max if field.pool else field.value.source if field.value else ""
    tool = link(sheet.catalog.tool(field.tool)[0].ref) if field.tool else ""
    if not source or len(source) > _LONGEST_FORMULA or re.search(r"""["'\[{]""", source):
        return tool and f"By {tool}."
    numbers = sheet.catalog.tool(field.tool)[1].numbers if field.tool else {}

    def spoken(match: re.Match[str]) -> str:
        name = field_name(match[0])
        if match[0] in _SPOKEN:
            return _SPOKEN[match[0]]
        if name in numbers:
            return show(numbers[name])
        named = sheet.kind.fields.get(name)
        return named.label if named else match[0].replace("_", " ")

    rounding = ", rounded down" if "//" in source else ""
    return f"From {_WORD_OR_SIGN.sub(spoken, source)}{rounding}{tool and f', by {tool}'}."


def _figures(sheet: SheetValues, working: Working) -> str:
    read = [
        f"{sheet.kind.fields[name].label} {show(value)}"
        for name in working.read
        if not _is_many(value := sheet[name])
    ]
    return f"With {', '.join(read)}." if read else ""


def _is_many(value: object) -> bool:
    if isinstance(value, Record):
        return not (value.entry or isinstance(value, Pool))
    return not (value is None or isinstance(value, str | int | Fraction))


def duration(item: Item) -> str:
    """How long a condition lasts."""
    counts = ((item.facts.get(f"{word}s"), word) for word in ("round", "turn"))
    left = [f"{count} {word}{'s' * (count != 1)}" for count, word in counts if count is not None]
    lasts = item.facts.get("lasts")  # in a list that isn't of conditions, it may be of any type
    return ", ".join([*left, lasts] if lasts and isinstance(lasts, str) else left)


def stored_text(stored: object) -> str:
    """Any stored JSON as short text, for a value that the rules can't read."""
    if isinstance(stored, list):
        text = ", ".join(map(stored_text, stored))
    elif isinstance(stored, dict):
        parts = ((key, stored_text(part)) for key, part in stored.items() if key != "id")
        text = ", ".join(v if k in ("value", "name", "facts") else f"{k} {v}" for k, v in parts)
    else:
        text = show(stored)
    return (text if len(text) <= _LONGEST_STORED else f"{text[:_LONGEST_STORED]}…") or NONE
