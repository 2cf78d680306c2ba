"""The adapter protocol, from both ends."""
