tools:
  attack:
    name: Attack
    aliases: [Attack roll]
    type: check
    page: 132-137
    text: One attack, from range and jams through defense and armor to the wound. For a creature, tap its attack, or clear the weapon and give the damage.
    ruling:
      - Range and the given difficulty don't add; the harder counts. Size, rate of fire and degrees then shift it.
      - Machine guns reach as far as rifles.
      - A malfunction fires nothing, and takes the place of a mishap.
      - A burst rolls damage once. Armor counts against each hit, and each hit is a separate wound.
      - A critical sets off all of the weapon's effects. Impale (with the Damage Modifier added once) and Sunder are always worked out. The rest are rolled if the target has a sheet, or if you ask, and are otherwise only named.
      - A creature's attack that lists a choice of effects takes one. Unless you say which, that is Impale or Sunder, or else the first.
      - An attack that deals no damage sets off its effect on any hit. So do spores and a draining touch, and poison if the hit wounds. Bleed needs a wound too.
      - Against general Hit Points, a sheet counts the best armor on its torso. A sheet that counts by location takes the damage there instead.
      - A sheet parries with its best hand-to-hand skill. A mishap is told, for the gamemaster to apply.
      - Shatter makes even a light hit a major wound, or a critically major one if the bone is obliterated.
      - Stun always leaves its victim Stunned. If you count by location, the gamemaster applies what it does to a limb or the head.
      - Halved damage rounds up.
      - Recoil by damage takes a pistol to have no stock, and a rifle or shotgun to be held steady. Otherwise choose the rating.
    uses: [Combat Rounds, Guns and Ranged Attacks]
    procedure: play.attack.attack
    numbers: {close_quarters_feet: 8, least_knockback: 3, cooling_rounds: 1d20, clearing_turns: 1d6, horde_degrees_easier: 2, horde_damage_multiple: 2}
    roles: {attacker: [adventurers, foes], defender: [adventurers, foes]}
    inputs:
      skill: {type: integer, default: 50, min: -500, max: 1000, unit: "%", personal: yes, from: 'attacker.arms[using or weapon or attacker.usual_arm].skill'}
      weapon: {type: link to weapons, default: 38-revolver, optional: yes, personal: yes, from: 'attacker.arms[using or attacker.usual_arm].weapon'}
      damage:
        type: dice
        from: 'attacker.arms[using or weapon or attacker.usual_arm].damage'
        optional: yes
        follows: weapon.damage
        # What bare hands deal depends on whose they are.
        set_by: >-
          own_damage if own_damage
          else "" if weapon.skill == "unarmed"
          else weapon.far_damage if distance and weapon.far_range and distance >= weapon.far_range
          else weapon.middle_damage if distance and weapon.middle_range and distance >= weapon.middle_range
          else weapon.damage
      distance: {type: number, unit: yards, optional: yes, min: 0, help: Empty for melee or base range}
      difficulty: {type: row of difficulty, default: normal}
      armor: {type: integer, label: Target's armor, default: 0, min: 0, optional: yes, personal: yes, from: defender.protection}
      steps: {type: integer, label: Degrees harder, default: 0, min: -20, max: 20, help: "Partial cover 1, prone 2, Marksman -1", group: Modifiers}
      rate: {type: row of rates-of-fire, optional: yes, follows: "weapon.rate[0]", group: Modifiers}
      damage_modifier:
        type: dice
        from: 'attacker.damage_modifier if weapon or attacker.arms[using or weapon or attacker.usual_arm].adds else 0'
        default: 0
        optional: yes
        personal: yes
        when: weapon.adds_modifier if weapon else not creature
        group: Modifiers
      special:
        type: list of link to weapon-effects or creature-effects or poisons
        from: 'attacker.arms[using or weapon or attacker.usual_arm].special'
        label: Special effects
        help: Set off by a critical
        set_by: >-
          "impale" if weapon.category == "shotgun" and (distance or distance == 0) and distance * 3 <= close_quarters_feet
          else weapon.effects or [] if weapon else ""
        group: Modifiers
      creature: {type: link to creatures, label: Attacking creature, optional: yes, when: not weapon, help: Its damage includes its Damage Modifier, group: Modifiers}
      poor_condition: {type: flag, label: Gun in poor condition, when: weapon.malf_poor, group: Modifiers}
      recoil:
        type: choice of By damage, Low, Moderate, High
        optional: yes
        when: not weapon or weapon.category in ["handgun", "rifle", "shotgun", "machine gun"]
        help: In place of the rate's usual penalty
        group: Optional gun rules
      rapid_fire_jams: {type: flag, label: Burst and auto lower Malf, group: Optional gun rules}
      defense: {type: "choice of No defense, Evade, Parry", default: no defense, group: Parry or evade}
      defense_skill: {type: integer, default: 50, min: -500, max: 1000, personal: yes, when: defense != "no defense", group: Parry or evade, from: 'defender.saves[defense]'}
      parry_size: {type: row of parry-sizes, label: Parrying weapon (optional rule), default: as big or bigger, when: defense == "parry", group: Parry or evade}
      siz: {type: integer, label: Target's Siz, default: 13, min: 1, optional: yes, personal: yes, group: Target, from: defender.siz}
      hit_points: {type: integer, label: Target's Hit Points, default: 12, optional: yes, personal: yes, help: When unhurt. Empty for the damage alone, group: Target, from: defender.health.max}
      lost: {type: integer, label: Hit Points already lost, default: 0, min: 0, when: &has_target hit_points or hit_points == 0, group: Target, from: defender.health.lost}
      wound:
        type: integer
        from: defender.wound
        label: Target's Wound
        follows: value_of("derived-attributes", "wound", hit_points=hit_points) if hit_points > 0 else ""
        default: 6
        min: 1
        personal: yes
        when: *has_target
        group: Target
      fortitude: {type: integer, label: Target's Fortitude, default: 50, min: -500, max: 1000, personal: yes, when: *has_target, group: Target, from: 'defender.saves["Fortitude"]'}
      athletics: {type: integer, label: Target's Athletics, optional: yes, min: -500, max: 1000, personal: yes, help: Against knockback, group: Target, from: 'defender.saves["Athletics"]'}
      cover: {type: integer, label: Degrees harder for cover, optional: yes, min: 0, max: 20, personal: yes, help: Only against a shot, group: Target, from: 'defender.cover or ""'}
      unit: {type: flag, label: As big and fierce as a unit, when: '"artillery" in special', help: Artillery doesn't kill it outright, group: Target}
      phases: {type: flag, label: A hit must also pass Luck, group: Target, from: 'defender.phases and not "electrify" in special'}
      aftermath: {type: flag, label: Roll what else the hit does, group: Target, from: defender != none}
      using: {type: key of attacker.arms, label: Attack on the sheet, optional: yes, group: Attacker}
      own_damage: {type: dice, label: Damage of this very weapon, optional: yes, personal: yes, when: weapon, group: Attacker, from: 'attacker.arms[using or weapon or attacker.usual_arm].edited'}
      take: {type: link to weapon-effects or creature-effects, label: Effect to take, optional: yes, when: not weapon, help: If a creature has a choice, group: Attacker}
      horde: {type: flag, label: Attacking as a horde, when: not weapon, group: Attacker}
      pulled: {type: flag, label: A pulled blow, group: Attacker}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Attacker, from: attacker.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Attacker, from: 'attacker.fighting_harder - (1 if "marksman" in attacker.method_abilities and distance > weapon.range else 0)'}
      mettle_left: {type: integer, label: Mettle Points left, optional: yes, personal: yes, group: Attacker, from: attacker.mettle.left or 0}
      mettle: {type: flag, label: Push the odds (1 Mettle Point), when: mettle_left == none or mettle_left > 0}
    examples:
      - {name: 20 yards is Normal for a handgun, page: 134, inputs: {distance: 20}, dice: [45, 3], expect: {target: 50, outcome: hit, damage_taken: 5}}
      - {name: 30 yards is Hard, page: 134, inputs: {distance: 30}, dice: [45], expect: {target: 30, outcome: miss}}
      - name: A master's 125% costs the defender 25
        page: 133
        inputs: {weapon: sword, skill: 125, defense: parry}
        dice: [90, 25]
        expect: {target: 100, outcome: parried}
      - name: A critical impales, past armor and a failed evade
        inputs: {defense: evade, armor: 5}
        dice: [22, 70, 2, 3, 14, 60]
        expect: {outcome: critical hit, damage_taken: 9, location: Right arm, victim: Critically major wound}
      - {name: A jam, dice: [98], expect: {outcome: malfunction}}
      - name: A Mannlicher's two shots
        inputs: {weapon: mannlicher-m1895, rate: two shots, hit_points: 40}
        dice: [30, 1, 1, 2]
        expect: {target: 30, hits: 2, damage_taken: 12}
      - {name: A burst with low recoil, inputs: {weapon: 32-semi-auto, rate: burst, recoil: low}, dice: [41], expect: {target: 40, outcome: miss}}
      - {name: A burst lowers Malf 96 to 95, inputs: {weapon: mannlicher-m1901, rate: burst, rapid_fire_jams: yes}, dice: [95], expect: {outcome: malfunction}}
      - {name: A Maxim gun overheats, inputs: {weapon: maxim-gun}, dice: [96, 7], expect: {outcome: malfunction, cooling: 7}}
      - name: A ghoul's claws open an artery
        page: 139, 207
        sheets:
          attacker: {from: creatures/ghoul}
          defender: &victim {kind: adventurers, str: 11, con: 11, siz: 13, int: 13, pow: 13, dex: 11, cha: 11, skills: {Evade: 40, Fortitude: 50, Unarmed: 30}}
        dice: [22, 3, 2, 70]
        expect: {outcome: critical hit, defender.health.left: 7, defender.conditions: blood-loss}
      - name: An evade leaves you prone
        page: 133
        sheets:
          attacker: {from: creatures/ghoul}
          defender: *victim
        inputs: {defense: evade}
        dice: [30, 40]
        expect: {outcome: evaded, defender.health.left: 12, defender.saves.evade: 0}
      - name: A round obliterates the bone
        page: 95
        sheets:
          defender: {from: creatures/ghoul}
        inputs: {weapon: "", damage: 1d4, special: [shatter]}
        dice: [22, 3, 51, 14, 70]
        expect: {bone: "Right arm, obliterated", defender.status: unconscious, defender.worst_wound: critically major}
      - name: Infantry dug in together
        page: 135, 140
        sheets:
          defender: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Fighting Method (Infantry): 50}, conditions: [entrenched]}
        dice: [12]
        expect: {target: 10}
      - name: Bone Crushing
        page: 140
        sheets:
          attacker: {from: creatures/ghoul, own_knacks: [bone-crushing]}
          defender: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11}
        dice: [30, 6, 2, 14, 10]
        expect: {defender.conditions.broken_bone.note: Right arm}
  initiative-order:
    name: Initiative Order
    aliases: [Initiative roll]
    type: check
    page: 132
    text: Sorts a fight, highest first, and rolls off ties.
    uses: [Combat Rounds#Order of play]
    procedure: play.initiative.order
    numbers: {die: 1d10}
    inputs:
      combatants: {type: map of integer, label: Names and Initiative, default: {Adventurer: 13, Cultists: 11, Ghoul: 13}, personal: yes}
      add_die: {type: flag, label: Add a die to each (optional rule)}
    examples:
      - {name: A tie is rolled off, dice: [3, 8], expect: {outcome: ghoul}}
      - {name: With the optional die, inputs: {add_die: yes}, dice: [1, 9, 2], expect: {outcome: cultists}}
  lob-explosive:
    name: Lob an Explosive
    type: check
    page: 137
    ruling: Only each full [[Lob an Explosive > points]] points count, as in the book's example, but any failure scatters by at least [[Lob an Explosive > percent_off]]%, as a thrown object does.
    uses: [Guns and Ranged Attacks#Lobbing explosives]
    numbers: {percent_off: 5, points: 10, harder: 1}
    roles: {actor: [adventurers, foes]}
    inputs:
      athletics: {type: integer, default: 55, personal: yes, from: 'actor.skills["Athletics"]'}
      distance: {type: integer, unit: yards, default: 30, min: 1, max: 119}
      difficulty: {type: row of difficulty, label: Difficulty of a direct throw, optional: yes, help: Empty to go by the distance}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["Athletics"]'}
    values:
      multiple: {formula: 'distance / entry("weapons", "dynamite-stick").range', hidden: yes}
      band:
        hidden: yes
        cases:
          Half base range: multiple <= lookup("weapon-range-modifiers", "Half base range").multiple
          Base range: multiple < lookup("weapon-range-modifiers", "Twice base range").multiple
          Twice base range: multiple < lookup("weapon-range-modifiers", "Four times base range").multiple
          Four times base range: otherwise
      direct: {formula: 'difficulty if difficulty else lookup("weapon-range-modifiers", band).difficulty', label: A direct throw is}
      result: {formula: 'tool("skill-check", skill=athletics, difficulty=direct, steps=harder, fatigue=fatigue, hampered=hampered)', hidden: yes}
      target: result.target
      outcome:
        cases:
          On target: result.outcome in ["success", "critical"]
          Scatters: otherwise
      feet_off: {formula: "distance * 3 * max(1, (result.roll - target) // points) * percent_off / 100", when: outcome == "scatters"}
      direction: {formula: 1d12, when: outcome == "scatters", unit: o'clock, label: Direction (12 is beyond the target)}
    next:
      Roll the blast: {tool: blast}
    examples:
      - {name: Dynamite over a barrier, page: 137, dice: [38, 11], expect: {target: 15, feet_off: 9, direction: 11}}
      - {name: A miss by 3 still scatters, dice: [18, 6], expect: {feet_off: 4.5, direction: 6}}
      - {name: A short lob is only Hard, inputs: {distance: 15}, dice: [35], expect: {target: 35, outcome: on target}}
  fuse-check:
    name: Fuse Check
    type: check
    page: 137
    text: Roll as the explosive lands, and at the start of each round after.
    uses: [Guns and Ranged Attacks#Lobbing explosives]
    numbers: {demolitions_easier: 2}
    inputs:
      rounds: {type: integer, label: Rounds it has burned, default: 0, min: 0, max: 10}
      demolitions: {type: flag, label: Rigged with Demolitions}
    procedure: play.hazards.fuse
    next:
      Roll the blast: {tool: blast, when: outcome == "explodes"}
    examples:
      - {name: A round later it is Easy, inputs: {rounds: 1}, dice: [70], expect: {outcome: explodes}}
      - {name: A dud, dice: [88], expect: {outcome: dud}}
