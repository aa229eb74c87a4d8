"""Odds and errors as JSON, the same for the page and for the command line."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from . import limits
from .dice import odds, parse
from .errors import InputError, NotationError
from .numerals import percent
from .tools.walking import Odds


def dice_odds(notation: str) -> dict[str, Any]:
    chances = odds(notation)
    found = Odds({str(n): chance for n, chance in chances.items()}, 0, parse(notation).explodes)
    return odds_json(found) | {"mean": float(sum(n * float(p) for n, p in chances.items()))}


def odds_json(found: Odds, labels: Mapping[str, str] | None = None) -> dict[str, Any]:
    """Not `exact` means sampled (`samples`), or followed to a `depth` of explosions."""
    answer: dict[str, Any] = {
        "exact": found.exact,
        "odds": {key: f"{p.numerator}/{p.denominator}" for key, p in found.chances.items()},
        "percent": {key: percent(chance) for key, chance in found.chances.items()},
    }
    if labels:
        answer["labels"] = {key: labels[key] for key in found.chances}
    if found.samples:
        answer["samples"] = found.samples
    if found.explodes:
        answer["depth"] = limits.EXPLOSION_DEPTH
    return answer


def error_json(error: Exception) -> dict[str, Any]:
    described: dict[str, Any] = {"message": str(error)}
    if isinstance(error, NotationError):
        described |= {"source": error.source, "position": error.position}
    if isinstance(error, InputError):
        described["input"] = error.name
    return described
