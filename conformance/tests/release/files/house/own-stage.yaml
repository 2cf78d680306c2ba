extends: quatorze
rules:
  - id: main/dice
    set: {stages: [main, etouffee, double, grace]}
  - id: double/miss
    set: {double.miss: {stage: grace}}
    text: {en: Any other total in the double étouffée leads to the coup de grâce.}
  - id: grace/throw
    set: {grace.dice: 2, grace.goal: 12, grace.exact: {points: 2}, grace.miss: {loses: 1}}
    text: {en: "In the coup de grâce, {grace.dice} dice that make {grace.goal} score 2, and any other total loses 1."}
