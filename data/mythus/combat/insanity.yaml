defaults: {rule_set: Advanced}
kinds:
  aberrations:
    name: Mental Aberrations
    text: >-
      What a persona gains by failing both rolls of an [[Insanity Check]]. The GM spends the damage rolled on
      one or more of them. All but two of their costs are lost in our copy.
    columns: [type, cost]
    filters: [type]
    fields:
      type: choice of Insanity, Madness
      cost: {type: text, label: Damage Level}
aberrations:
  phobia:
    name: Phobia
    page: 271
    type: Insanity
    cost: 1-8
    text: An ungovernable fear of one thing, which the persona does anything to escape. The commoner the thing, the higher the cost.
  delusion:
    name: Delusion
    page: 271
    type: Insanity
    cost: (gap)
    text: A plainly false belief that no argument shakes. It annoys others and causes small troubles.
  mania:
    name: Mania
    page: 271
    type: Insanity
    cost: (gap)
    text: An obsession with one thing or habit, such as drink, theft or lying.
  hallucinations:
    name: Hallucinations
    page: 271
    type: Insanity
    cost: (gap)
    text: The persona keeps seeing one or more kinds of thing that aren't there.
  lunacy:
    name: Lunacy
    page: 271-272
    type: Insanity
    cost: "8"
    text: During the full moon and for 24 hours after, the persona has a madness from [[Lunacy Madness]], and may act like a lycanthrope.
  paranoia:
    name: Paranoia
    page: 272
    type: Madness
    cost: (gap)
    text: Everyone seems to mock the persona, then to rob them, then to want them dead. They may kill to foil the plot.
  catatonia:
    name: Catatonia
    page: 272
    type: Madness
    cost: (gap)
    text: The persona withdraws, as if past Spiritual EL, and won't even eat or drink unaided.
  manic-depression:
    name: Manic-Depression
    page: 272
    type: Madness
    cost: (gap)
    text: >-
      Roll [[Manic-Depressive Mood]] daily. A phase starts in 1d6 days and lasts 1d6+6. Then come 1d6 days of
      calm, 1d6 of the opposite phase and 1d6 of calm, before rolling again. Manic spells are reckless;
      depressed ones listless, and near catatonic past seven days. Herbs help for a while; a cure takes magick.
  split-personality:
    name: Split-Personality
    page: 272
    type: Madness
    cost: (gap)
    text: >-
      The persona gains 1d3 other identities, some perhaps hostile to the party. Great stress has a 10% chance
      of bringing out another, which the GM picks. Each lasts at least 3d6 hours and at most 4d6 days.
  schizophrenia:
    name: Schizophrenia
    page: 272
    type: Madness
    cost: (gap)
    text: The persona drifts into fantasy, talks nonsense, reacts oddly or stares for hours. Some manage most of the time.
  melancholia:
    name: Melancholia
    page: 272
    type: Madness
    cost: (gap)
    text: Utter apathy, and hard to treat. It takes an SM roll to leave home, and more from time to time to stay on an adventure.
  homicidal-mania:
    name: Homicidal Mania
    page: 272
    type: Madness
    cost: (gap)
    text: >-
      The persona seems sane but must kill someone every 5d6 days, turning on companions only as a last resort.
      Killing a large domestic animal puts it off for 1d6 days. With nobody at hand there is a 10% chance of suicide.
tables:
  lunacy-madness:
    name: Lunacy Madness
    page: 272
    roll: 1d3
    rows:
      1: "[[aberrations/catatonia|Catatonia]]"
      2: "[[aberrations/paranoia|Paranoia]]"
      3: "[[aberrations/schizophrenia|Schizophrenia]]"
  manic-depressive-mood:
    name: Manic-Depressive Mood
    page: 272
    roll: 1d10
    rows:
      1-4: A depressed phase starts in 1d6 days
      5-6: Normal
      7-10: A manic phase starts in 1d6 days
  insanity-triggers:
    name: Causes of Insanity
    page: 267
    key: Cause
    columns: [DR]
    rows:
      Passing Spiritual EL: [Hard]
      Passing Mental EL: [Moderate]
      A loved one's brutal death: [Moderate]
      Long torture: [Difficult to Extreme]
      A truly dreadful being: ["Hard, and easier each time that you meet its kind"]
      A Casting or magickal item: [As it says]
tools:
  insanity-check:
    name: Insanity Check
    type: check
    page: 270
    inputs:
      mr: {type: integer, label: MR, min: 1, default: 40, personal: yes, from: 'actor.categories["MR"]'}
      sm: {type: integer, label: SM, min: 1, default: 40, personal: yes, from: 'actor.categories["SM"]'}
      difficulty: {type: row of difficulty-ratings, default: moderate}
    roles: {actor: [personas, foes]}
    procedure: combat.insanity.insanity_check
    numbers: {die: 3}
    examples:
      - name: Alyssa after torture
        page: 270
        inputs: {mr: 38, sm: 52}
        dice: [78, 99, 2, 3, 2, 2]
        expect: {outcome: aberration, mental: 5, spiritual: 4, points: 9}
