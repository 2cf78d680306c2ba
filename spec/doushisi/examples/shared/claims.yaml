# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    four: 2-2
    eight: 3-5
    last_eight: 3-5
    two_eights: 3-5 3-5
    nine: 3-6
    other_nine: 4-5
    waits_for_nine: 1-1 6-6 1-1 6-6 2-4 4-4 2-4 4-4 3-3 2-6 2-3
  doushisi-poker56: &poker
    four: 4C
    eight: 8S
    last_eight: 8C
    two_eights: 8H 8D
    nine: 9C
    other_nine: 9S
    waits_for_nine: 8H 6H 8D 6S 4H 10S 5S
  doushisi-poker52: *poker

assumes:
  doushisi-long: {min_points: 28}
  doushisi-poker56: {min_points: 20}

examples:
  - id: claim/win-after-passing-one
    about: A seat that lets a winning card go may still win on the very next one.
    rules: [claim/optional, win/on-flip]
    players: 2
    play:
      hands: {0: $four, 1: $waits_for_nine}
      stock: $nine $other_nine ...
      moves: [0 discard $four, pass, 1 hu]
    expect: {result: {winner: 1}}

  - id: claim/peng-after-passing-one
    about: A seat that lets a 碰 go may still make it on the next card of that kind.
    rules: [claim/optional, peng/two-alike]
    players: 2
    play:
      hands: {0: $eight, 1: $two_eights}
      stock: $last_eight ...
      moves: [0 discard $eight, pass]
    expect: {may: [1 peng $two_eights]}
