"""Campaigns on the GM screen, and sheets that are sent, restored and never overwritten."""

import base64
import json
import random
import zlib

from hosting import NO_EARLY_PYTHON, fill_storage, press, rb
from looking import faults
from playwright.sync_api import expect

DEAF = "BroadcastChannel.prototype.postMessage = () => {}"
# The worker's next answer is lost, and the page hears that the worker has crashed.
CRASH_ONCE = """() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (!message.message?.includes("sheet_change")) return postMessage.call(this, message);
        Worker.prototype.postMessage = postMessage;
        setTimeout(() => this.onmessage({ data: { id: message.id, crash: "Python died." } }));
    };
}"""
HEAD_IS_BELOW_THE_BANNER = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  return scrollY > 60 && Math.abs(box(".rb-sheet-head").top - box(".rb-banner").bottom) < 2;
}"""


def bearer(**values):
    named = {"format": 1, "id": "meg", "game": "marsh", "kind": "bearers", "name": "Meg"}
    return named | {"values": {"nerve": 10} | values, "overrides": {}, "origin": ""}


def packed(content):
    zipped = zlib.compress(json.dumps(content).encode())
    return "1-" + base64.urlsafe_b64encode(zipped).decode().rstrip("=")


def open_file(page, content):
    text = content if isinstance(content, str) else json.dumps(content)
    file = {"name": "sent.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("[type=file]").set_input_files(file)


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return json.loads(download.value.path().read_bytes())


def health(page):
    return rb(page, "sheet").locator('[data-field="health"] .rb-pool-figure > b')


def title(page):
    return page.locator(".rb-campaign h2")


def name_campaign(page, button, name):
    press(page, "Campaigns")
    press(page, button)
    page.get_by_role("textbox", name="Name").fill(name)
    press(page, "Save")
    expect(title(page)).to_have_text(name)


def test_campaigns_keep_their_own_things_and_one_file_restores_one(phone, browse, marsh_url):
    phone.goto(f"{marsh_url}screen/")
    name_campaign(phone, "Rename", "The Fens")
    phone.get_by_role("link", name="Generate: Lantern-bearer").click()
    press(phone, "Generate")
    press(rb(phone, "result"), "Pin")
    phone.get_by_role("link", name="GM screen").click()
    press(phone, "Edit")
    phone.get_by_label("Title", exact=True).fill("Old Meg")
    phone.get_by_label("Nerve", exact=True).fill("20")
    press(phone, "Edit")
    press(phone, "Make a living sheet")
    press(phone, "Make the sheet")
    press(phone, "Lower Health")
    expect(health(phone)).to_have_text("21")
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    phone.wait_for_function(HEAD_IS_BELOW_THE_BANNER)
    phone.go_back()
    expect(phone.locator(".rb-roster li")).to_contain_text(["Old Meg"])
    expect(phone.locator(".rb-card")).to_have_count(0)
    press(phone, "Write notes")
    phone.get_by_label("Notes").fill("A [[Heron]] <b>waits</b>.\nIt drops 2d6 eggs.")
    press(phone, "Done")
    expect(phone.get_by_role("link", name="Heron")).to_be_visible()
    press(phone, "2d6")
    expect(rb(phone, "result")).to_contain_text("2d6")
    press(phone.locator(".rb-tray"), "Close")

    name_campaign(phone, "New campaign", "The Peaks")
    expect(phone.locator(".rb-roster li, .rb-written")).to_have_count(0)
    press(phone, "Dice")
    expect(phone.locator(".rb-keys").first).to_be_visible()
    expect(phone.locator(".rb-log > *")).to_have_count(0)
    press(phone.locator(".rb-tray"), "Close")
    press(phone, "The Fens")
    assert faults(phone) == []
    backup = downloaded(phone, "Export")
    press(phone, "Campaigns")
    press(phone, "Delete")
    expect(title(phone)).to_have_text("The Peaks")
    rb(phone, "undo").click()
    expect(title(phone)).to_have_text("The Fens")
    assert downloaded(phone, "Export") == backup
    assert [len(backup[part]) for part in ("campaigns", "sheets", "history", "log")] == [1] * 4

    open_file(phone, backup | {"campaigns": [backup["campaigns"][0] | {"notes": "Older"}]})
    expect(phone.get_by_role("dialog")).to_contain_text("differ from the file's: Notes")
    press(phone, "Open it as a separate campaign")
    expect(title(phone)).to_have_text("The Fens (copy)")
    expect(phone.locator(".rb-roster li")).to_contain_text(["Health 21 / 22"])

    other = browse()
    other.add_init_script(NO_EARLY_PYTHON)
    other.goto(f"{marsh_url}screen/")
    open_file(other, backup | {"sheets": [], "history": []})
    expect(title(other)).to_have_text("The Fens")
    expect(other.locator(".rb-written")).to_contain_text("A Heron <b>waits</b>.")


def test_cards_keep_their_folds_results_and_scroll(phone, marsh_url):
    pages = ["terms/might", "creatures/heron", "creatures/bog-wight", "tables/flotsam"]
    pins = [{"id": page, "type": "pin", "title": page, "url": f"marsh/{page}/"} for page in pages]
    phone.goto(f"{marsh_url}screen/")
    open_file(phone, {"format": 1, "screen": pins})
    cards = phone.locator(".rb-card")
    cards.first.locator("> summary").click()
    press(cards.last, "Roll")
    rolled = rb(cards.last, "result").inner_text()
    phone.add_init_script(NO_EARLY_PYTHON)
    link = cards.last.get_by_role("link", name="Open")
    link.scroll_into_view_if_needed()
    top = round(link.bounding_box()["y"])
    assert phone.evaluate("scrollY") > 300
    for way_back in (phone.go_back, phone.get_by_role("link", name="GM screen").click, None):
        if way_back:
            link.click()
            expect(phone.locator("h1")).to_have_text("Flotsam")
        (way_back or phone.reload)()
        expect(rb(cards.last, "result")).to_have_text(rolled, use_inner_text=True)
        expect(cards.first).not_to_have_attribute("open", "")
        is_there = "([link, top]) => Math.abs(link.getBoundingClientRect().top - top) < 3"
        phone.wait_for_function(is_there, arg=[link.element_handle(), top])
    assert len(downloaded(phone, "Export")["log"]) == 1


def test_a_sheet_goes_to_another_phone_and_back(phone, marsh_url):
    phone.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    phone.goto(f"{marsh_url}screen/#open={packed(bearer())}.")
    press(phone, "Lower Health")
    expect(health(phone)).to_have_text("11")
    assert phone.url.endswith("#sheet=meg") and phone.evaluate("askedToPersist")
    press(phone, "Send")
    expect(phone.get_by_role("img", name="QR code of Meg")).to_be_visible()
    assert faults(phone) == []
    assert downloaded(phone, "Save as a file") == bearer(health={"lost": 1})
    press(phone, "Copy link")
    link = phone.evaluate("navigator.clipboard.readText()")
    press(phone.get_by_role("dialog"), "Close")

    notes = random.Random(1).randbytes(3000).hex()
    open_file(phone, bearer(health={"lost": 7}, notes=notes))
    expect(phone.get_by_role("dialog").locator("li")).to_contain_text(["Health 11 → 5", "Notes"])
    press(phone, "Update it")
    expect(health(phone)).to_have_text("5")
    press(phone, "Send")
    expect(phone.get_by_role("dialog")).to_contain_text("too big for a QR code")
    press(phone.get_by_role("dialog"), "Close")
    phone.goto(link)
    press(phone, "Keep both")
    expect(health(phone)).to_have_text("11")

    for sent, cause in [
        (link.partition("open=")[2][:-9], "damaged or cut short"),
        (packed(bearer(notes=" " * 2_000_000)), "limit of 1 MB"),
        ("2-abc", "newer Rulebinder"),
        (packed([]), "isn't a sheet"),
    ]:
        phone.goto(f"{marsh_url}screen/#open={sent}")
        expect(phone.get_by_role("alert")).to_contain_text(cause)
    for content, cause in [
        (json.dumps(bearer())[:-9], "damaged or cut short"),
        ("name,nerve", "isn't one that Rulebinder made"),
        (bearer(notes=" " * 1_100_000), "limit of 1 MB"),
        (bearer(deep=json.loads("[" * 50 + "]" * 50)), "nested"),
        (bearer() | {"game": "chess"}, '"chess"'),
        (bearer() | {"format": 2}, "newer Rulebinder"),
        (bearer() | {"name": 7}, '"name"'),
    ]:
        open_file(phone, content)
        expect(phone.get_by_role("alert")).to_contain_text(cause)
    expect(phone.locator(".rb-roster li")).to_contain_text(["Health 5 / 12", "Health 11 / 12"])


def test_nothing_overwrites_a_sheet(phone, host, marsh_url):
    phone.goto(f"{marsh_url}screen/#open={packed(bearer(retired=7))}")
    expect(rb(phone, "sheet")).to_contain_text("Retired: 7")

    # A half-loaded page paints from its cache, and its tap is made to what is stored by then.
    host.gate.clear()
    other = phone.context.new_page()
    other.goto(phone.url)
    expect(health(other)).to_have_text("12")
    press(other, "Lower Health")
    other.reload()  # the tap outlasts its page, and the tab that has Python makes it
    expect(health(other)).to_have_text("11")
    press(phone, "Raise Health")
    expect(health(other)).to_have_text("12")
    press(other, "Lower Health")
    phone.evaluate(f"() => {{ {DEAF} }}")
    for _ in range(2):
        press(phone, "Lower Health")
    expect(health(phone)).to_have_text("10")
    expect(health(other)).to_have_text("12")
    host.gate.set()
    for page in (other, phone):
        expect(health(page)).to_have_text("9")

    # A change that waits for room on a full disk joins what another tab has written since.
    fill_storage(phone)
    phone.evaluate("() => { IDBObjectStore.prototype.delete = IDBObjectStore.prototype.put }")
    press(phone, "Lower Health")
    expect(phone.get_by_role("alert")).to_contain_text("Storage is full")
    expect(health(phone)).to_have_text("8")
    press(other, "Edit")
    other.get_by_label("Name", exact=True).fill("Old Meg")
    press(other, "Done")
    expect(rb(phone, "sheet").locator("h2")).to_have_text("Old Meg")
    phone.close(run_before_unload=True)
    expect(health(other)).to_have_text("8")

    # A tap whose worker dies changes nothing, and the one behind it goes to the next worker.
    other.evaluate(CRASH_ONCE)
    for _ in range(2):
        press(other, "Lower Health")
    expect(other.get_by_text("Python died.")).to_be_visible()
    expect(health(other)).to_have_text("7")

    # Under other rules the view is made again, and the sheet is left as it was.
    stale = """async () => {
        const answer = (to) => new Promise((done) => (to.onsuccess = () => done(to.result)));
        const [{ name }] = await indexedDB.databases();
        const database = await answer(indexedDB.open(name));
        const records = database.transaction("records", "readwrite").objectStore("records");
        const [keys, all] = [await answer(records.getAllKeys()), await answer(records.getAll())];
        const at = all.findIndex(({ id, data }) => id === "meg" && data.view);
        all[at].data.rules = "older";
        all[at].data.view.name = "Stale";
        await answer(records.put(all[at], keys[at]));
    }"""
    other.evaluate(stale)
    other.reload()
    expect(rb(other, "sheet").locator("h2")).to_have_text("Old Meg")
    press(other, "Send")
    kept = bearer(retired=7, health={"lost": 5}) | {"name": "Old Meg"}
    assert downloaded(other, "Save as a file") == kept
