kinds:
  occult-texts:
    name: Occult Texts
    text: Each edition has its own entry. See [[Studying Occult Texts]].
    columns: [influence, weeks, horror_loss]
    filters: [influence, skimming, horror_loss]
    fields:
      influence: integer
      language: text
      rarity: text
      spells: text
      skimming: {type: "choice of Very Easy, Easy, Normal, Hard, Daunting, Improbable, Impossible", label: Skimming difficulty}
      improvement: {type: text, label: Improvement Points}
      weeks: {type: integer, label: Weeks to study, also: [A few days]}
      horror: {type: text, label: Horror check}
      horror_loss: {type: dice, label: Rationality loss}

occult-texts:
  book-of-eibon:
    name: Book of Eibon
    aliases: [Liber Ivonis, "Livre d'Eibon"]
    page: 186
    influence: 2
    language: English, Latin or French
    rarity: Fairly common among occultists
    spells: One low-level occult spell, or none
    skimming: Daunting
    improvement: 66% chance of 1
    weeks: 8
    text: A Hyperborean wizard's travels, in modern copies of Gaspard du Nord's French, with little real magic left.
  book-of-eibon-moerbeke:
    name: Book of Eibon (Moerbeke)
    page: 186
    influence: 8
    rarity: Very rare
    spells: 8 to 10 occult spells, and several mythos spells and rituals
    skimming: Very Easy
    improvement: "2"
    weeks: 32
    horror: Rationality
    horror_loss: 1d6
    text: William of Moerbeke's fuller translation from the lost Greek, said to be in the Vatican.
  book-of-eibon-original:
    name: Book of Eibon (original)
    page: 186
    influence: 10
    language: An ancient cipher, probably Aklo
    rarity: May not exist
    text: Eibon's own manuscript. Its influence is at least 10, and the book gives no other figures.
  book-of-the-law:
    name: Book of the Law
    aliases: [Liber AL vel Legis]
    page: 186
    influence: 4
    spells: None
    horror: Rationality
    horror_loss: 1d4
    weeks: A few days
    text: Crowley's 1904 record of a spirit's dictation, announcing a new age. It takes only days to study, and is hard to forget.
  cultes-des-goules:
    name: Cultes des Goules
    page: 186
    influence: 2
    language: French
    rarity: Rare
    spells: None
    skimming: Daunting
    improvement: "0"
    weeks: 2
    horror: Fortitude
    horror_loss: 1d4
    text: The Comte d'Erlette's mostly invented account of necromantic cults, from the early 1700s. Collectors pay well for it.
  de-vermis-mysteriis:
    name: De Vermis Mysteriis
    aliases: [Mysteries of the Worm]
    page: 186
    influence: 12
    language: Latin; reputedly also English and German
    rarity: Very rare
    spells: 10 to 15, mostly mythos
    skimming: Very Easy
    improvement: "3"
    weeks: 48
    horror: Rationality
    horror_loss: 1d12
    text: The necromancer Ludwig Prinn's journal of the Middle East. It holds Invocations, Divinations and Evocations, one for the Shambler from the Stars.
  goetia:
    name: Goetia
    aliases: [Lesser Key of Solomon, Lemegeton]
    page: 186-187
    influence: 4
    language: English
    rarity: Common; its sources are rare and valuable
    spells: Many Evocations of Goetic demons
    skimming: Normal
    improvement: "1"
    weeks: 16
    horror: Rationality
    horror_loss: 1d4
    text: Mathers and Crowley's 1904 catalogue of 72 demons. It has errors, so its spells need weeks of risky trial or an experienced guide.
  king-in-yellow:
    name: King in Yellow
    page: 187
    horror: Rationality (Hard)
    horror_loss: 1d20
    text: An anonymous play. Reading or watching it forces the Horror check, and any disorder from it is a psychosis tied to its plot. Its hold on reality grows with each victim.
  necronomicon:
    name: Necronomicon
    page: 187
    influence: 8
    language: Latin (Wormius) or English (Dee); also Greek, German and Spanish
    rarity: Very rare
    spells: 8 to 10 mythos spells, and several occult spells
    skimming: Very Easy
    improvement: "2"
    weeks: 32
    horror: Rationality
    horror_loss: 1d8
    text: Imperfect translations of [[Al Azif]], mostly locked away by collectors and institutions.
  al-azif:
    name: Al Azif
    page: 187
    influence: 12
    language: Arabic
    rarity: Thought destroyed
    spells: A wealth of them
    horror: Rationality
    horror_loss: 1d12
    text: Abdul Alhazred's own diaries of about 730 to 740, the source of the [[Necronomicon]].
  pnakotic-manuscripts:
    name: Pnakotic Manuscripts
    page: 187
    spells: Mostly [[spells/spacetime-gate]] and [[spells/projection]]
    rarity: Held in guarded archives
    text: Copies of a thousand steles from the Australian desert, with histories of past and future. Their influence is beyond rating, and reading them takes an alien mind's help.
  riemann-manifolds:
    name: Riemann Manifolds
    page: 187
    influence: 4
    language: Mathematics
    rarity: Unpublished
    spells: 1 to 6 half-researched, dangerous [[spells/spacetime-gate]] calculations
    skimming: Normal
    improvement: "1"
    weeks: 16
    horror: Rationality
    horror_loss: 1
    text: Riemann's suppressed 1864 treatise on higher dimensions, with marginal notes on ancient intelligences.
  seven-cryptical-books-of-hsan:
    name: Seven Cryptical Books of Hsan
    page: 188
    influence: 6
    rarity: No known copy on Earth
    spells: 6 to 8, mythos and occult
    skimming: Very Easy
    improvement: "2"
    weeks: 24
    horror: Rationality
    horror_loss: 1d6
    text: A Chinese sage's work on [[spells/divination]], [[spells/projection]] and the astral planes, known to a few dreamers.
  unaussprechlichen-kulten:
    name: Unaussprechlichen Kulten
    page: 188
    influence: 7
    rarity: Extremely rare
    spells: 2 to 3 mythos spells, and several occult spells
    skimming: Very Easy
    improvement: "2"
    weeks: 28
    horror: Rationality
    horror_loss: 1d8
    text: A true copy of the Dusseldorf edition of von Juntz's survey of secret cults.
  unaussprechlichen-kulten-bridewell:
    name: Unaussprechlichen Kulten (Bridewell)
    page: 188
    skimming: Normal
    horror: Rationality
    horror_loss: 1d4
    text: The garbled London printing of 1845, good only for skimming.
  nameless-cults:
    name: Nameless Cults
    page: 188
    influence: 4
    rarity: Somewhat common
    spells: 2 to 4 low-level occult spells, and perhaps one mythos spell
    skimming: Normal
    improvement: "1"
    weeks: 16
    horror: Rationality
    horror_loss: 1d4
    text: The censored 1909 Golden Goblin Press translation of [[Unaussprechlichen Kulten]].
  wusheng-laomu-jinian:
    name: Wusheng Laomu Jinian
    page: 188
    influence: 7
    language: Classical Chinese
    rarity: Very rare
    spells: 5 to 6 mythos spells and several mythos rituals, all about the comet
    skimming: Very Easy
    improvement: "2"
    weeks: 28
    horror: Rationality
    horror_loss: 1d8
    text: >-
      Three Jesuit scrolls of ancient annals, whose hidden puzzle foretells a comet in January 1910
      and a great war. Merely studying the sky pictures forces a Willpower Horror check for 1d6. Any
      disorder from it is a psychosis of something whispering inside the reader's mind.
