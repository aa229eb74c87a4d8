defaults: {rule_set: Prime}
kinds:
  prime-devices:
    name: Prime Magickal Devices
    text: Samples for the GM to give out or alter. A command word or a limit on charges keeps one in check.
    columns: [form, summary]
    filters: [form]
    fields: {form: "choice of Worn, Wand, Weapon"}
  prime-powers:
    name: Prime OP Powers
    text: Inborn powers of deadly Other Personas. Heroic Personas can't have them, and the GM may vary each.
    columns: [use, summary]
    filters: [use]
    fields: {use: "choice of Attack, Defense, Movement, Other"}
  prime-ops:
    name: Prime Sample OPs
    text: Ready opponents. See [[Prime Other Personas]].
    columns: [physical, wound_level]
    fields:
      mental: {type: integer, label: M, rolls: prime-check}
      physical: {type: integer, label: P, rolls: prime-check}
      spiritual: {type: integer, label: S, rolls: prime-check}
      wound_level: {type: integer, label: WL, formula: 'wound_level or value_of("prime-wounds", "wound_level", physical=physical)'}
      weapons:
        type: list of record
        fields:
          name: text
          steep: {type: integer, label: STEEP, rolls: prime-attack, passes: {damage_dice: damage}}
          attacks: {type: integer, label: Attacks per CT}
          damage: dice
          bonus: {type: integer, label: STEEP bonus, unit: +}
      resists: {type: "choice of Blunt weapons, Ordinary weapons", label: Half damage from}
prime-devices:
  stealth-boots:
    name: Stealth Boots
    page: 43
    form: Worn
    text: The wearer is silent on any surface. A [[Criminal Activities, Physical (Prime)]] roll to sneak makes noise only on 96 or more.
  strength-armbands:
    name: Strength Armbands
    page: 43
    form: Worn
    text: Add 20 to P for rolls against that TRAIT, and 1D6 to damage with bare hands or a hand weapon.
  heka-bolt-wand:
    name: Heka Bolt Wand
    page: 43
    form: Wand
    text: Anyone with [[Dweomercræft (Prime)]] can fire one bolt each CT, for 10 damage to one target.
  defense-cloak:
    name: Defense Cloak
    page: 43
    form: Worn
    text: A plain-looking cloak that works as armor. The GM sets how much it stops, from 1D6 to 4D6 points.
  speed-sword:
    name: Speed Sword
    page: 43
    form: Weapon
    text: Its wielder strikes twice as often each CT.
prime-powers:
  resistant-to-weapons-prime:
    name: Resistant to Weapons (Prime)
    page: 44
    use: Defense
    text: Ordinary weapons do half damage or none. It takes fire, acid, a special weapon such as silver or iron, or a ritual such as a stake through the heart.
  never-misses-prime:
    name: Never Misses (Prime)
    page: 44
    use: Attack
    text: At least one of its weapons hits with no roll.
  poison-prime:
    name: Poison (Prime)
    page: 44
    use: Attack
    text: A victim it damages rolls against P. On a failure, a coma starts in 1D3 CTs and lasts 1D6 days. The worst poisons kill at once.
  natural-armor-prime:
    name: Natural Armor (Prime)
    page: 44
    use: Defense
    text: It ignores the first 1D10 points of damage.
    gap: The end of the rule is lost.
  teleportation-prime:
    name: Teleportation (Prime)
    page: 44
    use: Movement
    text: Once per AT it can vanish and appear at once up to 1D10 miles off, never inside something solid.
    gap: The title is lost, so the name is ours.
  regeneration-prime:
    name: Regeneration (Prime)
    page: 44
    use: Defense
    text: It heals up to 1D6 damage each BT, or each CT if the GM prefers.
    ruling: The die is smudged, and we read it as 1D6.
  psychic-agony-prime:
    name: Psychic Agony (Prime)
    page: 44
    use: Attack
    text: >-
      All within 10 yards suffer pain and visions. An HP with S under (gap) takes 1D5 damage each CT of
      the fight, and one with S under 40 is Dazed while that close. It may outlast the creature's death.
    ruling: The die is smudged, and we read it as 1D5.
  very-fast-prime:
    name: Very Fast (Prime)
    page: 44
    use: Movement
    text: It takes [[Prime Initiative > very_fast]] off each Initiative roll.
  energy-bolt-prime:
    name: Energy Bolt (Prime)
    page: 44
    use: Attack
    text: >-
      A line of fire, frost, acid or lightning, 10 feet to 100 yards long and 1 to 10 feet wide. It hits
      all in it with no roll, for from 1D3 to (gap) damage. The GM sets its size, damage and uses.
    gap: The title is lost, so the name is ours.
  fear-aura-prime:
    name: Fear Aura (Prime)
    page: 44
    use: Attack
    text: Whoever comes within 10 yards rolls against S, and on a failure runs away for 3D6 minutes.
  madness-prime:
    name: Madness (Prime)
    page: 44
    use: Attack
    text: The victim is witless for 1D5 days. What sets it off, and any roll to resist, is (gap).
    gap: The title is lost, so the name is ours.
    ruling: The die is smudged, and we read it as 1D5.
  flight-prime:
    name: Flight (Prime)
    page: 44
    use: Movement
    text: It flies at 1 to 100 miles an hour. The GM decides whether it can attack on the wing.
    gap: The title and opening words are lost, so the name is ours.
  disease-prime:
    name: Disease (Prime)
    page: 44
    use: Attack
    text: >-
      A victim it hits rolls against P, and on a failure loses 1 from every TRAIT each day. A
      [[Herbalism (Prime)]] roll at +20, allowed once a week to each healer, cures it, as does finding its remedy.
    gap: The title and part of the cure are lost, so the name is ours.
  shape-change-prime:
    name: Shape Change (Prime)
    page: 44
    use: Other
    text: It can take one or many other forms, such as a wolf, bat, spider, giant or smoke. A ghost might turn solid, or a man ghostly.
    gap:
      - The title is lost, so the name is ours.
      - A scrap about a limit on uses each day follows. It ends this power, or one that is wholly lost.
  summoning-prime:
    name: Summoning (Prime)
    page: 44
    use: Other
    text: It calls other creatures. The GM decides which, how many and how often, and whether they come at once or take days.
    gap: The title and opening words are lost, so the name is ours.
prime-ops:
  zombie-prime:
    name: Zombie (Prime)
    page: 45-46
    physical: (gap)
    wound_level: (gap)
    weapons:
      - {name: Smash, steep: 35, attacks: 1, damage: 3D6}
    resists: Blunt weapons
    text: A corpse moved by necromancy, met in graveyards and dungeons or guarding an evil caster. Blunt weapons do it half damage.
  skeleton-warrior-prime:
    name: Skeleton Warrior (Prime)
    page: 28
    physical: 25
    weapons:
      - {name: Great sword, steep: 35, attacks: 1, damage: 6D6}
    text: The foe in the book's example of combat, where it has no armor.
  gypsy-prime:
    name: Gypsy (Prime)
    page: 45-46
    physical: (gap)
    wound_level: (gap)
    weapons:
      - {name: Dagger, steep: 40, attacks: 1, damage: 2D6}
      - {name: Sabre, steep: 30, attacks: 1, damage: 3D6}
      - {name: Fist, steep: 25, attacks: 2, damage: 1D3}
    text: >-
      A Mundane Persona of the open country and small towns. A band has 2D6 wagons and 2D6 mounted
      guards, and may include fortune tellers, mountebanks and thieves.
    gap: The number of people to a wagon is lost.
  bandit-leader-prime:
    name: Bandit Leader (Prime)
    page: 42-45
    mental: 42
    physical: 70
    spiritual: 23
    weapons:
      - {name: Broadsword, steep: 75, attacks: 1, damage: 4D6, bonus: 5}
    text: >-
      The book's example of building an OP. His magickal sword adds 5 to STEEP, and he has
      [[Criminal Activities, Physical (Prime)]]. His men have STEEP 35 and one attack for 4D6. His Special
      Connections are a minor noble, an assassin, a pawnbroker and a riverboat captain.
    erratum:
      - His WL is printed as 51, but 75% of 70 is 52.
      - His STEEP is set at 75, and later called 55 with the sword's bonus. We keep 75, before the bonus.
