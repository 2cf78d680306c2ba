# yaml-language-server: $schema=../schema/rules.schema.json
# What the two games played with poker cards share.
name: doushisi-poker
abstract: true
extends: doushisi-shared

rules:
  - {id: flip/next, basis: stated}
  - {id: win/ends-hand, basis: stated}

  - id: deck/cards
    basis: stated
    set:
      copies: 1
      kinds: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K]
      suits: {S: black, H: red, D: red, C: black}
    text:
      en: The deck has each rank from ace to king in spades, hearts, diamonds and clubs.

  - id: deck/values
    basis: stated
    set:
      card_values: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13}
    text:
      en: "For pairing, the ranks have these values: {card_values}."

  - id: deck/kinds
    basis: stated
    text:
      en: Cards of one rank are of a kind, whatever their suits.

  - id: dealer/after-void
    basis: ruling
    text:
      en: After a void hand, its dealer counts as the winner in choosing the next dealer.
    why:
      en: The text has no void hands. Something has to stand in for the winner.
    rival:
      en: The deal moves on one seat.

  - id: piao/none
    basis: ruling
    text:
      en: This game has no 漂.
    why:
      en: Only the long-card text has it.
    rival:
      en: Players may double their stakes before the deal, as with long cards.
