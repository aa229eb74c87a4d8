defaults: {rule_set: Advanced}
tables:
  averaged-armor:
    name: Averaged Armor
    aliases: ["Averaged Armor, Unified Damage Types"]
    page: 256
    key: Armor
    text: >-
      An optional short cut: one rating for the whole body. Simpler still, use the Unified figure against
      every type of damage, for heroes and foes alike.
    ruling: >-
      The table is shuffled in our copy. It is rebuilt from its runs of full, three-quarter and half
      ratings, which agree with the adventure's stat blocks where those can be read.
    columns:
      piercing: integer
      cutting: integer
      blunt: integer
      fire: integer
      chemical: integer
      stunning: integer
      unified: integer
      speed_penalty: {type: integer, label: Speed Factor penalty}
    rows:
      No armor: [0, 0, 0, 0, 0, 0, 0, 0]
      Full leather: [14, 18, 16, 8, 8, 13, 12, 2]
      Three-quarter leather: [10, 13, 12, 6, 6, 9, 9, 1]
      Half leather: [7, 9, 8, 4, 4, 6, 6, 0]
      Full studded leather: [18, 23, 20, 11, 11, 16, 16, 2]
      Three-quarter studded leather: [13, 17, 15, 8, 8, 12, 12, 2]
      Half studded leather: [9, 11, 10, 5, 5, 8, 8, 1]
      Full metal and leather: [20, 31, 27, 12, 12, 22, 20, 4]
      Three-quarter metal and leather: [15, 23, 20, 9, 9, 18, 15, 3]
      Half metal and leather: [10, 15, 13, 6, 6, 11, 10, 2]
      Full chain mail: [24, 42, 28, 12, 14, 28, 24, 6]
      Three-quarter chain mail: [18, 31, 21, 9, 10, 21, 18, 5]
      Half chain mail: [12, 21, 14, 6, 7, 14, 12, 3]
      Full plate mail: [29, 53, 38, 18, 19, 39, 32, 6]
      Three-quarter plate mail: [21, 39, 28, 13, 14, 29, 24, 5]
      Half plate mail: [14, 26, 19, 9, 9, 19, 16, 3]
      Full plate armor: [36, 56, 48, 28, 34, 43, 40, 4]
      Three-quarter plate armor: [27, 42, 35, 21, 25, 32, 30, 3]
      Half plate armor: [18, 28, 23, 14, 17, 21, 20, 2]
  averaged-armor-simplified:
    name: Averaged Armor, Simplified
    page: 256
    key: Armor
    columns: {piercing: integer, cutting: integer, blunt: integer, fire: integer, chemical: integer, stunning: integer, electrical: integer}
    rows:
      Leather or padded: [13, 18, 15, 9, 9, 13, (gap)]
      Studded leather: [17, 23, 19, 11, 11, 18, (gap)]
      Metal and leather: [20, 31, 27, 12, 12, 22, -13]
      Chain mail: [24, 42, 28, 12, 14, 28, -22]
      Plate mail: [29, 53, 38, 18, 19, 39, -28]
      Plate armor: [35, 56, 47, 29, 35, 43, -24]
  averaged-armor-outfits:
    name: Averaged Armor Outfits
    page: 255-256
    key: Type
    columns:
      half: text
      three_quarter: {type: text, label: Three-quarter adds}
      full: {type: text, label: Full adds}
    rows:
      Leather or padded: [A padded coat or leather jerkin, Leather leggings and gloves, "A buckler, bracers or small shield"]
      Studded leather: [A studded coat or jerkin, Leather leggings and gloves, "Brassarts, a buckler or small shield"]
      Metal and leather: ["A ring or scale coat, or a jerkin and light breastplate", "Taces, leggings and gloves", "A cap, brassarts or small shield"]
      Chain mail: [A mail shirt and small helmet, "Gloves, leggings, and a helmet or camail", "Pauldrons and roundels, or a shield"]
      Plate mail: ["A mail shirt, chest plates and small helmet", "Limb plates, gauntlets, camail and cap", "Leg pieces, and perhaps a shield or gambeson"]
      Plate armor: ["Cuirass, brassarts and taces", "Cuissarts, gauntlets and helmet", "Full legs, extra plates and often a shield"]
  armor-categories:
    name: Armor Categories
    page: 247
    key: Category
    text: You can wear one item from each category.
    gap: Only three of at least twelve rows can be read. Each piece of [[armor]] lists what it covers.
    columns: [Items, Covers]
    rows:
      1: ["Jacket, coat", "Ultra-Vital, Super-Vital, Vital"]
      2-7: [(gap), (gap)]
      8: [Shoulder guards, (gap)]
      9-11: [(gap), (gap)]
      12: [Camail, (gap)]
  sample-armor-sheet:
    name: Sample Armor Sheet
    page: 230
    key: Damage
    text: A soldier in helm, jerkin, chain mail, chausses, boots and gauntlets, with a small kite shield.
    columns:
      ultra: integer
      super: integer
      vital: integer
      non_vital: {type: integer, label: Non-Vital}
      average: integer
    rows:
      Piercing: [24, 17, 19, 22, 20]
      Cutting: [44, 29, 32, 37, 35]
      Blunt: [29, 24, 19, 23, 23]
      Fire: [16, 13, 13, 13, 13]
      Chemical: [19, 16, 15, 16, 16]
      Stunning: [31, 24, 23, 25, 25]
      Electrical: [-14, -6, -7, -12, -9]
  yeti-armor:
    name: Natural Armor of a Yeti
    page: 247
    key: Damage
    text: Thick fur and hide.
    gap: One of the Fire and Chemical columns has 3 layers and the other seems to have none, but our copy doesn't show which.
    ruling: Only dashes follow the Stunning column, so it has none against electricity.
    columns:
      ultra: integer
      super: integer
      vital: integer
      non_vital: {type: integer, label: Non-Vital}
      average: integer
    rows:
      Piercing: [8, 6, 4, 2, 5]
      Cutting: [8, 6, 4, 2, 5]
      Blunt: [12, 9, 6, 3, 7]
      Fire: [(gap), (gap), (gap), (gap), (gap)]
      Chemical: [(gap), (gap), (gap), (gap), (gap)]
      Stunning: [28, 21, 14, 7, 17]
      Electrical: [0, 0, 0, 0, 0]
  stone-golem-armor:
    name: Natural Armor of a Stone Golem
    page: 247
    key: Damage
    text: Enchanted rock.
    columns:
      ultra: integer
      super: integer
      vital: integer
      non_vital: {type: integer, label: Non-Vital}
      average: integer
    rows:
      Piercing: [80, 60, 40, 20, 50]
      Cutting: [80, 60, 40, 20, 50]
      Blunt: [80, 60, 40, 20, 50]
      Fire: [20, 15, 10, 5, 12]
      Chemical: [80, 60, 40, 20, 50]
      Stunning: [80, 60, 40, 20, 50]
      Electrical: [40, 30, 20, 10, 25]
