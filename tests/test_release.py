"""Projects and links that were made with a release open whole."""

import json
import shutil
from urllib.parse import parse_qsl, urlsplit

import pytest
from ruamel.yaml import YAML
from support import RELEASED, command, our_games, sharing_bytecode

from rulebinder.core.tools.request import Request
from rulebinder.loader import load_project

CORRECTIONS = {
    one["link"]: one["values"]
    for one in YAML(typ="safe").load(RELEASED.parent / "corrections.yaml")
}


def links(game):
    lines = (RELEASED / "links" / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()
    return {one["link"]: one["values"] for one in map(json.loads, lines)}


def opened(project, link):
    address = urlsplit(link)
    game, _, name = address.path.strip("/").partition("/")
    rules = project.rules(game)
    request = Request.from_query(dict(parse_qsl(address.query, keep_blank_values=True)))
    return json.loads(json.dumps(rules.run(rules.find(name), request, lenient=True)["values"]))


def changed_values(project, game):
    """A result may gain values, but each one that it gave stays."""
    changed = []
    for link, released in links(game).items():
        now = opened(project, link)
        for name, value in (released | CORRECTIONS.get(link, {})).items():
            if now.get(name) != value:
                changed.append(f"{link} {name}: {value!r} became {now.get(name)!r}")
    return changed


def without_additions(now, released):
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: without_additions(now.get(key), value) for key, value in released.items()}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(without_additions, now, released))
    return now


@pytest.fixture
def project_folder(tmp_path):
    return sharing_bytecode(shutil.copytree(RELEASED / "project", tmp_path / "project"))


@pytest.mark.parametrize("game", ["raiders", "mythus", "scourge"])
def test_every_link_gives_every_value_that_it_gave(game):
    assert changed_values(our_games(), game) == []


def test_each_correction_is_of_a_released_link():
    assert all(link in links(link.split("/")[0]) for link in CORRECTIONS)


def test_the_project_loads_whole_with_its_overlay(project_folder):
    project = load_project(project_folder)
    assert project.problems == []
    assert changed_values(project, "marsh") == []
    released = json.loads((RELEASED / "project.json").read_bytes())
    exported = json.loads(command(project_folder, "export", "marsh"))
    assert without_additions(exported, released) == released


def test_the_project_builds_with_its_template_and_words(project_folder):
    command(project_folder, "build")
    page = (project_folder / "site/marsh/creatures/bog-wight/index.html").read_text("utf-8")
    assert all(words in page for words in ("Playtest draft.", "Quelle:", "30 gp", "House rules"))
    assert (project_folder / "site/marsh/creatures/marsh-wight/index.html").exists()
