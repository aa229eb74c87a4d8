import json
from pathlib import Path

import pytest
from hosting import press, rb
from playwright.sync_api import expect

FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def number(label, value):
    return {"label": label, "group": "", "value": [{"text": f"{value}"}], "number": value}


def card(title, *fields):
    gear = [{"label": [{"text": name}], "value": [], "note": []} for name in ("Rope", "Lamp")]
    usual = [number("Grit", 5), number("Luck", 9), {"label": "Gear", "group": "", "lines": gear}]
    kept = {"id": title, "type": "result", "title": title, "link": "marsh/", "headline": []}
    return kept | {"fields": list(fields) or usual}


def rolls(name, count):
    return [{"title": name, "text": f"{n}", "again": {"notation": "d6"}} for n in range(count)]


def open_screen(page, url, **stored):
    page.goto(f"{url}screen/")
    for name, data in stored.items():
        text = data if isinstance(data, str) else json.dumps({"format": 1, "data": data})
        keep = "([name, text]) => localStorage.setItem(`rulebinder:/game/:${name}`, text)"
        page.evaluate(keep, [name, text])
    page.reload()


def exported(page):
    with page.expect_download() as download:
        press(page, "Export")
    return json.loads(Path(download.value.path()).read_bytes())


def import_file(page, **content):
    text = json.dumps({"format": 1, "screen": []} | content)
    file = {"name": "screen.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("[type=file]").set_input_files(file)


def box(page, label):
    return page.get_by_label(label, exact=True)


def titles(page):
    return page.locator(".rb-card > summary")


@pytest.mark.parametrize("hears_the_other_tab", [True, False])
def test_two_tabs_both_keep_their_edits(phone, marsh_url, hears_the_other_tab):
    open_screen(phone, marsh_url, screen=[card("Meg")])
    other = phone.context.new_page()
    if not hears_the_other_tab:
        other.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    other.goto(phone.url)
    expect(titles(other)).to_have_text(["Meg"])
    press(phone, "Raise Luck")
    press(phone, "Edit")
    box(phone, "Title").fill("Old Meg")
    press(phone, "Remove Grit")
    expect(titles(other)).to_have_text(["Old Meg" if hears_the_other_tab else "Meg"])
    press(other, "Raise Luck")
    expect(box(phone, "Luck")).to_have_value("11")
    expect(titles(other)).to_have_text(["Old Meg"])
    assert [field["label"] for field in exported(other)["screen"][0]["fields"]] == ["Luck", "Gear"]


def test_what_a_tap_removes_comes_back_in_its_place(phone, marsh_url):
    pin = {"id": "marsh/terms/might/", "type": "pin", "title": "Might", "url": "marsh/terms/might/"}
    screen = [card("Ann"), pin, card("Bob"), card("Cy")]
    open_screen(phone, marsh_url, screen=screen, log=rolls("Own", 2))
    cards = phone.locator(".rb-card")
    press(cards.last, "Edit")
    for name in ("Rope", "Luck", "Gear"):
        press(cards.last, f"Remove {name}")
    press(cards.nth(2), "Remove")
    press(cards.first, "Remove")
    phone.get_by_role("link", name="Open").click()
    expect(phone.locator("[data-do=pin]")).to_have_attribute("aria-pressed", "true")
    press(phone, "Pin")
    phone.get_by_role("link", name="GM screen").click()
    expect(titles(phone)).to_have_text(["Cy"])
    for _ in range(6):
        rb(phone, "undo").click()
    expect(rb(phone, "undo")).to_have_count(0)
    assert exported(phone)["screen"] == screen
    press(phone, "Dice")
    for answer, left in [("Cancel", 2), ("Delete", 0)]:
        press(phone, "Clear log")
        press(phone, answer)
        expect(phone.locator(".rb-log > *")).to_have_count(left)


def test_a_full_store_exports_every_edit_and_saves_them_once_there_is_room(phone, marsh_url):
    open_screen(phone, marsh_url, screen=[card("Meg"), card("Spare")])
    press(phone.locator(".rb-card").first, "Move up")  # which stores it without the spaces
    phone.evaluate(FILL_STORAGE)
    import_file(phone, screen=[card("Guest")])
    expect(phone.get_by_role("alert").last).to_contain_text("Nothing was changed")
    meg = phone.locator(".rb-card").first
    press(meg, "Raise Luck")
    press(meg, "Raise Luck")
    press(meg, "Edit")
    box(phone, "Title").fill("Meg of the Fens")
    saved = exported(phone)["screen"][0]
    assert (saved["title"], saved["fields"][1]["number"]) == ("Meg of the Fens", 11)
    expect(phone.get_by_role("alert")).to_contain_text("Storage is full")
    press(phone.locator(".rb-card").last, "Remove")
    expect(phone.get_by_text("Storage is full")).to_have_count(0)
    phone.reload()
    assert exported(phone)["screen"] == [saved]


def test_an_export_holds_what_cannot_be_read_and_says_so(phone, marsh_url):
    for stored, readable in [
        ('{"format": 1, "data": [{"title": "Me', []),
        (json.dumps({"format": 2, "data": [card("Meg")]}), []),
        (json.dumps({"format": 1, "data": [7, card("Meg")]}), [card("Meg")]),
    ]:
        open_screen(phone, marsh_url, screen=stored)
        file = exported(phone)
        assert (file["screen"], file["unreadable"]) == (readable, {"screen": stored})
        expect(phone.get_by_text("Import can't open it")).to_be_visible()
    press(phone, "Save a copy and reset")
    press(phone, "Delete")
    expect(phone.get_by_text("It is untouched")).to_have_count(0)
    assert exported(phone) == {"rulebinder": "screen", "format": 1, "screen": readable, "log": []}


def test_an_import_takes_nothing_of_ones_own(phone, marsh_url):
    empty = {"label": "Odd", "group": "", "value": None, "lines": None, "tap": None}
    open_screen(phone, marsh_url, screen=[card("Meg"), card("Null", empty)], log=rolls("Own", 30))
    for odd in [{"unit": 5}, {"value": "7"}, {"tap": {"target": "x", "inputs": "y"}}, {"lines": 1}]:
        import_file(phone, screen=[card("Odd", number("Grit", 1) | odd)])
        expect(phone.get_by_role("alert")).to_contain_text("Nothing was changed")
        press(phone, "Close")
    import_file(phone, format=9)
    expect(phone.get_by_role("alert")).to_contain_text("newer")
    import_file(phone, screen=[card("Guest", empty), None])
    expect(phone.locator(".rb-toast")).to_contain_text("New cards: 1")
    assert phone.get_by_role("status").bounding_box()["height"] > 20
    expect(phone.get_by_role("alert")).to_have_count(0)
    import_file(phone, log=rolls("Theirs", 100))
    expect(phone.get_by_role("alert")).to_contain_text("no room for 30")
    phone.reload()
    expect(titles(phone)).to_have_text(["Meg", "Null", "Guest"])
    assert exported(phone)["log"] == rolls("Theirs", 100)[30:] + rolls("Own", 30)


def test_the_core_reads_what_is_typed_even_after_a_reload(phone, host, marsh_url):
    typed = {"Die": "d6", "Half": "1½", "Purse": "12,500 BUCs", "Debt": "$0"}
    open_screen(phone, marsh_url, screen=[card("Meg", *(number(label, 1) for label in typed))])
    host.cut = ".wasm"
    press(phone, "Edit")
    for label, text in typed.items():
        box(phone, label).fill(text)
    host.cut = None
    phone.reload()
    for name in ("Raise Half", "Raise Purse", "Raise Purse", "Lower Debt"):
        press(phone, name)
    expect(phone.locator(".rb-step b")).to_have_text(["2.5", "12,502 BUCs", "-$1"])
    press(phone, "d6")
    expect(rb(phone, "result")).to_contain_text("d6")
    press(phone, "Copy")
    press(phone, "Copy as plain text")
    expect(phone.locator(".rb-toast")).to_have_text("Copied")
