"""Finding dice in prose."""

import re
from collections.abc import Iterator

from ..errors import RulesError
from .syntax import parse

POOL = r"[0-9]*[dD](?:[0-9]+|%|F)(?:(?:k[hl]?|d[hl]|ro?[<>]?=?)[0-9]+|k[hl]|!(?=[0-9k+])[0-9]*)*"
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
# An operand is whole: not the start of a word, a decimal or a fraction.
_OPERAND = rf"(?:{POOL}|{_NUMBER})(?![^\Wx]|x[^\W0-9]|[.,][0-9])"
# A slash between dice is a book's "or", as in the loss 1/1d6. A spaced dash is punctuation.
_SUM = (
    rf"{_OPERAND}(?:(?: ?[-+−*x×] ?|–){_OPERAND}|/[1-9](?![\w/+]|[.,][0-9])"
    rf"|[<>]=?[0-9]+(?!\w))*"
)
_TERM = rf"(?:\({_SUM}\)|{_OPERAND})"
_DICE = re.compile(rf"(?<![\w%#&=@\\])(?<![0-9][.,]){_TERM}(?: ?[-+−*x×] ?{_TERM})*")
_PLAIN = re.compile(rf"(?<![\w%#&=@\\])(?<![0-9][.,]){_SUM}(?:!(?=[ ,)] ?[a-z]))?")
_ANY_POOL = re.compile(r"(?<![^\W0-9x])[dD](?:[0-9]|%|F\b)")


def find_dice(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each roll in `text`, such as `1d4*10` in `1d4*10 gp`."""
    if not _ANY_POOL.search(text):
        return
    at = 0
    while plain := _PLAIN.search(text, at):
        start, end = plain.span()
        if start > at and text[start - 1] == "(":
            bracketed = _DICE.match(text, start - 1)
            if bracketed and bracketed.end() > end + 1:
                start, end = bracketed.span()
        at = end
        if _ANY_POOL.search(text[start:end]) and _rolls(text[start:end]):
            yield start, end


def _rolls(notation: str) -> bool:
    try:
        return bool(parse(notation).pools)
    except RulesError:
        return False
