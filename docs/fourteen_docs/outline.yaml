# The order in which the account tells the rules. A table skips those that it lacks or has off.
# Each section has parts, and a part has any of these:
#   heading   a chapter, whose title it takes
#   text      paragraphs of rules
#   patterns  a list of the patterns that bear on `winning`, or on `scoring`
#   figure    a picture or an example
#   deciding  fine points that decide a win or a payment, and so are on the sheet
#   fine      the other fine points
# A rule that is not named here follows the last rule of its chapter.
dice:
  aim:
    - text: [[main/dice, target/first, game/win]]
  players:
    - text: [[table/players, table/dice, table/turns, table/order]]
      fine: [table/limit]
  play:
    - heading: throw
      text: [[throw/roll, throw/keep, throw/last-pair], [main/exact, main/miss]]
      figure: four-throws
      deciding: [throw/lone-die, throw/overshoot]
    - heading: target
      text: [[target/naming, target/any-point, target/range, target/keep], [target/shared, target/next-player]]
      fine: [target/bounds]
    - heading: etouffee
      text:
        - [main/one-off, main/after-lone-die, throw/one-off-pair]
        - [etouffee/dice, etouffee/compulsory, etouffee/exact, etouffee/one-off, etouffee/miss]
        - [double/dice, double/compulsory, double/exact, double/miss, etouffee/throws]
      figure: flow
      deciding: [etouffee/after-lone-die]
      fine: [main/all-thrown]
    - heading: convaincante
      text:
        - [convaincante/main, convaincante/automatic, convaincante/etouffee]
        - [saved/earned, saved/count, saved/use, saved/reroll, saved/lapse]
      figure: convaincante
      deciding: [saved/last-die, saved/main-only]
    - heading: petarde
      text: [[petarde/attempt, petarde/any-total], [petarde/verdict, petarde/hit, petarde/miss]]
      fine: [petarde/before-last-throw, petarde/skip-clears]
  winning:
    - text: [[game/win, double/scores-stand]]
  scoring:
    - text: [[game/negative-scores]]
      figure: scoring
cards:
  aim:
    - text: [[group/complete, group/pair, group/sevens, group/identical-sevens]]
      figure: complete-hand
    - text: [[group/meld, group/count, points/count]]
      deciding: [group/concealed-three]
      fine: [group/hand-size]
  players:
    - text: [[table/players, table/fewer-players, table/order], [deck/size, deck/cards, deck/jokers, deck/values, deck/kinds]]
      figure: deck
      fine: [deck/glossary]
  deal:
    - text:
        - [dealer/call, dealer/first, dealer/cutter, dealer/cut, dealer/count-from, dealer/winner]
        - [piao/doubles, deal/hands, small-hand/seat]
      fine: [dealer/after-void, piao/none]
    - heading: special
      text: [[special/cards, special/steal, special/order, special/no-group, special/not-wild]]
      fine: [special/at-once]
  play:
    - heading: opening
      text: [[opening/order, tou/three, tou/in-turn, opening/gang]]
      fine: [opening/pass, tou/again, tou/from-four, tou/like-peng]
    - heading: bao
      text: [[bao/allowed, bao/timing, bao/dealer, bao/no-melds, bao/discard-drawn]]
      deciding: [bao/ready]
      fine: [bao/live-wait, bao/dealer-discard]
    - heading: flip
      text:
        - [turn/after-opening, turn/discard, flip/next, flip/stays-out, special/flipped]
        - [small-hand/turn, small-hand/draw]
      fine: [turn/owner, small-hand/claims]
    - heading: claim
      text:
        - [claim/window]
        - [chi/pair, chi/source, chi/no-draw, turn/after-chi]
        - [peng/two-alike, peng/draw]
        - [gang/forms, gang/claim, gang/four-in-hand, gang/direct-draw]
        - [gang/own-flip, gang/from-hand, gang/added-draw]
      figure: melds
    - text: [[claim/priority, claim/tie], [claim/turn, turn/after-draw]]
      figure: flow
      deciding: [claim/optional]
      fine: [chi/spare-card, gang/not-eaten, gang/after-tou]
    - heading: stock
      text: [[stock/void]]
      fine: [stock/flip-end, stock/steal-end, stock/peng-end, stock/gang-end, stock/last-card, stock/enough]
  winning:
    - text:
        - [win/on-flip, win/on-discard, win/on-draw, gang/no-robbing, win/ends-hand]
        - [opening/hu, opening/hu-after-steal]
        - [points/none, points/count, points/red-pips, points/cards, points/set-floor, points/aside]
        - [points/minimum, points/dealer-minimum, points/inclusive, fan/minimum]
      patterns: winning
      deciding: [waiver/pairs-needed, points/tianhu, points/dihu, claim/one-winner]
  scoring:
    - text: [[fan/sum]]
      patterns: scoring
      deciding: [source/dihu, source/first-flip, source/first-discard, source/kinds]
      fine: [fan/chi-long-chao]
    - text: [[pay/losers, pay/scale, fan/cap, pay/over-cap, pay/declared-loser, pay/points, piao/both, pay/cap, pay/discarder]]
      figure: paid-hand
      deciding: [pay/order]
