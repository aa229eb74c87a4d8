defaults: {rule_set: Advanced, page: 380-381}
tables:
  village-encounters:
    name: Village Encounters
    aliases: [Fixed-Location Encounters]
    roll: 1d6
    ruling: Our copy shuffles the cells in each row of the four fixed-location lists. The book's notes take them list by list, and we sort them by that.
    columns: {event: text, note: text, number: dice}
    rows:
      1: [Bullies, "Out for fun or trouble. How far they go depends on the party's size and manner.", "-"]
      2: [Bandits, A small band that will rob by any means, 2d6]
      3: [Break-in or petty crime, "Under way or just done. The party may help, or be suspected.", "-"]
      4: [Fire, "Starting, raging or being fought, amid a crowd. It may be arson or careless magick.", "-"]
      5: [Drunkards, "One or many, merry or quarrelsome. A brawl or the constable may follow.", "-"]
      6: [Idiot or bothersome children, "Odd, curious or mischievous locals, who may hold a clue or serve a foe", "-"]
  town-encounters:
    name: Town Encounters
    roll: 1d6
    gap: This list's heading is lost. The name is ours.
    ruling: The first cell is lost too. The notes put Thieves/Muggers in that place.
    columns: [event, note]
    rows:
      1: [Thieves or muggers, "A cut purse, a snatch or a mugging, of the party or a bystander"]
      2: [Guardsman, "A watchman, soldier or hired guard, who may notice anything illegal"]
      3: [Robbers or a robbery, "An armed hold-up of any size, under way or just done"]
      4: [Brawl, "It may sweep in all who are near, and a guardsman may follow"]
      5: [Peddlers or a beggar, "Selling, begging, raving or picking pockets"]
      6: [Shady characters or beggars, "Out of place, or watching or following the party"]
  wilderness-encounters:
    name: Wilderness Encounters
    roll: 1d6
    columns: [event, note]
    rows:
      1: [Difficult terrain, "Marsh, thorns, rocks, sand or mud costs time, gear or strength"]
      2: [Strange noises, "Harmless or not, they have a cause"]
      3: [Unexpected obstacle, "A fallen tree, gully, wall or flood blocks the way"]
      4: [Dangerous animals, "Whatever suits the place, from a mad dog or snake to a tiger"]
      5: [Others nearby, "A hermit, farmer, hunters, scouts or outlaws, seen from afar"]
      6: [Deserted ruins, "Homes, mines, graves, standing stones or a fort, perhaps now a lair"]
  ruins-encounters:
    name: Ruins Encounters
    roll: 1d6
    columns: [event, note]
    rows:
      1: [Strange noises or lights, "Animals, wind, marsh gas or a foe"]
      2: [Dangerous animals, "Beasts in their den, or snakes, scorpions or spiders"]
      3: [Hidden entrance, A concealed way into a building or underground]
      4: [Cave-in or collapse, "It may trap personas or block the way out. Outdoors, the ground gives way."]
      5: [Others nearby, Anyone from picnickers to smugglers]
      6: [Undead or monsters, "The place's evil dwellers, who may serve the Accursed"]
  main-street-encounters:
    name: Main Street Encounters
    aliases: [Travelling Encounters]
    roll: 1d10
    columns: [event]
    rows:
      1: [Patrol]
      2: [Adventurers]
      3: [Broken-down vehicle]
      4: [Accident]
      5: [Procession]
      6: [Trouble with a mount or vehicle]
      7: [Blocked path]
      8: [Courier or messenger]
      9: [Street repairs]
      10: [Hostile personas]
  country-road-encounters:
    name: Country Road Encounters
    roll: 1d10
    columns: [event]
    rows:
      1: [Patrol]
      2: [Adventurers]
      3: [Storm]
      4: [Broken-down vehicle]
      5: [Caravan]
      6: [Trouble with a mount or vehicle]
      7: [Blocked path]
      8: [Someone flags the party down]
      9: [Wild animal]
      10: [Bandits or brigands]
  waterborne-encounters:
    name: Waterborne Encounters
    roll: 1d10
    columns: [event]
    rows:
      1: [Merchant ships]
      2: [Explorers]
      3: [Craft in distress]
      4: [Fog]
      5: [Storm]
      6: [Trouble with the party's craft]
      7: [No wind]
      8: [Warships]
      9: [Sea creature]
      10: [Pirate vessels]
tools:
  encounter:
    name: Encounter Generator
    aliases: [Random encounter, Random event]
    type: generator
    text: An event for the place, with the weather. Reroll whatever doesn't fit.
    uses: [Random Events#Encounters]
    procedure: encounters.generate
    inputs:
      place: {type: "choice of Village, Town, Wilderness, Ruins, Main street, Country road, Waterborne", default: country road}
      personality: {type: flag, label: Give a personality to whoever is met}
    examples:
      - {name: Bandits in a village, inputs: {place: village}, dice: [2, 3, 4, 1, 1], expect: {event: Bandits, number: 7}}
