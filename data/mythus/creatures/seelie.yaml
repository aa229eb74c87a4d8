defaults: {rule_set: Advanced}
creatures:
  djinni:
    name: Djinni
    aliases: [Djinn]
    page: 330
    summary: A 9-foot humanoid akin to Elemental Ærth.
    group: Phæree
    identifier: Humanoid
    habitat: Exterior Phæree and elsewhere
    size: 3
    movement: {Walk: 200, Fly: 400}
    joss: 3
    attractiveness: 6 to 8 if male, 10 to 15 if female
    weapons: By weapon, for +18 damage.
    wields: {one_of: [sword-broad, sword-long, assegai], bonus: 18}
    powers:
      Bestow Power: A minor one, once a year.
      Darkseeing: As by moonlight.
      Detect Hidden: Bodiless, invisible, secret or hidden beings or things, once a day.
      Diminution: To a hundredth of its size, (gap) times a day.
      Earth Walking and Stone Passage: At will, with those it carries.
      Float in Air: Up to 1 hour.
      Petrifaction: By touch, once a day. It can also reverse it once a day.
      Plane Shift: Once a day.
      Shape Shift: Any form, 4 times a day.
      Teleport Self: Once a day.
    dodging: human
    invulnerabilities: [Chemical]
    susceptibilities:
      - "Iron: ×2 insinuated, ×1 by contact"
      - After 1 BT within 10 feet of 100 lb of ferrous metal, 1 PD each CT
    armor:
      - {against: [Piercing, Cutting], ultra: 8, super: 6, vital: 4, non_vital: 2, average: 5}
      - {against: [Blunt, Impact, Fire, Stunning, Electrical], ultra: 28, super: 21, vital: 14, non_vital: 7, average: 17}
    speed_divisor: 3
    mental: 80
    physical: 200
    spiritual: 80
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 40, cap: 15, pow: 15, spd: 10}
      - {category: MM, total: 40, cap: 15, pow: 15, spd: 10}
      - {category: PM, total: 100, cap: 40, pow: 30, spd: 30}
      - {category: PN, total: 100, cap: 40, pow: 30, spd: 30}
      - {category: SM, total: 20, cap: 9, pow: 6, spd: 5}
      - {category: SP, total: 60, cap: 20, pow: 20, spd: 20}
    variance: {Mental: 1d6, Physical: 1d10, Spiritual: 1d6}
    varies_per: ATTRIBUTE
    text: |
      Djinn live in the Midorient of exterior Phæree, follow human Vocations, and use weapons and armor. They have
      Average to High intelligence, and wield Heka as humans do, but of no element other than Ærth. The book
      varies their natural armor by "1D20/1D3", without saying how.

      ![[Creature Generator|creature=djinni]]
    erratum: Its levels are printed as points left (WL 50, CL 20, each EL 16). They are given here as damage taken, like all others.
    ruling: "Figures that are blurred or lost in our copy come from the sums: MMCap, PNCap, SMSpd and the Physical Powers."
  dragon-common:
    name: Dragon, Common
    aliases: [Dragon, Common Dragon]
    page: 330-331
    summary: A wingless, five-legged flying serpent of the Seelie Court.
    group: Phæree
    identifier: Draco
    habitat: Exterior Phæree and the Elemental Planes
    size: 12
    movement: {Walk: 70, Trot: 140, Run: 280, Fly: 700}
    joss: 4
    attacks:
      - {name: Talon ×2, bac: 60, damage: 3d10+3, type: Cutting or Piercing}
      - {name: Bite, bac: 70, damage: 6d6, type: Piercing}
      - {name: Tail, bac: 50, damage: 6d3, type: Impact}
    powers:
      Awe: Viewers roll MR at Difficult or are Dazed for 1d6 CTs.
      Converse with Animals: 4 times a day.
      Darkseeing: As by daylight. All its senses are keen.
      Heal Self: 1d6 PD each BT.
      Intuition: If it has the Initiative, it is sure to avoid an area Casting or Power, (gap) times a day.
      Plane Shift: Twice a day.
      Shape Shift: Any form, twice a day.
    heka_resistance: 28
    invulnerabilities: [Ordinary weapons, Disease, Poison]
    susceptibilities:
      - "Iron: ×2 insinuated, ×1 by contact"
      - After 1 BT within 10 feet of 100 lb of ferrous metal, 1 PD each CT
    armor:
      - {against: [Piercing, Fire, Chemical, Electrical], ultra: 100, super: 75, vital: 50, non_vital: 25, average: 62}
      - {against: [Cutting, Blunt, Stunning], ultra: 80, super: 60, vital: 40, non_vital: 20, average: 50}
    speed_divisor: 12
    mental: 180
    physical: 700
    spiritual: 150
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 90, cap: 30, pow: 30, spd: 30}
      - {category: MM, total: 90, cap: 30, pow: 30, spd: 30}
      - {category: PM, total: 350, cap: 144, pow: 62, spd: 144}
      - {category: PN, total: 350, cap: 144, pow: 62, spd: 144}
      - {category: SM, total: 75, cap: 25, pow: 25, spd: 25}
      - {category: SP, total: 75, cap: 25, pow: 25, spd: 25}
    variance: {Mental: (gap), Physical: 4d10, Spiritual: 1d10}
    varies_per: ATTRIBUTE
    text: |
      Common dragons have three talons to a foot, Noble ones four and Imperial ones five. The book gives figures
      only for the Common. Each is an Alchemist at STEEP (gap) and a Sage at 75, give or take 1d10, with 2d3 other
      K/S Areas, Castings to match, and 1,300 Heka.

      There are three races, each of three species. Air dragons are immune to electricity, weather and exposure,
      Water dragons to chemicals and cold, and Ærth dragons to fire and chemicals. Ærth dragons are Susceptible to
      steel alone among ferrous metals.

      ![[Dragon Breath]]

      ![[Dragon Powers by Race]]

      ![[Imperial Dragon Colors]]

      ![[Creature Generator|creature=dragon-common]]
    erratum: The higher armor average is printed as 67. The four locations average 62, which we use.
    ruling:
      - "Figures that are blurred or lost in our copy come from the sums: S and MMSpd. Its trot is blurred, and is read as twice its walk."
      - Its Invulnerabilities and Susceptibilities are interleaved in our copy. Disease and Poison have no multiplier, so we read them as Invulnerabilities.
  phaeree-elf:
    name: Elf of Phæree
    aliases: [Elf of Phaeree]
    page: 332
    summary: A slender, 6-foot woodland dweller, as an Other Persona.
    group: Phæree
    identifier: Humanoid
    habitat: Exterior Phæree
    size: 1
    joss: 1d6+1
    attractiveness: 14 on average
    susceptibilities:
      - "Ferrous metal: ×2, insinuated or by contact"
      - "Touching ferrous metal: 1 PD each BT"
      - After 1 AT within 10 feet of 100 lb of ferrous metal, 1 PD each BT
    steep_dice: {Primary: 50+5d6, Secondary: 40+4d6, Tertiary: 30+3d6}
    mental: 90
    physical: 100
    spiritual: 120
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 45, cap: 15, pow: 15, spd: 15}
      - {category: MM, total: 45, cap: 15, pow: 15, spd: 15}
      - {category: PM, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: PN, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: SM, total: 50, cap: 20, pow: 15, spd: 15}
      - {category: SP, total: 70, cap: 30, pow: 20, spd: 20}
    variance: {Mental: 1d6, Physical: 1d6, Spiritual: 1d6}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      Elves live in hamlets in the temperate woods of the Occident. These figures aren't for
      [[races/elf|Heroic Personas]]. An adult has one minor Power, and a human Full Practitioner's Heka. Most wear
      half leather, reinforced leather, or metal and leather. Warriors have enchanted arms and armor of
      non-ferrous alloys. Elves move at the human rate.

      Each follows one calling: Green School dweomercræft with 1d3 Combat Areas (rare); Poet/Musician with
      Spellsongs and 1d3 Combat Areas; Explorer and Primitive Hunter with Mysticism; or Priest of Balance and
      Primitive Seer.

      ![[Creature Generator|creature=phaeree-elf]]
    ruling: "Figures that are blurred or lost in our copy come from the sums: SPCap and the Spiritual EL."
  fay:
    name: Fay
    page: 332
    summary: The mightiest and fairest of the Seelie Court, 5 feet tall and winged.
    group: Phæree
    identifier: Humanoid
    habitat: Exterior Phæree
    size: 1
    joss: 1d6+8
    attractiveness: 18 on average
    susceptibilities:
      - "Ferrous metal: ×2, insinuated or by contact"
      - "Touching ferrous metal: 1 PD each BT"
      - After 1 AT within 10 feet of 100 lb of ferrous metal, 1 PD each BT
    steep_dice: {Primary: 60+8d10, Secondary: 40+6d10, Tertiary: (gap)}
    mental: 210
    physical: 120
    spiritual: 225
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 105, cap: 35, pow: 35, spd: 35}
      - {category: MM, total: 105, cap: 35, pow: 35, spd: 35}
      - {category: PM, total: 60, cap: 25, pow: 10, spd: 25}
      - {category: PN, total: 60, cap: 25, pow: 10, spd: 25}
      - {category: SM, total: 75, cap: 25, pow: 25, spd: 25}
      - {category: SP, total: 150, cap: 50, pow: 50, spd: 50}
    variance: {Mental: 1d10, Physical: 1d6, Spiritual: 1d10}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      Small groups live in the palaces and forest manors of the Occident, and are mortal foes of the [[Slaugh]].
      They walk at the human rate, and fly at a rate that the book leaves out.
      An adult has 1d3 minor Powers and one moderate or major Power. Its Heka is all
      three TRAITS, plus twice a human Full Practitioner's from K/S Areas. Spider-silk clothing counts as half to
      full armor, by how much is worn. Warriors have enchanted arms and armor of non-ferrous alloys.

      Each is a Full Practitioner of one trio: Green School dweomercræfter, Diviner and Wisewoman or Wiseman;
      Priest of Balance, Astrologer and Healer; or Alchemist, Explorer and Sage.

      ![[Creature Generator|creature=fay]]
    erratum: Joss is printed as 7 to 14, but its dice give 9 to 14. We use the dice.
    ruling: "Figures that are blurred or lost in our copy come from the sums: S, PM, PN, MRSpd and SMCap."
  faerie:
    name: Færie
    aliases: [Faerie]
    page: 332-333
    summary: A slender tree-dweller, cousin to the Fay and the Elves.
    group: Phæree
    identifier: Humanoid
    habitat: Exterior Phæree
    size: 1
    joss: 1d6+4
    attractiveness: 16 on average
    susceptibilities:
      - "Ferrous metal: ×2, insinuated or by contact"
      - "Touching ferrous metal: 1 PD each BT"
      - After 1 AT within 10 feet of 100 lb of ferrous metal, 1 PD each BT
    steep_dice: {Primary: 60+6d10, Secondary: 40+4d10, Tertiary: 20+2d10}
    mental: 120
    physical: 140
    spiritual: 150
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 60, cap: 20, pow: 20, spd: 20}
      - {category: MM, total: 60, cap: 20, pow: 20, spd: 20}
      - {category: PM, total: 70, cap: 30, pow: 20, spd: 20}
      - {category: PN, total: 70, cap: 30, pow: 20, spd: 20}
      - {category: SM, total: 45, cap: 15, pow: 15, spd: 15}
      - {category: SP, total: 105, cap: 35, pow: 35, spd: 35}
    variance: {Mental: (gap), Physical: 1d6, Spiritual: 1d10}
    varies_per: ATTRIBUTE
    attacks:
      - {name: Blow, bac: (gap), damage: (gap), type: (gap), note: The book prints no attack for it. The GM gives these figures.}
    text: |
      Færies stand about 5½ feet tall, and live in villages of a dozen to several score tree houses in the warm
      woods of the Occident. An adult has 1d3 minor Powers, and twice a human Full Practitioner's Heka.
      Spider-silk clothing counts as half to full armor, by how much is worn. Warriors have enchanted arms and
      armor of non-ferrous alloys. They move at the human rate.

      Each follows one calling: Green School dweomercræfter and Sage; Priest of Balance and Soothsayer; or
      Poet/Musician with Spellsongs.

      ![[Creature Generator|creature=faerie]]
    gap: The Mental die is blurred. It has two digits, and the Fay's is 1d10.
  sprite:
    name: Sprite
    page: 333
    summary: A winged mischief-maker, 8 inches tall.
    group: Phæree
    identifier: Humanoid
    habitat: Exterior Phæree and elsewhere
    size: 0.1
    movement: {Walk: 8, Fly: 14}
    joss: 0
    attractiveness: 12 to 17
    weapons: By weapon, at -3 on each die. Those who know Toxicology add a harmful or sleeping poison.
    wields: {one_of: [dagger, knife-long], per_die: -3}
    powers:
      Affect Senses: One victim within 1 rod sees double, is deafened, sneezes, loses taste or itches. Each once a day.
      Amplify Emotion: One victim within 1 rod, once a day.
      Chameleon: 3 times a day.
      Darkseeing: As by moonlight.
      Diminution: Its touch shrinks one victim to a tenth for 2d3 hours, once a day.
      Forgetfulness: One whom it touches rolls MMCap at Hard or forgets all about the sprites.
      Invisibility: Once a day.
      Ventriloquism and Mimicry: Within 1 chain, 3 times a day.
    dodging: human
    invulnerabilities: [Electrical]
    susceptibilities:
      - "Iron: ×2 insinuated, ×1 by contact"
      - After 1 BT within 10 feet of 100 lb of ferrous metal, 1 PD each CT
    speed_divisor: 0.1
    mental: 64
    physical: 40
    spiritual: 80
    usual_levels: [WL, CL, Mental EL, Spiritual EL]
    scores:
      - {category: MR, total: 32, cap: 12, pow: 10, spd: 10}
      - {category: MM, total: 32, cap: 12, pow: 10, spd: 10}
      - {category: PM, total: 20, cap: 12, pow: 5, spd: 3}
      - {category: PN, total: 20, cap: 12, pow: 5, spd: 3}
      - {category: SM, total: 20, cap: 10, pow: 6, spd: 4}
      - {category: SP, total: 60, cap: 20, pow: 20, spd: 20}
    variance: {Mental: 1d3, Spiritual: 1d3}
    varies_per: ATTRIBUTE
    text: |
      Sprites live together in a great old tree near meadows, and follow Primitive Vocations. They have no armor.

      ![[Creature Generator|creature=sprite]]
