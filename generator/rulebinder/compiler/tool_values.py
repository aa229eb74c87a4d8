"""A tool's `values`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import assert_never

from ..core.base.errors import RulesError
from ..core.base.model import TABLES, TOOLS, WAYS, Picking, Repeat, ToolValue, Way
from ..core.base.names import field_name, label_of, slugify, suggestion
from ..core.base.values import Choice, Ref
from ..core.data.inline import weighted
from ..core.tools.request import RESERVED_NAMES
from ..core.tools.value_rules import names_read
from .counts import miscount
from .declarations import Declarations
from .nodes import Items, Node, Pairs, Scalar
from .tool_scope import Scope
from .values import ValueReader

# Each of these keys goes only with one of the keys beside it.
_GOES_WITH = {
    **dict.fromkeys(("where", "weight"), ("pick", "table", "row")),
    **dict.fromkeys(("modifier", "roll"), ("table", "row")),
    **dict.fromkeys(("until", "different", "join"), ("repeat",)),
}
VALUE_KEYS = (*WAYS, "label", "group", "unit", "rolls", "when", "hidden", "repeat", *_GOES_WITH)
IN_A_REPEAT = ("number", "earlier", "item")


class ToolValueReader:
    def __init__(self, values: ValueReader, declarations: Declarations, scope: Scope) -> None:
        self._values = values
        self._reader = values.reader
        self._declarations = declarations
        self._scope = scope

    def read(self, node: Node | None, *, may_swap: bool = False) -> tuple[ToolValue, ...]:
        """Each value's name joins the scope."""
        read: list[ToolValue] = []
        pairs = self._reader.pairs(node, "each value's name and formula")
        for key, declaration in pairs:
            value = self._value(key, declaration)
            if value.how == "swap":
                self._check_swap(key, value, read if may_swap and not value.repeat else None)
            read.append(value)
            if self._scope.known is not None:
                self._scope.known.append(value.name)
        lists = "|".join(re.escape(value.name) for value in read if value.repeat)
        for (key, _), value in zip(pairs, read, strict=True):
            if lists and re.fullmatch(f"(?:{lists})_(?:count|[0-9]+)", value.name):
                self._reader.error(key, f'The name "{key.text}" is that of a list\'s own part.')
        return tuple(read)

    def _value(self, key: Scalar, node: Node) -> ToolValue:
        reader, scope = self._reader, self._scope
        keys = (
            reader.keys(node, VALUE_KEYS, "a value")
            if isinstance(node, Pairs)
            else {"formula": node}
        )
        ways: list[Way] = [way for way in WAYS if way in keys]
        ways = ["values"] if ways == ["say", "values"] else ways
        if len(ways) != 1:
            reader.error(key, f"A value takes exactly one of: {', '.join(WAYS)}.")
        for option, needs in _GOES_WITH.items():
            if option in keys and keys.keys().isdisjoint(needs):
                either = '" or "'.join(needs)
                reader.error(keys[option], f'"{option}" goes with "{either}".')
        value = ToolValue(
            field_name(key.text),
            reader.words(keys.get("label")) or label_of(key.text),
            ways[0] if ways else "say",
            group=reader.words(keys.get("group")),
            unit=reader.text(keys.get("unit")),
            rolls=self._declarations.entry_id(TOOLS, keys.get("rolls")),
            when=scope.formula(keys.get("when")),
            hidden=reader.flag(keys.get("hidden")),
        )
        if value.name in RESERVED_NAMES:
            reader.error(key, f'The name "{key.text}" is taken. Choose another.')
        times = self._times(keys.get("repeat"))
        with scope.reading(IN_A_REPEAT if times else ()):
            value = self._way(value, keys) if ways else value
            with scope.reading(["it", *(part.name for part in value.values)]):
                until = scope.formula(keys.get("until"))
        between = reader.text(keys["join"]) if "join" in keys else None
        different = reader.flag(keys.get("different"))
        return value._replace(repeat=Repeat(times, until, different, between) if times else None)

    def _times(self, node: Node | None) -> str:
        """A plain list of words is gone through, as the formula for that list would be."""
        if isinstance(node, Items):
            return self._scope.formula(node.beside(self._as_list(self._reader.texts(node))))
        times = self._scope.formula(node)
        if node and (fault := miscount(times)):
            self._reader.error(node, fault)
        return times

    def _as_list(self, words: Iterable[str]) -> str:
        """A word that names a value stands for that value."""
        known = self._scope.known or ()
        texts = (word.replace('"', "”") for word in words)
        items = (
            one if field_name(one) in known or one.isdecimal() else f'"{one}"' for one in texts
        )
        return f"[{', '.join(items)}]"

    def _way(self, value: ToolValue, keys: dict[str, Node]) -> ToolValue:
        node, scope = keys[value.how], self._scope
        match value.how:
            case "formula" if isinstance(node, Items):
                self._reader.error(node, "For one of these, write {pick: [...]}. Quote a formula.")
                return value._replace(source="0")
            case "formula":
                return value._replace(source=scope.formula(node))
            case "cases":
                cases = tuple(
                    (Choice(label.text), "" if _is_otherwise(test) else scope.formula(test))
                    for label, test in self._reader.pairs(node, "each case and its condition")
                )
                return value._replace(cases=cases)
            case "table" | "row" | "pick":
                return self._picked(value, node, keys)
            case "say":
                return value._replace(source=scope.template(node))
            case "values":
                with scope.reading(()):
                    parts = self.read(node)
                    return value._replace(values=parts, source=scope.template(keys.get("say")))
            case "swap":
                names = (Choice(field_name(name)) for name in self._reader.texts(node))
                return value._replace(words=tuple(names))
            case _:
                assert_never(value.how)

    def _picked(self, value: ToolValue, node: Node, keys: dict[str, Node]) -> ToolValue:
        scope, among, weights = self._scope, "", ""
        if value.how == "pick" and isinstance(node, Items):
            value, weights = self._among_words(value, node)
        elif value.how == "pick" and isinstance(node, Pairs):
            self._reader.error(node, "To weight some words, write them as [red^3, green].")
        elif formula := self._as_formula(value.how, node):
            among = scope.formula(formula)
        elif value.how == "pick":
            value = value._replace(source=self._declarations.kind_id(node))
        else:
            value = value._replace(source=self._declarations.entry_id(TABLES, node))
        with scope.reading(["it"]):
            where, weight = (scope.without_chance(keys.get(key)) for key in ("where", "weight"))
        if weights and weight:
            self._reader.error(keys["weight"], 'Give weights with ^ or with "weight", not both.')
        picking = Picking(
            among,
            where,
            weight or weights,
            *map(scope.formula, map(keys.get, ("modifier", "roll"))),
        )
        return value._replace(picking=picking if any(picking) else None)

    def _among_words(self, value: ToolValue, node: Items) -> tuple[ToolValue, str]:
        """The value with its words, and a formula for their weights if any has one."""
        words, weights = [], []
        for item in node.items:
            text = self._values.prose(item)
            if "![[" in text:
                fix = 'Write {say: "![[a cat / a(n) ![[Beast]] ]]"}.'
                self._reader.problems.warn(item.at, f"Nothing is rolled in a pick's words. {fix}")
            try:
                word, weight = weighted(text) if "^" in text else (text, 1)
            except RulesError as error:
                self._reader.rules_error(item, error)
                continue
            words.append(Choice(word))
            weights += [f'{weight} if it == "{Choice(word)!s}" else '] * (weight > 1)
        return value._replace(words=tuple(words)), "".join([*weights, "1"]) if weights else ""

    def _as_formula(self, way: Way, node: Node) -> Node | None:
        """None for the name of a kind or a table, right or misspelt."""
        if not isinstance(node, Scalar):
            return None
        index, game, text = self._values.index, self._values.game, node.text
        if way == "pick" and slugify(text) in index.kinds(game):
            return None
        if way != "pick" and isinstance(index.resolve(game, text, (TABLES,)), Ref):
            return None
        if way != "pick" and "{" in text and '"' not in text:
            return node.beside(f'"{text}"')
        is_a_name = re.fullmatch(r"[\w -]*", text) and " if " not in text
        return None if is_a_name and field_name(text) not in (self._scope.known or ()) else node

    def _check_swap(self, key: Scalar, value: ToolValue, above: list[ToolValue] | None) -> None:
        error, names = self._reader.error, [word.label for word in value.words]
        if above is None:
            error(key, "A swap stands among a generator's own values, and isn't repeated.")
            return
        known = [one.name for one in above if not one.repeat]
        if len(set(names)) < 2:
            error(key, "List two or more values that may be swapped.")
        for name in (name for name in names if name not in known):
            error(key, f'"{name}" is no single value above the swap.{suggestion(name, known)}')
        for one in (one for one in above if one.name not in names):
            try:
                if not set(names).isdisjoint(names_read(one)):
                    error(key, f'"{one.name}" reads a value that may be swapped. Put it below.')
            except RulesError:
                continue  # it has been reported where it stands


def _is_otherwise(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.lower() == "otherwise"
