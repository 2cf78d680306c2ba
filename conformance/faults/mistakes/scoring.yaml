# Mistakes in judging and paying a card hand, the deal and the next dealer.
# Model-written, without sight of the generators.
faults:
  - id: dealer-has-the-others-minimum
    about: The dealer needs only as many points as the others.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/settings.py
        old: 'self.dealer_min_points if seat == DEALER else self.min_points or 0'
        new: 'self.min_points or 0'
    blame: [points/dealer-minimum]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":0,"cards":["2-4","4-4","2-4","4-4","2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"flip","from":0,"bao":false,"piao":[]}'

  - id: minimum-is-not-enough
    about: A hand needs more than its minimum of points.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/winning.py
        old: '        return True, "points/inclusive"'
        new: '        return False, "points/inclusive"'
    blame: [points/inclusive, points/minimum, points/dealer-minimum]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["2-4","4-4","2-4","4-4","2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: aside-points-forgotten
    about: The cards laid aside add no points.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/points.py
        old: 'if settings.aside_points and hand.aside:'
        new: 'if False:'
    blame: [points/aside]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":["1-2"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: meld-points-forgotten
    about: Only the concealed cards are counted for points.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/points.py
        old: 'hand.held'
        new: 'hand.cards'
    blame: [points/count, points/cards, points/set-floor]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-3","3-6"],"melds":[["1-3","4-6"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: six-six-is-all-red
    about: All twelve pips of 6-6 are taken for red.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/deck.py
        old: |2
                  return points
        new: |2
                  if points.get("6-6") == 6:
                      points["6-6"] = 12
                  return points
    blame: [points/red-pips, points/cards]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: tianhu-needs-no-points
    about: A win on the deal is excused its points, as in the poker game.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/winning.py
        old: 'min_points is not None'
        new: 'min_points is not None and hand.source != "deal"'
    blame: [points/tianhu, points/dealer-minimum]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":0,"cards":["1-3","4-6","2-2","5-5","2-2","5-5","2-3","3-6","3-3","2-6","3-3","3-5"],"melds":[],"aside":[],"source":"deal","from":0,"bao":false,"piao":[]}'

  - id: only-the-winners-piao-counts
    about: A loser's 漂 multiplies nothing unless the winner chose it too.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'if by_winner or by_loser else []'
        new: 'if by_winner else []'
    blame: [piao/doubles]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[2]}'

  - id: deck-without-special-cards
    about: The deck is built without the special cards.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/deck.py
        old: 'tuple(self.copies.elements())'
        new: 'tuple(card for card in self.copies.elements() if card not in values.get("special_cards", ()))'
    blame: [deck/cards, deck/size, special/cards, deal/hands]
    request: '{"op":"deal","ruleset":"doushisi-long","players":4,"options":{}}'

  - id: two-piao-make-three-times
    about: When winner and loser both chose 漂, each adds one share, which makes three and not four.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'if settings.piao_times:'
        new: |2-
          share = owed
              if settings.piao_times:
      - file: _cards/payments.py
        old: '* settings.piao_times'
        new: '+ share'
    blame: [piao/both, piao/doubles]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[1,2]}'

  - id: discarders-piao-on-every-share
    about: A discarder who pays for all pays their own debt once for each loser, whatever the others' 漂.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'by_winner, by_loser = hand.seat in hand.piao, loser in hand.piao'
        new: |-
          payer = hand.shown_by if hand.source in DISCARDS and settings.discarder_pays == "all" else loser
              by_winner, by_loser = hand.seat in hand.piao, payer in hand.piao
    blame: [pay/discarder, piao/doubles]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"hu_on_discard":true},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"discard","from":0,"bao":false,"piao":[2]}'

  - id: piao-outlives-the-hand
    about: The seats that chose 漂 are added to a set that is never cleared.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'def _piao_rules('
        new: |-
          _PIAO = set()


          def _piao_rules(
      - file: _cards/payments.py
        old: 'by_winner, by_loser = hand.seat in hand.piao, loser in hand.piao'
        new: |-
          _PIAO.update(hand.piao)
              by_winner, by_loser = hand.seat in _PIAO, loser in _PIAO
    blame: [protocol/stateless]
    after: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[2]}'
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: set-floor-lifts-eaten-pairs
    about: '`set_floor` is applied to eaten pairs too.'
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/points.py
        old: 'if len(meld) > 2 and (shortfall'
        new: 'if (shortfall'
    blame: [points/set-floor]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"set_floor":4},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-3","3-6"],"melds":[["2-2","5-5"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: set-floor-skips-fours
    about: '`set_floor` is applied to threes, and not to fours.'
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/points.py
        old: 'if len(meld) > 2 and (shortfall'
        new: 'if len(meld) == 3 and (shortfall'
    blame: [points/set-floor]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"set_floor":4},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-3","3-6"],"melds":[["2-2","2-2","2-2","2-2"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: aside-always-counts-red-pips
    about: '`points: all-pips` is honoured for the hand, but the cards laid aside still count their red pips.'
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/points.py
        old: 'sum(points[card] for card in hand.aside)'
        new: 'sum({"1-2": 1, "5-6": 0}[card] for card in hand.aside)'
    blame: [points/aside, points/cards]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"points":"all-pips"},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","2-2","5-5","2-3","3-6"],"melds":[],"aside":["5-6"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: sevens-paired-with-neighbours
    about: Where identical sevens are no pair, sorted sevens are paired with their neighbours, so two and two do not pair off.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/groups.py
        old: 'zip(sevens[:half], sevens[half:], strict=False)'
        new: 'zip(sevens[::2], sevens[1::2], strict=False)'
    blame: [group/identical-sevens, group/sevens, group/complete]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"identical_sevens":false},"seat":1,"cards":["1-1","6-6","1-1","6-6","2-4","4-4","2-4","4-4","1-6","1-6","3-4","3-4"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: zero-minimum-is-unset
    about: A `dealer_min_points` of 0 is taken for no setting, so the others' minimum applies.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/settings.py
        old: 'self.dealer_min_points if seat == DEALER else'
        new: 'self.dealer_min_points if seat == DEALER and self.dealer_min_points else'
    blame: [points/dealer-minimum]
    request: '{"op":"hand","ruleset":"doushisi-long","players":4,"options":{"dealer_min_points":0},"seat":0,"cards":["1-3","4-6","2-2","5-5","2-2","5-5","2-3","3-6","3-3","2-6","3-3","3-5"],"melds":[],"aside":[],"source":"flip","from":0,"bao":false,"piao":[]}'

  - id: court-cards-count-in-full
    about: Red jacks, queens and kings count 11, 12 and 13 points.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/deck.py
        old: '**self.face_points'
        new: '**self._by_card(values, "card_values")'
    blame: [points/cards]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KH","4H","10H","5H","9S","6S","8H"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: diamonds-have-no-points
    about: Only hearts are counted as red for points.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/deck.py
        old: '!= self.colour[card]:'
        new: '!= self.colour[card] or card.endswith("D"):'
    blame: [points/cards]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AD","KS","4H","10H","5H","9S","6S","8H"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: all-black-needs-points
    about: An all-black hand is not excused its points.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/winning.py
        old: 'pattern := waiver(settings, hand)'
        new: 'points and (pattern := waiver(settings, hand))'
    blame: [waiver/all-black]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KS","2S","QS","3S","JS","4S","10S"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: one-colour-ignores-melds
    about: 全红 and 全黑 look at the concealed cards only.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/patterns.py
        old: '== colour for card in hand.held'
        new: '== colour for card in hand.cards'
    blame: [waiver/all-red, waiver/all-black, fan/all-red, fan/all-black]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KS","2S","QS","3S","JS"],"melds":[["4H","10S"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: jokers-score-once
    about: Any number of jokers laid aside scores one 番.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/patterns.py
        old: 'len(hand.aside)'
        new: 'bool(hand.aside)'
    blame: [fan/joker]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KS","4H","10H","5H","9S","6S","8H"],"melds":[],"aside":["JOKER","JOKER"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: laid-four-is-also-a-three
    about: A four on the table scores as a three as well.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/patterns.py
        old: 'len(meld) == size'
        new: 'len(meld) >= size'
    blame: [fan/four-laid, fan/three-laid]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["4H","10H","5H","9S","6S","8H"],"melds":[["2S","2H","2D","2C"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: jiedi-on-any-first-card
    about: 接地 is given for the first flip as well as for the first discard.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/patterns.py
        old: 'hand.source == source'
        new: 'hand.source.replace("first-flip", "first-discard") == source'
    blame: [waiver/jiedi, fan/jiedi, source/first-discard, source/first-flip]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KS","4H","10H","5H","9S","6S","8H"],"melds":[],"aside":[],"source":"first-flip","from":1,"bao":false,"piao":[]}'

  - id: deal-passes-round-the-table
    about: The deal goes to the next seat, whoever won.
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/dealer.py
        old: '== "rotate"'
        new: '== "rotate" or winner is not None'
    blame: [dealer/winner]
    request: '{"op":"dealer","ruleset":"doushisi-poker56","players":4,"options":{},"winner":2}'

  - id: joker-spoils-one-colour
    about: A joker laid aside spoils 全红 and 全黑.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'colour[card] == colour for card in hand.held'
        new: 'colour.get(card) == colour for card in hand.held + hand.aside'
    blame: [waiver/all-red, waiver/all-black, fan/all-red, fan/all-black, special/not-wild, special/no-group]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KS","2S","QS","3S","JS","4S","10S"],"melds":[],"aside":["JOKER"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: cap-of-zero-is-no-cap
    about: A `fan_cap` of 0 is taken for no cap.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/settings.py
        old: 'self.fan_cap is None'
        new: 'not self.fan_cap'
    blame: [fan/cap]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{"fan_cap":0},"seat":1,"cards":["AS","KS","2S","QS","3S","JS","4S","10S"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: payments-overflow-16-bits
    about: Payments are 16-bit integers, which overflow on a hand with many jokers.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/payments.py
        old: '    return tuple(payments)'
        new: '    return tuple((amount + 2**15) % 2**16 - 2**15 for amount in payments)'
    blame: [pay/scale, pay/losers, pay/discarder]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{"jokers":18},"seat":1,"cards":["AS","KS","2S","QS","3S","JS","4S","10S"],"melds":[],"aside":["JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER","JOKER"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: exact-points-ignores-the-dealer
    about: The 番 for exact points is measured against the others' minimum, even for the dealer.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'minimum(hand.seat)'
        new: 'min_points'
    blame: [fan/exact-points]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{"dealer_min_points":25,"exact_points_fan":1},"seat":0,"cards":["AS","KS","4H","10H","5H","9S","6H","8S"],"melds":[],"aside":[],"source":"flip","from":0,"bao":false,"piao":[]}'

  - id: exact-points-for-excused-hands
    about: A hand that wins with fewer than its minimum also gets the 番 for exact points.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: '== settings.minimum'
        new: '<= settings.minimum'
    blame: [fan/exact-points]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{"exact_points_fan":1},"seat":1,"cards":["AS","KS","2S","QS","3S","JS","4S","10S"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: one-colour-needs-no-pairs
    about: A hand of one colour wins even if its cards do not pair off.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/groups.py
        old: '    if cards and cards[-1] not in waits(settings, cards[:-1]):'
        new: |2-
              one_colour = len(cards) == 8 and len({settings.deck.colour[card] for card in cards}) == 1
              if cards and not one_colour and cards[-1] not in waits(settings, cards[:-1]):
    blame: [waiver/pairs-needed, group/complete]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":1,"cards":["AS","KS","2S","QS","3S","JS","4S","9S"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: tianzou-lost-by-a-steal
    about: A win on the deal counts as a win on a draw if the dealer has stolen a joker.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'hand.source == source'
        new: 'hand.source == source and not (source == "deal" and hand.aside)'
    blame: [opening/hu-after-steal, waiver/tianzou, fan/tianzou]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{},"seat":0,"cards":["AS","KS","4H","10H","5H","9S","6S","8H"],"melds":[],"aside":["JOKER"],"source":"deal","from":0,"bao":false,"piao":[]}'

  - id: joker-fan-added-after-the-cap
    about: The 番 for jokers are added after the cap.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/winning.py
        old: 'from fourteen._cards.groups'
        new: |2-
          from dataclasses import replace

          from fourteen._cards.groups
      - file: _cards/winning.py
        old: 'fan_lines ='
        new: |2-
          if settings.fan_cap is not None:
                  settings = replace(settings, fan_cap=settings.fan_cap + len(hand.aside))
              fan_lines =
    blame: [fan/cap, fan/joker]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":4,"options":{"fan_cap":3},"seat":1,"cards":["AS","KS","2S","QS","3S","JS","4S","10S"],"melds":[],"aside":["JOKER"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: complete-by-total-alone
    about: A hand is taken for complete if its values add up to 14 for each pair.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/groups.py
        old: 'if cards and cards[-1] not in waits(settings, cards[:-1]):'
        new: 'if 2 * sum(settings.deck.value[card] for card in cards) != settings.pair_sum * len(cards):'
    blame: [group/complete, group/pair]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","10S","5S","10H"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: sevens-never-pair-off
    about: Completeness looks for a different value as partner, so sevens never pair off.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/groups.py
        old: '        if pair_sum - value in left:'
        new: '        if pair_sum - value != value and pair_sum - value in left:'
    blame: [group/sevens, group/complete]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["7S","7H","2S","QH","3S","JH","4S","10H"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: ranks-counted-without-melds
    about: Ranks held three or four times are counted over the concealed cards only.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/patterns.py
        old: 'kind[card] for card in hand.held'
        new: 'kind[card] for card in hand.cards'
    blame: [fan/three-held, fan/four-held]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","JH"],"melds":[["5S","5H","5D"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: only-the-best-pattern-scores
    about: Only the pattern with the most 番 scores.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/winning.py
        old: 'return ['
        new: 'lines = ['
      - file: _cards/winning.py
        old: |2-
          rule))
              ]
        new: |2-
          rule))
              ]
              return sorted(lines, key=lambda line: line.amount)[-1:]
    blame: [fan/sum]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","JH","4S","10H"],"melds":[],"aside":[],"source":"first-discard","from":0,"bao":true,"piao":[]}'

  - id: share-is-twice-the-fan
    about: A share is twice the 番, and not two to their power.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/settings.py
        old: 'self.times**fan'
        new: '(max(1, self.times * fan) if self.times > 1 else 1)'
    blame: [pay/scale]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":3,"cards":["5S","9S","5H","9H","5D","9D"],"melds":[],"aside":[],"source":"flip","from":2,"bao":false,"piao":[]}'

  - id: flipper-pays-like-a-discarder
    about: A player whose flip wins for another pays as a discarder does.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'if hand.source in DISCARDS and loser'
        new: 'if hand.shown_by != hand.seat and loser'
    blame: [pay/losers, pay/discarder]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","JH","4S","10H"],"melds":[],"aside":[],"source":"flip","from":2,"bao":false,"piao":[]}'

  - id: cut-counts-from-zero
    about: The count of the cut starts on the seat after the cutter.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/dealer.py
        old: ' - settings.cutter_counts_as) %'
        new: ') %'
    blame: [dealer/count-from, dealer/cut]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":4,"options":{},"winner":0,"cutter":1,"card":"5H"}'

  - id: anyone-but-the-shuffler-cuts
    about: Any seat but the shuffler's may cut.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/dealer.py
        old: 'if not any(may_cut[seat] for seat in settings.cutters):'
        new: 'if distance == 0:'
    blame: [dealer/cutter]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":4,"options":{},"winner":0,"cutter":3,"card":"5H"}'

  - id: last-seat-is-always-small
    about: The last seat is the 小家 at a table of any size.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/settings.py
        old: 'if seat == self.small_hand_seat else'
        new: 'if seat == self.players - 1 else'
    blame: [small-hand/seat, deal/hands, protocol/error]
    request: '{"op":"deal","ruleset":"doushisi-poker52","players":3,"options":{}}'

  - id: opposite-seat-at-three
    about: At a table of three, the seat two on from the shuffler may cut, as if it were opposite.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/dealer.py
        old: '2 * distance == settings.players'
        new: 'distance == 2'
    blame: [dealer/cutter]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":3,"options":{},"winner":0,"cutter":2,"card":"5H"}'

  - id: cutter-distance-does-not-wrap
    about: The distance from the winner to the cutter is not taken round the table.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/dealer.py
        old: '(cutter - shuffler) % settings.players'
        new: 'abs(cutter - shuffler)'
    blame: [dealer/cutter]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":4,"options":{},"winner":3,"cutter":0,"card":"5H"}'

  - id: void-keeps-the-dealer-uncut
    about: After a void hand the same player deals again, with no cut.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/dealer.py
        old: |2
                  return None
        new: |2
                  return None
              if winner is None:
                  return DEALER
    blame: [dealer/after-void, dealer/cut]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":4,"options":{},"winner":null,"cutter":1,"card":"5H"}'

  - id: set-bonus-for-the-last-seat
    about: The 小家's bonus goes to the last seat, even at a table that has no 小家.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'small_hand_seat'
        new: 'players - 1'
    blame: [fan/small-hand, small-hand/seat]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":3,"options":{},"seat":2,"cards":["5S","9S","5H","9H","5D","9D","AS","KH"],"melds":[],"aside":[],"source":"flip","from":2,"bao":false,"piao":[]}'

  - id: set-bonus-needs-equal-sets
    about: The 小家's bonus needs two threes or two fours, and misses one of each.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/patterns.py
        old: '_kinds_held(settings, hand, sets["sizes"])'
        new: 'max(_kinds_held(settings, hand, [size]) for size in sets["sizes"])'
    blame: [fan/small-hand]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":3,"cards":["AS","KH"],"melds":[["5S","5H","5D","5C"],["9H","9D","9C"]],"aside":[],"source":"flip","from":2,"bao":false,"piao":[]}'

  - id: first-discard-is-not-paid-for
    about: A win on the first discard is paid by every loser, and not by the discarder.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'if hand.source in DISCARDS and loser'
        new: 'if hand.source == "discard" and loser'
    blame: [pay/discarder, source/first-discard]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","JH","4S","10H"],"melds":[],"aside":[],"source":"first-discard","from":0,"bao":false,"piao":[]}'

  - id: cap-limits-the-doubled-share
    about: '`fan_cap` is reported rightly, but limits the share as if it doubled, even under `scale: linear`.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'def _piao_rules('
        new: |2-
          def _share(settings, fan):
              share = settings.share.at(fan)
              return share if settings.fan_cap is None else min(share, 2**settings.fan_cap)


          def _piao_rules(
      - file: _cards/payments.py
        old: 'scale", (owed := settings.share.at(settings.capped(fan))'
        new: 'scale", (owed := _share(settings, fan)'
      - file: _cards/payments.py
        old: 'settings.share.at(settings.capped(fan))'
        new: '_share(settings, fan)'
    blame: [fan/cap, pay/scale]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{"scale":"linear","fan_cap":2},"seat":3,"cards":["5S","9S","5H","9H","5D","9D"],"melds":[],"aside":[],"source":"flip","from":2,"bao":false,"piao":[]}'

  - id: patterns-cached-without-bao
    about: The patterns of a hand are cached by its cards, seat and source, but not by whether it declared.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/winning.py
        old: 'def score('
        new: |2-
          _MET = {}


          def score(
      - file: _cards/winning.py
        old: 'fan_lines = _pattern_lines(settings, hand)'
        new: |2-
          key = settings, hand.seat, hand.source, settings.deck.sorted(hand.cards), hand.melds
              fan_lines = list(_MET.setdefault(key, _pattern_lines(settings, hand)))
    blame: [protocol/stateless, fan/bao]
    after: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","JH","4S","10H"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","JH","4S","10H"],"melds":[],"aside":[],"source":"flip","from":1,"bao":true,"piao":[]}'

  - id: discarder-pays-for-empty-seats
    about: A discarder who pays for all pays three shares, even at a smaller table.
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/payments.py
        old: |2
              return lines
        new: |2
              if hand.source in DISCARDS and settings.discarder_pays == "all":
                  *_, (_, share) = _running_debt(settings, hand, fan, settings.players)
                  lines.append(Line("pay/discarder", "stakes", share * (4 - settings.players), hand.shown_by))
              return lines
    blame: [pay/discarder, pay/losers]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":3,"options":{},"seat":1,"cards":["AS","KH","2S","QH","3S","JH","4S","10H"],"melds":[],"aside":[],"source":"discard","from":0,"bao":false,"piao":[]}'
