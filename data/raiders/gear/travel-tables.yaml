tables:
  travel-costs:
    name: Travel Costs
    aliases: [Average Ticket Costs, Fares]
    page: 85
    text: >-
      Cents a mile, or a nautical mile by steamer. Premium travel, such as an express, a suite or a
      private sleeper, costs two or three times as much, or more (p. 243).
    erratum: >-
      The appendix (p. 243) prices a trolley at 2 to 3 cents a mile. We use the half to 1 cent of p. 85,
      which the appendix's own [[Trolley Trips through New England]] follow.
    key: Ticket
    columns: {low: {type: number, label: From (cents)}, high: {type: number, label: To (cents)}}
    rows:
      Stagecoach, first class: [9, 10]
      Stagecoach, second class: [7, 9]
      Stagecoach, third class: [5, 7]
      Steamer, first class: [3, 7]
      Steamer, second class: [2, 3]
      Steamer, third class: [1, 2]
      Train, first class: [4, 5]
      Train, second class: [3, 4]
      Train, third class: [2, 3]
      Trolley: [0.5, 1]
  trolley-trips-through-new-england:
    name: Trolley Trips through New England
    page: 243
    key: From Boston to
    columns: {miles: integer, time: {type: text, label: Hours}, fare: text}
    rows:
      Arkham, MA: [29, "2:15", $0.15 to $0.29]
      Bridgeport, CT: [153, "11:45", $0.77 to $1.53]
      Framingham, MA: [23, "1:45", $0.12 to $0.23]
      Hartford, CT: [102, "7:45", $0.51 to $1.02]
      Lynn, MA: [13, "1:00", $0.07 to $0.13]
      New Haven, CT: [138, "10:30", $0.69 to $1.38]
      New York City, NY: [230, "17:45", $1.15 to $2.30]
      Salem, MA: [22, "1:45", $0.11 to $0.22]
      Springfield, MA: [92, "7:00", $0.46 to $0.92]
      Portsmouth, NH: [57, "4:30", $0.29 to $0.57]
      Portland, Feeding Hills, MA: [97, "7:30", $0.49 to $0.97]
      Providence, RI: [50, "3:45", $0.25 to $0.50]
      West Farms, Bronx, NY: [203, "15:30", $1.02 to $2.03]
      Worcester, MA: [47, "3:30", $0.24 to $0.47]
  distances-to-principal-seaports:
    name: Distances to Principal Seaports
    page: 244
    text: >-
      In nautical miles, each 1.15 miles. Three figures go by the Panama Canal, which opens in 1914:
      Colon to New Orleans, and Panama to New York and to New Orleans.
    erratum: >-
      From Aden to Melbourne, many New Orleans figures cannot be right. Havana is 12,900 from New
      Orleans, yet the two are 1,227 and 1,741 from New York. All are kept as printed; prefer the
      New York column for those ports.
    key: Port
    columns: {new_york: {type: integer, label: New York}, new_orleans: {type: integer, label: New Orleans}, san_francisco: {type: integer, label: San Francisco}}
    rows:
      Aden: [6532, 11500, 11300]
      Antwerp: [3325, 13671, 14446]
      Batavia: [10182, 7800, 7600]
      Bombay: [8120, 9780, 9580]
      Brest: [2954, 13209, 13984]
      Buenos Aires: [5868, 7511, 8286]
      Calcutta: [9830, 8990, 8896]
      Callao: [9603, 4012, 4769]
      Cape Town: [6815, 10454, 11229]
      Colombo: [8610, 8900, 8700]
      Colon: [1981, 3324, 4090]
      Gibraltar: [3207, 12734, 13509]
      Hamburg: [3652, 13998, 14773]
      Havana: [1227, 12900, 13675]
      Havre: [3169, 13307, 14082]
      Hongkong: [11610, 6086, 5886]
      Honolulu: [13269, 2097, 2370]
      Liverpool: [3053, 13503, 14278]
      Manila: [11556, 6289, 5993]
      Marseilles: [3876, 13324, 14099]
      Melbourne: [12670, 12933, 7040]
      Naples: [4172, 5562, 13699]
      New Orleans: [1741, "-", 13539]
      New York: ["-", 1741, 13089]
      Nome: [15840, 16249, 2705]
      Odessa: [5370, 6760, 14897]
      Panama: [2028, 1427, 3277]
      Pernambuco: [3696, 3969, 9439]
      Port Said: [5122, 6509, 12810]
      Port Townsend: [13848, 14298, 775]
      Punta Arenas: [6890, 7340, 6199]
      Rio de Janeiro: [4778, 5218, 8339]
      San Francisco: [13089, 13539, "-"]
      San Juan, P. R.: [1428, 1539, 12199]
      Shanghai: [12360, 13750, 5550]
      Singapore: [10170, 11560, 7502]
      Sitka: [14391, 14841, 1302]
      St. Petersburg: [4632, 6223, 14960]
      Tehuantepec: [2036, 812, 2189]
      Valparaiso: [8460, 8733, 5140]
      Vladivostok: [17036, 17445, 4706]
      Wellington: [11500, 11773, 5909]
      Yokohama: [13040, 14471, 4538]
  voyage-times-from-england:
    name: Voyage Times from England
    page: 244
    aliases: [Average Voyage Times]
    text: >-
      By ocean liner in 1910. By way of Brindisi, Bombay takes 14 days, Shanghai 30 and Melbourne
      33.
    key: To
    columns: {days: integer}
    rows:
      Aden: [19]
      Adelaide: [43]
      Alexandria: [12]
      Batavia: [36]
      Bombay: [24]
      Brisbane: [50]
      Cádiz: [5]
      Calcutta: [33]
      Cape Town: [19]
      Colombo: [25]
      Constantinople: [16]
      Corfu: [21]
      Gibraltar: [5]
      Hong Kong: [42]
      Ismailia: [13]
      King George's Sound: [39]
      Madras: [30]
      Malta: [9]
      Manila: [50]
      Mauritius: [30]
      Melbourne: [45]
      Natal: [25]
      New England or New York: [5]
      New Zealand: [45]
      Port Said: [12]
      Shanghai: [45]
      Singapore: [34]
      Suez: [13]
      Sydney: [48]
      Tasmania: [50]
      Yokohama: [53]
  vessel-speeds:
    name: Vessel Speeds
    page: 244
    erratum: >-
      A U-boat makes 8 knots surfaced and 10 submerged here, but the reverse in
      [[Example Travel Times]] (p. 116). Each table is kept as printed.
    key: Vessel
    columns: {slow: {type: integer, label: From (knots)}, fast: {type: integer, label: To (knots)}, delay: {type: dice, label: Treacherous route}, delay_is: {type: "choice of Hours added, Times the days", label: Counted as}}
    rows:
      Sailing ship: [5, 8, 1d6, Times the days]
      U-boat, surfaced: [8, 8, 1d20+4, Hours added]
      U-boat, submerged: [10, 10, 1d20+4, Hours added]
      Average tramp: [8, 10, 1d100, Hours added]
      Fast tramp: [11, 15, 1d100, Hours added]
      Cargo freighter: [8, 10, 1d100, Hours added]
      Specialized freighter: [11, 15, 1d100, Hours added]
      Cargo liner: [10, 15, 1d20+4, Hours added]
      Cargo and passenger liner: [10, 20, 1d20+4, Hours added]
      Express ocean liner: [21, 30, 1d20+4, Hours added]
  railway-speeds:
    name: Railway Speeds
    page: 245
    key: Train
    columns: {speed: text, notes: text}
    rows:
      Older: [15 to 25 mph, "Rough, crowded and stuffy; third class can be unbearable"]
      Modernized: [26 to 35 mph, Comfortable]
      High-speed: [36 to 50 mph, "Few stops, premium fares"]
  train-times-from-paris:
    name: Train Times from Paris
    page: 245
    text: London is by the ferry from Calais to Dover.
    ruling: >-
      In our copy the times for Strasbourg and Turin stand apart from their towns. We placed them by
      their order.
    key: To
    columns: {hours: number}
    rows:
      Amsterdam: [11]
      Antwerp: [8]
      Athens: [45]
      Averoigne: [7.5]
      Basle: [8.5]
      Berlin: [19]
      Bremen: [17]
      Brussels: [4.5]
      Bucharest: [39]
      Budapest: [28]
      Calais: [4.5]
      Constantinople: [63]
      Copenhagen: [27]
      Geneva: [12]
      Genoa: [22]
      Gibraltar: [32]
      Hamburg: [17]
      Karlsbad or Erzgebirge: [17]
      Lisbon: [35]
      London: [8]
      Madrid: [26.5]
      Marseilles: [12]
      Monte Carlo: [15.5]
      Munich: [19]
      Prague: [27]
      Rome: [30]
      St. Petersburg: [46]
      Strasbourg: [8]
      Turin: [16]
      Varna: [53]
      Versailles: [0.5]
      Vienna: [22]
      Warsaw: [29]
  train-times-from-london:
    name: Train Times from London
    page: 245
    text: Paris is by the ferry from Dover to Calais.
    ruling: >-
      In our copy only the times for Aberdeen, Bath, Edinburgh, Glasgow, Leamington, Leeds and
      Liverpool stand beside their towns. We placed the others by their order and by the rows of the
      neighboring tables.
    gap: Four times can't be matched to their towns in our copy. They are 1, 1.5, 2.25 and 2.5 hours.
    key: To
    columns: {hours: number}
    rows:
      Aberdeen: [11]
      Bath: [2]
      Birmingham: [2]
      Bournemouth: [(gap)]
      Bradford: [4]
      Brichester (Severn Valley): [2.25]
      Brighton: [(gap)]
      Bristol: [(gap)]
      Cambridge: [1.5]
      Dover: [2.25]
      Dublin: [9.25]
      Eastbourne: [(gap)]
      Edinburgh: [8]
      Glasgow: [8]
      Leamington: [2]
      Leeds: [3.75]
      Liverpool: [3.75]
      Manchester: [3.5]
      Newcastle: [5.25]
      Nottingham: [2.5]
      Oxford: [1.25]
      Paris: [8]
      Scarborough: [5]
      Sheffield: [3.5]
      Southampton: [1.75]
      York: [3.5]
  train-times-from-boston:
    name: Train Times from Boston
    page: 245
    text: >-
      Trains leave South Central Station, and most trips need a change. New York trains end at
      Exchange Place in Jersey City until September 8, 1910, and then at Pennsylvania Station.
    gap: >-
      In our copy these times are parted from their towns: 50 hours, 54 hours, 3 days and 4.5 days.
    key: To
    columns: {time: text}
    rows:
      Arkham or East Arkham: [1 hour]
      Attica or Yalding: [14 hours]
      Aylesbury or Dunwich: [2.5 hours]
      Chicago: [35 hours]
      Cincinnati: [31 hours]
      Cleveland: [23 hours]
      Dean's Corners: [2.75 hours]
      Foxfield: [2.25 hours]
      Innsmouth: [1.5 hours]
      Kansas City: [44 hours]
      Los Angeles: [4.5 days]
      Louisville: [35 hours]
      New Orleans: [(gap)]
      New York: [7.5 hours]
      Philadelphia: [11 hours]
      Providence: [1.5 hours]
      Richmond: [18 hours]
      San Antonio: [(gap)]
      San Francisco or San Ibarra: [4.75 days]
      Seattle: [(gap)]
      Shreveport or Palestine: [(gap)]
      St. Louis: [41 hours]
      Toronto: [19 hours]
      Washington: [15 hours]
  train-times-across-russia:
    name: Train Times across Russia
    page: 245
    key: Journey
    columns: [time, route]
    rows:
      Berlin to Moscow: [54 hours, "The Nord Express by St. Petersburg, better than the direct line"]
      Moscow to Vladivostok: [8.5 days, The Trans-Siberian Railway]
  long-distance-trains:
    name: Long-Distance Trains
    page: 245
    rows:
      - Berlin-Naples-Palermo Express
      - Berlin-Vienna Express
      - Bombay Express
      - Calais-Mediterranée Express
      - Cairo-Luxor Express
      - Lloyd Express
      - Nord-Sud Express
      - Orient Express
      - Ostende-Vienna Express
      - Paris-Barcelona Express
      - Peninsular Express
      - Trans-Siberian Express
  orient-express-destinations:
    name: Orient Express Destinations
    page: 245
    text: Some of its stops, until 1914.
    rows: [Paris, Strasbourg, Munich, Vienna, Budapest, Bucharest, Varna, Constantinople]
