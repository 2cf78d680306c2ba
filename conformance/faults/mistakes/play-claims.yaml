# Mistakes in claims on a card, their priority, and who plays next.
# Model-written, without sight of the generators.
faults:
  - id: nearest-claim-takes-the-card
    about: Claims are ordered by seat first and by kind second.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'return settings.claim_order.index(claims[seat].verb), (seat - state.seat) % settings.players'
        new: 'return (seat - state.seat) % settings.players, settings.claim_order.index(claims[seat].verb)'
    blame: [claim/priority]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["4H","4D","4C","6D","7D","7C","JH","JC"],["AC","2S","3S","5H","9H","QH","KD"],["AH","3D","5S","5D","7S","JS","KC"]],"stock":["KH","7H","2D"],"piao":[],"moves":[{"0":"tou 4H 4D 4C"},{"1":"pass"},{"0":"discard 6D"},{"0":"peng 7D 7C","2":"chi 7S"}]}'

  - id: tie-goes-to-the-lowest-seat
    about: Between equal claims the lowest seat takes the card, wherever it was shown.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: ', (seat - state.seat) % settings.players'
        new: ', seat'
    blame: [claim/tie, claim/one-winner]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AH","4D","5D","6C","8D","9S","10C","KD"],["AS","2S","2H","2D","2C","4C","KS"]],"stock":["8S","AD","KC","AC","8H","QC","4S"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 2S 2H 2D"},{"0":"discard 10C"},{"1":"pass"},{"0":"chi KD","1":"chi KS"}]}'

  - id: flipper-comes-last-in-a-tie
    about: Ties are counted from the seat after the one that showed the card, even on a flip.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/flow.py
        old: '(seat - state.seat) % settings.players'
        new: '(seat - state.seat - 1) % settings.players'
    blame: [claim/tie, claim/one-winner]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["5-5","4-4","2-4","4-4","2-4","1-1","6-6","1-4","4-5","3-4","1-6","2-2"],["4-4","2-4","4-4","2-4","1-1","6-6","1-4","4-5","3-4","1-6","1-3"]],"stock":["4-6"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"0":"discard 5-5"},{"0":"hu","1":"hu"}]}'

  - id: gang-outranks-hu
    about: The order of claims is typed in with 杠 above a win.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'settings.claim_order.index(claims[seat].verb)'
        new: '("gang", "hu", "peng", "chi").index(claims[seat].verb)'
    blame: [claim/priority]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":3,"options":{},"hands":[["9C","AS","2S","3S","7S","AD","2D","3D"],["9S","9H","9D","AC","2C","3C","7H"],["AH","KH","2H","QH","3H","JH","5H"]],"stock":["4D","6C","8C"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"gang 9S 9H 9D","2":"hu"}]}'

  - id: flipper-has-first-refusal
    about: A flipper who claims the card gets it, whatever the others claim.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'first, *rivals'
        new: |2-
          if state.seat in claims:
                  return [state.seat]
              first, *rivals
    blame: [claim/priority, claim/window]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-4","1-4","1-4","2-4","2-4","4-4","4-4","4-5","4-5","4-5","6-6"],["1-3","1-4","2-4","3-4","3-4","4-4","4-5","4-6","6-6","6-6","6-6"]],"stock":["1-1"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 1-1"},{"0":"hu","1":"chi 6-6"}]}'

  - id: discarder-is-offered-its-own-discard
    about: A discard is offered to every seat, as a flip is, the discarder included.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: ' or (seat == state.seat and state.is_discard):'
        new: ':'
    blame: [claim/window]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AS","3C","6S","8S","JS","JD","JC","KH"],["3S","3H","3D","5S","5C","6H","6D"]],"stock":["JOKER","KC","6C"],"piao":[],"moves":[{"0":"discard JD"}]}'

  - id: flipper-cannot-peng-its-own-flip
    about: 碰 is offered only to the seats that did not show the card, even on a flip.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/legal.py
        old: '    if verb == "peng":'
        new: '    if verb == "peng" and seat != state.seat:'
    blame: [claim/window, peng/two-alike]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["2-2","2-2","1-4","1-5","2-4","1-6","1-6","2-6","2-6","4-5","4-6","5-5"],["1-1","1-1","1-1","1-1","1-3","2-4","2-6","4-5","4-5","5-6","6-6"]],"stock":["1-2","5-6","4-6","3-5","2-6","1-6"],"piao":[0],"moves":[{"0":"discard 4-6"},{"1":"pass"}]}'

  - id: previous-seat-does-not-wrap-round
    about: The next seat is found by adding one, so the dealer can never eat the last seat's card.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'seat == settings.after(state.seat)'
        new: 'seat == state.seat + 1'
    blame: [chi/source, table/order, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AH","4H","4D","5H","5C","9S","9D","KS"],["AD","2S","4S","7S","10C","QS","KH"]],"stock":["9C","2D"],"piao":[],"moves":[{"0":"pass"},{"1":"bao"},{"0":"discard AH"}]}'

  - id: previous-flip-eaten-like-a-discard
    about: Wherever the previous seat's discard may be eaten, its flip may be too.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: '    if f"{whose}-{''discard'' if state.is_discard else ''flip''}" not in'
        new: '    if f"{whose}-{''flip'' if whose == ''own'' else ''discard''}" not in'
    blame: [chi/source]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"chi_from":"own-flip-and-discard"},"hands":[["2D","3D","5C","9H","JH","JD","JC","QC"],["AC","6S","6D","7D","7C","8S","KS"]],"stock":["JS","9D","6H","8C"],"piao":[],"moves":[{"0":"discard 9H"}]}'

  - id: last-card-in-the-hand-may-eat
    about: A seat with one card left is offered 吃, although it would have nothing to discard.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: |2
              if len(state.hands[seat]) < settings.chi_least_cards:
                  return False, "chi/spare-card"
        new: ''
    blame: [chi/spare-card]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["4S","6H","7S","7D","8H","10H","QH","QD"],["AS","AH","AD","AC","3H","6C","8D"]],"stock":["6D","KS","2S","KD","JS","6S"],"piao":[],"moves":[{"0":"bao"},{"1":"tou AS AH AD"},{"0":"discard QH"},{"1":"chi AC"},{"1":"discard 6C"},{"0":"pass"},{"1":"chi 3H"},{"1":"discard 6D"}]}'

  - id: win-offered-after-chi
    about: The check for a win runs at the start of every turn, even one that began with 吃.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: '    if form not in settings.turn[state.began]:'
        new: '    if form not in settings.turn[state.began] and not (form == "hu" and state.began == "chi"):'
    blame: [turn/after-chi]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["2C","3S","4S","4H","7D","7C","JD","QD"],["2H","5S","5C","6D","8H","9H","9D"],["AD","AC","4C","9S","10H","KD","KC"]],"stock":["3C"],"piao":[],"moves":[{"0":"pass"},{"1":"pass"},{"2":"pass"},{"0":"discard QD"},{"1":"chi 2H"}]}'

  - id: gang-offered-after-chi
    about: A seat that has just eaten may make a 杠 from its hand, as after a draw.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/legal.py
        old: '    if form not in settings.turn[state.began]:'
        new: '    if form not in settings.turn[state.began] and not (verb == "gang" and state.began == "chi"):'
    blame: [turn/after-chi, gang/four-in-hand, gang/from-hand]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["1-1","2-4","3-4","3-4","3-4","4-4","4-4","4-4","4-4","6-6","6-6","6-6"],["1-1","1-3","1-4","1-4","1-4","4-5","4-5","4-5","4-6","4-6","6-6"],["1-3","1-3","1-4","2-4","2-4","1-6","1-6","3-4","4-5","4-6","4-6"]],"stock":["1-6","1-5","2-5","3-6","2-4"],"piao":[],"moves":[{"1":"pass"},{"0":"discard 3-4"},{"2":"peng 1-6 1-6"},{"2":"discard 1-3"},{"0":"chi 3-4"}]}'

  - id: only-one-way-to-eat-is-listed
    about: The search for a card to eat with stops at the first that it finds.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/attempts.py
        old: '            yield "chi", (card,)'
        new: |2-
                      yield "chi", (card,)
                      break
    blame: [chi/pair, group/pair]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-2","1-3","1-3","2-2","1-4","1-5","1-6","2-5","3-5","3-6","4-6","5-5"],["2-2","2-3","2-4","2-4","3-3","1-6","2-5","3-5","3-5","4-4","4-6"]],"stock":["2-5","3-3","3-6","3-4","2-2","2-4","1-3"],"piao":[],"moves":[{"0":"discard 1-5"}]}'

  - id: only-one-way-to-peng-is-listed
    about: With three of a kind in the hand, only the first two are offered for a 碰.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/attempts.py
        old: '_each_choice("peng", alike, 2)'
        new: '_each_choice("peng", alike[:2], 2)'
    blame: [peng/two-alike]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["2S","3C","6C","8S","8H","8C","JC","QC"],["2H","2D","7S","7H","JS","JH","KC"]],"stock":["2C","JD","8D","QD"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 6C"},{"0":"pass","1":"peng 2H 2D"},{"1":"discard KC"}]}'

  - id: peng-by-pips
    about: A card may be claimed for 碰 with any two cards of its value.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/attempts.py
        old: |2-
              if alike := _repeated_kinds(settings, hand).get(settings.deck.kind[offer]):
                  yield from _each_choice("peng", alike, 2)
        new: |2-
              equal = tuple(card for card in hand if settings.deck.value[card] == settings.deck.value[offer])
              yield from _each_choice("peng", equal, 2)
              if alike := _repeated_kinds(settings, hand).get(settings.deck.kind[offer]):
    blame: [deck/kinds, peng/two-alike]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-2","1-3","1-3","2-2","1-4","1-5","1-6","2-5","3-5","3-6","4-6","5-5"],["2-2","2-3","2-4","2-4","3-3","1-6","2-5","3-5","3-5","4-4","4-6"]],"stock":["2-5","3-3","3-6","3-4","2-2","2-4","1-3"],"piao":[],"moves":[{"0":"discard 1-5"}]}'

  - id: identical-seven-may-be-eaten
    about: The option against identical sevens is honoured for a win, but not for 吃.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/attempts.py
        old: 'in partners(settings, offer):'
        new: 'in settings.deck.of_value.get(settings.pair_sum - settings.deck.value[offer], ()):'
    blame: [group/identical-sevens, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"identical_sevens":false},"hands":[["1-4","3-4","3-4","4-4","4-4","4-4","4-5","4-6","4-6","6-6","6-6","6-6"],["1-4","1-4","1-4","2-4","2-4","2-4","2-4","1-6","3-4","4-5","6-6"]],"stock":["3-4","3-6","3-3"],"piao":[],"moves":[{"0":"discard 6-6"}]}'

  - id: eaten-rank-cannot-be-discarded
    about: As in mahjong, a seat that has eaten may not discard a card like the one that it claimed.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'True, "turn/discard"'
        new: 'state.began != "chi" or cards[0] not in settings.deck.alike[state.card], "turn/discard"'
    blame: [turn/discard, turn/after-chi]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["4S","4H","6C","7S","7H","7D","7C","8D"],["3H","4C","5C","9D","10S","JS","QD"]],"stock":["10C","6D","4D"],"piao":[],"moves":[{"0":"tou 7S 7D 7C"},{"0":"pass"},{"1":"pass"},{"0":"discard 6C"},{"0":"chi 8D"},{"0":"discard 4S"},{"1":"chi 10S"}]}'

  - id: passed-win-is-lost-until-the-next-turn
    about: As in mahjong, a seat that passes a winning card cannot win on another until it has had a turn.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/state.py
        old: '_: KW_ONLY'
        new: |2-
          let_go: frozenset[int] = frozenset()
              _: KW_ONLY
      - file: _cards/flow.py
        old: 'if not claims:'
        new: |2-
          could_win = {seat for seat, actions in before.legal.items() if actions[0].verb == "hu"}
              state.let_go = (state.let_go | could_win) - claims.keys()
              if not claims:
      - file: _cards/legal.py
        old: 'state.passed_wins'
        new: 'state.passed_wins | state.let_go'
    blame: [claim/optional, win/on-flip, win/on-discard]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9C","AS","2S","3S","4S","6S","7S","AH"],["4H","10H","6H","8H","3H","JH","5H"]],"stock":["9S"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"pass"}]}'

  - id: win-hides-the-other-claims
    about: A seat that can win on a card is offered nothing else but to pass.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/legal.py
        old: '            actions.append(_action(verb, cards, rule))'
        new: |2-
                      actions.append(_action(verb, cards, rule))
                      if verb == "hu" and state.phase == "window":
                          break
    blame: [claim/optional, chi/pair, peng/two-alike, gang/claim, gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-1","2-4","2-4","2-4","4-4","4-4","4-4","6-6","6-6","6-6"],["1-4","1-4","1-4","3-4","3-4","3-4","3-4","4-5","4-6","4-6","4-6"]],"stock":["2-5","2-4","4-5","6-6"],"piao":[0],"moves":[{"0":"pass"},{"0":"discard 2-4"},{"1":"chi 3-4"},{"1":"discard 4-5"}]}'

  - id: gang-hides-the-peng
    about: A seat that holds three of the kind on offer is offered the 杠 but not the 碰.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/attempts.py
        old: '        yield from _each_choice("peng", alike, 2)'
        new: |2-
                  if len(alike) == 2:
                      yield from _each_choice("peng", alike, 2)
    blame: [peng/two-alike, gang/claim, claim/optional]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["2D","3D","5C","9H","JH","JD","JC","QC"],["AC","6S","6D","7D","7C","8S","KS"]],"stock":["JS","9D","6H","8C"],"piao":[],"moves":[{"0":"discard 9H"}]}'

  - id: flipper-flips-again
    about: A seat whose flip nobody claims flips the next card too.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'settings.after(state.seat)'
        new: 'settings.after(state.seat) if state.is_discard else state.seat'
    blame: [flip/next, table/order]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["2S","4S","4H","4D","4C","5S","10S","10D"],["AC","5H","6D","7H","7D","9S","KH"]],"stock":["7S","2D","JOKER","JOKER","5D","10H"],"piao":[],"moves":[{"0":"discard 2S"},{"1":"chi 7D"},{"1":"discard 5H"}]}'

  - id: small-hand-cannot-eat
    about: The 小家 is never offered 吃, in the belief that it draws instead.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: '    if verb == "chi":'
        new: '    if verb == "chi" and seat != settings.small_hand_seat:'
    blame: [small-hand/claims, chi/source, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{},"hands":[["3H","3D","5S","7H","9C","10C","JS","JH"],["AD","AC","2C","4C","10S","KD","KC"],["2S","4H","6H","6C","10D","JD","QD"],["3C","9S","9D","JC","QS"]],"stock":["2H","QH","4S","2D"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"},{"0":"discard 10C"},{"2":"chi QD"},{"2":"discard 2S"}]}'
