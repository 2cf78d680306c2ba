# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: 斗十四 with long cards, to the letter of its text
  fr: 斗十四 aux cartes longues, à la lettre de son texte
  zh: 长牌斗十四（严格按原文字面）
extends: doushisi-long
options: {hu_on_draw: false}
