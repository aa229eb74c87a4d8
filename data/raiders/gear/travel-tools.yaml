tools:
  ticket-price:
    name: Ticket Price
    aliases: [Fare calculator]
    type: calculator
    page: 85
    ruling: Fares round up to the cent, as the book's trolley fares do.
    numbers: {premium_low: 2, premium_high: 3}
    inputs:
      ticket: {type: row of travel-costs, default: train-second-class}
      miles: {type: number, default: 100, min: 0, help: Nautical miles for a steamer}
      premium: {type: flag, help: "An express, a suite or a private sleeper"}
    values:
      lowest: {formula: ceil(miles * ticket.low * (premium_low if premium else 1)) / 100, unit: $}
      highest: {formula: ceil(miles * ticket.high * (premium_high if premium else 1)) / 100, unit: $}
    examples:
      - {name: Boston to Arkham by trolley, page: 243, inputs: {ticket: trolley, miles: 29}, expect: {lowest: 0.15, highest: 0.29}}
      - {name: A suite from New York to Liverpool, inputs: {ticket: steamer-first-class, miles: 3053, premium: yes}, expect: {lowest: 183.18, highest: 641.13}}
  voyage-time:
    name: Voyage Time
    type: generator
    page: 244
    text: Hours at sea are nautical miles divided by knots. A treacherous route rolls for delay.
    ruling:
      - With no speed given, a vessel sails at the middle of its range. Hours round up.
      - A sailing ship's delay is printed as "×1d6 days". We multiply the whole voyage by the roll.
    inputs:
      distance: {type: integer, label: Nautical miles, default: 3053, min: 1}
      vessel: {type: row of vessel-speeds, default: express-ocean-liner}
      knots: {type: number, optional: yes, min: 1, follows: (vessel.slow + vessel.fast) / 2}
      treacherous: {type: flag, label: Treacherous route}
    values:
      speed: {formula: knots, unit: knots}
      calm_hours: {formula: ceil(distance / speed), label: Hours without delay}
      delay: {formula: roll(vessel.delay), when: treacherous, label: Delay roll}
      hours: >-
        calm_hours if not treacherous else calm_hours + delay if vessel.delay_is == "hours-added"
        else calm_hours * delay
      days: round(hours / 24 * 10) / 10
    say: "{days} days ({hours} hours)"
    examples:
      - {name: New York to Liverpool, expect: {hours: 120, days: 5}}
      - {name: A tramp in foul weather, inputs: {distance: 900, vessel: average-tramp, treacherous: yes}, dice: [44], expect: {hours: 144, days: 6}}
      - {name: Under sail in foul weather, inputs: {distance: 120, vessel: sailing-ship, knots: 5, treacherous: yes}, dice: [3], expect: {days: 3}}
  railway-time:
    name: Railway Time
    type: calculator
    page: 245
    text: Hours are miles divided by speed. Frequent stops or poor track take 10 to 30% or more off the speed.
    ruling: Hours round to the nearest quarter.
    inputs:
      miles: {type: number, default: 230, min: 0}
      speed: {type: integer, unit: mph, default: 30, min: 1}
      slowed: {type: integer, label: Slowed by, unit: "%", default: 0, min: 0, max: 90}
    values:
      hours: round(miles / (speed * (100 - slowed) / 100) * 4) / 4
      days: round(hours / 24 * 10) / 10
    say: "{hours} hours"
    examples:
      - {name: On poor track, inputs: {miles: 576, slowed: 20}, expect: {hours: 24, days: 1}}
  vehicle-figures:
    name: Vehicle Acceleration and Move
    type: calculator
    page: 86-88
    text: Works out an unlisted vehicle's figures from its top speed.
    ruling: Both figures round to the nearest whole number, which fits the book's vehicles.
    numbers: {move_per_mph: 0.8}
    inputs:
      top_speed: {type: integer, unit: mph, default: 45, min: 1}
      build: {type: row of acceleration-divisors, default: average}
    values:
      acceleration: floor(top_speed / build.divisor + 1 / 2)
      move: round(top_speed * move_per_mph)
    say: "Acceleration {acceleration}, Move {move}"
    examples:
      - {name: A Model T, page: 85, inputs: {top_speed: 45}, expect: {acceleration: 15, move: 36}}
      - {name: An armored Silver Ghost, page: 85, inputs: {top_speed: 50, build: extra-armor}, expect: {acceleration: 13}}
  vehicle-integrity:
    name: Vehicle Integrity
    type: calculator
    page: 88
    text: How well one part of a vehicle works after forceful hits.
    inputs:
      integrity: {type: integer, default: 2, min: 1, personal: yes}
      hits: {type: integer, label: Hits to the part, default: 1, min: 0}
    values:
      working: {formula: "round(max(integrity - hits, 0) * 100 / integrity)", unit: "%"}
    say: "The part works at {working}%"
    examples:
      - {name: Two hits at integrity 3, page: 88, inputs: {integrity: 3, hits: 2}, expect: {working: 33}}
      - {name: Three hits at integrity 4, page: 88, inputs: {integrity: 4, hits: 3}, expect: {working: 25}}
tables:
  acceleration-divisors:
    name: Acceleration Divisors
    page: 86
    key: Build
    columns: {divisor: {type: integer, label: Divide top speed by}}
    rows:
      Unearthly: [1]
      Racing: [2]
      Average: [3]
      Extra armor: [4]
      Sluggish: [4]
      Very sluggish: [5]
