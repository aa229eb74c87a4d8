"""The interface's words in the author's language."""

import re
from collections.abc import Callable, Mapping

_BLANK = re.compile(r"\{(\w+)\}")


def translator(words: Mapping[str, str]) -> Callable[..., str]:
    """What templates and the press call `t`. Its keywords fill the text's `{blanks}`."""

    def translated(english: str, **values: object) -> str:
        text = words.get(english, english)
        return _BLANK.sub(lambda name: str(values.get(name[1], name[0])), text) if values else text

    return translated
