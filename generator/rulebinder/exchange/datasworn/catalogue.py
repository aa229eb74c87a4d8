"""Every thing in the packages, with its name and address in the game, and the links to them."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from ...core.base.model import TABLES, TOOLS, Game
from ...core.base.names import label_of
from ...errors import UserError
from ..incoming import Ids, Incoming, Plain, id_for, link_to, without_links
from .omissions import Watched

ADDRESS_BOOK = "datasworn-ids.json"
COLLECTIONS = "collections"
WORD = "Word"  # the column of a signpost that rolls the table which its row leads to
_FORMAT = 1
# Each type of thing: the section of a package that holds it, and its kind here.
_TYPES = {
    "oracle_rollable": ("oracles", TABLES),
    "move": ("moves", "moves"),
    "asset": ("assets", "assets"),
    "npc": ("npcs", "npcs"),
    "atlas_entry": ("atlas", "atlas"),
    "rarity": ("rarities", "rarities"),
    "truth": ("truths", "truths"),
    "delve_site": ("delve_sites", "sites"),
    "delve_site_theme": ("site_themes", "themes"),
    "delve_site_domain": ("site_domains", "domains"),
}
_COLLECTION_TYPES = {"oracle_collection": "oracles", "move_category": "moves"}
_COLLECTION_TYPES |= {"asset_collection": "assets", "npc_collection": "npcs"}
_COLLECTION_TYPES |= {"atlas_collection": "atlas", "atlas": "atlas"}
_LINK = re.compile(
    r"\[([^\[\]]+)\]\((?!https?:|mailto:)(?:id:|datasworn:)?([\w.*]+[:/][^()\s]+)\)"
    r"|\{\{(\w+)[:>]([^{}\s]+)\}\}"
)
_MOST_MATCHES = 12  # a pattern that matches more things than this says nothing of any


@dataclass(eq=False)
class Thing:
    key: str  # its Datasworn id
    kind: str
    name: str
    node: Watched
    parent: Thing | None
    package: Watched
    id: str = ""
    children: list[Thing] = field(default_factory=list)

    @property
    def target(self) -> str:
        return f"{self.kind}/{self.id}"

    @property
    def link(self) -> str:
        return link_to(self.target, self.name)

    @property
    def source(self) -> Plain:
        found: Plain = self.node.get("_source") or (self.parent.source if self.parent else {})
        return found


class Catalogue:
    def __init__(self, packages: list[Watched], game: Game | None, address_book: str) -> None:
        self.incoming = Incoming()
        self.outside: dict[str, None] = {}
        self._had = {f"{e.kind}/{e.id}": e for e in game.all_entries()} if game else {}
        self._targets = {k: v for k, v in _read_book(address_book).items() if v in self._had}
        self._names = {target: entry.name for target, entry in self._had.items()}
        self._owners = {target: key for key, target in self._targets.items()}
        self._by_key: dict[str, Thing] = {}
        self.things: list[Thing] = []
        for package in packages:
            found = list(_things(package, None, package, ""))
            _tell_apart(found)
            for thing in found:
                self._place(thing)
            self.things += found
        quoted = re.findall(r"\{\{text[:>]([^{}\s]+)\}\}", json.dumps(packages))
        tables = filter(None, (self._by_key.get(_spelt(key)) for key in quoted))
        # A template that names such a table wants the word from the table that its row leads to.
        self.signposts = {table.target for table in tables if _only_leads_on(table.node)}

    def add(self, owner: Thing, part: str, kind: str, name: str, wanted_id: str = "") -> Thing:
        """Something that we make from a part of `owner`, such as the table of a theme's dangers."""
        thing = Thing(f"{owner.key}/{part}", kind, name, Watched({}), owner, owner.package)
        self._place(thing, wanted_id)
        return thing

    def shared_tool(self, name: str, tool: Plain) -> str:
        """The id of a tool that all packages use. One that the game has already stays as it is."""
        target = f"{TOOLS}/{id_for(name)}"
        if target not in self._had:
            self.incoming.entries.setdefault(TOOLS, {})[id_for(name)] = {"name": name} | tool
        return id_for(name)

    def has(self, target: str) -> bool:
        return target in self._names

    def name_of(self, target: str) -> str:
        return self._names[target]

    def knows_package(self, package: str) -> bool:
        return any(key.startswith(f"{package}/") for key in self._targets)

    def write(self, thing: Thing, keys: Plain) -> None:
        alias = thing.node.get("canonical_name")
        cited = {"page": str(thing.source.get("page") or ""), "source": thing.source.get("title")}
        entry = {"name": thing.name, "aliases": alias and [alias]} | cited | keys
        shelf = self.incoming.entries.setdefault(thing.kind, {})
        shelf[thing.id] = {key: value for key, value in entry.items() if value}

    def address_book(self) -> str:
        return json.dumps({"format": _FORMAT, "ids": self._targets}, indent=1) + "\n"

    def alias(self, key: str, thing: Thing) -> None:
        """Another id that leads to `thing`."""
        self._targets[_spelt(key)] = thing.target
        self._by_key[_spelt(key)] = thing

    def targets(self, keys: str | Iterable[str] | None) -> list[str]:
        """Where these ids lead. An id may be a pattern."""
        found: list[str] = []
        for key in [keys] if isinstance(keys, str) else keys or ():
            matches = self._matches(_spelt(key))
            found += matches
            self.outside |= {} if matches else {key: None}
        return list(dict.fromkeys(found))

    def links(self, keys: str | Iterable[str] | None) -> str:
        return ", ".join(link_to(target, self._names[target]) for target in self.targets(keys))

    def tables(self, key: str) -> list[str]:
        """The table of that id, or the tables that are the columns of the thing of that id."""
        thing = self._by_key.get(_spelt(key))
        columns = [one.target for one in thing.children if one.kind == TABLES] if thing else []
        return columns or [one for one in self.targets(key) if one.startswith(f"{TABLES}/")]

    def text(self, text: str | None, *, embeds: bool = True) -> str:
        """Datasworn's Markdown as ours. Without `embeds`, a table in it is only linked to."""
        pieces, at = [], 0
        for found in _LINK.finditer(text := text or ""):
            pieces += [without_links(text[at : found.start()]), self._linked(found, embeds)]
            at = found.end()
        return "".join([*pieces, without_links(text[at:])])

    def paragraphs(self, *paragraphs: str | None) -> str:
        return "\n\n".join(self.text(paragraph) for paragraph in paragraphs if paragraph)

    def _linked(self, found: re.Match[str], embeds: bool) -> str:
        words, key, macro, embedded = found.groups()
        if words:
            return next((link_to(target, words) for target in self.targets(key)), words)
        tables = self.tables(embedded)
        if not tables:
            return label_of(re.split("[/.]", embedded)[-1])
        if not embeds:
            return ", ".join(link_to(table, self._names[table]) for table in tables)
        if macro != "text":
            return "\n\n".join(f"![[{table}]]" for table in tables)
        word = f"|column={WORD.lower()}"
        return " ".join(
            f"![[{table}{word if table in self.signposts else ''}]]" for table in tables
        )

    def _matches(self, key: str) -> list[str]:
        if key in self._targets:
            return [self._targets[key]]
        if "*" in key:
            found = [target for known, target in self._targets.items() if fnmatchcase(known, key)]
            return found if len(found) <= _MOST_MATCHES else []
        # An id is sometimes misspelt on the way to its last word, which only one thing ends in.
        for words in (2, 1) if self.knows_package(key.partition("/")[0]) else ():
            ends = _ends(key, words)
            alike = {to for known, to in self._targets.items() if _ends(known, words) == ends}
            if len(alike) == 1:
                return list(alike)
        return []

    def _place(self, thing: Thing, wanted_id: str = "") -> None:
        """A thing keeps the address that it had. A namesake of another package's says whose."""
        key, wanted = _spelt(thing.key), id_for(wanted_id or thing.name)
        package = str(thing.package.get("_id") or thing.package.get("title") or "")
        if (owner := self._owner(thing, wanted)) and owner.partition("/")[0] != key.partition("/")[
            0
        ]:
            thing.name += f" ({label_of(package).title()})"
            wanted = id_for(f"{wanted} {package}")
        if self._targets.get(key, "").startswith(f"{thing.kind}/"):
            thing.id = self._targets[key].partition("/")[2]
        else:
            ids, thing.id = Ids([wanted]), wanted
            while self._owner(thing, thing.id):
                thing.id = ids.new(wanted)
        self._owners[thing.target], self._names[thing.target] = key, thing.name
        self.alias(thing.key, thing)

    def _owner(self, thing: Thing, entry_id: str) -> str:
        """Who has the id. An entry that the address book lacks is this thing, if its book is."""
        target = f"{thing.kind}/{entry_id}"
        if target in self._owners or target not in self._had:
            return self._owners.get(target, "")
        is_same = self._had[target].source in (None, "", thing.source.get("title"))
        return "" if is_same else "another book"


def _only_leads_on(table: Watched) -> bool:
    follow_ups = [row.peek("oracle_rolls") or [] for row in table.peek("rows") or ()]
    return bool(follow_ups) and all(len(one) == 1 and one[0].peek("oracle") for one in follow_ups)


def _read_book(text: str) -> dict[str, str]:
    try:
        book: Any = json.loads(text) if text else {"format": _FORMAT, "ids": {}}
        if book["format"] == _FORMAT:
            return {str(key): str(target) for key, target in book["ids"].items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise UserError(f"{ADDRESS_BOOK} is damaged, or from a later Rulebinder. Restore or delete it.")


def _spelt(key: str) -> str:
    """An id of 0.1.0 as 0.0.10 spells it, so that packages of both formats can link."""
    sort, _, path = key.rpartition(":")
    package, _, rest = path.partition("/")
    if sort in _TYPES:
        return f"{package}/{_TYPES[sort][0]}/{rest}"
    if sort in _COLLECTION_TYPES:
        return f"{package}/collections/{_COLLECTION_TYPES[sort]}/{rest}"
    return f"{package}/{sort}/{rest}" if sort else key


def _ends(key: str, words: int) -> list[str]:
    """An id's section and its last words."""
    parts = key.replace("-", "_").split("/")
    return parts[1:2] + parts[-words:]


def _things(node: Any, parent: Thing | None, package: Watched, section: str) -> Iterator[Thing]:
    if isinstance(node, Watched) and node is not package and "_id" in node and "name" in node:
        # In 0.0.10, a truth has no type.
        sort = node.peek("type") or ("truth" if section == "truths" and not parent else "")
        if sort in _TYPES or sort in _COLLECTION_TYPES:
            kind = _TYPES[sort][1] if sort in _TYPES else COLLECTIONS
            thing = Thing(node["_id"], kind, node["name"], node, parent, package)
            node.read.add("type")
            if parent:
                parent.children.append(thing)
            yield (parent := thing)
    if isinstance(node, dict):
        for key, child in node.items():
            yield from _things(child, parent, package, section or key)
    elif isinstance(node, list):
        for child in node:
            yield from _things(child, parent, package, section)


def _tell_apart(things: list[Thing]) -> None:
    """Namesakes take the names of what holds them. "Likely" means nothing alone, so it does too."""
    above = {thing: thing.parent for thing in things}

    def qualify(thing: Thing) -> None:
        if holder := above[thing]:
            above[thing] = holder.parent
            if holder.node["name"] != thing.name:
                thing.name = f"{holder.node['name']}: {thing.name}"

    for thing in things:
        if thing.kind == TABLES and thing.parent:
            is_column = str(thing.node.get("oracle_type")).startswith("column")
            if is_column or thing.parent.kind != COLLECTIONS:
                qualify(thing)
    while True:
        counts = Counter((thing.kind, id_for(thing.name)) for thing in things)
        alike = [one for one in things if counts[one.kind, id_for(one.name)] > 1 and above[one]]
        if not alike:
            return
        for thing in alike:
            qualify(thing)
