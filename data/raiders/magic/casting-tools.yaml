tools:
  spell-costs:
    name: Spell Costs and Reach
    type: calculator
    page: 149, 152
    text: A spell's casting time, costs, area, range and duration for one caster.
    uses: [Casting Spells]
    ruling:
      - Each point of boost adds 1 to the spell's Intensity, and so can raise its Rationality die.
      - A Ward or Fortified cast above level 1 costs Essence Points and time for the level chosen.
      - An everlasting spell is one casting, at Spellbind's casting time.
      - A spell's own grades of difficulty add to the situation's.
    procedure: magic.spell_costs.costs
    numbers:
      level_span: 25
      minutes_per_level: 3
      everlasting: 4
      undeath_pow: 1
      rushed_minutes: 30
      rushed_grades: 1
      exorcism_grades: 1
      essence_per_hour: 1
      minutes_per_weather_step: 15
      essence_per_weather_step: 1
    roles: {actor: [adventurers, foes]}
    inputs:
      spell: {type: link to spells, default: Dispel Magic}
      occult: {type: integer, label: Occult skill, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: actor.occult}
      pow: {type: integer, default: 13, min: 1, max: 500, optional: yes, personal: yes, from: actor.pow}
      intensity: &intensity {type: integer, optional: yes, min: 1, max: 100, help: "The entity's or force's, or the level chosen for a Ward or Fortified"}
      untrained: {type: flag, group: Training and boosts, from: 'actor.spells[spell].untrained'}
      gnosis: &gnosis {type: flag, label: Has the Gnosis ability, group: Training and boosts}
      boost: &boost {type: integer, label: Permanent Essence Points of boost, default: 0, min: 0, max: 100, group: Training and boosts}
      special: &special {type: row of special-spell-uses, label: Special use, optional: yes, group: Special costs}
      bound_spell: &bound_spell {type: link to spells, label: Spell to bind, optional: yes, help: For Spellbind, group: Special costs}
      target_int: &target_int {type: integer, label: Target's Int, optional: yes, min: 0, max: 500, help: For Dominate or Speak with, group: Special costs, personal: yes}
      weather_steps: &weather_steps {type: integer, default: 0, min: 0, max: 5, help: For Repel or Summon, group: Special costs}
      extra_hours: &extra_hours {type: integer, default: 0, min: 0, max: 100, help: For Evocation, group: Special costs}
    examples:
      - name: Occult 68% evokes Cthulhu
        page: 149
        text: The book gives only the die, which is that of Intensity 11 or 12.
        inputs: {spell: Evocation, occult: 68, intensity: 12}
        expect: {rationality_dice: 1d12-3, essence: 12}
      - {name: Discorporating an entity at Occult level 3, inputs: {spell: Discorporation, special: On an entity}, expect: {essence: 2}}
      - {name: Calming a storm three steps, inputs: {spell: Repel, occult: 100, weather_steps: 3}, expect: {essence: 5, later: 2, time: 45 minutes}}
      - {name: Spellbinding a level 3 Ward, inputs: {spell: Spellbind, occult: 75, bound_spell: Ward, intensity: 3}, expect: {essence: 4, permanent: 3, time: 12 hours}}
      - {name: Dispel Magic at Pow 13, expect: {essence: 3, range: 13 feet, duration: 13 minutes, time: 9 minutes}}
  cast-a-spell:
    name: Cast a Spell
    aliases: [Casting roll]
    type: check
    page: 149
    text: Rolls Willpower, and works out what the casting costs.
    uses: [Casting Spells]
    ruling:
      - A critical's half costs round up.
      - The Rationality cost is never less than 0.
      - Points for a task, extra hours or later weather steps are paid in full, and only if the spell works.
      - Fortified costs its level to cast, besides the points set aside. A sheet takes it for Will, unless its detail says Body.
      - A critical halves an everlasting spell's permanent points, as it does Spellbind's, but never a boost or Pow.
    procedure: magic.casting.cast
    roles: {actor: [adventurers, foes]}
    inputs:
      willpower: {type: integer, default: 55, min: 0, max: 500, unit: "%", personal: yes, from: actor.willpower}
      spell: {type: link to spells, default: Dispel Magic, from: 'actor.spells[known] if known else actor.spells[0] if actor.spells else ""'}
      occult: {type: integer, label: Occult skill, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: actor.occult}
      pow: {type: integer, default: 13, min: 1, max: 500, optional: yes, personal: yes, from: actor.pow}
      difficulty: {type: row of difficulty, default: normal}
      intensity: *intensity
      mishaps: {type: flag, label: Roll a mishap on a fumble}
      untrained: {type: flag, group: Training and boosts, from: "actor.spells[spell].untrained"}
      gnosis: *gnosis
      boost: *boost
      special: *special
      bound_spell: *bound_spell
      target_int: *target_int
      weather_steps: *weather_steps
      extra_hours: *extra_hours
      known: {type: key of actor.spells, label: Spell on the sheet, optional: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: actor.hampered}
      mettle: {type: flag, label: Push the odds (1 Mettle Point)}
    examples:
      - {name: A failure is free, dice: [70], expect: {outcome: failure, essence: 0, rationality: 0}}
      - name: A critical halves both costs
        inputs: {spell: Evocation, occult: 68, intensity: 12}
        dice: [22, 11]
        expect: {outcome: critical, essence: 6, rationality: 4}
      - name: The last Essence Points tire the caster
        page: 113
        sheets:
          actor: {kind: adventurers, con: 11, int: 13, pow: 13, skills: {Willpower: 55, Fortitude: 50, Occult (Exorcism): 50}, spells: [Dispel Magic], essence: 3}
        dice: [40, 3, 30]
        expect: {actor.essence.left: 0, actor.mind.left: 65, actor.fatigue: winded}
      - name: Two points set aside raise Trauma by 4
        page: 161
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Willpower: 55, Occult (Exorcism): 55}, spells: [Fortified (for Will)]}
        inputs: {intensity: 2}
        dice: [40]
        expect: {actor.trauma: 10, actor.essence.max: 10, actor.used: Willpower}
      - name: Or Wound by 2
        page: 161
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Willpower: 55, Occult (Exorcism): 55}, spells: [Fortified (for Body)]}
        inputs: {intensity: 2}
        dice: [40]
        expect: {actor.wound: 8, actor.trauma: 6}
  casting-mishap:
    name: Casting Mishap
    type: check
    page: 150
    text: Finds how bad a fumble is, and rolls what happens.
    uses: [Spell Mishaps]
    procedure: magic.casting.mishap
    inputs:
      essence: {type: integer, label: Essence Points spent, default: 3, min: 0, max: 200}
      fumble_level: {type: integer, default: 7, min: 0, max: 9, help: "The doubled digit; 00 is 0"}
      tables: {type: "choice of General, Evocation, Invocation, Exorcism", default: General}
      worse: {type: flag, label: One degree worse (optional for the untrained)}
    examples:
      - {name: A 99 on a 3-point spell, inputs: {fumble_level: 9}, dice: [1, 4], expect: {total: 13, outcome: moderate}}
  spell-strength:
    name: Spell Strength
    type: calculator
    page: 153-176
    text: What the spells that scale with Occult level do for you.
    ruling:
      - Halves and thirds round up, except for grades and dice "per two levels".
      - The 1d4 of Repel and Drain grows at Occult levels 2, 4 and so on, through the dice of [[Wrack Damage]].
    numbers: {barrier_feet: 10, discorporation: 5, levels_per_healing_point: 2}
    roles: {actor: [adventurers, foes]}
    inputs:
      level: {type: integer, label: Occult level, default: 3, min: 1, max: 100, personal: yes, from: actor.occult_level}
    values:
      banish: {formula: level, label: Banishes or wards Intensity}
      suppress: {formula: level, label: Dispel suppresses Intensity}
      destroy: {formula: ceil(level / 2), label: Dispel destroys Intensity}
      barrier: {formula: level * barrier_feet, label: Detect passes through, unit: feet}
      trauma: {formula: level * 2, label: "Fortified Will, most Trauma", unit: +}
      wound: {formula: level, label: "Fortified Body, most Wound", unit: +}
      healing: {formula: ceil(level / levels_per_healing_point), label: Healing per cycle, unit: +}
      fortified_healing: {formula: level, label: Healing per cycle if Fortified, unit: +}
      armor: {formula: level, label: Immunity or Bypass armor}
      easier: {formula: floor(level / 2), label: Immunity's grades easier}
      dominate: {formula: 'tool("creature-spell-difficulty", level=level, intelligence=0).limit', label: Dominates up to Int}
      remote: {formula: level, label: Remote senses}
      ethereal: {formula: ceil(level / 2), label: Ethereal senses}
      astral: {formula: ceil(level / 3), label: Astral senses}
      discorporate: {formula: "max(1, discorporation - level)", label: Essence Points to discorporate an entity}
      dread: {formula: 'lookup("wrack-damage", floor(level / 2) + 2).damage', label: "Repel's Horror, or Rationality or Willpower Drain"}
      wrack: {formula: 'lookup("wrack-damage", level).damage', label: Wrack damage}
    say: "At Occult level {level}, you banish Intensity {banish} and destroy spells of Intensity {destroy}"
    examples:
      - {name: Dispel Magic at Occult 55%, page: 155, inputs: {level: 3}, expect: {suppress: 3, destroy: 2}}
      - {name: Draining at Occult level 5, inputs: {level: 5}, expect: {dominate: 15, dread: 1d8, wrack: 1d10}}
  creature-spell-difficulty:
    name: Dominate or Speak Difficulty
    type: calculator
    page: 156, 171
    numbers: {int_per_level: 3}
    roles: {actor: [adventurers, foes]}
    inputs:
      spell: {type: "choice of Dominate, Speak with", default: Dominate}
      level: {type: integer, label: Occult level, default: 4, min: 1, max: 100, personal: yes, from: 'actor.occult_level'}
      intelligence: {type: integer, label: Target's Int, default: 13, min: 0, max: 500, personal: yes}
      swarm: {type: "choice of No swarm, Small, Medium, Large", default: No swarm, help: For Dominate only, when: spell == "dominate"}
    values:
      crowd: {formula: '0 if spell != "dominate" else 1 if swarm == "small" else 2 if swarm == "medium" else 3 if swarm == "large" else 0', hidden: yes}
      limit: {formula: 'level * int_per_level if spell == "dominate" else level', label: Highest Int at no penalty}
      grades: {formula: "max(0, intelligence - limit) + crowd", label: Grades harder}
      essence: {formula: 'entry("spells", spell).level * (crowd + 1)', label: Essence Points}
    say: "Grades harder: {grades}. Essence Points: {essence}."
    examples:
      - {name: A medium swarm of rats, inputs: {intelligence: 5, swarm: medium}, expect: {grades: 2, essence: 12}}
      - {name: Speaking with a cat, inputs: {spell: speak with, intelligence: 6}, expect: {grades: 2, essence: 3}}
  invocation-benefits:
    name: Invocation Benefits
    type: calculator
    page: 163
    text: Shares out a force's Intensity when you design an [[spells/invocation]].
    ruling: A gift uses [[Invocation Benefits > gift_cost]] points of Intensity, as the book's example implies.
    numbers: {gift_cost: 2, attribute_cost: 3, skill_bonus: 10}
    inputs:
      intensity: {type: integer, default: 5, min: 1, max: 100}
      gift: {type: flag, label: Grants a gift}
    values:
      gifts_granted: 1 if gift and intensity >= gift_cost else 0
      left: {formula: intensity - gifts_granted * gift_cost, label: Intensity left}
      attribute: {formula: floor(left / attribute_cost), label: Attribute points, unit: +}
      skill: {formula: left * skill_bonus, label: Or skill bonus, unit: "%"}
    say: "Gifts: {gifts_granted}, with up to +{attribute} to attributes or +{skill}% to skills"
    examples:
      - {name: Intensity 5, page: 163, inputs: {intensity: 5, gift: yes}, expect: {gifts_granted: 1, attribute: 1}}
  swapped-digits:
    name: Charmed or Cursed Roll
    type: check
    page: 180-181
    text: A Luck roll under [[Charmed Life]] or [[Cursed Life]], an Influence roll with [[Silver Tongue]], or a hunter's [[Lucky Shot]].
    procedure: magic.casting.swapped_digits
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Luck or skill, follows: 'numbers("luck-check").chance', min: 0, max: 500, unit: "%", personal: yes, from: 'actor.skills[which] if which else numbers("luck-check").chance'}
      difficulty: {type: row of difficulty, default: normal}
      cursed: {type: flag, from: '"cursed life" in actor.gifts and not which'}
      which: {type: key of actor.skills, label: Skill on the sheet, optional: yes, help: Empty for Luck}
    examples:
      - {name: Charmed Life reads 63 as 36, page: 180, dice: [63], expect: {roll: 36, outcome: success}}
      - {name: Lucky Shot reads 92 as 29, page: 25, dice: [92], expect: {roll: 29, outcome: success}}
      - {name: Cursed Life reads 36 as 63, page: 181, inputs: {cursed: yes}, dice: [36], expect: {roll: 63, outcome: failure}}
  ritual-strength:
    name: Ritual Strength
    type: calculator
    page: 177-178
    text: What your skills give an [[Electric Pentacle]], a [[Forged Talisman]] or a [[Black Dust Potion]].
    procedure: magic.casting.ritual_strength
    roles: {actor: adventurers}
    inputs:
      occult: {type: integer, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.occult'}
      engineering: {type: integer, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.skills["Engineering"] or 0'}
      alchemy: {type: integer, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.skills["Science (Alchemy)"] or 0'}
      metallurgy: {type: integer, default: 25, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.skills["Tradeskill (Metallurgy)"] or 0'}
    examples:
      - {name: Engineering 62%, page: 177, inputs: {engineering: 62}, expect: {pentacle_bonus: 3}}
      - {name: A talisman with 7 armor, page: 178, inputs: {occult: 101, alchemy: 51, metallurgy: 28}, expect: {talisman_level: 7}}
  learn-a-spell:
    name: Learn a Spell
    type: calculator
    page: 144
    uses: [Learning Magic]
    ruling: A month is four weeks, as in the table of occult texts, and a tenth of a skill rounds up.
    procedure: magic.spell_learning.learn
    numbers: {most_points: 3, mentor_least: 50, weeks_per_month: 4, least_days: 2}
    roles: {actor: adventurers}
    inputs:
      spell: {type: link to spells, default: Dispel Magic}
      skill: {type: integer, label: Best Occult skill, default: 50, min: 0, max: 500, unit: "%", help: "Or Research, if untrained", personal: yes, from: 'actor.skills["Research"] if method == "untrained by research" else actor.occult'}
      method: {type: "choice of Text, Mentor, Untrained, Untrained by Research", default: Text}
      mentor: {type: integer, label: Mentor's skill, optional: yes, min: 0, max: 500, unit: "%", when: method != "text", personal: yes}
      intelligence: {type: integer, label: Your Int, default: 13, min: 1, max: 100, when: mentor and method != "mentor", personal: yes, from: actor.int}
    examples:
      - {name: From a text, expect: {days: 21, points: 3}}
      - {name: Untrained with a mentor, inputs: {spell: Wrack, skill: 40, method: untrained, mentor: 70}, expect: {days: 112, points: 3, chance: 60}}
      - name: Onto the sheet
        sheets:
          actor: {kind: adventurers, skills: {Occult (Exorcism): 50}, improvement_points: 4}
        expect: {actor.spells: dispel-magic, actor.improvement_points: 1}
  starting-occultist:
    name: Starting Occultist
    type: calculator
    page: 144
    text: The spells, bonus abilities and Horror checks that a new character's Occult skills bring.
    uses: [Learning Magic]
    procedure: magic.spell_learning.starting
    numbers: {first_horror_level: 3}
    inputs:
      skills: {type: list of integer, label: Skill in each Occult path, default: [76, 51], personal: yes}
    examples:
      - {name: Paths at 76% and 51%, page: 144, expect: {spells_known: 7, horror_checks: 3}}
  starting-spells:
    name: Starting Spells
    type: generator
    page: 144, 196
    text: Picks a new occultist's spells from one of the sample paths.
    uses: [Learning Magic]
    procedure: magic.spell_learning.starting_spells
    inputs:
      occult: {type: integer, label: Occult skill, default: 55, min: 0, max: 500, unit: "%", personal: yes}

tables:
  special-spell-uses:
    name: Special Spell Uses
    page: 153-171
    key: Use
    columns: {spells: list of link to spells, effect: text}
    rows:
      Everlasting: [[Charm, Curse, Magic Mark], "With [[spells/spellbind]], [[Spell Costs and Reach > everlasting]] permanent Essence Points make it last forever."]
      Exorcism: [[Banishing], "An Exorcist casts it on a possessed host, one grade harder."]
      On an entity: [[Discorporation], "Take your Occult level off the cost, down to 1."]
      Brewed: [[Cast Undeath], "Makes three doses, at no Rationality cost."]
      Oneiromancy: [[Divination], "Takes hours of sleep in place of minutes."]
      Rushed: [[Evocation], "Half the time, and one grade harder."]
      With a task: [[Speak with], "Costs the animal's Int in Essence Points."]
      Small swarm: [[Dominate], "One grade harder, at twice the Essence Points."]
      Medium swarm: [[Dominate], "Two grades harder, at three times the Essence Points."]
      Large swarm: [[Dominate], "Three grades harder, at four times the Essence Points."]
  wrack-damage:
    name: Wrack Damage
    page: 176
    key: Occult level
    columns: {damage: dice}
    ruling: The book stops at level 5 with "and so on". We go on to a d12 and then a d20, the dice of its Rationality costs.
    rows: {1: 1d3, 2: 1d4, 3: 1d6, 4: 1d8, 5: 1d10, 6: 1d12, 7+: 1d20}
