defaults: {page: 336-338, rule_set: Advanced}
kinds:
  magick-items:
    name: Magick Items
    text: The book's sample devices. It gives them no prices. See [[Magickal Devices]].
    columns: [class, effect]
    filters: [class]
    fields:
      class: choice of Detection, Oracular, Scrying, Weapon, Armor, Other
      effect: text
      usable: text
magick-items:
  arrow-of-direction:
    name: Arrow of Direction
    class: Detection
    effect: Points north
    text: |
      An arrow engraved with a compass. Laid on a flat, smooth surface, it turns to point north.
  gem-of-truth:
    name: Gem of Truth
    class: Detection
    effect: Shows lies
    text: |
      A flat gray stone, warm to the touch. When its holder's question is answered, it glows blue
      for the truth, darkens for a lie, and turns black and cold for a huge one. A mixed or complex
      answer leaves it unchanged, so yes-or-no questions work best.
  wand-of-heka-detection:
    name: Wand of Heka Detection
    class: Detection
    effect: Finds Heka within 10 feet
    text: |
      Points to the strongest source of Heka within 10 feet.
  font-of-wisdom:
    name: Font of Wisdom
    class: Oracular
    effect: "+20 SPPow or +10 S TRAIT"
    usable: Each once a day
    text: |
      A silver basin. Washing your face in its water gives +20 SPPow, and drinking it gives +10 S
      TRAIT. Each lasts 1 hour.
  gem-of-twenty-questions:
    name: Gem of Twenty Questions
    class: Oracular
    effect: Answers yes or no
    usable: "20 questions, once a month"
    text: |
      Hold it, concentrate and ask a yes-or-no question. It pulses once for yes and twice for no.
  rune-stones:
    name: Rune Stones
    class: Oracular
    effect: Tell fortunes
    text: |
      Smooth stones, each with a rune. With [[areas/Divination]] or [[areas/Fortune Telling]], they
      show the influences on another persona and their future, and may suggest how to avoid trouble.
  basin-with-fluid:
    name: Basin With Fluid
    aliases: [Scrying Basin, Basins With Fluid]
    class: Scrying
    effect: Shows a distant scene
    gap: The dice for its range are not legible.
    text: |
      The commonest and weakest scrying device. Fill it and concentrate to see a person, place or
      thing on your own plane and sphere, usually within (gap) miles. The GM may allow vessels for
      the other elements, such as a brazier of flame.

      Like any scrying device, it makes a divinatory Casting one DR easier.
  enchanted-mirror:
    name: Enchanted Mirror
    aliases: [Scrying Mirror, Magick Mirror]
    class: Scrying
    effect: Shows a distant scene clearly
    text: |
      The best scrying device. Its image is larger, truer and clearer, and harder to block, but the
      subject notices it more easily. Many allow speech, or telepathy if either side has it, and so
      Mental Links both ways. The mightiest reach other planes and spheres, and a very few can open
      as a Door.

      Like any scrying device, it makes a divinatory Casting one DR easier.
  multi-purpose-axe:
    name: Multi-Purpose Axe
    class: Weapon
    effect: Holds tools and gear
    gap: The first word of the name is only partly legible.
    text: |
      Extradimensional pockets in its wooden haft hold rope, spikes, grapples, caltrops, oil, water,
      tinder and more. They also hold spare heads: pick, shovel, cutters, saw, pry bar and others.
  darts-of-darkness:
    name: Darts of Darkness
    class: Weapon
    effect: Blind
    text: |
      Silver darts, 7 inches long, with black feathers. A hit does a dart's usual damage, and blinds
      the target until a Heka user undoes it.
  ghost-bolt:
    name: Ghost Bolt
    class: Weapon
    effect: Finds and hits spirits
    text: |
      An almost clear bolt for a light crossbow. It glows when a Partial or Non-Physical
      Manifestation is in range, and more brightly when aimed at it. Shot at one, it never misses,
      and does its damage as Spiritual damage. Otherwise it is a normal bolt.
  mace-of-magnetism:
    name: Mace of Magnetism
    class: Weapon
    effect: Commands whoever it hits
    text: |
      A two-headed mace of iron and polished steel. Whoever it strikes drops all defense and stands
      at attention. In the next CT, the wielder may give one task, which is obeyed exactly, as under
      [[areas/Magnetism]].
  armlet-of-surrphkhak:
    name: Armlet of Surrphkhak
    was: [armlet-of-sumphkhak]
    class: Armor
    effect: 20 armor against everything
    gap: The last word of the name is hard to read.
    text: |
      Gives 20 points of protection against every type of damage. Once it is on the upper arm,
      nobody else can remove it while the wearer lives.
  boots-of-agility:
    name: Boots of Agility
    class: Armor
    effect: Sure footing
    text: |
      The wearer walks easily on the worst ground, from wet or icy stone to marsh, and leaps small
      obstacles to land just where they mean to.
  featherweight-chain-mail:
    name: Featherweight Chain Mail
    class: Armor
    effect: Weighs nothing
    text: |
      Chain mail of almost no weight. It protects as normal chain mail does, and is still metal to
      electrical and magnetic attacks.
  gauntlets-of-dextrous-attack:
    name: Gauntlets of Dextrous Attack
    class: Armor
    effect: "+25 BAC"
    text: |
      Long, soft and very strong gloves that barely dull the touch. They add 25 to BAC with any
      weapon.
  interposing-buckler:
    name: Interposing Buckler
    class: Armor
    effect: Parries missiles
    text: |
      Moves itself into the path of thrown and shot missiles, where it can. It gives 1d3 more
      parries each CT, and adds 10% to their chance.
  wristband-of-chameleon-power:
    name: Wristband of Chameleon Power
    class: Armor
    effect: Camouflage
    usable: On command
    text: |
      A band set with gems of every color. The wearer and their gear take on the look of the
      surroundings: almost invisible when still, and hard to see when moving.
  antidote-cup:
    name: Antidote Cup
    class: Other
    effect: Cancels poison
    text: |
      Always cancels natural and herbal poisons. The stronger magickal ones may still work, but roll
      two DRs harder.
  belt-of-flying:
    name: Belt of Flying
    class: Other
    effect: Flight
    usable: Once a day
    text: |
      A command word, taking 1 CT, lets the wearer fly for up to 1d6+4 ATs. It works as the
      Dweomercræft Casting, which this book doesn't give.
  chalice-of-faith:
    name: Chalice of Faith
    class: Other
    effect: "+5 to Spiritual ATTRIBUTES"
    text: |
      A large and costly cup of gold and jewels. Drinking from it adds 5 to every Spiritual
      ATTRIBUTE for 1d6+4 hours.
  clasp-of-gasping:
    name: Clasp of Gasping
    class: Other
    effect: "Cursed: strangles"
    text: |
      It looks like a precious cloak clasp. Put on, it wraps steel tendrils around the neck and
      chokes as a garrotte does. Only a Casting or Power that disrupts magick, used at once, saves
      the wearer.
  cloak-of-manymorph:
    name: Cloak of Manymorph
    class: Other
    effect: Changes shape
    text: |
      In 1 CT, turns the wearer and their gear into another shape for a time. They gain its Physical
      abilities, but none of its special Mental or Spiritual attacks and defenses, Castings or
      Powers, unless they have those in their own shape.
  hands-of-healing:
    name: Hands of Healing
    class: Other
    effect: Heal 1d6
    usable: 3 times a day
    text: |
      Soft leather gloves that heal 1d6 Physical damage on command.
  hat-of-disguise:
    name: Hat of Disguise
    class: Other
    effect: Changes the face
    text: |
      Shows others whatever face, hair color and eye color the wearer imagines, even of another
      race. It is an illusion.
  ring-of-danger-prediction:
    name: Ring of Danger Prediction
    class: Other
    effect: Warns of danger
    text: |
      Its sunstone darkens when danger is about: slightly if it is small or far off, and to black if
      it is near or deadly.
