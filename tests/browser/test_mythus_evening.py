"""An evening of Advanced Mythus on one phone with no signal. No figure on a sheet is retyped."""

import re

from fighting import Sheet, Tracker, make_sheet
from playwright.sync_api import expect

PLAIN = "quirks=well-spoken&counter_quirks=color-blind"
KNIGHT = f"seed=2&name=Dirk&vocation=cavalier&weapons=dagger,mace&armor=half-leather&{PLAIN}"
MAGE = f"seed=3&name=Alyssa&vocation=green-school&{PLAIN}"
MACE = {"Weapon Points": "5", "Speed Factor": "5", "Damage": "3d6"}


def test_an_evening_of_advanced_mythus_offline(phone, host, full_site):
    site = host.publish(full_site)
    phone.goto(f"{site}mythus/")
    phone.locator("[data-rb=save-offline]").tap()
    expect(phone.locator("[data-rb=offline-ready]")).to_be_visible(timeout=60_000)
    host.stop()

    assert make_sheet(phone, site, "mythus/heroic-persona", KNIGHT) == "Dirk"
    expect(phone.locator("[data-rb=sheet]")).to_contain_text("Not in our copy")
    assert make_sheet(phone, site, "mythus/heroic-persona", MAGE) == "Alyssa"
    fight = Tracker(phone).start()
    fight.add("Tiger")
    fight.set_initiative({"Tiger": -12, "Alyssa": -11, "Dirk": -10})
    fight.begin()
    assert "Parried" in fight.attack("Dirk", "Foreclaw", "Weapon", "20 10")
    assert fight.actions_left("Dirk") == 0
    assert "Dazed" in fight.attack("Dirk", "Bite", "No parry", "20 5 6 6 6")
    expect(fight.row("Dirk")).to_contain_text("Shock Untreated")
    fight.next_turn()
    assert "for 35 Heka; 16 Physical" in fight.attack("Tiger", "Forcedart", dice="40 6 6")
    expect(fight.row("Tiger")).to_contain_text(re.compile(r"16 / \d+"))

    dirk = Sheet(phone, site, "Dirk")
    dirk.shows("physical_damage", 77)
    dirk.root.get_by_role("button", name=re.compile("^Mace Not in our copy")).click()
    dirk.panel.get_by_role("button", name="No sheet").click()
    dirk.panel.locator(".rb-run-button").click()
    expect(dirk.panel).to_contain_text("p. 236-237")
    for figure, text in MACE.items():
        dirk.panel.get_by_role("textbox", name=f"Mace: {figure}").fill(text)
    dirk.panel.get_by_label("Mace: Damage type").select_option("blunt")
    dirk.roll("90")
    dirk.panel.get_by_role("button", name="Close").click()
    expect(dirk.root).not_to_contain_text("Not in our copy: Weapon Points")

    alyssa = Sheet(phone, site, "Alyssa")
    alyssa.tool("Cast on Someone Else")
    alyssa.panel.get_by_role("combobox", name="Casting", exact=True).select_option(
        "healing-poultice"
    )
    alyssa.panel.get_by_role("button", name="Dirk").click()
    alyssa.roll("30 5 5")
    alyssa.apply()
    alyssa.shows("heka", 604 - 35 - 20)
    alyssa.tool("Rest and Recover")
    alyssa.work_out()
    alyssa.apply()
    alyssa.shows("heka", 604)

    dirk = Sheet(phone, site, "Dirk")
    dirk.shows("physical_damage", 67)
    dirk.tool("Rest and Recover")
    dirk.work_out()
    dirk.apply()
    dirk.shows("physical_damage", 65.5)
    expect(dirk.root).to_contain_text("Dazed")
    dirk.tool("Take an Award of APs")
    dirk.panel.locator(".rb-run-button").click()
    dirk.apply()
    riding = dirk.field("steep.Riding").locator("b")
    before = int(riding.inner_text())
    dirk.tool("Spend APs on STEEP")
    dirk.panel.get_by_role("combobox", name="Area", exact=True).select_option("Riding")
    dirk.apply()
    phone.reload()
    expect(riding).to_have_text(f"{before + 1}")
