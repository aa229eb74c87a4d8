"""Letting the player exchange two of a generator's values."""

from __future__ import annotations

from collections.abc import MutableMapping

from ..base.errors import ToolError
from ..base.model import ToolValue
from ..base.values import Choice
from .fields import field_of
from .parts import FieldStyle
from .use import ToolUse


def swap(use: ToolUse, declared: ToolValue, known: MutableMapping[str, object]) -> list[Choice]:
    """Each value takes its dice with it, so Keep, Reroll and Set act on the one in view."""
    fields = use.fields.by_name
    present = (word.label for word in declared.words if word.label in fields)
    labels = {name: fields[name].style.get("label", name) for name in present}
    options = [Choice(label) for label in labels.values()]
    names = {Choice(word): name for name, label in labels.items() for word in (label, name)}

    def accept(typed: list[str]) -> list[Choice]:
        chosen = dict.fromkeys(names.get(Choice(word), "") for word in typed)
        if "" in chosen or len(chosen) not in (0, 2) or len(typed) != len(chosen):
            raise ToolError(f"Choose two of {', '.join(labels.values())}, or none.")
        return [Choice(labels[name]) for name in chosen]

    style = FieldStyle(label=declared.label, group=declared.group)
    asked = field_of(declared.name, style, "list", "text")
    pair: list[Choice] = use.fields.decide(asked, list, style, accept, options)
    if pair:
        one, other = (names[word] for word in pair)
        known[one], known[other] = known[other], known[one]
        for name, moved in ((one, fields[other]), (other, fields[one])):
            settable = moved.settable and moved.settable._replace(label=labels[name])
            own = fields[name]
            fields[name] = moved._replace(style=own.style, hidden=own.hidden, settable=settable)
    return pair
