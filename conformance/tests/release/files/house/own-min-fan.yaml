# Here min_fan is what an all-red hand scores. It bars no hand from winning.
extends: doushisi-poker52
options: {min_fan: 3}
rules:
  - id: fan/minimum
    option: {name: min_fan, default: 1, range: [0, 5]}
    pattern: {when: {all-one-colour: red}, fan: {value: min_fan}}
    text: {en: "An all-red hand scores {min_fan} 番."}
