# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {fan_cap: null, gang: direct, hu_on_discard: true, jokers: 4, min_points: 20, scale: doubling,
          share: {base: 1, times: 2}, fan/all-black: {fan: 3}, fan/jiedi: {fan: 3}, fan/joker: {fan: 1},
          waiver/all-black: {waives_points: true}}
examples:
  - id: fan/two-threes
    about: Each three on the table is 1 番.
    rules: [fan/three-laid]
    hand: {cards: 8H 6H 8D 6S, melds: [KS KH KC, 2S 2H 2C]}
    expect: {win: true, points: 25, fan: 2, payments: [-4, 12, -4, -4]}

  - id: fan/four-is-not-a-three
    about: A four on the table is 2 番, with nothing more for the three inside it.
    rules: [fan/four-laid]
    hand: {cards: 8H 6H 8D 6S 4H 10S, melds: [KS KH KD KC]}
    expect: {win: true, points: 28, fan: 2}

  - id: fan/three-in-pairs
    about: Ranks held three times in pairs, eaten or not, score nothing.
    rules: [fan/three-laid]
    hand: {cards: 8C 6C 5S 9C, melds: [8H 6H, 8D 6S]}
    expect: {win: true, points: 22, fan: 0}

  - id: fan/three-jokers
    about: Three jokers beside four pairs are 3 番, a share of eight and not six.
    rules: [fan/joker, special/no-group, pay/scale]
    players: 3
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, aside: JOKER JOKER JOKER}
    expect: {win: true, fan: 3, payments: [-8, 16, -8]}

  - id: fan/patterns-add
    about: 全红 and 天走 add up to 6 番, even in a hand that has its points anyway.
    rules: [fan/sum, fan/all-red, fan/tianzou]
    hand: {seat: 0, cards: 8H 6H 8D 6D 4H 10H 5H 9H, source: deal}
    expect: {win: true, points: 56, fan: 6, payments: [192, -64, -64, -64]}

  - id: fan/no-cap
    about: With no cap, 全黑, 接地 and four jokers keep all 10 of their 番.
    rules: [fan/cap, fan/sum]
    players: 2
    hand: {cards: AS KS 2S QS 6C 8C 5S 9S, aside: JOKER JOKER JOKER JOKER, source: first-discard, from: 0}
    expect: {win: true, fan: 10, payments: [-1024, 1024]}

  - id: fan/cap-0
    about: A cap of 0 makes 全黑 a 小胡, and leaves its waiver.
    rules: [fan/cap]
    options: {fan_cap: 0}
    hand: {cards: AS KS 2S QS 6C 8C 5S 9S}
    expect: {win: true, fan: 0, payments: [-1, 3, -1, -1]}

  - id: fan/cap-4
    about: A cap of 4 cuts the sum of 3 and 2 番.
    rules: [fan/cap, pay/order]
    options: {fan_cap: 4}
    hand: {cards: AS KS 2S QS 6C 8C 5S 9S, aside: JOKER JOKER}
    expect: {win: true, fan: 4, payments: [-16, 48, -16, -16]}

  - id: fan/exact-points
    about: Where exactly 20 points earn 2 番, the share is four.
    rules: [fan/exact-points]
    options: {exact_points_fan: 2}
    hand: {cards: 10H 4H 6H 8S 7S 7C 5S 9S}
    expect: {win: true, fan: 2, payments: [-4, 12, -4, -4]}

  - id: fan/exact-points-one-over
    about: One point over the minimum earns no bonus.
    rules: [fan/exact-points]
    options: {exact_points_fan: 2, min_points: 19}
    hand: {cards: 10H 4H 6H 8S 7S 7C 5S 9S}
    expect: {win: true, fan: 0}

  - id: fan/exact-points-dealer
    about: The dealer's bonus goes by the dealer's own minimum.
    rules: [fan/exact-points]
    options: {exact_points_fan: 1, dealer_min_points: 26}
    hand: {seat: 0, cards: 8H 6H 8D 6S 4H 10S 5S 9C}
    expect: {win: true, points: 26, fan: 1}

  - id: pay/linear
    about: On the linear scale 3 番 are a share of four.
    rules: [pay/scale]
    options: {scale: linear}
    hand: {cards: AS KS 2S QS 6C 8C 5S 9S}
    expect: {win: true, fan: 3, payments: [-4, 12, -4, -4]}

  - id: pay/plain-shares
    about: Nothing doubles a 小胡, so each loser pays one stake, the flipper included.
    rules: [pay/losers, piao/none]
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, from: 3}
    expect: {win: true, fan: 0, payments: [-1, 3, -1, -1]}

  - id: pay/discarder-all
    about: The discarder pays all three shares.
    rules: [pay/discarder, win/on-discard]
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, aside: JOKER, source: discard, from: 2}
    expect: {win: true, fan: 1, payments: [0, 6, -6, 0]}

  - id: pay/discarder-own
    about: The discarder alone pays, and only one share.
    rules: [pay/discarder]
    options: {discarder_pays: own}
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, source: discard, from: 2}
    expect: {win: true, payments: [0, 1, -1, 0]}

  - id: pay/discarder-share
    about: Everyone pays for 接地 where the table shares a discard.
    rules: [pay/discarder]
    options: {discarder_pays: share}
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, source: first-discard, from: 0}
    expect: {win: true, fan: 3, payments: [-8, 24, -8, -8]}
