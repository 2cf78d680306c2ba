# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-long
version: 1
extends: doushisi-shared
title:
  en: 斗十四 with long cards
source: 长牌规则
options: {chi_from: own-flip, hu_on_discard: false}

rules:
  # Shared rules that have another basis or source in this game.
  - {id: table/players, source: 长牌版游戏术语}
  - {id: deal/hands, set: {dealer_cards: 12, other_cards: 11}}
  - {id: group/pair, source: 长牌版游戏术语}
  - {id: group/complete, source: 长牌版游戏术语}
  - {id: group/count, source: 长牌版游戏术语}
  - {id: stock/steal-end, basis: stated, source: 长牌版游戏术语}
  - {id: special/steal, source: 长牌版游戏术语}
  - {id: special/no-group, source: 长牌版游戏术语}
  - {id: opening/hu, source: 长牌版游戏术语}
  - {id: opening/hu-after-steal, basis: stated, source: 长牌版游戏术语}
  - {id: bao/allowed, source: 长牌版游戏术语}
  - {id: claim/priority, basis: stated}
  - {id: chi/pair, source: 长牌版游戏术语}
  - {id: peng/two-alike, source: 长牌版游戏术语}
  - {id: gang/forms, source: 长牌版游戏术语}
  - {id: gang/four-in-hand, source: 长牌版游戏术语}
  - {id: source/dihu, source: 长牌版游戏术语}
  - {id: points/count, source: 长牌版游戏术语}
  - id: points/minimum
    option: {name: min_points, default: 28, range: [0, 1000], probe: [0, 20, 27, 29, 40]}
  - id: points/dealer-minimum
    option: {name: dealer_min_points, default: 30, range: [0, 1000], probe: [0, 28, 29, 31, 40]}

  - id: peng/draw
    basis: derived
    source: 长牌版游戏术语
    why:
      en: This game's text mentions no draw, but without one the hand could never make its groups. The poker games draw too.

  - id: gang/claim
    basis: derived
    why:
      en: The text ranks 杠 among the claims on a card, and likens it to mahjong's.

  - id: points/inclusive
    basis: derived
    why:
      en: The rules say "at least". The glossary says "more than", but it uses the same words for the 56-card minimum, which it then includes.

  - id: win/on-draw
    basis: ruling
    option:
      name: hu_on_draw
      default: true
      values:
        true:
          text:
            en: The player may win with it.
        false:
          text:
            en: The player may not win with it.
    text:
      en: A card drawn into the hand after the opening may complete it.
    why:
      en: The text has wins come from flips, to rule out discards. Yet it lets 天胡 follow a steal, and does not mention other replacements.
    rival:
      en: The text is taken at its word, and only a flip or the deal can win.

  # The rules of this game alone.
  - id: deck/size
    basis: stated
    text:
      en: The deck has {deck_size} long cards.

  - id: deck/cards
    basis: ruling
    set:
      copies: 4
      kinds: [1-1, 1-2, 1-3, 1-4, 1-5, 1-6, 2-2, 2-3, 2-4, 2-5, 2-6, 3-3, 3-4, 3-5, 3-6, 4-4, 4-5, 4-6, 5-5, 5-6, 6-6]
      names: {
        1-1: 地牌, 1-2: 丁丁, 1-3: 和牌, 1-4: 幺四, 1-5: 猫猫, 1-6: 高脚, 2-2: 长二,
        2-3: 拐子, 2-4: 二红, 2-5: 黑七, 2-6: 平八, 3-3: 长三, 3-4: 红七, 3-5: 三五,
        3-6: 黑九, 4-4: 人牌, 4-5: 红九, 4-6: 四六, 5-5: 梅子, 5-6: 斧头, 6-6: 天牌}
    text:
      en: "Each card shows a throw of two dice, and there are {copies} copies of every throw. Their names, which vary from town to town, are: {names}."
    why:
      en: The text gives only the number of cards and the name of the deck, 幺地人. This is the deck used in Sichuan.
    rival:
      en: Another local deck of the same size is meant.

  - id: deck/values
    basis: ruling
    set:
      card_values: {
        1-1: 2, 1-2: 3, 1-3: 4, 1-4: 5, 1-5: 6, 1-6: 7, 2-2: 4,
        2-3: 5, 2-4: 6, 2-5: 7, 2-6: 8, 3-3: 6, 3-4: 7, 3-5: 8,
        3-6: 9, 4-4: 8, 4-5: 9, 4-6: 10, 5-5: 10, 5-6: 11, 6-6: 12}
    text:
      en: "A card's value is its number of pips: {card_values}."
    why:
      en: The text adds cards up without saying what each is worth.
    rival:
      en: Some cards have a conventional value, or can stand for others.

  - id: deck/kinds
    basis: ruling
    text:
      en: Only copies of one card are of a kind. So 2-6 and 3-5 pair with the same cards, but make no set together.
    why:
      en: The text asks for cards that are the same, and the cards have different names and faces.
    rival:
      en: All cards of one value are of a kind.

  - id: dealer/call
    basis: stated
    text:
      en: One player's call (叫庄) settles who deals each hand. No procedure is given, so the table names the dealer.

  - id: group/identical-sevens
    basis: ruling
    option:
      name: identical_sevens
      default: true
      values:
        true:
          text:
            en: They are a pair.
        false:
          text:
            en: They are no pair, in the hand or for 吃.
    text:
      en: Two copies of one card may add up to {pair_sum}.
    why:
      en: The text asks nothing of a pair but its sum.
    rival:
      en: Identical cards serve for 碰 only, so a pair needs two different ones.

  - id: special/cards
    basis: stated
    source: 长牌版游戏术语
    set: {special_cards: [1-2, 5-6]}
    text:
      en: "The special cards are: {special_cards}."

  - id: points/red-pips
    basis: ruling
    set:
      red_pips: {
        1-1: 2, 1-2: 1, 1-3: 1, 1-4: 5, 1-5: 1, 1-6: 1, 2-2: 0,
        2-3: 0, 2-4: 4, 2-5: 0, 2-6: 0, 3-3: 0, 3-4: 4, 3-5: 0,
        3-6: 0, 4-4: 8, 4-5: 4, 4-6: 4, 5-5: 0, 5-6: 0, 6-6: 6}
    text:
      en: "Every 1 and every 4 is red, and so are half the pips of 6-6. The red pips of each card are: {red_pips}."
    why:
      en: The text does not describe the cards. These are the colours of the Sichuan deck, as of Chinese dice and dominoes.
    rival:
      en: A deck printed in other colours counts differently.

  - id: points/cards
    basis: ruling
    option:
      name: points
      default: red-pips
      values:
        red-pips:
          set: {card_points: {value: red_pips}}
          text:
            en: They are its red pips.
        red-pips-doubled:
          set: {card_points: {value: red_pips}, wholly_red: [1-1, 1-4, 4-4], wholly_red_times: 2}
          text:
            en: They are its red pips, multiplied by {wholly_red_times} for a wholly red card ({wholly_red}).
        all-pips:
          set: {card_points: {value: card_values}}
          text:
            en: They are all its pips.
    text:
      en: Each card is worth some points.
    why:
      en: The text never says what a point is. Six pairs always hold 84 pips, so a minimum makes sense only for the red ones, which the 56-card game counts too.
    rival:
      en: Every pip counts, or the wholly red cards count twice, as in some online rooms.

  - id: points/set-floor
    basis: ruling
    option: {name: set_floor, default: 0, range: [0, 1000], probe: [4, 10, 16]}
    text:
      en: A three or a four on the table is worth the points of its cards, and never less than {set_floor}.
    why:
      en: The text gives sets no value of their own.
    rival:
      en: A set is worth at least 10, as in some online rooms.

  - id: points/aside
    basis: ruling
    option:
      name: aside_points
      default: true
      values:
        true:
          text:
            en: Their points count for that player.
        false:
          text:
            en: Their points do not count.
    text:
      en: Cards laid aside stay in front of the player who stole them.
    why:
      en: The text leaves these cards out of the groups, and then adds up all the points.
    rival:
      en: They are left out of the points as well.

  - id: points/tianhu
    basis: stated
    source: 长牌版游戏术语
    text:
      en: A win on the deal needs its points, like any other.

  - id: points/dihu
    basis: derived
    source: 长牌版游戏术语
    text:
      en: 地胡 needs its points too.
    why:
      en: The text calls it a win, and excuses no win from the points, not even 天胡.

  - id: fan/tianhu
    basis: stated
    source: 长牌版游戏术语
    pattern: {when: {source: deal}, fan: 3}
    text:
      en: A win on the deal (天胡) scores {fan} 番.

  - id: fan/dihu
    basis: stated
    source: 长牌版游戏术语
    pattern: {when: {source: {value: dihu}}, fan: 2}
    text:
      en: 地胡 scores {fan} 番.

  - id: piao/doubles
    basis: stated
    source: 长牌版游戏术语
    set: {piao_times: 2}
    text:
      en: Before the deal each player may choose 漂, which multiplies their wins and losses by {piao_times}.

  - id: piao/both
    basis: ruling
    source: 长牌版游戏术语
    option:
      name: piao
      default: each
      values:
        each:
          text:
            en: What that loser owes is multiplied once for each of them.
        once:
          text:
            en: What that loser owes is multiplied only once.
    text:
      en: The winner and a loser may both have chosen 漂.
    why:
      en: The text doubles a player's wins and losses without saying how two such choices combine. Each should have its effect.
    rival:
      en: A payment doubles once if either player chose it.
