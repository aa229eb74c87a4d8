"""A result leads with what matters, on any screen, and a form's page stands still as it loads."""

import pytest
from hosting import NO_EARLY_PYTHON, press, rb
from looking import NOTE_SHIFTS, SHIFTS_ONCE_PAINTED, faults
from playwright.sync_api import expect
from support import copy_marsh, write

from rulebinder.building import build_site
from rulebinder.loader import load_project

FILES = {
    "data/duel/game.yaml": """
        format: 1
        name: Duel
        main_check: test
        kinds:
          foes:
            fields: {skills: {type: map of integer, rolls: lunge}}
    """,
    "data/duel/rules.yaml": """
        foes:
          ogre: {name: Ogre, skills: {Club: 7}}
        tables:
          slips: {name: Slips, roll: d2, rows: {1: Trips, 2: Drops it}}
        tools:
          test:
            name: Test
            inputs:
              skill: {type: integer, default: 5}
              light: {type: "choice of Day, Night", default: day}
              modifier: {type: integer, default: 0}
            values:
              total: 1d10
              outcome: {cases: {Made: total <= skill + modifier, Failed: otherwise}}
            say: "{outcome}: {total} against {skill + modifier}"
          lunge:
            name: Lunge
            inputs:
              skill: {type: integer, personal: yes, help: With any bonus for a very good blade}
              wary: flag
              reach: {type: integer, default: 1, unit: yards, when: wary}
              tricks: {type: "list of choice of Feint, Trip", default: Feint}
              note: {type: text, optional: yes}
              armor: {type: integer, default: 2, personal: yes, optional: yes, group: The foe}
            values:
              attack: 'tool("test", skill=skill).outcome'
              parry: 'tool("test", skill=3).outcome'
              a: 1
              b: 2
              thrown_back: {formula: reach, unit: yards}
            say: Lunged
            next:
              Wound: {tool: wound, inputs: {damage: skill}}
              Slip: {table: slips}
          wound:
            name: Wound
            type: calculator
            inputs:
              damage: {type: integer, default: 1}
              life: {type: integer, default: 9, personal: yes}
            values: {left: life - damage}
          oath:
            name: Oath
            type: calculator
            inputs: {years: {type: integer, default: 1}}
            values: {end: years + 1}
            say: I swear to serve by day and by night, in field and in fen, in plenty and in want,
              against all comers, asking no wage and taking no bribe, until the year {end} is out,
              or until my lord is dead, or the world is ended, whichever of those may come first
          squire:
            name: Squire
            type: generator
            values: {luck: d1000000, sword: {formula: 2d4, rolls: lunge}}
            say: Squire Ned
    """,
    "content/duel/rules.md": """
        # Rules

        ![[Test|light=Night]]

        ![[Lunge|wary=yes, armor=4, tricks=Trip]]

        ![[Slips]]

        The end.
    """,
}
NARROW = {"viewport": {"width": 320, "height": 568}}
IN_VIEW = """(one) => {
  const { left, top, bottom } = one.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => one.contains(document.elementFromPoint(left + 2, y)));
}"""


@pytest.fixture(scope="module")
def duel_site(tmp_path_factory):
    folder = write(copy_marsh(tmp_path_factory.mktemp("results")), FILES)
    build_site(load_project(folder).checked(), folder / "site")
    return folder / "site"


@pytest.fixture
def url(host, duel_site):
    return host.publish(duel_site) + "duel/"


def test_a_tap_shows_each_check_and_leads_on_to_its_next_step(browse, url):
    page = browse(**NARROW)
    tray = page.locator(".rb-tray")
    page.goto(f"{url}foes/ogre/")
    press(page, "7")
    expect(tray.locator(".rb-verdict")).to_contain_text(["against 7", "against 3"])
    expect(tray.locator('[data-field="thrown_back"] .rb-value')).to_have_text("1 yard")
    found = faults(page)
    press(tray, "Wound")
    dialog = page.locator("dialog")
    expect(dialog.locator("[name=damage]")).to_have_value("7")
    press(dialog, "Work it out")
    expect(rb(dialog, "result")).to_contain_text("2")
    assert found + faults(page) == []

    page.reload()
    press(page, "Dice")
    for words in ("Ogre, Club · Lunge", "Parry (", "Thrown back: 1 yard"):
        expect(tray.locator(".rb-log")).to_contain_text(words)


def test_the_open_tray_shows_its_result_and_takes_dice_from_a_dial_pad(browse, url):
    page = browse(**NARROW)
    page.goto(url)
    press(page, "Dice")
    thrown = page.get_by_label("Dice I threw")
    page.get_by_label("Modifier", exact=True).fill("2")
    for width, height, faces in ((320, 568, "34"), (568, 320, "56"), (740, 360, "12")):
        page.set_viewport_size({"width": width, "height": height})
        thrown.press_sequentially(faces[0])
        press(page, "Next die")
        page.keyboard.type(faces[1])
        press(page, "2d6")
        total = page.locator(".rb-total").last
        expect(total).to_have_text(str(2 + sum(map(int, faces))))
        assert total.evaluate(IN_VIEW)
        thrown.fill("7#")
        press(page, "Test")
        headline = rb(page, "result").last.locator(".rb-headline")
        expect(headline).to_have_text("Made: 7 against 7")
        assert headline.evaluate(IN_VIEW)
    assert faults(page) == []
    rb(page, "search").focus()
    expect(page.locator(".rb-tray")).to_be_hidden()


def test_again_lights_its_own_row_and_an_emptied_option_shows_its_default(phone, url):
    phone.goto(f"{url}tables/slips/")
    phone.get_by_text("Options").tap()
    phone.locator("[name=modifier]").fill("")
    expect(phone.locator("[name=modifier]")).to_have_attribute("placeholder", "0")
    phone.locator("[name=modifier]").fill("5")
    press(phone, "Roll d2")
    expect(phone.locator("tr[aria-current] th")).to_have_text("2")
    phone.locator("[name=modifier]").fill("-5")
    press(phone, "Roll d2")
    expect(phone.locator("tr[aria-current] th")).to_have_text("1")
    press(phone, "Dice")
    phone.get_by_role("button", name="Again").first.click()
    expect(phone.locator("tr[aria-current] th")).to_have_text("2")
    expect(rb(phone, "result")).to_contain_text("Drops it")


def test_a_generators_page_pins_and_copies_its_character_and_keeps_the_focus(phone, url):
    phone.goto(f"{url}tools/squire/?seed=1")
    luck = phone.locator('[data-field="luck"] > .rb-value')
    first = luck.inner_text()
    phone.get_by_label("Reroll Luck").focus()
    phone.keyboard.press("Enter")
    expect(luck).not_to_have_text(first)
    expect(phone.get_by_label("Reroll Luck")).to_be_focused()
    for key in ("Tab", "Enter", "Control+A", "Backspace", "Enter"):
        phone.keyboard.press(key)
    expect(phone.locator(".rb-remark")).to_be_visible()
    assert faults(phone) == []
    for key in ("Control+A", "8", "Enter"):
        phone.keyboard.press(key)
    expect(phone.get_by_label("Set Luck")).to_be_focused()

    phone.locator("[data-do=share]").click()
    press(phone, "Copy as plain text")
    assert "Luck: 8" in phone.evaluate("navigator.clipboard.readText()")
    pin = phone.locator("[data-do=pin]")
    for button, pressed in ((pin, "true"), (pin, "false"), (rb(phone, "undo"), "true")):
        button.click()
        expect(pin).to_have_attribute("aria-pressed", pressed)
    phone.get_by_role("link", name="GM screen").tap()
    expect(phone.locator(".rb-card")).to_contain_text("Squire Ned")


@pytest.mark.parametrize("width", [320, 1280])
def test_nothing_moves_as_forms_and_first_answers_arrive(browse, host, url, width):
    page = browse(viewport={"width": width, "height": 1600}, is_mobile=False)
    page.add_init_script(NOTE_SHIFTS)
    host.delays = dict.fromkeys(("mount.js", "forms.json"), 0.2)
    answers = {"tools/wound/": ".rb-headline, .rb-field", "../dice/": ".rb-plot"}
    for address, answer in answers.items():
        page.goto(url + address)
        expect(page.locator(answer).first).to_be_visible()
        assert (address, page.evaluate(SHIFTS_ONCE_PAINTED)) == (address, [])
    page.add_init_script(NO_EARLY_PYTHON)
    for address in ("tools/lunge/", "chapters/rules/", "tables/slips/"):
        page.goto(url + address)
        expect(page.locator(".rb-tool [inert]")).to_have_count(0)
        assert (address, page.evaluate(SHIFTS_ONCE_PAINTED)) == (address, [])


def test_nothing_moves_as_a_links_inputs_or_remembered_ones_reshape_a_form(browse, host, url):
    page = browse(viewport={"width": 320, "height": 1600})
    page.add_init_script(NOTE_SHIFTS)
    host.delays = {"forms.json": 0.2}
    for query in ("?wary=yes&armor=4", ""):
        page.goto(f"{url}tools/lunge/{query}")
        expect(page.locator(".rb-tool [inert]")).to_have_count(0)
        expect(page.locator("[name=reach]")).to_be_visible()
        expect(page.locator("[name=armor]")).to_be_visible()
        assert (query, page.evaluate(SHIFTS_ONCE_PAINTED)) == (query, [])
        page.locator("[name=armor]").fill("5")


def test_a_long_first_answer_is_whole_or_one_tap_from_it(browse, url):
    page = browse(viewport={"width": 320, "height": 1600})
    page.goto(f"{url}tools/oath/")
    press(page, "Show all")
    expect(page.locator(".rb-room")).to_have_count(0)
    page.set_viewport_size({"width": 320, "height": 400})
    page.goto(f"{url}tools/oath/?years=2")
    expect(rb(page, "result")).to_contain_text("year 3")
    expect(page.locator(".rb-room")).to_have_count(0)
