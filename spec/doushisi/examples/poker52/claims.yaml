ruleset: doushisi-poker52
assumes: {chi_from: own-and-previous, dihu: first-discard, discarder_pays: all, fan_cap: null, hu_on_discard: true,
          replacements_from: top, tou_three: true, share: {base: 1, times: 2}, fan/dihu: {fan: 1}}
examples:
  - id: chi/either-card
    about: Both cards that pair with a discard are offered.
    rules: [chi/pair, claim/window]
    players: 2
    play:
      hands: {0: 8S, 1: 6H 6C}
      moves: [0 discard 8S]
    expect: {legal: {1: [chi 6H, chi 6C, pass]}}

  - id: chi/no-draw
    about: Eating takes one card from the hand and none from the stock.
    rules: [chi/no-draw, claim/turn]
    players: 2
    play:
      hands: {0: 8S, 1: AH 2H 3H 4H 5H 6H 7H}
      moves: [0 discard 8S, 1 chi 6H]
    expect: {asked: [1], hands: {1: AH 2H 3H 4H 5H 7H}, stock: 37}

  - id: chi/sevens
    about: A player with two 7s may eat a third with either, or 碰 it.
    rules: [group/sevens, chi/pair, peng/two-alike]
    players: 2
    play:
      hands: {0: 7S, 1: 7H 7D}
      moves: [0 discard 7S]
    expect: {legal: {1: [chi 7H, chi 7D, peng 7H 7D, pass]}}

  - id: chi/wrong-sum
    about: An 8 cannot be eaten with a 5.
    rules: [chi/pair]
    players: 2
    play:
      hands: {0: 8S, 1: 6H 5H}
      moves: [0 discard 8S, 1 chi 5H]
    expect: {refused: true}

  - id: chi/card-not-held
    about: A player cannot eat with a 6 that they do not hold.
    rules: [chi/pair]
    players: 2
    play:
      hands: {0: 8S 6D, 1: 6H}
      moves: [0 discard 8S, 1 chi 6D]
    expect: {refused: true}

  - id: chi/own-flip
    about: A flip may be eaten by the flipper or the next seat, and not by the one before.
    rules: [chi/source, claim/window]
    players: 3
    play:
      hands: {0: 4S 6S, 1: 6H, 2: 6D}
      stock: 8S ...
      moves: [0 discard 4S]
    expect: {legal: {1: [chi 6H, pass], 2: [chi 6D, pass]}}

  - id: chi/distant-discard
    about: A discard cannot be eaten from two seats away.
    rules: [chi/source]
    play:
      hands: {0: 8S, 2: 6H 8D 8C}
      moves: [0 discard 8S, 2 chi 6H]
    expect: {refused: true}

  - id: chi/next-seats-flip
    about: The flip of the seat after yours cannot be eaten.
    rules: [chi/source]
    players: 3
    play:
      hands: {0: 4S 6S 8D 8C}
      stock: 8S ...
      moves: [0 discard 4S, 0 chi 6S]
    expect: {refused: true}

  - id: chi/own-flip-only-discard
    about: Where only your own flip may be eaten, the previous seat's discard may not.
    rules: [chi/source]
    players: 2
    options: {chi_from: own-flip}
    play:
      hands: {0: 8S, 1: 6H 8D 8C}
      moves: [0 discard 8S, 1 chi 6H]
    expect: {refused: true}

  - id: chi/own-flip-only-flip
    about: Where only your own flip may be eaten, the next seat is not asked.
    rules: [chi/source]
    players: 2
    options: {chi_from: own-flip}
    play:
      hands: {0: 4S 6S, 1: 6H}
      stock: 8S ...
      moves: [0 discard 4S]
    expect: {legal: {1: [chi 6H, pass]}}

  - id: chi/discard-allowed
    about: Where your own flip and the previous discard may be eaten, that discard is offered.
    rules: [chi/source]
    players: 2
    options: {chi_from: own-flip-and-discard}
    play:
      hands: {0: 8S, 1: 6H}
      moves: [0 discard 8S]
    expect: {legal: {1: [chi 6H, pass]}}

  - id: chi/previous-flip-barred
    about: Where your own flip and the previous discard may be eaten, the previous flip may not.
    rules: [chi/source]
    players: 2
    options: {chi_from: own-flip-and-discard}
    play:
      hands: {0: 4S 6S 8D 8C, 1: 6H}
      stock: 8S ...
      moves: [0 discard 4S, 0 chi 6S]
    expect: {refused: true, may: [1 chi 6H]}

  - id: chi/three-cards-left
    about: Three cards in the hand are enough to eat.
    rules: [chi/spare-card]
    players: 2
    play:
      hands: {0: 8S, 1: 4S 4H 4D 2S 2H 2D 6H}
      stock: KH KD ...
      moves: [1 tou 4S 4H 4D, 1 tou 2S 2H 2D, 0 discard 8S, 1 chi 6H]
    expect: {legal: {1: [discard KH, discard KD]}}

  - id: chi/last-card
    about: A player's last card can win, but cannot eat.
    rules: [chi/spare-card]
    players: 2
    play:
      hands: {0: 8S, 1: 4S 4H 4D 2S 2H 2D KS}
      stock: KH KD 6H ...
      moves: [1 tou 4S 4H 4D, 1 tou 2S 2H 2D, 1 tou KS KH KD, 0 discard 8S, 1 chi 6H]
    expect: {refused: true, legal: {1: [hu, pass]}}

  - id: peng/draws-one
    about: A 碰 is followed by one card from the top of the stock.
    rules: [peng/draw, stock/peng-end]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C AH 2H 3H 4H 5H}
      stock: 7D ...
      moves: [0 discard 8S, 1 peng 8D 8C]
    expect: {asked: [1], hands: {1: AH 2H 3H 4H 5H 7D}, stock: 36}

  - id: peng/any-two-of-three
    about: Three alike in the hand give three ways to 碰 and no 杠.
    rules: [peng/two-alike, gang/forms]
    players: 2
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      moves: [0 discard 8S]
    expect: {legal: {1: [peng 8H 8D, peng 8H 8C, peng 8D 8C, pass]}}

  - id: peng/one-alike
    about: A 碰 needs two cards of the rank shown.
    rules: [peng/two-alike]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 6H}
      moves: [0 discard 8S, 1 peng 8D 6H]
    expect: {refused: true}

  - id: peng/other-rank
    about: Two 6s pair with an 8 but cannot 碰 it.
    rules: [peng/two-alike, deck/kinds]
    players: 2
    play:
      hands: {0: 8S, 1: 6H 6D}
      moves: [0 discard 8S, 1 peng 6H 6D]
    expect: {refused: true}

  - id: claim/own-discard
    about: A player cannot claim their own discard.
    rules: [claim/window]
    players: 2
    play:
      hands: {0: 8S 8D 8C, 1: 6H}
      moves: [0 discard 8S, 0 peng 8D 8C]
    expect: {refused: true, asked: [1]}

  - id: claim/peng-beats-chi
    about: A 碰 takes the card from a 吃, although the eater sits nearer.
    rules: [claim/priority]
    players: 3
    play:
      hands: {0: 8S, 1: 6H, 2: 8D 8C}
      stock: KD ...
      moves: [0 discard 8S, 1 chi 6H + 2 peng 8D 8C]
    expect: {asked: [2], holds: {1: 6H, 2: KD}}

  - id: claim/hu-beats-peng
    about: A win takes the card from a nearer 碰.
    rules: [claim/priority]
    players: 3
    play:
      hands: {0: 9S, 1: 9H 9C, 2: AD KD 2D QD 3D JD 5D}
      moves: [0 discard 9S, 1 peng 9H 9C + 2 hu]
    expect: {result: {winner: 2, fan: 1, payments: [-4, 0, 4]}}

  - id: claim/hu-beats-gang
    about: A win takes the card from a nearer 杠.
    rules: [claim/priority]
    players: 3
    options: {gang: direct}
    play:
      hands: {0: 9S, 1: 9H 9D 9C, 2: AD KD 2D QD 3D JD 5D}
      moves: [0 discard 9S, 1 gang 9H 9D 9C + 2 hu]
    expect: {result: {winner: 2}}

  - id: claim/gang-beats-chi
    about: A 杠 takes the card from a flipper who wants to eat it.
    rules: [claim/priority, gang/claim]
    players: 2
    options: {gang: direct}
    play:
      hands: {0: 4S 8H 8D 8C, 1: 6H}
      stock: 8S KD KC ...
      moves: [0 discard 4S, 1 chi 6H + 0 gang 8H 8D 8C]
    expect: {asked: [0], holds: {0: KD KC, 1: 6H}}

  - id: claim/win-passed
    about: A player may pass a winning card and win on the next one of that rank.
    rules: [claim/optional, win/on-flip]
    players: 2
    play:
      hands: {0: 9S, 1: AH KH 2H QH 3H JH 5H}
      stock: 9D ...
      moves: [0 discard 9S, 1 pass, 1 hu]
    expect: {result: {winner: 1, fan: 0, payments: [-1, 1]}}

  - id: claim/two-winners
    about: Of two players who win on one discard, only the first after the discarder is paid.
    rules: [claim/one-winner, claim/tie]
    players: 3
    play:
      hands: {0: 9S, 1: AH KH 2H QH 3H JH 5H, 2: AD KD 2D QD 3D JD 5D}
      moves: [0 discard 9S, 1 hu + 2 hu]
    expect: {result: {winner: 1, fan: 1, payments: [-4, 4, 0]}}

  - id: claim/tie-from-discarder
    about: Seat 2 comes before the dealer when both win on seat 1's discard.
    rules: [claim/tie]
    players: 3
    play:
      hands: {0: AS KS 2S QS 3S JS 5S 8S, 1: 6H 9C, 2: AD KD 2D QD 3D JD 5D}
      moves: [0 discard 8S, 1 chi 6H, 1 discard 9C, 0 hu + 2 hu]
    expect: {result: {winner: 2, fan: 0, payments: [0, -2, 2]}}

  - id: claim/tie-from-flipper
    about: The flipper comes first when two players win on one flip.
    rules: [claim/tie, claim/one-winner]
    players: 3
    play:
      hands: {0: 4S, 1: AH KH 2H QH 3H JH 5H, 2: AD KD 2D QD 3D JD 5D}
      stock: 4H 9S ...
      moves: [0 discard 4S, 1 hu + 2 hu]
    expect: {result: {winner: 2, fan: 0, payments: [-1, -1, 2]}}

  - id: claim/two-eaters
    about: The flipper eats before the next seat.
    rules: [claim/tie]
    players: 2
    play:
      hands: {0: 4S 6S, 1: 6H}
      stock: 8S ...
      moves: [0 discard 4S, 0 chi 6S + 1 chi 6H]
    expect: {asked: [1], holds: {0: 6S}}

  - id: claim/seats-lose-their-turn
    about: After seat 2's 碰 and discard the dealer flips, and seat 1 has lost its turn.
    rules: [claim/turn, flip/next]
    players: 3
    play:
      hands: {0: 8S AS, 2: 8D 8C}
      stock: 4H KD ...
      moves: [0 discard 8S, 2 peng 8D 8C, 2 discard 4H]
    expect: {legal: {0: [chi AS, pass]}, stock: 28}
