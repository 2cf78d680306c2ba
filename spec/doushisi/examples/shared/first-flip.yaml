# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    other_two: 1-1
    five: 2-3
    seven: 2-5
    two_sevens: 2-5 2-5
    three_sevens: 2-5 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
  doushisi-poker56: &poker
    two: 2S
    other_two: 2C
    five: 5S
    seven: 7S
    two_sevens: 7C 7H
    three_sevens: 7S 7C 7H
    last_seven: 7D
    nine: 9S
    pairs: 8H 6H 10D 4S 3S JS
  doushisi-poker52: *poker

assumes:
  fan_cap: null
  replacements_from: top
  doushisi-long: {dealer_min_points: 30, dihu: first-flip, identical_sevens: true, min_points: 28, fan/dihu: {fan: 2}}
  doushisi-poker52: {tou_three: true}

examples:
  - id: each-seat/second-seat
    about: Seat 2 has a first flip of its own, after seat 1 has made one.
    rulesets: [doushisi-long]
    rules: [source/first-flip, fan/dihu]
    players: 3
    options: {first_flip: each-seat}
    play: &second_seat
      hands: {0: $two, 2: $pairs $five}
      stock: $seven $nine ...
      moves: [0 discard $two, 2 hu]
    expect: {result: {winner: 2, fan: 2}}

  - id: each-seat/second-seat
    about: Seat 2 has a first flip of its own, after seat 1 has made one.
    rulesets: [doushisi-poker52]
    rules: [source/first-flip, fan/dihu]
    players: 3
    options: {first_flip: each-seat, dihu: first-flip}
    play: *second_seat
    expect: {result: {winner: 2, fan: 1}}

  - id: each-seat/after-a-special-card
    about: A seat whose first turn showed a 斧头 still has its first flip to come.
    rulesets: [doushisi-long]
    rules: [source/first-flip, special/flipped]
    players: 3
    options: {first_flip: each-seat, flipped_special: flip-again}
    play:
      hands: {0: $two, 2: $pairs $five}
      stock: $seven 5-6 $nine ...
      moves: [0 discard $two, 2 hu]
    expect: {result: {winner: 2, fan: 2}}

  - id: each-seat/not-the-dealer
    about: The dealer has no first flip.
    rulesets: [doushisi-long, doushisi-poker52]
    rules: [source/first-flip]
    players: 2
    options: {first_flip: each-seat, dihu: first-flip}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: $seven $nine ...
      moves: [0 discard $two, 1 hu]
    expect: {result: {winner: 1, fan: 0}}

  - id: each-seat/only-one-each
    about: A seat's second flip is an ordinary one.
    rulesets: [doushisi-long, doushisi-poker52]
    rules: [source/first-flip]
    players: 2
    options: {first_flip: each-seat, dihu: first-flip}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: $seven $other_two $nine ...
      moves: [0 discard $two, 1 hu]
    expect: {result: {winner: 1, fan: 0}}

  - id: undisturbed/after-peng
    about: After a 碰 there is no first flip, and so no 地胡.
    rulesets: [doushisi-long, doushisi-poker52]
    rules: [source/first-flip]
    players: 2
    options: {first_flip: undisturbed, dihu: first-flip}
    play:
      hands: {0: $pairs $five $seven, 1: $two_sevens}
      stock: $two $other_two $nine ...
      moves: [0 discard $seven, 1 peng $two_sevens, 1 discard $two, 0 hu]
    expect: {result: {winner: 0, fan: 0}}

  - id: undisturbed/after-chi
    about: A 吃 spoils the first flip too.
    rulesets: [doushisi-long, doushisi-poker52]
    rules: [source/first-flip]
    players: 2
    options: {first_flip: undisturbed, dihu: first-flip, chi_from: own-and-previous}
    play:
      hands: {0: $pairs $five $seven, 1: $last_seven $two}
      stock: $other_two $nine ...
      moves: [0 discard $seven, 1 chi $last_seven, 1 discard $two, 0 hu]
    expect: {result: {winner: 0, fan: 0}}

  - id: undisturbed/after-an-opening-gang
    about: A 杠 spoils the first flip even when it is laid in the opening.
    rulesets: [doushisi-long, doushisi-poker52]
    rules: [source/first-flip, opening/gang]
    players: 2
    options: {first_flip: undisturbed, dihu: first-flip, opening_gang: true, gang: direct}
    play:
      hands: {0: $three_sevens $last_seven, 1: $pairs $five}
      stock: $two $other_two $nine ...
      moves: [0 gang $three_sevens $last_seven, 0 discard $two, 1 hu]
    expect: {result: {winner: 1, fan: 0}}

  - id: undisturbed/after-a-steal
    about: A stolen three does not spoil the first flip.
    rulesets: [doushisi-long]
    rules: [source/first-flip, fan/dihu]
    players: 2
    options: {first_flip: undisturbed, tou_three: true}
    play: &after_a_steal
      hands: {0: $three_sevens, 1: $pairs $five}
      stock: $two $nine ...
      moves: [0 tou $three_sevens, 0 discard $two, 1 hu]
    expect: {result: {winner: 1, fan: 2}}

  - id: undisturbed/after-a-steal
    about: A stolen three does not spoil the first flip.
    rulesets: [doushisi-poker52]
    rules: [source/first-flip, fan/dihu]
    players: 2
    options: {first_flip: undisturbed, dihu: first-flip}
    play: *after_a_steal
    expect: {result: {winner: 1, fan: 1}}
