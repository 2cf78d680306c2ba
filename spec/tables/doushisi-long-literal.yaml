# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 斗十四 with long cards, to the letter of its text
  fr: Dou shisi aux cartes longues, à la lettre de son texte
  zh: 长牌斗十四（严格按原文字面）
extends: doushisi-long
options: {hu_on_draw: false}

assumes: {dealer_min_points: 30, fan_cap: null, flipped_special: draw, replacements_from: top}

examples:
  - id: literal/no-win-on-a-replacement
    about: The replacement for a flipped 斧头 completes the hand, and does not win.
    rules: [win/on-draw]
    players: 2
    play:
      hands: {0: 2-5, 1: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 5-6 3-6 ...
      moves: [0 discard 2-5, 1 hu]
    expect: {refused: true, asked: [1]}

  - id: literal/tianhu-after-a-steal
    about: The replacement for a dealt 斧头 still gives the dealer 天胡.
    rules: [opening/hu-after-steal, fan/tianhu]
    players: 2
    play:
      hands: {0: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3 5-6}
      stock: 3-6 ...
      moves: [0 hu]
    expect: {result: {winner: 0, fan: 3}}
