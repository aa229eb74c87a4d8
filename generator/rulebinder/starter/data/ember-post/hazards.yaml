# yaml-language-server: $schema=../../schemas/ember-post.json
hazards:
  frost-moth:
    name: Frost Moth
    aliases: [moth]
    danger: 1
    harm: 1d4
    haunt: Road
    text: They come 2d6 at a time, and settle on anything warm.
  hollow-stag:
    name: Hollow Stag
    danger: 2
    harm: 1d6+1
    haunt: Forest
    text: The wind sings through its ribs. A [[Frost Moth]] or two always follows it.
  thin-ice:
    name: Thin Ice
    danger: 3
    harm: 2d4
    haunt: River
    text: Fall in, and you lose a parcel. Roll on [[Parcels]] to see which.
