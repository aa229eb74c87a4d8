defaults: {rule_set: Advanced}
kinds:
  creatures:
    name: Creatures
    text: >-
      The book's monsters, animals, peoples and sample personas. See [[Reading a Stat Block]]. The
      [[Creature Generator]] makes an individual whose attacks roll in full on a tap.
    columns: [group, physical, size]
    filters: [group, invulnerabilities]
    fields:
      group: choice of Once human, Mythical, Other-planar, Animal, Monstrous, Ærth, Phæree, Sample persona
      identifier: text
      habitat: text
      size: {type: number, unit: × human, also: [varies]}
      human: {type: flag, label: Keeps to human limits}
      number: {type: dice, label: Number met}
      movement: {type: map of integer, label: Movement in yards per BT}
      joss: {type: dice, label: Joss Factors}
      attractiveness: text
      sec: {type: integer, label: SEC}
      based_on: {type: link to creatures, label: Uses the figures of}
      attacks:
        type: list of record
        group: Attack
        fields:
          name: text
          bac: {type: integer, label: BAC, rolls: creature-hit, passes: {damage: damage}, also: [automatic, varies]}
          damage: {type: dice, also: [varies]}
          type: choice of Piercing, Cutting, Blunt, Impact, Fire, Cutting or Piercing, Cutting or Blunt
          damage_from: {type: text, label: Damage equals}
          note: text
      weapons: {type: text, group: Attack}
      wields:
        type: record
        label: With a weapon
        group: Attack
        fields:
          one_of: list of link to weapons
          steep: {type: integer, label: BAC before Weapon Points}
          bac: {type: integer, label: BAC}
          bonus: {type: integer, label: Damage, unit: +}
          per_die: {type: integer, label: Damage on each die, unit: +}
          armor: {type: text, label: Armored as}
      powers: {type: map of text, group: Attack}
      dodging: {type: integer, label: Dodging Factor, also: [human], group: Defense}
      avoidance: {type: map of integer, rolls: avoidance, group: Defense}
      heka_resistance: {type: integer, label: Resistance to Heka, help: A Casting or Power must overcome this R factor, group: Defense}
      invulnerabilities: {type: "list of choice of Ordinary weapons, Ordinary fire, Fire, Cold, Chemical, Electrical, Disease, Poison", group: Defense}
      susceptibilities: {type: list of text, group: Defense}
      worst_location: {type: "choice of Vital, Non-Vital", label: No hit is worse than, group: Defense}
      piercing_per_die: {type: integer, label: Piercing damage per die, group: Defense}
      armor:
        type: list of record
        label: Natural armor
        group: Defense
        fields:
          against: list of choice of Piercing, Cutting, Blunt, Impact, Fire, Chemical, Stunning, Electrical
          ultra: integer
          super: integer
          vital: integer
          non_vital: {type: integer, label: Non}
          average: {type: integer, label: Avg}
      mental: {type: integer, label: M, rolls: ks-roll, group: Statistics}
      mental_range: {type: record, fields: {least: integer, most: integer}, label: M, group: Statistics}
      cunning: {type: flag, label: M is only Cunning, group: Statistics}
      mental_effect_level:
        type: integer
        label: Mental EL
        group: Statistics
        formula: mental_effect_level or (value_of("trait-levels", "mental_effect_level", mental=mental) if "Mental EL" in usual_levels else none)
      physical: {type: integer, label: P, rolls: ks-roll, group: Statistics}
      wound_level:
        type: integer
        label: WL
        group: Statistics
        formula: wound_level or (value_of("trait-levels", "wound_level", physical=physical) if "WL" in usual_levels else none)
      critical_level:
        type: integer
        label: CL
        group: Statistics
        formula: critical_level or (value_of("trait-levels", "critical_level", physical=physical) if "CL" in usual_levels else none)
      spiritual: {type: integer, label: S, rolls: ks-roll, group: Statistics}
      spiritual_range: {type: record, fields: {least: integer, most: integer}, label: S, group: Statistics}
      spiritual_effect_level:
        type: integer
        label: Spiritual EL
        group: Statistics
        formula: spiritual_effect_level or (value_of("trait-levels", "spiritual_effect_level", spiritual=spiritual) if "Spiritual EL" in usual_levels else none)
      usual_levels: {type: "list of choice of WL, CL, Mental EL, Spiritual EL", label: At the usual percentages, group: Statistics}
      scores:
        type: list of record
        label: CATEGORIES and ATTRIBUTES
        group: Statistics
        fields:
          category: text
          total: {type: integer, rolls: ks-roll}
          cap: {type: number, rolls: ks-roll}
          pow: {type: number, rolls: ks-roll}
          spd: {type: number, rolls: ks-roll}
      speed_divisor: {type: number, label: Divide Physical Speeds by, help: For Initiative, group: Statistics}
      skills: {type: map of integer, keys: areas, label: STEEP, rolls: ks-roll, group: Statistics}
      steep_dice: {type: map of dice, label: STEEP by kind of Area, group: Statistics}
      variance: {type: map of dice, label: Add or subtract, group: Individuals}
      varies_per: {type: "choice of ATTRIBUTE, TRAIT", label: For each, group: Individuals}
      variance_down: {type: dice, label: "When subtracting, use", group: Individuals}
      reduced: {type: map of dice, label: Then take off these TRAITS, group: Individuals}
