"""An evening of Raiders on one phone with no signal. Nothing is typed but names and thrown dice."""

import re

from fighting import Sheet, Tracker, make_sheet
from playwright.sync_api import expect

SOLDIER = "seed=1&name=Ada&str=16&con=14&siz=14&weapons_carried=knife"
MAGUS = "seed=2&name=Wilson&profession=magus&pow=13&int=13&spells=Dispel+Magic"


def test_an_evening_of_raiders_offline(phone, host, full_site):
    site = host.publish(full_site)
    phone.goto(f"{site}raiders/")
    phone.locator("[data-rb=save-offline]").tap()
    expect(phone.locator("[data-rb=offline-ready]")).to_be_visible(timeout=60_000)
    host.stop()

    assert make_sheet(phone, site, "raiders/adventurer", SOLDIER) == "Ada"
    assert make_sheet(phone, site, "raiders/adventurer", MAGUS) == "Wilson"
    fight = Tracker(phone).start()
    fight.add("Ghoul")
    fight.set_initiative({"Ghoul": 20, "Ada": 15, "Wilson": 10})
    fight.begin()
    # A critical claw gets past Ada's parry, and her Fortitude doesn't stop the bleeding.
    assert "Losing Blood" in fight.attack("Ada", "Clawing fingers", "Parry", "11 98 3 1 98")
    expect(fight.row("Ada")).to_contain_text("10")
    assert "7 damage" in fight.attack("Ghoul", "Knife", "No defense", "1 6 2 10 98")
    expect(fight.row("Ghoul")).to_have_class(re.compile("rb-dropped"))
    assert "Stable" in fight.other_action("Stabilize", "Ada", "1")
    expect(fight.row("Ada")).not_to_contain_text("Losing Blood")

    wilson = Sheet(phone, site, "Wilson")
    wilson.tool("Facing a Creature")
    wilson.roll("98 4")
    wilson.apply()
    wilson.shows("mind", 61)
    wilson.tool("Cast a Spell")
    wilson.roll("12 1")
    wilson.apply()
    wilson.shows("essence", 10)

    ada = Sheet(phone, site, "Ada")
    ada.shows("health", 10)
    ada.tool("Rest")
    ada.work_out()
    ada.apply()
    ada.shows("health", 13)
    ada.tool("Begin an Improvement Phase")
    ada.work_out()
    ada.apply()
    evade = ada.field("skills.Evade").locator("b")
    before = int(evade.inner_text().rstrip("%"))
    ada.tool("Improvement Roll")
    ada.panel.get_by_role("combobox", name="Skill on the sheet").select_option("Evade")
    ada.roll("99 4")
    ada.apply()
    phone.reload()
    expect(evade).to_have_text(f"{before + 5}%")
