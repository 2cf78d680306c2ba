# Mistakes in the opening and with special cards.
# Model-written, without sight of the generators.
faults:
  - id: opening-skips-the-last-seat
    about: The loop over the openings stops one seat short, so the last seat never has one.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/opening.py
        old: 'players - 1'
        new: 'players - 2'
    blame: [opening/order, opening/pass, bao/allowed, tou/three]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AC","4H","5C","6D","8S","9S","10S","KH"],["4S","4D","4C","6H","7S","7D","8H"]],"stock":["10D"],"piao":[],"moves":[{"0":"bao"}]}'

  - id: opening-ends-with-a-steal
    about: A seat has one action in the opening, so after stealing a three it cannot steal again, declare or win.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: '"tou/three", "stock/steal-end")'
        new: |-
          "tou/three", "stock/steal-end")
                  if state.phase == "opening":
                      _all_pass(settings, state)
    blame: [tou/again, opening/pass, opening/order, opening/hu-after-steal]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["3S","3H","3D","3C","5H","5D","5C","9D"],["2S","2D","7H","7D","7C","QD","KC"]],"stock":["9S","JD"],"piao":[],"moves":[{"0":"tou 3S 3H 3D"}]}'

  - id: first-bao-closes-the-opening
    about: The first declaration starts the dealer's turn, and later seats lose their opening.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/flow.py
        old: |2-
          "opening-ends")
                  opening.move_on(settings, state)
        new: |2-
          "opening-ends")
                  state.phase, state.seat = "turn", 0
    blame: [opening/order, opening/pass, bao/allowed, bao/timing]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["1-1","1-3","2-4","2-4","3-4","3-4","4-4","4-4","4-5","4-6","6-6","6-6"],["1-1","1-3","1-4","1-5","2-4","3-4","4-4","4-4","4-5","4-6","6-6"],["1-1","1-2","1-3","1-4","1-5","1-6","1-6","3-5","4-5","4-6","6-6"]],"stock":["1-5"],"piao":[],"moves":[{"0":"bao"}]}'

  - id: any-steal-spoils-the-win-on-the-deal
    about: Replacing a joker marks the hand as drawn, even in the opening, so the dealer's win is no longer on the deal.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'state.aside ='
        new: |2-
          state.source = "draw"
              state.aside =
    blame: [opening/hu-after-steal, opening/hu, source/kinds, waiver/tianzou, fan/tianzou]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["JOKER","AC","2S","3D","JD","QD","QC","KC"],["2C","4H","4C","6S","6C","10S","QS"]],"stock":["2D","AS","2H","AD"],"piao":[],"moves":[]}'

  - id: dealer-wins-after-passing-the-opening
    about: A dealer who passed with a complete hand is offered the win again in the first turn.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: '    if form not in settings.turn[state.began]:'
        new: '    if form not in settings.turn[state.began] and not (form == "hu" and state.began == "opening"):'
    blame: [turn/after-opening, opening/pass, opening/hu]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AH","3S","3C","6C","8H","JH","JD","KS"],["2S","2H","2D","2C","3D","JC","QH"]],"stock":[],"piao":[],"moves":[{"0":"bao"}]}'

  - id: four-laid-during-the-opening
    about: A seat dealt four of a kind may lay them in its opening, before the dealer's turn.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: '    return False, "opening/order"'
        new: |2-
              if verb == "gang" and may_meld and not state.melds[seat]:
                  return _direct_gang(settings, state, "gang/four-in-hand")
              return False, "opening/order"
    blame: [opening/order, gang/four-in-hand, turn/owner, opening/gang]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-4","1-6","1-6","1-6","2-6","3-5","3-5","3-5","3-5","3-6","4-5","4-5"],["1-1","1-3","1-4","1-4","2-5","3-4","4-4","3-6","4-5","4-6","6-6"]],"stock":["1-2","4-4","2-2","2-3"],"piao":[],"moves":[]}'

  - id: dealer-adds-to-a-three-before-drawing
    about: A dealer who stole three of four alike may add the fourth in the turn after the opening.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: '    if form not in settings.turn[state.began]:'
        new: '    if form not in settings.turn[state.began] and not (form == "gang-one" and state.began == "opening"):'
    blame: [turn/after-opening, gang/from-hand, gang/after-tou]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["4S","4H","6C","7S","7H","7D","7C","8D"],["3H","4C","5C","9D","10S","JS","QD"]],"stock":["10C","6D","4D"],"piao":[],"moves":[{"0":"tou 7S 7D 7C"},{"0":"pass"},{"1":"pass"}]}'

  - id: dealer-steals-last
    about: The dealt jokers are replaced from seat 1 round to the dealer, instead of from the dealer.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/opening.py
        old: 'range(settings.players)'
        new: '(*range(1, settings.players), DEALER)'
    blame: [special/order, special/steal]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["JOKER","3S","4S","6S","8C","9D","10C","JC"],["2H","2D","7S","7H","7C","KH","KC"],["JOKER","AC","6H","6C","10S","10H","10D"]],"stock":["8D","4D"],"piao":[],"moves":[]}'

  - id: specials-stolen-one-each-round-the-table
    about: After the deal the seats steal one special card each, round and round, instead of each finishing first.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/opening.py
        old: '== "seat-by-seat"'
        new: 'is None'
      - file: _cards/opening.py
        old: '== "round-robin"'
        new: '!= "at-opening"'
    blame: [special/order]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-2","1-3","1-4","2-4","3-3","1-6","2-5","3-5","4-4","4-5","4-6","5-6"],["2-2","1-4","2-3","1-5","2-5","2-5","2-6","3-6","3-6","5-5","5-6"]],"stock":["1-3","1-6","2-6","1-5","2-4"],"piao":[],"moves":[]}'

  - id: special-replacement-stays-in-the-hand
    about: A replacement is not looked at, so a special card drawn for a special card stays in the hand.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'if card in settings.deck.special:'
        new: 'if card in settings.deck.special and rule != "stock/steal-end":'
    blame: [special/at-once, special/steal]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","1-4","4-4","4-4","4-4","4-4","4-5","4-5","4-6","4-6","6-6","6-6"],["1-1","1-2","1-3","2-4","3-4","3-4","3-4","3-4","3-5","4-6","6-6"]],"stock":["1-2","1-4"],"piao":[],"moves":[]}'

  - id: second-copy-of-a-special-is-kept
    about: The dealt hand is searched once for each kind of special card, so a second copy stays in it.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'in state.hands[seat]:'
        new: 'in dict.fromkeys(state.hands[seat]):'
    blame: [special/steal, special/at-once, special/order, special/cards]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","1-4","1-4","2-4","3-4","3-4","4-4","4-4","4-4","4-4","6-6","6-6"],["1-2","1-2","1-3","1-3","1-3","3-4","4-5","4-5","4-6","4-6","4-6"]],"stock":["4-5","1-1"],"piao":[],"moves":[]}'

  - id: joker-drawn-for-a-meld-is-not-replaced
    about: A joker drawn after a 碰 or a 杠 is laid aside, but counts as the replacement.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'if card in settings.deck.special:'
        new: |2-
          if card in settings.deck.special and rule in ("stock/peng-end", "stock/gang-end"):
                  _lay_aside(state, seat, card, "special/at-once")
              elif card in settings.deck.special:
    blame: [special/at-once, special/steal, peng/draw, gang/direct-draw, gang/added-draw]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AH","4S","4H","4D","4C","QH","QC","KS"],["AD","AC","5C","9S","JC","KD","KC"]],"stock":["JOKER","AS","JS","5H","KH","JOKER"],"piao":[],"moves":[{"0":"gang 4S 4H 4D 4C"}]}'

  - id: flip-again-passes-to-the-next-seat
    about: Under flip-again, the flip after a joker is made by the next seat.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/stock.py
        old: |-
          "special/flipped")
                  flip(settings, state, seat)
        new: |-
          "special/flipped")
                  flip(settings, state, settings.after(seat))
    blame: [special/flipped, flip/next]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"flipped_special":"flip-again"},"hands":[["AS","2D","3H","4S","4H","JC","QD","KH"],["JOKER","AD","2S","2H","2C","7H","KS"]],"stock":["JOKER","JOKER","7D","JOKER","AC"],"piao":[],"moves":[{"0":"discard JC"},{"0":"chi KH","1":"chi KS"}]}'

  - id: flip-again-loses-the-joker
    about: Under flip-again, a flipped joker goes to the dead cards, and so earns its flipper nothing.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: '        _lay_aside(state, seat, card, "special/flipped")'
        new: '        state.dead += (card,)'
    blame: [special/flipped, fan/joker]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"flipped_special":"flip-again"},"hands":[["2D","4S","7D","7C","9S","10D","QH","QD"],["AH","3C","6H","8C","10S","JC","KC"]],"stock":["AC","JOKER","7H","2C","3D","7S","JD","10H"],"piao":[],"moves":[{"0":"discard 9S"},{"1":"chi KC"},{"1":"discard JC"},{"0":"peng 7D 7C"},{"0":"hu"}]}'

  - id: flipped-special-replaced-from-the-top
    about: The replacement for a flipped special card is the next card, even where replacements come from the bottom.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: '        _steal(settings, state, seat, card, "special/flipped")'
        new: |2-
                  _lay_aside(state, seat, card, "special/flipped")
                  _draw(settings, state, seat, "stock/steal-end", "top")
    blame: [stock/steal-end, special/flipped]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"replacements_from":"bottom"},"hands":[["2-2","2-2","1-4","1-5","2-4","1-6","1-6","2-6","2-6","4-5","4-6","5-5"],["1-1","1-1","1-1","1-1","1-3","2-4","2-6","4-5","4-5","5-6","6-6"]],"stock":["1-2","5-6","4-6","3-5","2-6","1-6"],"piao":[0],"moves":[{"0":"discard 4-6"}]}'

  - id: only-a-discard-after-a-flipped-joker
    about: The turn after a flipped joker goes straight to the discard, with no check for a win or a 杠.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: '        _steal(settings, state, seat, card, "special/flipped")'
        new: |2-
                  _steal(settings, state, seat, card, "special/flipped")
                  state.began = "chi"
    blame: [turn/after-draw, special/flipped, win/on-draw, gang/from-hand, gang/four-in-hand]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["3S","3D","3C","9H","KS","KH","KD","KC"],["2S","2H","2C","JS","JH","JD","JC"]],"stock":["JOKER","2D","AC","9D"],"piao":[],"moves":[{"0":"discard KS"}]}'

  - id: flip-again-runs-off-the-stock
    about: Under flip-again, the second flip does not check for an empty stock, and fails if the last card is a joker.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: |2-
          "special/flipped")
                  flip(settings, state, seat)
        new: |2-
          "special/flipped")
                  while (card := _next_card(state, "top")) in settings.deck.special:
                      _lay_aside(state, seat, card, "special/flipped")
                  _offer_flip(settings, state, seat, card)
    blame: [protocol/error, stock/void, special/flipped]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"flipped_special":"flip-again"},"hands":[["9C","AS","2S","3S","4S","6S","7S","AH"],["AD","2H","3H","4H","6H","7H","AC"]],"stock":["JOKER"],"piao":[],"moves":[{"0":"discard 9C"}]}'
