tools:
  speed-and-load:
    name: Speed and Load
    type: calculator
    page: 114-116
    ruling:
      - Athletics and Evade each give their own full tens. They aren't summed first.
      - Halved speeds round up.
      - Heavy armor overloads you only in hard effort, so here it halves top speed and leaves Move alone.
    erratum: >-
      The character sheet's armor test uses Enc, and asks for more than 5. We follow p. 114: armor
      points, and at least half of Move.
    uses: [Movement and Encumbrance]
    numbers: {sprint: 4, run_multiple: 2, small_items_per_enc: 20, mph_per_yard: 9/22}
    roles: {actor: adventurers}
    inputs:
      move: {type: integer, follows: 'numbers("derived-attributes").move', min: 1, personal: yes, from: 'numbers("derived-attributes").move'}
      athletics: {type: integer, default: 40, min: 0, personal: yes, from: 'actor.skills["Athletics"]'}
      evade: {type: integer, default: 30, min: 0, personal: yes, from: 'actor.skills["Evade"]'}
      str: {type: integer, default: 11, min: 1, personal: yes, from: 'actor.str'}
      siz: {type: integer, default: 13, min: 1, personal: yes, from: 'actor.siz'}
      enc: {type: number, label: Enc carried, default: 10, min: 0, personal: yes, from: 'actor.enc'}
      armor: {type: list of integer, label: Armor points of each covered location, optional: yes, personal: yes}
    values:
      limit: {formula: str + siz, label: Enc limit}
      overloaded: enc > limit
      armor_penalty: {formula: ceil(sum(armor) / count(armor)), when: armor}
      armor_overloads: {formula: armor_penalty >= move / 2, when: armor}
      pace: {formula: ceil(move / (2 if overloaded else 1)), label: Move, unit: yards a round}
      running: {formula: pace * run_multiple, unit: yards a round}
      top_speed: {formula: ceil((move * sprint + athletics // 10 + evade // 10) / (2 if overloaded or armor_overloads else 1)), unit: yards a round}
      mph: {formula: floor(top_speed * mph_per_yard + 1 / 2), label: Top speed in mph}
    say: Move {pace}, top speed {top_speed} ({mph} mph)
    examples:
      - {name: Top speed 55 is 23 mph, page: 114, inputs: {athletics: 85, evade: 75}, expect: {top_speed: 55, mph: 23}}
      - {name: A soldier's vest and helmet, page: 114, inputs: {armor: [6, 7]}, expect: {armor_penalty: 7, armor_overloads: yes}}
      - {name: One Enc too many, inputs: {enc: 25}, expect: {overloaded: yes, pace: 5, top_speed: 24}}
  overland-trek:
    name: Overland Trek
    type: calculator
    page: 115
    ruling: The book's distances are for Move [[Overland Trek > human_move]]. Other Move ratings scale them.
    uses: [Exploration and Travel#Exploring on foot]
    numbers: {casual_miles: 12, human_move: 10}
    roles: {actor: adventurers}
    inputs:
      miles: {type: number, default: 36, min: 0}
      pace: {type: row of exploration-paces, default: casual}
      terrain: {type: row of terrain-modifiers, default: favorable}
      move: {type: integer, follows: 'numbers("derived-attributes").move', min: 1, personal: yes, from: 'actor.move'}
    values:
      miles_a_day: casual_miles * pace.rate * terrain.rate * move / human_move
      days: ceil(miles / miles_a_day)
    say: "{miles_a_day} miles a day: you arrive on day {days}"
    examples:
      - {name: Hurrying over hills, page: 116, inputs: {pace: hurried, terrain: rural}, expect: {miles_a_day: 18, days: 2}}
  exploration-turn:
    name: Exploration Turn
    type: check
    page: 115
    uses: [Exploration and Travel#Getting lost]
    numbers: {turn_hours: 1d4, most_checks: 3}
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Tracking or Detection, default: 50, personal: yes, from: 'max(actor.skills["Tracking"], actor.skills["Detection"], 0) or ""'}
      pace: {type: row of exploration-paces, default: casual}
      view: {type: "choice of Ordinary, Open or high, Dense or dark", default: ordinary}
      astray: {type: integer, label: Successes needed to find the way, default: 0, min: 0, max: 3}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.hampered'}
    values:
      result:
        hidden: yes
        formula: 'tool("skill-check", skill=skill, fatigue=fatigue, hampered=hampered, steps=pace.degrees_harder + (-1 if view == "open-or-high" else 1 if view == "dense-or-dark" else 0))'
      hours: roll(turn_hours)
      needed:
        label: Successes now needed
        formula: 'max(0, astray - 1) if result.outcome in ["success", "critical"] else min(most_checks, astray + 1)'
      outcome:
        cases:
          Lost, with a mishap: result.outcome == "fumble"
          Lost: needed > 0
          On course: otherwise
    ruling: A fumble also counts as a failure.
    examples:
      - {name: Hurrying through fog, inputs: {pace: hurried, view: dense or dark}, dice: [12, 3], expect: {outcome: lost, needed: 1, hours: 3}}
  journey-time:
    name: Journey Time
    type: calculator
    page: 116
    uses: [Exploration and Travel#Travel times]
    inputs:
      miles: {type: number, default: 500, min: 0, help: Nautical miles at sea}
      by: {type: row of example-travel-times, default: older train}
    values:
      hours: {formula: ceil(miles * by.hours / by.miles), label: Hours under way}
      days: {formula: ceil(miles / by.miles), when: by.hours > 1, label: Arrive on day}
    say: "{hours} hours under way"
    examples:
      - {name: Across an ocean, inputs: {miles: 3000, by: steamer}, expect: {hours: 167, days: 7}}
  mount-recovery:
    name: Mount Recovery
    type: check
    page: 117
    text: How long a pushed mount must rest. Its limit is [[Mount Recovery > push]] times its casual range.
    uses: [Exploration and Travel#Mounts]
    numbers: {push: 2}
    inputs:
      fortitude: {type: integer, label: Mount's Fortitude, default: 60, min: 0, personal: yes}
      casual_range: {type: integer, unit: miles, default: 50, min: 1, personal: yes}
      miles: {type: integer, label: Miles pushed, default: 100, min: 1}
      overloaded: {type: flag, label: "Overloaded, and no Beast of Burden"}
    values:
      too_far: {formula: miles > casual_range * push, label: Past its limit}
      outcome:
        label: Hours of rest
        formula: 'ceil(24 * roll(lookup("mount-recovery-time", fortitude).days) * min(1, miles / (casual_range * push)) * (2 if overloaded else 1))'
    say: Rest for {outcome} hours
    examples:
      - {name: A quarter of the limit, page: 117, inputs: {fortitude: 75, miles: 25}, expect: {outcome: 6}}
  breakdown-check:
    name: Breakdown Check
    type: check
    page: 117
    text: Roll for each day of driving after a failed maintenance check.
    uses: [Exploration and Travel#Automobiles]
    values:
      luck: 'tool("luck-check").outcome'
      outcome:
        cases:
          Breaks down: luck in ["failure", "fumble"]
          Keeps running: otherwise
      fault: {formula: 'draw("routine-vehicle-breakdown")', when: outcome == "breaks-down"}
      repair: {formula: 'roll(fault.repair_time) * (2 if luck == "fumble" else 1)', when: fault, hidden: yes}
      repair_time: {say: "{repair} {fault.unit}, with a {fault.needs}", when: fault}
    next:
      Repair it: {tool: repair-check, when: outcome == "breaks down"}
    examples:
      - {name: A fumble doubles the work, dice: [77, 93, 2], expect: {outcome: breaks down, repair: 8}}
