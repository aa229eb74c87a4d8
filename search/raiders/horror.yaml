format: 1
questions:
  chapters/horror-and-sanity:
    - How does sanity work?
  chapters/horror-and-sanity#making-a-horror-check:
    - How do I make a sanity roll?
    - I just saw something terrifying, what do I roll
    - What happens at zero sanity?
    - Do I lose SAN if I pass?
    - What if I fail a fear check?
    - When do I go permanently insane?
    - How do I lose Rationality?
    - When do I have to roll for sanity?
    - My Rationality hit 0
    - What happens if I fail a Horror check?
    - What happens when Rationality runs out?
  chapters/horror-and-sanity#major-trauma:
    - I lost a lot of sanity at once
    - Is there temporary insanity or a bout of madness?
    - What if the loss is over my Trauma rating?
    - How long do I freak out?
    - My character has a nervous breakdown
    - I lost 5 or more sanity in one go
    - What happens after a big sanity hit from a single roll?
  chapters/horror-and-sanity#becoming-inured:
    - Do I get used to seeing the same monster?
    - Do I have to roll again for every ghoul?
    - Can I become desensitized or hardened?
    - Is there a cap on sanity loss from one creature?
  chapters/horror-and-sanity#surviving-the-abyss:
    - I saw a god and stayed sane, do I get anything
    - What's the reward for living through a d100 sanity loss?
  tools/horror-check:
    - Roll sanity
    - Roll a fright check
    - Roll SAN loss
  tables/horror-types:
    - Which stat do I roll against fear?
    - What's the difference between shock, dread and cosmic terror?
    - Is it Willpower or Fortitude for this scare?
  tables/horror-check-examples:
    - How much sanity do I lose for seeing a dead body?
    - What's the SAN loss for gore, torture or a murder scene?
    - How scary is this sight?
    - Typical sanity costs
  tables/shock-effects:
    - Do I faint, scream or run in panic?
    - Roll a random panic reaction
    - Bout of madness table
  tables/dread-effects:
    - Roll for despair and flashbacks
    - What does lingering dread do to me?
  tables/general-symptoms:
    - What physical signs of stress do I show?
    - Shakes, headaches and sweating after a scare
  chapters/madness-and-recovery#gaining-a-disorder:
    - When do I go crazy?
    - How do I get a mental illness?
    - Is there indefinite insanity?
    - I fumbled my sanity roll
    - Can I have more than one madness?
  chapters/madness-and-recovery#coping-and-addiction:
    - Can I drink to steady my nerves?
    - Do I get hooked on opium or booze?
    - Can I self-medicate with drugs?
    - Becoming an alcoholic
  chapters/madness-and-recovery#restoring-rationality:
    - How do I get sanity back?
    - Can I recover lost SAN?
    - Does my mind heal between adventures?
    - Can Rationality go above where it started?
    - How do I regain or heal sanity?
    - Does rest restore sanity?
    - How do I recover Rationality?
  chapters/madness-and-recovery#the-sanitarium:
    - What happens in an asylum?
    - Does therapy or a psychiatrist help?
    - I get committed to a mental hospital
    - Can treatment make me worse?
  chapters/madness-and-recovery#curing-a-disorder:
    - How do I get rid of a phobia?
    - Can insanity be cured?
    - How do I kick an addiction and get sober?
    - Is my madness forever?
  tools/addiction-check:
    - Roll to see if I'm hooked
  tools/rehabilitation:
    - Roll to shake off a disorder or habit
    - Rehab roll
  tools/sanitarium-month:
    - Roll for a month in the asylum
  tables/effects-of-mental-disorders:
    - Roll a random insanity
    - Which madness do I get?
  disorders:
    - List of insanities and mental illnesses
  disorders/amnesia:
    - I lost my memory
  disorders/catatonia:
    - I freeze up in a stupor
  disorders/delusions:
    - I'm in denial about the supernatural
  disorders/megalomania:
    - God complex and delusions of grandeur
  disorders/obsession:
    - I'm fixated on revenge
  disorders/paranoia:
    - I trust nobody and think they're out to get me
  disorders/phobia:
    - I have an irrational fear of something
  disorders/psychosis:
    - I've lost touch with reality
    - Schizophrenia
  disorders/recklessness:
    - I have a death wish
  disorders/tremors:
    - I shake helplessly with fear
    - Shell shock
  disorders/fracture:
    - Split or multiple personality
  disorders/addiction:
    - What are the penalties for being an addict?
    - Withdrawal
  disorders/psychopathy:
    - A sociopath or serial killer with no conscience
  tools/becoming-inured:
    - Work out whether I am hardened to this yet
    - How much more sanity until I stop rolling for ghouls?
