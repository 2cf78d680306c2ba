ruleset: doushisi-poker52
assumes: {bao: true, chi_from: own-and-previous, dihu: first-discard, fan_cap: null, hu_on_discard: true,
          replacements_from: top, small_hand_turn: draw, tou_three: true, share: {base: 1, times: 2}}
examples:
  - id: bao/declared-win
    about: A declared hand that wins on a flip scores 1 番.
    rules: [fan/bao, bao/allowed, bao/ready]
    players: 2
    play:
      hands: {0: 4S, 1: AH KH 2H QH 3H JH 5H}
      stock: 9S ...
      moves: [1 bao, 0 discard 4S, 1 hu]
    expect: {result: {winner: 1, fan: 1, payments: [-2, 2]}}

  - id: bao/switched-off
    about: Where there is no 报, a ready hand cannot declare.
    rules: [bao/allowed]
    players: 2
    options: {bao: false}
    play:
      hands: {1: 5H 5D 5C 9H 9D AH KH}
      moves: [1 bao]
    expect: {refused: true, legal: {1: [tou 5H 5D 5C, pass]}}

  - id: bao/not-ready
    about: A hand that would be ready only after laying its three cannot declare yet.
    rules: [bao/ready, group/concealed-three]
    players: 2
    play:
      hands: {1: 4S 4H 4D AH KH 2H QH}
      moves: [1 bao]
    expect: {refused: true}

  - id: bao/after-steal
    about: A hand made ready by a steal may declare.
    rules: [tou/again, bao/ready]
    players: 2
    play:
      hands: {1: 4S 4H 4D AH KH 2H QH}
      stock: 5H ...
      moves: [1 tou 4S 4H 4D]
    expect: {legal: {1: [bao, pass]}}

  - id: bao/ends-the-opening
    about: A seat that has declared cannot go on to steal.
    rules: [opening/pass, bao/no-melds, turn/owner]
    players: 2
    play:
      hands: {1: 5H 5D 5C 9H 9D AH KH}
      moves: [1 bao, 1 tou 5H 5D 5C]
    expect: {refused: true, asked: [0]}

  - id: bao/after-first-discard
    about: Once the dealer has discarded it is too late to declare.
    rules: [bao/timing]
    players: 2
    play:
      hands: {0: KS, 1: AH KH 2H QH 3H JH 5H}
      moves: [0 discard KS, 1 bao]
    expect: {refused: true, legal: {1: [chi AH, pass]}}

  - id: bao/in-a-later-turn
    about: A hand that becomes ready in play cannot declare.
    rules: [bao/timing]
    players: 2
    play:
      hands: {0: 8S, 1: AH KH 2H QH 5H 6H 4C}
      moves: [0 discard 8S, 1 chi 6H, 1 bao]
    expect: {refused: true}

  - id: bao/dead-wait
    about: A hand that could only wait for a 6 cannot declare while it holds all four.
    rules: [bao/live-wait]
    players: 2
    play:
      hands: {0: 6S 6H 6D 6C 8S 8H 8D AS}
      stock: KS ...
      moves: [0 tou 6S 6H 6D, 0 bao]
    expect: {refused: true, legal: {0: [tou 8S 8H 8D, pass]}}

  - id: bao/one-copy-left
    about: A hand may wait for the last 6 while it has the other three on the table.
    rules: [bao/live-wait]
    players: 2
    play:
      hands: {1: 6S 6H 6D 8S AH KH 2H}
      stock: QH ...
      moves: [1 tou 6S 6H 6D]
    expect: {legal: {1: [bao, pass]}}

  - id: bao/dealer-discards
    about: A dealer who declares may discard either unpaired card, and nothing else.
    rules: [bao/dealer, bao/dealer-discard]
    players: 2
    play:
      hands: {0: AS KS 2S QS 3S JS 4S 9S}
      moves: [0 bao]
    expect: {legal: {0: [discard 4S, discard 9S]}}

  - id: bao/dealer-not-ready
    about: A dealer whom no discard leaves ready cannot declare.
    rules: [bao/dealer, bao/ready]
    players: 2
    play:
      hands: {0: 4S 4H 4D AS KS 2S QS 5S}
      moves: [0 bao]
    expect: {refused: true}

  - id: bao/dealer-breaks-a-pair
    about: A dealer who has declared cannot make a discard that leaves the hand unready.
    rules: [bao/dealer-discard]
    players: 2
    play:
      hands: {0: AS KS 2S QS 3S JS 4S 9S}
      moves: [0 bao, 0 discard AS]
    expect: {refused: true}

  - id: bao/dealer-into-dead-wait
    about: A dealer who has declared cannot discard into a wait for a rank that they hold four of.
    rules: [bao/dealer-discard, bao/live-wait]
    players: 2
    play:
      hands: {0: 6S 6H 6D 6C 8S 8H AS KS}
      stock: 4S ...
      moves: [0 tou 6S 6H 6D, 0 bao, 0 discard 4S]
    expect: {refused: true, legal: {0: [discard 8S, discard 8H]}}

  - id: bao/dealer-discards-the-wait
    about: The fourth 6 no longer counts as held once it is discarded, so the dealer may wait for it.
    rules: [bao/dealer-discard, bao/live-wait]
    players: 2
    play:
      hands: {0: 6S 6H 6D 6C 8S AS KS 2S}
      stock: QS ...
      moves: [0 tou 6S 6H 6D, 0 bao]
    expect: {may: [0 discard 6C]}

  - id: bao/no-peng
    about: A player who has declared cannot 碰.
    rules: [bao/no-melds]
    players: 2
    play:
      hands: {0: 9S, 1: 5H 5D 5C 9H 9D AH KH}
      moves: [1 bao, 0 discard 9S, 1 peng 9H 9D]
    expect: {refused: true, legal: {1: [hu, pass]}}

  - id: bao/no-chi
    about: A player who has declared cannot eat.
    rules: [bao/no-melds]
    players: 2
    play:
      hands: {0: 9S, 1: AH KH 2H QH 3H JH 5H}
      moves: [1 bao, 0 discard 9S, 1 chi 5H]
    expect: {refused: true}

  - id: bao/no-gang
    about: A player who has declared cannot add their own flip to a three.
    rules: [bao/no-melds]
    players: 2
    play:
      hands: {0: 6S, 1: 4S 4H 4D AH KH 2H QH}
      stock: 10H 4C ...
      moves: [1 tou 4S 4H 4D, 1 bao, 0 discard 6S, 1 gang]
    expect: {refused: true, legal: {1: [hu, pass]}}

  - id: bao/discard-another
    about: A declared 小家 must discard the card that it drew, although another discard would leave it ready.
    rules: [bao/discard-drawn]
    play:
      hands: {0: 4S, 3: AC KC 2C QC 5C}
      stock: 4H 4D 4C ...
      moves: [3 bao, 0 discard 4S, 3 discard 5C]
    expect: {refused: true, legal: {3: [discard 4C]}}

  - id: bao/no-tou
    about: A declared 小家 cannot steal the three that its draw makes.
    rules: [bao/no-melds]
    play:
      hands: {0: 4S, 3: 5H 5D 9H AC KC}
      stock: 4H 4D 5C ...
      moves: [3 bao, 0 discard 4S, 3 tou 5H 5D 5C]
    expect: {refused: true}

  - id: bao/win-on-draw
    about: A declared 小家 that draws its card may win or discard it.
    rules: [bao/discard-drawn, win/on-draw]
    play:
      hands: {0: 4S, 3: AC KC 2C QC 5C}
      stock: 4H 4D 9S ...
      moves: [3 bao, 0 discard 4S]
    expect: {legal: {3: [hu, discard 9S]}}
