defaults: {rule_set: Advanced, page: 382}
tables:
  general-temperature:
    name: General Temperature
    aliases: [General Weather Conditions]
    roll: 1d3
    text: For the place and the time of year.
    rows: {1: Warm, 2: Cool, 3: Cold}
  general-sky:
    name: General Sky
    roll: 1d3
    rows: {1: Clear, 2: Partly cloudy, 3: Cloudy}
  random-weather-change:
    name: Random Weather Change
    key: Prevailing weather
    text: Find the weather now, and roll 1d6. [[Weather Change]] does it for you.
    gap: One of the 54 cells is lost.
    ruling: >-
      Our copy breaks the table into pieces. We keep the cells in their order, and join the pieces so that warmer
      results fall to the right, as in the rows that are whole. The right half of the second to fifth rows, and
      so the place of the lost cell, is the least sure.
    columns:
      roll_1: {type: text, label: "1"}
      roll_2: {type: text, label: "2"}
      roll_3: {type: text, label: "3"}
      roll_4: {type: text, label: "4"}
      roll_5: {type: text, label: "5"}
      roll_6: {type: text, label: "6"}
    rows:
      Warm and clear: [Cooler and windy, Partly cloudy and windy, Warmer, Humid, Hot and humid, Hot and hazy]
      Warm and partly cloudy: [Cooler and cloudy, Cooler, Warmer, Warmer and cloudy, Rain showers, (gap)]
      Warm and cloudy: [Cooler with light rain, Cooler and foggy, Heavy rain and winds, Gusty winds, Warmer and partly cloudy, Hot and clear]
      Cool and clear: [Cooler, Still and bright, Breezy and partly cloudy, Windy, Warmer, Warmer and partly cloudy]
      Cool and partly cloudy: [Cooler with showers, Cooler and cloudy, Heavy clouds, Windy and clearing, Warmer and damp, Warmer and clear]
      Cool and cloudy: [Cooler with sleet or hail, Cooler and partly cloudy, Rain stops, Windy with heavy rain, Warmer with showers, Warmer and misty]
      Cold and clear: [Colder, Colder and partly cloudy, Windy and partly cloudy, Dry and crisp, Warmer, Warmer and partly cloudy]
      Cold and partly cloudy: [Colder, Colder and cloudy, Strong winds, Warmer, Warmer and gusty, Warmer and clearing]
      Cold and snowy: [Colder with heavy snow, Snow showers, Snow stops, Windy with heavy clouds, Warmer and partly cloudy, Warmer with sleet or ice]
tools:
  general-weather:
    name: General Weather
    aliases: [Weather generator]
    type: generator
    uses: [Random Events#Weather]
    values:
      temperature: {table: general-temperature}
      sky: {table: general-sky}
    say: "{temperature}. {sky}."
    examples:
      - {name: A fine cold day, dice: [3, 1], expect: {temperature: Cold, sky: Clear}}
  weather-change:
    name: Weather Change
    type: check
    uses: [Random Events#Weather]
    ruling: The table has no row for cold and cloudy weather. Use Cold and snowy.
    inputs:
      now: {type: row of random-weather-change, label: Prevailing weather, default: cool and clear}
    values:
      rolled: 1d6
      outcome: 'now[["roll_1", "roll_2", "roll_3", "roll_4", "roll_5", "roll_6"][rolled - 1]]'
    say: "{outcome}."
    examples:
      - {name: The snow ends, inputs: {now: cold and snowy}, dice: [3], expect: {outcome: Snow stops}}
