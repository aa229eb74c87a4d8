defaults: {page: 140}
kinds:
  fighting-methods:
    name: Fighting Method Examples
    text: Each is one skill that covers all of its weapons. Design others with your gamemaster.
    columns: [weapons, abilities]
    filters: [abilities]
    fields:
      weapons: list of text
      abilities: {type: list of link to fighting-abilities, label: Bonus abilities}
  fighting-abilities:
    name: Fighting Method Bonus Abilities
    columns: [summary, helps]
    filters: [helps]
    fields:
      helps: choice of Melee, Shooting, Defense, Other
      unarmed_damage: dice
      delay: {type: dice, unit: rounds}
fighting-methods:
  infantry:
    name: Infantry
    weapons: [Rifle, handgun, bayonet]
    abilities: [Fortified]
    text: A foot soldier's drill, strongest when dug in with comrades.
  cavalry:
    name: Cavalry
    weapons: [Rifle, handgun]
    abilities: [Fortified, Trained Animal]
    text: A trooper's drill, with an animal trained for battle.
  moro-insurgent:
    name: Moro Insurgent
    weapons: [Barong, kris, shield]
    abilities: [Improvised (Bleed), Berserker]
    text: Philippine blade fighting that presses on through wounds.
  honghuzi-bandit:
    name: Honghuzi Bandit
    weapons: [Rifle, handgun]
    abilities: [Improvised (Bleed), Improvised (Stun)]
    text: Guns, and whatever comes to hand to cut or stun.
  bartitsu:
    name: Bartitsu
    weapons: [Stick]
    abilities: [Empty Handed, Improvised (Stun)]
    text: Self-defense with stick and bare hands.
  street-thug:
    name: Street Thug
    weapons: [Knife, stick, brass knuckles]
    text: Back-alley brawling, with no bonus ability.
  bedouin-skirmisher:
    name: Bedouin Skirmisher
    page: 139
    weapons: [Scimitar, khanjar, rifle]
    abilities: [Mounted]
    text: Fighting from the saddle. It can advance to [[Bedouin Saboteur]].
  bedouin-saboteur:
    name: Bedouin Saboteur
    page: 139
    weapons: [Scimitar, khanjar, rifle, explosives]
    abilities: [Mounted, Demolitions]
    text: It replaces [[Bedouin Skirmisher]] at professional level, given a teacher and 2 Improvement Points.
fighting-abilities:
  acrobatic: {name: Acrobatic, helps: Defense, text: You stay on your feet when you evade anything but gunfire.}
  artillery-crew:
    name: Artillery Crew
    helps: Shooting
    text: >-
      The book's Artillery ability. A trained crew of 3 to 5 can load and fire heavy guns. They reach 16
      times base range, and range is a grade easier.
  berserker:
    name: Berserker
    helps: Defense
    delay: 1d3
    text: >-
      Blood loss, a major wound or negative Hit Points takes [[fighting-abilities/berserker > delay]] rounds to stop you. A severed limb or
      the death threshold doesn't wait.
  bone-crushing: {name: Bone Crushing, helps: Melee, text: Each major wound that you deal in melee breaks a bone.}
  demolitions: {name: Demolitions, helps: Other, text: Luck rolls for the fuses of explosives that you rig are two degrees easier.}
  empty-handed: {name: Empty Handed, helps: Melee, unarmed_damage: 1d6, text: "Your unarmed blows deal [[fighting-abilities/empty-handed > unarmed_damage]]."}
  fortified: {name: Fortified, helps: Defense, text: "While you are dug in behind cover with allies, ranged attacks on you are a degree harder."}
  ground-fighting:
    name: Ground Fighting
    helps: Melee
    text: You attack, grapple and evade from prone with no penalty, and falling prone doesn't cost your next attack.
  gun-draw:
    name: Gun Draw
    helps: Shooting
    text: To draw a trained gun by surprise, roll the higher of [[Sleight of Hand]] and this method, a degree easier.
  improvised:
    name: Improvised
    helps: Melee
    text: >-
      Everyday objects that suit the method gain one effect: [[weapon-effects/stun]],
      [[weapon-effects/bash]], [[weapon-effects/entangle]] or [[weapon-effects/bleed]]. Each effect is
      an ability of its own.
  marksman: {name: Marksman, helps: Shooting, text: Shots beyond base range are a degree easier.}
  mounted: {name: Mounted, helps: Other, text: "[[Ride]] doesn't cap your fighting skill in the saddle."}
  speed-loading: {name: Speed Loading, helps: Shooting, text: "Reloading a trained weapon takes 1 Action Point less, down to 1."}
  trained-animal:
    name: Trained Animal
    helps: Other
    text: An animal fights beside you. Use [[Influence]] or [[Intimidate]] to hold its [[Special Combat Situations#Morale|morale]].
