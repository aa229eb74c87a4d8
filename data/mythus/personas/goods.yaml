defaults: {rule_set: Advanced, page: 118}
kinds:
  goods:
    name: Goods
    text: Typical prices in BUCs. The GM adjusts them for scarcity and custom work. A few items have lost their names in our copy, and are left out. See [[Wealth and Possessions#Buying goods]].
    columns: [price, up_to, category]
    filters: [category, supply, stores_heka]
    fields:
      price: {type: number, unit: BUCs}
      up_to: {type: number, unit: BUCs}
      category: "choice of Alchemical, Clothing, Fur, Furniture, Herbs, Livestock, Miscellaneous, Musical, Provisions, Religious, Tack, Thieves', Torture"
      supply: choice of Standard, Specially constructed, Rare, Heka-connected
      stores_heka: {type: flag, label: Can store Heka}
goods:
  belt: {name: "Belt", price: 10, category: Clothing, supply: Standard}
  boots-high-hard: {name: "Boots, high, hard", price: 150, category: Clothing, supply: Standard}
  boots-high-soft-or-fine-shoes: {name: "Boots, high, soft (or fine shoes)", price: 100, category: Clothing, supply: Standard}
  boots-low-hard: {name: "Boots, low, hard", price: 75, category: Clothing, supply: Standard}
  boots-low-soft-or-shoes: {name: "Boots, low, soft (or shoes)", price: 50, category: Clothing, supply: Standard}
  cap: {name: "Cap", price: 15, category: Clothing, supply: Standard}
  cloak: {name: "Cloak", price: 75, category: Clothing, supply: Standard}
  girdle-broad: {name: "Girdle, broad", price: 75, category: Clothing, supply: Standard}
  girdle-normal: {name: "Girdle, normal", price: 50, category: Clothing, supply: Standard}
  hat: {name: "Hat", price: 30, category: Clothing, supply: Standard}
  robe: {name: "Robe", price: 50, category: Clothing, supply: Standard}
  cloth-cotton-bolt: {name: "Cloth, cotton, bolt", price: 15, category: Clothing, supply: Standard}
  cloth-linen-bolt: {name: "Cloth, linen, bolt", price: 15, category: Clothing, supply: Standard}
  cloth-wool-bolt: {name: "Cloth, wool, bolt", price: 25, category: Clothing, supply: Standard}
  dress: {name: "Dress", price: 75, category: Clothing, supply: Standard}
  gloves-cloth: {name: "Gloves, cloth", price: 5, up_to: 10, category: Clothing, supply: Standard}
  gloves-leather: {name: "Gloves, leather", price: 25, up_to: 50, category: Clothing, supply: Standard}
  needle-sewing: {name: "Needle, sewing", price: 1, category: Clothing, supply: Standard}
  scissors: {name: "Scissors", price: 10, category: Clothing, supply: Standard}
  shirt-blouse: {name: "Shirt/blouse", price: 30, category: Clothing, supply: Standard}
  thread-1-spool: {name: "Thread, 1 spool", price: 2, category: Clothing, supply: Standard}
  trousers-skirt: {name: "Trousers/skirt", price: 25, category: Clothing, supply: Standard}
  beaver-pelt: {name: "Beaver, pelt", price: 200, category: Fur, supply: Standard}
  ermine-pelt: {name: "Ermine, pelt", price: 200, category: Fur, supply: Standard}
  fox-pelt: {name: "Fox, pelt", price: (gap), category: Fur, supply: Standard}
  marten-pelt: {name: "Marten, pelt", price: 200, category: Fur, supply: Standard}
  mink-pelt: {name: "Mink, pelt", price: 100, category: Fur, supply: Standard}
  muskrat-pelt: {name: "Muskrat, pelt", price: 100, category: Fur, supply: Standard}
  sable-pelt: {name: "Sable, pelt", price: 500, category: Fur, supply: Standard}
  seal-pelt: {name: "Seal, pelt", price: 500, category: Fur, supply: Standard}
  drum: {name: "Drum", price: 50, up_to: 500, category: Musical, supply: Standard}
  fife: {name: "Fife", price: 50, up_to: 500, category: Musical, supply: Standard}
  flute: {name: "Flute", price: 50, up_to: 500, category: Musical, supply: Standard}
  gong: {name: "Gong", price: (gap), category: Musical, supply: Standard}
  horn: {name: "Horn", price: 75, up_to: 750, category: Musical, supply: Standard}
  lute: {name: "Lute", price: 100, up_to: 1000, category: Musical, supply: Standard}
  recorder: {name: "Recorder", price: 50, up_to: 500, category: Musical, supply: Standard}
  beeswax-1-pound: {name: "Beeswax, 1 pound", price: 5, category: "Thieves'", supply: Standard}
  ale-or-beer-pint: {name: "Ale or beer, pint", price: 1, up_to: 3, category: Provisions, supply: Standard}
  brandy-pint: {name: "Brandy, pint", price: (gap), category: Provisions, supply: Standard}
  bread-loaf: {name: "Bread, loaf", price: (gap), category: Provisions, supply: Standard}
  flour-10-lb-sack: {name: "Flour, 10-lb. sack", price: (gap), category: Provisions, supply: Standard}
  grain-horse-meal-1-day: {name: "Grain, horse meal, 1 day", price: (gap), category: Provisions, supply: Standard}
  rations-standard-1-week: {name: "Rations, standard, 1 week", price: (gap), category: Provisions, supply: Standard}
  rum-pint: {name: "Rum, pint", price: (gap), category: Provisions, supply: Standard}
  wine-quart-good: {name: "Wine, quart, good", price: (gap), category: Provisions, supply: Standard}
  wine-quart-watered: {name: "Wine, quart, watered", price: (gap), category: Provisions, supply: Standard}
  chicken: {name: "Chicken", price: 3, category: Livestock, supply: Standard}
  cow: {name: "Cow", price: (gap), category: Livestock, supply: Standard}
  dog-guard: {name: "Dog, guard", price: (gap), category: Livestock, supply: Standard}
  dog-hunting: {name: "Dog, hunting", price: (gap), category: Livestock, supply: Standard}
  goat: {name: "Goat", price: (gap), category: Livestock, supply: Standard}
  hawk-large: {name: "Hawk, large", price: (gap), category: Livestock, supply: Standard}
  hawk-small: {name: "Hawk, small", price: (gap), category: Livestock, supply: Standard}
  ox: {name: "Ox", price: (gap), category: Livestock, supply: Standard}
  pig: {name: "Pig", price: (gap), category: Livestock, supply: Standard}
  pigeon: {name: "Pigeon", price: (gap), category: Livestock, supply: Standard}
  piglet: {name: "Piglet", price: (gap), category: Livestock, supply: Standard}
  sheep: {name: "Sheep", price: (gap), category: Livestock, supply: Standard}
  songbird: {name: "Songbird", price: (gap), category: Livestock, supply: Standard}
  bit-and-bridle: {name: "Bit and bridle", price: 75, up_to: 150, category: Tack, supply: Standard}
  saddle: {name: "Saddle", price: 200, up_to: 1000, category: Tack, supply: Standard}
  saddlebags-large: {name: "Saddlebags, large", price: 50, up_to: 250, category: Tack, supply: Standard}
  saddlebags-small: {name: "Saddlebags, small", price: 30, up_to: 150, category: Tack, supply: Standard}
  saddle-blanket: {name: "Saddle blanket", price: 5, category: Tack, supply: Standard}
  bench-wooden: {name: "Bench, wooden", price: (gap), category: Furniture, supply: Standard}
  bowl-pewter: {name: "Bowl, pewter", price: (gap), category: Furniture, supply: Standard}
  bowl-pottery: {name: "Bowl, pottery", price: (gap), category: Furniture, supply: Standard}
  carpet-small: {name: "Carpet, small", price: (gap), category: Furniture, supply: Standard}
  chair-wooden: {name: "Chair, wooden", price: (gap), category: Furniture, supply: Standard}
  cup-pewter: {name: "Cup, pewter", price: (gap), category: Furniture, supply: Standard}
  cup-pottery: {name: "Cup, pottery", price: (gap), category: Furniture, supply: Standard}
  curtains-drapes: {name: "Curtains/drapes", price: (gap), category: Furniture, supply: Standard}
  cushion: {name: "Cushion", price: (gap), category: Furniture, supply: Standard}
  cutlery-copper: {name: "Cutlery, copper", price: (gap), category: Furniture, supply: Standard}
  cutlery-pewter: {name: "Cutlery, pewter", price: (gap), category: Furniture, supply: Standard}
  decanter-crystal: {name: "Decanter, crystal", price: (gap), category: Furniture, supply: Standard}
  decanter-pottery: {name: "Decanter, pottery", price: (gap), category: Furniture, supply: Standard}
  goblet-pewter: {name: "Goblet, pewter", price: (gap), category: Furniture, supply: Standard}
  mattress-straw-filled: {name: "Mattress, straw-filled", price: (gap), category: Furniture, supply: Standard}
  mattress-down-filled: {name: "Mattress, down-filled", price: (gap), category: Furniture, supply: Standard}
  pillow-feather: {name: "Pillow, feather", price: (gap), category: Furniture, supply: Standard}
  plate-pewter: {name: "Plate, pewter", price: (gap), category: Furniture, supply: Standard}
  plate-pottery: {name: "Plate, pottery", price: (gap), category: Furniture, supply: Standard}
  sconce-wall: {name: "Sconce, wall", price: (gap), category: Furniture, supply: Standard}
  stool: {name: "Stool", price: (gap), category: Furniture, supply: Standard}
  table-furniture: {name: "Table (furniture)", price: (gap), category: Furniture, supply: Standard}
  backpack-leather: {name: "Backpack, leather", price: 50, category: Miscellaneous, supply: Standard}
  bag: {name: "Bag", price: 5, up_to: 25, category: Miscellaneous, supply: Standard}
  barrel: {name: "Barrel", price: 25, category: Miscellaneous, supply: Standard}
  basket-large-bushel: {name: "Basket, large (bushel)", price: 5, category: Miscellaneous, supply: Standard}
  basket-small: {name: "Basket, small", price: 1, category: Miscellaneous, supply: Standard}
  bird-cage: {name: "Bird cage", price: 20, up_to: 100, category: Miscellaneous, supply: Standard}
  blanket: {name: "Blanket", price: 10, up_to: 25, category: Miscellaneous, supply: Standard}
  bucket-pail: {name: "Bucket/pail", price: (gap), up_to: 20, category: Miscellaneous, supply: Standard}
  candle-snuffer: {name: "Candle snuffer", price: 2, category: Miscellaneous, supply: Standard}
  candle-tallow: {name: "Candle, tallow", price: 0.5, category: Miscellaneous, supply: Standard}
  candle-wax: {name: "Candle, wax", price: 1, category: Miscellaneous, supply: Standard}
  cask: {name: "Cask", price: 10, category: Miscellaneous, supply: Standard}
  chain-iron-heavy-foot: {name: "Chain, iron, heavy, foot", price: 1, category: Miscellaneous, supply: Standard}
  chain-iron-light-foot: {name: "Chain, iron, light, foot", price: 0.5, category: Miscellaneous, supply: Standard}
  chain-iron-medium-foot: {name: "Chain, iron, medium, foot", price: 0.75, category: Miscellaneous, supply: Standard}
  charcoal-10-lb-bag: {name: "Charcoal, 10-lb. bag", price: 2, category: Miscellaneous, supply: Standard}
  chest-wooden-large: {name: "Chest, wooden, large", price: 125, category: Miscellaneous, supply: Standard}
  chest-wooden-small: {name: "Chest, wooden, small", price: 50, category: Miscellaneous, supply: Standard}
  coal-10-lb-bag: {name: "Coal, 10-lb. bag", price: 1, category: Miscellaneous, supply: Standard}
  comb: {name: "Comb", price: 0.5, category: Miscellaneous, supply: Standard}
  dice-knucklebones-1-pair: {name: "Dice/knucklebones, 1 pair", price: 1, category: Miscellaneous, supply: Standard}
  grindstone: {name: "Grindstone", price: 10, up_to: 25, category: Miscellaneous, supply: Standard}
  hacksaw: {name: "Hacksaw", price: 5, category: Miscellaneous, supply: Standard}
  hairbrush: {name: "Hairbrush", price: 3, category: Miscellaneous, supply: Standard}
  jar: {name: "Jar", price: 1, category: Miscellaneous, supply: Standard}
  jug: {name: "Jug", price: 5, category: Miscellaneous, supply: Standard}
  keg: {name: "Keg", price: 25, category: Miscellaneous, supply: Standard}
  ladder: {name: "Ladder", price: 75, category: Miscellaneous, supply: Standard}
  lamp-oil: {name: "Lamp, oil", price: 15, category: Miscellaneous, supply: Standard}
  lantern-hooded: {name: "Lantern, hooded", price: 75, category: Miscellaneous, supply: Standard}
  mug-pint: {name: "Mug, pint", price: 1, category: Miscellaneous, supply: Standard}
  nails-iron-100: {name: "Nails, iron, 100", price: 10, category: Miscellaneous, supply: Standard}
  oil-lamp-quart: {name: "Oil, lamp, quart", price: 5, category: Miscellaneous, supply: Standard}
  padlock-key: {name: "Padlock & key", price: 50, category: Miscellaneous, supply: Standard}
  paintbrush-medium-large: {name: "Paintbrush, medium-large", price: 10, category: Miscellaneous, supply: Standard}
  paint-1-gallon: {name: "Paint, 1 gallon", price: 50, category: Miscellaneous, supply: Standard}
  pepper-pound: {name: "Pepper, pound", price: 100, category: Miscellaneous, supply: Standard}
  pick-axe-mining: {name: "Pick axe, mining", price: 30, up_to: 60, category: Miscellaneous, supply: Standard}
  pipe-smoking: {name: "Pipe, smoking", price: 15, category: Miscellaneous, supply: Standard}
  pipeweed-tobacco-8-oz-pouch: {name: "Pipeweed/tobacco, 8-oz. pouch", price: 5, category: Miscellaneous, supply: Standard}
  pole-10-ft: {name: "Pole, 10 ft", price: 5, category: Miscellaneous, supply: Standard}
  pouch-belt-large: {name: "Pouch, belt, large", price: 10, category: Miscellaneous, supply: Standard}
  pouch-belt-small: {name: "Pouch, belt, small", price: 7, category: Miscellaneous, supply: Standard}
  powder-chalk: {name: "Powder, chalk", price: 1, category: Miscellaneous, supply: Standard}
  pulley: {name: "Pulley", price: 5, up_to: 25, category: Miscellaneous, supply: Standard}
  quilt: {name: "Quilt", price: 50, up_to: 150, category: Miscellaneous, supply: Standard}
  quiver-12-arrows: {name: "Quiver, 12 arrows", price: 15, category: Miscellaneous, supply: Standard}
  quiver-20-arrows: {name: "Quiver, 20 arrows", price: 25, category: Miscellaneous, supply: Standard}
  quiver-20-bolts: {name: "Quiver, 20 bolts", price: 20, category: Miscellaneous, supply: Standard}
  quiver-40-bolts: {name: "Quiver, 40 bolts", price: 35, category: Miscellaneous, supply: Standard}
  rope-50-ft: {name: "Rope, 50 ft", price: 10, category: Miscellaneous, supply: Standard}
  sack-large: {name: "Sack, large", price: 8, category: Miscellaneous, supply: Standard}
  sack-small: {name: "Sack, small", price: 5, category: Miscellaneous, supply: Standard}
  salt-pound: {name: "Salt, pound", price: 1, up_to: 5, category: Miscellaneous, supply: Standard}
  scabbard-broad: {name: "Scabbard, broad", price: 100, category: Miscellaneous, supply: Standard}
  scabbard-long: {name: "Scabbard, long", price: 100, category: Miscellaneous, supply: Standard}
  scabbard-short: {name: "Scabbard, short", price: 60, category: Miscellaneous, supply: Standard}
  scabbard-bastard-sword: {name: "Scabbard, bastard sword", price: 150, category: Miscellaneous, supply: Standard}
  sheath-dagger-or-knife: {name: "Sheath, dagger or knife", price: 30, category: Miscellaneous, supply: Standard}
  skin-for-water-or-wine: {name: "Skin for water or wine", price: 5, category: Miscellaneous, supply: Standard}
  soap-8-oz-bar: {name: "Soap, 8-oz. bar", price: 1, up_to: 5, category: Miscellaneous, supply: Standard}
  spade-shovel: {name: "Spade/shovel", price: 25, up_to: 50, category: Miscellaneous, supply: Standard}
  spike-iron-large: {name: "Spike, iron, large", price: 1, category: Miscellaneous, supply: Standard}
  string-50-ft: {name: "String, 50 ft", price: 0.1, category: Miscellaneous, supply: Standard}
  tinderbox-with-flint-steel: {name: "Tinderbox, with flint & steel", price: 5, category: Miscellaneous, supply: Standard}
  torch: {name: "Torch", price: 1, category: Miscellaneous, supply: Standard}
  whetstone: {name: "Whetstone", price: 5, category: Miscellaneous, supply: Standard}
  whistle: {name: "Whistle", price: 2, category: Miscellaneous, supply: Standard}
  beaver-cape-or-jacket: {name: "Beaver, cape or jacket", price: 2000, category: Clothing, supply: Specially constructed, page: 119}
  beaver-coat: {name: "Beaver, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  beaver-trimming-on-garment: {name: "Beaver, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  ermine-cape-or-jacket: {name: "Ermine, cape or jacket", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  ermine-coat: {name: "Ermine, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  ermine-trimming-on-garment: {name: "Ermine, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  fox-cape-or-jacket: {name: "Fox, cape or jacket", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  fox-coat: {name: "Fox, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  fox-trimming-on-garment: {name: "Fox, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  marten-cape-or-jacket: {name: "Marten, cape or jacket", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  marten-coat: {name: "Marten, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  marten-trimming-on-garment: {name: "Marten, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  mink-cape-or-jacket: {name: "Mink, cape or jacket", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  mink-coat: {name: "Mink, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  mink-trimming-on-garment: {name: "Mink, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  muskrat-cape-or-jacket: {name: "Muskrat, cape or jacket", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  muskrat-coat: {name: "Muskrat, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  muskrat-trimming-on-garment: {name: "Muskrat, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  sable-cape-or-jacket: {name: "Sable, cape or jacket", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  sable-coat: {name: "Sable, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  sable-trimming-on-garment: {name: "Sable, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  seal-cape-or-jacket: {name: "Seal, cape or jacket", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  seal-coat: {name: "Seal, coat", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  seal-trimming-on-garment: {name: "Seal, trimming on garment", price: (gap), category: Clothing, supply: Specially constructed, page: 119}
  armchair-padded: {name: "Armchair, padded", price: 750, category: Furniture, supply: Specially constructed, page: 119}
  armchair-wooden: {name: "Armchair, wooden", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  bed-four-poster: {name: "Bed, four-poster", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  bench-padded: {name: "Bench, padded", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  bookcase-4-by-5-by-1-ft: {name: "Bookcase, 4 by 5 by 1 ft", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  bowl-silver: {name: "Bowl, silver", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  buffet: {name: "Buffet", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  cabinet: {name: "Cabinet", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  chair-padded: {name: "Chair, padded", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  chandelier: {name: "Chandelier", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  chest-of-drawers: {name: "Chest of drawers", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  cup-silver: {name: "Cup, silver", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  cutlery-silver: {name: "Cutlery, silver", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  decanter-silver: {name: "Decanter, silver", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  desk: {name: "Desk", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  goblet-crystal: {name: "Goblet, crystal", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  goblet-silver: {name: "Goblet, silver", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  kettle-iron: {name: "Kettle, iron", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  loom: {name: "Loom", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  mattress-down-filled-custom: {name: "Mattress, down-filled, custom", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  plate-silver: {name: "Plate, silver", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  rug-large: {name: "Rug, large", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  sofa-or-couch: {name: "Sofa or couch", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  tub: {name: "Tub", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  wardrobe-plain: {name: "Wardrobe, plain", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  wardrobe-with-mirrors: {name: "Wardrobe, with mirrors", price: (gap), category: Furniture, supply: Specially constructed, page: 119}
  beacon: {name: "Beacon", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  bell-large: {name: "Bell, large", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  bottle-or-flask: {name: "Bottle or flask", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  box-iron-large: {name: "Box, iron, large", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  box-iron-small: {name: "Box, iron, small", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  chain-iron-fine-foot: {name: "Chain, iron, fine, foot", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  crampons-each: {name: "Crampons, each", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  crowbar: {name: "Crowbar", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  dice-knucklebones-1-pair-loaded: {name: "Dice/knucklebones, 1 pair, loaded", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  drill-iron: {name: "Drill, iron", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  glue-8-oz-pot: {name: "Glue, 8-oz. pot", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  grapnel: {name: "Grapnel", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  grappling-hook-for-ships: {name: "Grappling hook, for ships", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  lantern-bulls-eye: {name: "Lantern, bull's-eye", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  lantern-waterproof: {name: "Lantern, waterproof", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  manacles-pair-key: {name: "Manacles, pair & key", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  metal-file: {name: "Metal file", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  mirror-large-metal: {name: "Mirror, large, metal", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  oil-waterproofing-pint: {name: "Oil, waterproofing, pint", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  padlock-with-poison-reservoir-key: {name: "Padlock with poison reservoir & key", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  pliers: {name: "Pliers", price: (gap), category: Miscellaneous, supply: Specially constructed, page: 119}
  bandore: {name: "Bandore", price: 150, up_to: 750, category: Musical, supply: Specially constructed, page: 119}
  chime: {name: "Chime", price: 20, category: Musical, supply: Specially constructed, page: 119}
  harp: {name: "Harp", price: 500, up_to: 5000, category: Musical, supply: Specially constructed, page: 119}
  lyre: {name: "Lyre", price: 275, up_to: 3000, category: Musical, supply: Specially constructed, page: 119}
  mandolin: {name: "Mandolin", price: 280, up_to: 4000, category: Musical, supply: Specially constructed, page: 119}
  rebec-bow: {name: "Rebec & bow", price: 300, up_to: 3500, category: Musical, supply: Specially constructed, page: 119}
  climbing-hook-and-line: {name: "Climbing hook and line", price: 100, category: "Thieves'", supply: Specially constructed, page: 119}
  drills-and-chisels: {name: "Drills and chisels", price: 100, up_to: 300, category: "Thieves'", supply: Specially constructed, page: 119}
  hearing-cone: {name: "Hearing cone", price: 5, category: "Thieves'", supply: Specially constructed, page: 119}
  key-making-set: {name: "Key-making set", price: 250, category: "Thieves'", supply: Specially constructed, page: 119}
  magnifying-lens: {name: "Magnifying lens", price: 10, category: "Thieves'", supply: Specially constructed, page: 119}
  thieves-picks-tools: {name: "Thieves' picks & tools", price: 300, category: "Thieves'", supply: Specially constructed, page: 119}
  utility-suit: {name: "Utility suit", price: 150, category: "Thieves'", supply: Specially constructed, page: 119}
  branding-iron: {name: "Branding iron", price: 20, category: Torture, supply: Specially constructed, page: 119}
  cage-human-sized: {name: "Cage, human-sized", price: 150, up_to: 250, category: Torture, supply: Specially constructed, page: 119}
  chair-with-straps: {name: "Chair with straps", price: 300, category: Torture, supply: Specially constructed, page: 119}
  clamp: {name: "Clamp", price: 30, category: Torture, supply: Specially constructed, page: 119}
  iron-boots: {name: "Iron boots", price: 50, category: Torture, supply: Specially constructed, page: 119}
  iron-maiden: {name: "Iron maiden", price: 1500, up_to: 3000, category: Torture, supply: Specially constructed, page: 119}
  stocks: {name: "Stocks", price: 250, up_to: 1000, category: Torture, supply: Specially constructed, page: 119}
  thumb-screws: {name: "Thumb screws", price: 100, category: Torture, supply: Specially constructed, page: 119}
  u-rack: {name: "U-rack", price: 250, category: Torture, supply: Specially constructed, page: 119}
  vise: {name: "Vise", price: 75, category: Torture, supply: Specially constructed, page: 119}
  mirror-1-sq-foot: {name: "Mirror, 1 sq. foot", price: 20, category: Furniture, supply: Rare, page: 120}
  cloth-satin-bolt: {name: "Cloth, satin, bolt", price: 250, category: Clothing, supply: Rare, page: 120}
  cloth-silk-bolt: {name: "Cloth, silk, bolt", price: 750, category: Clothing, supply: Rare, page: 120}
  cloth-velvet-bolt: {name: "Cloth, velvet, bolt", price: 500, category: Clothing, supply: Rare, page: 120}
  brocade-satin: {name: "Brocade/satin", price: 300, category: Miscellaneous, supply: Rare, page: 120}
  brocade-silk: {name: "Brocade/silk", price: 900, category: Miscellaneous, supply: Rare, page: 120}
  cologne-perfume-1-oz: {name: "Cologne/perfume, 1 oz.", price: 50, up_to: 500, category: Miscellaneous, supply: Rare, page: 120}
  incense-rare-1-oz: {name: "Incense, rare, 1 oz.", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  ink-2-oz-pot: {name: "Ink, 2-oz. pot", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  ivory-pound: {name: "Ivory, pound", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  mirror-small-silver: {name: "Mirror, small, silver", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  paintbrush-fine: {name: "Paintbrush, fine", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  razor: {name: "Razor", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  spice-rare-oz: {name: "Spice, rare, oz.", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  unguent-rare: {name: "Unguent, rare", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  metal-eating-acid-pint: {name: "Metal-eating acid, pint", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  miniature-lantern: {name: "Miniature lantern", price: (gap), category: Miscellaneous, supply: Rare, page: 120}
  athanor: {name: "Athanor", price: 10000, up_to: 50000, category: Alchemical, supply: Heka-connected, stores_heka: yes, page: 120}
  alembic: {name: "Alembic", price: 50, up_to: 100, category: Alchemical, supply: Heka-connected, page: 120}
  balance-weights: {name: "Balance & weights", price: 200, category: Alchemical, supply: Heka-connected, page: 120}
  basin: {name: "Basin", price: 5000, up_to: 25000, category: Alchemical, supply: Heka-connected, stores_heka: yes, page: 120}
  beaker: {name: "Beaker", price: 10, category: Alchemical, supply: Heka-connected, page: 120}
  bellows: {name: "Bellows", price: 5000, up_to: 25000, category: Alchemical, supply: Heka-connected, stores_heka: yes, page: 120}
  brazier: {name: "Brazier", price: 5000, up_to: 25000, category: Alchemical, supply: Heka-connected, stores_heka: yes, page: 120, ruling: "The price is lost on p. 120. We take that of the vessel for Fire in [[Additional Alchemical Apparatus]], since the two lists agree on the Athanor, Basin and Bellows."}
  cauldron: {name: "Cauldron", price: (gap), category: Alchemical, supply: Heka-connected, stores_heka: yes, page: 120}
  crucible: {name: "Crucible", price: (gap), category: Alchemical, supply: Heka-connected, page: 120}
  funnel: {name: "Funnel", price: (gap), category: Alchemical, supply: Heka-connected, page: 120}
  furnace: {name: "Furnace", price: (gap), category: Alchemical, supply: Heka-connected, page: 120}
  hourglass: {name: "Hourglass", price: (gap), category: Alchemical, supply: Heka-connected, page: 120}
  lens-concave-or-convex: {name: "Lens, concave or convex", price: 50, category: Alchemical, supply: Heka-connected, page: 120}
  mortar-pestle: {name: "Mortar & pestle", price: 10, up_to: 50, category: Alchemical, supply: Heka-connected, page: 120}
  tongs: {name: "Tongs", price: 10, category: Alchemical, supply: Heka-connected, page: 120}
  tube-glass: {name: "Tube, glass", price: 2, category: Alchemical, supply: Heka-connected, page: 120}
  tweezers: {name: "Tweezers", price: 2, category: Alchemical, supply: Heka-connected, page: 120}
  water-clock: {name: "Water clock", price: 100, category: Alchemical, supply: Heka-connected, page: 120}
  belladonna-sprig: {name: "Belladonna, sprig", price: (gap), category: Herbs, supply: Heka-connected, page: 120}
  wolfsbane-sprig: {name: "Wolfsbane, sprig", price: (gap), category: Herbs, supply: Heka-connected, page: 120}
  beads-prayer: {name: "Beads, prayer", price: 10, up_to: 100, category: Religious, supply: Heka-connected, stores_heka: yes, page: 120}
  incense-stick: {name: "Incense, stick", price: 0.1, up_to: 5, category: Religious, supply: Heka-connected, page: 120}
  symbol-holy-iron: {name: "Symbol, holy, iron", price: 10, up_to: 50, category: Religious, supply: Heka-connected, stores_heka: yes, page: 120, ruling: The price is out of order in our copy. It is the only one left for this row.}
  symbol-holy-silver: {name: "Symbol, holy, silver", price: 50, up_to: 75, category: Religious, supply: Heka-connected, stores_heka: yes, page: 120}
  symbol-holy-wooden: {name: "Symbol, holy, wooden", price: 5, up_to: 25, category: Religious, supply: Heka-connected, stores_heka: yes, page: 120}
  holy-water-1-oz: {name: "Holy water, 1 oz.", price: 1, category: Religious, supply: Heka-connected, page: 120}
  air-bladder: {name: "Air bladder", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  book-blank-100-pages-papyrus: {name: "Book, blank, 100 pages, papyrus", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  book-blank-100-pages-parchment: {name: "Book, blank, 100 pages, parchment", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  book-blank-100-pages-vellum: {name: "Book, blank, 100 pages, vellum", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  book-blank-100-pages-paper: {name: "Book, blank, 100 pages, paper", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  box-small-gold: {name: "Box, small, gold", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  box-small-lead: {name: "Box, small, lead", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  case-bone-map-or-scroll: {name: "Case, bone, map or scroll", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  case-leather-map-or-scroll: {name: "Case, leather, map or scroll", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  paper-1-sheet: {name: "Paper, 1 sheet", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  papyrus-1-sheet: {name: "Papyrus, 1 sheet", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  parchment-1-sheet: {name: "Parchment, 1 sheet", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  pen-fine-wood-or-metal: {name: "Pen, fine, wood or metal", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  tome-containing-castings: {name: "Tome containing Castings", price: 1000, up_to: 10000, category: Miscellaneous, supply: Heka-connected, page: 120, ruling: This is the only price left in its table. We give it to the one item that it fits.}
  vellum-1-sheet: {name: "Vellum, 1 sheet", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  vial-ceramic: {name: "Vial, ceramic", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
  vial-crystal-or-metal: {name: "Vial, crystal or metal", price: (gap), category: Miscellaneous, supply: Heka-connected, page: 120}
