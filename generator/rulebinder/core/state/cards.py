"""Making a living sheet of a generator's result that was kept as a card, and perhaps edited since.

A card holds only words, and doesn't say which were edited. So its link is run again, which gives
the sheet that the card first described, and shows where each of its parts belongs. Every
difference is then made to that sheet as a change. The card has the last word: what the sheet can't
take goes to its notes, and what the card never had is left out.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..base import limits
from ..base.errors import RulesError, ToolError
from ..base.model import Entry, Recipe
from ..base.names import slugify
from ..data.text import plain
from ..results.result import Result
from ..rules import Rules
from ..tools.request import Request
from ..wire.campaigns import CardQuestion, Meaning, WrittenCard, WrittenField, WrittenLine
from ..wire.sheets import Verb
from .card_places import Places, are_alike, number_in, written
from .changes import changed_by
from .making import from_result, new_ids
from .sheet import Sheet
from .stored import Path

_LEFT_OF = re.compile(r"\s*([-−]?[0-9]+)\s*(?:/|of|\()\s*([0-9]+)\)?\s*")
_MARKUP = re.compile(r"[\\*_\[]")


class FromCard(NamedTuple):
    sheet: Sheet
    questions: list[CardQuestion]
    noted: list[str]


class _Edit(NamedTuple):
    path: Path
    label: str
    words: str


def sheet_from_card(
    rules: Rules,
    entry: Entry,
    request: Request,
    card: WrittenCard,
    seed: str,
    meanings: Mapping[str, Meaning],
) -> FromCard:
    recipe = entry.tool and entry.tool.makes
    if not recipe:
        raise ToolError(f"A card from {entry.name} can't become a sheet.")
    result = rules.result(entry, request, lenient=True)
    first = {field.name: written(field) for field in result.fields}
    made = from_result(result._replace(values=_values_on(card, result, first)))
    if len(made) != 1:
        raise ToolError("This card isn't of one person, so it can't become a sheet.")
    sheet = made[0].with_file({**made[0].file, "id": new_ids(seed, entry.target, 1)[0]})
    work = _Conversion(sheet, recipe)
    work.take_name(card, entry, plain(result.headline))
    for field in card["fields"]:
        work.take(field, first.get(field["name"]))
    work.make_edits(meanings)
    notes = [sheet["notes"], *(_MARKUP.sub(r"\\\g<0>", text) for _, text in work.notes)]
    text = "\n".join(filter(None, notes))
    sheet = changed_by(work.sheet, [{"sheet": "", "verb": "set", "path": ["notes"], "value": text}])
    return FromCard(
        sheet, work.questions, list(dict.fromkeys(label for label, _ in work.notes if label))
    )


def _values_on(
    card: WrittenCard, result: Result, first: Mapping[str, WrittenField]
) -> dict[str, object]:
    """A field that the card lacks was removed, or is newer. Only figures are needed anyway."""
    held = {field["name"] for field in card["fields"]}
    return {
        name: value
        for name, value in result.values.items()
        if name in held or name not in first or number_in(first[name]["value"]) is not None
    }


def _line_text(line: WrittenLine) -> str:
    return " ".join(
        filter(None, (line["label"], line["value"], line["note"] and f"({line['note']})"))
    )


class _Conversion:
    def __init__(self, sheet: Sheet, recipe: Recipe) -> None:
        self.sheet = sheet
        self.notes: list[tuple[str, str]] = []  # each with the label of its field
        self.questions: list[CardQuestion] = []
        self._recipe = recipe
        self._places = Places(sheet)
        self._edits: list[_Edit] = []

    def take_name(self, card: WrittenCard, entry: Entry, first_headline: str) -> None:
        """A title of the player's own beats the generated name, which is then noted."""
        field = next((field for field in card["fields"] if field["name"] == "name"), None)
        title = "" if slugify(card["title"]) in (entry.id, slugify(entry.name)) else card["title"]
        nameless = self.sheet.kind.label if self.sheet.name == entry.name else ""
        name = title.strip() or (field["value"] if field else nameless)
        self._try("set", ("name",), name[: limits.NAME_LENGTH])
        if len(name) > limits.NAME_LENGTH:
            self._note("", name)
        if not are_alike(card["headline"], first_headline):
            self._note("", card["headline"])
        if field and field["value"] != name:
            self._note(field["label"], field["value"])

    def take(self, field: WrittenField, first: WrittenField | None) -> None:
        if field["name"] == "name":
            return
        if "lines" in field or (first and "lines" in first):
            self._take_lines(field, first)
            return
        path = self._places.of_value(self._recipe, first) if first else None
        if first and path and not are_alike(field["value"], first["value"]):
            self._edits.append(_Edit(path, field["label"], field["value"]))
        if not (first and path and are_alike(field["label"], first["label"])):
            self._note(field["label"], field["value"])

    def _take_lines(self, field: WrittenField, first: WrittenField | None) -> None:
        paths = self._places.of_lines(first) if first else {}
        earlier = {line["label"]: line for line in (first or field).get("lines", ()) if first}
        holder = next(iter(paths.values()), (field["name"], ""))[:-1]
        lines, left_over = field.get("lines", []), [field["value"]]
        for label in paths.keys() - {line["label"] for line in lines}:
            if self._is_stored(holder):
                self._try("remove", paths[label], None)
        for line in lines:
            path, was = paths.pop(line["label"], None), earlier.get(line["label"])
            if path and was:
                if not are_alike(line["value"], was["value"]):
                    self._edits.append(_Edit(path, line["label"], line["value"]))
                if not are_alike(line["note"], was["note"]):
                    left_over.append(_line_text(line))
            elif was or not self._add(holder, line) or line["note"]:
                left_over.append(_line_text(line))
        if any(left_over):
            self._note(field["label"], "; ".join(filter(None, left_over)))

    def _is_stored(self, holder: Path) -> bool:
        field = self.sheet.kind.fields.get(holder[0]) if holder else None
        return bool(field and not field.is_derived)

    def _add(self, holder: Path, line: WrittenLine) -> bool:
        """As the book's, or else as a thing of the player's own."""
        facts = {"value": line["value"]} if line["value"] else {}
        return self._is_stored(holder) and any(
            self._try("add", holder, {way: line["label"], **facts}) for way in ("item", "name")
        )

    def make_edits(self, meanings: Mapping[str, Meaning]) -> None:
        """Facts come first, since the rules' own figures follow from them."""
        doubtful = list(filter(self._is_doubtful, self._edits))
        for edit in sorted(self._edits, key=doubtful.__contains__):
            if edit in doubtful:
                is_made = self._settle(edit, meanings.get(".".join(edit.path)))
            else:
                is_made = self._set(edit.path, edit.words) and edit.path in self._places.at
            if not is_made:
                self._note(edit.label, edit.words)

    def _pool_of(self, path: Path) -> Path | None:
        """The pool with a maximum that this is, or whose maximum it is."""
        for name, field in self.sheet.kind.fields.items():
            if field.pool and field.pool.max and path[0] in (name, field.pool.max):
                return (name, *path[1:])
        return None

    def _is_doubtful(self, edit: _Edit) -> bool:
        field = self.sheet.kind.fields[edit.path[0]]
        return bool(self._pool_of(edit.path) or (field.is_derived and not field.pool))

    def _settle(self, edit: _Edit, meaning: Meaning | None) -> bool:
        """Whether the sheet could take it, in the meaning that the player chose."""
        place, pool = Places(self.sheet).at.get(edit.path), self._pool_of(edit.path)
        by_rule, before = place.words if place else "", self.sheet
        own = (*pool, "max") if pool and pool == edit.path else edit.path
        if not (place or pool):
            return False
        if are_alike(by_rule, edit.words):
            return True
        if pool and (both := _LEFT_OF.fullmatch(edit.words)):
            left, most = both.groups()
            is_whole = are_alike(by_rule, most) or self._set(own, most)
            return self._set((*pool, "left"), left) and is_whole
        if not self._set(own, edit.words):
            return False
        number, figure = number_in(edit.words), number_in(by_rule)
        options: list[Meaning] = ["own"] if self._is_stored(edit.path) else ["own", "rules"]
        if pool and number is not None and figure is not None and number < figure:
            options.insert(0, "damage")
        if options[1:]:
            self.questions.append(
                {
                    "id": ".".join(edit.path),
                    "label": edit.label,
                    "written": edit.words,
                    "by_rule": by_rule,
                    "options": options,
                }
            )
        meaning = meaning if meaning in options else options[0]
        if meaning != "own":
            self.sheet = before
        return not (pool and meaning == "damage") or self._set((*pool, "left"), edit.words)

    def _set(self, path: Path, words: str) -> bool:
        return bool(words.strip()) and self._try("set", path, words)

    def _try(self, verb: Verb, path: Path, value: object) -> bool:
        try:
            self.sheet = changed_by(
                self.sheet, [{"sheet": "", "verb": verb, "path": list(path), "value": value}]
            )
        except RulesError:
            return False
        return True

    def _note(self, label: str, words: str) -> None:
        note = (label, ": ".join(filter(None, (label, words))))
        if note not in self.notes:
            self.notes.append(note)
