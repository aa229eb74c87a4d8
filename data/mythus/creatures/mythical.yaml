defaults: {rule_set: Advanced}
creatures:
  griffon:
    name: Griffon
    aliases: [Gryphon]
    page: 318
    summary: A lion with an eagle's head, wings and talons.
    group: Mythical
    identifier: Monster
    habitat: Phæree and elsewhere
    size: 6
    movement: {Walk: 60, Fly: 144, Dive: 288}
    joss: 0
    attacks:
      - {name: Talon ×2, bac: (gap), damage: (gap), type: (gap)}
    dodging: (gap)
    armor:
      - {against: [Piercing, Cutting, Blunt, Fire, Chemical, Stunning, Electrical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    speed_divisor: 6
    mental: (gap)
    physical: 310
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: (gap), cap: (gap), pow: (gap), spd: (gap)}
      - {category: MM, total: (gap), cap: (gap), pow: (gap), spd: (gap)}
      - {category: PM, total: 155, cap: 60, pow: 35, spd: 60}
      - {category: PN, total: 155, cap: 60, pow: 35, spd: 60}
    variance: {Mental: (gap), Physical: (gap)}
    varies_per: ATTRIBUTE
    text: |
      A fierce hunter of rocky heights, with an animal's mind. It dives on prey with its talons. Its wings are
      vulnerable to fire.

      ![[Creature Generator|creature=griffon]]
    gap: Its attack table is lost, with at least one attack besides the talons.
    ruling: PM, PN, P and its levels are lost, and are worked out from the ATTRIBUTES.
  pegasus:
    name: Pegasus
    page: 318
    summary: A clever winged horse that can be tamed.
    group: Mythical
    identifier: Animal
    habitat: Phæree and elsewhere
    size: 6
    movement: {Walk: (gap), Fly: 144}
    joss: 0
    attacks:
      - {name: Hoof ×2, bac: (gap), damage: (gap), type: Blunt}
      - {name: Bite, bac: (gap), damage: (gap), type: Piercing}
      - {name: Kick, bac: (gap), damage: (gap), type: Blunt}
    dodging: 0
    armor:
      - {against: [Piercing, Cutting, Electrical], ultra: 4, super: 3, vital: 2, non_vital: 1, average: 2}
      - {against: [Blunt, Stunning], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
      - {against: [Fire, Chemical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    speed_divisor: 6
    mental: 38
    physical: 200
    usual_levels: [WL, CL, Mental EL]
    scores:
      - {category: MR, total: 18, cap: (gap), pow: (gap), spd: 5}
      - {category: MM, total: 20, cap: 8, pow: 7, spd: 5}
      - {category: PM, total: 100, cap: 20, pow: 38, spd: 42}
      - {category: PN, total: 100, cap: 20, pow: 38, spd: 42}
    variance: {Physical: 1d6}
    varies_per: ATTRIBUTE
    text: |
      Small herds live where mountains meet grassland. One is between a [[Genet]] and a [[Destrier]] in size,
      walks as that mount does, and carries a quarter of its own weight. A rider or trainer whom it dislikes must
      roll [[areas/animal-handling|Animal Handling]] at Difficult. It attacks with a bite, both forehooves or a
      kick. It produces Heka equal to its M.

      ![[Creature Generator|creature=pegasus]]
    gap:
      - The book refers to the Mounts table for its hooves, bite and kick, but our copy of that table has no attacks.
      - It walks as a war horse does, and their speeds are lost.
      - Against one of Fire and Chemical it has its Piercing armor, and against the other none.
    ruling:
      - "Figures that are blurred or lost in our copy come from the sums: MMCap."
      - The armor table has six columns of figures for seven headings. We match Stunning to Blunt, as for the other animals.
  unicorn:
    name: Unicorn
    page: 319
    summary: A peaceable, magickal horned horse with a human mind.
    group: Mythical
    identifier: Animal
    habitat: Phæree and elsewhere
    size: 6
    movement: {Walk: (gap)}
    joss: 7
    attacks:
      - {name: Hoof ×2, bac: (gap), damage: (gap), type: Blunt}
      - {name: Bite, bac: (gap), damage: (gap), type: Piercing}
      - {name: Gore, bac: 50, damage: (gap), type: (gap)}
      - {name: Kick, bac: (gap), damage: (gap), type: Blunt, note: In place of the others.}
      - {name: Charge, bac: 50, damage: (gap), type: (gap), note: In place of the others.}
    dodging: 0
    invulnerabilities: [Disease, Poison]
    armor:
      - {against: [Piercing, Cutting], ultra: 24, super: 18, vital: 12, non_vital: 6, average: 15}
      - {against: [Blunt, Stunning], ultra: 40, super: 30, vital: 20, non_vital: 10, average: 25}
      - {against: [Fire, Chemical, Electrical], ultra: 12, super: 9, vital: 6, non_vital: 3, average: 7}
    speed_divisor: 6
    mental: 80
    physical: 210
    spiritual: 80
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 40, cap: 20, pow: 10, spd: 10}
      - {category: MM, total: 40, cap: 20, pow: 10, spd: 10}
      - {category: PM, total: 105, cap: 20, pow: 25, spd: 60}
      - {category: PN, total: 105, cap: 20, pow: 25, spd: 60}
      - {category: SM, total: 20, cap: 8, pow: 6, spd: 6}
      - {category: SP, total: 60, cap: 30, pow: 20, spd: 10}
    variance: {Mental: 2d10, Physical: 2d10, Spiritual: 2d10}
    varies_per: TRAIT
    text: |
      It may attack if startled or harmed and it expects to win. A virgin can calm it. It uses hooves, bite and
      horn together, or kicks, or charges, and moves as a mount of its size. It has a human's capacity for Heka
      and is a Weretherion. One in five has another form of shape shifting, and some use Castings. The GM picks
      its Powers, ideally different for each.

      ![[Creature Generator|creature=unicorn]]
    gap:
      - The book refers to the Mounts table for its hooves, bite and kick, but our copy of that table has no attacks.
      - It moves as a mount does, and their speeds are lost.
    ruling:
      - The two legible BACs are given to the horn, since the other attacks depend on size. The bite and kick have the Pegasus's damage types.
      - All three SM ATTRIBUTES scan as 8, and our copy often shows 6 as 8. SM is 20, so we read 8, 6 and 6.
      - "Figures that are blurred or lost in our copy come from the sums: PMPow."
  devil-horned:
    name: Devil, Horned
    aliases: [Horned Devil]
    page: 320
    summary: A minor devil, 7 or 8 feet tall, whose face can drive a viewer mad.
    group: Other-planar
    identifier: Pandemonian, Minor Devil
    habitat: Pandemonium
    size: 2
    movement: {Walk: 120, Fly: 240}
    attractiveness: -6
    attacks:
      - {name: First attack, bac: (gap), damage: 2d10, type: Piercing}
      - {name: Second attack, bac: (gap), damage: 3d6, type: Cutting}
      - {name: Third attack, bac: (gap), damage: 2d6, type: Piercing}
      - {name: Fire Missile, bac: 99, damage: 6d6, type: Fire, note: "Short range is 1 chain. One a CT, 3 times a day."}
    weapons: By weapon, at BAC 50 plus Weapon Points, for +13 damage.
    wields: {steep: 50, bonus: 13}
    powers:
      Amplify Emotion: In sight within 1 chain, once a day.
      Darkseeing: As by daylight.
      Smoke Cloud: 1 chain in radius, 3 times a day.
      Heal Self: 1d3 of each kind of damage each BT.
      Produce Fire: 1 square rod within 1 chain, for 1 AT, 3 times a day.
      Produce Flame: A lamp's flame within 1 rod, for 1 AT, 3 times a day.
      Shape Shift: Any form, in 1 CT, 3 times a day.
      Undetectable Lie: 3 times a day.
    dodging: 14
    avoidance: {Mental: 40, Physical: 40, Spiritual: 40}
    heka_resistance: 9
    invulnerabilities: [Ordinary weapons, Chemical, Disease, Fire, Poison]
    susceptibilities:
      - "Insinuated: gold ×1, iridium ×2, rock crystal ×3"
      - "Very loud or unceasing noise, such as bells: 1d3 PD each BT"
    armor:
      - {against: [Piercing, Cutting, Blunt, Stunning, Electrical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    mental: 140
    physical: 240
    spiritual: 120
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 70, cap: (gap), pow: (gap), spd: (gap)}
      - {category: MM, total: 70, cap: (gap), pow: (gap), spd: (gap)}
      - {category: PM, total: 120, cap: (gap), pow: 25, spd: (gap)}
      - {category: PN, total: 120, cap: (gap), pow: (gap), spd: (gap)}
      - {category: SM, total: 60, cap: (gap), pow: (gap), spd: (gap)}
      - {category: SP, total: 60, cap: (gap), pow: (gap), spd: (gap)}
    text: |
      It is maroon, with purple horns, teeth and claws, and a tail that can hold small things. It favors a polearm
      or another great weapon. Whoever sees it makes the [[Extreme Attractiveness Check]] for a Nightmarish being.
      Some have Heka armor too.

      ![[Creature Generator|creature=devil-horned]]
    gap: The names of its three natural attacks are lost. Two stray figures, 25 and 17, may be armor averages.
    erratum: This entry has viewers roll SM against all three effects of its looks. The general rule, which our check follows, uses MR against Dazing.
    ruling: PMPow is worked out from its damage bonus.
  netherling:
    name: Netherling
    page: 320
    summary: The least kind of demon, devil or fiend.
    group: Other-planar
    identifier: Demon, Devil or Fiend
    habitat: Netherrealms
    size: varies
    attacks:
      - {name: Claws, bac: 50, damage: 3d3, type: Cutting}
      - {name: Bite, bac: 40, damage: 2d3, type: Piercing}
    dodging: 0
    avoidance: {Mental: 20, Physical: 30, Spiritual: 35}
    invulnerabilities: [Ordinary weapons, Chemical, Disease, Fire, Poison, Electrical]
    susceptibilities: ["Insinuated: cold-wrought iron ×1, argent ×1, gold ×2", "Extreme cold: ×2"]
    armor:
      - {against: [Piercing, Cutting, Blunt], ultra: 12, super: 9, vital: 6, non_vital: 3, average: 7}
      - {against: [Stunning], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    mental: 120
    physical: 100
    spiritual: 120
    usual_levels: [WL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 60, cap: 25, pow: 25, spd: 10}
      - {category: MM, total: 60, cap: 25, pow: 25, spd: 10}
      - {category: PM, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: PN, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: SM, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: SP, total: 70, cap: 30, pow: 20, spd: 20}
    variance: {Mental: 1d6+1d3, Physical: 1d6+1d3, Spiritual: 1d6+1d3}
    varies_per: TRAIT
    text: |
      About a dozen kinds fit these figures, which are the weakest's. Each has a few K/S Areas, a little Casting
      ability, and 1d3 or more minor Powers. At its WL it loses its body and returns to its own plane, unless it
      is already there. It moves at the human rate.

      ![[Creature Generator|creature=netherling]]
    gap: What WL does to it on its own plane is lost, and so is the number of claws.
    ruling:
      - "Figures that are blurred or lost in our copy come from the sums: one of MR and MM, SM, SPCap and Physical Avoidance."
      - The armor table has three columns of figures. We give them to the first three headings.
