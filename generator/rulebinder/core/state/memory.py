"""What was worked out for one version of a sheet, used again for the next where it still holds.

A blow changes one number of a hundred, and the page must show it at once. So each thing that is
worked out notes what it read, and is worked out again only if one of those now reads differently.
Nothing here is the player's: with the memory gone, every answer is the same.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias, TypeVar, cast

from ..base.errors import GapError, RulesError
from ..data.catalog import Catalog
from ..reading.reader import Reader
from .stored import Path

Found = TypeVar("Found")
# What sort of thing, the name of its field, and whether the sheet's effects apply.
Key: TypeAlias = tuple[str, str, bool]
Flags: TypeAlias = dict[Path, tuple[object, str]]
_MOST_SHEETS = 64
_PLAIN = (str, int, Fraction, type(None))


class _Memo(NamedTuple):
    value: object
    gap: GapError | None
    reads: dict[Key, object]  # each with what stood for its value
    flags: Flags


class _Shelf(NamedTuple):
    """What is remembered of one sheet."""

    reader: Reader
    memos: dict[Key, _Memo]


class SheetMemory:
    """One version's view of what is remembered. `sign_of` gives what now stands for a read."""

    def __init__(
        self,
        catalog: Catalog,
        sheet: Hashable,
        answers: Mapping[str, str],
        sign_of: Callable[[Key], object],
    ) -> None:
        key, shelves = (sheet, *answers.items()), catalog.remembered
        kept = shelves.pop(key, None)
        shelf = shelves[key] = (
            kept if type(kept) is _Shelf else _Shelf(Reader(catalog, answers), {})
        )
        if len(shelves) > _MOST_SHEETS:
            del shelves[next(iter(shelves))]
        self.reader = shelf.reader
        self.reader.stand_ins.clear()
        self._shelf = shelf.memos
        self._sign_of = sign_of
        self._found: dict[Key, _Memo] = {}
        self._in_hand: list[_Memo] = []
        self.flags: Flags = {}

    @property
    def is_working(self) -> bool:
        return bool(self._in_hand)

    def note(self, key: Key, sign: object) -> None:
        if self._in_hand:
            self._in_hand[-1].reads[key] = sign

    def flag(self, path: Path, stored: object, problem: str) -> None:
        self.flags[path] = (stored, problem)
        if self._in_hand:
            self._in_hand[-1].flags[path] = (stored, problem)

    def recall(self, key: Key, find: Callable[[], Found]) -> Found:
        """What `find` gives, or the gap that it meets."""
        if key not in self._found:
            memo = self._shelf.get(key)
            if memo is None or not self._holds(memo):
                memo = self._shelf[key] = self._memo_of(find)
            self._found[key] = memo
            self.flags |= memo.flags
        memo = self._found[key]
        if memo.gap:
            self.note(key, memo.gap)
            raise memo.gap.with_traceback(None)
        return cast(Found, memo.value)

    def _memo_of(self, find: Callable[[], object]) -> _Memo:
        memo = _Memo(None, None, {}, {})
        self._in_hand.append(memo)
        try:
            return memo._replace(value=find())
        except GapError as gap:
            return memo._replace(gap=gap)
        finally:
            self._in_hand.pop()

    def _holds(self, memo: _Memo) -> bool:
        """The reads are tried in their order, so none is made that `find` would not now make."""
        self._in_hand.append(_Memo(None, None, {}, {}))
        try:
            return all(self._sign_now(key) == sign for key, sign in memo.reads.items())
        except RulesError:
            return False
        finally:
            self._in_hand.pop()

    def _sign_now(self, key: Key) -> object:
        try:
            return self._sign_of(key)
        except GapError as gap:
            return gap


def sign_for(value: object, owner: object) -> object:
    """A plain value stands for itself, so a value that comes out the same stops the ripple.

    Anything else is known by the `owner` that holds it, which is new whenever it is worked out.
    """
    if isinstance(value, _PLAIN):
        return repr(value)
    if isinstance(value, dict) and all(
        isinstance(one, _PLAIN) for one in (*value, *value.values())
    ):
        return repr(value)
    return owner
