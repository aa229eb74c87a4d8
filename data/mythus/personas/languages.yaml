defaults: {rule_set: Advanced, page: 101}
kinds:
  languages:
    name: Languages
    text: Each is learnt as its own [[areas/foreign-language]] Area. Phæree has many more tongues, seldom taught.
    columns: [family]
    filters: [family]
    fields:
      family: {type: "choice of Modern, Phæree, Ancient or arcane", label: List}
languages:
  aegyptian: {name: "Ægyptian", aliases: ["Aegyptian"], family: Modern}
  aegyptian-dialect: {name: "Ægyptian Dialect", aliases: ["Aegyptian Dialect"], family: Modern}
  annamese: {name: "Annamese", family: Modern}
  armenian: {name: "Armenian", family: Modern}
  atlantlan: {name: "Atlantlan", family: Modern}
  atlantlan-dialect: {name: "Atlantlan Dialect", family: Modern}
  bantu: {name: "Bantu", family: Modern}
  bantu-dialect: {name: "Bantu Dialect", family: Modern}
  beniyorub: {name: "Beniyorub", aliases: ["Beniyorob"], family: Modern}
  berberian: {name: "Berberian", family: Modern}
  boideutsch: {name: "Boideutsch", family: Modern}
  brythokelltic: {name: "Brythokelltic", family: Modern, text: "The speech of Avillonia, much like English."}
  bulgarian: {name: "Bulgarian", family: Modern}
  burmese: {name: "Burmese", family: Modern}
  camese: {name: "Camese", family: Modern}
  cherokee-iroukian: {name: "Cherokee-Iroukian", family: Modern}
  chinese: {name: "Chinese", family: Modern}
  chinese-dialect: {name: "Chinese Dialect", family: Modern}
  deutsch: {name: "Deutsch", family: Modern}
  farsi: {name: "Farsi", family: Modern}
  farsi-dialect: {name: "Farsi Dialect", family: Modern}
  francodeutsch: {name: "Francodeutsch", family: Modern}
  french: {name: "French", family: Modern}
  french-dialect: {name: "French Dialect", family: Modern}
  grecian: {name: "Grecian", aliases: ["Greek"], family: Modern}
  greek-dialect: {name: "Greek Dialect", family: Modern}
  hindic: {name: "Hindic", family: Modern}
  hindic-dialect: {name: "Hindic Dialect", family: Modern}
  iberian: {name: "Iberian", family: Modern}
  iberian-dialect: {name: "Iberian Dialect", family: Modern}
  iroukian: {name: "Iroukian", family: Modern}
  kelltic: {name: "Kelltic", family: Modern}
  kelltic-dialect: {name: "Kelltic Dialect", family: Modern}
  khazirian: {name: "Khazirian", family: Modern}
  kongolese: {name: "Kongolese", family: Modern}
  lakota: {name: "Lakota", family: Modern}
  lakota-dialect: {name: "Lakota Dialect", family: Modern}
  lantlan: {name: "Lantlan", family: Modern}
  lantlan-dialect: {name: "Lantlan Dialect", family: Modern}
  latin: {name: "Latin", family: Modern}
  latin-dialect: {name: "Latin Dialect", family: Modern}
  lemurian: {name: "Lemurian", family: Modern}
  lemurian-dialect: {name: "Lemurian Dialect", family: Modern}
  lemurian-aleffa: {name: "Lemurian-Aleffa", family: Modern}
  lemurian-dekasta: {name: "Lemurian-Dekasta", family: Modern}
  lemuyan: {name: "Lemuyan", family: Modern}
  magyar: {name: "Magyar", family: Modern}
  malayan: {name: "Malayan", aliases: ["Malay"], family: Modern}
  malayan-dialect: {name: "Malayan Dialect", aliases: ["Malay Dialect"], family: Modern}
  manchurian: {name: "Manchurian", family: Modern}
  mongolian: {name: "Mongolian", family: Modern}
  mongolian-dialect: {name: "Mongolian Dialect", family: Modern}
  nepalese: {name: "Nepalese", family: Modern}
  neustrian: {name: "Neustrian", family: Modern}
  nipponese: {name: "Nipponese", family: Modern}
  nipponese-dialect: {name: "Nipponese Dialect", family: Modern}
  phonecian: {name: "Phonecian", family: Modern}
  phonecian-dialect: {name: "Phonecian Dialect", family: Modern}
  quechuan: {name: "Quechuan", family: Modern}
  roumanian: {name: "Roumanian", family: Modern}
  siamese: {name: "Siamese", family: Modern}
  skandian: {name: "Skandian", family: Modern}
  skandian-dialect: {name: "Skandian Dialect", family: Modern}
  slavic: {name: "Slavic", family: Modern}
  slavic-dialect: {name: "Slavic Dialect", family: Modern}
  soumi: {name: "Soumi", family: Modern}
  soumi-dialect: {name: "Soumi Dialect", family: Modern}
  sumerian: {name: "Sumerian", family: Modern}
  sumerian-dialect: {name: "Sumerian Dialect", family: Modern}
  suskirouk: {name: "Suskirouk", family: Modern}
  teclan: {name: "Teclan", family: Modern}
  tibetan: {name: "Tibetan", family: Modern}
  turkic-sumerian: {name: "Turkic-Sumerian", family: Modern, gap: The spelling is unclear in our copy.}
  vardish: {name: "Vardish", family: Modern}
  vardish-dialect: {name: "Vardish Dialect", family: Modern}
  vlach: {name: "Vlach", family: Modern}
  deevish: {name: "Deevish", family: Phæree}
  drowish: {name: "Drowish", family: Phæree}
  elvish: {name: "Elvish", family: Phæree}
  fair-speech: {name: "Fair Speech", family: Phæree, text: The Nature Tongue of Færie folk.}
  goblintalk: {name: "Goblintalk", family: Phæree, text: The Nature Tongue of Goblin folk.}
  gnomish: {name: "Gnomish", family: Phæree}
  hobgoblin-tongue: {name: "Hobgoblin Tongue", family: Phæree, text: The Nature Tongue of Borderers.}
  oniese: {name: "Oniese", family: Phæree}
  pariese: {name: "Pariese", family: Phæree, gap: The spelling is unclear in our copy.}
  slaughite: {name: "Slaughite", family: Phæree, gap: The spelling is unclear in our copy.}
  sphinxian: {name: "Sphinxian", family: Phæree}
  trowish: {name: "Trowish", family: Phæree}
  ancient-sumerian: {name: "Ancient Sumerian", family: Ancient or arcane}
  arachnidian-script: {name: "Arachnidian Script", family: Ancient or arcane}
  arcane-magickal: {name: "Arcane Magickal", family: Ancient or arcane}
  classic-greek: {name: "Classic Greek", family: Ancient or arcane}
  etruscan: {name: "Etruscan", family: Ancient or arcane}
  exotic-afrikkan: {name: "Exotic Afrikkan", family: Ancient or arcane}
  hiero-aegyptian: {name: "Hiero-Ægyptian", aliases: ["Hiero-Aegyptian"], family: Ancient or arcane}
  high-atlantlan: {name: "High Atlantlan", family: Ancient or arcane}
  imperial-latin: {name: "Imperial Latin", family: Ancient or arcane}
  kelltic-druidical: {name: "Kelltic Druidical", family: Ancient or arcane}
  lemurian-pictogram: {name: "Lemurian Pictogram", family: Ancient or arcane}
  lost-farsi: {name: "Lost Farsi", family: Ancient or arcane}
  old-chinese: {name: "Old Chinese", family: Ancient or arcane}
  unknown-tibetan: {name: "Unknown Tibetan", family: Ancient or arcane}
  vedic: {name: "Vedic", family: Ancient or arcane}
  ydragi-runic: {name: "Y'dragi Runic", family: Ancient or arcane}
