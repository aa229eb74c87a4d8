kinds:
  undeath-conditions:
    name: Undeath Conditions
    text: What [[Cast Undeath]] turns its target into. Each calls for a monthly [[Corruption Check]].
    columns: [passed_on]
    filters: [passed_on]
    fields:
      delay: {type: text, label: Delaying it}
      end: {type: text, label: At 100% Corruption}
      passed_on: choice of No, To offspring, To victims, By recruiting
  invocations:
    name: Invocations
    text: Forces for the [[spells/invocation]] spell. Each costs its Intensity in Essence Points.
    columns: [intensity, benefit]
    filters: [intensity]
    fields:
      intensity: integer
      benefit: text
      side_effect: text
      effects: effects
  gifts:
    name: Preternatural Gifts
    text: Special abilities from a [[spells/charm]], an [[spells/invocation]], an entity or an Occult path. Some work only once.
    columns: [affects, summary]
    filters: [affects]
    fields:
      affects: choice of Body, Combat, Insight, Luck, Social, Spirits
      effects: effects
  curses:
    name: Preternatural Curses
    text: Laid by a [[spells/curse]] or an entity. Whatever can grant a gift can often inflict its opposite.
    columns: [affects, summary]
    filters: [affects]
    fields:
      affects: choice of Body, Luck, Social, Haunting

undeath-conditions:
  undeath-creature-of-shadow:
    name: Undeath (Creature of Shadow)
    aliases: [Creature of Shadow]
    page: 173
    passed_on: No
    delay: Draining a sapient being to death, or eating one, skips a month's Corruption. Draining an animal of Pow 7 or more skips a day.
    end: Its essence dissolves, and a malevolent entity takes the body.
    text: >-
      A sorcerer's way to live for centuries. It gains [[Blood Drain]]. Each sapient life drained
      also removes its newest weird trait, though not the score, and it always keeps traits equal
      to a tenth of its Corruption.
  undeath-deep-one:
    name: Undeath (Deep One)
    page: 173
    passed_on: To offspring
    delay: Corruption starts only once its age passes its Con.
    end: It loses speech (Int 15 or more keeps a few phrases) and most memories. After Con hours out of deep water it suffers fatigue, ending in a coma until it is put back.
    text: >-
      The victim becomes an amphibious monster. Past 100%, every Pow years bring +1 Siz, an hour
      less out of water, stranger traits, and Corruption equal to half its Pow. That stops when Siz
      is three times Pow.
  undeath-defiling-ooze:
    name: Undeath (Defiling Ooze)
    aliases: [Defiling Ooze]
    page: 173
    passed_on: No
    end: Its essence dissolves, and a mindless elemental takes the shapeless body.
    text: >-
      The victim melts into jelly. Each 20% of Corruption makes all skills one grade harder and
      gives 1 armor. Each new weird trait has a chance equal to its Corruption of bringing a giddy,
      pleasure-seeking psychosis.
  undeath-ghoul:
    name: Undeath (Ghoul)
    page: 174
    passed_on: To offspring
    delay: Eating a human corpse up to a week old works as a drained life does for a [[Creature of Shadow]].
    end: It loses speech (Int 15 or more keeps a few phrases) and most memories. It must eat its Siz in sapient corpses every Con days or suffer fatigue as from thirst. In place of death it runs amok until it has eaten three times its Siz, then sleeps 1d3 days.
    text: |
      The victim becomes a corpse-eater. Past 100%, every Pow years bring +1 Str and Corruption equal to half its Pow, until Str has risen by half its Pow.

      In offspring it lies dormant, and ends if they die first. Willing cannibalism wakes it at once. So does any mental disorder: a cannibal frenzy, 1d3 days' sleep, then amnesia. Each later disorder repeats the frenzy.
  undeath-obscene-one:
    name: Undeath (Obscene One)
    aliases: [Obscene One]
    page: 174
    passed_on: To victims
    delay: Feeding by [[Blood Drain]] skips a week's Corruption, but removes no weird trait.
    end: Its essence dissolves, and the body lives to feed. A sapient survivor of its attack opposes its Corruption with Fortitude or catches the condition.
    text: A contagious blood-drinker, otherwise like a [[Creature of Shadow]].
  undeath-ophidian-wretch:
    name: Undeath (Ophidian Wretch)
    aliases: [Ophidian Wretch]
    page: 174
    passed_on: To offspring
    end: It can't speak or walk, and loses most memories. Int drops to half or 5, whichever is higher, and Cha to 0. Siz stays, and other attributes fall by a third. It strangles and swallows prey of up to a third of its Siz.
    text: The victim becomes a hairless, crawling serpent thing.
  undeath-worm-thing:
    name: Undeath (Worm Thing)
    aliases: [Worm Thing]
    page: 174
    passed_on: By recruiting
    delay: Taking a victim to 0 Essence Points with [[Essence Drain]] skips a month's Corruption.
    end: It fades into an ethereal dimension with its memories but no Rationality. It has a chance equal to its Int of learning to cast this condition on others.
    text: >-
      The victim becomes a faceless maggot, and gains Essence Drain. Once faded, it shows only to
      dreamers and ethereal sight, but its stench reaches our world.

invocations:
  blood-lust-of-obscenities:
    name: Blood Lust of Obscenities
    page: 218
    intensity: 2
    benefit: "[[Martial Force]] and [[Martial Tenacity]]"
    side_effect: Endless hunger for human flesh
    text: Two Invocations of Intensity 2 that work together, one for each gift. They take a Tcho-Tcho to +1d2 Damage Modifier and 15 Hit Points.
    effects:
      damage_modifier: &force value_of("derived-attributes", "damage_modifier", str=str, siz=siz, pow=pow, martial_force=yes)
      hit_points: &tenacity value_of("derived-attributes", "hit_points", con=con, siz=siz, pow=pow, martial_tenacity=yes)
  eldritch-aura: {name: Eldritch Aura, page: 163, intensity: 2, benefit: "[[Spectral Insight]]", side_effect: Melancholy, text: You gain Spectral Insight and grow melancholy.}
  flame-of-bastet: {name: Flame of Bastet, page: 163, intensity: 4, benefit: "1 armor, +10% Willpower", side_effect: "Haughtiness; cats are drawn to you", text: "The armor counts against physical, extraplanar and magical attacks alike.", effects: {protection: value + 1, skills.Willpower: value + 10}}
  fortune-of-nodens: {name: Fortune of Nodens, page: 163, intensity: 2, benefit: "[[Psychic Sensitivity]]", side_effect: Carelessness, text: You gain Psychic Sensitivity and grow careless.}
  harmonious-fist: {name: Harmonious Fist, page: 163, intensity: 2, benefit: "[[Blood Fury]]", side_effect: Recklessness, text: You gain Blood Fury and feel invulnerable.}
  light-of-valor: {name: Light of Valor, page: 163, intensity: 3, benefit: +30% Command, side_effect: Ambition, text: Your Command rises by 30% and your ambition with it., effects: {skills.Command: value + 30}}
  luminous-allure: {name: Luminous Allure, page: 163, intensity: 3, benefit: +30% Influence, side_effect: Affability, text: Your Influence rises by 30% and you grow friendlier., effects: {skills.Influence: value + 30}}
  lust-of-qetesh: {name: Lust of Qetesh, page: 163, intensity: 3, benefit: "[[Alluring Glamour]], +10% Seduction", side_effect: Sensuality and promiscuity, text: You gain Alluring Glamour and 10% in Seduction., effects: {skills.Seduction: value + 10}}
  martial-might: {name: Martial Might, page: 163, intensity: 4, benefit: "+1 step Damage Modifier, +10% Fighting Method", side_effect: Moodiness and aggression, text: "You hit harder and more often, and your temper worsens."}
  mercurial-erudition: {name: Mercurial Erudition, page: 163, intensity: 1, benefit: +10% Research, side_effect: "Nervousness; elementary spirits notice you", text: Your Research rises by 10%., effects: {skills.Research: value + 10}}
  seal-of-ishakshar: {name: Seal of Ishakshar, page: 213, intensity: 6, benefit: "Turns you into a black, swollen, tentacled thing", side_effect: All humanity is lost, text: The people of the hills use it in their rites to revert to reptilian slime.}
  sluice-of-mordiggian: {name: Sluice of Mordiggian, page: 207, intensity: 2, benefit: Heals all injury after years of sleep, side_effect: Humanity dwindles, text: "A ghoul sleeps for untold years in freezing, reeking darkness, communing with the Sleeper of the Waste. It wakes with every physical and magical injury healed."}
  spark-of-jove: {name: Spark of Jove, page: 163, intensity: 1, benefit: +10% Class & Credit, side_effect: Overconfidence, text: Your Class & Credit rises by 10%., effects: {skills: 'value + 10 if key == "Class & Credit" else value'}}
  voracity-of-yog-sothoth: {name: Voracity of Yog-Sothoth, page: 163, intensity: 6, benefit: +2 Occult levels, side_effect: Intense nightmares, text: "Your Occult level rises by two, and your spells' Intensity with it."}
  yi-nash-yog-sothoth: {name: Yi Nash Yog-Sothoth, page: 147, intensity: 6, benefit: Raises one body from its essential salts, side_effect: "Sociopathy and nightmares; within three miles, electricity drains and animals are stirred up", text: "A lesser gift of Yog-Sothoth. Each casting reanimates one corpse prepared by the [[Alchemy of Essential Salts]]."}

gifts:
  alluring-glamour: {name: Alluring Glamour, page: 180, affects: Social, text: "Your social rolls are at least one grade easier; others may resist with Willpower. A strong Glamour lets a monster pass as human."}
  augoeides: {name: Augoeides, page: 180, affects: Spirits, text: "Your higher self reveals secrets, as a daimon of Intensity equal to your Occult level. Consulting it may take a ritual, an [[spells/invocation]] or [[spells/divination]] (Augoeides)."}
  blood-fury: {name: Blood Fury, page: 180, affects: Combat, text: "Below 0 Hit Points you may fight on with no roll to stay conscious, until your death threshold. Once you do, death is certain."}
  charmed-life: {name: Charmed Life, page: 180, affects: Luck, text: "Read a Luck roll's two digits in either order, so 63 can be 36."}
  curry-favor: {name: Curry Favor, page: 180, affects: Social, text: "One named, unwilling person becomes your contact or ally, unless they resist with Willpower."}
  demonic-servant: {name: Demonic Servant, page: 180, affects: Spirits, text: "Once an adventure, a demon of a set type comes at once to do one task."}
  electro-mephitic-sensitivity: {name: Electro-Mephitic Sensitivity, page: 157, affects: Insight, text: "Like [[Psychic Sensitivity]], but about the energies of cities and odd architecture. It comes with the Megapolisomancy method of [[spells/divination]]."}
  elemental-servant: {name: Elemental Servant, page: 180, affects: Spirits, text: "Once an adventure, an elemental of a set type comes at once to do one task."}
  etheric-vision: {name: Etheric Vision, page: 180, affects: Insight, text: "You see extraplanar, magical and psychic traces, as with [[spells/detect]]. It can come unbidden, most of all in entropic places, and cause a Horror check."}
  hand-of-corruption: {name: Hand of Corruption, page: 180, affects: Combat, text: "Your touch takes 1 Essence Point a round, up to twice your Pow. Points above your usual total fade in Pow hours."}
  holy-blessing: {name: Holy Blessing, page: 180, affects: Spirits, text: "Possession, mind control and [[Discorporation]] can't affect you."}
  infernal-dignities: {name: Infernal Dignities, page: 180, affects: Spirits, text: "Extraplanar entities with less Pow than you submit, with no opposed Willpower test."}
  magnify: {name: Magnify, page: 180, affects: Body, text: "One attribute gains 2 points while the gift lasts, with all that derives from it."}
  martial-force:
    name: Martial Force
    page: 180
    affects: Combat
    text: Find your Damage Modifier from Str + Siz + Pow. [[tools/derived-attributes]] works it out.
    effects: {damage_modifier: *force}
  martial-tenacity:
    name: Martial Tenacity
    page: 180
    affects: Combat
    text: Your Hit Points are (Con + Siz + Pow) / 2. [[tools/derived-attributes]] works them out.
    effects: {hit_points: *tenacity}
  mythos-intuition: {name: Mythos Intuition, page: 180, affects: Insight, text: "Fragments of mythos insight come unasked, at times in dreams, and may cause a Horror check."}
  psychic-sensitivity: {name: Psychic Sensitivity, page: 180, affects: Insight, text: "Symbolic insights like those of [[spells/divination]] come at random, and may cause a Horror check."}
  resistance-to-the-elements: {name: Resistance to the Elements, page: 180, affects: Body, text: "Fatigue checks for heat, cold, hunger and thirst are two grades easier."}
  silver-tongue: {name: Silver Tongue, page: 181, affects: Social, text: "Read an Influence roll's two digits in either order, so 63 can be 36."}
  spectral-insight: {name: Spectral Insight, page: 181, affects: Spirits, text: "You make no Horror check for extraplanar entities of Intensity up to your Occult level. On gaining it, lose 2 Cha and take a weird trait, such as a twitch."}
  spirit-helper: {name: Spirit Helper, page: 181, affects: Spirits, text: "Once an adventure, a spirit of a set type comes at once to do one task."}
  true-grit: {name: True Grit, page: 181, affects: Combat, text: You pass every Fortitude check to stay conscious.}
  unholy-corruption: {name: Unholy Corruption, page: 181, affects: Body, text: "Once a month you may move 2 points for good from Str, Con, Dex, Int or Cha to Pow. Each use scars you."}
  unnatural-youth: {name: Unnatural Youth, page: 181, affects: Body, text: "You don't age, in looks or in penalties, while the gift lasts."}

curses:
  cursed-life: {name: Cursed Life, page: 181, affects: Luck, text: "Swap the digits of a successful Luck roll if that is worse, so 36 becomes 63. Doubles are safe."}
  demonic-oppressor: {name: Demonic Oppressor, page: 181, affects: Haunting, text: "Until it is destroyed, a malevolent entity may visit once an adventure, causing a Rationality Horror check for 1d6."}
  elemental-haunter: {name: Elemental Haunter, page: 181, affects: Haunting, text: "Until it is destroyed, an elemental may visit once an adventure, causing a Rationality Horror check for 1d3."}
  plague-of-natural-archetype: {name: Plague (of natural archetype), page: 181, affects: Haunting, text: "Until it is wiped out, a swarm may find you once an adventure. It might force Fortitude against 1 damage or Willpower against distraction, or cost you sleep."}
  provoke-abhorrence: {name: Provoke Abhorrence, page: 181, affects: Social, text: "One named, friendly person becomes your rival or enemy, unless they resist with Willpower."}
  relentless-draining: {name: Relentless Draining, page: 181, affects: Body, text: "An entity takes 2 points a month from one attribute (1d6 for Str, Con, Dex, Int, Cha, Pow), scarring you each time, until it is stopped or you die at 0."}
  repulsive-glamour: {name: Repulsive Glamour, page: 181, affects: Social, text: Your social rolls are at least one grade harder.}
  weaken: {name: Weaken, page: 181, affects: Body, text: "One attribute loses 2 points while the curse lasts, with all that derives from it."}
