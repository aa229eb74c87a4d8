defaults: {rule_set: Advanced, page: 385-386}
tables:
  secret-society-kinds:
    name: Kinds of Secret Society
    rows:
      - Crackpots whom no evidence can shake
      - People of one interest who have nearly grasped the multiverse
      - Dilettantes out for fun
      - Earnest believers in an unlikely new faith, who resent questions
      - Dupes whom their leaders milk for money
      - Sincere seekers of knowledge
      - A front for Evil people, who use it to find those who suspect them
      - A cover and recruiting ground for an Evil league that travels in space, time or probability
      - A neutral or kindly guild that travels likewise, to fight Darkness
      - Underground revolutionaries
      - Criminals who live by smuggling, extortion, kidnapping or illegal goods
  secret-society-names:
    name: Secret Society Names
    rows:
      - Alliance of Spiritual Masters
      - Alliance of the Nine Jewels
      - Ancient Eternal Order of Nebulae
      - Ancient Guild of Al-Kemia
      - Astral Sphere Society
      - Brotherhood of the Silver Sigil
      - Confraternal Seekers of the Arcane
      - Congress of Righteousness
      - Cosmic Adepts
      - Crystal Enlightenment
      - Dragon's Ken Order
      - Elementalists Guild
      - Eternal Vigilance Union
      - Extra-Planar Society
      - Fraternal Association of Pure Spheres
      - Lemurian League
      - Lorists of the Orient
      - Lost Wisdom Society
      - Order of Elder Thinkers
      - Paranormal Research Foundation
      - Pearls of Shadow Club
      - Prehistoric Memorists
      - Probers of the Æther
      - Ruby Symbol & Association
      - Scientific Law Guild
      - Sisterhood of the Golden Glyph
      - Sisters of the Sign
      - Society of ESP
      - Technological Brotherhood
      - The Enlightened Minds
      - The Knowing Hand
      - The Omni Veritas Society
      - The Order of the Illuminati
      - The Starry Wisdom Society
      - Those Beyond the Veil
      - Transcendent Darkness
      - Union of Timelessness
      - Wisdom of the Himalayas
tools:
  secret-society:
    name: Secret Society Generator
    type: generator
    uses: [Secret Societies and the Accursed]
    ruling: The book leaves it to the GM to match names with kinds. We make each as likely as any other.
    values:
      society: {table: secret-society-names, label: Name}
      nature: {table: secret-society-kinds}
    say: "{society}: {nature}."
    examples:
      - {name: The first of each list, dice: [1, 1], expect: {society: Alliance of Spiritual Masters}}
