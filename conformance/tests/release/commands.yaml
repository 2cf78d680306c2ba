# Commands, run in files/, and the exit status that release 0.1.0 gave each. remake.py holds them to that.

# These wrote the files, in this order.
saving:
  - {status: 0, command: fourteen identify --rules doushisi-poker56 --write saved/identified.yaml
      -- python proxy.py hello/deals.json --set jokers=2}
  - {status: 1, command: fourteen check --rules quatorze --effort quick --save saved/dice-quick.yaml
      -- python proxy.py hello/dice.json --never-offer 'target 30'}
  - {status: 1, command: fourteen check --rules doushisi-poker52 --case doushisi-poker52/generated/seed-14/wins
      --save saved/cards-generated.yaml -- python proxy.py hello/hands.json --rules house/no-four-held.yaml}
  - {status: 0, command: fourteen check --rules quatorze --effort quick
      --write-known-failures known/dice-by-rule-quick.yaml -- python proxy.py hello/dice.json --never-offer 'target 30'}
  - {status: 0, command: fourteen check --rules quatorze --case quatorze/generated/seed-14/games/1
      --write-known-failures known/dice-by-case-and-rule.yaml -- python proxy.py hello/dice.json --wrong-target d1fd5776ad4a}
  - {status: 0, command: fourteen check --rules quatorze --write-known-failures known/dice-by-case-and-rule.yaml
      -- python proxy.py hello/dice.json --wrong-target d1fd5776ad4a --never-offer stay}
  - {status: 0, command: fourteen check --rules doushisi-poker52 --effort quick --case doushisi-poker52/claim/hu-beats-peng
      --write-known-failures known/cards-by-case-quick.yaml -- python proxy.py hello/cards.json --rules house/own-winners.yaml}
  - {status: 0, command: fourteen check --rules doushisi-poker52
      --write-known-failures known/cards-by-rule.yaml -- python proxy.py hello/hands.json --rules house/no-four-held.yaml}
  - {status: 0, command: fourteen play --rules quatorze --set points_to_win=2 --players 3 --humans 0 --games 2 --seed 1
      --record records/dice.jsonl}
  - {status: 0, command: fourteen play --rules doushisi-long --humans 0 --games 2 --seed 1 --record records/long.jsonl}
  - {status: 0, command: fourteen play --rules house/child.yaml --players 3 --humans 0 --games 2 --seed 1
      --record records/house.jsonl}

# These are the tests. One with --json has its output in json/NAME.json, and must give all of that again, except:
#   varies: fields that depend on the generators or on a version of the kit or the spec. Only their type is held.
#   grows:  lists that may gain items.
# A field is named by its path, where each item of a list is `item`, and `*` stands for anything.
opening:
  lint-all:
    command: fourteen lint house examples saved
    status: 0
  house-with-own-option:
    command: fourteen check --rules house/own-min-fan.yaml --rules house/own-winners.yaml --set min_fan=2 --effort quick
    status: 0
  examples:
    command: fourteen check --rules quatorze --rules doushisi-poker52 --examples examples/dice.yaml
      --examples examples/cards.yaml --case quatorze/ours --case doushisi-poker52/ours --effort quick
    status: 0
  saved-dice-fails:
    command: fourteen check --rules quatorze --examples saved/dice-quick.yaml --case quatorze/finding --effort quick
      -- python proxy.py hello/dice.json --never-offer 'target 30'
    status: 1
  saved-cards-fails:
    command: fourteen check --rules doushisi-poker52 --examples saved/cards-generated.yaml
      --case doushisi-poker52/generated --effort quick -- python proxy.py hello/hands.json --rules house/no-four-held.yaml
    status: 1
  saved-mended:
    command: fourteen check --rules quatorze --rules doushisi-poker52 --examples saved/dice-quick.yaml
      --examples saved/cards-generated.yaml --case quatorze/finding --case doushisi-poker52/generated --effort quick
    status: 0

  known-dice-by-rule-quick:
    command: fourteen check --rules quatorze --effort quick --known-failures known/dice-by-rule-quick.yaml --json
      -- python proxy.py hello/dice.json --never-offer 'target 30'
    status: 0
    varies: &report
      - kit
      - spec
      - "*cases.run"
      - "*cases.accepted"
      - "*.sent"
      - "*.coverage.*"
      - "*.digest"
      - "*.what"
      - "*.text"
      - "*.why"
      - "*.rival"
      - known_failures.item.cases
    grows: [not_checked]
  known-dice-mended:
    command: fourteen check --rules quatorze --effort quick --known-failures known/dice-by-rule-quick.yaml
      -- python proxy.py hello/dice.json
    status: 1
  known-dice-and-a-new-fault:
    command: fourteen check --rules quatorze --effort quick --known-failures known/dice-by-rule-quick.yaml
      -- python proxy.py hello/dice.json --never-offer 'target 30' --rules house/own-stage.yaml
    status: 1
  known-dice-by-case-and-rule:
    command: fourteen check --rules quatorze --known-failures known/dice-by-case-and-rule.yaml
      -- python proxy.py hello/dice.json --wrong-target d1fd5776ad4a --never-offer stay
    status: 0
  known-dice-by-case-alone:
    command: fourteen check --rules quatorze --case quatorze/generated/seed-14/games/1
      --known-failures known/dice-by-case-and-rule.yaml
      -- python proxy.py hello/dice.json --wrong-target d1fd5776ad4a --never-offer stay
    status: 0
  known-cards-by-case-quick:
    command: fourteen check --rules doushisi-poker52 --effort quick --case doushisi-poker52/claim/hu-beats-peng
      --known-failures known/cards-by-case-quick.yaml -- python proxy.py hello/cards.json --rules house/own-winners.yaml
    status: 0
  known-cards-by-rule:
    command: fourteen check --rules doushisi-poker52 --known-failures known/cards-by-rule.yaml
      -- python proxy.py hello/hands.json --rules house/no-four-held.yaml
    status: 0

  audit:
    command: fourteen audit records/dice.jsonl records/long.jsonl --json
    status: 0
    varies: [kit]
  audit-house:
    command: fourteen audit records/house.jsonl --rules house/child.yaml
    status: 0
  audit-finding:
    command: fourteen audit records/dice.jsonl --set scorer_continues=true --json
    status: 1
    varies: [kit, "*.text", "*.why", "*.rival"]

  check-finding:
    command: fourteen check --rules quatorze --examples examples/dice.yaml --case quatorze/ours --effort quick --json
      -- python proxy.py hello/dice.json --never-offer 'target 30'
    status: 1
    # Its finding now words only what differs, and a changed value that fits brings the advice to identify.
    varies: [kit, spec, "*.coverage.*", "*.digest", "*.what", "*.text", "*.why", "*.rival",
      "*.difference.expected", "*.difference.actual", suggestion]
    grows: [not_checked]
  diff:
    command: fourteen diff quatorze house/bom-crlf.yaml --effect --json
    status: 1
    varies: ["*.version", "witnesses.item.position", "*.difference.*", "witnesses.item.request",
      witnesses.item.old, witnesses.item.new, "*.reason"]
    grows: [examples, warnings]
  docs:
    command: fourteen docs sheets --rules house/options.yaml --lang fr --json
    status: 0
  identify:
    command: fourteen identify --rules doushisi-poker56 --json -- python proxy.py hello/deals.json --set jokers=2
    status: 0
    varies: [kit, spec, "*.cases.run", "*.range", "*.not_checked.item"]
    grows: ["*.indistinguishable", "*.not_checked"]
  lint:
    command: fourteen lint house/patterns.yaml --json
    status: 0
    varies: ["*.won"]
    grows: ["*.superseded"]
  lint-problem:
    command: fourteen lint misspelt.yaml --json
    status: 1
    varies: ["*.fix", "*.won"]
  odds:
    command: fourteen odds --kept '1 2' --thrown '3 4 5 6' --simulate 10 --json
    status: 0
    varies: ["*.observed"]
  rules:
    command: fourteen rules --json
    status: 0
    varies: ["*.version", "*.file", "*.bases.*"]
  rules-of-a-house:
    command: fourteen rules house/options.yaml --json
    status: 0
    varies: [version, "bases.*", "*.text", "*.why", "*.rival", "*.written_at", rules.item.option, rules.item.basis]
    grows: [rules]
  rules-own-option:
    command: fourteen rules min_fan --rules house/own-min-fan.yaml --json
    status: 0
  score:
    command: fourteen score --rules house/child.yaml --players 3 10H 4H 6D 8H 7H 7D 5H 9D --aside JOKER --json
    status: 0
    varies: [reason]
  score-waits:
    command: fourteen score --rules doushisi-poker52 AH KD 2H QD 3D JH 4H --json
    status: 0
    varies: [reason]
  vectors:
    command: fourteen vectors vectors --rules quatorze --effort quick --json
    status: 0
    varies: [kit, spec_digest, "*.examples", "sha256.*"]
