# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker52
assumes: {cutter_counts_as: 1}
examples:
  - id: from-shuffler/ace
    about: Where the count starts at the shuffler, an ace makes the last winner the dealer.
    rules: [dealer/count-from]
    options: {dealer_count: shuffler}
    dealer: {winner: 0, cutter: 1, card: AS}
    expect: {dealer: 0}

  - id: from-shuffler/opposite-cuts
    about: A 2 reaches the seat after the shuffler, although the opposite seat cut it.
    rules: [dealer/count-from, dealer/cutter]
    options: {dealer_count: shuffler}
    dealer: {winner: 3, cutter: 1, card: 2H}
    expect: {dealer: 0}

  - id: from-shuffler/may-not-cut
    about: The shuffler counts as 1, and still may not cut.
    rules: [dealer/count-from, dealer/cutter]
    options: {dealer_count: shuffler}
    dealer: {winner: 1, cutter: 1, card: AS}
    expect: {dealer: null}

  - id: void-next/seat-2-cuts
    about: After a void hand seat 1 shuffles, so at a table of three seat 2 cuts.
    rules: [dealer/after-void, dealer/cutter]
    players: 3
    options: {after_void: next}
    dealer: {winner: null, cutter: 2, card: AS}
    expect: {dealer: 2}

  - id: void-next/seat-1-may-not-cut
    about: Seat 1 shuffles after a void hand, and so may not cut.
    rules: [dealer/after-void, dealer/cutter]
    options: {after_void: next}
    dealer: {winner: null, cutter: 1, card: AS}
    expect: {dealer: null}

  - id: void-next/count-from-seat-1
    about: After a void hand, a count that starts at the shuffler starts at seat 1.
    rules: [dealer/after-void, dealer/count-from]
    players: 3
    options: {after_void: next, dealer_count: shuffler}
    dealer: {winner: null, cutter: 2, card: AS}
    expect: {dealer: 1}
