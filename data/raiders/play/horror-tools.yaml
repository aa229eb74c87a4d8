tools:
  horror-check:
    name: Horror Check
    aliases: [Sanity check]
    type: check
    page: 124-128
    text: Test Willpower for shock, Fortitude for dread, or Rationality for cosmic terror.
    ruling:
      - The two effects of dread are different ones, so a repeat is rolled again.
      - Rationality is no skill, so fatigue and conditions don't make cosmic terror harder.
      - Of several disorders, delusions come first, then catatonia, then tremors. Whether a shock moves a psychopath is left to the gamemaster.
    uses: [Horror and Sanity]
    procedure: play.horror.check
    numbers: {abyss: 100}
    roles: {actor: adventurers}
    inputs:
      score: {type: integer, label: Score tested, default: 50, min: -500, max: 1000, unit: "%", personal: yes, from: 'actor.willpower if type == "shock" else actor.fortitude if type == "dread" else max(actor.mind.left, actor.willpower if actor.survived_abyss else 0)'}
      type: {type: row of horror-types, default: shock, set_by: horror.type}
      difficulty: {type: row of difficulty, default: normal, set_by: horror.difficulty}
      loss: {type: dice, label: Rationality at stake, default: 1d6, set_by: horror.loss}
      horror: {type: row of horror-check-examples, label: Or pick a horror, optional: yes, help: "It sets the type, difficulty and loss"}
      trauma: {type: integer, label: Trauma rating, default: 7, min: 0, max: 1000, personal: yes, from: actor.trauma}
      rationality: {type: integer, optional: yes, min: 1, max: 1000, follows: 'score if type == "cosmic terror" and score > 0 else ""', personal: yes, from: 'actor.mind.left or ""'}
      willpower: {type: integer, optional: yes, min: -500, max: 1000, follows: 'score if type == "shock" else ""', help: To resist a disorder, personal: yes, from: actor.willpower}
      sort: {type: text, label: Name of this horror, optional: yes, follows: horror.name, help: A sheet sums its losses by this name, group: Condition}
      lost_before: {type: integer, label: Already lost to it, optional: yes, min: 0, personal: yes, help: Enough makes you inured, group: Condition, from: 'actor.horrors[sort] or 0'}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: actor.hampered}
      disorders: {type: list of link to disorders, optional: yes, personal: yes, group: Condition, from: 'actor.disorders or ""'}
      severe: {type: flag, label: Catatonia or tremors is severe, when: disorders, group: Condition, from: '(actor.disorders["catatonia"] or actor.disorders["tremors"]).is_severe'}
      mettle: {type: flag, label: Push the odds (1 Mettle Point)}
      reroll: {type: flag, label: This is a reroll (1 Mettle Point)}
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
      - name: The trenches harden a soldier
        page: 130
        sheets:
          actor: {kind: adventurers, int: 12, pow: 12, skills: {Fortitude: 50, Willpower: 50}, mind: 54, horrors: {Trench warfare: 6}}
        inputs: {horror: Trench warfare}
        dice: [70, 4]
        expect: {actor.mind.left: 50, actor.horrors.trench_warfare: 10}
      - {name: And then he checks no more, page: 130, inputs: {horror: Trench warfare, lost_before: 10}, expect: {outcome: inured}}
      - name: Catatonia costs hours
        page: 128
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, disorders: [catatonia]}
        inputs: {type: cosmic terror, loss: 1d8}
        dice: [5]
        expect: {frozen: 5 hours, actor.mind.left: 60, actor.stopped: yes}
      - name: Severe catatonia costs days
        page: 128
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, disorders: [{item: catatonia, is_severe: yes}]}
        inputs: {type: cosmic terror, loss: 1d8}
        dice: [5]
        expect: {frozen: 5 days}
      - name: Severe tremors fail with no roll
        page: 128
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, disorders: [{item: tremors, is_severe: yes}]}
        inputs: {type: cosmic terror, loss: 1d8}
        dice: [4]
        expect: {actor.mind.left: 56, actor.conditions: [frozen-with-fear, trembling], actor.hampered: 1}
      - name: Delusions explain it away
        page: 128
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, disorders: [delusions]}
        inputs: {type: cosmic terror, loss: 1d8}
        expect: {outcome: unmoved}
      - name: Tired and Hard are still only Hard, against a disorder
        page: 43, 127
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Willpower: 50}, fatigue: tired}
        inputs: {difficulty: hard, loss: 1d8}
        dice: [88, 7, 1, 30]
        expect: {outcome: major trauma}
      - name: Dread takes the appetite
        page: 127
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Fortitude: 50}}
        inputs: {type: dread, loss: 1d8}
        dice: [70, 7, 80, 1]
        expect: {actor.health.left: 9}
  becoming-inured:
    name: Becoming Inured
    aliases: [Inured to Horror]
    type: calculator
    page: 130
    text: Whether one sort of horror has cost enough that it needs no more checks.
    uses: [Horror and Sanity#Becoming inured]
    procedure: play.horror.inurement
    roles: {actor: adventurers}
    inputs:
      lost: {type: integer, label: Already lost to it, default: 6, min: 0, personal: yes, from: "actor.horrors[horror.name] or 0"}
      horror: {type: row of horror-check-examples, label: Or pick a horror, optional: yes, help: It sets the type and the loss}
      type: {type: row of horror-types, default: shock, set_by: horror.type}
      loss: {type: dice, label: Rationality at stake, default: 1d6, set_by: horror.loss}
    examples:
      - {name: Ten points of trench warfare, page: 130, inputs: {horror: Trench warfare, lost: 10}, expect: {outcome: inured, needed: 10}}
      - {name: One short, inputs: {horror: Trench warfare, lost: 9}, expect: {outcome: not yet, remaining: 1}}
      - {name: Never to cosmic terror, page: 130, inputs: {horror: Facing Cthulhu, lost: 50}, expect: {outcome: never}}
  addiction-check:
    name: Addiction Check
    type: check
    page: 126
    text: Roll when a trauma ends that you eased with drink or another habit.
    uses: [Madness and Recovery#Coping and addiction]
    numbers: {pow_loss: 1, fumble_loss: 1d6}
    roles: {actor: adventurers}
    inputs:
      willpower: {type: integer, default: 50, personal: yes, from: actor.willpower}
      earlier: {type: integer, label: Earlier times you used it, default: 0, min: 0, max: 20, from: actor.times_coping}
    values:
      result: {formula: 'tool("skill-check", skill=willpower, steps=earlier)', hidden: yes}
      outcome:
        cases:
          Addicted: result.outcome in ["failure", "fumble"]
          Escapes: otherwise
      pow_lost: {formula: 'roll(fumble_loss) if result.outcome == "fumble" else pow_loss', when: outcome == "addicted"}
    changes:
      - {gain: actor.times_coping, by: 1}
      - {lose: actor.pow, by: "min(pow_lost, actor.pow)", when: outcome == "addicted"}
      - {add: actor.disorders, item: '"addiction"', when: outcome == "addicted"}
    examples:
      - {name: The second time is Hard, inputs: {earlier: 1}, dice: [31], expect: {outcome: addicted, pow_lost: 1}}
      - {name: A fumble, dice: [77, 4], expect: {pow_lost: 4}}
  rehabilitation:
    name: Rehabilitation
    type: check
    page: 126, 129
    text: Stake Improvement Points to be rid of a disorder (roll Rationality) or an addiction (roll Willpower).
    uses: [Madness and Recovery#Curing a disorder]
    procedure: characters.advancement.pay_for_rehabilitation
    numbers: {cost: 10}
    roles: {actor: adventurers}
    inputs:
      score: {type: integer, label: Rationality or Willpower, default: 50, personal: yes, from: 'actor.willpower if actor.disorders[disorder] == "addiction" else actor.mind.left'}
      disorder: {type: key of actor.disorders, optional: yes}
    values:
      result: {formula: 'tool("skill-check", skill=score)', hidden: yes}
      points_spent: cost
      outcome:
        cases:
          Cured: result.outcome in ["success", "critical"]
          Not cured: otherwise
    changes:
      - {remove: actor.disorders, item: disorder, when: outcome == "cured"}
    examples:
      - {name: The points go either way, dice: [51], expect: {outcome: not cured, points_spent: 10}}
  sanitarium-month:
    name: Sanitarium Month
    aliases: [Institutionalization]
    type: check
    page: 130
    uses: [Madness and Recovery#The sanitarium]
    numbers: {success_points: 2, critical_points: 3, failure_loss: 1, fumble_loss: 1d6}
    roles: {actor: adventurers}
    inputs:
      rationality: {type: integer, default: 45, min: 1, personal: yes, from: actor.mind.left}
      institution: {type: row of difficulty, default: normal, help: "Very Easy for the finest, Daunting for the worst"}
      earlier: {type: integer, label: Earlier successes and fumbles, default: 0, min: 0, max: 20, from: actor.sanitarium_months}
    values:
      result: {formula: 'tool("skill-check", skill=rationality, difficulty=institution, steps=earlier)', hidden: yes}
      outcome: {formula: result.outcome, hidden: yes}
      improvement_points: 'critical_points if outcome == "critical" else success_points if outcome == "success" else 0'
      rationality_lost: 'roll(fumble_loss) if outcome == "fumble" else failure_loss if outcome == "failure" else 0'
    say: "{outcome}: gain {improvement_points} Improvement Points, lose {rationality_lost} Rationality"
    changes:
      - {gain: actor.improvement_points, by: improvement_points}
      - {lose: actor.mind, by: rationality_lost}
      - {gain: actor.sanitarium_months, by: 1, when: outcome != "failure"}
    examples:
      - {name: A breakthrough, dice: [22], expect: {improvement_points: 3, rationality_lost: 0}}
      - {name: The second good month is harder, inputs: {earlier: 1}, dice: [30], expect: {outcome: failure, rationality_lost: 1}}
      - {name: Mistreated, dice: [66, 5], expect: {rationality_lost: 5}}
