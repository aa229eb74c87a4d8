"""The things that are mostly words: assets, NPCs, places, truths, collections and terms."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ...core.base.model import TABLES
from ...core.base.names import label_of
from ..incoming import link_to
from .catalogue import Catalogue, Thing
from .omissions import Watched, members
from .tables import related, write_rows, write_table

RANKS = ("Troublesome", "Dangerous", "Formidable", "Extreme", "Epic")
_LABELLED = ["features", "drives", "tactics", "factions", "notes"]
_LABELLED += ["quest_starter", "your_truth", "your_character"]
_FLAGS = {"shared": "shared", "count_as_impact": "impact"}


def write_plain(book: Catalogue, thing: Thing) -> None:
    """An NPC, an entry of the atlas or a rarity."""
    node = thing.node
    text = [_described(book, node)]
    for variant in members(node, "variants"):
        sort = ", ".join(filter(None, (rank_of(variant), variant.get("nature"))))
        text += [f"### {variant['name']}", f"*{sort}*" if sort else "", _described(book, variant)]
    book.write(
        thing,
        {
            "category": thing.parent and thing.parent.node["name"],
            "rank": rank_of(node),
            "nature": node.get("nature"),
            "asset": "".join(book.targets(node.get("asset"))),
            "xp_cost": str(node.get("xp_cost") or ""),
            "text": _joined([*text, *related(book, thing)]),
        },
    )


def write_asset(book: Catalogue, asset: Thing) -> None:
    node = asset.node
    abilities = members(node, "abilities")
    holders = [node, *abilities]
    enhanced = [
        key
        for ability in abilities
        for enhancement in members(ability, "enhance_moves")
        for key in members(enhancement, "enhances")
    ]
    own = ", ".join(child.link for child in asset.children)
    text = [book.paragraphs(*map(_ability, abilities)), own and f"**See also:** {own}"]
    book.write(
        asset,
        {
            "category": node.get("category") or (asset.parent and asset.parent.node["name"]),
            "requirement": book.text(node.get("requirement")),
            "options": [_control(one) for held in holders for one in members(held, "options")],
            "tracks": [_control(one) for held in holders for one in members(held, "controls")],
            **{name: "yes" for key, name in _FLAGS.items() if node.get(key)},
            "enhances": [one for one in book.targets(enhanced) if one.startswith("moves/")],
            "text": _joined([*text, *related(book, asset)]),
        },
    )


def write_truth(book: Catalogue, truth: Thing) -> None:
    node, options = truth.node, members(truth.node, "options")
    own_tables: dict[int, list[str]] = {}
    for at, option in enumerate(options):
        own_tables[id(option)] = [
            t for o in members(option, "oracles") for t in book.tables(o["_id"])
        ]
        if inner := option.get("table"):  # in 0.0.10, where it has no id or name
            table = book.add(truth, str(at), TABLES, f"{truth.name}: Option {at + 1}")
            inner.get("oracle_type")
            write_rows(book, table, inner["rows"], inner.get("dice", "1d100"), {}, [])
            own_tables[id(option)] = [table.target]

    def row(option: Watched) -> tuple[list[str], list[str]]:
        words = option.get("summary") or re.sub(r"\{\{[^{}]*\}\}", "", option["description"])
        return [" ".join(book.text(words).split())], own_tables[id(option)]

    text = [book.text(node.get("summary"))]
    if options:
        table = book.add(truth, "options", TABLES, f"Truth: {truth.name}")
        write_table(book, table, options, node.get("dice", "1d100"), ["Result"], row, [])
        text.append(f"![[{table.target}]]")
    for number, option in enumerate(options, 1):
        described = _described(book, option)
        unshown = (f"![[{t}]]" for t in own_tables[id(option)] if f"[[{t}]]" not in described)
        text += [f"### Option {number}", described, *unshown]
    if rest := _labelled(book, node):
        text += ["### In play", rest]
    book.write(truth, {"text": _joined([*text, *related(book, truth)])})


def write_collection(book: Catalogue, collection: Thing) -> None:
    node = collection.node
    node.get("oracle_type")  # which is how its tables are laid out in print
    listed = "\n".join(f"- {link_to(one.target, one.node['name'])}" for one in collection.children)
    sort = node["type"].partition("_")[0]
    text = [_described(book, node), listed, *related(book, collection)]
    category = {"npc": "NPCs", "atlas": "Atlas"}.get(sort) or f"{label_of(sort)}s"
    book.write(collection, {"category": category, "text": _joined(text)})


def write_terms(book: Catalogue, package: Watched) -> None:
    """Stats, meters, impacts and tracks."""
    rules = package.get("rules") or Watched({})
    root = Thing(f"{package.get('_id')}/rules", "", "", Watched({}), None, package)
    for group in (group for group in rules if group != "tags"):
        for member in members(rules, group):
            for term in _terms(member):
                thing = book.add(root, f"{group}/{term['label']}", "terms", label_of(term["label"]))
                text = book.text(term["description"])
                text += f" ({term['min']} to {term['max']})" if "max" in term else ""
                book.write(thing, {"category": label_of(group), "text": text})


def rank_of(node: Watched) -> str:
    rank = node.get("rank")
    return RANKS[rank - 1] if rank in range(1, len(RANKS) + 1) else label_of(str(rank or ""))


def _terms(member: Any) -> Iterator[Watched]:
    if isinstance(member, Watched):
        if member.peek("label") and member.peek("description"):
            yield member
        for inner in members(member, "contents"):
            yield from _terms(inner)


def _described(book: Catalogue, node: Watched) -> str:
    said = book.paragraphs(*(node.get(key) for key in ("summary", "description", "text")))
    return _joined([said, _labelled(book, node)])


def _labelled(book: Catalogue, node: Watched) -> str:
    paragraphs = []
    for key in (key for key in _LABELLED if node.get(key)):
        items = node[key] if isinstance(node[key], list) else [node[key]]
        words = "; ".join(one["text"] if isinstance(one, dict) else one for one in items)
        paragraphs.append(f"**{label_of(key)}:** {words}".replace(".; ", ". "))
    return book.paragraphs(*paragraphs)


def _joined(paragraphs: list[str]) -> str:
    return "\n\n".join(filter(None, paragraphs))


def _ability(ability: Watched) -> str:
    name = f"**{ability['name']}:** " if ability.get("name") else ""
    return f"{'●' if ability.get('enabled') else '○'} {name}{ability['text']}"


def _control(control: Watched) -> str:
    inner = [*members(control, "choices"), *members(control, "controls")]
    parts = [f"{control.get('min', 0)} to {control['max']}"] if control.get("max") else []
    parts += [one.get("label") or one.get("name", "") for one in inner]
    return label_of(control.get("label", "")) + (f" ({', '.join(parts)})" if parts else "")
