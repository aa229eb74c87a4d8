format: 1
questions:
  chapters/rolling-skills:
    - How do skill checks work?
    - Do I roll high or low?
    - Which dice do I use?
    - What's the basic mechanic?
    - Do I succeed if I roll exactly my skill?
    - Do I need to roll under or over my skill?
  chapters/rolling-skills#criticals-and-fumbles:
    - What counts as a crit?
    - What happens if I roll doubles?
    - I rolled 100 or 00
    - How do I know if I botched?
    - Is 01 a critical success?
    - What's the fumble range?
    - I rolled 11, 22, 33, 44 or 55
    - I rolled 66, 77, 88 or 99
    - Both dice show the same number
    - What is a fumble?
    - How do I get a critical success?
  chapters/rolling-skills#harder-and-easier-rolls:
    - Do penalties stack?
    - What does one degree harder mean?
    - Is there advantage or a bonus die?
    - Two modifiers apply, which one counts
    - How does difficulty work?
  chapters/rolling-skills#assisting-and-augmenting:
    - Can I help another player with a roll?
    - How much does an assistant add?
    - Can I combine two skills?
    - Can we work together on it?
    - Can a related skill give me a bonus?
    - Can my friend help me?
    - How does aiding an ally work?
    - Two of us try the same task
  chapters/rolling-skills#curbed-skills:
    - When is one skill limited by another?
    - Does a poor language hold back my persuasion?
  chapters/rolling-skills#untrained-skills:
    - Can I try a skill I don't have?
    - What do I roll if I never learned it?
    - Can I fire a gun with no training?
    - Defaulting to another skill
  chapters/rolling-skills#second-tries:
    - Can I try again after failing?
    - Can I push the roll?
    - Is there a penalty to retry?
    - Can I keep attempting it until it works?
    - Can I reroll a failed skill check?
  chapters/rolling-skills#partial-success-and-secret-tests:
    - When does the GM roll behind the screen?
    - Can I partly succeed?
    - How much of a foreign text do I understand?
    - Hidden or blind rolls
  chapters/rolling-skills#when-no-roll-is-needed:
    - Do I have to roll for something easy?
    - When do I succeed automatically?
    - Can I take 10?
    - Failing forward
  tools/skill-check:
    - Roll d100 against my skill
    - What are my chances at this difficulty?
    - Make a percentile test
  tables/difficulty:
    - What's the modifier for Hard?
    - How much do Easy, Daunting and Improbable change my skill?
    - What DC should I set?
    - Difficulty chart
  tables/skill-levels:
    - Is 50% a good skill?
    - What percentage is an expert or master?
    - What do neophyte and amateur mean?
  tables/language-fluency:
    - How well do I speak it at my percentage?
    - What score makes me fluent or literate?
  chapters/opposed-and-group-tests#opposed-rolls:
    - Who wins if we both succeed?
    - How does a contested check work?
    - What if we both fail?
    - How do ties work in a contest?
    - My stealth against his perception
  chapters/opposed-and-group-tests#opposed-skills-over-100:
    - What if my skill is above 100?
    - What's the point of more than 100 percent?
  chapters/opposed-and-group-tests#rolling-for-a-group:
    - Does the whole party roll to sneak?
    - Can we make one roll for everybody?
    - How do I roll for a crowd of NPCs?
    - Do we use the best or worst skill?
  chapters/opposed-and-group-tests#chases-and-other-dramatic-sequences:
    - How do chases work?
    - How do I run away from a pursuer?
    - Can I catch the fleeing man?
    - How do I run a car chase?
    - How do I play out an interrogation or long haggle?
    - Extended skill challenge
    - How do we escape the monster?
    - How do I flee from a fight?
    - Can we outrun it?
  tools/opposed-test:
    - Roll my skill versus his
  tools/group-test:
    - Roll once for the whole party
  tools/ratio-test:
    - How many of the crowd succeed?
  tools/lead-track:
    - Roll the next round of the pursuit
    - Track how far ahead the runner is
  chapters/luck-mettle-and-essence#luck-rolls:
    - How does luck work?
    - What's my luck score?
    - Is there one lying around by chance?
    - What do I roll for blind fortune?
  chapters/luck-mettle-and-essence#spending-mettle:
    - What can I spend Mettle on?
    - How many hero points do I get?
    - When do my fate points refresh?
    - Do unspent points carry over to next session?
    - Can I spend luck to change a roll?
    - How do I get Mettle back?
    - How many Mettle Points per session?
    - Can Mettle reroll a skill or attack?
    - What does Mettle do?
    - How do I regain Mettle?
  chapters/luck-mettle-and-essence#spending-and-regaining-essence:
    - How do I get magic points back?
    - What happens when I run out of mana?
    - How fast does Essence recharge?
    - Can I go over my maximum Essence?
    - I'm at zero Essence
    - How do I recover Essence Points?
  chapters/luck-mettle-and-essence#losing-pow:
    - What happens when my Power is drained?
    - Does sacrificing Pow lower my skills?
  tools/luck-check:
    - Roll to see if I get lucky
    - Fifty-fifty roll
  mettle-uses:
    - List of things a Mettle Point buys
  mettle-uses/reroll-a-horror-check:
    - Can I reroll a failed sanity check?
  mettle-uses/fight-death:
    - Can I spend a point to stay conscious or cheat death?
  mettle-uses/deflect-attack:
    - Can I spend a point to make a wound less severe?
  mettle-uses/push-the-odds:
    - Can I spend a point for a bonus on my roll?
  mettle-uses/seize-an-opportunity:
    - Can I buy an extra action?
  mettle-uses/take-the-advantage:
    - Can I spend a point to get the upper hand?
  chapters/skill-list:
    - What's the difference between common and professional skills?
    - Which skills does everyone start with?
  chapters/skill-list#fields-of-knowledge-science-and-tradeskill:
    - Is my subject a science, a trade or a knowledge?
    - How do I add a new field of study?
  chapters/skill-list#which-social-skill-to-use:
    - What do I roll to talk to an NPC?
    - Is it persuade or fast talk?
    - How does social interaction work?
  skills:
    - List of all skills and base values
    - What are the starting percentages of skills?
  specializations:
    - List of academic subjects, sciences and crafts
  skills/athletics:
    - What do I roll to climb a wall?
    - How do I jump a gap between rooftops?
    - How do I throw something?
    - Acrobatics and balance
  skills/brawn:
    - What do I roll to lift something heavy?
    - How do I kick down a door?
    - Strength check
    - Arm wrestling
    - How do I break down a door?
  skills/class-credit:
    - What's my credit rating?
    - Can I get a bank loan?
    - Can I get into an exclusive club?
  skills/common-knowledge:
    - Would my character know that
    - General knowledge or Know roll
  skills/conceal:
    - How do I hide an object?
    - How do I smuggle something past customs?
  skills/deceit:
    - What do I roll to lie?
    - How do I bluff or fast talk my way past the guard?
  skills/detection:
    - What do I roll to notice something?
    - Spot hidden or perception check
    - Do I hear or see them coming?
    - Listen at the door
    - Do I spot the ambush or trap?
  skills/etiquette:
    - How do I behave at a fancy dinner party?
    - Do I know the local manners?
  skills/evade:
    - What's the dodge skill?
    - Reflex save to avoid a trap
  skills/first-aid:
    - How do I patch someone up?
    - How much does bandaging heal?
    - Can I treat my own wounds?
    - How do I wake an unconscious friend?
    - Can first aid be repeated?
    - What does a first aid roll do?
  skills/fortitude:
    - Constitution save
    - What do I roll to tough it out?
  skills/influence:
    - What do I roll to persuade someone?
    - How do I convince or bribe an official?
    - Diplomacy check
    - Can I bribe a cop or guard?
    - How do I talk him into letting us in?
  skills/intuition:
    - Can I tell if he's lying?
    - Sense motive or insight check
    - Can I trust him?
    - Is he hiding something from us?
  skills/native-tongue:
    - How well do I speak my own language?
  skills/research:
    - Library use
    - What do I roll to look something up in books?
  skills/stealth:
    - What do I roll to sneak past a guard?
    - How do I hide in the shadows?
    - How do I tail a suspect unseen?
    - How do I creep up behind someone quietly?
  skills/streetwise:
    - How do I find the black market?
    - What do I roll to pick up rumors in town?
  skills/swim:
    - What do I roll to cross a river?
    - How do I stay afloat?
    - How fast do I swim?
  skills/unarmed:
    - What's the brawl skill?
    - What do I roll to hit him with a chair or bottle?
  skills/willpower:
    - Will save?
    - What do I roll to resist mind control or a spell?
  skills/command:
    - How do I lead troops and give orders?
    - Can leadership buff my allies?
  skills/commerce:
    - How do I haggle for a better price?
    - What do I roll to appraise what it's worth?
  skills/create-art:
    - How do I paint, sculpt or write something?
  skills/disguise:
    - How do I impersonate someone?
    - Can I dress up as a policeman?
  skills/drive:
    - What do I roll to drive a car?
    - Do I need a check for normal driving?
  skills/engineering:
    - How do I build a machine or barricade?
    - How do I set a trap?
    - What does this device do?
  skills/entertain:
    - How do I sing, dance, act or play music?
  skills/explosives:
    - How do I defuse a bomb?
    - How do I plant charges to blow it up?
  skills/fighting-method:
    - What's the firearms or melee weapon skill?
  skills/forensics:
    - How do I examine a corpse for cause of death?
    - Can I dust for fingerprints?
    - How do I do an autopsy?
  skills/forgery:
    - How do I fake papers or a signature?
    - Is this document counterfeit?
  skills/intimidate:
    - How do I threaten someone?
    - Can I scare him into talking?
    - How do I make a prisoner talk?
  skills/knowledge:
    - What do I roll to recall academic facts?
  skills/language:
    - Can I speak or read a foreign language?
    - Can I hide my accent?
    - How do I translate Latin?
  skills/linguistics:
    - How do I know lots of languages?
  skills/mechanisms:
    - What do I roll to pick a lock?
    - How do I disarm a trap?
    - How do I crack a safe?
    - Open a locked door without the key
  skills/medicine:
    - How do I perform surgery?
    - Can a doctor cure poison or disease?
    - How do I diagnose an illness?
  skills/occult:
    - What do I roll to recognize a ritual or symbol?
    - Is there a Cthulhu Mythos or arcana skill?
  skills/pilot:
    - What do I roll to fly a plane?
    - How do I sail or steer a boat?
  skills/ride:
    - What do I roll to stay on my horse?
    - How do I control a spooked mount?
  skills/science:
    - What do I roll for scientific analysis?
  skills/seduction:
    - How do I flirt with or charm someone?
  skills/sleight-of-hand:
    - How do I pick a pocket?
    - Can I steal his keys without him noticing?
  skills/survival:
    - How do I forage or hunt for food?
    - How do I find water and make camp in the wilderness?
  skills/tracking:
    - How do I follow footprints?
    - Can I pick up the trail again?
  skills/tradeskill:
    - What do I roll for a craft like carpentry or cooking?
  tools/lifting:
    - How much weight can I lift?
    - Can I drag or carry a body?
  tools/feat-of-strength:
    - Roll to force a door open
    - Can I bend the bars?
  tools/jump-climb-and-swim:
    - How far can I jump?
    - How high can I leap?
    - What's my climbing speed?
  tools/throw-an-object:
    - How far can I throw a rock?
  tools/linguistics-pool:
    - How many languages do I get?
  tables/doors-and-gates:
    - How strong is a wooden door or bank vault?
  specializations/accounting:
    - How do I check a ledger for embezzlement?
  specializations/anthropology:
    - What do I know about this tribe's customs?
  specializations/archaeology:
    - How old is this ruin or relic?
  specializations/architecture:
    - Is this building about to collapse?
  specializations/art-history:
    - Who painted this and is it genuine?
  specializations/cartography:
    - How do I read or draw a map?
  specializations/cryptography:
    - How do I crack a code?
    - Decipher a secret message
  specializations/espionage:
    - Can I spot a spy?
  specializations/history:
    - What do I know about past events?
  specializations/law:
    - Is this illegal?
    - How do I argue in court?
  specializations/politics:
    - Who runs the government here?
  specializations/religion:
    - What do I know about this church or scripture?
  specializations/tactics:
    - Can I plan an ambush for a bonus?
  specializations/astronomy:
    - When are the stars right or the next eclipse?
  specializations/biology:
    - What animal left this?
    - Zoology
  specializations/botany:
    - Is this plant or mushroom poisonous?
  specializations/chemistry:
    - What is this strange powder or liquid?
  specializations/geology:
    - What kind of stone is this?
  specializations/psychology:
    - Can I psychoanalyze or profile him?
  specializations/education:
    - How do I teach someone?
  specializations/electrical-repair:
    - How do I fix or cut the wiring?
  specializations/telegraphy:
    - How do I send Morse code?
  chapters/investigation:
    - What if we fail the roll and miss the clue?
    - Do I need to roll to find clues?
    - Is it faster if we split up?
    - How do we investigate?
  chapters/investigation#searching:
    - How do I search a room?
    - How do I find a secret door or hidden compartment?
    - Can I frisk him or loot the body?
    - Can I ransack the place without leaving traces?
    - Looking for clues at a crime scene
  chapters/investigation#libraries-and-archives:
    - How do I research at the library?
    - Can I dig through old newspapers?
    - Looking up public records at city hall
  chapters/investigation#canvassing-and-bribes:
    - How do I ask around town?
    - Gather information from the locals
    - Can I pay people for tips?
    - Going door to door to question witnesses
  chapters/investigation#threat-level:
    - Do the villains notice us snooping?
    - Is there a heat or alert meter?
    - What happens if we draw too much attention?
  tools/search-time:
    - Roll to search the house
  tools/research-time:
    - Roll a trip to the library
  tools/canvassing-time:
    - Roll to ask around the neighborhood
  tables/search-times:
    - How long does it take to search a room or building?
  tables/search-circumstances:
    - What if we rush the search or the place is a mess?
  tables/research-times:
    - How many hours does library research take?
  tables/research-circumstances:
    - What if the records are obscure or in disorder?
  tables/canvassing-times:
    - How much does a bribe cost?
    - How long does asking around take?
  tables/canvassing-circumstances:
    - What if people are afraid to talk?
  tables/threat-escalation:
    - What raises the threat level?
  chapters/networking-and-favors#tapping-a-circle:
    - How do I ask my contacts for information?
    - Can I call in a favor?
    - Can I put out feelers through my network?
    - How do I keep my inquiries quiet?
    - Can my connections get us supplies?
    - Can I ask my friends what they know?
    - How do I use my circle of influence?
  chapters/networking-and-favors#favors-owed:
    - What will my contact want in return?
    - Do I owe them afterwards?
    - What if I refuse to repay a favor?
  chapters/networking-and-favors#revealing-a-contact-or-ally:
    - Can I say I know a guy?
    - How do I make up a new contact during play?
    - How do I spend networking points?
    - Do networking points come back?
  chapters/networking-and-favors#working-for-a-patron:
    - How do I raise my reputation?
    - What do I get for doing jobs for a crime boss or aristocrat?
    - How do I climb the social ladder?
  circles:
    - Which social networks can I belong to?
    - List of factions to join
  tools/networking:
    - Roll to ask my network
  tools/patron-reward:
    - Roll the reputation gained from a job
  tables/networking-times:
    - How long until my contacts get back to me?
  tables/networking-requests:
    - How hard is a big ask of my circle?
  tables/networking-circumstances:
    - Does being famous help with contacts?
  tables/connection-costs:
    - How many points does an ally or contact cost?
  tables/quid-pro-quo:
    - Roll how big a favor I owe
  tables/criminal-ranks:
    - How high am I in the gang?
  tables/clandestine-club-names:
    - Random name for a secret society or gentlemen's club
  circles/academic:
    - Do I know any professors?
  circles/criminal:
    - Do I have mob or underworld contacts?
  circles/intelligence:
    - Do I know anyone in the police or secret service?
  circles/martial:
    - Do I have army contacts?
  circles/high-society:
    - Do I know any aristocrats or millionaires?
