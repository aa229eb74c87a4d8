"""The addresses that a project has published, so that none goes without a forwarding one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..compiler.drafts import GameDraft
from ..compiler.problems import Problems
from ..core.base.model import Game, Location
from .files import read_text

FILE = "published.txt"
_ADDRESS = re.compile(r"[^\s:]+/(#\S*)?")
_HEAD = (
    "# format 1. Each build adds the site's addresses here, and check warns when one has gone.\n"
    "# Keep this file with the project. Delete a line to let its address go.\n"
)


def record(root: Path, games: Iterable[Game]) -> None:
    """The author's comments stay, and a file of that name with other words in it is left alone."""
    problems = Problems()
    text = _text(root, problems)
    known = set(_lines(text))
    addresses = known | {address for game in games for address in _addresses(game)}
    if addresses != known and not problems and all(map(_ADDRESS.fullmatch, known)):
        comments = [line for line in text.splitlines() if line.startswith("#")]
        head = "" if text.startswith("# format ") else _HEAD
        lines = [*comments, *sorted(addresses)]
        (root / FILE).write_text(head + "".join(f"{line}\n" for line in lines), encoding="utf-8")


def recorded(root: Path) -> set[str]:
    return set(_lines(_text(root, Problems())))


def warn_of_lost(
    root: Path, games: Iterable[Game], drafts: Iterable[GameDraft], problems: Problems
) -> None:
    """What the author has since made a draft, or has hidden, was meant to go."""
    landing: set[str] = set()
    withdrawn = {
        f"{game.id}/{draft.kind}/{draft.id}/{anchor}"
        for game in drafts
        for draft in game.unpublished
        for anchor in ("", *(f"#{heading.anchor}" for heading in draft.headings))
    }
    for game in games:
        landing.update(_addresses(game))
        for entry in game.all_entries():
            anchors = (
                [heading.anchor for heading in entry.chapter.headings] if entry.chapter else []
            )
            landing.update(f"{entry.url}#{anchor}" for anchor in anchors)
            for old, _ in entry.was:
                page, mark, anchor = old.partition("#")
                landing |= {f"{game.id}/{page}/", f"{game.id}/{page}/{mark}{anchor}"}
                landing |= {f"{game.id}/{page}/#{kept}" for kept in anchors if not mark}
    for address, line in _lines(_text(root, problems)).items():
        if not _ADDRESS.fullmatch(address):
            message = "This is no address, so builds leave this file alone and record none."
            problems.warn(Location(FILE, line), f"{message} Rename the file, or remove the line.")
            return
        page, mark, anchor = address.partition("#")
        if address not in landing and address not in withdrawn and (page in landing or not mark):
            old = page.rstrip("/").split("/", 2)[-1] + (f"#{anchor} > New heading" if mark else "")
            problems.warn(
                Location(FILE, line),
                f'{address} was published and is gone. Add was: ["{old}"] to what replaces it, '
                "or delete this line.",
            )


def _text(root: Path, problems: Problems) -> str:
    return (read_text(root / FILE, FILE, problems) if (root / FILE).exists() else "") or ""


def _lines(text: str) -> dict[str, int]:
    lines = enumerate(text.splitlines(), 1)
    return {line.strip(): number for number, line in lines if line.strip() and line[0] != "#"}


def _addresses(game: Game) -> Iterator[str]:
    for entry in game.all_entries():
        yield entry.url
        for heading in entry.chapter.headings if entry.chapter else ():
            if heading.level:
                yield f"{entry.url}#{heading.anchor}"
