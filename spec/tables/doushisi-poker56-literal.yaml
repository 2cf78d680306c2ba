# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 斗十四 with 56 poker cards, to the letter of its text
  fr: 斗十四 à 56 cartes, à la lettre de son texte
  zh: 56张扑克斗十四（严格按原文字面）
extends: doushisi-poker56
options: {hu_after_steal: draw, add_to_three: any-card}
