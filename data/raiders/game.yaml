format: 1
name: Raiders of R'lyeh
summary: Pulp adventure and cosmic horror in the Edwardian age, on a d100.
accent: "#1f7a6b"
main_check: skill-check
book:
  title: Raiders of R'lyeh
  authors: [Quentin Bauer]
  year: 2017
