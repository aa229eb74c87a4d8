defaults: {rule_set: Advanced}
creatures:
  deev:
    name: Deev
    aliases: [Deevs]
    page: 335
    summary: A dusky, utterly evil humanoid, among the most feared of the Unseelie.
    group: Phæree
    identifier: Humanoid
    habitat: Interior Phæree
    susceptibilities:
      - "Ferrous metal: ×2, insinuated or by contact"
      - After 1 AT of exposure to ferrous metal, 1 PD each CT
      - After 1 AT within 10 feet of 1,000 lb of ferrous metal, 1 PD each BT
    mental: 140
    physical: 180
    spiritual: 130
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 70, cap: 25, pow: 23, spd: 22}
      - {category: MM, total: 70, cap: 25, pow: 23, spd: 22}
      - {category: PM, total: 90, cap: 40, pow: 30, spd: 20}
      - {category: PN, total: 90, cap: 40, pow: 30, spd: 20}
      - {category: SM, total: 40, cap: 20, pow: 10, spd: 10}
      - {category: SP, total: 90, cap: 40, pow: 30, spd: 20}
    variance: {Mental: 1d6, Physical: 1d6, Spiritual: 1d6}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      Deevs come from the Midorient. They have Superior abilities, Great Heka use and a few Powers of the Utmost
      sort ([[Ability Words]]). Otherwise model them on the [[creatures/faerie|Færie]].

      ![[Creature Generator|creature=deev]]
    ruling: "Figures that are blurred or lost in our copy come from the sums: S, MRPow and PMPow."
  drow:
    name: Drow
    page: 335
    summary: An evil, dark-skinned elf of the Unseelie Court.
    group: Phæree
    identifier: Humanoid
    habitat: All Phæree
    size: 1
    based_on: phaeree-elf
    text: |
      Drow range over all of Phæree, inside and out. In all else they are as the [[Elf of Phæree]].

      ![[Creature Generator|creature=drow]]
  drake:
    name: Drake
    aliases: [Drakes]
    page: 335
    summary: A vicious winged, four-legged counterpart of the dragons.
    group: Phæree
    identifier: Draco
    habitat: Interior Phæree
    size: 12
    susceptibilities:
      - "Ferrous metal: ×5, insinuated or by contact"
      - After 1 BT of exposure to ferrous metal, 1 PD each CT
    armor:
      - {against: [Piercing], ultra: 80, super: 60, vital: 40, non_vital: 20, average: 50}
      - {against: [Cutting, Blunt, Fire, Chemical, Stunning, Electrical], ultra: 100, super: 75, vital: 50, non_vital: 25, average: 62}
    speed_divisor: 12
    mental: 100
    physical: 300
    spiritual: 90
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: MM, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: PM, total: 320, cap: 144, pow: 52, spd: 144}
      - {category: PN, total: 320, cap: 144, pow: 52, spd: 144}
      - {category: SM, total: 20, cap: 10, pow: 5, spd: 5}
      - {category: SP, total: 40, cap: 20, pow: 10, spd: 10}
    variance: {Mental: 2d6+3, Physical: 2d6+3, Spiritual: 2d6+3}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Claw or bite, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      It is less clever and less magickal than a dragon, with Limited to Considerable Heka use and Moderate to
      Great Powers ([[Ability Words]]). Its breath reaches as far as it is long, and does 1d6 for each [[tools/drake-breath > feet_per_die]] feet of
      its length. The book gives it no other attacks.

      ![[Drake Races]]

      ![[Drake Breath]]

      ![[Creature Generator|creature=drake]]
    erratum:
      - P is printed as 300, though PM and PN are 320 each and their ATTRIBUTES add up to 340. S is 90, though SM and SP add up to 60. We keep each as printed.
      - MR and MM are printed as 35. Their ATTRIBUTES and M both make them 50, which we use.
    ruling:
      - "Figures that are blurred or lost in our copy come from the sums: the Mental EL. Its size is taken from its Speed divisor."
      - The multiplier for ferrous metal is blurred, and comes from the example on p. 231.
  goblin:
    name: Goblin
    page: 335
    summary: A wicked, bloated, long-limbed humanoid of 4½ feet and 150 lb.
    group: Phæree
    identifier: Humanoid
    habitat: Interior Phæree
    susceptibilities:
      - "Ferrous metal: ×3, insinuated or by contact"
      - After 1 AT of exposure to ferrous metal, or within 10 feet of 1,000 lb of it, 1 PD each BT
    variance_down: 1d3
    mental: 60
    physical: 60
    spiritual: 60
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: MM, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: PM, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: PN, total: 30, cap: 11, pow: 10, spd: 9}
      - {category: SM, total: 18, cap: 7, pow: 6, spd: 5}
      - {category: SP, total: 42, cap: 15, pow: 14, spd: 13}
    variance: {Mental: 1d10, Physical: 1d10, Spiritual: 1d10}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      Goblins often come in hordes of (gap) to 300 or more. They have about human abilities, Primitive Vocations,
      and Considerable Heka power and use ([[Ability Words]]).

      ![[Creature Generator|creature=goblin]]
    ruling: "Figures that are blurred or lost in our copy come from the sums: MR, WL and SMPow."
  slaugh:
    name: Slaugh
    page: 335
    summary: Evil humans, long settled in Phæree and devoted to black magick.
    group: Phæree
    identifier: Human
    habitat: Interior Phæree
    size: 1
    susceptibilities: ["Rock crystal: ×1 by contact", "After 1 AT of exposure to pure iron, 1 PD each BT"]
    mental: 150
    physical: 130
    spiritual: 90
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 75, cap: 30, pow: 25, spd: 20}
      - {category: MM, total: 75, cap: 30, pow: 25, spd: 20}
      - {category: PM, total: 65, cap: 25, pow: 20, spd: 20}
      - {category: PN, total: 65, cap: 25, pow: 20, spd: 20}
      - {category: SM, total: 30, cap: 10, pow: 5, spd: 5}
      - {category: SP, total: 60, cap: 20, pow: 20, spd: 20}
    variance: {Mental: (gap), Physical: (gap), Spiritual: (gap)}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      They have Superior strength and intelligence, Moderate innate Powers ([[Ability Words]]) and a human's range
      of Heka use, and follow the vilest Vocations. Otherwise model them on the [[creatures/fay|Fay]], their
      mortal foes. They can use steel.

      ![[Creature Generator|creature=slaugh]]
    erratum: The ATTRIBUTES of SM add up to 20, not 30. We keep each as printed.
    ruling: "Figures that are blurred or lost in our copy come from the sums: P, SM and the Mental Capacities."
