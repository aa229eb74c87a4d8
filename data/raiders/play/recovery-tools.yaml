tools:
  give-first-aid:
    name: Give First Aid
    type: check
    page: 46
    text: Treat an injury that isn't major, wake someone, or put out their burning clothes. Each injury can be healed once.
    uses: [skills/first-aid]
    procedure: play.recovery.first_aid
    numbers: {heals: 1d3}
    roles: {actor: adventurers, patient: [adventurers, foes]}
    inputs:
      skill: {type: integer, label: First Aid, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.skills["First Aid"]'}
      aim: {type: "choice of Heal, Wake, Put out fire", default: Heal}
      lesser: {type: flag, label: "Not the major wound, but a lesser one", when: aim == "heal"}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.harder["First Aid"]'}
    examples:
      - name: A cut is dressed
        sheets:
          patient: {from: creatures/ghoul, health: 8}
        dice: [30, 2]
        expect: {patient.health.left: 10}
      - name: A lesser wound beside a major one
        page: 46
        sheets:
          patient: {from: creatures/ghoul, health: 2, conditions: [major-wound]}
        inputs: {lesser: yes}
        dice: [30, 2]
        expect: {patient.health.left: 4}
  rest:
    name: Rest
    aliases: [Recover]
    type: calculator
    page: 107-113
    text: Time off restores Hit Points, Essence Points and fatigue, and ends the conditions whose time is up.
    ruling:
      - A month is 30 days. Only complete rest heals wounds, and its hours add up toward the next day, week or month.
      - A wound counts as the worst until every Hit Point is back.
    uses: [Injury and Healing#Healing, "Luck, Mettle and Essence#Spending and regaining Essence"]
    procedure: play.recovery.rest
    numbers: {essence_rest_hours: 6, essence_light_hours: 12, excess_hours: 12}
    roles: {actor: [adventurers, foes]}
    inputs:
      length: {type: integer, label: How long, default: 1, min: 1, max: 1000}
      unit: {type: "choice of Hours, Days, Weeks, Months", label: In, default: Days}
      light_activity: {type: flag, label: "Light activity, not complete rest"}
      facility: {type: flag, label: In a medical facility}
      doctor: {type: flag, label: Carer has Medicine 50%}
      occult_level: {type: integer, label: Occult level of a Healing spell, default: 0, min: 0}
      fortified: {type: flag, label: Its caster is Fortified, when: occult_level, from: actor.fortified}
      lost: {type: integer, label: Hit Points to regain, default: 8, min: 0, personal: yes, group: Who rests, from: actor.hurt}
      worst: {type: row of natural-healing, label: Worst wound, default: minor, group: Who rests, from: actor.worst_wound}
      level: {type: row of fatigue-levels, default: fresh, personal: yes, group: Who rests, from: actor.fatigue}
      con: {type: integer, default: 11, min: 1, personal: yes, group: Who rests, from: actor.con}
      pow: {type: integer, default: 13, min: 1, personal: yes, group: Who rests, from: actor.pow}
    examples:
      - {name: Four hours lift two levels, page: 111, inputs: {length: 4, unit: hours, level: wearied}, expect: {fatigue: winded, healed: 0, essence: 0}}
      - name: A week after a major wound
        page: 107
        sheets:
          actor: {kind: adventurers, con: 13, siz: 13, pow: 13, health: 4, essence: 2, conditions: [major-wound, {item: despairing, lasts: 7 days}]}
        inputs: {unit: weeks}
        expect: {actor.health.left: 7, actor.essence.left: 13, actor.conditions: major-wound}
      - name: A broken bone takes a month
        page: 107
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, health: 4, conditions: [major-wound, broken-bone]}
        inputs: {length: 5, unit: weeks}
        expect: {healed: 2}
      - name: Healing works in full for one who is Fortified
        page: 161
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, health: 4, conditions: [body-fortified]}
        inputs: {occult_level: 3}
        expect: {healed: 5}
  spend-mettle:
    name: Spend Mettle
    type: calculator
    page: 113
    text: >-
      Apply a wound first, and then Deflect Attack or Fight Death takes back what it should. To push the
      odds or reroll a Horror check, tick the box on that roll instead.
    uses: ["Luck, Mettle and Essence#Spending Mettle"]
    ruling: A deflected wound keeps the Fortitude roll that was made for it.
    procedure: play.recovery.use_mettle
    roles: {actor: adventurers}
    inputs:
      use: {type: link to mettle-uses, default: deflect-attack}
    examples:
      - name: A fatal blow becomes a major wound
        sheets:
          actor: {kind: adventurers, con: 11, siz: 13, health: 3, conditions: [{item: critically-major-wound, points: 9}, dead]}
        expect: {actor.mettle.left: 1, actor.conditions: [major-wound, unconscious], actor.conditions.unconscious.rounds: 9}
      - name: One who passed Fortitude stays on their feet
        page: 106, 113
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, health: 3, conditions: [critically-major-wound, unconscious, slipping]}
        expect: {actor.conditions: major-wound, actor.status: able}
      - name: A deflected gunshot stops bleeding
        page: 113, 135
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, health: 3, conditions: [major-wound, {item: blood-loss, note: Gunshot}, prone]}
        expect: {actor.conditions: prone}
      - name: Fighting death still leaves you out cold
        page: 106, 113
        sheets:
          actor: {kind: adventurers, str: 11, con: 11, siz: 13, int: 12, pow: 12, dex: 11, health: 3, conditions: [critically-major-wound, dead]}
        inputs: {use: fight-death}
        expect: {actor.status: unconscious, actor.conditions: [critically-major-wound, unconscious, slipping]}
  new-session:
    name: New Session
    type: calculator
    page: 113
    text: Mettle starts each session full, and can't be saved up.
    uses: ["Luck, Mettle and Essence#Spending Mettle"]
    roles: {actor: adventurers}
    values:
      mettle_points: {formula: 'numbers("derived-attributes").mettle', label: Mettle Points}
    say: "{mettle_points} Mettle Points"
    changes:
      - {set: actor.mettle.lost, to: 0}
    examples:
      - name: One left becomes two
        sheets:
          actor: {kind: adventurers, mettle: 1}
        expect: {actor.mettle.left: 2}
