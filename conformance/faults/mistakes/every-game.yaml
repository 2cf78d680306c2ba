# Differences that show in nearly every game, or every win, and that no option or value of the spec expresses.
# Model-written, without sight of the generators or of how a check blames.
faults:
  - id: always-last-die-is-kept-by-hand
    about: A die thrown alone waits for its `keep`, like any other throw.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'elif len(dice) == 1:'
        new: 'elif len(dice) == 1 and state.saved[state.seat].throws:'
      - file: _dice/turn.py
        old: 'alone=False'
        new: 'alone=len(dice) == 1'
    blame: [throw/lone-die]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{},"target":21,"scores":[0,0,0],"moves":[{"0":"roll 4 5 5 4 5 6"},{"0":"keep 6"},{"0":"roll 4 4 1 6 4"},{"0":"keep 4 4"},{"0":"roll 1 6 5"},{"0":"keep 1 6"},{"0":"roll 4"}]}'

  - id: always-turn-may-be-given-up
    about: After any keep in the main stage, `stay` is on offer, and gives up the turn.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: '            may_try = '
        new: "            if state.stage.is_main and state.kept:\n                extra = (_PETARDE,) if len(state.kept) == settings.petarde_kept else ()\n                return {state.seat: (_ROLL, *extra, _DECLINE)}\n            may_try = "
    blame: [throw/roll, throw/keep, throw/overshoot]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":21,"scores":[0,0],"moves":[{"0":"roll 4 2 4 2 5 1"},{"0":"keep 4"}]}'

  - id: always-first-player-names-a-target
    about: The game opens with the first player naming a target, and then throwing for it.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: "    if settings.target_scope == \"own\":\n        state.own_targets = ("
        new: "    state.phase = \"target\"\n    if settings.target_scope == \"own\":\n        state.own_targets = ("
      - file: _dice/turn.py
        old: "    state.target = target\n"
        new: "    state.target = target\n    if not state.scored:\n        state.phase = \"throw\"\n        return\n"
    blame: [target/first, target/naming]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":21,"scores":[0,0],"moves":[]}'

  - id: always-every-seat-speaks-in-the-opening
    about: Every seat is asked in the opening, even one that can only pass.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/legal.py
        old: "    return legal\n"
        new: "    if state.phase == \"opening\" and not legal:\n        legal[state.seat] = (_PASS[\"opening\"],)\n    return legal\n"
    blame: [opening/pass, opening/order]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-4","1-4","1-4","2-3","3-4","3-4","3-5","4-4","3-6","4-5","5-6"],["1-1","1-3","1-5","2-4","3-3","2-5","2-5","2-6","4-4","5-5","6-6"]],"stock":["4-4","4-6","1-6","1-3","2-3","2-2","1-2","5-5","2-2","1-2","3-4","6-6"],"piao":[],"moves":[]}'

  - id: always-flip-waits-for-its-player
    about: A card is not flipped until the seat whose flip it is sends `flip`.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/stock.py
        old: '    if seat != settings.small_hand_seat or'
        new: "    if seat != settings.small_hand_seat and state.stock:\n        state.phase, state.seat = \"choice\", seat\n        return\n    if seat != settings.small_hand_seat or"
      - file: _cards/legal.py
        old: '"small-hand/turn"'
        new: '"small-hand/turn" if seat == settings.small_hand_seat else "flip/next"'
      - file: _cards/attempts.py
        old: '    if state.phase == "choice":'
        new: "    if state.phase == \"choice\" and seat != settings.small_hand_seat:\n        return iter([(\"flip\", ())])\n    if state.phase == \"choice\":"
    blame: [flip/next]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-4","1-4","1-4","2-3","3-4","3-4","3-5","4-4","3-6","4-5","5-6"],["1-1","1-3","1-5","2-4","3-3","2-5","2-5","2-6","4-4","5-5","6-6"]],"stock":["4-4","4-6","1-6","1-3","2-3","2-2","1-2","5-5","2-2","1-2","3-4","6-6"],"piao":[],"moves":[{"1":"bao"},{"0":"discard 1-1"}]}'

  - id: always-points-shown-are-all-pips
    about: The minimum is tested on the red pips, but the points given with a win are all the pips of its groups.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/winning.py
        old: '    fan_lines = _pattern_lines'
        new: "    points = points and sum(settings.deck.value[card] for card in hand.held)\n    fan_lines = _pattern_lines"
    blame: [points/cards, points/count, points/red-pips]
    request: '{"op":"play","ruleset":"doushisi-long","players":4,"options":{},"hands":[["1-1","1-3","2-3","2-4","2-4","2-5","3-4","3-5","4-4","3-6","4-6","6-6"],["1-2","1-6","1-6","2-6","3-6","3-6","4-5","5-6","5-6","5-6","6-6"],["1-3","2-2","1-4","1-5","2-4","3-3","2-6","4-4","4-5","4-6","5-5"],["1-1","1-2","1-3","1-3","2-2","2-3","2-3","1-5","1-5","3-3","5-5"]],"stock":["3-5","2-3","2-4","4-6","4-4","1-2"],"piao":[2],"moves":[{"0":"hu"}]}'

  - id: always-every-seat-answers-every-card
    about: Every seat but the discarder is asked about every card, so that a wait gives nothing away.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: '        if actions := '
        new: "        if state.phase == \"window\" and not (state.is_discard and seat == state.seat):\n            legal[seat] = (_PASS[\"window\"],)\n        if actions := "
    blame: [claim/optional, claim/window]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["JOKER","AS","3D","5H","6C","7H","7C","JS"],["2D","3C","4S","4H","10H","10D","JC"]],"stock":["9D","5D","KC","7D","QC","KH"],"piao":[],"moves":[{"0":"discard 6C"}]}'

  - id: always-dealer-speaks-last-in-its-turn
    about: The opening starts with seat 1 and ends with the dealer, who is always asked, and must pass before discarding.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/opening.py
        old: '_reach(settings, state, DEALER)'
        new: '_reach(settings, state, DEALER if state.round == "steals" else 1)'
      - file: _cards/opening.py
        old: 'if state.round == "declarations" else'
        new: 'if state.round != "steals" else'
      - file: _cards/legal.py
        old: "    legal = {}\n"
        new: "    legal = {DEALER: (_PASS[\"opening\"],)} if (state.phase, state.seat) == (\"opening\", DEALER) else {}\n"
    blame: [opening/order, opening/pass]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["JOKER","AH","AD","3C","5S","6D","8S","KD"],["3D","5C","6C","8D","9H","JS","JD"]],"stock":["KH","2D","4D","4S","3S","2S"],"piao":[],"moves":[]}'

  - id: always-unclaimed-flip-joins-the-hand
    about: A flip that nobody claims goes into the hand of the flipper, who then discards.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/flow.py
        old: '    elif state.robbing:'
        new: "    elif not state.is_discard:\n        stock._keep(settings, state, state.seat, state.card)\n        stock.turn_after_draw(state, state.seat)\n    elif state.robbing:"
    blame: [flip/stays-out, flip/next]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["JOKER","AS","3D","5H","6C","7H","7C","JS"],["2D","3C","4S","4H","10H","10D","JC"]],"stock":["9D","5D","KC","7D","QC","KH"],"piao":[],"moves":[{"0":"discard 6C"},{"0":"pass"}]}'

  - id: always-a-win-is-worth-one-fan
    about: Every win scores one 番 for the win itself, beside its patterns.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/winning.py
        old: '    fan = sum('
        new: "    fan_lines.append(Line(\"fan/sum\", \"fan\", 1))\n    fan = sum("
    blame: [fan/sum]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AD","2C","5D","7D","7C","9H","QS","KS"],["4D","6H","6D","7S","7H","8C","10D"]],"stock":["QC","JC","KC"],"piao":[],"moves":[{"0":"hu"}]}'

  - id: always-bao-is-on-offer
    about: Every seat is offered 报 in the opening, ready or not.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/declaring.py
        old: '    if state.phase == "opening" and seat != DEALER:'
        new: "    if state.phase == \"opening\":\n        return True, \"bao/ready\"\n    if state.phase == \"opening\" and seat != DEALER:"
      - file: _cards/declaring.py
        old: '        return ready, '
        new: "        ready = ready or not any(judge_ready(settings, _without(state, seat, c))[0] for c in state.hands[seat])\n        return ready, "
    blame: [bao/ready, bao/dealer, bao/allowed]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2C","3H","3D","5D","8H","9S","9H","KC"],["2D","4C","5H","7D","9C","10D","QS"]],"stock":["8C","6C","2H","KH","QC","10C"],"piao":[],"moves":[]}'

  - id: always-discard-stays-in-hand-while-on-offer
    about: A discard is still shown in its player's hand until the claims on it are settled.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/game.py
        old: "        return self._state.hands\n"
        new: "        state = self._state\n        if state.phase == \"window\" and state.is_discard:\n            return tuple(h + (state.card,) * (s == state.seat) for s, h in enumerate(state.hands))\n        return self._state.hands\n"
    blame: [turn/discard, group/hand-size]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["AH","2D","3S","3H","6H","7H","10S","QC"],["AS","AC","6D","8H","KS","KD","KC"],["3C","4C","5S","6C","8C","9D","10D"],["3D","4D","5H","10C","JH"]],"stock":["7C","10H","9S"],"piao":[],"moves":[{"1":"bao"},{"2":"pass"},{"3":"bao"},{"0":"discard AH"}]}'
