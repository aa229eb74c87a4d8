tools:
  improvement-phase:
    name: Begin an Improvement Phase
    aliases: [Award Improvement Points]
    type: calculator
    page: 105
    text: Take the gamemaster's award, usually 1 to 3 points. Each skill can then have one [[Improvement Roll]].
    uses: [Improvement and Aging#Earning Improvement Points]
    procedure: characters.advancement.begin_phase
    roles: {actor: adventurers}
    inputs:
      points: {type: integer, label: Points awarded, default: 1, min: 0, max: 100}
    examples:
      - name: Two points are added
        sheets:
          actor: {kind: adventurers, improvement_points: 1}
        inputs: {points: 2}
        expect: {actor.improvement_points: 3}
      - name: A trauma's detachment earns none
        page: 126
        sheets:
          actor: {kind: adventurers, conditions: [detached]}
        expect: {actor.improvement_points: 0}
  learn-a-skill:
    name: Learn a Skill
    type: calculator
    page: 105
    text: A new skill starts at its base value.
    uses: [Improvement and Aging#New skills and mentors]
    procedure: characters.advancement.learn_skill
    numbers: {cost: 2, mentor_cost: 1}
    roles: {actor: adventurers}
    inputs:
      skill: {type: link to skills, default: tracking}
      specialization: {type: text, optional: yes, when: skill.specialized}
      mentor: {type: flag, label: Taught by a mentor}
    examples:
      - name: A path from a mentor
        sheets:
          actor: {kind: adventurers, pow: 13, cha: 12, improvement_points: 1}
        inputs: {skill: occult, specialization: Exorcism, mentor: yes}
        expect: {actor.occult: 25, actor.improvement_points: 0}
  reveal-a-connection:
    name: Reveal a Connection
    type: calculator
    page: 75
    text: Spend a circle's networking points to know just the right person.
    uses: [Networking and Favors#Revealing a contact or ally]
    procedure: characters.advancement.reveal
    roles: {actor: adventurers}
    inputs:
      connection: {type: row of connection-costs, default: professional}
      ally: {type: flag, label: "An ally, not a contact"}
      secret: {type: integer, label: More for a secret, default: 0, min: 0, max: 2}
      who: {type: text, label: Their name, optional: yes}
      circle: {type: key of actor.circle_points, optional: yes}
    examples:
      - name: A professional ally
        sheets:
          actor: {kind: adventurers, cha: 12, circle: high-society}
        inputs: {ally: yes}
        expect: {points: 8, actor.networking.left: 4}
