# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    five: 2-3
    other_five: 2-3
    seven: 2-5
    three_sevens: 2-5 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    two_nines: 3-6 3-6
    three_nines: 3-6 3-6 3-6
    last_nine: 3-6
    twelve: 6-6
    two_twelves: 6-6 6-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    other_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # the same for a second seat
  doushisi-poker56: &poker
    two: 2S
    five: 5S
    other_five: 5C
    seven: 7S
    three_sevens: 7S 7C 7H
    last_seven: 7D
    nine: 9S
    two_nines: 9C 9H
    three_nines: 9S 9C 9H
    last_nine: 9D
    twelve: QS
    two_twelves: QC QH
    pairs: 8H 6H 10D 4S 3S JS
    other_pairs: 8D 6D 10H 4C 3C JC
  doushisi-poker52: *poker

assumes:
  replacements_from: top
  share: {base: 1, times: 2}
  fan_cap: null
  doushisi-long: {dealer_min_points: 30, gang: direct, min_points: 28}
  doushisi-poker52: {dihu: first-discard, gang: onto-three, hu_on_discard: true, tou_three: true}
  doushisi-poker56: {dealer_min_points: 20, gang: direct, hu_on_discard: true, min_points: 20}

examples:
  - id: rob/window
    about: An added card is offered for a win, and cannot be eaten.
    rules: [gang/no-robbing]
    players: 2
    options: {rob_gang: true, hu_on_discard: true}
    play:
      hands: {0: $pairs $five $two, 1: $two_nines}
      stock: $nine $last_nine ...
      moves: [0 discard $two, 1 peng $two_nines, 1 gang $last_nine, 0 chi $five]
    expect: {refused: true, legal: {0: [hu, pass]}}

  - id: rob/adder-pays
    about: The seat whose 杠 is robbed pays for everyone, as a discarder does.
    rules: [gang/no-robbing, pay/discarder]
    players: 3
    options: {rob_gang: true, hu_on_discard: true}
    play: &robbed
      hands: {0: $pairs $five $two, 1: $two_nines}
      stock: $nine $last_nine $seven ...
      moves: [0 discard $two, 1 peng $two_nines, 1 gang $last_nine, 0 hu]
    expect: {result: {winner: 0, fan: 0, payments: [2, -2, 0]}}

  - id: rob/passed
    about: If nobody robs it, the 杠 is completed and draws.
    rules: [gang/no-robbing, gang/added-draw]
    players: 2
    options: {rob_gang: true, hu_on_discard: true}
    play:
      hands: {0: $pairs $five $two, 1: $two_nines}
      stock: $nine $last_nine $seven ...
      moves: [0 discard $two, 1 peng $two_nines, 1 gang $last_nine, pass]
    expect: {asked: [1], holds: {1: $seven}}

  - id: rob/needs-wins-on-discards
    about: Where a discard cannot be won on, neither can an added card.
    rules: [gang/no-robbing, win/on-discard]
    players: 2
    options: {rob_gang: true, hu_on_discard: false}
    play: *robbed
    expect: {refused: true, asked: [1], holds: {1: $seven}}

  - id: rob/after-passing-a-win
    about: A seat that is barred for letting the flip go cannot rob the 杠 that follows.
    rules: [gang/no-robbing, claim/optional]
    players: 2
    options: {rob_gang: true, hu_on_discard: true, passed_claim: no-win}
    play: *robbed
    expect: {refused: true, asked: [1], holds: {1: $seven}}

  - id: rob/not-four-from-the-hand
    about: Four laid at once cannot be robbed.
    rules: [gang/no-robbing, gang/four-in-hand]
    players: 2
    options: {rob_gang: true, hu_on_discard: true, gang: direct}
    play:
      hands: {0: $three_nines $last_nine, 1: $pairs $five}
      stock: $two $seven ...
      moves: [0 gang $three_nines $last_nine]
    expect: {asked: [0], holds: {0: $two $seven}}

  - id: rob/not-in-the-opening
    about: A card added in the opening cannot be robbed.
    rules: [gang/no-robbing, opening/gang]
    players: 2
    options: {rob_gang: true, hu_on_discard: true, opening_gang: true, tou_three: true}
    play:
      hands: {0: $three_nines $last_nine, 1: $pairs $five}
      stock: $two $seven ...
      moves: [0 tou $three_nines, 0 gang $last_nine]
    expect: {holds: {0: $two $seven}, may_not: [1 hu]}

  - id: rob/not-the-first-discard
    about: A card that the dealer adds before discarding scores nothing as a first discard.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [gang/no-robbing, source/first-discard]
    players: 2
    options: {rob_gang: true, tou_three: true, gang: direct}
    play: &before_discarding
      hands: {0: $three_nines $last_nine $three_sevens $last_seven, 1: $pairs $five}
      stock: $twelve $two_twelves ...
      moves: [0 tou $three_nines, 0 gang $three_sevens $last_seven, 0 gang $last_nine, 1 hu]
    expect: {result: {winner: 1, fan: 0}}

  - id: rob/not-the-first-discard
    about: Where the first discard gives 地胡, a card that the dealer adds before it does not.
    rulesets: [doushisi-long]
    rules: [gang/no-robbing, source/first-discard]
    players: 2
    options: {rob_gang: true, tou_three: true, hu_on_discard: true, dihu: first-discard}
    play: *before_discarding
    expect: {result: {winner: 1, fan: 0}}

  - id: rob/first-discard-still-to-come
    about: After a 杠 that could have been robbed, the dealer's discard is still the first, and gives 接地.
    rulesets: [doushisi-poker56]
    rules: [gang/no-robbing, source/first-discard, fan/jiedi]
    players: 3
    options: {rob_gang: true, tou_three: true}
    play: &then_a_discard
      hands: {0: $three_nines $last_nine $three_sevens $last_seven, 1: $pairs $five, 2: $other_pairs $two}
      stock: $twelve $two_twelves $other_five ...
      moves: [0 tou $three_nines, 0 gang $three_sevens $last_seven, 0 gang $last_nine, pass, 0 discard $twelve, 2 hu]
    expect: {result: {winner: 2, fan: 3}}

  - id: rob/first-discard-still-to-come
    about: After a 杠 that could have been robbed, the dealer's discard is still the first, and gives 地胡.
    rulesets: [doushisi-poker52]
    rules: [gang/no-robbing, source/first-discard, fan/dihu]
    players: 3
    options: {rob_gang: true, gang: direct}
    play: *then_a_discard
    expect: {result: {winner: 2, fan: 1}}
