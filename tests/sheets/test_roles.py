"""Tools that read sheets and propose changes, from Python, the page and the command line."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from rulebinder.cli import app
from rulebinder.core import Request, ToolError
from rulebinder.core.base.errors import GapError
from rulebinder.core.data.pack import pack_game
from rulebinder.core.messages import fits
from rulebinder.core.service import Service
from rulebinder.core.state.making import new_sheets
from rulebinder.core.state.view import view_of
from rulebinder.core.wire import OPS
from rulebinder.errors import UserError


@pytest.fixture
def wolf(rules, change):
    """Guard 5, Health 6."""
    return change(new_sheets(rules, "beasts/wolf", seed="wolf")[0], "set", "wit", 2)


def run(rules, tool, inputs, dice, *, tap=False, **roles):
    return rules.run(rules.find(tool), Request(inputs, dice=dice, tap=tap, roles=roles))


def test_an_attack_reads_both_sheets_and_its_link_needs_neither(rules, hero, wolf, change):
    hero = change(hero, "set", "arms.sword.damage", "2d6")
    tap = view_of(hero)["attacks"][0]["tap"]
    result = run(rules, "strike", tap["inputs"], (1, 3, 4), tap=True, attacker=hero, defender=wolf)
    assert result["changes"][0] == {
        "sheet": wolf.id,
        "path": ["health", "left"],
        "from": 6,
        "to": -1,
        "what": "Health 6 → -1, Down",
        "words": "Wolf: Health 6 → -1, Down",
    }
    assert result["changes"][1]["words"] == "Wolf: Dazed added (7 rounds)"
    assert result["next"][0]["roles"] == {"actor": wolf.id}
    again = rules.run(rules.find("strike"), Request.from_query(result["query"]))
    assert (again["values"], again["changes"]) == (result["values"], [])


def test_what_is_typed_beats_the_sheet_and_a_miss_changes_only_the_attacker(rules, hero, wolf):
    result = run(
        rules, "strike", {"guard": "20", "which": "Long Sword"}, (6,), attacker=hero, defender=wolf
    )
    assert [one["words"] for one in result["changes"]] == ["Hero: Long Sword: Notches 0 → 1"]


def test_an_empty_sheet_is_asked_and_never_given_a_default(rules, hero):
    with pytest.raises(ToolError, match="Give a value for Guard"):
        run(rules, "strike", {}, (6, 1), attacker=hero, defender=new_sheets(rules, "heroes")[0])
    assert run(rules, "strike", {}, (6, 1), attacker=hero)["query"]["skill"] == "6"


def test_a_gap_on_a_sheet_stops_a_tool_until_it_is_answered(rules, hero, change):
    shade = new_sheets(rules, "beasts/shade")[0]
    with pytest.raises(GapError):
        run(rules, "strike", {}, (6, 1), attacker=shade)
    given = {"beasts/shade/might": "9"}
    assert run(rules, "strike", given, (6, 1), attacker=shade)["query"]["skill"] == "9"
    armed = change(change(hero, "add", "arms", "lost-spear"), "set", "arms/lost-spear/damage", "7")
    assert (
        run(rules, "strike", {"weapon": "lost-spear"}, (6,), attacker=armed)["values"]["harm"] == 7
    )


def test_a_key_names_what_is_read_and_written(rules, hero, change):
    dazed = change(hero, "add", "conditions", "dazed")
    changes = run(rules, "train", {"which": "swim"}, (3,), actor=dazed)["changes"]
    assert [(one["from"], one["to"]) for one in changes] == [(40, 43)]
    with pytest.raises(ToolError, match='no "Fly"'):
        run(rules, "train", {"which": "Fly"}, (3,), actor=hero)


def test_a_procedure_proposes_changes(rules, hero, change):
    hurt = change(change(hero, "lose", "health", 8), "add", "conditions", "dazed")
    words = [one["words"] for one in run(rules, "rest", {}, (), actor=hurt)["changes"]]
    assert words == ["Hero: Health 4 → 10", "Hero: Dazed removed"]
    assert run(rules, "rest", {}, ())["changes"] == []


def test_the_chance_to_drop_the_target(rules, hero, wolf):
    request = Request(
        {"weapon": "sword", "guard": "10"}, roles={"attacker": hero, "defender": wolf}
    )
    odds, _ = rules.odds(rules.find("strike"), request, "defender.out")
    assert odds.chances["yes"] == Fraction(3, 6) * Fraction(3, 8)


def test_the_page_plays_a_blow_through_the_wire(rules):
    service = Service()
    service.add_game(pack_game(rules.game))

    def ask(op, **message):
        answer = json.loads(service.handle(json.dumps({"op": op, **message})))
        assert fits(answer.get("ok"), OPS[op].answer), answer
        return answer["ok"]

    kind = ask("sheet_kinds", target="test")[0]
    made = ask("sheet_new", target=kind["generators"][0]["target"], seed="a", query={"might": "9"})
    wolves = ask("sheet_new", target="test/beasts/wolf", seed="b", count="2")
    roles = {"attacker": made[0]["sheet"], "defender": wolves[1]["sheet"]}
    form = ask("form", target="test/strike", roles=roles, request={"tap": True})
    assert form["skill"] == {"by": "from", "value": "9", "given": "9"}
    assert form["which"] == {"options": [["sword", "Long Sword"]]}
    alone = ask("form", target="test/strike", roles={"defender": roles["defender"]})
    assert alone["which"] == ask("form", target="test/strike")["which"] == {"idle": True}
    result = ask("run", target="test/strike", roles=roles, request={"dice": "6 2"})
    sheets = [one["sheet"] for one in (*made, *wolves)]
    after = ask("sheet_change", sheets=sheets, changes=result["proposed"])
    assert [one["view"]["pools"][0]["text"] for one in after["sheets"]] == ["4 / 6"]
    hurt = after["sheets"][0]
    assert [hurt["view"]["pools"][0][part] for part in ("figure", "limit")] == ["4", "6"]
    assert ask("sheet_view", sheet=hurt["sheet"]) == hurt
    assert ask("sheet_diff", before=sheets[2], after=hurt["sheet"]) == result["changes"]
    assert ask("sheet_choices", sheet=hurt["sheet"], path=["conditions"], words="c")[0]["url"]


def test_a_plain_roll_loads_nothing_of_sheets():
    code = "import sys, rulebinder.core.service; sys.exit('rulebinder.core.state' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_command_line(sheet_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(sheet_folder)
    ann, wolf, twin = (tmp_path / name for name in ("ann.json", "wolf-1.json", "twin.json"))

    def command(*words):
        done = CliRunner().invoke(app, [*map(str, words), "--json"], catch_exceptions=False)
        return json.loads(done.stdout)

    command("sheet", "new", "test/hero", "might=6", "name=Ann", "--seed", 1, "--output", ann)
    command("sheet", "new", "test/wolf", "wit=2", "--count", 2, "--output", tmp_path / "wolf.json")
    with pytest.raises(UserError, match="is there already"):
        command("sheet", "new", "test/heroes", "--output", ann)
    command("sheet", "set", ann, "health=5", "might+=1", "skills.Swim-=5", "arms+=shield", "wit=")
    command("sheet", "set", ann, "skills.Juggle=9", "arms+=Pan", "--own")
    shown = command("sheet", "show", ann)
    assert (shown["name"], shown["kind"], shown["values"]["wit"]) == ("Ann", "heroes", None)
    assert shown["values"]["health"] == {"left": 5, "lost": 9, "max": 14}
    assert shown["values"]["skills"] == {"Swim": 35, "Lore (Herbs)": 30, "Juggle": 9}
    assert shown["values"]["arms"][2]["item"] == "Pan"

    twin.write_bytes(before := wolf.read_bytes())
    blow = ("run", "test/strike", f"attacker={twin}", f"defender={wolf}", "--dice", "6,2")
    assert [(one["from"], one["to"]) for one in command(*blow)["changes"]] == [(6, 4)]
    assert wolf.read_bytes() == before
    command(*blow, "--apply")
    assert command("sheet", "show", wolf)["values"]["health"]["left"] == 4
    assert twin.read_bytes() == before
    assert len(list(tmp_path.iterdir())) == 4

    twin.write_bytes(before[:40])
    with pytest.raises(UserError, match="is not JSON, or is damaged"):
        command(*blow, "--apply")
