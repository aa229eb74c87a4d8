defaults: {rule_set: Advanced}
kinds:
  attack-forms:
    name: Attack Forms
    text: The Mental, Spiritual, Heka-based and non-lethal ways to attack.
    columns: [combat, link_cost, speed]
    filters: [combat]
    fields:
      combat: choice of Mental, Spiritual, Heka-based, Non-lethal
      link_cost: {type: text, label: Heka to Link}
      speed: {type: integer, label: Speed Factor}
attack-forms:
  attack-to-drain:
    name: Attack to Drain
    page: 213
    combat: Mental
    link_cost: MRCap
    speed: 0
    text: >-
      Each point of Heka does 1 Mental damage, less Mental armor and any Heka that the defender spends blind
      to counter it. At EL the victim is Dazed and makes an [[Insanity Check]]. At the M TRAIT the mind is
      destroyed. Resolve it with [[Mental Attack]].
  attack-to-paralyze:
    name: Attack to Paralyze
    page: 213
    combat: Mental
    link_cost: MRPow + MRSpd
    speed: 0
    text: >-
      It does Mental damage, and paralyzes for 1 BT per point by which the blow beats MRPow + MRSpd, plus 1 BT
      per point of it that lies past EL. Damage past the M TRAIT usually kills, or sends a being back to its
      own plane. Resolve it with [[Mental Attack]].
    erratum: The text twice measures the blow against MRCap. Its arithmetic and the summary use MRPow + MRSpd, as we do.
  attack-to-derange:
    name: Attack to Derange
    page: 213-214
    combat: Mental
    link_cost: M TRAIT
    speed: 0
    text: >-
      All its Heka is spent with the Link. The points past the M TRAIT bring an insanity of the GM's choice,
      with no check: 1 AT for the first point, 2 more for the second, and so on. Resolve it with [[Mental Attack]].
    erratum: The summary has it do damage as well, which would destroy every mind that it deranged. We count none.
  attack-to-control:
    name: Attack to Control
    page: 214
    combat: Mental
    link_cost: MR
    speed: 0
    text: |
      After the Link, win a contest of MR against MR, or just roll against your own MR if unopposed.

      - The victim obeys for as long as you like, is Dazed, takes 3 damage an hour, and is immune to other
        Mental and Spiritual attacks. You can use no Castings meanwhile.
      - On a Special Success the victim behaves normally. After a failure you can try next CT; after a
        Special Failure, not for 24 hours.
      - A telepathic Power needs the victim's attention for 1 CT. A Casting doesn't.
    erratum: The summary gives 1 damage per BT of control. We use the main text's 3 an hour.
  attack-to-weaken:
    name: Attack to Weaken
    page: 214
    combat: Spiritual
    link_cost: SMCap
    speed: 5
    text: >-
      Each point of Heka does 1 Spiritual damage, less armor and counter-Heka. At EL the victim sits helpless
      until healed, and makes an [[Insanity Check]] or stays so. At the S TRAIT they become the attacker's
      will-less servant for good: Dazed, and immune to Mental and Spiritual attacks. Resolve it with
      [[Spiritual Attack]].
  attack-to-demoralize:
    name: Attack to Demoralize
    page: 214-215
    combat: Spiritual
    link_cost: SMPow + SPPow
    speed: 5
    text: >-
      It does Spiritual damage. If that beats SMPow + SPPow, the victim flees to a safe place and stays 1 AT
      per point of excess. It has no effect on someone past EL. Resolve it with [[Spiritual Attack]].
  attack-to-confound:
    name: Attack to Confound
    page: 215
    combat: Spiritual
    link_cost: S TRAIT
    speed: 5
    text: >-
      Each point left after the Link and armor confounds the victim for 1 CT, and bars Mental and Spiritual
      Castings and Powers for 1 AT. Physical acts and Physical Heka are unharmed. It has no effect on someone
      past EL. Resolve it with [[Spiritual Attack]].
    erratum: The summary adds damage and bars abilities for CTs, not ATs. We follow the main text.
  attack-to-subvert:
    name: Attack to Subvert
    page: 215
    combat: Spiritual
    link_cost: more than the S TRAIT
    speed: 5
    text: >-
      Once a day, and with no damage, it turns the victim to your side for 1 AT per point that gets through.
      They seem normal and act at no penalty, but won't attack friends or themselves. They ignore damage past
      EL and are immune to Spiritual attack, except that allies can win them back the same way. You act freely.
      Resolve it with [[Spiritual Attack]].
    erratum: Only the summary asks for an SP roll, at the GM's DR, in each AT after the first to keep control. We leave it to the GM.
  specific-target-heka-attack:
    name: Specific Target Heka Attack
    page: 215-216
    combat: Heka-based
    text: >-
      It harms one subject's body, and wards and magickal armor reduce it. A subject with the right Casting can
      absorb its Heka instead, but each point over their personal maximum does 1 Mental, 1 Physical and 1
      Spiritual damage, and Negative Heka drains them. Hurled or conjured objects can be dodged, parried or
      reversed, but not absorbed.
  area-effect-heka-attack:
    name: Area Effect Heka Attack
    page: 216
    combat: Heka-based
    text: >-
      It strikes everyone in an area. Magick Resistance doesn't stop it, though shields and armor may reduce it.
      Whoever tries to absorb it takes all of its Heka. Roll it with [[Casting Damage]].
  summoning-attack:
    name: Summoning Attack
    page: 216
    combat: Heka-based
    text: Spirits or creatures fight for the caster. The Casting says how many come, how soon and how willingly.
  illusion-attack:
    name: Illusion Attack
    page: 216
    combat: Heka-based
    text: >-
      Imagined damage is felt, and kills if it passes both CL and the P TRAIT in one CT. To end it, dispel it,
      leave its caster Dazed or unconscious, or, if you know it for an illusion, make a Very Difficult SP roll.
  attack-to-overpower:
    name: Attack to Overpower
    page: 222
    combat: Non-lethal
    speed: 5
    text: >-
      After a hit, roll against STEEP at a DR set by weight. Success holds the foe still, and silent if you wish,
      for [[Overpower > hold]] CTs, or twice that on a Special Success. Then roll again, with no new hit needed.
      You can do nothing else, and failure frees them. Roll it with [[Overpower]].
  attack-to-stun:
    name: Attack to Stun
    page: 222
    combat: Non-lethal
    speed: 3
    text: >-
      After a hit, roll 1d6 per [[tools/stun-points > steep_per_die]] STEEP or part, doubled on a Special Success, less Stunning armor. The foe is
      helpless for 1 CT per point over PNCap, and takes [[Stun Points > percent]]% of the points as damage. Hitting them again
      is Easy. Roll it with [[Stun Points]].
  attack-to-disable:
    name: Attack to Disable
    page: 222
    combat: Non-lethal
    text: >-
      Overpower or stun the foe, then make a Hard STEEP roll to put an arm or leg out of use for d% hours, or
      d%+[[tools/disable-a-limb > extra_days]] days on a Special Success. Failure undoes the hold or stun. Roll it with [[Disable a Limb]].
