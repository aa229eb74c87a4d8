defaults: {page: 94}
weapons:
  derringer:
    name: Derringer
    category: Handgun
    skill: Fighting Method
    damage: 1d4+2
    effects: [Impale]
    range: 10
    rate: [Single]
    rounds: 2
    reload: 3 AP
    malf: 99
    malf_poor: 90
    action: Break
    size: Small
    reach: Touch
    cost: $5 to $8
    concealable: yes
  22-revolver:
    name: .22 revolver
    category: Handgun
    skill: Fighting Method
    damage: 1d4+2
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 98
    malf_poor: 95
    action: Revolver
    size: Small
    reach: Short
    cost: $6.50 to $20
  22-semi-auto:
    name: .22 semi-auto
    category: Handgun
    skill: Fighting Method
    damage: 1d4+2
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7 to 10
    feed: Magazine
    reload: 2 AP
    malf: 95
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    cost: $7 to $22
  32-revolver:
    name: .32 revolver
    category: Handgun
    skill: Fighting Method
    damage: 1d8
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 5 or 6
    reload: 3 AP
    malf: 98
    malf_poor: 95
    action: Revolver
    size: Small
    reach: Short
    cost: $8 to $20
  32-semi-auto:
    name: .32 semi-auto
    category: Handgun
    skill: Fighting Method
    damage: 1d8
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7 to 10
    feed: Magazine
    reload: 2 AP
    malf: 95
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    cost: $9 to $22
  38-revolver:
    name: .38 revolver
    category: Handgun
    skill: Fighting Method
    damage: 1d6+2
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 5 or 6
    reload: 3 AP
    malf: 98
    malf_poor: 95
    action: Revolver
    size: Small
    reach: Short
    cost: $9 to $20
  38-semi-auto:
    name: .38 semi-auto
    category: Handgun
    skill: Fighting Method
    damage: 1d6+2
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7 to 10
    feed: Magazine
    reload: 2 AP
    malf: 95
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    cost: $10 to $22
  9mm-revolver:
    name: 9mm revolver
    category: Handgun
    skill: Fighting Method
    damage: 1d6+2
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 98
    malf_poor: 95
    action: Revolver
    size: Small
    reach: Short
    cost: $8 to $15
  9mm-semi-auto:
    name: 9mm semi-auto
    category: Handgun
    skill: Fighting Method
    damage: 1d6+2
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7 to 10
    feed: Magazine
    reload: 2 AP
    malf: 95
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    cost: $12 to $24
  44-revolver:
    name: .44 revolver
    category: Handgun
    skill: Fighting Method
    damage: 1d12
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 98
    malf_poor: 95
    action: Revolver
    size: Small
    reach: Short
    cost: $12 to $25
  45-revolver:
    name: .45 revolver
    category: Handgun
    skill: Fighting Method
    damage: 1d12
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 98
    malf_poor: 95
    action: Revolver
    size: Small
    reach: Short
    cost: $13 to $26
    text: >-
      Named guns in [[.45 ACP]] or [[.45 Colt]] deal their cartridge's [[.45 ACP > damage]] instead.
  45-semi-auto:
    name: .45 semi-auto
    category: Handgun
    skill: Fighting Method
    damage: 1d12
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7 to 10
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    cost: $14 to $26
    text: >-
      Named guns in [[.45 ACP]] or [[.45 Colt]] deal their cartridge's [[.45 ACP > damage]] instead.
  22-rifle:
    name: .22 rifle
    category: Rifle
    skill: Fighting Method
    damage: 1d6+2
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Tube
    reload: 3 AP
    malf: 98
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    cost: $10 to $20
  303-rifle:
    name: .303 rifle
    category: Rifle
    skill: Fighting Method
    damage: 2d6+4
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 10
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    cost: $40 to $75
  trap-gun:
    name: Trap gun
    category: Shotgun
    skill: Fighting Method
    damage: 3d6
    middle_damage: 1d10
    far_damage: 1d6
    text: It can [[Impale]] only at close quarters.
    range: 60
    middle_range: 85
    far_range: 110
    rate: [Single]
    rounds: 1 or 2
    reload: 3 AP
    malf: 98
    malf_poor: 88
    action: Break
    size: Large
    reach: Medium
    cost: $15 to $25
  16-gauge-shotgun:
    name: 16 gauge shotgun
    category: Shotgun
    skill: Fighting Method
    damage: 3d6
    middle_damage: 1d10
    far_damage: 1d6
    text: It can [[Impale]] only at close quarters.
    range: 50
    middle_range: 75
    far_range: 100
    rate: [Single]
    rounds: 6
    feed: Tube
    reload: 3 AP
    malf: 98
    malf_poor: 88
    action: Pump
    size: Large
    reach: Medium
    cost: $25 to $75
  12-gauge-shotgun:
    name: 12 gauge shotgun
    category: Shotgun
    skill: Fighting Method
    damage: 4d6
    middle_damage: 1d12
    far_damage: 1d6
    text: It can [[Impale]] only at close quarters.
    range: 50
    middle_range: 75
    far_range: 100
    rate: [Single]
    rounds: 6
    feed: Tube
    reload: 3 AP
    malf: 98
    malf_poor: 88
    action: Pump
    size: Large
    reach: Medium
    cost: $30 to $75
  elephant-gun:
    name: Elephant gun
    category: Rifle
    skill: Fighting Method
    damage: 2d10+4
    effects: [Impale]
    range: 50
    rate: [Single]
    rounds: 1 or 2
    reload: 3 AP
    malf: 99
    malf_poor: 95
    action: Break or bolt
    size: Large
    reach: Medium
    cost: $125 to $300
  light-machine-gun:
    name: Light machine gun
    category: Machine gun
    skill: Fighting Method
    damage: 2d6+4
    effects: [Impale]
    range: 150
    rate: [Burst, Auto]
    rounds: 30
    feed: Drum
    reload: 3 AP
    malf: 98
    malf_poor: 90
    action: Automatic
    size: Huge
    cost: Class & Credit
  heavy-machine-gun:
    name: Heavy machine gun
    category: Machine gun
    skill: Fighting Method
    damage: 2d6+4
    effects: [Impale]
    range: 150
    rate: [Burst, Auto]
    rounds: 250
    feed: Belt
    reload: 2 Combat Rounds
    malf: 96
    malf_poor: 70
    action: Automatic
    size: Huge
    cost: Class & Credit
    overheats: yes
    text: >-
      It takes two in a fight, a gunner and a feeder, and 4 to 6 (or a vehicle) to haul and tend. A
      malfunction overheats it: wait 1d20 rounds, then pass [[Mechanisms]] to fire again.
    erratum: >-
      The book asks for a "Mechanics" check after overheating. No skill has that name, so we use
      Mechanisms.
  crookes-tube:
    name: Crookes tube
    category: Exotic
    skill: Fighting Method
    damage: 3d6
    effects: [Electrify]
    range: 50
    rate: [Single]
    rounds: 2
    feed: Charges
    reload: 2 Combat Rounds
    malf: 75
    malf_poor: 50
    action: Special
    cost: Engineering
    text: "It must be built: see [[Repair, Upgrade and Invention]]."
  matchlock:
    name: Matchlock
    category: Rifle
    skill: Fighting Method
    damage: 2d8
    effects: [Impale]
    range: 125
    rate: [Single]
    rounds: 1
    reload: 2 Combat Rounds
    malf: 76
    malf_poor: 0
    action: Special
    text: Damp makes it useless. Its glowing, smelly cord makes [[Stealth]] a step harder.
    erratum: >-
      Malf is printed 00–76, and elsewhere 00 means 100. Here it is the lower figure, so we read it
      as 0: a matchlock in poor condition always malfunctions.
