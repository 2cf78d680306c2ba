# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-long
assumes: {chi_from: own-flip, gang: direct, replacements_from: top}
examples:
  - id: gang/claim-draws-two
    about: A 杠 on a discard draws two cards.
    rules: [gang/direct-draw, gang/claim, gang/forms]
    play:
      hands: {0: 3-5, 2: 3-5 3-5 3-5}
      stock: 2-2 2-3 ...
      moves: [0 discard 3-5, 2 gang 3-5 3-5 3-5]
    expect: {asked: [2], holds: {2: 2-2 2-3}, stock: 37}

  - id: gang/four-from-bottom
    about: The dealer lays a dealt four and draws twice from the bottom, where replacements come from there.
    rules: [stock/gang-end, gang/four-in-hand, gang/direct-draw]
    options: {replacements_from: bottom}
    play:
      hands: {0: 3-5 3-5 3-5 3-5}
      stock: 1-1 ... 2-2 2-3
      moves: [0 gang 3-5 3-5 3-5 3-5]
    expect: {asked: [0], holds: {0: 2-2 2-3}, stock: 37}

  - id: gang/same-value
    about: Three 3-5 and a 2-6 are not four of a kind.
    rules: [deck/kinds, gang/four-in-hand]
    play:
      hands: {0: 3-5 3-5 3-5 2-6}
      moves: [0 gang 3-5 3-5 3-5 2-6]
    expect: {refused: true}

  - id: gang/own-flip
    about: A player adds their own flip to their three, and draws one.
    rules: [gang/own-flip, gang/added-draw]
    players: 2
    play:
      hands: {0: 3-5, 1: 3-5 3-5}
      stock: 2-2 1-1 3-5 2-3 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 discard 2-2, 1 gang]
    expect: {asked: [1], holds: {1: 2-3}, stock: 57}

  - id: gang/others-flip
    about: Another seat's flip cannot be added to a three.
    rules: [gang/own-flip]
    play:
      hands: {0: 3-5, 1: 3-5 3-5, 2: 3-3}
      stock: 2-2 3-5 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 discard 2-2, 1 gang]
    expect: {refused: true, asked: [2]}

  - id: gang/onto-three-from-hand
    about: Where only threes may grow, a player with three of the kind may 碰 and then add the third.
    rules: [gang/from-hand, gang/forms, gang/added-draw]
    options: {gang: onto-three}
    play:
      hands: {0: 3-5, 1: 3-5 3-5 3-5}
      stock: 2-2 2-3 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 gang 3-5]
    expect: {asked: [1], holds: {1: 2-2 2-3}, stock: 37}

  - id: gang/onto-three-no-claim
    about: Where only threes may grow, a discard cannot be claimed for a 杠.
    rules: [gang/forms, gang/claim]
    options: {gang: onto-three}
    play:
      hands: {0: 3-5, 1: 3-5 3-5 3-5}
      moves: [0 discard 3-5, 1 gang 3-5 3-5 3-5]
    expect: {refused: true, legal: {1: [peng 3-5 3-5, pass]}}

  - id: gang/none
    about: Where there is no 杠, a three cannot take its fourth card.
    rules: [gang/forms]
    options: {gang: none}
    play:
      hands: {0: 3-5, 1: 3-5 3-5}
      stock: 3-5 ...
      moves: [0 discard 3-5, 1 peng 3-5 3-5, 1 gang 3-5]
    expect: {refused: true}

  - id: gang/eaten-cards
    about: Three 2-3 in eaten pairs are no three for a flipped fourth to join.
    rules: [gang/not-eaten]
    players: 2
    play:
      hands: {0: 3-5, 1: 2-3 2-3 2-3 3-3 3-3 2-6 3-6}
      stock: 3-6 1-1 3-6 1-1 4-5 1-1 2-3 ...
      moves: [0 discard 3-5, 1 chi 2-3, 1 discard 3-3, 1 chi 2-3, 1 discard 3-3, 1 chi 2-3, 1 discard 2-6, 1 gang]
    expect: {refused: true}

  - id: gang/no-robbing
    about: A card added to a three from the hand cannot be won on, even where discards can.
    rules: [gang/no-robbing, turn/owner]
    players: 3
    options: {hu_on_discard: true}
    play:
      hands: {0: 3-6, 1: 3-6 3-6 3-6, 2: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3}
      stock: 2-2 2-2 ...
      moves: [0 discard 3-6, 1 peng 3-6 3-6, 1 gang 3-6, 2 hu]
    expect: {refused: true, asked: [1]}
