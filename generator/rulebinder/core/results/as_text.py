"""A result as plain text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..data.text import plain
from ..tools.parts import RolledRow
from .result import Result, ResultField, ShownValue


def result_text(result: Result) -> str:
    lines = [plain(result.headline)] if result.headline else []
    lines += [*_rows(result.rows, ""), *_fields(result.fields)]
    if result.stand_ins:
        names = ", ".join(ref.label for ref in result.stand_ins)
        lines += ["", f"* Rests on a stand-in ruling: {names}."]
    return "\n".join(lines).strip()


def steps_text(result: Result) -> list[str]:
    """The explanation, a line for each step."""
    return [
        ": ".join(filter(None, (plain(text), str(roll or "")))) for text, roll, _ in result.steps
    ]


def summary_of(result: Result, text: str) -> str:
    """Its `text` as one line, for the log, with the checks that it called after its first."""
    lines = text.splitlines() or [""]
    verdicts = [(plain(step.text), plain(step.verdict)) for step in result.steps if step.verdict]
    lines[1:1] = [f"{label} ({said})" for label, said in verdicts if said not in lines[0]]
    return ". ".join(line.strip().rstrip(".") for line in lines if line.strip())


def _rows(rows: Iterable[RolledRow], indent: str) -> Iterator[str]:
    for row in rows:
        total = f" ({row.roll.total})" if row.roll else ""
        yield f"{indent}{row.table.name}{total}: {plain(row.own_text)}"
        yield from _rows(row.then, indent + "  ")


def _fields(fields: Iterable[ResultField]) -> Iterator[str]:
    group = ""
    for field in fields:
        if field.group != group:
            group = field.group
            yield from ["", group.upper()] if group else [""]
        mark = " *" if field.rests_on_stand_in else ""
        if isinstance(field.shown, ShownValue):
            yield f"{field.label}: {plain(field.shown.text)}".rstrip() + mark
            continue
        yield f"{field.label}:{mark}"
        for line in field.shown:
            note = f" ({plain(line.note)})" if line.note else ""
            yield f"  {': '.join(filter(None, (plain(line.label), plain(line.shown.text))))}{note}"
