# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 56 cards, 25 red points when three play, and a cap of 5 番
extends: doushisi-poker56
options:
  fan_cap: 5
by_players:
  3: {min_points: 25, dealer_min_points: 25}

examples:
  - id: three/25-wins
    about: With three players, 10 + 4 + 6 + 5 red points are just enough.
    rules: [points/minimum, points/inclusive]
    players: 3
    hand: {cards: 10H 4H 6D 8S 7S 7C 5H 9S}
    expect: {win: true, points: 25, fan: 0, payments: [-1, 2, -1]}

  - id: three/24-fails
    about: With three players, 10 + 4 + 6 + 4 red points are one short.
    rules: [points/minimum]
    players: 3
    hand: {cards: 10H 4H 6D 8S 7S 7C 4D 10S}
    expect: {win: false}

  - id: three/dealer-24-fails
    about: The dealer of three needs 25 as well.
    rules: [points/dealer-minimum]
    players: 3
    hand: {seat: 0, cards: 10H 4H 6D 8S 7S 7C 4D 10S}
    expect: {win: false}

  - id: four/24-wins
    about: Four players keep the usual minimum of 20.
    rules: [points/minimum]
    players: 4
    hand: {cards: 10H 4H 6D 8S 7S 7C 4D 10S}
    expect: {win: true, points: 24}

  - id: cap/six-becomes-five
    about: 全红 and three jokers make 6 番, which is cut to 5, so each loser pays 32.
    rules: [fan/cap, fan/all-red, fan/joker]
    players: 3
    hand: {cards: 10H 4H 6D 8H 7H 7D 5H 9D, aside: JOKER JOKER JOKER}
    expect: {win: true, fan: 5, payments: [-32, 64, -32]}
