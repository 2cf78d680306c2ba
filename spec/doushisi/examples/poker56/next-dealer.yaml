# yaml-language-server: $schema=../../../schema/examples.schema.json
ruleset: doushisi-poker56
examples:
  - id: rotate/dealer-won
    about: Where the deal goes round, a dealer who wins gives it up.
    rules: [dealer/winner]
    options: {dealer_succession: rotate}
    dealer: {winner: 0}
    expect: {dealer: 1}

  - id: rotate/another-won
    about: Where the deal goes round, seat 1 deals although seat 2 won.
    rules: [dealer/winner]
    options: {dealer_succession: rotate}
    dealer: {winner: 2}
    expect: {dealer: 1}

  - id: rotate/void
    about: The deal goes round after a void hand too.
    rules: [dealer/winner, dealer/after-void]
    options: {dealer_succession: rotate}
    dealer: {winner: null}
    expect: {dealer: 1}

  - id: void-next/moves-on
    about: After a void hand, seat 1 stands in for the winner and deals.
    rules: [dealer/after-void]
    options: {after_void: next}
    dealer: {winner: null}
    expect: {dealer: 1}

  - id: void-next/not-after-a-win
    about: A dealer who wins still deals again.
    rules: [dealer/after-void, dealer/winner]
    options: {after_void: next}
    dealer: {winner: 0}
    expect: {dealer: 0}
