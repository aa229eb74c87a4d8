tables:
  spell-levels:
    name: Spell Levels
    page: 144
    key: Spell level
    columns:
      skill:
        type: text
        label: Occult skill needed
        formula: skill or "{(key - 1) * numbers('spell-costs').level_span}%{' and over' if key == 9 else ''}"
    rows:
      1: Base value
      2: –
      3: –
      4: –
      5: –
      6: –
      7: –
      8: –
      9+: –
  rationality-cost-of-spells:
    name: Rationality Cost of Spells
    page: 149
    key: Intensity
    columns: {cost: dice}
    rows:
      1-3: 1d3
      4: 1d4
      5-6: 1d6
      7-8: 1d8
      9-10: 1d10
      11-12: 1d12
      13+: 1d20
  casting-modifiers:
    name: Casting Modifiers
    page: 149
    key: Situation
    columns: [difficulty]
    rows:
      One poor condition (interruptions, heat or cold, a missing prop): Hard
      Several poor conditions: Daunting
      Fatigued: Hard
      Severely fatigued: Daunting
      Bound and gagged: Impossible
  creature-intelligence:
    name: Creature Intelligence
    page: 156
    key: Int
    columns: [creatures]
    rows:
      1: Worms, snails
      2: Insects, spiders, scorpions, crabs
      3: Amphibians, fish
      4: Reptiles
      5: Plant-eating mammals and birds
      6: Meat-eating mammals and birds
      7: Apes, whales, dolphins
  divination-methods:
    name: Divination Methods
    page: 157
    key: Method
    columns: [reads]
    rows:
      Acultomancy: Floating needles
      Aeromancy: Clouds and wind, for a general omen
      Ailuromancy: Cats; a full reading may need sleep
      Arachnomancy: Spiders
      Archaeomancy: Gazing at a relic, which you must touch
      Astrology: Stars and planets, mostly for a person's nature and fortunes
      Augoeides: Your guardian angel; needs the [[gifts/augoeides]] gift
      Augury: Birds in flight
      Auramancy: Auras of people or places; gives [[Etheric Vision]]
      Batrachomancy: Frogs
      Bibliomancy: Random passages, usually of inspired works
      Cartomancy: Spreads of playing cards
      Catoptromancy: Your reflection, usually in a sunken mirror
      Chartomancy: The I Ching; learning it needs Chinese or a teacher
      Cryomancy: Ice
      Electromancy: Lightning or electricity
      Geomancy: Patterns in soil, stone, sand, clay or wax
      Gyromancy: Making yourself dizzy
      Haematomancy: Blood
      Haruspicy: Livers and entrails, even mythos ones
      Hydromancy: Water or ink
      Ichthyomancy: Fish
      Libanomancy: Incense smoke and ash
      Lunamancy: The moon
      Megapolisomancy: Cities and buildings; gives [[Electro-Mephitic Sensitivity]], and you may learn Detect Paramental Entities
      Myomancy: Rodents
      Necromancy: Spirits or dug-up corpses; needs Evocation and related spells
      Nggàm: Crabs
      Numerology: Numbers; any mental disorder brings obsession
      Oneiromancy: Dreams; takes hours of sleep, not minutes
      Ophidiomancy: Snakes
      Psychometry: The past of an object you touch or a place you are in
      Runecasting: Thrown runes
      Scrying: Gazing into crystal or the like
      Skatharomancy: Beetle tracks on a grave, for a secret of the dead
      Taromancy: Tarot cards
      Tobaccomancy: Smoke, its smell and its ash
      Uromancy: The subject's urine
  planetary-domains:
    name: Planetary Domains
    page: 162
    key: Planet
    columns: [domains]
    rows:
      Moon: Imagination, emotion, the astral, clairvoyance, dreams, sleep, the sea
      Mercury: Reason, communication, secrets, travel, business, writing, learning, science, medicine, numbers
      Venus: Love, desire, beauty, art, nurture, femininity
      Sun: Friendship, health, youth, illumination, money, power
      Mars: Justice, strength, passion, violence, conflict, courage, sport, masculinity
      Jupiter: Generosity, plenty, leadership, vision, prestige, law, luck
      Saturn: Boundaries, death, rebirth, inheritance, change
  traveler-growth-in-an-astral-plane:
    name: Traveler Growth in an Astral Plane
    page: 165
    key: Journey
    columns: [fatigue period, can use, bonus]
    text: >-
      This is for the Dreamlands. Skills and spells need the right senses. You have one sense at Occult
      level 1, two at 3, three at 5 and so on, or those from journeys if more. Each visit also eases
      penalties by a grade.
    rows:
      1: [Seconds, Detection only, One sense]
      2: [Minutes, Other observation skills, One more sense]
      3: [Hours, The lower half of your skills, One more sense]
      4: [Days, All relevant skills and one spell, One more sense]
      5: [Months, Spells of half your Occult level, One more sense]
      6: [Years, All spells, None]
  weather-magic-steps:
    name: Weather Magic Steps
    page: 172
    key: Step
    columns: [wind, sky]
    rows:
      1: [Calm, Clear]
      2: [Moderate breeze, Light clouds]
      3: [Strong breeze, Moderate clouds]
      4: [Moderate gale, Overcast]
      5: [Storm winds, Moderate storm]
      6: [Cyclonic winds, Torrential storm]
  weird-traits-of-corruption:
    name: Weird Traits of Corruption
    page: 148
    roll: 1d10
    columns: [first, second, third]
    rows:
      1: ["Damp, thinning hair", "Oily, patchy hair", "Greasy, bald scalp"]
      2: [Thin lips, "Crusted, eroding lips", "No lips, rotten teeth"]
      3: [Constant cough, Constant wheeze, Wet choking]
      4: [Sallow, Sallow and veiny, "Yellow, with knotted veins"]
      5: [Bloodshot eyes, "Sunken, bloodshot eyes", "Sunken, oozing eyes"]
      6: [Puffy and clammy, Fat and sweaty, Bloated and moist]
      7: ["Itchy, flaking skin", Festering sores, Scales and lesions]
      8: [Odd smell, Swampy stink, Constant putrid stench]
      9: [Hunched, Hunched and misshapen, Malformed body and gait]
      10: [Swollen fingers, Gnarled fingers, Claw-like fingers]
  corruption-gained:
    name: Corruption Gained
    page: 148
    key: Times the row has come up
    columns: {points: integer}
    rows:
      1: 3
      2: 5
      3: 7
      4+: 10
  cost-of-a-sent-spell:
    name: Cost of a Sent Spell
    page: 148
    key: Spell level
    columns: {rationality: dice}
    rows:
      1-3: 1d3
      4: 1d4
      5+: 1d6
  facts-about-an-entity:
    name: Facts About an Entity
    page: 182
    key: Fact
    columns: [you learn]
    rows:
      1: Its Intensity, to within 1
      2: Its Willpower, to within 10%
      3: Its attitude and type
      4: Its quirks and special abilities
      5: How to bargain with it
