format: 1
name: The Book of the Scourge
summary: GURPS house rules for heroes who reclaim a world that the Horrors laid waste.
accent: "#b3472f"
dice: {sides: 6}
main_check: success-roll
front_page:
  - chapters/rolling
  - tools/success-roll
  - tools/cast-a-spell
  - tools/rage-roll
  - tools/taint-effects
  - talents
gm_only: [breeds/were-coyotes, tribes/hidden-kings]
book:
  title: The Book of the Scourge
  authors: [Brian T. Sniffen]
  year: 1999
  rights: Brian T. Sniffen
text: |
  These rules build on GURPS Third Edition. New here? Start with [[Making a Character]].
legal: |
  This reference is unofficial. It restates the mechanics only, in its own words, and is
  model-transcribed from the book.

  GURPS belongs to Steve Jackson Games. The book draws on Earthdawn, first published by FASA, and
  on White Wolf's Werewolf games. Their names belong to their owners.
left_out: |
  The book has no page numbers, so each page here cites its topic. We omit the opening fiction and the author's asides. The rules of GURPS itself, and what each Talent does,
  are not in the book: each Talent gives its page in GURPS Compendium I.
kinds:
  races:
    text: The eight Name-givers. An [[Adept]] or a [[Magician]] is one of these.
    columns: [cost, karma_wild, attributes]
    filters: [cost, karma_wild]
    fields:
      cost: {type: integer, label: Package cost, unit: points, formula: sum(traits)}
      karma_wild: {type: integer, label: Karma Wild, min: 1, max: 6}
      attributes: {type: map of integer, unit: +}
      traits: {type: map of integer, label: Traits and their points}
  talents:
    text: |
      Magical skills that can be taught. [[Which Talents Can I Learn?]] checks their prerequisites.
    columns: [type, difficulty]
    filters: [type, difficulty, attribute]
    fields:
      type: choice of Mental, Physical
      difficulty: choice of Easy, Average, Hard, Very Hard
      attribute: {type: "choice of IQ, DX, HT", label: Based on}
      compendium: {type: integer, label: Compendium I page}
      defaults_to: {type: map of integer, label: Defaults, unit: +}
      needs:
        type: list of list of link to talents or skills or advantages
        label: Prerequisites (all of any one line)
        help: A number in brackets is the least level.
  orders:
    name: Orders of Magicians
    text: Strong and weak Paths say what an Order tends to teach. They change no roll.
    columns: [strong]
    fields:
      strong: {type: list of link to paths, label: Strong Paths}
      weak: {type: list of link to paths, label: Weak Paths}
  paths:
    name: Paths of Magic
    text: The Colleges that a [[Magician]] learns. See [[Magic#Colleges and spells]].
  disciplines:
    text: |
      The orders that train an [[Adept]]. Our copy has lost their names and Talent lists, so each
      goes by its motto.
    fields:
      title: {type: text, label: Name}
      talents: list of link to talents
  breeds:
    name: Changing Breeds
    text: The shapeshifters, or [[Béte]]. The book leaves their packages to the GM.
    columns: [animal, epithet, common]
    fields:
      animal: text
      epithet: text
      common: flag
      cost: {type: integer, label: Package cost, unit: points}
  tribes:
    name: Garou Tribes
    text: Loose groupings of the [[Garou]], by lineage as much as by belief.
    columns: [outlook]
    fields:
      outlook: text
  ritual-paths:
    name: Ritual Paths of the Garou
    text: See [[Changing Breeds Rules#Gifts and rites]].
    fields:
      default: {type: integer, label: Default to Ritual Magic (Garou), unit: +}
  skills:
    name: GURPS Skills
    text: Skills that the book names and leaves to GURPS. Each page lists what needs it.
    fields:
      met_by: list of link to talents
  advantages:
    text: Advantages that the book prices, or names and leaves to GURPS.
    fields:
      cost: {type: integer, unit: points}
  terms:
    name: Glossary
    glossary: yes
    columns: [summary]
