# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-poker56
version: 1
extends: doushisi-poker
title:
  en: 斗十四 with 56 poker cards
source: 扑克规则一
options: {bao: false}
omit: [source/dihu]

rules:
  # Shared rules that have another basis or source in this game.
  - {id: deal/hands, set: {dealer_cards: 8, other_cards: 7}}
  - {id: group/pair, source: 扑克版游戏术语}
  - {id: group/complete, source: 扑克版游戏术语}
  - {id: group/count, source: 扑克版游戏术语}
  - {id: stock/steal-end, basis: stated, source: 扑克版游戏术语}
  - {id: stock/peng-end, basis: stated, source: 扑克版游戏术语}
  - {id: special/steal, source: 扑克版游戏术语}
  - {id: special/no-group, source: 扑克版游戏术语}
  - {id: claim/window, basis: stated}
  - {id: chi/pair, source: 扑克版游戏术语}
  - {id: peng/two-alike, source: 扑克版游戏术语}
  - {id: peng/draw, source: 扑克版游戏术语}
  - {id: gang/forms, source: 扑克版游戏术语}
  - {id: gang/four-in-hand, source: 扑克版游戏术语}
  - {id: points/count, source: 扑克版游戏术语}
  - {id: points/inclusive, source: 扑克版游戏术语}
  - id: points/minimum
    source: 扑克版游戏术语
    option: {name: min_points, default: 20, range: [0, 1000], probe: [0, 15, 19, 21, 25]}
  - id: points/dealer-minimum
    source: 扑克版游戏术语
    option: {name: dealer_min_points, default: 20, range: [0, 1000], probe: [0, 15, 19, 21, 25]}

  - id: table/players
    basis: derived
    why:
      en: The hands and the stock that the text gives use up its 56 cards only with four players.

  - id: table/fewer-players
    basis: ruling
    why:
      en: The text deals for four, yet offers the dealer's discard to "the other two". Nothing in the play depends on the number.
    rival:
      en: The game needs a full table, or three players only.

  - id: bao/allowed
    basis: ruling
    why:
      en: Neither this game's rules nor its glossary mention a declaration.
    rival:
      en: Players may declare, as in the other two games.

  # The rules of this game alone.
  - id: deck/jokers
    basis: derived
    option: {name: jokers, default: 4, range: [0, 18], probe: [0, 2, 6, 18]}
    text:
      en: Jokers are added, {jokers} of them, which makes {deck_size} cards.
    why:
      en: The text counts 56 cards, and its glossary mentions jokers.

  - id: deck/glossary
    basis: derived
    source: 扑克版游戏术语
    text:
      en: The published glossary of poker terms, with its jokers and red points, belongs to this game alone.
    why:
      en: Of the two poker games, only this one has jokers and counts points.

  - id: dealer/winner
    basis: ruling
    set: {next_dealer: winner}
    text:
      en: The winner of a hand deals the next.
    why:
      en: The text does not say who deals. In related games the winner usually does.
    rival:
      en: The deal goes round the table, or is settled by a cut.

  - id: special/cards
    basis: derived
    source: 扑克版游戏术语
    set: {special_cards: [JOKER]}
    text:
      en: The jokers are the special cards.
    why:
      en: The text has certain cards stolen, and the jokers are the only ones that it leaves out of the groups.

  - id: special/not-wild
    basis: ruling
    source: 扑克版游戏术语
    text:
      en: A joker is not wild, and has neither colour nor points.
    why:
      en: The text gives jokers no value, and lists the cards of each colour without them.
    rival:
      en: Jokers stand for any card, or the red ones count as red.

  - id: points/cards
    basis: stated
    source: 扑克版游戏术语
    set:
      counted_colour: red
      card_points: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 1, Q: 1, K: 1}
    text:
      en: "Only the red cards, hearts and diamonds, have points: {card_points}."

  - id: waiver/all-red
    basis: stated
    source: 扑克版游戏术语
    pattern: {when: {all-one-colour: red}, waives_points: true}
    text:
      en: A hand whose concealed cards, melds and winning card are all red (全红) needs no points.

  - id: waiver/all-black
    basis: stated
    source: 扑克版游戏术语
    pattern: {when: {all-one-colour: black}, waives_points: true}
    text:
      en: A hand whose concealed cards, melds and winning card are all black (全黑) needs no points.

  - id: waiver/tianzou
    basis: stated
    source: 扑克版游戏术语
    pattern: {when: {source: deal}, waives_points: true}
    text:
      en: A win on the deal (天走) needs no points.

  - id: waiver/jiedi
    basis: stated
    source: 扑克版游戏术语
    pattern: {when: {source: first-discard}, waives_points: true}
    text:
      en: A win on the first discard (接地) needs no points.

  - id: waiver/pairs-needed
    basis: derived
    source: 扑克版游戏术语
    text:
      en: A hand that needs no points must still be complete.
    why:
      en: The text describes each of these patterns as a hand that has won, or whose groups are made.

  - id: fan/all-red
    basis: ruling
    pattern: {when: {meets: waiver/all-red}, fan: 3}
    text:
      en: 全红 scores {fan} 番.
    why: &custom
      en: The text has no payments. This value follows a custom reported for this game.
    rival: &other-custom
      en: Other tables give it another value, or none.

  - id: fan/all-black
    basis: ruling
    pattern: {when: {meets: waiver/all-black}, fan: 3}
    text:
      en: 全黑 scores {fan} 番.
    why: *custom
    rival: *other-custom

  - id: fan/tianzou
    basis: ruling
    pattern: {when: {meets: waiver/tianzou}, fan: 3}
    text:
      en: 天走 scores {fan} 番.
    why: *custom
    rival: *other-custom

  - id: fan/jiedi
    basis: ruling
    pattern: {when: {meets: waiver/jiedi}, fan: 3}
    text:
      en: 接地 scores {fan} 番.
    why: *custom
    rival: *other-custom

  - id: fan/three-laid
    basis: ruling
    pattern: {when: {melds-of: 3}, fan: 1}
    text:
      en: Each three of a kind on the table scores {fan} 番.
    why: *custom
    rival: *other-custom

  - id: fan/four-laid
    basis: ruling
    pattern: {when: {melds-of: 4}, fan: 2}
    text:
      en: Each four of a kind on the table scores {fan} 番.
    why: *custom
    rival: *other-custom

  - id: fan/joker
    basis: ruling
    pattern: {when: {laid-aside: true}, fan: 1}
    text:
      en: Each joker that the winner has laid aside scores {fan} 番.
    why: *custom
    rival: *other-custom

  - id: fan/exact-points
    basis: ruling
    option: {name: exact_points_fan, default: 0, range: [0, 1000], probe: [1, 2, 3]}
    pattern: {when: {exact-points: true}, fan: {value: exact_points_fan}}
    text:
      en: A winner with exactly their minimum of points scores {exact_points_fan} 番 for it.
    why:
      en: The text has no such bonus.
    rival:
      en: Hitting the minimum exactly earns a bonus.
