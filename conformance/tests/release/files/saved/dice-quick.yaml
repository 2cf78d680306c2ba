# Saved by `fourteen check --save`. Run them again with `fourteen check --examples THIS-FILE --case ID`.
# The reference computed these expectations: work each one out from its rule before adding it to the spec.
examples:
- id: finding/target/range
  ruleset: quatorze
  about: The target named is a whole number between 10 and 30.
  rules: [target/range]
  players: 2
  options: {}
  play:
    target: 14
    scores: [0, 0]
    moves:
    - {'0': roll 1 1 2 2 4 4}
  expect:
    legal:
      '0': [target 10, target 11, target 12, target 13, target 14, target 15, target 16, target 17, target 18, target
          19, target 20, target 21, target 22, target 23, target 24, target 25, target 26, target 27, target 28,
        target 29, target 30]
    scores: [1, 0]
    target: 14
