defaults: {rule_set: Advanced}
kinds:
  weapons:
    name: Weapons
    text: >-
      The Advanced game's hand and missile weapons, at average quality. Most cells of the book's tables
      (pp. 236-239) are lost in our copy. The figures here come from the columns that can still be matched
      to their rows, and from the book's descriptions, examples and stat blocks. [[Lethal Attack]] asks
      once for a lost figure and remembers it. The rules are in [[Weapons and Armor]].
    columns: [damage, damage_type, speed]
    filters: [use, sub_area, damage_type]
    fields:
      use: choice of Hand, Thrown, Propelled, Ammunition
      sub_area: {type: text, label: Sub-Area}
      weapon_points: {type: integer, label: Weapon Points, help: Added to STEEP for the BAC}
      speed: {type: integer, label: Speed Factor}
      damage: dice
      damage_type: choice of Piercing, Cutting, Blunt, Stunning, Cutting or Piercing, Blunt or Piercing
      negates: {type: integer, label: Armor negated, help: Points of normal armor that each hit ignores}
      against_armor: choice of Armor counts double, Stopped by hard armor
      reach: {type: integer, unit: yd}
      composition: choice of Metal, Wood, Combination
      min_pmpow: {type: integer, label: Least PMPow}
      price: {type: integer, unit: BUCs}
      ammunition_price: {type: number, unit: BUCs}
      rate_of_fire: {type: number, unit: per CT}
      magazine: integer
      point_blank: {type: integer, unit: yd, group: Range}
      short: {type: integer, unit: yd, group: Range}
      medium: {type: integer, unit: yd, group: Range}
      long: {type: integer, unit: yd, group: Range}
      extreme: {type: integer, unit: yd, group: Range}
weapons:
  aclis:
    name: Aclis
    aliases: [Aclys]
    page: 236-237
    use: Hand
    sub_area: Club
    weapon_points: 5
    speed: 6
    damage: 2d6
    damage_type: Blunt
    reach: 1
    composition: Combination
    price: 50
    text: A spiked club on a 20-foot wrist cord. It can be thrown and hauled back.
  assegai:
    name: Assegai
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: 5
    speed: 3
    damage: 3d6
    damage_type: Piercing
    reach: 1
    composition: Combination
    min_pmpow: 13
    price: 50
    text: A short, broad-bladed spear, used to stab like a short sword.
  axe-hand:
    name: Axe, Hand
    aliases: [Hand Axe]
    page: 236-237
    use: Hand
    sub_area: Axe
    weapon_points: (gap)
    speed: 4
    damage: 3d6
    damage_type: Cutting
    reach: 1
    composition: Combination
    min_pmpow: 13
    price: (gap)
    text: A hatchet that can also be thrown, or chop through obstacles.
  axe-battle:
    name: Axe, Battle
    aliases: [Battle Axe]
    page: 236-237
    use: Hand
    sub_area: Two-handed axe
    weapon_points: (gap)
    speed: 6
    damage: 4d6
    damage_type: Cutting or Piercing
    reach: 1
    composition: Combination
    min_pmpow: 16
    price: 150
    text: A heavy axe, swung in one hand or two.
  bagh-nakh:
    name: Bagh Nakh
    aliases: [Tiger's Claw]
    page: 236-237
    use: Hand
    sub_area: Hand-to-Hand, Lethal
    weapon_points: (gap)
    speed: 2
    damage: 2d6
    damage_type: Cutting
    against_armor: Stopped by hard armor
    reach: 1
    composition: Metal
    price: (gap)
    text: Four claws that jut from the fist. Useless against hard armor, except that a Special Hit counts as a normal hit.
  bardiche:
    name: Bardiche
    aliases: [Sparth Axe]
    page: 236-237
    use: Hand
    sub_area: Two-handed axe
    weapon_points: 3
    speed: 8
    damage: 5d6
    damage_type: Cutting
    reach: 2
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: A two-handed pole axe with a very long blade.
  bec-de-corbin:
    name: Bec de Corbin
    page: 236-237
    use: Hand
    sub_area: Two-handed axe
    weapon_points: 3
    speed: 9
    damage: 3d6
    damage_type: Piercing
    negates: 10
    reach: 2
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A two-handed beaked hammer for holing plate.
    ruling: The table marks its armor negation "(x2)" without saying more. We double the usual 5 points.
  bill-guisarme:
    name: Bill-Guisarme
    aliases: [Scorpion (polearm)]
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: 4
    speed: 10
    damage: 4d6
    damage_type: Cutting or Piercing
    reach: 4
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A polearm of 7 feet or more, with edges, a point and a back spike. A Special Hit hooks the foe and pulls them down or off their mount.
  bill-hook:
    name: Bill Hook
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: (gap)
    speed: 8
    damage: 4d6
    damage_type: Cutting or Piercing
    reach: 4
    composition: Combination
    min_pmpow: 15
    price: (gap)
    text: A pruning hook with a spike added. A Special Hit hooks the foe and pulls them down or off their mount.
  blackjack:
    name: Blackjack
    aliases: [Sap, Cosh]
    page: 236-237
    use: Hand
    sub_area: Club
    weapon_points: 2
    speed: 2
    damage: 2d6
    damage_type: Stunning
    reach: 1
    composition: Wood
    price: (gap)
    text: Silent and easy to hide. In a non-lethal attack its dice add to the Stun points.
    ruling: Its Weapon Points come from a run of the table's column, placed by the bludgeon's figure in a stat block.
  bludgeon:
    name: Bludgeon
    aliases: [Club]
    page: 236-237
    use: Hand
    sub_area: Club
    weapon_points: 5
    speed: 3
    damage: 1d6
    damage_type: Blunt
    reach: 1
    composition: Wood
    price: (gap)
    text: Any club, from a tree limb up.
  bludgeon-two-handed:
    name: Bludgeon, Two-Handed
    page: 236-237
    use: Hand
    sub_area: Two-handed club
    weapon_points: 6
    speed: 6
    damage: 2d6
    damage_type: Blunt
    reach: 2
    composition: Wood
    price: (gap)
    text: A club swung with both hands.
    gap: The row's name is lost. It is named here from its Sub-Area and its place in the table.
    ruling: Its Weapon Points and damage type come from runs of the table's columns, placed by the known figures of the rows beside it.
  bo-stick:
    name: Bo Stick
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: 3
    speed: 2
    damage: 3d6
    damage_type: Stunning
    reach: 3
    composition: Wood
    price: (gap)
    text: An Eastern quarterstaff. It can be used in non-lethal attacks.
    ruling: Its Weapon Points and damage type come from runs of the table's columns, placed by the known figures of the rows beside it.
  brass-knuckles:
    name: Brass Knuckles
    page: 236-237
    use: Hand
    sub_area: Hand-to-Hand, Non-Lethal
    weapon_points: 2
    speed: 1
    damage: 2d6
    damage_type: Stunning
    reach: 1
    composition: Metal
    price: (gap)
    text: Worn on the fist. In a non-lethal attack their dice add to the Stun points.
    ruling: Its Weapon Points come from a run of the table's column, placed by the bludgeon's figure in a stat block.
  chain:
    name: Chain
    page: 236-237
    use: Hand
    sub_area: Whip
    weapon_points: 4
    speed: 7
    damage: 2d6
    damage_type: (gap)
    reach: 2
    composition: Metal
    price: (gap)
    text: A length of chain, swung like a whip.
    ruling: Its Weapon Points come from a run of the table's column, placed by the bludgeon's figure in a stat block.
  chopper:
    name: Chopper
    page: 236-237
    use: Hand
    sub_area: Axe
    weapon_points: 6
    speed: 4
    damage: 3d6
    damage_type: Cutting
    reach: 1
    composition: Metal
    price: 60
    text: A chopping blade, used with axe skill.
  dagger:
    name: Dagger
    page: 236-237
    use: Hand
    sub_area: Dagger
    weapon_points: 5
    speed: 2
    damage: 2d6
    damage_type: Piercing
    reach: 1
    composition: Metal
    price: (gap)
    text: A narrow thrusting blade that can find gaps in armor. Some can be thrown.
    gap: It has a footnote mark that can't be read.
  fang:
    name: Fang
    aliases: [Zaghnal]
    page: 236-237
    use: Hand
    sub_area: Axe
    weapon_points: 4
    speed: (gap)
    damage: 3d6
    damage_type: Cutting or Piercing
    reach: 1
    composition: Metal
    min_pmpow: 15
    price: (gap)
    text: A knife-sized blade with a thin spike for armor.
  fauchard:
    name: Fauchard
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: 0
    speed: (gap)
    damage: 4d6
    damage_type: (gap)
    reach: (gap)
    composition: Wood
    min_pmpow: 15
    price: (gap)
    text: A scythe blade set upright on a pole; very cheap.
  fauchard-fork:
    name: Fauchard-Fork
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: 5
    speed: (gap)
    damage: 4d6
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: Wood
    min_pmpow: 15
    price: (gap)
    text: A fauchard with forward spikes. A roll holds a foe at bay.
  feather-staff:
    name: Feather Staff
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: 2d6
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: Metal
    price: (gap)
    text: A cane that hides three blades. Closed, it serves as a jo stick; open, a roll disarms a foe.
  flail:
    name: Flail
    page: 236-237
    use: Hand
    sub_area: Whip/Flail
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: Combination
    min_pmpow: 15
    price: (gap)
    text: A short haft with one to three spiked heads on chains.
  flail-two-handed:
    name: Flail, Two-Handed
    page: 236-237
    use: Hand
    sub_area: Whip/Flail
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: A 3-foot haft chained to a 2-foot spiked head.
  fork:
    name: Fork
    aliases: [Military Fork]
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 14
    price: (gap)
    text: Two tines on a shaft of 8 to 14 feet. It can hold a foe at bay or dismount a rider.
  garrote:
    name: Garrote
    page: 236-237
    use: Hand
    sub_area: Hand-to-Hand, Lethal
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: A strangling wire or cloth, used from surprise. It keeps doing damage until stopped.
  glaive:
    name: Glaive
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A long knife on a pole, 7 to 12 feet in all.
  glaive-guisarme:
    name: Glaive-Guisarme
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: A hooked glaive of 7 to 10 feet. A Special Hit hooks the foe and pulls them down or off their mount.
  guisarme:
    name: Guisarme
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: A hooked pruning blade of 6 to 8 feet. A Special Hit hooks the foe and pulls them down or off their mount.
  guisarme-voulge:
    name: Guisarme-Voulge
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: A cleaver with a point and back spike, 7 to 10 feet long. A Special Hit hooks the foe and pulls them down or off their mount.
  halberd:
    name: Halberd
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: 8
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    negates: 8
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: An axe head, point and back spike on 6 to 8 feet of shaft. It can lop the end off a foe's weapon.
  half-moon:
    name: Half Moon
    aliases: [Demi-Lune]
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A crescent set across a shaft of 8 to 12 feet. It holds foes at bay or dismounts them more easily than other polearms.
  hammer:
    name: Hammer
    aliases: [Warhammer]
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A one-handed war hammer, often with a back spike.
  hammer-two-handed:
    name: Hammer, Two-Handed
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: The larger war hammer.
  hammer-maul:
    name: Hammer, Maul
    aliases: [Maul]
    page: 236-237
    use: Hand
    sub_area: Club
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    against_armor: Armor counts double
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: A short, heavy work hammer that can be thrown a little way. Armor counts double against it.
  harpoon:
    name: Harpoon
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A barbed spear of 6 to 8 feet. A Special Hit lodges it, and its line can then drag the victim.
  hoko:
    name: Hoko
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A spear with a second blade at right angles. It can dismount a rider.
  hook-fauchard:
    name: Hook Fauchard
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A bent fauchard that cuts only when pulled back from behind the foe. A Special Hit hooks the foe and pulls them down or off their mount.
  jo-stick:
    name: Jo Stick
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: A quick 3-foot fighting cane.
  knife-long:
    name: Knife, Long
    aliases: [Long Knife]
    page: 236-237
    use: Hand
    sub_area: Dagger
    weapon_points: 5
    speed: 2
    damage: 2d6
    damage_type: Cutting
    reach: (gap)
    composition: Metal
    price: (gap)
    text: A single-edged blade. Knives run from 4 to 12 inches, and damage goes with size.
  lance-light:
    name: Lance, Light
    aliases: [Light Lance]
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: The lance of light horse, from 9 feet long. Any fit rider trained in mounted combat can use it.
  lance-medium:
    name: Lance, Medium
    aliases: [Medium Lance]
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 10
    price: (gap)
    text: The lance of medium horse.
  lance-heavy:
    name: Lance, Heavy
    aliases: [Heavy Lance]
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: The lance of heavy horse, up to 14 feet long.
  lochaber-axe:
    name: Lochaber Axe
    aliases: [Jedberg Axe]
    page: 236-237
    use: Hand
    sub_area: Axe
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: A long-bladed pole axe of 7 to 10 feet. A Special Hit hooks the foe and pulls them down or off their mount.
  lucern-hammer:
    name: Lucern Hammer
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A polearm with a top spike, pronged hammer and beak. A Special Hit hooks the foe and pulls them down or off their mount. A roll at a DR that the GM sets disarms the foe or breaks their weapon.
  mace:
    name: Mace
    page: 236-237
    use: Hand
    sub_area: Club
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 14
    price: (gap)
    text: A metal club of 15 to 24 inches, made to beat in armor.
  mace-two-handed:
    name: Mace, Two-Handed
    page: 236-237
    use: Hand
    sub_area: Club
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: A mace of twice the usual length.
  machete:
    name: Machete
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 14
    price: (gap)
    text: A bush knife of 2 to 3 feet, good only against light armor.
  man-catcher:
    name: Man-Catcher
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: A barbed collar on a pole of 7 to 12 feet. It traps a foe, to hold them at bay or dismount them, at an easier DR than usual.
  manopele:
    name: Manopele
    aliases: [Bladed Gauntlet]
    page: 236-237
    use: Hand
    sub_area: (gap)
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: A short sword and two side blades on an arm-length gauntlet. It can catch a weapon and disarm.
  morningstar:
    name: Morningstar
    aliases: [Holy Water Sprinkler]
    page: 236-237
    use: Hand
    sub_area: Two-handed club
    weapon_points: 8
    speed: 7
    damage: (gap)
    damage_type: (gap)
    negates: 8
    reach: (gap)
    composition: Combination
    min_pmpow: 16
    price: 220
    text: A spiked mace of 3 to 5 feet.
  naginata:
    name: Naginata
    aliases: [Naginita]
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: 6
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: Wood
    min_pmpow: 10
    price: (gap)
    text: A light, short glaive from Nippon.
  o-no:
    name: O-no
    page: 236-237
    use: Hand
    sub_area: Pole axe
    weapon_points: 7
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: Wood
    min_pmpow: 17
    price: (gap)
    text: A very heavy Nipponese pole axe with a smashing peen.
  partisan:
    name: Partisan
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: 6
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: A long spearhead flanked by small axe blades, 7 to 12 feet in all. A roll at a DR that the GM sets disarms the foe or breaks their weapon.
  pick:
    name: Pick
    aliases: [Martel]
    page: 236-237
    use: Hand
    sub_area: Axe
    weapon_points: 3
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: 10
    reach: (gap)
    composition: (gap)
    min_pmpow: 14
    price: (gap)
    text: An 18-inch war pick backed by a hammer.
    ruling: The table marks its armor negation "(x2)" without saying more. We double the usual 5 points.
  pick-two-handed:
    name: Pick, Two-Handed
    page: 236-237
    use: Hand
    sub_area: Two-handed axe
    weapon_points: 5
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: 5
    reach: (gap)
    composition: Metal
    min_pmpow: 16
    price: (gap)
    text: A 3-foot war pick.
  pigs-feather:
    name: Pig's Feather
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: 0
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: Metal
    price: (gap)
    text: A pointed rod, planted in rows against a charge. Each does 3d6+3 to a foe who runs onto it, or 5d6+5 to a mount, with 2 chances in 6 of unseating the rider. It is a poor weapon in the hand.
  pike:
    name: Pike
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A spear of 15 to 18 feet. Head on, it strikes first in the opening CT whatever the Speed Factors. Four ranks can fight, each a yard shorter in reach.
  pike-awl:
    name: Pike, Awl
    aliases: [Awl Pike]
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A pike with a needle point. Head on, it strikes first in the opening CT.
  pole-axe:
    name: Pole Axe
    page: 236-237
    use: Hand
    sub_area: Axe
    weapon_points: 6
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: Combination
    min_pmpow: 17
    price: (gap)
    text: An axe head on a long pole, usually with a point.
  ranseur:
    name: Ranseur
    aliases: [Ransuer, Bohemian Ear-Spoon, Runka]
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: 6
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: Combination
    min_pmpow: 15
    price: (gap)
    text: A spearhead with two curved side blades. It can hold a rider at bay. A Special Hit hooks the foe and pulls them down or off their mount. A roll at a DR that the GM sets disarms the foe or breaks their weapon.
  sabre-axe:
    name: Sabre Axe
    page: 236-237
    use: Hand
    sub_area: Pole arm
    weapon_points: (gap)
    speed: 7
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: A sabre blade above an axe head, on 5 to 6 feet of pole.
  shield-adaga-weapon:
    name: Shield, Adaga (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 14
    price: (gap)
    text: "A small shield set with a spear, a knife and weapon-catching spikes. It also needs PNSpd 14. As armor: [[armor/shield-adaga|Shield, Adaga]]."
  shield-buckler-weapon:
    name: Shield, Buckler (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: "A 1-foot metal shield. As armor: [[armor/shield-buckler|Shield, Buckler]]."
  shield-spiked-buckler-weapon:
    name: Shield, Spiked Buckler (weapon)
    aliases: [Spiked Buckler]
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: A buckler with a spike to attack with, for 40 BUCs more.
  shield-small-kite-weapon:
    name: Shield, Small Kite (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 13
    price: (gap)
    text: "A rider's shield. As armor: [[armor/shield-small-kite|Shield, Small Kite]]."
  shield-large-kite-weapon:
    name: Shield, Large Kite (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: "A 4-foot infantry shield. As armor: [[armor/shield-large-kite|Shield, Large Kite]]."
  shield-small-round-weapon:
    name: Shield, Small Round (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 13
    price: (gap)
    text: "18 to 24 inches across. As armor: [[armor/shield-small-round|Shield, Small Round]]."
  shield-large-round-weapon:
    name: Shield, Large Round (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: "30 to 36 inches across; a heavy one needs PMPow 17. As armor: [[armor/shield-large-round|Shield, Large Round]]."
  shield-small-tower-weapon:
    name: Shield, Small Tower (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: "About 1.5 by 2.5 feet. As armor: [[armor/shield-small-tower|Shield, Small Tower]]."
  shield-large-tower-weapon:
    name: Shield, Large Tower (weapon)
    page: 236-237
    use: Hand
    sub_area: Shield
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: "About 2 by 4 feet; a light one needs less strength. As armor: [[armor/shield-large-tower|Shield, Large Tower]]."
  spear:
    name: Spear
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: 3d6
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 6
    price: (gap)
    text: It comes in lengths of 4-6, 7-9, 10-12 and 13-15 feet. A 4-foot spear needs PMPow 6, and a 14-foot one 14.
    ruling: The damage is the figure that the rules for Joss give for a spear, of no stated length.
  spetum:
    name: Spetum
    aliases: [Korseke, Corseque]
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A spear with two angled side points. It can hold a foe at bay. A Special Hit hooks the foe and pulls them down or off their mount. A roll at a DR that the GM sets disarms the foe or breaks their weapon.
  spontoon:
    name: Spontoon
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: 6
    speed: 5
    damage: 3d6
    damage_type: Cutting
    reach: (gap)
    composition: Metal
    min_pmpow: 12
    price: (gap)
    text: A 6-foot half pike with side lugs. It can catch a weapon, to disarm or break it.
  staff-quarter:
    name: Staff, Quarter
    aliases: [Quarterstaff]
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: 3
    damage: (gap)
    damage_type: Stunning
    reach: (gap)
    composition: Wood
    price: (gap)
    text: A shod hardwood staff of 5 to 7 feet. It can be used in non-lethal attacks.
  sword-bastard:
    name: Sword, Bastard
    aliases: [Bastard Sword, Hand-and-a-Half Sword]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: 7
    damage: 5d6
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A 3.5-foot sword for one hand, with room on the grip for help from the other.
  sword-broad:
    name: Sword, Broad
    aliases: [Broadsword, Broad Sword]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: 7
    speed: 6
    damage: 4d6
    damage_type: Cutting
    reach: (gap)
    composition: Metal
    min_pmpow: 15
    price: (gap)
    text: A wide 3-foot cutting blade with a guarded hilt.
    erratum: The long combat example gives it 3d6, and two stat blocks 4d6. The table's cell is lost; we use 4d6.
  sword-epee:
    name: Sword, Epee
    aliases: [Epee, Foil]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    against_armor: Stopped by hard armor
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: A fast, edgeless blade that heavy weapons can break. Useless against hard armor, except that a Special Hit counts as a normal hit.
  sword-falchion:
    name: Sword, Falchion
    aliases: [Falchion, Cutlass]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: Metal
    min_pmpow: 15
    price: (gap)
    text: A curved blade, heavy at the tip. A cutlass counts as one.
  sword-gladius:
    name: Sword, Gladius
    aliases: [Short Sword, Gladius]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: 6
    speed: 3
    damage: 3d6
    damage_type: Piercing
    reach: (gap)
    composition: Metal
    min_pmpow: 12
    price: (gap)
    text: A quick stabbing sword of 18 to 21 inches.
  sword-great:
    name: Sword, Great
    aliases: [Great Sword, Claymore]
    page: 236-237
    use: Hand
    sub_area: Two-handed sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 20
    price: (gap)
    text: A two-handed sword of 6 to 7 feet. The points of armor that it negates are doubled.
  sword-katana:
    name: Sword, Katana
    aliases: [Katana, Tachi]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 12
    price: (gap)
    text: A keen Nipponese sword that matches a long sword with less strength.
  sword-khopesh:
    name: Sword, Khopesh
    aliases: [Khopesh]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    text: An ancient, slow, crescent-bladed chopping sword.
  sword-long:
    name: Sword, Long
    aliases: [Long Sword, Longsword]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: 5
    speed: 5
    damage: 4d6
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: Metal
    min_pmpow: 15
    price: (gap)
    text: A straight, double-edged 3-foot sword.
  sword-no-dachi:
    name: Sword, No-Dachi
    aliases: [No-Dachi]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: The Nipponese bastard sword.
  sword-odachi:
    name: Sword, Odachi
    aliases: [Odachi]
    page: 236-237
    use: Hand
    sub_area: Two-handed sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    negates: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 18
    price: (gap)
    text: The Nipponese great sword, lighter and less good against armor.
  sword-rapier:
    name: Sword, Rapier
    aliases: [Rapier]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: 10
    speed: 4
    damage: 4d6
    damage_type: Cutting or Piercing
    against_armor: Armor counts double
    reach: (gap)
    composition: Metal
    price: (gap)
    text: A light thrusting sword of 3 to 4 feet with keen edges. Armor counts double against it.
  sword-sabre:
    name: Sword, Sabre
    aliases: [Sabre, Yatagan]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 13
    price: (gap)
    text: A slightly curved, single-edged sword.
  sword-dueling-sabre:
    name: Sword, Dueling Sabre
    aliases: [Dueling Sabre]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 13
    price: (gap)
    text: A lighter, straighter sabre.
  sword-scimitar:
    name: Sword, Scimitar
    aliases: [Scimitar]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 14
    price: (gap)
    text: A deeply curved and very sharp sword.
  sword-small:
    name: Sword, Small
    aliases: [Dress Sword, Small Sword]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    price: (gap)
    text: A dress sword.
  sword-tulwar:
    name: Sword, Tulwar
    aliases: [Tulwar]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting
    reach: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    text: A Hindic sabre with an angled hilt. Those trained on it find straight hilts hard to use, and the reverse.
  sword-wakizashi:
    name: Sword, Wakizashi
    aliases: [Wakizashi]
    page: 236-237
    use: Hand
    sub_area: Sword
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Cutting or Piercing
    reach: (gap)
    composition: (gap)
    min_pmpow: 10
    price: (gap)
    text: The katana's short companion.
  trident:
    name: Trident
    page: 236-237
    use: Hand
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 14
    price: (gap)
    text: A spear with three points. A roll at a DR that the GM sets disarms the foe or breaks their weapon.
  voulge:
    name: Voulge
    page: 236-237
    use: Hand
    sub_area: Axe
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    reach: (gap)
    composition: (gap)
    min_pmpow: 17
    price: (gap)
    text: A cleaver on a shaft of 7 to 9 feet.
  whip:
    name: Whip
    page: 236-237
    use: Hand
    sub_area: Whip
    weapon_points: 1
    speed: 7
    damage: 1d6
    damage_type: Cutting
    reach: (gap)
    composition: Wood
    price: (gap)
    text: A lash of up to 30 feet or more. It cuts, or wraps round a thing or limb to pull it. A roll at a DR that the GM sets disarms the foe or breaks their weapon.
