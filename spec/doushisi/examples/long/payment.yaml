# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {bao: true, dealer_min_points: 30, dihu: first-flip, fan_cap: null, min_points: 28, piao_times: 2,
          scale: doubling, share: {base: 1, times: 2}, fan/bao: {fan: 1}, fan/dihu: {fan: 2}, fan/tianhu: {fan: 3}}
examples:
  - id: fan/bao-and-dihu
    about: 报 and 地胡 add up to 3 番, a share of eight and not six.
    rules: [fan/sum, fan/bao, pay/scale]
    players: 3
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 3-6 ...
      moves: [1 bao, 0 discard 3-5, 1 hu]
    expect: {result: {winner: 1, fan: 3, payments: [-8, 16, -8]}}

  - id: fan/no-cap
    about: With no cap, 报 and 地胡 keep all 3 of their 番.
    rules: [fan/cap, fan/sum]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: first-flip, bao: true}
    expect: {win: true, fan: 3, payments: [-8, 24, -8, -8]}

  - id: fan/no-cap-for-a-declared-loser
    about: With no cap, a loser who declared pays for the winner's 3 番 and 3 more, which is 64 stakes.
    rules: [fan/cap, pay/declared-loser]
    options: {declared_loser_fan: 3}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: first-flip, bao: true, declared: [2]}
    expect: {win: true, fan: 3, payments: [-8, 80, -64, -8]}

  - id: fan/cap-0
    about: A cap of 0 makes even 天胡 a 小胡.
    rules: [fan/cap]
    options: {fan_cap: 0}
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: deal}
    expect: {win: true, fan: 0, payments: [3, -1, -1, -1]}

  - id: fan/cap-2
    about: The cap cuts the sum of the patterns, and 漂 doubles what is left.
    rules: [fan/cap, piao/doubles, pay/order]
    options: {fan_cap: 2}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: first-flip, bao: true, piao: [1]}
    expect: {win: true, fan: 2, payments: [-8, 24, -8, -8]}

  - id: pay/linear
    about: On the linear scale 3 番 are a share of four.
    rules: [pay/scale]
    options: {scale: linear}
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: deal}
    expect: {win: true, fan: 3, payments: [12, -4, -4, -4]}

  - id: pay/flipper-pays-one-share
    about: The seat that flipped the winning card pays no more than the others.
    rules: [pay/losers]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, from: 3}
    expect: {win: true, payments: [-1, 3, -1, -1]}

  - id: pay/discarder-all
    about: Where a discard can be won on, the discarder pays what each loser owes, their 漂 included.
    rules: [pay/discarder, win/on-discard]
    options: {hu_on_discard: true}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: discard, from: 0, piao: [2]}
    expect: {win: true, payments: [-4, 4, 0, 0]}

  - id: pay/discarder-own
    about: The discarder alone pays, and only their own doubled share.
    rules: [pay/discarder]
    options: {hu_on_discard: true, discarder_pays: own}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: discard, from: 0, piao: [0, 2]}
    expect: {win: true, payments: [-2, 2, 0, 0]}

  - id: pay/discarder-share
    about: A win on a discard is paid by everyone where the table shares it.
    rules: [pay/discarder]
    options: {hu_on_discard: true, discarder_pays: share}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, source: discard, from: 0}
    expect: {win: true, payments: [-1, 3, -1, -1]}

  - id: piao/one-loser
    about: A loser's 漂 doubles only what that loser pays.
    rules: [piao/doubles]
    players: 3
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6}
      piao: [2]
      moves: [0 hu]
    expect: {result: {winner: 0, fan: 3, payments: [24, -8, -16]}}

  - id: piao/both-each
    about: A loser pays fourfold when they and the winner both chose 漂.
    rules: [piao/both]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, piao: [1, 2]}
    expect: {win: true, payments: [-2, 8, -4, -2]}

  - id: piao/both-once
    about: Where 漂 doubles only once, two choices cost no more than one.
    rules: [piao/both]
    options: {piao: once}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6, piao: [1, 2]}
    expect: {win: true, payments: [-2, 6, -2, -2]}
