# yaml-language-server: $schema=../../../schema/examples.schema.json
rulesets:
  doushisi-long:
    two: 1-1
    other_two: 1-1
    red_two: 1-1
    five: 2-3
    other_five: 2-3
    seven: 2-5
    two_sevens: 2-5 2-5
    last_seven: 2-5
    nine: 3-6
    two_nines: 3-6 3-6
    last_nine: 3-6
    pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2 3-3 2-6  # a waiting hand less its odd card, with the points to win
    fewer_pairs: 4-4 2-4 4-4 2-4 4-6 2-2 4-6 2-2  # one pair fewer, and still the points
  doushisi-poker56: &poker
    two: 2S
    other_two: 2C
    red_two: 2H
    five: 5S
    other_five: 5C
    seven: 7S
    two_sevens: 7C 7H
    last_seven: 7D
    nine: 9S
    two_nines: 9C 9H
    last_nine: 9D
    pairs: 8H 6H 10D 4S 3S JS
    fewer_pairs: 8H 6H 10D 4S
  doushisi-poker52: *poker

assumes:
  replacements_from: top
  doushisi-long: {dealer_min_points: 30, identical_sevens: true, min_points: 28}
  doushisi-poker52: {small_hand_turn: draw}
  doushisi-poker56: {min_points: 20}

examples:
  - id: no-win/barred
    about: A seat that lets its own winning flip go cannot win on the next seat's.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-win}
    play: &two_winning_flips
      hands: {0: $two, 1: $pairs $five}
      stock: $nine $last_nine ...
      moves: [0 discard $two, pass, 1 hu]
    expect: {refused: true}

  - id: no-win/outranked-chi
    about: A seat that answers 吃 in place of 胡, and loses the card to a 碰, is barred too.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-win, hu_on_discard: true}
    play:
      hands: {0: $two $two_nines, 1: $pairs $five}
      stock: $nine $last_nine ...
      moves: [0 discard $two, 0 peng $two_nines + 1 chi $five, 0 discard $last_nine, 1 hu]
    expect: {refused: true}

  - id: no-win/released-by-flipping
    about: Flipping lifts the bar in time to win on that very card.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-win}
    play:
      hands: {0: $two, 1: $pairs $five}
      stock: $seven $nine $last_nine ...
      moves: [0 discard $two, pass, 1 hu]
    expect: {result: {winner: 1}}

  - id: no-win/released-by-claiming
    about: A seat that eats its winning card has taken a card, and may win on the next flip.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-win}
    play:
      hands: {0: $two, 1: $fewer_pairs $five $seven $last_seven}
      stock: $nine $two_sevens ...
      moves: [0 discard $two, 1 chi $five, 1 discard $seven]
    expect: {may: [1 hu]}

  - id: no-win/released-by-drawing
    about: The 小家 lets a win go, draws in its turn, and may then win on the dealer's flip.
    rulesets: [doushisi-poker52]
    rules: [claim/optional, small-hand/draw]
    options: {passed_claim: no-win}
    play:
      hands: {0: $two, 3: $fewer_pairs $five}
      stock: $other_two $nine $red_two $last_nine ...
      moves: [0 discard $two, pass, 3 discard $red_two, 3 hu]
    expect: {result: {winner: 3}}

  - id: no-win/peng-is-free
    about: Where only wins are barred, a 碰 that was let go may be made on the next card.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-win}
    play: &two_flips_to_peng
      hands: {0: $two, 1: $two_nines}
      stock: $nine $last_nine $seven ...
      moves: [0 discard $two, pass, 1 peng $two_nines]
    expect: {asked: [1], holds: {1: $seven}}

  - id: no-like/peng
    about: A seat that passes a 碰 cannot make it on the next card of that kind.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-like}
    play: *two_flips_to_peng
    expect: {refused: true}

  - id: no-like/chi
    about: A seat that passes a 吃 cannot eat the next card of that kind.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-like, chi_from: own-and-previous}
    play:
      hands: {0: $two $other_five, 1: $five}
      stock: $nine $last_nine ...
      moves: [0 discard $two, pass, 1 chi $five]
    expect: {refused: true, legal: {0: [chi $other_five, pass]}}

  - id: no-like/win
    about: Where a passed card bars its like, a passed win bars the next win as well.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-like}
    play: *two_winning_flips
    expect: {refused: true}

  - id: no-like/another-kind
    about: Passing a 9 does not bar a 碰 of 7s.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-like}
    play:
      hands: {0: $two, 1: $two_nines $two_sevens}
      stock: $nine $seven ...
      moves: [0 discard $two, pass]
    expect: {may: [1 peng $two_sevens]}

  - id: no-like/same-value
    about: Passing a 3-6 does not bar eating a 4-5, which has its value but is another kind.
    rulesets: [doushisi-long]
    rules: [claim/optional, deck/kinds]
    players: 2
    options: {passed_claim: no-like, chi_from: own-and-previous}
    play:
      hands: {0: $two, 1: $five}
      stock: 3-6 4-5 ...
      moves: [0 discard $two, pass]
    expect: {may: [1 chi $five]}

  - id: no-like/released-by-flipping
    about: A seat that passes a discard may 碰 its own flip of that kind.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-like}
    play:
      hands: {0: $nine, 1: $two_nines}
      stock: $last_nine ...
      moves: [0 discard $nine, pass]
    expect: {may: [1 peng $two_nines]}

  - id: no-like/outranked-is-not-passed
    about: A seat whose 吃 lost to a 碰 did not pass, and may eat the next card of that kind.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: no-like, chi_from: own-and-previous}
    play:
      hands: {0: $two $two_nines, 1: $five}
      stock: $nine $last_nine ...
      moves: [0 discard $two, 0 peng $two_nines + 1 chi $five, 0 discard $last_nine]
    expect: {legal: {1: [chi $five, pass]}}

  - id: must-win/window
    about: A seat that can win may neither eat nor pass, while the other seat keeps its choice.
    rules: [claim/optional]
    players: 2
    options: {passed_claim: must-win}
    play:
      hands: {0: $two $two_nines, 1: $pairs $five}
      stock: $nine ...
      moves: [0 discard $two, pass]
    expect: {refused: true, legal: {0: [peng $two_nines, pass], 1: [hu]}}

  - id: must-win/opening
    about: A dealer who is dealt a winning hand is asked, and can only win.
    rules: [claim/optional, opening/hu]
    players: 2
    options: {passed_claim: must-win}
    play:
      hands: {0: $pairs $five $nine}
    expect: {legal: {0: [hu]}}

  - id: must-win/draw
    about: A seat that draws its winning card cannot discard.
    rules: [claim/optional, win/on-draw]
    players: 2
    options: {passed_claim: must-win}
    play:
      hands: {0: $seven, 1: $fewer_pairs $five $two_sevens}
      stock: $nine ...
      moves: [0 discard $seven, 1 peng $two_sevens, 1 discard $nine]
    expect: {refused: true, legal: {1: [hu]}}
