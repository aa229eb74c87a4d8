defaults: {rule_set: Advanced}
tables:
  ap-g-participation:
    name: AP/G for Participation
    page: 303
    key: Participation
    erratum: The text gives this part a range of 0 to 6, and the table 0 to 8. We use the table.
    columns: {points: integer, the_player: text}
    rows:
      Marginal: [0, "Seldom came, added nothing, or was silly or quarrelsome"]
      Moderate: [2, "Played well but missed a lot, or came often but did little"]
      Active: [5, Came regularly and gave a lot]
      Exceptional: [8, "Was active, and stood out in roleplaying and ideas"]
  ap-g-success:
    name: AP/G for Success
    page: 303
    key: Success
    gap: The bonus for a Victory is lost. Marginal Victory's comes from the worked example.
    columns: {points: integer, the_party: text}
    rows:
      Failure: [0, Met none of its goals]
      Marginal Victory: [2, "Met most goals, but missed a big one or had heavy casualties"]
      Victory: [(gap), Finished with light casualties at worst]
      Total Victory: [8, Routed the foe with no serious loss]
  ap-g-length:
    name: AP/G for Length
    page: 303
    key: Length
    erratum: >-
      The text gives Long ×1.5 and Stretch ×2. The worked example gives Long ×2, and the table's cell for
      Stretch, in our copy, reads ×9. We use the text.
    columns: {multiplier: number, the_adventure: text}
    rows:
      Short: [0.5, "Brief, or only a moderate challenge"]
      Medium: [1, "Of middling length, or quite challenging"]
      Long: [1.5, "Long, or very tough"]
      Stretch: [2, "Complex and fearsome, needing much thought and luck"]
  ap-s-awards:
    name: AP/S Awards
    page: 304
    key: Roll
    text: >-
      A Great Shot hits though the FAC was cut to half the BAC, and counts only with a BAC of 50 or less.
      An Awesome Shot also kills; with a BAC over 50 it earns the Great Shot's award.
    gap: The top of the table is lost, and its surviving figures (1, 1 and 2) can't be matched to the cells for DRs.
    columns: {success: integer, special_success: {type: integer, label: Special Success}}
    rows:
      Very Difficult: [(gap), (gap)]
      Extreme: [(gap), (gap)]
      Great Shot: [1, (gap)]
      Awesome Shot: [2, (gap)]
tools:
  ap-g-award:
    name: AP/G Award
    aliases: [AP award]
    type: calculator
    page: 303
    text: One player's General Accomplishment Points for an adventure.
    uses: [Awards and Changes of Class]
    ruling: The group's base isn't multiplied, since the book's example calls its result additional.
    inputs:
      participation: {type: row of ap-g-participation, default: active}
      success: {type: row of ap-g-success, default: marginal-victory}
      length: {type: row of ap-g-length, default: medium}
      base: {type: integer, label: The group's base, min: 0, default: 4, help: Usually 4 or 5}
    values:
      additional: floor((participation.points + success.points) * length.multiplier)
      total: base + additional
    say: "{total} AP/Gs: the base of {base}, and {additional} more."
    examples:
      - name: Alyssa's long adventure
        text: The book doubles her 7 points and prints 14. Its own multiplier for Long gives 10.
        inputs: {length: long}
        expect: {additional: 10}
  sec-change:
    name: SEC Change
    type: check
    page: 304
    procedure: magick.class_change.change
    text: Whether a new Net Worth moves a persona one level of SEC, and their DMI if it does.
    uses: [Awards and Changes of Class]
    erratum: The rule ignores only rolls that go the wrong way, while the example rerolls a tie too. We let a tie stand.
    ruling:
      - If no roll of the new level could count, the old DMI stays.
      - The age factor scales both the level's range of Net Worth and the new DMI.
    inputs:
      sec: {type: integer, label: SEC, min: 1, max: 9, default: 6, personal: yes}
      net_worth: {type: integer, label: Net Worth, unit: BUCs, default: 132000, personal: yes}
      dmi: {type: integer, label: DMI now, unit: BUCs, min: 0, default: 550, personal: yes}
      age_factor: {type: number, min: 0.125, max: 10, default: 1, help: From Wealth Adjustment for Age}
      vocation_forbids: {type: flag, label: The Vocation doesn't fit the new level}
    examples:
      - {name: Alyssa sells an artifact, text: "Only 600 to 2,000 count, and she gets the fourth of those.", dice: [4], expect: {outcome: rises, new_sec: 7, new_dmi: 900}}
