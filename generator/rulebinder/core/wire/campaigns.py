"""What a campaign asks of the core."""

from .common import GameMessage, Op, Spans


class NotesMessage(GameMessage):
    text: str


OPS = {
    "notes": Op(NotesMessage, Spans),
}
