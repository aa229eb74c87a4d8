defaults: {page: 85}
kinds:
  vehicles:
    name: Vehicles
    text: "[[Mounts and Vehicles]] explains each figure."
    columns: [top_speed, handling, cost]
    filters: [body, handling, integrity]
    fields:
      body: list of link to vehicle-bodies
      range: {type: integer, unit: miles, help: "On a tank for an automobile, otherwise in a day."}
      top_speed: {type: integer, unit: mph}
      acceleration: integer
      handling: choice of Easy, Normal, Hard, Daunting
      armor: integer
      compartment_armor: integer
      hp: {type: integer, label: Hit Points}
      integrity: integer
      cost: text
  vehicle-bodies:
    name: Vehicle Bodies
    columns: [crew, cargo]
    fields:
      crew: text
      cargo: {type: text, label: Cargo in Enc}
vehicles:
  1910-ford-model-t:
    name: 1910 Ford Model T
    body: [Coupé body, Pickup body, Roadster body, Runabout body, Touring body]
    range: 60
    top_speed: 45
    acceleration: 15
    handling: Hard
    armor: 2
    hp: 30
    integrity: 1
    cost: $850 to $1,000
    text: >-
      It comes in many bodies, and copes with rocky lanes, mud, fords and steep slopes. Owners
      convert it into a tractor, railcar or snow crawler, or drive a saw, pump or generator from a
      wheel hub.
    aliases: [Model T]
  1910-ford-model-t-modified-mule-truck:
    name: 1910 Ford Model T, modified (mule truck)
    body: [Pickup body]
    range: 90
    top_speed: 40
    acceleration: 13
    handling: Hard
    armor: 3
    hp: 34
    integrity: 2
    cost: Engineering
  1910-ford-model-t-special-chassis:
    name: 1910 Ford Model T (special chassis)
    body: [Coupé body, Pickup body, Roadster body, Runabout body, Touring body]
    range: 60
    top_speed: 45
    acceleration: 15
    handling: Normal
    armor: 2
    hp: 30
    integrity: 1
    cost: $950 to $1,200
    text: >-
      It comes in many bodies, and copes with rocky lanes, mud, fords and steep slopes. Owners
      convert it into a tractor, railcar or snow crawler, or drive a saw, pump or generator from a
      wheel hub.
  1909-oakland-model-40:
    name: 1909 Oakland Model 40
    body: [Touring body]
    range: 60
    top_speed: 50
    acceleration: 17
    handling: Normal
    armor: 2
    hp: 32
    integrity: 1
    cost: $1,600 to $1,800
  1907-maxwell-armored:
    name: 1907 Maxwell, armored
    body: [Touring body]
    range: 60
    top_speed: 40
    acceleration: 10
    handling: Normal
    armor: 4
    hp: 34
    integrity: 2
    cost: $2,500 to $3,500
  1910-zimmerman-tourabout:
    name: 1910 Zimmerman Tourabout
    body: [Runabout body]
    range: 48
    top_speed: 40
    acceleration: 13
    handling: Hard
    armor: 2
    hp: 30
    integrity: 1
    cost: $900 to $1,000
  1910-mercer-raceabout-model-35-r:
    name: 1910 Mercer Raceabout Model 35-R
    body: [Roadster body]
    range: 120
    top_speed: 90
    acceleration: 45
    handling: Easy
    armor: 2
    hp: 30
    integrity: 1
    cost: $1,950 to $2,150
  1910-cino-limousine:
    name: 1910 Cino limousine
    body: [Limousine body]
    range: 100
    top_speed: 45
    acceleration: 15
    handling: Normal
    armor: 2
    hp: 31
    integrity: 2
    cost: $2,200 to $2,400
  death-special-armored-automobile:
    name: Death Special (armored automobile)
    body: [Combat body]
    range: 48
    top_speed: 24
    acceleration: 6
    handling: Hard
    armor: 4
    compartment_armor: 6
    hp: 34
    integrity: 2
    cost: Class & Credit
    text: >-
      Carries 2 in front, in partial cover, and 2 gunners. The gunners' rear compartment has the
      higher armor, with partial cover as they fire and full cover if they crouch. Its [[Maxim gun]]
      sweeps 270°.
  1910-packard-model-30:
    name: 1910 Packard Model 30
    body: [Touring body]
    range: 100
    top_speed: 60
    acceleration: 20
    handling: Normal
    armor: 2
    hp: 31
    integrity: 1
    cost: $5,000 to $5,300
  1910-packard-model-30-modified-getaway:
    name: 1910 Packard Model 30, modified (Getaway)
    body: [Touring body]
    range: 200
    top_speed: 50
    acceleration: 17
    handling: Easy
    armor: 3
    hp: 34
    integrity: 1
    cost: Engineering
  1910-graf-stift-double-phaeton:
    name: 1910 Gräf & Stift Double Phaeton
    body: [Limousine body]
    range: 100
    top_speed: 45
    acceleration: 15
    handling: Normal
    armor: 2
    compartment_armor: 3
    hp: 30
    integrity: 2
    cost: $2,500 to $3,000
  rolls-royce-silver-ghost:
    name: Rolls Royce Silver Ghost
    body: [Luxury body]
    range: 100
    top_speed: 50
    acceleration: 17
    handling: Easy
    armor: 2
    compartment_armor: 3
    hp: 30
    integrity: 2
    cost: Class & Credit
  rolls-royce-silver-ghost-armored:
    name: Rolls Royce Silver Ghost, armored
    body: [Luxury body]
    range: 100
    top_speed: 50
    acceleration: 13
    handling: Normal
    armor: 3
    compartment_armor: 5
    hp: 36
    integrity: 2
    cost: Engineering
  1902-simms-motor-war-car:
    name: 1902 Simms' Motor (War Car)
    body: [Combat body]
    range: 30
    top_speed: 10
    acceleration: 3
    handling: Daunting
    armor: 12
    hp: 38
    integrity: 3
    cost: Class & Credit
    text: >-
      Carries 4, all behind its armor: partial cover as they fire, full cover as they drive or
      crouch. Two of the [[Maxim gun]] sweep 360°.
  1902-charron-girardot-voigt-armored:
    name: 1902 Charron-Girardot-Voigt, armored
    body: [Combat body]
    range: 60
    top_speed: 40
    acceleration: 10
    handling: Hard
    armor: 4
    compartment_armor: 14
    hp: 36
    integrity: 2
    cost: Class & Credit
    text: >-
      Carries 2 in front, without cover, and 2 gunners. The gunners' rear compartment has the higher
      armor, with partial cover as they fire and full cover if they crouch. Its [[Hotchkiss gun]]
      sweeps 270°.
  traincar-armored:
    name: Traincar, armored
    body: [Transport body]
    top_speed: 20
    acceleration: 4
    armor: 12
    hp: 66
    integrity: 3
    cost: Class & Credit
  stagecoach-horse-or-mule-drawn:
    name: Stagecoach (horse- or mule-drawn)
    body: [Coach body]
    range: 85
    top_speed: 24
    acceleration: 8
    handling: Daunting
    armor: 2
    hp: 25
    integrity: 1
    cost: $150 to $1,500
  omnibus-horse-drawn-double-decker:
    name: Omnibus (horse-drawn double-decker)
    body: [Transport body]
    range: 85
    top_speed: 20
    acceleration: 5
    handling: Daunting
    armor: 2
    hp: 30
    integrity: 1
    cost: $1,200 to $5,000
  wagon-ox-drawn:
    name: Wagon (ox-drawn)
    body: [Wagon body]
    range: 12
    top_speed: 5
    acceleration: 1
    handling: Daunting
    armor: 2
    hp: 16
    integrity: 1
    cost: $25 to $100
  sled-dog-drawn:
    name: Sled (dog-drawn)
    body: [Sled body]
    range: 40
    top_speed: 10
    acceleration: 5
    handling: Daunting
    armor: 1
    hp: 10
    integrity: 1
    cost: $2 to $17
  bristol-scout-biplane:
    name: Bristol Scout biplane
    body: [Plane body]
    range: 250
    top_speed: 100
    acceleration: 50
    armor: 3
    hp: 44
    integrity: 1
  bicycle:
    name: Bicycle
    range: 150
    top_speed: 30
    acceleration: 10
    armor: 1
    hp: 8
    integrity: 1
    cost: $10 to $20
  electric-streetcar:
    name: Electric streetcar
    body: [Transport body]
    top_speed: 20
    acceleration: 5
    armor: 2
    hp: 32
    integrity: 2
vehicle-bodies:
  coach-body:
    name: Coach body
    page: 86-87
    crew: 6 to 10
    cargo: 260 to 520
    text: One upgrade gives full cover, and two give full armored cover.
  combat-body:
    name: Combat body
    page: 86-87
    text: >-
      An armored car with mounted guns. Each vehicle gives its own crew. Unless it says otherwise,
      the armored compartment has partial cover, and other seats partial or none.
  coupe-body:
    name: Coupé body
    page: 86-87
    crew: 2
    cargo: 40 to 80
    text: >-
      Closed, with two doors and a fixed roof; a cramped rear seat may take two more. On some frames
      an upgrade changes the body (usually to a coupé, pickup, roadster or touring), or adds that
      body's upgrade options.
  limousine-body:
    name: Limousine body
    page: 86-87
    crew: 4 to 6
    cargo: 120 to 160
    text: >-
      A partition divides chauffeur from passengers. With an open driver's seat and closed cabin, it
      may take the upgrades of a [[Luxury body]]. On some frames an upgrade changes the body
      (usually to a coupé, pickup, roadster or touring), or adds that body's upgrade options.
  luxury-body:
    name: Luxury body
    page: 86-87
    crew: 4 to 6
    cargo: 120 to 160
    text: >-
      One upgrade gives full cover, and two give full armored cover. The gamemaster may allow extra
      upgrades, and make its owner's [[Class & Credit]] checks a step easier.
  pickup-body:
    name: Pickup body
    page: 86-87
    crew: 2 to 3
    cargo: 200 to 260
    text: >-
      A custom build with a cargo box. An upgrade doubles its crew, cargo or fuel; more fuel adds
      range.
  plane-body:
    name: Plane body
    page: 86-87
    crew: 1 to 2
    cargo: 20 to 60
    text: An aircraft.
  roadster-body:
    name: Roadster body
    page: 86-87
    crew: 2
    cargo: 20 to 60
    text: >-
      An open, sporting two-seater, also called a tourer; a basic one gives no cover. An upgrade
      makes Handling a step easier at half top speed.
  runabout-body:
    name: Runabout body
    page: 86-87
    crew: 2
    cargo: 60 to 80
    text: >-
      Light, cheap and open, with no cover; also called a tourabout. A rumble seat takes one or two
      more, or gives way to a box or spare tank.
  sled-body:
    name: Sled body
    page: 86-87
    crew: 1 to 2
    cargo: 20 to 60
    text: It runs only on ice and snow.
  touring-body:
    name: Touring body
    page: 86-87
    crew: 2 to 4
    cargo: 100 to 120
    text: >-
      The common open car, with partial cover. On some frames an upgrade changes the body (usually
      to a coupé, pickup, roadster or touring), or adds that body's upgrade options.
  transport-body:
    name: Transport body
    page: 86-87
    crew: 20 to 80
    cargo: 260 to 520
    text: One upgrade gives full cover, and two give full armored cover.
  wagon-body:
    name: Wagon body
    page: 86-87
    crew: 2 to 6
    cargo: 200 to 260
    text: A drawn cart.
