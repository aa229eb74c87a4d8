"""Deciding each of a tool's inputs: what sets it, what was given, what it follows, its default."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar, assert_never

from ..base.errors import FormulaError, GapError, InputError
from ..base.model import Field
from ..data.items import Item
from ..data.records import Record
from ..formulas import parse_formula
from ..reading.reader import Reader
from ..reading.writing import as_typed

Held = TypeVar("Held")


class Inputs:
    """`given` holds typed text or ready values. `evaluate` works out a formula over some inputs."""

    def __init__(
        self,
        reader: Reader,
        declared: Iterable[Field],
        given: Mapping[str, object],
        evaluate: Callable[[str, Mapping[str, object]], object],
    ) -> None:
        self._reader = reader
        self._declared = {field.name: field for field in declared}
        self._given = given
        self._evaluate = evaluate
        self._values: dict[str, object] = {}
        # The inputs whose values came from each of these keys of their declarations.
        self.set_by: set[str] = set()
        self.follows: set[str] = set()
        self.default: set[str] = set()
        self.idle: set[str] = set()  # those whose `when` doesn't hold

    def value(self, name: str) -> object:
        if name not in self._values:
            self._values[name] = self._decide(self._declared[name])
        return self._values[name]

    def values(self) -> dict[str, object]:
        return {name: self.value(name) for name in self._declared}

    def unused(self) -> list[Field]:
        """The inputs that were given a value, but play no part in this case."""
        idle = (field for name, field in self._declared.items() if name in self.idle)
        return [field for field in idle if not is_blank(self._given.get(field.name))]

    def _decide(self, field: Field) -> object:
        if field.when and not self._evaluated(field.when):
            self.idle.add(field.name)
            return _nothing(field) if field.default is None else self._read(field, field.default)
        given = self._given.get(field.name)
        if (value := self._set_value(field, given)) is not None:
            self.set_by.add(field.name)
            return value
        if not is_blank(given):
            return self._with_edits(field, self._read(field, given))
        if (value := self._worked_out(field, field.follows)) is not None:
            self.follows.add(field.name)
            return value
        if given is None and field.default is not None:
            self.default.add(field.name)
            return self._read(field, field.default)
        if not field.optional and _nothing(field) is None:
            raise InputError(f"Give a value for {field.label} ({field.name}=...).", field.name)
        return _nothing(field)

    def _with_edits(self, field: Field, value: object) -> object:
        """`weapon/damage=1d8` changes the entry that the input `weapon` links to."""
        if not (field.type == "link" and isinstance(value, Record) and value.entry):
            return value
        declared = self._reader.catalog.fields_of(value.entry)
        edits = {
            name: self._reader.read(inner, str(text))
            for name, inner in declared.items()
            if (text := self._given.get(f"{field.name}/{name}"))
        }
        return Item(self._reader, value, declared, edits) if edits else value

    def _set_value(self, field: Field, given: object) -> object:
        if is_blank(given):
            return self._worked_out(field, field.set_by)
        # Neither a choice that was only assumed nor a gap overrules a value that was given.
        if self._rests_on_a_choice(field.set_by):
            with suppress(GapError):
                return self._worked_out(field, field.set_by)
        return None

    def _rests_on_a_choice(self, formula: str) -> bool:
        return any(
            not is_blank(self._given.get(name))
            or self._rests_on_a_choice(self._declared[name].set_by)
            or self._rests_on_a_choice(self._declared[name].follows)
            for name in choices_read(formula, self._declared)
        )

    def _worked_out(self, field: Field, formula: str) -> object:
        value = self._evaluated(formula) if formula else None
        if is_blank(value):
            return None
        return self._read(field, value if isinstance(value, (Record, list)) else as_typed(value))

    def _evaluated(self, formula: str) -> object:
        read = {name: self.value(name) for name in names_read(formula, self._declared)}
        try:
            return self._evaluate(formula, read)
        except FormulaError:
            if None in read.values():
                return None  # half of an input that was left empty is nothing, too
            raise

    def _read(self, field: Field, value: object) -> object:
        if isinstance(value, str) or (field.type in ("dice", "row") and isinstance(value, int)):
            return self._reader.read(field, str(value))
        if isinstance(value, Record) and field.type == "row":
            return self._reader.lookup(field.kinds[0], value)
        if isinstance(value, Record) and field.type == "choice":
            return self._read(field, value.name)
        return value


def names_read(formula: str, inputs: Iterable[str]) -> list[str]:
    """The inputs that another input's formula reads."""
    names = parse_formula(formula).names if formula else ()
    return [name for name in inputs if name in names]


def choices_read(formula: str, inputs: Mapping[str, Field]) -> list[str]:
    """What decides a formula: a weapon, say, and not the distance that it is used at."""
    names = names_read(formula, inputs)
    return [name for name in names if inputs[name].type in ("link", "row", "choice")] or names


def as_tapped(declared: Iterable[Field], given: Mapping[str, Held]) -> dict[str, Held | str]:
    """With each personal input that wasn't given emptied, so that its default isn't used."""
    unknown = {f.name: "" for f in declared if f.personal and given.get(f.name) is None}
    return {**given, **unknown}


def copied(inputs: Mapping[str, object]) -> dict[str, object]:
    """For one of many runs, since a procedure may change a list or a map that it is handed."""
    return {k: v.copy() if type(v) is list or type(v) is dict else v for k, v in inputs.items()}


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _nothing(field: Field) -> object:
    match field.type:
        case "flag":
            return False
        case "list":
            return None if field.optional else []
        case "map":
            return None if field.optional else {}
        case (
            "text"
            | "integer"
            | "number"
            | "dice"
            | "formula"
            | "record"
            | "choice"
            | "link"
            | "row"
        ):
            return None
        case _:
            assert_never(field.type)
