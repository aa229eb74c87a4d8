defaults: {rule_set: Prime}
tools:
  prime-reload:
    name: Prime Reload
    type: calculator
    page: 24
    uses: [Prime Combat]
    roles: {actor: &sheets [prime-personas, prime-foes]}
    inputs:
      which: {type: key of actor.weapons, label: Weapon}
    values:
      turns: {formula: "1", label: CTs taken}
    say: Reloading takes this CT.
    changes:
      - {set: "actor.weapons[which].unloaded", to: "no"}
    examples:
      - name: Cristof's crossbow
        sheets:
          actor: {kind: prime-personas, weapons: [{item: crossbow-light-prime, unloaded: yes}]}
        inputs: {which: crossbow-light-prime}
        expect: {actor.weapons.crossbow-light-prime.unloaded: no}
  prime-new-fight:
    name: Prime New Fight
    type: calculator
    page: 28
    uses: [Prime Healing and Rest]
    text: The tracker does this by itself as a fight begins.
    roles: {actor: *sheets}
    values:
      treatments: {formula: "1", label: First Aid allowed}
    say: First Aid can be given again.
    changes:
      - {remove: actor.conditions, item: '"had-first-aid"'}
    examples:
      - name: Treated after the last one
        sheets:
          actor: {kind: prime-personas, conditions: [had-first-aid, illuminated]}
        expect: {actor.conditions: illuminated}
  prime-rest:
    name: Prime Rest
    type: calculator
    page: 27-28
    procedure: prime.upkeep.rest
    uses: [Prime Healing and Rest]
    ruling: Prime doesn't say how Heka returns. We let a day of rest refill it, unless the GM says otherwise. Heka armor ends.
    roles: {actor: *sheets}
    inputs:
      days: {type: integer, default: 1, min: 1, max: 1000}
      in_care: {type: flag, label: In a healer's care}
      refills: {type: flag, label: Heka returns, default: yes}
      damage: {type: integer, label: Damage taken, default: 10, min: 0, personal: yes, from: actor.physical_damage.lost}
    examples:
      - name: Three days in a hospital
        sheets:
          actor: {kind: prime-foes, physical: 50, physical_damage: {lost: 38}, heka_points: 100, heka: {lost: 70}}
        inputs: {days: 3, in_care: yes}
        expect: {actor.physical_damage.lost: 32, actor.dazed: no, actor.heka.left: 100}
  prime-raise-steep:
    name: Spend Prime APs on STEEP
    type: calculator
    page: 29
    procedure: prime.upkeep.raise_steep
    uses: [Prime Accomplishment Points#Spending APs in Prime]
    roles: {actor: prime-personas}
    inputs:
      area: {type: key of actor.steep}
      points: {type: integer, label: STEEP points, min: 1, default: 1}
      new_month: {type: flag, label: A new month has begun}
      bought: {type: integer, label: Bought this month, min: 0, default: 0, from: 'actor.raised[area + " this month"]'}
      aps: &aps {type: integer, label: APs saved, optional: yes, personal: yes, from: actor.aps}
    examples:
      - name: Cristof's Influence
        page: 29
        sheets:
          actor: &cristof {kind: prime-personas, physical: 50, spiritual: 30, steep: {Influence: 30, Leadership: 25}, aps: 8}
        inputs: {area: Influence}
        expect: {actor.steep.Influence: 31, actor.aps: 7}
  prime-raise-trait:
    name: Spend Prime APs on a TRAIT
    type: calculator
    page: 29
    procedure: prime.upkeep.raise_trait
    uses: [Prime Accomplishment Points#Spending APs in Prime]
    roles: {actor: prime-personas}
    inputs:
      trait: {type: "choice of Mental, Physical, Spiritual", label: TRAIT, default: Physical}
      points: {type: integer, min: 1, default: 1}
      aps: *aps
    examples:
      - name: Cristof's S, which leaves his Leadership
        page: 29
        sheets: {actor: *cristof}
        inputs: {trait: spiritual, points: 2}
        expect: {actor.spiritual: 32, actor.steep.Leadership: 25, actor.aps: 2}
  prime-learn-area:
    name: Spend Prime APs on a New Area
    type: calculator
    page: 29
    procedure: prime.upkeep.learn_area
    uses: [Prime Accomplishment Points#Spending APs in Prime]
    roles: {actor: prime-personas}
    inputs:
      area: {type: link to prime-areas, label: New Area, default: animal-handling-prime}
      aps: *aps
    examples:
      - name: Cristof's Animal Handling
        page: 29
        sheets: {actor: *cristof}
        expect: {actor.steep.Animal Handling: 5, actor.aps: 3}
      - name: A Heka Area gives its STEEP once
        page: 21
        sheets: {actor: *cristof}
        inputs: {area: herbalism-prime}
        expect: {actor.heka.left: 5}
