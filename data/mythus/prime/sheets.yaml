defaults: {rule_set: Prime}
kinds:
  prime-conditions:
    name: Prime Conditions
    text: What a Prime sheet can be marked with. Damage Dazes and kills by itself.
    columns: [summary]
  prime-personas:
    sheet:
      label: Prime Persona
      attacks: attacks
      conditions: conditions
      out: &out dead or "comatose" in conditions
      states: &states {Dead: dead, Dazed: dazed and not dead}
    fields:
      physical_damage: &damage {type: pool of physical, label: Damage, counts: up, temporary: yes}
      heka: &heka {type: pool of heka_points, min: 0, when: heka_points}
      joss: &joss {type: pool, min: 0}
      conditions: &conditions {type: list of link to prime-conditions, each: {days: {type: integer, min: 1, label: Days of rest to end it}}}
      attacks: &attacks {procedure: prime.sheets.attacks}

      mental: &mental {type: integer, min: 1, default: 40, group: TRAITS, rolls: prime-check, passes: {against: as_trait}}
      physical: *mental
      spiritual: *mental
      wound_level: &wound_level {formula: 'value_of("prime-wounds", "wound_level", physical=physical)', label: Wound Level, group: TRAITS}

      steep: &steep {type: map of integer, keys: prime-areas or areas, label: STEEP, group: K/S Areas, rolls: prime-check}

      weapons: &weapons
        type: list of link to prime-weapons
        group: Arms
        edits: [type, damage, attacks, blunt]
        each:
          steep: {type: integer, min: 0, label: STEEP, help: In place of the Area's}
          bonus: {type: integer, label: STEEP bonus}
          shots: {type: integer, min: 0, label: Shots left, help: Leave it empty not to count them}
          unloaded: flag
      wielding: &wielding {type: link to prime-weapons, label: Weapon in hand, group: Arms, help: It sets the attacks in a CT. Without it the first weapon does.}
      armor: &armor {type: link to prime-armor, group: Arms}
      cover: &cover {type: "choice of None, Half, Full", default: Full, group: Arms}
      armor_points: &armor_points {formula: '0 if not armor or cover == "none" else armor.half if cover == "half" else armor.full', group: Arms}
      magick_armor: &magick_armor {type: integer, default: 0, min: 0, label: Magickal armor, group: Arms}
      initiative: &initiative
        label: Added to Initiative
        group: Arms
        formula: >-
          (numbers("prime-initiative").dazed if dazed else 0)
          - (numbers("prime-initiative").very_fast if "very-fast-prime" in powers else 0)

      heka_points: {procedure: prime.sheets.heka_points, label: Heka from K/S Areas, group: Magick}
      for_others: &for_others {procedure: prime.sheets.for_others, label: On someone else, group: Magick}
      castings: &castings
        type: list of link to castings
        group: Magick
        once: yes
        edits: [ks_area, grade, cost, does, sort]
        each: {dice: {type: dice, help: For a Casting of your own that harms or heals}}
        line: {note: "Grade {item.grade}, {item.cost} Heka", rolls: prime-casting}
      reservoirs: &reservoirs
        type: list of record
        group: Magick
        fields: {name: text}
        each:
          heka: {type: integer, default: 0, min: 0}
          survives: {type: flag, label: Survives use, help: As a Pentacle or Pyramid does}
        line: {value: item.heka}

      aps: {type: integer, default: 0, min: 0, label: APs saved, group: Advancement}
      raised: {type: map of integer, label: STEEP bought, group: Advancement}

      vocation: {type: link to prime-vocations, group: Details}
      sec: {type: integer, label: SEC, min: 1, max: 9, group: Details}
      age: {type: integer, group: Details}
      attractiveness: {type: integer, group: Details}
      foreign_language: {type: text, group: Details}

      cash: {type: integer, label: Cash on Hand, unit: BUCs, group: Resources}
      bank: {type: integer, label: Bank Accounts, unit: BUCs, group: Resources}
      net_worth: {type: integer, label: Net Worth, unit: BUCs, group: Resources}
      dmi: {type: integer, label: DMI, unit: BUCs, group: Resources}
      steed: {type: integer, label: Steed's value, unit: BUCs, group: Resources}
      gear: &gear {type: list of link to prime-devices or goods, group: Resources, each: {quantity: integer}}

      powers: {formula: "[]", hidden: yes}
      hide: {formula: "0", hidden: yes}
      resists: {formula: '"nothing"', hidden: yes}
      as_trait: &as_trait {formula: '"TRAIT"', hidden: yes}
      dead: &dead {formula: physical_damage.lost >= physical, hidden: yes}
      dazed: &dazed {formula: physical_damage.lost >= wound_level and physical_damage.lost > 0 or "dazed-by-a-power" in conditions, hidden: yes}
      attack_rate: &attack_rate {procedure: prime.sheets.attack_rate, hidden: yes}
      area_steep: &area_steep {type: map of integer, procedure: prime.sheets.area_steep, hidden: yes}
      casting_steep: &casting_steep {type: map of integer, procedure: prime.sheets.casting_steep, hidden: yes}
      healing_dice: &healing_dice {type: map of dice, procedure: prime.sheets.healing_dice, hidden: yes}
      treatments: &treatments {type: map of integer, procedure: prime.sheets.treatments, hidden: yes}
  prime-foes:
    sheet:
      label: Prime foe
      attacks: attacks
      conditions: conditions
      out: *out
      states: *states
      from:
        prime-ops: {procedure: prime.sheets.from_op}
    fields:
      physical_damage: *damage
      heka: *heka
      joss: *joss
      conditions: *conditions
      attacks: *attacks

      mental: &trait {type: integer, min: 1, group: TRAITS, rolls: prime-check, passes: {against: as_trait}}
      physical: *trait
      spiritual: *trait
      wound_level: *wound_level
      steep: *steep

      weapons: *weapons
      wielding: *wielding
      armor: *armor
      cover: *cover
      armor_points: *armor_points
      hide: {type: integer, default: 0, min: 0, label: Natural armor, group: Arms}
      magick_armor: *magick_armor
      resists: {type: "choice of Nothing, Blunt weapons, Ordinary weapons", default: Nothing, label: Half damage from, group: Arms}
      powers: {type: list of link to prime-powers, once: yes, group: Arms}
      initiative: *initiative

      heka_points: {type: integer, min: 0, label: Heka when rested, group: Magick}
      for_others: *for_others
      castings: *castings
      reservoirs: *reservoirs
      gear: *gear

      as_trait: *as_trait
      dead: *dead
      dazed: *dazed
      attack_rate: *attack_rate
      area_steep: *area_steep
      casting_steep: *casting_steep
      healing_dice: *healing_dice
      treatments: *treatments
prime-conditions:
  had-first-aid:
    name: Had First Aid
    page: 28
    summary: Can have no more First Aid until another fight begins.
  illuminated:
    name: Illuminated
    page: 27
    summary: Weapon attacks on them add [[Prime Attack > illuminated]] to STEEP.
  dazed-by-a-power:
    name: Dazed by a Power
    page: 44
    summary: Dazed whatever their damage, as by [[Psychic Agony (Prime)]].
  comatose:
    name: Comatose
    page: 44
    summary: Out of the fight, as from [[Poison (Prime)]].
