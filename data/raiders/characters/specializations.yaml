kinds:
  specializations:
    name: Specializations
    text: The fields of Knowledge, Science and Tradeskill that the book describes. Each is a separate skill.
    columns: [skill, summary]
    filters: [skill]
    fields:
      skill: link to skills
specializations:
  accounting:
    name: Accounting
    page: 52
    skill: Knowledge
    text: >-
      Read, keep or doctor the books, spot fraud and follow the money. Seeing through doctored records
      is opposed by the bookkeeper's Accounting.
  anthropology:
    name: Anthropology
    page: 52
    skill: Knowledge
    text: >-
      Identify a culture from its things and tales, and predict its manners, beliefs, rites and magic.
  archaeology:
    name: Archaeology
    page: 53
    skill: Knowledge
    text: >-
      Date and place artifacts and ruins, and work out their purpose, layout, hidden chambers and likely
      traps.
  architecture:
    name: Architecture
    page: 53
    skill: Knowledge
    text: >-
      Judge a building's age, purpose, soundness, oddities and hiding places, or design and reinforce
      one.
  art-history:
    name: Art History
    page: 53
    skill: Knowledge
    text: >-
      Identify, date and value art, spot fakes, and recall the artists, collectors, thieves and legends
      around a piece.
  cartography:
    name: Cartography
    page: 54
    skill: Knowledge
    text: >-
      Read and draw maps, and infer an area's climate, resources, dangers and hidden places. An ancient
      map needs its language.
  cryptography:
    name: Cryptography
    page: 54
    skill: Knowledge
    text: >-
      Make, identify, hide and break ciphers. Breaking one is opposed by its maker's skill: an amateur's
      takes up to an hour and one success, a master's days and four or five. A critical halves the time
      or counts twice. A fumble means starting over.
  espionage:
    name: Espionage
    page: 55
    skill: Knowledge
    erratum: >-
      Page 56 allows as many specializations as 20% of the skill, but its example gives 2 for a skill
      of 47%. One for each full 20 points fits the example.
    text: |
      Know spycraft: covers, surveillance, handling agents and spotting another spy's work. To do the deed, roll the skill that fits it (Stealth to tail, Conceal for a dead drop, Sleight of Hand for a brush pass), perhaps augmented by Espionage.

      Optionally, name tradecraft specializations that allow that augment, and learn more from a mentor. The book suggests Analyst, Babysitter, Bang and Burn, Codebreaker, Disinformation, Drycleaning, Escort, Gentleman Thief, Ghoul, Infiltration, Provocateur, Raven or Swallow, Safecracker, Spymaster and Surveillance.
  history:
    name: History
    page: 56
    skill: Knowledge
    text: >-
      Recall dates, people and places, and assign a weapon, garment, script or document to its time and
      culture.
  law:
    name: Law
    page: 56
    skill: Knowledge
    text: >-
      Know your own courts well and foreign ones in outline: consequences, loopholes, records and how
      to handle officials.
  lore:
    name: Lore
    page: 57
    skill: Knowledge
    text: One narrow or esoteric subject of your own invention.
  politics:
    name: Politics
    page: 57
    skill: Knowledge
    text: >-
      Know who really holds power at home, and their weaknesses, debts and plans. Your grasp of other
      countries is academic.
  region:
    name: Region
    page: 57
    skill: Knowledge
    text: Works as [[skills/common-knowledge]] for one other region and its customs.
  religion:
    name: Religion
    page: 57
    skill: Knowledge
    aliases: [Theology]
    text: One faith's scripture, gods, rites, heresies and clergy, with some comparison to other faiths.
  tactics:
    name: Tactics
    page: 58
    skill: Knowledge
    text: >-
      Plan reconnaissance and small-unit action, read terrain, and identify or predict an enemy. A success
      may make one combat skill or scouting effort a step easier for a disciplined team.
  alchemy:
    name: Alchemy
    page: 60
    skill: Science
    text: >-
      Read alchemical symbols and texts, recognize such rituals and spells, and use the processes in magic.
  astronomy:
    name: Astronomy
    page: 60
    skill: Science
    text: Use telescopes and star charts, predict events in the sky, and explain monuments aligned to
      it.
  biology:
    name: Biology
    page: 60
    skill: Science
    text: Identify animals from their traces, and know their habits, dangers, weaknesses and antidotes.
  botany:
    name: Botany
    page: 61
    skill: Science
    text: Identify and date plants, fungi and algae, know their uses and toxins, and read them as clues.
  chemistry:
    name: Chemistry
    page: 61
    skill: Science
    text: >-
      Analyze substances and residues, and make acids, explosions and other reactions. Both take equipment
      and time.
  geology:
    name: Geology
    page: 61
    skill: Science
    text: Identify and value rock, minerals and soil, and predict caves, faults, water and fuel.
  mathematics:
    name: Mathematics
    page: 61
    skill: Science
    text: >-
      Measure, figure odds, deduce hidden spaces and read formulae, even alien ones. 50% covers calculus,
      and 75% such fields as non-Euclidean geometry.
  natural-history:
    name: Natural History
    page: 61
    skill: Science
    text: Identify fossils, read an ecosystem and notice what is abnormal in it.
  physics:
    name: Physics
    page: 62
    skill: Science
    text: >-
      Predict forces, recognize radiation and electromagnetism, and theorize about advanced devices or
      hyperspace.
  psychology:
    name: Psychology
    page: 62
    skill: Science
    aliases: [Parapsychology]
    text: >-
      Infer motives, neuroses, beliefs and history from behavior. Optionally it includes parapsychology,
      at the price of being shunned by academics.
  education:
    name: Education
    page: 63
    skill: Tradeskill
    text: >-
      Teach, mentor and see through a pupil's excuses. It speeds another's learning of a skill, and may
      augment [[skills/common-knowledge]] or a roll that deals with subordinates.
  electrical-repair:
    name: Electrical Repair
    page: 63
    skill: Tradeskill
    text: >-
      Install, trace, mend or sabotage wiring and machines, recognize electrical devices and avoid electrocution.
  telegraphy:
    name: Telegraphy
    page: 64
    skill: Tradeskill
    text: >-
      Send and read Morse, eavesdrop by ear, know an operator by their touch or pose as one. Average speed
      is 25 to 30 words a minute, and 35 to 40 is a record.
