# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 斗十四 with 56 poker cards, to the letter of its text
  fr: Dou shisi à 56 cartes, à la lettre de son texte
  zh: 56张扑克斗十四（严格按原文字面）
extends: doushisi-poker56
options: {hu_after_steal: draw, add_to_three: any-card}

assumes: {dealer_min_points: 20, fan_cap: null, replacements_from: top}

examples:
  - id: literal/no-tianzou-after-a-joker
    about: A dealer who has replaced two jokers wins with their 2 番, and no 天走.
    rules: [opening/hu-after-steal, fan/joker]
    hand: {seat: 0, cards: 8H 6H 8D 6S 4H 10S 5S 9C, aside: JOKER JOKER, source: deal}
    expect: {win: true, fan: 2}

  - id: literal/three-takes-a-discard
    about: A three takes its fourth card from the dealer's discard.
    rules: [gang/own-flip]
    players: 2
    play:
      hands: {0: KS KD 5S, 1: KH KC}
      stock: 2S 9C 7D ...
      moves: [0 discard KS, 1 peng KH KC, 1 discard 2S, 0 chi 5S, 0 discard KD, 1 gang]
    expect: {asked: [1], holds: {1: 7D}}
