defaults: {page: 229}
tables:
  cultist-drives:
    name: Cultist Drives and Corruptive Themes
    aliases: [Cultist Drives]
    roll: 1d20
    columns: {drive: text, aim: text, theme: {type: text, label: Corruptive theme}}
    rows:
      1: [Anarchic, "Freedom, whatever it costs", Quick violence over small slights]
      2: [Cannibalistic, To sate a hunger that returns, Lots drawn when food is short]
      3: [Communal, To belong to a family forever, "Too closed, or too welcoming"]
      4: [Conspiratorial, To take power by degrees, Officials and charming swindlers]
      5: [Crusading, To purge the world, Secret drills and raids]
      6: [Eugenic, To cull those it calls inferior, A spawning pool or a laboratory]
      7: [Innocent, To be rescued, "Coded, desperate or unsigned messages"]
      8: [Libertine, Degrading pleasure, Dens of vice that lure victims]
      9: [Maternal (Paternal), To bear or sire its brood, Purifying for a ceremony]
      10: [Misanthropic, To be rid of humanity, Outdated customs and tools]
      11: [Paranoid, To be safe at last, Every suspect is done away with]
      12: [Prophetic, To read the signs, "Grisly omens, such as entrails and insects"]
      13: [Rapacious, To prey on the weak, Too much industry and luxury]
      14: [Scholarly, To piece all knowledge together, Mazes of paper in dark squalor]
      15: [Scientific, To find nature's real laws, Curiosity without conscience]
      16: [Sedentary, "To hoard, eat and swell", "Clutter, fat, offal and flies"]
      17: [Servile, To be spared when it comes, Unease behind closed curtains]
      18: [Thaumaturgic, Power through magic, Secret and profane rites]
      19: [Vengeful, To punish every enemy, Tireless killers and grisly deaths]
      20: [Vigilant, To keep it quiet or locked away, Sacrifices that nobody mentions]
  cultist-subtypes:
    name: Cultist Subtypes
    ruling: The book lists these without a die, so each is equally likely.
    columns: [subtype, role]
    rows:
      - [Antiquary, Collects relics]
      - [Avatar, A mythos being in a human skin]
      - [Bohemian, Joined for thrills and rebellion]
      - [Butcher, Dresses victims for the table]
      - [Charismatic, "Draws admirers, and may have many children"]
      - [Dealer, Supplies drugs and poisons]
      - [Deathless, Has lived far too long]
      - [Deformed, Sickening to look at]
      - [Degenerate, A slave to drink or the cult's drug]
      - [Dreamer, Works through the Dreamlands]
      - [Familiar, An emptied human or animal with something else inside]
      - [Haruspicer, Tells the future from human organs]
      - [Hashishan, Kills while drugged]
      - [Hermit, Wants only the cult's shelter]
      - [Jostler, Poisons with a touch in a crowd]
      - [Mastermind, A genius with criminal means]
      - [Moonchild, "Born by magic, as foretold long ago"]
      - [Mother or father, Parent to monsters]
      - [Repairer of reputations, "Recalls other timelines, or is deluded"]
      - [Sacrifice, "Marked to die, willing or not"]
      - [Smuggler, Moves the cult's people and goods]
      - [Snatcher, "Steals bodies, alive or dead"]
      - [Sociopath, Enjoys causing pain]
      - [Spider, Traps enemies with cruel patience]
      - [Spy, "A mole, or an innocent who wants out"]
      - [Zealot, Obsessed with the idol]
  cultist-arms:
    name: Suggested Cultist Arms
    ruling: The book doesn't arm its cultists. These are suggestions, from its weapon tables.
    columns: {weapons: list of link to weapons}
    rows:
      - {weight: 3, weapons: [knife]}
      - {weight: 2, weapons: [club-or-pickaxe-handle]}
      - {weapons: [kris]}
      - {weapons: [sword]}
      - {weight: 2, weapons: [32-revolver, knife]}
      - {weapons: [22-rifle, knife]}
tools:
  cultist:
    name: Cultist
    aliases: [Cultist generator]
    type: generator
    text: A human face for an Ancient One. For a fully trained villain, make an [[tools/adventurer]].
    ruling: >-
      The book has no stat block for cultists. This one has an adventurer's attribute dice, and skills and
      a drive at their base scores, for you to raise. Its one Fighting Method covers whatever it carries.
    uses: [Ancient Ones and Their Cults]
    procedure: mythos.cults.cultist
    makes: {kind: foes, skills: skill_scores}
    inputs:
      leader: {type: flag, label: A leader with two drives}
  cult:
    name: Cult
    aliases: [Cult generator, Group of cultists]
    type: generator
    text: A leader and their followers, all armed, and all sworn to one Ancient One.
    ruling: The book gives no size for a cell, so set your own. Each member is a [[tools/cultist]].
    uses: [Ancient Ones and Their Cults]
    procedure: mythos.cults.cult
    numbers: {members: 1d4+2, most_members: 20}
    makes: {kind: foes, each: members}
