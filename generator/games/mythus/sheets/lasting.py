"""What Shock and Permanent Damage take from a sheet for good.

The tables' own words are read, so that an overlay of a row reaches the sheet too.
"""

import re
from collections.abc import Mapping
from fractions import Fraction

from rulebinder.core import Record, Run

from ..personas.statistics import TRAITS
from .scores import attributes_of


def lose_attributes(run: Run, role: str, losses: Mapping[str, int], taken: int = 0) -> None:
    """`taken` is Physical damage that this same result deals."""
    if not (sheet := run.sheet(role)):
        return
    scores = attributes_of(sheet)
    for name, points in losses.items():
        run.change("lose", (role, "attributes", name), min(points, scores[name]))
    if any(0 < scores[name] <= points for name, points in losses.items()):
        run.step("An ATTRIBUTE falls to 0, which is death.")
        run.change("add", f"{role}.conditions", "killed")
    for trait in map(str.lower, TRAITS):
        lost = sum(points for name, points in losses.items() if name[0].lower() == trait[0])
        if not (lost and (before := sheet[trait])):
            continue
        after = max(1, before - lost)
        # A foe stores its TRAITS, where a persona's follow from its ATTRIBUTES.
        if sheet["area_traits"] is None:
            run.change("set", f"{role}.{trait}", after)
        if damage := sheet[f"{trait}_damage"]["lost"] + (taken if trait == "physical" else 0):
            kept = int(damage * Fraction(after, before))
            run.step(f"The {trait.title()} TRAIT falls to {after}, and its damage to {kept}.")
            run.change("set", f"{role}.{trait}_damage.lost", kept)


def maim(run: Run, role: str, injury: Record, taken: int) -> None:
    """`injury` is a row of Permanent Damage."""
    if not (sheet := run.sheet(role)):
        return
    if loss := re.search(r"Physical ATTRIBUTES -(\d+)(%?)", injury["effect"]):
        size, scores = int(loss[1]), attributes_of(sheet)
        losses = {
            name: int(score * size // 100) if loss[2] else size
            for name, score in scores.items()
            if name.startswith("P")
        }
        lose_attributes(run, role, losses, taken)
    disfigure(run, role, injury["effect"].partition("Attractiveness")[2])


def disfigure(run: Run, role: str, words: str) -> None:
    """A loss that rests on the GM's word, as in "-3 for an ear", is offered as a button."""
    sheet = run.sheet(role)
    if not sheet or sheet["attractiveness"] is None:
        return
    for points, proviso in re.findall(r"-(\d+)( [a-z ]+)?", words):
        if proviso:
            label = f"Attractiveness -{points}{proviso}"
            run.offer(label, "lose-attractiveness", points=int(points), actor=role)
        else:
            run.change("lose", f"{role}.attractiveness", int(points))
