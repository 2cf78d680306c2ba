# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 52 cards, with a bonus for an all-red hand
extends: doushisi-poker52
rules:
  - id: fan/all-red
    pattern:
      when: {all-one-colour: red}
      fan: 2
    text:
      en: A hand whose concealed cards, melds and winning card are all red scores {fan} 番.

examples:
  - id: all-red/scores
    about: Eight red cards score 2 番, so each loser pays 4.
    rules: [fan/all-red]
    hand: {cards: AH KD 2H QD 3D JH, melds: [4H 10D]}
    expect: {win: true, fan: 2, payments: [-4, 12, -4, -4]}

  - id: all-red/black-in-a-meld
    about: One black card in a meld leaves a 小胡.
    rules: [fan/all-red]
    hand: {cards: AH KD 2H QD 3D JH, melds: [4S 10D]}
    expect: {win: true, fan: 0}

  - id: all-red/adds-up
    about: Dealt to the dealer, it adds to the 2 番 of 天胡.
    rules: [fan/all-red, fan/tianhu, fan/sum]
    players: 2
    play:
      hands: {0: AH KD 2H QD 3D JH 4H 10D}
      moves: [0 hu]
    expect: {result: {winner: 0, fan: 4, payments: [16, -16]}}
