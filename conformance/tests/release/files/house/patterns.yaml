extends: doushisi-poker52
omit: [fan/three-held]
rules:
  - id: fan/all-black
    pattern: {when: {all-one-colour: black}, fan: 2}
    text: {zh: "全黑算{fan}番。"}
examples:
  - id: all-black
    about: 八张全黑，两番，每家付四份。
    rules: [fan/all-black]
    hand: {cards: AS KC 2S QC 3C JS 4S 10C}
    expect: {win: true, fan: 2, payments: [-4, 12, -4, -4]}
