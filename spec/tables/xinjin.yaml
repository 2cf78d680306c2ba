# yaml-language-server: $schema=../schema/rules.schema.json
# The rules of the public server yuanjialu1111-gif/doushisi. Its 番, minimum, scale and ban on an odd colour
# were reconstructed from its tests and notes. The manual's page on house rules says where it still differs.
title:
  en: 新津 (Xinjin), 55 cards
  fr: 新津 (Xinjin), 55 cartes
  zh: 新津斗十四
extends: doushisi-poker56
options:
  jokers: 3
  opening: steals-first
  opening_gang: true
  special_order: at-opening
  tou_three: true
  tou_from_four: false
  add_to_three: none
  claim_without_stock: void
  bao: true
  bao_ready: points-held
  bao_discard: same-waits
  declared_loser_fan: 3
  exact_points_fan: 3

rules:
  - id: turn/after-opening
    set: {turn.opening: [discard]}
    text:
      en: In the turn after the opening, the dealer can only discard.
      fr: Au tour qui suit l’ouverture, le donneur ne peut que défausser.
      zh: 开局阶段结束后，庄家只能出牌。

  - {id: fan/bao, pattern: {fan: 3}}

  - id: waiver/all-red
    pattern: {waives_points: false}
    text:
      en: 全红 is a hand whose concealed cards, melds and winning card are all red. It needs its points like any other.
      fr: 全红 est une main dont les cartes cachées, les combinaisons et la carte gagnante sont toutes rouges. Il lui faut ses points, comme à toute autre.
      zh: 手牌、亮出的牌和所胡的牌全是红色，叫全红。全红同样要够点数。

  - id: waiver/tianzou
    pattern: {waives_points: false}
    text:
      en: 天走 is a win on the deal. It needs its points like any other.
      fr: 天走 est une victoire d’entrée. Il lui faut ses points, comme à toute autre.
      zh: 起手胡叫天走。天走同样要够点数。

  - id: waiver/jiedi
    pattern: {waives_points: false}
    text:
      en: 接地 is a win on the first discard. It needs its points like any other.
      fr: 接地 est une victoire sur la première défausse. Il lui faut ses points, comme à toute autre.
      zh: 胡庄家打出的第一张牌叫接地。接地同样要够点数。

  - id: win/odd-colour
    pattern: {when: {odd-colour: true}, forbids: true}
    text:
      en: A hand that is all of one colour may not win on a card of the other.
      fr: Une main d’une seule couleur ne peut pas gagner sur une carte de l’autre.
      zh: 手里的牌全是一种颜色时，不能胡另一种颜色的牌。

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

  - id: fan/red-50
    pattern: {when: {colour-points: {colour: red, exactly: 50}}, fan: 3}
    text:
      en: A hand with exactly 50 red points (红50) scores {fan} 番.
      fr: Une main qui compte exactement 50 points rouges (红50) vaut {fan} 番.
      zh: 红点正好50，叫红50，算{fan}番。

  - id: fan/black-50
    pattern: {when: {colour-points: {colour: black, exactly: 50}}, fan: 3, waives_points: true}
    text:
      en: A hand whose black cards, counted as red ones are, come to exactly 50 (黑50) needs no points and scores {fan} 番.
      fr: Une main dont les cartes noires, comptées comme des rouges, font exactement 50 (黑50) se passe de points et vaut {fan} 番.
      zh: 黑牌照红牌的算法计点，正好50，叫黑50。黑50不要求红点，算{fan}番。
