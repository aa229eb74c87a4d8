defaults: {rule_set: Advanced}
tables:
  socio-economic-class-table:
    name: Socio-Economic Class Table
    aliases: [SEC Table]
    page: 59
    roll: d%
    columns: {description: text, level: integer, class: "choice of Lower, Middle, Upper"}
    agrees: value_of("literacy-roll", "bonus", sec=level, civilized=1, peasant="Lower", freeman="Middle", aristocrat="Upper") == class
    rows:
      01-05: ["Lower Lower Class, Peasant 1", 1, Lower]
      06-10: ["Middle Lower Class, Peasant 2", 2, Lower]
      11-20: ["Upper Lower Class, Peasant 3", 3, Lower]
      21-30: ["Lower Middle Class, Freeman 1", 4, Middle]
      31-45: ["Middle Middle Class, Freeman 2", 5, Middle]
      46-70: ["Upper Middle Class, Freeman 3", 6, Middle]
      71-85: ["Lower Upper Class, Aristocrat 1", 7, Upper]
      86-95: ["Middle Upper Class, Aristocrat 2", 8, Upper]
      96-00: ["Upper Upper Class, Aristocrat 3", 9, Upper]
    examples:
      - {name: Dirk, dice: [76], expect: {level: 7}}
      - {name: Alyssa, dice: [67], expect: {level: 6}}
  sec-populations:
    name: SEC Populations
    page: 59
    key: Class
    columns: [Range among states, Typical share, By tier]
    rows:
      Aristocrats: [1-4%, (gap), (gap)]
      Freemen: [10-27%, (gap), (gap)]
      Peasants: [70-87%, (gap), (gap)]
  working-population:
    name: Working Population
    page: 60
    key: Employment
    columns: [Share]
    rows:
      Herders and farmers: (gap)
      Fishers: (gap)
      Hunters, trappers and gatherers: (gap)
      Workers who support those: (gap)
      Artisans and tradesmen: (gap)
      Proprietors and shopkeepers: (gap)
      Maritime work: (gap)
      Laborers and menials: (gap)
      Officials: (gap)
  sec-and-literacy:
    name: SEC and Literacy
    page: 60
    key: SEC
    columns: {literate: {type: integer, unit: "%"}}
    rows: {1: [2], 2: [5], 3: [10], 4: [20], 5: [30], 6: [40], 7: [50], 8: (gap), 9: (gap)}
  positions-by-sec:
    name: Positions by SEC
    page: 61
    key: SEC
    columns: [Class, Stations, Callings, Outlaws]
    gap: The columns run together in our copy, and a few names in each row are lost.
    rows:
      1: [Lowest peasant, "Slave, serf, bondsman, day laborer", "Beggar, Gypsy, mercenary, masterless wanderer", –]
      2: [Peasant, "Laborer, villein", "Acolyte, common apprentice, mercenary corporal, mendicant, minstrel, peddler, soldier, tinker", "Petty thief, common bandit"]
      3: [Upper peasant, "Cotter, crofter, tenant, manor official, woodward, hayward", "Apprentice mage, friar, mercenary NCO, monk, musician, soldier corporal", "Thief, burglar, cutpurse, footpad"]
      4: [Base freeman, "Forester, socman, yeoman", "Actor, conjurer, mercenary under officer, soldier NCO, wisewoman", "Superior thief, highwayman, mountebank, swindler"]
      5: [Freeman, "Bailiff, craftsman, freeholder, village official, franklin, serjeant", "Enchanter, mercenary lieutenant, mystic, scribe, soldier under officer, warlock, witch", "Master thief, counterfeiter, forger"]
      6: [Gentle freeman, "Gentleman, guild master, magistrate, merchant, squire, town official", "Bard, engineer, healer, invocator, mercenary commander, necromancer, priest, scholar, soldier officer, theurgist, witchcræfter", Outlaw guild master]
      7: [Awarded aristocrat, "Banneret, baronet, grand serjeant, knight, vavasor", "Adept, admiral, city official, general, high cleric, mage, magister, nethercræfter, noble official, sorcerer, thaumaturgist", "Robber baron, bandit captain, master criminal"]
      8: [Aristocrat, "Baron, count, earl, graf, viscount", "Demonurgist, grand cleric, hermeturge, marshal, royal official, savant, troubadour", –]
      9: [Great aristocrat, "Archduke, duke, herzog, markgrave, marquis, prince", "Archimage, archpriest, foreign ambassador, hierophant, magus", –]
  lower-lower-class-backgrounds:
    name: Lower Lower Class Backgrounds
    page: 108
    text: For SEC 1.
    roll: 1d6
    rows:
      1: Wanderer
      2: Serf
      3: Escaped slave
      4: Bond maid or servant
      5: Gypsy
      6: Beggar
  middle-lower-class-backgrounds:
    name: Middle Lower Class Backgrounds
    page: 108
    text: For SEC 2.
    roll: 1d6
    rows:
      1: Stablehand
      2: Cook or servitor
      3: Street sweeper
      4: Peddler
      5: Minstrel
      6: Acolyte
  upper-lower-class-backgrounds:
    name: Upper Lower Class Backgrounds
    page: 108
    text: For SEC 3.
    roll: 1d6
    rows:
      1: Apprentice craftsman
      2: Friar or monk
      3: Peasant farmer
      4: Mage's apprentice
      5: Soldier
      6: City guardsman
  lower-middle-class-backgrounds:
    name: Lower Middle Class Backgrounds
    page: 108
    text: For SEC 4.
    roll: 1d6
    rows:
      1: Actor
      2: Scribe
      3: Animal trainer
      4: Soldier NCO
      5: Merchant
      6: Shop clerk
  middle-middle-class-backgrounds:
    name: Middle Middle Class Backgrounds
    page: 108
    text: For SEC 5.
    roll: 1d6
    rows:
      1: Shop owner
      2: Village official
      3: Mason or carpenter
      4: Armorer or smith
      5: Craftsman
      6: Innkeeper
  upper-middle-class-backgrounds:
    name: Upper Middle Class Backgrounds
    page: 108
    text: For SEC 6.
    roll: 1d6
    rows:
      1: Manor official
      2: Gentleman farmer
      3: Engineer
      4: Squire
      5: Lieutenant
      6: Town official
  lower-upper-class-backgrounds:
    name: Lower Upper Class Backgrounds
    page: 109
    text: For SEC 7.
    roll: 1d6
    rows:
      1: Guild master
      2: Captain
      3: City official
      4: Moneychanger
      5: Scholar
      6: Magister
  middle-upper-class-backgrounds:
    name: Middle Upper Class Backgrounds
    page: 109
    text: For SEC 8.
    roll: 1d6
    rows:
      1: Mine owner
      2: Royal official
      3: Baron
      4: Viscount
      5: Count
      6: Master thief
  upper-upper-class-backgrounds:
    name: Upper Upper Class Backgrounds
    page: 109
    text: For SEC 9.
    roll: 1d6
    rows:
      1: Duke
      2: Noble heir
      3: Royal advisor
      4: Archduke
      5: Marquis
      6: Prince
