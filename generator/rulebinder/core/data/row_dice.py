"""The dice in a row's text: a quantity is rolled with the row, and a rating is kept for later.

`1d4 herons` is a quantity and `Dagger (d6)` a rating. Either way the dice stay a chip.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ..base.model import Field, Row
from ..dice import find_dice, is_dice, parse_written
from .text import ANY_LINK, INLINE, masked

_CONTEXT = 60  # characters read on each side of the dice
_HARM = (
    r"(?:damage|dmg|slashing|piercing|bludgeoning|fire|cold|acid|poison|blast|ranged|melee"
    r"|bulky|bite|claws?|STR|DEX|WIL)"
)
_RATING_COLUMN = re.compile(r"(?i)\b(?:damage|dmg|die|hit dice|hd)\b")
_NAMED_BEFORE = re.compile(r"(?i)\b(?:damage|dmg|attack|bite|claws?|die|hd)\W{1,3}$")
_USED_LATER = re.compile(
    r"(?i)(?: \w+){0,2} (?:per|each|every) (?:hit|round|turn|use|attack|level)\b"
    r"|/(?:round|turn|level)\b| to (?:hit|attack|damage|saves?|checks?|rolls?)\b"
    r"| (?:usage )?die\b"
)
_SUFFERED = re.compile(r"(?i)\b(?:tak|suffer|los)(?:e|es|s|ing)? $")
_DEALT = re.compile(
    r"(?i)\b(?:that|which) (?:deals|does) $|\b(?:dealing|doing) $|\((?:deals|heals) $"
)
_DAMAGE = re.compile(r"(?i)(?: \w+)? (?:damage|dmg)\b")
_IN_BRACKETS = re.compile(r"\([^()]*$")
_HARM_AFTER = re.compile(rf"(?i)(?: \w+ (?:damage|dmg)| {_HARM}) ?[,;)]")
_PLURAL_BEFORE = re.compile(r"(?i)(?:[^\Wsu]s|men|mice|folk)_* \($")


def dice_in(text: str) -> Iterator[tuple[int, int]]:
    """As `find_dice`, but not in the words of a link."""
    return find_dice(masked(INLINE.sub(lambda inline: "_" * len(inline[0]), text)))


def quantities(row: Row, columns: Iterable[Field]) -> dict[str, str]:
    """The cells that hold nothing but dice to be rolled with the row."""
    cells = {column: row.cells.get(column.name) for column in columns}
    return {
        column.name: cell
        for column, cell in cells.items()
        if isinstance(cell, str)
        and is_dice(cell)
        and not is_rating(cell, 0, len(cell), column.label)
    }


def is_rating(text: str, start: int, end: int, column: str) -> bool:
    """Whether these dice describe a thing, rather than say how many or how much there is now."""
    before = ANY_LINK.sub(lambda link: link[2].rpartition("|")[2], text[:start][-4 * _CONTEXT :])
    dice, after = text[start:end], text[end : end + _CONTEXT]
    if parse_written(dice).test or _USED_LATER.match(after):
        return True
    if _SUFFERED.search(before):
        return False
    if dice == text:
        return bool(_RATING_COLUMN.search(column))
    if _NAMED_BEFORE.search(before) or _DEALT.search(before):
        return True
    # Ratings are mostly written with no count: "Club, d6 damage", but "Rocks fall for 1d6 damage".
    is_one_die = dice[0] in "dD"
    if not _IN_BRACKETS.search(before):
        is_listed = is_one_die or (before.endswith(", ") and after.startswith(" dmg"))
        return bool(is_listed and _DAMAGE.match(after))
    if _HARM_AFTER.match(after):
        return True
    if not after.startswith((")", ",", ";", "/")) or re.search("[*x×]", dice):
        return False
    # "Greatsword (2d6)", but "Goblins (2d6)" and "A copy (Cha 3d6)".
    return (
        is_one_die
        or before.endswith("/")
        or (before.endswith("(") and not _PLURAL_BEFORE.search(before))
    )
