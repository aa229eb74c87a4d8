kinds:
  special-abilities:
    name: Special Abilities
    text: Each comes with its profession. Unlocking a skill that you already have adds [[tools/adventurer > repeat_bonus]] to it instead.
    columns: [professions, summary]
    filters: [professions, mettle]
    fields:
      professions: list of link to professions
      mettle: {type: flag, label: Costs Mettle}
      condition: text
      suits: {type: list of text, label: Generator gives it to}
      unlocks: {type: list of list of link to skills, label: Unlocks (one from each line)}
      more_skills: {type: integer, label: More Professional skills}
      or_instead: {type: link to skills, label: One may instead be}
      bonus: {type: map of integer, keys: skills, unit: +}
      chosen_bonus: {type: integer, label: Bonus to a chosen skill, unit: +}
      contacts: integer
      allies: integer
      owned_from: {type: "choice of Upper Class, Upper Middle Class", label: Owned from}
      borrows: {type: list of link to special-abilities, label: Choose from}
      borrow_count: {type: integer, label: How many}
      grants: {type: list of link to special-abilities, label: Also gives}
      swap: {type: flag, label: Replaces another ability}
special-abilities:
  empathic-sensitivity:
    name: Empathic Sensitivity
    page: 21
    professions: [Artist]
    text: >-
      A failed Horror check can show you a symbolic clue that others miss. Such visions also come unbidden,
      and may force Horror checks that others are spared.
  powers-of-imagination:
    name: Powers of Imagination
    page: 21
    professions: [Artist]
    mettle: yes
    text: >-
      Spend a Mettle Point to cast a known spell of visualization with no Willpower roll if it would be
      Normal, or else to make it a step easier.
  religious-authority:
    name: Religious Authority
    page: 21
    professions: [Cleric]
    text: >-
      Social skills can get you into closed church collections. Bribes may be needed, and another faith's
      take a ruse and a harder roll.
  sanctuary:
    name: Sanctuary
    page: 21
    professions: [Cleric]
    text: Your order shelters you in an emergency.
  were-in-this-together:
    name: We're in This Together
    page: 21
    professions: [Cleric]
    mettle: yes
    text: >-
      Spend a Mettle Point to let a teammate reroll a Horror check. In a fight it also costs an Action
      Point.
  i-know-human-nature:
    name: I Know Human Nature
    page: 21
    professions: [Cleric]
    mettle: yes
    text: >-
      Spend a Mettle Point to pass an Intuition roll of Normal difficulty outright, or to make any other
      such roll a step easier.
  friends-in-low-places:
    name: Friends in Low Places
    page: 21
    professions: [Criminal]
    text: >-
      Social skills can get you into hideouts, speakeasies and criminal fraternities. It is harder off
      your own turf or with a damaged name. On it, or with an ally inside, you can reach the bosses.
  criminals-tenacity:
    name: Criminal's Tenacity
    page: 21
    professions: [Criminal]
    mettle: yes
    text: Spend a Mettle Point to reroll a skill check that is directly part of a crime.
  criminal-reputation:
    name: Criminal Reputation
    page: 21
    professions: [Criminal]
    ruling: '"Augmented" is read as in the skill rules, so a fifth of Class & Credit is added.'
    text: |
      A skill named for what you are known for, such as Bookie or Thug. It starts at [[Skill Check > bonus_percent]]% of your signature skill, augmented by [[skills/class-credit]], and rises only by [[tools/patron-reward|serving a criminal patron]].

      In the underworld, roll it in place of Class & Credit. In polite society, each full 25% of it makes Class & Credit a step harder, to at most three.

      ![[tables/criminal-ranks]]
  trusted-assets:
    name: Trusted Assets
    page: 22
    professions: [Detective]
    contacts: 2
    text: Gain two capable contacts.
  police-connections:
    name: Police Connections
    page: 22
    professions: [Detective]
    text: >-
      Social skills can get you into case files, evidence rooms, cells and morgues. Bribes may be needed,
      and it is harder the farther you are from your jurisdiction. Within it, or with an ally inside,
      you may get forensic help.
  powers-of-observation:
    name: Powers of Observation
    page: 22
    professions: [Detective]
    text: >-
      Your Detection finds criminal evidence that a layman would miss. Trace evidence and lab work still
      need Forensics.
  detectives-instincts:
    name: Detective's Instincts
    page: 22
    professions: [Detective]
    mettle: yes
    text: >-
      Spend a Mettle Point to pass a Detection roll of Normal difficulty outright, or to make any other
      such roll a step easier.
  hobbyist:
    name: Hobbyist
    page: 22
    professions: [Dilettante]
    more_skills: 2
    text: Gain two more of the profession's Professional skills, at base.
  bohemian-life:
    name: Bohemian Life
    page: 22
    professions: [Dilettante]
    allies: 2
    text: Gain two capable allies.
  cadger:
    name: Cadger
    page: 22
    professions: [Dilettante]
    text: >-
      Living above your means costs one tier less a day. When debt threatens your lifestyle, you may stake
      a higher-class ally or contact to pass the Class & Credit roll outright; an Influence roll decides
      whether you keep them. You may also augment Class & Credit with a higher-class ally's, until their
      patience runs out.
  life-on-the-street:
    name: Life on the Street
    page: 22
    professions: [Drifter]
    more_skills: 2
    text: Gain two more of the profession's Professional skills, at base.
  fluency-with-hobo-signs:
    name: Fluency with Hobo Signs
    page: 22
    professions: [Drifter]
    text: Roll Streetwise to read local hobo marks for threats, help, work, food, lodging and news.
  i-have-my-ways:
    name: I Have My Ways
    page: 23
    professions: [Drifter]
    mettle: yes
    text: >-
      Spend a Mettle Point to gather rumors or find food or shelter with no Streetwise roll if it would
      be Normal, or else to make it a step easier.
  connections-in-high-places:
    name: Connections in High Places
    page: 23
    professions: [Emissary]
    allies: 1
    text: Gain a diplomatic ally who can pull strings to get you out of trouble.
  savoir-faire:
    name: Savoir Faire
    page: 23
    professions: [Emissary]
    mettle: yes
    text: >-
      Spend a Mettle Point to pass a social roll of Normal difficulty outright, or to make any other such
      roll a step easier. It may be an ally's roll. The target must be open to words.
  gearhead:
    name: Gearhead
    page: 23
    professions: [Engineer]
    unlocks:
      - [Engineering]
      - [Mechanisms]
    text: Gain Engineering and Mechanisms at base.
  tinkerer:
    name: Tinkerer
    page: 23
    professions: [Engineer]
    bonus:
      Mechanisms: 20
    text: You get [[special-abilities/tinkerer > bonus > Mechanisms]] to Mechanisms.
  workshop:
    name: Workshop
    page: 23
    professions: [Engineer]
    owned_from: Upper Middle Class
    text: >-
      You have the use of a workshop. It is yours if you are upper middle class or above; otherwise a
      contact lends it, on conditions.
  life-on-the-stage:
    name: Life on the Stage
    page: 23
    professions: [Entertainer]
    more_skills: 2
    text: Gain two more of the profession's Professional skills, at base.
  eccentric-friends:
    name: Eccentric Friends
    page: 23
    professions: [Entertainer]
    contacts: 2
    text: Gain two eccentric contacts.
  master-of-escape:
    name: Master of Escape
    page: 23
    professions: [Entertainer]
    condition: Escapists only
    suits: [Escapist]
    mettle: yes
    text: >-
      For a Mettle Point, a Sleight of Hand success slips cuffs, chains, ropes or a straitjacket that
      nobody else could, even if stripped. A cell, crate or coffin is a step harder.
  master-of-concealment:
    name: Master of Concealment
    page: 23
    professions: [Entertainer]
    condition: Stage magicians only
    suits: [Stage Magician, Illusionist]
    unlocks:
      - [Sleight of Hand]
    bonus:
      Conceal: 20
    text: You get [[special-abilities/master-of-concealment > bonus > Conceal]] to Conceal, and gain Sleight of Hand at base.
  master-of-disguise:
    name: Master of Disguise
    page: 23
    professions: [Entertainer]
    condition: Actors only
    suits: [Vaudeville Actor]
    unlocks:
      - [Disguise]
    grants: [False Identity]
    text: Gain Disguise at base, and a [[special-abilities/false-identity]].
  amazing-derring-do:
    name: Amazing Derring-Do
    page: 23
    professions: [Entertainer]
    condition: Acrobats only
    suits: [Athlete]
    mettle: yes
    text: >-
      Spend a Mettle Point to make Athletics a step easier through one action scene outside combat, and
      to pass one amazing feat in it outright at any difficulty, if the gamemaster agrees. Your Fighting
      Methods all gain the Acrobatic ability.
  adventuring-spirit:
    name: Adventuring Spirit
    page: 24
    professions: [Explorer]
    more_skills: 2
    text: Gain two more of the profession's Professional skills, at base.
  exotic-language:
    name: Exotic Language
    page: 24
    professions: [Explorer]
    unlocks:
      - [Language (any exotic)]
    text: Gain an exotic Language from your travels, at base.
  dumb-luck:
    name: Dumb Luck
    page: 24
    professions: [Explorer]
    mettle: yes
    text: >-
      Spend a Mettle Point to pass an Evade or Luck roll of Normal difficulty outright, or to make any
      other such roll a step easier.
  born-fighter:
    name: Born Fighter
    page: 24
    professions: [Fighter]
    unlocks:
      - [Fighting Method (Infantry), Fighting Method (Cavalry), Fighting Method (any military style)]
    bonus:
      Unarmed: 20
    text: >-
      You get [[special-abilities/born-fighter > bonus > Unarmed]] to Unarmed. Gain a fitting Fighting Method at base. Taking it as one of your three Professional
      skills too adds [[tools/adventurer > repeat_bonus]].
  military-authority:
    name: Military Authority
    page: 24
    professions: [Fighter]
    condition: Soldiers only
    suits: [Soldier, Tommy Atkins, Army Officer, Gurkha, Sepoy, Legionnaire]
    text: >-
      Social skills can get you into military sites and records, or requisition some gear. Bribes may
      be needed. Another service's sites take a ruse, and secret bases an elaborate plan and a harder
      roll. An officer's rank may need standing or schooling.
  combat-ready:
    name: Combat Ready
    page: 24
    professions: [Fighter]
    mettle: yes
    text: >-
      Spend a Mettle Point to pass a fight's Evade or Unarmed roll of Normal difficulty outright, or to
      make any other such roll a step easier.
  life-under-the-stars:
    name: Life Under the Stars
    page: 24
    professions: [Herder]
    more_skills: 2
    text: Gain two more of the profession's Professional skills, at base.
  loyal-mount:
    name: Loyal Mount
    page: 24
    professions: [Herder]
    unlocks:
      - [Ride (any)]
    text: >-
      You own a loyal, well-trained mount. Gain its Ride skill at base. Taking it as one of your three
      Professional skills too adds [[tools/adventurer > repeat_bonus]].
  born-hunter:
    name: Born Hunter
    page: 25
    professions: [Hunter]
    unlocks:
      - [Fighting Method (Hunting), Fighting Method (Firearms), Fighting Method (Mounted Firearms), Fighting
          Method (any hunting style)]
    text: >-
      Gain a Fighting Method that suits your hunting at base. Taking it as one of your three Professional
      skills too adds [[tools/adventurer > repeat_bonus]].
  lucky-shot:
    name: Lucky Shot
    page: 25
    professions: [Hunter]
    mettle: yes
    text: >-
      Spend a Mettle Point when you fire your specialty weapon to [[tools/swapped-digits|read the two dice in either order]], so
      that 92 can be 29.
  base-of-operations:
    name: Base of Operations
    page: 25
    professions: [Landlord]
    text: >-
      You own one estate or several, as your standing allows. They bring local influence, and need staff
      and yearly upkeep.
  keeper-of-the-domain:
    name: Keeper of the Domain
    page: 25
    professions: [Landlord]
    unlocks:
      - [Knowledge (any region), Knowledge (Accounting), Knowledge (Architecture), Knowledge (Art History),
        Knowledge (Law), Knowledge (Politics)]
      - [Knowledge (any region), Knowledge (Accounting), Knowledge (Architecture), Knowledge (Art History),
        Knowledge (Law), Knowledge (Politics)]
    text: Gain two of the profession's Knowledge skills, at base.
  occult-path:
    name: Occult Path
    page: 25
    professions: [Magus]
    unlocks:
      - [Occult (any)]
    text: Gain Occult at base. Taking it as one of your three Professional skills too adds [[tools/adventurer > repeat_bonus]].
  occult-affiliations:
    name: Occult Affiliations
    page: 25
    professions: [Magus]
    condition: Needs a tie to an order or a contact in one
    suits: [Occultist, Spiritualist]
    text: >-
      Social skills can get you into a lodge's reading rooms and to its mentors. Bribes may be needed.
  meditation-training:
    name: Meditation Training
    page: 25
    professions: [Magus]
    mettle: yes
    text: >-
      Spend a Mettle Point to pass a Willpower roll of Normal difficulty outright, or to make any other
      such roll a step easier.
  packet-rat:
    name: Packet Rat
    page: 25
    professions: [Mariner]
    unlocks:
      - [Pilot (Ship), Pilot (Submarine)]
    text: >-
      Gain Pilot (Ship or Submarine) at base. Taking it as one of your three Professional skills too adds
      10.
  oceans-in-the-blood:
    name: Ocean's in the Blood
    page: 25
    professions: [Mariner]
    bonus:
      Swim: 20
    text: You get [[special-abilities/oceans-in-the-blood > bonus > Swim]] to Swim.
  merchant-vessel:
    name: Merchant Vessel
    page: 25
    professions: [Mariner]
    owned_from: Upper Class
    text: >-
      You have the use of a merchant ship. It is yours if you are upper class or above; otherwise a contact
      lends it, on conditions.
  animal-sidekick:
    name: Animal Sidekick
    page: 25
    professions: [Mariner]
    condition: Optional
    text: You have a parrot, monkey, dog or the like, with a will of its own.
  money-savvy:
    name: Money Savvy
    page: 25
    professions: [Merchant]
    unlocks:
      - [Commerce]
    text: Gain Commerce at base. Taking it as one of your three Professional skills too adds [[tools/adventurer > repeat_bonus]].
  border-contact:
    name: Border Contact
    page: 25
    professions: [Merchant]
    contacts: 1
    text: Gain a contact who can get you secretly over one region's border, for a price.
  vehicle:
    name: Vehicle
    page: 25
    professions: [Merchant]
    condition: If it fits the line of work
    suits: [Smuggler, Rumrunner, Trafficker, Bootlegger]
    owned_from: Upper Class
    text: >-
      You have the use of a vehicle for your trade, such as a railroad car or a small ship. It is yours
      if you are upper class or above; otherwise a contact lends it, on conditions.
  supply-channel:
    name: Supply Channel
    page: 25
    professions: [Merchant]
    text: >-
      Roll Commerce in place of Class & Credit to get rare or illegal goods in your line of business.
      A fence costs you half the usual networking points.
  life-in-the-mines:
    name: Life in the Mines
    page: 26
    professions: [Miner]
    more_skills: 2
    text: Gain two more of the profession's Professional skills, at base.
  tunnel-rat:
    name: Tunnel Rat
    page: 26
    professions: [Miner]
    text: >-
      Penalties for seeing in the dark, moving or carrying in tight spaces, and finding the way in a maze
      are a step easier.
  demolitions:
    name: Demolitions
    page: 26
    professions: [Miner]
    condition: If it fits the background
    suits: [Prospector, Coal Worker, Diamond Miner]
    text: >-
      With the Explosives skill, your charges in tunnels and closed spaces are twice as destructive or
      twice as precise, and Luck rolls for fuses are a step easier.
  medical-insight:
    name: Medical Insight
    page: 26
    professions: [Physician]
    unlocks:
      - [Medicine]
    text: Gain Medicine at base. Taking it as one of your three Professional skills too adds [[tools/adventurer > repeat_bonus]].
  field-experience:
    name: Field Experience
    page: 26
    professions: [Physician]
    bonus:
      First Aid: 20
    text: You get [[special-abilities/field-experience > bonus > First Aid]] to First Aid.
  medical-authority:
    name: Medical Authority
    page: 26
    professions: [Physician]
    text: >-
      Social skills can get you into medical records, private wards, sanitariums and morgues. Bribes are
      rarely needed. It is harder far from your own network; within it, or with a contact inside, you
      may reach crime scenes and forensic resources.
  inside-information:
    name: Inside Information
    page: 26
    professions: [Reporter]
    contacts: 1
    text: Gain a contact who sells you information on one subject.
  journalistic-access:
    name: Journalistic Access
    page: 26
    professions: [Reporter]
    text: >-
      Social skills can get you into newspaper archives. Bribes may be needed, and those outside your
      network take a ruse and a harder roll.
  chutzpah:
    name: Chutzpah
    page: 26
    professions: [Reporter]
    mettle: yes
    text: >-
      Spend a Mettle Point to gather rumors in half the time and with no Streetwise roll if it would be
      Normal, or else to make it a step easier. After skipping the roll, roll Luck to avoid unwanted attention.
  second-language:
    name: Second Language
    page: 27
    professions: [Scholar]
    unlocks:
      - [Language (any)]
    text: Gain a Language at base. Taking it as one of your three Professional skills too adds [[tools/adventurer > repeat_bonus]].
  higher-learning:
    name: Higher Learning
    page: 27
    professions: [Scholar]
    chosen_bonus: 20
    text: You get [[special-abilities/higher-learning > chosen_bonus]] to one of the profession's Professional skills.
  academic-authority:
    name: Academic Authority
    page: 27
    professions: [Scholar, Scientist]
    text: >-
      Social skills can get you into closed museum and university collections. Bribes may be needed, and
      those outside your field take a plan, such as an inside contact, and a harder roll.
  private-collection:
    name: Private Collection
    page: 27
    professions: [Scholar]
    owned_from: Upper Class
    text: >-
      You have the use of a library or collection in your field, with nothing magical in it. It is yours
      if you are upper class or above; otherwise a contact lends it, on conditions.
  naturally-obsessed:
    name: Naturally Obsessed
    page: 27
    professions: [Scientist]
    chosen_bonus: 20
    text: You get [[special-abilities/naturally-obsessed > chosen_bonus]] to one of the profession's Professional skills.
  laboratory:
    name: Laboratory
    page: 27
    professions: [Scientist]
    condition: If it fits the field
    suits: [Physicist, Geologist, Biologist, Chemist, Forensic Consultant]
    owned_from: Upper Class
    text: >-
      You have the use of a laboratory. It is yours if you are upper class or above; otherwise a contact
      lends it, on conditions.
  observatory:
    name: Observatory
    page: 27
    professions: [Scientist]
    condition: Astronomers only
    suits: [Astronomer]
    owned_from: Upper Class
    text: >-
      You have the use of an observatory. It is yours if you are upper class or above; otherwise a contact
      lends it, on conditions.
  weapon-proficient:
    name: Weapon Proficient
    page: 27
    professions: [Scout]
    unlocks:
      - [Fighting Method (Firearms), Fighting Method (Mounted Firearms), Fighting Method (any military style)]
    text: >-
      Gain a fitting Fighting Method at base. Taking it as one of your three Professional skills too adds
      10.
  fast-draw:
    name: Fast Draw
    page: 27
    professions: [Scout]
    mettle: yes
    text: >-
      Spend a Mettle Point as a fight starts to act first with your specialty weapon, unless surprised.
      If several do so, each pays and they roll initiative.
  marshals-experience:
    name: Marshal's Experience
    page: 27
    professions: [Scout]
    borrows: [Trusted Assets, Police Connections, Powers of Observation, Detective's Instincts]
    borrow_count: 2
    text: Take any two of the [[professions/detective]]'s abilities.
  jack-of-all-trades:
    name: Jack of All Trades
    page: 28
    professions: [Servant]
    more_skills: 2
    or_instead: Fighting Method (any)
    text: >-
      Gain two more of the profession's Professional skills, at base. If your service calls for it, one
      may be a Fighting Method instead.
  servant-privileges:
    name: Servant Privileges
    page: 28
    professions: [Servant]
    text: >-
      While you serve a wealthy patron, you may use one of their resources that goes with your duties,
      such as a car or a library, and on their business their Class & Credit. They may set limits.
  legal-insight:
    name: Legal Insight
    page: 28
    professions: [Solicitor]
    unlocks:
      - [Knowledge (Law)]
    text: Gain Knowledge (Law) at base. Taking it as one of your three Professional skills too adds [[tools/adventurer > repeat_bonus]].
  legal-authority:
    name: Legal Authority
    page: 28
    professions: [Solicitor]
    text: >-
      Social skills can get you into court records, case files and archives. Courts outside your network
      take a plan, such as an inside contact, and a harder roll.
  handler:
    name: Handler
    page: 28
    professions: [Spy]
    text: >-
      The gamemaster gives you a spymaster, who may hand out jobs, assets, gear, training and abilities.
  tradecraft:
    name: Tradecraft
    page: 28
    professions: [Spy]
    unlocks:
      - [Knowledge (Espionage)]
    condition: When the Handler grants it
    suits: [Full-Time Agent]
    text: Gain Knowledge ([[specializations/espionage]]) at base.
  false-identity:
    name: False Identity
    page: 28
    professions: [Spy]
    condition: When the Handler grants it
    suits: [Full-Time Agent]
    text: >-
      You have one established cover, with a passport and papers, and keep it up with Disguise or other
      deception. You can fake a higher Class & Credit, at a difficulty set by how far you reach.
  bolt-hole:
    name: Bolt Hole
    page: 29
    professions: [Spy]
    owned_from: Upper Class
    condition: When the Handler grants it
    suits: [Full-Time Agent]
    text: >-
      You have a hideout. It is yours if you are upper class or above; otherwise a contact shelters you.
  asset:
    name: Asset
    page: 29
    professions: [Spy]
    contacts: 1
    condition: When the Handler grants it
    suits: [Full-Time Agent]
    text: Gain a contact who supplies news and resources in one region.
  fence:
    name: Fence
    page: 29
    professions: [Thief]
    contacts: 1
    text: Gain a contact who sells stolen goods and finds you patrons.
  criminal-network:
    name: Criminal Network
    page: 29
    professions: [Thief]
    mettle: yes
    text: >-
      Spend a Mettle Point to gather rumors with no Streetwise roll if it would be Normal, or else to
      make it a step easier.
  trade-secrets:
    name: Trade Secrets
    page: 29
    professions: [Thief]
    borrows: [False Identity, Bolt Hole, Asset]
    borrow_count: 1
    swap: yes
    text: >-
      At creation, you may swap one of your abilities for one of these three of the [[professions/spy]]'s:
      False Identity, Bolt Hole or Asset.
  specialized-training:
    name: Specialized Training
    page: 29
    professions: [Tradesman]
    chosen_bonus: 20
    text: You get [[special-abilities/specialized-training > chosen_bonus]] to one of the profession's Professional skills.
  polyglot:
    name: Polyglot
    page: 58
    condition: Optional, usually in place of one of your profession's abilities
    text: >-
      Your [[skills/native-tongue]] gives a pool of languages as [[skills/linguistics]] does: one for
      each 10% of it, each known at base value.
