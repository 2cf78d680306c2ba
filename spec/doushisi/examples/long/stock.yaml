# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {chi_from: own-flip, gang: direct, min_points: 28, share: {base: 1, times: 2}}
examples:
  - id: stock/void
    about: The hand is void when the last flip goes unclaimed, and 漂 costs nothing.
    rules: [stock/void]
    play:
      hands: {0: 3-5}
      stock: 3-6
      piao: [1]
      moves: [0 discard 3-5]
    expect: {result: {winner: null, payments: [0, 0, 0, 0]}}

  - id: stock/void-in-first-steal
    about: A special card with no replacement voids the hand before any decision.
    rules: [stock/void, special/steal]
    players: 2
    play:
      hands: {1: 1-2}
      stock: ""
    expect: {result: {winner: null, payments: [0, 0]}}

  - id: stock/win-on-last-card
    about: The last card of the stock can be won on.
    rules: [stock/last-card]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 2-2 3-6
      moves: [0 discard 3-5, 1 hu]
    expect: {result: {winner: 1, payments: [-1, 1]}}

  - id: stock/peng-with-0
    about: The last card may be eaten, but a 碰 would have nothing to draw.
    rules: [stock/enough, stock/last-card]
    play:
      hands: {0: 3-5, 1: 2-3, 2: 3-6 3-6}
      stock: 3-6
      moves: [0 discard 3-5, 2 peng 3-6 3-6]
    expect: {refused: true, legal: {1: [chi 2-3, pass]}}

  - id: stock/peng-draws-special
    about: A lone 斧头 in the stock allows a 碰, and then voids the hand.
    rules: [stock/enough, stock/void]
    players: 2
    play:
      hands: {0: 3-5, 1: 3-5 3-5}
      stock: 5-6
      moves: [0 discard 3-5, 1 peng 3-5 3-5]
    expect: {result: {winner: null, payments: [0, 0]}}

  - id: stock/gang-with-1
    about: One card in the stock is enough for a 碰 but not for a claimed 杠.
    rules: [stock/enough]
    play:
      hands: {0: 3-5, 1: 3-5 3-5 3-5}
      stock: 2-2
      moves: [0 discard 3-5, 1 gang 3-5 3-5 3-5]
    expect: {refused: true, legal: {1: [peng 3-5 3-5, pass]}}

  - id: stock/gang-with-2
    about: A claimed 杠 may draw the last two cards, and the turn goes on.
    rules: [stock/enough]
    play:
      hands: {0: 3-5, 1: 3-5 3-5 3-5}
      stock: 2-2 2-3
      moves: [0 discard 3-5, 1 gang 3-5 3-5 3-5]
    expect: {asked: [1], holds: {1: 2-2 2-3}, stock: 0}

  - id: stock/added-gang-with-0
    about: The last card, drawn after a 碰, cannot be added to the three.
    rules: [stock/enough]
    play:
      hands: {0: 3-5, 1: 3-5 3-5}
      stock: 3-5
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 gang 3-5]
    expect: {refused: true, stock: 0}
