import pytest
from hosting import NO_EARLY_PYTHON, press, rb
from looking import faults
from playwright.sync_api import expect

PAGES = [
    *("", "scourge/", "scourge/talents/?type=mental", "scourge/races/windling/", "screen/"),
    *("scourge/chapters/magic/", "scourge/tables/maneuvers/", "scourge/about/errata/"),
    *("scourge/about/legal/", "scourge/?q=taint", "scourge/nowhere/", "dice/", "mythus/"),
    *("raiders/creatures/ghoul/", "mythus/creatures/ogre/", "mythus/tools/ks-roll/"),
    "raiders/weapons/?_find=rifle",
]
# A wide screen adds only the sidebars, which these pages have in each of their shapes.
WIDE_PAGES = ["", "scourge/", "scourge/talents/", "scourge/chapters/magic/", "screen/", "dice/"]
NARROW = {"viewport": {"width": 320, "height": 568}}
WIDE = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}


@pytest.mark.parametrize("screen", [NARROW, WIDE], ids=["narrow", "wide"])
def test_every_type_of_page(browse, host, full_site, screen):
    page, url = browse(**screen), host.publish(full_site)
    page.add_init_script(NO_EARLY_PYTHON)
    page.goto(f"{url}scourge/tools/character/?seed=1")
    press(rb(page, "result"), "Pin")
    found = {"a result": faults(page)}
    press(page, "Dice")
    press(page, "d20")
    expect(rb(page, "result")).to_have_count(2)
    found["the tray"] = faults(page)
    page.keyboard.press("Escape")
    link = page.locator(".rb-tool .rb-result .rb-link").first
    link.tap() if screen is NARROW else link.hover()
    expect(page.locator(".rb-dialog [data-game]")).to_be_visible()
    found["a preview"] = faults(page)
    for address in PAGES if screen is NARROW else WIDE_PAGES:
        page.goto(url + address)
        found[address] = faults(page)
    assert {where: what for where, what in found.items() if what} == {}


def test_a_keyboard_alone_rolls_and_is_told_the_result(browse, marsh_url):
    page = browse(has_touch=False, is_mobile=False)
    page.goto(f"{marsh_url}marsh/creatures/heron/")
    chip = page.get_by_role("button", name="1d4")
    for _ in range(15):
        page.keyboard.press("Tab")
        if chip.evaluate("(one) => one === document.activeElement"):
            break
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("1d4 [")
    page.keyboard.press("Escape")
    expect(page.locator(".rb-tray")).to_be_hidden()
