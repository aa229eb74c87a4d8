"""A build that reuses the last one's work gives, byte for byte, what a clean build does."""

import os
import random
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from secrets_of_marsh import with_secrets
from support import edit, write

from rulebinder.building import build_site, last_build, load_again
from rulebinder.compiler import passes
from rulebinder.engines import MkDocs
from rulebinder.loader import LoadCache, ProjectError, load_project, memo
from rulebinder.loader import project as loading
from rulebinder.players import for_players
from rulebinder.preview.builder import Builder
from rulebinder.runtime import bundles
from rulebinder.site import folder as site_folder
from rulebinder.site import printing

ENTRIES, GAME = "data/marsh/entries.yaml", "data/marsh/game.yaml"
FEN = {
    "data/fen/game.yaml": "format: 1\nname: Fen\nkinds: {birds: {fields: {call: text}}}\n",
    "data/fen/birds.yaml": """\
        birds:
          crake: {name: Crake, call: crex, text: "Health [[marsh/creatures/heron > hp]]."}
          rail: {name: Rail, text: "![[marsh/tables/flotsam]]"}
    """,
    "content/fen/map.md": "# Map\n![A map](map.gif)\n",
    "content/fen/map.gif": b"GIF89a" + struct.pack("<HH", 3, 4) + bytes(30),
    "overlays/fen/ours.yaml": "birds: {crake: {call: crex crex}}\n",
    "mine/legal.html": '{% extends "base.html" %}{% block body %}Ours{% endblock %}',
    "words.yaml": "Pin: Keep\n",
}
# Each is a file and a change to its text, or else its new content. None removes it.
EDITS = {
    "text": (ENTRIES, "stab an eel", "stab a pike"),
    "a line above": (ENTRIES, "creatures:\n", "# Beasts\ncreatures:\n"),
    "a new link": (ENTRIES, "Raw strength.", "'Raw, like a [[Heron]].'"),
    "a rename": (ENTRIES, "name: Bog Wight", "name: Fen Wight"),
    "a glossary term": (ENTRIES, "name: Fen fire,", "name: Cold,"),
    "a pulled value": (ENTRIES, "Waist: [-2, half]", "Waist: [-3, half]"),
    "a value that another game pulls": (ENTRIES, "hp: 1d4", "hp: 1d6"),
    "a table that another game embeds": (ENTRIES, "A lantern", "An oar"),
    "a form": (ENTRIES, "default: 10", "default: 13"),
    "an old address": (ENTRIES, "was: [marsh-wight]", "was: [fen-wight]"),
    "a gap filled": (ENTRIES, "size: (gap)", "size: Large"),
    "only the letter case of a choice": (GAME, "Small, Large", "SMALL, Large"),
    "a kind": ("data/fen/game.yaml", "call: text", "call: {type: text, unit: dB}"),
    "a warning": ("data/fen/birds.yaml", "call: crex", "call: 'crex [[oops'"),
    "a new entry": ("data/fen/more.yaml", "birds: {snipe: {name: Snipe, erratum: Drums.}}"),
    "a removal": ("content/marsh/town.md", None),
    "an overlay": ("overlays/fen/ours.yaml", "birds: {rail: (remove)}\n"),
    "a chapter": ("content/marsh/travel.md", "## Omens", "## Signs"),
    "a chapter made a draft": ("content/fen/notes.md", "---\ndraft: true\n---\n# Notes\n"),
    "an image": ("content/fen/map.gif", b"GIF89a" + struct.pack("<HH", 5, 6) + bytes(30)),
    "Python": ("games/marsh/ears.py", '"Listen", "listen"', '"Hark", "listen"'),
    "search": ("search/marsh/words.yaml", "paddle", "splash"),
    "mkdocs.yml": ("mkdocs.yml", "name: material", "name: material, direction: rtl"),
    "settings": (
        "mkdocs.yml",
        "theme: {language: de",
        "site_url: https://a.example\ntheme: {language: fr",
    ),
    "a template": ("mine/legal.html", "Ours", "Theirs"),
    "words": ("words.yaml", "Keep", "Hold"),
    "a host's file": ("content/robots.txt", "User-agent: *\n"),
}
# Each takes a round of its own, since it makes every page again and would hide a stale one.
EVERY_PAGE = (
    "a glossary term",
    "only the letter case of a choice",
    "settings",
    "a template",
    "words",
)


@pytest.fixture
def root(marsh_folder, monkeypatch):
    monkeypatch.setattr(bundles, "compiler", lambda: None)  # or each edit of Python starts Node
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    edit(marsh_folder / "mkdocs.yml", "games}", "games, templates: mine, words: words.yaml}")
    # German has a stemmer, but not the long thesaurus that English does.
    edit(marsh_folder / "mkdocs.yml", "theme: {", "theme: {language: de, ")
    notes = {"content/fen/notes.md": "# Notes\nOnly for now.\n"}
    return write(with_secrets(marsh_folder), FEN | notes)


def files_in(site):
    paths = (path for path in site.rglob("*") if path.is_file() or not any(path.iterdir()))
    return {path.relative_to(site): path.is_file() and path.read_bytes() for path in paths}


def build(root, players=False):
    last = last_build(root, players=players)
    project = load_again(root, last)
    build_site(for_players(project) if players else project, root / "site", memo=last)
    return project


def assert_as_clean(root, players=False, after=""):
    again, clean = build(root, players), load_project(root)
    assert (again.problems, again.left_out) == (clean.problems, clean.left_out), after
    shutil.rmtree(root / "clean", ignore_errors=True)
    build_site(for_players(clean) if players else clean, root / "clean")
    ours, wanted = files_in(root / "site"), files_in(root / "clean")
    assert [file for file in ours | wanted if ours.get(file) != wanted.get(file)] == [], after


def change(root, file, *how):
    if len(how) == 2:
        edit(root / file, *how)
    elif how[0] is None:
        (root / file).unlink()
    else:
        write(root, {file: how[0]})


def calls_of(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_after_any_edits_it_is_what_a_clean_build_gives(root):
    """Set EDITS_AT_ONCE=1 and SEED for a longer run."""
    chance = random.Random(int(os.environ.get("SEED", 1)))
    at_once = int(os.environ.get("EDITS_AT_ONCE", 7))
    narrow = [name for name in EDITS if name not in EVERY_PAGE]
    chance.shuffle(narrow)
    rounds = [narrow[at : at + at_once] for at in range(0, len(narrow), at_once)]
    rounds += [[name] for name in EVERY_PAGE]
    chance.shuffle(rounds)
    build(root)
    for names in rounds:
        for name in names:
            change(root, *EDITS[name])
        assert_as_clean(root, after=names)


def test_a_site_for_players_takes_nothing_from_the_full_one(root):
    build(root)
    shutil.copy(root / ".rulebinder/last-build", root / ".rulebinder/last-build-for-players")
    build(root, players=True)
    edit(root / GAME, "gm_only: [", "gm_only: [creatures/bog-wight, ")
    assert_as_clean(root, players=True)
    assert not [file for file, data in files_in(root / "site").items() if b"zzzecret" in data]


def test_only_what_an_edit_touches_is_made_again(root, monkeypatch):
    build(root)
    packs = {path.name for path in root.glob("site/offline/*.pack")}
    os.link(root / "site/dice/index.html", backup := root / "backup.html")
    before = backup.read_bytes()
    printed = calls_of(monkeypatch, printing, "printed")
    tried, themed = calls_of(monkeypatch, loading, "_tried"), calls_of(monkeypatch, MkDocs, "theme")
    edit(root / "data/fen/birds.yaml", "Health", "Life")
    (root / "site/marsh/index.html").unlink()
    build(root)
    pages = {"fen/birds/crake/", "fen/birds/", "fen/about/errata/"}
    assert {plan.address for *_, plan in printed} == pages
    assert ([game.id for _, game, _ in tried], themed) == (["fen"], [])
    assert {name[:3] for name in packs if not (root / "site/offline" / name).exists()} == {"fen"}
    assert (root / "site/marsh/index.html").exists()
    assert backup.read_bytes() == before != (root / "site/dice/index.html").read_bytes()

    edit(root / "games/marsh/ears.py", "at.name", "at.name + 's'")
    for _ in range(2):
        with pytest.raises(ProjectError, match="A heron"):
            build(root)


def test_a_build_that_is_stopped_leaves_the_last_site(root, monkeypatch, capsys):
    edit(root / "mkdocs.yml", "site_name:", "no_such_key: 1\nsite_name:")
    build(root)
    before = files_in(root / "site")
    change(root, *EDITS["text"])
    overwrite, turns = site_folder._overwrite, iter(range(999))

    def stopping(*given):
        if next(turns) == 9:
            raise KeyboardInterrupt
        overwrite(*given)

    themed = calls_of(monkeypatch, MkDocs, "theme")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(site_folder, "_overwrite", stopping)
        build(root)
    assert themed, "MkDocs must run again, to repeat its warning"
    record = Path(site_folder.RECORD)
    assert files_in(root / "site") | {record: b""} == before | {record: b""}
    assert_as_clean(root)


def test_a_memo_that_is_damaged_or_from_anything_else_counts_as_none(tmp_path, monkeypatch):
    own = write(tmp_path / "own", {"a.py": "1"})
    libraries = write(tmp_path / "libraries", {"jinja2-3.1.dist-info/METADATA": ""})
    monkeypatch.setattr(memo, "_OWN_FOLDERS", (own,))
    monkeypatch.setattr(sys, "path", [str(libraries)])
    file = tmp_path / "memo"

    def recalled(after, there=file):
        first = memo.Memo(file)
        first.put("slot", "inputs", {"a": b"kept"})
        first.save(libraries)
        after()
        return memo.Memo(there).get("slot", "inputs")

    assert recalled(lambda: None) == {"a": b"kept"}
    for spoil in (
        lambda: file.write_bytes(file.read_bytes()[:-1]),
        lambda: file.write_bytes(file.read_bytes().replace(b"kept", b"kelp")),
        lambda: file.write_bytes(b""),
        lambda: write(own, {"a.py": "2"}),
        lambda: (libraries / "jinja2-3.1.dist-info").rename(libraries / "jinja2-3.2.dist-info"),
    ):
        assert recalled(spoil) is None
    assert recalled(lambda: shutil.copy(file, tmp_path / "copy"), tmp_path / "copy") is None


@pytest.mark.parametrize("fails", [False, True])
def test_work_set_aside_comes_back_even_if_its_process_fails(fails):
    script = f"""if True:
        import os
        from rulebinder.site.aside import aside
        own = os.getpid()
        def make():
            assert not ({fails} and os.getpid() != own)
            return {{"a": bytes(200_000), "where": b"here" if os.getpid() == own else b"aside"}}
        with aside(make, is_long=True) as wait:
            print(*(data.decode() if len(data) < 9 else len(data) for data in wait().values()))
    """
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    where = "aside" if sys.platform == "linux" and not fails else "here"
    assert (said.stdout, said.stderr) == (f"200000 {where}\n", "")


def test_a_preview_shows_pages_first_and_a_later_save_overtakes_the_rest(root, tmp_path):
    builder, shown = Builder(root, tmp_path / "preview", "http://127.0.0.1/"), []
    builder.rebuild(lambda *_: None)
    change(root, *EDITS["a rename"])
    builder.rebuild(lambda *news: shown.append(news), is_overtaken=lambda: bool(shown))
    assert shown == [(None, True)]
    assert "Fen Wight" in (builder.site / "marsh/creatures/index.html").read_text("utf-8")
    assert "Fen Wight" not in (builder.site / "marsh/names.json").read_text("utf-8")
    builder.rebuild(lambda *news: shown.append(news))
    assert shown[1:] == [(None, False), (builder.project.problems, False)]
    assert "Fen Wight" in (builder.site / "marsh/names.json").read_text("utf-8")


def test_a_preview_follows_a_first_secret_a_renamed_module_and_a_vanishing_file(
    marsh_folder, tmp_path, monkeypatch
):
    builder, shown = Builder(marsh_folder, tmp_path / "preview", "http://127.0.0.1/"), []

    def problems():
        builder.rebuild(lambda found, _: shown.append(found))
        return " ".join(map(str, shown[-1]))

    assert not problems()
    edit(marsh_folder / GAME, "format: 1", "format: 1\ngm_only: [creatures/bog-wight]")
    assert not problems()
    assert "spoilers.css" in (builder.site / "dice/index.html").read_text("utf-8")
    (marsh_folder / "games/marsh/travel.py").rename(marsh_folder / "games/marsh/trips.py")
    assert "No module named" in problems()
    monkeypatch.setattr(loading, "print_of_files", lambda root, _: (root / "gone.py").read_bytes())
    assert "gone.py" in problems()


LAKE = {
    "data/lake/game.yaml": "format: 1\nname: Lake\nkinds: {fish: {fields: {size: integer}}}\n",
    "data/lake/fish.yaml": """\
        fish:
          pike: {name: Pike, size: 3, text: "It eats [[Roach]]: ![A pike](pike.gif)"}
          roach: {name: Roach, size: 1, text: "A pike's size is [[Pike > size]]."}
    """,
    "data/lake/pike.gif": FEN["content/fen/map.gif"],
}
# Each is laid on a project in which the lake has been compiled, and has touched no other game.
AROUND_THE_LAKE = {
    "its own value": ("data/lake/fish.yaml", "size: 3", "size: 4"),
    "its image removed": ("data/lake/pike.gif", None),
    "an overlay": ("overlays/lake/ours.yaml", "fish: {pike: {size: 9}}\n"),
    "a chapter": ("content/lake/shore.md", "# Shore\n"),
    "a file made a draft": ("data/lake/_drafts/eel.yaml", "fish: {eel: {name: Eel}}\n"),
    "another game's pull": ("data/fen/birds.yaml", "Health ", "[[lake/fish/roach > size]] "),
    "another game's fault": ("data/fen/birds.yaml", "call: crex", "cal: crex"),
}


def as_loaded(project):
    return project.games, project.problems, project.notes, project.left_out, project.sources


@pytest.mark.parametrize("name", AROUND_THE_LAKE)
def test_a_load_that_spares_a_game_equals_a_fresh_one(root, name):
    cache = LoadCache()
    before = load_project(write(root, LAKE), cache, run=False).checked()
    change(root, *AROUND_THE_LAKE[name])
    fresh = as_loaded(load_project(root, run=False))
    assert fresh != as_loaded(before)
    for _ in range(2):
        assert as_loaded(load_project(root, cache, run=False)) == fresh


def test_a_save_compiles_only_the_games_that_it_may_touch(root, monkeypatch):
    cache = LoadCache()
    load_project(write(root, LAKE), cache, run=False)
    compiled = calls_of(monkeypatch, passes, "GameReader")
    change(root, *EDITS["a value that another game pulls"])
    project = load_project(root, cache, run=False)
    assert [draft.id for _, draft, *_ in compiled] == ["fen", "marsh"]
    assert project.games["fen"].entries["birds"]["crake"].text == "Health 1d6."


def test_a_game_is_not_spared_when_another_takes_away_what_it_links_to(root):
    cache = LoadCache()
    edit(write(root, LAKE) / "data/lake/fish.yaml", "[[Roach]]", "[[fen/birds/rail]]")
    load_project(root, cache, run=False).checked()
    change(root, *EDITS["an overlay"])
    assert "data/lake/fish.yaml" in {one.file for one in load_project(root, cache).errors}
