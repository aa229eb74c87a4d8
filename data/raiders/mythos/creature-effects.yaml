kinds:
  creature-effects:
    name: Creature Special Effects
    text: What a creature's attack does besides the [[weapon-effects]]. [[Using Creatures#Grips and engulfing]] says when.
    columns: [summary, any_hit]
    fields:
      any_hit: {type: flag, label: Needs no critical}
      leaves: {type: list of link to states, label: Leaves the victim}
creature-effects:
  grip: {name: Grip, page: 138, leaves: [held], text: The creature takes hold of its victim.}
  strangle: {name: Strangle, page: 138, leaves: [held, strangled], text: "The creature holds its victim, who suffocates each round."}
  engulf: {name: Engulf, page: 202-214, leaves: [engulfed], text: The creature swallows or surrounds its victim.}
  smother:
    name: Smother
    page: 216
    leaves: [strangled]
    text: A grip or a tangle that lands on the head suffocates.
  infect: {name: Infect, page: 206, any_hit: yes, leaves: [spore-touched], text: "A touch passes on [[Mold Spores]]."}
  draining-touch: {name: Draining Touch, page: 219, any_hit: yes, text: "While it grasps its victim, it can [[Drain a Victim|drain]] Essence Points."}
