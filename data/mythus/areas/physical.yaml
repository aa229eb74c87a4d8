defaults: {rule_set: Advanced}
areas:
  acupuncture:
    name: Acupuncture
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  acrobatics-gymnastics:
    name: Acrobatics/Gymnastics
    aliases: [Acrobatics]
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  arms-armor:
    name: Arms & Armor
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  boating:
    name: Boating
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
  clothwork:
    name: Clothwork
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  combat-hand-to-hand-lethal:
    name: Combat, Hand-to-Hand, Lethal
    aliases: ['Combat, HTH, Lethal']
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  combat-hand-to-hand-non-lethal:
    name: Combat, Hand-to-Hand, Non-Lethal
    aliases: ['Combat, HTH, Non-Lethal']
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
  combat-hand-weapons:
    name: Combat, Hand Weapons
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  combat-hand-weapons-missile:
    name: Combat, Hand Weapons, Missile
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  construction:
    name: Construction
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  construction-naval:
    name: Construction, Naval
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  construction-transport:
    name: Construction, Transport
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  criminal-activities-physical:
    name: Criminal Activities, Physical
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  cultured-palate:
    name: Cultured Palate
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: yes
  disguise:
    name: Disguise
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  drawing:
    name: Drawing
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  endurance:
    name: Endurance
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: yes
    has_sub_areas: no
  escape:
    name: Escape
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
  first-aid:
    name: First Aid
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  games-physical:
    name: Games, Physical
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  gemsmith-lapidary:
    name: Gemsmith/Lapidary
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: yes
    has_sub_areas: yes
  handicrafts-handiwork:
    name: Handicrafts/Handiwork
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  heka-forging:
    name: Heka-Forging
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: yes
    has_sub_areas: yes
  hunting-tracking:
    name: Hunting/Tracking
    aliases: [Hunting & Tracking]
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  jack-of-all-trades:
    name: Jack-Of-All-Trades
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: yes
  juggling:
    name: Juggling
    trait: Physical
    formula: (PMSpd + PNSpd) / 2
    heka: no
    has_sub_areas: yes
  leatherwork:
    name: Leatherwork
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  legerdemain:
    name: Legerdemain
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  masonry:
    name: Masonry
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  mechanics:
    name: Mechanics
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  mines-mining:
    name: Mines & Mining
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  mountain-climbing:
    name: Mountain Climbing
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: no
    has_sub_areas: no
  music:
    name: Music
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: yes
  perception-physical:
    name: Perception (Physical)
    aliases: ['Perception, Physical']
    trait: Physical
    formula: MRCap
    heka: no
    has_sub_areas: yes
  police-work:
    name: Police Work
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  printing:
    name: Printing
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  riding:
    name: Riding
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: yes
  seamanship:
    name: Seamanship
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  smithing-welding:
    name: Smithing/Welding
    trait: Physical
    formula: PMCap
    heka: yes
    has_sub_areas: no
  speleology:
    name: Speleology
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  sports:
    name: Sports
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
  subterranean-orientation:
    name: Subterranean Orientation
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  surveillance-security:
    name: Surveillance/Security
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
  survival:
    name: Survival
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
  swimming-diving:
    name: Swimming/Diving
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
  tolerance:
    name: Tolerance
    trait: Physical
    formula: PNPow
    heka: no
    has_sub_areas: no
  travel:
    name: Travel
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
  weapons-special-skill:
    name: Weapons, Special Skill
    aliases: ['Weapons, Special Skills']
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: yes
