kinds:
  occult-paths:
    name: Occult Paths
    text: Each path is a separate Occult skill with its own spells. See [[Paths and Occultists]].
    columns: [abilities]
    fields:
      spells: list of link to spells
      abilities: {type: text, label: Bonus abilities}
      skills: {type: text, label: Associated skills}
      restrictions: text
  occultist-archetypes:
    name: Occultist Archetypes
    columns: [background, magic]
    fields:
      background: {type: text, label: Often built as}
      magic: text

occult-paths:
  demonology:
    name: Demonology
    page: 195-196
    spells: [Banishing, Binding, Ward (Protection), Evocation (animistic daimon), Evocation (elementary spirit), Evocation (elemental), Evocation (Goetic demon), Divination (any method)]
    abilities: Goetia, Theurgy
    skills: Knowledge (Anthropology, a lore, a religion), ancient Languages, Linguistics
    text: The methodical study of demons and their kin.
  exorcism:
    name: Exorcism
    page: 195-196
    spells: [Banishing, Binding, Fortified (for Will), Detect (for Magic), Evocation (animistic daimon), Evocation (elementary spirit), Evocation (elemental), Evocation (Goetic demon), Dispel Magic]
    abilities: Exorcist. For taking a restriction, perhaps one of [[Holy Blessing]], [[Infernal Dignities]], [[Psychic Sensitivity]] or [[Spectral Insight]].
    skills: Knowledge (Anthropology, a lore, a religion, Psychology), ancient Languages
    restrictions: Often an oath to a higher power, or renouncing Evocation (which may still be studied).
    text: The casting out of demons. Its Fortified Will may take the form of prayer.
  hermeticism:
    name: Hermeticism
    page: 195-196
    spells: [Banishing, Binding, Fortified (for Will), Fortified (for Body), Ward (Protection), Detect (for Magic), Evocation (Goetic demon), Healing, Invocation (a planetary or angelic force), Projection (Astral), Divination (Astrology), Divination (Augoeides), Divination (Cartomancy or Taromancy), Divination (Chartomancy or Geomancy), Invisibility]
    abilities: Augoeides, Goetia, Theurgy and, very rarely, Gnosis
    skills: Knowledge (Alchemy, Astronomy, Cryptography, a lore, a religion), ancient Languages
    text: An ancient secret theology that aims at the higher self. It may also teach alchemical rituals, such as the [[Forged Talisman]].
    erratum: The book prints "Charomancy", which is not among its methods. We read Chartomancy.

occultist-archetypes:
  occult-detective:
    name: Occult Detective
    page: 197
    background: Outsider nature
    magic: Any path, or a gift
    text: >-
      Investigates the supernatural and often ends it. May be a magician, doctor, inventor or
      drifter, or rely on a burdensome gift such as [[Etheric Vision]], [[Infernal Dignities]],
      [[Psychic Sensitivity]], [[Spectral Insight]] or [[Holy Blessing]].
  occult-fraud:
    name: Occult Fraud
    page: 197
    background: Entertainer or thief
    magic: None, or one low spell
    text: All theatre and no study. Fools laymen but not experts, perhaps with one real [[Ward of Protection]].
  reformed-occultist:
    name: Reformed Occultist
    page: 197
    background: Outsider nature
    magic: A professional's or expert's spells, unused
    text: >-
      Went too far and swore off magic, but still uses Occult to solve mysteries. Learning or
      casting a spell costs that adventure's Improvement Points, and Rationality as the gamemaster
      sets.

tables:
  restrictions-of-occult-paths:
    name: Restrictions of Occult Paths
    page: 194
    key: Restriction
    columns: [examples]
    rows:
      Pact: Of the Eater of Souls, the Black Pharaoh or the Obscene One
      Pledge: Against modernism, of unshakable faith, of brotherhood
      Renounce: Evocation, conjuration, black magic, violence, alcohol, vanity, wealth, light or speech
      Swear: Celibacy, obedience or devotion
      Sacrifice: Looks, power, strength, health, possessions or comfort
  occult-path-bonus-abilities:
    name: Occult Path Bonus Abilities
    page: 195
    key: Ability
    columns: [effect, needs]
    text: Any [[gifts|preternatural gift]] can be made a bonus ability, with fitting requirements.
    rows:
      Augoeides: ["The [[gifts/augoeides]] gift", "Expert; a hard, perhaps life-changing magical task"]
      Elemental Servant: ["The [[Elemental Servant]] gift", "Expert; the path's lore and a successful esoteric Evocation"]
      Etheric Vision: ["The [[Etheric Vision]] gift", "Expert; a successful Ethereal Projection"]
      Exorcist: ["Cast [[spells/banishing]] on a possessed host, one grade harder. Some entities are immune.", Professional]
      Goetia: ["One Goetic Evocation serves to evoke, bind and banish any Goetic entity you discover, at no penalty.", "Professional; Latin, the path's texts, and one such entity evoked, bound and banished"]
      Gnosis: ["The path's spells cost no Rationality. Also gain [[Mythos Intuition]], or cast its occult spells one grade easier.", "Master; has Survived the Abyss"]
      Grimoire: ["As Goetia, for another named grimoire", "Professional; the rest depends on the book"]
      Martial Force: ["The [[Martial Force]] gift", "Expert; 3 Essence Points across Fortified Will and Body, at least 1 in each"]
      Martial Tenacity: ["The [[Martial Tenacity]] gift", As Martial Force]
      Theurgy: ["One Invocation serves for any of the path's forces that you discover, at no penalty.", "Professional; several successful Invocations"]
      Training: ["As Vodun or Theurgy, for another tradition", "Professional; the rest depends on the training"]
      Vodun: ["One loa's Evocation or Invocation serves to evoke, bind, banish or invoke any of the path's loa that you discover, at no penalty.", "Professional; once possessed by an entity with Spirit Rider"]
  path-abilities-by-skill:
    name: Path Abilities by Skill
    page: 194
    key: Occult skill
    columns: {proficiency: text, abilities: integer}
    rows:
      0-24: [Neophyte, 0]
      25-49: [Amateur, 1]
      50-74: [Professional, 2]
      75-99: [Expert, 3]
      100+: [Master, 5]

glossary:
  occult-level:
    name: Occult level
    aliases: [Occult levels]
    page: 144
    text: The level of your Occult skill. It is 1, and 1 more for each full [[Spell Costs and Reach > level_span]]%. It limits what you can [[Learning Magic|learn]], and sets most spells' strength.
  intensity:
    name: Intensity
    page: 152
    text: The power of a spell, entity, force or place. A spell's is its level unless it is boosted or says otherwise.
  corruption:
    name: Corruption
    page: 148
    text: A percentage for bodily decay under supernatural influence. At [[Corruption Check > lost_at]]% the character is lost. See [[Pacts and Corruption]].
  entropy:
    name: Entropy
    page: 160
    text: What a vision, place or other abstract force rolls in place of Willpower. It is twice its Pow, plus [[Entropy Score > base]]%.
