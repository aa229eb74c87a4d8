defaults: {rule_set: Advanced}
kinds:
  diseases:
    name: Diseases
    text: The book's samples. [[Hazards#Disease]] has the rules.
    fields:
      contagiousness: {type: integer, rolls: catch-a-disease}
      incubation: {type: dice, unit: days}
      strength: integer
  poisons:
    name: Poisons
    text: The book's samples. [[Hazards#Poison]] has the rules.
    columns: [strength, effect_rate, longevity]
    fields:
      strength: text
      longevity: text
      effect_rate: text
      purpose: choice of Injure, Incapacitate
      form: text
diseases:
  black-plague:
    name: Black Plague
    page: 265
    contagiousness: 50
    incubation: 3d6
    strength: 40
    text: >-
      Almost any contact spreads it. It does 15 Physical damage a week (30 points of its Strength), and the
      victim writhes helplessly for 10 hours a week. It is likely to kill.
  typhus:
    name: Typhus
    page: 265
    contagiousness: 60
    incubation: 2d3
    strength: 30
    text: >-
      Lice and fleas spread it. Fever and aches come first, and a spreading rash on day five or six. It kills
      unless treated, by Herbalism or otherwise.
poisons:
  belladonna:
    name: Belladonna
    page: 267
    strength: 21-30
    longevity: 1d10 days
    effect_rate: 1d10 ATs
    purpose: Injure
    form: Berries or their juice, swallowed
    text: It also brings flushes, great thirst and delirium. Work it out with [[Poison Damage]].
  hemlock:
    name: Hemlock
    page: 267
    strength: "30"
    longevity: 1d10 weeks
    effect_rate: 2d6 CTs
    purpose: Injure
    form: The herb or a brew, swallowed
    text: A swift numbness, and then death. Work it out with [[Poison Damage]].
tables:
  cold-and-exposure:
    name: Cold and Exposure
    page: 259
    key: Condition
    text: Temperatures are in degrees Fahrenheit.
    ruling: The first two rows have lost their names. The first is taken from the text, and the second named by the table's pattern.
    columns:
      ideal_low: {type: integer, label: Ideal from}
      ideal_high: {type: integer, label: Ideal to}
      low: {type: integer, label: Tolerable from}
      high: {type: integer, label: Tolerable to}
    rows:
      Lightly clad and dry: [70, 90, 40, 120]
      Lightly clad and wet: [75, 95, 50, 130]
      Lightly clad and immersed: [85, 95, 60, 120]
      Clothed and dry: [60, (gap), 30, 120]
      Clothed and wet: [70, 90, 40, 120]
      Clothed and immersed: [70, 80, 50, 110]
      Bundled and dry: [0, 30, -30, 60]
      Bundled and wet: [(gap), (gap), (gap), (gap)]
      Bundled and immersed: [65, 85, (gap), (gap)]
  disease-effects:
    name: Disease Effects
    page: 260
    key: Effect
    text: The GM spends a disease's Strength on its short-term effects.
    columns: {strength: integer}
    rows:
      Marked skin, for -2 Attractiveness: [1]
      Each hour a week of delirium: [1]
      Each point a week of Physical, Mental or Spiritual damage: [2]
      One of the effects of being Dazed: [5]
      A minor insanity: [10]
      A madness: [20]
      No use of hands, legs, sight or hearing: [30]
      Coma, needing to be fed and watered: [50]
      Coma in agony, with 5d6 Mental and Spiritual damage a week and perhaps insanity checks: [60]
  electrical-damage:
    name: Electrical Damage
    page: 265
    key: Source
    gap: Only the headings survive, with an unplaced note to add 1d6+1 and one that burns may follow.
    columns: [Base damage per CT, Grounded, Grounded by water or metal]
    rows:
      Any: [(gap), (gap), (gap)]
  fire-and-flame-damage:
    name: Fire and Flame Damage
    page: 265
    key: Flame
    gap: The whole table is lost.
    columns: [Damage per CT, Chance to catch fire]
    rows:
      Any: [(gap), (gap)]
  poison-forms:
    name: Poison Form Table
    page: 266
    key: Form
    columns: [Gets in by]
    rows:
      Gas: [Breath or skin]
      Paste: ["A cut or stab; some by touch"]
      Oil: ["Touch; it is hard to see"]
      Liquid: ["Swallowing, a needle or fangs"]
      Powder: [Food or drink]
      Pill: [An alchemist's capsule of any other form]
  heka-engendered-poisons:
    name: Heka-Engendered Poisons
    page: 267
    key: Effect Rate
    gap: The Heka costs and the faster rows are lost.
    columns: {heka: integer}
    rows:
      Faster than an hour: [(gap)]
      One to six hours: [(gap)]
      One to six days: [(gap)]
      One to six weeks: [(gap)]
  proximity-susceptibility:
    name: Proximity Susceptibility
    page: 274
    key: Grade
    text: The weight needed scales with distance, so grade 1 is also 5 pounds at 5 feet, or 20 at 20.
    columns: [Set off by]
    rows:
      1: [10 pounds within 10 feet]
      2: [100 pounds within 10 feet]
      3: ["1,000 pounds within 10 feet"]
      4: ["10,000 pounds within 10 feet"]
      5: [No amount]
tools:
  poison-damage:
    name: Poison Damage
    type: calculator
    page: 266-267
    ruling: Half of an odd Strength drops its fraction.
    inputs:
      strength: {type: integer, min: 1, default: 40, personal: yes}
      acts: {type: "choice of In three stages, All at once, To incapacitate", default: In three stages, help: Instant and very slow poisons act all at once}
      first_aid: {type: integer, label: STEEP of a successful First Aid, min: 0, default: 0}
      treated_after: {type: integer, label: Stages before the First Aid, min: 0, max: 2, default: 1, help: 0 if the poison has yet to act, when: first_aid}
    values:
      weakened: {formula: "max(0, strength - first_aid)", hidden: yes}
      opening: {formula: weakened if treated_after == 0 else strength, hidden: yes}
      staged: {formula: acts == "in-three-stages", hidden: yes}
      first: {formula: opening, when: staged}
      second: {formula: weakened if treated_after <= 1 else strength, when: staged}
      third: {formula: floor(weakened / 2), when: staged}
      total: {formula: first + second + third if staged else 2 * opening + floor(opening / 2), when: acts != "to-incapacitate", label: Total damage}
      hours: {formula: opening, when: acts == "to-incapacitate", label: Hours asleep or paralyzed}
    say: '{hours if acts == "to-incapacitate" else total} {"hours helpless" if acts == "to-incapacitate" else "Physical damage"}'
    examples:
      - {name: A poisoned dart, page: 266, expect: {first: 40, second: 40, third: 20}}
      - {name: The noble's wine, page: 266, inputs: {acts: all at once}, expect: {total: 100}}
      - {name: A sleeping dart, page: 266, inputs: {acts: to incapacitate}, expect: {hours: 40}}
      - {name: First Aid after one stage, page: 267, inputs: {first_aid: 30}, expect: {second: 10, third: 5}}
  treat-a-disease:
    name: Treat a Disease
    type: check
    page: 260
    numbers: {percent: 10}
    inputs:
      steep: {type: integer, label: Herbalism STEEP, min: 0, default: 50, personal: yes}
      strength: {type: integer, label: Disease's Strength, min: 1, default: 30, personal: yes}
      difficulty: {type: row of difficulty-ratings, default: moderate}
    values:
      outcome: tool("ks-roll", steep=steep, difficulty=difficulty).outcome
      cut: {formula: 'floor(steep * percent / 100) * (2 if outcome == "special-success" else 1 if outcome == "success" else 0)', hidden: yes}
      left: {formula: "max(0, strength - cut)", label: Strength left}
    say: "{outcome}: Strength is now {left}"
    examples:
      - {name: A week's treatment, page: 260, dice: [40], expect: {left: 25}}
  fall-damage:
    name: Fall or Collision
    aliases: [Falling damage, Motion damage]
    type: check
    page: 265-266
    erratum: The rules for pit traps add the dice up cumulatively, 10d6 for 40 feet. Falls here follow this chapter's flat rate.
    ruling: Only each full 10 feet or 5 mph counts.
    numbers: {feet: 10, mph: 5, exposure: 1d6}
    inputs:
      amount: {type: integer, label: Feet or mph, min: 0, max: 1000, default: 20}
      measure: {type: "choice of Feet fallen, Miles per hour", default: Feet fallen}
      object: {type: "choice of Usual, Light object, Heavy object", default: Usual}
    values:
      steps: {formula: 'floor(amount / (feet if measure == "feet-fallen" else mph))', hidden: yes}
      number: {formula: 'steps * (2 if object == "heavy-object" else 1)', hidden: yes}
      sides: {formula: '3 if object == "light-object" else 6', hidden: yes}
      base: roll("{number}d{sides}") if steps else 0
      outcome: {formula: base * roll(exposure) if steps else 0, label: Damage}
    say: "{outcome} Impact damage"
    next:
      Check the wound: {tool: wound-check, when: outcome > 0, inputs: {damage: outcome}}
    examples:
      - {name: A 20-foot fall, dice: [3, 4, 5], expect: {outcome: 35}}
  exposure-damage:
    name: Heat and Cold
    type: calculator
    page: 259
    numbers: {degrees: 10}
    inputs:
      temperature: {type: integer, unit: °F, default: 25}
      condition: {type: row of cold-and-exposure, default: clothed-and-wet}
      time: {type: integer, unit: ATs, min: 0, default: 12}
    values:
      beyond: {formula: "max(0, condition.low - temperature, temperature - condition.high)", label: Degrees past tolerable}
      rate: {formula: ceil(beyond / degrees), label: Damage per AT}
      damage: rate * time
      dazing:
        cases:
          Hard PM roll or be Dazed: beyond > 0
          Moderate PM roll or be Dazed: temperature < condition.ideal_low or temperature > condition.ideal_high
          No roll needed: otherwise
    say: "{damage} Physical damage. {dazing}."
    examples:
      - {name: An hour soaked at 25 degrees, expect: {rate: 2, damage: 24}}
  hunger-and-thirst:
    name: Hunger and Thirst
    type: calculator
    page: 267
    numbers: {hungry_days: 3, starving_days: 5, thirsty_days: 1, thirst_hours: 4}
    inputs:
      without: {type: "choice of Food, Water", default: Water}
      hours: {type: integer, min: 0, max: 2400, default: 48}
      pmcap: {type: integer, label: PMCap, min: 1, default: 15, personal: yes}
    values:
      limit: {formula: '24 * (hungry_days if without == "food" else thirsty_days) + pmcap', label: Dazed after, unit: hours}
      state: {cases: {Dazed: hours >= limit, Not Dazed: otherwise}}
      number: {formula: 'max(0, floor(hours / 24) - starving_days if without == "food" else floor((hours - limit) / thirst_hours))', label: Dice of damage so far}
    say: '{state}, with {number or "no"}{"d6" if number else ""} damage so far'
    examples:
      - {name: Two days without water, expect: {limit: 39, state: dazed, number: 2}}
  catch-a-disease:
    name: Catch a Disease
    type: check
    page: 259-260
    inputs:
      contagiousness: {type: integer, min: 1, default: 50, personal: yes}
      category: {type: integer, label: Higher of PM and PN, min: 1, default: 45, personal: yes}
      contact: {type: integer, label: Disease's DRs harder, default: 0, help: 2 or 3 for slight contact; -5 makes it Easy}
      health: {type: integer, label: Your DRs harder, default: 0, help: 2 if wet and cold}
    values:
      result: {formula: 'tool("ks-contest", steep=category, foe_steep=contagiousness, shift=health, foe_shift=contact).outcome', hidden: yes}
      outcome: {cases: {Resisted: result == "win", Carrier: result == "tie", Infected: otherwise}}
    say: "{outcome}"
    examples:
      - {name: Both rolls succeed, dice: [30, 30], expect: {outcome: carrier}}
