"""A whole project, loaded."""

from __future__ import annotations

import gc
import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..core.catalog import Catalog
from ..core.model import Entry, Game, Location
from ..core.names import slugify, suggestion
from ..core.tools.rules import Rules
from ..core.values import Ref
from ..errors import UserError
from .drafts import GameDraft
from .games import Built, GameReader
from .index import Index
from .problems import Problem, Problems, ProjectError
from .procedures import mount
from .proofs import prove_by_running, prove_structure
from .published import warn_of_lost
from .settings import CONFIG, Settings, read_settings, read_words
from .sources import CONTENT, DATA, OVERLAYS, ParsedFiles, Sources


@dataclass
class Memory:
    """Hand the same one to each load, and only what changed is read again."""

    parsed: ParsedFiles = field(default_factory=dict)
    index: Index | None = None
    built: dict[str, tuple[Game, Built]] = field(default_factory=dict)
    proven: set[str] = field(default_factory=set)


@dataclass
class Project:
    root: Path
    settings: Settings
    problems: list[Problem]
    games: dict[str, Game] = field(default_factory=dict)
    drafts: dict[str, GameDraft] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def watched(self) -> list[Path]:
        """Everything that a build reads."""
        settings = self.settings
        names = (
            DATA,
            CONTENT,
            OVERLAYS,
            CONFIG,
            settings.games,
            settings.templates,
            settings.words,
        )
        return [self.root / name for name in names if name]

    def checked(self) -> Project:
        if self.errors:
            raise ProjectError(self.problems)
        return self

    def at(self, site_url: str | None) -> Project:
        """The project, to be published at this address rather than at that of mkdocs.yml."""
        url = site_url or self.settings.site_url
        return replace(
            self, settings=self.settings._replace(site_url=url and url.rstrip("/") + "/")
        )

    def game(self, name: str) -> Game:
        if slugify(name) not in self.games:
            raise UserError(f'There is no game "{name}".{suggestion(name, self.games)}')
        return self.games[slugify(name)]

    def rules(self, game: str) -> Rules:
        return Rules(Catalog(self.game(game), self.games.get))

    def entry(self, target: str) -> Entry | None:
        return Catalog(self.games[target.partition("/")[0]]).follow(Ref(target, ""))

    def python_files(self, game: str) -> list[Path]:
        return sorted(self.python_folder(game).rglob("*.py")) if self.settings.games else []

    def python_folder(self, game: str) -> Path:
        return self.root / self.settings.games / game


def load_project(
    root: Path, memory: Memory | None = None, *, only: Collection[str] = (), run: bool = True
) -> Project:
    """Every problem is in the result, and none is raised. `run` also runs the worked examples."""
    # Loading makes millions of objects and no cycles, and the collector would double its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        project = _load(root.resolve(), memory or Memory(), only, run)
    finally:
        if collecting:
            gc.enable()
    project.problems = sorted(set(project.problems))
    return project


def _load(root: Path, memory: Memory, only: Collection[str], run: bool) -> Project:
    problems = Problems()
    project = Project(root, read_settings(root, problems), problems)
    sources = Sources(root, problems, memory.parsed)
    folders = sources.folders()
    if not folders:
        message = (
            'There is no game here. Go to a project\'s folder, or start one with "rulebinder new".'
        )
        problems.error(Location(DATA), message)
    hashes = {}
    for game_id, found in folders.items():
        project.drafts[game_id], hashes[game_id] = sources.draft(game_id, found)
    index = Index(project.drafts.values())
    readers = {
        key: GameReader(root, draft, index, problems) for key, draft in project.drafts.items()
    }
    games = project.games
    for game_id, reader in readers.items():
        head, built = memory.built.get(game_id, (None, {}))
        same = head and (head.kinds, head.rule_sets) == (reader.game.kinds, reader.game.rule_sets)
        reader.read_entries(built if same and index == memory.index else {})
        memory.built[game_id] = (reader.game, reader.built)
        games[game_id] = reader.game
    memory.index = index
    for game_id, reader in readers.items():
        reader.compute(Catalog(games[game_id], games.get))
    for game_id, reader in readers.items():
        game = reader.finish(Catalog(games[game_id], games.get))
        games[game_id] = _with_python(project, game, hashes[game_id])
    for game_id, reader in readers.items():
        prove_structure(project.rules(game_id), reader.embeds, problems)
    project.words = read_words(root, project.settings.words, problems)
    if not project.settings.site_name:
        name = next(iter(games.values())).name if len(games) == 1 else "Rules"
        project.settings = project.settings._replace(site_name=name)
    if not project.errors:
        warn_of_lost(root, games.values(), problems)
    if only:
        _narrow(project, [folders[key] for key in folders if key in only], only)
    for game_id, game in games.items():
        # An example can't be judged by data that didn't load.
        sound = not any(_belongs(problem, folders[game_id], root) for problem in project.errors)
        if run and sound and game.version not in memory.proven and game_id in (only or games):
            found_running = Problems()
            prove_by_running(project.rules(game_id), root, found_running)
            project.problems += found_running
            memory.proven |= set() if found_running else {game.version}
    return project


def _belongs(problem: Problem, folders: dict[str, Path], root: Path) -> bool:
    return any((root / problem.file).is_relative_to(folder) for folder in folders.values())


def _narrow(project: Project, kept: list[dict[str, Path]], only: Collection[str]) -> None:
    for name in only:
        project.game(name)  # refuses a name that is no game's
    project.problems = [
        problem
        for problem in project.problems
        if problem.file == CONFIG or any(_belongs(problem, found, project.root) for found in kept)
    ]


def _with_python(project: Project, game: Game, data_hash: str) -> Game:
    files = project.python_files(game.id)
    code = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    package = mount(game.id, project.python_folder(game.id), code) if files else ""
    version = hashlib.sha256(f"{game.id}{data_hash}{code}".encode()).hexdigest()[:8]
    return game._replace(version=version, package=package)
