defaults: {rule_set: Prime}
kinds:
  prime-armor:
    name: Prime Armor
    text: Subtract the points from the damage of each hit. See [[Prime Armor and Weapons]].
    columns: [full, half, cost]
    filters: [electrical]
    fields:
      letter: {type: text, label: Type}
      full: {type: integer, label: Full}
      half: {type: integer, label: Half}
      electrical: {type: integer, label: Electrical damage, unit: +}
      cost: {type: integer, unit: BUCs, help: For Full armor with a shield. Half armor costs half.}
      half_pieces: {type: text, label: Half is}
      full_pieces: {type: text, label: Full adds}
  prime-weapons:
    name: Prime Weapons
    text: >-
      The book's three weapon tables are almost wholly lost. These are the weapons that the Prime
      rules name, with the values that their examples give. See [[Prime Armor and Weapons]].
    columns: [type, damage, attacks]
    filters: [type]
    fields:
      type: choice of Body, Hand, Missile
      damage: dice
      attacks: {type: number, label: Attacks per CT}
      reach: {type: integer, unit: yards}
      freemen_only: {type: flag, label: For freemen and above}
      blunt: flag
      range: text
      ammunition: {type: integer, label: Shots at hand}
prime-armor:
  leather-padded-armor-prime:
    name: "Leather/Padded Armor (Prime)"
    page: 25
    letter: A
    full: 6
    half: 3
    electrical: 0
    cost: (gap)
    half_pieces: "A padded byrnie or hauberk, or a leather jerkin"
    full_pieces: "Bracers, a leather buckler or a small wooden shield"
    text: Padding or boiled leather.
  studded-reinforced-leather-prime:
    name: "Studded/Reinforced Leather (Prime)"
    page: 25
    letter: B
    full: 8
    half: 4
    electrical: 0
    cost: (gap)
    half_pieces: "A studded jerkin or byrnie, or a whole suit of plain leather or heavy padding"
    full_pieces: "Leather chausses, gloves, and a buckler or small wooden shield"
    text: Hard leather with metal rings or studs, over padding.
  metal-leather-prime:
    name: "Metal & Leather (Prime)"
    page: 25
    letter: C
    full: 10
    half: 5
    electrical: 10
    cost: (gap)
    half_pieces: "A boiled leather jerkin with a light breastplate, or a ring or scale shirt"
    full_pieces: "A cap or helm, brassarts or a small shield"
    text: Ring mail and scale armor.
  chain-mail-prime:
    name: "Chain Mail (Prime)"
    page: 25
    letter: D
    full: 12
    half: 6
    electrical: 10
    cost: (gap)
    half_pieces: "A mail shirt and small helmet, or a whole suit of ring or scale"
    full_pieces: "Greaves, camail, gauntlets and a shield"
    text: Linked metal rings, always over padding.
  plate-chain-prime:
    name: "Plate & Chain (Prime)"
    page: 25
    letter: E
    full: 14
    half: 7
    electrical: 20
    cost: (gap)
    half_pieces: "A mail shirt with a breastplate or cuirass"
    full_pieces: "Jambarts or tuilles, and perhaps a shield"
    text: Mail with added plates, including banded and splint mail.
  plate-armor-prime:
    name: "Plate Armor (Prime)"
    page: 25
    letter: F
    full: 16
    half: 8
    electrical: 20
    cost: 30000
    half_pieces: "A mail shirt with breastplate or hauberk, a banded shirt or a splinted jerkin, each with metal chausses"
    full_pieces: "Gauntlets, chausses, a good helmet, and at least one more piece such as a gorget or shield"
    text: Joined plates over padding and light mail.
prime-weapons:
  fist-prime:
    name: "Fist (Prime)"
    page: 26
    type: Body
    damage: 1D3
    attacks: 2
    reach: 2
    text: "The values are those of the [[Gypsy (Prime)]]."
  roundhouse-prime:
    name: "Roundhouse (Prime)"
    page: 26
    type: Body
    damage: (gap)
    attacks: (gap)
    reach: 2
    text: "An unarmed blow. Only its name survives."
  bludgeon-prime:
    name: "Bludgeon (Prime)"
    page: 26
    type: Hand
    damage: (gap)
    attacks: 1
    reach: 2
    blunt: yes
    text: "A short blunt weapon."
  dagger-prime:
    name: "Dagger (Prime)"
    page: 26
    type: Hand
    damage: 2D6
    attacks: 1
    reach: 2
    text: "The damage is that of the [[Gypsy (Prime)]], and of the example of play (p. 31)."
  hand-axe-prime:
    name: "Hand Axe (Prime)"
    page: 26
    type: Hand
    damage: (gap)
    attacks: 1
    reach: 2
    text: "A short axe."
  mace-prime:
    name: "Mace (Prime)"
    page: 26
    type: Hand
    damage: (gap)
    attacks: 1
    reach: 3
    freemen_only: yes
    blunt: yes
    text: "A blunt weapon."
  sabre-prime:
    name: "Sabre (Prime)"
    page: 26
    type: Hand
    damage: 3D6
    attacks: 1
    reach: 3
    freemen_only: yes
    text: "The damage is that of the [[Gypsy (Prime)]]."
  spear-prime:
    name: "Spear (Prime)"
    page: 26
    type: Hand
    damage: (gap)
    attacks: 1
    reach: 4
    text: "It can also be hurled, at a range that is lost."
  sword-broad-prime:
    name: "Sword, Broad (Prime)"
    page: 26
    type: Hand
    damage: 4D6
    attacks: 1
    reach: 3
    freemen_only: yes
    text: "The damage is that of the sample bandit leader (p. 42)."
  sword-great-prime:
    name: "Sword, Great (Prime)"
    page: 26
    type: Hand
    damage: 6D6
    attacks: 1
    reach: 3
    freemen_only: yes
    text: "The damage is that of the skeletons in the example of combat."
  sword-long-prime:
    name: "Sword, Long (Prime)"
    page: 26
    type: Hand
    damage: (gap)
    attacks: 1
    reach: 3
    freemen_only: yes
    text: "The sword that Cristof carries."
  sword-short-prime:
    name: "Sword, Short (Prime)"
    page: 26
    type: Hand
    damage: 3D6
    attacks: 1
    reach: 3
    freemen_only: yes
    text: "The damage is that of Jakob's sword in the example of combat."
  whip-prime:
    name: "Whip (Prime)"
    page: 26
    type: Hand
    damage: (gap)
    attacks: 1
    reach: 4
    text: "A long lash."
  crossbow-light-prime:
    name: "Crossbow, Light (Prime)"
    page: 26
    type: Missile
    damage: 4D6
    attacks: 1/2
    range: (gap)
    ammunition: (gap)
    text: "It shoots every other CT, with a CT to reload. The values are Cristof's, in the example of combat."
  longbow-prime:
    name: "Longbow (Prime)"
    page: 26
    type: Missile
    damage: (gap)
    attacks: 1
    range: (gap)
    ammunition: (gap)
    text: "Nocking, drawing and loosing an arrow takes one CT (p. 24)."
  sling-prime:
    name: "Sling (Prime)"
    page: 26
    type: Missile
    damage: (gap)
    attacks: (gap)
    range: (gap)
    ammunition: (gap)
    text: "It throws bullets or stones."
  throwing-dagger-prime:
    name: "Throwing Dagger (Prime)"
    page: 26
    type: Missile
    damage: (gap)
    attacks: (gap)
    range: (gap)
    ammunition: (gap)
    text: "Cristof carries two."
