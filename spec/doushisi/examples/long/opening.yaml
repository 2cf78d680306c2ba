# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {bao: true, dealer_min_points: 30, gang: direct, min_points: 28, replacements_from: top}
examples:
  - id: opening/seats-in-order
    about: After the dealer passes, the next seat with a choice is asked.
    rules: [opening/order, opening/pass]
    players: 3
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-5, 2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 3-5 2-3}
      moves: [0 pass]
    expect: {legal: {2: [bao, pass]}}

  - id: opening/no-second-chance
    about: A seat that passed cannot declare after hearing another seat do so.
    rules: [opening/pass, bao/timing]
    players: 3
    play:
      hands: {1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3, 2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 3-5 2-3}
      moves: [1 pass, 2 bao, 1 bao]
    expect: {refused: true, asked: [0]}

  - id: opening/only-dealer-wins
    about: A ready non-dealer has nothing to win on in the opening.
    rules: [opening/hu]
    players: 2
    play:
      hands: {1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      moves: [1 hu]
    expect: {refused: true}

  - id: opening/incomplete
    about: A dealer with five pairs and two odd cards cannot win on the deal.
    rules: [group/complete, opening/hu]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-5}
      moves: [0 hu]
    expect: {refused: true}

  - id: opening/tianhu-passed
    about: A dealer who passed up 天胡 cannot take it in the turn that follows.
    rules: [turn/after-opening]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6}
      moves: [0 pass, 0 hu]
    expect: {refused: true}

  - id: tou/off
    about: A dealer who is asked in the opening still cannot steal three of a kind in this game.
    rules: [tou/three]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 2-2 2-2 2-2 5-5}
      moves: [0 tou 2-2 2-2 2-2]
    expect: {refused: true, legal: {0: [bao, pass]}}

  - id: tou/twice
    about: Where threes may be stolen, a replacement that makes another three may be stolen too.
    rules: [tou/again, tou/three]
    options: {tou_three: true}
    play:
      hands: {1: 2-2 2-2 2-2 5-5 5-5}
      stock: 5-5 2-3 ...
      moves: [1 tou 2-2 2-2 2-2, 1 tou 5-5 5-5 5-5]
    expect: {holds: {1: 2-3}, stock: 37}

  - id: tou/same-value
    about: A 1-3 does not make a three with two 2-2.
    rules: [deck/kinds, tou/three]
    players: 2
    options: {tou_three: true}
    play:
      hands: {0: 2-2 2-2 1-3 5-5 5-5 5-5}
      moves: [0 tou 2-2 2-2 1-3]
    expect: {refused: true}

  - id: tou/takes-fourth
    about: A stolen three takes its fourth card from its owner's flip.
    rules: [tou/like-peng, gang/own-flip]
    options: {tou_three: true}
    play:
      hands: {0: 3-5, 1: 2-2 2-2 2-2}
      stock: 2-3 2-2 3-3 ...
      moves: [1 tou 2-2 2-2 2-2, 0 discard 3-5, 1 gang]
    expect: {asked: [1], holds: {1: 2-3 3-3}, stock: 36}

  - id: tou/in-turn-then-gang
    about: A three is stolen after a 碰, and its replacement is added to it.
    rules: [gang/after-tou, tou/in-turn]
    options: {tou_three: true}
    play:
      hands: {0: 3-5, 1: 3-5 3-5 2-2 2-2 2-2}
      stock: 2-3 2-2 3-3 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 tou 2-2 2-2 2-2, 1 gang 2-2]
    expect: {asked: [1], holds: {1: 2-3 3-3}, stock: 36}

  - id: tou/after-opening
    about: A dealer who has passed cannot steal a three before discarding.
    rules: [turn/after-opening]
    options: {tou_three: true}
    play:
      hands: {0: 2-2 2-2 2-2}
      moves: [0 pass, 0 tou 2-2 2-2 2-2]
    expect: {refused: true}
