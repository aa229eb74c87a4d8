defaults: {rule_set: Advanced}
tables:
  speed-factors:
    name: Speed Factors
    page: 210
    key: Action
    text: Add these and the weapon's and armor's Speed Factors to Initiative.
    gap: The table is lost. The figures here are those that the text states.
    columns: {speed: {type: integer, label: Speed Factor}, effect: text}
    rows:
      Moving: [6, "Walk, run or evade. At half rate or less you may also attack."]
      Diving: [(gap), Drop flat or behind cover. Another action may follow.]
      Rising: [(gap), Stand or kneel after a dive.]
      Turning: [3, Face a foe on your flank or rear.]
      Tumbling: [(gap), Move with twice the cover of evading. Roll Tumbling first; a failure only evades.]
      Reloading: [(gap), Ready a missile that is at hand. Digging for one costs a CT or more.]
      Drawing: [7, "Ready a weapon, string a bow or cock a crossbow; an attack may follow. A stowed weapon costs 2 CTs first."]
      Natural weapon: [3, "A fist, foot, claw, bite or martial arts weapon."]
      Grappling: [5, "A complex natural attack, such as constricting."]
      Spiritual attack: [5, Both the Link and the attack. Mental attacks add nothing.]
      Dazed: [5, On every Initiative roll.]
  action-spacing:
    name: Spacing of Actions
    page: 211
    key: Attack
    columns: {interval: {type: integer, label: Initiative points apart}}
    rows:
      Usual: [10]
      Hand: [4]
      Foot: [7]
      Nunchaku: [5]
      Sai or tui-fa: [6]
      Missile: [5]
  avoidance-drs:
    name: Avoidance DRs
    page: 211
    key: Circumstances
    gap: The whole table is lost, so the GM picks the Difficulty Rating.
    columns: [DR]
    rows:
      Any: [(gap)]
  bac-bonuses:
    name: BAC Bonuses
    page: 224
    key: Perception + PNPow + PNSpd
    gap: The bonuses above 120 are lost, and so is any split of 121-150.
    columns: {bonus: {type: integer, unit: +}}
    rows:
      70 or less: [0]
      71-75: [1]
      76-80: [2]
      81-85: [3]
      86-90: [4]
      91-95: [5]
      96-100: [6]
      101-110: [8]
      111-120: [10]
      121-150: [(gap)]
      151-175: [(gap)]
      176+: [(gap)]
  high-steep-damage-bonus:
    name: High STEEP Damage Bonus
    page: 224
    key: BAC
    text: Add 2 more for each 5 points, or part of 5, above 80. Martial arts get no such bonus.
    erratum: >-
      The title and footnote say STEEP, and some of the adventure's stat blocks go by it. The rule and its
      examples read the table with BAC, as we do.
    ruling: >-
      The rows below 71 are lost. Examples give +2 at 50, +4 at 60 and +5 at 65, and the bonus starts above
      40, which in bands of five leaves +1 and +3 for the rows between.
    columns: {bonus: {type: integer, unit: +}}
    rows:
      40 or less: [0]
      41-45: [1]
      46-50: [2]
      51-55: [3]
      56-60: [4]
      61-65: [5]
      66-70: [(gap)]
      71-75: [8]
      76-80: [10]
  high-pmpow-damage-bonus:
    name: Damage Bonus for High PMPow
    page: 224
    key: PMPow
    text: >-
      Add 1 more for each point above 21. It applies to hand weapons, thrown weapons, martial arts and a bow
      (never a crossbow) built for the archer's strength.
    columns: {bonus: {type: integer, unit: +}}
    rows:
      12 or less: [0]
      13: [1]
      14: [2]
      15: [3]
      16: [4]
      17: [5]
      18: [6]
      19: [7]
      20: [8]
      21: [9]
  great-mass-damage-bonus:
    name: Weapon Damage Bonus for Great Mass
    page: 225
    key: Mass
    text: A bonus on each die, for boulders and giant weapons wielded by huge creatures.
    gap: The bonuses, and the kinds of weapon that they were listed by, are lost.
    columns: {weight: text, bonus: {type: integer, label: Bonus per die}}
    rows:
      3 times human: ["from 450 lb", (gap)]
      6 times human: ["900-1,500 lb", (gap)]
      12 times human: ["1,600-3,500 lb", (gap)]
      24 times human: ["3,600 lb and up", (gap)]
  weapon-durability:
    name: Weapon Durability
    page: 225
    key: Quality
    text: >-
      The first number is the foe's chance to damage the weapon in a parry; the second is the damage that
      breaks it. A shield adjusts both in its favour. Leather counts as wood.
    gap: Most cells are lost. The first row survives; the rest come from examples and stat blocks.
    erratum: Our copy rates an exceptional metal sword 9/40, but the foe in that example needs a 3. We use 3/40.
    columns: [Metal, Wood, Combination, Shield]
    rows:
      Poor: [7/10, 15/10, 10/10, (gap)]
      Below Average: [(gap), (gap), (gap), (gap)]
      Average: [5/20, 10/20, (gap), (gap)]
      Above Average: [(gap), (gap), (gap), (gap)]
      Exceptional: [3/40, (gap), (gap), (gap)]
      Unsurpassed: [(gap), (gap), 3/40, (gap)]
  weapon-armor-cost-multipliers:
    name: Weapon/Armor Cost Multipliers
    page: 255
    key: Quality
    columns: {multiplier: number}
    rows:
      Poor: [0.25]
      Below Average: [0.5]
      Average: [1]
      Above Average: [(gap)]
      Exceptional: [(gap)]
      Unsurpassed: [(gap)]
  dodging-factor:
    name: Dodging Factor
    page: 226
    key: PMSpd + PNSpd
    gap: The table is lost, but for the one figure in its example.
    erratum: >-
      Dodging is allowed with an armor penalty under 6 (p. 226, and the glossary), but barred from 5 in the
      armor rules. We allow it up to 5.
    columns: {dodging: integer}
    rows:
      44 or less: [(gap)]
      45: [14]
      46+: [(gap)]
    examples:
      - {name: Speeds of 45, page: 226, inputs: {key: 45}, expect: {dodging: 14}}
  range-modifications:
    name: Range Modifications
    page: 227
    key: Range
    columns: {modifier: {type: integer, unit: +}}
    rows:
      Point Blank: [10]
      Short: [5]
      Medium: [0]
      Long: [-10]
      Extreme: [-20]
  target-movement:
    name: Target Movement
    page: 227
    key: Target is
    text: Tumbling needs a successful roll, and is worth twice as much as evading.
    columns: {modifier: {type: integer, unit: +}}
    rows:
      Motionless or crawling: [(gap)]
      Walking or trotting: [(gap)]
      Running: [-10]
      Evasive: [(gap)]
      Tumbling: [(gap)]
  attacker-movement:
    name: Attacker Movement
    page: 227
    key: Attacker is
    columns: {modifier: {type: integer, unit: +, also: [no attack]}}
    rows:
      Motionless: [0]
      At normal rate: [(gap)]
      Running: [(gap)]
      Evasive: [no attack]
      Tumbling: [no attack]
  nature-of-shot:
    name: Nature of Shot
    page: 227
    key: Shot
    columns: {modifier: {type: integer, unit: +}, note: text}
    rows:
      Normal: [0, "-"]
      Body braced: [5, Against something large and steady]
      Weapon braced: [10, Against something large and steady]
      Prone or kneeling: [(gap), Counts as braced]
      Careful: [(gap), After a whole CT of aiming]
      Snap shot: [-10, "Your own concealment is 10 better, to at most -30"]
  targets-cover:
    name: Target's Cover
    page: 227
    key: Cover
    columns: {modifier: {type: integer, unit: +}, note: text}
    rows:
      Light screening: [-10, A bush or smoke]
      Poor light: [-10, Bright moonlight doesn't count]
      Light concealment: [(gap), A small tree or a cart]
      Moderate concealment: [(gap), A low wall or a foxhole]
      Heavy concealment: [(gap), An arrow slit]
      Popping up: [(gap), The target's own shots are snap shots]
  attacker-defender-position:
    name: Attacker/Defender Position
    page: 227
    key: Position
    columns:
      modifier:
        type: integer
        unit: +
        also: [no attack]
        formula: numbers("mounted-attack-chance").height_bonus if modifier == none and key == "Attacker above" else modifier
      note: text
    rows:
      Level: [0, "-"]
      Attacker above: ["-", On horseback or higher. A rider's BAC is capped at Mounted Combat STEEP.]
      Defender above: [-15, "-"]
      On the defender's rear flank: [10, "-"]
      On the defender's rear: [20, "-"]
      Defender behind the attacker: [no attack, "Turn first: this CT if aware of them, else the next."]
      Defender stunned or unconscious: [40, "For missiles. A weapon able to do 18 points kills outright in 1 CT, and any other in 1d6 CTs."]
  high-fac-misses:
    name: High FAC Misses
    page: 228
    key: FAC
    text: >-
      The lowest roll that is each kind of miss. From FAC 176, a roll of 100 calls for 1d10: 1-7 hits, 8-9
      misses, and 10 is a Special Miss.
    columns:
      automatic: {type: integer, label: Miss from}
      special: {type: integer, label: Special Miss from}
    rows:
      100 or less: [96, 99]
      101-125: [97, 99]
      126-150: [98, 100]
      151-175: [99, 100]
      176+: [100, 100]
  special-misses:
    name: Special Misses
    page: 227
    key: Result
    text: Roll d%, less the attacker's weapon STEEP and 20 for each Joss Factor spent. The GM has the last word.
    gap: All bands but the last are lost, and so are the mildest results.
    columns: [Roll, Effect]
    rows:
      Milder results: [(gap), (gap)]
      Weapon damaged: [(gap), Useless until repaired. A natural weapon may or may not be broken.]
      Weapon destroyed: [(gap), It is past repair.]
      Wrong target: [(gap), Roll damage and Strike Location for the victim.]
      Damaged and wrong target: [(gap), Both results.]
      Destroyed and wrong target: [91 or more, Both results.]
  parries:
    name: Parry DRs
    aliases: [Non-Shield Parries, Shield Parries]
    page: 228
    key: Attack
    text: A fist or foot parries another at Moderate. An attacker takes no damage from having a punch or kick parried.
    columns:
      weapon: {type: text, label: With a weapon}
      shield: {type: text, label: With a shield}
    rows:
      Fist or kick: [Easy, Easy]
      Large thrown weapon: [Moderate, Easy]
      Hand weapon: [Hard, Moderate]
      Medium thrown weapon: [Difficult, Easy]
      Small thrown weapon: [Very Difficult, Hard]
      Arrow, bolt or sling stone: ["-", Difficult]
  strike-location:
    name: Strike Location
    page: 229
    roll: d%
    modifier: Modifier
    text: The GM may take 5 or 10 off the roll for a fragile creature, or add as much for a tough one.
    columns: {area: text, multiplier: {type: integer, label: Damage times}}
    rows:
      01-10: [Ultra-Vital, 4]
      11-25: [Super-Vital, 3]
      26-40: [Vital, 2]
      41-00: [Non-Vital, 1]
  overpower-drs:
    name: Attack to Overpower DRs
    page: 222
    key: Attacker's weight less defender's (lb)
    gap: The bands under 26 and their DRs are lost.
    ruling: The top band's DR is lost too, but Easy is the only one better than Moderate.
    columns: {difficulty: {type: "choice of Easy, Moderate, Hard, Difficult, Very Difficult, Extreme", label: DR}}
    rows:
      25 or less: [(gap)]
      26-50: [Moderate]
      51+: [Easy]
