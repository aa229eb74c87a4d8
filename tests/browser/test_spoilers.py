"""What is for the GM alone: the switch that hides it, and a site for players that lacks it."""

import re

from fighting import Tracker
from hosting import NO_EARLY_PYTHON, follow_a_link, press, rb
from looking import faults
from playwright.sync_api import expect


def test_a_link_hides_spoilers_everywhere_offline_too_until_switched_back(phone, host, secret_site):
    page, site = phone, host.publish(secret_site)
    page.add_init_script(NO_EARLY_PYTHON)
    page.goto(f"{site}marsh/tables/rumours/")
    press(page, "Pin")
    expect(page.get_by_text("Pinned to the GM screen")).to_be_visible()
    page.goto(f"{site}marsh/")
    assert [path for path in host.requests if "spoiler" in path] == []
    expect(page.get_by_text("keeps no secret")).to_be_visible()
    press(page, "Link for players")
    press(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    rb(page, "save-offline").tap()
    expect(rb(page, "offline-ready")).to_be_visible()
    host.statuses[""] = 503
    page.context.set_offline(True)

    def shown(address):
        page.goto(site + address)
        return page.locator("body").inner_text()

    assert "No zzzecret" in shown("marsh/chapters/town/")
    page.goto(link)
    expect(page.get_by_text("Spoilers are now hidden")).to_be_visible()
    assert faults(page) == []
    for address in ("", "creatures/", "creatures/heron/", "tools/", "about/errata/", "villains/"):
        text = shown(f"marsh/{address}")
        assert not re.findall(".*(?:zzecret|Rumours|Plot|Gossip|Villain).*", text), address
    for address in ("places/", "places/pool/", "chapters/town/"):
        assert "zzzecret" not in shown(f"marsh/{address}"), address
    expect(page.get_by_role("link", name="the mill")).to_have_count(0)
    shown("marsh/creatures/")
    expect(page.locator("output")).to_have_text("2 of 2")
    rb(page, "search").fill("zzzecret eel")
    expect(rb(page, "search-result").first).to_contain_text("Den")
    assert "Zzzecret Eel" not in rb(page, "search-result").locator("b").all_inner_texts()
    rb(page, "search").fill("town")
    expect(rb(page, "search-answer")).to_contain_text("who has …, as … says")
    shown("marsh/tools/look/")
    expect(page.get_by_label("With whom").locator("option")).to_have_text(["—"])
    shown("marsh/tables/sights/?seed=1")
    expect(rb(page, "result")).to_contain_text("waves, from …, at")

    shown("screen/")
    expect(page.get_by_role("link", name="Fight", exact=True)).to_be_visible()
    expect(page.locator(".rb-card")).to_have_count(0)
    tracker = Tracker(page).start()
    tracker.tap(page, "Add fighters")
    expect(tracker.dialog.get_by_role("button", name="Heron")).to_be_visible()
    assert "Zzzecret" not in tracker.dialog.inner_text()

    shown("marsh/chapters/gm/plot/")
    expect(page.get_by_role("heading")).to_have_text(["For the GM alone"])
    assert faults(page) == []
    press(page, "Show spoilers")
    expect(page.get_by_text("The zzzecret is in the")).to_be_visible()
    shown("screen/")
    expect(page.locator(".rb-card")).to_have_count(1)


def test_a_site_for_players_plays_offline_and_has_no_secret_to_show(reader, host, players_site):
    page, site = reader, host.publish(players_site)
    page.goto(f"{site}marsh/")
    expect(page.get_by_role("button", name="Hide spoilers")).to_have_count(0)
    rb(page, "save-offline").tap()
    expect(rb(page, "offline-ready")).to_be_visible()
    host.statuses[""] = 503
    page.context.set_offline(True)

    rb(page, "search").fill("zzzecret eel town")
    expect(rb(page, "search-answer")).to_contain_text("who has …")
    assert "zzzecret" not in " ".join(rb(page, "search-result").all_inner_texts()).lower()
    page.goto(f"{site}marsh/tools/look/?at=zzzecret-eel&seed=1")  # a GM's link
    expect(page.get_by_role("alert")).to_contain_text("This site is for players")
    expect(page.get_by_label("With whom")).to_be_hidden()
    follow_a_link(page, f"{site}marsh/tables/sights/?seed=1")
    expect(rb(page, "result")).to_contain_text("waves, from …, at")
    follow_a_link(page, f"{site}marsh/creatures/heron/")
    press(page, "Make sheets")
    press(page.locator("dialog[open]"), "1")
    expect(rb(page, "sheet")).to_contain_text("Heron")
