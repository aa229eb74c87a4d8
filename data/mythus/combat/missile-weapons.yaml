defaults: {rule_set: Advanced, page: 238-239}
weapons:
  aclis-thrown:
    name: Aclis (thrown)
    use: Thrown
    sub_area: Club
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A spiked club on a 20-foot cord, which limits its range and brings it back.
  aklys:
    name: Aklys
    use: Thrown
    sub_area: Dart
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A heavy metal dart for skirmishers.
  assegai-thrown:
    name: Assegai (thrown)
    use: Thrown
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    min_pmpow: 13
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: The light assegai, much like a javelin.
  axe-hand-thrown:
    name: Axe, Hand (thrown)
    aliases: [Throwing Axe]
    use: Thrown
    sub_area: Axe
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    min_pmpow: 13
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hurled hatchet.
  blowgun:
    name: Blowgun
    use: Propelled
    sub_area: Blowgun
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: Silent and short in range. Its darts usually carry poison.
  bolas:
    name: Bolas
    use: Thrown
    sub_area: Club
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    min_pmpow: 12
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: It also needs PNPow 15. A Special Hit entangles the foe, who may need a roll to avoid a crippling injury.
  boomerang:
    name: Boomerang
    use: Thrown
    sub_area: Boomerang
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: The war boomerang doesn't come back; only the small fowling kind does.
  bow-short-self:
    name: Bow, Short Self
    aliases: [Short Bow]
    use: Propelled
    sub_area: Bow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    composition: (gap)
    min_pmpow: 6
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A one-piece or built bow. When wet it loses half its range and any strength bonus.
  bow-medium-self:
    name: Bow, Medium Self
    aliases: [Medium Bow]
    use: Propelled
    sub_area: Bow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    composition: (gap)
    min_pmpow: 12
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A one-piece or built bow. When wet it loses half its range and any strength bonus.
  bow-long-self:
    name: Bow, Long Self
    aliases: [Long Bow, Longbow]
    use: Propelled
    sub_area: Bow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    negates: 9
    composition: (gap)
    min_pmpow: 18
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A one-piece or built bow. When wet it loses half its range and any strength bonus.
  bow-gulail:
    name: Bow, Gulail
    aliases: [Pellet Bow]
    use: Propelled
    sub_area: Bow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A self bow that shoots pellets. When wet it loses half its range and any strength bonus.
  bow-short-composite:
    name: Bow, Short Composite
    aliases: [Short Composite Bow]
    use: Propelled
    sub_area: Bow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    composition: (gap)
    min_pmpow: 10
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A backed or reflex bow. When wet it loses three quarters of its range and any strength bonus, and comes unglued unless it makes a Hard roll against 60.
  bow-medium-composite:
    name: Bow, Medium Composite
    aliases: [Medium Composite Bow]
    use: Propelled
    sub_area: Bow
    weapon_points: 5
    speed: 4
    damage: 3d6
    damage_type: Piercing
    composition: Wood
    min_pmpow: 14
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A backed or reflex bow. When wet it loses three quarters of its range and any strength bonus, and comes unglued unless it makes a Hard roll against 60.
  bow-long-composite:
    name: Bow, Long Composite
    aliases: [Long Composite Bow]
    use: Propelled
    sub_area: Bow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    negates: (gap)
    composition: (gap)
    min_pmpow: 18
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A backed or reflex bow. When wet it loses three quarters of its range and any strength bonus, and comes unglued unless it makes a Hard roll against 60.
  bow-foot:
    name: Bow, Foot
    aliases: [Foot Bow]
    use: Propelled
    sub_area: Footbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    negates: (gap)
    composition: (gap)
    min_pmpow: 16
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: "A long bow drawn while seated, with both feet and both hands: slow, accurate and far-reaching."
  cho-ko-nu:
    name: Cho-ko-nu
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    composition: (gap)
    min_pmpow: 13
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    magazine: 20
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A two-handed repeating crossbow of short range. It can shoot at two foes in a CT.
  club-thrown:
    name: Club (thrown)
    use: Thrown
    sub_area: Club
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hurled club.
  crossbow-hand-bolt:
    name: Crossbow, Hand (Bolt)
    aliases: [Hand Crossbow]
    use: Propelled
    sub_area: Crossbow
    weapon_points: 7
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A small, quick, accurate crossbow for close work. Its bolts can be poisoned.
  crossbow-hand-pellet:
    name: Crossbow, Hand (Pellet)
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hand crossbow that shoots pellets.
  crossbow-hand-stone:
    name: Crossbow, Hand (Stone)
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hand crossbow that shoots stones.
  crossbow-small-bolt:
    name: Crossbow, Small (Bolt)
    aliases: [Small Crossbow]
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: Slower than a bow, but easier to learn.
  crossbow-small-pellet:
    name: Crossbow, Small (Pellet)
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A small crossbow that shoots pellets.
  crossbow-medium:
    name: Crossbow, Medium
    aliases: [Medium Crossbow]
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: 3d6
    damage_type: Piercing
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: Slower than a bow, but easier to learn.
  crossbow-large:
    name: Crossbow, Large
    aliases: [Large Crossbow, Heavy Crossbow]
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: Piercing
    negates: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A match for the long bow, at about half its rate of fire.
  crossbow-repeating-pellet:
    name: Crossbow, Repeating (Pellet)
    use: Propelled
    sub_area: Crossbow
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    min_pmpow: 12
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    magazine: 30
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A lighter cousin of the cho-ko-nu that shoots pellets.
  dagger-thrown:
    name: Dagger (thrown)
    use: Thrown
    sub_area: Knife
    weapon_points: 5
    speed: 2
    damage: 2d6
    damage_type: Piercing
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hurled dagger. It is a medium missile to parry.
  dart:
    name: Dart
    aliases: [Small Dart]
    use: Thrown
    sub_area: Dart
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A 1-foot war dart, often poisoned. It is a small missile to parry.
  hammer-thrown:
    name: Hammer (thrown)
    use: Thrown
    sub_area: Club
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hurled hammer.
  harpoon-thrown:
    name: Harpoon (thrown)
    use: Thrown
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    min_pmpow: 15
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A Special Hit lodges it, and its line can then drag the victim.
  javelin:
    name: Javelin
    aliases: [Pilum]
    use: Thrown
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A light throwing spear of 4 to 7 feet. The pilum kind bends in a shield and makes it useless.
  javelin-thonged:
    name: Javelin, Thonged
    use: Thrown
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A wound thong adds force and accuracy.
  javelin-with-atlatl:
    name: Javelin with Atlatl
    aliases: [Atlatl]
    use: Thrown
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A throwing stick adds speed and range.
  knife-thrown:
    name: Knife (thrown)
    aliases: [Throwing Knife]
    use: Thrown
    sub_area: Knife
    weapon_points: 3
    speed: 2
    damage: 2d6
    damage_type: Piercing
    composition: Metal
    price: (gap)
    rate_of_fire: (gap)
    point_blank: 3
    short: 6
    medium: 9
    long: 12
    extreme: 15
    text: A knife balanced for throwing. It is a medium missile to parry.
    erratum: A combat example calls 5 yards Point Blank for it. We use the ranges that the rules for Juggling give.
  rock:
    name: Rock
    use: Thrown
    sub_area: Dart
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hurled stone, or a poor bludgeon. A thrown vial uses its ranges.
  sling-bullet:
    name: Sling (Bullet)
    use: Propelled
    sub_area: Sling
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A sling with lead bullets, which are sold by the dozen.
  sling-stone:
    name: Sling (Stone)
    use: Propelled
    sub_area: Sling
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A sling with stones.
  spear-thrown:
    name: Spear (thrown)
    use: Thrown
    sub_area: Spear
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    min_pmpow: 6
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A hurled spear. It is a large missile to parry.
  staff-sling:
    name: Staff Sling
    use: Propelled
    sub_area: Sling
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    ammunition_price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: A sling on a pole. It lobs heavy stones or fire pots over obstacles.
  throwing-star-small:
    name: Throwing Star, Small
    use: Thrown
    sub_area: Throwing star
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: Easy to hide and often poisoned. It is a small missile to parry.
  throwing-star-large:
    name: Throwing Star, Large
    use: Thrown
    sub_area: Throwing star
    weapon_points: (gap)
    speed: (gap)
    damage: (gap)
    damage_type: (gap)
    composition: (gap)
    price: (gap)
    rate_of_fire: (gap)
    point_blank: (gap)
    short: (gap)
    medium: (gap)
    long: (gap)
    extreme: (gap)
    text: Easy to hide and often poisoned. It is a medium missile to parry.
  arrow:
    name: Arrow
    use: Ammunition
    text: Shot from a bow, whose figures it uses. Arrows are always priced at average quality.
  bolt:
    name: Bolt
    aliases: [Quarrel]
    use: Ammunition
    text: Shot from a crossbow, whose figures it uses. Bolts are always priced at average quality.
