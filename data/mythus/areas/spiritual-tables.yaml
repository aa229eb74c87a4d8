defaults: {rule_set: Advanced}
tables:
  minimum-alchemical-apparatus:
    name: Minimum Alchemical Apparatus
    page: 175
    key: Apparatus
    columns: {commands: text, cost: {type: text, label: BUCs}, heka: {type: text, label: Heka stored}}
    rows:
      Cup (blue): ["Water, East", "10,000", "10"]
      Dagger (black): ["Ærth, South", "10,000", "10"]
      Pentacles (gold or oricalcum): ["Air, North", "10,000 or 30,000", 10 or 30]
      Ring (silver or platinum, with crystal): ["Heka, Center", "10,000 or 20,000", 10 or 20]
      Rod (crystal tip, four bands): [All Elements, "100,000", "100"]
      Wand (red): ["Fire, West", "10,000", "10"]
  additional-alchemical-apparatus:
    name: Additional Alchemical Apparatus
    page: 175
    key: Apparatus
    ruling: The name of the vessel for Fire is illegible here. We take Brazier from the price list on p. 120.
    text: The Lodestones' price includes their Heka-Forging.
    columns: {use: text, cost: {type: text, label: BUCs}, heka: {type: text, label: Heka stored}}
    rows:
      Athanor: [A furnace that fuses or alters Heka, "10,000-50,000", 10-50]
      Basin: [Holds Water, "5,000-25,000", 5-25]
      Bellows: [Supplies Air, "5,000-25,000", 5-25]
      Brazier: [Holds Fire, "5,000-25,000", 5-25]
      Lodestones: [Supply Ærth, "5,000-25,000", 5-25]
  alchemical-operation:
    name: Alchemical Operation
    page: 177
    key: Change
    gap: Some cells are lost, and only for lead and gold is it clear which moon works which way.
    columns: {weight: {type: text, label: Base weight}, difficulty: {type: text, label: Base DR}, cost: {type: text, label: Material cost}}
    rows:
      Heavy and light: [5 pounds, Moderate, 2d%]
      Alive and dead: [1 stone, Extreme, (gap)]
      Gold and lead: [1 ounce, Extreme, 6d%]
      Shiny and dull: [10 pounds, (gap), 1d%]
      Smooth and rough: [10 pounds, Easy, (gap)]
  standard-alchemical-operations:
    name: Standard Alchemical Operations
    page: 178
    key: Operation
    text: The products are described in the Mythus Magick book.
    gap: Every cost is lost, and so are the DRs of the groups whose rows can't be matched to them.
    erratum: Lead to gold is Difficult here, but Extreme in [[Alchemical Operation]].
    columns: {difficulty: {type: text, label: Base DR}, materia: {type: text, label: Materia and BUCs}, heka: integer}
    rows:
      "Crystal: clean": [(gap), (gap), (gap)]
      "Crystal: harden": [(gap), (gap), (gap)]
      "Crystal: imbue with Heka": [(gap), (gap), (gap)]
      "Crystal: imbue with Mental force": [(gap), (gap), (gap)]
      "Crystal: imbue with Physical force": [(gap), (gap), (gap)]
      "Crystal: imbue with Spiritual force": [(gap), (gap), (gap)]
      "Crystal: phosphorescent": [(gap), (gap), (gap)]
      "Gas: explosive": [Moderate, (gap), (gap)]
      "Gas: hallucinogenic": [Difficult, (gap), (gap)]
      "Gas: poisonous": [Hard, (gap), (gap)]
      "Gas: sleeping": [Difficult, (gap), (gap)]
      "Gas: stunning": [Very Difficult, (gap), (gap)]
      "Gas: weakening": [Difficult, (gap), (gap)]
      "Glue: contact": [Difficult, (gap), (gap)]
      "Glue: metal to metal": [Very Difficult, (gap), (gap)]
      "Glue: universal": [Extreme, (gap), (gap)]
      "Metal: copper to oricalcum": [Extreme, (gap), (gap)]
      "Metal: harden bronze": [Hard, (gap), (gap)]
      "Metal: harden steel": [Difficult, (gap), (gap)]
      "Metal: inflammable": [Difficult, (gap), (gap)]
      "Metal: insinuate Hekalite": [Difficult, (gap), (gap)]
      "Metal: iron to adamantine": [Extreme, (gap), (gap)]
      "Metal: lead to gold": [Difficult, (gap), (gap)]
      "Metal: lead to platinum": [Very Difficult, (gap), (gap)]
      "Metal: lead to silver": [Hard, (gap), (gap)]
      "Metal: lighten adamantine": [Difficult, (gap), (gap)]
      "Metal: lighten bronze": [Hard, (gap), (gap)]
      "Metal: lighten steel": [Difficult, (gap), (gap)]
      "Metal: transparent steel": [Very Difficult, (gap), (gap)]
      "Potion: elixir of longevity": [(gap), (gap), (gap)]
      "Potion: elixir of youth": [(gap), (gap), (gap)]
      "Potion: poison": [(gap), (gap), (gap)]
      "Potion: airform": [(gap), (gap), (gap)]
      "Potion: æthereality": [(gap), (gap), (gap)]
      "Potion: alertness": [(gap), (gap), (gap)]
      "Potion: aquaform": [(gap), (gap), (gap)]
      "Potion: diminution": [(gap), (gap), (gap)]
      "Potion: elementary obedience": [(gap), (gap), (gap)]
      "Potion: enlargement": [(gap), (gap), (gap)]
      "Potion: fast reactions": [(gap), (gap), (gap)]
      "Potion: fireform": [(gap), (gap), (gap)]
      "Potion: forgetfulness": [(gap), (gap), (gap)]
      "Potion: health": [(gap), (gap), (gap)]
      "Potion: Heka (name illegible)": [(gap), (gap), (gap)]
      "Potion: Mental power": [(gap), (gap), (gap)]
      "Potion: metalform": [(gap), (gap), (gap)]
      "Potion: Physical power": [(gap), (gap), (gap)]
      "Potion: regeneration": [(gap), (gap), (gap)]
      "Potion: Spiritual power": [(gap), (gap), (gap)]
      "Potion: terraform": [(gap), (gap), (gap)]
      "Potion: weightlessness": [(gap), (gap), (gap)]
      "Oil: coating": [(gap), (gap), (gap)]
      "Oil: frictionless": [(gap), (gap), (gap)]
      "Oil: inflammable": [(gap), (gap), (gap)]
      "Oil: poison": [(gap), (gap), (gap)]
      "Oil: (name illegible)": [(gap), (gap), (gap)]
      "Powder: aqua-respiration": [(gap), (gap), (gap)]
      "Powder: astrality": [(gap), (gap), (gap)]
      "Powder: æthereality": [(gap), (gap), (gap)]
      "Powder: inflammable": [(gap), (gap), (gap)]
      "Powder: itching": [(gap), (gap), (gap)]
      "Powder: netherhedging": [(gap), (gap), (gap)]
      "Powder: phosphorescent": [(gap), (gap), (gap)]
      "Powder: poison": [(gap), (gap), (gap)]
      "Powder: pyrorespiration": [(gap), (gap), (gap)]
      "Powder: sneezing": [(gap), (gap), (gap)]
      "Powder: terrarespiration": [(gap), (gap), (gap)]
      "Solvent: crystal/gem": [(gap), (gap), (gap)]
      "Solvent: glue": [(gap), (gap), (gap)]
      "Solvent: leather": [(gap), (gap), (gap)]
      "Solvent: hard metal": [(gap), (gap), (gap)]
      "Solvent: soft metal": [(gap), (gap), (gap)]
      "Solvent: stone": [(gap), (gap), (gap)]
      "Solvent: wood": [(gap), (gap), (gap)]
  animal-handling-drs:
    name: Animal Handling DRs
    page: 179
    key: Creature or condition
    text: One of the last four modifiers can't ease the roll past Hard.
    gap: The DRs and modifiers are lost.
    columns: {difficulty: {type: text, label: DR}}
    rows:
      Semi-intelligent warm-blooded plant-eater: [(gap)]
      Semi-intelligent warm-blooded meat-eater: [(gap)]
      Unintelligent warm-blooded plant-eater: [(gap)]
      Unintelligent warm-blooded meat-eater: [(gap)]
      Any other semi-intelligent creature: [(gap)]
      Any other unintelligent creature: [(gap)]
      You had a rapport with it before: [(gap)]
      You are touching it and speaking: [(gap)]
      Ill-treatment broke the rapport: [(gap)]
      Savage creatures in a pack: [(gap)]
  enrage-drs:
    name: Enrage DRs
    page: 179-191
    key: Target
    gap: The DRs are lost but for one Difficult, whose row is unknown.
    columns: {difficulty: {type: text, label: Base DR}}
    rows:
      Present and hated: [(gap)]
      Absent and hated, present and disliked, or you: [(gap)]
      A present scapegoat: [(gap)]
      An absent scapegoat, or a typical listener: [(gap)]
      A well-liked listener: [(gap)]
      A respected listener: [(gap)]
  conjuration-drs:
    name: Conjuration DRs
    page: 179-191
    key: Being
    gap: The DRs are lost, and so are the modifiers, of which knowing the Truename is one.
    columns: {examples: text, difficulty: {type: text, label: Base DR}}
    rows:
      Disembodied spirit: ["Weak dead, Elementaries, poltergeists", (gap)]
      Semi-corporeal spirit: [Strong dead and lesser spirits that can half take form, (gap)]
      Minor being: [Imps, (gap)]
      Corporeal spirit: [Ghosts and Preternatural vampires, (gap)]
      Medial being: [Average demons, (gap)]
      Major being: [Very strong Preternatural and Supernatural creatures, (gap)]
      Greater being: ["Elemental princes, Powers, Quasi-Deities, Demigods", (gap)]
      Entital being: [The mightiest, (gap)]
  divination-dr:
    name: Divination DR
    page: 179-191
    key: Question
    columns: {difficulty: {type: text, label: DR}}
    rows:
      Yes or no: [Moderate]
      An answer under 10 words: [Hard]
      An answer of up to 50 words: [Difficult]
      Slightly specific: [One harder]
      Very specific: [Two harder]
      Very complex: [One or two harder again]
  exorcist-ability:
    name: Exorcist Ability
    page: 179-191
    key: STEEP
    columns: {degree: integer, affects: text}
    rows:
      20 or less: [1, Weak once-living or Mundane spirits]
      21-30: [2, Strong once-living or Mundane spirits]
      31-40: [3, Elementaries and weak Preternatural beings]
      41-50: [4, Strong Preternatural beings]
      51-60: [5, Weak Supernatural beings]
      61-70: [6, Moderate Supernatural beings (Powers)]
      71-80: [7, Strong Supernatural beings (Quasi-deities)]
      81-90: [8, The greatest Supernatural beings (Demigods)]
      91+: [9, Weak Entital beings]
  steps-of-exorcism:
    name: Steps of Exorcism
    page: 179-191
    key: Step
    text: Each item must be repellent to the possessor, and gives its Heka once.
    gap: Part of the rule for rebukes is lost.
    columns: {what: text, heka: text}
    rows:
      1. Candles: ["Three or more of your own make, 100 BUCs each; they burn 10 ATs", 1 each]
      2. Symbol: ["Of an opposed deity, in plain view; 500 BUCs or more", "5"]
      3. Fumigant: ["2d10×10 BUCs; it burns 3 ATs", None]
      4. Wash: [Applied while the fumigant smokes, 1 per 100 BUCs]
      5. Incense: ["Lit as the fumigant ends; 3d10×10 BUCs; it burns 1 AT", 1 per 10 BUCs]
      6. Oil: ["Your own make, consecrated; up to five ounces at 100 BUCs", 1 per ounce]
      7. Naming: [Name the possessor as closely as you can, 5 per degree gained or lost]
      8. Rebuking: [Denounce its nature and history; you may guess, "10 for each true point; a poor one wastes 5 to 10, a false one as much again"]
      9. Verses: ["Read while candles and incense burn. It may offer to leave; otherwise roll", At least 25 of your own]
  exorcism-dr-modifiers-for-name:
    name: Exorcism DR Modifiers for Name
    page: 179-191
    key: What you know
    text: Each degree adds 5 Heka to the rite, or takes 5 away.
    gap: One modifier is lost.
    columns: {degrees: {type: integer, unit: +}}
    rows:
      Type unknown (spirit or being): [-3]
      Nature unknown (malign, neutral or benign): [(gap)]
      Origin unknown: [-1]
      Power unknown: [-1]
      Name unknown: [-1]
      Two of its names: [1]
      Its overlord: [2]
      Half its Truename: [3]
      Its Truename: [7]
  exorcism-dr:
    name: Exorcism DR
    page: 179-191
    key: Case
    gap: The DRs and modifiers are lost, with the first rows.
    columns: {difficulty: {type: text, label: DR}}
    rows:
      Smaller hosts: [(gap)]
      Small building or area: [(gap)]
      Large building or area: [(gap)]
      Each Degree by which you outrank it: [(gap)]
      Each Degree by which it outranks you: [(gap)]
      Each further possessor: [(gap)]
  cure-disease-dr:
    name: Cure Disease DR
    page: 179-191
    key: Disease
    columns: {difficulty: {type: text, label: Herbalism DR}}
    rows:
      Common here: [Moderate]
      Uncommon here: [Hard]
      Rare here: [Difficult]
      Uncommon everywhere: [Very Difficult]
      Rare everywhere: [Extreme]
  crystal-quality:
    name: Crystal Quality
    page: 191-194
    key: Quality
    gap: The table is lost. These cells come from examples in the text.
    columns: {cost: {type: integer, label: BUCs}, powers: text, heka: integer, modifier: {type: integer, label: DRs harder, unit: +}}
    rows:
      Poor: [(gap), (gap), (gap), 1]
      The grades between: [(gap), (gap), (gap), (gap)]
      Unsurpassed: [(gap), (gap), 400, -2]
  named-preternatural-being:
    name: Named Preternatural Being
    page: 194
    roll: d%
    gap: The Truename chances are lost.
    columns: {rank: text, names: {type: integer, label: Least names}, truename: {type: integer, label: Truename chance, unit: "%"}}
    rows:
      01-50: [Minor, 3, (gap)]
      51-75: [Medial, 6, (gap)]
      76-90: [Major, 13, (gap)]
      91-99: [Greater, 9, (gap)]
      00: [Entital, 18, (gap)]
  yogi-abilities-i:
    name: Yogi Abilities I
    page: 200
    key: STEEP
    gap: Most armor and every Insanity modifier is lost. The 32 comes from an example, and the STEEP bands from the second table.
    stand_in: >-
      Our copy's healing column has three rows of none and then 1d6 to 5d6, one row more than there are
      STEEP bands. We drop one none, so the dice may really start a band later.
    columns:
      mental: {type: integer, label: Mental armor}
      spiritual: {type: integer, label: Spiritual armor}
      healing: dice
      insanity: {type: integer, label: Insanity DR}
    rows:
      1-10: [(gap), (gap), "-", (gap)]
      11-20: [(gap), (gap), "-", (gap)]
      21-30: [(gap), (gap), 1d6, (gap)]
      31-40: [(gap), (gap), 2d6, (gap)]
      41-50: [(gap), (gap), 3d6, (gap)]
      51-60: [(gap), (gap), 4d6, (gap)]
      61+: [32, (gap), 5d6, (gap)]
  yogi-abilities-ii:
    name: Yogi Abilities II
    page: 200
    key: STEEP
    columns: {fire: {type: text, label: Fire resistance}, slow: {type: text, label: Slowed body}}
    rows:
      1-10: [None, None]
      11-20: [None, 6 hours]
      21-30: [None, 12 hours]
      31-40: [Hot coals for 1 AT, 1 day]
      41-50: [Hot coals for 1 hour, 2 days]
      51-60: [Bonfires for 1 AT, 3 days]
      61+: [Bonfires for 1 hour, 5 days]
