"""Nodes into checked, linked games. `passes` tells how.

It needs only the standard library and the core, and does no I/O, so the page can run it too.
"""

from .json_nodes import json_nodes
from .passes import Compiled, compile_games
from .problems import Problem, Problems
from .reuse import CompileCache
from .sheet_rehearsal import rehearse

__all__ = [
    "CompileCache",
    "Compiled",
    "Problem",
    "Problems",
    "compile_games",
    "json_nodes",
    "rehearse",
]
