defaults: {rule_set: Advanced}
tables:
  casting-difficulty:
    name: Casting Difficulty
    page: 218
    key: STEEP
    text: >-
      The DR by Grade. Your own Grade is the Hard one. A Full Practitioner reads one row down in their own
      School or Ethos.
    ruling: >-
      The table is broken up in our copy. It is rebuilt as one DR for each Grade, which fits its surviving
      cells and the examples in the text.
    columns:
      grade_1: {type: text, label: I}
      grade_2: {type: text, label: II}
      grade_3: {type: text, label: III}
      grade_4: {type: text, label: IV}
      grade_5: {type: text, label: V}
      grade_6: {type: text, label: VI}
      grade_7: {type: text, label: VII}
      grade_8: {type: text, label: VIII}
      grade_9: {type: text, label: IX}
    rows:
      20 or less: [Hard, Difficult, Very Difficult, Extreme, "-", "-", "-", "-", "-"]
      21-30: [Moderate, Hard, Difficult, Very Difficult, Extreme, "-", "-", "-", "-"]
      31-40: [Easy, Moderate, Hard, Difficult, Very Difficult, Extreme, "-", "-", "-"]
      41-50: [Easy, Easy, Moderate, Hard, Difficult, Very Difficult, Extreme, "-", "-"]
      51-60: [Easy, Easy, Easy, Moderate, Hard, Difficult, Very Difficult, Extreme, "-"]
      61-70: [Easy, Easy, Easy, Easy, Moderate, Hard, Difficult, Very Difficult, Extreme]
      71-80: [Easy, Easy, Easy, Easy, Easy, Moderate, Hard, Difficult, Very Difficult]
      81-90: [Easy, Easy, Easy, Easy, Easy, Easy, Moderate, Hard, Difficult]
      91+: [Easy, Easy, Easy, Easy, Easy, Easy, Easy, Moderate, Hard]
  casting-dr-modifiers:
    name: Casting DR Modifiers
    page: 218
    key: Situation
    gap: The footnotes are lost, and perhaps some rows.
    columns: {harder: {type: integer, label: DRs harder}}
    rows:
      Reading a garbled or partial text: [1]
      Reading a language known at under 31 STEEP: [1]
      Reading a text only partly understood: [2]
      Reading a text not understood at all: [3]
      A Casting of an opposed Vocation: [3]
  heka-special-failure:
    name: Special Failure, Heka-Based Attacks
    page: 219
    key: Result
    text: Roll d%, less the caster's STEEP and 20 for each Joss Factor spent. The GM has the last word.
    gap: All the bands are lost, and only scraps of the results survive.
    columns: [Roll, Effect]
    rows:
      Milder results: [(gap), (gap)]
      Setback: [(gap), "(gap) for the rest of the fight, and 1d6 damage"]
      Wrong target: [(gap), Roll any damage for the victim]
      Serious failure: [(gap), (gap)]
      Backfire: [(gap), The caster suffers what was meant for the target]
tools:
  casting-roll:
    name: Casting Roll
    type: check
    page: 217-218
    inputs:
      steep: {type: integer, label: STEEP, min: 1, default: 43, personal: yes}
      grade: {type: integer, label: Casting's Grade, min: 1, max: 9, default: 3, set_by: casting.grade}
      full: {type: flag, label: Full Practitioner's own School or Ethos}
      harder: {type: integer, label: DRs harder, default: 0, help: Minus for Joss}
      casting: {type: link to castings, label: Take the Grade from, optional: yes}
    procedure: combat.castings.casting_roll
    next:
      Roll the mishap: {tool: mishap-roll, when: outcome == "special failure", inputs: {steep: steep}}
    examples:
      - {name: Alyssa at Grade III, page: 218, inputs: {full: yes}, dice: [50], expect: {chance: 129}}
      - {name: Alyssa at Grade IV, page: 218, inputs: {full: yes, grade: 4}, dice: [50], expect: {chance: 86}}
      - {name: Alyssa at Grade V, page: 218, inputs: {full: yes, grade: 5}, dice: [50], expect: {chance: 43, outcome: failure}}
      - {name: A novice mage at Grade V, page: 218, inputs: {steep: 20, full: yes, grade: 5}, dice: [50], expect: {chance: 2}}
    erratum: The long example calls Grade IV Hard for a mage of STEEP 86. The table makes it Easy.
