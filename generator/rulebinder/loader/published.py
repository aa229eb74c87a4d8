"""The addresses that a project has published, so that none goes without a forwarding one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.model import Game, Location
from .files import read_text
from .problems import Problems

FILE = "published.txt"
_HEAD = (
    "# format 1. Each build adds the site's addresses here, and check warns when one has gone.\n"
    "# Keep this file with the project. Delete a line to let its address go.\n"
)


def record(root: Path, games: Iterable[Game]) -> None:
    known = set(_lines(root, Problems()))
    addresses = known | {address for game in games for address in _addresses(game)}
    if addresses != known:
        text = _HEAD + "".join(f"{address}\n" for address in sorted(addresses))
        (root / FILE).write_text(text, encoding="utf-8")


def warn_of_lost(root: Path, games: Iterable[Game], problems: Problems) -> None:
    landing: set[str] = set()
    for game in games:
        landing.update(_addresses(game))
        for entry in game.all_entries():
            anchors = (
                [heading.anchor for heading in entry.chapter.headings] if entry.chapter else []
            )
            for old, _ in entry.was:
                page, mark, anchor = old.partition("#")
                landing |= {f"{game.id}/{page}/", f"{game.id}/{page}/{mark}{anchor}"}
                landing |= {f"{game.id}/{page}/#{kept}" for kept in anchors if not mark}
    for address, line in _lines(root, problems).items():
        page, mark, anchor = address.partition("#")
        if address not in landing and (page in landing or not mark):
            old = page.rstrip("/").split("/", 2)[-1] + (f"#{anchor} > New heading" if mark else "")
            problems.warn(
                Location(FILE, line),
                f'{address} was published and is gone. Add was: ["{old}"] to what replaces it, '
                "or delete this line.",
            )


def _lines(root: Path, problems: Problems) -> dict[str, int]:
    text = read_text(root / FILE, FILE, problems) if (root / FILE).exists() else ""
    lines = enumerate((text or "").splitlines(), 1)
    return {line.strip(): number for number, line in lines if line.strip() and line[0] != "#"}


def _addresses(game: Game) -> Iterator[str]:
    for entry in game.all_entries():
        yield entry.url
        for heading in entry.chapter.headings if entry.chapter else ():
            if heading.level:
                yield f"{entry.url}#{heading.anchor}"
