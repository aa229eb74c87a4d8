"""Living sheets: their files, what a page draws of them, and their changes."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .common import GameMessage, Given, Input, Op, Query, Request, Spans, Tap, ToolType

# A field's name, then a map's key or an item's id, then a part: ["carried", "knife", "wear"].
SheetPath: TypeAlias = list[str]
Verb: TypeAlias = Literal["set", "lose", "gain", "add", "remove"]


class SheetFile(TypedDict):
    """All that is stored of a sheet. To a page, `values` and `overrides` are opaque.

    `origin` is the link, from the site's root, to the result or the entry that it was made from.
    """

    format: int
    id: str
    game: str
    kind: str
    name: str
    values: dict[str, object]
    overrides: dict[str, object]
    origin: str


class Change(TypedDict):
    """A change is relative, so it can be made again on a sheet that has changed since.

    `set`, `lose` and `gain` take what a control holds, and setting a derived value overrides it.
    `add` takes the `value` of a `SheetChoice`, or `{"item": that, FACT: ...}`, or `{"name": ...}`
    for a thing of the player's own. For a map, the fact is `value`. `remove` takes no value: it
    drops the item, the override or the flagged value at its path.
    """

    sheet: str
    verb: Verb
    path: SheetPath
    value: NotRequired[object]


# What a change did. `what` is such as "Hit Points 13 → 8, Dying", and `words` put the name first.
Changed = TypedDict(
    "Changed",
    {"sheet": str, "path": SheetPath, "from": object, "to": object, "what": str, "words": str},
)


class Role(TypedDict):
    """A part that a sheet of one of these `kinds` can play in a tool."""

    name: str
    label: str
    kinds: list[str]


class SheetTap(Tap):
    """The sheet takes `role`, if the tool has one for it, and `others` are the remaining roles.

    Send all of `inputs` as the query: those with a slash carry the player's edits of an item.
    """

    role: NotRequired[str]
    others: NotRequired[list[Role]]


class SheetValue(TypedDict):
    """One labelled value. If it has `edit`, that control starts as `given` and sends a `set`.

    With `search`, the control's options come from `sheet_choices`. `remove` on its path drops an
    override. `affected` means that effects have changed it, and `problem` says why it is empty.
    One that is `blank` has no value, and shows a dash.
    """

    label: Spans
    path: SheetPath
    value: Spans
    number: NotRequired[float]
    blank: NotRequired[bool]
    note: NotRequired[Spans]
    tap: NotRequired[SheetTap]
    edit: NotRequired[Input]
    given: NotRequired[Given]
    search: NotRequired[bool]
    derived: NotRequired[bool]
    overridden: NotRequired[bool]
    affected: NotRequired[bool]
    explanation: NotRequired[list[Spans]]
    problem: NotRequired[str]


class SheetItem(SheetValue):
    """A line of a list or a map. A condition's `note` says how long it lasts."""

    facts: NotRequired[list[SheetValue]]
    removable: NotRequired[bool]


class SheetField(SheetValue):
    """A list or a map has `items`. If it `adds`, `sheet_choices` finds what can join them.

    `each` is the control for one value of a map of numbers, which `set` also gives a new name.
    """

    name: str
    items: NotRequired[list[SheetItem]]
    adds: NotRequired[bool]
    each: NotRequired[Input]


class SheetGroup(TypedDict):
    label: str
    fields: list[SheetField]


class SheetPool(TypedDict):
    """It reads as `figure` out of `limit`, if it has one, and `text` is the two together.

    The figure is what is `left` if the pool counts down, and otherwise what is `lost`.
    `lose` on its path harms or spends, `gain` restores, and `set` gives the leading number. The
    path may go on to "max", and to "temporary" if that isn't null. The first of a field's many
    pools holds their `total`, which takes only `lose` and `gain`.
    """

    label: str
    path: SheetPath
    text: str
    figure: str
    limit: str
    direction: Literal["down", "up"]
    left: float | None
    lost: float
    max: float | None
    temporary: float | None
    state: str
    overridden: bool
    explanation: list[Spans]
    reset: NotRequired[Change]
    group: NotRequired[str]
    total: NotRequired["SheetPool"]


class SheetTool(TypedDict):
    """A tool in which this sheet can take `role`."""

    target: str
    name: str
    url: str
    type: ToolType
    role: str
    others: list[Role]


class Flagged(TypedDict):
    """A stored value that the rules no longer fit. It is kept until it is set or removed."""

    path: SheetPath
    label: str
    value: str
    problem: str


class SheetView(TypedDict):
    """All that a page needs to paint a sheet. `data` is the version of the game that made it.

    `pools` and `conditions` are not repeated in `groups`, but a stored list of `attacks` is, for
    editing. `needs` asks for gaps: answer one with `set` on the path `[its name]`, as `answered`
    were. The name and the notes are set on the paths `["name"]` and `["notes"]`.
    """

    name: str
    kind: str
    kind_label: str
    data: str
    states: list[str]
    out: bool
    pools: list[SheetPool]
    conditions: SheetField | None
    attacks: list[SheetItem]
    groups: list[SheetGroup]
    tools: list[SheetTool]
    notes: list[Spans]
    notes_text: str
    flagged: list[Flagged]
    needs: list[Input]
    answered: list[SheetValue]


class Living(TypedDict):
    sheet: SheetFile
    view: SheetView


class SheetsChanged(TypedDict):
    """`sheets` holds only those that differ."""

    sheets: list[Living]
    changed: list[Changed]


class SheetChoice(TypedDict):
    value: str
    label: str
    url: NotRequired[str]


class SheetMaker(TypedDict):
    target: str
    name: str


class SheetKind(TypedDict):
    """`target` makes a blank sheet. `entry_kinds` are the kinds whose entries can become one."""

    id: str
    label: str
    target: str
    generators: list[SheetMaker]
    entry_kinds: list[str]


class NewSheetMessage(TypedDict):
    """`target` is `game/tools/id`, an entry's `game/kind/id`, or a `SheetKind`'s.

    `seed` must be new each time, for it gives the ids. A generator's own seed is in `request` or
    `query`. Several sheets are numbered, and so is one whose name is among those `taken`.
    """

    target: str
    seed: str
    query: NotRequired[Query]
    request: NotRequired[Request]
    count: NotRequired[str]  # as typed
    taken: NotRequired[list[str]]


class SheetMessage(TypedDict):
    """`sheet` may be any JSON from outside. What is no `SheetFile` is refused with the cause."""

    sheet: object


class ChangeMessage(TypedDict):
    sheets: list[SheetFile]
    changes: list[Change]


class DiffMessage(TypedDict):
    before: SheetFile
    after: SheetFile


class ChoicesMessage(TypedDict):
    sheet: SheetFile
    path: SheetPath
    words: str


OPS = {
    "sheet_kinds": Op(GameMessage, list[SheetKind]),
    "sheet_new": Op(NewSheetMessage, list[Living]),
    "sheet_view": Op(SheetMessage, Living),
    "sheet_change": Op(ChangeMessage, SheetsChanged),
    "sheet_diff": Op(DiffMessage, list[Changed]),
    "sheet_choices": Op(ChoicesMessage, list[SheetChoice]),
}
