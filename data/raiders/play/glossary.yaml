glossary:
  major-wound:
    name: Major wound
    aliases: [major wounds]
    page: 106
    text: One hit whose damage, after armor, is over the Wound rating. See [[Injury and Healing#Major wounds]].
  critically-major-wound:
    name: Critically major wound
    page: 106
    text: A major wound from a critical, or past a fumbled defense. It [[Major Wound Effects|maims or kills]].
  death-threshold:
    name: Death threshold
    page: 106
    text: Minus your Wound rating. When Hit Points fall to it, you die.
  improvement-point:
    name: Improvement Point
    aliases: [Improvement Points]
    page: 105
    text: The reward for following your drives and bonds, spent to [[Improvement and Aging|improve skills]] or Rationality.
  potency:
    name: Potency
    page: 118
    text: The strength of a poison or disease, rolled like a skill [[Resist Poison or Disease|against your Fortitude]].
  overloaded:
    name: Overloaded
    page: 116
    text: Carrying more Enc than Str + Siz. It [[Movement and Encumbrance#Carrying too much|halves speed and hampers physical skills]].
  bloodied:
    name: Bloodied
    page: 135
    text: Down by more than half of one's Hit Points. A bloodied foe may have to check [[Special Combat Situations#Morale|morale]].
