ruleset: quatorze
assumes: {convaincante_dice: 3, etouffee.goal: 14, highest_target: 30, lowest_target: 10, most_kept: 2,
          one_off_pair: miss, scorer_continues: false, main.exact: {points: 1}, main.miss: {}}
examples:
  - id: published/four-throws
    about: Keeping 3 and 2, then 3, then 1, then 4 and 1 makes 14 and scores a point.
    rules: [main/exact, throw/last-pair, throw/keep]
    play:
      target: 14
      moves: [0 roll 2 3 5 6 6 6, 0 keep 3 2, 0 roll 3 5 6 6, 0 keep 3, 0 roll 1 5 6, 0 keep 1, 0 roll 4 1, 0 keep 4 1]
    expect: {scores: [1, 0], asked: [0]}

  - id: published/etouffee
    about: Aiming at 19, the player rethrows from 18, lands on 20, then makes 14 with three dice and scores.
    rules: [main/one-off, etouffee/exact]
    play:
      target: 19
      moves: [0 roll 4 5 5 6 6 6, 0 keep 4, 0 roll 1 3 6 6 6, 0 keep 1 3, 0 roll 5 6 6, 0 keep 5, 0 roll 3 2, 0 keep 3,
              0 roll 4,
              0 roll 4 4 6]
    expect: {scores: [1, 0], asked: [0], target: 19}

  - id: published/no-etouffee-yet
    about: Showing 18 for 19 with two dice just thrown does not start an étouffée.
    rules: [main/all-thrown, throw/keep]
    play:
      target: 19
      moves: [0 roll 4 5 5 6 6 6, 0 keep 4, 0 roll 1 3 6 6 6, 0 keep 1 3, 0 roll 5 6 6, 0 keep 5, 0 roll 3 2,
              0 roll 4 4 6]
    expect: {refused: true, legal: {0: [keep 2, keep 3, keep 2 3]}}

  - id: published/convaincante
    about: With 14 kept for a target of 23, a throw of three 3s scores at once.
    rules: [convaincante/main, convaincante/automatic]
    play:
      target: 23
      moves: [0 roll 1 1 2 2 4 5, 0 keep 5 4, 0 roll 1 1 2 5, 0 keep 5, 0 roll 3 3 3]
    expect: {scores: [1, 0], may: [0 target 23]}

  - id: published/two-saved-throws
    about: That convaincante lets its maker rethrow the last die twice in their next turn, here for a point.
    rules: [saved/use, saved/count, saved/earned]
    play:
      target: 23
      moves: [0 roll 1 1 2 2 4 5, 0 keep 5 4, 0 roll 1 1 2 5, 0 keep 5, 0 roll 3 3 3, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 1, 0 reroll 3]
    expect: {scores: [2, 0], asked: [0]}

  - id: published/petarde
    about: At 11 for a target of 12 the player tries a pétarde, misses, and sits out a turn.
    rules: [petarde/miss, petarde/any-total]
    play:
      target: 12
      moves: [0 roll 2 3 5 5 6 6, 0 keep 3 2, 0 roll 1 2 5 6, 0 keep 1 2, 0 roll 3 6, 0 keep 3, 0 petarde miss,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6]
    expect: {legal: {1: [roll]}, scores: [0, 0]}
