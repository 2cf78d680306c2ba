ruleset: quatorze
assumes: {convaincante_dice: 3, most_kept: 2, points_to_win: 4, main.exact: {points: 1}, main.miss: {}}
examples:
  - id: table/start
    about: Two players start from nothing, with 14 to make and seat 0 to throw.
    rules: [table/order, target/first, table/players]
    play: {}
    expect: {legal: {0: [roll]}, scores: [0, 0], target: 14}

  - id: table/second-seat-starts
    about: Seat 1 cannot make the first throw of the game.
    rules: [table/order, table/turns]
    play:
      moves: [1 roll 1 2 3 4 5 6]
    expect: {refused: true}

  - id: table/keep-for-another
    about: Only the thrower chooses what to keep.
    rules: [table/turns]
    play:
      moves: [0 roll 1 2 3 4 5 6, 1 keep 1]
    expect: {refused: true}

  - id: table/three-go-round
    about: With three players the dice go from seat 2 back to seat 0.
    rules: [table/order, table/players]
    players: 3
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              2 roll 1 2 3 4 5 6, 2 keep 1 2, 2 roll 2 3 6 6, 2 keep 2 3, 2 roll 6 6, 2 keep 6 6]
    expect: {legal: {0: [roll]}, scores: [0, 0, 0]}

  - id: table/four-backwards
    about: With four players seat 3 does not follow seat 0.
    rules: [table/order]
    players: 4
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6, 3 roll 1 2 3 4 5 6]
    expect: {refused: true, asked: [1]}

  - id: table/five-own-score
    about: At a table of five a point goes to the seat that threw it.
    rules: [main/exact, table/players]
    players: 5
    play:
      target: 14
      scores: [0, 1, 2, 3, -1]
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6, 1 roll 1 1 2 2 4 4]
    expect: {scores: [0, 2, 2, 3, -1], asked: [1]}

  - id: table/six-play-on
    about: At a table of six the third turn is seat 2's.
    rules: [table/order, table/players]
    players: 6
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6]
    expect: {legal: {2: [roll]}}

  - id: table/hundred
    about: A hundred players can sit down to a game.
    rules: [table/limit]
    players: 100
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6]
    expect: {legal: {1: [roll]}}

  - id: dice/seven
    about: No die shows a 7.
    rules: [table/dice]
    play:
      moves: [0 roll 1 2 3 4 5 7]
    expect: {refused: true}

  - id: dice/zero
    about: No die shows a 0.
    rules: [table/dice]
    play:
      moves: [0 roll 0 2 3 4 5 6]
    expect: {refused: true}

  - id: game/fourth-point
    about: The fourth point ends the game, and no target is named.
    rules: [game/win]
    play:
      target: 14
      scores: [3, 2]
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 4, 0 keep 2 4]
    expect: {result: {winner: 0, scores: [4, 2]}}

  - id: game/third-point
    about: The third point does not end the game.
    rules: [game/win]
    play:
      target: 14
      scores: [2, 3]
      moves: [0 roll 1 1 2 2 4 4]
    expect: {scores: [3, 3], asked: [0]}

  - id: game/no-last-round
    about: Once a player has won, the next one gets no turn to draw level.
    rules: [game/win]
    play:
      target: 14
      scores: [3, 3]
      moves: [0 roll 1 1 2 2 4 4, 1 roll 1 1 2 2 4 4]
    expect: {refused: true}

  - id: game/target-after-win
    about: The winner of the game names no target.
    rules: [game/win, target/naming]
    play:
      scores: [3, 0]
      moves: [0 roll 1 1 2 2 4 4, 0 target 20]
    expect: {refused: true}

  - id: game/to-one
    about: In a game to 1 the first point wins.
    rules: [game/win]
    options: {points_to_win: 1}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6, 1 roll 1 1 2 2 4 4]
    expect: {result: {winner: 1, scores: [0, 1]}}

  - id: game/to-five-at-four
    about: In a game to 5 the fourth point is one like any other.
    rules: [game/win]
    options: {points_to_win: 5}
    play:
      target: 14
      scores: [3, 0]
      moves: [0 roll 1 1 2 2 4 4]
    expect: {scores: [4, 0], asked: [0]}

  - id: game/to-hundred
    about: A game to 100 ends on the hundredth point.
    rules: [game/win]
    options: {points_to_win: 100}
    play:
      target: 14
      scores: [99, 99]
      moves: [0 roll 1 1 2 2 4 4]
    expect: {result: {winner: 0, scores: [100, 99]}}
