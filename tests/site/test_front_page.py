import pytest
from support import edit, write

from rulebinder.loader import load_project
from rulebinder.site.front_page import shortcuts


def naming(folder, front_page):
    edit(folder / "data/marsh/game.yaml", "kinds:", f"front_page: {front_page}\nkinds:")
    return load_project(folder, run=False)


def shown(project):
    game = project.checked().games["marsh"]
    tools, chapters = (list(game.entries[kind].values()) for kind in ("tools", "chapters"))
    groups = shortcuts(game, tools, chapters)
    return {heading: [link.name for link in links] for heading, links in groups}


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("wade", {"": ["Wade"]}),
        ('["Travel#Wading", "[[heron]]", creatures|Beasts]', {"": ["Wading", "Heron", "Beasts"]}),
        ("{Basic: [wade], Expert: [Travel]}", {"Basic": ["Wade"], "Expert": ["Travel"]}),
    ],
)
def test_the_author_names_what_leads(marsh_folder, written, wanted):
    assert shown(naming(marsh_folder, written)) == wanted


def test_by_default_the_main_check_leads_and_then_a_quick_reference(marsh_folder):
    write(marsh_folder, {"content/marsh/cheat-sheet.md": "# Cheat Sheet\n\nWade."})
    assert shown(load_project(marsh_folder, run=False))[""][:2] == ["Wade", "Cheat Sheet"]


def test_a_wrong_name_is_an_error_with_a_fix(marsh_folder):
    with pytest.raises(Exception, match=r"(?s)game.yaml:\d+.*Did you mean.*Heron"):
        naming(marsh_folder, "[Herron]").checked()


def test_what_an_overlay_removes_drops_out(marsh_folder):
    overlay = "format: 1\noverlay: {name: Calm}\ntools:\n  whirlpool: (remove)\n"
    write(marsh_folder, {"overlays/marsh/calm.yaml": overlay})
    assert shown(naming(marsh_folder, "[wade, whirlpool]")) == {"": ["Wade"]}
