"""What a release kept in the browser, or exported, opens whole."""

import json

import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import RELEASED

STORED = json.loads((RELEASED / "local-storage.json").read_bytes())
EXPORTED = json.loads((RELEASED / "gm-screen.json").read_bytes())


def words(spans):
    return "".join(span["text"] for span in spans)


def expect_every_card(page):
    cards = page.locator(".rb-card")
    expect(cards.locator("> summary")).to_have_text([item["title"] for item in EXPORTED["screen"]])
    for shown, item in zip(cards.all_text_contents(), EXPORTED["screen"], strict=True):
        wanted = [words(item.get("headline", []))]
        for field in item.get("fields", []):
            wanted += [field["label"], words(field.get("value", []))]
            for line in field.get("lines", []):
                wanted += [words(line[part]) for part in ("label", "value", "note")]
        at = 0
        for text in wanted:
            assert text in shown[at:], item["title"]
            at = shown.index(text, at) + len(text)


def expect_the_log(page):
    press(page, "Dice")
    for roll in EXPORTED["log"]:
        expect(page.locator(".rb-log")).to_contain_text(roll["text"])


@pytest.fixture
def url(host, full_site):
    return host.publish(full_site)


def test_the_browsers_store(phone, url):
    phone.goto(f"{url}404.html")
    phone.evaluate("(stored) => Object.assign(localStorage, stored)", STORED)
    phone.goto(f"{url}screen/")
    expect(phone.locator("html")).to_have_attribute("data-scheme", "dark")
    expect_every_card(phone)
    phone.locator(".rb-card").nth(1).get_by_role("button", name="1d4+2").tap()
    expect(rb(phone, "result")).to_contain_text("1d4")
    expect_the_log(phone)
    phone.goto(f"{url}raiders/tools/skill-check/")
    expect(phone.locator("[name=skill]")).to_have_value("67")
    phone.goto(f"{url}mythus/tools/lethal-attack/")
    rb(phone, "roll").first.tap()
    expect(rb(phone, "result")).to_be_visible()
    expect(phone.locator('[name="weapons/axe-hand/weapon_points"]')).to_have_value("7")


def test_an_exported_screen(phone, url):
    phone.goto(f"{url}screen/")
    phone.locator("[type=file]").set_input_files(RELEASED / "gm-screen.json")
    expect_every_card(phone)
    phone.reload()
    expect_every_card(phone)
    expect_the_log(phone)
