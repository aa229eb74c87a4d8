tables:
  search-times:
    name: Search Times
    page: 70
    key: Area
    columns: {time: dice, unit: text}
    rows:
      A person: [1, minutes]
      Large room: [1, hours]
      Small building: [1d4, hours]
      Moderate building: [1d6, hours]
      Large building or city block: [2d6, hours]
      Castle or 4 city blocks: [4d6, hours]
  search-circumstances:
    name: Search Circumstances
    page: 70
    text: A small building is about 1,000 square feet, and a moderate one 3,000. Secret areas may need a contact instead.
    key: Circumstance
    columns:
      time: {type: number, label: Time ×}
      longest: {type: number, label: Up to ×}
      steps: {type: integer, label: Steps harder}
    rows:
      Rushed: [1/2, "-", 2]
      Cluttered or mazelike: [2, "-", 0]
      Alien architecture: [5, 10, 0]
      Secret areas: [4, 5, 0]
      Failed before: [1, "-", 1]
  research-times:
    name: Research Times
    page: 71
    key: Source
    columns: {time: dice, unit: text}
    rows:
      Personal library: [1, hours]
      Town library or newspaper: [1d4, hours]
      City library or newspaper: [1d6, hours]
      National library or major newspaper: [2d6, hours]
      Labyrinthine archives: [4d6, hours]
  research-circumstances:
    name: Research Circumstances
    page: 71
    text: Hidden or secret records may need a contact instead.
    key: Circumstance
    columns:
      time: {type: number, label: Time ×}
      longest: {type: number, label: Up to ×}
      steps: {type: integer, label: Steps harder}
    rows:
      Rushed: [1/2, "-", 2]
      Disorganized: [2, 4, 0]
      Highly publicized: [1/4, "-", 0]
      General information: [1, "-", 0]
      Esoteric or full of jargon: [2, "-", 0]
      Hidden or secret records: [4, 5, 0]
      Failed before: [1, "-", 1]
  canvassing-times:
    name: Canvassing Times
    page: 71
    key: Area
    columns: {time: dice, unit: text, bribe: {type: dice, label: Bribe in $}}
    rows:
      One building: [1, hours, 1d10]
      One city block: [1d4, hours, 1d10]
      4 city blocks: [1d6, hours, 2d10]
      8 city blocks: [2d6, hours, 1d100]
      Borough of 16 blocks: [4d6, hours, 2d100]
  canvassing-circumstances:
    name: Canvassing Circumstances
    page: 71
    text: Unique information is known to one person. A retry doubles the previous bribe.
    key: Circumstance
    columns:
      time: {type: number, label: Time ×}
      longest: {type: number, label: Up to ×}
      steps: {type: integer, label: Steps harder}
      bribe: {type: number, label: Bribe ×}
    rows:
      Hurried: [1/2, "-", 2, 2]
      Mazelike area: [2, 4, 0, 2]
      Sensational information: [1/4, "-", 0, 1/2]
      General information: [1, "-", 0, 1]
      Esoteric information: [5, "-", 0, 5]
      Dangerous information: [2, "-", 1, 5]
      Unique information: [10, "-", 0, 10]
      Failed before: [1, "-", 1, 2]
  threat-levels:
    name: Threat Levels
    page: 72
    key: Level
    columns: [threat]
    rows:
      0: None
      1-5: Minor
      6-7: Moderate
      8-9: Major
      10+: Imminent
  threat-escalation:
    name: Threat Level Escalation
    page: 72
    text: An example. Each scenario has its own events.
    key: Event
    columns: [increase]
    rows:
      A failed investigation roll: "+1"
      A fumbled one: +2, and a random event
      The first failed or fumbled Streetwise roll: Pass Luck, or +2 and a random event
      Each full day: "+1"
      Questioning the town gossip in public: Pass Luck, or +3
      First meeting the cult's leader: +2 if an Influence roll succeeds and so makes an impression
      Making trouble in public: +2 to +3
      The cult's leader or the sheriff sees it: +5, or straight to Major
tools:
  search-time:
    name: Search an Area
    type: check
    page: 70
    text: Rolls Detection and the time that it takes. If you split up, give the lowest skill, with no augment.
    ruling: The circumstances' steps add up, and their times multiply. A critical halves the time after it is shared.
    uses: [Investigation]
    procedure: characters.investigation.search
    numbers: {least_share: 1/4}
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Detection, default: 50, min: 0, max: 1000, personal: yes, from: 'actor.skills["Detection"]'}
      place: {type: row of search-times, default: small building}
      circumstances: {type: list of row of search-circumstances, optional: yes}
      parties: {type: integer, label: Parties working apart, default: 1, min: 1, group: Help}
      augment: {type: integer, label: Skill augmenting Detection (optional rule), optional: yes, min: 0, max: 1000, group: Help, personal: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["Detection"]'}
    changes:
      - {add: actor.used, item: '"Detection"', when: 'outcome in ["success", "critical"]'}
    examples:
      - {name: A critical halves the time, dice: [22, 3], expect: {outcome: critical, time: 3/2}}
      - {name: Six parties still take a quarter of the time, inputs: {parties: 6}, dice: [40, 4], expect: {time: 1}}
      - {name: Rushing can't beat that quarter, inputs: {parties: 4, circumstances: [rushed]}, dice: [5, 4], expect: {time: 1}}
      - {name: Eight parties share a cluttered search, inputs: {parties: 8, circumstances: [cluttered or mazelike]}, dice: [40, 4], expect: {time: 1}}
      - {name: Forensics 50% adds 10, page: 72, inputs: {augment: 50}, dice: [60, 4], expect: {outcome: success}}
  research-time:
    name: Research a Subject
    type: check
    page: 71
    text: Rolls Research and the time that it takes. If you split up, give the lowest skill, with no augment.
    ruling: The circumstances' steps add up, and their times multiply. A critical halves the time after it is shared.
    uses: [Investigation]
    procedure: characters.investigation.search
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Research, default: 50, min: 0, max: 1000, personal: yes, from: 'actor.skills["Research"]'}
      place: {type: row of research-times, default: town library or newspaper}
      circumstances: {type: list of row of research-circumstances, optional: yes}
      parties: {type: integer, label: Parties working apart, default: 1, min: 1, group: Help}
      augment: {type: integer, label: Skill augmenting Research (optional rule), optional: yes, min: 0, max: 1000, group: Help, personal: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["Research"]'}
    changes:
      - {add: actor.used, item: '"Research"', when: 'outcome in ["success", "critical"]'}
    examples:
      - {name: Rushed is two steps harder, inputs: {circumstances: [rushed]}, dice: [12, 4], expect: {outcome: failure, time: 2}}
  canvassing-time:
    name: Canvass an Area
    type: check
    page: 71
    text: Rolls Streetwise and the time that it takes. If you split up, give the lowest skill, with no augment.
    ruling: The circumstances' steps add up, and their times multiply. A critical halves the time after it is shared.
    uses: [Investigation]
    procedure: characters.investigation.canvass
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Streetwise, default: 50, min: 0, max: 1000, personal: yes, from: 'actor.skills["Streetwise"]'}
      place: {type: row of canvassing-times, default: one city block}
      circumstances: {type: list of row of canvassing-circumstances, optional: yes}
      parties: {type: integer, label: Parties working apart, default: 1, min: 1, group: Help}
      augment: {type: integer, label: Skill augmenting Streetwise (optional rule), optional: yes, min: 0, max: 1000, group: Help, personal: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["Streetwise"]'}
    changes:
      - {add: actor.used, item: '"Streetwise"', when: 'outcome in ["success", "critical"]'}
    examples:
      - {name: Dangerous questions, inputs: {circumstances: [dangerous information]}, dice: [30, 2, 4], expect: {outcome: success, time: 4, bribe: 20}}
