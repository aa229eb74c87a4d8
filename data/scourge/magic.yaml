defaults: {source: Magic}
tools:
  spell-skill:
    name: Spell Skill
    type: calculator
    text: The level of a College and of one of its spells.
    uses: [Magic#Colleges and spells]
    numbers: {college_default: -6}
    inputs:
      thaumatology: {type: integer, default: 15, personal: yes}
      ritual_magic: {type: integer, default: 15, personal: yes}
      college_bought: {type: integer, label: "College skill, if bought", optional: yes, personal: yes}
      spell_type: {type: row of spell-defaults, default: Regular (Hard)}
      cost: {type: integer, default: 2, min: 0}
      raised: {type: integer, label: Levels bought above default, default: 0, min: 0}
    values:
      college: min(ritual_magic, max(thaumatology + college_default, college_bought))
      penalty: {formula: -(cost * spell_type.times + spell_type.plus), unit: +}
      spell: {formula: "min(college, college + penalty + raised)", rolls: cast-a-spell}
    say: Spell at {spell}
    examples:
      - name: A spell that costs 4
        inputs: {thaumatology: 18, ritual_magic: 14, college_bought: 16, cost: 4}
        expect: {college: 14, penalty: -5, spell: 9}
  cast-a-spell:
    name: Cast a Spell
    aliases: [Casting]
    type: check
    uses: [Magic#Casting, Magic#Holding spells]
    ruling:
      - The "Ritual Magic roll" that Thaumatology helps is the casting roll. Half rounds down.
      - The book doesn't say how much a hung spell or a charm taints you. We use its cost, as for fast-casting, and you can change it on the sheet.
      - A spell in a matrix adds no Taint, but still counts as held.
    roles: {actor: characters}
    procedure: magic.cast
    numbers: {per_spell_held: -1, per_concentration: -3, per_powerstone_point: 1}
    inputs:
      skill: {type: integer, label: Spell skill, default: 13, personal: yes, from: "actor.spell_levels[spell]"}
      spell: {type: key of actor.spells, label: Spell on the sheet}
      keep: {type: "choice of Not held, Running, Concentrating, Hung, In a matrix, In a charm", label: Afterwards, default: Not held}
      duration: {type: row of durations, label: Hangs for, default: 1 day, when: 'keep in ["hung", "in a matrix", "in a charm"]'}
      fast: {type: flag, label: Fast-cast}
      wild_karma: {type: flag, label: Wild Karma}
      karma_wild: {type: integer, label: Your wild number, default: 4, min: 1, max: 6, personal: yes, when: wild_karma, from: actor.karma_wild}
      will: {type: integer, default: 11, personal: yes, from: actor.will}
      held: {type: integer, label: Spells on or hung, default: 0, min: 0, from: 'count(actor.held) - count(actor.held.state, "concentrating")'}
      concentrating: {type: integer, label: Spells that need concentration, default: 0, min: 0, help: Don't count these above, from: 'count(actor.held.state, "concentrating")'}
      modifier: {type: integer, default: 0, help: "Range, area, targets, duration and haste"}
      thaumatology: {type: integer, label: "Thaumatology, if you study the mana", optional: yes, personal: yes, from: actor.thaumatology}
      powerstone: {type: integer, label: Powerstone points, default: 0, min: 0}
      grimoire: {type: integer, label: Grimoire's skill, optional: yes}
      cost: {type: integer, label: Spell's cost, optional: yes, min: 0, when: fast or keep != "not held", from: "actor.spells[spell].cost"}
      hurried_cost: {type: integer, label: Taint from fast-casting, default: 0, min: 0, follows: cost if fast else none}
    examples:
      - name: A spell is hung beside one that is running
        sheets:
          actor: &magician
            kind: characters
            calling: Magician
            will: 12
            ritual_magic: 18
            college_levels: {Fire: 18}
            powerstones: {Opal: 3}
            spells: [{name: Flame, college: fire, cost: 2}]
            held: [{name: Ward, state: running}]
        inputs: {spell: Flame, keep: hung}
        dice: [3, 3, 4, 3, 3, 3]
        expect: {target: 12, actor.held.Flame.margin: 5, actor.taint.left: 0, actor.total_taint: 2}
      - name: Fast, with a powerstone
        sheets: {actor: *magician}
        inputs: {spell: Flame, fast: yes, powerstone: 2}
        dice: [6, 6, 5]
        expect: {target: 16, outcome: failure, actor.taint.left: 2, actor.powerstone.left: 1}
      - name: Two spells held and one concentrated on
        inputs: {skill: 15, will: 12, held: 2, concentrating: 1}
        dice: [3, 3, 2, 3, 3, 3]
        expect: {target: 10, outcome: success, margin: 5}
      - name: Studied, then hurried
        inputs: {skill: 12, thaumatology: 15, hurried_cost: 3}
        dice: [3, 3, 4, 6, 5, 4]
        expect: {target: 14, outcome: failure, taint: 3}
  release-a-spell:
    name: Release a Held Spell
    type: calculator
    text: A hung spell takes effect at once, with no roll, and a running one ends.
    uses: [Magic#Holding spells]
    roles: {actor: characters}
    inputs:
      spell: {type: key of actor.held, label: Held spell}
      margin: {type: integer, label: Margin when cast, optional: yes, from: "actor.held[spell].margin"}
    values:
      effect: {say: "Its margin is {margin}.", when: margin != none, hidden: yes}
    say: "The spell no longer hampers or taints you. {effect}"
    changes:
      - {remove: actor.held, item: spell, when: spell}
    examples:
      - name: Its Taint goes with it
        sheets:
          actor: {kind: characters, calling: Magician, taint: 1, held: [{name: Flame, state: hung, taint: 2}]}
        inputs: {spell: Flame}
        expect: {actor.total_taint: 1}
  recharge-powerstones:
    name: Recharge Powerstones
    type: calculator
    uses: [Magic#Powerstones]
    ruling: A stone's points return one after another, and all of your stones recharge together.
    roles: {actor: characters}
    procedure: magic.recharge
    numbers: {per_day: 1}
    inputs:
      days: {type: integer, default: 1, min: 1, max: 1000}
    examples:
      - name: Two days
        sheets:
          actor: {kind: characters, calling: Magician, powerstones: {Opal: 3}, powerstone: {Opal: {lost: 3}}}
        inputs: {days: 2}
        expect: {actor.powerstone.left: 2}
  charm:
    name: Charm
    type: calculator
    text: The penalty to hang a spell on an object.
    uses: [Magic#Charms]
    inputs:
      college: {type: integer, label: College skill, default: 18, personal: yes}
      spell: {type: integer, label: Spell's penalty, default: -5, max: 0}
      duration: {type: row of durations, default: No time}
      shelf_life: {type: row of durations, default: 1 week}
    values:
      penalty: {formula: spell + duration.penalty + shelf_life.penalty, unit: +}
      skill: {formula: college + penalty, rolls: cast-a-spell}
    say: Cast at {skill}
    examples:
      - {name: A 5d Fireball that keeps for a week, inputs: {spell: -6, shelf_life: 1 week}, expect: {penalty: -10}}
      - name: A day of Breathe Water that keeps for a week
        inputs: {spell: -5, duration: 1 day, shelf_life: 1 week}
        expect: {penalty: -11}
  slow-enchanting:
    name: Slow and Sure Enchanting
    type: calculator
    uses: [Magic#Enchanting]
    ruling: The book's example takes 2 from each skill and doesn't say why, so the modifier is an input.
    numbers: {least_price: 1, most_price: 2}
    inputs:
      skills: {type: list of integer, default: [12, 15, 17], help: Each caster's lower of Enchant and the spell, personal: yes}
      modifier: {type: integer, label: Modifier to each, default: -2}
      energy: {type: integer, label: Energy needed, default: 200, min: 1}
    values:
      points_a_day: max(0, sum(skills) + modifier * count(skills))
      days: {formula: ceil(energy / points_a_day), when: points_a_day}
      lowest_price: {formula: energy * least_price, unit: $}
      highest_price: {formula: energy * most_price, unit: $}
    say: "{points_a_day} points a day"
    examples:
      - {name: The book's three casters, inputs: {skills: [12, 15, 17], modifier: -2}, expect: {points_a_day: 38}}
  quick-enchanting:
    name: Quick and Dirty Enchanting
    type: check
    uses: [Magic#Enchanting]
    ruling: A failed roll adds nothing.
    procedure: magic.enchant_quickly
    numbers: {minutes: 20}
    inputs:
      skills: {type: list of integer, default: [15], help: Each caster's lower of Enchant and the spell, personal: yes}
      periods: {type: integer, label: Periods of the ritual, default: 1, min: 1, max: 72}
      energy: {type: integer, label: Energy needed, default: 5, min: 1}
    examples:
      - name: Two casters for one period
        inputs: {skills: [12, 15], energy: 5}
        dice: [5, 5, 5, 3, 3, 3]
        expect: {points: 6, outcome: enchanted, minutes: 20}
