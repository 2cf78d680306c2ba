# Spec mutants that no well-formed request can tell from the original.
equivalent:
  - why: With four copies of a kind, one seat cannot claim 杠 while another claims 碰.
    mutants:
      - "doushisi-long claim/priority: claim_order has peng before gang"
      - "doushisi-poker52 claim/priority: claim_order has peng before gang"
      - "doushisi-poker56 claim/priority: claim_order has peng before gang"
  - why: A waiting hand is odd, so at least 2 cards is at least 3.
    mutants:
      - "doushisi-long chi/spare-card: chi_least_cards is 2"
      - "doushisi-poker52 chi/spare-card: chi_least_cards is 2"
      - "doushisi-poker56 chi/spare-card: chi_least_cards is 2"
  - why: No rule of the 52-card game looks at a colour.
    mutants:
      - "doushisi-poker52 deck/cards: suits.S is red"
      - "doushisi-poker52 deck/cards: suits.H is black"
      - "doushisi-poker52 deck/cards: suits.D is black"
      - "doushisi-poker52 deck/cards: suits.C is red"
  - why: No rank is held more than four times.
    mutants:
      - "doushisi-poker52 fan/small-hand: any-two-sets.bonus_set_sizes includes 5"
      - "doushisi-poker52 fan/small-hand: any-two-sets.bonus_set_sizes includes 6"
      - "doushisi-poker52 fan/small-hand: any-two-sets.bonus_set_sizes includes 8"
      - "doushisi-poker52 fan/small-hand: two-triples.bonus_set_sizes includes 6"
