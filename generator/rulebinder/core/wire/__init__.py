"""Every message between a page and the core, declared once. Each travels as JSON.

A page sends `{"op": NAME, ...}`, where the rest is the op's message in `OPS`. It gets
`{"ok": ANSWER}` or `{"error": Fault}`. The command line's `--json` prints the same shapes.

The page never parses text: whatever it needs to know of a value is given here as structure.
`make types` writes `site_templates/js/wire.d.ts` from these modules, with the classes' docstrings.
"""

from . import campaigns, dice, fights, sheets, tools
from .common import (
    Fault,
    Given,
    Input,
    MarkType,
    Query,
    Request,
    Span,
    Spans,
    Tap,
    ToolType,
    WorkedOut,
)
from .dice import Chance, Chart, ChartTotal, Die, Pool, Roll, Share
from .tools import (
    FieldChoice,
    Form,
    Link,
    Mark,
    Odds,
    Reading,
    Result,
    ResultField,
    RolledRow,
    ShownValue,
    Step,
    ToolMessage,
)

# The module of the same name in `service` has a function for each of a topic's ops.
TOPICS = {
    "dice": dice.OPS,
    "tools": tools.OPS,
    "sheets": sheets.OPS,
    "fights": fights.OPS,
    "campaigns": campaigns.OPS,
}
OPS = {name: op for ops in TOPICS.values() for name, op in ops.items()}

__all__ = [
    "OPS",
    "TOPICS",
    "Chance",
    "Chart",
    "ChartTotal",
    "Die",
    "Fault",
    "FieldChoice",
    "Form",
    "Given",
    "Input",
    "Link",
    "Mark",
    "MarkType",
    "Odds",
    "Pool",
    "Query",
    "Reading",
    "Request",
    "Result",
    "ResultField",
    "Roll",
    "RolledRow",
    "Share",
    "ShownValue",
    "Span",
    "Spans",
    "Step",
    "Tap",
    "ToolMessage",
    "ToolType",
    "WorkedOut",
]
