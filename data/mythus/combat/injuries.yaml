defaults: {rule_set: Advanced}
tables:
  permanent-damage:
    name: Permanent Damage
    page: 258
    roll: d%
    text: Roll on reaching CL, before any Shock roll. The GM may add other losses in a bad case.
    gap: The sentence on easing this roll with Joss is lost.
    ruling:
      - The Shock modifiers name no foot, sight or hearing. Each counts as the other losses in its row.
      - A sheet's loss drops its fraction. Whenever this or Shock lowers a TRAIT, its damage shrinks in proportion, so that the loss doesn't kill by itself.
    columns: {injury: text, effect: text, shock: {type: integer, unit: +, label: Shock modifier}}
    agrees: >-
      not shock or shock == lookup("shock-modifications", "Finger, toe or ear lost" if "finger" in injury
      else "Hand or eye lost" if "hand" in injury else "Arm or leg lost").modifier
    rows:
      01-50: [No permanent damage, "-", "-"]
      51-75: [A scar, "It may cost Attractiveness: see [[Scar Severity]].", "-"]
      76-85: ["A finger, toe or ear lost", "Physical ATTRIBUTES -1. Attractiveness -1 for a finger, -3 for an ear.", 10]
      86-90: ["A hand, foot or eye lost", "Physical ATTRIBUTES -50%. Attractiveness -3.", 20]
      91-00: ["An arm, a leg, sight or hearing lost", "Physical ATTRIBUTES -75%. Attractiveness -5 for a limb.", 30]
  scar-severity:
    name: Scar Severity
    page: 258
    roll: d%
    modifier: -10 per 40 of the healer's Alchemy STEEP
    text: One Joss Factor makes any scar negligible.
    columns: [Scar, Attractiveness]
    rows:
      50 or less: [Negligible, No loss]
      51-70: ["Slight; it can be hidden, or mended by Alchemy", -1 while it shows]
      71-80: [A clear scar on the body, "-1"]
      81-90: [A clear scar on a limb, "-2"]
      91+: [A disfigured face, (gap)]
  shock:
    name: Shock Table
    page: 259
    roll: d%
    modifier: Modifiers less PMCap
    text: A persona dies if any ATTRIBUTE falls to 0, and retires if one is still under [[tools/age-effects > least_attribute]] when all healing is done.
    agrees: >-
      ("dies" in result) == (key >= numbers("shock-roll").death)
      and ("dies" in result or "coma" in result) == (key >= numbers("shock-roll").coma)
      and ("hours" in result) == (key < numbers("shock-roll").weeks)
    rows:
      50 or less: "Unconscious for 3d6 hours, on top of any others"
      51-60: "Unconscious for 1d6 weeks, and must be fed and watered"
      61-70: "Unconscious for 1d6 weeks, and every ATTRIBUTE loses 1"
      71-75: "Unconscious for 1d6 weeks, and every ATTRIBUTE loses 2"
      76-80: "Unconscious for 1d6 weeks, and every ATTRIBUTE loses 3"
      81-85: "Unconscious for 1d6 weeks, and every ATTRIBUTE loses 4"
      86-95: "In a coma for 1d6 months. Each month every ATTRIBUTE loses a six-sided die; half comes back after 3d6 months of therapy"
      96+: Dies
  shock-modifications:
    name: Shock Modifications
    page: 259
    key: Reason
    columns: {modifier: {type: integer, unit: +}}
    rows:
      CL reached: [10]
      Finger, toe or ear lost: [10]
      Hand or eye lost: [20]
      Arm or leg lost: [30]
      Damage level passed by exposure: [5]
      Special Failure at First Aid: [10]
      Each Joss Factor spent first: [-10]
  healing-rates:
    name: Healing Rates
    page: 274
    key: PM, MR or SM
    text: Points healed in 24 hours for Physical damage, or in 12 for Mental and Spiritual.
    columns:
      prime: {type: number, label: Prime Rate}
      secondary: {type: number, label: Secondary Rate}
    rows:
      18-26: [1, 0.5]
      27-38: [1.5, 1]
      39-50: [2, 1.5]
      51+: [2.5, 2]
tools:
  wound-check:
    name: Wound Check
    type: check
    page: 230
    procedure: combat.wounds.wound_check
    roles: {actor: &sheets [personas, foes]}
    uses: [Wounds and Healing]
    text: What a Physical wound from any source does to a persona.
    erratum: The book has Dazing start past WL, but Shock start at it. We count reaching a level, in every case.
    ruling: Permanent Damage and unconsciousness are rolled once, for the wound that reaches CL.
    numbers: {unconscious_hours: 1d6}
    inputs:
      damage: {type: integer, label: New damage, min: 0, default: 20, personal: yes}
      physical: {type: integer, label: P TRAIT, min: 1, default: 80, personal: yes, from: actor.physical}
      wounds: {type: number, label: Damage already taken, min: 0, default: 0, from: actor.physical_damage.lost}
      heka_armor: {type: integer, label: Heka armor, min: 0, default: 0, group: Less usual, from: actor.physical_damage.temporary}
      levels: {type: list of integer, label: Its own WL and CL, group: Less usual, from: actor.levels}
    examples:
      - {name: A critical wound, inputs: {damage: 72}, dice: [3, 88], expect: {outcome: critical, unconscious: 3, shock_modifier: 30}}
      - name: The same on a sheet
        sheets: {actor: {kind: foes, physical: 80}}
        inputs: {damage: 72}
        dice: [3, 40]
        expect: {actor.physical_damage.lost: 72, actor.out: yes, actor.conditions.unconscious.hours: 3, actor.conditions.shock-untreated.modifier: 10}
      - name: A lost hand halves the Physical ATTRIBUTES
        page: 258
        sheets:
          actor: &dirk {kind: personas, attractiveness: 14, attributes: {PMCap: 20, PMPow: 16, PMSpd: 15, PNCap: 19, PNPow: 15, PNSpd: 14}}
        inputs: {damage: 90}
        dice: [3, 88]
        expect: {actor.attributes.PMCap: 10, actor.physical: 51, actor.physical_damage.lost: 46, actor.attractiveness: 11, actor.dead: no}
      - name: A scar on a limb
        page: 258
        sheets: {actor: *dirk}
        inputs: {damage: 90}
        dice: [3, 60, 85]
        expect: {actor.physical: 99, actor.attractiveness: 12}
      - name: A second wound keeps the first one's modifier
        sheets: {actor: {kind: foes, physical: 80, physical_damage: {lost: 72}, conditions: [{item: shock-untreated, modifier: 30}]}}
        inputs: {damage: 1}
        expect: {actor.conditions.shock-untreated.modifier: 30}
  lose-attractiveness:
    name: Lose Attractiveness
    type: calculator
    page: 258
    text: Marks a scar or a lost part on a sheet, as [[tables/permanent-damage|Permanent Damage]] directs.
    roles: {actor: personas}
    inputs:
      points: {type: integer, min: 1, default: 1}
      score: {type: integer, label: Attractiveness now, default: 10, personal: yes, from: actor.attractiveness}
    values:
      left: {formula: score - points, label: Attractiveness}
    say: Attractiveness {left}
    changes:
      - {set: actor.attractiveness, to: left}
    examples:
      - {name: An ear, page: 258, sheets: {actor: *dirk}, inputs: {points: 3}, expect: {actor.attractiveness: 11}}
  shock-roll:
    name: Shock Roll
    type: check
    page: 258-259
    procedure: sheets.recovery.shock_roll
    roles: {actor: *sheets}
    ruling: On a sheet, a month is 30 days. The GM rolls a coma's monthly losses.
    numbers: {coma: 86, death: 96, weeks: 51}
    inputs:
      modifier: {type: integer, label: Shock modifiers, default: 0, from: 'actor.conditions["shock-untreated"].modifier or actor.conditions["shock-treated"].modifier'}
      pmcap: {type: integer, label: PMCap, min: 1, default: 15, personal: yes, from: 'floor(actor.attributes["PMCap"])'}
      joss: {type: integer, label: Joss Factors spent, min: 0, default: 0}
    examples:
      - {name: Untreated at CL, inputs: {modifier: 10}, dice: [56], expect: {total: 51, outcome: out-for-weeks}}
      - name: Lasting harm
        sheets: {actor: {kind: foes, physical: 80, attributes: {PMCap: 15}, conditions: [{item: shock-untreated, modifier: 10}]}}
        dice: [78, 2]
        expect: {total: 73, actor.attributes.PMCap: 13, actor.conditions.unconscious.lasts: 2 weeks}
      - name: A lower TRAIT doesn't kill
        page: 259
        sheets:
          actor: {kind: personas, physical_damage: {lost: 90}, attributes: {PMCap: 20, PMPow: 16, PMSpd: 15, PNCap: 19, PNPow: 15, PNSpd: 14}}
        inputs: {modifier: 10}
        dice: [83, 2]
        expect: {total: 73, actor.physical: 87, actor.physical_damage.lost: 79, actor.dead: no}
      - name: An ATTRIBUTE at 0 does
        page: 258
        sheets: {actor: {kind: foes, physical: 80, attributes: {PMCap: 15, MRPow: 2}}}
        dice: [88, 2]
        expect: {actor.physical: 78, actor.dead: yes}
  healing-time:
    name: Healing Time
    type: calculator
    page: 274-275
    inputs:
      damage: {type: integer, min: 0, default: 30, personal: yes}
      kind: {type: "choice of Physical, Mental, Spiritual", default: Physical}
      category: {type: integer, label: "PM, MR or SM", min: 18, default: 45, personal: yes}
      trait: {type: integer, label: TRAIT, min: 1, default: 90, personal: yes}
      treated: {type: flag, label: In a healer's care}
    values:
      rates: {formula: 'lookup("healing-rates", category)', hidden: yes}
      daily: {formula: '(rates.prime if treated else rates.secondary) * (1 if kind == "physical" else 2)', label: Points a day}
      clear: {formula: 'value_of("trait-levels", "recovery_level" if kind == "physical" else "{kind}_effect_level", physical=trait, mental=trait, spiritual=trait)', label: Dazing ends at}
      undazed: {formula: "ceil(max(0, damage - clear) / daily)", label: Days until any Dazing ends}
      days: {formula: ceil(damage / daily), label: Days to heal fully}
    say: '{days} {"day" if days == 1 else "days"} of rest'
    examples:
      - {name: Thirty points with a healer, inputs: {treated: yes}, expect: {daily: 2, days: 15, undazed: 11}}
