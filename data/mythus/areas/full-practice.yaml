defaults: {rule_set: Advanced}
tools:
  full-practice-roll:
    name: Full Practice Roll
    aliases: [Mage roll, Priest roll]
    type: check
    page: 141-143
    procedure: areas.full_practice.roll
    uses: [areas/dweomercraeft, areas/priestcraeft]
    text: >-
      Roll once, when both Areas are on the sheet for good: [[Dweomercræft]] and [[areas/magick]] for a
      Mage, or [[Priestcræft]] and [[areas/religion]] for a Priest. It is Hard, against MMCap for a Mage,
      SMCap for a Priest, and the lower of the two for one who would be both.
    erratum: >-
      Under Dweomercræft a mage-priest needs Mental 101 and Spiritual 91; under Priestcræft, Spiritual
      101 and Mental 91. We accept either.
    numbers: {second_trait: 91}
    inputs:
      calling: {type: "choice of Mage, Priest, Mage-priest", default: Mage}
      mental: {type: integer, label: Mental TRAIT, default: 101, min: 0, personal: yes, when: 'calling != "priest"'}
      mmcap: {type: integer, label: MMCap, default: 20, min: 0, personal: yes, when: 'calling != "priest"'}
      spiritual: {type: integer, label: Spiritual TRAIT, default: 101, min: 0, personal: yes, when: 'calling != "mage"'}
      smcap: {type: integer, label: SMCap, default: 20, min: 0, personal: yes, when: 'calling != "mage"'}
    examples:
      - {name: A Mage with MMCap 19, inputs: {mental: 105, mmcap: 19}, dice: [19], expect: {chance: 19, outcome: full practitioner}}
      - {name: One point short of rolling, inputs: {calling: priest, spiritual: 100}, expect: {outcome: partial practitioner}}
      - name: A mage-priest takes the lower Capacity
        inputs: {calling: mage-priest, mental: 91, mmcap: 17}
        dice: [18]
        expect: {chance: 17, outcome: partial practitioner}
