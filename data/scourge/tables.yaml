tables:
  physical-skills:
    name: Physical Skill Costs
    source: Skill costs
    text: Points to buy a physical skill at a level above or below DX. A dash can't be bought.
    key: Level
    columns: {easy: number, average: number, hard: number}
    rows:
      Default: [0, 0, 0]
      Halfway from default: [1/2, 1/2, 1/2]
      -2: [–, –, 1]
      -1: [–, 1, 2]
      0: [1, 2, 4]
      +1: [2, 4, 8]
      +2: [4, 8, 16]
      +3: [8, 16, 24]
      +4: [16, 24, 32]
      Each further level: [8, 8, 8]
  mental-skills:
    name: Mental Skill Costs
    source: Skill costs
    text: Points to buy a mental skill at a level above or below IQ. A dash can't be bought.
    key: Level
    columns: {easy: number, average: number, hard: number, very_hard: number}
    rows:
      Default: [0, 0, 0, 0]
      Halfway from default: [1/2, 1/2, 1/2, 1/2]
      -2: [–, –, 1, 2]
      -1: [–, 1, 2, 4]
      0: [1, 2, 4, 8]
      +1: [2, 4, 6, 12]
      +2: [4, 6, 8, 16]
      +3: [6, 8, 10, 20]
      +4: [8, 10, 12, 24]
      Each further level: [2, 2, 2, 4]
  maneuvers:
    name: Maneuver Costs
    source: Magic
    text: |
      Points to raise a maneuver above its default. A heading gives the parent skill (Physical or
      Mental, and `*` for any difficulty), then whether the maneuver is Average or Hard. Spells use the
      last two columns. A dash can't be bought.
    key: Above default
    columns:
      physical_average: {type: number, label: P/*/A}
      physical_hard: {type: number, label: P/*/H}
      mental_average: {type: number, label: M/*/A}
      mental_hard: {type: number, label: M/*/H}
      mental_very_hard_average: {type: number, label: M/VH/A}
      mental_very_hard_hard: {type: number, label: M/VH/H}
    rows:
      0: [0, 0, 0, 0, 0, 0]
      +1: [1/2, 1, –, –, –, 1/2]
      +2: [1, 2, –, 1/2, 1/2, 1]
      +3: [2, 4, 1/2, 1, 1, 2]
      Each further level: [2, 2, 1/2, 1/2, 1, 1]
  spell-defaults:
    name: Spell Default Penalties
    source: Magic
    text: A spell defaults to its College, less its cost multiplied and added to as here.
    key: Spell type
    columns: {cost: {type: text, label: Start from}, times: integer, plus: integer}
    rows:
      Regular (Hard): [Cost to cast, 1, 1]
      Regular (Very Hard): [Cost to cast, 1, 2]
      Area: [Base cost, (gap), (gap)]
      Variable cost (Hard): [Adjusted cost to cast, 1, 1]
      Variable cost (Very Hard): [Adjusted cost to cast, 1, 2]
    gap: The Area row has "Base Cost" and "2", and has lost the sign between them.
    ruling: For variable costs, such as missiles, the book says +1 or +2. We follow the regular rows.
  durations:
    name: Duration Penalties
    source: Magic
    text: For a hung spell's duration, and a charm's shelf life.
    key: Lasts
    columns: {penalty: {type: integer, unit: +}}
    rows:
      No time: 0
      1 day: -2
      1 week: -4
      Another span: (gap)
    gap: The book's examples give only these two. The rest are in GURPS Voodoo.
  magery:
    name: Magery Prerequisites
    source: Magic
    key: Magery
    columns: {thaumatology: {type: integer, label: Thaumatology needed}}
    rows: {1: 15, 2: 18, 3: 21}
  circles:
    name: Circles of a Discipline
    source: Characters
    key: Circle
    columns: [Standing]
    rows:
      1-3: Novice
      4-8: Fully trained
      9-15: Great master
  frenzy-margin:
    name: Widening the Frenzy Margin
    source: Changing Breeds
    text: Each step costs half of what an attribute's would.
    key: Step
    columns: {points: number}
    rows: {1: 5, 2: 5, 3: 5, 4: 7.5, 5: 7.5}
    gap: The book's list trails off after the fifth step.
