defaults: {source: Disciplines}
disciplines:
  clear-sight:
    name: Clear Sight and Aim
    aliases: [Archer]
    title: Archer
    talents: (gap)
    ruling: The heading is lost, but elsewhere the book ties Clear Sight to the Archers.
    erratum: The book announces nine Disciplines and then gives ten mottos. We list all ten.
  animals:
    name: Kinship with Animals
    text: Animals matter no less than people. This Discipline is close to the [[Béte]].
    title: (gap)
    talents: (gap)
  mount: {name: One with Your Mount, title: (gap), talents: (gap)}
  path: {name: Follow the Path, title: (gap), talents: (gap)}
  honor: {name: Honor above All, title: (gap), talents: (gap)}
  flair: {name: Flair and Style, title: (gap), talents: (gap)}
  stealth:
    name: Stealth and Secrecy
    text: Stay hidden, steal only what deserves it, and keep quiet afterwards.
    title: (gap)
    talents: (gap)
  bards: {name: Classic Bards, title: (gap), talents: (gap)}
  combat: {name: The Beauty of Combat, title: (gap), talents: (gap)}
  forge:
    name: Forge Yourself
    text: Shape yourself the way that you shape a blade.
    title: (gap)
    talents: (gap)
