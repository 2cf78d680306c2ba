# Mistakes in ending the stock, and in the turn of the 小家.
# Model-written, without sight of the generators.
faults:
  - id: peng-listed-with-an-empty-stock
    about: A 碰 is offered without checking that the stock has a replacement.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'settings.peng_draws'
        new: '0'
    blame: [stock/enough]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AC","4S","5H","5D","9H","9C","10S","KH"],["6S","7D","7C","8C","QS","QH","QD"]],"stock":["4D","7S"],"piao":[],"moves":[{"0":"pass"},{"1":"tou QS QH QD"},{"1":"pass"},{"0":"discard AC"}]}'

  - id: direct-gang-listed-with-one-card-left
    about: A meld needs only a stock that is not empty, even a 杠 that draws two.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'len(state.stock) >= draws'
        new: 'state.stock'
    blame: [stock/enough, gang/direct-draw]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-4","2-4","2-4","4-4","4-4","4-5","4-6","4-6","6-6","6-6","6-6"],["1-1","1-1","1-4","1-4","1-4","3-4","3-4","4-5","4-5","4-6","4-6"]],"stock":["3-6"],"piao":[],"moves":[{"0":"discard 1-4"}]}'

  - id: meld-must-leave-a-card-in-the-stock
    about: A meld is refused when the stock holds exactly the cards that it draws.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'len(state.stock) >= draws'
        new: 'len(state.stock) > draws'
    blame: [stock/enough]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["3H","5D","5C","7S","7H","7D","7C","JD"],["JOKER","2S","2D","9H","9D","9C","QD"]],"stock":["5H","JC","9S"],"piao":[],"moves":[]}'

  - id: jokers-do-not-count-as-stock
    about: The check that the stock can supply a meld looks ahead, and leaves out the jokers.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'len(state.stock) >= draws'
        new: 'len(state.stock) - state.stock.count("JOKER") >= draws'
    blame: [stock/enough]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AH","4S","4H","4D","4C","QH","QC","KS"],["AD","AC","5C","9S","JC","KD","KC"]],"stock":["JOKER","AS","JS","5H","KH","JOKER"],"piao":[],"moves":[{"0":"gang 4S 4H 4D 4C"},{"0":"discard JS"},{"1":"chi 9S"},{"1":"discard KC"},{"0":"pass"},{"0":"pass","1":"chi AD"},{"1":"discard AC"}]}'

  - id: last-flip-is-not-offered
    about: The hand is void as soon as a flip empties the stock, before anyone can claim the card.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/stock.py
        old: '    if card not in settings.deck.special:'
        new: |2-
              if not state.stock:
                  void(settings, state, seat)
              elif card not in settings.deck.special:
    blame: [stock/last-card, stock/void]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["AC","2H","3D","6C","8C","JH","QD","KD"],["AD","3C","4H","7S","7C","10H","JC"],["2D","2C","4S","5H","9S","10D","QS"]],"stock":["7H","7D","JD"],"piao":[],"moves":[{"0":"bao"},{"1":"pass"},{"2":"bao"},{"0":"discard AC"},{"1":"chi 7C"},{"1":"discard 4H"}]}'

  - id: no-chi-once-the-stock-is-empty
    about: The check for an empty stock bars every meld, even 吃, which draws nothing.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'return True, "chi/pair"'
        new: 'return _if_stock_has(settings, 1, state, "chi/pair")'
    blame: [stock/last-card, stock/enough, chi/pair, chi/no-draw]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-4","1-4","1-4","2-4","2-4","4-4","4-4","4-5","4-5","4-5","6-6"],["1-3","1-4","2-4","3-4","3-4","4-4","4-5","4-6","6-6","6-6","6-6"]],"stock":["1-1"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 1-1"}]}'

  - id: failed-draw-does-not-end-the-hand
    about: A replacement that finds the stock empty is skipped, and the seat plays on a card short.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: |2-
          void(settings, state, seat)
                  return ""
        new: 'return ""'
    blame: [stock/void, special/at-once, special/steal, special/flipped]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-1","1-2","1-2","2-4","2-4","4-4","4-4","6-6","6-6","6-6"],["1-3","1-3","1-4","1-4","3-4","3-4","4-4","4-5","4-5","4-6","4-6"]],"stock":[],"piao":[],"moves":[]}'

  - id: small-hand-chooses-at-an-empty-stock
    about: The 小家 is asked to draw or flip before the stock is checked.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'settings.small_hand_seat or not state.stock:'
        new: 'settings.small_hand_seat:'
    blame: [small-hand/turn, stock/void]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_turn":"choose"},"hands":[["2C","4S","4D","8S","8H","JH","JD","QH"],["AH","2H","4H","4C","10S","10D","QS"],["AS","2S","5H","9H","9C","QC","KH"],["AC","6S","8D","9D","KC"]],"stock":["6H","10C"],"piao":[],"moves":[{"1":"bao"},{"2":"pass"},{"3":"pass"},{"0":"discard 8H"}]}'

  - id: last-seat-draws-at-any-table
    about: The last seat draws like the 小家 even at a table of two or three.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'if seat != settings.small_hand_seat or'
        new: 'if settings.small_hand_seat is None or seat != settings.players - 1 or'
    blame: [small-hand/seat, small-hand/draw, small-hand/turn, flip/next, flip/stays-out]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AD","3C","5C","7H","7D","9S","10D","JC"],["AC","3S","3H","4C","5D","9H","KH"]],"stock":["JD","AH","5H","AS","KD","KS","7C"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 7H"}]}'

  - id: small-hand-draws-from-the-replacement-end
    about: The 小家's card is drawn like a replacement, and so from the bottom where those are.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/stock.py
        old: '"stock/flip-end", "top")'
        new: '"stock/flip-end", settings.replacements_from)'
    blame: [stock/flip-end, small-hand/turn, small-hand/draw, stock/steal-end]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"replacements_from":"bottom"},"hands":[["2D","4C","5C","6S","8C","9H","10H","QD"],["AC","2S","4D","10S","QS","QC","KS"],["3H","6D","7H","7D","8D","JS","KH"],["3D","4H","10D","JH","JD"]],"stock":["JC","8S","2H","7S"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"},{"2":"bao"},{"3":"bao"},{"0":"discard 4C"}]}'

  - id: declared-small-hand-has-no-choice
    about: Where the 小家 may choose to draw or flip, one that has declared is made to draw.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/stock.py
        old: '== "choose":'
        new: '== "choose" and seat not in state.declared:'
    blame: [small-hand/turn]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_turn":"choose"},"hands":[["AC","2S","3S","5C","9C","JC","QS","KS"],["AH","6S","7S","7D","7C","8S","KD"],["2H","4S","5D","9S","10D","JS","QD"],["AD","6D","8C","KH","KC"]],"stock":["8H","4D","8D"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"},{"2":"bao"},{"3":"bao"},{"0":"discard 9C"}]}'
