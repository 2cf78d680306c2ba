# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    other_two: 1-1
    red_two: 1-1
    five: 2-3
    seven: 2-5
    two_sevens: 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    fewer_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2  # one pair fewer, and still the points
    poor_pairs: 2-2 5-5 2-2 5-5 3-3 2-6 3-3 2-6 3-3 3-5  # no card brings these to the minimum
    short_pairs: 4-4 2-4 4-4 2-4 5-5 2-2 5-5 2-2 3-3 2-6  # a red 5 or a red 9 brings these to the minimum
    bare_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 5-5 2-2 3-3 2-6  # exactly the minimum
    dealers_short_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 5-5 2-2 3-3 2-6  # 2 under the dealer's minimum
    dead_wait: 4-5 4-5 4-5 4-5 2-3 2-3 2-3 2-3 1-4 2-2 4-6  # it holds every copy of the cards that would win
  doushisi-poker56: &poker
    two: 2S
    other_two: 2C
    red_two: 2H
    five: 5S
    seven: 7S
    two_sevens: 7C 7H
    last_seven: 7D
    nine: 9S
    pairs: 8H 6H 10D 4S 3S JS
    fewer_pairs: 8H 6H 10D 4S
    poor_pairs: AH KS 3S JS 4S 10S
    short_pairs: 8H 6H 10S 4H 3S JS
    bare_pairs: 8H 6H 10S 4H AH KH
    dealers_short_pairs: 8H 6H 10S 4H 3S JS
    dead_wait: 3H 3D JS JC JH 10H 4S
  doushisi-poker52: *poker

assumes:
  fan_cap: null
  replacements_from: top
  doushisi-long: {bao: true, dealer_min_points: 30, identical_sevens: true, min_points: 28, points: red-pips,
                  tou_three: false}
  doushisi-poker56: {dealer_min_points: 20, min_points: 20}

examples:
  - id: ready-complete/no-points
    about: A hand one card from complete may declare, though no card gives it the points.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/ready]
    players: 2
    options: {bao_ready: complete, bao: true}
    play:
      hands: {1: $poor_pairs $five}
    expect: {legal: {1: [bao, pass]}}

  - id: ready-complete/still-no-win
    about: Declaring without the points does not let the hand win without them.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/ready, points/minimum]
    players: 2
    options: {bao_ready: complete, bao: true}
    play:
      hands: {0: $two, 1: $poor_pairs $five}
      stock: $nine ...
      moves: [1 bao, 0 discard $two, 1 hu]
    expect: {refused: true}

  - id: ready-complete/too-few-fan
    about: A hand one card from complete may declare, though it would fall short of the least 番.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/ready, fan/minimum]
    players: 2
    options: {bao_ready: complete, bao: true, min_fan: 2}
    play:
      hands: {1: $pairs $five}
    expect: {legal: {1: [bao, pass]}}

  - id: points-held/short
    about: A hand that needs its winning card to reach the minimum cannot declare.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/ready]
    players: 2
    options: {bao_ready: points-held, bao: true}
    play:
      hands: {1: $short_pairs $five}
      moves: [1 bao]
    expect: {refused: true}

  - id: points-held/exactly
    about: A waiting hand that holds exactly the minimum may declare.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/ready, points/inclusive]
    players: 2
    options: {bao_ready: points-held, bao: true}
    play:
      hands: {1: $bare_pairs $five}
    expect: {legal: {1: [bao, pass]}}

  - id: points-held/dealer-keeps-them
    about: A dealer who declares must keep the odd card that makes up the minimum.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/ready, bao/dealer-discard]
    players: 2
    options: {bao_ready: points-held, bao: true}
    play:
      hands: {0: $dealers_short_pairs $five $red_two}
      moves: [0 bao]
    expect: {legal: {0: [discard $five]}}

  - id: points-held/laid-aside
    about: 27 points in the hand and a 丁丁 laid aside are the 28 that a declaration needs.
    rulesets: [doushisi-long]
    rules: [bao/ready, points/aside]
    players: 2
    options: {bao_ready: points-held}
    play:
      hands: {1: 4-4 2-4 4-4 2-4 5-5 1-3 5-5 1-3 1-5 2-6 1-2}
      stock: 2-3 ...
    expect: {legal: {1: [bao, pass]}}

  - id: points-held/waived
    about: A black hand may declare with no points, since one of its waits makes 全黑.
    rulesets: [doushisi-poker56]
    rules: [bao/ready, waiver/all-black]
    players: 2
    options: {bao_ready: points-held, bao: true}
    play:
      hands: {1: AS KS AC KC 6C 8C 5S}
    expect: {legal: {1: [bao, pass]}}

  - id: dead-wait/declares
    about: A hand may declare although it holds every card that would make it win.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/live-wait]
    players: 2
    options: {bao_dead_wait: true, bao: true}
    play:
      hands: {1: $dead_wait}
    expect: {may: [1 bao]}

  - id: dead-wait/in-a-meld
    about: A hand may declare on a 9 with three 9s laid and the fourth in the hand.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [bao/live-wait]
    players: 2
    options: {bao_dead_wait: true, bao: true, tou_three: true}
    play:
      hands: {1: 9S 9H 9D 9C 5H 5D 8H}
      stock: 6H ...
      moves: [1 tou 9S 9H 9D]
    expect: {legal: {1: [bao, pass]}}

  - id: any-turn/after-a-draw
    about: A seat declares after the draw for a 碰, and is asked again for a discard that leaves it ready.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/timing]
    players: 2
    options: {bao_when: any-turn, bao: true}
    play:
      hands: {0: $seven, 1: $fewer_pairs $five $two_sevens}
      stock: $two ...
      moves: [0 discard $seven, 1 peng $two_sevens, 1 bao]
    expect: {legal: {1: [discard $five, discard $two]}}

  - id: any-turn/after-chi
    about: A declaration made after a 吃 scores its 番.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/timing, fan/bao]
    players: 2
    options: {bao_when: any-turn, bao: true}
    play:
      hands: {0: $two, 1: $fewer_pairs $five $seven $other_two}
      stock: $nine $last_seven ...
      moves: [0 discard $two, 1 chi $five, 1 bao, 1 discard $other_two, 1 hu]
    expect: {result: {winner: 1, fan: 1}}

  - id: any-turn/no-win-on-declaring
    about: A seat that declares with a winning hand must then discard, and cannot win with the extra 番.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/timing]
    players: 2
    options: {bao_when: any-turn, bao: true}
    play:
      hands: {0: $seven, 1: $fewer_pairs $five $two_sevens}
      stock: $nine ...
      moves: [0 discard $seven, 1 peng $two_sevens, 1 bao, 1 hu]
    expect: {refused: true, asked: [1]}

  - id: any-turn/not-after-the-opening
    about: A dealer who passed in the opening cannot declare in the turn that follows it.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/timing]
    players: 2
    options: {bao_when: any-turn, bao: true}
    play:
      hands: {0: $pairs $five $two}
      moves: [0 pass, 0 bao]
    expect: {refused: true, asked: [0]}

  - id: any-turn/not-ready
    about: A seat that no discard leaves ready cannot declare in its turn.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [bao/timing, bao/ready]
    players: 2
    options: {bao_when: any-turn, bao: true}
    play:
      hands: {0: $seven, 1: $two_sevens}
      stock: $two ...
      moves: [0 discard $seven, 1 peng $two_sevens, 1 bao]
    expect: {refused: true, asked: [1]}
