"""The commands that make, show and change a sheet's file, and the sheets in a tool's roles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from .. import terminal
from ..core import Request, Rules
from ..core.base.errors import UnknownInputError
from ..core.base.model import Entry
from ..core.base.names import field_name
from ..core.dice.sources import new_seed
from ..core.state.as_text import sheet_text
from ..core.state.changes import apply
from ..core.state.files import open_sheet
from ..core.state.making import new_sheets, source_named
from ..core.state.sheet import Sheet
from ..core.state.summary import sheet_json
from ..core.wire.sheets import Change, Verb
from ..loader import load_project
from .common import Json, rules_to_play
from .sheet_files import create_sheets, read_sheet, replace_sheets

app = typer.Typer(
    help="Make, show and change a character's or a foe's sheet.", no_args_is_help=True
)
File = Annotated[Path, typer.Argument(help="A sheet's file.")]
Settings = Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")]
_PATH_DOT = re.compile(r"(?<![.(])\.(?![ )]|$)")


@app.command()
def new(
    target: Annotated[str, typer.Argument(help="GAME/ID of a generator, an entry or a kind.")],
    output: Annotated[Path, typer.Option(help="The file to write. It must not exist yet.")],
    settings: Settings = None,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same values.")] = None,
    count: Annotated[int, typer.Option(help="How many to make, in numbered files.")] = 1,
    as_json: Json = False,
) -> None:
    """Make a sheet from a generator or an entry, or a blank one."""
    game, _, name = target.partition("/")
    if not name:
        raise typer.BadParameter(f'Name a generator or an entry as GAME/ID, not "{target}".')
    given = dict(pairs_of(settings or ()))
    sheets, later = _made(_rules(game), name, Request(given, seed or new_seed()), count)
    sheets = [sheet.after(_changes(sheet, later.items()))[0] for sheet in sheets]
    numbered = (output.with_stem(f"{output.stem}-{n + 1}") for n in range(len(sheets)))
    files = dict(zip(numbered if len(sheets) > 1 else [output], sheets, strict=True))
    create_sheets({path: sheet.file for path, sheet in files.items()})
    written = [{"file": str(path), "name": sheet.name} for path, sheet in files.items()]
    text = "\n".join(f"Wrote {one['name']} to {one['file']}." for one in written)
    terminal.print_answer({"sheets": written}, text, as_json)


@app.command()
def show(file: File, as_json: Json = False) -> None:
    """Show a sheet, with all that follows from it."""
    sheet = _opened(file)
    terminal.print_answer(sheet_json(sheet), sheet_text(sheet), as_json)


@app.command("set")
def set_values(
    file: File,
    settings: Annotated[list[str], typer.Argument(metavar="NAME=VALUE...")],
    own: Annotated[bool, typer.Option("--own", help="Add things that the book lacks.")] = False,
    as_json: Json = False,
) -> None:
    """Change a sheet. NAME+=VALUE gains or adds, and NAME-=VALUE loses or removes."""
    pairs = pairs_of(settings)
    before = _opened(file)
    changes = _changes(before, pairs)
    sheet, changed = before.after([_as_own(before, one) if own else one for one in changes])
    if sheet.file != before.file:
        replace_sheets({file: sheet.file})
    text = "\n".join(one["words"] for one in changed) or "Nothing changed."
    terminal.print_answer({"changes": changed}, text, as_json)


def pairs_of(settings: Iterable[str]) -> list[tuple[str, str]]:
    for setting in settings:
        if "=" not in setting:
            raise typer.BadParameter(f'Write an input as name=value, not "{setting}".')
    return [setting.partition("=")[::2] for setting in settings]


def _rules(game: str) -> Rules:
    return rules_to_play(load_project(Path.cwd(), only=[game], run=False).checked(), game)


def _opened(path: Path) -> Sheet:
    file = read_sheet(path)
    return open_sheet(_rules(file["game"]).catalog, file)


def _made(
    rules: Rules, name: str, request: Request, count: int
) -> tuple[list[Sheet], dict[str, str]]:
    """The sheets, and the settings that are for them and not for their generator."""
    source, later = source_named(rules.catalog, name), dict[str, str]()
    if not (isinstance(source, Entry) and source.tool and source.tool.makes):
        return new_sheets(rules, name, request, count), dict(request.inputs)
    fields = ("name", "notes", *rules.game.sheets[source.tool.makes.kind].fields)
    later = {k: v for k, v in request.inputs.items() if re.search(r"^[^/]*(\.|[+-]$)", k)}
    while True:
        try:
            return new_sheets(rules, name, request.without(later), count), later
        except UnknownInputError as error:
            if error.name not in fields:
                raise
            later |= {k: v for k, v in request.inputs.items() if field_name(k) == error.name}


def _changes(sheet: Sheet, pairs: Iterable[tuple[str, str]]) -> list[Change]:
    """Pools come last, so that `health=5` holds whatever else moves its maximum."""
    changes = [_change(sheet, name.strip(), text) for name, text in pairs]
    pools = [name for name, field in sheet.kind.fields.items() if field.pool]
    return sorted(changes, key=lambda one: field_name(one["path"][0]) in pools)


def _change(sheet: Sheet, name: str, text: str) -> Change:
    path, sign = _PATH_DOT.split(name.rstrip("+-")), name[-1:]
    field = sheet.kind.fields.get(field_name(path[0]))
    holds_items = not field or (len(path) == 1 and field.declared.type in ("list", "map"))
    verb: Verb = "set" if text.strip() else "remove"
    if sign in ("+", "-"):
        verbs: tuple[Verb, Verb] = ("add", "remove") if holds_items else ("gain", "lose")
        verb = verbs[sign == "-"]
    elif verb == "remove":
        return {"sheet": sheet.id, "verb": verb, "path": path}
    return {"sheet": sheet.id, "verb": verb, "path": path, "value": text}


def _as_own(sheet: Sheet, change: Change) -> Change:
    name, *keys = change["path"]
    field, text = sheet.kind.fields.get(field_name(name)), change.get("value")
    if change["verb"] == "add" and name != "notes":
        return {**change, "value": {"name": text}}
    if change["verb"] == "set" and len(keys) == 1 and field and field.declared.keys:
        return {**change, "verb": "add", "path": [name], "value": {"name": keys[0], "value": text}}
    return change


class Players:
    """The sheets that `ROLE=FILE` names. One file may play two roles."""

    def __init__(self, rules: Rules, entry: Entry, given: Mapping[str, str]) -> None:
        declared = entry.tool.roles if entry.tool else {}
        self.files = {field_name(k): Path(v) for k, v in given.items() if field_name(k) in declared}
        self.inputs = {k: v for k, v in given.items() if field_name(k) not in declared}
        self._own_ids: dict[Path, str] = {}
        self._sheets: dict[Path, Sheet] = {}
        for path in self.files.values():
            if path.resolve() not in self._sheets:
                file = read_sheet(path)
                # A copied file is another fighter, though it has the same id.
                is_copy = file["id"] in self._own_ids.values()
                self._own_ids[path.resolve()] = file["id"]
                file["id"] += f"-{len(self._sheets) + 1}" * is_copy
                self._sheets[path.resolve()] = open_sheet(rules.catalog, file)
        self.roles = {role: self._sheets[path.resolve()] for role, path in self.files.items()}

    def apply(self, changes: Sequence[Change], answers: Mapping[str, str]) -> None:
        sheets = {sheet.id: sheet.answering(answers) for sheet in self._sheets.values()}
        after = apply(sheets, changes)[0]
        replace_sheets(
            {
                path: {**after[sheet.id].file, "id": self._own_ids[path]}
                for path, sheet in self._sheets.items()
                if sheet.id in after
            }
        )
