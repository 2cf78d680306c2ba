ruleset: doushisi-poker52
assumes: {bao: true, fan_cap: null, replacements_from: top, scale: doubling, tou_three: true,
          share: {base: 1, times: 2}, fan/three-held: {fan: 1}}
examples:
  - id: opening/tianhu
    about: A dealer who is dealt four pairs wins at once, for 2 番.
    rules: [opening/hu, fan/tianhu]
    players: 3
    play:
      hands: {0: AS KS 2S QS 3S JS 4S 10S}
      moves: [0 hu]
    expect: {result: {winner: 0, fan: 2, payments: [8, -4, -4]}}

  - id: opening/tianhu-after-steal
    about: A hand completed by an opening steal is still 天胡, and its three scores too.
    rules: [opening/hu-after-steal, fan/tianhu, source/kinds]
    players: 2
    play:
      hands: {0: 4S 4H 4D AS KS 2S QS 5S}
      stock: 9S ...
      moves: [0 tou 4S 4H 4D, 0 hu]
    expect: {result: {winner: 0, fan: 3, payments: [8, -8]}}

  - id: opening/hu-one-short
    about: A dealer who is only ready cannot win in the opening.
    rules: [opening/hu, group/complete]
    players: 2
    play:
      hands: {0: AS KS 2S QS 3S JS 4S 9S}
      moves: [0 hu]
    expect: {refused: true, legal: {0: [bao, pass]}}

  - id: opening/hu-by-another
    about: Only the dealer can win in the opening.
    rules: [opening/hu]
    players: 2
    play:
      hands: {1: AH KH 2H QH 3H JH 5H}
      moves: [1 hu]
    expect: {refused: true, legal: {1: [bao, pass]}}

  - id: opening/hu-after-passing
    about: A dealer who passed with a complete hand cannot win in the turn that follows.
    rules: [turn/after-opening]
    players: 2
    play:
      hands: {0: AS KS 2S QS 3S JS 4S 10S}
      moves: [0 pass, 0 hu]
    expect: {refused: true}

  - id: opening/in-seat-order
    about: Seats steal in order from the dealer, which settles who draws which card.
    rules: [opening/order, tou/three, stock/steal-end]
    players: 2
    play:
      hands: {0: 4S 4H 4D, 1: 8S 8H 8D}
      stock: KD KC ...
      moves: [0 tou 4S 4H 4D, 1 tou 8S 8H 8D]
    expect: {holds: {0: KD, 1: KC}, stock: 35, asked: [0]}

  - id: opening/one-seat-at-a-time
    about: While seat 1 decides on its opening, seat 2 is not asked yet.
    rules: [opening/order, opening/pass]
    players: 3
    play:
      hands: {1: 4S 4H 4D, 2: 8S 8H 8D}
    expect: {legal: {1: [tou 4S 4H 4D, pass]}}

  - id: opening/no-second-chance
    about: A seat that has passed cannot steal after seeing a later seat do so.
    rules: [opening/pass, turn/owner]
    players: 3
    play:
      hands: {1: 4S 4H 4D, 2: 8S 8H 8D}
      stock: KD ...
      moves: [1 pass, 2 tou 8S 8H 8D, 1 tou 4S 4H 4D]
    expect: {refused: true}

  - id: tou/any-three-of-four
    about: Any three of four alike may be stolen.
    rules: [tou/three, deck/kinds]
    players: 2
    play:
      hands: {1: 8S 8H 8D 8C}
    expect: {legal: {1: [tou 8S 8H 8D, tou 8S 8H 8C, tou 8S 8D 8C, tou 8H 8D 8C, pass]}}

  - id: tou/again
    about: A replacement that makes another three may be stolen in its turn.
    rules: [tou/again]
    players: 2
    play:
      hands: {1: 4S 4H 4D 8S 8H}
      stock: 8D ...
      moves: [1 tou 4S 4H 4D]
    expect: {legal: {1: [tou 8S 8H 8D, pass]}}

  - id: tou/mixed-ranks
    about: The three cards of a steal must be of one rank.
    rules: [tou/three, deck/kinds]
    players: 2
    play:
      hands: {1: 4S 4H 4D 8S}
      moves: [1 tou 4S 4H 8S]
    expect: {refused: true}

  - id: tou/two-cards
    about: Two cards are too few to steal.
    rules: [tou/three]
    players: 2
    play:
      hands: {1: 4S 4H 4D}
      moves: [1 tou 4S 4H]
    expect: {refused: true}

  - id: tou/switched-off
    about: Where threes are not stolen, a ready hand with three 5s may only declare or pass.
    rules: [tou/three]
    players: 2
    options: {tou_three: false}
    play:
      hands: {1: 5H 5D 5C 9H 9D AH KH}
      moves: [1 tou 5H 5D 5C]
    expect: {refused: true, legal: {1: [bao, pass]}}

  - id: tou/dealer-too-late
    about: The dealer cannot steal in the turn after the opening.
    rules: [turn/after-opening]
    players: 2
    play:
      hands: {0: 4S 4H 4D}
      moves: [0 pass, 0 tou 4S 4H 4D]
    expect: {refused: true}

  - id: tou/after-a-draw
    about: A three may be stolen after the draw for a 碰.
    rules: [tou/in-turn, turn/after-draw]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C 4S 4H}
      stock: 4D KD ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 tou 4S 4H 4D]
    expect: {asked: [1], holds: {1: KD}, stock: 35}
