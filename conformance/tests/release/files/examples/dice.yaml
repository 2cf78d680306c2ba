ruleset: quatorze
examples:
  - id: ours/exact-at-once
    about: Six dice that make the target score a point.
    rules: [main/exact]
    play: {moves: [0 roll 1 1 2 2 4 4]}
    expect: {scores: [1, 0], may: [0 target 30], may_not: [0 target 31]}
  - id: ours/last-point
    about: With two points to win, the second ends the game.
    rules: [game/win]
    players: 3
    options: {points_to_win: 2}
    play: {target: 10, scores: [1, 0, 0], moves: [{0: roll 1 1 1 1 3 3}]}
    expect: {result: {winner: 0, scores: [2, 0, 0]}}
