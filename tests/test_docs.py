"""The manual's examples are run as they are printed."""

import doctest
import re
import shlex

import pytest
from support import REPOSITORY, code_blocks, command, sharing_bytecode, write

from rulebinder.core import roll
from rulebinder.core.dice.sources import parse_faces
from rulebinder.loader import load_project

BLOCK = re.compile(r"(?:(as|end\sof)\s`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```", re.M | re.S)
FILE_NAME = re.compile(r"\{?# ([\w/-]+\.\w+)(?: #\})?\n")


def follow(page, folder):
    """Saves each block that names a file, and runs each command, in order."""
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    for how, saved_as, language, block in BLOCK.findall(text):
        named = FILE_NAME.match(block)
        if file := named[1] if named else saved_as:
            earlier = (folder / file).read_text(encoding="utf-8") if "end" in how else ""
            write(folder, {file: earlier + block})
        for typed, printed in re.findall(
            r"\$ rulebinder (.*)\n(.*)", block * (language == "console")
        ):
            assert printed in command(folder, *shlex.split(typed))


@pytest.fixture
def manual_project(tmp_path):
    sharing_bytecode(tmp_path)
    for page in ("data-format.md", "tools.md", "sheets.md", "publishing.md"):
        follow(page, tmp_path)
    return write(
        tmp_path, {"content/marsh/travel.md": code_blocks("docs/data-format.md", "markdown")[0]}
    )


def test_the_references_describe_one_working_project(manual_project):
    follow("command-line.md", manual_project)
    follow("search.md", manual_project)
    follow("overlays.md", manual_project)
    assert command(manual_project, "check", "--json") == {"problems": []}
    command(manual_project, "build")
    page = (manual_project / "site/marsh/creatures/bog-wight/index.html").read_text()
    assert all(words in page for words in ("Playtest draft.", "Quelle:", "30 gp"))


def test_the_python_page(manual_project, monkeypatch):
    monkeypatch.chdir(manual_project)
    results = doctest.testfile(str(REPOSITORY / "docs/python.md"), module_relative=False)
    assert results.attempted > 10
    assert not results.failed


def test_the_tutorial(tmp_path):
    command(tmp_path, "new", "my-game")
    follow("tutorial.md", tmp_path / "my-game")
    chapter = tmp_path / "my-game/site/ember-post/chapters/winter/index.html"
    assert "cost 4 pennies" in chapter.read_text()
    assert "<title>Winter" in chapter.read_text()
    fights = load_project(tmp_path / "my-game", run=False).games["ember-post"].fights
    assert [fight.name for fight in fights] == ["Scuffle", "Snowball fight"]


def test_the_dice_page():
    text = (REPOSITORY / "docs/dice.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\S+)` \|.*\| ([-\d, ]+) \| (-?\d+) \|$", text, re.M)
    assert len(rows) == 37
    for notation, thrown, total in rows:
        assert roll(notation, dice=parse_faces(thrown)).total == int(total)


def test_links_between_pages_resolve():
    for page in [REPOSITORY / "README.md", *(REPOSITORY / "docs").glob("*.md")]:
        for path, anchor in re.findall(
            r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
                plain = [re.sub(r"[^\w -]", "", heading.lower()) for heading in headings]
                assert anchor in [heading.replace(" ", "-") for heading in plain], page.name
