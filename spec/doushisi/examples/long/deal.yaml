# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
examples:
  - id: deal/three-players
    about: Three players hold the same hands, and the stock grows to 50.
    rules: [table/fewer-players, deal/hands]
    players: 3
    deal: {}
    expect: {hands: [12, 11, 11], stock: 50}

  - id: deal/two-players
    about: Two players leave a stock of 61.
    rules: [table/fewer-players, deal/hands]
    players: 2
    deal: {}
    expect: {hands: [12, 11], stock: 61}

  - id: deal/four-copies
    about: Doubles, mixed throws and special cards all come in four copies.
    rules: [deck/cards, deck/size]
    deal: {}
    expect: {copies: {1-1: 4, 1-2: 4, 2-6: 4, 3-4: 4, 3-5: 4, 5-6: 4, 6-6: 4}}

  - id: deal/named-dealer-starts
    about: Whoever the table named as dealer is seat 0 and acts first, with no call or draw in the play.
    rules: [dealer/call, dealer/first, table/order]
    play:
      hands: {0: 3-5}
    expect: {asked: [0], may: [0 discard 3-5], stock: 39}
