"""A mark goes with whatever is copied or exported."""

import pytest
from hosting import press, rb
from playwright.sync_api import expect
from support import write

from rulebinder.building import build_site
from rulebinder.exchange.export import foundry_tables, game_json
from rulebinder.loader import load_project

FILES = {
    "data/g/game.yaml": """
        format: 1
        name: G
        kinds:
          cars: {columns: cost, fields: {cost: text}}
          boats: {filters: pace, fields: {pace: {type: number, also: varies}}}
    """,
    "data/g/boats.yaml": "boats:\n  raft: {pace: varies}\n"
    + "".join(f"  boat-{n}: {{pace: {n / 2}}}\n" for n in range(26)),
    "data/g/data.yaml": f"""
        cars:
          a: {{cost: "$1,200", stand_in: {{cost: Smudged.}}}}
          b: {{cost: Varies}}
          c: {{cost: $2 to $3}}
        tables:
          joss:
            stand_in: The table is lost.
            erratum: Misprinted.
            ruling: We chose.
            gap: No notes.
            rows: [{", ".join(f"Row {n} {'long ' * 20}" for n in range(30))}]
    """,
    "overlays/g/house.yaml": "tables: {joss: {aliases: luck}}",
    "content/g/play.md": "# Play\n## With\n![[Joss]]\n## Without\nWords.",
}
MARKS = ["Stand-in: The table is lost.", "Erratum: Misprinted.", "Ruling: We chose."]
MARKS += ["Gap: No notes.", "Changed by House"]


@pytest.fixture
def project(tmp_path):
    return load_project(write(tmp_path, FILES)).checked()


def test_exports_keep_every_mark(project):
    (table,) = foundry_tables(project.games["g"])
    for mark in MARKS[:-1]:
        assert mark in table["description"].replace("</b>", "")
    assert "Changed by:</b> House" in table["description"]
    entries = {entry["id"]: entry for entry in game_json(project.games["g"])["entries"]}
    assert entries["a"]["_stand_ins"] == {"cost": "Smudged."}
    assert entries["joss"]["stand_in"] == ["The table is lost."]
    assert entries["joss"]["_overlays"] == ("House",)


def test_quotations_results_and_lists(project, phone, host):
    def copied(form):
        press(phone, f"Copy as {form}")
        return phone.evaluate("navigator.clipboard.readText()")

    build_site(project, project.root / "site")
    url = host.publish(project.root / "site")
    phone.goto(f"{url}g/tables/joss/")
    for form in ("BBCode", "Markdown"):
        press(phone.locator(".rb-title"), "Copy")
        quotation = copied(form)
        assert all(mark in quotation for mark in [*MARKS, "…"])
    rb(phone, "roll").first.tap()
    press(rb(phone, "result"), "Copy")
    result = copied("plain text")
    for words in ("stand-in ruling: Joss", "Errata apply to: Joss", "Rulings", "Joss (House)"):
        assert words in result

    phone.goto(f"{url}g/chapters/play/")
    phone.locator("#with .rb-anchor").tap()
    quotation = copied("BBCode")
    assert all(quotation.count(f"Joss · {mark}") == 1 for mark in MARKS)
    phone.locator("#without .rb-anchor").tap()
    assert "Joss" not in copied("BBCode")

    phone.goto(f"{url}g/cars/?_sort=cost")
    expect(phone.locator("tbody th")).to_have_text(["C", "A stand-in", "B"])
    phone.goto(f"{url}g/boats/?pace.min=9.5")
    phone.get_by_label("Pace, at most").fill("10.2")
    expect(phone.locator("tbody tr:visible th")).to_have_text(["Boat 19", "Boat 20"])
    press(phone, "Clear")
    expect(phone.locator("output")).to_have_text("27 of 27")
