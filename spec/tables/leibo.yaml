# yaml-language-server: $schema=../schema/rules.schema.json
# From the default room menu of one vendor, as summarised in the public repository yuanjialu1111-gif/doushisi.
# What the menu leaves out is played as in the 56-card game.
title:
  en: 雷波 (Leibo), for four
  fr: Leibo (雷波), à quatre
  zh: 雷波斗十四
extends: doushisi-poker56
options:
  jokers: 3

rules:
  - id: table/fewer-players
    set: {smaller_tables: []}
    text:
      en: No other number can play.
      fr: On ne peut pas jouer à un autre nombre de joueurs.
      zh: 其他人数不能玩。

  - {id: fan/all-red, pattern: {fan: 2}}
  - {id: fan/all-black, pattern: {fan: 2}}
  - {id: fan/tianzou, pattern: {fan: 2}}
  - {id: fan/jiedi, pattern: {fan: 2}}

assumes: {discarder_pays: all, fan_cap: null, hu_on_discard: true, scale: doubling, share: {base: 1, times: 2}}

examples:
  - id: leibo/deal
    about: Three jokers make 55 cards, of which four players leave 26.
    rules: [deck/jokers, table/fewer-players]
    deal: {}
    expect: {hands: [8, 7, 7, 7], stock: 26, copies: {JOKER: 3}}

  - id: leibo/all-red-on-the-deal
    about: 全红 and 天走 are 2 番 each.
    rules: [fan/all-red, fan/tianzou]
    hand: {seat: 0, cards: AH KH 2H QH 3D JD 4D 10D, source: deal}
    expect: {win: true, fan: 4, payments: [48, -16, -16, -16]}

  - id: leibo/all-black-on-the-first-discard
    about: 全黑 and 接地 are 2 番 each, and the dealer pays for all.
    rules: [fan/all-black, fan/jiedi]
    hand: {cards: AS KS 2S QS 3C JC 4C 10C, source: first-discard, from: 0}
    expect: {win: true, fan: 4, payments: [-48, 48, 0, 0]}
