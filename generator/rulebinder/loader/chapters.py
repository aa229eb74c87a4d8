"""A Markdown file into drafts: the chapter, and a table for each one in it that has a die."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from markdown_it.token import Token

from ..compiler.declarations import ENTRY_KEYS
from ..compiler.drafts import Draft
from ..compiler.entries import CHAPTER_KEYS
from ..compiler.nodes import Items, Node, Pairs, Scalar, Source
from ..compiler.problems import Problems
from ..core.base.model import CHAPTERS, TABLES, Heading
from ..core.base.names import field_name, label_of, slugify
from ..core.data.text import ANY_LINK, plain
from .hidden import without_hidden
from .markdown import MARKDOWN
from .printed_tables import ChapterTables, markdown_cells, rollable_tables
from .yaml_text import parse_yaml

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
# What other site builders call the same things. Their other keys mean nothing here.
_OTHER_KEYS = {"title": "name", "description": "summary", "nav_order": "order", "weight": "order"}
_OTHER_KEYS |= {"sidebar_position": "order"}
_OWN_ANCHOR = re.compile(r"\s*\{:?\s*#([\w-]+)\s*\}$")
_IMAGE_TAG = re.compile(r"""<img\s[^<>]*?\bsrc=["']([^"'<>]+)["'][^<>]*>""", re.I)


def read_chapter(
    file: str, path: str, text: str, problems: Problems, *, keep_hidden: bool = False
) -> list[Draft]:
    """`path` is the file's, from its game's folder."""
    source = Source(file, text.split("\n"))
    start = Node(source, 1, 1)
    front = _FRONT_MATTER.match(text)
    keys = _front_keys(file, front[0], problems) if front else {}
    # Blanks in place of what is cut keep the lines' numbers true.
    body = "\n" * front[0].count("\n") + text[front.end() :] if front else text
    body = body if keep_hidden else without_hidden(body, start.at, problems)
    body = _IMAGE_TAG.sub(_as_markdown_image, body)
    lines = body.split("\n")
    tokens = MARKDOWN.parse(body)
    parts = [slugify(part)[:80] or "page" for part in PurePosixPath(path).with_suffix("").parts]
    if parts[-1] in ("index", "readme"):
        parts = parts[:-1] or ["introduction"]
        keys.setdefault("order", start.beside("-1"))
    chapter_id = "/".join(parts)

    headings: list[Heading] = []
    tables = ChapterTables()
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
            place = Node(source, first + 1, 1)
            if found := rollable_tables(place, markdown_cells(tokens, at), named, problems):
                drafts = tables.add(slugify(f"{chapter_id} {named}"), found)
                embeds = "".join(f"\n![[{TABLES}/{draft.id}]]\n" for draft in drafts)
                lines[first:last] = [embeds, *[""] * (last - first - 1)]
    keys["name"] = start.beside(name or label_of(PurePosixPath(chapter_id).name))
    keys["text"] = start.beside("\n".join(lines).strip("\n"))
    node = Pairs(start, [(start.beside(key), value) for key, value in keys.items()])
    return [
        Draft(CHAPTERS, chapter_id, start, node, headings=tuple(headings)),
        *tables.drafts.values(),
    ]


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
