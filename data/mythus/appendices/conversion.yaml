defaults: {rule_set: Advanced, page: 391}
tables:
  skill-bonus-multipliers:
    name: Skill Bonus Multipliers
    key: General range
    columns: {multiplier: integer}
    rows:
      Up to six: [16]
      Up to eight: [12]
      Up to ten: [10]
      Up to twenty: [5]
      Up to fifty: [2]
  three-dice-stat-conversion:
    name: Conversion of 3-18 Stats
    key: Stat
    text: Also for stats that run from 2 to 20.
    columns: {add: {type: integer, unit: +}}
    rows: {7 or less: [5], 8-11: [3], 12-15: [1], 16+: [0]}
  percentile-stat-conversion:
    name: Conversion of Percentile Stats
    key: Percentile
    ruling: One band reads 91-93 in our copy. The next starts at 96, so we take it as 91-95.
    columns: {attribute: {type: integer, label: ATTRIBUTE}}
    rows:
      1-5: [6]
      6-10: [7]
      11-15: [8]
      16-20: [9]
      21-25: [10]
      26-30: [11]
      31-40: [12]
      41-50: [13]
      51-60: [14]
      61-70: [15]
      71-80: [16]
      81-85: [17]
      86-90: [18]
      91-95: [19]
      96-100: [20]
  stat-equivalents:
    name: Stat Equivalents
    page: 391-392
    key: Stat
    gap: Strength gives two Power ATTRIBUTES and Willpower one, but their first letters aren't legible.
    ruling: The names Energy, Sagacity and Size are read from damaged text, by their places in the alphabet.
    columns: {becomes: text}
    rows:
      Adroitness: [PMSpd and PNSpd]
      Agility: [PMSpd and PNPow]
      Appearance: [Attractiveness]
      Beauty: [Attractiveness]
      Charisma: [SPPow]
      Comeliness: [Attractiveness]
      Constitution: [PMPow and PNCap]
      Dexterity: [PNCap and PNSpd]
      Education: [MMCap]
      Endurance: [PMPow and PNCap]
      Energy: [PNPow and SPPow]
      Insight: [MRCap and SPCap]
      Intelligence: [MRCap and MMCap]
      Intuition: [MRCap and SPCap]
      Might: [PMPow]
      Perception: [MRPow]
      Power: ["PMPow, or both SMCap and SPCap"]
      Presence: [SPPow]
      Quickness: [PMSpd and PNSpd]
      Reasoning: [MRPow]
      Reflexes: [PMSpd and PNSpd]
      Sagacity: [SMPow]
      Size: [PMCap]
      Speed: [PMSpd and PNSpd]
      Stamina: [PMCap]
      Strength: [(gap)]
      Willpower: [(gap)]
      Wisdom: [SMCap and SPCap]
  skill-ranks:
    name: STEEP for Named Skill Ranks
    page: 392
    key: Rank
    columns: {steep: {type: text, label: STEEP}}
    rows: {Beginner: [10], Novice: [20], Veteran: [30], Commensurate Master: [90 or more]}
tools:
  stat-converter:
    name: Stat Converter
    type: calculator
    uses: [Converting from Other Games#Statistics]
    ruling: No ATTRIBUTE converts to less than 1.
    numbers: {two_dice_bonus: 8, zero_base: 12, optional_least: 11, most: 20}
    inputs:
      score: {type: integer, default: 12, personal: yes}
      scale: {type: "choice of Three dice (3-18 or 2-20), Two dice (2-12), Percentile, Zero is average, Three dice by the optional minimum", default: three dice (3-18 or 2-20)}
      stat: {type: row of stat-equivalents, optional: yes}
    values:
      converted:
        hidden: yes
        formula: >-
          score + two_dice_bonus if scale == "two dice (2-12)" else
          lookup("percentile-stat-conversion", score).attribute if scale == "percentile" else
          score + zero_base if scale == "zero is average" else
          max(score, optional_least) if scale == "three dice by the optional minimum" else
          score + lookup("three-dice-stat-conversion", score).add
      attribute: {formula: "clamp(converted, 1, most)", label: ATTRIBUTE}
      goes_to: {formula: stat.becomes, when: stat}
    say: "ATTRIBUTE {attribute}."
    examples:
      - {name: Three above average, inputs: {score: 3, scale: zero is average}, expect: {attribute: 15}}
      - {name: Two below average, inputs: {score: -2, scale: zero is average}, expect: {attribute: 10}}
      - {name: Intuition 11, inputs: {score: 11, stat: intuition}, expect: {attribute: 14, goes_to: MRCap and SPCap}}
  skill-converter:
    name: Skill Converter
    type: calculator
    uses: [Converting from Other Games#Skills]
    ruling: STEEP doesn't fall below 0. As printed, a rating of 14 on 1d20 gives more STEEP than one of 15 to 18.
    numbers: {percent_loss: 10, high_from: 15, high_factor: 3, low_factor: 4}
    inputs:
      rating: {type: integer, default: 55, personal: yes}
      system: {type: "choice of Percentage, Roll under on 1d20 or 3d6, Bonus to a roll", default: percentage}
      spread: {type: row of skill-bonus-multipliers, label: Nearest range, default: up to ten, group: For a bonus, when: 'system == "bonus to a roll"'}
      lowest: {type: integer, label: Lowest possible bonus, default: 1, group: For a bonus, when: 'system == "bonus to a roll"'}
    values:
      converted:
        hidden: yes
        formula: >-
          rating - percent_loss if system == "percentage" else
          (rating - lowest + 1) * spread.multiplier if system == "bonus to a roll" else
          rating * (high_factor if rating >= high_from else low_factor)
      steep: {formula: "max(0, converted)", label: STEEP, rolls: ks-roll}
    say: "About {steep} STEEP."
    examples:
      - {name: The best of skills rated -10 to 10, inputs: {rating: 10, system: bonus to a roll, spread: up to twenty, lowest: -10}, expect: {steep: 105}}
      - {name: The worst of them, inputs: {rating: -10, system: bonus to a roll, spread: up to twenty, lowest: -10}, expect: {steep: 5}}
      - {name: Fifteen on 3d6, inputs: {rating: 15, system: roll under on 1d20 or 3d6}, expect: {steep: 45}}
  level-converter:
    name: Class and Level Converter
    type: calculator
    uses: [Converting from Other Games#Classes and levels]
    numbers: {base: 250, least_per_level: 5, most_per_level: 20}
    inputs:
      level: {type: integer, min: 1, default: 5, personal: yes}
    values:
      least: base + (level - 1) * least_per_level
      most: base + (level - 1) * most_per_level
    say: "{least} to {most} base STEEP, plus ATTRIBUTES."
    examples:
      - {name: Fifth level, expect: {least: 270, most: 330}}
