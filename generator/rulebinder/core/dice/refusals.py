"""What to say about notation that we don't read: what it was, and how we write it."""

from __future__ import annotations

import re

_ENDS = r"(?![^\W0-9])"
# Each is tried where reading stopped.
_ADVICE = (
    (
        rf"cs{_ENDS}",
        "counts successes on one tabletop, and only highlights a die on others. "
        "To count, write 5d10>=8. Otherwise leave it out.",
    ),
    (
        rf"(?:cf|df|sf){_ENDS}",
        "marks or counts failures elsewhere. To take them from the successes, write 6d10>=8f1. "
        "Otherwise leave it out.",
    ),
    (rf"(?:x|xo|i?e){_ENDS}", "explodes dice elsewhere. Write 2d6! or 2d6!>=5."),
    (r"t[0-9]+", "is a target elsewhere. To count the dice that reach it, write 5d10>=8."),
    (r"[bwhl][0-9]+", "keeps the best or worst dice elsewhere. Write 4d6kh3 or 2d20kl1."),
    (rf"ms{_ENDS}", "gives a margin elsewhere. Subtract the target, as in 3d6-12."),
    (
        r"k[0-9]+",
        "has two meanings. For dice of that many sides, write 2d6. To roll and keep, write "
        "5d10!!kh3. A game can declare either, under dice in game.yaml.",
    ),
    (
        r"(?:sqrt|log|exp|sin|cos|tan)\b",
        "gives no whole number, and a total is always whole. "
        "The functions are min, max, abs, sign, pow, floor, ceil and round.",
    ),
    (r",[0-9]{1,2}(?![0-9d])", "has a decimal comma. Write a point, as in 1d6*1.5."),
    (r"[@$][\w.]+|@\{[^}]*\}", "is a value on another program's sheet. Write its number."),
    (r"\?\{[^}]*\}", "asks for a value elsewhere. Write its number."),
    (r"t\[[^\]]*\]", "rolls on a table elsewhere. Roll it from its page, or search for its name."),
    (r"p[hl]?[0-9]+", "drops dice elsewhere. Write 4d6dl1 or 4d6dh1."),
    (r"ra[0-9]+", "adds one more die elsewhere. Dice here go on exploding, as in 2d6!."),
    (rf"mt?{_ENDS}", "finds matching dice elsewhere. Sort them to see the matches: 6d6s."),
    (rf"(?:even|odd){_ENDS}", "counts such faces elsewhere. Count a die of your own: 3d{0,1}."),
    (r"c$", "is a coin elsewhere. Write 3d{0,1}."),
    (r"(?:vs?\.?|dc|against)(?=\s*[0-9])", "names a target. Write 3d6<=12 or 1d20+5>=15."),
)


def advice(source: str, position: int, *, after_a_term: bool) -> str | None:
    rest = source[position:]
    for pattern, words in _ADVICE:
        if met := re.match(pattern, rest, re.I):
            return f'"{met[0]}" {words}'
    if after_a_term and (number := re.match(r"[0-9]*d[0-9]+|[0-9]+", rest, re.I)):
        return f'A sign is missing before "{number[0]}". Write +, or ; between two rolls.'
    if word := re.match(r"[^\W0-9_]{2,}", rest):
        if after_a_term:
            return f'"{word[0]}" is not dice. To name a roll, write 1d20+5 # {word[0]}.'
        return f'"{word[0]}" is not dice or a number. Write its number, as in 1d20+5.'
    return None
