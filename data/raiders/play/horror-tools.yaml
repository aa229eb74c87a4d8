tools:
  horror-check:
    name: Horror Check
    aliases: [Sanity check]
    type: check
    page: 124-128
    text: Test Willpower for shock, Fortitude for dread, or Rationality for cosmic terror.
    ruling: The two effects of dread are different ones, so a repeat is rolled again.
    uses: [Horror and Sanity]
    procedure: play.horror.check
    inputs:
      score: {type: integer, label: Score tested, default: 50, min: -500, max: 1000, unit: "%", personal: yes}
      type: {type: row of horror-types, default: shock, set_by: horror.type}
      difficulty: {type: row of difficulty, default: normal, set_by: horror.difficulty}
      loss: {type: dice, label: Rationality at stake, default: 1d6, set_by: horror.loss}
      horror: {type: row of horror-check-examples, label: Or pick a horror, optional: yes, help: "It sets the type, difficulty and loss"}
      trauma: {type: integer, label: Trauma rating, default: 7, min: 0, max: 1000, personal: yes}
      rationality: {type: integer, optional: yes, min: 1, max: 1000, follows: 'score if type == "cosmic terror" and score > 0 else ""', personal: yes}
      willpower: {type: integer, optional: yes, min: -500, max: 1000, follows: 'score if type == "shock" else ""', help: To resist a disorder, personal: yes}
    examples:
      - {name: A success costs nothing, dice: [31], expect: {outcome: unshaken, lost: 0}}
      - name: Carter faces Yog-Sothoth and loses only 5
        page: 130
        inputs: {score: 60, horror: Facing Yog-Sothoth}
        dice: [71, 5]
        expect: {outcome: shaken, lost: 5, rationality_left: 55}
      - name: A fumble before a shoggoth
        inputs: {horror: Seeing a shoggoth}
        dice: [88, 12, 1, 45, 5]
        expect: {outcome: disorder, lost: 12, disorder: phobia}
  addiction-check:
    name: Addiction Check
    type: check
    page: 126
    text: Roll when a trauma ends that you eased with drink or another habit.
    uses: [Madness and Recovery#Coping and addiction]
    numbers: {pow_loss: 1, fumble_loss: 1d6}
    inputs:
      willpower: {type: integer, default: 50, personal: yes}
      earlier: {type: integer, label: Earlier times you used it, default: 0, min: 0, max: 20}
    values:
      result: {formula: 'tool("skill-check", skill=willpower, steps=earlier)', hidden: yes}
      outcome:
        cases:
          Addicted: result.outcome in ["failure", "fumble"]
          Escapes: otherwise
      pow_lost: {formula: 'roll(fumble_loss) if result.outcome == "fumble" else pow_loss', when: outcome == "addicted"}
    examples:
      - {name: The second time is Hard, inputs: {earlier: 1}, dice: [31], expect: {outcome: addicted, pow_lost: 1}}
      - {name: A fumble, dice: [77, 4], expect: {pow_lost: 4}}
  rehabilitation:
    name: Rehabilitation
    type: check
    page: 126, 129
    text: Stake Improvement Points to be rid of a disorder (roll Rationality) or an addiction (roll Willpower).
    uses: [Madness and Recovery#Curing a disorder]
    numbers: {cost: 10}
    inputs:
      score: {type: integer, label: Rationality or Willpower, default: 50, personal: yes}
    values:
      result: {formula: 'tool("skill-check", skill=score)', hidden: yes}
      points_spent: cost
      outcome:
        cases:
          Cured: result.outcome in ["success", "critical"]
          Not cured: otherwise
    examples:
      - {name: The points go either way, dice: [51], expect: {outcome: not cured, points_spent: 10}}
  sanitarium-month:
    name: Sanitarium Month
    aliases: [Institutionalization]
    type: check
    page: 130
    uses: [Madness and Recovery#The sanitarium]
    numbers: {success_points: 2, critical_points: 3, failure_loss: 1, fumble_loss: 1d6}
    inputs:
      rationality: {type: integer, default: 45, min: 1, personal: yes}
      institution: {type: row of difficulty, default: normal, help: "Very Easy for the finest, Daunting for the worst"}
      earlier: {type: integer, label: Earlier successes and fumbles, default: 0, min: 0, max: 20}
    values:
      result: {formula: 'tool("skill-check", skill=rationality, difficulty=institution, steps=earlier)', hidden: yes}
      outcome: {formula: result.outcome, hidden: yes}
      improvement_points: 'critical_points if outcome == "critical" else success_points if outcome == "success" else 0'
      rationality_lost: 'roll(fumble_loss) if outcome == "fumble" else failure_loss if outcome == "failure" else 0'
    say: "{outcome}: gain {improvement_points} Improvement Points, lose {rationality_lost} Rationality"
    examples:
      - {name: A breakthrough, dice: [22], expect: {improvement_points: 3, rationality_lost: 0}}
      - {name: The second good month is harder, inputs: {earlier: 1}, dice: [30], expect: {outcome: failure, rationality_lost: 1}}
      - {name: Mistreated, dice: [66, 5], expect: {rationality_lost: 5}}
