"""The items of a sheet's list, as formulas and procedures read them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from ..base.model import Field
from ..base.names import slugify
from ..base.untyped import GameValue
from .display import show
from .records import OWN_KEYS, Key, Record, Resolver
from .text import plain


class Item(Record):
    """An entry, a row or nothing, with the player's own `facts` laid over its fields.

    Its `key` names it in the path of a change. An item of the player's own has no `entry`.
    """

    __slots__ = ("facts", "key", "own_name")

    def __init__(
        self,
        reader: Resolver,
        of: Record | None,
        declared: dict[str, Field],
        facts: Mapping[str, object],
        key: str = "",
        own_name: str = "",
    ) -> None:
        if of is None:
            super().__init__(reader, facts, declared)
        else:
            values: dict[Key, object] = {**of.raw}
            values.update(facts.items())
            super().__init__(reader, values, declared, of.entry, of.row, of.detail)
        self.facts = facts
        self.key = key
        self.own_name = own_name

    @property
    def name(self) -> str:
        """The player's name for it, or else the book's."""
        return self.own_name or super().name

    @property
    def edited(self) -> list[str]:
        """The entry's fields that the player has changed."""
        declared = self._declared if isinstance(self._declared, dict) else {}
        return [name for name in self.facts if declared[name].optional]

    def __getitem__(self, field: Key) -> GameValue:
        if field == "key" and self._key(field) not in self._values:
            return self.key
        return super().__getitem__(field)

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return self.own_name or super().__str__()

    def displayed(self, unit: str) -> str:
        """Its name, and not each of its facts."""
        return str(self)


class DerivedMap(dict[object, object]):
    """A map that a sheet works out. As in one that it stores, a name that it lacks is none."""


class Items(list[object]):
    """`keys` name the items in paths. `fields` are those that each item has."""

    def __init__(self, keyed: Mapping[str, object], fields: Collection[str] = ()) -> None:
        super().__init__(keyed.values())
        self.keys = list(keyed)
        self.fields = fields

    def has_field(self, name: object) -> bool:
        """Whether the name is of a field that the items have, and not of an item."""
        return isinstance(name, str) and (name in self.fields or name in (*OWN_KEYS, "key"))

    def key_of(self, wanted: object) -> str | None:
        """The key of the item that has this key, id or name."""
        text = wanted.key if isinstance(wanted, Item) else plain(show(wanted))
        if text in self.keys:
            return text
        slug = slugify(text)
        found = (key for key, item in zip(self.keys, self, strict=True) if slug in _slugs(item))
        return next(found, None)

    def find(self, wanted: object) -> object:
        """The item that has this key, id or name, or `None`."""
        key = self.key_of(wanted)
        return None if key is None else self[self.keys.index(key)]


def _slugs(item: object) -> Iterable[str]:
    if isinstance(item, Record):
        return map(slugify, (item.label, f"{item.id} {item.detail}"))
    return [slugify(plain(show(item)))]
