"""Whose turn it is, with no sheets: the mistakes that trackers are known for."""

from collections import Counter
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.core.base.fight_rules import FightRule
from rulebinder.core.fights.clocks import Clocks, Duration
from rulebinder.core.fights.order import Order, Standing
from rulebinder.core.fights.records import new_fight, new_fighter
from rulebinder.core.fights.turns import Turns

SURPRISES = {"turn": "loses-a-turn", "last": "acts-last", "round": "loses-the-round"}


class Table:
    """A fight between names, with scores and actions. A condition on a name stuns it."""

    def __init__(self, fighters, surprised=None, **rule):
        self.fight = new_fight()
        self.standings = {}
        self.conditions = {}
        self.order = Order(FightRule(surprise=SURPRISES, **rule), self.fight, self.standing)
        self.clocks = Clocks(self.order)
        self.turns = Turns(self.order, self)
        for name, figures in fighters.items():
            self.join(name, *figures)
        for name, how in (surprised or {}).items():
            self.order.fighter(name)["surprise"] = how
        self.turns.next()

    def standing(self, fighter):
        return self.standings[fighter["id"]]._replace(cannot_act=fighter["id"] in self.conditions)

    def join(self, name, score, rate=1, spacing=0):
        self.standings[name] = Standing(rate, spacing)
        fighter = new_fighter(name, name, "foes", self.fight["round"], bare=True)
        fighter["initiative"] = score
        self.turns.join(fighter)
        self.turns.settle()

    def remove(self, name):
        self.clocks.hand_on(self.order.fighter(name))
        self.turns.remove(self.order.fighter(name))
        self.turns.settle()

    def drop(self, name):
        self.standings[name] = self.standings[name]._replace(out=True)

    def lay_on(self, name, rounds, *whose):
        self.conditions[name] = Duration((name,), rounds, *whose)
        self.clocks.follow(self.conditions.values())

    def act(self):
        name = self.fight["current"]
        self.turns.act(self.turns.current)
        return name

    def rest_of_round(self):
        number, acted = self.fight["round"], ""
        while self.fight["round"] == number and self.turns.current:
            acted += self.act()
        return acted

    def until_it_ends(self, name):
        acted = ""
        while name in self.conditions:
            acted += self.act()
        return acted

    def reached(self, place):
        self.count(self.clocks.run_to(place, "start"))

    def turn_ended(self, fighter, place):
        self.count(self.clocks.run_to(place, "end") if place else [])

    def round_ended(self):
        self.count(self.clocks.run_out_round())

    def round_began(self):
        pass

    def count(self, clocks):
        for clock in clocks:
            [name] = clock["condition"]
            condition = self.conditions.pop(name)
            if clock["rounds"]:
                self.conditions[name] = condition._replace(rounds=clock["rounds"])
        self.clocks.follow(self.conditions.values())


ABCD = {"A": [9], "B": [7], "C": [5], "D": [3]}


def test_removing_the_fighter_whose_turn_it_is_or_an_earlier_one_skips_nobody():
    for gone, rest in {"A": "BCD", "B": "CD", "C": "BD"}.items():
        table = Table(ABCD)
        table.act()
        table.remove(gone)
        assert table.rest_of_round() == rest
        assert table.rest_of_round() == "ABCD".replace(gone, "")


def test_removing_the_last_to_act_begins_the_next_round():
    table = Table({"A": [9], "B": [7]})
    table.act()
    table.remove("B")
    assert (table.fight["round"], table.fight["current"]) == (2, "A")


def test_ties_all_act_and_one_who_acts_together_strikes_back():
    for together, rest in ((False, "C"), (True, "BC")):
        table = Table({"A": [5], "B": [5], "C": [5], "D": [2]}, ties_together=together)
        table.drop("B")
        table.drop("D")
        assert table.rest_of_round() == "A" + rest
        assert table.rest_of_round() == "AC"


def test_play_goes_round_until_the_actions_run_out_and_a_parry_forfeits_a_turn():
    table = Table({"A": [9, 2], "B": [7, 3], "C": [5, 1]})
    assert table.rest_of_round() == "ABCABB"
    table.order.fighter("B")["spent"] += 2
    assert table.rest_of_round() == "ABCA"


def test_a_fraction_of_an_action_carries_over():
    table = Table({"A": [1, Fraction(3, 2)], "B": [2, 2]}, lowest_first=True, all_actions=True)
    assert [table.rest_of_round() for _ in range(3)] == ["ABB", "AABB", "ABB"]


def test_half_an_action_is_one_in_every_odd_round_and_a_turn_in_each():
    table = Table({"A": [9, Fraction(1, 2)], "B": [7]}, all_actions=True)
    for actions in (1, 0, 1):
        assert table.order.left(table.order.fighter("A")) == actions
        assert table.rest_of_round() == "AB"


def test_ending_a_turn_early_keeps_its_actions_for_defense():
    table = Table({"A": [9, 3], "B": [7, 1]}, all_actions=True)
    table.act()
    table.turns.next()
    assert (table.fight["current"], table.order.left(table.order.fighter("A"))) == ("B", 2)


def test_spaced_actions_go_on_until_the_slowest_has_acted():
    fighters = {"K": [-6, 1, 10], "Y": [5, 1, 4], "Z": [-2, 1, 4]}
    rule = {"lowest_first": True, "all_actions": True, "spacing": "x", "ambush_lasts": 20}
    assert Table(fighters, **rule).rest_of_round() == "KZZKY"
    ambush = Table(fighters, {"Y": "round", "Z": "round"}, **rule)
    assert [ambush.rest_of_round(), ambush.rest_of_round()] == ["KKK", "KZZKY"]


def test_surprise_costs_only_the_first_round():
    for how, first in {"turn": "BAB", "last": "BBAA", "round": "BB"}.items():
        table = Table({"A": [9, 2], "B": [7, 2]}, {"A": how})
        assert [table.rest_of_round(), table.rest_of_round()] == [first, "ABAB"]


def test_a_newcomer_acts_when_their_place_next_comes():
    table = Table(ABCD)
    table.act()
    table.join("E", 8)
    table.join("F", 4)
    table.join("G", 8, 2)
    assert [table.rest_of_round(), table.rest_of_round()] == ["BCFDG", "AEGBCFDG"]


def test_one_who_delays_interrupts_or_goes_last():
    table = Table(ABCD)
    table.turns.delay()
    assert table.rest_of_round() == "BCDA"
    table.turns.delay()
    table.act()
    table.turns.interrupt(table.order.fighter("A"))
    assert table.rest_of_round() == "ACD"


def test_with_everyone_out_play_stops():
    table = Table({"A": [9]})
    table.drop("A")
    table.act()
    assert (table.fight["round"], table.fight["current"]) == (1, "")


def test_a_duration_ends_when_play_comes_back_to_where_it_began():
    table = Table(ABCD)
    table.act()
    table.lay_on("D", 2)
    assert table.until_it_ends("D") == "BC" + "ABC" + "A"
    assert table.rest_of_round() == "BCD"


def test_a_duration_ends_at_the_start_or_the_end_of_the_turn_that_it_names():
    for whose, at, acted in (
        ("C", "start", "B"),
        ("C", "end", "BC"),
        ("A", "end", "BCA"),
        ("B", "end", "BCAB"),
        ("D", "end", "BC"),
    ):
        table = Table(ABCD)
        table.act()
        table.lay_on("D", 1, whose, at)
        assert table.until_it_ends("D") == acted, (whose, at)


def test_a_duration_outlives_the_fighter_that_it_goes_by():
    table = Table(ABCD)
    table.act()
    table.lay_on("D", 1)
    table.remove("B")
    assert table.until_it_ends("D") == "CA"


FIGHTERS = st.lists(st.tuples(st.integers(1, 4), st.integers(1, 3)), min_size=2, max_size=6).map(
    lambda figures: dict(zip("ABCDEF", figures, strict=False))
)
RULES = st.fixed_dictionaries(
    dict.fromkeys(("all_actions", "lowest_first", "ties_together"), st.booleans())
)
MEDDLING = st.lists(
    st.tuples(
        st.sampled_from(["act", "act", "remove", "join", "move", "delay", "interrupt"]),
        st.integers(0, 9),
    ),
    max_size=12,
)


@settings(max_examples=150)
@given(FIGHTERS, RULES, MEDDLING)
def test_whatever_the_gm_does_everyone_who_stays_has_exactly_their_actions(fighters, rule, deeds):
    table, acted = Table(fighters, **rule), Counter()
    for number, (deed, n) in enumerate(deeds):
        if table.fight["round"] > 1 or not table.turns.current:
            break
        someone = table.order.fighters[n % len(table.order.fighters)]
        if deed == "act":
            acted[table.act()] += 1
        elif deed == "remove":
            table.remove(someone["id"])
        elif deed == "join":
            table.join("mnopqrstuvwx"[number], n % 5, 2)
        elif deed == "move":
            table.order.move(someone, n - 5)
            table.turns.settle()
        elif deed == "delay":
            table.turns.delay()
        elif table.order.left(someone):
            table.turns.interrupt(someone)
    if table.fight["round"] == 1:
        acted.update(table.rest_of_round())
    stayed = {one["id"]: table.standings[one["id"]].rate for one in table.order.fighters}
    for name, rate in stayed.items():
        assert acted[name] == rate if name in fighters else acted[name] <= rate
    assert Counter(table.rest_of_round()) == stayed


@settings(max_examples=100)
@given(FIGHTERS, RULES, st.integers(0, 8), st.integers(1, 3), st.integers(0, 5))
def test_a_stun_of_some_rounds_takes_that_many_rounds_of_actions(fighters, rule, wait, rounds, n):
    table = Table(fighters, **rule | {"ties_together": False})
    acted = "".join(table.act() for _ in range(wait))
    others = [name for name in fighters if name != table.fight["current"]]
    victim = others[n % len(others)]
    table.lay_on(victim, rounds)
    while table.fight["round"] <= 10:
        acted += table.rest_of_round()
    assert acted.count(victim) == (10 - rounds) * fighters[victim][1]
