defaults: {rule_set: Advanced}
creatures:
  centaur:
    name: Centaur
    page: 334
    summary: A Borderer, part horse and part human, and strong in battle.
    group: Phæree
    habitat: Subterranean Phæree
    size: 6
    susceptibilities: ["Ferrous metal: ×1, insinuated or by contact"]
    speed_divisor: 6
    mental: 44
    physical: 220
    spiritual: 62
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 22, cap: 9, pow: 7, spd: 6}
      - {category: MM, total: 22, cap: 9, pow: 7, spd: 6}
      - {category: PM, total: 110, cap: 48, pow: 24, spd: 48}
      - {category: PN, total: 110, cap: 48, pow: 24, spd: 48}
      - {category: SM, total: 22, cap: 8, pow: 7, spd: 6}
      - {category: SP, total: 40, cap: 16, pow: 14, spd: 10}
    variance: {Mental: 1d3, Physical: 1d3, Spiritual: 1d3}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      Herds roam the plains by day and shelter underground at night. They follow Primitive Vocations, and have
      Moderate Heka powers at best ([[Ability Words]]).

      ![[Creature Generator|creature=centaur]]
    erratum: The ATTRIBUTES of PM and PN add up to 120, and those of SM to 21. We keep each as printed.
    ruling: "Figures that are blurred or lost in our copy come from the sums: SP and the Spiritual EL. Its size is taken from its Speed divisor."
  dragon-borderer:
    name: Dragon, Borderer
    aliases: [Borderer Dragon]
    page: 334
    summary: A neutral, winged dragon with four six-clawed legs.
    group: Phæree
    habitat: Subterranean Phæree
    size: 12
    attacks:
      - {name: First attack, bac: (gap), damage: 6d6, type: (gap)}
      - {name: Second attack, bac: (gap), damage: 10d6, type: (gap)}
    susceptibilities: ["Iron: ×2, insinuated or by contact", "After 1 BT near iron, 1 PD each CT"]
    armor:
      - {against: [Piercing, Cutting, Blunt, Fire, Chemical, Stunning, Electrical], ultra: 100, super: 75, vital: 50, non_vital: 25, average: 62}
    speed_divisor: 12
    mental: 105
    physical: 520
    spiritual: 110
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 60, cap: 20, pow: 20, spd: 20}
      - {category: MM, total: 45, cap: 15, pow: 15, spd: 15}
      - {category: PM, total: 260, cap: 100, pow: 64, spd: 96}
      - {category: PN, total: 260, cap: 100, pow: 64, spd: 96}
      - {category: SM, total: 40, cap: 20, pow: 10, spd: 10}
      - {category: SP, total: 70, cap: 30, pow: 20, spd: 20}
    variance: {Mental: 2d10+3, Physical: 2d10+3, Spiritual: 2d10+3}
    varies_per: ATTRIBUTE
    text: |
      It serves the Seelie dragons, and shares their Oriental range. The three races are Cold (silvery and
      frilled), Fire (ridged in scarlet and orange) and Shadow (with smoky scales). The GM gives it Powers and a
      breath weapon to suit.

      ![[Creature Generator|creature=dragon-borderer]]
    gap: The names of its attacks are lost, and there may have been more.
    ruling: "Figures that are blurred or lost in our copy come from the sums: M, its EL, MMPow, PM and PMSpd. Its size is taken from its Speed divisor."
  giant:
    name: Giant
    page: 334
    summary: Four races of huge Borderer humanoids.
    group: Phæree
    habitat: Subterranean Phæree
    susceptibilities: ["Ferrous metal: ×1 by contact", "Within 10 feet of 100 lb of ferrous metal, 1 PD each CT"]
    text: |
      They are the [[Giant, Western|Western giants]], the [[Giant, Firbolg|Firbolgs]], the
      [[Giant, Sea|Sea giants]] and the [[Giant, Stone|Stone giants]]. The book gives only their TRAITS.
  giant-western:
    name: Giant, Western
    page: 334
    summary: A very strong, stupid giant of 15 feet or more.
    group: Phæree
    identifier: Humanoid
    habitat: Subterranean Phæree
    size: 6
    susceptibilities: ["Ferrous metal: ×1 by contact", "Within 10 feet of 100 lb of ferrous metal, 1 PD each CT"]
    mental_range: {least: 24, most: 36}
    physical: 360
    spiritual_range: {least: 30, most: 48}
    variance: {Physical: 4d10}
    varies_per: TRAIT
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      It lives in the far north and west. Its hatred of strangers makes it dangerous when it can't avoid them.

      ![[Creature Generator|creature=giant-western]]
    gap: The race's own name is lost, so this one comes from its description.
  giant-firbolg:
    name: Giant, Firbolg
    aliases: [Firbolg]
    page: 334
    summary: A misshapen, reclusive giant that looks evil but is neutral.
    group: Phæree
    identifier: Humanoid
    habitat: Subterranean Phæree
    size: 3
    susceptibilities: ["Ferrous metal: ×1 by contact", "Within 10 feet of 100 lb of ferrous metal, 1 PD each CT"]
    mental_range: {least: 72, most: 144}
    physical: 240
    spiritual_range: {least: 72, most: 120}
    variance: {Physical: 6d6}
    varies_per: TRAIT
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      It has Superior strength, Great Heka power and Considerable Heka use ([[Ability Words]]), and can shift
      shape a little.

      ![[Creature Generator|creature=giant-firbolg]]
    ruling: The die for P scans as "6D0". Our copy often shows 6 as 0, so we read 6d6.
  giant-sea:
    name: Giant, Sea
    aliases: [Sea Giant]
    page: 334
    summary: A green-skinned marine giant of 24 feet or more.
    group: Phæree
    identifier: Humanoid
    habitat: Subterranean Phæree
    size: 12
    susceptibilities: ["Ferrous metal: ×1 by contact", "Within 10 feet of 100 lb of ferrous metal, 1 PD each CT"]
    mental_range: {least: 66, most: 120}
    physical: 420
    spiritual_range: {least: 90, most: 132}
    variance: {Physical: 10d10}
    varies_per: TRAIT
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      Apart from its size and home, it is like a [[Firbolg]].

      ![[Creature Generator|creature=giant-sea]]
  giant-stone:
    name: Giant, Stone
    aliases: [Stone Giant]
    page: 334
    summary: A broad, dwarf-like giant of up to 11 feet, and a fine mason.
    group: Phæree
    identifier: Humanoid
    habitat: Subterranean Phæree
    size: 6
    susceptibilities:
      - "Ferrous metal: ×1 by contact"
      - Within 10 feet of 100 lb of ferrous metal, 1 PD each CT
      - Allergic to sunlight
    mental_range: {least: 36, most: (gap)}
    physical: 300
    spiritual_range: {least: 42, most: 72}
    variance: {Physical: 6d6}
    varies_per: TRAIT
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      It has Superior strength, Average intellect at best, and Limited to Moderate Heka powers
      ([[Ability Words]]).

      ![[Creature Generator|creature=giant-stone]]
  hobgoblin:
    name: Hobgoblin
    page: 334
    summary: A bully like an ugly gnome, who backs down when faced.
    group: Phæree
    habitat: Subterranean Phæree
    attractiveness: 3 to 5
    susceptibilities: ["Ferrous metal: ×1 by contact"]
    speed_divisor: 2
    mental: 52
    physical: 60
    spiritual: 50
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 26, cap: 10, pow: 8, spd: 8}
      - {category: MM, total: 26, cap: 10, pow: 8, spd: 8}
      - {category: PM, total: 30, cap: 11, pow: 9, spd: 10}
      - {category: PN, total: 30, cap: 11, pow: 9, spd: 10}
      - {category: SM, total: 15, cap: 6, pow: 5, spd: 4}
      - {category: SP, total: 35, cap: 15, pow: 11, spd: 9}
    variance: {Mental: 1d6+1d3, Physical: 1d6+1d3, Spiritual: 1d6+1d3}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      It loves to scare others. It has Low to Average abilities ([[Ability Words]]), and little Heka and few
      Powers.

      ![[Creature Generator|creature=hobgoblin]]
    ruling: "Figures that are blurred or lost in our copy come from the sums: SM and the Mental Speeds."
