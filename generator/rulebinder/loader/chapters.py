"""A Markdown file into drafts: the chapter, and an entry for each table in it that rolls."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it.token import Token

from ..compiler.drafts import Draft
from ..compiler.nodes import Items, Node, Pairs, Scalar, Source
from ..compiler.problems import Problems
from ..core.base.model import CHAPTERS, Location
from ..core.base.names import label_of, slugify
from .chapter_tables import ChapterTables, Printed, printed_in
from .flavours import Plain, as_plain
from .front_matter import FrontMatter, as_text, read_front_matter
from .headings import anchors_as_written, headings_in, other_names
from .hidden import without_hidden
from .markdown import MARKDOWN
from .splitting import split_chapter
from .table_markup import cells_in

_IMAGE_TAG = re.compile(r"""<img\s[^<>]*?\bsrc=["']([^"'<>]+)["'][^<>]*>""", re.I)
_LONG_PAGE = 40_000  # characters


class Surroundings(NamedTuple):
    """What the rest of its game means for the reading of one file."""

    is_bare: bool = False  # the game has no game.yaml
    rolled_blocks: tuple[str, ...] = ()  # the ids in this file that a `dice:` span points at


class Chapter(NamedTuple):
    pages: list[Draft]  # the chapter, and then any parts that it is split into
    tables: list[Draft]
    front: FrontMatter


def read_chapter(
    file: str,
    path: str,
    text: str,
    problems: Problems,
    surroundings: Surroundings,
    *,
    keep_hidden: bool = False,
) -> Chapter:
    """`path` is the file's, from its game's folder."""
    start = Node(Source(file, text.split("\n")), 1, 1)
    front = read_front_matter(file, text, problems, lenient=surroundings.is_bare)
    keys = dict(front.keys)
    body = front.body if keep_hidden else without_hidden(front.body, start.at, problems)
    body = _IMAGE_TAG.sub(_as_markdown_image, body)
    page = as_plain(body)
    for mark in page.unread:
        message = f"{mark[:60]} needs the program that it was written for."
        problems.note(start.find(mark), message)
    parts, is_front_page = id_parts(path)
    if is_front_page:
        keys.setdefault("order", start.beside("-1"))
    chapter_id = "/".join(parts)

    lines, tokens = list(page.lines), MARKDOWN.parse("\n".join(page.lines))
    headings, as_written = headings_in(tokens, page, body.split("\n"))
    title = keys.get("name")
    name = title.text if isinstance(title, Scalar) else ""
    if tokens and tokens[0].type == "heading_open":
        first, last = tokens[0].map or (0, 0)
        expected = slugify(name) or ("" if tokens[0].tag == "h1" else parts[-1])
        if expected in ("", slugify(headings[first].title)):
            name, lines[first:last] = headings[first].title, [""] * (last - first)
            headings[first] = headings[first]._replace(level=0)
    stem = PurePosixPath(path).stem
    name = name or (stem if " " in stem and slugify(stem) == parts[-1] else label_of(parts[-1]))

    titles = {line: (heading.title, as_written[line]) for line, heading in headings.items()}
    written = None if "\n".join(page.lines) == body else MARKDOWN.parse(body)
    unmended = _lines_of_tables(written) if written and "|" in body else None
    found = printed_in(tokens, page, name, titles, unmended, surroundings.rolled_blocks)
    printed = [(Node(start.source, page.numbers[one.first], 1), one) for one in found]
    tables = ChapterTables(chapter_id, printed)
    for place, one in printed:
        _report(place.at, one, problems)
        if one.reading.tables:
            shown = tables.in_place_of(one, lines[one.first])
            lines[one.first : one.last] = [shown, *[""] * (one.last - one.first - 1)]
    _warn_of_cut_cells(file, tokens, page, problems)

    keys["name"] = start.beside(name)
    headed = sorted([*headings.items(), *other_names(page, headings)], key=lambda one: one[0])
    if depth := front.setting("split"):
        pages = split_chapter(chapter_id, start, keys, lines, headed, depth, problems)
    else:
        keys["text"] = start.beside("\n".join(lines).strip("\n"))
        node = Pairs(start, [(start.beside(key), value) for key, value in keys.items()])
        pages = [Draft(CHAPTERS, chapter_id, start, node, headings=tuple(h for _, h in headed))]
        if surroundings.is_bare and len(body) > _LONG_PAGE and len(headings) > 9:
            message = 'This page is long. "split: 2" in its front matter makes a page of each ##.'
            problems.note(start.at, message)
    if others := anchors_as_written(written or [], tokens, page, headings):
        pages = [_forwarding(one, chapter_id, others) for one in pages]
    if isinstance(olds := keys.get("redirect_from"), Items):
        pages[0] = replace(pages[0], addresses=tuple(map(as_text, olds.items)))
    return Chapter(pages, [*tables.drafts.values()], front)


def id_parts(path: str) -> tuple[list[str], bool]:
    """The parts of a chapter's id, and whether the file is its folder's front page."""
    parts = [slugify(part)[:80] or "page" for part in PurePosixPath(path).with_suffix("").parts]
    if parts[-1] in ("index", "readme"):
        return parts[:-1] or ["introduction"], True
    return parts, False


def _report(at: Location, printed: Printed, problems: Problems) -> None:
    for lost in {table.lost for table in printed.reading.tables if table.lost}:
        problems.warn(at, f"This table has no row for {lost}, so it shows a gap there.")
    if refusal := printed.reading.refusal:
        if refusal.is_fault:
            problems.warn(at, f"This table stays as it is, with no roll button. {refusal.why}")
        else:
            name = printed.caption or printed.heading
            problems.note(at, f'The table under "{name[:60]}" doesn\'t roll. {refusal.why}')


def _warn_of_cut_cells(file: str, tokens: list[Token], page: Plain, problems: Problems) -> None:
    for token in tokens:
        if token.type == "table_open" and token.map:
            first, last = token.map
            header, _, *rows = (cells_in(line.lstrip("> ")) for line in page.lines[first:last])
            long = (at for at, row in enumerate(rows, first + 2) if any(row[len(header) :]))
            if at := next(long, 0):
                problems.warn(
                    Location(file, page.numbers[at]),
                    "This row has more cells than its header, and they don't show. "
                    "Write a bar inside a cell as \\|.",
                )


def _lines_of_tables(written: list[Token]) -> set[tuple[int, int]]:
    """The lines of each table that needed no mending."""
    tables = (one.map for one in written if one.type == "table_open" and not one.level)
    return {(lines[0] + 1, lines[1]) for lines in tables if lines}


def _forwarding(page: Draft, chapter_id: str, others: dict[str, str]) -> Draft:
    """The page, with a `was` for each other anchor of a heading that it holds."""
    held = {heading.anchor for heading in page.headings}
    moves = [f"{CHAPTERS}/{chapter_id}#{old} > {new}" for old, new in others.items() if new in held]
    if not moves:
        return page
    place, was = page.key, page.node.get("was")
    given = was.items if isinstance(was, Items) else [was] if was else []
    pairs = [(key, value) for key, value in page.node if value is not was]
    pairs.append((place.beside("was"), Items(place, [*given, *map(place.beside, moves)])))
    return replace(page, node=Pairs(place, pairs))


def _as_markdown_image(tag: re.Match[str]) -> str:
    words = re.search(r"""\balt=["']([^"'\[\]]*)""", tag[0])
    return f"![{words[1] if words else ''}](<{tag[1]}>)"
