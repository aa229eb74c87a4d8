format: 1
questions:
  areas/criminal-activities-physical:
    - What do I roll to pick a lock?
    - How do I sneak past the guard?
    - Is there a stealth skill?
    - How do I hide in shadows?
    - Pickpocket or steal a purse
    - Break into a house or crack a safe
  areas/criminal-activities-mental:
    - Forge a document
    - Run a scam, blackmail or bribery racket
    - Counterfeit coins
    - How do I bribe a guard or official?
    - Fence stolen goods
  areas/perception-physical:
    - What do I roll to spot something?
    - Search the room for secret doors or traps
    - Listen at the door
    - Do I notice someone sneaking up?
  areas/perception-mental:
    - Sense motive or insight
    - Do I realize something is off?
    - Can I guess his next move?
  areas/influence:
    - What do I roll to persuade someone?
    - Haggle over a price
    - Talk my way past the guard
    - Diplomacy or a speech to a crowd
  areas/deception:
    - What do I roll to lie or bluff?
    - Can I tell if he is lying?
  areas/charismaticism:
    - Make someone like me
    - Make a good first impression
    - Charisma check
  areas/first-aid:
    - Bandage a wound
    - How much does patching someone up heal?
    - Stop the bleeding
  areas/mountain-climbing:
    - What do I roll to climb a wall?
    - Scale a cliff or tree with a rope
    - How fast do I climb?
  areas/swimming-diving:
    - How fast can I swim?
    - Crossing a river
    - Jump from a height into water
  areas/endurance:
    - How long can I hold my breath?
    - Going without sleep
    - Resist torture
    - Fatigue on a forced march
  areas/weapons-special-skill:
    - How does dual wielding work?
    - Fighting with two weapons
    - Quick draw
    - Fighting in the dark or against an invisible enemy
    - Fight with a sword and a dagger, one in each hand
  areas/acrobatics-gymnastics:
    - Tumble, flip or swing from a chandelier
    - Balance on a narrow ledge
    - Land safely
  areas/escape:
    - I am tied up
    - Slip out of ropes or manacles
    - Break out of prison
  areas/hunting-tracking:
    - Follow footprints
    - Catch game or fish
    - Set a snare
  areas/survival:
    - Forage for food and water
    - Make camp in the wild
  areas/navigation:
    - Are we lost?
    - Find north
  areas/tolerance:
    - Drinking contest
    - Do I get drunk?
    - Resist being drugged
  areas/disguise:
    - Change my appearance so nobody recognizes me
  areas/impersonation:
    - Pretend to be a guard or noble
    - Pose as a specific person
  areas/animal-handling:
    - Calm or tame a wild beast
    - Befriend a dog
  areas/riding:
    - Stay in the saddle
    - Control a spooked horse
    - Drive a wagon or team
    - Horse race or mounted chase
  areas/appraisal:
    - What is this loot worth?
  areas/street-wise:
    - Find a fence or the black market
    - Ask around in the slums
  areas/current-events:
    - Heard any rumors
    - Gather news and gossip
  areas/police-work:
    - Tail a suspect
    - Interrogate a prisoner
    - Examine a crime scene
  areas/criminology:
    - Detective work
    - Investigate a murder
  areas/legerdemain:
    - Palm a coin
    - Sleight of hand
    - Throw my voice
  areas/leadership:
    - Rally the troops
    - Do my hirelings run away?
    - Morale check
  areas/etiquette-social-graces:
    - Behave at court
    - Manners at a noble's banquet
  areas/engineering-military:
    - Disarm a trap
    - Build a bridge or field camp
  areas/cryptography:
    - Decipher a coded message
  areas/linguistics:
    - Talk to someone with no shared language
    - Translate an ancient inscription
  areas/foreign-language:
    - Speak another language
  areas/trade-language:
    - Is there a common tongue?
  areas/native-tongue:
    - My mother tongue and accent
  areas/lip-reading-sign-language:
    - What are they saying across the room?
    - Silent hand signals
  areas/gambling:
    - Play cards or dice for money
    - Place a bet
  areas/games-mental:
    - Play chess
  areas/games-physical:
    - Arm wrestling
  areas/toxicology:
    - Make or identify a poison
  areas/herbalism:
    - Brew a potion
    - Gather healing plants
  areas/alchemy:
    - Turn lead into gold
    - Craft in a laboratory
  areas/heka-forging:
    - How do I enchant a weapon?
    - Craft a magic item
  areas/gemsmith-lapidary:
    - Make an amulet or ring
  areas/conjuration:
    - How do I summon a demon or elemental?
    - Bind a spirit in a circle
  areas/exorcism:
    - He is possessed
    - Banish a spirit from a haunted house
  areas/mediumship:
    - Hold a seance
    - Contact a ghost
  areas/necromancy:
    - Animate corpses
    - Speak with dead
  areas/sorcery:
    - Black magic from a bargain with demons
  areas/witchcraeft:
    - Play a witch or warlock
  areas/dweomercraeft:
    - The wizard's spellcasting skill
    - Schools of magic
  areas/priestcraeft:
    - The cleric's spellcasting skill
  areas/magick:
    - Arcana check
    - Knowledge of magical theory
  areas/spellsongs:
    - Bard magic
  areas/apotropaism:
    - Ward off evil or curses
  areas/demonology:
    - What do I know about this devil?
  areas/occultism:
    - Lore of spirits and elementals
  areas/divination:
    - Ask whether our plan will work
  areas/fortune-telling:
    - Read tarot cards or palms
  areas/astrology:
    - Cast a horoscope
  areas/astronomy:
    - Predict an eclipse or tide
  areas/mysticism:
    - Crystal powers and dream visions
  areas/yoga:
    - Meditate to heal or walk on coals
  areas/hypnotism:
    - Put someone in a trance
  areas/magnetism:
    - Mesmerize someone
  areas/medicine-oriental:
    - Long-term care by a doctor
  areas/medicine-veterinary:
    - Treat my injured horse
  areas/acupuncture:
    - Relieve pain with needles
  areas/pantheology:
    - Which god is this?
    - Knowledge of foreign deities
  areas/religion:
    - Church rites and getting ordained
  areas/history:
    - Recall an old war or legend
  areas/biography-genealogy:
    - Recognize a noble family or coat of arms
  areas/law:
    - Defend someone in court
    - Is this legal?
  areas/logic:
    - Solve a riddle or puzzle
    - Idea roll
  areas/geography-foreign-lands:
    - Draw a map
    - Know about a distant country
  areas/subterranean-orientation:
    - Find our way in a dungeon
  areas/speleology:
    - Explore a cave
  areas/boating:
    - Row or sail a small craft
  areas/seamanship:
    - Captain a ship through a storm
  areas/smithing-welding:
    - Blacksmith work
    - Forge a blade
  areas/arms-armor:
    - Fix or maintain my weapons and mail
  areas/jury-rigging:
    - Improvise a quick fix
  areas/mechanics:
    - Repair a mechanism
  areas/handicrafts-handiwork:
    - Whittle or craft something simple
  areas/construction:
    - Carpentry
    - Build a house
  areas/construction-naval:
    - Build a ship
  areas/construction-transport:
    - Build a wagon
  areas/clothwork:
    - Sew or tailor clothes
  areas/leatherwork:
    - Skin and tan a hide
  areas/domestic-arts-sciences:
    - Cooking and housekeeping
  areas/cultured-palate:
    - Taste wine or brew beer
  areas/music:
    - Sing or play the lute
  areas/thespianism:
    - Act on stage
  areas/buffoonery:
    - Jester's jokes, taunts and pranks
  areas/juggling:
    - Circus tricks and knife throwing
  areas/education:
    - Teach another character a skill
  areas/espionage:
    - Spying
    - Conceal an object on me
  areas/surveillance-security:
    - Keep watch or act as bodyguard
  areas/military-science:
    - Battle tactics and commanding an army
  areas/fortification-siegecraft:
    - Besiege a castle
  areas/weapons-military-all-other:
    - Fire a catapult or ballista
  areas/combat-hand-to-hand-lethal:
    - Karate or kung fu
    - Fight unarmed like a monk
  areas/combat-hand-weapons:
    - Which skill for swords and axes?
  areas/combat-hand-weapons-missile:
    - Which skill for archery or throwing?
  areas/botany:
    - Identify a plant or mushroom
  areas/zoology:
    - What is this animal likely to do?
  areas/biology:
    - Is this creature venomous?
  areas/phaeree-flora-fauna:
    - Identify a magical beast
  areas/phaeree-folk-culture:
    - Know about fairies and goblins
  areas/nature-attunement:
    - Predict the weather
    - Is this water safe to drink?
  areas/rarities:
    - Date an antique or relic
  areas/gemology:
    - Identify a precious stone
  areas/public-administration:
    - Deal with bureaucrats
    - Get an audience with the king
  areas/business-administration:
    - Bookkeeping and accounting
  areas/agriculture:
    - Farming and herding
  areas/architecture:
    - Guess where a building hides a secret room
  areas/chemistry:
    - Mix acid or analyze a substance
  areas/sociology-culture:
    - Know the local customs
  areas/sports:
    - Joust in a tournament or run a race
