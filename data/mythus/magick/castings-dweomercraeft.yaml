defaults: {page: 278-294, rule_set: Advanced}
castings:
  armor-physical:
    name: "Armor, Physical"
    aliases: [Physical Armor]
    ks_area: Dweomercræft
    grade: 1
    type: Cantrip
    does: Armor
    sort: Physical
    activation: 5 CTs
    time: "10 ATs, or until destroyed"
    area: 1 subject
    distance: Touch
    extra_cost: 1
    extra_buys: point of armor
    extra_limit: "M TRAIT, or MR CATEGORY for a Partial Practitioner"
    figures:
      - {what: Armor, amount: extra, unit: points}
    text: |
      Gives 1 point of armor against all Physical damage for each extra Heka. It wears away point
      for point. A subject can have only one such Casting at a time (Elemental Armor is an
      exception), and a new one once it is gone.

      ![[Casting Calculator|casting=armor-physical, extras=20]]

      ![[Casting Roll|casting=armor-physical]]

      ![[Heka Armor Limit|casting=physical]]
  detect-heka:
    name: Detect Heka
    ks_area: Dweomercræft
    grade: 1
    type: Spell
    activation: 1 BT
    time: 1 AT
    area: 1 chain diameter
    distance: Centered on caster
    text: |
      Shows whether an object or area holds Heka, and roughly its type, source and strength. It
      picks out magickal objects, and Castings tied to a place, but not what they are or do.

      ![[Casting Calculator|casting=detect-heka]]

      ![[Casting Roll|casting=detect-heka]]
  reflections:
    name: Reflections
    ks_area: Dweomercræft
    grade: 1
    type: Ritual
    activation: 1 AT
    time: "1 AT per 10 STEEP, or special"
    area: "1 object, special"
    distance: "Touch, special"
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    text: |
      Makes a pool or other reflecting surface into a scrying device. You must know what you look
      for: in person, by likeness and repute, or by name and place. Distance sets the DR. It is one
      step easier if you know the subject intimately, and one or two harder if you barely do. Some
      dweomers, thick stone and metal sheathing block or distort the view. Making a Magick Mirror
      with it takes far longer.

      ![[Reflections DRs]]

      ![[Casting Calculator|casting=reflections]]

      ![[Casting Roll|casting=reflections]]
  trigger-effect:
    name: Trigger Effect
    ks_area: Dweomercræft
    grade: 1
    type: Formula
    activation: 1 AT or more
    time: Permanent or instantaneous
    area: 1 Casting
    distance: 1 foot per STEEP point
    figures:
      - {what: Distance, amount: STEEP, unit: feet}
    text: |
      Either sets another Casting to wait for an event that you name, or sets off the waiting Effect
      of a Casting already laid within a radius equal to the Distance.

      ![[Casting Calculator|casting=trigger-effect]]

      ![[Casting Roll|casting=trigger-effect]]
  wickaflame:
    name: Wickaflame
    ks_area: Dweomercræft
    grade: 1
    type: Charm
    activation: 1 CT
    time: Instantaneous
    area: 1 wick-sized area per 10 STEEP
    distance: 1 rod per 10 STEEP
    figures:
      - {what: Area, amount: floor(STEEP / 10), unit: wick-sized areas}
      - {what: Distance, amount: floor(STEEP / 10), unit: rods}
    gap: The unit of time after 1D3+1 is not legible.
    text: |
      Lights small, easily burned things, such as wicks, dry paper or shavings. The fire is
      ordinary. A flammable mass that it catches may burn out of control unless put out within 1d3+1
      (gap) turns.

      ![[Casting Calculator|casting=wickaflame]]

      ![[Casting Roll|casting=wickaflame]]
  armor-mental:
    name: "Armor, Mental"
    aliases: [Mental Armor]
    ks_area: Dweomercræft
    grade: 2
    type: Cantrip
    does: Armor
    sort: Mental
    activation: 5 CTs
    time: "10 ATs, or until destroyed"
    area: 1 subject
    distance: Touch
    extra_cost: 1
    extra_buys: point of armor
    extra_limit: "M TRAIT, or MRCap for a Partial Practitioner"
    figures:
      - {what: Armor, amount: extra, unit: points}
    erratum: |
      A Partial Practitioner's limit is printed as MR Capacity here, and as the MR CATEGORY for the
      other three armors. We keep it as printed.
    text: |
      Gives 1 point of armor against Mental damage for each extra Heka. It doesn't stop Mental
      Links. It wears away point for point. A subject can have only one at a time, and a new one
      once it is gone.

      ![[Casting Calculator|casting=armor-mental, extras=20]]

      ![[Casting Roll|casting=armor-mental]]

      ![[Heka Armor Limit|casting=mental]]
  forcedart:
    name: Forcedart
    ks_area: Dweomercræft
    grade: 2
    type: Charm
    does: Damage
    sort: Physical
    activation: 1 CT
    time: Instantaneous
    area: 1 subject
    distance: 1 chain per 10 STEEP
    figures:
      - {what: Distance, amount: floor(STEEP / 10), unit: chains}
      - {what: Damage, dice: 2d6, amount: floor(STEEP / 10), unit: Impact}
    text: |
      A golden dart, as fast as an arrow, does 2d6 Impact damage, plus 1 for each 10 STEEP. Normal
      armor is no help.

      ![[Casting Calculator|casting=forcedart]]

      ![[Casting Roll|casting=forcedart]]
  heka-trap:
    name: Heka Trap
    ks_area: Dweomercræft
    grade: 2
    type: Spell
    activation: 1 BT
    time: Until triggered
    area: 1 object of up to 1 cubic yard
    distance: Touch
    extra_cost: 1
    extra_buys: point of damage
    extra_limit: MRCap
    figures:
      - {what: Damage, dice: 3d6, amount: extra}
    text: |
      Traps a container, door, window, rug or the like. Whoever opens it, tampers with it, or passes
      through or over it without your Word of Deactivation takes 3d6 damage, plus 1 for each extra
      Heka. You choose Physical, Mental or Spiritual damage, but not Continuing.

      ![[Casting Calculator|casting=heka-trap]]

      ![[Casting Roll|casting=heka-trap]]
  ritual-of-the-heart:
    name: Ritual of the Heart
    ks_area: Dweomercræft
    grade: 2
    type: Ritual
    activation: 1 week
    time: Permanent
    area: 1 subject
    distance: Special
    other_cost: 2 × S TRAIT in Heka
    text: |
      Binds a mascot or object to you.

      - Court it, and spend Heka equal to your S TRAIT.
      - For a week it must stay within your SPPow in feet, or you start over. An animal won't stray
        by choice.
      - At the next full moon, roll Dweomercræft at Hard and spend your S TRAIT in Heka again.

      A mascot that is treated well is loyal to the death. It has Heka Resistance equal to your SP
      CATEGORY against any Mental or Spiritual attempt on that loyalty.

      ![[Casting Calculator|casting=ritual-of-the-heart]]

      ![[Casting Roll|casting=ritual-of-the-heart]]
  armor-spiritual:
    name: "Armor, Spiritual"
    aliases: [Spiritual Armor]
    ks_area: Dweomercræft
    grade: 3
    type: Cantrip
    does: Armor
    sort: Spiritual
    activation: 5 CTs
    time: "10 ATs, or until destroyed"
    area: 1 persona
    distance: Touch
    extra_cost: 1
    extra_buys: point of armor
    extra_limit: "M TRAIT, or MR CATEGORY for a Partial Practitioner"
    figures:
      - {what: Armor, amount: extra, unit: points}
    text: |
      Gives 1 point of armor against Spiritual damage for each extra Heka. It doesn't stop Spiritual
      Links. It wears away point for point. A subject can have only one at a time, and a new one
      once it is gone.

      ![[Casting Calculator|casting=armor-spiritual, extras=20]]

      ![[Casting Roll|casting=armor-spiritual]]

      ![[Heka Armor Limit|casting=spiritual]]
  avoid-heka-attack:
    name: Avoid Heka Attack
    ks_area: Dweomercræft
    grade: 3
    type: Ritual
    activation: Not stated
    time: 10 ATs per 10 STEEP
    area: 1 creature
    distance: Touch
    figures:
      - {what: Time, amount: "10 * floor(STEEP / 10)", unit: ATs}
    text: |
      The subject gets an Avoidance roll after any Heka attack on them or their area, whether
      Mental, Physical or Spiritual, and whether from a Casting, Power, device or trap. The chance
      is the mean of PMSpd and PNSpd, plus [[tools/heka-avoidance-roll > steep_percent]]% of their STEEP in the Area behind the attack.

      The DR runs from Easy to Difficult. Against an area attack it is usually Moderate near the
      edge, Hard near the center and Difficult at the very center.

      ![[Casting Calculator|casting=avoid-heka-attack]]

      ![[Casting Roll|casting=avoid-heka-attack]]

      ![[Heka Avoidance Roll]]
  heka-darts:
    name: Heka Darts
    aliases: [Heka Dart]
    ks_area: Dweomercræft
    grade: 3
    type: Charm
    does: Damage
    sort: Physical
    activation: 1 CT
    time: Instantaneous
    area: 1 subject
    distance: 1 yard per STEEP point
    extra_cost: 10
    extra_buys: dart
    extra_least: 1
    extra_most: ceil(STEEP / 10)
    figures:
      - {what: Distance, amount: STEEP, unit: yards}
      - {what: Damage, times: extra, dice: 1d6+2, unit: Piercing}
    ruling: |
      The book doesn't say that the base cost includes a dart, so the first is paid for too.
    text: |
      Darts that never miss each do 1d6+2 Piercing damage. Each costs 10 Heka, and you may make one
      for each 10 STEEP or part of 10. Only Heka protection, such as a Casting or enchanted armor,
      stops them.

      ![[Casting Calculator|casting=heka-darts]]

      ![[Casting Roll|casting=heka-darts]]
  implant:
    name: Implant
    ks_area: Dweomercræft
    grade: 3
    type: Spell
    activation: 1 BT
    time: 1 day
    area: 1 subject
    distance: Touch
    text: |
      The subject memorizes anything written or drawn, even without fully understanding it, and can
      copy it out while the Casting lasts. This includes Castings, but only of an Area that the
      subject can use.

      ![[Casting Calculator|casting=implant]]

      ![[Casting Roll|casting=implant]]
  armor-heka:
    name: "Armor, Heka"
    ks_area: Dweomercræft
    grade: 4
    type: Cantrip
    does: Armor
    activation: 5 CTs
    time: "10 ATs, or until destroyed"
    area: 1 subject
    distance: Touch
    extra_cost: 1
    extra_buys: point of armor
    extra_limit: "M TRAIT, or MR CATEGORY for a Partial Practitioner"
    figures:
      - {what: Armor, amount: extra, unit: points}
    text: |
      Gives 1 point of armor for each extra Heka, against the Mental, Physical or Spiritual damage
      of any Heka attack. It wears away point for point. A subject can have only one at a time, and
      a new one once it is gone.

      ![[Casting Calculator|casting=armor-heka, extras=20]]

      ![[Casting Roll|casting=armor-heka]]

      ![[Heka Armor Limit|casting=heka]]
  barrier:
    name: Barrier
    ks_area: Dweomercræft
    grade: 4
    type: Formula
    activation: 1 AT or more
    time: 1 AT per STEEP point
    area: 1 foot radius per STEEP point
    distance: Touch
    extra_cost: 1
    extra_buys: AT of Time
    figures:
      - {what: Time, amount: STEEP + extra, unit: ATs}
      - {what: Area, amount: STEEP, unit: feet radius}
    erratum: "The Spiritual score is printed as SSPow, which doesn't exist. We read SPPow."
    text: |
      Raises an unseen sphere around you or a point. Any creature or spirit that touches it, going
      in or out, takes [[tools/cross-a-barrier > touch]] damage (Physical, Spiritual or Mental, to suit its nature) and rolls
      PNPow, SPPow or MRPow to match, at Hard.

      - **Success:** it may pass at once, for [[tools/cross-a-barrier > passage]] more damage.
      - **Failure:** it recoils. A Special Failure doubles the damage of the touch.

      One that recoils or hesitates must touch it again. The second try is Moderate, and later ones
      are Easy. An alert listener hears each touch within 30 feet.

      ![[Casting Calculator|casting=barrier]]

      ![[Casting Roll|casting=barrier]]

      ![[Cross a Barrier]]
  mask-heka:
    name: Mask Heka
    ks_area: Dweomercræft
    grade: 4
    type: Spell
    activation: 1 BT
    time: Until dispelled
    area: "1 object, or 1 rod diameter per 10 STEEP"
    distance: Touch
    figures:
      - {what: Area, amount: floor(STEEP / 10), unit: rods diameter}
    text: |
      Hides the Heka of an item or area from almost every means of detection, divination and Heka
      sight included. Each power or function needs its own Casting, and so do Supernatural and
      Entital Heka. A Special Failure on a later one undoes all the earlier ones.

      ![[Casting Calculator|casting=mask-heka]]

      ![[Casting Roll|casting=mask-heka]]
  cloud-of-magick:
    name: Cloud of Magick
    ks_area: Dweomercræft
    grade: 5
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: 1 foot diameter per STEEP point
    distance: 1 chain
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: STEEP, unit: feet diameter}
    text: |
      Fills the Area evenly with Preternatural Heka, so that no source in it can be located. It also
      spoils attempts to identify magickal items, unless their Heka is Supernatural or Entital.

      ![[Casting Calculator|casting=cloud-of-magick]]

      ![[Casting Roll|casting=cloud-of-magick]]
  heka-bolt:
    name: Heka Bolt
    ks_area: Dweomercræft
    grade: 5
    type: Charm
    does: Damage
    sort: Physical
    activation: 1 CT
    time: Instantaneous
    area: A path 1 foot wide
    distance: Sight to 1 furlong
    extra_cost: 10
    extra_buys: die of damage
    extra_most: 5
    figures:
      - {what: Damage, times: 5 + extra, dice: 1d6, unit: Piercing}
    erratum: |
      The cost line reads 1D8 for each extra die, and the description 1D6, which we use since the
      limit is 10D6. An example in the combat chapter lets ordinary armor stop the bolt; we follow
      the description.
    text: |
      A bolt of Mixed Heka flies straight and unerringly at a target that you see or sense.
      Everything in its path takes 5d6 Piercing damage, out to the distance that you choose, or
      until it strikes (and damages) something as solid as a tree or wall. Each 10 extra Heka add
      1d6, up to 10d6 in all. Non-magickal armor is no help.

      ![[Casting Calculator|casting=heka-bolt]]

      ![[Casting Roll|casting=heka-bolt]]
  invisible-alert:
    name: Invisible Alert
    ks_area: Dweomercræft
    grade: 5
    type: Formula
    activation: 1 AT or more
    time: 1 AT per STEEP point
    area: 1 foot diameter per STEEP point
    distance: Touch
    extra_cost: 1
    extra_buys: AT of Time
    figures:
      - {what: Time, amount: STEEP + extra, unit: ATs}
      - {what: Area, amount: STEEP, unit: feet diameter}
    text: |
      Raises an unseen sphere around you or a point. When anything material (bar air and other
      harmless common gases) or any Partial Physical Manifestation crosses it, you know at once what
      crossed, where and which way, and wake if asleep. Non-Physical Manifestations don't set it
      off.

      ![[Casting Calculator|casting=invisible-alert]]

      ![[Casting Roll|casting=invisible-alert]]
