tables:
  aging-difficulty:
    name: Aging Difficulty
    page: 103
    key: Age
    columns: [difficulty]
    rows:
      40-49: Normal
      50-59: Hard
      60-69: Daunting
      70-79: Improbable
      80+: Impossible
  aging-effects:
    name: Aging Effects
    page: 103
    roll: 1d6
    columns:
      physical: {type: text, label: Failed Fortitude}
      mental: {type: text, label: Failed Willpower}
    rows:
      1-2: [Str, Int]
      3-4: [Con, Pow]
      5-6: [Dex, Cha]
  attribute-descriptors:
    name: Attribute Descriptors
    page: 103
    key: Score
    columns: [Str, Con, Int, Pow, Dex, Cha]
    rows:
      3-4: [Feeble, Sickly, Witless, Impotent, Inept, Repellent]
      5-8: [Weak, Frail, Simple, Edgy, Awkward, Dull]
      9-12: [Average, Average, Average, Average, Average, Average]
      13-16: [Brawny, Vigorous, Bright, Resolute, Agile, Alluring]
      17-18: [Mighty, Impervious, Brilliant, Indomitable, Olympian, Magnetic]
  paragons-of-the-era:
    name: Paragons of the Era
    page: 103
    gap: The last digit of Crowley's year of birth is cut off.
    key: Attribute
    columns: [person, born, known_as]
    rows:
      Str 18: ["Ghulam Muhammad, the Great Gama", "May 22, 1878", Unbeaten wrestler]
      Con 18: [Gertrude Bell, "July 4, 1868", "Traveler, spymaster and archaeologist"]
      Siz 21: [William Howard Taft, "September 15, 1857", Largest US president]
      Int 18: [Nikola Tesla, "July 10, 1856", Inventor and engineer]
      Pow 18: [Aleister Crowley, "October 12, (gap)", Occultist]
      Dex 18: [Jim Thorpe, "May 22, 1887", Olympic champion]
      Cha 18: [Mary Pickford, "April 8, 1892", Silent-film actress]
  sizes-of-historical-individuals:
    name: Sizes of Historical Individuals
    page: 104
    key: Person
    columns: {siz: integer, height: text, weight: text}
    rows:
      Abraham Lincoln: [14, 6′4″, 180 lb]
      G.K. Chesterton: [20, 6′2″, 300 lb]
      Harry Houdini: [10, 5′5″, 130 to 140 lb]
      Jim Thorpe: [15, 6′1″, 202 lb]
      King Edward VII: [13, 5′6″, overweight]
      Mary Pickford: [7, 5′0″, 100 lb]
      Theodore Roosevelt: [17, 5′10″, 237 lb]
      William Howard Taft: [21, 6′1″, 316 to 330 lb]
  creature-sizes:
    name: Creature Sizes
    page: 104
    key: Siz
    columns: [category, example]
    rows:
      10 or less: [Small, "Dog: Siz 7, 101 lb"]
      11-20: [Medium, "Man: Siz 11, 143 lb"]
      21-40: [Large, "Horse: Siz 35, 1,141 lb"]
      41-70: [Huge, "Elephant: Siz 61, 10,857 lb"]
      71-90: [Enormous, "Apatosaurus: Siz 75, 18 tons"]
      91+: [Colossal, "Blue whale: Siz 99, 146 tons"]
  calculating-size:
    name: Calculating Size
    page: 104
    text: Heights for each build. A fit or muscular person may count any column but the last as healthy.
    key: Siz
    columns:
      pounds: {type: integer, label: Average weight, unit: lb}
      underweight: text
      healthy: text
      overweight: text
      obese: text
      extremely_obese: text
    rows:
      6: [92, 4′11″ or more, 4′8″–4′10″, —, —, —]
      7: [101, 5′2″ or more, 4′8″–5′1″, —, —, —]
      8: [110, 5′5″ or more, 4′9″–5′4″, 4′8″ or less, —, —]
      9: [120, 5′8″ or more, 4′11″–5′7″, 4′10″ or less, —, —]
      10: [131, 5′11″ or more, 5′2″–5′10″, 5′1″ or less, —, —]
      11: [143, 6′1″ or more, 5′4″–6′0″, 4′10″–5′3″, 4′9″ or less, —]
      12: [156, 6′6″ or more, 5′8″–6′5″, 5′2″–5′7″, 5′1″ or less, —]
      13: [170, 6′9″ or more, 5′10″–6′8″, 5′4″–5′9″, 4′8″–5′3″, —]
      14: [185, 6′11″ or more, 6′0″–6′10″, 5′6″–5′11″, 4′9″–5′5″, 4′8″ or less]
      15: [202, —, 6′4″–6′11″, 5′10″–6′3″, 5′0″–5′9″, 4′11″ or less]
      16: [220, —, 6′8″–6′11″, 6′1″–6′7″, 5′3″–6′0″, 5′2″ or less]
      17: [240, —, —, 6′4″–6′11″, 5′6″–6′3″, 5′5″ or less]
      18: [262, —, —, 6′7″–6′11″, 5′9″–6′6″, 5′8″ or less]
      19: [285, —, —, —, 6′0″–6′11″, 5′11″ or less]
      20: [311, —, —, —, 6′1″–7′0″, 6′0″ or less]
      21: [340, —, —, —, —, 6′1″ or less]
  humanoid-hit-locations:
    name: Humanoid Hit Locations
    page: 106
    roll: 1d20
    columns:
      location: text
      part: choice of Limb, Vital
      hit_points: {type: integer, unit: +, label: "Hit Points: Wound"}
    rows:
      1-3: [Right leg, Limb, -1]
      4-6: [Left leg, Limb, -1]
      7-9: [Abdomen, Vital, 0]
      10-12: [Chest, Vital, 1]
      13-15: [Right arm, Limb, -2]
      16-18: [Left arm, Limb, -2]
      19-20: [Head, Vital, -1]
  major-wound-effects:
    name: Major Wound Effects
    page: 106
    key: Wound
    columns:
      at_once: text
      if_failed: {type: text, label: Fortitude fails}
      if_passed: {type: text, label: Fortitude holds}
    rows:
      Major, limb: [—, "The limb is useless: an arm drops its load, a leg gives way", The limb still works]
      Major, vital: [—, "Out cold for a round per point of damage, or until treated if Hit Points are negative", Stays conscious]
      Critically major, limb:
        - The limb is severed or ruined, and the victim lies prone and helpless
        - Out cold, losing 1 Hit Point a round until stabilized
        - Stays conscious
      Critically major, vital: [Out cold, Dies instantly, Loses 1 Hit Point a round until stabilized]
  natural-healing:
    name: Natural Healing
    page: 107
    key: Worst wound
    columns: {hit_points: integer, per: text}
    rows:
      Minor: [2, day]
      Major: [2, week]
      Critically major: [2, month]
  healing-rate-modifiers:
    name: Healing Rate Modifiers
    page: 107
    text: Extra Hit Points in each day, week or month of healing. They add together.
    key: Condition
    columns: {bonus: {type: integer, unit: +, also: [half the caster's Occult level]}}
    agrees: >-
      not "con over" in key or key in ["Con over {numbers('healing-time').hardy}",
      "Con over {numbers('healing-time').very_hardy}"]
    rows:
      Con over 12: [1]
      Con over 15: [2]
      Medical facility: [2]
      Healing spell: [half the caster's Occult level]
      Carer with Medicine 50%: [2]
  fatigue-levels:
    name: Fatigue Levels
    page: 111
    text: The difficulty applies to every skill test, fatigue checks too.
    key: Level
    columns: [difficulty]
    rows:
      Fresh: Normal
      Winded: Hard
      Tired: Hard
      Wearied: Daunting
      Exhausted: Daunting
      Debilitated: Improbable
      Dead or unconscious: —
