# Mistakes in the other readings of the rules, and in the patterns of the named tables.
# Model-written, without sight of the generators.
faults:
  - id: counting-pair-spreads-to-the-main-stage
    about: '`double_on_pair: counts` is read in the main stage too, where a pair kept one off then opens the étouffée.'
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/settings.py
        old: '"counts" and not stage.is_main'
        new: '"counts"'
    blame: [etouffee/after-lone-die, throw/one-off-pair, main/after-lone-die]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"double_on_pair":"counts"},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 1 2"},{"0":"keep 1 2"}]}'

  - id: counting-pair-is-still-forbidden
    about: '`double_on_pair: counts` is read when the stage is judged, but not when the keeps are listed. It needs `one_off_pair: forbidden`, and a pair one off in the étouffée.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/legal.py
        old: 'one_off_pair_in(state.stage)'
        new: 'one_off_pair'
    blame: [etouffee/after-lone-die, throw/one-off-pair]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"double_on_pair":"counts","one_off_pair":"forbidden"},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 2"},{"0":"roll 5 5 6"},{"0":"keep 5"},{"0":"roll 4 4"}]}'

  - id: double-single-throws-both-at-once
    about: '`rescue_throws: double-single` falls through to `single`, so the étouffée is one throw too.'
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/settings.py
        old: 'stage.name == "double"'
        new: 'not stage.is_main'
    blame: [etouffee/throws]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"rescue_throws":"double-single"},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 2"},{"0":"roll 1 1 1"}]}'

  - id: missed-petarde-keeps-the-target
    about: 'Under `target_scope: until-miss`, the path for a missed pétarde forgets to put the target back. It needs a target other than 14, and that miss.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '"until-miss"'
        new: '"until-miss" and rule != "petarde/miss"'
    blame: [target/shared, petarde/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"target_scope":"until-miss"},"target":20,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde miss"}]}'

  - id: own-targets-start-at-fourteen
    about: 'Under `target_scope: own`, the request''s target goes to the first seat alone, and the others start at 14.'
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: '(target,)'
        new: '(settings.first_target,)'
    blame: [target/shared, target/first]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"target_scope":"own"},"target":20,"scores":[0,0],"moves":[{"0":"roll 1 1 1 1 1 1"},{"0":"keep 1 1"},{"0":"roll 1 1 1 1"},{"0":"keep 1 1"},{"0":"roll 1 1"},{"0":"keep 1 1"}]}'

  - id: own-target-of-the-skipped-seat
    about: 'Under `target_scope: own`, the next target is fetched before any seat is skipped. It needs a missed pétarde, and a following seat with another target.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'own_targets[state.seat]'
        new: 'own_targets[player if again else (player + 1) % settings.players]'
    blame: [target/shared, petarde/miss]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"target_scope":"own"},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde miss"},{"1":"roll 1 1 2 2 2 6"},{"1":"target 20"}]}'

  - id: petarde-point-still-names-a-target
    about: 'Under `naming_after: main`, a pétarde that hits counts as a point of the main stage, and leads to a new target.'
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: 'state.scored == settings.main.exact or'
        new: 'state.stage.is_main or'
    blame: [target/any-point, petarde/hit]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"naming_after":"main"},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde hit"}]}'

  - id: unnamed-point-passes-the-dice
    about: 'Under `naming_after: main`, a point that names no target ends the turn like a miss. It needs `scorer_continues`, and a point from a later stage or a pétarde.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: '"no-naming")'
        new: |2-
          "no-naming")
                  return _end_turn(settings, state, "target/next-player")
    blame: [target/any-point, target/next-player]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"naming_after":"main","scorer_continues":true},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"petarde hit"}]}'

  - id: saved-throws-stop-before-the-double
    about: '`saved_in_rescue` is read in the étouffée, and not in the double étouffée. It needs a convaincante, and a next turn that reaches the last die of the double with a throw left.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'settings.saved_in_rescue'
        new: 'settings.saved_in_rescue and state.stage.name == "etouffee"'
    blame: [saved/last-die, saved/use]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"saved_in_rescue":true,"scorer_continues":true},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 2 6"},{"0":"target 14"},{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 2"},{"0":"stay"},{"0":"roll 5 5 6"},{"0":"keep 5 5"},{"0":"roll 3"},{"0":"stay"},{"0":"roll 1 1"},{"0":"keep 1"},{"0":"roll 1"}]}'

  - id: double-may-be-declined-too
    about: Under `etouffee_optional`, the double étouffée may be declined as well.
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/legal.py
        old: 'state.stage.name == "etouffee"'
        new: 'not state.stage.is_main'
    blame: [etouffee/compulsory, double/compulsory]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"etouffee_optional":true},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 2"},{"0":"roll 5 5 6"},{"0":"keep 5 5"},{"0":"roll 3"}]}'

  - id: rescue-convaincante-counts-the-whole-turn
    about: 'Under `convaincante_in_rescue: saves`, the throws of the main stage are counted too. It needs `five-minus-throws`, a convaincante in the étouffée, and then the use of its throws.'
    ruleset: quatorze
    rare: true
    patch:
      - file: _dice/turn.py
        old: 'state.throws = 0'
        new: 'pass'
    blame: [convaincante/etouffee, saved/count, saved/main-only, saved/use]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"convaincante_in_rescue":"saves","saved_throws":"five-minus-throws","scorer_continues":true},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 2"},{"0":"roll 4 5 5"},{"0":"target 14"},{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 3"},{"0":"roll 6"}]}'

  - id: hopeless-turn-loses-its-petarde
    about: '`hopeless: ends` also ends a turn with five dice kept, before the pétarde can be tried.'
    ruleset: quatorze
    rare: false
    patch:
      - file: _dice/turn.py
        old: ' and len(state.kept) != settings.petarde_kept'
        new: ''
    blame: [throw/overshoot, petarde/any-total, petarde/attempt]
    request: '{"op":"play","ruleset":"quatorze","players":2,"options":{"hopeless":"ends"},"target":14,"scores":[0,0],"moves":[{"0":"roll 2 2 3 3 3 6"},{"0":"keep 2 2"},{"0":"roll 3 3 3 6"},{"0":"keep 3 3"},{"0":"roll 3 6"},{"0":"keep 6"}]}'

  - id: dealer-declares-first
    about: 'Under `opening: steals-first`, the round of declarations starts with the dealer, as the round of steals does.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/opening.py
        old: 'DEALER if state.round == "declarations" else '
        new: ''
      - file: _cards/opening.py
        old: 'settings.after(DEALER)'
        new: 'DEALER'
    blame: [opening/order]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"opening":"steals-first"},"hands":[["2S","2D","5S","5D","7D","9S","QS","QC"],["2H","2C","5H","7S","7C","9H","QD"]],"stock":["9C","5C","7H"],"piao":[],"moves":[]}'

  - id: opening-gang-draws-one
    about: Four laid in the opening go through the code for a steal, and draw one card.
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/flow.py
        old: 'settings.direct_gang_draws'
        new: '1 if state.phase == "opening" else settings.direct_gang_draws'
    blame: [opening/gang, gang/direct-draw]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"opening_gang":true},"hands":[["1-4","2-3","1-5","2-4","2-4","3-3","3-3","2-6","4-5","4-5","4-5","4-5"],["2-3","2-3","1-5","1-5","1-5","3-3","3-3","3-5","3-5","4-4","3-6"]],"stock":["3-5","4-4"],"piao":[],"moves":[{"0":"gang 4-5 4-5 4-5 4-5"}]}'

  - id: four-laid-among-the-declarations
    about: '`opening_gang` is read in both rounds of `opening: steals-first`. It needs both options, and a seat that passes the first round with four alike.'
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'may_meld and settings.opening_gang and len(cards) == 4'
        new: 'settings.opening_gang and len(cards) == 4'
    blame: [opening/gang, opening/order]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"opening":"steals-first","opening_gang":true},"hands":[["2D","3H","10H","JH","QS","QH","QD","QC"],["3D","3C","4H","4D","4C","10C","JS"]],"stock":["2C","10D"],"piao":[],"moves":[{"0":"pass"}]}'

  - id: round-robin-replaces-a-special-at-once
    about: 'Under `special_order: round-robin`, a special replacement is replaced at once, and not in the next round. It needs a joker drawn for a joker while another seat holds one.'
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'card := _drawn('
        new: 'card := _draw('
    blame: [special/order, special/at-once]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"special_order":"round-robin"},"hands":[["JOKER","AS","2S","3S","4S","5S","6S","7S"],["JOKER","AH","2H","3H","4H","5H","6H"]],"stock":["JOKER","AD","2D"],"piao":[],"moves":[]}'

  - id: later-seats-replace-together
    about: 'Under `special_order: at-opening`, every other seat replaces its special cards as soon as the dealer''s opening ends.'
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/opening.py
        old: |2-
          "at-opening":
                  stock.steal_dealt(settings, state, seat)
        new: |2-
          "at-opening":
                  for each in range(1, settings.players) if seat else [seat]:
                      stock.steal_dealt(settings, state, each)
    blame: [special/order, opening/order]
    request: '{"op":"play","ruleset":"doushisi-long","players":3,"options":{"special_order":"at-opening","tou_three":true},"hands":[["1-4","1-4","1-4","2-3","1-5","3-3","2-6","2-6","4-4","3-6","4-5","5-6"],["2-3","2-3","1-5","1-5","2-4","2-4","2-6","3-5","4-4","4-4","3-6"],["1-2","2-3","2-4","2-4","3-3","3-3","3-3","4-4","3-6","4-5","4-5"]],"stock":["3-5","3-5"],"piao":[],"moves":[{"0":"pass"}]}'

  - id: stolen-three-leaves-the-deal-intact
    about: '`hu_after_steal: draw` looks for a card laid aside, and not for a meld.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/winning.py
        old: '(hand.aside or hand.melds)'
        new: 'hand.aside'
    blame: [opening/hu-after-steal, fan/tianhu]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":2,"options":{"hu_after_steal":"draw"},"seat":0,"cards":["AS","KH","2S","QH","3S","JH"],"melds":[["5S","5H","5D"]],"aside":[],"source":"deal","from":0,"bao":false,"piao":[]}'

  - id: win-after-a-steal-escapes-the-ban
    about: 'Under `hu_after_steal: draw`, the source changes for the score alone, so the ban on a drawn win misses it. It needs `hu_on_draw: false`, and a dealer who is complete after a steal.'
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/winning.py
        old: 'if (fault :='
        new: |2-
          source = hand.source
              if (fault :=
      - file: _cards/winning.py
        old: '_judge_source(settings, hand)'
        new: '_judge_source(settings, hand._replace(source=source))'
      - file: _cards/winning.py
        old: |2-
          hand = as_judged(settings, hand)
              win, rule = judge_win(settings, hand)
        new: |2-
          win, rule = judge_win(settings, hand)
              hand = as_judged(settings, hand)
      - file: _cards/ending.py
        old: 'as_judged(settings, state.hand(seat))'
        new: 'state.hand(seat)'
    blame: [opening/hu-after-steal, win/on-draw, opening/hu]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"hu_after_steal":"draw","hu_on_draw":false},"hands":[["JOKER","4H","10H","5H","9H","6H","8H","7H"],["AS","2S","3S","4S","5S","6S","7S"]],"stock":["7D"],"piao":[],"moves":[]}'

  - id: small-hand-wins-on-a-barred-draw
    about: '`hu_on_draw: false` is read for replacements, but not for the 小家''s own draw.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/winning.py
        old: 'settings.hu_on_draw'
        new: 'settings.hu_on_draw or hand.seat == settings.small_hand_seat and not hand.melds'
    blame: [win/on-draw, small-hand/draw]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{"hu_on_draw":false},"seat":3,"cards":["AS","KH","2S","QH","3S","JH"],"melds":[],"aside":[],"source":"draw","from":3,"bao":false,"piao":[]}'

  - id: any-card-leaves-out-the-others-flips
    about: '`add_to_three: any-card` adds discards to the seat''s own flips, but not the flips of others.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: '"any-card": True'
        new: '"any-card": seat == state.seat or state.is_discard'
    blame: [gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"add_to_three":"any-card"},"hands":[["AS","3S","7C","JH","JD","KS","KD","KC"],["AH","3D","3C","7S","7H","JS","JC"]],"stock":["AD","KH","3H","7D"],"piao":[],"moves":[{"0":"tou KS KD KC"},{"1":"bao"},{"0":"discard 7C"}]}'

  - id: stolen-three-takes-its-own-flip
    about: '`gang_on_stolen: false` is read for a card from the hand, but not for a card on offer.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'not settings.gang_on_stolen'
        new: 'not settings.gang_on_stolen and state.phase != "window"'
    blame: [tou/like-peng, gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"gang_on_stolen":false},"hands":[["4C","5C","6S","6C","9D","10S","10D","10C"],["4H","4D","5D","6H","6D","8S","8D"]],"stock":["9C","4S","10H","8C"],"piao":[],"moves":[{"0":"tou 10S 10D 10C"},{"0":"discard 4C"},{"1":"peng 4H 4D"},{"1":"discard 8D"},{"0":"pass"}]}'

  - id: one-steal-closes-every-three
    about: '`gang_on_stolen: false` is kept as a flag for the seat. It needs a stolen three and a 碰 at one seat, and the fourth card of the 碰.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: '(seat, three_for(settings, state, seat, card)) in state.stolen'
        new: 'seat in dict(state.stolen)'
    blame: [tou/like-peng, gang/from-hand, gang/own-flip]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"gang_on_stolen":false},"hands":[["5S","AS","2S","3S","4S","6S","7S","KS"],["KH","KD","KC","5H","5D","2H","3H"]],"stock":["4H","5C","6H"],"piao":[],"moves":[{"1":"tou KH KD KC"},{"0":"discard 5S"},{"1":"peng 5H 5D"}]}'

  - id: steal-bars-only-its-own-three
    about: '`gang_after_tou: false` bars a fourth card only for the three just stolen. It needs an older three, a steal in a turn, and the fourth card of the older in hand.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: 'not settings.gang_after_tou'
        new: 'not settings.gang_after_tou and cards[0] in settings.deck.alike[state.melds[seat][-1][0]]'
    blame: [gang/after-tou, gang/from-hand]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"gang_after_tou":false},"hands":[["5S","AS","2S","3S","4S","6S","7S","KS"],["KH","KD","5H","5D","2H","3H","4H"]],"stock":["KC","5C","6H"],"piao":[],"moves":[{"0":"discard 5S"},{"1":"peng 5H 5D"},{"1":"tou KH KD KC"}]}'

  - id: four-may-be-split-in-the-opening
    about: '`tou_from_four: false` is read in a turn, but not in the opening.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'not settings.tou_from_four'
        new: 'not settings.tou_from_four and state.phase == "turn"'
    blame: [tou/from-four, tou/three]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"tou_from_four":false},"hands":[["5S","8S","8H","8C","9S","9H","9D","9C"],["5H","5C","6S","6H","6D","6C","8D"]],"stock":["5D"],"piao":[],"moves":[]}'

  - id: peng-draws-from-the-gang-end
    about: '`gang_replacements_from` is read for every claimed set, a 碰 too.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/stock.py
        old: '== "stock/gang-end"'
        new: '!= "stock/steal-end"'
    blame: [stock/gang-end, stock/peng-end]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"gang_replacements_from":"bottom"},"hands":[["AD","AC","2C","4H","10C","QH","KS","KC"],["AS","2S","10H","10D","QS","KH","KD"]],"stock":["4D","10S","AH","2H"],"piao":[],"moves":[{"0":"pass"},{"0":"discard KS"},{"1":"peng KH KD"}]}'

  - id: joker-of-a-gang-replaced-from-its-end
    about: A joker drawn for a 杠 is replaced from the 杠's end of the stock. It needs the two ends to differ, a 杠, and a joker among its draws.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/stock.py
        old: '_steal(settings, state, seat, card, "special/at-once")'
        new: |2-
          _lay_aside(state, seat, card, "special/at-once")
                  _draw(settings, state, seat, rule, end)
    blame: [stock/gang-end, stock/steal-end, special/at-once]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"gang_replacements_from":"bottom"},"hands":[["KS","KH","KD","KC","2S","3S","4S","5S"],["AH","2H","3H","4H","5H","6H","7H"]],"stock":["AD","2D","3D","JOKER"],"piao":[],"moves":[{"0":"gang KS KH KD KC"}]}'

  - id: void-meld-still-needs-a-card
    about: 'Under `claim_without_stock: void`, a meld is offered with a stock that is too short, but not with an empty one.'
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/legal.py
        old: '== "void"'
        new: '== "void" and bool(state.stock)'
    blame: [stock/enough, stock/void]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"claim_without_stock":"void"},"hands":[["JOKER","JOKER","2H","2D","5H","5D","9S","9C"],["JOKER","2S","2C","9D","QS","QH","QC"]],"stock":["QD","5S","9H"],"piao":[],"moves":[{"0":"discard QD"}]}'

  - id: last-flip-eaten-under-win-only
    about: '`claim_without_stock: win-only` looks at the stock as it was before the flip, so the last card may be eaten.'
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'and not state.stock'
        new: 'and not state.stock and state.is_discard'
    blame: [stock/enough, stock/last-card, chi/pair]
    request: '{"op":"play","ruleset":"doushisi-long","players":2,"options":{"claim_without_stock":"win-only"},"hands":[["1-3","1-3","2-2","2-2","1-6","2-5","3-4","4-6","4-6","4-6","5-5","5-5"],["1-3","2-2","1-6","2-5","2-5","3-4","3-4","3-4","4-6","5-5","5-6"]],"stock":["5-5","1-3"],"piao":[],"moves":[{"0":"discard 2-2"}]}'

  - id: robbed-card-may-be-eaten
    about: The window of `rob_gang` is a discard's in everything, so the card may be eaten too.
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: 'if state.robbing:'
        new: 'if False:'
    blame: [gang/no-robbing, claim/window]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"rob_gang":true},"hands":[["5S","AS","2S","3S","4S","6S","9S","KS"],["5H","5D","2H","3H","4H","6H","7H"]],"stock":["5C","8H"],"piao":[],"moves":[{"0":"discard 5S"},{"1":"peng 5H 5D"},{"1":"gang 5C"}]}'

  - id: robbing-window-uses-up-the-first-discard
    about: 'The window of `rob_gang` marks the first discard as made. It needs `gang: direct`, a dealer who steals, lays four and adds to the three, and then a win on the first discard.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'state.robbing = True'
        new: |2-
          state.robbing = True
                      state.first_discard_made = True
    blame: [gang/no-robbing, source/first-discard, source/dihu, fan/dihu]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"rob_gang":true,"gang":"direct"},"hands":[["5S","5H","5D","5C","KS","KH","KD","KC"],["2H","QH","3H","JH","4H","10H","6H"]],"stock":["8S","8D","8C","8H"],"piao":[],"moves":[{"0":"tou 5S 5H 5D"},{"0":"pass"},{"1":"pass"},{"0":"gang KS KH KD KC"},{"0":"gang 5C"},{"0":"discard 8S"},{"1":"hu"}]}'

  - id: passed-win-is-never-released
    about: 'Under `passed_claim: no-win`, the bar on a seat that let a win go is never lifted.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/state.py
        old: 'self.passed_wins -= {seat}'
        new: 'pass'
    blame: [claim/optional, win/on-flip, win/on-discard]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"passed_claim":"no-win"},"hands":[["8S","AS","2S","3S","4S","5S","7S","AD"],["2H","QH","3H","JH","4H","10H","6H"]],"stock":["8D","9D"],"piao":[],"moves":[{"1":"bao"},{"0":"discard 8S"},{"1":"pass"}]}'

  - id: outclaimed-chi-bars-its-like
    about: 'Under `passed_claim: no-like`, a seat that claimed a card and lost it is barred as if it had passed. It needs a lost claim, and the same kind again before that seat is released.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/passing.py
        old: 'answer == "pass"'
        new: 'answer != "hu"'
    blame: [claim/optional]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{"passed_claim":"no-like"},"hands":[["5S","5C","AS","2S","3S","4S","6S","7S"],["9H","AH","2H","3H","4H","6H","7H"],["5H","5D","AD","2D","3D","4D","KD"]],"stock":["AC","2C"],"piao":[],"moves":[{"0":"discard 5S"},{"1":"chi 9H","2":"peng 5H 5D"},{"2":"discard KD"},{"0":"chi AS"},{"0":"discard 5C"}]}'

  - id: drawn-win-may-be-declined
    about: '`passed_claim: must-win` is read for a card on offer, but not in a seat''s own opening or turn.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/legal.py
        old: '== "must-win"'
        new: '== "must-win" and state.phase == "window"'
    blame: [claim/optional]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"passed_claim":"must-win"},"hands":[["AH","AD","6S","6C","8S","8D","KS","KD"],["AS","AC","6H","6D","8H","8C","KH"]],"stock":["KC"],"piao":[],"moves":[]}'

  - id: other-winners-pay-as-losers
    about: 'Under `winners: all`, each winner is paid by every other seat, the other winners too.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/payments.py
        old: ' or loser in hand.winners'
        new: ''
    blame: [claim/one-winner, pay/losers, pay/discarder]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{"winners":"all"},"hands":[["8S","AS","2S","3S","4S","5S","7S","AD"],["2H","QH","3H","JH","4H","10H","6H"],["2D","QD","3D","JD","4D","10D","6D"]],"stock":["9D"],"piao":[],"moves":[{"1":"pass"},{"2":"pass"},{"0":"discard 8S"},{"1":"hu","2":"hu"}]}'

  - id: winners-listed-by-seat
    about: 'Under `winners: all`, the winners are listed by their numbers. It needs two of them, on a card from a seat that lies between.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/flow.py
        old: 'win(settings, state, seats)'
        new: 'win(settings, state, sorted(seats))'
    blame: [claim/one-winner, claim/tie]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":3,"options":{"winners":"all"},"hands":[["2H","QH","3H","JH","4H","10H","6H","9C"],["AS","2S","3S","4S","6S","7S","AD"],["2D","QD","3D","JD","4D","10D","6D"]],"stock":["KC","8S"],"piao":[],"moves":[{"0":"pass"},{"2":"pass"},{"0":"discard 9C"},{"1":"chi AS"},{"1":"discard 7S"},{"0":"hu","2":"hu"}]}'

  - id: stolen-three-disturbs-the-first-flip
    about: 'Under `first_flip: undisturbed`, any meld on the table ends the first flip, a stolen three too. It needs `dihu: first-flip`, a steal, and a win on that flip.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/stock.py
        old: 'laid <= state.stolen'
        new: 'not laid'
    blame: [source/first-flip, source/dihu, fan/dihu]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"first_flip":"undisturbed","dihu":"first-flip"},"hands":[["5S","5H","5D","AS","2S","3S","7S","AD"],["2H","QH","3H","JH","4H","10H","6H"]],"stock":["9D","8D"],"piao":[],"moves":[{"0":"tou 5S 5H 5D"},{"1":"pass"},{"0":"discard 7S"},{"1":"hu"}]}'

  - id: points-held-counts-the-wait
    about: '`bao_ready: points-held` counts the awaited card among the points held.'
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/ready.py
        old: 'count_points(settings, waiting)'
        new: 'count_points(settings, complete)'
    blame: [bao/ready, bao/dealer, bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"bao":true,"bao_ready":"points-held"},"hands":[["AS","2S","3S","4S","5S","6S","7S","AD"],["2H","QH","3H","JH","4H","10S","5H"]],"stock":["9C"],"piao":[],"moves":[]}'

  - id: points-held-forgets-the-waivers
    about: '`bao_ready: points-held` wants the points even of a hand that would need none. It needs `bao`, and a waiting hand of one colour that is short of points.'
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/ready.py
        old: ' or bool(waiver(settings, complete))'
        new: ''
    blame: [bao/ready, bao/dealer, bao/dealer-discard, waiver/all-black, waiver/all-red]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"bao":true,"bao_ready":"points-held"},"hands":[["AH","2H","3H","4H","5H","6H","7H","AD"],["2S","QS","3S","JS","4S","10S","5S"]],"stock":["9C"],"piao":[],"moves":[]}'

  - id: dead-wait-is-paid-in-a-void-hand
    about: '`bao_dead_wait` also counts a dead wait for `void_payment: ready`. It needs both options, and a void hand in which a seat holds every copy of its wait.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/ready.py
        old: 'if _is_live(settings, hand)'
        new: 'if (settings.bao_dead_wait or _is_live(settings, hand))'
    blame: [bao/live-wait, stock/void]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"bao_dead_wait":true,"void_payment":"ready"},"hands":[["AS","2S","3S","4S","6S","7S","AD","2D"],["5S","5H","5D","5C","9H","9D","3H"]],"stock":["JH"],"piao":[],"moves":[{"1":"tou 5S 5H 5C"},{"1":"bao"},{"0":"discard 3S"}]}'

  - id: late-declaration-frees-the-discard
    about: 'Under `bao_when: any-turn`, a seat that has just declared is offered every discard.'
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/declaring.py
        old: 'return ready'
        new: 'return ready or state.began == "bao"'
    blame: [bao/timing, bao/dealer-discard, bao/discard-drawn]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"bao":true,"bao_when":"any-turn"},"hands":[["8S","AS","2S","3S","4S","5S","7S","AD"],["5H","9H","4H","10H","3H","6H","AC"]],"stock":["9D"],"piao":[],"moves":[{"0":"discard 8S"},{"1":"chi 6H"},{"1":"bao"}]}'

  - id: declared-seat-adds-any-held-card
    about: 'Under `bao_melds: add`, any card in the hand may join a three, and not only the one drawn. It needs a declared 小家 that stole three of four alike, and then its draw.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/legal.py
        old: ' and cards[0] == state.card'
        new: ''
    blame: [bao/no-melds, gang/from-hand]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":4,"options":{"bao_melds":"add"},"hands":[["AS","2S","3S","4S","6S","7S","AD","2D"],["AH","2H","3H","4H","6H","7H","AC"],["2C","3C","4C","6C","7C","3D","4D"],["5S","5H","5D","5C","9H"]],"stock":["KS","KH","KD","QS","QH"],"piao":[],"moves":[{"3":"tou 5S 5H 5D"},{"3":"bao"},{"0":"discard 2D"},{"1":"pass"}]}'

  - id: same-waits-ignores-the-suits
    about: '`bao_discard: same-waits` compares the values awaited, and not the cards. It needs a declared seat that draws a card of a rank that it holds, where the swap changes which suits would win.'
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/declaring.py
        old: 'hand.winning_card'
        new: 'settings.deck.value[hand.winning_card]'
    blame: [bao/discard-drawn]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"bao":true,"bao_discard":"same-waits"},"hands":[["AS","2S","3S","4S","6S","7S","AD","2D"],["5S","9H","4H","10S","3C","JC","8H"]],"stock":["JOKER","4C","AC"],"piao":[],"moves":[{"1":"bao"},{"0":"discard 7S"}]}'

  - id: any-discard-frees-the-dealers-first
    about: '`bao_discard: any` also frees the discard that goes with the declaration.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/declaring.py
        old: 'return ready'
        new: 'return ready or settings.bao_discard == "any"'
    blame: [bao/discard-drawn, bao/dealer-discard]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"bao_discard":"any"},"hands":[["5S","5H","6D","6C","8C","9D","9C","KD"],["AS","6H","8S","8D","9H","KS","KH"]],"stock":["5D","AD","6S"],"piao":[],"moves":[{"0":"bao"}]}'

  - id: minimum-fan-tested-after-the-cap
    about: '`min_fan` is compared with the capped 番. It needs a cap below the minimum, and a hand that reaches the minimum.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/winning.py
        old: 'sum(line.amount for line in _pattern_lines(settings, hand))'
        new: 'settings.capped(sum(line.amount for line in _pattern_lines(settings, hand)))'
    blame: [fan/minimum, fan/cap]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":2,"options":{"min_fan":2,"fan_cap":1},"seat":1,"cards":["AS","KH","AD","KD","AC","KC","3S","JH"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: one-declaration-costs-every-loser
    about: '`declared_loser_fan` is added for every loser as soon as one of them has declared.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'loser in hand.declarers'
        new: 'hand.declarers - {hand.seat}'
    blame: [pay/declared-loser]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":3,"options":{"declared_loser_fan":1},"seat":1,"cards":["AS","KH","AD","KD","AC","KC","3S","JH"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[],"declared":[2]}'

  - id: declared-losers-fan-escape-the-cap
    about: '`declared_loser_fan` is added after the cap. It needs a cap, a loser who declared, and a hand near the cap.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'loser", (owed := settings.share.at(settings.capped(fan)'
        new: 'loser", (owed := settings.share.at(settings.capped(fan - settings.declared_loser_fan) + settings.declared_loser_fan'
    blame: [pay/declared-loser, fan/cap]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":2,"options":{"declared_loser_fan":1,"fan_cap":2},"seat":1,"cards":["AS","KH","AD","KD","AC","KC","3S","JH"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[],"declared":[0]}'

  - id: over-cap-added-after-piao
    about: The stakes of `over_cap` are added after 漂, which so does not double them. It needs a cap, a hand above it, and 漂.
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'if settings.piao_times:'
        new: |2-
          extra = settings.over_cap * (fan - settings.capped(fan)) * (count_points(settings, hand) if settings.share_base == "points" else 1)
              if settings.piao_times:
      - file: _cards/payments.py
        old: 'owed * settings.piao_times'
        new: '(owed - extra) * settings.piao_times + extra'
    blame: [pay/over-cap, piao/doubles, piao/both]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"over_cap":1,"fan_cap":1},"seat":1,"cards":["2-4","4-4","2-4","4-4","2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"first-flip","from":1,"bao":false,"piao":[1]}'

  - id: share-leaves-out-the-points-aside
    about: '`share_base: points` multiplies by the points of the groups alone, without the cards laid aside.'
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'count_points(settings, hand'
        new: 'count_points(settings, hand._replace(aside=())'
    blame: [pay/points, points/aside]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"share_base":"points"},"seat":1,"cards":["2-4","4-4","2-4","4-4","2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[],"aside":["1-2"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: share-cap-comes-before-piao
    about: '`share_cap` is applied before 漂, which then doubles a share past it. It needs a cap, 漂, and a share near the cap.'
    ruleset: doushisi-long
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'min(owed, settings.share_cap)'
        new: 'owed'
      - file: _cards/payments.py
        old: 'if settings.piao_times:'
        new: |2-
          if settings.share_cap is not None:
                  yield "pay/cap", (owed := min(owed, settings.share_cap))
              if settings.piao_times:
    blame: [pay/cap, piao/doubles, piao/both]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"share_cap":3},"seat":1,"cards":["2-4","4-4","2-4","4-4","2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"first-flip","from":1,"bao":false,"piao":[1]}'

  - id: share-cap-limits-the-discarders-total
    about: '`share_cap` limits what a seat pays in all, even a discarder who pays for the others.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/payments.py
        old: 'return tuple(payments)'
        new: |2-
          if settings.share_cap is not None:
                  payments = [max(min(amount, 0), -settings.share_cap) for amount in payments]
                  payments[winner] = -sum(payments)
              return tuple(payments)
    blame: [pay/cap, pay/discarder]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":3,"options":{"share_cap":3},"seat":1,"cards":["AS","KH","AD","KD","AC","KC","3S","JH"],"melds":[],"aside":[],"source":"discard","from":0,"bao":false,"piao":[]}'

  - id: void-hand-judged-as-declared
    about: '`void_payment: ready` uses the test for 报, and so pays every ready seat the 番 of a declaration.'
    ruleset: doushisi-poker52
    rare: false
    patch:
      - file: _cards/ending.py
        old: 'winning_hands(settings, state.hand(seat)'
        new: 'winning_hands(settings, state.hand(seat)._replace(declared=True)'
    blame: [stock/void, fan/bao]
    request: '{"op":"play","ruleset":"doushisi-poker52","players":2,"options":{"void_payment":"ready"},"hands":[["AS","AD","AC","5H","5D","9H","JD","KD"],["AH","3S","3H","3D","3C","9S","9C"]],"stock":["KH","JH"],"piao":[],"moves":[{"0":"pass"},{"1":"tou 3S 3H 3C"},{"0":"discard JD"},{"1":"chi 3D"},{"1":"discard 9S"},{"0":"chi 5H"},{"0":"discard 5D"},{"1":"pass"}]}'

  - id: void-hand-pays-the-cheapest-wait
    about: '`void_payment: ready` pays for the cheapest wait, and not the dearest. It needs a void hand, and a ready seat whose waits differ in worth.'
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/ending.py
        old: 'max('
        new: 'min('
    blame: [stock/void]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{"void_payment":"ready"},"hands":[["AS","2S","3S","4S","5S","6S","7S","AD"],["5H","9H","4H","10H","3H","JH","6H"]],"stock":["KC"],"piao":[],"moves":[{"0":"discard 2S"},{"0":"pass"}]}'

  - id: shuffler-counts-from-the-old-dealer
    about: 'Under `dealer_count: shuffler`, the count after a void hand starts at its dealer. It needs `after_void: next` too, and a void hand.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/dealer.py
        old: 'else shuffler'
        new: 'else winner or DEALER'
    blame: [dealer/count-from, dealer/after-void, dealer/cut]
    request: '{"op":"dealer","ruleset":"doushisi-poker52","players":3,"options":{"dealer_count":"shuffler","after_void":"next"},"winner":null,"cutter":2,"card":"5S"}'

  - id: void-hand-stops-the-rotation
    about: 'Under `dealer_succession: rotate`, the dealer of a void hand still deals again.'
    ruleset: doushisi-poker56
    rare: false
    patch:
      - file: _cards/dealer.py
        old: '== "rotate"'
        new: '== "rotate" and winner is not None'
    blame: [dealer/winner, dealer/after-void]
    request: '{"op":"dealer","ruleset":"doushisi-poker56","players":2,"options":{"dealer_succession":"rotate"},"winner":null}'

  - id: cards-aside-count-regardless
    about: '`aside_points: false` is not read, so the cards laid aside still add their points.'
    ruleset: doushisi-long
    rare: false
    patch:
      - file: _cards/points.py
        old: 'settings.aside_points and '
        new: ''
    blame: [points/aside]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{"aside_points":false},"seat":1,"cards":["2-4","4-4","2-4","4-4","2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[],"aside":["1-2"],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: four-counts-as-one-of-two-triples
    about: '`small_hand_bonus: two-triples` takes a four for a three. It needs a 小家 that wins with one of each.'
    ruleset: doushisi-poker52
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'sets["sizes"]'
        new: '[3, 4]'
    blame: [fan/small-hand]
    request: '{"op":"hand","ruleset":"doushisi-poker52","players":4,"options":{"small_hand_bonus":"two-triples"},"seat":3,"cards":["AS","KH"],"melds":[["5S","5H","5D"],["8S","8H","8D","8C"]],"aside":[],"source":"draw","from":3,"bao":false,"piao":[]}'

  - id: zero-minimum-falls-back-on-the-dealers
    about: A `min_points` of 0 is taken for no setting, so the dealer's minimum applies. It needs that extreme value, and a hand short of the dealer's.
    ruleset: doushisi-poker56
    rare: true
    patch:
      - file: _cards/settings.py
        old: 'min_points or 0'
        new: 'min_points or self.dealer_min_points'
    blame: [points/minimum]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{"min_points":0},"seat":1,"cards":["AS","KH","2S","QH","3S","JH","4S","10S"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: like-pairs-cannot-be-awaited
    about: Readiness looks only for a card that makes 14, so a hand that waits for 暗四对 or 金钩钓 cannot declare.
    ruleset: xinjin
    rare: false
    patch:
      - file: _cards/ready.py
        old: 'if not settings.completing:'
        new: 'if True:'
    blame: [bao/ready, bao/dealer, bao/dealer-discard, bao/discard-drawn, fan/like-pairs, fan/lone-pair]
    request: '{"op":"play","ruleset":"doushisi-poker56","players":2,"options":{},"hands":[["AS","2S","3S","4S","5S","6S","7S","AD"],["2H","2D","3H","3D","4H","4D","5H"]],"stock":["KC"],"piao":[],"moves":[]}'

  - id: four-alike-are-not-two-pairs
    about: 暗四对 wants four different ranks. It needs that hand with a 龙 in it.
    ruleset: xinjin
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'bool(kinds)'
        new: 'bool(kinds) and 2 * len(set(kinds)) == len(kinds)'
    blame: [fan/like-pairs, fan/dragon, group/complete]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["2S","2H","2D","2C","3S","3H","4S","4H"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: lone-pair-beside-an-eaten-pair
    about: 金钩钓 is given whatever the melds are. It needs three melds, one of them eaten, and two last cards of one rank.
    ruleset: xinjin
    rare: true
    patch:
      - file: _cards/patterns.py
        old: ' and all(len(meld) > 2 for meld in hand.melds)'
        new: ''
    blame: [fan/lone-pair, group/complete]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["2S","2H"],"melds":[["9H","9D","9S"],["8H","8D","8S"],["4H","10S"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: fifty-or-more
    about: 红50 and 黑50 are given for 50 points or more, and not for exactly 50.
    ruleset: xinjin
    rare: false
    patch:
      - file: _cards/patterns.py
        old: 'points == wanted'
        new: 'points >= wanted'
    blame: [fan/red-50, fan/black-50]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["4H","10H","5H","9H","6H","8H","7H","7D"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: odd-colour-overlooks-the-melds
    about: The ban on a winning card of the other colour looks at the concealed cards only.
    ruleset: xinjin
    rare: false
    patch:
      - file: _cards/patterns.py
        old: '[colour[card] for card in hand.held'
        new: '[colour[card] for card in hand.cards'
    blame: [win/odd-colour]
    request: '{"op":"hand","ruleset":"doushisi-poker56","players":2,"options":{},"seat":1,"cards":["4H","10H","5H","9H","6H","8S"],"melds":[["3S","JS"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[],"card":"8S"}'

  - id: dihu-on-anothers-first-flip
    about: 地胡 is given for any win on the first flip, whoever made it.
    ruleset: long-two-seat
    rare: false
    patch:
      - file: _cards/patterns.py
        old: ' and hand.shown_by == hand.seat'
        new: ''
    blame: [fan/dihu, source/first-flip, source/dihu]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":0,"cards":["2-4","4-4","2-4","4-4","2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[],"aside":[],"source":"first-flip","from":1,"bao":false,"piao":[]}'

  - id: fourth-card-in-an-eaten-pair-is-missed
    about: 四归一 looks for the fourth card in the hand alone. It needs a laid three whose fourth card is in an eaten pair.
    ruleset: long-two-seat
    rare: true
    patch:
      - file: _cards/patterns.py
        old: 'sum((meld for meld in hand.melds if len(meld) == 2), hand.cards)'
        new: 'hand.cards'
    blame: [fan/fourth-held]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["2-5","3-4","2-2","5-5","2-2","5-5","2-3","3-6"],"melds":[["4-4","4-4","4-4"],["2-4","4-4"]],"aside":[],"source":"flip","from":1,"bao":false,"piao":[]}'

  - id: piao-doubles-a-limit-hand
    about: 漂 is applied after the limit of 全红 and 全黑. It needs a hand of one colour, and 漂.
    ruleset: long-two-seat
    rare: true
    patch:
      - file: _cards/payments.py
        old: 'pattern, settings.share_cap'
        new: 'pattern, settings.share_cap * 2 ** len(_piao_rules(settings, hand, loser))'
    blame: [waiver/all-red, waiver/all-black, pay/cap, piao/doubles, piao/both]
    request: '{"op":"hand","ruleset":"doushisi-long","players":2,"options":{},"seat":1,"cards":["2-2","5-5","2-2","5-5","2-3","3-6","2-3","3-6","3-3","2-6","3-3","3-5"],"melds":[],"aside":[],"source":"flip","from":1,"bao":false,"piao":[1]}'
