# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    other_two: 1-1
    five: 2-3
    seven: 2-5
    three_sevens: 2-5 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    other_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # the same for a second seat
    fewer_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2  # one pair fewer, and still the points
    thirty_two_points: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6 2-3 3-6
  doushisi-poker56: &poker
    two: 2S
    other_two: 2C
    five: 5S
    seven: 7S
    three_sevens: 7S 7C 7H
    last_seven: 7D
    nine: 9S
    pairs: 8H 6H 10D 4S 3S JS
    other_pairs: 8D 6D 10H 4C 3C JC
    fewer_pairs: 8H 6H 10D 4S
    thirty_two_points: 8H 6H 10D 4S 3H JS 5H 9S
  doushisi-poker52: *poker

assumes:
  fan_cap: null
  scale: doubling
  share: {base: 1, times: 2}
  fan/bao: {fan: 1}
  doushisi-long: {bao: true, dealer_min_points: 30, min_points: 28, points: red-pips, fan/tianhu: {fan: 3}}
  doushisi-poker52: {bao: true, fan/four-held: {fan: 2}, fan/tianhu: {fan: 2}}
  doushisi-poker56: {dealer_min_points: 20, min_points: 20, fan/all-black: {fan: 3}, fan/tianzou: {fan: 3}}

examples:
  - id: declared-loser/no-extra
    about: A loser who had declared pays like any other.
    rulesets: [doushisi-long, doushisi-poker52]
    rules: [pay/declared-loser]
    players: 2
    play: &both_declare
      hands: {0: $other_pairs $two $other_two, 1: $pairs $five}
      stock: $seven $nine ...
      moves: [0 bao, 1 bao, 0 discard $two, 1 hu]
    expect: {result: {winner: 1, fan: 1, payments: [-2, 2]}}

  - id: declared-loser/nobody-declares
    about: In a game without 报, every loser owes the same.
    rulesets: [doushisi-poker56]
    rules: [pay/declared-loser, pay/losers]
    hand: {cards: $pairs $five $nine}
    expect: {win: true, payments: [-1, 3, -1, -1]}

  - id: declared-loser/both-declared
    about: The loser's 1 番 adds to the winner's 报, and the result gives only the winner's.
    rules: [pay/declared-loser, fan/bao]
    players: 2
    options: {declared_loser_fan: 1, bao: true}
    play: *both_declare
    expect: {result: {winner: 1, fan: 1, payments: [-4, 4]}}

  - id: declared-loser/only-that-seat
    about: Two 番 more make the declared loser's share four, and leave the other's at one.
    rules: [pay/declared-loser]
    players: 3
    options: {declared_loser_fan: 2, bao: true}
    hand: &seat_2_declared {cards: $pairs $five $nine, declared: [2]}
    expect: {win: true, fan: 0, payments: [-1, 5, -4]}

  - id: declared-loser/capped
    about: The cap cuts the loser's 番 too.
    rules: [pay/declared-loser, fan/cap]
    players: 3
    options: {declared_loser_fan: 3, fan_cap: 1, bao: true}
    hand: *seat_2_declared
    expect: {win: true, fan: 0, payments: [-1, 3, -2]}

  - id: declared-loser/discarder-pays-it
    about: The discarder pays their own share of one and the declared loser's share of four.
    rules: [pay/declared-loser, pay/discarder]
    players: 3
    options: {declared_loser_fan: 2, bao: true, hu_on_discard: true}
    hand: {cards: $pairs $five $nine, source: discard, from: 0, declared: [2]}
    expect: {win: true, payments: [-5, 5, 0]}

  - id: share/plain
    about: Three 番 are a share of eight, which nothing adds to, multiplies or limits.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [pay/scale, pay/over-cap, pay/points, pay/cap]
    players: 2
    hand: &dealt {seat: 0, cards: $thirty_two_points, source: deal}
    expect: {win: true, points: 32, fan: 3, payments: [8, -8]}

  - id: share/plain
    about: Four 番 are a share of sixteen, which nothing adds to or limits.
    rulesets: [doushisi-poker52]
    rules: [pay/scale, pay/over-cap, pay/cap]
    players: 2
    hand: &four_fan {seat: 0, cards: $fewer_pairs $three_sevens $last_seven, source: deal}
    expect: {win: true, fan: 4, payments: [16, -16]}

  - id: over-cap/two-above
    about: With a cap of 1, three 番 are a share of two, and two stakes for each of the other 番.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [pay/over-cap, fan/cap]
    players: 2
    options: {over_cap: 2, fan_cap: 1}
    hand: *dealt
    expect: {win: true, fan: 1, payments: [6, -6]}

  - id: over-cap/three-above
    about: With a cap of 1, four 番 are a share of two, and two stakes for each of the other 番.
    rulesets: [doushisi-poker52]
    rules: [pay/over-cap, fan/cap]
    players: 2
    options: {over_cap: 2, fan_cap: 1}
    hand: *four_fan
    expect: {win: true, fan: 1, payments: [8, -8]}

  - id: over-cap/no-cap
    about: With no cap, no 番 is above it.
    rules: [pay/over-cap]
    players: 2
    options: {over_cap: 2, bao: true}
    hand: &one_fan {cards: $pairs $five $nine, bao: true}
    expect: {win: true, fan: 1, payments: [-2, 2]}

  - id: over-cap/declared-loser
    about: Only the declared loser goes above the cap, by two 番, while the other stays below it.
    rules: [pay/over-cap, pay/declared-loser]
    players: 3
    options: {over_cap: 1, fan_cap: 1, declared_loser_fan: 3, bao: true}
    hand: *seat_2_declared
    expect: {win: true, fan: 0, payments: [-1, 5, -4]}

  - id: share-points/multiplied
    about: A share of eight is multiplied by the winner's 32 points.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [pay/points]
    players: 2
    options: {share_base: points}
    hand: *dealt
    expect: {win: true, points: 32, fan: 3, payments: [256, -256]}

  - id: share-points/after-over-cap
    about: The stakes above the cap are added before the points multiply, so 2 and 2 make 128.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [pay/points, pay/over-cap]
    players: 2
    options: {share_base: points, fan_cap: 1, over_cap: 1}
    hand: *dealt
    expect: {win: true, payments: [128, -128]}

  - id: share-points/none
    about: 全黑 wins with no points, and so is paid nothing.
    rulesets: [doushisi-poker56]
    rules: [pay/points, waiver/all-black]
    players: 2
    options: {share_base: points}
    hand: {cards: AS KS 2C QC 6C 8C 5S 9S}
    expect: {win: true, points: 0, fan: 3, payments: [0, 0]}

  - id: share-cap/cuts
    about: Each loser pays no more than 3.
    rules: [pay/cap]
    players: 3
    options: {share_cap: 3}
    hand: *dealt
    expect: {win: true, payments: [6, -3, -3]}

  - id: share-cap/cuts-no-fan
    about: A share of sixteen is cut to 10, and the hand keeps its 4 番.
    rulesets: [doushisi-poker52]
    rules: [pay/cap]
    players: 2
    options: {share_cap: 10}
    hand: *four_fan
    expect: {win: true, fan: 4, payments: [10, -10]}

  - id: share-cap/not-reached
    about: A share of two is under a limit of 3, although the winner receives more than that.
    rules: [pay/cap]
    players: 3
    options: {share_cap: 3, bao: true}
    hand: *one_fan
    expect: {win: true, fan: 1, payments: [-2, 4, -2]}

  - id: share-cap/each-share-of-a-discarder
    about: The limit cuts each share, and the discarder then pays both.
    rules: [pay/cap, pay/discarder]
    players: 3
    options: {share_cap: 1, bao: true, hu_on_discard: true}
    hand: {cards: $pairs $five $nine, source: discard, from: 0, bao: true}
    expect: {win: true, fan: 1, payments: [-2, 2, 0]}

  - id: share-cap/after-points
    about: The limit comes after the points, and cuts 256 to 10.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [pay/cap, pay/points]
    players: 2
    options: {share_cap: 10, share_base: points}
    hand: *dealt
    expect: {win: true, payments: [10, -10]}

  - id: share-cap/last-of-all
    about: The cap, the scale and the stakes above the cap make 6, which 漂 doubles for seat 2 and the limit cuts to 10.
    rulesets: [doushisi-long]
    rules: [pay/cap, pay/over-cap, piao/doubles]
    players: 3
    options: {share_cap: 10, fan_cap: 1, over_cap: 2}
    hand: {seat: 0, cards: $thirty_two_points, source: deal, piao: [2]}
    expect: {win: true, fan: 1, payments: [16, -6, -10]}
