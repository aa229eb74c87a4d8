"""The tracker, on a phone."""

from fighting import Tracker, make_sheet
from hosting import press, rb
from looking import faults
from playwright.sync_api import expect

# The current fighter's row is clear of the bars above and below it, and so are the turn's buttons.
IN_VIEW = """() => {
  const [head, row, foot] = [".rb-fight-head", ".rb-fighter[aria-current]", ".rb-fight-turn"]
    .map((selector) => document.querySelector(selector).getBoundingClientRect());
  return row.top >= head.bottom - 1 && row.bottom <= foot.top + 1 && foot.bottom <= innerHeight;
}"""
COUNT_TAPS = """window.counts = {click: 0, input: 0};
for (const type in counts) addEventListener(type, () => counts[type]++, true);"""


def test_a_round_of_three_against_five_takes_four_taps_an_attack(browse, host, full_site):
    page, site = browse(viewport={"width": 360, "height": 640}), host.publish(full_site)
    page.add_init_script(COUNT_TAPS)
    make_sheet(page, site, "raiders/adventurer", "seed=1&weapons_carried=sword")
    for _ in range(2):
        page.go_back()
        press(page, "Keep as a sheet")
        expect(rb(page, "sheet")).to_be_visible()
    fight = Tracker(page).start()
    fight.add("Ghoul", 5)
    expect(fight.rows).to_have_count(8)
    fight.begin()
    parries = 0
    while fight.round == 1:
        page.wait_for_function(IN_VIEW)
        is_party = fight.current in fight.names(".rb-side-party")
        standing = fight.names(f".rb-side-{'foes' if is_party else 'party'}:not(.rb-dropped)")
        if not standing or not fight.turn.locator(".rb-fight-attacks button").count():
            fight.next_turn()
            continue
        target = max(standing, key=fight.actions_left)
        before = page.evaluate("counts")
        fight.aim(target)
        parry = fight.dialog.get_by_role("button", name="Parry", disabled=False)
        can_parry = parry.count() and fight.actions_left(target)
        if not parries:
            expect(parry).to_contain_text("% to hit")
            expect(parry).to_contain_text("% to drop")
        fight.roll("Parry" if can_parry else "No defense")
        fight.apply()
        assert page.evaluate("counts") == before | {"click": before["click"] + 4}
        parries += bool(can_parry)
    assert parries >= 3


def test_a_fight_outlasts_a_restart_with_no_signal_and_undo_crosses_a_round(
    restart, host, marsh_site
):
    page, site = restart(), host.publish(marsh_site)
    page.goto(f"{site}marsh/")
    rb(page, "save-offline").tap()
    expect(rb(page, "offline-ready")).to_be_visible()
    host.stop()
    name = make_sheet(page, site, "marsh/bearer")
    fight = Tracker(page).start()
    fight.add("Bog Wight")
    fight.add("The tide", bare=True)
    fight.set_initiative({"The tide": 9, "Bog Wight": 5, name: 2})
    fight.begin()
    fight.next_turn()
    fight.next_turn()
    unhurt = fight.row("Bog Wight").inner_text()
    fight.aim("Bog Wight")
    page.set_viewport_size({"width": 320, "height": 568})
    assert "Hit" in fight.roll(dice="6 6 6 5")
    fight.apply()
    assert (fight.round, fight.current) == (2, "The tide")
    expect(fight.row("Bog Wight")).to_contain_text("Chilled (2 rounds)")
    fight.row("Bog Wight").get_by_role("button").click()
    assert faults(page) == []

    page = restart()
    page.goto(f"{site}screen/#fight")
    fight = Tracker(page)
    assert (fight.round, fight.current) == (2, "The tide")
    fight.undo()
    assert (fight.round, fight.current) == (1, name)
    assert fight.row("Bog Wight").inner_text() == unhurt
    fight.row(name).get_by_role("button").click()
    fight.tap(fight.row(name), "Remove")
    expect(fight.root.locator("h2")).to_have_text("Round 2")
    assert fight.current == "The tide"
