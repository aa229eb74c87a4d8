format: 1
questions:
  chapters/prime-sheets#making-a-prime-sheet:
    - Keep my basic rules character on my phone
    - Make a sheet for a simple monster
  chapters/prime-sheets#a-prime-fight-in-the-tracker:
    - Run a basic rules fight on my phone
  chapters/prime-sheets#joss-on-a-prime-sheet:
    - Are there luck points in the basic game?
  chapters/prime-sheets#castings-on-a-prime-sheet:
    - Add a spell to my Prime sheet
  tools/prime-cast-on:
    - Cast a healing spell on a friend in Prime
  tools/prime-casting-attack:
    - Roll a damage spell at a target in Prime
  tools/prime-reload:
    - Load the crossbow on my sheet again
  tools/prime-new-fight:
    - Let my sheet be bandaged again
  tools/prime-rest:
    - Apply days in bed to my Prime sheet
    - Get my Heka back in the basic game
  tools/prime-raise-steep:
    - Buy a skill point for my Prime sheet
  tools/prime-raise-trait:
    - Buy a stat point for my Prime sheet
  tools/prime-learn-area:
    - Buy a new skill for my Prime sheet
