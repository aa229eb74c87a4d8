format: 1
questions:
  chapters/movement-and-encumbrance#walking-running-and-sprinting:
    - How far can I move in a round?
    - How fast can I run?
    - Can I dash and still act?
    - How long can I sprint?
    - What's my speed in a fight?
  chapters/movement-and-encumbrance#carrying-too-much:
    - How much can I carry?
    - What's the penalty for being encumbered?
    - Is my backpack too heavy?
    - How does encumbrance work?
    - Do I sink with all my gear?
  chapters/movement-and-encumbrance#heavy-armor:
    - Does armor slow me down?
    - Can I swim in plate?
    - Is there a penalty for wearing armor?
  tools/speed-and-load:
    - Work out my run speed and carrying capacity
  tables/sprinting-movement:
    - Convert Move to miles per hour or feet
  chapters/exploration-and-travel#exploring-on-foot:
    - How far can we walk in a day?
    - How does overland travel work?
    - Hiking through the wilderness
    - How do I run a hexcrawl?
  chapters/exploration-and-travel#getting-lost:
    - Do we lose our way in the jungle?
    - What do I roll to navigate?
    - How do we find the path again?
  chapters/exploration-and-travel#losing-gear:
    - Do I drop my stuff crossing rough ground?
    - Can equipment get swept away on a trek?
  chapters/exploration-and-travel#travel-times:
    - How long does it take to get there?
    - How many hours a day do we travel?
  chapters/exploration-and-travel#mounts:
    - Can I ride my horse to exhaustion?
    - How hard can we push the animals?
    - Does my horse need rest?
  chapters/exploration-and-travel#automobiles:
    - Does the car break down?
    - How do I maintain a car on a road trip?
    - Driving on bad roads
  tools/overland-trek:
    - Work out the days for a march
  tools/exploration-turn:
    - Roll to stay on course
  tools/journey-time:
    - Work out a trip of so many miles by horse or car
  tools/mount-recovery:
    - Work out the rest for a tired horse
  tools/breakdown-check:
    - Roll for engine trouble today
  tables/exploration-paces:
    - What if we hurry or go carefully?
  tables/terrain-modifiers:
    - How much do swamp, mountains or forest slow us?
  tables/example-travel-times:
    - How many miles a day on horseback or by car, wagon or camel?
  tables/automobile-upkeep:
    - Can we find gas out here?
  tables/routine-vehicle-breakdown:
    - What's wrong with the car?
    - How long to change a flat tire?
  tables/hex-areas:
    - How big is a map hex?
  chapters/fares-and-journeys#tickets:
    - How much is a train ticket?
    - What does passage on a ship cost?
    - First class or steerage fare
  chapters/fares-and-journeys#by-trolley:
    - Can we take the streetcar to another town?
  chapters/fares-and-journeys#by-sea:
    - How long is an ocean voyage?
    - How many days to cross the Atlantic by ship?
    - Does a storm delay the boat?
  chapters/fares-and-journeys#by-train:
    - How long does the rail journey take?
    - Getting across Europe by railroad
  tools/ticket-price:
    - Work out the fare for our trip
  tools/voyage-time:
    - Work out the days at sea
  tools/railway-time:
    - Work out the hours on a train
  tables/vessel-speeds:
    - How fast is a steamer, liner or submarine?
  tables/railway-speeds:
    - How fast does a locomotive go?
  tables/train-times-from-boston:
    - How long from Boston to Arkham, Innsmouth or New York?
  tables/distances-to-principal-seaports:
    - How far is it by sea from New York?
  tables/voyage-times-from-england:
    - How long to sail from London to Egypt or India?
  chapters/wealth-and-living#income-and-savings:
    - How much money do I start with?
    - What's my yearly income?
    - How much cash do I have?
  chapters/wealth-and-living#spending-and-debt:
    - Do I have to track every purchase?
    - Can I afford this?
    - What if I go broke or lose my income?
    - Can I borrow money?
    - What are my daily living expenses?
    - How much does it cost to live per day?
  chapters/wealth-and-living#wages:
    - How much does a job pay?
    - What does it cost to hire a servant?
  chapters/wealth-and-living#lodgings-and-houses:
    - Where can we stay the night?
    - How much is rent?
  chapters/wealth-and-living#changing-money:
    - Which currency are prices in?
    - How do we exchange money abroad?
  living-standards:
    - What lifestyle can I afford?
    - Wealth levels
  tools/starting-savings:
    - Roll my starting cash
  tools/currency-converter:
    - Convert dollars to a foreign currency
  tables/simple-exchange-rate:
    - How many dollars is a pound or franc worth?
  tables/british-pound:
    - How many shillings and pence in a pound?
  tables/example-earnings:
    - What's a typical salary in 1910?
    - What does a maid, laborer or soldier earn?
  tables/housing-and-accommodations:
    - How much is a hotel room for a night?
    - What does a house or apartment cost?
  tables/rooms-and-areas-in-a-home:
    - What rooms does a mansion have?
  chapters/equipment-and-armor#shopping:
    - How do I buy equipment?
    - What does Engineering instead of a price mean?
  chapters/equipment-and-armor#body-armor:
    - Can I buy armor?
  chapters/equipment-and-armor#shields:
    - How do shields work?
    - What does my shield protect?
    - Can I shield bash?
  chapters/equipment-and-armor#armor-of-walls-doors-and-objects:
    - How do I smash or shoot an object?
    - Can I break through a wall?
    - Can I shoot a lock off or chop through a door?
  tables/environment-and-general-armor:
    - How many hit points does a door or wall have?
    - How much protection does brick, wood or stone give?
  gear:
    - Price list of equipment
    - What can I buy at the general store?
    - Adventuring supplies
  armor:
    - What armor can I wear?
    - Which armor protects best?
  weapons:
    - List of guns and melee weapons
    - Which gun does the most damage?
    - How much does a pistol cost?
    - Weapon damage chart
    - How much does a rifle or shotgun cost?
    - What's the best weapon?
  cartridges:
    - Damage by bullet caliber
    - Ammo types
  armor/vest-improvised-light-ballistics:
    - Is there a bulletproof vest?
  gear/flashlight:
    - How long does an electric torch last?
  gear/haversack:
    - How much does a backpack hold?
  gear/quinine:
    - Medicine for malaria
  gear/graphophone:
    - Record player, gramophone or phonograph
  gear/box-of-45-cartridges:
    - How much do bullets cost?
    - Buy pistol ammo
  gear/box-of-shotgun-cartridges:
    - Buy shotgun shells
  gear/spectacles:
    - Eyeglasses
  gear/telegraph:
    - How much to send a telegram?
  gear/medical-kit-basic:
    - Doctor's bag
  gear/trunk-travel:
    - Luggage or suitcase
  gear/lock-picks:
    - Thieves' tools
  weapons/derringer:
    - A tiny holdout pistol to hide up a sleeve
  weapons/elephant-gun:
    - A big game hunting rifle
  weapons/empty-hands:
    - Fist damage
  weapons/khukuri:
    - Gurkha kukri
  weapons/crookes-tube:
    - Cathode ray gun
  chapters/guns-and-ammunition#rate-rounds-and-reloading:
    - How long does it take to reload?
    - I'm out of bullets
    - How many shots does my gun hold?
    - Does changing a magazine use up my turn?
    - I ran out of ammo
    - How do I reload?
  chapters/guns-and-ammunition#malf-ratings:
    - What does Malf mean?
    - Why does my gun have two malfunction numbers?
    - How reliable is my gun?
  chapters/guns-and-ammunition#heavy-machine-guns:
    - How many men does a Maxim need?
    - The machine gun overheated
    - Can I fire a belt-fed gun alone?
  chapters/guns-and-ammunition#finding-and-identifying-a-gun:
    - Can I find this gun or ammo for sale here?
    - Can I tell what model he's carrying?
    - How rare is a firearm?
  chapters/guns-and-ammunition#customizing-a-gun:
    - Can I mod my gun?
    - Can a gunsmith improve my rifle?
  firearm-additions:
    - List of gun attachments and accessories
  firearm-additions/telescopic-sight:
    - What does a scope do?
    - Setting up a rifle for sniping
  firearm-additions/upgraded-ammunition:
    - Can I make hollow point or dum-dum bullets?
  tables/firearm-actions:
    - What do bolt, lever and pump action mean?
  chapters/weapon-traits#damage-and-special-effects:
    - Does my damage bonus apply to this weapon?
    - Do guns and shotguns impale?
    - Do I add my Damage Modifier to a gun?
  chapters/weapon-traits#base-range:
    - What does the range number on my weapon mean?
    - How do shotguns work at a distance?
    - Why does a shotgun list three damages?
  chapters/weapon-traits#dynamite-and-grenades:
    - What's the blast radius of dynamite?
    - How far away is safe from a grenade?
  chapters/weapon-traits#size-and-reach:
    - Does a longer weapon matter?
    - What does weapon size do?
  chapters/weapon-traits#hiding-a-weapon:
    - Can I conceal a pistol under my coat?
    - Will the guard spot my gun?
    - Concealed carry
  chapters/weapon-traits#weapon-armor-and-breakage:
    - Can my sword break?
    - Can I smash or shoot his weapon?
    - How durable is a weapon?
  tools/blast-reach:
    - Which dice does dynamite deal at this many yards?
  chapters/mounts-and-vehicles#riding-and-pack-animals:
    - How fast is a horse?
    - Which speed does my mount use in a chase?
  chapters/mounts-and-vehicles#vehicle-statistics:
    - What do handling and acceleration mean?
    - Does being in a car protect me from bullets?
    - How far can a car go on a tank?
    - How much damage wrecks a vehicle?
  chapters/mounts-and-vehicles#hits-to-a-vehicles-parts:
    - Can I shoot out the tires or engine?
    - How do I disable their car?
    - What is integrity?
  chapters/mounts-and-vehicles#bodies-seats-and-cargo:
    - How many people fit in a car?
    - How much can a truck haul?
  chapters/mounts-and-vehicles#vehicle-upgrades:
    - Can I soup up or armor my car?
    - Can I fit a bigger fuel tank?
  vehicles:
    - What cars can I buy?
    - How much does an automobile cost?
    - What's the fastest car?
  mounts:
    - How much does a horse cost?
    - Which animals can I ride?
  vehicles/bristol-scout-biplane:
    - Is there an airplane?
  chapters/repairs-and-inventions#making-a-repair:
    - How do I fix something broken?
    - What do I roll to repair the car?
    - How long to mend my gun?
    - Do I need tools or a workshop?
  chapters/repairs-and-inventions#upgrading-and-inventing:
    - Can I invent a gadget?
    - How does crafting work?
    - Can I make my weapon better?
    - Building a custom device
  tools/repair-check:
    - Roll for my repair job
  tables/repair-upgrade-and-invention:
    - How hard and how long is each repair or invention?
  chapters/police-forces#bostons-force:
    - How many cops does Boston have?
    - Police ranks in the city
  chapters/police-forces#arkhams-force:
    - Who is the law in Arkham?
    - Where do we get locked up if arrested?
    - Where is the jail, court or morgue?
