"""A GM with a phone, a book and no signal."""

import json

import pytest
from fighting import Tracker, make_sheet
from hosting import NO_EARLY_PYTHON, press, rb
from looking import faults
from playwright.sync_api import expect
from support import copy_marsh, edit

from rulebinder.building import build_site
from rulebinder.loader import load_project


@pytest.fixture
def gappy_site(tmp_path):
    """The marsh, where the only weapon's damage is lost and a constant says how hard a hit is."""
    folder = copy_marsh(tmp_path)
    sheets = folder / "data/marsh/sheets.yaml"
    edit(sheets, "{name: Boathook, damage: 1d6,", "{name: Boathook, page: 3, damage: (gap),")
    edit(sheets, "    name: Swing\n", "    name: Swing\n    numbers: {par: 10}\n")
    edit(sheets, "3d6 + skill - 10 >", "3d6 + skill - par >")
    edit(folder / "content/marsh/travel.md", "## Wading", "Par is [[Swing > par]].\n\n## Wading")
    build_site(load_project(folder, run=False), folder / "site")
    return folder / "site"


def follow(page, name):
    """By search, so that the page and its Python stay loaded."""
    rb(page, "search").fill(name)
    rb(page, "search-result").filter(has=page.get_by_text(name, exact=True)).first.click()
    expect(page.locator("h1")).to_have_text(name)


def test_a_table_makes_its_own_edition_offline_and_passes_it_on(browse, host, gappy_site, tmp_path):
    page, site = browse(viewport={"width": 320, "height": 640}), host.publish(gappy_site)
    page.add_init_script(NO_EARLY_PYTHON)
    page.goto(f"{site}marsh/tools/wade/")
    rb(page, "roll").first.tap()
    expect(rb(page, "result")).to_be_visible()
    assert [p for p in host.requests if "press" in p or "house" in p or "source" in p] == []
    answers = {"format": 1, "data": {"marsh": {"tables/depths/neck/penalty": "-7"}}}
    page.evaluate("(kept) => localStorage['rulebinder:/game/:answers'] = kept", json.dumps(answers))
    page.goto(f"{site}marsh/")
    rb(page, "save-offline").tap()
    expect(rb(page, "offline-ready")).to_be_visible()
    host.statuses[""] = 503
    page.context.set_offline(True)
    editor = rb(page, "editor")

    page.goto(f"{site}marsh/tools/swing/")
    press(page, "Edit as a house rule")
    par = editor.get_by_role("textbox", name="Constants, Par")
    par.fill("half")
    press(editor, "Save")
    expect(par).to_have_attribute("aria-invalid", "true")
    assert faults(page) == []
    par.fill("5")
    press(editor, "Save")
    expect(page.get_by_text("Changed by House rules")).to_be_visible()

    follow(page, "Creatures")
    press(page, "Add")
    editor.get_by_label("Name", exact=True).fill("Giant Eel")
    editor.get_by_label("Hp").fill("1d2+20")
    editor.get_by_label("Level").fill("4")
    editor.get_by_label("Text").fill("It is slimy, and eats a [[Heron]].")
    press(editor, "Save")
    expect(page.locator(".rb-stats")).to_contain_text("40 gp")
    rb(page, "search").fill("slimy")
    expect(rb(page, "search-answer")).to_contain_text("It is slimy")

    follow(page, "Boathook")
    page.locator(".rb-gap").tap()
    expect(editor.get_by_label("Damage")).to_be_focused()
    page.keyboard.type("1d4+9\n")
    expect(page.locator(".rb-changed dd")).to_have_text("1d4+9")
    rb(page, "search").fill("boathook damage")
    expect(rb(page, "search-answer")).to_contain_text("1d4+9")
    rb(page, "search").fill("")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="House rules").click()
    page.get_by_role("link", name="Fill the gaps").click()
    expect(rb(page, "progress")).to_have_text("2 of 3 filled")
    expect(page.get_by_label("Size")).to_be_focused()
    page.keyboard.type("L\n")
    expect(rb(page, "progress")).to_have_text("3 of 3 filled")
    follow(page, "Travel")
    expect(page.locator("article")).to_contain_text("Par is 5.")

    # By the book, three ones miss the eel's guard of 10.
    name = make_sheet(page, site, "marsh/bearer", "seed=1&nerve=13")
    fight = Tracker(page).start()
    fight.add("Giant Eel")
    fight.set_initiative({name: 9, "Giant Eel": 1})
    fight.begin()
    result = fight.attack("Giant Eel", "Boathook", dice="1 1 1 2")
    assert "Hit" in result and "11" in result
    expect(fight.row("Giant Eel")).to_contain_text("Chilled")

    page.goto(f"{site}marsh/creatures/giant-eel/")
    expect(page.locator("h1")).to_have_text("Giant Eel")
    page.get_by_role("link", name="House rules").click()
    for at in (0, 1):
        press(rb(page, "house-rules").nth(at), "Send")
        with page.expect_download() as saved:
            press(page, "Save as a file")
        saved.value.save_as(tmp_path / f"{at}.json")
        if at:
            page.context.grant_permissions(["clipboard-read", "clipboard-write"])
            press(page, "Copy link")
            link = page.evaluate("navigator.clipboard.readText()")
        press(page.locator("dialog[open]"), "Close")
    assert faults(page) == []
    page.get_by_role("switch", name="Play with House rules").uncheck()
    follow(page, "Travel")
    expect(page.locator("article")).to_contain_text("Par is 10.")

    host.statuses.clear()
    other = browse()
    other.add_init_script(NO_EARLY_PYTHON)
    other.goto(link)
    expect(rb(other, "editor").get_by_role("listitem").last).to_have_text("Par 10 → 5")
    press(other, "Accept")
    other.locator("input[type=file]").set_input_files(tmp_path / "0.json")
    press(other, "Accept")
    expect(rb(other, "house-rules")).to_have_count(2)
    follow(other, "Depths")
    expect(other.locator("tr.rb-changed")).to_contain_text("7")
    follow(other, "Giant Eel")
    expect(other.get_by_text("Added by House rules")).to_be_visible()
