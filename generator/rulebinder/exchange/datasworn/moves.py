"""Moves, each with a tool that makes its roll."""

from __future__ import annotations

import re

from ...core.base.model import TABLES, TOOLS
from ...core.base.names import label_of
from ..incoming import Plain
from .catalogue import Catalogue, Thing
from .omissions import Watched, members
from .tables import related

_OUTCOMES = ("strong_hit", "weak_hit", "miss")
_CASES = {
    "Strong hit": "score > max(challenge)",
    "Weak hit": "score > min(challenge)",
    "Miss": "otherwise",
}
_AGAINST = {
    "challenge": {"formula": 'dice("2d10")', "label": "Challenge dice"},
    "outcome": {"cases": _CASES},
    "match": "challenge[0] == challenge[1]",
}
_HEADLINE = '{outcome}{" with a match" if match else ""}'
_SCORES = ": {score} against {challenge[0]} and {challenge[1]}."
_NUMBER = {"type": "integer", "personal": "yes"}
_ACTION_INPUTS: Plain = {
    "stat": _NUMBER | {"default": "2"},
    "adds": {"type": "integer", "default": "0"},
    "momentum": _NUMBER | {"optional": "yes", "min": "-6", "max": "10"},
}
_PROGRESS_INPUTS: Plain = {"progress": _NUMBER | {"default": "5", "min": "0", "max": "10"}}
_BETTER = (
    '"Strong hit" if score <= max(challenge) < (momentum or 0) else '
    '"Weak hit" if score <= min(challenge) < (momentum or 0) else ""'
)


def _burn(better: str) -> Plain:
    return {"formula": better, "label": "If you burn momentum", "when": f'{better} != ""'}


_ACTION_ROLL: Plain = {
    "text": "Add the action die, a stat and any adds, to at most 10. Beating both challenge dice "
    "is a strong hit, and beating one is a weak hit. Negative momentum cancels an action die of "
    "the same size.",
    "type": "check",
    "numbers": {"highest_score": "10"},
    "inputs": _ACTION_INPUTS,
    "values": {
        "action_die": "1d6",
        "cancelled": {"formula": "action_die == -momentum", "when": "(momentum or 0) < 0"},
        "score": "min(highest_score, (0 if cancelled else action_die) + stat + adds)",
        **_AGAINST,
        "better": {"formula": _BETTER, "hidden": "yes"},
        "burn": _burn("better"),
    },
    "say": _HEADLINE + _SCORES,
}
_PROGRESS_ROLL: Plain = {
    "text": "Count the track's full boxes. Beating both challenge dice is a strong hit, and "
    "beating one is a weak hit.",
    "type": "check",
    "inputs": _PROGRESS_INPUTS,
    "values": {"score": "progress", **_AGAINST},
    "say": _HEADLINE + _SCORES,
}


def write_move(book: Catalogue, move: Thing) -> None:
    node = move.node
    trigger = node.get("trigger") or Watched({})
    conditions = members(trigger, "conditions")
    roll_type = node.get("roll_type", "")
    tool = _write_tool(book, move, conditions) if roll_type not in ("", "no_roll") else None
    listed = [key for key in members(node, "oracles") if isinstance(key, str)]
    own = [child.target for child in move.children if child.kind == TABLES]
    options = (_using(one) for found in conditions for one in members(found, "roll_options"))
    # The move's own roll stands above any tables that its text shows.
    words, mark, tables = book.text(node.get("text")).partition("\n\n![[")
    text = [words, f"![[{tool.target}]]" if tool else "", mark.lstrip() + tables]
    text += related(book, move)
    book.write(
        move,
        {
            "category": move.parent and move.parent.node["name"],
            "roll_type": label_of(roll_type),
            "trigger": book.text(trigger.get("text")),
            "rolls_with": list(dict.fromkeys(map(label_of, options))),
            "track": (node.get("tracks") or {}).get("category"),
            "tables": [*book.targets(listed), *own],
            "text": "\n\n".join(filter(None, text)),
        },
    )


def _write_tool(book: Catalogue, move: Thing, conditions: list[Watched]) -> Thing:
    # A table that shares the move's id keeps it on the command line.
    tool_id = f"{move.id}-roll" if book.has(f"{TABLES}/{move.id}") else move.id
    tool = book.add(move, "roll", TOOLS, f"{move.name} roll", tool_id)
    is_action = move.node["roll_type"] == "action_roll"
    inputs, values = _action(book, conditions) if is_action else _progress(book, conditions)
    cases = {label_of(key): f'roll.outcome == "{label_of(key)}"' for key in _OUTCOMES[:2]}
    values["outcome"] = {"cases": cases | {"Miss": "otherwise"}, "hidden": "yes"}
    values["match"] = {"formula": "roll.match", "hidden": "yes"}
    if is_action and move.node.get("allow_momentum_burn") is not False:
        values["burn"] = _burn("roll.better")
    offers: Plain = {}
    outcomes = move.node.get("outcomes") or {}
    for key in (key for key in _OUTCOMES if key in outcomes):
        written, when = outcomes[key]["text"], f'outcome == "{label_of(key)}"'
        said = _one_line(book.text(written, embeds=False))
        values[key] = {"say": said, "label": "Result", "when": when}
        for table in re.findall(rf"!\[\[({TABLES}/[^\]]+)", book.text(written)):
            offer = offers.setdefault(f"Roll on {book.name_of(table)}", {"table": table})
            offer["when"] = f"{offer['when']} or {when}" if "when" in offer else when
    keys = {"type": "check", "uses": [move.target], "inputs": inputs, "values": values}
    book.write(tool, keys | {"say": _HEADLINE, "next": offers})
    return tool


def _action(book: Catalogue, conditions: list[Watched]) -> tuple[Plain, Plain]:
    options = [one for found in conditions for one in members(found, "roll_options")]
    inputs, stat = dict(_ACTION_INPUTS), "stat"
    if options and all(one["using"] == "custom" for one in options):
        # The move itself gives the number, as it does for the rank of a connection.
        fixed = {label_of(one["label"]): one["value"] for one in options}
        inputs["stat"] = {"type": "choice", "of": list(fixed), "label": "Roll with"}
        inputs["stat"]["default"] = next(iter(fixed))
        *others, (_, last) = fixed.items()
        stat = "".join(f'{value} if stat == "{name}" else ' for name, value in others) + str(last)
    else:
        inputs["stat"] = _labelled(inputs["stat"], conditions)
    shared = book.shared_tool("Action Roll", _ACTION_ROLL)
    roll = f'tool("{shared}", stat={stat}, adds=adds, momentum=momentum)'
    return inputs, {"roll": {"formula": roll, "hidden": "yes"}}


def _progress(book: Catalogue, conditions: list[Watched]) -> tuple[Plain, Plain]:
    roll = f'tool("{book.shared_tool("Progress Roll", _PROGRESS_ROLL)}", progress=progress)'
    inputs = {"progress": _labelled(_PROGRESS_INPUTS["progress"], conditions)}
    return inputs, {"roll": {"formula": roll, "hidden": "yes"}}


def _labelled(box: Plain, conditions: list[Watched]) -> Plain:
    """The box says which number to type. If that depends on how you act, the move's text does."""
    ways = list(dict.fromkeys(filter(None, map(_way, conditions))))
    if len(ways) > 1:
        return box | {"help": label_of(f"{', '.join(ways[:-1])} or {ways[-1]}.")}
    return box | {"label": label_of(ways[0])} if ways else box


def _way(condition: Watched) -> str:
    condition.get("text")  # the move's own text has these words
    names = list(dict.fromkeys(map(_using, members(condition, "roll_options"))))
    method = condition.get("method")
    if len(names) > 1 and method in ("highest", "lowest", "all"):
        return f"{'each' if method == 'all' else method} of {', '.join(names[:-1])} and {names[-1]}"
    return " or ".join(names)


def _using(option: Watched) -> str:
    using = option["using"]
    named = (option.get(key) for key in (using, "control", "option", "label"))
    words = str(next(filter(None, named), using)).replace("_", " ")
    if using == "custom":
        return f"{words} (+{option['value']})"
    return f"asset's {words}" if "asset" in using else words


def _one_line(text: str) -> str:
    """For a `say`, which has no lists, and in which braces hold formulas."""
    text = re.sub(r"\n\s*[*-] +", " • ", text).translate(str.maketrans("{}", "()"))
    return " ".join(text.split())
