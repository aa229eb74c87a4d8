tables:
  acid-strengths:
    name: Acid Strengths
    page: 102
    key: Acid
    columns:
      damage: {type: dice, label: Damage a round}
      splash_rounds: integer
      treatment: text
    rows:
      Weak: [1d2, 1, "Water or a neutralizer, for a minute per point of damage. A break in treatment costs 1 point a round."]
      Strong: [1d4, 2, "A [[First Aid]] or [[Medicine]] roll makes it weak."]
      Concentrated: [1d6, 3, "A Hard [[First Aid]] or [[Medicine]] roll makes it weak."]
  fire-sizes:
    name: Fire Sizes
    page: 112
    key: Fire
    columns:
      damage: {type: dice, label: Damage a round}
      spreads: text
      hair_and_clothes: choice of Luck roll, Catch at once
      locations: text
    rows:
      Small flame: [1d6, after 2 rounds, Luck roll, The one touched]
      Conflagration: [2d6, after 1 round, Luck roll, Shared with the nearest]
      Inferno: [3d6, at once, Catch at once, Shared among all]
  suffocation-results:
    name: Suffocation Results
    page: 109
    key: Fortitude roll
    columns: {fatigue_levels: integer}
    rows:
      Critical: [0]
      Success: [1]
      Failure: [2]
      Fumble: [3]
  deprivation:
    name: Deprivation
    page: 111
    key: Hardship
    columns: [fatigue_checks, limit, damage]
    rows:
      Exposure: [A grade harder, —, "1d3 a day, until you find shelter, food or water"]
      Freezing: [Two grades harder after an hour, Dead in Con hours, "1d6 a round in intense cold, up to 3d6 in arctic"]
      Starvation: [A grade harder after 3 days, Helpless in Con days, —]
      Thirst: [Two grades harder after a day, Dead in Con ÷ 3 days, —]
  weather-effects:
    name: Weather Effects
    page: 123
    key: Weather
    columns: [movement, skills]
    rows:
      Humidity or extreme heat: [½ to ¾, "Hard, or no change"]
      Calm winds or clear skies: [—, —]
      Moderate breezes or light clouds: [—, —]
      Strong breezes or moderate clouds: [—, —]
      Moderate gales or complete overcast: ["¾, or no change", "Hard, or no change"]
      Storm winds or moderate storms: [½ to ¾, Hard to Daunting]
      Cyclonic winds or torrential storms: [¼ to ½, Daunting to Improbable]
