"""How the command line prints."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from pathlib import Path

import typer

from .core import wire
from .core.base.errors import NotationError
from .core.results.as_json import fault_json, result_json
from .core.results.as_text import result_text, steps_text
from .core.results.result import Result
from .core.tools.forms import type_of
from .core.tools.offers import Offered
from .loader import Problem, Project

_COLOURS = {"error": "red", "warning": "yellow", "note": None}
_BARE_WORD = re.compile(r"[\w=+./-]+")


def print_answer(answer: object, text: str, as_json: bool) -> None:
    """The JSON is ASCII, so that it reads the same in whatever encoding a shell assumes."""
    typer.echo(json.dumps(answer) if as_json else text)


def print_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        typer.secho(str(problem), fg=_COLOURS[problem.severity], err=True)


def print_left_out(lines: Iterable[str]) -> None:
    for line in lines:
        typer.echo(line, err=True)


def tally(problems: list[Problem]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(f"{n} {word}{'s' * (n != 1)}" for n, word in counts) + "."


def print_check(project: Project, as_json: bool) -> None:
    if not as_json:
        print_problems([*project.notes, *project.problems])
    print_left_out(project.left_out)
    entries = [entry for game in project.games.values() for entry in game.all_entries()]
    examples = sum(len(entry.examples) for entry in entries)
    text = f"{len(entries):,} entries, {examples} worked examples: {tally(project.problems)}"
    answer = {"problems": [problem._asdict() for problem in project.problems]}
    if project.notes:
        answer["notes"] = [note._asdict() for note in project.notes]
    print_answer(answer, text, as_json)


def print_preview(problems: list[Problem], left_out: list[str], origin: str) -> None:
    print_left_out(left_out)
    print_problems(problems)
    typer.echo(f"{tally(problems) if problems else 'Built.'} Serving at {origin}")


def print_error(error: Exception, as_json: bool) -> None:
    if as_json:
        described = fault_json(error)
        print_answer({"error": described}, "", as_json)
    typer.secho(f"error: {error}", fg="red", err=True)
    if isinstance(error, NotationError) and error.source:
        typer.echo(f"  {error.source}\n  {' ' * error.position}^", err=True)


def print_odds(answer: wire.Odds, as_json: bool) -> None:
    labels = answer.get("labels", {})
    names = {key: labels.get(key, key)[:40] for key in answer["odds"]}
    width = max(map(len, names.values()))
    chances = {key: Fraction(chance) for key, chance in answer["odds"].items()}
    likeliest = max(chances.values())
    lines = [
        f"{names[key]:>{width}} {answer['percent'][key]:>6} {'#' * round(30 * p / likeliest):<30} "
        + (str(p) if p.denominator < 10**12 else "")
        for key, p in chances.items()
    ]
    if "success" in answer:
        fraction = f" ({answer['success']})" if len(answer["success"]) < 25 else ""
        lines.append(f"Success: {answer['success_percent']}{fraction}")
    if "samples" in answer:
        lines.append(f"Sampled from {answer['samples']:,} runs, so a rare outcome may be missing.")
    if "depth" in answer:
        lines.append(f"A die is followed through up to {answer['depth']} explosions.")
    print_answer(answer, "\n".join(line.rstrip() for line in lines), as_json)


def print_result(
    result: Result, as_json: bool, files: Mapping[str, Path], *, applied: bool = False
) -> None:
    """`files` are those of the sheets in its roles, by id."""
    lines = [f"Note: {notice}" for notice in result.notices] + [result_text(result)]
    if type_of(result.entry) != "generator" and result.steps:
        lines += ["", *(f"  {step}" for step in steps_text(result))]
    described = result_json(result)
    if result.changes:
        done = "Changed:" if applied else "With --apply, this would change:"
        lines += ["", done, *(f"  {change['words']}" for change in result.changes)]
    lines += [
        "",
        *(_next_command(offer, files) for offer in result.offers),
        f"Link: {described['link']}",
    ]
    print_answer(described, "\n".join(lines), as_json)


def _next_command(offer: Offered, files: Mapping[str, Path]) -> str:
    """With the command that takes it. Double quotes are the ones that every shell reads."""
    inputs = [f"{name}={text}" for name, text in offer.inputs.items()]
    inputs += (f"{role}={files[sheet]}" for role, sheet in offer.roles.items())
    words = [
        word if _BARE_WORD.fullmatch(word) else json.dumps(word, ensure_ascii=False)
        for word in inputs
    ]
    return " ".join([f"Next: {offer.label}: rulebinder run {offer.entry.target}", *words])
