defaults: {rule_set: Advanced, page: 121}
kinds:
  mounts:
    name: Mounts
    text: Retail prices. Roll one with [[Buy a Mount]].
    columns: [price, physical, load]
    filters: [type]
    fields:
      type: choice of War horse, Riding horse, Work horse, Camel, Elephant, Other
      price: {type: dice, unit: BUCs}
      base_price: {type: flag, label: The price is a base, help: A better animal costs more}
      physical: {type: dice, label: Physical damage points}
      better_by: {type: integer, label: A better animal adds up to, unit: points}
      load: {type: integer, unit: lb}
  vehicles:
    name: Land Vehicles
    columns: [price, damage_points]
    fields:
      price: {type: dice, unit: BUCs}
      damage_points: dice
  vessels:
    name: Waterborne Vessels
    text: >-
      A share of the wind is a share of its speed. Oars and paddles hold top speed for about 1 AT, unless
      wind or current helps. See [[Mounts, Vehicles and Ships#Ships and boats]].
    columns: [normal, adverse, favorable]
    fields:
      normal: {type: text, label: Base move}
      adverse: {type: text, label: In adverse conditions}
      favorable: {type: text, label: In favorable conditions}
mounts:
  ass: {name: "Ass", type: Other, price: "3d3*100", physical: 100+3d10, load: 150, text: A donkey or burro.}
  camel-bactrian: {name: "Camel, Bactrian", type: Camel, price: "6d6*500", physical: 200+5d5, load: 500, text: Two humps. Stronger and slower than a dromedary.}
  camel-bactro-dromedary: {name: "Camel, Bactro-Dromedary", type: Camel, price: "7d6*500", physical: 200+6d6, load: 650, text: "A rare cross: strong, fast and bad-tempered."}
  camel-dromedary: {name: "Camel, Dromedary", type: Camel, price: "6d10*500", physical: 175+5d10, load: 350, text: The one-humped camel of hot deserts.}
  cart-horse: {name: "Cart Horse", type: Work horse, price: "4d5*100", physical: 70+5d20, load: 200, text: "A poor horse of middling strength, sometimes ridden."}
  charger: {name: "Charger", type: War horse, price: 40000, base_price: yes, physical: 240+1d20, better_by: 40, load: 300, text: A medium to large war horse. Its load is a minimum., erratum: "The text on money starts light, medium and heavy war horses at 30,000, 60,000 and 90,000 BUCs. We use the Mounts table."}
  courser: {name: "Courser", type: War horse, price: 30000, base_price: yes, physical: 230+1d20, better_by: 30, load: 250, text: "A smaller, faster war horse."}
  destrier: {name: "Destrier", type: War horse, price: 50000, base_price: yes, physical: 250+1d20, better_by: 50, load: 350, text: The heaviest war horse. Its load is a minimum., erratum: "The text on money starts light, medium and heavy war horses at 30,000, 60,000 and 90,000 BUCs. We use the Mounts table."}
  draft-horse: {name: "Draft Horse", type: Work horse, price: "3d3*1000", physical: 240+1d20, load: 350, text: For the plough and heavy loads.}
  dray-horse: {name: "Dray Horse", type: Work horse, price: "1d10*1000", physical: 230+1d20, load: 300, text: "A coach horse, about the match of a garron."}
  elephant-afrikkan: {name: "Elephant, Afrikkan", type: Elephant, price: 125000, base_price: yes, physical: 400+2d20, better_by: 75, load: 2000, text: The loxodont. Its load hardly slows it.}
  elephant-azirian: {name: "Elephant, Azirian", type: Elephant, price: 100000, base_price: yes, physical: 375+5d5, better_by: 75, load: 1500, text: "The usual, slightly smaller elephant."}
  garron: {name: "Garron", type: Riding horse, price: "5d6*1000", physical: 180+5d6, load: 300, text: A sturdy saddle horse.}
  genet: {name: "Genet", type: War horse, price: 30000, base_price: yes, physical: 220+3d10, better_by: 30, load: 250, text: "The smallest war horse, but tough."}
  jade: {name: "Jade", type: Work horse, price: "2d10*100", physical: "80+d%", load: 200, text: A nag used for riding.}
  mule: {name: "Mule", type: Other, price: "5d6*100", physical: 100+10d10, load: 200, text: "For riding, packing or ploughing."}
  palfrey: {name: "Palfrey", type: Riding horse, price: "6d3*1000", physical: 160+5d10, load: 250, text: A good saddle horse with an easy gait.}
  pony-horse: {name: "Pony (Horse)", type: Riding horse, price: "4d6*1000", physical: 140+6d6, load: 200, text: "A small, sturdy saddle horse.", ruling: "The last die is blurred in our copy, and is read as 6D6."}
  pony-true: {name: "Pony (True)", type: Other, price: "5d6*100", physical: 50+10d6, load: 150, text: "The smallest kind of horse, otherwise like an ass."}
  racer: {name: "Racer", type: Riding horse, price: "1d20*1000", physical: 140+5d10, load: 200, text: A fast saddle horse. Some carry up to 250 lb.}
vehicles:
  cart: {name: "Cart", price: "500+2d3*100", damage_points: 20+2d10}
  buckboard: {name: "Buckboard", price: "1000+3d3*100", damage_points: 50+1d10}
  wagon: {name: "Wagon", price: "2000+2d6*500", damage_points: 100+3d20, ruling: Our copy has the damage points out of order. They are matched to the vehicles by size.}
  carriage: {name: "Carriage", price: "5000+3d3*1000", damage_points: 200+5d20, ruling: Our copy has the damage points out of order. They are matched to the vehicles by size.}
  coach-royal: {name: "Coach, Royal", price: "50000+6d3*1000", damage_points: 250+5d20, ruling: Our copy has the damage points out of order. They are matched to the vehicles by size.}
vessels:
  skiff-rowboat: {name: "Skiff/Rowboat", normal: 6, adverse: 3, favorable: 9, page: 122}
  canoe-kayak: {name: "Canoe/Kayak", normal: 8, adverse: 4, favorable: 12, page: 122, text: Collapsible boats count too.}
  long-boat: {name: "Long Boat", normal: 9, adverse: 6, favorable: 15, page: 122, text: "Also a gig, jolly boat or launch."}
  outrigger-canoe: {name: "Outrigger Canoe", normal: 12, adverse: 6, favorable: 18, page: 122, text: "A large one, with a sail and many paddlers. A smaller one counts as a canoe.", gap: "A row of 15, 9 and 21 follows this one in our copy, with no name."}
  small-sailboat: {name: "Small Sailboat", normal: "50% of the wind", adverse: "25% of the wind", favorable: "75% of the wind", page: 122, text: "One of 20 feet costs 25,000 BUCs."}
  small-sailing-ship: {name: "Small Sailing Ship", normal: "50% of the wind", adverse: "25% of the wind", favorable: "75% of the wind", page: 122, text: A Skandian longship counts as one under sail or in high wind.}
  small-galley: {name: "Small Galley", normal: "16 rowed, or 50% of the wind", adverse: "8 rowed, or 25% of the wind", favorable: "24 rowed, or 75% of the wind", page: 122, text: A Skandian longship counts as one under oars.}
  large-sailing-ship: {name: "Large Sailing Ship", normal: "50% of the wind", adverse: "25% of the wind", favorable: "75% of the wind", page: 122}
  warship: {name: "Warship", normal: "50% of the wind", adverse: "25% of the wind", favorable: "75% of the wind", page: 122}
  large-galley: {name: "Large Galley", normal: "12 rowed, or 50% of the wind", adverse: "9 rowed, or 25% of the wind", favorable: "27 rowed, or 75% of the wind", page: 122, text: "Also a galleass, or a dragonship under oars."}
tables:
  vessel-speeds:
    name: Vessel Speeds
    page: 122
    key: Wind (mph)
    text: Which share of the wind's speed a vessel makes. The book also marks the winds in which a poor captain may founder, and those that may wreck a vessel in open sea.
    columns: [Boat, Small sailboat, Small galley, Small ship, Large galley, Large ship]
    rows:
      1-5: [75%, 50%, 50%, 50%, 25%, 25%]
      6-10: (gap)
      11-15: (gap)
      16-20: (gap)
      21-25: (gap)
      26-30: (gap)
      31-35: (gap)
      36-40: (gap)
      41-45: (gap)
      46-50: (gap)
      51-60: (gap)
      61+: (gap)
  turning-radius:
    name: Turning Radius
    page: 122
    key: Craft
    gap: One figure survives, 60 degrees, without its row.
    rows:
      Small paddled craft: (gap)
      Small oared or large paddled craft: (gap)
      Small galley: (gap)
      Large galley: (gap)
      Small sailing vessel: (gap)
      Large sailing vessel: (gap)
