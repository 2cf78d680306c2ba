ruleset: doushisi-poker52
assumes: {bao: true, chi_from: own-and-previous, dihu: first-discard, discarder_pays: all, fan_cap: null,
          hu_on_discard: true, replacements_from: top, scale: doubling, tou_three: true, share: {base: 1, times: 2},
          fan/bao: {fan: 1}, fan/dihu: {fan: 1}, fan/four-held: {fan: 2}, fan/three-held: {fan: 1}}
examples:
  - id: published/one-stake
    about: A 小胡 has no 番 and costs each loser one stake.
    rules: [pay/losers, fan/sum, piao/none]
    hand: {cards: AH KH 2H QH 3H JH 5H 9S}
    expect: {win: true, fan: 0, payments: [-1, 3, -1, -1]}

  - id: published/two-stakes
    about: One 番 costs each loser two stakes.
    rules: [pay/scale, fan/bao]
    hand: {cards: AH KH 2H QH 3H JH 5H 9S, bao: true}
    expect: {win: true, fan: 1, payments: [-2, 6, -2, -2]}

  - id: published/four-stakes
    about: Two 番 cost each loser four stakes.
    rules: [pay/scale, fan/tianhu]
    hand: {seat: 0, cards: AS KS 2S QS 3S JS 4S 10S, source: deal}
    expect: {win: true, fan: 2, payments: [12, -4, -4, -4]}

  - id: published/thirty-two-stakes
    about: Five 番, here two fours and a declaration, cost each loser 32 stakes.
    rules: [pay/scale, fan/four-held, fan/sum]
    hand: {cards: 8S 8H 8D 8C 6S 6H 6D 6C, bao: true}
    expect: {win: true, fan: 5, payments: [-32, 96, -32, -32]}

  - id: published/chi-long-chao
    about: Two 6s eaten with 8s and a win on a third 8 make 2 番.
    rules: [fan/chi-long-chao, fan/three-held]
    hand: {cards: 5S 9H 6C 8C, melds: [8H 6S, 8D 6D]}
    expect: {win: true, fan: 2, payments: [-4, 12, -4, -4]}

  - id: published/chi-long-chao-played
    about: A player with two 8s and a 6 eats two 6s, then wins on an 8 for 2 番.
    rules: [fan/chi-long-chao, chi/pair]
    players: 2
    play:
      hands: {0: 6S AS AH 3S 3H 7S 5H KS, 1: 8H 8D 6C 5S 9H 2C 4C}
      stock: 6D 8C ...
      moves: [0 discard 6S, 1 chi 8H, 1 discard 2C, 1 chi 8D, 1 discard 4C, 1 hu]
    expect: {result: {winner: 1, fan: 2, payments: [-4, 4]}}

  - id: published/small-hand-three
    about: Two threes are worth 3 番 to the 小家.
    rules: [fan/small-hand, fan/three-held]
    hand: {seat: 3, cards: 5S 9H, melds: [4S 4H 4D, QS QH QD], source: draw}
    expect: {win: true, fan: 3, payments: [-8, -8, -8, 24]}

  - id: published/small-hand-seven
    about: Two fours with 报 and 地胡 give the 小家 its highest score, 7 番.
    rules: [fan/small-hand, fan/four-held, fan/sum]
    hand: {seat: 3, cards: 8C 6C, melds: [8S 8H 8D, 6S 6H 6D], source: first-discard, from: 0, bao: true}
    expect: {win: true, fan: 7, payments: [-384, 0, 0, 384]}

  - id: published/small-hand-seven-played
    about: The 小家 reaches 7 番 by stealing two threes, declaring, and winning on the first discard.
    rules: [fan/small-hand, tou/again, source/first-discard]
    play:
      hands: {0: 6C, 3: 8S 8H 8D 6S 6H}
      stock: 6D 8C ...
      moves: [3 tou 8S 8H 8D, 3 tou 6S 6H 6D, 3 bao, 0 discard 6C, 3 hu]
    expect: {result: {winner: 3, fan: 7, payments: [-384, 0, 0, 384]}}

  - id: published/pairs
    about: A 3 pairs with a jack and a 4 with a 10.
    rules: [group/pair, deck/values]
    hand: {cards: 3S JH 4D 10C 3D JC 4S 10H}
    expect: {win: true, fan: 0}

  - id: published/discarder-pays-for-three
    about: At a table of four the discarder pays what all three losers owe.
    rules: [pay/discarder, pay/losers]
    hand: {cards: AH KH 2H QH 3H JH 5H 9S, source: discard, from: 2}
    expect: {win: true, fan: 0, payments: [0, 3, -3, 0]}
