kinds:
  weapon-effects:
    name: Weapon Special Effects
    text: A critical hit sets off the weapon's special effect (p. 132).
    columns: [summary, resisted_by]
    filters: [resisted_by]
    fields:
      resisted_by: choice of Athletics, Fortitude, Luck
weapon-effects:
  artillery:
    name: Artillery
    page: 139
    summary: Kills one target outright, or damages a whole unit.
    text: >-
      Against a unit, the damage goes to the unit as a whole. A single target dies at once, unless it
      is as big and fierce as a unit.
  bash:
    name: Bash
    page: 139
    resisted_by: Athletics
    summary: Drives the target back at least 3 feet.
    text: >-
      The target is driven back 1 foot for each point by which the damage, after armor, beats its Siz,
      and never less than 3 feet. If it hits an obstacle, it falls prone unless it makes a Hard
      [[Athletics]] roll. It has no effect on anything over twice the attacker's Siz.
  bleed:
    name: Bleed
    page: 139
    resisted_by: Fortitude
    summary: May open an artery.
    text: >-
      The target opposes the attack roll with [[Fortitude]]. If it loses, an artery is cut and
      [[Injury and Healing#Blood loss|blood loss]] begins.
  electrify:
    name: Electrify
    page: 139
    summary: The damage is electrical.
    text: The damage is [[Hazards#Electricity|electrical]], so it may stun or stop the heart.
  entangle:
    name: Entangle
    page: 139
    summary: Binds the location struck.
    text: >-
      A caught arm can't use a weapon, a caught leg stops the target moving, and any other location
      makes all it does Hard. The wielder may spend the next turn to pull it prone.
  explosive:
    name: Explosive
    page: 140
    resisted_by: Fortitude
    summary: The damage is a blast.
    text: The damage is that of an [[Hazards#Explosions|explosion]], so it may stun or knock out.
  impale:
    name: Impale
    page: 140
    summary: Roll damage twice and add the rolls.
    text: |
      Roll damage twice and add the rolls. With a melee weapon, the attacker then chooses:

      - **Leave it in.** The target's skills are a degree harder for each size of the weapon: Hard for
        small, Daunting for medium, and so on. A stuck weapon can't attack or parry.
      - **Pull it out.** This takes a turn and a [[Brawn]] roll. Success deals the weapon's damage again
        to that location, without the Damage Modifier and past any armor.
  shatter:
    name: Shatter
    page: 95
    resisted_by: Luck
    summary: Breaks the bone, in place of an impale.
    text: >-
      In place of an [[weapon-effects/impale|impale]], the round breaks the bone of the location hit.
      If the target fails a Luck roll, the bone is obliterated. See
      [[Injury and Healing#Broken bones|broken bones]].
  stun:
    name: Stun
    page: 140
    resisted_by: Fortitude
    summary: Disables for a turn per point of damage.
    text: >-
      The target opposes the attack roll with [[Fortitude]]. If it loses, it is stunned for a turn per
      point of damage that got through armor. A limb is useless, a blow to the head knocks it out, and
      against general Hit Points it can only defend.
  sunder:
    name: Sunder
    page: 140
    summary: Damage wears the armor away.
    text: >-
      Damage beyond the armor's value comes off the armor itself, at a rolled location if you use
      them. What is left once the armor reaches 0 comes off Hit Points. Natural armor is gashed open in
      the same way.
