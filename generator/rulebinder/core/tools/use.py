"""One use of one tool: the state that its procedure and its YAML values both fill."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..base.model import Entry
from ..base.names import field_name
from ..base.units import agreed
from ..data.catalog import tool_of
from ..formulas import Functions, parse_formula
from ..formulas.operands import number
from ..wire.sheets import Change
from .fields import Fields
from .offers import Offered
from .request import Request
from .roller import Roller
from .table_rolls import draw_row

# Runs a tool within the one in hand, and gives its values. It takes a label, an id and inputs.
Nested = Callable[[Roller, str, str, Mapping[str, object]], dict[str, object]]


class Settled(BaseException):
    """Ends a use that was only for its outcome. A procedure's `except Exception` lets it by."""


class ToolUse:
    def __init__(
        self, roller: Roller, entry: Entry, request: Request, nested: Nested, lenient: bool = False
    ) -> None:
        self.roller = roller
        self.entry = entry
        self.tool = tool_of(entry)
        self.request = request
        self.nested = nested
        self.lenient = lenient
        self.fields = Fields(roller, request, lenient=lenient)
        self.headline = ""
        self.offers: list[Offered] = []
        self.defaults: dict[str, object] = {}  # the inputs that nobody gave, as they were assumed
        self.inputs: Mapping[str, object] = {}
        self.changes: list[Change] = []  # those that its procedure proposed
        self.counted = ""  # the field whose odds are being counted

    @property
    def is_read(self) -> bool:
        """Whether a player will see this use's own result."""
        return self.roller.explains and self.roller.depth == 0

    def say(self, text: str) -> None:
        self.headline = agreed(text) if self.roller.explains else text

    def formula(self, text: str, values: Mapping[str, object]) -> object:
        named = {field_name(name): value for name, value in values.items()}
        return parse_formula(text).evaluate(named, self.functions())

    def functions(self, why: str = "") -> Functions:
        """What a formula may call during this use. `why` labels its rolls."""
        roller = self.roller
        return {
            **roller.functions(why),
            "draw": lambda table, modifier=0: draw_row(roller, str(table), int(number(modifier))),
            "tool": lambda tool, /, **inputs: self.nested(roller, why, str(tool), inputs),
        }
