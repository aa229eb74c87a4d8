defaults: {page: 278-294, rule_set: Advanced}
castings:
  auraread:
    name: Auraread
    ks_area: Herbalism
    grade: 1
    type: Spell
    activation: 1 BT
    time: 1 CT
    area: 1 living subject
    distance: Sight to 1 foot per STEEP point
    figures:
      - {what: Distance, amount: STEEP, unit: feet}
    text: |
      Reads one thing from an aura: how much Heka it has (none, little, some or much), whether it is
      well or else sick or hurt, or whether it is beneficial, neutral or baneful.

      ![[Casting Calculator|casting=auraread]]

      ![[Casting Roll|casting=auraread]]
  botanomancy:
    name: Botanomancy
    ks_area: Herbalism
    grade: 1
    type: Spell
    activation: 1 BT
    time: 1 BT per 10 STEEP
    area: 1 subject
    distance: 1 foot
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: BTs}
      - {what: Substances, amount: floor(STEEP / 10)}
    text: |
      Identifies a Mundane or Preternatural herbal substance, raw or processed, and whether it will
      serve as a Reagent. Each substance takes 1 BT, and so does each part of a mixture.

      ![[Casting Calculator|casting=botanomancy]]

      ![[Casting Roll|casting=botanomancy]]
  detect-poison:
    name: Detect Poison
    ks_area: Herbalism
    grade: 1
    type: Charm
    activation: 1 CT
    time: Instantaneous
    area: 1 subject
    distance: Touch
    erratum: The title calls it a Charm and the description a Spell. We follow the title.
    text: |
      Finds any Mundane, Preternatural or Supernatural poison in or on a subject, living or not, and
      how it got there. It gives neither the poison's name nor its STR.

      ![[Casting Calculator|casting=detect-poison]]

      ![[Casting Roll|casting=detect-poison]]
  healing-poultice:
    name: Healing Poultice
    ks_area: Herbalism
    grade: 1
    type: Spell
    does: Healing
    sort: Physical
    activation: 1 BT
    time: Instantaneous
    area: 1 subject
    distance: Touch
    materia: 120
    figures:
      - {what: Heals, dice: 2d6, unit: Physical}
    text: |
      A poultice of healing herbs heals 2d6 Physical damage at once, and the rest heals twice as
      fast. It does nothing for poison or disease.

      ![[Casting Calculator|casting=healing-poultice]]

      ![[Casting Roll|casting=healing-poultice]]
  love-potion:
    name: Love Potion
    ks_area: Herbalism
    grade: 1
    type: Spell
    activation: 1 BT
    time: 1 day per STEEP point
    area: 1 dose
    distance: Touch
    materia: 100
    figures:
      - {what: Time, amount: STEEP, unit: days}
    text: |
      The drinker comes to love the first living thing that they see, as a lover, child or sibling
      would, much as under [[areas/Magnetism]]. It starts to fade after your STEEP in days.

      ![[Casting Calculator|casting=love-potion]]

      ![[Casting Roll|casting=love-potion]]
  detect-disease:
    name: Detect Disease
    ks_area: Herbalism
    grade: 2
    type: Spell
    activation: 1 BT
    time: Instantaneous
    area: 1 subject
    distance: Touch
    text: |
      Finds and names any Mundane, Preternatural or Supernatural disease, with its effects, STR and
      CON-R, and whether Heka caused it, though seldom its exact source. It also finds contagion in
      objects and places.

      ![[Casting Calculator|casting=detect-disease]]

      ![[Casting Roll|casting=detect-disease]]
  identify-disorder:
    name: Identify Disorder
    ks_area: Herbalism
    grade: 2
    type: Spell
    activation: 1 BT
    time: Instantaneous
    area: 1 subject
    distance: Touch
    text: |
      Names any Mundane or Preternatural illness of the mind, caused by Heka or not, and so its
      treatment. It misses Supernatural ones.

      ![[Casting Calculator|casting=identify-disorder]]

      ![[Casting Roll|casting=identify-disorder]]
  identify-poison:
    name: Identify Poison
    ks_area: Herbalism
    grade: 2
    type: Cantrip
    activation: 5 CTs
    time: Instantaneous
    area: 1 subject
    distance: Touch
    text: |
      Names any Mundane, Preternatural or Supernatural poison, with its STR, its likely way in, and
      its antidote and treatment. It names an Entital poison too, but not the cure.

      ![[Casting Calculator|casting=identify-poison]]

      ![[Casting Roll|casting=identify-poison]]
  sleep-potion:
    name: Sleep Potion
    ks_area: Herbalism
    grade: 2
    type: Formula
    activation: 1 AT or more
    time: "1 hour per 10 STEEP, special"
    area: 1 dose of 1 ounce
    distance: Touch
    materia: 20
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: hours}
      - {what: Highest P TRAIT, amount: STEEP, unit: per dose}
    erratum: The P TRAIT decides who sleeps, but the longer sleep is printed against the M TRAIT. We keep both.
    text: |
      Makes a potion with almost no taste or smell. A drinker whose P TRAIT is no more than your
      STEEP falls deeply asleep within 2d6 CTs. The sleep lasts 1 AT longer for each point by which
      the potion exceeds their M TRAIT. Doses add up, for a stronger subject or a longer sleep.

      ![[Casting Calculator|casting=sleep-potion]]

      ![[Casting Roll|casting=sleep-potion]]
  adjust-chi:
    name: Adjust Chi
    ks_area: Herbalism
    grade: 3
    type: Ritual
    activation: 3 ATs
    time: Special
    area: 1 subject
    distance: Touch
    materia: 30
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
    text: |
      Herbs add 1d3 to each TRAIT, as healing or else as false points, and move 1d3 from a stronger
      TRAIT to a weaker to even out damage. They also lend 3d3 personal Heka. What is lent lasts
      your STEEP in ATs.

      ![[Casting Calculator|casting=adjust-chi]]

      ![[Casting Roll|casting=adjust-chi]]
  herbal-poison:
    name: Herbal Poison
    ks_area: Herbalism
    grade: 3
    type: Formula
    activation: 1 AT or more
    time: 1 day per 10 STEEP
    area: 1 dose of 1 ounce
    distance: Touch
    materia: 30
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: days}
      - {what: STR, amount: STEEP}
      - {what: Fastest onset, amount: "max(1, 100 - STEEP)", unit: CTs}
      - {what: Slowest onset, amount: STEEP, unit: ATs}
    text: |
      Makes a deadly poison to be swallowed, with STR equal to your STEEP. It is a clear liquid or a
      rust-colored powder, with almost no taste or smell. It can be made to act as fast as 1 AT less
      your STEEP in CTs (at least 1 CT), or as slowly as your STEEP in ATs.

      ![[Casting Calculator|casting=herbal-poison]]

      ![[Casting Roll|casting=herbal-poison]]
  resist-poison:
    name: Resist Poison
    ks_area: Herbalism
    grade: 3
    type: Formula
    activation: 1 AT or more
    time: 1 AT per STEEP point
    area: "1 dose, against 1 poison"
    distance: Touch
    materia: 30
    figures:
      - {what: Time, amount: STEEP, unit: ATs}
    text: |
      The drinker feels no effect from one type of poison, named as you cast. The poison stays, and
      strikes in full afterwards if it is delayed or hasn't weakened.

      ![[Casting Calculator|casting=resist-poison]]

      ![[Casting Roll|casting=resist-poison]]
  resist-disease:
    name: Resist Disease
    ks_area: Herbalism
    grade: 3
    type: Formula
    activation: 1 AT or more
    time: 1 hour per STEEP point
    area: 1 dose
    distance: Touch
    materia: 30
    extra_cost: 1
    extra_buys: point of STR
    figures:
      - {what: Time, amount: STEEP, unit: hours}
      - {what: Resists STR, amount: 50 + extra}
    text: |
      The drinker can't catch most diseases of STR 50 or less, plus 1 for each extra Heka. They may
      still carry one.

      ![[Casting Calculator|casting=resist-disease]]

      ![[Casting Roll|casting=resist-disease]]
  identify-potion:
    name: Identify Potion
    ks_area: Herbalism
    grade: 4
    type: Charm
    activation: 1 CT
    time: Instantaneous
    area: 1 potion
    distance: Touch
    gap: The description breaks off in a note about a potion that isn't yet identified.
    text: |
      Names a potion's type on a Herbalism roll: Easy for a Mundane one, Moderate for a
      Preternatural, and Routine (×1.5) for a Supernatural.

      ![[Casting Calculator|casting=identify-potion]]

      ![[Casting Roll|casting=identify-potion]]
  minimize-poison:
    name: Minimize Poison
    ks_area: Herbalism
    grade: 4
    type: Spell
    activation: 1 BT
    time: Instantaneous
    area: 1 dose of 1 ounce
    distance: Touch
    materia: 40
    text: |
      A draught makes one poison, even a delayed one, do its least damage at every stage. A poison
      of fixed STR does a tenth of its damage at each stage, but lasts ten times as long, with ten
      times the stages, so it still needs an antidote. More doses don't help.

      ![[Casting Calculator|casting=minimize-poison]]

      ![[Casting Roll|casting=minimize-poison]]
  painkiller:
    name: Painkiller
    ks_area: Herbalism
    grade: 4
    type: Formula
    activation: 1 AT or more
    time: 1 hour per 10 STEEP
    area: 1 dose of 12 ounces
    distance: Touch
    materia: 40
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: hours}
    text: |
      The drinker gains 4d3 false P TRAIT, which Physical damage takes first. They feel no pain, so
      don't know how hurt they are, and have a 25% penalty on rolls based on MR or MM. Only one dose
      works at a time.

      ![[Casting Calculator|casting=painkiller]]

      ![[Casting Roll|casting=painkiller]]
  flying-potion:
    name: Flying Potion
    ks_area: Herbalism
    grade: 5
    type: Formula
    activation: 1 AT or more
    time: "1d10 ATs, plus 1 per 10 STEEP"
    area: 1 dose
    distance: Touch
    materia: 500
    figures:
      - {what: Time, dice: 1d10, amount: floor(STEEP / 10), unit: ATs}
    text: |
      The drinker can fly, and never knows for just how long.

      ![[Casting Calculator|casting=flying-potion]]

      ![[Casting Roll|casting=flying-potion]]
  healing-infusion:
    name: Healing Infusion
    ks_area: Herbalism
    grade: 5
    type: Formula
    does: Healing
    sort: Physical
    activation: 1 AT or more
    time: Instantaneous
    area: 1 dose
    distance: Touch
    materia: 250
    figures:
      - {what: Heals, dice: 5d6, unit: Physical}
    text: |
      The drinker heals 5d6 Physical damage at once.

      ![[Casting Calculator|casting=healing-infusion]]

      ![[Casting Roll|casting=healing-infusion]]
  hekaberry:
    name: Hekaberry
    ks_area: Herbalism
    grade: 5
    type: Spell
    activation: 1 BT
    time: 1 day per 10 STEEP
    area: Special
    distance: Touch
    figures:
      - {what: Time, amount: floor(STEEP / 10), unit: days}
      - {what: Berries, amount: STEEP}
    text: |
      Stores 1 Heka in each of as many edible berries as your STEEP. They serve in herbal brews, or
      as a general Reservoir.

      ![[Casting Calculator|casting=hekaberry]]

      ![[Casting Roll|casting=hekaberry]]
