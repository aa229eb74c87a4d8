"""What the page asks of the press, and what it is answered. `make types` writes the page's types.

These stand apart from the core's messages so that a first roll doesn't download them.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..core.wire.common import Op

Control: TypeAlias = Literal["line", "text", "choice", "record", "list", "map"]
Purpose: TypeAlias = Literal["edit", "gaps", "copy", "new"]


class RuleSet(TypedDict):
    """`overlay` is JSON, kept as text because JavaScript reorders keys that look like numbers."""

    id: str
    name: str
    overlay: str


class Part(TypedDict):
    """One value of an entry, or several. The page changes `text`, `parts` and a map's keys."""

    key: str
    label: str
    control: Control
    name: NotRequired[str]  # a map's key as words, without the brackets of a link
    text: NotRequired[str]
    parts: NotRequired[list["Part"]]
    blank: NotRequired["Part"]  # what is added to a list or a map
    options: NotRequired[str]  # names a list in the form's `options`
    key_options: NotRequired[str]
    help: NotRequired[str]
    fold: NotRequired[str]
    gap: NotRequired[bool]  # the book has one here, filled in or not
    book: NotRequired[str]  # the book's value, where this differs from it


class EntryForm(TypedDict):
    set: str
    kind: str
    id: str  # empty until a new entry is saved
    copy_of: NotRequired[str]
    name: str
    where: str  # in the book
    is_changed: bool  # by this set
    is_added: bool
    root: Part
    options: dict[str, list[str]]
    notes: NotRequired[list[str]]  # on what was pasted
    sources: NotRequired[list[str]]  # for gaps: other entries whose gaps this one quotes


class Trouble(TypedDict):
    message: str
    is_error: bool
    target: str  # empty if it is in no entry
    name: str
    at: NotRequired[list[int]]  # the way to its part, if it is in the form


class Difference(TypedDict):
    label: str
    before: str
    after: str


class Touched(TypedDict):
    target: str  # empty for a change to the game's kinds
    name: str
    how: Literal["added", "changed", "removed"]
    lines: list[Difference]


class Asked(TypedDict):
    """`sets` are those that are switched on, in the order to lay them."""

    game: str
    sets: list[RuleSet]


class AboutSet(Asked):
    set: str


class PrintMessage(Asked):
    address: str


class FormMessage(AboutSet):
    purpose: Purpose
    target: str  # an entry, or a kind for a new one
    pasted: NotRequired[str]  # a new table's lines
    is_chosen: NotRequired[bool]  # the player chose this set, so no likelier one is taken


class SaveMessage(Asked):
    form: EntryForm
    keeps_sound: NotRequired[bool]  # the values that fit are saved, even if others don't


class DropMessage(AboutSet):
    target: str


class AnswersMessage(AboutSet):
    answers: dict[str, str]


class OpenMessage(TypedDict):
    game: str
    text: str
    file: str


class Edition(TypedDict):
    version: str
    pack: str  # the changed entries, for the worker that rolls
    broken: dict[str, list[Trouble]]  # by set. Such a set is left out.


class Printed(TypedDict):
    """A page's title and body, or a file's text. Without `text`, the site's own stands."""

    text: NotRequired[str]
    title: NotRequired[str]
    is_unfinished: NotRequired[bool]  # ask again. The search index takes several turns.


class Work(TypedDict):
    printed: dict[str, Printed]
    pending: NotRequired[list[str]]  # what may still differ, once that is known


class Saved(TypedDict):
    overlay: NotRequired[str]  # missing if nothing can be saved
    target: str
    troubles: list[Trouble]


class Review(TypedDict):
    touched: list[Touched]
    troubles: list[Trouble]
    unused: list[Trouble]  # what a site for players lacks


class Gapped(TypedDict):
    target: str
    name: str
    where: str
    count: int
    left: int


class Moved(TypedDict):
    overlay: str
    paths: list[str]


class Opened(RuleSet):
    game: str
    holds_gaps: NotRequired[bool]


OPS = {
    "warm": Op(Asked, bool),
    "edition": Op(Asked, Edition),
    "printed": Op(PrintMessage, Printed),
    "work": Op(Asked, Work),
    "form": Op(FormMessage, EntryForm),
    "save": Op(SaveMessage, Saved),
    "drop": Op(DropMessage, Saved),
    "review": Op(AboutSet, Review),
    "gaps": Op(Asked, list[Gapped]),
    "answers": Op(AnswersMessage, Moved),
    "opened": Op(OpenMessage, Opened),
}
