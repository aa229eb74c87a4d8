"""Kinds, and the fields that kinds, tables and tools declare."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import assert_never

from ..core.base.model import FIELD_TYPES, TABLES, TOOLS, Field, FieldType, Kind
from ..core.base.names import field_name, label_of, slugify, suggestion
from ..core.base.values import Choice
from ..core.formulas import parse_formula
from .index import BrokenLink, Index
from .node_reader import NodeReader
from .nodes import Node, Pairs, Scalar

ENTRY_KEYS = (
    *("name", "aliases", "was", "summary", "text", "page", "source", "rule_set"),
    *("gap", "erratum", "ruling", "stand_in"),
)
# The JSON of an entry has these beside its fields.
TAKEN_NAMES = (*ENTRY_KEYS, "id", "kind", "url")
PLAIN_TYPES = tuple(word for word in FIELD_TYPES if word not in ("row", "list", "map"))
FIELD_KEYS = (
    *("type", "label", "unit", "help", "group", "of", "also", "min", "max", "keys", "formula"),
    *("rolls", "passes", "fields"),
)
INPUT_KEYS = (*FIELD_KEYS, "default", "optional", "follows", "set_by", "when", "personal", "from")
KIND_KEYS = ("name", "text", "fields", "columns", "filters", "glossary")
_MOST_NESTED = 4  # lists and maps, one within another


class Declarations:
    def __init__(self, reader: NodeReader, index: Index, game: str) -> None:
        self._reader = reader
        self._index = index
        self._game = game

    def kind(self, kind_id: str, node: Node, prose: Callable[[Node | None], str]) -> Kind:
        reader = self._reader
        keys = reader.keys(node, KIND_KEYS, "a kind")
        fields = self.fields(keys.get("fields"), taken=TAKEN_NAMES)
        names = [field.name for field in fields]

        def named(key: str, default: list[str]) -> tuple[str, ...]:
            if key not in keys:
                return tuple(default)
            listed = {field_name(reader.text(item)): item for item in reader.items(keys[key])}
            for name in listed.keys() - {*names, "summary"}:
                reader.error(listed[name], f'There is no field "{name}".{suggestion(name, names)}')
            return tuple(name for name in listed if name in (*names, "summary"))

        short = [field for field in fields if _is_short(field)]
        filters = [f.name for f in fields if _is_short(f.each) and f.type not in ("map", "dice")]
        return Kind(
            kind_id,
            reader.words(keys.get("name")) or label_of(kind_id),
            prose(keys.get("text")),
            fields,
            named("columns", [field.name for field in short[:4]]),
            named("filters", filters[:6]),
            reader.flag(keys.get("glossary")),
        )

    def fields(
        self, node: Node | None, taken: tuple[str, ...] = (), known: tuple[str, ...] = FIELD_KEYS
    ) -> tuple[Field, ...]:
        fields: dict[str, Field] = {}
        for key, value in self._reader.pairs(node, "each field's name and type"):
            field = self.field(key, value, known)
            if field.name in taken or field.name in fields or not field.name:
                self._reader.error(key, f'The name "{key.text}" is taken. Choose another.')
            else:
                fields[field.name] = field
        return tuple(fields.values())

    def field(self, key: Scalar, node: Node, known: tuple[str, ...] = FIELD_KEYS) -> Field:
        reader = self._reader
        keys = reader.keys(node, known, "a field") if isinstance(node, Pairs) else {"type": node}
        written = key.text if key.text != key.text.lower() or " " in key.text else ""
        field = Field(
            field_name(key.text),
            reader.words(keys.get("label")) or written or label_of(key.text),
            unit=reader.text(keys.get("unit")),
            also=reader.texts(keys.get("also")),
            min=reader.number(keys.get("min")),
            max=reader.number(keys.get("max")),
        )
        place = keys.get("type", node)
        written = reader.text(keys.get("type")) or _implied_type(keys)
        if "from" in known and (keyed := re.fullmatch(r"key of (\w+\.\w+)", written, re.I)):
            field = field._replace(key_of=keyed[1].lower())
        elif written.lower() == "effects":
            field = self._typed(field, "map of formula", place, keys)._replace(effects=True)
        else:
            field = self._typed(field, written, place, keys)
        formula = reader.parsed(keys.get("formula"), parse_formula)
        default = keys.get("default")
        return field._replace(
            help=reader.words(keys.get("help")),
            group=reader.words(keys.get("group")),
            keys=self._kinds(reader.text(keys.get("keys")), keys.get("keys", node)),
            formula=reader.text(keys["formula"]) if formula else "",
            rolls=self.entry_id(TOOLS, keys.get("rolls")),
            passes=tuple(
                (field_name(name.text), field_name(reader.text(source)))
                for name, source in reader.pairs(keys.get("passes"), "each input and its field")
            ),
            default=typed_text(reader, default) if default else None,
            optional=reader.flag(keys.get("optional")) or bool(field.key_of),
            from_sheet=reader.text(keys.get("from")),
            follows=reader.text(keys.get("follows")),
            set_by=reader.text(keys.get("set_by")),
            when=reader.text(keys.get("when")),
            personal=reader.flag(keys.get("personal")),
        )

    def kind_id(self, node: Node | None) -> str:
        name = slugify(self._reader.text(node))
        kinds = self._index.kinds(self._game)
        if node and name and name not in kinds:
            self._reader.error(node, f'There is no kind "{name}".{suggestion(name, kinds)}')
            return ""
        return name

    def sheet_kind_id(self, node: Node) -> str:
        name, kinds = slugify(self._reader.text(node)), self._index.sheet_kinds[self._game]
        if name not in kinds:
            self._reader.error(
                node, f'There is no kind of sheet "{name}".{suggestion(name, kinds)}'
            )
            return ""
        return name

    def entry_id(self, kind: str, node: Node | None) -> str:
        name = self._reader.text(node)
        if not node or not name:
            return ""
        found = self._index.resolve(self._game, name, (kind,))
        if isinstance(found, BrokenLink):
            self._reader.error(node, found.message)
            return ""
        return found.target.split("/", 2)[2]

    def _kinds(self, written: str, place: Node) -> tuple[str, ...]:
        """`skills or talents`"""
        names = filter(None, re.split(r"\s+or\s+|\s*,\s*", written))
        return tuple(filter(None, (self.kind_id(place.beside(name)) for name in names)))

    def _typed(self, field: Field, written: str, place: Node, keys: dict[str, Node]) -> Field:
        reader = self._reader
        word, _, rest = re.sub(r"^(\w+) (?:of|to)\b", r"\1", written, flags=re.I).partition(" ")
        word, rest = word.lower(), rest.strip()
        sort = next((known for known in FIELD_TYPES if known == word), None)
        match sort:
            case "text" | "integer" | "number" | "dice" | "flag" | "formula":
                if not rest:
                    return field._replace(type=sort)
            case "list" | "map":
                if written.lower().count(" of ") <= _MOST_NESTED:
                    item = self._typed(field, rest or _implied_type(keys), place, keys)
                    return field._replace(type=sort, item=item)
            case "choice":
                labels = reader.texts(keys.get("of")) or [one.strip() for one in rest.split(",")]
                options = tuple(Choice(label) for label in labels if label)
                if len(set(options)) < len(options) or not options:
                    reader.error(place, 'List different options, as in "choice of Small, Large".')
                return field._replace(type=sort, options=options)
            case "link":
                return field._replace(type=sort, kinds=self._kinds(rest, place))
            case "row":
                if rest:
                    table = self.entry_id(TABLES, place.beside(rest))
                    return field._replace(type=sort, kinds=(table,)) if table else field
            case "record":
                if "fields" not in keys:
                    reader.error(place, 'A record needs "fields" beside its "type".')
                return field._replace(type=sort, fields=self.fields(keys.get("fields")))
            case None:
                pass
            case _:
                assert_never(sort)
        types = (*PLAIN_TYPES, "list of text", "map of integer")
        reader.error(place, f'"{written}" is not a type.{suggestion(written, types)}')
        return field


def _implied_type(keys: dict[str, Node]) -> FieldType:
    return "record" if "fields" in keys else "choice" if "of" in keys else "text"


def _is_short(field: Field) -> bool:
    """Whether its values suit a column or a filter of a kind's list."""
    match field.type:
        case "integer" | "number" | "dice" | "flag" | "choice" | "link":
            return True
        case "text" | "formula" | "row" | "record" | "list" | "map":
            return False
        case _:
            assert_never(field.type)


def typed_text(reader: NodeReader, node: Node) -> str:
    """A value, list or map as a player would type it."""
    if isinstance(node, Pairs):
        return ", ".join(f"{key.text} {typed_text(reader, value)}" for key, value in node)
    return node.text if isinstance(node, Scalar) else ", ".join(reader.texts(node))
