"""The rules core: dice, odds, tables, formulas and tools. Standard library only, and no I/O."""

from .chance import DiceSource, SeededDice, ThrownDice
from .dice import Roll, chance_of_success, odds, roll
from .errors import DiceError, FormulaError, LimitError, RulesError, ThrownDiceError, ToolError
from .names import slugify, suggestion
from .records import Record
from .tools.run import Run
from .tools.sheet import Line

__all__ = [
    "DiceError",
    "DiceSource",
    "FormulaError",
    "LimitError",
    "Line",
    "Record",
    "Roll",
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
