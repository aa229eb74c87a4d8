defaults: {rule_set: Advanced}
tables:
  martial-arts-attacks:
    name: Martial Arts Attacks
    page: 163
    key: Sub-Area
    gap: The tables of attacks and damage by STEEP are lost. Their top bands are 51-60 and 61+.
    columns: {attacks: {type: text, label: Attacks per CT}, damage: text, speed: {type: integer, label: Speed Factor}}
    rows:
      Hands: [(gap), (gap), 3]
      Feet: [(gap), (gap), 3]
      Nunchaku: [(gap), (gap), 3]
      Sais: [(gap), (gap), 3]
      Tui-Fa: [(gap), (gap), 3]
  hand-weapons-attack-rate:
    name: Hand Weapons Attack Rate
    page: 163-164
    key: STEEP
    columns: {attacks: {type: number, label: Attacks per CT}}
    rows:
      1-15: [1/2]
      16-30: [1]
      31-45: [1 1/2]
      46-60: [2]
      61+: [3]
  missile-rof-modifiers:
    name: Missile ROF Modifiers
    page: 164
    key: Band
    gap: The STEEP for each band is lost.
    columns: {steep: {type: text, label: STEEP}, multiplier: {type: number, label: ROF multiplier}}
    rows:
      1: [(gap), 0.5]
      2: [(gap), 1]
      3: [(gap), 2]
      4: [(gap), 3]
      5: [(gap), 4]
  heka-forging-sub-areas:
    name: Heka-Forging Sub-Areas
    page: 167
    key: STEEP
    columns: {sub_area: {type: text, label: Sub-Area}, makes: text}
    rows:
      20 or less: [Enhanced Object Quality, "Things that shine, last or work better"]
      21-30: [Enchanted Mechanisms, Devices that power themselves]
      31-40: [Heka Reservoirs, "General and Dedicated Reservoirs, and their charge"]
      41-50: [Detection/Information Items, "Tools that divine, translate or detect"]
      51-60: [Defensive/Armor, "Enchanted shields, armor and amulets"]
      61-70: [Offensive/Weapons, Enchanted weapons]
      71-80: [Casting Storage, Items that release Castings on a command word]
      81-90: [Skill-Bearing Items, "Items with skill or knowledge, but no personality"]
      91+: [Spirit-Holding Devices, Items that bind lesser spirits and elemental forces]
  heka-forging-drs:
    name: Heka Forging DRs
    page: 167
    key: Base DR
    text: The most Heka that each DR can forge into an item.
    columns: {metal: {type: text, label: In metal}, other: {type: text, label: In other material}}
    rows:
      Easy: ["250", "-"]
      Moderate: ["500", "250"]
      Hard: ["1,000", "500"]
      Difficult: ["2,500", "1,000"]
      Very Difficult: ["5,000", "2,500"]
      Extreme: [More, More]
    erratum: >-
      The Lodestone example rates 500 Heka as Moderate, as for metal, but 2,500 as Very Difficult, as for
      other material.
  heka-forging-dr-modifiers:
    name: Heka Forging DR Modifiers
    page: 167
    key: Condition
    text: The penalty is 3 DRs at most.
    columns: {modifier: {type: integer, label: DRs harder, unit: +}}
    rows:
      Each function after the first: [1]
      Prepared with Heka beforehand: [-1]
      Flawless or perfect substance: [-1]
      Heka-generating substance: [-1]
  tracking-drs:
    name: Tracking DRs
    page: 167-170
    key: Condition
    gap: The table is lost but for parts of two conditions.
    columns: {difficulty: {type: text, label: DR}}
    rows:
      Base conditions: [(gap)]
      Spoor concealed: [(gap)]
      Each day of partial disturbance: [(gap)]
  game-traps:
    name: Game Traps
    page: 167-170
    key: Trap
    text: >-
      A pit's time is for one digger and a 10-foot cube of soft ground; hard clay takes 12 hours or more.
      Two diggers halve it and three cut it to a third. Twice the length or width doubles it and makes
      room for twice the diggers; twice the depth triples it.
    gap: The fourth trap's name is only partly legible.
    columns: {time: {type: text, label: Time to build}, effect: text}
    rows:
      Foot snare: [1d3+1 ATs, "1d6 Impact with no Strike Location; hangs the victim until freed"]
      Neck snare: [1d3+3 ATs, "2d6+2 Impact. Super-Vital breaks the neck; Vital strangles in 1d3+3 BTs; Ultra-Vital is as usual"]
      Spiked spring trap: [2d3+2 ATs, "1d3 spikes, each 2d6 Piercing"]
      Spiked, falling or swinging: [2d3+4 ATs, "2d6 Impact and 1d3 spikes, each 2d6 Piercing, to all in a 6 to 8 foot swath"]
      Spiked or heavy deadfall: [3d3+5 ATs, "8d6 Impact or Piercing; pins victims until others free them"]
      Hidden pit with stakes: [3 hours and 2d3 ATs, "Impact from the fall with a Strike Location roll, and 1d3 stakes, each 2d6 Piercing"]
  missile-interception:
    name: Missile Interception
    page: 170
    key: Missile
    text: >-
      Axes, spears and short swords are large; throwing knives medium; darts and small stars small. A
      thrown missile is very fast at Point Blank, fast at Short and Medium, moderate at Long and slow at
      Extreme range. One from a device is a step faster, and can't be caught at Point Blank.
    gap: The DRs are lost.
    columns: {difficulty: {type: text, label: DR}}
    rows:
      Large at moderate speed, or anything slow: [(gap)]
      Medium at moderate speed: [(gap)]
      Medium and fast, or small at moderate speed: [(gap)]
      Medium and very fast, or small and fast: [(gap)]
      Small and very fast: [(gap)]
      Each missile after the first in a CT: [One harder]
  diving-drs:
    name: Diving DRs
    page: 172-174
    key: Height in feet
    columns: {difficulty: {type: text, label: Base DR}}
    rows:
      10 or less: [No roll]
      11-20: [Easy]
      21-30: [Moderate]
      31-40: [Hard]
      41-50: [Difficult]
      51-60: [Very Difficult]
      61+: [Extreme]
  tolerance-drs:
    name: Tolerance DRs
    page: 172-174
    key: Dose
    columns: {difficulty: {type: text, label: Base DR}}
    rows:
      Weak or tiny: [Easy]
      Small, of moderate strength: [Moderate]
      Average, of moderate strength: [Hard]
      Above average in amount or strength: [Difficult]
      Heavy or strong: [Very Difficult]
      Massive: [Extreme]
  specific-target-drs:
    name: Specific Target DRs
    page: 174
    key: Body part
    gap: The last DR is lost. So are the row names after the first, which follow the Strike Location table here.
    columns: {difficulty: {type: text, label: Base DR}}
    rows:
      Non-Vital: [Easy]
      Vital: [Moderate]
      Super-Vital: [Hard]
      Ultra-Vital: [(gap)]
