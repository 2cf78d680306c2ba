# yaml-language-server: $schema=../schema/rules.schema.json
# What the three games share. Each game's own file raises a ruling to `stated` where its text has it.
name: doushisi-shared
abstract: true
engine: cards
published: 斗十四游戏规则
chapters: [table, deck, deal, dealer, group, stock, special, opening, tou, bao, turn, flip, small-hand,
  claim, chi, peng, gang, win, source, points, waiver, fan, pay, piao]

rules:
  - id: table/players
    basis: stated
    set: {table_sizes: [4]}
    text:
      en: The game is for {table_sizes} players.

  - id: table/fewer-players
    basis: ruling
    set: {smaller_tables: [2, 3]}
    text:
      en: It may also be played by {smaller_tables}, with the same deck and hands and a longer stock.
    why:
      en: The text deals for a full table only, but nothing in the play depends on it.
    rival:
      en: The game needs a full table.

  - id: table/order
    basis: ruling
    text:
      en: The dealer is seat 0. Play goes counter-clockwise, up through the seat numbers. The previous seat is the one that plays just before yours.
    why:
      en: This game's text gives no direction. The 52-card game goes counter-clockwise, as mahjong does.
    rival:
      en: Play goes clockwise.

  - id: deal/hands
    basis: stated
    text:
      en: The dealer is dealt {dealer_cards} cards and each other player {other_cards}. The rest are the stock, {full_stock} cards at a full table.

  - id: dealer/first
    basis: ruling
    text:
      en: The table chooses who deals, or shuffles, the first hand.
    why:
      en: The text gives no procedure for the first hand.
    rival:
      en: A draw or a throw of dice decides.

  - id: group/pair
    basis: stated
    set: {pair_sum: 14}
    text:
      en: A pair is two cards whose values add up to {pair_sum}.

  - id: group/sevens
    basis: derived
    text:
      en: Two cards that are each worth half of {pair_sum} are a pair.
    why:
      en: Their values make the sum, and no other card could pair with them.

  - id: group/meld
    basis: derived
    text:
      en: A meld is an eaten pair, or three or four of a kind, laid on the table. Each meld is one group, and a three or a four needs no partner.
    why:
      en: Only then do the draws that the texts give leave a hand with the right number of cards.

  - id: group/concealed-three
    basis: derived
    text:
      en: Three of a kind still in the hand is not a group.
    why:
      en: A three counts only with the draw that comes from laying it. Without that card the hand is one short.

  - id: group/complete
    basis: derived
    text:
      en: A hand is complete when all its concealed cards fall into pairs. Only a complete hand can win.
    why:
      en: The text asks for a number of groups, which the cards dealt can make only two by two.

  - id: group/count
    basis: stated
    text:
      en: A complete hand has {groups} groups, melds included. A player about to discard or win holds two cards for each group not yet laid, and a waiting player one card fewer.

  - id: stock/flip-end
    basis: ruling
    text:
      en: A flip takes the top card of the stock, as does a card drawn in place of a flip. Every other draw is a replacement, taken one card at a time.
    why:
      en: The text does not say which end is flipped. The top is the usual one.
    rival:
      en: Cards are flipped from the bottom, or from anywhere in the stock.

  - id: stock/steal-end
    basis: ruling
    option:
      name: replacements_from
      default: top
      values:
        top:
          text:
            en: It comes from the top of the stock.
        bottom:
          text:
            en: It comes from the bottom of the stock.
    text:
      en: A steal (偷) is followed by a replacement.
    why:
      en: This game's text does not say which end is drawn. The other two games take the top card.
    rival:
      en: Replacements come from the bottom, as in mahjong.

  - id: stock/peng-end
    basis: ruling
    reads: [replacements_from]
    text:
      en: The replacement after a 碰 comes from the same end of the stock as the one after a steal.
    why:
      en: This game's text does not say which end is drawn after a 碰. The 56-card game uses one end for both.
    rival:
      en: It comes from the other end.

  - id: stock/gang-end
    basis: ruling
    reads: [replacements_from]
    text:
      en: The replacements after a 杠 come from the same end of the stock as the one after a steal.
    why:
      en: No text says which end is drawn after a 杠, and one end for all replacements is simplest.
    rival:
      en: They come from the other end, as in mahjong.

  - id: stock/enough
    basis: ruling
    text:
      en: A 碰, a 杠 or the steal of a three is legal only if the stock holds as many cards as it draws. Special cards count.
    why:
      en: The text ignores the end of the stock. A move that could not be finished would only spoil the hand for the others.
    rival:
      en: The move is legal, and the hand is void when its draw fails.

  - id: stock/last-card
    basis: ruling
    text:
      en: The last card of the stock may be claimed and won on, like any other.
    why:
      en: The text ignores the end of the stock, and sets no card apart.
    rival:
      en: The hand ends as soon as the stock is empty.

  - id: stock/void
    basis: ruling
    text:
      en: When a flip or a draw finds the stock empty, the hand is void and nobody pays.
    why:
      en: The text has no end but a win. A void hand is the custom in related games.
    rival:
      en: The dead cards are shuffled into a new stock, or players who are not ready pay those who are.

  - id: special/steal
    basis: stated
    text:
      en: A special card in the hand is stolen (偷). It is laid aside, and a replacement is drawn.

  - id: special/at-once
    basis: ruling
    text:
      en: The steal happens at once, with no decision, and again if the replacement is special too.
    why:
      en: A special card belongs to no group, so a hand that kept one could never win.
    rival:
      en: The player chooses when to steal, and may discard the card instead.

  - id: special/order
    basis: ruling
    text:
      en: After the deal, and before anything else, each seat steals in turn from the dealer. Each finishes before the next begins.
    why:
      en: The order decides who gets which card, and the text gives none.
    rival:
      en: Players steal one card each, round the table, or wait for their first turn.

  - id: special/flipped
    basis: ruling
    option:
      name: flipped_special
      default: draw
      values:
        draw:
          text:
            en: They draw its replacement into the hand, and take a turn.
        flip-again:
          text:
            en: They then flip again.
    text:
      en: A player who flips a special card lays it aside.
    why:
      en: The text describes steals from the hand only. A flipped card is treated in the same way.
    rival:
      en: The card is set aside and the next one is flipped, so that nothing enters the hand.

  - id: special/no-group
    basis: stated
    text:
      en: Cards laid aside belong to no group.

  - id: opening/order
    basis: ruling
    text:
      en: Before the first discard, each seat in turn from the dealer has its opening, in which it may steal a three or declare where the game allows. Then the dealer takes a turn.
    why:
      en: This game's text gives no order. This is the order of the 52-card game.
    rival:
      en: Players speak in any order until the dealer discards.

  - id: opening/pass
    basis: ruling
    text:
      en: A seat ends its opening by passing or declaring, and gets no second one. A seat that could only pass is not asked.
    why:
      en: One round gives everyone their chance, and has a clear end.
    rival:
      en: A player who has passed may still speak, up to the dealer's first discard.

  - id: opening/hu
    basis: stated
    text:
      en: The dealer, and nobody else, may win (胡) in the opening, with a winning hand as dealt.

  - id: opening/hu-after-steal
    basis: ruling
    text:
      en: A win in the opening is a win on the deal even if the dealer has stolen first.
    why:
      en: The long-card text says so. This game's text speaks only of a hand that is complete from the start.
    rival:
      en: After a steal it is an ordinary win on a draw.

  - id: tou/three
    basis: ruling
    set: {tou_draws: 1}
    option:
      name: tou_three
      default: false
      values:
        false:
          text:
            en: This is not allowed.
        true:
          text:
            en: This is allowed in the opening.
    text:
      en: To steal a three (偷) is to lay three of a kind from the hand and draw {tou_draws}.
    why:
      en: This game's text has steals of certain cards only, which are the special ones.
    rival:
      en: A three may be stolen, as in the 52-card game.

  - id: tou/again
    basis: ruling
    text:
      en: A seat that steals a three in the opening then chooses again.
    why:
      en: The replacement may give it another three, a ready hand or a win.
    rival:
      en: Each seat has one action in the opening.

  - id: tou/like-peng
    basis: ruling
    text:
      en: A stolen three is like one made by 碰, and may take a fourth card.
    why:
      en: The two look the same on the table, and no text tells them apart once laid.
    rival:
      en: Only a three made by 碰 may become a four.

  - id: tou/in-turn
    basis: ruling
    text:
      en: Where a three may be stolen, it may also be stolen after any draw into the hand.
    why:
      en: A three that forms later in the hand could otherwise be laid only with luck.
    rival:
      en: Threes are stolen in the opening only.

  - id: bao/allowed
    basis: stated
    option:
      name: bao
      default: true
      values:
        true:
          text:
            en: A player with a ready hand may do so.
        false:
          text:
            en: This game has no such declaration.
    text:
      en: To declare (报) is to announce that one card will win the hand.

  - id: bao/timing
    basis: ruling
    text:
      en: A declaration is made in the opening, never after the dealer's first discard.
    why:
      en: This game's text does not say when to declare. This is the limit in the 52-card game.
    rival:
      en: A player may declare whenever their hand becomes ready.

  - id: bao/ready
    basis: ruling
    text:
      en: A waiting hand is ready if some ordinary card of the deck, flipped, would make it a winning hand, with its points where the game counts them.
    why:
      en: No text defines a ready hand. A declaration freezes the hand, so it should be able to win as it stands.
    rival:
      en: It is enough to be one card from complete, whatever the points.

  - id: bao/live-wait
    basis: ruling
    text:
      en: A card does not make a hand ready if the player holds every copy of it, in the hand and in melds.
    why:
      en: The player can see that such a card will never come.
    rival:
      en: Only the shape of the hand matters.

  - id: bao/dealer
    basis: ruling
    text:
      en: The dealer is ready if some discard would leave a ready hand.
    why:
      en: The dealer holds one card more than a waiting hand. The 52-card text settles it in this way.
    rival:
      en: The dealer cannot declare.

  - id: bao/dealer-discard
    basis: ruling
    text:
      en: A dealer who has declared must make such a discard. The card discarded no longer counts as held.
    why:
      en: Any other discard would make the declaration false.
    rival:
      en: The dealer may discard anything, at their own risk.

  - id: bao/no-melds
    basis: ruling
    text:
      en: A player who has declared may only win or pass when a card is shown, and may neither make a 杠 nor steal a three.
    why:
      en: The long-card text likens the declaration to mahjong's, which freezes the hand.
    rival:
      en: A declared player may still lay melds, at least those that leave the hand ready.

  - id: bao/discard-drawn
    basis: ruling
    text:
      en: After a draw, a player who has declared either wins or discards the card drawn.
    why:
      en: The long-card text likens the declaration to mahjong's, which freezes the hand.
    rival:
      en: Any discard will do that leaves the hand ready.

  - id: turn/owner
    basis: ruling
    text:
      en: A turn belongs to the one player who holds an even number of cards. Nobody else may act in it, and it cannot be passed.
    why:
      en: The texts take turns for granted. The extra card has to leave the hand before play can go on.
    rival:
      en: Other players may lay cards from their hands at any time.

  - id: turn/discard
    basis: ruling
    text:
      en: Any concealed card may be discarded, and the discard ends the turn.
    why:
      en: No text limits the choice.
    rival:
      en: A player may not discard a card like the one just claimed.

  - id: turn/after-opening
    basis: ruling
    set: {turn.opening: [discard, gang-four]}
    text:
      en: In the turn after the opening, the dealer discards or, where the game allows, lays four of a kind. It is too late to win on the deal or to steal a three, and too early to add to one.
    why:
      en: The dealer has just had the opening for those moves, and has drawn nothing since. Four of a kind can be laid no sooner than this.
    rival:
      en: A dealer who does not win must discard at once, or this turn is like any other.

  - id: turn/after-chi
    basis: ruling
    set: {turn.chi: [discard]}
    text:
      en: After a 吃 the player can only discard, even with a complete hand.
    why:
      en: The 52-card text has a discard follow 吃, and a player who could win on the card had the chance to claim it for that.
    rival:
      en: The player may win or lay a 杠, as after a draw.

  - id: turn/after-draw
    basis: ruling
    set: {turn.draw: [discard, hu, gang-four, gang-one, tou]}
    text:
      en: After a draw into the hand the player may discard or, where the game allows, win, make a 杠 from the hand or steal a three.
    why:
      en: No text lists the moves of a turn. A new card may open any of them.
    rival:
      en: The player must discard after the draw.

  - id: flip/next
    basis: ruling
    text:
      en: A card that nobody claims is dead. The seat after the one that showed it then flips a card from the stock.
    why:
      en: This game's text speaks of flips without saying when they happen. This is how the poker games go.
    rival:
      en: A player whose flip is not claimed flips again.

  - id: flip/stays-out
    basis: ruling
    text:
      en: A flipped card never enters a hand, except to win.
    why:
      en: This game's text has flipped cards claimed, and never kept. The 52-card text forbids keeping them.
    rival:
      en: The flipper may keep the card and discard another.

  - id: claim/window
    basis: ruling
    text:
      en: Every discard and every flip is offered to the table. The flipper may claim their own flip, but a discarder may not claim their own discard.
    why:
      en: This game's text says who may claim for some claims only. The 56-card text offers each card in this way.
    rival:
      en: The flipper has first refusal, and the others may claim only what is left.

  - id: claim/optional
    basis: ruling
    text:
      en: Nobody has to claim, and passing costs nothing. A seat that could only pass is not asked.
    why:
      en: The texts say what players may claim, never that they must.
    rival:
      en: A win must be taken, or a player who passes a card may not claim its like until their next turn.

  - id: claim/priority
    basis: ruling
    set: {claim_order: [hu, gang, peng, chi]}
    text:
      en: "All claims on a card are collected, and the highest takes it. From the highest down they are: {claim_order}."
    why:
      en: This game's text does not rank the claims. This is the order of the long-card game.
    rival:
      en: The first player to speak, or the first in playing order, takes the card.

  - id: claim/tie
    basis: ruling
    text:
      en: Between equal claims the first in playing order takes the card, counting from the flipper, or from the seat after the discarder.
    why:
      en: No text settles a tie. The nearest seat is the custom in related games.
    rival:
      en: The count starts from the dealer, or the flipper comes last.

  - id: claim/one-winner
    basis: ruling
    text:
      en: A hand has one winner, even when several players claim the card to win.
    why:
      en: The texts never speak of more than one.
    rival:
      en: Everyone who can win on the card does, as in Sichuan mahjong.

  - id: claim/turn
    basis: ruling
    text:
      en: A player who melds a claimed card takes a turn, and the seats in between lose theirs.
    why:
      en: The claimer has a card to discard, and play follows the last card shown.
    rival:
      en: After the discard, play goes back to where it was interrupted.

  - id: chi/pair
    basis: stated
    text:
      en: To eat (吃) is to lay the card shown with a card from the hand that pairs with it.

  - id: chi/source
    basis: stated
    option:
      name: chi_from
      default: own-and-previous
      values:
        own-flip:
          set: {chi_sources: [own-flip]}
          text:
            en: You may eat your own flip, and nothing else.
        own-flip-and-discard:
          set: {chi_sources: [own-flip, previous-discard]}
          text:
            en: You may eat your own flip and the previous seat's discard.
        own-and-previous:
          set: {chi_sources: [own-flip, previous-discard, previous-flip]}
          text:
            en: You may eat your own flip, and the previous seat's discard or flip.
    text:
      en: Not every card shown may be eaten.

  - id: chi/spare-card
    basis: derived
    set: {chi_least_cards: 3}
    text:
      en: Eating needs at least {chi_least_cards} cards in the hand.
    why:
      en: A player who ate with their last card would have nothing to discard.

  - id: chi/no-draw
    basis: derived
    text:
      en: Nothing is drawn after a 吃.
    why:
      en: A pair takes one card from the hand and the discard another, which keeps the count.

  - id: peng/two-alike
    basis: stated
    text:
      en: To 碰 is to lay the card shown, whoever showed it, with two of its kind from the hand.

  - id: peng/draw
    basis: stated
    set: {peng_draws: 1}
    text:
      en: After a 碰 the player draws {peng_draws}.

  - id: gang/forms
    basis: stated
    option:
      name: gang
      default: direct
      values:
        direct:
          set: {gang_forms: [direct, onto-three]}
          text:
            en: It may be made directly from cards in the hand, as well as from a three on the table.
        onto-three:
          set: {gang_forms: [onto-three]}
          text:
            en: It is made only by adding to your own three on the table.
        none:
          set: {gang_forms: []}
          text:
            en: This game has none.
    text:
      en: A 杠 is four of a kind laid on the table.

  - id: gang/claim
    basis: stated
    text:
      en: Where a 杠 may be made directly, a player with three of a kind in the hand may claim the fourth, whoever showed it.

  - id: gang/four-in-hand
    basis: stated
    text:
      en: Where a 杠 may be made directly, a player may lay four of a kind from the hand.

  - id: gang/direct-draw
    basis: derived
    set: {direct_gang_draws: 2}
    text:
      en: After a 杠 made directly the player draws {direct_gang_draws}.
    why:
      en: With a single draw, as in mahjong, the hand would be a card short and could never be complete.

  - id: gang/own-flip
    basis: ruling
    text:
      en: A player who flips the fourth card of their own three on the table may add it (巴). Nobody may add a card that another player showed.
    why:
      en: This game's text only likens its 杠 to mahjong's, where a player adds to a three from their own draw.
    rival:
      en: A three on the table cannot grow, or it may take anyone's card.

  - id: gang/from-hand
    basis: ruling
    text:
      en: After a draw into the hand, a player may add a card from the hand to their own three on the table.
    why:
      en: This game's text only likens its 杠 to mahjong's, which allows it. So does the 52-card game.
    rival:
      en: Only the card just drawn may be added, or none.

  - id: gang/after-tou
    basis: ruling
    text:
      en: The draw that follows the steal of a three in your turn also lets you add a card to a three.
    why:
      en: The 52-card text lists the draws that allow it, but it has no steal during a turn. Here all such draws are alike.
    rival:
      en: The list is complete, so a steal does not allow it.

  - id: gang/added-draw
    basis: derived
    set: {added_gang_draws: 1}
    text:
      en: After adding a card to a three the player draws {added_gang_draws}.
    why:
      en: The four is still one group, so the player needs one card to have something to discard.

  - id: gang/not-eaten
    basis: ruling
    text:
      en: Eaten cards never join a 杠.
    why:
      en: The 52-card text says so. Taking a card from an eaten pair would break that group.
    rival:
      en: Any four of a kind that a player holds may be gathered into a 杠.

  - id: gang/no-robbing
    basis: ruling
    text:
      en: The cards of a 杠 from the hand are not offered to the table, so nobody can win on them.
    why:
      en: The texts let players claim flips and discards only.
    rival:
      en: A card added to a three may be robbed for a win, as in mahjong.

  - id: win/on-flip
    basis: stated
    text:
      en: A player may win (胡) on any flipped card, their own or another's, that gives them a winning hand.

  - id: win/on-discard
    basis: stated
    option:
      name: hu_on_discard
      default: true
      values:
        true:
          text:
            en: The player may win on it.
        false:
          text:
            en: The player may not win on it.
    text:
      en: Another player's discard may be the card that completes a hand.

  - id: win/on-draw
    basis: ruling
    text:
      en: A player may win with a card drawn into the hand.
    why:
      en: This game's text has a discard follow the draw, and does not consider a draw that completes the hand.
    rival:
      en: Only a card shown on the table can be won on.

  - id: win/ends-hand
    basis: ruling
    text:
      en: A game is one hand, and the first win ends it.
    why:
      en: This game's text does not say what follows a win. The poker games stop there.
    rival:
      en: The others play on, as in Sichuan mahjong.

  - id: source/kinds
    basis: ruling
    text:
      en: Every win has one source. It is the deal, a draw into the hand after the opening, the first discard, another discard, the first flip or another flip.
    why:
      en: The texts name special wins one by one. A single source for each win keeps them from overlapping.
    rival:
      en: One win may count under several of these names.

  - id: source/first-discard
    basis: ruling
    text:
      en: The first discard is the dealer's first, whatever came before it.
    why:
      en: No text says that a steal, a declaration or a 杠 spoils it.
    rival:
      en: It counts only if nothing has been laid since the deal.

  - id: source/first-flip
    basis: ruling
    text:
      en: A hand has at most one first flip. It is the earliest ordinary card flipped by a seat other than the dealer's, whoever wins on it.
    why:
      en: The long-card text speaks of the first card that a non-dealer turns up, and does not consider special cards or earlier claims.
    rival:
      en: Each non-dealer has a first flip of their own, or any earlier claim spoils it.

  - id: source/dihu
    basis: stated
    option:
      name: dihu
      default: first-flip
      values:
        first-flip:
          text:
            en: Its source is the first flip.
        first-discard:
          text:
            en: Its source is the first discard.
    text:
      en: 地胡 is a win at the very start of play.

  - id: points/count
    basis: stated
    text:
      en: A hand's points are added up over its concealed cards, its melds and the winning card.

  - id: points/minimum
    basis: stated
    text:
      en: A player other than the dealer needs {min_points} points to win.

  - id: points/dealer-minimum
    basis: stated
    text:
      en: The dealer needs {dealer_min_points} points to win.

  - id: points/inclusive
    basis: stated
    text:
      en: A hand with exactly the minimum has enough points.

  - id: fan/sum
    basis: ruling
    text:
      en: The 番 of all the winner's patterns are added up. A win with none is a 小胡.
    why:
      en: This game's text does not say how patterns combine. In the 52-card game they add up.
    rival:
      en: Only the highest pattern counts.

  - id: fan/cap
    basis: ruling
    option:
      name: fan_cap
      default: null
      range: [0, 1000]
      probe: [0, 1, 2, 3, 4, 5]
      values:
        null:
          text:
            en: Here there is none.
        number:
          text:
            en: A sum above {fan_cap} counts as {fan_cap}.
    text:
      en: A table may agree on a cap for the 番 of a hand.
    why:
      en: No text sets a cap for the whole table.
    rival:
      en: The 番 are capped, as many tables do to limit losses.

  - id: fan/bao
    basis: ruling
    pattern: {when: {declared: true}, fan: 1}
    text:
      en: A winner who declared (报) scores {fan} 番.
    why:
      en: This game's text gives a declaration no value. This is its value in the 52-card game.
    rival:
      en: A declaration scores nothing, or more.

  - id: pay/scale
    basis: ruling
    option:
      name: scale
      default: doubling
      values:
        doubling:
          set: {share: {base: 1, times: 2}}
          text:
            en: Each 番 multiplies it by {share.times}.
        linear:
          set: {share: {base: 1, plus: 1}}
          text:
            en: Each 番 adds {share.plus} to it.
    text:
      en: Counted in stakes, the share for a win with no 番 is {share.base}.
    why:
      en: This game's text has no scale of payments. This is the scale of the 52-card game.
    rival:
      en: Each 番 adds one stake.

  - id: pay/losers
    basis: ruling
    text:
      en: Each loser owes the winner one share.
    why:
      en: This game's text does not say who pays. In the 52-card game every loser does.
    rival:
      en: The dealer pays and receives more than the others.

  - id: pay/discarder
    basis: ruling
    option:
      name: discarder_pays
      default: all
      values:
        all:
          text:
            en: The discarder pays what every loser owes.
        own:
          text:
            en: Only the discarder pays, and only what they owe themselves.
        share:
          text:
            en: Every loser pays, as for a win on a flip.
    text:
      en: A win on another player's discard is a 放炮.
    why:
      en: This game's text does not say who pays for it. The 52-card game charges the discarder with everything.
    rival:
      en: The discarder pays their own share only, or all the losers pay.
