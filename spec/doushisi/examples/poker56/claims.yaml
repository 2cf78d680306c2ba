# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {chi_from: own-and-previous, discarder_pays: all, fan_cap: null, gang: direct, hu_on_discard: true, jokers: 4,
          min_points: 20, replacements_from: top, scale: doubling, share: {base: 1, times: 2}, fan/jiedi: {fan: 3}}
examples:
  - id: claim/own-discard
    about: A discarder cannot 碰 their own card.
    rules: [claim/window]
    play:
      hands: {0: 8S 8D 8C, 1: 6H}
      moves: [0 discard 8S, 0 peng 8D 8C]
    expect: {refused: true, asked: [1]}

  - id: claim/asked-together
    about: The eater is asked together with the seat that could 碰, not after it.
    rules: [claim/window, claim/priority]
    play:
      hands: {0: 8S, 1: 6H, 3: 8D 8C}
      moves: [0 discard 8S]
    expect: {legal: {1: [chi 6H, pass], 3: [peng 8D 8C, pass]}}

  - id: claim/peng-beats-chi
    about: A 碰 takes the card from a nearer 吃.
    rules: [claim/priority]
    play:
      hands: {0: 8S, 1: 6H, 3: 8D 8C}
      stock: KD ...
      moves: [0 discard 8S, 1 chi 6H + 3 peng 8D 8C]
    expect: {asked: [3], holds: {1: 6H, 3: KD}}

  - id: claim/hu-beats-gang
    about: A win takes the card from a nearer 杠.
    rules: [claim/priority]
    players: 3
    play:
      hands: {0: 9C, 1: 9S 9H 9D, 2: 8H 6H 8D 6S 4H 10S 5S}
      moves: [0 discard 9C, 1 gang 9S 9H 9D + 2 hu]
    expect: {result: {winner: 2, fan: 3, payments: [-16, 0, 16]}}

  - id: claim/skipped-seats
    about: After seat 2 takes the dealer's discard and discards, seat 3 flips and seat 1 has lost its turn.
    rules: [claim/turn, flip/next]
    play:
      hands: {0: KS, 1: 5H, 2: KD KC, 3: 5S}
      stock: AS 9C ...
      moves: [0 discard KS, 2 peng KD KC, 2 discard AS]
    expect: {legal: {3: [chi 5S, pass]}}

  - id: claim/pass-a-win
    about: A player who passed up 接地 may win on the same rank when they flip it.
    rules: [claim/optional, win/on-flip]
    players: 2
    play:
      hands: {0: 9C, 1: 8H 6H 8D 6S 4H 10S 5S}
      stock: 9S ...
      moves: [0 discard 9C, pass, 1 hu]
    expect: {result: {winner: 1, fan: 0, payments: [-1, 1]}}

  - id: claim/two-winners
    about: Of two seats that win on a discard only the first after the discarder does.
    rules: [claim/one-winner, claim/tie]
    players: 3
    play:
      hands: {0: 9C, 1: 8H 6H 8D 6S 4H 10S 5S, 2: 8S 6D 8C 6C 10H 4D 5H}
      moves: [0 discard 9C, 1 hu + 2 hu]
    expect: {result: {winner: 1, payments: [-16, 16, 0]}}

  - id: claim/flipper-wins-tie
    about: The flipper wins ahead of a seat nearer the dealer.
    rules: [claim/tie, claim/one-winner]
    players: 3
    play:
      hands: {0: KS, 1: 8H 6H 8D 6S 4H 10S 5S, 2: 8S 6D 8C 6C 10H 4D 5H}
      stock: KD 9C ...
      moves: [0 discard KS, 1 hu + 2 hu]
    expect: {result: {winner: 2, payments: [-1, -1, 2]}}

  - id: claim/two-eaters
    about: When the flipper and the next seat both eat, the flipper gets the card.
    rules: [claim/tie, chi/source]
    play:
      hands: {0: KS, 1: 5S, 2: 5H}
      stock: 9C ...
      moves: [0 discard KS, 1 chi 5S + 2 chi 5H]
    expect: {asked: [1], holds: {2: 5H}}

  - id: chi/either-card
    about: Each card that pairs with the discard is offered.
    rules: [chi/pair]
    play:
      hands: {0: 8S, 1: 6H 6C}
      moves: [0 discard 8S]
    expect: {legal: {1: [chi 6H, chi 6C, pass]}}

  - id: chi/wrong-sum
    about: An 8 cannot be eaten with a 5.
    rules: [chi/pair]
    play:
      hands: {0: 8S, 1: 6H 5S}
      moves: [0 discard 8S, 1 chi 5S]
    expect: {refused: true}

  - id: chi/previous-flip
    about: The flipper and the next seat may both eat a flip.
    rules: [chi/source]
    play:
      hands: {0: KS, 1: 5S, 2: 5H}
      stock: 9C ...
      moves: [0 discard KS]
    expect: {legal: {1: [chi 5S, pass], 2: [chi 5H, pass]}}

  - id: chi/opposite-discard
    about: The opposite seat's discard cannot be eaten.
    rules: [chi/source]
    play:
      hands: {0: 8S, 1: 6H, 2: 6C}
      moves: [0 discard 8S, 2 chi 6C]
    expect: {refused: true}

  - id: chi/next-seats-flip
    about: The next seat's flip cannot be eaten.
    rules: [chi/source, table/order]
    play:
      hands: {0: KS 5H, 1: 5S}
      stock: 9C ...
      moves: [0 discard KS, 0 chi 5H]
    expect: {refused: true}

  - id: chi/own-flip-only
    about: Where only one's own flip may be eaten, the previous seat's discard may not.
    rules: [chi/source]
    options: {chi_from: own-flip}
    play:
      hands: {0: 8S, 1: 6H, 2: 8D 8C}
      moves: [0 discard 8S, 1 chi 6H]
    expect: {refused: true, asked: [2]}

  - id: chi/discard-only-allowed
    about: Where the previous seat's flip is barred, their discard may still be eaten.
    rules: [chi/source]
    options: {chi_from: own-flip-and-discard}
    play:
      hands: {0: 8S, 1: 6H}
      moves: [0 discard 8S]
    expect: {legal: {1: [chi 6H, pass]}}

  - id: chi/discard-only-not-flip
    about: Allowing the previous seat's discard does not allow their flip.
    rules: [chi/source]
    options: {chi_from: own-flip-and-discard}
    play:
      hands: {0: KS, 1: 5S, 2: 5H}
      stock: 9C ...
      moves: [0 discard KS, 2 chi 5H]
    expect: {refused: true, asked: [1]}

  - id: chi/three-cards-left
    about: A player with two melds and three cards may still eat.
    rules: [chi/spare-card]
    players: 2
    play:
      hands: {0: 2S, 1: 2H 2D 2C 3S 3H 3D 3C}
      stock: 5S JS JC QS 9C ...
      moves: [0 discard 2S, 1 gang 2H 2D 2C, 1 gang 3S 3H 3D 3C, 1 discard QS, 1 chi 5S]
    expect: {hands: {1: JS JC}}

  - id: chi/last-card
    about: A player with three melds cannot eat with their only card.
    rules: [chi/spare-card]
    players: 2
    play:
      hands: {0: 2S 5H, 1: 2H 2D 2C 3S 3H 3D 3C}
      stock: JS JH JD JC 5S QS 9C ...
      moves: [0 discard 2S, 1 gang 2H 2D 2C, 1 gang 3S 3H 3D 3C, 1 gang JS JH JD JC, 1 discard QS, 1 chi 5S]
    expect: {refused: true, hands: {1: 5S}}

  - id: peng/any-two-of-three
    about: Three of the rank, whatever their suits, offer a 杠 and three ways to 碰.
    rules: [deck/kinds, peng/two-alike, gang/claim]
    play:
      hands: {0: 8S, 2: 8H 8D 8C}
      moves: [0 discard 8S]
    expect: {legal: {2: [gang 8H 8D 8C, peng 8H 8D, peng 8H 8C, peng 8D 8C, pass]}}

  - id: peng/mixed-courts
    about: A king and a queen cannot 碰 a king, although each scores 1.
    rules: [peng/two-alike, deck/kinds]
    play:
      hands: {0: KH, 1: AS, 2: KD QD}
      moves: [0 discard KH, 2 peng KD QD]
    expect: {refused: true}

  - id: peng/from-bottom
    about: The draw after a 碰 takes the bottom card where replacements come from there.
    rules: [stock/peng-end]
    options: {replacements_from: bottom}
    play:
      hands: {0: 8S, 2: 8D 8C}
      stock: KS ... KD
      moves: [0 discard 8S, 2 peng 8D 8C]
    expect: {holds: {2: KD}, stock: 26}
