# yaml-language-server: $schema=../../schemas/ember-post.json
kinds:
  kit:
    fields: {harm: dice, effects: effects}
  conditions:
    fields: {effects: effects}
  couriers:
    sheet:
      label: Courier
      attacks: kit
      conditions: conditions
      out: health.left <= 0
    fields:
      grit: {type: integer, min: 0, max: 6, rolls: brave-it}
      warmth: {formula: 8 + 2 * grit}
      guard: {formula: 6 + grit}
      health:
        type: pool of warmth
        min: 0
        states: {Frozen: left <= 0, Shivering: left <= max / 2}
      conditions: list of link to conditions
      kit:
        type: list of link to kit
        edits: [harm]
        line:
          value: grit
          note: "{item.harm}"
          rolls: fend-off
          inputs: {harm: item.harm}
          when: item.harm
      carries: text
      dreads: link to hazards
  foes:
    sheet:
      label: Foe
      attacks: danger
      conditions: conditions
      out: health.left <= 0
      from: {hazards: }
    fields:
      danger: {type: integer, rolls: fend-off, passes: {harm: harm}}
      harm: dice
      guard: {formula: 6 + danger}
      health:
        type: pool of 4 * danger
        min: 0
        states: {Driven off: left <= 0}
      conditions: list of link to conditions
kit:
  staff: {name: Staff, harm: 1d6, text: Ash wood with an iron foot.}
  fur-cloak: {name: Fur Cloak, effects: {health: value + 2}, text: It adds 2 to your Health.}
conditions:
  numb: {name: Numb, effects: {guard: value - 2}, text: Your Guard is 2 lower.}
tools:
  fend-off:
    name: Fend Off
    text: Strike at whatever bars the way. A defender who dodges adds 1d4 to their Guard.
    roles: {attacker: [couriers, foes], defender: [couriers, foes]}
    numbers: {numbing: 4}
    inputs:
      bonus: {type: integer, default: 2, personal: yes}
      harm: {type: dice, default: 1d6, personal: yes}
      guard: {type: integer, default: 7, personal: yes, from: defender.guard}
      defence: {type: "choice of None, Dodge", default: none}
    values:
      total: 2d6 + bonus
      needed: guard + 1d4 if defence == "dodge" else guard
      outcome:
        cases: {Hit: total >= needed, Miss: otherwise}
      dealt: {formula: roll(harm), when: outcome == "hit"}
    say: "{outcome}: {total} against {needed}"
    changes:
      - {lose: defender.health, by: dealt}
      - {add: defender.conditions, item: '"numb"', with: {rounds: 2}, when: dealt >= numbing}
    examples:
      - name: A staff against a stag
        sheets:
          defender: {from: hazards/hollow-stag}
        dice: [3, 4, 5]
        expect: {dealt: 5, defender.health.left: 3, defender.guard: 6}
  rest:
    name: Rest by the Coal
    roles: {actor: couriers}
    values:
      warmed: 1d6
    say: "You win back {warmed} Health"
    changes:
      - {gain: actor.health, by: warmed}
      - {remove: actor.conditions, item: '"numb"'}
