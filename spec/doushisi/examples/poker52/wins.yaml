ruleset: doushisi-poker52
assumes: {chi_from: own-and-previous, dihu: first-discard, discarder_pays: all, fan_cap: null, hu_on_discard: true,
          replacements_from: top, tou_three: true, share: {base: 1, times: 2}, fan/dihu: {fan: 1},
          fan/three-held: {fan: 1}}
examples:
  - id: win/anothers-flip
    about: A win on another player's flip is paid by every loser.
    rules: [win/on-flip, pay/losers]
    players: 3
    play:
      hands: {0: 4S, 2: AD KD 2D QD 3D JD 5D}
      stock: 9S ...
      moves: [0 discard 4S, 2 hu]
    expect: {result: {winner: 2, fan: 0, payments: [-1, -1, 2]}}

  - id: win/on-replacement
    about: The draw after a 碰 may win, and the player who fed the 碰 pays no more than the others.
    rules: [win/on-draw, turn/after-draw, source/kinds]
    players: 3
    play:
      hands: {0: 8S, 1: 8D 8C AH KH 2H QH 5H}
      stock: 9S ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 hu]
    expect: {result: {winner: 1, fan: 1, payments: [-2, 4, -2]}}

  - id: win/false-claim
    about: A card that makes one pair does not win a hand that needs more.
    rules: [group/complete]
    players: 2
    play:
      hands: {0: 8S, 1: AH KH 2H QH 6H 5H 4C}
      moves: [0 discard 8S, 1 hu]
    expect: {refused: true}

  - id: win/bad-replacement
    about: A draw that leaves two cards unpaired does not win.
    rules: [group/complete, win/on-draw]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C AH KH 2H QH 5H}
      stock: 10S ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 hu]
    expect: {refused: true}

  - id: win/ends-the-hand
    about: Nobody plays on after a win.
    rules: [win/ends-hand]
    players: 2
    play:
      hands: {0: 9S 4S, 1: AH KH 2H QH 3H JH 5H}
      moves: [0 discard 9S, 1 hu, 0 discard 4S]
    expect: {refused: true}

  - id: win/discard-barred-in-play
    about: Where discards do not win, the card that completes a hand can only be eaten.
    rules: [win/on-discard]
    players: 2
    options: {hu_on_discard: false}
    play:
      hands: {0: 9S, 1: AH KH 2H QH 3H JH 5H}
      moves: [0 discard 9S, 1 hu]
    expect: {refused: true, legal: {1: [chi 5H, pass]}}

  - id: win/discard-barred
    about: Where discards do not win, four pairs made with one are no win.
    rules: [win/on-discard]
    options: {hu_on_discard: false}
    hand: {cards: AH KH 2H QH 3H JH 5H 9S, source: discard, from: 2}
    expect: {win: false}

  - id: win/first-discard-barred
    about: Where discards do not win, the dealer's first is no exception.
    rules: [win/on-discard]
    options: {hu_on_discard: false}
    hand: {cards: AH KH 2H QH 3H JH 5H 9S, source: first-discard, from: 0}
    expect: {win: false}

  - id: dihu/after-steal
    about: A win on the dealer's first discard is 地胡, even after the dealer has stolen.
    rules: [source/first-discard, fan/dihu, win/on-discard]
    players: 2
    play:
      hands: {0: 4S 4H 4D 9S, 1: AH KH 2H QH 3H JH 5H}
      stock: 4C ...
      moves: [0 tou 4S 4H 4D, 0 discard 9S, 1 hu]
    expect: {result: {winner: 1, fan: 1, payments: [-2, 2]}}

  - id: dihu/second-discard
    about: The dealer's second discard gives no 地胡.
    rules: [source/first-discard, source/dihu]
    players: 2
    play:
      hands: {0: 4S 8S 8H 9S, 1: AH KH 2H QH 3H JH 5H}
      stock: 8D 4H ...
      moves: [0 discard 4S, 0 peng 8S 8H, 0 discard 9S, 1 hu]
    expect: {result: {winner: 1, fan: 0, payments: [-1, 1]}}

  - id: dihu/not-the-first-flip
    about: A win on the first flip is an ordinary win.
    rules: [source/dihu]
    hand: {cards: AH KH 2H QH 3H JH 5H 9S, source: first-flip}
    expect: {win: true, fan: 0}

  - id: dihu/not-the-first-discard
    about: Where 地胡 is the first flip, the first discard earns nothing.
    rules: [source/dihu]
    options: {dihu: first-flip}
    hand: {cards: AH KH 2H QH 3H JH 5H 9S, source: first-discard, from: 0}
    expect: {win: true, fan: 0, payments: [-3, 3, 0, 0]}

  - id: dihu/first-flip-won-by-dealer
    about: Where 地胡 is the first flip, even the dealer may score it.
    rules: [source/first-flip, source/dihu, fan/dihu]
    players: 2
    options: {dihu: first-flip}
    play:
      hands: {0: AS KS 2S QS 3S JS 4S 9S}
      stock: 5D ...
      moves: [0 discard 4S, 0 hu]
    expect: {result: {winner: 0, fan: 1, payments: [2, -2]}}

  - id: dihu/dealers-flip-not-first
    about: A flip by the dealer does not use up the first flip.
    rules: [source/first-flip]
    players: 2
    options: {dihu: first-flip}
    play:
      hands: {0: 8S, 1: AH KH 2H QH 5H 6H 4C}
      stock: 4D 9S ...
      moves: [0 discard 8S, 1 chi 6H, 1 discard 4C, 1 hu]
    expect: {result: {winner: 1, fan: 1, payments: [-2, 2]}}

  - id: dihu/one-first-flip
    about: Seat 2 has no first flip of its own once seat 1 has flipped.
    rules: [source/first-flip]
    players: 3
    options: {dihu: first-flip}
    play:
      hands: {0: 4S, 2: AD KD 2D QD 3D JD 5D}
      stock: 4H 9S ...
      moves: [0 discard 4S, 2 hu]
    expect: {result: {winner: 2, fan: 0, payments: [-1, -1, 2]}}
