kinds:
  states:
    name: Conditions in Play
    text: What a fight, a hazard or a horror leaves on a sheet. The tools add and end these, and so can you.
    columns: [summary]
    fields:
      stops: {type: flag, label: Loses their turns}
      bars: {type: "list of choice of Attack, Parry, Evade", label: Rules out}
      effects: effects
states:
  prone:
    name: Prone
    page: 133
    text: All that you do is two degrees harder, evading too. [[Stand Up|Standing]] takes a turn.
    effects: {impeded: value if "ground fighting" in method_abilities else value + 2}
  recovering:
    name: Recovering from a Dive
    page: 133
    bars: [Attack]
    text: You have just evaded, and can't attack on your next turn.
  partly-covered:
    name: Behind Partial Cover
    page: 135
    text: Shots at you are a degree harder.
    effects: {cover: "max(value, 1)"}
  entrenched:
    name: Entrenched with Allies
    page: 135, 140
    text: Shots at you are a degree harder for the cover, or two with the [[fighting-abilities/fortified]] ability.
    effects: {cover: 2 if "fortified" in method_abilities else 1}
  stunned: {name: Stunned, page: 140, stops: yes, text: You can only defend.}
  reeling: {name: Stunned by a Shock or Blast, page: "110, 112", stops: yes, bars: [Parry], text: You can only evade.}
  berserk:
    name: Berserk
    page: 140
    text: As a [[fighting-abilities/berserker]], you fight on until this ends, and only then feel your wounds.
    ruling: A wound that kills outright doesn't wait, and a later wound doesn't lengthen the delay.
  held:
    name: Held
    aliases: [Grappled]
    page: 138
    text: Your skills are a degree harder until you [[Break Free|break free]] or are let go.
    effects: {hampered: value + 1}
  strangled:
    name: Strangled
    page: 138
    text: You [[Hazards#Drowning and suffocation|suffocate]] each round that you are held.
  entangled:
    name: Entangled
    page: 139
    text: All that you do is a degree harder until you [[Break Free|break free]].
    ruling: Against general Hit Points, a net or a web catches the whole body. Its Hard counts as one degree.
    effects: {impeded: value + 1}
  engulfed:
    name: Engulfed
    page: 202-214
    text: A creature has swallowed or surrounded you.
    gap: The rule for Engulfing is in the gamemaster's guide, so a sheet marks it and changes nothing.
  major-wound: {name: Majorly Wounded, page: 106, text: "You [[Injury and Healing#Healing|heal]] by the week."}
  critically-major-wound: {name: Critically Wounded, page: 106, text: "You [[Injury and Healing#Healing|heal]] by the month."}
  broken-bone: {name: Broken Bone, page: 107, text: "You [[Injury and Healing#Broken bones|heal]] by the month."}
  useless-limb: {name: Useless Limb, page: 106, text: "An arm drops what it holds, and a leg won't bear you."}
  helpless: {name: Helpless, page: 106, text: A ruined limb has put you out of the fight.}
  unconscious: {name: Knocked Out, page: 106, text: You are unconscious.}
  slipping: {name: Slipping Away, page: 106, text: "You lose 1 Hit Point a round until someone [[Stabilize|stabilizes]] you."}
  blood-loss: {name: Losing Blood, aliases: [Bleeding from a wound], page: 105, text: "You take a level of fatigue each round, until you die or someone [[Stabilize|stabilizes]] you."}
  stabilized: {name: Stabilized, page: 107, text: "You lose no more Hit Points, but can do little until you have 1."}
  on-fire:
    name: On Fire
    page: 112
    text: Your hair and clothes burn, until an ally puts them out with [[First Aid]] or [[Medicine]].
    ruling: They burn as a small flame does, each round.
  cardiac-arrest: {name: Cardiac Arrest, page: 110, text: "You die in Con minutes, unless a [[Medicine]] roll restarts your heart."}
  dead: {name: Dead, page: 106, text: Nothing brings you back.}
  envenomed: {name: Envenomed, page: 118, text: "A bite has put poison in you. [[Resist Poison or Disease|Resist it]] before its onset."}
  spore-touched: {name: Touched by Spores, page: 206, text: "Roll against [[Mold Spores]]."}
  infested: {name: Infested with Mold, page: 206, text: "[[Mold Spores]] are turning you into a [[Fungal Monstrosity]]."}
  in-shock: {name: In Shock, page: 127, stops: yes, bars: [Parry, Evade], text: "A [[Horror and Sanity#Major trauma|major trauma]] has you, and you can do nothing else."}
  frozen-with-fear:
    name: Frozen with Fear
    page: 128
    stops: yes
    bars: [Parry, Evade]
    text: Cosmic terror has set off your [[disorders/catatonia]] or [[disorders/tremors]], and you can do nothing.
  trembling:
    name: Trembling
    page: 128
    text: After cosmic terror, severe [[disorders/tremors]] make all your skills a grade harder.
    effects: {hampered: value + 1}
  craving:
    name: Craving
    page: 126
    text: While you go without the object of your [[disorders/addiction]], all your skills are a grade harder.
    effects: {hampered: value + 1}
  will-fortified:
    name: Will Fortified
    page: 161
    text: The Essence Points set aside for [[Fortified Will]] raise your Trauma. Remove this to take them back.
    effects:
      trauma: value + value_of("spell-strength", "trauma", level=item.points or 1)
      essence: value - (item.points or 1)
  body-fortified:
    name: Body Fortified
    page: 161
    text: The Essence Points set aside for [[Fortified Body]] raise your Wound. Remove this to take them back.
    effects:
      wound: value + value_of("spell-strength", "wound", level=item.points or 1)
      essence: value - (item.points or 1)
  despairing:
    name: Despairing
    page: 127
    text: After a major trauma of dread, all your skills are a grade harder.
    effects: {hampered: value + 1}
  detached: {name: Detached, page: 126, text: "After a major trauma, you earn no Improvement Points."}
