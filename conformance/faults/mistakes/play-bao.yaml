# Mistakes in declaring (报).
# Model-written, without sight of the generators.
faults:
  - id: ready-by-shape-alone
    about: A hand may declare when it is one card from complete, whatever its points.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/ready.py
        old: 'settings.bao_ready == "complete"'
        new: 'True'
    blame: [bao/ready, bao/dealer, bao/dealer-discard, points/minimum, points/dealer-minimum]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-2","2-2","1-4","1-5","2-4","1-6","1-6","2-6","2-6","4-5","4-6","5-5"],["1-1","1-1","1-1","1-1","1-3","2-4","2-6","4-5","4-5","5-6","6-6"]],"stock":["1-2","5-6","4-6","3-5","2-6","1-6"],"piao":[0],"moves":[]}'

  - id: live-wait-overlooks-melds
    about: The copies of the awaited card are counted in the hand, but not in a stolen three.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/ready.py
        old: 'or _is_live(settings, hand'
        new: 'or _is_live(settings, hand._replace(melds=())'
    blame: [bao/live-wait, bao/ready]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AS","3S","5S","6S","AD","3H","4S","5H"],["7S","7H","7D","7C","AH","KH","2H"]],"stock":["QH","4D"],"piao":[],"moves":[{"1":"tou 7S 7H 7D"}]}'

  - id: dealer-is-never-ready
    about: The dealer's hand is tested like any other, with its extra card, and so is never ready.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/declaring.py
        old: ' and seat != DEALER'
        new: ''
    blame: [bao/dealer, bao/allowed, bao/ready]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2S","3H","4C","6H","8H","10S","JS","QH"],["AC","2D","6D","7S","7D","QS","KD"]],"stock":[],"piao":[],"moves":[]}'

  - id: declared-dealer-discards-anything
    about: A dealer who has declared is offered every discard, even one that spoils the ready hand.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/declaring.py
        old: 'return ready'
        new: 'return ready or seat == DEALER'
    blame: [bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-3","1-4","2-4","4-4","4-4","4-5","4-6","6-6","6-6","6-6"],["1-2","1-3","1-4","1-4","2-4","3-4","3-4","4-4","4-5","4-5","4-6"]],"stock":["4-5","6-6","1-2","3-4"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"}]}'

  - id: declared-seat-may-peng
    about: A declaration stops a seat from eating, but not from claiming a set.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'not (adds_to_three and settings.bao_melds == "add")'
        new: 'verb == "chi"'
    blame: [bao/no-melds]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["3H","3D","4S","4C","8H","8D","8C","JD"],["5S","5H","9H","9D","JS","JH","JC"]],"stock":["3S","6H","9S","8S","9C","3C"],"piao":[],"moves":[{"0":"tou 8H 8D 8C"},{"0":"pass"},{"1":"tou JS JH JC"},{"1":"bao"},{"0":"discard 3S"}]}'

  - id: declared-seat-lays-four-in-its-turn
    about: A declaration is checked in claim windows only, so a declared seat may lay a 杠 in its own turn.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'not (adds_drawn_card and settings.bao_melds == "add")'
        new: 'False'
    blame: [bao/no-melds, bao/discard-drawn, bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-4","2-4","2-4","2-4","4-4","4-4","4-4","4-4","6-6","6-6"],["1-3","1-4","1-4","1-6","3-4","3-4","3-4","4-5","4-5","4-6","4-6"]],"stock":["1-3","1-2","2-2","1-1","6-6","3-3","1-4"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"}]}'

  - id: declared-seat-gives-up-its-last-card
    about: The card just drawn is taken to be the last in the hand, although the hand has been sorted since.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/declaring.py
        old: 'card == state.card'
        new: 'card == state.hands[seat][-1]'
    blame: [bao/discard-drawn]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-3","1-4","2-4","4-4","4-4","4-5","4-6","6-6","6-6","6-6"],["1-2","1-3","1-4","1-4","2-4","3-4","3-4","4-4","4-5","4-5","4-6"]],"stock":["4-5","6-6","1-2","3-4"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"},{"0":"discard 6-6"}]}'

  - id: only-the-last-bao-is-remembered
    about: One variable holds the seat that declared, so a second declaration wipes out the first.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'state.declared |= {seat}'
        new: 'state.declared = frozenset({seat})'
    blame: [bao/allowed, bao/no-melds, bao/discard-drawn, bao/dealer-discard, fan/bao]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["2H","4S","5S","6S","8S","9S","10S","QS"],["AC","3D","5C","6H","8C","9C","KH"],["2D","4C","6D","6C","8H","8D","QH"]],"stock":["5H"],"piao":[],"moves":[{"0":"pass"},{"1":"bao"},{"2":"bao"},{"0":"discard 4S"}]}'

  - id: dealer-declares-where-nobody-may
    about: The option that turns 报 off is not read on the dealer's path.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/declaring.py
        old: 'not settings.bao'
        new: 'not settings.bao and seat != DEALER'
    blame: [bao/allowed, bao/dealer]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["3H","5D","5C","7S","7H","7D","7C","JD"],["JOKER","2S","2D","9H","9D","9C","QD"]],"stock":["5H","JC","9S"],"piao":[],"moves":[]}'

  - id: declared-seat-must-win
    about: A seat that has declared is not allowed to pass a winning card.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: |2
              return legal
        new: |2
                  if actions and actions[0].verb == "hu" and state.phase == "window" and seat in state.declared:
                      legal[seat] = tuple(actions)
              return legal
    blame: [claim/optional, bao/no-melds]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["4S","6H","7S","7D","8H","10H","QH","QD"],["AS","AH","AD","AC","3H","6C","8D"]],"stock":["6D","KS","2S","KD","JS","6S"],"piao":[],"moves":[{"0":"bao"},{"1":"tou AS AH AD"},{"0":"discard QH"},{"1":"chi AC"},{"1":"discard 6C"}]}'

  - id: any-bao-counts-for-the-winner
    about: The winner gets the 番 for 报 if anyone at the table has declared.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/state.py
        old: 'seat in self.declared'
        new: 'bool(self.declared)'
    blame: [fan/bao]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["4S","6H","7S","7D","8H","10H","QH","QD"],["AS","AH","AD","AC","3H","6C","8D"]],"stock":["6D","KS","2S","KD","JS","6S"],"piao":[],"moves":[{"0":"bao"},{"1":"tou AS AH AD"},{"0":"discard QH"},{"1":"chi AC"},{"1":"discard 6C"},{"0":"pass"},{"1":"chi 3H"},{"1":"discard 6D"},{"1":"hu"}]}'

  - id: ready-hand-borrows-the-waiver-of-the-deal
    about: Readiness is tried with the source of the moment, which is the deal, so the points are waived.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/ready.py
        old: 'waiting, hand'
        new: 'waiting, hand._replace(source=waiting.source)'
    blame: [bao/ready, bao/dealer, bao/dealer-discard, waiver/tianzou]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"bao":true},"hands":[["AC","3H","4C","6S","8C","10S","JH","KH"],["2D","3S","6D","7D","8D","JC","QD"]],"stock":[],"piao":[],"moves":[]}'

  - id: ready-without-the-points-laid-aside
    about: The test for a ready hand leaves out the points of the cards laid aside.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/ready.py
        old: 'declared=True'
        new: 'declared=True, aside=()'
    blame: [bao/ready, bao/dealer, bao/dealer-discard, points/aside]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["1-4","3-3","1-6","1-6","2-5","3-4","2-6","2-6","4-4","4-5","5-5","5-5"],["1-2","1-2","1-3","1-3","2-3","2-3","3-3","4-4","3-6","4-5","4-6"],["1-1","1-3","1-4","2-3","1-5","3-3","2-5","4-4","3-6","5-5","6-6"]],"stock":["1-3","5-6","5-6","4-6","2-2","2-3","1-4","2-2"],"piao":[],"moves":[]}'
