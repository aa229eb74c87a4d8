defaults: {rule_set: Prime}
kinds:
  prime-areas:
    name: Prime K/S Areas
    text: >-
      The 52 Areas open as bonus picks (p. 15), and the three that everyone has. Prime only names most
      of them, and leaves the detail to the Advanced description. See [[Prime K/S Areas and STEEP]].
    columns: [trait, heka, universal]
    filters: [trait, heka, universal]
    fields:
      trait: {type: "choice of Mental, Physical, Spiritual", label: TRAIT}
      heka: {type: flag, label: Gives Heka}
      universal: {type: flag, label: Everyone has it}
      advanced: {type: link to areas, label: Full description}
prime-areas:
  agriculture-prime:
    name: "Agriculture (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Agriculture"
    text: "Raising crops and livestock."
  apotropaism-prime:
    name: "Apotropaism (Prime)"
    page: 15
    trait: Mental
    heka: yes
    universal: no
    advanced: "Apotropaism"
    text: "Warding off evil. It has its own Castings."
  appraisal-prime:
    name: "Appraisal (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Appraisal"
    text: "Judging what goods are worth."
  astronomy-prime:
    name: "Astronomy (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Astronomy"
    text: "The stars and their motions. An [[Astrologer (Prime)]] draws Heka from it, though the list gives it no Heka mark."
  criminal-activities-mental-prime:
    name: "Criminal Activities, Mental (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Criminal Activities, Mental"
    text: "Crimes of wit, such as fraud and forgery."
  deception-prime:
    name: "Deception (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Deception"
    text: "Misleading or cheating someone (p. 19)."
  dweomercraeft-prime:
    name: "Dweomercræft (Prime)"
    aliases: ["Dweomercraeft (Prime)"]
    page: 15
    trait: Mental
    heka: yes
    universal: no
    advanced: "Dweomercræft"
    text: "The mage's art. It has its own Castings, and lets you use a [[Heka Bolt Wand]]."
  engineering-prime:
    name: "Engineering (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Engineering"
    text: "Designing structures and machines."
  foreign-language-prime:
    name: "Foreign Language (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Foreign Language"
    text: "One language, named when you take the Area."
  gambling-prime:
    name: "Gambling (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Gambling"
    text: "Games played for stakes."
  games-mental-prime:
    name: "Games, Mental (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Games, Mental"
    text: "Games of thought, such as chess."
  gemology-prime:
    name: "Gemology (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Gemology"
    text: "Knowing and valuing gems."
  geology-mineralogy-prime:
    name: "Geology/Mineralogy (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Geology/Mineralogy"
    text: "Knowing rock and ore, such as the stone of a cave wall (p. 19)."
  history-prime:
    name: "History (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "History"
    text: "What happened in the past."
  influence-prime:
    name: "Influence (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Influence"
    text: "Persuading and bargaining (p. 19)."
  magick-prime:
    name: "Magick (Prime)"
    page: 15
    trait: Mental
    heka: yes
    universal: no
    advanced: "Magick"
    text: "The theory and laws of magick."
  native-tongue-prime:
    name: "Native Tongue (Prime)"
    page: 16
    trait: Mental
    heka: no
    universal: yes
    advanced: "Native Tongue"
    text: "The language you grew up with."
  perception-prime:
    name: "Perception (Prime)"
    page: 16
    trait: Mental
    heka: no
    universal: yes
    advanced: "Perception (Mental)"
    text: "Noticing things, such as a hidden trap door or a sound behind a door (pp. 19, 31)."
  rarities-prime:
    name: "Rarities (Prime)"
    page: 15
    trait: Mental
    heka: no
    universal: no
    advanced: "Rarities"
    text: "Knowing and valuing rare objects."
  arms-armor-prime:
    name: "Arms & Armor (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Arms & Armor"
    text: "Knowing and judging weapons and armor."
  boating-prime:
    name: "Boating (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Boating"
    text: "Handling small craft."
    ruling: The name is barely legible. Boating fits its letters and its place in the list.
  combat-hand-weapons-prime:
    name: "Combat, Hand Weapons (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Combat, Hand Weapons"
    text: "The roll to hit with a sword, mace, dagger or the like (p. 24)."
  combat-hand-weapons-missile-prime:
    name: "Combat, Hand Weapons, Missile (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Combat, Hand Weapons, Missile"
    text: "The roll to hit with a bow, crossbow, sling or thrown weapon (p. 26)."
  combat-hand-to-hand-lethal-prime:
    name: "Combat, Hand-to-Hand, Lethal (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Combat, Hand-to-Hand, Lethal"
    text: "Unarmed fighting meant to kill."
  combat-hand-to-hand-non-lethal-prime:
    name: "Combat, Hand-to-Hand, Non-Lethal (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Combat, Hand-to-Hand, Non-Lethal"
    text: "Wrestling, punching and kicking, to overpower, stun or disable (p. 26)."
  criminal-activities-physical-prime:
    name: "Criminal Activities, Physical (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Criminal Activities, Physical"
    text: "Sneaking, picking locks and other hands-on crime."
  disguise-prime:
    name: "Disguise (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Disguise"
    text: "Changing how you look."
  escape-prime:
    name: "Escape (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Escape"
    text: "Getting out of bonds and cells."
  first-aid-prime:
    name: "First Aid (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "First Aid"
    text: "A success heals [[Prime Healing > first_aid]] damage, once per patient per fight (p. 28)."
  handicrafts-handiwork-prime:
    name: "Handicrafts/Handiwork (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Handicrafts/Handiwork"
    text: "Making and mending simple things."
  jack-of-all-trades-prime:
    name: "Jack-Of-All-Trades (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Jack-Of-All-Trades"
    text: "A little of every manual trade."
  mountain-climbing-prime:
    name: "Mountain Climbing (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Mountain Climbing"
    text: "Climbing cliffs and walls."
  riding-prime:
    name: "Riding (Prime)"
    page: 16
    trait: Physical
    heka: no
    universal: yes
    advanced: "Riding"
    text: "Handling a mount. STEEP 20 manages a palfrey or mule, and 40 a warhorse in battle (p. 15)."
  smithing-welding-prime:
    name: "Smithing/Welding (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Smithing/Welding"
    text: "Working metal at a forge."
  survival-prime:
    name: "Survival (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Survival"
    text: "Staying alive in the wild."
  swimming-diving-prime:
    name: "Swimming/Diving (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Swimming/Diving"
    text: "Moving on and under water."
  tolerance-prime:
    name: "Tolerance (Prime)"
    page: 15
    trait: Physical
    heka: no
    universal: no
    advanced: "Tolerance"
    text: "Withstanding drink and drugs."
  alchemy-prime:
    name: "Alchemy (Prime)"
    page: 15
    trait: Spiritual
    heka: yes
    universal: no
    advanced: "Alchemy"
    text: "Making enchanted things in a laboratory, at great cost in money and often in Heka."
  animal-handling-prime:
    name: "Animal Handling (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Animal Handling"
    text: "Calming and training animals (p. 19)."
  astrology-prime:
    name: "Astrology (Prime)"
    page: 15
    trait: Spiritual
    heka: yes
    universal: no
    advanced: "Astrology"
    text: "Forecasting from the heavens. It has its own Castings."
  charismaticism-prime:
    name: "Charismaticism (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Charismaticism"
    text: "Winning followers by force of personality."
  herbalism-prime:
    name: "Herbalism (Prime)"
    page: 15
    trait: Spiritual
    heka: yes
    universal: no
    advanced: "Herbalism"
    text: "A success heals [[Prime Healing > herbalism]] damage, with a day or more of rest (p. 28). It has its own Castings."
  impersonation-prime:
    name: "Impersonation (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Impersonation"
    text: "Passing as someone else."
  jury-rigging-prime:
    name: "Jury-Rigging (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Jury-Rigging"
    text: "Makeshift repairs and devices."
  leadership-prime:
    name: "Leadership (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Leadership"
    text: "Getting others to follow your orders."
  magnetism-prime:
    name: "Magnetism (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Magnetism"
    text: "Drawing people to you."
  metaphysics-prime:
    name: "Metaphysics (Prime)"
    page: 15
    trait: Spiritual
    heka: yes
    universal: no
    advanced: "Metaphysics"
    text: "The nature of being and of the unseen."
  multiversal-spheres-planes-prime:
    name: "Multiversal Spheres & Planes (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Multiversal Spheres & Planes"
    text: "The other planes and spheres."
  mysticism-prime:
    name: "Mysticism (Prime)"
    page: 15
    trait: Spiritual
    heka: yes
    universal: no
    advanced: "Mysticism"
    text: "The mystic's insight. It has its own Castings."
  nature-attunement-prime:
    name: "Nature Attunement (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Nature Attunement"
    text: "Being in tune with the wild."
  painting-artistic-prime:
    name: "Painting (Artistic) (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Painting (Artistic)"
    text: "Painting pictures."
  phaeree-folk-culture-prime:
    name: "Phæree Folk & Culture (Prime)"
    aliases: ["Phaeree Folk & Culture (Prime)"]
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Phæree Folk & Culture"
    text: "The peoples of Phæree and their ways."
  priestcraeft-prime:
    name: "Priestcræft (Prime)"
    aliases: ["Priestcraeft (Prime)"]
    page: 15
    trait: Spiritual
    heka: yes
    universal: no
    advanced: "Priestcræft"
    text: "The priest's art. Take its Castings from one Ethos only (p. 14)."
  religion-prime:
    name: "Religion (Prime)"
    page: 15
    trait: Spiritual
    heka: yes
    universal: no
    advanced: "Religion"
    text: "Doctrine and worship."
  street-wise-prime:
    name: "Street-Wise (Prime)"
    page: 15
    trait: Spiritual
    heka: no
    universal: no
    advanced: "Street-Wise"
    text: "Knowing your way about a town's low life."
