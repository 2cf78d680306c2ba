"""Rendering only: the forms in which the outcome of each command is shown."""
