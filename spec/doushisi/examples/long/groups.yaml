# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {gang: direct, min_points: 28, points: red-pips}
examples:
  - id: group/every-sum
    about: Pairs of 2 and 12, 4 and 10, 5 and 9, 6 and 8, and two 7s all count.
    rules: [deck/values, group/pair, points/red-pips]
    hand: {cards: 1-1 6-6 1-3 4-6 1-4 4-5 2-4 4-4 1-6 3-4 2-2 5-5}
    expect: {win: true, points: 39}

  - id: group/sum-13
    about: Two cards with 13 pips are no pair.
    rules: [group/pair, group/complete]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 3-5}
    expect: {win: false}

  - id: group/sum-15
    about: Two cards with 15 pips are no pair.
    rules: [group/pair, group/complete]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 5-5}
    expect: {win: false}

  - id: group/84-pips-unpaired
    about: A hand of 84 pips does not win unless the cards pair off two by two.
    rules: [group/complete]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 2-2 2-2 3-5 6-6}
    expect: {win: false}

  - id: group/twins
    about: Two copies of a 5 are no pair, as they would be in mahjong.
    rules: [group/pair, group/complete]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 2-3}
    expect: {win: false}

  - id: group/identical-sevens
    about: Two copies of one 7 are a pair.
    rules: [group/identical-sevens, group/sevens]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 3-4 3-4}
    expect: {win: true, points: 48}

  - id: group/identical-sevens-off
    about: Where identical 7s are no pair, a hand that relies on them does not win.
    rules: [group/identical-sevens]
    options: {identical_sevens: false}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 3-4 3-4}
    expect: {win: false}

  - id: group/sevens-crosswise
    about: Where identical 7s are no pair, two of one and two of another still pair crosswise.
    rules: [group/identical-sevens, group/sevens]
    options: {identical_sevens: false}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-4 3-4 2-5 2-5}
    expect: {win: true, points: 48}

  - id: group/sevens-three-and-one
    about: Where identical 7s are no pair, three of one and one of another leave two over.
    rules: [group/identical-sevens]
    options: {identical_sevens: false}
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-4 3-4 3-4 2-5}
    expect: {win: false}

  - id: group/concealed-three
    about: Three of a kind in the hand with one partner are not two groups.
    rules: [group/concealed-three, group/complete]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 2-2 2-2 2-2 5-5}
    expect: {win: false}

  - id: group/five-melds
    about: Eaten pairs, a three and a four are one group each, so five melds need one more pair.
    rules: [group/meld, group/count, group/hand-size]
    hand: {cards: 2-3 3-6, melds: [1-1 6-6, 2-4 4-4, 2-2 5-5, 4-6 4-6 4-6, 3-4 3-4 3-4 3-4]}
    expect: {win: true, points: 48, fan: 0}

  - id: group/no-partner-from-meld
    about: Cards in the hand cannot pair with those of a three on the table.
    rules: [group/complete, group/meld]
    hand: {cards: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 5-5 4-6, melds: [2-2 2-2 2-2]}
    expect: {win: false}
