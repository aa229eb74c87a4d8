import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import REPOSITORY

AXE = REPOSITORY / "node_modules" / "axe-core" / "axe.min.js"
# Links within a sentence are exempt, as WCAG has it.
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("button, input, select, summary, a:not(.rb-link)")]
    .filter((one) => one.checkVisibility() && !one.matches(".rb-skip, p:not(.rb-caption) a"))
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML.slice(0, 90))"""
PAGES = [
    *("", "scourge/", "scourge/talents/?type=mental", "scourge/races/windling/", "screen/"),
    *("scourge/chapters/magic/", "scourge/tables/maneuvers/", "scourge/about/errata/"),
    *("scourge/about/legal/", "scourge/?q=taint", "scourge/nowhere/", "dice/"),
    *("raiders/creatures/ghoul/", "mythus/creatures/griffon/", "mythus/tools/ks-roll/"),
]


def faults(page):
    page.wait_for_load_state("networkidle")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run().then((results) => results.violations)")
    serious = [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]
    too_wide = page.evaluate("document.documentElement.scrollWidth > 360")
    return serious + page.evaluate(SMALL_TARGETS) + ["too wide"] * too_wide


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_type_of_page(browse, host, full_site, scheme):
    phone, url = browse(color_scheme=scheme), host.publish(full_site)
    phone.goto(f"{url}scourge/tools/character/?seed=1")
    press(rb(phone, "result"), "Pin")
    assert faults(phone) == []
    press(phone, "Dice")
    press(phone, "d20")
    expect(rb(phone, "result")).to_have_count(2)
    assert faults(phone) == []
    phone.keyboard.press("Escape")
    rb(phone, "result").locator(".rb-link").first.tap()
    expect(phone.locator("dialog")).to_be_visible()
    assert faults(phone) == []
    for address in PAGES:
        phone.goto(url + address)
        assert (address, faults(phone)) == (address, [])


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
