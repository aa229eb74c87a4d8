defaults: {rule_set: Advanced, page: 310-312}
kinds:
  creature-powers:
    name: Creature Powers
    text: Sample Quirks for monsters and mighty Other Personas. The GM sets each one's figures and limits.
    columns: [use, summary]
    filters: [use]
    fields: {use: "choice of Attack, Defense, Movement, Other"}
creature-powers:
  cause-disease:
    name: Cause Disease (Power)
    use: Attack
    text: >-
      Its touch, breath or the like forces a Contagiousness roll ([[tools/catch-a-disease|Catch a Disease]]). The
      harder the disease is to pass on, the stronger it should be.
  cause-insanity:
    name: Cause Insanity (Power)
    use: Attack
    text: >-
      Meeting its eyes, touching it or the like forces an [[tools/insanity-check|Insanity Check]], usually at Easy
      or Moderate. A Class IV being might affect everyone within 10 yards.
  duplicate-self:
    name: Duplicate Self
    use: Other
    text: >-
      It makes more of its kind, as a vampire does by biting, or a doppleganger by draining a victim's whole S.
      Use it sparingly.
  extreme-attractiveness:
    name: Extreme Attractiveness
    use: Attack
    summary: It is so hideous or lovely that the sight can Daze, rout or madden.
    text: |
      A viewer rolls MR or is Dazed for [[Extreme Attractiveness Check > duration]] BTs, rolls SM or runs for safety
      for [[Extreme Attractiveness Check > duration]] BTs, and makes an [[tools/insanity-check|Insanity Check]].
      Roll once a day for each kind of being, and one DR easier on later days. The GM may give a bonus for Areas
      such as Demonology, Mysticism and Yoga.

      ![[Extreme Attractiveness Effects]]

      ![[Extreme Attractiveness Check]]
  hyperaesthesia:
    name: Hyperæsthesia
    aliases: [Hyperaesthesia]
    use: Other
    summary: Keen Senses, Dark Vision or Mystic Vision.
    text: |
      - **Keen Senses** make Physical Perception about one DR easier where they apply.
      - **Dark Vision** sees as well by night as by day, or better, and darkness never slows it.
      - **Mystic Vision** (gap).
  innate-casting:
    name: Innate Casting
    use: Attack
    text: >-
      It wills a Casting's effect, though a Mental or Spiritual attack probably still needs a Link (which a bite
      might make). The GM sets its uses a day or week, its time, any Materia, and the creature's Heka.
    gap: The title and opening words are lost, so the name is ours.
  natural-weapons-and-armor:
    name: Natural Weapons and Armor
    use: Attack
    text: >-
      Claws, fangs, tentacles, a barbed tail, scales and the like. See [[Creating Monstrous Things#Natural weapons]]
      and the [[Natural Armor Calculator]].
  phase-shifting:
    name: Phase Shifting
    use: Movement
    text: >-
      It fades into another Sphere or Plane, or appears from one in full Physical form. That may take from a few
      CTs to 1 BT, and work only a couple of times a day.
  plane-shifting:
    name: Plane Shifting
    use: Movement
    text: >-
      It steps at once from one physical universe to another, best no more than once a day. The GM decides which
      it can reach, and how well it picks where it lands.
  poison-power:
    name: Poison (Power)
    use: Attack
    text: It delivers a poison by fang, claw, spit, breath, sweat or even a look at food. See [[Poison Damage]].
  resistances:
    name: Resistances (Power)
    use: Defense
    text: >-
      It is immune to one kind of attack, such as poison, fire, a type of weapon, or Mental or Spiritual combat.
      A partial resistance halves the damage, before or after armor, or stops only some forms, such as poison gas.
  shape-change-power:
    name: Shape Change (Power)
    use: Other
    text: It alters its form a little or entirely, even to an object's. The GM sets how fast and how often.
  summoning-power:
    name: Summoning (Power)
    use: Other
    text: >-
      It calls other creatures to its aid. The GM sets which, how often, the chance that they come, how soon,
      and how far they obey.
  teleportation-power:
    name: Teleportation (Power)
    use: Movement
    text: It jumps at once between two points on one Physical Plane. The GM sets how often, how far and with what load.
