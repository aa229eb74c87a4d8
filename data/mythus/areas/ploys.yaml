defaults: {rule_set: Advanced, page: 179-191}
kinds:
  ploys:
    name: Buffoonery Ploys and Traps
    text: What [[Buffoonery]] can do. A ploy sways an audience for 1 AT.
    columns: [sort, difficulty]
    filters: [sort]
    fields:
      sort: choice of Ploy, Physical action, Trap
      difficulty: {type: text, label: Base DR}
ploys:
  amuse:
    name: Amuse
    sort: Ploy
    difficulty: Hard
    text: >-
      Keeps an audience watching and in good humor.
  belittle:
    name: Belittle
    sort: Ploy
    difficulty: Moderate
    text: >-
      Makes a person, place or thing the butt of the joke. It gets harder with each further AT, and
      the butt may turn violent.
  confuse:
    name: Confuse
    sort: Ploy
    difficulty: Difficult
    text: >-
      Muddles the audience for a while about who did what, how and why.
  distract:
    name: Distract
    sort: Ploy
    difficulty: Hard
    text: >-
      Makes the audience forget one matter for another that you raise.
  enrage:
    name: Enrage
    sort: Ploy
    difficulty: By target
    text: >-
      Fixes the audience's fury on a target for the AT, at a DR from [[Enrage DRs]]. A Special Success
      gives 2 ATs or a physical threat, as you choose. On a failure they ignore you, and on a Special
      Failure they may hurt you.
  feel-assured:
    name: Feel Assured
    sort: Ploy
    difficulty: Moderate
    text: >-
      Hardens the audience's opinion and silences objectors. It is harder for a doubtful cause, and
      much harder for an unjust one.
  pay-heed:
    name: Pay Heed
    sort: Ploy
    difficulty: Moderate
    text: >-
      Makes the audience listen to you or another. A hostile, drunken crowd is Difficult or worse.
  question:
    name: Question
    sort: Ploy
    difficulty: Moderate
    text: >-
      Casts doubt on a deed, document or speech. Firm beliefs and revered figures resist it.
  re-evaluate:
    name: Re-Evaluate
    sort: Ploy
    difficulty: Hard
    text: >-
      Makes listeners think again about a recent matter; roll for each influential one. It is at least
      one DR easier after Confuse or Question succeeds.
  suspect:
    name: Suspect
    sort: Ploy
    difficulty: Hard
    text: >-
      Makes the audience think the worst of someone or something. The target and your material shift
      the DR.
  trust:
    name: Trust
    sort: Ploy
    difficulty: Moderate or Difficult
    text: >-
      Wins trust for someone other than you: Moderate if they are already esteemed, otherwise
      Difficult. It is easier after Value succeeds.
  value:
    name: Value
    sort: Ploy
    difficulty: Moderate or Difficult
    text: >-
      Wins respect for a thing, or for someone other than you: Moderate if already esteemed, otherwise
      Difficult.
  cause-minor-injury:
    name: Cause Minor Injury
    sort: Physical action
    difficulty: Hard
    text: >-
      You own two joke weapons, agreed with the GM. A sprung one deals 1d6 Physical damage and stuns
      for 1d3 CTs. An irritant deals 1d6 and stuns for 2d6 CTs. A suspicious target is Difficult or
      worse.
  precipitate-a-fall:
    name: Precipitate a Fall
    sort: Physical action
    difficulty: Hard
    text: >-
      Trips a victim with marbles, grease or a cord: Moderate if unsuspecting, Difficult if prepared.
      Only Joss undoes it. Declare whether you mean to humiliate (which eases later ploys), delay or
      hurt. Damage runs from 1d3 to 3d6+3, and each point delays them 1 CT.
  set-minor-traps:
    name: Set Minor Traps
    sort: Physical action
    difficulty: Hard
    text: >-
      Prepare a place and lure the victim in. Roll when the trap is sprung, not when it is set. A
      staged accident deals from 3d3 to 3d6+6, and for each point the victim is out for 1 AT and then
      Dazed for 1 BT. The eight kinds of device are among the [[ploys]].
  catching-trap:
    name: Catching Trap
    sort: Trap
    difficulty: Hard
    text: >-
      Seizes an object, which may be lost, or a limb. Getting free takes 150 minutes less the victim's
      Mental TRAIT, and at least 1d3+3 minutes even by force.
  damaging-trap:
    name: Damaging Trap
    sort: Trap
    difficulty: Hard
    text: >-
      Deals 2d6 Physical damage. It can pass for any object as big as a large book.
  gas-trap:
    name: Gas Trap
    sort: Trap
    difficulty: Hard
    text: >-
      Everyone within 5 feet is helpless for 2d3 CTs, then stunned for as long again.
  light-trap:
    name: Light Trap
    sort: Trap
    difficulty: Hard
    text: >-
      A flash blinds those within 10 feet who face it for 10 CTs in the dark, or 5 in dim light. Those
      facing away are blind for 3 or 1. It also serves as a one-second beacon.
  noise-trap:
    name: Noise Trap
    sort: Trap
    difficulty: Hard
    text: >-
      A bang carries through walls for your STEEP in feet, or in yards outdoors.
  prank-trap:
    name: Prank Trap
    sort: Trap
    difficulty: Hard
    text: >-
      Marks the victim with dye, a stink or cropped hair.
  severing-trap:
    name: Severing Trap
    sort: Trap
    difficulty: Hard
    text: >-
      Cuts off a finger or hand, for 3d3+3 to 3d6+6 damage. Only Heka restores it.
  spraying-trap:
    name: Spraying Trap
    sort: Trap
    difficulty: Hard
    text: >-
      Squirts dye or scent, burning liquid (4d6, and sets things alight), acid (8d3) or poison.
