"""A checked, linked game: what the compiler makes, and the site and the tools read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, assert_never, get_args

from ..wire.common import FieldType as FieldType
from ..wire.sheets import Verb
from .fight_rules import FightRule
from .values import Choice, Number, Ref, Value, url_of

TABLES = "tables"
TOOLS = "tools"
CHAPTERS = "chapters"
REMEMBERED = "remembered"  # the kind of sheet, and the role, behind a tool's `remembers`
BUILT_IN_KINDS = (TABLES, TOOLS, CHAPTERS)

# Each switch on a tag ends in `assert_never`. Add a word here, and mypy names those that miss it.
MarkType = Literal["gap", "erratum", "ruling", "stand_in"]
TableShape = Literal["ranged", "weighted", "lookup"]
ToolType = Literal["check", "calculator", "generator"]
Way = Literal["formula", "cases", "table", "row", "pick", "say", "values", "swap"]
Holds = Literal["a number", "text", "an option", "a link", "parts"]

FIELD_TYPES: tuple[FieldType, ...] = get_args(FieldType)
TOOL_TYPES: tuple[ToolType, ...] = get_args(ToolType)
WAYS: tuple[Way, ...] = get_args(Way)


class Location(NamedTuple):
    """A place in a source file. `file` is from the project's root; both counts start at 1."""

    file: str = ""
    line: int = 1
    column: int = 1


class Field(NamedTuple):
    """A kind's field, a table's column or a tool's input."""

    name: str
    label: str
    type: FieldType = "text"
    item: Field | None = None  # what a list or a map holds
    fields: tuple[Field, ...] = ()  # a record's
    options: tuple[Choice, ...] = ()
    kinds: tuple[str, ...] = ()  # where a link may lead (empty: anywhere); a row's one table
    unit: str = ""
    help: str = ""
    group: str = ""
    also: tuple[str, ...] = ()
    min: Number | None = None
    max: Number | None = None
    keys: tuple[str, ...] = ()  # the kinds that a map's names link to
    formula: str = ""
    rolls: str = ""  # a tool's id
    passes: tuple[tuple[str, str], ...] = ()  # that tool's inputs, each with where its value is
    default: str | None = None  # an input's, as a player would type it
    optional: bool = False
    follows: str = ""  # a formula for an input's value when none is given
    set_by: str = ""  # a formula whose value, if it has one, overrides what is given
    when: str = ""  # a condition, without which the input plays no part
    personal: bool = False  # someone's own figure, whose default a tap never uses
    from_sheet: str = ""  # a formula over a tool's roles, for an input that isn't given
    key_of: str = ""  # `role.field`, whose keys are this input's options
    effects: bool = False  # a map of a sheet's fields to the formulas that change them

    @property
    def each(self) -> Field:
        """What a list or a map holds, or else the field itself."""
        return self.item or self

    @property
    def holds(self) -> Holds:
        """For code that treats several types alike, so that a new type is sorted in one place."""
        match self.type:
            case "integer" | "number":
                return "a number"
            case "list" | "map" | "record":
                return "parts"
            case "link" | "row":
                return "a link"
            case "flag" | "choice":
                return "an option"
            case "text" | "dice" | "formula":
                return "text"
            case _:
                assert_never(self.type)


class Kind(NamedTuple):
    id: str
    name: str
    text: str = ""
    fields: tuple[Field, ...] = ()
    columns: tuple[str, ...] = ()
    filters: tuple[str, ...] = ()
    glossary: bool = False


class Mark(NamedTuple):
    type: MarkType
    text: str
    field: str = ""  # the one field that a stand-in is for
    inherited: bool = False  # from a stand-in that the field quotes or is worked out from


class Span(NamedTuple):
    """A range of totals, both ends included. `None` is an open end."""

    low: int | None
    high: int | None

    def holds(self, total: Number) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


class Row(NamedTuple):
    id: str  # names the row in inputs, links and the paths of gaps
    key: str  # as shown in the first column; empty in a weighted table
    cells: Mapping[str, Value]
    spans: tuple[Span, ...] = ()
    weight: int = 1
    then: tuple[str, ...] = ()  # the ids of the tables rolled next, one for each roll
    # Where dice say how often one of `then` is rolled: its index, and theirs among the row's dice
    counted_by: Mapping[int, int] = {}
    inline: tuple[str, ...] = ()  # the ids of the tables that are rolled within its text


class Table(NamedTuple):
    shape: TableShape
    columns: tuple[Field, ...]
    rows: tuple[Row, ...]
    roll: str = ""
    key: str = ""
    modifier: str = ""
    draws: int = 1

    @property
    def rollable(self) -> bool:
        return self.shape != "lookup"


class Picking(NamedTuple):
    """The formulas that a `pick`, `table` or `row` depends on. `where` and `weight` read `it`."""

    among: str = ""  # gives the options, or the table
    where: str = ""
    weight: str = ""
    modifier: str = ""
    roll: str = ""  # or dice, in place of the table's own


class Repeat(NamedTuple):
    times: str  # a formula for a number, or for a list to go through
    until: str = ""
    different: bool = False
    join: str | None = None  # what stands between the items, if they make one text
    summed: str | None = None  # for odds, the one part whose sum is all that is read of it
    given: tuple[str, ...] = ()  # and the names that an item then reads


class ToolValue(NamedTuple):
    """One of a YAML tool's `values`."""

    name: str
    label: str
    how: Way
    source: str = ""  # the formula, the table, the kind or the text
    cases: tuple[tuple[Choice, str], ...] = ()  # each with its condition; empty for `otherwise`
    words: tuple[Choice, ...] = ()  # what to pick from, in place of a kind, or the names to swap
    group: str = ""
    unit: str = ""
    rolls: str = ""
    when: str = ""
    hidden: bool = False
    values: tuple[ToolValue, ...] = ()  # its parts, whose text is its `source`
    picking: Picking | None = None
    repeat: Repeat | None = None


class Offer(NamedTuple):
    """One of a tool's `next`: a button under its result that runs another tool or a table."""

    label: str
    runs: str  # tools/ID or tables/ID
    when: str = ""
    inputs: Mapping[str, str] = {}  # a formula for each
    roles: Mapping[str, str] = {}  # each of that tool's, with the role here that fills it


class ChangeRule(NamedTuple):
    """One of a tool's `changes`. All but its `verb` and its `role` are formulas."""

    verb: Verb
    role: str
    path: tuple[str, ...]
    value: str = ""
    facts: Mapping[str, str] = {}
    when: str = ""


class Recipe(NamedTuple):
    """How a generator's result, or an entry, becomes a sheet of this `kind`."""

    kind: str
    fields: Mapping[str, str] = {}  # a formula for each
    each: str = ""  # a formula for a list, each of whose items makes a sheet
    when: str = ""
    procedure: str = ""


class Tool(NamedTuple):
    type: ToolType
    inputs: tuple[Field, ...] = ()
    numbers: Mapping[str, Value] = {}
    values: tuple[ToolValue, ...] = ()
    procedure: str = ""
    say: str = ""
    uses: tuple[Ref, ...] = ()
    next: tuple[Offer, ...] = ()
    roles: Mapping[str, tuple[str, ...]] = {}  # each with the kinds of sheet that can take it
    changes: tuple[ChangeRule, ...] = ()
    makes: Recipe | None = None
    remembers: tuple[str, ...] = ()  # the inputs that the campaign keeps for it


class PoolRule(NamedTuple):
    """`max`, `min` and `reset` are formulas. With `many`, `max` gives a map of them by name."""

    max: str = ""
    many: bool = False
    counts_up: bool = False
    states: tuple[tuple[Choice, str], ...] = ()
    min: str = ""
    overfills: bool = False
    temporary: bool = False
    reset: str = ""


class LineRule(NamedTuple):
    """How each item of a sheet's list is shown, and the tool that a tap on it `rolls`."""

    value: str = ""
    note: str = ""
    rolls: str = ""
    inputs: Mapping[str, str] = {}
    when: str = ""


class SheetField(NamedTuple):
    """The facts of a list's items are the `fields` of `declared.item`."""

    declared: Field
    value: ToolValue | None = None  # how it is derived, unless by a `procedure`
    procedure: str = ""
    tool: str = ""  # the one whose value it is
    is_typed: bool = True
    pool: PoolRule | None = None
    line: LineRule | None = None
    once: bool = False
    bears_effects: bool = False
    when: str = ""
    hidden: bool = False
    was: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.declared.name

    @property
    def label(self) -> str:
        return self.declared.label

    @property
    def is_derived(self) -> bool:
        """A pool's maximum is."""
        return bool(self.value or self.procedure or self.pool)


class SheetKind(NamedTuple):
    id: str
    label: str
    fields: Mapping[str, SheetField]
    attacks: tuple[str, ...] = ()
    conditions: str = ""
    out: str = ""
    states: tuple[tuple[Choice, str], ...] = ()
    sources: Mapping[str, Recipe] = {}  # by the kind of entry
    was: tuple[str, ...] = ()
    tools: tuple[tuple[str, str], ...] = ()  # the id of each that has a role for it, and the role
    generators: tuple[tuple[str, str], ...] = ()  # the id and the name of each that makes it


class Example(NamedTuple):
    """A worked example. Its inputs and expected values are as the author typed them."""

    name: str
    inputs: Mapping[str, str] = {}
    dice: tuple[int, ...] | None = None
    seed: str | None = None
    expect: Mapping[str, str] = {}
    page: str = ""
    text: str = ""
    location: Location = Location()
    superseded: bool = False  # it holds for the book, but not under an overlay
    sheets: Mapping[str, Mapping[str, object]] = {}  # the values of the sheet in each role


class Heading(NamedTuple):
    level: int
    title: str
    anchor: str


class Moved(NamedTuple):
    """An old address in a game, `kind/id` or `kind/id#anchor`, and the anchor that it lands on."""

    old: str
    anchor: str = ""


class Chapter(NamedTuple):
    order: Number | None = None
    part: str = ""
    redirect_from: tuple[str, ...] = ()
    headings: tuple[Heading, ...] = ()  # every heading of the text, in order


class Entry(NamedTuple):
    """Anything with a page of its own."""

    game: str
    kind: str
    id: str  # a chapter's is its path, and may hold slashes
    name: str
    aliases: tuple[str, ...] = ()
    was: tuple[Moved, ...] = ()
    summary: str = ""  # plain text
    text: str = ""
    page: str = ""
    source: str = ""
    rule_sets: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    fields: Mapping[str, Value] = {}  # only those that have a value
    body: Table | Tool | Chapter | None = None  # None in an entry of a declared kind
    examples: tuple[Example, ...] = ()
    # Where each Markdown link or image in it leads: a target, or `file:` and a path from the root
    addresses: Mapping[str, str] = {}
    overlays: tuple[str, ...] = ()  # the names of those that added or changed it
    original: Entry | None = None  # as it was before them
    location: Location = Location()
    # Each text that pulls a value from what is for the GM alone, with that value marked
    veiled: Mapping[str, str] = {}
    veiled_fields: tuple[str, ...] = ()  # whose formulas read such a value

    @property
    def table(self) -> Table | None:
        return self.body if isinstance(self.body, Table) else None

    @property
    def tool(self) -> Tool | None:
        return self.body if isinstance(self.body, Tool) else None

    @property
    def chapter(self) -> Chapter | None:
        return self.body if isinstance(self.body, Chapter) else None

    @property
    def target(self) -> str:
        return f"{self.game}/{self.kind}/{self.id}"

    @property
    def url(self) -> str:
        return url_of(self.target)

    @property
    def ref(self) -> Ref:
        return Ref(self.target, self.name)


class Book(NamedTuple):
    title: str = ""
    authors: tuple[str, ...] = ()
    year: str = ""
    publisher: str = ""
    rights: str = ""


class Overlay(NamedTuple):
    name: str
    text: str = ""
    removed: tuple[Entry, ...] = ()


class Dialect(NamedTuple):
    """How a game writes dice, where games differ."""

    sides: int = 0  # of the dice in `3d`, which is then dice in prose too
    letter: str = ""  # in place of d, as in `2k6`
    keep: str = ""  # the die in roll-and-keep's `5k3`
    pairs: bool = False  # whether `d8+d8` keeps the highest


class Shortcuts(NamedTuple):
    heading: str
    links: tuple[Ref, ...]


class Game(NamedTuple):
    id: str
    name: str
    kinds: Mapping[str, Kind]  # the declared ones, then the built-in ones that have entries
    entries: Mapping[str, Mapping[str, Entry]]  # by kind, then id, in the order written
    summary: str = ""
    text: str = ""
    accent: str = ""
    logo: str = ""  # from the project's root
    main_check: str = ""
    book: Book = Book()
    legal: str = ""
    left_out: str = ""
    rule_sets: tuple[str, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    addresses: Mapping[str, str] = {}  # as an entry's, for the game's and the kinds' own text
    version: str = ""  # changes whenever the game's data or Python does
    front_page: tuple[Shortcuts, ...] = ()
    fights: tuple[FightRule, ...] = ()
    dice: Dialect | None = None
    package: str = ""  # the name that the game's Python is imported under
    location: Location = Location()
    sheets: Mapping[str, SheetKind] = {}
    gm_only: tuple[str, ...] = ()  # each as `kind` or `kind/id`
    # Only in an edition for players: the kinds that it lacks, but that a field may still link to
    withheld_kinds: tuple[str, ...] | None = None
    veiled: Mapping[str, str] = {}  # as an entry's

    def all_entries(self) -> Iterator[Entry]:
        for entries in self.entries.values():
            yield from entries.values()
