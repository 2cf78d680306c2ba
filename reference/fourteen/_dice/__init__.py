"""The dice engine."""
