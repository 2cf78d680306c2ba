# yaml-language-server: $schema=../schema/rules.schema.json
# From the default room menu of one vendor, as summarised in the public repository yuanjialu1111-gif/doushisi.
# What the menu leaves out is played as in the 56-card game.
title:
  en: 雷波 (Leibo), for four
  fr: 雷波 (Leibo), à quatre
  zh: 雷波斗十四
extends: doushisi-poker56
options:
  jokers: 3

rules:
  - id: table/fewer-players
    set: {smaller_tables: []}
    text:
      en: No other number can play.
      fr: On ne joue à aucun autre nombre.
      zh: 其他人数不能玩。

  - {id: fan/all-red, pattern: {fan: 2}}
  - {id: fan/all-black, pattern: {fan: 2}}
  - {id: fan/tianzou, pattern: {fan: 2}}
  - {id: fan/jiedi, pattern: {fan: 2}}
