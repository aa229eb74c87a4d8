defaults: {rule_set: Advanced, page: 386-387}
vocations:
  artisan:
    name: Artisan
    trait: Physical
    lowest_sec: 3
    highest_sec: 7
    dedicated: no
    bundle:
      Arms & Armor: 24
      Geology/Mineralogy: 20
      Mechanics: 20
      Appraisal: 16
      Heka-Forging: 16
      Rarities: 16
      Sculpture: 16
      Smithing/Welding: 16
      Architecture: 12
      Construction: 12
      Endurance: 12
      Masonry: 12
      Business Administration: 8
      Clothwork: 8
      Drawing: 8
      Engineering: 8
      Foreign Language (choice 1): 8
      Jack-of-All-Trades: 8
      Leatherwork: (gap)
      Weapons, Military, All Other: (gap)
    total: (gap)
    own_formulas: {Appraisal: MMCap, Masonry: PMPow, Business Administration: MMCap}
    text: A weaponsmith and sculptor who adventures for money and craft. The book's example for [[Creating New Vocations]].
    ruling:
      - Only the first two numbers survive. The rest follow from the book's ordering (falling steps of 4, alphabetical within a step) and a total near 250, which leave the last two at 8 or 4.
      - The book gives no SEC at start, so it is the birth SEC.
tables:
  suggested-vocations:
    name: Suggested New Vocations
    page: 387
    text: The book gives these no bundles.
    columns: {vocation: text, trait: {type: text, label: TRAIT}}
    rows:
      - [Courtier, Mental]
      - [Forester, Physical]
      - [Friar, Spiritual]
      - [Miner/Prospector, Physical]
      - [Oriental Martial Monk, Physical]
      - [Mendicant Monk, Spiritual]
      - [Nobleman, Mental]
      - [Spy, Mental]
tools:
  vocation-builder:
    name: Vocation Builder
    aliases: [Bundle builder]
    type: generator
    text: >-
      Set the name, TRAIT, SEC range and main Areas, and it drafts the rest. Set Bundle to total your own, typed
      without commas in the names. The finished bundle can go into the [[Heroic Persona Generator]].
    uses: [Creating New Vocations]
    procedure: appendices.new_vocation.generate
    erratum: The text gives the usual totals as 218 or 252, and advises about 253. No legible bundle comes to 218 and many come to 248, so we use 248.
    ruling: >-
      A draft borrows its SEC range and its run of base STEEP from a printed Vocation with a usual total. Its main
      Areas come first, and the rest are drawn from those that give no Heka, the upper half from its own TRAIT.
    numbers: {usual_least: 248, usual_most: 252, main_areas: 3}
    examples:
      - name: An Artisan's draft
        seed: 1
        inputs: {title: Artisan, trait: physical, model: alchemist, lowest_sec: 3, highest_sec: 7, main_areas: "arms-armor, geology-mineralogy"}
        expect: {total: 248, bundle.Arms & Armor: 24, bundle.Geology/Mineralogy: 20}
