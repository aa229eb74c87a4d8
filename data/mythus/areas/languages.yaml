defaults: {rule_set: Advanced}
tables:
  language-interrelations:
    name: Language Interrelations
    page: 146-147
    key: Known language
    text: >-
      The percentage of your STEEP that you get in each related language. Between two dialects of one
      language it is 75% for neighbors, 50% on average, 25% when far apart and 10% when long divided.
      These also work in reverse: Lakota with its dialects; Malay Dialect, Manchurian, Mongolian and Nipponese
      with their Chinese Dialects; Manchurian with Liang; and Nepalese with northern Hindic.
    gap:
      - Some percentages are illegible.
      - So is the name of one relative each of Annamese (25%), Roumanian (25%) and Vardish Dialect (10%).
    ruling:
    - "Many row names are lost. We restored them from the alphabetical order and the rows that point back to them."
    - "Where only a percentage's first digit is damaged, we restored it if the row's falling order or the opposite row settles it. French Dialect's comes from the sample persona."
    columns: {related: {type: map of integer, unit: "%"}}
    rows:
      Ægyptian: {related: {Ægyptian Dialect: 75}}
      Ægyptian Dialect: {related: {Ægyptian: 75}}
      Annamese: {related: {Chinese Dialect (Nan-Chao/Sung/Tongking): 25, Chinese: 10}}
      Armenian: {related: {Greek: 25, Sumerian: 25}}
      Atlantlan: {related: {Atlantlan Dialect: 90, Lantlan: 75, Iberian: 50, Lantlan Dialect: 50, Berberian: 25, Iberian Dialect: 25, Teclan: 10, Vardish: 10, Vardish Dialect: 10}}
      Atlantlan Dialect: {related: {Atlantlan: 90, Berberian: 50, Lantlan: 50, Iberian: 25, Lantlan Dialect: 25}}
      Bantu: {related: {Bantu Dialect: (gap)}}
      Beniyorub: {related: {Ewe: (gap), Yoruban: (gap), Tribal tongues within 25 miles: 10}}
      Berberian: {related: {Atlantlan Dialect: 50, Atlantlan: 25, Lantlan: 25, Iberian: 10, Lantlan Dialect: 10}}
      Boideutsch: {related: {Deutsch: 75, Francodeutsch: 75, Latideutsch: 75, Skandeutsch: 50, Skandian: 25, Skandian Dialect: 10, Slavic: 10}}
      Brythokelltic: {related: {Kelltic: 90, Kelltic Dialect: 75, Vardish: 25, Vardish Dialect: 25, Deutsch: 10, Skandian: 10}}
      Bulgarian: {related: {Greek: 10, Roumanian: 10, Vlach: 10}}
      Burmese: {related: {Hindic: 25, Malay: 25, Camese: 10, Malay Dialect: 10, Siamese: 10}}
      Camese: {related: {Annamese: 25, Burmese: 10, Malay: 10, Siamese: 10}}
      Cherokee-Iroukian: {related: {Iroukian: 50, Suskirouk: 50, Neighboring Iroukian dialects: 25}}
      Chinese: {related: {Chinese Dialect: 75, Manchurian: 25, Nipponese: 25, Nipponese Dialect: 25, Mongolian: 10}}
      Deutsch: {related: {Boideutsch: 75, Francodeutsch: 75, Latideutsch: 75, Skandeutsch: 75, Skandian: 50, Skandian Dialect: 25, Brythokelltic: 10, Vardish: 10}}
      Farsi: {related: {Farsi Dialect: 75, Hindic: 10, Hindic Dialect (western): 10, Khazirian: 10}}
      Farsi Dialect: {related: {Farsi: 75, Mongolian Dialect (for northerners): 10}}
      Francodeutsch: {related: {Boideutsch: 75, Deutsch: 75, Latideutsch: 75, Skandeutsch: 50, French: 25, Skandian: 25, French Dialect: 10, Skandian Dialect: 10}}
      French: {related: {French Dialect: 90, Francodeutsch: 25, Neustrian: 10, Vardish: 10, Vardish Dialect: 10}}
      Greek: {related: {Greek Dialect: 75, Armenian: 25, Latin: 25, Bulgarian: 10, Khazirian: 10, Roumanian: 10, Vlach: 10}}
      Hindic: {related: {Hindic Dialect: (gap), Burmese: 25, Farsi: 10}}
      Iberian: {related: {Iberian Dialect: 90, Lantlan: 75, Atlantlan: 50, Lantlan Dialect: 50, Atlantlan Dialect: 25, Berberian: 10}}
      Iberian Dialect: {related: {Iberian: 90, Atlantlan: 25, Atlantlan Dialect: 10, Lantlan: 10}}
      Iroukian: {related: {Cherokee-Iroukian: 50, Suskirouk: 50, Neighboring Iroukian dialects: 25}}
      Kelltic: {related: {Brythokelltic: 90, Kelltic Dialect: 90, Vardish Dialect: 25, Neustrian: 10, Vardish: 10}}
      Khazirian: {related: {Turkic-Sumerian: 25, Farsi: 10, Greek: 10, Phonecian: 10, Slavic: 10}}
      Kongolese: {related: {Ægyptian Dialect (Darfurian): 10}}
      Lakota: {related: {Lakota Dialect: (gap)}}
      Lantlan: {related: {Lantlan Dialect: 90, Atlantlan: 75, Iberian: 75, Atlantlan Dialect: 50, Berberian: 25, Iberian Dialect: 10}}
      Lantlan Dialect: {related: {Lantlan: 90, Atlantlan: 50, Iberian: 50, Atlantlan Dialect: 25, Berberian: 10}}
      Latideutsch: {related: {Boideutsch: 75, Deutsch: 75, Francodeutsch: 75, Skandeutsch: 25, Skandian: 10}}
      Latin: {related: {Latin Dialect: 75, French: 50, French Dialect: 25, Greek: 25, Latideutsch: 25, Magyar: 10, Roumanian: 10}}
      Latin Dialect: {related: {Latin: 75}}
      Lemurian: {related: {Lemurian Dialect: 90, Lemurian-Aleffa: 75, Lemurian-Dekasta: 75, Lemuyan: 10}}
      Lemurian Dialect: {related: {Lemurian: 90, Lemurian-Aleffa: 50, Lemurian-Dekasta: 50, Lemuyan: 10}}
      Lemurian-Aleffa: {related: {Lemurian: 75, Lemurian Dialect: 50, Lemurian-Dekasta: 50, Lemuyan: 10}}
      Lemurian-Dekasta: {related: {Lemurian: 75, Lemurian Dialect: 50, Lemurian-Aleffa: 50, Lemuyan: 10}}
      Lemuyan: {related: {Teclan: 25, Lemurian (any): 25}}
      Magyar: {related: {Latin: 10, Slavic: 10}}
      Malay: {related: {Malay Dialect: 75, Burmese: 25, Siamese: 10}}
      Malay Dialect: {related: {Malay: 75, Burmese: 10, Chinese Dialect (southern Sung/Tongking): 10}}
      Manchurian: {related: {Chinese: 25, Chinese Dialect (northern): 25, Mongolian: 25, Nipponese Dialect (Liang): 10}}
      Mongolian: {related: {Mongolian Dialect: 75, Manchurian: 25, Chinese Dialect (Khitain/Tartar): 25, Chinese: 10, Turkic-Sumerian: 10}}
      Mongolian Dialect: {related: {Mongolian: 75, Turkic-Sumerian: 25, Farsi Dialect: 10}}
      Nepalese: {related: {Hindic Dialect (northern): 25, Tibetan: 10}}
      Neustrian: {related: {Skandian: 25, French: 10, Kelltic: 10}}
      Nipponese: {related: {Nipponese Dialect: 75, Chinese: 25, Chinese Dialect (northern): 10}}
      Phonecian: {related: {Trade Phonecian: 90, Phonecian Dialect: 75, Sumerian: 25, Khazirian: 10, Sumerian Dialect: 10}}
      Phonecian Dialect: {related: {Phonecian: 75, Trade Phonecian: 75, Iberian: 25, Sumerian: 10}}
      Quechuan: {related: {Subject tribes' languages: 75}}
      Roumanian: {related: {Latin: 10, Slavic: 10}}
      Siamese: {related: {Burmese: 10, Camese: 10, Malay: 10}}
      Skandeutsch: {related: {Deutsch: 75, Skandian: 75, Boideutsch: 50, Francodeutsch: 50, Latideutsch: 25, Skandian Dialect: 25, Soumi: 10}}
      Skandian: {related: {Skandian Dialect: 75, Skandeutsch: 75, Deutsch: 50, Boideutsch: 25, Soumi: 25, Francodeutsch: 25, Brythokelltic: 10, Latideutsch: 10, Neustrian: 10, Vardish: 10, Vardish Dialect: 10}}
      Skandian Dialect: {related: {Skandian: 75, Deutsch: 25, Skandeutsch: 25, Boideutsch: 10, Francodeutsch: 10, Vardish: 10}}
      Slavic: {related: {Slavic Dialect: 75, Boideutsch: 25, Magyar: 10, Roumanian: 10, Vlach: 10}}
      Slavic Dialect: {related: {Slavic: 75}}
      Soumi: {related: {Soumi Dialect: 75, Skandian: 25, Skandeutsch: 10}}
      Sumerian: {related: {Sumerian Dialect: 75, Turkic-Sumerian: 50, Armenian: 25, Phonecian: 25, Trade Phonecian: 10}}
      Suskirouk: {related: {Cherokee-Iroukian: 50, Iroukian: 50, Iroukian tribal tongues: 25}}
      Teclan: {related: {Lemuyan: 25, Atlantlan: 10}}
      Tibetan: {related: {Nepalese: 10}}
      Turkic-Sumerian: {related: {Sumerian: 50, Khazirian: 25, Mongolian Dialect: 25, Mongolian: 10}}
      Vardish: {related: {Vardish Dialect: 75, Atlantlan: 10, Deutsch: 10, French: 10, Iberian: 10, Kelltic: 10, Skandian Dialect: 10}}
      Vardish Dialect: {related: {Vardish: (gap), Brythokelltic: 25, Kelltic: 25, Atlantlan: 10, French: 10, Skandian Dialect: 10}}
      Vlach: {related: {Bulgarian: 10, Greek: 10, Roumanian: 10, Slavic: 10}}
tools:
  related-languages:
    name: Related Languages
    type: calculator
    page: 146-147
    procedure: areas.lent_steep.related_languages
    text: The STEEP that one language gives you in others.
    inputs:
      steep: {type: integer, label: STEEP in the language, default: 40, min: 0, personal: yes}
      language: {type: row of language-interrelations, default: khazirian}
    examples:
      - {name: Khazirian, inputs: {steep: 40, language: khazirian}, expect: {related: {Turkic-Sumerian: 10, Farsi: 4, Greek: 4, Phonecian: 4, Slavic: 4}}}
      - {name: French, inputs: {steep: 32, language: french}, expect: {related: {French Dialect: 28, Francodeutsch: 8, Neustrian: 3, Vardish: 3, Vardish Dialect: 3}}}
      - {name: Malay, page: 147, inputs: {steep: 80, language: malay}, expect: {related: {Malay Dialect: 60, Burmese: 20, Siamese: 8}}}
  cross-feed:
    name: Cross-Feed
    type: calculator
    page: 137
    procedure: areas.lent_steep.cross_feed
    text: The STEEP that one Area lends to others.
    inputs:
      steep: {type: integer, label: STEEP in the Area, default: 40, min: 0, personal: yes}
      area: {type: link to areas, default: yoga}
    examples:
      - {name: A wrestler, inputs: {steep: 44, area: games-physical}, expect: {each: 8}}
