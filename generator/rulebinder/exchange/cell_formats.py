"""A workbook's value as its number format shows it: `25%`, `007`, `$4` or `2 gp`."""

from __future__ import annotations

import datetime
import math
import re
from decimal import Decimal
from fractions import Fraction

from .grids import Exact

# Quoted words, an escaped sign, a currency, then what shows nothing: colours and padding.
_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|.)', re.I)
_SECTION_END = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')


def as_shown(value: object, number_format: str) -> str:
    """Thousands are left unmarked, and dates are written year first."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        return value.isoformat().removesuffix(":00")
    if isinstance(value, int | float) and math.isfinite(value):
        return Exact(_number(Decimal(f"{value:.15g}"), number_format[:255]))
    text_format = _SECTION_END.split(number_format[:255])[3:4]
    return "" if text_format == [""] else str(value)


def _number(value: Decimal, number_format: str) -> str:
    # A format has sections for positive numbers, negative ones and zero.
    sections = _SECTION_END.split(number_format)
    at = 1 if value < 0 else 2 if value == 0 else 0
    section = sections[at if at < len(sections) and not re.search(r"\[[<>=]", number_format) else 0]
    before, digits, after, size = "", "", "", abs(value)
    for piece in _PIECE.finditer(section):
        code, words = piece[4] or "", "".join(filter(None, piece.groups()))
        if code and (code in "0#?@" or len(code) > 1 or (code in ".,/" and not after.strip())):
            digits, after = digits + code, ""
        elif digits:
            after += words
        else:
            before += words
        size *= 100 if code == "%" else 1
    if not digits:
        return before.strip()
    if value < 0:  # accountants' brackets and red ink both mean a minus
        before, after = "-" + before.strip("-−( "), after.rstrip("-) ")
    if re.search(r"[eE][-+]", section) and not re.search(r'["\[]', section):
        return f"{value:f}"
    return f"{before}{_digits(size, digits)}{after}".strip()


def _digits(size: Decimal, pattern: str) -> str:
    if "/" in pattern:
        below = pattern.partition("/")[2]
        whole, part = divmod(Fraction(size).limit_denominator(10 ** max(len(below), 2)), 1)
        return " ".join(str(number) for number in (whole, part) if number) or "0"
    if not set(pattern) & set("0#?"):
        return f"{size:f}"
    before, _, places = pattern.replace(",", "").partition(".")
    rounded = math.floor(Fraction(size) * 10 ** len(places) + Fraction(1, 2))
    whole, part = divmod(rounded, 10 ** len(places))
    decimals = f"{part:0{len(places)}}".rstrip("0").ljust(places.count("0"), "0")
    return f"{whole:0{before.count('0')}}" + (f".{decimals}" if decimals else "")
