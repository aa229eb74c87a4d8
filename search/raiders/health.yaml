format: 1
questions:
  chapters/injury-and-healing#taking-damage:
    - I got hit, what happens now
    - How does armor reduce damage?
    - Does a helmet protect the rest of me?
    - How do hit points work?
    - My guy got shot or stabbed
    - What do armor points do?
  chapters/injury-and-healing#dying:
    - What happens at 0 hp?
    - When is my character dead?
    - Are there death saves?
    - I'm down and bleeding out
    - How far negative can I go?
    - Do I fall unconscious at zero?
    - How long until I die?
    - Can I still act with no hit points left?
    - My friend is at negative hp
    - I dropped below zero hit points
    - Is he dead or just unconscious?
    - How much damage kills me?
  chapters/injury-and-healing#major-wounds:
    - What counts as a serious injury?
    - I took more than half my hp in one hit
    - What if the damage is over my wound rating?
    - Massive damage from a single blow
    - When is a wound critically major?
    - What does my Wound number mean?
    - I took a huge hit, what do I roll
    - What happens when I take a major wound?
  chapters/injury-and-healing#hit-points-by-location:
    - Does each body part have its own hp?
    - What if my arm drops to zero?
    - How do I track damage per limb?
    - How many points does a tentacle or wing have?
  chapters/injury-and-healing#blood-loss:
    - How do I stop the bleeding?
    - How fast do I bleed to death?
    - My artery is cut
    - Can a wound reopen?
    - Does a tourniquet or bandage help?
  chapters/injury-and-healing#stabilizing:
    - How do I save a dying friend?
    - My buddy is down, how do I keep him alive
    - Can I stabilize without a medkit?
    - Can I try again if I fail to revive him?
    - What can I do once I'm stable?
    - How do I stabilize someone?
  chapters/injury-and-healing#healing:
    - How do I get hit points back?
    - How fast do wounds heal?
    - How much hp do I recover from a night's rest?
    - Does sleeping or a long rest heal me?
    - How do I heal?
    - How do I heal my friend?
    - How long does recovery from an injury take?
    - How long does a major wound take to heal?
  chapters/injury-and-healing#broken-bones:
    - How long does a broken leg take to mend?
    - I fractured my arm
    - Cracked ribs in a cast or splint
  chapters/injury-and-healing#damage-to-attributes:
    - Do lost stats come back?
    - What happens to my skills when I lose Con or Str?
    - Is ability drain permanent?
  tools/take-damage:
    - Apply a hit to my character
    - Work out how bad this wound is
  tools/stabilize:
    - Roll to stop an ally from dying
  tools/healing-time:
    - How many days until I'm back to full health?
    - How long will I be laid up in bed?
  tables/humanoid-hit-locations:
    - Where did I get hit?
    - Roll for which body part is struck
    - D20 head chest arm leg chart
    - Hit location table
  tables/major-wound-effects:
    - What does a bad wound to the head or chest do?
    - Can I lose an arm or leg?
    - Is my limb crippled or severed?
    - Can one hit kill me outright?
  tables/natural-healing:
    - How many hit points per day, week or month?
  tables/healing-rate-modifiers:
    - Do I heal faster in a hospital?
    - Does a doctor or nurse speed up recovery?
    - Does high Con help me mend?
  chapters/fatigue-and-exposure#fatigue-checks:
    - When do I get tired?
    - How long can I keep going before I'm exhausted?
    - Do I collapse from exertion?
    - How does fatigue work?
    - Forced march
  chapters/fatigue-and-exposure#recovering-from-fatigue:
    - How do I get rid of exhaustion?
    - How much rest until I'm not tired?
    - How do I catch my breath?
    - How long to sleep off fatigue?
    - How do I recover fatigue levels?
  chapters/fatigue-and-exposure#going-without-sleep:
    - What if we stay up all night?
    - How long can I stay awake?
    - Sleep deprivation
    - Do I nod off on watch?
  chapters/fatigue-and-exposure#cold-heat-hunger-and-thirst:
    - How long can I last without food or water?
    - We're freezing in a blizzard
    - What does desert heat do to me?
    - How do I get frostbite or hypothermia?
    - We ran out of rations and are starving
    - Dehydration and heatstroke
  tables/fatigue-levels:
    - What's the penalty for being tired?
    - What do winded, wearied and exhausted do?
    - Exhaustion track
  tables/deprivation:
    - How often do I check for starvation or thirst?
    - How much damage does starving do?
  tools/fatigue-check:
    - Roll to see if I tire
  tools/endurance:
    - How many seconds can I hold my breath?
    - Work out my stamina limits
  tools/cold-damage:
    - Roll freezing damage in the arctic
  chapters/hazards:
    - What environmental dangers are there?
  chapters/hazards#acid:
    - What does acid do to me?
    - I got splashed with something corrosive
    - Does acid eat through armor?
    - How do I wash off a chemical burn?
    - I fell in a vat of vitriol
  chapters/hazards#darkness:
    - What's the penalty for fighting in the dark?
    - We have no light and can't see
    - Shooting at night or in dim light
    - Does the battery die?
    - We're in an unlit cave
  chapters/hazards#drowning-and-suffocation:
    - How long can I hold my breath?
    - What happens when I run out of air?
    - I'm trapped underwater
    - I'm being choked or strangled
    - Smoke inhalation
    - How fast do I drown?
    - Buried alive with no oxygen
    - The water is rising over my head
    - I'm sinking and can't breathe
    - The room is flooding and filling with water
  chapters/hazards#electricity:
    - What happens if I touch a live wire?
    - I got struck by lightning
    - Can being electrocuted stop my heart?
    - Does a zap stun me?
  chapters/hazards#falling:
    - How much damage do I take from a fall?
    - I fell off a roof or cliff
    - What if I jump out of a window?
    - Can I roll to land safely?
    - I jumped from a moving car or train
    - Something heavy drops on me
    - Does armor help when I fall?
    - Thrown from a crashing vehicle
    - I was pushed off a balcony or ledge
    - I slipped while climbing
    - I tumbled down the stairs or into a pit
  chapters/hazards#fire:
    - I'm on fire, how do I put it out
    - How much do burns hurt?
    - We're trapped in a burning building
    - Can I set the monster alight?
    - Do flames leave scars?
    - My clothes caught fire
    - How much damage per round while burning?
  chapters/hazards#explosions:
    - What happens if I'm caught in a blast?
    - How does a bomb hurt people nearby?
    - Does shrapnel add damage?
    - Can the shockwave knock me out?
    - Dynamite blew up next to me
    - Firebomb or molotov
  chapters/hazards#weather:
    - Does rain or fog give a penalty?
    - How does a storm affect us?
    - Does strong wind spoil shooting?
  chapters/hazards#places-tainted-by-magic:
    - What does a haunted or cursed place do?
    - Does a spell leave a residue on the area?
    - What are entropic effects?
    - Why is magic strange in this spot?
  tables/acid-strengths:
    - How much damage does weak or concentrated acid do?
  tables/fire-sizes:
    - How much damage does a torch, bonfire or inferno do?
    - How fast does a blaze spread?
  tables/suffocation-results:
    - How much fatigue for each round without air?
  tables/weather-effects:
    - How much does snow, a gale or a downpour slow us?
    - Weather penalty chart
  tools/fall:
    - Roll damage for a 30 foot drop
    - Work out a fall of three floors
  tools/falling-object:
    - Roll damage for a dropped rock or boulder
    - The ceiling collapses on me
  tools/acid-burn:
    - Roll acid damage
  tools/fire-burn:
    - Roll burning damage for this round
  tools/blast:
    - Work out explosion damage at my distance
  tools/electric-shock:
    - Roll for being electrocuted
  chapters/poison-disease-and-radiation#resisting-a-malady:
    - I've been poisoned, what do I roll
    - How does poison work?
    - How do I avoid catching a disease?
    - Is there a save against venom?
    - I was drugged or breathed toxic gas
    - When do the symptoms start?
    - Does an antidote stop it?
    - How do I resist poison?
    - The bite was venomous
    - I ate something toxic
  chapters/poison-disease-and-radiation#sample-poisons-and-diseases:
    - How do I make up a new toxin or illness?
    - What about cobra venom, typhus or flu?
  chapters/poison-disease-and-radiation#radiation-sickness:
    - What does radiation do to me?
    - I handled something radioactive like radium
    - Does shielding block the rays?
    - Can I get cancer from exposure?
  tools/resist-malady:
    - Roll my poison save
    - Roll to see if I get sick or infected
  conditions:
    - List of status effects
    - What symptoms can a poison cause?
  poisons:
    - What poisons are there?
  diseases:
    - What illnesses can I catch?
  poisons/curare:
    - Paralyzing poison on a blowgun dart
  poisons/rattlesnake-venom:
    - A snake bit me
    - What does a snakebite do?
  diseases/cholera:
    - I drank dirty water and got sick
  diseases/malaria:
    - Jungle fever from mosquito bites
  diseases/plague:
    - Can I catch the black death from rats?
  conditions/agony:
    - What can I do in terrible pain?
  conditions/asphyxiation:
    - The poison stops my breathing
  conditions/bleeding:
    - The disease makes me hemorrhage
  conditions/blindness:
    - What happens when I'm blinded?
  conditions/confusion:
    - What can't I do while confused or disoriented?
  conditions/contagious:
    - Can I infect other people?
  conditions/deafness:
    - What happens when I'm deafened?
  conditions/death:
    - Can a poison kill me instantly?
  conditions/dumbness:
    - I'm struck mute and can't talk
  conditions/exhaustion:
    - How tired does a sickness make me?
  conditions/fever:
    - What's the penalty for a high temperature?
  conditions/hallucination:
    - I'm seeing things that aren't there
  conditions/maiming:
    - My flesh is rotting with gangrene or necrosis
  conditions/narcotic:
    - What does being drugged or high do?
  conditions/nausea:
    - I'm vomiting and throwing up
    - What does being nauseated do?
  conditions/necromantic:
    - Can an infection turn me into a zombie?
  conditions/paralysis:
    - What happens when I'm paralyzed?
  conditions/sapping:
    - Can a poison drain magic points?
  conditions/unconsciousness:
    - How long am I knocked out by a drug?
  tools/end-of-round:
    - Roll to stay conscious this round
    - Tick down someone who is bleeding out
  tools/give-first-aid:
    - Roll to bandage a friend
    - Roll to wake someone up
  tools/rest:
    - We sleep for the night
    - Take a long rest
    - What do I get back after a week off?
  tools/spend-mettle:
    - Use a hero point to survive this blow
  tools/new-session:
    - Refill my Mettle for tonight
