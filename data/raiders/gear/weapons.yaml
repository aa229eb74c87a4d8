kinds:
  weapons:
    name: Weapons
    text: >-
      Melee and thrown weapons, explosives, and firearms both general and by model. A named gun takes
      its damage from its cartridge. [[Weapon Traits]] explains each figure.
    columns: [damage, range, effects]
    filters: [category, effects, rate, action, origin, concealable]
    fields:
      category: choice of Melee, Missile, Explosive, Handgun, Rifle, Shotgun, Machine gun, Exotic
      skill: link to skills
      cartridge: link to cartridges
      damage: {type: dice, formula: cartridge.damage if cartridge else damage}
      adds_modifier: {type: flag, label: Adds Damage Modifier}
      effects: {type: list of link to weapon-effects, label: Special, help: Set off by a critical hit.}
      range: {type: integer, unit: yd, label: Range, help: "Base range. For a melee weapon, thrown."}
      middle_range: {type: integer, unit: yd, group: Shot at a distance}
      middle_damage: {type: dice, formula: cartridge.middle_damage if cartridge else middle_damage, group: Shot at a distance}
      far_range: {type: integer, unit: yd, group: Shot at a distance}
      far_damage: {type: dice, formula: cartridge.far_damage if cartridge else far_damage, group: Shot at a distance}
      radius: {type: integer, unit: yd, group: Blast, help: Full damage reaches this far.}
      outer_radius: {type: integer, unit: yd, group: Blast}
      outer_damage: {type: dice, group: Blast}
      rate: {type: list of choice, of: [Single, Burst, Auto, Two shots], label: Rate of fire, group: Firing}
      rounds: {type: text, group: Firing}
      feed: {type: choice, of: [Magazine, Internal magazine, Tube, Rotary, Drum, Belt, Feed, Charges], group: Firing}
      reload: {type: text, group: Firing}
      malf: {type: integer, min: 0, max: 100, label: Malf, group: Firing, help: "In top condition, a roll this high or higher malfunctions. 100 is 00."}
      malf_poor: {type: integer, min: 0, max: 100, label: Malf in poor condition, group: Firing}
      action: {type: choice, of: [Automatic, Bolt, Break, Break or bolt, Lever, Pump, Revolver, Semi-automatic, Special], group: Firing}
      overheats: {type: flag, label: Overheats on a malfunction, group: Firing}
      size: {type: choice, of: [Small, Medium, Large, Huge], group: Carrying}
      reach: {type: choice, of: [Touch, Short, Medium, Long, Very Long], group: Carrying}
      concealable: {type: flag, group: Carrying}
      armor: {type: integer, group: Carrying, help: The weapon's own armor against breaking.}
      enc: {type: integer, label: Enc, group: Carrying}
      origin:
        type: list of choice
        of: [Anywhere, Africa, Americas, Asia, Europe, South America, War zones, Afghanistan, Austria-Hungary, Belgium, France, Germany, Italy, Japan, Mexico, Russia, Serbia, United Kingdom, United States]
        group: Buying
      year: {type: text, group: Buying}
      cost: {type: text, group: Buying}
  cartridges:
    name: Cartridges
    text: A named firearm deals the damage of its cartridge. A shotgun's falls off twice with distance.
    columns: [damage, category]
    filters: [category]
    fields:
      category: choice of Handgun, Rifle, Shotgun
      damage: dice
      middle_damage: {type: dice, label: Damage at middle range}
      far_damage: {type: dice, label: Damage at far range}
