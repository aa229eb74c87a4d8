"""Numbers with their units, and whether a file writes one and a half as 1.5 or as 1,5."""

from __future__ import annotations

import re
from typing import Any, Literal, NamedTuple

from ..errors import UserError
from .grids import Exact

Mark = Literal["point", "comma"]
_AMOUNT = re.compile(
    r"([-+−–]?)(?:([$£€¥]) ?)?([-−]?)([0-9](?:[0-9.,'’/ \u202f]*[0-9])?)"
    r"(?(2)|(?: ?([%$£€¥])| ([^\W\d]{1,8}\.?))?)"
)
_EITHER = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SPELLINGS: dict[Mark, re.Pattern[str]] = {
    "point": re.compile(r"(?:[0-9]+|[1-9][0-9]{0,2}(?:[,'’ \u202f][0-9]{3})+)(?:\.[0-9]+)?"),
    "comma": re.compile(r"(?:[0-9]+|[1-9][0-9]{0,2}(?:[.'’ \u202f][0-9]{3})+)(?:,[0-9]+)?"),
}


class Amount(NamedTuple):
    sign: str
    digits: str
    unit: str


def amount_in(cell: Any) -> Amount | None:
    found = _AMOUNT.fullmatch(cell.strip()) if isinstance(cell, str) and len(cell) < 50 else None
    if not found:
        return None
    return Amount(found[1] or found[3], found[4], found[2] or found[5] or found[6] or "")


def is_numeric(column: list[Any]) -> bool:
    """Whether most cells are amounts. `1,2,3` shows that a column's commas part a list."""
    filled = [cell for cell in column if cell not in (None, "", "-", "–", "—")]
    amounts = [amount for cell in filled if (amount := amount_in(cell))]
    listed = any(re.search(r",[0-9]{1,2},|, ", amount.digits) for amount in amounts)
    typed = sum(isinstance(cell, int) for cell in filled)
    return not listed and len(amounts) + typed > len(filled) * 0.6


class DecimalMark:
    """One file's decimal mark: the one that the user names, or that its clear numbers share.

    `usual` says how to read `1,200` and `1.200` where no number tells, if its format does.
    """

    def __init__(
        self, columns: list[list[Any]], places: list[str], stated: Mark | None, usual: str
    ) -> None:
        self._places, self._stated, self._usual = places, stated, usual
        self._shown: dict[Mark, str] = {}  # a number that shows each mark
        self._unclear: set[str] = set()
        self.readings: dict[str, str] = {}  # the first number of each sort that had to be judged
        for column in filter(is_numeric, columns):
            for cell in column:
                amount = None if isinstance(cell, Exact) else amount_in(cell)
                marks = _marks(amount.digits) if amount else []
                if len(marks) == 1:
                    self._shown.setdefault(marks[0], cell)
                elif amount and _EITHER.fullmatch(amount.digits):
                    self._unclear.add(amount.digits[-4])

    def pointed(self, column: list[Any]) -> list[Any]:
        """With decimal points, and with no marks between thousands."""
        return [self._pointed(*pair) for pair in zip(column, self._places, strict=True)]

    def _pointed(self, cell: Any, place: str) -> Any:
        amount = None if isinstance(cell, Exact) else amount_in(cell)
        if not amount or amount.digits.isdigit() or not (marks := _marks(amount.digits)):
            return cell
        needs_mark = marks == ["comma"] or _EITHER.fullmatch(amount.digits)
        mark = self._mark(cell, amount.digits, place) if needs_mark else "point"
        if mark not in marks:
            return cell
        whole, _, part = amount.digits.partition("." if mark == "point" else ",")
        digits = re.sub("[^0-9]", "", whole) + (f".{part}" if part else "")
        if needs_mark and digits != amount.digits:
            self.readings.setdefault(
                "decimal" if part else "thousands", f"{amount.digits} as {digits}"
            )
        return cell.replace(amount.digits, digits)

    def _mark(self, cell: str, digits: str, place: str) -> Mark:
        if self._stated:
            return self._stated
        if len(self._shown) == 1:
            return next(iter(self._shown))
        if not self._shown and len(self._unclear) == 1 and digits[-4] in self._usual:
            return "point"
        why = f"{cell} could be a decimal or a number of thousands"
        if self._shown:
            why = f"{cell} is unclear, as the file has both {' and '.join(self._shown.values())}"
        raise UserError(
            f"{place}: {why}. Add --decimal point if one and a half is 1.5 in this file, "
            "or --decimal comma if it is 1,5."
        )


def _marks(digits: str) -> list[Mark]:
    return [mark for mark, spelling in _SPELLINGS.items() if spelling.fullmatch(digits)]
