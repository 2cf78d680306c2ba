# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    other_two: 1-1
    five: 2-3
    other_five: 2-3
    seven: 2-5
    two_sevens: 2-5 2-5
    nine: 3-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    other_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # the same for a second seat
  doushisi-poker56: &poker
    two: 2S
    other_two: 2C
    five: 5S
    other_five: 5C
    seven: 7S
    two_sevens: 7C 7H
    nine: 9S
    pairs: 8H 6H 10D 4S 3S JS
    other_pairs: 8D 6D 10H 4C 3C JC
  doushisi-poker52: *poker

assumes:
  fan_cap: null
  replacements_from: top
  share: {base: 1, times: 2}
  fan/bao: {fan: 1}
  doushisi-long: {min_points: 28}
  doushisi-poker56: {min_points: 20}

examples:
  - id: winners/two-on-a-flip
    about: Two seats win on one flip, and only the third pays.
    rules: [claim/one-winner]
    players: 3
    options: {winners: all}
    play:
      hands: {0: $two, 1: $pairs $five, 2: $other_pairs $other_five}
      stock: $seven $other_two $nine ...
      moves: [0 discard $two, 1 hu + 2 hu]
    expect: {result: {winner: 1, winners: [1, 2], payments: [-2, 1, 1]}}

  - id: winners/flipper-first
    about: The flipper is listed first, and the result gives its 番, while each winner is paid for their own.
    rules: [claim/one-winner, claim/tie]
    players: 3
    options: {winners: all, bao: true}
    play:
      hands: {0: $two, 1: $pairs $five, 2: $other_pairs $other_five}
      stock: $seven $nine ...
      moves: [1 bao, 0 discard $two, 1 hu + 2 hu]
    expect: {result: {winner: 2, winners: [2, 1], fan: 0, payments: [-3, 2, 1]}}

  - id: winners/one-passes
    about: A seat that could have won too, and passed, is a loser.
    rules: [claim/one-winner, pay/losers]
    players: 3
    options: {winners: all}
    play:
      hands: {0: $two, 1: $pairs $five, 2: $other_pairs $other_five}
      stock: $seven $nine ...
      moves: [0 discard $two, 1 hu]
    expect: {result: {winner: 1, winners: [1], payments: [-1, 2, -1]}}

  - id: winners/discarder-pays-all
    about: The discarder pays each of two winners for the two losers, and not for the other winner.
    rules: [claim/one-winner, pay/discarder]
    options: {winners: all, hu_on_discard: true}
    play: &two_on_a_discard
      hands: {0: $two $two_sevens, 1: $pairs $five, 2: $other_pairs $other_five}
      stock: $seven $nine ...
      moves: [0 discard $two, 0 peng $two_sevens, 0 discard $nine, 1 hu + 2 hu]
    expect: {result: {winners: [1, 2], payments: [-4, 2, 2, 0]}}

  - id: winners/discarder-pays-own
    about: A discarder who pays only their own share pays it to each winner.
    rules: [claim/one-winner, pay/discarder]
    options: {winners: all, hu_on_discard: true, discarder_pays: own}
    play: *two_on_a_discard
    expect: {result: {winners: [1, 2], payments: [-2, 1, 1, 0]}}

  - id: winners/losers-share
    about: Where a win on a discard is shared, each of the two losers pays each winner.
    rules: [claim/one-winner, pay/discarder]
    options: {winners: all, hu_on_discard: true, discarder_pays: share}
    play: *two_on_a_discard
    expect: {result: {winners: [1, 2], payments: [-2, 2, 2, -2]}}

  - id: winners/limit-for-each
    about: The limit is on what a loser owes one winner, so the loser pays it twice.
    rules: [claim/one-winner, pay/cap]
    players: 3
    options: {winners: all, share_cap: 1, bao: true}
    play:
      hands: {0: $two, 1: $pairs $five, 2: $other_pairs $other_five}
      stock: $seven $nine ...
      moves: [1 bao, 2 bao, 0 discard $two, 1 hu + 2 hu]
    expect: {result: {winners: [2, 1], fan: 1, payments: [-2, 1, 1]}}

  - id: winners/void
    about: A void hand has an empty list of winners.
    rules: [claim/one-winner, stock/void]
    players: 2
    options: {winners: all}
    play:
      hands: {0: $two}
      stock: ""
      moves: [0 discard $two]
    expect: {result: {winner: null, winners: []}}
