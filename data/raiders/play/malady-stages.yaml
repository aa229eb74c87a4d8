tables:
  stages-of-maladies:
    name: Stages of Maladies
    page: 119-122
    key: Stage
    text: Where a stage calls for Fortitude, it comes only on a failure. Unless it says otherwise, it lasts as long as the malady.
    ruling:
      - The book gives no dice for a rattlesnake's second Maiming, so it takes those of the first.
      - Curare stops the breath when the gamemaster says so.
      - Malaria's second Fever doesn't halve anything again.
    columns:
      maladies: list of link to poisons or diseases or radiation
      time: {type: text, label: When}
      fortitude: choice of Normal, Hard
      brings: list of link to conditions
      con_loss: {type: dice, label: Con lost}
      on_a_fumble: text
      lasts: text
      repeats: flag
    rows:
      Curare 1: {maladies: [curare], time: At onset, brings: [paralysis]}
      Curare 2: {maladies: [curare], time: "Then, unless someone breathes for the victim", brings: [asphyxiation]}
      Venom 1: {maladies: &venoms [rattlesnake-venom, child-of-yig-venom], time: At onset, brings: [nausea]}
      Venom 2: {maladies: *venoms, time: After 2 hours, fortitude: Normal, brings: [maiming, bleeding], con_loss: &necrosis 1d3+1}
      Venom 3: {maladies: *venoms, time: After 6 hours, fortitude: Normal, brings: [maiming, death], con_loss: *necrosis}
      Cholera 1: {maladies: [cholera], time: At onset, brings: [nausea, exhaustion]}
      Cholera 2: {maladies: [cholera], time: Every three days without rest and fluids, fortitude: Normal, brings: [death], repeats: yes}
      Malaria 1: {maladies: [malaria], time: At onset, brings: [fever, nausea]}
      Malaria 2:
        maladies: [malaria]
        time: After the second week
        fortitude: Normal
        brings: [fever, exhaustion]
        on_a_fumble: 1d3 days of [[conditions/unconsciousness]], then [[conditions/death]]
      Plague 1: {maladies: [plague], time: At onset, brings: [nausea, exhaustion]}
      Plague 2: {maladies: [plague], time: When it has run its course, fortitude: Hard, brings: [death]}
      Radiation 1: {maladies: [minor-radiation, moderate-radiation, major-radiation], time: At onset, lasts: 1 day, brings: [nausea, exhaustion]}
tools:
  course-of-a-malady:
    name: Course of a Malady
    aliases: [Next stage of a poison]
    type: check
    page: 118-122
    text: The next stage of a poison or a disease that has taken hold.
    ruling: Plague's complications, malaria's fumble and radiation's later harm are told, for the gamemaster to apply.
    uses: ["Poison, Disease and Radiation", Stages of Maladies]
    procedure: play.malady_stages.advance
    numbers: {exhaustion: 1d3}
    roles: {actor: [adventurers, foes]}
    inputs:
      malady: {type: link to poisons or diseases or radiation, default: Rattlesnake Venom, personal: yes, from: actor.malady}
      stage: {type: integer, default: 1, min: 1, max: 20, from: "(actor.conditions[malady].stage or 0) + 1"}
      fortitude: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: actor.fortitude}
      steps: {type: integer, label: Degrees harder, default: 0, min: -20, max: 20, help: "For plague, complications 2 and a vaccine -1"}
      con: {type: integer, default: 11, min: 1, personal: yes, from: actor.con}
      fatigue: {type: row of fatigue-levels, default: fresh, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: actor.hampered}
    examples:
      - name: Curare paralyzes
        page: 119
        sheets:
          actor: {from: creatures/ghoul, conditions: [curare]}
        expect: {actor.conditions: [curare, paralysis], actor.stopped: yes}
      - name: A bite turns necrotic
        page: 118-119
        sheets:
          actor: {kind: adventurers, con: 11, siz: 13, skills: {Fortitude: 50}, conditions: [{item: rattlesnake-venom, stage: 1}]}
        dice: [70, 3]
        expect: {actor.con: 7, actor.health.max: 8, actor.conditions: [rattlesnake-venom, maiming, bleeding]}
      - name: The third failure leaves minutes
        page: 118-119
        sheets:
          actor: {kind: adventurers, con: 11, siz: 13, skills: {Fortitude: 50}, conditions: [{item: rattlesnake-venom, stage: 2}]}
        dice: [70, 1, 30]
        expect: {lives: 9 minutes, actor.health.left: -4, actor.status: dying}
      - {name: A Child of Yig's is a degree harder, page: 119, inputs: {malady: child-of-yig-venom, stage: 3}, dice: [31, 1, 31], expect: {outcome: dead}}
      - {name: Plague ends with a Hard roll, page: 121, inputs: {malady: plague, stage: 2}, dice: [30], expect: {outcome: holds off}}
      - name: Radiation sickens for a day
        page: 121
        sheets:
          actor: {from: creatures/ghoul, conditions: [minor-radiation]}
        dice: [2]
        expect: {actor.fatigue: tired, actor.conditions.nausea.lasts: 1 day}
