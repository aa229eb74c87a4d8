"""Numbers and flags, as people type them and as pages show them."""

import re
from fractions import Fraction

from .units import singular
from .values import Number, simplest

_VULGAR = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3", "⅛": "1/8"}
_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "⁄": "/"} | {sign: f" {plain}" for sign, plain in _VULGAR.items()}
)
_NUMBER = re.compile(
    r"([-+]?)\s*(?:(?:([0-9]+)\s+)?([0-9]+/0*[1-9][0-9]*)"
    r"|((?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?|\.[0-9]+))"
)
_FLAGS = {"yes": True, "true": True, "on": True, "y": True, "1": True}
_FLAGS |= {"no": False, "false": False, "off": False, "n": False, "0": False}


def parse_number(text: str) -> Number | None:
    """`+2`, `1,000`, `0.5`, `1 1/2` or `1½`, exactly. None if it is no number."""
    if len(text) > 40:
        return None
    if text.isascii() and text.isdigit():
        return int(text)
    match = _NUMBER.fullmatch(text.translate(_TYPOGRAPHY).strip())
    if not match:
        return None
    sign, whole, fraction, decimal = match.groups()
    size = Fraction(fraction or decimal.replace(",", "")) + int(whole or 0)
    return simplest(-size if sign == "-" else size)


def parse_flag(text: str) -> bool | None:
    return _FLAGS.get(text.strip().casefold())


def decimal_places(number: Number) -> int | None:
    """How many places write the number exactly, if four are enough."""
    return next((n for n in range(5) if 10**n % number.denominator == 0), None)


def format_number(number: Number, unit: str = "") -> str:
    if not unit and type(number) is int and 0 <= number <= 9999:
        return str(number)  # as below, for most numbers
    size = -number if number < 0 else number
    if unit in ("$", "£", "€"):
        return f"{'-' if number < 0 else ''}{unit}{_digits(size, 2)}"
    digits = ("-" if number < 0 else "+" if unit[:1] == "+" else "") + _digits(size, 0)
    unit = unit.removeprefix("+").strip()
    unit = singular(unit) if size == 1 else unit
    return digits + (unit if unit in ("", "%", "°", "′", "″") else f" {unit}")


def _digits(size: Number, least_places: int) -> str:
    whole, part = divmod(size, 1)
    start = f"{whole:,}" if whole > 9999 else str(whole)
    if not part:
        return start
    places = decimal_places(size)
    if places is None:
        return f"{start} {part}" if whole else str(part)
    places = max(places, least_places)
    return f"{start}.{int(part * 10**places):0{places}}"


def percent(chance: Fraction, *, exact: bool = True) -> str:
    """A chance to one place. Only an `exact` 0 or 1 is called impossible or certain."""
    if exact and chance in (0, 1):
        return f"{chance * 100}%"
    if chance < Fraction(1, 2000):
        return "<0.1%"
    if Fraction(1999, 2000) <= chance:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"
