extends: doushisi-poker56
options:
  fan_cap: 5
by_players:
  3: {min_points: 25, dealer_min_points: 25}
