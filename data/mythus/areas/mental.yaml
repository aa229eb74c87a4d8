defaults: {rule_set: Advanced}
areas:
  agriculture:
    name: Agriculture
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: yes
  apotropaism:
    name: Apotropaism
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: yes
    has_sub_areas: no
  appraisal:
    name: Appraisal
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  architecture:
    name: Architecture
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  astronomy:
    name: Astronomy
    trait: Mental
    formula: MMCap
    heka: yes
    has_sub_areas: no
  biography-genealogy:
    name: Biography/Genealogy
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  biology:
    name: Biology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  botany:
    name: Botany
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  business-administration:
    name: Business Administration
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
  chemistry:
    name: Chemistry
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  criminal-activities-mental:
    name: Criminal Activities, Mental
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
  criminology:
    name: Criminology
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  cryptography:
    name: Cryptography
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
  current-events:
    name: Current Events
    trait: Mental
    formula: (MRPow + MMPow) / 2
    heka: no
    has_sub_areas: no
  deception:
    name: Deception
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  demonology:
    name: Demonology
    trait: Mental
    formula: MMCap
    heka: yes
    has_sub_areas: no
  domestic-arts-sciences:
    name: Domestic Arts & Sciences
    aliases: [Domestic Arts and Sciences]
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
  dweomercraeft:
    name: Dweomercræft
    aliases: [Dweomercraeft, Dweomercraft]
    trait: Mental
    formula: MMCap
    heka: yes
    has_sub_areas: yes
  ecology-nature-science:
    name: Ecology/Nature Science
    aliases: [Ecology]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  economics-finance-investing:
    name: Economics/Finance/Investing
    aliases: [Economics]
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
  education:
    name: Education
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
  engineering:
    name: Engineering
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
  engineering-military:
    name: Engineering, Military
    aliases: [Military Engineering]
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
  espionage:
    name: Espionage
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
  etiquette-social-graces:
    name: Etiquette & Social Graces
    aliases: [Etiquette, Etiquette/Social Graces]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  foreign-language:
    name: Foreign Language
    aliases: [Foreign Languages]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  fortification-siegecraft:
    name: Fortification & Siegecraft
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
  gambling:
    name: Gambling
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
  games-mental:
    name: Games, Mental
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
  gemology:
    name: Gemology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  geography-foreign-lands:
    name: Geography/Foreign Lands
    aliases: [Geography]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  geology-mineralogy:
    name: Geology/Mineralogy
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  history:
    name: History
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  hypnotism:
    name: Hypnotism
    trait: Mental
    formula: MRPow
    heka: no
    has_sub_areas: no
  influence:
    name: Influence
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: yes
  journalism:
    name: Journalism
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  law:
    name: Law
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
  linguistics:
    name: Linguistics
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  lip-reading-sign-language:
    name: Lip Reading & Sign Language
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  literature:
    name: Literature
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  logic:
    name: Logic
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  magick:
    name: Magick
    trait: Mental
    formula: MRCap
    heka: yes
    has_sub_areas: no
  mathematics:
    name: Mathematics
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  medicine-veterinary:
    name: Medicine, Veterinary
    aliases: [Veterinary Medicine]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  military-science:
    name: Military Science
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
  native-tongue:
    name: Native Tongue
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  navigation:
    name: Navigation
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
  perception-mental:
    name: Perception (Mental)
    aliases: ['Perception, Mental']
    trait: Mental
    formula: PNCap
    heka: no
    has_sub_areas: yes
  phaeree-flora-fauna:
    name: Phæree Flora & Fauna
    aliases: [Phaeree Flora & Fauna]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  political-science:
    name: Political Science
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: no
  public-administration:
    name: Public Administration
    trait: Mental
    formula: MRPow
    heka: no
    has_sub_areas: no
  rarities:
    name: Rarities
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  sociology-culture:
    name: Sociology/Culture
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  spellsongs:
    name: Spellsongs
    trait: Mental
    formula: (MMSpd + MRSpd) / 2
    heka: yes
    has_sub_areas: no
  subterranean-aerth:
    name: Subterranean Ærth
    aliases: [Subterranean Aerth]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  surveying-topography:
    name: Surveying/Topography
    trait: Mental
    formula: MRCap
    heka: no
    has_sub_areas: no
  trade-language:
    name: Trade Language
    aliases: [Trade Phonecian]
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  toxicology:
    name: Toxicology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
  weapons-military-all-other:
    name: Weapons, Military, All Other
    aliases: ['Weapons, Military, Other']
    trait: Mental
    formula: (MMCap + MRCap) / 2
    heka: no
    has_sub_areas: yes
  zoology:
    name: Zoology
    trait: Mental
    formula: MMCap
    heka: no
    has_sub_areas: no
