"""Which tables a row's words say to roll next, and how often."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..core.data.row_dice import dice_in
from ..core.data.text import INLINE, LINK

# Each link and each roll of dice is masked by a run of its own sign, so positions hold.
_TABLE, _OTHER_LINK, _DICE = "\x01", "\x02", "\x03"
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBERS += ["eleven", "twelve"]
_COUNTS = {"once": 1, "twice": 2, "thrice": 3} | {word: n for n, word in enumerate(_NUMBERS, 1)}
_NUMBER = rf"(?:\b(?:{'|'.join(_NUMBERS)}|[0-9]{{1,3}})|(?<!{_DICE}){_DICE}+)"
_MORE = r"(?: (?:more|extra|additional|further|again))?"
_TIMES = rf"(?:\b(?:once|twice|thrice)\b|{_NUMBER}(?:{_MORE} times?\b|[x×](?!\w))){_MORE}"
_ROLL = r"\b(?:re-?)?roll"
_ONE_TABLE = (
    rf"(?:the )?(?:table )?{_TABLE}+(?: table)?|(?:this|the same|the) (?:table|chart|list)\b"
)
_ON = r" (?:each )?(?:on|from|in) "
_TABLES = rf"(?:each of |both )?(?:{_ONE_TABLE})(?:(?:,|,? and|,? or)(?: on)? (?:{_ONE_TABLE}))*"
_INSTRUCTIONS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?:{_ROLL}(?: again)?|\bdraw|\band|\bthen|,) (?P<count>{_TIMES}){_ON}(?P<on>{_TABLES})",
        rf"(?:^|(?<=[.:;] ))(?P<count>{_TIMES}){_ON}(?P<on>{_TABLES})",
        rf"(?:{_ROLL}|\bdraw) (?!{_DICE})(?P<count>{_NUMBER}){_MORE} (?P<on>{_TABLES})",
        rf"(?P<count>{_NUMBER}){_MORE} (?:rolls?|draws?){_ON}(?P<on>{_TABLES})",
        rf"{_ROLL}(?: again)?(?:{_ON}| for | )(?P<on>{_TABLES}),? (?P<count>{_TIMES})",
        rf"(?:{_ROLL} again|\bre-?roll)(?P<count>){_ON}(?P<on>{_TABLES})",
        rf"(?:{_ROLL} again|\bre-?roll\b|{_ROLL}(?= {_TIMES}))(?: (?P<count>{_TIMES}))?(?P<on>)",
        rf"(?P<on>(?<!{_TABLE}){_TABLE}++) \(?[x×] ?(?P<count>[2-9])(?=\)?(?:$|[.,;](?![0-9])))",
        rf"(?:^|(?<=[.,:;] ))(?P<count>[2-9]) ?[x×] (?P<on>{_TABLE}+)",
    )
]
_UNSURE = re.compile(
    r"(?i)\b(?:or|may|can|could|not|never|don't) $"
    r"|(?:^|[.;:(]\s*)(?:if|when|whenever|unless|each|every|once per|on an?)\b[^.;]*$"
)
_FORBIDDEN = re.compile(rf"(?i)\b(?:do not|don['’]t|never) {_ROLL}(?: again)?{_ON}(?:the )?$")
_STARTS_A_CLAUSE = re.compile(r"(?i)(?:^|[.:;,!(—–-]|\b(?:and|then))\W*$")
_STANDS_ALONE = re.compile(
    r"(?i)\s*(?:$|[^\w\s]|(?:and|then|but|with|at|here|for|until|to (?:see|find|determine)"
    r"|\w+ing)\b)"
)
# "Roll twice for damage and keep the higher" is a rule for some other roll.
_ANOTHER_ROLL = re.compile(
    r"(?i)\s*(?:for|with) (?:\w+ ){0,2}(?:damage|attacks?|initiative|sav\w+|checks?|advantage)\b"
    r"|[^.;]*\b(?:keep|tak|us|choos|pick)\w* (?:the )?(?:high|low|better|best|wors)\w*\b"
    r"(?! result\W*$)"
)


class _Count(NamedTuple):
    times: int = 1
    dice: int | None = None  # which of the row's dice gives the count, in place of `times`


def follow_ups(
    cells: Sequence[str], own_id: str, table_of: Callable[[str], str | None]
) -> tuple[tuple[str, ...], dict[int, int]]:
    """A row's `then` and `counted_by`. `table_of` gives a link's table, if it can be rolled."""
    wanted: list[tuple[str, _Count]] = []
    dice_before = 0
    for text in cells:
        cell = _Cell(text, table_of, dice_before)
        wanted += cell.rolls(own_id)
        dice_before += len(cell.dice)
    # Round by round, so that each table's first roll comes where a single roll would.
    rounds = range(max((count.times for _, count in wanted), default=0))
    rolls = [(table, count) for n in rounds for table, count in wanted if n < count.times]
    counted_by = {n: count.dice for n, (_, count) in enumerate(rolls) if count.dice is not None}
    return tuple(table for table, _ in rolls), counted_by


class _Cell:
    def __init__(self, text: str, table_of: Callable[[str], str | None], dice_before: int) -> None:
        masked = list(text)
        tables, dice = {}, list(dice_in(text))
        for link in LINK.finditer(text):
            if table := not link[1] and table_of(link[2]):
                tables[link.start()] = table
            masked[link.start() : link.end()] = (_TABLE if table else _OTHER_LINK) * len(link[0])
        for inline in INLINE.finditer(text):
            masked[inline.start() : inline.end()] = _OTHER_LINK * len(inline[0])
        for start, end in dice:
            masked[start:end] = _DICE * (end - start)
        kept = [at for at, sign in enumerate(masked) if sign not in "*_"]  # without emphasis
        self._text = "".join(masked[at] for at in kept)
        # Each by where it starts: a link's table, and the place of dice among the row's.
        self._tables = {bisect_left(kept, at): table for at, table in tables.items()}
        self.dice = {bisect_left(kept, at): n for n, (at, _) in enumerate(dice, dice_before)}

    def rolls(self, own_id: str) -> list[tuple[str, _Count]]:
        """Each table to roll, in the order written."""
        counts = dict.fromkeys(self._tables, _Count())
        for instruction in self._instructions():
            for place in self._places(instruction):
                counts[place] = self._count(instruction)
        for at in self._tables:
            if _FORBIDDEN.search(self._text, max(0, at - 50), at):
                del counts[at]
        return [(self._tables.get(at, own_id), count) for at, count in sorted(counts.items())]

    def _instructions(self) -> Iterator[re.Match[str]]:
        if not self._tables and not re.search("(?i)roll|draw", self._text):
            return
        read: set[int] = set()
        for pattern in _INSTRUCTIONS:
            for found in pattern.finditer(self._text):
                if read.isdisjoint(range(*found.span())):
                    read.update(range(*found.span()))
                    yield found

    def _places(self, instruction: re.Match[str]) -> list[int]:
        """The links that the instruction is about. Its own start stands for the row's table."""
        start, end = instruction.span()
        before, after = self._text[max(0, start - 200) : start], self._text[end : end + 200]
        own = [] if _UNSURE.search(before) else [start]
        if named := instruction["on"]:
            linked = [at for at in self._tables if instruction.start("on") <= at < end]
            names_own = re.search("(?i)(?:this|same|the) (?:table|chart|list)(?! \x01)", named)
            return linked + (own if names_own and not re.match(r" (?:of|for|in)\b", after) else [])
        is_order = _STARTS_A_CLAUSE.search(before) and _STANDS_ALONE.match(after)
        if not own or not is_order or _ANOTHER_ROLL.match(after):
            return []
        return list(self._tables) or own

    def _count(self, instruction: re.Match[str]) -> _Count:
        if not instruction["count"]:
            return _Count()
        if (start := instruction.start("count")) in self.dice:
            return _Count(dice=self.dice[start])
        word = re.split(r"[ ×]|(?<=[0-9])x", instruction["count"].lower())[0]
        return _Count(int(word) if word.isdigit() else _COUNTS.get(word, 1))
