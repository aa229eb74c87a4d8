"""Datasworn in both formats: small packages in its shapes, with words of our own."""

from fractions import Fraction
from itertools import product

import pytest
from importer import Importer
from support import run, write

from rulebinder.core.tools.request import Request

_SECTIONS = {"oracle_rollable": "oracles", "move": "moves", "npc": "npcs", "truth": "truths"}
_SECTIONS |= {"delve_site_theme": "site_themes", "delve_site_domain": "site_domains"}
_SECTIONS |= {"delve_site": "delve_sites"}


class Format:
    def __init__(self, version):
        self.version, self.is_old = version, version == "0.0.10"

    def id(self, sort, path):
        package, _, name = path.partition("/")
        return f"{package}/{_SECTIONS[sort]}/{name}" if self.is_old else f"{sort}:{path}"

    def thing(self, sort, path, **keys):
        name = path.partition("/")[2].title()
        return {"_id": self.id(sort, path), "type": sort, "name": name} | keys

    def row(self, low, high, **keys):
        ends = {"min": low, "max": high}
        return (ends if self.is_old else {"roll": ends}) | keys

    def oracle(self, path, *rows, dice="1d2", **keys):
        return self.thing("oracle_rollable", path, dice=dice, rows=rows, **keys)

    def macro(self, word, key):
        return f"{{{{{word}{':' if self.is_old else '>'}{key}}}}}"

    def package(self, name, things, **keys):
        package = {"_id": name, "datasworn_version": self.version, "title": name.title()} | keys
        for thing in things:
            package.setdefault(_SECTIONS[thing["type"]], {})[thing["name"]] = thing
            if self.is_old and thing["type"] == "truth":
                del thing["type"]
        return package

    def ruleset(self):
        row, sky = self.row, self.id("oracle_rollable", "fen/sky")
        stats = [{"using": "stat", "stat": name} for name in ("wits", "iron")]
        outcomes = {
            "strong_hit": {"text": "You cross {dry}."},
            "weak_hit": {"text": f"Look up.\n\n{self.macro('table', sky)}"},
            "miss": {"text": "You sink."},
        }
        trigger = {"conditions": [{"method": "highest", "roll_options": stats}]}
        why = {"dice": "1d2", "rows": [row(1, 2, text="A dam broke")]}
        why = {"table": why} if self.is_old else {"oracles": [self.oracle("fen/why") | why]}
        options = [
            row(1, 50, description="It flooded.", **why),
            row(51, 100, description="Ever so."),
        ]
        sort = self.id("oracle_rollable", "fen/sort")
        name = row(1, 2, text="Sky Fen", template={"text": f"{self.macro('text', sort)} Fen"})
        return self.package(
            "fen",
            [
                self.oracle("fen/sky", row(1, 1, text="Rain", icon="a.svg"), row(2, 2, text="Fog")),
                self.oracle("fen/theme", name),
                self.oracle("fen/sort", row(1, 2, text="Wet", oracle_rolls=[{"oracle": sky}])),
                self.oracle("fen/half", row(1, 1, text="Dry"), row(None, None, text="Lost")),
                self.thing("move", "fen/wade", roll_type="action_roll", text="Wade.")
                | {"trigger": trigger, "outcomes": outcomes},
                self.thing("move", "fen/arrive", roll_type="progress_roll", outcomes=outcomes),
                self.thing("npc", "fen/eel", rank=2),
                self.thing("truth", "fen/water", dice="1d100", options=options),
            ],
            oddities={"a": {"_id": "fen/oddities/a", "name": "Oddity", "type": "oddity"}},
        )

    def expansion(self):
        row = self.row
        cards = {
            "theme": ("deep/old", row(1, 20, text="Moss"), row(1, 30, text="Rot")),
            "domain": ("deep/cave", row(21, 100, text="Pool"), row(31, 45, text="Bats")),
        }
        dangers = (row(1, 30, text="Theme"), row(31, 45, text="Domain"), row(46, 100, text="Dark"))
        site = {key: self.id(f"delve_site_{key}", path) for key, (path, _, _) in cards.items()}
        site["denizens"] = [row(1, 100, npc=self.id("npc", "fen/eel"), frequency="very_common")]
        return self.package(
            "deep",
            [
                self.oracle("deep/theme", row(1, 2, text="Doom")),
                self.oracle("deep/danger", *dangers, dice="1d100"),
                self.thing("delve_site", "deep/sump", rank=3, **site),
                *(
                    self.thing(f"delve_site_{key}", path, features=[feature], dangers=[danger])
                    for key, (path, feature, danger) in cards.items()
                ),
            ],
            ruleset="fen",
        )


@pytest.fixture(scope="module", params=["0.0.10", "0.1.0"])
def load(request, tmp_path_factory):
    """A ruleset, and then its expansion."""
    spelling, load = Format(request.param), Importer(tmp_path_factory.mktemp("datasworn"))
    load.first_notes = load("fen.json", spelling.ruleset()).notes
    return load("deep.json", spelling.expansion())


def said(load, target, *dice, **inputs):
    return run(load.project, f"g/{target}", dice=dice, **inputs)["text"]


def test_templates_truths_and_gaps(load):
    assert "Fog Fen" in said(load, "theme", 1, 1, 2)
    assert "A dam broke" in said(load, "truth-water", 50, 1)
    assert "Ever so." in load.game.entries["truths"]["water"].text
    assert "Dry" in said(load, "half", 1)
    assert load.game.entries["tables"]["half"].text == "No roll gives: Lost"
    for words in ("Half has no row for 2", "under oddities: Oddity", "rows.icon (1)"):
        assert words in load.first_notes


def test_a_move_rolls(load):
    def wade(*dice, **inputs):
        return run(load.project, "g/wade", dice=dice, **inputs)

    assert "![[g/tools/wade|]]" in load.game.entries["moves"]["wade"].text
    assert load.game.entries["tools"]["wade"].tool.inputs[0].label == "Highest of wits and iron"
    assert "You cross (dry)." in wade(4, 5, 1, stat=2)["text"]
    assert wade(4, 6, 1, stat=2)["next"][0]["target"] == "g/tables/sky"
    assert wade(6, 10, 10, stat=5, adds=2)["text"].startswith("Miss with a match")
    assert wade(4, 2, 3, stat=2, momentum=-4)["values"]["outcome"] == "miss"
    assert wade(1, 6, 7, stat=1, momentum=7)["values"]["burn"] == "Weak hit"
    assert "You sink." in said(load, "arrive", 4, 9, progress=4)


def test_a_move_has_exact_odds(load):
    rules = load.project.rules("g")
    odds, _ = rules.odds(rules.find("wade"), Request({"stat": "2"}))
    throws = product(range(1, 7), range(1, 11), range(1, 11))
    strong = Fraction(sum(die + 2 > max(pair) for die, *pair in throws), 600)
    assert odds.chances["strong-hit"] == strong


def test_a_site_rolls_across_its_theme_and_domain(load):
    for total, words in ((30, "Rot"), (31, "Bats"), (46, "Dark")):
        assert said(load, "site-danger", total).startswith(words)
    assert said(load, "site-feature", 21).startswith("Pool")
    assert "Pool" in said(load, "cave-domain-features", 80)
    assert load.game.entries["sites"]["sump"].fields["rank"] == "formidable"


def test_packages_share_a_game_in_any_order(load, tmp_path):
    tables = load.game.entries["tables"]
    assert (tables["theme"].name, tables["theme-deep"].name) == ("Theme", "Theme (Deep)")
    assert tables["sump-denizens"].table.rows[0].cells["denizen"] == "[[g/npcs/eel|Eel]]"
    before = load.file("tables").read_text()
    load("deep.json", overwrite=True)
    assert load.file("tables").read_text() == before
    write(tmp_path, {"fen.json": (load.root / "fen.json").read_text()})
    together = Importer(tmp_path)(
        "deep.json", Format("0.1.0").expansion(), more=[tmp_path / "fen.json"]
    )
    assert together.game.entries["tables"].keys() == tables.keys()
    assert "lacks" not in together.notes
