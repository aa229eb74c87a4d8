defaults: {page: 99}
cartridges:
  22-short:
    name: .22 Short
    category: Handgun
    damage: 1d4+2
    page: 90
  25-acp:
    name: .25 ACP
    category: Handgun
    damage: 1d4+2
  32-acp:
    name: .32 ACP
    category: Handgun
    damage: 1d8
  32-rimfire:
    name: .32 Rimfire
    category: Handgun
    damage: 1d8
  32-s-w:
    name: .32 S&W
    category: Handgun
    damage: 1d8
  32-s-w-long:
    name: .32 S&W Long
    category: Handgun
    damage: 1d8
  38-acp:
    name: .38 ACP
    category: Handgun
    damage: 1d8+1
  380-acp:
    name: .380 ACP
    category: Handgun
    damage: 1d6+3
  38-s-w:
    name: .38 S&W
    category: Handgun
    damage: 1d6+2
  38-special:
    name: .38 Special
    category: Handgun
    damage: 1d6+2
  41-short:
    name: .41 Short
    category: Handgun
    damage: 1d4+2
  44-russian:
    name: .44 Russian
    category: Handgun
    damage: 1d12
  442-webley:
    name: .442 Webley
    category: Handgun
    damage: 1d8
  45-acp:
    name: .45 ACP
    category: Handgun
    damage: 1d10+2
  45-colt:
    name: .45 Colt
    category: Handgun
    damage: 1d10+2
  455-webley:
    name: .455 Webley
    category: Handgun
    damage: 1d10+2
  455-webley-manstopper:
    name: .455 Webley Manstopper
    category: Handgun
    damage: 1d8+4
    text: "[[Upgraded ammunition]] for guns in [[.455 Webley]]."
  7-62mm-nagant:
    name: 7.62mm Nagant
    category: Handgun
    damage: 1d6+2
  7-63mm-mauser:
    name: 7.63mm Mauser
    category: Handgun
    damage: 1d8
  7-65mm-parabellum:
    name: 7.65mm Parabellum
    category: Handgun
    damage: 1d8
  7-65mm-mannlicher:
    name: 7.65mm Mannlicher
    category: Handgun
    damage: 1d8+1
  8mm-french-ordnance:
    name: 8mm French Ordnance
    category: Handgun
    damage: 1d8
  8mm-gasser:
    name: 8mm Gasser
    category: Handgun
    damage: 1d8
  8mm-nambu:
    name: 8mm Nambu
    category: Handgun
    damage: 1d8
  8mm-roth-steyr:
    name: 8mm Roth-Steyr
    category: Handgun
    damage: 1d8+1
  9-x-20mm-sr-browning-long:
    name: 9 × 20mm SR Browning Long
    category: Handgun
    damage: 1d6+2
  9mm-glisenti:
    name: 9mm Glisenti
    category: Handgun
    damage: 1d8
  9mm-japanese-revolver:
    name: 9mm Japanese Revolver
    category: Handgun
    damage: 1d8
  9mm-parabellum:
    name: 9mm Parabellum
    category: Handgun
    damage: 1d8+1
  10-4mm-italian-ordnance:
    name: 10.4mm Italian Ordnance
    category: Handgun
    damage: 1d10+1
  10-6-x-25r-german-ordnance:
    name: 10.6 × 25R German Ordnance
    category: Handgun
    damage: 1d12
  11-2-x-29-5mm-montenegrin:
    name: 11.2 × 29.5mm Montenegrin
    category: Handgun
    damage: 1d10+2
  30-06-springfield:
    name: .30-06 Springfield
    category: Rifle
    damage: 2d6+4
  30-30-winchester:
    name: .30-30 Winchester
    category: Rifle
    damage: 2d6+2
  30-40-krag:
    name: .30-40 Krag
    category: Rifle
    damage: 1d12+2
  303-british:
    name: .303 British
    category: Rifle
    damage: 2d6+4
  32-winchester:
    name: .32 Winchester
    category: Rifle
    damage: 2d6+2
  351-winchester:
    name: .351 Winchester
    category: Rifle
    damage: 2d8
  401-winchester:
    name: .401 Winchester
    category: Rifle
    damage: 2d6+5
  43-spanish:
    name: .43 Spanish
    category: Rifle
    damage: 2d6+4
  45-70-405:
    name: .45-70-405
    category: Rifle
    damage: 2d6+4
  577-450-martini-henry:
    name: .577/450 Martini-Henry
    category: Rifle
    damage: 2d8+2
    text: A critical hit causes [[Shatter]] in place of [[Impale]].
  577-nitro-express:
    name: .577 Nitro Express
    category: Rifle
    damage: 2d10+4
  58-caliber-minie-ball:
    name: .58 caliber Minié ball
    category: Rifle
    damage: 2d8+2
    text: A critical hit causes [[Shatter]] in place of [[Impale]].
  71-inch-musket-ball:
    name: .71 inch musket ball
    category: Rifle
    damage: 2d8+1d4
    text: A critical hit causes [[Shatter]] in place of [[Impale]].
  6mm-lee-navy:
    name: 6mm Lee Navy
    category: Rifle
    damage: 1d12+2
  6-5-x-50mm-arisaka:
    name: 6.5 × 50mm Arisaka
    category: Rifle
    damage: 2d6+3
  6-5-x-52mm-carcano:
    name: 6.5 × 52mm Carcano
    category: Rifle
    damage: 2d6+4
  6-5-x-55mm:
    name: 6.5 × 55mm
    category: Rifle
    damage: 2d6+4
  7-x-57mm-mauser:
    name: 7 × 57mm Mauser
    category: Rifle
    damage: 2d6+4
  7-62-x-54mmr:
    name: 7.62 × 54mmR
    category: Rifle
    damage: 2d6+3
  7-65-x-53mm-mauser:
    name: 7.65 × 53mm Mauser
    category: Rifle
    damage: 2d6+4
  7-92-x-57mm-mauser:
    name: 7.92 × 57mm Mauser
    category: Rifle
    damage: 2d6+4
  8-x-50mmr-lebel:
    name: 8 × 50mmR Lebel
    category: Rifle
    damage: 2d6+4
  8-x-50mmr-mannlicher:
    name: 8 × 50mmR Mannlicher
    category: Rifle
    damage: 2d6+4
  8-x-53mmr-murata:
    name: 8 × 53mmR Murata
    category: Rifle
    damage: 2d6+4
  8mm-lebel:
    name: 8mm Lebel
    category: Rifle
    damage: 2d6+4
  10-75-x-58mmr:
    name: 10.75 × 58mmR
    category: Rifle
    damage: 2d6+4
  11-x-59mmr:
    name: 11 × 59mmR
    category: Rifle
    damage: 2d6+4
  11-15-x-58mmr:
    name: 11.15 × 58mmR
    category: Rifle
    damage: 2d6+4
  11-15-x-60mmr:
    name: 11.15 × 60mmR
    category: Rifle
    damage: 2d6+4
  11mm-albini:
    name: 11mm Albini
    category: Rifle
    damage: 2d8+1
  14-x-33r:
    name: 14 × 33R
    category: Rifle
    damage: 2d8
  jezail-round:
    name: Jezail round
    category: Rifle
    damage: 2d8+1d4
    text: A critical hit causes [[Shatter]] in place of [[Impale]].
  sabot-shell:
    name: Sabot shell
    category: Rifle
    damage: 2d8
    text: A critical hit causes [[Shatter]] in place of [[Impale]].
  10-gauge:
    name: 10 gauge
    category: Shotgun
    damage: 3d6+6
    middle_damage: 1d6+6
    far_damage: 1d6
  12-gauge:
    name: 12 gauge
    category: Shotgun
    damage: 4d6
    middle_damage: 1d12
    far_damage: 1d6
  16-gauge:
    name: 16 gauge
    category: Shotgun
    damage: 3d6
    middle_damage: 1d10
    far_damage: 1d6
  20-gauge:
    name: 20 gauge
    category: Shotgun
    damage: 3d6
    middle_damage: 1d8
    far_damage: 1d6
