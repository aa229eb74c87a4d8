"""`Run`: all that a game's procedure is handed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Unpack

from ..base.errors import ToolError
from ..base.names import suggestion
from ..base.untyped import GameValue
from ..base.values import Choice, Number
from ..data.records import Record
from ..reading.lists import each_once, respelt
from ..reading.writing import as_typed, option_label
from ..wire.sheets import Verb
from .changes import change_of
from .fields import Made, field_of
from .merging import merged
from .offers import offered
from .parts import FieldStyle, FieldValue
from .request import InRole
from .roller import Option
from .table_rolls import draw_row, roll_text
from .use import Settled, ToolUse


class Run:
    """One use of one tool. A procedure reads the game, takes chance and shows results through it.

    A procedure is run many times over for its odds and for the fields that a player keeps. So it
    must take all its chance from here, and remember nothing from one run to the next.

    A name that finds nothing raises `ToolError`, as the procedure may itself to refuse its inputs.
    """

    def __init__(self, use: ToolUse) -> None:
        self._use = use
        self._roller = use.roller
        self._reader = use.roller.reader
        self._fields = use.fields

    # Reading the game

    def entry(self, kind: str, name: str) -> Record:
        """The entry of this kind that has the id, name or alias `name`."""
        return self._reader.entry(kind, name)

    def entries(self, kind: str) -> list[Record]:
        """Every entry of this kind, in the order written."""
        return self._reader.entries(kind)

    def lookup(self, table: str, key: Number | str | Record) -> Record:
        """The row for a number or a name. A number past a rolled table's end takes that end.

        A `Record` finds the row of its name. If there is no such row, it raises `ToolError`.
        """
        return self._reader.lookup(table, key)

    def rows(self, table: str) -> list[Record]:
        """Every row of the table, in order."""
        return self._reader.rows(table)

    @property
    def numbers(self) -> Record:
        """This tool's constants, as overlays have left them."""
        return self._reader.numbers(self._use.entry.id)

    def numbers_of(self, tool: str) -> Record:
        """Another tool's constants."""
        return self._reader.numbers(tool)

    def value_of(self, tool: str, name: str, /, **known: object) -> GameValue:
        """One formula of another tool, without dice. `None` if it reads more than is `known`."""
        return self._reader.value_of(tool, name, **known)

    def formula(self, text: str, values: Mapping[str, object]) -> GameValue:
        """The value of a formula that reads these names. Its dice are this run's."""
        return self._use.formula(text, values)

    # Sheets

    def sheet(self, role: str) -> Record | None:
        """The sheet in this role, or `None`. A link can't hold what is read, so prefer `from`.

        A tool that another has called has no sheets.
        """
        if role not in (roles := self._use.tool.roles):
            raise ToolError(f'This tool has no role "{role}".{suggestion(role, roles)}')
        return self._use.request.roles.get(role)

    def change(
        self, verb: Verb, path: str | Sequence[object], value: object = None, /, **facts: object
    ) -> None:
        """Propose a change to `"role.field"` or `(role, field, key)`. The player may apply it.

        The verb is `set`, `lose`, `gain`, `add` or `remove`, and `facts` are those of an item that
        is added. `sheet` still reads as before. Nothing is proposed if the role has no sheet, the
        sheet lacks the field, the amount is 0, or the value is `None` and the verb isn't `remove`.
        """
        role, *parts = path.split(".") if isinstance(path, str) else path
        sheet = self.sheet(str(role))
        if isinstance(sheet, InRole) and (value is not None or verb == "remove"):
            self._use.changes += filter(None, [change_of(sheet, verb, parts, value, facts)])

    # Chance

    def roll(self, dice: str | int, why: str = "") -> int:
        """The total of the dice, explained by a step that `why` labels. A number is itself."""
        return self._roller.total(dice, why)[0]

    def dice(self, dice: str, why: str = "") -> list[int]:
        """The faces kept. Odds must then follow every face, so prefer `roll` for a total."""
        return self._roller.roll(dice, why).faces

    def choose(self, options: Iterable[Option], weights: Sequence[int] | None = None) -> Option:
        """One of the options, each as likely as its weight. It adds no step.

        With nothing to choose from, it raises `ToolError`.
        """
        return self._roller.choose(options, weights)

    def sample(self, options: Iterable[Option], count: int) -> list[Option]:
        """`count` different options, in the order drawn. Too few raise `ToolError`."""
        left = list(options)
        if count > len(left):
            raise ToolError(f"There are only {len(left)} to choose {count} from.")
        return [left.pop(self.choose(range(len(left)))) for _ in range(count)]

    def draw(self, table: str, modifier: int = 0) -> Record:
        """A row rolled on the table. The dice in its text and its follow-ups are not rolled."""
        return draw_row(self._roller, table, modifier)

    def tell(self, table: str, modifier: int = 0) -> str:
        """A row rolled on the table, as text, with its dice and follow-ups rolled."""
        return roll_text(self._roller, table, modifier)

    def tool(self, tool: str, /, **inputs: object) -> dict[str, GameValue]:
        """Another tool's values. Its steps join these, but its fields and headline don't.

        An input is a ready value, or text as a player would type it. A personal input gets no
        default, and a name that is no input sets that field of a generator.
        """
        return self.check("", tool, **inputs)

    def check(self, label: str, tool: str, /, **inputs: object) -> dict[str, GameValue]:
        """As `tool`. A check's roll and headline lead this result too, under `label`."""
        return self._use.nested(self._roller, label, tool, inputs)

    def part(
        self,
        rule: Callable[..., Made],
        *args: Hashable,
        by: Callable[[Made], Hashable] = lambda given: given,
        until: Callable[[Made], bool] = lambda _: True,
    ) -> Made:
        """Call `rule(run, *args)`, again `until` its answer will do, and return that answer.

        This promises that the rule depends only on `args`, and that every later value depends only
        on `by(answer)`, as `until` does. Words may use all of the answer. Odds then count the part
        once, by itself, and stay exact where rolls multiply or repeat.
        """
        if chosen := merged(self._use, lambda use: rule(Run(use), *args), (rule, args), by, until):
            return chosen[0]
        while not until(answer := rule(self, *args)):
            self._roller.work.spend()
        return answer

    # The result

    def step(self, text: str) -> None:
        """Add a line to the explanation. It may hold `[[links]]`, dice and `**bold**`."""
        self._roller.explain(text)

    def say(self, text: str) -> None:
        """Set the headline, which is otherwise the outcome. It is written as a step is."""
        self._use.say(text)

    def offer(self, label: str, runs: str, /, **inputs: object) -> None:
        """Put a button under the result that runs a tool or a table with these inputs.

        `runs` is its id, with `tables/` before it if a tool has that id too. What a tool offers
        while another has called it is dropped. `actor="defender"` passes a role's sheet on.
        """
        if self._use.is_read and not self._reader.catalog.withholds(runs):
            entry, sheets = self._reader.catalog.playable(runs), self._use.request.roles
            self._use.offers.append(offered(label, entry, inputs, sheets))

    def outcome(self, label: str, *, final: bool = False) -> None:
        """Set the value `outcome` to the label's slug.

        `final` promises that it won't change, so its odds needn't follow the rest of the rule.
        """
        self.show("outcome", label if isinstance(label, Choice) else Choice(label))
        if final and self._use.counted == "outcome":
            raise Settled

    def show(self, name: str, value: Made, **style: Unpack[FieldStyle]) -> Made:
        """Show a derived value as the field `name`, replacing any earlier one, and return it.

        It may be a number, text, a flag, a `Record`, a list, a map or a list of `Line`s.
        """
        self._fields.put(name, FieldValue(value, style))
        return value

    @property
    def values(self) -> dict[str, GameValue]:
        """The value of each field so far, by name."""
        return self._fields.values()

    def arrange(self, *groups: str) -> None:
        """Put these groups first in the result, in this order, whenever they are filled."""
        self._fields.groups = groups

    # A generator's fields

    def wanted(self, name: str) -> str | None:
        """The slug of what the player set for a later field, so an earlier one can allow for it.

        It is `None` if the field isn't set, or is only kept at the value that its dice give.
        """
        return self._fields.wanted(name)

    def share_dice(self, *names: str) -> None:
        """These fields are one choice under several names, so all get the dice of the first."""
        self._fields.share_dice(names)

    def number(
        self,
        name: str,
        make: str | int | Callable[[], int],
        low: int | None = None,
        high: int | None = None,
        **style: Unpack[FieldStyle],
    ) -> int:
        """A field of an integer, which is the player's if they set or kept one.

        Otherwise `make`, which is dice or a function, gives it. A function must do all the field's
        rolling itself, for it gets dice that the field's name seeds. So it is with every field.
        `low` and `high` bound only what a player types.
        """
        declared = field_of(name, style, "integer")._replace(min=low, max=high)
        roll = make if callable(make) else lambda: self.roll(make, declared.label)
        return self._fields.decide(declared, roll, style)

    def pick(
        self,
        name: str,
        options: Iterable[Option],
        make: Callable[[], Option] | None = None,
        **style: Unpack[FieldStyle],
    ) -> Option:
        """A field of one of these records or words. Each is as likely, unless `make` chooses."""
        listed = list(options)
        make = make or (lambda: self.choose(listed))
        chosen = self._fields.decide(
            field_of(name, style, "text"), make, style, partial(_option, listed), listed
        )
        if isinstance(chosen, Record) and chosen.entry:
            self._reader.cite(chosen.entry)
        return chosen

    def picks(
        self,
        name: str,
        options: Iterable[Option],
        count: int | None,
        make: Callable[[], list[Option]] | None = None,
        **style: Unpack[FieldStyle],
    ) -> list[Option]:
        """A field of `count` different options, or of any number with `None` and a `make`."""
        listed = list(options)

        def chosen(words: list[str]) -> list[Option]:
            picked = [_option(listed, word) for word in words]
            if len(set(picked)) < len(picked) or count not in (None, len(picked)):
                raise ToolError(f"Choose {'only' if count is None else count} different ones.")
            return picked

        make = make or (lambda: self.sample(listed, count or 0))
        declared = field_of(name, style, "list", "text")
        return self._fields.decide(declared, make, style, chosen, listed)

    def row(self, name: str, table: str, modifier: int = 0, **style: Unpack[FieldStyle]) -> Record:
        """A field of a row rolled on the table. A player may choose any row."""
        declared = field_of(name, style, "row")._replace(kinds=(table,))
        rows = self.rows(table) if self._roller.explains else []
        return self._fields.decide(
            declared, lambda: self.draw(table, modifier), style, options=rows
        )

    def words(self, name: str, make: Callable[[], str], **style: Unpack[FieldStyle]) -> str:
        """A field of the text that `make` gives. A player may type anything."""
        return self._fields.decide(field_of(name, style, "text"), make, style)

    def spread(
        self,
        name: str,
        make: Callable[[], dict[str, int]],
        check: Callable[[dict[str, int]], None] | None = None,
        names: Iterable[str] | Callable[[str], str] | None = None,
        **style: Unpack[FieldStyle],
    ) -> dict[str, int]:
        """A field of points shared among names.

        Each name that a player types is matched to one of `names`, or refused. Where they can't be
        listed, `names` is a function that gives the right spelling. `check` then gets the player's
        points, and raises `ToolError` if they break a rule.
        """

        def checked(points: dict[str, int]) -> dict[str, int]:
            if callable(names):
                points = each_once((names(name), share) for name, share in points.items())
            elif names is not None:
                points = respelt(points.items(), names)
            if check:
                check(points)
            return points

        return self._fields.decide(field_of(name, style, "map", "integer"), make, style, checked)


def _option(options: list[Option], text: str) -> Option:
    wanted = Choice(text)
    for name_of in (as_typed, option_label):
        for option in options:
            if Choice(name_of(option)) == wanted:
                return option
    labels = map(option_label, options)
    raise ToolError(f'"{text[:80]}" is not open here.{suggestion(text, labels)}')
