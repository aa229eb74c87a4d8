defaults: {rule_set: Advanced}
kinds:
  conditions:
    name: Conditions
    text: What a sheet can be marked with. Attacks add these by themselves, and a fight or a rest ends them.
    columns: [summary]
conditions:
  dazed-by-wounds:
    name: Dazed by Wounds
    page: 258
    summary: Dazed from reaching Wound Level, until Physical damage is down to Recovery Level.
  dazed-for-a-time:
    name: Dazed for a Time
    page: 258
    summary: Dazed by a hazard, a dreadful sight or anything else but damage.
  shock-untreated:
    name: Shock Untreated
    page: 258
    summary: Needs First Aid within PMCap BTs, or must make a Shock Roll.
  shock-treated:
    name: Shock Treated
    page: 258
    summary: Needs First Aid each day, until they have had 24 hours in bed.
  unconscious:
    name: Unconscious
    page: 227
    summary: Out of the fight, and an easy target.
  stunned:
    name: Stunned
    page: 222
    summary: Can't act or parry.
  held:
    name: Held
    page: 222
    summary: Overpowered, and can't act or parry.
  paralyzed:
    name: Paralyzed
    page: 213
    summary: Can't act or parry.
  deranged:
    name: Deranged
    page: 214
    summary: Insane for a while, from a Mental attack.
  controlled:
    name: Controlled
    page: 214
    summary: Dazed, and obeys the attacker.
  driven-off:
    name: Driven Off
    page: 215
    summary: Demoralized, and flees the attacker.
  confounded:
    name: Confounded
    page: 215
    summary: Confused by a Spiritual attack, though free to move and fight.
  unable-to-cast:
    name: Unable to Cast
    page: 215
    summary: Can use no Mental or Spiritual Castings or Powers, after being Confounded.
  subverted:
    name: Subverted
    page: 215
    summary: Has changed sides.
  killed:
    name: Killed
    page: 259
    summary: Dead of Shock, or of anything else but damage.
