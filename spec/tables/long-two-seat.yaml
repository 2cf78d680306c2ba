# yaml-language-server: $schema=../schema/rules.schema.json
# The rules of the public server mingshenhk/ma. The manual's page on house rules says where it still differs.
title:
  en: Long cards for two
  fr: Cartes longues à deux
  zh: 两人长牌斗十四
extends: doushisi-long
options:
  identical_sevens: false
  opening: steals-first
  replacements_from: bottom
  tou_three: true
  gang: none
  chi_from: own-and-previous
  hu_on_discard: true
  claim_without_stock: win-only
  passed_claim: no-win
  first_flip: undisturbed
  bao_ready: points-held
  points: red-pips-doubled
  set_floor: 10
  aside_points: false
  min_points: 30
  share_base: points
  share_cap: 500

rules:
  - {id: table/players, set: {table_sizes: [2]}}

  - id: table/fewer-players
    set: {smaller_tables: []}
    text:
      en: No other number can play.
      fr: On ne joue à aucun autre nombre.
      zh: 其他人数不能玩。

  - id: turn/after-opening
    set: {turn.opening: [discard, tou]}
    text:
      en: In the turn after the opening, the dealer discards or steals a three.
      fr: Au tour qui suit l’ouverture, le donneur défausse ou vole un brelan.
      zh: 开局阶段结束后，庄家可以出牌，也可以偷三条。

  - id: turn/after-chi
    set: {turn.chi: [discard, hu, tou]}
    text:
      en: After a 吃 the player may discard, win or steal a three.
      fr: Après un 吃, le joueur peut défausser, gagner ou voler un brelan.
      zh: 吃牌之后可以出牌、胡牌或偷三条。

  - {id: fan/tianhu, pattern: {fan: 2}}

  - id: fan/dihu
    pattern: {when: {source: first-flip, own-card: true}}
    text:
      en: A player who makes the first flip and wins on it (地胡) scores {fan} 番.
      fr: Le joueur qui fait la première retourne et gagne dessus (地胡) marque {fan} 番.
      zh: 闲家自己翻出首张翻牌并胡牌，是地胡，算{fan}番。

  - id: fan/dihu-discard
    pattern: {when: {source: first-discard}, fan: 2}
    text:
      en: A win on the first discard is 地胡 too, and scores {fan} 番.
      fr: Une victoire sur la première défausse est aussi un 地胡, et vaut {fan} 番.
      zh: 胡庄家打出的第一张牌也是地胡，算{fan}番。

  - id: fan/red-three
    pattern: {when: {melds-of: {size: 3, kinds: [1-1, 1-3, 1-4, 4-4, 6-6]}}, fan: 1}
    text:
      en: Each three of 1-1, 1-3, 1-4, 4-4 or 6-6 on the table (五门红) scores {fan} 番.
      fr: Chaque brelan posé de 1-1, 1-3, 1-4, 4-4 ou 6-6 (五门红) vaut {fan} 番.
      zh: 每亮出一个1-1、1-3、1-4、4-4或6-6的三条（五门红），算{fan}番。

  - id: fan/fourth-held
    pattern: {when: {fourth-held: true}, fan: 1}
    text:
      en: Each three on the table whose fourth card is in the hand or in an eaten pair (四归一) scores {fan} 番.
      fr: Chaque brelan posé dont la quatrième carte est en main ou dans une paire mangée (四归一) vaut {fan} 番.
      zh: 亮出的三条，第四张也在手里或吃成的配对里，叫四归一，每个算{fan}番。

  - id: waiver/all-red
    pattern: {when: {all-one-colour: red}, waives_points: true, limit: true}
    text:
      en: A hand in which every card has a red pip (全红) needs no points, and wins {share_cap} stakes.
      fr: Une main dont chaque carte porte un point rouge (全红) se passe de points, et gagne {share_cap} mises.
      zh: 每张牌都带红点，叫全红。全红不计点数，赢{share_cap}个底注。

  - id: waiver/all-black
    pattern: {when: {all-one-colour: black}, waives_points: true, limit: true}
    text:
      en: A hand in which no card has a red pip (全黑) needs no points, and wins {share_cap} stakes.
      fr: Une main dont aucune carte ne porte de point rouge (全黑) se passe de points, et gagne {share_cap} mises.
      zh: 每张牌都不带红点，叫全黑。全黑不计点数，赢{share_cap}个底注。
