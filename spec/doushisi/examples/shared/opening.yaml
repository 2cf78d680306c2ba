# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    five: 2-3
    other_five: 2-3
    seven: 2-5
    two_sevens: 2-5 2-5
    three_sevens: 2-5 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    three_nines: 3-6 3-6 3-6
    last_nine: 3-6
    special: 5-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    other_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # the same for a second seat
    fewer_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2  # one pair fewer, and still the points
    poor_pairs: 2-2 5-5 2-2 5-5 3-3 2-6 3-3 2-6 3-3 3-5  # no card brings these to the minimum
  doushisi-poker56: &poker
    two: 2S
    five: 5S
    other_five: 5C
    seven: 7S
    two_sevens: 7C 7H
    three_sevens: 7S 7C 7H
    last_seven: 7D
    nine: 9S
    three_nines: 9S 9C 9H
    last_nine: 9D
    special: JOKER
    pairs: 8H 6H 10D 4S 3S JS
    other_pairs: 8D 6D 10H 4C 3C JC
    fewer_pairs: 8H 6H 10D 4S
    poor_pairs: AH KS 3S JS 4S 10S
  doushisi-poker52: *poker

assumes:
  replacements_from: top
  fan_cap: null
  doushisi-long: {dealer_min_points: 30, gang: direct, identical_sevens: true, min_points: 28}
  doushisi-poker52: {gang: onto-three, fan/three-held: {fan: 1}}
  doushisi-poker56: {dealer_min_points: 20, gang: direct, min_points: 20, fan/three-laid: {fan: 1}}

examples:
  - id: steals-first/dealer-speaks-last
    about: With both seats ready, seat 1 is asked to declare before the dealer.
    rules: [opening/order]
    players: 2
    options: {opening: steals-first, bao: true}
    play:
      hands: {0: $pairs $five $two, 1: $other_pairs $other_five}
    expect: {legal: {1: [bao, pass]}}

  - id: steals-first/dealer-wins-last
    about: The dealer's win comes in the second round, after the others have declared.
    rules: [opening/order, opening/hu]
    players: 2
    options: {opening: steals-first, bao: true}
    play:
      hands: {0: $pairs $five $nine, 1: $other_pairs $other_five}
      moves: [1 bao]
    expect: {legal: {0: [hu, bao, pass]}}

  - id: steals-first/no-win-before-steals
    about: A dealer with a winning hand waits until everyone has stolen.
    rules: [opening/order, opening/hu]
    players: 2
    options: {opening: steals-first, tou_three: true}
    play:
      hands: {0: $pairs $five $nine, 1: $three_sevens}
      moves: [{0: hu}]
    expect: {refused: true, legal: {1: [tou $three_sevens, pass]}}

  - id: steals-first/no-early-declaration
    about: A ready hand cannot declare in the round of steals.
    rules: [opening/order]
    players: 2
    options: {opening: steals-first, tou_three: true, bao: true}
    play:
      hands: {1: $fewer_pairs $three_sevens}
      moves: [{1: bao}]
    expect: {refused: true, legal: {1: [tou $three_sevens, pass]}}

  - id: steals-first/no-late-steal
    about: A three that was kept through the round of steals cannot be stolen in the round of declarations.
    rules: [opening/order]
    players: 2
    options: {opening: steals-first, tou_three: true, bao: true}
    play:
      hands: {1: $fewer_pairs $three_sevens}
      moves: [1 pass, {1: tou $three_sevens}]
    expect: {refused: true, legal: {1: [bao, pass]}}

  - id: opening-gang/off
    about: A seat that is dealt four of a kind cannot lay them before the dealer's first discard.
    rules: [opening/gang, opening/order, turn/owner]
    players: 2
    play:
      hands: {1: $three_nines $last_nine}
      moves: [{1: gang $three_nines $last_nine}]
    expect: {refused: true}

  - id: opening-gang/four-then-again
    about: A four laid in the opening draws two cards, and the seat may lay the four that they make.
    rules: [opening/gang, gang/direct-draw]
    players: 2
    options: {opening_gang: true, gang: direct}
    play:
      hands: {1: $three_nines $last_nine $two_sevens $two}
      stock: $seven $last_seven ...
      moves: [1 gang $three_nines $last_nine]
    expect: {asked: [1], may: [1 gang $three_sevens $last_seven, 1 pass]}

  - id: opening-gang/onto-a-steal
    about: A seat steals three, adds the fourth in the same opening, and draws one card for each.
    rules: [opening/gang, gang/added-draw]
    players: 2
    options: {opening_gang: true, tou_three: true}
    play:
      hands: {1: $three_nines $last_nine}
      stock: $two $seven ...
      moves: [1 tou $three_nines, 1 gang $last_nine]
    expect: {asked: [0], holds: {1: $two $seven}}

  - id: opening-gang/only-the-forms-allowed
    about: Where only threes may grow, the opening has no four from the hand either.
    rules: [opening/gang, gang/forms]
    players: 2
    options: {opening_gang: true, gang: onto-three}
    play:
      hands: {1: $three_nines $last_nine}
      moves: [{1: gang $three_nines $last_nine}]
    expect: {refused: true}

  - id: opening-gang/with-the-steals
    about: In an opening of two rounds, a four is laid in the first, before the dealer may win.
    rules: [opening/gang, opening/order]
    players: 2
    options: {opening_gang: true, gang: direct, opening: steals-first}
    play:
      hands: {0: $pairs $five $nine, 1: $three_sevens $last_seven}
    expect: {asked: [1], may: [1 gang $three_sevens $last_seven]}

  - id: round-robin/one-each
    about: The dealer replaces one special card, then seat 1 does, and then the dealer replaces the second.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [special/order]
    players: 2
    options: {special_order: round-robin}
    play:
      hands: {0: $special $special, 1: $special}
      stock: $two $seven $nine ...
    expect: {holds: {0: $two $nine, 1: $seven}}

  - id: round-robin/drawn-one-waits
    about: A special card that is drawn as a replacement waits for the next time round.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [special/order]
    players: 2
    options: {special_order: round-robin}
    play:
      hands: {0: $special, 1: $special}
      stock: $special $seven $nine ...
    expect: {holds: {0: $nine, 1: $seven}}

  - id: at-opening/still-in-hand
    about: While the dealer decides, seat 1 still holds its special card.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [special/order]
    players: 2
    options: {special_order: at-opening}
    play:
      hands: {0: $pairs $five $nine, 1: $special}
    expect: {asked: [0], holds: {1: $special}}

  - id: at-opening/after-the-dealers-steal
    about: The dealer's steal draws first, and seat 1 then replaces its special cards without being asked.
    rulesets: [doushisi-long, doushisi-poker56]
    rules: [special/order, tou/three]
    players: 2
    options: {special_order: at-opening, tou_three: true}
    play:
      hands: {0: $three_nines, 1: $special}
      stock: $two $special $seven ...
      moves: [0 tou $three_nines]
    expect: {asked: [0], holds: {0: $two, 1: $seven}}

  - id: after-steal/three
    about: A dealer who wins after stealing a three scores for the three, and nothing for the deal.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [opening/hu-after-steal]
    players: 2
    options: {hu_after_steal: draw, tou_three: true}
    play:
      hands: {0: $fewer_pairs $five $three_sevens}
      stock: $nine ...
      moves: [0 tou $three_sevens, 0 hu]
    expect: {result: {winner: 0, fan: 1}}

  - id: after-steal/joker
    about: A dealer who wins on a joker's replacement scores for the joker, and has no 天走.
    rulesets: [doushisi-poker56]
    rules: [opening/hu-after-steal, fan/joker]
    players: 2
    options: {hu_after_steal: draw}
    play:
      hands: {0: $pairs $five JOKER}
      stock: $nine ...
      moves: [0 hu]
    expect: {result: {winner: 0, fan: 1}}

  - id: after-steal/anothers-joker
    about: Another seat's joker does not cost the dealer 天走.
    rulesets: [doushisi-poker56]
    rules: [opening/hu-after-steal, fan/tianzou]
    players: 2
    options: {hu_after_steal: draw}
    play:
      hands: {0: $pairs $five $nine, 1: JOKER}
      moves: [0 hu]
    expect: {result: {winner: 0, fan: 3}}

  - id: after-steal/hand-with-a-meld
    about: A hand that is said to come from the deal but has a meld is scored as a draw.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [opening/hu-after-steal]
    options: {hu_after_steal: draw, tou_three: true}
    hand: {seat: 0, cards: $fewer_pairs $five $nine, melds: [$three_sevens], source: deal}
    expect: {win: true, fan: 1}

  - id: after-steal/needs-points
    about: With a joker laid aside there is no 天走 to waive the points.
    rulesets: [doushisi-poker56]
    rules: [opening/hu-after-steal, points/dealer-minimum]
    options: {hu_after_steal: draw}
    hand: {seat: 0, cards: $poor_pairs $five $nine, aside: JOKER, source: deal}
    expect: {win: false}

  - id: after-steal/no-win-on-draws
    about: Where draws do not win either, a dealer who has stolen cannot win in the opening.
    rulesets: [doushisi-poker56, doushisi-poker52]
    rules: [opening/hu-after-steal, win/on-draw]
    players: 2
    options: {hu_after_steal: draw, hu_on_draw: false, tou_three: true}
    play:
      hands: {0: $fewer_pairs $five $three_sevens}
      stock: $nine ...
      moves: [0 tou $three_sevens, 0 hu]
    expect: {refused: true}
