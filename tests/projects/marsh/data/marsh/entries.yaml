creatures:
  bog-wight:
    name: Bog Wight
    aliases: [wight]
    was: [marsh-wight]
    page: 12
    hp: 3d8+3
    level: 2
    size: (gap)
    skills: {Swim: 9}
    text: Its touch deals 1d6 cold, like a fen fire. Found with [[Marsh Omens]] and a [[Heron]].
  heron:
    name: Heron
    hp: 1d4
    level: 1
    size: Small
    text: It might stab an eel with its beak. It fears fen fire, and more fen fire.
  dweomer:
    name: Dweomercræft Toad
    hp: 10d6
    level: 10
    size: Large
    text: |
      roll <skill or less>, {: onclick="x()" } <img src=x onerror=alert(1)> {{ 7 * 7 }}
      [here](javascript:alert(1)) for 1d4*10 gp or 2d6*5
terms:
  might: {name: Might, text: Raw strength.}
  fen-fire: {name: Fen fire, text: A false light.}
tables:
  marsh-omens:
    name: Marsh Omens
    roll: 2d6
    rows:
      2-5: A cold wind
      6–8: 1d4 herons take flight
      9: Roll twice
      10-11: Tracks of a [[Bog Wight]]
      12: Something from [[Flotsam]]
  flotsam:
    name: Flotsam
    rows:
      - A lantern
      - {weight: 3, result: A boot}
  depths:
    name: Depths
    key: Depth
    columns: {penalty: {type: integer, unit: +}, pace: text}
    rows:
      Ankle: [0, full]
      Waist: [-2, half]
      Neck: [(gap), none]
tools:
  wade:
    name: Wade
    uses: [Travel#Wading]
    numbers: {drown: 18}
    inputs:
      skill: {type: integer, min: 1, max: 30, default: 10}
      depth: {type: row of depths, default: ankle}
    values:
      target: skill + depth.penalty
      total: 3d6
      outcome:
        cases:
          Sunk: total >= drown
          Success: total <= target
          Failure: otherwise
    say: "{outcome}: {total} against {target}."
    examples:
      - {name: Deep water, inputs: {skill: 12, depth: waist}, dice: [3, 4, 4], expect: {outcome: failure}}
  stranger:
    name: Stranger
    type: generator
    values:
      nerve: {formula: 3d6, rolls: wade}
      grit: floor(nerve / 2)
      luck: d1000
      fears: {pick: creatures}
      carries: {table: flotsam}
  whirlpool:
    name: Whirlpool
    procedure: travel.whirl
