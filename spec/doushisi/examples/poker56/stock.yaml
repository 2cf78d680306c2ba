# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {chi_from: own-and-previous, gang: direct, min_points: 20, share: {base: 1, times: 2}}
examples:
  - id: stock/void
    about: The hand is void when a flip finds the stock empty.
    rules: [stock/void]
    play:
      hands: {0: KS}
      stock: ""
      moves: [0 discard KS]
    expect: {result: {winner: null, payments: [0, 0, 0, 0]}}

  - id: stock/last-card-joker
    about: A joker flipped as the last card has no replacement, and voids the hand.
    rules: [stock/void, special/flipped]
    players: 3
    play:
      hands: {0: KS}
      stock: JOKER
      moves: [0 discard KS]
    expect: {result: {winner: null, payments: [0, 0, 0]}}

  - id: stock/win-on-last-card
    about: The last card of the stock can be won on.
    rules: [stock/last-card]
    players: 2
    play:
      hands: {0: KS, 1: 8H 6H 8D 6S 4H 10S 5S}
      stock: 9C
      moves: [0 discard KS, 1 hu]
    expect: {result: {winner: 1, payments: [-1, 1]}}

  - id: stock/peng-with-0
    about: With an empty stock a discard may be eaten, but not taken for a 碰.
    rules: [stock/enough]
    play:
      hands: {0: 8S, 1: 6H, 2: 8D 8C}
      stock: ""
      moves: [0 discard 8S, 2 peng 8D 8C]
    expect: {refused: true, legal: {1: [chi 6H, pass]}}

  - id: stock/peng-with-1
    about: A 碰 may draw the last card, and the turn goes on.
    rules: [stock/enough]
    play:
      hands: {0: 8S, 2: 8D 8C}
      stock: KD
      moves: [0 discard 8S, 2 peng 8D 8C]
    expect: {asked: [2], holds: {2: KD}, stock: 0}

  - id: stock/four-with-1
    about: Four of a kind cannot be laid with one card left to draw.
    rules: [stock/enough]
    play:
      hands: {0: 8S 8H 8D 8C}
      stock: KD
      moves: [0 gang 8S 8H 8D 8C]
    expect: {refused: true}

  - id: stock/four-with-2
    about: Two cards allow a 杠 even if one is a joker, whose replacement then voids the hand.
    rules: [stock/enough, stock/void]
    players: 2
    play:
      hands: {0: 8S 8H 8D 8C}
      stock: KD JOKER
      moves: [0 gang 8S 8H 8D 8C]
    expect: {result: {winner: null, payments: [0, 0]}}

  - id: stock/tou-with-0
    about: A three cannot be stolen once a 碰 has drawn the last card.
    rules: [stock/enough]
    options: {tou_three: true}
    play:
      hands: {0: 8S, 1: 8D 8C 5S 5H}
      stock: 5D
      moves: [0 discard 8S, 1 peng 8D 8C, 1 tou 5S 5H 5D]
    expect: {refused: true, stock: 0}
