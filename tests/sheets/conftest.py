import pytest
from support import write

from rulebinder.core import Request
from rulebinder.core.state.making import new_sheets
from rulebinder.loader import load_project

RULES = """
    kinds:
      arms:
        fields: {damage: dice, reach: integer, effects: effects}
      skills: {}
      beasts:
        fields:
          might: integer
          attacks: {type: list of record, fields: {name: text, damage: dice}}
      conditions:
        fields: {effects: effects}
      heroes:
        sheet:
          label: Hero
          derives: [figures]
          attacks: [arms, attacks]
          conditions: conditions
          out: health.left <= 0
          states: {Marked: hurts.lost >= 5}
          was: [champions]
          from: {beasts: {wit: 1d6}}
        fields:
          might: {type: integer, min: 1, was: [brawn]}
          wit: integer
          guard: {formula: might + wit}
          skills: {type: map of integer, keys: skills, rolls: train}
          health:
            type: pool of vigour
            temporary: yes
            states: {Dead: left <= -5, Down: left <= 0}
          hurts: {type: pool of 20, counts: up}
          mana: {type: pool of wit, min: 0, overfills: yes, reset: max // 2}
          coins: pool
          sources: {type: map of integer}
          power: pools of sources
          fatigue: {type: row of fatigue, default: fresh}
          conditions: list of link to conditions
          arms:
            type: list of link to arms
            each: {worn: {type: flag, default: yes}, notches: {type: integer, default: 0}}
            edits: [damage]
            line:
              value: might
              note: "{item.damage}"
              rolls: strike
              inputs: {weapon: item, dice: item.damage}
          attacks:
            type: list of record
            fields: {name: text, damage: dice}
            line: {value: might, rolls: strike, inputs: {dice: item.damage}}
          reach: {procedure: gear.reach}
    skills:
      swim: {name: Swim}
      lore: {name: Lore}
    arms:
      sword: {name: Long Sword, aliases: [blade], was: [brand], damage: 1d8, reach: 2}
      shield: {name: Shield, effects: {guard: value + 2 if item.worn else value}}
      lost-spear: {name: Lost Spear, page: 9, damage: (gap), reach: (gap)}
    beasts:
      wolf: {name: Wolf, might: 3, attacks: [{name: Bite, damage: 1d4}]}
      shade: {name: Shade, might: (gap)}
    conditions:
      dazed: {name: Dazed, effects: {guard: value // 2, skills: value - 10}}
      cursed: {name: Cursed, effects: {health: value - 4, skills.Lore: value + 1}}
    tables:
      fatigue:
        name: Fatigue
        key: Level
        columns: {effects: effects}
        rows: {Fresh: {}, Tired: {effects: {might: value - 1}}, Spent: {effects: {might: 1}}}
    tools:
      figures:
        name: Figures
        type: calculator
        numbers: {hardiness: 2}
        inputs: {might: integer, bonus: {type: integer, default: 0}}
        values:
          vigour: might * hardiness + bonus
          build: {cases: {Heavy: might > 8, Light: otherwise}}
      hero:
        name: Hero
        type: generator
        makes: {kind: heroes, arms: '["sword"]', skills: merge(known), sources: '"Sun 3, Moon 5"'}
        inputs: {known: {type: map of integer, default: "Swim 40, Lore (Herbs) 30"}}
        values: {might: 1d6 + 4, wit: 1d6}
      strike:
        name: Strike
        roles: {attacker: heroes, defender: heroes}
        inputs:
          skill: {type: integer, default: 5, personal: yes, from: attacker.might}
          weapon: {type: link to arms, optional: yes}
          dice: {type: dice, set_by: weapon.damage, default: 1d4}
          guard: {type: integer, default: 8, personal: yes, from: defender.guard}
          which: key of attacker.arms
        values:
          outcome: {cases: {Hit: 1d6 + skill >= guard, Miss: otherwise}}
          harm: {formula: roll(dice), when: outcome == "hit"}
        changes:
          - {lose: defender.health, by: harm}
          - {add: defender.conditions, item: '"dazed"', with: {rounds: harm}, when: harm > 5}
          - {gain: "attacker.arms[which].notches", by: 1, when: outcome == "miss"}
        next:
          Rest: {tool: rest, roles: {actor: defender}}
      train:
        name: Train
        roles: {actor: heroes}
        inputs:
          score: {type: integer, personal: yes, default: 50, from: "actor.unaffected.skills[which]"}
          which: key of actor.skills
        values: {learned: 1d4}
        changes: [{set: "actor.skills[which]", to: score + learned}]
      rest:
        name: Rest
        roles: {actor: heroes}
        procedure: gear.rest
        inputs: {which: key of actor.conditions}
"""
PYTHON = """
    def reach(run, sheet):
        run.step("The longest weapon.")
        return max(weapon["reach"] or 0 for weapon in sheet["arms"])


    def misspelt(run, sheet):
        return len(sheet["arms"]) + {"long": 2}["lnog"]


    def tame(run, entry):
        return {"wit": entry["might"] * 1}


    def rest(run):
        if sheet := run.sheet("actor"):
            run.change("gain", "actor.health", sheet["might"])
            for condition in sheet["conditions"]:
                run.change("remove", ("actor", "conditions", condition))
"""
CONFIG = "site_name: Test\nplugins:\n  - rulebinder:\n      games: games\n"


def written(folder, *swaps):
    rules = RULES
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in rules
        rules = rules.replace(old, new, 1)
    files = {"data/test/game.yaml": "format: 1\nname: Test\n", "data/test/rules.yaml": rules}
    return write(folder, files | {"games/test/gear.py": PYTHON, "mkdocs.yml": CONFIG})


@pytest.fixture(scope="session")
def sheet_folder(tmp_path_factory):
    return written(tmp_path_factory.mktemp("sheets"))


@pytest.fixture(scope="module")
def rules(sheet_folder):
    return load_project(sheet_folder).checked().rules("test")


@pytest.fixture
def changed_game(tmp_path):
    """Loads the game with each old text of its rules swapped for a new one."""
    return lambda *swaps: load_project(written(tmp_path, *swaps))


@pytest.fixture
def hero(rules):
    """Might 6 and Wit 4, so Guard is 10 and Health 12."""
    return new_sheets(rules, "hero", Request({"might": "6", "wit": "4"}), seed="hero")[0]


@pytest.fixture
def change():
    """`change(sheet, "lose", "health", 3)` gives the new sheet."""

    def changed(sheet, verb, path, value=None):
        parts = [path] if "/" in path else path.split(".")
        return sheet.after([{"sheet": sheet.id, "verb": verb, "path": parts, "value": value}])[0]

    return changed
