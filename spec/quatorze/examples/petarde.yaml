ruleset: quatorze
assumes: {margin: 1, most_kept: 2, rescue_throws: keep, scorer_continues: false, main.exact: {points: 1}, main.miss: {}}
examples:
  - id: petarde/offered
    about: With five dice kept the player throws the last one or tries a pétarde.
    rules: [petarde/attempt, petarde/any-total]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3]
    expect: {legal: {0: [roll, petarde]}}

  - id: petarde/hit-from-thirty
    about: A hit scores a point, although the kept dice are far past the target.
    rules: [petarde/hit, petarde/verdict, throw/overshoot]
    play:
      moves: [0 roll 6 6 6 6 6 6, 0 keep 6 6, 0 roll 6 6 6 6, 0 keep 6 6, 0 roll 6 6, 0 keep 6, 0 petarde hit]
    expect: {scores: [1, 0], asked: [0]}

  - id: petarde/wins-the-game
    about: A hit can be the point that wins the game.
    rules: [petarde/hit, game/win]
    play:
      target: 14
      scores: [3, 0]
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde hit]
    expect: {result: {winner: 0, scores: [4, 0]}}

  - id: petarde/four-kept
    about: Four kept dice are too few for a pétarde.
    rules: [petarde/attempt]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 petarde hit]
    expect: {refused: true}

  - id: petarde/before-keeping
    about: The fifth die must be kept, and not just thrown, before a pétarde.
    rules: [petarde/attempt]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 petarde hit]
    expect: {refused: true}

  - id: petarde/in-etouffee
    about: The last die of an étouffée cannot be used for a pétarde.
    rules: [petarde/attempt]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 petarde hit]
    expect: {refused: true}

  - id: petarde/after-last-die
    about: Once the sixth die has fallen, a saved throw does not reopen the pétarde.
    rules: [petarde/before-last-throw]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 petarde hit]
    expect: {refused: true}

  - id: petarde/no-verdict
    about: A pétarde needs the table's verdict.
    rules: [petarde/verdict]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde]
    expect: {refused: true}

  - id: petarde/skipped-seat-throws
    about: A player who missed cannot throw when their turn comes round.
    rules: [petarde/miss]
    players: 3
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde miss,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              2 roll 1 2 3 4 5 6, 2 keep 1 2, 2 roll 2 3 6 6, 2 keep 2 3, 2 roll 6 6, 2 keep 6 6,
              0 roll 1 2 3 4 5 6]
    expect: {refused: true, asked: [1], scores: [0, 0, 0]}

  - id: petarde/one-turn-only
    about: After sitting out one turn the player is back in the game.
    rules: [petarde/skip-clears, petarde/miss]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde miss,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6]
    expect: {legal: {0: [roll]}}

  - id: petarde/everyone-missed
    about: When both players miss, each is passed over once and seat 0 throws.
    rules: [petarde/skip-clears]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde miss,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 3 6, 1 keep 3, 1 petarde miss]
    expect: {legal: {0: [roll]}}

  - id: petarde/skips-used-up
    about: Two skips served together leave nothing to serve in the following round.
    rules: [petarde/skip-clears, main/miss]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde miss,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 3 6, 1 keep 3, 1 petarde miss,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6,
              0 roll 1 2 3 4 5 6]
    expect: {refused: true, asked: [1]}

  - id: petarde/skip-outlasts-a-point
    about: Another player's point does not clear a skip.
    rules: [petarde/miss]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde miss,
              1 roll 1 1 2 2 4 4, 1 target 20,
              0 roll 1 2 3 4 5 6]
    expect: {refused: true, asked: [1]}
