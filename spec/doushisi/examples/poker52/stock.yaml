ruleset: doushisi-poker52
assumes: {dihu: first-discard, gang: onto-three, small_hand_turn: draw, tou_three: true, share: {base: 1, times: 2}}
examples:
  - id: stock/bottom-steal
    about: Where replacements come from the bottom, a steal draws there and a flip still takes the top.
    rules: [stock/steal-end, stock/flip-end]
    players: 2
    options: {replacements_from: bottom}
    play:
      hands: {0: 2S, 1: 4S 4H 4D 6H}
      stock: 8S ... KD
      moves: [1 tou 4S 4H 4D, 0 discard 2S]
    expect: {holds: {1: KD}, legal: {1: [chi 6H, pass]}}

  - id: stock/bottom-peng
    about: Where replacements come from the bottom, a 碰 draws there.
    rules: [stock/peng-end]
    players: 2
    options: {replacements_from: bottom}
    play:
      hands: {0: 8S, 1: 8D 8C}
      stock: 4H ... KD
      moves: [0 discard 8S, 1 peng 8D 8C]
    expect: {holds: {1: KD}}

  - id: stock/bottom-gang
    about: Where replacements come from the bottom, a 杠 draws there.
    rules: [stock/gang-end]
    players: 2
    options: {replacements_from: bottom}
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      stock: 4H ... KC KD
      moves: [0 discard 8S, 1 peng 8D 8C, 1 gang 8H]
    expect: {holds: {1: KD KC}}

  - id: stock/bottom-small-hand
    about: The 小家's own draw is no replacement, and always takes the top card.
    rules: [stock/flip-end, small-hand/draw]
    options: {replacements_from: bottom}
    play:
      hands: {0: 4S}
      stock: 4H 4D 4C ... KD
      moves: [0 discard 4S]
    expect: {holds: {3: 4C}}

  - id: stock/peng-with-one
    about: One card in the stock is enough for a 碰.
    rules: [stock/enough]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C}
      stock: KD
      moves: [0 discard 8S, 1 peng 8D 8C]
    expect: {asked: [1], holds: {1: KD}, stock: 0}

  - id: stock/peng-with-none
    about: The last card flipped may be eaten, but leaves nothing to draw for a 碰.
    rules: [stock/enough, stock/last-card]
    players: 2
    play:
      hands: {0: 4S, 1: 8D 8C 6H}
      stock: 8S
      moves: [0 discard 4S, 1 peng 8D 8C]
    expect: {refused: true, legal: {1: [chi 6H, pass]}}

  - id: stock/tou-with-none
    about: A three cannot be stolen when the stock is empty.
    rules: [stock/enough]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C 4S 4H}
      stock: 4D
      moves: [0 discard 8S, 1 peng 8D 8C, 1 tou 4S 4H 4D]
    expect: {refused: true}

  - id: stock/added-gang-with-none
    about: A fourth card cannot be added when the stock is empty.
    rules: [stock/enough]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C}
      stock: 8H
      moves: [0 discard 8S, 1 peng 8D 8C, 1 gang 8H]
    expect: {refused: true}

  - id: stock/direct-gang-with-one
    about: One card in the stock is too few for a direct 杠.
    rules: [stock/enough, gang/direct-draw]
    players: 2
    options: {gang: direct}
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      stock: KD
      moves: [0 discard 8S, 1 gang 8H 8D 8C]
    expect: {refused: true}

  - id: stock/direct-gang-with-two
    about: Two cards in the stock are enough for a direct 杠.
    rules: [stock/enough]
    players: 2
    options: {gang: direct}
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      stock: KD KC
      moves: [0 discard 8S, 1 gang 8H 8D 8C]
    expect: {holds: {1: KD KC}, stock: 0}

  - id: stock/win-on-last-card
    about: A win on the last card of the stock is paid like any other.
    rules: [stock/last-card, win/on-flip]
    players: 2
    play:
      hands: {0: 4S, 1: AH KH 2H QH 3H JH 5H}
      stock: 9S
      moves: [0 discard 4S, 1 hu]
    expect: {result: {winner: 1, fan: 0, payments: [-1, 1]}}

  - id: stock/void
    about: When the last card goes unclaimed, the hand is void.
    rules: [stock/void]
    players: 3
    play:
      hands: {0: 4S}
      stock: 4H
      moves: [0 discard 4S]
    expect: {result: {winner: null, payments: [0, 0, 0]}}

  - id: stock/void-before-choice
    about: A 小家 that finds the stock empty is not asked whether to draw or flip.
    rules: [stock/void, small-hand/turn]
    options: {small_hand_turn: choose}
    play:
      hands: {0: 4S}
      stock: 4H 4D
      moves: [0 discard 4S]
    expect: {result: {winner: null, payments: [0, 0, 0, 0]}}

  - id: stock/move-after-void
    about: Nobody discards once the hand is void.
    rules: [stock/void]
    players: 2
    play:
      hands: {0: 4S, 1: 8H}
      stock: 4H
      moves: [0 discard 4S, 1 discard 8H]
    expect: {refused: true}
