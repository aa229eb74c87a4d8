"""A game's sheets and tools in Python, used as the page uses them."""

from support import our_games

from rulebinder.core import Request
from rulebinder.core.state.making import new_sheets
from rulebinder.core.state.view import view_of


class Table:
    def __init__(self, game):
        self.game = game

    @property
    def rules(self):
        return our_games().rules(self.game)

    def made(self, name, seed="1", /, **inputs):
        request = Request({key: str(value) for key, value in inputs.items()}, str(seed))
        return new_sheets(self.rules, name, request, seed=f"{name}{seed}{inputs}")[0]

    def use(self, tool, inputs=None, dice=None, **roles):
        """The result's values, and each role's sheet once its changes are made."""
        typed = {key: str(value) for key, value in (inputs or {}).items()}
        result = self.rules.result(self.rules.find(tool), Request(typed, "1", dice, roles=roles))
        after = (
            sheet.after([one for one in result.proposed if one["sheet"] == sheet.id])[0]
            for sheet in roles.values()
        )
        return result.values, *after

    def tap(self, line, inputs=None, dice=None, **others):
        """`others` holds the sheet whose line it is, by its role."""
        tool = line["tap"]["target"].split("/")[-1]
        return self.use(tool, line["tap"]["inputs"] | (inputs or {}), dice, **others)


def changed(sheet, *changes):
    sent = [
        {"sheet": sheet.id, "verb": verb, "path": path.split("."), "value": value}
        for verb, path, value in changes
    ]
    return sheet.after(sent)[0]


def lines(sheet, name):
    fields = (field for group in view_of(sheet)["groups"] for field in group["fields"])
    return next(field["items"] for field in fields if field["name"] == name)
