format: 1
questions:
  chapters/creating-a-persona#the-steps:
    - How do I make a character?
    - Where do I start with character creation?
    - In what order do I fill in my sheet
  tools/heroic-persona:
    - Roll me a random character
    - Character generator
    - I need a new PC fast
  chapters/sample-persona:
    - Example of building a character
    - Show me a finished character sheet
    - Is there a pregen?
  chapters/social-class#rolling-your-class:
    - How do I find my social status?
    - Am I born noble or peasant?
    - What does SEC affect?
  chapters/social-class#stations-and-titles:
    - How do commoners and lords treat each other?
    - Can people tell my rank?
  chapters/social-class#foreigners:
    - How am I treated abroad?
    - Does a barbarian lose status in the city?
    - Prejudice against outsiders
  chapters/social-class#literacy:
    - Can my character read and write?
    - Am I illiterate?
  chapters/social-class#population:
    - What share of people are nobles or serfs?
  tables/socio-economic-class-table:
    - Roll my social class
  tables/positions-by-sec:
    - What rank is a knight, baron or duke?
  tables/vocation-names:
    - Difference between a wizard, sorcerer, warlock and mage
    - What do you call each kind of caster?
  chapters/choosing-a-vocation#vocations:
    - How do I pick a class?
    - What does my profession give me?
    - Can I multiclass?
    - Can a peasant take any career?
  chapters/choosing-a-vocation#heka-and-vocations:
    - Which classes can be full casters?
    - How do I play a real wizard or cleric?
  chapters/choosing-a-vocation#non-human-personas:
    - Can I play an elf or dwarf?
    - Does a demihuman get a class too?
    - How do humans treat other races?
    - How do I make an elf, gnome or dwarf character?
  vocations:
    - List of character classes
    - What professions can I play?
  races:
    - List of playable races
  vocations/cavalier:
    - Knight or paladin class
  vocations/mercenary-soldier:
    - Fighter class
  vocations/thief:
    - Rogue class
  vocations/priest:
    - Cleric class
  vocations/poet-musician:
    - Bard class
  vocations/hunter:
    - Ranger class
  vocations/warrior:
    - Barbarian class
  vocations/mountebank:
    - Con artist class
  races/alfen:
    - Halfling or hobbit
  chapters/traits-and-attributes#what-the-scores-mean:
    - What do my stats mean?
    - What are my hit points?
    - What is the highest a stat can be?
    - What is an average score?
    - Can Power be higher than Capacity?
    - What do Cap, Pow and Spd stand for?
    - How many hit points do I have?
    - What is a good stat?
    - How much health does a character have?
    - What are the ability scores in this game?
  chapters/traits-and-attributes#finding-your-attributes:
    - How do I roll my stats?
    - Is there point buy?
    - What dice for ability scores?
  chapters/traits-and-attributes#damage-and-effect-levels:
    - How do I figure my wound thresholds?
    - What are WL, CL, RL and EL on my sheet?
  chapters/traits-and-attributes#limits-on-heka-areas:
    - How many magic skills can I have?
  tools/trait-levels:
    - Calculate my wound and critical levels
  tools/persona-statistics:
    - Add up my derived stats
  chapters/starting-areas:
    - What skills do I start with?
  chapters/starting-areas#universal-areas:
    - Which skills does everyone get free?
    - What languages do I speak at the start?
    - Starting Perception and Riding
  chapters/starting-areas#bonus-areas:
    - How many extra skills can I pick?
    - Choosing skills outside my class
    - What do elective skills start at?
    - How many skills do I get?
  chapters/starting-areas#limits-on-starting-steep:
    - What is the maximum for a skill?
    - Can a skill be higher than my stat?
  chapters/starting-areas#sub-areas-and-specialization:
    - How do specialties work?
    - How many subskills do I know?
    - What do I get for specializing in one weapon?
    - Can I leave a slot empty for later?
  tables/steep-level-descriptions:
    - Is 40 a good skill?
    - What score counts as expert or master?
  chapters/personal-details#attractiveness:
    - How good-looking am I?
    - Roll for comeliness
    - Does being ugly matter?
  chapters/personal-details#starting-joss:
    - How much luck do I begin with?
  chapters/personal-details#birth-rank:
    - Am I the eldest child?
    - Seventh son of a seventh son
    - Does birth order matter?
  chapters/personal-details#age:
    - How old is my character?
    - What happens when I get old?
    - Can I play a kid or an elder?
    - Do older characters get more skills?
  chapters/personal-details#quirks:
    - How do I get advantages and disadvantages?
    - Are there feats or perks?
    - Do I have to take a flaw?
  chapters/personal-details#handedness:
    - Am I left-handed?
    - What does being ambidextrous give me?
  chapters/personal-details#background:
    - Making up a backstory
    - What did I do before adventuring?
    - What was my family's trade?
  chapters/personal-details#people-beliefs-and-personality:
    - Roll my personality, politics and hobbies
    - Where are my people from?
  tools/instant-details:
    - Roll all my finishing touches
  tools/age-effects:
    - Work out aging modifiers
  tables/age-ranges-by-race:
    - How long do elves and dwarves live?
  quirks:
    - List of perks and flaws
  chapters/wealth-and-possessions#money:
    - What is the currency?
    - How much is a BUC worth?
    - How do I price something not on the list?
    - What do we get for selling jewelry?
    - How do coins work?
  chapters/wealth-and-possessions#starting-money:
    - How much gold do I start with?
    - Do I have a monthly income?
    - Do I get a free horse?
    - Cash versus bank account
  chapters/wealth-and-possessions#spending-net-worth:
    - How do I buy starting equipment?
    - Do I own a house?
    - What do I get for selling used gear?
    - Can I spend my net worth?
    - Selling stuff we looted
  chapters/wealth-and-possessions#special-connections:
    - How many contacts do I have?
    - Do I know a guy in this town?
    - Calling in a favor
    - Friends in high places
  chapters/wealth-and-possessions#buying-goods:
    - How much can I carry?
    - Is there encumbrance?
    - Can I find a rare item in the shops?
    - How long does a custom order take?
    - Weight limit
  tools/starting-wealth:
    - Roll my starting cash
  tools/roll-connections:
    - Roll my contacts
  tools/gem-value:
    - What is this diamond or ruby worth?
    - Price a jewel by carats
  tables/metal-values:
    - How many silver to a gold?
    - Coin exchange rates
    - What is a gold piece worth?
    - Value of copper or platinum
  tables/everyday-prices:
    - How much is a beer at the tavern?
    - Cost of a meal
    - Price of fine clothes
    - Price of a house or ship
  tables/wages:
    - What does a hireling cost?
    - Pay for a mercenary or servant
    - How much does a laborer earn?
  goods:
    - Equipment price list
    - Shopping for adventuring gear
    - General store
  chapters/mounts-and-ships#riding-and-pack-animals:
    - Which horse should I buy?
    - What are the kinds of warhorse?
  chapters/mounts-and-ships#carts-and-carriages:
    - We need a wagon to haul things
  chapters/mounts-and-ships#ships-and-boats:
    - How fast does a ship sail?
    - How long can rowers keep up speed?
    - Travel by sea
  tools/buy-a-mount:
    - How much does a horse cost?
  mounts/ass:
    - Donkey
  mounts/destrier:
    - Heavy warhorse
  languages:
    - What languages are there?
  tables/initial-hp-finances:
    - Starting wealth by social class
  tables/initial-joss:
    - Roll my starting luck
  tables/attractiveness-ratings:
    - What does my looks score mean?
  tables/adjustments-by-age-level:
    - Stat penalties for old age
  tables/point-distribution:
    - Point buy totals
  tables/sub-area-table:
    - How many specialties at my skill level?
  tables/quirk-table:
    - Roll a random perk
  tables/counter-quirk-table:
    - Roll a random flaw
  tools/literacy-roll:
    - Roll to see if I can read
  tools/buy-a-vehicle:
    - Price of a cart or coach
  tables/vessel-speeds:
    - Boat speed with the wind
