ruleset: doushisi-poker52
assumes: {fan_cap: null, gang: onto-three, hu_on_discard: true, scale: doubling, share: {base: 1, times: 2},
          fan/four-held: {fan: 2}, fan/three-held: {fan: 1}}
examples:
  - id: fan/three-across-melds
    about: A rank counts wherever it lies, so three 5s and three 9s in the hand and one eaten pair score 2 番.
    rules: [fan/three-held]
    hand: {cards: 5S 5H 9S AH KH 9H, melds: [5D 9D]}
    expect: {win: true, fan: 2}

  - id: fan/four-is-not-a-three
    about: A four on the table scores 2 番, and nothing more as a three.
    rules: [fan/four-held, group/meld]
    hand: {cards: AH KH 2H QH 5H 9S, melds: [4S 4H 4D 4C]}
    expect: {win: true, fan: 2}

  - id: fan/three-and-winning-card
    about: A laid three whose fourth card wins the hand scores as a four.
    rules: [fan/four-held, fan/three-held]
    hand: {cards: AH KH 2H QH 10H 4C, melds: [4S 4H 4D]}
    expect: {win: true, fan: 2}

  - id: fan/four-sevens
    about: Two pairs of 7s are a rank held four times.
    rules: [fan/four-held, group/sevens]
    hand: {cards: AH KH 2H QH 7S 7H, melds: [7D 7C]}
    expect: {win: true, fan: 2}

  - id: fan/no-bonus-for-others
    about: Two threes are worth only 2 番 to the last seat of a table of three.
    rules: [fan/small-hand, fan/three-held]
    players: 3
    hand: {seat: 2, cards: AH KH 5S 9H, melds: [4S 4H 4D, QS QH QD]}
    expect: {win: true, fan: 2, payments: [-4, -4, 8]}

  - id: fan/small-hand-one-set
    about: One set earns the 小家 no bonus.
    rules: [fan/small-hand]
    hand: {seat: 3, cards: AH KH 5S 9H, melds: [4S 4H 4D 4C], source: draw}
    expect: {win: true, fan: 2}

  - id: fan/small-hand-three-and-four
    about: A three and a four earn the 小家 its bonus.
    rules: [fan/small-hand, fan/sum]
    hand: {seat: 3, cards: 5S 9H, melds: [4S 4H 4D 4C, QS QH QD], source: draw}
    expect: {win: true, fan: 4}

  - id: fan/two-triples-not-met
    about: Where the bonus needs two threes, a three and a four go without.
    rules: [fan/small-hand]
    options: {small_hand_bonus: two-triples}
    hand: {seat: 3, cards: 5S 9H, melds: [4S 4H 4D 4C, QS QH QD], source: draw}
    expect: {win: true, fan: 3}

  - id: fan/two-triples-met
    about: Where the bonus needs two threes, 吃龙抄 earns it for the 小家.
    rules: [fan/small-hand, fan/chi-long-chao]
    options: {small_hand_bonus: two-triples}
    hand: {seat: 3, cards: 6C 8C, melds: [8H 6S, 8D 6D], source: draw}
    expect: {win: true, fan: 3}

  - id: fan/no-cap
    about: With no cap, three ranks held four times make 6 番.
    rules: [fan/cap, fan/four-held]
    hand: {cards: 6C 8C, melds: [4S 4H 4D 4C, 6S 6H 6D, 8S 8H 8D]}
    expect: {win: true, fan: 6, payments: [-64, 192, -64, -64]}

  - id: fan/cap-zero
    about: A cap of 0 makes every win a 小胡.
    rules: [fan/cap]
    options: {fan_cap: 0}
    hand: {cards: 5S 9H 6C 8C, melds: [8H 6S, 8D 6D]}
    expect: {win: true, fan: 0, payments: [-1, 3, -1, -1]}

  - id: fan/over-the-cap
    about: A cap of 3 cuts 4 番 to 3.
    rules: [fan/cap, pay/order]
    options: {fan_cap: 3}
    hand: {cards: 8S 8H 8D 8C 6S 6H 6D 6C}
    expect: {win: true, fan: 3, payments: [-8, 24, -8, -8]}

  - id: fan/under-the-cap
    about: A cap of 3 leaves 2 番 alone.
    rules: [fan/cap]
    options: {fan_cap: 3}
    hand: {cards: 5S 9H 6C 8C, melds: [8H 6S, 8D 6D]}
    expect: {win: true, fan: 2}

  - id: pay/linear
    about: On the linear scale 4 番 cost five stakes.
    rules: [pay/scale]
    options: {scale: linear}
    hand: {cards: 8S 8H 8D 8C 6S 6H 6D 6C}
    expect: {win: true, fan: 4, payments: [-5, 15, -5, -5]}

  - id: pay/discarder-of-three
    about: At a table of three the discarder pays two shares.
    rules: [pay/discarder]
    players: 3
    hand: {cards: 5S 9H 6C 8C, melds: [8H 6S, 8D 6D], source: discard, from: 2}
    expect: {win: true, fan: 2, payments: [0, 8, -8]}

  - id: pay/discarder-own
    about: Where the discarder pays only their own share, the other losers pay nothing.
    rules: [pay/discarder]
    options: {discarder_pays: own}
    hand: {cards: 5S 9H 6C 8C, melds: [8H 6S, 8D 6D], source: discard, from: 2}
    expect: {win: true, fan: 2, payments: [0, 4, -4, 0]}

  - id: pay/discard-shared
    about: Where a discard is paid like a flip, every loser pays a share.
    rules: [pay/discarder]
    options: {discarder_pays: share}
    hand: {cards: 5S 9H 6C 8C, melds: [8H 6S, 8D 6D], source: discard, from: 2}
    expect: {win: true, fan: 2, payments: [-4, 12, -4, -4]}
