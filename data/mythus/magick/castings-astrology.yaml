defaults: {page: 278-294, rule_set: Advanced}
castings:
  astromancy:
    name: Astromancy
    ks_area: Astrology
    grade: 1
    type: Spell
    activation: 1 BT
    time: Special
    area: 1 subject
    text: |
      State a plan in full, and roll at a DR set by how far ahead it lies: a step or two easier for
      one simple action. A complex plan gets a clear answer only about a single part. The GM says:

      - **Very Favorable:** it will probably work.
      - **Favorable:** it should work, wholly or partly, against some opposition.
      - **Uncertain:** too much is open, and strong opposition is likely.
      - **Unfavorable:** a fair chance, but expect losses.
      - **Very Unfavorable:** the opposition is too strong, and may be ready.

      ![[Astromancy DRs]]

      ![[Casting Calculator|casting=astromancy]]

      ![[Casting Roll|casting=astromancy]]
  influence-of-scorpio:
    name: Influence of Scorpio
    ks_area: Astrology
    grade: 1
    type: Spell
    activation: 1 BT
    time: 1 AT
    area: 1 rod diameter per 10 STEEP
    distance: Caster
    figures:
      - {what: Area, amount: floor(STEEP / 10), unit: rods diameter}
    text: |
      Gives the direction and rough distance (very close, nearby, removed or distant) of hidden
      treasure, in an Area that moves with you. The nearest precious material draws you first,
      whatever its amount or worth. Some dweomers hide it.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-scorpio]]

      ![[Casting Roll|casting=influence-of-scorpio]]
  know-disposition:
    name: Know Disposition
    ks_area: Astrology
    grade: 1
    type: Cantrip
    activation: 5 CTs
    time: Instantaneous
    area: 1 subject
    distance: 1 rod
    text: |
      Tells you a being's ethos, and how it now feels about you and your companions. Magick may mask
      or falsify the ethos, but only a block on mental probes hides the feeling.

      ![[Casting Calculator|casting=know-disposition]]

      ![[Casting Roll|casting=know-disposition]]
  minor-horoscope:
    name: Minor Horoscope
    ks_area: Astrology
    grade: 1
    type: Formula
    activation: 1 AT or more
    time: "1 week, special"
    area: 1 subject
    text: |
      Gives vague impressions of activities, creatures and kinds of place that may matter to one
      persona. If their plans are unknown, the GM answers from the GM's own. It can be cast once a
      week for a subject, and perhaps for their whole group.

      ![[Casting Calculator|casting=minor-horoscope]]

      ![[Casting Roll|casting=minor-horoscope]]
  star-chart-place:
    name: Star Chart Place
    ks_area: Astrology
    grade: 1
    type: Formula
    activation: 1 AT or more
    time: 1 AT
    area: "1 chain diameter per 10 STEEP, special"
    distance: Special
    figures:
      - {what: Area, amount: floor(STEEP / 10), unit: chains diameter}
    text: |
      Gives vague impressions of a building or site: who lives or lived there, what they did, and
      what it is for. From elsewhere, you need its longitude and latitude and a picture or model.
      Knowing its age, owners, use and visitors makes the reading clearer.

      ![[Casting Calculator|casting=star-chart-place]]

      ![[Casting Roll|casting=star-chart-place]]
  best-time:
    name: Best Time
    ks_area: Astrology
    grade: 2
    type: Formula
    activation: 1 AT or more
    time: Instantaneous
    area: 1 subject
    text: |
      Finds the best time of day to begin an undertaking that you describe. A test made at that time
      gets a bonus, from 1 off the roll up to one DR easier.

      ![[Casting Calculator|casting=best-time]]

      ![[Casting Roll|casting=best-time]]
  influence-of-venus:
    name: Influence of Venus
    ks_area: Astrology
    grade: 2
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Sight to 1 foot per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Distance, amount: STEEP, unit: feet}
    text: |
      The subject falls for you, or for someone of the opposite sex whom you touched as you cast.
      They stay close, heed suggestions and seek a tryst, much as under [[areas/Magnetism]]. When it
      ends, they remember it only dimly.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-venus]]

      ![[Casting Roll|casting=influence-of-venus]]
  influence-of-virgo:
    name: Influence of Virgo
    ks_area: Astrology
    grade: 2
    type: Ritual
    activation: 1 AT
    time: "2 hours, plus 1 per 10 STEEP"
    area: 1 subject
    distance: 1 rod
    figures:
      - {what: Time, amount: 2 + floor(STEEP / 10), unit: hours}
    text: |
      Adds 20 STEEP to one Mental K/S Area or Sub-Area that the subject has, chosen beforehand, and
      never Astrology. During the Ritual they must touch material on the topic, or have someone
      present with at least 20 more STEEP in it. A Special Success doubles the Time, and 1d3 of the
      points stay for good.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-virgo]]

      ![[Casting Roll|casting=influence-of-virgo]]
  star-chart-item:
    name: Star Chart Item
    ks_area: Astrology
    grade: 2
    type: Spell
    activation: 1 BT
    time: Special
    area: 1 object
    distance: Touch
    figures:
      - {what: Facts, amount: floor(STEEP / 10)}
    text: |
      Reveals up to one fact about an item for each 10 STEEP, such as its maker's ethos, its
      Quality, roughly who used it, or whether it did harm or good. Each fact takes a roll at
      Moderate, or harder for specifics.

      A Special Success gives more detail and an extra fact. A failure ends the reading, though you
      may cast again after 24 hours. After a Special Failure this Casting never reads the item
      again.

      ![[Casting Calculator|casting=star-chart-item]]

      ![[Casting Roll|casting=star-chart-item]]
  ascendant:
    name: Ascendant
    ks_area: Astrology
    grade: 3
    type: Cantrip
    activation: 5 CTs
    time: Special
    area: 1 subject
    distance: Touch
    text: |
      Lets two "Influence of" Castings work on the subject together. Both then last only as long as
      the shorter. Without it, a second Influence cancels both itself and the first.

      ![[Casting Calculator|casting=ascendant]]

      ![[Casting Roll|casting=ascendant]]
  influence-of-cancer:
    name: Influence of Cancer
    ks_area: Astrology
    grade: 3
    type: Formula
    activation: 1 AT or more
    time: 1 day per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: days}
    text: |
      A peaceful aura doubles the healing of Mental, Physical and Spiritual damage, ends the danger
      of Shock, and removes fear. It also curbs violence, so that an insane subject harms nobody.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-cancer]]

      ![[Casting Roll|casting=influence-of-cancer]]
  influence-of-mars:
    name: Influence of Mars
    ks_area: Astrology
    grade: 3
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    text: |
      Adds 10 points to the Physical ATTRIBUTES, spread at will, with no Power or Speed above its
      Capacity. It also adds 10 STEEP to one Combat Area that you choose. On a Special Success, one
      point stays for good: roll d%, and on 01-20 it is of the P TRAIT, otherwise of that STEEP.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-mars]]

      ![[Casting Roll|casting=influence-of-mars]]
  know-truth:
    name: Know Truth
    ks_area: Astrology
    grade: 3
    type: Charm
    activation: 1 CT
    time: 1 AT per 10 STEEP
    area: 1 rod diameter per 10 STEEP
    distance: Centered on caster
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: rods diameter}
    text: |
      The Area glows blue, and each being in it has a silvery blue aura that all there can see. It
      turns black when they lie, or twist the truth to deceive.

      ![[Casting Calculator|casting=know-truth]]

      ![[Casting Roll|casting=know-truth]]
  influence-of-mercury:
    name: Influence of Mercury
    ks_area: Astrology
    grade: 4
    type: Spell
    activation: 1 BT
    time: 1 AT per 10 STEEP
    area: 1 subject
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    text: |
      Adds 10 to MMPow, and as much to MMCap as that needs. Neither can pass 40. The gain is false M
      TRAIT, which Mental damage takes first.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-mercury]]

      ![[Casting Roll|casting=influence-of-mercury]]
  influence-of-the-moon:
    name: Influence of the Moon
    ks_area: Astrology
    grade: 4
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: 1 rod radius per 10 STEEP
    distance: "Centered on caster, or a point touched"
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
      - {what: Area, amount: floor(STEEP / 10), unit: rods radius}
    erratum: The title calls it a Cantrip and the description a Spell. We follow the title.
    text: |
      Thick mist rises. Your enemies in it, and any who wish you ill, roll SPCap at Easy. Those who
      fail sleep deeply, and dream, until it ends.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-the-moon]]

      ![[Casting Roll|casting=influence-of-the-moon]]
  kayyams-wisdom:
    name: Kayyam's Wisdom
    ks_area: Astrology
    grade: 4
    type: Ritual
    activation: 1 to 4 ATs
    time: 1 AT per STEEP point
    area: "Caster, special"
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
      - {what: Speed, amount: STEEP, unit: mph}
      - {what: Listeners, amount: floor(STEEP / 10)}
    text: |
      Each AT of performance, up to four, adds a benefit. Some may not last the whole Time.

      - **First:** no drug can impair you, in any amount.
      - **Second:** you know whether what you hear is true.
      - **Third:** you can become a Partial Physical Manifestation, or change back, in 1 CT. You are
        then barely visible, pass through matter, and travel at your STEEP in miles an hour. Each
        change cuts the Time by 10 ATs.
      - **Fourth:** one listener for each 10 STEEP gains false S TRAIT, as Spiritual armor, equal to
        10% of your S TRAIT. You gain a Reservoir of twice as much Heka as the armor that you give.

      ![[Casting Calculator|casting=kayyams-wisdom]]

      ![[Casting Roll|casting=kayyams-wisdom]]
  aetherscan:
    name: Ætherscan
    aliases: [Aetherscan, Etherscan]
    ks_area: Astrology
    grade: 5
    type: Cantrip
    activation: 5 CTs
    time: 1 AT per 10 STEEP
    area: Caster
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: ATs}
    erratum: |
      The heading of Astrology Grade V prints a cost of 75. Every other list has 100, which we use.
    text: |
      Within your normal sight, you see Æthereal beings, and Heka and Castings that draw on the
      Æthereal Plane or its spheres. You can spot an Illusion with a STEEP roll at Difficult.

      ![[Casting Calculator|casting=aetherscan]]

      ![[Casting Roll|casting=aetherscan]]
  aragos-influence-of-the-sun:
    name: Arago's Influence of the Sun
    aliases: [Influence of the Sun]
    ks_area: Astrology
    grade: 5
    type: Cantrip
    activation: 5 CTs
    time: 1 CT per 10 STEEP
    area: 1 rod diameter per 10 STEEP
    distance: Centered on caster
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: CTs}
      - {what: Area, amount: floor(STEEP / 10), unit: rods diameter}
    erratum: |
      The heading of Astrology Grade V prints a cost of 75. Every other list has 100, which we use.
    text: |
      You shine with full sunlight, while sparks like stars circle you at 1 rod. Creatures that hate
      light keep away. In the Area, Undead and any with a Susceptibility to sunlight or ultraviolet
      take 5d3 Physical damage each CT. Underground dwellers, and others unused to sun, stay blind
      for 1d3+5 CTs afterwards.

      ![[Casting Calculator|casting=aragos-influence-of-the-sun]]

      ![[Casting Roll|casting=aragos-influence-of-the-sun]]
  influence-of-gemini:
    name: Influence of Gemini
    ks_area: Astrology
    grade: 5
    type: Spell
    activation: 1 BT
    time: 1 BT per 10 STEEP
    area: 1 subject
    distance: 1 league per STEEP point
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: BTs}
      - {what: Distance, amount: STEEP, unit: leagues}
    erratum: |
      The heading of Astrology Grade V prints a cost of 75. Every other list has 100, which we use.
    text: |
      Sends thoughts to someone far away. They can answer only with Heka of their own, but you sense
      their attention and any strong feelings. A telepath who is trying to can intercept it. The GM
      times it by the real clock.

      No other Influence can work on the same subject or area without [[castings/ascendant]].

      ![[Casting Calculator|casting=influence-of-gemini]]

      ![[Casting Roll|casting=influence-of-gemini]]
