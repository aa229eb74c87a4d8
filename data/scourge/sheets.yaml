defaults: {source: Characters}
kinds:
  conditions:
    text: What a sheet can be marked with. You can also mark one with words of your own.
    columns: [summary]
  characters:
    sheet:
      label: Character
      attacks: gear
      conditions: conditions
      out: '"out-of-the-fight" in conditions'
    fields:
      hit_points: {type: pool, label: Hit Points}
      taint: {type: pool, min: 0}
      powerstone: {type: pools of powerstones, min: 0, when: powerstones}
      experience: {type: pool}
      conditions: list of link to conditions

      st: {type: integer, label: ST, default: 10, min: 1, group: Attributes, rolls: success-roll}
      dx: {type: integer, label: DX, default: 10, min: 1, group: Attributes, rolls: success-roll}
      iq: {type: integer, label: IQ, default: 10, min: 1, group: Attributes, rolls: success-roll}
      ht: {type: integer, label: HT, default: 10, min: 1, group: Attributes, rolls: success-roll}
      will: {type: integer, default: 10, min: 1, group: Attributes, rolls: success-roll}
      perception: {type: integer, default: 10, min: 1, group: Attributes, rolls: success-roll}

      talent_levels: {type: map of integer, keys: talents, label: Talents, group: Talents and skills, rolls: success-roll}
      skills: {type: map of integer, group: Talents and skills, rolls: success-roll}
      advantages: {type: list of link to advantages, once: yes, group: Talents and skills, each: {level: {type: integer, min: 1}}, line: {value: item.level}}

      karma_wild: {formula: race.karma_wild, label: Karma Wild, when: is_adept or is_magician, group: Karma and Taint}
      karma_ritual: {type: integer, min: 1, label: Karma Ritual, when: is_adept or is_shifter or is_magician, group: Karma and Taint, rolls: karma-ritual}
      total_taint: {procedure: sheets.total_taint, label: Total Taint, group: Karma and Taint, rolls: taint-effects}

      rage_power: {type: integer, min: 0, label: Rage Power, when: is_shifter, group: Rage and Gnosis, rolls: rage-effects}
      rage_skill: {type: integer, when: is_shifter, group: Rage and Gnosis, rolls: rage-roll}
      gnosis_power: {type: integer, min: 1, when: is_shifter, group: Rage and Gnosis}
      gnosis_skill: {type: integer, when: is_shifter, group: Rage and Gnosis, rolls: gnosis-roll}
      widened: {type: integer, default: 0, min: 0, label: Frenzy margin widened by, when: is_shifter, group: Rage and Gnosis}

      held:
        type: list of record
        label: Held spells
        when: is_magician
        group: Magic
        fields: {name: text}
        each:
          state: {type: "choice of Running, Concentrating, Hung, In a matrix", default: Running}
          taint: {type: integer, min: 0, help: It counts only while the spell is hung}
          margin: {type: integer, label: Margin when cast}
        line: {value: item.margin, note: "{item.state}", rolls: release-a-spell}
      spells:
        type: list of record
        when: is_magician
        group: Magic
        fields: {name: text}
        each:
          college: link to paths
          cost: {type: integer, min: 0}
          spell_type: {type: row of spell-defaults, default: Regular (Hard)}
          raised: {type: integer, default: 0, min: 0, label: Levels bought above default}
          level: {type: integer, label: "Level, to set it yourself"}
        line: {value: "spell_levels[item.key]", note: "{item.college}", rolls: cast-a-spell}
      college_levels: {type: map of integer, keys: paths, label: Colleges, when: is_magician, group: Magic, rolls: success-roll}
      ritual_magic: {type: integer, label: Ritual Magic, when: is_magician or is_shifter, group: Magic, rolls: success-roll}
      thaumatology: {type: integer, when: is_magician, group: Magic, rolls: success-roll}
      spell_matrices: {type: integer, default: 0, min: 0, label: Spell Matrices, when: is_magician, group: Magic}
      powerstones: {type: map of integer, label: Powerstones and their sizes, when: is_magician, group: Magic}

      gear:
        type: list of record
        group: Gear
        fields:
          name: text
          quantity: {type: integer, min: 0}
          skill: {type: text, help: The name of one of your skills or attributes}
          damage: dice
        line: {value: "gear_levels[item.key]", note: "{item.damage}", rolls: success-roll, when: item.skill}
      charms:
        type: list of record
        group: Gear
        fields:
          name: text
          taint: {type: integer, min: 0}
          keeps: {type: text, label: Shelf life}
        line: {note: "{item.keeps}"}

      learnable: {procedure: sheets.learnable, label: Prerequisites met, when: is_adept, group: Talents to learn}

      calling: {type: "choice of Adept, Magician, Changing Breed, Mundane", default: Mundane, group: Calling}
      also: {type: "choice of Adept, Magician", label: Second calling, when: calling == "changing-breed", group: Calling}
      race: {type: link to races, default: human, group: Calling}
      discipline: {type: link to disciplines, when: is_adept, group: Calling}
      order: {type: link to orders, when: is_magician, group: Calling}
      circle: {type: integer, min: 1, max: 15, when: is_adept or is_magician, group: Calling}
      breed: {type: link to breeds, when: is_shifter, group: Calling}
      tribe: {type: link to tribes, when: is_shifter and breed and breed.id == "garou", group: Calling}

      costs: {procedure: sheets.costs, label: Priced by the book, group: Points}
      points: {procedure: sheets.points, label: Total, group: Points}

      is_adept: {formula: calling == "adept" or also == "adept", hidden: yes}
      is_magician: {formula: calling == "magician" or also == "magician", hidden: yes}
      is_shifter: {formula: calling == "changing-breed", hidden: yes}
      trained: {type: map of integer, procedure: sheets.trained, hidden: yes}
      trainable: {type: map of integer, procedure: sheets.trainable, hidden: yes}
      studies: {procedure: sheets.study_facts, hidden: yes}
      prerequisites: {type: map of integer, procedure: sheets.prerequisites, hidden: yes}
      named_advantages: {procedure: sheets.named_advantages, hidden: yes}
      spell_levels: {type: map of integer, procedure: sheets.spell_levels, hidden: yes}
      gear_levels: {type: map of integer, procedure: sheets.gear_levels, hidden: yes}
conditions:
  in-frenzy:
    name: In Frenzy
    source: Changing Breeds
    summary: A Rage roll succeeded too well. The GM says what follows, and when it ends.
  out-of-the-fight:
    name: Out of the Fight
    summary: Down, fled or dead. A fight passes over this character.
    ruling: The book leaves wounds to GURPS, so you mark this yourself.
tables:
  names:
    name: Character Names
    text: Roll twice, for a beginning and an ending.
    ruling: The book lists no names. These syllables are made up.
    columns: [Beginning, Ending]
    rows:
      - [Ash, ael]
      - [Bor, ak]
      - [Cael, am]
      - [Dov, ath]
      - [Ell, eda]
      - [Farr, ek]
      - [Grim, en]
      - [Hesk, esh]
      - [Ith, ia]
      - [Kor, ik]
      - [Lis, is]
      - [Mor, oa]
      - [Nym, ok]
      - [Orr, or]
      - [Rusk, ra]
      - [Syl, ul]
      - [Thar, un]
      - [Vesh, wen]
