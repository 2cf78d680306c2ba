"""Seeded cases, aimed at the corners of the rules. They know the rules only through the spec."""
