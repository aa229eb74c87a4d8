"""Where each part of a generator's result stands on the sheet that is made of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..base.model import Recipe
from ..base.names import slugify
from ..data.amounts import read_value
from ..data.text import plain, words_of
from ..formulas import parse_formula
from ..results.result import ResultField, ShownValue
from ..wire.campaigns import WrittenField, WrittenLine
from ..wire.sheets import SheetValue
from .sheet import Sheet
from .stored import Path
from .view import view_of


class Place(NamedTuple):
    path: Path
    label: str
    words: str


def written(field: ResultField) -> WrittenField:
    """As a card that nobody has edited holds it."""
    if isinstance(field.shown, ShownValue):
        return {"name": field.name, "label": field.label, "value": plain(field.shown.text)}
    lines: list[WrittenLine] = [
        {"label": plain(line.label), "value": plain(line.shown.text), "note": plain(line.note)}
        for line in field.shown
    ]
    return {"name": field.name, "label": field.label, "value": "", "lines": lines}


def number_in(words: str) -> float | None:
    return read_value(words).get("number")


def are_alike(one: str, other: str) -> bool:
    """A unit may be left out, but not changed: `10` is `10 yd`, and `10 ft` isn't."""
    first, second = read_value(one), read_value(other)
    if "number" in first and first.get("number") == second.get("number"):
        units = {"".join(filter(str.isalpha, words)).casefold() for words in (one, other)}
        return len(units - {""}) < 2
    return one.casefold().split() == other.casefold().split()


class Places:
    """What a sheet shows, before any effects."""

    def __init__(self, sheet: Sheet) -> None:
        view = view_of(sheet.unaffected)
        fields = [field for group in view["groups"] for field in group["fields"]]
        items = [item for field in fields for item in field.get("items", ())]
        shown: list[SheetValue] = [*fields, *items, *view["attacks"]]
        found = [Place(tuple(v["path"]), words_of(v["label"]), words_of(v["value"])) for v in shown]
        for pool in view["pools"]:
            figure = pool["lost"] if pool["max"] is None and pool["left"] is None else pool["left"]
            found.append(Place(tuple(pool["path"]), pool["label"], f"{figure:g}"))
        self.at = {place.path: place for place in found}
        self._kind = sheet.kind

    def of_value(self, recipe: Recipe, field: WrittenField) -> Path | None:
        """The field of its name, or one that `makes` gives it to, or one that shows the same."""
        name, fields = field["name"], self._kind.fields
        takers = [n for n, source in recipe.fields.items() if source.strip("[] ") == name]
        namesakes = [n for n, one in fields.items() if name in (n, *one.was)]
        for taker in (*takers, *(n for n in namesakes if n not in recipe.fields)):
            return (taker,)
        for namesake in namesakes:
            if name in parse_formula(recipe.fields[namesake]).names:
                return (namesake,)
        tops = (place for place in self.at.values() if len(place.path) == 1)
        return _showing(tops, field["label"], field["value"])

    def of_lines(self, field: WrittenField) -> dict[str, Path]:
        """By label. Most lines must be found together, so that no chance likeness is taken."""
        lines, best = field.get("lines", []), dict[str, Path]()
        holders: dict[Path, list[Place]] = {(field["name"],): []}
        for place in self.at.values():
            holders.setdefault(place.path[:-1], []).append(place)
        for holder, places in holders.items():
            found = {}
            for line in lines:
                path = _showing(places, line["label"], line["value"])
                if holder == (field["name"],):  # the rules may now give its namesake another value
                    path = path or _showing((p for p in places if p.words), line["label"], "")
                if path:
                    found[line["label"]] = path
            best = max(best, found, key=len)
        return best if len(best) * 2 > len({line["label"] for line in lines}) else {}


def _showing(places: Iterable[Place], label: str, words: str) -> Path | None:
    slug = slugify(label)
    alike = (
        p for p in places if slugify(p.label) == slug and (not words or are_alike(p.words, words))
    )
    return next((place.path for place in alike), None)
