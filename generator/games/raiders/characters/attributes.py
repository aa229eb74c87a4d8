"""The seven attributes, and what follows from them."""

from typing import Any

from rulebinder.core import Run

ATTRIBUTES = ("str", "con", "siz", "int", "pow", "dex", "cha")


def derived_from(run: Run, scores: dict[str, int]) -> dict[str, Any]:
    """Nothing follows from Cha."""
    return run.tool("derived-attributes", **{k: v for k, v in scores.items() if k != "cha"})
