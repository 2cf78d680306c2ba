# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {aside_points: true, chi_from: own-flip, dealer_min_points: 30, fan_cap: null, gang: direct, min_points: 28,
          points: red-pips, replacements_from: top, scale: doubling, share: {base: 1, times: 2}}
examples:
  - id: published/deal
    about: Of the 84 cards the dealer gets 12 and the other three 11 each, which leaves 39.
    rules: [deal/hands, table/players, deck/size]
    deal: {}
    expect: {hands: [12, 11, 11, 11], stock: 39}

  - id: published/28-points
    about: Exactly 28 points are enough for a player who is not the dealer.
    rules: [points/inclusive, points/minimum]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 2-2 5-5 2-3 3-6}
    expect: {win: true, points: 28, fan: 0, payments: [-1, 3, -1, -1]}

  - id: published/27-points
    about: Six pairs with 27 points do not win.
    rules: [points/minimum]
    hand: {cards: 1-1 6-6 1-1 6-6 1-5 4-4 1-5 2-6 1-3 5-5 2-3 3-6}
    expect: {win: false}

  - id: published/dealer-30-points
    about: Exactly 30 points are enough for the dealer.
    rules: [points/inclusive, points/dealer-minimum]
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 1-3 5-5 1-6 2-5}
    expect: {win: true, points: 30, payments: [3, -1, -1, -1]}

  - id: published/dealer-29-points
    about: The dealer cannot win with 29 points, although any other seat could.
    rules: [points/dealer-minimum]
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 1-3 5-5 2-3 3-6}
    expect: {win: false}

  - id: published/tianhu
    about: A dealer who is dealt a winning hand scores 3 番, or eight stakes from each loser.
    rules: [fan/tianhu, opening/hu]
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6}
      moves: [0 hu]
    expect: {result: {winner: 0, points: 40, fan: 3, payments: [24, -8, -8, -8]}}

  - id: published/tianhu-after-steal
    about: A hand completed by the replacement for a 丁丁 is still 天胡.
    rules: [opening/hu-after-steal, fan/tianhu, special/no-group]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 1-2}
      stock: 3-6 ...
      moves: [0 hu]
    expect: {result: {winner: 0, points: 41, fan: 3, payments: [8, -8]}}

  - id: published/tianhu-29-points
    about: Six pairs as dealt are no 天胡 with only 29 points.
    rules: [points/tianhu, points/dealer-minimum]
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 1-3 5-5 2-3 3-6, source: deal}
    expect: {win: false}

  - id: published/dihu
    about: A win on the first card that a non-dealer flips scores 2 番.
    rules: [fan/dihu, source/dihu]
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 hu]
    expect: {result: {winner: 1, fan: 2, payments: [-4, 12, -4, -4]}}

  - id: published/no-win-on-discard
    about: A discard cannot be won on, however good the hand.
    rules: [win/on-discard]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: discard, from: 0}
    expect: {win: false}

  - id: published/no-chi-of-previous-flip
    about: The previous seat's flip cannot be eaten.
    rules: [chi/source]
    play:
      hands: {0: 3-5, 1: 2-3, 2: 1-4}
      stock: 3-6 ...
      moves: [0 discard 3-5, 2 chi 1-4]
    expect: {refused: true, asked: [1]}

  - id: published/hu-beats-gang
    about: A win takes the card from the flipper's 杠.
    rules: [claim/priority, win/on-flip]
    players: 3
    play:
      hands: {0: 3-5, 1: 3-6 3-6 3-6, 2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 gang 3-6 3-6 3-6 + 2 hu]
    expect: {result: {winner: 2}}

  - id: published/piao
    about: A winner who chose 漂 collects double from everyone.
    rules: [piao/doubles]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, piao: [1]}
    expect: {win: true, fan: 0, payments: [-2, 6, -2, -2]}
