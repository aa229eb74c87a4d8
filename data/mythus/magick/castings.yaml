defaults: {rule_set: Advanced}
kinds:
  castings:
    name: Castings
    text: >-
      The book's sample Castings, of Grades I to V. See [[Using Castings]] for how to read one. Higher
      Grades, and the lists of the Schools, Ethoi and other casters, are in the Mythus Magick book.
    columns: [ks_area, grade, type]
    filters: [ks_area, grade, type, general_nature]
    fields:
      ks_area: {type: link to areas, label: K/S Area}
      grade: {type: integer, min: 1, max: 9}
      type: choice of Charm, Cantrip, Spell, Formula, Ritual
      general_nature: {type: flag, label: General Nature, help: Each ethos has its own form of it}
      does: {type: "choice of Damage, Healing, Armor", label: On a sheet it gives}
      sort: {type: "choice of Physical, Mental, Spiritual", label: Sort of damage}
      others_only: {type: flag, label: Never on yourself}
      activation: {type: text, label: Takes}
      time: {type: text, label: Time (lasts)}
      area: text
      distance: text
      cost:
        type: integer
        label: Base Heka Cost
        group: Costs
        formula: cost if cost != none else lookup("base-heka-costs", ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][grade - 1]).cost
      other_cost: {type: text, label: Also, group: Costs}
      materia: {type: integer, label: Materia Cost, unit: BUCs, group: Costs}
      extra_cost: {type: integer, label: Each extra, unit: Heka, group: Costs}
      extra_buys: {type: text, label: An extra is one, group: Costs}
      extra_least: {type: integer, label: Fewest extras, group: Costs}
      extra_most: {type: formula, label: Most extras, group: Costs}
      extra_limit: {type: text, label: Limit, group: Costs}
      figures:
        type: list of record
        label: Figures
        group: What the calculator works out
        help: So many times the dice, plus the amount
        fields: {what: text, times: formula, dice: dice, amount: formula, unit: text}
tables:
  base-heka-costs:
    name: Base Heka Costs
    page: 278-294
    key: Grade
    columns: {cost: {type: integer, label: Base Heka Cost}}
    rows: {I: [20], II: [35], III: [50], IV: [75], V: [100]}
  activation-times:
    name: Activation Times
    page: 398-403
    key: Type of Casting
    columns: {takes: text}
    rows:
      Eyebite: [Within the same CT]
      Charm: [1 CT]
      Cantrip: [5 CTs]
      Spell: [1 BT]
      Formula: [1 AT or more]
      Ritual: [As the Casting says]
  reflections-drs:
    name: Reflections DRs
    page: 278-294
    key: Distance to the subject
    columns: {difficulty: {type: text, label: DR}}
    rows:
      Under 1 mile: [Easy]
      Under 1 league: [Moderate]
      Under 100 miles: [Hard]
      Under 1,000 miles: [Difficult]
      Under 10,000 miles: [Very Difficult]
      Over 10,000 miles: [Extreme]
  the-seven-rites:
    name: The Seven Rites
    page: 278-294
    key: Rite
    columns: {takes: text, subjects: text, distance: text}
    rows:
      Birth: [1 AT, 1 or more children, Touch]
      Death: [1 AT, 1 or more, 1 rod]
      Marriage: [3 ATs, "2", 1 rod]
      Separation or Divorce: [2 ATs, "2", Touch]
      Acceptance of Ethos, Pantheon and Deity: [3 to 9 ATs, 1 or more, 1 chain and touch]
      Service and Prayer: [3 to 20 ATs, Many, "Sight and hearing, to 1 yard per STEEP point"]
      Penitence: ["1 to 10 ATs, or special", "1", Touch]
  astromancy-drs:
    name: Astromancy DRs
    page: 278-294
    key: How far ahead
    columns: {difficulty: {type: text, label: DR}}
    rows:
      Up to 1 hour: [Easy]
      2 to 6 hours: [Moderate]
      7 to 24 hours: [Hard]
      1 to 7 days: [Difficult]
      2 to 4 weeks: [Very Difficult]
      1 month or more: [Extreme]
  baraka-limits:
    name: Baraka Limits
    page: 278-294
    key: Reservoir
    gap: Only one of the six limits is legible. It is 700, perhaps for still water, but its row is not certain.
    columns: {most: {type: integer, label: Most Heka}}
    rows:
      Small body of still water: [(gap)]
      Tree: [(gap)]
      Small waterfall or other flowing water: [(gap)]
      Rock or other mineral: [(gap)]
      Horse: [(gap)]
      All others: [(gap)]
