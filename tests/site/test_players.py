"""A site for players holds nothing that is for the GM alone, and all that is left of it runs."""

import json
import re
import shutil

import pytest
from pressing import Device, built
from secrets_of_marsh import with_secrets
from support import command, copy_marsh, edit, our_games, run, unpacked, write

from rulebinder.core.data.pack import pack_game
from rulebinder.core.service import Service
from rulebinder.core.state.making import new_sheets
from rulebinder.core.state.view import view_of
from rulebinder.errors import UserError
from rulebinder.loader import load_project
from rulebinder.players import for_players, hidden_things
from rulebinder.players.python_parts import GamePython


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = with_secrets(copy_marsh(tmp_path_factory.mktemp("secrets")))
    return load_project(folder).checked()


@pytest.fixture(scope="module")
def edition(whole):
    return for_players(whole)


def test_the_full_site_marks_what_public_pages_take_from_secrets(secret_site, whole):
    def secrets(address):
        page = (secret_site / "marsh" / address / "index.html").read_text(encoding="utf-8")
        return re.findall('"rb-secret">([^<]*)', page)

    assert secrets("chapters/town") == ["zzzecret spite", "A zzzecret"]
    assert secrets("places/den") == ["A zzzecret"]
    assert secrets("places/pool") == ["zzzecret spite", "A zzzecret", "1d6"]
    assert whole.games["marsh"].entries["places"]["pool"].text == "Bites for 1d6."


def test_built_over_the_full_site_no_file_holds_a_secret(secret_site, tmp_path):
    folder = shutil.copytree(secret_site.parent, tmp_path / "marsh", symlinks=True)
    site = folder / "site"
    published = "# format 1\nmarsh/villains/miller/\n"
    write(folder, {"published.txt": published})

    def holding(word):
        paths = [path for path in site.rglob("*") if "runtime" not in path.parts]
        contents = ((p.relative_to(site), p.read_bytes() if p.is_file() else b"") for p in paths)
        files = (one for path, data in contents for one in unpacked(str(path), data))
        return {name for name, data in files if word in data.lower()}

    before = " ".join(holding(b"zzzecret"))
    assert all(name in before for name in ("game.bin", "source.json", "search.json", "offline/"))
    said = command(folder, "build", "--players", "--site-url", "https://example.com/")
    assert holding(b"zzzecret") == holding(b"dweomercr") == holding(b"villains/miller") == set()
    assert not (site / "marsh/villains").exists()
    assert "warning" not in said
    for name in ("gossip", "hearsay", "foe", "listen", "by-data"):
        assert f"(marsh/tools/{name}), which" in said
    page = (site / "marsh/chapters/town/index.html").read_text("utf-8")
    assert "Ask about the mill, Twist, notes,\nrogues and the" in page
    assert "who has …, as — says." in page
    assert "marsh/villains/miller/" in (folder / "published.txt").read_text()


def test_what_needs_a_secret_goes_and_the_rest_runs(whole, edition):
    game = edition.games["marsh"]
    gone = {e.id for e in whole.games["marsh"].all_entries()} - {e.id for e in game.all_entries()}
    assert gone == {
        *("gm/plot", "gm-plot-twist", "rumours", "zzzecret-eel", "zzzecret-word"),
        *("talk", "told", "gossip", "hearsay", "foe", "listen", "by-data"),
    }
    assert [ref.name for ref in game.entries["places"]["den"].fields["beasts"]] == ["Heron"]
    assert [example.name for example in game.entries["tools"]["look"].examples] == ["A heron"]
    looked = run(edition, "marsh/look", at="heron")
    assert (looked["values"], looked["next"]) == ({"seen": "Heron"}, [])
    assert len(run(whole, "marsh/look", at="heron")["next"]) == 2
    assert "The Miller waves" in run(edition, "marsh/sights")["text"]
    assert view_of(new_sheets(edition.rules("marsh"), "creatures/heron")[0])["flagged"] == []


def test_a_gms_house_rules_apply_as_far_as_they_can(edition):
    device = Device(built(edition)[1])
    overlay = {
        "villains": {"miller": {"motive": "Love"}, "reeve": {"name": "Reeve"}},
        "tables": {"rumours": {"rows": {"1": "Lies"}}},
        "creatures": {"heron": {"level": "7", "text": "Pet of the [[Reeve]]."}},
    }
    device.lay(overlay)
    review = device.ask("review")
    assert review["troubles"] == []
    assert {one["name"] for one in review["unused"]} == {"Miller", "Reeve", "Rumours", "Heron"}
    assert all("This site is for players" in one["message"] for one in review["unused"])
    assert "Pet of the Reeve." in device.printed()["marsh/creatures/heron/"]
    assert "overlay" in device.edit("tools/wade", {"numbers/drown": "17"})
    assert {key: device.overlay[key] for key in overlay} == overlay


def test_a_gms_sheet_opens_with_its_secret_flagged_and_kept(marsh, marsh_folder):
    edit(marsh_folder / "data/marsh/game.yaml", "kinds:", "gm_only: [arms/boathook]\nkinds:")
    file = new_sheets(marsh.rules("marsh"), "tools/bearer", seed="1")[0].file
    write(marsh_folder, {"data/marsh/oar.yaml": "arms: {oar: {damage: 1d4}}"})
    whole = load_project(marsh_folder).checked()
    edition = for_players(whole)
    sheet = new_sheets(edition.rules("marsh"), "bearers/")[0].with_file(file)
    assert "This site is for players" in json.dumps(view_of(sheet))
    assert sheet.file == file


@pytest.mark.parametrize(
    ("listed", "overlay", "expected"),
    [
        ("Creatures, tables/Marsh Omens", "", ("creatures", "tables/marsh-omens")),
        ("[creatures]", "gm_only: [foes]", ("creatures", "foes")),
        ("[creatures, arms]", "gm_only: {creatures: (remove)}", ("arms",)),
        ("[creature]", "", 'Did you mean "creatures"'),
        ("[heron]", "", 'Write "creatures/heron"'),
        ("[tables/flotsom]", "", 'Did you mean "flotsam"'),
        ("[chapters/travel#omens]", "", "Only a whole page"),
        ("[arms]", "gm_only: {creatures: (remove)}", "isn't listed"),
    ],
)
def test_the_list_is_checked(marsh_folder, listed, overlay, expected):
    edit(marsh_folder / "data/marsh/game.yaml", "kinds:", f"gm_only: {listed}\nkinds:")
    write(marsh_folder, {"overlays/marsh/a.yaml": overlay} if overlay else {})
    project = load_project(marsh_folder, run=False)
    if isinstance(expected, str):
        assert [expected in problem.message for problem in project.errors] == [True]
    else:
        assert project.checked().games["marsh"].gm_only == expected


def test_with_nothing_listed_the_build_is_refused(marsh):
    with pytest.raises(UserError, match="gm_only"):
        for_players(marsh)


def test_python_keeps_what_a_procedure_can_reach():
    files = {
        "a.py": "from . import b as other\nfrom .c import *\ndef ours(run): other.used(starred)\n",
        "b.py": "from .d import x\nSEEN = {}\nSEEN[1] = 2\ndef used(_): SEEN\ndef theirs(run): x\n",
        "c.py": "starred = 1\n",
        "d.py": "x = 1\n",
    }
    python = GamePython(tuple((name, code.encode()) for name, code in files.items()))
    kept = python.files_without(["b.theirs"], ["a.ours"])
    assert list(kept) == ["a.py", "b.py", "c.py"]
    assert kept["b.py"].split() == b"SEEN = {} SEEN[1] = 2 def used(_): SEEN".split()


def test_the_games_hide_their_secrets_and_keep_what_players_use():
    hidden = hidden_things(our_games())
    assert {target.partition("/")[0] for target in hidden} == set(our_games().games)
    assert {"raiders/tools/plot", "raiders/creatures/ghoul", "mythus/tools/encounter"} <= {*hidden}
    for game in our_games().games.values():
        used = [game.main_check, "adventurer", "attack", "heroic-persona", "lethal-attack"]
        assert not hidden.keys() & {f"{game.id}/tools/{tool}" for tool in used}
        assert not hidden.keys() & {f"{game.id}/{sheet}" for sheet in game.sheets}
    assert [target for target in hidden if "#fights" in target] == []


def test_a_device_that_hides_spoilers_rolls_without_their_words(whole):
    def rolled(service):
        service.add_game(pack_game(whole.games["marsh"]))
        asked = {"op": "run", "target": "marsh/tools/greet", "request": {"seed": "1"}}
        return json.loads(service.handle(json.dumps(asked)))["ok"]

    hiding = Service()
    hiding.hide_spoilers()
    full, hidden = rolled(Service()), rolled(hiding)
    assert "zzzecret" not in json.dumps(hidden)
    assert re.sub("zzzecret spite|A zzzecret", "…", full["text"]) == hidden["text"] != full["text"]
