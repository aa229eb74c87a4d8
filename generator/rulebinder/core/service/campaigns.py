"""The ops of `wire.campaigns`."""

from ..data.text import spans
from ..wire import campaigns as wire
from ..wire.common import Spans
from .games import Games


def notes(games: Games, asked: wire.NotesMessage) -> Spans:
    find = games.rules(asked["target"]).catalog.ref
    return [span for line in asked["text"].splitlines(keepends=True) for span in spans(line, find)]
