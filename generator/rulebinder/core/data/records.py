"""Entries, rows and nested values, as formulas and procedures read them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Protocol, TypeAlias

from ..base.errors import GapError, ToolError
from ..base.model import Entry, Field, Row
from ..base.names import field_name, slugify, suggestion
from ..base.untyped import GameValue
from ..base.values import Gap, Ref
from .display import Displayable, show
from .text import link, plain

OWN_KEYS = ("id", "name", "text", "detail", "low", "high")
# A field's name or a map's. A map whose names are entries holds them as links or as records.
Key: TypeAlias = "str | Ref | Record"


class Resolver(Protocol):
    """What a record needs of the request that reads it."""

    answers: Mapping[str, str]

    def wrap(self, value: object, field: Field | None) -> object: ...
    def note_use(self, entry: Entry, field: str) -> None: ...
    def page_of(self, gap: Gap) -> str: ...


def question_for(gap: Gap, field: Field | None) -> Field:
    """The input that a gap in this field is answered in."""
    field = field or Field(gap.path, gap.label)
    return field._replace(name=gap.path, label=gap.label, default=None, optional=False)


class Record(Displayable):
    """An entry, a table's row, a nested record or a map. Read a field with `record["name"]`.

    `detail` is the bracketed part of the link that led to it. `entry` is the entry, or a row's
    table, and is `None` for anything else. Two records are equal if they are the same entry or row
    with the same detail. In an f-string, an entry is a link to its page.
    """

    __slots__ = ("_declared", "_reader", "_values", "detail", "entry", "row")

    def __init__(
        self,
        reader: Resolver,
        values: Mapping[str, object] | Mapping[str | Ref, object] | Mapping[Key, object],
        declared: dict[str, Field] | Field | None = None,
        entry: Entry | None = None,
        row: Row | None = None,
        detail: str = "",
    ) -> None:
        self._reader = reader
        self._values: Mapping[Key, object] = values  # type: ignore[assignment]  # it is only read
        self._declared = declared  # a record's fields, or what a map holds
        self.entry = entry  # for a row, its table
        self.row = row
        self.detail = detail

    @property
    def id(self) -> str:
        """The entry's or the row's id. A nested record or a map has none."""
        return self.row.id if self.row else self.entry.id if self.entry else ""

    @property
    def name(self) -> str:
        """An entry's name. A row's is its key in a lookup table, and otherwise its first cell."""
        if self.row and self.entry and self.entry.table and not self.entry.table.rollable:
            return plain(self.row.key)
        if self.entry and not self.row:
            return self.entry.name
        return plain(self._first_cell())

    @property
    def label(self) -> str:
        """The name, with a link's bracketed detail."""
        return f"{self.name} ({self.detail})" if self.detail else self.name

    @property
    def text(self) -> str:
        """An entry's Markdown, or a row's first cell."""
        return self.entry.text if self.entry and not self.row else self._first_cell()

    @property
    def low(self) -> int | None:
        """The lowest total of a row's range. `None` for an open end, or if it has no range."""
        return self.row.spans[0].low if self.row and self.row.spans else None

    @property
    def high(self) -> int | None:
        """The highest total of a row's range. `None` for an open end, or if it has no range."""
        return self.row.spans[-1].high if self.row and self.row.spans else None

    @property
    def raw(self) -> Mapping[Key, object]:
        """Its values as the game holds them, with gaps and links unread. Rules don't need this."""
        return self._values

    def is_gap(self, field: str) -> bool:
        """Whether reading the field would stop the run to ask the player for it."""
        value = self._values.get(self._key(field))
        return isinstance(value, Gap) and value.path not in self._reader.answers

    def __getitem__(self, field: Key) -> GameValue:
        """The value, or `None` if it is empty. A name may be in any letter case.

        A link or a map is a `Record`, and a choice is its slug, with its words as `.label`. A gap
        stops the run to ask the player. A field that isn't declared raises `ToolError`, but a name
        that a map lacks gives `None`.
        """
        declared = self._declared
        if not isinstance(declared, dict):
            value = self._values.get(self._key(field))
        else:
            name = field if isinstance(field, str) and field in declared else field_name(str(field))
            if name not in declared:
                if name in OWN_KEYS:
                    return getattr(self, name)
                raise ToolError(f'There is no field "{field}" here.{suggestion(name, declared)}')
            if self.entry:
                self._reader.note_use(self.entry, name)
            value, declared = self._values.get(name), declared[name]
        if value is None or isinstance(value, (str, int)):
            return value
        if isinstance(value, Gap) and value.path not in self._reader.answers:
            raise self._asking_for(value)
        return self._reader.wrap(value, declared)

    def get(self, field: str | Record, default: GameValue = None) -> GameValue:
        """The field's value, or `default` if it is empty or undeclared. A gap still asks."""
        if field not in self:
            return default
        return self[field]

    def __contains__(self, field: str | Record) -> bool:
        """Whether the field has a value. A gap counts as one."""
        return self._values.get(self._key(field)) is not None

    def keys(self) -> list[GameValue]:
        """Field names, or a map's names: `Record`s if they link to a kind."""
        return [self._reader.wrap(key, None) for key in self._values]

    def values(self) -> list[GameValue]:
        """The value of each of `keys`."""
        return [self[key] for key in self._values]

    def items(self) -> list[tuple[GameValue, GameValue]]:
        """Each of `keys` with its value."""
        return list(zip(self.keys(), self.values(), strict=True))

    def __iter__(self) -> Iterator[GameValue]:
        """Its `keys`."""
        return iter(self.keys())

    def __len__(self) -> int:
        return len(self._values)

    def __bool__(self) -> bool:
        return bool(self.entry or self._values)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Record) and self.entry:
            return self._identity() == other._identity()
        return self is other

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        if self.entry and not self.row:
            return link(Ref(self.entry.target, self.entry.name, self.detail))
        if self.entry and self.entry.table and not self.entry.table.rollable:
            return self.name
        return self._first_cell()

    def displayed(self, unit: str) -> str:
        """A link for an entry, the name for a row, and else each name with its value."""
        return str(self) if self.entry else show(dict(self.items()), unit)

    def __repr__(self) -> str:
        return f"<Record {'/'.join(self._identity()).rstrip('/') or dict(self._values)}>"

    def _asking_for(self, gap: Gap) -> GapError:
        declared, page = self._declared, self._reader.page_of(gap)
        if not isinstance(declared, dict):
            return GapError(question_for(gap, declared), page=page)
        asked = {
            value.path: question_for(value, declared.get(str(name)))
            for name, value in self._values.items()
            if isinstance(value, Gap) and value.path not in self._reader.answers
        }
        return GapError(asked.pop(gap.path), tuple(asked.values()), page)

    def _identity(self) -> tuple[str, ...]:
        return (self.entry.kind, self.entry.id, self.id, self.detail) if self.entry else ()

    def _first_cell(self) -> str:
        first = next((key for key, value in self._values.items() if value is not None), None)
        if first is None:
            return ""
        field = self._declared.get(str(first)) if isinstance(self._declared, dict) else None
        return show(self._values[first], field.unit if field else "")

    def _key(self, wanted: Key) -> Key:
        if isinstance(self._declared, dict):
            return wanted if wanted in self._declared else field_name(str(wanted))
        if isinstance(wanted, Ref) or wanted in self._values:
            return wanted
        slug = slugify(wanted.label if isinstance(wanted, Record) else str(wanted))
        for key in self._values:
            if slug in map(slugify, _names_of(key)):
                return key
        return wanted


def _names_of(key: Key) -> tuple[str, ...]:
    if isinstance(key, Ref):
        return key.label, key.target.split("/")[-1]
    return (key.label, key.id) if isinstance(key, Record) else (key,)
