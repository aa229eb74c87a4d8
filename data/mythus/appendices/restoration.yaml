defaults: {rule_set: Advanced, page: 395}
tables:
  restoration-limits:
    name: Restoration Limits
    page: 393-394
    key: Campaign
    text: With several genres but no magick or parallel worlds, the GM might allow two or three.
    columns: {chances: {type: dice, label: Restorations for each persona}}
    rows:
      One genre with no magick or parallel worlds: [1]
      Little magick or probability travel: [2d3]
      A moderate amount: [3d3+1]
      Many genres and much of both: [4d3+3]
  attribute-variance:
    name: "Restoration I: ATTRIBUTE Variance"
    page: 394
    key: Restoration
    gap: Only the first row survives.
    columns: &bands
      gain: {type: integer, label: Gain on d% up to}
      loss: {type: integer, label: Loss on d% from}
    rows:
      1-2: [25, 81]
      3-5: [(gap), (gap)]
      6-8: [(gap), (gap)]
      9+: [(gap), (gap)]
  area-variance:
    name: "Restoration IIA: K/S Area Variance"
    page: 394
    key: Restoration
    gap: The last two rows are lost.
    columns: *bands
    rows:
      1-2: [25, 81]
      3-5: [20, 76]
      6-8: [(gap), (gap)]
      9+: [(gap), (gap)]
  steep-variance:
    name: "Restoration IIB: STEEP Variance"
    page: 394
    key: Restoration
    columns: *bands
    rows:
      1-2: [25, 81]
      3-5: [20, 76]
      6-8: [15, 71]
      9+: [10, 61]
  restoration-steep-loss:
    name: Restoration STEEP Loss
    page: 394
    key: Restoration
    columns: {lost: {type: dice, label: STEEP lost}}
    rows: {1: [1d3], 2: [1d5], 3-5: [2d3], 6-8: [2d5], 9+: [4d3]}
  sec-variance:
    name: "Restoration III: SEC Variance"
    key: Restoration
    columns: *bands
    rows:
      1-2: [15, 91]
      3-5: [10, 86]
      6-8: [5, 81]
      9+: [1, 76]
  joss-and-connections-variance:
    name: "Restoration IV: Joss and Special Connections Variance"
    key: Restoration
    columns: *bands
    rows:
      1-2: [25, 81]
      3-5: [20, 76]
      6-8: [15, 71]
      9+: [10, 61]
  quirks-variance:
    name: "Restoration V: Quirks Variance"
    key: Restoration
    columns: *bands
    rows:
      1-2: [25, 81]
      3-5: [20, 76]
      6-8: [15, 71]
      9+: [10, 61]
  appearance-variance:
    name: "Restoration VI: Attractiveness and Appearance Variation"
    key: Restoration
    columns: *bands
    rows:
      1-2: [16, 97]
      3-5: [12, 93]
      6-8: [8, 89]
      9+: [4, 83]
  lost-variance-rows:
    name: Stand-in Restoration Rows
    page: 394
    key: Restoration
    stand_in: The lost rows of Restoration tables I and IIA are taken from IIB, IV and V, which agree with every row of theirs that survives.
    columns: *bands
    rows:
      3-5: [20, 76]
      6-8: [15, 71]
      9+: [10, 61]
tools:
  restoration:
    name: Restoration Roller
    aliases: [Parallel persona, Return from the dead]
    type: generator
    page: 394-395
    text: How a lost persona's double differs. Choose the Areas to check, as A, B and so on in each TRAIT, before you roll.
    uses: [Parallel Heroic Personas]
    procedure: appendices.restoration.generate
    ruling: The ATTRIBUTE that changes is picked at random, as the book allows. The gain of 1-5 STEEP is rolled as 1d5.
    numbers: {steep_gain: 1d5, new_area: 2d10, wide_joss_gain: 1d3}
    inputs:
      count: {type: integer, label: Restoration number, min: 1, max: 26, default: 1}
      years: {type: integer, label: Years with the team, min: 0, default: 0}
      wide_joss: {type: flag, label: Optional larger changes of Joss}
    examples:
      - name: A first return
        dice: [25, 1, 26, 80, 81, 3, 50, 50, 1, 4, 6, 50, 50, 25, 5, 50, 81, 3, 91, 1, 50, 50, 97]
        inputs: {years: 2}
        expect:
          mr: Gain 1 MRCap
          mm: No change
          pn: Lose 1 PNSpd
          mental_new_steep: 12
          mental_steep.Area A: 5
          spiritual_steep.Area A: -3
          sec: Lose 1
          joss: 1
          appearance: Worse
