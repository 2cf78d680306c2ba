# Ids that a later spec may well take for rules of its own.
extends: doushisi-poker52
rules:
  - id: win/min-fan
    pattern: {when: {all-one-colour: black}, fan: 1}
    text: {en: "An all-black hand scores {fan} 番."}
  - id: fan/min-fan
    pattern: {when: {meets: win/min-fan, source: discard}, fan: 2}
    text: {en: "Won on a discard, it scores {fan} more."}
  - id: pay/share-cap
    option: {name: share_cap, default: 3, range: [0, 5]}
    pattern: {when: {all-one-colour: red}, fan: {value: share_cap}}
    text: {en: "An all-red hand scores {share_cap} 番."}
  - id: gang/robbing
    text: {en: Whoever asks to rob a 杠 buys the tea.}
  - id: pay/void
    text: {en: "After a void hand, the dealer buys the tea."}
