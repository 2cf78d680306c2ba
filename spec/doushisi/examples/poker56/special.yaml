# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
assumes: {jokers: 4, min_points: 20, replacements_from: top, share: {base: 1, times: 2}}
examples:
  - id: special/joker-replaced
    about: A dealt joker is replaced from the top before anyone decides anything.
    rules: [special/cards, special/steal, stock/steal-end]
    play:
      hands: {2: JOKER}
      stock: KD ...
    expect: {asked: [0], holds: {2: KD}, stock: 26}

  - id: special/chain-before-next-seat
    about: The dealer steals a second joker before the next seat replaces its own.
    rules: [special/order, special/at-once]
    play:
      hands: {0: JOKER, 1: JOKER}
      stock: JOKER KD 5S ...
    expect: {holds: {0: KD, 1: 5S}, stock: 24}

  - id: special/from-bottom
    about: With replacements from the bottom, the flip still takes the top card.
    rules: [stock/steal-end, stock/flip-end]
    players: 3
    options: {replacements_from: bottom}
    play:
      hands: {0: JOKER KS, 1: 5S}
      stock: 9C ... KD
      moves: [0 discard KS]
    expect: {holds: {0: KD}, legal: {1: [chi 5S, pass]}, stock: 32}

  - id: special/no-discard
    about: A joker is gone before its holder could discard it.
    rules: [special/at-once, turn/discard]
    play:
      hands: {0: JOKER}
      stock: KD ...
      moves: [0 discard JOKER]
    expect: {refused: true}

  - id: special/not-wild
    about: A joker does not stand in for the dealer's missing 9.
    rules: [special/not-wild, group/complete]
    players: 2
    options: {bao: true}
    play:
      hands: {0: 8H 6H 8D 6S 4H 10S 5S JOKER}
      stock: KD ...
      moves: [0 hu]
    expect: {refused: true}

  - id: special/flipped-chain
    about: A flipped joker is replaced until an ordinary card enters the flipper's hand for a turn.
    rules: [special/flipped, special/at-once]
    play:
      hands: {0: KS}
      stock: JOKER JOKER JOKER 5S ...
      moves: [0 discard KS]
    expect: {asked: [1], may: [1 discard 5S], stock: 23}

  - id: special/flip-again
    about: Where the flipper flips again, another seat may win on that card, without the flipper's joker.
    rules: [special/flipped, fan/joker]
    players: 3
    options: {flipped_special: flip-again}
    play:
      hands: {0: KS, 2: 8H 6H 8D 6S 4H 10S 5S}
      stock: JOKER 9C ...
      moves: [0 discard KS, 2 hu]
    expect: {result: {winner: 2, fan: 0, payments: [-1, -1, 2]}}

  - id: special/replacement-not-offered
    about: The replacement for a flipped joker is not shown, so nobody else can win on it.
    rules: [special/flipped, turn/owner]
    players: 3
    play:
      hands: {0: KS, 2: 8H 6H 8D 6S 4H 10S 5S}
      stock: JOKER 9C ...
      moves: [0 discard KS, 2 hu]
    expect: {refused: true, asked: [1]}
