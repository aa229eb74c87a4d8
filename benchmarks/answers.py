"""How often search finds the right page for a question, beside Material's search and Pagefind.

A file of questions is TSV with a header: `game`, `question`, and `pages`, any of which is right.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from rulebinder.loader import Project, load_project
from rulebinder.site.search.documents import documents_of
from rulebinder.site.search.searcher import Searcher

from . import projects
from .builds import build
from .hosting import Host
from .measure import REPOSITORY, profiles

QUESTIONS = Path(__file__).parent / "questions"
# Each gives the addresses of a query's first three pages.
_MATERIAL = """async (query) => {
  const ask = (type, data) => new Promise((done) => {
    worker.onmessage = (answer) => done(answer.data.data);
    worker.postMessage({ type, data });
  });
  if (!window.worker) {
    window.worker = new Worker(JSON.parse(document.querySelector("#__config").textContent).search);
    const index = await (await fetch("search/search_index.json")).json();
    await ask(0, { ...index, options: { suggest: false } });
  }
  return (await ask(2, query)).items.slice(0, 3).map(([hit]) => hit.location);
}"""
_PAGEFIND = """async (query) => {
  const { results } = await (await import(`${location}pagefind/pagefind.js`)).search(query);
  return Promise.all(results.slice(0, 3).map(async (hit) => (await hit.data()).url));
}"""
Engine = Callable[[str], list[str]]


class Question(NamedTuple):
    game: str
    words: str
    pages: list[str]


def read_questions(path: Path) -> list[Question]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Question(row["game"], row["question"], row["pages"].split()) for row in rows]


def index_with_pagefind(site: Path, output: Path, selector: str) -> None:
    options = ["--site", site, "--output-path", output, "--root-selector", selector, "--silent"]
    subprocess.run([sys.executable, "-m", "pagefind", *map(str, options)], check=True)


def _ours(project: Project, game: str) -> Engine:
    search = Searcher(project, game).search
    return lambda words: [hit.url.partition("/")[2].partition("#")[0] for hit in search(words)]


def _peers(project: Project, game: str, work: Path, page: Page, url: str) -> dict[str, Engine]:
    """Both search a plain Material site with the text, headings and aliases that we index."""
    texts: dict[str, list[str]] = defaultdict(list)
    for document in documents_of(project.games[game], project.hints[game]):
        address, is_section, _ = document.address.partition("#")
        texts[address] += [f"## {document.name}" if is_section else document.name]
        texts[address] += [", ".join(document.aliases), document.text, document.aside]
    twin = [(title, "\n\n".join(parts)) for title, *parts in texts.values()]
    build(projects.plain_material(work / game, twin, search=True), "mkdocs")
    site = work / game / "site"
    index_with_pagefind(site, site / "pagefind", "article")
    page.goto(f"{url}{game}/site/")
    addresses = {str(number): address for number, address in enumerate(texts)}

    def ask(script: str, words: str) -> list[str]:
        found = (hit.partition("#")[0].rstrip("/") for hit in page.evaluate(script, words))
        return [addresses.get(hit.rpartition("/")[2], "") for hit in found]

    return {"Material": partial(ask, _MATERIAL), "Pagefind": partial(ask, _PAGEFIND)}


def _project_of(game: str, srd: str | None, work: Path) -> Project | None:
    if (REPOSITORY / "data" / game).is_dir():
        return load_project(REPOSITORY, only=[game], run=False).checked()
    if not srd:
        print(f"Leaving out {game}: give its file with --srd.", file=sys.stderr)
        return None
    folder = work / f"imported-{game}"
    folder.mkdir()
    command = [sys.executable, "-m", "rulebinder", "import", Path(srd).resolve(), "--game", game]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return load_project(folder, run=False).checked()


def _places(
    files: dict[str, list[Question]], srd: str | None, with_peers: bool, work: Path
) -> Iterator[tuple[str, Question, str, list[bool]]]:
    """For each file, question and engine: whether each of the first three pages is right."""
    with ExitStack() as stack:
        page = stack.enter_context(profiles(work))().new_page() if with_peers else None
        url = Host(work).url if with_peers else ""
        for game in dict.fromkeys(one.game for asked in files.values() for one in asked):
            if not (project := _project_of(game, srd, work)):
                continue
            engines = {"Rulebinder": _ours(project, game)}
            engines |= _peers(project, game, work, page, url) if page else {}
            for file, asked in files.items():
                for one in (one for one in asked if one.game == game):
                    for name, engine in engines.items():
                        yield file, one, name, [hit in one.pages for hit in engine(one.words)[:3]]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.answers", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="by default, all in questions/")
    parser.add_argument("--srd", default=os.environ.get("SRD"), help="imported for any other game")
    parser.add_argument("--no-peers", action="store_true", help="far quicker, with no browser")
    given = parser.parse_args()
    paths = given.files or sorted(QUESTIONS.glob("*.tsv"))
    files = {path.stem: read_questions(path) for path in paths}
    scores: dict[tuple[str, str], dict[str, list[list[bool]]]] = defaultdict(dict)
    with tempfile.TemporaryDirectory() as work:
        for file, one, engine, right in _places(files, given.srd, not given.no_peers, Path(work)):
            for game in (one.game, "all"):
                scores[file, game].setdefault(engine, []).append(right)
    names = list(next(iter(scores.values()), {}))
    print("| file | game | questions |", *(f"{name}: first; in three |" for name in names))
    print("|---" * (3 + len(names)) + "|")
    for (file, game), engines in sorted(scores.items()):
        cells = (f"{_part(found, 1):.0%}; {_part(found, 3):.0%} |" for found in engines.values())
        print(f"| {file} | {game} | {len(engines[names[0]])} |", *cells)


def _part(found: list[list[bool]], within: int) -> float:
    return sum(any(right[:within]) for right in found) / len(found)


if __name__ == "__main__":
    main()
