# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {bao: false, fan_cap: null, gang: direct, jokers: 4, min_points: 20, replacements_from: top, scale: doubling,
          share: {base: 1, times: 2}, fan/three-laid: {fan: 1}, fan/tianzou: {fan: 3},
          waiver/tianzou: {waives_points: true}}
examples:
  - id: opening/tianzou-after-steal
    about: A hand completed by a joker's replacement is still 天走.
    rules: [opening/hu-after-steal, waiver/tianzou, fan/joker]
    players: 2
    play:
      hands: {0: AH KS 2S QS 3H JC 5S JOKER}
      stock: 9C ...
      moves: [0 hu]
    expect: {result: {winner: 0, points: 4, fan: 4, payments: [16, -16]}}

  - id: opening/only-dealer-wins
    about: A ready non-dealer has nothing to win on in the opening.
    rules: [opening/hu]
    players: 2
    options: {bao: true}
    play:
      hands: {1: 8H 6H 8D 6S 4H 10S 5S}
      moves: [1 hu]
    expect: {refused: true}

  - id: opening/tianzou-passed
    about: A dealer who passed up 天走 cannot take it in the turn that follows.
    rules: [turn/after-opening]
    players: 2
    play:
      hands: {0: 8H 6H 8D 6S 4H 10S 5S 9C}
      moves: [0 pass, 0 hu]
    expect: {refused: true}

  - id: opening/seats-in-order
    about: After the dealer passes, the next seat with a choice is asked.
    rules: [opening/order, opening/pass]
    options: {tou_three: true}
    play:
      hands: {0: KS KH KD, 2: 5S 5H 5D}
      moves: [0 pass]
    expect: {legal: {2: [tou 5S 5H 5D, pass]}}

  - id: opening/no-second-chance
    about: A seat that passed cannot declare after hearing another seat do so.
    rules: [opening/pass, bao/timing]
    players: 3
    options: {bao: true}
    play:
      hands: {1: 8H 6H 8D 6S 4H 10S 5S, 2: 8S 6D 8C 6C 10H 4D 5H}
      moves: [1 pass, 2 bao, 1 bao]
    expect: {refused: true, asked: [0]}

  - id: tou/off
    about: A dealer who is asked in the opening still cannot steal three of a kind in this game.
    rules: [tou/three]
    players: 2
    play:
      hands: {0: 5S 5H 5D 9S 9H 9C 7S 7C}
      moves: [0 tou 5S 5H 5D]
    expect: {refused: true, legal: {0: [hu, pass]}}

  - id: tou/then-tianzou
    about: Where threes may be stolen, a dealer completed by the replacement wins 天走 with a three.
    rules: [tou/again, tou/three, opening/hu-after-steal]
    players: 2
    options: {tou_three: true}
    play:
      hands: {0: 8H 6H 8D 6S KS KH KC 5S}
      stock: 9C ...
      moves: [0 tou KS KH KC, 0 hu]
    expect: {result: {winner: 0, points: 23, fan: 4}}

  - id: tou/takes-fourth
    about: A stolen three takes its fourth card from its owner's flip.
    rules: [tou/like-peng, gang/own-flip]
    players: 2
    options: {tou_three: true}
    play:
      hands: {0: KS, 1: 5S 5H 5D}
      stock: 2S 5C 3S ...
      moves: [1 tou 5S 5H 5D, 0 discard KS, 1 gang]
    expect: {asked: [1], holds: {1: 2S 3S}, stock: 38}

  - id: tou/in-turn-then-gang
    about: A three is stolen after a 碰, and its replacement is added to it.
    rules: [gang/after-tou, tou/in-turn]
    players: 2
    options: {tou_three: true}
    play:
      hands: {0: 8S, 1: 8D 8C 5S 5H 5D}
      stock: KD 5C 2S ...
      moves: [0 discard 8S, 1 peng 8D 8C, 1 tou 5S 5H 5D, 1 gang 5C]
    expect: {asked: [1], holds: {1: KD 2S}, stock: 38}

  - id: tou/after-opening
    about: A dealer who has passed cannot steal a three before discarding.
    rules: [turn/after-opening]
    options: {tou_three: true}
    play:
      hands: {0: 5S 5H 5D}
      moves: [0 pass, 0 tou 5S 5H 5D]
    expect: {refused: true}

  - id: tou/no-fourth-before-discard
    about: A dealer who stole three of four cannot add the last before the first discard.
    rules: [turn/after-opening]
    options: {tou_three: true}
    play:
      hands: {0: 5S 5H 5D 5C}
      stock: KD ...
      moves: [0 tou 5S 5H 5D, 0 gang 5C]
    expect: {refused: true}
