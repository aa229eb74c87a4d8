defaults: {rule_set: Advanced}
areas:
  alchemy:
    name: Alchemy
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 175-178
    heka_formula: STEEP + SMCap
    erratum:
    - "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Alchemy > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    - "A solid takes your STEEP in Heka each day, yet the example needs two weeks to put 50 into a crystal at STEEP 30. We use the rule: two days."
    gap: >-
      The Heka Infusion table (DR by total Heka) and the Alchemist Laboratory Facilities table (DR shift
      by value) are lost.
    text: |
      Refines and transmutes Materia and fills it with Heka. An Operation begun without a reading from [[Astrology]] is at least one DR harder. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      **Apparatus.** Its Heka returns every 24 hours, so long as you keep it and nobody else tries to use it. The minimum set holds 150 to 180.

      ![[Minimum Alchemical Apparatus]]

      ![[Additional Alchemical Apparatus]]

      **Infusing Heka.** Prepare the item for 2d3+1 days without adventuring, sealing a liquid or gas in a vessel of your own make. Then roll, at a DR set by the total Heka and your laboratory; on a failure prepare it again. Now add up to your STEEP in Heka each day (solids), week (liquids) or month (gases). The Heka is permanent and can't be drawn out, except from Apparatus. You prepare one item at a time and can't charge meanwhile, but may pause freely. You can charge only what you or a close friend prepared.

      **Transmutation.** Prepare as above and make two rolls: one for the Heka, and one at the change's own DR, which the laboratory doesn't shift. Each base weight takes [[tools/transmutation-heka > per_base_weight]] Heka. The moon when charging starts sets the direction: waxing turns lead to gold, and waning gold to lead.

      ![[Alchemical Operation]]

      ![[Transmutation Heka]]

      **Raising the dead** restores only the body. A human raised without a spirit is a zombie, open to possession. Bind a soulless one with 1 Heka per 14 pounds and an Easy [[Dweomercræft]] roll; one with a psyche needs a Casting or Spiritual combat.

      ![[Standard Alchemical Operations]]
  animal-handling:
    name: Animal Handling
    trait: Spiritual
    formula: SPPow
    heka: no
    has_sub_areas: yes
    page: 177-179
    erratum: The Vocations' bundles mark it as having Sub-Areas, but its description names none.
    text: |
      Wins over unintelligent and semi-intelligent creatures. Approach while the creature watches you, and speak or croon. Success gives a rapport from 1 to 5: indifferent, docile, responsive, obedient or bonded. Ill-treatment that seems to come from you lowers it by a step or more, and at 0 the creature acts as it likes. Being hurt while guarding you doesn't lower it. Roll again for a wild creature after a day or more apart.

      ![[Animal Handling DRs]]
  astrology:
    name: Astrology
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 179
    heka_formula: STEEP + SPCap, and Astronomy STEEP for astrological use only
    text: >-
      Reads the heavens for the likely future of a person, place or thing, the influences at work on it,
      and the best time for an act such as an Operation of [[Alchemy]]. Its Castings are in the Mythus
      Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).
  buffoonery:
    name: Buffoonery
    trait: Spiritual
    formula: SPSpd
    heka: no
    has_sub_areas: yes
    page: 179-191
    erratum: The Mountebank's bundle marks it as having Sub-Areas, but its description names none as such.
    lends:
    - area: Impersonation
      percent: 10
      note: of one particular person, if the GM agrees
    text: |
      Jests and clowning that steer an audience. Each of the twelve [[ploys]] works for 1 AT: [[ploys/amuse]], [[ploys/belittle]], [[ploys/confuse]], [[ploys/distract]], [[ploys/enrage]], [[ploys/feel-assured]], [[ploys/pay-heed]], [[ploys/question]], [[ploys/re-evaluate]], [[ploys/suspect]], [[ploys/trust]] and [[ploys/value]].

      A buffoon can also [[ploys/cause-minor-injury]], [[ploys/precipitate-a-fall]] and [[ploys/set-minor-traps]], with one trap for every [[tools/buffoons-traps > per_trap]] points of STEEP.

      ![[Enrage DRs]]

      ![[Buffoon's Traps]]
  charismaticism:
    name: Charismaticism
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: no
    page: 179-191
    gap: The end of the description is lost, with the amount of STEEP that adds 1 to Attractiveness.
    text: |
      Being liked. Roll it to make a good impression, or to double your STEEP for one roll as [[Deception]] does, in [[areas/influence]], [[Espionage]], [[Leadership]], [[Thespianism]], [[Hypnotism]] or [[Mediumship]]. How you present yourself and what the listener already thinks set the DR. It also raises your effective Attractiveness.

      ![[Backing a Roll]]
  conjuration:
    name: Conjuration
    trait: Spiritual
    formula: (SMPow + SPPow) / 2
    heka: yes
    has_sub_areas: no
    page: 179-191
    heka_formula: "[[Heka-Generating K/S Areas > Conjuration > heka]]"
    lends:
    - area: Sorcery
      percent: 10
      note: once, if learned later
    gap: The start of the description is lost.
    text: |
      Calls a spirit or being into a Pentacle of Conjuring while you stand in one of Protection. The name must come from [[Occultism]] (Preternatural beings) or [[Demonology]] (the Netherrealms). No deity above Lesser rank can be conjured.

      The being's class sets the DR. Concentration, instruments, Materia, powered glyphs, bribes, threats and its names shift it. If the GM agrees, an instrument stores 10 to 25 Heka at 1,000 BUCs a point.

      - **Special Success**: it comes, and is willing to listen.
      - **Success**: it comes.
      - **Failure**: the Materia and Heka are wasted.
      - **Special Failure**: also, 1d3 instruments are destroyed, or it appears outside its Pentacle.

      Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      ![[Conjuration DRs]]
  divination:
    name: Divination
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: yes
    page: 179-191
    heka_formula: STEEP + SPCap
    erratum: The Vocations' bundles mark it as having Sub-Areas, but its description names none.
    text: |
      Ask one question about the likely result of an action, or about a place or thing. The GM rolls in secret. Success gives a short, somewhat vague answer about what is probable; failure a meaningless one; and a Special Failure a false one. Some questions are too wide or too exact to answer. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      ![[Divination DR]]
  exorcism:
    name: Exorcism
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 179-191
    heka_formula: STEEP + SMCap
    gap: The Exorcism Heka Effect table, which says what the Heka that gets through does, is lost.
    text: |
      Drives a spirit or being out of a place, thing or creature, and bars its return. Exorcism from another milieu counts at 20%. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      ![[Exorcist Ability]]

      ![[Steps of Exorcism]]

      ![[Exorcism DR Modifiers for Name]]

      **The roll.** Make it during the verses, unless the possessor has left. Total the Heka from the items, the naming and the rebukes, and at least 25 of your own. What the possessor doesn't counter takes effect. Several possessors share their chief's fate; each makes the DR worse and adds 1 to the chief's Spiritual TRAIT, but no Heka.

      ![[Exorcism DR]]

      - **Easier than Easy**: it succeeds, and destroys a Supernatural or lesser possessor.
      - **Special Success**: the Heka counts double. If the possessor is driven out you gain 1d3 STEEP, or twice that plus 1 if it is destroyed or banished.
      - **Failure**: the Heka and the spent items are lost.
      - **Special Failure, or harder than Extreme**: you take Spiritual damage equal to the amount by which its Spiritual TRAIT exceeds yours. Then hold a contest of Spiritual TRAITS, counting the rite's Heka and any more that either side spends. Lose, and it controls you.

      Once out, it can never possess that host again. A Supernatural or Entital being is banished from the plane a year for each point of Heka over its Spiritual EL. If the Heka passes an Entital being's Spiritual TRAIT, each point over confines it to its own plane for a year and costs it 1% of its Heka meanwhile.

      ![[Exorcism Backlash]]
  fortune-telling:
    name: Fortune Telling
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: yes
    sub_areas_at: [1, 41]
    page: 179-191
    sub_areas: [Card Reading, Palmistry & Phrenology, Runes, Tea Leaf Reading]
    heka_formula: "[[Heka-Generating K/S Areas > Fortune Telling > heka]]"
    gap: Part of the description is lost.
    text: >-
      Answers broad questions about one person's likely future, rather than about events. The GM rolls
      in secret, and a failure misleads. You know one Sub-Area, and may take a second at STEEP 41. Its
      Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).
  herbalism:
    name: Herbalism
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 179-191
    heka_formula: "[[Heka-Generating K/S Areas > Herbalism > heka]]"
    text: |
      Brews medicines, poisons, antidotes and potions from the Heka already in plants, and knows which plants hold or channel it. It needs no other Heka Area. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      With the herbs at hand and daily doses, one roll starts each course of treatment. After a failure, wait a week.

      - **Physical damage** (Moderate): heals at twice the normal rate.
      - **Mental damage** (Hard): heals STEEP × [[tools/herbal-healing > mental_rate]] a day.
      - **Spiritual damage** (Difficult): heals STEEP × [[tools/herbal-healing > spiritual_rate]] a day.
      - **Disease**: a course takes 2d3+2 weeks, at the table's DR. Twice as fast is Very Difficult.
      - **Immunity**: a week's protection from one disease, at the same table's DR.

      ![[Cure Disease DR]]

      ![[Herbal Healing]]
  impersonation:
    name: Impersonation
    trait: Spiritual
    formula: SMPow
    heka: no
    has_sub_areas: no
    page: 179-191
    lends:
    - area: Disguise
      percent: 10
      note: when used together
    text: |
      **A kind of person** is Moderate. It is 1 or 2 DRs harder if you know little of the kind. Among real ones it is 2 or 3 harder, with a roll for each that you deal with closely. Sharing their Areas or SEC cuts the penalty.

      **One particular person** is Moderate before strangers. For anyone who knows them, you need a likeness and a new, harder roll; for intimates, a close likeness and much makeup or Heka. Study helps, and the GM may add 10% of [[Buffoonery]], [[Thespianism]] and [[areas/disguise]].
  jury-rigging:
    name: Jury-Rigging
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
    page: 179-191
    text: >-
      Gets a broken thing partly working for a while. Related skill, the size of the problem and what
      is to hand set the DR. With no knowledge, tools or help it is Extreme.
  leadership:
    name: Leadership
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
    page: 179-191
    text: >-
      Commands, organises and wins loyalty. Roll only to stop followers from panicking or rebelling, as
      when a fight goes badly or you are challenged.
  magnetism:
    name: Magnetism
    trait: Spiritual
    formula: SPPow
    heka: no
    has_sub_areas: no
    page: 179-191
    text: |
      A Spiritual counterpart of [[Hypnotism]] that works on anyone. A trance takes the subject's SPCap in ATs. One who resists must be beaten in a contest of SM, and is three DRs harder. One past their Spiritual EL is two DRs easier.

      - **Charm** (Hard): everyone within 20 feet who sees and hears you, and isn't opposed, likes you. One person whom you focus on falls under your control as if Subverted, while in your presence, for an hour per 10 STEEP or part. It leaves no later suggestion, and works on a subject once a week. At a traumatic moment they may contest SM; a win frees them from you for good.
      - **Healing**: once a day for each subject, 1d6 Spiritual damage per DR level. A Special Success doubles it, and a Special Failure deals it instead.

      ![[Trance Healing]]
  medicine-oriental:
    name: Medicine, Oriental
    aliases: [Oriental Medicine]
    trait: Spiritual
    formula: (SMCap + SPCap) / 2
    heka: no
    has_sub_areas: no
    page: 179-191
    text: >-
      A roll at the start of each week gives a patient the Prime rate of healing, or halves the time for
      one who has that already. It adds to [[Acupuncture]] and to healing by Heka. The GM may give those
      under weekly care, you included, resistance to disease of 10% of your STEEP, and 10% of Acupuncture
      used with it.
  mediumship:
    name: Mediumship
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: no
    page: 179-191
    heka_formula: "[[Heka-Generating K/S Areas > Mediumship > heka]]"
    text: |
      A ritual invites a friendly or neutral spirit; a failure may bring a hostile one. You can't force it to come, bind it or send it away. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      **Ectoplasm.** The spirit may draw half a point of Partial Physical Manifestation for each point of Mediumship in the seance. With over [[tools/seance-ectoplasm > full_above]] it may take a Full one at half that. The sitters lose as many Physical points until it leaves, and are Dazed past WL and unconscious past CL. One who stays unconscious for more hours than their Physical TRAIT dies. Ectoplasm that isn't returned heals like damage. The GM may let Castings, [[Mysticism]], [[Dweomercræft]] or [[Yoga]] prevent the loss.

      ![[Seance Ectoplasm]]
  metaphysics:
    name: Metaphysics
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 179-191
    heka_formula: STEEP
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Metaphysics > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: |
      The Upper and Medial planes and their beings. A roll tells whether they have a hand in some matter.

      At STEEP 41, 51, 61 and so on, you may roll once to gain 1 SMCap, up to 40. It is at least Hard, and at least Difficult after two gains. A Special Failure may cost 1 SMCap.
  multiversal-spheres-planes:
    name: Multiversal Spheres & Planes
    aliases: [Multiversal Planes & Spheres]
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: yes
    page: 179-191
    sub_areas: [Abyssal Plane, Æthereal Plane, Alternate Material Planes, Astral Plane, Elemental Planes,
      Empyreal and Concordelysian Planes, Entropical and Celestial Planes, Negative and Positive Planes,
      Nether and Pandemonic Planes, Shadow Plane, Temporal and Panprobable Planes]
    text: >-
      What the planes are made of and how they lie to one another. Study usually runs outwards: Material,
      Preternatural, Supernatural, then Entital.
  musical-composition:
    name: Musical Composition
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 179-191
    heka_formula: STEEP, only if you also have Spellsongs, Music and Poetry/Lyrics
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Musical Composition > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: >-
      Writes music, but not its words, much as [[Writing, Creative]] does prose. You must play an instrument.
      Reading music for another instrument is Easy.
  mysticism:
    name: Mysticism
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: no
    page: 191
    heka_formula: STEEP + SPCap
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Mysticism > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    gap: The M/S Armor from Crystals table is lost.
    text: |
      Dreams, visions, unseen presences and crystals; it includes Wicca. Picking the right stone for a purpose is Hard. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      **Crystals.** Attune one with seven hours of meditation and an Easy roll; on a failure find another. Anyone else's touch undoes this. Use one power at a time, sane, sober and not Dazed, rolling this Area or [[Dweomercræft]]. A Special Failure destroys the crystal. Its quality sets its powers, its DR shift and the Heka that it stores as one of your Reservoirs.

      - A: [[area-powers/crystal-meditation]]
      - B: [[area-powers/self-healing-mind-and-heart]]
      - C: [[area-powers/crystal-defense]]
      - D: [[area-powers/crystal-offense]]
      - E: [[area-powers/heka-force-amplification]]
      - F: [[area-powers/crystal-heka-concentration]]
      - G: [[area-powers/crystal-visions]]
      - H: [[area-powers/self-healing-body]]
      - I: [[area-powers/healing-others-mind-and-heart]]
      - J: [[area-powers/healing-others-body]]
      - K: [[area-powers/crystal-scrying]]

      ![[Crystal Quality]]

      **Dreams and visions** work like [[Divination]], but answer in symbols. The first try in 28 days is Easy, and each further one a DR harder. A very specific subject adds one DR.

      **Sensing spirits** tells you that one is there and roughly whether it is hostile, enough for Mental or Spiritual attacks. A partly manifested one is Easy, and an unmanifested one Hard; distraction adds one DR.

      **Sensing magick** in sight starts at Extreme and is one DR easier per 100 Heka. You may also roll to notice a Link to yourself or a close friend. For spirits and magick alike, Supernatural is two DRs harder and Entital four.
  nature-attunement:
    name: Nature Attunement
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: yes
    page: 191-194
    sub_areas: [Growing Things, Natural Cycles, Personal Relationship, Animal Relationship, Exotic Places]
    lends:
    - area: Agriculture
      percent: 10
      note: with Growing Things
    - area: Herbalism
      percent: 10
      note: with Growing Things
    - area: Ecology/Nature Science
      percent: 10
      note: with Natural Cycles
    - area: Geology/Mineralogy
      percent: 10
      note: with Natural Cycles
    - area: Hunting/Tracking
      percent: 10
      note: with Personal Relationship
    - area: Survival
      percent: 10
      note: with Personal Relationship
    - area: Animal Handling
      percent: 10
      note: with Animal Relationship
    - area: Phæree Flora & Fauna
      percent: 10
      note: with Exotic Places
    - area: Subterranean Ærth
      percent: 10
      note: with Exotic Places
    text: >-
      A Hard roll senses the health of soil and plants, the purity of water, or the next 24 hours' weather
      and the broad trend after. Blending into natural surroundings is Easy, shifted by cover and searchers.
      With Natural Cycles, forecasting several days is Hard and several seasons Very Difficult.
  necromancy:
    name: Necromancy
    trait: Spiritual
    formula: SMPow
    heka: yes
    has_sub_areas: no
    page: 191-194
    heka_formula: STEEP + SMPow
    text: >-
      A dark Area that speaks with and works on the dead, the undead and beings of Negative energy. It
      brings three Powers: [[area-powers/coldbody]], [[area-powers/darksee]] and [[area-powers/shadowskulk]].
      Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).
      STEEP over 100, with [[Occultism]] over 50, opens Special Castings.
  occultism:
    name: Occultism
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 191-194
    heka_formula: STEEP
    text: |
      Gives the spirit names of Elementaries, Elementals and other Preternatural beings, which [[Conjuration]] needs. Each point of STEEP gives one d% roll to learn a name, as in [[Demonology]]. For each name roll the being's rank, then for its Truename. Study alone never gives the whole Truename of a major or entital being.

      ![[Names from Study]]

      ![[Named Preternatural Being]]

      ![[Learned Name|study=occultism]]
  painting-artistic:
    name: Painting (Artistic)
    aliases: [Painting]
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
    page: 194
    text: Makes original pictures, values artwork, and knows the famous artists.
  pantheology:
    name: Pantheology
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: yes
    page: 194-200
    sub_areas: [Ægyptian, Atlantlan, Babylonian, Chinsungese, Greco-Roman, Hindic, Inca, Kalevalan, Kelltic,
      Lemurian, Manitou, Mongolian, Nipponese, Norse, Persian, Phonecian, Slavic, Tecla, Vodoun]
    heka_formula: STEEP
    text: >-
      The deities of all the major pantheons, their powers and their feuds. Unless it is one of your Sub-Areas,
      a pantheon near home is Hard and a far one Difficult or Very Difficult. Exact detail is one DR harder,
      and minutiae two.
  phaeree-folk-culture:
    name: Phæree Folk & Culture
    aliases: [Phaeree Folk & Culture]
    trait: Spiritual
    formula: (SMCap + SPCap) / 2
    heka: no
    has_sub_areas: yes
    page: 194-200
    sub_areas: [Seelie Races, Seelie Culture, Borderer Races, Borderer Culture, Unseelie Races, Unseelie
        Culture]
    text: >-
      The peoples of Phæree's surface (Seelie), underground (Borderer) and interior (Unseelie). Races
      gives their strengths, weaknesses and tastes; Culture their states, rulers and customs. STEEP counts
      as [[limits-before-visiting-phaeree > Phæree Folk & Culture > limit]] at most until you visit.
      Each week in one of the three parts lets you buy 1 more.
  philosophy:
    name: Philosophy
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
    page: 194-200
    lends:
    - area: Influence
      percent: 10
    text: >-
      Ethics and the great thinkers. It impresses the learned, predicts people from their beliefs, and
      sees through sophistry.
  poetry-lyrics:
    name: Poetry/Lyrics
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 194-200
    heka_formula: STEEP, only if you also have Spellsongs, Music and Musical Composition
    lends:
    - area: Etiquette & Social Graces
      percent: 10
      note: in any culture
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Poetry/Lyrics > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: >-
      Knows, criticises and writes verse; songs and operas need it. A ditty is Easy, a folk song Moderate
      and a ballad Hard.
  priestcraeft:
    name: Priestcræft
    aliases: [Priestcraeft, Priestcraft]
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: yes
    sub_areas_at: [1]
    page: 194-200
    sub_areas: [Ethos of Balance, Ethos of Gloomy Darkness, Ethos of Moonlight, Ethos of Shadowy Darkness,
      Ethos of Sunlight]
    heka_formula: "[[Heka-Generating K/S Areas > Priestcræft > heka]]. A Priest has 10 × STEEP + Religion STEEP + Spiritual TRAIT."
    text: |
      The Tutelary Castings of one of the five [[ethoi|Ethoi]]. You can hold only the Ethos of your deity or nature, and a pantheon may include all five. The GM may add Castings for your deity.

      **Full Practice.** A Priest needs this Area, [[areas/religion]] and a Spiritual TRAIT of [[tools/heroic-persona > full_practice_trait]] or more. Once both Areas are on the sheet for good, make one Hard roll against SMCap; failure leaves you a Partial Practitioner. A mage-priest also needs a Mental TRAIT of [[tools/full-practice-roll > second_trait]], and rolls against the lower of SMCap and MMCap. Then make a Vow of Faith to one deity. Breaking it ends Full Practice for ever, and a Vow to Evil may cost your life.

      A Priest casts one DR easier, and figures Heka from the lower of this STEEP and Religion. For anyone else, STEEP sets the highest Grade ([[Non-Mage Castings]]).

      ![[Full Practice Roll|calling=priest]]
  religion:
    name: Religion
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 194-200
    heka_formula: STEEP
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Religion > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    text: >-
      The rites and beliefs of one chosen pantheon. Roll only for its peculiar dogma. Ordination needs
      STEEP 31, and Full Practice of [[Priestcræft]] needs this Area.
  sculpture:
    name: Sculpture
    trait: Spiritual
    formula: (SMCap + SPPow) / 2
    heka: no
    has_sub_areas: no
    page: 194-200
    text: Designs and makes figures in stone, wood, metal or clay. Anyone making a golem needs it.
  sorcery:
    name: Sorcery
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 194-200
    erratum:
    - "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Sorcery > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    - "The rule adds the Spiritual TRAIT to Heka, as we do; its example labels that figure \"SM TRAIT\"."
    heka_formula: STEEP. With a Pact, STEEP × its multiplier (2 to 10) + Spiritual TRAIT + Demonology
      STEEP.
    lends:
    - area: Conjuration
      percent: 10
      note: once, if learned later
    gap: The Called Beings table, with the Heka cost and DR of a Calling Up, is lost.
    text: |
      Its Castings and Powers work only with [[Demonology]] and a Pact with Evil. A Nethercræfter, whose Vow to an Evil being has been accepted, gets the Castings and the Heka but no Powers. The Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      **Calling Up** brings a Netherbeing into a Pentacle to answer, make or obey, and a Pact doesn't make it safe. It takes 1d3×1000 BUCs of Materia; a staff or wand; a blade; a necklace, bracelet or ring; a bowl, ewer, hammer, brazier and altar; and the Grimoire that comes with the Pact. Beasts and brutes count as Minor or Medial. Precautions cost Heka of their own. The GM may let instruments store Heka as an alchemist's do.

      **Powers**: [[area-powers/delusions]], [[area-powers/flamesdance]], [[area-powers/impsummon]], [[area-powers/kiteseyes]] and [[area-powers/ratseyes]].
  street-wise:
    name: Street-Wise
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: yes
    steep_per_sub_area: 10
    page: 194-200
    text: >-
      Fit in with a sub-culture of your home region, know its slang and haunts, and spot its criminals.
      You gain one sub-culture as a Sub-Area for every 10 points of STEEP: say urban peasants, rural peasants,
      mercenaries, beggars or street children. One roll covers a dealing, or a day to a week among them.
      Abroad, also roll [[Sociology/Culture]].
  thespianism:
    name: Thespianism
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: no
    page: 194-200
    ruling: Every printing of its ATTRIBUTE is damaged in our copy. We read it as SPCap.
    lends:
    - area: Impersonation
      percent: 10
      note: of one particular person, if the GM agrees
    text: >-
      Acting and stagecraft. One roll carries a performance, and you may risk another to shine in a big
      scene. It helps [[Impersonation]].
  witchcraeft:
    name: Witchcræft
    aliases: [Witchcraeft, Witchcraft]
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 194-200
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Witchcræft > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    heka_formula: STEEP. With a Pact, STEEP × its multiplier (2 to 10) + SM CATEGORY.
    text: |
      Anyone may study it, but it works only under a Pact with Evil, which makes a Witch or Warlock. The Pact brings a Grimoire and two Powers, [[area-powers/eyebite]] and [[area-powers/beastform]]. Its Castings are in the Mythus Magick book; STEEP sets the highest Grade ([[Non-Mage Castings]]).

      - **Coven**: always 13 members. Its chief gains a further 3 times the Coven's number in Heka at each meeting. A short Coven gets no extra Heka, and unless it makes up in evil, each day brings its Pacts nearer to foreclosure. Exactly seven members for seven hours dooms them all.
      - **Esbat**: the Coven's monthly meeting gives 39 Heka, to spend on evil before the next. Missing one costs a Power or instruments until you are punished.
      - **Sabbat**: 13 Covens (or six) meet on the eve of each solstice and equinox, for 66 Heka. Honors add multiples of 13, up to 169. Missing one costs all your Witchcræft Castings, though the Pact holds.

      Meetings run in secret from midnight to an hour before dawn.
  writing-creative:
    name: Writing, Creative
    aliases: [Creative Writing]
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
    page: 194-200
    lends:
    - area: Influence
      percent: 10
    ruling: >-
      Its ATTRIBUTE is lost from the master list. We take SMCap from the Poet/Musician's bundle, though
      the Philosopher's damaged one may read SPCap.
    text: >-
      Writes fiction fit to publish, and livens up other prose. A novel takes two or three rolls and anything
      shorter one. The GM may also ask for an SP roll for inspiration.
  yoga:
    name: Yoga
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
    page: 200
    erratum: "Its description gives the Heka shown here, but [[Heka-Generating K/S Areas]] gives [[Heka-Generating K/S Areas > Yoga > heka]]. [[Heka Pool]] follows the description unless told otherwise."
    heka_formula: STEEP
    lends:
    - area: Hypnotism
      percent: 10
    - area: Perception (Mental)
      percent: 10
    - area: Perception (Physical)
      percent: 10
    - area: Acrobatics/Gymnastics
      percent: 10
    - area: Endurance
      percent: 10
    - area: Mysticism
      percent: 10
    - area: Nature Attunement
      percent: 10
    text: |
      Gives Mental and Spiritual armor, which doesn't stop damage from failed Insanity checks, and eases those checks. A roll heals your own Physical, Mental or Spiritual damage, each once a week.

      ![[Yogi Abilities I]]

      Each ability below takes a roll and works once a week. It is Moderate; Hard past WL; Difficult past CL or one EL; and Very Difficult past any two of CL and the ELs.

      - **Hot coals**: 5 armor against fire, and for the duration, immunity to candles, torches and heat up to 50 degrees past the tolerable.
      - **Bonfires**: the same, with 10 armor and 100 degrees.
      - **Slowed body**: you seem dead and barely breathe. Shock, poison and disease wait until you wake.

      ![[Yogi Abilities II]]
