defaults: {rule_set: Advanced}
tools:
  creature-generator:
    name: Creature Generator
    aliases: [Monster generator]
    type: generator
    page: 307
    procedure: creatures.creature.generate
    makes: {kind: foes, each: "[facts]"}
    uses: [Reading a Stat Block]
    text: One individual from a stat block, varied by its die. Tap an attack to roll it, with its damage.
    ruling:
      - Adding and subtracting are equally likely. A die that the book gives no scope applies to each ATTRIBUTE.
      - As for any persona, a Power or Speed stays within its Capacity, unless the stat block prints it higher.
      - A printed TRAIT moves by as much as its ATTRIBUTES do, whether or not they add up to it. A lost die or score changes nothing.
      - A number that the book gives as a range is rolled evenly, except that 2 to 20 is 2d10.
      - A creature that walks its P in yards walks its own P. Giants, whose blocks give no levels, take the usual ones.
      - The book arms hunters, soldiers and others without naming the weapons or the skill. Each gets one of a few weapons whose figures survive, armor from [[Usual Armor]], and a Class II Primary STEEP unless its stat block has one.
      - A werewolf starts from the human Base Scheme, with a Class II Secondary STEEP in lethal combat.
    numbers: {weakened: 2d6, toughening_die: 6}
    inputs:
      creature: {type: link to creatures, optional: yes, help: Leave it empty for any}
      lean: {type: "choice of Either way, Leader, Follower, Average", label: Variation, default: Either way, help: A leader adds the die and a follower subtracts it}
      weakened: {type: flag, label: Weaken its BAC, group: Challenge}
      toughened: {type: integer, label: D6s added to its BAC, min: 0, max: 5, default: 0, group: Challenge}
    examples:
      - name: An average grizzly bear
        seed: 1
        inputs: {creature: grizzly-bear, lean: average}
        expect: {physical: 260, wound_level: 234, critical_level: 260, speeds.PMSpd: 10, speeds.PNSpd: 6}
      - name: An average human
        seed: 1
        inputs: {creature: human, lean: average}
        expect: {mental_effect_level: 44, wound_level: 43, critical_level: 52, spiritual_effect_level: 41}
  monstrous-thing:
    name: Monstrous Thing Generator
    type: generator
    page: 310
    procedure: creatures.design.monstrous_thing
    uses: [Creating Monstrous Things]
    text: The bones of a new monster. The table of natural weapons is lost, so it borrows a listed creature's attacks.
    ruling:
      - Each score is rolled evenly in its range, and a range with no top gives its least figure. The two Capacities are kept small enough to fit in P. The Speed is already comparative.
      - The attacks come from one of the three creatures nearest in P whose attacks are all legible.
    numbers: {nearest: 3, powers: 1d3-1}
    examples:
      - {name: A swift beast, seed: 1, inputs: {size: large, physical: 200, pace: swift}, expect: {movement: 400, wound_level: 150}}
  creature-hit:
    name: Creature Hit Roll
    type: check
    page: 223-230
    procedure: creatures.attacks.hit
    uses: [Lethal Combat]
    text: The roll to hit, the Strike Location and the damage before armor, for a BAC in a stat block.
    inputs:
      bac: {type: integer, label: BAC, min: 0, default: 40, personal: yes}
      damage: {type: dice, optional: yes, personal: yes, also: [varies]}
      modifier: {type: integer, default: 0, help: "Range, movement, cover and position, less the target's Dodging"}
      difficulty: {type: row of difficulty-ratings, default: hard, group: More}
      joss: {type: "choice of As rolled, Special, Regular, Minimal", label: Joss makes a hit, default: As rolled, group: More}
    next:
      Roll the mishap: {tool: mishap-roll, when: outcome == "special miss"}
    examples:
      - {name: A wolf's bite, inputs: {bac: 50}, dice: [50, 30], expect: {outcome: hit, multiplier: 2}}
  attack-a-creature:
    name: Attack a Creature
    type: check
    page: 223-231
    procedure: creatures.attacks.attack_creature
    uses: [Lethal Combat, Reading a Stat Block]
    text: >-
      A [[Quick Attack]] that allows for a listed creature's Dodging, Invulnerabilities, natural armor and levels.
    ruling:
      - An attack with something that the creature is Susceptible to gets past its Invulnerability to ordinary weapons. An Impact or Stunning attack with no magick counts as an ordinary weapon.
      - Unless you give its P, a werewolf is one made from the human Base Scheme.
      - A creature with no PNCap can't be knocked out.
      - A creature whose stat block gives no Dodging Factor, or a human's, has none here. Put any in the modifier.
    inputs:
      bac: {type: integer, label: BAC, min: 0, default: 45, personal: yes}
      damage: {type: dice, default: 3d6, help: With any bonus, personal: yes}
      damage_type: {type: "choice of Cutting, Piercing, Blunt, Impact, Stunning, Fire, Chemical, Electrical", default: Cutting, personal: yes}
      creature: {type: link to creatures, label: Target, default: wolf, personal: yes}
      wounds: {type: integer, label: Damage already taken, min: 0, default: 0}
      enchanted: {type: flag, label: The attack is magickal, group: More}
      susceptible: {type: integer, label: Susceptibility multiplier, min: 1, max: 10, optional: yes, help: "If the weapon is its bane, such as 2 for silver against a werewolf", group: More}
      worn: {type: integer, label: Armor worn on top, min: 0, default: 0, help: Only magickal armor counts against Impact, group: More}
      physical: {type: integer, label: Its own P, min: 1, optional: yes, help: If not the stat block's, group: More, follows: 'none if creature.id == "werewolf" else (creature.based_on or creature).physical', personal: yes}
      modifier: {type: integer, default: 0, help: "Range, movement, cover and position", group: More}
      difficulty: {type: row of difficulty-ratings, default: hard, group: More}
      joss: {type: "choice of As rolled, Special, Regular, Minimal", label: Joss makes a hit, default: As rolled, group: More}
    next:
      Roll the mishap: {tool: mishap-roll, when: outcome == "special miss"}
    examples:
      - {name: A sword against a wolf, dice: [30, 30, 4, 4, 4], expect: {fac: 35, gross: 24, taken: 22, state: Standing}}
      - {name: A spear against a skeleton, page: 313, inputs: {creature: skeleton, damage_type: piercing}, dice: [30], expect: {taken: 3}}
      - {name: Plain steel against a vampire, page: 316, inputs: {creature: vampire-preternatural}, dice: [30], expect: {taken: 0}}
  comparative-speed:
    name: Comparative Speed
    type: calculator
    page: 307
    text: The Speed that a very large or small creature uses for Initiative. A listed creature's stat block gives its own divisor.
    ruling: Fractions are dropped.
    inputs:
      speed: {type: number, label: PMSpd or PNSpd, min: 0, default: 60, personal: yes}
      size: {type: number, unit: × human, min: 0.01, default: 6, personal: yes}
    values:
      comparative: {formula: floor(speed / size), label: Comparative Speed, rolls: initiative}
    say: Comparative Speed {comparative}
    examples:
      - {name: A grizzly's PMSpd, expect: {comparative: 10}}
      - {name: Its PNSpd, inputs: {speed: 36}, expect: {comparative: 6}}
      - {name: A cat, page: 323, inputs: {speed: 2.5, size: 0.1}, expect: {comparative: 25}}
  extreme-attractiveness-check:
    name: Extreme Attractiveness Check
    type: check
    page: 311
    procedure: creatures.attacks.behold
    text: The rolls for seeing a being of [[Extreme Attractiveness]]. Add any bonus from the GM to MR and SM.
    erratum: The [[Horned Devil]]'s stat block makes all three rolls against SM. We follow the general rule, which tests Dazing against MR.
    ruling: An Easy roll stays Easy on later days.
    numbers: {duration: 1d10}
    inputs:
      rating: {type: row of extreme-attractiveness-effects, default: blasphemous}
      mr: {type: integer, label: MR, min: 1, default: 40, personal: yes}
      sm: {type: integer, label: SM, min: 1, default: 40, personal: yes}
      seen_before: {type: flag, label: Met its kind on an earlier day}
    examples:
      - name: Alyssa meets a netherfiend
        inputs: {mr: 53, sm: 43}
        dice: [50, 22, 4, 30, 30]
        expect: {dazing: Hard, fleeing: Difficult, insanity: Hard, outcome: flees, flees_for: 4}
      - {name: And again on another day, inputs: {seen_before: yes}, dice: [30, 30, 30, 30], expect: {dazing: Moderate, fleeing: Hard, outcome: unmoved}}
  blessed-symbol-damage:
    name: Blessed Symbol Damage
    type: calculator
    page: 315-317
    text: Spiritual damage to a vampire that sees a blessed symbol in faithful hands.
    ruling: The vampire's tenth drops its fraction.
    numbers: {percent: 10}
    inputs:
      wielder: {type: integer, label: Wielder's SMPow, min: 1, default: 16, personal: yes}
      vampire: {type: integer, label: Vampire's SMPow, min: 0, default: 15, personal: yes}
      distance: {type: integer, unit: ft, min: 0, default: 5}
    values:
      damage: {formula: "max(0, wielder - vampire * percent // 100 - distance)", label: SD each CT}
    say: "{damage} Spiritual damage each CT"
    examples:
      - {name: At five feet, expect: {damage: 10}}
  drake-breath:
    name: Drake Breath
    type: calculator
    page: 335
    ruling: A part of 10 feet adds no die.
    numbers: {feet_per_die: 10, die: 6}
    inputs:
      length: {type: integer, label: Drake's length, unit: ft, min: 10, max: 1000, default: 150, personal: yes}
    values:
      dice_count: {formula: length // feet_per_die, label: Dice}
      reach: {formula: length, label: Range, unit: ft}
    say: "{dice_count}d{die} damage, out to {reach} feet"
    examples:
      - {name: A drake of 150 feet, expect: {dice_count: 15, reach: 150}}
  werewolf-form:
    name: Werewolf Form
    type: calculator
    page: 325-326
    text: A human's fighting figures as a [[creatures/werewolf|werewolf]].
    ruling:
      - Each ATTRIBUTE is rounded up by itself, and P is their sum.
      - The BAC is printed as STEEP plus 15%, which we take as 15 points.
    numbers: {growth: 1.5, bac_bonus: 15}
    procedure: creatures.creature.werewolf_form
    inputs:
      pm: {type: list of integer, label: "PMCap, PMPow, PMSpd", default: [11, 10, 9], personal: yes}
      pn: {type: list of integer, label: "PNCap, PNPow, PNSpd", default: [10, 9, 9], personal: yes}
      steep: {type: integer, label: Lethal HTH STEEP, min: 0, default: 30, personal: yes}
    examples:
      - {name: An average human, expect: {attributes.PMCap: 17, attributes.PMPow: 15, physical: 89, wound_level: 66}}
