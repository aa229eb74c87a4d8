defaults: {rule_set: Advanced}
tools:
  cast:
    name: Cast and Spend Heka
    type: check
    page: 217-218
    procedure: magick.casting.cast
    uses: [Using Castings, Heka-Based Attacks]
    roles: {actor: &sheets [personas, foes]}
    text: >-
      Pays for a Casting and makes its [[Casting Roll]]. Healing and Heka armor go to the caster, unless you
      [[Cast on Someone Else]]. For a Casting of your own, give its Area, Grade and cost.
    ruling:
      - The Heka is spent whether or not the roll succeeds.
      - The book leaves the order of sources to you. Unless you name one, the Casting's own Area goes first, then the largest, and what TRAITS and other scores add goes last.
    inputs:
      which: {type: key of actor.castings, label: Your Casting, optional: yes}
      cost: {type: integer, label: Base Heka Cost, min: 0, default: 20, from: "actor.castings[which].cost", follows: casting.cost, group: From the Casting}
      casting: {type: link to castings, optional: yes, from: "actor.castings[which] if actor.castings[which].type else none"}
      area: {type: link to areas, label: K/S Area, optional: yes, from: "actor.castings[which].ks_area", follows: casting.ks_area, group: From the Casting}
      grade: {type: integer, min: 1, max: 9, default: 1, from: "actor.castings[which].grade", follows: casting.grade, group: From the Casting}
      steep: {type: integer, label: STEEP, min: 1, max: 300, default: 43, personal: yes, from: "actor.area_steep[area.id]"}
      points: &points {type: integer, label: Points of armor, min: 1, default: 20, personal: yes, when: 'casting.does == "armor"'}
      extras: {type: integer, label: Extras bought, min: 0, max: 10000, optional: yes, follows: casting.extra_least, when: 'not casting or casting.extra_cost and casting.does != "armor"', help: "Darts, dice and so on. For a Casting of your own, extra Heka"}
      joss: &joss {type: integer, label: Joss Factors, min: 0, max: 5, default: 0, help: Each is one rating easier}
      practice: {type: &practice "choice of Partial, Mage, Priest, Mage-Priest", default: Partial, from: actor.practises_as, group: Less usual}
      harder: &harder {type: integer, label: DRs harder, default: 0, group: Less usual}
      source: {type: key of actor.heka_sources, label: Spend first from, optional: yes, group: Less usual}
    examples:
      - name: Alyssa arms herself
        sheets:
          actor: &alyssa
            kind: personas
            attributes: {MRCap: 20, MRPow: 17, MRSpd: 16, MMCap: 19, MMPow: 18, MMSpd: 15, PMCap: 16, PMPow: 11, PMSpd: 11, PNCap: 17, PNPow: 11, PNSpd: 10, SMCap: 18, SMPow: 13, SMSpd: 12, SPCap: 17, SPPow: 12, SPSpd: 12}
            steep: {Dweomercræft: 43, Magick: 40}
            castings: [armor-physical, forcedart]
        inputs: {which: armor-physical, points: 30}
        dice: [50]
        expect: {heka: 50, actor.heka.max: 122, actor.heka.left: 72, actor.physical_damage.temporary: 30}
      - name: A failed Casting still costs its Heka
        sheets: {actor: *alyssa}
        inputs: {which: forcedart}
        dice: [97]
        expect: {outcome: failure, actor.heka.lost: 35}
  cast-on:
    name: Cast on Someone Else
    type: check
    page: 217-218
    procedure: magick.casting.cast_on
    uses: [Using Castings]
    roles: {actor: *sheets, subject: *sheets}
    text: Pays for one of the sample Castings that heal or give armor, rolls it, and changes the subject's sheet.
    inputs:
      casting: {type: link to castings, default: healing-minor}
      area: &area {type: link to areas, label: K/S Area, optional: yes, set_by: casting.ks_area, group: Less usual}
      steep: {type: integer, label: STEEP, min: 1, max: 300, default: 43, personal: yes, from: "actor.area_steep[area.id]"}
      points: *points
      extras: {type: integer, label: Extras bought, min: 0, max: 10000, optional: yes, when: 'casting.extra_cost and casting.does != "armor"'}
      joss: *joss
      practice: {type: *practice, default: Partial, from: actor.practises_as, group: Less usual}
      harder: *harder
      source: {type: key of actor.heka_sources, label: Spend first from, optional: yes, group: Less usual}
    examples:
      - name: A priest heals a friend
        sheets:
          actor: {kind: foes, steep: {Priestcræft: 30}, other_heka: {Reservoir: 20}}
          subject: {kind: foes, physical: 80, physical_damage: {lost: 20}}
        dice: [20, 2, 2, 2, 2, 2, 3]
        expect: {healed: 13, subject.physical_damage.lost: 7, actor.heka.lost: 35}
  casting-attack:
    name: Attack with a Casting
    type: check
    page: 217-220
    procedure: magick.casting.attack
    uses: [Heka-Based Attacks]
    roles: {attacker: *sheets, defender: *sheets}
    text: >-
      Pays for one of the sample Castings that do damage, rolls it, and deals the damage. For any other, use
      [[Cast and Spend Heka]] and then [[Casting Damage]].
    erratum: The examples take worn armor off a Heka Bolt. Its own description says that only magickal armor helps, and we follow that.
    ruling: The GM judges whether a foe is Evil enough for a Mystic Casting, and takes off any Resistance to Heka.
    inputs:
      casting: {type: link to castings, default: forcedart}
      area: *area
      steep: {type: integer, label: STEEP, min: 1, max: 300, default: 43, personal: yes, from: "attacker.area_steep[area.id]"}
      extras: {type: integer, label: Extras bought, min: 0, max: 10000, optional: yes, follows: casting.extra_least, when: casting.extra_cost}
      joss: *joss
      trait: {type: integer, label: Target's TRAIT, min: 1, optional: yes, personal: yes, from: 'defender.physical if casting.sort == "physical" else defender.spiritual', group: The target}
      wounds: {type: number, label: Damage already taken, min: 0, default: 0, from: 'defender.physical_damage.lost if casting.sort == "physical" else defender.spiritual_damage.lost', group: The target}
      levels: {type: list of integer, label: "Its own WL and CL, or EL", from: 'defender.levels if casting.sort == "physical" else [defender.spiritual_effect_level or defender.spiritual] if defender.spiritual else none', group: The target}
      heka_armor: {type: integer, label: Heka armor, min: 0, default: 0, from: 'defender.heka_armor + (defender.physical_damage.temporary if casting.sort == "physical" else defender.spiritual_damage.temporary or 0)', group: The target}
      magick_armor: {type: integer, label: Magickal armor, default: 0, from: defender.magick_armor, group: The target}
      practice: {type: *practice, default: Partial, from: attacker.practises_as, group: Less usual}
      harder: *harder
      source: {type: key of attacker.heka_sources, label: Spend first from, optional: yes, group: Less usual}
    examples:
      - name: A Forcedart at a wolf
        sheets:
          attacker: *alyssa
          defender: {kind: foes, creature: wolf, physical: 68}
        dice: [50, 3, 4]
        expect: {taken: 11, attacker.heka.lost: 35, defender.physical_damage.lost: 11}
