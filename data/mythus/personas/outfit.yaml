defaults: {rule_set: Advanced}
tables:
  persona-names:
    name: Persona Names
    text: Roll twice, for a beginning and an ending.
    ruling: The book lists no names. These syllables are made up, and belong to no people of Ærth.
    columns: [Beginning, Ending]
    rows:
      - [Al, an]
      - [Bel, ara]
      - [Bran, ed]
      - [Cor, eth]
      - [Dar, ia]
      - [Esk, ias]
      - [Fen, ic]
      - [Gar, ida]
      - [Hal, ien]
      - [Ism, ild]
      - [Jor, im]
      - [Kas, ina]
      - [Lor, io]
      - [Mav, is]
      - [Ner, o]
      - [Ost, on]
      - [Per, ora]
      - [Quil, oth]
      - [Rav, ua]
      - [Sel, und]
      - [Tam, ur]
      - [Ulm, us]
      - [Ves, yn]
      - [Zor, ys]
  usual-armor:
    name: Usual Armor
    key: Wearer
    text: What the generators draw from, as rows of [[Averaged Armor]]. You can set any other.
    ruling: >-
      The book lets anyone buy any armor, but most of its prices are lost in our copy. These choices by
      calling and class are ours.
    columns: {suits: {type: list of text, label: Armor}}
    rows:
      Caster or scholar: {suits: [No armor, Half leather, Three-quarter leather]}
      Lightly armed: {suits: [Half leather, Three-quarter leather, Full leather]}
      Lower-class soldier: {suits: [Full leather, Three-quarter studded leather, Full studded leather, Half metal and leather]}
      Middle-class soldier: {suits: [Three-quarter metal and leather, Full metal and leather, Half chain mail, Three-quarter chain mail]}
      Upper-class soldier: {suits: [Full chain mail, Three-quarter plate mail, Full plate mail, Half plate armor]}
  weapon-sub-areas:
    name: Sub-Areas of Weapons
    page: 163-164
    key: The weapon's type
    text: The Sub-Area that a weapon needs. Without it you fight at half STEEP.
    ruling: >-
      The weapon tables and the two Combat Areas name the types differently, and we match them. No missile
      Sub-Area covers a thrown club, so it always takes half STEEP.
    columns: {hand: {type: text, label: In the hand}, missile: {type: text, label: As a missile}}
    rows:
      Axe: [Axe, Axes]
      Two-handed axe: [Axe, "-"]
      Pole axe: [Axe, "-"]
      Club: [Club/Mace, "-"]
      Two-handed club: [Club/Mace, "-"]
      Dagger: [Dagger/Knife, Knives/Daggers]
      Knife: [Dagger/Knife, Knives/Daggers]
      Spear: [Spear & Pole-Arms (Thrusting), Spears and Javelins]
      Pole arm: [Pole-Arms (Cutting), "-"]
      Sword: [One-Handed Swords, "-"]
      Two-handed sword: [Two-Handed Swords, "-"]
      Whip: [Whip/Flail, "-"]
      Whip/Flail: [Whip/Flail, "-"]
      Shield: [Shields, "-"]
      Bow: ["-", Bows]
      Footbow: ["-", Bows]
      Crossbow: ["-", Crossbows]
      Blowgun: ["-", Blowguns]
      Sling: ["-", Slings]
      Dart: ["-", Darts]
      Boomerang: ["-", Boomerangs]
      Throwing star: ["-", Throwing Stars]
