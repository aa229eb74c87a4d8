"""The compiler alone, as the page would use it: drafts made beforehand, and an overlay in JSON."""

import ast
import json
import pickle

import pytest
from support import MARSH, REPOSITORY, write

from rulebinder.compiler import CompileCache, Problems, compile_games, json_nodes
from rulebinder.loader import load_project
from rulebinder.runtime.archives import zipped
from rulebinder.runtime.bytecode import run_under_node
from rulebinder.runtime.prepare import light_library, prepared

PACKAGE = REPOSITORY / "generator" / "rulebinder"
HOUSE_RULE = {
    "overlay": {"name": "Deep marsh"},
    "creatures": {
        "heron": {"level": 7},
        "eel": {
            "name": "Eel",
            "level": 3,
            "text": "It fears a [[Heron]] worth [[Heron > bounty]].",
        },
    },
    "tools": {"wade": {"numbers": {"drown": 11}}},
}


@pytest.fixture(scope="module")
def drafts():
    return list(load_project(MARSH, run=False).drafts.values())


def compiled(drafts, rule, cache=None):
    problems = Problems()
    overlay = json_nodes("rule", rule, problems)
    result = compile_games(drafts, {"marsh": [overlay]}, cache=cache)
    return result.games["marsh"], problems + result.problems


def test_it_imports_nothing_that_reads_or_writes():
    pure = {"__future__", "ast", "bisect", "collections.abc", "contextlib", "dataclasses"}
    pure |= {"fractions", "functools", "inspect", "itertools", "math", "posixpath", "re"}
    pure |= {"collections", "json", "operator", "typing", "urllib.parse"}
    files = (PACKAGE / "compiler").glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    names = {alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names}
    names |= {n.module for n in nodes if isinstance(n, ast.ImportFrom) and not n.level}
    assert names <= pure
    assert {n.id for n in nodes if isinstance(n, ast.Name)}.isdisjoint({"open", "print", "input"})


def test_an_overlay_in_json_does_what_it_does_in_yaml(drafts, marsh_folder):
    write(marsh_folder, {"overlays/marsh/rule.yaml": json.dumps(HOUSE_RULE)})
    from_files = load_project(marsh_folder, run=False).checked().games["marsh"]
    game, problems = compiled(drafts, HOUSE_RULE)

    def said(game):
        return [(e.target, e.fields, e.text, e.body, e.overlays) for e in game.all_entries()]

    assert problems == []
    assert said(game) == said(from_files)


def test_a_house_rule_leaves_the_drafts_and_the_next_compile_alone(drafts):
    book, cache = compile_games(drafts, {}).games, CompileCache()
    assert compiled(drafts, HOUSE_RULE, cache)[0] != book["marsh"]
    compiled(drafts, {"terms": {"might": "(remove)"}, "kinds": {"boats": {}}}, cache)
    assert compile_games(drafts, {}, cache=cache).games == book


def test_each_fault_in_json_has_a_place_of_its_own(drafts):
    _, problems = compiled(drafts, {"creatures": {"heron": {"level": "tall", "hp": True}}})
    assert sorted((one.file, one.line) for one in problems) == [("rule", 7), ("rule", 9)]


def test_json_that_is_nested_too_deeply_is_refused(drafts):
    rule = "x"
    for _ in range(2000):
        rule = {"creatures": rule}
    assert "The limit is 30 levels" in compiled(drafts, rule)[1][0].message


IN_PYODIDE = """
import json, pickle, sys, zipfile
sys.path.append("/job/in.zip")
from rulebinder.compiler import Problems, compile_games, json_nodes
from rulebinder.core.data.catalog import Catalog
from rulebinder.core.rules import Rules
from rulebinder.core.tools.request import Request

given = zipfile.ZipFile("/job/in.zip").read
overlay = json_nodes("rule", json.loads(given("rule.json")), Problems())
compiled = compile_games(pickle.loads(given("drafts")), {"marsh": [overlay]})
game = compiled.games["marsh"]
rules = Rules(Catalog(game))
waded = rules.run(rules.find("wade"), Request({"skill": "12"}, dice=(3, 4, 4)))
said = [sys.platform, compiled.problems, game.entries["creatures"]["eel"].text, waded["values"]]
with open("/job/out", "w") as out:
    json.dump(said, out)
"""


def test_pyodide_compiles_a_house_rule_with_only_the_compiler_and_the_core(drafts):
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for folder in ("core", "compiler")
        for path in (PACKAGE / folder).rglob("*.py")
    }
    files |= {"rulebinder/__init__.py": b"", "drafts": pickle.dumps(drafts)}
    files["rule.json"] = json.dumps(HOUSE_RULE).encode()
    prepared()
    assert json.loads(run_under_node(IN_PYODIDE, zipped(files), light_library())) == [
        "emscripten",
        [],
        "It fears a [[marsh/creatures/heron|Heron]] worth 70 gp.",
        {"target": 12, "total": 11, "outcome": "sunk"},
    ]
