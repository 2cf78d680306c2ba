"""Runs the conformance suite as pytest items."""
