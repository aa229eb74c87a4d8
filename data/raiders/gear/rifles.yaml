weapons:
  jezail:
    name: Jezail
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: Jezail round
    effects: [Shatter]
    range: 125
    rate: [Single]
    rounds: 1
    reload: 2 Combat Rounds
    malf: 93
    malf_poor: 65
    action: Special
    origin: [Afghanistan]
    text: It fires large rounds of many sorts.
  m1867-werndl-holub-upgrade:
    name: M1867 Werndl–Holub (upgrade)
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 11.15 × 58mmR
    effects: [Impale]
    range: 125
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 100
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [Austria-Hungary]
    year: 1867
  mannlicher-m1895:
    name: Mannlicher M1895
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 8 × 50mmR Mannlicher
    effects: [Impale]
    range: 175
    rate: [Single, Two shots]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [Austria-Hungary]
    year: 1895
    text: With a [[Fighting Method]] that covers it, it can fire [[tables/rates-of-fire|two shots]] a turn; otherwise one.
  mannlicher-m1886:
    name: Mannlicher M1886
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 11.15 × 58mmR
    effects: [Impale]
    range: 175
    rate: [Single, Two shots]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 99
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [Austria-Hungary]
    year: 1886
    text: With a [[Fighting Method]] that covers it, it can fire [[tables/rates-of-fire|two shots]] a turn; otherwise one.
  wanzl-rifle:
    name: Wanzl rifle
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 14 × 33R
    effects: [Impale]
    range: 125
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 93
    malf_poor: 70
    action: Special
    size: Large
    reach: Medium
    origin: [Austria-Hungary]
    year: 1867
  albini-braendlin-m1867:
    name: Albini-Braendlin M1867
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 11mm Albini
    effects: [Impale]
    range: 100
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 99
    malf_poor: 85
    action: Special
    size: Large
    reach: Medium
    origin: [Belgium]
    year: 1867
  m1870-belgian-comblain:
    name: M1870 Belgian Comblain
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 11mm Albini
    effects: [Impale]
    range: 100
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 99
    malf_poor: 86
    action: Special
    size: Large
    reach: Medium
    origin: [Belgium]
    year: 1870
  berthier-carbine:
    name: Berthier carbine
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 8 × 50mmR Lebel
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 3
    feed: Internal magazine
    reload: 2 AP
    malf: 99
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [France]
    year: 1890
  chassepot-m1866:
    name: Chassepot M1866
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: Sabot shell
    effects: [Shatter]
    range: 125
    rate: [Single]
    rounds: 1
    reload: 2 Combat Rounds
    malf: 93
    malf_poor: 70
    action: Bolt
    size: Large
    reach: Medium
    origin: [France]
    year: 1867
  fusil-gras-mle-1874:
    name: Fusil Gras mle 1874
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 11 × 59mmR
    effects: [Impale]
    range: 125
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 100
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [France]
    year: 1874
  lebel-model-1886:
    name: Lebel Model 1886
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 8mm Lebel
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 8
    feed: Tube
    reload: 4 AP
    malf: 96
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [France]
    year: 1886
    text: It can be adapted to fire a [[Grenade]] 15 yards, or to lob one 50.
  hotchkiss-gun:
    name: Hotchkiss gun
    page: 95
    category: Machine gun
    skill: Fighting Method
    effects: [Impale]
    range: 125
    rate: [Burst, Auto]
    rounds: 170
    feed: Feed
    reload: 2 Combat Rounds
    malf: 96
    malf_poor: 60
    action: Automatic
    size: Huge
    origin: [France]
    year: 1872
    overheats: yes
    text: >-
      It takes two in a fight, a gunner and a feeder, and 4 to 6 (or a vehicle) to haul and tend. A
      malfunction overheats it: wait 1d20 rounds, then pass [[Mechanisms]] to fire again.
    damage: (gap)
    gap: >-
      The book gives its cartridge as "various", so it has no set damage. Use that of the cartridge
      loaded.
  hotchkiss-m1909:
    name: Hotchkiss M1909
    page: 95
    category: Machine gun
    skill: Fighting Method
    cartridge: 8mm Lebel
    effects: [Impale]
    range: 150
    rate: [Burst, Auto]
    rounds: 30
    feed: Drum
    reload: 3 AP
    malf: 98
    malf_poor: 90
    action: Automatic
    size: Huge
    origin: [France]
    year: 1909
  dreyse-needle-gun-prussia:
    name: Dreyse needle gun (Prussia)
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: Sabot shell
    effects: [Shatter]
    range: 75
    rate: [Single]
    rounds: 1
    reload: 2 Combat Rounds
    malf: 92
    malf_poor: 60
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1841
  gewehr-1871-84:
    name: Gewehr 1871/84
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 11.15 × 60mmR
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 8
    feed: Tube
    reload: 4 AP
    malf: 99
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1884
  gewehr-88:
    name: Gewehr 88
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7.92 × 57mm Mauser
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 99
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1888
  gewehr-98:
    name: Gewehr 98
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7.92 × 57mm Mauser
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 89
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1898
  karabiner-98az:
    name: Karabiner 98AZ
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7.92 × 57mm Mauser
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 89
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1908
  maschinengewehr:
    name: Maschinengewehr
    page: 95
    category: Machine gun
    skill: Fighting Method
    cartridge: 7.92 × 57mm Mauser
    effects: [Impale]
    range: 175
    rate: [Burst, Auto]
    rounds: 250
    feed: Belt
    reload: 2 Combat Rounds
    malf: 96
    malf_poor: 70
    action: Automatic
    size: Huge
    origin: [Germany]
    year: 1908
    overheats: yes
    text: >-
      It takes two in a fight, a gunner and a feeder, and 4 to 6 (or a vehicle) to haul and tend. A
      malfunction overheats it: wait 1d20 rounds, then pass [[Mechanisms]] to fire again.
  mauser-model-1871:
    name: Mauser Model 1871
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 11.15 × 60mmR
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 99
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1871
  mauser-model-1889:
    name: Mauser Model 1889
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7.65 × 53mm Mauser
    effects: [Impale]
    range: 175
    rate: [Single]
    rounds: 5
    feed: Magazine
    reload: 2 AP
    malf: 100
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1889
  ottoman-mauser-m1893:
    name: Ottoman Mauser M1893
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7.65 × 53mm Mauser
    effects: [Impale]
    range: 175
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1893
  spanish-mauser-m1893:
    name: Spanish Mauser M1893
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7 × 57mm Mauser
    effects: [Impale]
    range: 175
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1893
  swedish-mauser:
    name: Swedish Mauser
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 6.5 × 55mm
    effects: [Impale]
    range: 175
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [Germany]
    year: 1895
  carcano:
    name: Carcano
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 6.5 × 52mm Carcano
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 6
    feed: Internal magazine
    reload: 3 AP
    malf: 97
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [Italy]
    year: 1891
  arisaka-type-30:
    name: Arisaka Type 30
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 6.5 × 50mm Arisaka
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 99
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [Japan]
    year: 1897
  arisaka-type-38:
    name: Arisaka Type 38
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 6.5 × 50mm Arisaka
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [Japan]
    year: 1906
  murata-rifle-type-22:
    name: Murata Rifle Type 22
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 8 × 53mmR Murata
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Tube
    reload: 3 AP
    malf: 98
    malf_poor: 82
    action: Bolt
    size: Large
    reach: Medium
    origin: [Japan]
    year: 1894
  mondragon-rifle-magazine:
    name: Mondragón rifle (magazine)
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7 × 57mm Mauser
    effects: [Impale]
    range: 175
    rate: [Single, Burst, Auto]
    rounds: 8
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 85
    action: Automatic
    size: Large
    reach: Medium
    origin: [Mexico]
    year: 1910
  mondragon-rifle-drum:
    name: Mondragón rifle (drum)
    page: 95
    category: Rifle
    skill: Fighting Method
    cartridge: 7 × 57mm Mauser
    effects: [Impale]
    range: 175
    rate: [Single, Burst, Auto]
    rounds: 30
    feed: Drum
    reload: 3 AP
    malf: 98
    malf_poor: 85
    action: Automatic
    size: Large
    reach: Medium
    origin: [Mexico]
    year: 1910
  mosin-nagant-m1891:
    name: Mosin-Nagant M1891
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: 7.62 × 54mmR
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 96
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [Russia]
    year: 1891
  mosin-nagant-m1907-carbine:
    name: Mosin-Nagant M1907 carbine
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: 7.62 × 54mmR
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 97
    malf_poor: 90
    action: Bolt
    size: Large
    reach: Medium
    origin: [Russia]
    year: 1907
  mosin-nagant-m1891-dragoon:
    name: Mosin-Nagant M1891 dragoon
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: 7.62 × 54mmR
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 96
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [Russia]
    year: 1891
  mauser-koka-m1880-07:
    name: Mauser-Koka M1880/07
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: 7 × 57mm Mauser
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 99
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [Serbia]
    year: 1880
  577-450-martini-henry-rifle:
    name: .577/450 Martini-Henry rifle
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .577/450 Martini-Henry
    effects: [Shatter]
    range: 100
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 99
    malf_poor: 85
    action: Special
    size: Large
    reach: Medium
    origin: [United Kingdom]
    year: 1871
    aliases: [Martini-Henry]
  brown-bess-musket:
    name: Brown Bess musket
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .71 inch musket ball
    effects: [Shatter]
    range: 75
    rate: [Single]
    rounds: 1
    reload: 2 Combat Rounds
    malf: 96
    malf_poor: 65
    action: Special
    origin: [United Kingdom]
    year: 1722
  elephant-gun-577-nitro-express:
    name: Elephant gun (.577 Nitro Express)
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .577 Nitro Express
    effects: [Impale]
    range: 50
    rate: [Single]
    rounds: 1
    reload: 3 AP
    malf: 99
    malf_poor: 95
    action: Bolt
    size: Large
    reach: Medium
    origin: [United Kingdom]
    year: 1898
  lee-enfield:
    name: Lee-Enfield
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .303 British
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 10
    feed: Magazine
    reload: 2 AP
    malf: 100
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [United Kingdom]
    year: 1895
  martini-enfield:
    name: Martini-Enfield
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .303 British
    effects: [Impale]
    range: 200
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 100
    malf_poor: 85
    action: Special
    size: Large
    reach: Medium
    origin: [United Kingdom]
    year: 1895
  lee-metford:
    name: Lee-Metford
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .303 British
    effects: [Impale]
    range: 125
    rate: [Single]
    rounds: 8 or 10
    feed: Magazine
    reload: 2 AP
    malf: 99
    malf_poor: 82
    action: Bolt
    size: Large
    reach: Medium
    origin: [United Kingdom]
    year: 1888
  maxim-gun:
    name: Maxim gun
    page: 96
    category: Machine gun
    skill: Fighting Method
    cartridge: .303 British
    effects: [Impale]
    range: 150
    rate: [Burst, Auto]
    rounds: 250
    feed: Belt
    reload: 2 Combat Rounds
    malf: 96
    malf_poor: 60
    action: Automatic
    size: Huge
    origin: [United Kingdom]
    year: 1889
    overheats: yes
    text: >-
      It takes two in a fight, a gunner and a feeder, and 4 to 6 (or a vehicle) to haul and tend. A
      malfunction overheats it: wait 1d20 rounds, then pass [[Mechanisms]] to fire again.
  1873-trapdoor-springfield:
    name: 1873 Trapdoor Springfield
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .45-70-405
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 100
    malf_poor: 92
    action: Special
    size: Large
    reach: Medium
    origin: [United States]
    year: 1873
  berdan-no-2-mfg-russia:
    name: Berdan No. 2 (mfg. Russia)
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: 10.75 × 58mmR
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 100
    malf_poor: 88
    action: Special
    size: Large
    reach: Medium
    origin: [United States]
    year: 1870
  browning-auto-5:
    name: Browning Auto-5
    page: 96
    category: Shotgun
    skill: Fighting Method
    cartridge: 12 gauge
    range: 50
    middle_range: 75
    far_range: 100
    rate: [Single, Burst]
    rounds: 3 or 5
    feed: Tube
    reload: 3 AP
    malf: 97
    malf_poor: 89
    action: Semi-automatic
    size: Large
    reach: Medium
    origin: [United States]
    year: 1902
    text: >-
      It can [[Impale]] only at close quarters. It also comes in [[16 gauge]] and [[20 gauge]],
      which change its damage.
  springfield-model-1892-99:
    name: Springfield Model 1892-99
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .30-40 Krag
    effects: [Impale]
    range: 175
    rate: [Single]
    rounds: 5
    feed: Rotary
    reload: 3 AP
    malf: 100
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [United States]
    year: 1886
  m1895-colt-browning-30-40-krag:
    name: M1895 Colt-Browning (.30-40 Krag)
    page: 96
    category: Machine gun
    skill: Fighting Method
    cartridge: .30-40 Krag
    effects: [Impale]
    range: 150
    rate: [Burst, Auto]
    rounds: 250
    feed: Belt
    reload: 2 Combat Rounds
    malf: 99
    malf_poor: 85
    action: Automatic
    size: Huge
    origin: [United States]
    year: 1895
    overheats: yes
    text: >-
      It takes two in a fight, a gunner and a feeder, and 4 to 6 (or a vehicle) to haul and tend. A
      malfunction overheats it: wait 1d20 rounds, then pass [[Mechanisms]] to fire again.
  m1895-colt-browning-7-x-57mm-mauser:
    name: M1895 Colt-Browning (7 × 57mm Mauser)
    page: 96
    category: Machine gun
    skill: Fighting Method
    cartridge: 7 × 57mm Mauser
    effects: [Impale]
    range: 150
    rate: [Burst, Auto]
    rounds: 250
    feed: Belt
    reload: 2 Combat Rounds
    malf: 99
    malf_poor: 85
    action: Automatic
    size: Huge
    origin: [United States]
    year: 1895
    overheats: yes
    text: >-
      It takes two in a fight, a gunner and a feeder, and 4 to 6 (or a vehicle) to haul and tend. A
      malfunction overheats it: wait 1d20 rounds, then pass [[Mechanisms]] to fire again.
  m1895-lee-navy:
    name: M1895 Lee Navy
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: 6mm Lee Navy
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 99
    malf_poor: 85
    action: Bolt
    size: Large
    reach: Medium
    origin: [United States]
    year: 1895
  m1903-springfield:
    name: M1903 Springfield
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .30-06 Springfield
    effects: [Impale]
    range: 200
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 100
    malf_poor: 88
    action: Bolt
    size: Large
    reach: Medium
    origin: [United States]
    year: 1903
  remington-model-10:
    name: Remington Model 10
    page: 96
    category: Shotgun
    skill: Fighting Method
    cartridge: 12 gauge
    range: 50
    middle_range: 75
    far_range: 100
    rate: [Single]
    rounds: 6
    feed: Tube
    reload: 3 AP
    malf: 100
    malf_poor: 89
    action: Pump
    size: Large
    reach: Medium
    origin: [United States]
    year: 1908
    text: It can [[Impale]] only at close quarters.
  rolling-block-remington:
    name: Rolling Block Remington
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .43 Spanish
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 1
    reload: 2 AP
    malf: 100
    malf_poor: 88
    action: Special
    size: Large
    reach: Medium
    origin: [United States]
    year: 1867
  savage-model-1895:
    name: Savage Model 1895
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .30-40 Krag
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 8
    feed: Rotary
    reload: 3 AP
    malf: 99
    malf_poor: 92
    action: Lever
    size: Large
    reach: Medium
    origin: [United States]
    year: 1895
  springfield-model-1861:
    name: Springfield Model 1861
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .58 caliber Minié ball
    effects: [Shatter]
    range: 50
    rate: [Single]
    rounds: 1
    reload: 2 Combat Rounds
    malf: 92
    malf_poor: 60
    action: Special
    size: Large
    reach: Medium
    origin: [United States]
    year: 1861
  winchester-model-1894:
    name: Winchester Model 1894
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .30-30 Winchester
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 8
    feed: Tube
    reload: 4 AP
    malf: 100
    malf_poor: 93
    action: Lever
    size: Large
    reach: Medium
    origin: [United States]
    year: 1894
  winchester-model-1895:
    name: Winchester Model 1895
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .30-40 Krag
    effects: [Impale]
    range: 150
    rate: [Single]
    rounds: 5
    feed: Internal magazine
    reload: 3 AP
    malf: 99
    malf_poor: 92
    action: Lever
    size: Large
    reach: Medium
    origin: [United States]
    year: 1895
  winchester-model-1905:
    name: Winchester Model 1905
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .32 Winchester
    effects: [Impale]
    range: 150
    rate: [Single, Burst]
    rounds: 5 or 10
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 90
    action: Semi-automatic
    size: Large
    reach: Medium
    origin: [United States]
    year: 1905
  winchester-model-1907:
    name: Winchester Model 1907
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .351 Winchester
    effects: [Impale]
    range: 150
    rate: [Single, Burst]
    rounds: 5 or 10
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 90
    action: Semi-automatic
    size: Large
    reach: Medium
    origin: [United States]
    year: 1907
  winchester-model-1910:
    name: Winchester Model 1910
    page: 96
    category: Rifle
    skill: Fighting Method
    cartridge: .401 Winchester
    effects: [Impale]
    range: 150
    rate: [Single, Burst]
    rounds: 4
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 90
    action: Semi-automatic
    size: Large
    reach: Medium
    origin: [United States]
    year: 1910
