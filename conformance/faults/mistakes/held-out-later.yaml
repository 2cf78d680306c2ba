# Mistakes in every chapter of the four games. Those whose id starts with `always-` show in nearly every game or win.
# Model-written, without sight of the generators or of how a check blames.
faults:
  - id: always-only-neighbouring-dice-are-kept
    about: Two dice may be kept only if they lie side by side once the throw is sorted.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'combinations(map(str, thrown), size)'
        new: 'zip(*(map(str, thrown[at:]) for at in range(size)))'
    blame: [throw/keep]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":21,"scores":[0,0],"moves":[{"0":"roll 4 2 4 2 5 1"}]}'

  - id: always-missed-turn-is-ended-by-hand
    about: After a missed main stage the player must send `stay` before the dice move on.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '    elif not state.scored:'
        new: "    elif not state.scored and outcome is settings.main.miss:\n        state.phase = \"missed\"\n    elif not state.scored:"
      - file: _dice/turn.py
        old: '        case "stay":'
        new: "        case \"stay\" if state.phase == \"missed\":\n            _end_turn(settings, state, \"main/miss\")\n        case \"stay\":"
      - file: _dice/legal.py
        old: '        case "keep":'
        new: "        case \"missed\":\n            return {state.seat: (_DECLINE,)}\n        case \"keep\":"
      - file: _dice/refusals.py
        old: '_DUTY = {'
        new: '_DUTY = {"missed": "main/miss", '
    blame: [main/miss, table/order, table/turns, throw/lone-die]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{},"target":14,"scores":[0,0,0],"moves":[{"0":"roll 3 4 2 1 1 4"},{"0":"keep 1 3"},{"0":"roll 6 2 1 3"},{"0":"keep 1 3"},{"0":"roll 1 3"},{"0":"keep 1 3"}]}'

  - id: etouffee-is-one-off-from-the-target
    about: The étouffée is exact at 14, but one off is measured from the table's target.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '0 < off_by <= settings.margin'
        new: 'off_by and 0 < abs(sum(state.kept + state.thrown) - state.target) <= settings.margin'
    blame: [etouffee/one-off, etouffee/dice, etouffee/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":21,"scores":[0,0],"moves":[{"0":"roll 2 3 5 2 4 3"},{"0":"keep 2 4"},{"0":"roll 4 4 6 6"},{"0":"keep 4 4"},{"0":"roll 6 2"},{"0":"keep 2 6"},{"1":"roll 4 2 1 1 1 2"},{"1":"keep 2 2"},{"1":"roll 3 6 1 4"},{"1":"keep 4 6"},{"1":"roll 5 4"},{"1":"keep 4"},{"1":"roll 2"},{"1":"roll 2 6 4"},{"1":"keep 4 6"},{"1":"roll 5"}]}'

  - id: convaincante-on-the-first-throw-only
    about: A convaincante is looked for in the first throw of a stage, and not after a keep.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'elif may_convince and'
        new: 'elif may_convince and not state.kept and'
    blame: [convaincante/main, convaincante/automatic]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":21,"scores":[0,0],"moves":[{"0":"roll 4 3 1 6 2 4"},{"0":"keep 1"},{"0":"roll 5 4 2 3 6"}]}'

  - id: missed-petarde-skips-the-next-player
    about: A missed pétarde skips the next turn of the table, and not its own player's.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '|= {state.seat}'
        new: '|= {(state.seat + 1) % settings.players}'
    blame: [petarde/miss]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{},"target":14,"scores":[0,0,0],"moves":[{"0":"roll 3 4 2 1 1 4"},{"0":"keep 1 3"},{"0":"roll 6 2 1 3"},{"0":"keep 1 3"},{"0":"roll 1 3"},{"0":"keep 1 3"},{"1":"roll 5 6 3 5 3 5"},{"1":"keep 6"},{"1":"roll 2 4 3 1 3"},{"1":"keep 2 4"},{"1":"roll 3 6 5"},{"1":"keep 3 6"},{"1":"roll 5"},{"2":"roll 6 5 5 1 3 4"},{"2":"keep 3 4"},{"2":"roll 3 3 1 3"},{"2":"keep 1 3"},{"2":"roll 1 2"},{"2":"keep 1"},{"2":"petarde miss"}]}'

  - id: double-is-won-as-the-dice-fall
    about: Two dice that make 7 as they fall win the double étouffée at once, with no keep.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '    if settings.is_single_throw('
        new: "    if state.stage.name == \"double\" and not state.off_by(dice):\n        return _finish(settings, state, alone=True)\n    if settings.is_single_throw("
    blame: [etouffee/throws, throw/keep, throw/last-pair, convaincante/main, convaincante/etouffee]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":18,"scores":[0,0],"moves":[{"0":"roll 3 2 5 3 2 6"},{"0":"keep 5 6"},{"0":"roll 2 5 1 3"},{"0":"keep 2 3"},{"0":"roll 1 2"},{"0":"keep 2"},{"0":"roll 5"},{"1":"roll 1 5 6 1 6 1"},{"1":"keep 5"},{"1":"roll 1 5 5 4 2"},{"1":"keep 2 4"},{"1":"roll 2 1 4"},{"1":"target 28"},{"0":"roll 2 5 2 6 5 4"},{"0":"keep 5 5"},{"0":"roll 1 6 4 2"},{"0":"keep 1 6"},{"0":"roll 2 4"},{"0":"keep 2"},{"0":"petarde miss"},{"1":"roll 2 4 1 3 5 5"},{"1":"keep 1 5"},{"1":"roll 4 3 6 4"},{"1":"keep 3 6"},{"1":"roll 6 3"},{"1":"keep 6"},{"1":"roll 3"},{"1":"reroll 3"},{"1":"reroll 6"},{"1":"roll 5 5 2"},{"1":"keep 2 5"},{"1":"roll 6"},{"1":"roll 3 4"}]}'

  - id: one-reroll-settles-the-die
    about: A reroll stands, and the choice does not come back while saved throws are left.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: "    state.thrown = (face,)\n"
        new: "    state.thrown = (face,)\n    return _finish(settings, state, alone=True)\n"
    blame: [saved/reroll, saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 4 6 2 5 6 3"},{"0":"keep 4 6"},{"0":"roll 1 3 1 6"},{"0":"keep 1 6"},{"0":"roll 5 1"},{"0":"keep 5"},{"0":"roll 6"},{"1":"roll 6 3 4 1 1 5"},{"1":"keep 1 1"},{"1":"roll 3 3 5 4"},{"1":"keep 4"},{"1":"roll 2 1 5"},{"1":"target 21"},{"0":"roll 5 3 5 3 2 2"},{"0":"keep 5 5"},{"0":"roll 4 3 3 1"},{"0":"target 25"},{"1":"roll 3 3 5 5 3 2"},{"1":"keep 5 5"},{"1":"roll 6 4 5 5"},{"1":"keep 4 6"},{"1":"roll 1 6"},{"1":"keep 6"},{"1":"roll 1"},{"1":"reroll 4"}]}'

  - id: next-player-names-the-target
    about: The dice move on before the target is named, so the next player names it.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'state.seat: _targets'
        new: '(state.seat + 1) % settings.players: _targets'
      - file: _dice/game.py
        old: 'chosen[self._state.seat]'
        new: 'next(iter(chosen.values()))'
    blame: [target/naming, target/next-player, target/any-point]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":21,"scores":[0,0],"moves":[{"0":"roll 4 3 1 6 2 4"},{"0":"keep 1"},{"0":"roll 5 4 2 3 6"}]}'

  - id: double-one-off-is-thrown-again
    about: The double étouffée shares the code of the étouffée, so a 6 or an 8 opens another double.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '    if stage.one_off and'
        new: "    if stage.name == \"double\" and off_by == 1 and alone:\n        outcome = settings.stages[\"etouffee\"].one_off\n    if stage.one_off and"
    blame: [double/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":21,"scores":[0,0],"moves":[{"0":"roll 6 5 6 5 2 4"},{"0":"keep 4"},{"0":"roll 1 4 2 6 5"},{"0":"keep 2 5"},{"0":"roll 3 3 6"},{"0":"keep 3 3"},{"0":"roll 5"},{"0":"roll 6 6 6"},{"0":"keep 6"},{"0":"roll 3 3"},{"0":"keep 3"},{"0":"roll 6"},{"0":"roll 5 3"},{"0":"keep 3"},{"0":"roll 5"}]}'

  - id: etouffee-may-be-left-halfway
    about: Under `etouffee_optional`, `stay` is on offer before every throw of the étouffée, and not only the first.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: ' and not state.kept:'
        new: ':'
    blame: [etouffee/compulsory]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{"etouffee_optional":true},"target":18,"scores":[0,0,0],"moves":[{"0":"roll 2 5 1 5 4 5"},{"0":"keep 4 5"},{"0":"roll 2 5 2 1"},{"0":"keep 1 2"},{"0":"roll 3 2"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 1 4"},{"0":"keep 1 4"}]}'

  - id: reroll-only-within-reach
    about: A saved throw is offered only if some face would make the target. It needs saved throws, and five dice kept that leave it out of reach.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'if saved.throws and ('
        new: 'if saved.throws and 1 <= state.goal - sum(state.kept) <= 6 and ('
    blame: [saved/use, saved/last-die, saved/reroll, throw/overshoot]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 4 6 2 5 6 3"},{"0":"keep 4 6"},{"0":"roll 1 3 1 6"},{"0":"keep 1 6"},{"0":"roll 5 1"},{"0":"keep 5"},{"0":"roll 6"},{"1":"roll 6 3 4 1 1 5"},{"1":"keep 1 1"},{"1":"roll 3 3 5 4"},{"1":"keep 4"},{"1":"roll 2 1 5"},{"1":"target 21"},{"0":"roll 5 3 5 3 2 2"},{"0":"keep 5 5"},{"0":"roll 4 3 3 1"},{"0":"target 25"},{"1":"roll 3 3 5 5 3 2"},{"1":"keep 5 5"},{"1":"roll 6 4 5 5"},{"1":"keep 4 6"},{"1":"roll 1 6"},{"1":"keep 6"},{"1":"roll 1"}]}'

  - id: all-skipping-restarts-at-seat-0
    about: When every seat is to be skipped, the marks are wiped and seat 0 plays. It needs a missed pétarde from each in a row, not starting with seat 0.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '    while state.seat in'
        new: "    if len(state.skipping) == settings.players:\n        state.seat, state.skipping = 0, frozenset()\n    while state.seat in"
    blame: [petarde/skip-clears, petarde/miss, table/order]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 4 2 1 2 3 4"},{"0":"keep 3"},{"0":"roll 6 6 4 2 4"},{"0":"keep 2 6"},{"0":"roll 1 1 1"},{"0":"target 14"},{"1":"roll 3 4 4 6 6 5"},{"1":"keep 4 5"},{"1":"roll 4 2 3 5"},{"1":"keep 3 4"},{"1":"roll 2 1"},{"1":"keep 1"},{"1":"petarde miss"},{"0":"roll 3 1 1 3 2 3"},{"0":"keep 2 3"},{"0":"roll 1 2 4 6"},{"0":"keep 1 2"},{"0":"roll 6 3"},{"0":"keep 3"},{"0":"petarde miss"}]}'

  - id: throws-counted-before-the-convaincante
    about: Under `five-minus-throws`, the throw that makes the convaincante is not counted. It needs that option, and a next turn that spends every saved throw.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '"throws": state.throws'
        new: '"throws": state.throws - 1'
    blame: [saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{"saved_throws":"five-minus-throws"},"target":21,"scores":[0,0,0],"moves":[{"0":"roll 6 1 4 2 1 2"},{"0":"keep 1 2"},{"0":"roll 6 2 3 2"},{"0":"keep 3"},{"0":"roll 6 4 4"},{"0":"keep 4 6"},{"0":"petarde miss"},{"1":"roll 2 1 2 4 1 2"},{"1":"keep 2 4"},{"1":"roll 5 5 1 4"},{"1":"target 11"},{"2":"roll 2 4 4 5 4 1"},{"2":"keep 2 5"},{"2":"roll 6 5 6 5"},{"2":"keep 5 6"},{"2":"roll 4 6"},{"2":"keep 4 6"},{"1":"roll 6 4 1 2 5 6"},{"1":"keep 1 5"},{"1":"roll 2 6 3 3"},{"1":"keep 2"},{"1":"roll 6 5 6"},{"1":"keep 5 6"},{"1":"roll 1"},{"1":"reroll 6"},{"1":"reroll 2"},{"1":"reroll 1"}]}'

  - id: hopeless-at-one-over
    about: '`hopeless: ends` forgets the margin. It needs that option, and four dice or fewer kept that are exactly one over the target.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'state.goal + settings.margin'
        new: 'state.goal'
    blame: [throw/overshoot]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"hopeless":"ends"},"target":14,"scores":[0,0],"moves":[{"0":"roll 4 2 1 2 3 6"},{"0":"keep 4"},{"0":"roll 4 3 5 4 3"},{"0":"keep 4"},{"0":"roll 2 3 3 3"},{"0":"keep 3"},{"0":"roll 3 5 5"},{"0":"keep 5"},{"1":"roll 3 1 1 6 1 4"},{"1":"keep 4 6"},{"1":"roll 5 2 6 5"},{"1":"keep 5"}]}'

  - id: no-naming-without-a-positive-score
    about: Having scored is read off the score, so a point that leaves it at zero or less names no target. It needs a missed double étouffée, and then a point.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'if outcome.points and'
        new: 'if outcome.points and score > 0 and'
    blame: [target/naming, target/any-point, game/negative-scores]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[-1,0],"moves":[{"0":"roll 1 1 2 3 3 4"}]}'

  - id: always-dealt-specials-are-stolen-by-hand
    about: A special card that was dealt stays in the hand until its seat sends `tou` for it in the opening.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/opening.py
        old: 'range(settings.players)'
        new: '()'
      - file: _cards/legal.py
        old: '    for seat in speakers('
        new: "    if state.phase == \"opening\" and (held := settings.deck.special.intersection(state.hands[state.seat])):\n        return {state.seat: tuple(Action(\"tou\", (card,), \"special/steal\") for card in sorted(held))}\n    for seat in speakers("
      - file: _cards/flow.py
        old: '        case "bao":'
        new: "        case \"tou\" if len(cards) == 1:\n            stock._steal(settings, state, seat, cards[0], \"special/steal\")\n        case \"bao\":"
    blame: [special/at-once, special/order, special/steal]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-4","1-4","1-4","2-3","3-4","3-4","3-5","4-4","3-6","4-5","5-6"],["1-1","1-3","1-5","2-4","3-3","2-5","2-5","2-6","4-4","5-5","6-6"]],"stock":["4-4","4-6","1-6","1-3","2-3","2-2","1-2","5-5","2-2","1-2","3-4","6-6"],"piao":[],"moves":[]}'

  - id: always-flipper-is-asked
    about: The flipper is asked about every flip of its own, even when it can only pass.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/legal.py
        old: "    return legal\n"
        new: "    if state.phase == \"window\" and not state.is_discard:\n        legal.setdefault(state.seat, (_PASS[\"window\"],))\n    return legal\n"
    blame: [claim/optional, claim/window]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","2-3","2-3","1-5","2-4","3-4","3-4","2-6","3-5","3-6","3-6","3-6"],["1-3","2-2","3-3","2-5","2-6","3-5","4-5","4-5","5-5","5-5","5-5"]],"stock":["6-6","1-6","4-4","1-6","3-6","2-5"],"piao":[],"moves":[{"0":"discard 3-6"}]}'

  - id: deck-from-ordered-throws
    about: The deck is two copies of each of the 36 ordered throws, so it has only two of each double.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/game.py
        old: 'return self._settings.deck.cards'
        new: 'return tuple(c for at, c in enumerate(self._settings.deck.cards) if c[0] != c[-1] or at % 2)'
    blame: [deck/cards, deck/size]
    request: '{"op":"deal","ruleset":"doushisi-long","players":4,"options":{}}'

  - id: winning-card-counts-twice
    about: The points of a claimed winning card are added to a hand that already holds it.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/points.py
        old: '    for meld in hand.melds:'
        new: "    if hand.source not in (\"deal\", \"draw\") and len(hand.cards) % 2 == 0:\n        yield Line(\"points/count\", \"points\", points[hand.winning_card])\n    for meld in hand.melds:"
    blame: [points/count]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","2-3","2-3","1-5","2-4","3-4","3-4","2-6","3-5","3-6","3-6","3-6"],["1-3","2-2","3-3","2-5","2-6","3-5","4-5","4-5","5-5","5-5","5-5"]],"stock":["6-6","1-6","4-4","1-6","3-6","2-5"],"piao":[],"moves":[]}'

  - id: dealt-specials-lie-before-the-dealer
    about: A card is laid aside for the seat to play, which after the deal is the dealer, whoever stole it.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/stock.py
        old: '    state.aside = put('
        new: "    seat = state.seat if state.phase == \"opening\" else seat\n    state.aside = put("
    blame: [points/aside, special/steal, special/order]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["1-1","1-3","2-2","1-5","1-5","3-3","2-5","2-5","3-4","5-5","6-6","6-6"],["1-4","2-3","1-5","2-4","2-5","3-4","4-4","4-4","3-6","4-5","4-5"],["1-2","2-2","1-4","2-3","2-4","1-6","3-4","3-5","3-6","3-6","4-6"]],"stock":["1-4","1-6","3-5","4-6","4-4","5-5"],"piao":[],"moves":[{"1":"bao"}]}'

  - id: play-resumes-where-the-peng-broke-in
    about: A 碰 does not move the turn, so the next flip is by the seat after the one that showed the card claimed.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/state.py
        old: '    robbing: bool'
        new: "    resume: int | None = None\n    robbing: bool"
      - file: _cards/flow.py
        old: "            state.release(seat)\n"
        new: "            state.release(seat)\n            state.resume = state.seat if verb == \"peng\" else None\n"
      - file: _cards/flow.py
        old: '        state.dead += '
        new: "        if state.resume is not None:\n            state.seat, state.resume = state.resume, None\n        state.dead += "
    blame: [claim/turn, flip/next]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-2","1-3","2-3","2-4","3-3","1-6","2-5","3-6","4-5","4-6","4-6","6-6"],["2-2","1-5","2-4","3-3","3-3","1-6","2-6","3-5","3-5","3-5","4-6"]],"stock":["2-2","3-4","5-6","1-6","1-3","2-5"],"piao":[1],"moves":[{"0":"discard 6-6"},{"1":"pass"},{"0":"discard 3-3"},{"1":"peng 3-3 3-3"},{"1":"discard 3-5"}]}'

  - id: dealer-wins-and-loses-double
    about: As in mahjong, a share is doubled when the dealer wins it or owes it.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/payments.py
        old: '    if settings.share_base =='
        new: "    if 0 in (hand.seat, loser):\n        yield \"pay/losers\", (owed := owed * 2)\n    if settings.share_base =="
    blame: [pay/losers, pay/scale]
    request: '{"op":"play","ruleset":"doushisi-long","players":4,"options":{},"hands":[["1-1","1-3","2-3","2-4","2-4","2-5","3-4","3-5","4-4","3-6","4-6","6-6"],["1-2","1-6","1-6","2-6","3-6","3-6","4-5","5-6","5-6","5-6","6-6"],["1-3","2-2","1-4","1-5","2-4","3-3","2-6","4-4","4-5","4-6","5-5"],["1-1","1-2","1-3","1-3","2-2","2-3","2-3","1-5","1-5","3-3","5-5"]],"stock":["3-5","2-3","2-4","4-6","4-4","1-2"],"piao":[2],"moves":[{"0":"hu"}]}'

  - id: bottom-card-is-never-flipped
    about: The hand is void when a flip finds one card left, which is never shown.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/stock.py
        old: "laid aside instead.\"\"\"\n"
        new: "laid aside instead.\"\"\"\n    if len(state.stock) == 1:\n        state.stock = ()\n"
    blame: [stock/void, stock/last-card]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["2-2","1-4","2-4","2-4","1-6","2-5","3-5","4-4","4-4","4-5","4-5","4-5"],["1-1","1-1","2-2","1-5","3-3","2-6","4-4","4-6","5-6","6-6","6-6"],["1-3","2-4","1-6","1-6","2-5","3-4","2-6","3-5","3-5","3-5","5-5"]],"stock":["1-3","3-4","1-6","2-3","2-5","2-2"],"piao":[0],"moves":[{"1":"pass"},{"0":"discard 4-4"},{"2":"chi 3-4"},{"2":"discard 3-5"},{"0":"chi 4-5"},{"0":"discard 3-5"},{"2":"pass"}]}'

  - id: piao-adds-a-stake
    about: 漂 adds one stake to a share, as in Sichuan mahjong, and does not multiply it.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'owed * settings.piao_times'
        new: 'owed + 1'
    blame: [piao/doubles, piao/both]
    request: '{"op":"play","ruleset":"doushisi-long","players":4,"options":{},"hands":[["1-1","1-3","2-3","2-4","2-4","2-5","3-4","3-5","4-4","3-6","4-6","6-6"],["1-2","1-6","1-6","2-6","3-6","3-6","4-5","5-6","5-6","5-6","6-6"],["1-3","2-2","1-4","1-5","2-4","3-3","2-6","4-4","4-5","4-6","5-5"],["1-1","1-2","1-3","1-3","2-2","2-3","2-3","1-5","1-5","3-3","5-5"]],"stock":["3-5","2-3","2-4","4-6","4-4","1-2"],"piao":[2],"moves":[{"0":"hu"}]}'

  - id: no-late-bao-after-chi
    about: 'Under `bao_when: any-turn`, a turn that began with 吃 still offers nothing but discards.'
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/declaring.py
        old: 'state.began == "opening" or'
        new: 'state.began in ("opening", "chi") or'
    blame: [bao/timing, turn/after-chi]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"bao_when":"any-turn"},"hands":[["1-2","1-3","1-5","1-5","3-4","2-6","2-6","3-6","3-6","4-5","5-5","5-5"],["1-1","2-2","3-3","3-3","3-3","1-6","1-6","3-5","3-5","4-6","6-6"]],"stock":["3-5","4-4","2-3","2-4","1-6","2-5"],"piao":[],"moves":[{"0":"discard 4-5"},{"1":"chi 3-3"}]}'

  - id: declared-seat-wins-on-own-flips-only
    about: A declared seat is left out of the window for another's card, a win included. It needs a declaration, and a wait that another seat flips.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: '    if verb not in settings.claim_order'
        new: "    if seat in state.declared and seat != state.seat:\n        return False, \"bao/no-melds\"\n    if verb not in settings.claim_order"
    blame: [win/on-flip, bao/no-melds, claim/window]
    request: '{"op":"play","ruleset":"doushisi-long","players":4,"options":{},"hands":[["2-4","2-5","3-4","3-4","3-5","3-5","3-6","3-6","3-6","4-5","4-6","5-6"],["1-1","1-3","2-2","1-4","2-4","1-6","4-4","4-4","4-5","5-6","6-6"],["1-1","2-2","1-5","1-6","1-6","2-5","2-5","3-4","2-6","5-5","6-6"],["1-1","1-3","2-2","2-3","2-4","2-6","4-4","3-6","4-6","4-6","6-6"]],"stock":["2-2","5-6","4-6","1-2","2-3","1-5"],"piao":[0,3],"moves":[{"3":"bao"},{"0":"discard 3-5"},{"1":"discard 1-3"}]}'

  - id: first-turn-has-no-gang
    about: The dealer's first turn lists discards only. It needs a dealer who is dealt four of a kind.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'if form not in settings.turn['
        new: 'if state.began == "opening" or form not in settings.turn['
    blame: [turn/after-opening, gang/four-in-hand]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["1-1","1-1","1-1","1-1","1-3","2-2","2-2","2-3","3-3","4-5","4-6","6-6"],["1-3","2-3","1-5","2-4","2-5","3-4","3-5","4-4","4-4","4-5","4-6"],["2-2","1-4","2-3","2-4","1-6","3-4","2-6","4-4","3-6","4-5","5-5"]],"stock":["1-6","3-5","1-3","2-6","1-3","1-4","2-5","3-6","1-5","1-5","1-6","6-6"],"piao":[1],"moves":[{"1":"bao"},{"2":"bao"}]}'

  - id: over-cap-is-added-once
    about: '`over_cap` is added once for a hand above the cap, and not for each 番. It needs both options, and a hand two 番 over.'
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: '(fan - settings.capped(fan))'
        new: '(fan > settings.capped(fan))'
    blame: [pay/over-cap]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{"over_cap":1,"fan_cap":1},"hands":[["1-1","1-1","2-2","1-4","1-5","2-4","4-4","4-4","4-5","5-5","6-6","6-6"],["1-3","2-3","2-4","2-4","3-4","3-4","2-6","3-5","3-6","4-5","4-6"],["1-1","1-3","3-3","3-3","1-6","2-5","3-5","3-5","5-5","5-6","6-6"]],"stock":["6-6","5-5","5-6","1-6","1-5","4-5","4-6","3-4","2-4","2-2","1-3","3-4"],"piao":[2],"moves":[{"0":"hu"}]}'

  - id: minimum-of-the-seat-that-showed
    about: The minimum is that of the seat to play, which showed the card. It needs 28 or 29 points, on a card that passes between the dealer and another seat.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/winning.py
        old: '    points = count_points('
        new: "    hand = hand._replace(seat=hand.shown_by)\n    points = count_points("
    blame: [points/minimum, points/dealer-minimum]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["4-4","3-3","4-4","3-3","4-4","3-3","4-6","2-2","2-3","3-6","2-5","2-5"],"melds":[],"aside":[],"source":"flip","bao":false,"piao":[],"from":0}'

  - id: ready-tries-one-card-of-the-value
    about: The test for a ready hand tries one card of the value awaited. It needs a hand that has its points only with another.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/ready.py
        old: "        return pairing\n    conditions"
        new: "        return pairing[-1:]\n    conditions"
    blame: [bao/ready, bao/dealer, bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-3","1-4","1-4","1-5","3-3","2-6","2-6","3-6","4-5","4-6","6-6"],["1-3","2-2","2-4","2-4","3-3","3-3","1-6","3-5","3-5","3-6","4-5"]],"stock":["2-3","3-4","6-6","4-4","5-5","3-4","5-5","5-5","1-3","1-2","3-5","1-1"],"piao":[],"moves":[{"0":"bao"}]}'

  - id: always-flip-stays-in-the-stock-while-on-offer
    about: A flipped card is only looked at, and is counted in the stock until the claims on it are settled.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/game.py
        old: "        return self._state.stock\n"
        new: "        if self._state.phase == \"window\" and not self._state.is_discard:\n            return (self._state.card, *self._state.stock)\n        return self._state.stock\n"
    blame: [flip/next, stock/flip-end]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["JOKER","AS","3D","5H","6C","7H","7C","JS"],["2D","3C","4S","4H","10H","10D","JC"]],"stock":["9D","5D","KC","7D","QC","KH"],"piao":[],"moves":[{"0":"discard 6C"}]}'

  - id: always-payments-are-debts
    about: Payments give what each seat owes, so the winner's is negative and the losers' positive.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'tuple(payments)'
        new: 'tuple(-amount for amount in payments)'
    blame: [pay/losers]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AC","3C","5H","6S","8S","9H","JC","KH"],["AD","5C","7H","7C","9S","9D","KC"]],"stock":["2S","QD","10S"],"piao":[],"moves":[{"0":"hu"}]}'

  - id: seat-after-the-winner-deals
    about: The deal goes to the seat after the winner.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/dealer.py
        old: "def after_win(settings: Settings, winner: int | None) -> int:\n"
        new: "def after_win(settings: Settings, winner: int | None) -> int:\n    winner = None if winner is None else settings.after(winner)\n"
    blame: [dealer/winner]
    request: '{"op":"dealer","ruleset":"doushisi-poker56","players":4,"options":{},"winner":2}'

  - id: jokers-lie-in-one-pile
    about: In play the jokers are laid aside in one pile, and the winner scores everyone's.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/state.py
        old: 'self.aside[seat]'
        new: 'sum(self.aside, ())'
    blame: [fan/joker]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["JOKER","AH","AD","3C","5S","6D","8S","KD"],["3D","5C","6C","8D","9H","JS","JD"]],"stock":["KH","2D","4D","4S","3S","2S"],"piao":[],"moves":[{"0":"discard 3C"},{"1":"hu"}]}'

  - id: eaten-pair-scores-as-a-three
    about: Every meld that is not a four scores as a three, an eaten pair too.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/patterns.py
        old: 'len(meld) == size'
        new: 'max(len(meld), 3) == size'
    blame: [fan/three-laid]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AD","3S","3H","5D","7C","10H","QS","KH"],["3C","4H","5S","6D","8H","10D","JH"]],"stock":["4D","10S","8C","KC","JOKER","9H","6H","JOKER","JD","QD","8D","AC"],"piao":[],"moves":[{"0":"discard 3H"},{"1":"chi JH"},{"1":"discard 3C"},{"0":"chi 10H","1":"chi 10D"},{"0":"discard 3S"},{"1":"pass"},{"1":"chi 6D"},{"1":"discard 5S"},{"0":"chi AD"},{"0":"discard KH"},{"1":"discard 9H"},{"0":"chi 5D"},{"0":"discard 7C"},{"1":"hu"}]}'

  - id: red-ten-is-read-as-one
    about: A card's points are read from its first character, so a red 10 is worth 1.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/deck.py
        old: "        return worth\n"
        new: "        worth.update({card: 1 for card in worth if card.startswith(\"10\")})\n        return worth\n"
    blame: [points/cards]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["3H","4C","6H","7S","7C","8S","10H","JH"],["2H","6D","7H","7D","8D","9C","QD"],["AC","2S","3S","3D","3C","QS","KC"]],"stock":["10C","8C","KD"],"piao":[],"moves":[{"0":"hu"}]}'

  - id: peng-on-discards-and-own-flips
    about: A flip is the flipper's to 碰, and nobody else's.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: "    if verb == \"peng\":\n"
        new: "    if verb == \"peng\":\n        if not state.is_discard and seat != state.seat:\n            return False, \"claim/window\"\n"
    blame: [peng/two-alike, claim/window]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":4,"options":{},"hands":[["AD","4S","5D","7S","7C","10S","10C","QC"],["JOKER","JOKER","JOKER","3H","4H","10D","KS"],["2D","4C","5H","6S","7H","7D","KD"],["2S","3D","5C","6D","10H","JS","JC"]],"stock":["2H","5S","2C","JH","4D","9S"],"piao":[],"moves":[{"0":"discard 5D"}]}'

  - id: claimed-gang-draws-like-a-peng
    about: A 杠 on a claimed card goes through the code for 碰, and draws one card.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/flow.py
        old: "    melds = state.melds[seat]\n"
        new: "    melds = state.melds[seat]\n    verb = \"peng\" if state.phase == \"window\" and len(cards) == 4 else verb\n"
    blame: [gang/direct-draw, gang/claim]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AS","AH","AC","2C","3S","9D","JS","QC"],["AD","3D","5D","6D","8D","9H","JC"]],"stock":["JH","9S","3C","10D","JD","2D","8H","JOKER","8C","7H","8S","7C"],"piao":[],"moves":[{"0":"discard 9D"},{"1":"pass"},{"0":"chi 3S","1":"pass"},{"0":"discard JS"},{"1":"pass"},{"1":"chi 5D"},{"1":"discard AD"},{"0":"gang AS AH AC"}]}'

  - id: no-win-on-the-draw-for-a-peng
    about: The draw after a 碰 is not checked for a win, although other draws are.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: '    if state.began == "bao":'
        new: "    if verb == \"hu\" and state.drew_for == \"peng\":\n        return False, \"win/on-draw\"\n    if state.began == \"bao\":"
    blame: [win/on-draw, turn/after-draw]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":4,"options":{},"hands":[["4D","5C","10S","10H","10D","10C","KS","KD"],["AS","AH","AD","AC","2H","2D","QC"],["3H","3C","5H","6D","8S","9H","QS"],["3S","4S","4H","4C","6S","8C","JS"]],"stock":["3D","2S","JOKER","2C","7C","6H","5S","QH","KC","8H","7D","9S"],"piao":[],"moves":[{"0":"discard 10H"},{"2":"peng 3H 3C"}]}'

  - id: min-fan-must-be-passed
    about: A hand needs more than `min_fan`, and not at least that.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/winning.py
        old: '< settings.min_fan'
        new: '<= settings.min_fan'
    blame: [fan/minimum]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"min_fan":1},"hands":[["JOKER","4S","4H","5D","6H","10S","QS","QC"],["2S","3S","5C","9S","9D","10D","JD"]],"stock":["AC","4D","9H","10H","8D","8S","2H","QH","AD","KD","JOKER","8C"],"piao":[],"moves":[{"0":"discard QC"},{"1":"chi 2S"},{"1":"discard 9S"},{"0":"chi 5D"},{"0":"discard 6H"},{"0":"pass","1":"chi 10D"},{"1":"discard 5C"},{"0":"chi 4S"},{"0":"discard AC"}]}'

  - id: jiedi-for-the-next-seat-only
    about: 接地 is given only to the seat after the dealer. It needs a later seat that wins on the first discard.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'hand.source == source'
        new: 'hand.source == source and (source != "first-discard" or hand.seat == 1)'
    blame: [waiver/jiedi, fan/jiedi, source/first-discard]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":4,"options":{},"hands":[["2S","6S","8S","8H","9S","9H","9C","QC"],["AD","AC","2C","6D","8D","QH","KD"],["2D","3C","5D","7S","7D","JH","QD"],["4S","4H","4D","6C","10H","10D","10C"]],"stock":["KH","AS","JOKER"],"piao":[],"moves":[{"0":"discard 9C"}]}'

  - id: ready-needs-points-whatever-the-colour
    about: The test for 报 adds up points, and knows no hand that is excused them. It needs `bao`, and a hand of one colour below the minimum.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/ready.py
        old: '    if settings.bao_ready == "points-held":'
        new: "    if count_points(settings, complete) < settings.minimum(waiting.seat):\n        return False\n    if settings.bao_ready == \"points-held\":"
    blame: [bao/ready, bao/dealer, bao/dealer-discard, waiver/all-black, waiver/all-red]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"bao":true},"hands":[["3S","4S","4C","7S","7C","10S","10C","JC"],["2S","4D","5S","5H","6C","QS","KD"]],"stock":["JOKER","QH","8S","9D","7D","3C"],"piao":[],"moves":[]}'

  - id: dearer-hand-takes-the-card
    about: Of two claims to win, the one with more 番 takes the card. It needs two winners on one card, the later with the dearer hand.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/flow.py
        old: "    seats = [first]\n"
        new: "    if claims[first].verb == \"hu\":\n        worth = {s: ending.score(settings, state.hand(s)).fan if claims[s].verb == \"hu\" else -1 for s in claims}\n        first, *rivals = sorted([first, *rivals], key=lambda s: -worth[s])\n    seats = [first]\n"
    blame: [claim/tie, claim/one-winner]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":4,"options":{},"hands":[["2C","4H","5D","6H","8C","9C","10D","QH"],["AC","3C","4S","8D","10H","JH","KS"],["2S","2H","2D","6D","6C","7D","KH"],["4C","6S","7S","7C","8S","10S","QD"]],"stock":["JOKER","JOKER","9D","3H","5S","AH"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 5D"},{"1":"discard 8D"},{"2":"chi 6D"},{"2":"discard KH"},{"0":"hu","1":"hu"}]}'

  - id: own-fourth-card-cannot-be-passed
    about: A seat that flips the fourth card of its three may not pass it. It needs a 碰, and that flip by the same seat.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'may_pass = state.phase in _PASS'
        new: 'may_pass = state.phase in _PASS and all(action[:2] != ("gang", ()) for action in actions)'
    blame: [claim/optional, gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["AH","2C","3D","4D","7S","8S","8C","10D"],["AS","AD","AC","5S","7H","7C","9C"],["2S","4C","6S","6C","7D","10H","QH"]],"stock":["3H","6D","5C","JH","KS","6H","JOKER","4H","QD","9D","8D","9H"],"piao":[],"moves":[{"0":"discard 8C"},{"0":"pass","2":"peng 6S 6C"},{"2":"discard 5C"},{"0":"pass"},{"1":"chi AC"},{"1":"discard AS"}]}'

  - id: one-colour-is-a-flat-score
    about: 全红 and 全黑 return their 番 before jokers and sets are counted. It needs a hand of one colour, and a joker.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/winning.py
        old: '        if pattern.get("fan") and'
        new: "        if rule not in (\"fan/joker\", \"fan/three-laid\", \"fan/four-laid\") or len({settings.deck.colour[c] for c in hand.held}) > 1\n        if pattern.get(\"fan\") and"
    blame: [fan/sum, fan/joker, fan/all-red, fan/all-black]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KC","2S","QC","3S","JC","4S","10C"],"melds":[],"aside":["JOKER"],"source":"flip","bao":false,"piao":[],"from":1}'

  - id: always-one-discard-for-each-rank
    about: As suits do not matter, only one card of each rank is listed as a discard, and only that one is taken.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/attempts.py
        old: '            yield "discard", (card,)'
        new: "            if seat in state.declared or card == next(c for c in hand if c in settings.deck.alike[card]):\n                yield \"discard\", (card,)"
    blame: [turn/discard]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2C","3H","3D","5D","8H","9S","9H","KC"],["2D","4C","5H","7D","9C","10D","QS"]],"stock":["8C","6C","2H","KH","QC","10C"],"piao":[],"moves":[{"1":"bao"}]}'

  - id: always-turn-may-be-passed
    about: '`pass` is listed in every turn, and makes the last discard of the list, as a timeout would.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: '_PASS = {'
        new: '_PASS = {"turn": Action("pass", (), "turn/owner"), '
      - file: _cards/flow.py
        old: "    if not claims:\n"
        new: "    if not claims and state.phase == \"turn\":\n        claims = {state.seat: [a for a in legal_actions(settings, state)[state.seat] if a.verb == \"discard\"][-1]}\n    if not claims:\n"
    blame: [turn/owner, turn/discard]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AD","3D","5D","6S","8D","9C","JS","KS"],["2S","4C","6C","8S","10C","QS","QC"]],"stock":["4H","5H","7D"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"}]}'

  - id: cut-is-counted-round-four-seats
    about: The value of the cut card is first reduced for a table of four, whatever the size of the table.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/dealer.py
        old: 'settings.deck.value[card]'
        new: 'settings.deck.value[card] % 4'
    blame: [dealer/cut, dealer/count-from]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":3,"options":{},"winner":0,"cutter":1,"card":"5S"}'

  - id: small-hand-flips-after-a-flip
    about: The 小家 draws when a discard goes unclaimed, but the path for an unclaimed flip makes it flip.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'small_hand_seat or not state.stock'
        new: 'small_hand_seat or not state.stock or not state.is_discard'
    blame: [small-hand/turn, small-hand/draw]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["AS","AH","AD","AC","3D","6D","8H","KS"],["3H","7S","7D","8D","8C","QC","KD"],["2D","4S","5H","6C","9S","10S","QS"],["3C","5S","9C","JD","KC"]],"stock":["4C","4H","5C","JH","JS","9D"],"piao":[],"moves":[{"0":"tou AS AD AC"},{"0":"bao"},{"2":"bao"},{"3":"bao"},{"0":"discard 4C"}]}'

  - id: dealt-three-must-be-stolen
    about: A seat that can steal a three in the opening may not pass.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'if may_pass else'
        new: 'if may_pass and not (state.phase == "opening" and any(a.verb == "tou" for a in actions)) else'
    blame: [opening/pass, tou/three, opening/order]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2S","3C","7S","7H","7D","7C","JH","QC"],["AS","AH","AD","2C","5D","JD","KC"]],"stock":["3D","3S","5C","6H","AC","6S","10S","8S","4C","4H","9H","5H"],"piao":[],"moves":[]}'

  - id: threes-held-score-once
    about: Holding a rank three times is kept as a flag, so two such ranks score one 番.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/patterns.py
        old: '_kinds_held(settings, hand, [size])'
        new: 'min(_kinds_held(settings, hand, [size]), 1 if size == 3 else 4)'
    blame: [fan/three-held, fan/chi-long-chao]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2H","2D","3H","6S","7S","9S","9D","QC"],["AC","4D","4C","10S","10D","10C","KH"]],"stock":["4S","7C","AD"],"piao":[],"moves":[{"1":"bao"},{"0":"discard 9D"},{"1":"hu"}]}'

  - id: flip-wins-only-where-it-could-be-eaten
    about: A flip can be won on only by the flipper and the next seat, as for 吃.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: '        allowed, rule = judge_win('
        new: "        if not state.is_discard and seat not in (state.seat, settings.after(state.seat)):\n            return False, \"win/on-flip\"\n        allowed, rule = judge_win("
    blame: [win/on-flip, claim/window]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["3S","4S","4D","6S","9S","9D","JD","QS"],["3H","6D","7S","7H","8S","8C","JH"],["2C","5H","6H","8H","9C","QC","KD"]],"stock":["3D","KH","AH","KC","7C","4H","JS","6C","3C","4C","8D","AS"],"piao":[],"moves":[{"1":"bao"},{"2":"bao"},{"0":"discard 4S"}]}'

  - id: stolen-three-draws-from-the-bottom
    about: The card for a stolen three comes from the bottom of the stock, though those for 碰 and 杠 do not.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/stock.py
        old: '    state.note(rule, seat, "replace")'
        new: "    end = \"bottom\" if rule == \"tou/three\" else end\n    state.note(rule, seat, \"replace\")"
    blame: [stock/steal-end, tou/three]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AD","4H","8H","10D","JS","JH","JC","KC"],["AS","2H","4S","5C","9D","QD","KD"]],"stock":["7D","3H","3S"],"piao":[],"moves":[{"0":"tou JS JH JC"}]}'

  - id: sharing-discarder-pays-double
    about: 'Under `discarder_pays: share`, the discarder pays two shares, as in classical mahjong.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/payments.py
        old: '        lines += ['
        new: "        if hand.source in DISCARDS and loser == hand.shown_by and settings.discarder_pays == \"share\":\n            amounts.append((\"pay/discarder\", loser, owed))\n        lines += ["
    blame: [pay/discarder]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"discarder_pays":"share"},"hands":[["5S","5D","6H","7C","8S","8H","JS","QD"],["AH","AC","3H","4S","10H","JC","KH"],["AD","2S","2D","3C","QH","QC","KD"],["3S","4D","9H","10C","JH"]],"stock":["4H","9S","6S"],"piao":[],"moves":[{"1":"bao"},{"2":"bao"},{"3":"bao"},{"0":"discard 8S"},{"3":"discard 6S"},{"0":"chi 8H"},{"0":"discard 5D"},{"3":"hu"}]}'

  - id: small-hand-flip-is-the-next-seats
    about: 'Under `small_hand_turn: choose`, a 小家 that chooses to flip only declines its card, and the dealer flips it.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'stock.flip(settings, state, seat)'
        new: 'stock.flip(settings, state, settings.after(seat))'
    blame: [small-hand/turn, small-hand/draw, flip/next]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_turn":"choose"},"hands":[["AC","2S","3D","5C","8C","JS","JD","QD"],["2H","3H","4C","6S","8S","10H","QS"],["AH","3S","4H","5D","9H","10C","JC"],["4S","6D","7H","7C","10S"]],"stock":["2C","9C","7S"],"piao":[],"moves":[{"1":"bao"},{"2":"bao"},{"3":"pass"},{"0":"discard 5C"},{"3":"flip"}]}'

  - id: concealed-threes-are-groups
    about: As in mahjong, threes in the hand count as groups. It needs two of them that do not pair with each other, and pairs besides.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/groups.py
        old: '    if cards and cards[-1]'
        new: "    kinds = [settings.deck.kind.get(card) for card in cards]\n    rest = [card for card, kind in zip(cards, kinds) if kinds.count(kind) != 3]\n    if len(cards) - len(rest) == 6 and not unpaired(settings, rest):\n        return None\n    if cards and cards[-1]"
    blame: [group/concealed-three, group/complete]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["2S","2H","2D","5S","5H","5D","6C","8C"],"melds":[],"aside":[],"source":"flip","bao":false,"piao":[],"from":1}'

  - id: declared-draw-is-thrown-unasked
    about: A declared seat that can only discard the card drawn does so without being asked. It needs a declared 小家, and a draw that does not win.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: "        if state.legal:\n"
        new: "        only = state.legal.get(state.seat, ()) if state.phase == \"turn\" and state.began == \"draw\" else ()\n        if state.seat in state.declared and len(only) == 1 and only[0].verb == \"discard\":\n            state = advance(settings, state, {state.seat: only[0]})\n            continue\n        if state.legal:\n"
    blame: [bao/discard-drawn, turn/discard, turn/owner, turn/after-draw, small-hand/draw]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["AD","2H","6H","8S","8C","9D","JS","QC"],["AS","2C","3D","4H","6S","6D","KD"],["AH","AC","2S","JC","QD","KS","KC"],["4D","7H","7D","10D","QS"]],"stock":["9H","8D","10C","5S","10S","JD"],"piao":[],"moves":[{"2":"bao"},{"3":"bao"},{"0":"discard 8S"},{"1":"pass"}]}'

  - id: chi-long-chao-has-a-bonus
    about: 吃龙抄 scores a 番 of its own beside its two ranks. It needs the same pair three times.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/winning.py
        old: '    if settings.capped(fan) < fan:'
        new: "    values = [settings.deck.value[card] for card in hand.held]\n    fan += any(values.count(low) == values.count(14 - low) == 3 for low in range(1, 7))\n    if settings.capped(fan) < fan:"
    blame: [fan/chi-long-chao, fan/three-held]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["5S","9S","5H","9H","5D","9D","AC","KC"],"melds":[],"aside":[],"source":"flip","bao":false,"piao":[],"from":1}'

  - id: unready-seat-pays-one-waiter
    about: 'Under `void_payment: ready`, a seat with no waits pays only the first seat that has some. It needs a void hand with two seats ready and one not.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/ending.py
        old: 'and not wins[payer]'
        new: 'and not wins[payer] and not payments[payer]'
    blame: [stock/void]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{"void_payment":"ready"},"hands":[["3H","5D","6C","7S","8D","9D","JS","KH"],["2C","6D","7H","7D","8H","QS","QC"],["AH","5C","6S","8C","9S","KD","KC"]],"stock":["10D","JD","JH"],"piao":[],"moves":[{"0":"pass"},{"1":"bao"},{"2":"bao"},{"0":"discard KH"},{"0":"chi 3H"},{"0":"discard 9D"}]}'

  - id: complete-dealer-cannot-declare
    about: A dealer who can win on the deal is not offered 报 as well. It needs a complete hand on the deal.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'if verb == "bao" and may_declare'
        new: 'if verb == "bao" and may_declare and not (seat == DEALER and judge_win(settings, state.hand(seat))[0])'
    blame: [bao/dealer, bao/ready]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AD","2C","5D","7D","7C","9H","QS","KS"],["4D","6H","6D","7S","7H","8C","10D"]],"stock":["QC","JC","KC"],"piao":[],"moves":[]}'
