# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    five: 2-3
    red_five: 1-4
    seven: 2-5
    two_sevens: 2-5 2-5
    last_seven: 2-5
    three_nines: 3-6 3-6 3-6
    last_nine: 3-6
    special: 5-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    fewer_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2  # one pair fewer, and still the points
    poor_pairs: 2-2 5-5 2-2 5-5 3-3 2-6 3-3 2-6 3-3 3-5  # no card brings these to the minimum
    short_pairs: 4-4 2-4 4-4 2-4 5-5 2-2 5-5 2-2 3-3 2-6  # a red 5 or a red 9 brings these to the minimum
  doushisi-poker56: &poker
    two: 2S
    five: 5S
    red_five: 5H
    seven: 7S
    two_sevens: 7C 7H
    last_seven: 7D
    three_nines: 9S 9C 9H
    last_nine: 9D
    special: JOKER
    pairs: 8H 6H 10D 4S 3S JS
    fewer_pairs: 8H 6H 10D 4S
    poor_pairs: AH KS 3S JS 4S 10S
    short_pairs: 8H 6H 10S 4H 3S JS
  doushisi-poker52: *poker

assumes:
  replacements_from: top
  doushisi-long: {dealer_min_points: 30, flipped_special: draw, identical_sevens: true, min_points: 28,
                  points: red-pips}
  doushisi-poker52: {bao: true, small_hand_turn: draw}
  doushisi-poker56: {dealer_min_points: 20, flipped_special: draw, min_points: 20}

examples:
  - id: declared-add/own-flip
    about: A declared seat adds its flip to its three, and must then discard the card that it draws.
    rules: [bao/no-melds, gang/own-flip]
    players: 2
    options: {bao_melds: add, bao: true, tou_three: true}
    play: &declared_adds
      hands: {0: $seven, 1: $fewer_pairs $three_nines}
      stock: $two $last_nine $last_seven ...
      moves: [1 tou $three_nines, 1 bao, 0 discard $seven, 1 gang]
    expect: {legal: {1: [discard $last_seven]}}

  - id: declared-add/off
    about: A declared seat cannot add its flip to its three.
    rules: [bao/no-melds]
    players: 2
    options: {bao: true, tou_three: true}
    play: *declared_adds
    expect: {refused: true}

  - id: declared-add/only-where-others-could
    about: A declared seat cannot add another's flip, where no seat could.
    rules: [bao/no-melds, gang/own-flip]
    players: 2
    options: {bao_melds: add, bao: true, tou_three: true}
    play:
      hands: {0: $seven $five, 1: $fewer_pairs $three_nines}
      stock: $two $last_seven $last_nine ...
      moves: [1 tou $three_nines, 1 bao, 0 discard $seven, 1 gang]
    expect: {refused: true, legal: {0: [chi $five, pass]}}

  - id: declared-add/no-direct-gang
    about: A declared seat that may add to a three still cannot claim a card for three in its hand.
    rulesets: [doushisi-poker52]
    rules: [bao/no-melds]
    players: 2
    options: {bao_melds: add, gang: direct}
    play:
      hands: {0: 9D, 1: 9S 9C 9H 5S 5H 8H 6H}
      stock: 2S ...
      moves: [1 bao, 0 discard 9D, 1 gang 9S 9C 9H]
    expect: {refused: true}

  - id: declared-add/card-just-drawn
    about: A declared seat may add the card that it has just drawn.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/no-melds, gang/from-hand]
    players: 2
    options: {bao_melds: add, bao: true, tou_three: true}
    play:
      hands: {0: $seven, 1: $fewer_pairs $three_nines}
      stock: $two $special $last_nine ...
      moves: [1 tou $three_nines, 1 bao, 0 discard $seven]
    expect: {legal: {1: [discard $last_nine, gang $last_nine]}}

  - id: declared-add/not-an-older-card
    about: A declared seat cannot add a card that it held when it declared.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/no-melds]
    players: 2
    options: {bao_melds: add, bao: true, tou_three: true}
    play:
      hands: {0: $seven, 1: $fewer_pairs $three_nines}
      stock: $last_nine $special $two ...
      moves: [1 tou $three_nines, 1 bao, 0 discard $seven, 1 gang $last_nine]
    expect: {refused: true, legal: {1: [discard $two]}}

  - id: declared-add/no-peng
    about: A declared seat that may add to a three still cannot 碰.
    rules: [bao/no-melds]
    players: 2
    options: {bao_melds: add, bao: true}
    play:
      hands: {0: $seven, 1: $fewer_pairs $five $two_sevens}
      moves: [1 bao, 0 discard $seven, 1 peng $two_sevens]
    expect: {refused: true}

  - id: same-waits/swap
    about: A declared seat that draws a second 5 may discard either, since it waits on the same 9s.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/discard-drawn]
    players: 2
    options: {bao_discard: same-waits, bao: true}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: $special $red_five ...
      moves: [1 bao, 0 discard $two]
    expect: {legal: {1: [discard $five, discard $red_five]}}

  - id: same-waits/more-waits
    about: Keeping the red 5 would let the black 9s win too, so it must go.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/discard-drawn]
    players: 2
    options: {bao_discard: same-waits, bao: true}
    play:
      hands: {0: $two, 1: $short_pairs $five}
      stock: $special $red_five ...
      moves: [1 bao, 0 discard $two, 1 discard $five]
    expect: {refused: true, legal: {1: [discard $red_five]}}

  - id: same-waits/none
    about: A declared seat with no waits may make any discard that leaves it none.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/discard-drawn, bao/ready]
    players: 2
    options: {bao_discard: same-waits, bao_ready: complete, bao: true}
    play:
      hands: {0: $two, 1: $poor_pairs $five}
      stock: $special $seven ...
      moves: [1 bao, 0 discard $two]
    expect: {may: [1 discard $five, 1 discard $seven]}

  - id: same-waits/small-hand
    about: A declared 小家 that draws a second 8 may discard either 8, and nothing else.
    rulesets: [doushisi-poker52]
    rules: [bao/discard-drawn, small-hand/draw]
    options: {bao_discard: same-waits}
    play: &small_hand_draws
      hands: {0: 2S, 3: 8H 6H 10D 4S 5S}
      stock: 2C 2H 8S ...
      moves: [3 bao, 0 discard 2S]
    expect: {legal: {3: [discard 8H, discard 8S]}}

  - id: any-discard/small-hand
    about: A declared 小家 may discard any card after its draw.
    rulesets: [doushisi-poker52]
    rules: [bao/discard-drawn, small-hand/draw]
    options: {bao_discard: any}
    play: *small_hand_draws
    expect: {legal: {3: [discard 8H, discard 6H, discard 10D, discard 4S, discard 5S, discard 8S]}}

  - id: any-discard/new-wait
    about: A declared seat keeps the card drawn, and wins on its new wait.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/discard-drawn]
    players: 2
    options: {bao_discard: any, bao: true}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: $special $seven $last_seven ...
      moves: [1 bao, 0 discard $two, 1 discard $five, 1 hu]
    expect: {result: {winner: 1}}

  - id: any-discard/not-on-declaring
    about: The discard that goes with the dealer's declaration must still leave a ready hand.
    rules: [bao/discard-drawn, bao/dealer-discard]
    players: 2
    options: {bao_discard: any, bao: true}
    play:
      hands: {0: $pairs $five $two}
      moves: [0 bao]
    expect: {legal: {0: [discard $five, discard $two]}}
