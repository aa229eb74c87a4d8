"""Running a worked example against the rule that it shows."""

from __future__ import annotations

from collections.abc import Mapping

from .base.errors import RulesError, ToolError
from .base.model import Entry, Example
from .base.names import suggestion
from .base.numerals import parse_flag, parse_number
from .base.values import Choice
from .data.json_values import to_json
from .data.records import Record
from .reading.lists import split_items
from .rules import Rules
from .state.making import from_entry, sheet_with, with_values
from .state.pools import Pool
from .state.sheet import Sheet
from .state.view import view_of
from .tools.request import Request
from .tools.roles import SheetInputs


def request_of(example: Example) -> Request:
    """Without a seed, an example gets only the dice that it lists."""
    dice = example.dice if example.dice is not None or example.seed else ()
    return Request(example.inputs, example.seed or "example", dice)


def with_sheets(rules: Rules, entry: Entry, example: Example) -> Request:
    """The example's request, with the inputs that its sheets give."""
    request, kinds = request_of(example), entry.tool.roles if entry.tool else {}
    for role in example.sheets.keys() - kinds.keys():
        raise ToolError(f'There is no role "{role}".{suggestion(role, kinds)}')
    roles = {
        role: _sheet(rules, role, {"kind": kinds[role][0], **given}, request)
        for role, given in example.sheets.items()
    }
    return SheetInputs(rules.catalog, entry, request._replace(roles=roles)).read_all()


def without_sheets(rules: Rules, entry: Entry, example: Example) -> Example:
    """As a page shows it and links to it: with the figures that its sheets give as inputs."""
    if not example.sheets or example.superseded:
        return example
    return example._replace(inputs=with_sheets(rules, entry, example).inputs)


def _sheet(rules: Rules, role: str, given: Mapping[str, object], request: Request) -> Sheet:
    values, catalog = dict(given), rules.catalog
    kind, source = str(values.pop("kind")), str(values.pop("from", ""))
    if kind not in catalog.game.sheets:
        raise ToolError(f'There is no kind of sheet "{kind}".')
    sheet = (
        from_entry(catalog, catalog.entry(*source.partition("/")[::2]), request)
        if source
        else sheet_with(catalog, catalog.game.sheets[kind], {"name": role.capitalize()})
    )
    sheet = with_values(sheet.with_file({**sheet.file, "id": role}), values)
    for flagged in view_of(sheet)["flagged"]:
        raise ToolError(f"The {role}'s {flagged['label']} doesn't fit. {flagged['problem']}")
    return sheet


def faults(rules: Rules, entry: Entry, example: Example) -> list[str]:
    """How the rule's result differs from what the example expects."""
    try:
        request = with_sheets(rules, entry, example)
        result = rules.run(entry, request)
        after = {
            role: sheet.after([one for one in result["proposed"] if one["sheet"] == role])[0]
            for role, sheet in request.roles.items()
        }
        values = result["values"] | {
            path: _on_sheet(after[role], path)
            for path in example.expect
            if (role := path.partition(".")[0]) in after
        }
    except RulesError as error:
        return [str(error)]
    found = []
    for path, expected in example.expect.items():
        name, _, key = (path, "", "") if path in values else path.partition(".")
        if name not in values and not _matches(None, expected):
            found.append(f'There is no value "{name}".{suggestion(name, values)}')
            continue
        value = _item(values.get(name), key) if key else values.get(name)
        if not _matches(value, expected):
            found.append(f"It expects {path} to be {expected}, but the rule gives {value}.")
    return found


def _on_sheet(sheet: Record, path: str) -> object:
    assert isinstance(sheet, Sheet)
    value = sheet.at(tuple(path.split(".")[1:]))
    return (
        None if value == [] else to_json(value[value.shown] if isinstance(value, Pool) else value)
    )


def _item(value: object, key: str) -> object:
    if isinstance(value, list):
        value = {line["label"]: line["value"] for line in value if isinstance(line, dict)}
    items = value.items() if isinstance(value, dict) else ()
    return next((item for name, item in items if Choice(name) == Choice(key)), None)


def _matches(value: object, expected: str) -> bool:
    if value is None:
        return expected.lower() in ("", "none", "-", "–", "—")
    if isinstance(value, bool):
        return parse_flag(expected) == value
    if isinstance(value, list):
        items = split_items(expected)
        return len(items) == len(value) and all(map(_matches, value, items))
    if isinstance(value, dict):
        return _matches([f"{key} {item}" for key, item in value.items()], expected)
    number = parse_number(str(value))
    if number is not None:
        return number == parse_number(expected)
    return Choice(str(value).replace(" + ", "+")) == Choice(expected.replace(" + ", "+"))
