format: 1
name: "Dangerous Journeys: Mythus"
summary: Heroic fantasy on Ærth, in two sets of percentile rules.
accent: "#7a4bb5"
main_check: ks-roll
rule_sets: [Prime, Advanced]
front_page:
  Prime:
    - chapters/prime-quick-reference|Quick Reference
    - tools/prime-check|Roll
    - tools/prime-attack|Attack
    - tools/prime-casting|Casting
  Advanced:
    - chapters/advanced-quick-reference|Quick Reference
    - tools/ks-roll|K/S Roll
    - tools/lethal-attack|Attack
    - tools/casting-roll|Casting
    - tools/initiative|Initiative
    - tools/wound-check|Wounds
fights:
  Advanced:
    sheets: [personas, foes]
    round: Critical Turn
    options: {spaced: Space out the actions}
    declares: [declared, also]
    initiative: >-
      tool("initiative", speed=fighter.initiative_speed, weapon=fighter.speed_factor,
      armor=fighter.armor_penalty, actions=fighter.also, dazed=fighter.dazed).outcome
    first: lowest
    reroll: yes
    ties: together
    actions: fighter.attack_rate
    turn: all actions
    spacing: fighter.spacing if spaced else 0
    ambush_lasts: 20
    ambushed_act_last: yes
    surprise: {Natural Surprise: acts last, Total Surprise: loses the round, Total Surprise for two CTs: loses two rounds}
    cannot_act: fighter.pinned
    hits: [Hit, Special Hit, Minimal Hit, Success, Special Success]
    defense: {input: parry, spends: parried != none}
  Prime:
    sheets: [prime-personas, prime-foes]
    round: Critical Turn
    declares: [wielding]
    initiative: roll(numbers("prime-initiative").die) + fighter.initiative
    first: lowest
    reroll: yes
    ties: together
    actions: fighter.attack_rate
    turn: all actions
    surprise: {Surprised: acts last}
    hits: [Hit, Special Hit, Success]
    defense: {input: ward, spends: no}
    at_start: [{tool: prime-new-fight, when: '"had-first-aid" in fighter.conditions'}]
gm_only:
  - creatures
  - creature-powers
  - prime-ops
  - chapters/bestiary
  - chapters/creating-monstrous-things
  - chapters/random-events
  - chapters/secret-societies
  - tables/dragon-breath
  - tables/dragon-powers
  - tables/imperial-dragon-colors
  - tables/drake-races
  - tables/yeti-armor
  - tables/stone-golem-armor
  - tables/secret-society-kinds
  - tables/secret-society-names
book:
  title: "Dangerous Journeys: Mythus"
  authors: [Gary Gygax, Dave Newton]
  year: 1992
  publisher: GDW
  rights: © 1992 Omega Helios Limited
text: |
  Two games in one book. [[Prime Quick Reference|Prime]] is the short one, and
  [[Advanced Quick Reference|Advanced]] is the whole. Each page says which it belongs to. Tap an
  acronym such as STEEP to see what it means.

  Our copy is a damaged scan, so many values are gaps. If you own the book, a tool will ask you for
  each once, and remember it.
legal: |
  This reference is unofficial. It restates the mechanics only, in its own words, and is
  model-transcribed from a scan of the book. Dangerous Journeys and Mythus belong to their owners.
left_out: |
  - The two adventures (High Time at the Winged Pig, and the Advanced one aboard the Marduk), with their
    personas, treasures, tables and sea terms.
  - The fiction, the essays on role-playing, the advice to gamemasters, the art and the maps.
  - The blank persona sheet and the indexes. The generators make a sheet to play from, and search finds
    a rule or a table.
  - What our scan has lost, such as the flow chart for unknown devices. The losses that we know of are the gaps above.
  - What the book leaves to Mythus Magick and Epic of Ærth, such as the higher Grades of Castings and
    further creatures and races.
moved_numbers:
  wound-check/wound_percent: trait-levels/wound
  wound-check/critical_percent: trait-levels/critical
  healing-time/recovery_percent: trait-levels/recovery
  healing-time/effect_percent: trait-levels/effect
  attribute-cost/physical_limit: persona-statistics/most_physical
  attribute-cost/other_limit: persona-statistics/most_other
  joss-cost/most: instant-details/most_joss
  sub-area-slots/specialized: ks-roll/specialised
  sub-area-slots/neglected: ks-roll/neglected
kinds:
  glossary:
    name: Glossary
    glossary: yes
    columns: [summary]
