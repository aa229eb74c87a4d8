"""Running a worked example against the rule that it shows."""

from __future__ import annotations

from typing import Any

from .base.errors import RulesError
from .base.model import Entry, Example
from .base.names import suggestion
from .base.numerals import parse_flag, parse_number
from .base.values import Choice
from .reading.lists import split_items
from .rules import Rules
from .tools.request import Request


def request_of(example: Example) -> Request:
    """Without a seed, an example gets only the dice that it lists."""
    dice = example.dice if example.dice is not None or example.seed else ()
    return Request(example.inputs, example.seed or "example", dice)


def faults(rules: Rules, entry: Entry, example: Example) -> list[str]:
    """How the rule's result differs from what the example expects."""
    try:
        values = rules.run(entry, request_of(example))["values"]
    except RulesError as error:
        return [str(error)]
    found = []
    for path, expected in example.expect.items():
        name, _, key = path.partition(".")
        if name not in values and not _matches(None, expected):
            found.append(f'There is no value "{name}".{suggestion(name, values)}')
            continue
        value = _item(values.get(name), key) if key else values.get(name)
        if not _matches(value, expected):
            found.append(f"It expects {path} to be {expected}, but the rule gives {value}.")
    return found


def _item(value: Any, key: str) -> Any:
    if isinstance(value, list):
        value = {line["label"]: line["value"] for line in value}
    return next((v for k, v in (value or {}).items() if Choice(k) == Choice(key)), None)


def _matches(value: Any, expected: str) -> bool:
    if value is None:
        return expected.lower() in ("", "none", "-", "–", "—")
    if isinstance(value, bool):
        return parse_flag(expected) == value
    if isinstance(value, list):
        items = split_items(expected)
        return len(items) == len(value) and all(map(_matches, value, items))
    if isinstance(value, dict):
        return _matches([f"{key} {item}" for key, item in value.items()], expected)
    number = parse_number(str(value))
    if number is not None:
        return number == parse_number(expected)
    return Choice(value.replace(" + ", "+")) == Choice(expected.replace(" + ", "+"))
