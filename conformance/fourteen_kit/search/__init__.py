"""Looks for a case on which two rule sets differ, for a smaller case, and for the rules that explain some replies."""
