# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {chi_from: own-flip, dealer_min_points: 30, gang: direct, identical_sevens: true, min_points: 28,
          points: red-pips, set_floor: 0}
examples:
  - id: points/black-hand
    about: Black pips are worth nothing, and a hand without red gets no waiver.
    rules: [points/cards, points/minimum]
    hand: {cards: 2-2 5-5 2-2 5-5 3-3 2-6 2-5 2-5 2-3 3-6 2-3 3-6}
    expect: {win: false}

  - id: points/melds-count
    about: A laid three and four supply all 28 points.
    rules: [points/count]
    hand: {cards: 2-2 5-5 2-3 3-6 3-3 2-6 2-5 2-5, melds: [4-4 4-4 4-4, 1-3 1-3 1-3 1-3]}
    expect: {win: true, points: 28}

  - id: points/red-nine-wins
    about: The winning card counts, so the red 9 lifts 27 points to 31.
    rules: [points/count, points/red-pips]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 1-5 4-4 1-5 2-6 1-3 5-5 2-3}
      stock: 4-5 ...
      moves: [0 discard 3-5, 1 hu]
    expect: {result: {winner: 1, points: 31}}

  - id: points/black-nine-fails
    about: With 27 points the black 9 can be eaten but not won on, even as the first flip.
    rules: [points/minimum, points/dihu]
    players: 2
    play:
      hands: {0: 3-5, 1: 1-1 6-6 1-1 6-6 1-5 4-4 1-5 2-6 1-3 5-5 2-3}
      stock: 3-6 ...
      moves: [0 discard 3-5, 1 hu]
    expect: {refused: true, legal: {1: [chi 2-3, pass]}}

  - id: points/on-dealers-flip
    about: The minimum is the winner's own, even when the dealer flipped the card.
    rules: [points/minimum]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 2-2 5-5 2-3 3-6, from: 0}
    expect: {win: true, points: 28}

  - id: points/dingding-is-red
    about: Each 丁丁 laid aside has one red pip, so two lift the dealer from 28 to 30.
    rules: [points/aside, points/red-pips]
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 2-2 5-5 2-3 3-6, aside: 1-2 1-2}
    expect: {win: true, points: 30, fan: 0}

  - id: points/futou-is-black
    about: A 斧头 laid aside adds nothing to 27 points.
    rules: [points/red-pips, points/minimum]
    hand: {cards: 1-1 6-6 1-1 6-6 1-5 4-4 1-5 2-6 1-3 5-5 2-3 3-6, aside: 5-6}
    expect: {win: false}

  - id: points/aside-off
    about: Where cards laid aside do not count, a 丁丁 cannot supply the 28th point.
    rules: [points/aside, points/minimum]
    options: {aside_points: false}
    hand: {cards: 1-1 6-6 1-1 6-6 1-5 4-4 1-5 2-6 1-3 5-5 2-3 3-6, aside: 1-2}
    expect: {win: false}

  - id: points/doubled
    about: Doubling 1-1, 1-4 and 4-4 turns 21 red pips into 36 points.
    rules: [points/cards]
    options: {points: red-pips-doubled}
    hand: {cards: 1-1 6-6 1-4 3-6 3-3 4-4 2-2 5-5 2-5 2-5 2-3 3-6}
    expect: {win: true, points: 36}

  - id: points/doubled-partly-red
    about: Cards that are only partly red are never doubled, which leaves this hand at 27.
    rules: [points/cards, points/minimum]
    options: {points: red-pips-doubled}
    hand: {cards: 1-1 6-6 2-4 2-6 2-4 2-6 3-4 3-4 1-3 5-5 2-3 3-6}
    expect: {win: false}

  - id: points/all-pips
    about: Counting every pip, five pairs are 70, a three of 2-2 is 12 and a 斧头 is 11.
    rules: [points/cards, points/aside]
    options: {points: all-pips}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6, melds: [2-2 2-2 2-2], aside: 5-6}
    expect: {win: true, points: 93}

  - id: points/floor-0
    about: With the usual floor of 0, black sets add nothing to 8 points.
    rules: [points/set-floor, points/minimum]
    hand: {cards: 1-1 6-6 2-3 3-6 3-3 2-6 2-5 2-5, melds: [2-2 2-2 2-2, 5-5 5-5 5-5 5-5]}
    expect: {win: false}

  - id: points/floor-10
    about: With a floor of 10, a black three and a black four lift 8 points to 28.
    rules: [points/set-floor]
    options: {set_floor: 10}
    hand: {cards: 1-1 6-6 2-3 3-6 3-3 2-6 2-5 2-5, melds: [2-2 2-2 2-2, 5-5 5-5 5-5 5-5]}
    expect: {win: true, points: 28}

  - id: points/floor-is-no-bonus
    about: A floor of 4 raises a three worth 3 by one point, and leaves one worth 24 alone.
    rules: [points/set-floor]
    options: {set_floor: 4}
    hand: {cards: 1-1 6-6 2-3 3-6 3-3 2-6 2-5 2-5, melds: [1-3 1-3 1-3, 4-4 4-4 4-4]}
    expect: {win: true, points: 36}

  - id: points/floor-not-for-pairs
    about: An eaten pair gets no floor, so this hand has 19 points.
    rules: [points/set-floor, points/minimum]
    options: {set_floor: 10}
    hand: {cards: 1-1 6-6 2-3 3-6 3-3 2-6 2-5 2-5, melds: [2-2 2-2 2-2, 1-3 5-5]}
    expect: {win: false}

  - id: points/minimum-0
    about: With a minimum of 0 a hand wins without a red pip.
    rules: [points/minimum]
    options: {min_points: 0}
    hand: {cards: 2-2 5-5 2-2 5-5 3-3 2-6 2-5 2-5 2-3 3-6 2-3 3-6}
    expect: {win: true, points: 0, fan: 0}

  - id: points/minimum-29
    about: A minimum of 29 shuts out 28 points.
    rules: [points/minimum]
    options: {min_points: 29}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 2-2 5-5 2-3 3-6}
    expect: {win: false}

  - id: points/minimum-0-not-dealer
    about: Lowering the others' minimum does not help the dealer.
    rules: [points/dealer-minimum]
    options: {min_points: 0}
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 3-3 2-6 1-3 5-5 2-3 3-6}
    expect: {win: false}

  - id: points/dealer-minimum-0
    about: A dealer whose minimum is 0 is not held to the others' 28.
    rules: [points/dealer-minimum]
    options: {dealer_min_points: 0}
    hand: {seat: 0, cards: 2-2 5-5 2-2 5-5 3-3 2-6 2-5 2-5 2-3 3-6 2-3 3-6}
    expect: {win: true, points: 0}

  - id: points/dealer-minimum-41
    about: A dealer's minimum of 41 shuts out 40 points.
    rules: [points/dealer-minimum]
    options: {dealer_min_points: 41}
    hand: {seat: 0, cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-6}
    expect: {win: false}
