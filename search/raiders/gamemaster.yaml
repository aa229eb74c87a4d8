format: 1
questions:
  chapters/quick-reference:
    - Cheat sheet
    - Rules summary for a new player
    - The basics on one page
  chapters/using-creatures#reading-a-stat-block:
    - What do the numbers on a monster mean?
    - How do monster attacks work?
    - Is the damage bonus already included for a creature?
  chapters/using-creatures#grips-and-engulfing:
    - A tentacle grabbed me
    - The monster swallowed me whole
    - How do I get out of a creature's grip?
  chapters/using-creatures#hordes:
    - How do I run a swarm of zombies?
    - Do monsters get a bonus in a pack?
    - A mob of undead attacks us
  chapters/using-creatures#making-an-individual:
    - How do I homebrew a monster?
    - Can I make a unique or tougher creature?
  creatures:
    - List of monsters
    - Bestiary
    - What enemies can I throw at the party?
  tools/creature:
    - Roll up a random monster's stats
  tools/facing-a-creature:
    - Roll sanity for seeing this monster
  tools/horde-attack:
    - Roll the zombie mob's attack
  tools/mold-spores:
    - I touched the fungus, am I infected
  creatures/deep-one:
    - The fish people of Innsmouth
  creatures/dhole:
    - Giant burrowing worm
  creatures/fungal-monstrosity:
    - Mushroom or mold monster
  creatures/ghoul:
    - Graveyard corpse eater
  creatures/mi-go:
    - The fungi from Yuggoth
    - Brain-stealing crab aliens
  creatures/reanimated-corpse:
    - Zombie stats
    - How do I kill the undead?
  creatures/serpent-folk:
    - Snake people in disguise
  creatures/shoggoth:
    - Giant blob monster with eyes
  creatures/spider:
    - Giant spider
    - How do I get out of a web?
  creatures/tcho-tcho:
    - Cannibal tribesmen
  creatures/yithian:
    - Time-traveling body snatchers
  chapters/mutations-and-bloodlines#mutated-deep-ones:
    - How do I vary a big deep one?
  chapters/mutations-and-bloodlines#adapted-shoggoths:
    - Can a shoggoth change shape or evolve?
  chapters/mutations-and-bloodlines#descendants-of-the-serpent-folk:
    - Humans with snake ancestry
  chapters/ancient-ones-and-their-cults#the-gods-of-the-mythos:
    - Are there stats for the gods?
    - Can we fight or kill a Great Old One?
  chapters/ancient-ones-and-their-cults#making-cultists:
    - How do I design a cult?
    - Why did he join the sect?
    - What does the cult leader want?
  ancient-ones:
    - List of mythos gods and deities
  tools/cultist:
    - I need a quick cultist
    - Stats for a random cult member
    - Roll a human enemy
  tools/testimony:
    - Random rumor about a god
  chapters/planning-an-adventure:
    - How do I prep a session?
    - Tips for running a sandbox campaign
    - How do I write a scenario?
  chapters/planning-an-adventure#the-central-threat:
    - How do I design the villain?
    - What is the big bad after?
  chapters/planning-an-adventure#timelines:
    - What do the bad guys do if the players dawdle?
    - Are fights balanced?
    - What if the party loses a fight?
  chapters/planning-an-adventure#hooking-the-players:
    - How do I get the party involved?
    - How do I start the adventure?
  chapters/planning-an-adventure#choosing-a-plot:
    - I need an idea for tonight's story
    - Can I combine two plots?
  chapters/planning-an-adventure#objectives-resolutions-and-milestones:
    - When is the adventure over?
    - How do I set goals for a campaign?
  tools/plot:
    - Generate a random adventure
    - Make me a mystery
  tables/plot-hooks:
    - Roll a random quest hook
  plot-types:
    - Kinds of mission
  chapters/clue-webs#crawls-and-webs:
    - How do I structure a mystery or dungeon?
    - What's the difference between a clue and a lead?
  chapters/clue-webs#building-a-web:
    - How do I link clues and locations?
    - How do I map out an investigation?
  chapters/clue-webs#avoiding-choke-points:
    - My players are stuck
    - What if they missed the vital clue?
    - Three clue rule
    - How do I avoid a dead end?
  chapters/clue-webs#a-sample-web:
    - Show me an example mystery
  tables/lead-and-clue-types:
    - Roll a random clue
    - What kinds of evidence can they find?
  glossary:
    - What does this term mean?
  glossary/attribute-abbreviations:
    - What do Str, Con, Siz and Pow stand for?
  glossary/death-threshold:
    - At what negative number am I dead
  glossary/potency:
    - What does a poison's percentage mean?
  glossary/bloodied:
    - What does bloodied mean?
  glossary/enc:
    - What does Enc stand for?
  glossary/levels-of-success:
    - How do I count degrees of success?
  glossary/fumble-level:
    - How bad is my fumble?
  glossary/cosmic-terror:
    - What counts as cosmic horror?
  tools/cult:
    - Make a gang of armed cultists
    - I need a group of minions for a fight
  tools/regenerate:
    - Roll for a shoggoth healing itself
  creature-effects:
    - What does a monster's special attack do?
