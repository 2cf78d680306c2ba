# yaml-language-server: $schema=../schema/rules.schema.json
# The rules of the public server yuanjialu1111-gif/doushisi. Its 番, minimum, scale and ban on an odd colour
# were reconstructed from its tests and notes. The manual's page on house rules says where it still differs.
title:
  en: 新津 (Xinjin), 55 cards
  fr: Xinjin (新津), à 55 cartes
  zh: 新津斗十四
extends: doushisi-poker56
options:
  jokers: 3
  opening: steals-first
  opening_gang: true
  special_order: at-opening
  tou_three: true
  tou_from_four: false
  add_to_three: none
  claim_without_stock: void
  bao: true
  bao_ready: points-held
  bao_discard: same-waits
  declared_loser_fan: 3
  exact_points_fan: 3

rules:
  - id: turn/after-opening
    set: {turn.opening: [discard]}

  - {id: fan/bao, pattern: {fan: 3}}

  - id: waiver/all-red
    pattern: {waives_points: false}

  - id: waiver/tianzou
    pattern: {waives_points: false}

  - id: waiver/jiedi
    pattern: {waives_points: false}

  - id: win/odd-colour
    title: {en: No win on the odd colour, fr: Pas de victoire sur l’autre couleur, zh: 不能胡异色牌}
    pattern: {when: {odd-colour: true}, forbids: true}
    text:
      en: A hand that is all red may not win on a black card, nor one that is all black on a red card.
      fr: Une main toute rouge ne peut pas gagner sur une carte noire, ni une main toute noire sur une rouge.
      zh: 自己的牌全是一种颜色时，不能胡另一种颜色的牌。

  - id: fan/like-pairs
    title: {en: Like pairs (暗四对), fr: Paires de même rang, zh: 暗四对}
    pattern: {when: {like-pairs: true}, fan: 3, completes: true, waives_points: true}
    text:
      en: Like pairs (暗四对) is a hand with no meld in which each rank is held two or four times. It is complete whatever its values, needs no points, and scores {fan} 番.
      fr: Une main sans combinaison où chaque rang figure deux ou quatre fois est faite de paires de même rang (暗四对). Elle est complète quelles que soient ses valeurs, se passe de points et vaut {fan} fan.
      zh: 没有吃、碰、杠、偷三条，每种牌都是两张或四张，叫暗四对。暗四对不必凑十四，不看点数，算{fan}番。

  - id: fan/dragon
    title: {en: Dragon (龙), fr: Dragon, zh: 龙}
    pattern: {when: {meets: fan/like-pairs, kinds-held: 4}, fan: 3}
    text:
      en: In a hand of like pairs, each rank held four times is a dragon (龙), and scores {fan} 番 more.
      fr: Dans une main de paires de même rang, chaque rang détenu quatre fois est un dragon (龙), et vaut {fan} fan de plus.
      zh: 暗四对里每有四张一样的牌，叫一条龙，再加{fan}番。

  - id: fan/lone-pair
    title: {en: Lone pair (金钩钓), fr: Paire isolée, zh: 金钩钓}
    pattern: {when: {lone-pair: true}, fan: 3, completes: true}
    text:
      en: A lone pair (金钩钓) is two last cards of one rank, with only threes and fours on the table. The hand is complete whatever their value, and scores {fan} 番.
      fr: Quand on n’a posé que des brelans et des carrés, et que les deux dernières cartes sont de même rang, elles font une paire isolée (金钩钓). La main est complète quelle que soit leur valeur, et vaut {fan} fan.
      zh: 桌上全是三条或四条，最后两张是一样的牌，叫金钩钓。这两张不必凑十四，算{fan}番。

  - id: fan/red-50
    title: {en: Red 50 (红50), fr: Cinquante rouge, zh: 红50}
    pattern: {when: {colour-points: {colour: red, exactly: 50}}, fan: 3}
    text:
      en: A hand with exactly 50 red points (红50) scores {fan} 番.
      fr: Une main qui compte exactement 50 points rouges (红50) vaut {fan} fan.
      zh: 红点正好50，叫红50，算{fan}番。

  - id: fan/black-50
    title: {en: Black 50 (黑50), fr: Cinquante noir, zh: 黑50}
    pattern: {when: {colour-points: {colour: black, exactly: 50}}, fan: 3, waives_points: true}
    text:
      en: A hand whose black cards, counted as red ones are, come to exactly 50 (黑50) needs no points and scores {fan} 番.
      fr: Une main dont les cartes noires, comptées comme des rouges, font exactement 50 (黑50) se passe de points et vaut {fan} fan.
      zh: 黑牌照红牌的算法计点，正好50，叫黑50。黑50不要求红点，算{fan}番。

assumes: {fan_cap: null, flipped_special: draw, gang: direct, hu_on_discard: true, min_points: 20,
          replacements_from: top, scale: doubling, share: {base: 1, times: 2}, fan/three-laid: {fan: 1}}

examples:
  - id: xinjin/deal
    about: Three jokers make 55 cards, of which four players leave 26.
    rules: [deck/jokers]
    deal: {}
    expect: {hands: [8, 7, 7, 7], stock: 26, copies: {JOKER: 3}}

  - id: xinjin/steals-come-first
    about: Seat 1 replaces its joker and may lay its four, but not steal from it, before the dealer may win.
    rules: [opening/order, opening/gang, special/order, tou/from-four]
    players: 2
    play:
      hands: {0: 8H 6H 8D 6S 4H 10S 5S 9C, 1: KS KH KC JOKER}
      stock: KD ...
      moves: [{1: tou KS KH KC}]
    expect: {refused: true, legal: {1: [gang KS KH KD KC, pass]}}

  - id: xinjin/dealer-only-discards
    about: A dealer who kept a four through the opening cannot lay it before the first discard.
    rules: [turn/after-opening]
    players: 2
    play:
      hands: {0: KS KH KD KC}
      moves: [0 pass, 0 gang KS KH KD KC]
    expect: {refused: true, asked: [0]}

  - id: xinjin/no-flip-onto-a-three
    about: A three does not take even its owner's flip.
    rules: [gang/own-flip]
    players: 2
    play:
      hands: {0: 7S, 1: KS KH KC AS}
      stock: 2S KD ...
      moves: [1 tou KS KH KC, 0 discard 7S, 1 gang]
    expect: {refused: true, legal: {1: [chi AS, pass]}}

  - id: xinjin/peng-on-the-last-card
    about: The last card may be taken for a 碰, which makes the hand void.
    rules: [stock/enough]
    players: 2
    play:
      hands: {0: 7S, 1: KH KC}
      stock: KS
      moves: [0 discard 7S, 1 peng KH KC]
    expect: {result: {winner: null, payments: [0, 0]}}

  - id: xinjin/red-20-to-declare
    about: A hand of 18 points cannot declare, although a red 9 would make it win.
    rules: [bao/ready]
    players: 2
    play:
      hands: {1: 8H 6H 10S 4H 3S JS 5S}
      moves: [1 bao]
    expect: {refused: true}

  - id: xinjin/declared-swaps-a-five
    about: A declared seat that draws a second 5 may discard either.
    rules: [bao/discard-drawn]
    players: 2
    play:
      hands: {0: 2S, 1: 8H 6H 10D 4S 3S JS 5S}
      stock: JOKER 5C ...
      moves: [1 bao, 0 discard 2S]
    expect: {legal: {1: [discard 5S, discard 5C]}}

  - id: xinjin/declared-winner-and-loser
    about: 报 is 3 番, and a loser who had declared too pays for 3 more.
    rules: [fan/bao, pay/declared-loser]
    hand: {cards: 8H 6H 8D 6S 4H 10S 5S 9C, bao: true, declared: [3]}
    expect: {win: true, fan: 3, payments: [-8, 80, -8, -64]}

  - id: xinjin/exactly-20
    about: Exactly 20 points are 3 番.
    rules: [fan/exact-points]
    hand: {cards: 8H 6H 10S 4H AH KH 5S 9C}
    expect: {win: true, points: 20, fan: 3}

  - id: xinjin/all-red-needs-points
    about: 全红 with 11 points does not win.
    rules: [waiver/all-red, points/minimum]
    hand: {cards: AH KH 2H QH 3H JH AD KD}
    expect: {win: false}

  - id: xinjin/tianzou-needs-points
    about: A dealer with 18 points does not win on the deal.
    rules: [waiver/tianzou, points/dealer-minimum]
    hand: {seat: 0, cards: 8H 6H 10S 4H 3S JS 5S 9C, source: deal}
    expect: {win: false}

  - id: xinjin/jiedi-needs-points
    about: A hand with 18 points does not win on the first discard.
    rules: [waiver/jiedi, points/minimum]
    hand: {cards: 8H 6H 10S 4H 3S JS 5S 9C, source: first-discard, from: 0}
    expect: {win: false}

  - id: xinjin/like-pairs
    about: 暗四对 wins with 7 points and no two cards that make 14.
    rules: [fan/like-pairs]
    hand: {cards: AS AH 2S 2H 4C 4D 9S 9C}
    expect: {win: true, points: 7, fan: 3}

  - id: xinjin/like-pairs-one-off
    about: Three pairs of like cards and two odd ones are not 暗四对.
    rules: [fan/like-pairs, group/complete]
    hand: {cards: AS AH 2S 2H 4C 4D 9S 8C}
    expect: {win: false}

  - id: xinjin/like-pairs-with-a-meld
    about: Two 7s that were eaten spoil 暗四对, although each rank is held twice.
    rules: [fan/like-pairs, group/complete]
    hand: {cards: AS AH 2S 2H 4C 4D, melds: [7S 7H]}
    expect: {win: false}

  - id: xinjin/two-dragons
    about: 暗四对 made of two fours is 3 番, and 3 more for each 龙.
    rules: [fan/dragon, fan/like-pairs]
    hand: {cards: AS AH AD AC 4S 4H 4D 4C}
    expect: {win: true, fan: 9}

  - id: xinjin/no-dragon-without-like-pairs
    about: Four 7s in an ordinary hand are no 龙.
    rules: [fan/dragon]
    hand: {cards: 7S 7H 7D 7C 8H 6S 5S 9C}
    expect: {win: true, points: 22, fan: 0}

  - id: xinjin/lone-pair
    about: Three threes and two 5s are 金钩钓, which adds 3 番 to the three of the melds.
    rules: [fan/lone-pair, fan/three-laid]
    hand: {cards: 5H 5S, melds: [9S 9H 9D, 8S 8H 8C, 2S 2H 2C]}
    expect: {win: true, points: 33, fan: 6}

  - id: xinjin/lone-sevens
    about: Two 7s are 金钩钓 too, although they would pair anyway.
    rules: [fan/lone-pair]
    hand: {cards: 7H 7S, melds: [9S 9H 9D, 8S 8H 8C, 2S 2H 2C]}
    expect: {win: true, fan: 6}

  - id: xinjin/lone-pair-of-two-ranks
    about: A 4 and a 10 beside three threes win, and are not 金钩钓.
    rules: [fan/lone-pair]
    hand: {cards: 4H 10S, melds: [9S 9H 9D, 8S 8H 8C, 2S 2H 2C]}
    expect: {win: true, fan: 3}

  - id: xinjin/lone-pair-after-eating
    about: With an eaten pair among the melds, two 5s do not complete the hand.
    rules: [fan/lone-pair, group/complete]
    hand: {cards: 5H 5S, melds: [9S 9H 9D, 8S 8H 8C, 2H QS]}
    expect: {win: false}

  - id: xinjin/lone-pair-needs-points
    about: 金钩钓 with 17 points does not win.
    rules: [fan/lone-pair, points/minimum]
    hand: {cards: 5H 5S, melds: [9S 9H 9C, AS AH AC, 2S 2H 2C]}
    expect: {win: false}

  - id: xinjin/red-50
    about: Exactly 50 red points are 3 番, and one black card in the hand does not stop a red one winning.
    rules: [fan/red-50, win/odd-colour]
    hand: {cards: 10H 4H 10D 4D 9H 5H 6S 8H}
    expect: {win: true, points: 50, fan: 3}

  - id: xinjin/red-51
    about: 51 red points score nothing.
    rules: [fan/red-50]
    hand: {cards: 10H 4H 10D 4D 8H 6H 5S 9H}
    expect: {win: true, points: 51, fan: 0}

  - id: xinjin/black-50
    about: Exactly 50 in black cards wins with 6 points, for 3 番.
    rules: [fan/black-50]
    hand: {cards: 10S 4S 10C 4C 9S 5S 6H 8S}
    expect: {win: true, points: 6, fan: 3}

  - id: xinjin/black-49
    about: 49 in black cards does not make up for the points.
    rules: [fan/black-50, points/minimum]
    hand: {cards: 10S 4S 10C 4C 9S 5S 7H 7S}
    expect: {win: false}

  - id: xinjin/odd-colour
    about: A red hand may not win on a black card.
    rules: [win/odd-colour]
    hand: {cards: 10H 4H 10D 4D 9H 5H 8H 6S}
    expect: {win: false}

  - id: xinjin/odd-colour-on-the-deal
    about: Dealt to the dealer, the same cards have no winning card to bar, and score 红50 and 天走.
    rules: [win/odd-colour, fan/tianzou]
    hand: {seat: 0, cards: 10H 4H 10D 4D 9H 5H 8H 6S, source: deal}
    expect: {win: true, fan: 6}
