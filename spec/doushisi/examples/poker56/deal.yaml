# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {jokers: 4}
examples:
  - id: deal/three-players
    about: Three players hold the same hands, and the stock grows to 34.
    rules: [table/fewer-players, deal/hands]
    players: 3
    deal: {}
    expect: {hands: [8, 7, 7], stock: 34}

  - id: deal/two-players
    about: Two players leave a stock of 41.
    rules: [table/fewer-players, deal/hands]
    players: 2
    deal: {}
    expect: {hands: [8, 7], stock: 41}

  - id: deal/no-jokers
    about: Without jokers the deck is one of each card, and the stock is 23.
    rules: [deck/jokers, deck/cards]
    options: {jokers: 0}
    deal: {}
    expect: {stock: 23, copies: {JOKER: 0, AS: 1, 7H: 1, 10D: 1, KC: 1}}

  - id: deal/18-jokers
    about: Eighteen jokers lengthen the stock and leave the hands as they are.
    rules: [deck/jokers]
    options: {jokers: 18}
    deal: {}
    expect: {hands: [8, 7, 7, 7], stock: 41, copies: {JOKER: 18}}

  - id: deal/chosen-dealer-starts
    about: Whoever the table chose to deal is seat 0 and acts first, with no draw for it in the play.
    rules: [dealer/first, table/order]
    play:
      hands: {0: 8S}
    expect: {asked: [0], may: [0 discard 8S], stock: 27}

  - id: dealer/winner
    about: The winner deals next, and not the seat after the dealer.
    rules: [dealer/winner]
    dealer: {winner: 2}
    expect: {dealer: 2}

  - id: dealer/stays
    about: A dealer who wins deals again.
    rules: [dealer/winner]
    players: 3
    dealer: {winner: 0}
    expect: {dealer: 0}

  - id: dealer/after-void
    about: After a void hand the same seat deals.
    rules: [dealer/after-void]
    dealer: {winner: null}
    expect: {dealer: 0}
