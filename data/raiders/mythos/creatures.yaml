kinds:
  creatures:
    name: Creatures
    text: >-
      Each stat block is an average specimen, and [[tools/creature]] makes an individual.
      [[Using Creatures]] explains the figures.
    columns: [size, hit_points, armor, horror]
    filters: [size, horror_type, horror_difficulty, horde]
    fields:
      stats_as: {type: link to creatures, label: Uses the figures of}
      size: choice of Small, Medium, Large, Huge, Enormous
      hit_points: {type: integer, label: Hit Points}
      armor: integer
      action_points: {type: integer, label: Action Points}
      initiative: integer
      damage_modifier: {type: dice, label: Damage Modifier, unit: +}
      might: integer
      essence_points: {type: integer, label: Essence Points}
      essence_drain: {type: dice, label: Essence Drain Modifier, unit: +}
      horde: {type: flag, label: Attacks as a horde}
      undying: {type: flag, label: Fights on at 0 Hit Points}
      phases: {type: flag, label: A hit must also pass Luck}
      regenerates: {type: dice, label: Regenerates for 2 Action Points}
      device: {type: link to tables, label: May wield}
      move: {type: text, label: Move and top speed}
      attacks:
        type: list of record
        help: Damage includes the Damage Modifier.
        fields:
          name: {type: text, label: Attack}
          skill: {type: integer, unit: "%", rolls: attack, passes: {creature: entry, damage: damage, special: special}}
          damage: dice
          special: text
      abilities: {type: list of text, label: Special abilities, help: "A bare name is defined in the gamemaster's guide, not in this book."}
      horror_type: {type: "choice of Shock, Dread", label: Horror type, group: Horror}
      horror_difficulty: {type: "choice of Normal, Hard", label: Horror difficulty, group: Horror}
      horror: {type: dice, label: Rationality loss, group: Horror}
      skills: {type: map of integer, keys: skills, unit: "%", rolls: skill-check, group: Skills and magic}
      corruption: {type: integer, unit: "%", group: Skills and magic}
      spell_count: {type: dice, label: May know spells, group: Skills and magic}
      spells: {type: list of link to spells, label: Usual spells, group: Skills and magic}
      str: {type: integer, group: Attributes}
      con: {type: integer, group: Attributes}
      siz: {type: integer, group: Attributes}
      int: {type: integer, group: Attributes}
      pow: {type: integer, group: Attributes}
      dex: {type: integer, group: Attributes}
      cha: {type: integer, group: Attributes}
      dice: {type: map of dice, label: Rolled as, group: Attributes}
      per_intensity: {type: map of integer, label: Each Intensity past 1 adds, group: Attributes}
      motives: {type: list of text, group: Nature}
      mutations: {type: "choice of Deep One, Shoggoth", label: Mutates as, group: Nature}
creatures:
  carrion-horror:
    name: Carrion Horror
    page: 199
    summary: "A winged thing, part insect and part bat, summoned as a guard or a steed."
    size: Large
    hit_points: 13
    armor: 3
    action_points: 2
    initiative: 12
    damage_modifier: 1d12
    might: 11
    essence_points: 11
    move: 6 (15 mph); fly 16 (55 mph)
    attacks:
      - {name: Tearing claws, skill: 39, damage: 1d8+1d12, special: "[[weapon-effects/bleed]] or [[creature-effects/grip|grip]]"}
      - {name: Chewing mandibles, skill: 39, damage: 1d8+1d12, special: "[[creature-effects/grip|grip]] or [[weapon-effects/impale]]"}
      - {name: Stinging appendage, skill: 39, damage: 1d8+1d12, special: "[[weapon-effects/impale]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d8
    str: 28
    con: 11
    siz: 24
    int: 11
    pow: 11
    dex: 13
    dice: {Str: 2d6+21, Con: 3d6, Siz: 2d6+17, Int: 3d6, Pow: 3d6, Dex: 2d6+6}
    skills: {Athletics: 71, Brawn: 82, Conceal: 52, Detection: 52, Evade: 56, Fortitude: 52, Stealth: 84, Survival: 52, Tracking: 32, Unarmed: 39, Willpower: 22, Fighting Method (Carrion Hunter): 39, Occult (Servant of the King in Yellow): 22}
    spell_count: 1d3-1
    motives: [be worshiped, serve malign masters, feed, cause mayhem]
    text: |
      Sorcerers call it through portals to guard them and help with sacrifices. As a
      [[mounts/carrion-horror-mount|mount]] it crosses hostile dimensions and, with magic, open space.

      ![[Facing a Creature|creature=carrion-horror]]

      ![[tables/carrion-horror-hit-locations]]
    erratum:
      - "Its Hit Points total is printed as 13, where the rule for characters gives 18. We keep the printed figure."
  deep-one:
    name: Deep One
    aliases: [Deep Ones]
    page: 200-201
    summary: "A scaly, near-immortal sea dweller that breeds with coastal folk."
    size: Medium
    hit_points: 13
    armor: 1
    action_points: 2
    initiative: 12
    damage_modifier: 1d2
    might: 6
    essence_points: 13
    move: 8 (17 mph); swim 12 (25 mph)
    attacks:
      - {name: Pawing strikes, skill: 35, damage: 1d4+1d2, special: "[[weapon-effects/stun]]"}
      - {name: Strangling hands, skill: 35, damage: 1d8+1d2, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
    horror_type: Shock
    horror_difficulty: Normal
    horror: 1d6
    str: 14
    con: 11
    siz: 15
    int: 13
    pow: 13
    dex: 11
    dice: {Str: 3d6+3, Con: 3d6, Siz: 2d6+8, Int: 2d6+6, Pow: 2d6+6, Dex: 3d6}
    skills: {Athletics: 57, Brawn: 59, Common Knowledge: 56, Conceal: 56, Deceit: 56, Detection: 56, Evade: 52, Fortitude: 52, Influence: 58, Intimidate: 58, Intuition: 56, Mechanisms: 54, Stealth: 54, Streetwise: 56, Survival: 54, Swim: 125, Tracking: 24, Unarmed: 35, Willpower: 56, Fighting Method (Batrachian Wretch): 35, Occult (Abyssal Secrets): 56}
    corruption: 114
    spell_count: 1d3-1
    spells: [Summon (shoggoths), Dominate (shoggoths), Summon (deep ones), Evocation (Cthulhu)]
    abilities:
      - Aquatic
      - Scotopic
      - Stealthy (in caves and water)
      - "[[Undeath (Deep One)]]"
      - "Vulnerability out of Water ([[Fatigue Levels|fatigue]] begins after 9 hours)"
    motives: [serve the Beast from the Sea, bring back the old ways, wipe out humankind, hoard secrets, kill its own human longings, dwell in the deep]
    text: |
      Hybrids pass for human while young, and change with age. As its Corruption grows, a deep one
      becomes a [[Deep One Brute|brute]] and then a [[Deep One Titan|titan]], and often gains
      [[Deep One Mutations|mutations]].

      **Scavenged Technology.** It may own decayed elder thing devices: living weapons, bioengineering
      tools, shoggoth pools. It can summon or dominate shoggoths only with elder thing devices.

      ![[Facing a Creature|creature=deep-one]]

      ![[tables/deep-one-hit-locations]]
  deep-one-brute:
    name: Deep One Brute
    aliases: [Deep One (variation ii)]
    page: 202
    summary: "An older, larger deep one, too monstrous to be seen."
    size: Large
    hit_points: 16
    armor: 2
    action_points: 2
    initiative: 12
    damage_modifier: 1d8
    might: 9
    essence_points: 13
    move: 8 (17 mph); swim 12 (25 mph)
    attacks:
      - {name: Pawing strikes, skill: 43, damage: 1d6+1d8, special: "[[weapon-effects/stun]]"}
      - {name: Strangling hands, skill: 43, damage: 1d6+1d8, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
    horror_type: Shock
    horror_difficulty: Normal
    horror: 1d8
    str: 21
    con: 11
    siz: 21
    int: 13
    pow: 13
    dex: 11
    dice: {Str: 3d6+10, Con: 3d6, Siz: 2d6+14, Int: 2d6+6, Pow: 2d6+6, Dex: 3d6}
    skills: {Athletics: 62, Brawn: 72, Common Knowledge: 56, Conceal: 56, Deceit: 56, Detection: 56, Evade: 52, Fortitude: 52, Influence: 64, Intimidate: 58, Intuition: 56, Mechanisms: 54, Stealth: 54, Streetwise: 56, Survival: 54, Swim: 133, Tracking: 24, Unarmed: 43, Willpower: 56, Fighting Method (Batrachian Brute): 43, Occult (Abyssal Secrets): 56}
    corruption: 156
    spell_count: 1d3-1
    spells: [Summon (shoggoths), Dominate (shoggoths), Summon (deep ones), Evocation (Cthulhu)]
    abilities:
      - Aquatic
      - Scotopic
      - Stealthy (in caves and water)
      - "[[Undeath (Deep One)]]"
      - "Vulnerability out of Water ([[Fatigue Levels|fatigue]] begins after 3 hours)"
    mutations: Deep One
    motives: [serve the Beast from the Sea, bring back the old ways, wipe out humankind, hoard secrets, kill its own human longings, dwell in the deep]
    text: |
      The second stage of a [[creatures/deep-one]]. It often has [[Deep One Mutations|mutations]], which
      may call for new hit locations. It can summon or dominate shoggoths only with elder thing devices.

      ![[Facing a Creature|creature=deep-one-brute]]

      ![[tables/deep-one-brute-hit-locations]]
    ruling:
      - "Its block lists no Occult or abilities, so it keeps the deep one's."
  deep-one-titan:
    name: Deep One Titan
    aliases: [Deep One (variation iii)]
    page: 202
    summary: "The hugest of the deep ones, worshiped by its brood."
    size: Large
    hit_points: 25
    armor: 3
    action_points: 2
    initiative: 12
    damage_modifier: 2d10
    might: 14
    essence_points: 13
    move: 6 (15 mph); swim 12 (25 mph)
    attacks:
      - {name: Smashing strikes, skill: 68, damage: 1d6+2d10, special: "[[weapon-effects/stun]]"}
      - {name: Strangling hands, skill: 68, damage: 1d6+2d10, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
      - {name: Swallowing mouth, skill: 68, damage: 1d6+2d10, special: "[[creature-effects/engulf|Engulfing]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d12
    str: 47
    con: 11
    siz: 39
    int: 13
    pow: 13
    dex: 11
    dice: {Str: 3d6+36, Con: 3d6, Siz: 2d6+32, Int: 2d6+6, Pow: 2d6+6, Dex: 3d6}
    skills: {Athletics: 88, Brawn: 116, Common Knowledge: 56, Conceal: 56, Deceit: 56, Detection: 56, Evade: 52, Fortitude: 52, Influence: 64, Intimidate: 82, Intuition: 56, Mechanisms: 54, Stealth: 54, Streetwise: 56, Survival: 54, Swim: 158, Tracking: 24, Unarmed: 68, Willpower: 56, Fighting Method (Batrachian Titan): 68, Occult (Abyssal Secrets): 56}
    corruption: 282
    spell_count: 1d3-1
    spells: [Summon (shoggoths), Dominate (shoggoths), Summon (deep ones), Evocation (Cthulhu)]
    abilities:
      - Aquatic
      - Scotopic
      - Stealthy (in caves and water)
      - "[[Undeath (Deep One)]]"
      - "Vulnerability out of Water ([[Fatigue Levels|fatigue]] begins after 11 minutes)"
    mutations: Deep One
    motives: [serve the Beast from the Sea, bring back the old ways, wipe out humankind, hoard secrets, kill its own human longings, dwell in the deep]
    text: |
      The last stage of a [[creatures/deep-one]]. It often has [[Deep One Mutations|mutations]], which
      may call for new hit locations. It can summon or dominate shoggoths only with elder thing devices.

      ![[Facing a Creature|creature=deep-one-titan]]

      ![[tables/deep-one-titan-hit-locations]]
    ruling:
      - "Its block lists no Occult or abilities, so it keeps the deep one's."
  dhole:
    name: Dhole
    aliases: [Bhole]
    page: 203
    summary: "A slimy burrowing worm, hundreds of feet long."
    size: Enormous
    hit_points: 107
    armor: 8
    action_points: 2
    initiative: 7
    damage_modifier: 3d12+1d4
    might: 19
    essence_points: 10
    move: 8 (16 mph); burrow 4 (9 mph)
    attacks:
      - {name: Crushing bulk, skill: 63, damage: 1d10+3d12+1d4, special: "[[weapon-effects/stun]]"}
      - {name: Esophageal maw, skill: 63, damage: 1d10+3d12+1d4, special: "[[creature-effects/grip|grip]] or [[weapon-effects/impale]]"}
      - {name: Swallowing orifice, skill: 63, special: "[[creature-effects/engulf|Engulfing]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d20
    str: 56
    con: 32
    siz: 85
    int: 7
    pow: 10
    dex: 7
    dice: {Str: 4d6+42, Con: 2d6+25, Siz: 4d6+71, Int: 1d6+3, Pow: 1d6+6, Dex: 2d6}
    skills: {Athletics: 63, Brawn: 141, Detection: 37, Evade: 14, Fortitude: 64, Stealth: 27, Tracking: 69, Unarmed: 63, Willpower: 20, Fighting Method (Obscene Undulation): 63}
    abilities:
      - "Burrowing (through earth or solid rock, with violent tremors for Siz miles around)"
      - Mutable (the maw only)
      - Oozing
      - Scavenging
      - Senseless
      - Supersensory (taste and touch)
      - Writhing
    motives: [burrow and fester, scavenge, endless hunger]
    text: |
      It lives in the Dreamlands and reaches our world by sorcery, where it is taken for an earthquake.

      ![[Facing a Creature|creature=dhole]]

      ![[tables/dhole-hit-locations]]
    erratum:
      - "Its Hit Points total is printed as 107, where the rule for characters gives 59. We keep the printed figure."
  elder-thing:
    name: Elder (Crinoid) Thing
    aliases: [Elder Thing, Elder Crinoid Thing]
    page: 204-205
    summary: "A winged, five-sided barrel of an alien, whose people made the shoggoths."
    size: Large
    hit_points: 25
    armor: 4
    action_points: 4
    initiative: 14
    damage_modifier: 2d6
    might: 12
    essence_points: 6
    move: 4 (11 mph); fly 12 (24 mph); swim 8 (17 mph)
    attacks:
      - {name: Tapering appendages, skill: 51, damage: 1d6+2d6, special: "[[weapon-effects/stun]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d8
    str: 40
    con: 23
    siz: 26
    int: 17
    pow: 6
    dex: 11
    dice: {Str: 2d6+33, Con: 2d6+16, Siz: 2d6+19, Int: 2d6+10, Pow: 1d6+2, Dex: 3d6}
    skills: {Athletics: 81, Brawn: 79, Common Knowledge: 64, Conceal: 53, Deceit: 53, Detection: 53, Engineering: 134, Evade: 22, Fortitude: 123, Influence: 42, Intimidate: 62, Intuition: 53, Mechanisms: 128, Medicine: 122, Stealth: 47, Survival: 79, Swim: 93, Unarmed: 51, Willpower: 42, Fighting Method (Crinoid Malevolence): 51, Occult (Crinoid Suprascience): 42}
    spell_count: 1d3-1
    spells: [Summon (shoggoths), Dominate (shoggoths)]
    abilities:
      - Grappling
      - Multi-Limbed
      - Nerveless
      - Scotopic
    motives: [save its civilization, colonize and enslave, conquer, take revenge, learn secrets, exterminate, madness]
    text: |
      Eight feet tall, it bears the deepest sea and probably vacuum, hibernates for ages, and dies only
      by violence or mishap.

      **Mastery of Bioengineering.** Its kind build living tools and weapons, such as the
      [[creatures/shoggoth]]. It can summon or dominate shoggoths only with elder thing devices.

      Their last surface city lies frozen in Antarctica, and old colonies may still hold
      [[Spacetime Gates|gates]] to other worlds.

      ![[Facing a Creature|creature=elder-thing]]

      ![[tables/elder-thing-hit-locations]]
    erratum:
      - "Its Action Points total is printed as 4, where the rule for characters gives 3. We keep the printed figure."
  fungal-monstrosity:
    name: Fungal Monstrosity
    page: 205-206
    summary: "A person or beast overgrown by gray fungus, and driven to spread it."
    size: Medium
    hit_points: 12
    armor: 2
    action_points: 2
    initiative: 7
    damage_modifier: 0
    might: 5
    essence_points: 4
    move: 8 (4 mph); swim 8 (5 mph)
    attacks:
      - {name: Grasping appendages, skill: 18, damage: 1d4, special: "Infects with [[creature-effects/infect|Mold Spores]]"}
    horror_type: Shock
    horror_difficulty: Normal
    horror: 1d6
    str: 9
    con: 9
    siz: 14
    int: 5
    pow: 4
    dex: 9
    dice: {Str: 2d6+2, Con: 2d6+2, Siz: 3d6+3, Int: 2d6+1, Pow: 1d6, Dex: 2d6+2}
    skills: {Athletics: 28, Brawn: 53, Detection: 39, Evade: 0, Fortitude: 48, Stealth: 43, Swim: 48, Unarmed: 18, Willpower: 18, Fighting Method (Unrelenting Infestation): 18}
    abilities:
      - Camouflaged (in its colony)
      - Dormant (stirs 1d12 minutes after it senses movement)
      - Sticky
      - Swarming
      - Unrelenting (losing its head doesn't stop it)
      - Unthinking
      - "Vulnerability to Fire (once it is alight, Luck checks for fire are two degrees harder, for anything next to it too)"
    motives: [invade and rot, corrupt life, grow the colony]
    text: |
      Its touch, or a burst of its nodules, passes on [[Mold Spores]], which turn the victim into
      another of its kind.

      ![[Mold Spores]]

      ![[Facing a Creature|creature=fungal-monstrosity]]

      ![[tables/fungal-monstrosity-hit-locations]]
    erratum:
      - "Int is printed as 2d6+1 with an average of 5, but those dice average 8. The stat block keeps 5, and a rolled creature uses the dice."
      - Its armor is 2 in the stat block and 1 in the hit locations. Each is kept where it is printed.
  ghoul:
    name: Ghoul
    aliases: [Ghouls]
    page: 207-208
    summary: "A rubbery, dog-faced eater of corpses that warrens under old cities."
    size: Medium
    hit_points: 12
    armor: 1
    action_points: 3
    initiative: 14
    damage_modifier: 1d2
    might: 6
    essence_points: 11
    move: 12 (24 mph)
    attacks:
      - {name: Clawing fingers, skill: 41, damage: 1d6+1d2, special: "[[weapon-effects/bleed]]"}
      - {name: Biting teeth, skill: 41, damage: 1d6+1d2, special: "[[weapon-effects/impale]]"}
      - {name: Strangling hands, skill: 41, damage: 1d4+1d2, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
    horror_type: Shock
    horror_difficulty: Normal
    horror: 1d6
    str: 17
    con: 11
    siz: 13
    int: 13
    pow: 11
    dex: 14
    dice: {Str: 3d6+6, Con: 3d6, Siz: 2d6+6, Int: 2d6+6, Pow: 3d6, Dex: 3d6+3}
    skills: {Athletics: 51, Brawn: 60, Common Knowledge: 56, Conceal: 53, Deceit: 56, Detection: 53, Evade: 58, Fortitude: 52, Influence: 52, Intimidate: 54, Intuition: 53, Knowledge (Dreamlands): 56, Mechanisms: 54, Stealth: 55, Streetwise: 52, Survival: 52, Swim: 58, Tracking: 54, Unarmed: 41, Willpower: 52, Fighting Method (Scavenging Savagery): 41, Occult (Dream Lore): 52}
    corruption: 136
    spell_count: 1d3-1
    spells: [Detect (necromantic magic), Invocation (Sluice of Mordiggian), Spacetime Gate (Dreamlands necropolis)]
    abilities:
      - Scavenging
      - Scotopic
      - Supersensory (death and necromantic magic)
      - "[[Undeath (Ghoul)]]"
    motives: [hunger, long for its lost humanity, serve the way of the flesh, guard its territory, be reborn, annihilate, gather knowledge, kill its own human longings, punish trespassers and sorcerers]
    text: |
      Old armor that it wears adds to its own. A human who takes up its habits can become one, and longs
      for humanity until Corruption reaches 100%. With the [[Sluice of Mordiggian]] it sleeps for years
      and wakes wholly healed.

      **Cannibal Cults.** Well-mannered human worshipers deal for it. Carrion insects, a smell of rot or
      talk of a Lord of Flies gives them away. Ghouls in touch with humans, above all those under 150,
      may carry modern weapons.

      **Ghoul Warrens.** A warren is very hard to clear for good: its ghouls hide in lost tunnels or the
      Dreamlands, and return.

      ![[Facing a Creature|creature=ghoul]]

      ![[tables/ghoul-hit-locations]]
  mi-go:
    name: Mi-go
    aliases: [Migo]
    page: 208-209
    summary: "A pinkish, winged, crab-like fungus from Yuggoth that mines remote hills."
    size: Medium
    hit_points: 14
    armor: 3
    action_points: 3
    initiative: 14
    damage_modifier: 1d2
    might: 6
    essence_points: 7
    move: 8 (17 mph); fly 12 (23 mph)
    attacks:
      - {name: Grasping pincers, skill: 45, damage: 1d6+1d2, special: "[[creature-effects/grip|grip]] or [[weapon-effects/sunder]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d8
    str: 14
    con: 11
    siz: 14
    int: 17
    pow: 7
    dex: 11
    dice: {Str: 3d6+3, Con: 3d6, Siz: 2d6+7, Int: 2d6+10, Pow: 2d6, Dex: 3d6}
    skills: {Athletics: 58, Brawn: 58, Common Knowledge: 64, Conceal: 54, Deceit: 64, Detection: 54, Engineering: 134, Evade: 42, Fortitude: 52, Influence: 44, Intimidate: 54, Intuition: 54, Mechanisms: 128, Medicine: 124, Stealth: 58, Survival: 48, Unarmed: 45, Willpower: 44, Fighting Method (Scuttling Minion): 45, Occult (Supranormal Science): 44}
    spell_count: 1d3-1
    abilities:
      - Adhering
      - Aerial
      - Eldritch (cameras and spectrometers don't record it)
      - Grappling
      - "Immunity to Magic (a caster must also pass a [[tools/luck-check]])"
      - Mimicry (needs its surgical lab)
      - Multiple Forms
      - Nerveless
      - Scotopic
      - Senseless
      - Stealthy (in its caves)
    motives: [hide its work, repel trespassers, enslave lesser species, experiment on living things, colonize and mine in secret, obey greater powers]
    text: |
      **Multiple Forms.** Each is shaped for its job, so hit locations vary. Armor runs from none to
      double. It may have more than two pincers, or fine ones that deal half damage. A colony's leader
      may add 30% to Influence, Intimidate, Occult and Willpower.

      **Mimicry.** It wears masks made from its victims and copies their voices. Surgery lets it pass as
      human, but for a flat, buzzing voice and jerky movements.

      **Supranormal Science.** It can reshape living bodies, or keep a brain awake in a cylinder that
      sees, hears and speaks through machines, and carry it to Yuggoth (Pluto). Its wings are made for
      space and the ether, and work poorly on Earth.

      ![[Facing a Creature|creature=mi-go]]

      ![[tables/mi-go-hit-locations]]
    erratum:
      - "Its Hit Points total is printed as 14, where the rule for characters gives 13. We keep the printed figure."
      - "Its hit locations are headed Enormous, but its Siz is Medium, which we use."
  oozing-spawn:
    name: Oozing Spawn
    page: 209
    summary: A sooty, rolling ooze that guards temples for a master such as Tsathoggua.
    stats_as: Shoggoth
    motives: [guard a place, obey its master, hunt trespassers]
    text: |
      It uses the [[creatures/shoggoth]]'s figures, but can't learn mutations on its own. Its maker may
      have given it other abilities.

      ![[Facing a Creature|creature=oozing-spawn]]
  polypous-horror:
    name: Polypous Horror
    page: 209-210
    summary: A half-material flying mass that commands the winds in buried cities.
    size: Huge
    hit_points: 35
    armor: 8
    action_points: 3
    initiative: 12
    damage_modifier: 2d12+1d4
    might: 16
    essence_points: 10
    move: 10 (20 mph); fly 12 (55 mph)
    phases: yes
    attacks:
      - {name: Half-polypous tendrils, skill: 77, damage: 1d8+2d12+1d4, special: "[[weapon-effects/stun]]"}
      - {name: Writhing vortex, skill: 77, special: "[[creature-effects/engulf|Engulfing]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d20
    str: 62
    con: 25
    siz: 44
    int: 15
    pow: 10
    dex: 15
    dice: {Str: 4d20+20, Con: 2d6+18, Siz: 4d20+2, Int: 2d6+8, Pow: 1d6+6, Dex: 2d6+8}
    skills: {Athletics: 72, Brawn: 106, Detection: 25, Engineering: 60, Evade: 30, Fortitude: 50, Mechanisms: 30, Stealth: 25, Unarmed: 77, Willpower: 30, Fighting Method (Daemon Wind): 77, Occult (Interdimensional Consciousness): 20}
    spell_count: 1d3-1
    abilities:
      - Aerial
      - Eldritch (immune to magic aimed directly at its Willpower)
      - Engulfing
      - "Immunity to Terrestrial Weapons (a hit does damage only if the attacker then passes a [[tools/luck-check]])"
      - Invisible (roll Luck each round to see it)
      - Nerveless
      - Senseless
      - "Supersensory (perceives around dimensions, and through 10 feet of solid matter)"
      - Vulnerability to Electricity (neither phasing nor invisibility protects it)
      - Weather Control
    motives: [utterly alien malice, destroy earthly life]
    text: |
      **Cyclone-Whipped Darkness.** This works as [[spells/summon]] Wind, at the same Essence cost. Each
      round, a Willpower success shifts the [[tables/weather-magic-steps|weather]] one level and cools
      the air by 10°F, down to arctic cold. A group can raise and steer tornadoes.

      **Eldritch Radiation.** More than 1d12 hours near it or in its lair causes
      [[radiation/minor-radiation]]. A titanic one may cause [[radiation/moderate-radiation|moderate]]
      or [[radiation/major-radiation|major]].

      ![[Facing a Creature|creature=polypous-horror]]

      ![[tables/polypous-horror-hit-locations]]
    erratum:
      - "Its Initiative is printed as 12, where the rule for characters gives 15. We keep the printed figure."
  reanimated-corpse:
    name: Reanimated Corpse
    aliases: [Zombie]
    page: 211
    summary: "A dead body raised by sorcery or science, and hungry for flesh."
    size: Medium
    hit_points: 10
    armor: 0
    action_points: 1
    initiative: 7
    damage_modifier: 0
    might: 4
    essence_points: 1
    essence_drain: 1d4
    move: 8 (14 mph)
    undying: yes
    horde: yes
    attacks:
      - {name: Tearing teeth, skill: 22, damage: 1d6, special: "[[creature-effects/grip|grip]]"}
      - {name: Ripping hands, skill: 22, damage: 1d6, special: "[[creature-effects/grip|grip]] or [[weapon-effects/bleed]]"}
    horror_type: Dread
    horror_difficulty: Normal
    horror: 1d6
    str: 6
    con: 6
    siz: 13
    int: 7
    pow: 1
    dex: 5
    dice: {Str: 1d6+2, Con: 1d6+2, Siz: 2d6+6, Int: 1d6+3, Pow: 1, Dex: 1d6+1}
    per_intensity: {Str: 2, Con: 2, Pow: 1, Dex: 1}
    skills: {Athletics: 11, Common Knowledge: 44, Conceal: 28, Deceit: 28, Detection: 28, Evade: 10, Influence: 21, Native Tongue: 34, Stealth: 36, Unarmed: 22, Willpower: 12, Fighting Method (Reanimated Malice): 22}
    abilities:
      - Cannibalistic
      - "Regenerating (at 0 Hit Points it keeps going, all checks a degree harder, until its heart or brain stem is destroyed)"
      - Scotopic (in partial darkness)
      - Stealthy (in its lair)
      - "Supersensory (blood, decay and necromantic magic)"
      - Swarming
    motives: [crave blood and flesh, hate the living, obey its sorcerer, take revenge on its reanimator]
    text: |
      These figures are for Intensity 1; [[tools/creature]] rolls a stronger one. It has only the armor
      that it wears.

      **Frenzied Horde.** It attacks as a [[#Hordes|horde]] when it outnumbers its victims.

      **Reanimated Memories.** It may recall its past life, sorcery included, and ritual magic can
      torture that out of it.

      A powerful one may add abilities such as [[spells/drain|Blood or Essence Drain]], Lair,
      Possession, Resists Magical Barrier or Servile Task.

      ![[Facing a Creature|creature=reanimated-corpse]]

      ![[tables/reanimated-corpse-hit-locations]]
    erratum:
      - "Its Damage Modifier is printed as +0, where the rule for characters gives -1d2. We keep the printed figure."
      - "Its Initiative is printed as 7, where the rule for characters gives 6. We keep the printed figure."
    ruling: On a sheet, the death threshold still destroys it, as does a fatal wound to the head or body.
  serpent-folk:
    name: Serpent Folk
    page: 211-213
    summary: "Snake-headed sorcerers of fallen Valusia, who hide among humans."
    size: Medium
    hit_points: 11
    armor: 1
    action_points: 2
    initiative: 10
    damage_modifier: 0
    might: 5
    essence_points: 15
    essence_drain: 1d8
    move: 8 (16 mph)
    attacks:
      - {name: Strangling hands, skill: 46, damage: 1d4, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
      - {name: Biting fangs, skill: 46, damage: 1d6, special: "Poison, as [[poisons/curare]] or [[poisons/rattlesnake-venom]]"}
      - {name: Clawing talons, skill: 66, damage: 1d6, special: "[[weapon-effects/bleed]] or [[creature-effects/grip|grip]]"}
      - {name: Whipping tail (some breeds), skill: 66, damage: 1d4, special: "[[weapon-effects/bash]] or [[weapon-effects/stun]]"}
    horror_type: Shock
    horror_difficulty: Normal
    horror: 1d6
    str: 13
    con: 11
    siz: 11
    int: 13
    pow: 15
    dex: 11
    cha: 11
    dice: {Str: 2d6+6, Con: 3d6, Siz: 3d6, Int: 2d6+6, Pow: 2d6+8, Dex: 2d6+6, Cha: 3d6}
    skills: {Athletics: 56, Brawn: 44, Common Knowledge: 56, Conceal: 58, Deceit: 84, Detection: 58, Engineering: 86, Evade: 36, Fortitude: 32, Influence: 76, Intimidate: 76, Intuition: 58, Mechanisms: 86, Medicine: 28, Sleight of Hand: 56, Stealth: 58, Streetwise: 46, Survival: 36, Unarmed: 46, Willpower: 80, Fighting Method (Serpent Stalker): 46, Fighting Method (Valusian Warrior): 66, Occult (Valusian Sorcery): 86}
    spell_count: 1d6+3
    spells: [Divination, Invocation, Spacetime Gate, Summon (snakes or Yig or others), Wrack, Detect (magic), Discorporation, Dominate (Hypnotic Will or snakes), Drain (Essence), Invisibility, Tap (Cha or Pow or Str), Tongues, Voorish Sign]
    abilities:
      - Grappling (no penalty while prone)
      - Mimicry (of prey that it has eaten)
      - Scotopic
      - Stealthy
      - Supersensory (smell and taste)
      - Writhing
      - "A sorcerer has [[gifts/alluring-glamour]], [[gifts/etheric-vision]], [[gifts/silver-tongue]] and [[gifts/spectral-insight]]"
    motives: [infiltrate human empires, hate humanity, serve Yig or Tsathoggua, guard ancient sites, fulfill rites and prophecies, gather knowledge, destroy the modern world, punish trespassers]
    text: |
      Only a sorcerer has spells, all from its usual ones. Valusian Warrior also covers blades and
      missiles like the atlatl, blowgun and kris, with the abilities Assassin, Grappling and
      [[fighting-abilities/ground-fighting]].

      **Alluring Glamour.** A true-blooded one that eats a person takes their looks and memories. Its
      social rolls are then at least a degree easier, though others may resist with Willpower.

      **Sorcerous Attunement.** Ancestral memory lets it and its descendants learn great magic and
      arcane technology.

      **Serpent Bloodlines.** Its mostly human descendants, the people of the hills, may have a gift or
      spells: roll a [[Serpent Bloodline]]. Their rites include the [[Curse of Yig]] and the
      [[Seal of Ishakshar]].

      ![[Facing a Creature|creature=serpent-folk]]

      ![[tables/serpent-folk-hit-locations]]
    erratum:
      - "Dex is printed as 2d6+6 with an average of 11, but those dice average 13. The stat block keeps 11, and a rolled creature uses the dice."
      - "Its Initiative is printed as 10, where the rule for characters gives 12. We keep the printed figure."
  serpent-thing:
    name: Serpent Thing
    aliases: [Worm of the Earth]
    page: 213
    summary: "A hairless, crawling wretch: degenerate serpent folk, or a cursed human."
    size: Medium
    hit_points: 11
    armor: 0
    action_points: 2
    initiative: 10
    damage_modifier: 0
    might: 5
    essence_points: 11
    move: crawl 8 (4 mph)
    horde: yes
    attacks:
      - {name: Strangling hands, skill: 21, damage: 1d4, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
    horror_type: Shock
    horror_difficulty: Normal
    horror: 1d6
    str: 10
    con: 10
    siz: 11
    int: 6
    pow: 11
    dex: 11
    dice: {Str: 2d6+3, Con: 2d6+3, Siz: 3d6, Int: (3d6+1)/2, Pow: 3d6, Dex: 3d6}
    skills: {Athletics: 31, Brawn: 51, Conceal: 47, Detection: 47, Evade: 32, Fortitude: 50, Stealth: 52, Unarmed: 31, Willpower: 52, Fighting Method (Crawling Wretch): 21}
    corruption: 102
    abilities:
      - Scotopic
      - Supersensory (taste and smell)
      - Vulnerability to Bright Light (its skill checks are two degrees harder)
    motives: [keep to the dark, repel trespassers, hunger, hate humanity]
    text: |
      The [[Curse of Yig]] makes one of a human: see [[Undeath (Ophidian Wretch)]].

      **Crawling Horde.** It attacks as a [[#Hordes|horde]] when it outnumbers its victims.

      ![[Facing a Creature|creature=serpent-thing]]

      ![[tables/serpent-thing-hit-locations]]
    ruling: Int is printed as 3d6/2. We round it up, as its printed average of 6 does.
    erratum:
      - "Its Initiative is printed as 10, where the rule for characters gives 9. We keep the printed figure."
  shoggoth:
    name: Shoggoth
    aliases: [Shoggoths]
    page: 214-215
    summary: "Fifteen feet of black, many-eyed slime that grows organs at will."
    size: Huge
    hit_points: 44
    armor: 3
    action_points: 2
    initiative: 10
    damage_modifier: 2d12+1d4
    might: 16
    essence_points: 10
    move: 10 (20 mph); swim 20 mph
    regenerates: 1d6
    attacks:
      - {name: Grappling tentacles, skill: 49, special: "[[creature-effects/grip|grip]] or [[weapon-effects/entangle]]"}
      - {name: Surrounding ooze, skill: 49, special: "[[creature-effects/engulf|Engulfing]]"}
      - {name: Crushing and ripping, skill: 49, damage: 1d10+2d12+1d4, special: "[[weapon-effects/stun]] or [[weapon-effects/sunder]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d20
    str: 42
    con: 25
    siz: 62
    int: 9
    pow: 10
    dex: 10
    dice: {Str: 4d20, Con: 2d6+18, Siz: 4d20+20, Int: 2d6+2, Pow: 1d6+6, Dex: 2d6}
    skills: {Athletics: 49, Brawn: 104, Detection: 29, Evade: 14, Fortitude: 80, Stealth: 47, Swim: 97, Unarmed: 49, Willpower: 20, Fighting Method (Monstrous Ooze): 49}
    abilities:
      - Engulfing
      - Mutable
      - Nerveless
      - Oozing
      - Regenerating (2 Action Points restore 1d6 Hit Points)
      - Scotopic
      - Senseless (grows sense organs at will)
      - Sticky
    mutations: Shoggoth
    motives: [utterly alien malice, destroy earthly life, avenge its captivity]
    text: |
      The [[Elder Thing|elder things]] bred it as a slave, and it rebelled. A small one is a
      [[Shoggoth Scout]].

      **Mutations.** It can learn [[Shoggoth Mutations]]. The gamemaster sets how hard one is to learn,
      and how many Action Points it takes to use.

      ![[Facing a Creature|creature=shoggoth]]

      ![[tables/shoggoth-hit-locations]]
    gap: Its swimming has a top speed but no Move rating.
    erratum:
      - "Dex is printed as 2d6 with an average of 10, but those dice average 7. The stat block keeps 10, and a rolled creature uses the dice."
  shoggoth-scout:
    name: Shoggoth Scout
    aliases: [Shoggoth Sentry]
    page: 216
    summary: "A shoggoth the size of a dog, sent to watch or to spy."
    size: Small
    hit_points: 12
    armor: 3
    action_points: 2
    initiative: 8
    damage_modifier: 0
    might: 3
    essence_points: 10
    move: 8 (14 mph); swim 8 (15 mph)
    regenerates: 1d6
    attacks:
      - {name: Strangling tentacles, skill: 24, damage: 1d3, special: "[[creature-effects/grip|grip]] or [[weapon-effects/entangle]]; on the head, [[creature-effects/smother|Asphyxiation]]"}
      - {name: Striking tentacles, skill: 24, damage: 1d3, special: "[[weapon-effects/stun]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d12
    str: 7
    con: 19
    siz: 5
    int: 9
    pow: 10
    dex: 7
    dice: {Str: 2d6, Con: 2d6+12, Siz: 1d6+1, Int: 2d6+2, Pow: 1d6+6, Dex: 2d6}
    skills: {Athletics: 24, Brawn: 12, Detection: 29, Evade: 14, Fortitude: 68, Stealth: 47, Swim: 56, Unarmed: 24, Willpower: 20, Fighting Method (Horrible Ooze): 24}
    abilities:
      - Engulfing
      - Mutable
      - Nerveless
      - Oozing
      - Regenerating (2 Action Points restore 1d6 Hit Points)
      - Scotopic
      - Senseless (grows sense organs at will)
      - Sticky
      - Writhing
    mutations: Shoggoth
    motives: [utterly alien malice, destroy earthly life, avenge its captivity]
    text: |
      A small [[creatures/shoggoth]], or a piece split from one. It too can learn
      [[Shoggoth Mutations]].

      ![[Facing a Creature|creature=shoggoth-scout]]

      ![[tables/shoggoth-scout-hit-locations]]
    erratum:
      - "Its Damage Modifier is printed as +0, where the rule for characters gives -1d4. We keep the printed figure."
  spider:
    name: Spider of Leng
    aliases: [Spider]
    page: 216
    summary: "A bloated purple spider, bigger than a man, from the Dreamlands."
    size: Large
    hit_points: 21
    armor: 3
    action_points: 2
    initiative: 9
    damage_modifier: 1d8
    might: 9
    essence_points: 4
    move: 8 (16 mph)
    attacks:
      - {name: Grappling legs, skill: 32, damage: 1d6+1d8, special: "[[weapon-effects/bash]] or [[weapon-effects/entangle]]"}
      - {name: Biting mandibles, skill: 32, damage: 1d8+1d8, special: "Poison, as [[poisons/curare]], with [[conditions/hallucination|hallucinations]] of the Dreamlands"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d8
    str: 21
    con: 17
    siz: 24
    int: 7
    pow: 4
    dex: 11
    dice: {Str: 3d6+10, Con: 3d6+6, Siz: 3d6+13, Int: 1d6+3, Pow: 1d6, Dex: 3d6}
    skills: {Athletics: 32, Brawn: 45, Detection: 31, Evade: 22, Fortitude: 34, Stealth: 35, Unarmed: 32, Willpower: 44, Fighting Method (Scuttling Hunter): 32}
    abilities:
      - Adhering
      - Grappling
      - Scotopic
      - Stealthy (in caves and webs)
      - "Supersensory (touch: Detection is two degrees easier in webbing)"
      - Webbing
    motives: [spin, breed, eat its own kind, feed]
    text: |
      **Webbing.** A strand has 4 armor and half the spider's Hit Points. To break free, win an
      [[Opposed Test]] of [[skills/brawn]] against its Adhesiveness, which is the spider's Fortitude.

      ![[Facing a Creature|creature=spider]]

      ![[tables/spider-hit-locations]]
  tcho-tcho:
    name: Tcho-Tcho
    page: 217-218
    summary: "A small, cannibal servant of the Ancient Ones that can pass for human."
    size: Small
    hit_points: 8
    armor: 0
    action_points: 2
    initiative: 11
    damage_modifier: 0
    might: 4
    essence_points: 13
    move: 8 (16 mph)
    attacks:
      - {name: Biting teeth, skill: 32, damage: 1d4, special: "[[weapon-effects/bleed]]"}
      - {name: Strangling hands, skill: 32, damage: 1d3, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
    horror_type: Dread
    horror_difficulty: Normal
    horror: 1d6
    str: 11
    con: 11
    siz: 5
    int: 11
    pow: 13
    dex: 11
    cha: 7
    dice: {Str: 3d6, Con: 3d6, Siz: 1d4+2, Int: 3d6, Pow: 2d6+6, Dex: 3d6, Cha: 2d6}
    skills: {Athletics: 32, Brawn: 16, Common Knowledge: 52, Conceal: 54, Deceit: 48, Detection: 54, Evade: 52, Fortitude: 32, Influence: 30, Intimidate: 28, Intuition: 54, Mechanisms: 52, Stealth: 54, Streetwise: 34, Survival: 84, Swim: 42, Tracking: 52, Unarmed: 32, Willpower: 36, Fighting Method (Loathsome Night-Spawn): 32, Occult (Obscene Lore): 40}
    corruption: 75
    spell_count: 1d6-2
    spells: [Invocation (Blood Lust of Obscenities or others), Divination, Evocation, Summon, Wrack]
    abilities:
      - Cannibalistic
      - Grappling
      - Scotopic (in partial darkness)
      - Small (no penalty to move or fight in tight spaces)
      - Stealthy (in its lairs and hunting grounds)
      - Swarming
    motives: [hate humanity, torture and wreck, serve the Ancient Ones, guard ancient sites, fulfill rites and prophecies, gather knowledge, destroy the modern world, punish trespassers, traffic in slaves and contraband]
    text: |
      It has only the armor that it wears. Its method also covers [[weapons]] such as the barong,
      blowgun, bone-crushing club, composite bow, cleaver, hatchet, net, sickle, sling and spear, and
      stolen rifles and explosives.

      **Chewing Frenzy.** It eats or mutilates a fallen foe, face first. It also has one or more of
      Stalker, Assassin, [[fighting-abilities/berserker]], [[fighting-abilities/acrobatic]],
      [[fighting-abilities/trained-animal]], [[fighting-abilities/empty-handed]],
      [[fighting-abilities/improvised]] (bleed or stun) and [[fighting-abilities/bone-crushing]] (with
      the club).

      In battle and at sacrifices it invokes the [[Blood Lust of Obscenities]], for more damage and Hit
      Points.

      ![[Facing a Creature|creature=tcho-tcho]]

      ![[tables/tcho-tcho-hit-locations]]
    erratum:
      - "Its Damage Modifier is printed as +0, where the rule for characters gives -1d2. We keep the printed figure."
  worm-that-walks:
    name: Worm That Walks
    page: 218-219
    summary: A maggot that has fed on a sleeping sorcerer and grown to his shape.
    size: Medium
    hit_points: 11
    armor: 0
    action_points: 2
    initiative: 10
    damage_modifier: 0
    might: 5
    essence_points: 11
    move: crawl-walk 8 (4 mph)
    horde: yes
    attacks:
      - {name: Strangling hands or stumps, skill: 31, damage: 1d4, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]]"}
    horror_type: Shock
    horror_difficulty: Normal
    horror: 1d6
    str: 10
    con: 10
    siz: 11
    int: 6
    pow: 11
    dex: 11
    dice: {Str: 2d6+3, Con: 2d6+3, Siz: 3d6, Int: (3d6+1)/2, Pow: 3d6, Dex: 3d6}
    skills: {Athletics: 31, Brawn: 51, Conceal: 47, Detection: 47, Evade: 32, Fortitude: 50, Stealth: 72, Unarmed: 31, Willpower: 52, Fighting Method (Creeping and Undulating): 31}
    abilities:
      - Adhering
      - Cannibalistic
      - "Mutable (squeezes through tiny cracks, to ambush or escape)"
      - Oozing
      - Scotopic
      - Supersensory (taste and smell)
      - Writhing
    motives: [keep to the dark, repel trespassers, crave a necromancer's blood and fat, guard a lich's lair, breed]
    text: |
      **Larval Pool.** Its crypt has silk-covered pits of larvae. Whoever steps in is swarmed, and falls
      prone unless they pass [[skills/athletics]]. The bites deal 1d4 bleeding damage a round, and all
      actions are a degree harder, or three while prone.

      **Sweltering Heat.** The pools heat the crypt past 130°F. A long stay may bring
      [[conditions/exhaustion]] and [[conditions/nausea]].

      **Creeping Horde.** It attacks as a [[#Hordes|horde]] when it outnumbers its victims.

      A variant may add [[spells/drain|Blood Drain]], Engulfing, Corrosive spit, a
      [[creatures/spider|spider's]] Webbing, or one of the sorcerer's low-level spells.

      ![[Facing a Creature|creature=worm-that-walks]]

      ![[tables/worm-that-walks-hit-locations]]
    ruling: Int is printed as 3d6/2. We round it up, as its printed average of 6 does.
    erratum:
      - "Its Initiative is printed as 10, where the rule for characters gives 9. We keep the printed figure."
  worm-thing:
    name: Worm Thing
    aliases: [Faceless One]
    page: 219
    summary: An undead mass of maggoty flesh behind a waxen human mask.
    size: Medium
    hit_points: 12
    armor: 0
    action_points: 2
    initiative: 12
    damage_modifier: 0
    might: 5
    essence_points: 15
    essence_drain: 1d8
    move: 8 (15 mph)
    attacks:
      - {name: Strangling hands, skill: 31, damage: 1d4, special: "[[creature-effects/grip|grip]] or [[creature-effects/strangle|strangle]], and [[creature-effects/draining-touch|Essence Drain]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d10
    str: 11
    con: 11
    siz: 13
    int: 13
    pow: 15
    dex: 10
    dice: {Str: 3d6, Con: 3d6, Siz: 2d6+6, Int: 2d6+6, Pow: 2d6+8, Dex: 2d6+3}
    skills: {Athletics: 21, Brawn: 24, Common Knowledge: 126, Conceal: 128, Deceit: 26, Detection: 28, Evade: 20, Fortitude: 22, Influence: 30, Intuition: 58, Stealth: 85, Streetwise: 90, Unarmed: 31, Willpower: 60, Fighting Method (Dull Scavenger of Life and Hope): 31, Occult (Dull Scavenger of Esoteric Secrets): 60}
    corruption: 105
    spell_count: 1d3-1
    spells: [Cast Undeath (Worm Thing), Detect (magic or necromantic magic), Divination, Dominate (carrion horror), Evocation (Cthulhu or Egregore or the King in Yellow or Tsathoggua), Invisibility, Drain (Rationality), Summon (carrion horrors or worms and creeping things)]
    abilities:
      - Corporeality
      - Disturbing (the flesh under its mask)
      - Eldritch (earthly weapons harm it only while it is corporeal here; magic always can)
      - "[[spells/drain|Essence Drain]] (by touch, if it is corporeal or in its target's dimension)"
      - "[[gifts/etheric-vision]]"
      - Invisible (unless corporeal)
      - Noxious (unless it masks its stench)
      - Senseless
      - Slow
      - "[[Undeath (Worm Thing)]]"
    motives: [fawn on the King in Yellow, fulfill rites and prophecies, gather and guard lore, invade dreams, spread madness]
    text: |
      It calls for a Horror check only when unmasked. [[Undeath (Worm Thing)]] says how a person becomes
      one.

      ![[Facing a Creature|creature=worm-thing]]

      ![[tables/worm-thing-hit-locations]]
  yithian:
    name: Yithian
    aliases: [Great Race of Yith]
    page: 220-221
    summary: A ten-foot cone housing a mind that travels through time by stealing bodies.
    size: Large
    hit_points: 28
    armor: 2
    action_points: 4
    initiative: 17
    damage_modifier: 2d8
    might: 13
    essence_points: 18
    move: 6 (12 mph)
    device: yithian-repulsor
    attacks:
      - {name: Nipper (emissary), skill: 31, damage: 1d8+2d8, special: "[[creature-effects/grip|grip]] or [[weapon-effects/stun]]"}
      - {name: Nipper (inquisitor), skill: 51, damage: 1d8+2d8, special: "[[creature-effects/grip|grip]] or [[weapon-effects/stun]]"}
    horror_type: Shock
    horror_difficulty: Hard
    horror: 1d8
    str: 40
    con: 18
    siz: 38
    int: 23
    pow: 18
    dex: 11
    dice: {Str: 2d6+33, Con: 2d6+11, Siz: 2d6+31, Int: 2d6+16, Pow: 2d6+11, Dex: 2d6+2}
    skills: {Athletics: 31, Brawn: 51, Common Knowledge: 106, Conceal: 47, Deceit: 56, Detection: 47, Engineering: 146, Evade: 32, Fortitude: 50, Influence: 96, Mechanisms: 141, Medicine: 141, Stealth: 72, Survival: 76, Swim: 58, Unarmed: 31, Willpower: 52, Fighting Method (Yithian Emissary): 31, Fighting Method (Yithian Inquisitor): 51, Occult (Psionic Will): 136}
    spell_count: 1d3-1
    spells: [Dominate (Hypnotic Will), Spacetime Gate]
    motives: [survive, colonize and enslave, conquer, archive lore, explore and study, protect the timeline]
    text: |
      In a stolen body it fights with whatever that body has. An inquisitor also wields the
      [[tables/yithian-repulsor]].

      **Mastery of Space and Time.** With its machines it swaps minds with someone of another era,
      willing or not. The captive wakes in a Yithian body in primeval Pnakotus, is questioned, and may
      use the great library if they cooperate. They go home with their memory wiped, though nightmares
      and scraps of knowledge usually remain.

      **Conspirators and Spies.** A few humans serve it, for lore, formulas or trips in time.

      ![[Facing a Creature|creature=yithian]]

      ![[tables/yithian-hit-locations]]
    erratum:
      - "Dex is printed as 2d6+2 with an average of 11, but those dice average 9. The stat block keeps 11, and a rolled creature uses the dice."
      - "Its Action Points total is printed as 4, where the rule for characters gives 3. We keep the printed figure."
