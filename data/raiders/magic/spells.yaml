kinds:
  spells:
    name: Spells
    text: >-
      An area, range or duration given as a unit is that unit times the caster's Pow. Spells of
      level 5 and up are mythos magic. See [[Casting Spells]].
    columns: [level, range, duration]
    filters: [level, range, duration, resist, no_rationality, boostable, gift]
    fields:
      level: integer
      area: choice of Feet, Yards, Miles, Variable
      range: choice of Touch, Feet, Yards, Miles, Variable
      duration: choice of Instant, Concentration, Seconds, Minutes, Hours, Days, Permanent, Variable, Concentration or Hours, Permanent or Variable
      resist: choice of Willpower, Fortitude, Fortitude or Willpower
      casting_time: {type: text, help: Given only where it differs from the usual time.}
      essence: {type: integer, label: Essence Point cost, help: Given only where it differs from the level.}
      no_rationality: {type: flag, label: No Rationality cost if trained}
      boostable: {type: flag, label: Takes permanent Essence Point boosts}
      increases: {type: flag, label: Level increases with Occult level}
      summons: {type: flag, label: Costs the entity's or force's Intensity}
      condition: {type: flag, label: "A condition, not cast"}
      gift: {type: "choice of Lesser, Greater", label: Gift of Yog-Sothoth, help: "For a spell with many forms, only some forms are his gifts."}
      variants:
        type: list of record
        fields: {name: text, effect: text}

spells:
  banishing:
    name: Banishing
    page: 153
    level: 1
    range: Feet
    duration: Instant
    resist: Willpower
    no_rationality: yes
    boostable: yes
    text: |
      Sends home an extraplanar entity whose Intensity is at most your Occult level. A free entity resists with opposed Willpower, and fades in seconds if it loses. One that is bound or under contract just leaves when told.

      It does nothing to an entity inside a host, unless you have the Exorcist [[Occult Path Bonus Abilities|ability]]: then it is one grade harder and risks an [[Spell Mishaps#Exorcism mishaps|exorcism mishap]]. For stronger entities, boost it or use the [[Greater Banishing Ritual]].
  binding:
    name: Binding
    page: 153
    level: 1
    range: Feet
    duration: Variable
    resist: Willpower
    no_rationality: yes
    text: >-
      Lets you command, coerce or question an extraplanar entity. It works only with another spell,
      usually [[spells/evocation]]. The entity opposes your Evocation roll with Willpower, two
      grades harder inside a [[spells/ward]], and is bound if it loses.
  fortified:
    name: Fortified
    aliases: [Fortified Will, Fortified Body]
    page: 161
    level: 1
    duration: Variable
    no_rationality: yes
    increases: yes
    variants:
      - {name: Fortified Will, effect: "+2 Trauma for each Essence Point set aside. Needs regular meditation or prayer."}
      - {name: Fortified Body, effect: "+1 Wound for each Essence Point set aside. Needs regular meditation and exercise."}
    text: >-
      Set aside up to one permanent Essence Point per Occult level, and keep up the practice in a
      space kept for it. You can take the points back in need, which ends the bonus. No magic can
      cancel it.
  ward:
    name: Ward
    aliases: [Ward of Protection, Ward of Detection, Ward of Affliction]
    page: 175
    level: 1
    area: Feet
    duration: Hours
    resist: Fortitude
    no_rationality: yes
    boostable: yes
    increases: yes
    variants:
      - {name: Ward of Protection, effect: "Entities of Intensity up to your Occult level can't cross either way, nor can spells of up to that level (Detect and Divination too). An entity needs a special ability to resist or alter it."}
      - {name: Ward of Detection, effect: "Alerts you at any distance to a breach of the sort you name. Only a special ability resists it, but magic can spot it."}
      - {name: Ward of Affliction, effect: "Gives an earthly intruder what looks like a common disease or poison, of Potency up to your Occult skill and one grade harder to heal. Fortitude resists."}
    text: >-
      Lays a boundary, usually a circle, that keeps things in or out. Each type is its own spell.
      [[spells/spellbind]] makes it permanent, and an [[Electric Pentacle]] makes it stronger.
  detect:
    name: Detect
    aliases: [Detect Enemies, Detect Magic, Detect Species or Substance]
    page: 154-155
    level: 2
    range: Variable
    duration: Concentration
    resist: Willpower
    variants:
      - {name: Detect Enemies, effect: "Reveals anyone who means you harm. They can hide it with opposed Willpower."}
      - {name: Detect (species or substance), effect: "Reveals one kind of creature or one substance, such as snakes or gold."}
      - {name: Detect Magic, effect: "Reveals enchanted things, old sorcery and casters. Seeing a demon's true form calls for a Horror check."}
    text: >-
      You sense one focus; each focus is its own spell. From miles off or through a barrier you get
      only a compass direction, and within yards a distinct sensation. It passes through [[Spell Strength > barrier_feet]] feet of
      barrier per Occult level, but only inches of some materials, such as iron.
  evocation:
    name: Evocation
    page: 158-161
    level: 2
    duration: Concentration
    resist: Willpower
    summons: yes
    casting_time: About 60 minutes with the Ward, or half that at one grade harder
    gift: Lesser
    text: |
      Calls one extraplanar entity into our world; each entity is its own spell. It costs Essence Points equal to the entity's Intensity, which also sets the Rationality die. Offer too few and they are lost, and nothing comes.

      The entity stays up to an hour, plus an hour per extra Essence Point. It acts freely unless you hold it with a [[Ward of Protection]] and [[spells/binding]]. See [[Summoning Entities]].
  healing:
    name: Healing
    aliases: [Healing Spell]
    page: 161
    level: 2
    duration: Days
    no_rationality: yes
    text: >-
      Your own natural healing gains Hit Points per cycle equal to half your Occult level, or all of
      it if you have Essence Points in [[Fortified Will]] or [[Fortified Body]].
  invocation:
    name: Invocation
    page: 162-163
    level: 2
    duration: Permanent or Variable
    summons: yes
    gift: Lesser
    text: |
      Draws an archetypal force into you; each of the [[invocations|forces]] is its own spell and colours your personality. It costs Essence Points equal to the force's Intensity, which also sets the Rationality die. Guessing the Intensity without research risks an [[Spell Mishaps#Invocation mishaps|invocation mishap]].

      It lasts until replaced, banished or dispelled. Of two forces the higher Intensity stays; on a tie, the one nearer your essential nature.

      A force gives one of these, or several if its Intensity covers them:

      - +[[Invocation Benefits > skill_bonus]]% to a skill you already have, per point of Intensity
      - +1 point or step to an attribute or secondary attribute, per [[Invocation Benefits > attribute_cost]] Intensity
      - one difficulty made a step easier
      - one [[gifts|gift]] or special ability at most, from Intensity [[Invocation Benefits > gift_cost]]
  dispel-magic:
    name: Dispel Magic
    page: 155
    level: 3
    range: Feet
    duration: Minutes
    boostable: yes
    text: |
      Suppresses a spell of Intensity up to your Occult level for the duration, or destroys one of up to half your Occult level, rounded up.

      To destroy a spell you must identify it first, by [[Detect Magic]], a magical sense, an entity's advice or a right guess. Cast blind, it only suppresses, and hits the strongest magic present.

      Against [[spells/spellbind]], identify both spells and destroy the Spellbind (suppressing it does nothing); the bound spell then runs out its normal duration. The gamemaster may rule some spells immune.
  divination:
    name: Divination
    page: 156-157
    level: 3
    duration: Instant
    no_rationality: yes
    gift: Lesser
    text: >-
      Gives a veiled or partial clue about a person, place, object or event; the future is least
      reliable. The roll is secret: a critical is clearer, a failure gives nothing and a fumble
      misleads. Asking again on one topic gets harder and murkier. Each of the
      [[Divination Methods|methods]] is its own spell, with its own needs.
  invisibility:
    name: Invisibility
    page: 162
    level: 3
    duration: Concentration
    resist: Willpower
    no_rationality: yes
    text: |
      People overlook you wherever hiding would be plausible: in a crowd, in shadow, on someone's tail. Each observer opposes your casting roll with Willpower. One who loses misses you for the duration and can't later recall details of you; one who wins may still fail to notice you in the ordinary way.

      You can't vanish while watched. You can attack by surprise, but any overt act ends the spell. No magic can cancel it.
  phantom:
    name: Phantom
    aliases: [Phantom Sight, Phantom Sound, Phantom Touch, Phantom Taste, Phantom Smell]
    page: 163
    level: 3
    area: Yards
    duration: Concentration
    resist: Willpower
    text: >-
      Makes a vague illusion for one sense; each sense is its own spell. Everyone in the area
      opposes your casting roll with Willpower or is fooled, and rolls again now and then against a
      lasting illusion. It does no direct harm, though it can frighten or sicken.
  projection:
    name: Projection
    aliases: [Remote Projection, Ethereal Projection, Astral Projection]
    page: 164-165
    level: 3
    range: Variable
    duration: Variable
    variants:
      - {name: Remote Projection, effect: "To a place in our world that you have visited, studied in detail or are guided to. Senses equal your Occult level; Detection is one grade harder. You can barely affect anything."}
      - {name: Ethereal Projection, effect: "To an ethereal dimension, with little say in where unless guided or experienced. Senses equal half your Occult level; Detection is two grades harder. At 0 Essence Points you snap back, but die if the attacker can cut your cord."}
      - {name: Astral Projection, effect: "As Ethereal, but to another plane, where outer monstrosities roam. Senses equal a third of your Occult level; Detection is three grades harder."}
    text: |
      Sends your mind away from your body; each type is its own spell. You always have at least one sense. At first you can use only observation skills, and no magic.

      Check fatigue with Willpower every Pow seconds on a first visit. Each successful trip to that destination lengthens the unit: minutes, hours, days, months, years, decades. A failure costs a fatigue level, and at debilitated you return. If your cord is cut by then, you are lost and your body dies in Con minutes, unless another traveler or entity helps.

      An ethereal traveler who has reached days may be allowed one spell. For other planes, see [[Traveler Growth in an Astral Plane]].
    erratum: The spell gives an astral traveler a third of the Occult level in senses, but the Dreamlands table gives two at level 3 and three at level 5. The tools use the spell's rule.
  speak-with:
    name: Speak with
    aliases: [Speak with Animals]
    page: 171
    level: 3
    range: Feet
    duration: Concentration or Hours
    text: |
      Lets you sense what one animal of one archetype (birds, snakes and so on) knows. Casting is one grade harder per point of its [[Creature Intelligence|Int]] above your Occult level. Subdue it physically, or have it lose a Willpower roll against your casting roll.

      Then ask one question about its surroundings or instincts. Or pay Essence Points equal to its Int to set it a simple task that suits its nature, which it pursues for the duration in hours.
  bypass:
    name: Bypass
    aliases: [Bypass Mechanisms, Bypass Protection, Bypass Magic]
    page: 153-154
    level: 4
    range: Touch
    duration: Concentration
    no_rationality: yes
    variants:
      - {name: Bypass Mechanisms, effect: "Disables a device, lock or trap built with a Mechanisms or Engineering skill below half your Occult skill."}
      - {name: Bypass Protection, effect: Ignores armor points equal to your Occult level.}
      - {name: Bypass Magic, effect: "Avoids an effect cast with an Occult skill below half yours, where the gamemaster finds it logical."}
    text: >-
      Gets you past an obstacle in a way that witnesses can't quite explain. Each type is its own
      spell. Enchanted mechanisms and magical armor yield only if you also know Bypass Magic.
  charm:
    name: Charm
    page: 154
    level: 4
    range: Feet
    duration: Days
    resist: Willpower
    text: >-
      Gives someone else one [[gifts|preternatural gift]]; each gift is its own spell. The target
      may accept or resist. If it clashes with an [[spells/invocation]], the higher Intensity wins.
      [[spells/spellbind]] and [[Spell Costs and Reach > everlasting]] permanent Essence Points make it last forever; a fumble loses them.
  curse:
    name: Curse
    page: 154
    level: 4
    range: Feet
    duration: Days
    resist: Willpower
    text: >-
      Lays one [[curses|preternatural curse]] on someone else; each curse is its own spell. If it
      clashes with an [[spells/invocation]], the higher Intensity wins. [[spells/spellbind]] and [[Spell Costs and Reach > everlasting]]
      permanent Essence Points make it last forever; a fumble loses them.
  dominate:
    name: Dominate
    aliases: [Hypnotic Will]
    page: 156
    level: 4
    range: Feet
    duration: Concentration
    resist: Willpower
    boostable: yes
    gift: Lesser
    text: |
      Controls one creature of one archetype by telepathy. Each archetype is its own spell; the one for humans is Hypnotic Will. Casting is one grade harder per point of the target's [[Creature Intelligence|Int]] above [[Dominate or Speak Difficulty > int_per_level]] times your Occult level. A small, medium or large swarm is 1, 2 or 3 grades harder, and costs 2, 3 or 4 times the Essence Points.

      The target opposes your casting roll with Willpower, and again at any order against its nature. A suicidal order ends the spell, as does leaving your range without a [[Magic Mark]].
  immunity:
    name: Immunity
    aliases: [Immunity to Damage, Immunity to Poison, Immunity to Disease]
    page: 161
    level: 4
    duration: Concentration
    no_rationality: yes
    boostable: yes
    variants:
      - {name: Immunity to Damage, effect: "Armor points equal to your Occult level against physical attacks, worn away as they absorb damage. Cast it before you are hit. It can be boosted."}
      - {name: Immunity to Poison, effect: "Resisting poison is one grade easier per two Occult levels. You may cast it once after exposure, before any effect."}
      - {name: Immunity to Disease, effect: As Immunity to Poison but for disease.}
    text: >-
      Resists one kind of nonmagical harm in a way that passes for luck. Once cast, you can call on
      it later at once, or for 1 Action Point in combat.
  magic-mark:
    name: Magic Mark
    page: 163
    level: 4
    area: Variable
    range: Touch
    duration: Days
    resist: Willpower
    text: >-
      Puts a glyph on a person, place or thing, which your spells can then reach at any range.
      Someone who accepts a marked object takes on the mark. Erasing or destroying the physical
      sign doesn't end it, and magical senses still see it. [[spells/spellbind]] and [[Spell Costs and Reach > everlasting]] permanent
      Essence Points make it last forever; a fumble loses them.
  spellbind:
    name: Spellbind
    page: 171
    level: 4
    duration: Permanent
    boostable: yes
    casting_time: 12 hours
    text: |
      Fixes another spell that you know (usually [[spells/charm]], [[spells/curse]] or [[spells/ward]]) to an object, or to a place of up to Pow feet in radius. You lose that spell's Essence Point cost permanently: half on a critical, none on a failure, and all of it on a success or fumble. Casting takes hours in place of the usual minutes. The bound spell then triggers by itself for free, on terms agreed with the gamemaster.

      The enchantment has Intensity 4, plus 1 per point of boost. Destroying the object usually ends it, but may release something.
  voice:
    name: Voice
    aliases: [Voice of Thunder, Voice of Wrath, Voice of Silver, Voice of Seduction]
    page: 175
    level: 3
    area: Yards
    duration: Seconds
    resist: Willpower
    variants:
      - {name: Voice of Thunder, effect: Allies' Fighting Method rolls or morale checks are one grade easier.}
      - {name: Voice of Wrath, effect: Foes who fail Willpower make Fighting Method rolls one grade harder.}
      - {name: Voice of Silver, effect: Foes who fail Willpower make bargaining and social rolls one grade harder.}
      - {name: Voice of Seduction, effect: "Foes who fail Willpower are distracted, and make all skill checks one grade harder."}
    text: >-
      Your voice sways those in the area for the duration. Each type is its own spell. A demonic
      entity resists one grade harder.
    erratum: The spell list (p. 153) puts Voice at level 4, and its description at level 3. We follow the description.
  cast-undeath:
    name: Cast Undeath
    page: 154
    level: 5
    range: Touch
    duration: Permanent
    resist: Fortitude
    text: |
      Prolongs the target's existence by giving it one of the [[undeath-conditions|Undeath conditions]]; each is its own spell. It also costs you [[Spell Costs and Reach > undeath_pow]] permanent Pow. The target then makes a [[Corruption Check]] each month.

      Optionally, brew it with Science (Alchemy): that Pow makes three doses of potion or powder, at no Rationality cost.
  discorporation:
    name: Discorporation
    page: 155
    level: 5
    range: Feet
    resist: Willpower
    casting_time: One action, or a moment's concentration
    text: |
      A mental attack that takes Essence Points equal to your Essence Drain Modifier. For that modifier, your Intensity is your Occult level or the one your Pow gives, if higher. An attack costs [[spells/discorporation > level]] Essence Points on a mortal, or [[Spell Strength > discorporation]] minus your Occult level (at least 1) on an extraplanar entity.

      At 0 points an entity goes home, and a mortal is thrown for a time into an ethereal dimension, where this spell can't hurt them further. An entity inside a host is safe except from an Exorcist, who will probably cause a major [[Spell Mishaps#Exorcism mishaps|exorcism mishap]].
    gap: The Essence Drain Modifier table is in the gamemaster's guide, not in this book.
  drain:
    name: Drain
    aliases: [Agony Drain, Blood Drain, Blood Sacrifice, Essence Drain, Rationality Drain, Willpower Drain]
    page: 158
    level: 5
    range: Touch
    duration: Concentration
    resist: Fortitude or Willpower
    essence: 0
    variants:
      - {name: Agony Drain, effect: "Fortitude resists. Takes Hit Points equal to your Essence Drain Modifier. At 0, or on what would be a major wound, the victim only passes out."}
      - {name: Blood Drain, effect: "A bite; Fortitude resists. Takes points equal to your Essence Drain Modifier. Each full Con's worth costs the victim a fatigue level."}
      - {name: Blood Sacrifice, effect: "Kill the victim to drain Essence Points equal to its Pow, or half its Int if it is an animal."}
      - {name: Essence Drain, effect: Willpower resists. Takes Essence Points equal to your Essence Drain Modifier.}
      - {name: Rationality Drain, effect: "Willpower resists. Takes 1d4 Rationality, one die size larger per two Occult levels. Trauma applies."}
      - {name: Willpower Drain, effect: "Willpower resists. Takes 1d4 Willpower, one die size larger per two Occult levels. Trauma applies."}
    text: >-
      Feeds on a subdued victim each round. The victim, even if unconscious, opposes your Willpower
      every round, and escapes by winning or breaking your grip. You gain 1 Essence Point per 10
      points drained, up to twice your maximum. For the Essence Drain Modifier, your Intensity is
      your Occult level or the one your Pow gives, if higher. [[Drain a Victim]] rolls one round.
    gap: The Essence Drain Modifier table is in the gamemaster's guide, not in this book.
  repel:
    name: Repel
    page: 165
    level: 5
    area: Variable
    duration: Hours
    resist: Willpower
    text: |
      Drives off one archetype of creature or weather.

      **Creatures.** The area is in yards. Those with Int up to your Pow resist with Willpower. Cleverer ones must leave at once or make a Willpower Horror check for 1d4, one die size larger per two Occult levels.

      **Weather.** Each [[Spell Costs and Reach > minutes_per_weather_step]] minutes of concentration calms it one of the [[Weather Magic Steps|steps]]; every step after the first costs [[Spell Costs and Reach > essence_per_weather_step]] more Essence Point. The change may take as long again to arrive, and lasts Pow hours. Side effects are common.
  spacetime-gate:
    name: Spacetime Gate
    page: 166-170
    level: 5
    duration: Variable
    text: >-
      Teaches you where one existing gate is and how to work it, though not all its dangers. The
      gate carries your body to another place, time or plane. Its Intensity is its number of
      destinations, and it passes a Siz of up to three times that. See [[Spacetime Gates]] to
      research, create or roll one.
  summon:
    name: Summon
    page: 172
    level: 5
    range: Miles
    duration: Variable
    gift: Lesser
    text: |
      Draws one archetype of creature or weather to you.

      **Creatures.** A swarm of [[Creature Intelligence|Int]] 6 or less travels to you at its natural pace, and you don't control it. The pull lasts until it arrives, Pow days pass or you cast [[Dispel Magic]].

      **Weather.** Each [[Spell Costs and Reach > minutes_per_weather_step]] minutes of concentration worsens it one of the [[Weather Magic Steps|steps]]. The change may take as long again to arrive, and lasts Pow hours. Side effects are common.
  tap:
    name: Tap
    page: 172
    level: 5
    range: Feet
    duration: Concentration
    resist: Willpower
    text: |
      Permanently takes 1 point a round from one attribute, down to 1; each attribute is its own spell. After every point the victim may oppose your casting roll again. You can tap yourself.

      The first points, up to your Occult level, raise your maximum Essence Points. Further ones become temporary Essence Points, up to twice the maximum, and the rest are wasted.
  tongues:
    name: Tongues
    page: 172
    level: 5
    duration: Concentration
    text: >-
      After 15 minutes' focus you grasp an unknown language and can read it aloud, if a human body
      and mind can. You can't translate it, only gesture or draw its sense, with an accuracy equal
      to your Common Knowledge. You forget it all afterwards, so have someone take notes.
  undeath:
    name: Undeath
    page: 173-175
    level: 5
    duration: Permanent
    condition: yes
    text: |
      The state that [[Cast Undeath]] leaves, in one of [[undeath-conditions|several forms]]. The victim makes a [[Corruption Check]] each month, and at [[Corruption Check > lost_at]]% loses all humanity. It can't be reversed.

      To destroy the host by magic, follow the [[Greater Banishing Ritual]] with the original Cast Undeath in place of the Evocation. A host killed by force returns in 1d3 weeks on a Daunting roll against its Corruption, unless it is burned and the ashes scattered. Some forms can lie dormant for any length of time.
    erratum: The spell list includes Undeath, but its description says that it is a condition. It can't be cast.
  wrack:
    name: Wrack
    page: 176
    level: 5
    range: Feet
    duration: Concentration
    resist: Willpower
    text: >-
      Deals damage in each round that the target fails to resist: 1d3, 1d4, 1d6, 1d8 or 1d10 at
      Occult level 1 to 5, and a die size more for each level after. Each torment (cold, crushing
      and so on) is its own spell, and some also stun, bleed or electrify.
  dho-hna-formula:
    name: Dho-Hna Formula
    page: 147
    level: 5
    range: Variable
    duration: Variable
    gift: Lesser
    text: >-
      An [[Astral Projection]] to the inner city at the two magnetic poles. There, researching a
      [[spells/spacetime-gate]] takes 1d3 minutes, not days, and yields three times the facts. The
      gamemaster may also reveal new gates.
  door-of-yog-sothoth:
    name: Door of Yog-Sothoth
    page: 147
    level: 5
    duration: Minutes
    resist: Willpower
    gift: Greater
    text: >-
      Turns a victim's body into a gate for an avatar of Yog-Sothoth. Even one who resists makes a
      Daunting Willpower Horror check for 1d100. On a fumble, you become the gate. It may need the
      right stars, date or weather.
  inhabitation-of-immortality:
    name: Inhabitation of Immortality
    page: 147
    level: 5
    range: Feet
    duration: Variable
    resist: Willpower
    gift: Greater
    text: >-
      Swaps your mind with that of a victim at 0 Essence Points, for as long as you like; after a
      week it can't be undone. A blood relative resists two grades harder. The victim makes a Hard
      Willpower Horror check for 1d20. It may need the right stars, date or weather.
  voorish-sign:
    name: Voorish Sign
    page: 147
    level: 5
    range: Feet
    duration: Concentration
    resist: Willpower
    gift: Lesser
    text: A gesture that makes an invisible entity visible. Some entities look different to each onlooker.
