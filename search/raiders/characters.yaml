format: 1
questions:
  chapters/creating-an-adventurer:
    - How do I make a character?
    - My investigator died and I need a new one
  chapters/creating-an-adventurer#the-nine-steps:
    - What are the steps of character creation?
    - What order do I build my character in?
    - Chargen checklist
  chapters/creating-an-adventurer#points-at-a-glance:
    - How many skill points do I get in total?
    - What's the most I can put in one skill at creation?
    - Max points per skill at character creation
  tools/adventurer:
    - Roll me a random character
    - I need a quick pregen
    - Generate a full PC
    - Full stats for an NPC, quickly
  tables/starting-gear:
    - What equipment do I start with?
  tables/starting-weapons:
    - Which weapon do I start with?
  chapters/rolling-attributes:
    - How do I roll my stats?
    - Which dice do I roll for ability scores?
    - Is it 3d6 or 2d6+6?
  chapters/rolling-attributes#working-out-secondary-attributes:
    - How do I figure my derived stats?
    - Do I round halves up or down?
  chapters/rolling-attributes#hit-points-by-location:
    - How do I calculate each body part's hp?
  chapters/rolling-attributes#genetics-and-size:
    - Can my parents' height affect mine?
  tools/derived-attributes:
    - Calculate my hp, initiative and sanity from my stats
  tables/action-points:
    - How many actions do I get per round?
    - What Dex and Int do I need for a third action?
    - How many actions do I have?
  tables/damage-modifier:
    - What's my damage bonus?
    - Str plus Siz chart
  attributes:
    - What are the stats?
    - List of characteristics
  attributes/strength:
    - Which stat is muscle?
  attributes/constitution:
    - Which stat is health and toughness?
  attributes/size:
    - What does Siz do?
  attributes/intelligence:
    - Which stat is smarts?
  attributes/power:
    - What does Pow do?
  attributes/dexterity:
    - Which stat is agility?
  attributes/charisma:
    - Which stat is looks and personality?
  attributes/initiative:
    - How is my initiative calculated?
  attributes/action-points:
    - What are action points for?
  attributes/might:
    - What is Might used for?
  attributes/move:
    - What's my base movement rate?
  attributes/essence-points:
    - How many magic points do I have?
  attributes/hit-points:
    - How do I calculate my max hp?
    - How much health do I start with?
  attributes/rationality:
    - What's my starting sanity?
    - What is the sanity stat?
  attributes/wound:
    - How do I work out my wound threshold?
  attributes/trauma:
    - How do I work out my trauma threshold?
  chapters/attributes-and-sizes-compared#what-a-score-means:
    - Is 14 a good stat?
    - What's average for a normal human?
  chapters/attributes-and-sizes-compared#siz-height-and-weight:
    - How tall and heavy is my character?
  tools/weight-from-siz:
    - How many pounds do I weigh?
  tables/creature-sizes:
    - What Siz is a dog, horse or elephant?
    - What counts as large or huge?
  tables/paragons-of-the-era:
    - Which famous person has an 18?
  tables/calculating-size:
    - What Siz fits my height and build?
  chapters/standing-and-culture#social-standing:
    - What social class am I born into?
    - Am I rich or poor?
    - Can I play an aristocrat?
  chapters/standing-and-culture#starting-class-credit:
    - How do I roll my starting credit rating?
    - Can I put points into Class & Credit?
  chapters/standing-and-culture#noblesse-oblige:
    - What duties does a noble have?
  chapters/standing-and-culture#cultural-background:
    - Where is my character from?
    - Which languages do I start with?
    - What does my nationality give me?
  chapters/standing-and-culture#new-england-names:
    - What should I call my character?
    - Period names for 1910
  chapters/standing-and-culture#family-and-connections:
    - How many contacts and rivals do I start with?
    - Who are my relatives?
  chapters/standing-and-culture#signature-skill:
    - What am I famous for being good at?
  tools/name-secret-and-drive:
    - I need a name for an NPC
    - Make up a random townsperson
  tools/charisma-connections:
    - Does high Cha give me more friends?
  tables/family-secrets:
    - Roll a skeleton in the closet or family scandal
  tables/male-names:
    - Random first name for a man
  tables/female-names:
    - Random first name for a woman
  tables/surnames:
    - Random last name
  chapters/profession-and-nature#choosing-a-profession:
    - How do I pick my class?
    - What does my occupation give me?
    - How many occupation skill points do I get?
  chapters/profession-and-nature#skills-that-need-a-specialization:
    - What does "any" in brackets after a skill mean?
    - Does riding a horse cover camels?
  chapters/profession-and-nature#essential-nature:
    - What does my archetype give me?
    - How do I pick a personality type?
  professions:
    - What classes can I play?
    - List of jobs and occupations
  natures:
    - List of personality archetypes
  special-abilities:
    - List of class features, feats and perks
  professions/cleric:
    - Can I play a priest or missionary?
  professions/detective:
    - Can I play a cop or private eye?
  professions/physician:
    - Can I play a doctor or nurse?
  professions/reporter:
    - Can I play a journalist?
  professions/scholar:
    - Can I play a professor, librarian or archaeologist?
  professions/fighter:
    - Can I play a soldier or mercenary?
  professions/magus:
    - Can I play a wizard?
  professions/mariner:
    - Can I play a sailor?
  professions/solicitor:
    - Can I play a lawyer?
  professions/drifter:
    - Can I play a hobo or tramp?
  professions/herder:
    - Can I play a cowboy?
  professions/emissary:
    - Can I play a diplomat?
  professions/thief:
    - Can I play a rogue, burglar or con man?
  professions/criminal:
    - Can I play a gangster?
  professions/entertainer:
    - Can I play an actor, musician or stage magician?
  professions/servant:
    - Can I play a butler or maid?
  professions/artist:
    - Can I play a writer or painter?
  chapters/age-and-skill-points#spending-free-points:
    - Do older characters get more skill points?
    - How old should my character be?
    - Personal interest points
  chapters/age-and-skill-points#hobby-skill:
    - Can I buy a skill outside my main picks?
  chapters/age-and-skill-points#capping-skills:
    - Is there a maximum for a skill?
    - Does schooling limit how high I can go?
  tables/age-categories:
    - How many points does each age bracket get?
    - Can I play a child or an old man?
  tables/adventurer-levels:
    - How many points for a veteran or more powerful start?
  tools/years-of-education:
    - How long did I go to school?
  chapters/drives-and-bonds:
    - What are drives and bonds?
    - How many motivations do I pick?
    - What keeps my character going?
  chapters/drives-and-bonds#scores-for-drives-and-bonds:
    - What percentage does my passion start at?
  chapters/drives-and-bonds-in-play#as-a-guide-to-roleplay:
    - Do I get rewarded for playing in character?
    - What if I ignore my motivation?
  chapters/drives-and-bonds-in-play#rolling-a-drive-or-bond:
    - Can my passion give a bonus to a roll?
    - What if my loyalties conflict?
    - Does the NPC stay loyal?
  chapters/drives-and-bonds-in-play#changing-and-losing-them:
    - What if I betray someone I love?
    - Can I swap my motivation for a new one?
    - My bond died or dropped to zero
  chapters/improvement-and-aging#earning-improvement-points:
    - How do I get XP?
    - How much experience should the GM hand out?
    - What's the reward at the end of an adventure?
    - How many Improvement Points do we get?
  chapters/improvement-and-aging#improving-a-skill:
    - How do I level up?
    - How do I raise a skill?
    - What do I spend experience on?
    - Do skills I used get a tick or experience check?
    - How much does a skill go up?
    - When and how do I spend Improvement Points?
  chapters/improvement-and-aging#new-skills-and-mentors:
    - How do I learn a new skill?
    - Can I pay a teacher to train me?
    - How long does training take?
    - How do I pick up a new language?
    - How much XP does a new skill cost?
  chapters/improvement-and-aging#aging:
    - What happens when I get old?
    - Do my stats drop after 40?
    - A spell aged me twenty years
    - Can I die of old age?
  tools/improvement-roll:
    - Roll to see if my skill goes up
  tools/aging-check:
    - Roll for a decade of getting older
  chapters/time-and-downtime#three-scales-of-time:
    - How is time tracked outside a fight?
    - How long does a task take?
  chapters/time-and-downtime#downtime:
    - What can we do between adventures?
    - We have a few weeks off
    - Will I lose my job if I'm away?
  special-abilities/empathic-sensitivity:
    - Can an artist get visions from a scare?
  special-abilities/sanctuary:
    - Will my church hide me?
  special-abilities/were-in-this-together:
    - Can I let a friend reroll sanity?
  special-abilities/i-know-human-nature:
    - Spend Mettle to see through a lie
  special-abilities/friends-in-low-places:
    - Can I get into a speakeasy or gang hideout?
  special-abilities/criminals-tenacity:
    - Can I reroll while committing a crime?
  special-abilities/criminal-reputation:
    - How does street cred work?
  special-abilities/police-connections:
    - Can I get at police files or the evidence room?
  special-abilities/detectives-instincts:
    - Spend Mettle to spot a clue
  special-abilities/cadger:
    - Can I mooch off rich friends?
  special-abilities/connections-in-high-places:
    - Can someone pull strings to get me out of jail?
  special-abilities/savoir-faire:
    - Spend Mettle to pass a social roll
  special-abilities/master-of-escape:
    - Can I slip out of handcuffs or ropes like Houdini?
  special-abilities/amazing-derring-do:
    - Can I pull off a daredevil stunt?
  special-abilities/dumb-luck:
    - Spend Mettle to pass a luck roll
  special-abilities/military-authority:
    - Can I pull rank to enter an army base?
  special-abilities/combat-ready:
    - Spend Mettle to dodge automatically
  special-abilities/loyal-mount:
    - Do I start with my own horse?
  special-abilities/lucky-shot:
    - Can I reverse the digits on a gun roll?
  special-abilities/base-of-operations:
    - Do I own a mansion or headquarters?
  special-abilities/animal-sidekick:
    - Can I have a pet?
  special-abilities/merchant-vessel:
    - Do I have my own ship?
  special-abilities/supply-channel:
    - How do I buy illegal or rare goods?
  special-abilities/tunnel-rat:
    - Am I better in caves and tight spaces?
  special-abilities/medical-authority:
    - Can a doctor get into the morgue or see patient records?
  special-abilities/journalistic-access:
    - Does a press pass get me into the archives?
  special-abilities/academic-authority:
    - Can I get into the museum's restricted collection?
  special-abilities/legal-authority:
    - Can I read court records?
  special-abilities/fast-draw:
    - Can I shoot first in a showdown?
  special-abilities/false-identity:
    - Do I have an alias and fake passport?
  special-abilities/bolt-hole:
    - Do I have a safe house?
  special-abilities/fence:
    - Where do I sell stolen goods?
  special-abilities/handler:
    - Who gives a spy missions?
  special-abilities/border-contact:
    - Can someone sneak us into another country?
  special-abilities/polyglot:
    - Can I speak many languages?
  special-abilities/powers-of-imagination:
    - Can an artist cast without rolling?
  special-abilities/religious-authority:
    - Can a priest get into church archives?
  special-abilities/trusted-assets:
    - Does a detective have informants?
  special-abilities/powers-of-observation:
    - Does a detective notice evidence others miss?
  special-abilities/hobbyist:
    - Does a dilettante get extra skills?
  special-abilities/bohemian-life:
    - Does a dilettante start with allies?
  special-abilities/life-on-the-street:
    - Does a drifter get extra skills?
  special-abilities/fluency-with-hobo-signs:
    - Can I read the chalk marks that tramps leave?
  special-abilities/i-have-my-ways:
    - Spend Mettle to scrounge a meal or a bed
  special-abilities/gearhead:
    - Which skills does an engineer get free?
  special-abilities/tinkerer:
    - Does an engineer get a bonus to fix things?
  special-abilities/workshop:
    - Do I have a garage to build things in?
  special-abilities/life-on-the-stage:
    - Does a performer get extra skills?
  special-abilities/eccentric-friends:
    - Does a performer start with contacts?
  special-abilities/master-of-concealment:
    - Is a stage magician better at hiding things?
  special-abilities/master-of-disguise:
    - Does an actor get a second persona?
  special-abilities/adventuring-spirit:
    - Does an explorer get extra skills?
  special-abilities/exotic-language:
    - Does an explorer get a free language?
  special-abilities/born-fighter:
    - Does a soldier get a free combat style?
  special-abilities/life-under-the-stars:
    - Does a herder get extra skills?
  special-abilities/born-hunter:
    - Does a hunter get a free weapon skill?
  special-abilities/keeper-of-the-domain:
    - Does a landlord get extra skills?
  special-abilities/occult-path:
    - Does a magus get Occult free?
  special-abilities/occult-affiliations:
    - Can I use my lodge's library?
  special-abilities/meditation-training:
    - Spend Mettle to pass a Willpower roll
  special-abilities/packet-rat:
    - Does a sailor get Pilot free?
  special-abilities/oceans-in-the-blood:
    - Is a sailor a better swimmer?
  special-abilities/money-savvy:
    - Does a merchant get Commerce free?
  special-abilities/vehicle:
    - Does a merchant get his own transport?
  special-abilities/life-in-the-mines:
    - Does a miner get extra skills?
  special-abilities/demolitions:
    - Is a miner better at blasting?
  special-abilities/medical-insight:
    - Does a doctor get Medicine free?
  special-abilities/field-experience:
    - Does a doctor get a bonus to First Aid?
  special-abilities/inside-information:
    - Does a journalist have a source?
  special-abilities/chutzpah:
    - Spend Mettle to get a scoop faster
  special-abilities/second-language:
    - Does a scholar get a free language?
  special-abilities/higher-learning:
    - Does a scholar get a skill bonus?
  special-abilities/private-collection:
    - Do I have my own library?
  special-abilities/naturally-obsessed:
    - Does a scientist get a skill bonus?
  special-abilities/laboratory:
    - Do I have my own lab?
  special-abilities/observatory:
    - Do I have a place for stargazing?
  special-abilities/weapon-proficient:
    - Does a scout get a free weapon skill?
  special-abilities/marshals-experience:
    - Can a lawman take detective abilities?
  special-abilities/jack-of-all-trades:
    - Does a servant get extra skills?
  special-abilities/servant-privileges:
    - Can I borrow my employer's things?
  special-abilities/legal-insight:
    - Does a lawyer get Law free?
  special-abilities/tradecraft:
    - Does a spy get Espionage free?
  special-abilities/asset:
    - Does a spy have a local informant?
  special-abilities/criminal-network:
    - Spend Mettle to hear underworld gossip
  special-abilities/trade-secrets:
    - Can I take a spy's ability instead?
  special-abilities/specialized-training:
    - Does a tradesman get a skill bonus?
  tools/improvement-phase:
    - Give my character experience points
  tools/learn-a-skill:
    - Buy a skill that I lack
  tools/reveal-a-connection:
    - Spend points to know a guy
