defaults: {rule_set: Advanced, page: 107}
kinds:
  quirks:
    name: Quirks and Counter-Quirks
    text: Each Quirk comes with a Counter-Quirk of about the same weight. Where the book gives a result no short name, the name is ours. See [[Personal Details#Quirks]].
    columns: [type, supplemental]
    filters: [type, supplemental]
    fields:
      type: choice of Quirk, Counter-Quirk
      supplemental: {type: flag, help: "Stronger, and perhaps best kept for Other Personas"}
      steep: {type: integer, unit: +, label: STEEP}
      steep_roll: {type: dice, label: STEEP gained}
      steep_factor: {type: integer, label: STEEP is multiplied by}
      areas: {type: list of link to areas, label: Areas}
      scope: {type: "choice of Each, One, Those you choose", label: Applies to}
      if_new: {type: integer, label: STEEP in an Area that you lacked}
      bonus_area: {type: link to areas, label: Extra bonus Area}
      attribute_bonus: {type: integer, unit: +, label: To one ATTRIBUTE}
      within: {type: "choice of M, P, SM, SP", label: Of the TRAIT or CATEGORY}
      reserve: {type: dice, label: Reserve points}
      heka: {type: integer, label: Heka reserve}
      vril: {type: integer, label: Vril reserve}
      bars_heka: {type: flag, label: Can never use Heka}
      heals_faster: {type: "choice of Physical, Mental, Spiritual", label: Heals twice as fast}
      connections: {type: integer, unit: +, label: Special Connections}
      income: {type: integer, unit: "%", label: Cut to DMI}
      cash: {type: integer, unit: "%", label: Cut to Cash on Hand}
quirks:
  natural-gemologist: {name: "Natural Gemologist", type: Quirk, supplemental: no, text: "Can tell a gem's worth, weight, origin and history. Accuracy is 100% less 1d6×10, rolled each time."}
  ambidextrous: {name: "Ambidextrous", type: Quirk, supplemental: no, bonus_area: weapons-special-skill, text: "Gains the Florentine Sub-Area of [[areas/weapons-special-skill]] as an extra bonus Area."}
  woodsman: {name: "Woodsman", type: Quirk, supplemental: no, steep: 5, areas: [hunting-tracking, survival, ecology-nature-science, combat-hand-weapons-missile], scope: Those you choose, text: "[[quirks/woodsman > steep]] STEEP in each Area of woodcraft, hunting weapons included.", ruling: "The book names no Areas. The generator offers these, and you can set others."}
  quick-mind: {name: "Quick Mind", type: Quirk, supplemental: no, attribute_bonus: 1, within: M, text: "[[quirks/quick-mind > attribute_bonus]] to one Mental ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  judge-of-character: {name: "Judge of Character", type: Quirk, supplemental: no, text: Reads people well.}
  good-with-animals: {name: "Good with Animals", type: Quirk, supplemental: no, steep: 10, areas: [animal-handling], text: "[[quirks/good-with-animals > steep]] to [[areas/animal-handling]]."}
  mesomorph: {name: "Mesomorph", type: Quirk, supplemental: no, attribute_bonus: 1, within: P, text: "[[quirks/mesomorph > attribute_bonus]] to one Physical ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  keen-sensory-perception: {name: "Keen Sensory Perception", type: Quirk, supplemental: no, steep: 10, areas: [perception-physical], text: "[[quirks/keen-sensory-perception > steep]] to [[areas/perception-physical]]."}
  fast-mental-healing: {name: "Fast Mental Healing", type: Quirk, supplemental: no, heals_faster: Mental, text: Mental damage heals twice as fast.}
  fast-physical-healing: {name: "Fast Physical Healing", type: Quirk, supplemental: no, heals_faster: Physical, text: Physical damage heals twice as fast.}
  fast-spiritual-healing: {name: "Fast Spiritual Healing", type: Quirk, supplemental: no, heals_faster: Spiritual, text: Spiritual damage heals twice as fast.}
  sense-of-direction: {name: "Sense of Direction", type: Quirk, supplemental: no, text: "Never lost, given 1 BT to find bearings."}
  keen-senses: {name: "Keen Senses", type: Quirk, supplemental: no, steep: 10, areas: [perception-physical], text: "[[quirks/keen-senses > steep]] to [[areas/perception-physical]]."}
  keen-mental-perception: {name: "Keen Mental Perception", type: Quirk, supplemental: no, steep: 10, areas: [perception-mental], text: "[[quirks/keen-mental-perception > steep]] to [[areas/perception-mental]]."}
  natural-horseman: {name: "Natural Horseman", type: Quirk, supplemental: no, steep: 10, areas: [riding], text: "[[quirks/natural-horseman > steep]] to [[areas/riding]]."}
  bonus-language: {name: "Bonus Language", type: Quirk, supplemental: no, if_new: 20, areas: [foreign-language], text: "One [[areas/foreign-language]] of your choice at [[quirks/bonus-language > if_new]] STEEP."}
  imitator-of-animals: {name: "Imitator of Animals", type: Quirk, supplemental: no, text: Can copy the call of any animal once heard.}
  eye-for-quality: {name: "Eye for Quality", type: Quirk, supplemental: no, steep: 10, areas: [appraisal], text: "[[quirks/eye-for-quality > steep]] to [[areas/appraisal]]."}
  psychic-awareness: {name: "Psychic Awareness", type: Quirk, supplemental: no, text: "Detects non-Physical manifestations, as if by psychic vision."}
  philosophic: {name: "Philosophic", type: Quirk, supplemental: no, attribute_bonus: 1, within: SM, text: "[[quirks/philosophic > attribute_bonus]] to one Spiritual Metaphysical ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  strong-swimmer: {name: "Strong Swimmer", type: Quirk, supplemental: no, steep: 10, areas: [swimming-diving], text: "[[quirks/strong-swimmer > steep]] to [[areas/swimming-diving]], if you have it."}
  well-spoken: {name: "Well-Spoken", type: Quirk, supplemental: no, text: A good orator.}
  imitator-of-own-sex: {name: "Imitator of Own Sex", type: Quirk, supplemental: no, text: "Can copy the voice of anyone of the same sex, once heard."}
  good-memory: {name: "Good Memory", type: Quirk, supplemental: no, text: Memorises speech or writing after brief study.}
  natural-heka-channeler: {name: "Natural Heka Channeler", type: Quirk, supplemental: no, heka: 50, text: "Has a reserve of [[quirks/natural-heka-channeler > heka]] Heka, which refills every 24 hours."}
  closed-psyche: {name: "Closed Psyche", type: Quirk, supplemental: no, text: "Has no Psychogenic ability, but is immune to Psychogenics of each TRAIT in which there would have been one. Otherwise roll 1d3: Mental, Spiritual, Physical."}
  excellent-night-vision: {name: "Excellent Night Vision", type: Quirk, supplemental: no, text: "Sees one class better than other humans, from twilight to night."}
  excels-at-a-game-or-sport: {name: "Excels at a Game or Sport", type: Quirk, supplemental: no, steep: 20, if_new: 50, areas: [gambling, games-mental, games-physical, sports], scope: One, text: "Name one game or sport. You gain its Area and Sub-Area at [[quirks/excels-at-a-game-or-sport > if_new]] STEEP, or [[quirks/excels-at-a-game-or-sport > steep]] if you had it."}
  natural-lock-picker: {name: "Natural Lock-Picker", type: Quirk, supplemental: no, text: +20 to pick a keyed mechanical lock.}
  marksman: {name: "Marksman", type: Quirk, supplemental: no, steep: 5, areas: [combat-hand-weapons-missile], text: "[[quirks/marksman > steep]] STEEP in every missile weapon Area, now or later."}
  green-thumb: {name: "Green Thumb", type: Quirk, supplemental: no, steep: 10, areas: [agriculture], text: "[[quirks/green-thumb > steep]] to [[areas/agriculture]], if you have it."}
  fey: {name: "Fey", type: Quirk, supplemental: no, attribute_bonus: 1, within: SP, text: "[[quirks/fey > attribute_bonus]] to one Spiritual Psychic ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  imitator-of-either-sex: {name: "Imitator of Either Sex", type: Quirk, supplemental: no, text: "Can copy anyone's voice, once heard."}
  special-talent: {name: "Special Talent", type: Quirk, supplemental: no, steep_factor: 2, scope: One, text: Double STEEP in one Area that gives no Heka.}
  natural-vril-channeler: {name: "Natural Vril Channeler", type: Quirk, supplemental: no, vril: 10, text: "Has a reserve of [[quirks/natural-vril-channeler > vril]] Vril, which refills every 24 hours."}
  non-magickal-persona: {name: "Non-Magickal Persona", type: Quirk, supplemental: no, bars_heka: yes, text: "Can never use Heka, but has 20% immunity to all Heka, helpful or harmful. It adds to other immunity."}
  flexible: {name: "Flexible", type: Quirk, supplemental: no, text: "+10 where a contortionist would do better, as in slipping bonds or squeezing through."}
  charismatic: {name: "Charismatic", type: Quirk, supplemental: no, steep: 10, if_new: 40, areas: [charismaticism], text: "[[areas/charismaticism]] at [[quirks/charismatic > if_new]], or [[quirks/charismatic > steep]] if it is in the bundle."}
  lie-detection: {name: "Lie Detection", type: Quirk, supplemental: no, text: "A base 20% chance to spot a lie."}
  strong-constitution: {name: "Strong Constitution", type: Quirk, supplemental: no, reserve: 2d6, text: "A reserve of [[quirks/strong-constitution > reserve]] Physical points beyond the TRAIT. They count only once the Wound Level is passed."}
  toxin-resistance: {name: "Toxin Resistance", type: Quirk, supplemental: no, text: "Poisons work at 90% STR."}
  mechanically-inclined: {name: "Mechanically Inclined", type: Quirk, supplemental: no, steep: 10, areas: [handicrafts-handiwork], text: "[[quirks/mechanically-inclined > steep]] to [[areas/handicrafts-handiwork]]."}
  disease-resistant: {name: "Disease Resistant", type: Quirk, supplemental: no, text: "Diseases work at 75% STR."}
  strong-will: {name: "Strong Will", type: Quirk, supplemental: no, reserve: 2d6, text: "A reserve of [[quirks/strong-will > reserve]] Spiritual points beyond the TRAIT. They count only once the Spiritual Effect Level is passed."}
  organized-and-efficient: {name: "Organized and Efficient", type: Quirk, supplemental: no, text: "Orderly, and wastes no effort."}
  extra-special-connection: {name: "Extra Special Connection", type: Quirk, supplemental: no, connections: 1, text: Starts with one more Special Connection.}
  strong-personality: {name: "Strong Personality", type: Quirk, supplemental: no, reserve: 2d6, text: "A reserve of [[quirks/strong-personality > reserve]] Mental points beyond the TRAIT. They count only once the Mental Effect Level is passed."}
  hidden-appeal: {name: "Hidden Appeal", type: Quirk, supplemental: no, text: +2 Attractiveness to the opposite sex.}
  disowned-or-orphaned: {name: "Disowned or Orphaned", type: Counter-Quirk, supplemental: no, text: Has no family to turn to.}
  allergy-to-cats: {name: "Allergy to Cats", type: Counter-Quirk, supplemental: no, text: Cats bring on an allergy.}
  color-blind: {name: "Color Blind", type: Counter-Quirk, supplemental: no, text: "Can't tell red from green, so can't paint or judge art."}
  sickly: {name: "Sickly", type: Counter-Quirk, supplemental: no, text: Physical damage heals half as fast.}
  bigot: {name: "Bigot", type: Counter-Quirk, supplemental: no, text: Dislikes every non-human.}
  hydrophobic: {name: "Hydrophobic", type: Counter-Quirk, supplemental: no, text: "Dreads open water. Acts at 90% when swimming, afloat or otherwise exposed to it."}
  gullible: {name: "Gullible", type: Counter-Quirk, supplemental: no, text: "Tends to believe sellers, beggars and sad stories."}
  poor-manners: {name: "Poor Manners", type: Counter-Quirk, supplemental: no, steep: -10, areas: [etiquette-social-graces], text: "[[quirks/poor-manners > steep]] to [[areas/etiquette-social-graces]]."}
  non-appeal: {name: "Non-Appeal", type: Counter-Quirk, supplemental: no, text: -2 Attractiveness to the opposite sex.}
  poor-craftsmanship: {name: "Poor Craftsmanship", type: Counter-Quirk, supplemental: no, steep: -10, areas: [handicrafts-handiwork], text: "[[quirks/poor-craftsmanship > steep]] to [[areas/handicrafts-handiwork]]."}
  arrest-warrant: {name: "Arrest Warrant", type: Counter-Quirk, supplemental: no, text: Is wanted somewhere. The GM picks the place and the crime.}
  sensitive-eyes: {name: "Sensitive Eyes", type: Counter-Quirk, supplemental: no, text: Vision is halved in bright sun without shade.}
  sleeps-only-in-the-dark: {name: "Sleeps Only in the Dark", type: Counter-Quirk, supplemental: no, text: "Needs darkness to sleep, and is then hard to wake."}
  language-disability: {name: "Language Disability", type: Counter-Quirk, supplemental: no, text: "Can learn no new language, and STEEP in known ones costs double APs."}
  anti-midas-touch: {name: "Anti-Midas Touch", type: Counter-Quirk, supplemental: no, income: 10, cash: 25, text: "Income is always down by [[quirks/anti-midas-touch > income]], and disposable wealth by [[quirks/anti-midas-touch > cash]].", ruling: "Our copy shows no signs on the two figures. We take them as cuts, to DMI and to Cash on Hand."}
  criminal-enemy: {name: "Criminal Enemy", type: Counter-Quirk, supplemental: no, text: Someone in the underworld is a deadly foe.}
  dislikes-strangers: {name: "Dislikes Strangers", type: Counter-Quirk, supplemental: no, text: Is bad at meeting new people.}
  no-special-misses: {name: "No Special Misses", type: Quirk, supplemental: yes, page: 111, text: Never makes a Special Miss in combat.}
  gifted-dweomercraefter: {name: "Gifted Dweomercræfter", aliases: ["Gifted Dweomercraefter"], type: Quirk, supplemental: yes, page: 111, steep_roll: 2d20, areas: [dweomercraeft, magick], text: "A dweomercræfter adds [[quirks/gifted-dweomercraefter > steep_roll]] to Magick and to Dweomercræft.", ruling: "One roll serves both Areas. Anyone with Dweomercræft counts as a dweomercræfter."}
  hard-to-surprise: {name: "Hard to Surprise", type: Quirk, supplemental: yes, page: 111, text: Ignores Natural Surprise. Total Surprise counts as Natural.}
  immune-to-illusion: {name: "Immune to Illusion", type: Quirk, supplemental: yes, page: 111, text: No illusion fools this persona.}
  innate-heka-power: {name: "Innate Heka Power", type: Quirk, supplemental: yes, page: 111, text: "Has one Heka-engendered Power, which the GM picks."}
  protective-aura: {name: "Protective Aura", type: Quirk, supplemental: yes, page: 111, text: "Absorbs 5 points of damage each CT, from any form of attack."}
  regenerates: {name: "Regenerates", type: Quirk, supplemental: yes, page: 111, text: "While alive, heals 1 point of Physical damage each CT."}
  resistant-to-poison-or-disease: {name: "Resistant to Poison or Disease", type: Quirk, supplemental: yes, page: 111, text: Halves their STR.}
  shapechanger: {name: "Shapechanger", type: Quirk, supplemental: yes, page: 111, text: Can take the form of an ordinary animal once a day.}
  natural-telepath: {name: "Natural Telepath", type: Quirk, supplemental: yes, page: 111, text: Can speak mind to mind with anyone in sight.}
  sworn-enemy: {name: "Sworn Enemy", type: Counter-Quirk, supplemental: yes, page: 111, text: Someone wants the persona dead.}
  heka-magnet: {name: "Heka Magnet", type: Counter-Quirk, supplemental: yes, page: 111, text: Heka Shield and its like cost double Heka.}
  impressionable: {name: "Impressionable", type: Counter-Quirk, supplemental: yes, page: 111, text: Falls easily to suggestion and illusion.}
  severe-phobia: {name: "Severe Phobia", type: Counter-Quirk, supplemental: yes, page: 111, text: The GM or the player picks the fear.}
  poor-writing-and-drawing: {name: "Poor Writing and Drawing", type: Counter-Quirk, supplemental: yes, page: 111, text: "20% chance to fail at inscribing a scroll or other magickal writing."}
  random-insanity-or-madness: {name: "Random Insanity or Madness", type: Counter-Quirk, supplemental: yes, page: 111, text: "Starts with one, rolled at random."}
  stammer-weak-ankles-or-bad-fingers: {name: "Stammer, Weak Ankles or Bad Fingers", type: Counter-Quirk, supplemental: yes, page: 111, text: "One of three: stammers under stress; is 10% slower and trips easily; or is 20% likelier to drop things."}
  fear-of-undead: {name: "Fear of Undead", type: Counter-Quirk, supplemental: yes, page: 111, text: "75% chance to panic when undead are near."}
tables:
  quirk-table:
    name: Quirk Table
    roll: d%
    ruling: Only the first band, 01-02, is legible. There are exactly 50 results, so each gets two numbers.
    rows:
      01-02: "[[quirks/natural-gemologist]]"
      03-04: "[[quirks/ambidextrous]]"
      05-06: "[[quirks/woodsman]]"
      07-08: "[[quirks/quick-mind]]"
      09-10: "[[quirks/judge-of-character]]"
      11-12: "[[quirks/good-with-animals]]"
      13-14: "[[quirks/mesomorph]]"
      15-16: "[[quirks/keen-sensory-perception]]"
      17-18: "[[quirks/fast-mental-healing]]"
      19-20: "[[quirks/fast-physical-healing]]"
      21-22: "[[quirks/fast-spiritual-healing]]"
      23-24: "[[quirks/sense-of-direction]]"
      25-26: "[[quirks/keen-senses]]"
      27-28: "[[quirks/keen-mental-perception]]"
      29-30: "[[quirks/natural-horseman]]"
      31-32: "[[quirks/bonus-language]]"
      33-34: "[[quirks/imitator-of-animals]]"
      35-36: "[[quirks/eye-for-quality]]"
      37-38: "[[quirks/psychic-awareness]]"
      39-40: "[[quirks/philosophic]]"
      41-42: "[[quirks/strong-swimmer]]"
      43-44: "[[quirks/well-spoken]]"
      45-46: "[[quirks/imitator-of-own-sex]]"
      47-48: "[[quirks/good-memory]]"
      49-50: "[[quirks/natural-heka-channeler]]"
      51-52: "[[quirks/closed-psyche]]"
      53-54: "[[quirks/excellent-night-vision]]"
      55-56: "[[quirks/excels-at-a-game-or-sport]]"
      57-58: "[[quirks/natural-lock-picker]]"
      59-60: "[[quirks/marksman]]"
      61-62: "[[quirks/green-thumb]]"
      63-64: "[[quirks/fey]]"
      65-66: "[[quirks/imitator-of-either-sex]]"
      67-68: "[[quirks/special-talent]]"
      69-70: "[[quirks/natural-vril-channeler]]"
      71-72: "[[quirks/non-magickal-persona]]"
      73-74: "[[quirks/flexible]]"
      75-76: "[[quirks/charismatic]]"
      77-78: "[[quirks/lie-detection]]"
      79-80: "[[quirks/strong-constitution]]"
      81-82: "[[quirks/toxin-resistance]]"
      83-84: "[[quirks/mechanically-inclined]]"
      85-86: "[[quirks/disease-resistant]]"
      87-88: "[[quirks/strong-will]]"
      89-90: "[[quirks/organized-and-efficient]]"
      91-92: "[[quirks/extra-special-connection]]"
      93-94: "[[quirks/strong-personality]]"
      95-96: "[[quirks/hidden-appeal]]"
      97-98: Choose any one Quirk
      99-00: {result: "Two Quirks, ignoring this result if it comes again", then: [Quirk Table, Quirk Table]}
  counter-quirk-table:
    name: Counter-Quirk Table
    page: 108
    stand_in: The D% bands and many rows are lost. The results that survive are taken as equally likely.
    rows:
      - "[[quirks/disowned-or-orphaned]]"
      - "[[quirks/allergy-to-cats]]"
      - "[[quirks/color-blind]]"
      - "[[quirks/sickly]]"
      - "[[quirks/bigot]]"
      - "[[quirks/hydrophobic]]"
      - "[[quirks/gullible]]"
      - "[[quirks/poor-manners]]"
      - "[[quirks/non-appeal]]"
      - "[[quirks/poor-craftsmanship]]"
      - "[[quirks/arrest-warrant]]"
      - "[[quirks/sensitive-eyes]]"
      - "[[quirks/sleeps-only-in-the-dark]]"
      - "[[quirks/language-disability]]"
      - "[[quirks/anti-midas-touch]]"
      - "[[quirks/criminal-enemy]]"
      - "[[quirks/dislikes-strangers]]"
      - The GM picks one
      - {result: "Two Counter-Quirks, ignoring this result if it comes again", then: [Counter-Quirk Table, Counter-Quirk Table]}
  supplemental-quirks:
    name: Supplemental Quirks
    page: 111
    roll: d%
    rows:
      01-10: "[[quirks/no-special-misses]]"
      11-20: "[[quirks/gifted-dweomercraefter]]"
      21-30: "[[quirks/hard-to-surprise]]"
      31-40: "[[quirks/immune-to-illusion]]"
      41-50: "[[quirks/innate-heka-power]]"
      51-60: "[[quirks/protective-aura]]"
      61-70: "[[quirks/regenerates]]"
      71-80: "[[quirks/resistant-to-poison-or-disease]]"
      81-90: "[[quirks/shapechanger]]"
      91-00: "[[quirks/natural-telepath]]"
  supplemental-counter-quirks:
    name: Supplemental Counter-Quirks
    page: 111
    stand_in: The book has bands of 10 on D%, but only eight results survive. They are taken as equally likely.
    rows:
      - "[[quirks/sworn-enemy]]"
      - "[[quirks/heka-magnet]]"
      - "[[quirks/impressionable]]"
      - "[[quirks/severe-phobia]]"
      - "[[quirks/poor-writing-and-drawing]]"
      - "[[quirks/random-insanity-or-madness]]"
      - "[[quirks/stammer-weak-ankles-or-bad-fingers]]"
      - "[[quirks/fear-of-undead]]"
