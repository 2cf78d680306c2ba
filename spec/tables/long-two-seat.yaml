# yaml-language-server: $schema=../schema/rules.schema.json
# The rules of the public server mingshenhk/ma. The manual's page on house rules says where it still differs.
title:
  en: Long cards for two
  fr: Cartes longues à deux
  zh: 两人长牌斗十四
extends: doushisi-long
options:
  identical_sevens: false
  opening: steals-first
  replacements_from: bottom
  tou_three: true
  gang: none
  chi_from: own-and-previous
  hu_on_discard: true
  claim_without_stock: win-only
  passed_claim: no-win
  first_flip: undisturbed
  bao_ready: points-held
  points: red-pips-doubled
  set_floor: 10
  aside_points: false
  min_points: 30
  share_base: points
  share_cap: 500

rules:
  - {id: table/players, set: {table_sizes: [2]}}

  - id: table/fewer-players
    set: {smaller_tables: []}
    text:
      en: No other number can play.
      fr: On ne peut pas jouer à un autre nombre de joueurs.
      zh: 其他人数不能玩。

  - id: turn/after-opening
    set: {turn.opening: [discard, tou]}

  - id: turn/after-chi
    set: {turn.chi: [discard, hu, tou]}

  - {id: fan/tianhu, pattern: {fan: 2}}

  - id: fan/dihu
    title: {en: Earthly win on the flip (地胡), fr: Victoire terrestre sur retourne, zh: 地胡（翻牌）}
    pattern: {when: {source: first-flip, own-card: true}}
    text:
      en: Making the first flip yourself and winning on it is an earthly win (地胡), and scores {fan} 番.
      fr: Faire soi-même la première retourne et gagner dessus est une victoire terrestre (地胡), qui vaut {fan} fan.
      zh: 闲家自己翻出第一张就胡，是地胡，算{fan}番。

  - id: fan/dihu-discard
    title: {en: Earthly win on the discard (地胡), fr: Victoire terrestre sur défausse, zh: 地胡（出牌）}
    pattern: {when: {source: first-discard}, fan: 2}
    text:
      en: A win on the first discard is an earthly win (地胡) too, and scores {fan} 番.
      fr: Gagner sur la première défausse est aussi une victoire terrestre, qui vaut {fan} fan.
      zh: 胡庄家打出的第一张也是地胡，算{fan}番。

  - id: fan/red-three
    title: {en: Red threes (五门红), fr: Brelans rouges, zh: 五门红}
    pattern: {when: {melds-of: {size: 3, kinds: [1-1, 1-3, 1-4, 4-4, 6-6]}}, fan: 1}
    text:
      en: Each three of 1-1, 1-3, 1-4, 4-4 or 6-6 on the table (五门红) scores {fan} 番.
      fr: Chaque brelan posé de 1-1, 1-3, 1-4, 4-4 ou 6-6 (五门红) vaut {fan} fan.
      zh: 桌上每有一副1-1、1-3、1-4、4-4或6-6的三条（五门红），算{fan}番。

  - id: fan/fourth-held
    title: {en: Fourth card held (四归一), fr: Quatrième carte détenue, zh: 四归一}
    pattern: {when: {fourth-held: true}, fan: 1}
    text:
      en: Each three on the table whose fourth card is in the hand or in an eaten pair (四归一) scores {fan} 番.
      fr: Chaque brelan posé dont la quatrième carte est en main ou dans une paire mangée (四归一) vaut {fan} fan.
      zh: 桌上的三条，第四张也在自己手里或吃的牌里，叫四归一，每个算{fan}番。

  - id: waiver/all-red
    title: {en: All red (全红), fr: Tout rouge, zh: 全红}
    pattern: {when: {all-one-colour: red}, waives_points: true, limit: true}
    text:
      en: A hand in which every card has a red pip (全红) needs no points, and wins {share_cap} stakes.
      fr: Une main dont chaque carte porte une pastille rouge (全红) se passe de points, et gagne {share_cap} mises.
      zh: 每张牌都带红点，叫全红。全红不看点数，赢{share_cap}个底注。

  - id: waiver/all-black
    title: {en: All black (全黑), fr: Tout noir, zh: 全黑}
    pattern: {when: {all-one-colour: black}, waives_points: true, limit: true}
    text:
      en: A hand in which no card has a red pip (全黑) needs no points, and wins {share_cap} stakes.
      fr: Une main dont aucune carte ne porte de pastille rouge (全黑) se passe de points, et gagne {share_cap} mises.
      zh: 每张牌都不带红点，叫全黑。全黑不看点数，赢{share_cap}个底注。

assumes: {dealer_min_points: 30, fan_cap: null, hu_on_draw: true, scale: doubling, share: {base: 1, times: 2}}

examples:
  - id: two-seat/deal
    about: Two players leave 61 cards in the stock.
    rules: [table/players, table/fewer-players]
    deal: {}
    expect: {hands: [12, 11], stock: 61}

  - id: two-seat/thirty
    about: 4-4 and 1-1 count twice, which makes the 30 points needed, and the loser pays the points.
    rules: [points/cards, points/minimum, pay/points]
    hand: {cards: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3 3-6}
    expect: {win: true, points: 30, fan: 0, payments: [-30, 30]}

  - id: two-seat/twenty-nine
    about: 29 points do not win, and a 丁丁 laid aside does not add the last.
    rules: [points/minimum, points/aside]
    hand: {cards: 4-4 1-5 1-4 3-6 1-3 5-5 1-3 5-5 3-3 2-6 3-3 3-5, aside: 1-2}
    expect: {win: false}

  - id: two-seat/identical-sevens
    about: Two copies of one 7 are no pair.
    rules: [group/identical-sevens]
    hand: {cards: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 3-4 3-4}
    expect: {win: false}

  - id: two-seat/red-three
    about: A three of 1-3 counts 10 points, and its 1 番 doubles the payment.
    rules: [fan/red-three, points/set-floor]
    hand: {cards: 4-4 2-4 2-3 3-6 2-2 5-5 3-3 2-6 3-3 3-5, melds: [1-3 1-3 1-3]}
    expect: {win: true, points: 30, fan: 1, payments: [-60, 60]}

  - id: two-seat/another-three
    about: A three of 2-4 has red pips, but is not one of the five that score.
    rules: [fan/red-three]
    hand: {cards: 4-4 1-5 1-4 3-6 2-2 5-5 3-3 2-6 3-3 3-5, melds: [2-4 2-4 2-4]}
    expect: {win: true, points: 39, fan: 0}

  - id: two-seat/fourth-in-the-hand
    about: A three of 2-3 scores 1 番 when the fourth is concealed.
    rules: [fan/fourth-held]
    hand: {cards: 4-4 2-4 2-3 3-6 2-2 5-5 3-3 2-6 3-3 3-5, melds: [2-3 2-3 2-3]}
    expect: {win: true, points: 30, fan: 1}

  - id: two-seat/fourth-eaten
    about: The fourth card scores in an eaten pair too.
    rules: [fan/fourth-held]
    hand: {cards: 4-4 2-4 2-2 5-5 3-3 2-6 3-3 3-5, melds: [2-3 2-3 2-3, 2-3 3-6]}
    expect: {win: true, fan: 1}

  - id: two-seat/fourth-of-another-kind
    about: A 1-4 has the value of a 2-3, but is not its fourth card.
    rules: [fan/fourth-held]
    hand: {cards: 4-4 2-4 1-4 3-6 2-2 5-5 3-3 2-6 3-3 3-5, melds: [2-3 2-3 2-3]}
    expect: {win: true, points: 40, fan: 0}

  - id: two-seat/tianhu
    about: 天胡 is 2 番, so 30 points are paid four times.
    rules: [fan/tianhu]
    hand: {seat: 0, cards: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3 3-6, source: deal}
    expect: {win: true, fan: 2, payments: [120, -120]}

  - id: two-seat/dihu-on-the-flip
    about: Seat 1 wins on its own first flip, for 2 番.
    rules: [fan/dihu]
    hand: {cards: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3 3-6, source: first-flip}
    expect: {win: true, fan: 2}

  - id: two-seat/no-dihu-for-the-dealer
    about: The dealer wins on that flip with no 番, since the card is not their own.
    rules: [fan/dihu]
    hand: {seat: 0, cards: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3 3-6, source: first-flip, from: 1}
    expect: {win: true, fan: 0}

  - id: two-seat/dihu-on-the-discard
    about: A win on the dealer's first discard is 2 番.
    rules: [fan/dihu-discard]
    hand: {cards: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3 3-6, source: first-discard, from: 0}
    expect: {win: true, fan: 2, payments: [-120, 120]}

  - id: two-seat/all-black
    about: A hand with no red pip has no points and no 番, and is paid the limit.
    rules: [waiver/all-black, pay/cap]
    hand: {cards: 2-2 5-5 2-2 5-5 3-3 2-6 3-3 3-5 2-3 3-6 2-3 3-6}
    expect: {win: true, points: 0, fan: 0, payments: [-500, 500]}

  - id: two-seat/one-red-pip
    about: One red pip, on a 1-3, leaves a hand of 1 point that does not win.
    rules: [waiver/all-black, points/minimum]
    hand: {cards: 1-3 5-5 2-2 5-5 3-3 2-6 3-3 3-5 2-3 3-6 2-3 3-6}
    expect: {win: false}

  - id: two-seat/all-red
    about: A red pip on every card is paid the limit.
    rules: [waiver/all-red, pay/cap]
    hand: {cards: 1-1 6-6 1-3 4-6 1-5 4-4 2-4 4-4 1-4 4-5 1-6 3-4}
    expect: {win: true, fan: 0, payments: [-500, 500]}

  - id: two-seat/one-black-card
    about: With one 2-5 the hand is not 全红, and is paid its 67 points.
    rules: [waiver/all-red, pay/points]
    hand: {cards: 1-1 6-6 1-3 4-6 1-5 4-4 2-4 4-4 1-4 4-5 1-6 2-5}
    expect: {win: true, points: 67, payments: [-67, 67]}

  - id: two-seat/no-more-than-500
    about: Three red threes make 96 points and 3 番, and 768 is cut to 500.
    rules: [pay/cap, fan/red-three]
    hand: {cards: 2-2 5-5 3-3 2-6 2-3 3-6, melds: [4-4 4-4 4-4, 1-4 1-4 1-4, 6-6 6-6 6-6]}
    expect: {win: true, points: 96, fan: 3, payments: [-500, 500]}

  - id: two-seat/late-steal
    about: A dealer who passed in the opening may still steal before discarding, and draws from the bottom.
    rules: [turn/after-opening, stock/steal-end]
    play:
      hands: {0: 3-6 3-6 3-6}
      stock: 1-1 ... 2-5
      moves: [0 pass, 0 tou 3-6 3-6 3-6]
    expect: {asked: [0], holds: {0: 2-5}}

  - id: two-seat/no-gang
    about: A discard that matches three in the hand gives only a 碰.
    rules: [gang/forms]
    play:
      hands: {0: 3-6, 1: 3-6 3-6 3-6}
      moves: [0 discard 3-6, 1 gang 3-6 3-6 3-6]
    expect: {refused: true, legal: {1: [peng 3-6 3-6, pass]}}

  - id: two-seat/win-after-eating
    about: A seat may eat its winning card and then win, as on a draw, and so without 地胡.
    rules: [turn/after-chi]
    play:
      hands: {0: 2-5, 1: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3}
      stock: 3-6 ...
      moves: [0 discard 2-5, 1 chi 2-3, 1 hu]
    expect: {result: {winner: 1, fan: 0, payments: [-30, 30]}}

  - id: two-seat/passed-win
    about: A seat that lets its winning flip go may eat the dealer's, but not win on it.
    rules: [claim/optional]
    play:
      hands: {0: 2-5, 1: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3}
      stock: 3-6 4-5 ...
      moves: [0 discard 2-5, pass, 1 hu]
    expect: {refused: true, legal: {1: [chi 2-3, pass]}}

  - id: two-seat/last-card
    about: The last card may be won on, but not eaten.
    rules: [stock/enough]
    play:
      hands: {0: 2-5, 1: 4-4 2-4 1-1 6-6 2-2 5-5 3-3 2-6 3-3 3-5 2-3}
      stock: 3-6
      moves: [0 discard 2-5]
    expect: {legal: {1: [hu, pass]}}
