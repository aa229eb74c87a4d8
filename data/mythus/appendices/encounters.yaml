defaults: {rule_set: Advanced, page: 380-381}
tables:
  village-encounters:
    name: Village Encounters
    aliases: [Fixed-Location Encounters]
    roll: 1d6
    ruling: >-
      Our copy shuffles the cells in each row of the four fixed-location lists. The book's notes take them list by list,
      and we sort them by that. The headings are adrift too, and each goes to the list that suits it.
    columns:
      event: text
      note: text
      met: &met {type: list of link to creatures or vocations, label: We suggest}
      number: dice
    rows:
      1: [Bullies, "Out for fun or trouble. How far they go depends on the party's size and manner.", [mercenary-soldier, human], "-"]
      2: [Bandits, A small band that will rob by any means, [bandit], 2d6]
      3: [Break-in or petty crime, "Under way or just done. The party may help, or be suspected.", [thief], "-"]
      4: [Fire, "Starting, raging or being fought, amid a crowd. It may be arson or careless magick.", "-", "-"]
      5: [Drunkards, "One or many, merry or quarrelsome. A brawl or the constable may follow.", [human], "-"]
      6: [Idiot or bothersome children, "Odd, curious or mischievous locals, who may hold a clue or serve a foe", [max-the-street-urchin, human], "-"]
  town-encounters:
    name: Town Encounters
    roll: 1d6
    gap: This list's heading is lost. The name is ours.
    ruling: The first cell is lost too. The notes put Thieves/Muggers in that place.
    columns: {event: text, note: text, met: *met}
    rows:
      1: [Thieves or muggers, "A cut purse, a snatch or a mugging, of the party or a bystander", [thief]]
      2: [Guardsman, "A watchman, soldier or hired guard, who may notice anything illegal", [mercenary-soldier]]
      3: [Robbers or a robbery, "An armed hold-up of any size, under way or just done", [bandit, thief]]
      4: [Brawl, "It may sweep in all who are near, and a guardsman may follow", [human]]
      5: [Peddlers or a beggar, "Selling, begging, raving or picking pockets", [merchant, max-the-street-urchin, human]]
      6: [Shady characters or beggars, "Out of place, or watching or following the party", [mountebank, assassin, max-the-street-urchin]]
  wilderness-encounters:
    name: Wilderness Encounters
    roll: 1d6
    columns: {event: text, note: text, met: *met}
    rows:
      1: [Difficult terrain, "Marsh, thorns, rocks, sand or mud costs time, gear or strength", "-"]
      2: [Strange noises, "Harmless or not, they have a cause", "-"]
      3: [Unexpected obstacle, "A fallen tree, gully, wall or flood blocks the way", "-"]
      4: [Dangerous animals, "Whatever suits the place: a mad dog, bull, boar, tiger, snake, scorpion or spider", [dog, wolf, grizzly-bear, tiger, snake-coral]]
      5: [Others nearby, "A hermit, farmer, hunters, scouts or outlaws, seen from afar", [farmers-herders, hunters, bandit, human]]
      6: [Deserted ruins, "Homes, mines, graves, standing stones or a fort, perhaps now a lair", "-"]
  ruins-encounters:
    name: Ruins Encounters
    roll: 1d6
    columns: {event: text, note: text, met: *met}
    rows:
      1: [Strange noises or lights, "Animals, wind, marsh gas or a foe", "-"]
      2: [Dangerous animals, "Beasts in their den, or snakes, scorpions or spiders", [dog, wolf, grizzly-bear, tiger, snake-coral]]
      3: [Hidden entrance, A concealed way into a building or underground, "-"]
      4: [Cave-in or collapse, "It may trap personas or block the way out. Outdoors, the ground gives way.", "-"]
      5: [Others nearby, Anyone from picnickers to smugglers, [farmers-herders, hunters, bandit, human]]
      6: [Undead or monsters, "The place's evil dwellers, who may serve the Accursed", [skeleton, zombie, gaunt, lemure, vampire-preternatural, ogre, werewolf]]
  main-street-encounters:
    name: Main Street Encounters
    aliases: [Travelling Encounters]
    page: 381
    roll: 1d10
    columns: {event: text, met: *met}
    rows:
      1: [Patrol, [mercenary-soldier]]
      2: [Adventurers, [cavalier, explorer, mercenary-soldier]]
      3: [Broken-down vehicle, "-"]
      4: [Accident, "-"]
      5: [Procession, [priest, human]]
      6: [Trouble with a mount or vehicle, "-"]
      7: [Blocked path, "-"]
      8: [Courier or messenger, [human]]
      9: [Street repairs, "-"]
      10: [Hostile personas, [thief, assassin, bandit]]
  country-road-encounters:
    name: Country Road Encounters
    page: 381
    roll: 1d10
    columns: {event: text, met: *met}
    rows:
      1: [Patrol, [mercenary-soldier]]
      2: [Adventurers, [cavalier, explorer, mercenary-soldier]]
      3: [Storm, "-"]
      4: [Broken-down vehicle, "-"]
      5: [Caravan, [merchant, nomads]]
      6: [Trouble with a mount or vehicle, "-"]
      7: [Blocked path, "-"]
      8: [Someone flags the party down, [human]]
      9: [Wild animal, [hart, wolf, grizzly-bear, tiger, eagle]]
      10: [Bandits or brigands, [bandit]]
  waterborne-encounters:
    name: Waterborne Encounters
    page: 381
    roll: 1d10
    columns: {event: text, met: *met}
    rows:
      1: [Merchant ships, [merchant, seafarer]]
      2: [Explorers, [explorer]]
      3: [Craft in distress, [seafarer]]
      4: [Fog, "-"]
      5: [Storm, "-"]
      6: [Trouble with the party's craft, "-"]
      7: [No wind, "-"]
      8: ["[[vessels/warship|Warships]]", [seafarer, military-company]]
      9: [Sea creature, [giant-sea, dragon-common (Marine)]]
      10: [Pirate vessels, [pirate]]
tools:
  encounter:
    name: Encounter Generator
    aliases: [Random encounter, Random event]
    type: generator
    text: >-
      An event for the place, with the weather. Reroll whatever doesn't fit. Of those who might be met, tap a name
      to read about them, or Roll to make one.
    ruling:
      - The book ties no event to a stat block. The creatures and Vocations that we suggest are its nearest ones.
      - A person who is met is a Class II Other Persona, Evil if of an Outlawry Vocation and otherwise Mundane.
      - A storm or fog takes the place of the roll for the sky.
    uses: [Random Events#Encounters]
    procedure: appendices.encounters.generate
    inputs:
      place: {type: "choice of Village, Town, Wilderness, Ruins, Main street, Country road, Waterborne", default: country road}
    examples:
      - {name: Bandits in a village, inputs: {place: village}, dice: [2, 3, 4, 1, 1], expect: {event: Bandits, number: 7}}
      - {name: Fog at sea, page: 381, inputs: {place: waterborne}, dice: [4, 2], expect: {event: Fog, temperature: Cool}}
