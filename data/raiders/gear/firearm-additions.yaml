defaults: {page: 98}
kinds:
  firearm-additions:
    name: Firearm Additions and Variations
    columns: [summary]
firearm-additions:
  artistic-upgrade:
    name: Artistic upgrade
    summary: Adds the maker's skill score, in dollars, to the gun's value.
    text: >-
      Adds the maker's skill score, in dollars, to the gun's value. The gamemaster may set another
      sum. It covers fine grips, inlay, engraving, or a holster that hides about 15 spare rounds. It
      is factory made, or takes a fitting [[Create Art]] or [[Tradeskill]].
  drum-magazine:
    name: Drum magazine
    summary: A rifle or semi-automatic pistol takes a drum, usually of 32 rounds.
    text: >-
      A rifle or semi-automatic pistol takes a drum, usually of 32 rounds. It takes [[Engineering]].
      A pistol also needs a [[Pistol stock]].
  expanded-magazine:
    name: Expanded magazine
    summary: The magazine holds 50% more.
    text: The magazine holds 50% more. It takes [[Engineering]].
  pistol-or-revolver-lanyard:
    name: Pistol or revolver lanyard
    summary: A handgun dropped in a fight is never lost.
  pistol-stock:
    name: Pistol stock
    summary: After an Aim action, the pistol's recoil is low.
    text: >-
      After an Aim action, the pistol's recoil is low. It is factory made, or takes [[Engineering]].
  rifle-pistol-or-revolver-bayonet:
    name: Rifle, pistol or revolver bayonet
    summary: A rifle fights as a spear, and a revolver as a dagger.
    text: >-
      A rifle fights as a spear, and a revolver as a dagger. It takes [[Engineering]]. See
      [[Bayonet (attached)]].
  shared-manufacturing-excellent:
    name: Shared manufacturing (excellent)
    summary: An exact copy, worth 25% less.
    text: >-
      An exact copy, worth 25% less. A [[Fighting Method]] that covers the gun spots the copy on a
      success.
  shared-manufacturing-good:
    name: Shared manufacturing (good)
    summary: A copy with one of its two Malf ratings lowered by 1d6-1.
    text: >-
      A copy with one of its two Malf ratings lowered by 1d6-1. A [[Fighting Method]] that covers
      the gun spots the copy on a success.
  shared-manufacturing-shoddy:
    name: Shared manufacturing (shoddy)
    summary: A poor copy, with both Malf ratings 25% lower.
    text: >-
      A poor copy, with both Malf ratings 25% lower. A [[Fighting Method]] that covers the gun spots
      the copy on an Easy check.
  telescopic-sight:
    name: Telescopic sight
    summary: A trained shooter adds about a third to a rifle's base range.
    text: >-
      A trained shooter adds about a third to a rifle's base range. So 150 yards becomes 200. It is
      factory made, or takes [[Engineering]].
  upgraded-ammunition:
    name: Upgraded ammunition
    page: 99
    summary: Raises likely damage, so that 1d12 becomes 1d8+4, or 2d8 becomes 1d10+6.
    text: >-
      Raises likely damage, so that 1d12 becomes 1d8+4, or 2d8 becomes 1d10+6. A batch of 50 takes a
      Hard [[Engineering]] check, or Normal for a gunsmith. After a fumble, a round explodes when
      the gun malfunctions with it. Since the Hague Convention of 1899, being caught with expanding
      rounds invites harsh reprisals.
  wear-and-tear-excessive:
    name: Wear and tear (excessive)
    page: 99
    summary: Each Malf rating drops by 1d20.
