tables:
  mishap-severity:
    name: Mishap Severity
    page: 150
    key: Total
    columns: [severity]
    text: A minor result may also be no mishap at all.
    rows:
      0-12: Minor
      13-20: Moderate
      21+: Major
  minor-casting-mishap:
    name: Minor Casting Mishap
    page: 150
    roll: 1d8
    rows:
      1: A rancid smell
      2: Whistling wind
      3: Thunder and lightning
      4: Electricity flickers
      5: Paranoid feelings
      6: Odd noises in the walls or ground
      7: Nosebleeds for the caster and 1d3-1 onlookers
      8: Nausea for the caster and 1d3-1 onlookers
  moderate-casting-mishap:
    name: Moderate Casting Mishap
    page: 150
    roll: 1d8
    rows:
      1: The caster or an onlooker loses 1d6 Hit Points
      2: The caster or an onlooker loses 1d6 Essence Points
      3: The spell rebounds on the caster, or does the opposite
      4: A different spell is cast
      5: The caster is blind or deaf for 1d100 minutes
      6: The caster loses 1 Pow for good
      7: The place takes a lasting [[Entropic Effects of a Gate Location|entropic effect]]
      8: One of the [[Random Casting Mishaps]]
  major-casting-mishap:
    name: Major Casting Mishap
    page: 150
    roll: 1d8
    rows:
      1: "[[Simultaneous Mishaps]] of moderate severity"
      2: The caster attracts something mythos or extraplanar
      3: The caster gains a mental disorder at once, such as [[disorders/amnesia]], [[disorders/paranoia]] or [[disorders/obsession]]
      4: The caster, and onlookers who fail Luck, lose all Hit Points
      5: The caster is disfigured in one hit location, and loses 1d3 Con
      6: The caster, and onlookers who fail Easy Luck, age 1d10 years
      7: {result: Three minor mishaps and another major one, then: [Minor Casting Mishap, Minor Casting Mishap, Minor Casting Mishap, Major Casting Mishap]}
      8: The onlooker with the lowest failed Luck roll catches fire
  simultaneous-mishaps:
    name: Simultaneous Mishaps
    page: 150
    roll: 1d3
    text: How many results of [[Moderate Casting Mishap]] strike at once, on a 1 for a major one.
    rows:
      1: {result: One, then: [Moderate Casting Mishap]}
      2: {result: Two, then: [Moderate Casting Mishap, Moderate Casting Mishap]}
      3: {result: Three, then: [Moderate Casting Mishap, Moderate Casting Mishap, Moderate Casting Mishap]}
  random-casting-mishaps:
    name: Random Casting Mishaps
    page: 151
    roll: 1d100
    text: >-
      It lasts an hour per Essence Point in the spell, and only the caster perceives it unless the row
      says otherwise. Anyone affected makes a Daunting Rationality Horror check for 1d8, and all
      their skills are three grades harder meanwhile. Anything learned is lost afterwards.
    erratum: The book prints 17-20 and then 20-24. We start the second at 21, since every other row covers four numbers.
    rows:
      1-4: Dark feelings take shape as teeming insects
      5-8: You see six fingers on each hand but feel five, and it sickens you
      9-12: Past and future run together, and living things smear as they move
      13-16: Every atom buzzes, unbearably
      17-20: Flesh turns yellow and clear, showing the organs at work
      21-24: An Assyrian flayer's memories crowd out yours; you think only in Assyrian and can barely speak
      25-28: You recall the next moments, not the last, and are too confused to use it
      29-32: The horizon recedes tenfold, a white sun fills the sky, and even darkness hurts your eyes
      33-36: Gravity feels frail; open sky makes you tremble or crawl
      37-40: Ideas turn into sounds, like bells or chittering
      41-44: You are blind, and perceive by taste a world that reeks of rot
      45-48: You forget all Professional skills
      49-52: All speech sounds like babble
      53-56: Your skin has a [[Skin Sensation]]
      57-60: Shadows of a future world pass by
      61-64: Poltergeist noises and movements, which others notice but can explain away
      65-68: Your mind bleeds into those nearby, and their words become yours
      69-72: You watch your body from outside, and work it like a clumsy puppet
      73-76: Each thought and feeling has an overpowering smell
      77-80: Skin looks so flimsy that you long to peel it
      81-84: Things crawl audibly in every hidden space
      85-88: A tendrilled shadow takes 1d6 Essence Points and leaves despair
      89-92: Something alien and malign is studying your fears
      93-96: A presence feeds on you for three fatigue levels, though this can't kill
      97-100: Roll again; allies equal to the spell's Intensity share the effect
  skin-sensation:
    name: Skin Sensation
    page: 151
    roll: 1d6
    rows:
      1: Swarming with insects
      2: Oozing pus
      3: Unwrapping
      4: Rotting
      5: Turning to smoke
      6: Hardening to chitin
  moderate-exorcism-mishap:
    name: Moderate Exorcism Mishap
    page: 153
    roll: 1d3
    rows:
      1: One of the [[Random Casting Mishaps]]
      2: The entity attacks the exorcist, in mind or body
      3: The host visibly loses 1d6 Hit Points, and the entity regains all Essence Points
  major-exorcism-mishap:
    name: Major Exorcism Mishap
    page: 153
    roll: 1d8
    rows:
      1: The host gains a mental disorder at once, such as [[disorders/paranoia]]
      2: The host's mind [[disorders/fracture|fractures]]
      3: The host loses half their Essence Points for good
      4: The host dies at once
      5: The host has [[disorders/amnesia]]
      6: The host loses part of their personality, and 1d6 Cha
      7: The host loses 1d10 Willpower
      8: Roll again; the exorcist suffers the result
  minor-evocation-mishap:
    name: Minor Evocation Mishap
    page: 159
    roll: 1d10
    rows:
      1: Far thunder, even from a clear sky
      2: A sudden gust
      3: Foul vapor
      4: Electricity surges, and lights burst or go out (kerosene may start a fire)
      5: The ground shakes
      6: Wild animals cry in the distance
      7: Doors slam
      8: A growl from underground
      9: Onlookers who fail Fortitude faint for 1d3 minutes
      10: One onlooker gets hives, for 1 damage
  moderate-evocation-mishap:
    name: Moderate Evocation Mishap
    page: 159
    roll: 1d6
    rows:
      1: Flies or local vermin swarm
      2: An Intensity 1 demon or elementary spirit comes, posing as the one you called
      3: For 1d100 hours the place brings out the worst in people, affecting social checks
      4: {result: "The caster loses 1d3 Hit Points, with three minor effects", then: [Minor Evocation Mishap, Minor Evocation Mishap, Minor Evocation Mishap]}
      5: One of the [[Random Casting Mishaps]]
      6: {result: "The caster loses 1d6 Essence Points, with three minor effects", then: [Minor Evocation Mishap, Minor Evocation Mishap, Minor Evocation Mishap]}
  major-evocation-mishap:
    name: Major Evocation Mishap
    page: 159
    roll: 1d8
    rows:
      1: The caster gains a mental disorder at once, such as [[disorders/paranoia]]
      2: {result: "The caster is unconscious for 1d6 hours, with three minor effects", then: [Minor Evocation Mishap, Minor Evocation Mishap, Minor Evocation Mishap]}
      3: {result: "A minor effect, then the wrong entity comes", then: [Minor Evocation Mishap, Wrong Entity]}
      4: {result: "A minor effect, the wrong entity, and the caster is unconscious for 1d6 hours", then: [Minor Evocation Mishap, Wrong Entity]}
      5: {result: "A minor effect, the wrong entity, and the caster has no Essence Points for 1d6 days", then: [Minor Evocation Mishap, Wrong Entity]}
      6: {result: "A minor effect, the wrong entity, and the caster loses 1d20 Rationality", then: [Minor Evocation Mishap, Wrong Entity]}
      7: {result: "A minor effect, the wrong entity, and the caster loses half their Willpower", then: [Minor Evocation Mishap, Wrong Entity]}
      8: {result: "A minor effect, the wrong entity, and the caster loses the higher half of their spells", then: [Minor Evocation Mishap, Wrong Entity]}
  wrong-entity:
    name: Wrong Entity
    page: 159
    roll: 1d6
    rows:
      1: Another of the intended type
      2: An elementary spirit
      3: An elemental
      4: A daimon
      5: A demon
      6: An outer monstrosity
  minor-invocation-mishap:
    name: Minor Invocation Mishap
    page: 162
    roll: 1d6
    rows:
      1-2: Far thunder, even from a clear sky
      3: Wild animals cry in the distance
      4: Lights burst or go out (kerosene may start a fire)
      5: The caster loses 1d6 Essence Points
      6: The caster is unconscious for 1d6 hours
  moderate-invocation-mishap:
    name: Moderate Invocation Mishap
    page: 162
    roll: 1d6
    rows:
      1: The caster loses 1d8 Essence Points
      2: The caster has [[disorders/amnesia]] for 1d100 hours
      3-4: One of the [[Random Casting Mishaps]]
      5-6: The wrong force comes, as the gamemaster chooses
  major-invocation-mishap:
    name: Major Invocation Mishap
    page: 162
    roll: 1d6
    rows:
      1-2: The caster has [[disorders/amnesia]]
      3: The caster loses 1d20 Rationality, with a [[Moderate Invocation Mishap]]
      4: The caster gains a [[disorders/psychosis]]
      5: The caster gains a [[disorders/fracture|fractured identity]]
      6: An outer monstrosity possesses the caster
