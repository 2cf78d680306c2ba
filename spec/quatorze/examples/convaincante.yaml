ruleset: quatorze
assumes: {convaincante_dice: 3, etouffee.goal: 14, margin: 1, most_kept: 2, rescue_throws: keep,
          scorer_continues: false, etouffee.exact: {points: 1}, main.exact: {points: 1}, main.miss: {},
          saving: {from: dice, less: 1}}
examples:
  - id: convaincante/played-on
    about: After a convaincante there is nothing left to keep.
    rules: [convaincante/automatic, target/naming]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 keep 1 1]
    expect: {refused: true, scores: [1, 0]}

  - id: convaincante/two-dice
    about: Two dice that make the target do not score until they are kept.
    rules: [convaincante/main, throw/last-pair]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 4]
    expect: {legal: {0: [keep 2, keep 4, keep 2 4]}, scores: [0, 0]}

  - id: convaincante/one-off
    about: Six dice that show 15 give neither a point nor an étouffée.
    rules: [main/all-thrown, convaincante/main]
    play:
      target: 14
      moves: [0 roll 2 2 2 3 3 3]
    expect: {legal: {0: [keep 2, keep 3, keep 2 2, keep 2 3, keep 3 3]}, scores: [0, 0]}

  - id: convaincante/in-etouffee
    about: Three dice that show 14 end the étouffée at once.
    rules: [convaincante/etouffee]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 roll 3 5 6]
    expect: {scores: [1, 0], may: [0 target 14]}

  - id: saved/choice
    about: With a saved throw, a last die that misses may be thrown again or left.
    rules: [saved/use, saved/earned, saved/reroll]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6]
    expect: {legal: {0: [reroll, stay]}}

  - id: saved/none-from-a-last-pair
    about: A point made with the last two dice saves no throw.
    rules: [saved/earned, saved/use]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 2 4, 0 keep 2 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/none-from-etouffee
    about: A convaincante in the étouffée saves no throw.
    rules: [saved/main-only]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 3 5 6, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/not-handed-on
    about: The next player cannot use the throws that the scorer saved.
    rules: [saved/use]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 3 6, 1 keep 3, 1 roll 6, 1 reroll 3]
    expect: {refused: true, asked: [0]}

  - id: saved/six-dice-save-five
    about: A convaincante of six dice pays for five rerolls and not a sixth.
    rules: [saved/count, saved/reroll]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/three-dice-save-two
    about: A convaincante of three dice, even on the fourth throw, pays for two rerolls and not a third.
    rules: [saved/count, saved/reroll]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1, 0 roll 2 6 6 6 6, 0 keep 2, 0 roll 2 6 6 6, 0 keep 2, 0 roll 3 3 3,
              0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/first-throw-saves-four
    about: Counting from five throws, a convaincante on the first pays for four rerolls and not a fifth.
    rules: [saved/count, saved/reroll]
    options: {saved_throws: five-minus-throws}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/fourth-throw-saves-one
    about: Counting from five throws, a convaincante on the fourth pays for one reroll and not a second.
    rules: [saved/count, saved/reroll]
    options: {saved_throws: five-minus-throws}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1, 0 roll 2 6 6 6 6, 0 keep 2, 0 roll 2 6 6 6, 0 keep 2, 0 roll 3 3 3,
              0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/always-two
    about: With a flat count, even six dice pay for two rerolls and not a third.
    rules: [saved/count, saved/reroll]
    options: {saved_throws: two}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/stay-for-etouffee
    about: A player who is one off may leave the saved throws unused and take the étouffée.
    rules: [saved/reroll, main/one-off]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 stay,
              0 roll 4 4 6]
    expect: {scores: [2, 0]}

  - id: saved/new-face-stands
    about: A reroll replaces a face that was one off, so staying on the new one is a miss.
    rules: [saved/reroll, main/miss]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 reroll 6, 0 stay]
    expect: {legal: {1: [roll]}, scores: [1, 0]}

  - id: saved/last-reroll-one-off
    about: When the last saved throw leaves the total one off, the étouffée starts by itself.
    rules: [saved/reroll, main/one-off]
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2, 0 roll 3 3 3, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 2]
    expect: {legal: {0: [roll]}, scores: [1, 0]}

  - id: saved/exact-die
    about: A last die that makes the target cannot be thrown again.
    rules: [saved/last-die, target/naming]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 3, 0 reroll 4]
    expect: {refused: true, scores: [2, 0]}

  - id: saved/on-the-last-pair
    about: A saved throw cannot be spent on a throw of two dice.
    rules: [saved/last-die]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 reroll 3]
    expect: {refused: true}

  - id: saved/in-etouffee
    about: A saved throw cannot be spent on the last die of an étouffée.
    rules: [saved/last-die]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 stay,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 1, 0 reroll 4]
    expect: {refused: true, asked: [1]}

  - id: saved/reroll-two-dice
    about: A saved throw is a throw of one die.
    rules: [saved/reroll, throw/roll]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 reroll 1 2]
    expect: {refused: true}

  - id: saved/lapsed
    about: Throws left unused in the next turn are gone in the one after.
    rules: [saved/lapse]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/kept
    about: Where saved throws do not lapse, they still serve two turns later.
    rules: [saved/lapse]
    options: {saved_throws_lapse: false}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 6 6, 0 keep 6 6,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 reroll 3]
    expect: {scores: [2, 0]}

  - id: saved/replaced
    about: A second convaincante leaves only its own two throws, as the five before it lapse.
    rules: [saved/lapse, saved/reroll]
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2, 0 roll 3 3 3, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/added-up
    about: Where saved throws do not lapse, two and two more pay for four rerolls and not a fifth.
    rules: [saved/lapse, saved/reroll]
    options: {saved_throws_lapse: false}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2, 0 roll 3 3 3, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2, 0 roll 3 3 3, 0 target 14,
              1 roll 1 2 3 4 5 6, 1 keep 1 2, 1 roll 2 3 6 6, 1 keep 2 3, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 3]
    expect: {refused: true, asked: [1]}

  - id: saved/scorer-continues
    about: A scorer who plays on has the saved throws in that very turn.
    rules: [target/next-player, saved/use]
    options: {scorer_continues: true}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6]
    expect: {legal: {0: [reroll, stay]}}
