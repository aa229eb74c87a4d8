defaults: {rule_set: Prime}
tables:
  prime-d3:
    name: D3 from a D6
    page: 9
    roll: 1d6
    rows: {1-2: 1, 3-4: 2, 5-6: 3}
  prime-d5:
    name: D5 from a D10
    page: 9
    roll: 1d10
    rows: {1-2: 1, 3-4: 2, 5-6: 3, 7-8: 4, 9-10: 5}
  prime-sec:
    name: Socio-Economic Class (Prime)
    page: 12
    roll: 1d6+1
    text: The total is the SEC level.
    rows:
      2: Peasant, non-free
      3: Peasant, free
      4: Freeman, petty landowner
      5: Freeman, landowner
      6: Freeman, gentleman
      7: Aristocrat, non-noble
  prime-trait-levels:
    name: TRAIT Levels (Prime)
    page: 12
    key: Score
    rows: {21-25: Below most people, 26-35: Average, 36-45: Above average, 46-55: Exceptional, 56-60: Incredible}
  prime-op-traits:
    name: OP TRAIT Scores (Prime)
    page: 42
    key: Score
    erratum: The players' table (p. 12) calls 46-55 exceptional and 56-60 incredible. Each is kept as printed.
    rows: {1-20: Handicapped, 21-25: Below most people, 26-35: Average, 36-45: Above average, 46-55: Superior, 56-60: Exceptional, 61-75: Incredible, 76+: Superhuman}
  prime-universal-areas:
    name: Universal K/S Areas (Prime)
    page: 16
    key: K/S
    columns:
      area: link to prime-areas
      trait: {type: text, label: TRAIT}
      base: {type: integer, label: Base STEEP}
    rows:
      Native Tongue: [Native Tongue (Prime), M, 30]
      Perception: [Perception (Prime), M, 30]
      Riding: [Riding (Prime), P, 30]
  prime-finances:
    name: Initial Finances (Prime)
    page: 18
    key: SEC
    text: >-
      In BUCs. At SEC 3 or less you must work once your cash is gone. At SEC 4 the GM may allow a bare
      stipend. A steed's P is [[Prime Persona > steed_physical]], plus 1 for each
      [[Prime Persona > steed_bucs_per_point]] BUCs of its value.
    ruling:
      - The table starts at SEC 2, but a Vocation can lower that to 1. Row 1 and the blurred cells come from the Advanced table, which agrees wherever both can be read.
      - The book prints no brackets. We add first, then multiply.
      - At SEC 7 the dice can put more in the bank than the Net Worth. Prime rolls the two apart, and only the Advanced rules make one a part of the other, so both stand as rolled.
    columns:
      net_worth: {type: dice, label: Net Worth}
      bank: {type: dice, label: Bank Accounts}
      cash: {type: dice, label: Cash on Hand}
      dmi: {type: dice, label: DMI}
      steed: {type: dice, label: Steed's value}
    rows:
      1: [(3D3+5)x10, 0, 5D10+10, 0, 0]
      2: [(5D5+3)x20, 0, 3D5x20, 0, 0]
      3: [(3D3+5)x50, 0, 5D3x50, 0, 0]
      4: [5D10x200, 0, 5D6x20, 0, 0]
      5: [(5D5+5)x500, 1D3x1000, 5D6x50, 3D3x10, 4D3x1000]
      6: [(10D10+10)x1000, 3D3x2000, 5D10x100, 3D6x50, 6D5x1000]
      7: [1D20x10000, 1D20x1000, 1D20x500, 1D20x100, 6D5x1000]
  prime-attractiveness:
    name: Attractiveness (Prime)
    page: 18
    key: Score
    text: Roll [[Prime Persona > attractiveness]]. Only the Advanced rules for age give less than 10.
    ruling: The scores are lost here, and come from the same table in the Advanced rules.
    rows: {1: Nasty, 2-3: Ugly, 4-7: Homely, 8-9: Plain, 10-12: Average, 13-15: Attractive or cute, 16-17: Handsome or pretty, 18: Striking, 19: Beautiful, 20: Stunning}
  prime-turns:
    name: Turns and Movement (Prime)
    page: 20
    key: Turn
    columns:
      seconds: integer
      walk: {type: integer, unit: feet}
      run: {type: integer, unit: feet}
      used_for: text
    rows:
      Action Turn: [300, 1000, 3000, Exploring and searching]
      Battle Turn: [30, 100, 300, Confrontation and danger]
      Critical Turn: [3, 10, 30, Combat]
  prime-heka-sources:
    name: Heka Sources (Prime)
    page: 21
    key: Source
    columns: {strength: {type: integer, label: Times as strong}, found_in: text}
    rows:
      Preternatural: [1, "Common animals, plants and minerals, and K/S Areas"]
      Supernatural: [10, Rare stuff from other planes]
      Entital: [100, "The sources of deities, rarest of all"]
  prime-heka-values:
    name: Heka Values (Prime)
    page: 21
    key: Vocation
    text: Every other Heka Area adds its STEEP once, as does any learned in play.
    columns: {doubled: {type: text, label: STEEP x2}, single: {type: text, label: STEEP x1}}
    rows:
      Alchemist: ["[[Alchemist (Prime) > heka_doubled]]", Other Heka Areas]
      Astrologer: ["[[Astrologer (Prime) > heka_doubled]]", Metaphysics and other Heka Areas]
      Mountebank: ["[[Mountebank (Prime) > heka_doubled]]", Other Heka Areas]
      Wisewoman/Wiseman: ["[[Wisewoman/Wiseman (Prime) > heka_doubled]]", Religion and other Heka Areas]
      Any other: [None, All Heka Areas]
  prime-casting-difficulty:
    name: Casting Difficulty (Prime)
    page: 22
    key: Grade
    text: >-
      The book says that this works as the [[Standard Difficulty Ratings]] do (p. 34). Grades 2 to 4
      match Moderate, Hard and Difficult there. The ratings on either side are Easy and Very Difficult,
      which a GM without the book could use for Grades 1 and 5.
    gap: The table is lost. Grades 2 to 4 come from the examples, and we can't tell whether it went past Grade 5.
    columns: {multiplier: number}
    rows: {1: [(gap)], 2: [2], 3: [1], 4: [0.5], 5: [(gap)]}
  prime-castings:
    name: Castings in the Prime Examples
    page: 23-28
    key: Casting
    text: Some of these aren't among the book's sample [[castings]], and others have different values there.
    ruling: The Grades of Heka Darts and Hex are worked back from their multiplier of 2, which is Grade 2's in the other examples.
    columns:
      grade: integer
      heka: {type: integer, label: Base Heka}
      effect: text
    rows:
      Anti-Heka Barrier: [(gap), 150, "Each extra Heka stops 1 point of Casting damage a CT in the area, but no weapon. More in one CT breaks it, and the excess hits all inside."]
      Arrest Poison: [4, 40, Herbalism. Makes a potion that halts a poison.]
      Foresee Danger: [2, 20, "Astrology. Tells whether a course leads to danger, but not what kind."]
      Heka Darts: [2, (gap), "Astrology. Each 10 extra Heka makes a dart that never misses, for 10 damage less armor."]
      Heka Shield, Mental: [(gap), 100, Each extra Heka stops 1 point of Mental damage in the area.]
      Hex: [2, 60, Dweomercræft. Its effect isn't given.]
      Illuminate Enemy: [(gap), 50, "Lights one foe, even an invisible one, and another for each 20 extra Heka. Weapon attacks on them get +20 STEEP."]
      Lock Open: [2, (gap), Dweomercræft. Opens a lock.]
      Wound Healing, Minor: [3, 50, Priestcræft. 30 extra Heka heals 3D6 Physical damage.]
  prime-reservoirs:
    name: Reservoir Charging Costs (Prime)
    page: 23
    key: Item
    columns:
      value: {type: integer, unit: BUCs}
      stored: {type: integer, label: Heka stored}
      charge: {type: integer, label: Heka to charge}
      total: {type: integer, label: Total Heka}
    agrees: >-
      stored == value // numbers("prime-reservoir").bucs_per_point
      and charge == stored * numbers("prime-reservoir").charging_cost and total == stored + charge
    rows:
      Common quartz crystal: [50, 5, 50, 55]
      Ornamental stone: [100, 10, 100, 110]
      Pentacle: [500, 50, 500, 550]
      Precious stone: [1000, 100, 1000, 1100]
      Pyramid: [5000, 500, 5000, 5500]
      Gemstone: [10000, 1000, 10000, 11000]
  prime-electrical:
    name: Electrical Damage Adjustment (Prime)
    page: 25
    key: Armor
    columns: {types: text, damage: text}
    rows:
      Nonmetal: [A and B, "[[Leather/Padded Armor (Prime) > electrical]]"]
      Part metal: [C and D, "[[Chain Mail (Prime) > electrical]]"]
      Mostly metal: [E and F, "[[Plate Armor (Prime) > electrical]]"]
  prime-shields:
    name: Shield Costs (Prime)
    page: 25
    key: Shield
    gap: Any rows for larger shields are lost.
    columns: {cost: {type: integer, unit: BUCs}}
    rows: {Small: [250]}
  prime-prices:
    name: Sample Prices (Prime)
    page: 39
    key: Item
    erratum: The Advanced list of mounts prices the three warhorses at 30,000, 40,000 and 50,000. Each set of rules keeps its own.
    columns: [BUCs]
    rows:
      Flagon of ale: [1-3]
      Meal: [5-100]
      Cheap sword: [A few hundred]
      Masterpiece sword: ["3,000 to 6,000 or more"]
      Jewelled longsword: ["5,000-15,000 or more"]
      Donkey: [About 250]
      Mule: ["500-2,500"]
      Average horse: ["7,000-25,000"]
      Light warhorse: ["30,000 and up"]
      Medium warhorse: ["60,000 and up"]
      Heavy warhorse: ["90,000 and up"]
      Ship or galley: ["1,000 a foot, and about as much again for extra decks and for fitting out"]
      Scorpion: ["2,000, or double with steel arms"]
      Trebuchet: ["20,000"]
  prime-wages:
    name: Wages (Prime)
    page: 39
    key: Worker
    text: >-
      Troops also get food, drink and a fair hope of loot, and a horse's feed is 10 BUCs a week. A
      corporal earns the next grade's pay, and an NCO 10% more than that. An under officer gets twice a
      corporal's pay, a junior officer twice an NCO's, and a top officer twice a junior's. The commander
      gets from 10% extra to five times the pay, and an agreed bonus for victories.
    columns: {pay: {type: text, label: BUCs}, per: text}
    rows:
      Common laborer: [3, hour]
      Journeyman: [12, hour]
      Master: [25 and up, hour]
      Attorney: [50-500 or more, hour]
      Infantryman: [200, week]
      Crossbowman: [300, week]
      Skilled archer: [400, week]
      Light cavalryman: [500, week]
      Medium trooper: [600, week]
      Heavy trooper: [750, week]
