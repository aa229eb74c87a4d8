import pytest
from hosting import press, rb
from playwright.sync_api import expect

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15"
# Put at the top of the worker, it lists what each small module that gets compiled exports.
SPY = """
self.exported = [];
{
  const { Module, compile } = WebAssembly;
  const noted = (made) => (exported.push(...Module.exports(made).map(({ name }) => name)), made);
  WebAssembly.compile = (bytes) => compile(bytes).then(noted);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => noted(new Module(bytes)) });
}
"""


def with_worker_script(page, site, changed):
    built = (site / "assets/rb/python/worker.js").read_text(encoding="utf-8")
    script = changed(built)
    assert script != built
    page.route("**/worker.js*", lambda to: to.fulfill(body=script, content_type="text/javascript"))


@pytest.mark.parametrize("agent", [IPAD, "Android"], ids=["iPad", "Android"])
def test_only_ios_does_without_wasm_gc(browse, marsh_url, marsh_site, agent):
    page = browse(user_agent=agent, service_workers="block")
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    with_worker_script(page, marsh_site, lambda script: SPY + script)
    uses_gc = {"trampoline_call", "JsvError_Check"}
    for _start in ("plain", "from the snapshot"):
        page.goto(f"{marsh_url}marsh/tools/wade/")
        rb(page, "roll").first.tap()
        expect(rb(page, "result")).to_contain_text("against 10")
        compiled = uses_gc & set(page.workers[-1].evaluate("exported"))
        assert compiled == (set() if agent == IPAD else uses_gc)
        while not page.evaluate("caches.has('rulebinder:/game/:snapshot')"):
            page.wait_for_timeout(50)


def test_safari_16_searches_saves_and_is_offered_a_backup(browse, marsh_url):
    page = browse(user_agent=IPHONE)
    page.add_init_script("delete URL.canParse; delete Navigator.prototype.storage")
    page.goto(f"{marsh_url}marsh/")
    rb(page, "save-offline").tap()
    expect(rb(page, "offline-ready")).to_be_visible()
    rb(page, "search").fill("heron")
    rb(page, "search-result").first.tap()
    expect(page.locator("h1")).to_have_text("Heron")
    press(page, "Pin")
    expect(page.get_by_role("alert")).to_contain_text("seven days")
    page.get_by_role("link", name="GM screen").tap()
    expect(page.locator(".rb-screen")).to_contain_text("seven days")
    with page.expect_download() as backup:
        press(page, "Save a backup")
    assert "Heron" in backup.value.path().read_text(encoding="utf-8")


def test_a_pin_asks_for_lasting_storage_and_only_safari_is_warned(phone, marsh_url):
    phone.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    phone.goto(f"{marsh_url}marsh/terms/might/")
    press(phone, "Pin")
    phone.wait_for_function("window.askedToPersist")
    phone.get_by_role("link", name="GM screen").tap()
    expect(phone.locator(".rb-card")).to_contain_text("Raw strength")
    expect(phone.get_by_text("seven days")).to_have_count(0)


def test_a_device_that_gets_little_done_gets_more_time(browse, marsh_url, marsh_site):
    """The page's seconds pass twenty times too fast, and the worker stalls for forty of them."""
    page = browse(service_workers="block")
    page.add_init_script("{const real = setInterval; setInterval = (f, ms) => real(f, ms / 20)}")
    stall = """{const post = postMessage; postMessage = (said) => {
        post(said);
        for (const end = Date.now() + 2000; said.began && Date.now() < end; );
    }}"""
    with_worker_script(page, marsh_site, lambda script: stall + script)
    page.goto(f"{marsh_url}marsh/tools/stranger/")
    press(page, "Generate")
    expect(page.locator("[aria-busy]")).to_be_visible()
    expect(rb(page, "result")).to_contain_text("Nerve")
