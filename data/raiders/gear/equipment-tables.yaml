tables:
  environment-and-general-armor:
    name: Environment and General Armor
    page: 84
    aliases: [Object Armor]
    key: Object
    columns: {armor: {type: integer, also: [double its own]}, hp: {type: integer, label: Hit Points}}
    rows:
      Hardened leather: [2, "-"]
      Laminated wood, rattan, woven fiber: [3, "-"]
      Chainmail: [5, "-"]
      Metal plate: [7, "-"]
      Wood (10 inches): [5, "-"]
      Stone (15 inches): [8, "-"]
      Iron (30 inches): [10, "-"]
      Boulder, granite: [10, 40]
      Boulder, limestone: [5, 30]
      Sandbag barrier (5 feet): [8, 10]
      Barrel, wood: [4, 12]
      Barrel, steel oil drum: [6, 20]
      Castle gate: [8, 120]
      Fortress wall: [10, 250]
      Chain and shackle: [8, 5]
      Wooden door (heavy): [5, 10]
      Wooden door (reinforced): [5, 20]
      Iron door (2 inches): [8, 50]
      Masonry wall (1 foot): [8, 90]
      Hewn stone (3 feet): [8, 540]
      Wooden fence: [1, 5]
      Mud hut or plastered wall: [2, 15]
      Behind an automobile: [double its own, 20]
      Behind an armored vehicle: [double its own, 36]
      Reinforced steel vault door: [10, 120]
  weapon-size:
    name: Weapon Size
    page: 93
    aliases: [Firearm Size]
    key: Size
    columns: [weapons, firearms]
    rows:
      Small: ["Empty hands, knives, brass knuckles, hatchets", "Handguns, derringers"]
      Medium: ["One-handed weapons, clubs, most swords", "Smaller rifles, sawn-off shotguns"]
      Large: [Spears and other long thrusting weapons, "Rifles, shotguns"]
      Huge: ["Heavy two-handers, such as great swords", "Machine guns, some old muskets"]
      Enormous: ["Inhuman limbs, massive improvised weapons", "-"]
      Colossal: [Cyclopean creatures, "-"]
  weapon-reach:
    name: Weapon Reach
    page: 93
    aliases: [Firearm Reach]
    key: Reach
    columns: [weapons, firearms]
    rows:
      Touch: ["Empty hands, brass knuckles, talons", Derringers]
      Short: ["Knives, smaller one-handed weapons", "Handguns, with a bayonet or not"]
      Medium: ["One-handed weapons, most swords", "Rifles, shotguns"]
      Long: ["Two-handed weapons, spears", "Rifles with bayonets, some old muskets"]
      Very Long: ["Longer spears, halberds, whips", "-"]
  weapon-size-and-reach-examples:
    name: Weapon Size and Reach Examples
    page: 93
    key: Weapon
    columns: [size, reach]
    rows:
      Brass knuckles: [Small, Touch]
      Club: [Medium, Short]
      Derringer: ["Small, concealable", Touch]
      Handgun: [Small, Short]
      Handgun (concealable): ["Small, concealable", Short]
      Knife: [Small, Short]
      Knife (concealable): ["Small, concealable", Touch]
      Hammer: [Small, Short]
      Hatchet: [Small, Short]
      Net: [Small, Long]
      Rifle: [Large, Medium]
      Rifle with bayonet: [Large, Long]
      Shield, large: [Large, Short]
      Shield, small: [Medium, Short]
      Sword, average: [Medium, Medium]
      Sword, large: [Medium, Long]
      Whip: [Small, Very Long]
  weapon-armor-and-encumbrance:
    name: Weapon Armor and Encumbrance
    page: 93
    text: >-
      For a weapon that lists neither. Apply [[Weapon Build Modifiers]], and adjust odd ones such as
      whips and nets.
    key: Size
    columns: {armor: integer, enc: {type: integer, label: Enc}}
    rows:
      Small: [5, 1]
      Medium: [6, 2]
      Large: [7, 3]
      Huge: [8, 6]
  weapon-build-modifiers:
    name: Weapon Build Modifiers
    page: 93
    key: Build
    columns: {armor: {type: integer, unit: +}, enc: {type: integer, unit: +, label: Enc}, note: text}
    rows:
      Simple mechanism: ["-1", 0, "Revolvers, bolt-action rifles"]
      Complex mechanism: ["-2", 0, "Semi-automatic pistols, magazine rifles, machine guns"]
      Bulky or tough: [2, 2, Heavy machine guns]
      Soft or breakable: ["-1", 0, "All wood, say; it may lose more"]
      Made for concealment: ["-1", 0, Derringers]
      Longer reach: [0, 1, It may add more]
  firearm-actions:
    name: Firearm Actions
    page: 89
    key: Action
    columns: {result: {type: text, label: How it works}}
    rows:
      Automatic: [Keeps firing while the trigger is held]
      Bolt: [The shooter works a bolt for each round]
      Break: [The barrel hinges open to load]
      Lever: [A lever underneath loads and cocks it]
      Pump: [A sliding grip chambers each round]
      Revolver: [A cylinder turns; cocked by thumb (single action) or by the trigger (double action)]
      Semi-automatic: [Each pull fires and chambers the next round]
      Special: ["Any other, such as a muzzleloader, falling block or trapdoor"]
  firearm-feeds:
    name: Firearm Feeds
    page: 91
    key: Feed
    columns: {result: {type: text, label: How it works}}
    rows:
      Magazine: [A detachable box; many guns hold one more round in the chamber]
      Internal magazine: [Built in; some load from a stripper clip]
      Tube: ["Rounds lie end to end, as in a pump shotgun"]
      Rotary: ["A sprung sprocket, fixed or detachable"]
      Drum: ["A large, heavy, round magazine"]
      Belt: [Feeds a machine gun's sustained fire]
  repair-upgrade-and-invention:
    name: Repair, Upgrade and Invention
    page: 100
    text: Only the first job allows a stand-in skill such as [[Athletics]], at Hard.
    erratum: >-
      Upgraded rounds are a Normal job here, but [[Upgraded ammunition]] (p. 99) is Hard for all but
      a gunsmith. Both are kept as printed.
    key: Job
    columns: {engineering: text, mechanisms: text, time: text, needs: text}
    rows:
      Repair minor equipment or weapon damage: [Normal, Normal, 4 hours, Basic tools]
      Repair major equipment damage: [Normal, Normal, 1 session, Workspace]
      Repair major vehicle damage: [Normal, Hard, 2 sessions, Workshop]
      Salvage a wrecked vehicle: [Hard, "-", 3 sessions, Workshop]
      Upgrade weapon damage by 1: [Normal, "-", 1 session, Workshop]
      Upgrade rifle round damage: [Normal, "-", 2 sessions, Workshop]
      Upgrade vehicle handling one step: [Normal, "-", 2 sessions, Workshop]
      Upgrade fuel capacity by 50%: [Normal, "-", 1 session, Workshop]
      Upgrade fuel capacity by 100%: [Normal, "-", 2 sessions, Workshop]
      Upgrade equipment armor by 1: [Normal, "-", 1 session, Workshop]
      Engineer a Crookes tube weapon: [Hard, "-", 3 sessions, Special equipment]
      Engineer an electric pentacle: [Hard, "-", 3 sessions, "Advanced workshop or laboratory, and [[skills/occult|Occult]] checks too"]
      Reverse engineer a Yithian device: [Improbable, "-", 3 sessions, "Advanced workshop or laboratory, and [[skills/occult|Occult]] checks too"]
      Develop a Wardenclyffe Tower: [Daunting, "-", Indefinite, "Mastery of Engineering and the sciences, a specialist team and a great investor"]
