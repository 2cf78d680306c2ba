"""The computer players, for any rule set, and the exact odds by which they play the dice."""
