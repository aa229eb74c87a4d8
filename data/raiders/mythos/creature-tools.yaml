tools:
  creature:
    name: Roll a Creature
    aliases: [Creature generator, Monster generator]
    type: generator
    page: 199-221
    text: One individual, from its kind's dice. Tap a skill or an attack to roll it.
    ruling:
      - >-
        The book gives dice for attributes, but other figures only for the average creature. Each figure
        and skill here moves from the printed one by as much as the rule for characters moves, so average
        attributes give the printed block. A missing Cha counts as unchanged.
      - No printed creature has a Damage Modifier below +0, so no rolled one does.
      - Each location's Hit Points move with the Wound rating, as a character's do, down to 1. A body that is one mass has the whole total.
      - A creature that can mutate gets one mutation, and only its extra armor is added for you.
    uses: [Using Creatures]
    procedure: mythos.creatures.generate
    numbers: {highest_attribute: 130}
    makes: {kind: foes, each: "[for_sheet]", name: creature.name}
    inputs:
      intensity: {type: integer, default: 1, min: 1, max: 20, help: For a reanimated corpse}
    examples:
      - name: An average ghoul is the printed one
        page: 207
        inputs: {creature: ghoul, str: 17, con: 11, siz: 13, int: 13, pow: 11, dex: 14}
        seed: 1
        expect: {hit_points: 12, action_points: 3, initiative: 14, damage_modifier: 1d2, might: 6}
  facing-a-creature:
    name: Facing a Creature
    type: check
    page: 199-221
    text: A [[tools/horror-check]] with the creature's type, difficulty and loss.
    uses: [Horror and Sanity]
    procedure: mythos.creatures.face
    roles: {actor: adventurers}
    inputs:
      score: {type: integer, label: "Willpower (Fortitude for dread)", default: 50, min: -500, max: 1000, unit: "%", personal: yes, from: 'actor.willpower if (creature.stats_as or creature).horror_type == "shock" else actor.fortitude'}
      creature: {type: link to creatures, default: ghoul}
      trauma: {type: integer, label: Trauma rating, default: 7, min: 0, max: 1000, group: Your mind, personal: yes, from: actor.trauma}
      rationality: {type: integer, optional: yes, min: 1, max: 1000, group: Your mind, personal: yes, from: 'actor.mind.left or ""'}
      willpower: {type: integer, optional: yes, min: -500, max: 1000, follows: 'score if (creature.stats_as or creature).horror_type == "shock" else ""', help: To resist a disorder, group: Your mind, personal: yes, from: actor.willpower}
      sort: {type: text, label: Name of this horror, optional: yes, follows: '"Seeing a" + ("n " if creature in ["elder-thing", "oozing-spawn"] else " ") + creature.name', help: A sheet sums its losses by this name, group: Condition}
      lost_before: {type: integer, label: Already lost to it, optional: yes, min: 0, personal: yes, help: Enough makes you inured, group: Condition, from: 'actor.horrors[sort] or 0'}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: actor.hampered}
      disorders: {type: list of link to disorders, optional: yes, personal: yes, group: Condition, from: 'actor.disorders or ""'}
      mettle: {type: flag, label: Push the odds (1 Mettle Point)}
      reroll: {type: flag, label: This is a reroll (1 Mettle Point)}
    examples:
      - {name: A ghoul is Normal, page: 207, dice: [45], expect: {outcome: unshaken}}
      - {name: A mi-go is Hard, page: 208, inputs: {creature: mi-go}, dice: [45, 7], expect: {outcome: shaken, lost: 7}}
      - name: A ghoul shakes an adventurer
        sheets:
          actor: {kind: adventurers, int: 12, pow: 12, skills: {Willpower: 50}}
        dice: [70, 4]
        expect: {actor.mind.left: 56, actor.horrors.seeing_a_ghoul: 4}
  horde-attack:
    name: Horde Attack
    type: check
    page: 211-218
    text: One attack by a member of a horde, before the victim's defense and armor.
    uses: [Using Creatures#Hordes]
    procedure: mythos.creatures.horde_attack
    numbers: {ratio: 2}
    inputs:
      creature: {type: link to creatures, label: Horde of, default: reanimated-corpse}
      attackers: {type: integer, default: 8, min: 1, max: 10000}
      victims: {type: integer, default: 4, min: 1, max: 10000}
    examples:
      - {name: Two to one, page: 211, dice: [60, 4], expect: {target: 62, outcome: hit, damage: 8}}
      - {name: One short of a horde, inputs: {attackers: 7}, dice: [20, 4], expect: {target: 22, outcome: hit, damage: 4}}
  mold-spores:
    name: Mold Spores
    type: check
    page: 206
    text: >-
      The disease of a [[Fungal Monstrosity]], caught by touch or by eating it. Oppose its Potency of
      [[Mold Spores > potency]]% with the higher of Fortitude and Willpower. After
      [[Mold Spores > onset_minutes]] minutes, a victim has blissful
      [[conditions/hallucination|hallucinations]] and eats any of the mold that they find, which hastens
      the end. In [[Mold Spores > days]] days (at least [[Mold Spores > least_hours]] hours) they become
      a fungal monstrosity. No cure is known.
    ruling: Only winning the test resists. If both rolls fail or tie, the mold takes hold.
    uses: ["Poison, Disease and Radiation"]
    numbers: {potency: 50, onset_minutes: 30, days: 1d6-1, least_hours: 6}
    roles: {actor: [adventurers, foes]}
    inputs:
      score: {type: integer, label: Fortitude or Willpower, default: 50, min: -500, max: 1000, unit: "%", personal: yes, from: 'max(actor.saves["Fortitude"], actor.saves["Willpower"])'}
    values:
      result: {formula: 'tool("opposed-test", skill=score, opponent=potency)', hidden: yes}
      outcome:
        cases:
          Resisted: result.outcome == "win"
          Infested: otherwise
      hours_left: {formula: "max(least_hours, 24 * roll(days))", label: Hours until the change, when: outcome == "infested"}
    changes:
      - {remove: actor.conditions, item: '"spore-touched"'}
      - {add: actor.conditions, item: '"infested"', with: {note: '"{hours_left} hours until the change"'}, when: outcome == "infested"}
    examples:
      - {name: The higher success resists, dice: [41, 20], expect: {outcome: resisted}}
      - {name: The quickest end, dice: [70, 20, 1], expect: {outcome: infested, hours_left: 6}}
  serpent-bloodline:
    name: Serpent Bloodline
    aliases: [People of the hills]
    type: generator
    page: 212
    text: What a human descendant of the [[creatures/serpent-folk]] inherits. An occultist has Occult (Blasphemous Knowledge).
    ruling: The book lists the gifts and spells without a die, so each is equally likely.
    procedure: mythos.creatures.bloodline
    numbers: {gift_chance: 10, occult_chance: 5, spells: 1d3-1}
    examples:
      - {name: Most inherit nothing, inputs: {gift_roll: 11, occult_roll: 6}, seed: 1, expect: {outcome: only dark dreams}}
      - {name: A gifted descendant, inputs: {gift_roll: 10, occult_roll: 6}, seed: 1, expect: {outcome: gifted}}
tables:
  serpent-bloodline-gifts:
    name: Serpent Bloodline Gifts
    page: 212
    rows: ["[[gifts/alluring-glamour]]", "[[gifts/etheric-vision]]", "[[gifts/silver-tongue]]", "[[gifts/spectral-insight]]"]
  serpent-bloodline-spells:
    name: Serpent Bloodline Spells
    page: 212
    rows:
      - "[[Curse of Yig]]"
      - "[[spells/divination]]"
      - "[[spells/dominate]] (Hypnotic Will)"
      - "[[spells/dominate]] Snakes"
      - "[[spells/drain|Essence Drain]]"
      - "[[spells/invisibility]]"
      - "[[spells/invocation]] ([[Seal of Ishakshar]])"
      - "[[spells/summon]] Snakes"
      - "[[spells/summon]] Worms of the Earth"
      - "[[spells/summon]] Yig"
      - "[[spells/tongues]]"
      - "[[spells/voorish-sign]]"
