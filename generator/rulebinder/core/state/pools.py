"""A pool as it is read, and as it changes. It is stored as `{"lost", "temporary"}`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from ..base.errors import ToolError
from ..base.model import PoolRule
from ..base.names import field_name, suggestion
from ..base.numerals import parse_number
from ..base.untyped import GameValue
from ..base.values import Choice, Number, simplest
from ..data.display import NONE, show
from ..data.records import Key, Record, Resolver
from ..data.text import plain
from ..formulas.operands import number
from ..tools.changes import as_sent
from .stored import key_among

PARTS = ("left", "lost", "max", "temporary", "state")
# Works out a formula over the sheet's fields and these names. It is none if it rests on nothing.
Evaluate = Callable[[str, Mapping[str, object]], object]


class WorkedOut(Record):
    """A record whose fields are found only when they are read."""

    __slots__ = ()

    def __init__(self, reader: Resolver, names: Iterable[str]) -> None:
        super().__init__(reader, dict.fromkeys(names, True))

    @property
    def raw(self) -> Mapping[Key, object]:
        return dict(self.items())

    def __contains__(self, field: str | Record) -> bool:
        return self._key(field) in self._values and self[field] is not None

    def __bool__(self) -> bool:
        return True


class Pool(WorkedOut):
    """Read `pool["left"]`, or its `lost`, `max`, `temporary` or `state`. It never changes."""

    __slots__ = ("_evaluate", "_max", "lost", "rule", "temporary")

    def __init__(
        self,
        reader: Resolver,
        rule: PoolRule,
        stored: object,
        maximum: Callable[[], object],
        evaluate: Evaluate,
    ) -> None:
        super().__init__(reader, PARTS)
        self.rule = rule
        self.lost, self.temporary = amounts(stored) or (0, 0)
        self._max = maximum
        self._evaluate = evaluate

    @property
    def max(self) -> Number | None:
        """None if it has no maximum, or if what that rests on is empty."""
        found = self._max()
        return None if found is None else number(found)

    @property
    def left(self) -> Number | None:
        """None while its maximum is unknown, or if it counts up and has none."""
        most = self.max
        if most is None:
            return None if self.rule.max or self.rule.counts_up else -self.lost
        return simplest(most - self.lost)

    @property
    def state(self) -> Choice | None:
        """The first of its `states` that holds."""
        holding = (state for state, test in self.rule.states if not test or self.formula(test))
        return next(holding, None)

    @property
    def shown(self) -> str:
        """The part that leads on the sheet."""
        return "lost" if self.rule.counts_up else "left"

    def formula(self, source: str) -> object:
        """A formula over its own parts and its sheet's fields."""
        parts = {"left": self.left, "lost": self.lost, "max": self.max}
        return self._evaluate(source, parts | {"temporary": self.temporary})

    def __getitem__(self, field: Key) -> GameValue:
        part = field_name(str(field))
        if part not in PARTS:
            raise ToolError(f'A pool has no "{field}".{suggestion(part, PARTS)}')
        return getattr(self, part)

    def figures(self) -> tuple[str, str]:
        """The leading number, and the maximum if it has one."""
        return show(self[self.shown]), "" if self.max is None else show(self.max)

    def displayed(self, unit: str) -> str:
        return " / ".join(filter(None, self.figures()))

    def room_to_lose(self) -> Number | None:
        """None if it has no floor."""
        least = self.formula(self.rule.min) if self.rule.min else None
        return None if least is None or self.left is None else max(0, self.left - number(least))

    def after_loss(self, amount: Number) -> dict[str, object]:
        """What to store. Temporary points go first, and it stops at its `min`."""
        absorbed = min(self.temporary, amount)
        room = self.room_to_lose()
        harm = amount - absorbed if room is None else min(room, amount - absorbed)
        return stored_pool(self.lost + harm, self.temporary - absorbed)

    def after_gain(self, amount: Number) -> dict[str, object]:
        """What to store. It stops at its maximum, unless it `overfills`."""
        is_counter = not (self.rule.max or self.rule.counts_up or self.max is not None)
        if not (self.rule.overfills or is_counter):
            amount = min(amount, max(0, self.lost))
        return stored_pool(self.lost - amount, self.temporary)

    def after_setting(self, part: str, value: Number) -> dict[str, object]:
        """What to store once its `left`, `lost` or `temporary` is this."""
        if part == "temporary":
            return stored_pool(self.lost, max(0, value))
        if part == "left":
            if self.left is None:
                raise ToolError("It has no maximum yet, so fill in what that rests on first.")
            value = self.lost + self.left - value
            if value < 0:  # past its maximum, which only a gain is kept from
                return stored_pool(value, self.temporary)
        full = Pool(self._reader, self.rule, stored_pool(0, 0), self._max, self._evaluate)
        lost = amounts(full.after_loss(value) if value > 0 else full.after_gain(-value))
        return stored_pool(lost[0] if lost else 0, self.temporary)


class Pools(WorkedOut):
    """A pool for each name. `left`, `lost` and `max` are their sums."""

    __slots__ = ("by_name",)

    def __init__(self, reader: Resolver, by_name: Mapping[str, Pool]) -> None:
        super().__init__(reader, by_name)
        self.by_name = by_name

    def __getitem__(self, field: Key) -> GameValue:
        wanted = plain(show(field))
        if name := key_among(self.by_name, wanted):
            return self.by_name[name]
        if wanted in PARTS and wanted != "state":
            return simplest(sum(pool[wanted] or 0 for pool in self.by_name.values()))
        return None

    def __bool__(self) -> bool:
        return bool(self.by_name)

    def displayed(self, unit: str) -> str:
        return show(self.by_name) if self.by_name else NONE


def require_maxima(value: object) -> Mapping[object, object] | Record:
    """What the formula of `pools of` gave."""
    if value is None or isinstance(value, Mapping | Record):
        return value or {}
    raise ToolError('"pools of" takes a map of names and numbers. For one, write "pool of".')


def amounts(stored: object) -> tuple[Number, Number] | None:
    """What is lost and what is temporary. None if this is not how a pool is stored."""
    stored = {} if stored is None else stored
    if not isinstance(stored, dict) or not stored.keys() <= {"lost", "temporary"}:
        return None
    lost, temporary = (parse_number(str(stored.get(part, 0))) for part in ("lost", "temporary"))
    return None if lost is None or temporary is None else (lost, temporary)


def stored_pool(lost: Number, temporary: Number) -> dict[str, object]:
    parts = {"lost": lost, "temporary": temporary}
    return {part: as_sent(simplest(amount)) for part, amount in parts.items() if amount}
