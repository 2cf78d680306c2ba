"""Turns the examples in the spec into cases."""
