defaults: {page: 92}
weapons:
  atlatl:
    name: Atlatl
    category: Missile
    skill: Fighting Method
    damage: 1d8+1
    adds_modifier: yes
    effects: [Impale]
    range: 35
    reload: 2 AP
    armor: 3
    enc: 3
    origin: [South America]
    cost: $2 to $10
  barong:
    name: Barong
    category: Melee
    skill: Fighting Method
    damage: 1d8
    adds_modifier: yes
    effects: [Bleed, Sunder]
    range: 10
    armor: 5
    enc: 2
    origin: [Asia]
    cost: $10 to $25
  bayonet-attached:
    name: Bayonet (attached)
    category: Melee
    skill: Fighting Method
    damage: 1d6+1
    adds_modifier: yes
    effects: [Bleed, Impale]
    armor: 5
    origin: [Anywhere]
    cost: $1 to $3
    aliases: [Bayonet]
    text: On a rifle it is Large with Long reach; on a handgun, Small with Short reach.
  blowgun:
    name: Blowgun
    category: Missile
    skill: Fighting Method
    effects: [Impale]
    range: 20
    reload: 2 AP
    origin: [Anywhere]
    text: The book lists no damage for it.
  bolo-knife:
    name: Bolo knife
    category: Melee
    skill: Fighting Method
    damage: 1d8
    adds_modifier: yes
    effects: [Bleed, Sunder]
    range: 10
    armor: 5
    enc: 2
    origin: [Asia]
    cost: $10 to $25
  composite-bow:
    name: Composite bow
    category: Missile
    skill: Fighting Method
    damage: 1d8
    adds_modifier: yes
    effects: [Impale]
    range: 25
    reload: 2 AP
    armor: 2
    enc: 3
    origin: [Anywhere]
    cost: $8 to $12
    aliases: ["Bow, composite"]
  compound-bow:
    name: Compound bow
    category: Missile
    skill: Fighting Method
    damage: 1d8+1
    effects: [Impale]
    range: 25
    reload: 2 AP
    armor: 2
    enc: 3
    origin: [Anywhere]
    cost: $12 to $18
    aliases: ["Bow, compound"]
  brass-knuckles:
    name: Brass knuckles
    category: Melee
    skill: Fighting Method
    damage: 1d3+1
    adds_modifier: yes
    effects: [Stun]
    origin: [Anywhere]
    cost: $2 to $3
    size: Small
    reach: Touch
  club-or-pickaxe-handle:
    name: Club or pickaxe handle
    category: Melee
    skill: Fighting Method
    damage: 1d6
    adds_modifier: yes
    effects: [Stun]
    armor: 5
    enc: 3
    origin: [Anywhere]
    size: Medium
    reach: Short
    aliases: [Club, Pickaxe handle]
  crossbow:
    name: Crossbow
    category: Missile
    skill: Fighting Method
    damage: 1d8+2
    effects: [Impale]
    range: 50
    reload: 4 AP
    armor: 5
    enc: 4
    origin: [Anywhere]
    cost: $8 to $12
  dadao:
    name: Dadao
    category: Melee
    skill: Fighting Method
    damage: 1d10
    adds_modifier: yes
    effects: [Bleed, Sunder]
    armor: 6
    enc: 3
    origin: [Asia]
    cost: $10 to $90
  dagger:
    name: Dagger
    category: Melee
    skill: Fighting Method
    damage: 1d6+1
    adds_modifier: yes
    effects: [Bleed, Impale]
    range: 10
    armor: 4
    enc: 1
    origin: [Anywhere]
    cost: $10 to $25
  dart:
    name: Dart
    category: Missile
    skill: Fighting Method
    damage: 1d4
    adds_modifier: yes
    effects: [Impale]
    range: 20
    origin: [Anywhere]
  dynamite-stick:
    name: Dynamite (stick)
    category: Explosive
    skill: Athletics
    damage: 5d6
    effects: [Explosive]
    range: 15
    origin: [Anywhere]
    aliases: [Dynamite]
    radius: 3
    outer_radius: 6
    outer_damage: 1d6
    text: Throw or lob it with [[Athletics]]. It is sold as [[Dynamite (25 sticks)]].
  empty-hands:
    name: Empty hands
    category: Melee
    skill: Unarmed
    damage: 1d3
    adds_modifier: yes
    effects: [Entangle]
    size: Small
    reach: Touch
    aliases: [None (empty hands), Fist]
  grenade:
    name: Grenade
    category: Explosive
    skill: Athletics
    damage: 6d6
    effects: [Explosive]
    range: 15
    origin: [War zones]
    aliases: [Ketchum grenade]
    radius: 3
    outer_radius: 6
    outer_damage: 2d6
    text: >-
      Throw or lob it with [[Athletics]]. A rifle adapted for them, such as the
      [[Lebel Model 1886]], fires rifle grenades 15 yards, or lobs them 50.
  halberd:
    name: Halberd
    category: Melee
    skill: Fighting Method
    damage: 1d8+1
    adds_modifier: yes
    effects: [Bleed, Impale]
    armor: 3
    enc: 5
    origin: [Asia]
    cost: $10 to $20
    reach: Very Long
  hammer:
    name: Hammer
    category: Melee
    skill: Fighting Method
    damage: 1d6
    adds_modifier: yes
    effects: [Stun]
    armor: 5
    enc: 2
    origin: [Anywhere]
    cost: $0.75 to $1
    size: Small
    reach: Short
  harpoon:
    name: Harpoon
    category: Melee
    skill: Fighting Method
    damage: 1d8+1
    adds_modifier: yes
    effects: [Impale]
    range: 10
    armor: 3
    enc: 3
    origin: [Anywhere]
    cost: $5 to $7
  harpoon-gun:
    name: Harpoon gun
    category: Missile
    skill: Fighting Method
    damage: 1d8+4
    effects: [Impale]
    range: 25
    reload: 2 Combat Rounds
    armor: 6
    enc: 4
    origin: [Anywhere]
    cost: $15 to $22
  hatchet:
    name: Hatchet
    category: Melee
    skill: Fighting Method
    damage: 1d8
    adds_modifier: yes
    effects: [Bleed, Stun]
    range: 10
    armor: 4
    enc: 2
    origin: [Anywhere]
    cost: $2 to $4
    size: Small
    reach: Short
    erratum: >-
      It costs $2 to $4 among the weapons, but $1.25 to $1.50 among the tools (p. 83). Both prices
      are kept.
  khanjar:
    name: Khanjar
    category: Melee
    skill: Fighting Method
    damage: 1d6+1
    adds_modifier: yes
    effects: [Bleed, Impale]
    range: 10
    armor: 5
    enc: 1
    origin: [Africa, Europe]
    cost: $10 to $25
  kyu-gunto-or-murata-to:
    name: Kyū guntō or Murata-to
    category: Melee
    skill: Fighting Method
    damage: 1d10+1
    adds_modifier: yes
    effects: [Bleed, Sunder]
    armor: 6
    enc: 3
    origin: [Asia]
    cost: $10 to $500
    aliases: [Kyu gunto, Murata-to]
  kaskara:
    name: Kaskara
    category: Melee
    skill: Fighting Method
    damage: 1d10+1
    adds_modifier: yes
    effects: [Bleed, Impale]
    armor: 6
    enc: 3
    origin: [Africa]
    cost: $10 to $500
  khukuri:
    name: Khukuri
    category: Melee
    skill: Fighting Method
    damage: 1d8
    adds_modifier: yes
    effects: [Bleed, Sunder]
    range: 10
    armor: 5
    enc: 2
    origin: [Asia]
    cost: $10 to $25
  knife:
    name: Knife
    category: Melee
    skill: Fighting Method
    damage: 1d6
    adds_modifier: yes
    effects: [Bleed, Impale]
    range: 10
    armor: 3
    enc: 1
    origin: [Anywhere]
    cost: $2 to $8
    size: Small
    reach: Short
    text: A knife made for hiding is concealable, with Touch reach.
  kris:
    name: Kris
    category: Melee
    skill: Fighting Method
    damage: 1d10
    adds_modifier: yes
    effects: [Bleed, Sunder]
    armor: 6
    enc: 3
    origin: [Asia]
    cost: $10 to $50
  machete-or-panga:
    name: Machete or panga
    category: Melee
    skill: Fighting Method
    damage: 1d10
    adds_modifier: yes
    effects: [Bleed, Sunder]
    armor: 6
    enc: 3
    origin: [Americas, Africa]
    cost: $5 to $8
    aliases: [Machete, Panga]
  mambele:
    name: Mambele
    category: Melee
    skill: Fighting Method
    damage: 1d6+1
    adds_modifier: yes
    effects: [Bleed, Impale]
    range: 20
    armor: 5
    enc: 1
    origin: [Africa]
    cost: $10 to $25
  net:
    name: Net
    category: Melee
    skill: Fighting Method
    effects: [Entangle]
    enc: 2
    origin: [Anywhere]
    cost: $2 to $12
    size: Small
    reach: Long
  panaba:
    name: Panaba
    category: Melee
    skill: Fighting Method
    damage: 1d8+1
    adds_modifier: yes
    effects: [Bleed, Sunder]
    armor: 6
    enc: 3
    origin: [Asia]
    cost: $2 to $4
  push-dagger:
    name: Push dagger
    category: Melee
    skill: Fighting Method
    damage: 1d4
    adds_modifier: yes
    effects: [Bleed, Impale]
    armor: 2
    origin: [Anywhere]
    cost: $5 to $12
  scimitar-or-shashka:
    name: Scimitar or shashka
    category: Melee
    skill: Fighting Method
    damage: 1d10+1
    adds_modifier: yes
    effects: [Bleed, Sunder]
    armor: 6
    enc: 3
    origin: [Africa, Asia, Europe]
    cost: $10 to $500
    aliases: [Scimitar, Shashka]
  sickle:
    name: Sickle
    category: Melee
    skill: Fighting Method
    damage: 1d8+2
    adds_modifier: yes
    effects: [Bleed, Sunder]
    armor: 2
    enc: 2
    origin: [Anywhere]
    cost: $5 to $6
  sling:
    name: Sling
    category: Missile
    skill: Fighting Method
    damage: 1d4
    adds_modifier: yes
    effects: [Stun]
    range: 25
    reload: 2 AP
    origin: [Anywhere]
  spear:
    name: Spear
    category: Melee
    skill: Fighting Method
    damage: 1d8
    adds_modifier: yes
    effects: [Impale]
    range: 25
    armor: 3
    enc: 3
    origin: [Anywhere]
    cost: $2 to $8
    size: Large
    reach: Long
  sword:
    name: Sword
    category: Melee
    skill: Fighting Method
    damage: 1d10+1
    adds_modifier: yes
    effects: [Bleed, Impale]
    armor: 6
    enc: 3
    origin: [Anywhere]
    cost: $10 to $500
    size: Medium
    reach: Medium
    text: A large sword has Long reach.
  trench-knife:
    name: Trench knife
    category: Melee
    skill: Fighting Method
    damage: 1d6
    adds_modifier: yes
    effects: [Bleed, Impale]
    range: 10
    armor: 5
    enc: 2
    origin: [Anywhere]
    cost: $2 to $3
    size: Small
    reach: Short
    text: It doubles as [[Brass knuckles]].
  trench-raiding-club:
    name: Trench raiding club
    category: Melee
    skill: Fighting Method
    damage: 1d6+1d4
    adds_modifier: yes
    effects: [Stun, Impale]
    armor: 5
    enc: 4
    origin: [Anywhere]
  whip-or-chicotte:
    name: Whip or chicotte
    category: Melee
    skill: Fighting Method
    damage: 1d4+1
    effects: [Entangle]
    armor: 1
    enc: 2
    origin: [Anywhere, Africa]
    cost: $2 to $5
    size: Small
    reach: Very Long
    aliases: [Whip, Chicotte]
  shield:
    name: Shield
    category: Melee
    skill: Fighting Method
    damage: 1d4
    effects: [Bash]
    page: 84
    reach: Short
    text: >-
      A small shield is Medium in size, and a large one Large. For its protection, see
      [[armor/shield-rattan]] and [[armor/shield-laminated-hardwood]].
