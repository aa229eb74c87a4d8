"""Lists that are plainly tables. Most numbered lists are instructions, so one needs more proof."""

from __future__ import annotations

import re

from .rolled_tables import Reading, Rolled
from .table_keys import (
    COMMON_SIDES,
    Context,
    Refusal,
    dice_named,
    fault_in,
    is_about_measures,
    key_in,
    plainest_dice,
)
from .table_layouts import keyed

_TITLED_A_TABLE = re.compile(
    r"(?i)\b(?:random(?!ly)|tables?\b(?! of)|rumou?rs|roll (?:for|on|one|once)\b)"
)
_TOLD_TO_ROLL = re.compile(
    r"(?i)\broll(?: or |/)(?:choose|pick|select)|\b(?:choose|pick|select)(?: one)?(?: or |/)roll"
    r"|\broll\w* (?:once |twice )?(?:on|from) (?:the|this)\b[^.]{0,30}\b(?:table|list)"
    r"|\bat random\b"
)
_INSTRUCTIONS = re.compile(r"(?i)\b(?:steps|procedure|sequence|in (?:this )?order|how to|using)\b")


def read_list(numbers: list[str], items: list[str], context: Context) -> Reading:
    """`numbers` is empty for bullets and for lines, whose items may start with their own."""
    pairs = [keyed(item) for item in items]
    if numbers:
        rows = [list(row) for row in zip(numbers, items, strict=True)]
    elif all(pairs):
        rows = [[key_in(pair[0]), pair[1]] for pair in pairs if pair]
    else:
        rows = [[str(number), item] for number, item in enumerate(items, 1)]
    keys, is_counted = [row[0] for row in rows], bool(numbers) or all(pairs)
    last_sentence = re.split(r"(?<=[.!?])\s+(?=[A-Z])", context.lead)[-1]
    titled = dice_named(context.heading)
    is_order = len(last_sentence) < 40 or re.search(r"(?i)\b(?:roll|throw)", last_sentence)
    led = dice_named(last_sentence) if is_order else []
    if len(rows) < 2 or (_INSTRUCTIONS.search(last_sentence) and not context.is_rolled):
        return Reading([])
    for roll in [*led, *titled] if is_counted else titled if not context.lead else []:
        if not fault_in(roll, keys):
            return Reading([Rolled(roll, ["Result"], rows)])
    roll = plainest_dice(keys)
    if roll and (context.is_rolled or (is_counted and not titled and _is_table(roll, context))):
        return Reading([Rolled(roll, ["Result"], rows)])
    if titled and is_counted:
        return Reading([], Refusal(fault_in(titled[0], keys)))
    return Reading([])


def _is_table(roll: str, context: Context) -> bool:
    if roll not in ("2d6", "3d6", "d66", *(f"d{sides}" for sides in COMMON_SIDES)):
        return False
    if _INSTRUCTIONS.search(context.heading) or re.search("(?i)contents", context.heading):
        return False
    if _TITLED_A_TABLE.search(context.heading) or _TOLD_TO_ROLL.search(context.near):
        return True
    if is_about_measures(context.heading) or context.lead:
        return False
    return roll in ("d20", "d100", "d66") or roll in (
        dice.lower().removeprefix("1") for dice in dice_named(context.outer)
    )
