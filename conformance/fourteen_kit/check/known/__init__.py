"""Known failures: differences that the user accepts, each hiding as little as it can."""
