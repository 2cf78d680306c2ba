# Mistakes in 杠, steals and their replacements.
# Model-written, without sight of the generators.
faults:
  - id: direct-gang-draws-one
    about: Every 杠 draws one replacement, as in mahjong.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'settings.direct_gang_draws'
        new: 'settings.added_gang_draws'
    blame: [gang/direct-draw]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-4","1-6","1-6","1-6","2-6","3-5","3-5","3-5","3-5","3-6","4-5","4-5"],["1-1","1-3","1-4","1-4","2-5","3-4","4-4","3-6","4-5","4-6","6-6"]],"stock":["1-2","4-4","2-2","2-3"],"piao":[],"moves":[{"1":"pass"},{"0":"gang 3-5 3-5 3-5 3-5"}]}'

  - id: three-grows-on-any-flip
    about: A three on the table may take its fourth card from anyone's flip.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: '"own-flip": seat == state.seat'
        new: '"own-flip": not state.is_discard'
    blame: [gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["4S","5D","5C","6C","8S","8C","9H","9C"],["AH","AD","2S","2D","QS","QH","KD"]],"stock":["5H","2H","AC","2C","AS","QC","KS","8D","JOKER"],"piao":[],"moves":[{"0":"discard 9C"},{"0":"peng 5D 5C"},{"0":"discard 8C"},{"1":"peng AH AD"},{"1":"discard 2C"}]}'

  - id: eaten-sevens-taken-for-a-three
    about: A meld counts as a three if its first and last cards are of a kind, which an eaten pair of sevens also is.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/attempts.py
        old: 'if len(meld) == 3 and card in'
        new: 'if meld[-1] in settings.deck.alike[meld[0]] and card in'
    blame: [gang/not-eaten, gang/own-flip, gang/from-hand]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AS","3S","6D","8H","JD","JC","QH","KD"],["4S","7D","7C","9S","9D","9C","10D"]],"stock":["7S","7H","9H","5H","5C","8C"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"0":"discard 3S"},{"1":"pass"},{"1":"chi 7D"},{"1":"discard 10D"},{"1":"peng 9S 9D"}]}'

  - id: only-the-drawn-card-joins-a-three
    about: Only the card just drawn may be added to a three, not one that was already in the hand.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/attempts.py
        old: 'if three_for(settings, state, seat, card):'
        new: 'if (card == state.card or state.phase == "opening") and three_for(settings, state, seat, card):'
    blame: [gang/from-hand, gang/after-tou]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["AS","AH","AC","2H","3C","JC","QD","KC"],["5C","6S","6H","9S","9H","9D","9C"],["2C","4C","6C","7H","8H","10S","QS"],["3S","6D","8D","8C","JS"]],"stock":["10C","AD","5D","2D","8S"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 9S 9H 9D"},{"2":"bao"},{"3":"bao"},{"0":"discard QD"},{"0":"peng AS AH"}]}'

  - id: no-adding-after-a-steal
    about: The draw after stealing a three in a turn does not let the seat add a card to a three.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'not settings.gang_after_tou'
        new: 'True'
    blame: [gang/after-tou, turn/after-draw, gang/from-hand]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["AS","AD","8S","8D","JS","JD","QS","QH"],["3S","3H","3D","3C","5H","9C","KS"],["9S","9H","10S","10H","10C","QD","QC"]],"stock":["4H","10D","JC","KH","AH","AC","2H"],"piao":[],"moves":[{"1":"tou 3S 3H 3D"},{"2":"pass"},{"0":"discard JS"},{"1":"chi 3C"},{"1":"discard 9C"},{"2":"peng 9S 9H"},{"2":"tou 10S 10H 10C"}]}'

  - id: four-in-hand-ignores-onto-three
    about: Where a 杠 may only be added to a three, the claim is barred but four from the hand are not.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/legal.py
        old: '    if settings.gang != "direct":'
        new: '    if settings.gang == "none" or (settings.gang != "direct" and state.phase == "window"):'
    blame: [gang/forms, gang/four-in-hand]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"gang":"onto-three"},"hands":[["3H","5D","5C","7S","7H","7D","7C","JD"],["JOKER","2S","2D","9H","9D","9C","QD"]],"stock":["5H","JC","9S"],"piao":[],"moves":[]}'

  - id: three-grows-where-there-is-no-gang
    about: The option that turns 杠 off is not read when a card is added to a three.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: |2
              if settings.gang == "none":
                  return False, "gang/forms"
        new: ''
    blame: [gang/forms, gang/own-flip, gang/from-hand]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"gang":"none"},"hands":[["1-2","1-3","1-3","1-3","2-4","3-3","1-6","1-6","4-4","5-6","6-6","6-6"],["2-2","2-5","2-5","2-6","2-6","2-6","3-6","3-6","3-6","3-6","4-6"]],"stock":["3-3","2-6","5-5","1-4","1-1"],"piao":[0],"moves":[{"0":"discard 2-6"},{"1":"peng 2-6 2-6"}]}'

  - id: added-card-is-not-recorded
    about: A card added to a three leaves the hand, but the meld stays a three for the score.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'three + cards)'
        new: 'three)'
    blame: [gang/own-flip, gang/from-hand, fan/four-laid, fan/three-laid, points/count]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9C","AS","2S","4S","6S","7S","AH","2H"],["9S","9H","4H","10H","6H","8H","3H"]],"stock":["9D","JH"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"peng 9S 9H"},{"1":"gang 9D"},{"1":"hu"}]}'

  - id: gang-draws-from-the-bottom
    about: The replacements after a 杠 always come from the bottom of the stock, as in mahjong.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'seat, end_rule, end)'
        new: 'seat, end_rule, "bottom" if end_rule == "stock/gang-end" else end)'
    blame: [stock/gang-end]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["3S","3H","3D","3C","6D","7H","7D","8H"],["AD","2H","4C","6C","10D","QH","KH"]],"stock":["7S","JC","7C","JS"],"piao":[],"moves":[{"0":"gang 3S 3H 3D 3C"}]}'

  - id: peng-draws-from-the-top-regardless
    about: The option that takes replacements from the bottom is not read after a 碰.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'seat, end_rule, end)'
        new: 'seat, end_rule, "top" if end_rule == "stock/peng-end" else end)'
    blame: [stock/peng-end, stock/steal-end]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"replacements_from":"bottom"},"hands":[["2S","3C","6C","8S","8H","8C","JC","QC"],["2H","2D","7S","7H","JS","JH","KC"]],"stock":["2C","JD","8D","QD"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 6C"},{"0":"pass","1":"peng 2H 2D"}]}'

  - id: threes-stolen-in-the-opening-only
    about: A three cannot be stolen after a draw, only in the opening.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: '_tou(settings, state, seat, cards, "tou/in-turn")'
        new: 'False, "tou/in-turn"'
    blame: [tou/in-turn, turn/after-draw]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2S","3C","6C","8S","8H","8C","JC","QC"],["2H","2D","7S","7H","JS","JH","KC"]],"stock":["2C","JD","8D","QD"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 6C"},{"0":"pass","1":"peng 2H 2D"}]}'

  - id: steal-in-a-turn-ignores-the-option
    about: The option against stealing a three is read in the opening, but not in a turn.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: '    if not settings.tou_three:'
        new: '    if not settings.tou_three and state.phase == "opening":'
    blame: [tou/three, tou/in-turn]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["3S","3H","3D","3C","6D","7H","7D","8H"],["AD","2H","4C","6C","10D","QH","KH"]],"stock":["7S","JC","7C","JS"],"piao":[],"moves":[{"0":"gang 3S 3H 3D 3C"}]}'

  - id: direct-gang-only-on-a-discard
    about: A concealed three may claim its fourth card from a discard, but not from a flip.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/legal.py
        old: '    if len(cards) == 3:'
        new: '    if len(cards) == 3 and state.is_discard:'
    blame: [gang/claim, claim/window]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-1","1-3","1-4","2-4","4-4","4-5","4-6","6-6","6-6","6-6"],["1-3","1-4","2-4","2-4","3-4","3-4","4-4","4-4","4-5","4-6","6-6"]],"stock":["1-1","2-4","1-2","4-6"],"piao":[],"moves":[{"0":"pass"},{"1":"bao"},{"0":"discard 6-6"}]}'
