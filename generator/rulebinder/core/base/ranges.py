"""A row's key, such as `01–50`, `96-00`, `11,12` or `10+`, as spans of totals."""

from __future__ import annotations

import re
from collections.abc import Iterable

from .model import Span

_DASHES = str.maketrans("–—−‒‑", "-----")
_NUMBER = r"([-+]?[0-9]{1,12})%?"
_SHAPES = [
    (re.compile(pattern.replace("#", _NUMBER)), shape)
    for pattern, shape in [
        ("#", "one"),
        # Two dashes are one as typed in 3--5, but after a negative number the second is a sign.
        (r"(?=-)# ?-(?=-[0-9])#", "both"),
        (r"# ?(?:-{1,2}|to|\.\.) ?#", "both"),
        (r"# ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up|greater))|(?:>=|≥) ?#", "from"),
        (r"# ?(?:-|(?:or|and|&) (?:less|lower|below|under|fewer))|(?:<=|≤|up to) ?#", "until"),
        (r"(?:>|over|above|more than) ?#", "over"),
        (r"(?:<|under|below|less than) ?#", "under"),
    ]
]


def parse_range(key: str, zeros: Iterable[str] = ("00",)) -> tuple[Span, ...] | None:
    """`zeros` are the spellings of a die's top face, as `00` is 100. None if it is no range."""
    spans = []
    for part in re.split(r"[,;]|\bor (?=[0-9])", key.lower().translate(_DASHES)):
        span = _span(" ".join(part.split()), tuple(zeros))
        if span is None:
            return None
        spans.append(span)
    return tuple(spans)


def describe_totals(totals: Iterable[int]) -> str:
    """`3-5, 9`"""
    runs: list[list[int]] = []
    for total in sorted(totals):
        if runs and runs[-1][1] == total - 1:
            runs[-1][1] = total
        else:
            runs.append([total, total])
    words = [str(low) if low == high else f"{low}-{high}" for low, high in runs[:12]]
    return ", ".join(words) + (" and more" if len(runs) > 12 else "")


def _span(part: str, zeros: tuple[str, ...]) -> Span | None:
    for pattern, shape in _SHAPES:
        if match := pattern.fullmatch(part):
            written = [number for number in match.groups() if number]
            first, last = (
                10 ** len(n) if n in zeros else int(n) for n in (written[0], written[-1])
            )
            if shape == "both":
                if written[0] in zeros and written[1] not in zeros:
                    first = 0
                return Span(min(first, last), max(first, last))
            return {
                "one": Span(first, first),
                "from": Span(first, None),
                "until": Span(None, first),
                "over": Span(first + 1, None),
                "under": Span(None, first - 1),
            }[shape]
    return None
