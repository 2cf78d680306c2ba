# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    five: 2-3
    other_five: 2-3
    seven: 2-5
    two_sevens: 2-5 2-5
    three_sevens: 2-5 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    two_nines: 3-6 3-6
    three_nines: 3-6 3-6 3-6
    last_nine: 3-6
    special: 5-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    other_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # the same for a second seat
    fewer_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2  # one pair fewer, and still the points
    dead_wait: 4-5 4-5 4-5 4-5 2-3 2-3 2-3 2-3 1-4 2-2 4-6  # it holds every copy of the cards that would win
    beside_a_dead_wait: 4-4 2-4 4-4 2-4 4-4 2-4 3-3 2-6 3-3 2-6 2-5  # waits on a 7
  doushisi-poker56: &poker
    two: 2S
    five: 5S
    other_five: 5C
    seven: 7S
    two_sevens: 7C 7H
    three_sevens: 7S 7C 7H
    last_seven: 7D
    nine: 9S
    two_nines: 9C 9H
    three_nines: 9S 9C 9H
    last_nine: 9D
    special: JOKER
    pairs: 8H 6H 10D 4S 3S JS
    other_pairs: 8D 6D 10H 4C 3C JC
    fewer_pairs: 8H 6H 10D 4S
    dead_wait: 3H 3D JS JC JH 10H 4S
    beside_a_dead_wait: 8H 6H 8D 6S 9H 5S 7S
  doushisi-poker52: *poker

assumes:
  fan_cap: null
  scale: doubling
  share: {base: 1, times: 2}
  doushisi-long: {dealer_min_points: 30, min_points: 28, points: red-pips}
  doushisi-poker52: {fan/three-held: {fan: 1}}
  doushisi-poker56: {dealer_min_points: 20, min_points: 20, fan/three-laid: {fan: 1}}

examples:
  - id: void-claim/peng
    about: A 碰 is legal with an empty stock, and its draw makes the hand void.
    rules: [stock/enough, stock/void]
    players: 2
    options: {claim_without_stock: void}
    play: &peng_without_stock
      hands: {0: $nine, 1: $two_nines}
      stock: ""
      moves: [0 discard $nine, 1 peng $two_nines]
    expect: {result: {winner: null}}

  - id: void-claim/second-draw
    about: A 杠 that draws two is legal with one card left, and its second draw makes the hand void.
    rules: [stock/enough, gang/direct-draw]
    players: 2
    options: {claim_without_stock: void, gang: direct}
    play:
      hands: {0: $three_nines $last_nine}
      stock: $two
      moves: [0 gang $three_nines $last_nine]
    expect: {result: {winner: null}}

  - id: win-only/no-chi
    about: The last card of the stock may be won on, but not eaten.
    rules: [stock/enough, stock/last-card]
    players: 2
    options: {claim_without_stock: win-only}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: $nine
      moves: [0 discard $two, 1 chi $five]
    expect: {refused: true, legal: {1: [hu, pass]}}

  - id: win-only/one-card-left
    about: The last card but one may still be eaten.
    rules: [stock/enough]
    players: 2
    options: {claim_without_stock: win-only}
    play:
      hands: {0: $two, 1: $five}
      stock: $nine $seven
      moves: [0 discard $two]
    expect: {legal: {1: [chi $five, pass]}, stock: 1}

  - id: win-only/no-peng
    about: Where an empty stock leaves only wins, there is no 碰 either.
    rules: [stock/enough, stock/void]
    players: 2
    options: {claim_without_stock: win-only}
    play: *peng_without_stock
    expect: {refused: true}

  - id: void-payment/one-ready
    about: In a void hand the seat with no waits pays the one that has some, and nobody has won.
    rules: [stock/void]
    players: 2
    options: {void_payment: ready}
    play: &one_ready
      hands: {0: $two, 1: $pairs $five}
      stock: ""
      moves: [0 discard $two]
    expect: {result: {winner: null, payments: [-1, 1]}}

  - id: void-payment/two-ready
    about: Two seats with waits are each paid by the third, and owe each other nothing.
    rules: [stock/void]
    players: 3
    options: {void_payment: ready}
    play:
      hands: {0: $two, 1: $pairs $five, 2: $other_pairs $other_five}
      stock: ""
      moves: [0 discard $two]
    expect: {result: {winner: null, payments: [-2, 1, 1]}}

  - id: void-payment/declared
    about: A seat that declared is paid for its 报 as well.
    rules: [stock/void, fan/bao]
    players: 2
    options: {void_payment: ready, bao: true}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: ""
      moves: [1 bao, 0 discard $two]
    expect: {result: {winner: null, payments: [-2, 2]}}

  - id: void-payment/declared-without-waits
    about: A seat that declared on a dead wait has no waits, and pays as a declared loser would.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [stock/void, pay/declared-loser]
    players: 2
    options: {void_payment: ready, declared_loser_fan: 2, bao_dead_wait: true, bao: true}
    play:
      hands: {0: $beside_a_dead_wait $two, 1: $dead_wait}
      stock: ""
      moves: [1 bao, 0 discard $two]
    expect: {result: {winner: null, payments: [4, -4]}}

  - id: void-payment/undeclared
    about: A seat that would reach the least 番 only by declaring, and did not, has no waits.
    rules: [stock/void, fan/minimum]
    players: 2
    options: {void_payment: ready, min_fan: 1}
    play: *one_ready
    expect: {result: {winner: null, payments: [0, 0]}}

  - id: void-payment/best-wait
    about: A red hand is paid for the 全红 that a red 9 would give it, though a black 9 would win too.
    rulesets: [doushisi-poker56]
    rules: [stock/void, fan/all-red]
    players: 2
    options: {void_payment: ready}
    play:
      hands: {0: 2S, 1: 8H 6H 10D 4D 3H JH 5H}
      stock: ""
      moves: [0 discard 2S]
    expect: {result: {winner: null, payments: [-8, 8]}}

  - id: void-payment/best-wait
    about: Where points are paid, the 36 that a 4-5 would give count, and not the 32 of a 3-6.
    rulesets: [doushisi-long]
    rules: [stock/void, pay/points]
    players: 2
    options: {void_payment: ready, share_base: points}
    play: *one_ready
    expect: {result: {winner: null, payments: [-36, 36]}}

  - id: void-payment/dead-wait
    about: A dead wait is no wait in a void hand, even where it is enough to declare on.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [stock/void, bao/live-wait]
    players: 2
    options: {void_payment: ready, bao_dead_wait: true}
    play:
      hands: {0: $two, 1: $dead_wait}
      stock: ""
      moves: [0 discard $two]
    expect: {result: {winner: null, payments: [0, 0]}}

  - id: void-payment/last-meld-counts
    about: The 碰 whose draw fails has been laid, and its three is paid for.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [stock/void, stock/enough]
    players: 2
    options: {void_payment: ready, claim_without_stock: void}
    play:
      hands: {0: $seven, 1: $fewer_pairs $five $two_sevens}
      stock: ""
      moves: [0 discard $seven, 1 peng $two_sevens]
    expect: {result: {winner: null, payments: [-2, 2]}}

  - id: void-payment/a-card-short
    about: A 杠 that draws nothing leaves its seat a card short of a waiting hand, so it pays.
    rules: [stock/void, stock/enough]
    players: 2
    options: {void_payment: ready, claim_without_stock: void, gang: direct}
    play:
      hands: {0: $other_pairs $five $last_seven, 1: $fewer_pairs $three_sevens}
      stock: ""
      moves: [0 discard $last_seven, 1 gang $three_sevens]
    expect: {result: {winner: null, payments: [1, -1]}}

  - id: void-payment/wrong-counts
    about: When a replacement fails after the deal, the dealer has a card too many and seat 1 a card too few.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [stock/void, special/at-once]
    players: 3
    options: {void_payment: ready}
    play:
      hands: {0: $pairs $five $two, 1: $special, 2: $other_pairs $other_five}
      stock: ""
    expect: {result: {winner: null, payments: [-1, -1, 2]}}

  - id: void-payment/special-card-held
    about: The dealer has laid a 斧头 aside and waits, while seat 1 still holds one and has no waits.
    rulesets: [doushisi-long]
    rules: [stock/void, special/order]
    players: 2
    options: {void_payment: ready}
    play: &special_card_held
      hands: {0: $pairs $five $special, 1: $other_pairs $special}
      stock: ""
    expect: {result: {winner: null, payments: [1, -1]}}

  - id: void-payment/special-card-held
    about: The dealer waits with a joker laid aside, which is paid for, while seat 1 still holds one and has no waits.
    rulesets: [doushisi-poker56]
    rules: [stock/void, special/order, fan/joker]
    players: 2
    options: {void_payment: ready}
    play: *special_card_held
    expect: {result: {winner: null, payments: [2, -2]}}
