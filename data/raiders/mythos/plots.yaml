kinds:
  plot-types:
    name: Plot Types
    text: Stack two, or let one turn into another midway (p. 237). [[Plot Ideas]] rolls one.
    columns: [summary]
    fields:
      twist: {type: text, label: Complication}
      see_also: list of link to plot-types
plot-types:
  assault-operation: {name: Assault Operation, page: 235, text: "Study a stronger enemy's stronghold, then storm it or slip inside."}
  big-heist: {name: Big Heist, page: 235, text: Plan and pull off a theft or escape under heavy guard., twist: Some obstacles need a hired specialist.}
  catch-me-if-you-can:
    name: Catch Me If You Can
    aliases: [Catch Them If You Can]
    page: 235
    text: Stop a fleeing enemy before it reaches safety.
    twist: It lies low first, and can be tracked to its hideout.
    erratum: The table calls this Catch Them If You Can. We use the name over its description.
  circle-the-wagons: {name: Circle the Wagons, page: 235, text: Fortify a place and hold it against a far greater force., twist: "Paranoia, zealots, factions or a traitor split the defenders."}
  clock-is-ticking: {name: Clock is Ticking, page: 235, text: Solve the problem before a deadly deadline.}
  high-and-low: {name: High and Low, page: 236, text: Follow the trail of someone who is missing., twist: A powerful relative brings politics and the press.}
  in-media-res: {name: In Media Res, page: 236, text: "Begin midway through an adventure, or in one already gone wrong.", see_also: [Morning After]}
  kick-the-hornets-nest: {name: Kick the Hornet's Nest, page: 236, text: "Stumble on an unrelated danger, and choose to flee, act or give warning.", twist: "The authorities are in on it, or the patron knew all along."}
  matters-of-diplomacy: {name: Matters of Diplomacy, page: 236, text: Win a vital deal or game on a stronger rival's ground., twist: Each side has a second and secret aim., see_also: [Big Heist, Mystery, Relic Hunt, Rescue Operation]}
  morning-after: {name: Morning After, page: 236, text: "Wake in trouble with no memory, and retrace your own steps."}
  mystery: {name: Mystery, page: 236, text: "Find out who did it, where it is or why it happened."}
  pandoras-box: {name: Pandora's Box, page: 236, text: Stop enemies from letting something terrible loose., twist: The only remedy has a dreadful price.}
  prison-break: {name: Prison Break, page: 236, text: "Get yourselves or your allies out of a jail, an island or a stranger trap.", twist: "You wanted to be caught, for the leads and allies inside.", see_also: [Assault Operation]}
  relic-hunt: {name: Relic Hunt, page: 236, text: Get past perils and rivals to a priceless object or animal.}
  rescue-operation: {name: Rescue Operation, page: 236, text: Plan a way to free captives from hostile hands., twist: It is a trap., see_also: [Assault Operation]}
  restoring-order: {name: Restoring Order, page: 236, text: "Take back a place, by removing one troublemaker or by long effort."}
  sabotage-operation: {name: Sabotage Operation, page: 236, text: Sneak in and wreck what the enemy depends on., see_also: [Assault Operation]}
  scouting-mission: {name: Scouting Mission, page: 237, text: Spy on an enemy without being noticed or drawn in., twist: The enemy is hunting for spies.}
  smuggling-operation: {name: Smuggling Operation, page: 237, text: Get contraband across foreign ground., twist: Some obstacles need a hired specialist., see_also: [Big Heist]}
  sting-operation: {name: Sting Operation, page: 237, text: "Bait criminals, to expose, watch or blackmail them."}
  terra-incognita: {name: Terra Incognita, page: 237, text: "Lead guides and porters into unknown country, to map it or make it safe.", see_also: [Restoring Order]}
  tomb-raid: {name: Tomb Raid, page: 237, text: Bring a treasure out of a crypt or other cramped ruin., twist: "It has guardians, or rivals got there first and lie in wait."}
  twilight-zone: {name: Twilight Zone, page: 237, text: "Begin somewhere impossible, such as a time loop, and work out how to leave.", see_also: [Morning After]}
  whos-in-charge-here: {name: "Who's in Charge Here?", page: 237, text: Keep an operation that you don't understand running until relief comes., twist: It slides into open conflict., see_also: [Circle the Wagons]}
tables:
  plot-ideas:
    name: Plot Ideas
    page: 235
    text: Take either column, or both.
    roll: 1d12
    columns: {first: link to plot-types, second: link to plot-types}
    rows:
      1: {first: assault-operation, second: prison-break}
      2: {first: big-heist, second: relic-hunt}
      3: {first: catch-me-if-you-can, second: rescue-operation}
      4: {first: circle-the-wagons, second: restoring-order}
      5: {first: clock-is-ticking, second: sabotage-operation}
      6: {first: high-and-low, second: scouting-mission}
      7: {first: in-media-res, second: smuggling-operation}
      8: {first: kick-the-hornets-nest, second: sting-operation}
      9: {first: matters-of-diplomacy, second: terra-incognita}
      10: {first: morning-after, second: tomb-raid}
      11: {first: mystery, second: twilight-zone}
      12: {first: pandoras-box, second: whos-in-charge-here}
  plot-hooks:
    name: Plot Hooks
    page: 233
    text: The last two are coincidences, and wear thin if used twice.
    ruling: The book numbers these but gives no die, so each is equally likely.
    rows:
      - Word comes through a circle of influence
      - A small newspaper item tells of something unexplained
      - It is one of many in another investigator's notes
      - Someone with a hidden agenda hands it over as a mission
      - Someone with a stake in it hires the adventurers
      - An adventurer's relative has gone missing there
      - The adventurers run into it while passing through
  lead-and-clue-types:
    name: Lead and Clue Types
    aliases: [Clue types]
    page: 241
    roll: 1d8
    columns: {type: text, found: {type: text, label: Found by}}
    rows:
      1: [Network, "Asking a circle, patron or expert, with [[skills/influence]]. Rivals may hear of it."]
      2: [Archive, "[[skills/research]] in a library, museum or newspaper, or a favor or bribe."]
      3: [Rumor, "[[skills/streetwise]], another social skill or a headline. It may be partial or false."]
      4: [Object, "Plain sight or [[skills/detection]]: a ledger, diary, crate or matchbook."]
      5: [NPC, "Questioning someone, who may lie, move on or change sides."]
      6: [Surveillance, "Tailing, tracking, a stakeout or a sting, as the enemy's timeline allows. In the wild it is Reconnaissance, with [[skills/tracking]] and [[skills/stealth]]."]
      7: [Puzzle, Decoding it or joining its pieces. An enemy or an expert may hold the key.]
      8: [Expertise, "A roll of [[skills/knowledge]], [[skills/science]], [[skills/forensics]] or the like."]
  node-key-example:
    name: Node Key Example
    page: 240
    key: Node
    columns: [place, met_there]
    text: The cultists of the leader Lihao may be met at any node.
    rows:
      1: [The introduction, "-"]
      2: [Town square, "Townsfolk; the hotel's owner"]
      3: [Abandoned sheriff's post, The hotel's owner]
      4: [Hotel, "Its owner, a possible ally"]
      5: [Cult's house (a crypt crawl), "A sorcerer; perhaps Lihao"]
      6: [Marsh (a hex crawl) and refinery (a crypt crawl), "Swamp dwellers, reanimated dead, a shoggoth"]
      7: [Sacrificial stone (a possible ending), Perhaps Lihao]
      8: [A Limehouse den (another scenario), "-"]
      9: [Kwangchow (another scenario), "-"]
  example-of-leads:
    name: Example of Leads
    page: 242
    text: All are found at node 4, the hotel, of the [[Node Key Example]].
    key: Lead
    columns: {type: text, source: {type: text, label: From}, node: {type: integer, label: To node}}
    rows:
      Missing sheriff: [Rumor, The owner, 3]
      Abandoned mansion: [Rumor, The owner, 5]
      Strange occurrences: [Rumor, The owner, 7]
      Cultist ledger: [Object, Hidden in a guest's room, 5]
      Cult hideout: [NPC, Questioning a cultist, 5]
      Overseas shipments: [NPC, Questioning a cultist, 8]
      Cult activity: [Surveillance, Following a cultist, 7]
      The owner's corpse: ["Forensics, Knowledge or Science", The cellar, 5]
      Note in its pocket: [Object, The cellar, 3]
tools:
  plot:
    name: Plot and Clues
    aliases: [Plot generator, Adventure generator, Clue web generator]
    type: generator
    page: 233-242
    text: The bones of a scenario. Node 1 is where the hook leads, and the last node is the objective.
    ruling: >-
      The book rolls only the plot and the clue types. For the web we follow its guidelines: the first
      node offers a choice of paths, each other node has two leads of different types in an earlier one,
      and every path ends at the objective.
    uses: [Planning an Adventure, Clue Webs]
    procedure: mythos.plots.generate
    numbers: {leads_per_node: 2, opening_paths: 2}
    inputs:
      nodes: {type: integer, label: Nodes in the clue web, default: 5, min: 3, max: 24}
      stacked: {type: flag, label: Stack two plot types}
