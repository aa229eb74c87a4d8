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
    columns: {multiplier: number, task: text}
    rows:
      Easy: [3, Routine work for a beginner]
      Moderate: [2, A little out of the routine]
      Hard: [1, Tricky or complex; takes full attention]
      Difficult: [0.5, "Taxing for anyone: bad conditions, little time or fine precision"]
      Very Difficult: [0.25, "One step worse, such as matching your personal best"]
      Extreme: [0.1, At the edge of the possible]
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
    stand_in: The book's kinder failure ranges for STEEP 51 and up are lost, so those for STEEP 1-50 apply.
    columns:
      automatic: {type: integer, label: Automatic Failure from}
      special: {type: integer, label: Special Failure from}
    rows:
      51+: [96, 99]
tools:
  ks-roll:
    name: K/S Roll
    aliases: [Skill roll, Knowledge/Skill roll]
    type: check
    page: 123-125
    procedure: ks_rolls.ks_roll
    text: >-
      Roll d% at or under STEEP times the Difficulty Rating's multiplier. A TRAIT, CATEGORY or ATTRIBUTE
      can stand in for STEEP.
    ruling:
      - A missing Sub-Area makes the rating harder first (no further than Extreme), and Joss then shifts it.
      - The failure ranges follow the Area's own STEEP, before specialisation or a bonus.
    numbers:
      special_percent: 10
      unknown_steep: 1
      unknown_area_special_failure: 96
      unknown_sub_area_steps: 2
      unknown_sub_area_special_failure: 98
      specialised: 1.5
      neglected: 0.5
      expert_from: 51
    inputs:
      steep: {type: integer, label: STEEP, default: 30}
      difficulty: {type: row of difficulty-ratings, default: moderate}
      training:
        type: choice of Known, Specialised, Specialised elsewhere, Unknown Sub-Area, Unknown Area
        default: Known
      joss: {type: integer, label: Joss Factors, default: 0, min: -14, max: 14, help: Each is one rating easier; a foe's count as minus}
      bonus: {type: integer, label: STEEP bonus, default: 0, help: From helpers or related Areas}
    examples:
      - {name: Alyssa and the rune, page: 123, inputs: {steep: 43, difficulty: difficult}, dice: [21], expect: {chance: 21, outcome: success}}
      - {name: The rune at Moderate, page: 123, inputs: {steep: 43}, dice: [87], expect: {chance: 86, outcome: failure}}
      - {name: The rune at Extreme, page: 123, inputs: {steep: 43, difficulty: extreme}, dice: [4], expect: {chance: 4, outcome: success}}
      - {name: Dirk guesses at Astronomy, page: 124, inputs: {training: unknown area}, dice: [96], expect: {chance: 2, outcome: special-failure}}
      - name: Dirk on a camel
        page: 124
        text: The book prints 7.
        inputs: {steep: 36, difficulty: hard, training: unknown sub-area}
        dice: [98]
        expect: {chance: 9, outcome: special-failure}
      - {name: Alyssa's stake-out, page: 125, inputs: {steep: 34, difficulty: hard}, dice: [3], expect: {chance: 34, outcome: special-success}}
      - {name: Overlooking the obvious, page: 125, inputs: {steep: 34, difficulty: easy}, dice: [96], expect: {chance: 102, outcome: failure, automatic_failure: yes}}
