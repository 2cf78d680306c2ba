# yaml-language-server: $schema=../schema/rules.schema.json
# What the two games played with poker cards share.
name: doushisi-poker
abstract: true
extends: doushisi-shared

rules:
  - {id: win/ends-hand, basis: stated}

  - id: deck/cards
    title: {en: The deck, fr: Le paquet, zh: 用牌}
    basis: stated
    set:
      copies: 1
      kinds: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K]
      suits: {S: black, H: red, D: red, C: black}
    assumes:
      copies: 1
      kinds: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K]
      suits: {S: black, H: red, D: red, C: black}
    text:
      en: The deck has each rank from ace to king in spades, hearts, diamonds and clubs.
      fr: Le paquet comprend tous les rangs de l’as au roi, à pique, à cœur, à carreau et à trèfle.
      zh: 整副牌有黑桃、红桃、方片、梅花四种花色，每种花色从A到K各一张。

  - id: deck/values
    title: {en: Card values, fr: La valeur des cartes, zh: 牌值}
    basis: stated
    set:
      card_values: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13}
    text:
      en: "For pairing, the ranks have these values: {card_values}."
      fr: "Pour former les paires, les rangs ont les valeurs suivantes : {card_values}."
      zh: 配对时，各牌面的牌值如下：{card_values}。

  - id: deck/kinds
    title: {en: Cards of a kind, fr: Les cartes semblables, zh: 什么算一样的牌}
    basis: stated
    text:
      en: Cards of one rank are of a kind, whatever their suits.
      fr: Les cartes d’un même rang sont de même sorte, quelle que soit leur enseigne.
      zh: 牌面相同即为同种牌，不论花色。

  - id: dealer/after-void
    title: {en: After a void hand, fr: Après une manche nulle, zh: 黄庄之后}
    basis: ruling
    option:
      name: after_void
      default: dealer
      values:
        dealer:
          text:
            en: It is the dealer of that hand.
            fr: C’est le donneur de cette manche.
            zh: 这一家就是本局的庄家。
        next:
          text:
            en: It is the seat after the dealer of that hand.
            fr: C’est le joueur qui suit le donneur de cette manche.
            zh: 这一家是本局庄家的下家。
    text:
      en: After a void hand, one seat stands in for the winner in choosing the next dealer.
      fr: Après une manche nulle, un joueur tient lieu de gagnant pour désigner le donneur suivant.
      zh: 黄庄之后定下一局的庄家时，要把某一家视为赢家。
    why:
      en: The text has no void hands. Something has to stand in for the winner.
      fr: Le texte ne connaît pas de manche nulle. Il faut bien que quelqu’un tienne lieu de gagnant.
      zh: 原文没有黄庄的情形，总得有人顶替赢家的位置。
    rival:
      en: That part moves on one seat.
      fr: Ce rôle passe au joueur suivant.
      zh: 改由庄家的下家顶替。
    declare: [{options: {after_void: next}}]

  - id: piao/none
    title: {en: No raising, fr: On ne joue pas gros, zh: 不设漂}
    basis: ruling
    needs: {piao_times: null}
    text:
      en: This game has no 漂.
      fr: Ce jeu ne comporte pas de 漂 (surenchère).
      zh: 本玩法不设漂。
    why:
      en: Only the long-card text has it.
      fr: Seul le texte des cartes longues en parle.
      zh: 只有长牌的原文提到漂。
    rival:
      en: Players may double their stakes before the deal, as with long cards.
      fr: Les joueurs peuvent doubler leur mise avant la distribution, comme avec les cartes longues.
      zh: 像长牌玩法那样，玩家可以在发牌前把输赢加倍。
    declare:
      - rules:
          - {id: piao/doubles, set: {piao_times: 2}, text: {zh: 漂者加倍}}
          - {id: piao/both, text: {zh: 双方各算}}
