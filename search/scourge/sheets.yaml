format: 1
questions:
  chapters/playing-from-a-sheet#making-a-sheet:
    - How do I keep my character on my phone?
    - Where do I track hit points?
  chapters/playing-from-a-sheet#rolling-from-a-sheet:
    - Tap my sheet to roll with karma
  chapters/playing-from-a-sheet#skills-spells-and-gear-of-your-own:
    - Add a GURPS skill to my sheet
    - Write my sword and equipment on my sheet
  chapters/playing-from-a-sheet#taint-and-held-spells-on-a-sheet:
    - Keep track of the spells that I have up
  chapters/playing-from-a-sheet#spending-experience:
    - How do I spend XP?
    - Level up my character
  chapters/playing-from-a-sheet#a-fight-in-the-tracker:
    - Run a fight on my phone
    - Who goes first in combat?
  tools/learn-a-talent:
    - Buy a new talent for my sheet
  tools/raise-a-skill:
    - Buy a skill level for my sheet
    - Pay to pick up the karma ritual
  tools/raise-a-spell:
    - Buy a spell level for my sheet
  tools/release-a-spell:
    - Fire off the spell that I hung
    - Drop a spell that I'm maintaining
  tools/recharge-powerstones:
    - Refill the powerstone on my sheet
  tables/names:
    - Give me a random name
