# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: Long cards with doubled red pips, and sets worth at least 10
extends: doushisi-long
options:
  points: red-pips-doubled
  set_floor: 10

examples:
  - id: doubled/wholly-red
    about: 4-4 counts 16 and 1-4 counts 10. With 1-3 and 1-5 that makes 28, where single pips would make 15.
    rules: [points/cards, points/inclusive]
    hand: {cards: 4-4 3-3 1-4 3-6 1-3 5-5 1-5 2-6 2-5 2-5 2-2 5-5}
    expect: {win: true, points: 28}

  - id: doubled/partly-red
    about: 6-6 and 2-4 are partly black, so they count once. With 1-1 at 4 the hand has 6 + 4 + 4 + 4 = 18.
    rules: [points/minimum, points/cards]
    hand: {cards: 6-6 1-1 2-4 2-6 2-4 3-5 2-5 2-5 2-2 5-5 2-3 3-6}
    expect: {win: false}

  - id: sets/black-three
    about: Three 5-5 have no red pip and still count 10. With 4-4, 1-3 and 1-5 that makes 28.
    rules: [points/set-floor]
    options: {min_points: 28}
    hand: {cards: 4-4 3-3 1-3 5-5 1-5 2-6 2-5 2-5 2-3 3-6, melds: [5-5 5-5 5-5]}
    expect: {win: true, points: 28}

  - id: sets/rich-three
    about: Three 4-4 are worth their own 48, with nothing added.
    rules: [points/set-floor, points/cards]
    hand: {cards: 3-3 2-6 3-3 3-5 2-5 2-5 2-2 5-5 2-3 3-6, melds: [4-4 4-4 4-4]}
    expect: {win: true, points: 48}

  - id: sets/pair-has-no-floor
    about: An eaten pair is no set, so a black one leaves this hand at 18.
    rules: [points/minimum, points/set-floor]
    hand: {cards: 4-4 3-3 1-3 5-5 1-5 2-6 2-5 2-5 2-3 3-6, melds: [2-2 5-5]}
    expect: {win: false}
