defaults: {rule_set: Advanced}
kinds:
  armor:
    name: Armor
    text: >-
      Each piece takes its rating off every hit of that damage type in the areas that it covers, and pieces
      add up: see [[Armor Sheet]] and [[Weapons and Armor]]. The first page of the book's table (p. 248) is
      mostly lost in our copy; we give the cells whose columns can still be matched to their rows.
      [[Averaged Armor]] is the book's own short cut, and its ratings are complete but for Electrical.
    columns: [piercing, cutting, blunt]
    filters: [form, covers]
    fields:
      form: choice of Suit, Helmet, Shield, Piece, Barding
      covers: list of choice of Ultra-Vital, Super-Vital, Vital, Non-Vital
      piercing: {type: integer, group: Protection}
      cutting: {type: integer, group: Protection}
      blunt: {type: integer, group: Protection}
      fire: {type: integer, group: Protection}
      chemical: {type: integer, group: Protection}
      stunning: {type: integer, group: Protection}
      electrical: {type: integer, group: Protection}
      speed_penalty: {type: number, label: Speed Factor penalty}
      slows_mount: {type: integer, unit: "%"}
      price: {type: integer, unit: BUCs}
armor:
  ailettes:
    name: Ailettes
    aliases: [Tarischen]
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: 1/3
    price: (gap)
    text: Small metal guards for the head and shoulders.
  armet:
    name: Armet
    page: 248-249
    form: Helmet
    covers: [Ultra-Vital, Super-Vital]
    piercing: 15
    cutting: 20
    blunt: 20
    fire: 10
    chemical: 12
    stunning: 20
    electrical: -10
    speed_penalty: (gap)
    price: (gap)
    text: The lightest metal helmet. Its figures include a visor, so none can be added.
  back-plate:
    name: Back-Plate
    page: 248-249
    form: Piece
    covers: [Ultra-Vital, Super-Vital, Vital]
    piercing: 10
    cutting: 15
    blunt: 15
    fire: 15
    chemical: 15
    stunning: 20
    electrical: -10
    speed_penalty: (gap)
    price: (gap)
    text: It counts only against attacks from the rear.
  baju-emperau:
    name: Baju Emperau
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Super-Vital, Vital]
    piercing: 2
    cutting: 4
    blunt: (gap)
    fire: 2
    chemical: 2
    stunning: 2
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A war coat of bark fibre and fish scales, from the southern isles.
  banded-mail:
    name: Banded Mail
    aliases: [Banded Armor]
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 10
    cutting: 12
    blunt: 15
    fire: 12
    chemical: 8
    stunning: 15
    electrical: -5
    speed_penalty: 2
    price: (gap)
    text: Overlapping metal strips. Good Nipponese armor is of this kind.
  banded-chain-mail:
    name: Banded Chain Mail
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 12
    cutting: 18
    blunt: 17
    fire: 15
    chemical: 8
    stunning: 17
    electrical: -12
    speed_penalty: 6
    price: (gap)
    text: "Banded mail over chain: strong and ponderous."
  baviere:
    name: Bavière
    page: 248-249
    form: Piece
    covers: [Super-Vital, Vital]
    piercing: 3
    cutting: 8
    blunt: 5
    fire: 3
    chemical: 1
    stunning: (gap)
    electrical: -2
    speed_penalty: 1
    price: (gap)
    text: A plate for the lower face, fixed to the helmet.
  bazu-bands:
    name: Bazu Bands
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: 3
    cutting: 6
    blunt: 5
    fire: 3
    chemical: 3
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Eastern guards from elbow to hand, worn in place of brassarts and demi-vambraces.
  boots:
    name: Boots
    page: 248-249
    form: Piece
    covers: [Non-Vital]
    piercing: (gap)
    cutting: 2
    blunt: 1
    fire: 3
    chemical: 3
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: They guard the soles against caltrops and the like. Boots to wear with sabbattons cost double.
  brassarts:
    name: Brassarts
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: 3
    blunt: 3
    fire: 1
    chemical: 1
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Arm guards, worn over other armor.
  breastplate:
    name: Breastplate
    aliases: [Plastron-de-fer]
    page: 248-249
    form: Piece
    covers: [Ultra-Vital, Super-Vital, Vital]
    piercing: (gap)
    cutting: 15
    blunt: 15
    fire: 15
    chemical: 15
    stunning: 20
    electrical: -10
    speed_penalty: 1
    price: 2500
    text: It covers collar to waist, and counts only against attacks from the front.
  byrnie:
    name: Byrnie
    aliases: [Hauberk, Sark]
    page: 248-249
    form: Suit
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A knee-length leather or padded coat, often sewn with rings or plates.
  camail:
    name: Camail
    aliases: [Coif]
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A chain hood for the head, neck and shoulders. A helmet can go over it.
  chain-mail:
    name: Chain Mail
    page: 248-249
    form: Suit
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: 4
    price: (gap)
    text: Riveted rings, in layers over vital spots.
  chausses:
    name: Chausses
    aliases: [Greaves, Jambarts]
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Leggings of studded leather or metal, worn over other armor.
  chukchi:
    name: Chukchi
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: 1
    price: (gap)
    text: A cheap neck and shoulder guard of hoops and hide. It fits over a gorget or camail.
  courdiere:
    name: Courdière
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Elbow plates, made either for chain or for plate.
  cuirass:
    name: Cuirass
    aliases: [Lorica]
    page: 248-249
    form: Piece
    covers: [Ultra-Vital, Super-Vital, Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: 20
    electrical: -10
    speed_penalty: 2
    price: 3000
    text: A breastplate and back-plate in one.
  cuissarts:
    name: Cuissarts
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Thigh and knee pieces, added to plate armor.
  demi-brassarts:
    name: Demi-Brassarts
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Plates for the backs of the upper arms.
  demi-jambarts:
    name: Demi-Jambarts
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Plates for the shins.
  demi-plate-leg:
    name: Demi-Plate (Leg)
    page: 248-249
    form: Piece
    covers: [Vital, Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: 18
    electrical: -10
    speed_penalty: 1
    price: 2500
    text: Plate armor for the legs alone.
  demi-vambraces:
    name: Demi-Vambraces
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Plates for the fronts of the forearms.
  epaulieres:
    name: Epaulières
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Layered shoulder plates, worn over other armor.
  gambeson:
    name: Gambeson
    page: 248-249
    form: Suit
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A quilted coat, worn under or over other armor.
  gauntlets:
    name: Gauntlets
    page: 248-249
    form: Piece
    covers: [Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Metal gloves. Spiked ones can strike a blow at need.
  gorget:
    name: Gorget
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A plate collar for the neck and upper shoulders.
  helmet:
    name: Helmet
    aliases: [Helm, Bascinet, Barbute]
    page: 248-249
    form: Helmet
    covers: [Ultra-Vital, Super-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A padded helmet of leather, metal or both.
  helmet-crested:
    name: Helmet, Crested
    page: 248-249
    form: Helmet
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A helmet with a comb or plume, which adds a little protection.
  helmet-pot:
    name: Helmet, Pot
    page: 248-249
    form: Helmet
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A heavy, flat-topped helm that already has a visor or its equal.
  helmet-salade:
    name: Helmet, Salade
    aliases: [Salade]
    page: 248-249
    form: Helmet
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A cool, shell-shaped helmet that lets the head turn but leaves the chin bare.
  helmet-salade-with-mentonniere:
    name: Helmet, Salade with Mentonnière
    page: 248-249
    form: Helmet
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A salade, and a chin and face piece that screws to a breastplate or cuirass.
  hoguine:
    name: Hoguine
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A plate for the buttocks, fixed to a back-plate. Its wearer can't fight mounted.
  jerkin:
    name: Jerkin
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Super-Vital, Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A knee-length leather vest, worn alone or under metal.
  koryak:
    name: Koryak
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: 5
    price: (gap)
    text: A fixed shield behind the upper back and head. Its wearer can ride only in a howdah.
  leather-boiled:
    name: Leather, Boiled
    aliases: [Cuir Bouilli]
    page: 248-249
    form: Suit
    covers: (gap)
    piercing: 10
    cutting: 12
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: 500
    text: A suit of hardened leather.
    ruling: The price is worked back from the book's 3,000 BUCs for a 21-foot giant's suit.
  leather-armor:
    name: Leather Armor
    page: 248-249
    form: Suit
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A cheap full suit of thick hide.
  leather-armor-studded:
    name: Leather Armor, Studded
    aliases: [Studded Leather]
    page: 248-249
    form: Suit
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: Leather armor with studs, strips or rings sewn on.
  plaquet:
    name: Plaquet
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A half cuirass from the waist to the ribs, worn to reinforce plate.
  plastron:
    name: Plastron
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    speed_penalty: (gap)
    price: (gap)
    text: A breastplate worn between hauberk and gambeson.
  plate-armor:
    name: Plate Armor
    aliases: [Plate Armor Suit]
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 17
    cutting: 20
    blunt: 20
    fire: 20
    chemical: 15
    stunning: 30
    electrical: -25
    speed_penalty: 2
    price: 30000
    text: A full, fitted suit whose weight is well spread.
  plate-armor-with-pauldrons:
    name: Plate Armor with Pauldrons
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 18
    cutting: 24
    blunt: 22
    fire: 20
    chemical: 15
    stunning: 33
    electrical: -27
    speed_penalty: 3
    price: 55000
    text: Full plate with extra plates over the joints.
  plate-armor-three-quarter:
    name: Plate Armor, Three-Quarter
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 13
    cutting: 18
    blunt: 17
    fire: 12
    chemical: 10
    stunning: 15
    electrical: -20
    speed_penalty: 2
    price: 25000
    text: A lighter suit for elite foot troops.
    erratum: Its description gives a Speed Factor penalty of 1, and the table 2. We use the table's.
  plate-mail:
    name: Plate Mail
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 15
    cutting: 17
    blunt: 12
    fire: 15
    chemical: 12
    stunning: 20
    electrical: -30
    speed_penalty: 5
    price: 15000
    text: Plates over chain or leather.
  poleyn:
    name: Poleyn
    aliases: [Garde-de-Bras]
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: 1
    cutting: 2
    blunt: 2
    fire: 1
    chemical: (gap)
    stunning: 1
    electrical: -1
    speed_penalty: (gap)
    price: 500
    text: Knee plates, added to plate armor.
  ring-mail:
    name: Ring Mail
    aliases: [Pourpoint]
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 6
    cutting: 10
    blunt: 8
    fire: 7
    chemical: 5
    stunning: 8
    electrical: -8
    speed_penalty: 3
    price: 2500
    text: A padded garment sewn with studs and rings.
  roundels:
    name: Roundels
    page: 248-249
    form: Piece
    covers: (gap)
    piercing: 1
    cutting: 2
    blunt: 1
    fire: (gap)
    chemical: (gap)
    stunning: 1
    electrical: (gap)
    speed_penalty: (gap)
    price: 300
    text: Metal discs for the elbows and shoulders.
  sabbatton:
    name: Sabbatton
    page: 248-249
    form: Piece
    covers: [Non-Vital]
    piercing: 2
    cutting: 3
    blunt: 3
    fire: (gap)
    chemical: (gap)
    stunning: 1
    electrical: (gap)
    speed_penalty: (gap)
    price: 500
    text: Plate shoes.
  scale-mail:
    name: Scale Mail
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 14
    cutting: 16
    blunt: 8
    fire: 10
    chemical: 8
    stunning: 10
    electrical: -20
    speed_penalty: 6
    price: 5000
    text: A long coat of overlapping scales. An upward blow tends to slip under them.
  shield-adaga:
    name: Shield, Adaga
    aliases: [Adaga]
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 5
    cutting: 5
    blunt: 12
    fire: 3
    chemical: 3
    stunning: 15
    electrical: (gap)
    speed_penalty: 2
    price: 1000
    text: A shield that is also a weapon. It counts only against attacks from the front or the shield side, and against one attack a CT.
  shield-buckler:
    name: Shield, Buckler
    aliases: [Buckler]
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 8
    cutting: 10
    blunt: 8
    fire: 3
    chemical: 3
    stunning: 10
    electrical: (gap)
    speed_penalty: (gap)
    price: 200
    text: It counts only against attacks from the front or the shield side, and against one attack a CT. A two-handed weapon or polearm that gets through wears it twice as fast. A spike costs 40 BUCs more.
  shield-small-kite:
    name: Shield, Small Kite
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 10
    cutting: 15
    blunt: 12
    fire: 5
    chemical: 5
    stunning: 15
    electrical: -5
    speed_penalty: 1
    price: 500
    text: A metal shield. It counts only against attacks from the front or the shield side, and against two attacks a CT.
  shield-large-kite:
    name: Shield, Large Kite
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 12
    cutting: 18
    blunt: 15
    fire: 8
    chemical: 8
    stunning: 18
    electrical: -5
    speed_penalty: 3
    price: 300
    text: It counts only against attacks from the front or the shield side, and against three attacks a CT. Planted, it covers an archer with no penalty.
  shield-small-round:
    name: Shield, Small Round
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 9
    cutting: 16
    blunt: 14
    fire: 3
    chemical: 3
    stunning: 10
    electrical: -5
    speed_penalty: 1
    price: 250
    text: A metal shield. It counts only against attacks from the front or the shield side, and against two attacks a CT.
  shield-large-round:
    name: Shield, Large Round
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 11
    cutting: 20
    blunt: 17
    fire: 6
    chemical: 6
    stunning: 20
    electrical: -5
    speed_penalty: 2
    price: 350
    text: A wooden shield with a metal rim. It counts only against attacks from the front or the shield side, and against three attacks a CT.
  shield-small-tower:
    name: Shield, Small Tower
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 12
    cutting: 15
    blunt: 13
    fire: 8
    chemical: 8
    stunning: 15
    electrical: -8
    speed_penalty: 2
    price: (gap)
    text: It gives 5 more points against missiles. It counts only against attacks from the front or the shield side, and against two attacks a CT.
  shield-large-tower:
    name: Shield, Large Tower
    aliases: [Mantlet]
    page: 248-249
    form: Shield
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: 14
    cutting: 17
    blunt: 12
    fire: 10
    chemical: 10
    stunning: 17
    electrical: -8
    speed_penalty: 5
    price: 500
    text: It gives 5 more points against missiles. It counts only against attacks from the front or the shield side, and against three attacks a CT. Planted, it covers an archer with no penalty.
  skull-cap-bronze:
    name: Skull Cap, Bronze
    page: 248-249
    form: Helmet
    covers: [Super-Vital]
    piercing: 10
    cutting: 15
    blunt: 15
    fire: 3
    chemical: 3
    stunning: (gap)
    electrical: -10
    speed_penalty: (gap)
    price: (gap)
    text: It covers only the top of the head.
  skull-cap-leather:
    name: Skull Cap, Leather
    page: 248-249
    form: Helmet
    covers: [Super-Vital]
    piercing: 2
    cutting: 3
    blunt: 2
    fire: 2
    chemical: 2
    stunning: (gap)
    electrical: 3
    speed_penalty: (gap)
    price: (gap)
    text: It covers only the top of the head.
  skull-cap-iron:
    name: Skull Cap, Iron
    page: 248-249
    form: Helmet
    covers: [Super-Vital]
    piercing: 12
    cutting: 17
    blunt: 17
    fire: 3
    chemical: (gap)
    stunning: (gap)
    electrical: -10
    speed_penalty: (gap)
    price: (gap)
    text: It covers only the top of the head.
  splinted-armor:
    name: Splinted Armor
    page: 248-249
    form: Suit
    covers: [Ultra-Vital, Vital, Non-Vital]
    piercing: 14
    cutting: 20
    blunt: 18
    fire: 14
    chemical: (gap)
    stunning: (gap)
    electrical: -20
    speed_penalty: 5
    price: 12500
    text: Upright strips of plate over chain, with limb pieces.
  taces:
    name: Taces
    aliases: [Tace, Tasses]
    page: 248-249
    form: Piece
    covers: [Vital]
    piercing: 6
    cutting: 10
    blunt: 8
    fire: 3
    chemical: (gap)
    stunning: (gap)
    electrical: -3
    speed_penalty: 1
    price: 1500
    text: A short skirt of plates, worn with plate armor.
  tuilles:
    name: Tuilles
    page: 248-249
    form: Piece
    covers: [Vital]
    piercing: 3
    cutting: 5
    blunt: 3
    fire: 1
    chemical: (gap)
    stunning: (gap)
    electrical: -1
    speed_penalty: (gap)
    price: 500
    text: Thigh plates that hang from taces.
  visor:
    name: Visor
    page: 248-249
    form: Piece
    covers: [Super-Vital]
    piercing: 3
    cutting: 2
    blunt: 3
    fire: 5
    chemical: (gap)
    stunning: (gap)
    electrical: -1
    speed_penalty: (gap)
    price: 100
    text: A face plate for a helmet, salade or bascinet. Lowered, it hampers sight and breath.
  barding-chain-mail:
    name: Barding, Chain Mail
    page: 255
    form: Barding
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: -12
    slows_mount: 25
    price: 20000
    text: Chain that hangs almost to the mount's knees.
  chanfron:
    name: Chanfron
    page: 255
    form: Barding
    covers: [Ultra-Vital, Super-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: -3
    slows_mount: 5
    price: 2100
    text: Plates for the mount's head and neck, worn alone or with full barding.
  demi-chanfron:
    name: Demi-Chanfron
    page: 255
    form: Barding
    covers: [Ultra-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: -2
    slows_mount: 0
    price: 900
    text: A plate for the top of the mount's head, worn alone or with other barding.
  front-plates:
    name: Front Plates
    page: 255
    form: Barding
    covers: [Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: -5
    slows_mount: 5
    price: 1200
    text: Added to a chanfron or full barding, they protect both mount and rider.
    erratum: The table seems to slow the mount by 10%, and the description by 5%. We use the description's.
  barding-leather:
    name: Barding, Leather
    page: 255
    form: Barding
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    slows_mount: 10
    price: 2500
    text: Simple leather cover for any war steed.
  barding-padded:
    name: Barding, Padded
    page: 255
    form: Barding
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: (gap)
    slows_mount: 0
    price: 2200
    text: The commonest barding. More than 5 points of Fire damage set it alight, and the mount is likely to panic.
  barding-plate-armor:
    name: Barding, Plate Armor
    page: 255
    form: Barding
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: -30
    slows_mount: 20
    price: 15000
    text: The best barding, and the lightest of the all-metal kinds.
  barding-plate-mail:
    name: Barding, Plate Mail
    page: 255
    form: Barding
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: -25
    slows_mount: 30
    price: 13000
    text: "Chain with plates: the heaviest barding."
  barding-studded-leather:
    name: Barding, Studded Leather
    page: 255
    form: Barding
    covers: [Ultra-Vital, Super-Vital, Vital, Non-Vital]
    piercing: (gap)
    cutting: (gap)
    blunt: (gap)
    fire: (gap)
    chemical: (gap)
    stunning: (gap)
    electrical: 12
    slows_mount: 15
    price: 3500
    text: Leather barding with metal studs and strips.
