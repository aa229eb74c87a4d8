"""Whether a column of numbers is rolled, and with which dice."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..compiler import coverage
from ..core.base.errors import RulesError
from ..core.base.ranges import parse_range
from ..core.data.text import plain
from ..core.dice import find_dice, ways_to_roll
from .printed_tables import die_in

COMMON_SIDES = (4, 6, 8, 10, 12, 20, 30, 100, 1000)
_SIGNS = str.maketrans("‐‑‒–—―−﹘﹣－~〜～⚀⚁⚂⚃⚄⚅", "-------------123456", "\u200b\u00ad\ufe0f")
_MARKUP = re.compile(r"<sup>[^<]*</sup>|</?[a-z][^<>]*>|\[\^\w+\]|[*_`\\†‡¹²³]", re.I)
_PERCENTILE = re.compile(r"(?i)(?<!\w)(?:1?d ?%|d00\b|percentile)|^%(?: roll| dice)?$|^roll ?%$")
_ROLL_HEADING = re.compile(
    r"(?i)(?:(?:die|dice|d|random|natural|modified|your|total) )?(?:rolls?|rolled|die|dice|throw)"
    r"(?: (?:result|total|range|value|number|#)s?)?|d|d#|dx|🎲|wurf|würfel|dés?|jet|dados?|tirada"
)
_BARE_HEADING = re.compile(r"(?i)[-#№]?|n[or]?\.?|num(?:ber)?\.?|results?|range|total")
_MEASURES = re.compile(
    r"(?i)\b(?:levels?|lvl?|ranks?|tiers?|prices?|costs?|xp|experience|scores?|ages?|years?|days?"
    r"|months?|weeks?|hours?|pages?|chapters?|steps?|rounds?|turns?|phases?|stages?|dc|cr|hd|hp"
    r"|hit di(?:c?e)|progression|advancement|sequence|order|procedures?|contents|index|calendar"
    r"|versions?|degrees?|ratings?|difficulty)\b"
)
_CHANCE = re.compile(r"(?i)\b(?:roll\w*|random\w*|encounters?|rumou?rs?|oracles?|generators?)\b")
_LOOKED_UP = re.compile(r"(?i)\b(?:look up|based on|according to|equal to|in (?:this )?order)\b")
_MODIFIED = re.compile(
    r"(?i)\b(?:add\w*|subtract\w*|modif\w+|bonus\w*|penalt\w+|plus|minus|adjust\w*|DMs?)\b"
    r"|[0-9%] ?[+±]|[+±] ?[0-9]"
)


class Context(NamedTuple):
    """What stands above a table, the nearest first."""

    heading: str = ""
    lead: str = ""  # the paragraph just above it
    section: str = ""  # the rest of the text under its heading
    outer: str = ""  # the headings that its heading is under, and their openings
    has_block_id: bool = False
    is_rolled: bool = False  # some `dice:` span points at it

    @property
    def near(self) -> str:
        return f"{self.heading}\n{self.lead}"


class Dice(NamedTuple):
    roll: str
    is_modified: bool = False


class Refusal(NamedTuple):
    why: str
    is_fault: bool = False  # the table was meant to roll


def words_in(cell: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub("", plain(cell.replace("<br>", " ")))).split())


def key_in(cell: str) -> str:
    """`**01 – 05.**` is `01 - 05`. Empty if the cell is no range."""
    key = words_in(cell).translate(_SIGNS).rstrip(".:)]").lstrip("([#") if len(cell) < 200 else ""
    key = re.sub(r"(?<=[0-9]) ?-{2,3} ?(?=[0-9])", "-", key) if key[:1] != "-" else key
    return key if parse_range(key) else ""


def dice_named(text: str) -> list[str]:
    words = words_in(text)
    found = [words[start:end] for start, end in find_dice(words)]
    whole = die_in(words) if len(words) < 40 and not found else None
    return [*found, *filter(None, [whole]), *(["d100"] if _PERCENTILE.search(words) else [])]


def heads_a_roll(heading: str) -> bool:
    return bool(dice_named(heading) or _ROLL_HEADING.fullmatch(words_in(heading).rstrip(":")))


def is_bare(heading: str) -> bool:
    """Whether it says nothing of what its numbers are."""
    return bool(_BARE_HEADING.fullmatch(words_in(heading))) or "#^" in heading


def is_about_measures(text: str) -> bool:
    return bool(_MEASURES.search(text))


def fault_in(roll: str, keys: list[str], *, modified: bool = False) -> str:
    """What keeps each total of the dice from having one row."""
    try:
        zeros = coverage.zeros_of(roll, modified)
        keyed = [(key, parse_range(key, zeros) or ()) for key in keys]
        fault = next((why for _, why in coverage.faults(roll, keyed, modified)), "")
    except RulesError as error:
        return str(error)
    return fault.partition(" Change the dice")[0]


def plainest_dice(keys: list[str]) -> str:
    """Those that give each of these rows and no others. Empty if a row is open-ended."""
    ends = [end for key in keys for span in parse_range(key) or () for end in span]
    if not ends or None in ends:
        return ""
    low, high = min(filter(None, ends), default=0), max(filter(None, ends), default=0)
    likely = [f"d{high}"] if low == high // 6 in (11, 111) else []
    if 0 in ends:
        likely += ["d10", "d10-1", "d100-1"]
    elif low == 1:
        likely += [f"d({high})" if high in (66, 666) else f"d{high}", "d100-1"]
    elif 1 < low < 6 and high % low == 0 and high // low in COMMON_SIDES[:6]:
        likely.append(f"{low}d{high // low}")
    likely += ["d100-1", "d66"] if high in (100, 88, 66) else []
    return next((roll for roll in likely if high > 1 and not fault_in(roll, keys)), "")


def dice_for(heading: str, keys: list[str], has_words: bool, context: Context) -> Dice | Refusal:
    """`heading` is that of the keys' column, and `has_words` says that its rows aren't figures."""
    label = words_in(heading)
    if named := dice_named(heading):
        return _fitting(named, keys, f"{label}\n{context.near}") or Refusal(
            fault_in(named[0], keys), is_fault=not is_about_measures(label)
        )
    is_rolled = heads_a_roll(heading) or context.is_rolled
    if not is_rolled and not is_bare(heading):
        stated = [] if is_about_measures(label) else _stated(context)
        return _fitting(stated, keys, "") or Refusal(f'Its numbers are headed "{label[:40]}".')
    near = [*dice_named(context.heading), *reversed(dice_named(context.lead))]
    if dice := _fitting(near, keys, None):
        return dice
    plainest = plainest_dice(keys)
    if dice := _fitting(_stated(context), keys, context.near):
        return dice
    doubt = "" if is_rolled else _doubt(has_words, context)
    farther = [*reversed(dice_named(context.section)), *dice_named(context.outer)]
    if not doubt and (dice := _fitting(farther, keys, None)):
        return dice
    if stated := dice_named(context.heading):
        return Refusal(fault_in(stated[0], keys), is_rolled or not (label or doubt))
    if not plainest:
        return Refusal(f"No dice give just its rows, {keys[0]} to {keys[-1]}.", is_rolled)
    hinted = _CHANCE.search(f"{context.near}\n{context.section}") or context.has_block_id
    totals = len(ways_to_roll(plainest))
    if not (is_rolled or doubt or hinted or totals > len(keys)):
        if plainest[0] == "d" and totals not in (*COMMON_SIDES, 36, 216):
            doubt = f"Nothing says to roll it, and {plainest} is no common die."
        elif label and totals < 11:
            doubt = "Nothing says to roll it."
    return Refusal(doubt) if doubt else Dice(plainest)


def _doubt(has_words: bool, context: Context) -> str:
    """Why a table that names no dice may only be numbered."""
    if _CHANCE.search(context.heading):
        return ""
    if not has_words:
        return "It holds only figures, and names no dice."
    if re.search(r"(?i)\broll\b[^.]*\b(?:table|below|following)\b|\brandom", context.lead):
        return ""
    if found := _MEASURES.search(context.heading) or _LOOKED_UP.search(context.lead):
        return f'It names no dice, and the text above it says "{found[0]}".'
    return ""


def _stated(context: Context) -> list[str]:
    """The dice that the heading names, or that the text just above says to roll."""
    orders = re.findall(r"(?i)\b(?:roll|throw)\w*\b[^.\n]{0,80}", context.lead)
    captions = [context.lead] if len(context.lead) < 60 and not orders else []
    return [
        dice for text in (context.heading, *orders[::-1], *captions) for dice in dice_named(text)
    ]


def _fitting(named: list[str], keys: list[str], said: str | None) -> Dice | None:
    """If `said` speaks of a modifier, there may be rows that only a modified roll reaches."""
    named = list(dict.fromkeys(named))[:12]
    is_open = any(None in span for key in keys for span in parse_range(key) or ())
    for roll in (reading for dice in named for reading in _readings(dice)):
        if not fault_in(roll, keys):
            return Dice(roll, is_open and bool(said and _MODIFIED.search(said)))
    if said is None or not (is_open or _MODIFIED.search(said)):
        return None
    fits = (roll for roll in named if not fault_in(roll, keys, modified=True))
    return next((Dice(roll, is_modified=True) for roll in fits), None)


def _readings(dice: str) -> Iterator[str]:
    """As written, and then as books also mean it: from zero, or as digits."""
    yield dice
    written = re.sub(r"^1(?=d)|\s", "", dice.lower())
    yield from {
        "d10": ["d10-1"],
        "d100": ["d100-1"],
        "d%": ["d100-1"],
        "2d10": ["d100"],
        "d6": ["d66"],
        "2d6": ["d66"],
        "3d6": ["d666"],
    }.get(written, [])
    if digits := re.fullmatch(r"d([2-9])([2-9])", written):
        yield f"d{digits[1]}*10+d{digits[2]}"
