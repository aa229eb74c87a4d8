import json

import pytest
from support import run

OTHERS = {"gems": {"roll": "d2", "rows": ["Opal", "Ruby"]}, "coins": {"rows": ["Penny"]}}


def table_of(load, *rows):
    own = {"roll": f"d{len(rows) + 1}", "rows": [*rows, "Nothing"]}
    return load(json.dumps({"tables": OTHERS | {"t": own}})).checked()


FOLLOW_UPS = {
    "A chest: roll twice on [[Gems]]": "gems gems",
    "A chest. Roll on the [[Gems]] table three times.": "gems gems gems",
    "Make 2 rolls on [[Gems]], guarded by [[Coins]]": "gems coins gems",
    "Roll twice on [[Gems]] and [[Coins]]": "gems coins gems coins",
    "Roll once on [[Gems]] and three times on [[Coins]]": "gems coins coins coins",
    "Roll twice more on this table and once on [[Gems]]": "t gems t",
    "[[Gems]] (roll twice)": "gems gems",
    "Roll 2x on [[Gems]]": "gems gems",
    "**Roll twice** on [[Gems]]": "gems gems",
    "Roll **twice** on [[Gems]]": "gems gems",
    "Roll five times on [[Gems]]": "gems gems gems gems gems",
    "Roll twice for damage, then see [[Gems]]": "gems",
    "Roll again on [[Gems]]": "gems",
    "Twice on [[Gems]]": "gems gems",
    "Roll for [[Gems]] twice": "gems gems",
    "Roll 2 [[Gems]]": "gems gems",
    "A sack of [[Gems]] ×3, and [[Coins]]": "gems coins gems gems",
    "A sack: 2x [[Gems]]": "gems gems",
    "[[Coins]] x 2,000": "coins",
    "Roll twelve times on [[Gems]]": " ".join(["gems"] * 12),
    "[[Coins]]. Do not roll on [[Gems]]": "coins",
    "Roll twice": "t t",
    "Roll again twice, ignoring this result": "t t",
    "Roll two more times and combine the results": "t t",
    "Roll twice and take the worse result": "t t",
    "Reroll": "t",
    "Roll again with +2": "t",
    "Roll again and double the damage": "t",
    "An ambush! Roll twice on this table.": "t t",
    "Two groups meet: roll twice": "t t",
    "Roll twice for damage and keep the higher": "",
    "Roll twice and take the better result on your next attack": "",
    "Keen: roll twice, keeping the highest": "",
    "Roll twice when you attack": "",
    "Roll twice to hit": "",
    "Reroll any 1s on damage": "",
    "Reroll one failed save a day": "",
    "Roll again next round": "",
    "Roll 3 times your level in gold": "",
    "Roll twice on the Wounds table": "",
    "A secret (or roll twice)": "",
    "Save or sleep. If you fail, roll again": "",
    "You may roll again on this table": "",
    "Barrels roll twice around the deck": "",
}


def test_what_a_row_says_to_roll_next(load):
    rows = table_of(load, *FOLLOW_UPS).games["test"].entries["tables"]["t"].table.rows
    read = {text: " ".join(row.then) for text, row in zip(FOLLOW_UPS, rows, strict=False)}
    assert read == FOLLOW_UPS


@pytest.mark.parametrize(
    ("row", "dice", "gems"),
    [
        ("Roll 1d4 times on [[Gems]]", [3, 1, 2, 1], ["Opal", "Ruby", "Opal"]),
        ("2d6 gp, a knife (d4) and d4+1 rolls on [[Gems]]", [6, 6, 1, 2, 2], ["Ruby", "Ruby"]),
        ("Roll on [[Gems]] 1d4-1 times", [1], []),
        ("Roll 1d2 times", [2, 2, 2], ["Nothing", "Nothing"]),
    ],
)
def test_dice_say_how_often_to_roll(load, row, dice, gems):
    result = run(table_of(load, row), "test/t", dice=[1, *dice])
    assert [line.split(": ")[1] for line in result["text"].splitlines()[1:]] == gems
    assert not result["notices"]


RATINGS = (
    *(
        "Dagger (d6)",
        "Bow, 1d6 dmg",
        "Potion (heals 2d4)",
        "A wolf (1d6 bite)",
        "Greatsword (2d6)",
        "Bow (d6, bulky)",
        "Axe (1d8+1 slashing)",
        "Claws (d4)",
    ),
    *("Sword (1d8 damage)", "Club, d6 damage", "Wolf (6 HP, bite 1d6)", "Spear (1d6/1d8)"),
    *("A wand that deals 2d6 fire damage", "Acid: 1d4 per round", "Blessed: +1d4 to hit"),
    *("Climb on 3d6<=12", "Mace. Damage: 1d6"),
)
QUANTITIES = (
    *("1d4 herons", "d6 bandits", "Goblins (2d4)", "A purse (3d6 gp)", "Gold (3d6×10)"),
    *("Take d6 damage", "Rocks fall for 2d6 damage", "A copy (Cha 3d6)", "A bag (d6 fire opals)"),
)


def test_a_quantity_is_rolled_and_a_rating_stays_a_chip(load):
    project = table_of(load, *RATINGS, *QUANTITIES)
    for face, text in enumerate((*RATINGS, *QUANTITIES), 1):
        result = run(project, "test/t", dice=[face])
        assert (result["values"]["result"] == text) == (text in RATINGS), text
        assert any("dice" in span for span in result["rows"][0]["value"])


def test_a_rating_moves_no_other_value_of_a_seed(load):
    rating = table_of(load, "Dagger (d6), 1d100 gp and [[Gems]]")
    quantity = table_of(load, "Daggers (1d6), 1d100 gp and [[Gems]]")
    for seed in range(10):
        kept, rolled = (
            run(project, "test/t", seed=seed, modifier=-9)["values"]["results"][0]
            for project in (rating, quantity)
        )
        assert kept.partition(",")[2] == rolled.partition(",")[2]


def test_different_rows_of_a_table_with_very_many_ways_to_fall(load):
    project = load("tables: {t: {roll: 40d6, rows: {40-140: Low, 141-240: High}}}").checked()
    for seed in range(5):
        drawn = run(project, "test/t", seed=seed, draws=2)["values"]["results"]
        assert sorted(drawn) == ["High", "Low"]
