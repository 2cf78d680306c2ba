# Mistakes in the source of a win, and in what a game remembers.
# Model-written, without sight of the generators.
faults:
  - id: every-dealer-discard-is-the-first
    about: Any discard of the dealer's counts as the first discard.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/flow.py
        old: '"discard" if state.first_discard_made else'
        new: '"discard" if seat != 0 else'
    blame: [source/first-discard, source/kinds, source/dihu, fan/dihu]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AS","AD","4H","7S","7D","10S","KH","KD"],["AH","AC","5S","6S","6C","8S","9H"]],"stock":["10C","7C","7H"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 7S"},{"0":"chi 4H"},{"0":"discard KD"},{"1":"chi AC"},{"1":"discard 6S"},{"0":"pass"},{"0":"chi 7D"},{"0":"discard KH"},{"1":"hu"}]}'

  - id: dealers-flip-counts-as-the-first
    about: The first flip of the hand is the first flip, even when the dealer makes it.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'seat != DEALER and '
        new: ''
      - file: _cards/stock.py
        old: |2-
              if seat != DEALER:
                  state.flippers
        new: '    state.flippers'
    blame: [source/first-flip, source/dihu, fan/dihu]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-1","1-4","1-4","2-4","3-4","4-4","4-5","6-6","6-6","6-6"],["1-3","1-3","1-4","2-4","2-4","2-4","4-4","4-4","4-5","4-6","4-6"]],"stock":["5-6","6-6","4-6","3-6","5-6","1-2","3-6"],"piao":[0],"moves":[{"0":"bao"},{"1":"bao"},{"0":"discard 3-4"},{"1":"discard 6-6"},{"0":"hu"}]}'

  - id: flipped-special-uses-up-the-first-flip
    about: A flipped special card counts as the first flip, so the first ordinary one does not.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/stock.py
        old: '_steal(settings, state, seat, card, "special/flipped")'
        new: |2-
          state.flippers |= {seat} - {DEALER}
                  _steal(settings, state, seat, card, "special/flipped")
    blame: [source/first-flip, special/flipped, source/dihu, fan/dihu]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-1","1-1","1-4","1-4","2-4","3-4","4-4","4-5","6-6","6-6","6-6"],["1-3","1-3","1-4","2-4","2-4","2-4","4-4","4-4","4-5","4-6","4-6"]],"stock":["5-6","6-6","4-6","3-6","5-6","1-2","3-6"],"piao":[0],"moves":[{"0":"bao"},{"1":"bao"},{"0":"discard 3-4"},{"1":"discard 6-6"},{"0":"hu"}]}'

  - id: first-flip-is-never-marked-as-made
    about: The flag for the first flip is never set, so every flip away from the dealer is the first.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/stock.py
        old: 'state.flippers |= {seat}'
        new: 'pass'
    blame: [source/first-flip, source/dihu, fan/dihu]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-2","1-2","1-4","1-4","2-4","2-4","4-4","4-4","4-5","4-5","6-6"],["1-1","1-1","1-3","1-4","2-4","3-4","3-4","4-4","4-6","6-6","6-6"]],"stock":["1-6","2-5","3-5","3-6","3-5"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"},{"0":"discard 4-4"},{"0":"pass"},{"1":"pass"},{"0":"hu"}]}'

  - id: meld-spoils-the-first-discard
    about: The dealer's first discard does not count as such once any meld has been laid.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'if state.first_discard_made else'
        new: 'if state.first_discard_made or any(state.melds) else'
    blame: [source/first-discard, waiver/jiedi, fan/jiedi]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["3S","3H","3D","3C","6D","7H","7D","8H"],["AD","2H","4C","6C","10D","QH","KH"]],"stock":["7S","JC","7C","JS"],"piao":[],"moves":[{"0":"gang 3S 3H 3D 3C"},{"0":"discard 8H"},{"1":"hu"}]}'

  - id: win-on-a-replacement-keeps-the-claims-source
    about: The source is not reset by a draw, so a win on the replacement after a 碰 counts as one on the card claimed.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'state.began, state.drew_for, state.source = "draw", drew_for, "draw"'
        new: 'state.began, state.drew_for = "draw", drew_for'
    blame: [source/kinds, source/first-discard, win/on-draw, waiver/jiedi, fan/jiedi, pay/discarder, pay/losers]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AH","AC","4H","6C","7S","7H","8H","10D"],["2S","3H","6H","8S","10C","JD","QC"]],"stock":["JOKER","4C","6S"],"piao":[],"moves":[{"0":"discard AC"}]}'

  - id: previous-seat-is-taken-for-the-discarder
    about: A game does not remember who discarded, and charges the seat before the winner.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/state.py
        old: 'self.source, self.seat, declared'
        new: 'self.source, (seat - 1) % len(self.hands), declared'
    blame: [pay/discarder, pay/losers]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["4D","5H","6S","7S","7H","8H","9H","10C"],["AC","3C","4C","10S","JS","KH","KD"],["2D","4S","5D","6C","8S","9D","QD"]],"stock":["8D","KC","10H","6H","3S","9C","QC"],"piao":[],"moves":[{"0":"bao"},{"1":"bao"},{"2":"bao"},{"0":"discard 10C"},{"2":"hu"}]}'

  - id: piao-is-lost-at-the-deal
    about: The seats that chose 漂 are not stored in the game, so a hand that is played out ignores them.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'nothing, nothing, cards, piao)'
        new: 'nothing, nothing, cards, frozenset())'
    blame: [piao/doubles, piao/both]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{},"hands":[["1-1","1-4","1-4","2-4","2-4","3-4","3-4","4-4","4-4","4-5","4-5","6-6"],["1-1","1-4","1-6","3-4","4-5","4-6","4-6","4-6","4-6","6-6","6-6"],["1-1","1-3","1-4","1-5","1-5","2-4","4-4","4-4","4-5","5-5","6-6"]],"stock":["3-4"],"piao":[0],"moves":[{"0":"hu"}]}'

  - id: first-discard-wins-where-no-discard-does
    about: The rule against winning on a discard is not applied to the dealer's first one in play.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/legal.py
        old: |2-
                  return False, "claim/window"
              if verb == "hu":
        new: |2-
                  return False, "claim/window"
              if verb == "hu" and state.source == "first-discard":
                  return judge_win(settings, state.hand(seat)._replace(source="flip"))
              if verb == "hu":
      - file: _cards/ending.py
        old: 'seat, score(settings, hand'
        new: 'seat, score(settings, hand if hand.source != "first-discard" or settings.hu_on_discard else hand._replace(source="flip")'
    blame: [win/on-discard, source/first-discard, source/dihu]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-4","1-4","4-4","4-4","4-4","4-4","4-5","4-5","4-6","4-6","6-6","6-6"],["1-1","1-2","1-3","2-4","3-4","3-4","3-4","3-4","3-5","4-6","6-6"]],"stock":["1-2","1-4"],"piao":[],"moves":[{"1":"bao"},{"0":"discard 4-5"}]}'

  - id: first-discard-flag-outlives-the-game
    about: The flag for the first discard is a global that a new game does not reset.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'def start('
        new: |-
          _discarded = False


          def start(
      - file: _cards/flow.py
        old: |2-
                      state.source = "discard" if state.first_discard_made else "first-discard"
                      state.first_discard_made = True
        new: |2-
                      global _discarded
                      state.source = "discard" if _discarded else "first-discard"
                      state.first_discard_made = _discarded = True
    blame: [protocol/stateless, source/first-discard, waiver/jiedi, fan/jiedi]
    after: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9C","AS","2S","3S","4S","6S","7S","AH"],["AD","2H","3H","4H","6H","7H","AC"]],"stock":[],"piao":[],"moves":[{"0":"discard 9C"}]}'
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["9C","AS","2S","3S","6S","7S","AD","2D"],["AH","KH","2H","QH","3H","JH","5H"]],"stock":["4D"],"piao":[],"moves":[{"0":"discard 9C"},{"1":"hu"}]}'

  - id: declarations-outlive-the-game
    about: The seats that declared are noted for the score in a global set, which a new game does not clear.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/ending.py
        old: 'def win('
        new: |2-
          DECLARED: set[int] = set()


          def win(
      - file: _cards/flow.py
        old: 'declared |= {seat}'
        new: |2-
          declared |= {seat}
              ending.DECLARED.add(seat)
      - file: _cards/ending.py
        old: 'winners='
        new: 'declared=seat in DECLARED, winners='
    blame: [protocol/stateless, fan/bao]
    after: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["AS","2S","3S","5S","6S","7S","AD","2D"],["AH","KH","2H","QH","3H","JH","5H"]],"stock":["4D"],"piao":[],"moves":[{"1":"bao"}]}'
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{},"hands":[["9C","AS","2S","3S","6S","7S","AD","2D"],["AH","KH","2H","QH","3H","JH","5H"]],"stock":["4D"],"piao":[],"moves":[{"1":"pass"},{"0":"discard 9C"},{"1":"hu"}]}'

  - id: partners-cached-across-options
    about: The cards that pair with a card are cached by the card alone, so an earlier request's option on sevens stays in force.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/attempts.py
        old: 'def attempts('
        new: |-
          _PARTNERS: dict[Card, Cards] = {}


          def attempts(
      - file: _cards/attempts.py
        old: 'in partners(settings, offer):'
        new: 'in _PARTNERS.setdefault(offer, partners(settings, offer)):'
    blame: [protocol/stateless, group/identical-sevens, chi/pair]
    after: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{},"hands":[["1-1","1-3","1-4","1-5","2-2","2-3","2-4","3-3","1-3","1-4","1-5","2-2"],["3-4","1-3","1-4","1-5","2-2","2-3","2-4","3-3","1-3","1-4","1-5"]],"stock":["3-4"],"piao":[],"moves":[{"0":"discard 1-1"}]}'
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"identical_sevens":false},"hands":[["1-1","1-3","1-4","1-5","2-2","2-3","2-4","3-3","1-3","1-4","1-5","2-2"],["3-4","1-3","1-4","1-5","2-2","2-3","2-4","3-3","1-3","1-4","1-5"]],"stock":["3-4"],"piao":[],"moves":[{"0":"discard 1-1"}]}'

  - id: claimed-card-is-left-out-of-the-pair
    about: An eaten pair is stored without the card that was claimed, whose points and colour are then lost.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/flow.py
        old: '        melds += (cards,)'
        new: '        melds += (cards[:1] if verb == "chi" else cards,)'
    blame: [chi/pair, group/meld, points/count, points/minimum, points/dealer-minimum, waiver/all-red, waiver/all-black, fan/all-red, fan/all-black]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AC","5S","5C","6S","8H","9S","9C","KS"],["3D","6H","6D","6C","8D","8C","JD"]],"stock":["5D","KH","JC","8S","5H"],"piao":[],"moves":[{"0":"pass"},{"0":"discard 8H"},{"1":"chi 6C"},{"1":"discard 6H"},{"0":"chi 9C"},{"0":"discard KS"},{"0":"chi AC"},{"0":"discard 6S"}]}'
