# yaml-language-server: $schema=../schema/rules.schema.json
title:
  en: Le Quatorze, to the letter of its text
  fr: Le Quatorze, à la lettre de son texte
  zh: Le Quatorze（严格按原文字面）
extends: quatorze
options: {double_on_pair: counts}
