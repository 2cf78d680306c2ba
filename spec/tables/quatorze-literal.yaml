# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: Le Quatorze, to the letter of its text
  fr: Le Quatorze, à la lettre de son texte
  zh: Le Quatorze（严格按原文字面）
extends: quatorze
options: {double_on_pair: counts}

assumes: {convaincante_dice: 3, double.goal: 7, etouffee.goal: 14, margin: 1, most_kept: 2}

examples:
  - id: literal/etouffee-pair
    about: The last two dice of an étouffée, kept together for 13, lead to a double étouffée that wins the game.
    rules: [etouffee/after-lone-die, double/exact]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 1 6, 0 keep 6, 0 roll 2 5, 0 keep 2 5, 0 roll 1 6, 0 keep 1 6]
    expect: {result: {winner: 0, scores: [0, 0]}}

  - id: literal/main-pair
    about: The last two dice of the main stage, kept together for 13, earn no étouffée.
    rules: [throw/one-off-pair]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 3, 0 keep 2 3]
    expect: {legal: {1: [roll]}}
