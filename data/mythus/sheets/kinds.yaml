kinds:
  personas:
    sheet:
      label: Heroic Persona
      attacks: attacks
      conditions: conditions
      out: &out dead or helpless or levels and physical_damage.lost >= levels[1]
      states: &states {Dead: dead, Dazed: dazed and not dead}
    fields:
      physical_damage: &physical_damage
        type: pool of physical
        counts: up
        temporary: yes
        when: physical
        states: {At the TRAIT: left <= 0, Critical Level: "lost >= levels[1]", Wound Level: "lost >= levels[0]"}
      mental_damage: &mental_damage
        type: pool of mental
        counts: up
        temporary: yes
        when: mental
        states: {Mindless: left <= 0, Effect Level: mental_effect_level and lost >= mental_effect_level}
      spiritual_damage: &spiritual_damage
        type: pool of spiritual
        counts: up
        temporary: yes
        when: spiritual
        states: {Will-less: left <= 0, Catatonic: spiritual_effect_level and lost >= spiritual_effect_level}
      heka: &heka {type: pools of heka_sources, min: 0, when: heka_sources}
      joss: &joss {type: pool, min: 0}
      conditions: &conditions
        type: list of link to conditions
        each:
          hours: {type: number, label: Hours of rest to end it}
          modifier: {type: integer, label: Shock modifier}
      attacks: &attacks {procedure: sheets.fighting.attacks}

      steep: &steep {type: map of integer, keys: areas, label: STEEP, group: K/S Areas, rolls: ks-roll}
      sub_areas: &sub_areas {type: map of text, keys: areas, label: Sub-Areas, group: K/S Areas}
      with_joss: &with_joss {procedure: sheets.scores.with_joss, label: One rating easier, group: Roll with a Joss Factor, when: joss.left > 0 and steep}

      castings: &castings
        type: list of link to castings
        group: Magick
        once: yes
        edits: [ks_area, grade, cost]
        line: {value: item.cost, rolls: cast}
      for_others: &for_others {procedure: sheets.magick.for_others, label: On someone else, group: Magick, when: castings}
      practises_as: &practises_as {type: "choice of Partial, Mage, Priest, Mage-Priest", label: Practice, default: Partial, group: Magick}
      trait_heka: &trait_heka {type: "list of choice of Mental, Physical, Spiritual", label: Stores from TRAITS, group: Magick}
      pact: &pact {type: integer, min: 2, max: 10, label: Pact multiplier, group: Magick, when: '"sorcery" in area_steep or "witchcraeft" in area_steep'}
      other_heka: &other_heka {type: map of integer, label: Reservoirs and other Heka, group: Magick, help: Rest doesn't refill these}

      attributes:
        type: map of integer
        label: ATTRIBUTES
        group: Statistics
        rolls: ks-roll
        default: {MRCap: 0, MRPow: 0, MRSpd: 0, MMCap: 0, MMPow: 0, MMSpd: 0, PMCap: 0, PMPow: 0, PMSpd: 0, PNCap: 0, PNPow: 0, PNSpd: 0, SMCap: 0, SMPow: 0, SMSpd: 0, SPCap: 0, SPPow: 0, SPSpd: 0}
      categories: &categories {type: map of integer, procedure: sheets.scores.categories, label: CATEGORIES, group: Statistics, rolls: ks-roll}
      avoidance: &avoidance {type: map of integer, procedure: sheets.scores.avoidance, group: Statistics, rolls: avoidance}
      mental: {formula: 'categories["MR"] + categories["MM"] or none', group: Statistics, rolls: ks-roll}
      physical: {formula: 'categories["PM"] + categories["PN"] or none', group: Statistics, rolls: ks-roll}
      spiritual: {formula: 'categories["SM"] + categories["SP"] or none', group: Statistics, rolls: ks-roll}
      wound_level: {formula: 'value_of("trait-levels", "wound_level", physical=physical)', label: Wound Level, when: physical, group: Statistics}
      critical_level: {formula: 'value_of("trait-levels", "critical_level", physical=physical)', label: Critical Level, when: physical, group: Statistics}
      recovery_level: {formula: 'value_of("trait-levels", "recovery_level", physical=physical)', label: Recovery Level, when: physical, group: Statistics}
      mental_effect_level: {formula: 'value_of("trait-levels", "mental_effect_level", mental=mental)', label: Mental Effect Level, when: mental, group: Statistics}
      spiritual_effect_level: {formula: 'value_of("trait-levels", "spiritual_effect_level", spiritual=spiritual)', label: Spiritual Effect Level, when: spiritual, group: Statistics}

      weapons: &weapons
        type: list of link to weapons
        group: Arms
        edits: [weapon_points, speed, damage, damage_type]
        each:
          enchantment: {type: integer, help: Added to BAC}
          bac: {type: integer, label: BAC, help: "For a weapon of your own, or martial arts"}
          rate: {type: number, label: Attacks per CT, help: "For a missile, as its table is lost"}
          spaced_as: {type: row of action-spacing, label: Spaced as, help: "For a kick, or a martial arts weapon"}
          chance: {type: integer, min: 0, label: First durability number, help: Leave both empty for average quality}
          strength: {type: integer, min: 0, label: Second durability number, help: At 0 it is broken}
      armor: &armor {type: row of averaged-armor, default: no-armor, group: Arms}
      armor_pieces: &armor_pieces
        type: list of link to armor
        label: Armor by the piece
        help: It counts in place of averaged armor
        group: Arms
        each: {hits: {type: integer, min: 0, label: Hits through it}}
      by_piece: &by_piece {type: flag, label: Count wear for each piece, group: Arms, when: armor_pieces}
      bronze: &bronze {type: flag, label: The pieces are bronze, group: Arms, when: armor_pieces}
      armor_wear: &armor_wear
        type: pool of armor_lasts
        label: Hits through armor
        counts: up
        min: 0
        group: Arms
        when: (armor_pieces or armor.unified) and not by_piece
        states: {Ruined: left <= 0}
      magick_armor: &magick_armor {type: integer, default: 0, label: Magickal armor, group: Arms}
      heka_armor: &heka_armor {type: integer, default: 0, min: 0, label: Armor against Heka, group: Arms, help: It wears away}
      dodging: &dodging {type: integer, min: 0, label: Dodging Factor, group: Arms, help: "Our copy has lost its table, so take it from p. 226"}
      parry_bac: &parry_bac {procedure: sheets.fighting.parry_bac, label: BAC to parry, group: Arms, rolls: parry}
      shield_bac: &shield_bac {procedure: sheets.fighting.shield_bac, label: BAC with a shield, group: Arms}

      declared: &declared
        type: choice of First attack, Hand weapon, Missile weapon, Natural attack, Mental attack or Casting, Spiritual attack, Spiritual Casting, No attack
        label: Declared action
        default: First attack
        group: In a fight
      also: &also {type: list of row of speed-factors, label: Other Speed Factors, group: In a fight}
      initiative_speed: &initiative_speed {procedure: sheets.turns.speed, label: Speed for Initiative, group: In a fight}
      speed_factor: &speed_factor {procedure: sheets.turns.speed_factor, label: Action's Speed Factor, group: In a fight}
      armor_penalty: &armor_penalty {procedure: sheets.turns.armor_penalty, label: Armor's Speed Factor, group: In a fight}
      attack_rate: &attack_rate {procedure: sheets.turns.attack_rate, label: Attacks per CT, group: In a fight}
      spacing: &spacing {procedure: sheets.turns.spacing, hidden: yes}

      general_aps: {type: number, default: 0, min: 0, label: General APs, group: Advancement}
      raised: {type: map of integer, label: STEEP bought since the last award, group: Advancement}

      vocation: {type: link to vocations or races, group: Details}
      trait: {type: "choice of Mental, Physical, Spiritual", label: Vocation's TRAIT, group: Details}
      social_level: {type: integer, label: SEC, min: 1, max: 9, group: Details}
      age: {type: integer, group: Details}
      attractiveness: {type: integer, group: Details}
      quirks: &quirks {type: list of link to quirks, group: Details}
      injuries: &injuries {type: list of text, label: Permanent Damage, group: Details}
      heka_power: {type: text, label: Inborn Power, group: Details}
      handedness: {type: text, group: Details}
      personality: {type: text, group: Details}
      background: {type: text, group: Details}
      connections: {type: text, label: Special Connections, group: Details}
      cash: {type: integer, label: Cash on Hand, unit: BUCs, group: Resources}
      bank: {type: integer, label: Bank Accounts, unit: BUCs, group: Resources}
      net_worth: {type: integer, label: Net Worth, unit: BUCs, group: Resources}
      dmi: {type: integer, label: Disposable Monthly Income, unit: BUCs, group: Resources}
      gear: &gear {type: list of link to goods or magick-items, group: Resources, each: {quantity: integer}}

      levels: &levels {formula: "[wound_level or physical, critical_level or physical]", when: physical, hidden: yes}
      dead: &dead {formula: 'physical and physical_damage.left <= 0 or "killed" in conditions', hidden: yes}
      wounded: &wounded
        hidden: yes
        formula: >-
          wound_level and (physical_damage.lost >= wound_level
          or "dazed-by-wounds" in conditions and physical_damage.lost > recovery_level)
      dazed: &dazed
        hidden: yes
        formula: >-
          wounded or mental_effect_level and mental_damage.lost >= mental_effect_level or mental and mental_damage.left <= 0
          or catatonic or "dazed-for-a-time" in conditions or "controlled" in conditions
      helpless: &helpless
        hidden: yes
        formula: catatonic or "unconscious" in conditions or mental and mental_damage.left <= 0
      catatonic: &catatonic {formula: spiritual and spiritual_damage.lost >= (spiritual_effect_level or spiritual), hidden: yes}
      pinned: &pinned {formula: '"stunned" in conditions or "held" in conditions or "paralyzed" in conditions', hidden: yes}
      ruined: &ruined {formula: armor_wear and armor_wear.left <= 0, hidden: yes}
      armor_lasts: &armor_lasts {formula: 'numbers("lethal-attack").bronze_lasts if bronze else numbers("lethal-attack").armor_lasts', hidden: yes}
      sound_armor: &sound_armor {formula: '"No armor" if ruined or armor_pieces else armor', hidden: yes}
      sound_pieces: &sound_pieces {procedure: sheets.wear.sound_pieces, hidden: yes}
      stun_armor: &stun_armor {procedure: sheets.fighting.stun_armor, hidden: yes}
      durability: &durability {procedure: sheets.wear.durability, hidden: yes}
      dodges: &dodges {formula: 'dodging if dodging and armor_penalty < numbers("lethal-attack").dodging_under and not (helpless or pinned) else 0', hidden: yes}
      area_steep: &area_steep {type: map of integer, procedure: sheets.scores.area_steep, hidden: yes}
      senses: &senses {procedure: sheets.fighting.senses, hidden: yes}
      heka_sources: &heka_sources {procedure: sheets.magick.heka_sources, hidden: yes}
      heka_spent: &heka_spent {procedure: sheets.magick.heka_spent, hidden: yes}
      heka_per_point: &heka_per_point {procedure: sheets.magick.heka_per_point, hidden: yes}
      healing_quirks: &healing_quirks {procedure: sheets.recovery.healing_quirks, hidden: yes}
      area_traits: {procedure: sheets.advancing.area_traits, hidden: yes}

  foes:
    sheet:
      label: Other Persona or creature
      attacks: attacks
      conditions: conditions
      out: *out
      states: *states
      from:
        creatures:
          when: entry.based_on or entry.physical
          procedure: sheets.making.from_creature
    fields:
      physical_damage: *physical_damage
      mental_damage: *mental_damage
      spiritual_damage: *spiritual_damage
      heka: *heka
      joss: *joss
      conditions: *conditions
      attacks: *attacks

      creature: {type: link to creatures, label: Stat block, group: Arms, help: "It gives natural attacks, armor and Invulnerabilities"}
      bac_change: {type: integer, label: Change to its BACs, unit: +, group: Arms}
      weapons: *weapons
      armor: *armor
      armor_pieces: *armor_pieces
      by_piece: *by_piece
      bronze: *bronze
      armor_wear: *armor_wear
      magick_armor: *magick_armor
      heka_armor: *heka_armor
      dodging: *dodging
      parry_bac: *parry_bac
      shield_bac: *shield_bac
      powers: {procedure: sheets.fighting.powers, group: Arms}

      steep: *steep
      sub_areas: *sub_areas
      with_joss: *with_joss

      mental: {type: integer, min: 0, group: Statistics, rolls: ks-roll}
      physical: {type: integer, min: 0, group: Statistics, rolls: ks-roll}
      spiritual: {type: integer, min: 0, group: Statistics, rolls: ks-roll}
      wound_level: {procedure: sheets.scores.wound_level, label: Wound Level, group: Statistics}
      critical_level: {procedure: sheets.scores.critical_level, label: Critical Level, group: Statistics}
      recovery_level: {formula: 'value_of("trait-levels", "recovery_level", physical=physical)', label: Recovery Level, when: wound_level, group: Statistics}
      mental_effect_level: {procedure: sheets.scores.mental_effect_level, label: Mental Effect Level, group: Statistics}
      spiritual_effect_level: {procedure: sheets.scores.spiritual_effect_level, label: Spiritual Effect Level, group: Statistics}
      attributes: {type: map of number, label: ATTRIBUTES, group: Statistics, rolls: ks-roll}
      categories: *categories
      avoidance: *avoidance

      declared: *declared
      also: *also
      initiative_speed: *initiative_speed
      speed_factor: *speed_factor
      armor_penalty: *armor_penalty
      attack_rate: *attack_rate
      spacing: *spacing

      castings: *castings
      for_others: *for_others
      practises_as: *practises_as
      trait_heka: *trait_heka
      pact: *pact
      other_heka: *other_heka

      vocation: {type: link to vocations, group: Details}
      personality: {type: text, group: Details}
      quirks: *quirks
      injuries: *injuries
      gear: *gear

      levels: *levels
      dead: *dead
      wounded: *wounded
      dazed: *dazed
      helpless: *helpless
      catatonic: *catatonic
      pinned: *pinned
      ruined: *ruined
      armor_lasts: *armor_lasts
      sound_armor: *sound_armor
      sound_pieces: *sound_pieces
      stun_armor: *stun_armor
      durability: *durability
      dodges: *dodges
      area_steep: *area_steep
      senses: *senses
      heka_sources: *heka_sources
      heka_spent: *heka_spent
      heka_per_point: *heka_per_point
      healing_quirks: *healing_quirks
