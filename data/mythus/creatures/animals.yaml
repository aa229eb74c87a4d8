defaults: {rule_set: Advanced}
creatures:
  grizzly-bear:
    name: Grizzly Bear
    page: 307
    summary: The book's example of an animal's Base Scheme.
    group: Animal
    identifier: Animal
    size: 6
    speed_divisor: 6
    mental: 16
    cunning: yes
    physical: 260
    wound_level: 234
    critical_level: 260
    scores:
      - {category: MR, total: 6, cap: 2, pow: 2, spd: 2}
      - {category: MM, total: 10, cap: 4, pow: 4, spd: 2}
      - {category: PM, total: 160, cap: 60, pow: 40, spd: 60}
      - {category: PN, total: 100, cap: 36, pow: 28, spd: 36}
    variance: {Mental: 1d6, Physical: 1d6}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Claw or bite, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      It is Dazed only at 90% of its P. Past its whole P it can keep going for up to 1 AT, and then dies. The book
      gives it no attacks or armor.

      ![[Creature Generator|creature=grizzly-bear]]
    gap: How far past its P it can keep going is blurred.
    ruling: "Figures that are blurred or lost in our copy come from the sums: MRSpd and PMCap."
  cat:
    name: Cat
    page: 323-324
    summary: A house or alley cat, with nine lives.
    group: Animal
    identifier: Mammal, Feline
    habitat: Ærth and elsewhere
    size: 0.1
    movement: {Walk: 70, Run and dodge: 140, Run for 1 BT: 280}
    joss: 9
    attacks:
      - {name: Claw ×2, bac: 35, damage: 1, type: Cutting}
      - {name: Bite, bac: 30, damage: 1d2, type: Piercing}
      - {name: Rake, bac: automatic, damage: 1, type: Cutting, note: Only if both claws hit.}
    dodging: 20
    armor:
      - {against: [Piercing, Cutting, Blunt, Stunning], ultra: 4, super: 3, vital: 2, non_vital: 1, average: 2}
    speed_divisor: 0.1
    mental: 22
    cunning: yes
    physical: 14
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 12, cap: 4, pow: 4, spd: 4}
      - {category: MM, total: 10, cap: 4, pow: 3, spd: 3}
      - {category: PM, total: 7, cap: 3, pow: 1.5, spd: 2.5}
      - {category: PN, total: 7, cap: 3, pow: 1.5, spd: 2.5}
    text: |
      It weighs 7 to 15 lb. Its Joss Factors never come back. At the GM's choice, a Special Hit with a claw harms
      the eyes.

      ![[Creature Generator|creature=cat]]
    ruling: Only the Ultra row of its armor survives. The rest follows from the rule of layers.
  dog:
    name: Dog
    page: 323-324
    summary: An average dog. Guard dogs and wild packs are tougher.
    group: Animal
    identifier: Mammal, Canine
    habitat: Ærth and elsewhere
    size: 0.25
    movement: {Walk: 128, Trot: 256}
    joss: 0
    attacks:
      - {name: Bite, bac: 40, damage: 1d6, type: Piercing}
    dodging: 10
    armor:
      - {against: [Piercing, Cutting, Blunt, Fire, Chemical, Stunning, Electrical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    speed_divisor: 0.25
    mental: 22
    cunning: yes
    physical: 32
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 10, cap: 4, pow: 3, spd: 3}
      - {category: MM, total: 12, cap: 4, pow: 4, spd: 4}
      - {category: PM, total: 16, cap: 6, pow: 5, spd: 5}
      - {category: PN, total: 16, cap: 6, pow: 5, spd: 5}
    text: |
      It bites once a CT, for 1d2 if tiny, or 3d3 or more if big. A war dog usually wears full leather armor.

      ![[Creature Generator|creature=dog]]
  wolf:
    name: Wolf
    page: 323-324
    summary: A pack hunter that dens in the caves of hills and forests.
    group: Animal
    identifier: Mammal, Canine
    habitat: Ærth and elsewhere
    size: 0.5
    number: 1d6+2
    movement: {Walk: 136, Trot: 204, Run: 272}
    joss: 0
    attacks:
      - {name: Bite, bac: 50, damage: 3d3+3, type: Piercing}
    dodging: 10
    armor:
      - {against: [Piercing, Cutting], ultra: 4, super: 3, vital: 2, non_vital: 1, average: 2}
      - {against: [Blunt, Stunning], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
    speed_divisor: 0.5
    mental: 26
    cunning: yes
    physical: 68
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 12, cap: 4, pow: 4, spd: 4}
      - {category: MM, total: 14, cap: 5, pow: 5, spd: 4}
      - {category: PM, total: 34, cap: 12, pow: 11, spd: 11}
      - {category: PN, total: 34, cap: 12, pow: 11, spd: 11}
    text: |
      On rare occasions 1d6 packs run together.

      ![[Creature Generator|creature=wolf]]
  tiger:
    name: Tiger
    page: 323-324
    summary: A silent stalker that strikes from behind.
    group: Animal
    identifier: Mammal, Feline
    habitat: Azir, on Ærth
    size: 3
    movement: {Creep: 22, Stalk: 110, Run: 220, Charge for 1 BT: 330}
    joss: 0
    attacks:
      - {name: Foreclaw ×2, bac: 40, damage: 2d6, type: Cutting}
      - {name: Bite, bac: 35, damage: 3d6+3, type: Piercing}
      - {name: Hindclaw rake, bac: 50, damage: 4d6, type: Cutting, note: "Only if both foreclaws hit and the victim is exposed, as a prone biped is."}
    dodging: 10
    armor:
      - {against: [Piercing, Cutting], ultra: 6, super: 4, vital: 3, non_vital: 1, average: 3}
      - {against: [Blunt, Stunning], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
    speed_divisor: 3
    mental: 30
    cunning: yes
    physical: 220
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 12, cap: 4, pow: 4, spd: 4}
      - {category: MM, total: 18, cap: 6, pow: 6, spd: 6}
      - {category: PM, total: 110, cap: 20, pow: 30, spd: 60}
      - {category: PN, total: 110, cap: 20, pow: 30, spd: 60}
    text: |
      It is seldom met outside Azir.

      ![[Creature Generator|creature=tiger]]
    erratum: Its Piercing and Cutting armor is no whole number of layers, but one and a half rounded down. We keep it as printed.
    ruling:
      - The armor table has four columns of figures, whose headings are adrift. We read them as the wolf's are printed.
      - No divisor for its Speeds is noted, so we use its size.
  hart:
    name: Hart
    page: 323-324
    summary: A grown male deer, rarely fierce outside the mating season.
    group: Animal
    identifier: Mammal, Ungulate
    habitat: Ærth and elsewhere
    size: 2
    movement: {Walk: 200, Rush for 1 BT: 60}
    joss: 0
    attacks:
      - {name: Antlers, bac: 40, damage: 2d3, type: Piercing, note: Double damage in a charge.}
      - {name: Forehoof ×2, bac: 40, damage: 1d6, type: Cutting or Blunt}
    dodging: 10
    armor:
      - {against: [Piercing, Cutting, Blunt, Stunning], ultra: 4, super: 3, vital: 2, non_vital: 1, average: 2}
    speed_divisor: 2
    mental: 22
    cunning: yes
    physical: 200
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 10, cap: 4, pow: 3, spd: 3}
      - {category: MM, total: 12, cap: 4, pow: 4, spd: 4}
      - {category: PM, total: 100, cap: 40, pow: 20, spd: 40}
      - {category: PN, total: 100, cap: 40, pow: 20, spd: 40}
    text: |
      It attacks once a CT with antlers (in autumn and winter), hooves or both. A pure white hart has Baraka, and
      is an omen in Avillonia.

      ![[Creature Generator|creature=hart]]
    erratum: Its rush is printed as slower than its walk, and is the same as the snake's. We keep it, as no other figure is given.
    ruling: The armor table has four columns of figures, whose headings are adrift. We read them as the cat's are printed.
  snake-coral:
    name: Snake, Coral
    aliases: [Coral Snake]
    page: 323-324
    summary: A small, poisonous snake.
    group: Animal
    identifier: Reptile
    habitat: Ærth and elsewhere
    size: 0.1
    movement: {Slither: 30, Rush for 1 BT: 60}
    joss: 0
    attacks:
      - {name: Bite, bac: 40, damage: 1, type: Piercing, note: "Poison of STR 30, which does 30, 30 and 15 damage at steps of 1 BT."}
    dodging: 10
    armor:
      - {against: [Piercing, Cutting, Blunt, Stunning], ultra: 4, super: 3, vital: 2, non_vital: 1, average: 2}
    speed_divisor: 0.1
    mental: 8
    cunning: yes
    physical: 12
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: 4, cap: 2, pow: 1, spd: 1}
      - {category: MM, total: 4, cap: 2, pow: 1, spd: 1}
      - {category: PM, total: 6, cap: 2, pow: 2, spd: 2}
      - {category: PN, total: 6, cap: 2, pow: 2, spd: 2}
    text: |
      It has venom for one bite an hour. A krait's is stronger, and acts in 1 CT. See [[Poison Damage]].

      ![[Creature Generator|creature=snake-coral]]
    ruling:
      - The armor table has four columns of figures, whose headings are adrift. We read them as the cat's are printed.
      - "Figures that are blurred or lost in our copy come from the sums: MMCap, PM and PN."
  eagle:
    name: Eagle
    page: 323-324
    summary: A bird of prey of jungles and mountains.
    group: Animal
    identifier: Bird
    habitat: Ærth and elsewhere
    size: 0.25
    number: 1
    movement: {Fly: 144, Dive: 288, Plummet: 576}
    joss: 0
    attacks:
      - {name: Talon ×2, bac: 40, damage: 1d3, type: Piercing}
      - {name: Beak, bac: 35, damage: 1d2, type: Cutting}
    dodging: 6
    armor:
      - {against: [Piercing, Cutting, Blunt, Stunning], ultra: 4, super: 3, vital: 2, non_vital: 1, average: 2}
    speed_divisor: 0.25
    mental: (gap)
    cunning: yes
    physical: 36
    usual_levels: [WL, CL]
    scores:
      - {category: MR, total: (gap), cap: (gap), pow: (gap), spd: (gap)}
      - {category: MM, total: (gap), cap: (gap), pow: (gap), spd: (gap)}
      - {category: PM, total: 18, cap: 8, pow: 6, spd: 4}
      - {category: PN, total: 18, cap: 8, pow: 6, spd: 4}
    text: |
      It is usually met alone and in flight. An aerie has a mated pair and 1d3 eggs.

      ![[Creature Generator|creature=eagle]]
    ruling:
      - The armor table has four columns of figures, whose headings are adrift. We read them as the cat's are printed.
      - "Figures that are blurred or lost in our copy come from the sums: P."
