weapons:
  gasser-m1870:
    name: Gasser M1870
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 11.2 × 29.5mm Montenegrin
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 5
    reload: 3 AP
    malf: 99
    malf_poor: 91
    action: Revolver
    size: Small
    reach: Short
    origin: [Austria-Hungary]
    year: 1870
  mannlicher-m1901:
    name: Mannlicher M1901
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 7.65mm Mannlicher
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 8
    feed: Internal magazine
    reload: 3 AP
    malf: 96
    malf_poor: 87
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Austria-Hungary]
    year: 1901
  rast-gasser-m1898:
    name: Rast & Gasser M1898
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 8mm Gasser
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 8
    reload: 4 AP
    malf: 99
    malf_poor: 97
    action: Revolver
    size: Small
    reach: Short
    origin: [Austria-Hungary]
    year: 1898
  roth-steyr-m1907:
    name: Roth-Steyr M1907
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 8mm Roth-Steyr
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 10
    feed: Internal magazine
    reload: 3 AP
    malf: 96
    malf_poor: 91
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Austria-Hungary]
    year: 1908
  browning-m1900:
    name: Browning M1900
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .32 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 89
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Belgium]
    year: 1899
  browning-no-2:
    name: Browning No. 2
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 9 × 20mm SR Browning Long
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 90
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Belgium]
    year: 1903
  model-1892-revolver-lebel:
    name: Model 1892 revolver (Lebel)
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 8mm French Ordnance
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 99
    malf_poor: 95
    action: Revolver
    size: Small
    reach: Short
    origin: [France]
    year: 1892
  dreyse-model-1907:
    name: Dreyse Model 1907
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .32 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 90
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Germany]
    year: 1907
  luger-p08-7-65mm-parabellum:
    name: Luger P08 (7.65mm Parabellum)
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 7.65mm Parabellum
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 8
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 92
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Germany]
    year: 1900
  luger-p08-9mm-parabellum:
    name: Luger P08 (9mm Parabellum)
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 9mm Parabellum
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 8
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 92
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Germany]
    year: 1904
    aliases: [Luger P08]
  luger-p08-45-acp:
    name: Luger P08 (.45 ACP)
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .45 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 8
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 92
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Germany]
    year: 1906
    text: Extremely rare.
  m1879-reichsrevolver:
    name: M1879 Reichsrevolver
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 10.6 × 25R German Ordnance
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 94
    action: Revolver
    size: Small
    reach: Short
    origin: [Germany]
    year: 1879
  mauser-c96:
    name: Mauser C96
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 7.63mm Mauser
    effects: [Impale]
    range: 30
    rate: [Single, Burst]
    rounds: 10
    feed: Internal magazine
    reload: 3 AP
    malf: 96
    malf_poor: 90
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Germany]
    year: 1896
  bodeo-model-1889-glisenti:
    name: Bodeo Model 1889 (Glisenti)
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 10.4mm Italian Ordnance
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 98
    malf_poor: 94
    action: Revolver
    size: Small
    reach: Short
    origin: [Italy]
    year: 1889
  glisenti-model-1910:
    name: Glisenti Model 1910
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 9mm Glisenti
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 84
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Italy]
    year: 1910
  type-a-nambu:
    name: Type A Nambu
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 8mm Nambu
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 8
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [Japan]
    year: 1906
  type-26-revolver:
    name: Type 26 revolver
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 9mm Japanese Revolver
    effects: [Impale]
    range: 10
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 99
    malf_poor: 96
    action: Revolver
    size: Small
    reach: Short
    origin: [Japan]
    year: 1893
  nagant-m1895:
    name: Nagant M1895
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: 7.62mm Nagant
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 7
    reload: 3 AP
    malf: 100
    malf_poor: 96
    action: Revolver
    size: Small
    reach: Short
    origin: [Russia]
    year: 1895
  455-webley-mk-i:
    name: .455 Webley Mk I
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .455 Webley
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 98
    malf_poor: 91
    action: Revolver
    size: Small
    reach: Short
    origin: [United Kingdom]
    year: 1889
  455-webley-mk-ii:
    name: .455 Webley Mk II
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .455 Webley
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 98
    action: Revolver
    size: Small
    reach: Short
    origin: [United Kingdom]
    year: 1894
  455-webley-mk-iii:
    name: .455 Webley Mk III
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .455 Webley
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 98
    action: Revolver
    size: Small
    reach: Short
    origin: [United Kingdom]
    year: 1897
  455-webley-mk-iv:
    name: .455 Webley Mk IV
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .455 Webley
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 98
    action: Revolver
    size: Small
    reach: Short
    origin: [United Kingdom]
    year: 1899
  british-bull-dog-revolver:
    name: British Bull Dog revolver
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .442 Webley
    effects: [Impale]
    range: 10
    rate: [Single]
    rounds: 5
    reload: 3 AP
    malf: 98
    malf_poor: 91
    action: Revolver
    size: Small
    reach: Short
    concealable: yes
    origin: [United Kingdom]
    year: 1872
  webley-fosbery-automatic-revolver-38-acp:
    name: Webley-Fosbery Automatic Revolver (.38 ACP)
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .38 ACP
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 8
    reload: 4 AP
    malf: 96
    malf_poor: 85
    action: Revolver
    size: Small
    reach: Short
    origin: [United Kingdom]
    year: 1901
  webley-fosbery-automatic-revolver-455-webley:
    name: Webley-Fosbery Automatic Revolver (.455 Webley)
    page: 97
    category: Handgun
    skill: Fighting Method
    cartridge: .455 Webley
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 96
    malf_poor: 85
    action: Revolver
    size: Small
    reach: Short
    origin: [United Kingdom]
    year: 1901
  colt-model-1902:
    name: Colt Model 1902
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .38 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 8
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [United States]
    year: 1902
  colt-model-1903-pocket-hammerless:
    name: Colt Model 1903 Pocket Hammerless
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .32 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 8
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 92
    action: Semi-automatic
    size: Small
    reach: Short
    concealable: yes
    origin: [United States]
    year: 1903
  colt-model-1905:
    name: Colt Model 1905
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .45 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7
    feed: Magazine
    reload: 2 AP
    malf: 96
    malf_poor: 88
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [United States]
    year: 1905
  colt-model-1908-vest-pocket:
    name: Colt Model 1908 Vest Pocket
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .25 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 6
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 90
    action: Semi-automatic
    size: Small
    reach: Short
    concealable: yes
    origin: [United States]
    year: 1908
  colt-model-1908-pocket-hammerless:
    name: Colt Model 1908 Pocket Hammerless
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .380 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 7
    feed: Magazine
    reload: 2 AP
    malf: 98
    malf_poor: 91
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [United States]
    year: 1908
  colt-new-police-revolver:
    name: Colt New Police Revolver
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .32 S&W Long
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 88
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1896
  colt-official-police:
    name: Colt Official Police
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .38 Special
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 97
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1908
  colt-police-positive:
    name: Colt Police Positive
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .38 S&W
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 97
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1907
  colt-police-positive-special:
    name: Colt Police Positive Special
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .38 Special
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 97
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1908
  colt-single-army-action:
    name: Colt Single Army Action
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .45 Colt
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 97
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1873
    aliases: [Colt Single Action Army]
  remington-model-95-derringer:
    name: Remington Model 95 derringer
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .41 Short
    effects: [Impale]
    range: 10
    rate: [Single]
    rounds: 2
    reload: 3 AP
    malf: 99
    malf_poor: 90
    action: Special
    size: Small
    reach: Touch
    concealable: yes
    origin: [United States]
    year: 1866
  savage-model-1907:
    name: Savage Model 1907
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .32 ACP
    effects: [Impale]
    range: 15
    rate: [Single, Burst]
    rounds: 10
    feed: Magazine
    reload: 2 AP
    malf: 99
    malf_poor: 90
    action: Semi-automatic
    size: Small
    reach: Short
    origin: [United States]
    year: 1907
  smith-wesson-model-1-1-2:
    name: Smith & Wesson Model 1 ½
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .32 Rimfire
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 5
    reload: 3 AP
    malf: 100
    malf_poor: 84
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1865
  smith-wesson-38-single-action:
    name: Smith & Wesson .38 Single Action
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .38 S&W
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 5
    reload: 3 AP
    malf: 100
    malf_poor: 88
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1876
  smith-wesson-model-10:
    name: Smith & Wesson Model 10
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .38 Special
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 97
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1899
  smith-wesson-no-3-russian:
    name: Smith & Wesson No. 3 Russian
    page: 98
    category: Handgun
    skill: Fighting Method
    cartridge: .44 Russian
    effects: [Impale]
    range: 15
    rate: [Single]
    rounds: 6
    reload: 3 AP
    malf: 100
    malf_poor: 97
    action: Revolver
    size: Small
    reach: Short
    origin: [United States]
    year: 1869
