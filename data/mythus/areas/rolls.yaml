defaults: {rule_set: Advanced}
tables:
  difficulty-ratings:
    name: Standard Difficulty Ratings
    aliases: [Difficulty Ratings]
    page: 123
    key: Difficulty Rating
    text: Multiply STEEP by the multiplier and drop fractions. Moderate is the usual rating.
    erratum: >-
      Two worked examples treat Very Difficult as 0.2 (STEEP 36 gives 7, and 54 gives 10). We use the
      table's 0.25, which gives 9 and 13.
    columns: {multiplier: number, level: integer, task: text}
    rows:
      Easy: [3, 1, Routine work for a beginner]
      Moderate: [2, 2, A little out of the routine]
      Hard: [1, 3, Tricky or complex; takes full attention]
      Difficult: [0.5, 4, "Taxing for anyone: bad conditions, little time or fine precision"]
      Very Difficult: [0.25, 5, "One step worse, such as matching your personal best"]
      Extreme: [0.1, 6, At the edge of the possible]
  ks-failure:
    name: K/S Failure
    page: 125
    key: STEEP
    text: >-
      The lowest roll that is each kind of failure, whatever the chance. In one of the lost high bands,
      a roll of 100 calls for 1d6: 1 is a Special Failure and 2-6 an Automatic Failure.
    gap: The rows for STEEP 51 and up, which fail less often, are lost. See [[K/S Failure for Experts]].
    columns:
      automatic: {type: integer, label: Automatic Failure from}
      special: {type: integer, label: Special Failure from}
    rows:
      50 or less: [96, 99]
      51+: [(gap), (gap)]
  ks-failure-experts:
    name: K/S Failure for Experts
    page: 125
    key: STEEP
    stand_in: >-
      The book's kinder failure ranges for STEEP 51 and up are lost. The example of Rodney's circus has STEEP
      89 fail automatically on 99 and specially on 100, so we use that from 89 up, and the ranges for
      STEEP 1-50 below it. Those fit Dirk's chase, where STEEP 63 fails automatically on 98.
    columns:
      automatic: {type: integer, label: Automatic Failure from}
      special: {type: integer, label: Special Failure from}
    rows:
      51-88: [96, 99]
      89+: [99, 100]
  optional-difficulty-ratings:
    name: Optional Difficulty Ratings
    page: 127
    roll: 1d10
    text: A finer scale, which can also pick a DR at random. Roll 1d6 instead for personas of low STEEP.
    gap: >-
      The table is lost. Its multipliers come from the glossary, and the six standard ratings keep theirs.
      The names of the three in between are unknown.
    columns: {rating: text, multiplier: number}
    rows:
      1: [Very Easy, 4]
      2: [Easy, 3]
      3: [Between Easy and Moderate, 2.5]
      4: [Moderate, 2]
      5: [Between Moderate and Hard, 1.5]
      6: [Hard, 1]
      7: [Between Hard and Difficult, 0.75]
      8: [Difficult, 0.5]
      9: [Very Difficult, 0.25]
      10: [Extreme, 0.1]
  ks-contest-drs:
    name: K/S Contest DRs
    page: 127
    key: Your score less theirs
    text: The table is printed again on p. 221.
    columns: {difficulty: {type: text, label: Base DR}}
    rows:
      11+: [Easy]
      6-10: [Moderate]
      -5 to 5: [Hard]
      -10 to -6: [Difficult]
      -20 to -11: [Very Difficult]
      -21 or less: [Extreme]
  combined-efforts:
    name: Combined Efforts
    page: 124
    key: Participant
    columns: {share: {type: integer, label: STEEP given, unit: "%"}}
    rows:
      1-2: [100]
      3-4: [50]
      5-6: [25]
      7+: [15]
  hired-help:
    name: Hired Help
    page: 124
    key: STEEP
    ruling: The book's bands skip STEEP 33, which we pay at the standard rate.
    columns: [pay]
    agrees: ("profit" in pay) == (key > numbers("hired-help-share").paid_in_wages)
    rows:
      33 or less: [The going rate]
      34-66: [Twice the going rate]
      67+: ["Base pay and 1% of the profit for each point over [[tools/hired-help-share > paid_in_wages]]"]
tools:
  ks-roll:
    name: K/S Roll
    aliases: [Skill roll, Knowledge/Skill roll]
    type: check
    page: 123-127
    procedure: areas.ks_rolls.ks_roll
    roles: {actor: [personas, foes]}
    text: >-
      Roll d% at or under STEEP times the Difficulty Rating's multiplier. A TRAIT, CATEGORY or ATTRIBUTE
      can stand in for STEEP. Add helpers for a combined effort, or a foe's STEEP for a contest.
    ruling:
      - A missing Sub-Area makes the rating harder first (no further than Extreme). Other shifts follow, and Joss comes last.
      - The failure ranges follow the Area's own STEEP, before specialisation or a bonus. With helpers they follow the highest.
      - An Area that was only picked up is still unknown, for Special Successes and Failures.
    uses: [Making K/S Rolls, Contests and Teamwork, Spending Joss]
    numbers:
      special_percent: 10
      unknown_steep: 1
      unknown_area_special_failure: 96
      unknown_sub_area_steps: 2
      unknown_sub_area_special_failure: 98
      specialised: 1.5
      neglected: 0.5
      expert_from: 51
      dazed_steps: 2
    inputs:
      steep: {type: integer, label: STEEP, default: 30, set_by: 'unknown_steep if training == "unknown-area" else none', personal: yes, from: "actor.steep[area]"}
      difficulty: {type: row of difficulty-ratings, default: moderate, when: foe_steep == none and not ten_step}
      joss: {type: integer, label: Joss Factors, default: 0, help: Each is one rating easier; a foe's count as minus}
      area: {type: key of actor.steep, label: Your Area, optional: yes}
      training:
        type: choice of Known, Specialised, Specialised elsewhere, Unknown Sub-Area, Unknown Area, Picked up
        default: Known
        group: Training and modifiers
        help: Picked up is an unknown Area at a STEEP that the GM allows
      dazed: {type: flag, group: Training and modifiers, from: actor.dazed}
      bonus: {type: integer, label: STEEP bonus, default: 0, group: Training and modifiers}
      shift: {type: integer, label: DRs harder, default: 0, group: Training and modifiers, help: Minus for easier}
      ten_step: {type: row of optional-difficulty-ratings, label: Optional DR, optional: yes, group: Training and modifiers, help: Replaces the difficulty, when: foe_steep == none}
      helpers: {type: list of integer, label: Helpers' STEEP in this Area, optional: yes, group: Combined effort}
      related: {type: list of integer, label: STEEP in related Areas, optional: yes, group: Combined effort}
      foe_steep: {type: integer, label: Foe's STEEP, optional: yes, min: 0, group: Contest, help: The gap between you replaces the difficulty, personal: yes}
      foe_shift: {type: integer, label: Foe's DRs harder, default: 0, group: Contest, help: Count Joss spent on the foe's roll here, when: foe_steep != none}
    examples:
      - {name: Alyssa and the rune, page: 123, inputs: {steep: 43, difficulty: difficult}, dice: [21], expect: {chance: 21, outcome: success}}
      - {name: The rune at Moderate, page: 123, inputs: {steep: 43}, dice: [87], expect: {chance: 86, outcome: failure}}
      - {name: The rune at Extreme, page: 123, inputs: {steep: 43, difficulty: extreme}, dice: [4], expect: {chance: 4, outcome: success}}
      - {name: Dirk guesses at Astronomy, page: 124, inputs: {training: unknown area}, dice: [96], expect: {chance: 2, outcome: special-failure}}
      - name: Dazed, with a Joss Factor
        page: 258
        sheets: {actor: {kind: foes, physical: 80, physical_damage: {lost: 60}, steep: {Riding: 40}, joss: 3}}
        inputs: {area: Riding, joss: 1}
        dice: [40]
        expect: {chance: 40, actor.joss.left: 2}
      - name: Dirk on a camel
        page: 124
        text: The book prints 7.
        inputs: {steep: 36, difficulty: hard, training: unknown sub-area}
        dice: [98]
        expect: {chance: 9, outcome: special-failure}
      - {name: Alyssa's stake-out, page: 125, inputs: {steep: 34, difficulty: hard}, dice: [3], expect: {chance: 34, outcome: special-success}}
      - {name: Dirk's Physical TRAIT, page: 123, inputs: {steep: 99, difficulty: difficult}, dice: [49], expect: {chance: 49, outcome: success}}
      - {name: Alyssa follows the gossip, page: 124-125, inputs: {steep: 16, difficulty: hard, training: picked up}, dice: [1], expect: {chance: 16, outcome: success}}
      - {name: Ferdinand breaks a code, page: 203-204, inputs: {steep: 83, difficulty: extreme, shift: -2}, dice: [28], expect: {chance: 41, outcome: success}}
      - {name: A top man helps, page: 124, inputs: {steep: 40, difficulty: hard, related: [76]}, dice: [47], expect: {chance: 47, outcome: success}}
      - name: Dirk spends four Joss Factors on the chase
        page: 129
        inputs: {steep: 54, foe_steep: 63, shift: 1, joss: 4}
        dice: [50, 98]
        expect: {chance: 162, foe_chance: 126, outcome: success, contest: Win}
      - {name: The highest Special Success at Easy, page: 125, inputs: {steep: 34, difficulty: easy}, dice: [10], expect: {chance: 102, outcome: special-success}}
      - {name: Overlooking the obvious, page: 125, inputs: {steep: 34, difficulty: easy}, dice: [96], expect: {chance: 102, outcome: failure, automatic_failure: yes}}
  ks-contest:
    name: K/S Contest
    aliases: [K/S versus K/S, Opposed roll]
    type: check
    page: 127
    procedure: areas.ks_rolls.contest
    text: Each side rolls at a DR set by the gap between their scores. The better kind of result wins.
    inputs:
      steep: {type: integer, label: Your STEEP, default: 40, min: 0, personal: yes}
      foe_steep: {type: integer, label: Foe's STEEP, default: 35, min: 0, personal: yes}
      shift: {type: integer, label: Your DRs harder, default: 0, help: "Minus for easier, as with Joss"}
      foe_shift: {type: integer, label: Foe's DRs harder, default: 0}
      no_ties: {type: flag, label: Roll until someone wins}
    examples:
      - name: Dirk's chase through the rain
        page: 127
        text: The book gives Dirk a chance of 10.
        inputs: {steep: 54, foe_steep: 63, shift: 1}
        dice: [9, 98]
        expect: {chance: 13, foe_chance: 126, outcome: win}
  combined-effort:
    name: Combined Effort
    type: check
    page: 124
    procedure: areas.ks_rolls.combined_effort
    text: Pool several personas' STEEP in one Area, with help from other Areas, into one roll.
    ruling: The highest scores take the largest shares, and the highest sets the failure ranges.
    numbers: {related_percent: 10}
    inputs:
      steeps: {type: list of integer, label: STEEP in the main Area, default: [40, 30, 25], help: One for each persona, personal: yes}
      difficulty: {type: row of difficulty-ratings, default: moderate}
      related: {type: list of integer, label: STEEP in related Areas, optional: yes}
    examples:
      - name: Five mountebanks
        page: 124
        inputs: {steeps: [65, 53, 44, 41, 40], difficulty: extreme}
        dice: [13]
        expect: {total: 170, chance: 17, outcome: success}
      - name: Ferdinand names a demon
        inputs: {steeps: [66], related: [43], difficulty: hard}
        dice: [12]
        expect: {chance: 70, outcome: success}
      - name: Rodney's circus
        inputs: {steeps: [89], related: [37, 53, 45, 57, 73], difficulty: hard}
        dice: [99]
        expect: {total: 113, outcome: failure}
  hired-help-share:
    name: Hired Help's Share
    type: calculator
    page: 124
    uses: [tables/hired-help]
    numbers: {paid_in_wages: 66}
    inputs:
      steep: {type: integer, label: Helper's STEEP, min: 0, default: 76, personal: yes}
      profit: {type: integer, unit: BUCs, min: 0, default: 10000}
    values:
      percent: {formula: "max(0, steep - paid_in_wages)", unit: "%"}
      share: {formula: profit * percent // 100, unit: BUCs}
    say: "{percent}% of the profit, on top of their pay."
    examples:
      - {name: A top man, page: 124, inputs: {steep: 76}, expect: {percent: 10}}
