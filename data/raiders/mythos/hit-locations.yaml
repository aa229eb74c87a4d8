tables:
  carrion-horror-hit-locations:
    name: Carrion Horror Hit Locations
    page: 200
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-2: [Right legs, 3, 6]
      3-4: [Left legs, 3, 6]
      5-6: [Abdomen, 3, 7]
      7-9: [Thoracic area, 3, 8]
      10-12: [Right wing cluster, 3, 5]
      13-15: [Left wing cluster, 3, 5]
      16-17: [Right arms, 3, 5]
      18-19: [Left arms, 3, 5]
      20: [Head and mandibles, 3, 6]
  deep-one-hit-locations:
    name: Deep One Hit Locations
    page: 201
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 1, 6]
      4-6: [Left leg, 1, 6]
      7-9: [Abdomen, 1, 7]
      10-12: [Chest, 1, 8]
      13-15: [Right arm, 1, 5]
      16-18: [Left arm, 1, 5]
      19-20: [Head, 1, 6]
  deep-one-brute-hit-locations:
    name: Deep One Brute Hit Locations
    page: 201
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 2, 7]
      4-6: [Left leg, 2, 7]
      7-9: [Abdomen, 2, 8]
      10-12: [Chest, 2, 9]
      13-15: [Right arm, 2, 6]
      16-18: [Left arm, 2, 6]
      19-20: [Head, 2, 7]
  deep-one-titan-hit-locations:
    name: Deep One Titan Hit Locations
    page: 201
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 3, 12]
      4-6: [Left leg, 3, 12]
      7-9: [Abdomen, 3, 13]
      10-12: [Chest, 3, 14]
      13-15: [Right arm, 3, 11]
      16-18: [Left arm, 3, 11]
      19-20: [Head, 3, 12]
  dhole-hit-locations:
    name: Dhole Hit Locations
    page: 203
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-2: [Tail, 8, 53]
      3-4: [Rear section, 8, 54]
      5-6: [First mid section, 8, 54]
      7-8: [Second mid section, 8, 54]
      9-10: [Third mid section, 8, 54]
      11-12: [Fourth mid section, 8, 54]
      13-14: [Fifth mid section, 8, 54]
      15-16: [Fore section, 8, 54]
      17-18: [Head and orifice, 8, 53]
      19-20: [Esophageal maw, 8, 27]
  elder-thing-hit-locations:
    name: Elder (Crinoid) Thing Hit Locations
    page: 204
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-2: [Radial base, 4, 12]
      3-7: [Barrel-shaped body, 4, 14]
      8: [First appendage, 4, 11]
      9: [Second appendage, 4, 11]
      10: [Third appendage, 4, 11]
      11: [Fourth appendage, 4, 11]
      12: [Fifth appendage, 4, 11]
      13-15: [First wing, 4, 11]
      16-18: [Second wing, 4, 11]
      19-20: [Radial head, 4, 12]
  fungal-monstrosity-hit-locations:
    name: Fungal Monstrosity Hit Locations
    page: 206
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 1, 6]
      4-6: [Left leg, 1, 6]
      7-9: [Abdomen, 1, 6]
      10-12: [Chest, 1, 6]
      13-15: [Right arm, 1, 6]
      16-18: [Left arm, 1, 6]
      19-20: [Head, 1, 6]
  ghoul-hit-locations:
    name: Ghoul Hit Locations
    page: 207
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 1, 5]
      4-6: [Left leg, 1, 5]
      7-9: [Abdomen, 1, 6]
      10-12: [Chest, 1, 7]
      13-15: [Right arm, 1, 4]
      16-18: [Left arm, 1, 4]
      19-20: [Head, 1, 5]
  mi-go-hit-locations:
    name: Mi-go Hit Locations
    page: 208
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1: [Right third leg, 3, 6]
      2: [Left third leg, 3, 6]
      3: [Right second leg, 3, 6]
      4: [Left second leg, 3, 6]
      5-7: [Right wing cluster, 3, 5]
      8-10: [Left wing cluster, 3, 5]
      11-12: [Cephalothorax, 3, 8]
      13: [Right first leg, 3, 6]
      14: [Left first leg, 3, 6]
      15-16: [Antennae cluster, 0, 5]
      17-18: [Left pincer, 3, 7]
      19-20: [Right pincer, 3, 7]
  polypous-horror-hit-locations:
    name: Polypous Horror Hit Locations
    page: 210
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-20: [Whorling mass, 8, 35]
  reanimated-corpse-hit-locations:
    name: Reanimated Corpse Hit Locations
    page: 211
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 0, 4]
      4-6: [Left leg, 0, 4]
      7-9: [Abdomen, 0, 5]
      10-11: [Chest, 0, 6]
      12: [Heart, 0, 3]
      13-15: [Right arm, 0, 3]
      16-18: [Left arm, 0, 3]
      19: [Head, 0, 4]
      20: [Brain stem, 0, 2]
  serpent-folk-hit-locations:
    name: Serpent Folk Hit Locations
    page: 212
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Tail, 1, 4]
      4-5: [Right leg, 1, 5]
      6-7: [Left leg, 1, 5]
      8-10: [Abdomen, 1, 6]
      11-14: [Chest, 1, 7]
      15-16: [Right arm, 1, 4]
      17-18: [Left arm, 1, 4]
      19-20: [Head, 1, 5]
  serpent-thing-hit-locations:
    name: Serpent Thing Hit Locations
    page: 213
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 0, 5]
      4-6: [Left leg, 0, 5]
      7-9: [Abdomen, 0, 6]
      10-12: [Chest, 0, 7]
      13-15: [Right arm, 0, 4]
      16-18: [Left arm, 0, 4]
      19-20: [Head, 0, 5]
  shoggoth-hit-locations:
    name: Shoggoth Hit Locations
    page: 214
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-20: [Malevolent ooze, 3, 44]
  shoggoth-scout-hit-locations:
    name: Shoggoth Scout Hit Locations
    page: 214
    erratum: This table prints 13 Hit Points, and the stat block 12. We use 12, which fits its Con and Siz.
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-20: [Malevolent ooze, 3, 12]
  spider-hit-locations:
    name: Spider of Leng Hit Locations
    page: 216
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-2: [Right fourth leg, 3, 10]
      3-4: [Left fourth leg, 3, 10]
      5-6: [Right third leg, 3, 10]
      7-8: [Left third leg, 3, 10]
      9-10: [Right second leg, 3, 10]
      11-12: [Left second leg, 3, 10]
      13-14: [Abdomen, 3, 11]
      15-16: [Right first leg, 3, 10]
      17-18: [Left first leg, 3, 10]
      19-20: [Cephalothorax, 3, 12]
  tcho-tcho-hit-locations:
    name: Tcho-Tcho Hit Locations
    page: 217
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 0, 3]
      4-6: [Left leg, 0, 3]
      7-9: [Abdomen, 0, 4]
      10-12: [Chest, 0, 5]
      13-15: [Right arm, 0, 2]
      16-18: [Left arm, 0, 2]
      19-20: [Head, 0, 3]
  worm-that-walks-hit-locations:
    name: Worm That Walks Hit Locations
    page: 218
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 0, 5]
      4-6: [Left leg, 0, 5]
      7-9: [Abdomen, 0, 6]
      10-12: [Chest, 0, 7]
      13-15: [Right arm, 0, 4]
      16-18: [Left arm, 0, 4]
      19-20: [Head, 0, 5]
  worm-thing-hit-locations:
    name: Worm Thing Hit Locations
    page: 219
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    rows:
      1-3: [Right leg, 0, 5]
      4-6: [Left leg, 0, 5]
      7-9: [Abdomen, 0, 6]
      10-12: [Chest, 0, 7]
      13-15: [Right arm, 0, 4]
      16-18: [Left arm, 0, 4]
      19-20: [Head, 0, 5]
  yithian-hit-locations:
    name: Yithian Hit Locations
    page: 220
    roll: 1d20
    columns: {location: text, armor: integer, hit_points: {type: integer, label: Hit Points}}
    erratum: The book prints a second row for 19-20, a head with no armor and 5 Hit Points. We drop it, since the fourth appendage is the head.
    rows:
      1-2: [Radial base, 2, 13]
      3-12: [Iridescent cone body, 2, 15]
      13-14: [First appendage (claw), 2, 12]
      15-16: [Second appendage (claw), 2, 12]
      17-18: [Third appendage, 0, 12]
      19-20: [Fourth appendage (head), 0, 12]
