ruleset: quatorze
assumes: {convaincante_dice: 3, etouffee.goal: 14, first_target: 14, margin: 1, most_kept: 2, rescue_throws: keep,
          etouffee.exact: {points: 1}, main.miss: {}}
examples:
  - id: throw/five-dice-first
    about: A turn cannot open with five dice.
    rules: [throw/roll, main/dice]
    play:
      moves: [0 roll 1 2 3 4 5]
    expect: {refused: true}

  - id: throw/seven-dice-first
    about: A turn cannot open with seven dice.
    rules: [throw/roll, main/dice]
    play:
      moves: [0 roll 1 1 2 3 4 5 6]
    expect: {refused: true}

  - id: throw/kept-die-again
    about: With two dice kept, a throw of five would take one of them back.
    rules: [throw/roll]
    play:
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 1 2 3 4 5]
    expect: {refused: true}

  - id: throw/no-faces
    about: A throw must say how the dice fell.
    rules: [throw/roll, main/dice]
    play:
      moves: [0 roll]
    expect: {refused: true}

  - id: keep/choices
    about: Any one or two of the dice thrown may be kept, two alike included.
    rules: [throw/keep, main/dice]
    play:
      moves: [0 roll 2 2 2 5 5 6]
    expect: {legal: {0: [keep 2, keep 5, keep 6, keep 2 2, keep 2 5, keep 2 6, keep 5 5, keep 5 6]}}

  - id: keep/three
    about: Three dice are too many to keep.
    rules: [throw/keep]
    play:
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2 3]
    expect: {refused: true}

  - id: keep/none
    about: The player cannot throw again without keeping a die.
    rules: [throw/keep]
    play:
      moves: [0 roll 1 2 3 4 5 6, 0 roll 1 2 3 4 5 6]
    expect: {refused: true}

  - id: keep/face-not-thrown
    about: A face that did not come up cannot be kept.
    rules: [throw/keep]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 5, 0 keep 6]
    expect: {refused: true}

  - id: keep/one-die-twice
    about: A single 3 cannot be kept as two.
    rules: [throw/keep]
    play:
      moves: [0 roll 1 2 3 4 5 6, 0 keep 3 3]
    expect: {refused: true}

  - id: keep/twice-from-one-throw
    about: After keeping, the player must throw before keeping more.
    rules: [throw/roll, throw/keep]
    play:
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1, 0 keep 2]
    expect: {refused: true}

  - id: keep/one-of-several-alike
    about: Keeping one of four 3s leaves five dice to throw.
    rules: [throw/keep, throw/roll]
    play:
      moves: [0 roll 3 3 3 3 5 6, 0 keep 3, 0 roll 1 1 1 1 1]
    expect: {legal: {0: [keep 1, keep 1 1]}}

  - id: throw/past-the-target
    about: With 24 kept for a target of 14, the throwing still goes on.
    rules: [throw/overshoot]
    play:
      moves: [0 roll 6 6 6 6 6 6, 0 keep 6 6, 0 roll 6 6 6 6, 0 keep 6 6]
    expect: {legal: {0: [roll]}}

  - id: throw/target-with-dice-left
    about: Four kept dice that make 14 score nothing, as two are still to be thrown.
    rules: [main/dice, throw/overshoot]
    play:
      moves: [0 roll 1 2 3 4 5 6, 0 keep 3 4, 0 roll 3 4 6 6, 0 keep 3 4]
    expect: {legal: {0: [roll]}, scores: [0, 0]}

  - id: throw/lone-die-scores
    about: A last die that makes the target scores without being kept.
    rules: [throw/lone-die, main/exact]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 3]
    expect: {scores: [1, 0], may: [0 target 14]}

  - id: throw/lone-die-kept-by-hand
    about: There is no move to keep a die that was thrown alone.
    rules: [throw/lone-die, throw/roll]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 keep 4]
    expect: {refused: true, legal: {0: [roll]}}

  - id: main/two-under
    about: A total of 12 for 14 ends the turn.
    rules: [main/miss]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 1]
    expect: {legal: {1: [roll]}, scores: [0, 0]}

  - id: main/two-over
    about: A total of 16 for 14 earns no étouffée.
    rules: [main/miss]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 5, 0 roll 4 4 6]
    expect: {refused: true, asked: [1]}

  - id: main/one-under
    about: A total of 13 for 14 earns an étouffée.
    rules: [main/one-off, main/after-lone-die]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 2, 0 roll 1 1 1]
    expect: {legal: {0: [keep 1, keep 1 1]}, scores: [0, 0]}

  - id: pair/one-off-is-a-miss
    about: Keeping the last two dice for 13 ends the turn, with no étouffée.
    rules: [throw/one-off-pair, main/after-lone-die]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 3, 0 keep 2 3]
    expect: {legal: {1: [roll]}, scores: [0, 0]}

  - id: pair/one-off-forbidden
    about: Where that keep is forbidden, one die must be thrown again.
    rules: [throw/one-off-pair]
    options: {one_off_pair: forbidden}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 3, 0 keep 2 3]
    expect: {refused: true, legal: {0: [keep 2, keep 3]}}

  - id: pair/two-off-not-forbidden
    about: The ban does not reach a last pair that is two off.
    rules: [throw/one-off-pair, main/miss]
    options: {one_off_pair: forbidden}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 5, 0 keep 3 5]
    expect: {legal: {1: [roll]}}

  - id: pair/one-off-counts
    about: Where that keep counts, it leads to an étouffée.
    rules: [throw/one-off-pair, main/one-off]
    options: {one_off_pair: counts}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 3, 0 keep 2 3, 0 roll 4 4 6]
    expect: {scores: [1, 0]}
