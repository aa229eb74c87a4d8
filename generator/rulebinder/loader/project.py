"""A whole project, loaded."""

from __future__ import annotations

import gc
import hashlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..compiler import CompileCache, compile_games, rehearse
from ..compiler.drafts import GameDraft
from ..compiler.index import Cuts
from ..compiler.problems import NOTE, Problem, Problems, left_out_lines
from ..core.base.model import Game
from ..core.base.names import slugify, suggestion
from ..core.data.catalog import Catalog
from ..core.dice import written_in
from ..core.rules import Rules
from ..errors import UserError
from .examples import prove_by_running, with_superseded
from .hints import SEARCH, Hints, read_hints, warn_of_strays
from .prints import Prints, print_of, print_of_files
from .procedures import mount
from .project_files import ProjectFiles
from .published import FILE as PUBLISHED
from .published import warn_of_lost
from .settings import CONFIG, Settings, read_settings, read_words
from .sheets import prove_sheets
from .sources import CONTENT, DATA, OVERLAYS, Collected, ParsedFiles, Sources
from .spelling import warn_of_misspellings
from .unpublished import Unpublished


class ProjectError(UserError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


@dataclass
class LoadCache:
    """Hand the same one to each load, and only what changed is read again."""

    parsed: ParsedFiles = field(default_factory=dict)
    collected: dict[str, Collected] = field(default_factory=dict)
    compiled: CompileCache = field(default_factory=CompileCache)
    prints: Prints = field(default_factory=Prints)
    # By each game whose examples passed, the print of every game that they read
    proven: dict[str, dict[str, str]] = field(default_factory=dict)
    pause: Callable[[], None] = lambda: None  # called between examples. It may raise, to stop them.


@dataclass
class Project:
    """All that was loaded from one folder, with every problem that was found in it."""

    root: Path
    settings: Settings
    problems: list[Problem]
    games: dict[str, Game] = field(default_factory=dict)
    drafts: dict[str, GameDraft] = field(default_factory=dict)
    cuts: Cuts = field(default_factory=dict)  # what the drafts say of unpublished things
    words: dict[str, str] = field(default_factory=dict)
    hints: dict[str, Hints] = field(default_factory=dict)
    host_files: dict[str, Path] = field(default_factory=dict)  # by address
    python: dict[str, list[Path]] = field(default_factory=dict)  # each game's own
    left_out: list[str] = field(default_factory=list)  # lines that say what isn't published
    notes: list[Problem] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)  # a print of each game's files
    prints: Prints = field(default_factory=Prints)

    @property
    def errors(self) -> list[Problem]:
        """The problems that stop a build. The rest are warnings."""
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def watched(self) -> list[Path]:
        """Everything that a build reads."""
        settings = self.settings
        names = (
            DATA,
            CONTENT,
            OVERLAYS,
            SEARCH,
            CONFIG,
            PUBLISHED,
            settings.games,
            settings.templates,
            settings.words,
        )
        return [self.root / name for name in names if name]

    def checked(self) -> Project:
        """Itself, or a `ProjectError` that lists the problems if any is an error."""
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
        """The game with this id, in any letter case, or a `UserError` that suggests one."""
        if slugify(name) not in self.games:
            raise UserError(f'There is no game "{name}".{suggestion(name, self.games)}')
        return self.games[slugify(name)]

    def rules(self, game: str) -> Rules:
        """What runs the tools and tables of the game with this id."""
        return Rules(Catalog(self.game(game), self.games.get))

    def print_of(self, game: str) -> str:
        """It changes whenever the game does, or a file that it was read from."""
        found = self.games.get(game)
        return print_of(self.prints.of_game(found), self.sources.get(game)) if found else ""

    def python_folder(self, game: str) -> Path:
        """Where the game's procedures would be. The folder need not exist."""
        return self.root / self.settings.games / game


def load_project(
    root: Path,
    cache: LoadCache | None = None,
    *,
    only: Collection[str] = (),
    run: bool = True,
    before_running: Callable[[Project], None] | None = None,
) -> Project:
    """Every problem is in the result, and none is raised. `run` also runs the worked examples.

    `only` names the games wanted. Those that they may link to are loaded too.
    `before_running` is shown a project that has compiled without an error, but has no hints yet.
    """
    # Loading makes millions of objects and no cycles, and the collector would double its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        project = _load(
            root.resolve(),
            cache or LoadCache(),
            only,
            run,
            notes_proofs=bool(cache),
            before_running=before_running,
        )
    finally:
        if collecting:
            gc.enable()
    found = sorted(set(project.problems))
    # Where there is an error, a warning about the same place adds nothing.
    wrong = {problem[:3] for problem in found if problem.severity == "error" and problem.column > 1}
    project.problems = [
        problem
        for problem in found
        if problem.severity == "error"
        or (problem.severity == "warning" and problem[:3] not in wrong)
    ]
    project.notes = [problem for problem in found if problem.severity == NOTE]
    project.left_out = left_out_lines(found)
    return project


def _load(
    root: Path,
    cache: LoadCache,
    only: Collection[str],
    run: bool,
    *,
    overlaid: bool = True,
    notes_proofs: bool = False,
    before_running: Callable[[Project], None] | None = None,
) -> Project:
    problems = Problems()
    project = Project(root, read_settings(root, problems), problems, prints=cache.prints)
    project.words = read_words(root, project.settings.words, problems)
    unpublished = Unpublished(root, project.settings, problems)
    if project.settings.logo and unpublished.holds(project.settings.logo):
        project.settings = project.settings._replace(logo="")
    sources = Sources(unpublished, problems, cache.parsed, cache.collected, overlaid=overlaid)
    project.host_files = sources.host_files()
    collected = sources.games(only)
    drafts = [one.draft for one in collected.values()]
    overlays = {key: one.overlays for key, one in collected.items()}
    compiled = compile_games(drafts, overlays, ProjectFiles(unpublished), cache.compiled)
    problems += compiled.problems
    games, project.drafts, project.cuts = project.games, compiled.drafts, compiled.names.cuts
    for key, game in compiled.games.items():
        games[key] = _with_python(project, unpublished, game, collected[key])
    if not project.settings.site_name:
        name = next(iter(games.values())).name if len(games) == 1 else "Rules"
        project.settings = project.settings._replace(site_name=name)
    if before_running and not project.errors:
        before_running(project)
    for key, draft in project.drafts.items():
        project.hints[key] = read_hints(unpublished, draft, compiled.names, problems)
    if not project.errors and not only:
        warn_of_lost(root, games.values(), project.drafts.values(), problems)
        warn_of_strays(unpublished, games, problems)
    for game in games.values() if run else ():
        # An example can't be judged by data that didn't load.
        sound = not any(sources.owns(game.id, problem.file) for problem in project.errors)
        proof = cache.proven.get(game.id)
        if sound and not (proof and all(project.print_of(k) == mark for k, mark in proof.items())):
            failures, read = _tried(project, game, cache.pause)
            if not failures:
                cache.proven[game.id] = {key: project.print_of(key) for key in read if notes_proofs}
            elif game.overlays:
                book = _load(root, LoadCache(cache.parsed), [game.id], run, overlaid=False)
                if not book.errors:
                    games[game.id] = with_superseded(game, book.games[game.id], failures)
            problems += failures
    return project


def _tried(project: Project, game: Game, pause: Callable[[], None]) -> tuple[Problems, set[str]]:
    """What fails when the game's rules are run, and the games that they read."""
    failures, read, draft = Problems(), {game.id}, project.drafts[game.id]

    def catalog() -> Catalog:
        return Catalog(game, other)

    def other(key: str) -> Game | None:
        read.add(key)
        return project.games.get(key)

    with written_in(game.dice):
        pause()
        rehearse(catalog(), draft, failures)
        prove_by_running(Rules(catalog()), project.root, failures, pause)
        prove_sheets(Rules(catalog()), draft, project.root, failures, pause=pause)
        warn_of_misspellings(game, draft, failures)
    return failures, read


def _with_python(project: Project, unpublished: Unpublished, game: Game, data: Collected) -> Game:
    folder = project.python_folder(game.id)
    files = unpublished.files(folder, ".py") if project.settings.games else []
    project.python[game.id] = files
    python = print_of_files(project.root, files)
    project.sources[game.id] = print_of(data.print, python)
    package = mount(game.id, folder, files, python) if files else ""
    # Links hold the version, so the files' names are no part of it.
    code = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    version = hashlib.sha256(f"{game.id}{data.hash}{code}".encode()).hexdigest()[:8]
    return game._replace(version=version, package=package)
