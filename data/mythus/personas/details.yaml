defaults: {rule_set: Advanced}
tables:
  attractiveness-ratings:
    name: Attractiveness Ratings
    page: 102
    key: Score
    erratum: The text gives the roll a range of 8 to 20, and the ceiling once as 18. 2D6+8 gives 10 to 20, and we take 20 as the ceiling.
    ruling: Three labels are lost here, and come from the same table in the Prime rules.
    rows: {1: Nasty, 2-3: Ugly, 4-7: Homely, 8-9: Plain, 10-12: Average, 13-15: Attractive or cute, 16-17: Handsome or pretty, 18: Striking, 19: Beautiful, 20: Stunning}
  inner-beauty:
    name: Inner Beauty or Ugliness
    page: 102
    roll: 1d10
    columns: {modifier: {type: integer, unit: +}}
    rows: {1: [1], 2: [-1], 3: [2], 4: [-2], 5: [3], 6: [-3], 7: [4], 8: [-4], 9: [5], 10: [-5]}
  initial-joss:
    name: Initial Joss
    page: 102
    roll: d%
    columns: {joss: {type: integer, label: Joss Factors}}
    stand_in: The rows above 24 are lost. We carry on their bands of 8 up to the cap of 14, which fits both of the book's examples.
    rows: {01-08: [2], 09-16: [3], 17-24: [4], 25-32: [5], 33-40: [6], 41-48: [7], 49-56: [8], 57-64: [9], 65-72: [10], 73-80: [11], 81-88: [12], 89-96: [13], 97-00: [14]}
    examples:
      - {name: Dirk, dice: [73], expect: {joss: 11}}
      - {name: Alyssa, dice: [43], expect: {joss: 7}}
  lower-class-birth-rank:
    name: Lower Class Birth Rank
    page: 103
    roll: d%
    stand_in: Only the band for a 1st child survives. The other ranks share the rest evenly.
    rows:
      01-10: 1st child
      11-21: 2nd child
      22-32: 3rd child
      33-43: 4th child
      44-55: 5th child
      56-66: 6th child
      67-77: {result: 7th child, then: [Special 7th Child]}
      78-88: 8th or 9th child
      89-00: 10th child or later
  middle-class-birth-rank:
    name: Middle Class Birth Rank
    page: 103
    roll: d%
    stand_in: Only the band for a 1st child survives. The other ranks share the rest evenly.
    rows:
      01-15: 1st child
      16-25: 2nd child
      26-36: 3rd child
      37-46: 4th child
      47-57: 5th child
      58-68: 6th child
      69-78: {result: 7th child, then: [Special 7th Child]}
      79-89: 8th or 9th child
      90-00: 10th child or later
  upper-class-birth-rank:
    name: Upper Class Birth Rank
    page: 103
    roll: d%
    stand_in: Only the band for a 1st child survives. The other ranks share the rest evenly.
    rows:
      01-25: 1st child
      26-34: 2nd child
      35-43: 3rd child
      44-53: 4th child
      54-62: 5th child
      63-71: 6th child
      72-81: {result: 7th child, then: [Special 7th Child]}
      82-90: 8th or 9th child
      91-00: 10th child or later
  special-7th-child:
    name: Special 7th Child
    page: 103
    roll: d%
    text: A 7th son or daughter is the seventh of that sex. Look the result up in [[7th Child Special Advantages]].
    ruling: Blurred band limits are read so that the bands meet.
    rows:
      01-50: 7th child only
      51-60: 7th son or daughter
      61-65: 7th child, and so is one parent
      66-70: 7th son or daughter, with a parent who is a 7th child
      71-75: 7th child, with a parent who is a 7th son or daughter
      76-80: 7th son or daughter, with a parent who is 7th of the other sex
      81-85: 7th son or daughter, with a parent who is 7th of the same sex
      86-90: 7th child of two 7th children
      91-94: 7th son or daughter of two 7th children
      95-97: 7th son or daughter of a 7th child and a 7th of the other sex
      98-99: 7th son or daughter of a 7th child and a 7th of the same sex
      00: 7th son or daughter of a 7th son and a 7th daughter
  7th-child-special-advantages:
    name: 7th Child Special Advantages
    page: 103
    key: Birth rank
    columns: [Added Joss, M bonus, P bonus, S bonus, Heka K/S bonus]
    rows:
      7th child: (gap)
      7th son: (gap)
      7th daughter: (gap)
      7th child of 7th child: (gap)
      7th son of 7th child: (gap)
      7th daughter of 7th child: (gap)
      7th child of 7th son: (gap)
      7th child of 7th daughter: (gap)
      7th son of 7th daughter: (gap)
      7th daughter of 7th son: (gap)
      7th son of 7th son: (gap)
      7th daughter of 7th daughter: (gap)
      7th child of 7th child parents: (gap)
      7th son of 7th child parents: (gap)
      7th daughter of 7th child parents: (gap)
      7th son of 7th child and 7th daughter: (gap)
      7th daughter of 7th child and 7th son: (gap)
      7th son of 7th son and 7th child: (gap)
      7th daughter of 7th daughter and 7th child: (gap)
      7th son of 7th son and 7th daughter: (gap)
      7th daughter of 7th daughter and 7th son: (gap)
  age-ranges-by-race:
    name: Age Ranges by Race
    page: 104
    key: Age Level
    columns: {human: text, civilized: {type: text, label: Civilized human}, alfar: text, alfen: text, dwarf: text, elf: text, gnome: text}
    gap: Seven Alfen bands survive, 85-100 to 181-196 in steps of 16, without their levels.
    ruling:
      - Human levels 6 to 13 are worked out as equal steps between 36-40, 56-60 and the limit of 80. Blurred limits elsewhere are read so that the bands meet.
      - The headings have come apart from the columns in our copy. We give the two longest lives to the Elf and the Alfar.
    rows:
      1: [12-15, 12-15, 40-83, (gap), 30-62, 45-99, 25-53]
      2: [16-19, 16-19, 84-126, (gap), 63-94, 100-153, 54-81]
      3: [20-24, 20-24, 127-169, (gap), 95-126, 154-207, 82-109]
      4: [25-35, 25-37, 170-212, (gap), 127-158, 208-261, 110-137]
      5: [36-40, 38-45, 213-255, (gap), 159-190, 262-315, 138-165]
      6: [41-45, 46-52, 256-298, (gap), 191-222, 316-369, 166-193]
      7: [46-50, 53-59, 299-341, (gap), 223-254, 370-423, 194-221]
      8: [51-55, 60-67, 342-384, (gap), 255-286, 424-477, 222-249]
      9: [56-60, 68-75, 385-427, (gap), 287-318, 478-531, 250-277]
      10: [61-65, 76-81, 428-470, (gap), 319-350, 532-585, 278-305]
      11: [66-70, 82-87, 471-513, (gap), 351-382, 586-639, 306-333]
      12: [71-75, 88-93, 514-556, (gap), 383-414, 640-693, 334-361]
      13: [76-80, (gap), 557-599, (gap), 415-446, 694-747, 362-389]
  adjustments-by-age-level:
    name: Adjustments by Age Level
    page: 104
    key: Age Level
    text: An ATTRIBUTE column applies to both CATEGORIES of its TRAIT. STEEP is the total for that level, and rises by 12 a level, not 10, in civilized lands. After level 4 the other columns add up from level to level.
    ruling: Levels 2 and 3 come from the example of Rafael, and STEEP after level 4 from the footnote.
    erratum: The example of a 12-year-old leaves her PMCap unchanged, though level 1 gives PCap +1. We follow the table.
    columns:
      steep: {type: integer, unit: +, label: STEEP}
      attractiveness: {type: integer, unit: +, label: Attractiveness}
      mcap: {type: integer, unit: +, label: MCap}
      mpow: {type: integer, unit: +, label: MPow}
      mspd: {type: integer, unit: +, label: MSpd}
      pcap: {type: integer, unit: +, label: PCap}
      ppow: {type: integer, unit: +, label: PPow}
      pspd: {type: integer, unit: +, label: PSpd}
      scap: {type: integer, unit: +, label: SCap}
      spow: {type: integer, unit: +, label: SPow}
      sspd: {type: integer, unit: +, label: SSpd}
    rows:
      1: [-100, 3, -2, -2, -2, 1, -4, 4, (gap), -1, -1]
      2: [-50, 2, (gap), (gap), (gap), 3, (gap), 2, -2, -2, -2]
      3: [-10, 3, (gap), (gap), (gap), 4, (gap), 3, (gap), (gap), (gap)]
      4: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      5: [10, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      6: [20, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      7: [30, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      8: [40, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      9: [50, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      10: [60, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      11: [70, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      12: [80, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
      13: [90, (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap), (gap)]
  handedness:
    name: Handedness
    page: 108
    roll: d%
    stand_in: The table is lost. We make one persona in ten left-handed, and leave ambidexterity to the Quirk.
    rows:
      01-90: Right
      91-00: Left
  general-race:
    name: General Race
    page: 110
    roll: d%
    text: For a campaign based in Æropa or Vargaard.
    stand_in: Only the first band survives. The others share the rest evenly.
    rows:
      01-10: {result: Black, then: [Black Peoples]}
      11-32: {result: Brown, then: [Brown Peoples]}
      33-55: {result: Red, then: [Red Peoples]}
      56-78: {result: White, then: [White Peoples]}
      79-00: {result: Yellow, then: [Yellow Peoples]}
  black-peoples:
    name: Black Peoples
    page: 110
    roll: d%
    stand_in: Only the first band survives. The others share the rest evenly.
    rows: {01-25: Etheopian, 26-63: Afrikkan, 64-00: Mixed}
  brown-peoples:
    name: Brown Peoples
    page: 110
    stand_in: The D% bands are lost. The results are taken as equally likely.
    rows:
      - Magmurian (Melanesian)
      - Hindic
      - South Seas islander
      - Mixed
  red-peoples:
    name: Red Peoples
    page: 110
    stand_in: The D% bands are lost. The results are taken as equally likely.
    rows:
      - Lemurian
      - Ægyptian
      - Atlantlan
      - Amazonian or Vargaardian
      - Mixed
  white-peoples:
    name: White Peoples
    page: 110
    stand_in: The D% bands are lost. The results are taken as equally likely.
    rows:
      - Northern or Western Æropean
      - Southern Æropean or North Afrikkan
      - Azirian
      - Mixed
  yellow-peoples:
    name: Yellow Peoples
    page: 110
    stand_in: The D% bands are lost. The results are taken as equally likely.
    rows:
      - Western Azirian
      - Western Azirian, mixed
      - Eastern Azirian
      - Eastern Azirian, mixed
      - Mixed
  political-beliefs:
    name: Political Beliefs
    page: 110
    roll: d%
    rows: {01-40: No politics, 41-60: Conservative, 61-80: Moderate, 81-95: Liberal, 96-00: Anarchist}
  religious-attitudes:
    name: Religious Attitudes
    page: 110
    roll: d%
    rows:
      01-05: Agnostic or unbeliever
      06-10: Witchcræft
      11-20: Gloomy Darkness
      21-35: Shadowy Darkness
      36-40: Elemental gods
      41-50: Balance
      51-55: Nature deities
      56-75: Moonlight
      76-90: Sunlight
      91-00: Another faith, such as old or forgotten gods
  general-personality:
    name: General Personality
    page: 111
    roll: d%
    stand_in: The first three bands are lost, and share 01-60 evenly.
    rows:
      01-20: Cool and easygoing
      21-40: Excitable and boisterous
      41-60: Stern and formal
      61-80: Cheerful and talkative
      81-95: Sober and withdrawn
      96-00: Wild and unpredictable
  conformity:
    name: Conformity
    page: 111
    stand_in: The D% bands are lost. The results are taken as equally likely.
    rows:
      - Radical or rebel
      - Neutral
      - Conformist and follower of fashion
  general-interests:
    name: General Interests
    page: 111
    roll: d%
    rows:
      01-25: Adventure (challenges, travel)
      26-50: Politics (status, power)
      51-75: Knowledge (lore, antiquities)
      76-00: Entertainment (music, art)
