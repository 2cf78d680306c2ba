# Saved by `fourteen check --save`. Run them again with `fourteen check --examples THIS-FILE --case ID`.
# The reference computed these expectations: work each one out from its rule before adding it to the spec.
examples:
- id: generated/seed-14/wins/6
  ruleset: doushisi-poker52
  about: Each rank held four times, counted in the same way, scores 2 番.
  rules: [fan/four-held]
  players: 4
  options: {}
  hand:
    seat: 1
    cards: 3S AD 7S JS KD 7H
    melds: [KC KH KS]
    aside: ''
    source: flip
    from: 1
    bao: false
    piao: []
  expect:
    win: true
    fan: 2
    payments: [-4, 12, -4, -4]
