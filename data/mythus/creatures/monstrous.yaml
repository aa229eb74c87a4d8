defaults: {rule_set: Advanced}
creatures:
  ogre:
    name: Ogre
    page: 325-326
    summary: A man-eater of 12 to 14 feet, which sunlight turns to stone.
    group: Monstrous
    identifier: Humanoid
    habitat: Phæree
    size: 12
    movement: {Walk: 210}
    joss: 0
    attacks:
      - {name: Fist ×2, bac: 35, damage: 4d6+4, type: Impact, note: "Add the [[Weapon Damage Bonus for Great Mass]]."}
      - {name: Bite, bac: 25, damage: 3d10, type: Piercing}
      - {name: Huge bludgeon, bac: 30, damage: 4d6+28, type: Impact, note: In place of the others.}
    powers:
      Darkseeing: As by daylight.
      Sonic Bellow: All within 1 chain roll MR at Hard or suffer a 10-point Initiative penalty that CT.
    heka_resistance: 9
    invulnerabilities: [Cold, Poison]
    susceptibilities:
      - "Iron: ×3 insinuated, ×2 by contact"
      - Sunlight petrifies it in 1d3 BTs
      - After 1 BT within 10 feet of 100 lb of ferrous metal, 1 PD each CT
    armor:
      - {against: [Piercing, Cutting], ultra: 40, super: 30, vital: 20, non_vital: 10, average: 25}
      - {against: [Blunt], ultra: 60, super: 45, vital: 30, non_vital: 15, average: 37}
      - {against: [Fire, Chemical, Stunning, Electrical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    speed_divisor: 12
    mental: 50
    physical: 420
    spiritual: 40
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 25, cap: 15, pow: 5, spd: 5}
      - {category: MM, total: 25, cap: 15, pow: 5, spd: 5}
      - {category: PM, total: 210, cap: 86, pow: 40, spd: 84}
      - {category: PN, total: 210, cap: 86, pow: 40, spd: 84}
      - {category: SM, total: 10, cap: 4, pow: 3, spd: 3}
      - {category: SP, total: 30, cap: 10, pow: 10, spd: 10}
    text: |
      It hunts by night from a remote lair, alone, or 20% of the time in a band of two or three. It has Low
      intelligence and Moderate innate Heka ([[Ability Words]]), and weighs 2,800 to 3,300 lb. Its hides may add half
      to full leather or reinforced leather armor.

      ![[Creature Generator|creature=ogre]]
    gap: The last four armor columns hold Non-Vital figures of 3, 3 and 7 and one blank, in an unknown order.
    erratum: The bellow is printed as -10 Initiative, though low rolls act first. We read it as a penalty.
    ruling: The Blunt average scans as 17. Its four locations average 37, which we use.
  werewolf:
    name: Werewolf
    page: 325-326
    summary: A human who turns to a wolf or half-wolf, harmed only by silver or magick.
    group: Monstrous
    identifier: Human, Therianthrope
    habitat: Material Planes and Spheres
    size: 1
    based_on: human
    attacks:
      - {name: Claw ×2, bac: varies, damage: 2d3, type: Cutting, note: Half-wolf only. BAC as for the bite.}
      - {name: Bite, bac: varies, damage: 3d3, type: Piercing, note: BAC is Lethal HTH STEEP plus 15. Both attacks add the PMPow bonus.}
    powers:
      Darkseeing: As by daylight.
      Hyperæsthesia: A wolf's hearing and smell.
      Resistance to Heka: Against Spiritual damage, R equal to the human's SM.
    dodging: human
    invulnerabilities: [Ordinary weapons]
    susceptibilities: ["Silver, insinuated: ×2", "A sprig of wolfsbane within 3 feet: 1d3 PD each CT"]
    armor:
      - {against: [Piercing, Cutting, Blunt], ultra: 4, super: 3, vital: 2, non_vital: 1, average: 2}
      - {against: [Fire, Chemical, Stunning, Electrical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    text: |
      Start from the human: Physical scores rise by half, rounded up, SM falls to 0, and M counts as Cunning, so
      Mental attacks fail. Damage carries over in full when it changes back. [[Werewolf Form]] does the sums.

      A willing werewolf changes at will, usually once each way a day. A cursed one changes with the moon, for the
      3 to 5 days around the full. One whom it bites rolls P at Difficult or catches Therianthropy.

      As a half-wolf it climbs like a human, walks its new P in yards a BT, and has half a wolf's nose. As a
      [[creatures/wolf|wolf]] it has a wolf's movement and senses, and twice the human's Dodging Factor.

      ![[Creature Generator|creature=werewolf]]
    gap: One of the last four armor columns has twice the Piercing figures, and at least one harms it only if magickal. Our copy doesn't show which.
    ruling:
      - The "plus 15%" on its BAC is read as 15 points.
      - The three like columns of armor figures are given to the first three headings.
  yeti:
    name: Yeti
    aliases: [Sasquatch]
    page: 325-326
    summary: A shaggy, 8-foot humanoid of remote cold lands.
    group: Monstrous
    identifier: Humanoid
    habitat: Phæree
    size: 6
    movement: {Walk: 120, Run: 240, Charge for 1 BT: 360}
    attacks:
      - {name: Fist ×2, bac: 30, damage: 4d3, type: Blunt}
      - {name: Bite, bac: 25, damage: 2d6, type: Piercing}
    weapons: Or a crude spear or bludgeon, at BAC 20, for +13 damage.
    wields: {bac: 20, bonus: 13}
    powers:
      Ambush: As [[areas/criminal-activities-physical|Criminal Activities, Physical]] at STEEP 40.
      Darkseeing: As by moonlight.
      Invisibility: In natural terrain, beyond 1 chain, at no more than a crawl.
      Paralyzing Gaze: One victim within 1 rod rolls MR at Hard or can do nothing that CT.
    invulnerabilities: [Cold, Poison]
    susceptibilities:
      - "Iron: ×2 insinuated, ×1 by contact"
      - After 1 BT within 10 feet of 100 lb of ferrous metal, 1 PD each CT
    armor:
      - {against: [Piercing, Cutting], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
      - {against: [Blunt], ultra: 12, super: 9, vital: 6, non_vital: 3, average: 7}
      - {against: [Stunning], ultra: 28, super: 21, vital: 14, non_vital: 7, average: 17}
      - {against: [Fire, Chemical], ultra: (gap), super: (gap), vital: (gap), non_vital: (gap), average: (gap)}
    speed_divisor: 3
    mental: 40
    physical: 240
    spiritual: 40
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 20, cap: 15, pow: 5, spd: 5}
      - {category: MM, total: 20, cap: 10, pow: 5, spd: 5}
      - {category: PM, total: 120, cap: 45, pow: 25, spd: 45}
      - {category: PN, total: 120, cap: 45, pow: 25, spd: 45}
      - {category: SM, total: 10, cap: 4, pow: 3, spd: 3}
      - {category: SP, total: 30, cap: 10, pow: 10, spd: 10}
    text: |
      It weighs about 600 lb, and is white, or mottled brown in warmer places. It usually attacks with both fists
      and a bite each CT.

      ![[Creature Generator|creature=yeti]]
    gap: Against one of Fire and Chemical it has its Blunt armor, and against the other none. Our copy doesn't show which.
    erratum: The ATTRIBUTES of MR add up to 25, and those of PM and PN to 115. Its Speeds are divided by 3, though its size is 6. We keep each as printed.
    ruling: The armor columns are placed by [[Natural Armor of a Yeti]], where only dashes follow Stunning, so it has none against electricity.
