"""A Markdown file into drafts: the chapter, and a table for each one in it that has a die."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from markdown_it.token import Token

from ..core.dice import parse
from ..core.errors import RulesError
from ..core.model import CHAPTERS, TABLES, Heading
from ..core.names import field_name, label_of, slugify
from ..core.ranges import parse_range
from ..core.text import ANY_LINK, plain
from . import coverage
from .declarations import ENTRY_KEYS
from .drafts import Draft
from .entries import CHAPTER_KEYS
from .nodes import Items, Node, Pairs, Scalar, Source
from .problems import Problems
from .prose import MARKDOWN
from .yaml_text import parse_yaml

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
# What other site builders call the same things. Their other keys mean nothing here.
_OTHER_KEYS = {"title": "name", "description": "summary", "nav_order": "order", "weight": "order"}
_OTHER_KEYS |= {"sidebar_position": "order"}
_OWN_ANCHOR = re.compile(r"\s*\{:?\s*#([\w-]+)\s*\}$")
_COMMENT = re.compile(r"<!--.*?-->", re.S)
_IMAGE_TAG = re.compile(r"""<img\s[^<>]*?\bsrc=["']([^"'<>]+)["'][^<>]*>""", re.I)


def read_chapter(file: str, path: str, text: str, problems: Problems) -> list[Draft]:
    """`path` is the file's, from its game's folder."""
    source = Source(file, text.split("\n"))
    start = Node(source, 1, 1)
    front = _FRONT_MATTER.match(text)
    keys = _front_keys(file, front[0], problems) if front else {}
    # Blanks in place of what is cut keep the lines' numbers true.
    body = "\n" * front[0].count("\n") + text[front.end() :] if front else text
    body = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), body)
    body = _IMAGE_TAG.sub(_as_markdown_image, body)
    lines = body.split("\n")
    tokens = MARKDOWN.parse(body)
    parts = [slugify(part)[:80] or "page" for part in PurePosixPath(path).with_suffix("").parts]
    if parts[-1] in ("index", "readme"):
        parts = parts[:-1] or ["introduction"]
        keys.setdefault("order", start.beside("-1"))
    chapter_id = "/".join(parts)

    headings: list[Heading] = []
    tables: list[Draft] = []
    title = keys.get("name")
    name = title.text if isinstance(title, Scalar) else ""
    for at, token in enumerate(tokens):
        first, last = token.map or (0, 0)
        if token.type == "heading_open":
            heading = _heading(token, tokens[at + 1].content, headings)
            if at == 0 and heading.level == 1 and slugify(name) in ("", slugify(heading.title)):
                name, lines[first:last] = heading.title, [""] * (last - first)
                heading = heading._replace(level=0)
            headings.append(heading)
        elif token.type == "table_open" and token.level == 0:
            named = headings[-1].title if headings else name or label_of(parts[-1])
            table = _dice_table(Node(source, first + 1, 1), _cells(tokens, at), named, problems)
            if table:
                table_id = slugify(f"{chapter_id} {named}")[:76]
                taken = sum(draft.id.startswith(table_id) for draft in tables)
                table_id += f"-{taken + 1}" if taken else ""
                tables.append(Draft(TABLES, table_id, table, table))
                lines[first:last] = [f"\n![[{TABLES}/{table_id}]]\n", *[""] * (last - first - 1)]
    keys["name"] = start.beside(name or label_of(PurePosixPath(chapter_id).name))
    keys["text"] = start.beside("\n".join(lines).strip("\n"))
    node = Pairs(start, [(start.beside(key), value) for key, value in keys.items()])
    return [Draft(CHAPTERS, chapter_id, start, node, headings=tuple(headings)), *tables]


def _front_keys(file: str, front: str, problems: Problems) -> dict[str, Node]:
    root = parse_yaml(file, front[: front.rstrip().rindex("\n")], problems)
    keys: dict[str, Node] = {}
    redirects: list[Node] = []
    for key, value in root if isinstance(root, Pairs) else ():
        name = field_name(key.text)
        name = _OTHER_KEYS.get(name, name)
        if name in ("redirect_from", "permalink"):
            redirects += value.items if isinstance(value, Items) else [value]
        elif name in (*ENTRY_KEYS, *CHAPTER_KEYS) and name != "text":
            keys[name] = value
    return keys | ({"redirect_from": Items(redirects[0], redirects)} if redirects else {})


def _as_markdown_image(tag: re.Match[str]) -> str:
    words = re.search(r"""\balt=["']([^"'\[\]]*)""", tag[0])
    return f"![{words[1] if words else ''}](<{tag[1]}>)"


def _heading(token: Token, written: str, earlier: list[Heading]) -> Heading:
    own = _OWN_ANCHOR.search(written)
    unlinked = ANY_LINK.sub(lambda m: m[2].rpartition("|")[2], _OWN_ANCHOR.sub("", written))
    title = plain(unlinked).replace("`", "")
    wanted = own[1] if own else slugify(title) or "section"
    taken = {heading.anchor for heading in earlier}
    anchor = next(
        a for n in range(len(taken) + 1) if (a := f"{wanted}-{n}" if n else wanted) not in taken
    )
    return Heading(int(token.tag[1]), title, anchor)


def _cells(tokens: list[Token], start: int) -> list[list[str]]:
    rows: list[list[str]] = []
    for at in range(start, len(tokens)):
        if tokens[at].type == "table_close":
            break
        if tokens[at].type == "tr_open":
            rows.append([])
        elif tokens[at].type == "inline":
            rows[-1].append(tokens[at].content)
    return rows


def unfolded(rows: list[list[str]]) -> list[list[str]]:
    """A table printed as two or three halves side by side, as one."""
    header = rows[0]
    for width in range(2, len(header) // 2 + 1):
        if header == header[:width] * (len(header) // width):
            halves = range(0, len(header), width)
            return [header[:width], *(row[at : at + width] for at in halves for row in rows[1:])]
    return rows


def die_in(heading: str) -> str | None:
    """The dice that a first heading names: `d20`, `**1d6**` or `Roll (2d6)`."""
    dice = re.sub(r"(?i)\b(roll|result|die|dice)\b|[*_`():]", "", heading).strip()
    try:
        return dice if parse(dice).pools else None
    except RulesError:
        return None


def _dice_table(place: Node, cells: list[list[str]], name: str, problems: Problems) -> Pairs | None:
    header, *rows = unfolded(cells)
    roll = die_in(header[0])
    rows = [row for row in rows if any(row)]
    if not roll or len(header) < 2 or not rows:
        return None
    try:
        zeros = coverage.zeros_of(roll, modified=False)
    except RulesError:
        return None
    keyed = [(key, parse_range(key, zeros) or ()) for key in (row[0].strip("*_") for row in rows)]
    for _, fault in coverage.faults(roll, keyed, modified=False):
        problems.warn(place.at, f"This table stays as it is, with no roll button. {fault}")
        return None
    written = [
        (
            place.beside(key),
            Items(place, [place.beside(re.sub(r"<br ?/?>", " ", cell)) for cell in row[1:]]),
        )
        for (key, _), row in zip(keyed, rows, strict=True)
    ]
    keys: dict[str, Node] = {
        "name": place.beside(name),
        "roll": place.beside(roll),
        "columns": Items(place, [place.beside(label) for label in column_labels(header[1:])]),
        "rows": Pairs(place, list(written)),
    }
    return Pairs(place, [(place.beside(key), value) for key, value in keys.items()])


def column_labels(headings: list[str]) -> Iterator[str]:
    taken = {"then"}
    for number, heading in enumerate(headings, 1):
        label = plain(heading) if slugify(heading) else "Result"
        yield f"{label} {number}" if slugify(label) in taken else label
        taken.add(slugify(label))
