defaults: {source: Talents}
skills:
  thaumatology:
    name: Thaumatology
    source: Magic
    text: |
      Replaces IQ for sensing magic, and can help a casting. Every College defaults to it. See
      [[Magic]].
  acrobatics: {name: Acrobatics}
  bard: {name: Bard}
  bow: {name: Bow}
  breath-control: {name: Breath Control}
  escape: {name: Escape}
  hypnotism: {name: Hypnotism}
  judo: {name: Judo}
  jumping: {name: Jumping}
  karate: {name: Karate}
  meditation:
    name: Meditation
    met_by: [Meditation (Cinematic), Meditation (Realistic)]
    ruling: The book lists two Meditations, and its prerequisites name neither. Either counts.
  occultism: {name: Occultism}
  physiology: {name: Physiology}
  precognition: {name: Precognition}
  psychology: {name: Psychology}
  stealth: {name: Stealth}
  theology: {name: Theology}
  throwing: {name: Throwing}
  weapon:
    name: Weapon
    ruling: Read as any one weapon skill.
advantages:
  charisma: {name: Charisma}
  danger-sense: {name: Danger Sense}
  esp: {name: ESP, text: "A psionic power, bought in levels."}
  morph: {name: Morph}
  multiple-forms: {name: Multiple Forms}
  planar-travel: {name: Planar Travel}
  sonar-vision: {name: Sonar Vision}
  trained-by-a-master: {name: Trained by a Master}
  weapon-master: {name: Weapon Master}
  magician:
    name: "Unusual Background: Magician"
    source: Magic
    cost: 10
    text: |
      Every [[Magician]] has it. It gives no bonus to learning, only a faint sense of enchantments and
      of shifts in mana, on a [[Thaumatology]] roll.
  spell-matrix:
    name: Spell Matrix
    source: Magic
    cost: 5
    text: |
      Each rank holds one hung spell whose [[Taint]] doesn't count. Only a slow, full-time casting can
      attune it. Some magicians set theirs in a robe or a staff.
  rage:
    name: Rage Power
    source: Changing Breeds
    cost: 5
    text: The cost is for each level. See [[Changing Breeds Rules#Rage]].
