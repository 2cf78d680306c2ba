"""Mistakes that an implementer might make, and a measure of how a check does on them. It is not shipped."""
