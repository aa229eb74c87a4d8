kinds:
  rituals:
    name: Rituals
    text: A ritual joins spells, skills and materials. Missing one, or a slip in translation, means failure or disaster.
    columns: [type, skills]
    filters: [type]
    fields:
      type: choice of Occult, Mythos
      spells: list of link to spells
      skills: text
      materials: text
      build: {type: text, label: Build time and difficulty}

rituals:
  black-dust-potion:
    name: Black Dust Potion
    page: 177
    type: Occult
    skills: Science (Alchemy) and Science (Botany)
    materials: A black lotus plant
    build: 8 hours, Hard, on the lower skill
    text: |
      Burn a handful and sleep in its smoke for as many hours as your Occult level, paying Essence Points each hour. Then roll Willpower. A success doubles your Occult level for that many hours. A fumble is a coma of 1d4 days, and you wake with no Essence Points.

      A fumble while distilling makes a poison: whoever inhales it passes Daunting Fortitude or dies in seconds.
    gap: The book doesn't say how many Essence Points each hour costs.
  electric-pentacle:
    name: Electric Pentacle
    page: 177
    type: Occult
    spells: [Evocation, Spellbind, Ward (Protection)]
    skills: Engineering
    materials: Wire, vacuum tubes and a generator
    build: As for [[Repairs and Inventions#Upgrading and inventing|inventing equipment]], if the gamemaster allows it
    text: |
      A wired Ward that adds the builder's Engineering level to its Intensity while the current runs. It spans at most the builder's Occult level plus Engineering level in yards.

      Power lasts about 8 hours, with a Luck check against circuit failure for each hour after the fourth. A live wire deals 3d6 and electrifies.
  forged-talisman:
    name: Forged Talisman
    page: 178
    type: Occult
    spells: [Spellbind]
    skills: Science (Alchemy) and Tradeskill (Metallurgy)
    materials: Precious metal, and a second spell to bind
    build: Moderate (2 Rnd), Normal, on Science (Alchemy)
    text: >-
      Spellbind a spell into metal, at the usual permanent cost. Its Occult level rises by the
      lower of your Alchemy and Metallurgy levels. Any failed Alchemy roll leaves it inert, which
      you won't know if the rolls were secret.
  greater-banishing-ritual:
    name: Greater Banishing Ritual
    page: 178
    type: Occult
    spells: [Evocation, Banishing]
    materials: That entity's own Evocation, and at times the right stars, weather or place
    text: |
      Banishes an entity too strong for [[spells/banishing]].

      1. Work out the chant from its Evocation. The first time, this is a secret Occult roll, and a wrong chant does nothing. A right one is yours for good.
      2. Spend Essence Points exactly equal to its Intensity. More or fewer does nothing.
      3. Everyone stands within its Intensity in yards.
      4. Your Occult level, plus 1 per chanting helper, must reach its Intensity.
      5. Win an opposed Willpower test, which holds it still.
      6. Chant for a minute per Essence Point, and it is gone. A major disturbance ruins the ritual.
  alchemy-of-essential-salts:
    name: Alchemy of Essential Salts
    page: 179
    type: Mythos
    spells: [Invocation (Yi Nash Yog-Sothoth), Cast Undeath (Reanimated Corpse), Discorporation]
    skills: Science (Alchemy), and Science (Biology) or Forensics
    materials: "[[Black Dust Potion]], and a corpse with at least head and torso"
    build: Major (3 Rnd), Hard, on the lower skill. After one success, Minor (1 Rnd) and Normal.
    text: >-
      Months in a laboratory reduce a corpse to salts. At any later time,
      [[Yi Nash Yog-Sothoth]] raises them as a reanimated corpse to question or command. One fumble
      ruins the salts, and ruined or partial salts rise as a monstrosity.
  corruptive-breath-of-unlife:
    name: Corruptive Breath of Unlife
    aliases: [Rolang]
    page: 179
    type: Mythos
    spells: [Invocation (Voracity of Yog-Sothoth), Evocation (elemental or elementary spirit), Spellbind, Ward (Protection)]
    materials: "[[Black Dust Potion]], powdered human bone and a corpse"
    build: 24 hours
    text: |
      Makes a rolang, a corpse worn by a spirit that obeys you.

      1. Consecrate a sunless room, lit by burning fat, with the Invocation.
      2. Lay the corpse, marked with seals, in a Ward of bone dust. Keep a piece of it, usually the tongue.
      3. Evoke the spirit into the Ward, or bring it already bottled, and Spellbind it to the corpse.
      4. Breathe black dust smoke into its mouth, and oppose the spirit's Willpower with yours.

      If you win and no sunlight touches it, it rises the next night and serves while you wear the piece. On a fumble the spirit escapes, or takes the corpse for itself.
  powder-of-ibn-ghazi:
    name: Powder of Ibn Ghazi
    page: 179
    type: Mythos
    skills: Science (Alchemy or Chemistry), or Research
    materials: Laboratory chemicals and the powder of a dried human corpse
    build: 4 hours, Easy (Hard with Research)
    text: Dusted over an invisible entity, it shows it for 1d10 minutes. A fumble in the making leaves it inert.
  curse-of-yig:
    name: Curse of Yig
    page: 213
    type: Mythos
    materials: The victim's hair or blood, drums of human skin, and an eclipse, solstice or like event
    text: >-
      A danced rite that works as [[Cast Undeath]] ([[Ophidian Wretch]]) on an unwilling victim as
      many miles away as the strongest caster's Pow.
