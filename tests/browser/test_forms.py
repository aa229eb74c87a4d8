"""A form shows what will be rolled, and nothing that it holds or replaces is lost."""

import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import copy_marsh, write

from rulebinder.building import build_site
from rulebinder.loader import load_project

FILES = {
    "data/marsh/fight.yaml": """
        tables:
          arms: {key: Arm, columns: {damage: dice}, rows: {Knife: [1d4], Rifle: [2d6+4]}}
          fords: {key: Ford, columns: {a: integer, b: integer}, rows: {Old: [(gap), (gap)]}}
        tools:
          strike:
            name: Strike
            inputs:
              skill: {type: integer, default: 50, personal: yes}
              arm: {type: row of arms, default: knife, optional: yes}
              damage: {type: dice, default: 1d3, set_by: arm.damage}
              parried: flag
              parry: {type: integer, default: 30, when: parried}
              hit_points: {type: integer, default: 12, optional: yes, personal: yes}
              wound: {type: integer, optional: yes, follows: ceil(hit_points / 2)}
              armor: {type: integer, default: 0, group: Cover}
            values: {harm: roll(damage)}
            say: "Skill {skill}, {damage} less {armor}, against {wound or 'nobody'}"
          dodge:
            name: Dodge
            type: calculator
            inputs:
              skill: {type: integer, default: 20, personal: yes}
              speed: {type: integer, default: 1, personal: yes}
            values: {total: skill + speed}
            say: "Dodges at {total}"
          ford:
            name: Ford
            values: {depth: 'lookup("fords", "old").a + lookup("fords", "old").b'}
            say: "Depth {depth}"
          knight:
            name: Knight
            type: generator
            procedure: knight.make
    """,
    "games/marsh/knight.py": """
        from rulebinder.core import Line, ToolError

        def make(run):
            run.number("luck", "d1000000")
            con = run.number("con", "3d6", 3, 18)
            if run.number("load", "d3", 0, 30) > con:
                raise ToolError("That is too much to carry.")
            run.show("taps", [Line("Strike", 41, rolls="strike"), Line("Dodge", 42, rolls="dodge")])
    """,
    "content/marsh/fights.md": "# Fights\n\n![[Strike]]\n\n![[Dodge]]\n\n![[Knight]]\n",
}


@pytest.fixture(scope="module")
def fight_site(tmp_path_factory):
    folder = write(copy_marsh(tmp_path_factory.mktemp("forms")), FILES)
    build_site(load_project(folder).checked(), folder / "site")
    return folder / "site"


@pytest.fixture
def url(host, fight_site):
    return host.publish(fight_site) + "marsh/"


def box(scope, name):
    return scope.locator(f'[name="{name}"]')


def value(scope, name):
    return scope.locator(f'[data-field="{name}"] > .rb-value')


def rolls(page, words):
    page.locator(".rb-tool > .rb-main").click()
    expect(rb(page, "result")).to_contain_text(words)


def test_a_form_shows_what_is_rolled(phone, url):
    phone.goto(f"{url}tools/strike/")
    box(phone, "hit_points").fill("20")
    expect(box(phone, "wound")).to_have_value("10")
    box(phone, "damage").fill("1d6")
    expect(box(phone, "arm")).to_have_value("")
    phone.get_by_text("Cover").click()
    box(phone, "armor").fill("3")
    rolls(phone, "1d6 less 3, against 10")

    phone.reload()
    expect(box(phone, "armor")).to_be_visible()
    phone.get_by_text("Cover").click()
    expect(phone.locator(".rb-gist")).to_have_text("Armor 3")
    box(phone, "arm").select_option("rifle")
    expect(box(phone, "damage")).to_have_value("2d6+4")
    box(phone, "wound").fill("4")
    box(phone, "hit_points").fill("30")
    rolls(phone, "2d6+4 less 3, against 4")
    box(phone, "wound").fill("")
    box(phone, "parried").check()
    expect(box(phone, "wound")).to_have_value("15")
    expect(box(phone, "parry")).to_be_visible()

    box(phone, "skill").fill("")
    press(phone, "Roll")
    expect(phone.locator(".rb-remark")).to_have_text("Give a value for Skill.")
    expect(rb(phone, "result")).to_have_count(0)
    box(phone, "skill").press_sequentially("43+5")
    rolls(phone, "Skill 48")


def test_a_form_claims_nothing_before_python_is_up(browse, url):
    page = browse(service_workers="block")
    page.context.route("**/worker.js*", lambda route: route.abort())
    page.goto(f"{url}tools/strike/")
    expect(box(page, "wound")).to_have_value("6")
    expect(box(page, "damage")).to_have_value("1d4")
    expect(box(page, "parry")).to_be_hidden()
    box(page, "hit_points").fill("20")
    box(page, "arm").select_option("rifle")
    box(page, "parried").check()
    expect(box(page, "wound")).to_have_value("")
    expect(box(page, "damage")).to_have_value("")
    expect(box(page, "parry")).to_be_visible()


def test_answers_to_gaps_are_kept_at_once_shown_and_forgotten(phone, url):
    first, second = box(phone, "tables/fords/old/a"), box(phone, "tables/fords/old/b")
    phone.goto(f"{url}tools/ford/")
    press(phone, "Roll")
    first.fill("3")
    second.fill("lots")
    phone.reload()
    press(phone, "Roll")
    expect(first).to_have_value("3")
    expect(phone.locator(".rb-error")).to_contain_text("lots")
    second.fill("4")
    rolls(phone, "Depth 7")
    first.fill("")
    phone.reload()
    press(phone, "Roll")
    expect(phone.locator(".rb-remark")).to_contain_text("doesn't give this value")
    expect(first).to_have_value("")


def test_a_generator_loses_nothing_and_its_taps_invent_nobody(phone, url):
    phone.goto(f"{url}tools/knight/?seed=1")
    luck = value(phone, "luck").inner_text()

    def set_field(label, text):
        if not box(phone, label.lower()).count():
            press(phone, f"Set {label}")
        box(phone, label.lower()).fill(text)
        phone.keyboard.press("Enter")

    set_field("Con", "16")
    expect(value(phone, "con")).to_have_text("16")
    set_field("Con", "99")
    expect(phone.locator('[data-field="con"] .rb-error')).to_contain_text("The most is 18")
    expect(value(phone, "con")).to_have_text("16")
    set_field("Load", "16")
    expect(value(phone, "load")).to_have_text("16")
    press(phone, "Keep Con")
    press(phone, "Reroll Luck")
    expect(value(phone, "luck")).not_to_have_text(luck)
    expect(value(phone, "con")).to_have_text("16")
    phone.go_back()
    expect(value(phone, "luck")).to_have_text(luck)

    phone.goto(f"{url}tools/knight/?seed=1&con=18&load=18")
    press(phone, "Keep Con")
    set_field("Load", "19")
    expect(phone.locator('[data-field="load"] .rb-error')).to_contain_text("too much")
    press(phone, "Generate")
    expect(value(phone, "luck")).not_to_have_text(luck)
    press(phone, "Back to the one before")
    expect(value(phone, "luck")).to_have_text(luck)
    phone.goto(f"{url}tools/knight/?seed=1&load=19")
    expect(phone.locator('[data-field="load"] .rb-refusal')).to_contain_text("too much")
    expect(phone.get_by_label("Keep Load")).to_have_attribute("aria-pressed", "true")

    press(phone, "41")
    expect(phone.locator(".rb-tray")).to_contain_text("against nobody")
    expect(phone.locator(".rb-tray")).to_contain_text("Assumed: Arm Knife · Armor 0")
    press(phone.locator(".rb-tray"), "Close")
    press(phone, "42")
    sheet = phone.locator("dialog")
    expect(box(sheet, "skill")).to_have_value("42")
    expect(sheet.locator(".rb-remark")).to_contain_text("Check Speed")
    expect(rb(sheet, "result")).to_have_count(0)


def test_a_page_has_one_value_for_a_name_and_a_way_back_for_an_embed(phone, url):
    phone.goto(f"{url}chapters/fights/")
    strike, dodge, knight = (phone.locator(".rb-embed").nth(n) for n in range(3))
    strike.locator("summary").first.click()
    box(strike, "skill").fill("31")
    press(dodge, "Work it out")
    expect(rb(dodge, "result")).to_contain_text("Dodges at 32")
    press(strike, "Raise Skill")
    expect(rb(dodge, "result")).to_contain_text("Dodges at 33")

    press(knight, "Generate")
    luck = value(knight, "luck").inner_text()
    press(knight, "Generate")
    expect(value(knight, "luck")).not_to_have_text(luck)
    press(knight, "Back to the one before")
    expect(value(knight, "luck")).to_have_text(luck)


def test_the_trays_modifier_is_applied_or_said_to_be_off(phone, url):
    phone.goto(url)
    press(phone, "Dice")
    phone.get_by_label("Modifier", exact=True).fill("3")
    phone.get_by_label("Dice I threw").fill("1 2 3")
    phone.get_by_label("Dice to roll").fill("3d6")
    phone.keyboard.press("Enter")
    expect(phone.locator(".rb-total")).to_have_text("9")
    expect(phone.get_by_text("The Modifier below is not used by Wade.")).to_be_visible()
    press(phone, "Again")
    expect(rb(phone, "result").nth(1)).to_contain_text("+ 3")
