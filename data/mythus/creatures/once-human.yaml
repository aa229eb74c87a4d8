defaults: {rule_set: Advanced}
creatures:
  skeleton:
    name: Skeleton
    page: 313
    summary: Animated bones that guard a place or follow a master.
    group: Once human
    identifier: Unalive
    size: 1
    movement: {Walk: 120}
    joss: 0
    attractiveness: 4
    attacks:
      - {name: Hand ×2, bac: 30, damage: 3d3, type: Piercing}
    weapons: By weapon, at BAC 30 plus Weapon Points.
    wields: {steep: 30, bonus: 0}
    dodging: 10
    avoidance: {Physical: 36}
    invulnerabilities: [Cold, Disease, Poison]
    worst_location: Non-Vital
    piercing_per_die: 1
    armor:
      - {against: [Cutting, Chemical], non_vital: 4}
      - {against: [Blunt], non_vital: 2}
      - {against: [Fire], non_vital: 8}
      - {against: [Stunning, Electrical], non_vital: 16}
    mental: 40
    cunning: yes
    physical: 60
    scores:
      - {category: MR, total: 20, cap: 8, pow: 7, spd: 5}
      - {category: MM, total: 20, cap: 8, pow: 7, spd: 5}
      - {category: PM, total: 30, pow: 12, spd: 18}
      - {category: PN, total: 30, pow: 12, spd: 18}
    text: |
      It follows the orders bound into it, usually by a necromancer, and Mental and Spiritual attacks do nothing
      to it. It attacks once a CT, with both hands or one weapon, and is destroyed when damage reaches its P. It
      often wears armor too. Armor's Speed Factor penalty comes off its Dodging. It has no Physical Capacities.

      ![[Creature Generator|creature=skeleton]]
    ruling:
      - The armor row has six figures and a footnote on Piercing, so we give the figures to the other six columns in order.
      - "Figures that are blurred or lost in our copy come from the sums: MR and MRSpd."
  zombie:
    name: Zombie
    page: 313
    summary: A slow animated corpse, which salt harms.
    group: Once human
    identifier: Unalive
    size: 1
    movement: {Walk: 80}
    joss: 0
    attractiveness: 4
    attacks:
      - {name: Fist ×2, bac: 30, damage: 2d6+2, type: Blunt}
    weapons: By weapon, at BAC 30 plus Weapon Points, for +2 damage.
    wields: {steep: 30, bonus: 2}
    dodging: 0
    avoidance: {Physical: 12}
    invulnerabilities: [Cold, Disease, Poison]
    susceptibilities: ["Salt, insinuated: 6d6 PD an ounce", "Salt, by contact: 1d3 PD an ounce"]
    worst_location: Non-Vital
    piercing_per_die: 1
    armor:
      - {against: [Cutting, Blunt], non_vital: 4}
      - {against: [Fire, Chemical], non_vital: 8}
      - {against: [Stunning, Electrical], non_vital: 16}
    mental: 40
    cunning: yes
    physical: 80
    scores:
      - {category: MR, total: 20, cap: 8, pow: 7, spd: 5}
      - {category: MM, total: 20, cap: 8, pow: 7, spd: 5}
      - {category: PM, total: 40, cap: 20, pow: 14, spd: 6}
      - {category: PN, total: 40, cap: 20, pow: 14, spd: 6}
    text: |
      It follows the orders bound into it, usually by a necromancer, and Mental and Spiritual attacks do nothing
      to it. It attacks once a CT, with both hands or one weapon, and is destroyed when damage reaches its P. It
      often wears armor too.

      ![[Creature Generator|creature=zombie]]
    ruling: The armor row has six figures and a footnote on Piercing, so we give the figures to the other six columns in order.
  gaunt:
    name: Gaunt
    aliases: [Nightgaunt]
    page: 314
    summary: A gray, hairless Undead that drains spirits by night and eats brains.
    group: Once human
    identifier: Undead
    habitat: Ærth and like Spheres
    size: 1
    movement: {Walk: 120}
    joss: 0
    attractiveness: 3
    attacks:
      - {name: Claw ×2, bac: 40, damage: 3d3, type: Cutting}
      - {name: Bite, bac: 35, damage: 2d3, type: Piercing}
    powers:
      Terrifying Gaze: One victim who fails Avoidance rolls S at Extreme or takes 6d6 SD, which the gaunt adds to its own S as a false total.
      Shadow Cloaking: Invisible in moderate or deeper shadow.
      Silent Movement: 90% silent, even on dry leaves.
    dodging: (gap)
    invulnerabilities: [Ordinary weapons, Ordinary fire, Chemical, Cold, Disease, Electrical, Poison]
    susceptibilities: ["Silver, insinuated: ×2", "Direct sunlight: 1 PD each CT, and Dazed in 1 BT"]
    armor:
      - {against: [Piercing, Cutting, Blunt, Fire, Stunning], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
    mental: 120
    cunning: yes
    physical: 120
    spiritual: 120
    usual_levels: [Spiritual EL]
    scores:
      - {category: MR, total: 60, cap: 25, pow: 20, spd: 15}
      - {category: MM, total: 60, cap: 25, pow: 20, spd: 15}
      - {category: PM, total: 60, cap: 29, pow: 11, spd: 20}
      - {category: PN, total: 60, cap: 29, pow: 11, spd: 20}
      - {category: SM, total: 40, cap: 30, pow: 9, spd: (gap)}
      - {category: SP, total: 80, cap: 40, pow: 20, spd: 20}
    variance: {Mental: 1d6, Physical: 1d6, Spiritual: 1d6}
    varies_per: ATTRIBUTE
    text: |
      It drains a victim to Spiritual EL by its gaze, then attacks to eat the brain. Each week it must drain 24
      points or lose that many from its own S, and it ends at its EL, however reached. Each week without a fresh
      brain costs it 20% of its Cunning, and it ends at 0. It has no WL, and fights until damage reaches its P.

      From sunrise it is a plain corpse in hiding, which only its Susceptibilities can harm. It is itself again an
      hour after sunset. A very few have Heka armor.

      ![[Creature Generator|creature=gaunt]]
    gap:
      - SMSpd looks like 5, but SM leaves only 1 for it, so it or another SM figure is misread.
      - Our copy has no Dodging line for it. The book may have none.
    erratum: MR and MM are printed as 55. Their ATTRIBUTES and the Cunning total both make them 60, which we use.
  lemure:
    name: Lemure
    page: 314-315
    summary: The wandering spirit of an evil dead person, abroad from sunset to dawn.
    group: Once human
    identifier: Undead Spirit
    habitat: Varied
    size: 1
    movement: {Walk: 20}
    joss: 0
    attractiveness: 0
    attacks:
      - {name: Strangle, bac: 40, damage: varies, type: Blunt, damage_from: PNPow, note: Damage is its PNPow. Only once its P is over 48.}
    powers:
      Weakness: Its touch moves 1d6 points each of PMPow and PNPow from the victim to itself. This does no PD, and lasts 1 AT.
      Æthereality: Shifts between Full, Partial and Non-Physical form, in 1 CT a change.
      Close and Bar: Its gaze seals a door or window within 1 chain.
      Displacement: Up to 1 furlong, any way.
      Illusion: 1 yard in radius, within 1 chain, for 1 BT.
      Mental and Spiritual Combat: Every form, by Link.
      Shadow Walk: To any shadow in sight, in 1 CT.
      Telempathy: In sight within 1 rod, (gap) times a day.
      Telepathy: Reads surface thoughts in sight within 1 rod, 3 times a day.
    dodging: 0
    avoidance: {Mental: 40, Physical: 20, Spiritual: 50}
    invulnerabilities: [Ordinary weapons, Ordinary fire, Cold, Disease, Poison]
    susceptibilities: ["Ringing bells nearby: 1d6+1 SD each BT"]
    armor:
      - {against: [Piercing, Cutting, Blunt, Fire], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
      - {against: [Chemical, Stunning, Electrical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    mental: 130
    physical: 20
    spiritual: 180
    usual_levels: [Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 65, cap: 25, pow: 20, spd: 20}
      - {category: MM, total: 65, cap: 25, pow: 20, spd: 20}
      - {category: PM, total: 10, cap: 8, pow: 1, spd: 1}
      - {category: PN, total: 10, cap: 8, pow: 1, spd: 1}
      - {category: SM, total: 80, cap: 30, pow: 25, spd: 25}
      - {category: SP, total: 80, cap: 30, pow: 25, spd: 25}
    variance: {Mental: (gap), Physical: (gap), Spiritual: (gap)}
    varies_per: ATTRIBUTE
    text: |
      Whoever sees it rolls SMCap twice at Easy: one failure means fleeing at full speed for 1d3 BTs, and the
      other being Dazed as long. It gains 1 in each TRAIT for each kill. When damage reaches its P, it is forced
      off the Material Plane in Non-Physical form. Its Powers work only at night. Its Physical Avoidance is its
      whole P at the time. Some have Heka armor.

      No unenchanted attack harms it, be it weapon, cold, fire or the like. Its size can vary.

      ![[Creature Generator|creature=lemure]]
    gap: Of Chemical, Stunning and Electrical, one has the same armor as the rest and two can't harm it. Our copy doesn't show which.
    erratum: S is printed as 180, with an EL to match, but SM and SP add up to 160. We keep each as printed.
    ruling: "Figures that are blurred or lost in our copy come from the sums: MR, MM and SMSpd."
  vampire-unalive:
    name: Vampire, Unalive
    aliases: [Unalive Vampire]
    page: 315
    summary: The decaying slave of a greater vampire.
    group: Once human
    identifier: Unalive
    habitat: Material Planes and Spheres
    size: 1
    movement: {Walk: 120}
    joss: 0
    attractiveness: Special
    attacks:
      - {name: Talon ×2, bac: 41, damage: (gap), type: (gap)}
      - {name: Bite, bac: 41, damage: (gap), type: Piercing, note: Only after a hit by hand. The victim rolls SMCap at Hard or stops resisting. Drains 1d3 blood each CT.}
    powers: {Climb as Spider: 6 yards a CT., Darkseeing: As by moonlight., Heal Self: 1d3 PD each BT.}
    dodging: 3
    avoidance: {Mental: 20, Physical: 20, Spiritual: 20}
    invulnerabilities: [Cold, Disease, Fire, Electrical, Poison]
    susceptibilities:
      - "Wood, insinuated: ×2"
      - "Blessed symbol, by contact: 7d3 PD"
      - "Blessed water: 1d6+1 PD and SD an ounce"
      - "Sight of a blessed symbol: see [[Blessed Symbol Damage]]"
      - "Its own reflection: 1d6+1 MD and SD"
      - "Garlic within 1 yard: 1 PD a bud"
      - "Direct sunlight or running water: 1d6+1 PD each CT"
    worst_location: Vital
    armor:
      - {against: [Piercing, Cutting, Blunt, Impact, Stunning], ultra: 12, super: 9, vital: 6, non_vital: 3, average: 7}
      - {against: [Chemical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    skills: {"Combat, Hand-to-Hand, Lethal": 41}
    mental: 80
    physical: 140
    spiritual: 90
    usual_levels: [CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 40, cap: 20, pow: 10, spd: 10}
      - {category: MM, total: 40, cap: 20, pow: 10, spd: 10}
      - {category: PM, total: 70, cap: 40, pow: 20, spd: 10}
      - {category: PN, total: 70, cap: 40, pow: 20, spd: 10}
      - {category: SM, total: 45, cap: 20, pow: 15, spd: 10}
      - {category: SP, total: 45, cap: 20, pow: 15, spd: 10}
    text: |
      It obeys its master until the master is destroyed. One whom it drains dies or becomes another like it, as it
      chooses. It keeps only everyday K/S Areas and its fighting skill.

      At an EL or its CL it is forced into a bodiless form and must flee to its coffin and native soil, where it
      heals fully. It must rest there 8 hours a day, and a day missed counts as a week unfed. Each week without
      blood costs 10% of its TRAITS, and 10 weeks destroy it.

      To destroy it, stake its heart, behead it and burn all of it, or keep it in sunlight for as many CTs as its
      PMCap.

      ![[Creature Generator|creature=vampire-unalive]]
    erratum:
      - Its average armor is given as 9, but the table makes it 7. We use the table.
      - Its attack line names Non-Lethal combat, and its skill list Lethal. We use Lethal, as for the other vampires.
    ruling: The armor table's four columns of figures are read as the Supernatural Vampire's are.
  vampire-preternatural:
    name: Vampire, Preternatural
    aliases: [Preternatural Vampire]
    page: 316
    summary: "The classic vampire: hypnotic, shape-shifting and proof against plain steel."
    group: Once human
    identifier: Undead
    habitat: Material Planes and Spheres
    size: 1
    movement: {Walk: 120}
    joss: 1
    attractiveness: Special
    attacks:
      - {name: Talon ×2, bac: 61, damage: 1d3, type: Cutting or Piercing}
      - {name: Bite, bac: 61, damage: 1d3, type: Piercing, note: Only after a hit by hand. The victim rolls SMCap at Hard or stops resisting. Drains 1d3 blood each CT.}
    powers:
      Partial Physical Form: 6 times a day.
      Climb as Spider: 6 yards a CT.
      Darkseeing: As by moonlight.
      Gaze: Mental paralysis while the gaze is held, and for (gap) CTs after.
      Heal Self: 1d6 PD each BT.
      Hypnosis: The subject rolls SMCap at Hard or obeys.
      Shape Shift: Bat, rat or wolf, 3 times a day.
      Summoning: 2d10+20 bats or rats, or 3d3 wolves, if any are near, (gap) times a day.
    dodging: 10
    avoidance: {Mental: 30, Physical: 40, Spiritual: 30}
    heka_resistance: 4
    invulnerabilities: [Ordinary weapons, Chemical, Cold, Disease, Fire, Electrical]
    susceptibilities:
      - "Wood, insinuated: ×2"
      - "Blessed symbol, by contact: 7d3 PD"
      - "Blessed water: 1d6+1 PD and SD an ounce"
      - "Sight of a blessed symbol: see [[Blessed Symbol Damage]]"
      - "Its own reflection: 1d6+1 MD and SD"
      - "Garlic within 1 yard: 1 PD a bud"
      - "Direct sunlight or running water: 1d6+1 PD each CT"
    armor:
      - {against: [Piercing, Cutting, Blunt, Impact, Stunning], ultra: 16, super: 12, vital: 8, non_vital: 4, average: 10}
    skills: {"Combat, Hand-to-Hand, Lethal": 41}
    mental: 110
    physical: 120
    spiritual: 125
    usual_levels: [CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 55, cap: 25, pow: 15, spd: 15}
      - {category: MM, total: 55, cap: 25, pow: 15, spd: 15}
      - {category: PM, total: 60, cap: 22, pow: 18, spd: 20}
      - {category: PN, total: 60, cap: 22, pow: 18, spd: 20}
      - {category: SM, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: SP, total: 75, cap: 30, pow: 30, spd: 15}
    text: |
      One whom it drains dies, or becomes an [[Unalive Vampire]] in its thrall, or one like itself, as it chooses.
      It keeps only everyday K/S Areas and its fighting skill.

      At an EL or its CL it is forced into mist or smoke and must flee to its coffin and native soil, where it
      heals fully. It must rest there 8 hours a day, and a day missed counts as a week unfed. Each week without
      blood costs 10% of its TRAITS, and 10 weeks destroy it.

      To destroy it, stake its heart, behead it and burn all of it, or keep it in sunlight for as many CTs as its
      PMCap.

      ![[Creature Generator|creature=vampire-preternatural]]
    gap: The end of its list of Invulnerabilities is lost (the other vampires have Poison), and so is any bonus to its talons' damage.
    erratum: Its fighting STEEP is 41 but its BAC 61. We keep both.
    ruling:
      - The armor table's four columns of figures are read as the Supernatural Vampire's are, which leaves it proof against electricity.
      - Only "D3" survives of the blood that it drains. We read 1d3, as for the Unalive Vampire.
  vampire-supernatural:
    name: Vampire, Supernatural
    aliases: [Supernatural Vampire]
    page: 317
    summary: An Unliving sorcerer of the Nether Plane, deathless while its Soul Object lasts.
    group: Once human
    identifier: Unliving
    habitat: Nether Plane
    size: 1
    movement: {Walk: 170, Fly: 170}
    joss: 6
    attractiveness: Special
    attacks:
      - {name: Illusory attack, bac: 30, damage: 4d3, type: Piercing, note: Harms only one who believes in it.}
      - {name: Illusory tail sting, bac: 45, damage: 2d6, type: Piercing, note: With a fatal poison. Harms only one who believes in it.}
      - {name: Talon ×2, bac: 61, damage: 1d3+20, type: Cutting or Piercing}
      - {name: Bite, bac: 61, damage: 1d3, type: Piercing, note: Only after a hit by hand. The victim rolls PNCap at Difficult or is paralyzed. Drains 1d6 blood each CT.}
    powers:
      Command Obedience: Of one whose Truename it knows, with no Avoidance. In combat it can only halt them.
      Darkseeing: As by daylight.
      Detect Lies: While it concentrates.
      Gaze: Mental or Spiritual paralysis while the gaze is held, and for (gap) CTs after.
      Heka Drain: Up to its S, in sight within 1 rod, 3 times a day.
      Illusory Form: Up to 6 hours, 3 times a day.
      Illusion: 1 square chain for 1 hour, 3 times a day.
      Lock or Bar Exit: 3 times a day.
      Produce Flame: A lamp's flame, thrown up to 1 rod, 3 times a day.
      Shadow Cloaking: Invisible in moderate or deeper shadow.
      Slow Natural Processes: 3 times a day.
      Shape Shift: Bat, rat, spider or wolf, 4 times a day.
      Summoning: 10d10+100 bats, rats or spiders, or 6d3 wolves, if any are near, once a day.
      Heka Nebula: No Heka can be read in a cloud 1 chain across, for 9 BTs.
      Living Garments: Loose clothing within 1 rod blinds and hampers its wearers for 9 CTs.
      Stun: All within 1 chain roll SMPow at Hard, or are held for 3d3 CTs and then Dazed as long.
      Vampiric Link: Forged in sight, it then holds out to its S in chains. Each attack costs no Heka and moves 3d6 points of S from the victim to itself.
    dodging: 14
    avoidance: {Mental: 40, Physical: 46, Spiritual: 50}
    heka_resistance: 16
    invulnerabilities: [Ordinary weapons, Chemical, Cold, Disease, Fire, Electrical, Poison]
    susceptibilities:
      - "Wood, insinuated: ×2"
      - "Blessed symbol, by contact: 7d3 PD"
      - "Blessed water: 1d6+1 PD and SD an ounce"
      - "Sight of a blessed symbol: see [[Blessed Symbol Damage]]"
      - "Its own reflection: 1d6+1 MD and SD"
    armor:
      - {against: [Piercing], ultra: 60, super: 45, vital: 30, non_vital: 15, average: 37}
      - {against: [Cutting, Blunt, Impact, Stunning], ultra: 32, super: 24, vital: 16, non_vital: 8, average: 20}
    skills:
      Dweomercræft: 101
      Conjuration: 91
      Demonology: 91
      Sorcery: 91
      Alchemy: 61
      Astrology: 61
      Combat, Hand-to-Hand, Lethal: 61
      Deception: 61
      Influence: 61
      Criminal Activities, Mental: (gap)
    mental: 160
    physical: 170
    spiritual: 170
    usual_levels: [CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 80, cap: 30, pow: 30, spd: 20}
      - {category: MM, total: 80, cap: 30, pow: 30, spd: 20}
      - {category: PM, total: 90, cap: 35, pow: 32, spd: 23}
      - {category: PN, total: 80, cap: 30, pow: 27, spd: 23}
      - {category: SM, total: 110, cap: 40, pow: 40, spd: 30}
      - {category: SP, total: 60, cap: 20, pow: 20, spd: 20}
    text: |
      A dweomercræfter of the [[vocations/black-school|Black School]]. At an EL or its CL it is forced into mist
      or smoke and must flee to its Soul Object, where it regrows. Only destroying that object ends it. It feeds
      on blood, Negative Heka, or Mental or Spiritual energy: each week unfed costs 10% of its TRAITS, and 10
      weeks destroy it.

      ![[Creature Generator|creature=vampire-supernatural]]
    gap: The name of its first attack is lost.
    erratum: Its levels are printed as points left (Mental EL 32, CL 17). They are given here as damage taken, like all others.
    ruling: "Figures that are blurred or lost in our copy come from the sums: PM, the Spiritual EL, Mental Avoidance and Vital armor against Stunning."
