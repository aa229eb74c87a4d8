import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import command, edit

from rulebinder.building import build_site
from rulebinder.loader import load_project

IN_THE_CACHES = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const files = (await Promise.all(opened.map((cache) => cache.matchAll()))).flat();
  return new Blob(await Promise.all(files.map((file) => file.blob()))).size;
}"""


def save(page, url, game="marsh"):
    page.goto(f"{url}{game}/")
    rb(page, "save-offline").tap()
    expect(rb(page, "offline-ready")).to_be_visible()


def play_marsh(page, url):
    page.goto(f"{url}marsh/creatures/bog-wight/")
    page.get_by_role("link", name="Heron").tap()
    expect(page.locator("dialog")).to_contain_text("stab an eel")
    press(page, "Close")
    for query, name in [("herons flight", "Marsh Omens"), ("stranger", "Stranger")]:
        rb(page, "search").fill(query)
        rb(page, "search-result").filter(has_text=name).first.tap()
        expect(page.locator("h1")).to_have_text(name)
        rb(page, "roll").first.tap()
        expect(rb(page, "result")).to_be_visible()


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_a_saved_game_plays_with_no_server_after_a_restart(restart, host, marsh_folder, engine):
    command(marsh_folder, "build", "--engine", engine)
    url = host.publish(marsh_folder / "site")
    save(restart(), url)
    host.stop()
    play_marsh(restart(), url)


def test_saving_states_its_size_and_takes_few_requests(phone, host, full_site):
    phone.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    phone.goto(f"{host.publish(full_site)}scourge/", wait_until="networkidle")
    expect(phone.locator(".rb-offline")).to_contain_text("MB")
    host.requests.clear()
    rb(phone, "save-offline").tap()
    expect(rb(phone, "offline-ready")).to_be_visible()
    assert len(host.requests) <= 25
    assert phone.evaluate("window.askedToPersist")


def test_an_update_is_all_or_nothing(restart, host, marsh_folder):
    site = marsh_folder / "site"
    build_site(load_project(marsh_folder), site)
    url = host.publish(site)
    save(restart(), url)
    edit(
        marsh_folder / "data/marsh/entries.yaml",
        "A lantern\n      - {weight: 3, result: A boot}",
        "An oar",
    )
    build_site(load_project(marsh_folder), site)

    def shows(words):
        expect(page.locator("tbody")).to_contain_text(words)
        rb(page, "roll").tap()
        expect(rb(page, "result")).to_contain_text(words)

    host.cut = "offline/marsh."
    page = restart()
    with page.expect_request("**/offline/marsh.*"):
        page.goto(f"{url}marsh/tables/flotsam/")
    shows("A ")
    expect(rb(page, "update")).to_have_count(0)
    host.cut = None
    host.requests.clear()
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("An update is ready")
    shows("A ")
    host.stop()
    page = restart()
    page.goto(f"{url}marsh/tables/flotsam/")
    rb(page, "update").tap()
    shows("An oar")
    assert not [path for path in host.requests if "/runtime/" in path]


def test_the_size_said_is_the_size_taken(restart, marsh_url):
    page = restart()
    page.goto(f"{marsh_url}marsh/")
    said = float(page.get_by_text("MB on this device").inner_text().split()[2])
    save(page, marsh_url)
    page.goto(f"{marsh_url}marsh/tables/flotsam/")
    rb(page, "roll").first.tap()
    while not page.evaluate("caches.open('rulebinder:/game/:snapshot').then((c) => c.keys())"):
        page.wait_for_timeout(50)
    taken = page.evaluate(IN_THE_CACHES) / 1e6
    assert said == pytest.approx(taken, rel=0.05)


def test_a_save_outlasts_its_page_and_names_a_fault(phone, host, marsh_url):
    host.statuses = {"manifest.json": 503}
    phone.goto(f"{marsh_url}marsh/")
    rb(phone, "save-offline").tap()
    expect(phone.locator(".rb-error")).to_contain_text("503 for offline/manifest.json")
    host.statuses = {}
    host.gate.clear()
    rb(phone, "save-offline").tap()
    phone.get_by_role("link", name="Legal").tap()
    expect(phone.get_by_role("alert").get_by_role("progressbar")).to_be_visible()
    phone.go_back()
    expect(phone.locator(".rb-offline progress")).to_be_visible()
    phone.wait_for_function("navigator.serviceWorker.controller")
    phone.goto(f"{marsh_url}marsh/terms/might/")
    expect(phone.get_by_role("alert")).to_contain_text("Saving")
    host.gate.set()
    expect(phone.get_by_role("alert")).to_contain_text("is saved")


def test_what_the_first_release_saved_still_opens(phone, host, marsh_url):
    """Its state has no stamp, and its pages put other queries on their files."""
    phone.goto(f"{marsh_url}marsh/")
    phone.wait_for_function("navigator.serviceWorker.controller")
    phone.evaluate("""async () => {
        const cache = await caches.open("rulebinder:/game/:offline");
        const put = (path, body) => cache.put(`../offline/${path}`, new Response(body));
        const page = '<h1></h1><script src="assets/old.js?v=1"></script>';
        const script = 'document.querySelector("h1").append("Saved")';
        const index = {"index.html": [0, page.length], "assets/old.js": [page.length, 99]};
        await put("old.pack", page + script);
        await put("old.pack?index", JSON.stringify(index));
        const packs = {assets: {url: "offline/old.pack"}};
        await put("state", JSON.stringify({format: 1, packs, runtime: []}));
    }""")
    host.stop()
    phone.goto(marsh_url)
    expect(phone.locator("h1")).to_have_text("Saved")


def test_an_interrupted_save_never_says_saved(phone, host, marsh_url):
    host.cut = "offline/marsh."
    phone.goto(f"{marsh_url}marsh/")
    rb(phone, "save-offline").tap()
    expect(phone.locator(".rb-error")).to_contain_text("didn't finish")
    expect(rb(phone, "offline-ready")).to_have_count(0)
    host.cut = None
    save(phone, marsh_url)


@pytest.mark.parametrize("dropped", ["", ".wasm"])
def test_a_dropped_cache_is_noticed(phone, marsh_url, dropped):
    save(phone, marsh_url)
    phone.evaluate(
        """async (end) => {
            const cache = await caches.open("rulebinder:/game/:offline");
            for (const held of await cache.keys())
                if (held.url.endsWith(end)) await cache.delete(held);
        }""",
        dropped,
    )
    phone.reload()
    expect(phone.locator(".rb-offline")).to_contain_text("MB")
    expect(rb(phone, "offline-ready")).to_have_count(0)
    save(phone, marsh_url)


def test_the_page_that_saved_plays_offline_without_a_reload(phone, host, marsh_url):
    phone.goto(f"{marsh_url}marsh/")
    phone.wait_for_function("navigator.serviceWorker.controller")
    save(phone, marsh_url)
    phone.wait_for_load_state("networkidle")
    host.stop()
    rb(phone, "search").fill("heron")
    rb(phone, "search-result").first.tap()
    phone.get_by_role("button", name="1d4").tap()
    expect(rb(phone, "result")).to_contain_text("1d4")


def test_two_sites_on_one_origin_leave_each_other_alone(phone, host, marsh_site):
    first, second = (host.publish(marsh_site, name) for name in ("game", "game-2"))
    save(phone, first)
    phone.goto(f"{first}marsh/terms/might/")
    press(phone, "Pin")
    expect(phone.get_by_role("status")).to_contain_text("Pinned")
    save(phone, second)
    press(phone, "Remove")
    press(phone, "Cancel")
    expect(rb(phone, "offline-ready")).to_be_visible()
    press(phone, "Remove")
    press(phone.get_by_role("alertdialog"), "Remove")
    expect(rb(phone, "save-offline")).to_be_visible()
    phone.goto(f"{second}screen/", wait_until="networkidle")
    expect(phone.locator(".rb-screen")).to_contain_text("Tap Pin on any rule")
    host.stop()
    phone.goto(f"{first}screen/")
    expect(phone.locator(".rb-card")).to_contain_text("Raw strength")


def test_it_installs_and_suggests_the_home_screen_on_ios(browse, restart, marsh_url):
    phone = browse(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1")
    phone.goto(f"{marsh_url}marsh/")
    expect(phone.locator(".rb-offline")).to_contain_text("Home Screen")
    page = restart()
    page.goto(marsh_url, wait_until="networkidle")
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert faults == {"installabilityErrors": []}
