defaults: {source: Talents}
talents:
  augury:
    name: Augury
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 137
    defaults_to: {"[[Theology]]": -4, "[[Occultism]]": -3}
  autohypnosis:
    name: Autohypnosis
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 137
  blind-fighting:
    name: Blind Fighting
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 138
    needs:
      - [Trained by a Master]
      - [Weapon Master]
  blinding-touch:
    name: Blinding Touch
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 138
    needs:
      - [Pressure Points (15), Trained by a Master]
      - [Pressure Points (15), Weapon Master]
  body-control:
    name: Body Control
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 138
    needs:
      - [Breath Control, Meditation, Trained by a Master]
      - [Breath Control, Meditation, Weapon Master]
    text: Not to be confused with the Path [[paths/body-control|Body Control]].
  breaking-blow:
    name: Breaking Blow
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 138
    needs:
      - [Trained by a Master]
      - [Weapon Master]
  change-control:
    name: Change Control
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 138
    needs:
      - [Multiple Forms]
  chi-treatment:
    name: Chi Treatment
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 138
    defaults_to: {IQ: -6}
  dislocating:
    name: Dislocating
    type: Physical
    difficulty: Hard
    attribute: DX
    compendium: 138
    needs:
      - [Escape (15), Trained by a Master]
      - [Escape (15), Weapon Master]
  dreaming:
    name: Dreaming
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 139
    defaults_to: {IQ: -10}
  drunken-fighting:
    name: Drunken Fighting
    type: Physical
    difficulty: Hard
    attribute: DX
    compendium: 139
    needs:
      - [Judo (16), Trained by a Master]
      - [Karate (16), Trained by a Master]
      - [Weapon Master]
  persuade-enthrallment:
    name: Persuade (Enthrallment)
    type: Mental
    difficulty: Average
    attribute: IQ
    compendium: 139
    needs:
      - [Bard (12), Charisma]
  sway-emotions-enthrallment:
    name: Sway Emotions (Enthrallment)
    type: Mental
    difficulty: Average
    attribute: IQ
    compendium: 139
    needs:
      - [Persuade (Enthrallment) (12), Charisma]
  suggestion-enthrallment:
    name: Suggestion (Enthrallment)
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 139
    needs:
      - [Persuade (Enthrallment) (12), Charisma]
  captivate-enthrallment:
    name: Captivate (Enthrallment)
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 139
    needs:
      - [Suggestion (Enthrallment) (12), Charisma (1)]
  fire-walking:
    name: Fire Walking
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 140
    defaults_to: {Will: -5}
  flying-fists:
    name: Flying Fists
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 140
    needs:
      - [Karate (20), Power Blow (16), Breaking Blow (16), Mental Strength (16), Meditation (16), Trained by a Master]
  flying-leap:
    name: Flying Leap
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 140
    needs:
      - [Power Blow, Jumping, Trained by a Master]
  hand-of-death:
    name: Hand of Death
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 140
    needs:
      - [Breaking Blow (20), Pressure Secrets (20), Power Blow (20), Trained by a Master]
  hypnotic-hands:
    name: Hypnotic Hands
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 141
    needs:
      - [Hypnotism (15), Trained by a Master]
  immovable-stance:
    name: Immovable Stance
    type: Physical
    difficulty: Hard
    attribute: DX
    compendium: 141
    needs:
      - [Trained by a Master]
  invisibility-art:
    name: Invisibility Art
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 141
    needs:
      - [Hypnotism (16), Stealth (16), Trained by a Master]
  kiai:
    name: Kiai
    type: Physical
    difficulty: Hard
    attribute: HT
    compendium: 141
    needs:
      - [Trained by a Master]
    erratum: The page is printed as "MCI141". We read CI141, like the Talents beside it.
  light-walk:
    name: Light Walk
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 142
    needs:
      - [Acrobatics (15), Stealth (15), Trained by a Master]
  lucid-dreaming:
    name: Lucid Dreaming
    type: Mental
    difficulty: Easy
    attribute: IQ
    compendium: 142
    defaults_to: {Will: -4}
  meditation-cinematic:
    name: Meditation (Cinematic)
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 142
  meditation-realistic:
    name: Meditation (Realistic)
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 142
    defaults_to: {IQ: -5}
  mental-strength:
    name: Mental Strength
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 142
    needs:
      - [Trained by a Master]
      - [Weapon Master]
  mountain-heart:
    name: Mountain Heart
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 142
    needs:
      - [Body Control (15), Trained by a Master]
  muscle-reading:
    name: Muscle Reading
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 143
    needs:
      - [Physiology, Psychology, Trained by a Master]
  nei-tan:
    name: Nei Tan
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 143
  power-blow:
    name: Power Blow
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 143
    needs:
      - [Trained by a Master]
      - [Weapon Master]
  precognitive-parry:
    name: Precognitive Parry
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 143
    needs:
      - [Trained by a Master, Danger Sense, Precognition (15), Weapon (20)]
      - [Trained by a Master, ESP (3), Precognition (15), Weapon (20)]
    erratum: The book prints "Precocognition", and a stray comma. We read Precognition.
  pressure-points:
    name: Pressure Points
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 144
    defaults_to: {"[[Yin/Yang Healing]]": -4}
    needs:
      - [Trained by a Master]
  pressure-secrets:
    name: Pressure Secrets
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 144
    needs:
      - [Pressure Points (18), Trained by a Master]
  push:
    name: Push
    type: Physical
    difficulty: Hard
    attribute: DX
    compendium: 144
    needs:
      - [Trained by a Master]
  ritual-magic:
    name: Ritual Magic
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 144
    text: Needs a specialty. It caps every College that a [[Magician]] knows.
  shapeshifting:
    name: Shapeshifting
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 144
    needs:
      - [Morph, Planar Travel]
  sonar-imaging:
    name: Sonar Imaging
    type: Mental
    difficulty: Average
    attribute: IQ
    compendium: 145
    needs:
      - [Sonar Vision]
  throwing-art:
    name: Throwing Art
    type: Physical
    difficulty: Hard
    attribute: DX
    compendium: 145
    needs:
      - [Throwing (16), Trained by a Master]
  yin-yang-healing:
    name: Yin/Yang Healing
    type: Mental
    difficulty: Hard
    attribute: IQ
    compendium: 145
    defaults_to: {IQ: -6}
  zen-archery:
    name: Zen Archery
    type: Mental
    difficulty: Very Hard
    attribute: IQ
    compendium: 145
    needs:
      - [Bow (20), Trained by a Master]
