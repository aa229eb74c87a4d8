defaults: {source: Skill costs}
tools:
  learn-a-talent:
    name: Learn a Talent
    type: calculator
    source: Talents
    text: Learns a Talent or raises one, and pays its points from experience. A sheet must meet its prerequisites.
    uses: [Adepts and Karma#Talents, Making a Character#Skills]
    roles: {actor: characters}
    procedure: learning.learn_talent
    inputs:
      talent: {type: link to talents, default: autohypnosis}
      level: {type: integer, label: Level wanted, min: 1, max: 50, optional: yes, follows: known + 1 if known else attribute}
      paid: &paid {type: flag, label: Take no experience}
      known: {type: integer, label: Level now, min: 0, default: 0, from: "actor.talent_levels[talent.name]", group: The character}
      attribute:
        type: integer
        min: 1
        default: 10
        personal: yes
        group: The character
        from: actor.dx if talent.attribute == "dx" else actor.ht if talent.attribute == "ht" else actor.iq
      experience: &experience {type: number, optional: yes, personal: yes, from: actor.experience.left, group: The character}
    examples:
      - name: Light Walk at IQ
        sheets:
          actor: &adept
            kind: characters
            calling: Adept
            iq: 12
            dx: 13
            experience: 10
            skills: {Acrobatics: 15, Stealth: 15}
            talent_levels: {Push: 13}
            advantages: [trained-by-a-master]
        inputs: {talent: light-walk}
        expect: {cost: 4, actor.talent_levels.Light Walk: 12, actor.experience.left: 6}
      - name: A known Talent costs the difference
        sheets: {actor: *adept}
        inputs: {talent: push}
        expect: {cost: 4, actor.talent_levels.Push: 14}
  raise-a-skill:
    name: Raise a Skill
    type: calculator
    text: >-
      Raises a skill or a College, or learns the Karma Ritual, and pays its points from experience. For a
      GURPS skill, give its type and difficulty.
    uses: [Making a Character#Skills]
    roles: {actor: characters}
    procedure: learning.raise_skill
    inputs:
      which: {type: key of actor.trainable, label: Skill}
      level: {type: integer, label: Level wanted, min: 1, max: 50, optional: yes, follows: known + 1 if known else attribute}
      paid: *paid
      type: {type: "choice of Mental, Physical", default: mental, personal: yes, from: "actor.studies[which].type", group: The skill}
      difficulty: {type: "choice of Easy, Average, Hard, Very Hard", default: average, personal: yes, from: "actor.studies[which].difficulty", group: The skill}
      known: {type: integer, label: Level now, min: 0, default: 0, from: "actor.trainable[which]", group: The character}
      attribute:
        type: integer
        min: 1
        default: 10
        personal: yes
        group: The character
        from: actor.studies[which].attribute or (actor.dx if type == "physical" else actor.iq)
      experience: *experience
    examples:
      - name: The Karma Ritual is Mental/Hard
        sheets: {actor: *adept}
        inputs: {which: Karma Ritual}
        expect: {cost: 4, actor.karma_ritual: 12}
      - name: A GURPS skill
        sheets: {actor: *adept}
        inputs: {which: Stealth, type: physical, difficulty: average}
        expect: {cost: 8, actor.skills.Stealth: 16, actor.experience.left: 2}
  raise-a-spell:
    name: Raise a Spell
    type: calculator
    source: Magic
    text: Raises a spell as a maneuver of its College, and pays its points from experience.
    uses: [Magic#Colleges and spells]
    roles: {actor: characters}
    procedure: learning.raise_spell
    inputs:
      spell: {type: key of actor.spells}
      levels: {type: integer, label: Levels to add, min: 1, max: 40, default: 1}
      paid: *paid
      spell_type: {type: row of spell-defaults, default: Regular (Hard), from: "actor.spells[spell].spell_type", group: The spell}
      raised: {type: integer, label: Levels already bought, min: 0, default: 0, from: "actor.spells[spell].raised", group: The spell}
      experience: *experience
    examples:
      - name: Three levels of a spell that costs 2
        sheets:
          actor:
            kind: characters
            calling: Magician
            ritual_magic: 14
            college_levels: {Fire: 14}
            experience: 3
            spells: [{name: Flame, college: fire, cost: 2}]
        inputs: {spell: Flame, levels: 3}
        expect: {cost: 1, actor.spells.Flame.raised: 3, actor.experience.left: 2}
