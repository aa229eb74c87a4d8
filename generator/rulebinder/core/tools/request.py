"""Everything that decides a result, and the link that holds it."""

from __future__ import annotations

import re
from collections.abc import Collection, Container, Mapping, Sequence
from typing import NamedTuple

from ..base.errors import ToolError
from ..data.records import Record
from ..dice.sources import parse_faces
from ..wire.sheets import Change, Changed, SheetFile

# Version 2 differs only in that fields may share their dice. A link that needs none of that says 1.
LINK_VERSION = 2
# What a link's query uses for itself. `q` opens search on any page.
RESERVED_NAMES = ("q", "seed")
_UNSAFE = re.compile(r"[^A-Za-z0-9_.,~-]+")


class InRole(Record):
    """What a tool needs of a sheet. `state.sheet.Sheet` is one, and a plain roll never loads it."""

    __slots__ = ()
    file: SheetFile
    answers: Mapping[str, str]  # for gaps, by path

    def answering(self, answers: Mapping[str, str]) -> InRole:
        raise NotImplementedError

    def declares(self, name: str) -> bool:
        raise NotImplementedError

    def after(self, changes: Sequence[Change]) -> tuple[InRole, list[Changed]]:
        raise NotImplementedError


class Request(NamedTuple):
    """What to run a tool or a table with. One with a `seed` always gives the same result.

    `inputs` are as a player types them: the tool's inputs, a generator's fields to keep or set,
    and answers to gaps, by path. `dice` are faces thrown on a real table, used in order.
    """

    inputs: Mapping[str, str] = {}
    seed: str | None = None
    dice: tuple[int, ...] | None = None
    rerolls: Mapping[str, int] = {}  # how often each field was rerolled
    data: str = ""  # the version of the game that the request was made with
    tap: bool = False  # made by a tap on a number, with no form in view
    set_fields: tuple[str, ...] | None = None  # those given that are set, and not just kept
    version: int | None = None  # of the link that it came from, or that it needs
    roles: Mapping[str, InRole] = {}  # a link holds what they gave, and not the sheets

    def fields(self, declared: Container[str]) -> tuple[str, ...]:
        """The names given that are neither the tool's `declared` inputs nor the paths of gaps."""
        return tuple(name for name in self.inputs if name not in declared and "/" not in name)

    @property
    def answers(self) -> dict[str, str]:
        """The answers to gaps, by path."""
        return {path: text for path, text in self.inputs.items() if "/" in path}

    def without(self, names: Collection[str]) -> Request:
        """The same request, with nothing given for these names."""
        return self._replace(inputs={k: v for k, v in self.inputs.items() if k not in names})

    def query(self) -> dict[str, str]:
        """The request as a link's query."""
        query = dict(self.inputs)
        if self.seed is not None:
            query["seed"] = self.seed
        if self.dice is not None:
            query["_dice"] = ",".join(map(str, self.dice))
        if self.rerolls:
            query["_reroll"] = ",".join(f"{name}.{n}" for name, n in self.rerolls.items())
        if self.set_fields is not None:
            query["_set"] = ",".join(self.set_fields) or "-"
        return query | {"_data": self.data, "_v": str(self.version or 1)}

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> Request:
        """The request that a link holds."""
        version = query.get("_v")
        if version not in (None, "1", str(LINK_VERSION)):
            raise ToolError("This link was made by a newer Rulebinder. Update, and open it again.")
        rerolls = re.findall(r"([^,.]+)\.([0-9]{1,9})", query.get("_reroll", ""))
        return cls(
            {k: v for k, v in query.items() if k not in RESERVED_NAMES and not k.startswith("_")},
            query.get("seed"),
            parse_faces(query["_dice"]) if query.get("_dice", "").strip() else None,
            {name: int(count) for name, count in rerolls},
            query.get("_data", ""),
            "_tap" in query,
            tuple(query["_set"].split(",")) if "_set" in query else None,
            version=int(version) if version else None,
        )


def encode_query(query: Mapping[str, str]) -> str:
    """As `urllib.parse.urlencode`, which would add eight modules to a phone's download."""

    def escaped(text: str) -> str:
        return _UNSAFE.sub(lambda run: "%" + run[0].encode(errors="replace").hex("%").upper(), text)

    return "&".join(f"{escaped(name)}={escaped(value)}" for name, value in query.items())
