tools:
  success-roll:
    name: Success Roll
    aliases: [Skill roll]
    type: check
    source: GURPS Third Edition; Adepts
    text: Roll 3d6 at or under the skill. With [[Wild Karma]], give your race's wild number.
    ruling:
      - The roll itself is that of GURPS Third Edition, which the book assumes and doesn't restate.
      - A wild die may be set to any face. This tool sets it to 1.
      - Wild Karma is for a Discipline's field, so a sheet gives a wild number only to an Adept or a Magician.
    roles: {actor: characters}
    uses: [Rolling#The success roll, Adepts and Karma#Wild Karma]
    numbers: {always_succeeds: 4, always_fails: 17, karma_taint: 1}
    inputs:
      skill: {type: integer, default: 12, min: -20, max: 100, personal: yes}
      modifier: {type: integer, default: 0, min: -100, max: 100}
      wild_karma: &wild_karma {type: flag, label: Wild Karma}
      race: {type: link to races, optional: yes, personal: yes, when: wild_karma, from: actor.race if actor.karma_wild else none}
      karma_wild:
        type: integer
        label: Karma Wild
        default: 0
        min: 0
        max: 6
        help: 0 for no Karma
        follows: race.karma_wild
        from: actor.karma_wild if wild_karma else none
      creative: {type: flag, label: Creative or hopeful}
      burden: {type: integer, label: Taint, default: 3, min: 0, personal: yes, when: creative, from: actor.total_taint}
    values:
      target: skill + modifier - (burden if creative else 0)
      faces: {formula: dice("3d6"), label: Dice, hidden: yes}
      wild_dice: {formula: "count(faces, karma_wild)", when: karma_wild}
      total: {formula: sum(faces) - (wild_dice or 0) * (karma_wild - 1), hidden: yes}
      margin: target - total
      taint: {formula: karma_taint, label: Taint gained, when: karma_wild}
      outcome:
        cases:
          Failure: total >= always_fails or (total > target and total > always_succeeds)
          Success: otherwise
      wild:
        say: '(the {karma_wild}{" is" if wild_dice == 1 else "s are"} wild, and set to 1)'
        when: wild_dice
        hidden: yes
      no_karma: {say: "No die is wild, since there is no Karma Wild number.", label: Karma, when: wild_karma and not karma_wild}
    say: "{outcome}: {total} against {target} {wild}"
    changes: &tainted
      - {gain: actor.taint, by: taint}
    examples:
      - name: An Adept's sheet gives the wild number, and takes the Taint
        sheets:
          actor: &adept {kind: characters, calling: Adept, race: windling, taint: 8, karma_ritual: 14, skills: {Stealth: 14}}
        inputs: {skill: 10, wild_karma: yes}
        dice: [5, 5, 6]
        expect: {total: 8, actor.taint.left: 9}
      - name: A charm's Taint counts against a hopeful task
        sheets:
          actor: {kind: characters, taint: 1, charms: [{name: Ring, taint: 2}]}
        inputs: {skill: 12, creative: yes}
        dice: [3, 3, 4]
        expect: {target: 9, outcome: failure, actor.taint.left: 1}
      - {name: Made by 2, inputs: {skill: 12}, dice: [3, 3, 4], expect: {outcome: success, margin: 2}}
      - name: A windling's fives are wild
        inputs: {skill: 10, karma_wild: 5}
        dice: [5, 5, 6]
        expect: {outcome: success, total: 8, taint: 1}
      - {name: 17 always fails, inputs: {skill: 20}, dice: [6, 6, 5], expect: {outcome: failure}}
      - {name: 4 always succeeds, inputs: {skill: 2}, dice: [1, 1, 2], expect: {outcome: success}}
  channelled-karma:
    name: Channelled Karma
    type: check
    source: Adepts
    text: Push a trained skill past what is possible. The Taint comes whether or not it works.
    uses: [Adepts and Karma#Channelled Karma]
    roles: {actor: characters}
    numbers: {penalty: 3, least_taint: 1}
    inputs:
      skill: {type: integer, label: Skill stretched, default: 14, personal: yes, from: "actor.trained[which]"}
      which: {type: key of actor.trained, label: Skill on the sheet}
      effects: {type: integer, default: 1, min: 1}
      extra_taint: {type: integer, default: 0, min: 0, help: The GM's price for a hard effect}
      at_default: {type: flag, label: Skill is at default}
      outside: {type: flag, label: Outside my Discipline's field}
      wild_karma: *wild_karma
      karma_wild: {type: integer, label: Your wild number, default: 4, min: 1, max: 6, personal: yes, when: wild_karma, from: actor.karma_wild}
    values:
      allowed: {formula: not (at_default or outside), hidden: yes}
      result: {formula: 'tool("success-roll", skill=skill, modifier=-penalty, karma_wild=karma_wild if wild_karma else 0)', when: allowed, hidden: yes}
      margin: {formula: result.margin, when: allowed}
      taint: {formula: effects * least_taint + extra_taint + (result.taint if wild_karma else 0), label: Taint gained, when: allowed}
      outcome:
        cases:
          Not allowed: not allowed
          Success: result.outcome == "success"
          Failure: otherwise
    changes: *tainted
    examples:
      - name: Stealth from a sheet
        sheets: {actor: *adept}
        inputs: {which: Stealth}
        dice: [3, 4, 4]
        expect: {outcome: success, actor.taint.left: 9}
      - {name: Two effects that fail, inputs: {skill: 14, effects: 2}, dice: [4, 4, 4], expect: {outcome: failure, taint: 2}}
      - {name: Never at default, inputs: {at_default: yes}, expect: {outcome: not allowed}}
  talent-concentration:
    name: Talent Concentration Time
    type: calculator
    source: Adepts
    uses: [Adepts and Karma#New Talents]
    ruling: The time never falls below 0.
    numbers: {hard: 20, very_hard: 25, least_prerequisite: 12}
    inputs:
      skill: {type: integer, label: Talent skill, default: 15, personal: yes}
      difficulty: {type: "choice of Hard, Very Hard", default: hard}
    values:
      turns: max(0, (hard if difficulty == "hard" else very_hard) - skill)
    say: Concentrate for {turns} turns
    examples:
      - {name: Very Hard at 18, inputs: {skill: 18, difficulty: very hard}, expect: {turns: 7}}
  taint-effects:
    name: Taint Effects
    type: calculator
    source: Magic
    uses: [Taint and Its Decay#What Taint does]
    roles: {actor: characters}
    inputs:
      taint: {type: integer, default: 3, min: 0, personal: yes, from: actor.total_taint}
    values:
      creative_tasks: {formula: -taint, label: Creative or hopeful tasks, unit: +}
      horrors: {formula: taint, label: A Horror's roll to notice or target you, unit: +}
    examples:
      - {name: Taint 3, inputs: {taint: 3}, expect: {creative_tasks: -3, horrors: 3}}
  taint-decay:
    name: Taint Decay
    type: check
    source: Adepts
    text: One Taint roll a week. Each failure sheds a point.
    uses: [Taint and Its Decay#Losing Taint]
    procedure: spirit.taint_decay
    roles: {actor: characters}
    numbers: {shed: 1}
    inputs:
      taint: {type: integer, default: 8, min: 0, max: 100, personal: yes, from: actor.taint.left}
      weeks: {type: integer, default: 1, min: 1, max: 104}
    next:
      See what the Taint does: {tool: taint-effects, when: taint_left > 0, inputs: {taint: taint_left}}
    changes:
      - {lose: actor.taint, by: taint - taint_left}
    examples:
      - {name: A week on a sheet, sheets: {actor: *adept}, dice: [3, 3, 3], expect: {actor.taint.left: 7}}
      - {name: Two weeks, inputs: {taint: 10, weeks: 2}, dice: [6, 4, 2, 3, 3, 3], expect: {taint_left: 9, outcome: fades}}
  karma-ritual:
    name: Karma Ritual
    type: check
    source: Adepts
    text: A Mental/Hard skill that each Discipline teaches. Béte have a rite that works alike.
    uses: [Taint and Its Decay#Losing Taint]
    ruling: Half the margin rounds down.
    roles: {actor: characters}
    inputs:
      skill: {type: integer, default: 12, personal: yes, from: actor.karma_ritual}
      taint: {type: integer, default: 8, min: 0, personal: yes, from: actor.taint.left}
    values:
      result: {formula: 'tool("success-roll", skill=skill)', hidden: yes}
      removed: clamp(floor(result.margin / 2), 0, taint) if result.outcome == "success" else 0
      taint_left: taint - removed
      outcome: {formula: result.outcome, hidden: yes}
    say: "{outcome}: {removed} Taint removed"
    next:
      See what the Taint does: {tool: taint-effects, when: taint_left > 0, inputs: {taint: taint_left}}
    changes:
      - {lose: actor.taint, by: removed}
    examples:
      - {name: From a sheet, sheets: {actor: *adept}, dice: [2, 3, 3], expect: {actor.taint.left: 5}}
      - {name: Made by 5, inputs: {skill: 14, taint: 8}, dice: [3, 3, 3], expect: {removed: 2, taint_left: 6}}
  rage-roll:
    name: Rage Roll
    aliases: [Frenzy check]
    type: check
    source: Changing Breeds
    text: Roll whenever Rage is used, on entering combat, at the first wound and under stress.
    uses: [Changing Breeds Rules#Rage, Changing Breeds Rules#Frenzy]
    roles: {actor: characters}
    numbers: {frenzy_margin: 5}
    inputs:
      skill: {type: integer, label: Rage skill, default: 12, personal: yes, from: actor.rage_skill}
      power: {type: integer, label: Rage Power, default: 4, min: 0, when: 'purpose in ["faster shift", "stay up"]', personal: yes, from: actor.rage_power}
      purpose:
        type: choice of Frenzy check, Faster shift, Stay up, Extra action
        default: frenzy check
      widened: {type: integer, label: Frenzy margin widened by, default: 0, min: 0, from: actor.widened}
    values:
      result: {formula: 'tool("success-roll", skill=skill)', hidden: yes}
      made: {formula: result.outcome == "success", hidden: yes}
      margin: {formula: result.margin}
      seconds_saved: {formula: power, when: made and purpose == "faster shift"}
      ht_bonus: {formula: power, label: Bonus to HT, unit: +, when: made and purpose == "stay up"}
      extra_actions: {formula: 1, when: made and purpose == "extra action"}
      outcome:
        cases:
          Frenzy: made and margin >= frenzy_margin + widened
          Success: made
          Failure: otherwise
    changes:
      - {add: actor.conditions, item: '"in-frenzy"', when: outcome == "frenzy"}
    examples:
      - name: A Garou's sheet is marked
        sheets:
          actor: &garou {kind: characters, calling: Changing Breed, rage_power: 4, rage_skill: 12, gnosis_power: 4, gnosis_skill: 12}
        dice: [2, 2, 3]
        expect: {actor.conditions: in-frenzy}
      - {name: Made by 5, inputs: {skill: 12}, dice: [2, 2, 3], expect: {outcome: frenzy}}
      - name: A wider margin holds
        inputs: {skill: 12, widened: 1, purpose: stay up}
        dice: [2, 2, 3]
        expect: {outcome: success, ht_bonus: 4}
  rage-effects:
    name: Rage Effects
    type: calculator
    source: Changing Breeds
    uses: [Changing Breeds Rules#Rage]
    ruling: Half of Rage Power rounds down.
    roles: {actor: characters}
    inputs:
      power: {type: integer, label: Rage Power, default: 4, min: 0, personal: yes, from: actor.rage_power}
    values:
      cost: {formula: 'power * entry("advantages", "rage").cost', unit: points}
      stepping_sideways: {formula: -power, unit: +}
      rolls_a_turn: {formula: power, label: Rolls a turn for extra actions}
      intimidation: {formula: floor(power / 2), label: Reactions to a threat, unit: +}
      aid: {formula: -intimidation, label: Reactions to a plea for aid, unit: +}
    examples:
      - {name: Rage 5, inputs: {power: 5}, expect: {cost: 25, stepping_sideways: -5, aid: -2}}
  gnosis-roll:
    name: Gnosis Roll
    type: check
    source: Changing Breeds
    text: Rolls until the margins add up to what the effect needs, and gives the time taken.
    uses: [Changing Breeds Rules#Gnosis]
    gap: Each use adds Taint, but the book doesn't say how much.
    ruling: A failed roll adds nothing and takes its full time.
    procedure: spirit.gnosis
    roles: {actor: characters}
    numbers: {margin_per_point: 2}
    inputs:
      skill: {type: integer, label: Gnosis skill, default: 12, personal: yes, from: actor.gnosis_skill}
      points: {type: integer, label: Gnosis points the effect would cost, default: 1, min: 1}
      gauntlet: {type: integer, default: 8, min: 1}
      power: {type: integer, label: Gnosis power, default: 4, min: 1, personal: yes, from: actor.gnosis_power}
      rolls: {type: integer, label: Give up after this many rolls, default: 3, min: 1, max: 50}
      taint: {type: integer, label: "Taint gained, as the GM rules", optional: yes, min: 0, max: 10}
    changes: *tainted
    examples:
      - {name: The GM asks for 2 Taint, sheets: {actor: *garou}, inputs: {taint: 2}, dice: [2, 3, 3], expect: {minutes: 1, actor.taint.left: 2}}
      - name: The book's example
        text: A margin of 4 where 2 was needed halves the 2 minutes.
        inputs: {skill: 12, points: 1, gauntlet: 8, power: 4}
        dice: [2, 3, 3]
        expect: {needed: 2, gathered: 4, minutes: 1}
  rite-default:
    name: Rite Default
    type: calculator
    source: Changing Breeds
    uses: [Changing Breeds Rules#Gifts and rites]
    roles: {actor: characters}
    numbers: {per_level: 2}
    inputs:
      ritual_magic: {type: integer, label: Ritual Magic (Garou), default: 15, personal: yes, from: actor.ritual_magic}
      path: {type: link to ritual-paths, default: accord}
      path_skill: {type: integer, label: "Path skill, if bought", optional: yes, personal: yes}
      level: {type: integer, label: White Wolf level, default: 1, min: 1}
    values:
      path_level: {formula: "max(ritual_magic + path.default, path_skill)", label: Path}
      rite: {formula: path_level - per_level * level, rolls: success-roll}
    examples:
      - {name: A level 2 rite at default, inputs: {ritual_magic: 18, level: 2}, expect: {rite: 8}}
