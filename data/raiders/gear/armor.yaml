defaults: {page: 84}
kinds:
  armor:
    name: Armor
    text: Armor points come off the damage of a hit on the parts covered. None of it has a shop price.
    columns: [points, covers, enc]
    filters: [covers, cost]
    fields:
      points: {type: integer, label: Armor}
      covers: list of choice of Head, Face, Torso, Upper legs, Chosen
      enc: {type: integer, label: Enc}
      cost: choice of Antique, Special, Engineering
armor:
  brigandine-jacket:
    name: Brigandine jacket
    points: 6
    covers: [Torso]
    enc: 5
    cost: Special
    text: Leather with small plates, seen at times in the trenches.
  chainmail-moro:
    name: Chainmail, Moro
    points: 5
    covers: [Torso]
    enc: 4
    cost: Antique
    text: Worn by Philippine insurgents.
  cuirass-metal-plate:
    name: Cuirass, metal plate
    points: 7
    covers: [Torso]
    enc: 6
    cost: Antique
    text: Lined with wool. Old armor pressed back into service.
  cuirass-trench-warfare:
    name: Cuirass, trench warfare
    points: 8
    covers: [Torso, Upper legs]
    enc: 7
    cost: Special
  cuirass-samurai-leather-and-iron-scales:
    name: Cuirass, samurai leather and iron scales
    points: 4
    covers: [Torso]
    enc: 3
    cost: Antique
    text: Old armor pressed back into service.
  cuirass-samurai-solid-iron-plate:
    name: Cuirass, samurai solid iron plate
    points: 4
    covers: [Torso]
    enc: 2
    cost: Antique
  face-mask-chainmail:
    name: Face mask, chainmail
    points: 4
    covers: [Face]
    enc: 3
    cost: Special
    text: Made to stop shrapnel.
  helmet-brass:
    name: Helmet, brass
    points: 5
    covers: [Head]
    enc: 1
    cost: Antique
  helmet-iron-or-steel:
    name: Helmet, iron or steel
    points: 7
    covers: [Head]
    enc: 1
    cost: Antique
  helmet-laminated:
    name: Helmet, laminated
    points: 3
    covers: [Head]
    enc: 2
    cost: Antique
  shield-laminated-hardwood:
    name: Shield, laminated hardwood
    points: 3
    covers: [Chosen]
    enc: 3
    cost: Antique
    text: >-
      Found in colonies such as the Philippines. Each round, name the part that it guards; the
      shield arm is always guarded. A large shield may guard two parts, and a huge one three. It can
      also strike as a [[weapons/shield]].
  shield-rattan:
    name: Shield, rattan
    points: 3
    covers: [Chosen]
    enc: 2
    cost: Antique
    text: >-
      Found in colonies such as the Philippines. Each round, name the part that it guards; the
      shield arm is always guarded. A large shield may guard two parts, and a huge one three. It can
      also strike as a [[weapons/shield]].
  vest-moro-rattan-and-woven-fiber:
    name: Vest, Moro rattan and woven fiber
    points: 3
    covers: [Torso]
    enc: 2
    cost: Special
    text: Worn by Philippine insurgents.
  vest-improvised-light-ballistics:
    name: Vest, improvised light ballistics
    points: 3
    covers: [Torso]
    enc: 2
    cost: Engineering
    text: A rare, experimental flak jacket, made with [[Engineering]].
