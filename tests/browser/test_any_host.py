import re

import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import copy_marsh, edit

from rulebinder.building import build_site
from rulebinder.loader import load_project

WIGHT = "marsh/creatures/bog-wight/"


@pytest.fixture(scope="module")
def later_site(tmp_path_factory):
    """The marsh after a deploy that changes a form, a rule and a name."""
    folder = copy_marsh(tmp_path_factory.mktemp("later"))
    edit(folder / "data/marsh/entries.yaml", "default: 10", "default: 13")
    edit(folder / "data/marsh/entries.yaml", "name: Flotsam", "name: Jetsam")
    build_site(load_project(folder), folder / "site")
    return folder / "site"


def wade(page):
    rb(page, "roll").first.tap()
    return expect(rb(page, "result"))


def test_dice_and_saving_need_no_types_and_bear_an_encoding(phone, host, marsh_url):
    for part in (".mjs", ".wasm", ".json", ".bin", ".txt"):
        host.headers[part] = {"Content-Type": None}
    host.headers[".pack"] = {"Content-Encoding": "gzip"}
    phone.goto(f"{marsh_url}marsh/tools/wade/")
    wade(phone).to_contain_text("against 10")
    phone.goto(f"{marsh_url}marsh/")
    rb(phone, "save-offline").tap()
    expect(rb(phone, "offline-ready")).to_be_visible()
    host.stop()
    phone.goto(f"{marsh_url}marsh/tools/wade/")
    wade(phone).to_contain_text("against 10")


def test_a_failure_names_its_cause(browse, host, marsh_url):
    page = browse(service_workers="block")
    for part, status in [
        (".wasm", 404),
        ("library", 503),
        ("pyodide.js", 403),
        ("forms.json", 503),
    ]:
        host.statuses = {part: status}
        page.goto(f"{marsh_url}marsh/tools/wade/")
        rb(page, "roll").first.tap()
        expect(page.locator(".rb-error")).to_contain_text(re.compile(f"{status} for .*{part}"))
    host.statuses = {"share.js": 502}
    page.goto(marsh_url + WIGHT)
    press(page, "Copy")
    expect(page.get_by_role("alert")).to_contain_text("502 for assets/rb/share.js")
    host.statuses = {}
    for part in ("worker.js", ".js"):
        host.headers[part] = {"Content-Type": "text/plain"}
        page.goto(marsh_url + WIGHT)
        page.get_by_role("button", name="1d6").tap()
        expect(page.get_by_role("alert")).to_contain_text("text/plain")
        del host.headers[part]
    page.add_init_script("delete globalThis.WebAssembly")
    page.reload()
    page.get_by_role("button", name="1d6").tap()
    expect(page.get_by_role("alert")).to_contain_text("WebAssembly switched off")


def test_every_script_style_and_data_file_is_versioned(phone, marsh_url):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.goto(f"{marsh_url}marsh/tools/wade/")
    wade(phone).to_be_visible()
    rb(phone, "search").fill("stab an eel")
    expect(rb(phone, "search-result").first).to_be_visible()
    files = [url for url in asked if re.search(r"\.(js|css|json|zip|wasm)\b", url)]
    assert len(files) > 25
    versioned = r"\?rb=[0-9a-f]{8}$|/runtime/|\.[0-9a-f]{8}\.min\.css|/sw\.js"
    assert [url for url in files if not re.search(versioned, url)] == []


def test_a_ten_minute_cache_never_mixes_two_deploys(phone, host, marsh_url, later_site):
    host.headers[""] = {"Cache-Control": "max-age=600"}
    phone.goto(f"{marsh_url}marsh/tools/wade/")
    wade(phone).to_contain_text("against 10")
    tray, search, link, playing = (phone.context.new_page() for _ in range(4))
    for tab in (tray, search, link):
        tab.goto(f"{marsh_url}marsh/terms/might/", wait_until="networkidle")
    playing.goto(f"{marsh_url}marsh/tools/wade/")
    wade(playing).to_contain_text("against 10")
    host.publish(later_site)

    phone.goto(f"{marsh_url}marsh/tools/wade/?never=cached")
    wade(phone).to_contain_text("against 13")
    wade(playing).to_contain_text("against 10")
    phone.goto(f"{marsh_url}marsh/tools/wade/")
    expect(phone.locator("[name=skill]")).to_have_value("13")
    press(tray, "Dice")
    expect(tray.get_by_role("status")).to_contain_text("has been updated")
    press(tray, "Wade")
    expect(rb(tray, "result")).to_contain_text("against 13")
    rb(search, "search").fill("jetsam")
    expect(rb(search, "search-result").first).to_contain_text("Jetsam")
    link.get_by_role("link", name="Dice and odds").tap()
    link.wait_for_url("**/dice/*")
    stamp = (later_site / "assets/rb/stamp.txt").read_text()
    expect(link.locator(f'meta[content="{stamp}"]')).to_have_count(1)


def test_a_game_that_is_not_saved_runs_on_its_own_version(phone, host, marsh_url, later_site):
    phone.goto(f"{marsh_url}marsh/")
    rb(phone, "save-offline").tap()
    expect(rb(phone, "offline-ready")).to_be_visible()
    phone.evaluate("""async () => {
        const cache = await caches.open("rulebinder:/game/:offline");
        const state = await (await cache.match("../offline/state")).json();
        delete state.packs.marsh;
        await cache.put("../offline/state", new Response(JSON.stringify(state)));
    }""")
    host.publish(later_site)
    host.requests.clear()
    phone.goto(f"{marsh_url}marsh/tools/wade/")
    wade(phone).to_contain_text("against 13")
    assert "/game/marsh/game.bin" in host.requests
    assert "/game/assets/rb/main.js" not in host.requests  # which the deploy left as it was
