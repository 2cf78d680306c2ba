# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-poker52
version: 1
extends: doushisi-poker
title:
  en: 斗十四 with 52 poker cards
source: 扑克规则二
options: {gang: onto-three, tou_three: true, dihu: first-discard}
omit: [table/fewer-players, special/steal, special/at-once, special/order, special/flipped, special/no-group,
  points/count, points/minimum, points/dealer-minimum, points/inclusive]

rules:
  # Shared rules that have another basis in this game.
  - {id: table/players, set: {table_sizes: [2, 3, 4]}}
  - {id: table/order, basis: stated}
  - {id: group/complete, basis: stated}
  - {id: opening/order, basis: stated}
  - {id: tou/three, basis: stated}
  - {id: bao/timing, basis: stated}
  - {id: bao/dealer, basis: stated}
  - {id: flip/stays-out, basis: stated}
  - {id: chi/no-draw, basis: stated}
  - {id: gang/own-flip, basis: stated}
  - {id: gang/not-eaten, basis: stated}
  - {id: win/on-draw, basis: stated}
  - {id: fan/sum, basis: stated}
  - {id: fan/bao, basis: stated}
  - {id: pay/scale, basis: stated}
  - {id: pay/discarder, basis: stated}

  - id: deal/hands
    set: {dealer_cards: 8, other_cards: 7}
    text:
      en: The dealer is dealt {dealer_cards} cards and each other player but the 小家 {other_cards}. The rest are the stock, {full_stock} cards at a full table.

  - id: deck/values
    basis: derived
    why:
      en: This game's text pairs a 3 with a jack and a 4 with a 10, which fits the values of the 56-card game.

  - id: group/count
    basis: derived
    text:
      en: A complete hand has {groups} groups, melds included, except that of the 小家. A player about to discard or win holds two cards for each group not yet laid, and a waiting player one card fewer.
    why:
      en: The text gives no number of groups, but the cards dealt make that many pairs.

  - id: gang/forms
    basis: derived
    why:
      en: The text defines 杠 as a card added to a three, and describes no other kind.

  - id: gang/claim
    basis: ruling
    why: &no-direct-gang
      en: This game's text has no direct 杠. A table that allows one plays it as the other two games do.
    rival: &own-direct-gang
      en: Such a table allows only one of the two ways of making it.

  - id: gang/four-in-hand
    basis: ruling
    why: *no-direct-gang
    rival: *own-direct-gang

  - id: gang/from-hand
    basis: stated
    text:
      en: After drawing for a 碰, for a 杠 or as the 小家, a player may add a card from the hand to their own three on the table.

  - id: source/dihu
    basis: ruling
    why:
      en: This game's text scores 地胡 without defining it. The first discard is the matching win of the other poker game.
    rival:
      en: It is a win on the first flip, as with long cards.

  - id: pay/losers
    basis: derived
    why:
      en: The text has a discarder at a table of four pay what three players would owe.

  # The rules of this game alone.
  - id: dealer/cutter
    basis: stated
    set: {cutters: [next, opposite]}
    text:
      en: The last winner shuffles. The next seat cuts or, at a table of four, the opposite one may.

  - id: dealer/cut
    basis: stated
    set: {next_dealer: cut}
    text:
      en: The value of the cut card is counted round the table in playing order, and the seat reached deals.

  - id: dealer/count-from
    basis: ruling
    set: {cutter_counts_as: 1}
    text:
      en: The count starts with {cutter_counts_as} on the cutter.
    why:
      en: The text has the count start from "oneself", just after it names the cutter.
    rival:
      en: It starts on the shuffler, or on the seat after the cutter.

  - id: small-hand/seat
    basis: stated
    set: {small_hand_seat: 3, small_hand_cards: 5}
    text:
      en: Seat {small_hand_seat}, when it is taken, is the 小家. It is dealt {small_hand_cards} cards, and so needs {small_hand_groups} groups.

  - id: small-hand/draw
    basis: stated
    text:
      en: The 小家, and nobody else, may take its card into the hand instead of flipping it. It then takes a turn.

  - id: small-hand/turn
    basis: ruling
    option:
      name: small_hand_turn
      default: draw
      values:
        draw:
          text:
            en: It always draws.
        choose:
          text:
            en: Before seeing the card it chooses to draw or to flip, even if it has declared. With an empty stock the hand is void first.
    text:
      en: When play reaches the 小家, the top card of the stock is its own.
    why:
      en: The text says that it may take the card, and shows no reason why it would rather show it to the others.
    rival:
      en: The 小家 chooses each time.

  - id: small-hand/claims
    basis: ruling
    text:
      en: The 小家 claims cards like anyone else.
    why:
      en: The text gives it a privilege, and takes nothing away.
    rival:
      en: It draws instead of eating.

  - id: points/none
    basis: derived
    text:
      en: This game has no special cards and counts no points, so any complete hand will do.
    why:
      en: Its deck has no jokers and its text asks only for pairs. The glossary of poker terms belongs to the 56-card game.

  - id: fan/tianhu
    basis: stated
    pattern: {when: {source: deal}, fan: 2}
    text:
      en: A win on the deal (天胡) scores {fan} 番.

  - id: fan/dihu
    basis: stated
    pattern: {when: {source: {value: dihu}}, fan: 1}
    text:
      en: 地胡 scores {fan} 番.

  - id: fan/three-held
    basis: stated
    pattern: {when: {kinds-held: 3}, fan: 1}
    text:
      en: Each rank held exactly three times, over the concealed cards, the melds and the winning card, scores {fan} 番.

  - id: fan/four-held
    basis: stated
    pattern: {when: {kinds-held: 4}, fan: 2}
    text:
      en: Each rank held four times, counted in the same way, scores {fan} 番.

  - id: fan/chi-long-chao
    basis: derived
    text:
      en: 吃龙抄, the same pair made three times, scores for its two ranks and has no bonus of its own.
    why:
      en: Three pairs of 8 and 6 hold three 8s and three 6s, which already makes the 2 番 that the text gives.

  - id: fan/small-hand
    basis: derived
    option:
      name: small_hand_bonus
      default: any-two-sets
      values:
        any-two-sets:
          set: {bonus_set_sizes: [3, 4]}
          text:
            en: A set is a rank held three or four times.
        two-triples:
          set: {bonus_set_sizes: [3]}
          text:
            en: A set is a rank held exactly three times.
    pattern: {when: {small-hand: true, sets-held: {at-least: 2, sizes: {value: bonus_set_sizes}}}, fan: 1}
    text:
      en: The 小家 scores {fan} 番 more for holding two sets.
    why:
      en: The text makes its two threes 3 番, and its two fours with 报 and 地胡 7, where the plain sums are 2 and 6. That 7 is the most that it can reach, with no need of a cap.
