"""The projects that are measured: ours, a made-up one of any size, and plain Material twins."""

import random
import shutil
from collections.abc import Iterable
from pathlib import Path

from .measure import REPOSITORY

_WORDS = [
    a + b
    for a in ("ash", "bog", "fen", "iron", "mire", "salt")
    for b in ("", "en", "ling", "wort", "ward")
]
_GAME = """\
format: 1
name: Made Up
kinds:
  creatures:
    fields: {hp: dice, level: integer, size: "choice of Small, Large", prey: link to creatures}
"""


def our_games(folder: Path) -> Path:
    for name in ("data", "content", "search", "generator/games"):
        shutil.copytree(REPOSITORY / name, folder / name, dirs_exist_ok=True)
    shutil.copy(REPOSITORY / "mkdocs.yml", folder)
    return folder


def made_up(folder: Path, count: int) -> list[tuple[str, str]]:
    """Writes a game of `count` entries, and gives each one's title and Markdown for its twin."""
    chance = random.Random(1)
    data = folder / "data" / "made-up"
    data.mkdir(parents=True, exist_ok=True)
    (data / "game.yaml").write_text(_GAME)
    pages = []
    for first in range(0, count, 500):
        lines = ["creatures:"]
        for n in range(first, min(count, first + 500)):
            name, other = f"{chance.choice(_WORDS).title()} Beast {n}", chance.randrange(count)
            words = " ".join(chance.choices(_WORDS, k=60))
            fields = (
                f"hp: {n % 9 + 1}d8+3\n    level: {n % 20}\n    size: {['Small', 'Large'][n % 2]}"
            )
            lines.append(f"  b{n}:\n    name: {name}\n    {fields}\n    prey: b{other}")
            lines.append(
                f"    text: It deals 2d6 and **{words[:20].strip()}** {words}. See [[b{other}]]."
            )
            bullets = "- " + fields.replace("    ", "- ")
            pages.append((name, f"{bullets}\n\nIt deals 2d6 and {words}. See [it]({other}.md)."))
        (data / f"{first}.yaml").write_text("\n".join(lines) + "\n")
    return pages


def plain_material(folder: Path, pages: Iterable[tuple[str, str]], *, search: bool) -> Path:
    """Its pages are out of the nav, as ours are."""
    (folder / "docs").mkdir(parents=True, exist_ok=True)
    (folder / "docs" / "index.md").write_text("# Plain\n")
    for number, (title, text) in enumerate(pages):
        (folder / "docs" / f"{number}.md").write_text(f"# {title}\n\n{text}\n", encoding="utf-8")
    (folder / "mkdocs.yml").write_text(
        "site_name: Plain\ntheme: {name: material, font: false}\nnav: [index.md]\n"
        f"plugins: {['search'] if search else []}\n"
    )
    return folder
