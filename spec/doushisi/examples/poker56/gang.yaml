# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {chi_from: own-and-previous, gang: direct, jokers: 4, replacements_from: top}
examples:
  - id: gang/claim-draws-two
    about: A 杠 on a discard draws two ordinary cards, with a joker between them replaced.
    rules: [gang/direct-draw, gang/claim, gang/forms]
    play:
      hands: {0: 8S, 2: 8H 8D 8C}
      stock: KD JOKER KS ...
      moves: [0 discard 8S, 2 gang 8H 8D 8C]
    expect: {asked: [2], holds: {2: KD KS}, stock: 24}

  - id: gang/four-from-bottom
    about: The dealer lays a dealt four and draws twice from the bottom, where replacements come from there.
    rules: [stock/gang-end, gang/four-in-hand, gang/direct-draw]
    options: {replacements_from: bottom}
    play:
      hands: {0: 8S 8H 8D 8C}
      stock: KS ... KH KD
      moves: [0 gang 8S 8H 8D 8C]
    expect: {asked: [0], holds: {0: KH KD}, stock: 25}

  - id: gang/own-flip
    about: A player adds their own flip to their three, and draws one.
    rules: [gang/own-flip, gang/added-draw]
    players: 2
    play:
      hands: {0: 8S, 1: 8D 8C}
      stock: KD KS 8H 5S ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 discard KD, 1 gang]
    expect: {asked: [1], holds: {1: 5S}, stock: 37}

  - id: gang/others-flip
    about: Another seat's flip cannot be added to a three.
    rules: [gang/own-flip]
    players: 3
    play:
      hands: {0: 8S, 1: 8D 8C, 2: 6H}
      stock: KD 8H ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 discard KD, 1 gang]
    expect: {refused: true, asked: [2]}

  - id: gang/onto-three-from-hand
    about: Where only threes may grow, a player with three of the rank may 碰 and then add the third.
    rules: [gang/from-hand, gang/forms, gang/added-draw]
    options: {gang: onto-three}
    play:
      hands: {0: 8S, 1: 8H 8D 8C}
      stock: KD KS ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 gang 8H]
    expect: {asked: [1], holds: {1: KD KS}, stock: 25}

  - id: gang/onto-three-no-four
    about: Where only threes may grow, four of a kind cannot be laid from the hand.
    rules: [gang/forms, gang/four-in-hand]
    options: {gang: onto-three}
    play:
      hands: {0: 8S 8H 8D 8C}
      moves: [0 gang 8S 8H 8D 8C]
    expect: {refused: true}

  - id: gang/none
    about: Where there is no 杠, a three cannot take its fourth card.
    rules: [gang/forms]
    options: {gang: none}
    play:
      hands: {0: 8S, 1: 8D 8C}
      stock: 8H ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 gang 8H]
    expect: {refused: true}

  - id: gang/eaten-cards
    about: An eaten pair of 7s and a third in the hand make no 杠 with the flipped fourth.
    rules: [gang/not-eaten]
    players: 2
    play:
      hands: {0: 7S, 1: 7H 7D KD}
      stock: KS 7C ...
      moves: [0 discard 7S, 1 chi 7H, 1 discard KD, 1 gang]
    expect: {refused: true, legal: {1: [chi 7D, pass]}}

  - id: gang/no-robbing
    about: A card added to a three from the hand cannot be won on.
    rules: [gang/no-robbing, turn/owner]
    players: 3
    play:
      hands: {0: 9C, 1: 9S 9H 9D, 2: 8H 6H 8D 6S 4H 10S 5S}
      stock: KD KS ...
      moves: [0 discard 9C, 1 peng 9S 9H, 1 gang 9D, 2 hu]
    expect: {refused: true, asked: [1]}
