tables:
  doors-and-gates:
    name: Doors and Gates
    page: 45
    text: >-
      For another barrier, divide its armor plus Hit Points by 3, and take the Might of the
      [[tables/damage-modifier|Damage Modifier]] that totals that much.
    key: Barrier
    columns: {might: integer}
    rows:
      Average door: 6
      Heavy wooden door: 8
      Reinforced wooden door: 9
      Reinforced iron door: 14
      Reinforced bank vault: 20
      Castle gate: 20
tools:
  lifting:
    name: Lifting and Dragging
    type: calculator
    page: 45
    text: Weights are in pounds. Divide by [[lifting > pounds_per_siz]] for Siz.
    numbers: {pounds_per_siz: 10}
    roles: {actor: adventurers}
    inputs:
      str: {type: integer, default: 11, min: 1, max: 70, personal: yes, from: actor.str}
      brawn: {type: integer, default: 25, min: 0, max: 500, personal: yes, from: 'actor.skills["Brawn"]'}
    values:
      lift: {formula: str * pounds_per_siz + brawn, label: Lift with no roll, unit: lb}
      lift_with_roll: {formula: 2 * str * pounds_per_siz + brawn, label: Lift with a roll, unit: lb}
      drag: {formula: lift_with_roll, label: Drag with no roll, unit: lb}
      drag_with_roll: {formula: 4 * str * pounds_per_siz + brawn, label: Drag with a roll, unit: lb}
      breaking:
        formula: lookup("damage-modifier", str + lift_with_roll // pounds_per_siz).damage_modifier
        label: Damage Modifier to break things
    examples:
      - {name: Str 15 and Brawn 50%, page: 45, inputs: {str: 15, brawn: 50}, expect: {lift: 200, lift_with_roll: 350}}
  feat-of-strength:
    name: Brawn against Might
    aliases: [Break down a door]
    type: check
    page: 45
    text: A Brawn roll against a barrier or a stronger foe. Only against a barrier does greater Might make it easier.
    roles: {actor: [adventurers, foes]}
    inputs:
      skill: {type: integer, label: Brawn, default: 50, min: 0, max: 1000, personal: yes, from: 'actor.skills["Brawn"]'}
      might: {type: integer, label: Your Might, default: 5, min: 1, max: 25, personal: yes, from: actor.might}
      against: {type: integer, label: Its Might, default: 6, min: 1, max: 25, personal: yes}
      foe: {type: flag, label: It is a living foe}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["Brawn"]'}
    values:
      steps: {formula: "clamp(against - might, 0 if foe else -20, 20)", label: Steps harder}
      result: {formula: 'tool("skill-check", skill=skill, steps=steps, fatigue=fatigue, hampered=hampered)', hidden: yes}
      target: result.target
      outcome: {formula: result.outcome, hidden: yes}
    say: "{outcome}: {result.roll} against {target}"
    changes:
      - {add: actor.used, item: '"Brawn"', when: 'outcome in ["success", "critical"]'}
    examples:
      - {name: Might 6 against 8 is Daunting, page: 45, inputs: {might: 6, against: 8, foe: yes}, dice: [12], expect: {target: 10, outcome: failure}}
  jump-climb-and-swim:
    name: Jump, Climb and Swim
    type: calculator
    page: 44, 48
    text: A jump needs an Athletics success. A critical adds 3 feet to its length.
    ruling: A tenth of a skill rounds up, as in the book's Linguistics example.
    numbers: {skill_per_bonus: 40, long_bonus: 10, high_bonus: 2}
    roles: {actor: adventurers}
    inputs:
      athletics: {type: integer, default: 40, min: 0, max: 1000, personal: yes, from: 'actor.skills["Athletics"]'}
      swim: {type: integer, default: 25, min: 0, max: 1000, personal: yes, from: 'actor.skills["Swim"]'}
      height: {type: number, default: 6, min: 1, unit: ft, personal: yes}
      standing: {type: flag, label: Standing jump}
    values:
      long_jump: {formula: (2 * height + athletics // skill_per_bonus * long_bonus) / (2 if standing else 1), unit: ft}
      high_jump: {formula: (height / 2 + athletics // skill_per_bonus * high_bonus) / (2 if standing else 1), unit: ft}
      climbing_move: ceil(athletics / 10)
      swimming_move: ceil(swim / 10)
    examples:
      - {name: Six feet tall with Athletics 40%, expect: {long_jump: 22, high_jump: 5, climbing_move: 4}}
  throw-an-object:
    name: Throw an Object
    type: check
    page: 44
    ruling: Only each full 10 points count, as in the example of a lobbed explosive, but any failure misses by at least [[Throw an Object > percent_off]]%.
    numbers: {feet_per_siz: 10, percent_off: 5}
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Athletics, default: 50, min: 0, max: 1000, personal: yes, from: 'actor.skills["Athletics"]'}
      feet: {type: integer, label: Distance, default: 30, min: 1, unit: ft}
      difficulty: {type: row of difficulty, default: normal}
      siz: {type: integer, label: Your Siz, default: 13, min: 1, personal: yes, from: actor.siz}
      object_siz: {type: integer, label: Object's Siz, default: 1, min: 0, personal: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["Athletics"]'}
    values:
      longest: {formula: "max(0, siz - object_siz) * feet_per_siz", label: Longest throw, unit: ft}
      result: {formula: 'tool("skill-check", skill=skill, fatigue=fatigue, hampered=hampered, difficulty=difficulty)', when: feet <= longest, hidden: yes}
      outcome:
        cases:
          Too far: feet > longest
          On target: result.outcome in ["success", "critical"]
          Miss: otherwise
      off_by: {formula: "max(1, (result.roll - result.target) // 10) * percent_off * feet / 100", unit: ft, when: outcome == "miss"}
    examples:
      - {name: Athletics 55% rolls 75, page: 44, inputs: {skill: 55}, dice: [75], expect: {outcome: miss, off_by: 3}}
      - {name: A miss by 23 counts as 20, inputs: {skill: 55, difficulty: daunting, feet: 90}, dice: [38], expect: {off_by: 9}}
      - name: Tired and Hard are still only Hard
        page: 43
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Athletics: 50}, fatigue: tired}
        inputs: {difficulty: hard}
        dice: [30]
        expect: {outcome: on target}
  linguistics-pool:
    name: Linguistics Pool
    type: calculator
    page: 58
    roles: {actor: adventurers}
    inputs:
      linguistics: {type: integer, default: 48, min: 0, max: 1000, personal: yes, from: 'actor.skills["Linguistics"]'}
      int: {type: integer, default: 13, min: 1, personal: yes, from: 'actor.int'}
    values:
      languages: ceil(linguistics / 10)
      each_at: {formula: int * 2, unit: "%"}
    say: "{languages} languages at {each_at}%"
    examples:
      - {name: Int 13 and Linguistics 48%, page: 58, expect: {languages: 5, each_at: 26}}
