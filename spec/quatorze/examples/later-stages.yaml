# yaml-language-server: $schema=../../schema/examples.schema.json
ruleset: quatorze
assumes: {convaincante_dice: 3, double.goal: 7, etouffee.goal: 14, margin: 1, most_kept: 2, rescue_throws: keep,
          scorer_continues: false, double.miss: {loses: 1}, etouffee.exact: {points: 1}, etouffee.miss: {},
          main.exact: {points: 1}, main.miss: {}, saving: {from: dice, less: 1}}
examples:
  - id: double-on-pair/leads-on
    about: The last two dice of an étouffée, kept together for 15, earn the double étouffée.
    rules: [etouffee/after-lone-die, etouffee/one-off]
    options: {double_on_pair: counts}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 1 6, 0 keep 6, 0 roll 4 5, 0 keep 4 5, 0 roll 1 2]
    expect: {legal: {0: [keep 1, keep 2, keep 1 2]}}

  - id: double-on-pair/despite-a-ban
    about: A ban on a last pair that is one off no longer reaches the étouffée, where 13 leads on.
    rules: [etouffee/after-lone-die, throw/one-off-pair]
    options: {double_on_pair: counts, one_off_pair: forbidden}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 1 6, 0 keep 6, 0 roll 3 4, 0 keep 3 4]
    expect: {legal: {0: [roll]}}

  - id: double-on-pair/not-the-main-stage
    about: In the main stage, a last pair that makes 15 still ends the turn.
    rules: [etouffee/after-lone-die, throw/one-off-pair]
    options: {double_on_pair: counts}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 4, 0 keep 3 4]
    expect: {legal: {1: [roll]}}

  - id: double-single/seven-at-once
    about: The étouffée is thrown and kept, and then one throw of 7 wins the game.
    rules: [etouffee/throws, double/exact]
    options: {rescue_throws: double-single}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5, 0 roll 3 4]
    expect: {result: {winner: 0, scores: [0, 0]}}

  - id: double-single/no-keeping
    about: One throw of 4 loses the point, and no die of it can be kept.
    rules: [etouffee/throws, double/miss]
    options: {rescue_throws: double-single}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5, 0 roll 2 2, 0 keep 2]
    expect: {refused: true, asked: [1], scores: [-1, 0]}

  - id: saved-in-rescue/etouffee
    about: A saved throw turns the last die of an étouffée from a 6 into the 4 that scores.
    rules: [saved/last-die, saved/reroll]
    options: {saved_in_rescue: true}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 6 6 6 6 6 6, 1 keep 6 6, 1 roll 6 6 6 6, 1 keep 6 6, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 stay,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 6, 0 reroll 4]
    expect: {scores: [2, 0]}

  - id: saved-in-rescue/double
    about: The player stays on 15 in the étouffée, and rethrows the last die of the double étouffée for the game.
    rules: [saved/last-die, double/exact]
    options: {saved_in_rescue: true}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 6 6 6 6 6 6, 1 keep 6 6, 1 roll 6 6 6 6, 1 keep 6 6, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 stay,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5, 0 stay,
              0 roll 2 2, 0 keep 2, 0 roll 1, 0 reroll 5]
    expect: {result: {winner: 0, scores: [1, 0]}}

  - id: saved-in-rescue/all-spent
    about: Two saved throws spent in the main stage leave none for the étouffée.
    rules: [saved/last-die, saved/reroll]
    options: {saved_in_rescue: true}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2, 0 roll 2 3 4, 0 target 14,
              1 roll 6 6 6 6 6 6, 1 keep 6 6, 1 roll 6 6 6 6, 1 keep 6 6, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 reroll 6, 0 reroll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 6]
    expect: {legal: {1: [roll]}, scores: [1, 0]}

  - id: saved-in-rescue/not-a-single-throw
    about: A double étouffée that is a single throw is lost at once, with saved throws in hand.
    rules: [saved/last-die, etouffee/throws]
    options: {saved_in_rescue: true, rescue_throws: double-single}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 14,
              1 roll 6 6 6 6 6 6, 1 keep 6 6, 1 roll 6 6 6 6, 1 keep 6 6, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 stay,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5, 0 stay, 0 roll 2 2]
    expect: {legal: {1: [roll]}, scores: [0, 0]}

  - id: optional/offered
    about: Before an optional étouffée the player throws or stays.
    rules: [etouffee/compulsory]
    options: {etouffee_optional: true}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4]
    expect: {legal: {0: [roll, stay]}}

  - id: optional/declined
    about: Declining the étouffée ends the turn at no cost.
    rules: [etouffee/compulsory]
    options: {etouffee_optional: true}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 stay]
    expect: {legal: {1: [roll]}, scores: [0, 0]}

  - id: optional/once-begun
    about: An étouffée that has been begun must be finished.
    rules: [etouffee/compulsory, throw/roll]
    options: {etouffee_optional: true}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 stay]
    expect: {refused: true, legal: {0: [roll]}}

  - id: optional/not-the-double
    about: The double étouffée cannot be declined, even where the étouffée can.
    rules: [etouffee/compulsory, double/compulsory]
    options: {etouffee_optional: true}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5, 0 stay]
    expect: {refused: true, legal: {0: [roll]}}

  - id: rescue-convaincante/saves-two
    about: An étouffée made with all three dice saves two throws, and no third.
    rules: [convaincante/etouffee, saved/count]
    options: {convaincante_in_rescue: saves}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 4 5 5, 0 target 14,
              1 roll 6 6 6 6 6 6, 1 keep 6 6, 1 roll 6 6 6 6, 1 keep 6 6, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6, 0 reroll 6, 0 reroll 6]
    expect: {legal: {1: [roll]}, scores: [1, 0]}

  - id: rescue-convaincante/own-throws-counted
    about: Five less the one throw of the étouffée saves four, whatever the main stage took.
    rules: [convaincante/etouffee, saved/count]
    options: {convaincante_in_rescue: saves, saved_throws: five-minus-throws}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 4 5 5, 0 target 14,
              1 roll 6 6 6 6 6 6, 1 keep 6 6, 1 roll 6 6 6 6, 1 keep 6 6, 1 roll 6 6, 1 keep 6 6,
              0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 6,
              0 reroll 6, 0 reroll 6, 0 reroll 6, 0 reroll 6]
    expect: {legal: {1: [roll]}, scores: [1, 0]}

  - id: rescue-convaincante/none
    about: Where the étouffée has no convaincante, three dice that show 14 score nothing yet.
    rules: [convaincante/etouffee, throw/keep]
    options: {convaincante_in_rescue: none}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 roll 4 5 5]
    expect: {legal: {0: [keep 4, keep 5, keep 4 5, keep 5 5]}, scores: [0, 0]}

  - id: rescue-convaincante/none-but-single
    about: An étouffée that is a single throw still scores on 14.
    rules: [convaincante/etouffee, etouffee/throws]
    options: {convaincante_in_rescue: none, rescue_throws: single}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4, 0 roll 4 5 5]
    expect: {scores: [1, 0]}
