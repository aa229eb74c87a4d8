"""The amount that a text starts with, such as `$1,200 to $1,500` or `1½ lb`, for sorting."""

from __future__ import annotations

import re

from ..core.base.errors import RulesError
from ..core.base.numerals import parse_number
from ..core.dice import find_dice, odds
from ..core.dice.dialect import cached_by_dialect

_FRACTION = r"[½¼¾⅓⅔⅛]|[0-9]+[/⁄][0-9]+"
_LEAD = re.compile(
    r"(?:(?:about|approx\.?|around|c\.|ca\.|from|up to|over|under|at least|[~≈<>≤≥]) *)?"
    r"(?P<sign>[-+−–]?)(?:[A-Z]{0,2}[$£€¥₹]|[x×])? *",
    re.I,
)
_AMOUNT = re.compile(
    rf"(?P<fraction>(?:[0-9]+ ?)??(?:{_FRACTION}))"
    r"|(?P<grouped>[1-9][0-9]{0,2}(?:(?:[, \u00a0\u202f][0-9]{3})+|(?:\.[0-9]{3}){2,}"
    r"|\.[0-9]{3}(?=,[0-9])))(?![0-9])(?P<part>[.,][0-9]+)?"
    r"|(?P<plain>[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)"
)
# In `2-3 days`, the unit stands after the range's other end.
_UNIT = re.compile(r"""(?: *(?:[-–—]|to) *[0-9][0-9.,/]*)?\+?[ -]*([^\W0-9]+|[¢'"′″])""")
# In kilograms, metres, seconds, dollars and gold pieces. A column holds only one of these sorts.
_UNITS = {
    0.001: "g gram mm",
    0.01: "¢ cent cm cp",
    0.0254: 'in inch inches " ″',
    0.02835: "oz ounce",
    0.1: "sp",
    0.3048: "ft foot feet ' ′",
    0.4536: "lb pound",
    0.9144: "yd yard",
    6: "round",
    10: "pp",
    60: "min minute",
    1000: "k km kilometre kilometer ton tonne thousand",
    1609: "mi mile",
    3600: "h hr hour",
    86_400: "day",
    604_800: "week",
    1_000_000: "million",
    2_630_000: "month",
    31_560_000: "yr year",
}
_SIZES = {word: size for size, words in _UNITS.items() for word in words.split()}


@cached_by_dialect
def quantity(text: str) -> float | None:
    """A range counts as its start, and dice as their mean."""
    lead = _LEAD.match(text)
    assert lead
    rest = text[lead.end() :][:80]
    start, end = next(find_dice(rest), (None, 0))
    if start == 0:
        size = mean(rest[:end])
    elif amount := _AMOUNT.match(rest):
        size, end = _size(amount), amount.end()
    else:
        return None
    if size is None:
        return None
    if unit := _UNIT.match(rest, end):
        word = unit[1].lower()
        size *= _SIZES.get(word) or _SIZES.get(word.removesuffix("s"), 1)
    return -size if lead["sign"].strip("+") else size


@cached_by_dialect
def mean(dice: str) -> float | None:
    try:
        return round(sum(total * float(chance) for total, chance in odds(dice).items()), 2)
    except RulesError:
        return None


def _size(amount: re.Match[str]) -> float | None:
    whole = re.sub("[^0-9]", "", amount["grouped"] or "")
    decimal = (amount["part"] or amount["plain"] or "").replace(",", ".")
    number = parse_number(amount["fraction"] or whole + decimal)
    return None if number is None else float(number)
