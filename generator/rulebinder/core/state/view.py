"""All that a page draws of a sheet. A gap or a fault empties one value, and never the sheet."""

from __future__ import annotations

from collections.abc import Iterator

from ..base.model import SheetField
from ..base.names import label_of
from ..data.display import NONE, show
from ..data.text import GAP, plain, spans
from ..tools.changes import as_sent
from ..wire import sheets as wire
from .derive import SheetValues, Working
from .field_views import FieldViews, as_float
from .gaps import field_of_gap
from .pools import Pool, Pools
from .stored import UNKNOWN_FIELD, Path
from .taps import other_roles
from .wording import effect_lines, explanation, stored_text


def living(sheet: SheetValues) -> wire.Living:
    return {"sheet": sheet.file, "view": view_of(sheet)}


def faults_in(sheet: SheetValues) -> list[str]:
    """All that the rules get wrong on this sheet, for `check`. A gap is no fault."""
    views = FieldViews(sheet)
    view = _view(views)
    workings = {name: views.guarded(sheet.working, name) for name in sheet.kind.fields}
    found = {name: one.problem or one.doubt for name, one in workings.items() if one}
    problems = {name: problem for name, problem in found.items() if problem}
    return [
        *(f"{sheet.kind.fields[name].label}: {problem}" for name, problem in problems.items()),
        *(fault for fault in dict.fromkeys(views.faults) if fault not in problems.values()),
        *(f"{one['label']} can't be {one['value']}. {one['problem']}" for one in view["flagged"]),
    ]


def view_of(sheet: SheetValues) -> wire.SheetView:
    return _view(FieldViews(sheet))


def _view(views: FieldViews) -> wire.SheetView:
    sheet = views.sheet
    kind, notes = sheet.kind, sheet["notes"]
    shown = [f for f in kind.fields.values() if views.guarded(sheet.applies, f) is not False]
    pools = [pool for f in shown if f.pool and not f.hidden for pool in _pools(views, f)]
    fields = {f.name: views.field(f) for f in shown if not f.pool and not f.hidden}
    attacks = _attacks(views, fields)
    conditions = fields.pop(kind.conditions, None)
    groups: dict[str, list[wire.SheetField]] = {}
    for name, field in fields.items():
        declared = kind.fields[name]
        is_idle = declared.is_derived and field.get("items") == []
        if not (is_idle or (name in kind.attacks and declared.is_derived)):
            groups.setdefault(declared.declared.group, []).append(field)
    for hidden in (f for f in kind.fields.values() if not f.is_derived):
        views.guarded(sheet.stored, hidden)  # to flag what it holds
    states = [pool["state"] for pool in pools] + list(
        map(show, views.guarded(lambda: sheet.states) or ())
    )
    return {
        "name": sheet.name,
        "kind": kind.id,
        "kind_label": kind.label,
        "data": sheet.catalog.game.version,
        "states": list(dict.fromkeys(filter(None, states))),
        "out": bool(views.guarded(sheet.__getitem__, "out")),
        "pools": pools,
        "conditions": conditions,
        "attacks": attacks,
        "groups": [{"label": label, "fields": listed} for label, listed in groups.items()],
        "tools": sheet.remembered("tools", "", lambda: _tools(sheet)),
        "notes": [spans(line, sheet.catalog.ref) for line in notes.splitlines()],
        "notes_text": notes,
        "answered": list(_answers(views)),
        "flagged": list(_flagged(sheet)),
        "needs": list(views.needs.values()),
    }


def attack_lines(sheet: SheetValues) -> list[wire.SheetItem]:
    return _attacks(FieldViews(sheet), {})


def _attacks(views: FieldViews, drawn: dict[str, wire.SheetField]) -> list[wire.SheetItem]:
    lines: list[wire.SheetItem] = []
    for name in views.sheet.kind.attacks:
        field = drawn.get(name) or views.field(views.sheet.kind.fields[name])
        for line in field.get("items", [field]):
            if "tap" in line:
                attack: wire.SheetItem = {
                    "label": line["label"],
                    "path": line["path"],
                    "value": line["value"],
                    "note": line.get("note", []),
                    "tap": line["tap"],
                }
                lines.append(attack | {"number": line["number"]} if "number" in line else attack)
    return lines


def _pools(views: FieldViews, field: SheetField) -> list[wire.SheetPool]:
    return views.remembered("pools", field.name, lambda own: list(_each_pool(own, field)))


def _each_pool(views: FieldViews, field: SheetField) -> Iterator[wire.SheetPool]:
    held = views.guarded(views.sheet.__getitem__, field.name)
    if isinstance(held, Pools):
        parts = [
            _pool(views, field, pool, (field.name, key), f"{field.label} ({key})")
            for key, pool in held.by_name.items()
        ]
        if len(parts) > 1:
            parts[0]["total"] = _total(views, field, held, parts[0])
        yield from parts
    elif isinstance(held, Pool):
        yield _pool(views, field, held, (field.name,), field.label)


def _total(
    views: FieldViews, field: SheetField, pools: Pools, first: wire.SheetPool
) -> wire.SheetPool:
    left, lost, most = (views.guarded(pools.__getitem__, part) for part in ("left", "lost", "max"))
    leading = show(lost if first["direction"] == "up" else left)
    return {
        "label": field.label,
        "path": [field.name],
        "text": f"{leading} / {show(most)}",
        "figure": leading,
        "limit": show(most),
        "direction": first["direction"],
        "left": as_float(left),
        "lost": as_float(lost) or 0,
        "max": as_float(most),
        "temporary": None,
        "state": "",
        "overridden": False,
        "explanation": [],
    }


def _pool(
    views: FieldViews, field: SheetField, pool: Pool, path: Path, label: str
) -> wire.SheetPool:
    sheet, rule = views.sheet, pool.rule
    working = views.guarded(sheet.working, field.name)
    left, most, state = (views.guarded(pool.__getitem__, part) for part in ("left", "max", "state"))
    override = sheet.file["overrides"].get(field.name)
    lines = _pool_explanation(views, field, working) if working else []
    lines += effect_lines(working, path[1]) if working and path[1:] else []
    figure, limit = views.guarded(pool.figures) or (NONE, GAP)
    if left is None and pool.lost and not rule.counts_up:
        figure, limit = f"{show(pool.lost)} lost", ""
    view: wire.SheetPool = {
        "label": label,
        "path": list(path),
        "text": f"{figure} / {limit}" if limit else figure,
        "figure": figure,
        "limit": limit,
        "direction": "up" if rule.counts_up else "down",
        "left": as_float(left),
        "lost": as_float(pool.lost) or 0,
        "max": as_float(most),
        "temporary": as_float(pool.temporary) if rule.temporary else None,
        "state": show(state) if state else "",
        "overridden": path[-1] in override if isinstance(override, dict) else override is not None,
        "explanation": [spans(line, sheet.catalog.ref) for line in lines if line],
    }
    if field.declared.group:
        view["group"] = field.declared.group
    to = views.guarded(pool.formula, rule.reset) if rule.reset else 0
    if to is not None:
        part = pool.shown if rule.reset else "lost"
        view["reset"] = {
            "sheet": sheet.id,
            "verb": "set",
            "path": [*path, part],
            "value": as_sent(to),
        }
    return view


def _pool_explanation(views: FieldViews, field: SheetField, working: Working) -> list[str]:
    """A maximum that is simply a derived field is explained as that field is."""
    sheet = views.sheet
    lines = [*explanation(sheet, field, working), working.problem]
    source = sheet.kind.fields.get(field.pool.max if field.pool else "")
    is_plain = not working.effects and field.name not in sheet.file["overrides"]
    if source and source.is_derived and is_plain and not working.problem:
        inner = views.guarded(sheet.working, source.name)
        return (explanation(sheet, source, inner) if inner else []) or lines
    return lines


def _tools(sheet: SheetValues) -> list[wire.SheetTool]:
    tools = ((sheet.catalog.tool(tool_id), role) for tool_id, role in sheet.kind.tools)
    return [
        {
            "target": entry.target,
            "name": entry.name,
            "url": entry.url,
            "type": tool.type,
            "role": role,
            "others": other_roles(entry, role),
        }
        for (entry, tool), role in tools
    ]


def _answers(views: FieldViews) -> Iterator[wire.SheetValue]:
    for path, text in views.sheet.file["overrides"].items():
        if "/" in path and (field := views.guarded(field_of_gap, views.sheet.catalog, path)):
            yield views.editable(
                (path,), field, views.guarded(views.sheet.reader.read, field, str(text))
            )


def _flagged(sheet: SheetValues) -> Iterator[wire.Flagged]:
    flagged, fields, file = dict(sheet.flagged), sheet.kind.fields, sheet.file
    for name, stored in file["values"].items():
        if name not in fields and name != "notes":
            flagged[name,] = (stored, UNKNOWN_FIELD)
        elif name in fields and fields[name].is_derived and not fields[name].pool:
            flagged[name,] = (stored, "The rules now work this out, so this value isn't used.")
    for name, stored in file["overrides"].items():
        if name not in fields and "/" not in name:
            flagged[name,] = (stored, UNKNOWN_FIELD)
        elif name in fields and not fields[name].is_derived:
            flagged[name,] = (stored, "The rules no longer work this out, so this isn't used.")
    for path, (stored, problem) in flagged.items():
        label = fields[path[0]].label if path[0] in fields else label_of(path[0])
        yield {
            "path": list(path),
            "label": ": ".join([label, *path[1:]]),
            "value": stored_text(stored),
            "problem": plain(problem),
        }
