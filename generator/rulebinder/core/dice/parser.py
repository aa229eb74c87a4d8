"""Dice notation, read into a tree."""

from __future__ import annotations

import re
from fractions import Fraction

from ..base import limits
from ..base.errors import DiceError, LimitError
from .arithmetic import EXTREMES, FUNCTIONS, ROUNDING, fixed_value
from .dialect import cached_by_dialect, standard
from .refusals import advice
from .syntax import (
    CLAMPS,
    COUNTS,
    EXPLOSIONS,
    KEEPS,
    SORTS,
    UNIQUES,
    Bracket,
    Call,
    Expression,
    Group,
    Labelled,
    Modifier,
    Node,
    Operation,
    Pool,
    Spelt,
    check_pool,
)

# Thousands, as several countries part them. Only 1.000 can't be meant as a decimal.
GROUPED = r"[0-9]{1,3}(?:[,'’ \u00a0\u2009\u202f][0-9]{3}|\.000)+"
LABEL = r"\[[^\[\]]*\]|/\*(?s:.*?)\*/"
_IN_WORDS = (
    r"(?:,\s*)?(?:and\s+)?(drop|keep)\s+(?:the\s+)?([0-9]*)\s*(low|worst|high|best)(?:est)?\b"
)
_TOKEN = re.compile(
    rf"\s*({GROUPED}(?![0-9])|[0-9]*\.[0-9]+|[0-9]+|{_IN_WORDS}|{LABEL}"
    r"|(?:floor|ceil|round|abs|sign|pow|min|max)(?=\s*\()|(?:min?|max?)(?=\s*-?[0-9])"
    r"|k[hl]?|d[hl]?|r[or]?|!!?(?:p(?!ow))?|uo?|s(?:a|d(?![hl0-9]))?|f(?:\.[12])?"
    r"|-\s*[0-9]*[hl](?![\w])|<>|[<>]=?|\*\*|\S|$)",
    re.I,
)
_SPELLINGS = {"−": "-", "–": "-", "—": "-", "x": "*", "×": "*", "÷": "/", "≥": ">=", "≤": "<="}
_SPELLINGS |= {"**": "^", "≠": "<>", "½": "0.5", "mi": "min", "ma": "max", "rr": "r", "f.2": "f"}
_COMPARISONS = ("=", "<", "<=", ">", ">=", "<>")
_UNLESS = re.compile(r"!\s*=")
_NOT_DIGITS = re.compile("[^0-9]")
_TWO_NUMBERS = re.compile(r"(?:^|[dhkl!ro])[0-9]+\s")
# Whatever order they are written in, these come last, and in this order.
_LAST = {"sa": 1, "sd": 1, "count": 2, "fail": 3}


@cached_by_dialect
def parse(source: str) -> Expression:
    """Read dice notation, or raise `DiceError` at the character that is wrong."""
    check_length(source)
    return _Parser(standard(source)).expression()


def check_length(source: str) -> None:
    if len(source) > limits.NOTATION_LENGTH:
        raise LimitError(f"The limit for dice is {limits.NOTATION_LENGTH} characters.")


def _in_order(modifiers: list[Modifier]) -> tuple[Modifier, ...]:
    """`4d6kh3!` is `4d6!kh3`. Exploding after the keep would leave more dice than were kept."""
    if len(modifiers) < 2:
        return tuple(modifiers)
    keep = next((n for n, one in enumerate(modifiers) if one.name in KEEPS), len(modifiers))
    modifiers[keep:] = sorted(modifiers[keep:], key=lambda one: one.name not in EXPLOSIONS)
    return tuple(sorted(modifiers, key=lambda one: _LAST.get(one.name, 0)))


class _Parser:
    def __init__(self, source: str) -> None:
        self.source = source
        self.pools: list[Pool] = []
        self.taken: list[str] = []  # each token so far, in the spelling that a result shows
        self.token = ""
        self.position = self.end = self.depth = 0
        self.counts = self.in_a_list = self.is_exact = False
        self.advance()

    def advance(self) -> str:
        taken = self.token
        self.taken.append(taken)
        match = _TOKEN.match(self.source, self.end)
        assert match
        self.match, self.is_spaced = match, match.start(1) > self.end
        self.position, self.end = match.span(1)
        token = match[1].lower()
        self.token = _SPELLINGS.get(token, token)
        if self.in_a_list and "," in token and self.at_number():
            self.token = token.partition(",")[0]  # in `max(d6,100)`, the comma parts two rolls
            self.end = self.position + len(self.token)
        return taken

    def refuse(self, message: str, position: int | None = None) -> DiceError:
        return DiceError(message, self.source, self.position if position is None else position)

    def fail(self, expected: str, *, after_a_term: bool = False) -> DiceError:
        source, start = self.source, self.position
        # A word's first letters may have passed for modifiers, and an x for a times sign.
        if source[start : start + 1].isalpha() or source[start - 1 : start] in ("x", "X"):
            while start and source[start - 1].isalpha() and source[start - 2 : start] != "dF":
                start -= 1
        if words := advice(source, start, after_a_term=after_a_term):
            return self.refuse(words, start)
        found = f'"{source[self.position : self.end]}"' if self.token else "the end"
        return self.refuse(f"Expected {expected}, but found {found}.")

    def at_number(self) -> bool:
        return "0" <= self.token[:1] <= "9" and not self.at_decimal()

    def at_decimal(self) -> bool:
        token = self.token
        return "." in token and token.replace(".", "", 1).isdecimal() and token[-4:] != ".000"

    def at_label(self) -> bool:
        return len(self.token) > 1 and self.token[0] in "[/"

    def number(self) -> int:
        if not self.at_number():
            raise self.fail("a whole number")
        if self.in_a_list and self.token[0] == "0" and len(self.token) == 3:
            raise self.refuse("Here a comma parts two rolls. Write thousands as 1000.")
        token = self.advance()
        return limits.small_enough(int(token if token.isdigit() else _NOT_DIGITS.sub("", token)))

    def expression(self) -> Expression:
        root = self.sum()
        if self.token in _COMPARISONS:
            raise self.refuse(
                "Only dice can be counted here, as in 5d10>=8. A formula can test a total."
            )
        if self.token:
            raise self.fail("+, -, × or /", after_a_term=True)
        return Expression(self.source, root, tuple(self.pools), self.counts, _simple(root))

    def sum(self) -> Node:
        first, rest = self.product(), []
        while self.token in ("+", "-"):
            position = self.position
            rest.append((self.advance(), self.product(), position))
        return Operation(first, tuple(rest)) if rest else first

    def product(self) -> Node:
        start, owed = self.position, 1  # a leading decimal divides once there is something to halve
        first: Node
        rest: list[tuple[str, Node, int]] = []
        if self.at_decimal():
            spelling, size = self.decimal()
            first, owed = Spelt(size.numerator, spelling), size.denominator
        else:
            first = self.signed()
        while self.token in ("*", "/", "%"):
            position, operator = self.position, self.advance()
            if operator == "%" and owed > 1:
                break
            if operator == "%" or not self.at_decimal():
                rest.append((operator, self.signed(), position))
            else:
                spelling, size = self.decimal()
                over, under = Spelt(size.numerator, spelling), size.denominator
                if operator == "/":
                    rest += [("*", Spelt(under), position), ("/", over, position)]
                else:
                    rest.append(("*", over, position))
                    if owed > 1:
                        owed *= under
                        continue
                    owed = under
            if owed > 1:
                rest.append(("/", Spelt(owed), position))
                owed = 1
        if owed > 1:
            if not self.is_exact:
                message = "A total is whole, so a decimal can only multiply or divide: 1d6*1.5."
                raise self.refuse(message, start)
            rest.append(("/", Spelt(owed), start))
        return Operation(first, tuple(rest)) if rest else first

    def decimal(self) -> tuple[str, Fraction]:
        spelling = self.advance()
        limits.small_enough(10 ** (len(spelling) - 1))
        return spelling, Fraction(spelling)

    def signed(self) -> Node:
        negative = False
        while self.token in ("+", "-"):
            negative ^= self.advance() == "-"
        term = self.term()
        if self.token == "^":
            position = self.position
            self.descend()
            term = Operation(term, (("^", self.signed(), position),))
            self.depth -= 1
        if self.at_label():
            label = self.source[self.position : self.end].strip("[]/*")
            self.advance()
            term = Labelled(term, " ".join(label.replace("[", "(").replace("]", ")").split()))
        return Bracket(term, -1, written=False) if negative else term

    def descend(self) -> None:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise LimitError(f"The limit is {limits.NESTING} brackets deep.")
        self.advance()

    def ascend(self, closing: str) -> None:
        if self.token != closing:
            raise self.fail(f'"{closing}"', after_a_term=True)
        self.advance()
        self.depth -= 1

    def atom(self, expected: str) -> Node:
        if self.at_number():
            return self.number()
        if self.token != "(":
            raise self.fail(expected)
        self.descend()
        inner = self.sum()
        self.ascend(")")
        return Bracket(inner)

    def listed(self, closing: str) -> tuple[Node, ...]:
        outside, self.in_a_list = self.in_a_list, True
        self.descend()
        members = [self.sum()]
        while self.token == ",":
            self.advance()
            members.append(self.sum())
        self.in_a_list = outside
        self.ascend(closing)
        return tuple(members)

    def call(self) -> Node:
        position, name = self.position, self.advance()
        if self.token != "(":
            raise self.refuse(f'"{name}" follows dice, as in 4d6min2, or takes a list.', position)
        outside = self.is_exact
        self.is_exact |= name in ROUNDING
        arguments = self.listed(")")
        self.is_exact = outside
        if name == "pow" and len(arguments) == 2:
            base, exponent = map(Bracket, arguments)
            return Operation(base, (("^", exponent, position),))
        if name in EXTREMES and len(arguments) == 1:
            message = f"{name}() compares several rolls, as in {name}(d6, d8). To keep one die of a"
            raise self.refuse(f"{message} pool, write 2d6kh1 or 2d6kl1.", position)
        if name == "pow" or (name not in EXTREMES and len(arguments) > 1):
            count = "two numbers" if name == "pow" else "one number"
            raise self.refuse(f"{name}() takes {count}.", position)
        return Call(name, arguments, position)

    def group(self) -> Group:
        first_pool, position, members = len(self.pools), self.position, self.listed("}")
        first_token = len(self.taken)
        modifiers = self.modifiers(len(members) if len(members) > 1 else None)
        for modifier in modifiers:
            if modifier.name not in (*KEEPS, *SORTS, *COUNTS):
                message = "A group can keep, drop, sort and count. Put this after the dice inside."
                raise self.refuse(message, modifier.position)
        suffix = "".join(self.taken[first_token:])
        is_counted = any(one.name in COUNTS for one in modifiers)
        if len(members) == 1 and is_counted and not any(one.name in KEEPS for one in modifiers):
            self.refuse_several_dice(first_pool, position)
        if len(members) > 1 or not any(one.name in KEEPS for one in modifiers):
            return Group(members, modifiers, suffix)
        inner = members[0]
        terms = [("+", inner, 0)]
        if isinstance(inner, Operation):
            terms = [("+", inner.first, 0), *inner.rest]
        pools = [term for sign, term, _ in terms if sign == "+" and isinstance(term, Pool)]
        if len(pools) < len(terms) or not all(map(_is_plain, pools)):
            raise self.refuse(
                "Dice of several sorts are kept together only if they are plainly added, as in "
                "{4d6+2d8}kh3. To keep whole rolls, part them with commas.",
                position,
            )
        return Group(members, modifiers, suffix, tuple(pools))

    def refuse_several_dice(self, first_pool: int, position: int) -> None:
        """Roll20 compares each die of `{3d20+5}>21`, and other programs compare the sum."""
        if any(pool.how_many != 1 for pool in self.pools[first_pool:]):
            raise self.refuse(
                "A group of one roll is counted die by die on some tabletops, and whole on others. "
                "For each die, write 3#d20+5>21. For the total, write (3d20+5)>21.",
                position,
            )

    def term(self) -> Node:
        if self.token == "{":
            return self.group()
        if self.token in FUNCTIONS or self.token == "pow":
            return self.call()
        position, first_token = self.position, len(self.taken)
        count = 1 if self.token == "d" else self.atom("a number or dice, such as 2d6")
        if self.token != "d":
            return count
        self.advance()
        count, sides = fixed_value(self.source, count), self.sides()
        modifiers = self.modifiers(count if isinstance(count, int) else None)
        notation = "".join(self.taken[first_token:]).replace("df", "dF").replace("*", "×")
        if _TWO_NUMBERS.search(notation):
            # The thousands in "d6 100" are more likely a slip than a die of 6,100 sides.
            raise self.refuse("A sign is missing between two numbers.", position)
        pool = Pool(count, sides, modifiers, position, notation)
        # What isn't known until the roll is checked then.
        is_known = isinstance(sides, (int, str))
        check_pool(
            self.source,
            pool if is_known else pool._replace(modifiers=()),
            count if isinstance(count, int) else 1,
            sides if isinstance(sides, (int, str)) else 1,
        )
        self.pools.append(pool)
        return pool

    def sides(self) -> Node | str:
        if self.token in ("%", "00"):
            self.advance()
            return 100
        if self.token in ("f", "66", "666"):
            return self.advance().upper()
        if self.token == "f.1":
            self.advance()
            return "{-1,0,0,0,0,1}"
        if self.token != "{":
            return fixed_value(self.source, self.atom("the number of sides"))
        position = self.position
        faces = [fixed_value(self.source, face) for face in self.listed("}")]
        if not all(isinstance(face, int) for face in faces):
            raise self.refuse("A die's faces are whole numbers, as in d{2,3,3,4,4,5}.", position)
        return f"{{{','.join(map(str, faces))}}}"

    def modifiers(self, count: int | None) -> tuple[Modifier, ...]:
        """`count` is how many dice or rolls they act on, if that is known."""
        modifiers: list[Modifier] = []
        while self.token and (modifier := self.modifier(modifiers, count)):
            modifiers.append(modifier)
        return _in_order(modifiers)

    def modifier(self, earlier: list[Modifier], count: int | None) -> Modifier | None:
        name, position = self.token, self.position
        last = earlier[-1].name if earlier else ""
        if name in KEEPS or name == "k":
            self.advance()
            if name == "k" and self.token in _COMPARISONS:
                message = '"k" before a comparison keeps the dice that pass elsewhere. Here, keep '
                raise self.refuse(f"{message}a number, as in 4d6kh3, or count: 4d6>3.", position)
            number = self.number() if self.at_number() else None
            return Modifier("kh" if name == "k" else name, "=", number, position)
        if name in _COMPARISONS and all(one.name != "count" for one in earlier):
            self.counts = True
            return self.compared("count", position)
        if name in (*EXPLOSIONS, "r", "ro") or (name == "f" and last == "count"):
            self.advance()
            if name == "f" and not (self.at_number() or self.token in _COMPARISONS):
                raise self.fail("the faces that fail, as in 6d10>=8f1")
            return self.compared("fail" if name == "f" else name, position)
        if name in CLAMPS:
            self.advance()
            return Modifier(name, "<" if name == "min" else ">", self.target(), position)
        if self.match[2] or (name[0] == "-" and len(name) > 1):
            return self.keep_in_words()
        # After a space, these letters more likely start a word or another roll.
        return None if self.is_spaced else self.lettered(earlier, count)

    def lettered(self, earlier: list[Modifier], count: int | None) -> Modifier | None:
        name, position = self.token, self.position
        if name in ("s", *SORTS):
            self.advance()
            return Modifier("sa" if name == "s" else name, "=", None, position)
        if name in UNIQUES:
            if earlier:
                raise self.refuse(f'Write "{name}" straight after the dice, as in 4d10ukh3.')
            self.advance()
            return self.compared(name, position)
        if name != "d" or self.source[self.end : self.end + 1].isalpha():
            return None
        if earlier and earlier[-1].name in COUNTS:
            return None
        self.token = "dl"
        self.advance()
        dropped = self.number()
        for keep in (one for one in earlier if one.name in KEEPS and count):
            count = len(range(*keep.window(count or 0)))
        if count is not None and dropped >= count:
            message = f'"d{dropped}" would drop every die. To add a die, write +d{dropped}.'
            raise self.refuse(message, position)
        return Modifier("dl", "=", dropped, position)

    def keep_in_words(self) -> Modifier:
        """`4d6-L` and `4d6 drop lowest`"""
        position, (verb, digits, end) = self.position, self.match.groups()[1:]
        if not verb:
            verb, digits, end = "drop", _NOT_DIGITS.sub("", self.token), self.token[-1]
        name = verb[0].lower() + ("l" if end[0].lower() in "lw" else "h")
        self.token = name + digits
        self.advance()
        number = int(digits) if digits else self.number() if self.at_number() else None
        return Modifier(name, "=", number, position)

    def compared(self, name: str, position: int) -> Modifier:
        if name[0] in "ru" and _UNLESS.match(self.source, self.position):
            return Modifier(name, self.advance() + self.advance(), self.target(), position)
        if self.token in _COMPARISONS:
            comparison = self.advance().replace("<>", "!=")
            return Modifier(name, comparison, self.target(), position)
        return Modifier(name, "=", self.number() if self.at_number() else None, position)

    def target(self) -> int:
        if self.token == "-":
            self.advance()
            return -self.number()
        return self.number()


def _simple(root: Node) -> tuple[Pool, int, int, int] | None:
    pool, plus = root, 0
    if isinstance(root, Operation) and len(root.rest) == 1:
        sign, number, _ = root.rest[0]
        if sign in "+-" and type(number) is int:
            pool, plus = root.first, number if sign == "+" else -number
    if not isinstance(pool, Pool) or pool.modifiers:
        return None
    count, sides = pool.how_many, pool.sides
    return (pool, count, sides, plus) if isinstance(count, int) and isinstance(sides, int) else None


def _is_plain(pool: Pool) -> bool:
    is_fixed = isinstance(pool.how_many, int) and isinstance(pool.sides, (int, str))
    return is_fixed and not pool.modifiers
