"""What a game's Python may commonly do, rightly and wrongly, for `recording` to run."""

import ast
import builtins
import collections
import contextvars
import copy
import dataclasses
import enum
import fractions
import gc
import importlib
import io
import itertools
import json
import operator
import pickle
import re
import sys
import traceback
import types
import warnings

from rulebinder.runtime import boot

MODULES = """bisect collections contextvars functools heapq itertools json math operator re string
unicodedata"""
OPERATORS = "add sub mul truediv floordiv mod or_ and_ xor rshift eq lt getitem"
UNSAFE = {"input", "open", "exit", "quit", "help", "breakpoint", "license", "credits", "copyright"}
UNSAFE |= {"exec", "eval", "compile", "__import__", "purge", "lookup", "name", "print"}
# Any of these would count for ever, or take all memory.
UNSAFE |= {"count", "cycle", "repeat"}
_CHANGEABLE = (list, dict, set, bytearray, collections.deque)


@dataclasses.dataclass(frozen=True, order=True, slots=True)
class Point:
    x: int = 0


def samples() -> list[object]:
    colour = enum.Enum("Colour", "red")
    pair = collections.namedtuple("Pair", "a b")
    return [
        *(0, 3, -7, True, 2.5, -1e-9, None, fractions.Fraction(7, 3), slice(1, None, 2), len),
        *("", "a", "12", " Ab cd,\n3.5 {} %s", "é×ß", "—Σ雪 x", "🎲 d", b"ab 1", bytearray(b"ab")),
        *([3, 1, 2], ["b", "a"], [(1, "a"), (0, "b")], [1.5, 2], (1, 2), {"a": 1}, {1, 2}),
        *(frozenset("ab"), range(4), {"a": 1}.items(), {"a": 1}.keys(), {"a": 1}.values()),
        *(collections.deque("ab"), collections.Counter("aab"), collections.OrderedDict(a=1)),
        *(collections.defaultdict(list), types.MappingProxyType({"a": 1}), io.StringIO("a\nb")),
        *(re.compile(r"(?i)(?P<a>\w+?)\b|[é-雪]\s*(?=x)$"), re.match("(a)(b)?", "a")),
        *(colour.red, pair(1, 2), Point(), ValueError("a"), int | None, list[int]),
    ]


def attempt(function, *arguments) -> None:
    try:
        made = function(*(a.copy() if isinstance(a, _CHANGEABLE) else a for a in arguments))
        repr(list(itertools.islice(made, 5)) if hasattr(made, "__next__") else made)
    except Exception as error:
        str(error)


def with_all_sorts(function) -> None:
    attempt(function)
    values = samples()
    for one in values:
        attempt(function, one)
    for two in itertools.product(values[1:30:2] + values[4:26:6], repeat=2):
        attempt(function, *two)
    for three in itertools.product((1, "a", [1, 2]), repeat=3):
        attempt(function, *three)


def language() -> None:
    modules = [builtins, *map(importlib.import_module, MODULES.split())]
    for module in modules:
        for name, function in list(vars(module).items()):
            if callable(function) and name not in UNSAFE and not name.startswith("_"):
                with_all_sorts(function)
    for value in samples():
        for name in dir(value):
            if name[0] != "_" and name != "close" and callable(method := getattr(value, name)):
                with_all_sorts(method)
        for function in (copy.deepcopy, lambda v: pickle.loads(pickle.dumps(v)), sys.getsizeof):
            attempt(function, value)
        for style in (",", ".2f", "+d", ">8", "03", ".0%", "g", "x", "e"):
            attempt(format, value, style)
        attempt(lambda v: json.loads(json.dumps(v, indent=1, ensure_ascii=False)), value)
        for other in samples():
            for name in OPERATORS.split():
                attempt(getattr(operator, name), value, other)
    for large in (7**90, -(3**4000)):
        for name in OPERATORS.split():
            attempt(getattr(operator, name), large, large // 5**30)
        for function in (float, hash, str, round, lambda n: int(str(n)), lambda n: n**2):
            attempt(function, large)
    for endless in (itertools.count(1), itertools.cycle("ab"), itertools.repeat(1, 2)):
        attempt(iter, endless)
    for variable in map(contextvars.ContextVar, "abc"):
        variable.set(1)
        variable.reset(variable.set(variable.get(0)))
    sorted(str(n * 7919 % 1009) for n in range(5000))
    gc.collect()


def compiling(sources: list[str]) -> None:
    """A preview's games come as source, and formulas are parsed, slips and all."""
    for source in sources:
        ast.parse(source)
        compile(source, "source", "exec")
    for slip in (
        "1 +",
        "a b",
        "(a",
        "a = 1",
        "f(a=1, 2)",
        "'a",
        "1a",
        "a ? b",
        "é’",
        "a if b",
        "[1,,]",
    ):
        try:
            ast.parse(slip, mode="eval")
        except SyntaxError:
            traceback.format_exc()


def ask(op: str, **message: object) -> dict:
    return json.loads(boot.handle(json.dumps({"op": op, **message})))


def games(targets: list[str]) -> None:
    for target in targets:
        ask("form", target=target)
        ask("run", target=target, request={"seed": "a"})
        for living in ask("sheet_new", target=target, seed="a").get("ok", ()):
            game = living["sheet"]["game"]
            ask("sheet_view", target=game, sheet=living["sheet"])
        if "/tables/" in target or "check" in target:
            ask("odds", target=target)
    for notation in ("4d6kh3", "8d6", "20d10kh10", "100d6", "3d6!", "6d10>=8", "d", "2d6 × é"):
        ask("roll", notation=notation, seed="a")
        ask("chart", notation=notation)


def main(given: str) -> None:
    warnings.simplefilter("ignore")
    games(json.loads(given)["targets"])
    compiling(json.loads(given)["sources"])
    language()
