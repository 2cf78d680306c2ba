# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {fan_cap: null, hu_on_discard: true, min_points: 20, scale: doubling, share: {base: 1, times: 2},
          fan/all-black: {fan: 3}}
examples:
  - id: points/melds-count
    about: Eaten pairs supply all 20 points.
    rules: [points/count]
    hand: {cards: 5S 9C 7S 7C, melds: [10H 4D, 6D 8S]}
    expect: {win: true, points: 20}

  - id: points/red-card-wins
    about: The winning card counts, so a red 9 lifts 19 points to 28.
    rules: [points/count, points/cards]
    players: 2
    play:
      hands: {0: KS, 1: 10H 4H 6S 8S 6C 8C 5H}
      stock: 9D ...
      moves: [0 discard KS, 1 hu]
    expect: {result: {winner: 1, points: 28, fan: 0}}

  - id: points/black-card-fails
    about: With 19 points a black 9 can be eaten but not won on, even as the first flip.
    rules: [points/minimum]
    players: 2
    play:
      hands: {0: KS, 1: 10H 4H 6S 8S 6C 8C 5H}
      stock: 9S ...
      moves: [0 discard KS, 1 hu]
    expect: {refused: true, legal: {1: [chi 5H, pass]}}

  - id: points/joker-is-nothing
    about: A joker laid aside adds no point to 19.
    rules: [special/not-wild, points/minimum]
    hand: {cards: 10H 4H 6S 8S 7S 7C 5H 9S, aside: JOKER}
    expect: {win: false}

  - id: points/minimum-0
    about: With a minimum of 0 a mixed hand of 4 points wins.
    rules: [points/minimum]
    options: {min_points: 0}
    hand: {cards: AH KS 2S QS 3H JC 5S 9C}
    expect: {win: true, points: 4, fan: 0}

  - id: points/minimum-21
    about: A minimum of 21 shuts out 20 points.
    rules: [points/minimum]
    options: {min_points: 21}
    hand: {cards: 10H 4H 6H 8S 7S 7C 5S 9S}
    expect: {win: false}

  - id: points/minimum-0-not-dealer
    about: Lowering the others' minimum does not help the dealer.
    rules: [points/dealer-minimum]
    options: {min_points: 0}
    hand: {seat: 0, cards: 10H 4H 6S 8S 7S 7C 5H 9S}
    expect: {win: false}

  - id: points/dealer-minimum-0
    about: A dealer whose minimum is 0 is not held to the others' 20.
    rules: [points/dealer-minimum]
    options: {dealer_min_points: 0}
    hand: {seat: 0, cards: AH KS 2S QS 3H JC 5S 9C}
    expect: {win: true, points: 4}

  - id: points/dealer-minimum-21
    about: A dealer's minimum of 21 shuts out 20 points.
    rules: [points/dealer-minimum]
    options: {dealer_min_points: 21}
    hand: {seat: 0, cards: 10H 4H 6H 8S 7S 7C 5S 9S}
    expect: {win: false}

  - id: waiver/red-but-winning-card
    about: A black winning card spoils 全红.
    rules: [waiver/all-red, points/minimum]
    hand: {cards: AH KH AD KD 2H QH 3H JS}
    expect: {win: false}

  - id: waiver/red-but-meld
    about: One black card in a meld spoils 全红.
    rules: [waiver/all-red, points/minimum]
    hand: {cards: AH KH AD KD 2H QH, melds: [JH JD JS]}
    expect: {win: false}

  - id: waiver/black-but-winning-card
    about: A red winning card spoils 全黑.
    rules: [waiver/all-black, points/minimum]
    hand: {cards: AS KS 2S QS 6C 8C 5S 9H}
    expect: {win: false}

  - id: waiver/black-but-meld
    about: One red card in an eaten pair spoils 全黑.
    rules: [waiver/all-black, points/minimum]
    hand: {cards: AS KS 2S QS 6C 8C, melds: [5H 9S]}
    expect: {win: false}

  - id: waiver/joker-has-no-colour
    about: A joker laid aside does not spoil 全黑, and adds 1 番.
    rules: [special/not-wild, waiver/all-black, fan/joker]
    hand: {cards: AS KS 2S QS 6C 8C 5S 9S, aside: JOKER}
    expect: {win: true, points: 0, fan: 4, payments: [-16, 48, -16, -16]}

  - id: waiver/red-unpaired
    about: Eight red cards do not win without the pairs.
    rules: [waiver/pairs-needed, group/complete]
    hand: {cards: AH KH AD KD 2H QH 3H 10H}
    expect: {win: false}

  - id: waiver/black-unpaired
    about: Eight black cards do not win without the pairs.
    rules: [waiver/pairs-needed, group/complete]
    hand: {cards: AS KS 2S QS 6C 8C 5S 10S}
    expect: {win: false}

  - id: waiver/jiedi-unpaired
    about: The first discard wins only if it completes the hand.
    rules: [waiver/pairs-needed, group/complete]
    hand: {cards: AH KS 2S QS 3H JC 5S 10C, source: first-discard, from: 0}
    expect: {win: false}

  - id: waiver/later-discard
    about: A later discard of the dealer's needs the points.
    rules: [waiver/jiedi, points/minimum]
    hand: {cards: AH KS 2S QS 3H JC 5S 9C, source: discard, from: 0}
    expect: {win: false}

  - id: waiver/not-for-sets
    about: 番 for a three on the table do not stand in for the points.
    rules: [points/minimum]
    hand: {cards: AH KS 2S QS 5S 9C, melds: [3S 3H 3C], source: draw}
    expect: {win: false}
