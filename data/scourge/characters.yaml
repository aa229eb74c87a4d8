tools:
  skill-cost:
    name: Skill Cost
    type: calculator
    source: Skill costs
    uses: [Making a Character#Skills]
    ruling: Halves of a level round down. A level that the table doesn't price costs as the next that it does.
    procedure: costs.skill_cost
    numbers: {default_shift: 5}
    inputs:
      type: {type: "choice of Mental, Physical", default: mental}
      difficulty: {type: "choice of Easy, Average, Hard, Very Hard", default: average}
      attribute: {type: integer, default: 10, min: 1, max: 30, personal: yes}
      level: {type: integer, label: Level wanted, default: 12, min: 1, max: 50}
      default: {type: integer, label: GURPS default, optional: yes, max: 0, help: "Such as -5 for IQ-5"}
    examples:
      - {name: Past the table's end, inputs: {type: physical, difficulty: hard, attribute: 12, level: 17}, expect: {points: 40}}
      - name: Halfway from default
        inputs: {difficulty: hard, attribute: 12, level: 8, default: -6}
        expect: {default_level: 5, points: 1/2}
  maneuver-cost:
    name: Maneuver Cost
    type: calculator
    source: Magic
    uses: [Magic#Colleges and spells]
    ruling: A level that the table doesn't price costs as the next that it does.
    procedure: costs.maneuver_cost
    inputs:
      skill: {type: "choice of Physical, Mental, Mental Very Hard", label: Parent skill, default: mental very hard}
      maneuver: {type: "choice of Average, Hard", default: average}
      levels: {type: integer, label: Levels above default, default: 3, min: 0, max: 40}
    examples:
      - {name: A Hard spell raised by 5, inputs: {maneuver: hard, levels: 5}, expect: {points: 4}}
  attributes-from-skills:
    name: Attributes from Skills
    type: calculator
    source: Attributes
    text: The book's first alternative. Look the points up on the GURPS attribute table.
    uses: [Making a Character#Attributes]
    procedure: costs.attributes_from_skills
    numbers: {most_per_social_skill: 2}
    inputs:
      mental: {type: number, label: Points in Pure Mental skills, default: 20, min: 0, personal: yes}
      social: {type: list of number, label: Points in each Social or Esoteric skill, personal: yes}
      physical: {type: number, label: Points in Physical skills, default: 20, min: 0, personal: yes}
    examples:
      - {name: Two social skills, inputs: {mental: 37, social: [1, 8], physical: 21}, expect: {iq_points: 20, dx_points: 10.5}}
  which-talents:
    name: Which Talents Can I Learn?
    type: calculator
    source: Talents
    text: Checks prerequisites only. Your Discipline and Circle decide who will teach you.
    uses: [Adepts and Karma#Talents]
    roles: {actor: characters}
    procedure: talents.learnable
    inputs:
      advantages: {type: list of link to advantages, default: [Trained by a Master], personal: yes, from: actor.named_advantages}
      levels:
        type: map of integer
        personal: yes
        from: actor.prerequisites
        keys: talents or skills or advantages
        label: Skills, Talents and powers
        help: Such as "Stealth 16, Hypnotism 16, ESP 3"
    examples:
      - name: One level short
        inputs: {advantages: [Trained by a Master], levels: {Hypnotism: 15, Stealth: 16}}
        expect: {nearly.Invisibility Art: Hypnotism (16), count: 20}
  character:
    name: Character
    aliases: [Character generator]
    type: generator
    source: Characters
    text: A starting character. Keep what you like, reroll the rest, or set anything yourself.
    uses: [Making a Character]
    ruling:
      - The book sets no point total and no way to pick at random. The dice and counts here are ours.
      - The cap on attributes applies after racial changes. Will and Perception start from 10.
      - The Disciplines' Talent lists are lost, so an Adept draws from all that a novice could reach.
      - Béte take human form but aren't Name-givers, so they don't buy the Human package.
      - The book never requires the Karma Ritual. It says only that a Discipline teaches it, so a new Adept lacks it, and learns it with [[Raise a Skill]].
      - The book bars no advantage by Circle. Shapeshifting needs Morph and Planar Travel, which it leaves to GURPS to price, so a novice may have them if the GM agrees.
    makes: {kind: characters}
    procedure: character.generate
    numbers:
      attribute: 1d4+8
      attribute_cap: 13
      talents: 3
      highest_prerequisite: 16
      colleges: 3
      skill_above_attribute: 1d3-1
      rage: 1d5+1
      gnosis: 1d5+1
      matrices: 1d3-1
    examples:
      - name: A windling Adept
        seed: 1
        inputs: {calling: adept, race: windling, iq: 12, dx: 12, talents: [Zen Archery], talent_levels: {Zen Archery: 12}}
        expect: {points: 29, karma_wild: 5, skills.Bow: 20}
