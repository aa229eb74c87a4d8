defaults: {rule_set: Advanced}
areas:
  alchemy:
    name: Alchemy
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  animal-handling:
    name: Animal Handling
    trait: Spiritual
    formula: SPPow
    heka: no
    has_sub_areas: yes
  astrology:
    name: Astrology
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  buffoonery:
    name: Buffoonery
    trait: Spiritual
    formula: SPSpd
    heka: no
    has_sub_areas: yes
  charismaticism:
    name: Charismaticism
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: no
  conjuration:
    name: Conjuration
    trait: Spiritual
    formula: (SMPow + SPPow) / 2
    heka: yes
    has_sub_areas: no
  divination:
    name: Divination
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: yes
  exorcism:
    name: Exorcism
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  fortune-telling:
    name: Fortune Telling
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: yes
  herbalism:
    name: Herbalism
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  impersonation:
    name: Impersonation
    trait: Spiritual
    formula: SMPow
    heka: no
    has_sub_areas: no
  jury-rigging:
    name: Jury-Rigging
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
  leadership:
    name: Leadership
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
  magnetism:
    name: Magnetism
    trait: Spiritual
    formula: SPPow
    heka: no
    has_sub_areas: no
  medicine-oriental:
    name: Medicine, Oriental
    aliases: [Oriental Medicine]
    trait: Spiritual
    formula: (SMCap + SPCap) / 2
    heka: no
    has_sub_areas: no
  mediumship:
    name: Mediumship
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: no
  metaphysics:
    name: Metaphysics
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  multiversal-spheres-planes:
    name: Multiversal Spheres & Planes
    aliases: [Multiversal Planes & Spheres]
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: yes
  musical-composition:
    name: Musical Composition
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  mysticism:
    name: Mysticism
    trait: Spiritual
    formula: SPCap
    heka: yes
    has_sub_areas: no
  nature-attunement:
    name: Nature Attunement
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: yes
  necromancy:
    name: Necromancy
    trait: Spiritual
    formula: SMPow
    heka: yes
    has_sub_areas: no
  occultism:
    name: Occultism
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  painting-artistic:
    name: Painting (Artistic)
    aliases: [Painting]
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
  pantheology:
    name: Pantheology
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: yes
  phaeree-folk-culture:
    name: Phæree Folk & Culture
    aliases: [Phaeree Folk & Culture]
    trait: Spiritual
    formula: (SMCap + SPCap) / 2
    heka: no
    has_sub_areas: yes
  philosophy:
    name: Philosophy
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
  poetry-lyrics:
    name: Poetry/Lyrics
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  priestcraeft:
    name: Priestcræft
    aliases: [Priestcraeft, Priestcraft]
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: yes
  religion:
    name: Religion
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  sculpture:
    name: Sculpture
    trait: Spiritual
    formula: (SMCap + SPPow) / 2
    heka: no
    has_sub_areas: no
  sorcery:
    name: Sorcery
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  street-wise:
    name: Street-Wise
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: yes
  thespianism:
    name: Thespianism
    trait: Spiritual
    formula: SPCap
    heka: no
    has_sub_areas: no
  witchcraeft:
    name: Witchcræft
    aliases: [Witchcraeft, Witchcraft]
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
  writing-creative:
    name: Writing, Creative
    aliases: [Creative Writing]
    trait: Spiritual
    formula: SMCap
    heka: no
    has_sub_areas: no
  yoga:
    name: Yoga
    trait: Spiritual
    formula: SMCap
    heka: yes
    has_sub_areas: no
