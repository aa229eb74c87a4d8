defaults: {page: 278-294, rule_set: Advanced}
castings:
  clairaudience:
    name: Clairaudience
    ks_area: Mysticism
    grade: 1
    type: Formula
    activation: 1 AT or more
    time: 1 AT per 10 STEEP
    area: 1 rod radius
    distance: 1 chain per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: STEEP, unit: chains}
    text: |
      You clearly hear a distant place that you see or think of. Each foot of wood, brick or stone
      in the way cuts the Distance by 1 chain, and each inch of metal by [[tools/scrying-through-walls > chains_per_inch]] chains. Lead, gold and
      Heka barriers block it.

      ![[Casting Calculator|casting=clairaudience]]

      ![[Casting Roll|casting=clairaudience]]

      ![[Scrying Through Walls|casting=clairaudience]]
  clairvoyance:
    name: Clairvoyance
    ks_area: Mysticism
    grade: 1
    type: Formula
    activation: 1 AT or more
    time: 1 AT per 10 STEEP
    area: 1 chain diameter
    distance: 1 furlong per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: STEEP, unit: furlongs}
    text: |
      You see a distant place that you look at or think of, as if you were there. Each foot of wood,
      brick or stone in the way cuts the Distance by 1 furlong, and each inch of metal by [[tools/scrying-through-walls > furlongs_per_inch]]
      furlongs. Lead, gold and Heka barriers block it.

      ![[Casting Calculator|casting=clairvoyance]]

      ![[Casting Roll|casting=clairvoyance]]

      ![[Scrying Through Walls|casting=clairvoyance]]
  crystalomancy:
    name: Crystalomancy
    ks_area: Mysticism
    grade: 1
    type: Spell
    activation: 1 BT
    time: "1 hour, plus 1 AT per 10 STEEP"
    area: 1 crystal
    distance: "Touch, special"
    figures:
      - {what: Time, amount: 12 + floor(STEEP / 10), unit: ATs}
    text: |
      A crystal gains the Powers and properties of the next higher of the six grades. See
      [[areas/Mysticism]].

      ![[Casting Calculator|casting=crystalomancy]]

      ![[Casting Roll|casting=crystalomancy]]
  faith-healing:
    name: Faith Healing
    ks_area: Mysticism
    grade: 1
    type: Ritual
    activation: 2 ATs
    time: 1 day per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: days}
      - {what: Heals, dice: 2d10+2, unit: up to SPCap}
    text: |
      Heals 2d10+2 damage of one sort (Mental, Physical or Spiritual), but no more than the
      subject's SPCap. Half of it returns when the Time ends.

      ![[Casting Calculator|casting=faith-healing]]

      ![[Casting Roll|casting=faith-healing]]
  fakir:
    name: Fakir
    ks_area: Mysticism
    grade: 1
    type: Cantrip
    activation: 5 CTs
    time: "1 AT, plus 1 per 10 STEEP"
    area: 1 subject
    distance: Touch
    extra_cost: 1
    extra_buys: point of STEEP
    extra_most: STEEP
    figures:
      - {what: Time, amount: 1 + floor(STEEP / 10), unit: ATs}
      - {what: STEEP given, amount: extra}
    text: |
      Gives you or another 1 STEEP in Endurance or Yoga for each extra Heka, up to your Mysticism
      STEEP. Neither of you needs the Area. It adds to any STEEP that the subject has.

      ![[Casting Calculator|casting=fakir, extras=20]]

      ![[Casting Roll|casting=fakir]]
  discern-presences:
    name: Discern Presences
    ks_area: Mysticism
    grade: 2
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: Caster
    distance: Sight to 1 chain per 10 STEEP
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: floor(STEEP / 10), unit: chains}
    text: |
      Sharpens Mental Perception, so that you see spirits, Æthereal and Astral forms and other
      Non-Physical Manifestations as misty auras. Their color hints at their ethos.

      ![[Casting Calculator|casting=discern-presences]]

      ![[Casting Roll|casting=discern-presences]]
  hemisphere-of-yang:
    name: Hemisphere of Yang
    ks_area: Mysticism
    grade: 2
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per STEEP point
    area: 1 rod radius per 10 STEEP
    distance: Centered on caster
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: rods radius}
      - {what: Heka saved at most, amount: STEEP}
    text: |
      Fills the Area with ultraviolet light, which does 2d3 Physical damage to beings sensitive to
      it or to daylight. Castings sent from inside cost 90% of their Heka, and may measure their
      Distance from its edge. It ends once it has saved your STEEP in Heka.

      ![[Casting Calculator|casting=hemisphere-of-yang]]

      ![[Casting Roll|casting=hemisphere-of-yang]]
  penetrate-disguise:
    name: Penetrate Disguise
    ks_area: Mysticism
    grade: 2
    type: Formula
    activation: 1 AT or more
    time: 1 AT per STEEP point
    area: Caster
    distance: Sight to 1 foot per STEEP point
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Distance, amount: STEEP, unit: feet}
    erratum: The title calls it a Formula and the description a Spell. We follow the title.
    text: |
      You see the true features behind Mundane disguises and personal Illusions. To see through a
      Supernatural one, such as a therianthrope's, roll S TRAIT at Difficult.

      ![[Casting Calculator|casting=penetrate-disguise]]

      ![[Casting Roll|casting=penetrate-disguise]]
  sending:
    name: Sending
    ks_area: Mysticism
    grade: 2
    type: Ritual
    activation: 1 AT
    time: Instantaneous
    area: 1 recipient
    distance: 1 mile per STEEP point
    extra_cost: 1
    extra_buys: mile of Distance
    figures:
      - {what: Distance, amount: STEEP + extra, unit: miles}
    text: |
      Sends a one-way message to someone you know. You must think it in their native language, or it
      arrives as gibberish.

      ![[Casting Calculator|casting=sending]]

      ![[Casting Roll|casting=sending]]
  mystic-skill-bonus:
    name: Mystic Skill Bonus
    ks_area: Mysticism
    grade: 3
    type: Formula
    activation: 1 AT or more
    time: 1 hour per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: hours}
      - {what: Bonus, amount: floor(STEEP / 10), unit: STEEP}
    text: |
      Gives another persona 1 STEEP for each 10 of yours, in an Area or Sub-Area that they choose.
      You needn't know it. A subject can have only one at a time.

      ![[Casting Calculator|casting=mystic-skill-bonus]]

      ![[Casting Roll|casting=mystic-skill-bonus]]
  mystic-visions:
    name: Mystic Visions
    ks_area: Mysticism
    grade: 3
    type: Spell
    activation: 1 BT
    time: Special
    area: Caster
    text: |
      Meditate in complete peace, and you fall into a trance for 1 AT. You see something that is
      fated to happen to you or a companion, and heal up to 1d3 damage in each TRAIT. A Special
      Success is like the Divination Casting Prevision.

      ![[Casting Calculator|casting=mystic-visions]]

      ![[Casting Roll|casting=mystic-visions]]
  power-of-wood:
    name: Power of Wood
    ks_area: Mysticism
    grade: 3
    type: Charm
    activation: 1 CT
    time: 1 AT per STEEP point
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Bonus and armor, amount: floor(STEEP / 10)}
    text: |
      For each 10 of your STEEP, the subject gains 1 STEEP with any wooden tool or instrument, and 1
      point of self-renewing Heka armor against wooden weapons without metal tips. Dweomers that
      make plants hinder, trip, bind or pierce don't affect them.

      ![[Casting Calculator|casting=power-of-wood]]

      ![[Casting Roll|casting=power-of-wood]]
  true-sight:
    name: True Sight
    ks_area: Mysticism
    grade: 3
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: Caster
    distance: Sight to 1 rod per 10 STEEP
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: floor(STEEP / 10), unit: rods}
    text: |
      You see through Preternatural disguises, illusions and shadows, and notice any altered
      material, object, being or aura. It shows no aura's colors, and nothing invisible or hidden,
      spirits included.

      ![[Casting Calculator|casting=true-sight]]

      ![[Casting Roll|casting=true-sight]]
  heka-sight:
    name: Heka Sight
    ks_area: Mysticism
    grade: 4
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: Caster
    distance: Sight to 1 rod per 10 STEEP
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: floor(STEEP / 10), unit: rods}
    text: |
      You see Heka's source and flow, its order (Preternatural, Supernatural or Entital), its sort
      (Mixed, Negative or Positive), and its amount to within 20%. That reveals magickal items, and
      places under a Casting.

      ![[Casting Calculator|casting=heka-sight]]

      ![[Casting Roll|casting=heka-sight]]
  mass-hypnosis:
    name: Mass Hypnosis
    ks_area: Mysticism
    grade: 4
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: 1 subject per point of SP CATEGORY
    distance: 1 foot per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: STEEP, unit: feet}
    text: |
      Every creature that faces and heeds you rolls its SP CATEGORY at Extreme. One that fails
      stands and stares at you for as many BTs as it missed by.

      ![[Casting Calculator|casting=mass-hypnosis]]

      ![[Casting Roll|casting=mass-hypnosis]]

      ![[Resist Mass Hypnosis]]
  mystic-bullets:
    name: Mystic Bullets
    ks_area: Mysticism
    grade: 4
    type: Charm
    does: Damage
    sort: Spiritual
    activation: 1 CT
    time: Instantaneous
    area: 1 or more subjects
    distance: Sight to 1 yard per 10 STEEP
    extra_cost: 10
    extra_buys: further bullet
    extra_most: floor(STEEP / 20)
    figures:
      - {what: Distance, amount: floor(STEEP / 10), unit: yards}
      - {what: Bullets, amount: 1 + extra}
      - {what: Damage in all, times: 1 + extra, dice: 4d3, unit: Spiritual}
    erratum: |
      The cost line asks 20 Heka for each further bullet, and the description 10. We use the
      description, where 20 is the STEEP for each.
    text: |
      A bullet of Positive Heka never misses, and does 4d3 Spiritual damage to an Evil, malign,
      nether or negative foe. You may buy one more for each 20 STEEP, and share them among targets.
      Only Spiritual armor stops them.

      ![[Casting Calculator|casting=mystic-bullets]]

      ![[Casting Roll|casting=mystic-bullets]]
  baraka:
    name: Baraka
    ks_area: Mysticism
    grade: 5
    type: Ritual
    activation: "5 ATs a week, for 5 weeks"
    time: "Permanent, special"
    area: 1 subject
    distance: Touch
    extra_cost: 1
    extra_buys: point stored
    extra_limit: S TRAIT in all
    figures:
      - {what: Starts with, amount: floor(STEEP / 10) + extra, unit: Heka}
      - {what: Most Reservoirs, amount: floor(STEEP / 10)}
    text: |
      Makes an animal, tree, thing or place into your secret General Heka Reservoir.

      - It starts with a tenth of your STEEP in Heka, and gains [[tools/baraka-reservoir > daily_gain]] a day and 1 for each Heka that you
        put in.
      - It holds up to your S TRAIT, plus [[tools/baraka-reservoir > monthly_growth]] for each month of its age, within the limit of its type.
      - You may have one for each 10 STEEP. Of two within 5 furlongs, only one works.
      - Drained to nothing, it must be cast anew. If the subject is destroyed, the Heka is lost and
        it can't be recast.
      - It looks like a weak source unless studied closely, and only a mystic can draw on it.

      ![[Baraka Limits]]

      ![[Casting Calculator|casting=baraka]]

      ![[Casting Roll|casting=baraka]]

      ![[Baraka Reservoir]]
  mystic-missile:
    name: Mystic Missile
    aliases: [Mystic Bolt]
    ks_area: Mysticism
    grade: 5
    type: Charm
    does: Damage
    sort: Spiritual
    activation: 1 CT
    time: Instantaneous
    area: 1 subject
    distance: Sight to 1 chain per 10 STEEP
    figures:
      - {what: Distance, amount: floor(STEEP / 10), unit: chains}
      - {what: Damage, dice: 5d6+5, unit: Spiritual}
      - {what: Special Success, amount: 5 * 6 + 5, unit: Spiritual}
    text: |
      A missile that never misses does 5d6+5 Spiritual damage, less Spiritual armor, to an Evil,
      malign, nether or negative foe. A Special Success does the full 35.

      ![[Casting Calculator|casting=mystic-missile]]

      ![[Casting Roll|casting=mystic-missile]]
  power-of-aerth:
    name: Power of Ærth
    aliases: [Power of Aerth, Power of Earth]
    ks_area: Mysticism
    grade: 5
    type: Charm
    activation: 1 CT
    time: 1 AT per STEEP point
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
    text: |
      The subject travels tirelessly at double speed over dirt, sand and clay, and can sink into
      them and walk, breathe and act there as usual. Dweomers that harm or slow through the element
      of Ærth don't affect them. Touching brick, pottery, glass or the like shows roughly what is
      inside: a potion, say, but not which.

      ![[Casting Calculator|casting=power-of-aerth]]

      ![[Casting Roll|casting=power-of-aerth]]
