kinds:
  natures:
    name: Essential Natures
    text: Take one skill from each of a nature's lines. A new skill opens at base, and any other gains 10.
    columns: [summary]
    fields:
      awards: {type: text, label: Earns Improvement Points for}
      common: {type: list of list of link to skills, label: Common skills (one from each line)}
      professional: {type: list of list of link to skills, label: Professional skills (one from each line)}
      professional_picks: {type: integer, label: Professional lines taken}
      held_skill_times: {type: integer, label: Times that a single skill may be taken instead}
natures:
  everyman:
    name: Everyman
    page: 30
    summary: An ordinary person drawn into the mystery.
    awards: >-
      Courage under fire, long-odds survival, finding a hidden talent, proving your worth, changing your
      fate, accepting death
    common:
      - [Athletics, Common Knowledge]
      - [Brawn, Unarmed]
      - [Etiquette, Streetwise]
      - [Evade, Fortitude]
    held_skill_times: 1
    text: |
      An ordinary person drawn into the mystery. Also raise one Professional skill that you already have. It is mostly meant for non-player characters.

      ![[tables/everyman-drives]]
  outsider:
    name: Outsider
    page: 30
    summary: A secretive figure who unsettles people.
    awards: >-
      Surviving the weird, doing the impossible, clouding minds, facing the abyss, breaking inhuman ciphers,
      defending humanity, embracing fate
    common:
      - [Conceal, Deceit]
      - [Intuition]
      - [Research]
      - [Stealth]
      - [Willpower]
    professional:
      - [Create Art (any)]
      - [Knowledge (any esoteric), Knowledge (any religion)]
      - [Knowledge (Cryptography), Language (Arabic), Language (Aramaic), Language (Egyptian), Language
          (Greek), Language (Hebrew), Language (Latin)]
      - [Occult (any)]
      - [Science (any)]
    text: |
      A secretive figure who unsettles people.

      ![[tables/outsider-drives]]
  scoundrel:
    name: Scoundrel
    page: 30
    summary: A taker and mover of other people's goods.
    awards: >-
      Theft, putting yourself first, jokes under stress, unlikely escapes, smiling at death, charming
      foes
    common:
      - [Conceal]
      - [Deceit]
      - [Evade]
      - [Stealth]
      - [Streetwise]
    professional:
      - [Commerce]
      - [Disguise, Seduction]
      - [Fighting Method (Concealed Weapons)]
      - [Forgery (any), Mechanisms]
      - [Sleight of Hand]
    text: |
      A taker and mover of other people's goods.

      ![[tables/scoundrel-drives]]
  sleuth:
    name: Sleuth
    page: 31
    summary: A prying solver of mysteries.
    awards: >-
      Tailing dangerous suspects, uncovering secrets, proving conspiracies, linking small details, finding
      big leads
    common:
      - [Detection]
      - [Evade, Willpower]
      - [Intuition]
      - [Research]
      - [Streetwise]
    professional:
      - [Disguise, Sleight of Hand]
      - [Fighting Method (Concealed Weapons)]
      - [Knowledge (Law)]
      - [Mechanisms]
      - [Tracking]
    text: |
      A prying solver of mysteries.

      ![[tables/sleuth-drives]]
  socialite:
    name: Socialite
    page: 31
    summary: A person of contacts, schemes and secrets.
    awards: Fast talk, evasion, politics, diplomacy, pleasure, finding key contacts, embarrassing opponents
    common:
      - [Deceit]
      - [Etiquette]
      - [Influence]
      - [Intuition]
      - [Willpower]
    professional:
      - [Commerce]
      - [Create Art (any), Entertain (any)]
      - [Knowledge (Politics)]
      - [Language (any)]
      - [Seduction]
    text: |
      A person of contacts, schemes and secrets.

      ![[tables/socialite-drives]]
  specialist:
    name: Specialist
    page: 31
    summary: An obsessive expert.
    awards: Theorizing, ingenuity, obscure facts, inventing solutions, building gadgets, timely fixes
    common:
      - [Common Knowledge]
      - [Etiquette, Streetwise]
      - [Intuition]
      - [First Aid]
      - [Fortitude, Willpower]
      - [Native Tongue]
      - [Research]
    professional:
      - [Engineering, Mechanisms]
      - [Explosives]
      - [Forensics]
      - [Knowledge (any)]
      - [Medicine]
      - [Linguistics (any)]
      - [Language (any)]
      - [Occult (any)]
      - [Science (any)]
      - [Tradeskill (any)]
    professional_picks: 3
    held_skill_times: 3
    text: |
      An obsessive expert. Take only three of its Professional skills, or one of them three times, or one that you already have three times.

      ![[tables/specialist-drives]]
  thrill-seeker:
    name: Thrill-Seeker
    page: 32
    summary: A restless risk-taker.
    awards: >-
      Wilderness treks, risky stunts, seeking lost worlds, keeping others alive, stoicism, defying death
    common:
      - [Athletics]
      - [Brawn]
      - [First Aid]
      - [Fortitude]
      - [Swim]
    professional:
      - [Drive (any), Pilot (any)]
      - [Knowledge (Cartography), Knowledge (any region)]
      - [Language (any)]
      - [Ride (any)]
      - [Survival]
    text: |
      A restless risk-taker.

      ![[tables/thrill-seeker-drives]]
  tough:
    name: Tough
    page: 32
    summary: One who settles things by force.
    awards: >-
      Saving the day, taking wounds, shielding allies, tactics, impossible shots, leaping in, standing
      your ground
    common:
      - [Athletics]
      - [Brawn]
      - [Evade, Fortitude]
      - [First Aid]
      - [Unarmed]
    professional:
      - [Drive (any), Ride (any)]
      - [Fighting Method (Firearms), Fighting Method (Mounted Firearms)]
      - [Intimidate]
      - [Knowledge (any region), Fighting Method (any second specialty)]
      - [Mechanisms, Survival]
    text: |
      One who settles things by force.

      ![[tables/tough-drives]]
tables:
  everyman-drives:
    name: Everyman Drives
    page: 30
    roll: 1d10
    columns: [drive, meaning]
    rows:
      1: [Sacrificial, You help others whatever the risk]
      2: [Antiquarian, Old things obsess you]
      3: [Erudite, You serve truth and learning]
      4: [Doomed, Bad luck put you here]
      5: [Inquisitive, You are naively curious]
      6: [Ancestral, Your blood drives you]
      7: [Loyal, You obey your masters utterly]
      8: [Tainted, An eldritch encounter changed you]
      9: [Pious, God calls you to serve]
      10: [Retributive, Nobody else will right the wrong]
  outsider-drives:
    name: Outsider Drives
    page: 30
    roll: 1d10
    columns: [drive, meaning]
    rows:
      1: [Salvational, You will save the world at any cost]
      2: [Doomed, You have no choice]
      3: [Gnostic, You would trade your humanity for forbidden truth]
      4: [Thaumaturgic, Magic is all that matters]
      5: [Inquisitive, Danger cannot curb your curiosity]
      6: [Ancestral, Your blood calls to you]
      7: [Eschatological, The end times are at hand]
      8: [Vengeful, You will avenge a terrible crime]
      9: [Antiquarian, Lost lore and relics draw you]
      10: [Tainted, The abyss has changed you]
  scoundrel-drives:
    name: Scoundrel Drives
    page: 30
    roll: 1d10
    columns: [drive, meaning]
    rows:
      1: [Loyal, You would die for your gang or kin]
      2: [Mercenary, You mean to be very rich]
      3: [Covetous, You must own what is rare]
      4: [Occult, You see profit and power in the occult]
      5: [Anarchist, Nobody rules you]
      6: [Hedonistic, You live for thrills and pleasure]
      7: [Desperate, You are out of options]
      8: [Vengeful, You have a wrong to settle]
      9: [Antiquarian, You would kill for a priceless relic]
      10: [Existential, You make your own meaning]
  sleuth-drives:
    name: Sleuth Drives
    page: 31
    roll: 1d10
    columns: [drive, meaning]
    rows:
      1: [Protective, You solve cases to save the innocent]
      2: [Nietzschean, Your gifts set you above the herd]
      3: [Inquisitive, A mystery beats your good sense]
      4: [Ancestral, Your blood sends you into the dark]
      5: [Competitive, You want a puzzle that can beat you]
      6: [Restorative, You atone for a crime you failed to stop]
      7: [Doomed, You must name the thing and stop it]
      8: [Retributive, You rest only when justice is done]
      9: [Paranoid, Only you see the conspiracy]
      10: [Existential, Puzzles alone relieve your boredom]
  socialite-drives:
    name: Socialite Drives
    page: 31
    roll: 1d8
    columns: [drive, meaning]
    rows:
      1: [Pious, You fight spiritual evil in high places]
      2: [Mercenary, Your code serves your own good]
      3: [Nietzschean, You mean to rise above the rabble]
      4: [Radical, You will change society by any means]
      5: [Machiavellian, 'You play life to win, without scruple']
      6: [Libertine, You flee prudery for pleasure]
      7: [Existential, You will do anything but be bored]
      8: [Vengeful, You will regain what you lost]
  specialist-drives:
    name: Specialist Drives
    page: 31
    roll: 1d10
    columns: [drive, meaning]
    rows:
      1: [Enlightened, You bring light to the ignorant]
      2: [Competitive, You must prove your mind]
      3: [Gnostic, 'You want the truth, however it hurts']
      4: [Haughty, You will outdo all lesser folk]
      5: [Antiquarian, Old books and relics fixate you]
      6: [Erudite, You serve truth and learning]
      7: [Aesthetic, You seek the sublime in your work]
      8: [Mercenary, You sell your talent dearly]
      9: [Loyal, Your gifts belong to your employer]
      10: [Pseudoscientific, One day you will prove your theory]
  thrill-seeker-drives:
    name: Thrill-Seeker Drives
    page: 32
    roll: 1d10
    columns: [drive, meaning]
    rows:
      1: [Sacrificial, You are hooked on saving people]
      2: [Mercenary, You want riches and fame]
      3: [Hedonistic, You chase danger and every pleasure]
      4: [Vainglorious, You must get there first]
      5: [Intrepid, You seek the world's forgotten corners]
      6: [Existential, Part of you wants to die]
      7: [Rebellious, Only adventure makes you feel alive]
      8: [Imperialistic, Your feats glorify the empire]
      9: [Anthropological, Strange cultures fascinate you]
      10: [Pseudoscientific, You will prove that you are no crank]
  tough-drives:
    name: Tough Drives
    page: 32
    roll: 1d10
    columns: [drive, meaning]
    rows:
      1: [Sacrificial, 'You guard your lord, kin and country']
      2: [Mercenary, You never work for free]
      3: [Survivalist, Only the strong live]
      4: [Libertarian, You obey no law but your own]
      5: [Retributive, You punish injustice]
      6: [Imperialistic, You fight for an empire that you think civilizes]
      7: [Vigilant, You are sworn to protect others]
      8: [Loyal, You stand by your comrades]
      9: [Honorable, You keep your oath at any price]
      10: [Hardboiled, 'Cynic or not, you hunt predators']
