"""A game's own way of writing dice, put into standard notation before anything reads it.

Dice are read in prose, fields, formulas and typed text alike, so the dialect is a context, as a
locale is: whatever works on a game does so inside `with written_in(game.dice)`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import TypeVar

from ..base.model import Dialect

# The die's letter where it means nothing else: German, Scandinavian, Finnish, Turkish, Russian
# and Hebrew. A Latin k also keeps dice, so a game must declare it.
LETTERS = "wtnzдкק"
# Where a term starts. An x before it multiplies.
_TERM = r"(?<![^\Wx])(?<![!%}<>=.])"
_LABEL = r"\[[^\]]*\]"
_USUAL_SIDES = r"(?:[23468]|1[02]|[23]0|100|666?|%)(?![0-9])"
_FOREIGN = re.compile(rf"{_LABEL}|{_TERM}([0-9]*\s*)[{LETTERS}](?=\s*{_USUAL_SIDES})", re.I)
_NO_SIDES = re.compile(rf"{_LABEL}|{_TERM}([0-9]+\s*d)(?!\s*[0-9%({{f]|[hlaeio]|rop)", re.I)
_UNUSUAL = re.compile(r"[^-+*/<>=!0-9dkhl ]|d(?![0-9hl])")
PAIRS = r"[dD][0-9]+(?: ?\+ ?[dD][0-9]+(?![\w!]))+"
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}

_current: ContextVar[Dialect | None] = ContextVar("dialect", default=None)
current = _current.get
adopt = _current.set  # until the enclosing `written_in` ends
Read = TypeVar("Read")


@contextmanager
def written_in(dialect: Dialect | None) -> Iterator[None]:
    token = _current.set(dialect)
    try:
        yield
    finally:
        _current.reset(token)


def cached_by_dialect(read: Callable[[str], Read]) -> Callable[[str], Read]:
    """A cache for whatever reads dice out of text."""
    plain = lru_cache(maxsize=4096)(read)
    declared = lru_cache(maxsize=4096)(lambda text, _: read(text))

    @wraps(read)
    def cached(text: str) -> Read:
        return plain(text) if (dialect := current()) is None else declared(text, dialect)

    return cached


def standard(dice: str) -> str:
    """The same roll as every game reads it: `2W6` is `2d6`, and `3d` is `3d6`."""
    dialect = current() or _PLAIN
    if dialect is _PLAIN and not _UNUSUAL.search(dice):
        return dice
    if not dice.isascii():
        dice = dice.translate(_FULL_WIDTH)
    if dialect.letter:
        own = rf"{_LABEL}|{_TERM}([0-9]*){re.escape(dialect.letter)}(?=[0-9%(]|(?<=[0-9].)(?!\w))"
        dice = re.sub(own, _as_die, dice, flags=re.I)
    if dialect.keep:
        dice = re.sub(
            rf"{_LABEL}|{_TERM}([0-9]+)[kK](?=[0-9])",
            lambda found: f"{found[1]}{dialect.keep}kh" if found[1] else found[0],
            dice,
        )
    dice = _FOREIGN.sub(_as_die, dice)
    dice = _NO_SIDES.sub(lambda d: f"{d[1]}{dialect.sides or 6}" if d[1] else d[0], dice)
    if dialect.pairs:
        dice = re.sub(rf"{_LABEL}|{_TERM}({PAIRS})", _highest, dice)
    return dice


_PLAIN = Dialect()


def _as_die(found: re.Match[str]) -> str:
    return found[0] if found[1] is None else f"{found[1]}d"


def _highest(found: re.Match[str]) -> str:
    return f"{{{found[1].replace(' ', '').replace('+', ',')}}}kh1" if found[1] else found[0]
