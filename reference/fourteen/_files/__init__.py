"""Reads one file: its text, its YAML and its schema."""
