format: 1
questions:
  chapters/learning-magic:
    - What's the difference between occult and mythos magic?
    - Can anyone use magic?
  chapters/learning-magic#starting-spells:
    - How many spells do I start with?
    - Does a new wizard begin with magic?
    - Does starting as an occultist cost sanity?
  chapters/learning-magic#learning-a-new-spell:
    - How do I learn a spell?
    - How long does it take to learn a spell from a book?
    - Can someone teach me magic?
    - How much XP does a spell cost?
    - How do I get more spells?
  chapters/learning-magic#untrained-learners:
    - Can I learn a spell with no Occult skill?
    - Can a non-caster pick up magic?
    - What if the spell is too high level for me?
  tools/learn-a-spell:
    - Work out the time and points to study a spell
  tools/starting-spells:
    - Pick random spells for a new caster
  tables/spell-levels:
    - What Occult percentage do I need for each level of spell?
  chapters/casting-spells:
    - How does magic work?
  chapters/casting-spells#the-casting-roll:
    - How do I cast a spell?
    - What do I roll to use magic?
    - How long does casting take?
    - Can I cast in the middle of a fight?
    - What if I'm hit or interrupted while chanting?
    - Do I lose the points if the spell fails?
    - What does a crit do on a spell?
    - Do I still pay for a failed spell?
  chapters/casting-spells#what-a-spell-costs:
    - How many magic points does a spell use?
    - Does casting cost sanity?
    - Which spells are free of sanity loss?
    - What's the price of using magic?
    - How much Essence does a spell cost?
  chapters/casting-spells#spell-range-area-and-duration:
    - How far does my spell reach?
    - How long does a spell last?
    - How does concentration work?
    - Can I keep two spells going at once?
    - Does the target get a save against my spell?
    - How big an area does it cover?
  chapters/casting-spells#boosting-a-spell:
    - Can I upcast a spell?
    - How do I make a spell stronger?
    - Can I pump in extra power?
  tools/cast-a-spell:
    - Roll my spellcasting
  tools/spell-costs:
    - Work out this spell's cost and range for my Pow
  tools/spell-strength:
    - How strong are my spells at my Occult level?
  tables/rationality-cost-of-spells:
    - Which sanity die for a spell of this Intensity?
  tables/casting-modifiers:
    - Can I cast while tied up, gagged or tired?
    - What if I lack the components or props?
    - What makes casting harder or easier?
    - Can I cast without speaking or moving my hands?
  chapters/spell-effects#animals-and-int:
    - How smart an animal can I control?
  chapters/spell-effects#ways-of-divining:
    - Can I use tarot, astrology or a crystal ball?
    - Kinds of fortune telling
  chapters/spell-effects#invoking-a-force:
    - What do I gain by channeling a planet or god?
  chapters/spell-effects#astral-travel:
    - How long can I stay in the Dreamlands?
    - What can I do outside my body?
  chapters/spell-effects#changing-the-weather:
    - Can I call up a storm or stop the rain?
    - Weather control magic
  spells:
    - What spells are there?
    - Spell list by level
  spells/banishing:
    - Spell to send a demon back
    - How do I exorcise a possessed person?
  spells/binding:
    - Spell to make a demon obey me
  spells/fortified:
    - Spell to toughen my mind or body
  spells/ward:
    - How do I draw a protective circle?
    - Spell to keep monsters out
  spells/detect:
    - Spell to sense magic or enemies nearby
  spells/evocation:
    - Spell to call up a demon or spirit
  spells/healing:
    - Is there a spell that cures wounds?
    - Can magic restore hit points?
  spells/invocation:
    - Spell to buff myself
  spells/dispel-magic:
    - How do I counter or cancel a spell?
    - Can I break an enchantment?
    - How do I lift or remove a curse?
  spells/divination:
    - Spell to see the future
    - Can I hold a seance or scry?
  spells/invisibility:
    - Spell to go unseen
  spells/phantom:
    - Spell to create an illusion
  spells/projection:
    - Spell to leave my body
    - How do I enter the Dreamlands?
  spells/speak-with:
    - Spell to talk to animals
  spells/bypass:
    - Spell to open locks or get through armor
  spells/charm:
    - Spell to bless a friend
  spells/curse:
    - How do I hex someone?
  spells/dominate:
    - Mind control spell
    - Can I hypnotize someone?
  spells/immunity:
    - Spell to protect me from bullets or poison
  spells/magic-mark:
    - Can I cast on someone far away with a sigil?
  spells/spellbind:
    - How do I enchant an item?
    - Can I make a spell permanent?
  spells/voice:
    - Spell to sway a crowd
  spells/cast-undeath:
    - Spell to make someone undead
  spells/discorporation:
    - Spell to attack a ghost or soul
  spells/drain:
    - Spell to suck out life or blood
    - Can a sacrifice give me Essence?
  spells/repel:
    - Spell to drive creatures away
  spells/spacetime-gate:
    - Spell to teleport or time travel
  spells/summon:
    - Spell to call animals or a swarm
  spells/tap:
    - Spell to steal someone's stats
  spells/tongues:
    - Spell to understand any language
  spells/wrack:
    - Which spell does damage?
    - Is there an attack spell like fireball?
  spells/inhabitation-of-immortality:
    - Spell to swap bodies
  spells/voorish-sign:
    - Spell to see invisible things
  chapters/spell-mishaps:
    - What happens when I fumble a spell?
    - My spell backfired
    - Can magic go wrong?
    - How bad is a miscast?
  chapters/spell-mishaps#general-mishaps:
    - Wild magic side effects
  chapters/spell-mishaps#evocation-mishaps:
    - The summoning went wrong
    - Did I call up the wrong thing?
  chapters/spell-mishaps#invocation-mishaps:
    - I botched channeling a force
  chapters/spell-mishaps#exorcism-mishaps:
    - The exorcism went wrong
    - Does a botched banishing hurt the host?
  tools/casting-mishap:
    - Roll what my botched spell does
  chapters/summoning-entities#researching-an-entity:
    - How do I learn about a demon before calling it?
    - Can I find out a spirit's strength and weakness?
  chapters/summoning-entities#warding-evoking-and-binding:
    - How do I summon a demon?
    - How do I control what I summoned?
    - What if it breaks out of the circle?
    - How long does a summoned being stay?
    - What can I order it to do?
  chapters/summoning-entities#conjuring-blind:
    - Can I summon without knowing what will come?
    - Calling up a random spirit
  chapters/summoning-entities#sending-an-entity-away:
    - How do I get rid of a summoned demon?
    - How do I banish it?
    - What if it's too strong to dismiss?
  chapters/summoning-entities#coordinated-casting:
    - Can we cast a spell together?
    - Can the others help with my ritual?
    - Do more cultists chanting make it stronger?
    - Do we all lose Essence in a group casting?
  chapters/summoning-entities#places-of-power:
    - Does casting at a stone circle or ley line help?
    - Is magic stronger at a sacred site?
  tools/evoke-an-entity:
    - Roll to summon and bind
  tools/banish-an-entity:
    - Roll to cast it out
  tools/group-occult-level:
    - Work out our coven's combined level
  chapters/pacts-and-corruption#making-a-pact:
    - Can I make a deal with a dark god?
    - What do I get for selling my soul?
    - How do I become a thrall?
    - What does a patron's gift cost?
  chapters/pacts-and-corruption#when-the-debt-is-collected:
    - When does the entity come for my soul?
    - What happens when the bargain comes due?
  chapters/pacts-and-corruption#spells-sent-in-dreams:
    - Can a god teach me a spell in my sleep?
    - I received magic in a vision
  chapters/pacts-and-corruption#gaining-corruption:
    - How does corruption work?
    - Am I turning into a monster?
    - Do evil deeds twist my body?
    - What happens at 100 corruption?
    - Losing my humanity
  chapters/pacts-and-corruption#forms-of-undeath:
    - Can I become a vampire, ghoul or lich?
    - Which kinds of undead can a person become?
  tools/corruption-check:
    - Roll to resist mutating
  tables/weird-traits-of-corruption:
    - Roll a random deformity
    - What does my corruption look like?
  chapters/spacetime-gates:
    - How do portals work?
    - How big a thing fits through a gate?
  chapters/spacetime-gates#researching-a-gate:
    - How do we figure out where the portal goes?
  chapters/spacetime-gates#creating-a-gate:
    - Can I build my own portal?
    - What does making a gate cost?
  chapters/spacetime-gates#how-a-gate-works:
    - How do we open the portal?
    - How long does it stay open?
    - What happens to me when I step through?
  chapters/spacetime-gates#where-a-gate-leads:
    - Where do we come out?
    - Roll a random planet, era or dimension
  tools/spacetime-gate-generator:
    - Make a random portal
  chapters/rituals-gifts-and-curses#performing-a-ritual:
    - How do rituals work?
    - What do I need for a ceremony?
    - Can I skip an ingredient?
  chapters/rituals-gifts-and-curses#having-a-gift:
    - How do I get a supernatural power?
    - Can I be psychic?
  chapters/rituals-gifts-and-curses#bearing-a-curse:
    - I've been cursed, what happens
    - How long does a hex last?
  gifts:
    - List of psychic and supernatural powers
  curses:
    - List of hexes
  rituals:
    - List of rites and ceremonies
  rituals/black-dust-potion:
    - A drug that boosts magic
  rituals/forged-talisman:
    - How do I make a magic amulet?
  rituals/alchemy-of-essential-salts:
    - Can we bring someone back from the dead?
    - Resurrection from ashes
  rituals/corruptive-breath-of-unlife:
    - How do I raise a zombie servant?
  rituals/powder-of-ibn-ghazi:
    - Dust that reveals an invisible monster
  rituals/curse-of-yig:
    - Turn someone into a snake
  gifts/alluring-glamour:
    - Magical beauty that lets a monster look human
  gifts/blood-fury:
    - Keep raging below zero hit points
  gifts/charmed-life:
    - Supernatural good luck
  gifts/etheric-vision:
    - Second sight to see auras and ghosts
  gifts/holy-blessing:
    - Protection from possession
  gifts/magnify:
    - Can magic raise a stat?
  gifts/psychic-sensitivity:
    - Premonitions and clairvoyant flashes
  gifts/true-grit:
    - Never pass out
  gifts/unnatural-youth:
    - Can I stop aging?
  curses/cursed-life:
    - Jinxed with bad luck
  curses/demonic-oppressor:
    - A demon haunts me
  curses/repulsive-glamour:
    - Cursed with ugliness
  chapters/studying-occult-texts:
    - What does a book's influence rating mean?
  chapters/studying-occult-texts#reading-a-text-through:
    - How long does it take to read a mythos tome?
    - Do I lose sanity for reading the book?
    - What do I gain from studying a grimoire?
    - Do I need to know its language?
    - What happens if I read an evil book?
    - How long to decipher an old manuscript?
  chapters/studying-occult-texts#skimming-for-a-clue:
    - Can I leaf through the tome quickly?
    - Can I look one thing up without reading it all?
    - Initial reading
  chapters/studying-occult-texts#making-a-new-text:
    - How do I design my own tome?
    - How many spells are in a grimoire?
  chapters/studying-occult-texts#an-occultists-library:
    - What's on the sorcerer's bookshelf?
  chapters/studying-occult-texts#artifacts:
    - What does this strange relic do?
    - Are there magic items or treasure?
  occult-texts:
    - List of mythos tomes and forbidden books
  tools/study-a-text:
    - Work out the weeks to read this tome
  tools/occult-text-generator:
    - Make a random grimoire
  tools/occult-library-shelf:
    - Random book titles
  tools/alien-artifact:
    - Roll a random magic item or alien device
  tables/horror-checks-for-occult-texts:
    - How much sanity does a tome cost?
  chapters/paths-and-occultists:
    - Can I follow more than one magical tradition?
    - How do I join a lodge or school of magic?
  chapters/paths-and-occultists#path-restrictions:
    - What vows or taboos does my order impose?
  chapters/paths-and-occultists#earning-path-abilities:
    - How do I unlock my tradition's powers?
  chapters/paths-and-occultists#kinds-of-occultist:
    - Can I play a fake medium or ghost hunter?
  occult-paths:
    - Which schools of magic are there?
  glossary/occult-level:
    - What's my caster level?
  glossary/intensity:
    - What does Intensity mean?
  tools/drain:
    - Roll for a vampire drinking blood
    - How tired does losing blood to a bite make me?
    - Roll to suck the life out of someone
