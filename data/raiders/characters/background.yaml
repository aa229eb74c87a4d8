kinds:
  cultures:
    name: Cultures
    text: The type of society that you come from sets your table of social standing and your likely professions.
    columns: [summary]
cultures:
  industrial:
    name: Industrial
    page: 14
    summary: The default, with separate odds for the privileged and the disadvantaged.
    text: |
      The default. Choose which table to roll on, unless the gamemaster sets one for all.

      ![[tables/privileged-standing]]

      ![[tables/disadvantaged-standing]]
  agrarian:
    name: Agrarian
    page: 15
    text: |
      A farming society, mostly of peasants.

      ![[tables/agrarian-standing]]
  tribal:
    name: Tribal
    page: 15
    text: |
      A society of chiefs, tribesmen and outcasts.

      ![[tables/tribal-standing]]
tables:
  privileged-standing:
    name: Social Standing (Industrial, Privileged)
    page: 14
    roll: d%
    columns: [standing, living, roles]
    rows:
      1-2: [Ruling Elite, Ostentatious, "Aristocrat, landed gentry"]
      3-8: [Upper Class, Luxurious, "Rich merchant, landholder"]
      9-20: [Upper Middle Class, Comfortable, "Professional, investor, politician"]
      21-65: [Lower Middle Class, Frugal, "Skilled worker, tradesman"]
      66-95: [Servant Class, Subsistent, "Servant, laborer"]
      96-00: [Poor, Wretched, "Beggar, vagabond"]
  disadvantaged-standing:
    name: Social Standing (Industrial, Disadvantaged)
    page: 14
    roll: d%
    columns: [standing, living]
    rows:
      1: [Upper Class, Luxurious]
      2-3: [Upper Middle Class, Comfortable]
      4-8: [Lower Middle Class, Frugal]
      9-75: [Servant Class, Subsistent]
      76-00: [Poor, Wretched]
  agrarian-standing:
    name: Social Standing (Agrarian)
    page: 15
    roll: d%
    columns: [standing, living, roles]
    rows:
      1-2: [Ruling Elite, Ostentatious, "Governor, gentry, great merchant"]
      3-8: [Upper Class, Luxurious, "Landholder, adviser, brahman"]
      9-20: [Commoner, Frugal, "Farmer, artisan, official"]
      21-95: [Peasant, Subsistent, "Serf, tenant, sharecropper"]
      96-00: [Outcast, Wretched, "Beggar, slave, pariah"]
  tribal-standing:
    name: Social Standing (Tribal)
    page: 15
    roll: d%
    columns: [standing, living, roles]
    rows:
      1-2: [Ruling Elite, Luxurious, "Chief, sheikh, khan, elder"]
      3-95: [Tribesman, Subsistent, "-"]
      96-00: [Outcast, Wretched, "Beggar, slave, outsider"]
  class-and-credit-by-standing:
    name: Social Standing and Class & Credit
    page: 15
    key: Standing
    columns: {roll: {type: dice, label: Class & Credit}, lowest: integer, highest: integer}
    rows:
      Ruling Elite: [(1d6+16)*5, 85, 110]
      Upper Class: [(1d6+12)*4, 52, 72]
      Upper Middle Class: [(1d6+10)*3, 33, 48]
      Lower Middle Class: [(1d6+6)*2, 14, 24]
      Commoner: [(1d6+6)*2, 14, 24]
      Servant Class: [1d6+2, 3, 8]
      Tribesman: [1d6+2, 3, 8]
      Peasant: [1d6+2, 3, 8]
      Poor: [1d4, 1, 4]
      Outcast: [1d4, 1, 4]
  family-secrets:
    name: Rumors of Family Secrets
    page: 18
    text: What Western society in 1910 would whisper about, by its own prejudices. The rumor need not be true.
    roll: 1d20
    rows:
      1: Debt or bankruptcy
      2: Fraud or embezzlement
      3: Suspect politics, such as socialism
      4: Treason or political scandal
      5: A criminal past
      6: A birth defect
      7: An affair
      8: An illegitimate child
      9: Military disgrace
      10: Leaving the church, or an unaccepted conversion
      11: Occultism, spiritualism or Eastern mysticism
      12: A sexual life that the era condemns
      13: Incest
      14: Addiction to drink, opium or morphine
      15: Madness
      16: Venereal disease
      17: A union or child across racial lines
      18: A sinister mystery or a curse
      19: An eldritch taint
      20: A secret that only the gamemaster knows (or roll twice)
  age-categories:
    name: Age and Free Skill Points
    page: 33
    text: >-
      Young Adult is the default. Past Elder, each 10 years is an Ancient tier, worth
      [[tools/free-skill-points > points_per_tier]] more points and
      [[tools/free-skill-points > limit_per_tier]] more on the limit; players can't be Ancient. From 40, check for aging once per decade.
    gap: A Child is marked as having an age penalty, but the book doesn't say what it is.
    erratum: An Older Adult can be 40, and is marked as having no age penalty. The text's rule of a check at 40 is used.
    key: Age
    columns:
      tier: integer
      years: dice
      youngest: {type: integer, label: From}
      oldest: {type: integer, label: To}
      points:
        type: integer
        formula: points if points != none else (tier - 1) * numbers("free-skill-points").points_per_tier
      limit:
        type: integer
        label: Most on one skill
        formula: limit if limit != none else tier * numbers("free-skill-points").limit_per_tier if points else 0
      age_penalty: flag
    rows:
      Child: [1, 1d6+4, 5, 10, –, –, yes]
      Youth: [2, 2d6+8, 10, 20, –, –, no]
      Young Adult: [3, 2d6+18, 20, 30, –, –, no]
      Older Adult: [4, 2d6+28, 30, 40, –, –, no]
      Middle-Aged: [5, 2d6+38, 40, 50, –, –, yes]
      Senior: [6, 2d6+48, 50, 60, –, –, yes]
      Elder: [7, 2d6+58, 60, 70, –, –, yes]
  adventurer-levels:
    name: Skill Points by Adventurer Level
    page: 33
    text: Optional, in place of age. An action campaign might start at 250 to 300 points.
    key: Tier
    columns: {description: text, points: integer, limit: {type: integer, label: Most on one skill}}
    rows:
      2: [Lackey, 50, 10]
      3: ["-", 100, 15]
      4: [Professional, 150, 20]
      5: ["-", 200, 25]
      6: [Expert, 250, 30]
      7: ["-", 300, 35]
      8: [Legend, 350, 40]
      9: ["-", 400, 45]
      10: [Mastermind, 450, 50]
  motivator-scores:
    name: Drive and Bond Scores
    page: 34
    text: Theirs is an attribute of the other party.
    key: Motivator
    columns: {base: formula, theirs: link to attributes}
    rows:
      Drive: [Cha + Int, "-"]
      Romantic bond: [Cha + Theirs, Charisma]
      Bond of loyalty: [Pow + Theirs, Power]
      Bond to a place or object: [Pow * 2, "-"]
      Bond to an organization: [Cha + Int, "-"]
      Bond to an organization through its leader: [Int + Theirs, Charisma]
      Bond of rivalry: [Cha + Theirs, Charisma]
  schooling-by-standing:
    name: Years of Education by Standing
    page: 76
    ruling: The book doesn't list the ruling elite or tribesmen here, so they roll with no adjustment.
    key: Standing
    columns:
      roll: dice
      bonus: {type: integer, unit: +}
      older_bonus: {type: integer, label: Bonus from age 40, unit: +}
      most: integer
    rows:
      Ruling Elite: [3d6, 0, 0, "-"]
      Upper Class: [3d6, 4, 6, "-"]
      Upper Middle Class: [3d6, 4, 6, "-"]
      Lower Middle Class: [3d6, 0, 0, "-"]
      Commoner: [3d6, 0, 0, 12]
      Servant Class: [3d6, 0, 0, 12]
      Tribesman: [3d6, 0, 0, "-"]
      Peasant: [3d6, 0, 0, 8]
      Poor: [3d6, 0, 0, 8]
      Outcast: [1d4-1, 0, 0, "-"]
  open-specializations:
    name: Suggestions for Open Specializations
    page: 20
    ruling: >-
      The book leaves these choices open. The generator draws from these suggestions, and accepts any
      other that you type.
    key: Choice
    columns: {suggestions: list of text}
    rows:
      any region: {suggestions: [Arabian Desert, New England, Egypt, Belgian Congo, Ottoman Empire]}
      any religion: {suggestions: [Christianity, Judaism, Islam, Buddhism, Shinto]}
      any esoteric: {suggestions: [Folklore, Mythology, Secret Societies]}
      any exotic: {suggestions: [Swahili, Cherokee, Nahuatl, Aleut]}
      any craft: {suggestions: [Masonry, Metallurgy, Sewing, Weaving]}
      any epicurean: {suggestions: [Cooking, Winemaking]}
      any service: {suggestions: [Cooking, Sewing]}
      any black market: {suggestions: [Art History, Archaeology, Accounting]}
      any for the business: {suggestions: [Accounting, Cartography, Law, Politics]}
      any sport or stage style: {suggestions: [Bartitsu, Fencing, Knife Throwing]}
      any military style: {suggestions: [Infantry, Cavalry, Firearms]}
      any hunting style: {suggestions: [Hunting, Firearms]}
      any second specialty: {suggestions: [Bartitsu, Street Thug]}
tools:
  free-skill-points:
    name: Free Skill Points
    type: calculator
    page: 33
    text: Your points by age. Give Int to use the optional rule, by which it moves you up or down the tiers.
    numbers: {points_per_tier: 50, limit_per_tier: 5, bright_above: 11, dull_below: 10}
    inputs:
      age: {type: row of age-categories, default: young adult, personal: yes}
      int: {type: integer, label: Int (optional rule), optional: yes, min: 1, max: 50, personal: yes}
    values:
      shift: {formula: "max(0, int - bright_above) // 2 - max(0, dull_below - int) // 2 if int else 0", hidden: yes}
      tier: max(1, age.tier + shift)
      points: max(0, age.points + (tier - age.tier) * points_per_tier)
      limit: {formula: (age.limit or age.tier * limit_per_tier) + (tier - age.tier) * limit_per_tier if points else 0, label: Most on one skill}
    say: "{points} points, at most {limit} on one skill"
    examples:
      - {name: Aged 29 with Int 18, page: 33, inputs: {int: 18}, expect: {points: 250, limit: 30}}
  cultural-skills:
    name: Common Knowledge and Native Tongue
    type: calculator
    page: 17
    inputs:
      int: {type: integer, default: 13, min: 1, personal: yes}
    numbers: {bonus: 30}
    procedure: characters.backgrounds.cultural_skills
    examples:
      - {name: A base of 26, page: 17, expect: {each: 56}}
  years-of-education:
    name: Years of Education
    type: generator
    page: 76
    text: For the optional cap on academic skills. With the gamemaster's leave, pick 6 to [[tools/years-of-education > most_years]] years instead.
    erratum: Page 33 lifts the cap at 16 years or more, and page 76 above 16. The fuller rule on page 76 is used.
    numbers: {bright: 15, bright_years: 1d8, most_years: 21, starting_age: 5, older: 40, cap_per_year: 5, uncapped_above: 16}
    inputs:
      standing: {type: row of schooling-by-standing, default: lower middle class, personal: yes}
      age: {type: integer, default: 25, min: 5, max: 200, personal: yes}
      int: {type: integer, default: 13, min: 1, max: 50, personal: yes}
    values:
      schooling:
        formula: min(roll(standing.roll) + (standing.older_bonus if age >= older else standing.bonus), standing.most or 99)
        hidden: yes
      years: min(schooling + (roll(bright_years) if int >= bright else 0), most_years, age - starting_age)
      cap: {formula: years * cap_per_year, label: Cap on academic skills, unit: "%", when: years <= uncapped_above}
    say: "{years} years of education"
    examples:
      - {name: Lower middle class, page: 76, inputs: {age: 35, int: 14}, dice: [3, 3, 3], expect: {years: 9, cap: 45}}
      - {name: Upper middle class, page: 76, inputs: {standing: upper middle class, age: 31, int: 12}, dice: [3, 3, 3], expect: {years: 13, cap: 65}}
      - {name: A bright servant has no cap, page: 76, inputs: {standing: servant class, age: 24, int: 15}, dice: [3, 4, 4, 6], expect: {years: 17}}
  attribute-cap:
    name: Skill Cap by Attributes
    type: calculator
    page: 76
    numbers: {multiple: 5}
    inputs:
      first: {type: integer, label: First base attribute, default: 11, min: 1, personal: yes}
      second: {type: integer, label: Second base attribute, default: 10, min: 1, personal: yes}
    values:
      cap: {formula: "multiple * max(first, second)", unit: "%"}
    say: The skill can't pass {cap}%
    examples:
      - {name: Brawn with Str 11 and Siz 10, page: 76, expect: {cap: 55}}
  charisma-connections:
    name: Connections from Charisma
    type: generator
    page: 18
    text: >-
      An optional rule. Each [[charisma-connections > points_each]] points of Cha above
      [[charisma-connections > above]] give [[charisma-connections > contacts_each]] contacts or one ally.
      Roll Luck for every [[charisma-connections > people_per_roll]] people gained: a failure adds a rival, and a fumble a mysterious enemy.
    procedure: characters.backgrounds.charisma_connections
    numbers: {above: 11, points_each: 2, contacts_each: 2, people_per_roll: 2}
    inputs:
      cha: {type: integer, default: 15, min: 1, max: 50, personal: yes}
      allies: {type: integer, label: Allies wanted, default: 0, min: 0}
    examples:
      - {name: Cha 15, dice: [60, 77], expect: {contacts: 4, rivals: 1, enemies: 1}}
  name-secret-and-drive:
    name: Name, Secret and Drive
    aliases: [Random name, NPC generator]
    type: generator
    page: 17-18, 30-32
    text: A New Englander in a moment.
    procedure: characters.backgrounds.stranger
