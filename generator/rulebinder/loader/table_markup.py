"""Tables that other site builders draw but Markdown's own rules don't: HTML, and loose bars."""

from __future__ import annotations

import re

from markdown_it.rules_block.table import escapedSplit

from .printed_tables import Cells

_PART = re.compile(r"<(/?)(tr|td|th|caption|thead|tbody|tfoot|colgroup|col)\b([^<>]*)>", re.I)
_SPAN = re.compile(r"""(col|row)span=["']?([0-9]{1,2})\b""", re.I)
_RULE = re.compile(r":?[-–—]+:?")


def as_markdown(cells: Cells) -> str:
    width = max(map(len, cells))
    rows = ([*row, *[""] * (width - len(row))] for row in [cells[0], ["-"] * width, *cells[1:]])
    return "\n".join(
        "|" + "|".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row) + "|" for row in rows
    )


def cells_in(line: str) -> list[str]:
    cells = [cell.strip() for cell in escapedSplit(line.strip().removeprefix("|"))]
    return cells[:-1] if len(cells) > 1 and not cells[-1] else cells


def with_rule(lines: list[str]) -> list[list[str]]:
    """What each line of bars becomes, so that one row of dashes fits the header.

    Jekyll needs no such row, and doesn't count its cells.
    """
    rows = [cells_in(line) for line in lines]
    rules = [at for at, row in enumerate(rows) if any(row) and all(map(_RULE.fullmatch, row))]
    kept = [[line] for line in lines]
    if 1 in rules and len(rows[0]) == len(rows[1]) and not re.search("[–—]", lines[1]):
        return kept
    width = max(map(len, rows))
    if width < 2 and 1 not in rules:
        return kept
    margin = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
    header = rows[0] if 1 in rules else [""]
    top = [margin + line for line in as_markdown([[*header, *[""] * width][:width]]).split("\n")]
    if 1 in rules:
        return [top[:1], top[1:], *kept[2:]]
    if rules[1:] or rules[:1] not in ([], [0]):
        return kept
    return [top if rules else [*top, lines[0]], *kept[1:]]


def from_html(inside: str) -> str | None:
    """What stands between `<table>` and `</table>`, as Markdown. None if it has words astray."""
    rows: Cells = []
    caption, is_headed = "", False
    spanning: dict[int, int] = {}  # by column, the last row that a cell above reaches
    before, *pieces = _PART.split(inside)
    for at in range(0, len(pieces), 4):
        closing, tag, attributes, text = pieces[at : at + 4]
        tag, text = tag.lower(), " ".join(re.sub(r"</?p>", " ", text).split())
        if closing or tag not in ("td", "th", "caption"):
            before += text
            rows += [[]] if tag == "tr" and not closing else []
        elif tag == "caption":
            caption = f"**{text}**\n\n"
        elif not rows:
            return None
        else:
            spans = {sort.lower(): int(n) for sort, n in _SPAN.findall(attributes)}
            while spanning.get(len(rows[-1]), 0) >= len(rows):
                rows[-1].append("")
            spanning[len(rows[-1])] = len(rows) + spans.get("row", 1) - 1
            rows[-1] += [text, *[""] * (spans.get("col", 1) - 1)]
            is_headed |= tag == "th" and len(rows) == 1
    if before.strip() or not any(rows):
        return None
    return caption + as_markdown(rows if is_headed else [[""], *rows])
