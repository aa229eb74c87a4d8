kinds:
  circles:
    name: Circles of Influence
    text: >-
      The social networks that you can [[tools/networking|ask for help]]. You start in one. The
      professions shown for each are this reference's suggestions.
    columns: [summary]
    filters: [suits]
    fields:
      organizations: list of text
      goals: text
      offence: {type: text, label: If you offend it}
      amends: text
      least_class_and_credit: {type: integer, label: Class & Credit needed, unit: "%"}
      suits: {type: list of link to professions, label: Suggested for}
circles:
  academic:
    name: Academic Network
    page: 36
    summary: Universities, museums and learned societies.
    organizations: [British Museum, Miskatonic University, Harvard University, Oxford University, Meiji University, Musée du Louvre, Bureau of Antiquities, National Geographic Society, Fabian Society, Tokyo Imperial Household Museum, Arkham Commission for Antiquities, Société de géographie, Supreme Council of Antiquities, American Antiquarian Society]
    goals: Knowledge, artifacts, research, secrets and influence
    offence: Networking is a step harder for each offence, or two for a major one or a powerful patron.
    amends: A notable academic feat, such as proving that a lost temple exists.
    suits: [Cleric, Engineer, Explorer, Physician, Scholar, Scientist]
    text: Ask it for learning, science and experts. As an enemy it uses the authorities against you and wrecks your standing.
  bohemian:
    name: Bohemian Network
    page: 36
    summary: Artists, theaters, clubs and outcasts.
    organizations: [Bloomsbury Set, Bohemian Club, Ashcan School, Berlin Secession, Photo-Secession, Art Nouveau, Deutscher Werkbund, Hudson River School, Ten American Painters, Architects, Luminism, Belle Époque, Beyoğlu, Exarcheia, Arts and Crafts, Aestheticism, Decadence, Modernism, Pablo Picasso]
    goals: Art, pleasure, rebellion and meaning
    suits: [Artist, Dilettante, Drifter, Entertainer, Reporter, Servant, Tradesman]
    text: Ask it about art, theater and scandal, or for stolen art, forgeries, grimoires and drugs. It is open to anyone. As an enemy it slanders you, even to High Society.
  colonial:
    name: Colonial Network
    page: 37
    summary: Companies, financiers and colonial governors.
    organizations: [De Beers, United Fruit Company, J.P. Morgan, Yagham Transport and Telegraph, Belgian Congo, Edison Manufacturing Company, Sumitomo Gurūpu, William Randolph Hearst, Édouard de Rothschild, John D. Rockefeller Jr.]
    goals: Profit, resources, territory and monopoly
    offence: Deceit brings hired guns who follow you anywhere, or ruin in the courts.
    suits: [Emissary, Engineer, Explorer, Herder, Hunter, Landlord, Mariner, Merchant, Miner, Servant, Solicitor, Tradesman]
    text: Ask it about capital, banking and political intrigue. Its members sponsor explorers, mercenaries and agents.
  criminal:
    name: Criminal Network
    page: 37-38
    summary: Gangs, syndicates and crime families.
    organizations: [Mafia, Black Hand, Triad, Tiandihui, Gen'yōsha, Wild Bunch, Spiders, Zwi Migdal]
    goals: Crime, smuggling, territory and power
    offence: It blocks your every search for information or contraband.
    amends: Blood, money or a near-suicidal favor.
    suits: [Criminal, Drifter, Merchant, Thief]
    text: |
      Ask it for contraband, contracts and leads. You deal with henchmen, or at best a lieutenant.

      Taking a job from it gives you a [[special-abilities/criminal-reputation]], based on the skill you were hired for. You may take twice the lawful rate in cash instead, as long as you aren't caught. Jobs done [[tools/patron-reward|raise the reputation]], and a boss may turn on you as it nears his own.
  high-society:
    name: High Society
    page: 38-39
    summary: Royalty, old money and the very rich.
    organizations: [Edward VII and the Marlborough Set, Rasputin (for the Empress of Russia), Reinhard Kekulé von Stradonitz (for the Kaiser), Abbas II Hilmi Bey (Khedive of Egypt), Yashiro Misao (for Emperor Meiji), James Henry Breasted (for Rockefeller), Zhang Dazhu (for Albert I of Belgium)]
    goals: Power, land, prestige, order and public opinion
    offence: After a warning, or at once for a major offence, you are shunned, and Class & Credit is two steps harder for good. You may roll Etiquette before you act.
    amends: A near miracle, such as saving a great aristocrat's life.
    least_class_and_credit: 75
    suits: [Dilettante, Landlord]
    text: Ask it about great families, coming wars and worldwide conspiracies. Even an ally in it takes a Class & Credit of 50%. Below that you may have a contact, but asking favors is bad form. Its members may hire you, which [[tools/patron-reward|raises Class & Credit]].
  intelligence:
    name: Intelligence Network
    page: 40
    summary: Spy agencies, police and detective firms.
    organizations: [Scotland Yard, Pinkerton National Detective Agency, Office of Naval Intelligence, Okhrana, Sûreté, Kokuryūkai, Baldwin-Felts Detective Agency, Special Corps of Gendarmes, Thuggee and Dacoity Department, Central Criminal Intelligence Department]
    goals: Information, security, catching criminals and crushing dissent
    offence: Defying its authority or openly breaking the law makes networking a step harder each time, or two for a major offence or a powerful official.
    amends: A notable service to the law, such as catching a famous outlaw.
    suits: [Detective, Emissary, Reporter, Scout, Solicitor, Spy]
    text: Ask it about missing persons, scandals, unsolved crimes and odd evidence. Its powerful members can bend the courts.
  martial:
    name: Martial Network
    page: 40
    summary: Armies, fleets, rebels and mercenaries.
    organizations: [British Infantry, United States Marines, Force Publique, Boer Commandos, Guerilla Rebels]
    goals: Winning wars and holding ground
    offence: Breaking its code of honor makes networking a step harder each time, or two for a major offence or a high officer.
    amends: An important mission, such as rescuing a prisoner.
    suits: [Fighter, Hunter, Mariner, Scout]
    text: Ask it about wars, revolts and secret operations, or for escorts, men and special equipment.
  occult:
    name: Occult Network
    page: 41
    summary: Lodges, cults and secret societies.
    organizations: [Hermetic Order of the Golden Dawn, Theosophical Society, Ordo Templi Orientis, Esoteric Order of Dagon, Cthulhu Cult, Church of Starry Wisdom, Diogenes Club, Keepers of the Faith, Argentium Astrum, Carbonari, Chesuncook Coven, Lamplighters, Khlysts, Brothers of the Yellow Sign, Knights of the Golden Circle, Order of Kallipolis, Hermetic Order of the Stellar Light, Signora della Sindone, Glove, Ossuary, I Ho Ch'uan]
    goals: Hidden knowledge, magic, artifacts and followers
    offence: One offence seldom matters, but a fumbled inquiry draws strange or dangerous attention.
    amends: Find the source, and satisfy or remove it.
    suits: [Cleric, Magus]
    text: Ask it for occult theories, archives, strange rumors and eager opinions on mythos evidence. As an enemy it works slowly, from inside positions of power. For a club of your own, roll on [[tables/clandestine-club-names]].
tables:
  clandestine-club-names:
    name: Clandestine Club Names
    page: 41
    rows: [Diogenes, Odyssean, Athenean, Epicurean, Corinthian, Hypatian, Parmenides, Alpharabius, Antiquarian, Cavendish, Oriental, Savile, Cavalry, Caledonian, Albion, Egyptian, Georgian]
  criminal-ranks:
    name: Criminal Ranks
    page: 38
    key: Reputation
    columns: [rank]
    rows:
      0-24: Minion
      25-49: Enforcer or go-between
      50-74: Can be a lieutenant
      75+: Can be a boss
  networking-times:
    name: Networking Times
    page: 75
    key: Reach
    columns: {time: dice, unit: text, difficulty: text}
    rows:
      Citywide: [1d6+1, days, Normal]
      State or region: [1d4, weeks, Hard]
      Continental: [1d6+3, weeks, Daunting]
      Intercontinental: [1d6, months, Improbable]
  networking-requests:
    name: Networking Requests
    page: 73-75
    key: Request
    columns:
      time: {type: number, label: Time ×}
      steps: {type: integer, label: Steps harder}
      favor_die: dice
      price: text
    rows:
      Minor: [1/2, -1, 1d10, "Market value, or a like favor"]
      Moderate: [1, 0, 1d12, "2 to 3 times, or a like favor"]
      Major: [2, 1, 1d20, 5 to 10 times or more]
  networking-circumstances:
    name: Networking Circumstances
    page: 75
    text: An unresolved offence may cost more than one step.
    key: Circumstance
    columns:
      time: {type: number, label: Time ×}
      longest: {type: number, label: Up to ×}
      steps: {type: integer, label: Steps harder}
    rows:
      Hurried: [1/2, "-", 2]
      Conspiratorial: [2, 4, 1]
      You are renowned: [1, "-", -3]
      You are well known: [1, "-", -2]
      You are known: [1, "-", -1]
      Renowned ally: [1, "-", -1]
      Already tapped: [1, "-", 1]
      Unresolved offence: [1, "-", 1]
  quid-pro-quo:
    name: Quid Pro Quo
    page: 74
    text: The favor that you will owe. Roll 1d10 after a minor request, 1d12 after a moderate one and 1d20 after a major one.
    roll: 1d20
    rows:
      1-7: None
      8-9: Minor
      10-11: Moderate
      12+: Major
  favor-solicitor:
    name: Who Asks the Favor
    page: 74
    roll: 1d20
    rows:
      1-4: An ally or contact
      5-12: A friend of a friend
      13: A rival or enemy
      14-20: A stranger
  favor-nature:
    name: What the Favor Is
    page: 74
    text: Roll the same size of die as for the [[tables/quid-pro-quo]].
    roll: 1d20
    rows:
      1-4: Information
      5-8: An introduction or access
      9+: A job, a service or expertise
  connection-costs:
    name: Connection Costs
    page: 75
    text: In networking points. One who knows a valuable secret may cost 1 or 2 more.
    erratum: The book prices a "master or nonpareil" at 10, yet defines a legend, at 8, by master-level skill. Skill alone makes a legend here.
    key: Connection
    columns: {skill: {type: text, label: Signature skill}, contact: integer, ally: integer}
    rows:
      Lackey: [25 to 49%, 2, 4]
      Professional: [50 to 74%, 4, 8]
      Expert: [75 to 99%, 6, 12]
      Legend: [100% or more, 8, 16]
      Nonpareil: [Unmatched, 10, 20]
tools:
  networking:
    name: Networking Check
    aliases: [Tap a circle]
    type: check
    page: 73-75
    text: Put one question or request to a circle with Influence. It also rolls the wait and any favor owed.
    ruling: The circumstances' steps add up, and their times multiply.
    uses: [Networking and Favors]
    procedure: characters.investigation.network
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Influence, default: 50, min: 0, max: 1000, personal: yes, from: 'actor.skills["Influence"]'}
      reach: {type: row of networking-times, default: citywide}
      request: {type: row of networking-requests, default: minor}
      circumstances: {type: list of row of networking-circumstances, optional: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["Influence"]'}
    changes:
      - {add: actor.used, item: '"Influence"', when: 'outcome in ["success", "critical"]'}
    examples:
      - name: A major request in town
        inputs: {request: major}
        dice: [30, 3, 12, 13, 9]
        expect: {outcome: success, time: 8, favor_owed: Major}
  patron-reward:
    name: Reward from a Patron
    type: generator
    page: 38-39
    text: >-
      A job for a criminal raises Criminal Reputation, and one for High Society raises Class & Credit. A
      lesser patron is a lieutenant or upper class; a greater one is a boss or of the ruling elite. A
      minor job is advice or help, a moderate one expert or essential service, and a major one a great risk.
    ruling: Half of Cha rounds up, as the secondary attributes do.
    roles: {actor: adventurers}
    inputs:
      job: {type: "choice of Minor, Moderate, Major", default: minor}
      patron: {type: "choice of Lesser, Greater", default: greater}
      cha: {type: integer, default: 11, min: 1, max: 50, personal: yes, from: 'actor.cha'}
    values:
      rank: {formula: '(0 if job == "minor" else 1 if job == "moderate" else 2) + (1 if patron == "greater" else 0)', hidden: yes}
      gain: 1 if rank == 0 else 1d3 if rank == 1 else ceil(cha / 2) if rank == 2 else cha
    say: Gain {gain}
    examples:
      - {name: A major job for a boss, inputs: {job: major, cha: 14}, expect: {gain: 14}}
      - {name: The same for a lieutenant, inputs: {job: major, patron: lesser, cha: 14}, expect: {gain: 7}}
