"""A character that was kept as a card becomes a living sheet, and no edit is lost."""

import json
from urllib.parse import parse_qsl

import pytest
from support import RELEASED, our_games, write

from rulebinder.core.data.pack import pack_game
from rulebinder.core.service import Service
from rulebinder.loader import load_project

GAME = """
format: 1
name: Test
kinds:
  gear: {fields: {cost: integer}}
  heroes:
    sheet: {label: Hero}
    fields:
      might: {type: integer, min: 1}
      vigour: {formula: might * 2}
      guard: {formula: might + 1}
      health: pool of vigour
      luck: pool
      skills: map of integer
      kit: list of link to gear
      motto: text
      rage: {formula: might, when: might > 50}
"""
DATA = """
gear:
  rope: {name: Rope}
  lamp: {name: Lamp}
tools:
  hero:
    name: Hero
    type: generator
    procedure: hero.generate
    makes: {kind: heroes, skills: "merge(common, trained)", kit: carried}
"""
PROCEDURE = """
def generate(run):
    run.show("name", "Ansa")
    for name, value in {"might": 6, "vigour": 12, "guard": 7, "luck": 2, "motto": "On"}.items():
        run.show(name, value)
    run.show("rage", 0)
    run.show("common", {"Swim": 9, "Hide": 11})
    run.show("trained", {"Lore": 14})
    run.show("points", {"Swim": 2, "Lore": 5})
    run.show("carried", [run.entry("gear", "rope")])
"""


def words(spans):
    return "".join(span["text"] for span in spans or ())


def ask(service, **message):
    answer = json.loads(service.handle(json.dumps(message)))
    assert "error" not in answer, answer
    return answer["ok"]


def written(field):
    part = {
        "name": field.get("name") or "",
        "label": field["label"],
        "value": words(field.get("value")),
    }
    lines = [
        {key: words(line.get(key)) for key in ("label", "value", "note")}
        for line in field.get("lines") or ()
    ]
    return part | ({"lines": lines} if lines else {})


def converted(service, card, change=lambda fields: None, **meanings):
    target, _, query = card["link"].partition("/?")
    fields = {field.get("name") or field["label"]: written(field) for field in card["fields"]}
    change(fields)
    card = {
        "title": card["title"],
        "headline": words(card["headline"]),
        "fields": [*fields.values()],
    }
    asked = {"target": target, "query": dict(parse_qsl(query)), "seed": "id", "card": card}
    made = ask(service, op="sheet_from_card", meanings=meanings, **asked)
    assert made["living"]["view"]["flagged"] == []
    return made["living"]["sheet"], made


def service_of(game):
    service = Service()
    service.add_game(pack_game(game))
    return service


@pytest.fixture(scope="module")
def hero(tmp_path_factory):
    files = {
        "mkdocs.yml": "plugins: [{rulebinder: {games: generator/games}}]",
        "data/test/game.yaml": GAME,
        "data/test/data.yaml": DATA,
        "generator/games/test/hero.py": PROCEDURE,
    }
    project = load_project(write(tmp_path_factory.mktemp("cards"), files)).checked()
    service = service_of(project.games["test"])
    card = ask(service, op="run", target="test/tools/hero", request={"seed": "s"})

    def made(change=lambda fields: None, title="Hero", meanings={}, **edits):  # noqa: B006
        def edit(fields):
            for name, value in edits.items():
                fields[name]["value"] = value
            change(fields)

        return converted(service, card | {"title": title}, edit, **meanings)

    return made


def test_an_unedited_card_asks_nothing_and_notes_only_what_has_no_place(hero):
    sheet, made = hero()
    assert (sheet["name"], sheet["overrides"], made["questions"]) == ("Ansa", {}, [])
    assert sheet["values"]["notes"] == "Points: Swim 2; Lore 5"
    assert made["noted"] == ["Points"]


def test_figures_that_nobody_edited_follow_an_edited_score(hero):
    sheet, made = hero(might="8", luck="5", guard="9")
    assert (sheet["overrides"], made["questions"]) == ({}, [])
    assert [pool["text"] for pool in made["living"]["view"]["pools"]] == ["16 / 16", "5"]


@pytest.mark.parametrize(
    ("typed", "meanings", "options", "shown"),
    [
        ("7", {}, ["damage", "own", "rules"], "7 / 12"),
        ("-2", {"vigour": "damage"}, ["damage", "own", "rules"], "-2 / 12"),
        ("7", {"vigour": "own"}, ["damage", "own", "rules"], "7 / 7"),
        ("7", {"vigour": "rules"}, ["damage", "own", "rules"], "12 / 12"),
        ("15", {"vigour": "damage"}, ["own", "rules"], "15 / 15"),
        ("7/12", {}, None, "7 / 12"),
        ("7 of 14", {}, None, "7 / 14"),
    ],
)
def test_an_edited_maximum_is_damage_or_an_override(hero, typed, meanings, options, shown):
    _, made = hero(vigour=typed, meanings=meanings)
    assert [one["options"] for one in made["questions"]] == ([options] if options else [])
    assert made["living"]["view"]["pools"][0]["text"] == shown


def test_lines_reach_the_map_that_they_were_merged_into_and_their_namesakes_do_not(hero):
    def change(fields):
        swim, _ = fields["common"]["lines"]
        fields["common"]["lines"] = [
            swim | {"value": "12"},
            {"label": "Juggle", "value": "4", "note": ""},
        ]
        fields["trained"]["lines"][0]["note"] = "ticked"
        fields["points"]["lines"][0]["value"] = "3"

    values = hero(change, carried="Lamp, Rope")[0]["values"]
    assert values["skills"] == {"Swim": 12, "Lore": 14, "Juggle": 4}
    assert [item["value"] for item in values["kit"]] == ["lamp", "rope"]
    assert values["notes"] == "Trained: Lore 14 (ticked)\nPoints: Swim 3; Lore 5"


def test_an_edit_of_a_field_that_the_sheet_does_not_show_is_noted(hero):
    sheet, made = hero(rage="4")
    assert (sheet["overrides"], made["questions"]) == ({}, [])
    assert "Rage: 4" in sheet["values"]["notes"]


def test_what_does_not_fit_is_noted_as_typed_and_what_was_removed_stays_out(hero):
    def change(fields):
        del fields["motto"], fields["points"]
        fields["own"] = {"name": "", "label": "Heirloom", "value": "2*STR*3 [[x]], 1d4"}

    sheet, made = hero(change, title="Old Meg", might="lots", carried="Rope, a goat")
    assert (sheet["name"], sheet["values"]["might"]) == ("Old Meg", 6)
    assert "motto" not in sheet["values"]
    assert list(map(words, made["living"]["view"]["notes"])) == [
        "Name: Ansa",
        "Heirloom: 2*STR*3 [[x]], 1d4",
        "Might: lots",
        "Carried: Rope, a goat",
    ]


KEPT = json.loads((RELEASED / "gm-screen.json").read_bytes())["screen"]


@pytest.mark.parametrize("card", KEPT[1:5], ids=lambda card: card["title"])
def test_a_character_kept_by_the_release_has_all_its_words_on_its_sheet(card):
    service = service_of(our_games().games[card["link"].partition("/")[0]])
    sheet, made = converted(service, card)
    assert (sheet["name"], made["questions"]) == (card["title"], [])
    view = made["living"]["view"]
    fields = [field for group in view["groups"] for field in group["fields"]]
    rows = [*fields, *view["attacks"], *(item for one in fields for item in one.get("items", ()))]
    shown = [f"{words(row['label'])} {words(row['value'])}" for row in rows]
    shown += [pool["text"] for pool in view["pools"]] + list(map(words, view["notes"]))
    everything = " ".join(shown).casefold()
    for field in map(written, card["fields"]):
        lines = [f"{line['label']} {line['value']}".strip() for line in field.get("lines", ())]
        for text in lines or field["value"].split(", "):
            assert text.casefold() in everything, field["label"]
    assert words(card["headline"]) in view["notes_text"]
