tables:
  horror-types:
    name: Horror Types
    page: 124
    key: Type
    columns: [test, covers]
    rows:
      Shock: ["[[Willpower]]", "Shock and awe: monsters, the uncanny, sudden mortal fear"]
      Dread: ["[[Fortitude]]", "Dread and despair: corpses, grief, long cruelty"]
      Cosmic terror: [Rationality, Truths that break your picture of the world]
  horror-check-examples:
    name: Horror Check Examples
    page: 125
    text: Shock tests Willpower, dread tests Fortitude, and cosmic terror tests Rationality.
    key: Horror
    columns:
      type: choice of Shock, Dread, Cosmic terror
      difficulty: choice of Normal, Hard, Daunting
      loss: dice
    rows:
      Seeing a ghoul: [Shock, Normal, 1d6]
      Seeing a deep one: [Shock, Normal, 1d6]
      Waking buried alive: [Shock, Normal, 1d6]
      Seeing a mi-go: [Shock, Hard, 1d8]
      Seeing a Yithian: [Shock, Hard, 1d8]
      Seeing a shoggoth: [Shock, Hard, 1d20]
      A horrible crime scene: [Dread, Normal, 1d4]
      Suffering a brutal crime: [Shock, Normal, 1d6]
      A friend dies in your arms: [Dread, Normal, 1d6]
      Losing a limb: [Dread, Hard, 1d6]
      A loved one mysteriously lost: [Dread, Normal, 1d8]
      Trench warfare: [Dread, Hard, 1d10]
      Being tortured: [Dread, Hard, 1d10]
      A minor uncanny event: [Cosmic terror, Normal, 1d3]
      A major uncanny event: [Cosmic terror, Hard, 1d4]
      Meeting the returned dead: [Cosmic terror, Hard, 1d6]
      Using a subtle spell or artifact: [Cosmic terror, Normal, 1d3]
      Using a minor spell or artifact: [Cosmic terror, Normal, 1d6]
      Using a major spell or artifact: [Cosmic terror, Hard, 1d10]
      Possessed or touched by a lesser entity: [Cosmic terror, Hard, 1d12]
      Possessed or touched by a godlike entity: [Cosmic terror, Daunting, 1d20]
      Reaching Occult 50: [Cosmic terror, Normal, 1d4]
      Reaching Occult 75: [Cosmic terror, Normal, 1d6]
      Reaching Occult 100: [Cosmic terror, Normal, 1d8]
      Reaching Occult 125: [Cosmic terror, Normal, 1d10]
      Piecing the whole truth together: [Cosmic terror, Normal, 1d12]
      Facing Cthulhu: [Cosmic terror, Daunting, 2d12]
      Facing Yog-Sothoth: [Cosmic terror, Daunting, 1d100]
      Facing Azathoth: [Cosmic terror, Daunting, 1d100]
  general-symptoms:
    name: General Symptoms of Major Trauma
    page: 126
    roll: 1d100
    erratum: The printed table has no row for 81 or 82. We roll those again.
    rows:
      1-4: Headaches
      5-8: Back pain
      9-12: Can't relax
      13-16: Shaking
      17-20: Heavy sweating
      21-24: Nausea and vomiting
      25-28: Stomach trouble
      29-32: Frequent urination
      33-36: Incontinence
      37-40: Palpitations
      41-44: Hyperventilation
      45-48: Constant tiredness
      49-52: Dizzy spells
      53-56: Insomnia
      57-60: Nightmares
      61-64: Restless sleep
      65-68: Oversleeping
      69-72: Bad nerves
      73-76: Hypervigilance
      77-80: A paranoid sense of threat
      81-82: Roll again
      83-84: Irritability
      85-88: Depression
      89-92: Distrust
      93-96: Constant confusion
      97-00: A crushing sense of losing control
  dread-effects:
    name: Major Effects of Dread and Despair
    page: 127
    roll: 1d100
    draws: 2
    rows:
      1-5: Can't speak
      6-10: Feels unreal
      11-15: Finds the world unreal
      16-25: Relives it in dreams and flashbacks
      26-40: Shuns every reminder of it
      41-45: Dreams of a cyclopean city
      46-60: Has no feeling or drive
      61-65: Has phantom pain in a random location
      66-75: Is always anxious
      76-85: Stops eating, and is down 3 Hit Points for a time
      86-90: Loses time, like a sleepwalker
      91-00: Fixates on trifles
  shock-effects:
    name: Major Effects of Shock and Cosmic Terror
    aliases: [Major Effects of Shock and Awe]
    page: 127
    roll: 1d10
    rows:
      1: Faints
      2: Attacks a foe in a berserk frenzy
      3: Bolts in a random direction
      4: Has hysterics
      5: Laughs madly, as if nothing were real
      6: Babbles
      7: Shakes helplessly
      8: Copies what others say and do
      9: Freezes and stares at nothing
      10: Curls up, catatonic
  effects-of-mental-disorders:
    name: Effects of Mental Disorders
    page: 128
    text: The gamemaster may choose instead. [[disorders/fracture]] is never rolled.
    roll: 1d10
    columns: {disorder: link to disorders}
    rows:
      1: [Amnesia]
      2: [Recklessness]
      3: [Obsession]
      4: [Psychosis]
      5: [Phobia]
      6: [Megalomania]
      7: [Paranoia]
      8: [Delusions]
      9: [Catatonia]
      10: [Tremors]
