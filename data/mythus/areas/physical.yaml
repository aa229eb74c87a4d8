defaults: {rule_set: Advanced}
areas:
  acupuncture:
    name: Acupuncture
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 162
    text: >-
      One roll is one treatment. It stops any pain while the pins stay in, and cuts a disease's Strength
      by 25%, once. A successful roll each week speeds that week's Physical healing by 50%.
  acrobatics-gymnastics:
    name: Acrobatics/Gymnastics
    aliases: [Acrobatics]
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 162
    sub_areas: [Tumbling, Jumping, Vaulting, Landing, Tight-Rope Walking, Swinging]
    lends:
    - area: Juggling
      percent: 10
    erratum: The jumping example adds 6 feet for a Hard running jump, where the rule gives 2 yards for
      each level of DR.
    text: |
      Special movement. [[Juggling]] gives a further bonus to those with both.

      - **Tumbling**: a BT of evasive movement, twice as effective as zigzagging.
      - **Jumping**: adds 1 yard to a standing jump, or 2 to a running one, per level of DR.
      - **Vaulting**: with a pole, cover a CT's trot through the air.
      - **Landing**: take the least possible damage from a fall. The surface sets the DR.
      - **Tight-Rope Walking**: a BT at 10% of walking speed.
      - **Swinging**: hanging from something, cover a CT's run.
  arms-armor:
    name: Arms & Armor
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 162
    sub_areas: [Forging Swords, Forging Other Edged Weapons, Making Non-Edged Weapons, Making Bows and
        Arrows & Fletching, Making Crossbows and Quarrels, Making Plate Armor, Making Chain Mail, Making
        Lamellar Armor, Making Armor of All Other Sorts, Making Shields]
    text: >-
      Judges, maintains, repairs and dons the gear of a Sub-Area. Specialising makes you an expert who
      can build it. It gives no skill in fighting, and there are no firearms.
  boating:
    name: Boating
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
    page: 162
    text: >-
      Handles and maintains boats and barges under sail or oar, but not ships. Roll in a chase, or to
      keep a small boat afloat in a storm.
  clothwork:
    name: Clothwork
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 162
    text: >-
      Judges, makes, decorates and mends cloth, rope, sails and cloth armor. Mending takes minutes or
      hours; weaving and fine work take weeks or months. A padded coat takes 2d3 days, and up to three
      more beside it take another 1d3.
  combat-hand-to-hand-lethal:
    name: Combat, Hand-to-Hand, Lethal
    aliases: ['Combat, HTH, Lethal']
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 162-163
    sub_areas: [Hands, Feet, Nunchaku, Sais, Tui-Fa]
    text: |
      Martial arts. Pick one Sub-Area each CT; STEEP sets its attacks and damage.

      - BAC is your STEEP, with no Weapon Points. Every Speed Factor is 3.
      - Damage is Blunt. It gains the PMPow bonus but not the one for high STEEP.
      - Each attack given up is a parry. Hands and feet parry only hands and feet; the three weapons parry other weapons too.
      - Sais and tui-fa go in pairs: one alone attacks half as often.
      - With [[Weapons, Special Skill]], two nunchaku attack 50% more often.

      ![[Martial Arts Attacks]]
  combat-hand-to-hand-non-lethal:
    name: Combat, Hand-to-Hand, Non-Lethal
    aliases: ['Combat, HTH, Non-Lethal']
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
    page: 163-164
    lends:
    - area: Sports
      percent: 10
      note: Individual Violent Sports
    text: >-
      Brawling, boxing, wrestling and throws. It overpowers, stuns or disables a foe and does little real
      damage, by the rules for non-lethal combat (p. 221).
  combat-hand-weapons:
    name: Combat, Hand Weapons
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 163-164
    sub_areas: [Axe, Club/Mace, Dagger/Knife, Spear & Pole-Arms (Thrusting), One-Handed Swords, Two-Handed
        Swords, Whip/Flail, Pole-Arms (Cutting), Shields]
    lends:
    - area: Sports
      percent: 10
      note: Team Sports
    - area: Hunting/Tracking
      percent: 10
      note: the spear, when hunting
    text: |
      Each Sub-Area covers every weapon of its type; spears include lances and pikes. BAC is STEEP plus the weapon's Weapon Points, and any attack can be spent on a parry. High STEEP and high PMPow both add damage. Shields only parries: to strike with one you need Florentine from [[Weapons, Special Skill]].

      ![[Hand Weapons Attack Rate]]
  combat-hand-weapons-missile:
    name: Combat, Hand Weapons, Missile
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 164
    sub_areas: [Bows, Crossbows, Blowguns, Slings, Darts, Knives/Daggers, Boomerangs, Axes, Spears and
        Javelins, Throwing Stars]
    lends:
    - area: Sports
      percent: 10
      note: Individual Non-Violent Sports, if the GM agrees
    - area: Hunting/Tracking
      percent: 10
      note: the missile weapon, when hunting
    text: |
      Shooting and throwing. It gives no parries or melee skill, even with a spear. High STEEP adds damage to all of these, and high PMPow to thrown ones. STEEP also multiplies the weapon's rate of fire.

      ![[Missile ROF Modifiers]]
  construction:
    name: Construction
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 164-167
    text: >-
      Carpentry, plumbing and roofing, enough to build a house alone. From STEEP 31 you can draft plans
      and do fine carpentry, which helps to find secret compartments. Roll only for fine work (once per
      two or three days) or when short of tools or materials.
  construction-naval:
    name: Construction, Naval
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 164-167
    text: >-
      The parts of boats and ships and how they are built. With [[Engineering]] you can lead a crew in
      building any of them.
  construction-transport:
    name: Construction, Transport
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 164-167
    text: Builds wheels, carts, wagons, sleds and odder vehicles.
  criminal-activities-physical:
    name: Criminal Activities, Physical
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 164-167
    sub_areas: [Sneaking, Hiding, Lock-Picking, Ambushing, Pick-Pocketing, Forced Entry, Strongbox Breaking,
      Shoplifting & Pilfering, Mugging & Robbery]
    text: >-
      One roll is one deed. Sneaking moves unseen and unheard at half speed, and Hiding keeps you unseen
      while still. Either lasts about 1 AT: up to an hour in the open, or about 5 CTs in a crowd. Ambushing
      surprises foes in combat.
  cultured-palate:
    name: Cultured Palate
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: yes
    page: 164-167
    sub_areas: [Foods, Beverages, Herbs/Spices, Wines/Winemaking, Beers/Brewing, Spirits, Perfumes, Gourmet
        Meal Preparation]
    text: >-
      Judges the finer things. The wine and beer Sub-Areas also let you brew, and the last lets you cook
      a fine meal. Wines helps a vintner's [[Agriculture]].
  disguise:
    name: Disguise
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 164-167
    lends:
    - area: Impersonation
      percent: 10
      note: when used together
    erratum: >-
      The book rates scrutiny by those who know you as Hard, which is easier than the Difficult that it
      gives for strangers.
    text: >-
      Changes your apparent age, height, build and looks, and for a master, race or sex. Eyes, ears and
      mouth usually need Heka to alter. Passing a glance or a crowd is Moderate to Difficult, and close
      scrutiny is Difficult.
  drawing:
    name: Drawing
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 164-167
    text: Accurate maps, plans and sketches, copies of drawings, and perhaps forged art.
  endurance:
    name: Endurance
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: yes
    has_sub_areas: no
    page: 164-167
    heka_formula: STEEP
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Endurance > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: >-
      Each point of STEEP lets you last 1% longer at exertion, or without air, water, food or sleep, and
      you bear more heat and cold. Resisting torture is at least one DR easier, though never easier than
      Moderate. Spending all your Physical Heka doubles these limits at most.
  escape:
    name: Escape
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
    page: 164-167
    text: >-
      Wriggles out of bonds and improvises the tools of a breakout. One roll is one step, which may take
      hours or weeks. Opening a lock or slipping away afterwards needs [[Criminal Activities, Physical]].
  first-aid:
    name: First Aid
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 164-167
    text: |
      Each use is a separate roll and takes 1 or 2 ATs. Supplies and surroundings set the DR.

      - Hold off Shock. Anyone at or past their Wound Level needs this daily until they get bed rest.
      - Heal 1d10 Physical damage, doubled on a Special Success, once for each wound.
      - Cut a poison's Strength by your STEEP, once for each poisoning. Others may try until one succeeds.
  games-physical:
    name: Games, Physical
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 164-167
    sub_areas: [Boxing, Wrestling, Arm Wrestling, Leg Wrestling]
    lends:
    - area: Combat, Hand-to-Hand, Non-Lethal
      percent: 20
    text: One-on-one contests of strength and stamina, for prizes or honor.
  gemsmith-lapidary:
    name: Gemsmith/Lapidary
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: yes
    has_sub_areas: yes
    page: 164-167
    sub_areas: [Engraving/Enameling, Gemcutting, Metalsmithing, Jewelry]
    heka_formula: STEEP
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Gemsmith/Lapidary > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: >-
      Makes jewelry and fills it with Heka, both the material's own and what you channel. A dweomercræfter
      can link Castings to the piece. The full range of charms and amulets also needs [[Dweomercræft]]
      and [[Heka-Forging]].
  handicrafts-handiwork:
    name: Handicrafts/Handiwork
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 164-167
    text: >-
      Doing for yourself: rough shelter, clothes, furniture, pots, baskets and small repairs from whatever
      is to hand. With some way to get food, it is enough to live alone in ordinary wilderness.
  heka-forging:
    name: Heka-Forging
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: yes
    has_sub_areas: yes
    page: 167
    sub_areas: [Enhanced Object Quality, Enchanted Mechanisms, Heka Reservoirs, Detection/Information
        Items, Defensive/Armor, Offensive/Weapons, Casting Storage, Skill-Bearing Items, Spirit-Holding
        Devices]
    heka_formula: STEEP + the mean of PMPow and PNPow, or STEEP + Physical TRAIT if all your Heka is from
      Physical Areas
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Heka-Forging > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: |
      Works Heka into an item as you make it. The Heka must come from you, from a Reservoir dedicated to the item, or from the material. All of an item's functions are forged at once. Sub-Areas come in order, by STEEP.

      ![[Heka-Forging Sub-Areas]]

      ![[Heka Forging DRs]]

      ![[Heka Forging DR Modifiers]]

      Hekalite, worth twice its weight in oricalcum, counts as Heka-generating when it is one eleventh of the item's weight; twice as much may double the bonus. An alchemist's Lodestones need 100 times the Heka that they will give. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).
  hunting-tracking:
    name: Hunting/Tracking
    aliases: [Hunting & Tracking]
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 167-170
    lends:
    - area: Botany
      percent: 10
      note: if learned later
    - area: Ecology/Nature Science
      percent: 10
      note: if learned later
    - area: Survival
      percent: 10
      note: if learned later
    - area: Zoology
      percent: 10
      note: if learned later
    - area: Combat, Hand Weapons
      percent: 10
      note: the hunting spear
    - area: Combat, Hand Weapons, Missile
      percent: 10
      note: the hunting missile weapon
    text: |
      Finds, follows, traps and kills game and fish.

      **Weapons.** Choose a spear, and one of blowgun, bolos, boomerang, bow, crossbow, javelin or sling. In a fight they use half this STEEP, or your Combat STEEP if that is higher. When hunting, add 10% of the matching Combat STEEP.

      **Spoor.** Herds, rain, snow and wind make a trail harder to read. You can hide one traveller's trail for every [[tools/concealing-spoor > per_traveller]] points of STEEP; a mount counts as one, or two if shod. Take [[tools/concealing-spoor > per_traveller]] off your STEEP for each who lacks this Area. The pursuers lose the trail if what is left beats their best tracker's STEEP.

      ![[Tracking DRs]]

      ![[Concealing Spoor]]

      **Traps** for large game work on people too.

      ![[Game Traps]]

      ![[Pit Trap Damage]]
  jack-of-all-trades:
    name: Jack-Of-All-Trades
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: yes
    page: 167-170
    sub_areas: [Carpentry, Construction (all), Masonry, Mechanics, Printing, Smithing/Welding]
    text: |
      Each Sub-Area works like the Area of that name, at [[tools/jack-of-all-trades-steep > usual]]% of your STEEP, or [[tools/jack-of-all-trades-steep > specialist]]% if specialised. Construction includes Naval and Transport. Mechanics repairs but doesn't design.

      ![[Jack-Of-All-Trades STEEP]]
  juggling:
    name: Juggling
    trait: Physical
    formula: (PMSpd + PNSpd) / 2
    heka: no
    has_sub_areas: yes
    page: 170
    sub_areas: [Balancing Self & Items, Fire Breathing, Knife Throwing, Sword Swallowing, Tossing & Catching]
    lends:
    - area: Acrobatics/Gymnastics
      percent: 10
    text: |
      - **Balancing**: hold things aloft, or perch and move on a pole or a stack of furniture.
      - **Fire Breathing**: a jet 1 to 4 feet long that deals 1d6 and lights what will burn.
      - **Knife Throwing**: three knives, stars or light axes a CT, using this STEEP to hit. Every [[tools/jugglers-knife-ranges > per_yard]] points add a yard to each range.
      - **Sword Swallowing**: a show, or a hiding place.
      - **Tossing & Catching**: throw what you juggle, or with free hands catch a missile and keep, drop or return it.

      With [[Acrobatics/Gymnastics]] too, add 10% of the mean of the two to one of the four Combat Areas or [[Criminal Activities, Physical]]. Choose at once, and for good.

      ![[Juggler's Knife Ranges]]

      ![[Missile Interception]]
  leatherwork:
    name: Leatherwork
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 170-172
    text: >-
      Judges, tans, makes and mends leather, including armor and shields if the metal parts are supplied.
      Sandals take half a day; a shield or a small item a day; shoes or a light garment 1d3+1 days; a
      saddle, boots, coat or suit of armor a week; and studded or boiled armor two weeks.
  legerdemain:
    name: Legerdemain
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 170-172
    text: >-
      Sleight of hand, ventriloquism and stage illusion. A rehearsed act needs a roll only if it matters
      greatly or is disturbed. Roll for tricks made up on the spot, such as palming a gem or switching
      in a fake.
  masonry:
    name: Masonry
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 170-172
    text: Building in stone, brick and mortar, and carving inscriptions and ornament short of sculpture.
  mechanics:
    name: Mechanics
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 170-172
    text: Repairs simple machines. Unlike [[Engineering]], it gives no theory and can't design anything
      complex.
  mines-mining:
    name: Mines & Mining
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 170-172
    text: Surface and underground mining, and telling whether a working is safe.
  mountain-climbing:
    name: Mountain Climbing
    trait: Physical
    formula: (PMPow + PNPow) / 2
    heka: no
    has_sub_areas: no
    page: 170-172
    text: >-
      Climbs cliffs, walls and trees at about 10% of your normal rate. With gear you descend at 25% or
      more, or rappel at a trot. Ropes ease the DR. A roll usually covers 1 BT; a team on a long ascent
      might make a combined roll every four hours.
  music:
    name: Music
    trait: Physical
    formula: PNCap
    heka: yes
    has_sub_areas: yes
    page: 170-172
    sub_areas: [A Cappella, Horns, Keyboards, Percussion, 'Stringed, Bowed', 'Stringed, Plucked', Woodwinds
        and Reeds]
    erratum: "Neither the master list nor its description gives it Heka, but [[Heka-Generating K/S Areas]] does. We follow the table."
    heka_formula: "[[Heka-Generating K/S Areas > Music > heka]]"
    text: >-
      Skill and repute with an instrument or the voice. It is seldom rolled except with [[Spellsongs]],
      where singers in harmony can strengthen a song.
  perception-physical:
    name: Perception (Physical)
    aliases: ['Perception, Physical']
    trait: Physical
    formula: MRCap
    heka: no
    has_sub_areas: yes
    page: 170-172
    sub_areas: [Noticing, Hearing, Searching, Tracking]
    text: |
      Sharp senses. With [[Perception (Mental)]] as well, you often get two rolls.

      - **Noticing**: catch something important without looking for it.
      - **Hearing**: hear a stalker in time to act.
      - **Searching**: go over about 20 by 20 feet for hidden doors, people or things.
      - **Tracking**: follow someone out of sight by small signs and smells.
  police-work:
    name: Police Work
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 170-172
    sub_areas: [Stakeout, Shadowing, Interrogation, Evidence Analyzing]
    text: >-
      Stakeout watches a place unnoticed. Shadowing follows someone in sight unnoticed, for about a mile
      on foot or three on horseback. Interrogation questions a suspect, and Evidence Analyzing tells whether
      and why an object matters.
  printing:
    name: Printing
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 170-172
    text: Works a press, for honest publications or false documents.
  riding:
    name: Riding
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: yes
    page: 170-172
    sub_areas: ['Horses, Mules, and Asses', Camels, Elephants, Racing, Difficult/Unbroken Animals, Mounted
        Combat, Teamstering]
    lends:
    - area: Sports
      percent: 10
      note: the two mounted Sub-Areas
    gap: The table of Sample Running/Trotting Modifiers for mounts is lost.
    text: |
      Roll to control a mount in trouble or to clear an obstacle. You move at the animal's rate ([[Mount Movement Rates]]).

      - **Racing** and **Difficult/Unbroken Animals** also need the animal's own Sub-Area. Settle a race as for [[areas/gambling]]; Racing also outruns pursuers.
      - **Mounted Combat**: this STEEP caps your BAC in the saddle. Height then gives [[tables/attacker-defender-position > Attacker above > modifier]] against a foe on foot, and makes you harder to hit.
      - **Teamstering**: drives dogs, oxen, buffalo, and any animal that you can ride.

      ![[Mounted Attack Chance]]
  seamanship:
    name: Seamanship
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 172-174
    erratum: The master list marks it as having Sub-Areas, but its description names none.
    text: >-
      Works a ship or galley on the open sea: holding a course, riding out storms and every crewman's
      duties. A captain must have it.
  smithing-welding:
    name: Smithing/Welding
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 172-174
    erratum: >-
      The master list marks it as giving Heka, but its description, the Vocations' bundles and
      [[Heka-Generating K/S Areas]] give none. We give none.
    text: >-
      Metalwork. Roll only to hurry, for very fine work, or when short of tools or materials. [[Heka-Forging]]
      the harder metals requires it.
  speleology:
    name: Speleology
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 172-174
    text: >-
      Explores and maps caves without getting lost, falling or meeting bad air. One roll replaces the
      climbing and mapping rolls that the trip would otherwise need.
  sports:
    name: Sports
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: yes
    page: 172-174
    sub_areas: [Mounted Individual Sports, Mounted Team Sports, Individual Non-Violent Sports, Individual
        Violent Sports, Team Sports]
    lends:
    - area: Riding
      percent: 10
      note: from the mounted Sub-Areas
    - area: Combat, Hand-to-Hand, Non-Lethal
      percent: 10
      note: from Individual Violent Sports
    - area: Combat, Hand Weapons
      percent: 10
      note: from Team Sports
    - area: Combat, Hand Weapons, Missile
      percent: 10
      note: from Individual Non-Violent Sports, if the GM agrees
    text: >-
      Racing and jousting; polo and mounted melees; running, archery and tennis; boxing and wrestling;
      lacrosse and mock battles. Each loan of STEEP runs both ways. A runner goes 1 AT for each point
      of STEEP before rolling [[Endurance]]. A persona from another milieu uses their lowest matching
      Sports STEEP.
  subterranean-orientation:
    name: Subterranean Orientation
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 172-174
    text: >-
      Gives your heading and rough depth underground, and usually your heading above ground too. It is
      Moderate; Hard or Difficult when lost or stressed; and Very Difficult while fleeing for your life.
  surveillance-security:
    name: Surveillance/Security
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: no
    page: 172-174
    text: >-
      Guards a person, thing or place, and sees and mends its weak points. After a successful roll to
      check a site, each point of STEEP over 50 counts in your favor on rolls against Natural and Total
      Surprise, sometimes for you alone.
  survival:
    name: Survival
    trait: Physical
    formula: PMCap
    heka: no
    has_sub_areas: no
    page: 172-174
    text: >-
      Finds water, food, warmth and shelter and improvises gear. Roll each day: Moderate in familiar country,
      and harder the stranger it is. Living indefinitely from nothing in the opposite of your home climate
      takes STEEP of about 61.
  swimming-diving:
    name: Swimming/Diving
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
    page: 172-174
    text: |
      You swim at 25% of your walking rate, or 50% when hurrying, or 75% with a successful roll.

      A dive's height sets its DR, one harder if it is fancy or from shaky footing. Failure deals half the falling damage, with no multiplier, and a Special Failure the full maximum. A Special Success wins high marks, and perhaps a point of STEEP.

      ![[Diving DRs]]
  tolerance:
    name: Tolerance
    trait: Physical
    formula: PNPow
    heka: no
    has_sub_areas: no
    page: 172-174
    text: |
      Bears drink, drugs and poison better, without cancelling them. Roll for each substance. Against a knockout drug, for example:

      - **Special Success**: woozy for 1d3 ATs.
      - **Success**: out for 2d3 ATs, then Dazed for 1d3.
      - **Failure**: out for the drug's time (say 1d3+1 hours), less 1 BT per point of STEEP.
      - **Special Failure**: the full effect.

      ![[Tolerance DRs]]
  travel:
    name: Travel
    trait: Physical
    formula: (PMCap + PNCap) / 2
    heka: no
    has_sub_areas: no
    page: 172-174
    text: A roll recalls a place's sights, prices and dangers, and helps you to get there and fit in.
  weapons-special-skill:
    name: Weapons, Special Skill
    aliases: ['Weapons, Special Skills']
    trait: Physical
    formula: PNCap
    heka: no
    has_sub_areas: yes
    page: 174
    sub_areas: [Florentine, Fast-Draw, Specific Target, Blind Fighting]
    gap: >-
      The DR for a fast draw with the sheath in hand is illegible; Easy is the only one below the Moderate
      that follows it.
    text: |
      You learn one trick for every [[tools/special-skill-tricks > per_trick]] points of STEEP. Every [[tools/special-skill-tricks > per_pairing]] points pair a trick that you know with a type of weapon that you can use; each pairing is a Sub-Area.

      - **Florentine**: a one-handed weapon or shield in each hand, each at its full attack rate (two nunchaku gain only 50%). You need the trick for both types, and its STEEP caps your BAC. The ambidextrous need no trick and have no cap.
      - **Fast-Draw**: a roll draws with no initiative penalty. Easy with the sheath in hand, Moderate from the side, Hard from the back. A packed or peace-bonded weapon can't be drawn so.
      - **Specific Target**: name a body part, hit, then roll this to land the blow there. On a failure roll Strike Location at +[[tools/lethal-attack > failed_aim]]; over 100 misses, as does a Special Failure.
      - **Blind Fighting**: if ready, calm and alert, a roll lets you fight an unseen foe without penalty for 1d6 CTs. Hard against a noisy, smelly one, and Very Difficult or worse against a quiet one.

      ![[Specific Target DRs]]

      ![[Special Skill Tricks]]
