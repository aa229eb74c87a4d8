defaults: {rule_set: Advanced}
kinds:
  races:
    name: Non-Human Races
    text: With the GM's leave, a race takes the place of a Vocation. See [[Choosing a Vocation#Non-human personas]].
    columns: [trait, heka_power]
    filters: [trait]
    fields:
      trait: {type: "choice of Mental, Physical, Spiritual", label: TRAIT}
      heka_power: {type: text, label: Heka Power (the GM picks it)}
      attractiveness: {type: integer, unit: +}
      closed_to: {type: list of integer, label: Known to be closed to SEC}
      bundle: {type: map of integer, keys: areas, label: Base STEEP, group: K/S bundle}
      further_rows: {type: map of integer, keys: areas, group: K/S bundle}
      total: {type: integer, label: Base STEEP total, group: K/S bundle}
      own_formulas: {type: map of formula, keys: areas, label: ATTRIBUTES that differ from the Area's own, group: K/S bundle}
races:
  alfar:
    name: Alfar
    page: 94
    trait: Spiritual
    closed_to: [1, 2, 3]
    heka_power: Psychogenics, Spiritual
    bundle:
      Combat, Hand Weapons: 20
      Animal Handling: (gap)
      Hunting/Tracking: (gap)
      Magnetism: (gap)
      Music: (gap)
      Nature Attunement: (gap)
      Phæree Flora & Fauna: (gap)
      Poetry/Lyrics: (gap)
      Biography/Genealogy: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Handicrafts/Handiwork: (gap)
      Mountain Climbing: (gap)
      Phæree Folk & Culture: (gap)
      Survival: (gap)
      Weapons, Special Skill: (gap)
      Divination: (gap)
      Ecology/Nature Science: (gap)
      Herbalism: (gap)
      Musical Composition: (gap)
    further_rows: (gap)
    total: (gap)
    text: "A cold, proud northern elfin people."
    gap: "A row or two near the top may be lost."
    ruling: The name Hunting/Tracking is blurred in our copy. It fits the row's ATTRIBUTE and its place in the order.
  alfen:
    name: Alfen
    page: 95
    trait: Mental
    closed_to: [1, 2, 3]
    heka_power: Psychogenics, Mental
    bundle:
      Agriculture: 16
      Domestic Arts & Sciences: (gap)
      Phæree Folk & Culture: (gap)
      Botany: (gap)
      Cultured Palate: (gap)
      Ecology/Nature Science: (gap)
      Handicrafts/Handiwork: (gap)
      Herbalism: (gap)
      Medicine, Oriental: (gap)
      Nature Attunement: (gap)
      Animal Handling: (gap)
      Astrology: (gap)
      Biography/Genealogy: (gap)
      Combat, Hand Weapons, Missile: (gap)
      First Aid: (gap)
      Fortune Telling: (gap)
      Games, Mental: (gap)
      History: (gap)
      Literature: (gap)
      Medicine, Veterinary: (gap)
      Music: (gap)
      Phæree Flora & Fauna: (gap)
      Poetry/Lyrics: (gap)
      Survival: (gap)
      Weapons, Special Skill: (gap)
      Zoology: (gap)
    total: (gap)
    text: "A short, near-human people, solid and fond of comfort."
    ruling: The name Botany is blurred in our copy, and Biology would fit as well.
  dwarf:
    name: Dwarf
    page: 95
    trait: Physical
    closed_to: [1, 2, 3]
    heka_power: Psychogenics, Physical
    bundle:
      Geology/Mineralogy: 16
      Mines & Mining: (gap)
      Speleology: (gap)
      Arms & Armor: (gap)
      Combat, Hand Weapons: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Construction: (gap)
      Engineering: (gap)
      Heka-Forging: (gap)
      Masonry: (gap)
      Mechanics: (gap)
      Mountain Climbing: (gap)
      Sculpture: (gap)
      Smithing/Welding: (gap)
      Subterranean Orientation: (gap)
      Subterranean Ærth: (gap)
      Alchemy: (gap)
      Endurance: (gap)
      Handicrafts/Handiwork: (gap)
      Phæree Flora & Fauna: (gap)
      Phæree Folk & Culture: (gap)
      Survival: (gap)
    total: (gap)
    text: "A doughty miner and smith, able with Heka and unwelcome at polished courts."
  elf:
    name: Elf
    page: 95
    trait: Spiritual
    closed_to: [1, 2, 3]
    heka_power: Psychogenics, Spiritual
    attractiveness: 2
    bundle:
      Combat, Hand Weapons, Missile: (gap)
      Music: (gap)
      Poetry/Lyrics: (gap)
      Astrology: (gap)
      Charismaticism: (gap)
      Combat, Hand Weapons: (gap)
      Ecology/Nature Science: (gap)
      Handicrafts/Handiwork: (gap)
      Herbalism: (gap)
      Hunting/Tracking: (gap)
      Linguistics: (gap)
      Multiversal Spheres & Planes: (gap)
      Musical Composition: (gap)
      Nature Attunement: (gap)
      Phæree Flora & Fauna: (gap)
      Phæree Folk & Culture: (gap)
      Survival: (gap)
      Weapons, Special Skill: (gap)
      Animal Handling: (gap)
      Mysticism: (gap)
    further_rows: (gap)
    total: (gap)
    text: "A whimsical, esoteric cavalier, accepted in most society. The GM will usually allow +2 Attractiveness."
    gap: "Some rows have lost name and number."
  gnome:
    name: Gnome
    page: 95
    trait: Mental
    closed_to: [1, 2, 3]
    heka_power: Psychogenics, Mental
    bundle:
      Business Administration: 16
      Economics/Finance/Investing: (gap)
      Rarities: (gap)
      Travel: (gap)
      Appraisal: (gap)
      Gemology: (gap)
      Trade Language: (gap)
      Combat, Hand Weapons: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Deception: (gap)
      Divination: (gap)
      Influence: (gap)
      Law: (gap)
      Linguistics: (gap)
      Logic: (gap)
      Mathematics: (gap)
      Phæree Flora & Fauna: (gap)
      Phæree Folk & Culture: (gap)
      Street-Wise: (gap)
      Subterranean Orientation: (gap)
      Subterranean Ærth: (gap)
      Survival: (gap)
      Alchemy: (gap)
      Escape: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Speleology: (gap)
    further_rows: (gap)
    total: (gap)
    text: "A shrewd trader of middling rank, common on Ærth."
    gap: "Two rows after Divination have lost name and number."
    ruling: The names Linguistics and Escape are blurred in our copy. Each fits its row's ATTRIBUTE and its place in the order.
