"""Tables that are never cut off.

The build estimates the width that a table needs. With less room than that, the style sheet turns
each row into a block of labelled values, from the first paint and with no script. Only a matrix,
which means little without its columns, scrolls instead.
"""

from __future__ import annotations

import re
from functools import lru_cache
from html import escape, unescape
from typing import NamedTuple

from markupsafe import Markup

_TAG = re.compile(r"<[^<>]*>")
_LONGEST_UNBROKEN = 10
_LONGEST_PHRASE = 28
_LONGEST_SENTENCE = 100
_FEWEST_MATRIX_COLUMNS = 7
# In pixels, for the widest of the usual system fonts. They agree with 2-tables.css.
_PADDING = 12
_CHIP = 14
_TAP = 44
_PHRASE = 90
_PROSE = 130
_LONG_PROSE = 190
_NESTED_TABLE = 260
_BOLD = 1.14
_SMALL = 13 / 15
_LETTERS = {
    **dict.fromkeys("abcdeghknopqsuvxyz0123456789$£*?–LFTEPSY", 9.4),
    **dict.fromkeys(" fijlrtIJ.,:;'!()[]/-’", 5.6),
    **dict.fromkeys("ABCDGHKNOQRUVXZ", 11.2),
}
_OTHER_LETTER = 14


class _Cell(NamedTuple):
    tag: str
    html: str
    words: str
    attributes: str
    size: str


class Grid:
    """Give it headings, then rows and their cells. Each call gives a template nothing to print."""

    def __init__(self, classes: str = "", scroll_hint: str = "") -> None:
        """With no `scroll_hint`, not even a matrix scrolls."""
        self._classes = f"rb-grid {classes}".strip()
        self._scroll_hint = scroll_hint
        self._headings: list[_Cell] = []
        self._labels: list[str] = []
        self._rows: list[tuple[str, list[_Cell]]] = []

    def heading(self, html: str, *, is_label: bool = True, **attributes: object) -> str:
        """`is_label` is false for a heading that says nothing beside a value, such as Result."""
        cell = _cell("th", html, attributes)
        self._headings.append(cell if cell.words else cell._replace(tag="td"))
        self._labels.append(cell.words if is_label else "")
        return ""

    def row(self, **attributes: object) -> str:
        self._rows.append((_attributes(attributes), []))
        return ""

    def cell(self, html: str, tag: str = "td", **attributes: object) -> str:
        cell = _cell(tag, html, attributes)
        if tag == "th" and cell.words:
            cell = cell._replace(attributes=f' scope="row"{cell.attributes}')
        self._rows[-1][1].append(cell if cell.words else cell._replace(tag="td"))
        return ""

    def html(self) -> Markup:
        columns = list(zip(self._headings, *(cells for _, cells in self._rows), strict=True))
        needs = round(sum(map(_column_width, columns)))
        frame = f'<div class="rb-scroll rb-fit" style="--needs:{needs}px">'
        if self._scroll_hint and _is_matrix(columns):
            hint = escape(self._scroll_hint)
            frame = f'<div class="rb-scroll rb-matrix" style="--needs:{needs}px" tabindex="0">'
            frame += f'<div class="rb-hint" aria-hidden="true" data-words="{hint}"></div>'
        head = "".join(f"<{c.tag}{c.attributes}>{c.html}</{c.tag}>" for c in self._headings)
        body = "".join(
            f"<tr{attributes}>{''.join(map(self._written, cells, range(len(cells))))}</tr>\n"
            for attributes, cells in self._rows
        )
        table = f"<thead><tr>{head}</tr></thead><tbody>\n{body}</tbody>"
        return Markup(f'{frame}<table class="{self._classes}">{table}</table></div>')

    def _written(self, cell: _Cell, column: int) -> str:
        is_title = column == 0 and sum(map(str.isalpha, cell.words)) > 2
        shown = _layout("" if is_title else self._labels[column], cell.size)
        return f"<{cell.tag}{cell.attributes}{shown}>{cell.html}</{cell.tag}>"


@lru_cache(maxsize=1024)
def _layout(label: str, size: str) -> str:
    return _attributes({"data-label": label, "data-size": size})


def _cell(tag: str, html: str, attributes: dict[str, object]) -> _Cell:
    html = str(html).strip()
    words = unescape(_TAG.sub("", html.replace("<br>", " ")) if "<" in html else html).strip()
    return _Cell(
        tag, html, words, _attributes(attributes) if attributes else "", _size(html, words)
    )


def _attributes(attributes: dict[str, object]) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value
    )


def _size(html: str, words: str) -> str:
    """How a cell is laid out. A short one has no size, and never wraps."""
    if len(words) > _LONGEST_PHRASE or "<table" in html or "<img" in html:
        return "prose"
    if words in ("", "—"):
        return "none"
    return "phrase" if len(words) > _LONGEST_UNBROKEN else ""


def _is_matrix(columns: list[tuple[_Cell, ...]]) -> bool:
    values = (cell for column in columns[1:] for cell in column[1:])
    return len(columns) >= _FEWEST_MATRIX_COLUMNS and all(c.size in ("", "none") for c in values)


def _column_width(column: tuple[_Cell, ...]) -> float:
    heading, *cells = column
    top = _longest_word(heading.words) * _BOLD * _SMALL
    if "<button" in heading.html:
        top = max(top + _CHIP, _TAP)
    return max([top, *map(_cell_width, set(cells))]) + _PADDING


def _cell_width(cell: _Cell) -> float:
    if "<table" in cell.html:
        return _NESTED_TABLE
    least = {"prose": _PROSE, "phrase": _PHRASE}.get(cell.size, 0)
    if len(cell.words) > _LONGEST_SENTENCE:
        least = _LONG_PROSE
    width = _longest_word(cell.words) if least else _text_width(cell.words)
    if chips := cell.html.count("<button"):
        width = max(width * _BOLD + _CHIP * (1 if least else chips), _TAP)
    elif cell.tag == "th":
        width *= _BOLD
    return max(least, width + _CHIP * ("rb-gap" in cell.html))


def _longest_word(words: str) -> float:
    return max(map(_text_width, words.replace("-", "- ").split()), default=0)


@lru_cache(maxsize=8192)
def _text_width(text: str) -> float:
    return sum(_LETTERS.get(letter, _OTHER_LETTER) for letter in text)
