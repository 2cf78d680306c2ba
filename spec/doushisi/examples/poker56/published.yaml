# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {exact_points_fan: 0, fan_cap: null, hu_on_discard: true, jokers: 4, min_points: 20, scale: doubling,
          share: {base: 1, times: 2}}
examples:
  - id: published/deal
    about: Of the 56 cards the dealer gets 8 and the other three 7 each, which leaves 27.
    rules: [deal/hands, table/players, deck/jokers]
    deal: {}
    expect: {hands: [8, 7, 7, 7], stock: 27, copies: {JOKER: 4}}

  - id: published/sums-ace-to-four
    about: A and K, 2 and Q, 3 and J, and 4 and 10 are four of the seven sums of 14.
    rules: [deck/values, group/pair]
    hand: {cards: AH KH 2D QS 3H JD 4D 10D}
    expect: {win: true, points: 22}

  - id: published/sums-five-to-seven
    about: 5 and 9, 6 and 8, and 7 and 7 are the other three sums of 14.
    rules: [group/pair, group/sevens]
    hand: {cards: 5H 9H 6S 8S 7H 7S 5C 9C}
    expect: {win: true, points: 21}

  - id: published/20-points
    about: Exactly 20 red points win, with no bonus for being exact.
    rules: [points/inclusive, points/minimum, fan/exact-points]
    hand: {cards: 10H 4H 6H 8S 7S 7C 5S 9S}
    expect: {win: true, points: 20, fan: 0, payments: [-1, 3, -1, -1]}

  - id: published/19-points
    about: Four pairs with 19 red points do not win.
    rules: [points/minimum, deck/glossary]
    hand: {cards: 10H 4H 6S 8S 7S 7C 5H 9S}
    expect: {win: false}

  - id: published/dealer-20-points
    about: The dealer needs no more than 20 points either.
    rules: [points/dealer-minimum, points/inclusive]
    hand: {seat: 0, cards: 10H 4H 6H 8S 7S 7C 5S 9S}
    expect: {win: true, points: 20, payments: [3, -1, -1, -1]}

  - id: published/dealer-19-points
    about: The dealer cannot win with 19 points.
    rules: [points/dealer-minimum]
    hand: {seat: 0, cards: 10H 4H 6S 8S 7S 7C 5H 9S}
    expect: {win: false}

  - id: published/courts-count-one
    about: A red J, Q and K are one point each, which leaves this hand at 19.
    rules: [points/cards, points/minimum]
    hand: {cards: JH 3H QH 2H KH AH 10H 4S}
    expect: {win: false}

  - id: published/all-red
    about: A wholly red hand wins with 11 points.
    rules: [waiver/all-red, fan/all-red]
    hand: {cards: AH KH AD KD 2H QH 3H JH}
    expect: {win: true, points: 11, fan: 3, payments: [-8, 24, -8, -8]}

  - id: published/all-black
    about: A wholly black hand wins with no points at all.
    rules: [waiver/all-black, fan/all-black]
    hand: {cards: AS KS 2S QS 6C 8C 5S 9S}
    expect: {win: true, points: 0, fan: 3}

  - id: published/tianzou
    about: A dealer who is dealt four pairs wins with 4 points.
    rules: [waiver/tianzou, opening/hu, fan/tianzou]
    players: 2
    play:
      hands: {0: AH KS 2S QS 3H JC 5S 9C}
      moves: [0 hu]
    expect: {result: {winner: 0, points: 4, fan: 3, payments: [8, -8]}}

  - id: published/jiedi
    about: The dealer's first discard can be won on with 4 points.
    rules: [waiver/jiedi, fan/jiedi]
    players: 2
    play:
      hands: {0: 9C, 1: AH KS 2S QS 3H JC 5S}
      moves: [0 discard 9C, 1 hu]
    expect: {result: {winner: 1, points: 4, fan: 3, payments: [-8, 8]}}

  - id: published/peng-draws-top-card
    about: After a 碰 the player takes the top card of the stock, and is to discard.
    rules: [peng/draw, stock/peng-end, peng/two-alike]
    play:
      hands: {0: 8S, 2: 8D 8C}
      stock: KD ...
      moves: [0 discard 8S, 2 peng 8D 8C]
    expect: {asked: [2], holds: {2: KD}, stock: 26}
