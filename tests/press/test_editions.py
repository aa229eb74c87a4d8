"""What a device makes of house rules is what a build makes of the same overlay."""

import json
import re

import pytest
from pressing import Device, built
from support import GAME, MARSH, command, our_games, write

from rulebinder.compiler import compile_games
from rulebinder.compiler.shipping import Unpacker, shipped
from rulebinder.core.data.pack import pack_game
from rulebinder.core.service import Service
from rulebinder.exchange.export import game_json
from rulebinder.loader import load_project

RULES = {
    "creatures": {
        "heron": {"level": "6"},
        "eel": {"name": "Eel", "hp": "1d6", "level": "1", "text": "[[Heron]]"},
    },
    "terms": {"beak": {"name": "Beak", "text": "A bill."}, "might": "(remove)"},
    "tables": {"depths": {"rows": {"Waist": {"penalty": "0"}, "Chin": ["-6", "none"]}}},
    "tools": {"whirlpool-2": {"name": "Eddy", "procedure": "(as whirlpool)"}},
}


def shared(overlay, **more):
    parts = {"format": 1, "house_rules": "Ours", "game": "marsh", "overlay": json.dumps(overlay)}
    return json.dumps(parts | more)


@pytest.fixture(scope="module")
def site():
    return built(load_project(MARSH).checked())


def test_with_no_house_rules_nothing_differs(site):
    device = Device(site[1])
    device.sets = [{"id": "", "name": "", "overlay": "{}"}]
    assert set(device.printed()) <= {"marsh/about/errata/"}


def test_a_device_prints_what_the_imported_overlay_builds(site, marsh_folder):
    write(marsh_folder, {"ours.json": shared(RULES)})
    assert "overlays/marsh/ours.yaml" in command(marsh_folder, "import", "ours.json")
    rebuilt = built(load_project(marsh_folder).checked())[0]
    device = Device(site[1])
    device.lay(RULES)
    printed = device.printed()
    assert "taken this out" in printed.pop("marsh/terms/might/")
    differing = {at: text for at, text in rebuilt.items() if site[0].get(at) != text}
    assert printed.keys() == {at for at in differing if "api/" not in at}
    # The order of a word's forms is that in which they were met.
    assert sorted(printed.pop("marsh/search.json")) == sorted(differing["marsh/search.json"])
    assert [at for at in differing if printed.get(at, differing[at]) != differing[at]] == []
    assert "Superseded" in printed["marsh/tools/wade/"]
    assert "60 gp" in printed["marsh/creatures/heron/"]

    yaml = (marsh_folder / "overlays/marsh/ours.yaml").read_text(encoding="utf-8")
    assert "Chin: [-6, none]" in yaml
    opened = device.ask("opened", text="\ufeff" + yaml.replace("\n", "\r\n"), file="ours.yaml")
    assert (opened["name"], json.loads(opened["overlay"])) == ("Ours", RULES)


def test_pages_that_pull_a_value_follow_it_at_every_edit(load):
    data = """
        things:
          axe: {name: Axe, n: 2}
          shop: {name: Shop, text: "An axe costs [[Axe > twice]]. See [[Pick]]."}
        tables: {pick: {name: Pick, rows: [One]}}
    """
    project = load(data, "n: integer;twice: {type: integer, formula: n * 2}").checked()
    device = Device(built(project)[1], "test")
    for n in (5, 7):
        device.edit("things/axe", {"n": str(n)})
        assert f"costs {2 * n}." in device.printed()["test/things/shop/"]
    device.edit("things", {"name": "Pick"}, "new")
    assert "test/things/pick/" in device.printed()["test/things/shop/"]


def test_tools_play_by_the_edition_and_links_say_so(site, marsh):
    device, service = Device(site[1]), Service()
    service.add_game(pack_game(marsh.games["marsh"]))

    def run(**more):
        asked = {"op": "run", "target": "marsh/tools/wade", "request": {"dice": "3,3,3"}}
        return json.loads(service.handle(json.dumps(asked | more)))["ok"]

    by_the_book = run()
    device.edit("tools/wade", {"numbers/drown": "9"})
    service.use_edition("marsh", device.ask("edition")["pack"])
    housed = run()
    assert (by_the_book["values"]["outcome"], housed["values"]["outcome"]) == ("success", "sunk")
    assert run(query=housed["query"])["notices"] == []
    assert "without your house rules" in run(query=by_the_book["query"])["notices"][0]
    service.use_edition("marsh", "")
    assert "house rules that you don't have" in run(query=housed["query"])["notices"][0]


def test_a_review_lists_every_value_before_and_after(site):
    device = Device(site[1])
    device.lay(RULES)
    touched = {one["name"]: one for one in device.ask("review")["touched"]}
    assert {name: one["how"] for name, one in touched.items()} == {
        **dict.fromkeys(["Heron", "Depths"], "changed"),
        **dict.fromkeys(["Eel", "Beak", "Eddy"], "added"),
        "Might": "removed",
    }
    assert touched["Depths"]["lines"][0] == {
        "label": "Waist, Penalty",
        "before": "-2",
        "after": "0",
    }


def test_a_review_shows_a_link_as_its_words(site):
    device = Device(site[1])
    device.lay(
        {"terms": {"fog": {"name": "Fog", "text": "See [[Heron|the bird]] or ![[Depths]]."}}}
    )
    [fog] = device.ask("review")["touched"]
    assert fog["lines"][-1]["after"] == "See the bird or (Depths)."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (shared({"tools": {"wade": {"procedure": "travel.whirl"}}}), "can't name Python"),
        (shared({"Tools": {"x": {"name": "X", "PROCEDURE": "a.b"}}}), "can't name Python"),
        (shared({"kinds": {"terms": {"fields": {"a": {"procedure": "a.b"}}}}}), "name Python"),
        ("tools: {wade: {procedure: travel.whirl}}", "can't name Python"),
        (shared({"terms": {"might": {"text": "x" * 1_000_000}}}), "1 MB"),
        (shared({}, format=2), "newer"),
        (shared([]), "damaged"),
        (shared({"terms": {"might": {"text": "\ud800"}}}), "damaged"),
        (shared({})[:-9], "cut short"),
        ('{"format": 1, "screen": []}', "isn't a set"),
        ("tools: [", "a, line "),
    ],
    ids=range(11),
)
def test_what_is_no_sound_set_is_refused(site, text, words):
    assert words in Device(site[1]).ask("opened", text=text, file="a")["error"]["message"]


def test_text_stays_text(site):
    markup = "<img src=x onerror=alert(1)> {{ 7 * 7 }} [a](javascript:alert(1))"
    device = Device(site[1])
    device.lay({"creatures": {"x": {"name": markup, "text": markup, "page": markup}}}, markup)
    pages = "".join(text for at, text in device.printed().items() if at.endswith("/"))
    assert "{{ 7 * 7 }}" in pages
    assert "<img src=x" not in pages and 'href="javascript' not in pages


def test_an_import_that_does_not_fit_or_would_overwrite_writes_nothing(marsh_folder):
    write(marsh_folder, {"a.json": shared({"creatures": {"heron": {"level": "tall"}}})})
    assert "level: tall" in command(marsh_folder, "import", "a.json", expect=1)
    assert not (marsh_folder / "overlays").exists()
    write(marsh_folder, {"a.json": shared(RULES), "overlays/marsh/ours.yaml": "# Mine\n"})
    assert "--overwrite" in command(marsh_folder, "import", "a.json", expect=1)


def test_nothing_unpublished_is_shipped(tmp_path):
    files = {
        "data/test/game.yaml": GAME
        + "      foes: list of link to things\n      boss: link\n"
        + "front_page: [Axe, Secret Foe | A foe]\n",
        "data/test/things.yaml": """
            # A SECRET remark
            things:
              axe: {name: Axe, boss: Secret Foe, foes: "Axe, Secret Foe"}
              bow:
                name: Bow
                foes: [Secret Foe, Axe]
                text: "[[Secret Foe|A foe]] <!-- secret --> ![[Secret Foe]] [[Secret Foe > boss]]"
        """,
        "data/test/_drafts/secret.yaml": "things: {secret-foe: {name: Secret Foe}}",
        "content/test/rules.md": "# Rules\n\nSee [the plot](_secret.md). %% secret %%\n",
        "content/test/_secret.md": "# Secret plot\n",
        "overlays/test/a.yaml": "things: {bow: {text: '[[Secret plot|It]] bends.'}}",
    }
    texts, sources = built(load_project(write(tmp_path, files)).checked())
    assert re.findall(".{,40}(?<!keeps no )secret.{,40}", json.dumps(sources).lower()) == []
    device = Device(sources, "test")
    device.edit("things/axe", {"text": "Sharp."})
    assert {"test/things/bow/", "test/chapters/rules/"}.isdisjoint(device.printed())
    assert "A foe" in texts["test/things/bow/"]


def test_our_games_compile_the_same_from_what_is_shipped():
    project, unpacker = our_games(), Unpacker()
    packed = (json.dumps(shipped(draft, project.cuts)) for draft in project.drafts.values())
    compiled = compile_games([unpacker.game(json.loads(one)) for one in packed], {})
    assert [problem for problem in compiled.problems if problem.severity == "error"] == []
    for key, game in project.games.items():
        assert game_json(compiled.games[key]._replace(version=game.version)) == game_json(game)
