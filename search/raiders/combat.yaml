format: 1
questions:
  chapters/combat-rounds:
    - How does combat work?
    - How do I run a fight step by step?
  chapters/combat-rounds#order-of-play:
    - Who goes first in a fight?
    - What can I do on my turn?
    - How many seconds is a round?
    - What happens if we get ambushed or surprised?
    - Can I hold my action and wait to interrupt?
    - Can I move and attack in the same turn?
    - How do we break an initiative tie?
    - How does initiative work?
    - Can I attack twice in a round?
    - When do action points refresh?
    - Can I run and shoot?
    - What does a surprise attack do?
    - What uses an action point?
    - How long is a combat turn?
  chapters/combat-rounds#attacking:
    - How do I hit someone?
    - What do I roll to attack?
    - How do I shoot a guy?
    - How do I stab him with my knife?
    - How do I work out the damage I deal?
    - Do I add my strength bonus to a swing?
    - Do monsters just die at zero?
    - What do I add to melee damage?
    - How do I make a melee attack?
    - How do I fire my pistol at someone?
  chapters/combat-rounds#parrying-and-evading:
    - How do I dodge?
    - Can I dodge bullets?
    - How do I block a sword blow?
    - Does defending use up an action?
    - Can I parry with my bare hands?
    - Do I have to declare my defense before he rolls?
    - What's the difference between parry and dodge?
    - Do I fall down when I dive out of the way?
    - He is attacking me, what can I do
    - How do I defend myself?
    - Can I still dodge with no action points left?
    - How many times can I parry in a round?
    - Can I parry a gunshot?
    - Can I block with my weapon?
    - How does parrying work?
    - How do I evade an attack?
  chapters/combat-rounds#prone:
    - What's the penalty for lying on the ground?
    - How do I get back up?
    - I got knocked down
    - Can I attack right after dodging?
    - How long does standing up take?
    - Can I shoot from the floor?
    - What does being prone do?
  chapters/combat-rounds#skills-over-100:
    - My weapon skill is above 100 in a fight
    - Does a master fighter lower his opponent's parry?
  chapters/combat-rounds#critical-hits:
    - What happens when I crit on an attack?
    - Does a crit do double damage?
    - I rolled doubles and hit him
    - Do I get extra damage for a perfect shot?
    - I rolled a critical with my gun
  chapters/combat-rounds#fumbles:
    - What happens when I botch an attack?
    - I fumbled my parry
    - I critically missed in a fight
    - Do I drop my weapon on a bad miss?
    - I fumbled my shot or attack roll
  tools/attack:
    - Roll to hit and damage
    - Roll a shot at the enemy
    - What are my odds of hitting?
    - Work out an attack for me
  tools/initiative-order:
    - Roll initiative for everyone
    - Sort the turn order
    - Initiative tracker
  tables/combat-mishap:
    - Combat fumble table
    - Roll to see what my botched swing does
    - Can I hit myself or a friend by accident?
  tables/defense-results:
    - Does my dodge stop a critical hit?
    - We both succeeded, does the blow land
    - What happens if my parry fails?
    - Attack versus defense chart
  tables/parry-sizes:
    - Can a knife block a bigger weapon?
    - How much damage gets through a parry?
  weapon-effects:
    - What extra thing does my weapon do on a crit?
    - List of weapon special effects
  weapon-effects/impale:
    - What does a crit with a bullet or spear do?
    - My blade is stuck in him, how do I pull it out
    - Do I roll damage twice?
  weapon-effects/bash:
    - Can a blunt crit shove him backwards?
  weapon-effects/bleed:
    - Can a slashing crit cut an artery?
  weapon-effects/entangle:
    - How do I trap someone with a net or whip?
    - How do I get out of a net?
  weapon-effects/stun:
    - How long am I stunned or dazed?
    - What can I do while stunned?
  weapon-effects/sunder:
    - Can I destroy his armor?
    - Does armor get worn down by hits?
  weapon-effects/shatter:
    - Can a bullet break a bone?
  weapon-effects/artillery:
    - What happens when a cannon shell hits a person?
  weapon-effects/electrify:
    - What does a shock weapon do?
  chapters/guns-and-ranged-attacks:
    - How does shooting work?
    - What are the rules for a gunfight?
  chapters/guns-and-ranged-attacks#range-and-size:
    - Is it harder to shoot someone far away?
    - Do I get a bonus at point blank?
    - Can I throw my knife at him?
    - How close is close quarters?
    - Is there a penalty for a long shot?
    - How does range affect my shot?
  chapters/guns-and-ranged-attacks#burst-and-automatic-fire:
    - How does full auto work?
    - How many bullets hit when I spray?
    - Can I hit several targets with a machine gun?
    - Can I fire more than one shot a turn?
    - Can I double tap?
    - Can I empty my gun into it?
    - How does burst fire work?
  chapters/guns-and-ranged-attacks#recoil:
    - Does the gun's kick make me miss?
    - Is a sawed-off harder to control?
    - Is there a kickback penalty for rapid shots?
  chapters/guns-and-ranged-attacks#jams-and-misfires:
    - My gun jammed, how do I clear it
    - How do I unjam a pistol?
    - Can my gun blow up in my hand?
    - Will a gun fire underwater or wet?
    - How long does fixing a stoppage take?
    - When does a gun jam?
    - What happens when my gun malfunctions?
  chapters/guns-and-ranged-attacks#cover:
    - I duck behind a wall, am I harder to hit
    - What does hiding behind a table give me?
    - Can I shoot through a door?
    - Does taking cover use my action?
    - What's the penalty to shoot someone half hidden?
    - How much does cover help?
    - Crouching behind a car or tree in a shootout
  chapters/guns-and-ranged-attacks#firing-into-a-crowd:
    - Can I hit my friend by accident when shooting?
    - What if I shoot into a melee?
    - Do stray bullets hit bystanders?
    - Friendly fire
    - Innocent people are in the line of fire
  chapters/guns-and-ranged-attacks#suppressive-fire:
    - How do I pin them down?
    - Can I lay down covering fire?
    - Can I keep their heads down?
    - Overwatch with a machine gun
  chapters/guns-and-ranged-attacks#gunshot-wounds-and-deafness:
    - Do bullet wounds bleed?
    - Are my ears ringing after shooting indoors?
    - Can loud gunfire damage my hearing?
    - I got shot, is there anything special about bullets
  chapters/guns-and-ranged-attacks#lobbing-explosives:
    - How do I throw a grenade?
    - How do I toss a stick of dynamite?
    - Where does the bomb land if I miss?
    - When does the lit fuse go off?
    - Can it be a dud?
    - Grenade scatter
  tools/lob-explosive:
    - Roll my grenade throw
    - Roll scatter direction and distance for dynamite
  tools/fuse-check:
    - Does the dynamite go off this round?
    - Roll for the burning fuse
  tables/weapon-range-modifiers:
    - Range penalty chart
    - What's the difficulty at long range?
    - What is the maximum distance I can shoot?
    - Range bands
  tables/target-size-modifiers:
    - Is a huge monster easier to hit?
    - What's the penalty to shoot something tiny?
  tables/rates-of-fire:
    - What's the penalty for a burst?
    - How many shots are in a burst or auto?
  tables/recoil-modifier:
    - Recoil penalty by gun damage
  chapters/special-combat-situations#punching-and-grappling:
    - How do I grab someone and hold him down?
    - How does wrestling work?
    - How do I break out of a hold?
    - How much damage does a punch or kick do?
    - Can I choke him out?
    - How do I knock someone out?
    - How do I tackle and restrain a cultist?
    - Fist fight with no weapon
    - How do I grapple?
    - What can I do while grappled?
    - I'm pinned, how do I escape
    - Can I attack while he's holding me?
  chapters/special-combat-situations#knockback:
    - Does a big hit send me flying?
    - How far am I pushed back?
    - Can I shove someone over?
    - Does the blow knock him off his feet?
    - I got slammed backwards
  chapters/special-combat-situations#pulled-blows:
    - Can I hit without killing him?
    - How do I do nonlethal damage?
    - Can I hold back and go easy?
    - I want to take him alive
  chapters/special-combat-situations#leaping-on-a-foe:
    - Can I jump on him?
    - How do I pounce from hiding?
    - Can I bull rush him to the floor?
    - Flying tackle
  chapters/special-combat-situations#climbing-and-swimming:
    - Can I fight underwater?
    - How do I attack while hanging from a rope or ladder?
    - Which weapons work in the water?
    - Fighting on a cliff face
  chapters/special-combat-situations#fighting-on-horseback:
    - How does mounted combat work?
    - Can I shoot from the saddle?
    - How does a cavalry charge with a lance work?
    - Can my horse trample them?
    - What if my horse is hit?
  chapters/special-combat-situations#outnumbered:
    - What if several enemies gang up on me?
    - Is there a flanking bonus?
    - We are surrounded, three against one
    - Can I defend against multiple attackers?
  chapters/special-combat-situations#morale:
    - When do enemies run away?
    - Will the cultists surrender?
    - Do our hirelings panic and flee?
    - How do I rally the men?
    - Does the gang break when half dead?
  chapters/special-combat-situations#underlings:
    - Are there mook rules?
    - How many hit points do minions have?
    - How do I run lots of goons quickly?
    - Do thugs drop in one hit?
  chapters/weapon-training#what-a-method-covers:
    - Which skill do I use for my gun or sword?
    - Which weapons am I proficient with?
    - Do pistols and rifles need separate skills?
    - Can I invent my own combat style?
  chapters/weapon-training#bonus-abilities:
    - When do I unlock combat perks?
    - How many fighting style traits do I get?
  chapters/weapon-training#advancing-a-method:
    - Can I add a weapon to my combat style?
    - How do I upgrade my fighting style?
  chapters/weapon-training#unfamiliar-weapons:
    - Can I use a weapon I'm not trained in?
    - I picked up the enemy's gun, what's the penalty
    - Not proficient with this sword
    - What if I've never fired this kind before?
  tables/substituting-weapons:
    - How big is the penalty for a similar weapon?
  fighting-methods:
    - Which combat styles can I pick?
    - List of martial arts and weapon skills
  fighting-abilities:
    - List of combat feats and perks
  fighting-abilities/acrobatic:
    - Can I dodge without falling prone?
  fighting-abilities/artillery-crew:
    - How do we fire a cannon?
  fighting-abilities/berserker:
    - Can I keep fighting through a terrible wound?
  fighting-abilities/bone-crushing:
    - Can my melee hits break bones?
  fighting-abilities/empty-handed:
    - How do I make my punches hit harder?
  fighting-abilities/fortified:
    - Do we get a bonus for being entrenched?
  fighting-abilities/ground-fighting:
    - Can I fight lying down with no penalty?
  fighting-abilities/gun-draw:
    - Can I pull a gun by surprise?
  fighting-abilities/improvised:
    - Can a chair or bottle get a weapon effect?
  fighting-abilities/marksman:
    - Which perk makes a sniper better at long range?
  fighting-abilities/mounted:
    - How do I remove the riding cap on my attacks?
  fighting-abilities/speed-loading:
    - How can I reload faster?
  fighting-abilities/trained-animal:
    - Can my dog fight for me?
  fighting-methods/bartitsu:
    - Gentleman's martial art with a cane or umbrella
  fighting-methods/infantry:
    - Which combat style suits a soldier?
  tools/stand-up:
    - Get back on my feet
  tools/grapple:
    - Roll to grab and pin someone
    - Roll to choke an enemy
  tools/break-free:
    - Roll to wriggle out of a hold
    - The monster has grabbed me, roll to escape
    - I'm stuck in a web
  tools/reload:
    - Put more bullets in my gun
    - Count off a reload
  tools/clear-a-jam:
    - Roll to unjam my gun
  states:
    - What status effects are there?
    - List of conditions in a fight
