"""What a campaign asks of the core: its notes, and turning a kept card into a living sheet."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .common import GameMessage, Op, Query, Spans
from .sheets import Living

# What a figure on a card is, where the rules give another: a loss from a pool, the player's own
# value, or a slip that the rules' figure replaces.
Meaning: TypeAlias = Literal["damage", "own", "rules"]


class NotesMessage(GameMessage):
    text: str


class WrittenLine(TypedDict):
    label: str
    value: str
    note: str


class WrittenField(TypedDict):
    """A card's field, in its words. One that the player added has an empty `name`."""

    name: str
    label: str
    value: str
    lines: NotRequired[list[WrittenLine]]


class WrittenCard(TypedDict):
    title: str
    headline: str
    fields: list[WrittenField]


class CardMessage(TypedDict):
    """`target` and `query` are the card's link. `seed` gives the sheet's id."""

    target: str
    query: Query
    seed: str
    card: WrittenCard
    meanings: NotRequired[dict[str, Meaning]]


class CardQuestion(TypedDict):
    """Answer it in `meanings`, under its `id`. Until then, the first of its `options` holds."""

    id: str
    label: str
    written: str
    by_rule: str
    options: list[Meaning]


class FromCard(TypedDict):
    """`noted` names what has no place on the sheet, and so is in its notes."""

    living: Living
    questions: list[CardQuestion]
    noted: list[str]


OPS = {
    "notes": Op(NotesMessage, Spans),
    "sheet_from_card": Op(CardMessage, FromCard),
}
