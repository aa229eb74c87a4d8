import json
from pathlib import Path

import pytest
from hosting import fill_storage, press, rb
from looking import NOTE_SHIFTS, SHIFTS_ONCE_PAINTED
from playwright.sync_api import expect

DEAF = "BroadcastChannel.prototype.postMessage = () => {}"
# Transactions wait behind one that stays open for as long as the page does.
STALL = """async () => {
    const request = indexedDB.open("rulebinder:/game/:store");
    await new Promise((opened) => (request.onsuccess = opened));
    const records = request.result.transaction("records", "readwrite").objectStore("records");
    const again = () => (records.get("").onsuccess = again);
    again();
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


def keep_as_released(page, **stored):
    for name, data in stored.items():
        text = data if isinstance(data, str) else json.dumps({"format": 1, "data": data})
        keep = "([name, text]) => localStorage.setItem(`rulebinder:/game/:${name}`, text)"
        page.evaluate(keep, [name, text])


def open_screen(page, url, **stored):
    page.goto(f"{url}404.html")
    keep_as_released(page, **stored)
    page.goto(f"{url}screen/")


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
        phone.evaluate(f"() => {{ {DEAF} }}")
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
    expect(titles(phone)).to_have_count(2)
    fill_storage(phone)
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
    file = exported(phone)
    assert file["screen"] == readable and "unreadable" not in file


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
    expect(phone.locator(".rb-stepper b")).to_have_text(["2.5", "12,502 BUCs", "-$1"])
    press(phone, "d6")
    expect(rb(phone, "result")).to_contain_text("d6")
    press(phone, "Copy")
    press(phone, "Copy as plain text")
    expect(phone.locator(".rb-toast")).to_have_text("Copied")


def test_nothing_moves_as_the_screen_is_drawn_or_an_offer_to_undo_comes_back(
    phone, host, marsh_url
):
    open_screen(phone, marsh_url, screen=[card("Meg"), card("Spare")])
    press(phone.locator(".rb-card").last, "Remove")
    phone.evaluate("scrollTo(0, 0)")
    phone.add_init_script(NOTE_SHIFTS)
    host.delays = {"screen.css": 0.3}  # so that the empty screen is painted first
    for arrive in (phone.reload, lambda: phone.goto(f"{marsh_url}screen/?afresh")):
        arrive()
        expect(rb(phone, "undo")).to_be_in_viewport()
        expect(titles(phone)).to_have_text(["Meg"])
        assert phone.evaluate(SHIFTS_ONCE_PAINTED) == []


def test_an_edit_outlasts_a_page_that_closes_before_it_is_saved(phone, marsh_url):
    open_screen(phone, marsh_url, screen=[card("Meg"), card("Spare")])
    expect(titles(phone)).to_have_count(2)
    phone.evaluate(STALL)
    press(phone.locator(".rb-card").last, "Remove")
    press(phone, "Raise Luck")
    phone.reload()
    expect(phone.locator(".rb-stepper b")).to_have_text(["5", "10"])
    rb(phone, "undo").click()
    phone.evaluate(STALL)
    press(phone.locator(".rb-card").first, "Raise Luck")
    phone.close(run_before_unload=True)
    other = phone.context.new_page()
    other.goto(f"{marsh_url}screen/")
    expect(other.locator(".rb-stepper b")).to_have_text(["5", "11", "5", "9"])
    other.wait_for_function("() => !Object.keys(localStorage).join().includes('unsaved')")


def test_typing_keeps_its_box_while_another_tab_changes_the_card(phone, marsh_url):
    open_screen(phone, marsh_url, screen=[card("Meg")])
    other = phone.context.new_page()
    other.goto(phone.url)
    for page in (other, phone):
        press(page, "Edit")
    box(phone, "Luck").fill("")
    phone.keyboard.type("1 ")
    press(other, "Remove Grit")
    expect(box(phone, "Grit")).to_have_count(0)
    phone.keyboard.type("d6 ")
    expect(box(phone, "Luck")).to_be_focused()
    expect(box(phone, "Luck")).to_have_value("1 d6 ")
    rb(other, "undo").click()
    expect(box(phone, "Grit")).to_have_value("5")
    expect(box(other, "Luck")).to_have_value("1 d6 ")


def test_an_old_tab_adds_cards_and_brings_none_back(phone, marsh_url):
    might = "marsh/terms/might/"
    pin = {"id": might, "type": "pin", "title": "Might", "url": might}
    old_tab = phone.context.new_page()
    old_tab.goto(f"{marsh_url}404.html")
    keep_as_released(old_tab, screen=[card("Meg"), pin])
    phone.goto(marsh_url + might)
    expect(phone.locator("[data-do=pin]")).to_have_attribute("aria-pressed", "true")
    press(phone, "Pin")
    phone.get_by_role("link", name="GM screen").click()
    press(phone, "Raise Luck")
    keep_as_released(old_tab, screen=[card("Meg"), pin, card("Bob")])
    for _ in range(2):
        expect(titles(phone)).to_have_text(["Meg", "Bob"])
        expect(phone.locator(".rb-stepper b")).to_have_text(["5", "10", "5", "9"])
        phone.reload()


def test_a_pinned_page_says_so_without_loading_the_store(phone, marsh_url):
    other = phone.context.new_page()
    for page in (other, phone):
        page.goto(f"{marsh_url}marsh/terms/might/")
    press(phone, "Pin")
    expect(other.locator("[data-do=pin]")).to_have_attribute("aria-pressed", "true")
    expect(phone.locator(".rb-toast")).to_be_visible()
    other.reload()
    expect(other.locator("[data-do=pin]")).to_have_attribute("aria-pressed", "true")
    loaded = other.evaluate("performance.getEntriesByType('resource').map(({name}) => name).join()")
    assert "visits.js" in loaded and "store.js" not in loaded


def test_a_pin_holds_though_the_stores_scripts_never_came(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/terms/might/")
    phone.route("**/pins.js*", lambda _: None)
    press(phone, "Pin")
    expect(phone.locator("[data-do=pin]")).to_have_attribute("aria-pressed", "true")
    other = phone.context.new_page()
    other.goto(f"{marsh_url}screen/")
    expect(titles(other)).to_have_text(["Might"])


def test_a_closed_connection_opens_again_and_a_newer_release_is_let_in(phone, marsh_url):
    phone.add_init_script("""
        const open = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            window.connection = this;
            return open.apply(this, given);
        };""")
    open_screen(phone, marsh_url, screen=[card("Meg")])
    expect(titles(phone)).to_have_count(1)
    phone.evaluate("connection.close()")
    press(phone, "Raise Luck")
    assert exported(phone)["screen"][0]["fields"][1]["number"] == 10
    expect(phone.get_by_role("alert")).to_have_count(0)
    phone.evaluate(
        "() => new Promise((done) => indexedDB.open(connection.name, 2).onsuccess = done)"
    )
    press(phone, "Raise Luck")
    expect(phone.get_by_role("alert")).to_contain_text("A newer Rulebinder")
    assert exported(phone)["screen"][0]["fields"][1]["number"] == 11


@pytest.mark.parametrize(
    "blocked", [["indexedDB"], ["indexedDB", "localStorage", "sessionStorage"]]
)
def test_blocked_storage_is_reported_and_the_tab_still_works(phone, marsh_url, blocked):
    for name in blocked:
        phone.add_init_script(f"""Object.defineProperty(window, "{name}", {{
            get() {{ throw new DOMException("", "SecurityError"); }},
        }})""")
    phone.goto(f"{marsh_url}marsh/terms/might/")
    press(phone, "Pin")
    expect(phone.get_by_role("alert")).to_contain_text("blocks storage")
    expect(phone.locator("[data-do=pin]")).to_have_attribute("aria-pressed", "true")
    phone.get_by_role("link", name="GM screen").click()
    press(phone, "Remove")
    rb(phone, "undo").click()
    assert [pin["title"] for pin in exported(phone)["screen"]] == ["Might"]
    expect(phone.get_by_text("only what this tab shows")).to_be_visible()


def test_an_export_says_when_it_is_too_big_to_import(phone, marsh_url):
    open_screen(phone, marsh_url, screen=[card("Meg")])
    phone.evaluate("Object.defineProperty(Blob.prototype, 'size', {value: 20_000_001})")
    with phone.expect_download():
        press(phone, "Export")
    expect(phone.get_by_role("alert")).to_contain_text("past Import's limit of 20 MB")
