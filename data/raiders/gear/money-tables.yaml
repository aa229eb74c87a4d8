tables:
  foreign-exchange:
    name: Foreign Exchange
    page: 78
    text: >-
      Rates of 1909. The Central American rate leaves out British Honduras and Costa Rica. The
      Straits rate also serves the Malay states, Ceylon and Johore.
    erratum: China's unit is printed "taei", for tael.
    key: Country
    columns: {currency: text, dollars: {type: number, unit: $, label: Worth}}
    rows:
      Argentina: [peso, 0.965]
      Australasia: [pound, 4.86]
      Austria-Hungary: [crown, 0.203]
      Belgium: [franc, 0.193]
      Bolivia: [boliviano, 0.499]
      Brazil: [milreis, 0.546]
      Bulgaria: [leva, 0.194]
      Canada: [dollar, 1]
      Central American States: [peso, 0.499]
      Chile: [peso, 0.365]
      China: [tael, 0.792]
      Colombia: [dollar, 1]
      Cuba: [peseta, 0.910]
      Denmark: [crown, 0.268]
      Ecuador: [sucre, 0.487]
      Egypt: [piaster, 0.049]
      Finland: [mark, 0.193]
      France: [franc, 0.193]
      Germany: [mark, 0.238]
      Greece: [drachma, 0.193]
      Guiana (British): [pound, 4.86]
      Guiana (Dutch): [florin, 0.402]
      Guiana (French): [franc, 0.193]
      Haiti: [gourde, 0.965]
      India: [pound, 4.86]
      Italy: [lira, 0.193]
      Japan: [yen, 0.498]
      Mexico: [peso, 0.498]
      Netherlands: [florin, 0.402]
      Norway: [crown, 0.268]
      Paraguay: [peso, 0.965]
      Peru: [sol, 0.49]
      Portugal: [milreis, 1.08]
      Romania: [leu, 0.193]
      Russia: [ruble, 0.515]
      Serbia: [dinar, 0.193]
      Siam: [tical, 0.37]
      South Africa: [pound, 4.86]
      Spain: [peseta, 0.193]
      Straits Settlements: [dollar, 0.57]
      Sweden: [crown, 0.268]
      Switzerland: [franc, 0.193]
      Turkey: [piaster, 0.044]
      United Kingdom: [pound, 4.86]
      United States: [dollar, 1]
      Uruguay: [peso, 1.034]
      Venezuela: [bolivar, 0.193]
  simple-exchange-rate:
    name: Simple Exchange Rate
    page: 78
    text: Round figures that are close enough for play.
    key: Currency
    columns: {per_dollar: {type: number, label: To the dollar}}
    rows:
      Dollars: [1]
      Pounds: [0.2]
      Francs: [5]
      Lire: [5]
      Drachmas: [5]
      Yen: [2]
  british-pound:
    name: British Pound
    page: 78
    text: A shilling is 12 pence.
    key: Coin
    columns: {per_pound: {type: integer, label: To the pound}}
    rows:
      Pound (sovereign): [1]
      Half sovereign: [2]
      Shilling: [20]
      Penny: [240]
  example-earnings:
    name: Example Earnings
    page: 81
    text: >-
      Soldiers are paid by rank, and get arms and supplies too. A powerful client may pay a lawyer
      or doctor up to $50,000 a year, and another rare specialist five or six times the usual rate.
    key: Work
    columns: [pay, per]
    rows:
      Average income (U.S.): [$400 to $600, year]
      Housemaid: [$100 to $150, year]
      Scullery maid: [$50 to $75, year]
      Butler: [$300 to $350, year]
      Lady's maid or valet: [$100 to $160, year]
      Governess: [$100 to $150, year]
      Footman: [$150 to $200, year]
      Coachman: [$90 to $100, year]
      Chef: ["$150 to $1,500", year]
      Skilled engineer: ["$1,200 to $2,500", year]
      Accountant: ["$1,000 to $2,000", year]
      Lawyer: ["$1,000 to $10,000", year]
      Investigator: ["$500 to $2,500", year]
      Chauffeur and mechanic: ["$500 to $1,500", year]
      City clerk: ["$500 to $2,000", year]
      Factory worker: [$1.10 to $2.50, day]
      Police officer (patrolman): ["$800 to $1,200", year]
      Police sergeant (detective): ["$1,200 to $2,100", year]
      Police lieutenant: ["$2,000 to $3,000", year]
      Fireman: ["$500 to $1,500", year]
      Soldier, infantry: [$0.50 to $2, day]
      Soldier, cavalry: [$0.50 to $2, day]
      Soldier, officer: [$2.50 to $6, day]
      Soldier, Cavalry of the Line: [$2.50 to $7, day]
      Plumber: ["$1,300 to $1,600", year]
      Judge: ["$5,000 to $6,000", year]
      Nurse: [$200 to $400, year]
      Doctor: ["$1,000 to $3,600", year]
      Resident physician: ["$1,500 to $2,000", year]
      Office worker: [$1.50 to $3, day]
      Superintendent: [$5 to $6, day]
      School teacher: ["$500 to $1,000", year]
      Professor: ["$1,500 to $3,000", year]
      Tradesman, building: [$0.50 to $0.60, hour]
      Average bureaucrat: [$700, year]
  salaries-of-sovereigns-and-presidents:
    name: Salaries of Sovereigns and Presidents
    page: 81
    key: State
    columns: {salary: {type: integer, unit: $, label: Yearly}}
    rows:
      United States: [75000]
      Brazil: [40000]
      Uruguay: [36000]
      Mexico: [25000]
      Great Britain: [2350000]
      Royal family annuities (U.K.): [530000]
      Prussia: [3772631]
      France: [120000]
      Belgium: [710000]
      Russia: [8497000]
      Turkey: [4500000]
      Austria-Hungary: [4250000]
  housing-and-accommodations:
    name: Housing and Accommodations
    page: 82
    text: A cost with no period is the price to buy.
    key: Type
    columns: {standard: link to living-standards, cost: text, per_room: text}
    rows:
      Bed in a convent: [Subsistent, Up to $0.50 a day, "-"]
      Section of a mud hut or tent: [Subsistent, $0.25 to $0.50 a day, "-"]
      Straw mattress in a caravanserai: [Subsistent, $0.25 to $0.50 a day, "-"]
      Room in a village house: [Frugal, $0.50 to $1 a day, "-"]
      Village inn: [Comfortable, $0.50 to $1.50 a day, "-"]
      Average hotel: [Comfortable, $0.50 to $1.50 a day, "-"]
      Luxury hotel: [Comfortable, $3 to $5 a day, "-"]
      Luxury hotel suite: [Luxurious, $5 to $20 a day, "-"]
      Small apartment: [Subsistent, $75 to $100 a year, "-"]
      Midsize apartment: [Frugal, $240 to $300 a year, "-"]
      Average house: [Comfortable, "$2,200 to $5,000", "$550 to $1,250"]
      Small Dutch Colonial house: [Luxurious, "$5,000 to $10,000", "$1,000 to $2,000"]
      Luxury apartment: [Luxurious, "$7,500 to $25,000", "$750 to $2,500"]
      Modest Georgian house: [Luxurious, "$10,000 to $25,000", "$675 to $1,750"]
      Historic Colonial mansion: [Ostentatious, "$50,000 to $200,000", "$2,500 to $10,000"]
      Palatial estate: [Ostentatious, "$500,000 to $10 million or more", "$6,750 to $135,000"]
      Château: [Ostentatious, $1 million to $10 million or more, "$10,000 to $100,000"]
  rooms-and-areas-in-a-home:
    name: Rooms and Areas in a Home
    page: 82
    text: Each home also has the rooms of those above it.
    ruling: >-
      The three columns run together in our copy. We sorted the rooms by their place and
      alphabetical order.
    key: Home
    columns: [adds]
    rows:
      Small Dutch Colonial: ["Attic, bathroom, bedroom or nursery, cellar, dining room, foyer, kitchen, study"]
      Modest Georgian: ["Driveway, gallery, library, stable, wine cellar"]
      Historic Colonial: ["Garage, billiard room, conservatory (or garden or orchard), reception room, sculpture hall, music room, office, rotunda, service room, smoking room or parlor"]
      Palatial Estate: ["Boudoir, cupola, elevator, service elevator, flower room, light well, lobby, morning room, vestibule"]
      Château: ["Bailey, barracks, bottlery, buttery, cabinet, casemate, cemetery, cesspit, chapel, dovecote, dungeon, escape tunnel, garderobe, gatehouse, great hall, guardroom, nearby village, icehouse, larder, lord's or lady's apartment, mezzanine, minstrel's gallery, moat, oubliette, oratory, sewers, solar, strongroom, throne room, keep, undercroft or catacombs"]
