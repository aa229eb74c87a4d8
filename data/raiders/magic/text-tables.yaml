tables:
  influence-and-occult-texts:
    name: Influence and Occult Texts
    page: 184
    key: Influence
    columns:
      skimming: text
      spells: text
      improvement: {type: text, label: Improvement Points}
      weeks:
        type: dice
        formula: weeks or "{key * numbers('study-a-text').weeks_per_influence}"
      rarity: text
      example: text
    text: >-
      Each point above 8 adds 1 spell, 1 Improvement Point and [[Study a Text > weeks_per_influence]] weeks, and stays Very Easy; such works,
      like Alhazred's diary, may no longer exist. Any text may hold no spells.
    erratum: The prose gives a third of the influence in Improvement Points, which the table outgrows from influence 10 up. The tools follow the table, and named texts keep their own figures.
    rows:
      0: [Impossible, None, None, 1d3+1, Common, Forged grimoire]
      1: [Improbable, 0-4, 33% chance of 1, –, Common, Published work]
      2: [Daunting, 0-5, 66% chance of 1, –, Less common, "Known work, out of print"]
      3: [Hard, 1-6, 1, –, Less common, Little-known work]
      4: [Normal, 2-7, 1, –, Rare, Legendary grimoire]
      5: [Easy, 3-8, 1, –, Very rare, Occultist's diary]
      6: [Very Easy, 4-9, 2, –, Unique, Cultist's scrawlings]
      7: [Very Easy, 5-10, 2, –, Unique, Sorcerer's diary]
      8: [Very Easy, 6-11, 2, –, Very rare, Latin Necronomicon]
  horror-checks-for-occult-texts:
    name: Horror Checks for Occult Texts
    page: 185
    key: Influence
    columns: {content: text, check: text, loss: dice}
    text: A dreadful, depressing text of influence 4 calls for Fortitude (Normal) instead, also for 1d4. Any text may have no check.
    rows:
      0: [Empty fluff, –, –]
      1-3: [Intriguing, –, –]
      4: [Disturbing, Rationality (Normal), 1d4]
      5: [Very disturbing, Rationality (Normal), 1d6]
      6: [Terrible and forbidden, Rationality (Normal), 1d8]
      7: [Mind-altering, Rationality (Normal), 1d12]
      8+: [Mind-blasting, Rationality (Normal), 1d20]
  authorship-and-themes:
    name: Authorship and Themes
    page: 189
    roll: 1d100
    columns: [author, theme]
    rows:
      1-2: [Abbot, Occult architecture]
      3-4: [Alchemist, Reanimation procedures]
      5-6: [Anarchist, Maniacal manifesto]
      7-8: [Antiquarian, Warnings to the curious]
      9-10: [Astronomer, Celestial observations]
      11-12: [Cardinal, Faustian negotiations]
      13-14: [Child, Invisible friends]
      15-16: [Clergy, Apocalyptic revelations]
      17-18: [Collector, Obscene vices]
      19-20: [Court adviser, Deadly blackmail]
      21-22: [Cultist, Foul worship]
      23-24: [Cunning folk, Sinister cantrips]
      25-26: [Drifter, Unreliable testimony]
      27-28: [Fortune teller, Prophetic doom]
      29-30: [Hermetic order, Infernal codex]
      31-32: [Inquisitor, Stolen occult knowledge]
      33-34: [Inventor, Weird science]
      35-36: [Investigator, Murderous evidence]
      37-38: [Landholder, Forbidden genealogies]
      39-40: [Librarian, Obsessive scrawlings]
      41-42: [Lord, Degenerate appetites]
      43-44: [Mariner, Mysterious cartography]
      45-46: [Mason, Conspiratorial plots]
      47-48: [Mathematician, Hyperspatial calculations]
      49-50: [Mercantilist, Sacrificial pact]
      51-52: [Merchant, Hidden treasures]
      53-54: [Missionary, Corrupted folk magic]
      55-56: [Monastic scriptorium, Illuminated horrors]
      57-58: [Occultist, Gnostic revelations]
      59-60: [Painter, Painted madness]
      61-62: [Philosopher, Utopian treatise]
      63-64: [Physician, Body snatching ledger]
      65-66: [Playwright, Theatrical phantasia]
      67-68: [Poet, Haunted poetry]
      69-70: [Poisoner, Infernal toxins]
      71-72: [Preacher, Tainted scripture]
      73-74: [Printer, Viral message]
      75-76: [Professor, Correlated contents]
      77-78: [Royal court scribe, Insidious manipulations]
      79-80: [Ruler, Fear of death]
      81-82: [Scholar, Unnatural curiosities]
      83-84: [Scientist, Sorcerous formulae]
      85-86: [Sea captain, Blood money contract]
      87-88: [Secret society, Voracious entity]
      89-90: [Slave, Goetic summoning]
      91-92: [Sorcerer, Black arts]
      93-94: [Sorcerous cabal, Sadistic pleasures]
      95-96: [Spy or emissary, Doppelgänger encryption]
      97-98: [Surgeon, Abominable experiments]
      99-100: [Torturer, Pain anatomies]
  other-included-topics:
    name: Other Included Topics
    page: 190
    roll: 1d100
    rows:
      1-2: Alchemy or chemistry
      3-4: Taxonomy of angels
      5-6: Taxonomy of animals
      7-8: Astrology or horoscopes
      9-10: Astronomy or star maps
      11-12: Architecture
      13-14: Blessings or curses
      15-16: Botany
      17-18: Cartography
      19-20: City maps
      21-22: Cooking and recipes
      23-24: Social or general criticism
      25-26: Demonology
      27-28: Diseases
      29-30: Divination
      31-32: Etiquette
      33-34: Exorcism
      35-36: Financial success
      37-38: Folklore or folk magic
      39-40: Genealogies
      41-42: Gnostic philosophy
      43-44: Health and healing
      45-46: Herbalism
      47-48: General history
      49-50: History of magic
      51-52: Taxonomy of insects
      53-54: Kabbalism, numerology
      55-56: Logic or ethics
      57-58: Magical theory
      59-60: Martial techniques
      61-62: Mathematics, geometry
      63-64: Military history
      65-66: Music or dance
      67-68: Necromancy
      69-70: Nursery rhymes or fables
      71-72: Ocean navigation
      73-74: Philosophy
      75-76: Poetry
      77-78: Poisons
      79-80: Sea magic and folklore
      81-82: Seals and wards
      83-84: Sexual fulfillment
      85-86: Spirit world
      87-88: Making talismans
      89-90: Tarot
      91-92: Theosophy
      93-94: Torture techniques
      95-96: Travel guide
      97-98: Finding treasure
      99-100: Witchcraft
  language-of-a-text:
    name: Language of a Text
    page: 190
    roll: 1d20
    rows:
      1: Akkadian cuneiform
      2: Arabic
      3: Aramaic
      4: Coptic
      5: English
      6: Egyptian hieroglyphics
      7: French
      8: Greek
      9: German
      10: Hebrew
      11: Japanese
      12: Korean
      13: Latin
      14: Mandarin
      15: Nahuatl
      16: Phoenician
      17: Sanskrit
      18: Tibetan
      19: Another known language
      20: An [[Esoteric Language]]
  esoteric-language:
    name: Esoteric Language
    page: 190
    roll: 1d8
    rows:
      1: Aklo
      2: Cartographic notation
      3: Enochian
      4: Nacaal
      5: Mathematical notation
      6: Musical notation
      7: Other or alien
      8: R'lyeh hieroglyphics
  medium-of-a-text:
    name: Medium of a Text
    page: 191
    roll: 1d100
    rows:
      1-2: Stone or wooden tablet or stele
      3-4: Cuneiform clay tablet
      5-6: Amulet
      7-8: Metal disk
      9-12: Scroll
      13: Bamboo codex
      14: Geared cipher device
      15-18: Tableau
      19-22: Bas-relief
      23-26: Playing cards
      27-33: Audio or film recording
      34: Holographic recording
      35-67: Handwritten book
      68-100: Typeset book
  book-type:
    name: Book Type
    page: 191
    roll: 1d8
    rows:
      1: Loose section of a lost book
      2: Folio
      3: Grimoire
      4: Magazine, pamphlet or journal
      5: Magical diary
      6: Private journal
      7: Published edition
      8: Religious text
  distinctive-book-detail:
    name: Distinctive Book Detail
    page: 191
    roll: 1d20
    rows:
      1: A [[Distinctive Originator]]
      2: Wood and leather, perhaps human skin
      3: Gold leaf or illuminations
      4: Tobacco resin
      5: Finely rebound by a collector
      6: A badly flawed copy
      7: Ink mixed with blood or wine
      8: Ink of burnt bone
      9: Ink from sea life or insects
      10: Ink of tar and pitch
      11: Metal cover wrapped in cloth
      12: Mezzotints or photographs
      13: Missing pages or cover
      14: Cryptic notes in a second hand
      15: Reptile skin
      16: Smells of incense, refuse, fish or ash
      17: Straps and clasps, perhaps locked
      18: Sun, fire or water damage
      19: Once sunk in salt or brackish water
      20: Exotic etchings or woodblock prints
  distinctive-originator:
    name: Distinctive Originator
    page: 191
    roll: 1d6
    rows:
      1: Monastic scriptorium, the painstaking work of a team of copyists and illuminators
      2: Islamic scribes, one of several copies taken from dictation and sold in Marrakesh or Casablanca
      3: Private publisher, in early blackletter with colored woodcuts for a rich patron
      4: Private journalist, a diary scrawled over years and finely bound later
      5: Professional house, a British mezzotint commission of the late 1700s whose paper smells of flowers
      6: Secret society radical, a cheap hectograph pamphlet of the last twenty years with bizarre art
  occult-library-authors:
    name: Occult Library Authors
    page: 192
    roll: 1d20
    rows:
      1: Albertus Magnus
      2: Aristotle
      3: Franciscus Sylvius
      4: Georg Ernst Stahl
      5: Georgius Agricola
      6: Heinrich Cornelius Agrippa
      7: Herman Boerhaave
      8: Hermes Trismegistus
      9: Isaac Newton
      10: Jan Baptist van Helmont
      11: Johann Joachim Becher
      12: Johann Rudolf Glauber
      13: Johannes Trithemius
      14: John Dee
      15: Paracelsus
      16: Ramon Llull
      17: René Descartes
      18: Robert Boyle
      19: Roger Bacon
      20: Simon Magus
  occult-library-titles:
    name: Occult Library Titles
    page: 192
    roll: 1d100
    erratum: The second half of the table is headed "1d00". It is the same d100.
    rows:
      1-2: Alphabet of Sirach
      3-4: Aristotle's Metaphysics
      5-6: Ars Magna et Ultima
      7-8: Black Pullet
      9-10: Book of Dzyan
      11-12: Book of the Law
      13-14: Book of Thoth
      15-16: Cipher Manuscripts
      17-18: Clavis Alchimiae
      19-20: Coffin Texts
      21-22: Corpus Hermeticum
      23-24: Cryptomenysis Patefacta
      25-26: Daemonolatreia
      27-28: De Furtivis Literarum Notis
      29-30: De Lapide Philosophico
      31-32: De Materia Medica
      33-34: Egyptian Book of the Dead
      35-36: Euclid's Elements
      37-38: Grand Grimoire
      39-40: Hebrew Bible
      41-42: Herodotus' Histories
      43-44: I Ching (untranslated)
      45-46: Isis Unveiled
      47-48: Key of Solomon
      49-50: Khordeh Avesta
      51-52: Kryptographik
      53-54: Liber Investigationis
      55-56: Magnalia Christi Americana
      57-58: Picatrix
      59-60: Pliny the Elder's Natural History
      61-62: Poligraphia
      63-64: Pseudomonarchia Daemonum
      65-66: Qanoon-e-Islam
      67-68: Records of Three Kingdoms (untranslated)
      69-70: Saducismus Triumphatus
      71-72: Sefer Raziel HaMalakh
      73-74: Sixth and Seventh Books of Moses
      75-76: Sworn Book of Honorius
      77-78: Thaumaturgical Prodigies
      79-80: The Book of Abramelin
      81-82: The Golden Bough
      83-84: The Occult Review (monthly journal)
      85-86: Theatrum Chemicum
      87-88: Theogony
      89-90: Theophrastus' Enquiry into Plants
      91-92: Thesaurus Chemicus
      93-94: Traicté des Chiffres
      95-96: Turba Philosophorum
      97-98: Wonders of the Invisible World
      99-100: Zohar
  alien-artifact-properties:
    name: Alien Artifact Properties
    page: 193
    roll: 1d12
    rows:
      1: A box, coffin, recording cylinder or other store
      2: A building or vehicle
      3: A booth or pod
      4: A carved idol
      5: A severed or dried body part
      6: A gemstone
      7: A lantern or other light
      8: A machine, such as a computer or instrument
      9: Something organic, elemental or edible
      10: A polyhedron, torus or non-Euclidean shape
      11: A rod or staff
      12: A weapon, or something worn
  alien-artifact-powers:
    name: Alien Artifact Powers
    page: 193
    roll: 1d20
    columns: [power, effect]
    rows:
      1: [Ancestral Enlightenment, Wakes ancestral memories or powers. Or it slowly devolves the user to protomatter.]
      2: [Amplifier Artifact, "Adds 1 or 2 to an attribute, or holds Essence Points. Or it steals either, and keeps them for another wielder."]
      3: [Beacon Artifact, "Draws hungry entities until it is switched off, which may be too late."]
      4: [Communal Properties, Its effects reach people near the user.]
      5: [Decryption Device, "Translates alien script, or works as [[spells/tongues]]. Or it beams knowledge into the mind."]
      6: [Devourer Artifact, Junk enchanted to seem powerful. Or it lets the user see through illusion and past human senses.]
      7: [Domination Device, "Works as [[spells/dominate]], on shoggoths, serpent folk or undead, say."]
      8: [Eldritch Weapon, "Works as [[spells/wrack]], and perhaps as Banishing, Binding or a Ward."]
      9: [Entity Container, "Holds an entity, which escapes if it is breached and may punish the culprit."]
      10: [Heightened Senses, "Makes one sense superhuman, until it pierces reality. Or it wakes psionics or deep one blood, or brings a gift or curse."]
      11: [Impregnating Force, Plants a half-human thing from Outside in the user. The birth may kill.]
      12: [Mind Portal, Something from Outside slowly takes over the user's mind. Or it makes the body a door to our world.]
      13: [Mind-Swapping Object, "Swaps the user's mind with a distant one, or traps it inside."]
      14: [Mutagenic Device, "Infects the user, who slowly becomes something else. Or it alters their descendants."]
      15: [Obsession Meme, Plants an idea that grows until the user loses control and does harm. It may be catching.]
      16: [Portal to Otherwhere, "Acts as a [[spells/spacetime-gate]] or teleporter."]
      17: [Singularity Matrix, Unlocking it makes a small singularity that destroys everything near.]
      18: [Spellbound Artifact, "Casts one spell while powered, or a set number of times."]
      19: [Summoning Artifact, "Calls a mythos entity: see [[Summoned by an Artifact]]."]
      20: [Vril Battery, Powers an alien device or the user's magic. Or it needs vril to work.]
  summoned-by-an-artifact:
    name: Summoned by an Artifact
    page: 193
    roll: 1d100
    rows:
      1-90: A minor servant
      91-100: An Ancient One
