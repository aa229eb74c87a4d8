tools:
  adventurer:
    name: Adventurer
    aliases: [Character generator, Character sheet, Random character]
    type: generator
    page: 12-35
    text: >-
      A complete starting character. Set any field to make that choice yourself, and type your own
      specializations, such as Language (Swahili). Tap a skill or a weapon to roll it.
    ruling:
      - The default is a privileged young adult from industrial New England, the only place with names in the book.
      - A rolled profession is one usual for the standing, or outside industrial cultures for the culture. You may set any.
      - Each listed skill, or group of alternatives, can be chosen once per step.
      - An attribute that you set may be [[tools/adventurer > lowest_attribute]] to [[tools/adventurer > highest_attribute]], or up to [[tools/adventurer > highest_inherited]] for those that [[tools/inherited-size]] can roll.
      - >-
        From 40, keep, reroll or set your attributes under "Attributes before aging" (`young_str` and so
        on). One set by its plain name, or kept from a younger sheet, is as played and loses nothing. The
        checks use the finished Fortitude and Willpower. Losses lower the attributes and all that follows
        from them, but not skills or their caps, and they stop at 1, so that the adventurer is alive.
      - Polyglot replaces one of the abilities that every member of the profession has.
      - A Fighting Method among the book's examples has all of its bonus abilities from the start. Any other has none.
      - >-
        An Occult skill that is named for a sample path has that path's spells. A Magus's best one, and
        one of your own naming, take those of a random sample path. Any other is academic study, with no
        spells until you set its path.
      - Noblesse Oblige is scored as a bond to an organization.
      - An adventurer level replaces the free points of both age and Int.
      - With skill caps, a bonus stops at the cap, and a base value above the cap is kept.
      - >-
        A Fighting Method covers weapons of the same category as its suggested ones, and in melee the
        same size. One with no suggested weapons covers all that you carry. Any other weapon
        defaults to Unarmed or Athletics at Hard, the mildest penalty on page 65. The gamemaster may
        allow better by [[tables/substituting-weapons]].
    uses: [Creating an Adventurer]
    procedure: characters.adventurer.generate
    makes: {kind: adventurers, skills: "merge(common_skills, trained_skills)", path: '"" if path == "None" else path'}
    numbers:
      culture_points: 100
      profession_points: 100
      limit: 15
      professional_skills: 3
      repeat_bonus: 10
      hobby_cost: 10
      family_connections: 6
      two_motivators: 50
      three_motivators: 75
      noblesse_oblige: 50
      lowest_attribute: 3
      highest_attribute: 18
      highest_inherited: 20
      points_at_a_time: 5
      professional_weight: 3
    inputs:
      motivator_scores: {type: flag, label: Score drives and bonds (optional rule)}
      int_bonus: {type: flag, label: Int changes free points, group: More optional rules, when: not level}
      cha_bonus: {type: flag, label: Cha adds connections, group: More optional rules}
      skill_caps: {type: flag, label: Cap skills, group: More optional rules}
      inherited_size: {type: flag, label: Siz runs in the family, group: More optional rules}
      polyglot: {type: flag, label: Swap an ability for Polyglot, group: More optional rules}
      level: {type: integer, label: Adventurer level, optional: yes, min: 2, max: 10, help: Sets free points in place of age, group: More optional rules}
    examples:
      - name: Harley Warren's attributes
        seed: 1
        inputs: {str: 14, con: 14, siz: 15, int: 14, pow: 13, dex: 13, cha: 12, profession: scholar, age: 32}
        expect: {hit_points: 15, wound: 8, rationality: 70, action_points: 3, networking_points: 12, enc_limit: 29}
      - name: Age takes its toll
        seed: 1
        inputs: {young_con: 14, siz: 15, young_int: 14, young_pow: 13, young_dex: 13, age: 62, aging: "Con 3, Int 3"}
        expect: {con: 11, int: 11, hit_points: 13, rationality: 65, action_points: 2}
tables:
  starting-gear:
    name: Suggested Starting Gear
    ruling: The book gives no starting kit, and lets you own what your standard of living affords. These are suggestions.
    key: For
    columns: {gear: list of link to gear}
    rows:
      Everyone: {gear: [boots, haversack]}
      Engineering: {gear: [toolset-basic]}
      Forensics: {gear: [forensics-kit-mobile]}
      Knowledge (Cartography): {gear: [compass]}
      Mechanisms: {gear: [toolset-basic, lock-picks]}
      Medicine: {gear: [medical-kit-basic]}
      Ride: {gear: [saddle-bags]}
      Survival: {gear: [bedroll, rope, compass]}
      Tracking: {gear: [binoculars-or-telescope]}
  starting-weapons:
    name: Suggested Starting Weapons
    ruling: The book leaves starting weapons, and those of most Fighting Methods, to the gamemaster. These are suggestions.
    key: Fighting Method
    columns: {weapons: list of link to weapons}
    rows:
      Bartitsu: {weapons: [club-or-pickaxe-handle]}
      Bedouin Saboteur: {weapons: [scimitar-or-shashka, khanjar, 303-rifle, dynamite-stick]}
      Bedouin Skirmisher: {weapons: [scimitar-or-shashka, khanjar, 303-rifle]}
      Cavalry: {weapons: [303-rifle, 45-revolver]}
      Concealed Weapons: {weapons: [32-revolver, knife]}
      Exotic Weapons: {weapons: [harpoon-gun]}
      Fencing: {weapons: [sword]}
      Firearms: {weapons: [38-revolver, 22-rifle]}
      Honghuzi Bandit: {weapons: [303-rifle, 38-revolver]}
      Hunting: {weapons: [303-rifle, knife]}
      Infantry: {weapons: [303-rifle, 38-revolver, bayonet-attached]}
      Knife Throwing: {weapons: [knife]}
      Moro Insurgent: {weapons: [barong, kris, shield]}
      Mounted Firearms: {weapons: [45-revolver, 303-rifle]}
      Street Fighting: {weapons: [knife, brass-knuckles]}
      Street Thug: {weapons: [knife, brass-knuckles]}
