"""The rules core: dice, odds, tables, formulas and tools. Standard library only, and no I/O."""

from .base.errors import DiceError, FormulaError, LimitError, RulesError, ThrownDiceError, ToolError
from .base.names import slugify, suggestion
from .data.records import Record
from .dice import Roll, chance_of_success, odds, roll
from .dice.sources import DiceSource, SeededDice, ThrownDice
from .rules import Rules
from .tools.parts import Line
from .tools.request import Request
from .tools.run import Run

__all__ = [
    "DiceError",
    "DiceSource",
    "FormulaError",
    "LimitError",
    "Line",
    "Record",
    "Request",
    "Roll",
    "Rules",
    "RulesError",
    "Run",
    "SeededDice",
    "ThrownDice",
    "ThrownDiceError",
    "ToolError",
    "chance_of_success",
    "odds",
    "roll",
    "slugify",
    "suggestion",
]
