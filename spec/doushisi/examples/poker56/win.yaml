# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {chi_from: own-and-previous, fan_cap: null, gang: direct, hu_on_discard: true, min_points: 20,
          replacements_from: top, share: {base: 1, times: 2}, fan/jiedi: {fan: 3}, fan/three-laid: {fan: 1}}
examples:
  - id: win/on-draw
    about: A 碰 of the first discard and a winning replacement make a draw, paid by all and no 接地.
    rules: [win/on-draw, source/kinds]
    players: 3
    play:
      hands: {0: KS, 1: 8H 6H 8D 6S KD KC 5S}
      stock: 9C ...
      moves: [0 discard KS, 1 peng KD KC, 1 hu]
    expect: {result: {winner: 1, points: 23, fan: 1, payments: [-2, 4, -2]}}

  - id: win/on-discard-off
    about: Where discards cannot be won on, a hand with its points must wait.
    rules: [win/on-discard]
    options: {hu_on_discard: false}
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, source: discard, from: 2}
    expect: {win: false}

  - id: win/on-discard-off-jiedi
    about: Where discards cannot be won on, there is no 接地 either.
    rules: [win/on-discard]
    players: 2
    options: {hu_on_discard: false}
    play:
      hands: {0: 9C, 1: 8H 6H 8D 6S 4H 10S 5S}
      moves: [0 discard 9C, 1 hu]
    expect: {refused: true, legal: {1: [chi 5S, pass]}}

  - id: win/ends-hand
    about: A second ready player cannot win once the hand is won.
    rules: [win/ends-hand]
    players: 3
    play:
      hands: {0: 9C, 1: 8H 6H 8D 6S 4H 10S 5S, 2: 8S 6D 8C 6C 10H 4D 5H}
      moves: [0 discard 9C, 1 hu, 2 hu]
    expect: {refused: true}

  - id: source/first-discard-after-gang
    about: The dealer's 杠 does not spoil 接地.
    rules: [source/first-discard, waiver/jiedi]
    players: 2
    play:
      hands: {0: 7S 7H 7D 7C 9C, 1: AH KS 2S QS 3H JC 5S}
      stock: KD KC ...
      moves: [0 gang 7S 7H 7D 7C, 0 discard 9C, 1 hu]
    expect: {result: {winner: 1, fan: 3}}

  - id: source/other-seats-first-discard
    about: A non-dealer's first discard is no 接地, so it needs the points.
    rules: [source/first-discard, points/dealer-minimum]
    players: 2
    play:
      hands: {0: AH KS 2S QS 3H JC 5S 8S, 1: 6H 9C}
      moves: [0 discard 8S, 1 chi 6H, 1 discard 9C, 0 hu]
    expect: {refused: true}

  - id: source/no-tianzou-after-gang
    about: A dealer completed by the draws of a 杠 has no 天走, and needs the points.
    rules: [source/kinds, points/dealer-minimum]
    players: 2
    play:
      hands: {0: 2S 2H 2D 2C AH KS AS KC}
      stock: 5S 9C ...
      moves: [0 gang 2S 2H 2D 2C, 0 hu]
    expect: {refused: true}

  - id: source/first-flip-scores-nothing
    about: The first flip is an ordinary win in this game, which has no 地胡.
    rules: [source/first-flip, win/on-flip]
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, source: first-flip}
    expect: {win: true, fan: 0, payments: [-1, 3, -1, -1]}
