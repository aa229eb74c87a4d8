defaults: {source: Races}
races:
  dwarf:
    name: Dwarf
    aliases: [Dwarves, Dwarfs]
    text: Short, sturdy crafters who see heat. They are loyal, stubborn and apt to talk down to others.
    cost: 38
    karma_wild: 2
    attributes: {ST: +1, HT: +2}
    traits:
      ST+1: 10
      HT+2: 20
      Move -1: -5
      Infravision: 15
      +1 to all Craft skills: 6
      Stubborn: -5
      Odious Racial Habit (Patronizing, -1 to reactions): -5
      Quirk (Loyalty): -1
      Karma Wild 2: 3
  elf:
    name: Elf
    aliases: [Elves]
    text: Quick, clever and long-lived, though frail. Every race finds them good-looking.
    cost: 23
    karma_wild: 2
    attributes: {DX: +1, IQ: +1, HT: -1}
    traits:
      DX+1: 10
      IQ+1: 10
      HT-1: -10
      Night Vision: 10
      Attractive to all races: 5
      Extended life: 5
      Seeks harmony with self and nature: -10
      Karma Wild 2: 3
  human:
    name: Human
    text: The GURPS baseline. The package buys only a [[Karma Wild]] number.
    cost: 5
    karma_wild: 4
    traits:
      Karma Wild 4: 5
  ork:
    name: Ork
    text: |
      Heavy-set runners with small tusks. Their impulsiveness is bodily: holding back too often gives
      an ork something like heartburn.
    cost: 9
    karma_wild: 3
    attributes: {ST: +2, DX: -1, HT: +1, Will: -1}
    traits:
      ST+2: 20
      HT+1: 10
      DX-1: -10
      Weak Will -1: -8
      Running at HT: 4
      Night Vision: 10
      Short Life-span: -10
      Impulsive: -10
      Quirk (Seize Life and Shake It): -1
      Karma Wild 3: 4
  troll:
    name: Troll
    text: Tall, horned and tusked. A troll guards the honor of self, clan and race, and resents a slight.
    cost: 33
    karma_wild: 2
    attributes: {ST: +2, HT: +1, Will: +1}
    traits:
      ST+2: 20
      HT+1: 10
      Strong Will +1: 4
      Infravision: 15
      Acute Vision +1: 2
      Short Life-span: -10
      Personal, clan and racial honor: -10
      Quirk (seeks jar'arak): -1
      Karma Wild 2: 3
  tskrang:
    name: T'skrang
    text: |
      Crested reptile folk. The tail strikes at DX-1 with a reach of 1 hex, and gills allow HT minutes
      under water. Most follow *haropas*: meet each fear at once and head on.
    cost: 29
    karma_wild: 3
    attributes: {DX: +1, HT: +1}
    traits:
      DX+1: 10
      HT+1: 10
      Striker (tail): 9
      Semi-Functional Gills: 5
      Swimming at DX+1: 2
      Haropas: -10
      Quirk (Flamboyance): -1
      Karma Wild 3: 4
  obsidiman:
    name: Obsidiman
    aliases: [Obsidimen]
    text: |
      Calm giants of living stone. They have DR 1, and 9 more against crushing. Several weeks without
      sunlight put one in a coma.
    cost: 58
    karma_wild: 2
    attributes: {ST: +3, DX: -1}
    traits:
      ST+3: 30
      DX-1: -10
      Damage Resistance 1: 3
      Increased Density (900 lb): 45
      Move -2: -10
      Cannot swim: -5
      Very long life: 10
      Composed: 5
      Geology at IQ-1: 2
      Needs sunlight: -5
      Sense of Duty (Liferock and Brotherhood): -5
      Compulsion (understand the Universe): -5
      Karma Wild 2: 3
  windling:
    name: Windling
    text: |
      Fliers 18 inches tall, on dragonfly wings. They sense spirits, magic items and magic in use.
      Their [[Karma Wild]] number is the best of any race: on a [[Success Roll]] of 3d6 with
      [[Wild Karma]], each 5 can become a 1.
    cost: 21
    karma_wild: 5
    attributes: {ST: -3, DX: +1, IQ: +1}
    traits:
      DX+1: 10
      IQ+1: 10
      ST-3: -20
      Winged Flight: 30
      Flight at DX: 0
      Move -2 on foot: -10
      Inconvenient Size: -15
      Awareness (reduced from 15 points): 10
      Acute Taste and Smell +3: 6
      Charisma +1: 5
      Curious: -5
      Xenophilic: -5
      Quirk (Exuberance): -1
      Karma Wild 5: 6
