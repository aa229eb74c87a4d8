defaults: {page: 113}
kinds:
  mettle-uses:
    name: Mettle Uses
    text: Each costs one Mettle Point.
    columns: [summary, when]
    filters: [when]
    fields:
      when: choice of Any time, Combat, Horror
mettle-uses:
  reroll-a-horror-check:
    name: Reroll a Horror Check
    when: Horror
    text: Roll a [[tools/horror-check|Horror check]] again.
  fight-death:
    name: Fight Death
    when: Any time
    text: Pass a [[Fortitude]] roll without rolling.
    erratum: >-
      The character sheet's summary grants only a reroll of Fortitude at 0 Hit Points. We follow the
      rule on p. 113.
  deflect-attack:
    name: Deflect Attack
    when: Combat
    text: Turn a critically major wound into a major one, or a major one into a normal one.
  push-the-odds:
    name: Push the Odds
    when: Any time
    text: Make a skill roll, Luck roll or Horror check a degree easier.
  seize-an-opportunity:
    name: Seize an Opportunity
    when: Combat
    text: Take one more action this round.
  take-the-advantage:
    name: Take the Advantage
    when: Combat
    text: Raise your advantage a degree, or lower a foe's by one.
    gap: The book never defines advantage. It leaves tactical rules to the gamemaster's guide.
  use-a-special-ability:
    name: Use a Special Ability
    when: Any time
    text: Power an ability of your profession that costs Mettle.
