"""Odds as JSON, the same for the page and for the command line."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from .. import wire
from ..base.numerals import percent
from ..base.values import Number
from ..dice import chance_of_success, explosion_depth, odds, parse_written, wording
from ..tools.walking import Odds


def dice_odds(notation: str) -> wire.Odds:
    chances = odds(notation)
    depth = explosion_depth(parse_written(notation))
    found = Odds({str(total): chance for total, chance in chances.items()}, depth=depth)
    answer = odds_json(found)
    answer["mean"] = _mean(chances, found.exact)
    if (success := chance_of_success(notation)) is not None:
        answer["success"] = _ratio(success)
        answer["success_percent"] = percent(success, exact=found.exact)
    return answer


def chart(notation: str, least: Number | None) -> wire.Chart:
    """For each total: the chance of exactly it and of at least it, as shares and as words."""
    chances, expression = odds(notation), parse_written(notation)
    totals: list[wire.ChartTotal] = []
    at_least = Fraction(1)
    for total, chance in chances.items():
        totals.append({"total": total, "exactly": _share(chance), "at_least": _share(at_least)})
        at_least -= chance

    def worded(chance: Fraction) -> wire.Chance:
        exact = not expression.explodes
        return {"percent": percent(chance, exact=exact), "fraction": str(chance) if exact else ""}

    reached = sum((p for n, p in chances.items() if least is not None and n >= least), Fraction())
    success = chance_of_success(notation)
    return {
        "notation": wording.notation(expression),
        "totals": totals,
        "mean": _mean(chances, not expression.explodes),
        "explodes": expression.explodes,
        "least": worded(reached),
        "success": None if success is None else worded(success),
    }


def odds_json(found: Odds, labels: Mapping[str, str] | None = None) -> wire.Odds:
    """Not `exact` means sampled (`samples`), or followed to a `depth` of explosions."""
    answer: wire.Odds = {
        "exact": found.exact,
        "odds": {key: _ratio(chance) for key, chance in found.chances.items()},
        "percent": {key: percent(p, exact=found.exact) for key, p in found.chances.items()},
        "shares": {key: float(chance) for key, chance in found.chances.items()},
    }
    if labels:
        answer["labels"] = {key: labels[key] for key in found.chances}
    if found.samples:
        answer["samples"] = found.samples
    if found.depth:
        answer["depth"] = found.depth
    return answer


def _share(chance: Fraction) -> wire.Share:
    return {"share": float(chance), "percent": percent(chance)}


def _ratio(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def _mean(chances: Mapping[int, Fraction], exact: bool) -> float:
    mean = sum(total * float(chance) for total, chance in chances.items())
    # The explosions that were cut short would show in the later places.
    return mean if exact else round(mean, 3)
