"""Every error that the core raises on purpose. Each message is fit to show a player."""

from .model import Field


class RulesError(Exception):
    """The base of the core's errors."""


class NotationError(RulesError):
    """A fault in typed text, at the character `position` (from 0) of `source`."""

    def __init__(self, message: str, source: str = "", position: int = 0) -> None:
        super().__init__(message)
        self.source = source
        self.position = position


class DiceError(NotationError):
    """Dice that can't be read or rolled."""


class FormulaError(NotationError):
    """A formula that can't be read or worked out."""


class LimitError(RulesError):
    """Input past a documented limit of size, nesting or work."""


class ThrownDiceError(RulesError):
    """The dice given as thrown don't fit the roll."""


class ToolError(RulesError):
    """A tool or table can't do what was asked with these inputs.

    A procedure raises it to refuse them. The player sees its message, and no sheet changes.
    """


class InputError(ToolError):
    """What was typed for the input or field `name` doesn't fit it."""

    def __init__(self, message: str, name: str) -> None:
        super().__init__(message)
        self.name = name


class UnknownInputError(InputError):
    """The tool has no input or field `name`."""


class GapError(ToolError):
    """A tool read a gap. `field` describes the value to ask for, and its name is the gap's path.

    `others` are the unanswered gaps of the same entry, row or record, so that the book is opened
    only once, at `page`.
    """

    def __init__(self, field: Field, others: tuple[Field, ...] = (), page: str = "") -> None:
        words = f"The source has no value for {field.label}. Give it as {field.name}=..."
        if page:
            words += f" It is on p. {page} of the book."
        if others:
            words += f" These are lost too: {', '.join(other.name for other in others)}."
        super().__init__(words)
        self.field = field
        self.others = others
        self.page = page
