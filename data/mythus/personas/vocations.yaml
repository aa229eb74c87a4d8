defaults: {rule_set: Advanced}
kinds:
  vocations:
    name: Vocations
    text: Each Area of a bundle starts at its base STEEP plus the Area's ATTRIBUTE. See [[Choosing a Vocation]].
    columns: [group, trait, total]
    filters: [group, trait, dedicated]
    fields:
      group: choice of Alchemy, Arms, Dweomercræft, Mysticism, Outlawry, Priestcræft, Primitive, Scholar, Voyager
      trait: {type: "choice of Mental, Physical, Spiritual, Mental or Physical", label: TRAIT}
      lowest_sec: {type: integer, label: Lowest birth SEC, min: 1, max: 9}
      highest_sec: {type: integer, label: Highest birth SEC, min: 1, max: 9}
      starting_sec: {type: integer, label: SEC at start, min: 1, max: 9}
      dedicated: {type: flag, label: Highly dedicated}
      boating: {type: flag, label: Boating replaces Riding}
      closed_to: {type: list of integer, label: Known to be closed to SEC}
      bundle: {type: map of integer, keys: areas, label: Base STEEP, group: K/S bundle}
      further_rows: {type: map of integer, keys: areas, group: K/S bundle}
      total: {type: integer, label: Base STEEP total, group: K/S bundle}
      own_formulas: {type: map of formula, keys: areas, label: ATTRIBUTES that differ from the Area's own, group: K/S bundle}
vocations:
  alchemist:
    name: Alchemist
    page: 74
    trait: Mental
    group: Alchemy
    lowest_sec: 5
    highest_sec: 9
    starting_sec: 6
    dedicated: yes
    bundle:
      Alchemy: 24
      Astrology: 20
      Botany: 20
      Chemistry: 20
      Geology/Mineralogy: 20
      Conjuration: 16
      Dweomercræft (Elemental School): 12
      Magick: 12
      Mathematics: 12
      Cryptography: 8
      Divination: 8
      Drawing: 8
      Foreign Language (Classic Greek): 8
      Foreign Language (Hiero-Ægyptian): 8
      Handicrafts/Handiwork: 8
      Mechanics: 8
      Metaphysics: 8
      Smithing/Welding: 8
      Survival: 8
      Toxicology: 8
      Combat, Hand Weapons: 4
    total: 248
    own_formulas:
      Cryptography: MMCap
    text: "A gentleman experimenter who makes elixirs and devices. A Partial Practitioner with many Heka sources."
    ruling: Handicrafts/Handiwork reads PMCap in our copy, which often mistakes N for M. We keep the Area's own PNCap.
  apothecary:
    name: Apothecary
    page: 74
    trait: Mental
    group: Alchemy
    lowest_sec: 3
    highest_sec: 6
    starting_sec: 3
    dedicated: no
    bundle:
      Alchemy: 20
      Chemistry: 20
      Herbalism: 20
      Medicine, Oriental: 20
      Astrology: 16
      Biology: 12
      Botany: 12
      Business Administration: 12
      Foreign Language (Imperial Latin): 12
      Foreign Language (choice 1): 12
      Handicrafts/Handiwork: 12
      Magick: 12
      Medicine, Veterinary: 12
      Metaphysics: 12
      Toxicology: 12
      Dweomercræft (Elemental School): 8
      Fortune Telling: 8
      Survival: 8
      Combat, Hand Weapons: 4
      Priestcræft: 4
      Religion: 4
    total: 252
    own_formulas:
      Business Administration: MRCap
    text: "A town shopkeeper who turns alchemy to medicines for people and beasts."
    ruling:
      - "One row of 8 has lost its name. Its ATTRIBUTE, PMCap, and its place in the order fit Survival."
      - "Lost numbers are worked out where the book's ordering (falling steps of 4, alphabetical within a step) and the total leave only one value: Chemistry; Herbalism; Medicine, Oriental; Astrology; Biology; Botany; Business Administration; Foreign Language; Handicrafts/Handiwork; Magick."
  cavalier:
    name: Cavalier
    aliases: [Knight Vocation]
    page: 75
    trait: Physical
    group: Arms
    lowest_sec: (gap)
    highest_sec: 8
    starting_sec: 7
    dedicated: no
    closed_to: [1, 2, 3]
    bundle:
      Combat, Hand Weapons: 24
      Arms & Armor: 16
      Biography/Genealogy: 12
      Combat, Hand-to-Hand, Lethal: 12
      Combat, Hand Weapons, Missile: 12
      Cultured Palate: 12
      Economics/Finance/Investing: 12
      Gambling: 12
      Games, Mental: 12
      Leadership: 12
      Military Science: 12
      Music: 12
      Political Science: 12
      Sports: 12
      Survival: 12
      Foreign Language (choice 1): 8
      Handicrafts/Handiwork: 8
      Influence: 8
      Poetry/Lyrics: 8
      Religion: 8
      Swimming/Diving: 8
      Agriculture: 4
    total: 248
    own_formulas:
      Agriculture: (MMCap + MRCap) / 2
    text: "A knight or the like: a strong fighter, welcome in most society."
  engineer:
    name: Engineer
    page: 75
    trait: Physical
    group: Arms
    lowest_sec: 4
    highest_sec: 8
    starting_sec: 5
    dedicated: yes
    bundle:
      Engineering, Military: 24
      Fortification & Siegecraft: 20
      Jack-Of-All-Trades: 16
      Combat, Hand-to-Hand, Lethal: 12
      Combat, Hand-to-Hand, Non-Lethal: 12
      Combat, Hand Weapons: 12
      Combat, Hand Weapons, Missile: 12
      Construction: 12
      Gambling: 12
      Jury-Rigging: 12
      Mathematics: 12
      Mechanics: 12
      Military Science: 12
      Surveying/Topography: 12
      Weapons, Military, All Other: 12
      Foreign Language (choice 1): 4
      Leadership: 4
      Survival: 4
    further_rows: (gap)
    total: 248
    text: "A builder and breaker of fortifications, between the soldiers and the aristocrats."
    gap: "One row of 12 (an MMCap Area) has lost its name, and 20 more points of the total are missing."
    ruling:
      - "Lost numbers are worked out where the book's ordering (falling steps of 4, alphabetical within a step) leaves only one value: Combat, Hand-to-Hand, Lethal; Combat, Hand-to-Hand, Non-Lethal; Combat, Hand Weapons."
  mercenary-soldier:
    name: Mercenary/Soldier
    aliases: [Mercenary, Soldier]
    page: 78
    trait: Physical
    group: Arms
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Combat, Hand Weapons: 20
      Criminal Activities, Physical: (gap)
      Escape: (gap)
      Gambling: (gap)
      Handicrafts/Handiwork: (gap)
      Street-Wise: (gap)
      Survival: (gap)
      Combat, Hand-to-Hand, Lethal: (gap)
      Combat, Hand-to-Hand, Non-Lethal: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Criminal Activities, Mental: (gap)
      Deception: (gap)
      First Aid: (gap)
      Games, Mental: (gap)
      Jack-Of-All-Trades: (gap)
      Military Science: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
    total: (gap)
    text: "A professional fighter. The bundle is the same for both: a soldier belongs to the home state, and a mercenary is free but ranks one SEC Level lower."
  black-school:
    name: Black School
    aliases: [Abyssal Institute, Ebondark College]
    page: 79
    trait: Mental
    group: Dweomercræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Dweomercræft (Black School): 24
      Magick: (gap)
      Deception: (gap)
      Demonology: (gap)
      Exorcism: (gap)
      Occultism: (gap)
      Alchemy: (gap)
      Cryptography: (gap)
      Divination: (gap)
      Foreign Language (Arcane Magickal): (gap)
      Foreign Language (Hiero-Ægyptian): (gap)
      Foreign Language (choice 1): (gap)
      Necromancy: (gap)
      Toxicology: (gap)
      Pantheology: (gap)
      Combat, Hand Weapons: (gap)
      Handicrafts/Handiwork: (gap)
      Survival: (gap)
    total: (gap)
    text: "A dweomercræfter who draws on Negative and Nether Heka, and serves Darkness. Feared, and a little lower in status. With a Mental TRAIT of [[tools/heroic-persona > full_practice_trait]] or more, may roll for Full Practice and so be a Mage, a dedicated Vocation."
  elemental-school:
    name: Elemental School
    page: 79
    trait: Mental
    group: Dweomercræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Dweomercræft (Elemental School): (gap)
      Magick: (gap)
      Alchemy: (gap)
      Geology/Mineralogy: (gap)
      Metaphysics: (gap)
      Multiversal Spheres & Planes: (gap)
      Astrology: (gap)
      Chemistry: (gap)
      Cryptography: (gap)
      Divination: (gap)
      Exorcism: (gap)
      Foreign Language (Arcane Magickal): (gap)
      Foreign Language (Hiero-Ægyptian): (gap)
      Foreign Language (choice 1): (gap)
      Pantheology: (gap)
      Toxicology: (gap)
      Handicrafts/Handiwork: (gap)
      Combat, Hand Weapons: (gap)
      Survival: (gap)
    total: (gap)
    text: "A dweomercræfter of Air, Fire, Water, Earth and Heka, sought for practical work. With a Mental TRAIT of [[tools/heroic-persona > full_practice_trait]] or more, may roll for Full Practice and so be a Mage, a dedicated Vocation."
  gray-school:
    name: Gray School
    aliases: [Shadowy Forum]
    page: 79
    trait: Mental
    group: Dweomercræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Dweomercræft (Gray School): 24
      Magick: (gap)
      Deception: (gap)
      Influence: (gap)
      Alchemy: (gap)
      Astrology: (gap)
      Cryptography: (gap)
      Demonology: (gap)
      Divination: (gap)
      Exorcism: (gap)
      Foreign Language (Arcane Magickal): (gap)
      Foreign Language (Hiero-Ægyptian): (gap)
      Multiversal Spheres & Planes: (gap)
      Occultism: (gap)
      Pantheology: (gap)
      Toxicology: (gap)
      Combat, Hand Weapons: (gap)
      Survival: (gap)
      Handicrafts/Handiwork: (gap)
    total: (gap)
    text: "A dweomercræfter who draws on the Shadow Plane, and is pledged to neither Light nor Darkness. With a Mental TRAIT of [[tools/heroic-persona > full_practice_trait]] or more, may roll for Full Practice and so be a Mage, a dedicated Vocation."
  green-school:
    name: Green School
    aliases: [Transcendent Conservatory]
    page: 79
    trait: Mental
    group: Dweomercræft
    lowest_sec: (gap)
    highest_sec: 6
    starting_sec: (gap)
    dedicated: no
    bundle:
      Dweomercræft (Green School): 24
      Magick: 24
      Herbalism: 16
      Nature Attunement: 16
      Alchemy: 12
      Astrology: 12
      Botany: 12
      Ecology/Nature Science: 12
      Divination: 12
      Foreign Language (Arcane Magickal): 12
      Fortune Telling: 12
      Music: 12
      Spellsongs: 12
      Combat, Hand Weapons: 8
      Cryptography: 8
      Handicrafts/Handiwork: 8
      Leadership: 8
      Phæree Flora & Fauna: 8
      Poetry/Lyrics: 8
      Survival: 8
      Subterranean Ærth: 4
    total: 248
    text: "A neutral dweomercræfter of life and nature, somewhat low in status. With a Mental TRAIT of [[tools/heroic-persona > full_practice_trait]] or more, may roll for Full Practice and so be a Mage, a dedicated Vocation."
    ruling:
      - "The book opens every School to SEC 6 and closes this one to SEC 7, so its range ends at 6."
    erratum: "The bundle prints PMCap + PNCap for Combat, Hand Weapons, without the halving. We halve it, as everywhere else."
  white-school:
    name: White School
    aliases: [Splendent University]
    page: 80
    trait: Mental
    group: Dweomercræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Dweomercræft (White School): (gap)
      Magick: (gap)
      Apotropaism: (gap)
      Alchemy: (gap)
      Astrology: (gap)
      Cryptography: (gap)
      Divination: 12
      Exorcism: 12
      Foreign Language (Arcane Magickal): 12
      Foreign Language (Hiero-Ægyptian): 12
      Foreign Language (choice 1): 12
      Influence: 12
      Metaphysics: 12
      Pantheology: 12
      Combat, Hand Weapons: 8
      Handicrafts/Handiwork: 8
      Survival: 8
      Toxicology: 8
      Heka-Forging: 4
    total: 248
    text: "A dweomercræfter pledged to Good, who draws on Positive and Empyreal Heka. The best regarded. With a Mental TRAIT of [[tools/heroic-persona > full_practice_trait]] or more, may roll for Full Practice and so be a Mage, a dedicated Vocation."
    ruling:
      - "Lost numbers are worked out where the book's ordering (falling steps of 4, alphabetical within a step) and the total leave only one value: Divination; Exorcism; Foreign Language; Influence; Metaphysics; Pantheology; Combat, Hand Weapons; Handicrafts/Handiwork; Survival; Toxicology; Heka-Forging."
  astrologer:
    name: Astrologer
    page: 81-82
    trait: Spiritual
    group: Mysticism
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Astrology: 24
      Mysticism: (gap)
      Priestcræft: (gap)
      Astronomy: (gap)
      Biography/Genealogy: (gap)
      Conjuration: (gap)
      Divination: (gap)
      Exorcism: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Fortune Telling: (gap)
      Magick: (gap)
      Mathematics: (gap)
      Metaphysics: (gap)
      Multiversal Spheres & Planes: (gap)
      Occultism: (gap)
      Pantheology: (gap)
      Religion: (gap)
      Combat, Hand Weapons: (gap)
      Handicrafts/Handiwork: (gap)
      Survival: (gap)
    total: (gap)
    text: "A Partial Practitioner who forecasts from the heavens. Gets one Hard roll for a Heka Power ([[Choosing a Vocation#Heka and Vocations|how]])."
  diviner:
    name: Diviner
    page: 81-82
    trait: Spiritual
    group: Mysticism
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Divination: 24
      Astrology: (gap)
      Fortune Telling: (gap)
      Mysticism: (gap)
      Occultism: (gap)
      Priestcræft: (gap)
      Conjuration: (gap)
      Deception: (gap)
      Dweomercræft: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Magick: (gap)
      Mathematics: (gap)
      Metaphysics: (gap)
      Political Science: (gap)
      Religion: (gap)
      Astronomy: (gap)
      Handicrafts/Handiwork: (gap)
      Combat, Hand Weapons: (gap)
      Survival: (gap)
    total: (gap)
    text: "A Partial Practitioner who seeks out what is hidden or fated. Gets one Hard roll for a Heka Power ([[Choosing a Vocation#Heka and Vocations|how]])."
  fortune-teller:
    name: Fortune Teller
    page: 81-82
    trait: Spiritual
    group: Mysticism
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Fortune Telling: 24
      Astrology: 16
      Divination: (gap)
      Travel: (gap)
      Apotropaism: (gap)
      Appraisal: (gap)
      Combat, Hand Weapons: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Handicrafts/Handiwork: (gap)
      Magnetism: (gap)
      Mediumship: (gap)
      Mysticism: (gap)
      Occultism: (gap)
      Priestcræft: (gap)
      Religion: (gap)
      Survival: (gap)
      Dweomercræft: (gap)
      Exorcism: (gap)
      Magick: (gap)
    total: (gap)
    own_formulas:
      Appraisal: MMCap
    text: "A forecaster by many methods, whose status suffers from the trade's frauds. Gets one Hard roll for a Heka Power ([[Choosing a Vocation#Heka and Vocations|how]])."
  soothsayer:
    name: Soothsayer
    page: 81-82
    trait: Spiritual
    group: Mysticism
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Mediumship: 24
      Mysticism: (gap)
      Pantheology: (gap)
      Astrology: (gap)
      Conjuration: (gap)
      Divination: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      History: (gap)
      Literature: (gap)
      Magick: (gap)
      Metaphysics: (gap)
      Multiversal Spheres & Planes: (gap)
      Occultism: (gap)
      Priestcræft: (gap)
      Religion: (gap)
      Influence: (gap)
      Combat, Hand Weapons: (gap)
      Handicrafts/Handiwork: (gap)
      Survival: (gap)
    total: (gap)
    own_formulas:
      Magick: MMCap
    text: "A medium who foretells with the help of a guiding spirit. Gets one Hard roll for a Heka Power ([[Choosing a Vocation#Heka and Vocations|how]])."
  assassin:
    name: Assassin
    page: 83
    trait: Physical
    group: Outlawry
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Toxicology: 24
      Combat, Hand-to-Hand, Lethal: 16
      Combat, Hand Weapons: 16
      Combat, Hand Weapons, Missile: 16
      Street-Wise: 16
      Criminal Activities, Mental: 12
      Criminal Activities, Physical: 12
      Deception: 12
      Disguise: 12
      Escape: 12
      Impersonation: 12
      Surveillance/Security: 12
      Travel: 12
      Divination: 8
      Foreign Language (choice 1): 8
      Foreign Language (choice 2): 8
      Foreign Language (choice 3): 8
      Foreign Language (choice 4): 8
      Handicrafts/Handiwork: 8
      Legerdemain: 8
      Survival: 8
    total: 248
    text: "A killer for pay, accepted only among criminals."
    ruling:
      - "Toxicology reads 29 in our copy. Only 24 gives the printed total."
  bandit:
    name: Bandit
    page: 84
    trait: Physical
    group: Outlawry
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Combat, Hand-to-Hand, Lethal: 16
      Combat, Hand-to-Hand, Non-Lethal: (gap)
      Combat, Hand Weapons: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Criminal Activities, Physical: (gap)
      Deception: (gap)
      Military Science: (gap)
      Survival: (gap)
      Gambling: (gap)
      Escape: (gap)
      First Aid: (gap)
      Handicrafts/Handiwork: (gap)
      Jury-Rigging: (gap)
      Arms & Armor: (gap)
      Criminal Activities, Mental: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Herbalism: (gap)
      Tolerance: (gap)
      Weapons, Military, All Other: (gap)
      Endurance: (gap)
    total: (gap)
    own_formulas:
      Weapons, Military, All Other: (MMCap + MMPow) / 2
    text: "A robber of the wilds, with little standing."
  mountebank:
    name: Mountebank
    page: 84
    trait: Mental
    group: Outlawry
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Criminal Activities, Mental: 20
      Combat, Hand Weapons: 16
      Gambling: 16
      Appraisal: 12
      Criminal Activities, Physical: 12
      Impersonation: 12
      Legerdemain: 12
      Street-Wise: 12
      Survival: 12
      Travel: 12
      Acrobatics/Gymnastics: 8
      Alchemy: 8
      Animal Handling: 8
      Buffoonery: 8
      Cultured Palate: 8
      Deception: 8
      Dweomercræft: 8
      Escape: 8
      Fortune Telling: 8
      Handicrafts/Handiwork: 8
      Juggling: 8
      Music: 8
      Priestcræft: 8
      Thespianism: 8
      Foreign Language (choice 1): 4
      Foreign Language (choice 2): 4
      Tolerance: 4
    total: 260
    text: "A confidence trickster with a smattering of everything, some Heka included."
    ruling:
      - "Gambling, Appraisal, Deception and Dweomercræft come from the example of enhanced STEEP."
      - "Lost numbers are worked out where the book's ordering (falling steps of 4, alphabetical within a step) leaves only one value: Combat, Hand Weapons; Criminal Activities, Physical; Impersonation; Legerdemain; Street-Wise; Survival; Travel; Acrobatics/Gymnastics; Alchemy; Animal Handling; Buffoonery; Cultured Palate; Escape; Fortune Telling; Handicrafts/Handiwork; Juggling; Music; Priestcræft; Thespianism; Foreign Language; Tolerance."
  pirate:
    name: Pirate
    page: 84
    trait: Physical
    group: Outlawry
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    boating: yes
    bundle:
      Combat, Hand-to-Hand, Lethal: 16
      Combat, Hand-to-Hand, Non-Lethal: (gap)
      Combat, Hand Weapons: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Criminal Activities, Physical: (gap)
      Navigation: (gap)
      Seamanship: (gap)
      Survival: (gap)
      Gambling: (gap)
      Escape: (gap)
      First Aid: (gap)
      Handicrafts/Handiwork: (gap)
      Jury-Rigging: (gap)
      Arms & Armor: (gap)
      Criminal Activities, Mental: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Fortune Telling: (gap)
      Tolerance: (gap)
      Weapons, Military, All Other: (gap)
      Deception: (gap)
    total: (gap)
    own_formulas:
      Weapons, Military, All Other: (MMCap + MMPow) / 2
    text: "A seagoing bandit with no standing, who seldom rises past freeman. A pirate has Boating in place of the universal Riding."
  thief:
    name: Thief
    page: 84
    trait: Mental or Physical
    group: Outlawry
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Criminal Activities, Mental: (gap)
      Criminal Activities, Physical: (gap)
      Combat, Hand-to-Hand, Lethal: (gap)
      Combat, Hand Weapons: (gap)
      Deception: (gap)
      Street-Wise: (gap)
      Tolerance: (gap)
      Acrobatics/Gymnastics: (gap)
      Appraisal: (gap)
      Disguise: 12
      Escape: 12
      Gambling: 12
      Gemology: 12
      Impersonation: 12
      Foreign Language (choice 1): 8
      Foreign Language (choice 2): 8
      Fortune Telling: 8
      Jack-Of-All-Trades: 8
      Rarities: 8
      Survival: 8
      Handicrafts/Handiwork: 4
    total: 248
    text: "A thief ranks no higher than a middling peasant. Choose Mental or Physical as the Vocation's TRAIT. Where the book gives a row two numbers, take the higher for Areas of that TRAIT and the lower for the other."
  healer:
    name: Healer
    page: 86
    trait: Spiritual
    group: Priestcræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Herbalism: (gap)
      Mysticism: (gap)
    further_rows: (gap)
    total: (gap)
    text: "A Partial Practitioner who tends the sick, and ranks at least as a freeman."
    gap: "The four Priestcræft bundles survive only as mixed scraps."
    ruling:
      - "The Areas listed are those that Appendix L gives to this calling."
  priest:
    name: Priest
    page: 86
    trait: Spiritual
    group: Priestcræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Priestcræft: (gap)
      Religion: (gap)
    further_rows: (gap)
    total: (gap)
    text: "The servant of one deity of a pantheon, bound by a Vow. With a Spiritual TRAIT of [[tools/heroic-persona > full_practice_trait]] or more, may roll for Full Practice. One who fails is a Partial Practitioner, received as a middling peasant."
    gap: "The four Priestcræft bundles survive only as mixed scraps."
    ruling:
      - "The Areas listed are those that Appendix L gives to this calling."
  theurgist:
    name: Theurgist
    page: 86
    trait: Spiritual
    group: Priestcræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Astrology: (gap)
      Conjuration: (gap)
      Occultism: (gap)
      Pantheology: (gap)
    further_rows: (gap)
    total: (gap)
    text: "A Partial Practitioner who compels higher beings to serve good ends."
    gap: "The four Priestcræft bundles survive only as mixed scraps."
    ruling:
      - "The Areas listed are those that Appendix L gives to this calling."
  wisewoman-wiseman:
    name: Wisewoman/Wiseman
    aliases: [Wisewoman, Wiseman]
    page: 86
    trait: Spiritual
    group: Priestcræft
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Herbalism: (gap)
      Metaphysics: (gap)
      Mysticism: (gap)
      Priestcræft: (gap)
      Religion: (gap)
    further_rows: (gap)
    total: (gap)
    text: "A Partial Practitioner under a Vow, who helps the poorest."
    gap: "The four Priestcræft bundles survive only as mixed scraps."
    ruling:
      - "The Areas listed are those that Appendix L gives to this calling."
  hunter:
    name: Hunter
    page: 88
    trait: Physical
    group: Primitive
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Combat, Hand Weapons: (gap)
      Handicrafts/Handiwork: (gap)
      Mountain Climbing: 16
      Combat, Hand-to-Hand, Lethal: 12
      Combat, Hand-to-Hand, Non-Lethal: 12
      Ecology/Nature Science: 12
      Herbalism: 12
      Leatherwork: 12
      Swimming/Diving: 12
      Religion: 8
      Nature Attunement: 4
    further_rows: (gap)
    total: 252
    text: "A stalker of game, at home in any wilderness."
    gap: "Several rows, the first among them, have lost name and number."
    ruling:
      - "Lost numbers are worked out where the book's ordering (falling steps of 4, alphabetical within a step) leaves only one value: Combat, Hand-to-Hand, Non-Lethal; Ecology/Nature Science."
  medicine-man:
    name: Medicine Man
    page: 88
    trait: Mental
    group: Primitive
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Dweomercræft: 16
      Handicrafts/Handiwork: 16
      Animal Handling: 12
      Combat, Hand Weapons: 12
      Combat, Hand Weapons, Missile: 12
      Religion: 12
      Spellsongs: 12
      Apotropaism: 8
      Ecology/Nature Science: 8
      History: 8
      Hypnotism: 8
      Medicine, Oriental: 8
      Priestcræft: 8
    further_rows: (gap)
    total: (gap)
    text: "A high-minded tribal healer and Partial Practitioner."
    gap: "Five rows of 16 and one of 12 have lost their names, and the first row may be lost."
  seer:
    name: Seer
    page: 88
    trait: Spiritual
    group: Primitive
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Mediumship: (gap)
      Mysticism: (gap)
      Priestcræft: (gap)
      Dweomercræft: 12
      Handicrafts/Handiwork: 12
      Influence: 12
      Poetry/Lyrics: 12
      Magick: 8
      Occultism: 8
      History: 4
    further_rows: (gap)
    total: (gap)
    text: "A tribal prophet who warns and wards. The GM may lessen the Primitive SEC penalty for a seer."
    gap: "About half of the rows have lost name and number."
  shaman:
    name: Shaman
    page: 88
    trait: Spiritual
    group: Primitive
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Priestcræft: (gap)
      Animal Handling: (gap)
      Astrology: (gap)
      Demonology: (gap)
      Exorcism: (gap)
      Handicrafts/Handiwork: (gap)
      Religion: (gap)
      Survival: (gap)
      Toxicology: (gap)
      Combat, Hand Weapons: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Divination: (gap)
      Dweomercræft: (gap)
      Herbalism: (gap)
      First Aid: (gap)
      Influence: (gap)
      Mysticism: (gap)
      Music: (gap)
      Spellsongs: (gap)
    total: (gap)
    text: "A tribal Partial Practitioner who most often appeases dark powers."
  warrior:
    name: Warrior
    page: 89
    trait: Physical
    group: Primitive
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Combat, Hand Weapons: 28
      Survival: 24
      Combat, Hand Weapons, Missile: 20
      Hunting/Tracking: 20
      Combat, Hand-to-Hand, Lethal: 16
      Combat, Hand-to-Hand, Non-Lethal: 16
      Games, Physical: 16
      Handicrafts/Handiwork: 16
      Leadership: 16
      Sports: 16
      Endurance: 12
      First Aid: 12
      Mountain Climbing: 12
      Thespianism: 12
      Religion: 8
      Biography/Genealogy: 4
      Ecology/Nature Science: 4
    total: 252
    text: "A barbarian fighter, with the highest weapon skill of any bundle that survives."
    ruling:
      - "Lost numbers are worked out where the book's ordering (falling steps of 4, alphabetical within a step) leaves only one value: Combat, Hand-to-Hand, Lethal; Combat, Hand-to-Hand, Non-Lethal; Games, Physical; Handicrafts/Handiwork; Leadership; Sports; Endurance; First Aid; Mountain Climbing; Thespianism; Religion; Biography/Genealogy; Ecology/Nature Science."
  witch-doctor:
    name: Witch Doctor
    page: 89
    trait: Mental
    group: Primitive
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    bundle:
      Apotropaism: 20
      Exorcism: (gap)
      Demonology: (gap)
      Divination: (gap)
      Dweomercræft: (gap)
      Survival: (gap)
      Toxicology: (gap)
      Witchcræft: (gap)
      Combat, Hand Weapons: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Handicrafts/Handiwork: (gap)
      Magick: (gap)
      Music: (gap)
      Mysticism: (gap)
      Religion: (gap)
      Spellsongs: (gap)
      Drawing: (gap)
      Ecology/Nature Science: (gap)
    total: (gap)
    text: "A tribal foe of demons, spirits and witches, badly out of place in a city."
  philosopher:
    name: Philosopher
    page: 91
    trait: Mental
    group: Scholar
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: yes
    closed_to: [1]
    bundle:
      Philosophy: 24
      History: (gap)
      Biography/Genealogy: (gap)
      Sports: (gap)
      Travel: (gap)
      Architecture: (gap)
      Alchemy: (gap)
      Astrology: (gap)
      Sociology/Culture: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Foreign Language (choice 3): (gap)
      Journalism: (gap)
      Logic: (gap)
      Magick: (gap)
      Metaphysics: (gap)
      Music: (gap)
      Pantheology: (gap)
      Writing, Creative: (gap)
      Influence: (gap)
      Literature: (gap)
      Religion: (gap)
      Combat, Hand-to-Hand, Non-Lethal: (gap)
      Handicrafts/Handiwork: (gap)
      Leadership: (gap)
      Survival: (gap)
    further_rows: (gap)
    total: (gap)
    text: "A thinker and teacher of solid rank, with STEEP in many Areas."
    gap: "Some rows near the top have lost name and number."
  poet-musician:
    name: Poet/Musician
    aliases: [Poet, Musician]
    page: 91
    trait: Mental
    group: Scholar
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Music: 24
      Poetry/Lyrics: (gap)
      Cultured Palate: (gap)
      Literature: (gap)
      Musical Composition: (gap)
      Astrology: (gap)
      Biography/Genealogy: (gap)
      Sociology/Culture: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      History: (gap)
      Influence: (gap)
      Mysticism: (gap)
      Spellsongs: (gap)
      Thespianism: (gap)
      Writing, Creative: (gap)
      Botany: (gap)
      Ecology/Nature Science: (gap)
      Games, Mental: (gap)
      Magnetism: (gap)
      Rarities: (gap)
      Combat, Hand Weapons: (gap)
      Drawing: (gap)
      Handicrafts/Handiwork: (gap)
      Survival: (gap)
    total: (gap)
    text: "An artist of good standing. A Kelltic bard adds Spellsongs, Priestcræft and Combat to this."
  sage:
    name: Sage
    page: 92
    trait: Mental
    group: Scholar
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Education: 20
      Geography/Foreign Lands: 16
      History: (gap)
      Linguistics: (gap)
      Multiversal Spheres & Planes: (gap)
      Phæree Flora & Fauna: (gap)
      Phæree Folk & Culture: (gap)
      Subterranean Ærth: (gap)
      Alchemy: (gap)
      Astrology: (gap)
      Charismaticism: (gap)
      Cultured Palate: (gap)
      Dweomercræft: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Foreign Language (choice 3): (gap)
      Foreign Language (choice 4): (gap)
      Literature: (gap)
      Logic: (gap)
      Magick: (gap)
      Mathematics: (gap)
      Metaphysics: (gap)
      Pantheology: (gap)
      Philosophy: (gap)
      Yoga: (gap)
      Combat, Hand-to-Hand, Non-Lethal: (gap)
      Demonology: (gap)
      Handicrafts/Handiwork: (gap)
      Heka-Forging: (gap)
      Necromancy: (gap)
      Political Science: (gap)
      Sociology/Culture: (gap)
      Survival: (gap)
      Witchcræft: (gap)
    total: (gap)
    text: "A generalist with the longest bundle, and good standing."
  explorer:
    name: Explorer
    page: 92
    trait: Physical
    group: Voyager
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Ecology/Nature Science: 16
      Linguistics: 16
      Survival: 16
      Travel: 16
      Boating: 12
      Combat, Hand-to-Hand, Lethal: 12
      Combat, Hand-to-Hand, Non-Lethal: 12
      Combat, Hand Weapons: 12
      Combat, Hand Weapons, Missile: 12
      Drawing: 12
      Escape: 12
      First Aid: 12
      Geography/Foreign Lands: 12
      Hunting/Tracking: 12
      Surveying/Topography: 12
      Deception: 8
      Handicrafts/Handiwork: 8
      Mountain Climbing: 8
      Swimming/Diving: 8
      Foreign Language (choice 1): 4
      Foreign Language (choice 2): 4
      Foreign Language (choice 3): 4
      Foreign Language (choice 4): 4
    total: 244
    own_formulas:
      Boating: PNCap
      Escape: PNCap
      Swimming/Diving: PMCap
    text: "A seeker of new lands, broad in skills and modest in rank."
    ruling:
      - "The rows add up to 244. A total of 280 beside them in our copy is taken to belong to the Sage."
  merchant:
    name: Merchant
    page: 93
    trait: Mental
    group: Voyager
    lowest_sec: (gap)
    highest_sec: (gap)
    starting_sec: (gap)
    dedicated: no
    bundle:
      Deception: (gap)
      Business Administration: (gap)
      Economics/Finance/Investing: (gap)
      Survival: (gap)
      Travel: (gap)
      Charismaticism: (gap)
      Geography/Foreign Lands: (gap)
      Influence: (gap)
      Leadership: (gap)
      Rarities: (gap)
      Trade Language: (gap)
      Animal Handling: (gap)
      Boating: (gap)
      Combat, Hand-to-Hand, Lethal: (gap)
      Combat, Hand Weapons: (gap)
      Combat, Hand Weapons, Missile: (gap)
      Endurance: (gap)
      First Aid: (gap)
      Handicrafts/Handiwork: (gap)
      Swimming/Diving: (gap)
      Foreign Language (choice 1): (gap)
      Foreign Language (choice 2): (gap)
      Foreign Language (choice 3): (gap)
      Games, Mental: (gap)
      Journalism: (gap)
      Subterranean Ærth: (gap)
    total: 272
    own_formulas:
      Boating: (PMPow + PNPow) / 2
      Combat, Hand-to-Hand, Lethal: (PMPow + PNPow) / 2
      Combat, Hand Weapons: (PMPow + PNPow) / 2
      Combat, Hand Weapons, Missile: (PMPow + PNPow) / 2
      Swimming/Diving: (PMCap + PNPow) / 2
    text: "A travelling trader of middling rank. The row for Trade Phonecian adds to the universal Area."
  seafarer:
    name: Seafarer
    page: 93
    trait: Physical
    group: Voyager
    lowest_sec: 2
    highest_sec: 9
    starting_sec: 3
    dedicated: no
    bundle:
      Navigation: 20
      Seamanship: 20
      Travel: 16
      Boating: 12
      Clothwork: 12
      Combat, Hand-to-Hand, Lethal: 12
      Combat, Hand-to-Hand, Non-Lethal: 12
      Combat, Hand Weapons: 12
      Combat, Hand Weapons, Missile: 12
      Endurance: 12
      First Aid: 12
      Gambling: 12
      Jack-Of-All-Trades: 12
      Handicrafts/Handiwork: 12
      Street-Wise: 12
      Escape: 8
      Foreign Language (choice 1): 8
      Foreign Language (choice 2): 8
      Fortune Telling: 8
      Games, Physical: 8
      Jury-Rigging: 8
      Survival: 4
    total: 252
    own_formulas:
      Navigation: MMCap
      Travel: (PMCap + PNPow) / 2
    text: "A midshipman ready to be a lieutenant. For command, add Leadership, Astronomy, Military Science and naval skills."
    ruling:
      - "Travel reads 18 in our copy. We take 16, which keeps the steps of 4 and gives the usual total of 252."
