"""Reads rule files, and resolves them for one table."""
