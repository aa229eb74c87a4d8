import re

import pytest
from hosting import press, rb
from playwright.sync_api import expect


def test_a_list_filters_sorts_and_keeps_both_in_its_address(reader, marsh_url):
    reader.goto(f"{marsh_url}marsh/creatures/")
    names = reader.locator("tbody tr:visible th")
    press(reader, "Level")
    expect(names).to_have_text(["Heron", "Bog Wight", "Dweomercræft Toad"])
    reader.get_by_text("Filters").tap()
    reader.get_by_label("Size").select_option("Large")
    reader.reload()
    expect(names).to_have_text(["Dweomercræft Toad"])
    assert reader.url.endswith("?size=large&_sort=level")
    press(reader, "Random")
    expect(reader.locator("dialog h2")).to_have_text("Dweomercræft Toad")


def test_a_tap_previews_in_place_and_dice_roll_there(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/chapters/travel/")
    link = phone.get_by_role("link", name="Bog Wight")
    link.scroll_into_view_if_needed()
    link.tap()
    before = phone.evaluate("scrollY")
    phone.locator("dialog").get_by_role("button", name="3d8+3").tap()
    expect(rb(phone, "result")).to_be_in_viewport()
    phone.keyboard.press("Escape")
    assert phone.evaluate("scrollY") == before > 0
    assert phone.url.endswith("travel/")


def test_a_hover_previews(browse, marsh_url):
    page = browse(has_touch=False, is_mobile=False, viewport={"width": 1100, "height": 700})
    page.goto(f"{marsh_url}marsh/creatures/bog-wight/")
    page.get_by_role("link", name="Heron").hover()
    expect(page.locator(".rb-hover")).to_contain_text("stab an eel")


def test_copying_an_entry_and_a_heading(reader, marsh_url):
    reader.goto(url := f"{marsh_url}marsh/creatures/bog-wight/")
    press(reader, "Copy")
    press(reader, "Copy as Markdown")
    copied = reader.evaluate("navigator.clipboard.readText()")
    assert copied.startswith(f"> **[Bog Wight]({url})**")
    assert "> Level: 2" in copied
    assert copied.endswith("— Marsh Lights, p. 12")
    reader.goto(url := f"{marsh_url}marsh/chapters/travel/")
    reader.locator("#wading .rb-anchor").tap()
    press(reader, "Copy as BBCode")
    copied = reader.evaluate("navigator.clipboard.readText()")
    assert copied.startswith(
        f"[quote][b][url={url}#wading]Wading[/url][/b]\nWaist-deep water gives -2"
    )
    assert "Follow no" not in copied


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("creatures/marsh-wight/", "creatures/bog-wight/"),
        ("chapters/combat/", "chapters/travel/"),
        ("chapters/combat/#grapple", "chapters/travel/#wading"),
        ("chapters/travel/#old-anchor", "chapters/travel/#wading"),
    ],
)
def test_old_addresses_land(reader, marsh_url, old, new):
    reader.goto(f"{marsh_url}marsh/{old}")
    expect(reader).to_have_url(f"{marsh_url}marsh/{new}")


def test_the_404_page_suggests_the_nearest_entries(reader, marsh_url):
    reader.goto(f"{marsh_url}marsh/creatures/bog-wigth/")
    reader.get_by_role("link", name=re.compile("Bog Wight")).tap()
    expect(reader.locator("h1")).to_have_text("Bog Wight")


def test_the_front_page_has_a_qr_code(phone, marsh_url):
    phone.goto(f"{marsh_url}marsh/")
    expect(phone.locator(".rb-qr img")).to_have_js_property("complete", True)
    assert phone.locator(".rb-qr img").evaluate("(image) => image.naturalWidth") > 0


def test_text_in_an_address_never_becomes_markup(reader, marsh_url):
    markup = "<img src=x onerror=alert(1)>"
    reader.goto(
        f"{marsh_url}marsh/tools/stranger/?seed=1&carries={markup} [[javascript:alert(1)|a]]"
    )
    expect(rb(reader, "result")).to_contain_text(markup)
    assert reader.locator('img[src="x"], a[href^="javascript"]').count() == 0
    for address in (
        f"?q={markup}",
        f"dice/?dice={markup}",
        f"marsh/creatures/?_find={markup}",
        markup,
    ):
        reader.goto(marsh_url + address, wait_until="networkidle")
        assert reader.locator('img[src="x"]').count() == 0


def test_an_acronym_in_a_form_or_a_result_explains_itself(reader, host, full_site):
    url = host.publish(full_site)
    reader.goto(f"{url}mythus/tools/ks-roll/")
    reader.locator(".rb-inputs label").get_by_role("link", name="STEEP").first.tap()
    expect(reader.locator("dialog")).to_contain_text("Study")
    reader.goto(f"{url}mythus/tools/heroic-persona/?seed=1")
    rb(reader, "result").locator(".rb-group").get_by_role("link", name="STEEP").tap()
    expect(reader.locator("dialog")).to_contain_text("Study")
    # The words around an acronym are those of the latest result.
    reader.keyboard.press("Escape")
    reader.get_by_role("button", name="Generate").tap()
    expect(reader).not_to_have_url(re.compile("seed=1&"))
    headline = rb(reader, "result").locator(".rb-headline")
    expect(headline.get_by_role("link", name="SEC")).to_have_count(1)
    expect(reader.locator("#rb-live")).to_contain_text(f"{headline.inner_text()}. Name:")
