defaults: {rule_set: Advanced}
tables:
  heka-generating-areas:
    name: Heka-Generating K/S Areas
    page: 276
    key: K/S Area
    text: >-
      The Heka that each Area gives. The second formula is that of the Area's own description, where we
      can read one that differs.
    gap:
      - Notes 5 to 8 are all but lost. They seem to cover Heka-Forging, Priestcræft with Religion, Witchcræft and Yoga, whose descriptions we follow.
      - The end of note 4 is broken. It lets some users of Spellsongs add the STEEP of two other Areas to those Castings.
      - Italics mark the Areas that give Heka only with others, and our copy doesn't show them. The last column comes from the notes and descriptions.
      - The last row's name is lost. Yoga is the only Heka-giving Spiritual Area left, and comes last in the alphabet.
    erratum: >-
      The table and the Areas' descriptions often disagree, and we keep both. Every worked example
      follows the descriptions, so [[Heka Pool]] does unless told otherwise.
    ruling: Two ATTRIBUTES in brackets are added, as printed, though the descriptions of Apotropaism and Heka-Forging average their pairs.
    columns:
      trait: {type: "choice of M, P, S", label: TRAIT}
      heka: {type: formula, label: By this table}
      described: {type: formula, label: By its description}
      needs: {type: list of link to areas, label: Only with}
    rows:
      Apotropaism: [M, STEEP + (MMCap + MRCap), STEEP + floor((MMCap + MRCap) / 2), –]
      Astronomy: [M, STEEP + MMCap, STEEP, [Astrology]]
      Demonology: [M, STEEP + MMCap, –, –]
      Dweomercræft: [M, STEEP + MM, STEEP + MMCap, –]
      Magick: [M, STEEP + MR, STEEP + MRCap, –]
      Spellsongs: [M, STEEP + (MMCap + MRCap), –, –]
      Endurance: [P, STEEP + (PMPow + PNPow), STEEP, –]
      Gemsmith/Lapidary: [P, STEEP + PNPow, STEEP, –]
      Heka-Forging: [P, STEEP + PM, STEEP + floor((PMPow + PNPow) / 2), –]
      Music: [P, STEEP + (PMSpd + PNSpd), –, –]
      Alchemy: [S, STEEP + SM, STEEP + SMCap, –]
      Astrology: [S, STEEP + SPCap, –, –]
      Conjuration: [S, STEEP + (SMPow + SPPow), –, –]
      Divination: [S, STEEP + SPCap, –, –]
      Exorcism: [S, STEEP + SMCap, –, –]
      Fortune Telling: [S, STEEP + SPPow, –, –]
      Herbalism: [S, STEEP + SM, –, –]
      Mediumship: [S, STEEP + SPPow, –, –]
      Metaphysics: [S, STEEP + SMCap, STEEP, –]
      Musical Composition: [S, STEEP + SMPow, STEEP, [Spellsongs, Music, Poetry/Lyrics]]
      Mysticism: [S, STEEP + SP, STEEP + SPCap, –]
      Necromancy: [S, STEEP + SMPow, –, –]
      Occultism: [S, STEEP, –, –]
      Pantheology: [S, STEEP, –, –]
      Poetry/Lyrics: [S, STEEP + (SMSpd + SPSpd), STEEP, [Spellsongs, Music, Musical Composition]]
      Priestcræft: [S, STEEP + SM, –, –]
      Religion: [S, STEEP + SMPow, STEEP, –]
      Sorcery: [S, STEEP + (SMPow + SMSpd), STEEP, –]
      Witchcræft: [S, STEEP + SPSpd, STEEP, –]
      Yoga: [S, STEEP * 2, STEEP, –]
  heka-regeneration:
    name: K/S Area Heka Regeneration
    page: 277
    key: Method
    text: What one unbroken hour restores in each Area. Multiplied Heka comes back by the STEEP point too.
    columns:
      points: {type: integer, label: STEEP points}
      areas: {type: integer, label: Areas at once, also: [all]}
      who: text
    rows:
      Rest with distractions: [6, 3, Anyone]
      Undisturbed rest: [12, 3, Anyone]
      Prayer: [18, 2, With a Vow]
      Meditation: [18, 3, Anyone]
      Prayer and meditation: [24, 4, With a Vow]
      Sleep: [12, 6, Anyone]
      Trance: [12, all, Without a Vow]
  act-heka-regeneration:
    name: ACT Heka Regeneration
    page: 277
    key: Heka from
    text: Hours to regain the Heka that an ATTRIBUTE, CATEGORY or TRAIT adds. It is regained apart from the rest.
    columns:
      meditation: {type: integer, label: Prayer or meditation}
      sleep: integer
      trance: integer
    rows:
      ATTRIBUTE: [1, –, –]
      CATEGORY: [–, 3, 2]
      TRAIT: [–, 6, 3]
  heka-strengths:
    name: Heka Strengths
    page: 277
    key: Source
    columns: {worth: {type: integer, label: Preternatural points each}}
    rows: {Preternatural: [1], Supernatural: [10], Entital: [100]}
tools:
  heka-pool:
    name: Heka Pool
    type: calculator
    page: 276-277
    procedure: magick.heka_supply.pool
    text: A persona's Heka, Area by Area. Give only the scores that your Areas need.
    uses: [Heka Supply and Recovery]
    erratum: >-
      The table's note adds MMCap for each of a Mage's further Schools, and the description of
      Dweomercræft doesn't. Each is used with its own set of formulas.
    ruling:
      - A Pact's multiplier applies to both Sorcery and Witchcræft, if you have both.
      - A Full Practitioner's TRAIT counts twice. It is added to the Heka from their two Areas (p. 276), and it is also their personal store, to which Heka from Areas is added (p. 277). No example shows both.
    numbers: {full_multiplier: 10}
    inputs:
      areas: {type: map of integer, label: STEEP by Area, default: {Dweomercræft: 22, Magick: 31}, personal: yes}
      scores: {type: map of integer, default: {MMCap: 18, MRCap: 19, MM: 50, MR: 52}, help: "ATTRIBUTES, CATEGORIES and TRAITS, such as SPCap 18, SM 50, M 105", personal: yes}
      practice: {type: "choice of Partial, Mage, Priest, Mage-Priest", default: Partial}
      other_schools: {type: list of integer, label: STEEP in other Schools, optional: yes}
      pact: {type: integer, label: Pact multiplier, min: 2, max: 10, optional: yes}
      trait_heka: {type: "list of choice of M, P, S", label: TRAITS that give a personal store, optional: yes}
      formulas: {type: "choice of Descriptions, Table", default: Descriptions}
    examples:
      - {name: A Partial Practitioner, inputs: {areas: Dweomercræft 22, scores: MMCap 18}, expect: {heka: 40}}
      - {name: A demonologist, inputs: {areas: Demonology 30, scores: MMCap 20}, expect: {heka: 50}}
      - {name: A student of Magick, inputs: {areas: Magick 31, scores: MRCap 19}, expect: {heka: 50}}
      - {name: An alchemist, inputs: {areas: Alchemy 41, scores: SMCap 19}, expect: {heka: 60}}
      - {name: An astrologer, inputs: {areas: Astrology 49, scores: SPCap 21}, expect: {heka: 70}}
      - name: Rasp Talonhands
        text: The book counts "at least" 550, without the MMCap that Demonology adds. We give him 20.
        inputs: {areas: "Sorcery 50, Demonology 45", scores: "S 105, MMCap 20", pact: 8}
        expect: {heka: 570}
      - name: Lord Hardwicke
        inputs: {areas: "Dweomercræft 100, Magick 100", scores: M 150, practice: mage, other_schools: "10, 20, 30, 40"}
        expect: {heka: 1350}
      - name: A Mage at the limit
        page: 277
        text: The book counts the 1,400 from the multiplier. Magick and the M TRAIT add 140 each.
        inputs: {areas: "Dweomercræft 140, Magick 140", scores: M 140, practice: mage}
        expect: {heka: 1680}
      - {name: Lord Hardwicke with his personal store, page: 277, inputs: {areas: "Dweomercræft 100, Magick 100", scores: M 150, practice: mage, trait_heka: M}, expect: {heka: 1400}}
      - {name: A Heka-forger, text: "The book's 70, and 10 from Occultism, without which the P TRAIT would count.", inputs: {areas: "Heka-Forging 52, Occultism 10", scores: "PMPow 19, PNPow 18"}, expect: {heka: 80}}
      - {name: A mystic, inputs: {areas: Mysticism 97, scores: SPCap 23}, expect: {heka: 120}}
      - {name: An apotropaist, inputs: {areas: Apotropaism 51, scores: "MMCap 20, MRCap 19"}, expect: {heka: 70}}
  heka-recovery:
    name: Heka Recovery
    type: calculator
    page: 277
    procedure: magick.heka_supply.recover
    text: >-
      What rest gives back. Count multiplied Heka in STEEP points: a Mage who has spent 300 of it is
      down 30.
    ruling: Each hour goes to the Areas that are furthest down.
    uses: [Heka Supply and Recovery]
    inputs:
      spent: {type: list of integer, label: STEEP points spent in each Area, default: [40, 30, 20], personal: yes}
      method: {type: row of heka-regeneration, default: sleep}
      hours: {type: integer, min: 0, max: 1000, default: 2}
    examples:
      - {name: A night's sleep, inputs: {spent: "96, 96, 96, 96, 96, 96", hours: 8}, expect: {regained: 576, hours_to_full: 8}}
  trait-heka-roll:
    name: TRAIT Heka Roll
    type: check
    page: 277
    procedure: magick.heka_supply.roll_traits
    text: How many TRAITS give a new persona a personal store of Heka.
    ruling: Each chance in 10 is rolled as that number or less on 1d10.
    numbers: {first: 9, further: 1}
    inputs:
      practice: {type: "choice of Partial, Mage or Priest, Mage-Priest", default: Partial}
  heka-converter:
    name: Heka Converter
    type: calculator
    page: 277
    inputs:
      points: {type: integer, min: 0, default: 100}
      origin: {type: row of heka-strengths, label: Source, default: supernatural}
    values:
      heka: points * origin.worth
    say: "{heka} points of Preternatural Heka."
    examples:
      - {name: A Supernatural creature, inputs: {points: 1000}, expect: {heka: 10000}}
  herbal-spoilage:
    name: Herbal Spoilage
    type: check
    page: 278-294
    text: Today's roll for an opened potion, oil or other herbal product.
    numbers: {daily_percent: 1}
    inputs:
      days_open: {type: integer, min: 1, default: 7}
    values:
      chance: min(100, days_open * daily_percent)
      roll: 1d100
      outcome:
        cases:
          Spoiled: roll <= chance
          Still good: otherwise
    say: "{outcome}: {roll} against {chance}."
