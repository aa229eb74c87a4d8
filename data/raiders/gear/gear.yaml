defaults: {page: 83}
kinds:
  gear:
    name: Gear
    text: Clothing, tools and everyday goods, at average prices in dollars.
    columns: [cost, enc]
    filters: [category]
    fields:
      category: choice of Clothing, Tools, Miscellaneous
      cost: text
      enc: {type: integer, label: Enc}
      enc_up_to: {type: integer, label: Enc of the largest}
gear:
  boots:
    name: Boots
    category: Clothing
    cost: $3 to $6
  gloves-driving:
    name: Gloves, driving
    category: Clothing
    cost: $2 to $3.50
  gloves-long-dress:
    name: Gloves, long dress
    category: Clothing
    cost: $2.50 to $8.25
  gloves-working:
    name: Gloves, working
    category: Clothing
    cost: $0.50 to $2
  goggles-driving:
    name: Goggles, driving
    category: Clothing
    cost: $2 to $7
  hat-bowler:
    name: Hat, bowler
    category: Clothing
    cost: $1 to $3
  hat-flat:
    name: Hat, flat
    category: Clothing
    cost: $1 to $3
  hat-homburg:
    name: Hat, Homburg
    category: Clothing
    cost: $1.25 to $4
  hat-stetson:
    name: Hat, Stetson
    category: Clothing
    cost: $1.25 to $4
  hat-top:
    name: Hat, top
    category: Clothing
    cost: $2.50 to $10
  mens-underwear:
    name: Men's underwear
    category: Clothing
    cost: $0.50 to $0.60
  mens-coat-duster:
    name: Men's coat, duster
    category: Clothing
    cost: $6 to $12
  mens-coat-frock:
    name: Men's coat, frock
    category: Clothing
    cost: $10 to $60
  mens-coat-norfolk:
    name: Men's coat, Norfolk
    category: Clothing
    cost: $5 to $50
  mens-shirt:
    name: Men's shirt
    category: Clothing
    cost: $1 to $1.50
  mens-shoes:
    name: Men's shoes
    category: Clothing
    cost: $2 to $20
  mens-suit-custom-three-piece:
    name: Men's suit, custom three-piece
    category: Clothing
    cost: $50 to $100
  mens-suit-three-piece:
    name: Men's suit, three-piece
    category: Clothing
    cost: $10 to $25
  mens-tie:
    name: Men's tie
    category: Clothing
    cost: $0.25 to $1
  mens-trousers:
    name: Men's trousers
    category: Clothing
    cost: $2 to $2.50
  mens-waistcoat:
    name: Men's waistcoat
    category: Clothing
    cost: $5 to $50
  raincoat:
    name: Raincoat
    category: Clothing
    cost: $5 to $10
  scarf:
    name: Scarf
    category: Clothing
    cost: $0.80 to $2.75
  spectacles:
    name: Spectacles
    category: Clothing
    cost: $0.75 to $2.50
    erratum: The price is misprinted as ".75 to 2$2.50". We drop the stray 2.
  womens-corset:
    name: Women's corset
    category: Clothing
    cost: $1 to $5
  womens-dress:
    name: Women's dress
    category: Clothing
    cost: $10 to $60
  womens-embroidered-hat:
    name: Women's embroidered hat
    category: Clothing
    cost: $3.25 to $10
  womens-evening-gown:
    name: Women's evening gown
    category: Clothing
    cost: $40 to $205
  womens-headband:
    name: Women's headband
    category: Clothing
    cost: $0.50 to $1
  womens-shoes:
    name: Women's shoes
    category: Clothing
    cost: $2 to $20
  womens-silk-waists:
    name: Women's silk waists
    category: Clothing
    cost: $1.50 to $3
  womens-stockings:
    name: Women's stockings
    category: Clothing
    cost: $0.25 to $0.50
  womens-suit:
    name: Women's suit
    category: Clothing
    cost: $20 to $30
  womens-tunic:
    name: Women's tunic
    category: Clothing
    cost: $2 to $70
  bandolier:
    name: Bandolier
    category: Tools
    enc: 1
    cost: $3 to $3.50
    text: Holds 25 to 50 rounds.
  bedroll:
    name: Bedroll
    category: Tools
    enc: 1
    cost: $2.50 to $3
  binoculars-or-telescope:
    name: Binoculars or telescope
    category: Tools
    enc: 1
    enc_up_to: 3
    cost: $10 to $60
    text: Magnifies 10 to 30 times.
  box-of-45-cartridges:
    name: Box of .45 cartridges
    category: Tools
    enc: 1
    cost: $18 to $27
    text: 1,000 rounds.
  box-of-shotgun-cartridges:
    name: Box of shotgun cartridges
    category: Tools
    enc: 1
    cost: $20 to $26
    text: 1,000 rounds.
  camera-and-tripod:
    name: Camera and tripod
    category: Tools
    enc: 4
    cost: $15 to $40
  compass:
    name: Compass
    category: Tools
    cost: $2 to $2.25
  cookware:
    name: Cookware
    category: Tools
    enc: 2
    cost: $1 to $2
    text: A travelling set.
  crowbar:
    name: Crowbar
    category: Tools
    enc: 1
    cost: $0.50 to $0.75
  dynamite-25-sticks:
    name: Dynamite (25 sticks)
    category: Tools
    enc: 3
    cost: $50 to $55
    text: For its blast, see [[Dynamite (stick)]].
  electric-pentacle-device:
    name: Electric pentacle (device)
    category: Tools
    enc: 5
    cost: Special
    text: >-
      Runs 8 hours from a [[Generator, gasoline]]. For its use, see [[Electric Pentacle]]; to build one,
      [[Repair, Upgrade and Invention]].
  first-aid-kit:
    name: First aid kit
    category: Tools
    enc: 1
    cost: $1 to $1.10
    text: Good for 10 uses of [[First Aid]].
  flare:
    name: Flare
    category: Tools
    enc: 1
    cost: $0.10 to $0.15
    text: Burns for 30 minutes.
  flashlight:
    name: Flashlight
    category: Tools
    enc: 1
    cost: $1 to $2.75
    text: Lasts 8 hours.
  food-rations:
    name: Food rations
    category: Tools
    enc: 1
    cost: $0.10 to $0.30
    text: 6 meals.
  forensics-kit-mobile:
    name: Forensics kit, mobile
    category: Tools
    enc: 3
    cost: $9 to $12
  fuse-dynamite:
    name: Fuse, dynamite
    category: Tools
    enc: 2
    cost: $5 to $6
    text: 100 feet.
  generator-gasoline:
    name: Generator, gasoline
    category: Tools
    enc: 20
    cost: $40 to $100
    text: Its tank holds 10 gallons.
  gasoline:
    name: Gasoline
    category: Tools
    enc: 2
    cost: $0.05 to $0.10 a gallon
  gas-mask:
    name: Gas mask
    category: Tools
    enc: 1
    cost: $2.75 to $4.15
  gun-cleaning-kit:
    name: Gun cleaning kit
    category: Tools
    enc: 2
    cost: $0.75 to $1
  hatchet-tool:
    name: Hatchet (tool)
    category: Tools
    enc: 2
    cost: $1.25 to $1.50
    text: In a fight, see [[weapons/hatchet]].
  haversack:
    name: Haversack
    category: Tools
    enc: 2
    cost: $3 to $10
    text: Holds 20 Enc.
  holster-handgun:
    name: Holster, handgun
    category: Tools
    enc: 1
    cost: $4 to $5
  knife-survival:
    name: Knife, survival
    category: Tools
    enc: 1
    cost: $1 to $3.50
  lantern-gas:
    name: Lantern, gas
    category: Tools
    enc: 2
    cost: $1 to $2
    text: Lasts 8 hours.
  lantern-incandescent:
    name: Lantern, incandescent
    category: Tools
    enc: 2
    cost: $2 to $3
    text: Lasts 1,000 hours, and needs a [[Generator, gasoline]].
  lantern-oil:
    name: Lantern oil
    category: Tools
    enc: 2
    cost: $0.05 to $0.10 a gallon
    text: Gives 120 hours of light.
  lock-picks:
    name: Lock picks
    category: Tools
    cost: $1.50 to $2
  medical-kit-basic:
    name: Medical kit, basic
    category: Tools
    enc: 2
    cost: $9 to $10
    text: Good for 10 uses of [[Medicine]].
  medical-kit-surgical:
    name: Medical kit, surgical
    category: Tools
    enc: 4
    cost: $12 to $25
    text: Good for 10 uses of [[Medicine]].
  pistol-or-revolver-web-lanyard:
    name: Pistol or revolver web lanyard
    category: Tools
    cost: $0.50 to $0.75
    text: See [[Pistol or revolver lanyard]].
  rope:
    name: Rope
    category: Tools
    enc: 2
    cost: $1 to $1.25
    text: 40 feet.
  saddle-and-tack-cavalry:
    name: Saddle and tack, cavalry
    category: Tools
    enc: 4
    cost: $6 to $35
  saddle-and-tack-riding:
    name: Saddle and tack, riding
    category: Tools
    enc: 3
    cost: $5 to $32
  saddle-bags:
    name: Saddle bags
    category: Tools
    enc: 2
    cost: $2.50 to $3.50
    text: Two bags of 20 Enc each.
  shaving-kit:
    name: Shaving kit
    category: Tools
    cost: $1 to $1.25
    text: A travelling set.
  shovel:
    name: Shovel
    category: Tools
    enc: 2
    cost: $1.50 to $1.75
  step-ladder:
    name: Step ladder
    category: Tools
    enc: 5
    cost: $1 to $2
  tent-shelter:
    name: Tent, shelter
    category: Tools
    enc: 3
    cost: $2 to $2.25
    text: Sleeps 2.
  toolset-basic:
    name: Toolset, basic
    category: Tools
    enc: 3
    cost: $4 to $8
    text: Used with [[Mechanisms]].
  toolset-entrenching:
    name: Toolset, entrenching
    category: Tools
    enc: 4
    cost: $7 to $8
    text: Used with [[Survival]].
  toolset-excavation:
    name: Toolset, excavation
    category: Tools
    enc: 3
    cost: $5 to $8
    text: Used for archaeology.
  toolset-machining:
    name: Toolset, machining
    category: Tools
    enc: 5
    cost: $25 to $50
    text: Used with [[Engineering]].
  toolset-mechanic:
    name: Toolset, mechanic
    category: Tools
    enc: 5
    cost: $20 to $25
    text: Used with [[Mechanisms]].
  trench-periscope:
    name: Trench periscope
    category: Tools
    enc: 2
    cost: Engineering
    text: "It has no price: build it with [[Engineering]]."
  trunk-travel:
    name: Trunk, travel
    category: Tools
    enc: 4
    enc_up_to: 5
    cost: $3.25 to $20
    text: Holds 30 to 50 Enc.
  web-cartridge-belt:
    name: Web cartridge belt
    category: Tools
    enc: 1
    cost: $1.50 to $3
    text: Holds 4 magazines and 4 Enc.
  wire-cutters:
    name: Wire cutters
    category: Tools
    enc: 1
    cost: $1.50 to $1.75
  wire-electric:
    name: Wire, electric
    category: Tools
    enc: 2
    cost: $2 to $3
    text: 40 feet.
  beans-baked:
    name: Beans, baked
    page: 84
    category: Miscellaneous
    cost: $0.13 to $0.15
    text: 1 can.
  beer:
    name: Beer
    page: 84
    category: Miscellaneous
    cost: $0.20 to $0.40
    text: 1 bottle.
  bread:
    name: Bread
    page: 84
    category: Miscellaneous
    cost: $0.03 to $0.05
  candy:
    name: Candy
    page: 84
    category: Miscellaneous
    cost: $0.10 to $0.20
    text: 1 pound.
  cigarettes:
    name: Cigarettes
    page: 84
    category: Miscellaneous
    cost: $0.02 to $0.06
    text: A box of 25.
  coffee:
    name: Coffee
    page: 84
    category: Miscellaneous
    cost: $0.25 to $0.30
    text: 3 pounds.
  coffee-turkish:
    name: Coffee, Turkish
    page: 84
    category: Miscellaneous
    cost: $0.01 to $0.02
    text: 1 cup.
  eggs:
    name: Eggs
    page: 84
    category: Miscellaneous
    cost: $0.20 to $0.30
    text: A dozen.
  graphophone:
    name: Graphophone
    page: 84
    category: Miscellaneous
    cost: $8 to $18
    text: A talking machine.
  newspaper:
    name: Newspaper
    page: 84
    category: Miscellaneous
    cost: $0.01 to $0.02
  perfume-or-cologne:
    name: Perfume or cologne
    page: 84
    category: Miscellaneous
    cost: $0.30 to $1.50
  piano-player:
    name: Piano, player
    page: 84
    category: Miscellaneous
    cost: $40 to $90
  pocket-watch:
    name: Pocket watch
    page: 84
    category: Miscellaneous
    cost: $5 to $10
  quinine:
    name: Quinine
    page: 84
    category: Miscellaneous
    cost: $0.18 to $0.30
    text: A bottle of 100 pills.
  sewing-machine:
    name: Sewing machine
    page: 84
    category: Miscellaneous
    cost: $12 to $18
  shoe-shine:
    name: Shoe shine
    page: 84
    category: Miscellaneous
    cost: $0.05 to $0.07
  soap:
    name: Soap
    page: 84
    category: Miscellaneous
    cost: $0.21 to $0.30
  steak:
    name: Steak
    page: 84
    category: Miscellaneous
    cost: $0.20 to $0.28
  stereoscope-slides:
    name: Stereoscope slides
    page: 84
    category: Miscellaneous
    cost: $0.35 to $0.60
    text: A pack of 50 views.
  telegraph:
    name: Telegraph
    page: 84
    category: Miscellaneous
    cost: $0.04 to $0.05 per 500 miles
  telegraph-urgent:
    name: Telegraph, urgent
    page: 84
    category: Miscellaneous
    cost: $0.12 to $0.15 per 500 miles
  telegraph-urgent-from-port-said-to-new-york:
    name: Telegraph, urgent from Port Sa'id to New York
    page: 84
    category: Miscellaneous
    cost: $1.32 to $1.65
  theater-ticket:
    name: Theater ticket
    page: 84
    category: Miscellaneous
    cost: $0.25 to $1.50
  tobacco:
    name: Tobacco
    page: 84
    category: Miscellaneous
    cost: $0.30 to $0.50
    text: 3 pounds.
  wine:
    name: Wine
    page: 84
    category: Miscellaneous
    cost: $0.20 to $1
    text: 1 bottle.
