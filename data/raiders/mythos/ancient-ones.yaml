kinds:
  ancient-ones:
    name: Ancient Ones
    text: >-
      The gods of the mythos have no statistics in this book. Each has several rumors, called
      testimonies, of which any or none may be true; read those in the book.
    columns: [summary]
    fields:
      epithets: {type: list of text, label: Some of its names}
      testimonies: {type: integer, label: Testimonies in the book}
ancient-ones:
  azathoth:
    name: Azathoth
    page: 222
    summary: The mindless chaos at the center of everything.
    epithets: [Monstrous Nuclear Chaos, Magnum Innominandum, The Great Not-To-Be-Named]
    testimonies: 6
  cthulhu:
    name: Cthulhu
    page: 222-223
    summary: Priest of the star-spawn, dreaming in sunken R'lyeh until the stars are right.
    epithets: [Beast from the Sea, Sleeper of the Deep, Great Dragon, Leviathan, Tulu, Dagon]
    testimonies: 8
  the-king-in-yellow:
    name: The King in Yellow
    aliases: [Hastur]
    page: 223-224
    summary: A madness that spreads through art and ideas, and unmakes reality.
    epithets: [King of Carcosa, Stranger in the Pallid Mask, Feaster from Afar, Kaiwan, Hastur, Hali]
    testimonies: 10
  nyarlathotep:
    name: Nyarlathotep
    page: 224-225
    summary: The many-formed deceiver who walks among us in times of disaster.
    epithets: [Crawling Chaos, Haunter of the Dark, Black Pharaoh, Man in Black, Dark Man, Skin Flayer]
    testimonies: 10
  shub-niggurath:
    name: Shub-Niggurath
    page: 225-226
    summary: Monstrous fertility, the mother goddess of the oldest cults.
    epithets: [Magna Mater, Cybele, Pan, Mother of Gods, Coatlicue, Sheol of a Thousand Young]
    testimonies: 10
  tsathoggua:
    name: Tsathoggua
    page: 226
    summary: A shape-shifting, toad-like glutton that trades in sorcery.
    epithets: [Sleeper of N'kai, Toad God, Lord of Refuse, Gol-Goroth, Zhothaqquah, Thog]
    testimonies: 12
  wendigo:
    name: Wendigo
    aliases: [Ithaqua]
    page: 227
    summary: The cold wind of famine and cannibalism.
    epithets: [Desolation of the Winds, Ithaqua, Wind-Walker, Wechuge, Boreas, Devouring One]
    testimonies: 8
  yig:
    name: Yig
    page: 227-228
    summary: The vengeful snake god who made the serpent folk.
    epithets: [Father of Serpents, Quetzalcoatl, Set, Kukulcan, Nagaraja, Worm of Ishakshar]
    testimonies: 10
  yog-sothoth:
    name: Yog-Sothoth
    page: 228-229
    summary: All times and places at once, and the gate between them.
    epithets: [Lurker at the Threshold, Opener of the Way, All-in-One, Umr at-Tawil, Eater of Souls, Aforgomon]
    testimonies: 10
    text: A pact with it brings [[Pacts and Corruption#Gifts of Yog-Sothoth|spells of its own]].
tools:
  testimony:
    name: Pick a Testimony
    type: generator
    page: 222-229
    text: Chooses a rumor for a sermon, a journal or a confession. Count down the Ancient One's list in the book.
    uses: [Ancient Ones and Their Cults]
    procedure: mythos.cults.testimony
