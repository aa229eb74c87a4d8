tables:
  weapon-range-modifiers:
    name: Weapon Range Modifiers
    page: 134
    text: A longer band starts at its multiple. With a base range of 15 yards, 20 is Normal and 30 is Hard.
    key: Range
    columns:
      multiple: {type: number, label: × base range}
      difficulty: text
      only: text
    rows:
      Close quarters: [—, Very Easy, shotgun]
      Half base range: [1/2, Easy, —]
      Base range: [1, Normal, —]
      Twice base range: [2, Hard, —]
      Four times base range: [4, Daunting, —]
      Eight times base range: [8, Improbable, rifle]
      Sixteen times base range: [16, Impossible, rifle]
  target-size-modifiers:
    name: Target Size Modifiers
    page: 134
    key: Siz
    columns: {category: text, degrees_harder: {type: integer, unit: +}}
    rows:
      10 or less: [Small, 1]
      11-20: [Medium, 0]
      21-40: [Large, 0]
      41-70: [Huge, -1]
      71-90: [Enormous, -2]
      91+: [Colossal, -3]
  rates-of-fire:
    name: Rates of Fire
    page: 134
    ruling: The book gives no rule for a Mannlicher rifle's two shots, so they count as the optional two-shot burst of page 135.
    key: Rate
    columns:
      shots: integer
      degrees_harder: integer
      hits: dice
      malfunction: {type: integer, unit: +, label: Malf (optional)}
    rows:
      Single: [1, 0, 1, 0]
      Two shots: [2, 1, 1d2, -1]
      Burst: [3, 1, 1d3, -1]
      Auto: [20, 2, 1d20, -3]
  recoil-modifier:
    name: Recoil Modifier
    page: 134
    text: Degrees harder at each rate of fire, so that 1 is Hard and 2 is Daunting.
    key: Most damage
    columns:
      recoil: text
      single: integer
      burst: integer
      auto: integer
      burst_skill: {type: integer, unit: +, label: Skill % in a burst}
    rows:
      0-6: [Low, 0, 0, 1, -10]
      7-12: [Moderate, 0, 1, 2, 0]
      13+: [High, 1, 1, 2, 0]
  combat-mishap:
    name: Combat Mishap
    page: 134
    roll: 1d10
    modifier: Fumble level
    rows:
      1-3: Stumbles, and can't react until their next turn
      4-6: Stumbles, loses their next turn, and can't react until then
      7-9: Drops the weapon 1d6 feet away
      10-12: Trips and falls prone
      13-15: Hits themself for the weapon's normal damage
      16+: Hits an adjacent ally, or themself if there is none; roll damage
  defense-results:
    name: Defense Results
    page: 133
    key: Parry or evade
    columns: [against_a_success, against_a_critical]
    rows:
      Succeeds: [No damage, An ordinary hit]
      Fails: [An ordinary hit, A critical that ignores armor]
      Fumbles: ["A hit, a mishap, and a major wound is critically major", "A critical that ignores armor, and a mishap"]
  parry-sizes:
    name: Parry Sizes
    page: 133
    key: Parrying weapon
    columns: {damage_taken: number}
    rows:
      As big or bigger: [0]
      One size smaller: [1/2]
      Two or more smaller: [1]
  substituting-weapons:
    name: Substituting Weapons
    page: 139
    key: Likeness to a trained weapon
    columns: [penalty, example]
    rows:
      Very similar: [No penalty, Rifle to shotgun]
      Roughly similar: [A grade harder, Semi-automatic to a heavy revolver]
      Remotely similar: [Two grades harder, Handgun to bolt-action rifle]
      Different but related: [Use the base value, Modern rifle to flintlock]
