"""The card engine."""
