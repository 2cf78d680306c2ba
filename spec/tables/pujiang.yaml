# yaml-language-server: $schema=../schema/rules.schema.json
# From the default room menu of one vendor, as summarised in the public repository yuanjialu1111-gif/doushisi.
# What the menu leaves out is played as in the 56-card game.
title:
  en: 蒲江 (Pujiang), for three
  fr: 蒲江 (Pujiang), à trois
  zh: 蒲江斗十四
extends: doushisi-poker56
options:
  jokers: 9
  scale: linear
  bao: true
  bao_ready: points-held
  exact_points_fan: 3
  min_fan: 1
  void_payment: ready

rules:
  - {id: table/players, set: {table_sizes: [3]}}

  - id: table/fewer-players
    set: {smaller_tables: []}
    text:
      en: No other number can play.
      fr: On ne joue à aucun autre nombre.
      zh: 其他人数不能玩。

  - {id: fan/bao, pattern: {fan: 3}}
  - {id: fan/all-black, pattern: {fan: 4}}

  - id: fan/like-pairs
    pattern: {when: {like-pairs: true}, fan: 3, completes: true, waives_points: true}
    text:
      en: 暗四对 is a hand with no meld in which each rank is held two or four times. It is complete whatever its values, needs no points, and scores {fan} 番.
      fr: 暗四对 est une main sans combinaison où chaque rang figure deux ou quatre fois. Elle est complète quelles que soient ses valeurs, se passe de points et vaut {fan} 番.
      zh: 没有吃、碰、杠、偷三条，每种点数都有两张或四张，叫暗四对。暗四对不必凑十四，不计点数，算{fan}番。

  - id: fan/dragon
    pattern: {when: {meets: fan/like-pairs, kinds-held: 4}, fan: 3}
    text:
      en: In 暗四对, each rank held four times (龙) scores {fan} 番 more.
      fr: Dans 暗四对, chaque rang détenu quatre fois (龙) vaut {fan} 番 de plus.
      zh: 暗四对中每有四张同点的牌（龙），再加{fan}番。

  - id: fan/lone-pair
    pattern: {when: {lone-pair: true}, fan: 3, completes: true}
    text:
      en: 金钩钓 is a hand of threes and fours on the table whose last two cards are of one rank. It is complete whatever their value, and scores {fan} 番.
      fr: 金钩钓 est une main faite de brelans et de carrés posés, dont les deux dernières cartes sont de même rang. Elle est complète quelle que soit leur valeur, et vaut {fan} 番.
      zh: 亮出的全是三条或四条，最后两张牌点数相同，叫金钩钓。这两张不必凑十四，算{fan}番。
