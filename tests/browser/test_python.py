import json

import pytest
from hosting import SAVE_DATA, ask_python, press, rb
from playwright.sync_api import expect
from support import RARE_ANSWER, REPOSITORY, entries, our_games, play


def test_from_search_to_a_roll_with_one_worker(phone, host, full_site):
    workers = []
    phone.on("worker", lambda worker: workers.append(worker.url))
    phone.goto(host.publish(full_site))
    rb(phone, "search").fill("windling")
    rb(phone, "search-result").first.tap()
    expect(phone.locator("h1")).to_have_text("Windling")
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_contain_text("3d6")
    assert 3 <= int(phone.locator(".rb-total").inner_text()) <= 18
    phone.get_by_role("link", name="Success Roll").tap()
    phone.get_by_role("link", name="Open", exact=True).tap()
    expect(phone.locator("h1")).to_have_text("Success Roll")
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_contain_text("against 12")
    phone.go_back()
    expect(phone.locator("h1")).to_have_text("Windling")
    assert len(workers) == 1


@pytest.mark.parametrize("game", ["mythus", "raiders", "scourge"])
def test_pyodide_agrees_with_cpython(phone, host, full_site, game):
    phone.goto(url := host.publish(full_site))
    for notation, seed, text in json.loads((REPOSITORY / "tests/golden_rolls.json").read_bytes()):
        rolled = ask_python(phone, url, {"op": "roll", "notation": notation, "seed": seed})
        assert rolled["text"] == text
    count = sum(len(entry.examples) for entry in our_games().games[game].all_entries())
    assert ask_python(phone, url, {"op": "examples", "target": game}) == {
        "ran": count,
        "faults": [],
    }
    for tool in entries(game, "tools").values():
        for seed in "1" if tool.tool.type == "generator" else "":
            asked = {"op": "run", "target": tool.target, "query": {"seed": seed}}
            assert ask_python(phone, url, asked) == play(f"{game}/{tool.id}", seed=seed)
    # If this fails after Pyodide is upgraded, run benchmarks/recording.py.
    assert not [path for path in host.requests if path.endswith("rest.bin")]


def test_the_rest_of_python_arrives_when_first_needed_and_offline(browse, host, rare_site):
    url, phone = host.publish(rare_site), browse()
    host.cut = "rest.bin"
    phone.goto(f"{url}test/tools/rare/")
    assert ask_python(phone, url, {"op": "roll", "notation": "d1", "seed": "1"})["total"] == 1
    assert not [path for path in host.requests if path.endswith("rest.bin")]
    rb(phone, "roll").tap()
    expect(phone.locator(".rb-error")).to_contain_text("couldn't start")
    assert ask_python(phone, url, {"op": "roll", "notation": "d1", "seed": "1"})["total"] == 1
    host.cut = None
    phone.goto(url)
    rb(phone, "save-offline").tap()
    expect(rb(phone, "offline-ready")).to_be_visible()
    host.stop()
    phone.goto(f"{url}test/tools/rare/")
    rb(phone, "roll").tap()
    expect(rb(phone, "result")).to_contain_text(RARE_ANSWER)


def test_fresh_starts_roll_differently_from_a_snapshot_too(phone, marsh_url):
    rolls = set()
    for _ in range(3):
        phone.goto(f"{marsh_url}?q=10d1000")
        rb(phone, "roll").first.tap()
        rolls.add(rb(phone, "result").inner_text())
        phone.wait_for_function(
            "caches.keys().then((names) => names.some((n) => n.endsWith('snapshot')))"
        )
    assert len(rolls) == 3


def test_a_request_that_follows_the_warm_up_at_once_is_answered_from_a_snapshot(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/terms/might/")
    asked = {"op": "run", "target": "marsh/tables/flotsam", "request": {"seed": "1"}}
    expected = ask_python(phone, marsh_url, asked)
    while not phone.evaluate("caches.open('rulebinder:/game/:snapshot').then((c) => c.keys())"):
        phone.wait_for_timeout(50)
    phone.reload()
    both = """async ([url, asked]) => {
        const { warmUp, ask } = await import(`${url}assets/rb/client.js`);
        warmUp("marsh");
        return Promise.race([ask(asked), new Promise((late) => setTimeout(late, 30000))]);
    }"""
    assert phone.evaluate(both, [marsh_url, asked]) == expected


def test_a_damaged_snapshot_falls_back_to_a_plain_start(phone, marsh_url):
    phone.goto(f"{marsh_url}?q=d1")
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_be_visible()
    phone.evaluate("""async () => {
        const cache = await caches.open("rulebinder:/game/:snapshot");
        while (!(await cache.keys()).length) await new Promise((go) => setTimeout(go, 50));
        await cache.put((await cache.keys())[0], new Response(new Uint8Array(999)));
    }""")
    phone.reload()
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_be_visible()


def test_an_early_tap_waits_and_is_answered(phone, host, marsh_url):
    host.gate.clear()
    phone.goto(f"{marsh_url}marsh/creatures/bog-wight/")
    phone.get_by_role("button", name="1d6").tap()
    expect(phone.locator("[aria-busy] progress")).to_be_visible()
    assert 0 < phone.locator("[aria-busy] progress").evaluate("(bar) => bar.value") < 100
    host.gate.set()
    expect(rb(phone, "result")).to_contain_text("1d6")


@pytest.mark.parametrize("file", [".wasm", "library.bin", "core.bin"])
def test_when_python_fails_reading_goes_on_and_a_roll_can_retry(browse, host, marsh_url, file):
    host.cut = file
    phone = browse()
    phone.goto(f"{marsh_url}marsh/creatures/bog-wight/")
    phone.get_by_role("button", name="1d6").tap()
    expect(phone.locator(".rb-error")).to_contain_text("couldn't start")
    rb(phone, "search").fill("heron")
    expect(rb(phone, "search-result").first).to_contain_text("Heron")
    phone.keyboard.press("Escape")
    phone.get_by_role("button", name="1d6").tap()
    expect(phone.locator(".rb-error")).to_be_visible()
    host.cut = None
    press(phone, "Try again")
    expect(rb(phone, "result")).to_contain_text("1d6")


def test_a_runaway_tool_is_stopped_and_the_worker_restarts(phone, marsh_url):
    phone.add_init_script("{const real = setInterval; setInterval = (f, ms) => real(f, ms / 4)}")
    phone.goto(f"{marsh_url}marsh/tools/whirlpool/")
    rb(phone, "roll").tap()
    expect(phone.locator(".rb-error")).to_contain_text("was stopped")
    assert ask_python(phone, marsh_url, {"op": "roll", "notation": "d1", "seed": "1"})["total"] == 1


def test_python_waits_for_a_page_that_can_roll_and_for_a_tap_under_save_data(
    phone, host, marsh_url
):
    phone.goto(f"{marsh_url}marsh/terms/might/", wait_until="networkidle")
    phone.add_init_script(SAVE_DATA)
    phone.goto(f"{marsh_url}marsh/creatures/bog-wight/", wait_until="networkidle")
    assert not [path for path in host.requests if "/runtime/" in path]
    phone.get_by_role("button", name="1d6").tap()
    expect(rb(phone, "result")).to_be_visible()


def test_under_save_data_a_form_loads_only_as_it_comes_into_view(browse, host, marsh_url):
    page = browse()
    page.add_init_script(SAVE_DATA)
    push_down = "document.body.style.paddingTop = '2000px'"
    page.add_init_script(f"document.onreadystatechange = () => ({push_down})")
    page.goto(f"{marsh_url}marsh/chapters/travel/", wait_until="networkidle")
    assert not [path for path in host.requests if "forms.js" in path]
    rb(page, "roll").first.scroll_into_view_if_needed()
    expect(page.locator("[name=skill]")).to_have_value("12")
