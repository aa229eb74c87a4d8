defaults: {rule_set: Advanced}
tables:
  steep-level-descriptions:
    name: STEEP Level Descriptions
    page: 70
    key: STEEP
    rows:
      0: Ignorant
      1-10: Novice
      11-15: Trainee, with grammar school basics
      16-20: Low working skill (middle school)
      21-25: Average skill (high school)
      26-30: Journeyman (associate's degree)
      31-35: Full professional, near master (bachelor's degree)
      36-40: Master (master's degree)
      41-50: Full master and expert (doctorate)
      51-60: Expert master
      61-80: Past master and pioneer
      81-90: Grand master
      91+: Supreme genius
  trait-limitations:
    name: TRAIT Limitations
    page: 66
    key: TRAIT
    text: The most Heka-generating Areas that a persona may have in one TRAIT. Priestcræft and Religion count as one.
    columns: {heka_areas: {type: integer, label: Heka Areas}}
    gap: The bands between 60 and 110 are lost too.
    rows: {59 or less: [1], 60-110: (gap), 111+: (gap)}
  bonus-ks-areas:
    name: Bonus K/S Areas
    page: 97
    key: TRAIT
    columns: {areas: integer}
    stand_in: >-
      The book's first row (36-53 gives 1) survives, and its examples give 2 at 70, 3 from 76 to 99, and 4 from
      105 to 110. Other scores take the nearest of those.
    rows: {61 or less: [1], 62-73: [2], 74-102: [3], 103+: [4]}
  sub-area-table:
    name: Sub-Area Table
    page: 98
    key: STEEP
    text: With 4 slots, you have every Sub-Area of an Area that has fewer than six.
    columns: {slots: {type: integer, also: [All]}}
    stand_in: >-
      The book's first row survives, and its examples give 2 at 30, 3 from 31 to 36, 4 at 46 and all at 51.
      The other limits are ours.
    rows: {20 or less: [1], 21-30: [2], 31-40: [3], 41-50: [4], 51+: [All]}
  limits-before-visiting-phaeree:
    name: Limits Before Visiting Phæree
    aliases: [Limits Before Visiting Phaeree]
    page: 147-201
    key: Area
    text: Until you have been there, these Areas work at no more than this STEEP.
    ruling: A non-human persona has been there.
    columns: {limit: integer}
    rows:
      Phæree Flora & Fauna: [25]
      Phæree Folk & Culture: [35]
