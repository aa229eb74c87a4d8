"""A column's type, from the values in it."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, assert_never

from ..core.base.errors import RulesError
from ..core.base.model import Field
from ..core.base.names import field_name, label_of, slugify
from ..core.base.numerals import parse_number
from ..core.base.values import Choice
from ..core.dice import is_dice, parse, standard
from ..core.reading.lists import split_items
from .amounts import amount_in
from .grids import evened
from .incoming import Plain, Reference, Written, as_prose, label_for

_MOST_CHOICES = 40
_LONGEST_CHOICE = 40
_ITEM_END = re.compile(r"(?:,(?![0-9]{3})|(?<![0-9]),)(?![^()]{0,80}\))")
DASHES = ("-", "–", "—")
_FLAGS = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}


class ByName(dict[str, Any]):
    """Values by the names of things, where another object has them by the names of fields."""


def is_empty(value: Any) -> bool:
    return value is None or value == "" or value == [] or value == {}


def infer(values: list[Any]) -> tuple[Plain, list[Any]]:
    """The field's declaration, and the values as our YAML writes them (None where empty)."""
    present = [value for value in values if not is_empty(value) and value not in DASHES]
    if present and all(isinstance(value, dict) for value in present):
        return _mapping(values)
    if any(isinstance(value, list) for value in present):
        return _list([[] if is_empty(v) else v if isinstance(v, list) else [v] for v in values])
    texts = [None if is_empty(value) or value in DASHES else _text(value) for value in values]
    return _scalars(texts)


def fitted(field: Field, value: Any) -> Any:
    """A value as our YAML writes it for a field that is declared already, or None if empty."""
    if is_empty(value) or value in DASHES:
        return None
    match field.type:
        case "list":
            listed = split_items(value) if isinstance(value, str) else value
            each = listed if isinstance(listed, list) else [listed]
            return [one for item in each if (one := fitted(field.each, item)) is not None] or None
        case "record" | "map":
            return _fitted_object(field, value) if isinstance(value, dict) else _text(value)
        case "integer" | "number":
            return _without_unit(_tidy_number(_text(value)), field.unit)
        case "text":
            return as_prose(_text(value))
        case "link":
            return _named(_text(value), field.kinds)
        case "dice" | "flag" | "formula" | "choice" | "row":
            return _text(value)
        case _:
            assert_never(field.type)


def _fitted_object(field: Field, value: Plain) -> Plain | None:
    inner = {one.name: one for one in field.fields}
    pairs = ((key if field.item else field_name(key), item) for key, item in value.items())
    values = {k: fitted(field.item or inner.get(k) or Field(k, k), item) for k, item in pairs}
    return {key: item for key, item in values.items() if item is not None} or None


def _without_unit(text: str, unit: str) -> str:
    amount = amount_in(text)
    if amount and amount.unit.rstrip(".").casefold() in ("", unit.strip("+. ").casefold()):
        return _tidy_number(amount.sign + amount.digits)
    return text


def _tidy_number(number: str) -> str:
    """`1.2E+03` and `1200.00` are 1200."""
    if re.fullmatch(r"-?[0-9]+([.,][0-9]+)?[eE][-+]?[0-9]{1,2}", number):
        return f"{Decimal(number.replace(',', '.')).normalize():f}"
    return number.rstrip("0").rstrip(".") if re.search(r"[0-9]\.[0-9]*0$", number) else number


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return value if isinstance(value, Written | Reference) else evened(value).strip()


def _list(lists: list[list[Any]]) -> tuple[Plain, list[Any]]:
    items = [json.dumps(i) if isinstance(i, list) else i for items in lists for i in items]
    declared, written = infer(items)
    each = iter(written)
    regrouped = [[item for _ in items if (item := next(each)) is not None] for items in lists]
    return declared | {"type": f"list of {declared['type']}"}, [one or None for one in regrouped]


def _mapping(values: list[Any]) -> tuple[Plain, list[Any]]:
    records = [value if isinstance(value, dict) else {} for value in values]
    keys = list(dict.fromkeys(key for record in records for key in record))
    names = [field_name(key) for key in keys]
    are_fields = len(set(names)) == len(names) and all(name[:1].isalpha() for name in names)
    if len(keys) > _MOST_CHOICES or not are_fields or any(isinstance(r, ByName) for r in records):
        return _map(records)
    columns = {
        name: infer([r.get(key) for r in records]) for name, key in zip(names, keys, strict=True)
    }
    written = [
        {name: column[n] for name, (_, column) in columns.items() if column[n] is not None} or None
        for n in range(len(records))
    ]
    fields = {
        n: shortest(columns[n][0] | labelled(key)) for n, key in zip(names, keys, strict=True)
    }
    return {"type": "record", "fields": fields}, written


def _map(records: list[Plain]) -> tuple[Plain, list[Any]]:
    """Keys that are data, such as levels or the names of skills, make no fields."""
    declared, written = infer([value for record in records for value in record.values()])
    each = iter(written)
    maps = [{k: v for k in record if (v := next(each)) is not None} or None for record in records]
    kinds = {getattr(key, "kind", "") for record in records for key in record}
    linked = {"keys": kinds.pop()} if len(kinds) == 1 and "" not in kinds else {}
    return declared | {"type": f"map of {declared['type']}"} | linked, maps


def _scalars(texts: list[str | None]) -> tuple[Plain, list[Any]]:
    present = [text for text in texts if text]
    distinct = list(dict.fromkeys(present))
    if not present:
        return {"type": "text"}, texts
    kinds = sorted({text.kind if isinstance(text, Reference) else "" for text in present})
    if all(kinds):
        return {"type": f"link to {' or '.join(kinds)}"}, [_named(t, kinds) for t in texts]
    if any(kinds) or any(isinstance(text, Written) for text in present):
        return {"type": "text"}, [text and as_prose(text) for text in texts]
    if all(text.lower() in _FLAGS for text in distinct):
        return {"type": "flag"}, [text and _FLAGS[text.lower()] for text in texts]
    numbers = {text: number for text in distinct if (number := _number(text)) is not None}
    words = [text for text in distinct if text not in numbers]
    few_words = len(words) <= 3 and all(re.fullmatch(r"[^\W\d]+|n/a", word) for word in words)
    if few_words and sum(text in numbers for text in present) > len(present) * 0.6:
        sort = "integer" if all(isinstance(n, int) for n in numbers.values()) else "number"
        signed = all(text[0] == "+" for text, number in numbers.items() if number > 0)
        declared: Plain = {"type": sort} | ({"also": words} if words else {})
        declared |= {"unit": "+"} if signed and any(text[0] == "+" for text in numbers) else {}
        return declared, [_tidy_number(text) if text in numbers else text for text in texts]
    amounts = {text: amount for text in distinct if (amount := amount_in(text))}
    units = {amount.unit for amount in amounts.values()}
    if len(units) == 1 and (unit := units.pop()) and len(amounts) == len(distinct):
        bare = {text: amount.sign + amount.digits for text, amount in amounts.items()}
        declared, written = _scalars([text and bare[text] for text in texts])
        if declared["type"] in ("integer", "number"):
            return declared | {"unit": declared.get("unit", "") + unit}, written
    if all(map(_is_dice, distinct)) and any("d" in word.lower() for word in words):
        return {"type": "dice"}, texts
    lists = [
        [item.strip() for item in _ITEM_END.split(text) if item.strip()] if text else []
        for text in texts
    ]
    items = [item for items in lists for item in items]
    if (
        len(items) > len(present)
        and len(set(items)) < len(distinct)
        and (options := _options(items))
    ):
        return {"type": "list of choice", "of": options}, [items or None for items in lists]
    if options := _options(present):
        return {"type": "choice", "of": options}, texts
    return {"type": "text"}, [text and as_prose(text) for text in texts]


def _named(text: str | None, kinds: Sequence[str]) -> str | None:
    """A value of a field that links to these kinds."""
    if not isinstance(text, Reference):
        return text
    return slugify(text) if len(kinds) == 1 else f"{text.kind}/{slugify(text)}"


def _number(text: str) -> Any:
    """A code such as 007 would lose its zeros, and a pair such as 20/60 is no fraction."""
    if re.match(r"0[0-9]", text) or (number := parse_number(_tidy_number(text))) is None:
        return None
    if pair := re.search(r"([0-9]+)/([0-9]+)", text):
        above, below = map(int, pair.groups())
        return number if above < below <= 16 and math.gcd(above, below) == 1 else None
    return number


def _is_dice(text: str) -> bool:
    try:
        # In a column of its own, 3d is more likely days, and T4 a tier.
        return bool(parse(text)) and (standard(text) == text or is_dice(text))
    except RulesError:
        return False


def _options(texts: Iterable[str]) -> list[str] | None:
    """Short words that repeat. Two that differ by more than their case can't be one choice."""
    counts = Counter(texts)
    options = {text.casefold(): text for text, _ in reversed(counts.most_common())}
    repeats = len(options) <= min(_MOST_CHOICES, counts.total() * 0.7)
    short = all(
        len(text) <= _LONGEST_CHOICE and not re.search(r"[\n\[]|d[0-9]", text) for text in options
    )
    if not (repeats and short) or len(set(map(Choice, options))) < len(options):
        return None
    return sorted(
        options.values(),
        key=lambda text: re.sub("[0-9]+", lambda n: n[0].zfill(9), text.casefold()),
    )


def labelled(key: str) -> Plain:
    """A field's label, if that differs in more than its capitals from what its name would give."""
    label, usual = label_for(key), label_of(field_name(key))
    return {} if label in (usual, usual.title()) else {"label": label}


def shortest(declared: Plain) -> Plain | str:
    """`choice of A, B` where that will do."""
    options = declared.get("of", [])
    if options and len(", ".join(options)) < 70 and not any("," in option for option in options):
        declared = {key: value for key, value in declared.items() if key != "of"}
        declared["type"] += f" of {', '.join(options)}"
    return declared["type"] if list(declared) == ["type"] else declared
