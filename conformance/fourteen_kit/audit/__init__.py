"""Checks recorded games, one at a time."""
