tools:
  evoke-an-entity:
    name: Evoke an Entity
    type: check
    page: 158-159
    text: Casts [[spells/evocation]], then tries [[spells/binding]] with the same roll. Cast the Ward first.
    uses: [Summoning Entities]
    ruling:
      - Binding reuses a roll already made, so neither side is lowered for a skill over 100. The caster wins a tie.
      - An offer of too few points is lost whatever the roll, and too many are all spent.
    procedure: magic.summoning.evoke
    numbers: {ward_grades: 2}
    roles: {actor: [adventurers, foes]}
    inputs:
      willpower: {type: integer, default: 55, min: 0, max: 500, unit: "%", personal: yes, from: actor.willpower}
      occult: {type: integer, label: Occult skill, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: actor.occult}
      intensity: {type: integer, label: Entity's Intensity, default: 3, min: 1, max: 100, personal: yes}
      entity_willpower: {type: integer, label: Entity's Willpower, default: 70, min: 0, max: 500, unit: "%", personal: yes}
      offered: {type: integer, label: Essence Points offered, follows: intensity, min: 0, max: 200, help: Change it if the caster has to guess}
      ward_level: {type: integer, label: Ward's level, default: 3, min: 0, max: 100, help: 0 for no Ward}
      difficulty: {type: row of difficulty, default: normal, help: One grade harder if rushed}
      untrained: flag
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: actor.hampered}
    next:
      Roll the mishap:
        tool: casting-mishap
        when: outcome == "fumble"
        inputs: {essence: essence, fumble_level: fumble_level, tables: '"evocation"'}
    examples:
      - {name: The Ward makes the difference, dice: [40, 2, 45], expect: {outcome: bound, essence: 3}}
      - {name: No Ward, inputs: {ward_level: 0}, dice: [40, 2], expect: {outcome: loose}}
  blind-conjuration:
    name: Blind Conjuration
    type: check
    page: 160
    uses: [Summoning Entities]
    erratum: The book's example adds 16 as a fifth of Willpower 61%, but that is a fifth of the leader's Occult 83%. We follow the rule and use Willpower, which gives 13.
    ruling:
      - The cap of Intensity [[Blind Conjuration > most_intensity]], given for a critical conjuration, applies to any.
      - After a critical, a second die sets the direction, with odd for weaker.
      - As with any Evocation, the entity that comes sets the Rationality cost.
    procedure: magic.summoning.conjure
    numbers: {conjure_per_intensity: 5, control_per_intensity: 10, most_intensity: 12, minutes: 60, minutes_per_intensity: 3, ability_per_intensity: 5, big_shift: 1d6, small_shift: 1d3-1}
    roles: {actor: [adventurers, foes]}
    inputs:
      willpower: {type: integer, label: Leader's Willpower, default: 61, min: 0, max: 500, unit: "%", personal: yes, from: actor.willpower}
      intensity: {type: integer, label: Intensity sought, default: 5, min: 1, max: 12}
    examples:
      - {name: Intensity 8 with a bonus of 16, page: 160, inputs: {intensity: 8, willpower: 80}, dice: [57], expect: {conjure: 56, control: 36, outcome: nothing comes}}
      - {name: The same with Willpower 61%, page: 160, inputs: {intensity: 8}, dice: [50, 20, 3], expect: {conjure: 53, control: 33, arrives: 10, rationality_dice: 1d10}}
  entropy-score:
    name: Entropy Score
    type: calculator
    page: 160
    gap: The table of Pow by Intensity is in the gamemaster's guide. This book gives only 7 at Intensity 1 and 63 at Intensity 10.
    numbers: {base: 50}
    inputs:
      pow: {type: integer, default: 7, min: 0, max: 1000, personal: yes}
    values:
      entropy: {formula: pow * 2 + base, unit: "%"}
    say: Entropy {entropy}%
    examples:
      - {name: An Intensity 1 vision, page: 160, inputs: {pow: 7}, expect: {entropy: 64}}
      - {name: An Intensity 10 vision, page: 160, inputs: {pow: 63}, expect: {entropy: 176}}
  group-occult-level:
    name: Group Occult Level
    type: calculator
    page: 182-183
    text: The Occult level of one casting, with a group, a bound entity or a place of power.
    uses: [Summoning Entities#Coordinated casting]
    ruling: A place's Intensity divided by [[Group Occult Level > place_per_level]] rounds down, as in the book's examples. A bound entity's Intensity counts as Occult levels.
    procedure: magic.summoning.group_level
    numbers: {helpers_per_level: 3, place_per_level: 5}
    roles: {actor: [adventurers, foes]}
    inputs:
      occult: {type: integer, label: Leader's Occult skill, default: 83, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.occult'}
      casters: {type: integer, label: Other casters, default: 0, min: 0}
      helpers: {type: integer, label: Helpers with no Occult, default: 0, min: 0}
      entity: {type: integer, label: Bound entity's Intensity, default: 0, min: 0}
      place: {type: integer, label: Place's Intensity, default: 0, help: Negative if it hinders this magic}
      essence: {type: integer, label: Spell's Essence Point cost, default: 3, min: 0}
    examples:
      - {name: Four casters, page: 182, inputs: {casters: 4}, expect: {level: 8, essence_each: 3}}
      - {name: A caster and three helpers, page: 182, inputs: {casters: 1, helpers: 3}, expect: {level: 6}}
      - {name: A sorcerer's gallows, page: 183, inputs: {place: 6}, expect: {level: 5}}
      - {name: An Ancient One's temple, page: 183, inputs: {place: 17}, expect: {level: 7}}
  banish-an-entity:
    name: Banish an Entity
    type: check
    page: 153, 178
    text: "[[spells/banishing]] against a free entity, or the [[Greater Banishing Ritual]]."
    uses: [Summoning Entities#Sending an entity away]
    ruling: The opposed Willpower test is also the casting roll.
    procedure: magic.summoning.banish
    roles: {actor: [adventurers, foes]}
    inputs:
      willpower: {type: integer, default: 55, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.saves["Willpower"]'}
      occult: {type: integer, label: Occult skill, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: actor.occult}
      intensity: {type: integer, label: Entity's Intensity, default: 3, min: 1, max: 100, personal: yes}
      entity_willpower: {type: integer, label: Entity's Willpower, default: 70, min: 0, max: 500, unit: "%", personal: yes}
      method: {type: "choice of Spell, Exorcism, Greater ritual, First greater ritual", default: Spell}
      extra: {type: integer, label: Boost or helpers, default: 0, min: 0, max: 100, help: "Permanent Essence Points for the spell, or chanting helpers for the ritual"}
    examples:
      - {name: Too strong for the spell, inputs: {intensity: 4}, expect: {outcome: no effect}}
      - {name: Two helpers close the gap, inputs: {intensity: 5, method: greater ritual, extra: 2}, dice: [40, 30], expect: {outcome: banished, minutes: 5}}
      - {name: A boost is lost for good, inputs: {intensity: 5, extra: 2}, dice: [40, 30], expect: {outcome: banished, spent: 1, permanent: 2}}
  research-a-gate-or-entity:
    name: Research a Gate or Entity
    type: check
    page: 166-167, 182
    text: The gamemaster rolls this in secret, on Science (Mathematics) for a gate or Occult for an entity.
    numbers: {study: 1d3, tries: 5}
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.skills[which] if which else actor.occult'}
      difficulty: {type: row of difficulty, label: Research difficulty, default: normal}
      which: {type: key of actor.skills, label: Skill on the sheet, optional: yes, help: Empty for the best Occult}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.hampered'}
    values:
      result: {formula: 'tool("skill-check", skill=skill, fatigue=fatigue, hampered=hampered, difficulty=difficulty)', hidden: yes}
      days: roll(study)
      outcome:
        cases:
          Two true facts: result.outcome == "critical"
          One true fact: result.outcome == "success"
          One or two false facts: result.outcome == "fumble"
          Nothing: otherwise
    say: "{outcome}, after {days} days"
    examples:
      - {name: A critical, dice: [33, 2], expect: {outcome: two true facts, days: 2}}
  pact-gift:
    name: Pact Gift
    type: check
    page: 146
    text: The price of one gift from a mythos entity. A new pact's score is your Pow plus the entity's.
    uses: [Pacts and Corruption]
    numbers: {lesser_cost: 1d3, greater_cost: 1, rise: 1d10, debt: 3d10}
    roles: {actor: adventurers}
    inputs:
      gift: {type: "choice of Lesser, Greater", default: Lesser}
      pow: {type: integer, default: 13, min: 1, max: 500, personal: yes, from: actor.pow}
      entity_pow: {type: integer, label: Entity's Pow, default: 30, min: 1, max: 1000, when: not pact, personal: yes}
      pact: {type: integer, label: Pact score so far, optional: yes, min: 0, max: 2000, unit: "%", help: Leave empty for a new pact, personal: yes, from: 'actor.pact or ""'}
    values:
      pow_lost: roll(lesser_cost) if gift == "lesser" else greater_cost
      pow_left: max(0, pow - pow_lost)
      new_pact: {formula: (pact if pact else pow + entity_pow) + roll(rise), label: Pact score, unit: "%"}
      owed: {say: "{debt} Pow, rolled when it is collected", when: gift == "greater"}
    say: "Lose {pow_lost} Pow. The pact is now {new_pact}%."
    changes:
      - {lose: actor.pow, by: pow - pow_left}
      - {set: actor.pact, to: new_pact}
      - {gain: actor.greater_gifts, by: 1, when: gift == "greater"}
    examples:
      - {name: A first lesser gift, dice: [2, 7], expect: {pow_left: 11, new_pact: 50}}
      - {name: A greater gift, inputs: {gift: greater, pact: 50}, dice: [4], expect: {pow_left: 12, new_pact: 54}}
      - {name: Pow stops at 0, inputs: {pow: 2}, dice: [3, 1], expect: {pow_left: 0}}
  pact-collection:
    name: Pact Collection
    type: check
    page: 146
    text: Roll whenever a thrall who holds a greater gift drops to [[Pact Collection > low_essence]] Essence Points or fewer.
    uses: [Pacts and Corruption]
    procedure: magic.corruption.collect
    numbers: {low_essence: 2, spells_lost: 1d3, horror: 1d100}
    roles: {actor: adventurers}
    inputs:
      pact: {type: integer, label: Pact score, default: 50, min: 0, max: 2000, unit: "%", help: 0 if you keep no score, personal: yes, from: actor.pact}
      pow: {type: integer, default: 12, min: 1, max: 500, personal: yes, from: actor.pow}
      rationality: {type: integer, default: 60, min: 0, max: 500, unit: "%", when: not pact, personal: yes, from: actor.mind.left}
    next:
      Make the Horror check:
        tool: horror-check
        when: outcome == "survives"
        inputs: {type: '"cosmic terror"', difficulty: '"improbable"', loss: horror}
    examples:
      - {name: Over the pact, dice: [51], expect: {outcome: spared}}
      - {name: The debt is too much, dice: [50, 4, 4, 4], expect: {outcome: dies, pow_lost: 12}}
  corruption-check:
    name: Corruption Check
    type: check
    page: 148
    uses: [Pacts and Corruption]
    procedure: magic.corruption.check
    numbers: {lost_at: 100}
    roles: {actor: [adventurers, foes]}
    inputs:
      fortitude: {type: integer, default: 50, min: 0, max: 500, unit: "%", when: score, personal: yes, from: actor.fortitude}
      score: {type: integer, label: Corruption, default: 3, min: 0, max: 1000, unit: "%", help: 0 when first corrupted, personal: yes, from: actor.corruption}
      rolled: {type: list of integer, label: Trait rows rolled so far, optional: yes, help: "Such as 4, 4, 9", personal: yes, from: 'actor.weird_traits.row or ""'}
    examples:
      - {name: A second 4, inputs: {rolled: [4]}, dice: [31, 4], expect: {outcome: degrades, new_score: 8}}
      - {name: First corrupted, inputs: {score: 0}, dice: [7], expect: {new_score: 3}}
      - name: The sheet remembers its traits
        sheets:
          actor: {kind: adventurers, skills: {Fortitude: 50}, corruption: 3, weird_traits: [{name: A first sign, row: 4}]}
        dice: [31, 4]
        expect: {actor.corruption: 8}
  absorb-a-spell:
    name: Absorb a Spell
    type: check
    page: 148
    text: For a spell that an entity sends by dream or telepathy, with no pact.
    uses: [Pacts and Corruption]
    procedure: magic.spell_learning.absorb
    roles: {actor: adventurers}
    inputs:
      willpower: {type: integer, default: 55, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.saves["Willpower"]'}
      spell: {type: link to spells, default: Voorish Sign}
      occult: {type: integer, label: Best Occult skill, default: 50, min: 0, max: 500, unit: "%", help: 0 if you have none, personal: yes, from: actor.occult}
      pow: {type: integer, default: 13, min: 1, max: 500, personal: yes, from: actor.pow}
    examples:
      - {name: Beyond reach, dice: [4, 70], expect: {outcome: temporary, rationality: 4, hours: 13}}
