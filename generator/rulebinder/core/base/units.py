"""English units in the singular, so that nothing reads "1 yards"."""

import re

_IRREGULAR = {"feet": "foot", "dice": "die", "pence": "penny", "calories": "calorie"}
# Not "lbs" or "fps", which stand for one too, nor "bonus", "gas", "axis" or "glass".
_PLURAL = re.compile(r"[a-z-]{2,}[^\W\d_aiosu]s|[A-Z]{2,}s")
_AFTER_THE_NOUN = ("a", "an", "per", "of", "to", "each")
# In a sentence, a word after "1" may be a verb, so only these are taken for units.
_ONE_OF_SEVERAL = re.compile(
    r"(?<![\w.,/–-])(\**1\** )(feet|inches|yards|miles|met(?:re|er)s|seconds|minutes|hours|days"
    r"|weeks|months|years|rounds|turns|points|dice)\b"
)


def singular(unit: str) -> str:
    """`yards a round` as `yard a round`, and `square feet` as `square foot`."""
    words = unit.split(" ")
    for place, word in enumerate(words):
        if word in _AFTER_THE_NOUN:
            break
        if word in _IRREGULAR or _PLURAL.fullmatch(word):
            return " ".join([*words[:place], _one(word), *words[place + 1 :]])
    return unit


def agreed(sentence: str) -> str:
    """With a common measure that follows the number 1 in the singular."""
    return _ONE_OF_SEVERAL.sub(lambda found: found[1] + _one(found[2]), sentence)


def _one(plural: str) -> str:
    if plural in _IRREGULAR:
        return _IRREGULAR[plural]
    if plural.endswith("ies"):
        return plural[:-3] + "y"
    return re.sub(r"(?:(?<=ch|sh|ss)|(?<=x))es$|s$", "", plural)
