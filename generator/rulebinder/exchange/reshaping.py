"""The user's own say in how records are shaped: options, or a mapping file."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..compiler.node_reader import NodeReader
from ..compiler.problems import Problems
from ..core.base.names import field_name, suggestion
from ..errors import UserError
from ..loader import ProjectError
from ..loader.files import read_text
from ..loader.yaml_text import parse_yaml
from .incoming import Incoming, Plain
from .inference import is_empty

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_PATH_PART = re.compile(r"\[([^\[\]]*)\]|([^.\[\]]+)")


class Joined(list[Any]):
    """Values that are to be one text. `between` is what parts them."""

    between = ""


class Paragraphs(Joined):
    between = "\n\n"


@dataclass
class Shape:
    records: str = ""
    fields: dict[str, list[str]] = field(default_factory=dict)  # paths or templates, by heading
    drop: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    only: bool = False

    def add_field(self, option: str) -> None:
        heading, _, source = (part.strip() for part in option.partition("="))
        if not field_name(heading) or not source:
            raise UserError(f'--field takes NAME=PATH, such as AC=armor.value, not "{option}".')
        self.fields[heading] = [source]


def read_shape(path: Path) -> Shape:
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    problems = Problems()
    reader = NodeReader(problems)
    root = parse_yaml(path.name, read_text(path, path.name, problems) or "", problems)
    keys = reader.keys(root, ["records", "fields", "drop", "keep", "only"], "a mapping file")
    fields = reader.pairs(keys.get("fields"), "fields, each with its path")
    shape = Shape(
        reader.text(keys.get("records")),
        {key.text: list(reader.texts(value)) for key, value in fields},
        list(reader.texts(keys.get("drop"))),
        list(reader.texts(keys.get("keep"))),
        reader.flag(keys.get("only")),
    )
    if any(problem.severity == "error" for problem in problems):
        raise ProjectError(problems)
    return shape


def records_at(document: Any, path: str) -> Any:
    _refuse_unknown([document], path)
    found = _value_at(document, path)
    if not isinstance(found, dict | list):
        raise UserError(f'"{path}" holds no records.')
    return found


def reshaped(records: list[Plain], shape: Shape, incoming: Incoming) -> list[Plain]:
    """The named fields come first. What they were made from is gone, and the rest follows."""
    sources = [source for sources in shape.fields.values() for source in sources]
    used = [path for source in sources for path in _PLACEHOLDER.findall(source) or [source]]
    for path in (*used, *shape.drop, *shape.keep):
        _refuse_unknown(records, path)
    if not (used or shape.drop or shape.only):
        return records
    shaped, others = [], dict[str, None]()
    headings = set(map(field_name, shape.fields))
    for record in map(copy.deepcopy, records):
        for path in shape.drop:
            _remove(record, path)
        made = {heading: _made(record, sources) for heading, sources in shape.fields.items()}
        made, rest = copy.deepcopy(made), {}
        for path in used:
            _remove(record, path)
        for key, value in record.items():
            name = field_name(key)
            if name not in headings and (not shape.only or name in ("name", "title")):
                rest[key] = value
            elif not is_empty(value):
                others[key] = None
        shaped.append(made | rest)
    incoming.leave_out("key", [*shape.drop, *others], ", as you asked")
    return shaped


def _made(record: Plain, sources: list[str]) -> Any:
    values = [_from(record, source) for source in sources]
    return values[0] if len(values) == 1 else Paragraphs(v for v in values if not is_empty(v))


def _from(record: Plain, source: str) -> Any:
    parts = _PLACEHOLDER.split(source)
    if len(parts) == 1:
        return _value_at(record, source)
    values = [_value_at(record, path) for path in parts[1::2]]
    if all(map(is_empty, values)):
        return None
    parts[1::2] = values
    return Joined(parts)


def _value_at(node: Any, path: str) -> Any:
    values = [holder[key] for holder, key in _places(node, _segments(path))]
    return values[0] if len(values) == 1 else values or None


def _remove(record: Plain, path: str) -> None:
    for holder, key in list(_places(record, _segments(path))):
        holder[key] = None


def _segments(path: str) -> list[str]:
    return [(picked or key).strip() for picked, key in _PATH_PART.findall(path) if picked or key]


def _places(node: Any, segments: list[str]) -> Iterator[tuple[Any, Any]]:
    """Each holder and key that the path reaches. A key goes into every item of a list."""
    if not segments or not isinstance(node, dict | list):
        return
    segment, *rest = segments
    name, is_test, wanted = segment.partition("=")
    keys: list[Any]
    if isinstance(node, dict):
        keys = (
            [segment]
            if segment in node
            else [k for k in node if field_name(k) == field_name(segment)]
        )
    elif is_test:
        found = (str(_value_at(item, name)).casefold() for item in node)
        keys = [at for at, value in enumerate(found) if value == wanted.strip().casefold()]
    elif segment.isdecimal():
        keys = [int(segment)] if int(segment) < len(node) else []
    else:
        keys, rest = list(range(len(node))), segments
    for key in keys:
        yield from _places(node[key], rest) if rest else [(node, key)]


def _refuse_unknown(records: list[Any], path: str) -> None:
    segments = _segments(path)
    reached = records
    for count, segment in enumerate(segments or [""], 1):
        found = [h[key] for record in records for h, key in _places(record, segments[:count])]
        if not found:
            items = (item for one in reached for item in (one if isinstance(one, list) else [one]))
            keys = list(dict.fromkeys(k for item in items if isinstance(item, dict) for k in item))
            fix = suggestion(segment, keys)
            raise UserError(f'Nothing in the file is at "{path}".{fix}')
        reached = found
