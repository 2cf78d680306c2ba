ruleset: quatorze
assumes: {convaincante_dice: 3, etouffee.goal: 14, highest_target: 30, lowest_target: 10, margin: 1, most_kept: 2,
          petarde_points: 1, rescue_throws: keep, scorer_continues: false, etouffee.exact: {points: 1},
          main.exact: {points: 1}, main.miss: {}}
examples:
  - id: target/lowest
    about: The scorer may name 10, and the turn then passes.
    rules: [target/bounds, target/next-player]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 10]
    expect: {target: 10, legal: {1: [roll]}}

  - id: target/highest
    about: The scorer may name 30.
    rules: [target/bounds, target/naming]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 30]
    expect: {target: 30}

  - id: target/too-low
    about: A target of 9 is out of range.
    rules: [target/range]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 9]
    expect: {refused: true}

  - id: target/too-high
    about: A target of 31 is out of range.
    rules: [target/range]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 31]
    expect: {refused: true}

  - id: target/same-again
    about: Naming the current target keeps it.
    rules: [target/keep]
    play:
      target: 21
      moves: [0 roll 1 2 3 4 5 6, 0 target 21]
    expect: {target: 21, scores: [1, 0], asked: [1]}

  - id: target/binds-the-next-player
    about: The next player scores on the target that their opponent named.
    rules: [target/shared]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 21, 1 roll 1 2 3 4 5 6]
    expect: {scores: [1, 1], target: 21}

  - id: target/outlasts-a-miss
    about: A named target stands after a miss, so that 14 no longer scores.
    rules: [target/shared]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 25,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 4, 0 keep 2 4]
    expect: {target: 25, scores: [1, 0], asked: [1]}

  - id: target/after-etouffee
    about: A point from an étouffée earns the choice of target.
    rules: [target/any-point]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 4, 0 target 22]
    expect: {target: 22, asked: [1]}

  - id: target/after-petarde
    about: A point from a pétarde earns the choice of target.
    rules: [target/any-point]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde hit,
              0 target 11]
    expect: {target: 11, asked: [1]}

  - id: target/without-a-point
    about: A player who has not scored cannot change the target.
    rules: [target/naming]
    play:
      moves: [0 target 20]
    expect: {refused: true}

  - id: target/by-another
    about: The next player cannot name the target for the scorer.
    rules: [target/naming, table/turns]
    play:
      moves: [0 roll 1 1 2 2 4 4, 1 target 20]
    expect: {refused: true}

  - id: target/not-named
    about: The scorer cannot throw again in place of naming a target.
    rules: [target/naming]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 4, 0 keep 2 4, 0 roll 1 2 3 4 5 6]
    expect: {refused: true}

  - id: target/scorer-throws-again
    about: After naming the target the scorer gives up the dice.
    rules: [target/next-player]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14, 0 roll 1 2 3 4 5 6]
    expect: {refused: true, asked: [1]}

  - id: target/scorer-continues
    about: Where the scorer plays on, the next seat has to wait.
    rules: [target/next-player, table/turns]
    options: {scorer_continues: true}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 20, 1 roll 1 2 3 4 5 6]
    expect: {refused: true, legal: {0: [roll]}, target: 20}
