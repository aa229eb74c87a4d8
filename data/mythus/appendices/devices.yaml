defaults: {rule_set: Advanced, page: 382-383}
tables:
  equipment-malfunction:
    name: Equipment/Device Malfunction
    key: Equipment
    text: The item fails on a d% roll of this number or more.
    ruling: Our copy shuffles each row. We sort it so that a poorer item fails more often, which fits the book's example.
    columns:
      poor: integer
      fair: integer
      average: integer
      good: integer
      excellent: integer
      per_damage: {type: integer, label: Less for each point of parry damage}
    rows:
      Automatic missile weapon: [95, 96, 97, 98, 99, 0]
      Strung or mechanical weapon: [96, 97, 98, 99, 100, 0]
      Other missile weapon: [97, 98, 99, 100, 100, 0]
      Wooden tool or weapon: [91, 93, 95, 97, 98, 2]
      Metal tool or weapon: [93, 95, 97, 99, 100, 1]
      Other equipment: [96, 97, 98, 99, 100, 0]
  unknown-device-drs:
    name: Unknown Device DRs
    key: Difficulty Rating
    ruling: Easy has no legible modifier. The others rise by 1 a step from Moderate's +1, so it is 0.
    columns: {modifier: {type: integer, unit: +}, example: text}
    rows:
      Easy: [0, "A lever, pulley or raft tiller"]
      Moderate: [1, A tent]
      Hard: [2, An average mechanical trap]
      Difficult: [3, A small sailboat's rigging]
      Very Difficult: [4, A puzzle box]
      Extreme: [5, Alchemical apparatus]
  device-signs:
    name: Device Signs
    text: What the personas notice as they tinker. The book gives a list with no dice.
    rows: [Rattling, Static, Clicking, Whirring, Color changes, Humming, Glowing, Hissing, A dial moves, Snapping, A part moves, Grinding, Smoking, Several parts move, Squeaking]
tools:
  malfunction-check:
    name: Malfunction Check
    type: check
    uses: [Malfunctions and Unknown Devices#Malfunctions]
    numbers: {joss: 1, jam_shot: 2d6, clearing: 2d3, ruin_percent: 10}
    inputs:
      equipment: {type: row of equipment-malfunction, default: wooden tool or weapon}
      quality: {type: "choice of Poor, Fair, Average, Good, Excellent", default: average}
      damage: {type: integer, label: Parry damage taken, min: 0, default: 0, help: Counts for wooden and metal items, when: equipment.per_damage}
    values:
      fails_from: max(1, equipment[quality] - damage * equipment.per_damage)
      rolled: 1d100
      fails: {formula: rolled >= fails_from, hidden: yes}
      jams: {formula: 'fails and equipment == "automatic missile weapon"', hidden: yes}
      shot: {formula: roll(jam_shot), label: Jams on shot, when: jams}
      clear: {say: "{clearing} CTs", label: Time to clear, when: jams}
      ruin_roll: {formula: 1d100, label: Roll for serious damage, when: 'jams or (fails and equipment == "strung or mechanical weapon")'}
      outcome:
        cases:
          Works: not fails
          Unusable until repaired: ruin_roll and ruin_roll <= ruin_percent
          Jams: jams
          Fails: otherwise
      way_out: {say: "Spending {joss} JF usually cancels this.", label: Joss, when: fails}
    say: "{outcome}: {rolled}, failing from {fails_from}."
    examples:
      - {name: A polearm that has parried, inputs: {damage: 5}, dice: [85], expect: {fails_from: 85, outcome: fails}}
      - {name: A cho-ko-nu jams, inputs: {equipment: automatic missile weapon}, dice: [97, 3, 4, 11], expect: {shot: 7, outcome: jams}}
      - {name: A bowstring snaps, inputs: {equipment: strung or mechanical weapon}, dice: [98, 10], expect: {outcome: unusable-until-repaired}}
  unknown-device-move:
    name: Unknown Device Move
    aliases: [Unknown Device Operation Flow Chart]
    type: check
    page: 383
    uses: [Malfunctions and Unknown Devices#Unknown devices]
    gap: The flow chart's squares and arrows are lost. This gives the roll for one move on the chart in your book.
    inputs:
      difficulty: {type: row of unknown-device-drs, default: hard}
    values:
      total: 1d10 + difficulty.modifier
      sign: {table: device-signs}
    say: "{total} on the flow chart. {sign}."
    examples:
      - {name: A puzzle box, inputs: {difficulty: very difficult}, dice: [5, 3], expect: {total: 9, sign: Clicking}}
