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
quirks:
  natural-gemologist: {name: "Natural Gemologist", type: Quirk, supplemental: no, text: "Can tell a gem's worth, weight, origin and history. Accuracy is 100% less 1d6×10, rolled each time."}
  ambidextrous: {name: "Ambidextrous", type: Quirk, supplemental: no, text: "Gains the Florentine Sub-Area of Weapons, Special Skills as a bonus Area."}
  woodsman: {name: "Woodsman", type: Quirk, supplemental: no, text: "+5 STEEP in each Area of woodcraft, hunting weapons included."}
  quick-mind: {name: "Quick Mind", type: Quirk, supplemental: no, text: "+1 to one Mental ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  judge-of-character: {name: "Judge of Character", type: Quirk, supplemental: no, text: Reads people well.}
  good-with-animals: {name: "Good with Animals", type: Quirk, supplemental: no, text: "+10 to [[areas/animal-handling]]."}
  mesomorph: {name: "Mesomorph", type: Quirk, supplemental: no, text: "+1 to one Physical ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  keen-sensory-perception: {name: "Keen Sensory Perception", type: Quirk, supplemental: no, text: "+10 STEEP in [[areas/perception-physical]]."}
  fast-mental-healing: {name: "Fast Mental Healing", type: Quirk, supplemental: no, text: Mental damage heals twice as fast.}
  fast-physical-healing: {name: "Fast Physical Healing", type: Quirk, supplemental: no, text: Physical damage heals twice as fast.}
  fast-spiritual-healing: {name: "Fast Spiritual Healing", type: Quirk, supplemental: no, text: Spiritual damage heals twice as fast.}
  sense-of-direction: {name: "Sense of Direction", type: Quirk, supplemental: no, text: "Never lost, given 1 BT to find bearings."}
  keen-senses: {name: "Keen Senses", type: Quirk, supplemental: no, text: "+10 to [[areas/perception-physical]] when using the senses."}
  keen-mental-perception: {name: "Keen Mental Perception", type: Quirk, supplemental: no, text: "+10 STEEP in [[areas/perception-mental]]."}
  natural-horseman: {name: "Natural Horseman", type: Quirk, supplemental: no, text: "+10 to [[areas/riding]]."}
  bonus-language: {name: "Bonus Language", type: Quirk, supplemental: no, text: "One [[areas/foreign-language]] of your choice at 20 STEEP."}
  imitator-of-animals: {name: "Imitator of Animals", type: Quirk, supplemental: no, text: Can copy the call of any animal once heard.}
  eye-for-quality: {name: "Eye for Quality", type: Quirk, supplemental: no, text: "+10 to [[areas/appraisal]]."}
  psychic-awareness: {name: "Psychic Awareness", type: Quirk, supplemental: no, text: "Detects non-Physical manifestations, as if by psychic vision."}
  philosophic: {name: "Philosophic", type: Quirk, supplemental: no, text: "+1 to one Spiritual Metaphysical ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  strong-swimmer: {name: "Strong Swimmer", type: Quirk, supplemental: no, text: "+10 to [[areas/swimming-diving]], if you have it."}
  well-spoken: {name: "Well-Spoken", type: Quirk, supplemental: no, text: A good orator.}
  imitator-of-own-sex: {name: "Imitator of Own Sex", type: Quirk, supplemental: no, text: "Can copy the voice of anyone of the same sex, once heard."}
  good-memory: {name: "Good Memory", type: Quirk, supplemental: no, text: Memorises speech or writing after brief study.}
  natural-heka-channeler: {name: "Natural Heka Channeler", type: Quirk, supplemental: no, text: "Has a reserve of 50 Heka, which refills every 24 hours."}
  closed-psyche: {name: "Closed Psyche", type: Quirk, supplemental: no, text: "Has no Psychogenic ability, but is immune to Psychogenics of each TRAIT in which there would have been one. Otherwise roll 1d3: Mental, Spiritual, Physical."}
  excellent-night-vision: {name: "Excellent Night Vision", type: Quirk, supplemental: no, text: "Sees one class better than other humans, from twilight to night."}
  excels-at-a-game-or-sport: {name: "Excels at a Game or Sport", type: Quirk, supplemental: no, text: "Gains its Area and Sub-Area at 50 STEEP, or +20 if already held."}
  natural-lock-picker: {name: "Natural Lock-Picker", type: Quirk, supplemental: no, text: +20 to pick a keyed mechanical lock.}
  marksman: {name: "Marksman", type: Quirk, supplemental: no, text: "+5 STEEP in every missile weapon Area, now or later."}
  green-thumb: {name: "Green Thumb", type: Quirk, supplemental: no, text: "+10 to [[areas/agriculture]], if you have it."}
  fey: {name: "Fey", type: Quirk, supplemental: no, text: "+1 to one Spiritual Psychic ATTRIBUTE, and so to its CATEGORY and TRAIT."}
  imitator-of-either-sex: {name: "Imitator of Either Sex", type: Quirk, supplemental: no, text: "Can copy anyone's voice, once heard."}
  special-talent: {name: "Special Talent", type: Quirk, supplemental: no, text: Double STEEP in one Area that gives no Heka.}
  natural-vril-channeler: {name: "Natural Vril Channeler", type: Quirk, supplemental: no, text: "Has a reserve of 10 Vril, which refills every 24 hours."}
  non-magickal-persona: {name: "Non-Magickal Persona", type: Quirk, supplemental: no, text: "Can never use Heka, but has 20% immunity to all Heka, helpful or harmful. It adds to other immunity."}
  flexible: {name: "Flexible", type: Quirk, supplemental: no, text: "+10 where a contortionist would do better, as in slipping bonds or squeezing through."}
  charismatic: {name: "Charismatic", type: Quirk, supplemental: no, text: "[[areas/charismaticism]] at 40, or +10 if it is in the bundle."}
  lie-detection: {name: "Lie Detection", type: Quirk, supplemental: no, text: "A base 20% chance to spot a lie."}
  strong-constitution: {name: "Strong Constitution", type: Quirk, supplemental: no, text: A reserve of 2d6 Physical points beyond the TRAIT. They count only once the Wound Level is passed.}
  toxin-resistance: {name: "Toxin Resistance", type: Quirk, supplemental: no, text: "Poisons work at 90% STR."}
  mechanically-inclined: {name: "Mechanically Inclined", type: Quirk, supplemental: no, text: "+10 to [[areas/handicrafts-handiwork]]."}
  disease-resistant: {name: "Disease Resistant", type: Quirk, supplemental: no, text: "Diseases work at 75% STR."}
  strong-will: {name: "Strong Will", type: Quirk, supplemental: no, text: A reserve of 2d6 Spiritual points beyond the TRAIT. They count only once the Spiritual Effect Level is passed.}
  organized-and-efficient: {name: "Organized and Efficient", type: Quirk, supplemental: no, text: "Orderly, and wastes no effort."}
  extra-special-connection: {name: "Extra Special Connection", type: Quirk, supplemental: no, text: Starts with one more Special Connection.}
  strong-personality: {name: "Strong Personality", type: Quirk, supplemental: no, text: A reserve of 2d6 Mental points beyond the TRAIT. They count only once the Mental Effect Level is passed.}
  hidden-appeal: {name: "Hidden Appeal", type: Quirk, supplemental: no, text: +2 Attractiveness to the opposite sex.}
  disowned-or-orphaned: {name: "Disowned or Orphaned", type: Counter-Quirk, supplemental: no, text: Has no family to turn to.}
  allergy-to-cats: {name: "Allergy to Cats", type: Counter-Quirk, supplemental: no, text: Cats bring on an allergy.}
  color-blind: {name: "Color Blind", type: Counter-Quirk, supplemental: no, text: "Can't tell red from green, so can't paint or judge art."}
  sickly: {name: "Sickly", type: Counter-Quirk, supplemental: no, text: Physical damage heals half as fast.}
  bigot: {name: "Bigot", type: Counter-Quirk, supplemental: no, text: Dislikes every non-human.}
  hydrophobic: {name: "Hydrophobic", type: Counter-Quirk, supplemental: no, text: "Dreads open water. Acts at 90% when swimming, afloat or otherwise exposed to it."}
  gullible: {name: "Gullible", type: Counter-Quirk, supplemental: no, text: "Tends to believe sellers, beggars and sad stories."}
  poor-manners: {name: "Poor Manners", type: Counter-Quirk, supplemental: no, text: "-10 to [[areas/etiquette-social-graces]]."}
  non-appeal: {name: "Non-Appeal", type: Counter-Quirk, supplemental: no, text: -2 Attractiveness to the opposite sex.}
  poor-craftsmanship: {name: "Poor Craftsmanship", type: Counter-Quirk, supplemental: no, text: "-10 to [[areas/handicrafts-handiwork]]."}
  arrest-warrant: {name: "Arrest Warrant", type: Counter-Quirk, supplemental: no, text: Is wanted somewhere. The GM picks the place and the crime.}
  sensitive-eyes: {name: "Sensitive Eyes", type: Counter-Quirk, supplemental: no, text: Vision is halved in bright sun without shade.}
  sleeps-only-in-the-dark: {name: "Sleeps Only in the Dark", type: Counter-Quirk, supplemental: no, text: "Needs darkness to sleep, and is then hard to wake."}
  language-disability: {name: "Language Disability", type: Counter-Quirk, supplemental: no, text: "Can learn no new language, and STEEP in known ones costs double APs."}
  anti-midas-touch: {name: "Anti-Midas Touch", type: Counter-Quirk, supplemental: no, text: "Income and disposable wealth are always down, by 10% and 25%."}
  criminal-enemy: {name: "Criminal Enemy", type: Counter-Quirk, supplemental: no, text: Someone in the underworld is a deadly foe.}
  dislikes-strangers: {name: "Dislikes Strangers", type: Counter-Quirk, supplemental: no, text: Is bad at meeting new people.}
  no-special-misses: {name: "No Special Misses", type: Quirk, supplemental: yes, page: 111, text: Never makes a Special Miss in combat.}
  gifted-dweomercraefter: {name: "Gifted Dweomercræfter", aliases: ["Gifted Dweomercraefter"], type: Quirk, supplemental: yes, page: 111, text: A dweomercræfter adds 2d20 to Magick and to Dweomercræft.}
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
    stand_in: The D% bands are lost but for the first, 01-02. Every result is taken as equally likely.
    rows:
      - "[[quirks/natural-gemologist]]"
      - "[[quirks/ambidextrous]]"
      - "[[quirks/woodsman]]"
      - "[[quirks/quick-mind]]"
      - "[[quirks/judge-of-character]]"
      - "[[quirks/good-with-animals]]"
      - "[[quirks/mesomorph]]"
      - "[[quirks/keen-sensory-perception]]"
      - "[[quirks/fast-mental-healing]]"
      - "[[quirks/fast-physical-healing]]"
      - "[[quirks/fast-spiritual-healing]]"
      - "[[quirks/sense-of-direction]]"
      - "[[quirks/keen-senses]]"
      - "[[quirks/keen-mental-perception]]"
      - "[[quirks/natural-horseman]]"
      - "[[quirks/bonus-language]]"
      - "[[quirks/imitator-of-animals]]"
      - "[[quirks/eye-for-quality]]"
      - "[[quirks/psychic-awareness]]"
      - "[[quirks/philosophic]]"
      - "[[quirks/strong-swimmer]]"
      - "[[quirks/well-spoken]]"
      - "[[quirks/imitator-of-own-sex]]"
      - "[[quirks/good-memory]]"
      - "[[quirks/natural-heka-channeler]]"
      - "[[quirks/closed-psyche]]"
      - "[[quirks/excellent-night-vision]]"
      - "[[quirks/excels-at-a-game-or-sport]]"
      - "[[quirks/natural-lock-picker]]"
      - "[[quirks/marksman]]"
      - "[[quirks/green-thumb]]"
      - "[[quirks/fey]]"
      - "[[quirks/imitator-of-either-sex]]"
      - "[[quirks/special-talent]]"
      - "[[quirks/natural-vril-channeler]]"
      - "[[quirks/non-magickal-persona]]"
      - "[[quirks/flexible]]"
      - "[[quirks/charismatic]]"
      - "[[quirks/lie-detection]]"
      - "[[quirks/strong-constitution]]"
      - "[[quirks/toxin-resistance]]"
      - "[[quirks/mechanically-inclined]]"
      - "[[quirks/disease-resistant]]"
      - "[[quirks/strong-will]]"
      - "[[quirks/organized-and-efficient]]"
      - "[[quirks/extra-special-connection]]"
      - "[[quirks/strong-personality]]"
      - "[[quirks/hidden-appeal]]"
      - Choose any one Quirk
      - {result: "Two Quirks, ignoring this result if it comes again", then: [Quirk Table, Quirk Table]}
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
