"""A living sheet, as a player uses it."""

import re

import pytest
from fighting import make_sheet
from hosting import follow_a_link, press, rb
from looking import faults
from playwright.sync_api import expect

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}}


def field(page, path):
    return page.locator(f'.rb-sheet [data-field="{path}"]')


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def close_dialog(page):
    press(page.locator("dialog[open]"), "Close")


def copy_in_from_paper(page):
    press(page, "Add a sheet")
    press(page, "Start a blank sheet")
    press(page, "Lantern-bearer")
    enter(page, "Name", "<b>Ansa</b>")
    page.keyboard.type("lots\n")
    expect(page.get_by_role("alert")).to_contain_text('found "lots"')
    expect(page.get_by_label("Nerve")).to_have_value("lots")
    enter(page, "Nerve", "10")
    expect(page.get_by_label("Guard")).to_have_attribute("placeholder", "8")
    press(page, "Add to Skills")
    page.keyboard.type("Climb\n")
    expect(page.locator("dialog").get_by_label("Climb")).to_be_focused()
    page.keyboard.type("7\n")
    expect(page.get_by_label("Find by name")).to_be_focused()
    close_dialog(page)
    press(page, "Add to Arms")
    page.keyboard.type("boat\n")
    expect(page.locator("dialog")).to_contain_text("Added: Boathook")
    close_dialog(page)
    press(page, "Done")
    expect(page.locator(".rb-sheet h2")).to_have_text("<b>Ansa</b>")
    expect(field(page, "skills.Climb")).to_contain_text("7")


def change_pools_and_values(page):
    health = field(page, "health")
    for _ in range(2):
        press(page, "Lower Health")
    expect(health).to_contain_text("10 / 12")
    health.get_by_text("10").click()
    enter(page, "Temporary", "3")
    enter(page, "Amount", "8")
    expect(health).to_contain_text(re.compile(r"Hurt\s+5\s+/ 12"))
    press(page, "Undo")
    expect(health).to_contain_text("10+3")

    field(page, "guard").click()
    expect(page.locator("dialog")).to_contain_text("Boathook: 8 → 9")
    enter(page, "Override", "20")
    expect(field(page, "guard")).to_contain_text(re.compile(r"21\s+overridden"))
    press(page, "Restore")
    close_dialog(page)
    press(page, "Add a condition")
    page.get_by_label("Rounds that it lasts", exact=True).fill("2")
    press(page, "Chilled")
    expect(page.get_by_role("button", name="Chilled 2 rounds")).to_be_visible()
    expect(field(page, "guard")).to_contain_text("7")
    press(page, "History")
    page.get_by_role("button", name=re.compile("Undo: .*Chilled added")).click()
    expect(field(page, "guard")).to_contain_text("9")
    close_dialog(page)


def attack_with_an_edited_weapon(page):
    field(page, "arms").get_by_role("button", name="Boathook").click()
    enter(page, "Damage", "1d4+1")
    close_dialog(page)
    page.get_by_role("button", name="Boathook 1d4+1").click()
    page.get_by_text("Real dice").click()
    press(page, "Bog Wight 2")
    enter(page, "Dice I threw", "3 3 3 2")
    expect(page.locator(".rb-proposal")).to_contain_text(re.compile(r"Bog Wight 2\s+Health"))
    press(page, "Parry")
    expect(rb(page, "result")).to_contain_text("Miss")
    press(page, "None")
    words = page.locator(".rb-proposal .rb-harm").inner_text()
    before, after = map(int, re.findall(r"-?\d+", words))
    assert before - after == 3
    assert faults(page) == []
    rb(page, "apply").dblclick()
    expect(page.locator(".rb-proposal")).to_contain_text("Applied")
    page.get_by_text("Real dice").click()
    page.locator(".rb-proposal [data-rb=undo]").click()
    rb(page, "apply").wait_for()
    press(page, "Close")
    press(page.get_by_role("alert").filter(has_text="Not applied"), "Apply")
    return f"Health {after} / {before}"


def test_a_character_is_copied_in_played_and_painted_without_python(browse, host, marsh_url):
    page = browse(**SMALL_PHONE)
    page.goto(f"{marsh_url}marsh/creatures/bog-wight/", wait_until="networkidle")
    assert not [path for path in host.requests if "views/sheet/" in path]
    press(page, "Make sheets")
    press(page, "4")
    expect(page.get_by_role("link", name="Bog Wight 4")).to_be_visible()
    copy_in_from_paper(page)
    change_pools_and_values(page)
    wounded = attack_with_an_edited_weapon(page)
    press(page, "Edit the notes")
    page.get_by_label("Notes", exact=True).fill("Owes 2d6 to the [[Bog Wight]].")
    press(page, "Save the notes")
    expect(field(page, "notes").get_by_role("link")).to_have_text("Bog Wight")
    expect(field(page, "notes").get_by_role("button", name="2d6")).to_be_visible()
    sheet = page.url
    page.go_back()
    expect(page.get_by_role("link", name="Bog Wight 2")).to_contain_text(wounded)

    follow_a_link(page, f"{marsh_url}marsh/tools/dry-off/")
    press(page, "<b>Ansa</b>")
    press(page, "Roll")
    rb(page, "apply").click()
    expect(page.locator(".rb-proposal")).to_contain_text(re.compile(r"Applied\s+Health 10 → 1[12]"))

    page.add_init_script("window.Worker = class { postMessage() {} }")
    page.goto(sheet)
    expect(field(page, "health")).to_contain_text(re.compile(r"1[12]\+3"))


@pytest.mark.parametrize(
    ("generator", "query"),
    [
        ("raiders/adventurer", "seed=1&profession=magus"),
        ("mythus/heroic-persona", "seed=2&vocation=green-school"),
    ],
)
def test_a_real_character_leads_with_what_a_fight_needs_and_prints_on_two_pages(
    browse, host, full_site, generator, query
):
    page = browse(**SMALL_PHONE)
    make_sheet(page, host.publish(full_site), generator, query)
    fold = page.locator(".rb-bar").bounding_box()["y"]
    for part in (".rb-sheet h2", ".rb-pools", ".rb-conditions", ".rb-attacks .rb-fact"):
        box = page.locator(part).first.bounding_box()
        assert box["y"] >= 0
        assert box["y"] + box["height"] <= fold, part
    pages = re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))
    assert len(pages) in (1, 2)
