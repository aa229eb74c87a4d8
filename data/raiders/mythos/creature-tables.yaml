tables:
  deep-one-mutations:
    name: Deep One Mutations
    page: 201
    text: For a [[Deep One Brute|brute]] or a [[Deep One Titan|titan]].
    roll: 1d100
    columns: {mutation: text, abilities: text, armor: {type: dice, label: Extra armor}}
    rows:
      1-4: [Acidic, Corrosive, "-"]
      5-8: [Bloated or blubbery, "Armored, Disturbing", 2]
      9-12: [Brutish, "Unthinking, Unrelenting", "-"]
      13-16: [Colorless, "Camouflaged, Disturbing", "-"]
      17-20: [Crawling or slithering, Writhing, "-"]
      21-24: [Crustaceous or spiny, Armored, 3]
      25-28: [Flesh-eating, "Corrosive, Diseased", "-"]
      29-32: [Fetid or worm-eaten, Noxious, "-"]
      33-36: [Gelatinous or viscous, "Mutable, Oozing, Sticky", "-"]
      37-40: [Cancerous or infected, Diseased, "-"]
      41-44: [Infested, "Diseased, Spawning, Swarming", "-"]
      45-48: [Insectoid, Multi-Limbed, "-"]
      49-52: [Leechlike, "Grappling, Vampiric (gains [[spells/drain|Blood Drain]])", "-"]
      53-56: [Octopoid, "Grappling, Multi-Limbed, Mutable", "-"]
      57-60: [Piteous, Feeble, "-"]
      61-64: [Poisonous or stinging, Poisonous, "-"]
      65-68: [Protoplasmic, "Mutable, Regenerating (2 Hit Points a round)", "-"]
      69-72: [Pseudopodal or tentacled, "Engulfing, Multi-Limbed", "-"]
      73-76: [Quiescent, Dormant, "-"]
      77-80: [Resplendent, "Glowing, Hypnotic", "-"]
      81-84: [Ridged or rubbery, Armored, 2]
      85-88: [Shambling, Slow, "-"]
      89-92: [Sightless, "Senseless, Supersensory", "-"]
      93-96: [Slug-like, "Adhering, Grappling, Mutable, Oozing, Slow", "-"]
      97-00: [Sponge-like, "Immunity to Fire, Regenerating (2 Hit Points a round)", "-"]
  shoggoth-mutations:
    name: Shoggoth Mutations
    page: 215
    text: Examples only. A [[creatures/shoggoth]] might also learn magic or cross dimensions.
    roll: 1d100
    columns: {mutation: text, abilities: text, armor: {type: dice, label: Extra armor}}
    rows:
      1-4: [Acidic, "Corrosive. The gamemaster sets the [[Hazards#Acid|acid's strength]].", "-"]
      5-8: [Bloated anthropoid, "Mimicry, Slow, Disturbing. It can become a poor copy of a person or animal, at half Move. A big one makes an outsize copy.", "-"]
      9-12: [Anthropoid, "Mimicry. It can become a near-perfect copy of a person (Cha 3d6) or animal, with Disguise 100%. It may need a sample or the whole victim, and may gain their memories.", "-"]
      13-16: [Arachnoid or insectoid, "Adhering, Armored, Multi-Limbed, with (1d4+1)×2 limbs. It may be Poisonous, or have a [[creatures/spider|spider's]] abilities, Webbing included.", "-"]
      17-20: [Burrowing, It burrows at half its Move., "-"]
      21-24: [Colorless, "Camouflaged, Disturbing. Its prey shows through its skin, and Detection to spot it is two degrees harder.", "-"]
      25-28: [Crawling or slithering, "Writhing. It can become a snake or centipede with Move 12, perhaps Poisonous.", "-"]
      29-32: [Crustaceous or spiny, "Armored. While it hardens its skin, it has half Move and 1d6 more armor.", "-"]
      33-36: [Crystalline and fungous, "Armored, Camouflaged, Dormant. It can lie for years as a hard, hidden spore.", "-"]
      37-40: [Deafening, "Stunning. Hearers pass Hard Fortitude or are stunned for 1d3 rounds, and listening is a degree harder for a day.", "-"]
      41-44: [Fecund, "Spawning. Unlike most, it can breed, perhaps in a guarded pool.", "-"]
      45-48: [Flesh-eating, "Diseased. A limb that it strikes turns to shoggoth matter in 1d6 rounds, unless the victim passes Fortitude.", "-"]
      49-52: [Flying, "Aerial. It can float or grow wings, and flies at half its Move.", "-"]
      53-56: [Hairy or leathery, Armored., 1d2]
      57-60: [Infested, "Diseased, Spawning, Swarming. The gamemaster chooses the swarm.", "-"]
      61-64: [Invasive, "Puppeteering. A painless thread, up to Siz yards long, controls a victim like [[spells/dominate]] until it is broken. Detection to notice it first is two steps harder.", "-"]
      65-68: [Leechlike and slug-like, "Adhering, Grappling, Slow, Vampiric. It has half Move, and a proboscis for [[spells/drain|Blood Drain]].", "-"]
      69-72: [Lurking and small, "Slow, Small, Stealthy. It is as small as a cat or dog, like a [[Shoggoth Scout]].", "-"]
      73-76: [Multitudinous, "Swarming. It splits into Small parts that act as one swarm, or singly as sentries and scouts.", "-"]
      77-80: [Necrophagous, "Cannibalistic, Scavenging. It takes on the ways of a [[creatures/ghoul]].", "-"]
      81-84: [Noxious, Noxious., "-"]
      85-88: [Octopoid, "Grappling, Multi-Limbed, with 1d8×2 limbs.", "-"]
      89-92: [Poisonous or stinging, Poisonous. It grows fangs or stingers that inject venom., "-"]
      93-96: [Resplendent, "Glowing, Hypnotic.", "-"]
      97-00: [Tree-like and hooved, "Multi-Limbed, Stealthy, Trampling. It has many mouths, hooves and 1d6×2 ropy arms.", "-"]
  yithian-repulsor:
    name: Yithian Repulsor
    page: 221
    text: >-
      A [[creatures/yithian]] inquisitor's weapon. Changing mode costs 2 Action Points. It has 8 armor,
      and is as bulky as small artillery.
    key: Mode
    columns: {damage: dice, range: {type: integer, unit: yd}, effect: text}
    rows:
      Lightning charge: [3d6, 50, "[[weapon-effects/electrify]]. Single shots, 6 charges, reload 2 AP. Malf 96, or 85 in poor condition."]
      Particle accelerator: [6d6, 525, "[[weapon-effects/artillery]]. Single shots, 1 charge, reload 3 AP."]
      Gravitational field: [3d12+1d8, 18, "For 18 seconds a charge it moves things with Str 80, or crushes for its damage each turn. It lifts 800 lb or drags 1,600, doubled by a Willpower success. Recharging takes 3 rounds, when no mode works."]
