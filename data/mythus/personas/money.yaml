defaults: {rule_set: Advanced}
tables:
  initial-hp-finances:
    name: Initial HP Finances
    page: 114
    key: SEC
    text: In BUCs. DMI is Disposable Monthly Income. At SEC 1 to 3 you must work once your cash is gone. At 4 the GM may allow a bare stipend.
    ruling:
      - The book writes 3D3+5 x 10 and the like without brackets. We add first.
      - The dice for DMI at SEC 6 are blurred in our copy. They come from the example of a change of SEC (p. 304).
    columns:
      net_worth: dice
      bank: dice
      cash: dice
      dmi: {type: dice, label: DMI}
      steed: {type: dice, label: Free steed's worth}
    rows:
      1: [(3d3+5)*10, 0, 5d10+10, 0, –]
      2: [(5d5+3)*20, 0, 3d5*20, 0, –]
      3: [(3d3+5)*50, 0, 5d3*50, 0, –]
      4: [5d10*200, 0, 5d6*20, 0, –]
      5: [(5d5+5)*500, 1d3*1000, 5d6*50, 3d3*10, 4d3*1000]
      6: [(10d10+10)*1000, 3d3*2000, 5d10*100, 3d6*50, 6d5*1000]
      7: [1d20*10000, 1d20*1000, 1d20*500, 1d20*100, 6d5*1000]
      8: [3d20*10000, 3d20*1000, 3d10*1000, 2d20*100, 6d5*1000]
      9: [5d20*20000, 5d10*2000, 5d10*1000, 5d10*200, 6d5*1000]
  wealth-adjustment-for-age:
    name: Wealth Adjustment for Age
    page: 114
    key: Age
    text: Multiplies Net Worth, Bank Accounts and DMI.
    columns: {lower: number, middle: number, upper: number}
    gap: Factors of 2, 3 and 4 survive for the later ages, but not their cells.
    rows:
      12-15: [0.125, 0.125, (gap)]
      16-19: [0.25, 0.25, (gap)]
      20-24: [0.5, 0.5, (gap)]
      25-35: [1, 1, 1]
      36-40: (gap)
      41-50: (gap)
      51+: (gap)
  metal-values:
    name: Metal Values
    page: 112
    key: Metal
    text: The worth of one ounce. Hekalite is worth twice as much as oricalcum.
    ruling: Bronze, copper, brass and tin come from the text on prices.
    columns: {value: {type: number, unit: BUCs}}
    rows:
      Hekalite: (gap)
      Oricalcum: (gap)
      Platinum: (gap)
      Gold: [1000]
      Adamantine: [200]
      Electrum: [200]
      Silver: (gap)
      Copper: [5]
      Bronze: [1]
      Nickel: (gap)
      Brass: [0.25]
      Zinc: (gap)
      Tin: [0.1]
      Iron: (gap)
  everyday-prices:
    name: Everyday Prices
    page: 112
    key: Item
    columns: [BUCs]
    rows:
      Flagon of ale: [1-3]
      Meal: [5-100]
      Peasant's clothes: [50]
      Aristocrat's clothes: ["5,000 or more"]
      Noble's clothes: ["10,000 or more"]
      Cheap sword: [A few hundred]
      Masterpiece sword: ["3,000-6,000 or more"]
      Donkey: [250]
      Mule: ["500-2,500"]
      Average horse: ["7,000-25,000"]
      Cottage: ["30,000 or more"]
      Ship's hull: ["1,000 a foot, and as much again for extra decks and fitting out"]
      Scorpion: ["2,000, or 4,000 with steel arms"]
      Trebuchet: ["20,000"]
      Flawless one-carat diamond: ["10,000"]
  wages:
    name: Wages
    page: 113
    key: Hireling
    text: Mercenaries also get food, drink and a share of loot. Feed for a horse is 10 BUCs a week more.
    columns: [BUCs]
    rows:
      Laborer: [3 an hour]
      Journeyman: [12 an hour]
      Master: [25 or more an hour]
      Attorney: [50-500 or more an hour]
      Infantryman: [200 a week]
      Crossbowman: [300 a week]
      Skilled archer: [400 a week]
      Light cavalryman: [500 a week]
      Medium cavalryman: [600 a week]
      Heavy cavalryman: [750 a week]
      Corporal: [The pay of the next grade up]
      NCO: [A corporal's pay and 10%]
      Under officer: [Twice a corporal's pay]
      Junior officer: [Twice an NCO's pay]
      Top officer: [Twice a junior officer's pay]
      Commander: ["A bonus from 10% up to five times the pay, and an agreed sum for victories"]
