ruleset: doushisi-poker52
assumes: {bao: true, chi_from: own-and-previous, hu_on_discard: true, small_hand_turn: draw, tou_three: true,
          share: {base: 1, times: 2}}
examples:
  - id: turn/any-discard
    about: After the opening the dealer may discard any card, and do nothing else.
    rules: [turn/discard, turn/after-opening]
    players: 2
    play:
      hands: {0: AS 2S 3S 4S 5S 6S 7S 8S}
    expect: {legal: {0: [discard AS, discard 2S, discard 3S, discard 4S, discard 5S, discard 6S, discard 7S, discard 8S]}}

  - id: turn/card-not-held
    about: A player cannot discard the 8 of hearts while holding the 8 of spades.
    rules: [turn/discard]
    players: 2
    play:
      hands: {0: 8S, 1: 8H}
      moves: [0 discard 8H]
    expect: {refused: true}

  - id: turn/out-of-turn
    about: Nobody else discards in the dealer's turn.
    rules: [turn/owner]
    players: 2
    play:
      hands: {1: 8H}
      moves: [1 discard 8H]
    expect: {refused: true}

  - id: turn/passed
    about: A turn cannot be passed.
    rules: [turn/owner]
    players: 2
    play:
      hands: {0: 8S, 1: 6H}
      moves: [0 discard 8S, 1 chi 6H, 1 pass]
    expect: {refused: true}

  - id: turn/discard-from-meld
    about: A card laid on the table cannot be discarded.
    rules: [turn/discard]
    players: 2
    play:
      hands: {0: 8S, 1: 6H}
      moves: [0 discard 8S, 1 chi 6H, 1 discard 6H]
    expect: {refused: true}

  - id: turn/hu-after-chi
    about: A player who eats the card that would have won must discard.
    rules: [turn/after-chi]
    players: 2
    play:
      hands: {0: 9S, 1: AH KH 2H QH 3H JH 5H}
      moves: [0 discard 9S, 1 chi 5H, 1 hu]
    expect: {refused: true}

  - id: turn/tou-after-chi
    about: A three cannot be stolen after a 吃.
    rules: [turn/after-chi, tou/in-turn]
    players: 2
    play:
      hands: {0: 8S, 1: 6H 4S 4H 4D}
      moves: [0 discard 8S, 1 chi 6H, 1 tou 4S 4H 4D]
    expect: {refused: true}

  - id: flip/next-seat
    about: An unclaimed discard is followed by the next seat's flip, which stays out of their hand.
    rules: [flip/next, flip/stays-out, stock/flip-end]
    players: 2
    play:
      hands: {0: 4S, 1: AH 2H 3H 5H 6H 7H JD}
      stock: 8S ...
      moves: [0 discard 4S]
    expect: {legal: {1: [chi 6H, pass]}, hands: {1: AH 2H 3H 5H 6H 7H JD}, stock: 36}

  - id: flip/round-the-table
    about: Unclaimed flips go round a table of three and back to the dealer.
    rules: [flip/next, table/order]
    players: 3
    play:
      hands: {0: 4S 6S}
      stock: 4H 4D 8S ...
      moves: [0 discard 4S]
    expect: {legal: {0: [chi 6S, pass]}, stock: 27}

  - id: flip/kept
    about: A flipper cannot keep the card and discard another.
    rules: [flip/stays-out, claim/window]
    players: 2
    play:
      hands: {0: 4S, 1: 6H}
      stock: 8S ...
      moves: [0 discard 4S, 1 discard 6H]
    expect: {refused: true}

  - id: small-hand/draws
    about: The 小家 takes the top card into its hand, where nobody can claim it.
    rules: [small-hand/draw, small-hand/turn]
    play:
      hands: {0: 4S 8H 8D}
      stock: 4H 4D 8S ...
      moves: [0 discard 4S]
    expect: {asked: [3], holds: {3: 8S}, may: [3 discard 8S], stock: 22}

  - id: small-hand/no-flip
    about: The 小家 has no choice of flipping.
    rules: [small-hand/turn]
    play:
      hands: {0: 4S}
      stock: 4H 4D 4C ...
      moves: [0 discard 4S, 3 flip]
    expect: {refused: true}

  - id: small-hand/others-cannot-draw
    about: The last seat at a table of three cannot take a card into its hand.
    rules: [small-hand/draw, small-hand/turn]
    players: 3
    options: {small_hand_turn: choose}
    play:
      hands: {0: 4S, 2: 6H}
      stock: 4H 8S ...
      moves: [0 discard 4S, 2 draw]
    expect: {refused: true, legal: {2: [chi 6H, pass]}}

  - id: small-hand/choice
    about: Where the 小家 chooses, it does so before the card leaves the stock, even after declaring.
    rules: [small-hand/turn]
    options: {small_hand_turn: choose}
    play:
      hands: {0: 4S, 3: AC KC 2C QC 5C}
      stock: 4H 4D ...
      moves: [3 bao, 0 discard 4S]
    expect: {legal: {3: [draw, flip]}, stock: 23}

  - id: small-hand/chooses-flip
    about: A card that the 小家 chooses to flip is offered to the table.
    rules: [small-hand/turn, claim/window]
    options: {small_hand_turn: choose}
    play:
      hands: {0: 4S 6S, 3: 6H}
      stock: 4H 4D 8S ...
      moves: [0 discard 4S, 3 flip]
    expect: {legal: {0: [chi 6S, pass], 3: [chi 6H, pass]}}

  - id: small-hand/chooses-draw
    about: A card that the 小家 chooses to draw may win the hand.
    rules: [small-hand/turn, win/on-draw]
    options: {small_hand_turn: choose}
    play:
      hands: {0: 4S, 3: AC KC 2C QC 5C}
      stock: 4H 4D 9S ...
      moves: [0 discard 4S, 3 draw, 3 hu]
    expect: {result: {winner: 3, fan: 0, payments: [-1, -1, -1, 3]}}

  - id: small-hand/eats
    about: The 小家 eats the previous seat's flip like anyone else.
    rules: [small-hand/claims, chi/source]
    play:
      hands: {0: 4S, 3: 6H}
      stock: 4H 8S ...
      moves: [0 discard 4S, 3 chi 6H]
    expect: {asked: [3], stock: 23}

  - id: small-hand/drawn-card-discarded
    about: A card that the 小家 draws and throws away is a discard, for which it pays alone.
    rules: [pay/discarder, small-hand/draw]
    play:
      hands: {0: 4S, 1: AH KH 2H QH 3H JH 5H}
      stock: 4H 4D 9S ...
      moves: [0 discard 4S, 3 discard 9S, 1 hu]
    expect: {result: {winner: 1, fan: 0, payments: [0, 3, 0, -3]}}
