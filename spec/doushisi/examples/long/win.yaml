# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {aside_points: true, chi_from: own-flip, dealer_min_points: 30, dihu: first-flip, fan_cap: null,
          flipped_special: draw, gang: direct, min_points: 28, points: red-pips, replacements_from: top,
          scale: doubling, set_floor: 0, share: {base: 1, times: 2}, fan/dihu: {fan: 2}, fan/tianhu: {fan: 3}}
examples:
  - id: win/discard-only-peng
    about: A discard that completes the hand may be taken for a 碰, but not won on.
    rules: [win/on-discard]
    players: 2
    play:
      hands: {0: 3-6, 1: 1-1 6-6 2-4 4-4 2-4 4-4 2-3 2-3 2-3 3-6 3-6}
      moves: [0 discard 3-6, 1 hu]
    expect: {refused: true, legal: {1: [peng 3-6 3-6, pass]}}

  - id: win/on-replacement
    about: The replacement for a flipped 丁丁 wins as a draw, and is no 地胡.
    rules: [win/on-draw, source/kinds]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 1-2 3-6 ...
      moves: [0 discard 3-5, 1 hu]
    expect: {result: {winner: 1, points: 41, fan: 0}}

  - id: win/after-dealers-gang
    about: A dealer completed by the draws of a 杠 wins without 天胡.
    rules: [source/kinds, win/on-draw]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-5 3-5 3-5 3-5}
      stock: 2-3 3-6 ...
      moves: [0 gang 3-5 3-5 3-5 3-5, 0 hu]
    expect: {result: {winner: 0, points: 40, fan: 0}}

  - id: win/on-draw-off
    about: Where draws cannot win, the replacement after a 碰 does not.
    rules: [win/on-draw]
    options: {hu_on_draw: false}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 2-3 3-6, melds: [3-5 3-5 3-5], source: draw}
    expect: {win: false}

  - id: win/on-draw-off-tianhu
    about: Where draws cannot win, a replacement before the opening still makes 天胡.
    rules: [opening/hu-after-steal, win/on-draw]
    players: 2
    options: {hu_on_draw: false}
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 5-6}
      stock: 3-6 ...
      moves: [0 hu]
    expect: {result: {winner: 0, fan: 3}}

  - id: win/ends-hand
    about: A second ready player cannot win once the hand is won.
    rules: [win/ends-hand]
    players: 3
    play:
      hands:
        0: 3-5
        1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3
        2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 3-5 2-3
      stock: 3-6 3-6 ...
      moves: [0 discard 3-5, 1 hu, 2 hu]
    expect: {refused: true}

  - id: source/dealer-wins-first-flip
    about: The dealer too scores 地胡 on a non-dealer's first flip.
    rules: [source/first-flip, fan/dihu]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-5}
      stock: 3-6 ...
      moves: [0 discard 3-5, 0 hu]
    expect: {result: {winner: 0, fan: 2, payments: [4, -4]}}

  - id: source/dealers-flip
    about: The earliest flip is no 地胡 when the dealer makes it.
    rules: [source/first-flip]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-5, 1: 3-5 3-5}
      stock: 2-2 3-6 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 discard 2-2, 0 hu]
    expect: {result: {winner: 0, fan: 0}}

  - id: source/first-flip-after-peng
    about: Neither a 碰 nor a flip by the dealer uses up the first flip.
    rules: [source/first-flip]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-5, 1: 3-5 3-5}
      stock: 2-2 5-5 3-6 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 discard 2-2, 0 hu]
    expect: {result: {winner: 0, fan: 2}}

  - id: source/first-discard-after-gang
    about: Where 地胡 is the first discard, a 杠 before it does not spoil it.
    rules: [source/first-discard, source/dihu]
    players: 2
    options: {hu_on_discard: true, dihu: first-discard}
    play:
      hands: {0: 3-5 3-5 3-5 3-5 3-6, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 2-2 2-2 ...
      moves: [0 gang 3-5 3-5 3-5 3-5, 0 discard 3-6, 1 hu]
    expect: {result: {winner: 1, fan: 2, payments: [-4, 4]}}

  - id: source/dihu-moved
    about: Where 地胡 is the first discard, the first flip scores nothing.
    rules: [source/dihu]
    options: {hu_on_discard: true, dihu: first-discard}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: first-flip}
    expect: {win: true, fan: 0}

  - id: source/dihu-needs-discard-wins
    about: Making the first discard 地胡 does not by itself let anyone win on it.
    rules: [win/on-discard, source/dihu]
    options: {dihu: first-discard}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: first-discard, from: 0}
    expect: {win: false}
