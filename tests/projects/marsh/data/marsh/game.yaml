format: 1
name: Marsh Lights
accent: "#2f7d6d"
main_check: wade
book: {title: Marsh Lights}
kinds:
  creatures:
    fields:
      hp: dice
      level: integer
      size: choice of Small, Large
      skills: {type: map of integer, rolls: wade}
      bounty: {type: integer, unit: gp, formula: level * 10}
  terms:
    glossary: yes
