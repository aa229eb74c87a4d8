defaults: {rule_set: Prime}
tools:
  prime-casting:
    name: Prime Casting
    type: check
    page: 22-23
    procedure: prime.casting.cast
    uses: [Prime Heka and Castings]
    text: Pay the Heka first. It is spent even if the Casting fails. Healing and Heka armor go to the caster.
    ruling: Prime has no CATEGORIES, so the limit on Heka armor is the caster's M.
    roles: {actor: &sheets [prime-personas, prime-foes]}
    numbers: {fails_from: 99}
    inputs:
      steep: {type: integer, label: STEEP, default: 50, min: 0, personal: yes, from: "actor.casting_steep[which]"}
      which: {type: key of actor.castings, label: Your Casting}
      grade: {type: row of prime-casting-difficulty, default: 2, from: "actor.castings[which].grade", follows: casting.grade}
      base_heka: {type: integer, label: Base Heka, default: 20, min: 0, from: "actor.castings[which].cost", follows: casting.cost}
      extra_heka: {type: integer, label: Extra Heka, default: 0, min: 0, max: 10000, follows: (casting.extra_least or 0) * (casting.extra_cost or 0), help: "It buys darts, dice or points of armor"}
      dazed: {type: flag, from: actor.dazed}
      casting: {type: link to castings, optional: yes, from: "actor.castings[which] if actor.castings[which].type else none", group: What it does}
      dice: {type: dice, label: Its own dice, optional: yes, from: "actor.healing_dice[which]", group: What it does, help: For a Casting of your own that heals}
      reservoir: {type: key of actor.reservoirs, label: Draw first on, group: What it does}
    examples:
      - {name: Trevyn foresees danger, page: 23, inputs: {steep: 60}, dice: [68], expect: {chance: 120, outcome: success}}
      - {name: Trevyn rolls 99, page: 23, inputs: {steep: 60}, dice: [99], expect: {outcome: failure}}
      - {name: Arrest Poison, page: 23, inputs: {grade: 4, base_heka: 40}, dice: [25], expect: {chance: 25, outcome: success}}
      - {name: Jakob's darts, page: 28, inputs: {steep: 55}, dice: [46], expect: {chance: 110, outcome: success}}
      - {name: Marta heals, page: 28, inputs: {steep: 45, grade: 3, base_heka: 50, extra_heka: 30}, dice: [37], expect: {heka_spent: 80, outcome: success}}
      - name: Jakob arms himself, partly from a stone
        sheets:
          actor: &jakob
            kind: prime-foes
            mental: 50
            physical: 30
            heka_points: 200
            steep: {Dweomercræft: 55, Priestcræft: 45}
            castings: [armor-physical, heka-darts, wound-spiritual, {name: Wound Healing, ks_area: priestcraeft, grade: 3, cost: 50, does: healing, dice: 3D6}]
            reservoirs: [{name: Quartz, heka: 5}]
        inputs: {which: armor-physical, extra_heka: 15, reservoir: Quartz, grade: 2}
        dice: [50]
        expect: {heka_spent: 35, actor.heka.left: 170, actor.physical_damage.temporary: 15}
  prime-cast-on:
    name: Prime Casting on Someone Else
    type: check
    page: 28
    procedure: prime.casting.cast_on
    uses: [Prime Heka and Castings]
    text: A [[Prime Casting]] whose healing or Heka armor goes to another sheet.
    roles: {actor: *sheets, subject: *sheets}
    inputs:
      steep: {type: integer, label: STEEP, default: 50, min: 0, personal: yes, from: "actor.casting_steep[which]"}
      which: {type: key of actor.castings, label: Your Casting}
      grade: {type: row of prime-casting-difficulty, default: 2, from: "actor.castings[which].grade", follows: casting.grade}
      base_heka: {type: integer, label: Base Heka, default: 20, min: 0, from: "actor.castings[which].cost", follows: casting.cost}
      extra_heka: {type: integer, label: Extra Heka, default: 0, min: 0, max: 10000, follows: (casting.extra_least or 0) * (casting.extra_cost or 0), help: "It buys darts, dice or points of armor"}
      dazed: {type: flag, from: actor.dazed}
      casting: {type: link to castings, optional: yes, from: "actor.castings[which] if actor.castings[which].type else none", group: What it does}
      dice: {type: dice, label: Its own dice, optional: yes, from: "actor.healing_dice[which]", group: What it does, help: For a Casting of your own that heals}
      reservoir: {type: key of actor.reservoirs, label: Draw first on, group: What it does}
    examples:
      - name: Marta's Casting, as one of your own
        page: 28
        sheets:
          actor: *jakob
          subject: {kind: prime-personas, physical: 50, physical_damage: {lost: 38}}
        inputs: {which: Wound Healing, extra_heka: 30}
        dice: [37, 3, 4, 5]
        expect: {actor.heka.lost: 80, subject.physical_damage.lost: 26}
  prime-casting-attack:
    name: Prime Attack with a Casting
    type: check
    page: 27
    procedure: prime.casting.attack
    uses: [Prime Heka and Castings#Castings in a Prime fight]
    text: A [[Prime Casting]] that harms. A Mental or Spiritual one also costs the target's TRAIT, and the GM says what it does.
    ruling: >-
      Heka Darts do the damage that Prime gives them, less all armor, and so does a Casting of your own. Only
      magickal armor stops the other sample Castings, as in the Advanced rules.
    roles: {attacker: *sheets, defender: *sheets}
    numbers: {dart: 10}
    inputs:
      steep: {type: integer, label: STEEP, default: 50, min: 0, personal: yes, from: "attacker.casting_steep[which]"}
      which: {type: key of attacker.castings, label: Your Casting}
      grade: {type: row of prime-casting-difficulty, default: 2, from: "attacker.castings[which].grade", follows: casting.grade}
      base_heka: {type: integer, label: Base Heka, default: 20, min: 0, from: "attacker.castings[which].cost", follows: casting.cost}
      extra_heka: {type: integer, label: Extra Heka, default: 0, min: 0, max: 10000, follows: (casting.extra_least or 0) * (casting.extra_cost or 0), help: "It buys darts, dice or points of armor"}
      dazed: {type: flag, from: attacker.dazed}
      casting: {type: link to castings, optional: yes, from: "attacker.castings[which] if attacker.castings[which].type else none", group: What it does}
      dice: {type: dice, label: Its own dice, optional: yes, from: "attacker.castings[which].dice", group: What it does, help: For a Casting of your own}
      reservoir: {type: key of attacker.reservoirs, label: Draw first on, group: What it does}
      sort: {type: "choice of Physical, Mental, Spiritual", label: Sort of attack, default: Physical, from: "attacker.castings[which].sort", follows: casting.sort, group: What it does}
      trait: {type: integer, label: Target's TRAIT, min: 1, default: 40, personal: yes, when: sort != "physical", from: defender.mental if sort == "mental" else defender.spiritual, group: The target}
      armor: {type: integer, label: Armor and hide, min: 0, default: 0, from: defender.armor_points + defender.hide, group: The target}
      magick_armor: {type: integer, label: Magickal armor, min: 0, default: 0, from: defender.magick_armor, group: The target}
      physical: {type: integer, label: Target's P, min: 1, optional: yes, personal: yes, from: defender.physical, group: The target}
      wounds: {type: integer, label: Damage already taken, min: 0, default: 0, from: defender.physical_damage.lost, group: The target}
      heka_armor: {type: integer, label: Heka armor, min: 0, default: 0, from: defender.physical_damage.temporary, group: The target}
    examples:
      - name: Two darts, each less armor
        page: 27
        sheets:
          attacker: *jakob
          defender: {kind: prime-foes, physical: 25, armor: leather-padded-armor-prime, cover: half}
        inputs: {which: heka-darts, extra_heka: 20}
        dice: [46]
        expect: {damage: 14, attacker.heka.lost: 70, defender.physical_damage.lost: 14}
      - name: A Spiritual attack costs the target's S
        page: 27
        sheets:
          attacker: *jakob
          defender: {from: prime-ops/bandit-leader-prime}
        inputs: {which: wound-spiritual}
        dice: [90]
        expect: {outcome: failure, attacker.heka.lost: 98}
