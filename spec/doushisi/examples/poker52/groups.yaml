ruleset: doushisi-poker52
assumes: {fan_cap: null, share: {base: 1, times: 2}, fan/three-held: {fan: 1}}
examples:
  - id: group/all-black
    about: A hand with no red card wins, as no points are counted.
    rules: [points/none, group/complete]
    hand: {cards: AS KS 2S QS 3C JC 6C 8C}
    expect: {win: true, fan: 0}

  - id: group/sevens
    about: Two 7s are a pair.
    rules: [group/sevens]
    hand: {cards: AH KH 2H QH 3H JH 7S 7D}
    expect: {win: true, fan: 0}

  - id: group/three-needs-no-partner
    about: A three on the table is a whole group.
    rules: [group/meld, group/count, group/hand-size]
    hand: {cards: AH KH 2H QH 5H 9S, melds: [4S 4H 4D]}
    expect: {win: true, fan: 1}

  - id: group/thirteen
    about: A 5 and an 8 fall one short of a pair.
    rules: [group/pair, group/complete]
    hand: {cards: AH KH 2H QH 3H JH 5H 8S}
    expect: {win: false}

  - id: group/fifteen
    about: A 5 and a 10 are one too many for a pair.
    rules: [group/pair, group/complete]
    hand: {cards: AH KH 2H QH 3H JH 5H 10S}
    expect: {win: false}

  - id: group/two-alike
    about: Two 5s are no pair.
    rules: [group/pair, group/complete]
    hand: {cards: AH KH 2H QH 3H JH 5H 5S}
    expect: {win: false}

  - id: group/jack-is-not-ten
    about: A jack is worth 11, so it does not pair with a 4.
    rules: [deck/values, group/complete]
    hand: {cards: AH KH 2H QH 5H 9S 4D JS}
    expect: {win: false}

  - id: group/queen-is-not-one
    about: A queen is worth 12, so it does not pair with a king as an ace would.
    rules: [deck/values, group/complete]
    hand: {cards: 3H JH 4H 10H 5H 9S KD QS}
    expect: {win: false}

  - id: group/right-total
    about: Eight cards that add up to 56 do not win unless they pair off.
    rules: [group/complete]
    hand: {cards: AH KH 2H QH 4S 6S 9D 9C}
    expect: {win: false}

  - id: group/partner-used-twice
    about: One 9 cannot be the partner of three 5s.
    rules: [group/complete, group/concealed-three]
    hand: {cards: AH KH 2H QH 5S 5H 5D 9S}
    expect: {win: false}

  - id: group/lone-seven
    about: A 7 does not pair with itself.
    rules: [group/sevens, group/complete]
    hand: {cards: AH KH 2H QH 7S 5H 9S 4D}
    expect: {win: false}

  - id: group/concealed-threes
    about: Two threes in the hand and a pair are not a winning hand.
    rules: [group/concealed-three, group/complete]
    hand: {cards: 4S 4H 4D QS QH QD 5H 9S}
    expect: {win: false}

  - id: group/concealed-four
    about: Four of a kind in the hand still need their partners.
    rules: [group/complete, group/concealed-three]
    hand: {cards: 4S 4H 4D 4C AH KH 5H 9S}
    expect: {win: false}

  - id: group/partner-on-the-table
    about: A 10 in the hand cannot pair with a 4 that lies in a meld.
    rules: [group/complete, group/meld]
    hand: {cards: AH KH 2H QH 10S 10H, melds: [4S 4H 4D]}
    expect: {win: false}

  - id: group/last-pair-missing
    about: Three melds do not win without a fourth group.
    rules: [group/count, group/complete]
    hand: {cards: 5H 6S, melds: [4S 4H 4D, AH KH, 2H QH]}
    expect: {win: false}

  - id: group/small-hand-three-pairs
    about: The 小家 wins with three groups.
    rules: [small-hand/seat, group/count]
    hand: {seat: 3, cards: AC KC 2C QC 5C 9S, from: 2}
    expect: {win: true, fan: 0, payments: [-1, -1, -1, 3]}

  - id: group/small-hand-two-pairs
    about: Two pairs are not enough for the 小家.
    rules: [group/complete, small-hand/seat]
    hand: {seat: 3, cards: AC KC 2C QC 5C 8S, source: draw}
    expect: {win: false}
