glossary:
  major-wound:
    name: Major wound
    aliases: [major wounds]
    page: 106
    text: One hit whose damage, after armor, is over the Wound rating. See [[Injury and Healing#Major wounds]].
  critically-major-wound:
    name: Critically major wound
    page: 106
    text: A major wound from a critical, or past a fumbled defense. It [[Major Wound Effects|maims or kills]].
  death-threshold:
    name: Death threshold
    page: 106
    text: Minus your Wound rating. When Hit Points fall to it, you die.
  improvement-point:
    name: Improvement Point
    aliases: [Improvement Points]
    page: 105
    text: The reward for following your drives and bonds, spent to [[Improvement and Aging|improve skills]] or Rationality.
  potency:
    name: Potency
    page: 118
    text: The strength of a poison or disease, rolled like a skill [[Resist Poison or Disease|against your Fortitude]].
  overloaded:
    name: Overloaded
    page: 116
    text: Carrying more Enc than Str + Siz. It [[Movement and Encumbrance#Carrying too much|halves speed and hampers physical skills]].
  bloodied:
    name: Bloodied
    page: 135
    text: Down by more than half of one's Hit Points. A bloodied foe may have to check [[Special Combat Situations#Morale|morale]].
  action-point:
    name: Action Point
    aliases: [Action Points, AP]
    page: 12
    text: Each buys one action or defense in a round. See [[Combat Rounds#Order of play]].
  attribute-abbreviations:
    name: Attribute abbreviations
    page: 12
    text: "[[attributes/strength|Str]], [[attributes/constitution|Con]], [[attributes/size|Siz]], [[attributes/intelligence|Int]], [[attributes/power|Pow]], [[attributes/dexterity|Dex]] and [[attributes/charisma|Cha]] are Strength, Constitution, Size, Intelligence, Power, Dexterity and Charisma."
  hit-point:
    name: Hit Point
    aliases: [Hit Points, HP]
    page: 13
    text: A unit of the damage that you can take. See [[Injury and Healing#Taking damage]].
  essence-point:
    name: Essence Point
    aliases: [Essence Points, EP]
    page: 13
    text: A unit of the spiritual energy that fuels spells. See [[Luck, Mettle and Essence#Spending and regaining Essence]].
  mettle-point:
    name: Mettle Point
    aliases: [Mettle Points]
    page: 113
    text: One of a few each session, spent to turn the odds. See [[Luck, Mettle and Essence#Spending Mettle]].
  damage-modifier:
    name: Damage Modifier
    aliases: [dm]
    page: 13
    text: Dice from Str + Siz that you add to hand-to-hand damage. See [[tables/damage-modifier]].
  wound-rating:
    name: Wound rating
    page: 14
    text: Half your Hit Points, rounded up. A bigger hit is [[Injury and Healing#Major wounds|major]].
  trauma-rating:
    name: Trauma rating
    page: 14
    text: Half your Pow, rounded up. A bigger loss of Rationality is [[Horror and Sanity#Major trauma|major]].
  social-standing:
    name: Social standing
    page: 14
    text: Your rank at birth, which sets your wealth and Class & Credit. See [[Standing and Culture#Social standing]].
  standard-of-living:
    name: Standard of living
    page: 14
    text: How well you live, and so what you earn and can afford. See [[living-standards]].
  signature-skill:
    name: Signature skill
    page: 18
    text: The skill that you are known for. See [[Standing and Culture#Signature skill]].
  essential-nature:
    name: Essential nature
    aliases: [essential natures]
    page: 29
    text: Your character's type, which gives skills, a drive and a way to earn rewards. See [[natures]].
  motivator:
    name: Motivator
    aliases: [motivators]
    page: 34
    text: A drive (a lasting belief) or a bond (a tie to someone or something). See [[Drives and Bonds]].
  circle-of-influence:
    name: Circle of influence
    aliases: [circles of influence]
    page: 35
    text: A social network that you can ask for help. See [[Networking and Favors]].
  networking-points:
    name: Networking points
    page: 75
    text: Points, equal to Cha in each circle, that [[Networking and Favors#Revealing a contact or ally|reveal a contact or ally]].
  common-skill:
    name: Common skill
    aliases: [Common skills]
    page: 44
    text: One of the [[skills]] that everyone has.
  professional-skill:
    name: Professional skill
    aliases: [Professional skills]
    page: 49
    text: One of the [[skills]] that you must gain before you can use it in full.
  skill-level:
    name: Skill level
    aliases: [skill levels]
    page: 43
    text: A band of 25 points of skill, from neophyte to master. See [[tables/skill-levels]].
  critical-success:
    name: Critical success
    page: 43
    text: A success on a double, such as 22. See [[Rolling Skills#Criticals and fumbles]].
  fumble-level:
    name: Fumble level
    page: 43
    text: The doubled digit of a fumble, which is a failure on a double. See [[Rolling Skills#Criticals and fumbles]].
  degree-of-difficulty:
    name: Degree of difficulty
    aliases: [degrees of difficulty, difficulty grade]
    page: 44
    text: One row of the [[tables/difficulty]]. A step or a grade is the same thing.
  augmenting:
    name: Augmenting
    aliases: [augment, augmented]
    page: 65
    text: Adding a share of a second skill to a roll. See [[Rolling Skills#Assisting and augmenting]].
  curbed-skill:
    name: Curbed skill
    aliases: [curbed]
    page: 65
    text: A skill that counts as no higher than another. See [[Rolling Skills#Curbed skills]].
  opposed-roll:
    name: Opposed roll
    aliases: [opposed rolls]
    page: 66-67
    text: Both sides roll, and the better result wins. See [[Opposed and Group Tests#Opposed rolls]].
  levels-of-success:
    name: Levels of success
    aliases: [level of success]
    page: 65
    text: The steps between two [[Opposed and Group Tests#Opposed rolls|opposed results]].
  sorting-test:
    name: Sorting test
    page: 66
    text: One roll, compared with each member's skill. See [[Opposed and Group Tests#Rolling for a group]].
  team-test:
    name: Team test
    page: 66
    text: One roll for all, on the best or the worst skill. See [[Opposed and Group Tests#Rolling for a group]].
  dramatic-sequence:
    name: Dramatic sequence
    aliases: [dramatic sequences]
    page: 65
    text: A chase or other contest of several rolls that move a lead. See [[Opposed and Group Tests#Chases and other dramatic sequences]].
  threat-level:
    name: Threat level
    page: 72
    text: How badly a failed inquiry turns out in a place. See [[Investigation#Threat level]].
  luck-roll:
    name: Luck roll
    aliases: [Luck rolls]
    page: 113
    text: A roll against [[tools/luck-check > chance]] for pure chance. See [[Luck, Mettle and Essence#Luck rolls]].
  enc:
    name: Enc
    aliases: [Encumbrance]
    page: 116
    text: An item's weight and bulk. See [[Movement and Encumbrance#Carrying too much]].
  malf:
    name: Malf
    aliases: [Malf rating]
    page: 90
    text: The attack roll at or above which a gun malfunctions. See [[Guns and Ammunition#Malf ratings]].
  base-range:
    name: Base range
    page: 89
    text: The distance at which an attack is Normal. See [[Weapon Traits#Base range]].
  rate-of-fire:
    name: Rate of fire
    page: 91
    text: Single shots, bursts or automatic fire. See [[tables/rates-of-fire]].
  special-effect:
    name: Special effect
    aliases: [special effects]
    page: 132
    text: What a weapon adds on a critical hit. See [[weapon-effects]].
  combat-round:
    name: Combat Round
    aliases: [Rnd]
    page: 132
    text: About five seconds of a fight. See [[Combat Rounds#Order of play]].
  local-time:
    name: Local Time
    page: 102
    text: Play measured in minutes or hours. See [[Time and Downtime#Three scales of time]].
  strategic-time:
    name: Strategic Time
    page: 102
    text: Play measured in days or years. See [[Time and Downtime#Three scales of time]].
  downtime:
    name: Downtime
    page: 108
    text: The time between adventures, for healing, study and work. See [[Time and Downtime#Downtime]].
  top-speed:
    name: Top speed
    page: 114
    text: Miles an hour in a sprint or a chase. See [[Movement and Encumbrance#Walking, running and sprinting]].
  fatigue-level:
    name: Fatigue level
    aliases: [level of fatigue, levels of fatigue]
    page: 111
    text: One step of exhaustion on the [[tables/fatigue-levels]] table.
  hit-location:
    name: Hit location
    aliases: [hit locations]
    page: 107
    text: The part of the body struck, rolled on a d20. See [[Injury and Healing#Hit Points by location]].
  knockback:
    name: Knockback
    page: 136
    text: Being driven back by damage over your Siz. See [[Special Combat Situations#Knockback]].
  underling:
    name: Underling
    aliases: [underlings]
    page: 138
    text: A minor human foe who drops or runs easily. See [[Special Combat Situations#Underlings]].
  horror-rating:
    name: Horror rating
    page: 124
    text: How hard a sight is to bear, and what Rationality it risks. See [[Horror and Sanity#Making a Horror check]].
  cosmic-terror:
    name: Cosmic terror
    page: 124
    text: Horror that breaks your picture of the world, and tests Rationality itself. See [[tables/horror-types]].
  major-trauma:
    name: Major trauma
    aliases: [major mental trauma]
    page: 126
    text: One loss of Rationality over your Trauma rating. See [[Horror and Sanity#Major trauma]].
  inured:
    name: Inured
    page: 130
    text: So used to one sort of horror that you stop checking for it. See [[Horror and Sanity#Becoming inured]].
  occult-path:
    name: Occult path
    aliases: [Occult paths]
    page: 194
    text: A tradition of magic, with its own Occult skill and spells. See [[Paths and Occultists]].
  casting-mishap:
    name: Casting mishap
    aliases: [casting mishaps]
    page: 150
    text: What may go wrong when you fumble a spell. See [[Spell Mishaps]].
  enthralled:
    name: Enthralled
    page: 146
    text: Ruled by a pact that has replaced a drive or bond. See [[Pacts and Corruption#Making a pact]].
  weird-trait:
    name: Weird trait
    aliases: [weird traits]
    page: 148
    text: A bodily sign of Corruption. See [[Pacts and Corruption#Gaining Corruption]].
  preternatural-gift:
    name: Preternatural gift
    aliases: [preternatural gifts]
    page: 180
    text: A supernatural ability from a spell, an entity or a path. See [[gifts]].
  blind-conjuration:
    name: Blind conjuration
    page: 160
    text: Calling up whatever entity answers. See [[Summoning Entities#Conjuring blind]].
  essence-drain-modifier:
    name: Essence Drain Modifier
    page: 158
    text: The dice that a caster or creature takes with a [[spells/drain]].
  ancient-one:
    name: Ancient One
    aliases: [Great Old One, Great Old Ones]
    page: 222
    text: A god of the mythos. See [[Ancient Ones and Their Cults]].
  central-threat:
    name: Central threat
    page: 233
    text: The enemy or force behind a location's troubles. See [[Planning an Adventure#The central threat]].
  plot-hook:
    name: Plot hook
    aliases: [plot hooks]
    page: 233
    text: A lead that draws the adventurers to a location. See [[Planning an Adventure#Hooking the players]].
  clue-web:
    name: Clue web
    page: 238
    text: A map of places and people (nodes) joined by leads. See [[Clue Webs]].
  crypt-crawl:
    name: Crypt crawl
    page: 238
    text: An adventure explored room by room. See [[Clue Webs#Crawls and webs]].
  node:
    name: Scenario node
    page: 240
    text: A place, person or event in a clue web. Leads point from one to the next. See [[Clue Webs#Building a web]].
  horde:
    name: Horde
    page: 211
    text: Creatures that fight better when they outnumber their victims. See [[Using Creatures#Hordes]].
  milestone:
    name: Milestone
    page: 235
    text: A goal of the whole campaign. See [[Planning an Adventure#Objectives, resolutions and milestones]].
  npc:
    name: NPC
    aliases: [NPCs]
    page: 241
    text: A non-player character, whom the gamemaster plays. One may be a [[Lead and Clue Types|source of clues]].
