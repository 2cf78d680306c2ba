# Differences that `fourteen check --known-failures THIS-FILE` accepts.
# Give each entry its reason, and delete those that you mean to fix.
format: 1
accepted:
  - ruleset: quatorze
    rule: target/range
    reason: 'Not explained yet. Expected seat 0 may target 10, target 11, target 12, target 13, target 14, target 15, target 16, target 17, t; actual not listed: seat 0 may target 30.'
    witness: '{"id":1,"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],"moves":[{"0":"roll 1 1 2 2 4 4"}]}'
    symptoms:
      - {shows: legal lacks target, at: target/range}
      - {shows: legal lacks target, at: target/bounds}

# Written by the kit: exactly what failed, so that no new mistake can pass for an accepted one.
recorded: {
  "quatorze": {
    "suite": "cc20a6b7de41",
    "seed": 14,
    "effort": "quick",
    "failed": {
      "target/range": "0211f3950a 0511d4250a 1635d6f079 18d899050a 32f6e4cd9b 3aab4ac50a 400c84f50a 41eafc150a 423e6bd079 47daea750a 4f339f150a 4f339f15b0 659e0b350a 6b2fb1650a 6ee6a5850a 6f53ade50a 782d9b227a 868f99a27a 868f99a7b3 873af6b9ca 8aa735e90a 90356f450a 90afa4790a 91d442d47d 91d442d50a 9aa4bf550a 9af752f90a 9c75b9250a 9f8d5ea9ca b6688d290a b856c5150a b89184850a bc3b5a6079 bf323fa9ca c8ae51950a d555a57b86 d84b2494cc d84b24950a e968dae35d e968dae50a f06c18f50a f0aad569ce f6835fe27a f6f88ad9ce fa2953850a"
    }
  }
}
