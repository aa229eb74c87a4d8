terms:
  adept: {name: Adept, aliases: [Adepts], text: "A Name-giver who draws raw magic into their own body and spends it as Karma. See [[Adepts and Karma]]."}
  bete: {name: Béte, text: "A shapeshifter of one of the [[breeds|Changing Breeds]]. Béte are not Name-givers."}
  caer: {name: Caer, aliases: [caers], text: An underground city where people sheltered from the Horrors.}
  circle: {name: Circle, aliases: [Circles], text: "A rank within a Discipline, from 1 to 15. See [[Circles of a Discipline]]."}
  college: {name: College, aliases: [Colleges], text: "A group of spells, learned as one Mental/Very Hard skill. See [[paths|Paths of Magic]]."}
  frenzy: {name: Frenzy, text: "What follows a Rage roll that succeeds too well. See [[Changing Breeds Rules#Frenzy]]."}
  gauntlet: {name: Gauntlet, text: "The rating that, divided by Gnosis power, gives the minutes for each [[Gnosis Roll]]."}
  horror: {name: Horror, aliases: [Horrors], text: "One of the astral monsters behind the Scourge. Many are still here, and [[Taint]] draws them."}
  humanoid: {name: Humanoid, aliases: [humanoids], text: "An intelligent race that can't use magic, such as ogres, giants and goblins."}
  karma: {name: Karma, text: "The magic that an Adept channels. There is no pool of it: each use adds [[Taint]]."}
  karma-wild: {name: Karma Wild, text: "A race's wild number. With [[Wild Karma]], a die that shows it can be set to any face."}
  wild-karma: {name: Wild Karma, text: "Taking [[Success Roll > karma_taint]] Taint to make some dice of a roll wild. See [[Adepts and Karma#Wild Karma]]."}
  magician: {name: Magician, aliases: [Magicians], text: "A Name-giver who weaves spells. See [[Magic]]."}
  margin: {name: Margin, text: "How far a [[Success Roll]] fell under the skill, or over it."}
  mundane: {name: Mundane, aliases: [Mundanes], text: A character with no supernatural gift.}
  name-giver: {name: Name-giver, aliases: [Name-givers], text: "One of the eight [[races]] that can name things, and so use magic."}
  scourge: {name: Scourge, text: The thousand years in which the Horrors held the surface.}
  taint: {name: Taint, text: "The stain of using magic. It hampers creative and hopeful tasks, and helps Horrors to find you. See [[Taint and Its Decay]]."}
