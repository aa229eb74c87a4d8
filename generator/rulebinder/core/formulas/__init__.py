"""Formulas: exact arithmetic and conditions over a tool's values."""

from .functions import BUILT_IN, Functions
from .syntax import Formula, parse_formula, template_parts

__all__ = ["BUILT_IN", "Formula", "Functions", "parse_formula", "template_parts"]
