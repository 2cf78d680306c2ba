name: café
title: {fr: Le Quatorze du café}
extends: quatorze
options:
  points_to_win: 2
  scorer_continues: true
