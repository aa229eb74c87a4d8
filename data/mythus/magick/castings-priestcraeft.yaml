defaults: {page: 278-294, rule_set: Advanced}
castings:
  rites:
    name: Rites
    ks_area: Priestcræft
    grade: 1
    type: Ritual
    general_nature: yes
    activation: "1 to 20 ATs, by Rite"
    time: Varies
    area: "1 subject or object, special"
    distance: "Touch, or special"
    text: |
      The seven ceremonies that the faithful must have. Service and Penitence come often, above all
      for those under a Vow, and Penitence may need [[castings/guidance]] to set the atonement. The
      celebrant must be in good standing, and for most Rites a Full Practitioner.

      ![[The Seven Rites]]

      A Service gives its celebrant 1 Heka per worshipper per AT, for Blessings only. Unused, it
      fades as many hours later as the Service lasted.

      ![[Casting Calculator|casting=rites]]

      ![[Casting Roll|casting=rites]]

      ![[Heka from a Service]]
  blessing-minor:
    name: "Blessing, Minor"
    aliases: [Minor Blessing, "Cursing, Minor"]
    ks_area: Priestcræft
    grade: 2
    type: Spell
    general_nature: yes
    activation: 1 BT
    time: 1 AT per STEEP point
    area: "1 subject, special"
    distance: 1 rod
    extra_cost: 5
    extra_buys: further subject
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Subjects, amount: 1 + extra}
    text: |
      Gives further forgiveness, and 5 points in the subject's favor on one roll of their choice,
      such as Initiative, STEEP or BAC. Only servants of your pantheon benefit, and never you
      yourself. A second replaces the first. The reverse is Cursing, Minor.

      ![[Casting Calculator|casting=blessing-minor]]

      ![[Casting Roll|casting=blessing-minor]]
  consecration:
    name: Consecration
    ks_area: Priestcræft
    grade: 3
    type: Formula
    general_nature: yes
    activation: 1 AT or more
    time: Permanent
    area: "1 subject, object or area"
    distance: "Touch, or 1 foot radius per STEEP point"
    figures:
      - {what: Distance, amount: STEEP, unit: feet radius}
    text: |
      Hallows a thing or place to a pantheon or deity until it is profaned. It can't be dispelled.
      It is required for taking a Vow, ordination or elevation, and for altars, vessels, lights,
      vestments and places of regular ceremony.

      Anyone of another ethos takes 1d3 Spiritual damage for each thing that they trespass on, or
      touch to harm or steal: four offenses make 4d3. That desecrates those things, which then do no
      more harm. Outside a sanctuary, trespass alone doesn't desecrate.

      ![[Casting Calculator|casting=consecration]]

      ![[Casting Roll|casting=consecration]]

      ![[Consecration Damage]]
  blessing-major:
    name: "Blessing, Major"
    aliases: [Major Blessing, "Cursing, Major"]
    ks_area: Priestcræft
    grade: 4
    type: Ritual
    general_nature: yes
    activation: Not stated
    time: 1 day per STEEP point
    area: "1 subject, special"
    distance: 1 chain radius per 10 STEEP
    extra_cost: 5
    extra_buys: further human subject
    figures:
      - {what: Time, amount: STEEP, unit: days}
      - {what: Distance, amount: floor(STEEP / 10), unit: chains radius}
      - {what: Subjects, amount: 1 + extra}
    erratum: The title calls it a Ritual and the description a Spell. We follow the title.
    text: |
      Gives 10 points in the subject's favor on one D% roll, or 5 on each of two, as they choose. Or
      it dispels an opposing Casting of Grade I or II, or brings fertile fields, healthy herds, a
      safe building, a happy home or the like. Once used, it ends.

      Servants of your pantheon get it in full. For others of your ethos it is a
      [[castings/blessing-minor]]. You can't bless yourself. It works beside one Minor Blessing, but
      no other. Further animals cost nothing. The reverse is Cursing, Major.

      ![[Casting Calculator|casting=blessing-major]]

      ![[Casting Roll|casting=blessing-major]]
  guidance:
    name: Guidance
    ks_area: Priestcræft
    grade: 5
    type: Spell
    general_nature: yes
    activation: 1 BT
    time: Instantaneous
    area: Caster
    distance: Caster
    text: |
      Lets you counsel others well on everyday and personal matters, or ask your deity one question
      about a simple plan with a known goal. A plan against your ethos, pantheon or deity gets a
      blunt answer. Follow the advice and the GM may grant a [[castings/blessing-minor]]. Ignore it
      and you fall from favor, or worse.

      ![[Casting Calculator|casting=guidance]]

      ![[Casting Roll|casting=guidance]]
  lightsee:
    name: Lightsee
    ks_area: Priestcræft
    grade: 1
    type: Charm
    activation: 1 CT
    time: 1 AT per STEEP point
    area: 1 square foot per 10 STEEP
    distance: 1 foot per STEEP point
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: square feet}
      - {what: Distance, amount: STEEP, unit: feet}
    text: |
      Lights up to one object for each 10 STEEP, exactly 1 square foot of each, as if by a candle:
      enough to read by. Each sheds dim light for only 1 foot. Its glow is about half a candle's,
      and shows for about 100 yards.

      ![[Casting Calculator|casting=lightsee]]

      ![[Casting Roll|casting=lightsee]]
  prayer:
    name: Prayer
    ks_area: Priestcræft
    grade: 1
    type: Cantrip
    activation: 5 CTs
    time: 1 BT per 10 STEEP
    area: Caster
    distance: Caster
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: BTs}
    text: |
      Adds 10 STEEP to one of your K/S Areas, named beforehand, which may be Priestcræft. In a
      Casting Area that opens the next Grade. If your purpose goes against your ethos, pantheon or
      deity, it may have the opposite effect.

      ![[Casting Calculator|casting=prayer]]

      ![[Casting Roll|casting=prayer]]
  produce-meal:
    name: Produce Meal
    ks_area: Priestcræft
    grade: 1
    type: Ritual
    activation: 1 AT
    time: Until eaten
    area: Special
    distance: Touch
    figures:
      - {what: Meals, amount: floor(STEEP / 10)}
    text: |
      Makes one meal, with drink, for each 10 STEEP. It is the usual fare of your clergy, and feeds
      a human for 8 hours of activity.

      ![[Casting Calculator|casting=produce-meal]]

      ![[Casting Roll|casting=produce-meal]]
  pronouncement:
    name: Pronouncement
    ks_area: Priestcræft
    grade: 1
    type: Spell
    activation: 1 BT
    time: 1 pronouncement
    area: 1 chain radius
    distance: Caster
    figures:
      - {what: Obedience, amount: STEEP, unit: ATs}
    text: |
      Spend a full BT declaring some small "fact", which the GM applies word for word. It works like
      weak Joss, for you or against a foe: it shifts a roll by [[tools/pronouncement-shift > least_percent]]% to [[tools/pronouncement-shift > most_percent]]% of what one DR step would.
      At a chance of 36, a step is 18, so the shift is 2 to 5.

      Or it makes those of your faith who have less STEEP in the Sub-Area than you obey your
      priestly orders, for 1 AT per point of your STEEP.

      ![[Casting Calculator|casting=pronouncement]]

      ![[Casting Roll|casting=pronouncement]]

      ![[Pronouncement Shift]]
  smokecloud:
    name: Smokecloud
    ks_area: Priestcræft
    grade: 1
    type: Formula
    activation: 1 AT or more
    time: 1 AT per 10 STEEP
    area: 1 foot radius per STEEP point
    distance: 1 chain
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: STEEP, unit: feet radius}
    text: |
      Makes a still cloud of real smoke, such as your deity's services use, centered on a point
      within the Distance. It dims light and cuts sight to 6 feet. Whatever it smells like, it does
      nothing else.

      ![[Casting Calculator|casting=smokecloud]]

      ![[Casting Roll|casting=smokecloud]]
  healing-minor:
    name: "Healing, Minor"
    aliases: [Minor Healing]
    ks_area: Priestcræft
    grade: 2
    type: Formula
    does: Healing
    sort: Physical
    activation: 1 AT or more
    time: Instantaneous
    area: 1 subject
    distance: Touch
    figures:
      - {what: Heals, times: floor(STEEP / 10), dice: 2d3, unit: Physical}
    text: |
      Heals 2d3 Physical damage for each 10 STEEP. You may heal yourself.

      ![[Casting Calculator|casting=healing-minor]]

      ![[Casting Roll|casting=healing-minor]]
  heal-mental-damage:
    name: Heal Mental Damage
    ks_area: Priestcræft
    grade: 2
    type: Ritual
    does: Healing
    sort: Mental
    others_only: yes
    activation: Not stated
    time: Instantaneous
    area: 1 subject
    distance: Touch
    figures:
      - {what: Heals, times: floor(STEEP / 10), dice: 1d6, unit: Mental}
    text: |
      Heals 1d6 Mental damage for each 10 STEEP. You can't heal yourself.

      ![[Casting Calculator|casting=heal-mental-damage]]

      ![[Casting Roll|casting=heal-mental-damage]]
  meditate:
    name: Meditate
    ks_area: Priestcræft
    grade: 2
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: 1 square rod per 10 STEEP
    distance: 1 foot per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: square rods}
      - {what: Distance, amount: STEEP, unit: feet}
      - {what: Meditation, amount: floor(STEEP / 10), unit: hours}
    text: |
      Each AT counts as an hour of meditation. You must rest in silence with closed eyes, your mind
      on your deity and ethos.

      ![[Casting Calculator|casting=meditate]]

      ![[Casting Roll|casting=meditate]]
  rightcourse:
    name: Rightcourse
    ks_area: Priestcræft
    grade: 2
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: 1 square rod per 10 STEEP
    distance: 1 foot per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: square rods}
      - {what: Distance, amount: STEEP, unit: feet}
    text: |
      Tells you clearly whether an action that you describe is likely to break a tenet of your ethos
      or cross your deity.

      ![[Casting Calculator|casting=rightcourse]]

      ![[Casting Roll|casting=rightcourse]]
  bounds-of-action:
    name: Bounds of Action
    ks_area: Priestcræft
    grade: 3
    type: Charm
    activation: 1 CT
    time: 1 AT per 10 STEEP
    area: "1 subject, special"
    distance: 1 foot per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: STEEP, unit: feet}
    text: |
      Keeps the subject inside a circle 1 rod across, centered where it stands. Partial and
      Non-Physical Manifestations are immune.

      A subject with PMPow [[tools/break-bounds-of-action > least_power]] or more may roll PMPow at Hard every CT, taking 1 more off the roll
      each time. A success frees it next CT, and a Special Success at once. After a Special Failure
      it can't try again.

      ![[Casting Calculator|casting=bounds-of-action]]

      ![[Casting Roll|casting=bounds-of-action]]

      ![[Break Bounds of Action]]
  enhance-spiritual-power:
    name: Enhance Spiritual Power
    ks_area: Priestcræft
    grade: 3
    type: Formula
    activation: 1 AT or more
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    text: |
      Raises SMPow and SPPow to their Capacities. If both are there already, SMCap, SPCap and both
      Powers rise by 1. The gain is false S TRAIT, which Spiritual damage takes first.

      ![[Casting Calculator|casting=enhance-spiritual-power]]

      ![[Casting Roll|casting=enhance-spiritual-power]]
  enlightenment:
    name: Enlightenment
    ks_area: Priestcræft
    grade: 3
    type: Ritual
    activation: 1 AT
    time: Special
    area: Caster
    text: |
      Gets a yes or no from on high to one simple question, about the past or a plan, as the GM
      allows. Ask at once (the player has about a minute), or the Effect and the Heka are lost.

      ![[Casting Calculator|casting=enlightenment]]

      ![[Casting Roll|casting=enlightenment]]
  heka-defenses:
    name: Heka Defenses
    ks_area: Priestcræft
    grade: 3
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Absorbs, dice: 1d6, unit: "plus SMCap, or SMPow if Partial"}
    ruling: |
      The book says "SMPow only" for a Partial Practitioner. We take that to replace SMCap and keep
      the die.
    text: |
      Screens the subject from damage of all three sorts. It absorbs your SMCap + 1d6 points, with
      SMPow in place of SMCap for a Partial Practitioner. A subject can have only one at a time, and
      a new one once it is gone.

      ![[Casting Calculator|casting=heka-defenses]]

      ![[Casting Roll|casting=heka-defenses]]
  protection-from-lightnings:
    name: Protection From Lightnings
    ks_area: Priestcræft
    grade: 4
    type: Spell
    activation: 1 BT
    time: "1 AT per 10 STEEP, or until used up"
    area: 1 yard diameter per 10 STEEP
    distance: Centered on caster
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: yards diameter}
      - {what: Grounds, amount: STEEP if full else floor(STEEP / 2), unit: dice}
    text: |
      A sphere grounds Electrical damage. It ends once it has stopped as many dice, of any size, as
      your STEEP, or half that many for a Partial Practitioner.

      ![[Casting Calculator|casting=protection-from-lightnings]]

      ![[Casting Roll|casting=protection-from-lightnings]]
  sanctification:
    name: Sanctification
    ks_area: Priestcræft
    grade: 4
    type: Ritual
    activation: 5 ATs
    time: "Permanent, special"
    area: 1 object
    distance: "Touch, special"
    extra_cost: 100
    extra_buys: charge of a Holy Symbol
    extra_most: 1
    erratum: The title calls it a Ritual and the description a Formula. We follow the title.
    ruling: The book gives only the effect of 100 extra Heka, so a Symbol takes one charge.
    text: |
      Either doubles the damage of a [[castings/consecration]] to 2d3, and stops mere presence or
      touch from profaning it, or makes a consecrated emblem of your deity into a Holy Symbol.

      With 100 extra Heka, the Symbol harms everyone of opposed ethos and deity within 1 rod: 1d3
      Mental and 1d3 Spiritual damage on sight, and 2d3 Physical on touch. Gloomy Darkness opposes
      every other ethos but parts of Shadowy Darkness and Balance. Sunlight opposes every other but
      Moonlight. The rest are not usually opposed.

      ![[Casting Calculator|casting=sanctification]]

      ![[Casting Roll|casting=sanctification]]
  wound-spiritual:
    name: "Wound, Spiritual"
    aliases: [Spiritual Wound]
    ks_area: Priestcræft
    grade: 4
    type: Charm
    does: Damage
    sort: Spiritual
    activation: 1 CT
    time: Instantaneous
    area: 1 subject
    distance: Sight to 1 yard per STEEP point
    extra_cost: 10
    extra_buys: die of damage
    extra_most: floor(STEEP / 10)
    figures:
      - {what: Distance, amount: STEEP, unit: yards}
      - {what: Damage, times: 1 + extra, dice: 1d6, unit: Spiritual}
    ruling: "The limit of a tenth of STEEP is taken to count extra dice, not Heka."
    text: |
      Does 1d6 Spiritual damage, less Spiritual armor. Each 10 extra Heka add 1d6, up to one extra
      die for each 10 STEEP.

      ![[Casting Calculator|casting=wound-spiritual]]

      ![[Casting Roll|casting=wound-spiritual]]
  heal-the-soul:
    name: Heal the Soul
    ks_area: Priestcræft
    grade: 5
    type: Spell
    does: Healing
    sort: Spiritual
    activation: 1 BT
    time: Instantaneous
    area: 1 subject
    distance: Touch
    figures:
      - {what: Heals, times: floor(STEEP / 10) if full else 0, dice: 1d6, unit: Spiritual}
      - {what: Heals, times: 0 if full else floor(STEEP / 10), dice: 1d3, unit: Spiritual}
    text: |
      Heals 1d6 Spiritual damage for each 10 STEEP, or 1d3 for a Partial Practitioner. The subject
      must share your ethos, and you must keep your hands on them while you cast.

      ![[Casting Calculator|casting=heal-the-soul]]

      ![[Casting Roll|casting=heal-the-soul]]
  thunderbolt:
    name: Thunderbolt
    ks_area: Priestcræft
    grade: 5
    type: Cantrip
    activation: 5 CTs
    time: Instantaneous
    area: 1 yard diameter per 10 STEEP
    distance: 1 yard per STEEP point
    figures:
      - {what: Area, amount: floor(STEEP / 10), unit: yards diameter}
      - {what: Distance, amount: STEEP, unit: yards}
      - {what: Target, dice: "5d3*1d6", unit: Electrical}
      - {what: Within 1 rod, dice: "3d3*1d3", unit: Electrical}
    text: |
      Lightning strikes, even from a clear sky. The target takes 5d3×1d6 Electrical damage, and
      everyone within 1 rod of it 3d3×1d3. The second die is the Exposure roll.

      The thunder startles animals, and personas with MRPow 10 or less, in the whole Area. They drop
      what they hold and run in confusion, or stampede, for 1d3 CTs.

      ![[Casting Calculator|casting=thunderbolt]]

      ![[Casting Roll|casting=thunderbolt]]
  word-of-command:
    name: Word of Command
    ks_area: Priestcræft
    grade: 5
    type: Charm
    activation: 1 CT
    time: "1 CT, special"
    area: "1 subject, plus 1 per 10 STEEP"
    distance: 1 foot per STEEP point
    figures:
      - {what: Distance, amount: STEEP, unit: feet}
      - {what: Area, amount: 1 + floor(STEEP / 10), unit: subjects}
    text: |
      The subjects obey one word, as far as they can, for the rest of this CT and all of the next.
      "Run" sends them the way that they face, "Surrender" makes them drop arms and shields, and
      "Die" makes them collapse unbreathing, but unharmed.

      ![[Casting Calculator|casting=word-of-command]]

      ![[Casting Roll|casting=word-of-command]]
