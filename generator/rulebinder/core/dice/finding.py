"""Finding dice in prose. A roll that is found is whole: it never stops inside one of its terms."""

import re
from collections.abc import Iterator

from ..base.errors import RulesError
from .dialect import current
from .parser import GROUPED
from .written import parse_written

_FACES = r"(?:[<>]=?|=)?[0-9]+"
MODIFIER = (
    rf"(?:k[hl]?|d[hl]?|min|max)[0-9]+|k[hl]|r[or]?(?:!=[0-9]+|{_FACES})"
    r"|!!?p[0-9]*|!!(?![=!])[0-9]*|!(?=[0-9k+]|d[hl0-9])[0-9]*"
)
POOL = rf"[0-9]*[dD](?:[0-9]+|%|F(?:\.[12])?)(?:{MODIFIER})*"

_DEEPEST = 4  # brackets, which each start a search of their own
_LONGEST_LIST = 120
_GAP = r"[ \u00a0\u2009\u202f]?"
# Neither the start of a word nor that of a decimal. An x may go on to multiply.
_WHOLE = r"(?![^\Wx]|x[^\W0-9dD]|[.,][0-9])"
_UNIT = r"(?=(?:(?i:[gscep]p|po|hp|xp|ft|yds?|km|kg|lbs?)|m)\b)"
_ANY_POOL = re.compile(r"[dD](?<![^\W0-9x].)(?:[0-9]|%|F\b|\([0-9])")
_FUNCTION = r"(?:max|min|floor|ceil|round|abs)\("
_START = re.compile(
    rf"(?<![\w%#&=@\\)])(?<![0-9][.,])(?:[0-9({{]|(?<!…)[dD][0-9%F(]|{_FUNCTION})"
    r"|(?<![^\s(\[*_:=])[-−–](?=[0-9(]|[dD][0-9%F])"
)
_DROPS = (
    r"-[LH]\b|,? (?:and )?drop (?:the )?(?:low|high)est\b"
    r"(?! (?:[0-9]|two|three|four|five|dice|results|rolls|and|or)\b)"
)
_POOL = re.compile(
    rf"{POOL}(?:(?:!|(?<=[!p]))[<>]=?[0-9]+(?:{MODIFIER})*|!(?=[-−*x×][0-9])|{_DROPS})?{_WHOLE}"
)
_LIST_OPENS = re.compile(rf"{_FUNCTION}|\{{")
_GROUP_CLOSES = re.compile(rf"\}}(?:(?:k[hl]?|d[hl]?)[0-9]+|k[hl])+{_WHOLE}")
# A label is the roll's only where the sum goes on, or has had one. Elsewhere it is the text's.
_LABEL = re.compile(r"\[[^\W0-9][\w ]{0,30}\](?![(\[])")
_FAILURES = re.compile(rf"[0-9]+f{_FACES}{_WHOLE}")
# Dice in another language: with a count and usual sides, or else German's W20. "T4 W6" is not.
_FOREIGN = re.compile(
    r"(?<![\w.-])(?:[1-9][0-9]?[WwTtдДкК](?=(?:[468]|1[02]|20|100|66)(?![0-9]))|1[WT](?=3\b)"
    r"|(?<![0-9] )W(?=(?:[68]|1[02]|20|100|66)(?![0-9])))"
)
_FOREIGN_LETTER = re.compile("[WwTtдДкК][0-9]")
_SIDES = re.compile(r"[0-9]*[dD](?=\()")
# After a plus, "3 100" is more likely two numbers. After a times sign it is one.
_NUMBER = re.compile(rf"(?![0-9]+ (?!000))(?:{GROUPED})(?![0-9])|[0-9]+")
_MULTIPLIER = re.compile(rf"(?:{GROUPED})(?![0-9])|[0-9]+(?:\.[0-9]{{1,2}}(?![0-9]))?")
_NUMBER_ENDS = re.compile(f"{_UNIT}|{_WHOLE}")
# A spaced dash is punctuation.
_PLUS = re.compile(rf"{_GAP}[-+−]{_GAP}|–")
_TIMES = re.compile(rf"{_GAP}[*xX×÷]{_GAP}")
# A slash before dice is a book's "or", as in the loss 1/1d6.
_DIVISOR = re.compile(r"(?:/| / )(?:100?|[2-9])(?![\w/]|[.,][0-9]|\+[0-9]*[dD][0-9])")
_COMPARISON = re.compile(rf"{_GAP}(?:[<>]=?|[≤≥]){_GAP}")
# What makes a term part of something else: `+ 1/2 level`, `+ 2 × Str`, `+ 1 per level`.
_GOES_ON = re.compile(
    r"/[0-9]| ?[½¼¾⅓⅔]| [0-9]/[0-9]| ?× ?\w| [*x] \w|\*\w"
    r"|(?: ?/ ?| per | for (?:each|every) )(?:\w+ )?(?:level|lvl|rank|HD|hit di)",
    re.I,
)
# `Roll 1d6 - 1-2: rain` lists what the faces mean.
_LIST_OF_FACES = re.compile(r" - [0-9]+(?:[-–][0-9]+(?![0-9dD])|:| ?=)")
_EXPLODES = re.compile(r"!(?=[ ,)] ?[a-z]| [-+−×] ?[0-9])")
# Notation or words that we can't read, so what came before it is not the whole roll.
_UNREAD = re.compile(
    r"![!a-z0-9<>=]|\^|-[LH]\b|(?:[*x×]| [*x×] )[0-9]|[<>]=?[0-9]+[a-z]|[^{}]{0,40}\}[kd]"
    r"| ?[-+−×] ?…"  # a site for players withholds a value so
    r"|(?: ?[⋅∗✕✖‑－＋] ?|·| times )[0-9]"
    r"|,? \(?(?:and )?(?:drop|keep|discard|tak)\w* (?:the )?(?:\w+ )?(?:low|high|best|worst)"
)
_COUNTED_APART = re.compile(r"(?i)\b(?:roll|throw)\w* (?:[2-9]|[1-9][0-9]) (?=d)")
_IN_A_PRODUCT = re.compile(r"(?:[×^] ?|\w[*]|\w [*x] )$")


def find_dice(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each roll in `text`, such as `1d4*10` in `1d4*10 gp`."""
    written, text = text, _with_usual_letters(text)
    if not (pools := [pool.start() for pool in _ANY_POOL.finditer(text)]):
        return
    at = 0
    # In "roll 3 d6" the die is only a part of the roll.
    parts = {count.end() for count in _COUNTED_APART.finditer(text, 0, pools[-1] + 1)}
    while at <= pools[-1] and (found := _START.search(text, at)):
        start = found.start()
        signed = text[start] in "-−–"
        end = _sum(text, start + signed, 0)
        if not end or _is_aside(text, start, end):
            at = start + 1
        elif _is_a_factor(text, start):
            at = _factor(text, start, 0, _NUMBER) or end
        else:
            at = end = _tested(text, end)
            is_whole = start not in parts and not _UNREAD.match(text, end)
            if is_whole and _ANY_POOL.search(text, start, end) and _rolls(written[start:end]):
                yield start, end


def is_dice(value: object) -> bool:
    """Whether the value is text that holds one roll and nothing else."""
    return isinstance(value, str) and next(find_dice(value), None) == (0, len(value))


def _with_usual_letters(text: str) -> str:
    """Text of the same length, with something that looks like `2d6` wherever there are dice."""
    if _FOREIGN_LETTER.search(text):
        text = _FOREIGN.sub(lambda dice: f"{dice[0][:-1]}d", text)
    if dialect := current():
        start = r"(?<![^\Wx])(?<![0-9][.,])"
        if dialect.letter:
            text = re.sub(
                rf"(?i){start}([0-9]*){dialect.letter}(?=[0-9%]|(?<=[0-9].)\b)", r"\1d", text
            )
        if dialect.keep:
            text = re.sub(rf"{start}([0-9]+)k(?=[0-9])", r"\1d", text)
        if dialect.sides:
            text = re.sub(
                rf"{start}([0-9]*)[0-9][dD](?=[x×][0-9]|(?![\w%(]|-[^\W0-9]))", r"\1d6", text
            )
    return text


def _is_aside(text: str, start: int, end: int) -> bool:
    """The brackets of `(1d4)` are the sentence's."""
    return text[start] == "(" and _bracket(text, start, 0) == end


def _is_a_factor(text: str, start: int) -> bool:
    """The 2 of `level × 2 + 1d6` belongs to the level."""
    is_number = text[start].isdigit() and not _POOL.match(text, start)
    return is_number and bool(_IN_A_PRODUCT.search(text, max(0, start - 4), start))


# Each of these gives the end of what it names, or None if that doesn't start at `at`.
def _sum(text: str, at: int, depth: int) -> int | None:
    end = _product(text, at, depth)
    if end and (label := _LABEL.match(text, end)) and (plus := _PLUS.match(text, label.end())):
        further = _product(text, plus.end(), depth)
        end = label.end() if further and not _GOES_ON.match(text, further) else end
    while end and (plus := _PLUS.match(text, end)) and not _LIST_OF_FACES.match(text, end):
        further = _product(text, plus.end(), depth)
        if not further:
            break
        # Between dice, as in the loss 1+1d4/2d6, a slash ends the term.
        if _GOES_ON.match(text, further) and not re.match(
            "/[0-9]*[dD][0-9]", text[further : further + 9]
        ):
            break
        label = _LABEL.match(text, further) if "]" in text[at:further] else None
        end = label.end() if label else further
    return end


def _product(text: str, at: int, depth: int) -> int | None:
    end = _factor(text, at, depth, _NUMBER)
    while end:
        times, divisor = _TIMES.match(text, end), _DIVISOR.match(text, end)
        further = _factor(text, times.end(), depth, _MULTIPLIER) if times else None
        if divisor and _ANY_POOL.search(text, at, end):
            further = divisor.end()
        if not further or (times and re.match("/[0-9]| ?[½¼¾⅓⅔]", text[further : further + 2])):
            break
        end = further
    return end


def _factor(text: str, at: int, depth: int, numbers: re.Pattern[str]) -> int | None:
    if pool := _POOL.match(text, at):
        return pool.end() + bool(_EXPLODES.match(text, pool.end()))
    if opening := _LIST_OPENS.match(text, at):
        return _list(text, opening, depth)
    if sides := _SIDES.match(text, at):
        return _bracket(text, sides.end(), depth)
    if number := numbers.match(text, at):
        return number.end() if _NUMBER_ENDS.match(text, number.end()) else None
    end = _bracket(text, at, depth)
    counted = end and text[end : end + 1] in ("d", "D") and _POOL.match(text, end)
    return counted.end() if counted else end


def _bracket(text: str, at: int, depth: int) -> int | None:
    if not text.startswith("(", at) or depth >= _DEEPEST:
        return None
    end = _sum(text, at + 1, depth + 1)
    return end + 1 if end and text.startswith(")", end) else None


def _list(text: str, opening: re.Match[str], depth: int) -> int | None:
    """`max(d6, d8)` or `{d6, d8}kh1`. Braces that keep nothing are the text's own."""
    start = opening.end()
    inside = text[start : start + _LONGEST_LIST].replace(",", ";")  # no decimal or thousands
    end = _sum(inside, 0, depth + 1) if depth < _DEEPEST else None
    while end and inside.startswith(";", end):
        end = _sum(inside, end + 1 + inside.startswith("; ", end), depth + 1)
    if end and opening[0] != "{":
        return start + end + 1 if inside.startswith(")", end) else None
    closing = _GROUP_CLOSES.match(text, start + end) if end else None
    return closing.end() if closing else None


def _tested(text: str, end: int) -> int:
    """The end of a comparison with a number that follows, or else `end`."""
    comparison = _COMPARISON.match(text, end)
    if comparison and (failures := _FAILURES.match(text, comparison.end())):
        return failures.end()
    further = comparison and _sum(text, comparison.end(), 0)
    if not further or _ANY_POOL.search(text, end, further):
        return end
    unfinished = _GOES_ON.match(text, further) or re.match(r" ?\+|-\w", text[further : further + 2])
    return end if unfinished else further


def _rolls(notation: str) -> bool:
    try:
        return bool(parse_written(notation).pools)
    except RulesError:
        return False
