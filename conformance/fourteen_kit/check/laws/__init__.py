"""Properties that hold of any right implementation, and need no reference to test."""
