defaults: {source: Changing Breeds}
breeds:
  garou:
    name: Garou
    aliases: [Werewolf, Lupine]
    animal: Wolf
    epithet: The Teeth of Gaia
    common: yes
    cost: (gap)
    text: |
      The breed that keeps furthest from the Name-givers. They live in [[tribes]], of which outsiders
      know little. A typical one has [[Rage Power]] 2 to 6.
  ananasi:
    name: Ananasi
    aliases: [Werespider]
    animal: Spider
    epithet: The Wisdom of Gaia
    common: yes
    cost: (gap)
    text: |
      Reputed to return from any death. Their larger forms can digest only blood, so most eat as
      spiders. They still search for their Queen, lost early in the Scourge.
  gurahl:
    name: Gurahl
    aliases: [Werebear]
    animal: Bear
    epithet: The Health of Gaia
    common: yes
    cost: (gap)
    text: Strong, self-controlled and close to the spirits. Many slept through the Scourge, and their kin now look for them.
  wereravens:
    name: Wereravens
    aliases: [Crows]
    animal: Raven
    epithet: The Messengers of Gaia
    common: yes
    cost: (gap)
    text: Fliers and loners, who keep secrets and can't stop talking.
    gap: The breed's own name is lost with its heading.
  werecats:
    name: Werecats
    animal: Cat
    epithet: The Eyes of Gaia
    common: yes
    cost: (gap)
    text: Their feline line nearly ended in the Scourge, and is now returning to the wilds.
    gap: The breed's own name is lost with its heading.
  were-coyotes:
    name: Were-coyotes
    animal: Coyote
    epithet: The Laughter of Gaia
    common: no
    text: Only a rumour. They hid in the spirit world, not the caers, and are presumed dead.
tribes:
  daughters-of-gaia: {name: Daughters of Gaia, outlook: Women only. They hold the Earth-mother supreme.}
  hidden-kings: {name: Hidden Kings, outlook: "Secret plotters, who think the [[Silver Fangs]] old and weak."}
  longrunners: {name: Longrunners, outlook: "Spirit couriers, who take a message anywhere for pay."}
  silver-fangs: {name: Silver Fangs, outlook: "The eldest tribe, and the Garou's royal line."}
  get-of-fenris: {name: Get of Fenris, outlook: "Merciless warriors, harshest on their own failures."}
ritual-paths:
  accord: {name: Path of Accord, default: -6}
  caer: {name: Path of the Caer, default: -6}
  death: {name: Path of Death, default: -6}
  umbra: {name: Path of the Umbra, aliases: [Mystic Path], default: -6}
  punishment: {name: Path of Punishment, default: -6}
  renown: {name: Path of Renown, default: -6}
  seasons: {name: Path of Seasons, default: -6}
