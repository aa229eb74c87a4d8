defaults: {rule_set: Advanced}
kinds:
  area-powers:
    name: Powers of K/S Areas
    text: Abilities that come with an Area and aren't Castings.
    columns: [area, steep, use]
    filters: [area]
    fields:
      area: link to areas
      steep: {type: integer, label: Least STEEP}
      difficulty: {type: text, label: Base DR}
      use: text
  ethoi:
    name: Ethoi
    text: The five Sub-Areas of [[Priestcræft]].
    columns: [school, signs]
    fields:
      school: {type: text, label: Nearest School}
      signs: {type: text, label: Typified by}
area-powers:
  warding-gesture:
    name: Warding Gesture
    page: 137-141
    area: Apotropaism
    steep: 11
    text: >-
      Faster than an Eyebite. Each Heka gives 1 Mental or Spiritual armor against Castings, until used
      up or for STEEP CTs.
  marking-of-safety:
    name: Marking of Safety
    page: 137-141
    area: Apotropaism
    steep: 21
    text: >-
      For STEEP CTs, anyone touching the sigil is hidden from evil foes short of a determined search,
      and has 1 Physical armor per Heka.
  sign-of-aversion:
    name: Sign of Aversion
    page: 137-141
    area: Apotropaism
    steep: 31
    text: >-
      Works as a [[area-powers/marking-of-safety]]. A hostile spirit that isn't fully manifested must
      also make a Difficult roll on its Spiritual TRAIT or be held off for a matching number of ATs.
  item-of-determent:
    name: Item of Determent
    page: 137-141
    area: Apotropaism
    steep: 41
    erratum: The example counts 80 ATs as eight hours. At five minutes each they are 6 hours 40 minutes.
    text: >-
      Charge garlic, rice, silver or the like, and lay it at every entrance or close around those
      guarded. Evil things are held off for 1 AT per Heka, less 1 AT for each point of their Mental
      TRAIT over [[tools/determent-time > clever_above]]. See [[Determent Time]].
  charm-of-protection:
    name: Charm of Protection
    page: 137-141
    area: Apotropaism
    steep: 51
    text: >-
      Shields you or another from Mental and Spiritual Links. Each Heka cancels 1 of the Heka spent on
      forging the Link.
  talisman-of-security:
    name: Talisman of Security
    page: 137-141
    area: Apotropaism
    steep: 61
    text: >-
      Absorbs 1 Physical damage per Heka for you and your friends, within a radius that you choose
      from 3 to 15 feet.
  ritual-of-enclosing:
    name: Ritual of Enclosing
    page: 137-141
    area: Apotropaism
    steep: 71
    text: >-
      Holds a hostile spirit, and stops its Mental and Spiritual attacks, for CTs equal to the Heka
      spent less its TRAIT.
  incantation-for-guardians:
    name: Incantation for Guardians
    page: 137-141
    area: Apotropaism
    steep: 81
    text: >-
      Takes 3 ATs and calls 1d3+1 bodiless spirits with your Mental and Spiritual TRAITS. They defend
      your party for STEEP ATs.
  spirit-trap:
    name: Spirit Trap
    page: 137-141
    area: Apotropaism
    steep: 91
    text: >-
      Runes inside any ordinary container make it a permanent trap for spirits, as the Mythus Magick
      book describes.
  crystal-meditation:
    name: Crystal Meditation
    page: 191
    area: Mysticism
    difficulty: Easy
    use: An hour daily
    text: >-
      Power A. Gain 1 more General AP for every 4 awarded, or part of 4. One missed day or failed roll
      loses the whole bonus.
  self-healing-mind-and-heart:
    name: Self-Healing, Mind & Heart
    page: 191
    area: Mysticism
    difficulty: Hard
    use: Once a day
    text: >-
      Power B. Two hours' work heals 2d6 of your own Mental and Spiritual damage.
  crystal-defense:
    name: Crystal Defense
    page: 191
    area: Mysticism
    use: 1 BT
    gap: The armor for each DR is lost.
    text: >-
      Power C. Holding up the crystal gives Mental and Spiritual armor against Heka, more for a harder
      DR and double on a Special Success. It ends if you use the crystal otherwise. Meanwhile you may
      attack with your own Heka, but not physically or with a device. After a failure the crystal is
      useless for 1 BT.
  crystal-offense:
    name: Crystal Offense
    page: 191
    area: Mysticism
    text: >-
      Power D. Make a Mental Draining or Spiritual Weakening attack on a spirit that isn't fully
      manifested, at half the better of your Mysticism and Dweomercræft. If you can make such attacks
      anyway, they are Amplified with no meditation, whatever the crystal.
  heka-force-amplification:
    name: Heka Force Amplification
    page: 191
    area: Mysticism
    difficulty: Hard
    use: Once a week
    text: >-
      Power E. An hour's meditation raises one Heka-using Area's STEEP by 50% for Mental efforts
      during the next AT, while you carry the crystal.
  crystal-heka-concentration:
    name: Crystal Heka Concentration
    page: 191
    area: Mysticism
    difficulty: Hard
    use: Two hours a day
    text: >-
      Power F. Gain 1 Heka per minute of meditation, for yourself, the crystal or another Reservoir.
      Only Dweomercræft can be rolled, and not on a day when you used the Ritual of Concentration.
  crystal-visions:
    name: Crystal Visions
    page: 191
    area: Mysticism
    text: >-
      Power G. Seek a vision while awake, one DR easier than usual.
  self-healing-body:
    name: Self-Healing, Body
    page: 191
    area: Mysticism
    difficulty: Difficult
    use: Once a day
    text: >-
      Power H. Two hours' work heals 2d6 of your own Physical damage.
  healing-others-mind-and-heart:
    name: Healing Others, Mind & Heart
    page: 191
    area: Mysticism
    difficulty: Hard
    use: Once a day
    text: >-
      Power I. Two hours' work heals 2d6 Mental and Spiritual damage in each subject, who may include
      you. Each subject after the first is one DR harder.
  healing-others-body:
    name: Healing Others, Body
    page: 191
    area: Mysticism
    difficulty: Hard
    use: Once a day
    text: >-
      Power J. Two hours' work heals 2d6 Physical damage in each subject, who may include you. Each
      subject after the first is one DR harder.
  crystal-scrying:
    name: Crystal Scrying
    page: 191
    area: Mysticism
    text: >-
      Power K. A clear sphere shows the Mundane planes, a smoky one the Preternatural, and a flat,
      very dark crystal the Lower. An Easy roll shows invisible spirits through it, and some of them
      call for an Insanity check.
  coldbody:
    name: Coldbody
    page: 191-194
    area: Necromancy
    use: 1 AT per STEEP
    text: >-
      Cool your body harmlessly by up to 1°F per point of STEEP, no lower than 35°F. It may hide you
      from senses that see heat.
  darksee:
    name: Darksee
    page: 191-194
    area: Necromancy
    use: At will
    text: >-
      See in the dark as if by twilight, for a yard per point of STEEP.
  shadowskulk:
    name: Shadowskulk
    page: 191-194
    area: Necromancy
    use: 1 BT per STEEP each day
    text: >-
      Hide in shadow; the darker it is, the easier the DR, and total darkness is Easy against human
      eyes. At Moderate or Easy you can move too. A Physical attack reveals you. Time used returns
      after 24 hours.
  delusions:
    name: Delusions
    page: 194-200
    area: Sorcery
    use: Three times a day
    text: >-
      Fill the mind of one person in sight and within 66 feet with a horror. If they resist, give up
      or hold a [[K/S Contest]] of Spiritual TRAITS, to which either side may add Heka.
  flamesdance:
    name: Flamesdance
    page: 194-200
    area: Sorcery
    use: Once a day
    text: >-
      Brighten, dim or move existing flames, and stretch them to six times their length. They deal 1d3
      Physical damage per foot of flame and set things alight.
  impsummon:
    name: Impsummon
    page: 194-200
    area: Sorcery
    use: Once a week
    text: >-
      In 1 CT, bring an imp that obeys you.
  kiteseyes:
    name: Kiteseyes
    page: 194-200
    area: Sorcery
    use: Once a day
    text: >-
      See through and steer a carrion bird that starts within a mile, out to six leagues.
  ratseyes:
    name: Ratseyes
    page: 194-200
    area: Sorcery
    use: Once a day
    text: >-
      As [[area-powers/kiteseyes]], through a rat, mouse or similar vermin.
  eyebite:
    name: Eyebite
    page: 194-200
    area: Witchcræft
    use: At will
    text: >-
      Cast any Charm by staring at its subject for 1 CT, for 3 more Heka than usual.
  beastform:
    name: Beastform
    page: 194-200
    area: Witchcræft
    use: Full or dark moon
    text: >-
      Between midnight and dawn, become a savage animal such as a wolf, boar or bear, at no Heka cost.
ethoi:
  ethos-of-balance:
    name: Ethos of Balance
    page: 194-200
    school: Elemental
    signs: Untamed nature
    text: >-
      Neutral. It prefers life and growth, but levels all things to suit the whole. Its Castings draw
      on both Light and Darkness.
  ethos-of-gloomy-darkness:
    name: Ethos of Gloomy Darkness
    page: 194-200
    school: Black
    signs: Plague, death, war and wildfire
    text: >-
      Malice, turmoil and the rule of the strong. It borrows no other Ethos's Castings.
  ethos-of-moonlight:
    name: Ethos of Moonlight
    page: 194-200
    signs: The moon, rain, waters and aid freely given
    text: >-
      Of the Light, but loose and often chaotic. It borrows Castings from Sunlight, Balance and
      Shadowy Darkness.
  ethos-of-shadowy-darkness:
    name: Ethos of Shadowy Darkness
    page: 194-200
    school: Gray
    signs: Twilight
    text: >-
      Torn between Moonlight and Gloomy Darkness. It borrows Castings from both, and a few from
      Balance.
  ethos-of-sunlight:
    name: Ethos of Sunlight
    page: 194-200
    school: White
    signs: The noon sun, open sky, winged things and service
    text: >-
      Benign, orderly and bound by law: the utmost of the Light.
