# yaml-language-server: $schema=../../schemas/ember-post.json
tools:
  brave-it:
    name: Brave It
    type: check
    roles: {actor: couriers}
    uses: [Playing#Braving a hazard]
    numbers: {clean: 10, costly: 7}
    inputs:
      grit: {type: integer, default: 2, min: 0, max: 6, personal: yes, from: actor.grit}
      hazard: {type: link to hazards, default: Frost Moth, personal: yes}
    values:
      total: 2d6 + grit - hazard.danger
      outcome:
        cases:
          Through: total >= clean
          At a cost: total >= costly
          Harmed: otherwise
      harm: {formula: roll(hazard.harm), when: outcome == "harmed"}
    say: "{outcome}, with a total of {total}"
    changes:
      - {lose: actor.health, by: harm}
    next:
      Travel on: {table: road-events, when: outcome != "harmed"}
    examples:
      - name: Past the moths
        inputs: {grit: 2, hazard: Frost Moth}
        dice: [4, 5]
        expect: {total: 10, outcome: through}
  courier:
    name: Courier
    type: generator
    makes: {kind: couriers, kit: '["staff"]'}
    values:
      name: {pick: [Aldith, Brannoc, Corra, Dunstan, Elske, Fenn]}
      grit: {formula: 1d4, rolls: brave-it}
      warmth: 8 + 2 * grit
      carries: {table: parcels}
      dreads: {pick: hazards}
    say: "{name}, courier of the Ember Post"
