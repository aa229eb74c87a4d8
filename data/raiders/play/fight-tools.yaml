tools:
  end-of-round:
    name: End of a Round
    aliases: [Bleed out]
    type: check
    page: 105-112
    text: What one round costs someone who is dying, bleeding, choking or burning. A fight runs it for you.
    ruling:
      - The roll to stay awake comes as each round ends.
      - Blood loss or suffocation kills at the last level of fatigue.
    uses: [Injury and Healing#Dying, Injury and Healing#Blood loss]
    procedure: play.rounds.end_round
    numbers: {slips: 1, bleeds: 1}
    roles: {actor: &anyone [adventurers, foes]}
    inputs:
      hit_points: {type: integer, label: Hit Points now, default: 0, personal: yes, from: actor.health.left}
      wound: {type: integer, label: Wound rating, default: 6, min: 1, personal: yes, from: actor.wound}
      fortitude: {type: integer, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.saves["Fortitude"] or 0'}
      level: {type: row of fatigue-levels, default: fresh, personal: yes, from: actor.fatigue}
      conditions: {type: list of link to states or conditions, from: actor.ailments}
      stays_awake: {type: flag, label: Needs no roll to stay awake, from: actor.fights_on or "true grit" in actor.gifts}
      heals: {type: integer, label: Hit Points regained each round, optional: yes, min: 0, personal: yes, from: actor.heals}
    examples:
      - {name: Passing out, page: 106, dice: [51], expect: {outcome: worse, hit_points_left: 0}}
      - name: The last point
        page: 106
        sheets:
          actor: {from: creatures/ghoul, health: -5, conditions: [unconscious, slipping]}
        expect: {actor.health.left: -6, actor.status: dead}
      - name: Strangled, and bleeding too
        page: 105, 109
        sheets:
          actor: {from: creatures/ghoul, conditions: [strangled, blood-loss]}
        dice: [70]
        expect: {actor.fatigue: wearied}
      - name: A knockout doesn't wear off below 0
        page: 106
        sheets:
          actor: {from: creatures/ghoul, health: 0, conditions: [{item: unconscious, rounds: 2}]}
        expect: {actor.health.left: -1, actor.conditions: [unconscious, slipping]}
      - name: A berserker doesn't bleed yet
        page: 140
        sheets:
          actor: {from: creatures/ghoul, health: -1, conditions: [berserk, blood-loss]}
        expect: {outcome: holds on, actor.fatigue: fresh}
  stand-up:
    name: Stand Up
    type: calculator
    page: 133
    text: Getting up from [[states/prone]] takes a turn.
    uses: [Combat Rounds#Prone]
    numbers: {turns: 1}
    roles: {actor: *anyone}
    values:
      turns_taken: turns
    say: On your feet
    changes:
      - {remove: actor.conditions, item: '"prone"'}
      - {remove: actor.conditions, item: '"recovering"'}
    examples:
      - name: Evading is Normal again
        sheets:
          actor: {from: creatures/ghoul, conditions: [prone]}
        expect: {actor.saves.evade: 58}
  grapple:
    name: Grapple
    aliases: [Take hold]
    type: check
    page: 138
    text: Take hold with an opposed Unarmed test. One who already holds the target can strangle with no roll.
    uses: [Special Combat Situations#Punching and grappling]
    procedure: play.actions.grapple
    roles: {attacker: *anyone, defender: *anyone}
    inputs:
      skill: {type: integer, label: Unarmed, default: 50, min: -500, max: 1000, personal: yes, from: 'attacker.saves["Unarmed"]'}
      opponent: {type: integer, label: Target's Unarmed, default: 50, min: -500, max: 1000, personal: yes, from: 'defender.saves["Unarmed"]'}
      aim: {type: "choice of Hold, Strangle, Let go", default: Hold, from: '"Strangle" if "held" in defender.conditions else ""'}
    examples:
      - {name: The higher success holds, dice: [41, 20], expect: {outcome: held}}
      - name: A hold becomes a stranglehold
        sheets:
          attacker: {from: creatures/deep-one}
          defender: {from: creatures/ghoul, conditions: [held]}
        expect: {outcome: strangling, defender.conditions: [held, strangled]}
  break-free:
    name: Break Free
    type: check
    page: 138, 216
    text: Escape a hold with Brawn or Unarmed, or a spider's web with Brawn against the spider's Fortitude.
    ruling: Each side uses its better skill. The book gives no way out of a net or of being engulfed, so this test serves for those too.
    uses: [Special Combat Situations#Punching and grappling]
    procedure: play.actions.break_free
    roles: {actor: *anyone, holder: *anyone}
    inputs:
      skill: {type: integer, label: Brawn or Unarmed, default: 50, min: -500, max: 1000, personal: yes, from: 'max(actor.skills["Brawn"], 0 if webbing else actor.skills["Unarmed"], 0)'}
      opponent: {type: integer, label: Holder's skill, default: 50, min: -500, max: 1000, personal: yes, from: 'holder.fortitude if webbing else max(holder.skills["Brawn"], holder.skills["Unarmed"], 0) if holder else ""'}
      might: {type: integer, label: Your Might, default: 5, min: 1, max: 25, personal: yes, when: not webbing, from: actor.might}
      opponent_might: {type: integer, label: Holder's Might, default: 5, min: 1, max: 25, personal: yes, when: not webbing, from: holder.might}
      webbing: {type: flag, label: Caught in webbing, from: holder.creature == "spider" and "entangled" in actor.conditions}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.hampered + actor.impeded'}
    examples:
      - {name: Two points weaker is Daunting, page: 138, inputs: {opponent_might: 7}, dice: [12, 70], expect: {target: 10, outcome: still held}}
      - name: A ghoul shakes off a deep one
        sheets:
          actor: {from: creatures/ghoul, conditions: [held, strangled]}
          holder: {from: creatures/deep-one}
        dice: [40, 70]
        expect: {outcome: free, actor.hampered: 0}
  reload:
    name: Reload
    type: calculator
    page: 91
    text: One action of reloading. The gun is full when it has had all that it needs.
    ruling: A reload of whole rounds takes all of your actions in each.
    uses: [Weapon Traits]
    procedure: play.actions.reload
    roles: {actor: *anyone}
    inputs:
      weapon: {type: link to weapons, default: 38-revolver, personal: yes, from: "actor.weapons_carried[gun or actor.spent_gun]"}
      action_points: {type: integer, label: Action Points, default: 2, min: 1, personal: yes, from: actor.action_points}
      quick: {type: flag, label: Has Speed Loading, from: '"speed loading" in actor.method_abilities'}
      gun: {type: key of actor.weapons_carried, label: Gun on the sheet, optional: yes}
    examples:
      - {name: Speed Loading saves an action, page: 140, inputs: {quick: yes}, expect: {actions: 2}}
  clear-a-jam:
    name: Clear a Jam
    type: check
    page: 135
    text: Roll Mechanisms in a turn, or Athletics once in [[tools/attack > clearing_turns]] turns.
    uses: [Guns and Ranged Attacks]
    procedure: play.actions.clear_jam
    roles: {actor: *anyone}
    inputs:
      skill: {type: integer, label: Mechanisms or Athletics, default: 50, min: -500, max: 1000, personal: yes, from: 'actor.skills["Mechanisms"] or actor.skills["Athletics"] or actor.saves["Athletics"]'}
      gun: {type: key of actor.weapons_carried, label: Gun on the sheet, optional: yes}
      fatigue: {type: row of fatigue-levels, optional: yes, personal: yes, group: Condition, from: actor.fatigue}
      hampered: {type: integer, label: Degrees harder for conditions, optional: yes, min: -20, max: 20, personal: yes, group: Condition, from: 'actor.hampered + actor.impeded'}
    examples:
      - {name: A success clears it, dice: [50], expect: {outcome: cleared}}
  regenerate:
    name: Regenerate
    type: check
    page: 214, 216
    text: A shoggoth heals itself. It costs 2 Action Points.
    uses: [creatures/shoggoth]
    roles: {actor: foes}
    inputs:
      dice: {type: dice, label: Hit Points regained, default: 1d6, personal: yes, from: actor.regenerates}
    values:
      outcome: {formula: "max(0, roll(dice))", label: Hit Points}
    say: "{outcome} Hit Points regained"
    changes:
      - {gain: actor.health, by: outcome}
    examples:
      - name: A shoggoth closes up
        sheets:
          actor: {from: creatures/shoggoth, health: 30}
        dice: [4]
        expect: {actor.health.left: 34}
  drain:
    name: Drain a Victim
    aliases: [Blood Drain fatigue]
    type: check
    page: 158
    text: One round of [[spells/drain]] on a subdued victim.
    ruling:
      - Only winning the test resists.
      - Blood Drain's points add up from round to round, until the victim rests.
      - Essence is gained for each full [[Drain a Victim > points_per_essence]] points of one round. A trauma is one of shock.
    uses: [spells/drain]
    procedure: magic.drain.drain
    numbers: {points_per_essence: 10, most_multiple: 2}
    roles: {attacker: *anyone, defender: *anyone}
    inputs:
      willpower: {type: integer, label: Caster's Willpower, default: 60, min: -500, max: 1000, personal: yes, from: 'attacker.saves["Willpower"]'}
      resistance: {type: integer, label: Victim's Fortitude or Willpower, default: 50, min: -500, max: 1000, personal: yes, from: 'defender.saves["Fortitude" if type in ["blood", "agony"] else "Willpower"]'}
      type: {type: "choice of Blood, Essence, Agony, Rationality, Willpower", label: Drain, default: Blood}
      modifier: {type: dice, label: Essence Drain Modifier, default: 1d8, personal: yes, when: 'not type in ["rationality", "willpower"]', from: attacker.drain}
      level: {type: integer, label: Caster's Occult level, default: 5, min: 1, max: 100, personal: yes, when: 'type in ["rationality", "willpower"]', from: attacker.occult_level}
      con: {type: integer, label: Victim's Con, default: 11, min: 1, personal: yes, when: type == "blood", from: defender.con}
      drained_before: {type: integer, label: Points already drained, default: 0, min: 0, when: type == "blood", from: defender.blood_drained}
      fatigue: {type: row of fatigue-levels, label: Victim's fatigue, default: fresh, when: type == "blood", from: defender.fatigue}
    examples:
      - {name: 23 points from Con 11, page: 158, inputs: {modifier: 23}, dice: [70, 40], expect: {levels_lost: 2, fatigue_now: tired, essence_gained: 2}}
      - name: A worm thing feeds
        sheets:
          attacker: {from: creatures/worm-thing}
          defender: {from: creatures/ghoul}
        inputs: {type: essence}
        dice: [70, 40, 5]
        expect: {defender.essence.left: 6}
