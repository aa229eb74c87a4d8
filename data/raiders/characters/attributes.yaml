kinds:
  attributes:
    name: Attributes
    text: Roll the seven primary attributes in order. [[tools/adventurer > highest_attribute]] is the usual human limit. The rest follow from them.
    columns: [type, roll, worked_out]
    filters: [type]
    fields:
      type: choice of Primary, Secondary
      roll: dice
      worked_out: {type: text, label: Worked out as}
attributes:
  strength: {name: Strength, aliases: [Str], page: 12, type: Primary, roll: 3d6, text: "Muscle, for lifting, climbing, brawling and breaking."}
  constitution: {name: Constitution, aliases: [Con], page: 12, type: Primary, roll: 3d6, text: "Health, and how well you bear pain, injury, poison and toil."}
  size: {name: Size, aliases: [Siz], page: 12, type: Primary, roll: 2d6+6, text: "Height and weight together. It adds to damage, Hit Points and menace. [[tools/inherited-size]] is an optional way to roll it."}
  intelligence: {name: Intelligence, aliases: [Int], page: 12, type: Primary, roll: 2d6+6, text: Learning and analysis.}
  power: {name: Power, aliases: [Pow], page: 12, type: Primary, roll: 2d6+6, text: "Strength of spirit, which resists horror and senses the supernatural."}
  dexterity: {name: Dexterity, aliases: [Dex], page: 12, type: Primary, roll: 3d6, text: Agility and reflexes.}
  charisma: {name: Charisma, aliases: [Cha], page: 12, type: Primary, roll: 3d6, text: Charm and force of personality. It also sets each circle's networking points.}
  initiative: {name: Initiative, page: 12, type: Secondary, worked_out: "(Dex + Int) ÷ [[tools/derived-attributes > initiative_divisor]], rounded up", text: How early you act in a fight.}
  action-points: {name: Action Points, page: 12, type: Secondary, worked_out: "(Dex + Int) ÷ [[tools/derived-attributes > per_action_point]], rounded up", text: "How many times you can act in a combat round.\n\n![[tables/action-points]]"}
  damage-modifier: {name: Damage Modifier, page: 13, type: Secondary, worked_out: "[[tables/damage-modifier|By Str + Siz]]", text: "Added to your damage in hand-to-hand fighting.\n\n![[tables/damage-modifier]]"}
  might: {name: Might, page: 13, type: Secondary, worked_out: "[[tables/damage-modifier|By Str + Siz]]", text: "Your force against an object or a foe. In a [[skills/brawn]] contest, each point of difference is a step of difficulty."}
  move: {name: Move, page: 13, type: Secondary, worked_out: "[[tools/derived-attributes > move]] yards", text: "Your ordinary pace, counted in yards in a fight."}
  essence-points: {name: Essence Points, aliases: [Essence], page: 13, type: Secondary, worked_out: Pow, text: "Spiritual reserves, drained by working or countering magic and by resisting some supernatural forces."}
  hit-points: {name: Hit Points, page: 13, type: Secondary, worked_out: "(Con + Siz) ÷ [[tools/derived-attributes > hit_point_divisor]], rounded up", text: The damage you can take before serious injury or death.}
  rationality: {name: Rationality, page: 13, type: Secondary, worked_out: "[[tools/derived-attributes > rationality_multiple]] × the higher of Int and Pow", text: How well your picture of the world holds when horror tests it.}
  wound: {name: Wound, aliases: [Wound rating], page: 14, type: Secondary, worked_out: "Hit Points ÷ [[tools/derived-attributes > wound_divisor]], rounded up", text: The most damage you can take from one blow without a serious complication.}
  trauma: {name: Trauma, aliases: [Trauma rating], page: 14, type: Secondary, worked_out: "Pow ÷ [[tools/derived-attributes > trauma_divisor]], rounded up", text: The most Rationality you can lose to one shock without mental strain.}
  mettle-points: {name: Mettle Points, page: 14, type: Secondary, worked_out: "[[tools/derived-attributes > mettle]]", text: Spend one for a heroic effort or a turn of fate. Many professions have a special use for them.}
tables:
  action-points:
    name: Action Points by Dex and Int
    page: 12
    text: Each further [[tools/derived-attributes > per_action_point]] adds 1.
    key: Dex + Int
    columns: {action_points: {type: integer, label: Action Points}}
    agrees: action_points == value_of("derived-attributes", "action_points", dex=key, int=0)
    rows:
      12 or less: 1
      13-24: 2
      25-36: 3
      37-48: 4
  damage-modifier:
    name: Damage Modifier and Might
    page: 13
    key: Str + Siz
    columns: {damage_modifier: {type: dice, label: Damage Modifier, unit: +}, might: integer}
    rows:
      1-5: [-1d8, 1]
      6-10: [-1d6, 2]
      11-15: [-1d4, 3]
      16-20: [-1d2, 4]
      21-25: [0, 5]
      26-30: [1d2, 6]
      31-35: [1d4, 7]
      36-40: [1d6, 8]
      41-45: [1d8, 9]
      46-50: [1d10, 10]
      51-60: [1d12, 11]
      61-70: [2d6, 12]
      71-80: [2d8, 13]
      81-90: [2d10, 14]
      91-100: [2d12, 15]
      101-120: [2d12+1d4, 16]
      121-130: [2d12+1d8, 17]
      131-140: [3d12, 18]
      141-150: [3d12+1d4, 19]
      151-170: [3d12+1d8, 20]
      171-190: [3d12+2d6, 21]
      191-200: [3d12+2d8, 22]
      201-220: [3d12+2d10, 23]
      221-240: [3d12+3d8, 24]
      241-260: [3d12+3d10, 25]
tools:
  derived-attributes:
    name: Derived Attributes
    aliases: [Secondary attributes, Martial Force and Tenacity]
    type: calculator
    page: 12-14
    text: Every secondary attribute, and the optional Hit Points by location.
    ruling: A location has at least 1 Hit Point.
    numbers:
      move: 10
      mettle: 2
      per_action_point: 12
      rationality_multiple: 5
      initiative_divisor: 2
      hit_point_divisor: 2
      wound_divisor: 2
      trauma_divisor: 2
    inputs:
      str: {type: integer, default: 11, min: 1, max: 130, personal: yes}
      con: {type: integer, default: 11, min: 1, max: 500, personal: yes}
      siz: {type: integer, default: 13, min: 1, max: 130, personal: yes}
      int: {type: integer, default: 13, min: 1, max: 500, personal: yes}
      pow: {type: integer, default: 13, min: 1, max: 500, personal: yes}
      dex: {type: integer, default: 11, min: 1, max: 500, personal: yes}
      martial_force: {type: flag, label: Has Martial Force, group: Gifts}
      martial_tenacity: {type: flag, label: Has Martial Tenacity, group: Gifts}
    values:
      initiative: {formula: ceil((dex + int) / initiative_divisor), group: Secondary attributes}
      action_points: {formula: ceil((dex + int) / per_action_point), label: Action Points, group: Secondary attributes}
      damage_modifier: {formula: 'lookup("damage-modifier", str + siz + (pow if martial_force else 0)).damage_modifier', label: Damage Modifier, group: Secondary attributes}
      might: {formula: 'lookup("damage-modifier", str + siz).might', group: Secondary attributes}
      hit_points: {formula: ceil((con + siz + (pow if martial_tenacity else 0)) / hit_point_divisor), label: Hit Points, group: Secondary attributes}
      wound: {formula: ceil(hit_points / wound_divisor), group: Secondary attributes}
      essence_points: {formula: pow, label: Essence Points, group: Secondary attributes}
      rationality: {formula: 'rationality_multiple * max(int, pow)', group: Secondary attributes}
      trauma: {formula: ceil(pow / trauma_divisor), group: Secondary attributes}
      head: {formula: 'max(1, wound + lookup("humanoid-hit-locations", "Head").hit_points)', group: Hit locations}
      chest: {formula: 'max(1, wound + lookup("humanoid-hit-locations", "Chest").hit_points)', group: Hit locations}
      abdomen: {formula: 'max(1, wound + lookup("humanoid-hit-locations", "Abdomen").hit_points)', group: Hit locations}
      each_arm: {formula: 'max(1, wound + lookup("humanoid-hit-locations", "Right arm").hit_points)', group: Hit locations}
      each_leg: {formula: 'max(1, wound + lookup("humanoid-hit-locations", "Right leg").hit_points)', group: Hit locations}
    examples:
      - name: Harley Warren's sheet
        inputs: {str: 14, con: 14, siz: 15, int: 14, pow: 13, dex: 13}
        expect: {initiative: 14, action_points: 3, damage_modifier: 1d2, might: 6, wound: 8, trauma: 7, rationality: 70}
        text: From the filled sheet at the back of the book.
      - name: A Tcho-Tcho in its Blood Lust
        page: 218
        inputs: {str: 11, con: 11, siz: 5, int: 11, pow: 13, dex: 11, martial_force: yes, martial_tenacity: yes}
        expect: {damage_modifier: 1d2, hit_points: 15}
  inherited-size:
    name: Inherited Size
    aliases: [Genetics check]
    type: generator
    page: 12
    text: >-
      An optional way to roll Siz, or another 2d6+6 attribute. Of three dice, the first two are your
      parents' sizes, and their average (rounded down) replaces the +6. If the third is a 6, roll 3d6
      instead. Three sixes give 2d6+8.
    values:
      first_parent: 1d6
      second_parent: 1d6
      third_die: 1d6
      siz: >-
        roll("2d6+8") if first_parent + second_parent + third_die == 18 else roll("3d6") if third_die == 6
        else roll("2d6") + floor((first_parent + second_parent) / 2)
    say: Siz {siz}
    examples:
      - {name: Parents of 3 and 4, dice: [3, 4, 2, 5, 5], expect: {siz: 13}}
      - {name: Three sixes, dice: [6, 6, 6, 5, 5], expect: {siz: 18}}
