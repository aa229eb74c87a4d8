defaults: {page: 79-80}
kinds:
  living-standards:
    name: Standard of Living
    text: >-
      Social Standing sets how an adventurer lives. The daily cost is paid only without an income, or
      to live above it. Roll [[Starting Savings]] once.
    columns: [social_standing, earnings, daily_cost]
    fields:
      social_standing: list of text
      class_and_credit: {type: text, label: Usual Class & Credit}
      earnings: {type: integer, unit: $, also: [unlimited], label: Yearly earnings}
      daily_cost: {type: number, unit: $}
      savings_die: {type: dice, help: Rolled twice; the second roll is taken from the first.}
      savings_unit: {type: integer, unit: $, label: Savings per point}
      rerolls_doubles: flag
living-standards:
  ostentatious:
    name: Ostentatious
    social_standing: [Ruling Elite]
    class_and_credit: 85 to 110
    earnings: unlimited
    daily_cost: 500
    savings_die: 1d10
    savings_unit: 1000000
    rerolls_doubles: yes
    text: >-
      Estates, many servants, titles and companies. You can get gear that is not on sale, and may
      control the local law. Disease and petty crime seldom reach you, but intrigue and treachery
      do. Favors and credit count for more than cash.
  luxurious:
    name: Luxurious
    social_standing: [Upper Class]
    class_and_credit: 52 to 72
    earnings: 25000
    daily_cost: 50
    savings_die: 1d50
    savings_unit: 1000
    text: >-
      A large property with servants, the best food, clothes and gear on sale, and excellent
      lawyers. You risk disease less than most and petty crime rarely, but may be a pawn in
      intrigues.
  comfortable:
    name: Comfortable
    social_standing: [Upper Middle Class]
    class_and_credit: 33 to 48
    earnings: 5000
    daily_cost: 10
    savings_die: 1d10
    savings_unit: 1000
    text: >-
      A small house, apartment, farm, boat or business, and perhaps one or two staff. You own gear,
      weapons, a vehicle or livestock, as costly investments. You eat well and can pay a fair
      lawyer. Your risk of disease is average, and of crime lower.
  frugal:
    name: Frugal
    social_standing: [Lower Middle Class, Commoner]
    class_and_credit: 14 to 24
    earnings: 1000
    daily_cost: 2
    savings_die: 1d3
    savings_unit: 1000
    text: >-
      Shared or rented lodgings, passable food and fresh water. You own your gear, and maybe weapons
      or livestock, as major investments. You run some risk of crime and disease.
  subsistent:
    name: Subsistent
    social_standing: [Servant Class, Tribesman, Peasant]
    class_and_credit: 3 to 8
    earnings: 500
    daily_cost: 1
    savings_die: 1d6
    savings_unit: 100
    text: >-
      A squalid or crowded shelter, passable food and mostly clean water. You have keepsakes, and
      maybe second-rate gear or weapons. With hardly any legal power, you are open to exploitation,
      violence, theft and disease.
  wretched:
    name: Wretched
    social_standing: [Poor, Outcast]
    class_and_credit: 1 to 4
    earnings: 100
    daily_cost: 0.20
    savings_die: 1d3
    savings_unit: 100
    text: >-
      You live rough, in rags, on scavenged gear and foul food and water. Bad sleep calls for a
      fatigue check each morning. Violence, theft and disease may call for random checks in
      downtime.
