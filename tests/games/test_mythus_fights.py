"""The Advanced Mythus fight, by the book's examples of Initiative."""

import json

import pytest
from support import our_games

from rulebinder.core.data.pack import pack_game
from rulebinder.core.service import Service


@pytest.fixture(scope="module")
def service():
    service = Service()
    service.add_game(pack_game(our_games().games["mythus"]))
    return service


def foe(name, **values):
    head = {"format": 1, "game": "mythus", "kind": "foes", "overrides": {}, "origin": ""}
    for field in ("weapons", "also"):
        values[field] = [{"id": one, "value": one} for one in values.get(field, ())]
    return head | {"id": name, "name": name, "values": {"physical": 80} | values}


class Fight:
    def __init__(self, service, sheets, dice, options=()):
        self.service, self.sheets, self.fight = service, sheets, None
        self.do("rule", rule="advanced", options=list(options))
        self.do("join", newcomers=[{"id": sheet["id"]} for sheet in sheets])
        for name, die in dice.items():
            self.do("initiative", fighter=name, dice=str(die))

    def do(self, what, **action):
        message = {
            "op": "fight",
            "target": "mythus",
            "sheets": self.sheets,
            "seed": str(self.fight)[-40:],
        }
        message |= {"action": {"do": what, **action}} | (
            {"fight": self.fight} if self.fight else {}
        )
        answer = json.loads(self.service.handle(json.dumps(message)))
        assert "ok" in answer, answer
        self.fight = answer["ok"]["fight"]
        self.seen = {one["id"]: one for one in answer["ok"]["view"]["fighters"]}
        return self.fight["current"]

    def score(self, name):
        return int(self.seen[name]["initiative"].replace("−", "-"))


def test_konrad_and_the_zombies_act_at_their_intervals(service):
    konrad = foe("konrad", attributes={"PMSpd": 16}, weapons=["sabre-axe"])
    zombies = [foe(name, creature="zombie", attributes={"PMSpd": 6}) for name in ("slow", "quick")]
    fight = Fight(service, [konrad, *zombies], {"konrad": 3, "slow": 8, "quick": 1}, ["spaced"])
    assert [fight.score(name) for name in ("konrad", "quick", "slow")] == [-6, -2, 5]
    assert [fight.do("next") for _ in range(5)] == ["konrad", "quick", "quick", "konrad", "slow"]
    fight.do("next")
    assert fight.fight["round"] == 2


def test_the_score_follows_the_declared_action_armor_and_dazing(service):
    speeds = {"PMSpd": 14, "PNSpd": 10, "MRSpd": 16, "SPSpd": 12}
    sheets = [
        foe("dirk", attributes=speeds, weapons=["sword-broad"], also=["drawing"]),
        foe("alyssa", attributes=speeds, weapons=["knife-thrown"], also=["drawing"]),
        foe("mage", attributes=speeds, declared="mental-attack-or-casting", armor="full-leather"),
        foe("priest", attributes=speeds, declared="spiritual-attack", physical_damage={"lost": 60}),
    ]
    fight = Fight(service, sheets, {"dirk": 6, "alyssa": 9, "mage": 5, "priest": 5})
    assert [fight.score(sheet["id"]) for sheet in sheets] == [5, 8, 5 - 16 + 2, 5 - 12 + 5 + 5]


def test_attack_rates_carry_over_and_a_lost_speed_is_left_for_the_gm(service):
    def swordsman(name, steep, weapon="sword-long"):
        steeps = {"Combat, Hand Weapons": steep}
        return foe(name, attributes={"PMSpd": 14}, weapons=[weapon], steep=steeps)

    tiger = foe("tiger", creature="tiger", attributes={"PMSpd": 30})
    sheets = [
        swordsman("novice", 10),
        swordsman("guard", 40),
        tiger,
        swordsman("cleric", 20, "mace"),
    ]
    fight = Fight(service, sheets, {})
    assert "Speed Factor" in fight.seen["cleric"]["fault"]
    fight.do("next")
    actions = {}
    while fight.fight["round"] <= 2:
        actions[fight.fight["round"]] = [fight.seen[one["id"]]["actions"] for one in sheets]
        fight.do("next")
    assert actions == {1: [1, 1, 4, 1], 2: [0, 2, 4, 1]}


def test_total_surprise_gives_a_free_turn_and_then_the_first_blow(service):
    sheets = [foe("ghoul", attributes={"PMSpd": 5}), foe("dirk", attributes={"PMSpd": 25})]
    fight = Fight(service, sheets, {"ghoul": 9, "dirk": 1})
    fight.do("surprise", fighter="dirk", surprise="Total Surprise")
    turns = [(fight.do("next"), fight.fight["round"]) for _ in range(4)]
    assert turns == [("ghoul", 1), ("ghoul", 2), ("dirk", 2), ("dirk", 3)]
