kinds:
  professions:
    name: Professions
    text: >-
      A profession gives seven Common skills to improve, three Professional skills and its special
      abilities. The standings and cultures are the book's suggestions (p. 19), not limits.
    columns: [summary, abilities]
    filters: [standings, cultures]
    fields:
      variations: list of text
      common: {type: list of list of link to skills, label: Common skills (one from each line)}
      professional: {type: list of list of link to skills, label: Professional skills (from any three lines)}
      abilities: {type: list of link to special-abilities, label: Special abilities}
      standings:
        type: list of choice of Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class, Servant Class, Poor
        label: Usual standings
      cultures: {type: list of link to cultures, label: Usual cultures}
      base_career: {type: flag, label: Builds on another profession}
      full_time: {type: text, label: Needs no other profession as}
professions:
  artist:
    name: Artist
    page: 21
    variations: [Painter, Writer, Poet, Forger]
    common:
      - [Common Knowledge]
      - [Deceit]
      - [Detection]
      - [Influence]
      - [Intuition]
      - [Streetwise]
      - [Willpower]
    professional:
      - [Create Art (any)]
      - [Entertain (any)]
      - [Disguise]
      - [Forgery (any)]
      - [Sleight of Hand]
      - [Knowledge (Art History)]
      - [Tradeskill (any craft)]
    abilities: [Empathic Sensitivity, Powers of Imagination]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian]
    summary: A maker of art, open to visions.
    text: |
      A maker of art, open to visions.

      ![[special-abilities/empathic-sensitivity]]

      ![[special-abilities/powers-of-imagination]]
  cleric:
    name: Cleric
    page: 21
    variations: [Missionary, Rabbi, Priest, Preacher with a Past]
    common:
      - [Deceit, Intuition]
      - [Etiquette]
      - [First Aid]
      - [Fortitude, Willpower]
      - [Influence]
      - [Research]
      - [Streetwise]
    professional:
      - [Knowledge (Anthropology)]
      - [Knowledge (History)]
      - [Knowledge (any religion)]
      - [Language (any)]
      - [Linguistics (any)]
      - [Science (Psychology)]
      - [Survival]
    abilities: [Religious Authority, Sanctuary, We're in This Together, I Know Human Nature]
    standings: [Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A minister of a faith, who steadies others.
    text: |
      A minister of a faith, who steadies others.

      ![[special-abilities/religious-authority]]

      ![[special-abilities/sanctuary]]

      ![[special-abilities/were-in-this-together]]

      ![[special-abilities/i-know-human-nature]]
  criminal:
    name: Criminal
    page: 21
    variations: [Convict, Crook, Outlaw, Thug, Gangster, Mobster, Hoodlum, Ruffian, Desperado]
    abilities: [Friends in Low Places, Criminal's Tenacity, Criminal Reputation]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    base_career: yes
    ruling: The book's lists by standing and culture omit the Criminal. It is treated as open to all.
    summary: Wanted by the law.
    text: |
      Wanted by the law. Take the skills and abilities of another profession, and add these.

      ![[special-abilities/friends-in-low-places]]

      ![[special-abilities/criminals-tenacity]]

      ![[special-abilities/criminal-reputation]]
  detective:
    name: Detective
    page: 22
    variations: [Pinkerton Agent, Baldwin-Felts Agent, Police Detective, Private Detective, Inquiry Agent,
      Occult Detective, Scotland Yard Consultant]
    common:
      - [Deceit]
      - [Detection]
      - [Evade, Willpower]
      - [Intuition]
      - [Research]
      - [Stealth]
      - [Streetwise]
    professional:
      - [Disguise]
      - [Fighting Method (Concealed Weapons)]
      - [Intimidate]
      - [Knowledge (Law)]
      - [Mechanisms]
      - [Sleight of Hand]
      - [Tracking]
    abilities: [Trusted Assets, Police Connections, Powers of Observation, Detective's Instincts]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    summary: A solver of crimes, with police access.
    text: |
      A solver of crimes, with police access.

      ![[special-abilities/trusted-assets]]

      ![[special-abilities/police-connections]]

      ![[special-abilities/powers-of-observation]]

      ![[special-abilities/detectives-instincts]]
  dilettante:
    name: Dilettante
    page: 22
    variations: [Bohemian, Edwardian Exile, Epicure, Gentleman, Spiritualist Fraud, Connoisseur]
    common:
      - [Athletics, Swim]
      - [Common Knowledge]
      - [Etiquette]
      - [Fortitude, Willpower]
      - [Influence]
      - [Native Tongue]
      - [Streetwise]
    professional:
      - [Create Art (any)]
      - [Entertain (any)]
      - [Knowledge (any)]
      - [Language (any)]
      - [Occult (any)]
      - [Survival]
      - [Tradeskill (any epicurean)]
    abilities: [Hobbyist, Bohemian Life, Cadger]
    standings: [Ruling Elite, Upper Class, Upper Middle Class]
    cultures: [Industrial]
    summary: A dabbler who lives on charm and friends.
    text: |
      A dabbler who lives on charm and friends.

      ![[special-abilities/hobbyist]]

      ![[special-abilities/bohemian-life]]

      ![[special-abilities/cadger]]
  drifter:
    name: Drifter
    page: 22
    variations: [Street Urchin, Wanderer, Hobo, Tramp, Vagabond]
    common:
      - [Athletics]
      - [Conceal]
      - [Fortitude]
      - [Stealth]
      - [Streetwise]
      - [Swim]
      - [Unarmed]
    professional:
      - [Entertain (any)]
      - [Fighting Method (Concealed Weapons), Fighting Method (Street Fighting)]
      - [Language (any)]
      - [Ride (any)]
      - [Seduction]
      - [Sleight of Hand]
      - [Survival]
    abilities: [Life on the Street, Fluency with Hobo Signs, I Have My Ways]
    standings: [Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A survivor of the road and the street.
    text: |
      A survivor of the road and the street.

      ![[special-abilities/life-on-the-street]]

      ![[special-abilities/fluency-with-hobo-signs]]

      ![[special-abilities/i-have-my-ways]]
  emissary:
    name: Emissary
    page: 23
    variations: [Attaché, Diplomat, Envoy, Courtier, Agent General, Papal Legate, Negotiator, Bureaucrat,
      Consul, Foreign Service Officer, Colonial Office Man]
    common:
      - [Common Knowledge]
      - [Deceit]
      - [Etiquette]
      - [Fortitude, Willpower]
      - [Influence]
      - [Intuition]
      - [Streetwise]
    professional:
      - [Commerce]
      - [Drive (any)]
      - [Intimidate]
      - [Knowledge (any region)]
      - [Knowledge (Law)]
      - [Knowledge (Politics)]
      - [Ride (any)]
    abilities: [Connections in High Places, Savoir Faire]
    standings: [Upper Class, Upper Middle Class]
    cultures: [Industrial, Agrarian]
    summary: A diplomat or official with powerful friends.
    text: |
      A diplomat or official with powerful friends.

      ![[special-abilities/connections-in-high-places]]

      ![[special-abilities/savoir-faire]]
  engineer:
    name: Engineer
    page: 23
    variations: [Inventor, Designer, Gunsmith]
    common:
      - [Athletics]
      - [Brawn]
      - [Common Knowledge]
      - [Intuition]
      - [Native Tongue]
      - [Research]
      - [Willpower]
    professional:
      - [Drive (any), Pilot (any)]
      - [Engineering]
      - [Fighting Method (Firearms), Fighting Method (Exotic Weapons)]
      - [Mechanisms]
      - [Science (Chemistry), Science (Physics)]
      - [Science (Mathematics)]
      - [Tradeskill (Electrical Repair)]
    abilities: [Gearhead, Tinkerer, Workshop]
    standings: [Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    summary: A builder of machines.
    text: |
      A builder of machines.

      ![[special-abilities/gearhead]]

      ![[special-abilities/tinkerer]]

      ![[special-abilities/workshop]]
  entertainer:
    name: Entertainer
    page: 23
    variations: [Vaudeville Actor, Escapist, Stage Magician, Courtesan, Balladeer, Showman, Carny, Freak,
      Athlete, Musician, Illusionist, Fortune Teller]
    common:
      - [Athletics, Brawn]
      - [Conceal]
      - [Deceit]
      - [Evade]
      - [Influence]
      - [Intuition]
      - [Research, Streetwise]
    professional:
      - [Create Art (any)]
      - [Disguise]
      - [Entertain (any)]
      - [Fighting Method (any sport or stage style)]
      - [Mechanisms]
      - [Seduction]
      - [Sleight of Hand]
    abilities: [Life on the Stage, Eccentric Friends, Master of Escape, Master of Concealment, Master
        of Disguise, Amazing Derring-Do]
    standings: [Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A performer, with tricks that depend on the act.
    text: |
      A performer, with tricks that depend on the act.

      ![[special-abilities/life-on-the-stage]]

      ![[special-abilities/eccentric-friends]]

      ![[special-abilities/master-of-escape]]

      ![[special-abilities/master-of-concealment]]

      ![[special-abilities/master-of-disguise]]

      ![[special-abilities/amazing-derring-do]]
  explorer:
    name: Explorer
    page: 24
    variations: [Celebrity Explorer, Academic Adventurer, Geographical Surveyor, Pundit, Spelunker, Pathfinder]
    common:
      - [Athletics]
      - [Brawn]
      - [Common Knowledge]
      - [First Aid]
      - [Fortitude]
      - [Native Tongue]
      - [Swim]
    professional:
      - [Drive (any), Pilot (any)]
      - [Knowledge (any), Science (any)]
      - [Knowledge (Cartography), Knowledge (any region)]
      - [Language (any)]
      - [Ride (any)]
      - [Survival]
      - [Tracking]
    abilities: [Adventuring Spirit, Exotic Language, Dumb Luck]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A lucky traveller to far places.
    text: |
      A lucky traveller to far places.

      ![[special-abilities/adventuring-spirit]]

      ![[special-abilities/exotic-language]]

      ![[special-abilities/dumb-luck]]
  fighter:
    name: Fighter
    page: 24
    variations: [Soldier, Tommy Atkins, Army Officer, Mercenary, Boer Commando, Gurkha, Guerilla, Hatchet
        Man, Sepoy, Revolutionary, Legionnaire]
    common:
      - [Athletics]
      - [Brawn]
      - [Evade, Fortitude]
      - [First Aid]
      - [Stealth]
      - [Swim]
      - [Unarmed]
    professional:
      - [Explosives]
      - [Fighting Method (Infantry), Fighting Method (Cavalry), Fighting Method (any military style)]
      - [Command, Intimidate]
      - [Knowledge (Cartography), Knowledge (Tactics)]
      - [Mechanisms]
      - [Ride (any)]
      - [Survival]
    abilities: [Born Fighter, Military Authority, Combat Ready]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A soldier, rebel or hired gun.
    text: |
      A soldier, rebel or hired gun.

      ![[special-abilities/born-fighter]]

      ![[special-abilities/military-authority]]

      ![[special-abilities/combat-ready]]
  herder:
    name: Herder
    page: 24
    variations: [Cowboy, Herdsman, Gaucho, Shepherd, Tribesman, Bedouin]
    common:
      - [Athletics]
      - [Brawn]
      - [Common Knowledge]
      - [Evade, Fortitude]
      - [First Aid]
      - [Stealth]
      - [Unarmed]
    professional:
      - [Drive (Horse-Drawn Carriage)]
      - [Fighting Method (Firearms), Fighting Method (Mounted Firearms)]
      - [Intimidate]
      - [Knowledge (any region)]
      - [Ride (any)]
      - [Survival]
      - [Tracking]
    abilities: [Life Under the Stars, Loyal Mount]
    standings: [Lower Middle Class, Servant Class, Poor]
    cultures: [Agrarian, Tribal]
    summary: A rider who lives under the open sky.
    text: |
      A rider who lives under the open sky.

      ![[special-abilities/life-under-the-stars]]

      ![[special-abilities/loyal-mount]]
  hunter:
    name: Hunter
    page: 24
    variations: [Trapper, Big Game Hunter, White Hunter]
    common:
      - [Athletics]
      - [Brawn]
      - [Conceal]
      - [Fortitude, Willpower]
      - [Stealth]
      - [Swim]
      - [Unarmed]
    professional:
      - [Fighting Method (Hunting), Fighting Method (Firearms), Fighting Method (Mounted Firearms), Fighting
          Method (any hunting style)]
      - [Intimidate]
      - [Knowledge (any region)]
      - [Language (any)]
      - [Ride (any)]
      - [Survival]
      - [Tracking]
    abilities: [Born Hunter, Lucky Shot]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A stalker of game, and a fine shot.
    text: |
      A stalker of game, and a fine shot.

      ![[special-abilities/born-hunter]]

      ![[special-abilities/lucky-shot]]
  landlord:
    name: Landlord
    page: 25
    variations: [Lord of the Manor, Rancher, Southern Plantation Owner, Colonial Landholder, Proprietor]
    common:
      - [Common Knowledge]
      - [Conceal]
      - [Etiquette]
      - [Influence]
      - [Intuition]
      - [Native Tongue]
      - [Willpower]
    professional:
      - [Commerce]
      - [Drive (any)]
      - [Fighting Method (any)]
      - [Intimidate]
      - [Knowledge (any region), Knowledge (Accounting), Knowledge (Architecture), Knowledge (Art History),
        Knowledge (Law), Knowledge (Politics)]
      - [Language (any)]
      - [Ride (any)]
    abilities: [Base of Operations, Keeper of the Domain]
    standings: [Ruling Elite, Upper Class]
    cultures: [Industrial, Agrarian]
    summary: An owner of estates.
    text: |
      An owner of estates.

      ![[special-abilities/base-of-operations]]

      ![[special-abilities/keeper-of-the-domain]]
  magus:
    name: Magus
    page: 25
    variations: [Occultist, Yogi, Spiritualist, Guru, Sceva, Shaman, Exorcist, Conjure Man]
    common:
      - [Deceit]
      - [Etiquette]
      - [Influence]
      - [Intuition]
      - [Research]
      - [Streetwise]
      - [Willpower]
    professional:
      - [Knowledge (any religion)]
      - [Knowledge (Cryptography)]
      - [Language (Arabic), Language (Aramaic), Language (Egyptian), Language (Greek), Language (Hebrew),
        Language (Latin), Linguistics (any)]
      - [Occult (any)]
      - [Science (any), Science (Alchemy)]
      - [Seduction]
      - [Sleight of Hand]
    abilities: [Occult Path, Occult Affiliations, Meditation Training]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A student of an occult path.
    text: |
      A student of an occult path.

      ![[special-abilities/occult-path]]

      ![[special-abilities/occult-affiliations]]

      ![[special-abilities/meditation-training]]
  mariner:
    name: Mariner
    page: 25
    variations: [Sailor, Merchant Vessel Captain, Naval Officer, Ship Pilot, Ship Navigator, Pirate, Shanghaied
        Sailor, Whaler]
    common:
      - [Athletics]
      - [Brawn, Unarmed]
      - [Conceal]
      - [First Aid]
      - [Fortitude]
      - [Streetwise]
      - [Swim]
    professional:
      - [Commerce]
      - [Intimidate]
      - [Knowledge (Cartography)]
      - [Language (any)]
      - [Mechanisms]
      - [Pilot (Ship), Pilot (Submarine)]
      - [Survival]
    abilities: [Packet Rat, Ocean's in the Blood, Merchant Vessel, Animal Sidekick]
    standings: [Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A seafarer with a ship to call on.
    text: |
      A seafarer with a ship to call on.

      ![[special-abilities/packet-rat]]

      ![[special-abilities/oceans-in-the-blood]]

      ![[special-abilities/merchant-vessel]]

      ![[special-abilities/animal-sidekick]]
  merchant:
    name: Merchant
    page: 25
    variations: [Colonial Entrepreneur, Smuggler, Rumrunner, Trafficker, Slaver, Bootlegger, Fence]
    common:
      - [Conceal]
      - [Deceit]
      - [Etiquette]
      - [Influence]
      - [Intuition]
      - [Streetwise]
      - [Willpower]
    professional:
      - [Commerce]
      - [Drive (any)]
      - [Forgery (Official Documents)]
      - [Intimidate]
      - [Knowledge (any for the business)]
      - [Language (any)]
      - [Pilot (Ship)]
    abilities: [Money Savvy, Border Contact, Vehicle, Supply Channel]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A trader, lawful or not.
    text: |
      A trader, lawful or not.

      ![[special-abilities/money-savvy]]

      ![[special-abilities/border-contact]]

      ![[special-abilities/vehicle]]

      ![[special-abilities/supply-channel]]
  miner:
    name: Miner
    page: 26
    variations: [Prospector, Coal Worker, Coal Trapper, Geological Surveyor, Diamond Miner]
    common:
      - [Athletics]
      - [Brawn, Swim]
      - [Common Knowledge]
      - [Detection]
      - [First Aid]
      - [Fortitude]
      - [Unarmed]
    professional:
      - [Commerce]
      - [Explosives]
      - [Knowledge (any region)]
      - [Knowledge (Cartography)]
      - [Mechanisms]
      - [Science (Geology)]
      - [Survival]
    abilities: [Life in the Mines, Tunnel Rat, Demolitions]
    standings: [Upper Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A worker at home underground.
    text: |
      A worker at home underground.

      ![[special-abilities/life-in-the-mines]]

      ![[special-abilities/tunnel-rat]]

      ![[special-abilities/demolitions]]
  physician:
    name: Physician
    page: 26
    variations: [Surgeon, Army Medic, Nurse, Coroner, Medical Examiner, Healer]
    common:
      - [Athletics]
      - [Common Knowledge]
      - [Detection]
      - [Etiquette]
      - [First Aid]
      - [Intuition]
      - [Willpower]
    professional:
      - [Forensics]
      - [Knowledge (any)]
      - [Medicine]
      - [Science (Biology)]
      - [Science (Botany)]
      - [Science (Chemistry)]
      - [Survival]
    abilities: [Medical Insight, Field Experience, Medical Authority]
    standings: [Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    summary: A healer with access to wards and morgues.
    text: |
      A healer with access to wards and morgues.

      ![[special-abilities/medical-insight]]

      ![[special-abilities/field-experience]]

      ![[special-abilities/medical-authority]]
  reporter:
    name: Reporter
    page: 26
    variations: [Muckraker, Propagandist, Newspaper Editor, Yellow Journalist, Foreign Correspondent]
    common:
      - [Common Knowledge]
      - [Deceit]
      - [Detection]
      - [Evade]
      - [Intuition]
      - [Research]
      - [Streetwise]
    professional:
      - [Create Art (Drawing), Create Art (Photography)]
      - [Create Art (Writing)]
      - [Disguise]
      - [Knowledge (any region), Knowledge (Politics)]
      - [Language (any)]
      - [Seduction]
      - [Sleight of Hand]
    abilities: [Inside Information, Journalistic Access, Chutzpah]
    standings: [Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    summary: A hunter of stories and rumors.
    text: |
      A hunter of stories and rumors.

      ![[special-abilities/inside-information]]

      ![[special-abilities/journalistic-access]]

      ![[special-abilities/chutzpah]]
  scholar:
    name: Scholar
    page: 26
    variations: [Archaeologist, Historian, Professor, Librarian, Philosopher, Antiquarian, Museum Curator]
    common:
      - [Common Knowledge]
      - [Detection]
      - [Etiquette]
      - [Intuition]
      - [Native Tongue]
      - [Research]
      - [Willpower]
    professional:
      - [Create Art (Writing)]
      - [Knowledge (any)]
      - [Language (any)]
      - [Linguistics (any)]
      - [Medicine]
      - [Occult (any)]
      - [Science (any)]
    abilities: [Second Language, Higher Learning, Academic Authority, Private Collection]
    standings: [Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    summary: An academic with a collection to consult.
    text: |
      An academic with a collection to consult.

      ![[special-abilities/second-language]]

      ![[special-abilities/higher-learning]]

      ![[special-abilities/academic-authority]]

      ![[special-abilities/private-collection]]
  scientist:
    name: Scientist
    page: 27
    variations: [Astronomer, Physicist, Geologist, Mathematician, Biologist, Chemist, Forensic Consultant]
    common:
      - [Athletics]
      - [Common Knowledge]
      - [Detection]
      - [First Aid]
      - [Intuition]
      - [Research]
      - [Willpower]
    professional:
      - [Forensics]
      - [Knowledge (any)]
      - [Mechanisms]
      - [Medicine]
      - [Science (Mathematics)]
      - [Science (Chemistry), Science (Physics)]
      - [Science (any)]
    abilities: [Naturally Obsessed, Academic Authority, Laboratory, Observatory]
    standings: [Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    summary: A researcher, often with a laboratory.
    text: |
      A researcher, often with a laboratory.

      ![[special-abilities/naturally-obsessed]]

      ![[special-abilities/academic-authority]]

      ![[special-abilities/laboratory]]

      ![[special-abilities/observatory]]
  scout:
    name: Scout
    page: 27
    variations: [Ranger, Marshal, Bounty Hunter, Tracker, Man With No Name]
    common:
      - [Athletics]
      - [Detection]
      - [Evade, Fortitude]
      - [First Aid]
      - [Stealth]
      - [Streetwise]
      - [Unarmed]
    professional:
      - [Fighting Method (Firearms), Fighting Method (Mounted Firearms)]
      - [Knowledge (any region), Knowledge (Tactics)]
      - [Knowledge (Cartography), Knowledge (Law)]
      - [Mechanisms]
      - [Ride (any)]
      - [Survival]
      - [Tracking]
    abilities: [Weapon Proficient, Fast Draw, Marshal's Experience]
    standings: [Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Agrarian, Tribal]
    summary: A frontier tracker or lawman, quick on the draw.
    text: |
      A frontier tracker or lawman, quick on the draw.

      ![[special-abilities/weapon-proficient]]

      ![[special-abilities/fast-draw]]

      ![[special-abilities/marshals-experience]]
  servant:
    name: Servant
    page: 28
    variations: [Valet, Governess, Chauffeur, Gentleman's Gentleman, Steward, Messman, Batman, Batwoman,
      Denshchik, Emir Eri, Equerry, Soldier-servant, Attendente, Sahayak, Ordonnance]
    common:
      - [Athletics, Brawn]
      - [Common Knowledge]
      - [Deceit, Influence]
      - [Etiquette]
      - [First Aid]
      - [Fortitude]
      - [Native Tongue]
    professional:
      - [Drive (any)]
      - [Knowledge (any region)]
      - [Language (any)]
      - [Mechanisms]
      - [Ride (any)]
      - [Tradeskill (any service)]
      - [Tradeskill (Education)]
    abilities: [Jack of All Trades, Servant Privileges]
    standings: [Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    erratum: The list prints "Riding". The skill is Ride.
    summary: A retainer who can draw on a patron's means.
    text: |
      A retainer who can draw on a patron's means.

      ![[special-abilities/jack-of-all-trades]]

      ![[special-abilities/servant-privileges]]
  solicitor:
    name: Solicitor
    page: 28
    variations: [Attorney, Loan Officer, Estate Agent, Barrister]
    common:
      - [Deceit]
      - [Intuition]
      - [Etiquette]
      - [Influence]
      - [Research]
      - [Streetwise]
      - [Willpower]
    professional:
      - [Commerce]
      - [Forgery (Official Documents)]
      - [Intimidate]
      - [Knowledge (Accounting)]
      - [Knowledge (Law)]
      - [Knowledge (Politics)]
      - [Seduction]
    abilities: [Legal Insight, Legal Authority]
    standings: [Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    summary: A lawyer or agent with access to the courts.
    text: |
      A lawyer or agent with access to the courts.

      ![[special-abilities/legal-insight]]

      ![[special-abilities/legal-authority]]
  spy:
    name: Spy
    page: 28
    variations: [Agent, Operative, Asset, Full-Time Agent]
    common:
      - [Conceal]
      - [Influence]
      - [Deceit]
      - [Detection]
      - [Evade]
      - [Stealth]
      - [Streetwise]
    professional:
      - [Disguise]
      - [Explosives, Fighting Method (Concealed Weapons)]
      - [Forgery (Official Documents)]
      - [Knowledge (Cryptography)]
      - [Language (any)]
      - [Mechanisms, Sleight of Hand]
      - [Seduction, Tradeskill (Torture)]
    abilities: [Handler, Tradecraft, False Identity, Bolt Hole, Asset]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class]
    cultures: [Industrial]
    base_career: yes
    full_time: Full-Time Agent
    summary: Take the skills and abilities of another profession as your cover, and add these.
    text: |
      Take the skills and abilities of another profession as your cover, and add these. Only a seasoned full-time agent uses the skills listed here, and has every ability.

      ![[special-abilities/handler]]

      ![[special-abilities/tradecraft]]

      ![[special-abilities/false-identity]]

      ![[special-abilities/bolt-hole]]

      ![[special-abilities/asset]]
  thief:
    name: Thief
    page: 29
    variations: [Cat Burglar, Gentleman Thief, Art Thief, Bank Robber, Highwayman, Confidence Man, Grave
        Robber, Grifter, Resurrection Man, Tomb Raider]
    common:
      - [Athletics]
      - [Conceal]
      - [Deceit]
      - [Detection]
      - [Evade]
      - [Stealth]
      - [Streetwise]
    professional:
      - [Commerce]
      - [Disguise]
      - [Explosives]
      - [Forgery (any)]
      - [Knowledge (any black market)]
      - [Mechanisms]
      - [Sleight of Hand]
    abilities: [Fence, Criminal Network, Trade Secrets]
    standings: [Ruling Elite, Upper Class, Upper Middle Class, Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A burglar or swindler with a fence.
    text: |
      A burglar or swindler with a fence.

      ![[special-abilities/fence]]

      ![[special-abilities/criminal-network]]

      ![[special-abilities/trade-secrets]]
  tradesman:
    name: Tradesman
    page: 29
    variations: [Mason, Jeweler, Locksmith, Repairman, Apothecary, Welder, Mechanic, Technician, Vintner,
      Tailor, Chef, Cook, Clockmaker, Brewer, Butcher]
    common:
      - [Athletics]
      - [Common Knowledge]
      - [Brawn]
      - [Fortitude]
      - [Influence]
      - [Native Tongue]
      - [Streetwise]
    professional:
      - [Commerce]
      - [Create Art (Sculpting)]
      - [Engineering]
      - [Knowledge (any)]
      - [Mechanisms]
      - [Science (any)]
      - [Tradeskill (any)]
    abilities: [Specialized Training]
    standings: [Lower Middle Class, Servant Class, Poor]
    cultures: [Industrial, Agrarian, Tribal]
    summary: A master of one trade.
    text: |
      A master of one trade. Its Knowledge and Science must bear on that trade.

      ![[special-abilities/specialized-training]]
