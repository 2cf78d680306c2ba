ruleset: doushisi-poker52
assumes: {chi_from: own-and-previous, chi_least_cards: 3, fan_cap: null, gang: onto-three, replacements_from: top,
          scale: doubling, small_hand_turn: draw, tou_three: true, share: {base: 1, times: 2}, fan/four-held: {fan: 2}}
examples:
  - id: gang/own-flip
    about: A player who flips the fourth card of their 碰 adds it and draws one.
    rules: [gang/own-flip, gang/added-draw]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C}
      stock: 4H 4D 8H KD ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 discard 4H, 1 gang]
    expect: {asked: [1], holds: {1: KD}, stock: 33}

  - id: gang/onto-stolen-three
    about: A stolen three is offered its fourth card as well.
    rules: [tou/like-peng, gang/own-flip]
    players: 2
    play:
      hands: {0: 4S, 1: 8S 8H 8D}
      stock: 4H 8C ...
      moves: [1 tou 8S 8H 8D, 0 discard 4S]
    expect: {legal: {1: [gang, pass]}}

  - id: gang/anothers-discard
    about: A three on the table cannot take a discard.
    rules: [gang/own-flip]
    players: 2
    play:
      hands: {0: 8C, 1: 8S 8H 8D 6H}
      stock: 4H ...
      moves: [1 tou 8S 8H 8D, 0 discard 8C, 1 gang]
    expect: {refused: true}

  - id: gang/anothers-flip
    about: A three on the table cannot take another player's flip.
    rules: [gang/own-flip]
    players: 2
    play:
      hands: {0: 8S 8H 8D 6S 4S}
      stock: 4H 8C ...
      moves: [0 tou 8S 8H 8D, 0 discard 4S, 0 gang]
    expect: {refused: true}

  - id: gang/from-hand
    about: After the draw for a 碰, the fourth card may be added from the hand for one more draw.
    rules: [gang/from-hand, gang/added-draw, stock/gang-end]
    players: 2
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      stock: 4H KD ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 gang 8H]
    expect: {asked: [1], holds: {1: 4H KD}, stock: 35}

  - id: gang/small-hand-draw
    about: The 小家 may add the card that it draws to its three.
    rules: [gang/from-hand, small-hand/draw]
    play:
      hands: {0: 4S, 3: 8S 8H 8D}
      stock: 4C 4H 4D 8C ...
      moves: [3 tou 8S 8H 8D, 0 discard 4S]
    expect: {asked: [3], may: [3 gang 8C]}

  - id: gang/after-tou
    about: A steal during a turn lets the fourth card follow it.
    rules: [gang/after-tou, tou/in-turn]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C 4S 4H 4D}
      stock: KD 4C ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 tou 4S 4H 4D]
    expect: {may: [1 gang 4C]}

  - id: gang/after-chi
    about: The fourth card cannot be added from the hand after a 吃.
    rules: [turn/after-chi, gang/from-hand]
    players: 2
    play:
      hands: {0: KS, 1: 8S 8H 8D 8C AH}
      stock: 4H ...
      moves: [1 tou 8S 8H 8D, 0 discard KS, 1 chi AH, 1 gang 8C]
    expect: {refused: true}

  - id: gang/after-opening
    about: The dealer cannot add to a stolen three before the first discard.
    rules: [turn/after-opening, gang/from-hand]
    players: 2
    play:
      hands: {0: 8S 8H 8D 8C}
      stock: 4H ...
      moves: [0 tou 8S 8H 8D, 0 gang 8C]
    expect: {refused: true}

  - id: gang/wrong-rank
    about: Only a card of its own rank may be added to a three.
    rules: [gang/from-hand]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C}
      stock: 4H ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 gang 4H]
    expect: {refused: true}

  - id: gang/eaten-fourth
    about: An 8 that was eaten cannot be moved onto the player's three 8s.
    rules: [gang/not-eaten]
    players: 2
    play:
      hands: {0: 8C, 1: 8S 8H 8D 6H 2C 4H 4D}
      stock: KD 4S KH ...
      moves: [1 tou 8S 8H 8D, 0 discard 8C, 1 chi 6H, 1 discard 2C, 1 peng 4H 4D, 1 gang 8C]
    expect: {refused: true}

  - id: gang/three-eaten
    about: Three 8s in eaten pairs are no three to add a flipped 8 to.
    rules: [gang/not-eaten, gang/own-flip]
    players: 2
    play:
      hands: {0: 8S, 1: 6S 6H 6D 6C 2C 2D 4C}
      stock: 8H 8D 4D 8C ...
      moves: [0 discard 8S, 1 chi 6S, 1 discard 2C, 1 chi 6H, 1 discard 2D, 1 chi 6D, 1 discard 4C, 1 gang]
    expect: {refused: true, legal: {1: [hu, pass]}}

  - id: gang/robbed
    about: A player who waits for a 9 cannot win on one that is added to a three.
    rules: [gang/no-robbing, turn/owner]
    players: 2
    play:
      hands: {0: AS KS 2S QS 3S JS 5S 9S, 1: 9H 9D}
      stock: 9C 4H ...
      moves: [0 discard 9S, 1 peng 9H 9D, 1 gang 9C, 0 hu]
    expect: {refused: true, asked: [1]}

  - id: gang/no-direct-claim
    about: Three alike in the hand cannot claim the fourth as a 杠.
    rules: [gang/forms]
    players: 2
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      moves: [0 discard 8S, 1 gang 8H 8D 8C]
    expect: {refused: true}

  - id: gang/no-four-from-hand
    about: Four alike cannot be laid straight from the hand.
    rules: [gang/forms]
    players: 2
    play:
      hands: {0: 8S 8H 8D 8C}
      moves: [0 gang 8S 8H 8D 8C]
    expect: {refused: true}

  - id: gang/direct-claim
    about: Where a direct 杠 is allowed, claiming the fourth card draws two.
    rules: [gang/direct-draw, gang/claim]
    players: 2
    options: {gang: direct}
    play:
      hands: {0: 8S, 1: 8H 8D 8C AH 2H 3H 4H}
      stock: 5D 7D ...
      moves: [0 discard 8S, 1 gang 8H 8D 8C]
    expect: {asked: [1], hands: {1: AH 2H 3H 4H 5D 7D}, stock: 35}

  - id: gang/direct-four
    about: A dealer who lays four alike and wins on the two replacements scores the four, and no 天胡.
    rules: [gang/four-in-hand, gang/direct-draw, source/kinds]
    players: 2
    options: {gang: direct}
    play:
      hands: {0: 8S 8H 8D 8C AS KS 2S 3S}
      stock: QD JD ...
      moves: [0 gang 8S 8H 8D 8C, 0 hu]
    expect: {result: {winner: 0, fan: 2, payments: [4, -4]}}

  - id: gang/none-from-hand
    about: Where there is no 杠, the fourth card stays in the hand.
    rules: [gang/forms]
    players: 2
    options: {gang: none}
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      stock: 4H KD ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 gang 8H]
    expect: {refused: true}

  - id: gang/none-on-flip
    about: Where there is no 杠, a flipped fourth card cannot be added.
    rules: [gang/forms]
    players: 2
    options: {gang: none}
    play:
      hands: {0: 8S, 1: 8D 8C 6H}
      stock: 4H 4D 8H KD ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 discard 4H, 1 gang]
    expect: {refused: true, legal: {1: [chi 6H, pass]}}

  - id: gang/direct-four-after-draw
    about: Where a direct 杠 is allowed, a draw that brings the fourth card lets the four be laid.
    rules: [turn/after-draw, gang/four-in-hand]
    players: 2
    options: {gang: direct}
    play:
      hands: {0: 9S, 1: 9H 9D 3S 3H 3D}
      stock: 3C ...
      moves: [0 discard 9S, 1 peng 9H 9D]
    expect: {may: [1 gang 3S 3H 3D 3C]}

  - id: gang/direct-four-after-chi
    about: Even where a direct 杠 is allowed, four alike cannot be laid after a 吃.
    rules: [turn/after-chi]
    players: 2
    options: {gang: direct}
    play:
      hands: {0: 9S, 1: 5H 3S 3H 3D 3C}
      moves: [0 discard 9S, 1 chi 5H, 1 gang 3S 3H 3D 3C]
    expect: {refused: true}
