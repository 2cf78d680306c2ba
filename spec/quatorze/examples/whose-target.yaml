# yaml-language-server: $schema=../../schema/examples.schema.json
ruleset: quatorze
assumes: {etouffee.goal: 14, first_target: 14, highest_target: 30, lowest_target: 10, margin: 1, most_kept: 2,
          petarde_points: 1, rescue_throws: keep, scorer_continues: false, etouffee.exact: {points: 1},
          main.exact: {points: 1}}
examples:
  - id: until-miss/back-to-fourteen
    about: A named target of 20 lasts only until someone misses.
    rules: [target/shared, target/first]
    options: {target_scope: until-miss}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 20,
              1 roll 6 6 6 6 6 6, 1 keep 6 6, 1 roll 6 6 6 6, 1 keep 6 6, 1 roll 6 6, 1 keep 6 6]
    expect: {target: 14}

  - id: until-miss/point-keeps-it
    about: The next player throws for the named target, and a point leaves it standing.
    rules: [target/shared]
    options: {target_scope: until-miss}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 20, 1 roll 2 2 3 3 5 5]
    expect: {scores: [1, 1], target: 20}

  - id: until-miss/missed-petarde
    about: A missed pétarde brings back 14, although this game began on 25.
    rules: [target/shared, petarde/miss]
    options: {target_scope: until-miss}
    play:
      target: 25
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde miss]
    expect: {asked: [1], target: 14}

  - id: until-miss/lost-point
    about: A turn that loses a point has gained none, so the target goes back.
    rules: [target/shared, double/miss]
    options: {target_scope: until-miss}
    play:
      target: 16
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 5, 0 roll 2 2, 0 keep 2 2]
    expect: {scores: [-1, 0], target: 14}

  - id: until-miss/skipped-turn
    about: A turn that is skipped is no miss, and the named target stands.
    rules: [target/shared, petarde/miss]
    options: {target_scope: until-miss}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde miss,
              1 roll 1 1 2 2 4 4, 1 target 20]
    expect: {asked: [1], target: 20}

  - id: own-target/not-the-next-seats
    about: A player who names 20 leaves the next player's target at 14.
    rules: [target/shared]
    options: {target_scope: own}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 20]
    expect: {asked: [1], target: 14}

  - id: own-target/comes-back
    about: Each player scores on a target of their own, whatever the other has named.
    rules: [target/shared]
    options: {target_scope: own}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 20, 1 roll 1 1 2 2 4 4, 1 target 25, 0 roll 2 2 3 3 5 5]
    expect: {scores: [2, 1], target: 20}

  - id: own-target/same-start
    about: In a game that begins on 20, that is everyone's own target.
    rules: [target/shared]
    options: {target_scope: own}
    play:
      target: 20
      moves: [0 roll 2 2 3 3 5 5, 0 target 10]
    expect: {asked: [1], target: 20}

  - id: naming-main/not-after-etouffee
    about: A point from an étouffée earns no choice of target.
    rules: [target/any-point]
    options: {naming_after: main}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4,
              0 roll 1 5 5, 0 keep 5 5, 0 roll 4, 0 target 20]
    expect: {refused: true, legal: {1: [roll]}, scores: [1, 0], target: 14}

  - id: naming-main/not-after-petarde
    about: After a pétarde that hits, the dice pass with the target as it was.
    rules: [target/any-point, petarde/hit]
    options: {naming_after: main}
    play:
      target: 25
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde hit]
    expect: {legal: {1: [roll]}, scores: [1, 0], target: 25}

  - id: naming-main/convaincante
    about: A convaincante is an exact main stage, and earns the choice.
    rules: [target/any-point, convaincante/main]
    options: {naming_after: main}
    play:
      target: 14
      moves: [0 roll 1 1 2 2 4 4, 0 target 20]
    expect: {asked: [1], target: 20}

  - id: naming-main/scorer-continues
    about: A scorer who may not name the target still plays again, where scorers do.
    rules: [target/any-point, target/next-player]
    options: {naming_after: main, scorer_continues: true}
    play:
      target: 14
      moves: [0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 petarde hit]
    expect: {legal: {0: [roll]}, scores: [1, 0]}
