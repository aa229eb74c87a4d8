tables:
  difficulty:
    name: Skill Difficulty Modifiers
    aliases: [Difficulty, Difficulties]
    page: 44
    text: >-
      A step (or degree) is one row. Automatic needs no roll, and Impossible allows none. The last
      column is an optional way to apply the same rows.
    key: Difficulty
    columns:
      modifier: {type: integer, unit: +}
      multiplier: {type: number, label: Or multiply by}
    rows:
      Automatic: ["-", "-"]
      Very Easy: [40, 2]
      Easy: [20, 3/2]
      Normal: [0, 1]
      Hard: [-20, 2/3]
      Daunting: [-40, 1/2]
      Improbable: [-80, 1/10]
      Impossible: ["-", "-"]
  skill-levels:
    name: Skill Levels
    page: 43
    text: Each further 25 points adds a level. Some settings bar players from Master.
    key: Skill
    columns: {level: integer, title: text, note: text}
    rows:
      0-24: [1, Neophyte, Just acquired]
      25-49: [2, Amateur, General use succeeds without a roll]
      50-74: [3, Professional, Trained for the job]
      75-99: [4, Expert, "-"]
      100-124: [5, Master, Among the world's best]
      125+: [6, "-", "-"]
  language-fluency:
    name: Language Fluency
    page: 47
    key: Skill
    columns: [ability]
    rows:
      0-24: Basic words and grammar
      25-49: Everyday words and simple phrases
      50-74: Speaks like a native, writes simply
      75-99: Speaks eloquently, writes fluently
      100+: A scholar's or an artist's mastery
tools:
  skill-check:
    name: Skill Check
    aliases: [Skill test, Skill roll, Percentile roll]
    type: check
    page: 43
    text: Roll d% at or under the skill. A double is a critical if it succeeds, and a fumble if it fails.
    ruling:
      - A double equal to the skill is a critical. The book covers only doubles under and over it.
      - The rule for 00 reads the skill after difficulty and bonuses.
      - Fifths and multiplied skills round up, which fits the book's examples.
      - Fatigue counts as a difficulty, so the harder of the two applies. Degrees from conditions then shift it.
      - Augments and help are added before the difficulty is applied.
    uses: [Rolling Skills]
    procedure: characters.skill_checks.check
    numbers: {double_zero_limit: 10, bonus_percent: 20}
    roles: {actor: [adventurers, foes]}
    inputs:
      skill: {type: integer, default: 50, min: -500, max: 1000, unit: "%", personal: yes, from: 'actor.skills[which]'}
      difficulty: {type: row of difficulty, default: normal}
      steps: {type: integer, label: Steps harder, default: 0, min: -20, max: 20, help: Negative for easier}
      augment: {type: integer, label: Augmenting skill, optional: yes, min: 0, max: 1000, group: Help and options, personal: yes}
      helpers: {type: list of integer, label: Helpers' skills, optional: yes, group: Help and options, personal: yes}
      multiply: {type: flag, label: Multiply for difficulty (optional rule), group: Help and options}
      which: {type: key of actor.skills, label: Skill on the sheet, optional: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder[which] if which else actor.hampered'}
      mettle: {type: flag, label: Push the odds (1 Mettle Point)}
    changes:
      - {add: actor.used, item: which, when: 'outcome in ["success", "critical"] and which != "Class & Credit"'}
    examples:
      - {name: A fumble of level 9, page: 43, inputs: {skill: 60}, dice: [99], expect: {outcome: fumble, fumble_level: 9}}
      - {name: A double under the skill, inputs: {skill: 60}, dice: [44], expect: {outcome: critical}}
      - {name: 00 fumbles even for a master, page: 43, inputs: {skill: 112}, dice: [100], expect: {outcome: fumble, fumble_level: 0}}
      - {name: 00 is a critical at 10% or less, page: 43, inputs: {skill: 10}, dice: [100], expect: {outcome: critical}}
      - name: Hard, made two steps easier, is Easy
        page: 44
        inputs: {skill: 50, difficulty: hard, steps: -2}
        dice: [70]
        expect: {target: 70, outcome: success}
      - name: Art History 54% adds 11 to Commerce
        page: 65
        inputs: {skill: 40, augment: 54}
        dice: [52]
        expect: {target: 51, outcome: failure}
      - name: Tired is Hard, and being held makes that Daunting
        page: 111, 138
        sheets:
          actor: {kind: adventurers, skills: {Swim: 70}, fatigue: tired, conditions: [held]}
        inputs: {which: Swim}
        dice: [30]
        expect: {target: 30, actor.used: Swim}
      - name: Mettle pushes the odds
        page: 113
        sheets:
          actor: {kind: adventurers, skills: {Swim: 40}}
        inputs: {which: Swim, mettle: yes}
        dice: [60]
        expect: {outcome: success, actor.mettle.left: 1}
      - name: Severe delusions hamper a Common skill
        page: 128
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Swim: 50}, disorders: [{item: delusions, is_severe: yes}]}
        inputs: {which: Swim}
        dice: [31]
        expect: {target: 30}
      - name: Amnesia leaves Int for Common Knowledge
        page: 128
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, skills: {Common Knowledge: 54}, disorders: [amnesia]}
        inputs: {which: Common Knowledge}
        dice: [31]
        expect: {target: 12}
  luck-check:
    name: Luck Check
    aliases: [Luck, Luck roll]
    type: check
    page: 113
    text: For pure chance. Difficulty, criticals and fumbles work as for a skill.
    procedure: play.conditions.push_the_odds
    numbers: {chance: 50}
    roles: {actor: adventurers}
    inputs:
      difficulty: {type: row of difficulty, label: Luck difficulty, default: normal}
      steps: {type: integer, label: Steps less lucky, default: 0, min: -20, max: 20, help: Negative for easier}
      mettle: {type: flag, label: Push the odds (1 Mettle Point)}
    values:
      result: {formula: 'tool("skill-check", skill=chance, difficulty=difficulty, steps=steps - (1 if mettle else 0))', hidden: yes}
      outcome: {formula: result.outcome, hidden: yes}
    say: "{outcome}: {result.roll} against {result.target}"
    examples:
      - {name: 50 is lucky, dice: [50], expect: {outcome: success}}
      - {name: 51 is not, dice: [51], expect: {outcome: failure}}
      - {name: A double over 50 is a calamity, dice: [55], expect: {outcome: fumble}}
      - {name: A step easier makes it a windfall, inputs: {steps: -1}, dice: [55], expect: {outcome: critical}}
      - name: Mettle buys a little luck
        page: 113
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, mettle: 1}
        inputs: {mettle: yes}
        dice: [70]
        expect: {outcome: success, actor.mettle.left: 0}
  opposed-test:
    name: Opposed Test
    aliases: [Opposed roll, Opposed skill check]
    type: check
    page: 66-67
    text: The better result wins. Between equal successes, the higher roll wins. If both fail, nothing changes.
    ruling:
      - The same roll with the same result is a tie, and nothing changes.
      - A failure against a fumble counts as both failing.
      - By the optional rule, part of [[Opposed Test > points_per_step]] points counts as a step, as in the book's example.
    uses: [Opposed and Group Tests]
    procedure: characters.contests.opposed
    numbers: {mastery: 100, points_per_step: 25}
    roles: {actor: [adventurers, foes], rival: [adventurers, foes]}
    inputs:
      skill: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.skills[which]'}
      opponent: {type: integer, label: Opponent's skill, default: 50, min: -500, max: 1000, personal: yes, from: 'rival.skills[against or which]'}
      difficulty: {type: row of difficulty, default: normal}
      opponent_difficulty: {type: row of difficulty, label: Opponent's difficulty, default: normal}
      by_steps: {type: flag, label: Skill over 100 costs steps (optional rule)}
      which: {type: key of actor.skills, label: Skill on the sheet, optional: yes}
      against: {type: key of rival.skills, label: Skill on the rival's sheet, optional: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder[which] if which else actor.hampered'}
      opponent_fatigue: {type: row of fatigue-levels, label: Opponent's fatigue, optional: yes, personal: yes, group: Condition, from: rival.fatigue}
      opponent_hampered: {type: integer, label: Degrees harder for the opponent, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'rival.harder[against or which] if against or which else rival.hampered'}
    changes:
      - {add: actor.used, item: which, when: outcome == "win"}
    examples:
      - {name: A critical against a failure is two levels, page: 65, dice: [22, 70], expect: {outcome: win, levels: 2}}
      - {name: The higher success wins, dice: [12, 41], expect: {outcome: lose, levels: 0}}
      - {name: Stealth 138 against a sentry's 62, page: 67, inputs: {skill: 138, opponent: 62}, dice: [90, 25], expect: {target: 100, opponent_target: 24, outcome: win}}
      - {name: Against 73, page: 67, inputs: {skill: 138, opponent: 73}, dice: [20, 35], expect: {opponent_target: 35, outcome: lose}}
      - {name: Against 103, page: 67, inputs: {skill: 138, opponent: 103}, dice: [90, 25], expect: {opponent_target: 65}}
      - {name: Or two steps harder, page: 67, inputs: {skill: 138, opponent: 62, by_steps: yes}, dice: [90, 25], expect: {opponent_target: 22}}
  group-test:
    name: Group Test
    aliases: [Team test, Sorting test]
    type: check
    page: 66
    text: One roll for a whole group, against its best skill, its worst skill, or each member's own.
    uses: [Opposed and Group Tests]
    procedure: characters.contests.group
    inputs:
      skills: {type: list of integer, label: Each member's skill, default: [35, 52, 70], personal: yes}
      test: {type: "choice of Best skill, Worst skill, Sorting", default: best skill}
      difficulty: {type: row of difficulty, default: normal}
    examples:
      - {name: A roll of 52 sorts the group, page: 66, inputs: {test: sorting}, dice: [52], expect: {passed: 2, outcome: some pass}}
      - {name: The clumsiest gives all away, inputs: {test: worst skill}, dice: [52], expect: {outcome: failure}}
  ratio-test:
    name: Ratio Test
    type: calculator
    page: 66
    text: With no roll, a crowd's skill is the share of it that succeeds.
    ruling: The number who succeed rounds down.
    inputs:
      skill: {type: integer, label: Crowd's skill, default: 60, min: 0, max: 1000, personal: yes}
      people: {type: integer, default: 100, min: 1}
    values:
      succeed: floor(people * min(skill, 100) / 100)
      fail: people - succeed
    say: "{succeed} succeed and {fail} fail"
    examples:
      - {name: 100 soldiers run, page: 66, inputs: {skill: 60, people: 100}, expect: {succeed: 60, fail: 40}}
  lead-track:
    name: Lead Track
    aliases: [Dramatic skill sequence]
    type: check
    page: 65-66
    text: One exchange of a chase, a seduction, a haggle or an interrogation. Enter the new lead to go on.
    ruling: >-
      The book calls the rolls opposed, but moves the lead by the runner's result alone. With a pursuer,
      this tool moves it toward whoever wins, by [[Lead Track > big_shift]] if the winner rolled a critical or the loser a fumble.
    uses: [Opposed and Group Tests]
    procedure: characters.contests.lead_track
    numbers: {shift: 1, big_shift: 2}
    roles: {actor: [adventurers, foes], rival: [adventurers, foes]}
    inputs:
      skill: {type: integer, label: Runner's skill, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.skills[which]'}
      pursuer: {type: integer, label: Pursuer's skill, optional: yes, min: -500, max: 1000, personal: yes, from: 'rival.skills[against or which]'}
      lead: {type: integer, default: 2, min: 1}
      goal: {type: integer, default: 6, min: 2}
      which: {type: key of actor.skills, label: Skill on the sheet, optional: yes}
      against: {type: key of rival.skills, label: Skill on the rival's sheet, optional: yes}
    examples:
      - {name: A critical gains 2, page: 65, dice: [33], expect: {new_lead: 4, outcome: gains}}
      - {name: A fumble loses 2, page: 65, dice: [77], expect: {new_lead: 0, outcome: caught}}
      - {name: Outrunning a pursuer, inputs: {pursuer: 50, lead: 5}, dice: [40, 20], expect: {outcome: escapes}}
