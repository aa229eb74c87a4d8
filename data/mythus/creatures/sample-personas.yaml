defaults: {rule_set: Advanced}
creatures:
  lintelmore:
    name: Lintelmore the Innkeeper
    page: 321-322
    summary: A typical Mundane Persona.
    group: Sample persona
    identifier: MP
    size: 1
    human: yes
    movement: {Walk: 50}
    joss: 1
    sec: 5
    skills: {Domestic Arts & Sciences: 45, Business Administration: 45}
    mental: 60
    physical: 50
    spiritual: 51
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: MM, total: 30, cap: 10, pow: 10, spd: 10}
      - {category: PM, total: 25, cap: 10, pow: 9, spd: 6}
      - {category: PN, total: 25, cap: 10, pow: 9, spd: 6}
      - {category: SM, total: 30, cap: 10, pow: 10, spd: 10}
      - {category: SP, total: 21, cap: 8, pow: 7, spd: 6}
    text: |
      A stout, jovial man of 48, who trades local news for word from afar. He has no weapons or armor. His cash
      box holds 4,000 BUCs, and 28,000 more are hidden in the inn's cellar.
  max-the-street-urchin:
    name: Max the Street Urchin
    page: 321-322
    summary: A typical Friendly Persona.
    group: Sample persona
    identifier: FP
    size: 1
    human: yes
    movement: {Walk: 54}
    joss: 1
    sec: 2
    weapons: A small knife, and no armor.
    skills: {"Criminal Activities, Physical": 50}
    mental: 60
    physical: 54
    spiritual: 50
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 30, cap: 12, pow: 9, spd: 9}
      - {category: MM, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: PM, total: 27, cap: 12, pow: 5, spd: 12}
      - {category: PN, total: 27, cap: 12, pow: 5, spd: 12}
      - {category: SM, total: 20, cap: 8, pow: 7, spd: 5}
      - {category: SP, total: 30, cap: 10, pow: 10, spd: 10}
    text: |
      A scrawny boy of 10, who will try to pick a pocket, but has useful things to tell anyone who is kind to him.
    erratum: The ATTRIBUTES of PM and PN add up to 29, not 27. We keep each as printed.
  grygg:
    name: Grygg, Assassins' Guild Master
    page: 321-322
    summary: A typical Evil Persona.
    group: Sample persona
    identifier: EP
    size: 1
    human: yes
    movement: {Walk: 96}
    joss: 6
    sec: 6
    weapons: Two throwing daggers; a magickal short sword, +10 to BAC and +1 on each damage die; a stiletto with insinuative poison of STR 55.
    wields: {one_of: [dagger-thrown]}
    powers:
      Cloak of Invisibility: Hides him while he is still or walking, but not running or fighting.
      Amulet of Psychic Protection: 20 points of armor against every Mental and Spiritual attack, at all times.
    skills:
      Criminal Activities, Mental: 55
      Criminal Activities, Physical: 50
      Deception: 45
      Espionage: 44
      Combat, Hand Weapons: 42
      Combat, Hand-to-Hand, Lethal: 40
      Combat, Hand Weapons, Missile: 40
      Influence: 40
      Acrobatics/Gymnastics: 37
      Toxicology: 34
    mental: 71
    physical: 96
    spiritual: 70
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 36, cap: 14, pow: 10, spd: 12}
      - {category: MM, total: 35, cap: 12, pow: 11, spd: 12}
      - {category: PM, total: 45, cap: 15, pow: 15, spd: 15}
      - {category: PN, total: 51, cap: 17, pow: 17, spd: 17}
      - {category: SM, total: 25, cap: 10, pow: 8, spd: 7}
      - {category: SP, total: 45, cap: 17, pow: 15, spd: 13}
    text: |
      A lanky, cunning man of 33, who tricks others into serving his ends. Under his leather he wears a fine chain
      shirt, which counts as three-quarter chain mail ([[Averaged Armor > Three-quarter chain mail > unified]]
      points) with a Speed Factor penalty of only 3.
    erratum: His CL of 86 is labelled EL.
  zarak:
    name: Zarak the Scholar
    page: 321-322
    summary: A typical Heroic Personage.
    group: Sample persona
    identifier: HPG
    size: 1
    human: yes
    movement: {Walk: 70}
    joss: 3
    sec: 7
    skills:
      Education: 54
      Geography/Foreign Lands: 50
      History: 50
      Multiversal Spheres & Planes: 42
      Subterranean Ærth: 42
      Alchemy: 25
    mental: 140
    physical: 70
    spiritual: 130
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 80, cap: 32, pow: 30, spd: 18}
      - {category: MM, total: 60, cap: 22, pow: 22, spd: 16}
      - {category: PM, total: 28, cap: 12, pow: 6, spd: 10}
      - {category: PN, total: 42, cap: 15, pow: 13, spd: 14}
      - {category: SM, total: 80, cap: 35, pow: 25, spd: 20}
      - {category: SP, total: 50, cap: 20, pow: 15, spd: 15}
    text: |
      A small, respected man of 42, who knows about what the heroes seek and may be a Special Connection. He owns
      a house and a precious library, and no weapons or armor.
  orc:
    name: Orc
    page: 321-322
    summary: "A typical humanoid Evil Persona: a tusked raider from Phæree."
    group: Sample persona
    identifier: Humanoid EP
    habitat: Phæree, and rarely Ærth
    movement: {Walk: 72}
    joss: 0
    weapons: A club, spear or sword.
    wields: {one_of: [bludgeon-two-handed, spontoon, sword-gladius], armor: Lightly armed}
    powers: {Night vision: "Excellent outdoors, by ultraviolet light."}
    susceptibilities: ["Ferrous metal, by contact", "After 1 AT within 10 feet of 100 lb of ferrous metal, 1 PD each BT"]
    armor:
      - {against: [Piercing, Cutting, Blunt, Stunning], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
    skills: {"Combat, Hand Weapons": 35, "Combat, Hand Weapons, Missile": 30, Endurance: 30}
    mental: 46
    physical: 72
    spiritual: 30
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 20, cap: 8, pow: 6, spd: 6}
      - {category: MM, total: 26, cap: 10, pow: 10, spd: 6}
      - {category: PM, total: 42, cap: 16, pow: 16, spd: 10}
      - {category: PN, total: 30, cap: 10, pow: 10, spd: 10}
      - {category: SM, total: 10, cap: 4, pow: 3, spd: 3}
      - {category: SP, total: 20, cap: 8, pow: 6, spd: 6}
    variance: {Mental: 2d6+3, Physical: 2d6+3, Spiritual: 2d6+3}
    varies_per: ATTRIBUTE
    text: |
      Tribes raid from openings to the underworld. A large group has a 60% chance of shamans or witch doctors with
      limited Heka. Orcs usually wear armor. Their natural armor adds to it, with no further Speed Factor
      penalty.

      ![[Creature Generator|creature=orc]]
    ruling:
      - The armor table has four columns of figures, whose headings are adrift. We read them as the cat's are printed.
      - The book frees one of its two armors from the Speed Factor penalty, and we take that to be the natural one.
      - The time before its allergy starts is blurred, and could be 11 ATs. We read 1 AT, as for the Elf and the Fay.
