defaults: {rule_set: Advanced}
tables:
  units-of-time:
    name: Units of Time
    page: 130
    key: Unit
    columns: {seconds: integer, used_for: text}
    rows:
      Action Turn: [300, Exploring and searching before danger comes]
      Battle Turn: [30, Confrontations and emergencies short of a fight]
      Critical Turn: [3, "Combat, traps and sudden Powers"]
  foot-movement-rates:
    name: Foot Movement Rates
    page: 131
    key: Movement
    columns: {multiplier: number, tiring: text}
    rows:
      Normal: [1, "-"]
      Cautious: [0.5, "-"]
      Crawling: [0.1, "After 1 AT, a Moderate Endurance roll or rest 1 BT"]
      Evasive: [0.3, "After 1 AT, a Hard Endurance roll or rest 2 BTs"]
      Trotting: [2, "After 1 AT, a Moderate Endurance roll or rest 1 BT"]
      Running: [3, "After 1 AT, a Hard Endurance roll or rest 2 BTs"]
  foot-movement-terrain-modifiers:
    name: Foot Movement Terrain Modifiers
    page: 131
    key: Terrain
    text: >-
      Broken ground is brush, mud, sand, ice, clutter, a slope or very dim light. Difficult ground is deep
      snow or mud, knee-deep water, thick woods, a steep climb or near darkness. Two Broken features make
      Combination Broken. Difficult with another Difficult feature, or with two Broken, is Combination
      Difficult. Clear ground has no row in the book.
    columns: {multiplier: number, fastest: {type: number, label: Fastest gait's multiplier}}
    rows:
      Clear: [1, 3]
      Broken: [0.75, 3]
      Difficult or Combination Broken: [0.5, 2]
      Combination Difficult: [0.25, 1]
  mount-movement-rates:
    name: Mount Movement Rates
    page: 132
    key: Mount
    text: >-
      Base speed is yards per CT. The two Bactrian camels may wear armor that leaves them 80% of their
      speed, and the dromedary 90%. Buffalo and oxen are for draft only.
    gap: >-
      Every base speed and most horses' figures are lost. The ass has a 10 and a 7, and the mule a 12,
      whose columns are unknown.
    columns:
      damage: {type: dice, label: Physical damage points}
      size: {type: text, label: Size and armor}
      speed: {type: integer, label: Base speed}
      endurance: {type: text, label: Endurance/Superlative}
    rows:
      Ass or donkey: [1d10+150, "Small, no", (gap), (gap)]
      Buffalo: [5d10+300, "Medium, no", (gap), (gap)]
      Bactrian camel: [1d20+200, "Medium, yes", (gap), 12/3]
      Bactrodromedary: [1d10+220, "Medium, yes", (gap), 12/4]
      Dromedary: [2d20+180, "Medium, yes", (gap), 11/4]
      Cart horse: [1d10+160, "Medium, no", (gap), "5"]
      Draft horse: [1d20+200, "Large medium, no", (gap), 4/2]
      Dray horse: [1d20+180, "Medium, no", (gap), 6/3]
      Jade: [1d10+140, "Medium, no", (gap), "4"]
      Afrikkan elephant: [5d10+400, "Large, yes", (gap), 12/4]
      Azirian elephant: [5d6+400, "Large, yes", (gap), 13/3]
      Mule: [(gap), (gap), (gap), (gap)]
      Oxen: [(gap), (gap), (gap), (gap)]
      Pony: [(gap), (gap), (gap), (gap)]
      Garron: [(gap), "Medium, no", (gap), (gap)]
      Palfrey: [(gap), "Medium, no", (gap), (gap)]
      Pony (horse): [(gap), "Small medium, no", (gap), (gap)]
      Racer: [(gap), "Medium, no", (gap), (gap)]
      Charger: [(gap), (gap), (gap), (gap)]
      Courser: [(gap), (gap), (gap), (gap)]
      Destrier: [(gap), (gap), (gap), (gap)]
      Genet: [(gap), (gap), (gap), (gap)]
  mount-gaits:
    name: Mount Gaits
    page: 132
    key: Gait
    erratum: A trot's Endurance is counted in "fifths of hours (2 Action Turns)", but 2 ATs are a sixth of an hour. We use 2 ATs.
    columns: {multiplier: integer, seconds: {type: integer, label: Seconds per point of Endurance}}
    rows:
      Walk: [1, 3600]
      Trot: [2, 600]
      Canter (horse): [3, 300]
      Gallop (horse): [4, 30]
      Run (other mounts): [3, 30]
      Charge (elephant): [3, 3]
tools:
  time-in-turns:
    name: Time in Turns
    type: calculator
    page: 130
    inputs:
      amount: {type: number, default: 10, min: 0}
      unit: {type: row of units-of-time, default: action-turn}
    values:
      seconds: amount * unit.seconds
      minutes: seconds / 60
      hours: seconds / 3600
      action_turns: {formula: 'seconds / lookup("units-of-time", "Action Turn").seconds', label: ATs}
      battle_turns: {formula: 'seconds / lookup("units-of-time", "Battle Turn").seconds', label: BTs}
      critical_turns: {formula: 'seconds / lookup("units-of-time", "Critical Turn").seconds', label: CTs}
    say: "{action_turns} ATs, {battle_turns} BTs or {critical_turns} CTs"
    examples:
      - {name: Twelve ATs, inputs: {amount: 12}, expect: {hours: 1, critical_turns: 1200}}
  foot-movement:
    name: Foot Movement
    type: calculator
    page: 131
    ruling: >-
      A gait that the ground forbids falls back to the fastest one allowed, as Dirk's flight through the
      jungle does.
    erratum:
    - "An example gives Dirk a running jump of 18 feet, but his 9 yards per CT make it 16."
    - "His 990 yards per AT are called almost six miles an hour. They are almost seven."
    numbers: {standing_jump: 0.3, running_jump: 0.6}
    inputs:
      physical: {type: integer, label: Physical TRAIT, default: 80, min: 0, personal: yes}
      gait: {type: row of foot-movement-rates, default: normal}
      terrain: {type: row of foot-movement-terrain-modifiers, default: clear}
    values:
      cts_per_bt: &cts {formula: 'lookup("units-of-time", "Battle Turn").seconds / lookup("units-of-time", "Critical Turn").seconds', hidden: yes}
      bts_per_at: &bts {formula: 'lookup("units-of-time", "Action Turn").seconds / lookup("units-of-time", "Battle Turn").seconds', hidden: yes}
      per_bt: {formula: "floor(physical * min(gait.multiplier, terrain.fastest) * terrain.multiplier)", label: Per BT, unit: yards}
      per_ct: {formula: per_bt // cts_per_bt, label: Per CT, unit: yards}
      per_at: {formula: per_bt * bts_per_at, label: Per AT, unit: yards}
      slowed: {formula: gait.multiplier > terrain.fastest, label: The ground forbids that gait}
      jump: {formula: floor(physical // cts_per_bt * standing_jump * 3), label: Standing jump, unit: feet}
      long_jump: {formula: floor(physical // cts_per_bt * running_jump * 3), label: Running jump, unit: feet}
    say: "{per_ct} yards per CT, {per_bt} per BT, {per_at} per AT"
    examples:
      - {name: Dirk walks, page: 131, inputs: {physical: 99}, expect: {per_at: 990, per_bt: 99, per_ct: 9}}
      - {name: Dirk in the jungle, inputs: {physical: 99, gait: running, terrain: combination-difficult}, expect: {per_bt: 24, slowed: yes}}
  mounted-movement:
    name: Mounted Movement
    type: calculator
    page: 132
    inputs:
      base_speed: {type: integer, unit: yards per CT, default: 7, min: 0, personal: yes}
      endurance: {type: integer, default: 10, min: 0, personal: yes}
      gait: {type: row of mount-gaits, default: walk}
    values:
      cts_per_bt: *cts
      bts_per_at: *bts
      per_ct: {formula: base_speed * gait.multiplier, label: Per CT, unit: yards}
      per_bt: {formula: per_ct * cts_per_bt, label: Per BT, unit: yards}
      per_at: {formula: per_bt * bts_per_at, label: Per AT, unit: yards}
      minutes: {formula: endurance * gait.seconds / 60, label: Minutes before it tires}
    say: "{per_bt} yards per BT for {minutes} minutes"
    examples:
      - {name: Base speed 7, page: 132, expect: {per_bt: 70, per_at: 700}}
