"""Any JSON value, as Markdown that a person can read."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from ..core.base.names import field_name
from ..core.base.ranges import parse_range
from ..errors import UserError
from ..loader.printed_tables import die_in
from .incoming import Plain, Reference, as_prose, label_for
from .inference import is_empty
from .markup import markdown_table
from .reshaping import Joined
from .table_dice import dice_for

NAME_KEYS = ("name", "title")
TEXT_KEYS = ("text", "description", "desc", "entries")
_COUNT_KEYS = ("count", "quantity")
_ROLL_KEYS = ("roll", "range", "dice", "die", "formula")
_LINE_END = re.compile(r"(?<=[.:!?])\n(?=\w)")
_PHRASE = 60  # characters. Longer items stand on lines of their own.


def is_plain(value: Any) -> bool:
    return not isinstance(value, dict | list)


def key_among(node: Plain, names: Collection[str]) -> str:
    return next((key for key in node if field_name(key) in names), "")


def name_of(node: Plain) -> str:
    name = node.get(key_among(node, NAME_KEYS))
    return name if isinstance(name, str) else ""


def table_of(value: Any) -> tuple[list[Any], list[list[Any]], Plain] | None:
    """The header, the rows and whatever else a value holds, if it is a table."""
    if isinstance(value, list):
        return _rolled_rows(value, "")
    if not isinstance(value, dict):
        return None
    dice_key = key_among(value, _ROLL_KEYS)
    for key, rows in value.items():
        rest = {k: v for k, v in value.items() if k != key}
        if not isinstance(rows, list) or not rows:
            continue
        if all(isinstance(row, list) for row in rows):
            fitting = (k for k, v in rest.items() if isinstance(v, list) and len(v) == len(rows[0]))
            if heads := next((k for k in fitting if re.search("(?i)label|head|col", k)), ""):
                return rest.pop(heads), rows, rest
        elif found := _rolled_rows(rows, die_in(str(rest.get(dice_key, ""))) or ""):
            return found[0], found[1], {k: v for k, v in rest.items() if k != dice_key}
    return None


def _rolled_rows(rows: list[Any], dice: str) -> tuple[list[Any], list[list[Any]], Plain] | None:
    if len(rows) < 2 or not all(isinstance(row, dict) for row in rows):
        return None
    ends = [key for key in rows[0] if field_name(key) in ("min", "max")]
    own = [key for key in rows[0] if field_name(key) in _ROLL_KEYS[:2] or die_in(key)]
    ends = ends if len(ends) == 2 else own[:1]
    keys = ["-".join(dict.fromkeys(map(str, _leaves([row.get(k) for k in ends])))) for row in rows]
    if not all(map(parse_range, keys)):
        return None
    try:
        dice = dice_for(keys, list(filter(None, [dice or die_in(ends[0])])), "", "")
    except UserError:
        return None
    columns = list(dict.fromkeys(key for row in rows for key in row if key not in ends))
    body = [[key, *map(row.get, columns)] for key, row in zip(keys, rows, strict=True)]
    return [dice, *map(label_for, columns)], body, {}


class Phraser:
    def __init__(self, kept: set[str]) -> None:
        self._kept = kept
        self.repeats: set[str] = set()  # the keys that were left out, since their text says it all

    def text(self, value: Any, path: str) -> str:
        """Paragraphs, lists and tables."""
        if isinstance(value, Joined):
            if value.between:
                return value.between.join(self.text(part, path) for part in value)
            line = "".join(p if type(p) is str else self._phrase(p) for p in value)
            return _filled(value, line)
        if table := table_of(value):
            header, rows, rest = table
            cells = [[self._phrase(cell) for cell in row] for row in (header, *rows)]
            caption = rest.pop(key_among(rest, (*NAME_KEYS, "caption")), "")
            rest = {k: v for k, v in rest.items() if not re.search("(?i)style|^type$", k)}
            above = [self.text(rest, path), caption and f"**{self._phrase(caption)}**"]
            return "\n\n".join([*filter(None, above), markdown_table(cells[0], cells[1:])])
        if isinstance(value, list):
            return self._items(value, path)
        if isinstance(value, dict):
            return self._section(value, path)
        return self._phrase(value)

    def _items(self, items: list[Any], path: str) -> str:
        texts = [text for item in items if (text := self.text(item, path))]
        is_text = field_name(path.rpartition(".")[2]) in TEXT_KEYS
        if not is_text and all(
            len(_shown(text)) < _PHRASE and "|" not in _shown(text) for text in texts
        ):
            return _listed(texts)
        return re.sub(r"(?m)^(\|.*)\n\n(?=\|)", r"\1\n", "\n\n".join(texts))

    def _section(self, node: Plain, path: str) -> str:
        """`**Bite** (Usage: once a day). Its text.`"""
        text_key, name_key = key_among(node, TEXT_KEYS), key_among(node, NAME_KEYS)
        if not text_key or (key_among(node, ("value",)) and not name_key):
            return self._outline(node, path)
        text = _LINE_END.sub("\n\n", self.text(node[text_key], f"{path}.{text_key}"))
        extras = {}
        for key, value in node.items():
            if key in (text_key, name_key):
                continue
            if field_name(key) not in self._kept and _is_said(value, text):
                self.repeats.add(f"{path}.{key}")
            else:
                extras[key] = value
        more = self._phrase(extras, labelled=True)
        if not name_key:
            return f"{text} ({more})" if more else text
        name = self._phrase(node[name_key]).rstrip(".:")
        gap = "\n\n" if re.match(r"[|#]|[-*] ", text) else " "
        if len(more) > _PHRASE * 2:
            return f"**{name}.**{gap}{text}\n\n{more}"
        return f"**{name}** ({more}).{gap}{text}" if more else f"**{name}.**{gap}{text}"

    def _outline(self, node: Plain, path: str) -> str:
        """One phrase, unless a part of it is long enough to need paragraphs."""
        parts = {k: self.text(v, f"{path}.{k}") for k, v in node.items() if not is_plain(v)}
        long = {key: text for key, text in parts.items() if "\n" in text}
        head = self._phrase({key: value for key, value in node.items() if key not in long})
        head = head[:1].upper() + head[1:]
        if len(long) == 1:
            return "\n\n".join(filter(None, [head and f"{head}:", *long.values()]))
        labelled = (f"**{label_for(key)}**\n\n{text}" for key, text in long.items())
        return "\n\n".join(filter(None, [head, *labelled]))

    def _phrase(self, value: Any, *, labelled: bool = False) -> str:
        """One line."""
        if isinstance(value, list):
            return _listed([text for item in value if (text := self._phrase(item))])
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, dict):
            return (
                "" if is_empty(value) else as_prose(value if isinstance(value, str) else str(value))
            )
        rest = dict(value)
        if (
            not labelled
            and len(rest) == 1
            and not isinstance(only := next(iter(rest.values())), int)
        ):
            return self._phrase(only)
        lead = "" if labelled else _lead(rest)
        head = self._phrase(rest.pop(lead, None))
        if head and (count := rest.pop(key_among(rest, _COUNT_KEYS), 1)) != 1:
            head += f" ×{self._phrase(count)}"
        details = _listed([text for key, one in rest.items() if (text := self._detail(key, one))])
        return f"{head} ({details})" if head and details else head or details

    def _detail(self, key: str, value: Any) -> str:
        if value is True:
            return _in_a_phrase(key)
        words = self._phrase(value)
        if not words or field_name(key) in ("type", *TEXT_KEYS):
            return words
        return f"{_in_a_phrase(key)}{'' if isinstance(value, int) else ':'} {words}"


def _filled(parts: list[Any], line: str) -> str:
    """A filled template, without the brackets that an empty value left."""
    line = re.sub(r" ?\( *\)", "", line).strip()
    return as_prose(line) if all(type(part) in (str, int) for part in parts) else line


def _lead(node: Plain) -> str:
    """The key whose value the others only qualify."""
    references = [key for key, value in node.items() if isinstance(value, Reference)]
    words = [key for key, value in node.items() if isinstance(value, str)]
    counted = words if key_among(node, _COUNT_KEYS) else []
    found = [key_among(node, NAME_KEYS), key_among(node, ("value",)), key_among(node, TEXT_KEYS)]
    return next(filter(None, [*found, *counted, *references]), "")


def _listed(texts: list[str]) -> str:
    return ("; " if any(", " in text for text in texts) else ", ").join(texts)


def _shown(text: str) -> str:
    return re.sub(r"\[\[[^\[\]|]*\|([^\[\]]*)\]\]", r"\1", text)


def _in_a_phrase(key: str) -> str:
    return " ".join(word if word.isupper() else word.lower() for word in label_for(key).split())


def _is_said(value: Any, text: str) -> bool:
    """Whether the value only spells out for a program what the text says to a reader."""
    leaves = [str(leaf).casefold() for leaf in _leaves(value) if not isinstance(leaf, bool)]
    text = re.sub(r"(?<=[0-9]) ?([-+]) ?(?=[0-9])", r"\1", text.casefold())
    numbers = [leaf for leaf in leaves if leaf.lstrip("+-")[:1].isdigit()]
    words = list(dict.fromkeys(leaf for leaf in leaves if leaf not in numbers))

    def has(leaf: str) -> bool:
        end = r"(?![0-9d])" if leaf in numbers else ""
        return leaf in text and bool(re.search(rf"(?<!\w){re.escape(leaf)}{end}", text))

    if any(len(leaf) > _PHRASE and leaf not in text for leaf in words):
        return False
    if not words:
        # A small number may be in the text by chance, but dice and a bonus aren't.
        sure = [leaf if not leaf.isdigit() else f"+{leaf}" for leaf in numbers]
        return bool(sure) and all(re.search(rf"{re.escape(n)}(?![0-9d])", text) for n in sure)
    if is_plain(value) or (isinstance(value, dict) and all(map(is_plain, value.values()))):
        return all(map(has, [*numbers, words[0]]))
    return sum(map(has, words)) >= len(words) / 3


def _leaves(value: Any) -> Iterator[Any]:
    if is_plain(value):
        yield value
    else:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
