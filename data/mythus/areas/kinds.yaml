defaults: {rule_set: Advanced}
kinds:
  areas:
    name: K/S Areas
    text: >-
      Every Knowledge/Skill Area of the Advanced rules (master lists, pp. 99-100). A persona's score
      in one is its STEEP. The ATTRIBUTE formula adds to STEEP once, when the persona is made.
      The Spiritual list is damaged in our copy, so most of its formulas come from the Vocations' bundles.
    columns: [trait, formula, heka]
    filters: [trait, heka, has_sub_areas]
    fields:
      trait: {type: "choice of Mental, Physical, Spiritual", label: TRAIT}
      formula: {type: formula, label: ATTRIBUTE}
      heka: {type: flag, label: Gives Heka}
      has_sub_areas: {type: flag, label: Has Sub-Areas}
      sub_areas: {type: list of text, label: Sub-Areas}
      sub_area_rate: {type: integer, label: Sub-Areas for each usual slot, min: 1}
      steep_per_sub_area: {type: integer, label: STEEP for each Sub-Area, min: 1}
      sub_areas_at: {type: list of integer, label: Gains a Sub-Area at STEEP}
      heka_formula: {type: text, label: Heka}
      lends:
        type: list of record
        label: Lends STEEP to
        fields: {area: link to areas, percent: {type: integer, unit: "%"}, note: text}
