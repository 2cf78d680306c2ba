# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {bao: true, dealer_min_points: 30, flipped_special: draw, min_points: 28, points: red-pips,
          replacements_from: top}
examples:
  - id: bao/off
    about: Where there is no 报, a ready hand cannot declare.
    rules: [bao/allowed]
    players: 2
    options: {bao: false}
    play:
      hands: {1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/after-first-discard
    about: It is too late to declare once the dealer has discarded.
    rules: [bao/timing]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 bao]
    expect: {refused: true}

  - id: bao/three-odd-cards
    about: Four pairs and three odd cards are not ready.
    rules: [bao/ready]
    players: 2
    play:
      hands: {1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 2-2 2-3 3-3}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/no-points
    about: A hand one card from complete is not ready if no card would give it 28 points.
    rules: [bao/ready]
    players: 2
    play:
      hands: {1: 2-2 5-5 2-2 5-5 3-3 2-6 3-3 2-6 2-3 3-6 2-3}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/last-copy-out
    about: Only a 4-5 gives this hand its points, and one copy is still out.
    rules: [bao/live-wait, bao/ready, bao/allowed]
    players: 2
    play:
      hands: {1: 4-5 4-5 4-5 3-6 2-3 2-3 2-3 2-3 1-4 1-1 6-6}
      moves: [1 bao]
    expect: {asked: [0]}

  - id: bao/all-copies-held
    about: Only a 4-5 would give this hand its points, and it holds all four.
    rules: [bao/live-wait]
    players: 2
    play:
      hands: {1: 4-5 4-5 4-5 4-5 2-3 2-3 2-3 2-3 1-4 2-2 4-6}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/dealer-choices
    about: A dealer who declares with two odd cards may discard either, and nothing else.
    rules: [bao/dealer, bao/dealer-discard]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 2-2}
      moves: [0 bao]
    expect: {legal: {0: [discard 2-2, discard 2-3]}}

  - id: bao/dealer-breaks-pair
    about: A dealer who has declared cannot discard from a pair that the hand needs.
    rules: [bao/dealer-discard]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 2-2}
      moves: [0 bao, 0 discard 3-3]
    expect: {refused: true}

  - id: bao/dealer-29-points
    about: A dealer whose best wait makes 29 points is not ready.
    rules: [bao/dealer, bao/ready]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 2-2 5-5 5-5 5-5}
      moves: [0 bao]
    expect: {refused: true}

  - id: bao/dealer-waits-on-discard
    about: A declared dealer may discard one of four 4-5 and wait on that very card.
    rules: [bao/dealer-discard, bao/live-wait]
    players: 2
    play:
      hands: {0: 4-5 4-5 4-5 4-5 2-3 2-3 2-3 2-3 1-1 6-6 1-1 6-6}
      moves: [0 bao]
    expect: {may: [0 discard 4-5]}

  - id: bao/no-gang
    about: A declared dealer cannot lay four of a kind.
    rules: [bao/no-melds]
    players: 2
    play:
      hands: {0: 4-5 4-5 4-5 4-5 2-3 2-3 2-3 2-3 1-1 6-6 1-1 6-6}
      moves: [0 bao, 0 gang 2-3 2-3 2-3 2-3]
    expect: {refused: true}

  - id: bao/no-chi
    about: A declared player may win on their flip or pass, but not eat it.
    rules: [bao/no-melds]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 3-6 ...
      moves: [1 bao, 0 discard 3-5, 1 chi 2-3]
    expect: {refused: true, legal: {1: [hu, pass]}}

  - id: bao/no-peng
    about: A declared player cannot 碰.
    rules: [bao/no-melds]
    players: 3
    play:
      hands: {0: 3-5, 1: 1-5, 2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 4-4 ...
      moves: [2 bao, 0 discard 3-5, 2 peng 4-4 4-4]
    expect: {refused: true, asked: [1]}

  - id: bao/changes-wait
    about: A declared player cannot keep a drawn card, even to stay ready on another wait.
    rules: [bao/discard-drawn]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 5-6 2-2 ...
      moves: [1 bao, 0 discard 3-5, 1 discard 2-3]
    expect: {refused: true, legal: {1: [discard 2-2]}}
