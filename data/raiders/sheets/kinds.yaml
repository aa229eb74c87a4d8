kinds:
  adventurers:
    sheet:
      label: Adventurer
      derives: [derived-attributes]
      attacks: weapons
      conditions: conditions
      out: status != "Able"
      states:
        Dead: withered
        Winded: fatigue == "winded"
        Tired: fatigue == "tired"
        Wearied: fatigue == "wearied"
        Exhausted: fatigue == "exhausted"
        Debilitated: fatigue == "debilitated"
        Collapsed: collapsed
        Overloaded: overloaded
        Owes a pact's debt: greater_gifts and essence.left <= numbers("pact-collection").low_essence
    fields:
      health:
        type: pool of hit_points
        label: Hit Points
        states: &wounds
          Dead: left <= value_of("take-damage", "death_threshold", wound=wound)
          Dying: left <= 0 and not fights_on
          Bloodied: lost > max / 2
      mind: {type: pool of rationality, label: Rationality, min: 0, states: {Mind lost: left <= 0}}
      essence: &essence
        type: pool of essence_points - essence_forfeited
        label: Essence Points
        min: 0
        overfills: yes
        states: {Drained: left <= 0}
      mettle: {type: pool of mettle_points, label: Mettle Points, min: 0}
      conditions: &conditions
        type: list of link to states or conditions or poisons or diseases or radiation or invocations
        each:
          note: text
          points: {type: integer, min: 0, help: "Of damage, of Essence set aside, or of Hit Points maimed"}
          stage: {type: integer, min: 0, help: The last that a malady has reached}
      weapons: &weapons {procedure: sheets.arms.weapon_lines}

      str: &attribute {type: integer, min: 0, group: Attributes}
      con: *attribute
      siz: *attribute
      int: *attribute
      pow: *attribute
      dex: *attribute
      cha: *attribute
      initiative:
        formula: ceil(value_of("derived-attributes", "initiative", dex=dex, int=int) / (2 if overloaded else 1))
        group: Secondary attributes
      mettle_points: {formula: 'numbers("derived-attributes").mettle', hidden: yes}
      move: {formula: 'ceil(numbers("derived-attributes").move / (2 if overloaded else 1))', unit: yd, group: Secondary attributes}
      top_speed: {procedure: sheets.load.top_speed, unit: yd, group: Secondary attributes}

      skills: &skills {type: map of integer, keys: skills, unit: "%", rolls: skill-check, group: Skills}
      signature_skill: {type: text, group: Skills}
      criminal_reputation: {type: integer, label: Criminal Reputation, rolls: skill-check, group: Skills}
      abilities: {type: list of link to special-abilities, label: Special abilities, once: yes, group: Abilities}
      method_abilities: &method_abilities {procedure: sheets.arms.fighting_abilities, label: Fighting Method abilities, group: Abilities}
      own_knacks: &knacks {type: list of link to fighting-abilities, label: Abilities of your own methods, once: yes, group: Abilities}
      gifts: &gifts {type: list of link to gifts or curses, label: Gifts and curses, once: yes, group: Abilities}

      status: &status {procedure: sheets.strain.status, group: Body}
      fatigue: &fatigue {type: row of fatigue-levels, default: fresh, group: Body}
      saves: &saves {procedure: sheets.strain.saves, hidden: yes}
      protection: &protection {procedure: sheets.load.protection, label: Armor in all, group: Body}
      hampered: &hampered
        formula: 1 if undying and health.left <= 0 else 0
        label: Skills harder by
        unit: degrees
        group: Body
      impeded: &impeded {formula: 0, label: Actions further harder by, unit: degrees, group: Body}
      cover: &cover {formula: 0, hidden: yes}

      spells: &spells
        type: list of link to spells
        group: Magic
        each: {untrained: flag}
        line: {value: willpower, note: "Level {item.level}", rolls: cast-a-spell, inputs: {spell: item}, when: item.level and not item.condition}
      occult_level: &occult_level {procedure: sheets.strain.occult_level, label: Occult level, when: occult, group: Magic}
      path: {type: link to occult-paths, group: Magic}
      essence_forfeited: &forfeited {type: integer, default: 0, min: 0, label: Essence given up, group: Magic}
      corruption: &corruption {type: integer, default: 0, min: 0, unit: "%", group: Magic}
      weird_traits: &traits {type: list of record, fields: {name: text, row: integer}, group: Magic}
      pact: {type: integer, default: 0, min: 0, label: Pact score, unit: "%", group: Magic}
      greater_gifts: {type: integer, default: 0, min: 0, label: Gifts owed for, group: Magic}

      disorders: {type: list of link to disorders, each: {is_severe: {type: flag, label: Severe}}, once: yes, group: Mind}
      horrors: {type: map of integer, label: Lost to each horror, group: Mind}
      survived_abyss: {type: flag, label: Has Survived the Abyss, group: Mind}
      times_coping: {type: integer, default: 0, min: 0, label: Traumas eased by a habit, group: Mind}
      sanitarium_months: {type: integer, default: 0, min: 0, label: Sanitarium months that count, group: Mind}

      weapons_carried: &carried
        type: list of link to weapons
        group: Money and gear
        edits: [damage]
        each:
          method: {type: text, label: Skill to use, help: Empty for the best that covers it}
          holds: {type: integer, min: 1, label: Rounds that it holds, help: Empty for the book's figure}
          fired: {type: integer, default: 0, min: 0, label: Rounds fired}
          reloading: {type: integer, default: 0, min: 0, label: Actions spent reloading}
          jammed: flag
      armor_worn: &worn {type: list of link to armor, edits: [points], group: Money and gear}
      armor: &armor {type: integer, default: 0, min: 0, label: Other armor, group: Money and gear}
      sundered: &sundered {type: integer, default: 0, min: 0, label: Armor worn away, group: Money and gear}
      gear: {type: list of link to gear, edits: [enc], each: {quantity: {type: integer, default: 1, min: 0}}, group: Money and gear}
      enc: {procedure: sheets.load.carried, label: Enc carried, group: Money and gear}
      enc_limit: {formula: 'value_of("speed-and-load", "limit", str=str, siz=siz)', label: Enc limit, group: Money and gear}
      counts_enc: {type: flag, label: Count Enc (optional), group: Money and gear}
      living: {type: link to living-standards, label: Standard of living, group: Money and gear}
      earnings: {formula: living.earnings, label: Yearly earnings, unit: $, group: Money and gear}
      savings: {type: number, unit: $, group: Money and gear}

      improvement_points: {type: integer, default: 0, min: 0, label: Improvement Points, group: Improvement}
      used: {type: list of text, label: Skills used with success, once: yes, group: Improvement}
      improved: {type: list of text, label: Rolled for in this phase, once: yes, group: Improvement}

      circle: {type: link to circles, label: Circle of influence, group: Connections}
      other_circles: {type: list of link to circles, once: yes, group: Connections}
      networking: {type: pools of circle_points, label: Networking, min: 0, group: Connections}
      connections: {type: list of text, label: People revealed, group: Connections}
      contacts: {type: integer, min: 0, label: Contacts, group: Connections}
      allies: {type: integer, min: 0, label: Allies, group: Connections}
      family_connections: {type: integer, min: 0, label: Family connections, group: Connections}
      charisma_contacts: {type: integer, label: Contacts from Cha, when: charisma_foes, group: Connections}
      charisma_allies: {type: integer, label: Allies from Cha, when: charisma_foes, group: Connections}
      charisma_foes: {type: map of integer, label: Foes from Cha, group: Connections}

      profession: {type: link to professions, group: Background}
      variation: {type: text, group: Background}
      base_career: {type: link to professions, group: Background}
      nature: {type: link to natures, label: Essential nature, group: Background}
      sex: {type: text, group: Background}
      age: {type: integer, min: 0, group: Background}
      culture: {type: link to cultures, group: Background}
      standing: {type: text, label: Social standing, group: Background}
      drive: {type: text, group: Background}
      bond: {type: text, group: Background}
      third_motivator: {type: text, group: Background}
      motivators: {type: map of integer, label: Drive and bond scores, unit: "%", rolls: skill-check, group: Background}
      homeland: {type: text, group: Background}
      native_languages: {type: text, group: Background}
      religion: {type: text, group: Background}
      family_secret: {type: row of family-secrets, label: Family rumor, group: Background}

      by_location: &by_location {type: flag, label: Count by location (optional), group: Hit locations}
      locations: &locations {type: pools of location_points, label: Hit Points by location, when: by_location, group: Hit locations}

      location_points: &location_points {procedure: sheets.load.location_points, hidden: yes}
      hurt: &hurt {formula: "max(health.lost, locations.lost if by_location else 0)", hidden: yes}
      worst_wound: &worst_wound {procedure: sheets.strain.worst_wound, hidden: yes}
      fortified: &fortified {formula: '"will-fortified" in conditions or "body-fortified" in conditions', hidden: yes}
      malady: &malady {procedure: sheets.strain.malady, hidden: yes}
      circle_points: {procedure: sheets.load.circle_points, hidden: yes}
      bonuses: {procedure: characters.advancement.attribute_bonuses, hidden: yes}
      arms: &arms {procedure: sheets.arms.arms, hidden: yes}
      spent_gun: &spent_gun {procedure: sheets.arms.spent_gun, hidden: yes}
      usual_arm: &usual_arm {procedure: sheets.arms.usual_arm, hidden: yes}
      ailments: &ailments {procedure: sheets.strain.ailments, hidden: yes}
      stopped: &stopped {procedure: sheets.strain.is_stopped, hidden: yes}
      harder: &harder {procedure: sheets.strain.harder_by_skill, hidden: yes}
      fighting_harder: &fighting_harder {formula: hampered + impeded + (1 if overloaded else 0), hidden: yes}
      fortitude: &fortitude {procedure: sheets.strain.fortitude, hidden: yes}
      willpower: &willpower {procedure: sheets.strain.willpower, hidden: yes}
      occult: &occult {procedure: sheets.strain.occult, hidden: yes}
      hours_rested: &rested {type: integer, default: 0, hidden: yes}
      blood_drained: &drained {type: integer, default: 0, hidden: yes}
      overloaded: {formula: counts_enc and enc > enc_limit, hidden: yes}
      collapsed: &collapsed {formula: fatigue == "dead or unconscious", hidden: yes}
      withered: {formula: "0 in [str, con, siz, int, pow, dex, cha]", hidden: yes}
      undying: {formula: no, hidden: yes}
      fights_on: &fights_on {formula: undying or "blood fury" in gifts or "berserk" in conditions, hidden: yes}

  foes:
    sheet:
      label: Foe
      attacks: [attacks, weapons]
      conditions: conditions
      out: status != "Able"
      states:
        Dead: withered
        Fatigued: fatigue != "fresh" and not collapsed
        Collapsed: collapsed
      from:
        creatures: {procedure: sheets.foes.average}
    fields:
      health: {type: pool of ceil(hit_points / (2 if underling else 1)), label: Hit Points, states: *wounds}
      essence: *essence
      conditions: *conditions
      attacks:
        type: list of record
        label: Natural attacks
        group: Combat
        fields:
          name: text
          skill: {type: integer, unit: "%"}
          damage: {type: dice, help: Without the Damage Modifier}
          flat: {type: flag, label: Adds no Damage Modifier}
          special: list of link to weapon-effects or creature-effects or poisons
        line:
          value: item.skill
          note: "{arms[item.name].note}"
          rolls: attack
          inputs: {using: item.name}
      weapons: *weapons

      hit_points: {type: integer, min: 1, label: Full Hit Points, group: Combat}
      wound: {formula: 'value_of("derived-attributes", "wound", hit_points=hit_points)', group: Combat}
      action_points: {type: integer, min: 0, default: 2, label: Action Points, group: Combat}
      initiative: {type: integer, group: Combat}
      damage_modifier: {procedure: sheets.foes.damage_modifier, label: Damage Modifier, group: Combat}
      might: {formula: 'value_of("derived-attributes", "might", str=str, siz=siz)', group: Combat}
      essence_points: {type: integer, min: 0, label: Full Essence Points, group: Combat}
      drain: {type: dice, label: Essence Drain Modifier, group: Combat}
      move: {type: text, label: Move and top speed, group: Combat}
      underling: {type: flag, label: An underling (optional rule), help: Halves its Hit Points but not its Wound, group: Combat}
      armor: {type: integer, default: 0, min: 0, label: Natural armor, group: Combat}

      str: *attribute
      con: *attribute
      siz: *attribute
      int: *attribute
      pow: *attribute
      dex: *attribute
      cha: *attribute
      skills: *skills

      status: *status
      fatigue: *fatigue
      saves: *saves
      protection: *protection
      hampered: *hampered
      impeded: *impeded
      cover: *cover

      creature: {type: link to creatures, group: Nature}
      horror: {procedure: sheets.foes.horror, when: creature, group: Nature}
      motive: {type: text, group: Nature, when: creature}
      abilities: {type: text, label: Special abilities, group: Nature}
      mutation: {type: text, group: Nature, when: creature.mutations}
      regenerates: {type: dice, label: Regenerates for 2 Action Points, group: Nature}
      heals: {type: integer, min: 0, label: Hit Points regained each round, group: Nature}
      phases: {type: flag, label: A hit must also pass Luck, group: Nature}
      undying: {type: flag, label: Fights on at 0 Hit Points, group: Nature}
      gifts: *gifts

      ancient_one: {type: link to ancient-ones, label: Ancient One, group: Cult, when: not creature}
      known_as: {type: text, group: Cult, when: not creature}
      role: {type: text, group: Cult, when: not creature}
      profession: {type: link to professions, label: By day, group: Cult, when: not creature}
      wants: {type: text, group: Cult, when: not creature}

      spells: *spells
      spells_known: {type: integer, min: 0, label: Spells that it may know, group: Magic}
      occult_level: *occult_level
      essence_forfeited: *forfeited
      corruption: *corruption
      weird_traits: *traits

      weapons_carried: *carried
      armor_worn: *worn
      sundered: *sundered
      method_abilities: *method_abilities
      own_knacks: *knacks
      by_location: *by_location
      locations: *locations

      location_points: *location_points
      hurt: *hurt
      worst_wound: *worst_wound
      fortified: *fortified
      malady: *malady
      arms: *arms
      spent_gun: *spent_gun
      usual_arm: *usual_arm
      ailments: *ailments
      stopped: *stopped
      harder: *harder
      fighting_harder: *fighting_harder
      fortitude: *fortitude
      willpower: *willpower
      occult: *occult
      trauma: {formula: 'value_of("derived-attributes", "trauma", pow=pow)', hidden: yes}
      hours_rested: *rested
      blood_drained: *drained
      overloaded: {formula: no, hidden: yes}
      collapsed: *collapsed
      withered: {formula: "0 in [str, con, siz, int, pow, dex]", hidden: yes}
      fights_on: *fights_on
