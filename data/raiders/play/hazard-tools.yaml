tools:
  fall:
    name: Fall
    aliases: [Falling damage]
    type: check
    page: 110
    text: Armor doesn't help. A story is 10 to 15 feet.
    ruling: Only a full [[Fall > siz_per_die]] points of Siz adds a die. Halving rounds up, and comes before a critical's reduction.
    uses: [Hazards#Falling]
    numbers: {mph_per_story: 10, big: 20, siz_per_die: 10, small: 7, critical_saves: 1d6}
    roles: {actor: [adventurers, foes]}
    inputs:
      stories: {type: integer, default: 2, min: 0, max: 100}
      mph: {type: integer, label: Vehicle's speed in mph, default: 0, min: 0, max: 500}
      siz: {type: integer, default: 13, min: 1, max: 500, personal: yes, from: actor.siz}
      soft: {type: flag, label: Soft landing}
      athletics: {type: integer, optional: yes, personal: yes, from: 'actor.saves["Athletics"]'}
      wound: {type: integer, label: Wound rating, default: 6, min: 1, personal: yes, from: actor.wound}
    values:
      locations: {formula: stories + mph // mph_per_story, label: Locations hurt}
      pool: {formula: "locations + max(0, siz - big) // siz_per_die if locations else 0", label: Dice}
      landing: {formula: 'tool("skill-check", skill=athletics).outcome', when: athletics or athletics == 0, label: Athletics}
      rolled: {formula: 'roll("{pool}d6") if pool else 0', hidden: yes}
      damage: 'max(0, ceil(rolled / (2 if soft else 1) / (2 if siz <= small else 1)) - (roll(critical_saves) if landing == "critical" else 0))'
      outcome:
        cases:
          Major wound: damage > wound
          On your feet: not pool or landing in ["success", "critical"]
          Prone: otherwise
    say: "{damage} damage. {outcome}."
    changes:
      - {remove: actor.conditions, item: '"stabilized"', when: damage > 0}
      - {lose: actor.health, by: damage}
      - {add: actor.conditions, item: '"prone"', when: 'outcome != "on your feet" or damage >= actor.health.left'}
      - {add: actor.conditions, item: '"major-wound"', when: 'damage > wound'}
    next:
      Locate the wound: {tool: locate-a-major-wound, when: damage > wound, inputs: {damage: damage}}
    examples:
      - {name: Three stories, page: 110, inputs: {stories: 3}, dice: [1, 2, 3], expect: {pool: 3, locations: 3, damage: 6, outcome: prone}}
      - {name: Out of a Model T at 42 mph, page: 110, inputs: {stories: 0, mph: 42}, dice: [1, 2, 3, 4], expect: {pool: 4, locations: 4}}
      - {name: And over a cliff, page: 110, inputs: {stories: 4, mph: 42}, dice: [1, 1, 1, 1, 1, 1, 1, 1], expect: {pool: 8, locations: 8}}
      - {name: A perfect roll, inputs: {athletics: 50}, dice: [22, 4, 4, 3], expect: {damage: 5, outcome: on your feet}}
  falling-object:
    name: Falling Object
    type: check
    page: 110
    uses: [Hazards#Falling]
    numbers: {siz_per_die: 6}
    inputs:
      stories: {type: integer, label: Stories that it falls, default: 2, min: 1, max: 100}
      siz: {type: integer, label: Object's Siz, default: 6, min: 0, max: 500}
    values:
      pool: {formula: stories + siz // siz_per_die, label: Dice}
      outcome: {formula: 'roll("{pool}d6")', label: Damage}
    say: "{outcome} damage"
    next:
      Wound the victim: {tool: take-damage, inputs: {damage: outcome}}
    examples:
      - {name: A Siz 13 crate from one story, inputs: {stories: 1, siz: 13}, dice: [2, 3, 4], expect: {outcome: 9}}
  acid-burn:
    name: Acid Burn
    type: check
    page: 102
    uses: [Hazards#Acid]
    procedure: play.hazards.acid
    roles: {actor: [adventurers, foes]}
    inputs:
      acid: {type: row of acid-strengths, default: strong}
      rounds: {type: integer, follows: acid.splash_rounds, min: 1, max: 60, help: More for immersion than for a splash}
      armor: {type: integer, default: 0, min: 0, personal: yes, from: actor.protection}
    changes:
      - {remove: actor.conditions, item: '"stabilized"', when: damage > 0}
      - {add: actor.conditions, item: '"major-wound"', when: damage > actor.wound}
    examples:
      - {name: A splash eats through a coat, inputs: {armor: 2}, dice: [3, 2], expect: {damage: 3, armor_left: 0}}
      - name: Acid can be a major wound
        page: 106
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, health: 12}
        inputs: {rounds: 2}
        dice: [4, 4]
        expect: {actor.conditions: major-wound}
  fire-burn:
    name: Fire Burn
    type: check
    page: 112
    text: One round in or beside a fire.
    ruling: Half damage rounds up.
    uses: [Hazards#Fire]
    numbers: {scar: 1d3-1}
    roles: {actor: [adventurers, foes]}
    inputs:
      fire: {type: row of fire-sizes, default: conflagration}
      beside: {type: flag, label: Only standing close}
      wound: {type: integer, label: Wound rating, default: 6, min: 1, personal: yes, from: actor.wound}
    values:
      damage: ceil(roll(fire.damage) / (2 if beside else 1))
      alight:
        label: Hair and clothes catch
        formula: 'fire.hair_and_clothes == "catch-at-once" or tool("luck-check").outcome in ["failure", "fumble"]'
        when: not beside
      cha_lost: {formula: roll(scar), when: damage > wound, label: Cha lost (optional)}
      con_lost: {formula: roll(scar), when: damage > wound, label: Con lost (optional)}
      outcome:
        cases:
          Major wound: damage > wound
          Minor wound: otherwise
    say: "{outcome}: {damage} damage"
    changes:
      - {remove: actor.conditions, item: '"stabilized"', when: damage > 0}
      - {lose: actor.health, by: damage}
      - {add: actor.conditions, item: '"on-fire"', when: alight}
      - {add: actor.conditions, item: '"major-wound"', when: 'damage > wound'}
    examples:
      - {name: A burning room, dice: [4, 5, 70, 1, 3], expect: {damage: 9, alight: yes, cha_lost: 0, con_lost: 2}}
  blast:
    name: Blast
    aliases: [Explosion]
    type: check
    page: 112
    erratum: >-
      Out to twice the radius, p. 112 gives a quarter of the damage, but the weapon tables give each
      explosive dice of its own. Enter those as the outer damage to use them.
    uses: [Hazards#Explosions]
    procedure: play.hazards.blast
    numbers: {outer_share: 1/4, shrapnel: 2d6, outer_shrapnel: 1d3, stun_rounds: 1d3}
    roles: {actor: [adventurers, foes]}
    inputs:
      damage: {type: dice, label: Blast damage, default: 5d6}
      radius: {type: integer, unit: yards, default: 3, min: 1}
      distance: {type: number, unit: yards, default: 2, min: 0}
      outer_damage: {type: dice, optional: yes}
      shrapnel: flag
      fortitude: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.saves["Fortitude"]'}
      wound: {type: integer, label: Wound rating, default: 6, min: 1, personal: yes, from: actor.wound}
    changes:
      - {remove: actor.conditions, item: '"stabilized"', when: damage_taken > 0}
      - {add: actor.conditions, item: '"major-wound"', when: 'damage_taken > wound'}
    examples:
      - {name: A quarter at the edge, inputs: {distance: 6}, dice: [1, 2, 3, 4, 3, 70, 2], expect: {damage_taken: 4, outcome: stunned}}
      - {name: Dynamite's own outer dice, page: 90, inputs: {distance: 5, outer_damage: 1d6}, dice: [3, 20], expect: {damage_taken: 3, outcome: hurt}}
      - {name: Far enough, inputs: {distance: 7}, expect: {outcome: unhurt}}
  electric-shock:
    name: Electric Shock
    type: check
    page: 110
    uses: [Hazards#Electricity]
    procedure: play.hazards.shock
    numbers: {stun_rounds: 1d3, tissue: 1d3-1}
    roles: {actor: [adventurers, foes]}
    inputs:
      damage: {type: dice, label: Shock damage, default: 2d6}
      fortitude: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.saves["Fortitude"]'}
      wound: {type: integer, label: Wound rating, default: 6, min: 1, personal: yes, from: actor.wound}
    changes:
      - {remove: actor.conditions, item: '"stabilized"', when: damage_taken > 0}
      - {add: actor.conditions, item: '"major-wound"', when: 'damage_taken > wound'}
    examples:
      - {name: A fumble doubles the stun, dice: [2, 3, 77, 2], expect: {outcome: stunned, rounds: 4}}
      - {name: Fumbled Luck stops the heart, dice: [5, 4, 88, 3], expect: {outcome: cardiac arrest, con_lost: 2}}
  cold-damage:
    name: Cold Damage
    type: check
    page: 111
    text: One round of freezing, from 1d6 in intense cold to 3d6 in arctic.
    uses: [Fatigue and Exposure]
    numbers: {tissue: 1d3-1}
    roles: {actor: [adventurers, foes]}
    inputs:
      cold: {type: dice, default: 2d6}
      fortitude: {type: integer, default: 50, personal: yes, from: 'actor.saves["Fortitude"]'}
      wound: {type: integer, label: Wound rating, default: 6, min: 1, personal: yes, from: actor.wound}
    values:
      damage: max(0, roll(cold))
      result: {formula: 'tool("skill-check", skill=fortitude).outcome', when: damage > wound, label: Fortitude}
      con_lost: {formula: roll(tissue), when: 'result in ["failure", "fumble"]'}
      outcome:
        cases:
          Cardiac arrest: result == "fumble"
          Frostbite: result == "failure"
          Chilled: otherwise
    say: "{outcome}: {damage} damage"
    changes:
      - {remove: actor.conditions, item: '"stabilized"', when: damage > 0}
      - {lose: actor.health, by: damage}
      - {lose: actor.con, by: con_lost}
      - {add: actor.conditions, item: '"cardiac-arrest"', when: 'outcome == "cardiac arrest"'}
      - {add: actor.conditions, item: '"major-wound"', when: 'damage > wound'}
    examples:
      - {name: Frostbite, dice: [4, 4, 70, 2], expect: {outcome: frostbite, con_lost: 1}}
