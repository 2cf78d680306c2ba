# Written by `fourteen identify`.
# Not told apart: replacements_from could be top or bottom; top is assumed
# Not told apart: flipped_special could be draw or flip-again; draw is assumed
# Not told apart: tou_three could be false or true; false is assumed
# Not told apart: bao could be true or false; false is assumed
# Not told apart: chi_from could be own-flip, own-flip-and-discard or own-and-previous; own-and-previous is assumed
# Not told apart: gang could be direct, onto-three or none; direct is assumed
# Not told apart: hu_on_discard could be true or false; true is assumed
# Not told apart: min_points could be any number from 0 to 1000; 20 is assumed
# Not told apart: dealer_min_points could be any number from 0 to 1000; 20 is assumed
# Not told apart: fan_cap could be null or any number from 0 to 1000; null is assumed
# Not told apart: exact_points_fan could be any number from 0 to 1000; 0 is assumed
# Not told apart: scale could be doubling or linear; doubling is assumed
# Not told apart: discarder_pays could be all, own or share; all is assumed
extends: doushisi-poker56
options:
  jokers: 2
