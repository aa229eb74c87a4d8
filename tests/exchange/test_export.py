import json

import jsonschema
import pytest
from ruamel.yaml import YAML
from support import MARSH, REPOSITORY, command, our_games

from rulebinder.exchange.export import foundry_tables
from rulebinder.exchange.schema import game_schema


def test_the_command_and_the_site_export_the_same(marsh_site):
    for form, file in [("json", "marsh.json"), ("foundry", "marsh.foundry.json")]:
        printed = json.loads(command(MARSH, "export", "marsh", "--format", form))
        assert printed == json.loads((marsh_site / "api" / file).read_bytes())


def test_foundry_tables(marsh):
    omens, flotsam = foundry_tables(marsh.games["marsh"])
    assert [result["range"] for result in flotsam["results"]] == [[1, 1], [2, 4]]
    assert (omens["formula"], flotsam["formula"]) == ("2d6", "1d4")
    assert omens["results"][1]["description"] == "[[/r 1d4]] herons take flight"
    assert omens["results"][-1]["documentUuid"] == f"RollTable.{flotsam['_id']}"


@pytest.mark.parametrize(
    ("roll", "formula"),
    [
        ("d%", "1d100"),
        ("d66", "(1d6 * 10 + 1d6)"),
        ("d6/2", "floor(1d6 / 2)"),
        ("d6r<2", "1d6rr<2"),
    ],
)
def test_foundry_notation_and_escaping(load, roll, formula):
    project = load(f"tables: {{t: {{roll: {roll}, rows: {{0+: <b>}}}}}}").checked()
    (table,) = foundry_tables(project.games["test"])
    assert (table["formula"], table["results"][0]["description"]) == (formula, "&lt;b&gt;")


def test_the_schema_accepts_real_files_and_catches_mistakes(marsh):
    validator = jsonschema.Draft7Validator(game_schema(marsh.games["marsh"]))
    for wrong in ({"levle": 1}, {"size": "Huge"}, {"level": "high"}):
        assert not validator.is_valid({"creatures": {"a": wrong}})
    validator = jsonschema.Draft7Validator(game_schema(our_games().games["scourge"]))
    for file in (REPOSITORY / "data/scourge").glob("*.yaml"):
        validator.validate(json.loads(json.dumps(YAML(typ="safe").load(file))))
