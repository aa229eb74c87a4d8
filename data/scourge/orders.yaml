defaults: {source: Orders of magicians}
orders:
  elementalist:
    name: Elementalist
    text: Said to be the best at battle magic. Neither list has [[Animal]].
    strong: Air, Fire, Water, Earth, Plant, Making & Breaking
    weak: Meta-Magic, Knowledge, Communication & Empathy, Protection & Warning, Necromancy, Healing,
      Body Control, Food, Illusion, Creation, Light & Dark, Mind Control, Gate, Tech, Movement, Sound
    ruling: &named Our copy has lost the heading above these lists. We matched the Order by its Paths.
  illusionist:
    name: Illusionist
    text: Said to command the most raw mana.
    strong: Illusion, Creation, Light & Dark, Mind Control, Movement, Sound
    weak: Meta-Magic, Knowledge, Communication & Empathy, Protection & Warning, Necromancy, Healing,
      Body Control, Food, Air, Fire, Water, Earth, Gate, Tech, Plant, Animal, Making & Breaking
    ruling: *named
  nethermancer:
    name: Nethermancer
    text: Known for outliving rivals. Neither list has [[Tech]] or [[Making & Breaking]].
    strong: Necromancy, Healing, Body Control, Food, Animal, Gate
    weak: Meta-Magic, Knowledge, Communication & Empathy, Protection & Warning, Illusion, Creation,
      Light & Dark, Mind Control, Air, Fire, Water, Earth, Plant, Sound, Movement
    ruling: *named
  wizard:
    name: Wizard
    text: The Order with the widest range.
    strong: Meta-Magic, Knowledge, Communication & Empathy, Protection & Warning, Tech,
      Making & Breaking, Gate, Creation, Mind Control, Movement
    weak: Necromancy, Healing, Body Control, Food, Illusion, Light & Dark, Air, Fire, Water, Earth,
      Plant, Animal, Sound
    ruling: *named
paths:
  air: {name: Air}
  animal: {name: Animal}
  body-control: {name: Body Control}
  communication-empathy: {name: Communication & Empathy}
  creation: {name: Creation}
  earth: {name: Earth}
  fire: {name: Fire}
  food: {name: Food}
  gate: {name: Gate}
  healing: {name: Healing}
  illusion: {name: Illusion}
  knowledge: {name: Knowledge}
  light-dark: {name: Light & Dark}
  making-breaking: {name: Making & Breaking}
  meta-magic: {name: Meta-Magic}
  mind-control: {name: Mind Control}
  movement: {name: Movement}
  necromancy: {name: Necromancy}
  plant: {name: Plant}
  protection-warning: {name: Protection & Warning}
  sound: {name: Sound}
  tech: {name: Tech}
  water: {name: Water}
