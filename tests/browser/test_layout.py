"""How pages lie on a screen: nothing is cut off or shifts, and Back returns to the same place."""

import pytest
from hosting import NO_EARLY_PYTHON, press
from looking import NOTE_SHIFTS
from playwright.sync_api import expect
from support import REPOSITORY, copy_marsh, write

from rulebinder.building import build_site
from rulebinder.loader import load_project

WIDE = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
PROSE = "The old roads run for many miles between the high peaks and the sea. " * 8 + "\n\n"
BEAST = """\
  beast-{n}:
    name: Beast {n}
    size: {size}
    text: It hunts the [[Beast 1]] by AC.
    attacks:
      - {{name: Crushing mandibles, damage: 2d6+1d4, reach: Very long, note: Pins the victim down}}
      - {{name: Tail, damage: 1d4, reach: Short}}
"""
PEAKS = {
    "data/peaks/game.yaml": """\
        format: 1
        name: High Peaks
        front_page: [Climbing, climb]
        kinds:
          terms: {glossary: yes}
          beasts:
            columns: [size, attacks]
            filters: [size]
            fields:
              size: {type: "choice of Small, Large", label: AC size}
              attacks:
                type: list of record
                fields: {name: text, damage: dice, reach: text, note: text}
        """,
    "data/peaks/beasts.yaml": "terms: {ac: {name: AC, text: Armour.}}\nbeasts:\n"
    + "".join(BEAST.format(n=n, size=("Small", "Large")[n % 2]) for n in range(40)),
    "data/peaks/tools.yaml": """\
        tools:
          climb:
            inputs: {skill: integer, height: integer, load: integer, wind: integer}
            values: {total: d20 + skill}
          rest:
            inputs: {hours: integer, food: integer}
            values: {total: d6 + hours}
        """,
    "content/peaks/climbing.md": f"# Climbing\n\n## Ropes\n\n{PROSE}![[Rest]]\n\n![[Climb]]\n\n"
    f"{PROSE}![[Rest]]\n\n{PROSE}## Beasts\n\nSee [[Beast 2]].\n\n{PROSE * 6}",
    "content/peaks/maps.md": f"# Maps\n\n![A map](map.png)\n\n{PROSE}"
    + f"{'| 1000 ' * 12}|\n{'|-' * 12}|\n{'| 2000 ' * 12}|\n\n"
    + f"| Peak | Route | Notes |\n|-|-|-|\n| Horn | {'w' * 60} | {PROSE.strip()} |\n",
    "content/peaks/map.png": (REPOSITORY / "site_templates/icons/icon-192.png").read_bytes(),
}
# On a busy machine the network can be idle before a page has asked for all that it needs.
HAS_SETTLED = """() => {
  const has = (selector) => document.querySelector(selector);
  const noted = JSON.stringify(localStorage).includes(has("h1").textContent);
  return (noted || !has(".rb-entry"))
    && !has(".rb-list:not([data-ready]), .rb-offline .rb-note:empty")
    && (innerWidth < 1100 || has(".rb-cover, .rb-side-title"))
    && [...document.images].every((image) => image.complete);
}"""


@pytest.fixture(scope="module")
def peaks(tmp_path_factory):
    folder = write(copy_marsh(tmp_path_factory.mktemp("layout")), PEAKS)
    build_site(load_project(folder).checked(), folder / "site")
    return folder / "site"


@pytest.fixture
def url(host, peaks):
    return host.publish(peaks) + "peaks/"


def shifts(page, address):
    """What moved as the page loaded. The page needs NOTE_SHIFTS."""
    page.goto(address, wait_until="networkidle")
    page.wait_for_function(HAS_SETTLED)
    return page.evaluate("shifts")


def comes_back_to(locator, top):
    script = "([one, top]) => Math.abs(one.getBoundingClientRect().top - top) < 2"
    locator.page.wait_for_function(script, arg=[locator.element_handle(), top], timeout=20_000)


def centre(locator):
    locator.evaluate("(one) => one.scrollIntoView({block: 'center'})")
    return locator.bounding_box()["y"]


@pytest.mark.parametrize("screen", [{}, WIDE], ids=["narrow", "wide"])
def test_nothing_shifts_as_slow_files_arrive(browse, host, url, screen):
    page = browse(**screen)
    page.add_init_script(NO_EARLY_PYTHON + ";" + NOTE_SHIFTS)
    late = ("main.js", "list.js", "visits.js", "panel.js", "sidebars.js", ".json", ".png")
    host.delays = dict.fromkeys(late, 0.2)
    for address in ("beasts/?size=large&_sort=-name", "beasts/beast-3/", "chapters/maps/", ""):
        assert (address, shifts(page, url + address)) == (address, [])
    expect(page.locator(".rb-recent a")).to_have_text(["Maps", "Beast 3", "Beasts"])


def test_tables_reflow_and_only_a_matrix_scrolls(reader, url):
    reader.set_viewport_size({"width": 320, "height": 568})
    scrolling = """() => [...document.querySelectorAll("html, .rb-scroll")]
        .filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className)"""
    for address in ("beasts/", "beasts/beast-3/"):
        reader.goto(url + address)
        assert reader.evaluate(scrolling) == []
    reader.goto(f"{url}chapters/maps/")
    assert reader.evaluate(scrolling) == ["rb-scroll rb-matrix"]
    expect(reader.locator(".rb-hint")).to_be_visible()
    reader.locator(".rb-matrix").press("ArrowRight")
    reader.wait_for_function("document.querySelector('.rb-matrix').scrollLeft > 0")


def test_back_and_reload_return_to_a_row_of_a_filtered_list(reader, host, url):
    reader.goto(f"{url}beasts/?size=large&_sort=-name", wait_until="networkidle")
    host.delays = {"list.js": 0.3}
    link = reader.get_by_role("link", name="Beast 15", exact=True)
    top = centre(link)
    link.tap()
    expect(reader.locator("h1")).to_have_text("Beast 15")
    reader.reload()
    reader.go_back()
    comes_back_to(link, top)
    reader.reload()
    comes_back_to(link, top)


def test_back_reopens_folds_and_allows_for_late_forms(reader, host, url):
    reader.goto(f"{url}chapters/climbing/")
    reader.locator("summary", has_text="Climb").tap()
    reader.locator("details[data-tool]").get_by_text("Use real dice").tap()
    link = reader.get_by_role("link", name="Beast 2")
    top = centre(link)
    link.tap()
    reader.get_by_role("link", name="Open", exact=True).tap()
    expect(reader.locator("h1")).to_have_text("Beast 2")
    host.delays = {"forms.json": 0.4}
    for come_back in (reader.go_back, reader.reload):
        come_back()
        expect(reader.locator("details[data-tool] details[open]")).to_have_count(1)
        comes_back_to(link, top)


def test_an_anchor_stays_in_view_as_forms_arrive_above_it(reader, host, url):
    host.delays = {"forms.json": 0.4}
    reader.goto(f"{url}chapters/climbing/#beasts")
    expect(reader.get_by_label("Hours", exact=True)).to_have_count(2)
    comes_back_to(reader.locator("#beasts"), 64)


def test_a_preview_shows_that_it_is_loading_and_has_a_way_back(reader, host, url):
    reader.goto(f"{url}chapters/climbing/")
    host.delays = {"beast-2": 0.7}
    sheet = reader.locator("dialog")
    reader.get_by_role("link", name="Beast 2").tap()
    expect(sheet.get_by_role("progressbar")).to_be_visible()
    sheet.get_by_role("link", name="Beast 1").tap()
    expect(sheet.locator("h2")).to_have_text("Beast 1")
    press(sheet, "Back")
    expect(sheet.locator("h2")).to_have_text("Beast 2")
    expect(sheet).to_contain_text("Crushing mandibles")
    press(sheet, "Close")
    with reader.expect_response(lambda response: "beast-2" in response.url) as slow:
        reader.get_by_role("link", name="Beast 2").tap()
        press(sheet, "Close")
        reader.get_by_role("link", name="Contents").tap()
    slow.value.finished()
    expect(reader.locator("h1")).to_have_text("High Peaks")
    expect(sheet).to_be_hidden()


def test_a_quotation_gives_each_row_of_a_nested_table_a_line(reader, url):
    reader.goto(f"{url}beasts/beast-3/")
    press(reader, "Copy")
    press(reader, "Copy as BBCode")
    expect(reader.locator(".rb-toast")).to_be_in_viewport()
    assert reader.evaluate("navigator.clipboard.readText()").splitlines()[2:5] == [
        "Attacks:",
        "– Crushing mandibles · Damage 2d6+1d4 · Reach Very long · Note Pins the victim down",
        "– Tail · Damage 1d4 · Reach Short",
    ]


def test_only_a_wide_screen_fetches_sidebars_and_they_work_by_keyboard(browse, reader, host, url):
    reader.goto(f"{url}beasts/beast-3/", wait_until="networkidle")
    assert not [path for path in host.requests if path.endswith(("sidebars.js", "/peaks/"))]
    page = browse(**WIDE)
    page.add_init_script(NO_EARLY_PYTHON)
    page.goto(f"{url}beasts/beast-3/")
    contents, outline = (page.get_by_role("navigation", name=n) for n in ("Contents", "Outline"))
    expect(contents.locator("[aria-current]")).to_have_text("Beasts")
    contents.get_by_role("link", name="Climbing").press("Enter")
    expect(outline.get_by_role("link")).to_have_text(["Ropes", "Beasts"])
    outline.get_by_role("link", name="Beasts").press("Enter")
    expect(outline.locator("[aria-current]")).to_have_text("Beasts")
    page.go_back()
    page.wait_for_function("scrollY === 0")


def test_recent_pages_leave_a_later_format_alone(reader, url):
    key, later = "rulebinder:/game/:recent:peaks", '{"format":99,"data":{}}'
    reader.goto(url)
    reader.evaluate("([key, later]) => localStorage.setItem(key, later)", [key, later])
    reader.goto(f"{url}beasts/beast-3/", wait_until="networkidle")
    assert reader.evaluate("(key) => localStorage.getItem(key)", key) == later
    expect(reader.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("game", ["raiders", "mythus", "scourge"])
def test_a_front_page_fits_its_shortcuts_and_the_rules_in_a_screen(phone, host, full_site, game):
    phone.goto(f"{host.publish(full_site)}{game}/")
    expect(phone.locator(".rb-shortcuts a").last).to_be_in_viewport()
    expect(phone.locator("[data-contents-part] :is(summary, li)").first).to_be_in_viewport()
