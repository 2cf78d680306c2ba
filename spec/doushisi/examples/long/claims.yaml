# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {chi_from: own-flip, dealer_min_points: 30, dihu: first-flip, fan_cap: null, gang: direct, min_points: 28,
          replacements_from: top, scale: doubling, share: {base: 1, times: 2}, fan/dihu: {fan: 2}}
examples:
  - id: claim/own-discard
    about: A discarder cannot 碰 their own card.
    rules: [claim/window]
    options: {chi_from: own-and-previous}
    play:
      hands: {0: 3-5 3-5 3-5, 1: 3-3}
      moves: [0 discard 3-5, 0 peng 3-5 3-5]
    expect: {refused: true, asked: [1]}

  - id: claim/asked-together
    about: The eater is asked together with the seat that could 碰, not after it.
    rules: [claim/window, claim/priority]
    play:
      hands: {0: 3-5, 1: 2-3, 3: 3-6 3-6}
      stock: 3-6 ...
      moves: [0 discard 3-5]
    expect: {legal: {1: [chi 2-3, pass], 3: [peng 3-6 3-6, pass]}}

  - id: claim/peng-beats-chi
    about: A 碰 takes the card from the flipper's 吃, and draws one.
    rules: [claim/priority, peng/draw]
    play:
      hands: {0: 3-5, 1: 2-3, 3: 3-6 3-6}
      stock: 3-6 2-2 ...
      moves: [0 discard 3-5, 1 chi 2-3 + 3 peng 3-6 3-6]
    expect: {asked: [3], holds: {1: 2-3, 3: 2-2}, stock: 37}

  - id: claim/skipped-seats
    about: After seat 2 takes the dealer's discard and discards, seat 3 flips and seat 1 has lost its turn.
    rules: [claim/turn, flip/next]
    play:
      hands: {0: 3-5, 1: 1-4, 2: 3-5 3-5, 3: 2-3}
      stock: 2-2 3-6 ...
      moves: [0 discard 3-5, 2 peng 3-5 3-5, 2 discard 2-2]
    expect: {legal: {3: [chi 2-3, pass]}}

  - id: claim/pass-a-win
    about: A player who passed a winning card may win on the next copy of it.
    rules: [claim/optional]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 3-6 3-6 ...
      moves: [0 discard 3-5, pass, 1 hu]
    expect: {result: {winner: 1, fan: 0, payments: [-1, 1]}}

  - id: claim/two-winners
    about: Of two seats that win on one card only the flipper does, although the other sits nearer the dealer.
    rules: [claim/one-winner, claim/tie]
    players: 3
    play:
      hands:
        0: 3-5
        1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3
        2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 3-5 2-3
      stock: 2-2 3-6 ...
      moves: [0 discard 3-5, 1 hu + 2 hu]
    expect: {result: {winner: 2, payments: [-1, -1, 2]}}

  - id: claim/tie-before-dealer
    about: Counting from the flipper in seat 1, seat 2 wins ahead of the dealer.
    rules: [claim/tie]
    players: 3
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-5, 2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 3-5 2-3}
      stock: 3-6 ...
      moves: [0 discard 3-5, 0 hu + 2 hu]
    expect: {result: {winner: 2, payments: [-4, -4, 8]}}

  - id: chi/own-flip
    about: The flipper may eat with any of the cards that pair with the flip.
    rules: [chi/pair, chi/source]
    play:
      hands: {0: 2-2, 1: 1-5 2-4 3-3}
      stock: 4-4 ...
      moves: [0 discard 2-2]
    expect: {legal: {1: [chi 1-5, chi 2-4, chi 3-3, pass]}}

  - id: chi/wrong-sum
    about: A 9 cannot be eaten with a 4.
    rules: [chi/pair]
    play:
      hands: {0: 3-5, 1: 2-3 2-2}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 chi 2-2]
    expect: {refused: true}

  - id: chi/discard
    about: The previous seat's discard cannot be eaten.
    rules: [chi/source]
    play:
      hands: {0: 3-5, 1: 3-3, 2: 3-5 3-5}
      moves: [0 discard 3-5, 1 chi 3-3]
    expect: {refused: true, asked: [2]}

  - id: chi/discard-allowed
    about: Where discards may be eaten, the next seat may eat and the one after may not.
    rules: [chi/source]
    options: {chi_from: own-flip-and-discard}
    play:
      hands: {0: 3-5, 1: 3-3, 2: 1-5}
      moves: [0 discard 3-5]
    expect: {legal: {1: [chi 3-3, pass]}}

  - id: chi/discard-allowed-not-flip
    about: Allowing the previous seat's discard does not allow their flip.
    rules: [chi/source]
    options: {chi_from: own-flip-and-discard}
    play:
      hands: {0: 3-5, 1: 2-3, 2: 1-4}
      stock: 3-6 ...
      moves: [0 discard 3-5, 2 chi 1-4]
    expect: {refused: true}

  - id: chi/previous-flip-allowed
    about: Where the previous seat's flip may be eaten, the next seat gets it if the flipper passes.
    rules: [chi/source]
    options: {chi_from: own-and-previous}
    play:
      hands: {0: 3-5, 1: 2-3, 2: 1-4}
      stock: 3-6 ...
      moves: [0 discard 3-5, 2 chi 1-4]
    expect: {asked: [2], holds: {1: 2-3}, stock: 38}

  - id: chi/identical-seven-off
    about: Where identical 7s are no pair, only a different 7 can eat one.
    rules: [group/identical-sevens]
    options: {identical_sevens: false}
    play:
      hands: {0: 3-5, 1: 2-5 3-4}
      stock: 2-5 ...
      moves: [0 discard 3-5, 1 chi 2-5]
    expect: {refused: true, legal: {1: [chi 3-4, pass]}}

  - id: chi/three-cards-left
    about: A player with four melds and three cards may still eat.
    rules: [chi/spare-card]
    players: 2
    play:
      hands: {0: 2-2, 1: 2-2 2-2 2-2 5-5 5-5 5-5 5-5 3-3 3-3 3-3 3-3}
      stock: 2-6 2-6 2-6 2-6 2-5 2-5 2-3 3-5 1-1 3-6 ...
      moves: [0 discard 2-2, 1 gang 2-2 2-2 2-2, 1 gang 5-5 5-5 5-5 5-5, 1 gang 3-3 3-3 3-3 3-3,
        1 gang 2-6 2-6 2-6 2-6, 1 discard 3-5, 1 chi 2-3]
    expect: {hands: {1: 2-5 2-5}}

  - id: chi/last-card
    about: A player with five melds cannot eat with their only card.
    rules: [chi/spare-card]
    players: 2
    play:
      hands: {0: 2-2 3-6 3-6, 1: 2-2 2-2 2-2 5-5 5-5 5-5 5-5 3-3 3-3 3-3 3-3}
      stock: 2-6 2-6 2-6 2-6 2-5 2-5 2-5 2-5 2-3 3-5 1-1 3-6 ...
      moves: [0 discard 2-2, 1 gang 2-2 2-2 2-2, 1 gang 5-5 5-5 5-5 5-5, 1 gang 3-3 3-3 3-3 3-3,
        1 gang 2-6 2-6 2-6 2-6, 1 gang 2-5 2-5 2-5 2-5, 1 discard 3-5, 1 chi 2-3]
    expect: {refused: true, hands: {1: 2-3}}

  - id: peng/same-value
    about: Two 2-6 cannot 碰 a 3-5, although all are worth 8.
    rules: [deck/kinds, peng/two-alike]
    play:
      hands: {0: 3-5, 1: 2-6 2-6, 2: 3-5 3-5}
      moves: [0 discard 3-5, 1 peng 2-6 2-6]
    expect: {refused: true, asked: [2]}

  - id: peng/own-flip-from-bottom
    about: The flipper may 碰, and draws from the bottom where replacements come from there.
    rules: [stock/peng-end, peng/two-alike]
    options: {replacements_from: bottom}
    play:
      hands: {0: 3-5, 1: 3-6 3-6}
      stock: 3-6 1-1 ... 2-2
      moves: [0 discard 3-5, 1 peng 3-6 3-6]
    expect: {asked: [1], holds: {1: 2-2}, stock: 37}
