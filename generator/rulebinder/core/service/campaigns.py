"""The ops of `wire.campaigns`."""

from ..data.text import spans
from ..results.links import request_in
from ..state import cards
from ..state.view import living
from ..wire import campaigns as wire
from ..wire.common import Spans
from .games import Games


def notes(games: Games, asked: wire.NotesMessage) -> Spans:
    find = games.rules(asked["target"]).catalog.ref
    return [span for line in asked["text"].splitlines(keepends=True) for span in spans(line, find)]


def sheet_from_card(games: Games, asked: wire.CardMessage) -> wire.FromCard:
    rules, entry = games.playable(asked["target"])
    request = request_in({"target": asked["target"], "query": asked["query"]})
    sheet, questions, noted = cards.sheet_from_card(
        rules, entry, request, asked["card"], asked["seed"], asked.get("meanings", {})
    )
    return {"living": living(sheet), "questions": questions, "noted": noted}
