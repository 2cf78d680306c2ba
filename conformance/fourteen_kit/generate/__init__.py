"""Makes cases. It chooses cards, dice and moves, and asks the engine what is allowed and what follows."""
