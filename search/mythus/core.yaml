format: 1
questions:
  chapters/making-ks-rolls#the-roll:
    - How do skill checks work?
    - Do I roll high or low?
    - What dice do I roll to do something?
    - What if no skill fits?
    - How do I make a strength or raw stat check?
    - Roll to force a door or lift a gate
    - What is the core mechanic?
    - What number do I need to succeed?
  chapters/making-ks-rolls#special-successes-and-failures:
    - What counts as a critical success?
    - I rolled 99 or 00 on a skill
    - Can I fail with over 100 percent?
    - What is a botch on a check?
    - Does 96 always fail?
    - What happens if I roll a 100?
    - I rolled under a tenth of my skill
    - I rolled really low, is it a crit
    - I rolled 01 on a check
  chapters/making-ks-rolls#rolling-without-the-area:
    - Can I try a skill I don't have?
    - Untrained penalty
    - What is the default for a missing skill?
    - I have the skill but not that specialty
    - Which skills can anyone attempt?
  chapters/making-ks-rolls#setting-the-difficulty:
    - How does the GM pick a DC?
    - How hard should this task be?
    - Do good tools or bad conditions change the roll?
    - Is there advantage or disadvantage?
  chapters/making-ks-rolls#trying-again:
    - Can I retry a failed check?
    - Can I push the roll?
    - I failed, do I get another go
    - Second attempt at the lock
  chapters/making-ks-rolls#long-tasks:
    - How many rolls for a big job?
    - How much does one search roll cover?
    - How often do I roll while sneaking?
    - Extended checks
  tools/ks-roll:
    - Roll a skill check
    - What are my odds with skill 45 at Hard?
    - Percentile test
  tables/difficulty-ratings:
    - What are the difficulty levels?
    - Multiplier for Easy, Moderate, Hard or Extreme
    - What does Very Difficult do to my chance?
  tables/ks-failure:
    - Fumble range by skill level
    - Which numbers automatically fail?
  chapters/contests-and-teamwork#k-s-versus-k-s:
    - How do opposed rolls work?
    - My stealth against his perception
    - Who wins if we both succeed?
    - What happens on a tie in a contest?
    - Two characters compete
  chapters/contests-and-teamwork#working-together:
    - Can I help another player's roll?
    - Can we pool our skill?
    - We all push the door together
    - Group check
    - Who rolls when several assist?
    - Two of us lift it together
    - Can a friend boost my roll?
  chapters/contests-and-teamwork#help-from-other-areas:
    - Can a different skill assist?
    - Does a related skill give a bonus?
    - Hiring experts for a project
  tools/ks-contest:
    - Roll an opposed check
  tools/combined-effort:
    - Add up everyone's help
  tools/hired-help-share:
    - What cut does a hired expert want?
  chapters/spending-joss:
    - What can I do with luck points?
    - Can I reroll with Joss?
    - Can I spend luck after the roll?
    - Can luck save my life?
    - How do hero points work?
    - Can Joss get me out of trouble?
    - Do I declare luck before rolling?
    - What does Joss do?
  chapters/spending-joss#getting-it-back:
    - How do I regain luck?
    - Does Joss refresh each session?
    - What is the most Joss I can have?
    - Do enemies have luck points?
  tables/uses-of-joss:
    - How much luck to make an attack miss?
    - Spend a point to turn a hit into a crit
    - Pay for a hint from the GM
    - Cost to make a roll easier
  tables/joss-escape-costs:
    - Luck needed to get out of jail
  chapters/movement-and-time#turns:
    - How long is a round?
    - How many seconds in a turn?
    - Difference between AT, BT and CT
    - How many rounds in a minute?
    - How long does a BT or an AT last?
    - How many CTs in a Battle Turn?
  chapters/movement-and-time#on-foot:
    - How far can I move in a round?
    - How fast do I run?
    - What is my walking speed?
    - How many miles can we march in a day?
    - How long can I sprint before tiring?
    - How far do we get in days of overland travel?
    - How long does the journey take walking?
    - How quick is my character?
  chapters/movement-and-time#jumping:
    - How far can I jump?
    - Can I leap the chasm?
    - Does a run-up help?
  chapters/movement-and-time#mounted:
    - How fast is a horse?
    - How far can we ride?
    - How quickly can I get to a gallop?
    - Does barding slow my mount?
  chapters/movement-and-time#tiring-a-mount:
    - Can I ride my horse to death?
    - How long can it gallop?
    - My horse is exhausted
    - How long must the animals rest?
  tools/foot-movement:
    - Work out my speed on foot
  tools/mounted-movement:
    - Work out riding distance
  tools/time-in-turns:
    - Convert turns to minutes
  tables/foot-movement-rates:
    - Speed when crawling, sneaking, trotting or running
  tables/foot-movement-terrain-modifiers:
    - Difficult terrain
    - How much do mud, snow or forest slow us?
    - Moving in the dark
  tables/mount-movement-rates:
    - Speed and stamina of horses, camels and elephants
  chapters/spending-accomplishment-points:
    - How do I level up?
    - What can I spend XP on?
    - How does my character get better?
  chapters/spending-accomplishment-points#the-three-kinds:
    - What types of experience are there?
    - General versus specific points
    - Can I save up XP?
  chapters/spending-accomplishment-points#raising-steep:
    - How do I improve a skill?
    - What does a skill point cost in XP?
    - How much can a skill go up per adventure?
  chapters/spending-accomplishment-points#new-areas-and-sub-areas:
    - How do I learn a new skill?
    - Can I pick up magic later?
    - Can I specialize after creation?
    - Buying a contact with XP
    - Learning another weapon type or language
    - Can a thief or fighter learn spells?
  chapters/spending-accomplishment-points#raising-an-attribute:
    - How do I increase my stats?
    - Can I get stronger?
    - How do I get more hit points?
    - Do skills go up when a stat does?
  chapters/spending-accomplishment-points#buying-joss:
    - Can I buy luck with experience?
    - Price of a luck point
  chapters/spending-accomplishment-points#study-and-training:
    - Can I train during downtime?
    - Going to school or paying a teacher
    - Improving without XP
    - Working out to build muscle
  tools/steep-cost:
    - Calculate XP to take a skill from 30 to 40
  tools/attribute-cost:
    - Calculate XP for a stat increase
  tools/term-of-study:
    - Roll for a semester of lessons
  tables/ks-improvement-by-study:
    - How many subjects can I study at once?
  chapters/awards-and-changes-of-class#awarding-ap-gs:
    - How much XP do I give the party?
    - Experience at the end of an adventure
    - Do we get XP for killing monsters?
    - How much XP for a session?
    - How many points do players earn?
  chapters/awards-and-changes-of-class#awarding-ap-ss:
    - Reward for a clever use of a skill
    - Do I improve from a great roll?
  chapters/awards-and-changes-of-class#awarding-ap-xs:
    - Reward for brilliant play
    - Rare bonus for an outstanding idea
  chapters/awards-and-changes-of-class#rising-or-falling-in-sec:
    - Can I become a noble?
    - How do I climb the social ladder?
    - Does getting rich raise my status?
    - Can I change profession?
    - Being knighted or disgraced
  chapters/awards-and-changes-of-class#how-others-treat-a-climber:
    - How do nobles treat new money?
    - Does my title count in another kingdom?
    - Snobs and upstarts
  tools/ap-g-award:
    - Calculate a player's experience
  chapters/earning-money:
    - How do I make money between adventures?
    - Can I get a job with my skills?
  chapters/earning-money#owning-real-property:
    - Can I run a shop, tavern or farm?
    - Yearly profit from land
    - Starting a business
  chapters/earning-money#consulting:
    - Selling my expertise for a fee
    - Freelance work for a client
  chapters/earning-money#investing-in-a-project:
    - How do I invest my gold?
    - Return on a trade venture
    - Can I lose my stake?
  chapters/using-ks-areas#areas-that-help-each-other:
    - Skill synergy
    - Does one skill add to another?
    - What is cross-feeding?
  chapters/using-ks-areas#languages-that-help-each-other:
    - Can I understand a similar language?
    - Does French help with related tongues?
  chapters/using-ks-areas#casting-grades-by-steep:
    - What level of spell can I cast?
    - How much skill for the next spell level?
  chapters/using-ks-areas#names-of-spirits-and-netherbeings:
    - How do I learn a demon's true name?
  areas:
    - List of all skills
    - What skills are there?
  chapters/random-events#encounters:
    - How often do I roll for wandering monsters?
    - When to check for a random encounter?
  chapters/random-events#staying-in-one-place:
    - Something happens while we camp or stay in town
  chapters/random-events#travelling:
    - What happens on the journey?
    - Events along the way
  chapters/random-events#weather:
    - What is the weather today?
    - How often does the weather change?
    - Is it raining?
  tools/encounter:
    - Roll a random encounter
    - Who do we meet?
  tools/general-weather:
    - Roll the weather
  tools/weather-change:
    - Roll tomorrow's weather
  tables/ruins-encounters:
    - Dungeon encounters
  tables/waterborne-encounters:
    - What do we meet at sea or on the river?
  tables/town-encounters:
    - Random event in the city
  tables/wilderness-encounters:
    - What do we meet in the forest?
  chapters/malfunctions-and-unknown-devices#malfunctions:
    - Does my crossbow jam?
    - Can my bowstring snap?
    - When does gear break?
    - Will the rope hold?
  chapters/malfunctions-and-unknown-devices#unknown-devices:
    - We fiddle with a strange machine
    - Figuring out a mysterious artifact
    - I push buttons at random
  tools/malfunction-check:
    - Roll for equipment failure
  chapters/op-personalities#characteristics:
    - Giving an NPC a personality
    - How hot-headed is he?
  chapters/op-personalities#reactions:
    - How does the NPC react?
    - I insult him, does he lose his temper
    - Can we taunt or tempt the guard?
    - Is the NPC friendly or angry about it?
  tools/op-reaction:
    - Reaction roll
  tools/op-personality:
    - Random NPC personality
  chapters/creating-other-personas:
    - How do I make an NPC?
    - What stats does a villain need?
  chapters/creating-other-personas#kind-and-power-class:
    - How tough should an enemy be?
    - Challenge rating
  chapters/creating-other-personas#base-schemes:
    - Average stats for an ordinary person
    - How do I vary a monster's scores?
  chapters/creating-other-personas#an-ops-k-s-areas:
    - How skilled is this NPC?
    - The guard needs a skill I never wrote down
  chapters/creating-other-personas#an-ops-joss:
    - How much luck does a villain get?
  chapters/creating-other-personas#possessions-quirks-and-arms:
    - What loot does an enemy carry?
    - Running a horde of mooks
  chapters/creating-other-personas#sample-other-personas:
    - Ready-made NPCs
  tools/other-persona:
    - Generate a quick NPC
    - I need stats for a guard right now
  tables/op-types:
    - What do EP, FP, MP and HPG stand for?
  chapters/creating-monstrous-things:
    - How do I design my own monster?
    - Homebrew a beast
  chapters/creating-monstrous-things#size-and-speed:
    - Stats for a huge or tiny creature
    - Are big monsters slower?
  chapters/creating-monstrous-things#a-creatures-movement:
    - How fast does the monster move?
    - Can we outrun it?
  chapters/creating-monstrous-things#natural-weapons:
    - Claw and bite attacks
    - Making a monster weaker or tougher
    - Can a beast parry?
  chapters/creating-monstrous-things#powers-of-creatures:
    - Special abilities for monsters
  tools/monstrous-thing:
    - Generate a random new monster
  tools/attack-a-creature:
    - Roll my attack against a monster
  tools/creature-generator:
    - Roll up one wolf or goblin
  tools/blessed-symbol-damage:
    - Turn undead
    - I hold up my holy symbol at the vampire
  tools/extreme-attractiveness-check:
    - Roll for seeing something hideous or gorgeous
  chapters/reading-a-stat-block:
    - What do the numbers in a monster entry mean?
    - Where are a creature's hit points?
    - What do the abbreviations on a monster mean?
  chapters/bestiary#things-once-human:
    - What kinds of undead are there?
  chapters/bestiary#life-on-phaeree:
    - Who lives in fairyland?
    - Seelie and Unseelie courts
  chapters/bestiary#life-on-aerth:
    - What lives in the hollow earth?
    - Are there dinosaurs?
  chapters/bestiary#visitors-from-other-spheres:
    - Demons and mythical beasts from other planes
  creatures:
    - List of monsters
    - Enemies to throw at the party
  creatures/military-company:
    - Stats for soldiers or town guards
  chapters/parallel-heroic-personas:
    - My character died, what now
    - Can I come back as a double?
    - Replacement for a dead hero
  chapters/parallel-heroic-personas#how-often:
    - How many times can a dead character return?
    - Is there a limit on extra lives?
  chapters/parallel-heroic-personas#what-differs:
    - What changes when my double takes over?
    - Do I lose skills on coming back?
  chapters/secret-societies#secret-societies:
    - Cults, guilds and hidden factions
    - Can I join a secret order?
  chapters/secret-societies#the-accursed:
    - Who is the big bad of the setting?
    - The main evil organization
  tools/secret-society:
    - Generate a cult
  chapters/time-and-planar-travel#steep-in-another-milieu:
    - Do my skills work in another world?
    - Time travel penalty
    - We went through a portal to a different era
  chapters/time-and-planar-travel#adjusting:
    - How long to get used to a new world?
    - Recovering skill lost by changing worlds
  chapters/time-and-planar-travel#psychogenics:
    - Do psychic powers work on Aerth?
    - My telepathy stopped after crossing over
  chapters/time-and-planar-travel#offworld-mages-and-priests:
    - Can a visitor from Earth become a wizard?
  chapters/time-and-planar-travel#technology-and-disease:
    - Are there guns or gunpowder?
    - Does modern gear work here?
    - Bringing germs to another time
  chapters/converting-from-other-games:
    - Can I bring over my D&D character?
  chapters/converting-from-other-games#classes-and-levels:
    - Convert a 5th level fighter
  chapters/converting-from-other-games#skills:
    - Convert a GURPS or percentile skill
  chapters/converting-from-other-games#statistics:
    - Convert 3-18 ability scores
  tables/stat-equivalents:
    - Which stat is Strength, Dexterity, Constitution, Wisdom or Charisma?
  chapters/creating-new-vocations:
    - How do I homebrew a class?
    - Making a custom profession or race
  tables/optional-difficulty-ratings:
    - Finer steps of difficulty
    - Pick a random difficulty
  tables/ks-contest-drs:
    - Difficulty from the gap between our skills
  tables/combined-efforts:
    - How much does each extra helper add?
  tables/ap-cost-per-steep-point:
    - XP price of skills outside my class
  tables/attribute-advancement:
    - XP price of each stat point
  tables/attribute-improvement-by-training:
    - How long does it take to train a stat?
  tools/joss-cost:
    - Calculate XP to refill my luck
  tools/sec-change:
    - Work out whether my wealth changes my class
  tools/real-property-year:
    - Roll my shop's profit this year
  tools/professional-investment:
    - Roll how my investment did
  tools/starting-a-venture:
    - How much can I put into a business?
  tools/related-languages:
    - Work out my skill in a sister language
  tools/teaching:
    - How many students can I teach?
  tools/backing-a-roll:
    - Use charm or trickery to double another skill
  tools/restoration:
    - Roll my replacement character's changes
  tools/stat-converter:
    - Convert a Strength of 18
  tools/op-steep:
    - Roll an NPC's skill on the fly
  tables/tracking-drs:
    - How hard is it to follow an old trail?
  tables/animal-handling-drs:
    - How hard is it to tame this animal?
  tables/tolerance-drs:
    - How hard is it to stay sober?
  tools/pit-trap-damage:
    - Damage from falling into a pit trap
  tables/country-road-encounters:
    - Who do we meet on the highway?
  tables/village-encounters:
    - Something happens in the hamlet
  creatures/vampire-preternatural:
    - How do I kill a vampire?
  mounts:
    - How much can a horse or mule carry?
    - List of riding animals
