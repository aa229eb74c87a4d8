"""Every error that the core raises on purpose. Each message is fit to show a player."""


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
    """A tool or table can't do what was asked with these inputs."""
