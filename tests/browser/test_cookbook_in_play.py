from hosting import press, rb
from playwright.sync_api import expect
from support import sharing_bytecode, write_cookbook

from rulebinder.building import build_site
from rulebinder.loader import load_project

OMENS = {"The Tower", "The Moon", "The Fool", "The Star"}


def test_a_deck_stays_drawn_and_one_foe_is_rerolled(phone, host, tmp_path):
    write_cookbook(tmp_path)
    (tmp_path / "data/cookbook/game.yaml").write_text("format: 1\nname: C\ndice: {letter: k}\n")
    sharing_bytecode(tmp_path)
    build_site(load_project(tmp_path), tmp_path / "site")
    url = host.publish(tmp_path / "site")
    left, headline = phone.locator('[data-field="left"] .rb-value'), phone.locator(".rb-headline")

    def draw(then_left):
        rb(phone.locator(".rb-tool"), "roll").first.click()
        expect(left).to_have_text(str(then_left))
        return headline.inner_text()

    phone.goto(f"{url}cookbook/tools/draw-an-omen/")
    drawn = [draw(3), draw(2)]
    expect(rb(phone, "remembered")).to_contain_text(drawn[1])
    press(phone, "Undo")
    expect(rb(phone, "undo")).to_have_count(0)
    drawn[1] = draw(2)
    # Somebody else's link shows their card, and leaves this deck as it is.
    phone.goto(f"{url}cookbook/tools/draw-an-omen/?drawn=the-moon,the-star,the-fool&seed=a&_v=1")
    expect(headline).to_have_text("The Tower")
    expect(rb(phone, "remembered")).to_have_count(0)
    assert {*drawn, draw(1), draw(0)} == OMENS
    press(phone, "Start again")
    draw(3)
    phone.get_by_role("link", name="Decks and clocks").click()
    expect(rb(phone, "sheet")).to_contain_text("Omens drawn")

    phone.goto(f"{url}cookbook/tools/encounter/?monster=goblin&foes_count=3&seed=1&_v=1")
    foes = [phone.locator(f'[data-field="foes_{n}"] .rb-value') for n in (1, 2, 3)]
    before = [foe.inner_text() for foe in foes]
    press(phone, "Reroll Foe 2")
    expect(foes[1]).not_to_have_text(before[1])
    assert [foes[0].inner_text(), foes[2].inner_text()] == [before[0], before[2]]
    press(phone, "Keep Foe 1")
    address = phone.url
    press(phone, "Generate")
    expect(phone).not_to_have_url(address)
    expect(foes[0]).to_have_text(before[0])

    press(phone, "Dice")
    phone.locator(".rb-tray").get_by_label("Dice I threw").fill("6 2 3")
    phone.get_by_label("Dice to roll").fill("2#k6!! # bites")
    phone.get_by_label("Dice to roll").press("Enter")
    expect(phone.locator(".rb-tray .rb-total")).to_have_text(["8", "3"])
    assert not [address for address in host.requests if "rest.bin" in address]
