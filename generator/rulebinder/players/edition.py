"""Cutting and compiling a project until all that is left of it runs."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ..compiler import Problem, Problems, compile_games
from ..compiler.drafts import GameDraft
from ..compiler.index import Index
from ..compiler.nodes import Node, Pairs
from ..core.base.model import REMEMBERED, TABLES, TOOLS, Entry, Game, Location
from ..core.base.names import slugify
from ..core.base.values import Ref
from ..core.data.catalog import FOR_PLAYERS
from ..errors import UserError
from ..loader import Project
from ..loader.hints import Hints
from ..loader.procedures import mount
from ..loader.project_files import ProjectFiles
from ..loader.unpublished import Unpublished
from .cutting import Cutter, nodes_of, scalars_in
from .needs import FIGHTS, Hidden, Needs, hidden_things
from .python_parts import python_of
from .trials import faults_in_play, lost_examples

_PYTHON = ".rulebinder/players"


def for_players(whole: Project) -> Project:
    """`whole` has no errors. The result's `left_out` names what had to go with `gm_only`."""
    if not any(game.gm_only for game in whole.games.values()):
        raise UserError(
            'No game lists anything under "gm_only", so this site would hold everything. '
            "Add a line such as this to game.yaml: gm_only: [creatures, chapters/the-plot]"
        )
    needs = {key: Needs(whole, game) for key, game in whole.games.items()}

    def without(hidden: Hidden, examples: set[Location]) -> tuple[Project, Index]:
        drafts = [
            Cutter(whole.games[key], needs[key], hidden, examples).cut(draft)
            for key, draft in whole.drafts.items()
        ]
        return _compiled(whole, drafts, hidden)

    failing: Hidden = {}
    while True:
        hidden = hidden_things(whole, failing)
        project, names = without(hidden, set())
        if not (problems := project.errors or _tried(project, whole)):
            break
        failing |= _blamed(project, problems)
    if examples := _lost_examples(project, whole):
        project, names = without(hidden, examples)
    project.problems = project.errors
    project.hints = {key: _hints(whole, project, names, key) for key in project.games}
    project.left_out = list(_left_out_lines(whole, hidden, failing, len(examples)))
    return project


def _compiled(whole: Project, drafts: list[GameDraft], hidden: Hidden) -> tuple[Project, Index]:
    files = ProjectFiles(Unpublished(whole.root, whole.settings, Problems()))
    compiled = compile_games(drafts, {}, files)
    project = replace(
        whole,
        settings=whole.settings._replace(games=whole.settings.games and _PYTHON),
        problems=compiled.problems,
        games=compiled.games,
        drafts=compiled.drafts,
        cuts=compiled.names.cuts,
        python={},
    )
    for key, game in project.games.items():
        before = whole.games[key]
        lost = sorted(target for target in hidden if target.startswith(f"{key}/"))
        mark = hashlib.sha256(f"{before.version}{lost}".encode()).hexdigest()[:8]
        version = mark if lost else before.version
        package = _with_python_cut(whole, project, game, version)
        project.games[key] = _as_judged(game, before)._replace(version=version, package=package)
    return project, compiled.names


def _with_python_cut(whole: Project, project: Project, game: Game, version: str) -> str:
    """Writes out the Python that is still used, and gives its package."""
    python, kept = python_of(whole, game.id), set(_procedures(game))
    sources = python.files_without(set(_procedures(whole.games[game.id])) - kept, kept)
    folder = project.python_folder(game.id)
    files = project.python[game.id] = [folder / name for name in sources]
    for file, source in zip(files, sources.values(), strict=True):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(source)
    for stale in folder.rglob("*"):
        if stale.is_file() and stale not in files:
            stale.unlink()
    code = hashlib.sha256(b"".join(sources.values())).hexdigest()
    return mount(f"{game.id}--players", folder, files, version + code) if files else ""


def _procedures(game: Game) -> Iterator[str]:
    named = []
    for tool in filter(None, (entry.tool for entry in game.all_entries())):
        named += [tool.procedure, tool.makes.procedure if tool.makes else ""]
    for sheet in game.sheets.values():
        named += [one.procedure for one in sheet.fields.values()]
        named += [one.procedure for one in sheet.sources.values()]
    return filter(None, named)


def _superseded(game: Game) -> set[Location]:
    return {one.location for e in game.all_entries() for one in e.examples if one.superseded}


def _as_judged(game: Game, whole: Game) -> Game:
    outdated = _superseded(whole)

    def judged(entry: Entry) -> Entry:
        examples = (one._replace(superseded=one.location in outdated) for one in entry.examples)
        return entry._replace(examples=tuple(examples))

    shelves = {k: {i: judged(e) for i, e in shelf.items()} for k, shelf in game.entries.items()}
    return game._replace(entries=shelves) if outdated else game


def _changed_games(project: Project, whole: Project) -> list[str]:
    return [key for key, game in project.games.items() if game.version != whole.games[key].version]


def _tried(project: Project, whole: Project) -> list[Problem]:
    return [
        problem
        for key in _changed_games(project, whole)
        for problem in faults_in_play(
            project.rules(key), whole.rules(key), project.drafts[key], project.root
        )
        if problem.severity == "error"
    ]


def _lost_examples(project: Project, whole: Project) -> set[Location]:
    """A superseded one can't be proved to be free of what is hidden, so it goes if it fails."""
    return {
        at for key in _changed_games(project, whole) for at in lost_examples(project.rules(key))
    }


def _blamed(project: Project, problems: Iterable[Problem]) -> Hidden:
    """Each problem, by the tool, table, kind of sheet, fight or entry that it lies in."""
    starts = sorted(
        (scalar.at, target)
        for game in project.drafts.values()
        for target, nodes in _parts(game)
        for node in nodes
        for scalar in scalars_in(node)
    )
    blamed = {}
    for problem in problems:
        above = [one for one in starts if one[0].file == problem.file and one[0] <= problem[:3]]
        if not above or not above[-1][1]:
            raise UserError(f"Without what is for the GM alone, this fails:\n{problem}")
        blamed[above[-1][1]] = problem.message.removesuffix(FOR_PLAYERS).strip()
    return blamed


def _parts(game: GameDraft) -> Iterator[tuple[str, list[Node]]]:
    """Each by its target, or by "" if the game can't do without it."""
    for kind, shelf in game.entries.items():
        yield from ((f"{game.id}/{kind}/{d.id}", [d.key, d.node]) for d in shelf.values())
    for kind, node in game.kinds.items():
        if kind != REMEMBERED:
            is_sheet = isinstance(node, Pairs) and node.get("sheet") is not None
            yield f"{game.id}/{kind}" if is_sheet else "", [node.beside(""), node]
    for key, node in game.keys.items():
        if key == "fights" and isinstance(node, Pairs):
            yield from ((f"{game.id}/{FIGHTS}/{slugify(k.text)}", [k, v]) for k, v in node)
        else:
            yield "", [node]


def _hints(whole: Project, project: Project, names: Index, game: str) -> Hints:
    def words(drafts: Mapping[str, GameDraft]) -> str:
        scalars = (scalar for node in nodes_of(drafts[game]) for scalar in scalars_in(node))
        return " ".join(scalar.text for scalar in scalars).casefold()

    hints, before, left = whole.hints[game], words(whole.drafts), words(project.drafts)
    return Hints(
        {
            target: questions
            for target, questions in hints.questions.items()
            if isinstance(names.resolve(game, target.partition("#")[0]), Ref)
        },
        {
            term: others
            for term, others in hints.thesaurus.items()
            if not names.is_unpublished(game, term)
            and all(
                one.casefold() in left or one.casefold() not in before for one in (term, *others)
            )
        },
    )


def _left_out_lines(
    whole: Project, hidden: Hidden, failing: Hidden, examples: int
) -> Iterator[str]:
    for game in whole.games.values():
        if game.gm_only:
            yield f"Left out of {game.name}, for the GM alone: {', '.join(game.gm_only)}"
    for target, needed in sorted(hidden.items()):
        if needed:
            why = f"would fail: {needed}" if target in failing else f"needs {needed}."
            yield f"Left out {_described(whole, target)}, which {why}"
    if examples:
        yield f"Left out worked examples that rest on what is for the GM alone: {examples}"


def _described(project: Project, target: str) -> str:
    game_id, kind, name = [*target.split("/", 2), ""][:3]
    game = project.games[game_id]
    if kind == FIGHTS:
        return f"the fight {next(f.name for f in game.fights if f.id == name)} of {game.name}"
    if not name:
        return f"the kind of sheet {game.sheets[kind].label} ({target})"
    sort = {TOOLS: "tool", TABLES: "table"}.get(kind, "entry")
    return f"the {sort} {game.entries[kind][name].name} ({target})"
