# yaml-language-server: $schema=../../schemas/ember-post.json
tables:
  road-events:
    name: Road Events
    roll: 2d6
    rows:
      2-3: A [[Hollow Stag]] bars the way
      4-5: "[[Thin Ice]] at the ford"
      6-8: Only snow, for 1d4 hours
      9-11: A lost sled with something from [[Parcels]]
      12: Roll twice
  parcels:
    name: Parcels
    rows:
      - {weight: 3, result: A bundle of 2d6 letters}
      - A jar of summer honey
      - Seeds sewn into a glove
