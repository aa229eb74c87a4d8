defaults: {rule_set: Advanced}
tables:
  milieu-frames:
    name: K/S Penalty for Non-Earth Milieu
    page: 388
    key: Frame
    text: Read "Earth" as the persona's own world. The first row is ours, for a journey through time alone.
    erratum: Parallel Earth reads 80% in our copy. The text and both examples take off 10%, so we use 90%.
    columns: {percent: {type: integer, label: STEEP multiplier, unit: "%"}}
    rows:
      The same world: [100]
      Parallel Earth: [90]
      Earth-like World: [70]
      Somewhat Earth-like: [50]
      Dissimilar to Earth: [30]
      Alien World: [20]
      Completely Alien World: [10]
  time-technology-stages:
    name: Time/Technology Stages
    page: 389
    key: Stage
    text: The order is that of the book's examples. Ærth is at the Renaissance Stage.
    gap: Any Stages past the 26th century are lost, and so are those before the Renaissance but for one name.
    columns: {stage: {type: integer, label: Stages from the base, unit: +}}
    rows:
      26th century: [6]
      25th century: [5]
      24th century: [4]
      23rd century: [3]
      22nd century: [2]
      21st century: [1]
      Late 20th century: [0]
      Early 20th century: [-1]
      19th century: [-2]
      18th century: [-3]
      17th century: [-4]
      Renaissance: [-5]
      Classic Ancient: [(gap)]
  time-technology-penalty:
    name: K/S Penalty for Variant Time/Technology Level
    page: 389
    key: Stages forward
    ruling: The table's figures are lost, and we work them out from the steps that the text gives.
    erratum: >-
      One sentence gives 5% a Stage for going back, but both examples take off 10% a Stage. We follow the
      examples, and read the 5% as the least that remains.
    columns: {percent: {type: integer, label: STEEP multiplier, unit: "%"}}
    rows:
      7+: [0]
      6: [10]
      5: [20]
      4: [30]
      3: [50]
      2: [70]
      1: [90]
      0: [100]
      -1: [90]
      -2: [80]
      -3: [70]
      -4: [60]
      -5: [50]
      -6: [40]
      -7: [30]
      -8: [20]
      -9: [10]
      -10 or less: [5]
  imports-to-the-milieu:
    name: Imports to the Fantasy Milieu
    aliases: [Other Special Considerations]
    page: 390
    key: Import
    columns: {aerth: {type: text, label: On Ærth}, phaeree: {type: text, label: On Phæree}}
    rows:
      Androids: [Become living humans, The same]
      Anti-Heka Belief: [Half effect, "Useless, the book advises; or it dwindles, or has half effect"]
      Computers: [Don't work, May become thinking mineral life]
      Cybernetics: [Don't work, May fuse with the wearer into a mineral or metal being]
      Diseases: ["Work, beside those made by Heka and higher powers", The same]
      Dweomercræft and Magick: [Follow this game's rules, 50% more Heka]
      Electric circuits and batteries: [Don't work, "Circuits may breed unseen spirits, and batteries become Heka Reservoirs"]
      Electronics and power armor: [Don't work, May come alive]
      Genetic engineering: ["May fail, work or work better, as the GM decides", The same]
      Gunpowder and explosives: [Don't work, The same]
      High-tech weapons: [Don't work, May do strange things that endanger the user]
      Mutations: [Mostly work, The same]
      Probability travel: [Hard, Moderate]
      Psychogenics: [Become Heka Powers, Double Heka]
      Robots: [Don't work, May become thinking mineral life]
      Time travel: [Very Difficult, Extreme]
  nine-dimensions:
    name: The Nine Dimensions
    page: 392
    key: Number
    columns: [Dimension, Nature]
    rows:
      1: [Length, Depth of field; the first of the three that make space]
      2: [Breadth, Width]
      3: [Height, Height and depth]
      4: [Time, "Draws along all that is tuned to it. The past can be reached, but not the future. Light is outside it."]
      5: [Probability, "Whatever can happen does, so there are many universes"]
      6: [Ætherality, "A Plane that touches every vibration of one universe, like hyperspace"]
      7: [Non-Dimensionality, "Outside the laws of space: the Astral Plane, the Abyssal Plane and all between"]
      8: [Extra-Dimensionality, Shuts out part of the others. Most Planes and some Spheres are made with it.]
      9: [Conceptuality, "Channelled imagination makes a pocket universe, demi-Plane or Sphere, finite in its four dimensions"]
tools:
  milieu-penalty:
    name: Milieu Penalty
    type: calculator
    page: 387-389
    uses: [Time and Planar Travel#STEEP in another milieu]
    ruling: Fractions of STEEP are dropped. Losses that add up to 100% or more leave nothing to regain, like a loss to time alone.
    numbers: {monthly: 5, monthly_with_native: 10}
    inputs:
      steep: {type: integer, label: STEEP, min: 0, default: 50, personal: yes}
      frame: {type: row of milieu-frames, label: The new world, default: parallel earth}
      home: {type: row of time-technology-stages, label: From, default: late 20th century}
      there: {type: row of time-technology-stages, label: To, default: renaissance}
      months: {type: integer, label: Months spent there, min: 0, default: 0, group: Adjusting}
      native: {type: flag, label: With a native of higher STEEP, group: Adjusting}
    values:
      world_loss: {formula: 100 - frame.percent, unit: "%"}
      time_loss: {formula: '100 - lookup("time-technology-penalty", there.stage - home.stage).percent', unit: "%"}
      kept: {formula: "max(0, 100 - world_loss - time_loss)", hidden: yes}
      regained: {formula: "min(100 - kept, months * (monthly_with_native if native else monthly)) if kept else 0", unit: "%"}
      percent: {formula: kept + regained, label: STEEP multiplier, unit: "%"}
      effective: {formula: steep * percent // 100, label: Effective STEEP, rolls: ks-roll}
      advice: {say: The Area must be learned anew., label: Nothing is left, when: kept == 0}
    say: "STEEP {effective}, or {percent}% of {steep}."
    examples:
      - {name: From our day to Ærth, page: 387, expect: {percent: 40, effective: 20}}
      - {name: From the 26th century to the 19th, page: 388, inputs: {frame: the same world, home: 26th century, there: 19th century}, expect: {percent: 20}}
      - {name: From Ærth to Earth's 19th century, page: 388, inputs: {home: renaissance, there: 19th century}, expect: {time_loss: 50, percent: 40}}
      - {name: One Stage later from the 26th century, page: 388, inputs: {frame: the same world, home: 26th century, there: early 20th century}, expect: {percent: 30}}
      - {name: One Stage later from Ærth, page: 388, inputs: {home: renaissance, there: early 20th century}, expect: {percent: 20}}
      - {name: Three months with a native, inputs: {months: 3, native: yes}, expect: {percent: 70}}
  psychogenic-recovery:
    name: Psychogenic Recovery
    type: calculator
    page: 387-388
    uses: [Time and Planar Travel#Psychogenics]
    numbers: {start: 40, helped_daily: 4, alone_daily: 1, shock_days: 7, heka_per_vril: 5}
    ruling: The book's ratio of Vril to Heka, 1:5, is read as 5 Heka for each point of Vril. Fractions are dropped.
    inputs:
      days: {type: integer, label: Full days in the milieu, min: 0, default: 10}
      helped: {type: flag, label: With someone who knows the change}
      vril: {type: integer, label: Vril points, min: 0, default: 20, personal: yes}
    values:
      gained: {formula: "days * helped_daily if helped else max(0, days - shock_days) * alone_daily", hidden: yes}
      percent: {formula: "min(100, start + gained)", label: Chance to use a Power, unit: "%"}
      heka: vril * heka_per_vril * percent // 100
    say: "{percent}% recovered, with {heka} Heka."
    examples:
      - {name: Fifteen days with help, inputs: {days: 15, helped: yes}, expect: {percent: 100}}
      - {name: The 68th day alone, inputs: {days: 67}, expect: {percent: 100}}
      - {name: The first gain alone, inputs: {days: 8}, expect: {percent: 41}}
  obeah-conversion:
    name: Obeah/Voodoo Conversion
    type: calculator
    page: 389
    uses: [Time and Planar Travel#Obeah and Voodoo]
    ruling: Fractions are dropped.
    numbers: {one_percent: 25, each_percent: 5, most_areas: 9}
    inputs:
      steep: {type: integer, label: Obeah/Voodoo STEEP, min: 0, default: 40, personal: yes}
    values:
      one_area: steep * one_percent // 100
      each_area: steep * each_percent // 100
    say: "+{one_area} to one Area, or +{each_area} to each of up to {most_areas}."
    examples:
      - {name: STEEP 60, inputs: {steep: 60}, expect: {one_area: 15, each_area: 3}}
  offworld-practitioner:
    name: Offworld Practitioner Roll
    type: check
    page: 390
    uses: [Time and Planar Travel#Offworld mages and priests]
    ruling: The roll is made against the STEEP that had to be earned.
    numbers: {most_needed: 50, insight: 1d3}
    inputs:
      steep: {type: integer, label: Dweomercræft or Religion STEEP, min: 1, default: 45, personal: yes}
    values:
      needed: {formula: "min(steep, most_needed)", label: Magick or Priestcræft STEEP to earn}
      rolled: {formula: 'tool("ks-roll", steep=needed, difficulty="hard").outcome', hidden: yes}
      bonus: {formula: roll(insight), label: STEEP gained, when: rolled == "special-success"}
      outcome:
        cases:
          Full Practitioner: rolled in ["success", "special-success"]
          Partial Practitioner: rolled == "failure"
          Barred: otherwise
      barred_from:
        say: A mage can use Heka here only for what is conferred or comes from Psychogenics. A priest can't add to Priestcræft or Religion.
        label: Effect
        when: outcome == "barred"
    say: "{outcome}."
    examples:
      - {name: A master's insight, inputs: {steep: 70}, dice: [5, 2], expect: {needed: 50, bonus: 2, outcome: full-practitioner}}
      - {name: It makes no sense, dice: [99], expect: {outcome: barred}}
  travelling-disease:
    name: Disease in Another Milieu
    type: calculator
    page: 390
    uses: [Time and Planar Travel#Technology and disease]
    numbers: {future: -10, past: 5, parallel: 5}
    inputs:
      strength: {type: integer, label: The disease's STR, min: 0, default: 50, personal: yes}
      stages: {type: integer, label: Stages forward, default: 0, help: Minus for the past}
      frames: {type: integer, label: Frames sideways, min: 0, default: 1}
    values:
      new_strength: {formula: "max(0, strength + abs(stages) * (future if stages > 0 else past) + frames * parallel)", label: STR}
    say: "STR {new_strength}."
    examples:
      - {name: Two Stages on, inputs: {stages: 2, frames: 0}, expect: {new_strength: 30}}
      - {name: From our day to Ærth, inputs: {stages: -5}, expect: {new_strength: 80}}
