defaults: {rule_set: Advanced}
creatures:
  human:
    name: Human
    page: 307
    summary: The Base Scheme of an average human.
    group: Ærth
    identifier: Human
    habitat: Exterior Ærth
    size: 1
    human: yes
    mental: 56
    physical: 58
    spiritual: 52
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 28, cap: 10, pow: 9, spd: 9}
      - {category: MM, total: 28, cap: 10, pow: 9, spd: 9}
      - {category: PM, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: PN, total: 28, cap: 10, pow: 9, spd: 9}
      - {category: SM, total: 28, cap: 11, pow: 9, spd: 8}
      - {category: SP, total: 24, cap: 12, pow: 8, spd: 6}
    variance: {Mental: 1d6, Physical: 1d6, Spiritual: 1d6}
    varies_per: ATTRIBUTE
    text: |
      Most ATTRIBUTES fall between 9 and 12. A human walks P yards a BT. For a whole persona, use the
      [[Other Persona Generator]].

      ![[Creature Generator|creature=human]]
    erratum: The ATTRIBUTES of SP add up to 26, not 24. We keep each as printed.
    ruling: "Figures that are blurred or lost in our copy come from the sums: MR."
  farmers-herders:
    name: Farmers/Herders
    aliases: [Farmers, Herders]
    page: 328
    summary: Peasants or lesser freemen, at work in the fields.
    group: Ærth
    identifier: Human
    habitat: Exterior Ærth
    size: 1
    human: yes
    number: 2d10
    weapons: Tools as makeshift weapons, at a BAC of about 20.
    wields: {one_of: [bludgeon, bludgeon-two-handed], bac: 20}
    mental: 55
    physical: 70
    spiritual: 55
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 27, cap: 10, pow: 9, spd: 8}
      - {category: MM, total: 28, cap: 12, pow: 9, spd: 7}
      - {category: PM, total: 40, cap: 18, pow: 12, spd: 10}
      - {category: PN, total: 30, cap: 12, pow: 9, spd: 9}
      - {category: SM, total: 30, cap: 14, pow: 8, spd: 8}
      - {category: SP, total: 25, cap: 10, pow: 8, spd: 7}
    variance: {Mental: 1d3, Physical: 1d3, Spiritual: 1d3}
    varies_per: ATTRIBUTE
    text: |
      A group of more than 15 has a 75% chance of 1d3 freemen with it. They seldom wear armor.

      ![[Creature Generator|creature=farmers-herders]]
    ruling:
      - The farmers' and hunters' figures are interleaved in our copy. We give the hunters the block that ends just before the soldiers, who are based on them.
      - "Figures that are blurred or lost in our copy come from the sums: M, its EL and MRPow."
  hunters:
    name: Hunters
    page: 328
    summary: Trappers, fishers or hunters, of peasant or freeman class.
    group: Ærth
    identifier: Human
    habitat: Exterior Ærth
    size: 1
    human: yes
    number: 1d6
    wields: {one_of: [assegai, bow-medium-composite, knife-long], armor: Lightly armed}
    mental: 60
    physical: 80
    spiritual: 60
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 30, cap: 12, pow: 9, spd: 9}
      - {category: MM, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: PM, total: 40, cap: 14, pow: 14, spd: 12}
      - {category: PN, total: 40, cap: 14, pow: 14, spd: 12}
      - {category: SM, total: 30, cap: 12, pow: 9, spd: 9}
      - {category: SP, total: 30, cap: 12, pow: 9, spd: 9}
    variance: {Mental: 1d3, Physical: 1d3, Spiritual: 1d3}
    varies_per: ATTRIBUTE
    text: |
      They go on foot in woods, and may ride on plains. All are armed, and many wear light armor. Leaders add the
      die to their ATTRIBUTES, and followers subtract it. Their Base Scheme also gives +1 to PM.

      ![[Creature Generator|creature=hunters]]
    erratum: P is printed as 40, with WL 30 and CL 36, but PM and PN are 40 each. We use their sum.
    ruling:
      - The farmers' and hunters' figures are interleaved in our copy. We give the hunters the block that ends just before the soldiers, who are based on them.
      - "Figures that are blurred or lost in our copy come from the sums: M."
      - The book doesn't say how the bonus to PM is shared among its ATTRIBUTES, so the generator leaves it for you to add.
  military-company:
    name: Military Company
    aliases: [Warrior Band]
    page: 328
    summary: Soldiers, mercenaries or a warrior band, all armed and armored.
    group: Ærth
    identifier: Human
    habitat: Exterior Ærth
    size: 1
    human: yes
    number: 1d50+50
    based_on: hunters
    reduced: {Mental: 1d3, Spiritual: 1d6}
    wields: {one_of: [spontoon, sword-gladius, chopper, bill-guisarme, sword-broad], armor: Lower-class soldier}
    text: |
      They are peasants or freemen, perhaps led by sergeants or all sergeants, and quite likely have Heka users.
      An average company is 51 to 100, a small one 10 to 30, and a large one 200 to 2,000.

      ![[Creature Generator|creature=military-company]]
  nomads:
    name: Nomads
    page: 328
    summary: A wandering tribe or caravan, with its families.
    group: Ærth
    identifier: Human
    habitat: Exterior Ærth
    size: 1
    human: yes
    number: 1d50+50
    based_on: hunters
    reduced: {Mental: 1d3, Spiritual: 1d6}
    wields: {one_of: [assegai, aclis, bow-medium-composite], armor: Lightly armed}
    text: |
      Their armed and armored warriors are as a [[Military Company]], and the rest are as [[Farmers/Herders]] or
      [[creatures/hunters|Hunters]]. An average tribe is 51 to 100, a small one 5 to 30, and a large one 50 to
      500. All but small ones have Heka users, such as shamans and wisewomen. A caravan has fewer warriors, and
      adds fortune tellers, thieves and mountebanks.

      ![[Creature Generator|creature=nomads]]
  albies:
    name: Albies
    aliases: [Subterraneans]
    page: 328
    summary: Cave-dwelling humans who trade between the surface and the deeps.
    group: Ærth
    identifier: Human
    habitat: Subterranean Ærth
    size: 1
    human: yes
    powers:
      Keen senses: Hearing, smell, taste and touch.
      Aura sense: They sense the auras of living things.
    mental: 60
    physical: 74
    spiritual: 80
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 30, cap: 12, pow: 9, spd: 9}
      - {category: MM, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: PM, total: 32, cap: 12, pow: 8, spd: 12}
      - {category: PN, total: 42, cap: 16, pow: 10, spd: 16}
      - {category: SM, total: 26, cap: 10, pow: 8, spd: 8}
      - {category: SP, total: 54, cap: 20, pow: 18, spd: 16}
    variance: {Mental: 1d6, Physical: 1d6, Spiritual: 1d6}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      They live in small groups in the Shallowshadow, with the K/S Areas of Primitive Vocations, and some use
      Heka. Leaders add the die to their ATTRIBUTES, and followers subtract it. Their Base Scheme also gives +2 to PN.

      ![[Creature Generator|creature=albies]]
    ruling:
      - "Figures that are blurred or lost in our copy come from the sums: M and all six Speeds."
      - The book doesn't say how the bonus to PN is shared among its ATTRIBUTES, so the generator leaves it for you to add.
  deinonychus:
    name: Deinonychus Antirrhopus
    page: 329
    summary: A fast, leaping dinosaur, 5 feet tall and 10 long.
    group: Ærth
    identifier: Dinosaur, Theropod
    habitat: Interior Ærth
    size: 1
    number: 1d6
    movement: {Walk: 100, Track: 200, Run: 300}
    attacks:
      - {name: Claw kick ×2, bac: 50, damage: 3d6+6, type: Cutting, note: It can spring 20 feet and (gap) feet high to kick.}
      - {name: Bite, bac: 50, damage: 4d3, type: Piercing}
    dodging: 30
    armor:
      - {against: [Piercing, Cutting, Blunt, Fire, Chemical, Stunning, Electrical], ultra: 12, super: 9, vital: 6, non_vital: 3, average: 7}
    mental: 30
    cunning: yes
    physical: 200
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 18, cap: 6, pow: 6, spd: 6}
      - {category: MM, total: 12, cap: 4, pow: 4, spd: 4}
      - {category: PM, total: 100, cap: 40, pow: 30, spd: 30}
      - {category: PN, total: 100, cap: 40, pow: 30, spd: 30}
    variance: {Mental: 1d6, Physical: 1d6}
    varies_per: ATTRIBUTE
    text: |
      It darts in, slashes and withdraws, to bleed its prey to death. It weighs only 160 to 180 lb, so it has a WL,
      which most saurians lack.

      ![[Creature Generator|creature=deinonychus]]
  mammoth-imperial:
    name: Mammoth, Imperial
    aliases: [Imperial Mammoth]
    page: 329
    summary: A huge, thick-haired elephant.
    group: Ærth
    identifier: Mammal, Elephas
    habitat: Interior Ærth
    size: 12
    number: 1d6
    movement: {Walk: (gap), Run: (gap), Charge for 1 BT: (gap)}
    attacks:
      - {name: Tusk ×2, bac: 40, damage: 2d6, type: Piercing}
      - {name: "Tusk, charging", bac: 40, damage: 6d6, type: Impact}
      - {name: Trunk, bac: 35, damage: 2d6, type: Blunt, note: "Holds a foe of up to 3 times human size helpless for 1 CT, then hurls them for 2d10 Impact or drops them to be trampled."}
      - {name: Trample, bac: 50, damage: 10d10, type: Impact, note: Only a foe at its feet who is down or under 4 feet tall.}
    dodging: 0
    armor:
      - {against: [Piercing, Cutting], ultra: 12, super: 9, vital: 6, non_vital: 3, average: 7}
      - {against: [Blunt, Stunning], ultra: 24, super: 18, vital: 12, non_vital: 6, average: 15}
      - {against: [Fire, Chemical, Electrical], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
    speed_divisor: 12
    mental: 36
    cunning: yes
    physical: 380
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 12, cap: 4, pow: 4, spd: 4}
      - {category: MM, total: 24, cap: 8, pow: 8, spd: 8}
      - {category: PM, total: 210, cap: 80, pow: 70, spd: 60}
      - {category: PN, total: 170, cap: 70, pow: 40, spd: 60}
    text: |
      Bulls go in groups of 1d6. A herd is 4 to 12 cows with 2 to 6 young. When it is threatened the leaders
      charge, or in a panic all do. If a charge is no use, the herd forms a ring.

      ![[Creature Generator|creature=mammoth-imperial]]
    erratum: Its levels are printed as points left (CL 38). They are given here as damage taken, like all others.
