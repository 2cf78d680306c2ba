# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {chi_from: own-flip, gang: direct, replacements_from: top}
examples:
  - id: turn/other-seat
    about: Nobody else may discard in the dealer's turn.
    rules: [turn/owner]
    play:
      hands: {1: 3-5}
      moves: [1 discard 3-5]
    expect: {refused: true, asked: [0]}

  - id: turn/no-pass
    about: A player who has eaten cannot pass instead of discarding.
    rules: [turn/owner]
    play:
      hands: {0: 3-5, 1: 2-3}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 chi 2-3, 1 pass]
    expect: {refused: true}

  - id: turn/card-not-held
    about: Holding a 2-6 does not allow the discard of a 3-5.
    rules: [turn/discard]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 2-2}
      moves: [0 discard 3-5]
    expect: {refused: true}

  - id: turn/discard-like-eaten
    about: An eater draws nothing, and may discard a copy of the card just eaten.
    rules: [turn/discard, chi/no-draw]
    play:
      hands: {0: 3-5, 1: 2-3 3-6}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 chi 2-3]
    expect: {asked: [1], may: [1 discard 3-6], stock: 38}

  - id: turn/no-win-after-chi
    about: A player who ate the winning card cannot win with the complete hand.
    rules: [turn/after-chi]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 chi 2-3, 1 hu]
    expect: {refused: true}

  - id: turn/no-gang-after-chi
    about: Four of a kind cannot be laid after a 吃.
    rules: [turn/after-chi]
    play:
      hands: {0: 3-5, 1: 2-3 2-2 2-2 2-2 2-2}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 chi 2-3, 1 gang 2-2 2-2 2-2 2-2]
    expect: {refused: true}

  - id: turn/after-draw
    about: After the draw for a 碰 the player may discard, lay a four or add to the three.
    rules: [turn/after-draw]
    play:
      hands: {0: 3-5, 1: 3-5 3-5 2-2 2-2 2-2 2-2}
      stock: 3-5 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5]
    expect: {may: [1 discard 3-5, 1 gang 3-5, 1 gang 2-2 2-2 2-2 2-2], may_not: [1 pass, 1 hu]}

  - id: flip/round-the-table
    about: Unclaimed flips pass from seat to seat until the dealer flips the fourth.
    rules: [flip/next, table/order]
    play:
      hands: {0: 3-5 2-3}
      stock: 1-1 1-1 1-1 3-6 ...
      moves: [0 discard 3-5]
    expect: {legal: {0: [chi 2-3, pass]}, stock: 35}

  - id: flip/not-kept
    about: The flipper cannot take the card and discard another.
    rules: [flip/stays-out]
    play:
      hands: {0: 3-5, 1: 2-3 2-2}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 discard 2-2]
    expect: {refused: true}
