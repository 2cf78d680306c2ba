# yaml-language-server: $schema=../../schema/examples.schema.json
ruleset: quatorze
assumes: {lowest_target: 10, margin: 1, most_kept: 2}
examples:
  - id: hopeless/two-above
    about: Three dice kept for 16 end the turn, and the rest are not thrown.
    rules: [throw/overshoot]
    options: {hopeless: ends}
    play:
      target: 14
      moves: [0 roll 6 6 6 6 6 6, 0 keep 6 6, 0 roll 3 4 6 6, 0 keep 4, 0 roll 1 1 1]
    expect: {refused: true, legal: {1: [roll]}}

  - id: hopeless/one-above
    about: Three dice kept for 15 are only one above the target, so play goes on.
    rules: [throw/overshoot]
    options: {hopeless: ends}
    play:
      target: 14
      moves: [0 roll 6 6 6 6 6 6, 0 keep 6 6, 0 roll 3 4 6 6, 0 keep 3]
    expect: {legal: {0: [roll]}}

  - id: hopeless/low-target
    about: With a target of 10, two sixes end the turn on its first keep.
    rules: [throw/overshoot]
    options: {hopeless: ends}
    play:
      target: 10
      moves: [0 roll 6 6 6 6 6 6, 0 keep 6 6]
    expect: {legal: {1: [roll]}}

  - id: hopeless/five-kept
    about: Five dice kept for 17 still leave the pétarde, or the last throw.
    rules: [throw/overshoot, petarde/any-total]
    options: {hopeless: ends}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 6, 0 roll 6 6, 0 keep 6]
    expect: {legal: {0: [roll, petarde]}}
