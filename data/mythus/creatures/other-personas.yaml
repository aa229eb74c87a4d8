defaults: {rule_set: Advanced}
tables:
  op-types:
    name: Kinds of Other Persona
    page: 306
    key: Kind
    ruling: The usual classes are ours, from the book's examples of each class.
    columns: {role: text, classes: {type: list of text, label: Usual classes}}
    rows:
      Evil Persona: ["EP: a foe, from a thug to a petty lord or a sorcerer", [II, III, IV]]
      Heroic Personage: ["HPG: a powerful ally or patron, such as a retired HP", [III, IV]]
      Monstrous Personage: ["MPG: a mighty non-human outside society, usually with the EPs", [III, IV]]
      Mundane Persona: ["MP: anyone else, who may not be what they seem", [I, II]]
      Friendly Persona: ["FP: an MP who is the heroes' helper or sidekick", [I, II, III]]
  op-power-class:
    name: OP Power Class
    page: 307
    key: Class
    columns: {title: text, like: text, attributes: {type: text, label: ATTRIBUTES}}
    rows:
      I: [Minor, "A child or a frail elder, with few skills and little money", Average or below]
      II: [Standard, "A guardsman, thug or guard dog, who can put up a fight", Average or below]
      III: [Important, "A leader of Class II OPs, with many skills and resources", Average or above]
      IV: [Climactic, "A greater demon, vampire, magnate or great caster, seldom met", Average or above]
  op-steep-levels:
    name: OP STEEP Levels
    page: 308
    key: Class
    text: These are usual figures, and the GM may depart from them freely.
    ruling:
      - Our copy drops hyphens. Class IV's Tertiary range reads 3140, which we take as 31-40. Its Secondary reads 4140, so its top is lost, and tools use 41.
      - Class I's count of Primary Areas comes from the example of the peasant boy.
    columns: {primary: text, secondary: text, tertiary: text, count: {type: integer, label: Primary Areas}}
    rows:
      I: [30-40, 11-26, 6-10, 1]
      II: [36-45, 26-35, 11-25, 2]
      III: [41-60, 31-40, 11-30, 4]
      IV: [61-80, 41-(gap), 31-40, 8]
  op-joss-factors:
    name: OP Joss Factors
    page: 309
    key: Class
    columns: {joss: {type: dice, label: Joss Factors}}
    rows: {I: [0], II: [1d2], III: [1d6+2], IV: [1d6+8]}
  op-suggested-areas:
    name: Suggested Areas for OPs
    page: 308-309
    key: For
    text: Any other Heka-generating Area makes an OP tough too.
    columns: {areas: {type: list of link to areas, label: K/S Areas}}
    rows:
      Every human: {areas: [etiquette-social-graces, native-tongue, perception-mental, perception-physical, riding, trade-language]}
      Many humans:
        areas: [influence, sports, criminal-activities-mental, criminal-activities-physical, combat-hand-weapons, combat-hand-weapons-missile, combat-hand-to-hand-lethal, combat-hand-to-hand-non-lethal]
      Animals and monsters:
        areas: [perception-physical, criminal-activities-physical, sports, swimming-diving, mountain-climbing, survival, deception]
      Very tough OPs: {areas: [dweomercraeft, priestcraeft]}
tools:
  other-persona:
    name: Other Persona Generator
    aliases: [OP generator, NPC generator]
    type: generator
    page: 306-309
    procedure: creatures.other_persona.generate
    makes: {kind: foes, each: "[facts]"}
    uses: [Creating Other Personas, OP Personalities]
    text: >-
      An Other Persona in the book's seven steps, with a personality. Set anything, and tap a skill, attack or
      provocation to roll it. Apply Quirks yourself, and use [[OP STEEP Roll]] for an Area that comes up in play.
    ruling:
      - The chance that a die raises an ATTRIBUTE, and doesn't lower it, is [[tools/other-persona > raised_i]]% in Class I, [[tools/other-persona > raised_ii]]% in II, [[tools/other-persona > raised_iii]]% in III and [[tools/other-persona > raised_iv]]% in IV. A human's Power and Speed stay within Capacity, and each TRAIT is the sum of its ATTRIBUTES.
      - Primary Areas are the best of the Vocation's bundle or else of the stat block, and then drawn from the suggested lists. The Areas that every human has are Secondary, as is a non-human's Physical Perception, and an unlisted weapon skill is Tertiary. Each STEEP is rolled evenly in its range, but is never below the stat block's.
      - Mundane Personas, Monstrous Personages and Class I have no Vocation unless you set one. An ally never draws the Black School, which serves Evil. Arms and armor are drawn evenly, with none for Class I, or for a non-human that has attacks of its own or lists no weapons. A Vocation that lives by Heka draws from [[Usual Armor]].
      - Heka and Castings follow from the Areas listed, as for a [[tools/heroic-persona|Heroic Persona]].
      - A Monstrous Personage is a being whose P is over [[tools/other-persona > monstrous_physical]], with one Power more than its stat block has.
    numbers: {raised_i: 25, raised_ii: 50, raised_iii: 75, raised_iv: 100, monstrous_physical: 100}
    examples:
      - name: The peasant boy
        page: 308
        seed: 1
        inputs: {type: Mundane Persona, power: I, primary_areas: criminal-activities-physical, primary_steep: Criminal Activities Physical 40}
        expect: {joss: 0, primary_steep.Criminal Activities Physical: 40}
  op-steep:
    name: OP STEEP Roll
    type: generator
    page: 308
    procedure: creatures.other_persona.unlisted_steep
    text: STEEP for an Area that an Other Persona turns out to need. Note it down for next time.
    ruling: STEEP is rolled evenly in the class's range.
    inputs:
      power: {type: row of op-steep-levels, label: Power Class, default: II}
      rank: {type: "choice of Primary, Secondary, Tertiary", default: Secondary, help: "Secondary if they would be fairly good at it, or else Tertiary"}
    examples:
      - {name: The peasant boy's Influence, seed: 1, inputs: {power: I, steep: 25}, expect: {steep: 25}}
