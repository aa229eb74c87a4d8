format: 1
name: Raiders of R'lyeh
summary: Pulp adventure and cosmic horror in the Edwardian age, on a d100.
accent: "#1f7a6b"
main_check: skill-check
front_page:
  - chapters/quick-reference
  - tools/skill-check
  - tools/attack
  - tools/take-damage
  - tools/horror-check
  - tools/opposed-test
  - tools/cast-a-spell
  - creatures
gm_only:
  - creatures
  - creature-effects
  - ancient-ones
  - plot-types
  - chapters/using-creatures
  - chapters/mutations-and-bloodlines
  - chapters/ancient-ones-and-their-cults
  - chapters/planning-an-adventure
  - chapters/clue-webs
  - tables/plot-ideas
  - tables/plot-hooks
  - tables/lead-and-clue-types
  - tables/node-key-example
  - tables/example-of-leads
  - tables/cultist-subtypes
  - tables/cultist-arms
  - tables/deep-one-mutations
  - tables/shoggoth-mutations
  - tables/yithian-repulsor
  - tables/serpent-bloodline-gifts
  - tables/serpent-bloodline-spells
  - tables/alien-artifact-properties
  - tables/alien-artifact-powers
  - tables/summoned-by-an-artifact
  - tables/carrion-horror-hit-locations
  - tables/deep-one-hit-locations
  - tables/deep-one-brute-hit-locations
  - tables/deep-one-titan-hit-locations
  - tables/dhole-hit-locations
  - tables/elder-thing-hit-locations
  - tables/fungal-monstrosity-hit-locations
  - tables/ghoul-hit-locations
  - tables/mi-go-hit-locations
  - tables/polypous-horror-hit-locations
  - tables/reanimated-corpse-hit-locations
  - tables/serpent-folk-hit-locations
  - tables/serpent-thing-hit-locations
  - tables/shoggoth-hit-locations
  - tables/shoggoth-scout-hit-locations
  - tables/spider-hit-locations
  - tables/tcho-tcho-hit-locations
  - tables/worm-that-walks-hit-locations
  - tables/worm-thing-hit-locations
  - tables/yithian-hit-locations
  - tools/mold-spores
book:
  title: Raiders of R'lyeh
  authors: [Quentin Bauer]
  year: 2017
  publisher: The Cipher Bureau
  rights: © 2016 Quentin Bauer
text: |
  Mid-game, start with the [[Quick Reference]]. Before it, make an [[tools/adventurer|Adventurer]].
  A gamemaster can look up [[creatures]] or roll a [[tools/plot|plot]], and the [[glossary]] explains the terms.
legal: |
  This reference is unofficial. It restates the mechanics of version 1.1 only, in its own words, and
  is model-transcribed from the book. The book is published under the Open Game License 1.0a. Its
  title, characters, art and setting text are its author's Product Identity, and are named here only
  so that players can find their rules.
left_out: |
  The setting essays, fiction, testimonies, quotations, advice, design notes, maps, blank forms
  and ready-made characters. Long table rows are cut to one line that keeps their effect.
  The book cites a gamemaster's guide for
  building entities and for the statistics of the Great Old Ones, and those aren't here, nor are the
  definitions of creatures' special abilities. Each creature's looks and history are cut to a line.
  The sample central threat, with its key of NPC encounters, and the room key of the sample house
  are left out.
moved_numbers:
  horde-attack/degrees_easier: attack/horde_degrees_easier
  horde-attack/damage_multiple: attack/horde_damage_multiple
kinds:
  glossary:
    name: Glossary
    glossary: yes
    columns: [summary]
fights:
  Combat:
    options: {add_die: Add a die to each Initiative (optional rule)}
    initiative: fighter.initiative + (roll(numbers("initiative-order").die) if add_die else 0)
    ties: 1d10
    actions: fighter.action_points
    costs: {regenerate: 2}
    surprise: {Surprised: loses a turn}
    cannot_act: fighter.stopped
    hits: [Hit, Critical hit]
    defense:
      input: defense
      spends: outcome in ["hit", "critical hit", "parried", "evaded"]
    each_round:
      - tool: end-of-round
        when: >-
          fighter.status != "dead" and (
          fighter.health.left <= 0 and not fighter.fights_on and not "stabilized" in fighter.conditions
          or count(fighter.ailments) > count(fighter.ailments, "unconscious", "stabilized")
          or fighter.heals and fighter.health.lost)
