# Differences that `fourteen check --known-failures THIS-FILE` accepts.
# Give each entry its reason, and delete those that you mean to fix.
format: 1
accepted:
  - ruleset: doushisi-poker52
    case: doushisi-poker52/claim/hu-beats-peng
    reason: 'Not explained yet: the game takes another course, at claim/priority.'
    witness: '{"id":1,"op":"play","ruleset":"doushisi-poker52","players":3,"options":{},"hands":[["9S","AS","2S","3S","4S","6S","7S","AH"],["9H","9C","AC","2H","3H","4H","6H"],["AD","KD","2D","QD","3D","JD","5D"]],"stock":["2C","3C","4D","4C","5S","5H","5C","6D","6C","7H","7D","7C","8S","8H","8D","8C","9D","10S","10H","10D","10C","JS","JH","JC","QS","QH","QC","KS","KH","KC"],"piao":[],"moves":[{"2":"pass"},{"0":"discard 9S"},{"1":"peng 9H 9C","2":"hu"}]}'
    symptoms:
      - {shows: the game takes another course, at: claim/priority}
