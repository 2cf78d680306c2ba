ruleset: quatorze
assumes: {convaincante_dice: 3, etouffee.goal: 14, margin: 1, most_kept: 2, points_to_win: 4, rescue_throws: keep,
          etouffee.miss: {}}
examples:
  - id: etouffee/goal-is-fourteen
    about: With a target of 16, the étouffée is still won on 14.
    rules: [etouffee/dice, etouffee/exact]
    play:
      target: 16
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 4]
    expect: {scores: [1, 0], target: 16}

  - id: etouffee/target-is-no-goal
    about: Making the target of 16 in the étouffée is a miss, which costs nothing.
    rules: [etouffee/dice, etouffee/miss]
    play:
      target: 16
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 6]
    expect: {scores: [0, 0], legal: {1: [roll]}}

  - id: etouffee/six-dice
    about: The étouffée is not thrown with six dice.
    rules: [etouffee/dice, throw/roll]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 2 3 4 5 6]
    expect: {refused: true}

  - id: etouffee/declined
    about: The player cannot hand the dice on in place of throwing an étouffée.
    rules: [etouffee/compulsory, table/turns]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              1 roll 1 2 3 4 5 6]
    expect: {refused: true, legal: {0: [roll]}}

  - id: etouffee/keep-three
    about: The three dice of an étouffée cannot all be kept at once.
    rules: [throw/keep, etouffee/throws]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 4 4 5, 0 keep 4 4 5]
    expect: {refused: true, legal: {0: [keep 4, keep 5, keep 4 4, keep 4 5]}}

  - id: etouffee/last-pair-exact
    about: The last two dice of an étouffée may be kept together for 14.
    rules: [etouffee/exact, throw/last-pair]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 1 6, 0 keep 6, 0 roll 3 5, 0 keep 3 5]
    expect: {scores: [1, 0]}

  - id: etouffee/twelve
    about: An étouffée that ends on 12 leads to no double étouffée.
    rules: [etouffee/miss]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 2,
              0 roll 3 4]
    expect: {refused: true, asked: [1], scores: [0, 0]}

  - id: etouffee/thirteen
    about: An étouffée that ends on 13 leads to a throw of two dice.
    rules: [etouffee/one-off, double/dice]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 3,
              0 roll 1 2]
    expect: {legal: {0: [keep 1, keep 2, keep 1 2]}, scores: [0, 0]}

  - id: etouffee/one-off-pair
    about: Keeping the last two dice for 15 earns no double étouffée.
    rules: [etouffee/after-lone-die, throw/one-off-pair]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 1 6, 0 keep 6, 0 roll 4 5, 0 keep 4 5,
              0 roll 3 4]
    expect: {refused: true, asked: [1], scores: [0, 0]}

  - id: etouffee/one-off-pair-forbidden
    about: A ban on a last pair that is one off holds in the étouffée too.
    rules: [throw/one-off-pair]
    options: {one_off_pair: forbidden}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 1 6, 0 keep 6, 0 roll 4 5, 0 keep 4 5]
    expect: {refused: true}

  - id: etouffee/one-off-pair-counts
    about: Where a last pair that is one off counts, it leads on to the double étouffée.
    rules: [throw/one-off-pair, etouffee/one-off]
    options: {one_off_pair: counts}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 1 6, 0 keep 6, 0 roll 4 5, 0 keep 4 5,
              0 roll 1 2]
    expect: {legal: {0: [keep 1, keep 2, keep 1 2]}}

  - id: single/no-keeping
    about: Where the étouffée is a single throw, an 11 ends the turn and no die can be kept.
    rules: [etouffee/throws]
    options: {rescue_throws: single}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5]
    expect: {refused: true, asked: [1], scores: [0, 0]}

  - id: single/one-off-then-seven
    about: With single throws, 13 leads on at once and a 7 then wins the game.
    rules: [etouffee/throws, double/exact]
    options: {rescue_throws: single}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 4 4 5, 0 roll 3 4]
    expect: {result: {winner: 0, scores: [0, 0]}}

  - id: single/double-missed
    about: With single throws, an 8 in the double étouffée loses the point at once.
    rules: [etouffee/throws, double/miss]
    options: {rescue_throws: single}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 5 5 5, 0 roll 4 4]
    expect: {scores: [-1, 0], legal: {1: [roll]}}

  - id: double/wins-from-behind
    about: A 7 in the double étouffée wins the game from behind and changes no score.
    rules: [double/exact, double/scores-stand]
    play:
      target: 14
      scores: [-1, 3]
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5,
              0 roll 2 2, 0 keep 2, 0 roll 5]
    expect: {result: {winner: 0, scores: [-1, 3]}}

  - id: double/seven-must-be-kept
    about: Two dice that show 7 are no convaincante, so the player still chooses what to keep.
    rules: [etouffee/throws, convaincante/etouffee]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5,
              0 roll 3 4]
    expect: {legal: {0: [keep 3, keep 4, keep 3 4]}}

  - id: double/after-the-win
    about: Nobody throws after a double étouffée has been made.
    rules: [double/exact, game/win]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5,
              0 roll 3 4, 0 keep 3 4,
              1 roll 1 2 3 4 5 6]
    expect: {refused: true}

  - id: double/six-goes-negative
    about: A 6 in the double étouffée takes a score of 0 down to -1.
    rules: [game/negative-scores, double/miss]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5,
              0 roll 2 2, 0 keep 2, 0 roll 4]
    expect: {scores: [-1, 0], legal: {1: [roll]}}

  - id: double/eight-as-a-pair
    about: A ban on a last pair that is one off does not reach the double étouffée, where 8 loses a point.
    rules: [double/miss, throw/one-off-pair]
    options: {one_off_pair: forbidden}
    play:
      target: 14
      scores: [2, 0]
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5,
              0 roll 3 5, 0 keep 3 5]
    expect: {scores: [1, 0], legal: {1: [roll]}}

  - id: double/three-dice
    about: The double étouffée is not thrown with three dice.
    rules: [double/dice, throw/roll]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5,
              0 roll 1 2 4]
    expect: {refused: true}

  - id: double/declined
    about: The player cannot hand the dice on to avoid a double étouffée.
    rules: [double/compulsory, table/turns]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5,
              1 roll 1 2 3 4 5 6]
    expect: {refused: true, legal: {0: [roll]}}
