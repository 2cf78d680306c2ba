# Mistakes in taking or refusing a move, while the legal ones are listed rightly.
# Model-written, without sight of the generators.
faults:
  - id: discard-taken-from-any-seat
    about: A discard is checked against the hand of the seat that sends it, but not against whose turn it is.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  state = self._state
                  if verb == "discard" and state.phase == "turn" and seat != state.seat and len(args) == 1 and set(args) <= set(dict(enumerate(state.hands)).get(seat, ())):
                      return Action(verb, args, "")
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [turn/owner]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AS","2S","3S","5S","7S","AH","2H","3H"],["8S","AD","2D","3D","5H","7H","AC"]],"stock":["4D"],"piao":[],"moves":[{"1":"discard 8S"}]}'

  - id: discard-matched-by-rank
    about: A discard is looked up by its rank, so a card that is not held is taken if one of another suit is.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  for action in self.legal.get(seat, ()):
                      if verb == action.verb == "discard" and [card[:-1] for card in args] == [action.args[0][:-1]]:
                          return action
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [turn/discard]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["8S","AS","2S","3S","5S","7S","AH","2H"],["AD","2D","3H","5H","7H","AC","2C"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 8H"}]}'

  - id: turn-may-be-passed
    about: A pass is accepted from any seat that is asked, even in its own turn.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  state = self._state
                  if verb == "pass" and not args and seat in state.legal:
                      return Action(verb, args, "")
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [turn/owner, turn/discard]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-3","1-4","1-5","1-6","2-3","2-4","3-3","1-1","1-3","1-4","1-5"],["1-1","1-3","1-4","1-5","1-6","2-3","2-4","3-3","1-1","1-3","1-4"]],"stock":["2-2"],"piao":[],"moves":[{"0":"pass"}]}'

  - id: win-accepted-without-its-points
    about: The points decide whether a win is listed, but a claim to win is checked only for its pairs.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  rule = refusal(self.rules._settings, self._state, seat, verb, args)
                  if verb == "hu" and rule in ("points/minimum", "points/dealer-minimum"):
                      return Action(verb, args, rule)
                  return rule
    blame: [points/minimum, points/dealer-minimum]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["4S","AS","2S","3S","7S","AD","2D","3D"],["AH","KH","2H","QH","3H","JH","5H"]],"stock":["9C","6D"],"piao":[],"moves":[{"0":"discard 4S"},{"1":"hu"}]}'

  - id: chi-accepted-from-any-seat
    about: A 吃 is checked for its pair, but not for who showed the card.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  rule = refusal(self.rules._settings, self._state, seat, verb, args)
                  if verb == "chi" and rule == "chi/source":
                      return Action(verb, args, rule)
                  return rule
    blame: [chi/source]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["4-4","1-1","1-3","1-4","1-6","2-3","1-1","1-3","1-4","1-6","2-3","2-5"],["4-4","4-4","2-4","1-1","1-3","1-4","1-6","2-3","1-1","1-3","1-4"]],"stock":["2-2","2-2"],"piao":[],"moves":[{"0":"discard 4-4"},{"1":"chi 2-4"}]}'

  - id: chi-accepted-with-any-card
    about: A seat that may eat can do so with any card that it holds, as the sum is not checked again.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  state = self._state
                  if verb == "chi" and len(args) == 1 and set(args) <= set(dict(enumerate(state.hands)).get(seat, ())) and any(each.verb == verb for each in state.legal.get(seat, ())):
                      return Action(verb, args, "")
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [chi/pair, group/pair]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["8S","AS","3S","5S","7S","AH","2S","3H"],["6H","2D","AD","3D","5H","7H","AC"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 8S"},{"1":"chi 2D"}]}'

  - id: cards-compared-as-a-set
    about: The cards of an action are compared as a set, so a 碰 that names one copy, or three, is accepted.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _game.py
        old: 'len(action.args) == len(args) and sorted(action.args) == sorted(args)'
        new: 'set(action.args) == set(args)'
    blame: [peng/two-alike, gang/forms, gang/claim, gang/four-in-hand, turn/discard, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["4-4","1-1","1-3","1-4","1-6","2-3","2-6","3-5","1-1","1-3","1-4","1-6"],["4-4","4-4","1-1","1-3","1-4","1-6","2-3","2-6","3-5","1-1","1-3"]],"stock":["2-2"],"piao":[],"moves":[{"0":"discard 4-4"},{"1":"peng 4-4"}]}'

  - id: one-card-named-twice-makes-a-peng
    about: Each card of a 碰 is looked for in the hand on its own, so the same card may be named twice.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  for action in self.legal.get(seat, ()):
                      if verb == action.verb == "peng" and len(args) == 2 and set(args) <= set(action.args):
                          return action
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [peng/two-alike]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["8S","AS","2S","3S","5S","7S","AH","2H"],["8H","8D","AD","2D","3H","5H","7H"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 8S"},{"1":"peng 8H 8H"}]}'

  - id: bao-accepted-from-a-hand-not-ready
    about: A seat in its opening may declare on its word, with no test of its hand.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  state = self._state
                  if verb == "bao" and not args and self.rules._settings.bao and state.phase == "opening" and state.round != "steals" and seat == state.seat:
                      return Action(verb, args, "")
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [bao/ready, bao/dealer, bao/live-wait]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"tou_three":true},"hands":[["1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","1-1","1-3","1-4","1-5"],["2-2","2-2","2-2","1-1","1-3","1-4","1-5","1-6","2-3","2-4","1-1"]],"stock":["3-3"],"piao":[],"moves":[{"1":"bao"}]}'

  - id: moves-after-a-void-hand-are-ignored
    about: After a void hand, a further move is ignored instead of refused.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/game.py
        old: '    def _silence(self) -> str:'
        new: |2-
              def apply(self, move: Any) -> Self:
                  if self.result and self.result.winner is None:
                      return self
                  return super().apply(move)
              def _silence(self) -> str:
    blame: [stock/void]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9C","AS","3S","4S","6S","7S","AH","2S"],["2D","AD","3H","4H","6H","7H","AC"]],"stock":[],"piao":[],"moves":[{"0":"discard 9C"},{"1":"discard 2D"}]}'

  - id: declared-small-hand-may-swap-its-card
    about: Only the drawn card is listed for a declared seat, but the discard of any other is accepted.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  rule = refusal(self.rules._settings, self._state, seat, verb, args)
                  if verb == "discard" and rule == "bao/discard-drawn":
                      return Action(verb, args, rule)
                  return rule
    blame: [bao/discard-drawn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["10C","2S","3S","5S","7S","AS","2D","3H"],["2C","3D","5D","7H","AD","3C","5C"],["7D","9S","JS","QS","AC","7C","8S"],["AH","KH","2H","QH","5H"]],"stock":["10D","10S","8D","8C"],"piao":[],"moves":[{"3":"bao"},{"0":"discard 10C"},{"3":"discard AH"}]}'

  - id: outranked-claim-is-not-checked
    about: Once a seat has claimed a win, the other claims of that window are not checked.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _game.py
        old: |2-
                      if isinstance(found, str):
                          raise
        new: |2-
                      if isinstance(found, str) and str(action) != "hu" and "hu" in map(str, actions.values()) and seat in legal:
                          found = Action("pass", (), "")
                      if isinstance(found, str):
                          raise
    blame: [claim/priority, claim/window, chi/pair, chi/source, peng/two-alike, gang/claim]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["9C","AS","3S","6S","7S","AD","2S","3D"],["5D","2D","AC","3C","6H","7H","4S"],["AH","KH","2H","QH","3H","JH","5H"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"chi 2D","2":"hu"}]}'

  - id: meld-accepted-without-its-replacements
    about: A meld that the stock cannot supply is left off the list, but accepted if it is sent.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  rule = refusal(self.rules._settings, self._state, seat, verb, args)
                  if rule == "stock/enough":
                      return Action(verb, args, rule)
                  return rule
    blame: [stock/enough]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["4-4","1-1","1-3","1-4","1-6","2-3","2-6","3-5","1-1","1-3","1-4","1-6"],["4-4","4-4","4-4","1-1","1-3","1-4","1-6","2-3","2-6","3-5","1-1"]],"stock":["2-2"],"piao":[],"moves":[{"0":"discard 4-4"},{"1":"gang 4-4 4-4 4-4"}]}'

  - id: anyone-makes-the-small-hands-choice
    about: The choice to draw or flip is taken for the 小家, whichever seat sends it.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _game.py
        old: '        chosen = {}'
        new: |2-
                  if self._state.phase == "choice" and len(actions) == 1:
                      actions = dict(zip(legal, actions.values()))
                  chosen = {}
    blame: [small-hand/draw, small-hand/turn, turn/owner]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_turn":"choose"},"hands":[["10C","AS","2S","3S","5S","7S","AH","2H"],["AD","2D","3H","5H","7H","AC","2C"],["3D","5D","7D","QS","KS","3C","5C"],["7C","9S","JS","QH","KH"]],"stock":["10D","10S","8D"],"piao":[],"moves":[{"0":"discard 10C"},{"1":"draw"}]}'

  - id: steal-accepted-where-it-is-not-allowed
    about: The option against stealing a three keeps it off the list, but a seat that sends one in its turn gets it.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  state = self._state
                  if verb == "tou" and not self.rules._settings.tou_three and state.phase == "turn" and seat == state.seat and len(set(args)) == 3 and set(args) <= set(dict(enumerate(state.hands)).get(seat, ())) and len({card[:-1] for card in args}) == 1:
                      return Action(verb, args, "")
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [tou/three, tou/in-turn, turn/after-opening]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["8S","8H","8D","AS","2S","3S","5S","7S"],["AH","2H","3H","5H","7H","AD","2D"]],"stock":["4D"],"piao":[],"moves":[{"0":"tou 8S 8H 8D"}]}'

  - id: added-gang-accepted-on-anothers-card
    about: A bare 杠 is checked for the three on the table, but not for who showed the card.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/game.py
        old: 'from fourteen._cards.deck import Cards'
        new: |-
          from fourteen._cards.attempts import three_for
          from fourteen._cards.deck import Cards
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  state = self._state
                  if verb == "gang" and not args and state.phase == "window" and seat != state.seat and seat in range(len(state.hands)) and three_for(self.rules._settings, state, seat, state.card):
                      return Action(verb, args, "")
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["4-4","2-4","1-4","1-6","2-3","1-4","1-6","2-3","2-5","2-5","2-6","2-6"],["4-4","4-4","1-1","1-4","1-6","2-3","2-6","3-5","1-4","1-6","2-3"]],"stock":["2-2","4-4","5-5"],"piao":[],"moves":[{"0":"discard 4-4"},{"1":"peng 4-4 4-4"},{"1":"discard 1-1"},{"0":"pass","1":"gang"}]}'

  - id: win-accepted-after-chi
    about: After a 吃 only discards are listed, but a claim to win with a complete hand is accepted.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  rule = refusal(self.rules._settings, self._state, seat, verb, args)
                  if verb == "hu" and rule == "turn/after-chi" and winning.judge_win(self.rules._settings, self._state.hand(seat))[0]:
                      return Action(verb, args, rule)
                  return rule
    blame: [turn/after-chi]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9C","AS","2S","3S","6S","7S","AH","2H"],["4H","10H","6H","8H","3H","JH","5H"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"chi 5H"},{"1":"hu"}]}'

  - id: cards-must-come-in-the-listed-order
    about: An action is matched by its text, so a 碰 with its cards in another order is refused.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _game.py
        old: 'sorted(action.args) == sorted(args)'
        new: 'action.args == args'
    blame: [peng/two-alike, gang/claim, gang/four-in-hand, tou/three]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["8S","AS","2S","3S","5S","7S","AH","2H"],["8H","8D","AD","2D","3H","5H","7H"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 8S"},{"1":"peng 8D 8H"}]}'

  - id: claim-by-an-unasked-seat-is-dropped
    about: Only the asked seats' entries of a move are read, so an action by any other seat is dropped instead of refused.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _game.py
        old: 'in actions.items():'
        new: |-
          in actions.items():
                      if seat not in legal and legal.keys() <= actions.keys():
                          continue
    blame: [claim/window, claim/optional, turn/owner, opening/order, chi/source, chi/pair, peng/two-alike, group/complete]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["8S","AS","2S","3S","5S","7S","AH","2H"],["6H","AD","2D","3H","5H","7H","AC"],["6D","2C","3D","5D","7D","KS","3C"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 8S"},{"1":"pass","2":"chi 6D"}]}'

  - id: opening-taken-out-of-order
    about: During the opening a later seat may steal its three while an earlier seat is still being asked.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  state = self._state
                  if verb == "tou" and state.phase == "opening" and state.round != "declarations" and seat > state.seat and len(set(args)) == 3 and set(args) <= set(dict(enumerate(state.hands)).get(seat, ())) and len({card[:-1] for card in args}) == 1:
                      return Action(verb, args, "")
                  return refusal(self.rules._settings, self._state, seat, verb, args)
    blame: [opening/order]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["8S","8H","8D","AS","3S","7S","AH","2C"],["2S","2H","2D","AD","3H","6S","7H"]],"stock":["4D","5D"],"piao":[],"moves":[{"1":"tou 2S 2H 2D"}]}'

  - id: win-on-a-discard-accepted-though-unlisted
    about: A win on a discard is never listed, but is accepted from a seat that is asked for a 碰.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/game.py
        old: '        return refusal(self.rules._settings, self._state, seat, verb, args)'
        new: |2-
                  rule = refusal(self.rules._settings, self._state, seat, verb, args)
                  if verb == "hu" and rule == "win/on-discard" and seat in self.legal:
                      return Action(verb, args, rule)
                  return rule
    blame: [win/on-discard]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["4-4","1-1","1-3","1-4","1-6","2-3","2-6","3-5","1-1","1-3","1-4","1-6"],["4-4","2-4","4-4","2-4","1-1","6-6","1-4","4-5","3-4","1-6","2-4"]],"stock":["2-2"],"piao":[],"moves":[{"1":"pass"},{"0":"discard 4-4"},{"1":"hu"}]}'
