defaults: {rule_set: Advanced}
tools:
  mental-attack:
    name: Mental Attack
    type: calculator
    page: 212-214
    procedure: combat.links.mental_attack
    roles: &fighters {attacker: &sheets [personas, foes], defender: *sheets}
    uses: [Mental and Spiritual Combat]
    ruling:
      - Heka equal to the Link's cost is enough. At EL the cost of any form is halved, dropping fractions.
      - A Special Success doubles the damage before armor and counter-Heka.
      - Sheets settle both CTs in one step. A creature with no Heka on its sheet attacks by a Power, and pays nothing.
    inputs:
      form: {type: "choice of Drain, Paralyze, Derange, Control", default: Drain}
      link_heka: {type: integer, label: Heka for the Mental Link, min: 0, default: 25, from: '(trait if form == "derange" else score) + shield if defender else none'}
      damage_heka: {type: integer, label: Heka for Mental damage, min: 0, default: 50, when: 'form in ["drain", "paralyze"]'}
      score: {type: integer, label: Target's Mental score to Link, min: 1, default: 20, help: "Drain: MRCap. Paralyze: MRPow + MRSpd. Control: MR.", personal: yes, when: 'form != "derange"', from: 'defender.attributes["MRCap"] if form == "drain" else defender.categories["MR"] if form == "control" else defender.attributes["MRPow"] + defender.attributes["MRSpd"]'}
      trait: {type: integer, label: Target's M TRAIT, min: 1, default: 90, personal: yes, from: defender.mental}
      taken: {type: number, label: Mental damage already taken, min: 0, default: 0, group: Defences and luck, from: defender.mental_damage.lost}
      effect_level: {type: integer, label: Its own Mental EL, min: 1, optional: yes, group: Defences and luck, from: defender.mental_effect_level or defender.mental}
      heka_armor: {type: integer, label: Heka armor against Mental damage, min: 0, default: 0, group: Defences and luck, from: defender.heka_armor + defender.mental_damage.temporary}
      shield: {type: integer, label: Shield against a Mental Link, min: 0, default: 0, group: Defences and luck}
      defence: {type: integer, label: Mental armor + counter-Heka, min: 0, default: 0, group: Defences and luck, when: 'form != "control"'}
      special: {type: flag, label: The Casting was a Special Success, group: Defences and luck, when: 'form in ["drain", "paralyze"]'}
    examples:
      - {name: Bilkarrbur drains Alyssa, page: 213, inputs: {defence: 35}, expect: {linked: yes, damage: 15}}
      - {name: Alyssa paralyzed, page: 213, inputs: {form: paralyze, link_heka: 40, damage_heka: 60, score: 31, defence: 25}, expect: {duration: 4}}
      - {name: The same blow 10 short of EL, page: 213, inputs: {form: paralyze, link_heka: 40, damage_heka: 60, score: 31, defence: 25, taken: 62}, expect: {duration: 29}}
      - {name: Deranged by 100 Heka, page: 214, inputs: {form: derange, link_heka: 100}, expect: {duration: 55}}
      - {name: The bandit leader's charm, page: 233, inputs: {form: paralyze, link_heka: 40, damage_heka: 100, score: 31, defence: 75}, expect: {damage: 25, duration: 0}}
      - name: A drain between two sheets
        sheets:
          attacker: {kind: foes, other_heka: {Reservoir: 100}}
          defender: {kind: foes, mental: 60, attributes: {MRCap: 12}}
        expect: {attacker.heka.left: 38, defender.mental_damage.lost: 50, defender.dazed: yes}
      - name: Mental armor shortens a derangement
        page: 214
        sheets:
          defender: {kind: foes, mental: 90, mental_damage: {temporary: 6}}
        inputs: {form: derange, link_heka: 100}
        expect: {duration: 10, defender.mental_damage.temporary: 0, defender.mental_damage.lost: 0}
  mind-control:
    name: Contest for Control
    type: check
    page: 214
    text: The contest that follows a Link for [[Attack to Control]].
    uses: [Mental and Spiritual Combat]
    roles: *fighters
    inputs:
      mr: {type: integer, label: Attacker's MR, min: 1, default: 50, personal: yes, from: 'attacker.categories["MR"]'}
      foe_mr: {type: integer, label: Target's MR, min: 1, default: 40, personal: yes, from: 'defender.categories["MR"]'}
    values:
      result: {formula: 'tool("ks-contest", steep=mr, foe_steep=foe_mr).outcome', hidden: yes}
      outcome: {cases: {Controlled: result == "win", Free: otherwise}}
    say: "{outcome}"
    changes:
      - {add: defender.conditions, item: '"controlled"', when: outcome == "controlled"}
    examples:
      - name: The stronger mind wins
        sheets: {defender: {kind: foes, mental: 60, attributes: {MRCap: 12, MRPow: 9, MRSpd: 9}}}
        dice: [50, 50]
        expect: {defender.conditions: controlled, defender.dazed: yes}
  spiritual-attack:
    name: Spiritual Attack
    type: calculator
    page: 214-215
    procedure: combat.links.spiritual_attack
    roles: *fighters
    uses: [Mental and Spiritual Combat]
    ruling: Confound and Subvert take their strength from the Heka left over in the Link.
    inputs:
      form: {type: "choice of Weaken, Demoralize, Confound, Subvert", default: Weaken}
      link_heka: {type: integer, label: Heka for the Spiritual Link, min: 0, default: 25, from: '(score if form in ["weaken", "demoralize"] else trait + 1) + shield if defender else none'}
      damage_heka: {type: integer, label: Heka for Spiritual damage, min: 0, default: 50, when: 'form in ["weaken", "demoralize"]'}
      score: {type: integer, label: Target's Spiritual score to Link, min: 1, default: 20, help: "Weaken: SMCap. Demoralize: SMPow + SPPow.", personal: yes, from: 'defender.attributes["SMCap"] if form == "weaken" else defender.attributes["SMPow"] + defender.attributes["SPPow"]', when: 'form in ["weaken", "demoralize"]'}
      trait: {type: integer, label: Target's S TRAIT, min: 1, default: 90, personal: yes, from: defender.spiritual}
      taken: {type: number, label: Spiritual damage already taken, min: 0, default: 0, group: Defences, from: defender.spiritual_damage.lost}
      effect_level: {type: integer, label: Its own Spiritual EL, min: 1, optional: yes, group: Defences, from: defender.spiritual_effect_level or defender.spiritual}
      heka_armor: {type: integer, label: Heka armor against Spiritual damage, min: 0, default: 0, group: Defences, from: defender.heka_armor + defender.spiritual_damage.temporary}
      shield: {type: integer, label: Shield against a Spiritual Link, min: 0, default: 0, group: Defences}
      defence: {type: integer, label: Spiritual armor + counter-Heka, min: 0, default: 0, group: Defences}
    examples:
      - {name: A priest routs a vampire, page: 215, inputs: {form: demoralize, link_heka: 50, damage_heka: 60, score: 45}, expect: {damage: 60, duration: 15}}
      - name: Heka armor takes its share
        sheets:
          defender: {kind: foes, spiritual: 90, attributes: {SMCap: 12}, spiritual_damage: {temporary: 15}}
        expect: {damage: 35, defender.spiritual_damage.lost: 35, defender.spiritual_damage.temporary: 0}
      - name: Confounded past Heka armor
        page: 215
        sheets:
          defender: {kind: foes, spiritual: 60, heka_armor: 6}
        inputs: {form: confound, link_heka: 70}
        expect: {duration: 4, defender.heka_armor: 0, defender.conditions.confounded.rounds: 4, defender.conditions.unable-to-cast.lasts: 4 ATs}
  casting-damage:
    name: Casting Damage
    type: check
    page: 218-220
    procedure: combat.castings.casting_damage
    roles: *fighters
    uses: [Heka-Based Attacks]
    numbers: {prime_target: 1d6, bystander: 1d3}
    inputs:
      damage: {type: dice, default: 4d6, personal: yes}
      exposure: {type: "choice of None, Prime target, Bystander", default: None, help: "For blasts, cones and Continuing damage"}
      armor: {type: integer, label: Average armor against this type, default: 0, when: not impact}
      impact: {type: flag, label: Impact or Continuing damage}
      damage_type: {type: "choice of Piercing, Cutting, Blunt, Fire, Chemical, Stunning, Electrical", default: Piercing, when: not impact, help: It picks the rating of the target's armor}
      success: {type: "choice of Regular, Special, Minimal", default: Regular, group: Less usual}
      heka_armor: {type: integer, label: Heka armor, min: 0, default: 0, group: Less usual, from: defender.heka_armor + defender.physical_damage.temporary}
      pncap: {type: integer, label: Target's PNCap, min: 1, optional: yes, help: Only for Stunning damage, group: Less usual, personal: yes, from: 'floor(defender.attributes["PNCap"]) if damage_type == "stunning" and not impact else none'}
      worn: {type: row of averaged-armor, label: Target's armor, optional: yes, group: The target, from: defender.sound_armor}
      armor_pieces: {type: list of link to armor, label: Or armor by the piece, group: The target, from: defender.sound_pieces}
      bronze: {type: flag, label: The pieces are bronze, group: The target, when: armor_pieces, from: defender.bronze}
      creature: {type: link to creatures, label: Target's stat block, optional: yes, group: The target, from: defender.creature}
      magick_armor: {type: integer, label: Magickal armor, default: 0, group: The target, from: defender.magick_armor}
      physical: {type: integer, label: Target's P TRAIT, min: 1, optional: yes, personal: yes, group: The target, from: defender.physical}
      wounds: {type: number, label: Damage already taken, min: 0, default: 0, when: physical, group: The target, from: defender.physical_damage.lost}
      levels: {type: list of integer, label: Its own WL and CL, when: physical, group: The target, from: defender.levels}
    next:
      Check the wound: {tool: wound-check, when: taken > 0 and not physical, inputs: {damage: taken}}
    examples:
      - {name: Otto and the Greek fire, page: 219, inputs: {damage: 4d6+4, exposure: prime target, impact: yes}, dice: [4, 4, 3, 3, 2], expect: {taken: 36}}
      - {name: Alyssa's Fireburst, page: 219, inputs: {damage: 22, exposure: prime target, armor: 13, impact: yes}, dice: [4], expect: {taken: 88}}
      - {name: A Heka Bolt stopped, page: 220, inputs: {damage: 17, armor: 20}, expect: {taken: 0}}
      - {name: Heka armor wears away, page: 220, inputs: {damage: 30, heka_armor: 50}, expect: {heka_armor_left: 20}}
      - {name: A Special Success, page: 218, inputs: {damage: 3d6+3, success: special}, expect: {taken: 21}}
      - {name: A thunderclap, page: 219, inputs: {damage: 25, pncap: 20}, expect: {knocked_out: 5, taken: 5}}
      - {name: Jeddras's Heka Bolt, page: 233, inputs: {damage: 27, armor: 14}, expect: {taken: 13}}
      - name: Heka armor first, then half leather
        page: 220
        sheets:
          defender: {kind: foes, physical: 80, physical_damage: {lost: 50, temporary: 5}, armor: half-leather}
        inputs: {damage: 30, damage_type: cutting}
        expect: {taken: 16, defender.physical_damage.lost: 66, defender.physical_damage.temporary: 0, defender.armor_wear.lost: 1, defender.dazed: yes}
  mishap-roll:
    name: Mishap Roll
    type: check
    page: 226-227
    text: The roll for [[Special Misses]], and for a Special Failure with a Casting. The higher, the worse.
    numbers: {per_joss: 20}
    inputs:
      steep: {type: integer, label: STEEP, min: 0, default: 40, personal: yes}
      joss: {type: integer, label: Joss Factors spent, min: 0, default: 0}
    values:
      outcome: {formula: d% - steep - joss * per_joss, label: Total}
    say: Mishap total {outcome}
