tools:
  blast-reach:
    name: Blast Reach
    type: calculator
    page: 90
    text: Which dice a stick of dynamite or a grenade deals at a distance.
    erratum: >-
      The general rule for explosions deals a quarter of the damage out to twice the radius. These two
      weapons list their own outer dice, which we use.
    inputs:
      explosive: {type: "choice of Dynamite, Grenade", default: dynamite}
      yards: {type: number, default: 3, min: 0}
    values:
      weapon: entry("weapons", explosive)
      damage: weapon.damage if yards <= weapon.radius else weapon.outer_damage if yards <= weapon.outer_radius else 0
    say: "Damage {damage}"
    examples:
      - {name: Dynamite at 3 yards, page: 90, inputs: {yards: 3}, expect: {damage: 5d6}}
      - {name: At 6 yards, page: 90, inputs: {yards: 6}, expect: {damage: 1d6}}
      - {name: Out of reach, inputs: {yards: 7}, expect: {damage: 0}}
  telescopic-sight-range:
    name: Telescopic Sight Range
    type: calculator
    page: 98
    ruling: The book's "roughly 33%" is taken as a third, to the nearest yard.
    inputs:
      base_range: {type: integer, unit: yd, default: 150, min: 1}
    values:
      range: {formula: round(base_range * 4 / 3), unit: yd}
    say: "Base range {range} yards"
    examples:
      - {name: A 150-yard rifle, page: 98, inputs: {base_range: 150}, expect: {range: 200}}
  unlisted-weapon:
    name: Unlisted Weapon's Armor and Enc
    type: calculator
    page: 93
    inputs:
      size: {type: row of weapon-armor-and-encumbrance, default: small}
      build: {type: list of row of weapon-build-modifiers, default: [simple-mechanism]}
    values:
      armor: size.armor + (sum(build.armor) if build else 0)
      enc: {formula: size.enc + (sum(build.enc) if build else 0), label: Enc}
    say: "Armor {armor}, Enc {enc}"
    examples:
      - {name: A revolver, expect: {armor: 4, enc: 1}}
      - {name: A heavy machine gun, inputs: {size: huge, build: "complex-mechanism, bulky-or-tough"}, expect: {armor: 8, enc: 8}}
  repair-check:
    name: Repair Check
    type: check
    page: 100
    text: One roll toward a repair, upgrade or invention. Take the difficulty from [[Repair, Upgrade and Invention]].
    uses: [Repairs and Inventions]
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Engineering or Mechanisms, default: 50, min: 0, max: 1000, personal: yes, from: 'max(actor.skills["Engineering"], actor.skills["Mechanisms"], 0) or ""'}
      difficulty: {type: row of difficulty, default: normal}
      in_sessions: {type: flag, label: The job takes sessions}
      fumbled: {type: flag, label: Already fumbled once}
    values:
      result: {formula: 'tool("skill-check", skill=skill, difficulty=difficulty)', hidden: yes}
      outcome:
        cases:
          Ruined: result.outcome == "fumble" and fumbled
          Fumble: result.outcome == "fumble"
          Critical: result.outcome == "critical"
          Success: result.outcome == "success"
          Failure: otherwise
      effect:
        cases:
          Damaged beyond repair: outcome == "ruined"
          One session more: outcome == "fumble" and in_sessions
          Twice the time: outcome == "fumble"
          One session less: outcome == "critical" and in_sessions
          Half the time: outcome == "critical"
          This session's work is done: outcome == "success" and in_sessions
          Done on time: outcome == "success"
          Spend the time again: otherwise
    say: "{outcome}: {effect}"
    examples:
      - {name: A critical halves the hours, dice: [22], expect: {outcome: critical, effect: half-the-time}}
      - {name: A fumble adds a session, inputs: {in_sessions: yes}, dice: [77], expect: {effect: one-session-more}}
      - {name: A second fumble, inputs: {fumbled: yes}, dice: [77], expect: {outcome: ruined}}
