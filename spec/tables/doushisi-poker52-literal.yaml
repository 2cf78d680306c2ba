# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 斗十四 with 52 poker cards, to the letter of its text
  fr: 斗十四 à 52 cartes, à la lettre de son texte
  zh: 52张扑克斗十四（严格按原文字面）
extends: doushisi-poker52
options: {gang_on_stolen: false, gang_after_tou: false, small_hand_turn: choose}
