title: {fr: Cibles élargies}
extends: quatorze
rules:
  - id: target/range
    set: {lowest_target: 8, highest_target: 34}
