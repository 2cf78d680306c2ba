# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {aside_points: true, chi_from: own-flip, dihu: first-flip, fan_cap: null, min_points: 28, points: red-pips,
          replacements_from: top, fan/dihu: {fan: 2}}
examples:
  - id: special/both-cards
    about: A 丁丁 and a 斧头 are both replaced from the top, although they add up to 14.
    rules: [special/cards, special/steal, stock/steal-end]
    play:
      hands: {0: 1-2 5-6}
      stock: 2-2 2-3 ...
    expect: {asked: [0], holds: {0: 2-2 2-3}, stock: 37}

  - id: special/chain-before-next-seat
    about: The dealer steals a special replacement too before the next seat begins.
    rules: [special/order, special/at-once]
    play:
      hands: {0: 1-2, 1: 5-6}
      stock: 5-6 2-2 2-3 ...
    expect: {holds: {0: 2-2, 1: 2-3}, stock: 36}

  - id: special/from-bottom
    about: With replacements from the bottom, the flip still takes the top card.
    rules: [stock/steal-end, stock/flip-end]
    options: {replacements_from: bottom}
    play:
      hands: {0: 1-2 3-5, 1: 2-3}
      stock: 3-6 ... 2-2
      moves: [0 discard 3-5]
    expect: {holds: {0: 2-2}, legal: {1: [chi 2-3, pass]}, stock: 37}

  - id: special/no-discard
    about: A 斧头 is gone before its holder could discard it.
    rules: [special/at-once, turn/discard]
    play:
      hands: {0: 5-6}
      stock: 2-2 ...
      moves: [0 discard 5-6]
    expect: {refused: true}

  - id: special/flipped-chain
    about: A flipped 丁丁 is replaced until an ordinary card enters the flipper's hand for a turn.
    rules: [special/flipped, special/at-once]
    play:
      hands: {0: 3-5}
      stock: 1-2 5-6 1-2 2-2 ...
      moves: [0 discard 3-5]
    expect: {asked: [1], holds: {1: 2-2}, may: [1 discard 2-2], stock: 35}

  - id: special/flip-again
    about: Where the flipper flips again, the next ordinary card is the first flip and the 丁丁 still counts.
    rules: [special/flipped, source/first-flip]
    players: 2
    options: {flipped_special: flip-again}
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 1-2 3-6 ...
      moves: [0 discard 3-5, 1 hu]
    expect: {result: {winner: 1, points: 41, fan: 2}}

  - id: special/flip-again-no-turn
    about: Where the flipper flips again, a special card gives no turn to discard in.
    rules: [special/flipped, flip/stays-out]
    options: {flipped_special: flip-again}
    play:
      hands: {0: 3-5, 1: 2-3}
      stock: 5-6 3-6 ...
      moves: [0 discard 3-5, 1 discard 2-3]
    expect: {refused: true, legal: {1: [chi 2-3, pass]}}
