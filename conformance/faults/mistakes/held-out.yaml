# Written after the generators were finished, and never used to tune them.
# Model-written, without sight of the generators.
faults:
  - id: equal-faces-cannot-be-kept-together
    about: Keeps are built from the distinct faces, so two dice that show one face cannot be kept together.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'combinations(map(str, thrown), size)'
        new: 'combinations(dict.fromkeys(map(str, thrown)), size)'
    blame: [throw/keep]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"}]}'

  - id: main-stage-always-plays-for-fourteen
    about: The target is stored and shown, but the dice are always compared with 14.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/state.py
        old: 'return self.target if'
        new: 'return 14 if'
    blame: [main/exact, main/dice, target/shared, convaincante/main, convaincante/automatic, main/one-off, main/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":10,"scores":[0,0],"moves":[{"0":"roll 1 1 1 2 2 3"}]}'

  - id: double-won-by-seven-or-more
    about: The double is won by any total of at least 7.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'stage.miss if off_by else'
        new: 'stage.miss if off_by and not (stage.exact.wins and sum(state.kept + state.thrown) > state.goal) else'
    blame: [double/exact, double/miss, double/dice]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"roll 5 5 6"},{"0":"keep 5 5"},{"0":"roll 3"},{"0":"roll 5 6"},{"0":"keep 5 6"}]}'

  - id: petarde-miss-also-costs-a-point
    about: A missed pétarde costs a point as well as a turn.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'state.skipping |= {state.seat}'
        new: 'state.skipping |= {state.seat}; state.scores = put(state.scores, state.seat, state.scores[state.seat] - 1)'
    blame: [petarde/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"petarde miss"}]}'

  - id: two-off-opens-the-etouffee
    about: A main total that is two off still opens the étouffée.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '0 < off_by <= settings.margin'
        new: '0 < off_by <= settings.margin + stage.is_main'
    blame: [main/one-off, main/miss, main/after-lone-die]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 2"}]}'

  - id: etouffee-point-leaves-the-target
    about: A point from the étouffée ends the turn without a new target.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'elif not state.scored'
        new: 'elif not state.scored or not state.stage.is_main'
    blame: [target/any-point, target/naming, etouffee/exact, convaincante/etouffee]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"roll 4 5 5"}]}'

  - id: two-dice-make-a-convaincante
    about: Two dice that make the goal as they fall count as a convaincante.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '>= settings.convaincante_dice'
        new: '>= 2'
    blame: [convaincante/main, convaincante/automatic, convaincante/etouffee, throw/last-pair, throw/keep]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 3"}]}'

  - id: throws-credited-to-the-next-seat
    about: Saved throws are credited after the dice have moved on, and so go to the next player.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: "    if state.earned:\n"
        new: "    if state.earned and not again:\n        state.saved = put(state.saved, (player + 1) % settings.players, state.earned)\n    elif state.earned:\n"
    blame: [saved/earned, saved/use, saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 2 2 6 6 6 6"},{"1":"keep 2 2"},{"1":"roll 2 2 6 6"},{"1":"keep 2 2"},{"1":"roll 2 6"},{"1":"keep 2"},{"1":"roll 1"}]}'

  - id: same-face-ends-the-rerolls
    about: A reroll that leaves the die unchanged is taken for a stay. It needs a second saved throw and a repeated face.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: "    state.thrown = (face,)\n"
        new: "    if state.thrown == (face,):\n        return _finish(settings, state, alone=True)\n    state.thrown = (face,)\n"
    blame: [saved/reroll, saved/use, saved/last-die, saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 1"}]}'

  - id: last-reroll-cannot-open-the-etouffee
    about: When the saved throws run out, the die is judged only as a hit or a miss. It needs the last saved throw to land one off.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: "    state.thrown = (face,)\n"
        new: "    state.thrown = (face,)\n    if not state.saved[state.seat].throws:\n        return _finish(settings, state, alone=False)\n"
    blame: [saved/reroll, main/one-off, main/after-lone-die]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 3"}]}'

  - id: minus-four-wins-the-game
    about: The end of the game is tested on the size of the score. It needs a missed double that reaches minus the winning score.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'elif score >='
        new: 'elif abs(score) >='
    blame: [game/win, game/negative-scores, double/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[-3,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"roll 5 5 6"},{"0":"keep 5 5"},{"0":"roll 3"},{"0":"roll 5 6"},{"0":"keep 5 6"}]}'

  - id: petarde-hit-carries-throws-over
    about: Unused throws do not lapse after a pétarde that hits. It needs saved throws, a hit, and a missed last die in the next turn.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: "    if hit:\n"
        new: "    if hit:\n        state.earned = state.saved[state.seat] if settings.saved_throws_lapse else None\n"
    blame: [saved/lapse, saved/use, petarde/hit]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"petarde hit"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"}]}'

  - id: staying-spends-a-throw
    about: Declining a saved throw spends it. It needs throws that do not lapse, a stay, and a later turn that uses up the rest.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '            state.note("saved/reroll", "stay")'
        new: '            state.saved = put(state.saved, state.seat, Saved(state.saved[state.seat].throws - 1, "saved/reroll"))'
    blame: [saved/reroll, saved/lapse, saved/use, saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"stay"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"}]}'

  - id: new-target-forgives-skips
    about: Naming a target starts a fresh round and clears the turns to be skipped. It needs a point scored between a missed pétarde and its skip.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '    state.target = target'
        new: '    state.target, state.skipping = target, frozenset()'
    blame: [petarde/miss, petarde/skip-clears, target/next-player]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"petarde miss"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"}]}'

  - id: missed-double-forfeits-lasting-throws
    about: Losing a point also empties the saved throws. It needs throws that do not lapse, a missed double, and a later last die.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: "    if outcome.wins:\n"
        new: "    if outcome.loses:\n        state.saved = put(state.saved, state.seat, Saved(0, \"saved/lapse\"))\n    if outcome.wins:\n"
    blame: [saved/lapse, saved/use, double/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"stay"},{"0":"roll 5 5 6"},{"0":"keep 5 5"},{"0":"roll 3"},{"0":"roll 5 6"},{"0":"keep 5 6"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"}]}'

  - id: dealt-five-six-stays-in-the-hand
    about: After the deal only 1-2 is laid aside, and 5-6 stays in the hand.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'if card in settings.deck.special and not'
        new: 'if card in settings.deck.special and card != "5-6" and not'
    blame: [special/cards, special/steal, special/order]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-4","2-4","3-3","3-3","2-5","2-5","4-4","4-4","4-5","5-5","5-6","5-6"],["2-5","2-6","2-6","4-4","4-4","3-6","3-6","4-5","5-5","5-5","5-6"]],"stock":["2-5"],"piao":[],"moves":[]}'

  - id: six-six-has-no-red-pips
    about: Red pips are worked out from the 1s and 4s alone, so 6-6 is worth nothing.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/deck.py
        old: "        return points\n"
        new: "        if points.get(\"6-6\") == 6:\n            points[\"6-6\"] = 0\n        return points\n"
    blame: [points/count, points/minimum, points/dealer-minimum, points/red-pips, points/cards]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: winners-piao-is-ignored
    about: 漂 doubles what its player loses, but not what that player wins.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'hand.seat in hand.piao,'
        new: 'False,'
    blame: [piao/doubles, piao/both]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[1]}'

  - id: offered-card-brings-no-points
    about: Points are added up before a flipped or discarded winning card joins the hand.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/points.py
        old: 'in hand.held)'
        new: 'in hand.held) - (0 if hand.source in ("deal", "draw") or len(hand.cards) % 2 else points[hand.cards[-1]])'
    blame: [points/count, points/minimum, points/dealer-minimum, points/cards]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: dihu-on-every-flip-by-a-non-dealer
    about: 地胡 is scored on any flip by a seat other than the dealer, not only the first.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/patterns.py
        old: 'hand.source == source'
        new: 'hand.source == source or (source, hand.source) == ("first-flip", "flip") and hand.shown_by != 0'
    blame: [fan/dihu, source/dihu, source/first-flip]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: stolen-long-cards-score-like-jokers
    about: Each special card laid aside scores a 番, as a joker does in the 56-card game.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/winning.py
        old: 'return ['
        new: |2-
          extra = [Line("fan/sum", "fan", len(hand.aside))] if hand.aside and "fan/joker" not in settings.patterns else []
              return extra + [
    blame: [fan/sum, points/aside, special/no-group]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":["1-2"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: peng-takes-no-replacement
    about: 碰 is followed by a discard with no draw, as in mahjong.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'seat, settings.peng_draws,'
        new: 'seat, 0,'
    blame: [peng/draw, stock/peng-end]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","1-5","2-6","3-5","4-4","4-4","4-4","4-6","5-5","5-5","6-6","6-6"],["2-2","2-2","1-4","2-6","2-6","2-6","3-5","3-5","4-6","4-6","6-6"]],"stock":["1-5","3-5","2-2"],"piao":[],"moves":[{"0":"discard 4-6"},{"1":"peng 4-6 4-6"}]}'

  - id: two-piao-cancel-out
    about: Where 漂 counts once, it is applied only if exactly one side chose it. It needs that option and both sides in 漂.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'if by_winner or by_loser'
        new: 'if by_winner != by_loser'
    blame: [piao/both, piao/doubles]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"piao":"once"},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[0,1]}'

  - id: only-doubles-are-wholly-red
    about: Only cards with equal ends are doubled. It needs doubled red pips and a 1-4.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/deck.py
        old: 'values.get("wholly_red", ()):'
        new: 'values.get("wholly_red", ()) and kind[0] == kind[-1]:'
    blame: [points/count, points/minimum, points/dealer-minimum, points/cards, points/red-pips]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"points":"red-pips-doubled"},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4","1-4","4-5"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: floor-only-for-pointless-sets
    about: The floor lifts only a set with no points at all. It needs a floor, and a laid set worth something but less.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/points.py
        old: 'if len(meld) > 2 and'
        new: 'if len(meld) > 2 and not points[meld[0]] and'
    blame: [points/count, points/minimum, points/dealer-minimum, points/set-floor]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"set_floor":10},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[["1-3","1-3","1-3"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: floor-given-to-one-set
    about: The search for sets below the floor stops at the first. It needs a floor and two such sets.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/points.py
        old: '"points", shortfall)'
        new: |2-
          "points", shortfall)
                      break
    blame: [points/count, points/minimum, points/dealer-minimum, points/set-floor]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"set_floor":10},"seat":1,"cards":["1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[["2-2","2-2","2-2"],["3-3","3-3","3-3"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: no-win-on-draw-bars-tianhu
    about: The dealt hand is treated as drawn. It needs wins on a draw turned off, and a dealer complete on the deal.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/winning.py
        old: 'if hand.source == "draw":'
        new: 'if hand.source in ("draw", "deal"):'
    blame: [opening/hu, opening/hu-after-steal, win/on-draw]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"hu_on_draw":false},"seat":0,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":[],"source":"deal","from":0,"bao":false,"piao":[]}'

  - id: dihu-absorbs-the-bao
    about: 报 scores nothing beside 地胡. It needs a declared seat that wins on the first flip.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'declared == wanted'
        new: 'declared == wanted and hand.source != "first-flip"'
    blame: [fan/sum, fan/bao, fan/dihu]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-4","4-4"],"melds":[],"aside":[],"source":"first-flip","from":1,"bao":true,"piao":[]}'

  - id: identical-sevens-make-no-peng
    about: The ban on identical sevens is applied to 碰 too. It needs that ban, and a seven offered to a seat that holds two copies.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: "    if verb == \"peng\":\n"
        new: "    if verb == \"peng\":\n        if not settings.identical_sevens and settings.deck.value[state.card] == 7:\n            return False, \"group/identical-sevens\"\n"
    blame: [peng/two-alike, group/identical-sevens]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"identical_sevens":false},"hands":[["1-3","2-2","2-2","1-6","1-6","1-6","2-5","3-6","4-5","4-5","6-6","6-6"],["1-3","2-2","2-2","1-6","2-5","2-5","4-4","3-6","4-5","4-5","6-6"]],"stock":["2-5","3-6"],"piao":[],"moves":[{"0":"discard 6-6"}]}'

  - id: second-gang-card-comes-off-the-top
    about: Of the two cards drawn for a 杠, the second is taken for an ordinary draw. It needs replacements from the bottom and a four laid at once.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'for _ in range(count):'
        new: 'for drawn in range(count):'
      - file: _cards/stock.py
        old: 'seat, end_rule, end)'
        new: 'seat, end_rule, "top" if drawn else end)'
    blame: [stock/gang-end, gang/direct-draw]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"replacements_from":"bottom"},"hands":[["1-4","1-4","3-3","2-5","2-5","2-5","2-5","3-4","2-6","3-5","4-5","4-5"],["1-3","1-3","1-3","1-4","3-3","3-4","2-6","3-5","3-5","4-5","4-5"]],"stock":["2-6","3-4","3-3","3-5","1-6"],"piao":[],"moves":[{"0":"gang 2-5 2-5 2-5 2-5"}]}'

  - id: cut-counted-backwards
    about: The cut card is counted against the order of play.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/dealer.py
        old: '+ settings.deck.value[card] -'
        new: '- settings.deck.value[card] +'
    blame: [dealer/cut, dealer/count-from, table/order]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":4,"options":{},"winner":0,"cutter":1,"card":"2H"}'

  - id: court-cards-cut-as-ten
    about: A jack, queen or king counts ten in the cut.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/dealer.py
        old: 'settings.deck.value[card]'
        new: 'min(settings.deck.value[card], 10)'
    blame: [dealer/cut, deck/values, dealer/count-from]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":4,"options":{},"winner":0,"cutter":1,"card":"JH"}'

  - id: four-held-is-also-three-held
    about: A rank held four times also scores as a rank held three times.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/patterns.py
        old: '[size]'
        new: 'list(range(size, 5))'
    blame: [fan/three-held, fan/four-held, fan/sum]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":2,"options":{},"seat":1,"cards":["5S","9S","2S","QS","3S","JS"],"melds":[["5H","5D","5C"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: set-bonus-for-every-seat
    about: The bonus for two sets goes to any winner, not only the 小家.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/patterns.py
        old: '(hand.seat == settings.small_hand_seat) == wanted'
        new: 'True'
    blame: [fan/small-hand]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":2,"options":{},"seat":1,"cards":["5S","9S","5H","9H","5D","9D","2S","QS"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: small-hand-must-discard-after-its-draw
    about: The 小家 is asked only for a discard after its draw, and so cannot win on it.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/stock.py
        old: "    turn_after_draw(state, seat)\n    _draw("
        new: "    turn_after_draw(state, seat)\n    state.began = \"chi\"\n    _draw("
    blame: [small-hand/draw, turn/after-draw, win/on-draw, gang/from-hand, tou/in-turn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["2D","5S","5H","9S","9D","10D","JH","QS"],["3S","3H","8C","10H","JD","JC","QD"],["2S","2C","3C","5D","9H","JS","QC"],["2H","8S","8D","9C","QH"]],"stock":["10S","10C","8H","5C"],"piao":[],"moves":[{"0":"bao"},{"2":"bao"},{"0":"discard 10D"}]}'

  - id: discarder-flips-next
    about: When nobody claims a discard, the discarder flips instead of the next seat.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'settings.after(state.seat)'
        new: 'state.seat if state.is_discard else settings.after(state.seat)'
    blame: [flip/next, table/order, claim/turn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["4C","6S","6H","6D","8C","9S","9C","QD"],["4H","4D","7S","7H","8S","9D","QC"]],"stock":["6C"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 6D"},{"1":"pass"},{"0":"chi 8C","1":"chi 8S"}]}'

  - id: stolen-three-draws-three
    about: A three laid from the hand is replaced card for card.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'seat, settings.tou_draws,'
        new: 'seat, 3,'
    blame: [tou/three, stock/steal-end]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2S","4C","5S","5H","5C","8C","QS","QC"],["4H","4D","6D","6C","8S","QH","QD"]],"stock":["6S","2D","6H"],"piao":[],"moves":[{"0":"tou 5S 5H 5C"}]}'

  - id: small-hand-is-dealt-six
    about: The 小家 is dealt its whole three pairs, as the dealer is dealt four.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/settings.py
        old: 'return self.small_hand_cards if'
        new: 'return self.small_hand_cards + 1 if'
    blame: [small-hand/seat, deal/hands]
    request: '{"op":"deal","ruleset":"doushisi-poker52","players":4,"options":{}}'

  - id: opposite-seat-cannot-cut-after-a-void
    about: After a void hand only the next seat may cut. It needs four players, a void hand and the opposite seat.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/dealer.py
        old: '2 * distance == settings.players'
        new: 'winner is not None and 2 * distance == settings.players'
    blame: [dealer/cutter, dealer/after-void]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":4,"options":{},"winner":null,"cutter":2,"card":"2H"}'

  - id: four-sevens-counted-as-two
    about: Ranks are counted once for each pair that holds them. It needs sevens paired with each other and held three or four times.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'return sum(count in'
        new: |2-
          held["7"] -= (held["7"] - sum(len(meld) for meld in hand.melds if len(meld) > 2 and meld[0][0] == "7")) // 2
              return sum(count in
    blame: [fan/four-held, fan/three-held, fan/small-hand]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":2,"options":{},"seat":1,"cards":["7S","7H","7D","7C","2S","QS","3S","JS"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: tianhu-is-a-flat-score
    about: 天胡 returns its 番 before the ranks are counted. It needs a win on the deal with a rank held three or four times.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/patterns.py
        old: '[size])'
        new: '[size]) if hand.source != "deal" else 0'
    blame: [fan/sum, fan/tianhu, fan/three-held, fan/four-held, fan/chi-long-chao]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":2,"options":{},"seat":0,"cards":["5S","9S","5H","9H","5D","9D","2S","QS"],"melds":[],"aside":[],"source":"deal","from":0,"bao":false,"piao":[]}'

  - id: dealer-pays-all-for-dihu
    about: The dealer pays for the whole table on 地胡, whatever the option says. It needs three players or more, the first discard, and a discarder who pays only its own share.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/payments.py
        old: '== "all":'
        new: '== "all" or hand.source == "first-discard":'
    blame: [pay/discarder]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":3,"options":{"discarder_pays":"own"},"seat":1,"cards":["5S","9S","4H","10H","3D","JD","2S","QS"],"melds":[],"aside":[],"source":"first-discard","from":0,"bao":false,"piao":[]}'

  - id: small-hand-cannot-eat-its-own-flip
    about: The 小家 is assumed never to have a flip of its own to eat. It needs four players, the choice to flip, and a partner in its hand.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'whose = "own"'
        new: 'whose = "other" if seat == settings.small_hand_seat else "own"'
    blame: [chi/source, small-hand/claims, small-hand/turn, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_turn":"choose"},"hands":[["3C","4D","4C","6S","7H","7D","9H","QC"],["2C","5S","5H","6H","8S","8H","9C"],["AC","2S","3S","6C","9D","JD","QS"],["AS","2H","3H","8D","JH"]],"stock":["10D","JS"],"piao":[],"moves":[{"0":"discard 6S"},{"1":"chi 8S"},{"1":"discard 5H"},{"2":"pass"},{"3":"flip"}]}'

  - id: small-hand-adds-only-after-a-meld
    about: A card may join a three only after the draw for a meld. It needs the 小家 with a laid three and the fourth card after its own draw.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: "    if form == \"gang-four\":\n"
        new: "    if form == \"gang-one\" and seat == settings.small_hand_seat and not state.drew_for:\n        return False, \"gang/from-hand\"\n    if form == \"gang-four\":\n"
    blame: [gang/from-hand, small-hand/draw, turn/after-draw]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["3S","3C","5H","7D","8H","JS","QC","KS"],["3H","5D","7C","JC","QS","QH","KC"],["5S","7S","8S","8D","JH","QD","KH"],["3D","8C","9H","9D","9C"]],"stock":["KD","5C","7H","9S","JD"],"piao":[],"moves":[{"3":"tou 9H 9D 9C"},{"0":"discard JS"},{"1":"pass"},{"2":"pass"}]}'

  - id: added-gang-wants-two-in-the-stock
    about: Every 杠 is checked for two replacements. It needs a fourth card for a laid three with exactly one card in the stock.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'settings.added_gang_draws'
        new: '2'
    blame: [stock/enough, gang/added-draw, gang/own-flip, gang/from-hand, gang/after-tou]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["4S","4C","6H","6C","7S","7D","9S","9C"],["4D","7C","9D","10S","10H","10D","JC"]],"stock":["10C","JD","6D","6S","7H"],"piao":[],"moves":[{"1":"tou 10S 10H 10D"},{"0":"discard 9S"},{"0":"peng 6H 6C"}]}'

  - id: red-ace-is-worth-eleven
    about: A red ace is worth 11 points.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/deck.py
        old: "        return points\n"
        new: "        return {card: 11 if card in (\"AH\", \"AD\") else worth for card, worth in points.items()}\n"
    blame: [points/count, points/minimum, points/dealer-minimum, points/cards]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["9H","5S","8H","6S","10D","4S","AH","KS"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: void-hand-passes-the-deal
    about: After a void hand the next seat deals.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/dealer.py
        old: 'return DEALER if'
        new: 'return DEALER + 1 if'
    blame: [dealer/after-void, dealer/winner]
    request: '{"op":"dealer","ruleset":"doushisi-poker56","players":4,"options":{},"winner":null}'

  - id: threes-counted-over-the-whole-hand
    about: Sets score by the ranks held, as in the 52-card game, whether or not they are on the table.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/patterns.py
        old: ': _melds_of'
        new: ': lambda settings, hand, size: _kinds_held(settings, hand, [size])'
    blame: [fan/three-laid, fan/four-laid, group/concealed-three]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["9H","5S","9D","5H","9S","5C","2S","QS"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: flipped-joker-is-thrown-away
    about: A flipped joker is dead, and the next seat flips.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/stock.py
        old: '    elif settings.flipped_special =='
        new: "    elif card == \"JOKER\":\n        flip(settings, state, settings.after(seat))\n    elif settings.flipped_special =="
    blame: [special/flipped, special/steal, flip/next]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AS","AD","2C","3C","8S","8D","JD","JC"],["AH","3S","3H","8H","8C","JS","JH"]],"stock":["JOKER","AC","2D","4C","2S"],"piao":[],"moves":[{"0":"discard AS"}]}'

  - id: chi-beats-peng
    about: 吃 is ranked above 碰, because it makes the 14.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'settings.claim_order.index('
        new: '["hu", "gang", "chi", "peng"].index('
    blame: [claim/priority]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["JOKER","AD","4D","4C","9H","9C","JD","KC"],["AS","4S","6H","9D","JH","JC","KD"],["JOKER","AH","AC","4H","6S","6D","9S"]],"stock":["6C","KH","KS"],"piao":[],"moves":[{"0":"discard AD"},{"1":"chi KD","2":"peng AH AC"}]}'

  - id: drawn-win-scores-a-fan
    about: A win on a drawn card scores an extra 番, as 自摸 does in mahjong.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/winning.py
        old: 'return ['
        new: |2-
          extra = [Line("fan/sum", "fan", 1)] if hand.source == "draw" else []
              return extra + [
    blame: [fan/sum, win/on-draw]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["9H","5S","8H","6S","10D","4S","AH","KS"],"melds":[],"aside":["JOKER"],"source":"draw","from":1,"bao":false,"piao":[]}'

  - id: one-colour-overlooks-the-winning-card
    about: 全红 and 全黑 are judged without the winning card.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/patterns.py
        old: '== colour for card in hand.held'
        new: '== colour for card in sum(hand.melds, hand.cards[:-1])'
    blame: [waiver/all-red, waiver/all-black, fan/all-red, fan/all-black]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["9S","5S","8S","6S","10S","4S","AS","KH"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: four-jokers-score-at-most
    about: The 番 for jokers come from a table that ends at four. It needs a deck with more, and five with the winner.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'len(hand.aside)'
        new: 'min(len(hand.aside), 4)'
    blame: [fan/joker, deck/jokers]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{"jokers":6},"seat":1,"cards":["9H","5S","8H","6S","10D","4S","AH","KS"],"melds":[],"aside":["JOKER","JOKER","JOKER","JOKER","JOKER"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: first-waiver-alone-scores
    about: Only one of the hands that need no points is scored. It needs 天走 or 接地 in a hand of one colour.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: ': times_met'
        new: ': lambda settings, hand, rule: rule == first_met(settings, hand, settings.waiving)'
    blame: [fan/sum, fan/tianzou, fan/jiedi, fan/all-red, fan/all-black]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":0,"cards":["9S","5S","8S","6S","10S","4S","AS","KS"],"melds":[],"aside":[],"source":"deal","from":0,"bao":false,"piao":[]}'

  - id: linear-scale-has-no-cap
    about: The cap is applied only where 番 double. It needs the linear scale, a cap, and a hand above it.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/settings.py
        old: 'fan_cap is None'
        new: 'fan_cap is None or self.share.plus'
    blame: [fan/cap, pay/scale]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{"scale":"linear","fan_cap":2},"seat":1,"cards":["9S","5S","8S","6S","10S","4S","AS","KS"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: second-laid-four-scores-nothing
    about: Having a four on the table is kept as a flag. It needs a winner with two.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'sum(len(meld) =='
        new: '(any if size == 4 else sum)(len(meld) =='
    blame: [fan/four-laid]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["9H","5S","8H","6S"],"melds":[["10S","10H","10D","10C"],["2S","2H","2D","2C"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: no-four-laid-after-a-flipped-joker
    about: The turn that follows a flipped joker offers a win or a discard, but no 杠. It needs that flip and four of a rank in the hand.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/legal.py
        old: "    if form == \"gang-four\":\n"
        new: "    if form == \"gang-four\":\n        if state.began == \"draw\" and not state.drew_for and state.aside[seat]:\n            return False, \"turn/after-draw\"\n"
    blame: [gang/four-in-hand, turn/after-draw, special/flipped]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AS","AC","8S","8D","8C","QS","QD","QC"],["JOKER","AH","AD","2H","2D","8H","QH"]],"stock":["2C","JOKER","2S","JOKER","JOKER"],"piao":[],"moves":[{"0":"discard 8D"}]}'

  - id: no-jokers-means-four
    about: A joker count of 0 is read as unset. It needs that extreme value.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/deck.py
        old: 'values.get("jokers", 0)'
        new: 'values.get("jokers", 0) or 4 * ("jokers" in values)'
    blame: [deck/jokers, deck/cards, deal/hands]
    request: '{"op":"deal","ruleset":"doushisi-poker56","players":4,"options":{"jokers":0}}'

  - id: dealer-minimum-never-the-lower
    about: The dealer must meet the general minimum as well as its own. It needs a lower minimum for the dealer, and a dealer between the two.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/settings.py
        old: 'return self.dealer_min_points if'
        new: 'return max(self.dealer_min_points, self.min_points or 0) if'
    blame: [points/dealer-minimum, points/minimum, points/inclusive]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{"dealer_min_points":15},"seat":0,"cards":["9H","5S","8H","6S","10S","4S","AS","KS"],"melds":[],"aside":[],"source":"flip","from":0,"bao":false,"piao":[]}'

  - id: discard-at-an-empty-stock-is-void
    about: The hand is void as soon as a discard is made with no stock left. It needs an empty stock and a seat that could claim that discard.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/flow.py
        old: "            state.first_discard_made = True\n"
        new: "            state.first_discard_made = True\n            if not state.stock:\n                stock.flip(settings, state, seat)\n"
    blame: [stock/void, stock/last-card, claim/window, win/on-discard, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["JOKER","2H","2D","2C","5H","5D","7H","7D"],["JOKER","AH","4S","5S","7C","QH","QD"]],"stock":["4D","7S"],"piao":[],"moves":[{"0":"discard 2H"}]}'
