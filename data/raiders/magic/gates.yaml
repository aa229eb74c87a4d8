tables:
  facts-about-a-gate:
    name: Facts About a Gate
    page: 166
    key: Fact
    columns: [you learn]
    rows:
      1: Its size or Intensity, to within 1
      2: Its hidden, dangerous destinations
      3: Its safe destinations and their coordinates
      4: How often it appears
      5: Its lasting effects on a traveler
  number-of-destinations:
    name: Number of Destinations
    page: 167
    roll: 1d6
    columns: {planar: dice, spatial: dice, temporal: dice, anchor: dice, again: {type: integer, unit: +, label: Roll again at}}
    modifier: From the last row
    ruling: A second roll can total 0, which has no row. It counts as 1.
    rows:
      1: [1d3, 0, 0, 0, –]
      2: [0, 1, 0, 0, -1]
      3: [0, 1d4, 0, 0, –]
      4: [0, 1d6, 0, 1d3, –]
      5: [0, 1d8, 0, 1d4, –]
      6: [0, 1d3, 0, 0, 2]
      7: [0, 1, 0, 0, 3]
      8: [0, 0, 1, 1d3, –]
      9: [1, 0, 0, 0, -1]
  how-the-gate-opens:
    name: How the Gate Opens
    page: 167
    roll: 1d12
    rows:
      1: It opens to all destinations at once, and picks one at random unless you have researched or scouted a route
      2: It sends you to a deadly anchor unless you have fixed a destination
      3: It sends you to a deadly anchor unless you have fixed a destination, and works only under one of the [[Environmental Conditions]] (perhaps one per destination)
      4: One random destination opens to a chant in the [[Gate Incantation Language]]
      5: It opens to a chant in the [[Gate Incantation Language]], but only if you have researched or scouted a destination
      6: Each destination opens on its own date, with its own [[Conditions of a Destination]]
      7: {result: It makes an exact copy of the traveler, then: [Basic Gate Opening]}
      8: {result: The traveler becomes the gate, then: [Basic Gate Opening]}
      9: {result: After each crossing it takes on wholly new conditions, then: [Basic Gate Opening]}
      10: {result: It works one way only, then: [Basic Gate Opening]}
      11: {result: "It is a malign, thinking mass of shimmering globes", then: [Basic Gate Opening]}
      12: {result: The gate is Yog-Sothoth itself, then: [Basic Gate Opening]}
  basic-gate-opening:
    name: Basic Gate Opening
    page: 167
    roll: 1d6
    text: The first six rows of How the Gate Opens, which its other rows add to.
    rows:
      1: It opens to all destinations at once, and picks one at random unless you have researched or scouted a route
      2: It sends you to a deadly anchor unless you have fixed a destination
      3: It sends you to a deadly anchor unless you have fixed a destination, and works only under one of the [[Environmental Conditions]] (perhaps one per destination)
      4: One random destination opens to a chant in the [[Gate Incantation Language]]
      5: It opens to a chant in the [[Gate Incantation Language]], but only if you have researched or scouted a destination
      6: Each destination opens on its own date, with its own [[Conditions of a Destination]]
  conditions-of-a-destination:
    name: Conditions of a Destination
    page: 167
    roll: 1d3-1
    text: How many [[Environmental Conditions]] it needs. Reroll any that clash.
    rows:
      0: No condition
      1: {result: One condition, then: [Environmental Conditions]}
      2: {result: Two conditions, then: [Environmental Conditions, Environmental Conditions]}
  gate-incantation-language:
    name: Gate Incantation Language
    page: 167
    roll: 1d8
    text: The gamemaster may choose another ancient language.
    rows:
      1: Nacaal
      2: Arabic
      3: Aramaic
      4: Egyptian
      5: Greek
      6: Hebrew
      7: Latin
      8: Sanskrit
  duration-of-the-portal:
    name: Duration of the Portal
    page: 167
    roll: 1d6
    rows:
      1: Its Intensity in seconds
      2: Ten times its Intensity in seconds
      3: Its Intensity in minutes
      4: Its Intensity in hours
      5: It opens and shuts as many times as its Intensity, each for its Intensity in a [[Portal Time Unit]]
      6: 1d20+4 of a [[Portal Time Unit]]
  portal-time-unit:
    name: Portal Time Unit
    page: 167
    roll: 1d3
    rows:
      1: Seconds
      2: Minutes
      3: Hours
  how-often-a-gate-opens:
    name: How Often a Gate Opens
    page: 167
    roll: 1d10
    rows:
      1: About once a month
      2: About once a year
      3: About once a decade
      4: About once a century
      5: About once in 1,000 years
      6: About once in 5,000 years
      7: About once in 10,000 years
      8: About once in 50,000 years
      9: About once in 100,000 years
      10: About once in a million years
  effect-of-a-gate-on-the-traveler:
    name: Effect of a Gate on the Traveler
    page: 168
    roll: 1d6
    rows:
      1-4: No change
      5-6: Remade as a creature fit for the destination, unless humans can live there
  spatial-destination:
    name: Spatial Destination
    page: 168
    roll: 1d3
    rows:
      1: {result: Earth, then: [Earth Surface, Earth Area]}
      2: {result: Solar System, then: [Solar System Location, Solar System Planet]}
      3: {result: Outer space, then: [Outer Space Location, Outer Space Area]}
  earth-surface:
    name: Earth Surface
    page: 168
    roll: 1d6
    rows:
      1: Island
      2: Northern area
      3: Southern area
      4: Western area
      5: Eastern area
      6: Mid-ocean
  earth-area:
    name: Earth Area
    page: 168
    roll: 1d10
    rows:
      1: North America
      2: South America
      3: Europe
      4: Oceania
      5: Africa
      6: Asia
      7: Arctic
      8: Antarctic
      9: Lost continent
      10: {result: "Another area, in another time", then: [Earth Area, Temporal Destination]}
  solar-system-location:
    name: Solar System Location
    page: 168
    roll: 1d20
    rows:
      1-9: On an orbiting moon
      10: In orbit
      11: In the core
      12-20: On the surface
  solar-system-planet:
    name: Solar System Planet
    page: 168
    roll: 1d10
    rows:
      1: Mercury
      2: Venus
      3: {result: Earth, then: [Earth Surface, Earth Area]}
      4: Mars
      5: Asteroids
      6: Jupiter
      7: Saturn
      8: Uranus
      9: Neptune
      10: Yuggoth
  outer-space-location:
    name: Outer Space Location
    page: 168
    roll: 1d20
    rows:
      1-10: A [[Neighboring World]]
      11: Jovian world
      12: Comet
      13: Searing inferno
      14: Ice world
      15-16: Orbiting a world
      17-20: In the core
  outer-space-area:
    name: Outer Space Area
    page: 168
    roll: 1d20
    rows:
      1: Quasar
      2: Black hole
      3: Neutron star
      4: 1d3 stars
      5: Algol
      6: Pleiades
      7: Aldebaran
      8: Capella
      9: Sirius
      10: Procyon
      11: Regulus
      12: Alkaid
      13: Gienah
      14: Spica
      15: Arcturus
      16: Antares
      17: Vega
      18: Alphecca
      19: Deneb Algedi
      20: Fomalhaut
  neighboring-world:
    name: Neighboring World
    page: 168
    roll: 1d10
    rows:
      1: Alien library
      2: Dead and airless
      3: Alien ruins
      4: Monoliths
      5: Radioactivity
      6: Malevolent entity
      7: Necropolis
      8: You merge with an alien
      9: Fungal life
      10: Roll twice
  temporal-destination:
    name: Temporal Destination
    page: 168
    roll: 1d100
    text: All dates are rough, and the future timelines are parallel ones.
    rows:
      1-2: Crinoid (1 billion to 500 million BC)
      3-5: Rlyean (500 to 300 million BC)
      6-10: Valusian (300 to 225 million BC)
      11-20: Triassic (225 to 65 million BC)
      21-30: Lemurian (65 to 3 million BC)
      31-40: Hyperborean (3 million to 500,000 BC)
      41-50: Muvian (500,000 to 20,000 BC)
      51-55: Thurian (20,000 to 18,000 BC)
      56-60: Hyborian (18,000 to 8000 BC)
      61-65: Prehistory (8000 to 4000 BC)
      66-70: Ancient history (4000 BC to 300 AD)
      71-75: Modern (300 AD to now)
      76-80: Apocalyptic timeline (from now)
      81-85: Tsan-Chan timeline (from 5000 AD)
      86-90: Borderland timeline (from 15,000 AD)
      91-95: Zothique timeline (from 20,000 AD)
      96-97: Night Land timeline (from 1 million AD)
      98-100: Coleopteran timeline (from 60 million AD)
  anchor-destination:
    name: Anchor Destination
    page: 168
    roll: 1d12
    rows:
      1: Earth's ocean abyss
      2: Earth's core
      3: An alien dimension
      4: A star's core
      5: An alien ocean's depths
      6: The surface of Venus
      7: A black hole
      8: A quasar
      9: A neutron star
      10: A newborn universe
      11: A jovian atmosphere
      12: An alien-made singularity
  planar-and-random-destinations:
    name: Planar and Random Destinations
    page: 169
    gap: The order of the four columns within each row is not legible in our copy. New England stands apart, and is put in row 1, the only row one short.
    ruling: The book rolls a d10 and lets you choose among four columns. Here the places run in row order, four to a row, and each is equally likely.
    rows:
      - Edwardian ruins on a silent plain
      - Lemuria, in a [[Temporal Destination]]
      - A sealed alien temple on the Pacific floor
      - New England, in a [[Temporal Destination]]
      - Lost Xuchotl, in a [[Temporal Destination]]
      - Yaddith, all dunes and dholes
      - A radioactive waste circling a black hole
      - A bayou, in a [[Temporal Destination]]
      - Utnar Vehi, Dreamlands city of torturers
      - Mu, in a [[Temporal Destination]]
      - A stray airless moon with old monoliths
      - A Dreamlands necropolis of ghouls and undying dreamers
      - Irem, in a [[Temporal Destination]]
      - The throne of Sarnath in the Dreamlands
      - Atlantis, in a [[Temporal Destination]]
      - Sarkomand, in a [[Temporal Destination]]
      - An antimatter universe that destroys all matter
      - An elder thing city in Antarctica, in a [[Temporal Destination]]
      - A foggy city of thieves in Hyperborea
      - The house on the borderland, in a [[Temporal Destination]]
      - The plateau of Leng in the Dreamlands
      - Mount Voormithadreth, in a [[Temporal Destination]]
      - The Night Land's Lesser Redoubt
      - A newborn universe that crushes and burns
      - An alien temple in a radioactive vortex
      - Highgate Cemetery, in a [[Temporal Destination]]
      - A Dreamlands copy of medieval Cornwall
      - Greenland, in a [[Temporal Destination]]
      - A parallel Earth with a yellow sky and hunting fungus
      - Teotihuacan, in a [[Temporal Destination]]
      - Ethereal Kingsport, a maze of worm things
      - R'lyeh, in a [[Temporal Destination]]
      - The Great Library of Celaeno
      - Lost Pnakotus, in a [[Temporal Destination]]
      - Endless space, full of motion and discord
      - Ponape, in a [[Temporal Destination]]
      - The moons of Cykranosh (Saturn), in a [[Temporal Destination]]
      - Carcosa, at a [[Spatial Destination]], in a [[Temporal Destination]]
      - K'n-yan, in a [[Temporal Destination]]
      - A Dreamlands city of gothic towers and golden dusk
  environmental-conditions:
    name: Environmental Conditions
    page: 170
    roll: 1d100
    rows:
      1-2: Full moon
      3-4: New moon
      5-6: A certain comet above the horizon
      7-8: Aldebaran above the horizon
      9-10: Algol above the horizon
      11-12: Alkaid above the horizon
      13-14: Alphecca above the horizon
      15-16: Antares above the horizon
      17-18: Arcturus above the horizon
      19-20: Capella above the horizon
      21-22: Deneb Algedi above the horizon
      23-24: Fomalhaut above the horizon
      25-26: Gienah above the horizon
      27-28: Procyon above the horizon
      29-30: Regulus above the horizon
      31-32: Sirius above the horizon
      33-34: Spica above the horizon
      35-36: The Pleiades above the horizon
      37-38: Vega above the horizon
      39-40: Mercury above the horizon
      41-42: Venus above the horizon
      43-44: Mars above the horizon
      45-46: Jupiter above the horizon
      47-48: Saturn above the horizon
      49-50: Furious winds
      51-52: A pyre of 1 human sacrifice
      53-54: A pyre of 100 human sacrifices
      55-56: A pyre of 1,000 human sacrifices
      57-58: A flood
      59-60: An eclipse
      61-62: A solar flare
      63-64: A thunderstorm
      65-66: A six-month drought
      67-68: The traveler drinks enchanted black lotus
      69-70: Ground wet with the blood of 1 human sacrifice
      71-72: Ground wet with the blood of 10,000 human sacrifices
      73-74: Ground wet with the blood of 100,000 human sacrifices
      75-76: Ground wet with the blood of 1,000,000 human sacrifices
      77-78: Sacrifice of a creature whose Siz is the gate's Intensity
      79-80: An enchanted key or artifact holding quicksilver
      81-82: An enchanted copper key or artifact
      83-84: An enchanted gold key or artifact
      85-86: An enchanted iron key or artifact
      87-88: An enchanted lead key or artifact
      89-90: An enchanted silver key or artifact
      91-92: An enchanted tin key or artifact
      93-94: An idol of clay and blood
      95-96: An enchanted artifact of meteoric iron
      97-98: An enchanted ferromagnetic artifact
      99-100: An enchanted artifact of black stone
  entropic-effects-of-a-gate-location:
    name: Entropic Effects of a Gate Location
    page: 170
    key: Intensity
    columns: [effects]
    ruling: The book lists Intensities 0, 6, 12 and so on. Each row holds until the next.
    rows:
      0-5: Cold spots and unease
      6-11: Odd lights, hauntings, fairy rings, ball lightning
      12-17: Apparitions, hallucinations, confusion, paranoia, stronger or random magic
      18-23: Severe paranoia and confusion, lost time, vivid nightmares of alien places
      24-29: Glimpses of other dimensions, intruding forces, patches of reality remade, vanishing visitors
      30+: Space bends, and mighty evil entities warp reality
