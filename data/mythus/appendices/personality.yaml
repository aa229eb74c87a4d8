defaults: {rule_set: Advanced, page: 385}
tables:
  op-self-control:
    name: OP Self Control
    page: 384
    roll: 1d6
    text: The higher the rating, the harder the persona is to provoke. Restrained has a rating of 6.
    gap: >-
      Four names survive, in this order: Spontaneous, Moderate, Restrained and Iron-Willed. The rolls
      that give the middle two are lost, and so is every rating but that of Restrained.
    ruling: The text names Spontaneous and Iron-Willed as the two extremes, so we put them at 1 and 6.
    columns: {name: {type: text, label: Self Control}, rating: integer}
    rows:
      1: [Spontaneous, (gap)]
      2: [(gap), (gap)]
      3: [(gap), (gap)]
      4: [(gap), (gap)]
      5: [(gap), (gap)]
      6: [Iron-Willed, (gap)]
  op-ego:
    name: OP Ego
    roll: 1d6
    erratum: Row 6 reads -2 in our copy, and we keep it. The other five tables fall by 1 a row, which would make it -4.
    columns: {quality: text, modifier: {type: integer, unit: +}}
    rows:
      1: [Weak & Self-Effacing, 1]
      2: [Deficient & Retiring, 0]
      3: [Centered & Firm, -1]
      4: [Confident & Positive, -2]
      5: [Assured & Assertive, -3]
      6: [Egoist & Assertive, -2]
  op-temperament:
    name: OP Temperament
    roll: 1d6
    columns: {quality: text, modifier: {type: integer, unit: +}}
    rows:
      1: [Cold, 3]
      2: [Unemotional, 2]
      3: [Tolerant, 1]
      4: [Emotional, 0]
      5: [Excitable, -1]
      6: [Fiery, -2]
  op-beliefs:
    name: OP Beliefs
    roll: 1d6
    columns: {quality: text, modifier: {type: integer, unit: +}}
    rows:
      1: [Mutable, 2]
      2: [Uncertain, 1]
      3: [Amenable, 0]
      4: [Sure, -1]
      5: [Opinionated, -2]
      6: [Dogmatic, -3]
  op-libido:
    name: OP Libido
    roll: 1d6
    columns: {quality: text, modifier: {type: integer, unit: +}}
    rows:
      1: [Low & Unresponsive, 1]
      2: [Slight & Languid, 0]
      3: [Moderate & Affectionate, -1]
      4: [Strong & Ardent, -2]
      5: [Powerful & Passionate, -3]
      6: [Libidinous & Fervid, -4]
  op-sensuality:
    name: OP Sensuality
    roll: 1d6
    columns: {quality: text, modifier: {type: integer, unit: +}}
    rows:
      1: [Aesthetic, 2]
      2: [Austere, 1]
      3: [Restrictive, 0]
      4: [Sensationalistic, -1]
      5: [Libertine, -2]
      6: [Hedonistic, -3]
  op-apprehension:
    name: OP Apprehension
    roll: 1d6
    columns: {quality: text, modifier: {type: integer, unit: +}}
    rows:
      1: [Suspicious, 2]
      2: [Distrustful, 1]
      3: [Cautious, 0]
      4: [Unconcerned, -1]
      5: [Trusting, -2]
      6: [Gullible, -3]
  op-reaction-tone:
    name: OP Reaction Tone
    roll: 1d6
    text: Roll only when you can't tell how the persona would take it.
    rows:
      1-3: Negative
      4-6: Positive
  op-reaction-intensities:
    name: OP Reaction Intensities
    key: Intensity
    ruling: The first band is lost and the last reads only 11. We give them all that lies below and above the others.
    columns: {physical: {type: text, label: Physical response}, vocal: {type: text, label: Vocal response}}
    rows:
      2 or less: [Passive/Peaceful, Taciturn/Laconic]
      3-4: [Limited/Non-Violent, Quiet/Terse]
      5-6: [Restrained/Moderate, Subdued/Concise]
      7-8: [Threatening/Strong, Vocal/Talkative]
      9-10: [Aggressive/Deadly, Outspoken/Verbose]
      11+: [Violent/Brutal, Vociferous/Garrulous]
tools:
  op-personality:
    name: OP Personality Generator
    aliases: [NPC personality]
    type: generator
    page: 384-385
    text: An Other Persona's seven characteristics, and a rating for each sort of provocation. Tap one to roll the reaction.
    uses: [OP Personalities]
    procedure: appendices.op_personality.generate
    numbers: {lost_rating: 6}
    stand_in:
      lost_rating: A lost Self Control rating counts as 6, Restrained, the only one that survives.
    examples:
      - name: Periwinkle the Sage
        page: 384
        seed: 1
        inputs:
          self_control: 6
          ego: Confident & Positive
          temperament: Tolerant
          beliefs: Dogmatic
          libido: Moderate & Affectionate
          sensuality: Restrictive
          apprehension: Cautious
        expect: {provocations.Ego and Temperament: 5, provocations.Ego and Beliefs: 1, provocations.All intellectual: 2, provocations.All six: 1}
  op-reaction:
    name: OP Reaction
    aliases: [Self Control check, Reaction roll]
    type: check
    text: The persona reacts if [[tools/op-reaction > die]] is above the rating.
    uses: [OP Personalities#Reactions]
    erratum: The example adds 7 and 6 to make 10, Aggressive/Deadly. It is 13, Violent/Brutal.
    numbers: {die: 1d10, intensity_base: 3}
    inputs:
      rating: {type: integer, label: Self Control with its modifiers, default: 6, personal: yes}
      drive: {type: integer, label: "Ego, Libido or both", default: 0, help: The total of those that are in play}
      tone: {type: "choice of Roll for it, Negative, Positive", default: roll for it}
    values:
      rolled: roll(die)
      reacts: {formula: rolled > rating, hidden: yes}
      mood: {formula: 'draw("op-reaction-tone").result if tone == "roll for it" else tone', label: Tone, when: reacts}
      intensity: {formula: rolled - rating + intensity_base - drive, when: reacts}
      physical: {formula: 'lookup("op-reaction-intensities", intensity).physical', label: Physical response, when: reacts}
      vocal: {formula: 'lookup("op-reaction-intensities", intensity).vocal', label: Vocal response, when: reacts}
      outcome:
        cases:
          Reacts: reacts
          Keeps control: otherwise
    say: "{outcome}: {rolled} against {rating}."
    examples:
      - name: The sage is tempted
        inputs: {rating: 1, drive: -3, tone: negative}
        dice: [8]
        expect: {outcome: reacts, intensity: 13, physical: Violent/Brutal}
      - {name: The sage declines politely, inputs: {rating: 1, drive: -3}, dice: [1], expect: {outcome: keeps-control}}
