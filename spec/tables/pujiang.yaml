# yaml-language-server: $schema=../schema/rules.schema.json
# From the default room menu of one vendor, as summarised in the public repository yuanjialu1111-gif/doushisi.
# What the menu leaves out is played as in the 56-card game.
title:
  en: 蒲江 (Pujiang), for three
  fr: Pujiang (蒲江), à trois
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
      fr: On ne peut pas jouer à un autre nombre de joueurs.
      zh: 其他人数不能玩。

  - {id: fan/bao, pattern: {fan: 3}}
  - {id: fan/all-black, pattern: {fan: 4}}

  - id: fan/like-pairs
    title: {en: Like pairs (暗四对), fr: Paires de même rang, zh: 暗四对}
    pattern: {when: {like-pairs: true}, fan: 3, completes: true, waives_points: true}
    text:
      en: Like pairs (暗四对) is a hand with no meld in which each rank is held two or four times. It is complete whatever its values, needs no points, and scores {fan} 番.
      fr: Une main sans combinaison où chaque rang figure deux ou quatre fois est faite de paires de même rang (暗四对). Elle est complète quelles que soient ses valeurs, se passe de points et vaut {fan} fan.
      zh: 没有吃、碰、杠、偷三条，每种牌都是两张或四张，叫暗四对。暗四对不必凑十四，不看点数，算{fan}番。

  - id: fan/dragon
    title: {en: Dragon (龙), fr: Dragon, zh: 龙}
    pattern: {when: {meets: fan/like-pairs, kinds-held: 4}, fan: 3}
    text:
      en: In a hand of like pairs, each rank held four times is a dragon (龙), and scores {fan} 番 more.
      fr: Dans une main de paires de même rang, chaque rang détenu quatre fois est un dragon (龙), et vaut {fan} fan de plus.
      zh: 暗四对里每有四张一样的牌，叫一条龙，再加{fan}番。

  - id: fan/lone-pair
    title: {en: Lone pair (金钩钓), fr: Paire isolée, zh: 金钩钓}
    pattern: {when: {lone-pair: true}, fan: 3, completes: true}
    text:
      en: A lone pair (金钩钓) is two last cards of one rank, with only threes and fours on the table. The hand is complete whatever their value, and scores {fan} 番.
      fr: Quand on n’a posé que des brelans et des carrés, et que les deux dernières cartes sont de même rang, elles font une paire isolée (金钩钓). La main est complète quelle que soit leur valeur, et vaut {fan} fan.
      zh: 桌上全是三条或四条，最后两张是一样的牌，叫金钩钓。这两张不必凑十四，算{fan}番。

assumes: {fan_cap: null, min_points: 20, waiver/all-black: {waives_points: true}}

examples:
  - id: pujiang/deal
    about: Nine jokers make 61 cards, of which three players leave 39.
    rules: [deck/jokers, table/players, table/fewer-players]
    deal: {}
    expect: {hands: [8, 7, 7], stock: 39, copies: {JOKER: 9}}

  - id: pujiang/no-fan
    about: A hand with 26 points and no 番 does not win.
    rules: [fan/minimum]
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C}
    expect: {win: false}

  - id: pujiang/declared-and-exact
    about: 报 and exactly 20 points are 3 番 each, and 6 番 are a share of seven.
    rules: [fan/bao, fan/exact-points, pay/scale]
    hand: {cards: 8H 6H 10S 4H AH KH 5S 9C, bao: true}
    expect: {win: true, points: 20, fan: 6, payments: [-7, 14, -7]}

  - id: pujiang/all-black
    about: 全黑 is 4 番.
    rules: [fan/all-black]
    hand: {cards: AS KS 2S QS 3C JC 4C 10C}
    expect: {win: true, fan: 4, payments: [-5, 10, -5]}

  - id: pujiang/like-pairs
    about: 暗四对 wins with 7 points and no two cards that make 14.
    rules: [fan/like-pairs]
    hand: {cards: AS AH 2S 2H 4C 4D 9S 9C}
    expect: {win: true, points: 7, fan: 3}

  - id: pujiang/dragon
    about: Four aces in 暗四对 are a 龙, for 3 番 more.
    rules: [fan/dragon, fan/like-pairs]
    hand: {cards: AS AH AD AC 4C 4D 9S 9C}
    expect: {win: true, fan: 6}

  - id: pujiang/lone-pair
    about: Three threes and two 5s are 金钩钓, which adds 3 番 to the three of the melds.
    rules: [fan/lone-pair, fan/three-laid]
    hand: {cards: 5H 5S, melds: [9S 9H 9D, 8S 8H 8C, 2S 2H 2C]}
    expect: {win: true, points: 33, fan: 6}

  - id: pujiang/void-hand
    about: In a void hand, a seat that waits for 暗四对 is paid its 3 番 by both the others.
    rules: [stock/void, fan/like-pairs]
    play:
      hands: {0: 7S, 1: AS AH 2S 2H 4C 4D 9S}
      stock: ""
      moves: [0 discard 7S]
    expect: {result: {winner: null, payments: [-4, 8, -4]}}
