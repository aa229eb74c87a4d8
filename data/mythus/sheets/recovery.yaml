defaults: {rule_set: Advanced}
tools:
  rest:
    name: Rest and Recover
    type: calculator
    page: 274-277
    procedure: sheets.recovery.rest
    uses: [Wounds and Healing#Healing, Heka Supply and Recovery#Regaining Heka]
    roles: {actor: &sheets [personas, foes]}
    text: What one stretch of rest heals, and the Heka that it gives back. It also ends the conditions that it outlasts.
    ruling:
      - Only whole periods of rest heal. A CATEGORY below the first row of [[Healing Rates]] uses that row.
      - Each hour's Heka goes to the Areas that are furthest down.
    numbers: {physical_hours: 24, other_hours: 12, reserve_hours: 24}
    inputs:
      hours: {type: integer, min: 1, max: 10000, default: 24}
      method: {type: row of heka-regeneration, default: sleep}
      meditates: {type: flag, label: With an hour of prayer or meditation, default: yes}
      treated: {type: flag, label: In a healer's care}
      damage:
        type: list of number
        label: "Damage taken: Physical, Mental, Spiritual"
        default: [30, 0, 0]
        personal: yes
        group: The persona
        from: "[actor.physical_damage.lost or 0, actor.mental_damage.lost or 0, actor.spiritual_damage.lost or 0] if actor else none"
      categories:
        type: list of integer
        label: PM, MR, SM
        default: [45, 45, 45]
        personal: yes
        group: The persona
        from: '[actor.categories["PM"] or 0, actor.categories["MR"] or 0, actor.categories["SM"] or 0] if actor else none'
      quirks: {type: list of link to quirks, group: The persona, from: actor.healing_quirks}
      spent: {type: map of integer, label: Heka spent by source, group: The persona, from: actor.heka_spent, help: "Each Area, and From TRAITS, From CATEGORIES or From ATTRIBUTES"}
      per_point: {type: map of integer, label: Heka for each STEEP point, group: The persona, from: actor.heka_per_point, help: Only where it is multiplied}
    examples:
      - name: A day in bed, and still Dazed
        sheets:
          actor: &alyssa
            kind: personas
            attributes: {MRCap: 20, MRPow: 17, MRSpd: 16, MMCap: 19, MMPow: 18, MMSpd: 15, PMCap: 16, PMPow: 11, PMSpd: 11, PNCap: 17, PNPow: 11, PNSpd: 10, SMCap: 18, SMPow: 13, SMSpd: 12, SPCap: 17, SPPow: 12, SPSpd: 12}
            steep: {Dweomercræft: 43, Magick: 40, First Aid: 30}
            physical_damage: {lost: 57}
            mental_damage: {lost: 10}
            heka: {Dweomercræft: {lost: 40}, From ATTRIBUTES: {lost: 39}}
            conditions: [shock-treated]
        inputs: {treated: yes}
        expect: {actor.physical_damage.lost: 55.5, actor.mental_damage.lost: 5, actor.heka.lost: 0, actor.dazed: yes, actor.conditions: dazed-by-wounds}
      - name: Two hours' sleep
        sheets: {actor: *alyssa}
        inputs: {hours: 2, meditates: no}
        expect: {heka: 24, actor.heka.lost: 55, actor.physical_damage.lost: 57}
      - name: A destroyed mind stays so, and Heka armor runs out
        page: 213
        sheets: {actor: {kind: foes, physical: 80, mental: 60, mental_damage: {lost: 60}, physical_damage: {temporary: 30}, heka_armor: 10}}
        expect: {actor.mental_damage.lost: 60, actor.physical_damage.temporary: 0, actor.heka_armor: 0}
      - {name: A Mage's multiplied Heka, page: 277, inputs: {hours: 1, spent: Dweomercræft 300, per_point: Dweomercræft 11}, expect: {heka: 124}}
  first-aid-roll:
    name: First Aid Roll
    type: check
    page: 164-167
    procedure: sheets.recovery.first_aid
    uses: [Wounds and Healing#Healing, areas/first-aid]
    roles: {actor: *sheets, patient: *sheets}
    text: Each wound can be healed this way once. Without a patient, you treat yourself.
    numbers: {heals: 1d10}
    inputs:
      steep: {type: integer, label: STEEP, min: 0, default: 30, personal: yes, help: 0 without the Area, from: '(actor.area_steep["first-aid"] or 0) if actor else none'}
      difficulty: {type: row of difficulty-ratings, default: moderate}
      aim: {type: "choice of Heal a wound, Treat Shock", default: Heal a wound, from: '"Treat Shock" if "shock-untreated" in (patient or actor).conditions else none'}
      dazed: {type: flag, from: actor.dazed}
    examples:
      - name: Alyssa binds a wound
        sheets:
          actor: {kind: foes, steep: {First Aid: 30}}
          patient: {kind: foes, physical: 80, physical_damage: {lost: 20}}
        dice: [40, 7]
        expect: {patient.physical_damage.lost: 13}
      - name: Shock is held off
        sheets:
          actor: {kind: foes, steep: {First Aid: 30}}
          patient: {kind: foes, physical: 80, physical_damage: {lost: 60}, conditions: [shock-untreated]}
        dice: [40]
        expect: {patient.conditions: shock-treated}
