"""Rolls beside avrae's d20, and exact odds beside icepool."""

import json
import subprocess
import sys
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import d20

from rulebinder.core import roll

from .measure import Row, medians

_ROLLS = 3000
_ICEPOOL = {
    "4d6kh3": "icepool.d(6).highest(4, 3)",
    "100d6": "100 @ icepool.d(6)",
    "10d100": "10 @ icepool.d(100)",
    "20d10kh10": "icepool.d(10).highest(20, 10)",
}
# A new process each time, so every cache is cold. Both sides end with a map of Fractions.
_COLD = """
import json, time, icepool
from rulebinder.core import odds
start = time.perf_counter()
{work}
took = time.perf_counter() - start
print(json.dumps([took, {{total: str(chance) for total, chance in chances.items()}}]))
"""


def rows(_: Path) -> Iterator[Row]:
    def microseconds(roller: Callable[[str], object], notation: str) -> float:
        return timeit.timeit(lambda: roller(notation).total, number=_ROLLS) / _ROLLS * 1e6

    for notation in ("1d20+5", "4d6kh3", "8d6"):
        sides = (partial(microseconds, roller, notation) for roller in (roll, d20.roll))
        yield Row(f"Rolling `{notation}`, beside d20", *medians(9, *sides), "µs", 0.2)
    sides = (partial(microseconds, roller, "8d6") for roller in (_seeded, d20.roll))
    yield Row("Rolling `8d6` from a seed, beside d20 with none", *medians(9, *sides), "µs", 1 / 3)
    for notation, theirs in _ICEPOOL.items():
        answers: list[dict[str, str]] = []
        works = (
            f"chances = odds({notation!r})",
            f"die = {theirs}; chances = dict(zip(die.outcomes(), die.probabilities()))",
        )
        ours, peer = medians(7, *(partial(_cold, work, answers) for work in works))
        if any(answer != answers[0] for answer in answers):
            raise SystemExit(f"The odds of {notation} differ from icepool's.")
        yield Row(f"Odds of `{notation}`, beside icepool", ours, peer, "ms", 1 / 3)


def _seeded(notation: str) -> object:
    """As a page rolls: every roll starts its dice from a seed of twelve digits."""
    return roll(notation, seed="a8ac07939e37")


def _cold(work: str, answers: list[dict[str, str]]) -> float:
    printed = subprocess.check_output([sys.executable, "-c", _COLD.format(work=work)])
    took, chances = json.loads(printed)
    answers.append(chances)
    return float(took) * 1000
