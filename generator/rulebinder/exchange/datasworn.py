"""A Datasworn package: its tables, follow-up rolls, moves, assets, links and credit."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeGuard

from ..core.base.model import Game
from ..core.base.names import label_of
from ..errors import UserError
from .datasworn_omissions import LABELLED_KEYS, name_omissions
from .incoming import Ids, Incoming, Plain, without_links
from .table_dice import dice_for

_KINDS = {"oracle_rollable": "tables", "move": "moves", "asset": "assets"}
_KINDS |= {"npc": "npcs", "atlas_entry": "atlas", "rarity": "rarities", "truth": "truths"}
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:id|datasworn):([^()\s]+)\)|\{\{\w+[:>]([^{}\s]+)\}\}")
_FIELDS: dict[str, Plain] = {
    "moves": {"trigger": "text", "rolls_with": "list of text", "tables": "list of link to tables"},
    "assets": {
        "requirement": "text",
        "options": "list of text",
        "tracks": "list of text",
        "enhances": "list of link to moves",
    },
}
_CHOICES = ("category", "roll_type")


def is_datasworn(document: Any) -> TypeGuard[Plain]:
    return isinstance(document, dict) and "datasworn_version" in document


def import_datasworn(package: Plain, file: str, game: Game | None) -> Incoming:
    try:
        return _Package(package, game).incoming
    except (KeyError, TypeError, AttributeError, IndexError) as error:
        raise UserError(f"{file} isn't Datasworn as we know it ({error!r}).") from error


def _things(
    node: Any, parents: tuple[Plain, ...] = ()
) -> Iterator[tuple[Plain, tuple[Plain, ...]]]:
    """Every object with an id and a type that we have a kind for, with those that hold it."""
    if isinstance(node, dict) and "_id" in node and "name" in node and "type" in node:
        if node["type"] in _KINDS:
            yield node, parents
        parents = (*parents, node)
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    for child in children:
        yield from _things(child, parents)


def _values_of(node: Any, key: str) -> Iterator[Any]:
    if isinstance(node, dict) and node.get(key):
        yield node[key]
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    for child in children:
        yield from _values_of(child, key)


class _Package:
    def __init__(self, package: Plain, game: Game | None) -> None:
        self.incoming = Incoming()
        self._targets: dict[str, str] = {}
        self._outside: set[str] = set()
        things = [(thing, parents) for thing, parents in _things(package) if self._rolls(thing)]
        names = Counter((thing["type"], thing["name"]) for thing, _ in things)
        # Another book's Theme is another table, so its id stays taken.
        books = {None, "", *(source.get("title") for source in _values_of(package, "_source"))}
        ids = {
            kind: Ids(entry.id for entry in entries.values() if entry.source not in books)
            for kind, entries in (game.entries if game else {}).items()
        }
        placed = []
        for thing, parents in things:
            kind, name = _KINDS[thing["type"]], thing["name"]
            # "Likely" means nothing without "Ask the Oracle".
            in_group = parents and parents[-1].get("oracle_type", "tables") != "tables"
            if parents and (in_group or names[thing["type"], name] > 1):
                name = f"{parents[-1]['name']}: {name}"
            shelf = self.incoming.entries.setdefault(kind, {})
            entry_id = ids.setdefault(kind, Ids()).new(name)
            entry = shelf[entry_id] = {"name": name}
            self._targets[thing["_id"]] = f"{kind}/{entry_id}"
            for parent in parents:
                self._targets.setdefault(parent["_id"], kind)
            placed.append((kind, entry, thing, parents))
        for kind, entry, thing, parents in placed:
            filled = self._common(thing, parents) | self._particular(kind, thing, parents)
            entry |= {key: value for key, value in filled.items() if value}
            entry |= {key: entry.pop(key) for key in ("text", "rows") if key in entry}
        self._rules(package.get("rules") or {})
        self._declare()
        self._credit(package, [thing for thing, _ in things])
        name_omissions(package, [thing for thing, _ in things], self.incoming)
        where = " to things that aren't imported, whose words are kept"
        self.incoming.leave_out("link", sorted(self._outside), where)
        if not self.incoming.entries:
            raise UserError(
                "\n".join(["Nothing in this file can be imported.", *self.incoming.notes])
            )

    def _rolls(self, thing: Plain) -> bool:
        """False for a table whose rows don't cover its dice, which would spoil the whole import."""
        if _KINDS[thing["type"]] == "tables":
            keys = [key for row in thing["rows"] if (key := _range_of(row))]
            try:
                dice_for(keys, [thing.get("dice", "1d100")], "", thing["name"])
            except UserError as error:
                self.incoming.notes.append(
                    f"Left out the table {str(error).partition(' To name')[0]}"
                )
                return False
        return True

    def _text(self, text: str | None) -> str:
        pieces, at = [], 0
        for link in _LINK.finditer(text := text or ""):
            target = self._targets.get(link[2] or link[3])
            if not target:
                self._outside.add(link[2] or link[3])
            written = f"![[{target}]]" if link[3] else f"[[{target}|{link[1]}]]"
            pieces += [without_links(text[at : link.start()]), written if target else link[1] or ""]
            at = link.end()
        return "".join([*pieces, without_links(text[at:])])

    def _links(self, ids: list[str] | None) -> list[str]:
        self._outside |= {key for key in ids or () if key not in self._targets and "*" not in key}
        return list(dict.fromkeys(self._targets[key] for key in ids or () if key in self._targets))

    def _common(self, thing: Plain, parents: tuple[Plain, ...]) -> Plain:
        source: Plain = next(
            filter(None, (one.get("_source") for one in (thing, *parents[::-1]))), {}
        )
        return {
            "aliases": [name for name in [thing.get("canonical_name")] if name],
            "page": str(source.get("page") or ""),
            "source": source.get("title"),
        }

    def _particular(self, kind: str, thing: Plain, parents: tuple[Plain, ...]) -> Plain:
        parent = parents[-1] if parents else {}
        paragraphs = [thing.get(key) for key in ("summary", "description", "text")]
        if kind == "tables":
            shared = parent.get("summary") if parent.get("oracle_type") != "tables" else None
            paragraphs += [shared, (thing.get("match") or {}).get("text")]
            return self._table(thing) | {"text": self._paragraphs(paragraphs) + self._see(thing)}
        entry: Plain = {"category": thing.get("category") or parent.get("name")}
        if kind == "moves":
            trigger = thing.get("trigger") or {}
            options = [one for found in _values_of(trigger, "roll_options") for one in found]
            used = (one.get(one["using"]) or one.get("label") or one["using"] for one in options)
            entry |= {
                "roll_type": label_of(thing.get("roll_type", "")),
                "trigger": self._text(trigger.get("text")),
                "rolls_with": list(dict.fromkeys(label_of(str(word)) for word in used)),
                "tables": self._links(thing.get("oracles")),
            }
        elif kind == "assets":
            abilities = thing.get("abilities", [])
            paragraphs += [_ability(ability) for ability in abilities]
            enhanced = [key for found in _values_of(abilities, "enhances") for key in found]
            entry |= {
                "requirement": self._text(thing.get("requirement")),
                "options": [_control(one) for one in (thing.get("options") or {}).values()],
                "tracks": [_control(one) for one in (thing.get("controls") or {}).values()],
                "enhances": self._links(enhanced),
            }
        else:
            for key in LABELLED_KEYS:
                if value := thing.get(key):
                    words = "; ".join(map(str, value)) if isinstance(value, list) else value
                    paragraphs.append(f"**{label_of(key)}:** {words}")
            paragraphs += [one.get("description") for one in thing.get("options", [])]
        return entry | {"text": self._paragraphs(paragraphs)}

    def _paragraphs(self, paragraphs: list[Any]) -> str:
        return "\n\n".join(self._text(paragraph) for paragraph in paragraphs if paragraph)

    def _see(self, thing: Plain) -> str:
        suggested = thing.get("suggestions") or []
        targets = self._links(
            suggested.get("oracles") if isinstance(suggested, dict) else suggested
        )
        return (
            f"\n\nSee also: {', '.join(f'[[{target}]]' for target in targets)}" if targets else ""
        )

    def _table(self, thing: Plain) -> Plain:
        keys = [k for k in ("text", "text2", "text3") if any(row.get(k) for row in thing["rows"])]
        labels = thing.get("column_labels") or {}
        columns = [labels.get(key) or f"Result {key[4:]}".strip() for key in keys]
        rows: Plain = {}
        for row in thing["rows"]:
            if not _range_of(row):
                continue
            cells = [self._text(row.get(key)) or "–" for key in keys]
            then = [
                target
                for follow in row.get("oracle_rolls") or ()
                for target in self._links([follow.get("oracle") or thing["_id"]])
                * follow.get("number_of_rolls", 1)
            ]
            written: Any = cells if len(cells) > 1 else cells[0]
            if then or "[[tables/" in "".join(cells):
                written = dict(zip(columns, cells, strict=True)) | {"then": then}
            rows[_range_of(row)] = written
        unranged = (f'"{row.get("text")}"' for row in thing["rows"] if not _range_of(row))
        self.incoming.leave_out("row", unranged, f" of {thing['name']} that no roll gives")
        return {"roll": thing.get("dice", "1d100"), "columns": columns, "rows": rows}

    def _rules(self, rules: Plain) -> None:
        shelf: dict[str, Plain] = {}
        ids = Ids()
        for group, members in rules.items():
            for member in members.values() if isinstance(members, dict) else ():
                for one in (member, *(member.get("contents") or {}).values()):
                    if one.get("label") and one.get("description"):
                        name = label_of(one["label"])
                        text = self._text(one["description"])
                        text += f" ({one['min']} to {one['max']})" if "max" in one else ""
                        shelf[ids.new(name)] = {
                            "name": name,
                            "category": label_of(group),
                            "text": text,
                        }
        self.incoming.entries |= {"terms": shelf} if shelf else {}

    def _declare(self) -> None:
        for kind, shelf in self.incoming.entries.items():
            if kind != "tables":
                options = {
                    key: sorted({e[key] for e in shelf.values() if key in e}) for key in _CHOICES
                }
                choices = {key: {"type": "choice", "of": of} for key, of in options.items() if of}
                fields = choices | _FIELDS.get(kind, {})
                used = {key for entry in shelf.values() for key in entry}
                self.incoming.kinds[kind] = {
                    "fields": {k: v for k, v in fields.items() if k in used}
                }

    def _credit(self, package: Plain, things: list[Plain]) -> None:
        lines: dict[str, None] = {}
        for source in (package, *(thing["_source"] for thing in things if "_source" in thing)):
            authors = ", ".join(author["name"] for author in source.get("authors", []))
            licence = f"<{source['license']}>" if source.get("license") else "none stated"
            site = f", <{source['url']}>" if source.get("url") else ""
            lines[f"- {source.get('title', '')}, by {authors}{site}. Licence: {licence}"] = None
        self.incoming.game = {
            "name": package.get("title", package.get("_id", "")),
            "book": {
                "title": package.get("title", ""),
                "authors": [author["name"] for author in package.get("authors", [])],
                "year": str(package.get("date", ""))[:4],
            },
            "legal": "Converted from the Datasworn project's data.\n\n" + "\n".join(lines),
        }


def _range_of(row: Plain) -> str:
    low, high = ((row.get("roll") or row).get(end) for end in ("min", "max"))
    return "" if low is None else str(low) if low == high else f"{low}-{high}"


def _ability(ability: Plain) -> str:
    name = f"**{ability['name']}:** " if ability.get("name") else ""
    return f"{'●' if ability.get('enabled') else '○'} {name}{ability['text']}"


def _control(control: Plain) -> str:
    inner = {**(control.get("choices") or {}), **(control.get("controls") or {})}
    parts = [f"{control.get('min', 0)} to {control['max']}"] if "max" in control else []
    parts += [one.get("label", key) for key, one in inner.items()]
    return label_of(control.get("label", "")) + (f" ({', '.join(parts)})" if parts else "")
