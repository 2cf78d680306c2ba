extends: quatorze
options: {points_to_wn: 3}
