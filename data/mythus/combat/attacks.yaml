defaults: {rule_set: Advanced}
tools:
  lethal-attack:
    name: Lethal Attack
    aliases: [Attack roll]
    type: check
    page: 223-230
    procedure: combat.attack.lethal_attack
    roles: &fighters {attacker: &sheets [personas, foes], defender: *sheets}
    uses: [Lethal Combat]
    text: >-
      One blow or shot, from BAC to its effect on the target. It can include the target's [[Parry]].
      For a creature, martial arts or an enchanted weapon, use [[Quick Attack]].
    ruling:
      - The floor under FAC is applied after the Difficulty Rating.
      - A Dazed attacker halves BAC but keeps the damage bonus. The GM decides whether the DR is harder too.
      - A thrown knife or large star is parried as a medium weapon, a dart or small star as a small one, and any other thrown weapon as a large one.
      - The attacker's sheet pays the Joss for a Special Hit, and the target's for a lesser one.
      - A sheet keeps one count of hits through armor, as the book advises. It can count for each piece instead, and a hit then wears every piece that helped to stop it.
    erratum:
      - The long example calls a location roll of 51 Vital. The table makes it Non-Vital.
      - That example counts 3 real points from 12 Stun points. A fifth, dropping fractions, is 2.
    numbers: {least_percent: 10, special_percent: 10, stun_percent: 20, failed_aim: 20, second_die_hit: 7, second_die_miss: 9, armor_lasts: 10, bronze_lasts: 7, dodging_under: 6}
    inputs:
      weapon: {type: link to weapons, default: sword-long, personal: yes}
      steep: {type: integer, label: STEEP, min: 0, max: 300, default: 40, help: Half of it without the Sub-Area; 0 without the Area, personal: yes}
      bac: {type: integer, label: Or a ready BAC, min: 0, optional: yes, personal: yes, group: More on the attacker}
      pmpow: {type: integer, label: PMPow, min: 1, default: 15, personal: yes, from: 'floor(attacker.attributes["PMPow"])'}
      modifier: &modifier {type: integer, default: 0, help: "Range, movement, cover and position"}
      armor: &armor {type: row of averaged-armor, label: Target's armor, default: no-armor, optional: yes, personal: yes, when: not armor_points, from: defender.sound_armor}
      physical: &physical {type: integer, label: Target's P TRAIT, min: 1, default: 80, optional: yes, personal: yes, from: defender.physical}
      parry: &parry {type: "choice of No parry, Weapon, Shield", label: Target parries with, default: No parry, group: Parrying}
      parry_bac: &parry_bac {type: integer, label: Target's BAC with it, min: 0, group: Parrying, optional: yes, personal: yes, when: 'parry != "no-parry"', from: 'defender.shield_bac if parry == "shield" else defender.parry_bac'}
      senses: {type: integer, label: Perception + PNPow + PNSpd, min: 0, default: 60, group: More on the attacker, personal: yes, when: bac == none, from: attacker.senses}
      sub_areas: {type: list of text, label: Sub-Areas known, help: "If you list them, STEEP is halved for any other weapon", group: More on the attacker, when: bac == none}
      enchantment: {type: integer, default: 0, help: Added to BAC, group: More on the attacker, when: bac == none}
      printed_bonus: {type: integer, label: A creature's own damage bonus, optional: yes, group: More on the attacker, personal: yes}
      thrust: {type: flag, label: Use the point, group: More on the attacker, when: 'weapon.damage_type in ["cutting-or-piercing", "blunt-or-piercing"]'}
      strength_bow: {type: flag, label: Bow built for your strength, group: More on the attacker, when: 'weapon.use == "propelled"'}
      dazed: &dazed {type: flag, label: Attacker is Dazed, group: More on the attacker, from: attacker.dazed}
      wounds: &wounds {type: number, label: Damage already taken, min: 0, default: 0, when: physical, group: More on the target, from: defender.physical_damage.lost}
      dodging: &dodging {type: integer, label: Dodging Factor, min: 0, default: 0, group: More on the target, from: defender.dodges}
      armor_points: &armor_points {type: list of integer, label: Or armor points, help: "One figure, or Ultra, Super, Vital, Non-Vital", group: More on the target}
      hard_armor: {type: flag, label: The armor is hard, group: More on the target, when: 'weapon.against_armor == "stopped-by-hard-armor"'}
      pncap: &pncap {type: integer, label: Target's PNCap, min: 1, default: 15, help: Against Stunning, group: More on the target, optional: yes, personal: yes, from: 'floor(defender.attributes["PNCap"]) or none'}
      armor_pieces: &armor_pieces {type: list of link to armor, label: Or armor by the piece, group: Creatures and magick, from: defender.sound_pieces}
      bronze: &bronze {type: flag, label: The pieces are bronze, group: Creatures and magick, when: armor_pieces, from: defender.bronze}
      magick_armor: &magick_armor {type: integer, label: Magickal armor, default: 0, group: Creatures and magick, from: defender.magick_armor}
      heka_armor: &heka_armor {type: integer, label: Heka armor, min: 0, default: 0, group: Creatures and magick, from: defender.physical_damage.temporary}
      creature: &creature {type: link to creatures, label: Target's stat block, optional: yes, help: For natural armor and Invulnerabilities, group: Creatures and magick, from: defender.creature}
      levels: &levels {type: list of integer, label: Its own WL and CL, group: Creatures and magick, when: physical, from: defender.levels}
      enchanted: &enchanted {type: flag, label: The attack is magickal, group: Creatures and magick}
      susceptible: &susceptible {type: integer, label: Susceptibility multiplier, min: 1, max: 10, optional: yes, help: If the weapon is its bane, group: Creatures and magick, when: creature}
      difficulty: &difficulty {type: row of difficulty-ratings, label: Attack's difficulty, default: hard, group: Joss and aim}
      joss: &joss {type: "choice of As rolled, Special, Regular, Minimal", label: Joss makes a hit, default: As rolled, group: Joss and aim}
      location: &location {type: "choice of Rolled, Failed aim, Ultra-Vital, Super-Vital, Vital, Non-Vital", label: Strike Location, default: Rolled, group: Joss and aim}
    next:
      Roll the mishap: {tool: mishap-roll, when: outcome == "special miss", inputs: {steep: steep}}
    examples:
      - name: A long sword at BAC 60 and PMPow 18
        page: 224
        inputs: {steep: 55, pmpow: 18}
        dice: [61]
        expect: {bac: 60, bonus: 10, outcome: miss}
      - name: Alyssa's throwing knife, with Joss
        page: 226
        text: Point Blank range and a running target cancel out, and Joss makes the DR Moderate.
        inputs: {weapon: knife-thrown, steep: 22, pmpow: 12, difficulty: moderate}
        dice: [5, 70]
        expect: {bac: 25, fac: 50, outcome: special-hit, taken: 12}
      - name: Dirk's arrow, made Special by Joss
        page: 233
        inputs: {weapon: bow-medium-composite, steep: 31, modifier: 15, joss: special}
        dice: [29, 20]
        expect: {fac: 51, area: Super-Vital, gross: 54}
      - name: A critical blow through half leather
        text: The blow passes CL, so it also rolls for hours unconscious and Permanent Damage.
        inputs: {armor: half leather}
        dice: [30, 5, 4, 4, 4, 5, 2, 80]
        expect: {gross: 84, taken: 75, state: critical, unconscious: 2, shock_modifier: 20}
      - name: The tenth blow through armor
        page: 255
        text: It also reaches the target's Wound Level.
        sheets:
          attacker: {kind: foes, attributes: {PMPow: 16, PNPow: 15, PNSpd: 14}, joss: 2}
          defender: {kind: foes, physical: 80, physical_damage: {lost: 40}, armor: half-leather, armor_wear: {lost: 9}}
        inputs: {weapon: sword-broad, bac: 50, joss: special}
        dice: [30, 90]
        expect: {taken: 21, attacker.joss.left: 1, defender.physical_damage.lost: 61, defender.dazed: yes, defender.ruined: yes}
      - name: A parry from the target's sheet
        sheets:
          defender: {kind: foes, physical: 80, steep: {"Combat, Hand Weapons": 60}, weapons: [sword-long]}
        inputs: {parry: weapon}
        dice: [30, 65]
        expect: {outcome: parried, defender.physical_damage.lost: 0}
  quick-attack:
    name: Quick Attack
    aliases: [Creature attack]
    type: check
    page: 223-230
    procedure: combat.attack.quick_attack
    roles: *fighters
    uses: [Lethal Combat]
    text: A [[Lethal Attack]] from a ready BAC and damage dice, as on a persona's sheet or a creature's stat block. Against Impact, only magickal armor, Heka armor and armor points count.
    inputs:
      bac: {type: integer, label: BAC, min: 0, default: 45, personal: yes}
      damage: {type: dice, default: 3d6, help: With any bonus, personal: yes}
      damage_type: {type: "choice of Cutting, Piercing, Blunt, Impact, Stunning, Fire, Chemical", default: Cutting, personal: yes}
      modifier: *modifier
      armor: *armor
      physical: *physical
      parry: *parry
      parry_bac: *parry_bac
      parried_as: &parried_as {type: row of parries, label: Parried as, group: Parrying, default: hand-weapon, when: 'parry != "no-parry"'}
      dazed: *dazed
      wounds: *wounds
      dodging: *dodging
      armor_points: *armor_points
      pncap: {type: integer, label: Target's PNCap, min: 1, default: 15, group: More on the target, optional: yes, personal: yes, from: 'floor(defender.attributes["PNCap"]) or none', when: 'damage_type == "stunning"'}
      armor_pieces: *armor_pieces
      bronze: *bronze
      magick_armor: *magick_armor
      heka_armor: *heka_armor
      creature: *creature
      levels: *levels
      enchanted: *enchanted
      susceptible: *susceptible
      difficulty: *difficulty
      joss: *joss
      location: *location
    next:
      Roll the mishap: {tool: mishap-roll, when: outcome == "special miss"}
    examples:
      - {name: A crossbow bolt to a Super-Vital area, page: 229, inputs: {damage_type: piercing}, dice: [30, 15, 4, 5, 5], expect: {gross: 42}}
      - {name: Tander's failed aim goes wide, page: 229, inputs: {location: failed aim}, dice: [30, 85], expect: {outcome: miss}}
      - {name: Ten points of armor, page: 229, inputs: {armor_points: 10, damage_type: piercing}, dice: [30, 30, 6, 6, 5], expect: {gross: 34, taken: 24}}
      - {name: A stunning blow, page: 225, inputs: {damage: 25, damage_type: stunning, pncap: 20}, dice: [30, 70], expect: {knocked_out: 5, taken: 5}}
      - name: Karkhan's bastard sword
        page: 234
        inputs: {bac: 56, damage: 5d6+10, armor_points: 39, physical: 70}
        dice: [54, 7, 4, 4, 4, 3, 3]
        expect: {gross: 112, state: dead}
      - {name: Dirk's last blow, page: 234, inputs: {bac: 50, damage: 3d6+6, joss: special, wounds: 54}, dice: [30, 20], expect: {gross: 72, state: dead}}
  natural-attack:
    name: Natural Attack
    type: check
    page: 223-230
    procedure: creatures.attacks.natural_attack
    roles: {attacker: foes, defender: *sheets}
    uses: [Lethal Combat, Reading a Stat Block]
    text: A [[Quick Attack]] with one of the attacks in a creature's stat block.
    ruling: Claws, bites and the like are parried as hand weapons.
    inputs:
      beast: {type: link to creatures, label: Creature, default: wolf, personal: yes, from: attacker.creature}
      attack: {type: text, label: Its attack, default: Bite, personal: yes}
      bac: {type: integer, label: Its own BAC, min: 0, optional: yes, personal: yes, group: More on the attacker}
      bac_change: {type: integer, label: Change to BAC, default: 0, group: More on the attacker, when: bac == none, from: attacker.bac_change}
      damage: {type: dice, label: Its own damage, optional: yes, personal: yes, group: More on the attacker}
      modifier: *modifier
      armor: *armor
      physical: *physical
      parry: *parry
      parry_bac: *parry_bac
      parried_as: *parried_as
      dazed: *dazed
      wounds: *wounds
      dodging: *dodging
      armor_points: *armor_points
      pncap: *pncap
      armor_pieces: *armor_pieces
      bronze: *bronze
      magick_armor: *magick_armor
      heka_armor: *heka_armor
      creature: *creature
      levels: *levels
      enchanted: *enchanted
      susceptible: *susceptible
      difficulty: *difficulty
      joss: *joss
      location: *location
    next:
      Roll the mishap: {tool: mishap-roll, when: outcome == "special miss"}
    examples:
      - name: A wolf bites an orc
        sheets:
          attacker: {kind: foes, creature: wolf}
          defender: {kind: foes, creature: orc, physical: 72}
        inputs: {attack: Bite}
        dice: [30, 30, 2, 2, 2]
        expect: {gross: 18, defender.physical_damage.lost: 14}
  base-attack-chance:
    name: BAC Calculator
    type: calculator
    page: 223-224
    inputs:
      steep: {type: integer, label: STEEP, min: 0, default: 40, personal: yes, when: 'training != "lacks-the-area"'}
      weapon_points: {type: integer, label: Weapon Points, default: 5, help: 0 for martial arts, personal: yes}
      senses: {type: integer, label: Perception + PNPow + PNSpd, min: 0, default: 60, personal: yes, when: 'training != "lacks-the-area"'}
      training: {type: "choice of Has the Sub-Area, Lacks the Sub-Area, Lacks the Area", default: Has the Sub-Area, group: Less usual}
      enchantment: {type: integer, default: 0, group: Less usual}
      limit: {type: integer, optional: yes, min: 1, help: "Florentine or Mounted Combat STEEP, if in use", group: Less usual, personal: yes}
    ruling: Someone who lacks the Area gets Weapon Points and enchantment only, with no bonus for Perception.
    values:
      skill: {formula: 'steep if training == "has-the-sub-area" else floor(steep / 2) if training == "lacks-the-sub-area" else 0', label: From STEEP}
      keen: {formula: '0 if training == "lacks-the-area" else lookup("bac-bonuses", senses).bonus', label: From Perception}
      bac:
        label: BAC
        rolls: quick-attack
        formula: >-
          min(skill + weapon_points + keen + enchantment, limit) if limit
          else skill + weapon_points + keen + enchantment
    say: BAC {bac}
    examples:
      - {name: Alyssa's dagger, page: 223, inputs: {steep: 24}, expect: {bac: 29}}
      - {name: The dagger enchanted, page: 224, inputs: {steep: 24, enchantment: 15}, expect: {bac: 44}}
      - {name: An unfamiliar hand crossbow, page: 224, inputs: {steep: 22, weapon_points: 7, training: lacks the sub-area}, expect: {bac: 18}}
      - {name: With no missile skill, page: 224, inputs: {weapon_points: 7, training: lacks the area}, expect: {bac: 7}}
      - {name: Keen senses, page: 223, inputs: {senses: 114}, expect: {keen: 10}}
      - {name: A rider with Mounted Combat 35, page: 227, inputs: {limit: 35}, expect: {bac: 35}}
  damage-bonus:
    name: Damage Bonus Calculator
    type: calculator
    page: 224
    numbers: {top_bac: 80, bac_step: 5, per_step: 2, top_pmpow: 21}
    inputs:
      bac: {type: integer, label: BAC, default: 45, personal: yes, when: 'attack != "martial-arts"'}
      pmpow: {type: integer, label: PMPow, min: 1, default: 15, personal: yes, when: 'attack != "propelled-missile"'}
      attack: {type: "choice of Hand or thrown weapon, Strength bow, Propelled missile, Martial arts", default: Hand or thrown weapon}
    values:
      skill:
        label: From BAC
        formula: >-
          0 if attack == "martial-arts" else lookup("high-steep-damage-bonus", min(bac, top_bac)).bonus
          + per_step * ceil(max(0, bac - top_bac) / bac_step)
      strength:
        label: From PMPow
        formula: >-
          0 if attack == "propelled-missile" else lookup("high-pmpow-damage-bonus", min(pmpow, top_pmpow)).bonus
          + max(0, pmpow - top_pmpow)
      bonus: skill + strength
    say: +{bonus} damage
    examples:
      - {name: BAC 60 and PMPow 18, page: 224, inputs: {bac: 60, pmpow: 18}, expect: {bonus: 10}}
      - {name: Dirk's broadsword, page: 234, inputs: {bac: 50, pmpow: 16}, expect: {bonus: 6}}
  natural-surprise:
    name: Natural Surprise Roll
    type: check
    page: 208
    numbers: {head_start: 1d10}
    values:
      heroes: d%
      foes: d%
      outcome: {cases: {Heroes surprise: heroes <= foes, Foes surprise: otherwise}}
    say: "{outcome}: {heroes} against {foes}"
    examples:
      - {name: Dirk and the ghouls, page: 209, dice: [24, 46], expect: {outcome: heroes-surprise}}
      - {name: The bandits, page: 232, dice: [43, 37], expect: {outcome: foes-surprise}}
  ambush-roll:
    name: Ambush Roll
    type: check
    page: 209
    inputs:
      steep: {type: integer, label: Ambush STEEP, min: 0, default: 30, personal: yes}
      difficulty: {type: row of difficulty-ratings, label: Ambush's difficulty, default: moderate}
    values:
      result: {formula: 'tool("ks-roll", steep=steep, difficulty=difficulty).outcome', hidden: yes}
      outcome:
        cases:
          Total Surprise and two free CTs: result == "special-success"
          Total Surprise and one free CT: result == "success"
          Natural Surprise: result == "failure"
          No surprise: otherwise
    say: "{outcome}"
    examples:
      - {name: The badly hidden ghoul, page: 209, inputs: {difficulty: difficult}, dice: [80], expect: {outcome: natural-surprise}}
  initiative:
    name: Initiative Roll
    type: check
    page: 209-211
    roles: {actor: *sheets}
    ruling:
      - A sheet goes by its declared action, with the first weapon listed that fits it. A Casting takes MRSpd or SPSpd, and no Speed Factor.
      - A rate of one half attacks in the first CT, and in every other one after it.
      - A creature makes each attack in its stat block once a CT, or as often as its name says. When actions are spaced, they come as often as hand attacks.
      - The rates of missiles and martial arts are lost, so each counts as 1 until you give it on the sheet.
    erratum: The example takes PNSpd from a sword attack. The rule says PMSpd.
    inputs:
      speed: {type: integer, label: Speed ATTRIBUTE, default: 14, help: "PMSpd; PNSpd for missiles, MRSpd for Mental, SPSpd for Spiritual", personal: yes, from: actor.initiative_speed}
      weapon: {type: integer, label: Weapon's Speed Factor, default: 5, personal: yes, from: actor.speed_factor}
      armor: {type: integer, label: Armor's penalty, default: 0, from: actor.armor_penalty}
      actions: {type: list of row of speed-factors, label: Other factors, from: actor.also}
      dazed: {type: flag, from: actor.dazed}
    values:
      factors: {formula: 'weapon + armor + sum(actions.speed) + (lookup("speed-factors", "Dazed").speed if dazed and "dazed" not in actions else 0)', label: Speed Factors}
      outcome: {formula: 1d10 - speed + factors, label: Initiative}
    say: Initiative {outcome}; the lowest acts first
    examples:
      - {name: Dirk draws his broadsword, page: 210, inputs: {weapon: 6, actions: drawing}, dice: [6], expect: {outcome: 5}}
      - {name: Alyssa draws her knives, page: 210, inputs: {speed: 10, weapon: 2, actions: drawing}, dice: [9], expect: {outcome: 8}}
      - {name: Konrad's sabre axe, page: 211, inputs: {speed: 16, weapon: 7}, dice: [3], expect: {outcome: -6}}
      - {name: The quicker zombie, page: 211, inputs: {speed: 6, weapon: 3}, dice: [1], expect: {outcome: -2}}
  avoidance:
    name: Avoidance Roll
    type: check
    page: 211-212
    roles: {actor: *sheets}
    inputs:
      speeds: {type: integer, label: The TRAIT's two Speeds added, min: 0, default: 30, personal: yes}
      difficulty: {type: row of difficulty-ratings, default: hard}
      dazed: {type: flag, from: actor.dazed}
    values:
      outcome: tool("ks-roll", steep=speeds, difficulty=difficulty, dazed=dazed).outcome
    say: "{outcome}"
    examples:
      - {name: "A vampire's gaze, with MRSpd 18 and MMSpd 16", page: 212, inputs: {speeds: 34}, dice: [34], expect: {outcome: success}}
  parry:
    name: Parry
    type: check
    page: 228-229
    inputs:
      bac: {type: integer, label: Defender's BAC, min: 0, default: 45, personal: yes}
      attack: {type: row of parries, default: hand-weapon}
      using: {type: "choice of Weapon, Shield, Fist or foot", default: Weapon}
      special_hit: {type: flag, label: Against a Special Hit}
    values:
      rating:
        label: DR
        formula: >-
          attack.shield if using == "shield" else attack.weapon if using == "weapon"
          else "Moderate" if attack.id == "fist-or-kick" else ""
      result: {formula: 'tool("ks-roll", steep=bac, difficulty=rating).outcome if rating else "none"', label: Parry, hidden: yes}
      outcome:
        cases:
          Can't be parried that way: not rating
          Parried: result == "special-success" or (result == "success" and not special_hit)
          Fumbled: result == "special-failure"
          Not parried: otherwise
    say: "{outcome}"
    next:
      Roll the mishap: {tool: mishap-roll, when: outcome == "fumbled"}
    examples:
      - {name: Jaxom misses the first blow, page: 228, inputs: {bac: 65}, dice: [98], expect: {outcome: not-parried}}
      - {name: Jaxom turns a Special Hit, page: 228, inputs: {bac: 65, special_hit: yes}, dice: [2], expect: {outcome: parried}}
      - {name: Karkhan blocks a broadsword, page: 234, inputs: {bac: 56}, dice: [13], expect: {outcome: parried}}
  weapon-clash:
    name: Weapon Clash
    type: check
    page: 229
    text: After a parry, each side rolls this against the other's weapon. An average metal weapon is 5/20.
    ruling: A sheet's weapon is of average quality until you give its numbers. A blow's damage bonus counts against the weapon that parries it.
    roles: {actor: *sheets}
    inputs:
      chance: {type: integer, label: First durability number, min: 0, default: 5, personal: yes, from: "actor.durability[which].chance"}
      strength: {type: integer, label: Second durability number, min: 1, default: 20, personal: yes, from: "actor.durability[which].strength"}
      damage: {type: dice, label: Damage against it, default: 4d6, personal: yes}
      which: {type: key of actor.weapons, label: Weapon at risk, optional: yes}
    values:
      roll: d%
      left: {formula: "max(0, strength - roll(damage)) if roll <= chance else strength", label: Second number now}
      outcome: {cases: {Broken: left == 0, Damaged: left < strength, Unharmed: otherwise}}
    say: "{outcome}: now {chance}/{left}"
    changes:
      - {set: "actor.weapons[which].chance", to: chance}
      - {set: "actor.weapons[which].strength", to: left}
    examples:
      - {name: Jaxom dents the cutlass, page: 229, dice: [5, 4, 4, 4, 3], expect: {left: 5}}
      - name: A sheet's sword is dented
        page: 229
        sheets: {actor: {kind: foes, weapons: [sword-long]}}
        inputs: {which: sword-long}
        dice: [5, 4, 4, 4, 3]
        expect: {actor.weapons.sword-long.chance: 5, actor.weapons.sword-long.strength: 5}
  susceptibility-damage:
    name: Susceptibility Damage
    type: calculator
    page: 230-231
    ruling: The book's wording on combining the two is unclear. Contact damage is added once, and never multiplied.
    inputs:
      damage: {type: integer, label: Damage past armor, min: 0, default: 10, personal: yes}
      multiplier: {type: integer, label: Insinuation multiplier, min: 2, max: 10, default: 5, personal: yes}
      contact: {type: integer, label: Contact damage, min: 0, default: 0, help: "If it applies: the weapon's least roll"}
    values:
      total: contact + damage * multiplier
    say: "{total} Physical damage"
    examples:
      - {name: Steel against a drake, page: 231, expect: {total: 50}}
  armor-sheet:
    name: Armor Sheet
    type: calculator
    page: 247
    procedure: combat.armor.armor_sheet
    text: Adds up the pieces worn. Type a row's four figures into [[Lethal Attack]] as its armor points.
    gap: The Armor Categories are lost, so the sheet can't tell which pieces exclude each other.
    ruling: Bronze scales every piece listed, and its rating drops fractions piece by piece.
    numbers: {bronze_percent: 70, usual_height: 6, height_step: 3}
    inputs:
      pieces: {type: list of link to armor, default: [plate-armor, armet, shield-small-kite], personal: yes}
      bronze: {type: flag, label: Bronze in place of steel}
      height: {type: integer, label: Wearer's height, unit: ft, min: 1, default: 6}
    examples:
      - {name: "Plate, armet and a small kite shield", expect: {cutting_average: 40}}
  mean-armor:
    name: Armor Against Castings
    type: calculator
    page: 220
    text: A Casting has no Strike Location, so it meets the average of your four armor figures.
    inputs:
      ultra: {type: integer, label: Ultra-Vital, default: 24, personal: yes}
      super: {type: integer, label: Super-Vital, default: 17, personal: yes}
      vital: {type: integer, default: 19, personal: yes}
      non_vital: {type: integer, label: Non-Vital, default: 22, personal: yes}
    values:
      total: ultra + super + vital + non_vital
      average: floor(total / 4) if total >= 0 else ceil(total / 4)
    say: Average armor {average}
    examples:
      - {name: Chain mail and a kite shield against Piercing, page: 220, expect: {average: 20}}
      - {name: The same against Electrical, page: 220, inputs: {ultra: -14, super: -6, vital: -7, non_vital: -12}, expect: {average: -9}}
  natural-armor:
    name: Natural Armor Calculator
    type: calculator
    page: 247
    inputs:
      layers: {type: integer, min: 0, default: 4, personal: yes}
    values:
      ultra: {formula: 'layers * lookup("strike-location", "Ultra-Vital").multiplier', label: Ultra-Vital}
      super: {formula: 'layers * lookup("strike-location", "Super-Vital").multiplier', label: Super-Vital}
      vital: layers * lookup("strike-location", "Vital").multiplier
      non_vital: {formula: 'layers * lookup("strike-location", "Non-Vital").multiplier', label: Non-Vital}
      average: floor((ultra + super + vital + non_vital) / 4)
    say: "{ultra}, {super}, {vital}, {non_vital}; average {average}"
    examples:
      - {name: Four layers, page: 247, expect: {ultra: 16, super: 12, vital: 8}}
      - {name: A yeti against Stunning, page: 247, inputs: {layers: 7}, expect: {ultra: 28, average: 17}}
