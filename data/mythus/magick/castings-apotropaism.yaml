defaults: {page: 278-294, rule_set: Advanced}
castings:
  abrams-safekeep:
    name: Abram's Safekeep
    ks_area: Apotropaism
    grade: 1
    type: Formula
    activation: 1 AT or more
    time: 1 week per 10 STEEP
    area: 1 object
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: weeks}
      - {what: Largest object, amount: STEEP, unit: cubic inches}
    text: |
      Keeps an object of up to your STEEP in cubic inches from ordinary fire, pests and decay.
      Thieves and vandals overlook it. One who seeks that very thing must roll SM CATEGORY at Hard
      to find it.

      ![[Casting Calculator|casting=abrams-safekeep]]

      ![[Casting Roll|casting=abrams-safekeep]]
  iron-nails:
    name: Iron Nails
    ks_area: Apotropaism
    grade: 1
    type: Charm
    activation: 1 CT
    time: 1 AT per STEEP point
    area: 1 nail per 10 STEEP
    distance: Touch
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: nails}
    text: |
      Turns iron nails against nether, malign and Evil beings.

      - Two crossed on a floor or door ward a circle 10 feet across. Crossing it takes an S TRAIT
        roll at Hard, and does 1d6+1 Physical damage (Spiritual, to a Partial or Non-Physical
        Manifestation).
      - Opening what a nail fastens takes an S TRAIT roll at Hard, one step harder for each further
        nail, up to Extreme.
      - A nail that touches flesh does 1d6+1 Physical damage. Against an active foe that needs a hit
        where there is no armor.
      - The nails strengthen [[castings/eviltrack-agony]].

      ![[Casting Calculator|casting=iron-nails]]

      ![[Casting Roll|casting=iron-nails]]
  no-surprise:
    name: No Surprise
    ks_area: Apotropaism
    grade: 1
    type: Spell
    activation: 1 BT
    time: 1 AT
    area: 1 subject
    distance: Touch
    text: |
      The subject can't be Surprised. With no need to concentrate, they feel uneasy just before
      anything that would Surprise them.

      ![[Casting Calculator|casting=no-surprise]]

      ![[Casting Roll|casting=no-surprise]]
  protection-from-fire:
    name: Protection From Fire
    ks_area: Apotropaism
    grade: 1
    type: Cantrip
    activation: 5 CTs
    time: 1 day per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: days}
    erratum: The title calls it a Cantrip and the description a Spell. We follow the title.
    text: |
      Warns the subject at once, even in sleep, of any wild or harmful fire within 1 chain. Against
      fire aimed at them, it gives an Avoidance roll with a bonus of 10. It works once, and then
      ends.

      ![[Casting Calculator|casting=protection-from-fire]]

      ![[Casting Roll|casting=protection-from-fire]]
  safe-passage:
    name: Safe Passage
    ks_area: Apotropaism
    grade: 1
    type: Ritual
    activation: 1 AT
    time: 1 AT per 10 STEEP
    area: "Caster, plus 1 subject per 10 STEEP"
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: 1 + floor(STEEP / 10), unit: subjects}
    text: |
      Helps you and your companions past natural dangers, such as bad paths and fierce animals.
      Every roll for a physical action, outside combat, is one DR easier.

      ![[Casting Calculator|casting=safe-passage]]

      ![[Casting Roll|casting=safe-passage]]
  harns-hidden-passage:
    name: Harn's Hidden Passage
    aliases: [Hidden Passage, Ham's Hidden Passage]
    ks_area: Apotropaism
    grade: 2
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: "1 rod diameter, moving"
    distance: Centered on caster
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    gap: "The first word of the name is hard to read, and may be Ham's."
    text: |
      You, and the few who fit in the Area, move unseen and unheard until you speak, make noise,
      attack or otherwise draw notice. [[castings/true-sight]], sensing of unseen presences, other
      dweomers and a dog's nose can still find you. Nether, malign and Evil beings are one DR harder
      to locate you, see you, or aim Castings and Powers at you.

      ![[Casting Calculator|casting=harns-hidden-passage]]

      ![[Casting Roll|casting=harns-hidden-passage]]
  protection-from-deception:
    name: Protection From Deception
    ks_area: Apotropaism
    grade: 2
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    text: |
      Lies told straight to the subject sound harsh and grating, whether they come from Deception,
      Mental Criminal Activities or no skill at all. It doesn't reveal sleight of hand, such as
      switched objects or cheating with cards or dice.

      ![[Casting Calculator|casting=protection-from-deception]]

      ![[Casting Roll|casting=protection-from-deception]]
  protection-from-paralysis:
    name: Protection From Paralysis
    ks_area: Apotropaism
    grade: 2
    type: Charm
    activation: 1 CT
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    extra_cost: 1
    extra_buys: point of Resistance
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Resistance, amount: 20 + floor(STEEP / 10) + extra, unit: "%"}
    text: |
      Gives a Resistance to all paralysis of 20%, plus 1% for each 10 STEEP and 1% for each extra
      Heka. It is usually rolled at Moderate, or at Hard against a very strong agent.

      ![[Casting Calculator|casting=protection-from-paralysis]]

      ![[Casting Roll|casting=protection-from-paralysis]]
  warning-alert:
    name: Warning Alert
    ks_area: Apotropaism
    grade: 2
    type: Formula
    activation: 1 AT or more
    time: 1 AT per 10 STEEP
    area: 1 rod radius per 10 STEEP
    distance: "Centered on caster, or any point or thing"
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: rods radius}
    text: |
      Everyone in the Area hears a silvery tinkle, or sees a pale glow (you choose when you cast),
      when a dangerous nether, malign or Evil being touches it or is inside. It notices only Full
      Physical Manifestations.

      ![[Casting Calculator|casting=warning-alert]]

      ![[Casting Roll|casting=warning-alert]]
  alchindus-sigil:
    name: Alchindus' Sigil
    ks_area: Apotropaism
    grade: 3
    type: Formula
    activation: 1 AT or more
    time: Permanent
    area: 1 foot diameter per 10 STEEP
    distance: Touch
    figures:
      - {what: Area, amount: floor(STEEP / 10), unit: feet diameter}
    text: |
      Marks one object, or the center of a warded circle. A nether, malign or Evil being that enters
      with ill intent, or touches the object to harm, taint or take it, suffers 2d6+2 Spiritual
      damage. The Sigil then vanishes.

      ![[Casting Calculator|casting=alchindus-sigil]]

      ![[Casting Roll|casting=alchindus-sigil]]
  eviltrack-agony:
    name: Eviltrack Agony
    ks_area: Apotropaism
    grade: 3
    type: Charm
    activation: 1 CT
    time: 1 AT per 10 STEEP
    area: 1 rod diameter per 10 STEEP
    distance: "Touch, special"
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: rods diameter}
      - {what: Ironspike pins for, amount: STEEP, unit: CTs}
    text: |
      Stab a silver or iron blade, or drive an iron nail, into a print that a nether, malign or Evil
      being left in soft ground. It takes 2d6+2 Physical damage, with no Strike Location and no
      armor. Each print works once.

      - Each nail under [[castings/iron-nails]] adds 1d6+1.
      - An Ironspike does 4d6+4, and pins the being for your STEEP in CTs unless it takes double
        damage to tear free.
      - A Silveriron blade does 3d6+3 in all at each thrust, and more if the being has a
        Susceptibility to iron or silver.

      ![[Casting Calculator|casting=eviltrack-agony]]

      ![[Casting Roll|casting=eviltrack-agony]]
  full-consecration:
    name: Full Consecration
    ks_area: Apotropaism
    grade: 3
    type: Ritual
    activation: Not stated
    time: 1 AT per STEEP point
    area: "1 subject, object or area"
    distance: "Touch, and 1 rod radius"
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
    erratum: The title calls it a Ritual and the description a Formula. We follow the title.
    text: |
      Centers a circle on something good, or clean and natural. Nether, malign and Evil spirits shun
      it if their S TRAIT is below your STEEP. A wicked being that trespasses, or touches or enters
      to harm or steal, takes 2d6+2 Spiritual damage, once. A place can have only one at a time.

      ![[Casting Calculator|casting=full-consecration]]

      ![[Casting Roll|casting=full-consecration]]
  unseen-sentinel:
    name: Unseen Sentinel
    ks_area: Apotropaism
    grade: 3
    type: Spell
    activation: 1 BT
    time: 1 AT per STEEP point
    area: 1 chain diameter
    distance: 1 chain per 10 STEEP
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Distance, amount: floor(STEEP / 10), unit: chains}
    text: |
      A minor benign spirit watches over you, another or an object. It warns you mentally when any
      Full Physical Manifestation enters the Area. It neither attacks nor defends.

      ![[Casting Calculator|casting=unseen-sentinel]]

      ![[Casting Roll|casting=unseen-sentinel]]
  invisibility-to-undead:
    name: Invisibility to Undead
    ks_area: Apotropaism
    grade: 4
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per STEEP point
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Unliving notice, amount: "max(0, 100 - STEEP)", unit: "%"}
    text: |
      Undead can't sense the subject at all, as long as the subject makes no Physical attack on
      them. The Unliving notice with a chance of 100 less your STEEP, at Hard.

      ![[Casting Calculator|casting=invisibility-to-undead]]

      ![[Casting Roll|casting=invisibility-to-undead]]
  protection-from-drowning:
    name: Protection From Drowning
    ks_area: Apotropaism
    grade: 4
    type: Charm
    activation: 1 CT
    time: 1 day per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: days}
    text: |
      The subject floats in any liquid, even mud or quicksand, and can't drown. Held under, they
      fall into stasis until they can breathe again.

      ![[Casting Calculator|casting=protection-from-drowning]]

      ![[Casting Roll|casting=protection-from-drowning]]
  protection-from-fear:
    name: Protection From Fear
    ks_area: Apotropaism
    grade: 4
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    text: |
      No Casting or Power, aimed at the subject or their area, can cause them unease, mistrust,
      fear, panic or horror. Even the sight of a nether Beast leaves them calm.

      ![[Casting Calculator|casting=protection-from-fear]]

      ![[Casting Roll|casting=protection-from-fear]]
  abjure:
    name: Abjure
    ks_area: Apotropaism
    grade: 5
    type: Spell
    activation: 1 BT
    time: "Instantaneous, special"
    area: 1 foot diameter per STEEP point
    distance: Centered on caster
    figures:
      - {what: Area, amount: STEEP, unit: feet diameter}
    text: |
      You first call on all in the Area to swear that they are good. Any malign being that hasn't
      owned its nature is wrapped in golden flashes, and takes 5d3 Mental, 5d3 Physical and 5d3
      Spiritual damage.

      ![[Casting Calculator|casting=abjure]]

      ![[Casting Roll|casting=abjure]]
  chant-of-guarding:
    name: Chant of Guarding
    ks_area: Apotropaism
    grade: 5
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: 1 yard radius per 10 STEEP
    distance: Centered on caster
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: yards radius}
    text: |
      Shields everyone in the Area from all control, suggestion and influence by Casting or Power.
      The Deception and Influence K/S Areas still work. You chant only while you cast.

      ![[Casting Calculator|casting=chant-of-guarding]]

      ![[Casting Roll|casting=chant-of-guarding]]
  protection-from-curses:
    name: Protection From Curses
    ks_area: Apotropaism
    grade: 5
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Highest Grade stopped, amount: floor(STEEP / 10)}
    text: |
      Cancels one Curse, Hex, malediction or pronouncement from a nether, malign or Evil being, of
      up to one Grade for each 10 STEEP. Later ones work as usual.

      ![[Casting Calculator|casting=protection-from-curses]]

      ![[Casting Roll|casting=protection-from-curses]]
