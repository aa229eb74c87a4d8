tools:
  take-damage:
    name: Take Damage
    type: check
    page: 106
    text: One wound, from armor through hit location to the Fortitude roll.
    ruling: Against an attack roll, a tie goes to the attacker.
    uses: [Injury and Healing#Major wounds]
    procedure: play.injury.take_damage
    roles: {actor: [adventurers, foes]}
    inputs:
      damage: {type: dice, default: 1d10}
      armor: {type: integer, default: 0, min: 0, personal: yes, from: actor.protection}
      hit_points: {type: integer, label: Hit Points now, default: 12, personal: yes, from: actor.health.left}
      full_hit_points: {type: integer, label: Hit Points when unhurt, follows: 'hit_points if hit_points > 0 else ""', optional: yes, min: 1, personal: yes, help: Change it for someone already hurt, from: actor.health.max}
      wound: {type: integer, label: Wound rating, follows: 'value_of("derived-attributes", "wound", hit_points=full_hit_points) if full_hit_points else ""', default: 6, min: 1, personal: yes, from: actor.wound}
      fortitude: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.saves["Fortitude"]'}
      attack_roll: {type: integer, optional: yes, min: 1, max: 100, help: "The roll that hit, if there was one. A double is a critical."}
      fumbled: {type: flag, label: The defense fumbled}
    values:
      death_threshold: {formula: -wound, hidden: yes}
    examples:
      - {name: Wound 6 dies at −6, page: 106, inputs: {damage: 6, hit_points: 0}, expect: {outcome: dead, hit_points_left: -6}}
      - {name: Equal to Wound is minor, inputs: {damage: 6}, expect: {outcome: minor wound}}
      - {name: A critical to the head, inputs: {damage: 7, attack_roll: 33}, dice: [20, 40], expect: {outcome: dead, location: Head}}
      - name: A blow to the chest
        sheets:
          actor: {from: creatures/ghoul}
        inputs: {damage: 8}
        dice: [10, 70]
        expect: {actor.health.left: 5, actor.status: unconscious}
      - name: A berserker fights on below 0
        page: 140
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, health: 2, own_knacks: [berserker]}
        inputs: {damage: 4}
        dice: [2]
        expect: {berserk: 2 rounds, actor.status: able}
      - name: And is knocked out only afterward
        page: 140
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, own_knacks: [berserker]}
        inputs: {damage: 7}
        dice: [10, 70, 3]
        expect: {actor.status: able, actor.conditions.unconscious.rounds: 10}
      - name: True Grit stays conscious
        page: 181
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, gifts: [true-grit]}
        inputs: {damage: 7}
        dice: [10, 70]
        expect: {actor.conditions: major-wound}
      - name: An underling has half the Hit Points
        page: 138
        sheets:
          actor: {kind: foes, hit_points: 12, underling: yes, con: 11}
        inputs: {damage: 6}
        expect: {outcome: out of the fight}
  locate-a-major-wound:
    name: Locate a Major Wound
    type: check
    page: 106
    text: The location and the Fortitude roll, after a fall or another hazard has already taken the Hit Points.
    uses: [Injury and Healing#Major wounds]
    procedure: play.injury.major_wound
    roles: {actor: [adventurers, foes]}
    inputs:
      damage: {type: integer, default: 8, min: 1}
      fortitude: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.saves["Fortitude"]'}
    examples:
      - name: A fall ruins a leg
        sheets:
          actor: {from: creatures/ghoul, health: 4}
        dice: [2, 70]
        expect: {location: Right leg, actor.health.left: 4, actor.conditions: [major-wound, useless-limb]}
  stabilize:
    name: Stabilize
    type: check
    page: 107
    text: Stop a dying ally's loss of Hit Points or of blood. You may try again.
    uses: [Injury and Healing#Stabilizing]
    procedure: play.recovery.may_treat
    numbers: {fumble_damage: 1d3}
    roles: {actor: [adventurers, foes], patient: [adventurers, foes]}
    inputs:
      skill: {type: integer, default: 50, personal: yes, from: 'actor.skills["Medicine" if using == "medicine" else "First Aid"]'}
      using: {type: "choice of First Aid, Medicine", default: first aid, from: '"Medicine" if actor.skills["Medicine"] > actor.skills["First Aid"] + lookup("difficulty", "Hard").modifier else ""'}
      no_kit: {type: flag, label: No medical kit}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.hampered + actor.impeded'}
    values:
      result: {formula: 'tool("skill-check", skill=skill, difficulty="hard" if using == "first-aid" else "normal", steps=1 if no_kit else 0, fatigue=fatigue, hampered=hampered)', hidden: yes}
      target: result.target
      outcome:
        cases:
          Stable: result.outcome in ["success", "critical"]
          Made worse: result.outcome == "fumble"
          Still dying: otherwise
      damage: {formula: roll(fumble_damage), when: result.outcome == "fumble"}
    changes:
      - {lose: patient.health, by: damage}
      - {remove: patient.conditions, item: '"slipping"', when: outcome == "stable"}
      - {remove: patient.conditions, item: '"blood-loss"', when: outcome == "stable"}
      - {remove: patient.conditions, item: '"bleeding"', when: outcome == "stable"}
      - {remove: patient.conditions, item: '"death"', when: outcome == "stable" and using == "medicine"}
      - {remove: patient.conditions, item: '"cardiac-arrest"', when: outcome == "stable" and using == "medicine"}
      - {add: patient.conditions, item: '"stabilized"', when: outcome == "stable" and patient.health.left <= 0}
      - {add: actor.used, item: '"Medicine" if using == "medicine" else "First Aid"', when: outcome == "stable"}
    examples:
      - {name: First Aid with no kit is Daunting, inputs: {no_kit: yes}, dice: [12], expect: {target: 10, outcome: still dying}}
      - {name: A doctor fumbles, inputs: {using: medicine}, dice: [88, 2], expect: {outcome: made worse, damage: 2}}
      - name: A doctor stops the slide
        sheets:
          actor: {kind: adventurers, skills: {First Aid: 40, Medicine: 60}}
          patient: {from: creatures/ghoul, health: -2, conditions: [slipping]}
        dice: [52]
        expect: {patient.conditions: stabilized}
  healing-time:
    name: Healing Time
    type: calculator
    page: 107
    ruling:
      - The book says that all the modifiers add, so Con over 15 earns both Con bonuses.
      - Half the Occult level rounds up.
    uses: [Injury and Healing#Healing]
    numbers: {hardy: 12, very_hardy: 15}
    roles: {actor: [adventurers, foes]}
    inputs:
      damage: {type: integer, label: Hit Points to regain, default: 8, min: 1, personal: yes, from: 'actor.hurt or ""'}
      worst: {type: row of natural-healing, label: Worst wound, default: minor, from: actor.worst_wound}
      con: {type: integer, default: 11, min: 1, personal: yes, from: actor.con}
      facility: {type: flag, label: In a medical facility}
      doctor: {type: flag, label: Carer has Medicine 50%}
      occult_level: {type: integer, label: Occult level of a Healing spell, default: 0, min: 0}
      fortified: {type: flag, label: Its caster is Fortified, when: occult_level, from: actor.fortified}
    values:
      rate:
        label: Hit Points a cycle
        formula: >-
          worst.hit_points + (occult_level if fortified else ceil(occult_level / numbers("spell-strength").levels_per_healing_point))
          + (lookup("healing-rate-modifiers", "Con over 12").bonus if con > hardy else 0)
          + (lookup("healing-rate-modifiers", "Con over 15").bonus if con > very_hardy else 0)
          + (lookup("healing-rate-modifiers", "Medical facility").bonus if facility else 0)
          + (lookup("healing-rate-modifiers", "Carer with Medicine 50%").bonus if doctor else 0)
      cycles: ceil(damage / rate)
    say: "{rate} Hit Points a {worst.per}: healed by {worst.per} {cycles}"
    examples:
      - {name: A major wound in hospital, inputs: {damage: 9, worst: major, con: 13, facility: yes, doctor: yes}, expect: {rate: 7, cycles: 2}}
  fatigue-check:
    name: Fatigue Check
    type: check
    page: 111
    text: Roll Athletics, Brawn, Fortitude or Willpower, as the effort demands.
    uses: [Fatigue and Exposure#Fatigue checks]
    procedure: play.fatigue.check
    numbers: {failure: 1, fumble: 2, light_hours: 4, rest_hours: 2}
    roles: {actor: [adventurers, foes]}
    inputs:
      skill: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.skills[which] if which else actor.fortitude'}
      level: {type: row of fatigue-levels, default: fresh, personal: yes, from: actor.fatigue}
      steps: {type: integer, label: Grades harder, default: 0, min: 0, max: 20, help: "For load, cold, hunger or thirst"}
      suffocating: {type: flag, label: A round without air (Fortitude)}
      which: {type: key of actor.skills, label: Skill on the sheet, optional: yes, help: Empty for Fortitude}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, from: 'actor.hampered + (1 if actor.overloaded else 0)'}
    examples:
      - {name: Winded is Hard, inputs: {level: winded}, dice: [31], expect: {outcome: tired, levels_lost: 1}}
      - {name: Even a success tires the drowning, inputs: {suffocating: yes}, dice: [12], expect: {outcome: winded}}
      - name: A fumble costs two levels
        sheets:
          actor: {kind: adventurers, skills: {Fortitude: 50}, fatigue: winded}
        dice: [44]
        expect: {actor.fatigue: wearied}
  endurance:
    name: Endurance Limits
    aliases: [Hold breath]
    type: calculator
    page: 109-114
    ruling: Thirds round down.
    uses: [Fatigue and Exposure, Hazards#Drowning and suffocation]
    numbers: {points_per_multiple: 25, waking_hours: 10, unready_divisor: 3, thirst_divisor: 3}
    roles: {actor: adventurers}
    inputs:
      con: {type: integer, default: 11, min: 1, personal: yes, from: actor.con}
      fortitude: {type: integer, default: 50, min: 0, personal: yes, from: actor.fortitude}
      swim: {type: integer, default: 25, min: 0, personal: yes, from: 'actor.skills["Swim"]'}
    values:
      breath: {formula: fortitude * (1 + swim // points_per_multiple), label: "Breath, prepared", unit: seconds}
      breath_unready: {formula: breath // unready_divisor, label: "Unprepared, with a Fortitude roll", unit: seconds}
      sprint: {formula: con, label: Sprint before a check, unit: rounds}
      running: {formula: con * (1 + fortitude // points_per_multiple), label: Run before a check, unit: minutes}
      awake: {formula: waking_hours + con, label: Awake before a check, unit: hours}
      freezing: {formula: con, label: Survive freezing, unit: hours}
      starving: {formula: con, label: Last without food, unit: days}
      thirst: {formula: con // thirst_divisor, label: Survive without water, unit: days}
    examples:
      - {name: Swim 73 triples Fortitude 83, page: 109, inputs: {fortitude: 83, swim: 73}, expect: {breath: 249}}
      - {name: Con 15 runs for an hour, page: 114, inputs: {con: 15, fortitude: 83}, expect: {running: 60}}
  improvement-roll:
    name: Improvement Roll
    type: check
    page: 105
    ruling: A tenth of a mentor's skill rounds up.
    uses: [Improvement and Aging#Improving a skill]
    procedure: characters.advancement.pay_to_improve
    numbers: {gain_dice: 1d4+1, consolation: 1, hardest: 100}
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Skill or Rationality, default: 50, min: 0, personal: yes, from: 'actor.mind.left if by == "point for rationality" else actor.unaffected.skills[which]'}
      attribute: {type: integer, label: Higher base attribute, default: 12, min: 0, when: by != "point for rationality", personal: yes, from: 'actor.bonuses[which]'}
      by: {type: "choice of Successful use, Improvement Point, Mentor, Point for Rationality", default: successful use, from: '"Successful use" if which in actor.used else "Improvement Point"'}
      mentor: {type: integer, label: Mentor's skill, default: 50, min: 50, when: by == "mentor", personal: yes}
      education: {type: integer, label: Mentor's Tradeskill (Education), default: 0, min: 0, when: by == "mentor", personal: yes}
      ceiling: {type: integer, label: Starting Rationality or skill cap, optional: yes, min: 0, personal: yes, from: 'actor.mind.max if by == "point for rationality" else ""'}
      which: {type: key of actor.skills, label: Skill on the sheet, optional: yes}
    values:
      taught: {formula: by == "mentor", hidden: yes}
      total: '1d100 + (0 if by == "point-for-rationality" else attribute) + (ceil(mentor / 10) if taught else 0)'
      outcome:
        cases:
          Improves: total > min(skill, hardest)
          No change: by == "successful-use"
          One point: otherwise
      earned:
        hidden: yes
        formula: 'roll(gain_dice) + (ceil(education / 10) if taught else 0) if outcome == "improves" else consolation if outcome == "one-point" else 0'
      gain: clamp(ceiling - skill, 0, earned) if ceiling and ceiling > skill else 0 if ceiling else earned
      new_score: skill + gain
    say: "{outcome}: now {new_score}%"
    changes:
      - {gain: "actor.skills[which]", by: gain, when: by != "point for rationality"}
      - {gain: actor.mind, by: gain, when: by == "point for rationality"}
    examples:
      - {name: Equal is not enough, dice: [38], expect: {outcome: no change, gain: 0}}
      - {name: A point always buys 1, inputs: {by: improvement point}, dice: [38], expect: {gain: 1}}
      - {name: A master need only beat 100, inputs: {skill: 120}, dice: [89, 3], expect: {new_score: 124}}
      - {name: A schoolmaster, inputs: {by: mentor, mentor: 80, education: 60}, dice: [31, 1], expect: {total: 51, gain: 8}}
      - {name: Rationality stops where it began, inputs: {by: point for rationality, ceiling: 52}, dice: [51, 4], expect: {new_score: 52}}
      - name: A point spent from the sheet
        sheets:
          actor: {kind: adventurers, str: 9, dex: 14, skills: {Athletics: 50}, improvement_points: 2}
        inputs: {which: Athletics}
        dice: [37, 2]
        expect: {total: 51, actor.skills.Athletics: 53, actor.improvement_points: 1}
  aging-check:
    name: Aging Check
    type: check
    page: 103
    text: Roll at 40, and once in each decade after.
    uses: [Improvement and Aging#Aging]
    numbers: {decline: 1d3}
    roles: {actor: adventurers}
    inputs:
      age: {type: integer, default: 40, min: 40, personal: yes, from: 'actor.age if actor.age >= 40 else ""'}
      fortitude: {type: integer, default: 50, personal: yes, from: actor.fortitude}
      willpower: {type: integer, default: 50, personal: yes, from: actor.willpower}
    values:
      difficulty: 'lookup("aging-difficulty", age).difficulty'
      body: {formula: 'tool("skill-check", skill=fortitude, difficulty=difficulty).outcome in ["failure", "fumble"]', hidden: yes}
      mind: {formula: 'tool("skill-check", skill=willpower, difficulty=difficulty).outcome in ["failure", "fumble"]', hidden: yes}
      physical: {formula: 'draw("aging-effects").physical', when: body, label: Physical attribute}
      physical_loss: {formula: roll(decline), when: body}
      mental: {formula: 'draw("aging-effects").mental', when: mind, label: Mental attribute}
      mental_loss: {formula: roll(decline), when: mind}
      outcome:
        cases:
          Body and mind decline: body and mind
          Body declines: body
          Mind declines: mind
          No sign of age: otherwise
    changes:
      - {lose: actor.str, by: "min(physical_loss, actor.str)", when: physical == "str"}
      - {lose: actor.con, by: "min(physical_loss, actor.con)", when: physical == "con"}
      - {lose: actor.dex, by: "min(physical_loss, actor.dex)", when: physical == "dex"}
      - {lose: actor.int, by: "min(mental_loss, actor.int)", when: mental == "int"}
      - {lose: actor.pow, by: "min(mental_loss, actor.pow)", when: mental == "pow"}
      - {lose: actor.cha, by: "min(mental_loss, actor.cha)", when: mental == "cha"}
    examples:
      - {name: Fifty is Hard, inputs: {age: 50}, dice: [31, 30, 5, 2], expect: {outcome: body declines, physical: Dex, physical_loss: 2}}
  weight-from-siz:
    name: Weight from Siz
    type: calculator
    page: 104
    text: Average pounds are [[Weight from Siz > base_pounds]] × 2 to the power of Siz ÷ [[Weight from Siz > siz_to_double]]. Odd creatures may need adjusting.
    erratum: For Siz 21 the printed table has 340 lb, where its own formula gives 339. This tool uses the formula.
    procedure: play.body_weight.weight
    numbers: {base_pounds: 55, siz_to_double: 8}
    roles: {actor: adventurers}
    inputs:
      siz: {type: integer, default: 13, min: 6, max: 300, personal: yes, from: 'actor.siz'}
    examples:
      - {name: A man, page: 104, inputs: {siz: 11}, expect: {pounds: 143, category: Medium}}
      - {name: A horse, page: 104, inputs: {siz: 35}, expect: {pounds: 1141, category: Large}}
  resist-malady:
    name: Resist Poison or Disease
    type: check
    page: 118-122
    text: Fortitude opposes the Potency of a poison, a disease or radiation.
    ruling: Only winning the test resists. If both rolls fail or tie, the malady takes hold.
    uses: ["Poison, Disease and Radiation"]
    procedure: play.maladies.resist
    numbers: {radiation_potency: 100, potency_per_gray: 10, radiation_damage: 1d6, radiation_con: 1d3}
    roles: {actor: [adventurers, foes]}
    inputs:
      malady: {type: link to poisons or diseases or radiation, default: Rattlesnake Venom, when: not grays, from: 'actor.conditions["envenomed"].note'}
      fortitude: {type: integer, default: 50, min: -500, max: 1000, when: &resistible malady.resistance != "no roll", personal: yes, from: 'actor.saves["Fortitude"]'}
      con: {type: integer, default: 11, min: 1, personal: yes, from: actor.con}
      potency:
        type: integer
        optional: yes
        min: 0
        max: 1000
        when: *resistible
        follows: radiation_potency + potency_per_gray * grays if grays else "" if malady == "curare" else malady.potency
        help: For curare, the cook's Tradeskill roll
      grays: {type: integer, optional: yes, min: 2, max: 90, help: An exact dose of radiation. It sets the level.}
    examples:
      - {name: A rattlesnake wins, dice: [20, 41, 3], expect: {outcome: afflicted, onset: 30 minutes, duration: 7 days}}
      - {name: Cholera's quickest onset, inputs: {malady: cholera}, dice: [70, 41, 1, 2], expect: {onset: 6 hours}}
      - {name: Five grays, inputs: {grays: 5}, dice: [70, 41, 10, 3, 2], expect: {potency: 150, onset: 40 minutes, damage: 8, con_lost: 7}}
      - name: A serpent's bite takes hold
        sheets:
          actor: {from: creatures/ghoul, conditions: [{item: envenomed, note: Rattlesnake Venom}]}
        dice: [70, 41, 3]
        expect: {actor.conditions: rattlesnake-venom}
