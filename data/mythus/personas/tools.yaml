defaults: {rule_set: Advanced}
tables:
  point-distribution:
    name: Point Distribution
    page: 67
    key: CATEGORY
    columns: {total: integer}
    rows: {Best: [50], Second: [45], Third: [45], Fourth: [40], Fifth: [40], Last: [35]}
tools:
  heroic-persona:
    name: Heroic Persona Generator
    aliases: [Character generator, Make a persona]
    type: generator
    page: 58
    text: >-
      A whole persona. Keep what you like, reroll the rest, or set anything. It picks among the Vocations whose
      bundles are whole, but you can set any Vocation or race. To use the bundle in your book, set Bundle and
      type it without commas in the names: "Combat Hand Weapons 24, Survival 12, Foreign Language (French) 8".
      Quirks are counted in, but add a 7th child's gifts yourself. Set fewer Sub-Areas than you have
      slots to specialize, or to leave the rest until play.
    uses: [Creating a Heroic Persona]
    procedure: personas.persona.generate
    makes: {kind: personas, each: "[facts]"}
    ruling:
      - The best scores go to the Capacities and to the Vocation's TRAIT. The other TRAITS follow in random order. With points, Capacity takes 40% of each total.
      - Birth SEC decides wealth, background and connections, as it does the universal Areas.
      - An ATTRIBUTE formula is the Area's own unless the Vocation lists another. Fractions are dropped.
      - Random bonus Areas give no Heka. If you choose some that do, they are held to the rows of [[TRAIT Limitations]] that survive. A bundle is never cut.
      - Quirks change STEEP after the bonus Areas and before age. STEEP above its TRAIT is lost. A Quirk's bonus to an Area that you lack waits until you learn it.
      - Sub-Areas are drawn at random, with no specialty, and Riding starts with horses. An Area whose Sub-Areas the book doesn't list shows only its slots. For Weapons, Special Skill the tricks are drawn, and you pair them with weapons.
      - The book has you choose a native tongue by nationality, and ties neither to its table of peoples. So the tongue is drawn by itself, and you can set it to suit.
      - A Vocation of Alchemy, Dweomercræft, Mysticism or Priestcræft draws again in place of [[quirks/non-magickal-persona]]. Any other keeps what the book's table gives, so a Shaman or a Seer can be left with no Heka. The book has the GM see that Quirks fit, so reroll them if that one doesn't.
      - The book has you buy arms from Net Worth, but most prices are lost, so none is taken off. You get a dagger, a hand weapon whose figures survive, and a missile weapon, from your Sub-Areas and within your PMPow. Armor comes from [[Usual Armor]], and the name from [[Persona Names]].
      - Heka follows the Areas' descriptions, as in [[Heka Pool]]. Only a persona with Castings rolls for a store from TRAITS, and the first is the Vocation's.
      - You know each sample Casting of your Areas up to your Grade. The lists of Schools, Ethoi and other Areas are in the Mythus Magick book, so add those to the sheet yourself.
      - STEEP for age is dealt evenly. A non-human's wealth is that of a human of the same Age Level.
    numbers:
      attribute: 2d6+8
      capacity_share: 0.4
      per_sec: 5
      trade_per_sec: 3
      primitive_etiquette: 5
      area_roll: 2d10
      perception_trait: 100
      perception_bonus: 5
      enhance_least: 2
      enhance_most: 6
      full_practice_trait: 101
      most_base_steep: 100
      lost_base_steep: 12
      lost_rows_steep: 0
      lost_sec_shift: 0
    stand_in:
      lost_base_steep: A lost base STEEP counts as 12, the commonest, kept between the legible rows above and below it.
      lost_rows_steep: Rows of a bundle that have lost their names are left out.
      lost_sec_shift: Where a Vocation's SEC figures are lost, it is open to any class that the text doesn't bar, and starts at the birth SEC.
    inputs:
      method: {type: "choice of Dice, Points", label: ATTRIBUTES by, default: dice}
      vocation_bonus: {type: flag, label: "+3 to the Vocation's TRAIT"}
      enhanced_steep: {type: flag, label: Enhanced STEEP for one bonus Area}
      civilized: {type: flag, label: Ages with magickal health care}
    examples:
      - name: Dirk Galligher, cavalier
        page: 67
        seed: 1
        inputs:
          sec: 7
          quirks: sense-of-direction
          vocation: cavalier
          attributes: MRCap 18, MRPow 13, MRSpd 13, MMCap 18, MMPow 14, MMSpd 13, PMCap 20, PMPow 16, PMSpd 15, PNCap 19, PNPow 15, PNSpd 14, SMCap 17, SMPow 12, SMSpd 11, SPCap 17, SPPow 12, SPSpd 10
        expect: {mental: 89, physical: 99, spiritual: 79, bonus_counts.Mental: 3, bonus_counts.Physical: 4, bonus_counts.Spiritual: 3}
      - name: Alyssa, of the Gray School
        page: 396
        seed: 1
        inputs:
          sec: 6
          quirks: extra-special-connection, organized-and-efficient
          vocation: gray-school
          attributes: MRCap 20, MRPow 17, MRSpd 16, MMCap 19, MMPow 18, MMSpd 15, PMCap 16, PMPow 11, PMSpd 11, PNCap 17, PNPow 11, PNSpd 10, SMCap 18, SMPow 13, SMSpd 12, SPCap 17, SPPow 12, SPSpd 12
        expect: {mental: 105, physical: 76, spiritual: 84, connection_count: 2, bonus_counts.Mental: 5, bonus_counts.Physical: 3, bonus_counts.Spiritual: 3}
      - name: Alyssa's Areas
        page: 396
        seed: 1
        inputs:
          sec: 6
          quirks: sense-of-direction
          counter_quirks: color-blind
          vocation: gray-school
          attributes: MRCap 20, MRPow 17, MRSpd 16, MMCap 19, MMPow 18, MMSpd 15, PMCap 16, PMPow 11, PMSpd 11, PNCap 17, PNPow 11, PNSpd 10, SMCap 18, SMPow 13, SMSpd 12, SPCap 17, SPPow 12, SPSpd 12
          native_tongue: brythokelltic
          bonus_mental: astronomy
          bonus_physical: escape
          bonus_spiritual: leadership
          bonus_rolls: Astronomy 10, Escape 10, Leadership 10
        expect:
          mental_areas.Etiquette & Social Graces: 30
          mental_areas.Native Tongue (Brythokelltic): 49
          mental_areas.Trade Language: 37
          mental_areas.Dweomercræft (Gray School): 43
          mental_areas.Astronomy: 29
          physical_areas.Riding: 30
      - name: An astrologer's bonus Areas
        page: 97
        seed: 1
        inputs:
          vocation: astrologer
          quirks: sense-of-direction
          counter_quirks: color-blind
          attributes: MRCap 17, MRPow 15, MRSpd 15, MMCap 16, MMPow 15, MMSpd 15, PMCap 13, PMPow 11, PMSpd 11, PNCap 13, PNPow 11, PNSpd 11, SMCap 19, SMPow 18, SMSpd 18, SPCap 19, SPPow 18, SPSpd 18
        expect: {mental: 93, physical: 70, spiritual: 110, bonus_counts.Mental: 3, bonus_counts.Physical: 2, bonus_counts.Spiritual: 5}
      - name: A mountebank's enhanced STEEP
        page: 97
        seed: 1
        inputs:
          vocation: mountebank
          quirks: sense-of-direction
          counter_quirks: color-blind
          attributes: MRCap 20, MRPow 17, MRSpd 16, MMCap 19, MMPow 18, MMSpd 15, PMCap 16, PMPow 11, PMSpd 11, PNCap 17, PNPow 11, PNSpd 10, SMCap 18, SMPow 13, SMSpd 12, SPCap 17, SPPow 12, SPSpd 12
          enhanced_steep: yes
          enhanced_roll: 15
        expect: {enhanced_points: 35}
      - name: A Speed held to its Capacity at 12
        page: 105
        seed: 1
        text: The book leaves her PMCap at 16, so she takes 2 of the 4. Its table raises that PMCap to 17, so she takes 3.
        inputs:
          vocation: cavalier
          age: 12
          quirks: sense-of-direction
          counter_quirks: color-blind
          attributes: MRCap 20, MRPow 17, MRSpd 16, MMCap 19, MMPow 18, MMSpd 15, PMCap 16, PMPow 11, PMSpd 14, PNCap 17, PNPow 11, PNSpd 10, SMCap 18, SMPow 13, SMSpd 12, SPCap 17, SPPow 12, SPSpd 12
        expect: {adjusted.PMCap: 17, adjusted.PMSpd: 17}
      - name: A dweomercræfter by points
        page: 67
        seed: 1
        inputs: {method: points, vocation: green-school, quirks: well-spoken}
        expect: {mental: 95, attributes.MRCap: 20, attributes.MRPow: 15, attributes.MRSpd: 15}
  persona-statistics:
    name: Persona Statistics
    type: calculator
    page: 64
    text: Type each CATEGORY as Capacity, Power, Speed.
    uses: [TRAITS and ATTRIBUTES]
    procedure: personas.statistics.statistics
    numbers: {most_physical: 30, most_other: 40, iq_factor: 2}
    inputs:
      mr: {type: list of integer, label: Mental Reasoning, default: [18, 13, 13], personal: yes}
      mm: {type: list of integer, label: Mental Mnemonic, default: [18, 14, 13], personal: yes}
      pm: {type: list of integer, label: Physical Muscular, default: [20, 16, 15], personal: yes}
      pn: {type: list of integer, label: Physical Neural, default: [19, 15, 14], personal: yes}
      sm: {type: list of integer, label: Spiritual Metaphysical, default: [17, 12, 11], personal: yes}
      sp: {type: list of integer, label: Spiritual Psychic, default: [17, 12, 10], personal: yes}
    examples:
      - {name: Dirk, expect: {categories.PM: 51, categories.PN: 48, physical: 99, mental: 89, spiritual: 79}}
      - name: A dweomercræfter's points
        page: 67
        inputs: {mr: [20, 15, 15], mm: [18, 14, 13], pm: [16, 12, 12], pn: [14, 11, 10], sm: [16, 12, 12], sp: [18, 14, 13]}
        expect: {mental: 95, physical: 75, spiritual: 85}
      - {name: Four scores of 15, inputs: {mr: [15, 15, 15], mm: [15, 15, 15]}, expect: {iq: 120}}
  trait-levels:
    name: Damage and Effect Levels Calculator
    type: calculator
    page: 68
    uses: [TRAITS and ATTRIBUTES#Damage and Effect Levels]
    erratum: Alyssa's Critical Level reads 7 in our copy. 90% of 76 is 68.
    numbers: {wound: 75, critical: 90, recovery: 10, effect: 80}
    inputs:
      mental: {type: integer, min: 1, default: 89, personal: yes}
      physical: {type: integer, min: 1, default: 99, personal: yes}
      spiritual: {type: integer, min: 1, default: 79, personal: yes}
    values:
      wound_level: physical * wound // 100
      critical_level: physical * critical // 100
      recovery_level: physical * recovery // 100
      mental_effect_level: mental * effect // 100
      spiritual_effect_level: spiritual * effect // 100
    say: "WL {wound_level}, CL {critical_level}, RL {recovery_level}."
    examples:
      - {name: Dirk, expect: {wound_level: 74, critical_level: 89, recovery_level: 9, mental_effect_level: 71, spiritual_effect_level: 63}}
      - name: Alyssa
        inputs: {mental: 105, physical: 76, spiritual: 84}
        expect: {wound_level: 57, critical_level: 68, recovery_level: 7, mental_effect_level: 84, spiritual_effect_level: 67}
  sub-area-slots:
    name: Sub-Area Slots
    aliases: [Specialization calculator]
    type: calculator
    page: 98
    uses: [Starting K/S Areas#Sub-Areas and specialization]
    erratum: The example makes 51 × 1.5 come to 75. It is 76.
    numbers: {slots_to_specialize: 2, few_sub_areas: 6, slots_for_few: 4}
    inputs:
      steep: {type: integer, label: STEEP, min: 1, default: 35, personal: yes}
      total: {type: integer, label: Sub-Areas that the Area has, min: 1, default: 10}
      specialize: {type: flag}
    values:
      listed: {formula: 'lookup("sub-area-table", steep).slots', hidden: yes}
      has_all: {formula: 'listed == "all" or (listed >= slots_for_few and total < few_sub_areas)', hidden: yes}
      slots: total if has_all else listed
      special: {formula: specialize and (has_all or slots >= slots_to_specialize), label: Specialized}
      sub_areas_known: total if has_all else min(total, slots - (slots_to_specialize - 1 if special else 0))
      specialty_steep: {formula: 'floor(steep * numbers("ks-roll").specialised)', when: special, label: STEEP in the specialty}
      proofed: {formula: total // 2, when: special and has_all, label: Proofed at full STEEP}
      other_steep: {formula: 'floor(steep * numbers("ks-roll").neglected) if special else steep', label: STEEP in the others}
    say: "Sub-Areas known: {sub_areas_known}."
    examples:
      - {name: Dirk's chain mail, inputs: {specialize: yes}, expect: {slots: 3, sub_areas_known: 2, specialty_steep: 52, other_steep: 17}}
      - {name: Dirk at 51, inputs: {steep: 51, specialize: yes}, expect: {sub_areas_known: 10, proofed: 5, specialty_steep: 76, other_steep: 25}}
      - {name: STEEP 36, inputs: {steep: 36}, expect: {slots: 3}}
      - {name: Alyssa's cards, inputs: {steep: 31, specialize: yes}, expect: {slots: 3, specialty_steep: 46, other_steep: 15}}
      - {name: Alyssa's riding, inputs: {steep: 30}, expect: {slots: 2}}
  literacy-roll:
    name: Literacy Roll
    type: check
    page: 60
    uses: [Social Class#Literacy]
    numbers: {peasant: 10, freeman: 20, aristocrat: 10}
    ruling: The bonus of a highly civilized state is added as percentage points.
    inputs:
      sec: {type: integer, label: SEC, min: 1, max: 9, default: 5, personal: yes}
      civilized: {type: flag, label: Highly civilized state}
    values:
      bonus: {formula: (peasant if sec <= 3 else freeman if sec <= 6 else aristocrat) if civilized else 0, hidden: yes}
      chance: {formula: 'lookup("sec-and-literacy", sec).literate + bonus', unit: "%"}
      rolled: d%
      outcome:
        cases: {Literate: rolled <= chance, Illiterate: otherwise}
    say: "{outcome}: {rolled} against {chance}."
    examples:
      - {name: A civilized freeman, inputs: {civilized: yes}, dice: [50], expect: {chance: 50, outcome: literate}}
  age-effects:
    name: Age Effects
    type: calculator
    page: 105
    uses: [Personal Details#Age]
    procedure: personas.age.age_effects
    numbers: {prime_level: 4, civilized_steep: 12, least_attribute: 6, lost_change: 0}
    stand_in: {lost_change: A lost cell of the age table changes nothing.}
    inputs:
      age: {type: integer, default: 16, personal: yes}
      people: {type: "choice of Human, Civilized, Alfar, Alfen, Dwarf, Elf, Gnome", default: human, help: Civilized is a human with magickal health care}
    examples:
      - {name: Rafael at 16, expect: {changes.STEEP: -50, changes.Attractiveness: 2, changes.PCap: 3, changes.PSpd: 2, changes.SPow: -2}}
      - {name: Rafael at 20, inputs: {age: 20}, expect: {changes.STEEP: -10, changes.Attractiveness: 3, changes.PCap: 4, changes.PSpd: 3}}
  instant-details:
    name: Instant Persona Details
    type: generator
    page: 108
    uses: [Personal Details]
    procedure: personas.details.instant_details
    numbers: {attractiveness: 2d6+8, most_attractiveness: 20, most_joss: 14}
    inputs:
      sec: {type: integer, label: SEC, min: 1, max: 9, default: 6, personal: yes}
    examples:
      - {name: Alyssa's looks, seed: 1, inputs: {attractiveness: 18}, expect: {looks: Striking}}
  starting-wealth:
    name: Starting Wealth
    type: generator
    page: 114
    uses: [Wealth and Possessions#Starting money]
    procedure: personas.resources.starting_wealth
    ruling: Net Worth includes the bank, yet the dice can put more there. The bank is then cut to the Net Worth, and nothing is left for possessions.
    numbers: {steed_physical: 120, bucs_per_point: 1000, lost_factor: 1}
    stand_in:
      lost_factor: A lost factor for age leaves wealth unchanged.
    inputs:
      sec: {type: integer, label: SEC, min: 1, max: 9, default: 6, personal: yes}
      age: {type: integer, label: Age in human years, min: 12, default: 30, personal: yes}
    examples:
      - {name: Dirk, page: 115, inputs: {sec: 7, age: 29}, dice: [10, 10, 6, 12, 1, 1, 1, 1, 1, 1], expect: {net_worth: 100000, cash: 3000, dmi: 1200, possessions: 90000}}
  roll-connections:
    name: Roll Special Connections
    type: generator
    page: 115
    uses: [Wealth and Possessions#Special Connections]
    procedure: personas.resources.roll_connections
    numbers: {trait_needed: 90}
    inputs:
      sec: {type: integer, label: SEC, min: 1, max: 9, default: 6, personal: yes}
      traits: {type: list of integer, label: The three TRAITS, default: [105, 76, 84], personal: yes}
      extra: {type: integer, label: More from Quirks, min: 0, max: 10, default: 0}
      adventurer: {type: flag, label: One is an OP Heroic Persona}
    examples:
      - {name: Alyssa, inputs: {extra: 1, adventurer: yes}, dice: [6, 11], expect: {connection_count: 2}}
  buy-a-mount:
    name: Buy a Mount
    type: generator
    page: 121
    text: A war horse or an elephant is the plainest of its kind, at the base price.
    uses: ["Mounts, Vehicles and Ships"]
    numbers: {worth: 0.5}
    values:
      mount: {pick: mounts}
      price: {formula: roll(mount.price), unit: BUCs}
      physical: {formula: roll(mount.physical), label: Physical damage points}
      load: {formula: mount.load, unit: lb}
      net_worth: {formula: floor(price * worth), label: Counts in Net Worth as, unit: BUCs}
    say: "{mount}: {price} BUCs."
    examples:
      - {name: A racer, inputs: {mount: racer}, dice: [12, 1, 2, 3, 4, 5], expect: {price: 12000, physical: 155, net_worth: 6000}}
  buy-a-vehicle:
    name: Buy a Vehicle
    type: generator
    page: 121
    uses: ["Mounts, Vehicles and Ships"]
    values:
      vehicle: {pick: vehicles}
      price: {formula: roll(vehicle.price), unit: BUCs}
      damage_points: roll(vehicle.damage_points)
    say: "{vehicle}: {price} BUCs."
    examples:
      - {name: A cart, inputs: {vehicle: cart}, dice: [1, 3, 5, 5], expect: {price: 900, damage_points: 30}}
  gem-value:
    name: Gem Value
    type: calculator
    page: 113
    uses: [Wealth and Possessions#Money]
    ruling: The size premium for a stone of 26 to 50 carats applies to every carat.
    numbers: {small: 25, large: 50, small_premium: 1, large_premium: 2, color_premium: 1, huge_factor: 3}
    inputs:
      carats: {type: number, min: 0, default: 10}
      rate: {type: number, label: BUCs a carat, min: 0, default: 10000}
      rare_color: {type: flag}
    values:
      size: {formula: 0 if carats <= 1 or carats > large else small_premium if carats <= small else large_premium, hidden: yes}
      premium: {formula: carats * (size + (color_premium if rare_color and carats <= large else 0)), unit: "%"}
      value: {formula: floor(carats * rate * (huge_factor if carats > large else 1) * (100 + premium) / 100), unit: BUCs}
    say: "{value} BUCs."
    examples:
      - {name: A 10-carat diamond, expect: {premium: 10, value: 110000}}
