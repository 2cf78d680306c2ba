# The rules on a one-page sheet, under their headings. A game skips those that it does not have.
dice:
  aim: [table/players, game/win, target/first]
  turn: [main/dice, throw/roll, throw/keep, throw/last-pair, main/exact, main/miss]
  after-point: [target/naming, target/any-point, target/range, target/keep, target/next-player]
  etouffee: [main/one-off, throw/one-off-pair, etouffee/dice, etouffee/throws, etouffee/exact, etouffee/one-off,
    etouffee/miss, double/dice, double/exact, double/miss, game/negative-scores]
  convaincante: [convaincante/main, saved/earned, saved/count, saved/use, saved/lapse]
  petarde: [petarde/attempt, petarde/verdict, petarde/hit, petarde/miss]
cards:
  aim: [group/pair, group/meld, group/complete, points/minimum, points/dealer-minimum, waiver/all-red, waiver/all-black,
    waiver/tianzou, waiver/jiedi]
  deal: [table/players, table/fewer-players, deck/jokers, deal/hands, small-hand/seat, dealer/winner, dealer/cutter,
    dealer/cut, piao/doubles, special/cards, special/steal, special/flipped, tou/three, opening/hu, bao/allowed, bao/timing,
    bao/no-melds]
  play: [claim/window, flip/next, flip/stays-out, small-hand/draw, chi/pair, chi/source, peng/two-alike, gang/forms,
    gang/claim, gang/own-flip, claim/priority, win/on-flip, win/on-discard, source/dihu, stock/void]
  pay: [fan/sum, fan/cap, fan/small-hand, pay/losers, pay/discarder]
