"""Fights between sheets, through the messages that the page sends."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import write

from rulebinder.core.data.pack import pack_game
from rulebinder.core.service import Service
from rulebinder.loader import load_project

GAME = """
format: 1
name: Ring
fights:
  Brawl:
    options: {lucky: Add a die}
    initiative: fighter.speed + (1d6 if lucky else 0)
    ties: 1d10
    actions: fighter.points
    costs: {bleed: 2}
    surprise: {Surprised: loses a turn}
    cannot_act: '"stunned" in fighter.conditions'
    hits: [Hit]
    defense: {input: guard, spends: outcome != "miss"}
    each_round: [{tool: bleed, when: '"bleeding" in fighter.conditions'}]
  Duel:
    round: Exchange
    declares: [heft]
    initiative: 1d10 - fighter.speed + fighter.heft
    first: lowest
    reroll: yes
    actions: fighter.points / 2
    turn: all actions
kinds:
  conditions: {fields: {effects: effects}}
  beasts: {fields: {speed: integer}}
  boxers:
    sheet: {conditions: conditions, out: health.left <= 0, from: {beasts: {}}}
    fields:
      speed: integer
      heft: {type: integer, default: 0}
      points: {type: integer, default: 2}
      health: pool of 6
      conditions: list of link to conditions
"""
DATA = """
conditions: {stunned: {}, bleeding: {}}
beasts: {bear: {speed: 4, aliases: [bruin]}, boar: {speed: 6}}
tools:
  punch:
    roles: {attacker: boxers, defender: boxers}
    inputs:
      thrown: flag
      force: {type: dice, default: 1d6}
      guard: {type: "choice of Take it, Block", default: Take it}
    values:
      outcome:
        cases: {Miss: 1d4 == 1, Blocked: guard == "block" and 1d2 == 1, Hit: otherwise}
      harm: {formula: roll(force), when: outcome == "hit"}
    changes: [{lose: defender.health, by: harm}]
  bleed:
    roles: {actor: boxers}
    values: {loss: 1}
    say: "{loss} lost"
    changes: [{lose: actor.health, by: loss}]
"""


def ring(folder, game=GAME):
    return load_project(write(folder, {"data/ring/game.yaml": game, "data/ring/data.yaml": DATA}))


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    service = Service()
    service.add_game(pack_game(ring(tmp_path_factory.mktemp("ring")).checked().games["ring"]))
    return service


class Page:
    """Keeps the fight and the sheets between messages, as the page does."""

    def __init__(self, service, rule="brawl", **speeds):
        self.service, self.fight, self.seeds = service, None, 0
        head = {"format": 1, "game": "ring", "kind": "boxers", "overrides": {}, "origin": ""}
        self.sheets = {
            name: head | {"id": name, "name": name, "values": {"speed": speed}}
            for name, speed in speeds.items()
        }
        self.do("rule", rule=rule)
        self.do("join", newcomers=[{"id": name} for name in speeds])

    def ask(self, op, **message):
        answer = json.loads(self.service.handle(json.dumps({"op": op, **message})))
        if "error" in answer:
            raise ValueError(answer["error"]["message"])
        return answer["ok"]

    def do(self, what, **action):
        self.seeds += 1
        message = {"fight": self.fight, "sheets": [*self.sheets.values()], "seed": str(self.seeds)}
        answer = self.ask("fight", target="ring", action={"do": what, **action}, **message)
        self.fight, self.news = answer["fight"], answer["news"]
        self.seen = {one["id"]: one for one in answer["view"]["fighters"]}
        self.sheets |= {one["sheet"]["id"]: one["sheet"] for one in answer["sheets"]}
        return self.fight["current"]

    def aim(self, target, **request):
        roles = {"attacker": self.sheets[self.fight["current"]], "defender": self.sheets[target]}
        return {"target": "ring/tools/punch", "roles": roles, "request": request}

    def punch(self, target, dice, free=False, **inputs):
        message = self.aim(target, dice=dice, inputs=inputs)
        result = self.ask("run", **message)
        roles = {role: sheet["id"] for role, sheet in message["roles"].items()}
        deed = {"fighter": roles["attacker"], "roles": roles, "changes": result["proposed"]}
        deed |= {"target": result["target"], "query": result["query"]}
        return self.do("apply", deed=deed, free=free)

    def lay_on(self, name, **item):
        change = {"sheet": name, "verb": "add", "path": ["conditions"], "value": item}
        changed = self.ask("sheet_change", sheets=[self.sheets[name]], changes=[change])
        self.sheets[name] = changed["sheets"][0]["sheet"]

    def health(self, name):
        return self.ask("sheet_view", sheet=self.sheets[name])["view"]["pools"][0]["left"]

    def chances(self, target, **inputs):
        message, answer = self.aim(target, inputs=inputs), {"tally": None}
        while "tally" in answer:
            answer = self.ask("fight_chances", rule="brawl", tally=answer["tally"], **message)
        return answer["hit"], answer["drop"]


def test_applying_an_attack_wounds_spends_actions_and_passes_the_turn(service):
    page = Page(service, ann=9, bo=5, cy=1)
    assert page.do("next") == "ann"
    assert page.punch("cy", "2 2 4", guard="block") == "bo"
    assert (page.health("cy"), page.seen["cy"]["left"], page.seen["ann"]["left"]) == (2, 1, 1)
    assert page.punch("cy", "1", guard="block", free=True) == "bo"
    assert page.seen["cy"]["left"] == 1, "a defense against a miss costs nothing"
    assert page.punch("cy", "3 2") == "ann", "one who is out is passed over"


def test_chances_are_exact_where_the_ways_are_few_and_close_where_they_are_many(service):
    page = Page(service, ann=9, bo=5)
    page.do("next")
    defenses = page.ask("fight_defenses", rule="brawl", **page.aim("bo"))
    assert [(one["label"], one["needs_action"]) for one in defenses] == [
        ("Take it", False),
        ("Block", True),
    ]
    assert page.chances("bo") == ("75%", "12.5%")
    assert page.chances("bo", guard="block", force="1d12") == ("37.5%", "21.9%")
    hit, drop = page.chances("bo", force="1d1000 - 745")
    assert hit == "≈75%"
    assert abs(int(drop[1:-1]) - 75 / 4) <= 3


def test_a_defense_never_looks_worse_than_none_by_the_luck_of_a_sample(service):
    page = Page(service, ann=9, bo=5)
    page.do("next")
    for guard in ("take it", "block"):
        message = page.aim("bo", inputs={"guard": guard, "force": "1d1000 - 975"})
        tally, dropped = None, []
        for _ in range(10):
            tally = page.ask("fight_chances", rule="brawl", tally=tally, **message)["tally"]
            dropped.append(tally["drops"] - sum(dropped))
        if guard == "take it":
            undefended = dropped
    assert 0 < sum(dropped) < sum(undefended)
    assert all(map(int.__le__, dropped, undefended))


def test_a_rounds_tools_run_for_as_long_as_their_condition_lasts(service):
    page = Page(service, ann=9, bo=5)
    page.do("next")
    page.lay_on("bo", item="bleeding", rounds="2")
    news = []
    while page.fight["round"] < 4:
        page.do("next")
        news += page.news
    assert page.health("bo") == 4
    assert news.count("bo, Bleed: 1 lost") == 2
    assert news[-1] == "bo: Bleeding ends."


@pytest.mark.parametrize(
    ("duration", "turns"), [({"rounds": "1"}, "ann ann bo"), ({"turns": "1"}, "ann bo ann")]
)
def test_a_stunned_fighter_loses_turns_until_it_ends(service, duration, turns):
    page = Page(service, ann=9, bo=5)
    page.do("next")
    page.lay_on("bo", item="stunned", **duration)
    assert [page.do("next") for _ in range(3)] == turns.split()


def test_initiative_takes_real_dice_a_declared_weapon_or_a_typed_score(service):
    page = Page(service, "duel", ann=9, bo=5)
    page.do("initiative", fighter="ann", dice="10")
    page.do("initiative", fighter="bo", dice="7")
    assert page.do("next") == "ann"
    heavy = {"sheet": "ann", "verb": "set", "path": ["heft"], "value": "4"}
    assert page.do("declare", fighter="ann", changes=[heavy]) == "bo"
    assert [one["initiative"] for one in page.seen.values()] == ["2", "5"]
    assert page.do("initiative", fighter="ann", initiative="-3") == "ann"
    with pytest.raises(ValueError, match="d10, which can't show 11"):
        page.do("initiative", fighter="ann", dice="11")
    scores = set()
    for _ in range(12):
        page.do("next")
        scores.add(page.seen["bo"]["initiative"])
    assert len(scores) > 2, "each round has new dice"


def test_a_blank_sheet_a_bare_name_and_a_deleted_sheet_all_take_turns(service):
    page = Page(service, ann=9, bo=5, blank=None)
    page.do("join", newcomers=[{"id": "x", "name": "The fire"}])
    del page.sheets["bo"]
    assert [page.do("next") for _ in range(6)] == ["ann", "bo", "blank", "x", "ann", "blank"]


@settings(max_examples=15)
@given(st.sampled_from(["brawl", "duel"]), st.integers(0, 5), st.integers(1, 3), st.integers(1, 6))
def test_undoing_across_rounds_and_playing_on_gives_the_same_fight(
    service, rule, wait, rounds, harm
):
    """Undo puts back the stored fight and sheets, so the core must remember nothing else."""
    page = Page(service, rule, ann=9, bo=5, cy=5)
    for _ in range(1 + wait):
        page.do("next")
    page.lay_on("bo", item="bleeding", rounds=str(rounds))
    kept = json.dumps([page.fight, page.sheets, page.seeds])

    def play_on():
        page.fight, page.sheets, page.seeds = json.loads(kept)
        last_round = page.fight["round"] + 2
        turns = [page.punch("ann" if page.fight["current"] == "cy" else "cy", f"2 {harm}")]
        while page.fight["round"] < last_round:
            turns.append(page.do("next"))
        return turns, page.fight, page.sheets

    assert play_on() == play_on()
    assert page.health("bo") == (6 - min(rounds, 2) if rule == "brawl" else 6)


def test_one_side_is_surprised(service):
    page = Page(service, ann=9, bo=5)
    page.do("mark", fighter="ann", side="party")
    page.do("surprise", side="party", surprise="Surprised")
    assert [page.do("next") for _ in range(4)] == ["bo", "ann", "bo", "ann"]


def test_creatures_are_found_by_name_or_alias(service):
    page = Page(service)
    for words, names in (("", ["Bear", "Boar"]), ("brui", ["Bear"]), ("zzz", [])):
        found = page.ask("fight_foes", target="ring", words=words)
        assert [one["name"] for one in found] == names


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("actions: fighter.points\n", "actions: fighter.pionts\n", 'Did you mean "points"'),
        ("actions: fighter.points\n", "actions: points\n", '"fighter.points"'),
        ("actions: fighter.points\n", "actions: 1d4\n", 'only "initiative" may roll'),
        ("input: guard", "input: gaurd", 'Did you mean "guard"'),
        ("spends: outcome", "spends: outcom", 'Did you mean "outcome"'),
        ("hits: [Hit]", "hits: [Hitt]", 'Did you mean "hit"'),
        ("tool: bleed", "tool: punch", 'the role "actor"'),
        ("loses a turn", "sleeps", "loses a turn"),
    ],
)
def test_a_slip_in_a_fight_is_named_at_its_line(tmp_path, right, wrong, told):
    game = GAME.replace(right, wrong)
    [problem] = ring(tmp_path, game).problems
    assert told in problem.message
    assert wrong.strip() in game.splitlines()[problem.line - 1]


def test_a_costly_tool_takes_its_actions_or_is_refused(service):
    page = Page(service, ann=9, bo=5)
    page.do("next")
    deed = {"target": "ring/tools/bleed", "query": {}, "changes": []}
    page.do("apply", deed=deed | {"fighter": "ann", "roles": {"actor": "ann"}})
    assert page.do("next") == "bo", "Ann has spent both of her actions"
    with pytest.raises(ValueError, match="takes 2 actions, and bo has 1 left"):
        page.do("apply", deed=deed | {"fighter": "bo", "roles": {"actor": "bo"}})
