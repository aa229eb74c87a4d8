tools:
  spacetime-gate-generator:
    name: Spacetime Gate Generator
    type: generator
    page: 166-170
    uses: [Spacetime Gates]
    ruling:
      - Anchors count as destinations, and so toward the gate's Intensity.
      - A gate with no anchor rerolls a way of opening that sends travelers to one.
    procedure: magic.gates.generate
    numbers: {siz_per_intensity: 3, pow_per_intensity: 2, most_destinations: 40}
  occult-text-generator:
    name: Occult Text Generator
    type: generator
    page: 184-191
    uses: [Studying Occult Texts]
    ruling:
      - The book has no roll for influence, so 0 to 8 are equally likely.
      - Author and theme are rolled apart.
      - Spells are drawn evenly from the occult ones, and from mythos ones too at influence [[Occult Text Generator > mythos_influence]] and up.
      - Only a book gets a book type and a distinctive detail, and a typeset one halves the study time.
    procedure: magic.occult_texts.generate
    numbers: {spell_count: 1d6-3, mythos_influence: 4, mythos_level: 5, most_influence: 20}
  study-a-text:
    name: Study a Text
    type: calculator
    page: 184-185
    uses: [Studying Occult Texts]
    ruling:
      - Legibility applies before the Occult reduction. Halves and tenths round up.
      - Skimming takes an hour per week of this reader's study time.
      - Influence 0 takes [[tables/influence-and-occult-texts > 0 > weeks]] weeks, shown here as [[Study a Text > forgery_weeks]].
    procedure: magic.occult_texts.study
    numbers: {least_weeks: 2, weeks_per_influence: 4, forgery_weeks: 3}
    roles: {actor: adventurers}
    inputs:
      influence: {type: integer, default: 4, min: 0, max: 100, set_by: book.influence, when: not book or book.influence}
      book: {type: link to occult-texts, label: Or a named text, optional: yes}
      legibility: {type: "choice of Ordinary, Typeset, Scrawled", default: Ordinary}
      occult: {type: integer, label: Occult skill (optional rule), default: 0, min: 0, max: 500, unit: "%", personal: yes, from: actor.occult}
    examples:
      - {name: A scrawled grimoire, inputs: {legibility: scrawled, occult: 60}, expect: {weeks: 26, skim_hours: 26}}
      - {name: The Necronomicon, page: 187, inputs: {book: Necronomicon}, expect: {weeks: 32, horror_loss: 1d8}}
  skim-a-text:
    name: Skim a Text
    type: check
    page: 184
    text: The gamemaster rolls this in secret.
    uses: [Studying Occult Texts]
    roles: {actor: adventurers}
    inputs:
      skill: {type: integer, label: Occult skill, default: 50, min: 0, max: 500, unit: "%", personal: yes, from: 'actor.occult or actor.skills["Research"]'}
      difficulty: {type: row of difficulty, label: Text's skimming difficulty, default: normal}
      defaulted: {type: flag, label: Using Research or another skill, from: not actor.occult}
    values:
      result: {formula: 'tool("skill-check", skill=skill, difficulty=difficulty, steps=(1 if defaulted else 0))', hidden: yes}
      outcome:
        cases:
          Understood: result.outcome in ["success", "critical"]
          Misread: result.outcome == "fumble"
          Only the gist: otherwise
    say: "{outcome}: {result.roll} against {result.target}"
    examples:
      - {name: Research is a step harder, inputs: {defaulted: yes}, dice: [40], expect: {outcome: only the gist}}
  occult-library-shelf:
    name: Occult Library Shelf
    type: generator
    page: 192
    text: Titles and authors for an occultist's shelves. They may or may not hold anything useful.
    procedure: magic.occult_texts.shelf
    inputs:
      books: {type: integer, label: How many titles, default: 5, min: 1, max: 20}
      writers: {type: integer, label: How many authors, default: 2, min: 0, max: 10}
  alien-artifact:
    name: Alien Artifact
    type: generator
    page: 193
    ruling: A Spellbound Artifact's spell is drawn evenly from all spells.
    values:
      form: {row: alien-artifact-properties}
      power: {row: alien-artifact-powers}
      effect: power.effect
      spell: {pick: spells, where: not it.condition, when: power == "Spellbound Artifact"}
      summons: {row: summoned-by-an-artifact, when: power == "Summoning Artifact"}
    say: "{form.name}: {power.name}"
