defaults: {page: 128}
kinds:
  disorders:
    name: Mental Disorders
    columns: [summary, affects]
    filters: [affects]
    fields:
      affects: list of choice of Improvement, Horror checks, Skills, Identity
      severe: {type: text, label: If severe}
      effects: effects
disorders:
  amnesia:
    name: Amnesia
    affects: Skills
    summary: You forget your contacts and your past.
    text: >-
      You forget every patron, ally, rival and contact, and any special ability that calls on people or
      gathers information. [[Common Knowledge]] drops to your Int. A cure brings what was lost back at
      base value.
    severe: What was lost never returns.
    effects: {skills: 'min(value, int) if key == "Common Knowledge" and int else value'}
  catatonia:
    name: Catatonia
    affects: Horror checks
    summary: Cosmic terror freezes you for hours.
    text: >-
      You fail every check against cosmic terror. The loss rolled costs no Rationality: it is the hours
      for which you freeze, and must be carried, led or left.
    severe: It lasts days, not hours.
  delusions:
    name: Delusions
    affects: [Horror checks, Skills]
    summary: You explain the supernatural away.
    text: >-
      You can't use magic, and rolls to notice or fight the supernatural are a grade harder. You no
      longer check for cosmic terror.
    severe: All Common skills are a grade harder.
  megalomania:
    name: Megalomania
    affects: Improvement
    summary: You must be obeyed.
    text: >-
      You earn Improvement Points only by bending others to your will, or by calling allies traitors or
      fools. Any compromise forfeits the session's points.
    severe: You would sacrifice allies to stay in control.
  obsession:
    name: Obsession
    affects: Improvement
    summary: You must destroy what hurt you.
    text: >-
      Choose the obsession. You earn Improvement Points only by working to destroy the trauma's source,
      or what your warped logic ties to it.
    severe: You would sacrifice allies to it.
  paranoia:
    name: Paranoia
    affects: Improvement
    summary: You see a conspiracy everywhere.
    text: >-
      You earn Improvement Points only by chasing a grand conspiracy, by protecting yourself at any cost
      to others, or by accusing allies of plots.
    severe: In great fear, you would sacrifice allies.
  phobia:
    name: Phobia
    affects: Improvement
    summary: You must avoid what hurt you.
    text: >-
      Choose the fear. You earn Improvement Points only by avoiding the trauma's source and its
      reminders, even when friends need you.
    severe: You may have to quit a scenario that has any tie to it.
  psychosis:
    name: Psychosis
    affects: Improvement
    summary: Reality slips under stress.
    text: >-
      You earn Improvement Points only through irrational acts that the gamemaster suggests. A
      Rationality roll lets you follow an old motivation instead. Failing it costs 1d3 Rationality,
      doubled on a fumble.
    severe: You get no roll. You may still refuse, and earn nothing.
  recklessness:
    name: Recklessness
    affects: Improvement
    summary: You court death.
    text: You earn Improvement Points only by leading yourself and others into mortal danger.
    severe: Only near-suicidal acts count.
  tremors:
    name: Tremors
    affects: Horror checks
    summary: Cosmic terror paralyzes you.
    text: >-
      You fail every check against cosmic terror, take the loss, and stay helpless with fear until the
      threat is gone.
    severe: You also shake for a day per point lost, with all skills a grade harder.
  fracture:
    name: Fracture
    aliases: [Fractured Identity]
    page: 129
    affects: Identity
    summary: You have a second self.
    text: >-
      Rare, and given only by the gamemaster. In place of a major trauma's effects, or when a
      psychologist calls it up with a skill roll, another self takes over. It is confused for a round,
      and neither self has the other's memories. The first returns after 1d100 hours, if the danger is
      past. Each has its own sheet of skills, drives, bonds and Improvement Points, but they share
      attributes, Hit Points and fatigue.
    severe: There are 1d3+2 selves, and the gamemaster may play some.
  addiction:
    name: Addiction
    page: 126
    affects: Skills
    summary: A habit taken up to cope with trauma.
    text: >-
      You lose [[Addiction Check > pow_loss]] Pow, or [[Addiction Check > fumble_loss]] if you fumbled the roll to avoid it. All skills are a grade harder unless
      you indulge regularly, and that habit can't help you through another trauma. See
      [[Madness and Recovery#Coping and addiction|coping and addiction]].
  psychopathy:
    name: Psychopathy
    page: 125
    affects: Horror checks
    summary: No remorse and no dread. Meant for villains.
    text: >-
      It is one of the character's drives, and takes all [[tools/adventurer > three_motivators]] of their points. A psychopath never checks
      for dread, or for shock with a natural cause. The score augments checks against the mythos and
      cosmic terror, and skills that serve the psychopath's selfish ends.
