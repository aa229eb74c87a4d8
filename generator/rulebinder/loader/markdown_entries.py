"""Pages of Markdown as the entries of a kind, with the fields that they have in common."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from ..compiler.declarations import ENTRY_KEYS, TAKEN_NAMES
from ..compiler.drafts import Draft, GameDraft, declare_kind
from ..compiler.node_reader import NodeReader
from ..compiler.nodes import Items, Node, Pairs, Scalar
from ..core.base.model import CHAPTERS
from ..core.base.names import field_name, slugify
from .flavours import without_tags
from .front_matter import FrontMatter, as_text

_SITE_KEYS = re.compile(
    r"layout|(?:grand_)?parent|has_(?:children|toc)|(?:nav|search|sidebar|dg|css)_?\w*|date|slug"
    r"|draft|publish(?:ed)?|public|obsidian\w*|created|updated|modified|split|entries|toc"
)
_LABELLED = re.compile(
    r"(?:[-*] )?\*\*([^\W0-9][\w /]{0,24}?):?\*\*:? +(?![.:])((?:(?!\*\*).)+?)[\s\\]*"
)
_SCORE = re.compile(r"([0-9]{1,4}) ([A-Z][A-Za-z]{1,9})")


def add_entries(
    reader: NodeReader, game: GameDraft, named: Scalar, pages: list[tuple[Draft, FrontMatter]]
) -> None:
    """A kind that the game declares takes only its own fields. Any other is declared here."""
    kind = slugify(named.text)
    stated = [_stated(page, front) for page, front in pages]
    declared = game.kinds.get(kind)
    if declared is None:
        stated = [
            {key: one.beside(as_text(one)) for key, one in values.items() if as_text(one)}
            for values in stated
        ]
        declared = _declaration(named, stated)
        declare_kind(reader, game, named.beside(kind), declared)
    fields = declared.get("fields") if isinstance(declared, Pairs) else None
    names = {field_name(key.text) for key, _ in fields} if isinstance(fields, Pairs) else set()
    if kind not in game.kinds:
        return
    for (page, _), values in zip(pages, stated, strict=True):
        kept = {field_name(key): one for key, one in values.items() if field_name(key) in names}
        wanted = page.id.rpartition("/")[2]
        taken = wanted in game.entries.get(kind, {})
        game.add(reader, _entry(page, kind, slugify(page.id) if taken else wanted, kept))


def _text(page: Draft) -> str:
    text = page.node.get("text")
    return text.text if isinstance(text, Scalar) else ""


def _stated(page: Draft, front: FrontMatter) -> dict[str, Node]:
    """By label, what the front matter and the text above the first heading give."""
    values = {
        key: node for key, node in front.others.items() if not _SITE_KEYS.fullmatch(field_name(key))
    }
    for line in _opening(_text(page)):
        for label, value in _values_in(line).items():
            if field_name(label) not in map(field_name, values):
                values[label] = page.key.beside(value)
    return {key: one for key, one in values.items() if field_name(key) not in ("", *TAKEN_NAMES)}


def _opening(text: str) -> list[str]:
    return re.split(r"^(?:#|```|~~~)", text, maxsplit=1, flags=re.M)[0].split("\n")


def _values_in(line: str) -> dict[str, str]:
    """`**Speed** 30 ft.`, or a line such as `6 HP, 1 Armor, club (d10)`."""
    if labelled := _LABELLED.fullmatch(line[:2000]):
        return {labelled[1]: labelled[2]} if len(line) < 2000 else {}
    scores = [score for part in line.split(", ") if (score := _SCORE.fullmatch(part.strip()))]
    return {score[2]: score[1] for score in scores} if len(scores) > 1 else {}


def _declaration(place: Scalar, stated: list[dict[str, Node]]) -> Node:
    """A field is a label that several pages share. Its values are whole numbers, or text."""
    labels: dict[str, str] = {}
    counts: Counter[str] = Counter()
    has_words: set[str] = set()
    for values in stated:
        for label, node in values.items():
            labels.setdefault(field_name(label), label)
            counts[field_name(label)] += 1
            if not re.fullmatch(r"[-+]?(?:0|[1-9][0-9]{0,8})|[-–—]", as_text(node)):
                has_words.add(field_name(label))
    fields: list[tuple[Scalar, Node]] = [
        (place.beside(label), place.beside("text" if name in has_words else "integer"))
        for name, label in labels.items()
        if counts[name] >= min(len(stated), max(2, len(stated) // 20))
    ]
    return Pairs(place, [(place.beside("fields"), Pairs(place, fields))])


def _entry(page: Draft, kind: str, entry_id: str, fields: dict[str, Node]) -> Draft:
    """A value that became a field leaves the text, and the page's address leads to the entry."""
    place, lines = page.key, _text(page).split("\n")

    def is_field(label: str, value: str) -> bool:
        return field_name(label) in fields and as_text(fields[field_name(label)]) == value

    for at, line in enumerate(_opening(_text(page))[: len(lines)]):
        moved = [pair for pair in _values_in(line).items() if is_field(*pair)]
        if moved and _LABELLED.fullmatch(line):
            lines[at] = ""
        elif moved:
            gone = [f"{value} {label}" for label, value in moved]
            lines[at] = ", ".join(part for part in line.split(", ") if part.strip() not in gone)
    keys = {key.text: node for key, node in page.node if key.text in ENTRY_KEYS}
    was = keys.get("was")
    olds = [as_text(old) for old in (was.items if isinstance(was, Items) else [was]) if old]
    olds = [old if old.startswith(f"{CHAPTERS}/") else f"{CHAPTERS}/{old}" for old in olds]
    keys["was"] = Items(place, [*map(place.beside, [*olds, f"{CHAPTERS}/{page.id}"])])
    keys["text"] = place.beside(without_tags("\n".join(lines)).strip("\n"))
    node = Pairs(place, [(place.beside(key), one) for key, one in (keys | fields).items()])
    return replace(page, kind=kind, id=entry_id, node=node)
