format: 1
questions:
  chapters/rolling#the-success-roll:
    - How do I make a skill check?
    - Which dice do I use?
    - Do I roll high or low?
    - Is 17 or 18 an automatic failure?
    - Does a 3 or 4 always work?
    - What's the basic mechanic?
    - What about crits and fumbles?
  tools/success-roll:
    - Roll 3d6 against my skill
    - What are my odds of making it?
  chapters/characters:
    - How do I make a character?
    - Where do I start with character creation?
  chapters/characters#calling:
    - What classes can I play?
    - Can I be both a werewolf and a mage?
    - Can I play a normal person with no powers?
    - Can I play a goblin, ogre or giant?
    - Can a shapeshifter be an elf or dwarf?
    - Can I multiclass?
  chapters/characters#race:
    - How do I pick my species?
  chapters/characters#discipline-and-circle:
    - Do characters have levels?
    - Who trains adepts and mages?
    - How do ranks work?
  chapters/characters#attributes:
    - What's the highest stat I can buy?
    - Is Will separate from IQ?
    - Is Perception based on IQ?
    - How do skill defaults work?
    - What do I roll for a skill I don't have?
    - Can skills raise my DX or IQ?
    - How do I buy my ability scores?
  chapters/characters#skills:
    - How do I buy skills?
    - How do I raise a skill with points?
  tools/character:
    - Roll me a random character
    - I need a quick NPC or pregen
    - How many points do I start with?
  tools/skill-cost:
    - How many points to get a skill to 14?
    - Work out the price of a skill level
    - Work out my untrained default
  tools/attributes-from-skills:
    - Work out IQ and DX from points spent on skills
  tables/physical-skills:
    - How much does a DX skill cost?
    - Point chart for weapon and athletic skills
  tables/mental-skills:
    - How much does an IQ skill cost?
    - Point chart for knowledge skills
  tables/circles:
    - Which circle counts as a master or novice?
    - What's the highest level?
  races:
    - Which races can I play?
    - Which race is cheapest?
    - What's my race's wild number?
    - Racial packages and stat bonuses
    - Who can see in the dark?
  races/dwarf:
    - Which race is best at crafting?
    - Short folk with heat vision
  races/elf:
    - Which race is pretty and lives long?
  races/human:
    - What do plain humans get?
  races/ork:
    - What do orcs get?
    - The impulsive race
  races/troll:
    - The big horned race with a code of honor
  races/tskrang:
    - Can I play a lizard man?
    - Can I attack with my tail?
    - Which race breathes underwater?
  races/obsidiman:
    - Can I play a rock man?
    - Which race is strongest or has natural armor?
    - What happens without sunlight?
  races/windling:
    - Can I play a fairy or pixie?
    - Which race can fly?
    - The tiny race
  advantages:
    - List of advantages and their point costs
  skills:
    - Which ordinary GURPS skills are used?
  terms:
    - What does this word mean?
  terms/adept:
    - What is an adept?
  terms/bete:
    - What are the shapeshifters called?
  terms/caer:
    - What are the underground shelters?
    - Where did people hide from the Horrors?
  terms/circle:
    - What does Circle mean?
  terms/college:
    - What is a College?
  terms/gauntlet:
    - What is the barrier to the spirit world?
  terms/horror:
    - What are the monsters or demons of this world?
  terms/humanoid:
    - Can ogres and goblins use magic?
  terms/karma:
    - How many karma points do I have?
    - Does karma run out or refresh?
    - Is there a daily limit on karma?
  terms/karma-wild:
    - What is a wild number?
  terms/magician:
    - What is a magician?
  terms/margin:
    - What does margin of success mean?
    - How much did I make the roll by?
  terms/mundane:
    - What is a person without powers called?
  terms/name-giver:
    - Who counts as a Name-giver?
    - Which peoples are able to use magic?
  terms/scourge:
    - What was the apocalypse?
    - What's the history of the setting?
  chapters/adepts:
    - How does karma work?
    - What can an adept do?
    - What does using karma cost me?
  chapters/adepts#wild-karma:
    - How do I use karma to boost a roll?
    - Can I change a die?
    - Can I spend luck or reroll?
    - Do I declare karma before rolling?
    - Can I use karma twice on one roll?
    - What happens when a die shows my race's number?
    - Can I use karma on an attack or skill roll?
  chapters/adepts#channelled-karma:
    - How do I do something impossible with a skill?
    - Can I run up a wall?
    - How do I pull off a superhuman stunt?
    - Can I improvise a power?
    - What's the penalty to stretch a skill?
    - Can I channel a skill I have no points in?
  chapters/adepts#new-talents:
    - Can I invent my own talent?
    - How do I turn a stunt into a permanent power?
    - Can I teach my trick to someone?
    - Homebrew an adept ability
  chapters/adepts#talents:
    - How do I learn a talent?
    - Can I take a talent from another discipline?
    - Who will teach me powers?
  tools/channelled-karma:
    - Roll my superhuman feat
  tools/talent-concentration:
    - How many turns to activate a talent?
    - How long must I focus before using a power?
  tools/which-talents:
    - Which talents do I qualify for?
    - Do I meet the prerequisites?
  talents:
    - List of adept powers
    - What special martial arts abilities are there?
  disciplines:
    - Which adept classes are there?
    - List of adept schools
  disciplines/animals:
    - Can I play a beastmaster?
  disciplines/mount:
    - Can I play a cavalryman or rider?
  disciplines/stealth:
    - Can I play a thief or rogue?
  disciplines/bards:
    - Can I play a troubadour or minstrel?
  disciplines/combat:
    - Can I play a warrior?
  disciplines/forge:
    - Can I play a weaponsmith?
  disciplines/flair:
    - Can I play a swashbuckler?
  disciplines/clear-sight:
    - Which discipline uses a bow?
  talents/augury:
    - Talent to read omens and tell the future
  talents/blind-fighting:
    - Can I fight in the dark without seeing?
  talents/breaking-blow:
    - Talent to smash boards or stone barehanded
  talents/dislocating:
    - Talent to slip out of bonds
  talents/flying-leap:
    - Talent to jump a huge distance
  talents/hand-of-death:
    - Death touch or dim mak
  talents/immovable-stance:
    - Talent to resist being knocked down
  talents/invisibility-art:
    - Talent to vanish from sight
  talents/kiai:
    - Battle cry or stunning shout
  talents/light-walk:
    - Can I walk on water or leave no tracks?
  talents/mental-strength:
    - Talent to resist mind control
  talents/power-blow:
    - Talent to hit much harder
  talents/precognitive-parry:
    - Can I deflect arrows?
  talents/pressure-points:
    - Nerve strike to paralyze
  talents/yin-yang-healing:
    - Talent to heal with acupuncture
  talents/zen-archery:
    - Talent for amazing bow shots
  talents/ritual-magic:
    - Which skill caps my colleges?
  chapters/taint:
    - How does taint work?
  chapters/taint#gaining-taint:
    - What gives me taint?
    - How do I get corrupted?
    - How much taint do I get for using karma?
    - Does casting a spell taint me?
    - Which actions add corruption?
  chapters/taint#what-taint-does:
    - What's the penalty for being tainted?
    - Why is high taint bad?
    - Can Horrors sense or track me?
    - Does corruption hurt my rolls?
    - What attracts the Horrors?
  chapters/taint#losing-taint:
    - How do I get rid of taint?
    - Does corruption fade over time?
    - How do I cleanse or purify myself?
    - Why do I want to fail the weekly roll?
    - How fast does taint wear off?
    - How do I lower or reduce my taint?
    - How do I remove taint?
  tools/taint-effects:
    - Work out the modifiers from my taint score
  tools/taint-decay:
    - Roll my weekly taint check
    - How much taint is left after a month?
  tools/karma-ritual:
    - Roll the cleansing ritual
    - How much taint does the ritual remove?
  chapters/changing-breeds:
    - Can I play a werewolf?
    - Do humans panic when they see my war form?
    - Is there a Veil or Delirium?
    - Is it safe to go into the Umbra?
    - How do we travel the spirit world?
  chapters/changing-breeds#rage:
    - What does rage do?
    - How do I get extra actions or attacks?
    - How do I shift form faster?
    - Can rage keep me conscious or alive?
    - Does rage make stepping sideways harder?
    - Do people react badly to my anger?
    - How long does changing shape take?
    - How fast can I turn into a wolf or bear?
    - What's the penalty to enter the Umbra?
  chapters/changing-breeds#frenzy:
    - When do I lose control?
    - What makes me go berserk?
    - Do I have to check when I'm wounded or a fight starts?
    - What if I roll too well on rage?
    - What triggers a frenzy?
    - What do I roll when I get angry or stressed?
  chapters/changing-breeds#gnosis:
    - How do I spend gnosis?
    - How does gnosis work?
    - How long does a gnosis roll take?
    - A gift costs gnosis points, what do I do
    - Does spirit power taint me?
  chapters/changing-breeds#gifts-and-rites:
    - How do I learn werewolf gifts?
    - How do I perform a rite?
    - What kind of skill is a gift?
    - How do I convert White Wolf powers?
    - Shifter ceremonies
  tools/rage-roll:
    - Roll to see if I frenzy
    - Roll rage for another action
  tools/rage-effects:
    - Work out my modifiers from Rage Power
    - How big is my intimidation bonus?
  tools/gnosis-roll:
    - Roll gnosis and count the minutes
  tools/rite-default:
    - What's my skill for a level 3 rite?
    - Work out an untrained rite
  tables/frenzy-margin:
    - Can I pay points to frenzy less often?
    - How do I make myself harder to enrage?
    - Buying better self-control
  breeds:
    - Which were-creatures can I play?
    - List of shapeshifters
  tribes:
    - Which werewolf tribes or clans are there?
  ritual-paths:
    - Which kinds of werewolf rites are there?
  advantages/rage:
    - How many points does a level of rage cost?
  breeds/garou:
    - What are werewolves like?
    - How much rage does a typical wolf have?
  breeds/ananasi:
    - Can I play a spider shifter?
  breeds/gurahl:
    - Can I play a bear shifter?
  breeds/wereravens:
    - Can I play a bird shifter or Corax?
  breeds/werecats:
    - Can I play a cat shifter or Bastet?
  breeds/were-coyotes:
    - Are the Nuwisha still alive?
  tribes/daughters-of-gaia:
    - The all-female tribe, like the Black Furies
  tribes/silver-fangs:
    - Which tribe rules the werewolves?
  tribes/longrunners:
    - The messenger tribe
  chapters/magic:
    - How does magic work?
    - How do I become a mage?
    - What are threads and weaving?
    - How long does a spell take to cast?
  chapters/magic#colleges-and-spells:
    - How do I learn spells?
    - Is each spell its own skill?
    - Can I improvise a spell I haven't learned?
    - Can a spell be higher than its college?
    - What limits my college skill?
    - Do spell prerequisites still apply?
  chapters/magic#casting:
    - How do I cast a spell?
    - What do I roll to use magic?
    - Can I cast quickly in combat?
    - What does rushing a spell cost?
    - What's the Will roll after casting for?
    - Can I read the mana for a bonus?
    - How do I add to spell damage?
  chapters/magic#holding-spells:
    - Can I prepare a spell ahead of time?
    - What's the penalty for keeping several spells up?
    - How do I hang a spell for later?
    - Does concentrating make other casting harder?
    - Can others see my stored spell?
    - How many spells can I maintain at once?
  chapters/magic#charms:
    - How do I put a spell in an object?
    - Can I make a one-use item like a scroll or potion?
    - Can a non-mage use my charm?
    - How long does a charm keep?
    - Does carrying a charm taint me?
    - Can I give a spell to a friend to use?
  chapters/magic#enchanting:
    - How do I make a magic item?
    - How much does a magic sword cost to buy or sell?
    - Can several mages enchant together?
    - How do I enchant something permanently?
    - What's the difference between quick and slow enchanting?
  chapters/magic#powerstones:
    - What does a powerstone do?
    - How fast does a mana stone recharge?
    - Can a gem give a bonus to casting?
    - Magic battery
  chapters/magic#grimoires:
    - Can I cast from a spellbook?
    - Which skill do I use when reading a spell from a book?
    - Can I fast-cast out of a tome?
    - Can I use another wizard's book?
  tools/spell-skill:
    - Work out my level with this spell
    - What's my default for a college?
  tools/cast-a-spell:
    - Roll my spell with its modifiers
  tools/charm:
    - Work out the penalty to make a charm
  tools/slow-enchanting:
    - How many days will the enchantment take?
    - Work out an item's price from its energy
  tools/quick-enchanting:
    - Roll a fast enchantment in one sitting
  tools/maneuver-cost:
    - How many points to raise a spell above default?
  tables/maneuvers:
    - Point chart for techniques and spells
  tables/spell-defaults:
    - How does energy cost change a spell's default?
    - What's the penalty for an unlearned spell?
  tables/durations:
    - What's the penalty to make it last a day or a week?
    - Shelf life modifier
  tables/magery:
    - The spell needs Magery 2, what do I need instead
    - What replaces Magery?
  orders:
    - Which kinds of mage are there?
    - List of spellcaster classes or guilds
  paths:
    - List of spell colleges
    - Which schools of magic are there?
  orders/elementalist:
    - Which mage is best at fire and battle magic?
  orders/illusionist:
    - Which mage does tricks and mind control?
  orders/nethermancer:
    - Can I play a necromancer?
    - Which mage is good at healing?
  orders/wizard:
    - Which mage is the generalist?
  advantages/magician:
    - How many points does it cost to be a mage?
    - Which advantage do I need to cast spells?
    - Can I sense enchantments?
  advantages/spell-matrix:
    - How do I store a spell without taint?
    - What does a matrix cost?
    - How do I attune or swap the spell in my matrix?
  skills/thaumatology:
    - What do I roll to sense magic?
    - Magic theory skill
