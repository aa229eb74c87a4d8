kinds:
  arms:
    fields: {damage: dice, effects: effects}
  conditions:
    fields: {effects: effects}
  bearers:
    sheet:
      label: Lantern-bearer
      attacks: arms
      conditions: conditions
      out: health.left <= 0
    fields:
      nerve: {type: integer, min: 1, group: Scores, rolls: wade}
      guard: {formula: nerve - 2, group: Scores}
      skills: {type: map of integer, rolls: wade}
      health:
        type: pool of nerve + 2
        temporary: yes
        states: {Down: left <= 0, Hurt: left <= max / 2}
      conditions: list of link to conditions
      arms:
        type: list of link to arms
        each: {notches: {type: integer, default: 0}}
        edits: [damage]
        line: {value: nerve, note: "{item.damage}", rolls: swing, inputs: {damage: item.damage}}
  foes:
    sheet:
      label: Foe
      attacks: attacks
      conditions: conditions
      out: health.left <= 0
      from:
        creatures: {toughness: roll(entry.hp), attacks: '["Bite"]'}
    fields:
      level: integer
      toughness: integer
      guard: {formula: 6 + level}
      health: pool of toughness
      conditions: list of link to conditions
      attacks:
        type: list of record
        fields: {name: text}
        each: {damage: {type: dice, default: 1d4}}
        line: {value: 8 + level, note: "{item.damage}", rolls: swing, inputs: {damage: item.damage}}
arms:
  boathook: {name: Boathook, damage: 1d6, effects: {guard: value + 1}}
conditions:
  chilled: {name: Chilled, effects: {guard: value - 2, skills: value - 1}}
tools:
  swing:
    name: Swing
    roles: {attacker: [bearers, foes], defender: [bearers, foes]}
    inputs:
      skill: {type: integer, default: 10, personal: yes}
      damage: {type: dice, default: 1d4}
      guard: {type: integer, default: 8, personal: yes, from: defender.guard}
      defence: {type: "choice of None, Parry", default: none}
    values:
      outcome:
        cases:
          Hit: 3d6 + skill - 10 > guard + (2 if defence == "parry" else 0)
          Miss: otherwise
      harm: {formula: roll(damage), when: outcome == "hit"}
    changes:
      - {lose: defender.health, by: harm}
      - {add: defender.conditions, item: '"chilled"', with: {rounds: 2}, when: harm >= 5}
    examples:
      - name: A cold blow
        sheets:
          defender: {kind: bearers, nerve: 10, arms: [boathook]}
        inputs: {damage: 1d6}
        dice: [4, 4, 4, 6]
        expect: {defender.health.left: 6, defender.conditions: chilled, defender.guard: 7}
  practise:
    name: Practise
    roles: {actor: bearers}
    inputs:
      which: {type: key of actor.skills, label: Skill}
      score: {type: integer, personal: yes, from: "actor.unaffected.skills[which]"}
    values:
      learned: 1 if 3d6 > score else 0
    changes:
      - {gain: "actor.skills[which]", by: learned}
  bearer:
    name: Lantern-bearer
    type: generator
    makes: {kind: bearers, arms: "[weapon]", skills: '"Swim 9, Hide 11"'}
    values:
      name: {pick: [Ansa, Berrin]}
      nerve: 2d4 + 6
      weapon: {pick: arms}
  dry-off:
    name: Dry Off
    roles: {actor: bearers}
    values:
      healed: 1d4
    changes:
      - {gain: actor.health, by: healed}
      - {remove: actor.conditions, item: '"chilled"'}
