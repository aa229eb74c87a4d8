kinds:
  conditions:
    name: Poison and Disease Conditions
    columns: [summary]
    fields:
      stops: {type: flag, label: Loses their turns}
      bars: {type: "list of choice of Attack, Parry, Evade", label: Rules out}
      effects: effects
  poisons:
    name: Poisons
    columns: [potency, application, conditions]
    filters: [application, conditions]
    fields:
      application: list of choice of Ingested, Inhaled, Contact, Injected
      potency: {type: integer, unit: "%", also: [the cook's Tradeskill roll]}
      resistance: choice of Fortitude, Willpower
      degrees_harder: {type: integer, label: Resisting is degrees harder}
      onset: formula
      onset_in: choice of minutes, days, weeks
      least_onset: text
      duration: formula
      duration_in: choice of hours, days, weeks
      least_duration: text
      conditions: list of link to conditions
      cure: {type: text, label: Antidote}
  diseases:
    name: Diseases
    columns: [potency, application, conditions]
    filters: [application, conditions]
    fields:
      application: list of choice of Ingested, Inhaled, Contact, Injected
      potency: {type: integer, unit: "%"}
      resistance: choice of Fortitude, Willpower
      onset: formula
      onset_in: choice of minutes, days, weeks
      least_onset: text
      duration: formula
      duration_in: choice of hours, days, weeks
      least_duration: text
      conditions: list of link to conditions
      cure: text
  radiation:
    name: Radiation Levels
    text: A gray is 100 rads. No earthly cure exists.
    columns: [grays, potency, damage]
    filters: [conditions]
    fields:
      grays: {type: integer, label: Least dose, unit: Gy}
      dose: text
      potency: {type: integer, unit: "%", also: [automatic]}
      resistance: choice of Fortitude, No roll
      onset: formula
      onset_in: choice of minutes
      damage:
        type: dice
        label: Hit Points lost
        formula: damage if damage or resistance == "no roll" else "{numbers('resist-malady').radiation_damage}+{grays}"
      con_loss:
        type: dice
        label: Con lost
        formula: con_loss if con_loss or not damage or not "maiming" in conditions else "{numbers('resist-malady').radiation_con}+{grays}"
      conditions: list of link to conditions
conditions:
  agony:
    name: Agony
    page: 118
    text: Pain stops you using any skill that is lower than your [[Willpower]].
  asphyxiation:
    name: Asphyxiation
    page: 118
    text: You can't breathe, and [[Hazards#Drowning and suffocation|suffocate]].
  bleeding:
    name: Bleeding
    page: 118
    text: You suffer [[Injury and Healing#Blood loss|blood loss]] once an hour.
  blindness: {name: Blindness, page: 118, text: You can't see.}
  confusion: {name: Confusion, page: 118, text: "Your knowledge, social and magic skills are unusable."}
  contagious: {name: Contagious, page: 118, text: Your touch can pass the disease on.}
  deafness: {name: Deafness, page: 118, text: You hear nothing.}
  death:
    name: Death
    page: 118
    text: >-
      Roll [[Fortitude]], and die at once if you fail. If you pass, you drop to your death threshold
      with Con minutes to live, and only an antidote or a [[Medicine]] roll can stabilize you.
    erratum: >-
      On p. 106 the death threshold kills instantly. This condition is printed as leaving you alive
      there, and we keep it as an exception.
    ruling: A sheet stops 1 Hit Point short of the threshold, so that it doesn't read as dead.
  dumbness: {name: Dumbness, page: 118, text: You can't speak.}
  exhaustion: {name: Exhaustion, page: 118, text: "Take [[Course of a Malady > exhaustion]] [[Fatigue Levels|levels of fatigue]]."}
  fever:
    name: Fever
    page: 118
    text: Your skills and Hit Points are halved, and you have [[conditions/nausea]].
    ruling: Halves round up.
    effects: {skills: ceil(value / 2), hit_points: ceil(value / 2)}
  hallucination: {name: Hallucination, page: 118, text: "You have [[disorders/delusions]]."}
  maiming:
    name: Maiming
    page: 118
    text: Flesh dies. Lose 1 or more Con, and as many Hit Points for good, in that location.
    ruling: The Hit Points that go with the Con count toward that loss.
    effects: {hit_points: "max(1, value - (item.points or 0))"}
  narcotic: {name: Narcotic, page: 118, text: "You have [[disorders/paranoia]] or [[disorders/psychosis]]."}
  nausea:
    name: Nausea
    page: 118
    text: >-
      You can't eat, and each physical action calls for a [[Fortitude]] roll. On a failure you are
      sick and helpless for 1d3 rounds, then take a level of fatigue.
  necromantic:
    name: Necromantic
    page: 118
    text: >-
      As [[conditions/narcotic]], and you become a zombie. Rationality drops to 0. [[Willpower]] is
      halved and serves only instinct. You lose all skills that need a human mind or heart.
  paralysis: {name: Paralysis, page: 118, stops: yes, bars: [Parry, Evade], text: You can't move.}
  sapping: {name: Sapping, page: 118, text: Lose as many Essence Points as the malady says.}
  unconsciousness:
    name: Unconsciousness
    page: 118
    text: You are out for as long as the malady says, and wake with a level of fatigue.
poisons:
  curare:
    name: Curare
    page: 119
    application: Injected
    potency: the cook's Tradeskill roll
    resistance: Fortitude
    onset: Con - 1d6
    onset_in: minutes
    duration: 1d10-2
    duration_in: hours
    least_duration: half an hour
    conditions: [Paralysis, Asphyxiation]
    cure: >-
      A local specialist may have one. Devising one takes Science (Botany), Knowledge of the region,
      equipment, local plants and several weeks.
    text: >-
      An Amazonian paste for arrows and darts, boiled from leaves with a [[Tradeskill]] roll. It is
      harmless if swallowed. [[conditions/paralysis]] comes first, even of the eyes, and then
      [[conditions/asphyxiation]]. Someone with [[First Aid]] or [[Medicine]] can breathe for the
      victim until it wears off.
  rattlesnake-venom:
    name: Rattlesnake Venom
    page: 119
    application: Injected
    potency: 60
    resistance: Fortitude
    onset: 30
    onset_in: minutes
    duration: 1d6+4
    duration_in: days
    conditions: [Nausea, Maiming, Bleeding, Death]
    cure: Antivenin or a [[Medicine]] roll eases it, but dead tissue stays dead.
    text: |
      Each stage comes only if the last took hold.

      1. At onset: swelling, weakness and [[conditions/nausea]].
      2. After 2 hours, on a failed [[Fortitude]] roll: [[conditions/maiming]] of 1d3+1 Con, and [[conditions/bleeding]].
      3. After 6 hours, on a third failure: Maiming again, then [[conditions/death]].
  child-of-yig-venom:
    name: Rattlesnake (Child of Yig) Venom
    aliases: [Child of Yig Venom]
    page: 119
    application: Injected
    potency: 120
    resistance: Fortitude
    degrees_harder: 1
    onset: 30
    onset_in: minutes
    duration: 1d6+4
    duration_in: days
    conditions: [Nausea, Maiming, Bleeding, Death]
    cure: Antivenin or a [[Medicine]] roll eases it, but dead tissue stays dead.
    text: >-
      It runs as [[poisons/rattlesnake-venom]] does, but every roll to resist is a degree harder, and
      the [[conditions/maiming]] spreads to 1d3 more locations next to the bite. At the end the body
      blackens, swells and bursts.
diseases:
  cholera:
    name: Cholera
    page: 119
    application: Ingested
    potency: 95
    resistance: Fortitude
    onset: 1d6-1
    onset_in: days
    least_onset: 6 hours
    duration: 1d2
    duration_in: weeks
    conditions: [Nausea, Exhaustion, Death]
    cure: Rest and supervised rehydration save about 99 patients in 100.
    text: >-
      Caught from foul water or food. It brings [[conditions/nausea]] and [[conditions/exhaustion]].
      Without rest and fluids throughout, roll [[Fortitude]] every three days, and suffer
      [[conditions/death]] on a failure.
  malaria:
    name: Malaria
    page: 120
    application: Injected
    potency: 60
    resistance: Fortitude
    onset: 1d6
    onset_in: weeks
    duration: 1d4
    duration_in: weeks
    conditions: [Fever, Exhaustion, Unconsciousness, Death]
    cure: Quinine makes [[First Aid]] and [[Medicine]] rolls a degree easier.
    text: >-
      Carried by tropical mosquitoes. It opens with [[conditions/fever]]. Roll [[Fortitude]] again
      after the second week. A failure brings more Fever and [[conditions/exhaustion]]. A fumble brings
      1d3 days of [[conditions/unconsciousness]], then [[conditions/death]].
  plague:
    name: Plague
    page: 120
    application: [Ingested, Contact]
    potency: 65
    resistance: Fortitude
    onset: 1d8
    onset_in: days
    duration: 1d4+2
    duration_in: weeks
    conditions: [Nausea, Exhaustion, Bleeding, Maiming, Death]
    cure: A rare experimental vaccine makes the final roll a degree easier.
    text: |
      Spread by rat fleas, coughs, touch and soil. The bubonic form brings [[conditions/nausea]] and
      [[conditions/exhaustion]]. A fumble on the first roll adds complications: daily
      [[conditions/bleeding]], [[conditions/maiming]] of 1d3 Con, and in the end [[conditions/death]].

      When it has run its course, roll [[Fortitude]]: Hard, or Improbable with complications. A
      failure brings Death.

      The rare pneumonic form spreads by air, and kills in 1d6 days unless treated within hours.
radiation:
  minor-radiation:
    name: Minor Radiation
    page: 121
    grays: 2
    dose: 2 to 3 grays
    potency: 120
    resistance: Fortitude
    onset: 1d100 * 4
    onset_in: minutes
    conditions: [Nausea, Exhaustion]
    text: >-
      A day of [[conditions/nausea]] and [[conditions/exhaustion]], then 1d20+1 days with no symptoms.
      Exhaustion then returns, with damage of [[Resist Poison or Disease > radiation_damage]] plus the grays. A survivor recovers in 20 − Con weeks.
    erratum: >-
      The onset is 1d100×4 minutes in the statistics and 1d100 minutes in the text. We use the
      statistics, which all four levels share.
  moderate-radiation:
    name: Moderate Radiation
    page: 122
    grays: 4
    dose: 4 to 6 grays
    potency: 140
    resistance: Fortitude
    onset: 1d100 * 4
    onset_in: minutes
    conditions: [Nausea, Exhaustion, Maiming]
    text: >-
      As [[radiation/minor-radiation]], and [[conditions/maiming]] takes Con for good: [[Resist Poison or Disease > radiation_con]] plus the
      grays. Hair falls out, to return in 20 − Con months. Roll [[Fortitude]], or tumors come within
      1d6 years and take 1 Con a year.
  major-radiation:
    name: Major Radiation
    page: 122
    grays: 7
    dose: 7 to 10 grays
    potency: 180
    resistance: Fortitude
    onset: 1d100 * 4
    onset_in: minutes
    conditions: [Nausea, Exhaustion, Maiming]
    text: >-
      As [[radiation/moderate-radiation]], and fatal without a marrow transplant, which no human doctor
      can give. A kind gamemaster may grant a Luck roll to one who lives through the rest.
  extreme-radiation:
    name: Extreme Radiation
    page: 122
    grays: 11
    dose: 10 grays or more
    potency: automatic
    resistance: No roll
    onset: 1d100 * 4
    onset_in: minutes
    text: Every symptom comes, and death follows in 1d3+1 days. At 50 grays it takes 48 hours at most.
    ruling: Exactly 10 grays is listed as both major and extreme. We count it as major.
