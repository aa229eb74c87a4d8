defaults: {rule_set: Prime}
kinds:
  prime-vocations:
    name: Prime Vocations
    text: >-
      Each Area of a bundle starts at its base STEEP plus half its TRAIT. The book's seven bundles are
      lost, so these are stand-ins. See [[Making a Prime Persona]].
    columns: [trait, minimum_sec, sec_shift]
    filters: [trait]
    fields:
      trait: {type: "choice of Mental, Physical, Spiritual, Mental or Physical", label: Primary TRAIT}
      minimum_sec: {type: integer, label: Minimum SEC}
      sec_shift: {type: integer, label: SEC change, unit: +}
      heka_doubled: {type: list of link to prime-areas, label: Areas that give double Heka}
      bundle: {type: map of integer, keys: areas, label: Base STEEP, group: K/S bundle}
prime-vocations:
  alchemist-prime:
    name: "Alchemist (Prime)"
    page: 13
    trait: Mental
    minimum_sec: 5
    sec_shift: 0
    heka_doubled: ["Alchemy (Prime)", "Dweomercræft (Prime)", "Magick (Prime)"]
    bundle:
      "Alchemy": 30
      "Dweomercræft": 25
      "Magick": 25
      "Geology/Mineralogy": 15
      "Foreign Language": 15
      "Handicrafts/Handiwork": 15
      "Smithing/Welding": 15
      "Survival": 15
      "Combat, Hand Weapons": 15
    stand_in:
      bundle: "The printed bundle is lost. The three Heka Areas are the book's, with bases copied from the Astrologer's. The rest come from the Advanced Alchemist, at 15."
    text: "A scholar of gentle birth who uses Castings, knows Dweomercræft and makes enchanted things in a laboratory."
    erratum: Cristof, at SEC 5, is said to be limited to the last four Vocations, but the table opens this one and the Astrologer to him. We follow the table.
  astrologer-prime:
    name: "Astrologer (Prime)"
    page: 14
    trait: Spiritual
    minimum_sec: 4
    sec_shift: 0
    heka_doubled: ["Astrology (Prime)", "Mysticism (Prime)", "Astronomy (Prime)"]
    bundle:
      "Astrology": 30
      "Mysticism": 25
      "Astronomy": 25
      "Metaphysics": 15
      "Foreign Language": 15
      "Multiversal Spheres & Planes": 15
      "Handicrafts/Handiwork": 15
      "Survival": 15
      "Combat, Hand Weapons": 15
    stand_in:
      bundle: "The printed bundle is lost. The first four Areas and their bases are worked back from Alyona's Heka (p. 21). The rest come from the Advanced Astrologer, at 15."
    text: "A mystic who reads events in the heavens, and uses the Castings of Astrology and Mysticism."
  cavalier-prime:
    name: "Cavalier (Prime)"
    page: 14
    trait: Physical
    minimum_sec: 6
    sec_shift: 0
    bundle:
      "Combat, Hand Weapons": 30
      "Arms & Armor": 15
      "Biography/Genealogy": 15
      "Combat, Hand-to-Hand, Lethal": 15
      "Combat, Hand Weapons, Missile": 15
      "Gambling": 15
      "Games, Mental": 15
      "Leadership": 15
      "Political Science": 15
      "Survival": 15
    stand_in:
      bundle: "The printed bundle is lost. The Areas come from the book's sample Prime cavalier and the Advanced Cavalier. Hand Weapons takes the Mercenary's 30, and the rest 15."
    text: "A knightly fighter, strong in arms and bound by honor, who serves a lord or a cause and protects the weak."
  mercenary-soldier-prime:
    name: "Mercenary/Soldier (Prime)"
    page: 14
    trait: Physical
    minimum_sec: 1
    sec_shift: -1
    bundle:
      "Combat, Hand Weapons": 30
      "Criminal Activities, Physical": 15
      "Escape": 15
      "Gambling": 15
      "Street-Wise": 15
      "Survival": 15
      "Combat, Hand-to-Hand, Lethal": 15
      "Combat, Hand-to-Hand, Non-Lethal": 15
      "Combat, Hand Weapons, Missile": 15
      "Criminal Activities, Mental": 15
    stand_in:
      bundle: "The printed bundle is lost. The Areas are the first ten of the book's sample Prime mercenary. The two weapon bases are worked back from Cristof's STEEP (pp. 24, 28), and the rest are 15."
    text: "A professional fighter. A Soldier serves the home state and keeps the rolled SEC. A Mercenary roams, and loses a level. Their Areas are the same."
  mountebank-prime:
    name: "Mountebank (Prime)"
    page: 14
    trait: Mental
    minimum_sec: 1
    sec_shift: -1
    heka_doubled: ["Alchemy (Prime)"]
    bundle:
      "Criminal Activities, Mental": 30
      "Combat, Hand Weapons": 15
      "Gambling": 15
      "Appraisal": 15
      "Criminal Activities, Physical": 15
      "Impersonation": 15
      "Street-Wise": 15
      "Survival": 15
      "Deception": 15
      "Alchemy": 15
    stand_in:
      bundle: "The printed bundle is lost. The Areas come from the book's sample Prime mountebank, at 15, led by the Advanced Mountebank's chief Area at 30."
    text: "An adaptable swindler, not always a wicked one, with a little Alchemy."
  thief-prime:
    name: "Thief (Prime)"
    page: 14
    trait: Mental or Physical
    minimum_sec: 1
    sec_shift: -1
    bundle:
      "Criminal Activities, Physical": 30
      "Criminal Activities, Mental": 30
      "Combat, Hand Weapons": 15
      "Combat, Hand-to-Hand, Lethal": 15
      "Deception": 15
      "Street-Wise": 15
      "Acrobatics/Gymnastics": 15
      "Appraisal": 15
      "Escape": 15
      "Disguise": 15
    stand_in:
      bundle: "The printed bundle is lost. The Areas are the first ten of the book's sample Prime thief. The two chief Areas are 30, and the rest 15."
    text: "A criminal by wit or by hand, as the player chooses, and not always an evil one."
  wisewoman-wiseman-prime:
    name: "Wisewoman/Wiseman (Prime)"
    page: 14
    trait: Spiritual
    minimum_sec: 1
    sec_shift: -1
    heka_doubled: ["Apotropaism (Prime)", "Herbalism (Prime)", "Priestcræft (Prime)"]
    bundle:
      "Apotropaism": 30
      "Handicrafts/Handiwork": 30
      "Herbalism": 25
      "Priestcræft": 20
      "Religion": 20
      "Agriculture": 15
      "Nature Attunement": 15
      "Phæree Folk & Culture": 15
      "Subterranean Ærth": 15
      "Animal Handling": 15
    stand_in:
      bundle: "The printed bundle is lost. The Areas are the first ten of the book's sample Prime wiseman. The first five bases are worked back from his STEEP and Heka, with Handicrafts to the nearest five. The rest are 15."
    text: "A lesser priest under a Vow to help all, peasants first. Uses the Castings of Apotropaism, Herbalism and one Ethos of Priestcræft."
