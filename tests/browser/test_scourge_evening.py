"""An evening of Scourge on one phone with no signal. No figure on a sheet is retyped."""

import re

from fighting import Sheet, Tracker, make_sheet
from playwright.sync_api import expect

ADEPT = "seed=f3&name=Ith"
MAGICIAN = "seed=3&name=Grimam&calling=magician"


def test_an_evening_of_scourge_offline(phone, host, full_site):
    site = host.publish(full_site)
    phone.goto(f"{site}scourge/")
    phone.locator("[data-rb=save-offline]").tap()
    expect(phone.locator("[data-rb=offline-ready]")).to_be_visible(timeout=60_000)
    host.stop()

    assert make_sheet(phone, site, "scourge/character", ADEPT) == "Ith"
    assert make_sheet(phone, site, "scourge/character", MAGICIAN) == "Grimam"
    grimam = Sheet(phone, site, "Grimam")
    grimam.root.get_by_role("button", name="Add to Magic").click()
    grimam.dialog.get_by_role("button", name="Spells", exact=True).click()
    grimam.dialog.get_by_label("Find by name").fill("Mend")
    grimam.dialog.get_by_role("button", name="Add “Mend” as your own").click()
    grimam.dialog.get_by_role("button", name="Close").click()
    grimam.root.get_by_role("button", name="Edit", exact=True).click()
    grimam.field("spells.mend").click()
    grimam.dialog.get_by_label("College").select_option("healing")
    grimam.dialog.get_by_label("Cost").fill("1")
    grimam.dialog.get_by_role("button", name="Close").click()
    grimam.root.get_by_role("button", name="Done").click()
    expect(grimam.field("spells.mend")).to_contain_text("8")

    fight = Tracker(phone).start()
    fight.add("Horror", bare=True)
    fight.set_initiative({"Ith": 3, "Horror": 2, "Grimam": 1})
    fight.begin()
    fight.tap(fight.turn, "Other action")
    fight.dialog.locator("summary", has_text=re.compile("^Talents")).click()
    fight.tap(fight.dialog, "Pressure Points")
    fight.tap(fight.dialog, "Wild Karma")
    assert "Success: 8 against 11" in fight.roll(dice="3 3 6")
    fight.apply()
    fight.next_turn()
    fight.tap(fight.turn, "Other action")
    fight.dialog.locator("summary", has_text="Spells").click()
    fight.tap(fight.dialog, "Mend")
    fight.tap(fight.dialog, "Hung")
    assert "Success" in fight.roll(dice="6 6 6 1 2 2 3 3 3")
    fight.apply()
    assert fight.round == 2

    grimam = Sheet(phone, site, "Grimam")
    expect(grimam.field("total_taint")).to_contain_text("1")
    grimam.field("held.mend").click()
    grimam.apply()
    expect(grimam.field("total_taint")).to_contain_text("0")

    ith = Sheet(phone, site, "Ith")
    ith.shows("taint", 1)
    ith.tool("Taint Decay")
    ith.roll("4 4 4")
    ith.apply()
    ith.shows("taint", 0)
    ith.root.get_by_role("button", name="Raise Experience").click()
    ith.shows("experience", 1)
    ith.root.get_by_role("button", name=re.compile("^Lucid Dreaming")).click()
    ith.apply()
    phone.reload()
    ith.shows("experience", 0)
    expect(ith.field("talent_levels.Lucid Dreaming")).to_contain_text("11")
