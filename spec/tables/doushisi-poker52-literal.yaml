# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 斗十四 with 52 poker cards, to the letter of its text
  fr: Dou shisi à 52 cartes, à la lettre de son texte
  zh: 52张扑克斗十四（严格按原文字面）
extends: doushisi-poker52
options: {gang_on_stolen: false, gang_after_tou: false, small_hand_turn: choose}

assumes: {gang: onto-three, replacements_from: top, tou_three: true}

examples:
  - id: literal/stolen-three
    about: A stolen three does not take its owner's flip.
    rules: [tou/like-peng]
    players: 2
    play:
      hands: {0: 7S, 1: KS KH KC AS}
      stock: 2S KD ...
      moves: [1 tou KS KH KC, 0 discard 7S, 1 gang]
    expect: {refused: true, legal: {1: [chi AS, pass]}}

  - id: literal/nothing-added-after-a-steal
    about: A seat that steals in its turn can no longer add to its 碰.
    rules: [gang/after-tou]
    players: 2
    play:
      hands: {0: KS, 1: KH KC 7S 7H 7C}
      stock: KD 2S ...
      moves: [0 discard KS, 1 peng KH KC, 1 tou 7S 7H 7C, 1 gang KD]
    expect: {refused: true, asked: [1]}

  - id: literal/small-hand-chooses
    about: The 小家 chooses whether to draw or to flip.
    rules: [small-hand/turn]
    play:
      hands: {0: 2S}
      stock: 2C 2H ...
      moves: [0 discard 2S]
    expect: {legal: {3: [draw, flip]}}
