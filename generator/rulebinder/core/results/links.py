"""A request as the structure that a page holds, so that only the core knows a link's format."""

from __future__ import annotations

from .. import wire
from ..base.model import Entry
from ..data.catalog import Catalog
from ..dice.sources import parse_faces
from ..reading.writing import as_typed
from ..tools.forms import as_given, inputs_of
from ..tools.request import Request, encode_query


def request_in(message: wire.ToolMessage) -> Request:
    """The message's `request`, laid over the link that is its `query`."""
    linked, over = Request.from_query(message.get("query", {})), message.get("request", {})
    given = over.get("inputs", {}) | over.get("fields", {}) | over.get("answers", {})
    return Request(
        {**linked.inputs, **{name: as_typed(value) for name, value in given.items()}},
        over.get("seed", linked.seed),
        parse_faces(over["dice"]) if over.get("dice", "").strip() else linked.dice,
        {**linked.rerolls, **over.get("rerolls", {})},
        over.get("data", linked.data),
        over.get("tap", linked.tap),
        tuple(over["set_fields"]) if "set_fields" in over else linked.set_fields,
        version=over.get("version", linked.version),
    )


def link_json(catalog: Catalog, entry: Entry, request: Request) -> wire.Link:
    query = request.query()
    link = f"{entry.url}?{encode_query(query)}"
    return {"request": _request_json(catalog, entry, request), "query": query, "link": link}


def _request_json(catalog: Catalog, entry: Entry, request: Request) -> wire.Request:
    declared = {field.name: field for field in inputs_of(entry)}
    typed, fields = request.inputs, request.fields(declared)
    described: wire.Request = {
        "inputs": {k: as_given(catalog, declared[k], typed[k]) for k in typed if k in declared},
        "fields": {name: typed[name] for name in fields},
        "answers": {path: text for path, text in typed.items() if "/" in path},
        "rerolls": dict(request.rerolls),
        "data": request.data,
    }
    if request.seed is not None:
        described["seed"] = request.seed
    if request.dice is not None:
        described["dice"] = ",".join(map(str, request.dice))
    if request.set_fields is not None:
        described["set_fields"] = [name for name in request.set_fields if name in fields]
    if request.version is not None:
        described["version"] = request.version
    return described
