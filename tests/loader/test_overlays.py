from fractions import Fraction

from support import command, edit, run, write

from rulebinder.core.data.tables import row_chances
from rulebinder.loader import load_project

HOUSE_RULES = """
    overlay: {name: House rules}
    creatures:
      heron: {level: 4, size: (remove)}
      dweomer: (remove)
      eel: {name: Eel, level: 1}
    tables:
      depths: {rows: {Neck: {penalty: -5}}}
      marsh-omens: {rows: {2-5: (remove), 2: Silence, 3-5: A cold wind}}
    tools:
      wade: {numbers: {drown: 17}}
"""


def test_an_overlay_changes_pages_tools_and_odds(marsh_folder):
    project = load_project(write(marsh_folder, {"overlays/marsh/a.yaml": HOUSE_RULES})).checked()
    game = project.games["marsh"]
    heron = game.entries["creatures"]["heron"]
    assert list(game.entries["creatures"]) == ["bog-wight", "heron", "eel"]
    assert heron.fields == {"hp": "1d4", "level": 4, "bounty": 40}
    assert (heron.overlays, heron.original.fields["bounty"]) == (("House rules",), 10)
    assert row_chances(game.entries["tables"]["marsh-omens"])[0] == Fraction(1, 36)
    values = run(project, "marsh/wade", depth="neck", dice=[6, 6, 5])["values"]
    assert (values["target"], values["outcome"]) == (5, "sunk")
    command(marsh_folder, "build")
    page = (marsh_folder / "site/marsh/creatures/heron/index.html").read_text()
    assert "Changed by House rules" in page
    assert "10 gp" in page.partition("The original")[2]
    assert "Removed: Dweomer" in (marsh_folder / "site/marsh/about/errata/index.html").read_text()


def test_a_fault_is_reported_in_the_overlay(marsh_folder):
    files = {"overlays/marsh/a.yaml": "creatures:\n  herron: {level: 2}\n  heron: {level: x}"}
    problems = load_project(write(marsh_folder, files)).problems
    assert [(p.file, p.line) for p in problems] == [("overlays/marsh/a.yaml", n) for n in (2, 3)]


def test_one_command_lists_every_gap_ready_to_fill_in(marsh_folder):
    before = load_project(marsh_folder).games["marsh"].entries
    command(marsh_folder, "overlay", "marsh")
    file = marsh_folder / "overlays/marsh/gaps.yaml"
    assert load_project(marsh_folder).checked().games["marsh"].entries == before
    edit(file, "penalty: (gap)", "penalty: -4")
    edit(file, "size: (gap)", "size: large")
    project = load_project(marsh_folder).checked()
    assert run(project, "marsh/wade", depth="neck")["values"]["target"] == 6
    assert project.games["marsh"].entries["creatures"]["bog-wight"].fields["size"] == "large"
    assert "exists already" in command(marsh_folder, "overlay", "marsh", expect=1)


def test_a_gap_in_a_chapter_leaves_the_overlay_loadable(marsh_folder):
    (marsh_folder / "content/marsh/tides.md").write_text("---\ngap: Lost.\n---\n# Tides\n")
    command(marsh_folder, "overlay", "marsh")
    assert "content/marsh/tides.md" in (marsh_folder / "overlays/marsh/gaps.yaml").read_text()
    command(marsh_folder, "check")


def test_an_overlay_replaces_a_stand_in_whole(load):
    data = "tables: {t: {stand_in: Lost., roll: d6, rows: {1-3: a, 4-6: b}}}"
    project = load(data, files={"overlays/test/a.yaml": "tables: {t: {rows: {1-6: real}}}"})
    result = run(project.checked(), "test/t")
    assert (result["values"]["result"], result["stand_ins"]) == ("real", [])
