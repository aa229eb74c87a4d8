"""An entry's draft as a form: each value as its author typed it, labelled from its kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import assert_never

from ..compiler.declarations import Declarations
from ..compiler.drafts import Draft, GameDraft
from ..compiler.index import Index
from ..compiler.node_reader import NodeReader
from ..compiler.nodes import Pairs
from ..compiler.problems import Problems
from ..compiler.shipping import Plain
from ..compiler.tables import read_columns
from ..core.base.model import CHAPTERS, TABLES, TOOLS, Field
from ..core.base.names import field_name, label_of
from ..core.data.text import GAP, plain
from .documents import Document, document_of, found_in, is_gap, is_nothing
from .wire import Part

_LONGEST_LINE = 60
# Keys that a form never shows. A change leaves them as they are.
_HIDDEN = ("was", "examples", "procedure", "stand_in", "uses", "agrees")
# In a tool's workings, these hold names that the author chose. Other maps have fixed keys.
_NAMED_BY_AUTHOR = ("inputs", "values", "numbers", "cases", "next", "columns", "roles", "passes")


class Forms:
    def __init__(self, game: GameDraft, index: Index, t: Callable[..., str]) -> None:
        self._game = game
        self._t = t
        self._reader = NodeReader(Problems())
        self._declarations = Declarations(self._reader, index, game.id)
        self.options: dict[str, list[str]] = {}

    def root(self, kind: str, draft: Draft | None, book: Draft | None = None) -> Part:
        """`draft` is None for a blank form. `book` has the values that the site shows."""
        t, value = self._t, document_of(draft)
        name = Field("name", t("Name"))
        parts = [] if kind == CHAPTERS else [self._of(value, name)]
        if kind == TABLES:
            parts += self._table(draft, value)
        elif kind == TOOLS:
            parts += self._tool(value)
        elif kind != CHAPTERS:
            fields = self._declarations.kind(kind, self._game.kinds[kind], lambda _: "").fields
            parts += self._fields(value, fields)
        text = self._of(value, Field("text", t("Text")))
        parts.append(
            {**text, "control": "text", "help": t("Markdown. [[Name]] links to an entry.")}
        )
        parts += [] if kind == CHAPTERS else self._details(value)
        shown = {field_name(part["key"]) for part in parts} | set(_HIDDEN)
        for key in value if kind in (TABLES, TOOLS) else ():
            if field_name(key) not in shown:
                parts.append({**self._any(key, value[key]), "fold": t("How it works")})
        root: Part = {"key": "", "label": "", "control": "record", "parts": parts}
        _compare(root, document_of(book) if book else value, is_in_book=bool(book))
        return root

    def _details(self, value: Document) -> list[Part]:
        t, words = self._t, Field("", "")
        rule_sets = self._reader.texts(self._game.keys.get("rule_sets"))
        self.options["rule sets"] = list(rule_sets)
        parts = [
            self._of(value, Field("summary", t("Summary"))),
            self._of(value, Field("aliases", t("Other names"), "list", words)),
            self._of(value, Field("page", t("Page"))),
            self._of(value, Field("source", t("Source"))),
        ]
        if rule_sets:
            sets = self._of(value, Field("rule_set", t("Rule set"), "list", words))
            for part in (*sets["parts"], sets["blank"]):
                part |= {"control": "choice", "options": "rule sets"}
            parts.append(sets)
        notes = {"ruling": t("Ruling"), "erratum": t("Erratum"), "gap": t("Gap")}
        for name, label in notes.items():
            if name == "ruling" or found_in(value, name):
                note = self._of(value, Field(name, label, "list", words))
                parts.append(note)
        return [{**part, "fold": t("More")} for part in parts]

    def _table(self, draft: Draft | None, value: Document) -> list[Part]:
        t = self._t
        columns = read_columns(
            self._reader, self._declarations, draft.node.get("columns") if draft else None
        )
        key, rows = found_in(value, "rows") or ("rows", [""])
        keyed = isinstance(rows, dict)
        roll = self._of(value, Field("roll", t("Dice"), help=t("Such as 2d6.")))
        blank: Plain = {} if len(columns) > 1 else ""
        items = rows.items() if isinstance(rows, dict) else (("", row) for row in _listed(rows))
        table: Part = {
            "key": key,
            "label": t("Rows"),
            "control": "map" if keyed else "list",
            "parts": [self._row(name, row, columns, keyed) for name, row in items],
            "blank": self._row("", blank, columns, keyed),
        }
        is_lookup = keyed and not roll["text"]
        return [self._of(value, Field("key", t("First heading"))) if is_lookup else roll, table]

    def _row(self, key: str, row: Plain, columns: tuple[Field, ...], keyed: bool) -> Part:
        first = columns[0]
        is_one_cell = len(columns) == 1 and first.type in ("map", "record")
        if not isinstance(row, dict) or (is_one_cell and not found_in(row, first.name)):
            return self._part(key, row, first)
        more = [Field("then", self._t("Then roll"), "list", Field("", "", "link", kinds=(TABLES,)))]
        more += [] if keyed else [Field("weight", self._t("Weight"), "integer")]
        names = {column.name for column in columns}
        extra = [field for field in more if field.name not in names and found_in(row, field.name)]
        parts = self._fields(row, (*columns, *extra))
        return {"key": key, "label": "", "control": "record", "parts": parts}

    def _tool(self, value: Document) -> list[Part]:
        t = self._t
        key, numbers = found_in(value, "numbers") or ("numbers", {})
        constants = self._any(key, numbers if isinstance(numbers, dict) else {})
        constants["label"] = t("Constants")
        if value:
            # Its Python or its formulas read each by name, so only the values change.
            constants["control"] = "record"
        parts = [constants] if numbers or not value else []
        if not value:
            inputs = self._any("inputs", {})
            values = self._any("values", {})
            inputs["label"], values["label"] = t("Inputs"), t("Values")
            values["help"] = t("Each has a name and a formula, such as total and 2d6 + bonus.")
            say = self._of(value, Field("say", t("Says"), help=t("Such as: You deal {total}.")))
            parts += [inputs, values, say]
        return parts

    def _any(self, key: str, value: Plain, above: str = "") -> Part:
        """A part of a tool's workings, which has the shape that its author gave it."""
        part: Part = {"key": key, "label": label_of(key), "control": "line"}
        name = field_name(key)
        if isinstance(value, str):
            return _with_text(part, value)
        if isinstance(value, list):
            items = [self._any("", item) for item in value]
            return {**part, "control": "list", "parts": items, "blank": self._any("", "")}
        if above == "inputs":
            value = value | {k: "" for k in ("default", "min", "max") if not found_in(value, k)}
        part["parts"] = [self._any(inner, one, name) for inner, one in value.items()]
        if name not in _NAMED_BY_AUTHOR:
            return {**part, "control": "record"}
        blank = self._any("", {"type": "integer"} if name == "inputs" else "", name)
        return {**part, "control": "map", "blank": blank}

    def _fields(self, value: Document, fields: Iterable[Field]) -> list[Part]:
        """One that is worked out shows only if the book prints it too."""
        typed = (field for field in fields if not field.formula or found_in(value, field.name))
        return [self._of(value, field) for field in typed]

    def _of(self, holder: Document, field: Field) -> Part:
        return self._part(*(found_in(holder, field.name) or (field.name, "")), field)

    def _part(self, key: str, value: Plain, field: Field) -> Part:
        unit = field.unit.strip("+")
        label = f"{field.label} ({unit})" if unit and field.label else field.label
        part: Part = {"key": key, "label": label, "control": "line"}
        if field.help:
            part["help"] = field.help
        is_empty = is_nothing(value) or is_gap(value)
        each = field.each._replace(label="", help="", unit="")
        if field.type == "list":
            if isinstance(value, str) and each.type in ("link", "choice") and not is_nothing(value):
                choices = ", ".join(option.label for option in each.options)
                part["help"] = self._t("Part them with commas.") + f" {choices}".rstrip()
                return _with_text(part, value)
            items = [self._part("", item, each) for item in ([] if is_empty else _listed(value))]
            part |= {"control": "list", "parts": items, "blank": self._part("", "", each)}
        elif field.type == "map" and (is_empty or isinstance(value, dict)):
            pairs = value.items() if isinstance(value, dict) else ()
            items = [_named(self._part(name, item, each)) for name, item in pairs]
            part |= {"control": "map", "parts": items, "blank": self._part("", "", each)}
            if field.keys:
                part["key_options"] = self._names(field.keys)
        elif field.type == "record" and (is_empty or isinstance(value, dict)):
            parts = self._fields(value if isinstance(value, dict) else {}, field.fields)
            part |= {"control": "record", "parts": parts}
        elif isinstance(value, str):
            return self._with_options(_with_text(part, value), field)
        else:
            return {**self._any(key, value), "label": label}
        return {**part, "gap": True} if is_gap(value) else part

    def _with_options(self, part: Part, field: Field) -> Part:
        match field.type:
            case "link":
                if field.kinds:
                    part["options"] = self._names(field.kinds)
            case "row":
                table = self._game.entries[TABLES][field.kinds[0]].node.get("rows")
                part["options"] = f"rows of {field.kinds[0]}"
                keys = [plain(key.text) for key, _ in table] if isinstance(table, Pairs) else []
                self.options[part["options"]] = keys
            case "choice" | "flag":
                words = [option.label for option in field.options] or ["yes", "no"]
                part |= {"control": "choice", "options": ", ".join([*words, *field.also])}
                self.options[part["options"]] = [*words, *field.also]
            case "text" | "integer" | "number" | "dice" | "formula" | "record" | "list" | "map":
                pass
            case _:
                assert_never(field.type)
        return part

    def _names(self, kinds: tuple[str, ...]) -> str:
        name = " or ".join(kinds)
        if name not in self.options:
            shelves = (self._game.entries.get(kind, {}).values() for kind in kinds)
            self.options[name] = sorted({draft.name for shelf in shelves for draft in shelf})
        return name


def _listed(value: Plain) -> list[Plain]:
    return value if isinstance(value, list) else [value]


def _named(part: Part) -> Part:
    name = part["key"].replace("[[", "").replace("]]", "")
    return part if name == part["key"] else {**part, "name": name}


def _with_text(part: Part, text: str) -> Part:
    if GAP in text.lower():
        part["gap"] = True
    if "\n" in text or len(text) > _LONGEST_LINE:
        part["control"] = "text"
    return {**part, "text": "" if is_gap(text) else text}


def _compare(part: Part, book: Plain | None, *, is_in_book: bool) -> None:
    """Notes on each part what the book has there."""
    if isinstance(book, str) and GAP in book.lower():
        part["gap"] = True
    elif is_in_book and isinstance(book, str) and part.get("text", book) != book:
        part["book"] = book
    for at, inner in enumerate(part.get("parts", ())):
        if part["control"] == "list":
            items = _listed(book) if book and not is_gap(book) else []
            theirs = items[at] if len(items) == len(part["parts"]) else None
        else:
            found = found_in(book, inner["key"]) if isinstance(book, dict) else None
            theirs = found[1] if found else None
        _compare(inner, theirs, is_in_book=is_in_book)
