defaults: {rule_set: Advanced}
tables:
  areas-by-economic-class:
    name: K/S Areas by Class of Economic Gain
    page: 202-204
    key: Class
    gap: >-
      The three lists are badly damaged, and many names are lost. The last row holds legible names whose
      column is unknown.
    columns: [areas]
    rows:
      Real Property: ["[[Agriculture]], [[Architecture]], [[Masonry]], (gap)"]
      Consultation Service:
        - >-
          [[Apotropaism]], [[Business Administration]], [[Cryptography]], [[Demonology]], [[Dweomercræft]],
          [[Economics/Finance/Investing]], [[Engineering, Military]], [[Fortification & Siegecraft]],
          [[Games, Mental]], [[Geography/Foreign Lands]], [[Geology/Mineralogy]], [[Linguistics]],
          [[Literature]], [[Military Science]], [[Navigation]], [[Phæree Flora & Fauna]],
          [[Political Science]], [[Public Administration]], [[Sociology/Culture]], [[Spellsongs]],
          [[Surveying/Topography]], [[Trade Language]], [[Toxicology]], [[Weapons, Military, All Other]],
          [[Zoology]], (gap)
      Professional Investment:
        - >-
          [[Acrobatics/Gymnastics]], [[Architecture]], [[Business Administration]],
          [[Criminal Activities, Mental]], [[Fortification & Siegecraft]], [[areas/influence]], (gap)
      Class unknown:
        - >-
          [[Medicine, Veterinary]], [[Arms & Armor]], [[Combat, Hand-to-Hand, Non-Lethal]],
          [[Construction, Naval]], [[Construction, Transport]], [[areas/escape]], [[First Aid]], [[Juggling]],
          [[Printing]], [[Astrology]], [[Divination]], [[Fortune Telling]], [[Herbalism]], [[Jury-Rigging]],
          [[Leadership]], [[Magnetism]], [[Medicine, Oriental]], [[Mediumship]], [[Musical Composition]],
          [[Occultism]], [[Painting (Artistic)]], [[Pantheology]], [[Phæree Folk & Culture]], [[Philosophy]],
          [[Poetry/Lyrics]], [[areas/religion]], [[Sculpture]], [[Thespianism]], [[Writing, Creative]], [[Yoga]]
tools:
  starting-a-venture:
    name: Starting a Venture
    type: check
    page: 201
    erratum: Rodney's limit is printed as 146,000 BUCs, from his Escape of 73. His Central Area of 89 makes it 178,000.
    text: The most that you may stake, and the time that setting up takes.
    ruling: An investment takes at least four weeks, the minimum that the book gives for Architecture.
    numbers: {property_stake: 5000, investment_stake: 2000, property_months: 4d3, investment_weeks: 4d6, per_saving: 10, least_months: 1, least_weeks: 4}
    inputs:
      steep: {type: integer, label: STEEP, default: 40, min: 1, personal: yes}
      venture: {type: "choice of Real Property, Professional Investment", default: Real Property}
      reputation: {type: integer, label: Stake multiplier, default: 1, min: 1, help: Won by an earlier Special Success}
    values:
      owned: {formula: venture == "real-property", hidden: yes}
      limit: {formula: steep * reputation * (property_stake if owned else investment_stake), label: Largest stake, unit: BUCs}
      months: {formula: "max(least_months, roll(property_months) - steep // per_saving)", when: owned}
      weeks: {formula: "max(least_weeks, roll(investment_weeks) - steep // per_saving)", when: not owned, label: Weeks after one of market study}
    say: Stake up to {limit} BUCs
    examples:
      - {name: A mason, inputs: {steep: 40}, dice: [2, 2, 2, 3], expect: {limit: 200000, months: 5}}
      - {name: Marchalla's second year, inputs: {steep: 77, reputation: 5}, dice: [1, 1, 1, 1], expect: {limit: 1925000, months: 1}}
      - {name: A famous architect, inputs: {steep: 49, venture: professional investment, reputation: 10}, dice: [3, 3, 3, 3], expect: {limit: 980000, weeks: 8}}
  real-property-year:
    name: Real Property Year
    aliases: [Business venture]
    type: check
    page: 201-203
    text: One year's profit or loss from land or a business.
    erratum:
    - "In Marchalla's first year the book makes 68% of 375,000 come to 225,000. It is 255,000."
    - "It then adds 60,000 to her 375,000 and prints 415,000. It is 435,000, as her second year's stake shows."
    ruling: A Special Failure under the chance loses only the second d%. Part of a BUC is dropped.
    numbers: {usual_change: 10, special_change: 20}
    inputs:
      steep: {type: integer, label: STEEP in the business, default: 50, personal: yes}
      stake: {type: integer, label: Stake in the property, unit: BUCs, default: 100000, min: 0, personal: yes}
      difficulty: {type: row of difficulty-ratings, label: The year's difficulty, default: hard}
      bonus: {type: integer, label: STEEP bonus for the year, default: 0, help: "10% of each related Area, and the GM's modifier"}
    values:
      result: {formula: 'tool("ks-roll", steep=steep, difficulty=difficulty, bonus=bonus)', hidden: yes}
      margin: {formula: result.chance - result.roll, hidden: yes}
      outcome:
        cases:
          Special Success: result.outcome == "special-success"
          Success: result.outcome == "success"
          Automatic Failure: result.automatic_failure
          Failure: result.outcome == "failure"
          Special Failure: otherwise
      percent:
        formula: >-
          margin + roll("d%") if outcome == "special-success"
          else min(0, margin) - roll("d%") if outcome == "special-failure"
          else 0 if outcome == "automatic-failure" else margin
        label: Return
        unit: "%"
      profit: {formula: stake * abs(percent) // 100 * (1 if percent > 0 else -1), unit: BUCs}
      property_change:
        formula: >-
          special_change if outcome == "special-success" else usual_change if outcome == "success"
          else 0 if outcome == "automatic-failure"
          else -usual_change if outcome == "failure" else -special_change
        label: Change in the property's value
        unit: "%"
      steep_gained: {formula: 1d3, label: STEEP gained, when: outcome == "special-success"}
      stake_multiplier: {formula: 2d3, when: outcome == "special-success"}
    say: "{outcome}: {profit} BUCs"
    examples:
      - {name: A good year, inputs: {steep: 68}, dice: [40], expect: {profit: 28000, property_change: 10}}
      - {name: A bad year, inputs: {steep: 68}, dice: [80], expect: {profit: -12000}}
      - {name: Ruin, inputs: {steep: 68}, dice: [100, 78], expect: {profit: -110000, property_change: -20}}
      - name: Marchalla's first year
        text: Her 02 becomes 07 for the cool weather.
        inputs: {steep: 75, stake: 375000}
        dice: [7, 20, 2, 2, 3]
        expect: {profit: 330000, steep_gained: 2, stake_multiplier: 5}
      - {name: Her second, inputs: {steep: 77, stake: 1985000, difficulty: difficult}, dice: [93], expect: {profit: -1091750}}
  professional-investment:
    name: Professional Investment
    type: check
    page: 204-207
    text: The profit or loss on one project.
    erratum: >-
      An Automatic Failure is said both to lose 1d3×10% and to break even. We break even, as the example
      of Rodney's circus does.
    inputs:
      steep: {type: integer, label: STEEP in the profession, default: 50, personal: yes}
      stake: {type: integer, label: Stake in the project, unit: BUCs, default: 20000, min: 0, personal: yes}
      difficulty: {type: row of difficulty-ratings, label: The project's difficulty, default: hard}
      bonus: {type: integer, label: STEEP bonus, default: 0, help: 10% of each related Area}
    values:
      result: {formula: 'tool("ks-roll", steep=steep, difficulty=difficulty, bonus=bonus)', hidden: yes}
      margin: {formula: result.chance - result.roll, hidden: yes}
      outcome:
        cases:
          Special Success: result.outcome == "special-success"
          Success: result.outcome == "success"
          Automatic Failure: result.automatic_failure
          Failure: result.outcome == "failure"
          Special Failure: otherwise
      percent:
        formula: >-
          margin + roll("d%") if outcome == "special-success" else margin if outcome == "success"
          else 0 if outcome == "automatic-failure"
          else -10 * roll("1d3") if outcome == "failure" else -2 * roll("d%")
        label: Return
        unit: "%"
      profit: {formula: stake * abs(percent) // 100 * (1 if percent > 0 else -1), unit: BUCs}
      steep_gained: {formula: 1d3, label: STEEP gained, when: outcome == "special-success"}
      stake_multiplier: {formula: 2d10, when: outcome == "special-success"}
    say: "{outcome}: {profit} BUCs"
    examples:
      - {name: Rodney's circus, inputs: {steep: 89, bonus: 33, stake: 21025}, dice: [26], expect: {percent: 96, profit: 20184}}
      - {name: Had he rolled 99, inputs: {steep: 89, bonus: 33, stake: 21025}, dice: [99], expect: {profit: 0}}
      - {name: Cuthbert the architect, inputs: {steep: 42}, dice: [29], expect: {percent: 13}}
