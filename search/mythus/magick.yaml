format: 1
questions:
  chapters/using-castings:
    - How do I cast a spell?
    - How does magic work?
    - What do I need to do to cast?
  chapters/using-castings#what-a-casting-costs:
    - How much mana does a spell take?
    - Can I pump in extra points for more damage?
    - Can I upcast?
    - How many spells can I cast per day?
    - Are there spell slots?
  chapters/using-castings#how-long-casting-takes:
    - How many rounds to cast?
    - Casting time
    - When does my spell go off?
  chapters/using-castings#time-area-and-distance:
    - How long does a spell last?
    - What is a spell's range?
    - How far is a rod, chain or furlong?
    - How big an area does it cover?
  chapters/using-castings#dweomercraeft-castings:
    - What spells does a wizard get?
    - Arcane spells
  chapters/using-castings#priestcraeft-castings:
    - What spells does a cleric get?
    - Divine magic
  chapters/using-castings#apotropaism-castings:
    - Protective wards against evil
  chapters/using-castings#astrology-castings:
    - Can zodiac influences stack?
    - Divination spells
  chapters/using-castings#herbalism-castings-and-how-potions-keep:
    - Do potions go bad?
    - Shelf life of an opened potion
    - Cost of brewing ingredients
  chapters/using-castings#mysticism-castings:
    - What spells does a mystic get?
  chapters/using-castings#regeneration-rejuvenation-and-restoring-life:
    - Can we raise the dead?
    - Is there resurrection?
    - Can I regrow a lost arm?
    - Can magical aging be undone?
    - Bringing my friend back to life
  castings:
    - Spell list
    - What spells are there?
  tools/casting-calculator:
    - Work out a spell's cost, range and duration at my skill
  tools/casting-roll:
    - Roll to cast my spell
    - What is my chance to get the spell off?
  tables/base-heka-costs:
    - Mana cost by spell level
  tables/activation-times:
    - Difference between a charm, cantrip, spell, formula and ritual
  tables/casting-difficulty:
    - How hard is a higher level spell?
  tables/casting-dr-modifiers:
    - Casting from a scroll or book I can barely read
    - Casting a spell of an opposed class
  tables/heka-special-failure:
    - My spell backfired
    - Miscast table
    - What happens when I fumble a spell?
  tools/casting-damage:
    - Roll spell damage
  chapters/heka-based-attacks#castings-powers-and-devices:
    - I got hit while casting
    - Can I interrupt an enemy wizard?
    - Does damage break concentration?
    - How is an innate power different from a spell?
    - How do I stop someone casting?
    - Can I disrupt his spell?
    - The wizard was punched or shot mid spell
    - Do I lose the spell if I am hurt?
  chapters/heka-based-attacks#the-roll-to-cast:
    - Do spells need an attack roll?
    - Can I cast above my level?
    - What does a crit on a spell do?
    - Can a spell fail?
  chapters/heka-based-attacks#exposure:
    - How does a fireball hurt people in the blast?
    - Damage at the center of an explosion
    - What is the exposure roll?
  chapters/heka-based-attacks#types-of-damage:
    - What damage types are there?
    - How does ongoing damage work?
    - What kinds of harm ignore armor?
    - What is impact damage?
  chapters/heka-based-attacks#armor-against-castings:
    - Does armor protect against spells?
    - Will plate stop a magic bolt?
    - Which protection comes off first?
    - How do I resist or defend against a damage spell?
  chapters/heka-supply-and-recovery#sorts-and-strengths-of-heka:
    - Positive and negative magic
    - Preternatural versus Supernatural versus Entital
    - What is the highest spell level?
  chapters/heka-supply-and-recovery#who-can-use-heka:
    - How common are spellcasters?
    - Can anyone use magic?
  chapters/heka-supply-and-recovery#heka-from-k-s-areas:
    - How much mana do I have?
    - Where do spell points come from?
    - How big is a wizard's or priest's pool?
    - How do I get more magic points?
    - How do I work out my Heka?
  chapters/heka-supply-and-recovery#a-personal-store-from-traits:
    - Do my stats give me mana?
    - Does a non-caster have any innate magic?
  chapters/heka-supply-and-recovery#regaining-heka:
    - How do I get mana back?
    - I am out of spell points
    - Does sleep or meditation recharge magic?
    - How fast does Heka return?
    - What if my rest is interrupted?
    - How long till my mana is full again?
    - When do my magic points refill?
  tools/heka-pool:
    - Calculate my total mana
  tools/heka-recovery:
    - Work out mana regained in a night's rest
  tools/full-practice-roll:
    - Roll to become a full mage
    - Do I qualify as a full caster?
  tables/heka-generating-areas:
    - Which skills give mana?
  chapters/magickal-devices:
    - How do magic items work?
    - Can anyone use an enchanted sword?
  chapters/magickal-devices#scrying-devices:
    - Crystal ball
    - Spying on someone far away
    - How do I block scrying?
  magick-items:
    - List of magic items
    - Magical treasure to hand out
  ethoi:
    - What are the alignments?
    - Cleric domains
  castings/healing-minor:
    - Cure light wounds
    - The cleric's healing spell
    - Lay on hands
  castings/healing-infusion:
    - Healing potion
  castings/heka-darts:
    - Magic missile
  castings/heka-bolt:
    - The wizard's big damage spell
  castings/armor-physical:
    - Mage armor
    - A shield spell
  castings/detect-heka:
    - Detect magic
    - Is this item enchanted?
  castings/lightsee:
    - Light spell
  castings/produce-meal:
    - Create food and water
  castings/thunderbolt:
    - Lightning bolt spell
    - Call lightning
  castings/wickaflame:
    - Light a candle by magic
  castings/know-disposition:
    - Detect evil or alignment
  castings/know-truth:
    - Zone of truth
    - Lie detector spell
  castings/star-chart-item:
    - Identify a magic item
  castings/invisible-alert:
    - Alarm spell for the camp
  castings/barrier:
    - Force field
  castings/minimize-poison:
    - Slow or neutralize poison spell
  castings/influence-of-venus:
    - Charm person
  castings/influence-of-the-moon:
    - Fog spell
  castings/influence-of-gemini:
    - Telepathy spell
  castings/heka-trap:
    - Glyph of warding
  castings/enlightenment:
    - Ask my god a question
  castings/blessing-minor:
    - Bless spell
  castings/discern-presences:
    - See invisible spirits
  castings/heal-the-soul:
    - Spell to cure Spiritual damage
  glossary/steep:
    - What is the number beside my skill?
    - What does STEEP stand for?
  glossary/heka:
    - What is mana called here?
  glossary/joss:
    - What are luck points called?
  glossary/hp:
    - Does HP mean hit points?
  glossary/op:
    - What is an NPC called?
  glossary/k-s-area:
    - What is a skill called?
  glossary/heka-reservoir:
    - Storing mana in an item
    - Magic battery
  glossary/materia:
    - Spell components
    - Reagents
  glossary/full-practitioner:
    - What is a full caster?
    - Difference between a mage and a partial practitioner
  glossary/partial-practitioner:
    - What is a half caster?
  glossary/pact:
    - Selling my soul
    - Deal with a devil
  glossary/vow:
    - Swearing an oath to a god for power
  glossary/pentacle:
    - Magic circle
  glossary/grimoire:
    - Spellbook
  glossary/specific-casting:
    - Can I invent my own spell?
  glossary/aerth:
    - What world is the game set in?
  glossary/phaeree:
    - The fairy realm
  glossary/netherrealms:
    - Hell
  glossary/therianthropy:
    - Bitten by a werewolf, do I turn
  glossary/soul-object:
    - Hiding a soul like a lich
  glossary/pmpow:
    - My strength score
  glossary/pncap:
    - My dexterity score
  glossary/mrcap:
    - My intelligence score
  glossary/smpow:
    - My willpower score
  tables/heka-regeneration:
    - Mana per hour of sleep, prayer or meditation
  tools/heka-avoidance-roll:
    - Saving throw against a spell
