"""The search panel. The ranking's own tests need no browser, and are in tests/site."""

import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import copy_marsh, write

from rulebinder.building import build_site
from rulebinder.loader import load_project
from rulebinder.site.search.searcher import Searcher

FILLER = "The old roads run for many miles between the high peaks and the sea. " * 6
PEAKS = {
    "data/peaks/game.yaml": """\
        format: 1
        name: High Peaks
        rule_sets: [Basic, Expert]
        kinds: {gear: {fields: {price: {type: integer, unit: gp}, weight: integer}}}
        """,
    "data/peaks/gear.yaml": """\
        gear:
          rope: {name: Rope, rule_set: Basic, price: 3, weight: 5}
          rope-expert: {name: Rope, rule_set: Expert, price: 8, weight: 4}
          crampons: {name: Crampons, price: 12, text: "<img src=x onerror=alert(1)> Spikes."}
        """,
    "content/peaks/hazards.md": f"# Hazards\n\n## Falling\n\n{FILLER}A fall deals 2d6 for each "
    f"ledge that you strike. {FILLER}\n\n## Cold\n\nFrost numbs the fingers.\n",
}


@pytest.fixture(scope="module")
def two_games(tmp_path_factory):
    folder = write(copy_marsh(tmp_path_factory.mktemp("search")), PEAKS)
    project = load_project(folder).checked()
    build_site(project, folder / "site")
    return project


@pytest.fixture
def url(host, two_games):
    return host.publish(two_games.root / "site")


def ask(page, query):
    rb(page, "search").fill(query)
    return rb(page, "search-result")


def test_the_best_hit_answers_in_place_with_its_dice_and_its_tool(phone, url):
    phone.goto(f"{url}peaks/")
    answer = rb(phone, "search-answer")
    ask(phone, "how much does a rope weigh")
    expect(answer).to_have_text("Weight5")
    ask(phone, "spikes")
    expect(answer).to_contain_text("<img src=x onerror=alert(1)> Spikes.")
    ask(phone, "what if I fell and struck a ledge")
    expect(answer.locator("mark")).to_have_text(["fall", "ledge", "strike"])
    assert len(answer.inner_text()) < 320
    press(answer, "2d6")
    expect(rb(phone, "result")).to_be_in_viewport()
    press(phone, "All games")
    ask(phone, "depths waist")
    expect(answer.locator("tr")).to_contain_text(["Penalty", "Waist"])
    ask(phone, "is deep water worse")
    expect(answer).to_contain_text("Waist-deep water gives -2")
    press(answer, "Use Wade")
    expect(phone.locator("dialog").locator("input").first).to_have_value("12")


def test_the_page_ranks_as_the_command_does_without_python(browse, url, host, two_games):
    page = browse()
    page.add_init_script("Object.defineProperty(navigator,'connection',{value:{saveData:true}})")
    page.goto(f"{url}marsh/")
    searcher = Searcher(two_games, "marsh")
    for query in ("HÉRON", "what do the omens mean", "wad", "hreon", "monster hit points"):
        names = [hit.name for hit in searcher.search(query)]
        assert names
        expect(ask(page, query).locator("b")).to_have_text(names)
    assert not any(path.endswith(".wasm") for path in host.requests)


def test_the_search_key_keeps_results_and_back_returns_to_them(reader, url):
    reader.goto(f"{url}marsh/tables/")
    reader.keyboard.press("/")
    reader.keyboard.type("what can stab an eel")
    reader.keyboard.press("Enter")
    first = rb(reader, "search-result").first
    expect(first).to_be_focused()
    expect(rb(reader, "search-answer").locator("mark")).to_contain_text(["stab", "eel"])
    reader.keyboard.press("ArrowUp")
    reader.keyboard.press("ArrowDown")
    reader.keyboard.press("Enter")
    expect(reader.locator("h1")).to_have_text("Heron")
    expect(rb(reader, "search")).to_have_value("")
    reader.go_back()
    expect(rb(reader, "search")).to_have_value("what can stab an eel")
    expect(first).to_contain_text("Heron")

    ask(reader, "travel")
    rb(reader, "search").press("Enter")
    expect(reader.locator("h1")).to_have_text("Travel")
    expect(ask(reader, "wading").first).to_contain_text("Wading")
    first.tap()
    expect(first).to_have_count(0)
    reader.go_back()
    expect(first).to_contain_text("Wading")
    reader.keyboard.press("Escape")
    reader.reload()
    expect(rb(reader, "search")).to_have_value("")

    ask(reader, "4d6 kh3 + 1")
    rb(reader, "search").press("Enter")
    expect(rb(reader, "result")).to_be_visible()


def test_the_rule_set_is_remembered_and_another_game_is_named(reader, url):
    reader.goto(f"{url}peaks/?q=rope")
    hits = rb(reader, "search-result")
    expect(hits).to_contain_text(["Basic", "Expert"])
    reader.get_by_label("Rule set").select_option("Expert")
    reader.reload()
    expect(hits).to_contain_text(["Expert", "Basic"])
    ask(reader, "heron")
    expect(reader.locator(".rb-found h2")).to_have_text("In other games")
    expect(hits).to_contain_text(["Marsh Lights"])

    reader.goto(f"{url}screen/?q=rope heron")
    expect(hits.locator("b")).to_have_text(["Rope", "Rope"])
    reader.goto(f"{url}marsh/creatures/heron/")
    press(reader, "Pin")
    expect(reader.locator('[data-do="pin"]')).to_have_attribute("aria-pressed", "true")
    reader.goto(f"{url}screen/?q=rope heron")
    expect(hits.first).to_contain_text("Heron")
    expect(hits.filter(has_text="Rope")).to_have_count(0)
    press(reader, "All games")
    expect(hits.filter(has_text="Rope").first).to_contain_text("High Peaks")


def test_it_says_when_a_games_text_is_out_of_reach(reader, url, host):
    host.cut = "peaks/search.json"
    reader.goto(f"{url}peaks/?q=ledge")
    expect(reader.locator(".rb-found")).to_contain_text(
        "The text of High Peaks couldn't be reached"
    )
    expect(ask(reader, "crampns").first).to_contain_text("Crampons")
    ask(reader, "ledge")
    expect(rb(reader, "search-result")).to_have_count(0)
    expect(reader.locator(".rb-unreached")).to_be_visible()
    host.cut = None
    press(reader, "Try again")
    expect(rb(reader, "search-result")).to_contain_text(["Falling"])


def test_a_saved_game_answers_offline(reader, url, host):
    reader.goto(f"{url}peaks/")
    rb(reader, "save-offline").tap()
    expect(rb(reader, "offline-ready")).to_be_visible()
    host.sites.clear()
    reader.context.set_offline(True)
    reader.goto(f"{url}peaks/?q=are my fingers frozen")
    expect(rb(reader, "search-answer")).to_have_text("Frost numbs the fingers.")
    expect(reader.locator(".rb-found")).to_have_css("position", "fixed")


def test_a_press_on_a_name_counts_though_the_text_arrives_during_it(browse, url):
    page, held = browse(service_workers="block"), []
    page.route("**/search.json*", lambda route: held.append(route))
    page.goto(f"{url}marsh/")
    rb(page, "search").fill("heron")
    rb(page, "search-result").first.hover()
    page.mouse.down()
    with page.expect_request_finished(lambda request: "search.json" in request.url):
        held[0].continue_()
    page.wait_for_timeout(300)
    page.mouse.up()
    expect(page.locator("h1")).to_have_text("Heron")
