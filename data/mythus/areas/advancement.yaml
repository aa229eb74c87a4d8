defaults: {rule_set: Advanced}
tables:
  uses-of-joss:
    name: Uses of Joss
    page: 129-130
    key: Use
    columns: {cost: {type: text, label: Joss Factors}, effect: text}
    rows:
      Shift a DR: [1 per step, "Easier for you or a friend, or harder for a foe. Spend before the roll."]
      Decide an attack: ["1", "One attack misses, or lands as an ordinary hit. Spend before the roll."]
      Change a blow: ["1", "Make a hit Special, a Special Hit ordinary, or an ordinary hit minimal. Or put off being Dazed. Joss also eases Shock and Permanent Damage."]
      Escape: [By the table below, A stroke of luck frees one persona. Friends may pay.]
      Get a clue: [1 to 6, The GM prices it by how much it changes.]
      Meet a friend: [1 to 6, "A Special Connection for one occasion, from a peasant guide to a lord with an expedition."]
      Find money: [1 to 5, Your Disposable Monthly Income turns up.]
      Dodge misfortune: [1 to 6, "1 halves a poison's Strength or takes a quarter off a disease's. Most mishaps cost 1 or 2, and your own folly more."]
      Cancel Joss: [1 for 1, Undo what a foe spent.]
  joss-escape-costs:
    name: Sample Joss Factor Costs
    page: 129
    key: Captivity
    text: You are isolated if no friendly or neutral town of 5,000 or more is within 30 minutes.
    gap: The table is lost but for one cost of 2, whose row is unclear. The 3 comes from an example.
    columns: {cost: {type: integer, label: Joss Factors each}}
    rows:
      Milder cases: [(gap)]
      Isolated and lightly guarded: [3]
      Worse cases: [(gap)]
  ap-cost-per-steep-point:
    name: AP/G Cost Per STEEP Point
    page: 134
    key: Vocation's TRAIT
    gap: Each lost cost lies between 1 and 2. The 1.5 comes from an example.
    columns: {mental: {type: number, label: Mental Area}, physical: {type: number, label: Physical Area}, spiritual: {type: number, label: Spiritual Area}}
    rows:
      Mental: [1, (gap), (gap)]
      Physical: [1.5, 1, (gap)]
      Spiritual: [(gap), (gap), 1]
  attribute-advancement:
    name: ATTRIBUTE Advancement
    page: 135
    key: New score
    gap: The table is lost but for its last row. The other costs come from examples.
    erratum: The example says that it raises PMSpd from 10 to 14 for 22 APs, but its sum stops at 13.
    columns: {cost: {type: integer, label: General APs}}
    rows:
      10 or less: [(gap)]
      11: [6]
      12-13: [8]
      14: [(gap)]
      15: [(gap)]
      16: [10]
      17: [(gap)]
      18: [(gap)]
      19: [(gap)]
      20: [(gap)]
      21+: [50]
  ks-improvement-by-study:
    name: K/S Improvement by Study
    page: 136
    key: MMPow
    columns: {subjects: integer}
    rows:
      6-10: [1]
      11-13: [2]
      14-16: [3]
      17+: [4]
  attribute-improvement-by-training:
    name: ATTRIBUTE Improvement by Training
    page: 136
    key: Step
    gap: The scores and times above 15 are lost. The last row is as high as training goes.
    columns: {score: {type: text, label: New score}, months: integer, cost: {type: integer, unit: BUCs}}
    rows:
      1: [7-15, 3, 500]
      2: [(gap), (gap), 1000]
      3: [(gap), (gap), 2500]
      4: [(gap), (gap), 7500]
tools:
  steep-cost:
    name: STEEP Cost
    type: calculator
    page: 134-135
    text: General APs to raise an Area, or to start one that gives no Heka.
    erratum: The book gives 7 APs as the least for a new Area outside your TRAIT, though a cost of 1.5 a point makes it 6.5.
    numbers: {most_per_adventure: 5, new_area: 5}
    inputs:
      points: {type: integer, label: STEEP points, default: 5, min: 1}
      vocation: {type: row of ap-cost-per-steep-point, label: Vocation's TRAIT, default: physical}
      area: {type: "choice of Mental, Physical, Spiritual", label: Area's TRAIT, default: Physical}
      is_new: {type: flag, label: A new Area}
    values:
      each: {formula: 'vocation.mental if area == "mental" else vocation.physical if area == "physical" else vocation.spiritual', label: APs per point}
      cost: {formula: points * each + (new_area if is_new else 0), label: General APs}
      weeks: {formula: points, label: Weeks of study, when: is_new}
      adventures: {formula: ceil(points / most_per_adventure), label: Adventures or months needed, when: not is_new}
    say: "{cost} General APs"
    examples:
      - {name: Dirk learns Appraisal, page: 134, inputs: {area: mental}, expect: {cost: 7.5}}
      - {name: The cheapest new Area, page: 135, inputs: {points: 1, is_new: yes}, expect: {cost: 6, weeks: 1}}
  attribute-cost:
    name: ATTRIBUTE Cost
    type: calculator
    page: 135
    procedure: areas.advancement.attribute_cost
    inputs:
      score: {type: integer, label: Score now, default: 10, min: 1, personal: yes}
      goal: {type: integer, label: New score, default: 11, min: 1}
      physical: {type: flag, label: A Physical ATTRIBUTE}
    examples:
      - {name: Alyssa's PMSpd, page: 135, inputs: {score: 10, goal: 13}, expect: {cost: 22}}
      - {name: Her MRSpd, page: 136, inputs: {score: 15, goal: 16}, expect: {cost: 10}}
      - {name: Her MRCap, page: 136, inputs: {score: 20, goal: 21}, expect: {cost: 50}}
  joss-cost:
    name: Joss Cost
    type: calculator
    page: 135
    inputs:
      held: {type: integer, label: Joss Factors held, default: 0, min: 0}
      wanted: {type: integer, label: Joss Factors to buy, default: 3, min: 1}
    values:
      total: {formula: 'max(held, min(numbers("instant-details").most_joss, held + wanted))', label: Joss Factors after}
      cost: {formula: (total * (total + 1) - held * (held + 1)) // 2, label: General APs}
    say: "{cost} General APs to reach {total}"
    examples:
      - {name: The first three, expect: {cost: 6}}
      - {name: Fourteen is the most, inputs: {held: 13}, expect: {cost: 14, total: 14}}
  term-of-study:
    name: Term of Study
    type: check
    page: 136
    text: Three months' study of one subject. Roll once for each.
    numbers: {gain: 1d6-1, fee: 200}
    inputs:
      mmpow: {type: integer, label: MMPow, default: 12, min: 6, personal: yes}
    values:
      subjects: {formula: 'lookup("ks-improvement-by-study", mmpow).subjects', label: Subjects at once}
      outcome: {formula: roll(gain), label: STEEP gained}
    say: "{outcome} STEEP for {fee} BUCs"
    examples:
      - {name: A wasted term, inputs: {mmpow: 17}, dice: [1], expect: {subjects: 4, outcome: 0}}
