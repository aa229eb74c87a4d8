defaults: {rule_set: Prime}
tools:
  prime-check:
    name: Prime Check
    type: check
    page: 19-20
    procedure: prime.rolls.check
    uses: [Prime Rolls and Actions]
    text: Roll d% at or under a K/S Area's STEEP or a TRAIT. Penalties add to the roll.
    ruling: Being Dazed halves STEEP, as the book says, and leaves a roll against a TRAIT alone.
    roles: {actor: &sheets [prime-personas, prime-foes]}
    numbers: {unskilled: 20, dazed_share: 0.5}
    inputs:
      score: {type: integer, label: STEEP or TRAIT, default: 40, min: 0, personal: yes}
      against: {type: "choice of K/S, TRAIT, TRAIT for a missing K/S", default: K/S}
      hardship: {type: integer, default: 0, min: 0, max: 20, help: "The GM adds 5, 10, 15 or 20"}
      dazed: {type: flag, when: 'against == "K/S"', from: actor.dazed}
    examples:
      - name: A sheet at its Wound Level
        sheets:
          actor: {kind: prime-personas, physical: 50, physical_damage: {lost: 37}}
        inputs: {score: 55}
        dice: [28]
        expect: {target: 27, outcome: failure}
      - {name: Cristof keeps up, page: 19, inputs: {score: 55}, dice: [55], expect: {outcome: success}}
      - {name: Cristof falls behind, page: 19, inputs: {score: 55}, dice: [56], expect: {outcome: failure}}
      - {name: The frightened horse, page: 19, inputs: {score: 30, against: TRAIT for a missing K/S}, dice: [28], expect: {total: 48, outcome: failure}}
  prime-persona:
    name: Prime Persona
    type: generator
    page: 12-18
    procedure: prime.persona.generate
    makes: {kind: prime-personas}
    uses: [Making a Prime Persona]
    text: >-
      A whole Heroic Persona. Set any field to choose it yourself. If you own the book, type your
      Vocation's list into Bundle, with no commas inside a name: `Hand Weapons 30, Escape 20`.
    ruling:
      - Left to chance, the Vocation's primary TRAIT is the highest, and SEC is rolled again until it admits a Vocation that you chose.
      - A bonus pick can't repeat an Area that the persona has, except for another Foreign Language.
      - If a bundle lists a universal Area, the higher base stands.
      - Gear is for the GM to agree. We start with a weapon whose damage survives and that the persona's class may carry, and Half leather armor.
      - The name comes from [[Persona Names]]. A caster knows each sample Casting of their Areas, since Prime limits them only by Heka.
      - Prime has no Joss, but the book suggests it as the first rule to add (p. 34). It is rolled on [[Initial Joss]], so set it to 0 to play without.
    numbers:
      trait_points: 120
      lowest_trait: 21
      highest_trait: 60
      trait_share: 0.5
      bonus_base: 10
      highest_picks: 3
      middle_picks: 2
      lowest_picks: 1
      attractiveness: 2D6+8
      age: 25
      freeman_sec: 4
      steed_physical: 120
      steed_bucs_per_point: 1000
    examples:
      - name: Cristof
        page: 13-18
        seed: 1
        inputs: {rolled_sec: 5, vocation: mercenary-soldier-prime, serves_as: Mercenary, mental: 40, physical: 50, spiritual: 30, attractiveness: 16}
        expect: {sec: 4, wound_level: 37, bank: 0, dmi: 0, looks: Handsome or pretty, universal_areas.Riding: 55, universal_areas.Perception: 50}
      - name: Cristof's money
        page: 17
        inputs: {rolled_sec: 5, vocation: mercenary-soldier-prime, serves_as: Mercenary, mental: 40, physical: 50, spiritual: 30, ranking: Physical then Mental then Spiritual, physical_bonus_1: swimming-diving-prime, physical_bonus_2: jack-of-all-trades-prime, physical_bonus_3: first-aid-prime, mental_bonus_1: appraisal-prime, mental_bonus_2: influence-prime, spiritual_bonus_1: leadership-prime, weapons: "sword-long-prime, crossbow-light-prime, throwing-dagger-prime", attractiveness: 16, name: Cristof, joss: 0}
        dice: [8, 7, 7, 7, 7, 4, 3, 3, 3, 3]
        expect: {net_worth: 7200, cash: 320}
  prime-movement:
    name: Prime Movement
    type: calculator
    page: 20
    uses: [Prime Time and Movement]
    inputs:
      turns: {type: integer, default: 1, min: 0}
      turn: {type: row of prime-turns, default: Battle Turn}
    values:
      seconds: turns * turn.seconds
      walking: {formula: turns * turn.walk, unit: feet}
      running: {formula: turns * turn.run, unit: feet}
    say: "Walk {walking} feet or run {running} in {seconds} seconds."
    examples:
      - {name: One Action Turn, page: 20, inputs: {turn: Action Turn}, expect: {walking: 1000, running: 3000}}
  prime-surprise:
    name: Prime Surprise
    type: check
    page: 24
    uses: [Prime Combat]
    text: Each side rolls d%. The lower acts first in the first CT, and the Heroic Personas win a tie.
    values:
      heroes: 1d100
      foes: 1d100
      outcome:
        cases:
          Heroes act first: heroes <= foes
          Foes act first: otherwise
    say: "{outcome}: {heroes} against {foes}."
    examples:
      - {name: In the catacombs, page: 28, dice: [27, 88], expect: {outcome: heroes-act-first}}
  prime-initiative:
    name: Prime Initiative
    type: generator
    page: 24
    procedure: prime.combat.initiative
    uses: [Prime Combat]
    numbers: {die: 1D10, dazed: 2, very_fast: 3}
    inputs:
      fighters: {type: list of text, default: [Hero, Foe], help: Names with commas between}
      dazed: {type: list of text, help: Which of them are Dazed}
      very_fast: {type: list of text, label: Very Fast, help: Which of them have that power}
    examples:
      - name: The third CT
        page: 28
        inputs: {fighters: "Jakob, Skeleton, Cristof", dazed: Cristof}
        dice: [2, 5, 4]
        expect: {order: "Jakob (2), then Skeleton (5), then Cristof (6)"}
  prime-attack:
    name: Prime Attack
    type: check
    page: 24-26
    procedure: prime.combat.attack
    uses: [Prime Combat]
    ruling:
      - A Special Hit is reckoned from STEEP after Dazing and any bonus.
      - Against electricity, armor still stops its points after the adjustment is added.
      - Without the K/S, an attack rolls against P as any such roll does, and can't be a Special Hit.
      - Damage that is halved drops its fraction, and is halved before armor.
      - Joss is optional in Prime, and works as in [[Spending Joss]]. When both sides spend it, it cancels.
    roles: {attacker: *sheets, defender: *sheets}
    numbers: {special_percent: 10, illuminated: 20, joss: 1}
    inputs:
      steep: {type: integer, label: STEEP, default: 40, min: 0, personal: yes}
      weapon: {type: link to prime-weapons, optional: yes}
      damage_dice: {type: dice, optional: yes, help: In place of the weapon's, follows: weapon.damage}
      armor: {type: link to prime-armor, label: Target's armor, optional: yes, from: defender.armor if defender.cover != "none" else none}
      half_armor: {type: flag, when: armor, from: defender.cover == "half"}
      joss: {type: "choice of No Joss, Sure hit, Special if it hits", label: Attacker's Joss, default: No Joss, group: Joss}
      ward: {type: "choice of No Joss, Joss for a miss, Joss for least damage", label: Target's Joss, default: No Joss, group: Joss}
      bonus: {type: integer, label: STEEP bonus, default: 0, group: Special cases, from: illuminated if "illuminated" in defender.conditions else none}
      dazed: {type: flag, label: Attacker is Dazed, group: Special cases, when: not unskilled, from: attacker.dazed}
      unskilled: {type: flag, label: Attacker lacks the K/S, help: Give P in place of STEEP, group: Special cases}
      other_armor: {type: integer, default: 0, min: 0, help: Points from hide or magick, group: Special cases, from: defender.hide + defender.magick_armor}
      electrical: {type: flag, group: Special cases, when: armor}
      unerring: {type: flag, label: Never misses, group: Special cases}
      halved: {type: flag, label: Target takes half damage, group: Special cases, from: 'defender.resists == "ordinary-weapons" or defender.resists == "blunt-weapons" and weapon and weapon.blunt'}
      which: {type: key of attacker.weapons, label: Weapon on the sheet, group: Special cases}
      physical: {type: integer, label: Target's P, min: 1, optional: yes, personal: yes, from: defender.physical, group: The target}
      wounds: {type: integer, label: Damage already taken, min: 0, default: 0, from: defender.physical_damage.lost, group: The target}
      heka_armor: {type: integer, label: Heka armor, min: 0, default: 0, from: defender.physical_damage.temporary, group: The target}
    next:
      Check the wounds:
        tool: prime-wounds
        when: outcome != "miss" and damage_dice and damage > 0 and physical == none
        inputs: {damage: damage}
    examples:
      - name: The second skeleton Dazes Cristof
        page: 28
        sheets:
          attacker: {from: prime-ops/skeleton-warrior-prime}
          defender: &cristof {kind: prime-personas, physical: 50, armor: metal-leather-prime, cover: full, physical_damage: {lost: 12}, joss: 2}
        inputs: {steep: 35, damage_dice: 6D6}
        dice: [2]
        expect: {damage: 26, defender.physical_damage.lost: 38, defender.dazed: yes, defender.initiative: 2}
      - name: Joss makes the blow its least
        sheets: {defender: *cristof}
        inputs: {steep: 35, damage_dice: 6D6, ward: Joss for least damage}
        dice: [30]
        expect: {damage: 0, defender.joss.left: 1}
      - name: A crossbow is left empty
        sheets:
          attacker: {kind: prime-personas, weapons: [{item: crossbow-light-prime, shots: 10}]}
        inputs: {weapon: crossbow-light-prime, which: crossbow-light-prime}
        dice: [90]
        expect: {attacker.weapons.crossbow-light-prime.shots: 9, attacker.weapons.crossbow-light-prime.unloaded: yes}
      - {name: Cristof's Special Hit, page: 24, inputs: {steep: 55}, dice: [5], expect: {outcome: special-hit}}
      - {name: The crossbow and the imp, page: 28, inputs: {weapon: crossbow-light-prime}, dice: [3], expect: {outcome: special-hit, damage: 24}}
      - {name: A skeleton hits, page: 28, inputs: {steep: 35, weapon: sword-great-prime, other_armor: 10}, dice: [30, 4, 4, 4, 4, 3, 3], expect: {outcome: hit, damage: 12}}
      - {name: Jakob misses, page: 28, inputs: {steep: 35, weapon: sword-short-prime}, dice: [59], expect: {outcome: miss}}
      - {name: A skeleton's Special Hit, page: 28, inputs: {steep: 35, weapon: sword-great-prime, other_armor: 10}, dice: [2], expect: {damage: 26}}
      - {name: Elathana's dagger, page: 31, inputs: {weapon: dagger-prime}, dice: [2], expect: {outcome: special-hit, damage: 12}}
      - {name: Cristof Dazed, page: 28, inputs: {steep: 55, dazed: yes}, dice: [28], expect: {chance: 27, outcome: miss}}
  prime-wounds:
    name: Prime Wounds
    type: calculator
    page: 24-28
    uses: [Prime Healing and Rest]
    erratum: Dazing starts at the WL, yet is said to end once damage is no longer over it. We end it when damage is below the WL.
    numbers: {wound_level_percent: 75, per_day: 1, per_day_in_care: 2}
    inputs:
      physical: {type: integer, label: Physical TRAIT, default: 40, min: 1, personal: yes}
      damage: {type: integer, label: Damage taken, default: 10, min: 0, personal: yes}
      in_care: {type: flag, label: In a healer's care}
    values:
      wound_level: floor(physical * wound_level_percent / 100)
      state:
        cases:
          Dead: damage >= physical
          Dazed: damage >= wound_level and damage > 0
          Fit to fight: otherwise
      rate: {formula: per_day_in_care if in_care else per_day, hidden: yes}
      days_until_not_dazed: {formula: ceil((damage - wound_level + 1) / rate), when: state == "dazed", label: Days until not Dazed}
      days_to_heal: {formula: ceil(damage / rate), when: state != "dead"}
    say: "{state}: {damage} damage against WL {wound_level} and P {physical}."
    examples:
      - {name: Cristof after two hits, page: 28, inputs: {physical: 50, damage: 38}, expect: {wound_level: 37, state: dazed}}
      - {name: The bandit leader, page: 42, text: The book prints 51., inputs: {physical: 70}, expect: {wound_level: 52}}
  prime-healing:
    name: Prime Healing
    type: check
    page: 28
    procedure: prime.rolls.heal
    uses: [Prime Healing and Rest]
    text: First Aid works once per patient per fight. Herbalism also needs a day or more of rest.
    ruling: First Aid that fails still counts as the patient's one treatment. Without a patient, you treat yourself.
    roles: {actor: *sheets, patient: *sheets}
    numbers: {first_aid: 1D6+1, herbalism: 2D6}
    inputs:
      steep: {type: integer, label: STEEP, default: 30, min: 0, personal: yes, from: "actor.treatments[treatment]"}
      treatment: {type: "choice of First Aid, Herbalism", default: First Aid}
      hardship: {type: integer, default: 0, min: 0, max: 20}
      dazed: {type: flag, label: Healer is Dazed, from: actor.dazed}
      unskilled: {type: flag, label: Healer lacks the K/S, help: Give its TRAIT in place of STEEP, from: "actor.area_steep[treatment] == none if actor else none"}
    examples:
      - name: First Aid ends the Dazing
        sheets:
          actor: {kind: prime-personas, steep: {First Aid: 35}}
          patient: {kind: prime-personas, physical: 50, physical_damage: {lost: 38}}
        dice: [30, 4]
        expect: {patient.physical_damage.lost: 33, patient.dazed: no, patient.conditions: had-first-aid}
      - {name: A bandage, dice: [30, 4], expect: {healed: 5}}
  prime-heka-pool:
    name: Prime Heka Pool
    type: calculator
    page: 21
    procedure: prime.areas.heka_pool
    uses: [Prime Heka and Castings]
    ruling: Astronomy has no Heka mark in the list of Areas, so it gives Heka only to an Astrologer.
    numbers: {key_multiplier: 2}
    inputs:
      vocation: {type: link to prime-vocations, default: astrologer-prime, personal: yes}
      steep: {type: map of integer, label: STEEP, default: {Astrology: 55, Mysticism: 50, Astronomy: 45, Metaphysics: 40}, help: The Areas that the persona was made with, personal: yes}
      learned: {type: integer, default: 0, min: 0, help: Total STEEP of Heka Areas gained in play}
    examples:
      - {name: Alyona, page: 21, expect: {heka: 340}}
      - name: The book's sample wiseman
        text: His Priestcræft term is smudged, and is worked back from the total.
        inputs: {vocation: wisewoman-wiseman-prime, steep: "Apotropaism 57, Herbalism 53, Priestcraeft 48, Religion 48"}
        expect: {heka: 364}
  prime-reservoir:
    name: Prime Reservoir
    type: calculator
    page: 23
    procedure: prime.reservoirs.charge
    uses: [Prime Heka Reservoirs]
    erratum: >-
      A point of overcharge costs 11 Heka in one example (165 for 15) and 10 in the next (1,200 for 110).
      We use 11, since overcharging is said to be less efficient, not more.
    ruling: Capacity and the chance of bursting drop their fractions.
    roles: {actor: *sheets}
    numbers: {bucs_per_point: 10, charging_cost: 10, overcharge_limit: 2}
    inputs:
      value: {type: integer, unit: BUCs, default: 100, min: 0, personal: yes}
      store: {type: integer, label: Heka to store, min: 1, follows: value // bucs_per_point or none, optional: yes}
      item: {type: "choice of Crystal or stone, Pentacle, Pyramid", default: Crystal or stone}
    examples:
      - name: A stone goes on the sheet
        sheets: {actor: {kind: prime-foes, heka_points: 200}}
        inputs: {value: 100}
        expect: {actor.heka.left: 90, actor.reservoirs.Crystal or stone.heka: 10}
      - {name: Trevyn's stone, page: 23, expect: {capacity: 10, cost: 110}}
      - {name: The stone overcharged, page: 23, inputs: {store: 15}, expect: {cost: 165, burst_chance: 50}}
      - {name: A precious stone, page: 23, text: "The book prints 1,200.", inputs: {value: 1000, store: 110}, expect: {cost: 1210, burst_chance: 10}}
  prime-ap-award:
    name: Prime AP Award
    type: calculator
    page: 40
    uses: [Prime Accomplishment Points]
    roles: {actor: prime-personas}
    numbers: {base: 5}
    inputs:
      success: {type: integer, default: 0, min: -1, max: 2, help: "-1 for failure, 0 with losses, 2 for a clean win"}
      length: {type: integer, label: Length and difficulty, default: 0, min: -2, max: 5}
      roleplaying: {type: integer, default: 0, min: -1, max: 2}
    values:
      award: {formula: base + success + length + roleplaying, label: APs}
    say: "APs earned: {award}."
    changes:
      - {gain: actor.aps, by: award}
    examples:
      - {name: Added to what is saved, sheets: {actor: {kind: prime-personas, aps: 2}}, expect: {actor.aps: 7}}
      - {name: Cristof's award, page: 40, inputs: {success: 1, length: -2, roleplaying: 2}, expect: {award: 6}}
  prime-ap-costs:
    name: Prime AP Costs
    type: calculator
    page: 29
    uses: [Prime Accomplishment Points]
    numbers: {per_steep: 1, per_trait: 3, per_area: 5, new_steep: 5, monthly_limit: 5}
    inputs:
      saved: {type: integer, label: APs in hand, default: 5, min: 0, personal: yes}
      steep_gains: {type: list of integer, label: STEEP gains, default: [1], min: 0, help: "One number for each Area, such as 3, 1"}
      trait_points: {type: integer, label: TRAIT points, default: 0, min: 0}
      new_areas: {type: integer, label: New K/S Areas, default: 0, min: 0}
    values:
      cost: {formula: sum(steep_gains) * per_steep + trait_points * per_trait + new_areas * per_area, unit: APs}
      left: {formula: saved - cost, unit: APs}
      months: {formula: ceil(max(steep_gains) / monthly_limit) if count(steep_gains) else 0, label: Game months needed}
      verdict:
        cases:
          Too few APs: left < 0
          Too much STEEP for one month: months > 1
          Allowed: otherwise
    say: "{verdict}: it costs {cost} of your {saved} APs."
    examples:
      - {name: Cristof spends 8, page: 29, inputs: {saved: 8, steep_gains: "1, 1", trait_points: 2}, expect: {cost: 8, left: 0, verdict: allowed}}
      - {name: All on Influence, page: 29, inputs: {saved: 8, steep_gains: 8}, expect: {months: 2}}
  prime-converter:
    name: Prime/Advanced Converter
    type: calculator
    page: 34, 45-46
    procedure: prime.conversion.convert
    uses: [Converting Between Prime and Advanced]
    ruling: Fractions are dropped. Points are shared evenly, and those left over go to Capacity.
    numbers: {scale: 2, bac_percent_lost: 25}
    inputs:
      to: {type: "choice of Advanced, Prime", label: Convert to, default: Advanced}
      mental: {type: integer, default: 40, min: 0, personal: yes}
      physical: {type: integer, default: 50, min: 0, personal: yes}
      spiritual: {type: integer, default: 30, min: 0, personal: yes}
      heka: {type: integer, optional: yes, min: 0, personal: yes, when: 'to == "prime"'}
      bac: {type: integer, label: BAC, optional: yes, min: 0, personal: yes, when: 'to == "prime"'}
    examples:
      - {name: Cristof, page: 34, expect: {mental: 80, mr: 40, mm: 40, mrcap: 14, mrpow: 13, mrspd: 13}}
