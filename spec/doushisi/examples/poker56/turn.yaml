# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {chi_from: own-and-previous, gang: direct, jokers: 4, replacements_from: top}
examples:
  - id: turn/other-seat
    about: Nobody else may lay a four in the dealer's turn.
    rules: [turn/owner]
    play:
      hands: {1: 5S 5H 5D 5C}
      moves: [1 gang 5S 5H 5D 5C]
    expect: {refused: true, asked: [0]}

  - id: turn/no-pass
    about: A player who has eaten cannot pass instead of discarding.
    rules: [turn/owner]
    play:
      hands: {0: 8S, 1: 6H}
      moves: [0 discard 8S, 1 chi 6H, 1 pass]
    expect: {refused: true}

  - id: turn/card-not-held
    about: Holding the 5 of spades does not allow the discard of the 5 of clubs.
    rules: [turn/discard]
    players: 2
    play:
      hands: {0: 8H 6H 8D 6S 4H 10S 5S KS}
      moves: [0 discard 5C]
    expect: {refused: true}

  - id: turn/discard-like-eaten
    about: An eater draws nothing, and may discard the rank just eaten.
    rules: [turn/discard, chi/no-draw]
    play:
      hands: {0: 8S, 1: 6H 8D}
      moves: [0 discard 8S, 1 chi 6H]
    expect: {asked: [1], may: [1 discard 8D], stock: 27}

  - id: turn/no-win-after-chi
    about: A player who ate the winning card cannot win with the complete hand.
    rules: [turn/after-chi]
    players: 2
    play:
      hands: {0: 9C, 1: 8H 6H 8D 6S 4H 10S 5S}
      moves: [0 discard 9C, 1 chi 5S, 1 hu]
    expect: {refused: true}

  - id: turn/no-gang-after-chi
    about: Four of a kind cannot be laid after a 吃.
    rules: [turn/after-chi]
    play:
      hands: {0: 8S, 1: 6H 5S 5H 5D 5C}
      moves: [0 discard 8S, 1 chi 6H, 1 gang 5S 5H 5D 5C]
    expect: {refused: true}

  - id: turn/after-draw
    about: After the draw for a 碰 the player may discard, lay a four or add to the three.
    rules: [turn/after-draw]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C 5S 5H 5D 5C KD}
      stock: 8H ...
      moves: [0 discard 8S, 1 peng 8D 8C]
    expect: {may: [1 discard KD, 1 gang 8H, 1 gang 5S 5H 5D 5C], may_not: [1 pass, 1 hu]}

  - id: flip/round-the-table
    about: Unclaimed flips pass from seat to seat until the dealer flips the fourth.
    rules: [flip/next, table/order]
    play:
      hands: {0: KS 5S}
      stock: KH KD KC 9C ...
      moves: [0 discard KS]
    expect: {legal: {0: [chi 5S, pass]}, stock: 23}

  - id: flip/not-kept
    about: The flipper cannot take the card and discard another.
    rules: [flip/stays-out]
    play:
      hands: {0: KS, 1: 5S KD}
      stock: 9C ...
      moves: [0 discard KS, 1 discard KD]
    expect: {refused: true}
