format: 1
name: "Dangerous Journeys: Mythus"
summary: Heroic fantasy on Ærth, in two sets of percentile rules.
accent: "#7a4bb5"
main_check: ks-roll
rule_sets: [Prime, Advanced]
book:
  title: "Dangerous Journeys: Mythus"
  authors: [Gary Gygax, Dave Newton]
  year: 1992
