# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    other_two: 1-1
    five: 2-3
    seven: 2-5
    two_sevens: 2-5 2-5
    three_sevens: 2-5 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    two_nines: 3-6 3-6
    three_nines: 3-6 3-6 3-6
    last_nine: 3-6
    twelve: 6-6
    two_twelves: 6-6 6-6
    special: 5-6
    fewer_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2  # one pair fewer, and still the points
  doushisi-poker56: &poker
    two: 2S
    other_two: 2C
    five: 5S
    seven: 7S
    two_sevens: 7C 7H
    three_sevens: 7S 7C 7H
    last_seven: 7D
    nine: 9S
    two_nines: 9C 9H
    three_nines: 9S 9C 9H
    last_nine: 9D
    twelve: QS
    two_twelves: QC QH
    special: JOKER
    fewer_pairs: 8H 6H 10D 4S
  doushisi-poker52: *poker

assumes:
  replacements_from: top
  chi_least_cards: 3
  doushisi-long: {gang: direct, identical_sevens: true}
  doushisi-poker52: {gang: onto-three}
  doushisi-poker56: {gang: direct}

examples:
  - id: add/any-flip
    about: A three takes another seat's flip, ahead of the flipper's 吃, and draws one.
    rules: [gang/own-flip, claim/priority]
    players: 2
    options: {add_to_three: any-flip}
    play: &anothers_flip
      hands: {0: $nine $five, 1: $two_nines}
      stock: $two $last_nine $seven ...
      moves: [0 discard $nine, 1 peng $two_nines, 1 discard $two, 0 chi $five + 1 gang]
    expect: {asked: [1], holds: {0: $five, 1: $seven}}

  - id: add/any-card-takes-a-flip
    about: A three that may take any card takes another seat's flip.
    rules: [gang/own-flip]
    players: 2
    options: {add_to_three: any-card}
    play: *anothers_flip
    expect: {asked: [1], holds: {1: $seven}}

  - id: add/any-card-takes-a-discard
    about: A three that may take any card takes a discard.
    rules: [gang/own-flip, gang/added-draw]
    players: 2
    options: {add_to_three: any-card}
    play: &anothers_discard
      hands: {0: $nine $last_nine $seven, 1: $two_nines}
      stock: $two $last_seven $other_two ...
      moves: [0 discard $nine, 1 peng $two_nines, 1 discard $two, 0 chi $seven, 0 discard $last_nine, 1 gang]
    expect: {asked: [1], holds: {1: $other_two}}

  - id: add/any-flip-is-no-discard
    about: A three that may take any flip cannot take a discard.
    rules: [gang/own-flip]
    players: 2
    options: {add_to_three: any-flip}
    play: *anothers_discard
    expect: {refused: true}

  - id: add/none
    about: Where a three takes no card on offer, its owner's flip can only be eaten.
    rules: [gang/own-flip]
    players: 2
    options: {add_to_three: none}
    play:
      hands: {0: $nine, 1: $two_nines $five}
      stock: $two $seven $last_nine ...
      moves: [0 discard $nine, 1 peng $two_nines, 1 discard $two, 1 gang]
    expect: {refused: true, legal: {1: [chi $five, pass]}}

  - id: add/none-but-from-the-hand
    about: A three that takes no card on offer still takes one from the hand.
    rules: [gang/own-flip, gang/from-hand]
    players: 2
    options: {add_to_three: none}
    play: &from_the_hand
      hands: {0: $nine, 1: $two_nines}
      stock: $last_nine $seven ...
      moves: [0 discard $nine, 1 peng $two_nines, 1 gang $last_nine]
    expect: {asked: [1], holds: {1: $seven}}

  - id: stolen/no-flip
    about: A stolen three cannot take its owner's flip.
    rules: [tou/like-peng]
    players: 2
    options: {gang_on_stolen: false, tou_three: true}
    play:
      hands: {0: $seven, 1: $three_nines $five}
      stock: $two $last_nine ...
      moves: [1 tou $three_nines, 0 discard $seven, 1 gang]
    expect: {refused: true, legal: {1: [chi $five, pass]}}

  - id: stolen/not-from-the-hand
    about: A stolen three cannot take a card from the hand, even after a 碰.
    rules: [tou/like-peng]
    players: 2
    options: {gang_on_stolen: false, tou_three: true}
    play:
      hands: {0: $seven, 1: $three_nines $two_sevens}
      stock: $last_nine $two ...
      moves: [1 tou $three_nines, 0 discard $seven, 1 peng $two_sevens, 1 gang $last_nine]
    expect: {refused: true, asked: [1]}

  - id: stolen/first-of-two
    about: A seat has stolen two threes, and the first still cannot take its owner's flip.
    rules: [tou/like-peng]
    players: 2
    options: {gang_on_stolen: false, tou_three: true}
    play:
      hands: {0: $twelve, 1: $three_nines $three_sevens $five}
      stock: $two_twelves $last_nine ...
      moves: [1 tou $three_nines, 1 tou $three_sevens, 0 discard $twelve, 1 pass, 1 gang]
    expect: {refused: true, legal: {1: [chi $five, pass]}}

  - id: stolen/not-in-the-opening
    about: Where a 杠 may be made in the opening, a stolen three takes no fourth card there either.
    rules: [tou/like-peng, opening/gang]
    players: 2
    options: {gang_on_stolen: false, tou_three: true, opening_gang: true}
    play:
      hands: {1: $three_nines $last_nine $three_sevens}
      stock: $two ...
      moves: [1 tou $three_nines, 1 gang $last_nine]
    expect: {refused: true, may: [1 tou $three_sevens]}

  - id: stolen/peng-still-grows
    about: Of a seat's two threes, the one made by 碰 takes a fourth card and the stolen one does not.
    rules: [tou/like-peng, gang/from-hand]
    players: 2
    options: {gang_on_stolen: false, tou_three: true}
    play:
      hands: {0: $seven, 1: $three_nines $two_sevens}
      stock: $last_nine $last_seven ...
      moves: [1 tou $three_nines, 0 discard $seven, 1 peng $two_sevens]
    expect: {may: [1 gang $last_seven], may_not: [1 gang $last_nine]}

  - id: after-tou/no-adding
    about: The card drawn for a steal cannot be added in that turn, even to a three made by 碰.
    rules: [gang/after-tou]
    players: 2
    options: {gang_after_tou: false, tou_three: true}
    play:
      hands: {0: $nine, 1: $two_nines $three_sevens}
      stock: $two $last_nine ...
      moves: [0 discard $nine, 1 peng $two_nines, 1 tou $three_sevens, 1 gang $last_nine]
    expect: {refused: true, asked: [1]}

  - id: after-tou/after-a-peng
    about: A turn that began with the draw for a 碰 still allows adding.
    rules: [gang/after-tou, gang/from-hand]
    players: 2
    options: {gang_after_tou: false, tou_three: true}
    play: *from_the_hand
    expect: {asked: [1], holds: {1: $seven}}

  - id: after-tou/four-from-the-hand
    about: A steal bars adding one card, and not laying four.
    rules: [gang/after-tou, gang/four-in-hand]
    players: 2
    options: {gang_after_tou: false, tou_three: true, gang: direct}
    play:
      hands: {0: $twelve, 1: $two_twelves $two_nines $three_sevens}
      stock: $nine $last_nine ...
      moves: [0 discard $twelve, 1 peng $two_twelves, 1 tou $three_sevens]
    expect: {may: [1 gang $three_nines $last_nine]}

  - id: from-four/allowed
    about: Three of four concealed cards may be stolen, and the fourth stays in the hand.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [tou/from-four, tou/three]
    players: 2
    options: {tou_three: true}
    play: &three_of_four
      hands: {1: $three_nines $last_nine}
      stock: $two ...
      moves: [{1: tou $three_nines}]
    expect: {holds: {1: $last_nine $two}}

  - id: from-four/allowed
    about: Three of four concealed cards may be stolen, and the fourth stays in the hand.
    rulesets: [doushisi-poker52]
    rules: [tou/from-four, tou/three]
    players: 2
    play: *three_of_four
    expect: {holds: {1: $last_nine $two}}

  - id: from-four/no-steals
    about: In a game with no stolen threes, holding all four makes no difference.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [tou/from-four, tou/three]
    players: 2
    play: *three_of_four
    expect: {refused: true}

  - id: from-four/barred
    about: A seat that holds four 9s and three 7s may steal only the 7s.
    rules: [tou/from-four]
    players: 2
    options: {tou_from_four: false, tou_three: true}
    play:
      hands: {1: $three_nines $last_nine $three_sevens}
      moves: [1 tou $three_nines]
    expect: {refused: true, legal: {1: [tou $three_sevens, pass]}}

  - id: from-four/fourth-drawn
    about: Drawing the fourth card of a kind takes away the steal.
    rules: [tou/from-four, tou/in-turn]
    players: 2
    options: {tou_from_four: false, tou_three: true}
    play:
      hands: {0: $seven, 1: $three_nines $two_sevens}
      stock: $last_nine ...
      moves: [0 discard $seven, 1 peng $two_sevens, 1 tou $three_nines]
    expect: {refused: true, asked: [1]}

  - id: gang-end/bottom
    about: The 碰 draws from the top, and the 杠 that follows from the bottom.
    rules: [stock/gang-end]
    players: 2
    options: {gang_replacements_from: bottom}
    play:
      hands: {0: $nine, 1: $two_nines}
      stock: $last_nine $two ... $seven
      moves: [0 discard $nine, 1 peng $two_nines, 1 gang $last_nine]
    expect: {holds: {1: $seven}}

  - id: gang-end/top
    about: The 碰 draws from the bottom, and the 杠 that follows from the top.
    rules: [stock/gang-end, stock/peng-end]
    players: 2
    options: {gang_replacements_from: top, replacements_from: bottom}
    play:
      hands: {0: $nine, 1: $two_nines}
      stock: $two ... $seven $last_nine
      moves: [0 discard $nine, 1 peng $two_nines, 1 gang $last_nine]
    expect: {holds: {1: $two}}

  - id: gang-end/special-from-the-other-end
    about: A special card that a 杠 draws from the bottom is replaced from the top, twice, and the 杠 then draws on.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [stock/gang-end, special/at-once]
    players: 2
    options: {gang_replacements_from: bottom}
    play:
      hands: {0: $three_nines $last_nine}
      stock: $special $two $twelve ... $five $seven $special
      moves: [0 gang $three_nines $last_nine]
    expect: {holds: {0: $two $seven}}

  - id: no-draw-win/after-peng
    about: Where draws do not win, a hand that the draw for a 碰 completes must discard.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [win/on-draw]
    players: 2
    options: {hu_on_draw: false}
    play:
      hands: {0: $seven, 1: $fewer_pairs $five $two_sevens}
      stock: $nine ...
      moves: [0 discard $seven, 1 peng $two_sevens, 1 hu]
    expect: {refused: true, asked: [1]}

  - id: no-draw-win/hand
    about: A complete hand with its points does not win from a draw.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [win/on-draw]
    options: {hu_on_draw: false}
    hand: {cards: $fewer_pairs $five $nine, melds: [$three_sevens], source: draw}
    expect: {win: false}

  - id: no-draw-win/opening
    about: The dealer still wins in the opening after a steal, since that is a win on the deal.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [win/on-draw, opening/hu-after-steal]
    players: 2
    options: {hu_on_draw: false, tou_three: true}
    play:
      hands: {0: $fewer_pairs $five $three_sevens}
      stock: $nine ...
      moves: [0 tou $three_sevens, 0 hu]
    expect: {result: {winner: 0}}
