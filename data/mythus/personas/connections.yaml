defaults: {rule_set: Advanced}
tables:
  peasant-connections:
    name: Peasant Connections
    page: 116
    roll: 1d20
    rows:
      1: Acolyte
      2: Apprentice craftsman
      3: Bartender
      4: Blacksmith
      5: City guard
      6: Courtesan
      7: Fletcher
      8: Gypsy
      9: Innkeeper
      10: Juggler
      11: Manor servant
      12: Minstrel
      13: Monk
      14: Scribe
      15: Shopkeeper
      16: Stablehand
      17: Street urchin
      18: Town crier
      19: Wheelwright
      20: Wilderness guide or scout
  freeman-connections:
    name: Freeman Connections
    page: 116
    roll: 1d20
    rows:
      1: Actor
      2: Armorer
      3: Artist
      4: Bailiff
      5: Cartographer
      6: City official
      7: Craftsman
      8: Gentleman farmer
      9: Gypsy leader
      10: Jeweler
      11: Landowner
      12: Madam
      13: Mayor
      14: Merchant
      15: Musician
      16: Sergeant
      17: Sheriff
      18: Squire
      19: Tax collector
      20: Weaponsmith
  aristocrat-connections:
    name: Aristocrat Connections
    page: 116
    roll: 1d20
    rows:
      1: Admiral or general
      2: Ambassador
      3: Astronomer
      4: Banker
      5: Baron
      6: Church official
      7: Crime lord
      8: Duke
      9: Educator
      10: Guard captain
      11: Guild master
      12: Magistrate
      13: Master craftsman
      14: Prince
      15: Royal advisor
      16: Royal treasurer
      17: Spice or silk merchant
      18: Steward
      19: Troubadour
      20: Wealthy landowner
  peasant-op-heroic-personas:
    name: Peasant OP Heroic Personas
    page: 116
    roll: 1d20
    rows:
      1: Pick one from this table
      2: "[[vocations/assassin]]"
      3: "[[vocations/bandit]]"
      4: "[[vocations/thief|Cutpurse]]"
      5: "[[vocations/black-school]]"
      6: "[[vocations/green-school]]"
      7: "[[vocations/fortune-teller]]"
      8: "[[vocations/healer]]"
      9: "[[vocations/hunter]]"
      10: "[[vocations/mercenary-soldier]]"
      11: "[[vocations/pirate]]"
      12: "[[vocations/seafarer]]"
      13: "[[vocations/wisewoman-wiseman]]"
      14: "[[vocations/witch-doctor]]"
      15: "[[races/alfar]]"
      16: "[[races/alfen]]"
      17: "[[races/dwarf]]"
      18: "[[races/elf]]"
      19: "[[races/gnome]]"
      20: No special connection
  freeman-op-heroic-personas:
    name: Freeman OP Heroic Personas
    page: 116
    roll: 1d20
    rows:
      1: Pick one from this table
      2: "[[vocations/apothecary]]"
      3: "[[vocations/thief|Burglar]]"
      4: "[[vocations/diviner]]"
      5: "[[vocations/black-school]]"
      6: "[[vocations/gray-school]]"
      7: "[[vocations/engineer]]"
      8: "[[vocations/medicine-man]]"
      9: "[[vocations/merchant]]"
      10: "[[vocations/mountebank]]"
      11: "[[vocations/poet-musician]]"
      12: "[[vocations/soothsayer]]"
      13: "[[vocations/warrior]]"
      14: "[[vocations/wisewoman-wiseman]]"
      15: "[[races/alfar]]"
      16: "[[races/alfen]]"
      17: "[[races/dwarf]]"
      18: "[[races/elf]]"
      19: "[[races/gnome]]"
      20: No special connection
  aristocrat-op-heroic-personas:
    name: Aristocrat OP Heroic Personas
    page: 116
    roll: 1d20
    rows:
      1: Pick one from this table
      2: "[[vocations/alchemist]]"
      3: "[[vocations/astrologer]]"
      4: "[[vocations/cavalier]]"
      5: "[[vocations/elemental-school]]"
      6: "[[vocations/white-school]]"
      7: "[[vocations/explorer]]"
      8: "[[vocations/philosopher]]"
      9: "[[vocations/priest]]"
      10: "[[vocations/sage]]"
      11: "[[vocations/seafarer]]"
      12: "[[vocations/seer]]"
      13: "[[vocations/shaman]]"
      14: "[[vocations/theurgist]]"
      15: "[[races/alfar]]"
      16: "[[races/alfen]]"
      17: "[[races/dwarf]]"
      18: "[[races/elf]]"
      19: "[[races/gnome]]"
      20: No special connection
