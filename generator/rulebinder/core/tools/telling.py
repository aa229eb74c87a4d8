"""Filling in each `![[...]]` of a rolled row, or of a tool's `say`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from ..base import limits
from ..base.errors import LimitError
from ..base.model import TABLES, Entry
from ..data import english, tables
from ..data.catalog import table_of
from ..data.display import show
from ..data.inline import Inline, read_inline
from ..data.row_dice import dice_in
from ..data.row_text import RowText
from ..data.text import INLINE, stand_in_for
from ..formulas import parse_formula
from ..formulas.operands import bounded, number
from .roller import Roller

# Rolls one row that isn't among those taken, and adds it to them.
RollInline: TypeAlias = Callable[["Telling", Entry, int, set[int]], RowText]
_EITHER_ARTICLE = re.compile(r"\b([Aa])(?:\(n\)|/an) $")
_JUST_ONE = re.compile(r"(?i)(?:(?<![\w.,/-])(?:1|one)|\(\*\*1\*\*\))\** (?:[^\W0-9]+ ){0,2}$")


class Telling:
    """One piece of text, with all the tables that it reaches. They share its named picks."""

    def __init__(self, roller: Roller, roll: RollInline, known: Mapping[str, object]) -> None:
        self.roller = roller
        self.known = known  # the values of the tool that asked
        self.depth = 0  # of tables within tables
        self._roll = roll
        self._named: dict[str, object] = {}
        self._taken: dict[object, set[int]] = {}

    def after(self, before: str, text: str) -> str:
        """`before`, and then the text as it is told. Articles and plurals agree across the two."""
        at = 0
        for found in INLINE.finditer(text):
            before += text[at : found.start()]
            told = self._told(read_inline(found[1]), before[-60:])
            before, at = bounded(_joined(before, found[0] if told is None else told)), found.end()
            if told == "" and (not before or text[at : at + 1] in " ,.;:!?)"):
                at += not before and text.startswith(" ", at)
                before = before.removesuffix(" ")
        return _joined(before, text[at:]) if at else before + text

    def _told(self, inline: Inline, before: str) -> str | None:
        """None for what is only a link."""
        game = self.roller.reader.catalog.game
        entry = game.entries.get(TABLES, {}).get(inline.table_in(game.id))
        if inline.target and not (entry and entry.table and entry.table.rollable):
            return None
        picks = self._named.get(inline.name)
        if inline.name not in self._named:
            draws = entry.table.draws if entry and entry.table else 1
            if inline.times or draws > 1:
                all_differ = inline.never_twice or not inline.times
                several = inline._replace(different=inline.different or all_differ)
                times = repeats(self._value(inline.times) or 0) if inline.times else draws
                if inline.never_twice and not inline.formula:
                    times = min(times, len(table_of(entry).rows if entry else inline.alternatives))
                picks = [self._pick(several, entry) for _ in range(times)]
            else:
                picks = self._pick(inline, entry)
            if inline.name:
                self._named[inline.name] = picks
        styles = {*inline.styles} - ({"plural"} if _JUST_ONE.search(before) else set())
        listed = picks if isinstance(picks, list) else [picks]
        texts = [_words(pick, inline.column) for pick in listed if pick is not None]
        for name, style in english.STYLES.items():
            if name in styles and name != "capital":
                texts = list(map(style, texts))
        text = english.in_a_sentence(texts)
        return english.capital(text) if "capital" in styles else text

    def _pick(self, inline: Inline, entry: Entry | None) -> object:
        self.roller.work.spend()
        if inline.formula:
            value = self._value(inline.formula)
            return stand_in_for(f"={inline.formula}") if self._lacks(inline.formula) else value
        modifier = int(number(self._value(inline.modifier) or 0)) if inline.modifier else 0
        came_up = self._taken.setdefault(inline.target or inline.alternatives, set())
        taken = set(came_up) if inline.different else set()
        weights = [weight for _, weight in inline.alternatives]
        if taken:
            every = tables.row_weights(entry, modifier) if entry else weights
            if all(n in taken for n, weight in enumerate(every) if weight):
                taken.clear()  # every one has come up, so they start again
                came_up.clear()
        if entry:
            pick: object = self._roll(self, entry, modifier, taken)
        else:
            left = [0 if n in taken else weight for n, weight in enumerate(weights)]
            taken.add(index := self.roller.choose(range(len(left)), left))
            pick = self.after("", self._with_dice(inline.alternatives[index][0]))
        came_up |= taken
        return pick

    def _with_dice(self, text: str) -> str:
        """Among alternatives, dice stand for their total."""
        pieces, at = [], 0
        for start, end in dice_in(text):
            pieces += [text[at:start], str(self.roller.total(text[start:end])[0])]
            at = end
        return "".join([*pieces, text[at:]])

    def _lacks(self, source: str) -> bool:
        """A table that reads a tool's value may also be rolled by itself."""
        names = parse_formula(source).names
        return any(name not in self._named and name not in self.known for name in names)

    def _value(self, source: str) -> object:
        if self._lacks(source):
            return None
        return parse_formula(source).evaluate(
            {**self.known, **self._named}, self.roller.functions()
        )


def _joined(before: str, words: str) -> str:
    """`a(n)` and `a/an` become the article that the words after them need."""
    if words.strip() and (either := _EITHER_ARTICLE.search(before[-8:])):
        before = f"{before[: -len(either[0])]}{either[1]}{english.article(words)[1:]} "
    return before + words


def repeats(count: object) -> int:
    times = max(0, int(number(count)))
    if times > limits.REPEATS:
        raise LimitError(f"The limit is {limits.REPEATS} repeats, and this asks for {times:,}.")
    return times


def _words(pick: object, column: str) -> str:
    return pick.cells.get(column, "") if column and isinstance(pick, RowText) else show(pick)
