# Mistakes that need several conditions at once, a long history or an extreme value.
# Model-written, without sight of the generators.
faults:
  - id: skip-loop-gives-up
    about: A guard against an endless loop stops after four skipped seats. It needs five missed pétardes in a row, at a table of five or more.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2
              while state.seat in state.skipping:
        new: |2
              for _ in range(4):
                  if state.seat not in state.skipping:
                      break
    blame: [petarde/miss, petarde/skip-clears, table/order]
    request: '{"op":"play","ruleset":"quatorze","players":5,"options":{},"target":14,"scores":[0,0,0,0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"petarde miss"},{"1":"roll 2 2 6 6 6 6"},{"1":"keep 2 2"},{"1":"roll 2 2 6 6"},{"1":"keep 2 2"},{"1":"roll 2 6"},{"1":"keep 2"},{"1":"petarde miss"},{"2":"roll 2 2 6 6 6 6"},{"2":"keep 2 2"},{"2":"roll 2 2 6 6"},{"2":"keep 2 2"},{"2":"roll 2 6"},{"2":"keep 2"},{"2":"petarde miss"},{"3":"roll 2 2 6 6 6 6"},{"3":"keep 2 2"},{"3":"roll 2 2 6 6"},{"3":"keep 2 2"},{"3":"roll 2 6"},{"3":"keep 2"},{"3":"petarde miss"},{"4":"roll 2 2 6 6 6 6"},{"4":"keep 2 2"},{"4":"roll 2 2 6 6"},{"4":"keep 2 2"},{"4":"roll 2 6"},{"4":"keep 2"},{"4":"petarde miss"}]}'

  - id: saved-throws-in-four-bits
    about: Saved throws are kept in four bits. It needs throws that do not lapse, a long game, sixteen saved by one seat, and then their use.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'Saved(saved.throws + state.earned.throws,'
        new: 'Saved((saved.throws + state.earned.throws) % 16,'
    blame: [saved/lapse, saved/count, saved/use, saved/reroll]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"points_to_win":10,"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"}]}'

  - id: five-rerolls-a-turn
    about: The loop of rerolls runs at most five times, the most that one convaincante saves. It needs throws that do not lapse, two convaincantes, and five failed rerolls in one turn.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/state.py
        old: '_: KW_ONLY'
        new: |2-
          rerolls: int = 0
              _: KW_ONLY
      - file: _dice/turn.py
        old: |2
              state.thrown = (face,)
        new: |2
              state.rerolls += 1
              state.thrown = (face,)
      - file: _dice/turn.py
        old: |2
              state.throws, state.earned = 0, None
        new: |2
              state.throws, state.earned = 0, None
              state.rerolls = 0
      - file: _dice/turn.py
        old: 'and state.off_by(state.thrown)'
        new: 'and state.off_by(state.thrown) and state.rerolls < 5'
    blame: [saved/lapse, saved/reroll, saved/use]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"}]}'

  - id: throw-count-survives-petarde
    about: A scorer who goes on after a pétarde keeps the count of throws. It needs `scorer_continues`, `five-minus-throws`, a hit, a convaincante next, and then the use of its throws.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2
              state.throws, state.earned = 0, None
        new: |2
              state.throws, state.earned = (state.throws if again and state.by_petarde else 0), None
              state.by_petarde = False
      - file: _dice/state.py
        old: '_: KW_ONLY'
        new: |2-
          by_petarde: bool = False
              _: KW_ONLY
      - file: _dice/turn.py
        old: |2
              if hit:
        new: |2
              if hit:
                  state.by_petarde = True
    blame: [saved/count, saved/use, saved/reroll, target/next-player]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"scorer_continues":true,"saved_throws":"five-minus-throws"},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"petarde hit"},{"0":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 1"}]}'

  - id: etouffee-convaincante-empties-bank
    about: A convaincante in the étouffée sets the saved throws to none, instead of adding none. It needs throws that do not lapse, some saved, that convaincante, and a last die in a later turn.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2
                  state.earned = Saved(0, "saved/main-only")
        new: |2
                  state.earned = Saved(0, "saved/main-only")
                  state.saved = put(state.saved, state.seat, state.earned)
    blame: [saved/main-only, saved/lapse, saved/use, convaincante/etouffee]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"stay"},{"0":"roll 4 5 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"}]}'

  - id: lost-point-skips-lapse
    about: The path for a missed double étouffée forgets the lapse. It needs a convaincante, a missed double étouffée with throws unspent in the next turn, and a last die in the one after.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2
              if saved.throws:
        new: |2
              if saved.throws and rule != "double/miss":
    blame: [saved/lapse, saved/use, double/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"stay"},{"0":"roll 6 6 1"},{"0":"keep 6 6"},{"0":"roll 1"},{"0":"roll 1 1"},{"0":"keep 1 1"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"}]}'

  - id: etouffee-scorer-keeps-throws
    about: A scorer who goes on after an étouffée restarts the turn without the lapse. It needs `scorer_continues`, unspent throws, a point in the étouffée, and then a last die.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2
              if saved.throws:
        new: |2
              if saved.throws and not (again and not state.stage.is_main):
    blame: [saved/lapse, saved/use, target/next-player]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"scorer_continues":true},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"stay"},{"0":"roll 6 6 1"},{"0":"keep 6 6"},{"0":"roll 2"},{"0":"target 14"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"}]}'

  - id: skip-expires-by-turn-count
    about: Marks to skip are swept away once two rounds of turns have been played since the last miss. It needs `scorer_continues`, a missed pétarde, and a long run of points before that seat is reached.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/state.py
        old: '_: KW_ONLY'
        new: |2-
          since_miss: int = 0
              _: KW_ONLY
      - file: _dice/turn.py
        old: |2
                  state.skipping |= {state.seat}
        new: |2
                  state.skipping |= {state.seat}
                  state.since_miss = 0
      - file: _dice/turn.py
        old: |2
              state.saved = put(state.saved, player, saved)
        new: |2
              state.saved = put(state.saved, player, saved)
              state.since_miss += 1
              if state.since_miss > 2 * settings.players:
                  state.skipping = frozenset()
    blame: [petarde/miss, petarde/skip-clears, target/next-player]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{"points_to_win":10,"scorer_continues":true},"target":14,"scores":[0,0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"petarde miss"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"2":"roll 6 6 6 6 6 6"},{"2":"keep 6 6"},{"2":"roll 6 6 6 6"},{"2":"keep 6 6"},{"2":"roll 6 6"},{"2":"keep 6 6"}]}'

  - id: etouffee-refunds-rerolls
    about: A new stage reloads the saved throws from the start of the turn. It needs throws that do not lapse, a reroll that leads to an étouffée, and a later turn that spends the rest.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/state.py
        old: '_: KW_ONLY'
        new: |2-
          spent: int = 0
              _: KW_ONLY
      - file: _dice/turn.py
        old: |2
              state.thrown = (face,)
        new: |2
              state.spent += 1
              state.thrown = (face,)
      - file: _dice/turn.py
        old: |2
              state.throws, state.earned = 0, None
        new: |2
              state.throws, state.earned = 0, None
              state.spent = 0
      - file: _dice/turn.py
        old: |2
              elif outcome.stage:
        new: |2
              elif outcome.stage:
                  mine = state.saved[state.seat]
                  state.saved = put(state.saved, state.seat, mine._replace(throws=mine.throws + state.spent))
                  state.spent = 0
    blame: [saved/reroll, saved/lapse, saved/use]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 3"},{"0":"stay"},{"0":"roll 1 1 1"},{"0":"keep 1 1"},{"0":"roll 1"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"},{"0":"reroll 1"}]}'

  - id: stay-remembered-after-double
    about: The mark that a seat has stayed is cleared on every way out of a turn but a missed double étouffée. It needs a stay, that miss, and saved throws at the same seat's next last die.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/state.py
        old: '_: KW_ONLY'
        new: |2-
          stayed: frozenset[int] = frozenset()
              _: KW_ONLY
      - file: _dice/turn.py
        old: |2
                      state.note("saved/reroll", "stay")
        new: |2
                      state.note("saved/reroll", "stay")
                      state.stayed |= {state.seat}
      - file: _dice/turn.py
        old: |2
              state.saved = put(state.saved, player, saved)
        new: |2
              state.saved = put(state.saved, player, saved)
              if rule != "double/miss":
                  state.stayed -= {player}
      - file: _dice/turn.py
        old: 'and state.off_by(state.thrown)'
        new: 'and state.off_by(state.thrown) and state.seat not in state.stayed'
    blame: [saved/reroll, saved/use, saved/lapse, saved/last-die]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_throws_lapse":false},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"stay"},{"0":"roll 6 6 1"},{"0":"keep 6 6"},{"0":"roll 1"},{"0":"roll 1 1"},{"0":"keep 1 1"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 1"}]}'

  - id: reroll-accepted-in-rescue
    about: A reroll is accepted, though not listed, whenever one die is left outside the main stage and the seat has a saved throw. It needs a convaincante, a stay one off, two dice kept, and that wrong move.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/game.py
        old: |2
                  if verb not in CHANCE or not args:
        new: |2
                  state = self._state
                  if (verb, seat, state.phase, state.dice_left) == ("reroll", state.seat, "throw", 1) and not state.stage.is_main:
                      if state.saved[seat].throws and len(args) == 1 and args[0] in self.rules._settings.face_names:
                          return Action(verb, args, "saved/reroll")
                  if verb not in CHANCE or not args:
    blame: [saved/last-die, saved/reroll, saved/use, throw/roll]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"roll 3"},{"0":"stay"},{"0":"roll 6 6 1"},{"0":"keep 6 6"},{"0":"reroll 2"}]}'

  - id: turn-number-in-a-byte
    about: The seat is the number of the turn, a byte, taken round the table. It needs 256 turns, at a table whose size does not divide 256.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/state.py
        old: '_: KW_ONLY'
        new: |2-
          turn: int = 0
              _: KW_ONLY
      - file: _dice/turn.py
        old: |2
              state.seat = player if again else (player + 1) % settings.players
        new: |2
              state.turn = state.turn if again else (state.turn + 1) % 256
              state.seat = state.turn % settings.players
      - file: _dice/turn.py
        old: |2
                  state.seat = (state.seat + 1) % settings.players
        new: |2
                  state.turn = (state.turn + 1) % 256
                  state.seat = state.turn % settings.players
    blame: [table/order, table/turns, target/next-player]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{"points_to_win":100},"target":14,"scores":[0,0,0],"moves":[{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"},{"1":"roll 1 1 2 2 3 5"},{"1":"target 14"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"0":"roll 1 1 2 2 3 5"},{"0":"target 14"}]}'

  - id: throws-saved-for-skipped-seat
    about: New throws are credited to the seat before the next thrower. It needs a missed pétarde, a convaincante by the seat just before that one, and then a last die for either.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2
              if state.earned:
        new: |2
              if state.earned and (again or settings.players == 1 or (player + 1) % settings.players not in state.skipping):
      - file: _dice/turn.py
        old: |2
              state.phase, state.stage, state.kept, state.thrown = "throw", settings.main, (), ()
        new: |2
              if state.earned and not again and (before := (state.seat - 1) % settings.players) != player:
                  state.saved = put(state.saved, before, state.earned)
              state.phase, state.stage, state.kept, state.thrown = "throw", settings.main, (), ()
    blame: [saved/earned, saved/use, saved/count, petarde/miss]
    request: '{"op":"play","ruleset":"quatorze","players":3,"options":{},"target":14,"scores":[0,0,0],"moves":[{"0":"roll 2 2 6 6 6 6"},{"0":"keep 2 2"},{"0":"roll 2 2 6 6"},{"0":"keep 2 2"},{"0":"roll 2 6"},{"0":"keep 2"},{"0":"petarde miss"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"2":"roll 1 1 2 2 3 5"},{"2":"target 14"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"2":"roll 2 2 6 6 6 6"},{"2":"keep 2 2"},{"2":"roll 2 2 6 6"},{"2":"keep 2 2"},{"2":"roll 2 6"},{"2":"keep 2"},{"2":"roll 1"}]}'

  - id: ninth-seat-saves-nothing
    about: The saved throws of all seats share a 32-bit word, four bits each. It needs nine or more players, a convaincante by a late seat, and a last die for it a whole round later.
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: |2
              state.saved = put(state.saved, player, saved)
        new: |2
              if player < 8:
                  state.saved = put(state.saved, player, saved)
    blame: [saved/earned, saved/use, saved/count, table/players, table/limit]
    request: '{"op":"play","ruleset":"quatorze","players":9,"options":{},"target":14,"scores":[0,0,0,0,0,0,0,0,0],"moves":[{"0":"roll 6 6 6 6 6 6"},{"0":"keep 6 6"},{"0":"roll 6 6 6 6"},{"0":"keep 6 6"},{"0":"roll 6 6"},{"0":"keep 6 6"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"2":"roll 6 6 6 6 6 6"},{"2":"keep 6 6"},{"2":"roll 6 6 6 6"},{"2":"keep 6 6"},{"2":"roll 6 6"},{"2":"keep 6 6"},{"3":"roll 6 6 6 6 6 6"},{"3":"keep 6 6"},{"3":"roll 6 6 6 6"},{"3":"keep 6 6"},{"3":"roll 6 6"},{"3":"keep 6 6"},{"4":"roll 6 6 6 6 6 6"},{"4":"keep 6 6"},{"4":"roll 6 6 6 6"},{"4":"keep 6 6"},{"4":"roll 6 6"},{"4":"keep 6 6"},{"5":"roll 6 6 6 6 6 6"},{"5":"keep 6 6"},{"5":"roll 6 6 6 6"},{"5":"keep 6 6"},{"5":"roll 6 6"},{"5":"keep 6 6"},{"6":"roll 6 6 6 6 6 6"},{"6":"keep 6 6"},{"6":"roll 6 6 6 6"},{"6":"keep 6 6"},{"6":"roll 6 6"},{"6":"keep 6 6"},{"7":"roll 6 6 6 6 6 6"},{"7":"keep 6 6"},{"7":"roll 6 6 6 6"},{"7":"keep 6 6"},{"7":"roll 6 6"},{"7":"keep 6 6"},{"8":"roll 1 1 2 2 3 5"},{"8":"target 14"},{"0":"roll 6 6 6 6 6 6"},{"0":"keep 6 6"},{"0":"roll 6 6 6 6"},{"0":"keep 6 6"},{"0":"roll 6 6"},{"0":"keep 6 6"},{"1":"roll 6 6 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6 6 6"},{"1":"keep 6 6"},{"1":"roll 6 6"},{"1":"keep 6 6"},{"2":"roll 6 6 6 6 6 6"},{"2":"keep 6 6"},{"2":"roll 6 6 6 6"},{"2":"keep 6 6"},{"2":"roll 6 6"},{"2":"keep 6 6"},{"3":"roll 6 6 6 6 6 6"},{"3":"keep 6 6"},{"3":"roll 6 6 6 6"},{"3":"keep 6 6"},{"3":"roll 6 6"},{"3":"keep 6 6"},{"4":"roll 6 6 6 6 6 6"},{"4":"keep 6 6"},{"4":"roll 6 6 6 6"},{"4":"keep 6 6"},{"4":"roll 6 6"},{"4":"keep 6 6"},{"5":"roll 6 6 6 6 6 6"},{"5":"keep 6 6"},{"5":"roll 6 6 6 6"},{"5":"keep 6 6"},{"5":"roll 6 6"},{"5":"keep 6 6"},{"6":"roll 6 6 6 6 6 6"},{"6":"keep 6 6"},{"6":"roll 6 6 6 6"},{"6":"keep 6 6"},{"6":"roll 6 6"},{"6":"keep 6 6"},{"7":"roll 6 6 6 6 6 6"},{"7":"keep 6 6"},{"7":"roll 6 6 6 6"},{"7":"keep 6 6"},{"7":"roll 6 6"},{"7":"keep 6 6"},{"8":"roll 2 2 6 6 6 6"},{"8":"keep 2 2"},{"8":"roll 2 2 6 6"},{"8":"keep 2 2"},{"8":"roll 2 6"},{"8":"keep 2"},{"8":"roll 1"}]}'

  - id: fourth-card-joins-last-three
    about: A fourth card is put on the three laid last. It shows only when a seat has two threes, adds to the older, and then has the fourth card of the newer.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
                  melds = put(melds, melds.index(three), three + cards)
        new: |2
                  last = max(index for index, meld in enumerate(melds) if len(meld) == 3)
                  melds = put(melds, last, melds[last] + cards)
    blame: [gang/from-hand, gang/own-flip, gang/after-tou]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["5C","AS","AH","AD","AC","2S","2H","2D"],["9S","9D","9C","5S","5D","9H","5H"]],"stock":["KS","KD","KC","2C","3S","3H","3D","3C","4S","4H","4D","4C","6S","6H","6D","6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","KH"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 9S 9D 9C"},{"1":"pass"},{"0":"discard 5C"},{"1":"peng 5S 5D"},{"1":"gang 9H"}]}'

  - id: third-three-takes-no-fourth
    about: A seat has two slots for threes that await a fourth card. It needs three threes at one seat, and the fourth card of the last.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/attempts.py
        old: |2
              for meld in state.melds[seat]:
        new: |2
              for meld in [each for each in state.melds[seat] if len(each) == 3][:2]:
    blame: [gang/own-flip, gang/from-hand, gang/after-tou]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["7C","AS","AH","AD","AC","3S","3H","3D"],["9S","9D","9C","5S","5D","5C","2S"]],"stock":["2D","2C","KH","2H","3C","4S","4H","4D","4C","6S","6H","6D","6C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","5H","7S","7H","7D","9H","KS","KD","KC"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 9S 9D 9C"},{"1":"tou 5S 5D 5C"},{"1":"tou 2S 2D 2C"},{"1":"pass"},{"0":"discard 7C"}]}'

  - id: declared-last-discard-unoffered
    about: The forced discard of a declared seat has its own path, which checks for an empty stock before the claims. It needs a declared 小家 that draws the last card, and a claim on it.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
                  case "discard":
        new: |2
                  case "discard" if seat in state.declared and state.began == "draw" and not state.stock:
                      stock.flip(settings, state, seat)
                  case "discard":
    blame: [stock/void, stock/last-card, claim/window, bao/discard-drawn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["7C","6S","3S","3H","3D","3C","4S","4H"],["4D","4C","9S","9H","9D","9C","JS"],["JH","JD","JC","AS","AD","AC","2S"],["AH","KH","2H","QH","5H"]],"stock":["10S","10D","8C"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"3":"bao"},{"0":"discard 7C"},{"1":"pass"},{"3":"discard 8C"}]}'

  - id: third-winner-not-compared
    about: Only the first two claims to win are compared. It needs three seats that win on one card, the nearest having the highest number.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
              claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
        new: |2
              claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
              for late in sorted(seat for seat, action in claims.items() if action.verb == "hu")[2:]:
                  del claims[late]
    blame: [claim/tie, claim/one-winner]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["AS","KS","2S","QS","3S","JS","5S","7C"],["AH","KH","2H","QH","3H","JH","5H"],["AD","KD","2D","QD","3D","JD","5D"]],"stock":["7D","9C","4S","4H","4D","4C","6S","6H","6D","6C","8S","8H","8D","8C","10S","10H","10D","10C","AC","2C","3C","5C","7S","7H","9S","9H","9D","JC","QC","KC"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"0":"discard 7C"},{"0":"hu","1":"hu","2":"hu"}]}'

  - id: room-for-three-claims
    about: A window has room for three claims, as on a discard. It needs all four seats to claim one flip, and the last seat to have the best claim.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
              claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
        new: |2
              claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
              claims = dict(sorted(claims.items())[:3])
    blame: [claim/tie, claim/priority, claim/window]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["AS","KS","2S","QS","3S","JS","5S","7C"],["AH","KH","2H","QH","3H","JH","5H"],["AD","KD","2D","QD","3D","JD","5D"],["AC","KC","2C","QC","5C"]],"stock":["7D","9C","4S","4H","4D","4C","6S","6H","6D","6C","8S","8H","8D","8C","10S","10H","10D","10C","3C","7S","7H","9S","9H","9D","JC"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"3":"pass"},{"0":"discard 7C"},{"0":"hu","1":"hu","2":"chi 5D","3":"hu"}]}'

  - id: second-loser-loses-cards
    about: Claimed cards leave the hand at once, and only one outclaimed seat gets them back. It needs two seats to eat one flip while a third takes it for a set.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'key=precedence)'
        new: |2-
          key=precedence)
              for rival in rivals[1:]:
                  state.hands = put(state.hands, rival, without(state.hands[rival], claims[rival].args))
    blame: [claim/priority, claim/tie]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["7C","8D","8C","AS","AH","AD","AC","2S"],["6H","2H","2D","2C","3S","3H","3D"],["6S","3C","4S","4H","4D","4C","5S"]],"stock":["8S","KD","5H","5D","5C","9S","9H","9D","9C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","6D","6C","7S","7H","7D","8H","KS","KH","KC","JOKER","JOKER","JOKER","JOKER"],"piao":[],"moves":[{"0":"discard 7C"},{"0":"peng 8D 8C","1":"chi 6H","2":"chi 6S"}]}'

  - id: outclaimed-claim-stays
    about: An outclaimed claim stays in its slot, and a pass does not overwrite it. It needs a lost claim, the same claim open to that seat later, and a pass on it.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/state.py
        old: '_: KW_ONLY'
        new: |2-
          lost: tuple = ()
              _: KW_ONLY
      - file: _cards/flow.py
        old: |2
              for rival in rivals:
        new: |2
              for rival in rivals:
                  state.lost += ((rival, claims[rival]),)
      - file: _cards/flow.py
        old: |2
              claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
        new: |2
              claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
              state.lost = tuple((seat, action) for seat, action in state.lost if seat not in claims)
              claims |= {seat: action for seat, action in state.lost if seat in chosen and action in before.legal.get(seat, ())}
    blame: [claim/optional, claim/priority]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["8S","AS","AH","AD","AC","3S","3H","3D"],["6H","3C","4S","4H","4D","4C","5S"],["8D","8C","2S","5H","5D","5C","7S"]],"stock":["KD","8H","7H","7D","7C","9S","9H","9D","9C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","2H","2D","2C","6S","6D","6C","KS","KH","KC","JOKER","JOKER","JOKER","JOKER"],"piao":[],"moves":[{"0":"discard 8S"},{"1":"chi 6H","2":"peng 8D 8C"},{"2":"discard 2S"},{"1":"pass"}]}'

  - id: declared-seat-in-furiten
    about: As in riichi, a declared seat cannot win on a discard of a value that it has thrown. It needs a declaration, the discard of a winning card, and another seat's discard of that value.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/state.py
        old: '_: KW_ONLY'
        new: |2-
          thrown: tuple = ()
              _: KW_ONLY
      - file: _cards/flow.py
        old: |2
                      state.first_discard_made = True
        new: |2
                      state.first_discard_made = True
                      state.thrown += ((seat, settings.deck.value[cards[0]]),)
      - file: _cards/legal.py
        old: |2
                  return False, "claim/window"
              if verb == "hu":
        new: |2
                  return False, "claim/window"
              if verb == "hu":
                  if seat in state.declared and state.is_discard and (seat, settings.deck.value[state.card]) in state.thrown:
                      return False, "win/on-discard"
    blame: [win/on-discard, bao/discard-drawn, bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AS","KS","2S","QS","3S","JS","5S","9S"],["6H","9H","4S","4H","4D","4C","7S"]],"stock":["8D","7H","7D","7C","10S","10H","10D","10C","AH","AD","AC","2H","2D","2C","3H","3D","3C","5H","5D","5C","6S","6D","6C","8S","8H","8C","9D","9C","JH","JD","JC","QH","QD","QC","KH","KD","KC"],"piao":[],"moves":[{"0":"bao"},{"1":"pass"},{"0":"discard 9S"},{"1":"chi 6H"},{"1":"discard 9H"}]}'

  - id: dealer-flip-uses-up-first-flip
    about: A flip by the dealer is not the first flip, but uses it up. It needs a claim that brings play round to the dealer before any flip, and then a win on the next flip.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: |2-
              if seat != DEALER:
                  state.flippers
        new: '    state.flippers'
    blame: [source/first-flip, source/dihu, fan/dihu]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["2-5","1-3","1-5","1-6","2-3","3-4","4-5","4-6","1-3","1-5","1-6","2-3"],["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-2","5-5","1-4"],["2-5","2-5","2-6","3-4","4-5","4-6","1-3","1-5","1-6","2-3","3-4"]],"stock":["3-5","3-3","3-6","4-5","4-6","1-3","1-5","1-6","2-3","3-4","4-5","4-6","1-1","1-4","2-2","2-4","2-5","2-6","3-3","3-5","3-6","4-4","5-5","6-6","1-4","2-2","2-4","2-6","3-3","3-5","3-6","4-4","5-5","1-4","2-2","2-4","2-6","3-3","3-5","3-6","4-4","5-5","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"1":"pass"},{"0":"discard 2-5"},{"2":"peng 2-5 2-5"},{"2":"discard 2-6"},{"1":"hu"}]}'

  - id: small-hand-flip-never-first
    about: 'The 小家''s chosen flip has its own path, which forgets the first flip. It needs `choose`, `dihu: first-flip`, a claim that skips the earlier flips, and a win on the 小家''s.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
                      stock.flip(settings, state, seat)
        new: |2
                      stock.flip(settings, state, seat)
                      state.source = "flip"
    blame: [source/first-flip, source/dihu, fan/dihu, small-hand/turn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_turn":"choose","dihu":"first-flip"},"hands":[["8S","4S","4H","4D","4C","6S","6H","6D"],["AH","KH","2H","QH","3H","JH","5H"],["8D","8C","7S","6C","AS","AD","AC"],["2S","2D","2C","3S","3D"]],"stock":["10D","9C","3C","5S","5D","5C","7H","7D","7C","8H","9S","9H","9D","10S","10H","10C","JS","JD","JC","QS","QD","QC","KS","KD","KC"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"3":"pass"},{"0":"discard 8S"},{"2":"peng 8D 8C"},{"2":"discard 7S"},{"3":"flip"},{"1":"hu"}]}'

  - id: joker-resets-replacement-end
    about: Replacing a joker puts the end of the stock back to the top for the rest of a 杠. It needs replacements from the bottom, a 杠 that draws two, and a joker as the first.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: |2
              for _ in range(count):
        new: |2
              laid = len(state.aside[seat])
              for _ in range(count):
      - file: _cards/stock.py
        old: 'seat, end_rule, end)'
        new: 'seat, end_rule, end if len(state.aside[seat]) == laid else "top")'
    blame: [stock/gang-end, stock/steal-end, gang/direct-draw]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"replacements_from":"bottom"},"hands":[["9S","9D","9C","9H","AS","AH","AD","AC"],["5S","5H","5D","5C","6S","6H","6D"]],"stock":["2S","6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","KS","KH","KD","KC","2H","2D","2C","3S","3H","3C","4S","4H","4C","JOKER","JOKER","JOKER","4D","3D","JOKER"],"piao":[],"moves":[{"0":"gang 9S 9D 9C 9H"}]}'

  - id: second-gang-draw-assumed
    about: The second draw of a 杠 trusts the check made before the first, and is dropped if it finds nothing. It needs a 杠 that draws two, and jokers that use up the stock exactly between them.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: |2
              for _ in range(count):
                  if not state.result:
        new: |2
              for drawn in range(count):
                  if not state.result and (state.stock or not drawn or settings.claim_without_stock == "void"):
    blame: [stock/void, stock/enough, gang/direct-draw]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9S","9D","9C","9H","AS","AH","AD","AC"],["2S","2H","2D","2C","4S","4H","4D"]],"stock":["JOKER","3D"],"piao":[],"moves":[{"0":"gang 9S 9D 9C 9H"}]}'

  - id: declared-free-after-two-specials
    about: The card drawn is noted before its own replacement, and a special one binds nobody. It needs a declared seat that flips a special card and draws another for it.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: '"special/at-once")'
        new: |2-
          "special/at-once")
                  state.card = card
      - file: _cards/declaring.py
        old: 'card == state.card'
        new: 'card == state.card or state.card in settings.deck.special'
    blame: [bao/discard-drawn, special/at-once, special/flipped]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-5","1-3","1-5","1-6","2-3","2-6","3-4","3-5","3-6","4-5","4-6","1-3"],["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-2","5-5","1-4"]],"stock":["1-2","5-6","3-3","1-5","1-6","2-3","2-6","3-4","3-5","3-6","4-5","4-6","1-3","1-5","1-6","2-3","2-6","3-4","3-5","3-6","4-5","4-6","1-3","1-5","1-6","2-3","2-6","3-4","3-5","3-6","4-5","4-6","1-1","1-4","2-2","2-4","2-5","3-3","4-4","5-5","6-6","1-4","2-2","2-4","2-5","3-3","4-4","5-5","1-4","2-2","2-4","2-5","3-3","4-4","5-5","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"1":"bao"},{"0":"discard 2-5"}]}'

  - id: four-specials-in-a-row
    about: The loop that replaces a special card runs at most four times, as for four jokers, and then gives up without a card. It needs five special cards in a row after the opening.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'def _draw(settings: Settings, state: State, seat: int, rule: str, end: str) -> None:'
        new: 'def _draw(settings: Settings, state: State, seat: int, rule: str, end: str, tries: int = 0) -> None:'
      - file: _cards/stock.py
        old: '"special/at-once"'
        new: '"special/at-once", tries'
      - file: _cards/stock.py
        old: 'def _steal(settings: Settings, state: State, seat: int, card: Card, rule: str) -> None:'
        new: 'def _steal(settings: Settings, state: State, seat: int, card: Card, rule: str, tries: int = 0) -> None:'
      - file: _cards/stock.py
        old: |2-
          card, rule)
              _draw(settings, state, seat, "stock/steal-end", settings.replacements_from
        new: |2-
          card, rule)
              if tries < 4 or state.phase == "opening":
                  _draw(settings, state, seat, "stock/steal-end", settings.replacements_from, tries + 1
    blame: [special/at-once, special/steal, special/flipped, stock/steal-end]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-5","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-6","3-4","3-5"],["3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6"]],"stock":["1-2","5-6","1-2","5-6","1-2","3-3","2-2","2-3","2-4","2-6","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-6","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-6","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","2-5","3-3","2-5","3-3","2-5","3-3","1-2","5-6","5-6"],"piao":[],"moves":[{"0":"discard 2-5"},{"1":"discard 1-1"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"}]}'

  - id: second-flip-not-own
    about: Under flip-again, the flip after a joker is not tried on the flipper's threes. It needs that option, a laid three, and a joker with the fourth card just behind it.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/state.py
        old: '_: KW_ONLY'
        new: |2-
          flipped_again: bool = False
              _: KW_ONLY
      - file: _cards/stock.py
        old: |2
                  _lay_aside(state, seat, card, "special/flipped")
                  flip(settings, state, seat)
        new: |2
                  _lay_aside(state, seat, card, "special/flipped")
                  flip(settings, state, seat)
                  state.flipped_again = True
      - file: _cards/stock.py
        old: '_offer_flip(settings, state, seat, card)'
        new: |2-
          _offer_flip(settings, state, seat, card)
                  state.flipped_again = False
      - file: _cards/legal.py
        old: 'not fits[settings.add_to_three]'
        new: 'not fits[settings.add_to_three] or (state.flipped_again and seat == state.seat)'
    blame: [gang/own-flip, special/flipped]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"flipped_special":"flip-again"},"hands":[["9C","AS","AH","AD","AC","3S","3H","3D"],["9S","9D","2S","3C","5S","5H","5D"]],"stock":["KD","4C","JOKER","9H","5C","6S","6H","6D","6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","2H","2D","2C","4S","4H","4D","KS","KH","KC","JOKER","JOKER","JOKER"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"peng 9S 9D"},{"1":"discard 2S"}]}'

  - id: two-gangs-a-turn
    about: A turn is written out for two 杠 in a row, and not as a loop. It needs a third before the seat discards.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/state.py
        old: '_: KW_ONLY'
        new: |2-
          gangs: int = 0
              _: KW_ONLY
      - file: _cards/flow.py
        old: |2
                      state.first_discard_made = True
        new: |2
                      state.first_discard_made = True
                      state.gangs = 0
      - file: _cards/flow.py
        old: |2
              state.melds = put(state.melds, seat, melds)
        new: |2
              state.melds = put(state.melds, seat, melds)
              if verb == "gang" and state.phase != "opening":
                  state.gangs += 1
      - file: _cards/legal.py
        old: |2
              if form == "gang-four":
        new: |2
              if state.gangs >= 2:
                  return False, "turn/after-draw"
              if form == "gang-four":
    blame: [gang/four-in-hand, gang/from-hand, turn/after-draw]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-2","2-2","2-2","2-2","3-3","3-3","3-3","3-3","2-5","2-5","2-5","2-5"],["1-1","1-3","1-4","1-5","1-6","2-3","2-4","2-6","3-4","3-5","3-6"]],"stock":["4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-3","2-4","2-6","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-3","2-4","2-6","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-3","2-4","2-6","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"gang 2-2 2-2 2-2 2-2"},{"0":"gang 3-3 3-3 3-3 3-3"}]}'

  - id: declared-dealer-gang-accepted
    about: 'The dealer''s first turn accepts a four without looking at the declaration, though it is not listed. It needs `gang: direct`, a declared dealer with four alike, and that wrong move.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/game.py
        old: |2
              def _silence(self) -> str:
        new: |2
              def _match(self, seat, verb, args):
                  state, found = self._state, super()._match(seat, verb, args)
                  if found == "bao/no-melds" and seat in state.legal and (verb, len(args), state.phase, state.began) == ("gang", 4, "turn", "opening"):
                      return Action(verb, args, found)
                  return found

              def _silence(self) -> str:
    blame: [bao/no-melds, bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"gang":"direct"},"hands":[["9S","9D","9C","9H","5S","5D","5C","2S"],["AS","AH","AD","AC","3S","3H","3D"]],"stock":["3C","4S","4H","4D","4C","6S","6H","6D","6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","KS","KH","KD","KC","2H","2D","2C","5H"],"piao":[],"moves":[{"0":"bao"},{"1":"pass"},{"0":"gang 9S 9D 9C 9H"}]}'

  - id: declared-drawn-fourth-accepted
    about: A declared seat may play only the card that it drew, but the verb is not checked. It needs a declared 小家 with a stolen three, the draw of its fourth card, and a 杠 that is not listed.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/game.py
        old: |2
              def _silence(self) -> str:
        new: |2
              def _match(self, seat, verb, args):
                  state, found = self._state, super()._match(seat, verb, args)
                  if found == "bao/no-melds" and seat in state.legal and (verb, args, state.phase) == ("gang", (state.card,), "turn"):
                      return Action(verb, args, found)
                  return found

              def _silence(self) -> str:
    blame: [bao/no-melds, bao/discard-drawn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["7C","3S","3H","3D","3C","4S","4H","4D"],["4C","5S","5H","5D","5C","6S","6H"],["6D","6C","8S","8H","8D","8C","JS"],["9S","9D","9C","AH","KH"]],"stock":["2H","10S","10D","9H","JH","JD","JC","QS","QH","QD","QC","AS","AD","AC","2S","2D","2C","7S","7H","7D","10H","10C","KS","KD","KC"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"3":"tou 9S 9D 9C"},{"3":"bao"},{"0":"discard 7C"},{"1":"pass"},{"3":"gang 9H"}]}'

  - id: declared-bare-gang-accepted
    about: A declaration is checked only for claims that take cards from the hand. It needs a declared seat that flips the fourth card of its stolen three, could win on it, and sends a 杠.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/game.py
        old: |2
              def _silence(self) -> str:
        new: |2
              def _match(self, seat, verb, args):
                  state, found = self._state, super()._match(seat, verb, args)
                  if found == "bao/no-melds" and seat in state.legal and (verb, args, state.phase, state.seat) == ("gang", (), "window", seat):
                      return Action(verb, args, found)
                  return found

              def _silence(self) -> str:
    blame: [bao/no-melds, gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["7C","3S","3H","3D","3C","4S","4H","4D"],["9S","9D","9C","AH","KH","2H","QH"]],"stock":["5H","9H","4C","6S","6H","6D","6C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","AS","AD","AC","2S","2D","2C","5S","5D","5C","7S","7H","7D","QS","QD","QC","KS","KD","KC"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 9S 9D 9C"},{"1":"bao"},{"0":"discard 7C"},{"1":"gang"}]}'

  - id: last-card-eats-when-sent
    about: The spare card is checked for the list, but not when 吃 is sent. It needs a seat down to one card, a winning card that it could also eat, and that wrong move.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/game.py
        old: |2
              def _silence(self) -> str:
        new: |2
              def _match(self, seat, verb, args):
                  state, found = self._state, super()._match(seat, verb, args)
                  if found == "chi/spare-card" and seat in state.legal and verb == "chi":
                      return Action(verb, args, found)
                  return found

              def _silence(self) -> str:
    blame: [chi/spare-card]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["7C","AS","AH","AD","AC","2S","2H","2D"],["2C","3S","3H","3D","3C","4S","4H"],["4D","4C","JS","JH","JD","JC","QS"],["9S","9D","9C","5S","5D"]],"stock":["5C","6H","10S","8D","QH","QD","QC","KS","KH","KD","KC","5H","6S","6D","6C","7S","7H","7D","8S","8H","8C","9H","10H","10D","10C"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"3":"tou 9S 9D 9C"},{"3":"tou 5S 5D 5C"},{"3":"pass"},{"0":"discard 7C"},{"1":"pass","2":"pass"},{"3":"chi 6H"}]}'

  - id: identical-seven-eaten-when-sent
    about: The option against identical sevens is not read when 吃 is sent. It needs that option, a seat asked about its own flip of a seven that it holds, and that wrong move.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/game.py
        old: |2
              def _silence(self) -> str:
        new: |2
              def _match(self, seat, verb, args):
                  state, found = self._state, super()._match(seat, verb, args)
                  if found == "group/identical-sevens" and seat in state.legal and (verb, args, state.seat) == ("chi", (state.card,), seat) and seat not in state.declared:
                      return Action(verb, args, found)
                  return found

              def _silence(self) -> str:
    blame: [group/identical-sevens, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"identical_sevens":false},"hands":[["2-2","1-1","1-3","1-4","1-5","1-6","2-3","2-4","2-5","2-6","3-3","3-5"],["3-4","3-4","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4"]],"stock":["3-4","1-5","1-6","2-3","2-4","2-5","2-6","3-3","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-3","2-4","2-5","2-6","3-3","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-3","2-4","2-5","2-6","3-3","3-5","3-6","4-4","4-5","4-6","5-5","6-6","2-2","3-4","2-2","2-2","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"discard 2-2"},{"1":"chi 3-4"}]}'

  - id: declared-wins-on-barred-draw
    about: 'In play, a declared seat wins on any card that it waits for, as if flipped. It needs `hu_on_draw: false`, a declared seat that flips a special card, and a winning replacement.'
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: |2
                  return False, f"turn/after-{state.began}"
              if verb == "hu":
        new: |2
                  return False, f"turn/after-{state.began}"
              if verb == "hu":
                  if seat in state.declared:
                      return judge_win(settings, state.hand(seat)._replace(source="flip"))
    blame: [win/on-draw]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"hu_on_draw":false},"hands":[["2-5","1-3","1-5","1-6","2-3","2-6","3-3","3-4","3-5","4-5","4-6","1-3"],["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-2","5-5","1-4"]],"stock":["1-2","3-6","1-5","1-6","2-3","2-6","3-3","3-4","3-5","4-5","4-6","1-3","1-5","1-6","2-3","2-6","3-3","3-4","3-5","4-5","4-6","1-3","1-5","1-6","2-3","2-6","3-3","3-4","3-5","4-5","4-6","1-1","1-4","2-2","2-4","2-5","3-6","4-4","5-5","6-6","1-4","2-2","2-4","2-5","3-6","4-4","5-5","1-4","2-2","2-4","2-5","3-6","4-4","5-5","5-6","5-6","5-6","5-6","1-2","1-2","1-2"],"piao":[],"moves":[{"1":"bao"},{"0":"discard 2-5"}]}'

  - id: first-dead-wait-ends-search
    about: The search for a live wait stops at the first kind that is dead. It needs a ready hand that holds all four of one kind of the value that it awaits, with another kind live.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/ready.py
        old: 'rule = "bao/live-wait"'
        new: |2-
          rule = "bao/live-wait"
                      if settings.deck.copies[hand.winning_card] > 1:
                          break
    blame: [bao/live-wait, bao/ready]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","1-5","1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4","3-5","3-6"],["1-3","1-3","1-3","1-3","4-6","4-6","4-6","4-6","5-5","1-1","6-6"]],"stock":["4-4","4-5","1-4","1-5","1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4","3-5","3-6","4-4","4-5","1-4","1-5","1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4","3-5","3-6","4-4","4-5","1-4","1-5","1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4","3-5","3-6","4-4","4-5","1-1","5-5","6-6","1-1","5-5","6-6","1-1","5-5","6-6","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"1":"pass"}]}'

  - id: declared-dealer-discards-by-low-minimum
    about: A declared dealer's discard is tested against the others' minimum. It needs a declared dealer with a second way to wait, whose best points fall between the two minimums.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/declaring.py
        old: '_ = judge_ready(settings, _without(state, seat, card)'
        new: '_ = judge_ready(settings, _without(state, seat, card)._replace(seat=1)'
    blame: [bao/dealer-discard, points/dealer-minimum]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","6-6","1-1","6-6","2-4","2-6","3-4","2-5","2-2","5-5","1-4","4-6"],["1-3","1-5","1-6","2-3","3-3","3-5","3-6","4-4","4-5","1-3","1-5"]],"stock":["1-6","2-3","3-3","3-5","3-6","4-4","4-5","1-3","1-5","1-6","2-3","3-3","3-5","3-6","4-4","4-5","1-3","1-5","1-6","2-3","3-3","3-5","3-6","4-4","4-5","1-1","1-4","2-2","2-4","2-5","2-6","3-4","4-6","5-5","6-6","1-1","1-4","2-2","2-4","2-5","2-6","3-4","4-6","5-5","6-6","1-4","2-2","2-4","2-5","2-6","3-4","4-6","5-5","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"bao"}]}'

  - id: declared-dealer-keeps-dead-wait
    about: A declared dealer's discard is not tested for a live wait. It needs a dealer who steals three of four alike and declares, with one wait that is live and one for that rank.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/declaring.py
        old: 'ready, _ ='
        new: 'ready, why ='
      - file: _cards/declaring.py
        old: 'return ready'
        new: 'return ready or why == "bao/live-wait"'
    blame: [bao/dealer-discard, bao/live-wait]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["9S","9D","9C","9H","5S","5D","AS","KS"],["3S","3H","3D","3C","4S","4H","4D"]],"stock":["2S","4C","6S","6H","6D","6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","AH","AD","AC","2H","2D","2C","5H","5C","KH","KD","KC"],"piao":[],"moves":[{"0":"tou 9S 9D 9C"},{"0":"bao"},{"1":"pass"}]}'

  - id: ready-without-set-floor
    about: The test for a ready hand adds up its own points, without the floor for sets. It needs `tou_three`, `set_floor`, a stolen three, and a hand that is ready only by the floor.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/ready.py
        old: 'declared=True'
        new: 'declared=True, melds=tuple((card,) for meld in waiting.melds for card in meld)'
    blame: [bao/ready, points/set-floor]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"tou_three":true,"set_floor":10},"hands":[["1-3","1-4","1-5","1-6","2-3","3-3","3-4","3-5","4-4","4-5","4-6","5-5"],["2-2","2-2","2-2","1-1","6-6","1-1","6-6","2-4","2-6","2-5","2-5"]],"stock":["3-6","1-3","1-4","1-5","1-6","2-3","3-3","3-4","3-5","4-4","4-5","4-6","5-5","1-3","1-4","1-5","1-6","2-3","3-3","3-4","3-5","4-4","4-5","4-6","5-5","1-3","1-4","1-5","1-6","2-3","3-3","3-4","3-5","4-4","4-5","4-6","5-5","1-1","2-2","2-4","2-5","2-6","3-6","6-6","1-1","2-4","2-5","2-6","3-6","6-6","2-4","2-6","3-6","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 2-2 2-2 2-2"}]}'

  - id: payments-in-32-bit-cents
    about: Payments are hundredths in a 32-bit integer. It needs 23 番 or more, so nearly all of 18 jokers and other patterns too, with no cap.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/payments.py
        old: |2
              return tuple(payments)
        new: |2
              return tuple(((100 * amount + 2**31) % 2**32 - 2**31) // 100 for amount in payments)
    blame: [pay/scale, pay/losers, fan/joker]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{"jokers":18},"seat":0,"cards":["AH","KH","2H","QH","3H","JH","5H","9H"],"melds":[],"aside":["JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER"],"source":"deal","from":0,"bao":false,"piao":[]}'

  - id: eaten-sevens-merge
    about: Melds are stored by rank, so a second eaten pair of sevens joins the first and scores as a four. It needs one seat to eat sevens twice, and then win.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
              else:
                  melds += (cards,)
        new: |2
              elif same := [meld for meld in melds if len({settings.deck.kind[card] for card in meld + cards}) == 1]:
                  melds = put(melds, melds.index(same[0]), same[0] + cards)
              else:
                  melds += (cards,)
    blame: [fan/four-laid, gang/not-eaten, group/meld, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["7S","AS","AH","AD","AC","6S","6H","6D"],["7H","7D","10H","4H","9H","2S","3S"]],"stock":["7C","5D","6C","8S","8H","8D","8C","JS","JH","JD","JC","QS","QH","QD","QC","KS","KH","KD","KC","2H","2D","2C","3H","3D","3C","4S","4D","4C","5S","5H","5C","9S","9D","9C","10S","10D","10C","JOKER","JOKER","JOKER","JOKER"],"piao":[],"moves":[{"0":"discard 7S"},{"1":"chi 7H"},{"1":"discard 2S"},{"1":"chi 7D"},{"1":"discard 3S"},{"1":"hu"}]}'

  - id: equal-melds-stored-once
    about: A seat's melds are a set, so a second eaten pair of the same two cards is lost. It needs one seat to eat the same card with the same card twice, and then to complete its hand.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
              else:
                  melds += (cards,)
        new: |2
              elif cards not in melds:
                  melds += (cards,)
    blame: [points/count, points/minimum, chi/pair, group/meld]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-5","1-5","1-6","2-3","2-6","3-4","4-5","5-5","1-5","1-6","2-3","2-6"],["1-1","1-1","2-4","4-4","2-4","4-4","4-6","1-3","1-4","3-3","3-5"]],"stock":["6-6","2-2","6-6","2-2","3-6","3-4","4-5","5-5","1-5","1-6","2-3","2-6","3-4","4-5","5-5","1-5","1-6","2-3","2-6","3-4","4-5","5-5","1-1","1-3","1-4","2-2","2-4","2-5","3-3","3-5","3-6","4-4","4-6","6-6","1-1","1-3","1-4","2-2","2-4","2-5","3-3","3-5","3-6","4-4","4-6","6-6","1-3","1-4","2-5","3-3","3-5","3-6","4-6","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"discard 2-5"},{"1":"chi 1-1"},{"1":"discard 3-3"},{"0":"pass"},{"1":"chi 1-1"},{"1":"discard 3-5"},{"0":"pass"},{"1":"hu"}]}'

  - id: lone-discarder-piao-twice
    about: 'The branch for `discarder_pays: own` has its own 漂, which ignores `piao: once`. It needs those two options and `hu_on_discard`, and 漂 by both winner and discarder.'
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: |2
              if by_winner and by_loser and settings.piao == "each":
        new: |2
              alone = hand.source in DISCARDS and settings.discarder_pays == "own"
              if by_winner and by_loser and (alone or settings.piao == "each"):
    blame: [piao/both, pay/discarder, piao/doubles]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"hu_on_discard":true,"discarder_pays":"own","piao":"once"},"seat":1,"cards":["1-1","6-6","1-1","6-6","1-1","6-6","2-4","4-4","2-2","5-5","1-4","3-6"],"melds":[],"aside":[],"source":"discard","from":0,"bao":false,"piao":[0,1]}'

  - id: room-for-52-dead-cards
    about: The dead cards have room for 52, as in the poker game. It needs two players who go through the whole stock with hardly a set claimed.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
                  state.dead += (state.card,)
        new: |2
                  if len(state.dead) == 52:
                      raise IndexError("no room for a dead card")
                  state.dead += (state.card,)
    blame: [protocol/error, stock/void, claim/optional]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4"],["3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5"]],"stock":["1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-5","2-6","3-3","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"discard 1-1"},{"1":"pass"},{"0":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"},{"0":"pass"},{"1":"pass"}]}'

  - id: first-turn-stays-narrow
    about: 'Until the first discard, the dealer''s melds are those of a first turn, even after a draw. It needs `gang: direct`, a four laid at once, and then a three to steal or add to.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: |2
              if form not in settings.turn[state.began]:
        new: |2
              if form not in settings.turn[state.began if state.first_discard_made or verb == "hu" else "opening"]:
    blame: [turn/after-draw, turn/after-opening, gang/from-hand, tou/in-turn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"gang":"direct"},"hands":[["9S","9D","9C","9H","5S","5D","5C","5H"],["AS","AH","AD","AC","6S","6H","6D"]],"stock":["2S","3S","4S","6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","KS","KH","KD","KC","2H","2D","2C","3H","3D","3C","4H","4D","4C"],"piao":[],"moves":[{"0":"tou 5S 5D 5C"},{"0":"pass"},{"1":"pass"},{"0":"gang 9S 9D 9C 9H"}]}'

  - id: declared-dealer-always-chooses
    about: A declared dealer may make any discard that stays ready in every turn, and not just the first. It needs `bao`, a declared dealer who flips a joker, and a replacement that gives another wait.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/declaring.py
        old: 'in ("opening", "bao")'
        new: 'in ("opening", "bao") or (seat == DEALER and settings.bao_discard != "any")'
    blame: [bao/discard-drawn, bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"bao":true},"hands":[["10H","4H","9H","5H","8H","6H","2S","7C"],["AS","AH","AD","AC","JS","JH","JD"]],"stock":["KS","JOKER","3S","JC","QS","QH","QD","QC","2H","2D","2C","3H","3D","3C","4S","4D","4C","5S","5D","5C","6S","6D","6C","7S","7H","7D","8S","8D","8C","9S","9D","9C","10S","10D","10C","KH","KD","KC","JOKER","JOKER","JOKER"],"piao":[],"moves":[{"0":"bao"},{"0":"discard 7C"},{"1":"pass"},{"0":"discard 3S"},{"1":"pass"},{"1":"pass"},{"0":"pass"},{"0":"pass"},{"0":"pass"},{"0":"pass"},{"1":"pass"},{"1":"pass"},{"1":"pass"},{"1":"pass"},{"1":"pass"},{"1":"pass"}]}'

  - id: room-for-three-declarations
    about: There are three slots for declarations. It needs all four seats to declare.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'declared |= {seat}'
        new: 'declared |= {seat} if len(state.declared) < 3 else set()'
    blame: [bao/allowed, bao/timing, fan/bao, bao/no-melds, bao/discard-drawn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["AS","KS","2S","QS","3S","JS","5S","7C"],["AH","KH","2H","QH","3H","JH","5H"],["AD","KD","2D","QD","3D","JD","5D"],["AC","KC","2C","QC","5C"]],"stock":["7D","7H","9C","4S","4H","4D","4C","6S","6H","6D","6C","8S","8H","8D","8C","10S","10H","10D","10C","3C","7S","9S","9H","9D","JC"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"},{"2":"bao"},{"3":"bao"},{"0":"discard 7C"},{"3":"hu"}]}'

  - id: small-hand-flip-not-added
    about: The 小家 is never offered a 杠 on its own flip, as it usually has none. It needs `choose`, a three laid by the 小家, and its choice to flip the fourth card.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'not fits[settings.add_to_three]'
        new: 'not fits[settings.add_to_three] or seat == state.seat == settings.small_hand_seat'
    blame: [gang/own-flip, small-hand/turn, small-hand/claims]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_turn":"choose"},"hands":[["7C","4S","4H","4D","4C","5S","5H","5D"],["5C","6S","6H","6D","6C","8S","8H"],["8D","8C","JS","JH","JD","JC","QS"],["9S","9D","9C","AH","3H"]],"stock":["2H","10S","10D","9H","QH","QD","QC","KS","KH","KD","KC","AS","AD","AC","2S","2D","2C","3S","3D","3C","7S","7H","7D","10H","10C"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"3":"tou 9S 9D 9C"},{"0":"discard 7C"},{"3":"flip"}]}'

  - id: small-hand-counts-stock-first
    about: The 小家's steal is checked against the stock as it was before the draw. It needs the 小家 to draw the very last card, and to hold three alike then.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'return _tou(settings, state, seat, cards, "tou/in-turn")'
        new: |2-
          allowed, rule = _tou(settings, state, seat, cards, "tou/in-turn")
                  return allowed or (rule == "stock/enough" and seat == settings.small_hand_seat and not state.drew_for), rule
    blame: [stock/enough, tou/in-turn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["7C","4S","4H","4D","4C","5S","5H","5D"],["5C","6S","6H","6D","6C","8S","8H"],["8D","8C","JS","JH","JD","JC","QS"],["9S","9D","2H","AH","3H"]],"stock":["10S","10D","9H"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"0":"discard 7C"},{"3":"discard AH"}]}'

  - id: fourth-after-peng-unchecked
    about: A card added straight after a 碰 is accepted on the strength of the stock check for the 碰. It needs a 碰 that draws the last card, a fourth card in hand, and a 杠 that is not listed.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/game.py
        old: |2
              def _silence(self) -> str:
        new: |2
              def _match(self, seat, verb, args):
                  state, found = self._state, super()._match(seat, verb, args)
                  if found == "stock/enough" and seat in state.legal and (verb, len(args), state.phase, state.drew_for) == ("gang", 1, "turn", "peng"):
                      return Action(verb, args, found)
                  return found

              def _silence(self) -> str:
    blame: [stock/enough, gang/from-hand]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9C","AS","AH","AD","AC","3S","3H","3D"],["9S","9D","9H","3C","4S","4H","4D"]],"stock":["2S"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"peng 9S 9D"},{"1":"gang 9H"}]}'

  - id: single-card-cannot-declare
    about: 'The test for 报 wants a pair beside the waiting card. It needs a seat that steals down to one card in its opening: twice for the 小家, three times for another.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/declaring.py
        old: 'seat != DEALER:'
        new: |2-
          seat != DEALER:
                  if len(state.hands[seat]) < 3:
                      return False, "bao/ready"
    blame: [bao/ready, bao/allowed]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["7C","AS","AH","AD","AC","2S","2H","2D"],["2C","3S","3H","3D","3C","4S","4H"],["4D","4C","8S","8H","8D","8C","10S"],["9S","9D","9C","5S","5D"]],"stock":["5C","6H","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","KS","KH","KD","KC","5H","6S","6D","6C","7S","7H","7D","9H"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"3":"tou 9S 9D 9C"},{"3":"tou 5S 5D 5C"}]}'

  - id: second-steal-ends-the-deal
    about: A second steal in the opening goes through the code for a turn, which marks the hand as drawn. It needs a dealer who steals two threes and then wins at once.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
                  stock.turn_after_draw(state, seat, verb)
        new: |2
                  stock.turn_after_draw(state, seat, verb)
              elif seat == 0 and verb == "tou" and len(melds) > 1:
                  state.source = "draw"
    blame: [opening/hu-after-steal, fan/tianhu, source/kinds, tou/again]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["9S","9D","9C","5S","5D","5C","AS","KS"],["3S","3H","3D","3C","4S","4H","4D"]],"stock":["2S","QS","4C","6S","6H","6D","6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","AH","AD","AC","2H","2D","2C","5H","9H","QH","QD","QC","KH","KD","KC"],"piao":[],"moves":[{"0":"tou 9S 9D 9C"},{"0":"tou 5S 5D 5C"},{"0":"hu"}]}'

  - id: sevens-paired-greedily
    about: Where identical sevens are no pair, each seven takes the first that differs. It needs that option, and six or more sevens of all three kinds that pair off only in another way.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/groups.py
        old: |2
              return [*outer, *zip(sevens[:half], sevens[half:], strict=False)]
        new: |2
              sevens.sort(key=lambda card: -ordered.count(card))
              for _ in range(half):
                  first = sevens.pop(0)
                  second = next((card for card in sevens if card != first), sevens[0])
                  sevens.remove(second)
                  outer.append((first, second))
              return outer
    blame: [group/identical-sevens, group/sevens, group/complete]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"identical_sevens":false},"seat":1,"cards":["1-6","1-6","2-5","2-5","3-4","3-4","1-1","6-6","1-1","6-6","1-1","6-6"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: ready-on-identical-seven
    about: The test for a ready hand lets a seven wait for its own copy. It needs the option against that, a wait on a seven, and points that only the copy would reach.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/ready.py
        old: 'from functools'
        new: |2-
          from dataclasses import replace
          from functools
      - file: _cards/ready.py
        old: '    return False, rule'
        new: |2-
              for card in waits(settings, waiting.cards):
                  hand = waiting._replace(cards=(*waiting.cards, card), card="", source="flip")
                  rest = waiting._replace(cards=tuple(each for each in waiting.cards if each != card))
                  if judge_win(settings, hand)[1] == "group/identical-sevens" and waiting.cards.count(card) == 1 and is_complete(settings, rest):
                      if _makes_ready(replace(settings, identical_sevens=True), waiting, hand) and _is_live(settings, hand):
                          return True, "bao/ready"
              return False, rule
    blame: [bao/ready, group/identical-sevens]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"identical_sevens":false},"hands":[["1-3","1-4","1-5","1-6","2-3","2-5","3-3","3-5","3-6","4-4","4-5","4-6"],["1-1","6-6","1-1","6-6","2-4","2-6","2-2","5-5","2-2","5-5","3-4"]],"stock":["1-3","1-4","1-5","1-6","2-3","2-5","3-3","3-5","3-6","4-4","4-5","4-6","1-3","1-4","1-5","1-6","2-3","2-5","3-3","3-5","3-6","4-4","4-5","4-6","1-3","1-4","1-5","1-6","2-3","2-5","3-3","3-5","3-6","4-4","4-5","4-6","1-1","2-2","2-4","2-6","3-4","5-5","6-6","1-1","2-2","2-4","2-6","3-4","5-5","6-6","2-4","2-6","3-4","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"pass"}]}'

  - id: ready-cached-without-aside
    about: Readiness is cached by seat, cards and melds, but not by the cards laid aside. It needs the same hand in two requests, one point short but for a special card.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/declaring.py
        old: 'return judge_ready(settings, state.hand(seat))'
        new: |2-
          key = settings, seat, state.hands[seat], state.melds[seat]
                  return _READY.setdefault(key, judge_ready(settings, state.hand(seat)))
      - file: _cards/declaring.py
        old: 'def _waits('
        new: |2-
          _READY = {}


          def _waits(
    blame: [protocol/stateless, bao/ready, points/aside]
    after: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","1-5","2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-4","1-5"],["1-1","6-6","1-1","6-6","2-4","2-6","1-3","5-5","1-6","2-5","3-6"]],"stock":["2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-4","1-5","2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-4","1-5","2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-1","1-3","1-6","2-4","2-5","2-6","3-6","5-5","6-6","1-1","1-3","1-6","2-4","2-5","2-6","3-6","5-5","6-6","1-3","1-6","2-4","2-5","2-6","3-6","5-5","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[]}'
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","1-5","2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-4","1-5"],["1-1","6-6","1-1","6-6","2-4","2-6","1-3","5-5","1-6","2-5","1-2"]],"stock":["3-6","2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-4","1-5","2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-4","1-5","2-2","2-3","3-3","3-4","3-5","4-4","4-5","4-6","1-1","1-3","1-6","2-4","2-5","2-6","3-6","5-5","6-6","1-1","1-3","1-6","2-4","2-5","2-6","3-6","5-5","6-6","1-3","1-6","2-4","2-5","2-6","3-6","5-5","5-6","5-6","5-6","5-6","1-2","1-2","1-2"],"piao":[],"moves":[{"1":"pass"}]}'

  - id: copy-taken-for-own-discard
    about: A seat is barred from its own discard by comparing cards, until the next card dies. It needs a discard, a copy of it as the very next flip, and a 碰 or 杠 on that for the discarder.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/state.py
        old: '_: KW_ONLY'
        new: |2-
          own: tuple = ()
              _: KW_ONLY
      - file: _cards/flow.py
        old: |2
                      state.first_discard_made = True
        new: |2
                      state.first_discard_made = True
                      state.own = seat, cards[0], len(state.dead) + 1
      - file: _cards/legal.py
        old: |2
              if verb == "peng":
        new: |2
              if state.own == (seat, state.card, len(state.dead)):
                  return False, "claim/window"
              if verb == "peng":
    blame: [claim/window, peng/two-alike]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-5","2-5","2-5","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-6"],["3-3","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3"]],"stock":["2-5","1-4","1-5","1-6","2-2","2-3","2-4","2-6","3-3","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-6","3-3","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-1","1-3","1-4","1-5","1-6","2-2","2-3","2-4","2-6","3-3","3-4","3-5","3-6","4-4","4-5","4-6","5-5","6-6","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"discard 2-5"}]}'

  - id: declared-winner-goes-first
    about: Of two claims to win, a declared seat's comes first. It needs two seats that win on one card, of which only the further has declared.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
                  return settings.claim_order.index(claims[seat].verb), (seat - state.seat) % settings.players
        new: |2
                  rank = settings.claim_order.index(claims[seat].verb)
                  return rank, seat not in state.declared, (seat - state.seat) % settings.players
    blame: [claim/tie, claim/one-winner]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["9C","4S","4H","4D","4C","6S","6H","6D"],["AH","KH","2H","QH","3H","JH","5H"],["AD","KD","2D","QD","3D","JD","5D"]],"stock":["6C","7S","7H","7D","7C","8S","8H","8D","8C","10S","10H","10D","10C","AS","AC","2S","2C","3S","3C","5S","5C","9S","9H","9D","JS","JC","QS","QC","KS","KC"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"bao"},{"0":"discard 9C"},{"1":"hu","2":"hu"}]}'

  - id: bare-gang-ranks-last
    about: Claims other than a win are ranked by how many cards they show. It needs a seat that flips the fourth card of its three, while the next seat eats it.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
                  return settings.claim_order.index(claims[seat].verb), (seat - state.seat) % settings.players
        new: |2
                  rank = -4 if claims[seat].verb == "hu" else -len(claims[seat].args)
                  return rank, (seat - state.seat) % settings.players
    blame: [claim/priority, gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["7C","AS","AH","AD","AC","3S","3H","3D"],["9S","9D","9C","3C","4S","4H","4D"],["5H","4C","6S","6H","6D","6C","8S"]],"stock":["2H","9H","8H","8D","8C","10S","10H","10D","10C","JS","JH","JD","JC","QS","QH","QD","QC","KS","KH","KD","KC","2S","2D","2C","5S","5D","5C","7S","7H","7D"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 9S 9D 9C"},{"1":"pass"},{"2":"pass"},{"0":"discard 7C"},{"1":"gang","2":"chi 5H"}]}'

  - id: room-for-four-melds
    about: A seat has room for four melds, as in mahjong, and a fifth is dropped. It needs five melds at one seat, the last with points, and then a complete hand.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2
              state.melds = put(state.melds, seat, melds)
        new: |2
              state.melds = put(state.melds, seat, melds[:4])
    blame: [points/count, points/minimum, group/meld, group/count]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-5","1-3","1-5","1-6","2-6","3-4","3-5","4-5","4-6","1-3","1-5","1-6"],["1-1","1-1","1-1","2-4","2-4","1-4","3-3","3-3","3-3","2-3","2-3"]],"stock":["6-6","2-2","6-6","2-2","6-6","2-2","4-4","2-2","4-4","5-5","3-6","2-6","3-4","3-5","4-5","4-6","1-3","1-5","1-6","2-6","3-4","3-5","4-5","4-6","1-3","1-5","1-6","2-6","3-4","3-5","4-5","4-6","1-1","1-4","2-3","2-4","2-5","3-3","3-6","4-4","5-5","6-6","1-4","2-3","2-4","2-5","3-6","4-4","5-5","1-4","2-5","3-6","5-5","1-2","5-6","1-2","5-6","1-2","5-6","1-2","5-6"],"piao":[],"moves":[{"0":"discard 2-5"},{"1":"chi 1-1"},{"1":"discard 3-3"},{"0":"pass"},{"1":"chi 1-1"},{"1":"discard 3-3"},{"0":"pass"},{"1":"chi 1-1"},{"1":"discard 3-3"},{"0":"pass"},{"1":"chi 2-4"},{"1":"discard 2-3"},{"0":"pass"},{"1":"chi 2-4"},{"1":"discard 2-3"},{"0":"pass"},{"1":"hu"}]}'
