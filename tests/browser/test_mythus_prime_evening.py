"""An evening of Mythus Prime on one phone with no signal. No figure on a sheet is retyped."""

import re

from fighting import Sheet, Tracker, make_sheet
from playwright.sync_api import expect

SOLDIER = (
    "seed=1&name=Cristof&vocation=mercenary-soldier-prime&mental=40&physical=50&spiritual=30"
    "&weapons=sabre-prime&armor=metal-leather-prime&cover=full&joss=2"
)
CASTER = "seed=3&name=Jakob&vocation=alchemist-prime"


def test_an_evening_of_mythus_prime_offline(phone, host, full_site):
    site = host.publish(full_site)
    phone.goto(f"{site}mythus/")
    phone.locator("[data-rb=save-offline]").tap()
    expect(phone.locator("[data-rb=offline-ready]")).to_be_visible(timeout=60_000)
    host.stop()

    assert make_sheet(phone, site, "mythus/prime-persona", SOLDIER) == "Cristof"
    assert make_sheet(phone, site, "mythus/prime-persona", CASTER) == "Jakob"
    fight = Tracker(phone).start()
    fight.add("Skeleton Warrior (Prime)", 2)
    first, second = "Skeleton Warrior 1", "Skeleton Warrior 2"
    fight.set_initiative({first: 1, second: 2, "Cristof": 3, "Jakob": 4})
    fight.begin()
    # The book's example: two blows leave Cristof one point over his Wound Level.
    assert "12 damage" in fight.attack("Cristof", dice="30 4 4 4 4 3 3")
    assert "Dazed" in fight.attack("Cristof", dice="2")
    assert "2 against 27, for 18" in fight.attack(first, "Sabre", dice="2")
    assert "Dead" in fight.attack(first, "Heka Darts", dice="46")
    expect(fight.row(first)).to_have_class(re.compile("rb-dropped"))
    assert fight.round == 2

    jakob = Sheet(phone, site, "Jakob")
    jakob.shows("heka", 309)
    jakob.tool("Prime Healing")
    jakob.panel.get_by_role("button", name="Cristof").click()
    jakob.roll("5 4")
    jakob.apply()
    jakob.tool("Prime Rest")
    jakob.work_out()
    jakob.apply()
    jakob.shows("heka", 369)

    cristof = Sheet(phone, site, "Cristof")
    cristof.shows("physical_damage", 33)
    expect(cristof.root).to_contain_text("Had First Aid")
    expect(cristof.root).not_to_contain_text("Dazed")
    cristof.tool("Prime AP Award")
    cristof.work_out()
    cristof.apply()
    cristof.tool("Spend Prime APs on STEEP")
    cristof.panel.get_by_role("combobox", name="Area", exact=True).select_option("Riding")
    cristof.apply()
    phone.reload()
    expect(cristof.field("steep.Riding").locator("b")).to_have_text("56")
    expect(cristof.field("aps")).to_contain_text("4")
