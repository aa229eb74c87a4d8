"""A value that a player typed, or changed with a stepper, on a kept card."""

import re

from ..base.numerals import format_number, parse_number
from ..dice import find_dice
from ..wire import Reading
from .text import with_dice

_LONGEST = 80
# A slash between digits makes no number here, since on a card `9/12` is more often what is left.
_AMOUNT = re.compile(
    r"(?P<sign>[-+−–]?)(?P<currency>[$£€]?)(?P<figure>[-+−–]?(?:[0-9.,]+ ?)?[0-9½¼¾⅓⅔⅛])"
    r"(?!st|nd|rd|th)(?P<words>[^0-9½¼¾⅓⅔⅛]*)"
)


def read_value(text: str, by: int = 0, unit: str = "") -> Reading:
    """The text's spans and, if it is one amount, its number, after adding `by`.

    `typed` is what a tool's input gets. A `unit` that starts with `+` keeps the number signed.
    """
    is_plain = len(text) <= _LONGEST and not list(find_dice(text))
    amount = _AMOUNT.fullmatch(text.strip()) if is_plain else None
    number = parse_number(amount["sign"] + amount["figure"]) if amount else None
    if not amount or number is None:
        return {"value": [span for span in with_dice(text) if span["text"]], "typed": text}
    unit = "+" if amount["sign"] == "+" else unit
    if by:
        number += by
        text = format_number(number, amount["currency"] or "+" * unit.startswith("+"))
        text += amount["words"]
    return {"value": [{"text": text}], "typed": str(number), "number": float(number), "unit": unit}
