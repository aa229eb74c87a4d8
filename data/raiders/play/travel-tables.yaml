tables:
  human-top-speeds:
    name: Human Top Speeds
    page: 114
    key: Top speed
    columns: {mph: {type: integer, label: Miles an hour}}
    agrees: mph == value_of("speed-and-load", "mph", top_speed=key)
    rows:
      42: [17]
      43-45: [18]
      46-47: [19]
      48-50: [20]
      51-52: [21]
      53-54: [22]
      55-57: [23]
      58-59: [24]
      60-62: [25]
      63-64: [26]
  sprinting-movement:
    name: Sprinting Movement and Top Speed
    page: 114
    key: Top speed
    columns:
      feet_a_round: integer
      feet_a_minute: integer
      mph: {type: integer, label: Miles an hour}
    agrees: mph == value_of("speed-and-load", "mph", top_speed=key)
    rows:
      8: [24, 288, 3]
      10: [30, 360, 4]
      12: [36, 432, 5]
      16: [48, 576, 7]
      32: [96, 1152, 13]
      40: [120, 1440, 16]
      48: [144, 1728, 20]
      64: [192, 2304, 26]
  hex-areas:
    name: Hex Areas
    page: 115
    text: A hex's area is its width squared × 1.732 ÷ 2.
    key: Width in miles
    columns: {square_miles: number}
    rows:
      1: [0.87]
      3: [7.79]
      5: [21.65]
      6: [31.18]
      8: [55.43]
      24: [498.83]
      25: [541.25]
      30: [779.42]
  exploration-movement:
    name: Exploration Movement
    page: 115
    text: For a human with Move 10. A day is 10 hours, with breaks.
    key: Pace
    columns: [distance]
    agrees: key != "A day, casual" or "{numbers('overland-trek').casual_miles} miles" in distance
    rows:
      A minute: 360 feet
      A minute, running: 720 feet
      An hour, running nonstop: 43,200 feet, or 8 miles
      An hour, casual: 1.2 miles
      A day, casual: 12 miles, or two 6-mile hexes
      A day, cautious: 9 miles, or one and a half hexes
      A day, hurried: 24 miles, or four hexes
      A day, exploring: 6 miles, or one hex
  exploration-paces:
    name: Exploration Paces
    page: 115
    key: Pace
    columns:
      rate: number
      degrees_harder: {type: integer, unit: +, label: "Tracking and Detection: degrees harder"}
      notes: text
    rows:
      Casual: [1, 0, —]
      Cautious: [3/4, 0, May use Stealth; half the chance of an encounter]
      Hurried: [2, 1, —]
      Exploring: [1/2, -1, May use Stealth; twice the chance of an encounter]
  terrain-modifiers:
    name: Terrain Modifiers
    page: 115
    key: Terrain
    columns: {rate: number, examples: text}
    rows:
      Favorable: [1, "Made roads, open plains"]
      Rural: [3/4, "Back roads, hills"]
      Wild: [1/2, "Forest, steep hills"]
      Hostile: [1/4, "Mountains, gorges, dunes, jungle"]
      Inhospitable: [1/4, "Deadly country, or a risk of exposure; may be slower still"]
  example-travel-times:
    name: Example Travel Times
    page: 116
    key: Method
    columns: {miles: integer, hours: {type: integer, label: In hours}, notes: text}
    rows:
      Walking, favorable roads: [24, 10, Fit and hurrying]
      Trekking, hills: [18, 10, Fit and hurrying]
      Horseback, wild terrain: [50, 10, Casual pace]
      Small wagon, rural roads: [12, 10, Casual pace]
      Dog sled, arctic: [40, 10, Conditioned team]
      Stagecoach, waystations: [125, 24, Fresh horses at each]
      Stagecoach, no waystations: [50, 10, The same horses]
      Automobile, favorable roads: [220, 10, "Model T: half its mph × 10"]
      Automobile, rural roads: [90, 10, "Model T: its range × 1½"]
      Automobile, wild terrain: [30, 10, "Model T: half its range"]
      Sailing ship, good weather: [192, 24, Nautical miles; 8 knots]
      Steamer: [432, 24, Nautical miles; 18 knots]
      Tramp steamer: [240, 24, Nautical miles; 10 knots]
      Older train: [432, 24, 18 mph]
      Modern train: [648, 24, 27 mph; an express doubles it]
      Trolley or streetcar: [13, 1, 13 mph]
      U-boat, submerged: [192, 24, Nautical miles; 8 knots]
      U-boat, surfaced: [240, 24, Nautical miles; 10 knots]
      Zeppelin: [650, 10, Experimental; nonstop at 65 mph]
      Bristol Scout biplane: [250, 10, "Later than the setting; top speed, no refueling"]
  mount-recovery-time:
    name: Mount Recovery Time
    page: 117
    key: Mount's Fortitude
    columns: {days: dice}
    rows:
      24 or less: [1d4+7]
      25-49: [5]
      50-74: [3]
      75+: [1]
  automobile-upkeep:
    name: Automobile Upkeep
    page: 117
    key: Terrain
    columns: [roads, maintenance, luck_to_find_gas]
    rows:
      Favorable: ["Paved, with many gas stations", —, Normal]
      Rural: ["Unpaved, with few stations", Every 1d3+1 days, Hard]
      Wild: [Drivable in parts, Every day, Daunting or Impossible]
      Hostile: [Mostly undrivable, Every 1d3+1 hours, —]
      Inhospitable: [Undrivable, —, —]
  routine-vehicle-breakdown:
    name: Routine Vehicle Breakdown
    page: 117
    roll: 1d100
    columns: {damage: text, repair_time: dice, unit: text, needs: text}
    rows:
      1-60: [Flat tire, 10, minutes, basic toolset]
      61-80: [Overheated engine, 1d3, hours, basic toolset]
      81-85: [Burst hoses, 1d3, hours, basic toolset]
      86-90: [Broken bearing, 1d3, hours, mechanic's toolset]
      91-95: [Broken axle, 1d3+2, hours, workshop]
      96-98: [Broken transmission, 1d3+3, hours, workshop]
      99-00: [Broken engine, 1d3+3, hours, workshop]
