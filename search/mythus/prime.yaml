format: 1
questions:
  chapters/prime-quick-reference:
    - Cheat sheet for the basic game
    - Summary of the simple rules for beginners
  chapters/prime-dice#reading-six-and-ten-sided-dice:
    - How do I read percentile dice?
    - Is 00 a hundred?
    - Do I round up or down?
    - How do I roll a d3 or d5?
    - What dice do I need?
  chapters/prime-dice#making-a-d12-d20-d30-or-d50:
    - I don't have a twenty-sided die
    - Faking other dice with a d10
  chapters/prime-making-a-persona:
    - How do I make a character?
    - Steps of basic character creation
  chapters/prime-making-a-persona#1-roll-your-class:
    - Am I born noble or peasant?
    - Finding my social status
  chapters/prime-making-a-persona#2-share-out-your-traits:
    - How many points for my stats?
    - What are my hit points?
    - How do I figure my wound level?
    - Highest and lowest ability score
    - What do my stats mean?
  chapters/prime-making-a-persona#3-pick-a-vocation:
    - How do I choose a profession?
    - What status does a class require?
  chapters/prime-making-a-persona#6-describe-yourself:
    - How old and tall am I?
    - My looks and backstory
  tools/prime-persona:
    - Roll me a random character
    - Quick basic character generator
  prime-vocations:
    - Which classes can I play?
  chapters/prime-areas-and-steep:
    - How do I work out starting skill scores?
    - Is 40 a good skill?
  chapters/prime-areas-and-steep#the-three-areas-that-everyone-has:
    - Which skills does everyone get free?
  chapters/prime-areas-and-steep#your-vocations-areas:
    - What skills come with my class?
  chapters/prime-areas-and-steep#six-bonus-areas:
    - How many extra skills can I pick?
    - How many skills do I get?
  prime-areas:
    - List of skills in the basic game
  chapters/prime-rolls#rolling-against-a-k-s-or-trait:
    - How do skill checks work?
    - Do I roll high or low?
    - What if no skill fits?
    - Roll to stay awake on watch or leap a gap
    - Raw stat check
  chapters/prime-rolls#without-the-k-s:
    - Can I try a skill I don't have?
    - Untrained penalty
  chapters/prime-rolls#hardship:
    - How does difficulty work?
    - Penalty for a tough task
    - Bad conditions make it harder
    - When is no roll needed?
  chapters/prime-rolls#when-no-rule-fits:
    - The rules don't cover this
    - How does the GM wing it?
  tools/prime-check:
    - Roll a skill check
  chapters/prime-time:
    - How long is a round?
    - How fast do I walk or run?
    - How far can I move in a turn?
  tools/prime-movement:
    - Work out distance covered
  chapters/prime-combat:
    - How does a fight work?
    - What can I do on my turn?
    - Can I move and attack?
    - How long to reload or draw?
  chapters/prime-combat#1-who-is-surprised:
    - Do we get a surprise round?
    - We ambush them
    - Caught off guard
  chapters/prime-combat#2-who-goes-first:
    - How does initiative work?
    - Turn order
    - What if we tie?
    - Who attacks first in the basic rules?
    - Is low or high better?
  chapters/prime-combat#3-roll-to-hit:
    - How do I attack?
    - What do I need to hit with my sword or bow?
    - How do critical hits work?
    - When do I do max damage?
  chapters/prime-combat#4-damage-dazing-and-death:
    - When do I die?
    - What happens at zero hit points?
    - What are the wound penalties?
    - I got stabbed, what now
    - What does dazed do?
    - Can we kill each other at once?
    - How much damage kills a character?
    - How do I work out damage?
    - I passed my wound level
  chapters/prime-combat#5-the-next-ct:
    - Do we reroll initiative each round?
    - When is the fight over?
    - Do I track arrows?
  tools/prime-attack:
    - Roll to hit and damage
  tools/prime-initiative:
    - Roll initiative
  tools/prime-surprise:
    - Roll for surprise
  tools/prime-wounds:
    - Am I dazed or dead?
    - How many days until I recover?
  chapters/prime-armor-and-weapons#full-and-half-armor:
    - How does armor work?
    - What does a shield do?
    - How much damage does armor stop?
    - Cheaper partial armor
  chapters/prime-armor-and-weapons#electricity-against-metal-armor:
    - Lightning hits me in plate
    - Does steel make shocks worse?
  chapters/prime-armor-and-weapons#body-hand-and-missile-weapons:
    - How do I punch or wrestle?
    - How far can my weapon reach?
    - How many attacks do I get?
    - I ran out of arrows
  prime-weapons:
    - Weapon damage list
  prime-armor:
    - Armor list with prices
  chapters/prime-healing:
    - How do I get hit points back?
    - How fast do wounds heal with rest?
    - How often can I be bandaged?
    - When does being dazed wear off?
    - Does a hospital help?
    - How do I heal?
    - Patching up after the fight
    - How much does first aid or herbalism restore?
  tools/prime-healing:
    - Roll to patch someone up
  chapters/prime-heka#your-heka-in-prime:
    - How much mana do I have?
    - Where do spell points come from?
  chapters/prime-heka#which-castings-you-can-use:
    - What spells do I know?
    - Can I invent spells?
  chapters/prime-heka#casting-in-prime:
    - How do I cast a spell?
    - Do I lose the mana if it fails?
    - How do counterspells work?
    - Can a spell fizzle?
  chapters/prime-heka#castings-in-a-prime-fight:
    - I got hit while casting
    - Does damage break concentration?
    - Cost of charm or fear on an enemy
    - Is magic legal in town?
  tools/prime-casting:
    - Roll to cast my spell
  tools/prime-heka-pool:
    - Calculate my total mana
  tables/prime-casting-difficulty:
    - How hard is a higher level spell?
  chapters/prime-reservoirs:
    - How do I store mana in a gem?
    - Charging a magic battery
    - How much can a crystal hold?
  chapters/prime-reservoirs#drawing-on-a-reservoir:
    - Is the gem destroyed when I use it?
    - Can I use part of the stored mana?
    - Does a pyramid recharge itself?
  chapters/prime-reservoirs#overcharging-a-stone:
    - Can I overfill a crystal?
    - Will the gem explode?
  chapters/prime-money#starting-money-in-prime:
    - How much gold do I start with?
    - What is a BUC worth?
    - Do I have an income?
  chapters/prime-money#what-a-prime-persona-owns:
    - What gear do I start with?
    - Do I have a house?
    - May a peasant carry a sword
  chapters/prime-money#prices-and-wages-in-prime:
    - How do I price something not listed?
    - Cost of better quality weapons
  chapters/prime-money#coins-and-rare-metals-in-prime:
    - What coins do shops accept?
    - What is adamantine, hekalite or oricalcum worth?
  chapters/prime-money#gems-and-treasure-from-other-games:
    - Converting D&D gold pieces
    - Selling loot to a jeweler
  tables/prime-prices:
    - How much is a beer, a meal or a horse?
  tables/prime-wages:
    - What does a hireling or mercenary cost?
  chapters/prime-accomplishment-points#spending-aps-in-prime:
    - How do I level up?
    - What can I spend XP on?
    - Improving a skill or stat
    - Learning a new skill
  chapters/prime-accomplishment-points#awarding-aps-in-prime:
    - How much XP do I give the party?
    - Experience after an adventure
  chapters/prime-other-personas#building-a-prime-op:
    - How do I make an NPC?
    - How tough should an enemy be?
    - Quick stats for a villain
  prime-devices:
    - Magic items for the basic game
  prime-powers:
    - Special abilities for monsters
  prime-ops:
    - Ready-made enemies
  chapters/prime-converting:
    - What is the difference between Prime and Advanced?
  chapters/prime-converting#moving-a-campaign-up-to-advanced:
    - Upgrade my character to the full rules
    - Which rules should we add first?
  chapters/prime-converting#running-an-advanced-scenario-in-prime:
    - Using a published adventure with the basic rules
    - Simplify an NPC's stats
  prime-areas/criminal-activities-physical-prime:
    - What do I roll to sneak or hide?
    - Pick a lock or pocket
  prime-areas/perception-prime:
    - What do I roll to spot, listen or search?
  prime-areas/influence-prime:
    - What do I roll to persuade or haggle?
  prime-areas/deception-prime:
    - What do I roll to lie or bluff?
  prime-areas/mountain-climbing-prime:
    - What do I roll to climb a wall?
  prime-areas/escape-prime:
    - I am tied up
  prime-areas/tolerance-prime:
    - Holding my liquor
