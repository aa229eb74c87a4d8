import json
import re

import pytest
from hosting import fill_storage, press, rb
from playwright.sync_api import expect
from support import MARSH, command, write

SCREEN = "rulebinder:/game/:screen"


def value(page, name):
    return page.locator(f'[data-field="{name}"] > .rb-value')


def generate(page, url):
    page.goto(f"{url}marsh/tools/stranger/")
    press(page, "Generate")
    expect(rb(page, "result")).to_be_visible()


def test_the_tray_rolls_logs_and_rolls_again(phone, marsh_url):
    phone.goto(marsh_url)
    press(phone, "Dice")
    press(phone, "Raise Modifier")
    phone.get_by_label("Dice I threw").fill("17")
    press(phone, "d20")
    expect(phone.locator(".rb-total")).to_have_text("18")
    expect(phone.locator("#rb-live")).to_contain_text("d20 [17] + 1 = 18")
    press(phone, "Wade")
    expect(rb(phone, "result").last).to_contain_text("against 10")
    phone.get_by_label("Dice to roll").fill("2d6+?")
    phone.keyboard.press("Enter")
    expect(phone.locator(".rb-error mark")).to_have_text("?")
    phone.reload()
    press(phone, "Dice")
    phone.get_by_role("button", name="Again").first.tap()
    expect(rb(phone, "result")).to_contain_text("d20")


def test_a_table_takes_real_dice_and_lights_its_row(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/tables/marsh-omens/")
    phone.get_by_text("Options").tap()
    phone.get_by_label("Dice I threw").fill("5 6")
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_contain_text("Tracks of a Bog Wight")
    expect(phone.locator("tr[aria-current] th")).to_have_text("10-11")


def test_a_form_has_odds_and_remembers_but_an_embedded_one_keeps_its_inputs(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/tools/wade/")
    phone.locator("[name=skill]").fill("3")
    phone.get_by_text("Odds", exact=True).tap()
    expect(phone.locator(".rb-bars")).to_contain_text("Success0.5%")
    rb(phone, "roll").tap()
    expect(rb(phone, "result")).to_contain_text("against 3")
    phone.reload()
    expect(phone.locator("[name=skill]")).to_have_value("3")
    phone.goto(f"{marsh_url}marsh/chapters/travel/")
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_contain_text("against 10")


def test_a_press_counts_though_the_form_arrives_during_it(browse, marsh_url):
    page, held = browse(service_workers="block"), []
    page.route("**/forms.json*", lambda route: held.append(route))
    with page.expect_request("**/forms.json*"):
        page.goto(f"{marsh_url}marsh/tools/wade/")
    rb(page, "roll").hover()
    page.mouse.down()
    held[0].continue_()
    expect(page.locator("[name=skill]")).to_be_visible()
    page.mouse.up()
    expect(rb(page, "result")).to_contain_text("against")


def test_a_gap_is_asked_for_once(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/tools/wade/?depth=Neck")
    rb(phone, "roll").tap()
    phone.get_by_label("Depths, Neck: Penalty", exact=True).fill("-4")
    rb(phone, "roll").tap()
    expect(rb(phone, "result")).to_contain_text("against 6")
    phone.reload()
    rb(phone, "roll").tap()
    expect(rb(phone, "result")).to_contain_text("against 6")


def test_keep_reroll_set_and_link(phone, browse, marsh_url):
    phone.goto(f"{marsh_url}marsh/tools/stranger/?seed=1")
    luck, nerve = value(phone, "luck").inner_text(), value(phone, "nerve").inner_text()
    press(phone, "Reroll Luck")
    expect(value(phone, "luck")).not_to_have_text(luck)
    expect(value(phone, "nerve")).to_have_text(nerve)
    press(phone, "Set Nerve")
    phone.locator("[name=nerve]").fill("20")
    phone.keyboard.press("Enter")
    expect(value(phone, "grit")).to_have_text("10")
    luck = value(phone, "luck").inner_text()
    other = browse()
    other.goto(phone.url)
    expect(value(other, "luck")).to_have_text(luck)
    assert command(MARSH, "run", phone.url, "--json")["values"]["luck"] == int(luck)
    press(phone, "Keep Luck")
    press(phone, "Generate")
    expect(phone).not_to_have_url(re.compile("seed=1&"))
    expect(value(phone, "luck")).to_have_text(luck)
    press(rb(phone, "result"), "Copy")
    press(phone, "Copy as BBCode")
    assert f"[b]Luck:[/b] {luck}" in phone.evaluate("navigator.clipboard.readText()")
    other.goto(re.sub("_data=[0-9a-f]+", "_data=older", other.url))
    expect(rb(other, "result")).to_contain_text("has changed")


def test_a_generator_makes_each_result_before_its_tap_and_gives_it_once(phone, marsh_url):
    phone.add_init_script("""
        window.seeds = [];
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (data) {
          const asked = JSON.parse(data.message ?? "{}");
          if (asked.op === "run") seeds.push(asked.request.seed);
          postMessage.call(this, data);
        };
    """)
    phone.goto(f"{marsh_url}marsh/tools/stranger/")
    for turn in range(3):
        seed = phone.wait_for_function(f"seeds[{turn}]").json_value()
        press(phone, "Generate")
        expect(phone).to_have_url(re.compile(f"seed={seed}&"))
        luck = command(MARSH, "run", phone.url, "--json")["values"]["luck"]
        expect(value(phone, "luck")).to_have_text(str(luck))
    seeds = phone.evaluate("seeds")
    assert len(set(seeds)) == len(seeds)


def test_the_gm_screen_keeps_edits_rolls_exports_and_imports(phone, browse, marsh_url, tmp_path):
    phone.goto(f"{marsh_url}marsh/tables/flotsam/")
    press(phone, "Pin")
    expect(phone.locator("[data-do=pin]")).to_have_attribute("aria-pressed", "true")
    generate(phone, marsh_url)
    press(rb(phone, "result"), "Pin")
    expect(phone.get_by_role("button", name="Pinned")).to_be_visible()
    phone.get_by_role("link", name="GM screen").tap()
    press(phone, "Edit")
    for label, text in [("Title", "Old Meg"), ("Nerve", "14"), ("Grit", "7")]:
        phone.get_by_label(label, exact=True).fill(text)
    press(phone, "Edit")
    press(phone, "Lower Grit")
    phone.reload()
    expect(phone.locator('[data-field="grit"] b')).to_have_text("6")
    press(phone, "14")
    expect(rb(phone, "result")).to_contain_text("against 14")
    with phone.expect_download() as download:
        press(phone, "Export")
    download.value.save_as(file := tmp_path / "screen.json")
    other = browse()
    other.goto(f"{marsh_url}screen/")
    for _ in range(2):
        other.locator("[type=file]").set_input_files(file)
        expect(other.locator(".rb-card > summary")).to_have_text(["Flotsam", "Old Meg"])
    press(other.locator(".rb-card").first, "Roll")
    expect(rb(other, "result")).to_contain_text("Flotsam")
    other.emulate_media(media="print")
    expect(other.locator(".rb-bar")).to_be_hidden()
    expect(other.get_by_text("Old Meg")).to_be_visible()


def test_an_imported_file_stays_text(phone, marsh_url, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    spans = [{"text": markup, "url": "javascript:alert(1)"}]
    kept = {
        "id": "1",
        "type": "result",
        "title": markup,
        "link": "",
        "headline": spans,
        "fields": [],
    }
    pin = {"id": "2", "type": "pin", "title": "x", "url": "javascript:alert(1)"}
    files = {"good": {"format": 1, "screen": [kept, pin]}, "bad": {"format": 1, "screen": [3]}}
    write(tmp_path, {name: json.dumps(content) for name, content in files.items()})
    phone.goto(f"{marsh_url}screen/")
    phone.locator("[type=file]").set_input_files(tmp_path / "bad")
    expect(phone.get_by_role("alert")).to_contain_text("Nothing was changed")
    phone.locator("[type=file]").set_input_files(tmp_path / "good")
    expect(phone.locator(".rb-headline")).to_have_text(markup)
    assert phone.locator('img[src="x"], a[href^="javascript"]').count() == 0


@pytest.mark.parametrize(
    "stored", ["{broken", '{"format": 2, "data": []}', '{"format": 1, "data": [1]}']
)
def test_unreadable_storage_is_reported_and_left_alone(phone, marsh_url, stored):
    phone.goto(f"{marsh_url}marsh/creatures/heron/")
    phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [SCREEN, stored])
    press(phone, "Pin")
    expect(phone.get_by_role("alert")).to_contain_text("can't be read")
    assert phone.evaluate("(key) => localStorage.getItem(key)", SCREEN) == stored


def test_full_storage_is_reported(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/creatures/heron/")
    fill_storage(phone)
    press(phone, "Pin")
    expect(phone.get_by_role("alert")).to_contain_text("Storage is full")


def test_the_dice_page_compares_and_answers_at_least(phone, marsh_url):
    phone.goto(f"{marsh_url}dice/?dice=3d6%0Ad20&least=17")
    expect(phone.locator(".rb-plot polyline")).to_have_count(2)
    expect(phone.locator(".rb-chart-out")).to_contain_text("1.9% 1/54")


def test_a_stepper_answers_without_python(browse, marsh_url):
    page = browse(service_workers="block")
    page.route("**/*.wasm*", lambda route: None)
    page.goto(f"{marsh_url}marsh/tools/wade/")
    box = page.get_by_label("Skill", exact=True)
    for button, steps in {
        "Raise Skill": {"9": "10", " +2": "3", "30": "30", "99": "30", "-5": "1", "4+5": "4+5+1"},
        "Lower Skill": {"10": "9", "1": "1", "": "1", "99": "30", "0x10": "0x10-1"},
    }.items():
        for typed, stepped in steps.items():
            box.fill(typed)
            press(page, button)
            expect(box).to_have_value(stepped)
