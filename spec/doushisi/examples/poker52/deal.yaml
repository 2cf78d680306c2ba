ruleset: doushisi-poker52
assumes: {cutter_counts_as: 1}
examples:
  - id: deal/four
    about: Four players hold 8, 7, 7 and 5 cards of a deck with no jokers.
    rules: [deal/hands, small-hand/seat, deck/cards]
    deal: {}
    expect: {hands: [8, 7, 7, 5], stock: 25, copies: {JOKER: 0, AS: 1, 7H: 1, 10D: 1, KC: 1}}

  - id: deal/three
    about: With three players there is no 小家.
    rules: [deal/hands, table/players]
    players: 3
    deal: {}
    expect: {hands: [8, 7, 7], stock: 30}

  - id: deal/two
    about: Two players leave a stock of 37.
    rules: [deal/hands, table/players]
    players: 2
    deal: {}
    expect: {hands: [8, 7], stock: 37}

  - id: deal/first-hand
    about: Whoever the table chose to deal is seat 0, and opens the play with no cut.
    rules: [table/order, dealer/first]
    play:
      hands: {0: 8S}
    expect: {asked: [0], may: [0 discard 8S], stock: 25}

  - id: cut/ace
    about: An ace makes the cutter the dealer.
    rules: [dealer/count-from, dealer/cut]
    dealer: {winner: 0, cutter: 1, card: AS}
    expect: {dealer: 1}

  - id: cut/opposite
    about: The seat opposite the winner may cut, and a 2 reaches the seat after it.
    rules: [dealer/cutter, dealer/cut]
    dealer: {winner: 3, cutter: 1, card: 2H}
    expect: {dealer: 2}

  - id: cut/queen-of-three
    about: A queen counts 12, which ends just before the cutter at a table of three.
    rules: [dealer/cut, deck/values]
    players: 3
    dealer: {winner: 2, cutter: 0, card: QD}
    expect: {dealer: 2}

  - id: cut/jack-of-two
    about: A jack counts 11, which ends on the cutter at a table of two.
    rules: [dealer/cut, dealer/count-from]
    players: 2
    dealer: {winner: 1, cutter: 0, card: JC}
    expect: {dealer: 0}

  - id: cut/by-the-winner
    about: The winner, who shuffles, does not cut.
    rules: [dealer/cutter]
    dealer: {winner: 2, cutter: 2, card: 5H}
    expect: {dealer: null}

  - id: cut/no-opposite-of-three
    about: At a table of three only the next seat cuts.
    rules: [dealer/cutter]
    players: 3
    dealer: {winner: 0, cutter: 2, card: 5H}
    expect: {dealer: null}

  - id: cut/after-void
    about: After a void hand the seat after its dealer may cut.
    rules: [dealer/after-void, dealer/cut]
    dealer: {winner: null, cutter: 1, card: 4S}
    expect: {dealer: 0}

  - id: cut/after-void-previous
    about: After a void hand the seat before its dealer may not cut.
    rules: [dealer/after-void, dealer/cutter]
    dealer: {winner: null, cutter: 3, card: 4S}
    expect: {dealer: null}
