defaults: {page: 278-294, rule_set: Advanced}
tools:
  casting-calculator:
    name: Casting Calculator
    type: calculator
    procedure: magick.casting_figures.work_out
    text: A Casting's Heka cost, time, reach and dice at your STEEP.
    ruling: A figure "per 10 STEEP" counts only full tens, as the game drops fractions. Heka Darts says otherwise for itself.
    uses: [Using Castings]
    numbers: {feet_in_rods: 16.5, feet_in_chains: 66, feet_in_furlongs: 660}
    inputs:
      casting: {type: link to castings, default: forcedart}
      steep: {type: integer, label: STEEP, min: 1, max: 300, default: 55, personal: yes}
      extras: {type: integer, label: Extras bought, min: 0, max: 10000, optional: yes, help: "Darts, dice, armor points and so on, where the Casting sells them", follows: casting.extra_least}
      full_practitioner: {type: flag, label: Full Practitioner}
    examples:
      - {name: Wickaflame, inputs: {casting: wickaflame, steep: 40}, expect: {area: 4 wick-sized areas, heka: 20}}
      - {name: Word of Command, inputs: {casting: word-of-command, steep: 51}, expect: {area: 6 subjects}}
      - {name: Paralysis, inputs: {casting: protection-from-paralysis, steep: 35}, expect: {resistance: 23%}}
      - {name: Paralysis with more Heka, inputs: {casting: protection-from-paralysis, steep: 35, extras: 27}, expect: {resistance: 50%, heka: 62}}
      - {name: Curses, inputs: {casting: protection-from-curses, steep: 61}, expect: {highest_grade_stopped: "6"}}
      - {name: The strongest Heka Bolt, inputs: {casting: heka-bolt, extras: 5}, expect: {damage: 10d6 Piercing, heka: 150}}
      - {name: Mystic Missile, inputs: {casting: mystic-missile}, expect: {special_success: 35 Spiritual}}
  heka-armor-limit:
    name: Heka Armor Limit
    type: calculator
    text: The most armor that one of the four Armor Cantrips can give, and what that costs.
    inputs:
      casting: {type: "choice of Physical, Mental, Spiritual, Heka", label: Armor, default: Physical}
      full_practitioner: {type: flag, label: Full Practitioner}
      m_trait: {type: integer, label: M TRAIT, min: 1, default: 90, personal: yes, when: full_practitioner}
      mr: {type: integer, label: MR CATEGORY, min: 1, default: 45, personal: yes, when: 'not full_practitioner and casting != "mental"'}
      mrcap: {type: integer, label: MRCap, min: 1, default: 16, personal: yes, when: 'not full_practitioner and casting == "mental"'}
    values:
      armor: m_trait if full_practitioner else (mrcap if casting == "mental" else mr)
      heka: entry("castings", "armor-{casting}").cost + armor
    say: Up to {armor} points of armor, for {heka} Heka.
  heka-avoidance-roll:
    name: Heka Avoidance Roll
    type: check
    text: The roll that [[castings/avoid-heka-attack]] allows.
    numbers: {steep_percent: 10}
    inputs:
      pmspd: {type: integer, label: PMSpd, min: 1, default: 15, personal: yes}
      pnspd: {type: integer, label: PNSpd, min: 1, default: 15, personal: yes}
      steep: {type: integer, label: STEEP in the attack's Area, min: 0, default: 0, personal: yes}
      difficulty: {type: row of difficulty-ratings, default: moderate}
    values:
      base_chance: (pmspd + pnspd) // 2 + steep * steep_percent // 100
      result: {formula: 'tool("ks-roll", steep=base_chance, difficulty=difficulty)', hidden: yes}
      chance: result.chance
      roll: result.roll
      outcome:
        cases:
          Avoided: result.outcome in ["success", "special-success"]
          Hit: otherwise
    say: "{outcome}: {roll} against {chance}."
    examples:
      - {name: Speeds of 16 and STEEP 40, inputs: {pmspd: 16, pnspd: 16, steep: 40, difficulty: hard}, dice: [20], expect: {base_chance: 20, outcome: avoided}}
  cross-a-barrier:
    name: Cross a Barrier
    type: check
    procedure: magick.casting_checks.cross_barrier
    text: One try at passing through a [[castings/barrier]].
    numbers: {touch: 1d3+1, passage: 1d6+1, special_failure_times: 2}
    inputs:
      power: {type: integer, label: "PNPow, SPPow or MRPow", min: 1, default: 15, personal: yes}
      attempt: {type: "choice of First, Second, Later", default: First}
  break-bounds-of-action:
    name: Break Bounds of Action
    type: check
    procedure: magick.casting_checks.break_bounds
    text: One CT's try at breaking out of [[castings/bounds-of-action]].
    ruling: Taking 1 off the roll is worked as adding 1 to the chance.
    numbers: {least_power: 30}
    inputs:
      pmpow: {type: integer, label: PMPow, min: 1, default: 30, personal: yes}
      earlier_tries: {type: integer, min: 0, default: 0}
  resist-mass-hypnosis:
    name: Resist Mass Hypnosis
    type: check
    procedure: magick.casting_checks.resist_hypnosis
    text: One subject's roll against [[castings/mass-hypnosis]].
    inputs:
      sp: {type: integer, label: SP CATEGORY, min: 1, default: 45, personal: yes}
    examples:
      - {name: Needing 11, inputs: {sp: 110}, dice: [61], expect: {outcome: hypnotized, battle_turns: 50}}
  pronouncement-shift:
    name: Pronouncement Shift
    type: calculator
    text: How far a [[castings/pronouncement]] may move a roll.
    ruling: The shift is rounded to the nearest point, as the book's example does.
    numbers: {step_percent: 50, least_percent: 10, most_percent: 30}
    inputs:
      chance: {type: integer, label: Chance at Hard, min: 1, default: 36, personal: yes}
    values:
      one_step: chance * step_percent // 100
      least: round(one_step * least_percent / 100)
      most: round(one_step * most_percent / 100)
    say: Move the roll by {least} to {most}.
    examples:
      - {name: A chance of 36, expect: {one_step: 18, least: 2, most: 5}}
  consecration-damage:
    name: Consecration Damage
    type: check
    text: What a [[castings/consecration]] does to an intruder of another ethos.
    numbers: {consecrated_dice: 1, sanctified_dice: 2}
    inputs:
      offenses: {type: integer, min: 1, max: 50, default: 1, help: "One for each place entered, and each thing touched to harm or steal"}
      sanctified: {type: flag, label: Under Sanctification too}
    values:
      dice_count: {formula: offenses * (sanctified_dice if sanctified else consecrated_dice), label: D3s rolled}
      damage: roll("{dice_count}d3")
    say: "{damage} Spiritual damage."
    examples:
      - {name: "A sanctum, candle, altar and bowl", inputs: {offenses: 4}, dice: [1, 2, 3, 2], expect: {dice_count: 4, damage: 8}}
  heka-from-a-service:
    name: Heka from a Service
    type: calculator
    text: The Heka for Blessings that the Service of the [[castings/rites]] raises.
    inputs:
      worshippers: {type: integer, min: 1, default: 20}
      length: {type: integer, unit: ATs, min: 3, max: 20, default: 12}
    values:
      heka: worshippers * length
    say: "{heka} Heka, for Blessings only."
  scrying-through-walls:
    name: Scrying Through Walls
    type: calculator
    text: How far [[castings/clairaudience]] and [[castings/clairvoyance]] reach through barriers.
    numbers: {chains_per_inch: 10, furlongs_per_inch: 8}
    inputs:
      casting: {type: "choice of Clairaudience, Clairvoyance", label: Sense, default: Clairaudience}
      steep: {type: integer, label: STEEP, min: 1, default: 30, personal: yes}
      solid: {type: integer, label: "Wood, brick or stone", unit: feet, min: 0, default: 2}
      metal: {type: integer, unit: inches, min: 0, default: 0}
    values:
      hearing: {formula: casting == "clairaudience", hidden: yes}
      reach: max(0, steep - solid - metal * (chains_per_inch if hearing else furlongs_per_inch))
      measured_in: '"chains" if hearing else "furlongs"'
    say: It reaches {reach} {measured_in}.
  baraka-reservoir:
    name: Baraka Reservoir
    type: calculator
    text: What a [[castings/baraka]] holds as it ages. [[Baraka Limits]] may cap it lower.
    numbers: {steep_per_point: 10, daily_gain: 1, monthly_growth: 1}
    inputs:
      steep: {type: integer, label: STEEP, min: 1, default: 55, personal: yes}
      s_trait: {type: integer, label: S TRAIT, min: 1, default: 100, personal: yes}
      age: {type: integer, unit: months, min: 0, default: 0}
      heka_left: {type: integer, label: Heka in it now, min: 0, optional: yes, follows: steep // steep_per_point}
    values:
      starts_with: steep // steep_per_point
      holds: s_trait + age * monthly_growth
      days_to_fill: max(0, holds - heka_left) // daily_gain
    say: It holds up to {holds} Heka, which is {days_to_fill} days' gain away.
    examples:
      - {name: After a year, inputs: {s_trait: 100, age: 12}, expect: {holds: 112}}
