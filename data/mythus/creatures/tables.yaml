defaults: {rule_set: Advanced}
tables:
  comparative-sizes:
    name: Comparative Sizes and Physical Ratings
    page: 310
    key: Size
    text: A rough guide to a new creature's scores.
    ruling: The third heading is garbled. We read it as PNCap, which the text says falls with size.
    columns: {like: text, pmcap: {type: text, label: PMCap}, pmspd: {type: text, label: PMSpd}, pncap: {type: text, label: PNCap}, physical: {type: text, label: P}}
    rows:
      Small: [Cat or gremlin, 10-25, 10-25, 5-25, 20-40]
      Medium: [Human or guard dog, 12-18, 9-12, 10-15, 50-100]
      Large: [Tiger or bear, 25-75, 9-20, 9-20, 150-250]
      Huge: [Drake or wyrm, 60-150, 9-11, 5-8, 350-800]
      Gigantic: [Mountain, 75-250, 5-8, 3-5, 750+]
  monster-paces:
    name: Paces of Creatures
    page: 310
    key: Pace
    columns: {multiplier: {type: number, label: Yards per BT for each point of P}}
    rows: {Slow and bulky: [0.5], Human: [1], Swift: [2], Fast flier: [5]}
  natural-weapon-damages:
    name: Natural Weapon Damages
    page: 311
    key: Weapon
    text: >-
      The bonuses for BAC and PMPow usually add to these, though not for such things as a medusa's snakes.
      Constricting starts with the damage of a Smash by a creature of the same size, and what follows is (gap).
    gap: >-
      Nearly the whole table is lost. It gave a type and dice for each weapon by the creature's size. Two figures
      for Gigantic creatures survive without their weapons: 5D6, and a series of 4D3, 5D3, 3D6 and 4D6. Borrow
      from a creature of like size.
    columns: [Type, Damage by size]
    rows:
      Horn or tusk: [(gap), (gap)]
      Smash: [(gap), (gap)]
      Constricting: [(gap), (gap)]
      Others: [(gap), (gap)]
  extreme-attractiveness-effects:
    name: Extreme Attractiveness Effects
    page: 311
    key: Rating
    text: A very beautiful being may cause Adoration, or slavish service, in place of insanity.
    gap: The scores and names of the mildest and the fifth rows are lost, so those names are ours. More rows may be lost.
    ruling: Nightmarish takes its name and score from the [[Horned Devil]], and Blasphemous its score from the example.
    columns:
      score: {type: text, label: Attractiveness}
      dazing: &rating choice of Easy, Moderate, Hard, Difficult, Very Difficult, Extreme
      fleeing: *rating
      insanity: *rating
      adoration: {type: flag, label: May be Adoration}
    rows:
      Mildly horrible: [(gap), Easy, Easy, "-", no]
      Nightmarish: ["-6", Moderate, Hard, Moderate, no]
      Blasphemous: ["-8", Hard, Difficult, Hard, no]
      Ineffable: [-10 or less, (gap), (gap), (gap), no]
      Overwhelmingly fair: [(gap), Hard, "-", Hard, yes]
      Mind-Warping: [30 or more, Difficult, "-", Difficult, yes]
  ability-words:
    name: Ability Words
    page: 325
    key: Word
    text: How a creature's description compares it with a human.
    columns: [Describes, Meaning]
    rows:
      Low: [ATTRIBUTES, 3 to 7 each]
      High: [ATTRIBUTES, 14 to 19 each]
      Superior: [ATTRIBUTES, Over 30 each]
      Limited: [Heka, "An average Partial Practitioner's, or a narrow inborn gift"]
      Moderate: [Heka, A typical Full Practitioner's]
      Considerable: [Heka, Near the human limit]
      Great: [Heka, "The best human's, or far more"]
      Utmost: [Heka, "Supernatural or nearly Entital: thousands of Preternatural points, or even tens of thousands"]
  dragon-breath:
    name: Dragon Breath
    page: 331
    key: Species
    text: An Ærth dragon breathes 3 times a day, and an Air or Water dragon (gap) times.
    columns: [Race, Breath, Area, Damage]
    rows:
      Cloud: [Air, (gap), (gap), "6d6, of type (gap)"]
      Sky: [Air, Cold and ice, 1 cubic chain, 6d6 Exposure and 6d6 Piercing]
      Wind: [Air, Wind of 160 mph, A cone 1 furlong by 1 chain, 3d10 Piercing and 3d10 Impact]
      Fresh: [Water, Flood, "1 chain square, 1 rod deep", "10d3 Exposure, and a risk of drowning"]
      Marine: [Water, Brine jet, 2 chains by 1 rod, 8d6 Impact and 6d6 Chemical]
      Rain: [Water, Hail, 1 cubic chain, 10d6 Blunt]
      Clay: [Ærth, Acid, A cone 1 chain by 1 rod, "6d10 Chemical to the central target, 3d10 to the rest"]
      Metal: [Ærth, Fire, "A sheet 1 chain square and 1 yard deep, or a cone 4 chains by 1 rod", (gap)]
      Stone: [Ærth, Poisonous heat of 300°F, 1 cubic chain for 1 BT, STR 10 poison each CT]
  dragon-powers:
    name: Dragon Powers by Race
    page: 330-331
    key: Power
    columns: [Race, Effect, Uses a day]
    rows:
      Air Like Stone: [Air, "1 square furlong, 1 yard thick, in any shape", "1"]
      Confer Walk on Air: [Air, 1 hour, "4"]
      Exhaust Air: [Air, 1 cubic furlong for 1 AT, "1"]
      Fog Cloud: [Air, 1 furlong in radius, "2"]
      Solid Air: [Air, "1 square furlong in any shape for 1 hour, bearing 1 ton a square yard", "4"]
      Storm Generation: [Air, "Wind, thunder, lightning, darkness and rain", (gap)]
      Airy Water: [Water, 1 cubic chain for 1 hour, "4"]
      Bestow Water Breathing: [Water, One subject for 3d3 hours, "4"]
      Burning Water: [Water, "A sphere 1 rod across looks normal but burns as magickal fire, for 1 AT", "1"]
      Evaporate Water: [Water, 6d6 cubic rods, "1"]
      Ice Coating: [Water, "1 square chain, 6 inches thick", "1"]
      Opaque Water: [Water, 1 furlong across for 1 hour, "1"]
      Purify Water: [Water, 1 chain in radius, "1"]
      Water Wall: [Water, "As stone: 1 square furlong, 1 yard thick, in any shape", "1"]
      Airy Ærth: [Ærth, 1 cubic chain for 1 hour, (gap)]
      Dust Cloud: [Ærth, 1 chain in radius for 1 AT, "4"]
      Extinguish Fire: [Ærth, 1 chain in radius, (gap)]
      Stone Passage: [Ærth, 1 rod in radius for 1 AT, "4"]
      Transparent Ground: [Ærth, 1 rod in radius and 1 furlong long or deep for 1 AT, "1"]
      Minor Ærthquake: [Ærth, "1 chain in radius, within 1 furlong, for 1 CT", "1"]
      Ærth Walking: [Ærth, "At will for itself, or bestowed with Stone Passage for 1 hour", "4"]
  imperial-dragon-colors:
    name: Imperial Dragon Colors
    page: 331
    key: Color
    columns: [Stands for, Station]
    rows:
      Black: [Guardianship, "Guardian, scholar or agent"]
      Blue: [Duty, "Official, counsellor or governor"]
      Green: [Change for the better, "Messenger, general or envoy"]
      Purple: [The heavens, Emissary or viceroy]
      Red: [Power, "A mighty servant in justice, peace or war"]
      White: [Virtue, Any]
      Yellow: [Wisdom, "Royalty, over all the others"]
  drake-races:
    name: Drake Races
    page: 335
    key: Breath
    columns: {color: text, shortest: {type: integer, unit: ft}, longest: {type: integer, unit: ft}, habitat: text}
    rows:
      Cold: [White to pale violet or blue, 110, 200, The cold north]
      Fire: [Maroon to orange, 130, 220, Cold to temperate lands]
      Gas: [Ochre to olive, 70, 160, Warm and subtropical lands]
      Grit: [Brown to terra cotta, 160, 250, Cool or cold deserts]
      Lightning: [Deep blue to dark purple, 120, 210, Mountains]
      Web: ["Black, tinged red or violet", 90, 180, Jungles and forests]
