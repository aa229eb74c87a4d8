format: 1
questions:
  chapters/playing-from-sheets#making-a-sheet:
    - How do I keep my character on my phone?
    - Copy in a character from paper
  chapters/playing-from-sheets#damage-on-a-sheet:
    - Where do I mark damage on my sheet?
  chapters/playing-from-sheets#weapons-that-our-copy-lacks:
    - Why does my weapon have no numbers?
    - Add a weapon of my own to my sheet
  chapters/playing-from-sheets#heka-and-castings-on-a-sheet:
    - Add a spell from another book to my sheet
  chapters/playing-from-sheets#a-fight-in-the-tracker:
    - Run a fight on my phone
    - Keep track of the turn order for me
  tools/natural-attack:
    - Roll the monster's claw or bite at a player
  tools/mind-control:
    - Roll to take over his mind
  tools/cast:
    - Cast a spell and take off its cost
    - Mark off the Heka that I used
  tools/cast-on:
    - Cast a healing spell on a friend
  tools/casting-attack:
    - Roll a damage spell at a target
    - Zap him and apply the damage
  tools/rest:
    - Apply a night's sleep to my sheet
    - We make camp, work out what I get back
  tools/first-aid-roll:
    - Roll to bandage a friend
    - Roll to patch up a wound
  tools/award-aps:
    - Add experience to my sheet
  tools/raise-steep:
    - Buy a skill point for my sheet
  tools/learn-area:
    - Buy a new skill for my sheet
  tools/raise-attribute:
    - Buy a stat point for my sheet
  tools/buy-joss:
    - Buy a luck point for my sheet
  tables/persona-names:
    - Give me a random name
    - What should I call this NPC?
  tables/usual-armor:
    - What armor does a new character start with?
  tables/weapon-sub-areas:
    - Which weapon group does my weapon belong to?
