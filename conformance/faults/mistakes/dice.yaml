# Mistakes in Le Quatorze. Model-written, without sight of the generators.
faults:
  - id: keep-three-dice
    about: Three dice may be kept from one throw.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'settings.most_kept + 1)'
        new: 'settings.most_kept + 2)'
    blame: [throw/keep]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"}]}'

  - id: keep-nothing-accepted
    about: A keep of no dice is not listed, but is accepted as a free rethrow.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if verb == "keep" and not args and (seat, "keep") == (self._state.seat, self._state.phase):
                      return Action(verb, args, "throw/keep")
                  if verb not in CHANCE or not args:
    blame: [throw/keep]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep"}]}'

  - id: keep-one-die-twice
    about: A keep is checked face by face, so a face thrown once can be kept twice.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  mine = (seat, verb) == (self._state.seat, self._state.phase)
                  if mine and verb == "keep" and len(args) == 2 < len(self.thrown) and set(args) <= set(map(str, self.thrown)):
                      return Action(verb, args, "throw/keep")
                  if verb not in CHANCE or not args:
    blame: [throw/keep]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 3 6 6"},{"0":"keep 3 3"}]}'

  - id: highest-target-left-out
    about: The range of targets stops short of 30.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'for target in settings.targets:'
        new: 'for target in range(settings.lowest_target, settings.highest_target):'
    blame: [target/bounds, target/range]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"}]}'

  - id: target-must-change
    about: The scorer may not name the target that already stands.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: '    return tuple(actions)'
        new: '    return tuple(action for action in actions if action.args != (str(current),))'
    blame: [target/keep]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"}]}'

  - id: target-range-unchecked
    about: The targets are listed rightly, but any number is accepted.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if (seat, verb) == (self._state.seat, self._state.phase) and verb == "target" and len(args) == 1:
                      if args[0].isdecimal():
                          return Action(verb, args, "target/range")
                  if verb not in CHANCE or not args:
    blame: [target/range, target/bounds]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 31"}]}'

  - id: target-resets-after-a-miss
    about: The target goes back to 14 when a turn ends without a point.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'elif not state.scored:'
        new: |2-
          elif not state.scored:
                  state.target = settings.first_target
    blame: [target/shared, main/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":20,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 1 1"},{"0":"keep 1 1"}]}'

  - id: one-off-only-below
    about: Only a total one below the goal is one off.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'if stage.one_off and 0 < off_by <= settings.margin:'
        new: 'if stage.one_off and 0 < state.goal - sum(state.kept + state.thrown) <= settings.margin:'
    blame: [main/one-off, etouffee/one-off]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 6"}]}'

  - id: etouffee-plays-for-the-target
    about: The étouffée is played for the table's target, and not for 14.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/state.py
        old: 'self.target if self.stage.goal is None else'
        new: 'self.target if self.stage.name != "double" else'
    blame: [etouffee/dice]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":12,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 4 4 6"}]}'

  - id: etouffee-miss-costs-a-point
    about: A missed étouffée costs a point, as a missed double étouffée does.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/settings.py
        old: '        outcome(f"{name}.miss"),'
        new: '        outcome("main.miss" if name == "main" else "double.miss"),'
    blame: [etouffee/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 4 4"},{"0":"keep 4 4"},{"0":"roll 1"}]}'

  - id: double-miss-is-free
    about: A missed double étouffée costs nothing.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: ' + outcome.points - outcome.loses'
        new: ' + outcome.points'
    blame: [double/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[2,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 4 4"},{"0":"keep 4 4"},{"0":"roll 5"},{"0":"roll 1 1"},{"0":"keep 1 1"}]}'

  - id: score-stops-at-zero
    about: A score never falls below zero.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '    if score != state.scores[state.seat]:'
        new: |2-
              if outcome.loses:
                  score = max(0, score)
              if score != state.scores[state.seat]:
    blame: [game/negative-scores, double/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 4 4"},{"0":"keep 4 4"},{"0":"roll 5"},{"0":"roll 1 1"},{"0":"keep 1 1"}]}'

  - id: double-win-adds-a-point
    about: A win by double étouffée also scores a point.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: ' + outcome.points - outcome.loses'
        new: ' + (1 if outcome.wins else outcome.points) - outcome.loses'
    blame: [double/scores-stand, double/exact]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 4 4"},{"0":"keep 4 4"},{"0":"roll 5"},{"0":"roll 3 4"},{"0":"keep 3 4"}]}'

  - id: petarde-miss-skips-nothing
    about: A missed pétarde ends the turn, but the next one is not skipped.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: |2-
                  state.skipping |= {state.seat}
                  _settle
        new: '        _settle'
    blame: [petarde/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde miss"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"}]}'

  - id: petarde-only-when-hopeless
    about: A pétarde is offered only when the last die cannot make the target.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'len(state.kept) == settings.petarde_kept'
        new: |-
          len(state.kept) == settings.petarde_kept
                      may_try = may_try and not 1 <= state.goal - sum(state.kept) <= settings.faces
    blame: [petarde/any-total, petarde/attempt]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"}]}'

  - id: petarde-with-any-last-die
    about: A pétarde is offered whenever one die is left, in any stage.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'state.stage.is_main and len(state.kept) == settings.petarde_kept'
        new: 'state.dice_left == 1'
    blame: [petarde/attempt]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 4 4"},{"0":"keep 4 4"}]}'

  - id: petarde-hit-names-no-target
    about: A point from a pétarde passes the dice on without a new target.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'elif not state.scored'
        new: 'elif not state.scored or outcome.rule == "petarde/hit"'
    blame: [target/any-point, petarde/hit]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde hit"}]}'

  - id: convaincante-forgets-kept-dice
    about: A convaincante is looked for in the dice thrown alone, without those kept.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'and state.off_by(dice) == 0:'
        new: 'and sum(dice) == state.goal:'
    blame: [convaincante/main, convaincante/automatic]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 3 3 3 3"}]}'

  - id: convaincante-needs-four-dice
    about: A convaincante needs more than three dice, and not three or more.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'len(dice) >= settings.convaincante_dice'
        new: 'len(dice) > settings.convaincante_dice'
    blame: [convaincante/main, convaincante/etouffee, convaincante/automatic]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 1 1 1 2"},{"0":"keep 2"},{"0":"roll 3 3 4"}]}'

  - id: saves-one-throw-too-many
    about: A convaincante saves as many throws as it had dice.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'counts = {"dice": len(state.thrown),'
        new: 'counts = {"dice": len(state.thrown) + 1,'
    blame: [saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 1 1 1 2"},{"0":"keep 2"},{"0":"roll 3 3 4"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"}]}'

  - id: reroll-spends-nothing
    about: A reroll does not use up a saved throw.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'state.saved[state.seat].throws - 1,'
        new: 'state.saved[state.seat].throws,'
    blame: [saved/reroll, saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"}]}'

  - id: reroll-offered-when-exact
    about: A saved throw is offered even when the last die has made the target.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: ' and state.off_by(state.thrown)'
        new: ''
    blame: [saved/last-die, saved/reroll]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 5"}]}'

  - id: win-needs-five-points
    about: The game ends only when a score passes the winning one.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'score >= settings.points_to_win'
        new: 'score > settings.points_to_win'
    blame: [game/win]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[3,0],"moves":[{"0":"roll 1 1 2 2 3 5"}]}'

  - id: overshoot-ends-the-turn
    about: The turn ends as soon as the kept dice are past the goal and its margin.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '        state.note("throw/overshoot", "play-on")'
        new: |2-
                  if sum(state.kept) > state.goal + settings.margin:
                      _settle(settings, state, state.stage.miss)
    blame: [throw/overshoot]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":10,"scores":[0,0],"moves":[{"0":"roll 1 1 1 1 6 6"},{"0":"keep 6 6"}]}'

  - id: die-shows-zero
    about: Faces are checked against six, but not against one.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'set(outcome).issubset(settings.face_names)'
        new: 'set(outcome).issubset(["0", *settings.face_names])'
    blame: [table/dice]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 0 1 2 3 4 5"}]}'

  - id: too-few-dice-accepted
    about: A throw is refused for too many dice, but not for too few.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'if len(outcome) == state.dice_left:'
        new: 'if 0 < len(outcome) <= state.dice_left:'
    blame: [throw/roll, main/dice, etouffee/dice, double/dice]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 2 3 4 5"}]}'

  - id: roll-from-any-seat
    about: A throw is taken from any seat.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if verb == "roll":
                      seat = self._state.seat
                  if verb not in CHANCE or not args:
      - file: _dice/game.py
        old: 'chosen[self._state.seat]'
        new: 'next(iter(chosen.values()))'
    blame: [table/turns, table/order]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"1":"roll 1 1 2 2 6 6"}]}'

  - id: stay-from-any-seat
    about: '`stay` is taken from any seat.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if verb == "stay":
                      seat = self._state.seat
                  if verb not in CHANCE or not args:
      - file: _dice/game.py
        old: 'chosen[self._state.seat]'
        new: 'next(iter(chosen.values()))'
    blame: [table/turns, table/order]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"},{"1":"stay"}]}'

  - id: petarde-from-any-seat
    about: '`petarde` is taken from any seat.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if verb == "petarde":
                      seat = self._state.seat
                  if verb not in CHANCE or not args:
      - file: _dice/game.py
        old: 'chosen[self._state.seat]'
        new: 'next(iter(chosen.values()))'
    blame: [table/turns, table/order]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"1":"petarde hit"}]}'

  - id: petarde-after-the-last-die
    about: A pétarde is not listed once the last die is thrown, but is accepted while a saved throw is on offer.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if verb == "petarde" and (seat, "reroll") == (self._state.seat, self._state.phase):
                      if args in (("hit",), ("miss",)):
                          return Action(verb, args, "petarde/attempt")
                  if verb not in CHANCE or not args:
    blame: [petarde/before-last-throw, petarde/attempt]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"},{"0":"petarde hit"}]}'

  - id: petarde-verdict-unchecked
    about: Any verdict on a pétarde other than `hit` is taken for a miss.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/legal.py
        old: 'outcome in (("hit",), ("miss",))'
        new: 'len(outcome) == 1'
    blame: [petarde/verdict]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde maybe"}]}'

  - id: reroll-face-unchecked
    about: The face of a reroll is not checked, although those of a throw are.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/legal.py
        old: '    if len(outcome) == state.dice_left:'
        new: |2-
              if verb == "reroll" and len(outcome) == 1 and outcome[0].isdecimal():
                  return None
              if len(outcome) == state.dice_left:
    blame: [table/dice, saved/reroll]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"},{"0":"reroll 7"}]}'

  - id: target-named-after-the-win
    about: The winner may still name a target after the game has ended.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if verb == "target" and self.result and seat == self.result.winner:
                      return next((each for each in _targets(self.rules._settings, self.target) if each.args == args), "game/win")
                  if verb not in CHANCE or not args:
      - file: _dice/game.py
        old: 'import CHANCE, impossible'
        new: 'import CHANCE, _targets, impossible'
      - file: _game.py
        old: 'len(chosen) < len(legal) or not legal:'
        new: 'len(chosen) < len(legal) or not chosen:'
    blame: [game/win, double/exact, target/naming]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[3,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 20"}]}'

  - id: only-one-seat-is-skipped
    about: When two players in a row have missed a pétarde, only the first is passed over.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '    while state.seat in state.skipping:'
        new: '    if state.seat in state.skipping:'
    blame: [petarde/miss, petarde/skip-clears]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{},"target":14,"scores":[0,0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde miss"},{"1":"roll 1 1 2 2 6 6"},{"1":"keep 1 1"},{"1":"roll 2 2 6 6"},{"1":"keep 2 2"},{"1":"roll 3 6"},{"1":"keep 3"},{"1":"petarde miss"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"}]}'

  - id: skips-held-in-a-byte
    about: The seats to skip are the bits of one byte, so the ninth seat and later ones are never skipped.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'state.skipping |= {state.seat}'
        new: 'state.skipping |= {state.seat} if (1 << state.seat) & 0xFF else set()'
    blame: [petarde/miss]
    request: '{"op":"play","ruleset":"quatorze","players":9,"options":{},"target":14,"scores":[0,0,0,0,0,0,0,0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"3":"roll 1 1 2 2 3 5"},{"3":"target 14"},{"4":"roll 1 1 2 2 3 5"},{"4":"target 14"},{"5":"roll 1 1 2 2 3 5"},{"5":"target 14"},{"6":"roll 1 1 2 2 3 5"},{"6":"target 14"},{"7":"roll 1 1 2 2 3 5"},{"7":"target 14"},{"8":"roll 1 1 2 2 6 6"},{"8":"keep 1 1"},{"8":"roll 2 2 6 6"},{"8":"keep 2 2"},{"8":"roll 3 6"},{"8":"keep 3"},{"8":"petarde miss"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"3":"roll 1 1 2 2 3 5"},{"3":"target 14"},{"4":"roll 1 1 2 2 3 5"},{"4":"target 14"},{"5":"roll 1 1 2 2 3 5"},{"5":"target 14"},{"6":"roll 1 1 2 2 3 5"},{"6":"target 14"},{"7":"roll 1 1 2 2 3 5"},{"7":"target 14"}]}'

  - id: skips-outlive-the-game
    about: The seats to skip are kept in a global, which a new game does not clear.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'def start('
        new: |-
          _SKIPPING = [frozenset()]


          def start(
      - file: _dice/turn.py
        old: 'settings.players, settings.main)'
        new: 'settings.players, settings.main, _SKIPPING[0])'
      - file: _dice/turn.py
        old: |2
                      _name_target(settings, state, int(args[0]))
        new: |2
                      _name_target(settings, state, int(args[0]))
              _SKIPPING[0] = state.skipping
    blame: [protocol/stateless]
    after: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde miss"}]}'
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"}]}'

  - id: score-is-a-signed-byte
    about: A score is a signed byte, and wraps round after 127.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '    if score != state.scores[state.seat]:'
        new: |2-
              score = (score + 128) % 256 - 128
              if score != state.scores[state.seat]:
    blame: [game/win, main/exact, convaincante/main]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"points_to_win":200},"target":14,"scores":[127,0],"moves":[{"0":"roll 1 1 2 2 3 5"}]}'

  - id: keeps-cached-by-dice-alone
    about: The keeps are cached by the dice thrown, although under `forbidden` they depend on the total too.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/legal.py
        old: 'def legal_actions('
        new: |2-
          _KEEPS = {}


          def legal_actions(
      - file: _dice/legal.py
        old: '_keeps(settings, state.thrown, one_off)'
        new: '_KEEPS.setdefault((settings, state.thrown), _keeps(settings, state.thrown, one_off))'
    blame: [protocol/stateless, throw/one-off-pair]
    after: '{"op":"play","ruleset":"quatorze","players":2,"options":{"one_off_pair":"forbidden"},"target":20,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 4"}]}'
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"one_off_pair":"forbidden"},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 4"}]}'

  - id: forbidden-pair-main-only
    about: '`one_off_pair: forbidden` is honoured in the main stage, and not in the étouffée.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/legal.py
        old: 'return state.stage.one_off is not None and'
        new: 'return state.stage.is_main and'
    blame: [throw/one-off-pair, etouffee/after-lone-die]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"one_off_pair":"forbidden"},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 1 4"},{"0":"keep 4"},{"0":"roll 4 5"}]}'

  - id: forbidden-pair-in-the-double
    about: '`one_off_pair: forbidden` also bars a pair that makes 6 or 8 in the double étouffée.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/legal.py
        old: 'return state.stage.one_off is not None and 0 <'
        new: 'return 0 <'
    blame: [throw/one-off-pair, throw/last-pair, double/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"one_off_pair":"forbidden"},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 4 4"},{"0":"keep 4 4"},{"0":"roll 5"},{"0":"roll 2 4"}]}'

  - id: forbidden-pair-accepted
    about: 'Under `one_off_pair: forbidden` the pair is left out of the list, but is still accepted.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  if verb == "keep" and (seat, verb) == (self._state.seat, self._state.phase) and len(args) == 2:
                      if sorted(args) == sorted(map(str, self.thrown)):
                          return Action(verb, args, "throw/last-pair")
                  if verb not in CHANCE or not args:
    blame: [throw/one-off-pair]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"one_off_pair":"forbidden"},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 4"},{"0":"keep 3 4"}]}'

  - id: counting-pair-main-only
    about: '`one_off_pair: counts` leads to an étouffée, but never to a double étouffée.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '(stage) == "counts"'
        new: '(stage) == "counts" and (stage.is_main or settings.double_on_pair == "counts")'
    blame: [throw/one-off-pair, etouffee/after-lone-die, etouffee/one-off]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"one_off_pair":"counts"},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 1 4"},{"0":"keep 4"},{"0":"roll 4 5"},{"0":"keep 4 5"}]}'

  - id: single-throw-etouffee-only
    about: '`rescue_throws: single` is honoured in the étouffée, and not in the double étouffée.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/settings.py
        old: '"single" and not stage.is_main'
        new: '"single" and stage.name == "etouffee"'
    blame: [etouffee/throws]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"rescue_throws":"single"},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 4 4 5"},{"0":"roll 1 1"}]}'

  - id: throw-count-never-reset
    about: The count of throws runs on from turn to turn, which spoils `five-minus-throws`.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'state.throws, state.earned = 0, None'
        new: 'state.earned = None'
      - file: _dice/turn.py
        old: 'state.throws = 0'
        new: 'state.throws = 0 if settings.convaincante_in_rescue == "saves" else state.throws'
    blame: [saved/count, saved/earned, saved/use]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws":"five-minus-throws"},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 1 1"},{"0":"keep 1 1"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 1 1"},{"0":"keep 1 1"},{"1":"roll 1 1 2 2 6 6"},{"1":"keep 1 1"},{"1":"roll 2 2 6 6"},{"1":"keep 2 2"},{"1":"roll 3 6"},{"1":"keep 3"},{"1":"roll 1"},{"1":"reroll 1"}]}'

  - id: new-throws-replace-old
    about: Where saved throws do not lapse, new ones replace the old and are not added to them.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'Saved(saved.throws + state.earned.throws,'
        new: 'Saved(state.earned.throws,'
    blame: [saved/lapse, saved/count]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws":"two","saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"}]}'

  - id: new-throws-lapse-with-old
    about: New saved throws are added before the old lapse, so a second convaincante in a row saves nothing.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '    if state.earned:'
        new: '    if state.earned and not (state.saved[player].throws and settings.saved_throws_lapse):'
    blame: [saved/lapse, saved/earned, saved/count, saved/use]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"}]}'

  - id: throws-survive-a-petarde-miss
    about: Saved throws do not lapse when the turn ends in a missed pétarde.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2-
              if saved.throws:
                  saved =
        new: |2-
              if saved.throws and rule != "petarde/miss":
                  saved =
    blame: [saved/lapse]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde miss"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"}]}'

  - id: skip-wipes-lasting-throws
    about: Being passed over wipes a player's saved throws, even where they do not lapse.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '        state.skipping -= {state.seat}'
        new: |2-
                  state.saved = put(state.saved, state.seat, Saved(0, "saved/lapse"))
                  state.skipping -= {state.seat}
    blame: [saved/lapse]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde miss"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"}]}'

  - id: saved-throw-in-the-etouffee
    about: Saved throws also serve on the last die of the étouffée and the double étouffée.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'settings.saved_in_rescue'
        new: 'True'
    blame: [saved/last-die]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"stay"},{"0":"roll 1 4 4"},{"0":"keep 4 4"},{"0":"roll 1"}]}'

  - id: etouffee-convaincante-saves
    about: A convaincante in the étouffée saves throws too.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'is_main or settings.convaincante_in_rescue == "saves"'
        new: 'one_off'
    blame: [saved/main-only, convaincante/etouffee]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 4 4 6"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 1"}]}'

  - id: stay-forfeits-the-etouffee
    about: A player who stays one off gets no étouffée.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |-
          state.note("saved/reroll", "stay")
                      _finish(settings, state, alone=True)
        new: |-
          state.note("saved/reroll", "stay")
                      _finish(settings, state, alone=False)
    blame: [saved/reroll, main/one-off, main/after-lone-die]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"stay"}]}'

  - id: reroll-keeps-the-better-face
    about: A reroll replaces the face only if it comes closer to the target.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '    state.thrown = (face,)'
        new: '    state.thrown = min(state.thrown, (face,), key=state.off_by)'
    blame: [saved/reroll]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"reroll 1"},{"0":"stay"}]}'

  - id: scorer-continues-main-only
    about: '`scorer_continues` is honoured after the main stage, and not after an étouffée.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'player if again'
        new: 'player if again and state.stage.is_main'
    blame: [target/next-player]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"scorer_continues":true},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 4 4 6"},{"0":"target 14"}]}'

  - id: petarde-wins-at-four
    about: The pétarde has its own test for the win, which ignores `points_to_win`.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '    elif score >= settings.points_to_win:'
        new: '    elif score >= (4 if outcome.rule == "petarde/hit" else settings.points_to_win):'
    blame: [game/win, petarde/hit]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"points_to_win":5},"target":14,"scores":[3,0],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde hit"}]}'

  - id: winner-is-the-top-scorer
    about: The winner is read off the scores, even after a double étouffée by a player who is behind.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/game.py
        old: '        return DiceResult(self._state.seat, self.scores) if'
        new: |2-
                  leader = max(range(len(self.scores)), key=lambda seat: (self.scores[seat], seat == self._state.seat))
                  return DiceResult(leader, self.scores) if
    blame: [double/exact]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,2],"moves":[{"0":"roll 1 1 2 2 6 6"},{"0":"keep 1 1"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 4"},{"0":"roll 1 4 4"},{"0":"keep 4 4"},{"0":"roll 5"},{"0":"roll 3 4"},{"0":"keep 3 4"}]}'
