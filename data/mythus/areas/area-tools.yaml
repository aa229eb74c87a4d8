defaults: {rule_set: Advanced}
tools:
  learned-name:
    name: Learned Name
    aliases: [Netherbeing generator, Spirit rank generator]
    type: generator
    page: 141
    procedure: areas.learned_names.learned_name
    text: The rank of a being whose conjuring name you have learned, and whether you have its Truename too.
    inputs:
      study: {type: "choice of Demonology, Occultism", default: Demonology}
  names-from-study:
    name: Names from Study
    type: generator
    page: 141
    procedure: areas.learned_names.names_from_study
    text: How many conjuring names new points of [[Demonology]] or [[Occultism]] bring. Roll each as a [[Learned Name]].
    inputs:
      steep: {type: integer, label: STEEP now, default: 30, min: 1, max: 300, personal: yes}
      before: {type: integer, label: STEEP before, default: 0, min: 0, max: 300, help: 0 for a new Area}
    examples:
      - {name: Five rolls at 5%, inputs: {steep: 5}, dice: [5, 6, 50, 1, 99], expect: {names: 2}}
      - {name: Then one at 6% and one at 7%, inputs: {steep: 7, before: 5}, dice: [7, 7], expect: {names: 1}}
  backing-a-roll:
    name: Backing a Roll
    type: check
    page: 137-141
    text: Roll [[Deception]] or [[Charismaticism]] to double another Area's STEEP for one roll, at the risk of halving it.
    numbers: {gain: 2, loss: 0.5}
    inputs:
      steep: {type: integer, label: Deception or Charismaticism, default: 30, personal: yes}
      difficulty: {type: row of difficulty-ratings, default: moderate}
      backed_steep: {type: integer, label: STEEP being backed, default: 40, personal: yes}
    values:
      result: {formula: 'tool("ks-roll", steep=steep, difficulty=difficulty)', hidden: yes}
      outcome:
        cases:
          Doubled: result.outcome in ["success", "special-success"]
          Halved: otherwise
      new_steep: {formula: 'floor(backed_steep * (gain if outcome == "doubled" else loss))', label: STEEP for the roll}
    say: "{outcome}: roll at STEEP {new_steep}"
    examples:
      - {name: Ariadne's caravans work, inputs: {backed_steep: 52}, dice: [20], expect: {new_steep: 104}}
      - {name: They don't, inputs: {backed_steep: 52}, dice: [90], expect: {new_steep: 26}}
  determent-time:
    name: Determent Time
    type: calculator
    page: 137-141
    text: How long an [[area-powers/item-of-determent]] holds off an evil thing.
    numbers: {clever_above: 100}
    inputs:
      heka: {type: integer, default: 50, min: 0, personal: yes}
      mental_trait: {type: integer, label: Its Mental TRAIT, default: 100, min: 0, personal: yes}
    values:
      turns: {formula: "max(0, heka - max(0, mental_trait - clever_above))", label: ATs}
    say: 'Held off for {turns} {"AT" if turns == 1 else "ATs"}'
    examples:
      - {name: A clever vampire, inputs: {heka: 80, mental_trait: 125}, expect: {turns: 55}}
  teaching:
    name: Teaching and Self-Teaching
    type: calculator
    page: 141-143
    numbers: {per_pupil: 2, per_heka_pupil: 20, per_percent: 5}
    inputs:
      steep: {type: integer, label: Education STEEP, default: 30, min: 0, personal: yes}
    values:
      pupils: steep // per_pupil
      heka_pupils: {formula: steep // per_heka_pupil, label: Pupils in a Heka Area}
      time_saved: {formula: steep // per_percent, label: Own learning time saved, unit: "%"}
    say: "{pupils} pupils, and {time_saved}% off your own learning time"
    examples:
      - {name: Education 50, inputs: {steep: 50}, expect: {time_saved: 10}}
  trance-healing:
    name: Trance Healing
    type: check
    page: 148-159
    text: "[[Hypnotism]] heals Mental damage and [[Magnetism]] Spiritual, with more dice for a harder roll."
    ruling: The book counts dice as far as Hard (3). We go on by one for each DR.
    inputs:
      steep: {type: integer, label: STEEP, default: 30, personal: yes}
      difficulty: {type: row of difficulty-ratings, default: moderate}
    values:
      result: {formula: 'tool("ks-roll", steep=steep, difficulty=difficulty)', hidden: yes}
      amount: {formula: 'roll("{difficulty.level}d6")', when: result.outcome != "failure", hidden: yes}
      outcome:
        cases:
          No effect: result.outcome == "failure"
          Harmed: result.outcome == "special-failure"
          Healed: otherwise
      points: '(amount or 0) * (2 if result.outcome == "special-success" else 1)'
    say: "{outcome}: {points} points"
    examples:
      - {name: A Special Success at Moderate, dice: [6, 3, 4], expect: {outcome: healed, points: 14}}
      - {name: A Special Failure at Hard, inputs: {difficulty: hard}, dice: [99, 1, 2, 3], expect: {outcome: harmed, points: 6}}
  concealing-spoor:
    name: Concealing Spoor
    type: calculator
    page: 167-170
    numbers: {per_traveller: 5}
    inputs:
      steep: {type: integer, label: Hunting/Tracking STEEP, default: 40, min: 0, personal: yes}
      skilled: {type: integer, label: Travellers with the Area, default: 1, min: 0}
      unskilled: {type: integer, label: Others and mounts, default: 2, min: 0, help: A shod mount counts twice}
      tracker: {type: integer, label: Best tracker's STEEP, default: 25, min: 0, personal: yes}
    values:
      most: {formula: steep // per_traveller, label: Most trails hidden}
      effective: {formula: steep - unskilled * per_traveller, label: Effective STEEP}
      outcome:
        cases:
          Too many to hide: skilled + unskilled > most
          The trail is hidden: effective > tracker
          The trail can be followed: otherwise
    say: "{outcome}"
    examples:
      - {name: A tie goes to the tracker, inputs: {tracker: 30}, expect: {effective: 30, outcome: the trail can be followed}}
  pit-trap-damage:
    name: Pit Trap Damage
    type: calculator
    page: 167-170
    text: The Impact damage of a hunter's pit, before its stakes. A 5-foot pit deals 1d3.
    erratum: Pits add up their dice for each 10 feet, though the falling rule gives a flat 1d6 per 10 feet.
    inputs:
      depth: {type: integer, unit: feet, default: 20, min: 10, max: 200}
    values:
      tens: {formula: depth // 10, hidden: yes}
      six_siders: {formula: tens * (tens + 1) // 2, label: Dice}
    say: "{six_siders}d6 Impact"
    examples:
      - {name: 40 feet, inputs: {depth: 40}, expect: {six_siders: 10}}
      - {name: 20 feet, expect: {six_siders: 3}}
  jack-of-all-trades-steep:
    name: Jack-Of-All-Trades STEEP
    type: calculator
    page: 167-170
    numbers: {usual: 40, specialist: 80}
    inputs:
      steep: {type: integer, label: STEEP, default: 30, min: 0, personal: yes}
      specialised: flag
    values:
      effective: {formula: steep * (specialist if specialised else usual) // 100, label: Effective STEEP}
    say: Roll at STEEP {effective}
    examples:
      - {name: STEEP 50, inputs: {steep: 50}, expect: {effective: 20}}
      - {name: Specialised, inputs: {steep: 50, specialised: yes}, expect: {effective: 40}}
  jugglers-knife-ranges:
    name: Juggler's Knife Ranges
    type: calculator
    page: 170
    numbers: {per_yard: 20, most_yards: 5, knife_band: 3}
    inputs:
      steep: {type: integer, label: Juggling STEEP, default: 20, min: 0, personal: yes}
    values:
      bonus: {formula: "min(most_yards, steep // per_yard)", unit: yards}
      point_blank: knife_band + bonus
      short: 2 * knife_band + bonus
      medium: 3 * knife_band + bonus
      long: 4 * knife_band + bonus
      extreme: 5 * knife_band + bonus
    say: "{point_blank} / {short} / {medium} / {long} / {extreme} yards"
    examples:
      - {name: STEEP 60, inputs: {steep: 60}, expect: {point_blank: 6, short: 9, medium: 12, long: 15, extreme: 18}}
      - {name: Past 100, inputs: {steep: 125}, expect: {point_blank: 8, extreme: 20}}
  mounted-attack-chance:
    name: Mounted Attack Chance
    type: calculator
    page: 170-172
    numbers: {height_bonus: 15}
    inputs:
      bac: {type: integer, label: BAC on foot, default: 45, personal: yes}
      riding: {type: integer, label: Mounted Combat STEEP, default: 35, personal: yes}
      foe_mounted: {type: flag, label: Foe is mounted too}
    values:
      chance: min(bac, riding) + (0 if foe_mounted else lookup("attacker-defender-position", "Attacker above").modifier)
    say: "{chance}% to hit"
    examples:
      - {name: Against a foe on foot, inputs: {bac: 45, riding: 35}, expect: {chance: 50}}
  special-skill-tricks:
    name: Special Skill Tricks
    type: calculator
    page: 174
    numbers: {per_trick: 25, per_pairing: 10, all_tricks: 4}
    inputs:
      steep: {type: integer, label: STEEP, default: 30, min: 0, personal: yes}
    values:
      tricks: "min(all_tricks, steep // per_trick)"
      pairings: {formula: steep // per_pairing, label: Weapon pairings}
    say: "Tricks: {tricks}. Weapon pairings: {pairings}."
    examples:
      - {name: Nekomura, inputs: {steep: 56}, expect: {tricks: 2, pairings: 5}}
  transmutation-heka:
    name: Transmutation Heka
    type: calculator
    page: 177
    ruling: Part of a base weight costs as much as a whole one.
    numbers: {per_base_weight: 20}
    inputs:
      weights: {type: number, label: Base weights, default: 1, min: 0, help: "Ounces, for lead and gold"}
      steep: {type: integer, label: Alchemy STEEP, default: 30, min: 1, personal: yes}
    values:
      heka: ceil(weights) * per_base_weight
      periods: {formula: ceil(heka / steep), label: Days to charge a solid}
    say: "{heka} Heka"
    examples:
      - {name: Three pounds of lead, inputs: {weights: 48}, expect: {heka: 960}}
  buffoons-traps:
    name: Buffoon's Traps
    type: calculator
    page: 179-191
    numbers: {per_trap: 5}
    inputs:
      steep: {type: integer, label: Buffoonery STEEP, default: 20, min: 0, personal: yes}
    values:
      traps: steep // per_trap
    say: "Minor Traps: {traps}"
    examples:
      - {name: STEEP 35, inputs: {steep: 35}, expect: {traps: 7}}
  exorcism-backlash:
    name: Exorcism Backlash
    type: calculator
    page: 179-191
    inputs:
      exorcist: {type: integer, label: Your Spiritual TRAIT, default: 100, min: 0, personal: yes}
      possessor: {type: integer, label: Its Spiritual TRAIT, default: 120, min: 0, personal: yes}
      others: {type: integer, label: Further possessors, default: 0, min: 0}
    values:
      damage: "max(0, possessor + others - exorcist)"
    say: "{damage} Spiritual damage, then a contest of Spiritual TRAITS"
    examples:
      - {name: 110 against 150, inputs: {exorcist: 110, possessor: 150}, expect: {damage: 40}}
  herbal-healing:
    name: Herbal Healing
    type: calculator
    page: 179-191
    numbers: {mental_rate: 0.2, spiritual_rate: 0.1}
    inputs:
      steep: {type: integer, label: Herbalism STEEP, default: 30, min: 0, personal: yes}
    values:
      mental: floor(steep * mental_rate)
      spiritual: floor(steep * spiritual_rate)
    say: "{mental} Mental or {spiritual} Spiritual damage a day"
    examples:
      - {name: Fractions drop, inputs: {steep: 49}, expect: {mental: 9, spiritual: 4}}
  seance-ectoplasm:
    name: Seance Ectoplasm
    type: calculator
    page: 179-191
    numbers: {full_above: 100}
    inputs:
      steep: {type: integer, label: Mediumship of all sitters, default: 80, min: 0, personal: yes}
    values:
      partial: {formula: steep // 2, label: Partial Manifestation}
      full: {formula: partial // 2, label: Full Manifestation, when: partial > full_above}
    say: "{partial} points of ectoplasm"
    examples:
      - {name: STEEP 160, inputs: {steep: 160}, expect: {partial: 80}}
      - {name: STEEP 210, inputs: {steep: 210}, expect: {partial: 105, full: 52}}
