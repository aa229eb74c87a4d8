defaults: {rule_set: Advanced}
tables:
  non-mage-castings:
    name: Non-Mage Castings
    aliases: [Apotropaist Castings, Spellsong Castings, Heka Forger Casting Grade, Alchemist Castings, Astrologist Castings, Conjurer Castings, Diviner Castings, Exorcist Castings, Fortune Teller Castings, Herbalist Castings, Medium Castings, Mystic Castings, Necromancer Castings, Non-Priest Castings, Sorcerer Castings, Witch/Warlock Castings]
    page: 141-143
    key: STEEP
    gap: >-
      This is the table for Dweomercræft. The 16 other Areas with Castings each have their own, and all
      are lost but for scraps. Every legible row matches this one, so they link here.
    columns: {grade: {type: text, label: Highest Casting Grade}}
    rows:
      20 or less: [I]
      21-30: [II]
      31-40: [III]
      41-50: [IV]
      51-60: [V]
      61-70: [VI]
      71-80: [VII]
      81-90: [VIII]
      91+: [IX]
  code-quality:
    name: Code Quality
    page: 137-141
    key: Base DR to decode
    gap: The STEEP bands are lost. The text shows that Very Difficult begins at 41.
    columns: {steep: {type: integer, label: Code-maker's STEEP from}}
    rows:
      Easy: [(gap)]
      Moderate: [(gap)]
      Hard: [(gap)]
      Difficult: [(gap)]
      Very Difficult: [41]
      Extreme: [(gap)]
  current-event-datedness:
    name: Current Event Datedness
    page: 137-141
    key: Where it happened
    gap: Three ages are lost, and so is the name of the row between National and Continental.
    columns: {age: {type: text, label: Age of the news}}
    rows:
      Here (up to a city): [1 to 23 hours]
      Environs (a county): [(gap)]
      Regional: [(gap)]
      National: [2 to 4 weeks]
      Beyond national: [5 to 7 weeks]
      Continental: [1 to 3 months]
      Overseas or over 1,000 miles: [2 to 12 months]
      Extremely remote: [(gap)]
  named-netherbeing:
    name: Named Netherbeing
    page: 141
    roll: d%
    gap: The Truename chances above Medial are lost.
    columns: {rank: text, names: {type: integer, label: Least names}, truename: {type: integer, label: Truename chance, unit: "%"}}
    rows:
      01-50: [Minor, 3, 10]
      51-75: [Medial, 6, 5]
      76-90: [Major, 13, (gap)]
      91-99: [Greater, 9, (gap)]
      00: [Entital, 18, (gap)]
  outdoor-trap-damage:
    name: Outdoor Trap Damage
    page: 143
    key: Row
    gap: The traps' names are lost.
    columns: [trap, damage]
    rows:
      1: [(gap), 8d6+8]
      2: [(gap), 4d6 and 1d6 per stake or spike]
      3: [(gap), As a fall and 1d6 per stake or spike]
      4: [(gap), "3d6, and held unless a Hard PM roll succeeds"]
      5: [(gap), 2d6 and 2d6 per spike]
  trade-phonecian-regional-vocabulary:
    name: Trade Phonecian Regional Vocabulary
    page: 159
    key: Miles from where you learned it
    columns: {share: {type: integer, label: STEEP that applies, unit: "%"}}
    rows:
      0-100: [100]
      101-250: [90]
      251-500: [80]
      501-1000: [70]
      1001-1500: [60]
      1501+: [50]
  poison-antidote-creation:
    name: Poison/Antidote Creation
    page: 161
    key: Base DR
    gap: The Strength bands after the first are lost.
    columns: [strength]
    rows:
      Easy: [1-10]
      Moderate: [(gap)]
      Hard: [(gap)]
      Difficult: [(gap)]
      Very Difficult: [(gap)]
      Extreme: [(gap)]
  poison-longevity:
    name: Poison Longevity
    page: 161
    key: Longevity
    columns: {lasts: text, modifier: {type: integer, label: DRs harder, unit: +}}
    rows:
      Very short: [1d10 minutes, -3]
      Short: [1d10 hours, -2]
      Medium: [1d10 days, -1]
      Long: [1d10 weeks, 0]
      Very long: [1d10 months, 1]
      Extremely long: [1d10 years, 2]
  poison-speed:
    name: Poison Speed
    page: 161
    key: Speed
    gap: The modifiers are lost but for one +3, whose row is unknown.
    columns: {acts_in: text, modifier: {type: integer, label: DRs harder, unit: +}}
    rows:
      Instantaneous: [At once, (gap)]
      Fast: [1d10 CTs, (gap)]
      Medium: [1d10 BTs, (gap)]
      Slow: [1d10 ATs, (gap)]
      Delayed: [1d10 hours, (gap)]
      Very delayed: [1d10 days, (gap)]
