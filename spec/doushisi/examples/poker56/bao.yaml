# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {chi_from: own-and-previous, dealer_min_points: 20, fan_cap: null, flipped_special: draw, min_points: 20,
          replacements_from: top, share: {base: 1, times: 2}}
examples:
  - id: bao/off
    about: A ready hand cannot declare in this game.
    rules: [bao/allowed]
    players: 2
    play:
      hands: {1: 8H 6H 8D 6S 4H 10S 5S}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/scores
    about: Where 报 is played, it adds 1 番 to the win.
    rules: [fan/bao, bao/allowed]
    players: 2
    options: {bao: true}
    play:
      hands: {0: KS, 1: 8H 6H 8D 6S 4H 10S 5S}
      stock: 9C ...
      moves: [1 bao, 0 discard KS, 1 hu]
    expect: {result: {winner: 1, fan: 1, payments: [-2, 2]}}

  - id: bao/after-first-discard
    about: It is too late to declare once the dealer has discarded.
    rules: [bao/timing]
    players: 2
    options: {bao: true}
    play:
      hands: {0: KS, 1: 8H 6H 8D 6S 4H 10S 5S}
      stock: 9C ...
      moves: [0 discard KS, 1 bao]
    expect: {refused: true}

  - id: bao/only-jiedi-would-win
    about: A hand that could win only as 接地 is not ready.
    rules: [bao/ready]
    players: 2
    options: {bao: true}
    play:
      hands: {1: AH KS 2S QS 3H JC 5S}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/ready-by-waiver
    about: A black hand is ready without points, since a black 9 makes 全黑.
    rules: [bao/ready, waiver/all-black]
    players: 2
    options: {bao: true}
    play:
      hands: {1: AS KS AC KC 6C 8C 5S}
      moves: [1 bao]
    expect: {asked: [0]}

  - id: bao/red-waits-held
    about: Only a red 3 would give this hand its points, and it holds both.
    rules: [bao/live-wait]
    players: 2
    options: {bao: true}
    play:
      hands: {1: 3H 3D JS JC JH 10H 4S}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/waits-in-meld
    about: A hand waiting on a 9 is not ready with three 9s laid and the fourth in the hand.
    rules: [bao/live-wait]
    players: 2
    options: {bao: true, tou_three: true}
    play:
      hands: {1: 9S 9H 9D 9C 5H 5D 8H}
      stock: 6H ...
      moves: [1 tou 9S 9H 9D, 1 bao]
    expect: {refused: true}

  - id: bao/dealer-choices
    about: A dealer who declares with two odd cards may discard either, and nothing else.
    rules: [bao/dealer, bao/dealer-discard]
    players: 2
    options: {bao: true}
    play:
      hands: {0: 8H 6H 8D 6S 4H 10S 5S KS}
      moves: [0 bao]
    expect: {legal: {0: [discard KS, discard 5S]}}

  - id: bao/dealer-discards-points
    about: A declared dealer cannot discard the odd card that the hand needs for its points.
    rules: [bao/dealer-discard]
    players: 2
    options: {bao: true}
    play:
      hands: {0: 8H 6S 8S 6C 4H 10S 9H KS}
      moves: [0 bao, 0 discard 9H]
    expect: {refused: true, legal: {0: [discard KS]}}

  - id: bao/no-peng
    about: A declared player cannot 碰.
    rules: [bao/no-melds]
    players: 3
    options: {bao: true}
    play:
      hands: {0: 8S, 1: 6C, 2: 8H 6H 8D 6S 4H 10S 5S}
      moves: [2 bao, 0 discard 8S, 2 peng 8H 8D]
    expect: {refused: true, asked: [1]}

  - id: bao/changes-wait
    about: A declared player cannot keep a drawn card, even to stay ready on another wait.
    rules: [bao/discard-drawn]
    players: 2
    options: {bao: true}
    play:
      hands: {0: KS, 1: 8H 6H 8D 6S 4H 10S 5S}
      stock: JOKER KD ...
      moves: [1 bao, 0 discard KS, 1 discard 5S]
    expect: {refused: true, legal: {1: [discard KD]}}
