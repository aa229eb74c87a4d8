"""The one Markdown parser. HTML is off, so that text from data stays text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# No link opens so many brackets before it closes one.
_UNCLOSED_BRACKETS = re.compile(r"(?>(?:!?\[(?=(?:[^\[\]]*+\[){8}))+)")


def skip_unclosed_brackets(parser: MarkdownIt) -> None:
    """Takes them as text at once. The parser would try each as a link, twenty brackets deep."""

    def as_text(state: StateInline, silent: bool) -> bool:
        if found := _UNCLOSED_BRACKETS.match(state.src, state.pos, state.posMax):
            state.pending += "" if silent else found[0]
            state.pos = found.end()
        return bool(found)

    parser.inline.ruler.before("link", "unclosed_brackets", as_text)


MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").use(skip_unclosed_brackets)
