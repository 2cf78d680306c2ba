ruleset: doushisi-poker52
examples:
  - id: ours/deal
    about: The dealer has eight cards and the other seat seven.
    rules: [deal/hands]
    players: 2
    deal: {}
    expect: {hands: [8, 7], stock: 37, copies: {AS: 1}}
  - id: ours/plain-win
    about: A hand with no pattern takes one stake from each loser.
    rules: [pay/losers]
    hand: {cards: "ah, kd, 2s, qd, 3d, jh", melds: [4H 10D]}
    expect: {win: true, fan: 0, payments: [-1, 3, -1, -1]}
  - id: ours/peng-beats-chi
    about: A 碰 takes the card from a 吃, although the eater sits nearer.
    rules: [claim/priority, peng/draw]
    players: 3
    play:
      hands: {0: 8S, 1: 6H, 2: 8D 8C}
      stock: KD ...
      moves: [0 discard 8S, 1 chi 6H + 2 peng 8D 8C]
    expect: {asked: [2], holds: {1: 6H, 2: KD}}
  - id: ours/wrong-sum
    about: An 8 cannot be eaten with a 5.
    rules: [chi/pair]
    players: 2
    play:
      hands: {0: 8S, 1: 6H 5H}
      moves: [0 discard 8S, 1 chi 5H]
    expect: {refused: true}
