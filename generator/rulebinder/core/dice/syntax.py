"""Dice notation, read into a tree."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..base import limits
from ..base.errors import DiceError, LimitError

# Thousands, as several countries part them. Only 1.000 can't be meant as a decimal.
GROUPED = r"[0-9]{1,3}(?:[,'’ \u00a0\u2009\u202f][0-9]{3}|\.000)+"
_TOKEN = re.compile(rf"\s*({GROUPED}(?![0-9])|[0-9]+|k[hl]?|d[hl]?|ro?|[<>]=?|\S|$)", re.I)
_SPELLINGS = {"−": "-", "–": "-", "—": "-", "x": "*", "×": "*", "÷": "/", "≥": ">=", "≤": "<="}
_COMPARISONS = ("=", "<", "<=", ">", ">=")
_UNLESS = re.compile(r"!\s*=")
KEEPS = ("kh", "kl", "dh", "dl")
_ENDLESS = 10 ** (2 * limits.NUMBER_DIGITS)


class _AllBut(NamedTuple):
    number: int

    def __contains__(self, other: object) -> bool:
        return other != self.number


def _passing(comparison: str, number: int) -> Container[int]:
    if comparison == "!=":
        return _AllBut(number)
    low = {"=": number, ">": number + 1, ">=": number}.get(comparison, -_ENDLESS)
    high = {"=": number, "<": number - 1, "<=": number}.get(comparison, _ENDLESS)
    return range(low, high + 1)


class TotalTest(NamedTuple):
    """What the total must be for a success, as in `3d6<=12`."""

    comparison: str
    target: int

    def passes(self, total: int) -> bool:
        return total in _passing(self.comparison, self.target)

    def __str__(self) -> str:
        sign = {"<=": "≤", ">=": "≥", "!=": "≠"}.get(self.comparison, self.comparison)
        return f"{sign} {self.target}"


class Modifier(NamedTuple):
    """`kh kl dh dl` take `number` dice. `! r ro count` act on faces that pass the comparison."""

    name: str
    comparison: str
    number: int | None  # None: the default, the top face for `!` and the bottom one for rerolls
    position: int

    def matching(self, faces: Faces) -> Container[int]:
        number = self.number
        if number is None:
            number = faces[-1] if self.name == "!" else faces[0]
        return _passing(self.comparison, number)

    def divides(self, faces: Faces) -> bool:
        """Whether some faces match and some don't."""
        matching = self.matching(faces)
        telling = [faces[0], faces[-1]]
        if self.number is not None and self.number in faces:
            telling.append(self.number)
        return len({face in matching for face in telling}) == 2

    def window(self, count: int) -> tuple[int, int]:
        """The slice of `count` dice, highest first, that stays."""
        taken = min(1 if self.number is None else self.number, count)
        if self.name[0] == "k":
            return (0, taken) if self.name == "kh" else (count - taken, count)
        return (taken, count) if self.name == "dh" else (0, count - taken)


class Pool(NamedTuple):
    """Some dice of one sort. `sides` is a number, a tree, `F`, or `66` or `666` as text."""

    how_many: Node
    sides: Node | str
    modifiers: tuple[Modifier, ...]
    position: int
    notation: str

    @property
    def counts(self) -> bool:
        return bool(self.modifiers) and self.modifiers[-1].name == "count"


class Operation(NamedTuple):
    """Operands of one precedence, worked left to right. Each has its operator's position."""

    first: Node
    rest: tuple[tuple[str, Node, int], ...]


class Bracket(NamedTuple):
    inner: Node
    sign: int = 1
    written: bool = True  # False for a bare minus sign


Node: TypeAlias = int | Pool | Operation | Bracket
Faces: TypeAlias = range | tuple[int, ...]


class Expression(NamedTuple):
    source: str
    root: Node
    pools: tuple[Pool, ...]
    test: TotalTest | None = None  # only `parse_written` gives one

    @property
    def explodes(self) -> bool:
        return any(modifier.name == "!" for pool in self.pools for modifier in pool.modifiers)


@lru_cache(maxsize=4096)
def parse(source: str) -> Expression:
    """Read dice notation, or raise `DiceError` at the character that is wrong."""
    if len(source) > limits.NOTATION_LENGTH:
        raise LimitError(f"The limit for dice is {limits.NOTATION_LENGTH} characters.")
    return _Parser(source).expression()


@lru_cache(maxsize=64)
def faces_of(sides: int | str) -> Faces:
    if isinstance(sides, int):
        return range(1, sides + 1)
    if sides == "F":
        return range(-1, 2)
    return tuple(n for n in range(int(sides) + 1) if re.fullmatch(f"[1-6]{{{len(sides)}}}", str(n)))


def check_pool(source: str, pool: Pool, count: int, sides: int | str) -> None:
    """Refuse a pool that can't be rolled with this count and these sides."""
    if count < 0:
        raise DiceError(f"You can't roll {count} dice.", source, pool.position)
    if count > limits.DICE_PER_ROLL:
        raise LimitError(f"The limit is {limits.DICE_PER_ROLL:,} dice in one roll.")
    if isinstance(sides, int) and sides < 1:
        raise DiceError(f"A die can't have {sides} sides.", source, pool.position)
    if isinstance(sides, int) and sides > limits.SIDES:
        raise LimitError(f"The limit is {limits.SIDES:,} sides on a die.")
    for modifier in pool.modifiers:
        if modifier.name in ("!", "r"):
            faces = faces_of(sides)
            if faces[0] in modifier.matching(faces) and not modifier.divides(faces):
                verb = "explodes" if modifier.name == "!" else "is rerolled"
                raise DiceError(f"This never ends: every face {verb}.", source, modifier.position)


def apply(source: str, operator: str, left: int, right: int, position: int) -> int:
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    if operator == "*":
        return limits.small_enough(left * right)
    if right == 0:
        raise DiceError("This divides by zero.", source, position)
    return left // right


def fixed_value(source: str, node: Node) -> Node:
    """The node's number, if it has no dice."""
    if isinstance(node, Bracket):
        inner = fixed_value(source, node.inner)
        return inner * node.sign if isinstance(inner, int) else node
    if not isinstance(node, Operation):
        return node
    total = fixed_value(source, node.first)
    for operator, operand, position in node.rest:
        right = fixed_value(source, operand)
        if not isinstance(total, int) or not isinstance(right, int):
            return node
        total = apply(source, operator, total, right, position)
    return total


def _exploding_first(modifiers: list[Modifier]) -> tuple[Modifier, ...]:
    """`4d6kh3!` is `4d6!kh3`. Exploding after the keep would leave more dice than were kept."""
    keep = next((n for n, one in enumerate(modifiers) if one.name in KEEPS), len(modifiers))
    return (*modifiers[:keep], *sorted(modifiers[keep:], key=lambda one: one.name != "!"))


class _Parser:
    def __init__(self, source: str) -> None:
        self.source = source
        self.pools: list[Pool] = []
        self.taken: list[str] = []
        self.token = ""
        self.position = self.end = self.depth = 0
        self.advance()

    def advance(self) -> str:
        taken = self.token
        self.taken.append(taken)
        match = _TOKEN.match(self.source, self.end)
        assert match
        self.position, self.end = match.span(1)
        token = match[1].lower()
        self.token = _SPELLINGS.get(token, token)
        return taken

    def fail(self, expected: str) -> DiceError:
        found = f'"{self.source[self.position : self.end]}"' if self.token else "the end"
        return DiceError(f"Expected {expected}, but found {found}.", self.source, self.position)

    def at_number(self) -> bool:
        return "0" <= self.token[:1] <= "9"

    def number(self) -> int:
        if not self.at_number():
            raise self.fail("a number")
        return limits.small_enough(int(re.sub("[^0-9]", "", self.advance())))

    def expression(self) -> Expression:
        root = self.sum()
        if self.token in _COMPARISONS:
            message = "Only dice can be counted here, as in 5d10>=8. A formula can test a total."
            raise DiceError(message, self.source, self.position)
        if self.token:
            raise self.fail("+, -, × or /")
        return Expression(self.source, root, tuple(self.pools))

    def sum(self) -> Node:
        first, rest = self.product(), []
        while self.token in ("+", "-"):
            position = self.position
            rest.append((self.advance(), self.product(), position))
        return Operation(first, tuple(rest)) if rest else first

    def product(self) -> Node:
        first, rest = self.signed(), []
        while self.token in ("*", "/"):
            position = self.position
            rest.append((self.advance(), self.signed(), position))
        return Operation(first, tuple(rest)) if rest else first

    def signed(self) -> Node:
        negative = False
        while self.token in ("+", "-"):
            negative ^= self.advance() == "-"
        term = self.term()
        return Bracket(term, -1, written=False) if negative else term

    def atom(self, expected: str) -> Node:
        if self.at_number():
            return self.number()
        if self.token != "(":
            raise self.fail(expected)
        self.depth += 1
        if self.depth > limits.NESTING:
            raise LimitError(f"The limit is {limits.NESTING} brackets deep.")
        self.advance()
        inner = self.sum()
        if self.token != ")":
            raise self.fail('")"')
        self.advance()
        self.depth -= 1
        return Bracket(inner)

    def term(self) -> Node:
        position, first_token = self.position, len(self.taken)
        count = 1 if self.token == "d" else self.atom("a number or dice, such as 2d6")
        if self.token != "d":
            return count
        self.advance()
        sides = self.sides()
        modifiers = self.modifiers()
        notation = "".join(self.taken[first_token:]).replace("df", "dF").replace("*", "×")
        if re.search(r"(?:^|[dhkl!ro])[0-9]+\s", notation):
            # The thousands in "d6 100" are more likely a slip than a die of 6,100 sides.
            raise DiceError("A sign is missing between two numbers.", self.source, position)
        pool = Pool(fixed_value(self.source, count), sides, modifiers, position, notation)
        # What isn't known until the roll is checked then.
        check_pool(
            self.source,
            pool if isinstance(sides, int | str) else pool._replace(modifiers=()),
            pool.how_many if isinstance(pool.how_many, int) else 1,
            sides if isinstance(sides, int | str) else 1,
        )
        self.pools.append(pool)
        return pool

    def sides(self) -> Node | str:
        if self.token in ("%", "00"):
            self.advance()
            return 100
        if self.token in ("f", "66", "666"):
            return self.advance().upper()
        return fixed_value(self.source, self.atom("the number of sides"))

    def modifiers(self) -> tuple[Modifier, ...]:
        modifiers = []
        while self.token in (*KEEPS, "k", "!", "r", "ro"):
            position, name = self.position, self.advance()
            if name == "!" and self.token == "!":
                raise DiceError("Write one ! to explode dice.", self.source, self.position)
            if name[0] == "r" and _UNLESS.match(self.source, self.position):
                modifiers.append(
                    Modifier(name, self.advance() + self.advance(), self.target(), position)
                )
            elif name[0] not in "kd" and self.token in _COMPARISONS:
                modifiers.append(Modifier(name, self.advance(), self.target(), position))
            else:
                number = self.number() if self.at_number() else None
                modifiers.append(Modifier("kh" if name == "k" else name, "=", number, position))
        if self.token in _COMPARISONS:
            position = self.position
            modifiers.append(Modifier("count", self.advance(), self.target(), position))
        return _exploding_first(modifiers)

    def target(self) -> int:
        if self.token == "-":
            self.advance()
            return -self.number()
        return self.number()
