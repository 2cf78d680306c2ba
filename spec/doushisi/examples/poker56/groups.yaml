# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {fan_cap: null, gang: direct, min_points: 20, fan/four-laid: {fan: 2}, fan/three-laid: {fan: 1}}
examples:
  - id: group/sum-13
    about: A 5 and an 8 are no pair.
    rules: [group/pair, group/complete]
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 8C}
    expect: {win: false}

  - id: group/sum-15
    about: A 5 and a 10 are no pair.
    rules: [group/pair, group/complete]
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 10C}
    expect: {win: false}

  - id: group/king-is-13
    about: A king is worth 13 for pairing although it scores 1, so two kings are no pair.
    rules: [deck/values, group/complete]
    hand: {cards: 8H 6H 8D 6S 4H 10S KH KS}
    expect: {win: false}

  - id: group/jack-is-11
    about: A jack is not worth 10, so it does not pair with a 4.
    rules: [deck/values, group/complete]
    hand: {cards: 8H 6H 8D 6S 4H 10S JS 4S}
    expect: {win: false}

  - id: group/56-unpaired
    about: Values that total 56 do not win unless the cards pair off two by two.
    rules: [group/complete]
    hand: {cards: 8H 6H 8D 6S 2S 3S 10S KS}
    expect: {win: false}

  - id: group/four-sevens
    about: Four 7s in the hand are two pairs, and score nothing as a four.
    rules: [group/sevens, fan/four-laid]
    hand: {cards: 8H 6H 8D 6S 7S 7H 7D 7C}
    expect: {win: true, points: 36, fan: 0}

  - id: group/concealed-three
    about: Three of a kind in the hand with one partner are not two groups.
    rules: [group/concealed-three, group/complete]
    hand: {cards: 8H 6H 8D 6S 5S 5H 5C 9C}
    expect: {win: false}

  - id: group/concealed-four
    about: Four of a kind count only once they are laid.
    rules: [group/complete, group/meld]
    hand: {cards: 8H 6H 8D 6S 5S 5H 5D 5C}
    expect: {win: false}

  - id: group/three-melds
    about: An eaten pair, a three and a four are one group each, so one more pair wins.
    rules: [group/meld, group/count, group/hand-size]
    hand: {cards: 5H 9C, melds: [8H 6H, KS KH KC, 2S 2H 2D 2C]}
    expect: {win: true, points: 24, fan: 3}

  - id: group/no-partner-from-meld
    about: Cards in the hand cannot pair with those of a three on the table.
    rules: [group/complete, group/meld]
    hand: {cards: 8H 6H 8D 6S 9S 9C, melds: [5S 5H 5C]}
    expect: {win: false}
