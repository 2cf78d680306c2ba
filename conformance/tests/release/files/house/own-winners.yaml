# Here winners says what a winner collects. A card still has one winner.
extends: doushisi-poker52
options: {winners: all}
rules:
  - id: claim/winners
    option:
      name: winners
      default: first
      values:
        first: {set: {claim_order: [hu, gang, peng, chi]}, text: {en: A win comes first.}}
        all: {set: {claim_order: [peng, hu, gang, chi]}, text: {en: A 碰 beats all claims.}}
    text: {en: The table says which claim wins a card.}
