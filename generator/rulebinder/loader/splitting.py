"""A long chapter as several pages, one for each of its main headings."""

from __future__ import annotations

import re
from itertools import pairwise

from ..compiler.drafts import DEFAULT_KEYS, Draft
from ..compiler.nodes import Items, Node, Pairs, Scalar
from ..compiler.problems import Problems
from ..core.base.model import CHAPTERS, Heading
from ..core.base.names import slugify

_DEFINITION = re.compile(r" {0,3}\[[^\[\]^]+\]: +\S")


def split_chapter(
    chapter_id: str,
    start: Node,
    keys: dict[str, Node],
    lines: list[str],
    headed: list[tuple[int, Heading]],
    depth: Scalar,
    problems: Problems,
) -> list[Draft]:
    """`headed` has each heading's line. The chapter keeps what stands above the first cut."""
    if depth.text not in ("1", "2", "3", "4", "5", "6"):
        problems.warn(depth.at, 'Give "split" the level of the headings to split at, such as 2.')
    level = int(depth.text) if depth.text in ("1", "2", "3", "4", "5", "6") else 0
    cuts = [
        (line, heading)
        for line, heading in headed
        if 0 < heading.level <= level and not lines[line].startswith((">", " ", "- "))
    ]
    if cuts and cuts[0][1].level == 1 < level and not any(lines[: cuts[0][0]]):
        cuts = cuts[1:]  # the book's title
    ids = _ids(chapter_id, [heading for _, heading in cuts])
    definitions = [line for line in lines if _DEFINITION.match(line)]

    def draft(page_id: str, own: dict[str, Node], text: list[str], held: list[Heading]) -> Draft:
        body = "\n".join([*text, "", *definitions]).strip("\n")
        pairs = [
            (start.beside(key), one) for key, one in (own | {"text": start.beside(body)}).items()
        ]
        return Draft(CHAPTERS, page_id, start, Pairs(start, pairs), headings=tuple(held))

    def contents(after: int, above: int) -> list[str]:
        """Links to the pages that stand under a page."""
        under = []
        for _, heading in cuts[after:]:
            if heading.level <= above:
                break
            under.append((heading.level, heading.anchor))
        top = min((level for level, _ in under), default=0)
        links = [
            f"{'  ' * (level > top and under[0][0] == top)}- [[#{anchor}]]"
            for level, anchor in under
        ]
        return ["", *links]

    ends = [*(line for line, _ in cuts), len(lines)]
    opening = [heading for line, heading in headed if line < ends[0]]
    head = keys | {"order": start.beside("-1")} if cuts else keys
    pages = [draft(chapter_id, head, lines[: ends[0]] + contents(0, 0), opening)]
    for at, (first, last) in enumerate(pairwise(ends)):
        title, *others = (heading for line, heading in headed if first <= line < last)
        moved = (f"{CHAPTERS}/{chapter_id}#{one.anchor}" for one in (title, *others) if one.level)
        own = {key: keys[key] for key in (*DEFAULT_KEYS, "part") if key in keys}
        own |= {"name": start.beside(title.title), "order": start.beside(str(at))}
        own["was"] = Items(start, [*map(start.beside, moved)])
        text = lines[first + (1 if lines[first].startswith("#") else 2) : last]
        held = [title._replace(level=0), *others]
        pages.append(draft(ids[at], own, text + contents(at + 1, title.level), held))
    return pages


def _ids(chapter_id: str, headings: list[Heading]) -> list[str]:
    ids: dict[str, None] = {}
    for heading in headings:
        wanted = f"{chapter_id}/{slugify(heading.anchor)[:70].strip('-') or 'section'}"
        ids[f"{wanted}-{len(ids)}" if wanted in ids else wanted] = None
    return [*ids]
