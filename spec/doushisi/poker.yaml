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
      en: Use an ordinary deck, from ace to king in spades, hearts, diamonds and clubs.
      fr: "On prend un paquet ordinaire : de l’as au roi, dans les quatre enseignes, pique, cœur, carreau et trèfle."
      zh: 用一副普通扑克，黑桃、红桃、方片、梅花，从A到K各一张。

  - id: deck/values
    title: {en: Card values, fr: La valeur des cartes, zh: 牌值}
    basis: stated
    set:
      card_values: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13}
    assumes:
      card_values: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13}
    text:
      en: In a pair, an ace is worth 1, a jack 11, a queen 12 and a king 13. The other cards are worth their number.
      fr: Dans une paire, l’as (A) vaut 1, le valet (J) 11, la dame (Q) 12 et le roi (K) 13. Les autres cartes valent leur chiffre.
      zh: 配对时，A算1，J算11，Q算12，K算13，其余的牌是几就算几。

  - id: deck/kinds
    title: {en: Cards of a kind, fr: Les cartes semblables, zh: 什么算一样的牌}
    basis: stated
    text:
      en: Cards of one rank are of a kind, whatever their suits.
      fr: Les cartes de même rang sont dites semblables, quelle que soit leur enseigne.
      zh: 只要数字或字母相同，就算一样的牌，不论花色。

  - id: dealer/after-void
    title: {en: After a void hand, fr: Après une manche nulle, zh: 黄庄之后}
    basis: ruling
    needs: {dealer_succession: {not: rotate}}
    option:
      name: after_void
      default: dealer
      values:
        dealer:
          text:
            en: If a hand ends with no winner, its dealer takes the winner's part in settling who deals next.
            fr: Après une manche nulle, son donneur tient lieu de gagnant pour désigner le donneur suivant.
            zh: 黄庄之后定庄，把这一局的庄家当作赢家。
        next:
          text:
            en: If a hand ends with no winner, the player after its dealer takes the winner's part in settling who deals next.
            fr: Après une manche nulle, le joueur assis après son donneur tient lieu de gagnant pour désigner le donneur suivant.
            zh: 黄庄之后定庄，把这一局庄家的下家当作赢家。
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
      en: Nobody may raise the stakes before the deal (漂), as players of long cards do.
      fr: On ne peut pas choisir de jouer gros (漂) avant la donne, comme cela se fait aux cartes longues.
      zh: 发牌前不能漂，这一点和长牌不同。
    why:
      en: Only the long-card text has it.
      fr: Seul le texte des cartes longues en parle.
      zh: 只有长牌的原文提到漂。
    rival:
      en: Players may double their stakes before the deal, as with long cards.
      fr: Les joueurs peuvent jouer gros avant la donne, et doubler ainsi leur mise, comme aux cartes longues.
      zh: 像长牌玩法那样，玩家可以在发牌前把输赢加倍。
    declare:
      - rules:
          - {id: piao/doubles, set: {piao_times: 2}, text: {zh: 漂者加倍}}
          - {id: piao/both, text: {zh: 双方各算}}
