defaults: {rule_set: Advanced}
tools:
  non-lethal-hit:
    name: Non-Lethal Hit
    type: check
    page: 221
    roles: &fighters {attacker: &sheets [personas, foes], defender: *sheets}
    text: Someone must win this contest, so ties are rolled again.
    erratum: >-
      The example settles this contest at the DR for the fighters' weights. The rule uses the contest's own
      DRs, and weight only for the roll that follows.
    inputs:
      steep: {type: integer, label: STEEP, min: 0, default: 35, personal: yes, from: '(attacker.area_steep["combat-hand-to-hand-non-lethal"] or 0) if attacker else none'}
      pmcap: {type: integer, label: PMCap, min: 1, default: 15, personal: yes, when: not overpower, from: 'attacker.attributes["PMCap"]'}
      senses: {type: integer, label: Perception + PNPow + PNSpd, min: 0, default: 60, personal: yes, from: attacker.senses}
      overpower: {type: flag, label: To overpower}
      foe_pm: {type: integer, label: Foe's PM, min: 1, default: 40, personal: yes, from: 'defender.categories["PM"]'}
      foe_steep: {type: integer, label: Foe's STEEP, min: 0, default: 20, personal: yes, from: '(defender.area_steep["combat-hand-to-hand-non-lethal"] or 0) if defender else none'}
    values:
      bac: {formula: 'steep + (0 if overpower else pmcap) + lookup("bac-bonuses", senses).bonus', label: BAC}
      resistance: {formula: foe_pm + floor(foe_steep / 2), label: Physical Resistance}
      result: {formula: 'tool("ks-contest", steep=bac, foe_steep=resistance, no_ties="yes").outcome', hidden: yes}
      outcome: {cases: {Hit: result == "win", Miss: otherwise}}
    say: "{outcome}: BAC {bac} against {resistance}"
    next:
      Roll the stun: {tool: stun-points, when: outcome == "hit" and not overpower, inputs: {steep: steep}}
      Roll the hold: {tool: overpower, when: outcome == "hit" and overpower, inputs: {steep: steep}}
    examples:
      - {name: Dirk grabs a runaway, page: 222, inputs: {overpower: yes, foe_pm: 45, foe_steep: 39}, dice: [2, 97], expect: {bac: 35, resistance: 64, outcome: hit}}
      - {name: "Both fail, and roll again", page: 221, dice: [90, 90, 90, 20], expect: {outcome: miss}}
  overpower:
    name: Overpower
    type: check
    page: 222
    roles: *fighters
    numbers: {hold: 2d6}
    inputs:
      steep: {type: integer, label: STEEP, min: 0, default: 35, personal: yes, from: '(attacker.area_steep["combat-hand-to-hand-non-lethal"] or 0) if attacker else none'}
      weight: {type: integer, label: Your weight less theirs, unit: lb, default: 30, personal: yes}
    values:
      result: {formula: 'tool("ks-roll", steep=steep, difficulty=lookup("difficulty-ratings", lookup("overpower-drs", weight).difficulty)).outcome', hidden: yes}
      outcome: {cases: {Held: 'result in ["success", "special-success"]', Free: otherwise}}
      held: {formula: 'roll(hold) * (2 if result == "special-success" else 1) if outcome == "held" else 0', unit: CTs}
    say: '{"Held for " if held else "The foe breaks free"}{held or ""}{" CTs" if held else ""}'
    changes:
      - {add: defender.conditions, item: '"held"', with: {rounds: held}, when: held}
    examples:
      - {name: Thirty pounds heavier, page: 222, dice: [70, 3, 4], expect: {held: 7}}
      - {name: A failed hold, dice: [71], expect: {outcome: free}}
  stun-points:
    name: Stun Points
    type: check
    page: 222-223
    roles: *fighters
    erratum: The example counts 3 damage from 26 points. A tenth, dropping fractions, is 2.
    ruling:
      - Armor comes off the Stun points before the share of real damage is taken.
      - There is no Strike Location, so a sheet's pieces and natural armor count at their average.
    numbers: {steep_per_die: 10, percent: 10, armed_percent: 30}
    inputs:
      steep: {type: integer, label: STEEP, min: 1, max: 300, default: 35, personal: yes, from: 'attacker.area_steep["combat-hand-to-hand-non-lethal"]'}
      resistance: {type: integer, label: Foe's PNCap, min: 1, default: 16, help: PMCap if you use a weapon, personal: yes, from: 'defender.attributes["PMCap" if weapon else "PNCap"]'}
      armor: {type: integer, label: Stunning armor, min: 0, default: 0, personal: yes, from: defender.stun_armor}
      special: {type: flag, label: The hit was a Special Success}
      weapon: {type: dice, label: Weapon's dice, optional: yes}
    values:
      number: {formula: ceil(steep / steep_per_die), hidden: yes}
      points: 'max(0, (roll("{number}d6") + (roll(weapon) if weapon else 0)) * (2 if special else 1) - armor)'
      stunned: {formula: "max(0, points - resistance)", label: "CTs stunned, or BTs by a weapon"}
      damage: floor(points * (armed_percent if weapon else percent) / 100)
      outcome: {cases: {Stunned: stunned > 0, Free: otherwise}}
    say: '{outcome}: {stunned} {"BT" if weapon else "CT"}{"" if stunned == 1 else "s"}, and {damage} damage'
    changes:
      - {lose: defender.physical_damage, by: damage}
      - add: defender.conditions
        item: '"stunned"'
        with: {rounds: 'stunned * lookup("units-of-time", "Battle Turn" if weapon else "Critical Turn").seconds // lookup("units-of-time", "Critical Turn").seconds'}
        when: stunned
    examples:
      - {name: Dirk's first blow, page: 222, dice: [5, 5, 5, 5], expect: {stunned: 4, damage: 2}}
      - {name: His Special Success, page: 222, inputs: {special: yes}, dice: [3, 3, 3, 4], expect: {points: 26, stunned: 10}}
      - name: The first blow, on a sheet
        sheets: {defender: {kind: foes, physical: 80, attributes: {PNCap: 16}}}
        dice: [5, 5, 5, 5]
        expect: {defender.physical_damage.lost: 2, defender.conditions.stunned.rounds: 4}
      - name: A hide counts
        sheets: {defender: {kind: foes, creature: drake, physical: 300, attributes: {PNCap: 16}}}
        dice: [6, 6, 6, 6]
        expect: {points: 0, outcome: free}
  disable-a-limb:
    name: Disable a Limb
    type: check
    page: 222
    erratum: >-
      The text has it do 20% of the Stun points as damage. The summary has 1d10, and the example 1d10+10 on a
      Special Success. We roll those dice, which also serve after a hold.
    numbers: {extra_days: 20, harm: 1d10, special_harm: 10}
    inputs:
      steep: {type: integer, label: STEEP, min: 0, default: 35, personal: yes}
    procedure: combat.holds.disable
    examples:
      - {name: Dirk breaks an arm, page: 222, dice: [3, 40, 5], expect: {outcome: broken, time: 60, damage: 15}}
