"""Dice as a person writes them: with a test of the total, a comment, or several rolls at once.

`5d10>=8` counts dice, but `3d6<=12` can only mean the sum. A tool's own pool is read by `parse`,
and counts whatever its target is.
"""

from __future__ import annotations

import re

from ..base import limits
from ..base.errors import DiceError, LimitError
from .arithmetic import fixed_value
from .dialect import cached_by_dialect, standard
from .parser import LABEL, check_length, parse
from .syntax import EXPLOSIONS, Expression, Pool, Several, TotalTest, faces_of

_BEYOND_PLAIN_DICE = re.compile(r"[^-+*0-9dkhl!]")
_LABEL = re.compile(LABEL)
_COMMAND = re.compile(r"\s*[/!]?(?:roll|r)\s+(?=\S)", re.I)
_INLINE_ROLL = re.compile(r"\s*\[\[(.+)\]\]\s*")
_REPEATED = re.compile(
    r"\s*(?P<n>[0-9]+)(?:\s*#|\s+times\s|\s+(?=[1-9][0-9]?[^\W0-9x]))(?P<dice>.+)"
    r"|\s*repeat\s*\((?P<dice2>.+),\s*(?P<n2>[0-9]+)\s*\)\s*"
    r"|(?P<dice3>.+?),?\s+(?P<n3>[0-9]+)\s+times\s*",
    re.I | re.S,
)
_COMMENT = re.compile(r"#|//(?!\s*[0-9])")
_COUNT_FIRST = re.compile(r"\s*[0-9]+\s*#")
_BRACKET_OR_BREAK = re.compile(r"[(){};]|,(?![0-9]{3}(?![0-9]))(?=[^,;]*?[^\W0-9][0-9%F])")
_ADVANTAGE = re.compile(r"(?:with\s+)?\b(?:(dis)(?:adv(?:antage)?)?|adv(?:antage)?)\b", re.I)
_ONE_DIE = re.compile(r"(?<![\w)])1?d([0-9]+|%)(?![\w!])", re.I)
_ARMOUR_DIVISOR = re.compile(r"(?i)[0-9]d(?:6?[-+x×*][0-9]+)?\s*(\((?:[235]|10|0?\.[125])\))")
_LAST_COMPARISON = re.compile(r"(<>|[<>=!]=|[<>=≤≥≠])[^<>=≤≥≠]*$")
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!="}
_AWAITS_FACES = re.compile(r"(?:r|ro|!p?|uo?|[0-9]f)\s*$", re.I)


@cached_by_dialect
def parse_written(source: str) -> Expression:
    """As `parse`, but the result has a `test` where the comparison is about the total."""
    if not _BEYOND_PLAIN_DICE.search(source):
        return parse(source)
    check_length(source)
    if inline := _INLINE_ROLL.fullmatch(source):
        source = inline[1]
    if command := _COMMAND.match(source):
        source = source[command.end() :]
    count_first = _COUNT_FIRST.match(source)
    comment = _COMMENT.search(_masked(source), count_first.end() if count_first else 0)
    if not comment:
        return _one_or_several(source)
    words = " ".join(source[comment.end() :].split())
    return _one_or_several(source[: comment.start()])._replace(comment=words)


def _masked(source: str) -> str:
    """A label's words are no notation."""
    return _LABEL.sub(lambda label: "_" * len(label[0]), source)


def _one_or_several(source: str) -> Expression:
    rolls: list[Expression] = []
    pieces = _parted(source)
    for piece in pieces:
        times = 1
        if repeated := _REPEATED.fullmatch(piece):
            times = int(repeated["n"] or repeated["n2"] or repeated["n3"])
            piece = repeated["dice"] or repeated["dice2"] or repeated["dice3"]
        if len(rolls) + times > limits.ROLLS_AT_ONCE:
            raise LimitError(f"The limit is {limits.ROLLS_AT_ONCE} rolls at once.")
        one = _one(piece)
        if not times or not (one.pools or (len(pieces) == 1 and not repeated)):
            raise DiceError("Each of several rolls needs dice, as in 6#4d6kh3.", source, 0)
        rolls += [one] * times
    if len(rolls) == 1:
        return rolls[0]
    pools = tuple(pool for one in dict.fromkeys(rolls) for pool in one.pools)
    return Expression(source, Several(tuple(rolls)), pools, any(one.counts for one in rolls))


def _parted(source: str) -> list[str]:
    """`d20+5; 2d6+3` as its rolls. A comma parts them too, unless it stands in a number."""
    pieces, start, depth = [], 0, 0
    for sign in _BRACKET_OR_BREAK.finditer(_masked(source)):
        depth += (sign[0] in "({") - (sign[0] in ")}")
        if sign[0] in ",;" and not depth:
            pieces.append(source[start : sign.start()])
            start = sign.end()
    return [piece for piece in (*pieces, source[start:]) if piece.strip()] or [source]


def _one(source: str) -> Expression:
    source = _with_advantage(standard(source))
    if divisor := _ARMOUR_DIVISOR.search(_masked(source)):
        raise DiceError(
            f'"{divisor[1]}" is an armour divisor elsewhere. Leave it out, or put it after a #. '
            "For dice of that many sides, drop the brackets.",
            source,
            divisor.start(1),
        )
    comparison = _LAST_COMPARISON.search(_masked(source))
    if not comparison:
        return parse(source)
    try:
        counting = parse(source)
    except DiceError as error:
        before = source[: comparison.start()]
        if error.position < len(before) or _AWAITS_FACES.search(before):
            raise
        return _tested(source, comparison)
    if counting.pools and (
        _idle_comparison(counting.pools[-1]) is not None or _ends_a_sum(counting)
    ):
        return _tested(source, comparison)
    return _without_idle(counting)


def _with_advantage(source: str) -> str:
    """`d20+5 adv` is `2d20kh1+5`. In `1d4+1d20 adv` too, it is the d20 that is doubled."""
    word = _ADVANTAGE.search(_masked(source))
    if not word:
        return source
    rest = source[: word.start()] + source[word.end() :]
    single = _ONE_DIE.finditer(_masked(rest))
    if not (die := min(single, key=lambda one: one[1] != "20", default=None)):
        message = "Advantage is for one die. For more, keep the best, as in 3d6kh2."
        raise DiceError(message, source, word.start())
    return f"{rest[: die.start()]}2d{die[1]}{'kl1' if word[1] else 'kh1'}{rest[die.end() :]}"


def _idle_comparison(pool: Pool) -> int | None:
    """Where the pool counts or explodes by a comparison that can't tell its faces apart."""
    if isinstance(pool.sides, (int, str)):
        faces = faces_of(pool.sides)
        # A compounded die can pass what no face does.
        judged: tuple[str, ...] = (*EXPLOSIONS, "count")
        if any(one.name.startswith("!!") for one in pool.modifiers):
            judged = EXPLOSIONS
        for modifier in pool.modifiers:
            if modifier.name in judged and not modifier.divides(faces):
                return modifier.position
    return None


def _ends_a_sum(expression: Expression) -> bool:
    """`2d6+1d8>=7` and `5+1d20>=15`: nobody adds a count to a sum, or one die's count to 5."""
    *others, last = expression.pools
    if not last.counts or any(pool.counts for pool in others):
        return False
    before = _masked(expression.source)[: last.position]
    return bool(re.search("[-+−–—]", before) and (others or last.how_many == 1))


def _without_idle(expression: Expression) -> Expression:
    for pool in expression.pools:
        if (position := _idle_comparison(pool)) is not None:
            message = "Every face passes this, or none does. To test the total, put it last."
            raise DiceError(message, expression.source, position)
    return expression


def _tested(source: str, comparison: re.Match[str]) -> Expression:
    start, end = comparison.span(1)
    try:
        rolled = _without_idle(parse(source[:start]))
        # The padding keeps an error's position true.
        target = fixed_value(source, parse(" " * end + source[end:]).root)
    except DiceError as error:
        raise DiceError(str(error), source, error.position) from None
    if not isinstance(target, int):
        raise DiceError("Test a total against a number, as in 3d6<=12.", source, end)
    sign = _SPELLINGS.get(comparison[1], comparison[1])
    return rolled._replace(source=source, test=TotalTest(sign, target))
