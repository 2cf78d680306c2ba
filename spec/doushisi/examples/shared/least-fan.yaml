# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    five: 2-3
    other_five: 2-3
    seven: 2-5
    nine: 3-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
  doushisi-poker56: &poker
    two: 2S
    five: 5S
    other_five: 5C
    seven: 7S
    nine: 9S
    pairs: 8H 6H 10D 4S 3S JS
  doushisi-poker52: *poker

assumes:
  fan_cap: null
  fan/bao: {fan: 1}
  doushisi-long: {dealer_min_points: 30, min_points: 28, fan/dihu: {fan: 2}, fan/tianhu: {fan: 3}}
  doushisi-poker52: {fan/tianhu: {fan: 2}}
  doushisi-poker56: {min_points: 20, fan/joker: {fan: 1}, fan/tianzou: {fan: 3}}

examples:
  - id: min-fan/none
    about: A hand with no 番 wins.
    rules: [fan/minimum]
    hand: &plain {cards: $pairs $five $nine}
    expect: {win: true, fan: 0}

  - id: min-fan/one-short
    about: Where a win needs 1 番, a hand with none does not win.
    rules: [fan/minimum]
    options: {min_fan: 1}
    hand: *plain
    expect: {win: false}

  - id: min-fan/before-the-cap
    about: The 1 番 of 报 is enough, although a cap of 0 then takes it away.
    rules: [fan/minimum, fan/cap]
    options: {min_fan: 1, fan_cap: 0, bao: true}
    hand: {cards: $pairs $five $nine, bao: true}
    expect: {win: true, fan: 0}

  - id: min-fan/only-its-own
    about: The 番 that a declared loser would pay do not make a hand win.
    rules: [fan/minimum, pay/declared-loser]
    options: {min_fan: 1, declared_loser_fan: 2, bao: true}
    hand: {cards: $pairs $five $nine, declared: [0]}
    expect: {win: false}

  - id: min-fan/in-play
    about: A seat with no 番 cannot claim the card that completes its hand.
    rules: [fan/minimum]
    players: 2
    options: {min_fan: 1}
    play:
      hands: {0: $two $other_five, 1: $pairs $five}
      stock: $seven $nine ...
      moves: [0 discard $two, 1 hu]
    expect: {refused: true, may: [0 chi $other_five]}

  - id: min-fan/ready-as-declared
    about: A hand whose only 番 would be its 报 may declare, and wins by it.
    rules: [fan/minimum, bao/ready]
    players: 2
    options: {min_fan: 1, bao: true}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: $seven $nine ...
      moves: [1 bao, 0 discard $two, 1 hu]
    expect: {result: {winner: 1, fan: 1}}

  - id: min-fan/not-ready
    about: Where a win needs 2 番, that hand is not ready.
    rules: [fan/minimum, bao/ready]
    players: 2
    options: {min_fan: 2, bao: true}
    play:
      hands: {1: $pairs $five}
      moves: [1 bao]
    expect: {refused: true}

  - id: min-fan/above-the-deal
    about: Where a win needs 4 番, a win on the deal is not enough by itself.
    rules: [fan/minimum]
    options: {min_fan: 4}
    hand: {seat: 0, cards: $pairs $five $nine, source: deal}
    expect: {win: false}

  - id: min-fan/two-of-three
    about: Where a win needs 3 番, the 2 番 of 地胡 are not enough.
    rulesets: [doushisi-long]
    rules: [fan/minimum]
    options: {min_fan: 3}
    hand: {cards: $pairs $five $nine, source: first-flip}
    expect: {win: false}

  - id: min-fan/two-of-three
    about: Where a win needs 3 番, the 2 番 of two jokers are not enough.
    rulesets: [doushisi-poker56]
    rules: [fan/minimum]
    options: {min_fan: 3}
    hand: {cards: $pairs $five $nine, aside: JOKER JOKER}
    expect: {win: false}

  - id: min-fan/two-of-three
    about: Where a win needs 3 番, the 2 番 of 天胡 are not enough.
    rulesets: [doushisi-poker52]
    rules: [fan/minimum]
    options: {min_fan: 3}
    hand: {seat: 0, cards: $pairs $five $nine, source: deal}
    expect: {win: false}
