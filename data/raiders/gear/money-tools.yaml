tools:
  starting-savings:
    name: Starting Savings
    type: generator
    page: 79
    text: A year's earnings, plus one die and minus another. A total below zero is a debt.
    ruling: >-
      The Ruling Elite's earnings are unlimited, so their savings are the dice alone, and can be a debt.
      Their reroll of a double replaces it.
    uses: [Wealth and Living]
    procedure: gear.savings.starting_savings
    inputs:
      standard: {type: link to living-standards, label: Standard of living, default: frugal, personal: yes}
    examples:
      - {name: An upper-class adventurer, page: 79, inputs: {standard: luxurious, gain: 25, loss: 43}, expect: {savings: 7000}}
      - {name: Starting in debt, inputs: {standard: wretched, gain: 1, loss: 3}, expect: {savings: -100}}
  currency-converter:
    name: Currency Converter
    type: calculator
    page: 78
    text: Changes money between any two countries at the rates of 1909.
    ruling: The result is rounded to the nearest hundredth.
    inputs:
      amount: {type: number, default: 100, min: 0}
      source: {type: row of foreign-exchange, label: From, default: united-states}
      target: {type: row of foreign-exchange, label: To, default: united-kingdom}
    values:
      dollars: {formula: round(amount * source.dollars * 100) / 100, unit: $}
      converted: round(amount * source.dollars / target.dollars * 100) / 100
    say: "{converted} ({target.currency})"
    examples:
      - {name: Ten pounds in dollars, inputs: {amount: 10, source: united-kingdom, target: united-states}, expect: {converted: 48.6}}
      - {name: Francs to lire at par, inputs: {amount: 50, source: france, target: italy}, expect: {converted: 50, dollars: 9.65}}
  quick-exchange:
    name: Quick Exchange
    type: calculator
    page: 78
    text: Changes money at the round rates of the [[Simple Exchange Rate]].
    inputs:
      amount: {type: number, default: 1000, min: 0}
      currency: {type: row of simple-exchange-rate, default: dollars}
    values:
      dollars: {formula: amount / currency.per_dollar, unit: $}
      pounds: {formula: 'dollars * lookup("simple-exchange-rate", "pounds").per_dollar', unit: £}
      francs: {formula: 'dollars * lookup("simple-exchange-rate", "francs").per_dollar', label: "Francs, lire or drachmas"}
      yen: dollars * lookup("simple-exchange-rate", "yen").per_dollar
    say: "${dollars}, £{pounds}, {francs} francs or {yen} yen"
    examples:
      - {name: A thousand dollars, page: 78, inputs: {amount: 1000}, expect: {pounds: 200, francs: 5000, yen: 2000}}
