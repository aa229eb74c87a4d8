"""Raiders' sheets in play, for the tests that keep a party."""

from support import our_games

from rulebinder.core import Request
from rulebinder.core.state.changes import apply
from rulebinder.core.state.making import new_sheets, with_values
from rulebinder.core.state.sheet import Sheet

AVERAGE = {"str": 11, "con": 11, "siz": 13, "int": 13, "pow": 13, "dex": 11, "cha": 11}
SKILLS = {"Athletics": 40, "Evade": 40, "Fortitude": 50, "Unarmed": 30, "Willpower": 50}


def rules():
    return our_games().rules("raiders")


def typed(inputs):
    return {name: str(value) for name, value in inputs.items()}


def made(source, seed=1, **inputs):
    return new_sheets(rules(), source, Request(typed(inputs), str(seed)), seed=f"{source}{seed}")


def person(**values):
    """An average adventurer, with 12 Hit Points and Wound 6."""
    return with_values(made("adventurers")[0], {**AVERAGE, "skills": SKILLS, **values})


def creature(name, **values):
    return with_values(made(f"creatures/{name}")[0], values)


def changed(sheet, verb, path, value):
    change = {"sheet": sheet.id, "verb": verb, "path": path.split("."), "value": value}
    return sheet.after([change])[0]


def use(tool, dice=None, seed=1, **given):
    """The result, and then each role's sheet with the changes applied."""
    roles = {name: value for name, value in given.items() if isinstance(value, Sheet)}
    inputs = typed({name: value for name, value in given.items() if name not in roles})
    request = Request(inputs, str(seed), dice and tuple(dice), roles=roles)
    result = rules().result(rules().find(tool), request)
    after, _ = apply({sheet.id: sheet for sheet in roles.values()}, result.proposed)
    return result, *(after.get(sheet.id, sheet) for sheet in roles.values())


def conditions(sheet):
    return {condition.id for condition in sheet["conditions"]}
