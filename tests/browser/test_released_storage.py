"""What a release kept in the browser, or exported, opens whole."""

import json

import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import RELEASED, our_games

STORED = json.loads((RELEASED / "local-storage.json").read_bytes())
EXPORTED = json.loads((RELEASED / "gm-screen.json").read_bytes())


def words(spans):
    return "".join(span["text"] for span in spans)


def game_of(item):
    again = item.get("again", {})
    return (item.get("url") or item.get("link") or again.get("target", "")).split("/")[0]


def expect_every_campaign(page):
    """Each game's cards and rolls are in a campaign of its own, one tap away."""
    for game in ("mythus", "scourge", "raiders"):
        press(page.get_by_role("group", name="Other campaigns"), our_games().games[game].name)
        expect_cards(page, [item for item in EXPORTED["screen"] if game_of(item) == game])
        press(page, "Dice")
        rolls = [roll["text"] for roll in EXPORTED["log"] if game_of(roll) in (game, "")]
        expect(page.locator(".rb-log > *")).to_contain_text(rolls)
        expect(page.locator(".rb-log > *")).to_have_count(len(rolls))
        press(page.locator(".rb-tray"), "Close")


def expect_cards(page, items):
    cards = page.locator(".rb-card")
    expect(cards.locator("> summary")).to_have_text([item["title"] for item in items])
    for shown, item in zip(cards.all_text_contents(), items, strict=True):
        wanted = [words(item.get("headline", []))]
        for field in item.get("fields", []):
            wanted += [field["label"], words(field.get("value", []))]
            for line in field.get("lines", []):
                wanted += [words(line[part]) for part in ("label", "value", "note")]
        at = 0
        for text in wanted:
            assert text in shown[at:], item["title"]
            at = shown.index(text, at) + len(text)


@pytest.fixture
def url(host, full_site):
    return host.publish(full_site)


def test_the_browsers_store(phone, url):
    phone.goto(f"{url}404.html")
    phone.evaluate("(stored) => Object.assign(localStorage, stored)", STORED)
    phone.goto(f"{url}screen/")
    expect(phone.locator("html")).to_have_attribute("data-scheme", "dark")
    expect_every_campaign(phone)
    phone.locator(".rb-card").nth(1).get_by_role("button", name="1d4+2").tap()
    expect(rb(phone, "result")).to_contain_text("1d4")
    phone.goto(f"{url}raiders/tools/skill-check/")
    expect(phone.locator("[name=skill]")).to_have_value("67")
    phone.goto(f"{url}mythus/tools/lethal-attack/")
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_be_visible()
    expect(phone.locator('[name="weapons/axe-hand/weapon_points"]')).to_have_value("7")


def test_an_exported_screen(phone, url):
    phone.goto(f"{url}screen/")
    phone.locator("[type=file]").set_input_files(RELEASED / "gm-screen.json")
    expect(phone.locator(".rb-toast")).to_contain_text("New cards: 6")
    phone.reload()
    expect_every_campaign(phone)
