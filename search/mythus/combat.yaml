format: 1
questions:
  chapters/advanced-quick-reference:
    - Cheat sheet for the full rules
    - One page summary for a new player
  chapters/advanced-quick-reference#a-turn-of-combat:
    - How does a round of combat go, step by step?
    - What is the sequence of a fight?
  chapters/surprise-and-initiative#natural-surprise:
    - We bump into each other around a corner
    - Do we get a surprise round?
    - Neither side saw the other coming
    - Can we slip away before they spot us?
  chapters/surprise-and-initiative#total-surprise-and-ambushes:
    - How do we set an ambush?
    - Do I get a free round on a sleeping guard?
    - We lie in wait and jump them
    - Sneak attack on an unaware enemy
    - They are expecting us, can we still catch them off guard
  chapters/surprise-and-initiative#initiative:
    - Who goes first?
    - How is turn order decided?
    - Is low or high better for initiative?
    - What if we tie on initiative?
    - Can I change my declared action?
    - Which stat makes me act sooner?
    - Do we reroll the order every round?
    - Who attacks first?
    - What do I add to or take off my initiative die?
    - Do big slow weapons strike later?
  chapters/surprise-and-initiative#actions-in-a-turn:
    - What can I do on my turn?
    - Can I move and attack in the same round?
    - Can I hold my action and wait?
    - How many actions do I get?
    - Does drawing my sword take an action?
    - Can I switch weapons mid-fight?
    - Can I run and shoot?
  chapters/surprise-and-initiative#optional-spacing-of-actions:
    - Do my attacks all happen at once?
    - When does my second swing come?
    - Spreading several blows through the round
  chapters/surprise-and-initiative#avoidance:
    - Is there a saving throw?
    - Reflex save to jump clear of a trap
    - Can I get out of the way of a falling boulder?
    - How do I look away from a gaze?
    - Can I run away from a fight?
    - Escaping a chase
    - How do I flee or disengage?
    - How do saves work?
  tools/natural-surprise:
    - Roll for surprise
    - Roll to see which side is caught flat-footed
  tools/ambush-roll:
    - Roll our ambush
    - Does the ambush work?
  tools/initiative:
    - Roll initiative
    - Work out my place in the order
  tools/avoidance:
    - Roll a save
    - Work out my chance to leap aside
  tables/speed-factors:
    - Initiative modifiers for actions
    - How much does drawing or moving delay me?
    - Standing up, turning round or reloading
  chapters/lethal-combat:
    - How do I attack?
    - How does melee work?
    - I swing my sword at him, what do I roll
    - How do I shoot someone with my bow?
  chapters/lethal-combat#base-attack-chance:
    - How do I figure my to-hit number?
    - What is my attack bonus?
    - Using a weapon I am not trained in
    - What does a magic sword add to hit?
    - I picked up an axe with no proficiency
  chapters/lethal-combat#number-of-attacks:
    - How many attacks do I get a round?
    - When do I get a second swing?
    - What does one and a half attacks mean?
    - Extra attacks with two weapons
  chapters/lethal-combat#final-attack-chance:
    - What modifiers apply to hit?
    - What do I need to roll to hit him?
    - Is there a minimum chance to hit?
    - Which penalties apply to shooting?
  chapters/lethal-combat#dodging:
    - Can I dodge a blow?
    - Does being quick make me harder to hit?
    - Can I dodge in heavy armor?
    - Can I duck an arrow?
    - Is there a dex bonus to defense?
  chapters/lethal-combat#special-hits-and-special-misses:
    - How do critical hits work?
    - What does a crit do to damage?
    - I rolled 01 on my attack
    - I rolled 100 to hit
    - When is an attack a fumble?
    - When do I do max damage?
  chapters/lethal-combat#parrying:
    - How do I block an attack?
    - Does blocking use up my attack?
    - Can I parry bare-handed?
    - Can I block a critical hit?
    - Can my sword break when I parry?
    - How do I defend myself when hit?
    - How many parries do I get?
    - Can I parry after I have attacked?
    - Can I parry with a shield?
  chapters/lethal-combat#where-the-blow-lands:
    - How do called shots work?
    - Can I aim for the head?
    - How does hit location work?
    - Where did I hit him?
    - Going for the throat or eyes
    - What does a vital, super-vital or ultra-vital hit do?
  chapters/lethal-combat#damage:
    - How do I work out damage?
    - Is armor subtracted before or after the multiplier?
    - How much does my hit hurt?
    - What gets added to the weapon dice?
    - How does stunning damage knock someone out?
    - How much does armor soak?
    - Does strength or skill add to my damage?
  chapters/lethal-combat#susceptibility-to-weapons:
    - Does silver do extra damage?
    - Cold iron against fairies
    - Throwing holy water or salt on a monster
    - What does insinuation mean?
    - Hitting a creature with its weakness
  chapters/lethal-combat#invulnerability:
    - My weapon does nothing to it
    - Monster immune to normal weapons
    - How do we learn what can hurt it?
  chapters/lethal-combat#exceptional-attacks:
    - Can a snake bite through armor?
    - How do swarms attack?
    - Insects crawling into my mail
    - A tiny creature finds a gap in my plate
  tools/lethal-attack:
    - Roll an attack with my weapon
    - Roll to hit and damage
    - Resolve a bow shot
  tools/quick-attack:
    - Roll an attack from the numbers on my sheet
    - Fast attack roll with a ready chance
  tools/base-attack-chance:
    - Calculate my to-hit
    - Work out BAC for my sheet
  tools/damage-bonus:
    - Calculate my damage modifier
    - Total my extra damage
  tools/parry:
    - Roll to block
    - Work out my chance to deflect a blow
  tools/weapon-clash:
    - Did my blade snap
    - Roll for weapon breakage
  tables/bac-bonuses:
    - To-hit bonus for good perception and reflexes
  tables/high-steep-damage-bonus:
    - Does high weapon skill add damage?
    - Extra damage for an expert swordsman
  tables/high-pmpow-damage-bonus:
    - Does strength add to damage?
    - Strength damage bonus
    - Do strong characters hit harder?
  tables/great-mass-damage-bonus:
    - Damage of a boulder thrown by a giant
    - Oversized weapons
  tables/weapon-durability:
    - How much can a weapon take before it breaks?
    - Hit points of a sword or shield
    - How sturdy is a cheap wooden spear?
  tables/dodging-factor:
    - How much dodge do I get from my speed?
  tables/range-modifications:
    - Penalty for shooting at long range
    - Point blank bonus
    - The target is far away
  tables/target-movement:
    - Shooting at a running target
    - He is zigzagging, is he harder to hit
    - Hitting someone standing still
  tables/attacker-movement:
    - Penalty for shooting on the move
    - Attacking while running
  tables/nature-of-shot:
    - Bonus for taking time to aim
    - Snap shot penalty
    - Bracing my crossbow
    - Shooting while lying prone or kneeling
  tables/targets-cover:
    - How does cover work?
    - He is behind a wall or tree
    - Shooting at someone partly hidden
    - Shooting in poor light, smoke or bushes
    - Penalty for firing at night
  tables/attacker-defender-position:
    - Bonus for attacking from behind
    - Is there flanking?
    - Hitting a stunned or unconscious enemy
    - Does high ground help?
    - Backstab bonus
    - Bonus for attacking from horseback or above
  tables/high-fac-misses:
    - Can I miss with over 100 percent to hit?
    - Which attack rolls always miss?
  tables/special-misses:
    - Fumble table
    - I botched my attack, what happens
    - Do I wreck my weapon or hit a friend?
    - Critical miss results
  tables/parries:
    - How hard is it to block with a shield?
    - Can I block arrows?
    - Difficulty of parrying one weapon with another
  tables/strike-location:
    - Hit location table
    - Damage multiplier for a vital hit
    - Roll for body part
  tables/hand-weapons-attack-rate:
    - Melee swings per round by skill
  tables/martial-arts-attacks:
    - How many punches and kicks per round?
    - Kung fu damage
  tables/missile-rof-modifiers:
    - How many arrows can I fire in a round?
    - Does skill let me shoot faster?
  tables/specific-target-drs:
    - How hard is a called shot?
    - Headshot difficulty
  tables/missile-interception:
    - Can I catch a thrown knife?
    - Snatching an arrow from the air
  tools/mishap-roll:
    - Roll my fumble
    - Roll how bad the botch is
  tools/mounted-attack-chance:
    - Fighting from horseback
    - My chance to hit from the saddle
  chapters/non-lethal-combat:
    - How do I take him alive?
    - Bar fight rules
    - How does a fistfight work?
    - Can I subdue someone without killing?
  chapters/non-lethal-combat#getting-a-grip:
    - How do I grapple?
    - I want to grab him
    - How does wrestling work?
    - How do I resist being tackled?
  chapters/non-lethal-combat#overpowering:
    - How do I pin someone down?
    - Can I hold the guard and cover his mouth?
    - Can I wrestle an ogre?
    - Can I stab someone I am holding?
    - Restraining a prisoner
    - How do I break out of a hold?
    - He has me pinned, can I get free
  chapters/non-lethal-combat#stunning:
    - How do I knock someone out?
    - I punch him in the jaw
    - Can I finish off a helpless foe?
    - Coup de grace
    - Slit the throat of a stunned man
    - Choke him out or beat him senseless
  chapters/non-lethal-combat#disabling:
    - Can I break his arm?
    - Twist a leg so he can't walk
    - Joint lock to cripple a limb
  chapters/non-lethal-combat#saps-knuckles-and-staves:
    - Cosh the guard over the head
    - Knockout with a club or blackjack
    - Can I use my staff to subdue?
  tools/non-lethal-hit:
    - Roll a grapple
  tools/overpower:
    - Roll to pin
    - How long can I hold him?
  tools/stun-points:
    - Roll a knockout blow
    - How long is he out cold?
  tables/overpower-drs:
    - Wrestling someone heavier than me
  chapters/mental-and-spiritual-combat:
    - How does psychic combat work?
    - What is the range of a mind attack?
    - Does the victim know who is attacking his mind?
  chapters/mental-and-spiritual-combat#forging-a-link:
    - How do I connect to his mind?
    - How do I defend against a psychic attack?
    - Is there a will save against mind magic?
    - Can I spend mana to resist?
    - Do I need to link again each time?
  chapters/mental-and-spiritual-combat#mental-attacks:
    - How do I blast someone's mind?
    - What happens when Mental damage reaches my total?
    - My link failed, what now
    - Can a mind be destroyed?
    - My Mental TRAIT hit zero
    - I reached my Mental EL
  chapters/mental-and-spiritual-combat#spiritual-attacks:
    - How do I attack a soul?
    - What happens when my spirit runs out?
    - How do ghosts hurt you?
    - Can I attack an animal's spirit?
    - My Spiritual TRAIT hit zero
    - I reached my Spiritual EL
  chapters/mental-and-spiritual-combat#auras-and-areas:
    - Does an aura follow its owner?
    - Does an area spell move with me?
  attack-forms/attack-to-control:
    - How does mind control work?
    - Can I dominate someone?
  attack-forms/attack-to-paralyze:
    - Hold person
    - How long am I paralyzed?
  attack-forms/attack-to-demoralize:
    - Scare an enemy into fleeing
    - Fear attack
  attack-forms/attack-to-subvert:
    - Charm an enemy onto our side
  attack-forms/attack-to-confound:
    - Stop an enemy from casting
  attack-forms/attack-to-derange:
    - Drive someone crazy with magic
  attack-forms/illusion-attack:
    - Can an illusion kill me?
    - How do I disbelieve?
  attack-forms/area-effect-heka-attack:
    - Does magic resistance stop a fireball?
  chapters/weapons-and-armor#reading-a-weapon:
    - What do the weapon stats mean?
    - Do I add strength to a bow or thrown weapon?
    - Am I strong enough to wield it?
    - How does armor piercing work?
    - What is reach?
    - My weapon lists two damage types
  chapters/weapons-and-armor#quality-and-price:
    - What does a masterwork sword cost?
    - Armor for a very tall character
    - Are better made weapons dearer?
  chapters/weapons-and-armor#wearing-armor:
    - How does armor work?
    - Is there armor class?
    - Can I layer or stack armor?
    - Chain over padding
    - Is bronze worse than steel?
    - Can elves wear iron?
    - How does enchanted armor protect?
    - Does a helmet protect the rest of me?
    - Which body parts does my armor cover?
  chapters/weapons-and-armor#armor-and-speed:
    - Does armor slow me down?
    - Penalty for heavy plate
    - Can I run in mail?
    - Does armor hurt my initiative?
  chapters/weapons-and-armor#shields:
    - What does a shield do?
    - Can I shield bash?
    - How many blows can a buckler stop?
    - When does my shield break?
    - Does a shield guard my back?
  chapters/weapons-and-armor#damage-to-armor:
    - Does armor wear out?
    - How do I get my armor repaired?
    - How many hits until my mail is ruined?
  chapters/weapons-and-armor#natural-armor:
    - How much does thick hide or scales protect?
    - A monster's tough skin
  chapters/weapons-and-armor#barding:
    - Armor for my horse
    - Which horses can go into battle?
  chapters/weapons-and-armor#optional-averaged-armor:
    - Is there a simpler armor system?
    - One armor number for the whole body
    - Ready-made suits of armor
  tools/armor-sheet:
    - Add up my armor pieces
    - What is my total protection?
  tables/armor-categories:
    - Which armor pieces can be worn together?
  tables/weapon-armor-cost-multipliers:
    - Price of poor or superior quality arms
  weapons:
    - Weapon list with damage and prices
    - Which weapons can I buy?
  armor:
    - List of armor and what it costs
    - Which armor can I buy?
  chapters/wounds-and-healing#levels-of-damage:
    - When do I die?
    - What happens at zero hit points?
    - How many hits can I take?
    - When do I fall unconscious?
    - My guy got stabbed badly
    - How long am I knocked out?
    - I passed my wound level
    - I took a big hit, am I still standing
    - When does an unconscious friend wake up?
    - How much damage kills a character?
    - Do hit points go negative?
    - What happens at my Critical Level?
    - My damage is past 75 or 90 percent
  chapters/wounds-and-healing#being-dazed:
    - What are the wound penalties?
    - What does dazed do?
    - Can I cast or fight while badly hurt?
    - When does being dazed wear off?
    - I am groggy and staggering
    - Do injuries make my rolls worse?
    - Does being hurt slow me down?
  chapters/wounds-and-healing#lasting-injuries-and-scars:
    - Can I lose a limb?
    - Do wounds leave a scar?
    - Am I crippled for good?
    - Do lost stats come back?
  chapters/wounds-and-healing#going-into-shock:
    - I am bleeding out
    - Are there death saves?
    - How do I stabilize a dying friend?
    - How long do we have to bandage him?
    - What if nobody treats my wound?
  chapters/wounds-and-healing#healing:
    - How do I get hit points back?
    - How fast do wounds heal?
    - Does resting overnight heal me?
    - How do I recover Mental or Spiritual damage?
    - Does a hospital or doctor speed recovery?
    - Can I heal while travelling?
    - How do I heal Mental damage?
    - Patching up after the fight
    - Can a healer fix me up?
    - Long rest or short rest
    - How does Spiritual damage come back?
  tools/wound-check:
    - Am I dead or just down?
    - What does this much damage do to me?
  tools/shock-roll:
    - Roll to survive shock
  tools/healing-time:
    - How many days until I am fully healed?
    - How long must I stay in bed?
  tables/healing-rates:
    - Points healed per day
    - Natural healing rate
  tables/permanent-damage:
    - Critical injury table
    - Roll for maiming
  tables/scar-severity:
    - How ugly is the scar?
  chapters/hazards#acids-and-alkalies:
    - What does acid do to me?
    - Throwing a flask of acid
    - How do I wash off a corrosive splash?
  chapters/hazards#cold-and-heat:
    - We are freezing in a blizzard
    - Crossing a scorching desert
    - Hypothermia and frostbite
    - I fell in icy water
    - Heatstroke
  chapters/hazards#disease:
    - Do I catch the plague?
    - How do I cure an illness?
    - Is he contagious?
    - I got sick, how do I get better
    - An infected bite
  chapters/hazards#electricity-and-lightning:
    - I got struck by lightning
    - Electrocuted while standing in water
    - Can I let go of a live current?
  chapters/hazards#fire:
    - I am on fire
    - How do I put out the flames?
    - Trapped in a burning building
    - Do my clothes catch alight?
  chapters/hazards#falls-and-collisions:
    - How does falling damage work?
    - I fell off a cliff or roof
    - Does armor help in a fall?
    - Run over by a wagon
    - A rock drops on my head
  chapters/hazards#poison:
    - I have been poisoned, what now
    - How do antidotes work?
    - Can I coat my blade with venom?
    - Is there a save against poison?
    - A snake bit me
    - How long does a knockout drug last?
    - How do I cure poison?
  chapters/hazards#starvation-and-dehydration:
    - How long can I go without food?
    - We ran out of water
    - What if we don't eat?
    - No rations left
  chapters/hazards#other-susceptibilities:
    - Does garlic or a mirror hurt a vampire?
    - Creatures harmed by sunlight or bells
    - How do allergies work?
  tools/fall-damage:
    - Damage for falling 30 feet
    - Roll for a crash
  tools/poison-damage:
    - Work out how much the venom does and when
  tools/catch-a-disease:
    - Roll to resist infection
  tools/treat-a-disease:
    - Roll a week of nursing the sick
  tools/exposure-damage:
    - Work out damage from extreme temperature
  tools/hunger-and-thirst:
    - Work out starving damage by days
  tables/fire-and-flame-damage:
    - How much damage does a torch or burning oil do?
    - Bonfire damage
  tables/electrical-damage:
    - How many dice for a lightning strike?
  tables/disease-effects:
    - Symptoms of a sickness
  tables/poison-forms:
    - Swallowed, inhaled or contact poison
  chapters/insanity-and-madness:
    - Is there a sanity system?
    - Can my character go mad?
  chapters/insanity-and-madness#when-to-check:
    - When do I roll sanity?
    - We saw something horrifying
    - Does occult knowledge steel me against horrors?
  chapters/insanity-and-madness#making-the-check:
    - How does a sanity check work?
    - What if I fail both rolls?
    - How much sanity do I lose?
    - Fright check
  chapters/insanity-and-madness#the-aberrations:
    - How do I cure insanity?
    - How long does madness last?
    - Which mental illness do I get?
  tools/insanity-check:
    - Roll sanity
    - Roll to keep my wits
  tables/insanity-triggers:
    - What drives a character insane?
    - How hard is the check for torture or a terrible sight?
  tables/action-spacing:
    - Gap between one attack and the next
  tables/averaged-armor:
    - How much does full or half armor stop overall?
  tables/cold-and-exposure:
    - What temperature can I stand in these clothes?
  tables/shock:
    - What does failing the shock roll do?
  tables/shock-modifications:
    - What makes shock worse?
  tables/heka-engendered-poisons:
    - Magical venom
  tables/proximity-susceptibility:
    - How near must iron be to hurt it?
  tools/disable-a-limb:
    - Roll to break an arm or leg
  tools/mental-attack:
    - Roll a psychic blast
  tools/spiritual-attack:
    - Roll an assault on a soul
  tools/susceptibility-damage:
    - Work out extra damage from silver or iron
  tools/mean-armor:
    - Work out my average protection against a spell
  tools/natural-armor:
    - Work out a beast's hide by location
